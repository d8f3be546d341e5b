package report

import (
	"context"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"tdsweep/pkg/store"
)

// Compare fills in each leader's gap to its winner, from at most maxSeeds of their runs if that is above 0.
// Configurations share their seeds, and so their luck, which the difference cancels.
func (r *Ranking) Compare(ctx context.Context, db *store.DB, maxSeeds int) error {
	for _, g := range r.Groups {
		if !r.Metric.Sampled() || len(g.Entries) < 2 || g.Entries[1].Failed() {
			continue
		}
		winner, err := db.Sample(ctx, g.Entries[0].ID, r.Metric.Metric, maxSeeds)
		if err != nil {
			return err
		}
		for i := 1; i < len(g.Entries) && !g.Entries[i].Failed(); i++ {
			sample, err := db.Sample(ctx, g.Entries[i].ID, r.Metric.Metric, maxSeeds)
			if err != nil {
				return err
			}
			g.Entries[i].Gap = difference(sample, winner)
		}
	}
	return nil
}

// difference estimates a − b over the seeds that both have.
func difference(a, b store.Sample) *Estimate {
	var differences []float64
	for _, seed := range slices.Sorted(maps.Keys(a)) {
		if other, shared := b[seed]; shared {
			differences = append(differences, a[seed]-other)
		}
	}
	return estimate(differences)
}

func estimate(values []float64) *Estimate {
	n := float64(len(values))
	e := newEstimate(stat.Mean(values, nil), stat.StdDev(values, nil)/math.Sqrt(n), int64(n))
	e.unanimous = !slices.ContainsFunc(values, func(v float64) bool { return !(v > 0) })
	return &e
}
