package reader

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
	_, ok := l.Find(n.Value)
	return ok && !n.IsList() && !n.IsMap()
}

// eachLabel visits the entries of {label: value}.
func eachLabel(l *mdp.Labels, n input.Node, visit func(i int, value input.Node) error) error {
	seen := map[int]bool{}
	for key, value := range n.Entries() {
		i, err := readLabel(l, key)
		if err != nil {
			return err
		}
		if seen[i] {
			return key.Errorf("%s %s is given twice: keep one", l.Kind, l.Quote(i))
		}
		seen[i] = true
		if err := visit(i, value); err != nil {
			return err
		}
	}
	return nil
}

// readChances reads one label, which is then certain, or {label: probability}.
func readChances(l *mdp.Labels, n input.Node) ([]mdp.Choice, error) {
	if !n.IsMap() {
		i, err := readLabel(l, n)
		return []mdp.Choice{{Action: int32(i), Prob: 1}}, err
	}
	var chances []mdp.Choice
	err := eachLabel(l, n, func(i int, value input.Node) error {
		prob, err := value.Float()
		if prob != 0 {
			chances = append(chances, mdp.Choice{Action: int32(i), Prob: prob})
		}
		return err
	})
	slices.SortFunc(chances, func(a, b mdp.Choice) int { return cmp.Compare(a.Action, b.Action) })
	return chances, err
}

// side is the rows or the columns of a matrix, and what they stand for.
type side struct {
	axis     int
	labels   *mdp.Labels
	optional []bool // the labels that a labelled array may leave out; may be nil
}

// stateRows needs no row for a terminal state.
func stateRows(m *mdp.Model) side { return side{0, m.States, m.IsTerminal()} }

func (s side) String() string { return [2]string{"row", "column"}[s.axis] }

// align returns a matrix whose rows or columns follow the labels. It matches by
// name where the file has names. Wanted says what shape the array must have.
func (l *Entry) align(m *mdp.Model, a *array.Array, s side, wanted string) (*array.Array, error) {
	labels, n := s.labels, a.Shape[s.axis]
	if given := a.Labels[s.axis]; given != nil && (n <= labels.Count || labels.Fits(n) || labels.Words) {
		order, respelled, missing := matchAnySpelling(labels.All(), given, s.optional)
		numbers := stems(given)
		counting := input.Counts(numbers, 0) || input.Counts(numbers, 1)
		switch {
		case counting && n == labels.Count && slices.Contains(order, -1): // 1 to n, where state 0 is terminal
		case missing < 0:
			if respelled {
				m.Notef("the %ss of %s were matched to the %ss in another spelling, such as %q", s, a.Name, labels.Kind, usererr.Excerpt(given[0]))
			}
			return a.Select(s.axis, order), nil
		case counting:
		case labels.Words || mdp.IsNumeric(numbers[0]):
			return nil, a.Errorf(0, "%s must have one %s labelled for %s %s: correct the labels, or leave them all out", a.Name, s, labels.Kind, labels.Quote(missing))
		default:
			if err := l.checkOneOrder(a, s); err != nil {
				return nil, err
			}
		}
	}
	switch {
	case !labels.Fits(n):
		return nil, a.Misfit("%s", wanted)
	case !labels.Ordered:
		return nil, a.Errorf(0, "the %[1]ss of %[2]s have no labels, and the names of the %[3]ss leave their order open: list them in that order under `%[3]ss`, or label the %[1]ss",
			s, a.Name, labels.Kind)
	case n == labels.Count:
		return a, nil
	}
	m.Notef("only %d %ss occur, and %s has %d %ss: %s i is taken for %s i, counting from 0", labels.Count, labels.Kind, a.Name, n, s, s, labels.Kind)
	order := make([]int, labels.Count)
	for i := range order {
		order[i], _ = strconv.Atoi(labels.Name(i)) // Span says that it is an integer
	}
	return a.Select(s.axis, order), nil
}

// checkOneOrder is for arrays that name what the problem only numbers, and so
// are taken by position. Two of them must not list the same names in two orders.
func (l *Entry) checkOneOrder(a *array.Array, s side) error {
	given := a.Labels[s.axis]
	first, ok := l.namedBy[s.labels]
	if !ok {
		l.namedBy[s.labels] = naming{a.Name, given}
		return nil
	}
	if order, _, missing := matchAnySpelling(first.names, given, nil); missing < 0 && !slices.IsSorted(order) {
		return a.Errorf(0, "%s and %s name the %ss in different orders, and the transitions only number them: put both in the order of those numbers", first.array, a.Name, s.labels.Kind)
	}
	return nil
}

// naming is the names that one array gives to numbered states or actions.
type naming struct {
	array string
	names []string
}

// areLabels returns the test of whether cells name each of the labels once.
func areLabels(l *mdp.Labels) func([]string) bool {
	return func(cells []string) bool {
		if len(cells) != l.Count {
			return false
		}
		_, missing := match(l.All(), cells, nil)
		return missing < 0
	}
}

// match returns where each name is among the given ones, or else the first that
// is not there exactly once. An optional one may be nowhere, at −1.
func match(names, given []string, optional []bool) (order []int, missing int) {
	positions := make(map[string]int, len(given))
	for i, name := range given {
		name = mdp.Canonical(name)
		if _, twice := positions[name]; twice {
			i = -1
		}
		positions[name] = i
	}
	order, taken := make([]int, len(names)), make([]bool, len(given))
	for i, name := range names {
		at, ok := positions[mdp.Canonical(name)]
		switch {
		case !ok && optional != nil && optional[i]:
			order[i] = -1
		case !ok || at < 0 || taken[at]:
			return nil, i
		default:
			order[i], taken[at] = at, true
		}
	}
	return order, -1
}

// matchAnySpelling is match, which failing that compares the labels as R would
// write them, and then without the words that all on a side share.
func matchAnySpelling(names, given []string, optional []bool) (order []int, respelled bool, missing int) {
	if order, missing = match(names, given, optional); missing < 0 && slices.Max(order) >= 0 {
		return order, false, -1
	}
	for _, sides := range [][2][]string{{names, given}, {names, stems(given)}, {stems(names), given}, {stems(names), stems(given)}} {
		if order, missing := match(syntactic(sides[0]), syntactic(sides[1]), optional); missing < 0 && slices.Max(order) >= 0 {
			return order, true, -1
		}
	}
	return nil, false, max(missing, 0)
}

// syntactic gives a label and what R's make.names makes of it one spelling:
// "New York" and New.York, 0 and X0.
func syntactic(labels []string) []string {
	spelled := make([]string, len(labels))
	for i, label := range labels {
		label = strings.Map(func(c rune) rune {
			if unicode.IsLetter(c) || unicode.IsDigit(c) {
				return unicode.ToLower(c)
			}
			return '.'
		}, mdp.Canonical(label))
		if label == "" || label[0] == '.' || unicode.IsDigit(rune(label[0])) {
			label = "x" + label
		}
		spelled[i] = label
	}
	return spelled
}

var wordOrSign = regexp.MustCompile(`[\pL\pM]+|\d+|.`)

// stems removes the words that all labels begin or end with: "to calm" and
// "to windy" become calm and windy, and V1 and V2 become 1 and 2.
func stems(labels []string) []string {
	if mdp.IsNumeric(labels[0]) {
		return labels
	}
	words := make([][]string, len(labels))
	for i, label := range labels {
		words[i] = wordOrSign.FindAllString(label, -1)
	}
	for _, atEnd := range []int{0, 1} {
		outer := func(w []string) string { return w[atEnd*(len(w)-1)] }
		for !slices.ContainsFunc(words, func(w []string) bool { return len(w) < 2 || outer(w) != outer(words[0]) }) {
			for i, w := range words {
				words[i] = w[1-atEnd : len(w)-atEnd]
			}
		}
	}
	stems := make([]string, len(labels))
	for i, w := range words {
		stems[i] = strings.Join(w, "")
	}
	return stems
}
