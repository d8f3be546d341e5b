package theory

import (
	"reflect"
	"strings"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
)

// understood keeps the fields of a configuration that the theory takes into
// account. Where any other field is not zero, it says nothing.
func understood(c td.Config) td.Config {
	return td.Config{
		Beta: c.Beta, Gamma: c.Gamma, Lambda: c.Lambda, Steps: c.Steps, K: c.K, Theta0: c.Theta0,
		Markov: c.Markov, Skip: c.Skip, Decay: c.Decay, Offset: c.Offset, Radius: c.Radius,
		Eta: c.Eta, // TD has no second step
	}
}

// covers reports whether the theory has anything to say of a configuration.
func covers(p *mrp.Process, c td.Config) bool { return !p.OffPolicy() && c == understood(c) }

// HasExact reports whether a configuration has an exact error, an asymptotic
// error and a limit of stability: that takes on-policy TD(0) with independent
// samples, a constant step and no projection.
func HasExact(a *mrp.Analysis, c td.Config) bool { return hasExact(a.Process, c) }

func hasExact(p *mrp.Process, c td.Config) bool {
	return covers(p, c) && !c.Markov && c.Decay == 0 && c.Radius == 0
}

// uncovered names what puts a configuration outside the theory.
func (p *Predictor) uncovered(c td.Config) string {
	given, known := reflect.ValueOf(c), reflect.ValueOf(understood(c))
	var fields uint64
	for i := range given.NumField() {
		if known.Field(i).IsZero() && !given.Field(i).IsZero() {
			fields |= 1 << i
		}
	}
	note, _ := p.uncoveredNotes.Get(fields, func() (string, error) { // cannot fail
		var names []string
		if p.analysis.Process.OffPolicy() {
			names = append(names, "off-policy problem")
		}
		for i := range given.NumField() {
			if fields&(1<<i) != 0 {
				names = append(names, strings.ToLower(given.Type().Field(i).Name))
			}
		}
		return "not covered: " + strings.Join(names, ", ") + " (the theory is for plain on-policy td)", nil
	})
	return note
}

// failures is a set of the bounds' assumptions that do not hold.
type failures uint32

const (
	indefinite failures = 1 << iota
	logged
	undiscounted
	longStep
	decaying
	correlated
	startOffRange
	smallRadius
	skipped // which leaves BoundHP standing
)

// reasons words each failure, in the order of its bit.
var reasons = []string{
	"mu <= 0: TD may diverge at any step size",
	"a log needs lambda > 0",
	"beta = 1 needs lambda > 0",
	"gamma > gamma_max",
	"decay > 0: the bounds need a constant step",
	"markov sampling: the bounds need iid, or for bound_hp the skip that auto gives at this delta",
	"theta0 is outside the span of the features",
	"radius < |theta*_reg|: the ball leaves out the fixed point",
	"skip auto: only bound_hp holds, with probability 1-2*delta",
}

// roundingSlack lets through a value that passes a limit only because it was
// rounded to 12 digits, as the points of a range are.
const roundingSlack = 1e-11

func checkAssumptions(a *mrp.Analysis, c td.Config, autoSkip bool, d distances) (failed failures) {
	fails := func(f failures, condition bool) {
		if condition {
			failed |= f
		}
	}
	plain := c.Lambda == 0
	fails(indefinite, d.mu <= 0)
	// The proofs for λ = 0 need E[φ′φ′ᵀ] ≤ B, which a stationary chain gives and a log may not.
	fails(logged, plain && a.Process.Logged)
	fails(undiscounted, plain && c.Beta == 1)
	fails(longStep, failed&undiscounted == 0 && c.Gamma > GammaMax(a, c.Beta, c.Lambda)*(1+roundingSlack))
	fails(decaying, c.Decay != 0)
	fails(correlated, c.Markov && !autoSkip)
	fails(startOffRange, (!plain || c.Radius > 0) && d.startsOutside)
	fails(smallRadius, c.Radius > 0 && c.Radius*(1+roundingSlack) < d.norm)
	fails(skipped, failed == 0 && c.Markov)
	return failed
}

// note words the failures, once for each set of them.
func (p *Predictor) note(f failures) string {
	note, _ := p.notes.Get(f, func() (string, error) { // cannot fail
		var parts []string
		for bit, reason := range reasons {
			if f&(1<<bit) != 0 {
				parts = append(parts, reason)
			}
		}
		return strings.Join(parts, "; "), nil
	})
	return note
}
