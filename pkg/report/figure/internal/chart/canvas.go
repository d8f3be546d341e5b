package chart

import (
	"bytes"
	"image/color"
	"io"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"

	"tdsweep/pkg/usererr"
)

// Formats lists the kinds of file that a figure can be written as.
var Formats = []string{"png", "svg", "pdf"}

const pngDPI = 200

func newCanvas(format string, width, height vg.Length) (vg.CanvasWriterTo, error) {
	switch format {
	case "png":
		return vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(pngDPI))}, nil
	case "svg":
		return svgCanvas{vgsvg.New(width, height)}, nil
	case "pdf":
		return pdfCanvas{vgpdf.New(width, height)}, nil
	}
	return nil, usererr.Errorf("", 0, "a figure is a .png, .svg or .pdf file, not %q", format)
}

// svgCanvas names stand-ins with the same letter widths for readers who lack the font.
type svgCanvas struct{ *vgsvg.Canvas }

func (c svgCanvas) WriteTo(w io.Writer) (int64, error) {
	var svg bytes.Buffer
	if _, err := c.Canvas.WriteTo(&svg); err != nil {
		return 0, err
	}
	const family = `style="font-family:Liberation Sans`
	n, err := w.Write(bytes.ReplaceAll(svg.Bytes(), []byte(family), []byte(family+",Arial,Helvetica,sans-serif")))
	return int64(n), err
}

// pdfCanvas mends two faults of vgpdf: its text is Windows-1252, which has no
// Greek, and it takes premultiplied colours for straight ones.
type pdfCanvas struct{ *vgpdf.Canvas }

func (c pdfCanvas) SetColor(ink color.Color) {
	if ink != nil {
		ink = color.RGBA(color.NRGBAModel.Convert(ink).(color.NRGBA))
	}
	c.Canvas.SetColor(ink)
}

// FillString draws the outlines of the letters.
func (c pdfCanvas) FillString(face font.Face, at vg.Point, line string) {
	em := fixed.Int26_6(face.Face.UnitsPerEm())
	unit := face.Font.Size / vg.Length(em)
	var buffer sfnt.Buffer
	for i, r := range line {
		origin := at.Add(vg.Point{X: face.Width(line[:i]+string(r)) - face.Width(string(r))})
		place := func(p fixed.Point26_6) vg.Point {
			return origin.Add(vg.Point{X: vg.Length(p.X) * unit, Y: -vg.Length(p.Y) * unit})
		}
		glyph, _ := face.Face.GlyphIndex(&buffer, r) // 0, the box, for a missing letter
		segments, _ := face.Face.LoadGlyph(&buffer, glyph, em, nil)
		var path vg.Path
		var last vg.Point
		for _, s := range segments {
			to := place(s.Args[0])
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(to)
			case sfnt.SegmentOpLineTo:
				path.Line(to)
			default: // TrueType curves are quadratic, and PDF's are cubic
				control := to.Scale(2.0 / 3)
				to = place(s.Args[1])
				path.CubeTo(control.Add(last.Scale(1.0/3)), control.Add(to.Scale(1.0/3)), to)
			}
			last = to
		}
		if len(path) > 0 {
			c.Fill(path)
		}
	}
}
