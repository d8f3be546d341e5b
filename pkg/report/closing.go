package report

import (
	"context"
	"math"

	"tdsweep/pkg/table"
)

// What fits on a screen at the end of a run.
const (
	closingSections = 4
	closingRows     = 12
	closingLeaders  = 7
)

// Closing gives a short ranking for the end of a run, and the number of rankings that it leaves out.
func Closing(ctx context.Context, s *Source, format table.Format) (r *Ranking, dropped int, err error) {
	if format != table.Text { // a program has no screen to fill
		return RankLongest(ctx, s, closingLeaders, math.MaxInt)
	}
	if r, dropped, err = RankLongest(ctx, s, closingLeaders, closingSections); err != nil {
		return nil, 0, err
	}
	for _, g := range r.Groups {
		g.Entries = g.Entries[:min(len(g.Entries), closingRows/len(r.Groups))]
	}
	return r, dropped, nil
}
