package main

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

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
	parts, bound := []string{percent(s.Fraction()), fmt.Sprintf("%s/%s %s", humanize.Comma(done), humanize.Comma(planned), unit)}, ""
	if r := s.Race; r != nil {
		parts[1] = fmt.Sprintf("round %d/%d  %s of %s survive  ≤%s runs to go", r.Round, r.Rounds,
			humanize.Comma(r.Survivors), humanize.Comma(r.Entrants), humanize.Comma(s.RunsLeft()))
		bound = "≤"
	}
	switch left, known := s.TimeLeft(); {
	case s.State == store.Paused:
		parts = append(parts, "paused until `tdsweep resume`")
	case !s.Served:
		parts = append(parts, "waiting for a coordinator")
	case s.Stalled() != "":
		parts = append(parts, s.Stalled())
	case known && s.Rate > 0 && bound == "":
		parts = append(parts, rateText(s.Rate), left.Round(time.Second).String()+" left")
	case known:
		parts = append(parts, bound+left.Round(time.Second).String()+" left")
	}
	if len(workers) > 1 {
		parts = append(parts, fmt.Sprintf("%d workers", len(workers)))
	}
	return strings.Join(parts, "  ")
}

// percent rounds down, and shows that a long sweep has begun.
func percent(fraction float64) string {
	if fraction >= 0.001 && fraction < 0.01 {
		return fmt.Sprintf("0.%d%%", int(1000*fraction))
	}
	return fmt.Sprintf("%d%%", int(100*fraction))
}

func rateText(runsPerSecond float64) string {
	rate, unit := runsPerSecond, "s"
	for _, longer := range []string{"min", "h"} {
		if rate < 1 {
			rate, unit = 60*rate, longer
		}
	}
	if rate >= 100 {
		return humanize.Comma(int64(rate)) + " runs/" + unit
	}
	return fmt.Sprintf("%.1f runs/%s", rate, unit)
}

// progressBar never fills the last column, since a line that wraps cannot be redrawn.
func progressBar(fraction float64, text string, width int) string {
	cells := min(width-max(60, utf8.RuneCountInString(text)+2), 40)
	if cells < 5 {
		return fmt.Sprintf("%.*s", width-1, text)
	}
	full := int(fraction * float64(cells))
	return fmt.Sprintf("%.*s", width-1, strings.Repeat("█", full)+strings.Repeat("░", cells-full)+" "+text)
}
