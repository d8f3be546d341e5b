package reader

import (
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/mrp"
)

// AxisOrders are the layouts of a P with an action axis. The first S is the
// state that is left.
var AxisOrders = []string{"SAS", "ASS", "SSA"}

// ReadArrays reads a problem given as P and R.
func (l *Entry) ReadArrays() (*mdp.Model, error) {
	m := &mdp.Model{Name: "arrays"}
	for _, key := range []string{"P", "R"} {
		if l.archive != nil && !l.has(key) {
			return nil, l.archive.Missing(key, "save it under that name, or add `"+key+": FILE.npz#NAME` to the problem")
		} else if !l.has(key) {
			return nil, l.Node.Errorf("the problem needs `R`: a reward for each state, each state and action, or each transition")
		}
	}
	if l.archive != nil {
		noteUnusedArrays(m, l.archive, ArrayKeys...)
	}
	p, err := l.array(m, "P", array.Options{Fits: func(shape []int) bool { return shape[0] == shape[1] }})
	if err != nil {
		return nil, err
	}
	axes, err := l.readAxes(p)
	if err != nil {
		return nil, err
	}
	if p, err = setLabels(m, p, axes); err != nil {
		return nil, err
	}
	if m.File = p.File; p.File != l.Node.File && !strings.EqualFold(NameAfter(p.File), "P") {
		m.Name = NameAfter(p.File)
	}
	reward, err := l.readRewards(m, p)
	if err != nil {
		return nil, err
	}

	// The positions of the state left, the action and the next state among P's three indexes.
	from, action, to, shape := 0, 1, 2, []int{p.Shape[0], 1, p.Shape[1]}
	if axes != "SS" {
		from, action, to, shape = strings.Index(axes, "S"), strings.Index(axes, "A"), strings.LastIndex(axes, "S"), p.Shape
	}
	strides := [3]int{shape[1] * shape[2], shape[2], 1}
	m.SetOrigin(mrp.InChain, func(s int) (string, int) { return p.File, p.Line(max(0, s) * strides[from]) })
	count := p.Count()
	if count > mrp.MaxTransitions {
		return nil, p.Errorf(0, "P has %d transitions, more than the limit of %d", count, mrp.MaxTransitions)
	}
	m.Edges = make([]mdp.Edge, 0, count)
	for i, prob := range p.NonZeros() {
		at := [3]int32{int32(i / strides[0]), int32(i % strides[0] / strides[1]), int32(i % strides[1])}
		e := mdp.Edge{From: at[from], Action: at[action], To: at[to], Line: int32(p.Line(i)), Prob: prob}
		e.Reward = reward(i, e)
		if err := m.AddEdge(e); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// readAxes returns "SS" or one of AxisOrders.
func (l *Entry) readAxes(p *array.Array) (string, error) {
	var possible []string
	for _, axes := range append([]string{"SS"}, AxisOrders...) {
		if len(axes) == len(p.Shape) && p.Size() > 0 && p.Shape[strings.Index(axes, "S")] == p.Shape[strings.LastIndex(axes, "S")] {
			possible = append(possible, axes)
		}
	}
	switch {
	case len(possible) == 0:
		return "", p.Misfit("it must be states × states, or that with an action axis (a list of edges goes under `file`)")
	case max(p.Shape[0], p.Shape[1], p.Shape[len(p.Shape)-1]) > mrp.MaxStates:
		return "", p.Misfit("the limit is %d states", mrp.MaxStates)
	case !l.has("axes") && len(possible) > 1 && p.Size() > 1:
		return "", l.At("P").Errorf("P has shape %s, which leaves open where its action axis is: add `axes: SAS` for P[state, action, next] or `axes: ASS` for P[action, state, next]",
			array.FormatShape(p.Shape))
	case !l.has("axes"):
		return possible[0], nil
	}
	var axes string
	var err error
	if n, ok := l.Keys["axes"]; ok {
		axes, err = n.Choice(AxisOrders...)
	} else {
		axes, err = l.archive.Word("axes")
	}
	if axes = strings.ToUpper(axes); err == nil && !slices.Contains(possible, axes) {
		err = l.At("axes").Errorf("`axes` is %q, but P has shape %s, which is %s: correct or remove it", axes, array.FormatShape(p.Shape), strings.Join(possible, " or "))
	}
	return axes, err
}

// setLabels takes the states and actions from P, and returns P with its
// columns in the order of its rows.
func setLabels(m *mdp.Model, p *array.Array, axes string) (*array.Array, error) {
	m.States = mdp.Numbered("state", p.Shape[strings.Index(axes, "S")])
	if axes != "SS" {
		m.Actions = mdp.Numbered("action", p.Shape[strings.Index(axes, "A")])
	}
	rows, columns := p.Labels[0], p.Labels[1]
	if rows == nil || input.Counts(rows, 0) && columns != nil && !mdp.IsNumeric(columns[0]) {
		if rows = columns; columns == nil || mdp.IsNumeric(columns[0]) {
			return p, nil
		}
	}
	names := make([]string, len(rows))
	for i, name := range rows {
		names[i] = mdp.Canonical(name)
	}
	m.States = mdp.Named("state", names)
	if _, twice := m.States.Match(names, nil); twice >= 0 {
		return nil, p.Errorf(0, "P labels two states %s: give each its own name", m.States.Quote(twice))
	}
	if m.States.Names != nil && !m.States.Words {
		m.Notef("a state's number is its label in %s, not its position: %s", p.File, m.States.Describe())
	}
	if columns == nil {
		return p, nil
	}
	return align(m, p, 1, m.States, "")
}

// readRewards returns the reward of the edge at position i of P.
func (l *Entry) readRewards(m *mdp.Model, p *array.Array) (func(i int, e mdp.Edge) float64, error) {
	states := m.States.Count
	perPair := []int{states, states}
	wanted, args := "it must be one number, %[1]d (one for each state) or %[1]d × %[1]d (one for each transition)", []any{states}
	if m.Actions != nil {
		perPair[1] = m.Actions.Count
		wanted = "it must be one number, %[1]d (one for each state), %[1]d × %[2]d (states × actions) or %[3]s (one for each transition, like P)"
		args = append(args, m.Actions.Count, array.FormatShape(p.Shape))
	}
	r, err := l.array(m, "R", array.Options{Fits: func(shape []int) bool {
		return slices.Equal(shape, perPair) || array.IsVector(shape) && size(shape) == states
	}})
	if err != nil {
		return nil, err
	}
	m.SetOrigin(mrp.InRewards, func(int) (string, int) { return r.File, r.Line(0) })
	switch {
	case len(r.Shape) == 0:
		return func(int, mdp.Edge) float64 { return r.At(0) }, nil
	case len(r.Shape) == 3 && r.Is(p.Shape...):
		return func(i int, _ mdp.Edge) float64 { return r.At(i) }, nil
	case array.IsVector(r.Shape) && r.Size() == states:
		r, err = align(m, r.Column(), 0, m.States, wanted, args...)
		return func(_ int, e mdp.Edge) float64 { return r.At(int(e.From)) }, err
	case !r.Is(perPair...):
		return nil, r.Misfit(wanted, args...)
	}
	if r, err = align(m, r, 0, m.States, wanted, args...); err != nil {
		return nil, err
	}
	if m.Actions == nil {
		r, err = align(m, r, 1, m.States, wanted, args...)
		return func(i int, _ mdp.Edge) float64 { return r.At(i) }, err
	}
	if m.Actions.Count == states {
		m.Notef("there are as many actions as states: R is read as R[state, action], whatever `axes` says of P")
	}
	return func(_ int, e mdp.Edge) float64 { return r.At(int(e.From)*perPair[1] + int(e.Action)) }, nil
}
