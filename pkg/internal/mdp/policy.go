package mdp

import (
	"slices"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// Policy gives the chance of each action in each state.
type Policy struct {
	// Row returns a state's choices, by ascending action. A nil Row is uniform
	// over the actions that have transitions there.
	Row    func(state int) []Choice
	Origin Place // nil for a built-in one
}

// Choice is an action and its chance.
type Choice struct {
	Action int32
	Prob   float64
}

// InPolicy is a part of the input that package mrp never sees.
const InPolicy mrp.Part = -1

// Everywhere returns the policy that chooses alike in all states.
func Everywhere(row ...Choice) *Policy {
	return &Policy{Row: func(int) []Choice { return row }}
}

// Table returns the policy with a row for each state.
func Table(rows [][]Choice, origin Place) *Policy {
	return &Policy{Row: func(s int) []Choice { return rows[s] }, Origin: origin}
}

func (m *Model) policyErrorf(p *Policy, state int, format string, args ...any) error {
	if p.Origin == nil {
		return m.errorIn(InPolicy, state, format, args...)
	}
	file, line := p.Origin(state)
	return usererr.Errorf(file, line, format, args...)
}

// choices appends the actions that p takes in a state, given its sorted edges.
// Their chances sum to 1. Key is what messages call p.
func (f *folder) choices(into []Choice, p *Policy, key string, state int, edges []Edge) ([]Choice, error) {
	if p == nil || p.Row == nil {
		for outcomes := range groups(edges, true) {
			into = append(into, Choice{Action: outcomes[0].Action})
		}
		if p == nil && len(into) > 1 {
			return nil, f.errorIn(InPolicy, state, "state %s has %d actions, so the problem needs `policy`: uniform, one action for each state, or a states × actions table",
				f.States.Quote(state), len(into))
		}
		for i := range into {
			into[i].Prob = 1 / float64(len(into))
		}
		return into, nil
	}
	into, f.probs = append(into, p.Row(state)...), f.probs[:0]
	for _, c := range into {
		if c.Prob < 0 {
			return nil, f.policyErrorf(p, state, "the %s gives an action in state %s the probability %g: probabilities lie between 0 and 1", key, f.States.Quote(state), c.Prob)
		}
		f.probs = append(f.probs, c.Prob)
	}
	sum, ok := mrp.SumsToOne(f.probs)
	if !ok {
		return nil, f.policyErrorf(p, state, "the %s for state %s sums to %.6g, not 1: give the chance of each action there", key, f.States.Quote(state), sum)
	}
	for i, c := range into {
		if into[i].Prob /= sum; len(outcomesOf(edges, c.Action)) == 0 {
			return nil, f.policyErrorf(p, state, "the %s takes action %s in state %s, which has no transitions for it: add them, or give the action probability 0",
				key, f.Actions.Quote(int(c.Action)), f.States.Quote(state))
		}
	}
	return into, nil
}

// chance returns that of an action among choices.
func chance(choices []Choice, action int32) float64 {
	if i, ok := slices.BinarySearchFunc(choices, action, func(c Choice, action int32) int { return int(c.Action - action) }); ok {
		return choices[i].Prob
	}
	return 0
}

// IncludesPolicy reports whether the probabilities sum to 1 for each state,
// rather than for each state and action. It goes by the majority, so that a
// mistyped row is later reported as such. Where each state has one action,
// both readings are the same.
func (m *Model) IncludesPolicy() bool {
	m.sortEdges()
	lead := 0
	for edges := range groups(m.Edges, false) {
		switch {
		case edges[0].Action == edges[len(edges)-1].Action:
		case total(edges) < 1.5:
			lead++
		default:
			lead--
		}
	}
	return lead > 0
}

// ForgetActions makes a reward process of edges that include the policy.
func (m *Model) ForgetActions() {
	m.Actions = nil
	for i := range m.Edges {
		m.Edges[i].Action = 0
	}
}

// SeparatePolicy factors sorted edges that include the policy:
// p(a, s′|s) = π(a|s)·p(s′|s, a).
func (m *Model) SeparatePolicy() {
	rows := make([][]Choice, m.States.Count)
	for outcomes := range groups(m.Edges, true) {
		first, sum := outcomes[0], total(outcomes)
		rows[first.From] = append(rows[first.From], Choice{first.Action, sum})
		for i := range outcomes {
			outcomes[i].Prob /= sum
		}
	}
	m.Policy = Table(rows, m.origins[mrp.InChain])
}

func total(edges []Edge) (sum float64) {
	for _, e := range edges {
		sum += e.Prob
	}
	return sum
}
