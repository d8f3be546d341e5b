package chart

import (
	"cmp"
	"io"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tdsweep/pkg/usererr"
)

const (
	// DefaultWidth is that of the text on a letter page, in inches.
	DefaultWidth     = 6.5
	minSize, maxSize = 1.5, 30

	margin    vg.Length = 4
	barHeight vg.Length = 40 // of a colour bar with its labels
)

// A drawing is a figure with its scales fitted.
type drawing struct {
	*Figure
	x            scale
	y            []scale // of each panel
	bar          *colorBar
	legend       []legendEntry
	named        int       // how many of those, at the start, are lines
	above, below vg.Length // the strips of each panel, for what is off its scale
	paint        func(frame, Panel)
}

// Write draws the figure. Sizes are in inches; a width of 0 is DefaultWidth, and a height of 0 fits the contents.
func (f *Figure) Write(w io.Writer, format string, widthInches, heightInches float64) error {
	widthInches = cmp.Or(widthInches, DefaultWidth)
	for _, size := range []float64{widthInches, cmp.Or(heightInches, widthInches)} {
		if !(size >= minSize && size <= maxSize) {
			return usererr.Errorf("", 0, "a figure's width and height are in inches, from %v to %v, not %v", minSize, maxSize, size)
		}
	}
	d := &drawing{Figure: f}
	if f.Panels[0].Spots != nil {
		d.fitMap()
	} else {
		d.fitLines()
	}

	width := vg.Length(widthInches) * vg.Inch
	inner := width - 2*margin
	small := textStyle(smallSize, darkGrey, draw.XLeft, draw.YTop)
	subtitle := wrap(f.Subtitle, small, inner)
	top := margin + 3 + vg.Length(len(subtitle))*smallSize*lineGap
	if f.Title != "" {
		top += titleSize * lineGap
	}
	legend := layOutLegend(d.legend, d.named, inner)
	bottom := margin + legend.height()
	if d.bar != nil {
		bottom += barHeight
	}
	grid := d.layOut(inner, vg.Length(heightInches)*vg.Inch-top-bottom, heightInches == 0)
	if grid.frame.X < 30 || grid.frame.Y < 30 {
		return usererr.Errorf("", 0, "this size leaves no room beside the labels and the legend; give more width or height, or no height")
	}
	height := top + grid.height() + bottom

	canvas, err := newCanvas(format, width, height)
	if err != nil {
		return err
	}
	page := draw.New(canvas)
	fillRectangle(page, white, page.Rectangle)
	at := vg.Point{X: margin, Y: height - margin}
	if f.Title != "" {
		style := textStyle(titleSize, black, draw.XLeft, draw.YTop)
		page.FillText(style, at, shorten(f.Title, style, inner))
		at.Y -= titleSize * lineGap
	}
	for _, line := range subtitle {
		page.FillText(small, at, line)
		at.Y -= smallSize * lineGap
	}
	grid.draw(draw.Crop(page, margin, -margin, bottom, -top))
	if d.bar != nil {
		d.bar.draw(draw.Crop(page, 0.14*width, -0.14*width, margin+legend.height(), bottom-height))
	}
	legend.draw(draw.Crop(page, margin, -margin, margin, margin+legend.height()-height))
	_, err = canvas.WriteTo(w)
	return err
}
