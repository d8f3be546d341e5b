package semigradient

import (
	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td/internal/stepper"
)

// An epoch is a stretch of steps over which the kernels hold θ as s·w.
// maxScale bounds s and 1/s, so that even ‖w‖² stays in range.
const maxScale = 0x1p350

// safeEpoch is the most steps that keep s within maxScale, while the step's
// factor falls from first to last.
func (p *panel) safeEpoch(s *state, first, last float64) int {
	if p.epoch > 0 && s.Decay == 0 {
		return p.epoch
	}
	growth := p.growth(s.Problem, first, last)
	p.epoch = 1
	for scale := growth * growth; p.epoch < s.epoch && scale <= maxScale; scale *= growth {
		p.epoch++
	}
	if p.epoch > kernel.Block {
		p.epoch -= p.epoch % kernel.Block
	}
	return p.epoch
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
		for _, table := range [][]float64{t.Inverse, t.Gain, t.suffix} {
			clear(table[steps*lanes : wholeBlocks(steps)*lanes])
		}
		if !p.Project && p.layout != across && (p.Tail || s.Decay == 0) {
			s.Kernels.SuffixSums(t.suffix, t.Scale[lanes:(steps+1)*lanes], lanes)
		}
	}
	p.Schedule, p.Suffix, p.Weight = t.Schedule, t.suffix, t.Scale
}

// runEpoch advances the panels of a band through steps[1..len(factors)].
func (s *state) runEpoch(band []*panel, steps []kernel.Step, factors []float64, whole bool) {
	count := len(factors)
	if s.layout == blocked && count%kernel.Block != 0 {
		idle := kernel.Step{From: s.ZeroRow(), To: s.ZeroRow()}
		s.padded = append(append(s.padded[:0], steps[:1+count]...), idle, idle)
		steps = s.padded
	}
	s.isPacked = false
	for _, p := range band {
		if p.Overflowed {
			continue
		}
		p.Steps, p.Count, p.Slots = steps, count, s.everyStep
		p.Directions, p.Along = p.Features, steps[1:]
		if p.pooled {
			p.Slots = steps[1:]
		}
		if s.layout == scalar {
			s.packOnce(p, s.Kernels.PackScalar)
			s.Kernels.Scalar(&p.Panel)
			continue
		}
		s.schedule(p, factors, whole)
		pooling := p.Tail && s.layout != across
		if p.Project {
			s.advanceInBall(p, pooling)
		} else {
			if pooling {
				s.Kernels.AddScaled(p.Sum, p.W, p.Suffix[:p.Lanes])
			}
			s.advance(p, s.layout)
		}
		if pooling && (p.Project || s.layout != blocked) {
			s.Kernels.Tally(&p.Panel)
		}
		if pooling && !p.pooled {
			s.drain(p, s.visited(steps[1:][:count]))
		}
		s.unscale(p, p.Weight[count*p.Lanes:][:p.Lanes])
	}
}

// packOnce packs the samples for the first panel of a band that needs them.
func (s *state) packOnce(p *panel, pack func(*kernel.Panel)) {
	if !s.isPacked {
		pack(&p.Panel)
		s.isPacked = true
	}
}

// advance calls the kernel of a layout.
func (s *state) advance(p *panel, l layout) {
	switch l {
	case blocked:
		count := p.Count
		p.Count = wholeBlocks(count)
		s.packOnce(p, s.Kernels.Pack)
		s.Kernels.Blocked(&p.Panel)
		p.Count = count
	case dense:
		s.Kernels.Dense(&p.Panel)
	case sparse:
		s.Kernels.Sparse(&p.Panel)
	default:
		s.Kernels.Across(&p.Panel)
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
		columns, values := f.Row(int(step.From))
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
