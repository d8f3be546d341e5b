package sweep

import (
	"fmt"
	"hash/maphash"
	"math"
	"math/bits"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/td"
)

// Facts is what expressions and `auto` need to know of a problem. Expand asks
// only for those that the spec uses.
type Facts interface {
	Dim() int
	PhiMax() float64
	MuB() float64
	OffPolicy() bool
	Mu(beta float64) (float64, error)
	GammaMax(beta, lambda float64) float64
	AutoRadius(beta float64) (float64, error)
	AutoSkip(steps int64, delta float64) (int64, error)
}

// Expansion is a spec's grids, resolved for one problem.
type Expansion struct {
	Configs []Config // distinct, and in an order that depends on the spec alone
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
	e := &expander{
		facts: facts, offPolicy: facts.OffPolicy(), delta: s.Delta, variables: make([]float64, len(variables)),
		radii: map[float64]answer{}, skips: map[int64]answer{},
	}
	size, labels := 0.0, map[string]int{}
	for _, g := range s.grids {
		n, err := g.size()
		if err != nil {
			return nil, err
		}
		size += n
		labels[g.label]++
	}
	e.Configs = make([]Config, 0, int(math.Round(size)))
	for _, g := range s.grids {
		if err := e.expandGrid(g, labels[g.label] > 1); err != nil {
			return nil, err
		}
	}
	if len(e.Configs) == 0 {
		return nil, s.grids[0].at.Errorf("no configuration is left: %s", e.LeftOut)
	}
	if len(e.Configs) < cap(e.Configs)/2 {
		e.Configs = slices.Clone(e.Configs)
	}
	expansion := e.Expansion
	return &expansion, nil
}

// expander walks a grid depth first, one axis at each level.
type expander struct {
	Expansion
	facts     Facts
	offPolicy bool
	delta     float64
	radii     map[float64]answer
	skips     map[int64]answer
	seen      configSet

	grid       *grid
	usage      gridUsage
	mayOverlap bool // with another grid
	kept       int
	config     Config
	variables  []float64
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

func (e *expander) expandGrid(g *grid, mayOverlap bool) error {
	e.grid, e.mayOverlap, e.config, e.usage = g, mayOverlap, Config{Label: g.label}, newGridUsage(g)
	if err := e.derive(problemFacts, 0); err != nil {
		return g.at.Errorf("%v", err)
	}
	e.grids = append(e.grids, e.usage)
	// An axis that is the same throughout is set here, once, and is no level of the walk.
	var levels, fixed []int
	for i, axis := range Axes {
		terms := g.axes[i].terms
		if len(terms) > 1 || terms[0].ask != nil || axis.unlocks != nil || axis.needs != nil && g.axes[i].given {
			levels = append(levels, i)
			continue
		}
		axis.Set(&e.config, terms[0].value, terms[0].rule)
		e.variables[slots[i]], fixed = terms[0].value, append(fixed, i)
	}
	before := e.kept
	err := e.descend(levels, nil)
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
	axis, terms, applies := &Axes[level], e.grid.axes[level].terms, true
	if !axis.Applies(&e.config) {
		terms, applies = idleTerms[level:level+1], false
	}
	// With no rule to tell them apart, expressions that meet are one value.
	var met map[float64]bool
	if axis.RuleColumn == "" && len(terms) > 1 && e.usage.varies[level] {
		met = map[float64]bool{}
	}
	for i := range terms {
		t, pending := &terms[i], inherited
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
	if pending != nil {
		return e.explain(pending)
	}
	if err := e.conflict(); err != nil {
		return err
	}
	e.kept++
	if !e.mayOverlap || e.seen.add(e.Configs, &e.config) {
		e.Configs = append(e.Configs, e.config)
	}
	return nil
}

// holds evaluates a condition. Where it names an axis that the configuration lacks, from number
// first on, it holds if it does for any of that axis's values.
func (e *expander) holds(condition input.Expression, first int) bool {
	for i := first; i < len(Axes) && e.config.Algorithm == td.LSTD; i++ {
		if slot := slots[i]; Axes[i].Iterative && condition.Uses&(1<<slot) != 0 {
			defer func(x float64) { e.variables[slot] = x }(e.variables[slot])
			return slices.ContainsFunc(e.grid.axes[i].terms, func(t term) bool {
				if e.variables[slot] = t.value; t.ask != nil {
					e.variables[slot], _ = t.ask(e) // a value that cannot be had stands as 0
				}
				return e.holds(condition, i+1)
			})
		}
	}
	return condition.Eval(e.variables) != 0
}

// conflict explains a combination whose values are each valid, but cannot be run together.
func (e *expander) conflict() error {
	c, g := &e.config, e.grid
	if c.Algorithm == td.TD && c.Trace == 0 && !e.offPolicy {
		return nil
	}
	what, at := "algorithm "+c.Algorithm.String(), g.values("algorithm")
	if c.Trace > 0 {
		what, at = "a trace above 0", g.values("trace")
	}
	switch from := at.terms[0].from; {
	case (c.Trace > 0 || c.Algorithm == td.ETD) && !c.Markov:
		return from.Errorf("%s needs consecutive samples, which iid sampling does not give; write `sampling: markov` (or online), or leave that case out with `where`", what)
	case (c.Trace > 0 || c.Algorithm == td.ETD) && c.Skip > 1:
		return from.Errorf("%s needs consecutive samples, but skip is %d; write `skip: 1`, or leave that case out with `where`", what, c.Skip)
	case c.Algorithm == td.LSTD || g.values("gamma").given:
		return nil
	case c.Algorithm == td.TD && c.Trace == 0:
		what = "an off-policy problem"
	}
	return at.terms[0].from.Errorf("give gamma (step size) for %s: the default, gamma_max, is derived for on-policy td with no trace. "+
		"Write, say, `gamma: {from: 1e-3, to: 1, count: 7, scale: log}`", what)
}

var tailSlot = slices.Index(variables, "k")

// decidable reports whether a condition rests on known values alone.
func (e *expander) decidable(condition input.Expression, f *fault) bool {
	known := f.err == nil && !math.IsNaN(f.value)
	return known || bits.Len64(condition.Uses) <= slots[f.axis]
}

func (e *expander) explain(f *fault) error {
	axis, c := &Axes[f.axis], e.config
	if f.err != nil {
		return f.term.from.Errorf("%s: %s: %v", axis.Name, f.term.rule, f.err)
	}
	if axis.Name == "gamma" && f.value == 0 && c.Beta == 1 && c.Lambda == 0 && strings.Contains(strings.ToLower(input.Spelled(f.term.rule)), "gamma_max") {
		return f.term.from.Errorf("gamma_max is 0 at beta = 1, so give gamma (step size) in numbers, as in `gamma: {from: 1e-4, to: 1e-1, count: 7, scale: log}`")
	}
	var where []string
	for i := range f.axis {
		if name := Axes[i].Name; e.grid.axes[i].given || name == "steps" {
			where = append(where, name+" = "+input.Decimal(e.variables[slots[i]]))
		}
	}
	return f.term.from.Errorf("%s must %s, but %s is %s at %s; change it, or leave that case out with `where`",
		axis.Label(), axis.must, f.term.rule, input.Decimal(f.value), strings.Join(where, ", "))
}

func (e *expander) autoRadius() (float64, error) {
	return remember(e.radii, e.config.Beta, e.facts.AutoRadius)
}

func (e *expander) autoSkip() (float64, error) {
	return remember(e.skips, e.config.Steps, func(steps int64) (float64, error) {
		if steps < 1 || steps > MaxSteps {
			return 1, nil // the fault in steps comes first
		}
		skip, err := e.facts.AutoSkip(steps, e.delta)
		return float64(skip), err
	})
}

func remember[K comparable](answers map[K]answer, key K, ask func(K) (float64, error)) (float64, error) {
	a, ok := answers[key]
	if !ok {
		a.value, a.err = ask(key)
		answers[key] = a
	}
	return a.value, a.err
}

// configSet finds repeats by hash and index, in a tenth of the memory of a map of configurations.
type configSet struct {
	seed    maphash.Seed
	indexes map[uint64]int32
}

// add reports whether c is new, in which case the caller appends it to configs.
func (s *configSet) add(configs []Config, c *Config) bool {
	if s.indexes == nil {
		s.seed, s.indexes = maphash.MakeSeed(), make(map[uint64]int32, cap(configs))
	}
	for hash := maphash.Comparable(s.seed, *c); ; hash++ {
		index, taken := s.indexes[hash]
		if !taken {
			s.indexes[hash] = int32(len(configs))
			return true
		}
		if configs[index] == *c {
			return false
		}
	}
}
