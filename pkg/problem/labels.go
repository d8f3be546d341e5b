package problem

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tdsweep/pkg/input"
	"tdsweep/pkg/problem/internal/array"
	"tdsweep/pkg/usererr"
)

// labels are the states or the actions of a problem, in their order.
type labels struct {
	kind    string // "state" or "action"
	count   int
	names   []string       // nil for 0, 1, 2, …
	index   map[string]int // of names
	words   bool           // some name is not a number
	ordered bool           // the user can be in no doubt about the order
	span    int            // if positive, the names are some of the integers below it, and an array may cover them all
}

func numbered(kind string, count int) *labels {
	return &labels{kind: kind, count: count, ordered: true}
}

// named returns labels for names that are canonical and distinct.
func named(kind string, names []string) *labels {
	l := numbered(kind, len(names))
	if array.Counts(names, 0) {
		return l
	}
	l.names, l.index = names, make(map[string]int, len(names))
	for i, name := range names {
		l.index[name] = i
		l.words = l.words || !isNumeric(name)
	}
	return l
}

// canonical gives 3, 3.0 and 3e0 one spelling, and likewise accented letters.
func canonical(name string) string {
	if n, err := strconv.ParseInt(name, 10, 64); err == nil {
		return strconv.FormatInt(n, 10)
	}
	if x, ok := numericValue(name); ok && math.Abs(x) < 1<<53 {
		return input.Decimal(x + 0) // adding 0 turns −0 into 0
	}
	return norm.NFC.String(strings.ReplaceAll(name, "\u00a0", " "))
}

// numericValue leaves 1_2, which is more likely a cell of a grid, a name.
func numericValue(name string) (float64, bool) {
	if name == "" || strings.Trim(name, "0123456789+-.eE") != "" {
		return 0, false
	}
	x, err := strconv.ParseFloat(name, 64)
	return x, err == nil
}

func isNumeric(name string) bool {
	_, ok := numericValue(name)
	return ok
}

func (l *labels) name(i int) string {
	if l.names == nil {
		return strconv.Itoa(i)
	}
	return l.names[i]
}

// quote returns a name for use in a message.
func (l *labels) quote(i int) string {
	if name := l.name(i); !isNumeric(name) {
		return strconv.Quote(usererr.Excerpt(name))
	}
	return l.name(i)
}

func (l *labels) describe() string {
	if l.names == nil {
		return fmt.Sprintf("the %ss are 0 to %d", l.kind, l.count-1)
	}
	var some []string
	for i := range min(l.count, 6) {
		some = append(some, l.quote(i))
	}
	if l.count > len(some) {
		some[len(some)-1] = "… " + l.quote(l.count-1)
	}
	return fmt.Sprintf("the %ss are %s", l.kind, strings.Join(some, ", "))
}

// find looks a name up. Where the names are words in a known order, a position will do.
func (l *labels) find(name string) (int, bool) {
	name = canonical(name)
	if i, ok := l.index[name]; ok {
		return i, true
	}
	i, err := strconv.Atoi(name)
	byPosition := l.names == nil || l.ordered && l.words
	return i, byPosition && err == nil && i >= 0 && i < l.count && (l.names == nil || !isNumeric(l.names[i]))
}

// wordBase less a position is the number that carries a word through an array.
const wordBase = -1 << 52

func (l *labels) toNumber(word string) (float64, bool) {
	i, ok := l.index[canonical(word)]
	return float64(wordBase - i), ok && !isNumeric(word)
}

// fromNumber finds the label that an element of an array names.
func (l *labels) fromNumber(x float64) (int, bool) {
	if i := wordBase - x; l.words && i >= 0 && i < float64(l.count) {
		return int(i), true
	}
	return l.find(input.Decimal(x))
}

// read finds the label that a value of the spec names.
func (l *labels) read(n input.Node) (int, error) {
	name, err := n.Text()
	if err != nil {
		return 0, err
	}
	i, ok := l.find(name)
	if !ok {
		return 0, n.Errorf("there is no %s %q: %s", l.kind, usererr.Excerpt(name), l.describe())
	}
	return i, nil
}

func (l *labels) has(n input.Node) bool {
	_, err := l.read(n)
	return err == nil
}

// readChances reads one label, which is then certain, or {label: probability}.
func (l *labels) readChances(n input.Node) ([]choice, error) {
	if !n.IsMap() {
		i, err := l.read(n)
		return []choice{{int32(i), 1}}, err
	}
	var chances []choice
	seen := map[int]bool{}
	for key, value := range n.Entries() {
		i, err := l.read(key)
		if err != nil {
			return nil, err
		}
		if seen[i] {
			return nil, key.Errorf("%s %s is given twice: keep one", l.kind, l.quote(i))
		}
		seen[i] = true
		prob, err := value.Float()
		if err != nil {
			return nil, err
		}
		if prob != 0 {
			chances = append(chances, choice{int32(i), prob})
		}
	}
	slices.SortFunc(chances, func(a, b choice) int { return cmp.Compare(a.action, b.action) })
	return chances, nil
}

// fits reports whether an array with n rows can cover the labels.
func (l *labels) fits(n int) bool { return n == l.count || l.span > 0 && n >= l.span }

// align returns a matrix whose rows (axis 0) or columns (axis 1) follow the
// labels. It matches by name where the file has names. The message says what
// shape is wanted. Terminal states need no labelled row.
func (m *model) align(a *array.Array, axis int, l *labels, wanted string, args ...any) (*array.Array, error) {
	side, n := [2]string{"row", "column"}[axis], a.Shape[axis]
	if given := a.Labels[axis]; given != nil && (n <= l.count || l.fits(n) || l.words) {
		var optional []bool
		if l == m.states {
			optional = m.isTerminal()
		}
		order, missing := l.match(given, optional)
		counting := array.Counts(given, 0) || array.Counts(given, 1)
		byPosition := counting && n == l.count && slices.Contains(order, -1)
		switch {
		case missing < 0 && !byPosition:
			return a.Select(axis, order), nil
		case !counting && (l.words || isNumeric(given[0])):
			return nil, a.Errorf(0, "%s must have one %s labelled for %s %s: correct the labels, or leave them all out", a.Name, side, l.kind, l.quote(missing))
		}
	}
	switch {
	case !l.fits(n):
		return nil, a.Misfit(wanted, args...)
	case !l.ordered:
		return nil, a.Errorf(0, "the %[1]ss of %[2]s have no labels, and the names of the %[3]ss leave their order open: list them in that order under `%[3]ss`, or label the %[1]ss",
			side, a.Name, l.kind)
	case n == l.count:
		return a, nil
	}
	m.notef("only %d %ss occur, and %s has %d %ss: %s i is taken for %s i, counting from 0", l.count, l.kind, a.Name, n, side, side, l.kind)
	order := make([]int, l.count)
	for i := range order {
		order[i], _ = strconv.Atoi(l.name(i)) // span says that it is an integer
	}
	return a.Select(axis, order), nil
}

// match returns where each label is among the given names, or else the first
// label that is not there exactly once. An optional one may be nowhere, at −1.
func (l *labels) match(given []string, optional []bool) (order []int, missing int) {
	positions := make(map[string]int, len(given))
	for i, name := range given {
		name = canonical(name)
		if _, twice := positions[name]; twice {
			i = -1
		}
		positions[name] = i
	}
	for i := range l.count {
		at, ok := positions[l.name(i)]
		if !ok && optional != nil && optional[i] {
			at = -1
		} else if !ok || at < 0 {
			return nil, i
		}
		order = append(order, at)
	}
	return order, -1
}
