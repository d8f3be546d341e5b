package figure

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/palette"
	"gonum.org/v1/plot/palette/moreland"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

var (
	black, darkGrey, midGrey = rgb(0x111111), rgb(0x555555), rgb(0xbbbbbb)
	paleGrey, white          = rgb(0xe9e9e9), rgb(0xffffff)

	// inks are Okabe and Ito's colour-blind-safe set, with a wine red for their yellow, which is faint on white.
	inks = [...]color.NRGBA{rgb(0x0072b2), rgb(0xd55e00), rgb(0x009e73), rgb(0xcc79a7), rgb(0xe69f00), rgb(0x56b4e9), rgb(0x882255), black}

	// markers tell lines apart in greyscale too.
	markers = [...]draw.GlyphDrawer{
		marker{corners: 16, size: 1}, marker{corners: 4, turn: 0.5, size: 1.2}, marker{corners: 3, size: 1.4}, marker{corners: 4, size: 1.3},
		marker{corners: 3, turn: 0.5, size: 1.4}, marker{corners: 16, size: 1, hollow: true},
		marker{corners: 4, turn: 0.5, size: 1.2, hollow: true}, marker{corners: 3, size: 1.4, hollow: true},
	}
)

// A marker is a regular polygon with a corner at the top, turned by a share of the angle between corners.
type marker struct {
	corners    int
	turn, size float64
	hollow     bool
}

func (m marker) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	outline := func(radius vg.Length) []vg.Point {
		points := make([]vg.Point, m.corners)
		for i := range points {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + m.turn) / float64(m.corners))
			points[i] = at.Add(vg.Point{X: vg.Length(sin), Y: vg.Length(cos)}.Scale(radius * vg.Length(m.size)))
		}
		return points
	}
	if !m.hollow {
		c.FillPolygon(style.Color, outline(style.Radius))
		return
	}
	c.FillPolygon(style.Color, outline(1.15*style.Radius))
	c.FillPolygon(white, outline(0.6*style.Radius))
}

// cross marks divergence.
func cross(c draw.Canvas, ink color.Color, at vg.Point, radius vg.Length) {
	c.StrokeLines(draw.LineStyle{Color: ink, Width: min(1.1, radius/2)},
		[]vg.Point{{X: at.X - radius, Y: at.Y - radius}, {X: at.X + radius, Y: at.Y + radius}},
		[]vg.Point{{X: at.X - radius, Y: at.Y + radius}, {X: at.X + radius, Y: at.Y - radius}})
}

func faded(ink color.NRGBA, alpha uint8) color.NRGBA {
	ink.A = alpha
	return ink
}

// A ramp runs from dark violet through teal to yellow, like viridis, with evenly rising lightness.
type ramp struct{ colors palette.ColorMap }

func newRamp() ramp {
	colors, err := moreland.NewLuminance([]color.Color{rgb(0x440154), rgb(0x3b528b), rgb(0x21918c), rgb(0x5ec962), rgb(0xfde725)})
	if err != nil {
		panic(err) // the lightness of these five does rise
	}
	colors.SetMax(1)
	return ramp{colors}
}

// at gives the colour at a share of the way, which is clamped to [0, 1].
func (r ramp) at(share float64) color.NRGBA {
	ink, err := r.colors.At(min(max(share, 0), 1))
	if err != nil {
		return midGrey // share is NaN
	}
	return color.NRGBAModel.Convert(ink).(color.NRGBA)
}
