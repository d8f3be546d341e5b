package sweep

import (
	"cmp"
	"math"
	"slices"

	"tdsweep/pkg/td"
)

// problemFacts are the variables that every axis but beta may use.
var problemFacts = []derived{
	{"dim", func(e *expander) (float64, error) { return float64(e.facts.Dim()), nil }},
	{"phi_max", func(e *expander) (float64, error) { return e.facts.PhiMax(), nil }},
	{"mu_b", func(e *expander) (float64, error) { return e.facts.MuB(), nil }},
}

// Axes lists every axis in the order in which they resolve: an expression may use
// those before its own. The parser, the store, rankings, figures and the JSON Schema all read this table.
var Axes = []Axis{
	{
		Name: "beta", Symbol: "β", Glyph: "β", Meaning: "discount", Context: true,
		constant: true,
		valid:    fraction, must: "be from 0 to 1",
		field:   fieldAt(func(c *Config) *float64 { return &c.Beta }),
		unlocks: []derived{{"mu", func(e *expander) (float64, error) { return e.facts.Mu(e.config.Beta) }}},
	},
	{
		Name: "algorithm", Meaning: "learner", Default: "td", Plain: "td",
		words: numbered(td.AlgorithmNames...), onlyText: true,
		field: fieldAt(func(c *Config) *td.Algorithm { return &c.Algorithm }),
	},
	{
		Name: "steps", Symbol: "t", Glyph: "t", Meaning: "updates", Default: "1e5", Context: true,
		round: math.Round,
		valid: func(x float64) bool { return 1 <= x && x <= MaxSteps }, must: "be from 1 to 1e15",
		field:   fieldAt(func(c *Config) *int64 { return &c.Steps }),
		unlocks: []derived{{"t", func(e *expander) (float64, error) { return float64(e.config.Steps), nil }}},
	},
	{
		Name: "k", Meaning: "tail index", RuleColumn: "k_rule", Default: "t/2", Iterative: true,
		round: func(x float64) float64 { return min(floor(x), MaxSteps) },
		valid: nonNegative, must: "be 0 or more",
		field:   fieldAt(func(c *Config) *int64 { return &c.K }),
		rule:    func(c *Config) *string { return &c.Rules.K },
		unlocks: []derived{{"N", func(e *expander) (float64, error) { return float64(e.config.Steps - e.config.K), nil }}},
	},
	{
		Name: "lambda", Symbol: "λ", Glyph: "λ", Meaning: "ridge", RuleColumn: "lambda_rule", Default: "0", Plain: "0",
		valid: nonNegative, must: "be 0 or more", log: true,
		field: fieldAt(func(c *Config) *float64 { return &c.Lambda }),
		rule:  func(c *Config) *string { return &c.Rules.Lambda },
		unlocks: []derived{{"gamma_max", func(e *expander) (float64, error) {
			return e.facts.GammaMax(e.config.Beta, e.config.Lambda), nil
		}}, {"gamma_stable", (*expander).gammaStable}},
	},
	{
		Name: "trace", Glyph: "ℓ", Meaning: "eligibility decay", Default: "0", Plain: "0",
		valid: fraction, must: "be from 0 to 1",
		field: fieldAt(func(c *Config) *float64 { return &c.Trace }),
	},
	{
		Name: "gamma", Symbol: "γ", Glyph: "γ", Meaning: "step size", RuleColumn: "gamma_rule", Default: "gamma_max", Iterative: true,
		valid: positive, must: "be above 0", log: true,
		field: fieldAt(func(c *Config) *float64 { return &c.Gamma }),
		rule:  func(c *Config) *string { return &c.Rules.Gamma },
	},
	{
		Name: "eta", Symbol: "η", Glyph: "η", Meaning: "second step size ÷ γ", Default: "1", Plain: "1",
		valid: positive, must: "be above 0",
		needs: []need{{axis: "algorithm", met: func(x float64) bool { return td.Algorithm(x).Gradient() }, words: "algorithm: gtd2, tdc or tdrc"}}, log: true,
		field: fieldAt(func(c *Config) *float64 { return &c.Eta }),
	},
	{
		Name: "radius", Meaning: "projection", RuleColumn: "radius_rule", Default: "none", Plain: "none", Iterative: true,
		words: []word{{name: "none", value: math.Inf(1)}, {name: "auto", ask: (*expander).autoRadius}},
		valid: positive, must: "be above 0, or none or auto", log: true,
		field: field{
			func(c *Config) float64 { return cmp.Or(c.Radius, math.Inf(1)) },
			func(c *Config, x float64) {
				if c.Radius = x; math.IsInf(x, 1) {
					c.Radius = 0
				}
			},
		},
		rule: func(c *Config) *string { return &c.Rules.Radius },
	},
	{
		Name: "sampling", Meaning: "how samples are drawn", Default: "iid", Plain: "iid", Context: true,
		words: numbered("iid", "markov", "online"), onlyText: true,
		field: field{
			func(c *Config) float64 { return truth(c.Markov) + truth(c.Online) },
			func(c *Config, x float64) { c.Markov, c.Online = x > 0, x == 2 },
		},
	},
	{
		Name: "skip", Meaning: "transitions per update", RuleColumn: "skip_rule", Default: "1", Plain: "1", Context: true,
		round: math.Round,
		words: []word{{name: "auto", ask: (*expander).autoSkip}},
		valid: func(x float64) bool { return 1 <= x && x <= MaxSkip }, must: "be from 1 to 1e9, or auto",
		needs: []need{{axis: "sampling", met: positive, words: "sampling: markov or online"}},
		field: fieldAt(func(c *Config) *int64 { return &c.Skip }),
		rule:  func(c *Config) *string { return &c.Rules.Skip },
	},
	{
		Name: "decay", Meaning: "step-size exponent", Default: "0", Plain: "0", Iterative: true,
		valid: nonNegative, must: "be 0 or more",
		field: fieldAt(func(c *Config) *float64 { return &c.Decay }),
	},
	{
		Name: "offset", Meaning: "delay of the decay", Default: "1", Plain: "1", Iterative: true,
		valid: positive, must: "be above 0",
		needs: []need{{axis: "decay", met: positive, words: "a decay above 0"}}, log: true,
		field: fieldAt(func(c *Config) *float64 { return &c.Offset }),
	},
	{
		Name: "theta0", Symbol: "θ0", Glyph: "θ₀", Meaning: "initial value", Default: "0", Plain: "0", Context: true, Iterative: true,
		valid: func(x float64) bool { return math.Abs(x) <= 1e100 }, must: "be from -1e100 to 1e100",
		field: fieldAt(func(c *Config) *float64 { return &c.Theta0 }),
	},
}

func axisIndex(name string) int {
	return slices.IndexFunc(Axes, func(a Axis) bool { return a.Name == name })
}

func fraction(x float64) bool    { return 0 <= x && x <= 1 }
func nonNegative(x float64) bool { return 0 <= x && x <= math.MaxFloat64 }
func positive(x float64) bool    { return x != 0 && nonNegative(x) }

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// floor forgives rounding error: 0.29·100 is 28.999999999999996.
func floor(x float64) float64 {
	if nearest := math.Round(x); math.Abs(x-nearest) <= min(1e-12*nearest, 1e-3) {
		return nearest
	}
	return math.Floor(x)
}

// variables names what expressions can use, in the order in which it becomes known.
// Axis i's own value is variable slots[i], and those that it unlocks follow it.
var variables, slots = func() (names []string, slots []int) {
	for _, fact := range problemFacts {
		names = append(names, fact.name)
	}
	for i := range Axes {
		axis := &Axes[i]
		axis.Index, axis.Whole = i, axis.round != nil
		if axis.Iterative {
			axis.needs = append(axis.needs, need{axis: "algorithm", met: func(x float64) bool { return td.Algorithm(x) != td.LSTD }, words: "an algorithm other than lstd"})
		}
		for j, n := range axis.needs {
			axis.needs[j].index = axisIndex(n.axis)
		}
		slots, names = append(slots, len(names)), append(names, axis.Name)
		for _, d := range axis.unlocks {
			names = append(names, d.name)
		}
	}
	return names, slots
}()
