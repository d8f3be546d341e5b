package problem

import (
	"slices"

	"tdsweep/pkg/input"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/internal/array"
)

// readTerminal reads a list of states, or a flag for each state.
func (l *loader) readTerminal(m *model) error {
	n, inSpec := l.keys["terminal"]
	if !l.has("terminal") {
		return nil
	}
	isName := func(item input.Node) bool {
		_, err := item.Bool()
		return err != nil && !item.IsList() && !item.IsMap() && (!isPath(item) || m.states.has(item))
	}
	if inSpec && slices.ContainsFunc(n.Items(), isName) {
		for _, item := range n.Items() {
			s, err := m.states.read(item)
			if err != nil {
				return err
			}
			m.terminal = append(m.terminal, s)
		}
		return nil
	}
	o := array.Options{Fits: m.fitsVector, Words: m.states.toNumber, DecimalComma: new(false)}
	a, err := l.array(m, "terminal", o)
	if err == nil && m.areFlags(a) {
		if a, err = m.align(a.Column(), 0, m.states, "it must have a flag for each of the %d states", m.states.count); err != nil {
			return err
		}
		for s := range a.NonZeros() {
			m.terminal = append(m.terminal, s)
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
		s, ok := m.states.fromNumber(x)
		if !ok {
			return a.Errorf(i, "`terminal` lists %s, which is not a state: %s", input.Decimal(x), m.states.describe())
		}
		m.terminal = append(m.terminal, s)
	}
	return nil
}

// fitsVector reports whether a shape has one entry for each state.
func (m *model) fitsVector(shape []int) bool {
	return array.IsVector(shape) && m.states.fits(size(shape))
}

// areFlags tells flags from a list of states. As a list, they would repeat a
// state or name them all.
func (m *model) areFlags(a *array.Array) bool {
	for _, x := range a.NonZeros() {
		if x != 1 {
			return false
		}
	}
	return array.IsVector(a.Shape) && (a.Boolean || a.Size() > 2 || a.Size() == 2 && m.states.count == 2)
}

// readStart reads one state, uniform, {state: probability}, or a probability for each state.
func (l *loader) readStart(m *model) error {
	n, inSpec := l.keys["start"]
	if !l.has("start") {
		return nil
	}
	if items := n.Items(); n.IsList() && len(items) == 1 && m.states.count > 1 && !items[0].IsList() {
		n = items[0]
	}
	switch {
	case inSpec && isWord(n, "uniform") && !m.states.has(n):
		m.startAnywhere()
		return nil
	case inSpec && (isByName(n) || !n.IsList() && !n.IsMap() && (!isPath(n) || m.states.has(n))):
		chances, err := m.states.readChances(n)
		m.start = make([]float64, m.states.count)
		if err != nil {
			return err
		}
		for _, c := range chances {
			m.start[c.action] = c.prob
		}
		return nil
	}
	a, err := l.array(m, "start", array.Options{Fits: m.fitsVector})
	if err != nil {
		return err
	}
	const wanted = "it must be a probability for each of the %d states, one state, {state: probability, …} or uniform"
	if a.Size() == 1 && (m.states.count > 1 || len(a.Shape) == 0) {
		s, ok := m.states.fromNumber(a.At(0))
		if !ok {
			return a.Errorf(0, "`start` is %s, which is not a state: %s", input.Decimal(a.At(0)), m.states.describe())
		}
		m.start = certain(s, m.states.count)
		return nil
	}
	if !array.IsVector(a.Shape) {
		return a.Misfit(wanted, m.states.count)
	}
	if a, err = m.align(a.Column(), 0, m.states, wanted, m.states.count); err != nil {
		return err
	}
	m.start = a.Dense()
	m.setOrigin(mrp.InStart, rowsOf(a))
	return nil
}

// startAnywhere starts episodes in every state that is not terminal with the same chance.
func (m *model) startAnywhere() {
	m.start = make([]float64, m.states.count)
	live := 0.0
	for s, terminal := range m.isTerminal() {
		if !terminal {
			m.start[s] = 1
			live++
		}
	}
	for s := range m.start {
		m.start[s] /= max(live, 1)
	}
}
