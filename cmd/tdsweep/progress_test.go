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
