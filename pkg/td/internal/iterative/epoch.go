package iterative

import (
	"cmp"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td/internal/stepper"
)

// An epoch is a stretch of steps over which the kernels hold θ as s·w.
// maxScale bounds s and 1/s, so that even ‖w‖² stays in range.
const maxScale = 0x1p350

// safeEpoch is the most steps that keep every s of a band within maxScale, while
// the step's factor falls from first to last.
func (s *state) safeEpoch(b *band, first, last float64) int {
	if s.layout == scalar || b.epoch > 0 && s.Decay == 0 && (b.trace == nil || !s.Project) {
		return cmp.Or(b.epoch, s.epoch)
	}
	growth := 1.0
	for _, p := range b.panels {
		if growth = max(growth, s.growth(p, first, last)); p.second != nil {
			growth = max(growth, s.growth(p.second.h, first, last))
		}
	}
	widening := b.widening(first)
	b.epoch = min(s.stepsWithin(maxScale, growth), s.stepsWithin(maxCancellation, widening))
	b.widens = widening > 1
	if b.epoch > kernel.Block {
		b.epoch -= b.epoch % kernel.Block
	}
	return b.epoch
}

// stepsWithin is the most steps, from 1 to an epoch, over which a factor compounds to no more than limit.
func (s *state) stepsWithin(limit, factor float64) int {
	steps := 1
	for product := factor * factor; steps < s.epoch && product <= limit; product *= factor {
		steps++
	}
	return steps
}

// growth bounds the factor by which one step can widen the gap between θ and the kernels' w = θ/s.
func (s *state) growth(p *panel, first, last float64) float64 {
	if p.Project && p.second != nil {
		s.Kernels.SquareSums(p.second.norms, p.second.h.W)
	}
	worst := 1.0
	for l, gamma := range p.Gamma {
		least, most := 1-float64(float64(gamma*first)*p.Lambda[l]), 1-float64(float64(gamma*last)*p.Lambda[l])
		nearest := kernel.LeastKeep + max(0, least, -most)
		farthest := max(1, -least)
		if p.Project { // ‖θ_j‖/H before projecting, when ‖θ_{j−1}‖ ≤ H
			radius, direction := p.Entry(l).Radius, s.PhiMax
			if p.band.trace != nil {
				direction = p.band.trace.Longest
			}
			delta := s.RMax/radius + s.PhiMax + s.PhiMax
			if farthest += float64(gamma * first * direction * delta); p.second != nil {
				farthest += float64(gamma*first*s.gradientPush(p, l, first, direction*delta*radius)) / radius
			}
		}
		worst = max(worst, farthest, farthest/nearest)
	}
	return worst
}

// wholeBlocks rounds up to a count that kernel.Blocked can take.
func wholeBlocks(steps int) int { return stepper.CeilDiv(steps, kernel.Block) * kernel.Block }

// schedule points p at the tables for an epoch with these step factors.
func (s *state) schedule(p *panel, factors []float64, whole bool) {
	t, steps, lanes := &p.whole, len(factors), p.Lanes
	if s.Decay > 0 {
		t.steps = 0
	} else if !whole {
		t = &p.partial
	}
	if t.steps != steps {
		// Padding steps read rows past the last, which need only be finite.
		if size := (steps + kernel.Block) * lanes; len(t.Scale) < size {
			t.Inverse, t.Gain, t.Scale, t.suffix = stepper.Aligned(size), stepper.Aligned(size), stepper.Aligned(size), stepper.Aligned(size)
			copy(t.Inverse, p.ones)
		}
		if t.steps = steps; s.Decay > 0 {
			t.GainStride = lanes
		}
		p.Schedule = t.Schedule
		copy(t.Scale, p.ones)
		s.Kernels.Plan(&p.Panel, factors)
		clear(t.Scale[:lanes]) // as a weight: θ_0 is not summed
		for _, table := range [][]float64{t.Inverse, t.Gain, t.suffix, t.Scale[lanes:]} {
			clear(table[steps*lanes : wholeBlocks(steps)*lanes])
		}
		if !p.Project && p.layout != across && (p.Tail || s.Decay == 0) {
			s.Kernels.SuffixSums(t.suffix, t.Scale[lanes:(steps+1)*lanes], lanes)
		}
	}
	p.Schedule, p.Suffix, p.Weight = t.Schedule, t.suffix, t.Scale
}

// runEpoch advances the panels of a band through steps[1..len(factors)].
func (s *state) runEpoch(b *band, steps []kernel.Step, factors []float64, whole, exactly bool) {
	count := len(factors)
	if s.layout == blocked && count%kernel.Block != 0 {
		idle := kernel.Step{From: s.ZeroRow(), To: s.ZeroRow()}
		s.padded = append(append(s.padded[:0], steps[:1+count]...), idle, idle)
		steps = s.padded
	}
	directions, along := &s.Features, steps[1:]
	if b.trace != nil && (s.Traced || s.layout != gradient) {
		b.trace.Advance()
		directions, along = &b.trace.Rows, s.everyStep[1:]
	}
	s.isPacked = false
	for _, p := range b.panels {
		if p.Overflowed {
			continue
		}
		p.Steps, p.Count, p.Slots = steps, count, s.everyStep
		p.Directions, p.Along = *directions, along
		if p.pooled {
			p.Slots = steps[1:]
		}
		if s.layout == scalar {
			s.advanceScalar(p)
			continue
		}
		if s.schedule(p, factors, whole); p.second != nil {
			s.schedule(p.second.h, factors, whole)
		}
		if exactly {
			s.stepExactly(p)
			continue
		}
		pooling := p.Tail && s.layout != across
		if p.Project {
			s.advanceInBall(p, pooling)
		} else {
			if pooling {
				s.Kernels.AddScaled(p.Sum, p.W, p.Suffix[:p.Lanes])
			}
			s.advance(p)
		}
		if pooling {
			s.pool(p)
		}
		if s.unscale(p, p.Weight[count*p.Lanes:][:p.Lanes]); b.widens {
			p.measure()
		}
	}
}

// pool adds an epoch's T_j c_j to the Pool, unless the kernel has.
func (s *state) pool(p *panel) {
	switch trace := p.band.trace; {
	case p.Traced:
		s.Kernels.TallyTraces(&p.Panel, &trace.Traces, p.rest)
		s.products.Add(p.Sum, trace.Row(0), p.rest, p.Lanes)
	case p.Project || s.layout != blocked:
		s.Kernels.Tally(&p.Panel)
	}
	if !p.pooled {
		s.drain(p, s.visited(p.Steps[1:][:p.Count]))
	}
	if p.second != nil {
		s.poolCorrections(p)
	}
}

// packOnce packs the samples for the first panel of a band that needs them.
func (s *state) packOnce(p *panel, pack func(*kernel.Panel)) {
	if !s.isPacked {
		pack(&p.Panel)
		s.isPacked = true
	}
}

// advanceBlocked calls a kernel that takes whole blocks.
func (s *state) advanceBlocked(p *panel, advance func(*kernel.Panel)) {
	count, tail := p.Count, p.Tail
	p.Count, p.Tail = wholeBlocks(count), tail && !p.Project && !p.Traced // those pool afterwards
	s.packOnce(p, s.Kernels.Pack)
	advance(&p.Panel)
	p.Count, p.Tail = count, tail
}

// advance calls the layout's kernel. That of blocked does not project.
func (s *state) advance(p *panel) {
	switch s.layout {
	case blocked:
		s.advanceBlocked(p, s.Kernels.Blocked)
	case dense:
		s.Kernels.Dense(&p.Panel)
	case sparse:
		s.Kernels.Sparse(&p.Panel)
	case gradient:
		s.advanceGradient(p)
	default:
		s.advanceAcross(p)
	}
}

// visited returns φ of each step as the rows of a matrix, until its next call.
func (s *state) visited(steps []kernel.Step) *mrp.Features {
	f, rows := &s.Process.Features, &s.rows
	rows.Rows, rows.Dim = len(steps), f.Dim
	rows.Starts, rows.Columns, rows.Values = rows.Starts[:0], rows.Columns[:0], rows.Values[:0]
	if f.Starts != nil {
		rows.Starts = append(rows.Starts, 0)
	}
	for _, step := range steps {
		var columns []int32
		var values []float64
		if step.From != s.ZeroRow() {
			columns, values = f.Row(int(step.From))
		} else if f.Starts == nil {
			values = s.Features.Values[int(step.From)*s.Features.Stride:][:f.Dim]
		}
		rows.Columns, rows.Values = append(rows.Columns, columns...), append(rows.Values, values...)
		if f.Starts != nil {
			rows.Starts = append(rows.Starts, len(rows.Values))
		}
	}
	return rows
}

// drain moves the pooled coefficients of these rows of features into the sum.
func (s *state) drain(p *panel, rows *mrp.Features) {
	s.products.Add(p.Sum, rows, p.Pool, p.Lanes)
	clear(p.Pool)
}

// unscale turns w back into θ = s·w.
func (s *state) unscale(p *panel, scale []float64) {
	switch {
	case !p.ridge && !p.Project:
	case p.layout == across:
		for l, by := range scale {
			w := p.W[p.at(0, l):p.at(p.Features.Dim, l)]
			for i := range w {
				w[i] *= by
			}
		}
	default:
		s.Kernels.Scale(p.W, scale)
	}
	for l := range p.NormW {
		p.NormW[l] = p.NormW[l] * scale[l] * scale[l]
	}
}
