package sweep

import (
	"slices"

	"tdsweep/pkg/input"
	"tdsweep/pkg/td"
)

// Config is one point of a grid. It is comparable, and its value is its identity
// within a sweep and a problem. An axis that does not apply has its default, or 0 if that is an expression.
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
	Glyph      string // its letter in figures, if it has one
	Meaning    string
	RuleColumn string // the column of its rule, if it has one
	Default    string // as a spec would write it; "" if there is none
	Plain      string // the value that goes without saying, if there is one
	Index      int    // in Axes
	Whole      bool   // its values are integers
	Iterative  bool   // it concerns an iterate, so it is NULL for lstd, which has none
	Context    bool   // it says what is estimated, or from which data, so only equal values compare; the others are tuned

	field    field
	rule     func(*Config) *string
	words    []word                // the values that are not numbers
	onlyText bool                  // it takes nothing but its words
	log      bool                  // its values are spaced by their ratios
	constant bool                  // it takes no variables
	round    func(float64) float64 // to a whole number
	valid    func(float64) bool
	must     string    // what valid asks, in words
	needs    []need    // unless all are met, it keeps its default
	unlocks  []derived // the variables that become known with it
}

// need is what an earlier axis must be for another to have any effect.
type need struct {
	axis  string
	met   func(float64) bool
	words string
	index int // of the axis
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

// field is where a Config keeps an axis's value.
type field struct {
	get func(*Config) float64
	set func(*Config, float64)
}

func fieldAt[T ~float64 | ~int64 | ~uint8](at func(*Config) *T) field {
	return field{func(c *Config) float64 { return float64(*at(c)) }, func(c *Config, x float64) { *at(c) = T(x) }}
}

// Value is c's value on the axis: the number of a word, and +Inf for `none`.
func (a *Axis) Value(c *Config) float64 { return a.field.get(c) }

// Rule is how c's value was written, or "" if the axis keeps no rule.
func (a *Axis) Rule(c *Config) string {
	if a.rule == nil {
		return ""
	}
	return *a.rule(c)
}

// RuleField points to c's rule, on an axis that keeps one.
func (a *Axis) RuleField(c *Config) *string { return a.rule(c) }

// Set gives c a value, and its rule if the axis keeps one.
func (a *Axis) Set(c *Config, x float64, rule string) {
	if a.field.set(c, x); a.rule != nil {
		*a.rule(c) = rule
	}
}

// Applies reports whether the axis has any effect on c.
func (a *Axis) Applies(c *Config) bool {
	for i := range a.needs {
		if n := &a.needs[i]; !n.met(Axes[n.index].Value(c)) {
			return false
		}
	}
	return true
}

// Null reports whether the views show NULL for c on this axis.
func (a *Axis) Null(c *Config) bool { return a.Iterative && c.Algorithm == td.LSTD }

// Valid reports whether the axis can take a number.
func (a *Axis) Valid(x float64) bool { return a.valid != nil && a.valid(x) }

// Text writes c's value as a spec would: its name, its rule or its shortest decimal.
func (a *Axis) Text(c *Config) string {
	switch {
	case a.onlyText:
		return a.words[int(a.Value(c))].name
	case a.rule != nil:
		return a.Rule(c)
	}
	return input.Decimal(a.Value(c))
}

// SetView is Set from a view's cells: the axis's own and its rule's.
func (a *Axis) SetView(c *Config, value, rule any) {
	text, _ := rule.(string)
	switch value := value.(type) {
	case float64:
		a.Set(c, value, text)
	case int64:
		a.Set(c, float64(value), text)
	case string:
		a.Set(c, float64(slices.IndexFunc(a.words, func(w word) bool { return w.name == value })), text)
	default:
		a.Set(c, idleTerms[a.Index].value, idleTerms[a.Index].rule)
	}
}

// Label names the axis in output: "gamma (step size)".
func (a *Axis) Label() string { return a.Name + " (" + a.Meaning + ")" }

// Numeric reports whether the axis takes numbers, and so ranges.
func (a *Axis) Numeric() bool { return !a.onlyText }

// Words lists the values of the axis that are not numbers. If it is not Numeric, word i has the value i.
func (a *Axis) Words() []string {
	names := make([]string, len(a.words))
	for i, w := range a.words {
		names[i] = w.name
	}
	return names
}

func numbered(names ...string) (words []word) {
	for i, name := range names {
		words = append(words, word{name: name, value: float64(i)})
	}
	return words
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
