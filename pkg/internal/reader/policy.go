package reader

import (
	"fmt"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
)

// readPolicies reads `policy` and `behavior`.
func (l *Entry) readPolicies(m *mdp.Model) (err error) {
	if l.edgeList && m.Actions != nil && m.IncludesPolicy() {
		if l.has("behavior") && !l.has("policy") {
			m.SeparatePolicy()
		} else {
			m.ForgetActions()
		}
	}
	if l.has("policy") {
		if m.Policy, err = l.readPolicy(m, "policy"); err != nil {
			return err
		}
	}
	if l.has("behavior") {
		m.Behavior, err = l.readPolicy(m, "behavior")
	}
	return err
}

func (l *Entry) readPolicy(m *mdp.Model, key string) (*mdp.Policy, error) {
	n, inSpec := l.Keys[key]
	isSingle := inSpec && !n.IsList() && !n.IsMap()
	switch {
	case m.Actions == nil:
		return nil, l.At(key).Errorf("there is no action to choose, since the probabilities from each state already sum to 1: remove `%s`", key)
	case isSingle && isWord(n, "uniform"):
		return &mdp.Policy{Origin: placeOf(n)}, nil
	case isSingle && isLabel(m.Actions, n), isByName(n) && namesActions(m, n):
		row, err := readChances(m.Actions, n)
		return everywhere(row, placeOf(n)), err
	case isSingle && !IsPath(n):
		return nil, n.Errorf("`%s` must be uniform, one action for each state, or a states × actions table, as a list or a file; or one action or row for all states (%s)", key, m.Actions.Describe())
	case isByName(n):
		return policyByName(m, n)
	case !inSpec:
		if word, _ := l.archive.Word(l.member(key)); strings.EqualFold(word, "uniform") { // else it is an array
			return &mdp.Policy{}, nil
		}
	}
	return l.policyArray(m, key)
}

func everywhere(row []mdp.Choice, origin mdp.Place) *mdp.Policy {
	p := mdp.Everywhere(row...)
	p.Origin = origin
	return p
}

// namesActions tells {action: probability} from {state: action}.
func namesActions(m *mdp.Model, n input.Node) bool {
	for key := range n.Entries() {
		return isLabel(m.Actions, key) && !isLabel(m.States, key)
	}
	return false
}

func (l *Entry) policyArray(m *mdp.Model, key string) (*mdp.Policy, error) {
	isTable := func(shape []int) bool { return len(shape) == 2 && m.States.Fits(shape[0]) && m.Actions.Fits(shape[1]) }
	a, err := l.array(m, key, array.Options{
		Fits:  func(shape []int) bool { return vectorOf(m.States)(shape) || isTable(shape) },
		Words: m.Actions.ToNumber,
	})
	if err != nil {
		return nil, err
	}
	wanted := fmt.Sprintf("it must be %[1]d states × %[2]d actions, one action for each state, or one row of %[2]d probabilities for all states", m.States.Count, m.Actions.Count)
	if len(a.Shape) > 2 {
		return nil, a.Misfit("%s", wanted)
	}
	if array.IsVector(a.Shape) {
		if a = a.Column(); !isOneRow(m, a) {
			if a, err = l.align(m, a, stateRows(m), wanted); err != nil {
				return nil, err
			}
			return policyOfChoices(m, a)
		}
		if a, err = l.align(m, a, side{labels: m.Actions}, wanted); err != nil {
			return nil, err
		}
		var row []mdp.Choice
		for action, prob := range a.NonZeros() {
			row = append(row, mdp.Choice{Action: int32(action), Prob: prob})
		}
		return everywhere(row, func(int) (string, int) { return a.File, a.Line(0) }), nil
	}
	for _, s := range []side{stateRows(m), {axis: 1, labels: m.Actions}} {
		if a, err = l.align(m, a, s, wanted); err != nil {
			return nil, err
		}
	}
	rows := make([][]mdp.Choice, m.States.Count)
	for i, prob := range a.NonZeros() {
		s := i / m.Actions.Count
		rows[s] = append(rows[s], mdp.Choice{Action: int32(i % m.Actions.Count), Prob: prob})
	}
	return mdp.Table(rows, rowsOf(a)), nil
}

// isOneRow tells a chance for each action from an action for each state. Where
// there are as many of both, whole numbers are actions.
func isOneRow(m *mdp.Model, column *array.Array) bool {
	if column.Size() != m.Actions.Count || column.Labels[0] != nil && m.Actions.Words && !areLabels(m.Actions)(column.Labels[0]) {
		return false
	}
	whole := true
	for _, x := range column.NonZeros() {
		if x < 0 || x > 1 {
			return false
		}
		whole = whole && x == 1
	}
	return !whole || !m.States.Fits(column.Size())
}

// policyOfChoices reads a column with one action for each state. What it says
// of terminal states, often −1, does not matter.
func policyOfChoices(m *mdp.Model, a *array.Array) (*mdp.Policy, error) {
	choices, terminal := make([]mdp.Choice, m.States.Count), m.IsTerminal()
	for s, x := range a.Dense() {
		action, ok := m.Actions.FromNumber(x)
		if !ok && !terminal[s] {
			return nil, a.Errorf(s, "the %s for state %s is %v, which is not an action: %s", a.Name, m.States.Quote(s), x, m.Actions.Describe())
		}
		choices[s] = mdp.Choice{Action: int32(action), Prob: 1}
	}
	return &mdp.Policy{Row: func(s int) []mdp.Choice { return choices[s : s+1] }, Origin: rowsOf(a)}, nil
}

// policyByName reads {state: action} or {state: {action: probability}}.
func policyByName(m *mdp.Model, n input.Node) (*mdp.Policy, error) {
	rows, lines := make([][]mdp.Choice, m.States.Count), map[int]int{}
	err := eachLabel(m.States, n, func(s int, value input.Node) (err error) {
		lines[s] = value.Line
		rows[s], err = readChances(m.Actions, value)
		return err
	})
	return mdp.Table(rows, func(s int) (string, int) { return n.File, max(lines[s], n.Line) }), err
}
