// Package rank chooses among the configurations of a sweep: which can be compared, which is the best,
// and which cannot be told from it. Rankings, figures and races all decide here, so they agree.
package rank

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/sweep"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

// An Axis is one way in which the configurations of a sweep differ:
// one of sweep.Axes, the problem, a swept parameter of the problem, or the label.
type Axis struct {
	Name   string // as in a spec and in the summary view
	Symbol string // in figures
	Plain  string // how the axis reads when a spec makes no use of it
	// Context axes say what is being estimated and from which data. The others are tuned.
	Context   bool
	Parameter bool // of the problem

	grid    *sweep.Axis        // nil for the problem, its parameters and the label
	level   func(*Point) Level // of those
	numeric bool
}

// The axes that code refers to by name.
var (
	Problem = &Axis{Name: "problem", Context: true, level: func(p *Point) Level { return Level{Text: p.Problem} }}
	Label   = &Axis{Name: "label", level: func(p *Point) Level { return Level{Text: p.Label} }}

	Steps, Beta, Sampling       = findAxis(Axes, "steps"), findAxis(Axes, "beta"), findAxis(Axes, "sampling")
	Algorithm, Gamma, Lambda, K = findAxis(Axes, "algorithm"), findAxis(Axes, "gamma"), findAxis(Axes, "lambda"), findAxis(Axes, "k")
	Trace                       = findAxis(Axes, "trace")
)

// Axes lists those that every sweep has, in the order in which they are shown:
// the context with t last, then the method, the step size and the rest.
var Axes = func() []*Axis {
	axes := []*Axis{Problem, Label}
	for i := range sweep.Axes {
		a := &sweep.Axes[i]
		axes = append(axes, &Axis{Name: a.Name, Symbol: a.Glyph, Plain: a.Plain, Context: a.Context, grid: a, numeric: a.Numeric()})
	}
	place := func(a *Axis) int {
		return slices.Index([]bool{a.Context && a.Name != "steps", a.Context, !a.numeric, a.Name == "gamma", a.Name == "lambda", true}, true)
	}
	slices.SortStableFunc(axes, func(a, b *Axis) int { return place(a) - place(b) })
	return axes
}()

// AxisNames lists the names of Axes.
func AxisNames() []string { return Names(Axes) }

// Names lists the names of some axes.
func Names(axes []*Axis) (names []string) {
	for _, a := range axes {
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

// findAxis gives nil for a name that is none of the axes'. A parameter may be written problem.NAME.
func findAxis(axes []*Axis, name string) *Axis {
	name = canonical(name)
	for _, a := range axes {
		if name == a.Name || a.Parameter && strings.EqualFold(strings.TrimPrefix(name, "problem."), a.Name) {
			return a
		}
	}
	return nil
}

// Unknown is the error for a name that is not among the valid ones.
func Unknown(kind, name string, valid []string) error {
	return usererr.Errorf("", 0, "unknown %s %q%s (choose from %s)", kind, usererr.Excerpt(name), usererr.DidYouMean(name, valid), strings.Join(valid, ", "))
}

// A Level identifies a place on an axis. An expression such as t/2 is one level, whatever it comes to.
type Level struct {
	Number float64
	Text   string
}

// absent is the level of a configuration that an axis does not apply to.
var absent = Level{Number: math.Inf(-1), Text: "-"}

// Level gives the place of p on the axis.
func (a *Axis) Level(p *Point) Level {
	switch {
	case a.grid == nil:
		return a.level(p)
	case a.grid.Null(&p.Config):
		return absent
	case !a.numeric || a.HasRule():
		return Level{Text: a.grid.Text(&p.Config)}
	}
	return Level{Number: a.grid.Value(&p.Config)}
}

// Applies reports whether p has a value on the axis. lstd has no step size, and a problem may lack a parameter.
func (a *Axis) Applies(p *Point) bool { return a.Level(p) != absent }

// Matters reports whether p's value has any effect. An offset has none without a decay.
func (a *Axis) Matters(p *Point) bool {
	return a.Applies(p) && (a.grid == nil || a.grid.Applies(&p.Config))
}

// Numeric reports whether the axis's values are numbers.
func (a *Axis) Numeric() bool { return a.numeric }

// Averageable reports whether a score can be a mean over the axis.
func (a *Axis) Averageable() bool { return a == Steps || a == Problem || a.Parameter }

// Whole reports whether they are integers.
func (a *Axis) Whole() bool { return a.grid != nil && a.grid.Whole }

// HasRule reports whether the axis keeps how its values were written, as the Text of their levels.
func (a *Axis) HasRule() bool { return a.grid != nil && a.grid.RuleColumn != "" }

// Value gives the resolved value of p: NaN where the axis does not apply, and 0 on an axis of names.
func (a *Axis) Value(p *Point) float64 {
	switch {
	case !a.numeric:
		return 0
	case !a.Applies(p):
		return math.NaN()
	case a.grid == nil:
		return a.level(p).Number
	}
	return a.grid.Value(&p.Config)
}

// Uniform reports whether all that p is a mean over have its value. An expression may resolve otherwise in each.
func (a *Axis) Uniform(p *Point) bool {
	return !slices.ContainsFunc(p.Members, func(m *Point) bool {
		return a.Level(m) != a.Level(p) || a.Applies(p) && a.Value(m) != a.Value(p)
	})
}

// Ruled reports whether p's value comes from an expression or a word, not from a number.
func (a *Axis) Ruled(p *Point) bool {
	if !a.HasRule() || !a.Applies(p) {
		return false
	}
	_, err := strconv.ParseFloat(a.Level(p).Text, 64)
	return err != nil
}

// digits is how many significant digits people see of a value.
func (a *Axis) digits() int {
	if a == Beta || a.Parameter { // 0.99999 is not 1, and a problem's seed is exact
		return 12
	}
	return 4
}

// Show writes p's level for people: the name, the expression or the rounded number.
func (a *Axis) Show(p *Point) string {
	if !a.numeric || !a.Applies(p) || a.Ruled(p) {
		return table.Printable(a.Level(p).Text)
	}
	v := a.Value(p)
	if !a.Whole() {
		return table.Digits(v, a.digits())
	}
	if round := table.Digits(v, 16); !strings.Contains(round, ".") {
		return round
	}
	return strconv.FormatFloat(v, 'f', 0, 64)
}

// Text writes p's level in full, as a spec would.
func (a *Axis) Text(p *Point) string {
	if a.grid == nil {
		return a.level(p).Text
	}
	return a.grid.Text(&p.Config)
}

// Meaning says what the axis is, or is empty for the problem, its parameters and the label.
func (a *Axis) Meaning() string {
	if a.grid == nil {
		return ""
	}
	return a.grid.Meaning
}

// Title names the axis, with its meaning if other authors use the letter otherwise: "gamma (step size)".
func (a *Axis) Title() string {
	if a == Beta || a == Gamma || a == Lambda || a == K {
		return a.grid.Label()
	}
	return table.Printable(a.Name)
}

func keepAxes(axes []*Axis, keep func(*Axis) bool) []*Axis {
	return slices.DeleteFunc(slices.Clone(axes), func(a *Axis) bool { return !keep(a) })
}
