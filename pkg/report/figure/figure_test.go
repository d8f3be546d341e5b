package figure

import (
	"bytes"
	"errors"
	"html"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/report/figure/internal/chart"
	"tdsweep/pkg/sqlconsole"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/store"
	"tdsweep/pkg/testutil/testsweep"
	"tdsweep/pkg/usererr"
)

const (
	garnet = "problem: {kind: garnet, states: 12, features: {kind: gaussian, dim: 3}}\nseeds: 5\n"
	steps  = "steps: [100, 300, 1000]\n"
	once   = "steps: 200\n"
)

func source(t *testing.T, db *store.DB, r rank.Request) *rank.Source {
	t.Helper()
	s, err := rank.Select(t.Context(), db, r)
	testsweep.Must(t, err)
	return s
}

func view(t *testing.T, db *store.DB, rows rank.Request, r Request) *View {
	t.Helper()
	v, err := Choose(t.Context(), source(t, db, rows), r)
	testsweep.Must(t, err)
	return v
}

func where(filter string) rank.Request { return rank.Request{Where: []string{filter}} }

func by(axes string) Request { return Request{By: []string{axes}} }

// text gives all that is written on a figure.
func text(t *testing.T, v *View, o Options) string {
	t.Helper()
	var svg bytes.Buffer
	o.Format = "svg"
	testsweep.Must(t, v.Write(&svg, o))
	var all strings.Builder
	for _, match := range regexp.MustCompile(`>([^<>]*)</text>`).FindAllStringSubmatch(svg.String(), -1) {
		all.WriteString(html.UnescapeString(match[1]) + " ")
	}
	return all.String()
}

func says(t *testing.T, v *View, phrases ...string) {
	t.Helper()
	for _, want := range phrases {
		if all := text(t, v, Options{}); !strings.Contains(all, want) {
			t.Errorf("no %q in %q", want, all)
		}
	}
}

// lineNamed finds the line of a panel whose name begins so.
func lineNamed(t *testing.T, v *View, panel int, name string) chart.Line {
	t.Helper()
	var names []string
	for _, l := range v.figure.Panels[panel].Lines {
		if names = append(names, l.Name); l.Name == name || strings.HasPrefix(l.Name, name+",") {
			return l
		}
	}
	t.Fatalf("no line %q among %q", name, names)
	return chart.Line{}
}

func column(t *testing.T, db *store.DB, query string) (values []float64) {
	t.Helper()
	testsweep.Must(t, sqlconsole.Query(t.Context(), db, query, func(rows *store.Rows) error {
		for rows.Next() {
			values = append(values, rows.Values()[0].(float64))
		}
		return nil
	}))
	return values
}

func near(a, b float64) bool { return a == b || math.Abs(a-b) <= 1e-9*math.Abs(b) }

// shows checks a line's errors against a query.
func shows(t *testing.T, l chart.Line, db *store.DB, query string) {
	t.Helper()
	want := column(t, db, query)
	if len(want) == 0 || !slices.EqualFunc(l.Points, want, func(p chart.Point, e float64) bool { return near(p.Error, e) }) {
		t.Errorf("line %q is %+v\nbut %s gives %v", l.Name, l.Points, query, want)
	}
}

func TestChoiceOfView(t *testing.T) {
	const gammas, fine = "gamma: [0.003, 0.01, 0.03, 0.1, 50]", "gamma: {from: 1e-3, to: 1, count: 20, scale: log}, lambda: {from: 1e-4, to: 1, count: 10, scale: log}"
	for name, c := range map[string]struct {
		spec    string
		request Request
		want    string
		lines   int
	}{
		"one": {once + "grid: {beta: 0.9, gamma: 0.1}", Request{}, "mse against gamma (step size).", 1},
		"curves": {steps + "grid: {beta: [0.9, 0.99], lambda: [0, 0.1, 1], " + gammas + "}", Request{},
			"mse against steps, a line for each gamma (step size), each point at its best lambda. Fixed: beta=0.9.", 5},
		"few":    {steps + "grid: {beta: [0.9, 0.99], gamma: [0.01, 0.1]}", Request{}, "mse against steps, a line for each beta (discount) and gamma (step size).", 4},
		"single": {steps + "grid: {beta: 0.9, " + gammas + "}", by("none"), "mse against steps, each point at its best gamma.", 1},
		"sensitivity": {steps + "grid: {beta: 0.9, lambda: [0, 0.1, 1], " + gammas + "}", Request{Kind: Sensitivity},
			"mse against gamma (step size), a line for each lambda (ridge). Fixed: steps=1000.", 3},
		"beta": {once + "grid: {beta: [0.9, 0.99, 0.999], gamma: 0.1}", Request{}, "mse against beta (discount).", 1},
		"methods": {steps + "grid: [{label: a, beta: 0.9, " + gammas + "}, {label: b, beta: 0.9, k: 0, " + gammas + "}]", Request{},
			"mse against steps, a line for each label, each point at its best gamma.", 2},
		"map":      {once + "grid: {beta: 0.9, " + fine + "}", Request{}, "mse over gamma (step size) and lambda (ridge).", 0},
		"crowd":    {steps + "grid: {beta: 0.9, " + fine + "}", by("gamma,lambda"), "mse against steps, a line for each gamma (step size) and lambda (ridge).", 200},
		"diverged": {once + "grid: {beta: 0.9, gamma: [50, 60, 70]}", Request{}, "mse against gamma (step size).", 1},
	} {
		v := view(t, testsweep.New(t, garnet+c.spec), rank.Request{}, c.request)
		if lines := len(v.figure.Panels[0].Lines); v.Describe() != c.want || lines != c.lines {
			t.Errorf("%s: %d lines of %q\nwant %d of %q", name, lines, v.Describe(), c.lines, c.want)
		}
		if diverged := strings.Contains(strings.Join(v.Warnings(), ""), "diverged"); diverged != (name == "diverged") {
			t.Errorf("%s: the warnings are %q", name, v.Warnings())
		}
		says(t, v, v.X.Meaning())
	}
}

func TestBadRequestsNameTheCause(t *testing.T) {
	db := testsweep.New(t, garnet+once+"grid: {beta: 0.9, gamma: [0.01, 0.1]}")
	for want, r := range map[string]Request{
		`did you mean "gamma"`:     {X: "gama"},
		`did you mean "heatmap"`:   {Kind: "heatmpa"},
		`did you mean "bound"`:     {Overlays: []string{"bounds"}},
		`did you mean "linear"`:    {Vertical: Range{Scale: "liner"}},
		"several values of steps":  {Kind: Curve},
		"is a sensitivity figure":  {Kind: Curve, X: "gamma"},
		"two axes that vary":       {Kind: Heatmap},
		"has a second axis":        {Kind: Sensitivity, Y: "lambda"},
		"no lines":                 {Kind: Heatmap, By: []string{"k"}},
		"named twice":              {X: "k", Panels: []string{"k"}},
		"two for rows and columns": {Panels: []string{"k,lambda,beta"}},
		"in rising order":          {Horizontal: Range{Limits: "2,1"}},
		"are above 0":              {Vertical: Range{Scale: "log", Limits: "0,1"}},
		"has names":                {X: "label", Horizontal: Range{Scale: "log"}},
		"no scale of colours":      {Color: Range{Limits: "1,2"}},
		"two percentiles":          {Band: "0.1,0.9"},
	} {
		_, err := Choose(t.Context(), source(t, db, rank.Request{}), r)
		if _, mistake := errors.AsType[*usererr.Error](err); !mistake || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want an input error with %q", r, err, want)
		}
	}
}

const boyan = `
problem: {kind: boyan}
steps: [1e3, 1e4, 1e5]
seeds: 5
grid:
  - {label: tail, beta: 0.9, gamma: [2^-9, 0.25, 0.5]}
  - {label: all, beta: 0.9, gamma: [2^-9, 0.25, 0.5], k: 0}
  - {label: decaying, beta: 0.9, gamma: [2^-9, 0.25, 0.5], k: t-1, decay: 1, offset: [10, 1e3, 1e5]}`

func TestEachPointIsTheOneThatBestChooses(t *testing.T) {
	db := testsweep.New(t, boyan)
	curve, sensitivity := view(t, db, rank.Request{}, by("label")), view(t, db, rank.Request{}, Request{X: "gamma"})
	for _, label := range []string{"tail", "all", "decaying"} {
		shows(t, lineNamed(t, curve, 0, label), db, "SELECT min(mse) FROM summary WHERE label = '"+label+"' GROUP BY steps")
		shows(t, lineNamed(t, sensitivity, 0, label), db, "SELECT min(mse) FROM summary WHERE label = '"+label+"' AND steps = 1e5 GROUP BY gamma")
	}
	says(t, curve, "each point at its best γ and offset")

	ranking, err := source(t, db, rank.Request{By: []string{"label"}}).Rank(t.Context(), rank.Limits{})
	testsweep.Must(t, err)
	for i, g := range ranking.Groups {
		for _, e := range g.Entries {
			low, high := e.Interval()
			if p := lineNamed(t, curve, 0, e.Label).Points[i]; p.Error != e.Mean || p.Low != low || p.High != high {
				t.Errorf("%s at t = %d is drawn as %+v, and ranked as %v (%v to %v)", e.Label, e.Steps, p, e.Mean, low, high)
			}
		}
	}
}

func TestOverStepsChoosesOneSettingForAWholeCurve(t *testing.T) {
	db, over := testsweep.New(t, boyan), rank.Request{Over: []string{"steps"}}
	curve := view(t, db, over, by("label"))
	shows(t, lineNamed(t, curve, 0, "tail"), db, `SELECT mse FROM summary WHERE label = 'tail' AND gamma =
		(SELECT gamma FROM summary WHERE label = 'tail' GROUP BY gamma ORDER BY avg(mse) LIMIT 1) ORDER BY steps`)
	says(t, curve, "tuned for the mean over t", "tail, γ = 0.")
	area := view(t, db, over, Request{X: "gamma"})
	shows(t, lineNamed(t, area, 0, "all"), db, "SELECT avg(mse) FROM summary WHERE label = 'all' GROUP BY gamma")
	says(t, area, "mean over t")
}

// Whatever is asked for, the answer is an error for the user or a figure whose every point is a stored mean.
func TestAnyRequestIsAnswered(t *testing.T) {
	db := testsweep.New(t, `
problem:
  - {kind: garnet, states: 8, seed: [0, 1], features: {kind: gaussian, dim: [2, 3]}}
  - {kind: two-state}
steps: [20, 50]
seeds: 3
grid:
  - {label: a, beta: [0.5, 0.9], gamma: [gamma_max, 0.1, 500], lambda: [0, 1/sqrt(N)], radius: [none, 5]}
  - {beta: 0.9, algorithm: [td, tdc], sampling: markov, gamma: [0.1, 0.2], trace: [0, 0.5], theta0: [0, 1]}
  - {label: direct, beta: 0.9, algorithm: lstd}`)
	means := append(column(t, db, "SELECT mse FROM summary"), column(t, db, "SELECT msve FROM summary")...)
	names := rank.Names(source(t, db, rank.Request{}).Axes)
	axis := rapid.SampledFrom(append(make([]string, len(names)), names...))
	outer := t
	rapid.Check(t, func(t *rapid.T) {
		one := func(label string, options ...string) string { return rapid.SampledFrom(options).Draw(t, label) }
		rows := rank.Request{Metric: one("metric", "mse", "msve"), Over: []string{one("over", "", "", "steps", "problem", "seed", "steps,seed")},
			Where: []string{one("where", "", "beta=0.9", "algorithm=lstd", "gamma=500", "label=a")}}
		r := Request{Kind: one("kind", append([]string{"", ""}, Kinds...)...), X: axis.Draw(t, "x"), Panels: []string{axis.Draw(t, "panels")}, Band: one("band", "", "quartiles")}
		if r.Kind == Heatmap || r.Kind == Scatter {
			r.Y = axis.Draw(t, "y")
		} else {
			r.By = []string{axis.Draw(t, "by"), axis.Draw(t, "and")}
		}
		v, err := Choose(outer.Context(), source(outer, db, rows), r)
		if _, mistake := errors.AsType[*usererr.Error](err); mistake {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		var svg bytes.Buffer
		if err := v.Write(&svg, Options{Format: "svg"}); err != nil || strings.Contains(svg.String()+v.Describe()+strings.Join(v.Warnings(), ""), "NaN") {
			t.Fatalf("%s: %v, or it has a NaN", v.Describe(), err)
		}
		for _, p := range v.points() {
			if len(v.data.Over) == 0 && !slices.Contains(means, p.Mean) {
				t.Fatalf("%s: no configuration has the error %v", v.Describe(), p.Mean)
			}
		}
	})
}

func TestReadingLessOfALargeSweepGivesTheSameFigure(t *testing.T) {
	db := testsweep.New(t, garnet+steps+"grid: {beta: [0.5, 0.9], gamma: [gamma_max, 0.01, 0.1, 30], lambda: [0, 0.01, 1/sqrt(N)], sampling: [iid, markov]}")
	for filter, r := range map[string]Request{"": {Kind: Sensitivity}, "beta=0.9": {Kind: Heatmap}, "steps=300": {X: "lambda"}, "lambda=0 and beta=0.9 and sampling=iid": {Kind: Heatmap}} {
		var texts [2]string
		for i := range texts {
			v, err := choose(t.Context(), source(t, db, where(filter)), r, i == 1)
			testsweep.Must(t, err)
			texts[i] = v.Describe() + text(t, v, Options{})
		}
		if texts[0] != texts[1] {
			t.Errorf("%+v:\nfrom all, %s\nfrom some, %s", r, texts[0], texts[1])
		}
	}
}

func TestBands(t *testing.T) {
	db := testsweep.New(t, garnet+once+"grid: {beta: 0.9, gamma: 0.1}")
	runs := column(t, db, "SELECT sq_error FROM results ORDER BY 1")
	low, high := stats.Summarize(runs).Interval(1)
	for band, want := range map[string][2]float64{
		"": {low, high}, "quartiles": {runs[1], runs[3]}, "0,100": {runs[0], runs[4]}, "10%,90%": {0.6*runs[0] + 0.4*runs[1], 0.4*runs[3] + 0.6*runs[4]},
	} {
		if p := view(t, db, rank.Request{}, Request{Band: band}).figure.Panels[0].Lines[0].Points[0]; !near(p.Low, want[0]) || !near(p.High, want[1]) {
			t.Errorf("band %q is %v to %v, want %v", band, p.Low, p.High, want)
		}
	}
	says(t, view(t, db, rank.Request{}, Request{Band: "quartiles"}), "percentiles 25 to 75")
	if v := view(t, db, rank.Request{}, Request{Band: "none"}); !math.IsNaN(v.figure.Panels[0].Lines[0].Points[0].High) || strings.Contains(text(t, v, Options{}), "interval") {
		t.Error("there is a band")
	}
}

func TestScalesLimitsAndTitles(t *testing.T) {
	db := testsweep.New(t, garnet+steps+"grid: {beta: 0.9, gamma: 0.1}")
	v := view(t, db, rank.Request{}, Request{Horizontal: Range{Scale: "linear", Limits: "0,2000"}, Vertical: Range{Limits: "0:70"}, Overlays: []string{"none"}})
	says(t, v, " 1500 2000 0 10 20 30 40 50 60 70 ", "test", "mean of 5 seeds")
	if all := text(t, v, Options{Title: "Mine", Subtitle: "none"}); !strings.HasPrefix(all, "Mine 0 ") || strings.Contains(all, "seeds") {
		t.Errorf("with a title and no subtitle, it says %q", all)
	}
}

func TestAMethodKeepsItsColour(t *testing.T) {
	db := testsweep.New(t, boyan)
	want := lineNamed(t, view(t, db, rank.Request{}, Request{}), 0, "decaying").Ink
	last := func(v *View) chart.Line {
		i := slices.IndexFunc(v.figure.Panels[0].Lines, func(l chart.Line) bool { return l.Points[0].X == 2 })
		return v.figure.Panels[0].Lines[i]
	}
	for name, l := range map[string]chart.Line{
		"filtered":   lineNamed(t, view(t, db, where("label!=tail"), Request{X: "gamma"}), 0, "decaying"),
		"alone":      view(t, db, where("label=decaying"), by("none")).figure.Panels[0].Lines[0],
		"with gamma": lineNamed(t, view(t, db, where("label!=all"), by("label,gamma")), 0, "decaying"),
		"on x":       last(view(t, db, rank.Request{}, Request{X: "label", By: []string{"none"}})),
	} {
		if l.Ink != want || want == chart.Inks[0] {
			t.Errorf("%s, it is %v and not %v", name, l.Ink, want)
		}
	}
	if a, b := view(t, db, where("label=tail"), by("gamma")), view(t, db, where("label=tail and gamma>0.1"), by("gamma")); lineNamed(t, a, 0, "γ = 0.5").Ink != lineNamed(t, b, 0, "γ = 0.5").Ink {
		t.Error("a filter changes the colour of γ = 0.5")
	}
}

func TestAnOffsetThatFollowsTheStepKeepsItsLine(t *testing.T) {
	db := testsweep.New(t, garnet+once+"grid: {beta: 0.9, gamma: [0.01, 0.02, 0.05, 0.1, 0.2], decay: 1, offset: 1/gamma}")
	if lines := view(t, db, rank.Request{}, Request{}).figure.Panels[0].Lines; len(lines) != 1 || len(lines[0].Points) != 5 || lines[0].Loose {
		t.Errorf("the lines are %+v", lines)
	}
}

func TestEachCellIsNamedForItsOwnValue(t *testing.T) {
	gammas := []string{"0.01", "0.03", "0.1", "0.3", "1", "1.2", "1.4", "1.6", "1.8", "2"}
	db := testsweep.New(t, "problem: {kind: two-state}\nseeds: 5\n"+once+"grid: {beta: 0.9, lambda: [0, 0.01, 0.1], gamma: ["+strings.Join(gammas, ", ")+"]}")
	v := view(t, db, rank.Request{}, Request{X: "gamma", Y: "lambda"})
	says(t, v, strings.Join(gammas, " "), "best: ")
	least := column(t, db, "SELECT min(mse) FROM summary")[0]
	for _, spot := range v.figure.Panels[0].Spots {
		want := column(t, db, "SELECT mse FROM summary WHERE gamma = "+gammas[int(spot.X)]+" AND lambda = "+v.figure.Y.Names[int(spot.Y)])
		if !near(spot.Error, want[0]) || spot.Best != near(spot.Error, least) {
			t.Errorf("the cell %+v should hold %v", spot, want)
		}
	}
	if v = view(t, db, rank.Request{}, Request{X: "gamma", Y: "lambda", Horizontal: Range{Limits: "0.1,1.2"}}); !slices.Equal(v.figure.X.Names, gammas[2:6]) {
		t.Errorf("within limits, the columns are %q", v.figure.X.Names)
	}
}
