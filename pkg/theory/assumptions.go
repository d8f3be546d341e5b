package theory

import (
	"strings"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
)

// failures is a set of assumptions that do not hold.
type failures uint32

const (
	indefinite failures = 1 << iota
	offStationary
	undiscounted
	longStep
	decaying
	correlated
	startOffRange
	smallRadius
	skipped
	unprojected
	clipped // not an assumption of the paper, but it should have been

	partial = skipped | unprojected // each leaves some bound standing
)

// reasons words each failure, in the order of its bit.
var reasons = []string{
	"mu <= 0: TD may diverge at any step size",
	"mu < (1-beta)*mu_b: the log is not stationary",
	"beta = 1 needs lambda > 0",
	"gamma > gamma_max",
	"decay > 0: the bounds need a constant step",
	"markov sampling: the bounds need iid, or for bound_hp the skip that auto gives at this delta",
	"theta0 is outside the span of the features",
	"radius <= |b|/mu: the ball may leave out the fixed point",
	"skip auto: only bound_hp holds, with probability 1-2*delta",
	"bound_hp needs a radius",
	"projection may bias the average beyond these bounds: widen the radius",
}

// roundingSlack lets through a value that passes a limit only because it was
// rounded to 12 digits, as the points of a range are.
const roundingSlack = 1e-11

func checkAssumptions(a *mrp.Analysis, c td.Config, autoSkip bool, mu float64) (failed failures) {
	fails := func(f failures, condition bool) {
		if condition {
			failed |= f
		}
	}
	plain := c.Lambda == 0
	fails(indefinite, mu <= 0)
	// On a chain μ ≥ (1−β)μ′, which Theorem 1 rests on. A log need not obey it.
	fails(offStationary, plain && a.Process.Logged && mu > 0 && mu*(1+roundingSlack) < (1-c.Beta)*a.MuB)
	fails(undiscounted, plain && c.Beta == 1)
	fails(longStep, failed&undiscounted == 0 && c.Gamma > GammaMax(a, c.Beta, c.Lambda)*(1+roundingSlack))
	fails(decaying, c.Decay != 0)
	fails(correlated, c.Markov && !autoSkip)
	// The ridge and the projection both wear away what θ_0 has outside range(B).
	fails(startOffRange, (!plain || c.Radius > 0) && c.Theta0 != 0 && a.NullOnes != nil)
	fails(smallRadius, c.Radius > 0 && mu > 0 && c.Radius <= a.BNorm/mu)
	if failed == 0 {
		fails(skipped, c.Markov)
		fails(unprojected, c.Radius == 0)
	}
	return failed
}

// mayBeClipped reports whether projection could make the bounds false. With a
// constant step, the iterates keep a spread about θ*_reg. If that reaches the
// edge of the ball, the projection shifts their mean by up to about the spread,
// and no amount of averaging removes the shift. The paper's proofs leave it out.
func (p *Predictor) mayBeClipped(c td.Config, d distances, bound float64) (bool, error) {
	noise, err := p.noiseAt(targetOf(p.analysis, c))
	squaredSpread := c.Gamma * noise / (2 * (d.mu + c.Lambda))
	return bound < squaredSpread && square(c.Radius-d.norm) < 16*squaredSpread, err
}

// noiseAt returns E‖δφ‖² at θ*_reg, where δ is the TD error.
func (p *Predictor) noiseAt(t target) (float64, error) {
	return p.noises.Get(t, func() (noise float64, err error) {
		_, theta, err := p.solve(t)
		if err != nil {
			return 0, err
		}
		process := p.analysis.Process
		for s, weight := range process.SquaredTDErrors(t.beta, theta) {
			_, phi := process.Features.Row(s)
			noise += weight * floats.Dot(phi, phi)
		}
		return noise, nil
	})
}

// note words the failures, once for each set of them.
func (p *Predictor) note(f failures) string {
	note, _ := p.notes.Get(f, func() (string, error) { return f.String(), nil }) // cannot fail
	return note
}

func (f failures) String() string {
	var parts []string
	for bit, reason := range reasons {
		if f&(1<<bit) != 0 {
			parts = append(parts, reason)
		}
	}
	return strings.Join(parts, "; ")
}
