package chart

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

const (
	titleSize vg.Length = 11
	labelSize vg.Length = 9.5
	smallSize vg.Length = 8
	lineGap             = 1.35 // baseline to baseline, in font sizes
)

// typesetter is the plain text handler, with superscripts drawn as small
// raised digits, since the font has only some of them.
type typesetter struct{ text.Handler }

func textStyle(size vg.Length, ink color.Color, x text.XAlignment, y text.YAlignment) text.Style {
	return text.Style{
		Color: ink, XAlign: x, YAlign: y,
		Font:    font.Font{Typeface: "Liberation", Variant: "Sans", Size: size},
		Handler: typesetter{plot.DefaultTextHandler},
	}
}

// A span is a stretch of text at one size and height.
type span struct {
	text string
	face font.Face
	rise vg.Length
}

func (t typesetter) spans(line string, f font.Font) []span {
	var spans []span
	for _, r := range line {
		size, rise := f.Size, vg.Length(0)
		if i := slices.Index([]rune(raised), r); i >= 0 {
			r, size, rise = []rune(lowered)[i], 0.75*f.Size, 0.38*f.Size
		}
		if !unicode.IsGraphic(r) { // XML has no way to write some of these
			r = unicode.ReplacementChar
		}
		if n := len(spans); n == 0 || spans[n-1].rise != rise {
			spans = append(spans, span{face: t.Cache().Lookup(f, size), rise: rise})
		}
		spans[len(spans)-1].text += string(r)
	}
	return spans
}

func (t typesetter) Box(line string, f font.Font) (width, height, depth vg.Length) {
	for _, s := range t.spans(line, f) {
		width += s.face.Width(s.text)
	}
	extents := t.Extents(f)
	return width, extents.Ascent, extents.Descent
}

// Draw puts the baseline of one line where the plain handler would.
func (t typesetter) Draw(c vg.Canvas, line string, style text.Style, at vg.Point) {
	width, ascent, _ := t.Box(line, style.Font)
	c.SetColor(style.Color)
	if style.Rotation != 0 {
		c.Push()
		defer c.Pop()
		c.Rotate(style.Rotation)
		sin, cos := math.Sincos(style.Rotation)
		at = vg.Point{X: at.Y*vg.Length(sin) + at.X*vg.Length(cos), Y: at.Y*vg.Length(cos) - at.X*vg.Length(sin)}
	}
	at.X += vg.Length(style.XAlign) * width
	at.Y += style.Height(line)*vg.Length(style.YAlign) - ascent + style.Font.Size
	for _, s := range t.spans(line, style.Font) {
		c.FillString(s.face, at.Add(vg.Point{Y: s.rise}), s.text)
		at.X += s.face.Width(s.text)
	}
}

// shorten cuts the middle out of a line that is wider than width.
func shorten(line string, style text.Style, width vg.Length) string {
	const longest = 300
	runes := []rune(line)
	for keep := min(len(runes), longest); keep > 2 && (len(line) > 4*longest || style.Width(line) > width); keep -= 2 {
		line = string(runes[:keep/2]) + "…" + string(runes[len(runes)-keep/2+1:])
	}
	return line
}

// fold breaks a phrase after spaces and hyphens into lines no wider than width: about three at most.
func fold(phrase string, style text.Style, width vg.Length) (lines []string) {
	rest := shorten(phrase, style, 2.7*width)
	for rest != "" {
		end := len(rest)
		for style.Width(strings.TrimSpace(rest[:end])) > width {
			cut := strings.LastIndexAny(rest[:end-1], " -")
			if cut < 1 {
				break
			}
			end = cut + 1
		}
		lines, rest = append(lines, shorten(strings.TrimSpace(rest[:end]), style, width)), rest[end:]
	}
	return lines
}

// wrap joins phrases with commas into lines no wider than width.
func wrap(phrases []string, style text.Style, width vg.Length) []string {
	var lines []string
	for i, phrase := range phrases {
		if i < len(phrases)-1 {
			phrase += ","
		}
		if n := len(lines); n > 0 && style.Width(lines[n-1]+" "+phrase) <= width {
			lines[n-1] += " " + phrase
		} else {
			lines = append(lines, fold(phrase, style, width)...)
		}
	}
	return lines
}

// fitting gives the fullest of some wordings that is no wider than width, or else the last.
func fitting(wordings []string, style text.Style, width vg.Length) string {
	for _, wording := range wordings {
		if style.Width(wording) <= width {
			return wording
		}
	}
	return wordings[len(wordings)-1]
}

const (
	raised  = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
	lowered = "0123456789−"
)

func superscript(n int) string {
	return strings.Map(func(r rune) rune {
		if r == '-' {
			return '⁻'
		}
		return []rune(raised)[r-'0']
	}, strconv.Itoa(n))
}

// Typeset writes a number such as 3e-5 as 3×10⁻⁵ and 2^-5 as 2⁻⁵, and leaves other text alone.
func Typeset(number string) string {
	if base, power, found := strings.Cut(number, "^"); found && strings.Trim(base, "0123456789") == "" {
		if e, err := strconv.Atoi(power); err == nil {
			return base + superscript(e)
		}
	}
	if _, err := strconv.ParseFloat(number, 64); err != nil {
		return number
	}
	mantissa, exponent, scientific := strings.Cut(number, "e")
	mantissa = strings.Replace(mantissa, "-", "−", 1)
	if !scientific {
		return mantissa
	}
	e, _ := strconv.Atoi(exponent)
	if mantissa == "1" {
		return "10" + superscript(e)
	}
	return mantissa + "×10" + superscript(e)
}
