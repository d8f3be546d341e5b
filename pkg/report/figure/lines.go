package figure

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/report/figure/internal/chart"
)

const (
	maxListed = len(chart.Inks) // lines that a legend names one by one
	maxOthers = 500             // lines of a panel's crowd that are drawn
	maxDashes = 4               // lines that share a method's colour
)

// A line is the series that have one look and one name, in all the panels.
type line struct {
	chart.Line
	series []*series
	best   *rank.Point
	place  int // among the lines, from the best at 0
}

func (l *line) points() (points []*rank.Point) {
	for _, s := range l.series {
		points = append(points, s.points...)
	}
	return points
}

func (v *View) composeLines(ctx context.Context, panels [][]*series) error {
	var xOf func(*rank.Point) float64
	var err error
	if v.figure.X, xOf, err = v.horizontalAxis(); err != nil {
		return err
	}
	v.figure.Y, v.figure.OwnY = v.vertical.apply(chart.Axis{Titles: v.errorTitles(), Log: true}), v.vertical.each
	lines := v.lines()
	if err := v.style(ctx, lines, panels); err != nil {
		return err
	}
	lineOf := map[*series]*line{}
	for _, l := range lines {
		for _, s := range l.series {
			lineOf[s] = l
		}
	}

	for _, members := range panels {
		panel := chart.Panel{Heading: v.heading(members[0].first())}
		most := mostSeeds(members)
		slices.SortStableFunc(members, func(a, b *series) int { return lineOf[b].place - lineOf[a].place }) // the best is drawn on top
		crowd, named := keep(members, func(s *series) bool { return lineOf[s].Faint }), keep(members, func(s *series) bool { return !lineOf[s].Faint })
		for _, s := range append(thin(crowd, maxOthers), named...) {
			l := lineOf[s].Line
			l.Loose, l.Guides = v.loose(s), v.guides(s, lineOf[s], lines)
			for _, p := range s.points {
				point := v.point(p, most)
				if point.X = xOf(p); !l.Faint && (len(lines) <= maxListed || lineOf[s].place == 0) {
					if point.Low, point.High, err = v.bandOf(ctx, p); err != nil {
						return err
					}
				}
				l.Points = append(l.Points, point)
			}
			panel.Lines = append(panel.Lines, l)
		}
		panel.Rules = v.rules(named, lineOf)
		v.figure.Panels = append(v.figure.Panels, panel)
	}
	v.valueRules()
	return nil
}

// lines gathers the series, in the legend's order.
func (v *View) lines() []*line {
	axes := v.apart()[len(v.Panels):]
	var lines []*line
	for _, members := range group(v.series, func(s *series) string { return fmt.Sprint(key(s.first(), axes), v.X.Matters(s.first())) }) {
		l := &line{series: members}
		l.Level = !v.X.Matters(members[0].first())
		points := members[0].points
		if v.Kind == Curve { // errors at different t do not compare
			t := v.data.MainSteps(points)
			points = keep(points, func(p *rank.Point) bool { return rank.Steps.Value(p) == t })
		}
		l.best = v.data.Winner(points)
		lines = append(lines, l)
	}
	slices.SortStableFunc(lines, byLevels(axes, lines, func(l *line) *rank.Point { return l.series[0].first() }))
	// Only those with the most seeds can lead, since means over fewer are not theirs to compare with.
	ranked := slices.SortedStableFunc(slices.Values(lines), func(a, b *line) int {
		return cmp.Or(cmp.Compare(b.best.N*int64(finite(b.best)), a.best.N*int64(finite(a.best))), cmp.Compare(a.best.Mean, b.best.Mean))
	})
	for i := range lines {
		lines[i].Order, ranked[i].place = i, i
	}
	return lines
}

func finite(p *rank.Point) int {
	if p.Failed() {
		return 0
	}
	return 1
}

// style gives each line its look and its name.
func (v *View) style(ctx context.Context, lines []*line, panels [][]*series) error {
	all := v.points()
	steady := keep(v.Tuned, func(a *rank.Axis) bool {
		return !slices.ContainsFunc(lines, func(l *line) bool { return varies(a, l.points()) })
	})
	for _, l := range lines {
		if len(lines) > 1 && (len(lines) <= maxDashes*maxListed || l.place < maxHues) {
			l.Name = v.nameOf(l, all, steady)
		}
	}
	if styled, err := v.styleByMethod(ctx, lines, panels); styled || err != nil {
		return err
	}
	paint := func(l *line, i int) { l.Style = chart.Style{Ink: chart.Inks[i], Marker: i} }
	graded := len(v.By) == 1 && v.By[0].Numeric() && !slices.ContainsFunc(lines, func(l *line) bool { return !v.By[0].Applies(l.best) })
	switch n := len(lines); {
	case n <= maxHues || n <= maxListed && !graded:
		// A value keeps its colour under any filter, if the sweep has few enough.
		all = nil
		if len(v.By) > 0 && len(v.data.Filters) > 0 {
			var err error
			if all, err = v.data.Examples(ctx, v.By...); err != nil {
				return err
			}
			slices.SortStableFunc(all, byLevels(v.By, all, func(p *rank.Point) *rank.Point { return p }))
		}
		for i, l := range lines {
			if j := slices.IndexFunc(all, func(p *rank.Point) bool { return key(p, v.By) == key(l.best, v.By) }); j >= 0 && len(all) <= maxHues && !l.Level {
				i = j
			}
			paint(l, i)
		}
	case graded && n <= maxListed:
		for i, l := range lines {
			l.Style = chart.Style{Ink: chart.Shade(float64(i) / float64(n-1)), Marker: i}
		}
	case graded:
		var values []float64
		for _, l := range lines {
			name := l.Name
			l.Name, l.Shade, l.Faint = "", v.By[0].Value(l.best), true
			if values = append(values, l.Shade); l.place == 0 {
				l.Name, l.Style = "best: "+name, chart.Style{Ink: chart.Inks[1]}
			}
		}
		v.figure.Color = new(v.color.apply(chart.Axis{Titles: axisTitles(v.By[0]), Log: chart.SuitsLog(values), Infinite: "none"}))
	default:
		for _, l := range lines {
			if l.Order = l.place; l.place < maxHues {
				paint(l, l.place)
			} else {
				l.Name, l.Style = fmt.Sprintf("%d others", n-maxHues), chart.Style{Ink: chart.Crowd, Faint: true}
			}
		}
	}
	return nil
}

// styleByMethod colours each line by its method's place in the whole sweep, and dashes those that share one.
// It does not where the lines are too many, or are all of one method and need colours to tell them apart.
func (v *View) styleByMethod(ctx context.Context, lines []*line, panels [][]*series) (styled bool, err error) {
	rest := keep(v.By, func(a *rank.Axis) bool { return !slices.Contains(methodAxes, a) })
	variants := group(lines, func(l *line) string { return key(l.best, rest) })
	shown := keep(methodAxes, func(a *rank.Axis) bool { return slices.Contains(v.apart()[len(v.Panels):], a) })
	if len(variants) > maxDashes || len(lines) > len(variants)*maxListed || len(shown) == 0 && (len(lines) > 1 || len(panels) > 1 || len(v.data.Filters) == 0) {
		return false, nil
	}
	methods, err := v.data.Examples(ctx, methodAxes...)
	if err != nil {
		return false, err
	}
	for dashes, members := range variants {
		for _, l := range members {
			axes := keep(methodAxes, func(a *rank.Axis) bool {
				return !slices.ContainsFunc(l.series, func(s *series) bool { return varies(a, append(slices.Clip(s.candidates), l.best)) })
			})
			i := max(slices.IndexFunc(methods, func(p *rank.Point) bool { return key(p, axes) == key(l.best, axes) }), 0)
			l.Style = chart.Style{Ink: chart.Inks[i%len(chart.Inks)], Marker: i, Dashes: dashes}
			if !v.X.Numeric() && len(variants) > 1 { // there are no lines to dash
				l.Marker = dashes
			}
		}
	}
	return true, nil
}

// thin keeps at most n items, evenly spread, with the first and the last among them.
func thin[T any](items []T, n int) []T {
	if len(items) <= n {
		return items
	}
	kept := make([]T, n)
	for i := range kept {
		kept[i] = items[i*(len(items)-1)/(n-1)]
	}
	return kept
}

// loose reports whether a series was sampled on another axis too, so that a line through its points would mean nothing.
// An axis that rises or falls with x, as an offset of 1/(mu*gamma) does, follows from it.
func (v *View) loose(s *series) bool {
	return v.Kind != Curve && slices.ContainsFunc(v.varied, func(a *rank.Axis) bool {
		if a == v.X || a.Parameter || !varies(a, s.points) {
			return false
		}
		follows := func(sign int) bool {
			return slices.IsSortedFunc(s.points, func(p, q *rank.Point) int { return sign * cmp.Compare(a.Value(p), a.Value(q)) })
		}
		return !follows(1) && !follows(-1) && scattered(s.candidates, v.X, a)
	})
}

func mostSeeds(panel []*series) (most int64) {
	for _, s := range panel {
		for _, p := range s.points {
			most = max(most, p.N)
		}
	}
	return most
}

// point gives p without its place or its band. One with fewer than the most seeds says why.
func (v *View) point(p *rank.Point, most int64) chart.Point {
	point := chart.Point{Error: p.Mean, Low: math.NaN(), High: math.NaN(), Seeds: p.N, Wild: p.StdErr > 0.4*p.Mean}
	if (p.N < most || p.Dropped != "") && !p.Failed() {
		reason := cmp.Or(dropReasons[p.Dropped], "fewer runs than the rest")
		if !slices.Contains(v.figure.Shortfalls, reason) {
			v.figure.Shortfalls = append(v.figure.Shortfalls, reason)
		}
		point.Shortfall = slices.Index(v.figure.Shortfalls, reason) + 1
	}
	return point
}

func (v *View) bandOf(ctx context.Context, p *rank.Point) (low, high float64, err error) {
	switch {
	case v.band.none || p.N < 2 || p.Failed():
		return math.NaN(), math.NaN(), nil
	case v.band.high == 0:
		low, high = p.Interval()
		return low, min(high, math.MaxFloat64), nil
	}
	scores, err := v.data.Scores(ctx, p, p.Seeds)
	if err != nil {
		return 0, 0, err
	}
	slices.Sort(scores)
	return percentile(scores, v.band.low), percentile(scores, v.band.high), nil
}

// percentile interpolates between sorted values, as NumPy and R do by default.
func percentile(sorted []float64, percent float64) float64 {
	whole, part := math.Modf(percent / 100 * float64(len(sorted)-1))
	i := int(whole)
	return sorted[i] + part*(sorted[min(i+1, len(sorted)-1)]-sorted[i])
}
