package rank

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"

	"tdsweep/pkg/store"
)

// A Point is a configuration seen through one metric or, under Source.Over, the mean of several.
type Point struct {
	store.Outline
	// Members are the configurations that it is the mean of, by problem and then t. It has the values of the last.
	Members []*Point
	// Among is the number of points that it won against, itself included, or 0.
	Among int

	problem *problem
	weights []float64 // of the members, where they are not equal
}

// Failed reports whether the error is infinite: a run diverged, or the exact error blew up.
func (p *Point) Failed() bool { return math.IsInf(p.Mean, 1) }

// parts gives the configurations behind p.
func (p *Point) parts() []*Point {
	if p.Members == nil {
		return []*Point{p}
	}
	return p.Members
}

// ConfigIDs lists the configurations behind p.
func (p *Point) ConfigIDs() (ids []int64) {
	for _, part := range p.parts() {
		ids = append(ids, part.ID)
	}
	return ids
}

// Stability is where a step size stands against gamma_stable.
type Stability int

// Near and past the limit, the expected error is set by runs too rare to sample, and no interval covers it.
const (
	Stable Stability = iota // or the limit is not known
	NearLimit
	PastLimit
)

func (s Stability) String() string { return [...]string{"", "near", "past"}[s] }

// LeastStable gives the configuration behind p that is the nearest to its limit, or the furthest past it.
func (p *Point) LeastStable() *Point {
	if p.Members == nil {
		return p
	}
	return slices.MaxFunc(p.Members, func(a, b *Point) int {
		return cmp.Or(cmp.Compare(a.Stability(), b.Stability()), cmp.Compare(a.Gamma/a.GammaStable, b.Gamma/b.GammaStable))
	})
}

// Stability is that of the least stable configuration behind p.
func (p *Point) Stability() Stability {
	switch worst := p.LeastStable(); {
	case worst.Gamma >= worst.GammaStable:
		return PastLimit
	case worst.Gamma >= worst.nearLimit()*worst.GammaStable:
		return NearLimit
	}
	return Stable
}

// LimitUnknown reports whether a configuration behind p has a limit of stability that it may be past, and that was not computed.
func (p *Point) LimitUnknown() bool {
	return slices.ContainsFunc(p.parts(), func(p *Point) bool {
		return math.IsNaN(p.GammaStable) && p.Gamma > p.GammaMax && !p.Markov && p.Decay == 0 && p.Radius == 0
	})
}

// nearLimit is the fraction of gamma_stable from which intervals were measured to cover under 90%. See docs/theory.md.
func (p *Point) nearLimit() float64 {
	switch {
	case p.problem == nil || p.problem.rank != 1:
		return 0.8
	case p.K < p.Steps-1:
		return 0.65
	}
	return 0.25 // one coordinate of one iterate has the heaviest tail
}

// Interval gives the 95% interval for p's expected error, allowing for a winner's luck. It is NaN where none can be vouched for.
func (p *Point) Interval() (low, high float64) {
	if p.Stability() != Stable {
		return math.NaN(), math.NaN()
	}
	return p.Summary.Interval(p.Among)
}

// better orders points that have the same seeds. Among the diverged, those that did so less often come first.
func better(a, b *Point) int {
	if order := cmp.Compare(a.Mean, b.Mean); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Diverged*b.N, b.Diverged*a.N), cmp.Compare(a.Gamma, b.Gamma), cmp.Compare(a.ID, b.ID))
}

// appendLevels extends a map's key with p's levels.
func appendLevels(key []byte, p *Point, axes []*Axis) []byte {
	for _, a := range axes {
		level := a.Level(p)
		key = append(appendNumbers(key, level.Number, float64(len(level.Text))), level.Text...)
	}
	return key
}

func appendNumbers(key []byte, numbers ...float64) []byte {
	for _, x := range numbers {
		key = binary.LittleEndian.AppendUint64(key, math.Float64bits(x+0)) // −0 + 0 is 0
	}
	return key
}

// Split parts points by their levels on the given axes, in order of first appearance.
func Split(points []*Point, axes ...*Axis) [][]*Point {
	return splitBy(points, func(key []byte, p *Point) []byte { return appendLevels(key, p, axes) })
}

func splitBy(points []*Point, appendKey func([]byte, *Point) []byte) (parts [][]*Point) {
	var key []byte
	index := map[string]int{}
	for _, p := range points {
		key = appendKey(key[:0], p)
		at, seen := index[string(key)]
		if !seen {
			at, index[string(key)], parts = len(parts), len(parts), append(parts, nil)
		}
		parts[at] = append(parts[at], p)
	}
	return parts
}
