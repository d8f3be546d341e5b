package figure

import (
	"cmp"
	"math"
	"slices"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/report/figure/internal/chart"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

// A locator gives a point's place along an axis.
type locator func(*rank.Point) float64

func valuesOf(a *rank.Axis, points []*rank.Point) []float64 {
	var values []float64
	for _, p := range keep(points, a.Applies) {
		values = append(values, a.Value(p))
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// horizontalAxis measures a figure of lines.
func (v *View) horizontalAxis() (chart.Axis, locator, error) {
	points := v.points()
	if v.color != (span{}) && len(v.By) != 1 {
		return chart.Axis{}, nil, usererr.Errorf("", 0, "a %s figure has the error on its y axis, and no scale of colours", v.Kind)
	}
	// β = 0.9, 0.99, 0.999 is spread evenly by 1 − β.
	if v.X == rank.Beta && v.horizontal == (span{}) {
		gaps := valuesOf(v.X, points)
		for i := range gaps {
			gaps[i] = 1 - gaps[i]
		}
		if chart.SuitsLog(gaps) {
			return chart.Axis{Titles: []string{"1 − β (discount)", "1 − β"}, Log: true}, func(p *rank.Point) float64 { return 1 - v.X.Value(p) }, nil
		}
	}
	return continuum(v.X, points, v.horizontal)
}

// continuum places points by their values, or on an axis of names by their levels.
func continuum(a *rank.Axis, points []*rank.Point, asked span) (chart.Axis, locator, error) {
	if asked.each {
		return chart.Axis{}, nil, usererr.Errorf("", 0, "panels share their values of %s; only the error of lines can have limits for each", a.Name)
	}
	if !a.Numeric() {
		if asked != (span{}) {
			return chart.Axis{}, nil, usererr.Errorf("", 0, "%s has names, and so no scale or limits; choose among them with `where`", a.Name)
		}
		axis, place := cells(a, points)
		return axis, place, nil
	}
	values := valuesOf(a, points)
	few := len(values) < 4 && (a == rank.Gamma || a == rank.Steps)
	axis := asked.apply(chart.Axis{Titles: axisTitles(a), Log: few || chart.SuitsLog(values) || evenStep(values, true) > 0, Infinite: "none"})
	if axis.Log && len(values) > 0 && values[0] < 0 {
		return axis, nil, usererr.Errorf("", 0, "%s has values below 0, which a log scale cannot show", a.Name)
	}
	return axis, a.Value, nil
}

// evenStep gives the distance between four or more sorted values, or between their logarithms, if it is always the same; or else 0.
func evenStep(values []float64, log bool) float64 {
	if len(values) < 4 {
		return 0
	}
	position := func(i int) float64 {
		if log {
			return math.Log10(values[i])
		}
		return values[i]
	}
	step := (position(len(values)-1) - position(0)) / float64(len(values)-1)
	for i := range values {
		if !(math.Abs(position(i)-position(0)-float64(i)*step) < 0.01*step) {
			return 0
		}
	}
	return step
}

// cells gives each level among points a place of its own, in order, named for exactly that level.
func cells(a *rank.Axis, points []*rank.Point) (chart.Axis, locator) {
	var examples []*rank.Point
	for _, members := range rank.Split(points, a) {
		examples = append(examples, slices.MinFunc(members, func(p, q *rank.Point) int { return cmp.Compare(p.ID, q.ID) }))
	}
	slices.SortStableFunc(examples, byLevels([]*rank.Axis{a}, examples, func(p *rank.Point) *rank.Point { return p }))
	axis, places := chart.Axis{Titles: axisTitles(a)}, map[rank.Level]float64{}
	for i, p := range examples {
		name := show(a, p)
		if a.Numeric() && a.Applies(p) && !a.Ruled(p) && !a.Whole() && a != rank.Beta && apart(a, examples, i) {
			name = chart.Typeset(table.Digits(a.Value(p), 3))
		}
		axis.Names, places[a.Level(p)] = append(axis.Names, name), float64(i)
	}
	return axis, func(p *rank.Point) float64 { return places[a.Level(p)] }
}

// apart reports whether three digits are enough to tell the i-th example from its neighbours.
func apart(a *rank.Axis, examples []*rank.Point, i int) bool {
	v := a.Value(examples[i])
	return !slices.ContainsFunc(examples[max(i-1, 0):min(i+2, len(examples))], func(p *rank.Point) bool {
		return p != examples[i] && !a.Ruled(p) && math.Abs(a.Value(p)-v) < 0.02*math.Abs(v)
	})
}
