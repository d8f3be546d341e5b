package chart

import (
	"image/color"
	"math"
	"sync"

	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

var (
	black, darkGrey, midGrey = rgb(0x111111), rgb(0x555555), rgb(0xbbbbbb)
	paleGrey, white          = rgb(0xececec), rgb(0xffffff)

	// Neutral is the ink of what belongs to no one line, and Crowd that of lines too many to name.
	Neutral, Crowd = darkGrey, midGrey

	// Inks begin with Okabe and Ito's colour-blind-safe set, with a wine red for their yellow, which is faint on white.
	// The last four are Tol's.
	Inks = [...]color.NRGBA{rgb(0x0072b2), rgb(0xd55e00), rgb(0x009e73), rgb(0xcc79a7), rgb(0xe69f00), black, rgb(0x56b4e9), rgb(0x882255),
		rgb(0x999933), rgb(0x332288), rgb(0x44aa99), rgb(0xaa4499)}
)

// The ways to dash a line.
const (
	Solid = iota
	Dashed
	Dotted
	DashDotted
)

var dashes = [...][]vg.Length{Solid: nil, Dashed: {4.5, 2.2}, Dotted: {1.2, 1.8}, DashDotted: {6, 1.8, 1.2, 1.8}}

func thinPen(ink color.NRGBA, dashing int) draw.LineStyle {
	return draw.LineStyle{Color: ink, Width: 0.8, Dashes: dashes[dashing%len(dashes)]}
}

func (s Style) pen() draw.LineStyle {
	pen := thinPen(s.Ink, s.Dashes)
	if pen.Width = 1.25; s.Faint {
		pen.Width = 0.6
	}
	return pen
}

const markRadius vg.Length = 2.1

// A marker is a regular polygon with a corner at the top, turned by a share of the angle between corners.
// A star has every other corner drawn in.
type marker struct {
	corners    int
	turn, size float64
	star       bool
}

// markers tell lines apart in greyscale too.
var markers = [...]marker{
	{corners: 16, size: 1}, {corners: 4, turn: 0.5, size: 1.2}, {corners: 3, size: 1.4}, {corners: 4, size: 1.3}, {corners: 3, turn: 0.5, size: 1.4},
	{corners: 10, size: 1.7, star: true}, {corners: 3, turn: 0.25, size: 1.4}, {corners: 3, turn: 0.75, size: 1.4}, {corners: 5, size: 1.2},
}

// mark draws a point. One that lacks seeds is hollow, hollow with a dot, or pale, by the reason.
func mark(c draw.Canvas, at vg.Point, ink color.NRGBA, shape int, radius vg.Length, shortfall int) {
	m := markers[shape%len(markers)]
	fill := func(ink color.Color, share vg.Length) {
		points := make([]vg.Point, m.corners)
		for i := range points {
			reach := share * radius * vg.Length(m.size)
			if m.star && i%2 == 1 {
				reach /= 2
			}
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + m.turn) / float64(m.corners))
			points[i] = at.Add(vg.Point{X: vg.Length(sin), Y: vg.Length(cos)}.Scale(reach))
		}
		c.FillPolygon(ink, points)
	}
	if shortfall == 0 {
		fill(ink, 1)
		return
	}
	fill(ink, 1.15)
	fill(white, 0.68)
	switch shortfall {
	case 2:
		fill(ink, 0.34)
	case 3:
		fill(faded(ink, 0x50), 0.68)
	}
}

// markBeyond stands for an error that diverged, or else points to the side of the scale on which it lies.
func markBeyond(c draw.Canvas, at vg.Point, ink color.NRGBA, value float64, side int) {
	if math.IsInf(value, 1) {
		cross(c, ink, at, 1.9)
		return
	}
	rise := 1.4 * vg.Length(side)
	c.StrokeLines(draw.LineStyle{Color: ink, Width: 1}, []vg.Point{{X: at.X - 2.5, Y: at.Y - rise}, {X: at.X, Y: at.Y + rise}, {X: at.X + 2.5, Y: at.Y - rise}})
}

func cross(c draw.Canvas, ink color.Color, at vg.Point, radius vg.Length) {
	c.StrokeLines(draw.LineStyle{Color: ink, Width: min(1, radius/2)},
		[]vg.Point{{X: at.X - radius, Y: at.Y - radius}, {X: at.X + radius, Y: at.Y + radius}},
		[]vg.Point{{X: at.X - radius, Y: at.Y + radius}, {X: at.X + radius, Y: at.Y - radius}})
}

func faded(ink color.NRGBA, alpha uint8) color.NRGBA {
	ink.A = alpha
	return ink
}

// rampColors run from dark violet through teal to yellow, like viridis, with evenly rising lightness.
var rampColors = sync.OnceValue(func() []color.Color {
	colors, err := moreland.NewLuminance([]color.Color{rgb(0x440154), rgb(0x3b528b), rgb(0x21918c), rgb(0x5ec962), rgb(0xfde725)})
	if err != nil {
		panic(err) // the lightness of these five does rise
	}
	return colors.Palette(256).Colors()
})

// ramp gives the colour at a share of the way, which is clamped to [0, 1].
func ramp(share float64) color.NRGBA {
	if math.IsNaN(share) {
		return midGrey
	}
	return color.NRGBAModel.Convert(rampColors()[int(255*min(max(share, 0), 1))]).(color.NRGBA)
}

// Shade gives the ink of a line at a share of the way through a graded set. The end of the ramp is too pale for one.
func Shade(share float64) color.NRGBA { return ramp(0.88 * share) }
