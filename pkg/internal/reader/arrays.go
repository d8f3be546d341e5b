package reader

import (
	"slices"
	"strings"

	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/memory"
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
		var used []string
		for _, key := range ArrayKeys {
			used = append(used, l.member(key))
		}
		noteUnusedArrays(m, l.archive, used)
	}
	p, err := l.array(m, "P", array.Options{Fits: func(shape []int) bool { return shape[0] == shape[1] }})
	if err != nil {
		return nil, err
	}
	axes, err := l.readAxes(p)
	if err != nil {
		return nil, err
	}
	if p, err = l.setLabels(m, p, axes); err != nil {
		return nil, err
	}
	if m.States.Names != nil && !m.States.Words {
		m.Notef("a state's number is its label in %s, not its position: %s; a list with no labels follows that order", p.File, m.States.Describe())
	}
	if m.File = p.File; p.File != l.Node.File && !strings.EqualFold(NameAfter(p.File), "P") {
		m.Name = NameAfter(p.File)
	}
	l.layout = newLayout(axes, p.Shape)
	layout, lines := l.layout, p.Lines()
	m.SetOrigin(mrp.InChain, func(s int) (string, int) { return lines.File, lines.Line(max(0, s) * layout.from) })
	count := p.Count()
	if count > mrp.MaxTransitions {
		return nil, p.Errorf(0, "P has %d transitions, more than the limit of %d", count, mrp.MaxTransitions)
	}
	if m.Edges, err = memory.Grow("P", m.Edges, count); err != nil {
		return nil, p.Errorf(0, "%v", err)
	}
	for i, prob := range p.NonZeros() {
		e := layout.edge(i)
		e.Line, e.Prob = int32(p.Line(i)), prob
		if err := m.AddEdge(e); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// layout is the shape of P, and the stride of each of its indexes.
type layout struct {
	shape            []int
	from, action, to int
	states, actions  int
}

func newLayout(axes string, shape []int) layout {
	if axes == "SS" {
		return layout{shape: shape, from: shape[1], action: 1, to: 1, states: shape[0], actions: 1}
	}
	strides, from, action := [3]int{shape[1] * shape[2], shape[2], 1}, strings.Index(axes, "S"), strings.Index(axes, "A")
	return layout{shape, strides[from], strides[action], strides[strings.LastIndex(axes, "S")], shape[from], shape[action]}
}

func (l layout) position(e mdp.Edge) int {
	return int(e.From)*l.from + int(e.Action)*l.action + int(e.To)*l.to
}

func (l layout) edge(position int) mdp.Edge {
	return mdp.Edge{From: int32(position / l.from % l.states), Action: int32(position / l.action % l.actions), To: int32(position / l.to % l.states)}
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
	case len(possible) == 0 && p.Labels[0] != nil && p.Labels[1] != nil && p.Size() > 0: // see joinLabels
		return "SS", nil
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
