package chart

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// markSpacing is how close markers may be before they are thinned.
const markSpacing vg.Length = 9

// A trace is a line in its frame.
type trace struct {
	frame
	*Line
	shift float64 // along an axis of names, to stand beside the other lines
}

func (d *drawing) paintLines(f frame, panel Panel) {
	for _, r := range panel.Rules {
		if x := f.at(f.x.position(r.X), 0).X; f.x.holds(f.x.position(r.X)) {
			f.StrokeLine2(thinPen(r.Ink, r.Dashes), x, f.Min.Y, x, f.Max.Y)
		}
	}
	var all []trace
	traces := map[*Line]trace{}
	shifts := d.shifts(panel)
	for l := range linesOf([]Panel{panel}) {
		t := trace{f, new(*l), shifts[l.Order]}
		if l.Faint && d.bar != nil {
			t.Ink = d.bar.color(d.bar.scale.position(l.Shade))
		}
		all, traces[l] = append(all, t), t
		t.paintBand(uint8(0x18 + 0x30/(len(panel.Lines)+1)))
	}
	for _, t := range all {
		t.paintLine()
		t.paintPoints()
	}
	var counts seedCounts
	for _, t := range slices.Backward(all) {
		for _, p := range t.Points {
			if !full(p) && !t.Faint && d.inSight(t.Line, p) && f.y.side(p.Error) == 0 {
				counts.write(f, t.place(p, p.Error), markRadius, t.Ink, p)
			}
		}
	}
	paintStrip(f, d.strip(panel, f.y, 1), traces, f.Max.Y+d.above, 1)
	paintStrip(f, d.strip(panel, f.y, -1), traces, f.Min.Y, -1)
}

// shifts spreads lines, by their Order, across each place of an axis of names that several of them share.
func (d *drawing) shifts(panel Panel) map[int]float64 {
	var orders []int
	places, shared := map[float64]bool{}, false
	for _, l := range panel.Lines {
		if d.x.names != nil && !l.Faint && !l.Level {
			orders = append(orders, l.Order)
			for _, p := range l.Points {
				shared, places[p.X] = shared || places[p.X], true
			}
		}
	}
	slices.Sort(orders)
	shifts, n := map[int]float64{}, float64(len(orders))
	for i, order := range orders {
		if shared {
			shifts[order] = (float64(i) - (n-1)/2) * min(0.7/n, 0.16)
		}
	}
	return shifts
}

// place gives the spot of a value above a point.
func (t trace) place(p Point, value float64) vg.Point {
	at := t.at(t.x.position(p.X)+t.shift, t.y.position(value))
	if t.Level {
		at.X = t.Center().X
	}
	return at
}

// joined reports whether a line may pass through the point: it is on a continuum, and not in a slot.
func (t trace) joined(p Point) bool {
	return t.Level || !t.Loose && t.x.names == nil && !math.IsInf(p.X, 0) && !(t.x.log && p.X <= 0)
}

// paths traces values at the points that keep admits. A path breaks where there is no value.
func (t trace) paths(keep func(Point) bool, value func(i int) float64) [][]vg.Point {
	paths := [][]vg.Point{nil}
	for i, p := range t.Points {
		at, last := t.place(p, value(i)), len(paths)-1
		switch v := value(i); {
		case math.IsInf(v, 0) || !t.joined(p) || keep(p) && math.IsNaN(v):
			paths = append(paths, nil)
		case !keep(p):
		case t.Level:
			paths[last] = []vg.Point{{X: t.Min.X, Y: at.Y}, {X: t.Max.X, Y: at.Y}}
		default:
			paths[last] = append(paths[last], at)
		}
	}
	return slices.DeleteFunc(paths, func(path []vg.Point) bool { return len(path) < 2 })
}

func full(p Point) bool { return p.Shortfall == 0 }

func every(Point) bool { return true }

// paintLine joins the means over all the seeds. Others are not theirs to compare with, and are reached only by dots.
func (t trace) paintLine() {
	stroke := func(pen draw.LineStyle, keep func(Point) bool, value func(int) float64) {
		t.StrokeLines(pen, t.ClipLinesXY(t.paths(keep, value)...)...)
	}
	errorAt := func(i int) float64 { return t.Points[i].Error }
	if slices.ContainsFunc(t.Points, func(p Point) bool { return !full(p) && !math.IsInf(p.Error, 1) }) {
		stroke(draw.LineStyle{Color: t.Ink, Width: 0.6, Dashes: []vg.Length{0.8, 1.6}}, every, errorAt)
	}
	stroke(t.pen(), full, errorAt)
	for _, g := range t.Guides {
		stroke(thinPen(t.Ink, g.Dashes), every, func(i int) float64 { return g.Values[i] })
	}
}

// paintBand fills the band along the line, and gives a bar to each point that is not on it.
func (t trace) paintBand(opacity uint8) {
	uppers := t.paths(full, func(i int) float64 { return t.Points[i].High })
	lowers := t.paths(full, func(i int) float64 { return t.Points[i].Low })
	covered := map[vg.Point]bool{}
	for i, upper := range uppers {
		for _, at := range upper {
			covered[at] = true
		}
		slices.Reverse(lowers[i])
		t.FillPolygon(faded(t.Ink, opacity), t.ClipPolygonXY(append(upper, lowers[i]...)))
	}
	for _, p := range t.Points {
		if top := t.place(p, p.High); p.High > 0 && !covered[top] && (!t.Level || !full(p)) && t.y.side(p.Error) == 0 {
			t.StrokeLines(draw.LineStyle{Color: faded(t.Ink, 0xa0), Width: 0.7}, t.ClipLinesXY([]vg.Point{t.place(p, p.Low), top})...)
		}
	}
}

// paintPoints draws the markers: on a crowded line only some, but always those that no line reaches.
func (t trace) paintPoints() {
	onLine := map[vg.Point]bool{}
	for _, path := range t.paths(full, func(i int) float64 { return t.Points[i].Error }) {
		for _, at := range path {
			onLine[at] = true
		}
	}
	stride := 1
	if room := int(t.Size().X / markSpacing); len(t.Points) > min(room, 24) {
		stride = (len(t.Points) + 5) / 6
	}
	radius := markRadius
	if t.Faint {
		radius = 1
	}
	for i, p := range t.Points {
		at := t.place(p, p.Error)
		switch {
		case t.y.side(p.Error) != 0 || t.Level && full(p) || !t.Level && t.x.side(p.X) != 0:
		case onLine[at] && (t.Faint || (i+t.Marker)%stride != 0), t.Faint && !full(p) && t.joined(p) && len(t.Points) > 1:
		default:
			mark(t.Canvas, at, t.Ink, t.Marker, radius, p.Shortfall)
		}
	}
}

// seedCounts are the places where a panel has a number of seeds written.
type seedCounts []vg.Point

// write puts a point's seeds beside its marker, unless that would cover another's.
func (taken *seedCounts) write(f frame, at vg.Point, radius vg.Length, ink color.NRGBA, p Point) {
	if !slices.ContainsFunc(*taken, func(other vg.Point) bool {
		return math.Abs(float64(other.X-at.X)) < 12 && math.Abs(float64(other.Y-at.Y)) < 6
	}) {
		*taken = append(*taken, at)
		f.FillText(textStyle(6, ink, draw.XLeft, draw.YBottom), at.Add(vg.Point{X: radius + 0.5, Y: radius / 2}), strconv.FormatInt(p.Seeds, 10))
	}
}
