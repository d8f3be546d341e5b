package figure

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"

	"tdsweep/pkg/input"
	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
)

// An overlay is what theory says of a line.
type overlay struct {
	name, legend string
	dashes       []vg.Length
	value        func(*store.Point) float64
}

var overlays = []overlay{
	{"exact", "exact error", []vg.Length{5, 2.5}, func(p *store.Point) float64 { return p.Exact }},
	{"asymptote", "asymptote", []vg.Length{1.2, 2}, func(p *store.Point) float64 { return p.Asymptotic }},
	{"bound", "bound", []vg.Length{7, 2, 1.5, 2}, func(p *store.Point) float64 { return p.Bound }},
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
	if !slices.ContainsFunc(lists, func(list string) bool { return list != "" }) {
		v.overlays = overlays
		return nil
	}
	v.allOverlays = true
	for _, word := range words(lists) {
		name, known := input.Match(word, OverlayNames())
		if !known {
			return report.Unknown("overlay", word, append(OverlayNames(), "none"))
		}
		v.overlays = append(v.overlays, overlays[slices.Index(OverlayNames(), name)])
	}
	return nil
}

// has reports whether the overlay has a value to draw for any point of s.
func (o overlay) has(s Series) bool {
	return slices.ContainsFunc(s.Points, func(p *store.Point) bool { return o.value(p) > 0 && !math.IsInf(o.value(p), 1) })
}

// Warning says what the figure cannot show, or is empty.
func (v *View) Warning() string {
	if !slices.ContainsFunc(v.Series, func(s Series) bool { return !math.IsInf(slices.MinFunc(s.Points, report.Better).Mean, 1) }) {
		return "Every configuration in this figure diverged. Try smaller step sizes."
	}
	var missing []string
	for _, o := range v.overlays {
		if v.allOverlays && (v.Kind == Heatmap || !slices.ContainsFunc(v.Series, o.has)) {
			missing = append(missing, o.name)
		}
	}
	if len(missing) == 0 {
		return ""
	}
	return "No " + strings.Join(missing, " or ") + " overlay here. Overlays follow lines of mse, where the theory's " +
		"assumptions hold (see bound_note in the summary), and exact needs `exact: true` in the spec."
}
