package td

import (
	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
)

// An epoch is a stretch of steps over which the kernels hold θ as s·w.
// maxScale bounds s and 1/s, so that even ‖w‖² stays in range.
const maxScale = 0x1p350

// safeEpoch is the most steps that keep s within maxScale, while the step's
// factor falls from first to last.
func (p *panel) safeEpoch(h *heat, first, last float64) int {
	if p.epoch > 0 && h.decay == 0 {
		return p.epoch
	}
	growth := p.growth(h.model, first, last)
	p.epoch = 1
	for scale := growth * growth; p.epoch < h.epoch && scale <= maxScale; scale *= growth {
		p.epoch++
	}
	if p.epoch > kernel.Block {
		p.epoch -= p.epoch % kernel.Block
	}
	return p.epoch
}

// wholeBlocks rounds up to a count that kernel.Blocked can take.
func wholeBlocks(steps int) int { return ceilDiv(steps, kernel.Block) * kernel.Block }

// schedule points p at the tables for an epoch with these step factors.
func (h *heat) schedule(p *panel, factors []float64, whole bool) {
	t, steps, lanes := &p.whole, len(factors), p.Lanes
	if h.decay > 0 {
		t.steps = 0
	} else if !whole {
		t = &p.partial
	}
	if t.steps != steps {
		// Padding steps read rows past the last, which need only be finite.
		if size := (steps + kernel.Block) * lanes; len(t.Scale) < size {
			t.Inverse, t.Gain, t.Scale, t.suffix = aligned(size), aligned(size), aligned(size), aligned(size)
			copy(t.Inverse, p.ones)
		}
		if t.steps = steps; h.decay > 0 {
			t.GainStride = lanes
		}
		p.Schedule = t.Schedule
		copy(t.Scale, p.ones)
		h.kernels.Plan(&p.Panel, factors)
		clear(t.Scale[:lanes]) // as a weight: θ_0 is not summed
		for _, table := range [][]float64{t.Inverse, t.Gain, t.suffix} {
			clear(table[steps*lanes : wholeBlocks(steps)*lanes])
		}
		if !p.Project && p.layout != across && (p.Tail || h.decay == 0) {
			h.kernels.SuffixSums(t.suffix, t.Scale[lanes:(steps+1)*lanes], lanes)
		}
	}
	p.Schedule, p.Suffix, p.Weight = t.Schedule, t.suffix, t.Scale
}

// runEpoch advances the panels of a crew through steps[1..len(factors)].
func (h *heat) runEpoch(crew []*panel, steps []kernel.Step, factors []float64, whole bool) {
	count := len(factors)
	if h.layout == blocked && count%kernel.Block != 0 {
		idle := kernel.Step{From: h.model.zeroRow(), To: h.model.zeroRow()}
		h.padded = append(append(h.padded[:0], steps[:1+count]...), idle, idle)
		steps = h.padded
	}
	h.isPacked = false
	for _, p := range crew {
		if p.dead {
			continue
		}
		p.Steps, p.Count, p.Slots = steps, count, h.everyStep
		if p.pooled {
			p.Slots = steps[1:]
		}
		if h.layout == scalar {
			h.packOnce(p, h.kernels.PackScalar)
			h.kernels.Scalar(&p.Panel)
			continue
		}
		h.schedule(p, factors, whole)
		pooling := p.Tail && h.layout != across
		if p.Project {
			h.advanceInBall(p, pooling)
		} else {
			if pooling {
				h.kernels.AddScaled(p.sum, p.W, p.Suffix[:p.Lanes])
			}
			h.advance(p, h.layout)
		}
		if pooling && (p.Project || h.layout != blocked) {
			h.kernels.Tally(&p.Panel)
		}
		if pooling && !p.pooled {
			h.drain(p, h.visited(steps[1:][:count]))
		}
		h.unscale(p, p.Weight[count*p.Lanes:][:p.Lanes])
	}
}

// packOnce packs the samples for the first panel of a crew that needs them.
func (h *heat) packOnce(p *panel, pack func(*kernel.Panel)) {
	if !h.isPacked {
		pack(&p.Panel)
		h.isPacked = true
	}
}

// advance calls the kernel of a layout.
func (h *heat) advance(p *panel, l layout) {
	switch l {
	case blocked:
		count := p.Count
		p.Count = wholeBlocks(count)
		h.packOnce(p, h.kernels.Pack)
		h.kernels.Blocked(&p.Panel)
		p.Count = count
	case dense:
		h.kernels.Dense(&p.Panel)
	case sparse:
		h.kernels.Sparse(&p.Panel)
	default:
		h.kernels.Across(&p.Panel)
	}
}

// visited returns φ of each step as the rows of a matrix, until its next call.
func (h *heat) visited(steps []kernel.Step) *mrp.Features {
	f, rows := &h.model.Process.Features, &h.rows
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
func (h *heat) drain(p *panel, rows *mrp.Features) {
	h.addProduct(p.sum, rows, p.Pool, p.Lanes)
	clear(p.Pool)
}

// unscale turns w back into θ = s·w.
func (h *heat) unscale(p *panel, s []float64) {
	switch {
	case !p.ridge && !p.Project:
	case p.layout == across:
		for l, by := range s {
			w := p.W[p.at(0, l):p.at(p.Features.Dim, l)]
			for i := range w {
				w[i] *= by
			}
		}
	default:
		h.kernels.Scale(p.W, s)
	}
	for l := range p.NormW {
		p.NormW[l] = p.NormW[l] * s[l] * s[l]
	}
}
