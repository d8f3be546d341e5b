package iterative

import (
	"cmp"
	"math"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/stepper"
	"tdsweep/pkg/td/learner"
)

// second is the part of a gradient method's panel that TD has not: h, held as θ is,
// with the step size ηγ and the ridge κ.
type second struct {
	kernel.Gradient
	h     *panel
	norms []float64 // ‖h‖², under projection
}

func (s *state) addSecond(p *panel) {
	first := p.Entries[0]
	h := &panel{layout: gradient, ones: p.ones, ridge: s.Algorithm.Kappa() > 0}
	h.Features, h.Lanes, h.W = p.Features, p.Lanes, stepper.Aligned(len(p.W))
	h.Gamma = p.Row(func(e stepper.Entry) float64 { return e.Gamma * cmp.Or(e.Eta, 1) })
	h.Lambda = p.Row(func(stepper.Entry) float64 { return s.Algorithm.Kappa() })
	p.second = &second{h: h, norms: stepper.Aligned(p.Lanes), Gradient: kernel.Gradient{
		Corrected: s.Algorithm != learner.GTD2, Traced: s.Traced, Bootstrap: -first.Beta * (1 - first.Trace),
		Correction: stepper.Aligned(len(p.Coef)), Scratch: stepper.Aligned(kernel.GradientScratch * p.Lanes),
	}}
}

// advanceGradient takes an epoch of θ and of h.
func (s *state) advanceGradient(p *panel) {
	g, traces := &p.second.Gradient, &p.band.trace.Traces
	h := p.second.h
	if s.Sparse {
		s.Kernels.SparseGradient(&p.Panel, &h.Panel, g, traces)
	} else {
		s.packOnce(p, s.Kernels.PackSlopes)
		s.Kernels.DenseGradient(&p.Panel, &h.Panel, g, traces)
	}
	s.unscale(h, h.Weight[p.Count*h.Lanes:][:h.Lanes])
}

// poolCorrections pools the steps along φ′, as those along φ are pooled.
func (s *state) poolCorrections(p *panel) {
	s.successors = s.successors[:0]
	for _, step := range p.Steps[1:][:p.Count] {
		s.successors = append(s.successors, kernel.Step{From: step.To})
	}
	if p.pooled {
		p.Slots = s.successors
	}
	coef := p.Coef
	p.Coef = p.second.Correction
	s.Kernels.Tally(&p.Panel)
	if p.Coef = coef; !p.pooled {
		s.drain(p, s.visited(s.successors))
	}
}

// gradientPush bounds, for lane l in an epoch, the terms of θ's update that hold h, given that
// δ·z is at most tdPush. One step of h multiplies it by at most max(1, ηγ(‖φ‖² + κ) − 1).
func (s *state) gradientPush(p *panel, l int, factor, tdPush float64) float64 {
	h := p.second.h
	rate, size := float64(h.Gamma[l]*factor), math.Sqrt(p.second.norms[l])
	if !(size <= math.MaxFloat64) {
		return 0 // the lane is lost
	}
	size += float64(float64(s.epoch) * rate * tdPush)
	if widening := float64(rate*(stepper.Square(s.PhiMax)+h.Lambda[l])) - 1; widening > 1 {
		for range s.epoch {
			size *= widening
		}
	}
	return float64(size * s.PhiMax * (s.PhiMax + p.band.trace.Longest))
}
