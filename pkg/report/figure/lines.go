package figure

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
)

const (
	maxListed   = 12  // lines that a legend names one by one
	maxOverlaid = 4   // lines that get overlays unasked; of more, only the best does
	maxMarkers  = 30  // points on a line that is still drawn with markers
	maxOthers   = 500 // grey lines behind the leaders
)

// A line is a series as it is drawn.
type line struct {
	Series
	name     string // in the legend, if it has a place there
	ink      color.NRGBA
	marker   draw.GlyphDrawer
	faint    bool // one of a crowd: thin
	banded   bool
	overlaid bool
}

func (l line) style() draw.LineStyle {
	if l.faint {
		return draw.LineStyle{Color: l.ink, Width: 0.6}
	}
	return draw.LineStyle{Color: l.ink, Width: 1.3}
}

func (l line) glyph() draw.GlyphStyle {
	return draw.GlyphStyle{Color: l.ink, Radius: 2.2, Shape: l.marker}
}

// A lineChart draws error against one axis.
type lineChart struct {
	*View
	chart
	lines    []line
	overlays []overlay // those of the view that are drawn
	xOf      func(*store.Point) float64
}

// crowded reports whether there are too many shades for a legend, which a colour bar then replaces.
func (v *View) crowded() bool { return len(v.Series) > maxListed && v.graded() }

// graded reports whether the lines are better told apart by shade than by hue.
func (v *View) graded() bool {
	return len(v.Series) > len(inks) && len(v.By) == 1 && v.By[0].Numeric()
}

func (v *View) lines() chart {
	c := &lineChart{View: v, chart: chart{xTitle: axisTitles(v.X), yTitle: metricTitles(v.Metric)}}
	c.chart.paint = c.paint
	if c.overlays = v.overlays; len(v.Series) > maxOverlaid && !v.allOverlays {
		// The bound lies decades above the lines, and would press them together.
		c.overlays = slices.DeleteFunc(slices.Clone(v.overlays), func(o overlay) bool { return o.name == "bound" })
	}
	c.styleLines()
	c.fitX()
	c.fitY()
	c.listOverlays()
	return c.chart
}

func (c *lineChart) nameOf(s Series) string {
	var parts []string
	for _, a := range slices.Concat(c.By, c.told) {
		varies := slices.ContainsFunc(s.Points, func(p *store.Point) bool { return a.Level(p) != a.Level(s.last()) })
		if a.Show(s.last()) == a.Plain && !slices.Contains(c.By, a) || varies {
			continue
		}
		if parts = append(parts, setting(a, s.last())); parts[len(parts)-1] == "" {
			parts[len(parts)-1] = "unlabelled"
		}
	}
	return strings.Join(parts, ", ")
}

func (c *lineChart) styleLines() {
	for _, s := range c.Series {
		c.lines = append(c.lines, line{Series: s, ink: midGrey, faint: true})
	}
	ranked := make([]*line, len(c.lines))
	for i := range ranked {
		ranked[i] = &c.lines[i]
	}
	slices.SortStableFunc(ranked, func(a, b *line) int { return ahead(a.best(), b.best()) })
	for i, l := range ranked {
		l.banded = i == 0 || len(ranked) <= len(inks)
		l.overlaid = i == 0 && c.Kind == Curve || c.allOverlays && i < maxListed && c.X.Numeric() || len(ranked) <= maxOverlaid && c.Kind == Curve
	}
	highlight := func(l *line, i int, ink color.NRGBA) {
		l.name, l.ink, l.marker, l.faint = c.nameOf(l.Series), ink, markers[i%len(markers)], false
	}

	shades := newRamp()
	const lightest = 0.88 // beyond this the ramp is too pale for a line
	switch n := len(c.lines); {
	case n <= len(inks):
		for i := range c.lines {
			highlight(&c.lines[i], i, inks[i])
		}
	case c.crowded():
		by := c.By[0]
		var values []float64
		for _, l := range c.lines {
			values = append(values, by.Value(l.last()))
		}
		s := newScale(values, suitsLog(values), "none")
		c.bar = &colorBar{axisTitles(by), s, func(at float64) color.NRGBA { return shades.at(lightest * (at - s.low) / (s.high - s.low)) }}
		for i := range c.lines {
			c.lines[i].ink = c.bar.color(s.position(values[i]))
		}
		highlight(ranked[0], 0, inks[1])
	case c.graded():
		for i := range c.lines {
			highlight(&c.lines[i], i, shades.at(lightest*float64(i)/float64(n-1)))
		}
	default:
		for i, l := range ranked[:len(inks)] {
			highlight(l, i, inks[i])
		}
	}

	var named, crowd []line
	for i, l := range c.lines {
		if len(c.lines) > len(inks) && !c.graded() {
			l = *ranked[i]
		}
		if l.faint {
			crowd = append(crowd, l)
			continue
		}
		if named = append(named, l); l.name != "" && len(c.lines) > 1 {
			if c.crowded() {
				l.name = "best: " + l.name
			}
			c.legend = append(c.legend, legendEntry{l.name, lineSwatch(l.style(), l.glyph())})
		}
	}
	if len(crowd) > 0 && c.bar == nil {
		c.legend = append(c.legend, legendEntry{fmt.Sprintf("%d with more error", len(crowd)), lineSwatch(crowd[0].style(), draw.GlyphStyle{})})
	}
	slices.SortStableFunc(named, func(a, b line) int { return ahead(b.best(), a.best()) }) // the best is drawn on top
	c.lines = append(thin(crowd, maxOthers), named...)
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

func (c *lineChart) listOverlays() {
	for _, o := range c.overlays {
		var with []line
		for _, l := range c.lines {
			if l.overlaid && o.has(l.Series) {
				with = append(with, l)
			}
		}
		if len(with) > 0 {
			text, style := o.legend, draw.LineStyle{Color: darkGrey, Width: 0.9, Dashes: o.dashes}
			if len(with) == 1 {
				style.Color = with[0].ink
			}
			if len(c.lines) > maxOverlaid && !c.allOverlays {
				text += " of " + with[0].name
			}
			c.legend = append(c.legend, legendEntry{text, lineSwatch(style, draw.GlyphStyle{})})
		}
	}
	if marks := c.gammaMax(); len(marks) > 0 {
		text := "gamma_max of each line"
		if len(marks) == 1 {
			text = "gamma_max = " + typeset(report.Digits(marks[0], 3))
			if best := c.lines[len(c.lines)-1]; slices.ContainsFunc(c.lines, func(l line) bool { return l.last().GammaMax != marks[0] }) && best.last().GammaMax == marks[0] {
				text += " at " + best.name
			}
		}
		if slices.ContainsFunc(marks, func(g float64) bool { return !c.x.holds(c.x.position(g)) }) {
			text += map[bool]string{true: " (off the scale)", false: ", if on the scale"}[len(marks) == 1]
		}
		c.legend = append(c.legend, legendEntry{text, func(swatch draw.Canvas) {
			swatch.StrokeLine2(gammaMaxStyle(darkGrey), swatch.Center().X, swatch.Min.Y-1, swatch.Center().X, swatch.Max.Y+1)
		}})
	}
}

func gammaMaxStyle(ink color.Color) draw.LineStyle {
	return draw.LineStyle{Color: ink, Width: 0.8, Dashes: []vg.Length{2.5, 2}}
}
