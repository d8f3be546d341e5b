package iterative

import "math"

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
		stepwise := s.layout
		if stepwise == blocked {
			stepwise = dense
		}
		copy(p.Shrink, p.ones)
		p.Weight = p.projected
		s.advance(p, stepwise)
	}
	if pooling {
		s.Kernels.SuffixSums(p.Suffix, p.Weight[p.Lanes:(p.Count+1)*p.Lanes], p.Lanes)
		s.Kernels.AddScaled(p.Sum, p.start, p.Suffix[:p.Lanes])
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
	s.advance(p, blocked)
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
