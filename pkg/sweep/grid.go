package sweep

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"tdsweep/pkg/input"
)

// grid is the product of its axes' values, less what its conditions leave out.
type grid struct {
	at     input.Node
	label  string
	axes   []*values // in the order of Axes
	sample int       // points over the sampled ranges
	where  []input.Expression
	uses   uint64 // the variables of all its expressions
}

// GridKeys are those of a grid.
func GridKeys() []string {
	var keys []string
	for _, axis := range Axes {
		keys = append(keys, axis.Name)
	}
	return append(keys, "sample", "where", "label")
}

// readGrid reads one grid, whose keys lie over those of inherited and under those of overrides.
func readGrid(n input.Node, inherited, overrides map[string]input.Node) (*grid, error) {
	fields := map[string]input.Node{}
	if !n.IsNull() {
		var err error
		if fields, err = n.FieldsFunc(keyNamer(Keys, "at the top of the spec, not under `grid`"), GridKeys()...); err != nil {
			return nil, err
		}
	}
	field := func(key string) (input.Node, bool) {
		for _, layer := range []map[string]input.Node{overrides, fields, inherited} {
			if value, ok := layer[key]; ok {
				return value, true
			}
		}
		return input.Node{}, false
	}
	if _, ok := field("beta"); !ok {
		return nil, n.Errorf("the grid has no beta; add the discount, as in `grid: {beta: 0.9}`. %s", ourNames)
	}
	g := &grid{at: n}
	for i, axis := range Axes {
		value, given := field(axis.Name)
		if given && value.IsNull() && axis.Default == "none" {
			given = false
		}
		if !given {
			value = literal(n, axis.Name, axis.Default)
		}
		v, err := readValues(i, value)
		if err != nil {
			return nil, err
		}
		for _, p := range v.pieces {
			g.uses |= p.uses
		}
		v.given, g.axes = given, append(g.axes, v)
	}
	sample, _ := field("sample")
	if err := g.readSample(sample); err != nil {
		return nil, err
	}
	if label, _ := field("label"); !label.IsNull() {
		var err error
		if g.label, err = readName(label); err != nil {
			return nil, err
		}
	}
	if where, _ := field("where"); !where.IsNull() {
		return g, g.readWhere(where)
	}
	return g, nil
}

// literal makes a value that messages place at another one's line.
func literal(at input.Node, key, text string) input.Node {
	n := input.Node{Node: &yaml.Node{Kind: yaml.ScalarNode, Value: text}, File: at.File, Key: key}
	if at.Node != nil {
		n.Line = at.Line
	}
	return n
}

func (g *grid) readWhere(n input.Node) error {
	scope := input.Scope{Variables: variables, Words: map[string]float64{}}
	for _, axis := range Axes {
		for _, w := range axis.words {
			if w.ask == nil {
				scope.Words[w.name] = w.value
			}
		}
	}
	conditions, err := flatten(n, false)
	if err != nil {
		return err
	}
	for _, condition := range conditions {
		text, err := condition.Text()
		if err != nil {
			return err
		}
		e, err := input.Compile(text, scope)
		if err != nil {
			return condition.Errorf("where: %v", err)
		}
		if !e.IsCondition {
			return condition.Errorf("where: %q is a number; write a condition, such as gamma <= 0.1", text)
		}
		g.where, g.uses = append(g.where, e), g.uses|e.Uses
	}
	return nil
}

// size is how many combinations the grid has before any is left out.
func (g *grid) size() (float64, error) {
	combinations, _, err := g.combine()
	return combinations * float64(g.points()), err
}

// combine counts the combinations of the axes, and finds which axes apply to some. It spells out
// the values of only those axes that others need.
func (g *grid) combine() (total float64, applies map[*values]bool, err error) {
	applies = map[*values]bool{}
	sizes := map[uint64]float64{0: 1} // by the set of axes that the values so far have switched off
	for i, v := range g.axes {
		shares, err := g.switches(i)
		if err != nil {
			return 0, nil, err
		}
		next := map[uint64]float64{}
		for off, size := range sizes {
			if off&(1<<i) != 0 {
				next[off|switchedOff(i, idleTerms[i])] += size
				continue
			}
			applies[v] = true
			for more, count := range shares {
				next[off|more] += size * count
			}
		}
		sizes = next
	}
	for _, size := range sizes {
		total += size
	}
	return total, applies, nil
}

// switches counts the values of axis number i by the set of axes that each switches off.
func (g *grid) switches(i int) (map[uint64]float64, error) {
	v := g.axes[i]
	needed := slices.ContainsFunc(Axes, func(a Axis) bool { return slices.ContainsFunc(a.needs, func(n need) bool { return n.index == i }) })
	if !needed || v.count() > MaxConfigs {
		return map[uint64]float64{0: v.count()}, nil
	}
	counts := map[uint64]float64{}
	if v.sampled != nil {
		counts[0] = float64(len(v.sampled))
	}
	err := v.build()
	for _, t := range v.terms {
		counts[switchedOff(i, t)]++
	}
	return counts, err
}

// switchedOff is the set of axes that are sure to have no effect where axis number i has a value.
func switchedOff(i int, t term) (off uint64) {
	for j := range Axes {
		for _, n := range Axes[j].needs {
			if n.index == i && t.ask == nil && !n.met(t.value) {
				off |= 1 << j
			}
		}
	}
	return off
}

// idleTerms holds the value of each axis where it does not apply.
var idleTerms []term

func init() {
	idleTerms = make([]term, len(Axes))
	for i, axis := range Axes {
		if axis.needs == nil {
			continue
		}
		if p, _ := readSingle(i, literal(input.Node{}, axis.Name, axis.Default)); p.uses == 0 {
			idleTerms[i], _ = p.term(0)
		}
	}
}

// build makes the terms of every axis, and returns notes on the axes that have no effect.
func (g *grid) build() (notes []string, err error) {
	_, applies, err := g.combine()
	if err != nil {
		return nil, err
	}
	for i, v := range g.axes {
		if axis := &Axes[i]; !applies[v] && v.given {
			if v.count() > MaxConfigs {
				return nil, g.at.Errorf("%s has more than %s values", axis.Label(), grouped(MaxConfigs))
			}
			notes = append(notes, axis.Name+" has no effect without "+axis.needs[0].words)
		}
		if err := v.build(); err != nil {
			return nil, err
		}
	}
	if g.sample > 0 && g.dimensions() == 0 {
		notes = append(notes, "sample has no effect without a range that has no count or step")
	}
	if err := g.drawSample(); err != nil {
		return nil, err
	}
	gamma, eta := g.values("gamma"), g.values("eta")
	if gamma.given || !applies[gamma] {
		return notes, nil
	}
	if eta.given && !applies[eta] {
		return nil, eta.at(0, 0).from.Errorf("eta is the second step size of gtd2, tdc and tdrc; for the step size, write gamma. %s", ourNames)
	}
	for ridge := range g.values("lambda").all {
		if ridge.rule == "0" {
			continue
		}
		return nil, ridge.from.Errorf("give gamma (step size) when lambda (ridge) is above 0: the default, gamma_max, shrinks with lambda and would make ridge look ruinous. " +
			"Write, say, `gamma: {from: 1e-3, to: 1, count: 7, scale: log}`, or `gamma: gamma_max` if you mean it")
	}
	return notes, nil
}

func (g *grid) values(axis string) *values {
	return g.axes[axisIndex(axis)]
}

// shape shows what makes the grid large: "1,000 beta × 100,000 gamma".
func (g *grid) shape() string {
	var factors []string
	if g.points() > 1 {
		factors = append(factors, grouped(float64(g.sample))+" sampled points")
	}
	for i, v := range g.axes {
		if v.count() > 1 {
			factors = append(factors, grouped(v.count())+" "+Axes[i].Name)
		}
	}
	return strings.Join(factors, " × ")
}
