package mrp

import (
	"math"
	"slices"
)

// OffPolicy reports whether some importance ratio is not 1.
func (p *Process) OffPolicy() bool { return p.Ratios != nil }

// Ratio returns the importance ratio of Transitions[i].
func (p *Process) Ratio(i int) float64 {
	if p.Ratios == nil {
		return 1
	}
	return p.Ratios[i]
}

func (p *Process) checkRatios(transitions []Transition, ratios []float64) error {
	if len(ratios) != 0 && len(ratios) != len(transitions) {
		return errorIn(InRatios, -1, "there are %d importance ratios for %d transitions: give one for each", len(ratios), len(transitions))
	}
	for i, w := range ratios {
		if t := transitions[i]; t.Prob > 0 && !(w >= 0 && w <= maxMagnitude) {
			return errorIn(InRatios, int(t.From), "a transition has the importance ratio %g: ratios lie between 0 and %g", w, maxMagnitude).at(i)
		}
	}
	return nil
}

// targetRows returns the transitions under the target policy: each Prob is
// multiplied by its ratio, and may be 0.
func (p *Process) targetRows() Outgoing {
	transitions := p.Transitions
	if p.OffPolicy() {
		transitions = slices.Clone(transitions)
		for i, w := range p.Ratios {
			transitions[i].Prob *= w
		}
	}
	return groupByState(p.States, transitions)
}

// covered returns the sum of a row of the target policy, and whether it is 1.
func covered(row []Transition) (sum float64, ok bool) {
	for _, t := range row {
		sum += t.Prob
	}
	return sum, math.Abs(sum-1) <= 1e-9
}

// checkCoverage requires the ratios to average 1 in each visited state.
func (p *Process) checkCoverage() error {
	if !p.OffPolicy() {
		return nil
	}
	rows := p.targetRows()
	for s, rho := range p.Rho {
		if sum, ok := covered(rows.From(s)); rho > 0 && !ok {
			return errorIn(InRatios, s, "the importance ratios in state %s average %.10g, not 1: `behavior` must sometimes take every action that `policy` takes there", p.Name(s), sum)
		}
	}
	return nil
}
