// Package figure chooses a view of a sweep and draws it as PNG, SVG or PDF.
package figure

import (
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

// The kinds of figure.
const (
	Curve       = "curve"       // error against t
	Sensitivity = "sensitivity" // error against another axis
	Heatmap     = "heatmap"     // error over two axes
)

// Kinds lists the kinds of figure.
var Kinds = []string{Curve, Sensitivity, Heatmap}

// Request is a figure as a user asks for it. Whatever is empty is chosen for them.
type Request struct {
	Kind     string
	X, Y     string   // axes; Y is a heatmap's second
	By       []string // the axes that tell lines apart, or "none"
	Overlays []string // of OverlayNames, or "none"
}

// A View is a figure's data and what was decided on the way.
type View struct {
	Subject
	Kind   string
	X, Y   *report.Axis
	By     []*report.Axis
	Series []Series
	// Held are the axes that have one value in the whole figure, which Anchor shows.
	// Fixed are those of them on which the sweep has other values too.
	Held, Fixed []*report.Axis
	// Tuned are the axes on which each line has its own best value.
	Tuned  []*report.Axis
	Anchor *store.Point

	told        []*report.Axis // those beyond By that a legend must name
	overlays    []overlay
	allOverlays bool // they were asked for, so every line gets them
}

// A Series is a line's points in the order of X, or a heatmap's cells.
type Series struct{ Points []*store.Point }

// parse fills in what the request names.
func (v *View) parse(r Request) (err error) {
	if r.Kind != "" {
		var known bool
		if v.Kind, known = input.Match(r.Kind, Kinds); !known {
			return report.Unknown("kind of figure", r.Kind, Kinds)
		}
	}
	if r.X != "" {
		if v.X, err = report.ParseAxis(r.X); err != nil {
			return err
		}
	}
	if r.Y != "" {
		if v.Y, err = report.ParseAxis(r.Y); err != nil {
			return err
		}
	}
	for _, name := range words(r.By) {
		a, err := report.ParseAxis(name)
		if err != nil {
			return err
		}
		if !slices.Contains(v.By, a) {
			v.By = append(v.By, a)
		}
	}
	switch {
	case v.Y != nil && v.Kind != "" && v.Kind != Heatmap:
		return usererr.Errorf("", 0, "only a heatmap has a second axis; to draw a line for each %s, put it in `by`", v.Y.Name)
	case len(v.By) > 0 && (v.Kind == Heatmap || v.Y != nil):
		return usererr.Errorf("", 0, "a heatmap has no lines to tell apart with `by`; choose its axes with `x` and `y`, and its slice with `where`")
	case v.X != nil && (v.X == v.Y || slices.Contains(v.By, v.X)):
		return usererr.Errorf("", 0, "%s cannot be on the x axis and tell lines or rows apart too", v.X.Name)
	}
	return v.parseOverlays(r.Overlays)
}

// words splits lists at their commas, and drops "none".
func words(lists []string) []string {
	all := strings.FieldsFunc(strings.Join(lists, ","), func(r rune) bool { return r == ',' || r == ' ' })
	return slices.DeleteFunc(all, func(word string) bool { return strings.EqualFold(word, "none") })
}

// Describe says what the figure shows and what was fixed to get there.
func (v *View) Describe() string {
	text := v.Metric.Name() + " against " + v.X.Title()
	if v.Y != nil {
		text = v.Metric.Name() + " over " + v.X.Title() + " and " + v.Y.Title()
	}
	if len(v.By) > 0 {
		text += ", a line for each " + join(v.By, (*report.Axis).Title, " and ")
	}
	if len(v.Tuned) > 0 {
		text += ", each at its best " + join(v.Tuned, func(a *report.Axis) string { return a.Name }, " and ")
	}
	if len(v.Fixed) > 0 {
		text += ". Fixed: " + join(v.Fixed, func(a *report.Axis) string { return a.Name + "=" + a.Show(v.Anchor) }, ", ")
	}
	return text + "."
}

func join(axes []*report.Axis, word func(*report.Axis) string, separator string) string {
	var parts []string
	for _, a := range axes {
		parts = append(parts, word(a))
	}
	return strings.Join(parts, separator)
}
