package problem

import (
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/internal/array"
	"tdsweep/pkg/usererr"
)

// policy gives the chance of each action in each state.
type policy struct {
	rows   [][]choice // nil for the uniform policy
	origin place      // nil for a built-in one
}

type choice struct {
	action int32
	prob   float64
}

func (p *policy) errorf(state int, format string, args ...any) error {
	if p.origin == nil {
		return usererr.Errorf("", 0, format, args...)
	}
	file, line := p.origin(state)
	return usererr.Errorf(file, line, format, args...)
}

var onlyChoice = []choice{{action: 0, prob: 1}}

// choices returns the actions taken in a state, given its sorted edges.
func (m *model) choices(state int, edges []edge) ([]choice, error) {
	if m.actions == nil {
		return onlyChoice, nil
	}
	if m.policy != nil && m.policy.rows != nil {
		row := m.policy.rows[state]
		probs := make([]float64, len(row))
		for i, c := range row {
			if probs[i] = c.prob; c.prob < 0 {
				return nil, m.policy.errorf(state, "the policy gives an action in state %s the probability %g: probabilities lie between 0 and 1", m.states.quote(state), c.prob)
			}
		}
		sum, ok := mrp.SumsToOne(probs)
		if !ok {
			return nil, m.policy.errorf(state, "the policy for state %s sums to %.6g, not 1: give the chance of each action there", m.states.quote(state), sum)
		}
		for i := range row {
			row[i].prob /= sum
		}
		return row, nil
	}
	var available []choice
	for outcomes := range groups(edges, true) {
		available = append(available, choice{action: outcomes[0].action})
	}
	if m.policy == nil && len(available) > 1 {
		return nil, m.errorIn(inPolicy, state, "state %s has %d actions, so the problem needs `policy`: uniform, one action for each state, or a states × actions table",
			m.states.quote(state), len(available))
	}
	for i := range available {
		available[i].prob = 1 / float64(len(available))
	}
	return available, nil
}

// inPolicy is a part of the input that package mrp never sees.
const inPolicy mrp.Part = -1

func (l *loader) readPolicy(m *model) error {
	n, inSpec := l.keys["policy"]
	switch {
	case !l.has("policy"):
		return nil
	case m.actions == nil:
		return l.at("policy").Errorf("there is no action to choose, since the probabilities from each state already sum to 1: remove `policy`")
	case inSpec && !n.IsList() && !n.IsMap() && !isPath(n):
		if m.policy = (&policy{}); !isWord(n, "uniform") {
			return n.Errorf("`policy` must be uniform, one action for each state, or a states × actions table, as a list or a file")
		}
		return nil
	case inSpec && isByName(n):
		return m.policyByName(n)
	case !inSpec:
		if word, _ := l.archive.Word("policy"); strings.EqualFold(word, "uniform") { // else it is an array
			m.policy = &policy{}
			return nil
		}
	}
	isChances := func(shape []int) bool { return len(shape) == 2 && m.states.fits(shape[0]) && m.actions.fits(shape[1]) }
	a, err := l.array(m, "policy", array.Options{
		Fits:  func(shape []int) bool { return m.fitsVector(shape) || isChances(shape) },
		Words: m.actions.toNumber,
	})
	if err != nil {
		return err
	}
	table := len(a.Shape) == 2 && (!array.IsVector(a.Shape) || m.states.count == 1 && a.Shape[1] > 1)
	if !table && array.IsVector(a.Shape) {
		a = a.Column()
	}
	const wanted = "it must be %d states × %d actions, or one action for each state"
	if len(a.Shape) != 2 {
		return a.Misfit(wanted, m.states.count, m.actions.count)
	}
	if a, err = m.align(a, 0, m.states, wanted, m.states.count, m.actions.count); err != nil {
		return err
	}
	if !table {
		return m.policyOfChoices(a)
	}
	if a, err = m.align(a, 1, m.actions, wanted, m.states.count, m.actions.count); err != nil {
		return err
	}
	m.policy = &policy{rows: make([][]choice, m.states.count), origin: rowsOf(a)}
	for i, prob := range a.NonZeros() {
		s := i / m.actions.count
		m.policy.rows[s] = append(m.policy.rows[s], choice{int32(i % m.actions.count), prob})
	}
	return nil
}

// policyOfChoices reads a column with one action for each state. What it says
// of terminal states, often −1, does not matter.
func (m *model) policyOfChoices(a *array.Array) error {
	m.policy = &policy{rows: make([][]choice, m.states.count), origin: rowsOf(a)}
	terminal := m.isTerminal()
	for s, x := range a.Dense() {
		action, ok := m.actions.fromNumber(x)
		if ok {
			m.policy.rows[s] = []choice{{int32(action), 1}}
		} else if !terminal[s] {
			return a.Errorf(s, "the policy for state %s is %v, which is not an action: %s", m.states.quote(s), x, m.actions.describe())
		}
	}
	return nil
}

// policyByName reads {state: action} or {state: {action: probability}}.
func (m *model) policyByName(n input.Node) error {
	lines := map[int]int{}
	m.policy = &policy{rows: make([][]choice, m.states.count), origin: func(s int) (string, int) { return n.File, max(lines[s], n.Line) }}
	for key, value := range n.Entries() {
		s, err := m.states.read(key)
		if err != nil {
			return err
		}
		if _, twice := lines[s]; twice {
			return key.Errorf("the policy gives state %s twice: keep one", m.states.quote(s))
		}
		lines[s] = key.Line
		chances, err := m.actions.readChances(value)
		if err != nil {
			return err
		}
		m.policy.rows[s] = chances
	}
	return nil
}
