package figure

import (
	"bytes"
	"encoding/xml"
	"errors"
	"flag"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tdsweep/pkg/input"
	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

var gallery = flag.String("gallery", "", "a folder to leave the tests' figures in, to be looked at")

// grid is a sweep whose error is known: least at γ = 0.01 and λ = 0, falling as 1/t, and infinite from γ = 1.
type grid struct {
	labels                        []string
	betas, steps, gammas, lambdas []float64
}

func orOnly[T any](values []T, only T) []T {
	if values == nil {
		return []T{only}
	}
	return values
}

func (g grid) points() []*store.Point {
	var points []*store.Point
	for l, label := range orOnly(g.labels, "") {
		for _, beta := range orOnly(g.betas, 0.9) {
			for _, t := range orOnly(g.steps, 1e5) {
				for _, lambda := range orOnly(g.lambdas, 0) {
					for _, gamma := range orOnly(g.gammas, 0.01) {
						miss := math.Log10(gamma) + 2 + float64(l) // each label has its own best γ
						mean := (1+miss*miss+float64(l))/(1-beta)/t + lambda*lambda
						p := &store.Point{
							ID: int64(len(points)), Problem: "walk", Label: label, Sampling: "iid", Beta: beta, Steps: t, Gamma: gamma, Lambda: lambda,
							K: t / 2, Skip: 1, Offset: 1, Radius: math.Inf(1),
							GammaRule: input.Decimal(gamma), LambdaRule: input.Decimal(lambda), KRule: "t/2", SkipRule: "1", RadiusRule: "none",
							Runs: 20, Mean: mean, StdErr: mean / 10, GammaMax: 0.002, Asymptotic: 10 / t, Exact: math.NaN(), Bound: 1e4 / t,
						}
						if gamma >= 1 {
							p.Mean, p.StdErr, p.Diverged = math.Inf(1), math.Inf(1), 20
						}
						points = append(points, p)
					}
				}
			}
		}
	}
	return points
}

func (g grid) data() *Data { return newData(report.MSE, g.points()) }

func decades(from, to float64, count int) []float64 {
	values := make([]float64, count)
	for i := range values {
		values[i] = math.Pow(10, from+(to-from)*float64(i)/float64(count-1))
	}
	return values
}

var (
	steps   = []float64{1e3, 1e4, 1e5}
	gammas  = []float64{1e-4, 1e-3, 0.01, 0.1, 1}
	lambdas = []float64{0.1, 0.01, 0}
)

func TestChoiceOfView(t *testing.T) {
	for name, c := range map[string]struct {
		grid    grid
		request Request
		want    string
		lines   int
	}{
		"one": {grid{}, Request{}, "mse against gamma (step size).", 1},
		"curves": {grid{steps: steps, gammas: gammas, lambdas: lambdas, betas: []float64{0.9, 0.99}}, Request{},
			"mse against steps, a line for each gamma (step size). Fixed: beta=0.9, lambda=0.", 5},
		"few": {grid{steps: steps, gammas: gammas[:2], betas: []float64{0.9, 0.99}}, Request{},
			"mse against steps, a line for each beta (discount) and gamma (step size).", 4},
		"single": {grid{steps: steps, gammas: gammas}, Request{By: []string{"none"}}, "mse against steps. Fixed: gamma=0.01.", 1},
		"sensitivity": {grid{steps: steps, gammas: gammas, lambdas: lambdas}, Request{Kind: Sensitivity},
			"mse against gamma (step size), a line for each lambda (ridge). Fixed: steps=1e5.", 3},
		"ridge": {grid{gammas: gammas, lambdas: lambdas}, Request{X: "λ", By: []string{"none"}}, "mse against lambda (ridge). Fixed: gamma=0.01.", 1},
		"beta":  {grid{betas: []float64{0.9, 0.99, 0.999}}, Request{}, "mse against beta (discount).", 1},
		"methods": {grid{steps: steps, gammas: gammas, labels: []string{"a", "b"}}, Request{},
			"mse against steps, a line for each label, each at its best gamma.", 2},
		"bars":  {grid{gammas: gammas, labels: []string{"a", "b", "c"}}, Request{X: "label", By: []string{"none"}}, "mse against label, each at its best gamma.", 1},
		"map":   {grid{gammas: decades(-4, 0.5, 20), lambdas: decades(-5, 0, 10)}, Request{}, "mse over gamma (step size) and lambda (ridge).", 1},
		"small": {grid{gammas: gammas, lambdas: lambdas}, Request{Y: "lambda"}, "mse over gamma (step size) and lambda (ridge).", 1},
		"fine":  {grid{gammas: decades(-4, 0.5, 90), lambdas: decades(-5, 0, 60)}, Request{}, "mse over gamma (step size) and lambda (ridge).", 1},
		"crowd": {grid{steps: steps, gammas: decades(-4, 0.5, 200)}, Request{}, "mse against steps, a line for each gamma (step size).", 200},
		"mixed": {grid{steps: steps, gammas: decades(-4, 0.5, 20), lambdas: decades(-5, 0, 10)}, Request{By: []string{"gamma,lambda"}},
			"mse against steps, a line for each gamma (step size) and lambda (ridge).", 200},
		"diverged": {grid{gammas: []float64{1, 2, 3}}, Request{}, "mse against gamma (step size).", 1},
	} {
		v, err := c.grid.data().View(c.request)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if v.Describe() != c.want || len(v.Series) != c.lines {
			t.Errorf("%s: %d lines of %q\nwant %d of %q", name, len(v.Series), v.Describe(), c.lines, c.want)
		}
		if diverged := strings.Contains(v.Warning(), "diverged"); diverged != (name == "diverged") {
			t.Errorf("%s: the warning is %q", name, v.Warning())
		}
		texts := svgTexts(t, v)
		if title := axisTitles(v.X)[0]; name != "beta" && !slices.Contains(texts, title) {
			t.Errorf("%s: no %q among %q", name, title, texts)
		}
		if *gallery != "" {
			if err := os.WriteFile(filepath.Join(*gallery, name+".png"), drawn(t, v, "png"), 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestEachMethodIsShownAtItsOwnBest(t *testing.T) {
	v, err := grid{steps: steps, gammas: gammas, labels: []string{"a", "b"}}.data().View(Request{})
	if err != nil {
		t.Fatal(err)
	}
	texts := svgTexts(t, v)
	for _, want := range []string{"a, γ = 0.01", "b, γ = 0.001"} {
		if !slices.Contains(texts, want) {
			t.Errorf("no %q among %q", want, texts)
		}
	}
}

func TestAnOffsetThatFollowsTheStepKeepsItsLine(t *testing.T) {
	points := grid{gammas: gammas}.points()
	for _, p := range points {
		p.Decay, p.Offset = 1, 1/p.Gamma
	}
	v, err := newData(report.MSE, points).View(Request{})
	if err != nil || len(v.Series) != 1 || len(v.Series[0].Points) != len(gammas) || slices.Contains(v.Held, report.Offset) {
		t.Errorf("got %+v, %v", v, err)
	}
}

func TestBadRequestsNameTheCause(t *testing.T) {
	data := grid{gammas: gammas}.data()
	for want, r := range map[string]Request{
		"the nearest is gamma":    {X: "gama"},
		"the nearest is heatmap":  {Kind: "heatmpa"},
		"the nearest is bound":    {Overlays: []string{"bounds"}},
		"several values of steps": {Kind: Curve},
		"is a sensitivity figure": {Kind: Curve, X: "gamma"},
		"two axes that vary":      {Kind: Heatmap},
		"only a heatmap":          {Kind: Sensitivity, Y: "lambda"},
		"no lines":                {Kind: Heatmap, By: []string{"k"}},
		"cannot be on the x axis": {X: "k", By: []string{"k"}},
	} {
		_, err := data.View(r)
		if _, mistake := errors.AsType[*usererr.Error](err); !mistake || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want an input error with %q", r, err, want)
		}
	}
}

type fataler interface{ Fatal(...any) }

func drawn(t fataler, v *View, format string) []byte {
	var file bytes.Buffer
	if err := v.Write(&file, Options{Format: format}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// svgTexts draws a view as SVG, checks that it is well formed with finite coordinates, and lists its texts.
func svgTexts(t fataler, v *View) []string {
	var texts []string
	for decoder := xml.NewDecoder(bytes.NewReader(drawn(t, v, "svg"))); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.CharData:
			if text := strings.TrimSpace(string(token)); text != "" {
				texts = append(texts, text)
			}
		case xml.StartElement:
			if !slices.Contains([]string{"svg", "g", "path", "text", "image"}, token.Name.Local) {
				t.Fatal("the figure has an element ", token.Name.Local)
			}
			for _, a := range token.Attr {
				if a.Name.Local != "href" && (strings.Contains(a.Value, "NaN") || strings.Contains(a.Value, "Inf")) {
					t.Fatal("the figure has ", a.Name.Local, "=", a.Value)
				}
			}
		}
	}
}

func TestAnyValuesCanBeDrawn(t *testing.T) {
	awkward := rapid.SampledFrom([]float64{0, 5e-324, 1e-30, 1, 1 + 1e-15, 3, 1e12, math.MaxFloat64, math.Inf(1)})
	rapid.Check(t, func(t *rapid.T) {
		points := grid{steps: steps[:2], gammas: gammas[:2], lambdas: lambdas[1:]}.points()
		pool := rapid.SampledFrom(rapid.SliceOfN(awkward, 1, 3).Draw(t, "values"))
		for _, p := range points {
			p.Mean, p.StdErr, p.Bound = pool.Draw(t, "mean"), pool.Draw(t, "stderr"), pool.Draw(t, "bound")
		}
		v, err := newData(report.MSE, points).View(Request{
			Kind: rapid.SampledFrom(Kinds).Draw(t, "kind"), X: rapid.SampledFrom(append(report.AxisNames(), "", "", "", "")).Draw(t, "x")})
		if _, mistake := errors.AsType[*usererr.Error](err); !mistake && len(svgTexts(t, v)) < 3 {
			t.Fatal("the figure has no labels")
		}
	})
}

func TestUsersTextStaysText(t *testing.T) {
	const markup = `</text><script>alert("&")</script>`
	v, err := grid{steps: steps, labels: []string{markup, "two\nlines\x00\x1b[31m\ufffe", strings.Repeat("long ", 5000)}}.data().View(Request{})
	if err != nil {
		t.Fatal(err)
	}
	if texts := svgTexts(t, v); !slices.Contains(texts, markup) {
		t.Errorf("no %q among %q", markup, texts)
	}
}

func TestFormats(t *testing.T) {
	v, err := grid{steps: steps}.data().View(Request{})
	if err != nil {
		t.Fatal(err)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(drawn(t, v, "png"))); err != nil || size.Width != DefaultWidth*pngDPI {
		t.Errorf("the PNG is %d wide: %v", size.Width, err)
	}
	if pdf := drawn(t, v, "pdf"); !bytes.HasPrefix(pdf, []byte("%PDF-")) || !bytes.Contains(pdf, []byte("/MediaBox [0 0 468.00 ")) {
		t.Errorf("the PDF starts %.20q and is not 6.5 inches wide", pdf)
	}
	for _, o := range []Options{{Format: "gif"}, {Format: "png", Width: 800}, {Format: "png", Height: math.NaN()}} {
		if _, mistake := errors.AsType[*usererr.Error](v.Write(io.Discard, o)); !mistake {
			t.Errorf("%+v is not refused", o)
		}
	}
}

func TestTicksAreFewAndDistinct(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		low := math.Pow(10, rapid.Float64Range(-20, 20).Draw(t, "exponent"))
		high := low * (1 + math.Pow(10, rapid.Float64Range(-6, 30).Draw(t, "spread")))
		s := newScale([]float64{low, high}, rapid.Bool().Draw(t, "log"), "")
		var labels []string
		for _, tick := range s.ticks(8) {
			if tick.Label != "" {
				labels = append(labels, tick.Label)
			}
		}
		if n := len(labels); n < 2 || n > 9 || len(slices.Compact(labels)) < n {
			t.Fatalf("from %v to %v the labels are %q", low, high, labels)
		}
	})
}
