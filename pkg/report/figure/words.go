package figure

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/report/figure/internal/chart"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/table"
)

const notApplicable = "n/a"

var dropReasons = map[string]string{
	string(stats.Worse):     "dropped as worse",
	string(stats.Tolerated): "dropped as no better",
	string(stats.Diverged):  "dropped as diverged",
}

func name(a *rank.Axis) string { return a.Name }

func symbol(a *rank.Axis) string { return cmp.Or(a.Symbol, a.Name) }

// list writes "a, b and c".
func list(axes []*rank.Axis, word func(*rank.Axis) string) string {
	var parts []string
	for _, a := range axes {
		parts = append(parts, word(a))
	}
	if n := len(parts); n > 1 {
		return strings.Join(parts[:n-1], ", ") + " and " + parts[n-1]
	}
	return strings.Join(parts, "")
}

// show writes p's level on an axis.
func show(a *rank.Axis, p *rank.Point) string {
	switch fraction, exponent := math.Frexp(a.Value(p)); {
	case !a.Applies(p):
		return notApplicable
	case !a.Numeric():
		return cmp.Or(a.Show(p), "unlabelled")
	case !a.Ruled(p) && math.Abs(fraction-0.75) > 0.25-1e-12 && fraction > 0 && exponent < -2: // 0.0078125 would be rounded
		return chart.Typeset("2^" + table.Digits(math.Round(math.Log2(a.Value(p))), 4))
	case a == rank.Steps && a.Value(p) >= 1e4 && len(strings.TrimRight(a.Show(p), "0")) == 1:
		return chart.Typeset(strconv.FormatFloat(a.Value(p), 'e', 0, 64))
	}
	return chart.Typeset(a.Show(p))
}

// setting writes "γ = 0.1", or a bare name.
func setting(a *rank.Axis, p *rank.Point) string {
	switch {
	case !a.Applies(p):
		return "no " + symbol(a)
	case !a.Numeric() && !a.Parameter:
		return show(a, p)
	}
	return symbol(a) + " = " + show(a, p)
}

func settings(axes []*rank.Axis, p *rank.Point) (parts []string) {
	for _, a := range axes {
		parts = append(parts, setting(a, p))
	}
	return parts
}

func axisTitles(a *rank.Axis) []string {
	if a.Meaning() == "" {
		return []string{symbol(a)}
	}
	return []string{symbol(a) + " (" + a.Meaning() + ")", symbol(a)}
}

func (v *View) errorTitles() []string {
	m, over := v.data.Metric, ""
	if len(v.data.Over) > 0 {
		over = ", mean over " + list(v.data.Over, func(a *rank.Axis) string {
			if a.Parameter && a.Name == "seed" { // not that of the runs
				return "problem.seed"
			}
			return symbol(a)
		})
	}
	if v.data.Relative {
		return []string{m.Name + " relative to each problem's best" + over, "relative " + m.Name + over, "relative " + m.Name}
	}
	return []string{m.Title() + over, m.Name + over, m.Name}
}

// common gives a point that shows the one level which points have on an axis, or nil.
func common(a *rank.Axis, points []*rank.Point) *rank.Point {
	if i := slices.IndexFunc(points, a.Matters); i >= 0 && !varies(a, points) {
		return points[i]
	}
	return nil
}

// hidden lists the axes that the figure neither shows nor averages over. The problem's name holds its parameters.
func (v *View) hidden() []*rank.Axis {
	shown := slices.Concat(v.shown(), v.data.Over)
	byParameter := slices.ContainsFunc(shown, func(a *rank.Axis) bool { return a.Parameter })
	return keep(v.data.Axes, func(a *rank.Axis) bool {
		return !slices.Contains(shown, a) && (!a.Parameter || byParameter && !slices.Contains(shown, rank.Problem)) && (a != rank.Problem || !byParameter)
	})
}

// told words the hidden axes on which some points are alike, and unlike others of the figure: their context, and what was tuned.
func (v *View) told(points, others []*rank.Point, tuned func(*rank.Axis) bool) (parts []string) {
	for _, a := range v.hidden() {
		if p := common(a, points); p != nil && varies(a, others) && (a.Context && a.Show(p) != a.Plain || tuned(a)) {
			parts = append(parts, setting(a, p))
		}
	}
	return parts
}

func (v *View) heading(p *rank.Point) string {
	if len(v.Panels) == 0 {
		return ""
	}
	all := v.points()
	points := keep(all, func(q *rank.Point) bool {
		return !slices.ContainsFunc(v.Panels, func(a *rank.Axis) bool { return a.Level(p) != a.Level(q) })
	})
	return strings.Join(append(settings(v.Panels, p), v.told(points, all, func(*rank.Axis) bool { return false })...), ", ")
}

// nameOf names a line among all the figure's points, with its best values on the tuned axes along which no line changes.
func (v *View) nameOf(l *line, all []*rank.Point, steady []*rank.Axis) string {
	p, by := l.series[0].first(), v.By
	// What lacks an axis is better known by its learner: lstd, not "no γ".
	if applying := keep(by, func(a *rank.Axis) bool { return a.Applies(p) }); l.Level || len(applying) < len(by) {
		switch algorithm := rank.Algorithm; {
		case slices.ContainsFunc(by, func(a *rank.Axis) bool { return slices.Contains(methodAxes, a) }):
			by = applying
		case varies(algorithm, all) && !varies(algorithm, l.points()):
			by = append([]*rank.Axis{algorithm}, applying...)
		case l.Level:
			by = append(applying, v.X)
		}
	}
	if len(by) == 0 && !v.X.Numeric() {
		return "" // the axis names it
	}
	return strings.Join(append(settings(by, p), v.told(l.points(), all, func(a *rank.Axis) bool {
		return slices.Contains(steady, a) && slices.ContainsFunc(l.series, func(s *series) bool { return varies(a, s.candidates) })
	})...), ", ")
}

// tuning says how the hidden axes were chosen, or is empty.
func (v *View) tuning(tuned []*rank.Axis, word func(*rank.Axis) string) string {
	switch spread := keep(v.over, func(a *rank.Axis) bool { return !slices.Contains(v.data.Over, a) }); {
	case len(tuned) == 0:
		return ""
	case len(spread) > 0:
		return list(tuned, word) + " tuned for the mean over " + list(v.over, word)
	}
	return "each point at its best " + list(tuned, word)
}

// subtitle gives whatever is the same throughout the figure.
func (v *View) subtitle() []string {
	var phrases []string
	points := v.points()
	for _, a := range slices.Concat(v.hidden(), v.By) {
		p := common(a, points)
		switch chosen := slices.Contains(v.Fixed, a) || slices.Contains(v.By, a); {
		case p == nil || a == rank.Label && a.Show(p) == "" || slices.Contains(v.By, a) && len(v.figure.Panels[0].Lines) > 1:
		case a == rank.Problem && v.soleProblem: // the title says enough
		case slices.Contains(v.Tuned, a):
			phrases = append(phrases, setting(a, p)+" (the best)")
		case chosen || a.Show(p) != a.Plain:
			phrases = append(phrases, setting(a, p))
		}
	}
	if loose := v.looseAxes(); len(loose) > 0 {
		phrases = append(phrases, "points differ in "+list(loose, symbol)+" too")
	}
	if phrases = append(phrases, v.tuning(keep(v.Tuned, func(a *rank.Axis) bool { return common(a, points) == nil }), symbol)); v.targetsDiffer() {
		phrases = append(phrases, "each against its own θ*")
	}
	if v.tunedAmongSurvivors() {
		phrases = append(phrases, "tuned among those that the race kept longest")
	}
	if v.data.Metric.IsSampled() {
		phrases = append(phrases, v.seeds(points))
	}
	return slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" })
}

// tunedAmongSurvivors reports whether a race, which ranked otherwise, may have dropped a point's best setting.
func (v *View) tunedAmongSurvivors() bool {
	return len(v.Tuned) > 0 && (!v.data.AsRaced || !v.data.RacedApart(v.shown()...)) && slices.ContainsFunc(v.data.Points, func(p *rank.Point) bool { return p.Dropped != "" && !p.Failed() })
}

// looseAxes lists those that change from point to point, though they were not tuned there.
func (v *View) looseAxes() []*rank.Axis {
	return keep(v.hidden(), func(a *rank.Axis) bool {
		return !slices.Contains(v.Tuned, a) && slices.ContainsFunc(v.series, func(s *series) bool { return varies(a, s.points) })
	})
}

func (v *View) seeds(points []*rank.Point) string {
	most := mostSeeds(v.series)
	fewest := most
	for _, panel := range v.panels() {
		fewest = min(fewest, mostSeeds(panel))
	}
	text, whose := "mean of "+chart.Seeds(fewest, most), ""
	if len(v.figure.Shortfalls) > 0 {
		text = "mean of up to " + chart.Seeds(most, most)
	}
	if len(v.figure.Panels[0].Lines) > maxListed {
		whose = "the best line's "
	}
	switch {
	case most == 1:
		return chart.Seeds(1, 1)
	case v.isMap() || v.band.none:
		return text
	case v.band.high > 0:
		return text + " with " + whose + "percentiles " + table.Digits(v.band.low, 4) + " to " + table.Digits(v.band.high, 4) + " of the runs"
	case slices.ContainsFunc(points, unstable):
		return text + " with " + whose + "95% interval except near or past gamma_stable"
	}
	return text + " with " + whose + "95% interval"
}

func unstable(p *rank.Point) bool { return !p.Failed() && p.N > 0 && p.Stability() != rank.Stable }

// targetsDiffer reports whether errors are measured to the fixed points of different learners.
func (v *View) targetsDiffer() bool {
	return len(v.data.Contexts(v.points(), keep(v.data.Axes, func(a *rank.Axis) bool { return a.Context || a == rank.Problem })...)) > 1 && v.data.Metric.OwnTarget
}

// Describe says what the figure shows and what was fixed to get there.
func (v *View) Describe() string {
	text := v.data.Metric.Name
	if v.data.Relative {
		text = "relative " + text
	}
	if len(v.data.Over) > 0 {
		text += " (mean over " + list(v.data.Over, name) + ")"
	}
	if v.Y == nil {
		text += " against " + v.X.Title()
	} else {
		text += " over " + v.X.Title() + " and " + v.Y.Title()
	}
	if len(v.By) > 0 {
		text += ", a line for each " + list(v.By, (*rank.Axis).Title)
	}
	if len(v.Panels) > 0 {
		text += ", a panel for each " + list(v.Panels, (*rank.Axis).Title)
	}
	if tuning := v.tuning(v.Tuned, name); tuning != "" {
		text += ", " + tuning
	}
	var fixed []string
	for _, a := range keep(v.hidden(), func(a *rank.Axis) bool { return slices.Contains(v.Fixed, a) }) {
		if p := common(a, v.points()); p != nil {
			fixed = append(fixed, a.Name+"="+a.Show(p))
		}
	}
	if fixed != nil {
		text += ". Fixed: " + strings.Join(fixed, ", ")
	}
	return text + "."
}

// Warnings say what the figure cannot show, or could be misread for.
func (v *View) Warnings() (warnings []string) {
	points := v.points()
	if !slices.ContainsFunc(points, func(p *rank.Point) bool { return !p.Failed() }) {
		return []string{"Every configuration in this figure diverged. Try smaller step sizes."}
	}
	if v.targetsDiffer() {
		warnings = append(warnings, "These configurations converge to different fixed points, and "+v.data.Metric.Name+" measures each against its own. To compare them, use msve or mspbe.")
	}
	if v.tunedAmongSurvivors() {
		warnings = append(warnings, "The race did not tune each line or point on its own, so some may be far from their best. Give it their axes under `by`, or run with race=false.")
	}
	if a := v.data.WithoutLSTD; a != "" {
		warnings = append(warnings, "lstd has no "+a+", so the filter leaves it out.")
	}
	if slices.ContainsFunc(points, unstable) {
		warnings = append(warnings, "Some points are near or past gamma_stable, where rare runs set the expected error: their means may be far too low, and they have no interval.")
	}
	if slices.ContainsFunc(v.panels(), func(panel []*series) bool { return len(panel) > maxOthers+maxHues }) {
		warnings = append(warnings, "There are too many lines to draw: beside the best, only "+strconv.Itoa(maxOthers)+" are, evenly spread in rank.")
	}
	for _, o := range v.overlays {
		switch {
		case !v.allOverlays:
		case v.isMap() || o.limit && v.X != rank.Gamma || !o.limit && !v.X.Numeric():
			warnings = append(warnings, "The overlay "+o.name+" has no place in this kind of figure.")
		case !slices.ContainsFunc(points, o.has):
			warnings = append(warnings, "No "+o.name+" overlay here. The theory follows mse where its assumptions hold "+
				"(see bound_note in the summary), and exact needs `exact: true` in the spec.")
		}
	}
	return warnings
}
