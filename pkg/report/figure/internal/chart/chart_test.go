package chart

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tdsweep/pkg/usererr"
)

type fataler interface{ Fatal(...any) }

// A sheet is what a figure's SVG holds.
type sheet struct {
	texts   []string
	strokes map[string][]string // the paths in each ink
}

// drawn checks that a figure's SVG is well formed, with finite coordinates.
func drawn(t fataler, f *Figure, width float64) sheet {
	var svg bytes.Buffer
	if err := f.Write(&svg, "svg", width, 0); err != nil {
		t.Fatal(err)
	}
	s := sheet{strokes: map[string][]string{}}
	for decoder := xml.NewDecoder(&svg); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return s
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			if text := strings.TrimSpace(string(token)); text != "" {
				s.texts = append(s.texts, text)
			}
		case xml.StartElement:
			if !slices.Contains([]string{"svg", "g", "path", "text", "image"}, token.Name.Local) {
				t.Fatal("the figure has an element ", token.Name.Local)
			}
			attributes := map[string]string{}
			for _, a := range token.Attr {
				if attributes[a.Name.Local] = a.Value; a.Name.Local != "href" && (strings.Contains(a.Value, "NaN") || strings.Contains(a.Value, "Inf")) {
					t.Fatal("the figure has ", a.Name.Local, "=", a.Value)
				}
			}
			if _, ink, stroked := strings.Cut(attributes["style"], "stroke:#"); stroked {
				s.strokes[ink[:6]] = append(s.strokes[ink[:6]], attributes["d"])
			}
		}
	}
}

func (s sheet) inInk(i int) []string {
	return s.strokes[fmt.Sprintf("%02X%02X%02X", Inks[i].R, Inks[i].G, Inks[i].B)]
}

func (s sheet) says(t *testing.T, texts ...string) {
	t.Helper()
	for _, want := range texts {
		if !slices.Contains(s.texts, want) {
			t.Errorf("no %q among %q", want, s.texts)
		}
	}
}

func line(i int, errors ...float64) Line {
	l := Line{Style: Style{Ink: Inks[i], Marker: i}, Order: i}
	for x, e := range errors {
		l.Points = append(l.Points, Point{X: float64(x + 1), Error: e, Low: math.NaN(), High: math.NaN()})
	}
	return l
}

func figureOf(lines ...Line) *Figure {
	return &Figure{X: Axis{Titles: []string{"x"}}, Y: Axis{Titles: []string{"y"}, Log: true}, Panels: []Panel{{Lines: lines}}}
}

func TestEachLineHasItsOwnMarkOffTheScale(t *testing.T) {
	for value, c := range map[float64]struct {
		entry   string
		strokes int
	}{math.Inf(1): {"diverged", 2}, 1e9: {"above the scale", 1}, 1e-9: {"below the scale", 1}} {
		var lines []Line
		for i := range Inks {
			lines = append(lines, line(i, value))
		}
		f := figureOf(lines...)
		f.Y.Low, f.Y.High = new(0.1), new(10.0)
		s, seen := drawn(t, f, 0), map[string]bool{}
		s.says(t, c.entry)
		for i := range Inks {
			marks := s.inInk(i)
			if Inks[i] == black {
				continue // the axes are in it too
			}
			if len(marks) != c.strokes || seen[marks[0]] {
				t.Fatalf("at %v, line %d has the marks %q", value, i, marks)
			}
			seen[marks[0]] = true
		}
	}
}

func TestWhatIsOffTheScaleIsNamed(t *testing.T) {
	l := line(0, 3, 2, 1)
	l.Guides = []Guide{{Name: "bound", Values: []float64{3e9, 2e9, 1e9}}, {Name: "exact", Values: []float64{1e9, 2, 1}}, {Name: "asymptote", Values: []float64{3, 2, 1}}}
	f := figureOf(l)
	f.Panels[0].Rules = []Rule{{Name: "near", X: 3.5}, {Name: "far", X: 100}}
	drawn(t, f, 0).says(t, "bound (above the scale)", "exact (partly above the scale)", "asymptote", "near", "far (right of the scale)")
}

func TestMeansOverFewerSeedsAreNotOnTheLine(t *testing.T) {
	l := line(0, 3, 50, 1, 2)
	l.Points[1].Shortfall, l.Points[1].Seeds = 1, 17
	f := figureOf(l)
	f.Shortfalls = []string{"dropped"}
	s := drawn(t, f, 0)
	s.says(t, "17", "dropped (17 seeds)")
	if paths := s.inInk(0); len(paths) != 2 || strings.Count(paths[0], "L") != 3 || strings.Count(paths[1], "L") != 2 {
		t.Errorf("want dots through four points and a line through three, not %q", paths)
	}
}

func TestTheBestCellIsLabelledAndNoLabelMoves(t *testing.T) {
	f := &Figure{X: Axis{Titles: []string{"x"}}, Y: Axis{Titles: []string{"y"}, Names: []string{"row"}}, Color: &Axis{Titles: []string{"error"}, Log: true}, Panels: make([]Panel, 1)}
	for i := range 100 {
		f.X.Names = append(f.X.Names, fmt.Sprint("c", i))
		f.Panels[0].Spots = append(f.Panels[0].Spots, Point{X: float64(i), Error: 1 + math.Abs(float64(i-37)), Best: i == 37})
	}
	drawn(t, f, 3).says(t, "c37")
	s := f.X.fit(nil)
	for _, tick := range s.ticks(9) {
		if tick.label != fmt.Sprint("c", tick.position) {
			t.Errorf("%q is at %v", tick.label, tick.position)
		}
	}
}

func TestPanelsShareTheirAxesAndOneLegend(t *testing.T) {
	f := figureOf()
	f.Y.Log, f.Panels = false, nil
	for i, top := range []float64{30, 70} {
		l := line(0, top, 20)
		l.Name = "method"
		f.Panels = append(f.Panels, Panel{Heading: fmt.Sprint("panel ", i), Lines: []Line{l}})
	}
	count := func(text string) int {
		return len(slices.DeleteFunc(drawn(t, f, 0).texts, func(other string) bool { return other != text }))
	}
	if count("method") != 1 || count("20") != 1 || count("x") != 1 || count("panel 1") != 1 {
		t.Errorf("the texts are %q", drawn(t, f, 0).texts)
	}
	if f.OwnY = true; count("20") != 2 {
		t.Errorf("with a scale each, the texts are %q", drawn(t, f, 0).texts)
	}
}

func TestAnyValuesCanBeDrawn(t *testing.T) {
	awkward := rapid.SampledFrom([]float64{0, 5e-324, 1e-30, 1, 1 + 1e-15, 3, 1e12, math.MaxFloat64, math.Inf(1)})
	rapid.Check(t, func(t *rapid.T) {
		pool := rapid.SampledFrom(rapid.SliceOfN(awkward, 1, 3).Draw(t, "values"))
		places := rapid.SampledFrom([]float64{0, 1e-9, 1, 2, math.Inf(1)})
		axis := func() Axis {
			a := Axis{Titles: []string{"title"}, Log: rapid.Bool().Draw(t, "log"), Infinite: "none"}
			if limits := rapid.IntRange(0, 5).Draw(t, "limits"); limits < 2 {
				*[]**float64{&a.Low, &a.High}[limits] = new(2.0)
			}
			return a
		}
		l := Line{Guides: []Guide{{Name: "bound", Fit: true}}}
		for range 4 {
			p := Point{X: places.Draw(t, "x"), Y: places.Draw(t, "y"), Error: pool.Draw(t, "error"), Shortfall: rapid.IntRange(0, 1).Draw(t, "short")}
			p.Low, p.High = min(p.Error/2, math.MaxFloat64), min(p.Error*2, math.MaxFloat64)
			l.Points, l.Guides[0].Values = append(l.Points, p), append(l.Guides[0].Values, pool.Draw(t, "bound"))
		}
		f := &Figure{X: axis(), Y: axis(), Panels: []Panel{{Lines: []Line{l}}}, Shortfalls: []string{"dropped"}}
		if rapid.Bool().Draw(t, "map") {
			f.Color, f.Panels[0] = new(axis()), Panel{Spots: l.Points}
		} else {
			f.Y.Infinite = ""
		}
		if len(drawn(t, f, 0).texts) < 2 {
			t.Fatal("the figure has no labels")
		}
	})
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `</text><script>alert("&")</script>`
	f := figureOf()
	for i, name := range []string{markup, "two\nlines\x00\x1b[31m\ufffe", strings.Repeat("long ", 5000)} {
		l := line(i, 2, 1)
		l.Name, f.Subtitle = name, append(f.Subtitle, name)
		f.Panels = append(f.Panels[:i], Panel{Heading: name, Lines: []Line{l}})
	}
	drawn(t, f, 0).says(t, markup)
}

func TestFormats(t *testing.T) {
	f := figureOf(line(0, 2, 1))
	var file bytes.Buffer
	if err := f.Write(&file, "png", 3.25, 2); err != nil {
		t.Fatal(err)
	}
	if size, err := png.DecodeConfig(&file); err != nil || size.Width != 3.25*pngDPI || size.Height != 2*pngDPI {
		t.Errorf("the PNG is %d by %d: %v", size.Width, size.Height, err)
	}
	file.Reset()
	if err := f.Write(&file, "pdf", 0, 0); err != nil || !strings.HasPrefix(file.String(), "%PDF-") || !strings.Contains(file.String(), "/MediaBox [0 0 468.00 ") {
		t.Errorf("the PDF starts %.20q and is not 6.5 inches wide: %v", file.String(), err)
	}
	for _, err := range []error{f.Write(io.Discard, "gif", 0, 0), f.Write(io.Discard, "png", 800, 0), f.Write(io.Discard, "png", 0, math.NaN())} {
		if _, mistake := errors.AsType[*usererr.Error](err); !mistake {
			t.Errorf("got %v, want an error for the user", err)
		}
	}
}

func TestTicksAreFewDistinctAndTrue(t *testing.T) {
	plain := strings.NewReplacer("×10", "e", "⁻", "-", "−", "-", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
	valueOf := func(label string) float64 {
		base, power := label, ""
		if i := strings.IndexAny(label, raised); i >= 0 && !strings.Contains(label, "×") {
			base, power = label[:i], label[i:]
		}
		value, _ := strconv.ParseFloat(plain.Replace(base), 64)
		if exponent, err := strconv.ParseFloat(plain.Replace(power), 64); err == nil {
			return math.Pow(value, exponent)
		}
		return value
	}
	rapid.Check(t, func(t *rapid.T) {
		low := math.Pow(10, rapid.Float64Range(-20, 20).Draw(t, "exponent"))
		high := low * (1 + math.Pow(10, rapid.Float64Range(-6, 30).Draw(t, "spread")))
		if rapid.Bool().Draw(t, "binary") {
			low, high = math.Exp2(math.Floor(math.Log2(low))), math.Exp2(math.Ceil(math.Log2(high)))
		}
		s, room := Axis{Log: rapid.Bool().Draw(t, "log")}.fit([]float64{low, high}), rapid.IntRange(3, 9).Draw(t, "room")
		var labels []string
		for _, tick := range s.ticks(room) {
			if tick.label == "" {
				continue
			}
			if labels = append(labels, tick.label); math.Abs(s.share(s.position(valueOf(tick.label)))-s.share(tick.position)) > 1e-3 {
				t.Fatalf("%s is at %v", tick.label, tick.position)
			}
		}
		if n := len(labels); n < 2 || n > room+3 || len(slices.Compact(labels)) < n {
			t.Fatalf("from %v to %v the labels are %q", low, high, labels)
		}
	})
}
