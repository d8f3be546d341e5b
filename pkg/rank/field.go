package rank

import (
	"cmp"
	"math"
	"slices"

	"tdsweep/pkg/sweep"
)

// A field is points that compete, of which it keeps only the few that a ranking needs.
// Means over different seeds cannot be compared, so it keeps the best of each cohort.
type field struct {
	top     int // of each cohort; 0 keeps all
	size    int
	cohorts []*cohort
}

// A class says how far a point came. The first leads if it has any member.
type class int

const (
	standing class = iota
	dropped        // by a race
	diverged
)

func classOf(p *Point) class {
	switch {
	case p.Failed():
		return diverged
	case p.Dropped != "":
		return dropped
	}
	return standing
}

// A cohort is the points of one class that have the same seeds.
type cohort struct {
	class  class
	seeds  sweep.Seeds
	size   int
	inSpec bool
	best   []*Point // in order, if the field has a top

	// The references of the contender rule, among those whose intervals can be vouched for.
	least, steadiest *Point
	leastHigh        float64
}

func (f *field) add(p *Point) {
	f.size++
	c := f.cohortOf(p)
	c.size, c.inSpec = c.size+1, c.inSpec || p.InSpec
	var kept *Point
	keep := func() *Point {
		if kept == nil {
			kept = new(*p)
		}
		return kept
	}
	switch n := len(c.best); {
	case f.top == 0:
		c.best = append(c.best, keep())
	case n < f.top || better(p, c.best[n-1]) < 0:
		at, _ := slices.BinarySearchFunc(c.best, p, better)
		c.best = slices.Insert(c.best[:min(n, f.top-1)], at, keep())
	}
	if p.Mean >= c.leastHigh || p.Stability() != Stable {
		return
	}
	if c.least == nil || better(p, c.least) < 0 {
		c.least = keep()
	}
	if _, high := p.Summary.Interval(1); high < c.leastHigh {
		c.steadiest, c.leastHigh = keep(), high
	}
}

func (f *field) cohortOf(p *Point) *cohort {
	class, seeds := classOf(p), p.Seeds
	if class == diverged {
		seeds = nil
	}
	for _, c := range slices.Backward(f.cohorts) {
		if c.class == class && slices.Equal(c.seeds, seeds) {
			return c
		}
	}
	f.cohorts = append(f.cohorts, &cohort{class: class, seeds: seeds, leastHigh: math.Inf(1)})
	return f.cohorts[len(f.cohorts)-1]
}

// leading gives the cohort that the winner comes from: that with the most seeds, and at a draw the spec's, or the larger.
func (f *field) leading() *cohort {
	return slices.MinFunc(f.cohorts, func(a, b *cohort) int {
		return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(b.seeds.Len(), a.seeds.Len()), truth(b.inSpec)-truth(a.inSpec), b.size-a.size,
			cmp.Compare(a.best[0].ID, b.best[0].ID))
	})
}

// winner gives nil for an empty field.
func (f *field) winner() *Point {
	if f.size == 0 {
		return nil
	}
	winner := slices.MinFunc(f.leading().best, better)
	winner.Among = f.size
	return winner
}
