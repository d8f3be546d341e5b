package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/store"
)

// progress shows how a sweep is going: a bar on a terminal, and otherwise plain
// lines that come less and less often.
type progress struct {
	to       *console
	start    time.Time
	nextLine time.Duration
}

func newProgress(c *console) *progress {
	return &progress{to: c, start: time.Now(), nextLine: 2500 * time.Millisecond}
}

func (p *progress) Progress(s store.Sweep, workers []store.Worker) {
	elapsed := time.Since(p.start)
	if width := columnsOf(p.to.out); width > 0 && !p.to.json {
		p.to.stick(progressBar(s.Fraction(), progressText(s, workers), width))
	} else if elapsed >= p.nextLine {
		p.nextLine = elapsed + min(elapsed, time.Minute)
		p.to.say("%s: %s", s.Name, progressText(s, workers))
	}
}

func (p *progress) clear() { p.to.stick("") }

func progressText(s store.Sweep, workers []store.Worker) string {
	done, planned, unit := s.Finished.Runs, s.Planned.Runs, "runs"
	if planned == 0 {
		done, planned, unit = s.Finished.Exact, s.Planned.Exact, "exact errors"
	}
	parts := []string{fmt.Sprintf("%d%%", int(100*s.Fraction())), fmt.Sprintf("%s/%s %s", humanize.Comma(done), humanize.Comma(planned), unit)}
	switch left, known := s.TimeLeft(); {
	case s.State == store.Paused:
		parts = append(parts, "paused until `tdsweep resume`")
	case !s.Served:
		parts = append(parts, "waiting for a coordinator")
	case len(workers) == 0:
		parts = append(parts, "waiting for a worker")
	case known:
		parts = append(parts, strings.ReplaceAll(humanize.SIWithDigits(s.Rate, 1, ""), " ", "")+" runs/s", left.Round(time.Second).String()+" left")
	}
	if len(workers) > 1 {
		parts = append(parts, fmt.Sprintf("%d workers", len(workers)))
	}
	return strings.Join(parts, "  ")
}

// progressBar never fills the last column, since a line that wraps cannot be redrawn.
func progressBar(fraction float64, text string, width int) string {
	cells := min(max(width-60, 0), 40)
	if cells < 5 {
		return fmt.Sprintf("%.*s", width-1, text)
	}
	full := int(fraction * float64(cells))
	return fmt.Sprintf("%.*s", width-1, strings.Repeat("█", full)+strings.Repeat("░", cells-full)+" "+text)
}
