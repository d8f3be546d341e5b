package figure

import (
	"cmp"
	"io"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

// Options say how a view is drawn.
type Options struct {
	Format        string  // one of Formats
	Width, Height float64 // in inches; the default height fits the legend
	Title         string  // by default the sweep's name; "none" leaves it out
}

const (
	// DefaultWidth is that of the text on a letter page, in inches.
	DefaultWidth     = 6.5
	minSize, maxSize = 2.5, 30

	margin      vg.Length = 6
	swatchWidth vg.Length = 22
	barHeight   vg.Length = 42 // of a colour bar with its labels
)

// A chart is what goes on the page below the heading.
type chart struct {
	x, y           scale
	xTitle, yTitle []string // from the fullest wording to the shortest
	paint          func(frame)
	legend         []legendEntry
	bar            *colorBar
}

type legendEntry struct {
	text   string
	swatch func(c draw.Canvas) // fills its canvas
}

// A frame is the canvas within the axes.
type frame struct {
	draw.Canvas
	plot *plot.Plot
}

// at places a pair of positions.
func (f frame) at(x, y float64) vg.Point {
	return vg.Point{X: f.X(f.plot.X.Norm(x)), Y: f.Y(f.plot.Y.Norm(y))}
}

type painter func(frame)

func (paint painter) Plot(c draw.Canvas, p *plot.Plot) { paint(frame{c, p}) }

// Write draws the view.
func (v *View) Write(w io.Writer, o Options) error {
	o.Width = cmp.Or(o.Width, DefaultWidth)
	for _, size := range []float64{o.Width, cmp.Or(o.Height, o.Width)} {
		if !(size >= minSize && size <= maxSize) {
			return usererr.Errorf("", 0, "a figure's width and height are in inches, from %v to %v, not %v", minSize, maxSize, size)
		}
	}
	var ch chart
	if v.Kind == Heatmap {
		ch = v.heatmap()
	} else {
		ch = v.lines()
	}

	width := vg.Length(o.Width) * vg.Inch
	inner := width - 2*margin
	small := textStyle(smallSize, darkGrey, draw.XLeft, draw.YTop)
	title, caption := v.heading(o.Title)
	captionLines := wrap(caption, small, inner)
	above := margin + 4 + vg.Length(len(captionLines))*smallSize*lineGap
	if title != "" {
		above += titleSize * lineGap
	}
	legend := layOutLegend(ch.legend, inner)
	below := margin + legend.height()
	if ch.bar != nil {
		below += barHeight
	}
	height := vg.Length(o.Height) * vg.Inch
	if height == 0 {
		height = above + below + max(0.52*width, 190)
	}
	if height-above-below < 90 {
		return usererr.Errorf("", 0, "a height of %v inches leaves no room beside the legend; give more, or none", o.Height)
	}

	canvas, err := newCanvas(o.Format, width, height)
	if err != nil {
		return err
	}
	page := draw.New(canvas)
	fillRectangle(page, white, page.Rectangle)
	at := vg.Point{X: margin, Y: height - margin}
	if title != "" {
		style := textStyle(titleSize, black, draw.XLeft, draw.YTop)
		page.FillText(style, at, shorten(title, style, inner))
		at.Y -= titleSize * lineGap
	}
	for _, line := range captionLines {
		page.FillText(small, at, line)
		at.Y -= smallSize * lineGap
	}
	ch.draw(draw.Crop(page, margin, -margin-4, below, -above))
	if ch.bar != nil {
		ch.bar.draw(draw.Crop(page, 0.14*width, -0.14*width, margin+legend.height(), below-height))
	}
	legend.draw(draw.Crop(page, margin, -margin, margin, margin+legend.height()-height))
	_, err = canvas.WriteTo(w)
	return err
}

// heading gives the title, and under it whatever is the same throughout the figure.
func (v *View) heading(title string) (string, []string) {
	var caption []string
	for _, a := range v.Held {
		switch {
		case a == report.Problem && v.OneProblem:
		case a == report.Problem:
			caption = append(caption, "problem "+a.Show(v.Anchor))
		case a.Show(v.Anchor) != a.Plain || slices.Contains(v.Fixed, a):
			caption = append(caption, setting(a, v.Anchor))
		}
	}
	if title = cmp.Or(title, v.Sweep); title == "none" {
		title = ""
	}
	if len(v.Tuned) > 0 {
		caption = append(caption, "each at its best "+join(v.Tuned, func(a *report.Axis) string { return cmp.Or(a.Symbol, a.Name) }, " and "))
	}
	if v.Metric.Sampled() {
		caption = append(caption, v.seeds())
	}
	return table.Printable(title), slices.DeleteFunc(caption, func(phrase string) bool { return phrase == "" })
}

func (v *View) seeds() string {
	fewest, most := math.Inf(1), 0.0
	for _, s := range v.Series {
		for _, p := range s.Points {
			fewest, most = min(fewest, float64(p.Runs)), max(most, float64(p.Runs))
		}
	}
	count := report.Digits(most, 15)
	if fewest < most {
		count = report.Digits(fewest, 15) + " to " + count
	}
	switch {
	case most == 1:
		return "one seed"
	case v.Kind == Heatmap:
		return "mean of " + count + " seeds"
	case len(v.Series) > len(inks):
		return "mean of " + count + " seeds with the best line's 95% interval"
	}
	return "mean of " + count + " seeds with 95% interval"
}

// setting writes p's level on an axis: "γ = 0.1", or a bare name.
func setting(a *report.Axis, p *store.Point) string {
	if !a.Numeric() {
		return a.Show(p)
	}
	return cmp.Or(a.Symbol, a.Name) + " = " + typeset(a.Show(p))
}

func axisTitles(a *report.Axis) []string {
	symbol := cmp.Or(a.Symbol, a.Name)
	if a.Meaning() == "" {
		return []string{symbol}
	}
	return []string{symbol + " (" + a.Meaning() + ")", symbol}
}

func metricTitles(m report.Metric) []string { return []string{m.Title(), m.Name()} }

func fitting(titles []string, style draw.TextStyle, width vg.Length) string {
	for _, title := range titles {
		if style.Width(title) <= width {
			return title
		}
	}
	return titles[len(titles)-1]
}

func (ch chart) draw(c draw.Canvas) {
	size := c.Size()
	p := plot.New()
	p.BackgroundColor = nil
	tickStyle := textStyle(smallSize, black, draw.XRight, draw.YCenter)
	yTicks := ch.y.ticks(int((size.Y - 35) / ch.y.spacing(20, 11)))
	var gutter vg.Length
	for i := range yTicks {
		yTicks[i].Label = shorten(yTicks[i].Label, tickStyle, 0.3*size.X)
		gutter = max(gutter, tickStyle.Width(yTicks[i].Label))
	}
	length := size.X - gutter - 22
	xTicks := ch.x.ticks(int(length / ch.x.spacing(40, 13)))
	setUpAxis(&p.X, ch.x, xTicks, ch.xTitle, length)
	p.X.Tick.Label.YAlign -= 0.2 // clear of the ticks
	if ch.x.names != nil && !ch.x.dense() {
		slant(&p.X, xTicks, length, 0.4*size.Y)
	}
	height := size.Y - 25
	for _, tick := range xTicks {
		height = min(height, size.Y-25-p.X.Tick.Label.Rectangle(tick.Label).Size().Y)
	}
	setUpAxis(&p.Y, ch.y, yTicks, ch.yTitle, height)
	p.Add(painter(ch.paint))
	p.Draw(c)
}

// spacing is the least distance between labels: one for numbers, and one for names, which may slant.
func (s scale) spacing(numbers, names vg.Length) vg.Length {
	if s.names == nil || s.dense() {
		return numbers
	}
	return names
}

// slant turns the labels of the x axis if they would touch.
func slant(a *plot.Axis, ticks []plot.Tick, length, most vg.Length) {
	touch := false
	for i := 1; i < len(ticks); i++ {
		touch = touch || a.Tick.Label.Width(ticks[i-1].Label+ticks[i].Label)/2+5 > length/vg.Length(len(ticks))
	}
	if !touch {
		return
	}
	for i := range ticks {
		ticks[i].Label = shorten(ticks[i].Label, a.Tick.Label, most) + " "
	}
	a.Tick.Label.Rotation, a.Tick.Label.XAlign, a.Tick.Label.YAlign = math.Pi/3, draw.XRight, draw.YCenter
}

func setUpAxis(a *plot.Axis, s scale, ticks []plot.Tick, titles []string, length vg.Length) {
	a.Min, a.Max = s.limits()
	a.Padding = 0
	a.Label.TextStyle = textStyle(labelSize, black, draw.XCenter, draw.YBottom)
	a.Label.Text = fitting(titles, a.Label.TextStyle, length)
	a.Label.Padding = 5
	a.Tick.Label = textStyle(smallSize, black, a.Tick.Label.XAlign, a.Tick.Label.YAlign)
	a.Tick.Length = 4
	a.Tick.Marker = plot.ConstantTicks(ticks)
}
