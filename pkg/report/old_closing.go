package report

import (
	"context"
	"math"

	"tdsweep/pkg/table"
)

// What fits on a screen at the end of a run.
const (
	oldClosingLeaders  = 7
	oldClosingRows     = 12 // shared by up to oldClosingSections tables
	oldClosingSections = 4
	oldClosingWinners  = 20 // in one table, where there are more groups than that
)

// Closing gives a short ranking for the end of a run, and the number of groups that it leaves out.
func Closing(ctx context.Context, s *Source, format table.Format) (r *Ranking, dropped int, err error) {
	if format != table.Text { // a program has no screen to fill
		return RankLongest(ctx, s, oldClosingLeaders, math.MaxInt)
	}
	if r, dropped, err = RankLongest(ctx, s, oldClosingLeaders, oldClosingWinners); err != nil {
		return nil, 0, err
	}
	each := oldClosingRows / len(r.Groups)
	if r.overview = len(r.Groups) > oldClosingSections; r.overview {
		each = 1
	}
	for _, g := range r.Groups {
		g.Entries = g.Entries[:min(len(g.Entries), each)]
	}
	return r, dropped, nil
}
