package td

import (
	"math"

	"tdsweep/pkg/internal/kernel"
)

// An entry is one trajectory on one seed of a heat.
type entry struct {
	*lane
	seed int
}

// A panel is the state of trajectories that one kernel call advances. Between
// epochs, W is θ itself.
type panel struct {
	kernel.Panel
	layout  layout
	entries []entry // lanes past these repeat the last one
	dead    bool    // every lane has overflowed

	// A constant step needs the same tables in every epoch, but for the last of a segment.
	whole, partial tables
	epoch          int // the longest that is safe, or 0 if not yet known

	ridge  bool
	ones   []float64
	sum    []float64 // Σθ over this segment, but for what is still in the Pool
	pooled bool      // the Pool has a row for each state, not for each step of an epoch
	sums   sumTree

	ball
}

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

func (p *panel) entry(l int) entry { return p.entries[min(l, len(p.entries)-1)] }

func (p *panel) perLane(value func(e entry) float64) []float64 {
	row := aligned(p.Lanes)
	for l := range row {
		row[l] = value(p.entry(l))
	}
	return row
}

func (h *heat) newPanel(entries []entry, width int) *panel {
	p := &panel{layout: h.layout, entries: entries}
	p.Features, p.Width, p.Lanes = h.model.features, width, ceilDiv(len(entries), width)*width
	p.Packed = h.packed
	p.Beta = p.perLane(func(e entry) float64 { return e.beta })
	p.Gamma = p.perLane(func(e entry) float64 { return e.gamma })
	p.Lambda = p.perLane(func(e entry) float64 {
		p.ridge = p.ridge || e.lambda > 0
		return e.lambda
	})
	p.ones = p.perLane(func(entry) float64 { return 1 })
	size := p.Features.Dim * p.Lanes
	p.sums = newSumTree(len(h.segments), size)
	if h.layout == across {
		size = p.Features.Stride * p.Lanes
		p.Total = aligned(size)
		for l := range p.Lanes {
			p.Streams = append(p.Streams, p.entry(l).seed*h.streamStride()*kernel.StepBytes)
		}
	}
	p.W = aligned(size)
	if h.layout.sharesBeta() && !h.project {
		p.Coef = aligned((1 + kernel.Block) * p.Lanes)
	} else {
		p.Coef = aligned((1 + h.epoch) * p.Lanes)
	}
	if p.Project = h.project; p.Project {
		p.InvRadius = p.perLane(func(e entry) float64 { return 1 / e.radius })
		p.NormW, p.Shrink = aligned(p.Lanes), aligned(p.Lanes)
		p.projected, p.start, p.travel = aligned((1+h.epoch)*p.Lanes), aligned(size), aligned(p.Lanes)
		p.endNorm, p.CoefStride = aligned(p.Lanes), p.Lanes
	}
	return p
}

// reset returns to θ_0.
func (p *panel) reset() {
	for l := range p.Lanes {
		theta0 := p.entry(l).theta0
		for i := range p.Features.Dim {
			p.W[p.at(i, l)] = theta0
		}
		if p.Project {
			p.NormW[l] = float64(p.Features.Dim) * square(theta0)
		}
	}
	if p.layout == across {
		for l := range p.Lanes { // a lane that overflowed has NaN in its padding
			clear(p.W[p.at(p.Features.Dim, l):p.at(0, l+1)])
		}
	}
	p.dead, p.wait, p.patience = false, 0, 0
}

// inspect notices when all lanes have overflowed, for good. It also zeroes
// coordinates on their way to the subnormal range, where arithmetic is slow,
// and recomputes ‖θ‖², whose updates gather rounding.
func (p *panel) inspect() {
	p.dead = true
	for l := range p.Lanes {
		var norm, poison float64
		for i := range p.Features.Dim {
			x := &p.W[p.at(i, l)]
			if math.Abs(*x) < 0x1p-500 {
				*x = 0
			}
			norm, poison = norm+square(*x), poison+(*x-*x)
		}
		if p.Project {
			p.NormW[l] = norm
		}
		p.dead = p.dead && math.IsNaN(poison)
	}
}

// growth bounds the factor by which one step can widen the gap between θ and
// the kernels' w = θ/s, while the step's factor falls from first to last.
func (p *panel) growth(m *Model, first, last float64) float64 {
	worst := 1.0
	for _, e := range p.entries {
		least, most := 1-float64(float64(e.gamma*first)*e.lambda), 1-float64(float64(e.gamma*last)*e.lambda)
		nearest := kernel.LeastKeep + max(0, least, -most)
		farthest := max(1, -least)
		if p.Project { // ‖θ_j‖/H before projecting, when ‖θ_{j−1}‖ ≤ H
			farthest += float64(e.gamma * first * m.PhiMax * (m.RMax/e.radius + m.PhiMax + m.PhiMax))
		}
		worst = max(worst, farthest, farthest/nearest)
	}
	return worst
}
