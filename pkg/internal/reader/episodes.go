package reader

import (
	"fmt"
	"slices"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/mrp"
)

// readTerminal reads a list of states, or a flag for each state.
func (l *Entry) readTerminal(m *mdp.Model) error {
	n, inSpec := l.Keys["terminal"]
	if !l.has("terminal") {
		return nil
	}
	isName := func(item input.Node) bool {
		_, err := item.Bool()
		return err != nil && !item.IsList() && !item.IsMap() && (!IsPath(item) || isLabel(m.States, item))
	}
	if inSpec && slices.ContainsFunc(n.Items(), isName) {
		for _, item := range n.Items() {
			s, err := readLabel(m.States, item)
			if err != nil {
				return err
			}
			m.Terminal = append(m.Terminal, s)
		}
		return nil
	}
	o := array.Options{Fits: vectorOf(m.States), Words: m.States.ToNumber, DecimalComma: new(false)}
	a, err := l.array(m, "terminal", o)
	if err == nil && areFlags(m, a) {
		if a, err = l.align(m, a.Column(), stateRows(m), fmt.Sprintf("it must have a flag for each of the %d states", m.States.Count)); err != nil {
			return err
		}
		for s := range a.NonZeros() {
			m.Terminal = append(m.Terminal, s)
		}
		return nil
	}
	o.Fits = array.IsVector
	if a, err = l.array(m, "terminal", o); err != nil {
		return err
	}
	if !array.IsVector(a.Shape) || a.Size() > mrp.MaxStates {
		return a.Misfit("it must be a list of states")
	}
	for i, x := range a.Dense() {
		s, ok := m.States.FromNumber(x)
		if !ok {
			return a.Errorf(i, "`terminal` lists %s, which is not a state: %s", input.Decimal(x), m.States.Describe())
		}
		m.Terminal = append(m.Terminal, s)
	}
	return nil
}

// vectorOf returns the test of whether a shape has one entry for each label.
func vectorOf(l *mdp.Labels) func(shape []int) bool {
	return func(shape []int) bool { return array.IsVector(shape) && l.Fits(size(shape)) }
}

// areFlags tells flags from a list of states. As a list, they would repeat a
// state or name them all.
func areFlags(m *mdp.Model, a *array.Array) bool {
	for _, x := range a.NonZeros() {
		if x != 1 {
			return false
		}
	}
	return array.IsVector(a.Shape) && (a.Boolean || a.Size() > 2 || a.Size() == 2 && m.States.Count == 2)
}

// readStart reads one state, uniform, {state: probability}, or a probability for each state.
func (l *Entry) readStart(m *mdp.Model) error {
	n, inSpec := l.Keys["start"]
	if !l.has("start") {
		return nil
	}
	if items := n.Items(); n.IsList() && len(items) == 1 && m.States.Count > 1 && !items[0].IsList() {
		n = items[0]
	}
	switch {
	case inSpec && isWord(n, "uniform") && !isLabel(m.States, n):
		m.StartAnywhere()
		return nil
	case inSpec && (isByName(n) || !n.IsList() && !n.IsMap() && (!IsPath(n) || isLabel(m.States, n))):
		chances, err := readChances(m.States, n)
		m.Start = make([]float64, m.States.Count)
		if err != nil {
			return err
		}
		for _, c := range chances {
			m.Start[c.Action] = c.Prob
		}
		return nil
	}
	a, err := l.array(m, "start", array.Options{Fits: vectorOf(m.States)})
	if err != nil {
		return err
	}
	wanted := fmt.Sprintf("it must be a probability for each of the %d states, one state, {state: probability, …} or uniform", m.States.Count)
	if a.Size() == 1 && (m.States.Count > 1 || len(a.Shape) == 0) {
		s, ok := m.States.FromNumber(a.At(0))
		if !ok {
			return a.Errorf(0, "`start` is %s, which is not a state: %s", input.Decimal(a.At(0)), m.States.Describe())
		}
		m.StartIn(s)
		return nil
	}
	if !array.IsVector(a.Shape) {
		return a.Misfit("%s", wanted)
	}
	if a, err = l.align(m, a.Column(), stateRows(m), wanted); err != nil {
		return err
	}
	m.Start = a.Dense()
	m.SetOrigin(mrp.InStart, rowsOf(a))
	return nil
}

// readInitial reads the weights that runs begin with.
func (l *Entry) readInitial(m *mdp.Model) error {
	if !l.has("initial") {
		return nil
	}
	a, err := l.readArray(m, l.Keys["initial"], array.Options{Name: "initial", Fits: array.IsVector})
	if err != nil {
		return err
	}
	if !array.IsVector(a.Shape) || a.Size() == 0 || a.Size() > mrp.MaxDim {
		return a.Misfit("it must be a weight for each feature")
	}
	m.Initial = a.Dense()
	return nil
}
