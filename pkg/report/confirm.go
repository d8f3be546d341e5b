package report

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
)

// Leaders lists the ids of the entries that are worth running again: all that did not diverge.
func (r *Ranking) Leaders() []int64 {
	var ids []int64
	for _, g := range r.Groups {
		for _, e := range g.Entries {
			if !e.Failed() {
				ids = append(ids, e.ID)
			}
		}
	}
	return ids
}

// Confirm reads the leaders' errors on fresh seeds from their copies, which are in the order of Leaders.
// The best of many noisy means flatters its winner. These runs had no part in the choice, so they
// do not, as long as they are never pooled with the first and never reorder the ranking.
func (r *Ranking) Confirm(ctx context.Context, db *store.DB, copies []int64, seeds sweep.Seeds) error {
	r.confirmed = true
	for _, g := range r.Groups {
		var winner store.Sample
		for i := 0; i < len(g.Entries) && !g.Entries[i].Failed(); i++ {
			sample, err := db.Sample(ctx, copies[0], r.Metric.Metric, 0)
			if err != nil {
				return err
			}
			copies = copies[1:]
			maps.DeleteFunc(sample, func(seed uint32, _ float64) bool { return !seeds.Contains(seed) })
			e := &g.Entries[i]
			e.Confirmed = estimate(slices.Sorted(maps.Values(sample)))
			e.Confirmed.Low = max(e.Confirmed.Low, 0)
			if i == 0 {
				winner = sample
			} else {
				e.ConfirmedGap = difference(sample, winner)
			}
		}
	}
	return nil
}

// confirmation says what the fresh seeds made of the winner.
func (g *Group) confirmation(m Metric) string {
	fresh := g.Entries[0].Confirmed
	start := fmt.Sprintf("On %s fresh seeds the best", humanize.Comma(fresh.N))
	if math.IsInf(fresh.Mean, 1) {
		return start + " diverged at least once: it is not stable."
	}
	start += fmt.Sprintf(" has %s %s, which is the figure to quote", m.Name(), Digits(fresh.Mean, 4))
	var rival *Entry
	tied := 0
	for i := range g.Entries {
		switch e := &g.Entries[i]; {
		case e.ConfirmedGap == nil:
		case e.ConfirmedGap.High < 0 && (rival == nil || e.ConfirmedGap.Mean < rival.ConfirmedGap.Mean):
			rival = e
		case !e.ConfirmedGap.positive() && !math.IsInf(e.ConfirmedGap.Mean, 1):
			tied++
		}
	}
	switch {
	case rival != nil:
		return start + fmt.Sprintf(", but rank %d beats it there (%s).", rival.Rank, oldShowGap(*rival.ConfirmedGap))
	case tied > 0:
		return start + fmt.Sprintf("; it ties there with %d of the others shown.", tied)
	case len(g.Entries) > 1:
		return start + "; it beats all the others shown."
	}
	return start + "."
}
