package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	tickLength   vg.Length = 3.5
	titleRoom              = labelSize + 5 // for an axis's title
	headingPitch           = smallSize * lineGap
	panelGap     vg.Length = 10
	usualPanel   vg.Length = 130 // the least width of a panel, if there is a choice
	leastPanel   vg.Length = 70
	slantAngle             = math.Pi / 4
	longestName  vg.Length = 90
)

// A grid is the places of the panels, with their axes.
type grid struct {
	*drawing
	rows, columns  int
	frame          vg.Point  // the size of each, without its strips
	heading        vg.Length // the room above each
	gutter, foot   vg.Length // the room for the labels of the y and the x axis
	lead, overhang vg.Length // how far the first and the last label on the x axis reach past a frame
	xTicks         []tick
	slanted        bool
}

// A frame is the canvas within a panel's scales.
type frame struct {
	draw.Canvas
	x, y scale
}

// at places a pair of positions.
func (f frame) at(x, y float64) vg.Point { return vg.Point{X: f.X(f.x.share(x)), Y: f.Y(f.y.share(y))} }

func tickStyle(x float64, y float64) draw.TextStyle {
	return textStyle(smallSize, black, draw.XAlignment(x), draw.YAlignment(y))
}

// layOut shares out a width, and a height unless it is free.
func (d *drawing) layOut(width, height vg.Length, free bool) *grid {
	n := len(d.Panels)
	g := &grid{drawing: d, columns: d.Columns, overhang: 2}
	if g.columns == 0 || width/vg.Length(g.columns) < leastPanel {
		most := max(int(width/usualPanel), 1)
		if n > 12 {
			most = max(int(width/(leastPanel+panelGap)), 1)
		}
		rows := (n + most - 1) / most
		g.columns = (n + rows - 1) / rows
	}
	g.rows = (n + g.columns - 1) / g.columns
	columns := vg.Length(g.columns)
	g.frame.Y = min(max(0.72*(width-45)/columns, 64), max(0.45*width, 130))

	// The labels of the y axis depend on the height, which depends on whether those of the x axis slant.
	for range 3 {
		g.gutter = 0
		for i := range d.Panels {
			for _, t := range g.yTicks(i) {
				g.gutter = max(g.gutter, tickStyle(0, 0).Width(t.label)+tickLength+3)
			}
		}
		g.frame.X = (width - titleRoom - g.gutter - g.overhang - (columns-1)*g.gap()) / columns
		g.heading = 0
		for _, p := range d.Panels {
			g.heading = max(g.heading, vg.Length(len(g.headingOf(p)))*headingPitch+min(vg.Length(len(p.Heading)), 1))
		}
		g.labelX()
		for _, t := range g.xTicks {
			if half, at := tickStyle(0, 0).Width(t.label)/2, g.frame.X*vg.Length(g.x.share(t.position)); !g.slanted {
				g.lead, g.overhang = max(g.lead, half-at), max(g.overhang, at+half-g.frame.X)
			}
		}
		if !free {
			g.frame.Y += (height - g.height()) / vg.Length(g.rows)
		}
	}
	return g
}

func headingStyle() draw.TextStyle {
	return textStyle(smallSize+0.5, black, draw.XCenter, draw.YBottom)
}

func (g *grid) headingOf(p Panel) []string {
	return fold(p.Heading, headingStyle(), max(g.frame.X+4, 30))
}

// gap is the room between columns.
func (g *grid) gap() vg.Length {
	if g.OwnY {
		return panelGap + g.gutter
	}
	return max(panelGap, g.lead+g.overhang+5)
}

// pitch is the distance between rows.
func (g *grid) pitch() vg.Length { return g.heading + g.above + g.frame.Y + g.below + panelGap }

func (g *grid) height() vg.Length { return vg.Length(g.rows)*g.pitch() - panelGap + g.foot + titleRoom }

func (g *grid) yTicks(panel int) []tick {
	spacing := min(20, g.frame.Y/6+3)
	if g.y[panel].names != nil {
		spacing = 10
	}
	ticks := g.y[panel].ticks(int(g.frame.Y / spacing))
	for i := range ticks {
		ticks[i].label = shorten(ticks[i].label, tickStyle(0, 0), longestName)
	}
	return ticks
}

// labelX takes the most labels that do not touch. Names slant before any is left out.
func (g *grid) labelX() {
	style := tickStyle(0, 0)
	touch := func() bool {
		labelled := slices.DeleteFunc(slices.Clone(g.xTicks), func(t tick) bool { return t.label == "" })
		for i := 1; i < len(labelled); i++ {
			a, b := labelled[i-1], labelled[i]
			if style.Width(a.label+b.label)/2+5 > g.frame.X*vg.Length(g.x.share(b.position)-g.x.share(a.position)) {
				return true
			}
		}
		return false
	}
	g.foot = tickLength + smallSize + 3
	if g.x.names == nil {
		room := int(g.frame.X / 26)
		for g.xTicks = g.x.ticks(room); room > 2 && touch(); g.xTicks = g.x.ticks(room) {
			room--
		}
		return
	}
	g.xTicks = g.x.ticks(int(g.frame.X / 13))
	if g.slanted = touch(); g.slanted {
		for i, t := range g.xTicks {
			// Each must end within the page.
			room := min(longestName, (titleRoom+g.gutter+g.frame.X*vg.Length(g.x.share(t.position)))/math.Sqrt2*2)
			g.xTicks[i].label = shorten(t.label, style, room)
			g.foot = max(g.foot, tickLength+smallSize+style.Width(g.xTicks[i].label)/math.Sqrt2)
		}
	}
}

func (g *grid) draw(c draw.Canvas) {
	left := c.Min.X + titleRoom + g.gutter
	for i, p := range g.Panels {
		row, column := i/g.columns, i%g.columns
		corner := vg.Point{X: left + vg.Length(column)*(g.frame.X+g.gap()), Y: c.Max.Y - vg.Length(row)*g.pitch() - g.heading - g.above - g.frame.Y}
		f := frame{draw.Canvas{Canvas: c.Canvas, Rectangle: vg.Rectangle{Min: corner, Max: corner.Add(g.frame)}}, g.x, g.y[i]}
		lines := g.headingOf(p)
		for j, line := range lines {
			c.FillText(headingStyle(), vg.Point{X: f.Center().X, Y: f.Max.Y + g.above + 3 + vg.Length(len(lines)-1-j)*headingPitch}, line)
		}
		yTicks := g.yTicks(i)
		if p.Spots == nil || !g.celled() {
			g.paintBackground(f, yTicks)
		}
		g.paint(f, p)
		g.paintAxes(f, yTicks, i+g.columns >= len(g.Panels), column == 0 || g.OwnY)
	}

	right, bottom := c.Max.X-g.overhang, c.Min.Y+titleRoom+g.foot
	title := textStyle(labelSize, black, draw.XCenter, draw.YBottom)
	c.FillText(title, vg.Point{X: (left + right) / 2, Y: c.Min.Y}, fitting(g.X.Titles, title, right-left))
	title.Rotation, title.YAlign = math.Pi/2, draw.YTop
	top := c.Max.Y - g.heading
	c.FillText(title, vg.Point{X: c.Min.X, Y: (bottom + top) / 2}, fitting(g.Y.Titles, title, top-bottom+6))
}

func (g *grid) paintBackground(f frame, yTicks []tick) {
	fillRectangle(f.Canvas, paleGrey, vg.Rectangle{Min: vg.Point{X: f.Min.X, Y: f.Max.Y}, Max: f.Max.Add(vg.Point{Y: g.above})})
	fillRectangle(f.Canvas, paleGrey, vg.Rectangle{Min: f.Min.Sub(vg.Point{Y: g.below}), Max: vg.Point{X: f.Max.X, Y: f.Min.Y}})
	style := draw.LineStyle{Color: paleGrey, Width: 0.5}
	for _, t := range g.xTicks {
		if x := f.at(t.position, 0).X; t.label != "" && f.x.names == nil {
			f.StrokeLine2(style, x, f.Min.Y, x, f.Max.Y)
		}
	}
	for _, t := range yTicks {
		if y := f.at(0, t.position).Y; t.label != "" {
			f.StrokeLine2(style, f.Min.X, y, f.Max.X, y)
		}
	}
}

func (g *grid) paintAxes(f frame, yTicks []tick, labelX, labelY bool) {
	pen := draw.LineStyle{Color: black, Width: 0.5}
	bottom := f.Min.Y - g.below
	f.StrokeLines(pen, []vg.Point{{X: f.Min.X, Y: f.Max.Y + g.above}, {X: f.Min.X, Y: bottom}, {X: f.Max.X, Y: bottom}})
	length := func(t tick) vg.Length {
		if t.label == "" {
			return tickLength / 2
		}
		return tickLength
	}
	style := tickStyle(-0.5, -1)
	if g.slanted {
		style = tickStyle(-1, -0.6)
		style.Rotation = slantAngle
	}
	for _, t := range g.xTicks {
		x := f.at(t.position, 0).X
		if f.StrokeLine2(pen, x, bottom, x, bottom-length(t)); labelX {
			f.FillText(style, vg.Point{X: x, Y: bottom - tickLength - 2}, t.label)
		}
	}
	for _, t := range yTicks {
		y := f.at(0, t.position).Y
		if f.StrokeLine2(pen, f.Min.X, y, f.Min.X-length(t), y); labelY {
			f.FillText(tickStyle(-1, -0.5), vg.Point{X: f.Min.X - tickLength - 2, Y: y + 0.5}, t.label)
		}
	}
}
