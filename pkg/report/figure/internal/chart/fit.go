package chart

import (
	"fmt"
	"image/color"
	"iter"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tdsweep/pkg/table"
)

// stripRow is the room that a line has in a strip, for its points that are off the scale.
const stripRow vg.Length = 5

func linesOf(panels []Panel) iter.Seq[*Line] {
	return func(yield func(*Line) bool) {
		for _, p := range panels {
			for i := range p.Lines {
				if !yield(&p.Lines[i]) {
					return
				}
			}
		}
	}
}

func (d *drawing) fitLines() {
	d.paint = d.paintLines
	d.fitX()
	shared := d.fitY(d.Panels)
	for i, p := range d.Panels {
		y := shared
		if d.OwnY {
			y = d.fitY(d.Panels[i : i+1])
		}
		d.y = append(d.y, y)
		d.above, d.below = max(d.above, stripHeight(d.strip(p, y, 1))), max(d.below, stripHeight(d.strip(p, y, -1)))
	}
	if d.Color != nil {
		var shades []float64
		for l := range linesOf(d.Panels) {
			shades = append(shades, l.Shade)
		}
		s := d.Color.fit(shades)
		d.bar = &colorBar{d.Color.Titles, s, func(at float64) color.NRGBA { return Shade(s.share(at)) }}
	}
	d.listLines()
	d.listGuides()
	d.listRules()
	d.listMarks()
}

// fitX stretches the axis to the rules, but not so far that the data are lost in a corner.
func (d *drawing) fitX() {
	var values []float64
	for l := range linesOf(d.Panels) {
		for _, p := range l.Points {
			values = append(values, p.X)
		}
	}
	data := d.X.fit(values)
	reach := (data.high - data.low) / 2
	if data.log {
		reach = max(reach, 1)
	}
	for _, p := range d.Panels {
		for _, r := range p.Rules {
			if at := data.position(r.X); r.X > 0 && at > data.low-reach && at < data.high+reach {
				values = append(values, r.X)
			}
		}
	}
	d.x = d.X.fit(values)
	d.x.binary = data.binary
}

// inSight reports whether a point is within the limits of the x axis.
func (d *drawing) inSight(l *Line, p Point) bool { return l.Level || d.x.side(p.X) == 0 }

func (d *drawing) fitY(panels []Panel) scale {
	ceiling := math.MaxFloat64 / 16 // leaves room for margins
	if d.Y.High == nil {
		ceiling = min(ceiling, d.ceiling(panels))
	}
	var values []float64
	highest, cut := 0.0, false
	for l := range linesOf(panels) {
		for _, p := range l.Points {
			if !d.inSight(l, p) || p.Error > ceiling {
				cut = cut || d.inSight(l, p) && !math.IsInf(p.Error, 1)
				continue
			}
			// The band of a noisy mean may span decades, and leaves by the edge.
			values, highest = append(values, p.Error, max(p.Low, p.Error/4), min(p.High, 4*p.Error)), max(highest, p.Error)
		}
	}
	if cut && d.Y.Log {
		values = append(values, 3*highest)
	}
	for l := range linesOf(panels) {
		for _, g := range l.Guides {
			low, high := math.Inf(1), 0.0
			for i, v := range g.Values {
				if g.Fit && v > 0 && v < math.MaxFloat64/16 && d.inSight(l, l.Points[i]) {
					low, high = min(low, v), max(high, v)
				}
			}
			if high > 0 && d.Y.Log {
				values = append(values, low, min(high, max(highest, 1e3*low)))
			} else if low < 2*highest {
				values = append(values, low)
			}
		}
	}
	axis := d.Y
	if !axis.Log && axis.Low == nil && slices.ContainsFunc(values, func(v float64) bool { return v < highest/3 }) {
		axis.Low = new(0.0)
	}
	s := axis.fit(values)
	s.binary = false
	return s
}

// ceiling is the error above which points leave by the top. Those on the brink of divergence, which
// would flatten all the others, show as far above the rest, or as means that one wild seed has made.
func (d *drawing) ceiling(panels []Panel) float64 {
	var errors []float64
	var steady, start float64 // the largest well-measured error, and the largest at which a falling line begins
	for l := range linesOf(panels) {
		for i, p := range l.Points {
			if p.Error == 0 || math.IsInf(p.Error, 1) || !d.inSight(l, p) {
				continue
			}
			if errors = append(errors, p.Error); !p.Wild {
				steady = max(steady, p.Error)
			}
			if i == 0 && !l.Faint && !p.Wild && l.Points[len(l.Points)-1].Error < p.Error {
				start = max(start, p.Error)
			}
		}
	}
	if len(errors) == 0 {
		return 0
	}
	slices.Sort(errors)
	usual := errors[(len(errors)-1)*3/4]
	if !d.Y.Log {
		return max(5*usual, start)
	}
	return max(min(30*max(steady, usual), 1e4*usual), start)
}

// strip gives the rows of the strip on one side of a scale: one for each line that has a point there, and one for all of a crowd.
func (d *drawing) strip(panel Panel, y scale, side int) [][]*Line {
	var rows [][]*Line
	var crowd []*Line
	for l := range linesOf([]Panel{panel}) {
		switch {
		case !slices.ContainsFunc(l.Points, func(p Point) bool { return d.inSight(l, p) && y.side(p.Error) == side }):
		case l.Faint:
			crowd = append(crowd, l)
		default:
			rows = append(rows, []*Line{l})
		}
	}
	slices.SortStableFunc(rows, func(a, b []*Line) int { return a[0].Order - b[0].Order })
	if d.x.names != nil && rows != nil { // they stand side by side already
		rows = [][]*Line{slices.Concat(rows...)}
	}
	if crowd != nil {
		rows = append(rows, crowd)
	}
	return rows
}

func stripHeight(rows [][]*Line) vg.Length {
	if len(rows) == 0 {
		return 0
	}
	return vg.Length(len(rows))*stripRow + 4
}

// list adds an entry to the legend, once.
func (d *drawing) list(text string, swatch func(draw.Canvas)) {
	if text != "" && !slices.ContainsFunc(d.legend, func(e legendEntry) bool { return e.text == text }) {
		d.legend = append(d.legend, legendEntry{text, swatch})
	}
}

func (d *drawing) listLines() {
	for _, l := range slices.SortedStableFunc(linesOf(d.Panels), func(a, b *Line) int { return a.Order - b.Order }) {
		d.list(l.Name, func(c draw.Canvas) {
			if !l.Loose && d.x.names == nil || l.Level {
				c.StrokeLine2(l.pen(), c.Min.X, c.Center().Y, c.Max.X, c.Center().Y)
			}
			if !l.Level && !l.Faint {
				mark(c, c.Center(), l.Ink, l.Marker, markRadius, 0)
			}
		})
	}
}

// A census counts how much of a guide or a rule is on the scale.
type census struct {
	name          string
	pen           draw.LineStyle
	on, off, side int
}

// count adds a value on some side of the scale. What several lines have is listed in grey.
func count(all []*census, name string, pen draw.LineStyle, side int) []*census {
	i := slices.IndexFunc(all, func(c *census) bool { return c.name == name })
	if i < 0 {
		i, all = len(all), append(all, &census{name: name, pen: pen})
	}
	c := all[i]
	if c.pen.Color != pen.Color {
		c.pen.Color = darkGrey
	}
	if side == 0 {
		c.on++
	} else {
		c.off++
		c.side += side
	}
	return all
}

func (c *census) text(high, low string) string {
	where := "off"
	switch c.side {
	case c.off:
		where = high
	case -c.off:
		where = low
	}
	switch {
	case c.off == 0:
		return c.name
	case c.on > 0:
		where = "partly " + where
	}
	return c.name + " (" + where + " the scale)"
}

func (d *drawing) listGuides() {
	var all []*census
	for i := range d.Panels {
		for l := range linesOf(d.Panels[i : i+1]) {
			for _, g := range l.Guides {
				for j, v := range g.Values {
					if v > 0 && d.inSight(l, l.Points[j]) {
						all = count(all, g.Name, thinPen(l.Ink, g.Dashes), d.y[i].side(v))
					}
				}
			}
		}
	}
	for _, g := range all {
		d.list(g.text("above", "below"), func(c draw.Canvas) { c.StrokeLine2(g.pen, c.Min.X, c.Center().Y, c.Max.X, c.Center().Y) })
	}
}

func (d *drawing) listRules() {
	var all []*census
	for _, p := range d.Panels {
		for _, r := range p.Rules {
			all = count(all, r.Name, thinPen(r.Ink, r.Dashes), d.x.side(r.X))
		}
	}
	for _, r := range all {
		d.list(r.text("right of", "left of"), func(c draw.Canvas) { c.StrokeLine2(r.pen, c.Center().X, c.Min.Y-1, c.Center().X, c.Max.Y+1) })
	}
}

// listMarks explains the marks that are not a plain point.
func (d *drawing) listMarks() {
	var points []Point
	for i := range d.Panels {
		for l := range linesOf(d.Panels[i : i+1]) {
			for _, p := range l.Points {
				if !d.inSight(l, p) {
					continue
				}
				if side := d.y[i].side(p.Error); side != 0 {
					text := map[int]string{1: "above the scale", -1: "below the scale"}[side]
					if math.IsInf(p.Error, 1) {
						text = "diverged"
					}
					d.list(text, func(c draw.Canvas) { markBeyond(c, c.Center(), darkGrey, p.Error, side) })
				} else if p.Shortfall > 0 {
					points = append(points, p)
				}
			}
		}
	}
	d.listShortfalls(points)
}

func (d *drawing) listShortfalls(points []Point) {
	for i, reason := range d.Shortfalls {
		var seeds []int64
		for _, p := range points {
			if p.Shortfall == i+1 && !math.IsInf(p.Error, 1) {
				seeds = append(seeds, p.Seeds)
			}
		}
		if len(seeds) > 0 {
			d.list(fmt.Sprintf("%s (%s)", reason, Seeds(slices.Min(seeds), slices.Max(seeds))), func(c draw.Canvas) { mark(c, c.Center(), darkGrey, 0, markRadius, i+1) })
		}
	}
}

// Seeds words a range of numbers of seeds.
func Seeds(fewest, most int64) string {
	switch {
	case most == 1:
		return "one seed"
	case fewest == most:
		return Typeset(table.Digits(float64(most), 15)) + " seeds"
	}
	return strconv.FormatInt(fewest, 10) + " to " + Seeds(most, most)
}
