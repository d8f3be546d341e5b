package report

import (
	"context"
	"math"

	"tdsweep/pkg/table"
)

// What fits on a screen at the end of a run.
const (
	closingLeaders  = 7
	closingRows     = 12 // shared by up to closingSections tables
	closingSections = 4
	closingWinners  = 20 // in one table, where there are more groups than that
)

// Closing gives a short ranking for the end of a run, and the number of groups that it leaves out.
func Closing(ctx context.Context, s *Source, format table.Format) (r *Ranking, dropped int, err error) {
	if format != table.Text { // a program has no screen to fill
		return RankLongest(ctx, s, closingLeaders, math.MaxInt)
	}
	if r, dropped, err = RankLongest(ctx, s, closingLeaders, closingWinners); err != nil {
		return nil, 0, err
	}
	each := closingRows / len(r.Groups)
	if r.overview = len(r.Groups) > closingSections; r.overview {
		each = 1
	}
	for _, g := range r.Groups {
		g.Entries = g.Entries[:min(len(g.Entries), each)]
	}
	return r, dropped, nil
}
