// Package report ranks the configurations of a sweep and words the result,
// once for the terminal and the web alike.
package report

import (
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/table"
)

// An Axis is one way in which the configurations of a sweep differ.
type Axis struct {
	Name   string // as in a spec and in the summary view
	Symbol string // in figures
	// Context axes say what is being estimated and from which data.
	// Errors are comparable only where all of them agree.
	Context bool
	// Plain is how the axis reads when a spec makes no use of it.
	Plain string

	number func(*store.Point) float64 // nil where the values are names
	text   func(*store.Point) string  // the name or the rule; nil where the number says all
}

type point = store.Point

// The axes.
var (
	Problem  = &Axis{Name: "problem", Context: true, text: func(p *point) string { return p.Problem }}
	Beta     = &Axis{Name: "beta", Symbol: "β", Context: true, number: func(p *point) float64 { return p.Beta }}
	Sampling = &Axis{Name: "sampling", Context: true, Plain: "iid", text: func(p *point) string { return p.Sampling }}
	Skip     = &Axis{Name: "skip", Context: true, Plain: "1", number: func(p *point) float64 { return p.Skip }, text: func(p *point) string { return p.SkipRule }}
	Theta0   = &Axis{Name: "theta0", Symbol: "θ₀", Context: true, Plain: "0", number: func(p *point) float64 { return p.Theta0 }}
	Steps    = &Axis{Name: "steps", Symbol: "t", Context: true, number: func(p *point) float64 { return p.Steps }}
	Label    = &Axis{Name: "label", text: func(p *point) string { return p.Label }}
	Gamma    = &Axis{Name: "gamma", Symbol: "γ", number: func(p *point) float64 { return p.Gamma }, text: func(p *point) string { return p.GammaRule }}
	Lambda   = &Axis{Name: "lambda", Symbol: "λ", Plain: "0", number: func(p *point) float64 { return p.Lambda }, text: func(p *point) string { return p.LambdaRule }}
	K        = &Axis{Name: "k", number: func(p *point) float64 { return p.K }, text: func(p *point) string { return p.KRule }}
	Decay    = &Axis{Name: "decay", Plain: "0", number: func(p *point) float64 { return p.Decay }}
	Offset   = &Axis{Name: "offset", Plain: "1", number: func(p *point) float64 { return p.Offset }}
	Radius   = &Axis{Name: "radius", Plain: "none", number: func(p *point) float64 { return p.Radius }, text: func(p *point) string { return p.RadiusRule }}

	// Axes lists them in the order in which they are shown.
	Axes = [...]*Axis{Problem, Beta, Sampling, Skip, Theta0, Steps, Label, Gamma, Lambda, K, Decay, Offset, Radius}
)

// AxisNames lists the names of the axes.
func AxisNames() []string {
	var names []string
	for _, a := range Axes {
		names = append(names, a.Name)
	}
	return names
}

// canonical gives the column that a user means by name.
func canonical(name string) string {
	if axis, ok := sweep.FindAxis(name); ok {
		return axis.Name
	}
	return strings.ToLower(name)
}

func findAxis(name string) *Axis {
	if i := slices.IndexFunc(Axes[:], func(a *Axis) bool { return a.Name == name }); i >= 0 {
		return Axes[i]
	}
	return nil
}

// ParseAxis finds an axis by its name or symbol.
func ParseAxis(name string) (*Axis, error) {
	if a := findAxis(canonical(name)); a != nil {
		return a, nil
	}
	return nil, Unknown("axis", name, AxisNames())
}

// Unknown is the error for a name that is not among the valid ones.
func Unknown(kind, name string, valid []string) error {
	return rank.Unknown(kind, name, valid)
}

// A Level identifies a place on an axis. An expression such as t/2 is one level, whatever it comes to.
type Level struct {
	Number float64
	Text   string
}

// Level gives the place of p on the axis.
func (a *Axis) Level(p *store.Point) Level {
	if a.text != nil {
		return Level{Text: a.text(p)}
	}
	return Level{Number: a.number(p)}
}

// Same is the condition of having p's level on the axis.
func (a *Axis) Same(p *store.Point) store.Condition {
	operand := store.Operand{Value: a.Value(p)}
	if a.text != nil {
		operand = store.Operand{Value: a.text(p), Rule: a.Numeric()}
	}
	return store.Condition{Column: a.Name, Operator: "=", Any: []store.Operand{operand}}
}

// Numeric reports whether the axis's values are numbers.
func (a *Axis) Numeric() bool { return a.number != nil }

// Value gives the resolved value of p, or 0 on an axis of names.
func (a *Axis) Value(p *store.Point) float64 {
	if a.number == nil {
		return 0
	}
	return a.number(p)
}

// Ruled reports whether p's value comes from an expression or a word, not from a number.
func (a *Axis) Ruled(p *store.Point) bool {
	if a.number == nil || a.text == nil {
		return false
	}
	_, err := strconv.ParseFloat(a.text(p), 64)
	return err != nil
}

// Show writes p's level for people: the name, the expression or the rounded number.
func (a *Axis) Show(p *store.Point) string {
	switch {
	case a.number == nil || a.Ruled(p):
		return table.Printable(a.text(p))
	case a == Beta: // 0.99999 is not 1
		return Digits(p.Beta, 12)
	}
	v := a.number(p)
	if !a.Whole() {
		return Digits(v, 4)
	}
	if round := Digits(v, 16); !strings.Contains(round, ".") {
		return round
	}
	return strconv.FormatFloat(v, 'f', 0, 64)
}

// Whole reports whether the axis's values are integers.
func (a *Axis) Whole() bool { return a == Steps || a == K || a == Skip }

// Meaning says what the axis is, or is empty for the problem and the label.
func (a *Axis) Meaning() string {
	axis, _ := sweep.FindAxis(a.Name)
	return axis.Meaning
}

// Title names the axis, with its meaning if other authors use the letter otherwise: "gamma (step size)".
func (a *Axis) Title() string {
	if a == Beta || a == Gamma || a == Lambda || a == K {
		return sweep.Label(a.Name)
	}
	return a.Name
}

// Digits is table.Digits.
func Digits(v float64, n int) string { return table.Digits(v, n) }
