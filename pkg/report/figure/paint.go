package figure

import (
	"maps"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
)

func (c *lineChart) paint(f frame) {
	c.paintGrid(f)
	clip := f.Canvas // without the strip for diverged points
	clip.Max.Y = f.at(0, c.y.high).Y
	if c.y.infinite != "" {
		fillRectangle(f.Canvas, paleGrey, vg.Rectangle{Min: vg.Point{X: f.Min.X + 0.25, Y: clip.Max.Y}, Max: f.Max})
	}

	marks := c.gammaMax()
	for _, l := range c.lines {
		if l.faint {
			continue
		}
		if g := l.last().GammaMax; slices.Contains(marks, g) && c.x.holds(c.x.position(g)) {
			ink := l.ink
			if len(marks) == 1 {
				ink = darkGrey
			}
			x := f.at(c.x.position(g), 0).X
			clip.StrokeLine2(gammaMaxStyle(ink), x, clip.Min.Y, x, clip.Max.Y)
		}
		c.paintInterval(f, clip, l)
	}
	for _, l := range c.lines {
		if c.X.Numeric() {
			c.stroke(f, clip, l.style(), l.Points, func(p *store.Point) float64 { return p.Mean })
		}
		for _, o := range c.overlays {
			if l.overlaid && c.X.Numeric() {
				c.stroke(f, clip, draw.LineStyle{Color: l.ink, Width: 0.9, Dashes: o.dashes}, l.Points, o.value)
			}
		}
		c.paintPoints(f, clip, l)
	}
	c.paintDiverged(f, f.Max.Y-clip.Max.Y)
}

func (c *lineChart) paintGrid(f frame) {
	style := draw.LineStyle{Color: paleGrey, Width: 0.5}
	for _, tick := range f.plot.X.Tick.Marker.Ticks(0, 0) {
		if x := f.at(tick.Value, 0).X; !tick.IsMinor() {
			f.StrokeLine2(style, x, f.Min.Y+0.25, x, f.Max.Y)
		}
	}
	for _, tick := range f.plot.Y.Tick.Marker.Ticks(0, 0) {
		if y := f.at(0, tick.Value).Y; !tick.IsMinor() {
			f.StrokeLine2(style, f.Min.X+0.25, y, f.Max.X, y)
		}
	}
}

// stretches cuts points into the runs that may be joined: those with a value, and on the x axis proper.
func (c *lineChart) stretches(points []*store.Point, value func(*store.Point) float64) [][]*store.Point {
	stretches := [][]*store.Point{nil}
	for _, p := range points {
		v, x := value(p), c.xOf(p)
		switch n := len(stretches); {
		case math.IsNaN(v) || math.IsInf(v, 0):
			stretches = append(stretches, nil)
		case !c.x.holds(x) || !c.X.Numeric():
			stretches = append(stretches, []*store.Point{p}, nil)
		default:
			stretches[n-1] = append(stretches[n-1], p)
		}
	}
	return stretches
}

func (c *lineChart) stroke(f frame, clip draw.Canvas, style draw.LineStyle, points []*store.Point, value func(*store.Point) float64) {
	for _, stretch := range c.stretches(points, value) {
		var path []vg.Point
		for _, p := range stretch {
			if v := value(p); v > 0 || c.y.zero {
				path = append(path, f.at(c.xOf(p), c.y.position(v)))
			}
		}
		if len(path) > 1 {
			clip.StrokeLines(style, clip.ClipLinesY(path)...)
		}
	}
}

// paintInterval draws the confidence band, or a bar where a point stands alone.
func (c *lineChart) paintInterval(f frame, clip draw.Canvas, l line) {
	if !l.banded {
		return
	}
	for _, stretch := range c.stretches(l.Points, func(p *store.Point) float64 { return p.StdErr }) {
		var upper, lower []vg.Point
		for _, p := range stretch {
			if e := report.EstimateOf(p); e.High > 0 {
				upper = append(upper, f.at(c.xOf(p), c.y.position(e.High)))
				lower = append(lower, f.at(c.xOf(p), max(c.y.position(e.Low), c.y.low)))
			}
		}
		slices.Reverse(lower)
		if outline := append(upper, lower...); len(upper) == 1 {
			clip.StrokeLines(draw.LineStyle{Color: l.ink, Width: 0.9}, clip.ClipLinesY(outline)...)
		} else if len(upper) > 1 {
			clip.FillPolygon(faded(l.ink, 0x30), clip.ClipPolygonY(outline))
		}
	}
}

// paintDiverged puts a cross in the strip for each diverged point. Those at one place are spread out, so that each shows.
func (c *lineChart) paintDiverged(f frame, height vg.Length) {
	crowds := map[float64][]line{}
	for _, l := range c.lines {
		for _, p := range l.Points {
			if math.IsInf(p.Mean, 1) {
				crowds[c.xOf(p)] = append(crowds[c.xOf(p)], l)
			}
		}
	}
	for _, x := range slices.Sorted(maps.Keys(crowds)) {
		lines := thin(crowds[x], 4)
		step := min(5, max(height-6, 0)/vg.Length(max(len(lines)-1, 1)))
		for i, l := range lines {
			at := f.at(x, c.y.position(math.Inf(1)))
			at.Y += step * (vg.Length(i) - vg.Length(len(lines)-1)/2)
			cross(f.Canvas, l.ink, at, 2.2)
		}
	}
}

// paintPoints draws the markers. A lone point above the scale shows as a hollow arrowhead at its top.
func (c *lineChart) paintPoints(f frame, clip draw.Canvas, l line) {
	for _, stretch := range c.stretches(l.Points, func(p *store.Point) float64 { return p.Mean }) {
		glyph := l.glyph()
		switch {
		case l.faint && len(stretch) == 1:
			glyph.Shape, glyph.Radius = markers[0], 1
		case len(stretch) > maxMarkers:
			stretch = thin(stretch, maxMarkers/3)
		}
		for _, p := range stretch {
			at := f.at(c.xOf(p), c.y.position(p.Mean))
			if at.Y > clip.Max.Y && !l.faint && len(stretch) == 1 {
				at.Y = clip.Max.Y
				clip.DrawGlyphNoClip(draw.GlyphStyle{Color: l.ink, Radius: 2.2, Shape: markers[7]}, at)
				continue
			}
			clip.DrawGlyph(glyph, at)
		}
	}
}
