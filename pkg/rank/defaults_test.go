package rank_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/td"
	"tdsweep/pkg/testutil/testsweep"
)

func TestAnExploratoryOverrideTakesNothingOver(t *testing.T) {
	const spec = garnet + "steps: [300, 1000]\ngrid: {beta: 0.9, gamma: [0.05, 0.2]}"
	db := testsweep.New(t, spec)
	rerun(t, db, spec, "steps=2000", "gamma=0.1", "seeds=2")
	rerun(t, db, spec, "beta=0.5", "gamma=0.1", "seeds=2")
	source := selected(t, db, rank.Request{})
	r, err := source.Rank(t.Context(), rank.Limits{MainOnly: true, Groups: 1})
	testsweep.Must(t, err)
	d, err := source.Load(t.Context())
	testsweep.Must(t, err)
	if first := r.Groups[0].First; first.Steps != 1000 || first.Beta != 0.9 || r.Omitted != 1 || d.MainSteps(d.Points) != 1000 {
		t.Errorf("the first ranking is at t = %d and β = %v, with %d omitted", first.Steps, first.Beta, r.Omitted)
	}
	if d, others, err := selected(t, db, rank.Request{Where: words("beta=0.9")}).LoadMain(t.Context()); err != nil || !others || len(d.Points) != 2 || d.Points[0].Steps != 1000 {
		t.Errorf("at the main t there is %+v (%v)", d, err)
	}
	if r := ranked(t, db, rank.Request{Over: words("steps"), Where: words("beta=0.9")}, 0); len(r.Groups[0].Entries) != 2 || r.LeftOut != 1 {
		t.Errorf("over steps: %s, with %d left out", outline(r.Groups[0]), r.LeftOut)
	}
	if r := ranked(t, db, rank.Request{Where: words("steps=2000")}, 0); !r.Groups[0].Main {
		t.Error("a filter does not reach the override")
	}
}

func TestACorrectedProblemSupersedesTheOld(t *testing.T) {
	// The old features are the better, and share the chain, so by msve they would win.
	const spec = "problem: {name: mine, kind: garnet, states: 12, features: {kind: gaussian, dim: %d}}\nsteps: 2000\ngrid: {beta: 0.5, gamma: [0.05, 0.2]}"
	db := testsweep.New(t, fmt.Sprintf(spec, 12), fmt.Sprintf(spec, 2))
	old := numbers(t, db, "SELECT config_id*1.0 FROM summary ORDER BY msve")[0]
	r := ranked(t, db, rank.Request{Metric: "msve"}, 0)
	if g := r.Groups[0]; len(r.Groups) != 1 || g.Configs != 2 || g.Entries[0].ID <= 2 || old > 2 {
		t.Fatalf("%d groups; the winner of %d is configuration %d, and the least error is at %v", len(r.Groups), g.Configs, g.Entries[0].ID, old)
	}
	r = ranked(t, db, rank.Request{Metric: "msve", Where: words("superseded=0,1")}, 0)
	if len(r.Groups) != 2 || r.Groups[0].First.Superseded || float64(r.Groups[1].Entries[0].ID) != old {
		t.Fatalf("with both there are %d groups", len(r.Groups))
	}
	if r := ranked(t, db, rank.Request{Metric: "msve", Where: words("problem=" + r.Groups[1].First.Problem + "," + r.Groups[0].First.Problem)}, 0); len(r.Groups) != 2 {
		t.Error("its name does not reach the old problem")
	}
}

func TestARuleThatResolvesAnewSupersedesTheOld(t *testing.T) {
	const spec = garnet + "steps: 100\ndelta: %v\ngrid: {beta: 0.5, gamma: 0.05, sampling: markov, skip: auto}"
	db := testsweep.New(t, fmt.Sprintf(spec, 0.1), fmt.Sprintf(spec, 1e-9))
	skips := numbers(t, db, "SELECT skip*1.0 FROM summary ORDER BY config_id")
	if g := ranked(t, db, rank.Request{}, 0).Groups[0]; len(skips) != 2 || g.Configs != 1 || float64(g.First.Skip) != skips[1] {
		t.Fatalf("of the skips %v, %d are ranked, the first with %d", skips, g.Configs, g.First.Skip)
	}
	if g := ranked(t, db, rank.Request{Where: words(fmt.Sprint("skip=", skips[0]))}, 0).Groups[0]; !g.First.Superseded {
		t.Error("its value does not reach the old rule")
	}
}

func TestErrorsToDifferentTargetsRankApart(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 300\ngrid: {beta: 0.9, sampling: markov, algorithm: [td, etd, tdc, lstd], trace: [0, 0.5], gamma: 0.01, lambda: 0.01}")
	for _, c := range []struct{ metric, filter, used, want string }{
		{"", "", "msve", "etd etd lstd lstd td td tdc tdc"},
		{"mse", "", "mse", "lstd td tdc; lstd td tdc; etd; etd"},
		{"mse_reg", "trace=0", "mse_reg", "lstd td; etd; tdc"},
		{"", "trace=0.5 and algorithm!=etd", "mse", "lstd td tdc"},
	} {
		r := ranked(t, db, rank.Request{Metric: c.metric, Where: words(c.filter)}, 0)
		var groups []string
		for _, g := range r.Groups {
			var names []string
			for _, e := range g.Entries {
				names = append(names, e.Algorithm.String())
			}
			groups = append(groups, strings.Join(slices.Sorted(slices.Values(names)), " "))
		}
		if got := strings.Join(groups, "; "); r.Metric.Name != c.used || got != c.want {
			t.Errorf("%+v: by %s the groups are %s", c, r.Metric.Name, got)
		}
	}
}

func TestLSTDCompetesAtEveryStart(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: [100, 300]\ngrid: {beta: 0.9, algorithm: [lstd, td], gamma: [0.01, 0.1], theta0: [1, 5]}")
	for _, over := range []string{"none", "steps"} {
		r := ranked(t, db, rank.Request{By: words("algorithm"), Over: words(over)}, 0)
		for _, g := range r.Groups {
			lstd := slices.IndexFunc(g.Entries, func(e rank.Entry) bool { return e.Algorithm == td.LSTD })
			if g.Configs != 3 || lstd < 0 || rank.Gamma.Applies(g.Entries[lstd].Point) || g.Entries[lstd].Edges != nil || g.First.Theta0 == 0 {
				t.Errorf("over %s: %s at θ_0 = %v", over, outline(g), g.First.Theta0)
			}
		}
		if want := map[string]int{"none": 4, "steps": 2}[over]; len(r.Groups) != want || r.LeftOut != 0 {
			t.Errorf("over %s: %d groups, and %d left out", over, len(r.Groups), r.LeftOut)
		}
	}
}

func TestNoIntervalIsVouchedForNearTheLimit(t *testing.T) {
	db := testsweep.New(t, "problem: {kind: garnet, states: 50, features: {kind: gaussian, dim: 8}}\nsteps: 1000\nseeds: 20\n"+
		"grid: {beta: 0.9, gamma: [gamma_stable/1000, gamma_stable/500, gamma_stable/4, 0.97*gamma_stable, 1.01*gamma_stable]}")
	for _, e := range ranked(t, db, rank.Request{}, 0).Groups[0].Entries {
		want := map[string]rank.Stability{"0.97*gamma_stable": rank.NearLimit, "1.01*gamma_stable": rank.PastLimit}[e.Rules.Gamma]
		if low, high := e.Interval(); e.Stability() != want || (low < high) != (want == rank.Stable) {
			t.Errorf("%s is %q, with the interval %v to %v", e.Rules.Gamma, e.Stability(), low, high)
		}
	}
	one := testsweep.New(t, "problem: {kind: two-state}\nsteps: 100\ngrid: {beta: 0.9, gamma: [0.2*gamma_stable, 0.5*gamma_stable, 0.7*gamma_stable], k: [t/2, t-1]}")
	for _, e := range ranked(t, one, rank.Request{}, 0).Groups[0].Entries {
		if want := e.Gamma > map[string]float64{"t/2": 0.6, "t-1": 0.3}[e.Rules.K]*e.GammaStable; want != (e.Stability() == rank.NearLimit) {
			t.Errorf("with one feature, %s at k = %s is %q", e.Rules.Gamma, e.Rules.K, e.Stability())
		}
	}
	// Such a winner cannot show that the best of the stable ones is worse.
	g := ranked(t, db, rank.Request{Metric: "msve", Where: words("gamma=gamma_stable/1000,gamma_stable/500,0.97*gamma_stable")}, 0).Groups[0]
	if got, want := outline(g), "0.97*gamma_stable best, gamma_stable/500 tied, gamma_stable/1000 worse"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARacedSweepIsRankedAsItWasRaced(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 500\nseeds: 80\nrace: {metric: rmse, tolerance: 0.2}\ngrid: {beta: 0.5, gamma: {from: 1e-3, to: 30, count: 40, scale: log}}")
	for _, request := range []rank.Request{{}, {Metric: "msve"}} {
		r := ranked(t, db, request, 0)
		reasons, entries := map[string]int{}, r.Groups[0].Entries
		for i, e := range entries {
			reasons[e.Dropped]++
			allowed := map[string][]stats.Verdict{"": {stats.Best, stats.Tied, stats.Worse}, "worse": {stats.Worse}, "diverged": {stats.Diverged}, "tolerance": {rank.Dropped}}[e.Dropped]
			if e.Dropped == "worse" && !r.AsRaced && !e.Gap.Worse() {
				allowed = append(allowed, rank.Dropped)
			}
			if !slices.Contains(allowed, e.Verdict) || e.Dropped == "" && (e.N != 80 || i > 0 && entries[i-1].Dropped != "") || e.Gap != nil && e.Gap.N != e.N {
				t.Errorf("by %s rank %d is %s on %d seeds, and was dropped as %q", r.Metric.Name, e.Rank, e.Verdict, e.N, e.Dropped)
			}
		}
		if len(reasons) != 4 || r.AsRaced != (request.Metric == "") || r.AsRaced != (r.Metric.Name == "rmse") {
			t.Errorf("by %s the reasons are %v", r.Metric.Name, reasons)
		}
	}
}

func TestParametersAreAxes(t *testing.T) {
	db := testsweep.New(t, "problem: {kind: garnet, states: 12, seed: 0-2, features: {kind: gaussian, dim: [2, 6]}}\nsteps: 500\ngrid: {beta: 0.5, gamma: [0.02, 0.1]}")
	if r := ranked(t, db, rank.Request{Where: words("features.dim>2 and problem.seed!=1")}, 0); len(r.Groups) != 2 {
		t.Errorf("the filter keeps %d problems", len(r.Groups))
	}
	for _, c := range []struct {
		request         rank.Request
		groups, entries int
	}{
		{rank.Request{Metric: "msve", By: words("features.dim"), Over: words("problem")}, 1, 2}, // the same three chains
		{rank.Request{Metric: "mse", By: words("features.dim"), Over: words("problem")}, 2, 1},
		{rank.Request{Metric: "mse", Over: words("seed")}, 2, 2},
	} {
		r := ranked(t, db, c.request, 0)
		dim, err := r.Axis("features.dim")
		testsweep.Must(t, err)
		if len(r.Groups) != c.groups || len(r.Groups[0].Entries) != c.entries {
			t.Errorf("%+v: %d groups, the first with %s", c.request, len(r.Groups), outline(r.Groups[0]))
		}
		for _, g := range r.Groups {
			for _, e := range g.Entries {
				checkSummary(t, e.Point, numbers(t, db, "SELECT avg("+r.Metric.Run+`) FROM results WHERE json_extract(parameters, '$."features.dim"') = ? AND gamma = ? GROUP BY seed`, dim.Value(e.Point), e.Gamma))
			}
		}
	}
}
