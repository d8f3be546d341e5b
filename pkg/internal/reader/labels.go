package reader

import (
	"cmp"
	"slices"
	"strconv"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/usererr"
)

// readLabel finds the label that a value of the spec names.
func readLabel(l *mdp.Labels, n input.Node) (int, error) {
	name, err := n.Text()
	if err != nil {
		return 0, err
	}
	i, ok := l.Find(name)
	if !ok {
		return 0, n.Errorf("there is no %s %q: %s", l.Kind, usererr.Excerpt(name), l.Describe())
	}
	return i, nil
}

func isLabel(l *mdp.Labels, n input.Node) bool {
	_, err := readLabel(l, n)
	return err == nil
}

// readChances reads one label, which is then certain, or {label: probability}.
func readChances(l *mdp.Labels, n input.Node) ([]mdp.Choice, error) {
	if !n.IsMap() {
		i, err := readLabel(l, n)
		return []mdp.Choice{{Action: int32(i), Prob: 1}}, err
	}
	var chances []mdp.Choice
	seen := map[int]bool{}
	for key, value := range n.Entries() {
		i, err := readLabel(l, key)
		if err != nil {
			return nil, err
		}
		if seen[i] {
			return nil, key.Errorf("%s %s is given twice: keep one", l.Kind, l.Quote(i))
		}
		seen[i] = true
		prob, err := value.Float()
		if err != nil {
			return nil, err
		}
		if prob != 0 {
			chances = append(chances, mdp.Choice{Action: int32(i), Prob: prob})
		}
	}
	slices.SortFunc(chances, func(a, b mdp.Choice) int { return cmp.Compare(a.Action, b.Action) })
	return chances, nil
}

// align returns a matrix whose rows (axis 0) or columns (axis 1) follow the
// labels. It matches by name where the file has names. The message says what
// shape is wanted. Terminal states need no labelled row.
func align(m *mdp.Model, a *array.Array, axis int, l *mdp.Labels, wanted string, args ...any) (*array.Array, error) {
	side, n := [2]string{"row", "column"}[axis], a.Shape[axis]
	if given := a.Labels[axis]; given != nil && (n <= l.Count || l.Fits(n) || l.Words) {
		var optional []bool
		if l == m.States {
			optional = m.IsTerminal()
		}
		order, missing := l.Match(given, optional)
		counting := input.Counts(given, 0) || input.Counts(given, 1)
		byPosition := counting && n == l.Count && slices.Contains(order, -1)
		switch {
		case missing < 0 && !byPosition:
			return a.Select(axis, order), nil
		case !counting && (l.Words || mdp.IsNumeric(given[0])):
			return nil, a.Errorf(0, "%s must have one %s labelled for %s %s: correct the labels, or leave them all out", a.Name, side, l.Kind, l.Quote(missing))
		}
	}
	switch {
	case !l.Fits(n):
		return nil, a.Misfit(wanted, args...)
	case !l.Ordered:
		return nil, a.Errorf(0, "the %[1]ss of %[2]s have no labels, and the names of the %[3]ss leave their order open: list them in that order under `%[3]ss`, or label the %[1]ss",
			side, a.Name, l.Kind)
	case n == l.Count:
		return a, nil
	}
	m.Notef("only %d %ss occur, and %s has %d %ss: %s i is taken for %s i, counting from 0", l.Count, l.Kind, a.Name, n, side, side, l.Kind)
	order := make([]int, l.Count)
	for i := range order {
		order[i], _ = strconv.Atoi(l.Name(i)) // span says that it is an integer
	}
	return a.Select(axis, order), nil
}
