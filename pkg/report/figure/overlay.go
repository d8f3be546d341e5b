package figure

import (
	"cmp"
	"math"
	"slices"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/report/figure/internal/chart"
	"tdsweep/pkg/table"
)

// maxOverlaid is how many lines get overlays unasked. Of more, only the best does.
const maxOverlaid = 4

// An overlay is what theory says of a line: a guide to its error, or a limit to its γ.
type overlay struct {
	name, legend string
	dashes       int
	limit        bool
	value        func(*rank.Point) float64
}

var overlays = []overlay{
	{"exact", "exact error", chart.Dashed, false, func(p *rank.Point) float64 { return p.Exact }},
	{"asymptote", "asymptote", chart.Dotted, false, func(p *rank.Point) float64 { return p.Asymptotic }},
	{"bound", "bound", chart.DashDotted, false, func(p *rank.Point) float64 { return p.Bound }},
	{"gamma_max", "gamma_max", chart.Dashed, true, func(p *rank.Point) float64 { return p.GammaMax }},
	{"gamma_stable", "gamma_stable", chart.DashDotted, true, func(p *rank.Point) float64 { return p.GammaStable }},
}

// OverlayNames lists the overlays.
func OverlayNames() []string {
	var names []string
	for _, o := range overlays {
		names = append(names, o.name)
	}
	return names
}

func (v *View) parseOverlays(lists []string) error {
	if v.allOverlays = !open(lists); !v.allOverlays {
		v.overlays = overlays
	}
	for _, word := range words(lists) {
		name, err := match("overlay", word, OverlayNames())
		if err != nil {
			return err
		}
		v.overlays = append(v.overlays, overlays[slices.Index(OverlayNames(), name)])
	}
	return nil
}

// wantsTheory reports whether a request may come to draw a guide.
func (v *View) wantsTheory() bool {
	return (v.allOverlays || v.mayBeCurve()) && slices.ContainsFunc(v.overlays, func(o overlay) bool { return !o.limit })
}

// has reports whether the overlay has a value to draw at p.
func (o overlay) has(p *rank.Point) bool { return o.value(p) > 0 && !math.IsInf(o.value(p), 1) }

// guides gives a series its theory. Unasked, only a curve in one panel has any, and the scale stretches to the best line's alone.
func (v *View) guides(s *series, l *line, lines []*line) (guides []chart.Guide) {
	few := len(lines) <= maxOverlaid && !slices.ContainsFunc(lines, func(l *line) bool { return l.Dashes != chart.Solid })
	for _, o := range v.overlays {
		// The bound lies decades above the lines, and would press many together.
		unasked := v.Kind == Curve && len(v.Panels) == 0 && (few || l.place == 0 && o.name != "bound")
		asked := v.allOverlays && l.place < maxListed
		if o.limit || !slices.ContainsFunc(s.points, o.has) || !unasked && !asked {
			continue
		}
		g := chart.Guide{Name: o.legend, Dashes: o.dashes, Fit: v.allOverlays || l.place == 0}
		if !few && !v.allOverlays {
			g.Name += " of the best line"
		}
		for _, p := range s.points {
			g.Values = append(g.Values, o.value(p))
		}
		guides = append(guides, g)
	}
	return guides
}

// rules marks the limits to γ of a panel's lines, the best of which is last. If they are many, it marks that one's alone.
func (v *View) rules(panel []*series, lineOf map[*series]*line) (rules []chart.Rule) {
	for _, o := range v.overlays {
		var marks []chart.Rule
		for _, s := range slices.Backward(panel) {
			points := keep(s.points, o.has)
			if !o.limit || v.X != rank.Gamma || len(points) == 0 || lineOf[s].Level {
				continue
			}
			// Tuned points may each have a limit of their own: it matters where the line comes nearest to it.
			distance := func(p *rank.Point) float64 { return math.Abs(math.Log(v.X.Value(p) / o.value(p))) }
			nearest := slices.MinFunc(points, func(p, q *rank.Point) int { return cmp.Compare(distance(p), distance(q)) })
			mark := chart.Rule{Name: o.legend, X: o.value(nearest), Ink: lineOf[s].Ink, Dashes: o.dashes}
			if slices.ContainsFunc(points, func(p *rank.Point) bool { return o.value(p) > 2*mark.X || o.value(p) < mark.X/2 }) { // no one value stands for all
				mark.Name, mark.X = o.legend+" of the best point", o.value(v.data.Winner(points))
			}
			marks = append(marks, mark)
		}
		distinct := group(marks, func(r chart.Rule) string { return table.Digits(r.X, 3) })
		most := maxOverlaid
		if o.name == "gamma_max" { // it lies decades apart for each λ
			most = 1
		}
		for _, alike := range distinct {
			if len(alike) > 1 || len(panel) == 1 {
				alike[0].Ink = chart.Neutral
			}
			if rules = append(rules, alike[0]); len(distinct) > most && !v.allOverlays {
				if alike[0].Name == o.legend {
					rules[len(rules)-1].Name += " of the best line"
				}
				break
			}
		}
	}
	return rules
}

// valueRules writes a limit's value in the legend, if it is the same throughout.
func (v *View) valueRules() {
	var all []*chart.Rule
	for _, panel := range v.figure.Panels {
		for i := range panel.Rules {
			all = append(all, &panel.Rules[i])
		}
	}
	digits := func(r *chart.Rule) string { return table.Digits(r.X, 3) }
	for _, rules := range group(all, func(r *chart.Rule) string { return r.Name }) {
		if len(group(rules, digits)) == 1 {
			for _, r := range rules {
				r.Name += " = " + chart.Typeset(digits(r))
			}
		}
	}
}
