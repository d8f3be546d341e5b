package theory

import (
	"strings"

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

	partial = skipped | unprojected // each leaves some bound standing
)

// reasons words each failure, in the order of its bit.
var reasons = []string{
	"mu <= 0: TD may diverge at any step size",
	"mu < (1-beta)*mu_b: the log is not stationary",
	"beta = 1 needs lambda > 0",
	"gamma > gamma_max",
	"decay > 0: the bounds need a constant step",
	"markov sampling: the bounds need iid, or skip auto for bound_hp",
	"theta0 is outside the span of the features",
	"radius <= |b|/mu: the ball may leave out the fixed point",
	"skip auto: only bound_hp holds, with probability 1-2*delta",
	"bound_hp needs a radius",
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

func (f failures) note() (string, error) {
	var parts []string
	for bit, reason := range reasons {
		if f&(1<<bit) != 0 {
			parts = append(parts, reason)
		}
	}
	return strings.Join(parts, "; "), nil
}
