package figure

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/report/figure/internal/chart"
	"tdsweep/pkg/testutil/testsweep"
)

func TestGammaStableIsMarkedAndNoIntervalIsDrawnNearIt(t *testing.T) {
	db := testsweep.New(t, "problem: {kind: two-state}\nseeds: 5\nsteps: 30\ngrid: {beta: 0.9, gamma: [0.1, 0.5, 1, 2.6, 2.8]}")
	v := view(t, db, rank.Request{}, Request{})
	says(t, v, "gamma_stable = 2.69", "except near or past gamma_stable") // the published limit of this problem
	for _, p := range v.figure.Panels[0].Lines[0].Points {
		if math.IsNaN(p.High) != (p.X > 2) {
			t.Errorf("at γ = %v the interval ends at %v", p.X, p.High)
		}
	}
	if warnings := v.Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], "gamma_stable") {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestAnExploratoryOverrideDoesNotTakeOver(t *testing.T) {
	const spec = "problem: {kind: boyan}\nsteps: [100, 1000]\nseeds: 10\ngrid: {beta: 0.9, gamma: [0.05, 0.2, 0.4]}"
	db := testsweep.New(t, spec)
	before := view(t, db, rank.Request{}, Request{}).Describe()
	for _, overrides := range [][]string{{"steps=2000", "gamma=0.1", "seeds=2"}, {"steps=1000", "gamma=0.1", "seeds=3"}, {"beta=0.5", "gamma=0.3", "seeds=2"}} {
		testsweep.Finish(t, db, testsweep.Submit(t, db, spec, overrides...))
	}
	v := view(t, db, rank.Request{}, Request{})
	if got := v.Describe(); got != strings.Replace(before, "Fixed: ", "Fixed: beta=0.9, ", 1) {
		t.Errorf("the figure was %q, and is now %q", before, got)
	}
	var short []float64
	for _, p := range v.figure.Panels[0].Lines[0].Points {
		if p.Shortfall > 0 {
			short = append(short, p.X)
		}
	}
	if says(t, v, "fewer runs than the rest (3 seeds)", "mean of up to 10 seeds"); !slices.Equal(short, []float64{0.1}) {
		t.Errorf("the points that lack seeds are at %v", short)
	}
	// Nor can its few seeds win a point, however lucky they are.
	curve := view(t, db, where("steps<=1000"), Request{Kind: Curve, By: []string{"none"}})
	shows(t, curve.figure.Panels[0].Lines[0], db, "SELECT min(mse) FROM summary WHERE runs = 10 GROUP BY steps")
}

func TestSupersededRowsAreHidden(t *testing.T) {
	const spec = "problem: {name: mine, kind: two-state, rewards: [1, %d]}\nseeds: 5\nsteps: 100\ngrid: {beta: 0.9, gamma: [0.05, 0.2, 0.4]}"
	db := testsweep.New(t, fmt.Sprintf(spec, 2), fmt.Sprintf(spec, 30))
	for filter, superseded := range map[string]string{"": "0", "superseded=1": "1"} {
		v := view(t, db, where(filter), Request{})
		if shows(t, v.figure.Panels[0].Lines[0], db, "SELECT mse FROM summary WHERE superseded = "+superseded+" ORDER BY gamma"); len(v.series) != 1 {
			t.Errorf("with %q there are %d lines", filter, len(v.series))
		}
	}
}

func TestLSTDIsALevelLine(t *testing.T) {
	db := testsweep.New(t, garnet+once+`grid:
  - {beta: 0.9, algorithm: [td, etd, gtd2, tdc, tdrc], sampling: markov, gamma: [0.01, 0.03, 0.1]}
  - {beta: 0.9, algorithm: lstd, sampling: markov, lambda: [0, 0.1]}`)
	rows := rank.Request{Metric: "msve"}
	for _, r := range []Request{{}, by("none")} {
		v := view(t, db, rows, r)
		l := lineNamed(t, v, 0, "lstd")
		if shows(t, l, db, "SELECT min(msve) FROM summary WHERE algorithm = 'lstd'"); !l.Level || len(v.figure.Panels[0].Lines) != map[bool]int{true: 6, false: 2}[r.By == nil] {
			t.Errorf("by %q, the lines are %+v", r.By, v.figure.Panels[0].Lines)
		}
		says(t, v, "lstd")
	}
	says(t, view(t, db, rows, Request{X: "gamma", Y: "algorithm"}), notApplicable)
	rows.Where = []string{"algorithm=lstd and lambda=0"}
	says(t, view(t, db, rows, Request{}), "lstd")
}

func TestSampledPointsAreScattered(t *testing.T) {
	db := testsweep.New(t, garnet+once+"grid: {beta: 0.9, gamma: {from: 1e-3, to: 0.3, scale: log}, lambda: {from: 1e-4, to: 1, scale: log}, sample: 24}")
	v := view(t, db, rank.Request{}, Request{})
	gammas := column(t, db, "SELECT gamma FROM summary ORDER BY gamma")
	if v.Kind != Scatter || !v.figure.X.Log || !v.figure.Y.Log || !slices.EqualFunc(v.figure.Panels[0].Spots, gammas, func(p chart.Point, gamma float64) bool { return p.X == gamma }) {
		t.Errorf("it is a %s of %+v", v.Kind, v.figure.Panels[0].Spots)
	}
	if lines := view(t, db, rank.Request{}, Request{X: "gamma"}).figure.Panels[0].Lines; len(lines) != 1 || !lines[0].Loose || len(lines[0].Points) != 24 {
		t.Errorf("against γ, the lines are %+v", lines)
	}
}

func TestARaceShowsWhatItDropped(t *testing.T) {
	db := testsweep.New(t, "problem: {kind: two-state}\nsteps: 300\nseeds: 80\nrace: true\ngrid: {beta: 0.9, gamma: {from: 1e-3, to: 1, count: 7, scale: log}, lambda: [0, 0.1, 1]}")
	seeds := column(t, db, "SELECT 1.0 * runs FROM summary WHERE lambda = 0 ORDER BY gamma")
	v := view(t, db, where("lambda=0"), Request{})
	says(t, v, "dropped as worse (10", "mean of up to 80 seeds")
	for i, p := range v.figure.Panels[0].Lines[0].Points {
		if float64(p.Seeds) != seeds[i] || p.Seeds < 80 && p.Shortfall == 0 {
			t.Errorf("the point %+v has %v seeds", p, seeds[i])
		}
	}
	v = view(t, db, rank.Request{}, Request{Kind: Heatmap})
	says(t, v, "dropped as worse (10", "10 seeds")
	survivor := column(t, db, "SELECT min(mse) FROM summary WHERE dropped IS NULL")[0]
	if spots := keep(v.figure.Panels[0].Spots, func(p chart.Point) bool { return p.Best }); len(spots) != 1 || !near(spots[0].Error, survivor) {
		t.Errorf("the best cell is %+v, and the best survivor has %v", spots, survivor)
	}
}

func TestMSEIsNeverTunedAcrossTargets(t *testing.T) {
	db := testsweep.New(t, garnet+once+"grid: {beta: 0.9, sampling: markov, algorithm: [td, tdc], trace: [0, 0.9], gamma: [0.01, 0.03, 0.1]}")
	mse := rank.Request{Metric: "mse"}
	shows(t, lineNamed(t, view(t, db, mse, by("algorithm")), 0, "tdc"), db, "SELECT mse FROM summary WHERE algorithm = 'tdc' AND trace = 0 ORDER BY gamma")
	says(t, view(t, db, mse, by("algorithm")), "ℓ = 0,")
	says(t, view(t, db, mse, by("trace")), "each against its own θ*")
	shows(t, lineNamed(t, view(t, db, rank.Request{}, by("algorithm")), 0, "tdc"), db, "SELECT min(msve) FROM summary WHERE algorithm = 'tdc' GROUP BY gamma")
}

func TestProblemsParametersAreAxes(t *testing.T) {
	db := testsweep.New(t, "problem: {kind: garnet, states: 12, seed: [0, 1, 2], features: {kind: gaussian, dim: [2, 4]}}\nseeds: 3\n"+steps+"grid: {beta: 0.9, gamma: [0.01, 0.1]}")
	const last = " FROM summary WHERE steps = 1000 AND "

	v := view(t, db, rank.Request{}, Request{X: "features.dim", By: []string{"gamma"}, Panels: []string{"seed"}})
	says(t, v, "seed = 0", "seed = 2")
	shows(t, lineNamed(t, v, 1, "γ = 0.1"), db, "SELECT mse"+last+`gamma = 0.1 AND json_extract(parameters, '$.seed') = 1 ORDER BY json_extract(parameters, '$."features.dim"')`)

	v = view(t, db, rank.Request{Over: []string{"seed"}}, Request{X: "gamma"})
	says(t, v, "features.dim = 4", "mean over problem.seed")
	shows(t, v.figure.Panels[1].Lines[0], db, "SELECT avg(mse)"+last+`json_extract(parameters, '$."features.dim"') = 4 GROUP BY gamma`)

	v = view(t, db, rank.Request{Over: []string{"problem,steps"}}, by("none"))
	shows(t, v.figure.Panels[0].Lines[0], db, "SELECT avg(mse) FROM summary WHERE gamma = (SELECT gamma FROM summary GROUP BY gamma ORDER BY avg(mse) LIMIT 1) GROUP BY steps")

	if v = view(t, db, rank.Request{}, Request{Panels: []string{"features.dim,seed"}}); len(v.figure.Panels) != 6 || v.figure.Columns != 3 {
		t.Errorf("there are %d panels in %d columns", len(v.figure.Panels), v.figure.Columns)
	}
}
