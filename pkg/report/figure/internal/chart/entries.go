package chart

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg/draw"

	"tdsweep/pkg/table"
)

// list adds an entry to the legend, once.
func (d *drawing) list(text string, swatch func(draw.Canvas)) {
	if text != "" && !slices.ContainsFunc(d.legend, func(e legendEntry) bool { return e.text == text }) {
		d.legend = append(d.legend, legendEntry{text, swatch})
	}
}

func (d *drawing) listLines() {
	for _, l := range slices.SortedStableFunc(linesOf(d.Panels), byOrder) {
		d.list(l.Name, func(c draw.Canvas) {
			if !l.Loose && d.x.names == nil || l.Level {
				c.StrokeLine2(l.pen(), c.Min.X, c.Center().Y, c.Max.X, c.Center().Y)
			}
			if !l.Level && !l.Faint {
				mark(c, c.Center(), l.Ink, l.Marker, markRadius, 0)
			}
		})
	}
	d.named = len(d.legend)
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
		d.list(r.text("right of", "left of"), func(c draw.Canvas) { c.StrokeLine2(r.pen, c.Center().X, c.Min.Y, c.Center().X, c.Max.Y) })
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
