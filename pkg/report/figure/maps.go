package figure

import (
	"math"
	"slices"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/report/figure/internal/chart"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

// maxNamedCells is how many evenly spaced cells are labelled one by one. More lie along a continuum, with round labels.
const maxNamedCells = 16

func (v *View) composeMap(panels [][]*series) (err error) {
	points := v.points()
	if slices.ContainsFunc(v.series, func(s *series) bool { return scattered(s.points, v.X, v.Y) }) {
		v.Kind = Scatter
	}
	var xOf, yOf locator
	if v.figure.X, xOf, err = v.mapAxis(v.X, points, v.horizontal); err != nil {
		return err
	}
	if v.figure.Y, yOf, err = v.mapAxis(v.Y, points, v.vertical); err != nil {
		return err
	}
	if v.color.each {
		return usererr.Errorf("", 0, "the panels of a %s share one scale of colours", v.Kind)
	}
	v.figure.Color = new(v.color.apply(chart.Axis{Titles: v.errorTitles(), Log: true}))
	for _, members := range panels {
		s := members[0]
		panel := chart.Panel{Heading: v.heading(s.first()), Best: "best"}
		// Where errors do not compare across the map, it has no one best spot.
		best := v.data.Winner(s.points)
		marked := len(v.data.Contexts(s.points)) == 1 && !best.Failed()
		if len(panels) == 1 {
			panel.Best = "best: " + chart.Typeset(table.Digits(best.Mean, 3)) + " at " + setting(v.X, best) + ", " + setting(v.Y, best)
		}
		most := mostSeeds(members)
		for _, p := range s.points {
			spot := v.point(p, most)
			spot.X, spot.Y, spot.Best = xOf(p), yOf(p), marked && p.ID == best.ID
			panel.Spots = append(panel.Spots, spot)
		}
		v.figure.Panels = append(v.figure.Panels, panel)
	}
	return nil
}

func (v *View) mapAxis(a *rank.Axis, points []*rank.Point, asked span) (chart.Axis, locator, error) {
	axis, place, err := continuum(a, points, asked)
	if err != nil || !a.Numeric() {
		return axis, place, err
	}
	lacking := slices.ContainsFunc(points, func(p *rank.Point) bool { return !a.Applies(p) })
	if v.Kind == Scatter {
		if lacking {
			axis.Infinite = notApplicable
		}
		return axis, func(p *rank.Point) float64 {
			if !a.Applies(p) {
				return math.Inf(1)
			}
			return a.Value(p)
		}, nil
	}
	values := valuesOf(a, points)
	if axis.Step = evenStep(values, axis.Log); axis.Step > 0 && len(values) > maxNamedCells && len(values) == len(rank.Split(points, a)) {
		return axis, place, nil
	}
	// Cells are all of one size, so limits only choose among them.
	within := func(p *rank.Point) bool { return !a.Applies(p) || axis.Admits(a.Value(p)) }
	if !slices.ContainsFunc(points, within) {
		return axis, nil, usererr.Errorf("", 0, "no value of %s is within those limits", a.Name)
	}
	named, cellOf := cells(a, keep(points, within))
	named.Low = new(0.0)
	return named, func(p *rank.Point) float64 {
		if !within(p) {
			return -1
		}
		return cellOf(p)
	}, nil
}
