package sweep

import (
	"math"
	"slices"

	"tdsweep/pkg/input"
	"tdsweep/pkg/td"
)

// Config is one point of a grid. It is comparable, and its value is its identity
// within a sweep and a problem. Skip is at least 1, and Offset is 1 where Decay is 0.
type Config struct {
	td.Config
	Label string
	Rules Rules
}

// Rules say how values were written, which is what stays the same along a curve
// over t: a number's shortest decimal, or an expression without its spaces.
type Rules struct{ Gamma, Lambda, K, Skip, Radius string }

// Axis is one dimension of a grid.
type Axis struct {
	Name       string // its key in a spec, and its column in SQL
	Symbol     string // another spelling of the key, if there is one
	Meaning    string
	RuleColumn string // the column of its rule, if it has one
	Default    string // as a spec would write it; "" if there is none

	words    []word                // the values that are not numbers
	onlyText bool                  // it takes nothing but its words
	constant bool                  // it takes no variables
	round    func(float64) float64 // for whole numbers
	valid    func(float64) bool
	must     string             // what valid asks, in words
	applies  func(*Config) bool // decided by the axis just before; if false, this one keeps its default
	needs    string             // what applies asks, in words
	set      func(c *Config, x float64, rule string)
	unlocks  []derived // the variables that become known with it
}

// word is a value with a name. Its number is fixed, or else asked of the problem.
type word struct {
	name  string
	value float64
	ask   func(*expander) (float64, error)
}

// derived is a variable of expressions that follows from the problem and the earlier axes.
type derived struct {
	name string
	ask  func(*expander) (float64, error)
}

// Label names the axis in output: "gamma (step size)".
func (a Axis) Label() string { return a.Name + " (" + a.Meaning + ")" }

// Numeric reports whether the axis takes numbers, and so ranges.
func (a Axis) Numeric() bool { return !a.onlyText }

// Words lists the values of the axis that are not numbers.
func (a Axis) Words() []string {
	names := make([]string, len(a.words))
	for i, w := range a.words {
		names[i] = w.name
	}
	return names
}

// problemFacts are the variables that every axis but beta may use.
var problemFacts = []derived{
	{"dim", func(e *expander) (float64, error) { return float64(e.facts.Dim()), nil }},
	{"phi_max", func(e *expander) (float64, error) { return e.facts.PhiMax(), nil }},
	{"mu_b", func(e *expander) (float64, error) { return e.facts.MuB(), nil }},
}

// Axes lists every axis in the order in which they resolve: an expression may use
// those before its own. To the spec, a new axis is one more entry here.
var Axes = []Axis{
	{
		Name: "beta", Symbol: "β", Meaning: "discount", constant: true,
		valid: func(x float64) bool { return 0 <= x && x <= 1 }, must: "be from 0 to 1",
		set:     func(c *Config, x float64, _ string) { c.Beta = x },
		unlocks: []derived{{"mu", func(e *expander) (float64, error) { return e.facts.Mu(e.config.Beta) }}},
	},
	{
		Name: "steps", Symbol: "t", Meaning: "updates", Default: "1e5", round: math.Round,
		valid: func(x float64) bool { return 1 <= x && x <= MaxSteps }, must: "be from 1 to 1e15",
		set:     func(c *Config, x float64, _ string) { c.Steps = int64(x) },
		unlocks: []derived{{"t", func(e *expander) (float64, error) { return float64(e.config.Steps), nil }}},
	},
	{
		Name: "k", Meaning: "tail index", RuleColumn: "k_rule", Default: "t/2", round: floor,
		valid: nonNegative, must: "be 0 or more",
		set:     func(c *Config, x float64, rule string) { c.K, c.Rules.K = int64(min(x, MaxSteps)), rule },
		unlocks: []derived{{"N", func(e *expander) (float64, error) { return float64(e.config.Steps - e.config.K), nil }}},
	},
	{
		Name: "lambda", Symbol: "λ", Meaning: "ridge", RuleColumn: "lambda_rule", Default: "0",
		valid: nonNegative, must: "be 0 or more",
		set: func(c *Config, x float64, rule string) { c.Lambda, c.Rules.Lambda = x, rule },
		unlocks: []derived{{"gamma_max", func(e *expander) (float64, error) {
			return e.facts.GammaMax(e.config.Beta, e.config.Lambda), nil
		}}},
	},
	{
		Name: "gamma", Symbol: "γ", Meaning: "step size", RuleColumn: "gamma_rule", Default: "gamma_max",
		valid: positive, must: "be above 0",
		set: func(c *Config, x float64, rule string) { c.Gamma, c.Rules.Gamma = x, rule },
	},
	{
		Name: "radius", Meaning: "projection", RuleColumn: "radius_rule", Default: "none",
		words: []word{{name: "none", value: math.Inf(1)}, {name: "auto", ask: (*expander).autoRadius}},
		valid: positive, must: "be above 0, or none or auto",
		set: func(c *Config, x float64, rule string) {
			if c.Radius, c.Rules.Radius = x, rule; math.IsInf(x, 1) {
				c.Radius = 0
			}
		},
	},
	{
		Name: "sampling", Meaning: "how samples are drawn", Default: "iid",
		words: []word{{name: "iid", value: 0}, {name: "markov", value: 1}}, onlyText: true,
		set: func(c *Config, x float64, _ string) { c.Markov = x == 1 },
	},
	{
		Name: "skip", Meaning: "transitions per update", RuleColumn: "skip_rule", Default: "1", round: math.Round,
		words: []word{{name: "auto", ask: (*expander).autoSkip}},
		valid: func(x float64) bool { return 1 <= x && x <= MaxSkip }, must: "be from 1 to 1e9, or auto",
		applies: func(c *Config) bool { return c.Markov }, needs: "sampling: markov",
		set: func(c *Config, x float64, rule string) { c.Skip, c.Rules.Skip = int64(x), rule },
	},
	{
		Name: "decay", Meaning: "step-size exponent", Default: "0",
		valid: nonNegative, must: "be 0 or more",
		set: func(c *Config, x float64, _ string) { c.Decay = x },
	},
	{
		Name: "offset", Meaning: "delay of the decay", Default: "1",
		valid: positive, must: "be above 0",
		applies: func(c *Config) bool { return c.Decay != 0 }, needs: "a decay above 0",
		set: func(c *Config, x float64, _ string) { c.Offset = x },
	},
	{
		Name: "theta0", Symbol: "θ0", Meaning: "initial value", Default: "0",
		valid: func(x float64) bool { return math.Abs(x) <= 1e100 }, must: "be from -1e100 to 1e100",
		set: func(c *Config, x float64, _ string) { c.Theta0 = x },
	},
}

// FindAxis looks an axis up by its name or symbol, in any letter case.
func FindAxis(name string) (Axis, bool) {
	i := slices.IndexFunc(Axes, func(a Axis) bool {
		_, ok := input.Match(name, []string{a.Name, a.Symbol})
		return ok && name != ""
	})
	if i < 0 {
		return Axis{}, false
	}
	return Axes[i], true
}

// Label names a column in output: an axis with its meaning, and any other as it is.
func Label(column string) string {
	if axis, ok := FindAxis(column); ok {
		return axis.Label()
	}
	return column
}

func nonNegative(x float64) bool { return 0 <= x && x <= math.MaxFloat64 }
func positive(x float64) bool    { return x != 0 && nonNegative(x) }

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
	for _, axis := range Axes {
		slots, names = append(slots, len(names)), append(names, axis.Name)
		for _, d := range axis.unlocks {
			names = append(names, d.name)
		}
	}
	return names, slots
}()
