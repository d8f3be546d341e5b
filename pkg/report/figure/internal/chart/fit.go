package chart

import (
	"image/color"
	"iter"
	"math"
	"slices"
)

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
	reach := (data.high - data.low) / 3
	if data.log {
		reach = max(reach, 0.7)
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
