package rank

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/td"
	"tdsweep/pkg/usererr"
)

// A Request is a user's choice of what to compare, as typed. Whatever is empty has a default.
type Request struct {
	Sweep    string
	Metric   string
	Where    []string
	By, Over []string // axes, or lists of them, or "none"
	Relative bool
}

// OverNames lists what a score can be a mean over, besides a parameter of the problem.
var OverNames = []string{Steps.Name, Problem.Name}

// A Source is the part of a sweep that a ranking, a figure or a table is about.
type Source struct {
	DB      *store.DB
	Sweep   store.Sweep
	Metric  metric.Metric
	Filters []string // as typed
	Columns []string // of the summary view
	Axes    []*Axis  // with the problems' parameters last

	// By gives a ranking one entry for each of its values, tuned over the other axes.
	// Over makes a point's score on a seed the mean over its values.
	By, Over []*Axis
	// Relative divides each problem's errors by the least mean on that problem before they are averaged.
	Relative bool
	// AsRaced says that scores and rivals are those that the sweep's race went by, so that what it found worse is worse.
	AsRaced bool
	// WithoutLSTD names a filter's axis that lstd has not, if that leaves out some of its rows.
	WithoutLSTD string
	// Theory has the points read with the metric's predictions.
	Theory bool

	where      []store.Condition
	superseded bool // such rows are selected too
	raceBy     []*Axis
	configs    []int64 // if set, the only ones selected
	constants  *store.Constants
	problems   map[string]*problem
	identities map[string]int // numbers them as they are met
}

// Select answers a request. The sweep defaults to the latest, and the metric and Over to those of its race.
// Rows that a later spec has superseded are left out, unless the filters ask for them or match nothing else.
func Select(ctx context.Context, db *store.DB, r Request) (*Source, error) {
	s := &Source{DB: db, Filters: r.Where}
	var err error
	if s.Sweep, err = db.Sweep(r.Sweep); err != nil {
		return nil, err
	}
	if s.Columns, err = db.SummaryColumns(); err != nil {
		return nil, err
	}
	if err := s.readAxes(ctx); err != nil {
		return nil, err
	}
	raced := *s
	if s.Sweep.Race != nil {
		if err := raced.choose(ctx, Request{Metric: s.Sweep.Race.Metric, By: s.Sweep.Race.By, Over: s.Sweep.Race.Over}); err != nil {
			return nil, err
		}
		if r.Metric = cmp.Or(r.Metric, raced.Metric.Name); strings.Join(r.Over, "") == "" {
			by, _ := s.ParseAxes(r.By) // choose reports a fault
			r.Over = Names(keepAxes(raced.Over, func(a *Axis) bool { return !slices.Contains(by, a) }))
		}
	}
	if s.where, err = parseWhere(r.Where, s.Columns, s.Axes); err != nil {
		return nil, err
	}
	s.superseded = slices.ContainsFunc(s.where, s.asksForSuperseded)
	if len(s.where) > 0 && !s.superseded {
		current, err := db.Any(ctx, s.Selection())
		if s.superseded = !current; err != nil {
			return nil, err
		}
	}
	if err := s.choose(ctx, r); err != nil {
		return nil, err
	}
	s.raceBy = raced.By
	s.AsRaced = s.Metric == raced.Metric && slices.Equal(s.Over, raced.Over) && !s.Relative && s.RacedApart(s.By...) &&
		!slices.ContainsFunc(s.where, func(c store.Condition) bool {
			a := findAxis(s.Axes, c.Column)
			return a == nil || !s.RacedApart(a) || slices.Contains(s.Over, a) || s.OverProblems() && (a == Problem || a.Parameter)
		})
	return s, s.findLostLSTD(ctx)
}

// RacedApart reports whether a race tuned each value of these axes on its own.
func (s *Source) RacedApart(axes ...*Axis) bool {
	return !slices.ContainsFunc(axes, func(a *Axis) bool { return !a.Context && !a.Parameter && s.varies(a) && !slices.Contains(s.raceBy, a) })
}

func (s *Source) findLostLSTD(ctx context.Context) error {
	selection, axis := s.Selection(), ""
	selection.Where = slices.DeleteFunc(slices.Clone(s.where), func(c store.Condition) bool {
		a := findAxis(s.Axes, c.Column)
		if a == nil || a.grid == nil || !a.grid.Iterative || c.Operator == "!=" || slices.Contains(c.Any, store.Operand{}) {
			return false
		}
		axis = a.Name
		return true
	})
	if axis == "" || !s.varies(Algorithm) {
		return nil
	}
	selection.Where = append(selection.Where, store.Condition{Column: Algorithm.Name, Operator: "=", Any: []store.Operand{{Value: td.LSTD.String()}}})
	lost, err := s.DB.Any(ctx, selection)
	if lost {
		s.WithoutLSTD = axis
	}
	return err
}

func (s *Source) asksForSuperseded(c store.Condition) bool {
	if c.Column != Problem.Name || c.Operator != "=" {
		return c.Column == "superseded" || c.Column == "problem_id" || c.Column == "config_id"
	}
	return slices.ContainsFunc(c.Any, func(o store.Operand) bool {
		name, _ := o.Value.(string)
		return s.problems[name] != nil && s.problems[name].superseded
	})
}

func (s *Source) choose(ctx context.Context, r Request) (err error) {
	if err := s.parse(r); err != nil || r.Metric != "" {
		return err
	}
	s.Metric, err = s.defaultMetric(ctx)
	return err
}

// parse sets the choices that need no database.
func (s *Source) parse(r Request) (err error) {
	if r.Metric != "" {
		if s.Metric, err = ParseMetric(r.Metric); err != nil {
			return err
		}
	}
	if s.By, err = s.ParseAxes(r.By); err != nil {
		return err
	}
	if s.Over, err = s.ParseAxes(r.Over); err != nil {
		return err
	}
	s.Over = keepAxes(s.Axes, func(a *Axis) bool { return slices.Contains(s.Over, a) }) // in one order
	for _, a := range s.Over {
		if slices.Contains(s.By, a) {
			return usererr.Errorf("", 0, "%s cannot be in both `by`, which keeps its values apart, and `over`, which averages them", a.Name)
		}
		if !a.Averageable() {
			return usererr.Errorf("", 0, "`over` averages over steps, problem or a problem's parameter, not %s; `by` gives a row for each value", a.Name)
		}
	}
	if s.Relative = r.Relative; s.Relative && !s.OverProblems() {
		return usererr.Errorf("", 0, "`relative` weights a mean over problems; add --over problem")
	}
	return nil
}

// varies reports whether an axis may have several levels in the sweep.
func (s *Source) varies(a *Axis) bool {
	if a == Problem || a.Parameter {
		return len(s.problems) > 1
	}
	return s.constants.Varies(a.Name)
}

// OverProblems reports whether scores are means over several problems.
func (s *Source) OverProblems() bool {
	return slices.ContainsFunc(s.Over, func(a *Axis) bool { return a != Steps })
}

// ParseMetric finds a metric by its column in either view.
func ParseMetric(name string) (metric.Metric, error) {
	m, known := metric.Find(strings.ToLower(name))
	if !known {
		return m, Unknown("metric", name, metric.Names())
	}
	return m, nil
}

// Axis finds one of the sweep's axes by its name or symbol.
func (s *Source) Axis(name string) (*Axis, error) {
	if a := findAxis(s.Axes, name); a != nil {
		return a, nil
	}
	return nil, Unknown("axis", name, Names(s.Axes))
}

// ParseAxes reads lists of the sweep's axes, in which "none" stands for no axis.
func (s *Source) ParseAxes(lists []string) (axes []*Axis, err error) {
	for _, name := range strings.FieldsFunc(strings.Join(lists, ","), func(r rune) bool { return r == ',' || r == ' ' }) {
		if strings.EqualFold(name, "none") {
			continue
		}
		a, err := s.Axis(name)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(axes, a) {
			axes = append(axes, a)
		}
	}
	return axes, nil
}

// defaultMetric is mse if all the selected learners aim at one θ*, and otherwise a yardstick that they share.
func (s *Source) defaultMetric(ctx context.Context) (metric.Metric, error) {
	if s.Sweep.Runs == 0 && s.Sweep.Planned.Runs == 0 {
		return metric.Exact, nil
	}
	if !s.varies(Trace) && !s.varies(Algorithm) {
		return metric.MSE, nil
	}
	selection := s.Selection()
	selection.Metric = metric.MSE
	targets, logged := map[[3]float64]bool{}, false
	err := s.points(ctx, selection, Trace, Algorithm)(func(p *Point) {
		targets[target(&p.Config.Config, false)], logged = true, logged || p.problem.logged
	})
	switch {
	case len(targets) < 2:
		return metric.MSE, err
	case logged:
		return metric.MSPBE, err
	}
	return metric.MSVE, err
}

// Selection is the source in the store's terms.
func (s *Source) Selection() store.Selection {
	return store.Selection{Sweep: s.Sweep.Name, Where: s.where, Superseded: s.superseded, Configs: s.configs, Metric: s.Metric, Theory: s.Theory, Constants: s.constants}
}

// points streams the selected configurations whose metric is known or, given
// some axes, one for each problem and combination of their values, with nothing else set.
func (s *Source) points(ctx context.Context, selection store.Selection, only ...*Axis) stream {
	return func(visit func(*Point)) error {
		var p Point
		return s.DB.Outlines(ctx, selection, Names(only), &p.Outline, func() {
			if p.problem == nil || p.problem.name != p.Problem {
				p.problem = s.problems[p.Problem]
			}
			if p.problem != nil { // else it was submitted since
				visit(&p)
			}
		})
	}
}

// Matching lists the configurations of a sweep that pass some filters, superseded ones too.
func Matching(ctx context.Context, db *store.DB, sweep string, filters []string) (configIDs []int64, err error) {
	s, err := Select(ctx, db, Request{Sweep: sweep, Metric: metric.MSE.Name, Where: filters})
	if err != nil {
		return nil, err
	}
	if len(s.where) == 0 {
		return nil, usererr.Errorf("", 0, "the filter is empty; write COLUMN=VALUE, %s", whereExample)
	}
	err = s.points(ctx, store.Selection{Sweep: s.Sweep.Name, Where: s.where, Superseded: true})(func(p *Point) { configIDs = append(configIDs, p.ID) })
	return configIDs, err
}

// A NothingError says why there is nothing to rank or draw.
type NothingError string

func (e NothingError) Error() string { return string(e) }

// WhyEmpty explains a selection that has no row with the metric.
func (s *Source) WhyEmpty(ctx context.Context) error {
	selection := s.Selection()
	some, err := s.DB.Any(ctx, selection)
	switch {
	case err != nil:
		return err
	case some && !s.Metric.IsSampled():
		return NothingError("these configurations have no mse_exact: it takes `exact: true` in the spec, on-policy td with no trace, iid sampling, a constant step and no projection")
	case some && s.Metric.OfValues && s.Sweep.Runs > 0:
		return NothingError("these configurations have no " + s.Metric.Name + ", which needs the true values, and logged data has none; use mspbe")
	case some:
		return NothingError("these configurations have no runs yet; their exact error is the metric mse_exact")
	}
	// The first condition that leaves nothing is the one to blame.
	for n := range len(s.where) + 1 {
		selection.Where = s.where[:n]
		switch some, err := s.DB.Any(ctx, selection); {
		case err != nil:
			return err
		case !some && n > 0:
			return s.noMatch(ctx, s.where[n-1])
		case !some:
			return s.noResults()
		}
	}
	return s.noResults() // the first have only just arrived
}

func (s *Source) noResults() error {
	return NothingError(fmt.Sprintf("sweep %q has no results yet (it is %s); see `tdsweep status`", s.Sweep.Name, s.Sweep.Status()))
}

func (s *Source) noMatch(ctx context.Context, c store.Condition) error {
	const listed = 12
	values, err := s.DB.Values(ctx, s.Sweep.Name, c, listed+1)
	if err != nil {
		return err
	}
	var texts []string
	for _, v := range values {
		switch v := v.(type) {
		case nil:
			texts = append(texts, "none")
		case string:
			texts = append(texts, fmt.Sprintf("%q", v))
		default:
			texts = append(texts, table.Cell(v))
		}
	}
	if len(texts) > listed {
		texts[listed] = "…"
	}
	return usererr.Errorf("", 0, "no configuration of sweep %q matches %q; its values of %s are %s",
		s.Sweep.Name, strings.Join(s.Filters, " and "), c.Column, strings.Join(texts, ", "))
}
