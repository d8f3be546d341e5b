package report

import (
	"context"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/table"
)

// What fits on a screen at the end of a run.
const (
	closingLeaders  = 7
	closingRows     = 12 // shared by up to closingSections tables
	closingSections = 4
	closingWinners  = 20 // in one table, where there are more groups than that
)

// AfterRun gives a short ranking at the largest t, made as the sweep's race was.
func AfterRun(ctx context.Context, s *rank.Source, format table.Format) (*Table, error) {
	limits := rank.Limits{Top: closingLeaders, MainOnly: true, Longest: true}
	onScreen := format == table.Text
	if onScreen {
		limits.Groups = closingWinners
	}
	var err error
	if s.Sweep.Race != nil {
		if s.By, err = s.ParseAxes(s.Sweep.Race.By); err != nil {
			return nil, err
		}
	}
	r, err := s.Rank(ctx, limits)
	if err != nil {
		return nil, err
	}
	t := Of(r)
	if onScreen {
		each := closingRows / len(r.Groups)
		if len(r.Groups) > closingSections {
			t.overview, each = true, 1
		}
		for _, g := range r.Groups {
			g.Entries = g.Entries[:min(len(g.Entries), each)]
		}
	}
	return t, nil
}
