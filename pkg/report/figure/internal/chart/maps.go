package chart

import (
	"cmp"
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tdsweep/pkg/table"
)

const (
	maxDecades     = 4    // of error that the colours span; more would hide the differences near the best
	maxVectorCells = 2500 // more are drawn as an image
)

// celled reports whether a map's spots tile it.
func (d *drawing) celled() bool {
	return (d.X.Names != nil || d.X.Step > 0) && (d.Y.Names != nil || d.Y.Step > 0)
}

func (d *drawing) fitMap() {
	var spots []Point
	var xs, ys []float64
	for _, p := range d.Panels {
		for _, s := range p.Spots {
			if d.X.Admits(s.X) && d.Y.Admits(s.Y) {
				spots, xs, ys = append(spots, s), append(xs, s.X), append(ys, s.Y)
			}
		}
	}
	y := d.Y.fit(ys)
	d.x, d.paint = d.X.fit(xs), d.paintDots
	if i := slices.IndexFunc(spots, func(s Point) bool { return s.Best }); i >= 0 {
		d.x.featured, y.featured = int(spots[i].X), int(spots[i].Y)
		d.list(d.Panels[0].Best, func(c draw.Canvas) { outline(c, squareIn(c)) })
	}
	d.y = slices.Repeat([]scale{y}, len(d.Panels))
	d.fitColors(spots)

	if slices.ContainsFunc(spots, func(s Point) bool { return math.IsInf(s.Error, 1) }) {
		d.list("diverged", func(c draw.Canvas) {
			if d.celled() {
				fillRectangle(c, paleGrey, squareIn(c))
			}
			cross(c, darkGrey, c.Center(), 2.2)
		})
	}
	d.listShortfalls(spots)
	if d.celled() {
		d.paint = d.paintCells
		distinct := func(values []float64) int { return len(slices.Compact(slices.Sorted(slices.Values(values)))) }
		if len(spots) < len(d.Panels)*distinct(xs)*distinct(ys) {
			d.list("not run", func(c draw.Canvas) {
				c.SetLineStyle(draw.LineStyle{Color: midGrey, Width: 0.5})
				c.Stroke(squareIn(c).Path())
			})
		}
	}
}

func squareIn(c draw.Canvas) vg.Rectangle { return around(c.Center(), vg.Point{X: 4.5, Y: 4.5}) }

func around(center, reach vg.Point) vg.Rectangle {
	return vg.Rectangle{Min: center.Sub(reach), Max: center.Add(reach)}
}

// fitColors makes the least error the brightest.
func (d *drawing) fitColors(spots []Point) {
	var errors []float64
	least := math.Inf(1)
	for _, s := range spots {
		if !math.IsInf(s.Error, 1) {
			errors = append(errors, s.Error)
		}
		if s.Error > 0 {
			least = min(least, s.Error)
		}
	}
	if len(errors) == 0 {
		return
	}
	axis := *d.Color
	// A few errors on the brink of divergence must not take most of the colours.
	slices.Sort(errors)
	usual := errors[(len(errors)-1)*85/100]
	if ceiling := min(least*math.Pow10(maxDecades), max(4*usual, 10*least), math.MaxFloat64/16); axis.High == nil && slices.Max(errors) > ceiling && axis.Admits(ceiling) {
		axis.High = &ceiling
	}
	s, beyond := axis.fit(errors), ""
	if s.binary = false; s.side(slices.Max(errors)) > 0 {
		beyond = "; darkest: that or more"
	}
	if s.side(slices.Min(errors)) < 0 {
		beyond += "; brightest: that or less"
	}
	d.bar = &colorBar{scale: s, color: func(at float64) color.NRGBA { return ramp((s.high - at) / (s.high - s.low)) }}
	for _, title := range axis.Titles {
		d.bar.titles = append(d.bar.titles, title+beyond)
	}
}

func (d *drawing) inkOf(s Point) color.NRGBA {
	if math.IsInf(s.Error, 1) {
		return paleGrey
	}
	return d.bar.color(d.bar.scale.position(s.Error))
}

// visible gives the spots that are within the limits, with the worst first so that the best lie on top.
func (d *drawing) visible(panel Panel) []Point {
	spots := slices.DeleteFunc(slices.Clone(panel.Spots), func(s Point) bool { return !d.X.Admits(s.X) || !d.Y.Admits(s.Y) })
	slices.SortStableFunc(spots, func(a, b Point) int { return cmp.Compare(b.Error, a.Error) })
	return spots
}

func (f frame) spot(s Point) vg.Point { return f.at(f.x.position(s.X), f.y.position(s.Y)) }

func (d *drawing) paintDots(f frame, panel Panel) {
	spots := d.visible(panel)
	radius := min(max(0.22*vg.Length(math.Sqrt(float64(f.Size().X*f.Size().Y)/float64(len(spots)+1))), 0.8), 4)
	for _, s := range spots {
		switch {
		case math.IsInf(s.Error, 1):
			cross(f.Canvas, darkGrey, f.spot(s), 0.7*radius)
		case full(s) && len(spots) <= maxVectorCells:
			mark(f.Canvas, f.spot(s), darkGrey, 0, radius+0.35, 0)
			fallthrough
		default:
			mark(f.Canvas, f.spot(s), d.inkOf(s), 0, radius, s.Shortfall)
		}
	}
	var counts seedCounts
	for _, s := range slices.Backward(spots) {
		if !full(s) && radius > 3 {
			counts.write(f, f.spot(s), radius, darkGrey, s)
		}
	}
	if i := slices.IndexFunc(spots, func(s Point) bool { return s.Best }); i >= 0 {
		outline(f.Canvas, around(f.spot(spots[i]), vg.Point{X: radius + 2, Y: radius + 2}))
	}
}

func (d *drawing) paintCells(f frame, panel Panel) {
	spots := d.visible(panel)
	reach := f.at(f.x.low+cmp.Or(d.X.Step, 1)/2, f.y.low+cmp.Or(d.Y.Step, 1)/2).Sub(f.at(f.x.low, f.y.low))
	if len(spots) > maxVectorCells {
		d.paintImage(f, spots, reach)
	} else {
		for _, s := range spots {
			paintCell(f.Canvas, around(f.spot(s), reach), d.inkOf(s), s)
		}
	}
	if i := slices.IndexFunc(spots, func(s Point) bool { return s.Best }); i >= 0 {
		outline(f.Canvas, around(f.spot(spots[i]), vg.Point{X: max(reach.X, 2), Y: max(reach.Y, 2)}))
	}
}

// paintImage has several pixels a point, since viewers blur an image as they enlarge it.
func (d *drawing) paintImage(f frame, spots []Point, reach vg.Point) {
	pixel := func(at vg.Point) image.Point {
		const density = 3
		return image.Pt(int(math.Round(float64(at.X-f.Min.X)*density)), int(math.Round(float64(f.Max.Y-at.Y)*density)))
	}
	picture := image.NewNRGBA(image.Rectangle{pixel(f.Min), pixel(f.Max)}.Canon())
	imagedraw.Draw(picture, picture.Rect, image.White, image.Point{}, imagedraw.Src)
	for _, s := range spots {
		cell := around(f.spot(s), reach)
		if !full(s) && !math.IsInf(s.Error, 1) { // too small for a mark, it shrinks to a dot
			cell = around(f.spot(s), reach.Scale(0.6))
		}
		box, ink := image.Rectangle{pixel(cell.Min), pixel(cell.Max)}.Canon(), d.inkOf(s)
		for y := box.Min.Y; y < max(box.Max.Y, box.Min.Y+1); y++ {
			for x := box.Min.X; x < max(box.Max.X, box.Min.X+1); x++ {
				picture.SetNRGBA(x, y, ink)
			}
		}
	}
	f.DrawImage(f.Rectangle, picture)
}

// paintCell fills a cell, and where there is room writes its error in it, or its seeds if it lacks some.
func paintCell(c draw.Canvas, cell vg.Rectangle, ink color.NRGBA, s Point) {
	size := cell.Size()
	center := cell.Min.Add(size.Scale(0.5))
	fillRectangle(c, ink, cell)
	c.SetLineStyle(draw.LineStyle{Color: ink, Width: 0.3}) // hides the seams
	c.Stroke(cell.Path())
	style := textStyle(7, black, draw.XCenter, draw.YCenter)
	if color.GrayModel.Convert(ink).(color.Gray).Y < 125 {
		style.Color = white
	}
	write := func(at vg.Point, room vg.Length, texts ...string) bool {
		i := slices.IndexFunc(texts, func(text string) bool { return size.Y > 10 && room > 12 && style.Width(text)+3 < room })
		if i >= 0 {
			c.FillText(style, at.Add(vg.Point{Y: 0.5}), texts[i])
		}
		return i >= 0
	}
	switch {
	case math.IsInf(s.Error, 1):
		cross(c, darkGrey, center, min(size.X/4, size.Y/4, 3))
	case !full(s):
		if write(center.Add(vg.Point{X: 4}), size.X-8, Seeds(s.Seeds, s.Seeds), "n = "+table.Digits(float64(s.Seeds), 15)) {
			center.X = cell.Min.X + 5
		}
		mark(c, center, darkGrey, 0, min(size.X/4, size.Y/4, markRadius), s.Shortfall)
	case size.X > 28:
		write(center, size.X, Typeset(table.Digits(s.Error, 3)), Typeset(table.Digits(s.Error, 2)), Typeset(table.Digits(s.Error, 1)))
	}
}

func outline(c draw.Canvas, r vg.Rectangle) {
	c.SetLineStyle(draw.LineStyle{Color: Inks[1], Width: 1.4})
	c.Stroke(r.Path())
}
