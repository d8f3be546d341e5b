package figure

import (
	"cmp"
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
)

const (
	maxDecades     = 4    // of error that the colours span; more would hide the differences near the best
	maxVectorCells = 2500 // more are drawn as an image
)

// levelScale gives each level of an axis among points a place of its own, in the order of their values.
func levelScale(a *report.Axis, points []*store.Point) (scale, map[report.Level]int) {
	index := map[report.Level]int{}
	var examples []*store.Point
	for _, p := range points {
		if _, seen := index[a.Level(p)]; !seen {
			index[a.Level(p)], examples = 0, append(examples, p)
		}
	}
	slices.SortFunc(examples, func(p, q *store.Point) int {
		return cmp.Or(cmp.Compare(a.Value(p), a.Value(q)), cmp.Compare(p.ID, q.ID))
	})
	names := make([]string, len(examples))
	for i, p := range examples {
		index[a.Level(p)], names[i] = i, cmp.Or(a.Show(p), "unlabelled")
	}
	s := namedScale(names)
	for i, p := range examples {
		s.numbers = append(s.numbers, math.NaN())
		if a.Numeric() && !a.Ruled(p) {
			if s.numbers[i] = a.Value(p); apart(a, examples, i) {
				names[i] = report.Digits(a.Value(p), 3)
			}
			names[i] = typeset(names[i])
		}
	}
	return s, index
}

// apart reports whether three digits are enough to tell the i-th example from its neighbours.
func apart(a *report.Axis, examples []*store.Point, i int) bool {
	v := a.Value(examples[i])
	return a != report.Beta && !slices.ContainsFunc(examples[max(i-1, 0):min(i+2, len(examples))], func(p *store.Point) bool {
		return p != examples[i] && !a.Ruled(p) && math.Abs(a.Value(p)-v) < 0.02*math.Abs(v)
	})
}

func (v *View) heatmap() chart {
	points := v.Series[0].Points
	ch := chart{xTitle: axisTitles(v.X), yTitle: axisTitles(v.Y)}
	var columns, rows map[report.Level]int
	ch.x, columns = levelScale(v.X, points)
	ch.y, rows = levelScale(v.Y, points)
	ch.bar = v.errorColors(points)
	inkOf := func(p *store.Point) color.NRGBA {
		if math.IsInf(p.Mean, 1) {
			return paleGrey
		}
		return ch.bar.color(ch.bar.scale.position(p.Mean))
	}
	// Errors are not comparable across a context axis, so there is no one best cell along it.
	best := slices.MinFunc(points, report.Better)
	marked := !v.X.Context && !v.Y.Context && !math.IsInf(best.Mean, 1)

	ch.paint = func(f frame) {
		cellOf := func(p *store.Point) vg.Rectangle {
			x, y := float64(columns[v.X.Level(p)]), float64(rows[v.Y.Level(p)])
			return vg.Rectangle{Min: f.at(x-0.5, y-0.5), Max: f.at(x+0.5, y+0.5)}
		}
		size := cellOf(best).Size()
		if len(points) > maxVectorCells {
			// Several pixels a cell, since viewers blur an image as they enlarge it.
			wide, tall := max(1200/len(columns), 1), max(800/len(rows), 1)
			picture := image.NewNRGBA(image.Rect(0, 0, wide*len(columns), tall*len(rows)))
			for _, p := range points {
				x, y := columns[v.X.Level(p)], len(rows)-1-rows[v.Y.Level(p)]
				imagedraw.Draw(picture, image.Rect(x*wide, y*tall, (x+1)*wide, (y+1)*tall), image.NewUniform(inkOf(p)), image.Point{}, imagedraw.Src)
			}
			f.DrawImage(f.Rectangle, picture)
		} else {
			for _, p := range points {
				paintCell(f.Canvas, cellOf(p), inkOf(p), p.Mean)
			}
		}
		if marked {
			cell := cellOf(best)
			grow := vg.Point{X: max(2-size.X/2, 0), Y: max(2-size.Y/2, 0)}
			outline(f.Canvas, vg.Rectangle{Min: cell.Min.Sub(grow), Max: cell.Max.Add(grow)})
		}
	}

	square := func(c draw.Canvas) vg.Rectangle { return draw.Crop(c, 8, -2, 0, 0).Rectangle }
	if marked {
		ch.legend = append(ch.legend, legendEntry{"best: " + typeset(report.Digits(best.Mean, 3)), func(c draw.Canvas) { outline(c, square(c)) }})
	}
	if slices.ContainsFunc(points, func(p *store.Point) bool { return math.IsInf(p.Mean, 1) }) {
		ch.legend = append(ch.legend, legendEntry{"diverged", func(c draw.Canvas) {
			if fillRectangle(c, paleGrey, square(c)); len(points) <= maxVectorCells {
				paintCell(c, square(c), paleGrey, math.Inf(1))
			}
		}})
	}
	if len(points) < len(columns)*len(rows) {
		ch.legend = append(ch.legend, legendEntry{"not run", func(c draw.Canvas) {
			c.SetLineStyle(draw.LineStyle{Color: midGrey, Width: 0.5})
			c.Stroke(square(c).Path())
		}})
	}
	if math.IsInf(best.Mean, 1) {
		inkOf, ch.bar = func(*store.Point) color.NRGBA { return paleGrey }, nil
	}
	return ch
}

// errorColors makes the least error the brightest.
func (v *View) errorColors(points []*store.Point) *colorBar {
	least := math.Inf(1)
	for _, p := range points {
		if p.Mean > 0 {
			least = min(least, p.Mean)
		}
	}
	ceiling := least * math.Pow10(maxDecades)
	titles := metricTitles(v.Metric)
	var values []float64
	for _, p := range points {
		if !math.IsInf(p.Mean, 1) {
			values = append(values, min(p.Mean, ceiling))
		}
	}
	if slices.Contains(values, ceiling) {
		titles = []string{titles[0] + "; darkest: that or more", titles[1] + "; darkest: that or more"}
	}
	s, shades := newScale(values, true, ""), newRamp()
	return &colorBar{titles, s, func(at float64) color.NRGBA { return shades.at((s.high - at) / (s.high - s.low)) }}
}

// paintCell fills a cell, and writes its value in it where there is room.
func paintCell(c draw.Canvas, cell vg.Rectangle, ink color.NRGBA, value float64) {
	size := cell.Size()
	center := cell.Min.Add(size.Scale(0.5))
	fillRectangle(c, ink, cell)
	c.SetLineStyle(draw.LineStyle{Color: ink, Width: 0.3}) // hides the seams
	c.Stroke(cell.Path())
	style := textStyle(7, black, draw.XCenter, draw.YCenter)
	if color.GrayModel.Convert(ink).(color.Gray).Y < 125 {
		style.Color = white
	}
	switch {
	case math.IsInf(value, 1):
		cross(c, darkGrey, center, min(size.X/4, size.Y/4, 3))
	case size.X > 42 && size.Y > 11:
		c.FillText(style, center.Add(vg.Point{Y: 1}), typeset(report.Digits(value, 3)))
	case size.X > 33 && size.Y > 11:
		c.FillText(style, center.Add(vg.Point{Y: 1}), typeset(report.Digits(value, 2)))
	}
}

func outline(c draw.Canvas, r vg.Rectangle) {
	c.SetLineStyle(draw.LineStyle{Color: inks[1], Width: 1.6})
	c.Stroke(r.Path())
}
