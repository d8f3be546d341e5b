// Package figure chooses a view of a sweep and draws it as PNG, SVG or PDF. Each point that it
// draws is the one that `best` would choose among the configurations that fall there.
package figure

import (
	"math"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/rank"
	"tdsweep/pkg/report/figure/internal/chart"
	"tdsweep/pkg/usererr"
)

// The kinds of figure.
const (
	Curve       = "curve"       // error against t
	Sensitivity = "sensitivity" // error against another axis
	Heatmap     = "heatmap"     // error over a grid of two axes
	Scatter     = "scatter"     // error over two axes, at any points
)

// The values that a request's fields take.
var (
	Kinds   = []string{Curve, Sensitivity, Heatmap, Scatter}
	Scales  = []string{"log", "linear"}
	Bands   = []string{"interval", "quartiles", "none"} // or two percentiles: "10,90"
	Formats = chart.Formats
)

// Request is a figure as a user asks for it. Whatever is empty is chosen for them.
type Request struct {
	Kind       string
	X, Y       string   // axes; Y is a map's second
	By, Panels []string // the axes that tell lines and panels apart, or "none"
	Overlays   []string // of OverlayNames, or "none"
	Band       string
	// Color measures the error on a map.
	Horizontal, Vertical, Color Range
}

// A Range is how one direction of a figure is measured.
type Range struct {
	Scale  string // one of Scales
	Limits string // "LOW,HIGH", either of which may be left out; or for the error, "each" panel its own
}

// A span is a Range that has been read.
type span struct {
	scale     string
	low, high *float64
	each      bool
}

// A band is what is drawn around a mean.
type band struct {
	none      bool
	low, high float64 // percentiles of the runs, or both 0 for the interval of the mean
}

// parse fills in what the request names.
func (v *View) parse(s *rank.Source, r Request) (err error) {
	if r.Kind != "" {
		if v.Kind, err = match("kind of figure", r.Kind, Kinds); err != nil {
			return err
		}
	}
	var all []*rank.Axis
	axes := func(lists ...string) (axes []*rank.Axis) {
		for _, name := range words(lists) {
			a, unknown := s.Axis(name)
			switch {
			case unknown != nil:
				err = unknown
			case slices.Contains(all, a):
				err = usererr.Errorf("", 0, "%s is named twice; an axis can be only one of x, y, by and panels", a.Name)
			default:
				all, axes = append(all, a), append(axes, a)
			}
		}
		return axes
	}
	x, y := axes(r.X), axes(r.Y)
	v.By, v.Panels = axes(r.By...), axes(r.Panels...)
	switch {
	case err != nil:
		return err
	case len(x) > 1 || len(y) > 1:
		return usererr.Errorf("", 0, "x and y take one axis each; put others in `by` or `panels`")
	case len(v.Panels) > 2:
		return usererr.Errorf("", 0, "panels take one axis, or two for rows and columns")
	case y != nil && (v.Kind == Curve || v.Kind == Sensitivity):
		return usererr.Errorf("", 0, "only a heatmap or a scatter has a second axis; to draw a line for each %s, put it in `by`", y[0].Name)
	case v.By != nil && (v.isMap() || y != nil):
		return usererr.Errorf("", 0, "a heatmap or a scatter has no lines to tell apart with `by`; put %s in `panels`", v.By[0].Name)
	}
	v.X, v.Y = append(x, nil)[0], append(y, nil)[0]

	for i, asked := range []Range{r.Horizontal, r.Vertical, r.Color} {
		if *[]*span{&v.horizontal, &v.vertical, &v.color}[i], err = parseRange(asked); err != nil {
			return err
		}
	}
	if v.band, err = parseBand(r.Band); err != nil {
		return err
	}
	return v.parseOverlays(r.Overlays)
}

func match(kind, word string, valid []string) (string, error) {
	name, known := input.Match(word, valid)
	if !known {
		return "", rank.Unknown(kind, word, valid)
	}
	return name, nil
}

// words splits lists at their commas, and drops "none".
func words(lists []string) []string {
	all := strings.FieldsFunc(strings.Join(lists, ","), func(r rune) bool { return r == ',' || r == ' ' })
	return slices.DeleteFunc(all, func(word string) bool { return strings.EqualFold(word, "none") })
}

// open reports whether a request leaves a list to be chosen.
func open(lists []string) bool { return strings.Join(lists, "") == "" }

// parsePair reads "LOW,HIGH" or "LOW:HIGH" in rising order. An end that is left out is nil.
func parsePair(text string) (low, high *float64, ok bool) {
	parts := strings.Split(strings.ReplaceAll(text, ":", ","), ",")
	if len(parts) != 2 {
		return nil, nil, false
	}
	var ends [2]*float64
	for i, part := range parts {
		if part = strings.TrimSpace(part); part != "" {
			number, err := input.Number(part)
			if err != nil || !(math.Abs(number) < 1e300) {
				return nil, nil, false
			}
			ends[i] = &number
		}
	}
	return ends[0], ends[1], ends[0] == nil || ends[1] == nil || *ends[0] < *ends[1]
}

func parseRange(r Range) (s span, err error) {
	if r.Scale != "" {
		if s.scale, err = match("scale", r.Scale, Scales); err != nil {
			return s, err
		}
	}
	if s.each = strings.EqualFold(r.Limits, "each"); s.each || r.Limits == "" {
		return s, nil
	}
	var ok bool
	if s.low, s.high, ok = parsePair(r.Limits); !ok {
		return s, usererr.Errorf("", 0, "limits are LOW,HIGH in rising order, as in 1e-3,1 or ,0.5 to leave one open; not %q", usererr.Excerpt(r.Limits))
	}
	if s.low != nil && *s.low <= 0 || s.high != nil && *s.high <= 0 {
		if s.scale == "log" {
			return s, usererr.Errorf("", 0, "the limits of a log scale are above 0, and %s are not", r.Limits)
		}
		s.scale = "linear"
	}
	return s, nil
}

// apply gives an axis the user's choices.
func (s span) apply(a chart.Axis) chart.Axis {
	if a.Low, a.High = s.low, s.high; s.scale != "" {
		a.Log = s.scale == "log"
	}
	return a
}

func parseBand(text string) (band, error) {
	switch name, _ := input.Match(text, Bands); {
	case text == "" || name == "interval":
		return band{}, nil
	case name == "none":
		return band{none: true}, nil
	case name == "quartiles":
		return band{low: 25, high: 75}, nil
	}
	low, high, ok := parsePair(strings.ReplaceAll(text, "%", ""))
	if !ok || low == nil || high == nil || *low < 0 || *high > 100 || *high <= 1 {
		return band{}, usererr.Errorf("", 0, "a band is %s or two percentiles of the runs, as in 10,90; not %q", strings.Join(Bands, ", "), usererr.Excerpt(text))
	}
	return band{low: *low, high: *high}, nil
}
