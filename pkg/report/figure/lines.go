package figure

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
)

const (
	maxListed   = 12  // lines that a legend names one by one
	maxOverlaid = 3   // lines that get overlays unasked; of more, only the best does
	maxMarkers  = 30  // points on a line that is still drawn with markers
	maxOthers   = 500 // grey lines behind the leaders
)

// A line is a series as it is drawn.
type line struct {
	Series
	name     string // in the legend, if it has a place there
	ink      color.NRGBA
	marker   draw.GlyphDrawer
	faint    bool // one of a crowd: thin, with no band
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
	lines []line
	xOf   func(*store.Point) float64
}

// crowded reports whether there are too many lines for confidence bands.
func (v *View) crowded() bool { return len(v.Series) > maxListed && v.graded() }

// graded reports whether the lines are better told apart by shade than by hue.
func (v *View) graded() bool {
	return len(v.Series) > len(inks) && len(v.By) == 1 && v.By[0].Numeric()
}

func (v *View) lines() chart {
	c := &lineChart{View: v, chart: chart{xTitle: axisTitles(v.X), yTitle: metricTitles(v.Metric)}}
	c.chart.paint = c.paint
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
		ranked[0].name = "best: " + ranked[0].name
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

func (c *lineChart) fitX() {
	var points []*store.Point
	for _, l := range c.lines {
		points = append(points, l.Points...)
	}
	if !c.X.Numeric() {
		var index map[report.Level]int
		c.x, index = levelScale(c.X, points)
		c.xOf = func(p *store.Point) float64 { return float64(index[c.X.Level(p)]) }
		return
	}
	var values []float64
	for _, p := range points {
		values = append(values, c.X.Value(p))
	}
	log := c.Kind == Curve || suitsLog(values)
	// β = 0.9, 0.99, 0.999 is spread evenly by 1 − β.
	if gaps := complement(values); c.X == report.Beta && suitsLog(gaps) {
		c.x, c.xTitle = newScale(gaps, true, ""), []string{"1 − β (discount)"}
		c.xOf = func(p *store.Point) float64 { return c.x.position(1 - p.Beta) }
		return
	}
	// The axis stretches to gamma_max, but not so far that the data are lost in a corner.
	least, most := slices.Min(values), slices.Max(values)
	log = log || c.X == report.Gamma && len(slices.Compact(slices.Sorted(slices.Values(values)))) < 4
	for _, g := range c.gammaMax() {
		if reach := max(most/least, 100); log && g >= least/reach && g <= most*reach || !log && g <= 2*most && least <= most/2 {
			values = append(values, g)
		}
	}
	c.x = newScale(values, log, "none")
	c.xOf = func(p *store.Point) float64 { return c.x.position(c.X.Value(p)) }
}

func complement(values []float64) []float64 {
	gaps := make([]float64, len(values))
	for i, v := range values {
		gaps[i] = 1 - v
	}
	return gaps
}

// gammaMax lists the distinct values of gamma_max that are to be marked.
func (c *lineChart) gammaMax() []float64 {
	var values []float64
	for _, l := range c.lines {
		if g := l.last().GammaMax; c.X == report.Gamma && !l.faint && g > 0 && !slices.Contains(values, g) {
			values = append(values, g)
		}
	}
	return values
}

func (c *lineChart) fitY() {
	var means, values []float64
	for _, l := range c.lines {
		for _, p := range l.Points {
			if values = append(values, p.Mean); p.Mean > 0 && !math.IsInf(p.Mean, 1) {
				means = append(means, p.Mean)
			}
		}
	}
	// Errors on the brink of divergence would flatten all the others, so they leave by the top.
	ceiling := math.Inf(1)
	if slices.Sort(means); len(means) > 0 {
		ceiling = 1e3 * means[len(means)*3/4]
		ceiling = min(ceiling, max(1e4*means[len(means)/3], 10*c.start()))
	}
	for _, l := range c.lines {
		for _, p := range l.Points {
			if e := report.EstimateOf(p); !l.faint && e.High > 0 {
				values = append(values, max(e.Low, e.Mean/3), e.High)
			}
		}
	}
	for i, v := range values {
		if !math.IsInf(v, 1) {
			values[i] = min(v, ceiling)
		}
	}
	for _, l := range c.lines {
		for _, o := range c.overlays {
			if l.overlaid && o.has(l.Series) {
				values = append(values, o.extent(l.Series, ceiling)...)
			}
		}
	}
	c.y = newScale(values, true, "diverged")
	c.y.empty = len(means) == 0
}

// start gives the largest error at which a curve that goes on to fall begins.
func (c *lineChart) start() (largest float64) {
	for _, l := range c.lines {
		if first := l.Points[0].Mean; c.Kind == Curve && l.last().Mean < first {
			largest = max(largest, first)
		}
	}
	return largest
}

// extent gives the values that the y axis must reach to show enough of the overlay.
func (o overlay) extent(s Series, ceiling float64) []float64 {
	low, high := math.Inf(1), 0.0
	for _, p := range s.Points {
		if v := o.value(p); v > 0 && !math.IsInf(v, 1) {
			low, high = min(low, v), max(high, v)
		}
	}
	return []float64{low, min(high, max(ceiling, 1e3*low))}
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
			style := draw.LineStyle{Color: darkGrey, Width: 0.9, Dashes: o.dashes}
			if len(with) == 1 {
				style.Color = with[0].ink
			}
			c.legend = append(c.legend, legendEntry{o.legend, lineSwatch(style, draw.GlyphStyle{})})
		}
	}
	if marks := c.gammaMax(); len(marks) > 0 {
		text := "gamma_max of each line"
		if len(marks) == 1 {
			text = "gamma_max = " + typeset(report.Digits(marks[0], 3))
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
