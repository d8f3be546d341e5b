package sweep

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"tdsweep/pkg/input"
	"tdsweep/pkg/td"
)

// Facts is what expressions and `auto` need to know of a problem. Expand asks
// for the costly ones only if the spec uses them.
type Facts interface {
	Dim() int
	PhiMax() float64
	MuB() float64
	OffPolicy() bool
	HasStart() bool // a trajectory has a place to begin
	Mu(beta float64) (float64, error)
	GammaMax(beta, lambda float64) float64
	GammaStable(beta, lambda float64) (float64, error)
	AutoRadius(c td.Config) (float64, error)
	AutoSkip(steps int64, delta float64) (int64, error)
}

// Expansion is a spec's grids, resolved for one problem.
type Expansion struct {
	Configs *List // distinct, and in an order that depends on the spec alone
	LeftOut LeftOut

	grids []gridUsage
}

// LeftOut counts the combinations that are not configurations.
type LeftOut struct {
	NoTail int64 // k ≥ t
	Where  int64
}

// Expand resolves the grids for one problem. Every error is an *usererr.Error.
func (s *Spec) Expand(facts Facts) (*Expansion, error) {
	size, labels := 0.0, map[string]int{}
	for _, g := range s.grids {
		n, err := g.size()
		if err != nil {
			return nil, err
		}
		size += n
		labels[g.label]++
	}
	e := newExpander(facts, s.Delta, int(math.Round(size)))
	for _, g := range s.grids {
		if err := e.expandGrid(g, labels[g.label] > 1 || g.points() > 1); err != nil {
			return nil, err
		}
	}
	if e.Configs.Len() == 0 {
		return nil, s.grids[0].at.Errorf("no configuration is left: %s", e.LeftOut)
	}
	expansion := e.Expansion
	return &expansion, nil
}

// expander walks a grid depth first, one axis at each level.
type expander struct {
	Expansion
	facts               Facts
	offPolicy, hasStart bool
	delta               float64
	lenient             bool // a combination that cannot be run is left out, and is no error
	skips               map[int64]answer
	seen                Index

	grid      *grid
	usage     gridUsage
	mayRepeat bool // a configuration of another grid, or of another sampled point
	point     int
	kept      int
	config    Config
	variables []float64
}

func newExpander(facts Facts, delta float64, size int) *expander {
	e := &expander{facts: facts, offPolicy: facts.OffPolicy(), hasStart: facts.HasStart(), delta: delta,
		variables: make([]float64, len(variables)), skips: map[int64]answer{}}
	e.Configs = &List{capacity: size}
	e.seen.List = e.Configs
	return e
}

type answer struct {
	value float64
	err   error
}

// fault is a value that cannot be had or used. It becomes an error only in a
// combination that is kept, so that `where` can steer around it.
type fault struct {
	axis  int
	term  *term
	value float64
	err   error
}

func (e *expander) expandGrid(g *grid, mayRepeat bool) error {
	e.grid, e.mayRepeat, e.config, e.usage = g, mayRepeat, Config{Label: g.label}, newGridUsage(g)
	if err := e.derive(problemFacts, 0); err != nil {
		return g.at.Errorf("%v", err)
	}
	e.grids = append(e.grids, e.usage)
	// An axis that is the same throughout is set here, once, and is no level of the walk.
	var levels, fixed []int
	for i, axis := range Axes {
		terms := g.axes[i].terms
		if len(terms) != 1 || g.axes[i].sampled != nil || terms[0].ask != nil || axis.unlocks != nil || axis.needs != nil && g.axes[i].given {
			levels = append(levels, i)
			continue
		}
		axis.Set(&e.config, terms[0].value, terms[0].rule)
		e.variables[slots[i]], fixed = terms[0].value, append(fixed, i)
	}
	before := e.kept
	var err error
	for e.point = 0; e.point < g.points() && err == nil; e.point++ {
		err = e.descend(levels, nil)
	}
	if e.kept > before {
		for _, i := range fixed {
			e.usage.note(i, 0, e.variables[slots[i]])
		}
	}
	return err
}

// derive fills those of the variables from slot on that the grid uses.
func (e *expander) derive(list []derived, slot int) (err error) {
	for i, d := range list {
		if e.grid.uses&(1<<(slot+i)) != 0 {
			if e.variables[slot+i], err = d.ask(e); err != nil {
				return fmt.Errorf("%s is unknown: %w", d.name, err)
			}
		}
	}
	return nil
}

func (e *expander) descend(levels []int, inherited *fault) error {
	if len(levels) == 0 {
		return e.emit(inherited)
	}
	level := levels[0]
	axis, v := &Axes[level], e.grid.axes[level]
	terms, applies := 1, axis.Applies(&e.config)
	if applies {
		terms = len(v.terms) + len(v.sampled)
	}
	// With no rule to tell them apart, expressions that meet are one value.
	var met map[float64]bool
	if axis.RuleColumn == "" && terms > 1 && (e.usage.varies[level] || v.sampled != nil) {
		met = map[float64]bool{}
	}
	for i := range terms {
		t, pending := &idleTerms[level], inherited
		if applies {
			t = v.at(e.point, i)
		}
		x, valid, err := t.value, true, error(nil)
		if t.ask != nil {
			if x, err = t.ask(e); err == nil {
				x, valid = axis.settle(x)
			}
		}
		if met != nil {
			if met[x] {
				continue
			}
			met[x] = true
		}
		axis.Set(&e.config, x, t.rule)
		e.variables[slots[level]] = x
		if err == nil && axis.unlocks != nil {
			err = e.derive(axis.unlocks, slots[level]+1)
		}
		if pending == nil && (err != nil || !valid) {
			pending = &fault{axis: level, term: t, value: x, err: err}
		}
		before := e.kept
		if err := e.descend(levels[1:], pending); err != nil {
			return err
		}
		if applies && e.kept > before {
			e.usage.note(level, i, x)
		}
	}
	return nil
}

func (e *expander) emit(pending *fault) error {
	soundTail := pending == nil || slots[pending.axis] > tailSlot
	if soundTail && e.config.K >= e.config.Steps {
		e.LeftOut.NoTail++
		return nil
	}
	for _, condition := range e.grid.where {
		if !e.holds(condition, 0) && (pending == nil || e.decidable(condition, pending)) {
			e.LeftOut.Where++
			return nil
		}
	}
	if err := e.refusal(pending); err != nil {
		if e.lenient {
			return nil
		}
		return err
	}
	if e.kept++; e.mayRepeat {
		e.seen.Add(&e.config)
	} else {
		e.Configs.Append(&e.config)
	}
	return nil
}

// holds evaluates a condition. Where it names an axis that the configuration lacks, from number
// first on, it holds if it does for any of that axis's values.
func (e *expander) holds(condition input.Expression, first int) bool {
	for i := first; i < len(Axes) && e.config.Algorithm == td.LSTD; i++ {
		if slot := slots[i]; Axes[i].Iterative && condition.Uses&(1<<slot) != 0 {
			defer func(x float64) { e.variables[slot] = x }(e.variables[slot])
			for t := range e.grid.axes[i].all {
				if e.variables[slot] = t.value; t.ask != nil {
					e.variables[slot], _ = t.ask(e) // a value that cannot be had stands as 0
				}
				if e.holds(condition, i+1) {
					return true
				}
			}
			return false
		}
	}
	return condition.Eval(e.variables) != 0
}

var tailSlot = slices.Index(variables, "k")

// decidable reports whether a condition rests on known values alone.
func (e *expander) decidable(condition input.Expression, f *fault) bool {
	known := f.err == nil && !math.IsNaN(f.value)
	return known || bits.Len64(condition.Uses) <= slots[f.axis]
}

func (e *expander) gammaStable() (float64, error) {
	if !nonNegative(e.config.Lambda) {
		return 0, nil // the fault in lambda comes first
	}
	return e.facts.GammaStable(e.config.Beta, e.config.Lambda)
}

func (e *expander) autoRadius() (float64, error) {
	c := &e.config
	if !nonNegative(c.Lambda) || !positive(c.Gamma) || !fraction(c.Trace) {
		return 1, nil // that fault comes first
	}
	return e.facts.AutoRadius(td.Config{Beta: c.Beta, Algorithm: c.Algorithm, Lambda: c.Lambda, Trace: c.Trace, Gamma: c.Gamma})
}

func (e *expander) autoSkip() (float64, error) {
	steps := e.config.Steps
	if steps < 1 || steps > MaxSteps {
		return 1, nil // the fault in steps comes first
	}
	a, known := e.skips[steps]
	if !known {
		skip, err := e.facts.AutoSkip(steps, e.delta)
		a = answer{float64(skip), err}
		e.skips[steps] = a
	}
	return a.value, a.err
}
