package reader

import (
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
)

func (l *Entry) readPolicy(m *mdp.Model) error {
	n, inSpec := l.Keys["policy"]
	switch {
	case !l.has("policy"):
		return nil
	case m.Actions == nil:
		return l.At("policy").Errorf("there is no action to choose, since the probabilities from each state already sum to 1: remove `policy`")
	case inSpec && !n.IsList() && !n.IsMap() && !IsPath(n):
		if m.Policy = (&mdp.Policy{}); !isWord(n, "uniform") {
			return n.Errorf("`policy` must be uniform, one action for each state, or a states × actions table, as a list or a file")
		}
		return nil
	case inSpec && isByName(n):
		return policyByName(m, n)
	case !inSpec:
		if word, _ := l.archive.Word("policy"); strings.EqualFold(word, "uniform") { // else it is an array
			m.Policy = &mdp.Policy{}
			return nil
		}
	}
	isChances := func(shape []int) bool { return len(shape) == 2 && m.States.Fits(shape[0]) && m.Actions.Fits(shape[1]) }
	a, err := l.array(m, "policy", array.Options{
		Fits:  func(shape []int) bool { return vectorOf(m.States)(shape) || isChances(shape) },
		Words: m.Actions.ToNumber,
	})
	if err != nil {
		return err
	}
	table := len(a.Shape) == 2 && (!array.IsVector(a.Shape) || m.States.Count == 1 && a.Shape[1] > 1)
	if !table && array.IsVector(a.Shape) {
		a = a.Column()
	}
	const wanted = "it must be %d states × %d actions, or one action for each state"
	if len(a.Shape) != 2 {
		return a.Misfit(wanted, m.States.Count, m.Actions.Count)
	}
	if a, err = align(m, a, 0, m.States, wanted, m.States.Count, m.Actions.Count); err != nil {
		return err
	}
	if !table {
		return policyOfChoices(m, a)
	}
	if a, err = align(m, a, 1, m.Actions, wanted, m.States.Count, m.Actions.Count); err != nil {
		return err
	}
	m.Policy = &mdp.Policy{Rows: make([][]mdp.Choice, m.States.Count), Origin: rowsOf(a)}
	for i, prob := range a.NonZeros() {
		s := i / m.Actions.Count
		m.Policy.Rows[s] = append(m.Policy.Rows[s], mdp.Choice{Action: int32(i % m.Actions.Count), Prob: prob})
	}
	return nil
}

// policyOfChoices reads a column with one action for each state. What it says
// of terminal states, often −1, does not matter.
func policyOfChoices(m *mdp.Model, a *array.Array) error {
	m.Policy = &mdp.Policy{Rows: make([][]mdp.Choice, m.States.Count), Origin: rowsOf(a)}
	terminal := m.IsTerminal()
	for s, x := range a.Dense() {
		action, ok := m.Actions.FromNumber(x)
		if ok {
			m.Policy.Rows[s] = []mdp.Choice{{Action: int32(action), Prob: 1}}
		} else if !terminal[s] {
			return a.Errorf(s, "the policy for state %s is %v, which is not an action: %s", m.States.Quote(s), x, m.Actions.Describe())
		}
	}
	return nil
}

// policyByName reads {state: action} or {state: {action: probability}}.
func policyByName(m *mdp.Model, n input.Node) error {
	lines := map[int]int{}
	m.Policy = &mdp.Policy{Rows: make([][]mdp.Choice, m.States.Count), Origin: func(s int) (string, int) { return n.File, max(lines[s], n.Line) }}
	for key, value := range n.Entries() {
		s, err := readLabel(m.States, key)
		if err != nil {
			return err
		}
		if _, twice := lines[s]; twice {
			return key.Errorf("the policy gives state %s twice: keep one", m.States.Quote(s))
		}
		lines[s] = key.Line
		chances, err := readChances(m.Actions, value)
		if err != nil {
			return err
		}
		m.Policy.Rows[s] = chances
	}
	return nil
}
