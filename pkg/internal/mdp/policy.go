package mdp

import (
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// Policy gives the chance of each action in each state.
type Policy struct {
	Rows   [][]Choice // nil for the uniform policy
	Origin Place      // nil for a built-in one
}

type Choice struct {
	Action int32
	Prob   float64
}

func (p *Policy) errorf(state int, format string, args ...any) error {
	if p.Origin == nil {
		return usererr.Errorf("", 0, format, args...)
	}
	file, line := p.Origin(state)
	return usererr.Errorf(file, line, format, args...)
}

var onlyChoice = []Choice{{Action: 0, Prob: 1}}

// choices returns the actions taken in a state, given its sorted edges.
func (m *Model) choices(state int, edges []Edge) ([]Choice, error) {
	if m.Actions == nil {
		return onlyChoice, nil
	}
	if m.Policy != nil && m.Policy.Rows != nil {
		row := m.Policy.Rows[state]
		probs := make([]float64, len(row))
		for i, c := range row {
			if probs[i] = c.Prob; c.Prob < 0 {
				return nil, m.Policy.errorf(state, "the policy gives an action in state %s the probability %g: probabilities lie between 0 and 1", m.States.Quote(state), c.Prob)
			}
		}
		sum, ok := mrp.SumsToOne(probs)
		if !ok {
			return nil, m.Policy.errorf(state, "the policy for state %s sums to %.6g, not 1: give the chance of each action there", m.States.Quote(state), sum)
		}
		for i := range row {
			row[i].Prob /= sum
		}
		return row, nil
	}
	var available []Choice
	for outcomes := range groups(edges, true) {
		available = append(available, Choice{Action: outcomes[0].Action})
	}
	if m.Policy == nil && len(available) > 1 {
		return nil, m.errorIn(InPolicy, state, "state %s has %d actions, so the problem needs `policy`: uniform, one action for each state, or a states × actions table",
			m.States.Quote(state), len(available))
	}
	for i := range available {
		available[i].Prob = 1 / float64(len(available))
	}
	return available, nil
}

// InPolicy is a part of the input that package mrp never sees.
const InPolicy mrp.Part = -1
