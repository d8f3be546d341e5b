package sweep

import (
	"math"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"tdsweep/pkg/input"
)

// term is one value of an axis: a number, an expression or a word.
type term struct {
	rule  string
	value float64                          // if ask is nil
	ask   func(*expander) (float64, error) // for a value that depends on others
	word  bool
	from  *input.Node
}

// values is what a grid gives for one axis.
type values struct {
	pieces  []piece
	sampled []*span // the ranges with no count or step
	given   bool    // not left to the default
	terms   []term  // of the pieces
	drawn   []term  // for each sampled point, those of the sampled ranges
}

// at returns term number i of those that the axis has at a sampled point: its own, and then the point's.
func (v *values) at(point, i int) *term {
	if i < len(v.terms) {
		return &v.terms[i]
	}
	return &v.drawn[point*len(v.sampled)+i-len(v.terms)]
}

// all yields the terms at every point.
func (v *values) all(yield func(term) bool) {
	for _, terms := range [][]term{v.terms, v.drawn} {
		for _, t := range terms {
			if !yield(t) {
				return
			}
		}
	}
}

// piece is an item of an axis's list, whose terms are made only once the grid is known to be within limits.
type piece struct {
	count   float64
	uses    uint64
	term    func(i int) (term, error)
	sampled *span // if so, it has no count, and no terms of its own
}

func (v *values) count() float64 {
	n := float64(len(v.sampled))
	for _, p := range v.pieces {
		n += p.count
	}
	return n
}

// build makes the terms, each rule once.
func (v *values) build() error {
	if v.terms != nil {
		return nil
	}
	v.terms = make([]term, 0, int(v.count())-len(v.sampled))
	seen := map[string]bool{}
	for _, p := range v.pieces {
		for i := range int(p.count) {
			t, err := p.term(i)
			if err != nil {
				return err
			}
			// A range is monotonic, so alone it repeats only its latest point.
			if seen[t.rule] || i > 0 && t.rule == v.terms[len(v.terms)-1].rule {
				continue
			}
			if len(v.pieces) > 1 {
				seen[t.rule] = true
			}
			v.terms = append(v.terms, t)
		}
	}
	return nil
}

// readValues reads axis number i: a value, a range, or a list of those.
func readValues(i int, n input.Node) (*values, error) {
	items, err := flatten(n, Axes[i].round != nil)
	if err != nil {
		return nil, err
	}
	if len(items) == 0 {
		return nil, n.Errorf("%s: the list is empty; give at least one value", Axes[i].Label())
	}
	v := &values{given: true}
	for _, item := range items {
		read := readSingle
		if item.IsMap() && !Axes[i].onlyText {
			read = readRange
		}
		p, err := read(i, item)
		if err != nil {
			return nil, err
		}
		if v.pieces = append(v.pieces, p); p.sampled != nil {
			v.sampled = append(v.sampled, p.sampled)
		}
	}
	return v, nil
}

func readSingle(i int, n input.Node) (piece, error) {
	axis := &Axes[i]
	single := func(t term, uses uint64) piece {
		return piece{count: 1, uses: uses, term: func(int) (term, error) { return t, nil }}
	}
	name, err := n.Choice(axis.Words()...)
	if err == nil {
		w := axis.words[slices.Index(axis.Words(), name)]
		return single(term{rule: w.name, value: w.value, ask: w.ask, word: true, from: &n}, 0), nil
	}
	if axis.onlyText {
		return piece{}, err
	}
	f, err := readFormula(i, n)
	if err != nil {
		return piece{}, err
	}
	if f.Uses != 0 {
		return single(f.term(&n), f.Uses), nil
	}
	t, err := axis.number(f.Eval(nil), &n)
	return single(t, 0), err
}

// formula is an expression with its rule.
type formula struct {
	input.Expression
	rule string
}

func (f formula) term(from *input.Node) term {
	return term{rule: f.rule, from: from, ask: func(e *expander) (float64, error) { return f.Eval(e.variables), nil }}
}

// readFormula reads a number, or an expression over what is known before axis number i.
func readFormula(i int, n input.Node) (formula, error) {
	axis := &Axes[i]
	text, err := n.Text()
	if err != nil {
		return formula{}, err
	}
	if axis.round != nil {
		if err := n.CheckThousands(); err != nil {
			return formula{}, err
		}
	}
	e, err := input.Compile(text, input.Scope{Variables: variables})
	if err != nil {
		if words := axis.Words(); len(words) > 0 {
			return formula{}, n.Errorf("%s takes %s, a number or an expression: %v", axis.Label(), strings.Join(words, ", "), err)
		}
		return formula{}, n.Errorf("%s: %v", axis.Label(), err)
	}
	latest := bits.Len64(e.Uses) - 1
	switch {
	case e.IsCondition:
		return formula{}, n.Errorf("%s: %q is a condition, not a number; conditions go under `where`", axis.Label(), text)
	case axis.constant && latest >= 0:
		return formula{}, n.Errorf("%s must be a number, and cannot depend on %s", axis.Label(), variables[latest])
	case latest >= slots[i]:
		return formula{}, n.Errorf("%s cannot use %s, which is resolved later; it can use %s",
			axis.Label(), variables[latest], strings.Join(variables[:slots[i]], ", "))
	case e.Uses == 0:
		return formula{e, input.Decimal(e.Eval(nil))}, nil
	}
	return formula{e, strings.Join(strings.Fields(text), "")}, nil
}

// settle rounds a value as the axis asks, and reports whether it is valid.
func (a *Axis) settle(x float64) (float64, bool) {
	if a.round != nil {
		x = a.round(x)
	}
	if x == 0 {
		x = 0 // not −0
	}
	return x, a.valid(x)
}

func (a *Axis) number(x float64, from *input.Node) (term, error) {
	settled, ok := a.settle(x)
	if !ok && (math.IsInf(x, 0) || math.IsNaN(x)) {
		return term{}, from.Errorf("%s must be a finite number, but is %s", a.Label(), input.Decimal(x))
	}
	if !ok {
		return term{}, from.Errorf("%s must %s, but is %s", a.Label(), a.must, input.Decimal(x))
	}
	if a.Name == "k" && 0 < x && x < 1 {
		return term{}, from.Errorf("%s counts updates, so %s would round down to 0; for that share of the run, write %[2]s*t", a.Label(), input.Decimal(input.Significant(x, 12)))
	}
	return term{rule: input.Decimal(settled), value: settled, from: from}, nil
}

// flatten lists the items of nested lists, and mends or refuses what a comma inside brackets has cut in two.
func flatten(n input.Node, whole bool) ([]input.Node, error) {
	if err := checkCommas(n.Items(), whole); err != nil {
		return nil, err
	}
	var items []input.Node
	open := 0 // parentheses, as in [min(t, 100)]
	for _, item := range n.Items() {
		switch {
		case item.IsList():
			nested, err := flatten(item, whole)
			if err != nil {
				return nil, err
			}
			items = append(items, nested...)
		case open > 0 && !item.IsMap():
			joined := *items[len(items)-1].Node
			joined.Value += "," + item.Value
			items[len(items)-1].Node = &joined
		default:
			items = append(items, item)
		}
		if open += strings.Count(item.Value, "(") - strings.Count(item.Value, ")"); item.IsList() || item.IsMap() {
			open = 0
		}
	}
	return items, nil
}

var digits = regexp.MustCompile(`^-?\d+$`)

// checkCommas refuses [0,001] and [0,1, 0,5], which YAML reads as more numbers than their
// author meant. Among whole numbers, a comma can only be mistaken before three digits.
func checkCommas(items []input.Node, whole bool) error {
	tight, spaced, leadingZero, pointed := 0, false, false, false
	for i := 1; i < len(items); i++ {
		before, after := items[i-1], items[i]
		pointed = pointed || strings.Contains(before.Value+after.Value, ".")
		switch gap := after.Column - before.Column - len(before.Value); {
		case after.Line != before.Line || before.Value == "":
		case gap > 1:
			spaced = true
		case gap == 1 && !leadingZero && digits.MatchString(before.Value) && digits.MatchString(after.Value) && (!whole || len(after.Value) == 3):
			tight, leadingZero = i, len(after.Value) > 1 && after.Value[0] == '0'
		}
	}
	if leadingZero || tight > 0 && spaced && !pointed {
		before, after := items[tight-1], items[tight]
		return after.Errorf("%s: is %s,%s one number or two? Write decimals with a point (0.5) and thousands without a comma (1000), or put a space after each comma",
			after.Key, before.Value, after.Value)
	}
	return nil
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
