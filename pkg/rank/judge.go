package rank

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tdsweep/pkg/stats"
	"tdsweep/pkg/sweep"
)

// judge gives each group its entries, in order and with their verdicts.
func (r *Ranking) judge(ctx context.Context, limits Limits) error {
	compared := 0
	for _, g := range r.Groups {
		for _, c := range g.cells {
			for _, cohort := range c.cohorts {
				compared += len(cohort.best)
			}
		}
	}
	maxSeeds := int64(math.MaxInt64)
	if limits.PairedRuns > 0 {
		maxSeeds = int64(max(limits.PairedRuns/compared, 10))
	}
	for _, g := range r.Groups {
		finalists, winners := g.finalists(len(r.By) > 0)
		winner := finalists.winner()
		winner.Among, g.Rivals = g.Configs, finalists.size
		g.Entries = []Entry{{Point: winner, Verdict: stats.Best, cell: winners[winner.ID]}}
		if winner.Failed() {
			g.Entries[0].Verdict = stats.Diverged
		}
		if g.Main || !limits.Brief {
			if err := r.compare(ctx, g, finalists, winners, maxSeeds); err != nil {
				return err
			}
		}
		if limits.Top > 0 {
			g.Entries = g.Entries[:min(len(g.Entries), limits.Top)]
		}
		for i := range g.Entries {
			g.Entries[i].Rank = i + 1
		}
	}
	return nil
}

// finalists gives the points that get entries, and the cells of those that won one, by their ids.
func (g *Group) finalists(tuned bool) (*field, map[int64]*cell) {
	finalists, winners := &field{}, map[int64]*cell{}
	for _, c := range g.cells {
		winner := c.winner()
		if winners[winner.ID] = c; !tuned {
			return &c.field, winners
		}
		finalists.add(winner)
	}
	return finalists, winners
}

// compare adds the entries after the winner's. Under By, it also looks for what lacks seeds behind each value's winner.
func (r *Ranking) compare(ctx context.Context, g *Group, finalists *field, winners map[int64]*cell, maxSeeds int64) error {
	rule := stats.RankingRule(g.Configs - g.Diverged)
	others, err := r.against(ctx, finalists, rule, maxSeeds)
	for i := range others {
		others[i].cell = winners[others[i].ID]
	}
	g.Entries = append(g.Entries, others...)
	for _, c := range g.cells {
		if err == nil && finalists != &c.field && len(c.cohorts) > 1 {
			var behind []Entry
			behind, err = r.against(ctx, &c.field, rule, maxSeeds)
			others = append(others, behind...)
		}
	}
	g.Short = slices.DeleteFunc(others, func(e Entry) bool { return e.Verdict != NeedsSeeds && (e.Verdict != Dropped || r.AsRaced) })
	return err
}

// against judges all that a field has kept but its winner, and puts them in order.
func (r *Ranking) against(ctx context.Context, f *field, rule stats.Rule, maxSeeds int64) ([]Entry, error) {
	lead := f.leading()
	winner := slices.MinFunc(lead.best, better)
	var entries []Entry
	references := references{source: r.Source, points: lead.references(winner), seeds: firstSeeds(lead.seeds, maxSeeds)}
	for _, c := range f.cohorts {
		points := slices.DeleteFunc(slices.Clone(c.best), func(p *Point) bool { return p == winner })
		judged := make([]Entry, len(points))
		for i, p := range points {
			judged[i] = Entry{Point: p, Verdict: stats.Tied, excess: math.Inf(1)}
		}
		if len(points) > 0 && c.class != diverged && r.Metric.IsSampled() {
			if err := references.compare(ctx, rule, judged, shared(c.seeds, references.seeds)); err != nil {
				return nil, err
			}
		}
		for i := range judged {
			r.settle(&judged[i], winner)
		}
		entries = append(entries, judged...)
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(cmp.Compare(classOf(a.Point), classOf(b.Point)), cmp.Compare(a.excess, b.excess), better(a.Point, b.Point))
	})
	return entries, nil
}

// settle turns what the runs say, tied or worse, into the entry's verdict.
func (r *Ranking) settle(e *Entry, winner *Point) {
	if slices.Equal(e.Seeds, winner.Seeds) && !e.Failed() {
		e.excess = relative(e.Mean-winner.Mean, winner.Mean)
	}
	switch {
	case e.Failed():
		e.Verdict = stats.Diverged
	case !r.Metric.IsSampled() && e.excess > stats.Rounding:
		e.Verdict = stats.Worse
	case e.Dropped == string(stats.Worse) && (e.Verdict == stats.Worse || winner.Dropped == "" && r.AsRaced):
		e.Verdict = stats.Worse
	case e.Dropped != "":
		e.Verdict = Dropped
	case e.Verdict == stats.Tied && len(winner.Seeds.Minus(e.Seeds)) > 0:
		e.Verdict = NeedsSeeds
	}
}

// relative is a gap as a fraction of an error, which may be 0.
func relative(gap, of float64) float64 { return gap / max(of, math.SmallestNonzeroFloat64) }

func firstSeeds(seeds sweep.Seeds, n int64) sweep.Seeds {
	if seeds.Len() <= n {
		return seeds
	}
	return sweep.SeedsOf(seeds.Slice(0, n))
}

// references gives the winner, and then those that can show another to be worse. A winner near
// its limit of stability cannot, where any other can: its mean may be far above what was sampled.
func (c *cohort) references(winner *Point) []*Point {
	return []*Point{winner, cmp.Or(c.least, winner), cmp.Or(c.steadiest, c.least, winner)}
}

// references are points' scores on some seeds, which are read when they are first needed.
type references struct {
	source *Source
	points []*Point // the winner first
	seeds  sweep.Seeds
	scores [][]float64
}

// on gives the scores on a subset of the seeds.
func (r *references) on(ctx context.Context, seeds sweep.Seeds) (scores [][]float64, err error) {
	for i := len(r.scores); i < len(r.points) && err == nil; i++ {
		if r.scores = append(r.scores, nil); i > 0 && r.points[i] == r.points[i-1] {
			r.scores[i] = r.scores[i-1]
		} else {
			r.scores[i], err = r.source.Scores(ctx, r.points[i], r.seeds)
		}
	}
	if err != nil || slices.Equal(seeds, r.seeds) {
		return r.scores, err
	}
	scores = make([][]float64, len(r.scores))
	for at, seed := range r.seeds.Slice(0, r.seeds.Len()) {
		for i := 0; i < len(scores) && seeds.Contains(seed); i++ {
			scores[i] = append(scores[i], r.scores[i][at])
		}
	}
	return scores, nil
}

// compare sets the entries' gaps, and calls worse those that are. Configurations share their seeds,
// and so their luck, which a difference taken seed by seed cancels.
func (r *references) compare(ctx context.Context, rule stats.Rule, entries []Entry, seeds sweep.Seeds) error {
	points := make([]*Point, len(entries))
	for i := range entries {
		points[i], entries[i].Gap = entries[i].Point, &stats.Gap{Mean: math.NaN(), Margin: math.NaN()}
	}
	if len(seeds) == 0 {
		return nil
	}
	scores, err := r.on(ctx, seeds)
	if err != nil {
		return err
	}
	winner := stats.Summarize(scores[0]).Mean
	return r.source.eachScores(ctx, points, seeds, func(i int, x []float64) {
		e := &entries[i]
		gap := rule.Compare(x, scores[0])
		*e.Gap, e.excess = gap, relative(gap.Mean, winner)
		for j := 1; j < len(scores) && e.Verdict != stats.Worse; j++ {
			if r.points[j] != r.points[j-1] {
				gap = rule.Compare(x, scores[j])
			}
			if gap.Worse() {
				e.Verdict = stats.Worse
			}
		}
	})
}
