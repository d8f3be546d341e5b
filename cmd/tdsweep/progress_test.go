package main

import (
	"log/slog"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestProgressBarNeverWraps(t *testing.T) {
	for width := 1; width < 200; width++ {
		for _, fraction := range []float64{0, 0.5, 1} {
			if line := progressBar(fraction, strings.Repeat("x", 70), width); utf8.RuneCountInString(line) >= width {
				t.Fatalf("%q does not fit %d columns", line, width)
			}
		}
	}
}

func TestNotesGoAboveTheProgressBar(t *testing.T) {
	var screen strings.Builder
	c := newConsole(&screen, false, slog.LevelInfo)
	c.stick("bar")
	c.say("a \x1b[2J name")
	c.stick("")
	if want := "\rbar\x1b[K" + "\r\x1b[K" + `a \x1b[2J name` + "\nbar" + "\r\x1b[K"; screen.String() != want {
		t.Errorf("got %q, want %q", screen.String(), want)
	}
}

func TestRatesHaveNoPrefixes(t *testing.T) {
	for rate, want := range map[float64]string{0.5999: "36.0 runs/min", 0.001: "3.6 runs/h", 12.34: "12.3 runs/s", 1234567: "1,234,567 runs/s"} {
		if got := rateText(rate); got != want {
			t.Errorf("%v a second is %q, want %q", rate, got, want)
		}
	}
}
