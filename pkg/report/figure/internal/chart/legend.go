package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A legend is set below the plot, where it hides no data.
type legend []block

// A block is entries set in columns.
type block struct {
	entries []legendEntry
	rows    int
	widths  []vg.Length // of the columns
}

type legendEntry struct {
	text   string
	swatch func(c draw.Canvas) // fills its canvas
}

const (
	legendRow             = smallSize * 1.45
	swatchWidth vg.Length = 17
)

func legendStyle() draw.TextStyle { return textStyle(smallSize, black, draw.XLeft, draw.YCenter) }

// layOutLegend sets the lines, which are the first entries, above the rest unless all fit in one row.
func layOutLegend(entries []legendEntry, lines int, width vg.Length) legend {
	if all := layOutBlock(entries, width); all.rows <= 1 {
		return legend{all}
	}
	return legend{layOutBlock(entries[:lines], width), layOutBlock(entries[lines:], width)}
}

// layOutBlock finds the fewest rows whose columns fit in width.
func layOutBlock(entries []legendEntry, width vg.Length) block {
	const gaps = 3 + 9 // before and after an entry's text
	style := legendStyle()
	for i := range entries {
		entries[i].text = shorten(entries[i].text, style, width-swatchWidth-gaps)
	}
	l := block{entries: entries}
	for l.rows < len(entries) {
		l.rows++
		l.widths = nil
		var total vg.Length
		for column := range slices.Chunk(entries, l.rows) {
			var widest vg.Length
			for _, e := range column {
				widest = max(widest, swatchWidth+gaps+style.Width(e.text))
			}
			l.widths, total = append(l.widths, widest), total+widest
		}
		if total <= width+9 { // the last needs no gap
			break
		}
	}
	return l
}

func (l legend) height() (height vg.Length) {
	for _, b := range l {
		height += vg.Length(b.rows) * legendRow
	}
	return height + min(height, 5)
}

func (l legend) draw(c draw.Canvas) {
	for _, b := range slices.Backward(l) {
		b.draw(c)
		c.Min.Y += vg.Length(b.rows) * legendRow
	}
}

func (l block) draw(c draw.Canvas) {
	left := c.Center().X + 5
	for _, width := range l.widths {
		left -= width / 2
	}
	for i, e := range l.entries {
		if i > 0 && i%l.rows == 0 {
			left += l.widths[i/l.rows-1]
		}
		bottom := c.Min.Y + vg.Length(l.rows-1-i%l.rows)*legendRow
		swatch := draw.Canvas{Canvas: c.Canvas, Rectangle: vg.Rectangle{
			Min: vg.Point{X: left, Y: bottom + 2}, Max: vg.Point{X: left + swatchWidth, Y: bottom + legendRow - 2}}}
		e.swatch(swatch)
		c.FillText(legendStyle(), vg.Point{X: swatch.Max.X + 3, Y: swatch.Center().Y + 0.5}, e.text)
	}
}

// A colorBar explains colours that stand for numbers.
type colorBar struct {
	titles []string
	scale  scale
	color  func(position float64) color.NRGBA
}

func (b colorBar) draw(c draw.Canvas) {
	const shades = 96
	length := c.Size().X
	top := c.Max.Y - 8
	bottom := top - 7
	low, high := b.scale.ends()
	for i := range shades {
		// Each shade runs on under the next, so that no seam shows.
		fillRectangle(c, b.color(low+(high-low)*(float64(i)+0.5)/shades), vg.Rectangle{
			Min: vg.Point{X: c.X(float64(i) / shades), Y: bottom}, Max: vg.Point{X: c.X(min(float64(i+2)/shades, 1)), Y: top}})
	}
	style := textStyle(smallSize, black, draw.XCenter, draw.YTop)
	for _, tick := range b.scale.ticks(int(length / 44)) {
		if tick.label != "" {
			x := c.X(b.scale.share(tick.position))
			c.StrokeLine2(draw.LineStyle{Color: black, Width: 0.5}, x, bottom, x, bottom-3)
			c.FillText(style, vg.Point{X: x, Y: bottom - 3}, tick.label)
		}
	}
	c.FillText(style, vg.Point{X: c.Center().X, Y: bottom - 15}, fitting(b.titles, style, 1.3*length))
}

func fillRectangle(c draw.Canvas, ink color.Color, r vg.Rectangle) {
	c.SetColor(ink)
	c.Fill(r.Path())
}
