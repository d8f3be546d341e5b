package iterative

import (
	"math"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/stepper"
	"tdsweep/pkg/td/learner"
)

// A panel is the state of trajectories that one kernel call advances. Between
// epochs, W is θ itself.
type panel struct {
	kernel.Panel
	sums
	layout layout
	band   *band
	second *second // nil but for a gradient method

	// A constant step needs the same tables in every epoch, but for the last of a segment.
	whole, partial tables

	ridge  bool
	rest   []float64 // under a trace, the weight in the Sum of z before the epoch
	ones   []float64
	pooled bool // the Pool has a row for each state, not for each step of an epoch

	ball
}

// Sum lacks what is still in the Pool.
type sums = stepper.Panel

// tables are the coefficients for an epoch of a given length.
type tables struct {
	kernel.Schedule
	suffix []float64
	steps  int
}

// at is the index in W of coordinate i of lane l.
func (p *panel) at(i, l int) int {
	if p.layout == across {
		return l*p.Features.Stride + i
	}
	return i*p.Lanes + l
}

func (s *state) newPanel(b *band, entries []stepper.Entry) *panel {
	p := &panel{layout: s.layout, band: b}
	p.Features, p.Lanes = s.Features, kernel.PadToVector(len(entries))
	if s.layout.sharesBeta() && !s.Project {
		p.Idle = kernel.RowStride(p.Lanes) - p.Lanes
		p.Lanes += p.Idle
	}
	p.Entries, p.Columns = entries, p.Lanes
	if p.Differenced = s.differences != nil; p.Differenced {
		p.Features.Values = s.differences.Values
	}
	p.Packed = s.packed
	p.Beta = p.Row(func(e stepper.Entry) float64 { return e.Beta })
	p.Gamma = p.Row(func(e stepper.Entry) float64 { return e.Gamma })
	p.Lambda = p.Row(func(e stepper.Entry) float64 {
		p.ridge = p.ridge || e.Lambda > 0
		return e.Lambda
	})
	p.ones = p.Row(func(stepper.Entry) float64 { return 1 })
	size := p.Features.Dim * p.Lanes
	p.Sum = stepper.Aligned(size)
	if s.layout == scalar {
		p.Total = p.Sum
	}
	if s.layout == across {
		size = p.Features.Stride * p.Lanes
		p.Total = stepper.Aligned(size)
	}
	p.W = stepper.Aligned(size)
	if weighted(s.Shape, s.Style) {
		p.Traced = s.layout != gradient || s.Traced && s.Algorithm != learner.GTD2
		p.rest = stepper.Aligned(p.Lanes)
	}
	if s.layout == across || s.layout.sharesBeta() && !s.Project && p.rest == nil {
		p.Coef = stepper.Aligned(p.Lanes)
	} else {
		p.Coef = stepper.Aligned((1 + s.epoch) * p.Lanes)
	}
	if p.Project = s.Project; p.Project {
		p.InvRadius = p.Row(func(e stepper.Entry) float64 { return 1 / e.Radius })
		p.NormW, p.Shrink = stepper.Aligned(p.Lanes), stepper.Aligned(p.Lanes)
		p.projected, p.start, p.coefNorm = stepper.Aligned((1+s.epoch)*p.Lanes), stepper.Aligned(size), stepper.Aligned(p.Lanes)
		p.endNorm = stepper.Aligned(p.Lanes)
	}
	if s.layout == gradient {
		s.addSecond(p)
	}
	return p
}

// reset returns to θ_0.
func (p *panel) reset(problem *stepper.Problem) {
	for l := range p.Lanes {
		theta0 := p.Entry(l).Theta0
		for i := range p.Features.Dim {
			p.W[p.at(i, l)] = problem.Process.Theta0At(theta0, i)
		}
	}
	p.measure()
	if p.layout == across {
		for l := range p.Lanes { // a lane that overflowed has NaN in its padding
			clear(p.W[p.at(p.Features.Dim, l):p.at(0, l+1)])
		}
	}
	if p.second != nil {
		clear(p.second.h.W)
	}
	p.Overflowed, p.wait, p.nextWait = false, 0, 0
}

// inspect notices when all lanes have overflowed, for good. It also zeroes
// coordinates on their way to the subnormal range, where arithmetic is slow,
// and recomputes ‖θ‖², whose updates gather rounding.
func (p *panel) inspect() {
	if p.second != nil {
		p.second.h.inspect()
	}
	p.Overflowed = true
	for l := range p.Lanes {
		var poison float64
		for i := range p.Features.Dim {
			x := &p.W[p.at(i, l)]
			if math.Abs(*x) < 0x1p-500 {
				*x = 0
			}
			poison += *x - *x
		}
		p.Overflowed = p.Overflowed && (math.IsNaN(poison) || l >= len(p.Entries))
	}
	p.measure()
}
