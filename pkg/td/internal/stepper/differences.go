package stepper

import (
	"math"

	"tdsweep/pkg/internal/kernel"
)

// Differences are dense features followed by a row ψ = βφ′ − φ for each transition,
// with which a step takes one dot product and not two.
type Differences struct {
	beta        float64
	Values      []float64
	Transitions []kernel.Step // From and To are the places of φ and ψ in Values
}

// DifferencesFit reports whether the table would stay within a small second-level cache.
func (s Shape) DifferencesFit() bool {
	return 8*s.TransitionCount*kernel.RowStride(s.Dim) <= 256<<10
}

// Differences builds the table, unless it has it.
func (p *Problem) Differences(beta float64) *Differences {
	phi, stride := p.Features.Values, p.Features.Stride
	if d := p.differences.Load(); d != nil && d.beta == beta {
		return d
	}
	d := &Differences{beta: beta, Values: append(Aligned(len(phi) + len(p.Transitions)*stride)[:0], phi...)}
	for _, step := range p.Transitions {
		d.Transitions = append(d.Transitions, kernel.Step{From: step.From * uint32(stride), To: uint32(len(d.Values)), Reward: step.Reward})
		for i, next := range phi[int(step.To)*stride:][:stride] {
			d.Values = append(d.Values, math.FMA(beta, next, -phi[int(step.From)*stride+i]))
		}
	}
	p.differences.Store(d)
	return d
}
