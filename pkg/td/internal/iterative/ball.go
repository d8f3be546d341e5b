package iterative

import (
	"math"
	"slices"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/stepper"
)

// The kernels follow ‖w‖² by its differences, so its error is a share of the most that it has been.
// If w then shrinks, the projection goes wrong by the square of the factor. That takes γλ > 2,
// which widens θ = s·w, or a θ_0 outside the ball. maxCancellation bounds the factor.
const maxCancellation = 0x1p8

// ball is the state of a panel that projects.
type ball struct {
	start     []float64 // θ at the start of the epoch
	projected []float64 // the weights s_j/ρ_j
	coefNorm  []float64 // Σ c_j² over the epoch
	endNorm   []float64 // ‖w‖² after it

	// After an epoch that may have touched the sphere, the next few do not try
	// the shortcut, and more of them each time.
	wait, nextWait int64
}

// advanceInBall takes an epoch of projected steps. The weights of the average
// are known only afterwards, so it leaves T_j c_j for Tally to pool.
func (s *state) advanceInBall(p *panel, pooling bool) {
	if pooling || s.layout == blocked {
		copy(p.start, p.W)
	}
	if s.layout != blocked || !s.tryUnprojected(p) {
		s.advanceProjected(p, s.Kernels.BlockedInBall)
	}
	if pooling {
		s.Kernels.SuffixSums(p.Suffix, p.Weight[p.Lanes:(p.Count+1)*p.Lanes], p.Lanes)
		s.Kernels.AddScaled(p.Sum, p.start, p.Suffix[:p.Lanes])
	}
}

func (s *state) advanceProjected(p *panel, ifBlocked func(*kernel.Panel)) {
	copy(p.Shrink, p.ones)
	p.Weight = p.projected
	if s.layout == blocked {
		s.advanceBlocked(p, ifBlocked)
	} else {
		s.advance(p)
	}
}

// widening is the most that the ridge multiplies ‖θ‖ by in a projected band, or 1.
func (b *band) widening(factor float64) float64 {
	most := 1.0
	for _, p := range b.panels {
		for l := range p.NormW {
			most = max(most, float64(float64(p.Gamma[l]*factor)*p.Lambda[l])-1)
		}
	}
	return most
}

// farOutside reports whether the next step could cancel too much of some θ.
func (b *band) farOutside() bool {
	return slices.ContainsFunc(b.panels, func(p *panel) bool {
		for l, norm := range p.NormW {
			if math.Sqrt(norm)*p.InvRadius[l] > maxCancellation {
				return true
			}
		}
		return false
	})
}

// stepExactly takes an epoch of one step with no differences: it measures θ to project it,
// and adds θ itself to the sum.
func (s *state) stepExactly(p *panel) {
	tail := p.Tail
	p.Tail = false
	s.advanceProjected(p, s.Kernels.Blocked) // in padding steps, a norm that overflows would spoil θ
	weights := p.Weight[p.Lanes:][:p.Lanes]
	for l, scale := range p.Schedule.Scale[p.Lanes:][:p.Lanes] {
		weights[l] = math.Copysign(min(math.Abs(scale), p.Entry(l).Radius/p.length(l)), scale)
	}
	s.unscale(p, weights)
	sum := p.Sum
	if p.layout == across {
		sum = p.Total
	}
	if p.Tail = tail; tail {
		s.Kernels.AddScaled(sum, p.W, p.ones)
	}
	p.measure()
}

// length is ‖w‖ in lane l, even where its square would overflow.
func (p *panel) length(l int) float64 {
	largest, sum := math.SmallestNonzeroFloat64, 0.0
	for i := range p.Features.Dim {
		largest = max(largest, math.Abs(p.W[p.at(i, l)]))
	}
	for i := range p.Features.Dim {
		sum += stepper.Square(p.W[p.at(i, l)] / largest)
	}
	return largest * math.Sqrt(sum)
}

// measure sets NormW afresh, if the panel has it.
func (p *panel) measure() {
	for l := range p.NormW {
		var norm float64
		for i := range p.Features.Dim {
			norm += stepper.Square(p.W[p.at(i, l)])
		}
		p.NormW[l] = norm
	}
}

// tryUnprojected takes the epoch on the faster kernel, which does not project,
// and keeps it if no iterate can have left the ball. While |s_j| ≤ 1,
// ‖θ_j‖ ≤ ‖w_j‖, and w_j lies on a path from w_0 to w_n whose length is at most
// L = Σ|c_i|‖φ_i‖ ≤ √(Σc_i² Σ‖φ_i‖²). So ‖θ_j‖ ≤ (‖w_0‖ + ‖w_n‖ + L)/2.
func (s *state) tryUnprojected(p *panel) bool {
	if p.wait > 0 {
		p.wait--
		return false
	}
	s.advance(p)
	s.Kernels.SquareSums(p.coefNorm, p.Coef[p.Lanes:(p.Count+1)*p.Lanes])
	s.Kernels.SquareSums(p.endNorm, p.W)
	var phiNorms float64
	for _, step := range p.Along[:p.Count] {
		phiNorms += p.Directions.Norms[step.From]
	}
	for l, e := range p.Entries {
		reach := math.Sqrt(p.NormW[l]) + math.Sqrt(p.endNorm[l]) + math.Sqrt(phiNorms*p.coefNorm[l])
		if !(reach/2 < e.Radius && e.Gamma*e.Lambda <= 2) {
			copy(p.W, p.start)
			p.wait, p.nextWait = p.nextWait, min(2*p.nextWait+1, 63)
			return false
		}
	}
	copy(p.NormW, p.endNorm)
	p.nextWait /= 2
	return true
}
