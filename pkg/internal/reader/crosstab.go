package reader

import (
	"cmp"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/usererr"
)

// setLabels takes the states and actions from P, and returns P with its rows
// and columns in the order of the states.
func (l *Entry) setLabels(m *mdp.Model, p *array.Array, axes string) (*array.Array, error) {
	m.States = mdp.Numbered("state", p.Shape[strings.Index(axes, "S")])
	if axes != "SS" {
		m.Actions = mdp.Numbered("action", p.Shape[strings.Index(axes, "A")])
	}
	rows, columns := p.Labels[0], p.Labels[1]
	switch {
	case rows == nil && (columns == nil || mdp.IsNumeric(columns[0])):
		return p, nil
	case rows == nil:
		return p, nameStates(m, p, columns)
	case columns == nil:
		return p, nameStates(m, p, rows)
	}
	if err := nameStates(m, p, rows); err != nil {
		return nil, err
	}
	square := len(rows) == len(columns)
	order, respelled, missing := matchAnySpelling(rows, columns, nil)
	shared := sharedLabels(rows, columns)
	switch {
	case square && input.Counts(rows, 0) && !mdp.IsNumeric(columns[0]) && (missing >= 0 && shared == nil || missing < 0 && slices.IsSorted(order)):
		return p, nameStates(m, p, columns) // the rows are only a pandas index
	case square && missing < 0:
		if respelled {
			m.Notef("the columns of P were matched to its rows in another spelling, such as %q for %q", usererr.Excerpt(columns[order[0]]), usererr.Excerpt(rows[0]))
		}
		if bare := stems(rows); respelled && !strings.Contains(columns[order[0]], rows[0]) && shared == nil {
			return p.Select(1, order), nameStates(m, p, bare) // "from calm" and "to calm" are calm
		}
		return p.Select(1, order), nil
	case square && (shared == nil || l.onlyCount(rows, columns)):
		m.Notef("the rows and columns of P are labelled differently, so they were matched by position: %q is %q", usererr.Excerpt(columns[0]), usererr.Excerpt(rows[0]))
		return p, nil
	case shared == nil:
		return nil, p.Misfit("it must be states × states, or label its rows and columns alike")
	}
	return l.joinLabels(m, p, shared)
}

func nameStates(m *mdp.Model, p *array.Array, labels []string) error {
	names := make([]string, len(labels))
	for i, name := range labels {
		names[i] = mdp.Canonical(name)
	}
	m.States = mdp.Named("state", names)
	if _, twice := match(names, names, nil); twice >= 0 {
		return p.Errorf(0, "P labels two states %s: give each its own name", m.States.Quote(twice))
	}
	return nil
}

// sharedLabels returns the column of each row's label, −1 where it has none, or
// nil if that is all of them.
func sharedLabels(rows, columns []string) []int {
	anyMayLack := slices.Repeat([]bool{true}, len(rows))
	for _, sides := range [][2][]string{{syntactic(rows), syntactic(columns)}, {rows, columns}} {
		if order, twice := match(sides[0], sides[1], anyMayLack); twice < 0 && slices.Max(order) >= 0 {
			return order
		}
	}
	return nil
}

// onlyCount reports whether rows and columns are the same states, counted from
// 0 on one side and from 1 on the other. They are not if the last column is
// terminal: then the first row is a start to which nothing returns.
func (l *Entry) onlyCount(rows, columns []string) bool {
	counts := func(labels []string) bool { return input.Counts(stems(labels), 0) || input.Counts(stems(labels), 1) }
	last := stems(columns)[len(columns)-1]
	return counts(rows) && counts(columns) && !slices.ContainsFunc(l.Keys["terminal"].Items(), func(n input.Node) bool { return n.Value == last })
}

// joinLabels squares a table of counted transitions, which has no column for a
// state that is never entered, and no row for one that is never left.
func (l *Entry) joinLabels(m *mdp.Model, p *array.Array, columnOf []int) (*array.Array, error) {
	type state struct {
		name        string
		row, column int
	}
	var states []state
	hasRow := make([]bool, p.Shape[1])
	numbers := !m.States.Words
	for row, column := range columnOf {
		if states = append(states, state{p.Labels[0][row], row, column}); column >= 0 {
			hasRow[column] = true
		}
	}
	for column, name := range p.Labels[1] {
		if digits := strings.TrimPrefix(name, "X"); numbers && mdp.IsNumeric(digits) {
			name = digits
		}
		if !hasRow[column] {
			states = append(states, state{name, -1, column})
		}
	}
	if numbers = !slices.ContainsFunc(states, func(s state) bool { return !mdp.IsNumeric(s.name) }); numbers {
		value := func(s state) float64 { x, _ := mdp.NumericValue(s.name); return x }
		slices.SortFunc(states, func(a, b state) int { return cmp.Compare(value(a), value(b)) })
	}
	names, rows, columns := make([]string, len(states)), make([]int, len(states)), make([]int, len(states))
	for i, s := range slices.Backward(states) {
		names[i], rows[i], columns[i] = s.name, s.row, s.column
		if s.row < 0 && !l.has("terminal") {
			return nil, p.Errorf(0, "P has a column for %.80q but no row: label its rows and columns alike, or if episodes end there, list it under `terminal`", s.name)
		} else if s.column < 0 && !l.has("start") {
			return nil, p.Errorf(s.row*p.Shape[1], "P has a row for %.80q but no column: correct the label, remove a row of totals, or if episodes begin there, give `start`", s.name)
		}
	}
	if err := nameStates(m, p, names); err != nil {
		return nil, err
	}
	// An array without labels might follow the columns, if they list every state.
	m.States.Ordered = numbers || slices.Contains(columns, -1) || slices.IsSorted(columns)
	m.Notef("the rows and columns of P label different states, so they were joined: %s", m.States.Describe())
	return p.Select(0, rows).Select(1, columns), nil
}
