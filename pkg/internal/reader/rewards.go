package reader

import (
	"fmt"
	"slices"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/mrp"
)

// readRewards gives each edge its reward from `R`.
func (l *Entry) readRewards(m *mdp.Model) error {
	if !l.has("R") {
		return nil
	}
	read := l.rewardArray
	if isByName(l.Keys["R"]) {
		read = l.rewardsByName
	}
	reward, err := read(m)
	if err != nil {
		return err
	}
	for i, e := range m.Edges {
		m.Edges[i].Reward = reward(e)
	}
	return nil
}

// rewardColumns returns what follows the state as an index of R, and an edge's value of it.
func rewardColumns(m *mdp.Model) (*mdp.Labels, func(mdp.Edge) int) {
	if m.Actions != nil {
		return m.Actions, func(e mdp.Edge) int { return int(e.Action) }
	}
	return m.States, func(e mdp.Edge) int { return int(e.To) }
}

// rewardsByName reads {state: reward}, where a reward may be {action: reward},
// or without actions {next state: reward}. What is left out is 0.
func (l *Entry) rewardsByName(m *mdp.Model) (func(mdp.Edge) float64, error) {
	n, terminal := l.Keys["R"], m.IsTerminal()
	m.SetOrigin(mrp.InRewards, placeOf(n))
	columns, columnOf := rewardColumns(m)
	byState, byPair := map[int]float64{}, map[[2]int]float64{}
	err := eachLabel(m.States, n, func(s int, value input.Node) (err error) {
		if value.IsMap() {
			return eachLabel(columns, value, func(column int, value input.Node) (err error) {
				if err = checkKnownNext(m, value); err == nil {
					byPair[[2]int{s, column}], err = value.Float()
				}
				return err
			})
		}
		if byState[s], err = value.Float(); byState[s] != 0 && terminal[s] {
			return value.Errorf("a reward is for leaving a state, and nothing leaves the terminal state %s: give it to the steps that lead there", m.States.Quote(s))
		}
		return err
	})
	return func(e mdp.Edge) float64 { return byState[int(e.From)] + byPair[[2]int{int(e.From), columnOf(e)}] }, err
}

// checkKnownNext refuses rewards by next state where a `done` column has taken its place.
func checkKnownNext(m *mdp.Model, at input.Node) error {
	if m.Actions == nil && slices.ContainsFunc(m.Edges, func(e mdp.Edge) bool { return e.To == mrp.End }) {
		return at.Errorf("rewards by next state do not go with a column that ends episodes: add a `reward` column to %s", m.File)
	}
	return nil
}

func (l *Entry) rewardArray(m *mdp.Model) (func(mdp.Edge) float64, error) {
	states := m.States.Count
	columns, columnOf := rewardColumns(m)
	wanted := fmt.Sprintf("it must be one number, %[1]d (one for each state) or %[1]d × %[1]d (one for each transition)", states)
	if m.Actions != nil {
		wanted = fmt.Sprintf("it must be one number, %[1]d (one for each state), %[1]d × %[2]d (states × actions)", states, columns.Count)
		if l.layout.shape != nil {
			wanted += fmt.Sprintf(" or %s (one for each transition, like P)", array.FormatShape(l.layout.shape))
		}
	}
	isTable := func(shape []int) bool { return len(shape) == 2 && m.States.Fits(shape[0]) && columns.Fits(shape[1]) }
	r, err := l.array(m, "R", array.Options{Fits: func(shape []int) bool { return isTable(shape) || vectorOf(m.States)(shape) }})
	if err != nil {
		return nil, err
	}
	m.SetOrigin(mrp.InRewards, func(int) (string, int) { return r.File, r.Line(0) })
	switch {
	case len(r.Shape) == 0:
		return func(mdp.Edge) float64 { return r.At(0) }, nil
	case len(r.Shape) == 3 && r.Is(l.layout.shape...):
		return func(e mdp.Edge) float64 { return r.At(l.layout.position(e)) }, nil
	case len(r.Shape) > 2 || len(r.Shape) == 1 && !m.States.Fits(r.Size()):
		return nil, r.Misfit("%s", wanted)
	case array.IsVector(r.Shape) && (r.Size() == states || !isTable(r.Shape)):
		r, err = l.align(m, r.Column(), stateRows(m), wanted)
		return func(e mdp.Edge) float64 { return r.At(int(e.From)) }, err
	}
	if err := checkKnownNext(m, l.At("R")); err != nil {
		return nil, err
	}
	unused := slices.Repeat([]bool{true}, columns.Count)
	for _, e := range m.Edges {
		unused[columnOf(e)] = false
	}
	for _, s := range []side{stateRows(m), {1, columns, unused}} {
		if r, err = l.align(m, r, s, wanted); err != nil {
			return nil, err
		}
	}
	if m.Actions != nil && columns.Count == states && l.layout.shape != nil {
		m.Notef("there are as many actions as states: R is read as R[state, action], whatever `axes` says of P")
	}
	return func(e mdp.Edge) float64 { return r.At(int(e.From)*columns.Count + columnOf(e)) }, nil
}
