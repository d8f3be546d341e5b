package rank

import (
	"context"
	"slices"

	"tdsweep/pkg/stats"
	"tdsweep/pkg/sweep"
)

// Leaders lists the configurations that are worth running again: those behind each entry that did not diverge.
func (r *Ranking) Leaders() (ids []int64) {
	for _, g := range r.Groups {
		for _, e := range g.Entries {
			if !e.Failed() {
				ids = append(ids, e.ConfigIDs()...)
			}
		}
	}
	return ids
}

// Confirm reads the leaders' errors on fresh seeds from their copies, which are in the order of Leaders.
// The best of many noisy means flatters its winner. These runs had no part in the choice, so they
// do not, as long as they are never pooled with the first and never reorder the ranking.
// A fresh entry is Best if it beats the winner there, and otherwise Worse, Tied or Diverged.
func (r *Ranking) Confirm(ctx context.Context, copies []int64, seeds sweep.Seeds) error {
	r.Confirmed = true
	for _, g := range r.Groups {
		var points []*Point
		for i := 0; i < len(g.Entries) && !g.Entries[i].Failed(); i++ {
			p := new(*g.Entries[i].Point)
			p.Members, p.Seeds, p.Among, p.Dropped = slices.Clone(p.parts()), seeds, 0, ""
			for j, member := range p.Members {
				p.Members[j] = new(*member)
				p.Members[j].ID, copies = copies[0], copies[1:]
			}
			points = append(points, p)
		}
		rule := stats.RankingRule(len(points))
		var winner []float64
		err := r.eachScores(ctx, points, seeds, func(i int, scores []float64) {
			fresh := &Entry{Point: points[i], Rank: i + 1, Verdict: stats.Tied}
			fresh.Summary, g.Entries[i].Fresh = stats.Summarize(scores), fresh
			switch {
			case fresh.Failed():
				fresh.Verdict = stats.Diverged
			case i == 0:
				winner, fresh.Verdict = scores, stats.Best
			case winner != nil:
				if fresh.Gap = new(rule.Compare(scores, winner)); fresh.Gap.Worse() {
					fresh.Verdict = stats.Worse
				} else if rule.Compare(winner, scores).Worse() {
					fresh.Verdict = stats.Best
				}
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}
