package rank_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/plan"
	"tdsweep/pkg/rank"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/testutil/testsweep"
)

const garnet = "problem: {kind: garnet, states: 12, features: {kind: gaussian, dim: 3}}\n"

func words(texts ...string) []string { return texts }

func selected(t *testing.T, db *store.DB, request rank.Request) *rank.Source {
	t.Helper()
	source, err := rank.Select(t.Context(), db, request)
	testsweep.Must(t, err)
	return source
}

func ranked(t *testing.T, db *store.DB, request rank.Request, top int) *rank.Ranking {
	t.Helper()
	r, err := selected(t, db, request).Rank(t.Context(), rank.Limits{Top: top})
	testsweep.Must(t, err)
	return r
}

// rerun runs a spec again with overrides.
func rerun(t *testing.T, db *store.DB, text string, overrides ...string) {
	t.Helper()
	testsweep.Finish(t, db, testsweep.Submit(t, db, text, overrides...))
}

// numbers gives the first column of a query.
func numbers(t *testing.T, db *store.DB, query string, args ...any) (column []float64) {
	t.Helper()
	testsweep.Must(t, db.Query(t.Context(), query, func(rows *store.Rows) error {
		for rows.Next() {
			column = append(column, rows.Values()[0].(float64))
		}
		return nil
	}, args...))
	return column
}

func near(got, want float64) bool { return math.Abs(got-want) <= 1e-9*math.Abs(want) }

func checkSummary(t *testing.T, p *rank.Point, errors []float64) {
	t.Helper()
	if want := stats.Summarize(errors); p.N != want.N || !near(p.Mean, want.Mean) || !near(p.StdErr, want.StdErr) {
		t.Errorf("at γ = %v: got %+v, want %+v", p.Gamma, p.Summary, want)
	}
}

func TestRankingAgreesWithTheRuns(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: [500, 2000]\ngrid: {beta: [0.5, 0.9], gamma: [0.003, 0.03, 0.031, 0.1, 50], k: [0, t/2]}")
	for _, m := range metric.Sampled {
		r := ranked(t, db, rank.Request{Metric: m.Name}, 6)
		if len(r.Groups) != 4 {
			t.Fatalf("%d groups, want one for each β and t", len(r.Groups))
		}
		for _, g := range r.Groups {
			winner := g.Entries[0]
			if g.Configs != 10 || g.Diverged != 2 || len(g.Entries) != 6 || g.Main != (winner.Steps == 2000) || winner.Among != 10 {
				t.Errorf("got %+v", g)
			}
			ids := numbers(t, db, "SELECT config_id*1.0 FROM summary WHERE beta = ? AND steps = ? ORDER BY "+m.Name, winner.Beta, winner.Steps)
			var errors [][]float64
			for _, id := range ids {
				runs := numbers(t, db, "SELECT "+m.Run+" FROM results WHERE config_id = ? ORDER BY seed", id)
				for i := range runs {
					runs[i] = m.Of(runs[i])
				}
				errors = append(errors, runs)
			}
			rule := stats.RankingRule(8)
			verdicts := rule.Judge(errors)
			for i, e := range g.Entries {
				if float64(e.ID) != ids[i] || e.Rank != i+1 || e.Verdict != verdicts[i] {
					t.Errorf("%s: configuration %d has rank %d and is %s; the order is %v, with %v", m.Name, e.ID, e.Rank, e.Verdict, ids, verdicts)
				}
				if checkSummary(t, e.Point, errors[i]); i > 0 && *e.Gap != rule.Compare(errors[i], errors[0]) {
					t.Errorf("%s: rank %d has the gap %+v", m.Name, e.Rank, e.Gap)
				}
			}
		}
	}
}

// One sweep's seeds are cut into trials of ten, each of which is ranked as `best` would.
func TestIntervalsAndVerdictsHoldAgainstTheExactError(t *testing.T) {
	const trials, n = 150, 10
	db := testsweep.New(t, fmt.Sprintf("problem: {kind: garnet, states: 8, features: {kind: gaussian, dim: 2}}\nsteps: 400\nseeds: %d\nexact: true\n", trials*n)+
		"grid: {beta: 0.8, gamma: {from: 0.06, to: 0.25, count: 6, scale: log}, lambda: [0, 0.003], k: [t/4, t/2, 3*t/4]}")
	source := selected(t, db, rank.Request{})
	source.Theory = true
	d, err := source.Load(t.Context())
	testsweep.Must(t, err)
	var scores [][]float64
	trueBest := 0
	for i, p := range d.Points {
		row, err := d.Scores(t.Context(), p, p.Seeds)
		testsweep.Must(t, err)
		if scores = append(scores, row); p.Exact < d.Points[trueBest].Exact {
			trueBest = i
		}
	}
	covers := func(s stats.Summary, among int, truth float64) float64 {
		if low, high := s.Interval(among); low <= truth && truth <= high {
			return 1
		}
		return 0
	}
	var fixed, winners, lost, worse float64
	for trial := range trials {
		var errors [][]float64
		for _, row := range scores {
			errors = append(errors, row[trial*n:][:n])
		}
		for i, verdict := range stats.RankingRule(len(errors)).Judge(errors) {
			summary := stats.Summarize(errors[i])
			fixed += covers(summary, 1, d.Points[i].Exact) / float64(len(errors)*trials)
			switch {
			case verdict == stats.Best:
				winners += covers(summary, len(errors), d.Points[i].Exact) / trials
			case verdict == stats.Worse && i == trueBest:
				lost += 1.0 / trials
			case verdict == stats.Worse:
				worse++
			}
		}
	}
	t.Logf("intervals cover %.3f, and the winner's %.3f; the true best is called worse in %.3f of trials, and %v others are", fixed, winners, lost, worse)
	if fixed < 0.94 || fixed > 0.99 || winners < 0.94 || lost > 0.05 || worse == 0 {
		t.Fail()
	}
}

func TestDivergedRankLast(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 500\ngrid: {beta: 0.9, gamma: [80, 0.05, 40]}")
	g := ranked(t, db, rank.Request{}, 0).Groups[0]
	if got := outline(g); got != "0.05 best, 40 diverged, 80 diverged" || g.LeastDiverged != 40 {
		t.Errorf("got %s, diverging from %v", got, g.LeastDiverged)
	}
}

// outline gives each entry's γ and verdict.
func outline(g *rank.Group) string {
	var parts []string
	for _, e := range g.Entries {
		parts = append(parts, fmt.Sprint(rank.Gamma.Show(e.Point), " ", e.Verdict))
	}
	return strings.Join(parts, ", ")
}

func TestMeansOverDifferentSeedsAreNotCompared(t *testing.T) {
	const spec = "problem: {kind: boyan}\nsteps: 1e4\nseeds: 100\ngrid: {beta: 1, gamma: [0.05, 0.2]}"
	db := testsweep.New(t, spec)
	rerun(t, db, spec, "gamma=0.1", "seeds=3")
	rerun(t, db, spec, "gamma=0.001", "seeds=8")
	rerun(t, db, spec, "gamma=0.07", "seeds=200-204")
	if least := numbers(t, db, "SELECT gamma FROM summary WHERE gamma <> 0.07 ORDER BY mse")[0]; least != 0.1 {
		t.Fatalf("the least mean is at γ = %v, so the three seeds are not lucky", least)
	}
	r := ranked(t, db, rank.Request{}, 0)
	entries := map[float64]rank.Entry{}
	for _, e := range r.Groups[0].Entries {
		entries[e.Gamma] = e
	}
	winner := r.Groups[0].Entries[0]
	if winner.N != 100 || entries[0.1].Verdict != rank.NeedsSeeds || entries[0.001].Verdict != stats.Worse || entries[0.07].Verdict != rank.NeedsSeeds || entries[0.07].Gap.N != 0 {
		t.Errorf("got %s", outline(r.Groups[0]))
	}
	want := numbers(t, db, "SELECT avg(a.sq_error - b.sq_error) FROM results a JOIN results b USING (seed) WHERE a.gamma = 0.1 AND b.config_id = ?", winner.ID)[0]
	if gap := entries[0.1].Gap; gap.N != 3 || !near(gap.Mean, want) {
		t.Errorf("the gap is %+v, want %v on 3 seeds", gap, want)
	}
	// The same holds for what figures draw, and for one value's winner, with the rest out of sight.
	d, err := r.Load(t.Context())
	testsweep.Must(t, err)
	if g := ranked(t, db, rank.Request{By: words("k")}, 1).Groups[0]; d.Winner(d.Points).ID != winner.ID || g.Entries[0].ID != winner.ID || len(g.Short) != 2 {
		t.Errorf("by k: %s, with %d short of seeds", outline(g), len(g.Short))
	}
}

func TestScoresFollowScatteredSeeds(t *testing.T) {
	const spec = garnet + "steps: 50\nseeds: [9, 3-5]\ngrid: {beta: 0.9, gamma: [0.05, 0.1]}"
	db := testsweep.New(t, spec)
	rerun(t, db, spec, "seeds=0-7")
	d, err := selected(t, db, rank.Request{}).Load(t.Context())
	testsweep.Must(t, err)
	p := d.Points[1]
	got, err := d.Scores(t.Context(), p, sweep.SeedsOf([]uint32{1, 2, 3, 5, 6, 9}))
	if want := numbers(t, db, "SELECT sq_error FROM results WHERE config_id = ? AND seed IN (1, 2, 3, 5, 6, 9) ORDER BY seed", p.ID); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestOnlyValueErrorComparesFeatureMaps(t *testing.T) {
	db := testsweep.New(t, `
problem:
  - {name: small, kind: garnet, states: 12, features: {kind: gaussian, dim: 2}}
  - {name: other chain, kind: garnet, states: 12, seed: 5}
  - {name: tabular, kind: garnet, states: 12}
steps: 3000
grid: {beta: 0.5, gamma: 0.05, sampling: [iid, markov]}`)
	if r := ranked(t, db, rank.Request{Metric: "mse", By: words("problem")}, 0); len(r.Groups) != 6 {
		t.Errorf("by mse there are %d groups", len(r.Groups))
	}
	if r := ranked(t, db, rank.Request{Metric: "rmsve"}, 0); len(r.Groups) != 4 || r.Groups[0].Configs != 2 || r.Groups[0].Entries[0].Problem != "tabular" {
		t.Errorf("by rmsve there are %d groups, the first %+v", len(r.Groups), r.Groups[0])
	}
	if r := ranked(t, db, rank.Request{By: words("sampling")}, 0); len(r.Groups) != 3 || len(r.Groups[0].Entries) != 2 {
		t.Errorf("by sampling there are %d groups", len(r.Groups))
	}
}

func TestEachRidgeHasItsOwnRegularisedTarget(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 100\ngrid: {beta: 0.9, gamma: [0.05, 0.1], lambda: [0, 0.1, 1/sqrt(N)], k: [0, t/2]}")
	r := ranked(t, db, rank.Request{Metric: "mse_reg"}, 0)
	for _, g := range r.Groups {
		if slices.ContainsFunc(g.Entries, func(e rank.Entry) bool { return e.Lambda != g.First.Lambda }) || !g.Main {
			t.Errorf("a group mixes values of λ: %+v", g)
		}
	}
	if len(r.Groups) != 4 {
		t.Errorf("got %d groups", len(r.Groups))
	}
}

func edgesOf(e rank.Entry) string {
	var parts []string
	for _, edge := range e.Edges {
		parts = append(parts, edge.Axis.Name+map[bool]string{false: "-", true: "+"}[edge.Largest])
	}
	return strings.Join(parts, " ")
}

func TestAFilterMakesNoEdge(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 200\nseeds: 3\ngrid: {beta: 0.9, gamma: {from: 1e-4, to: 1e-2, count: 5, scale: log}, lambda: [0, 1e-3]}")
	for filter, want := range map[string]string{"": "gamma+", "gamma<=0.003162": "", "gamma>=0.001": "gamma+", "lambda=0": "gamma+", "gamma=0.001,1e-4": ""} {
		winner := ranked(t, db, rank.Request{Where: words(filter)}, 1).Groups[0].Entries[0]
		if got := strings.TrimSuffix(strings.TrimSuffix(edgesOf(winner), "lambda+"), " "); got != want {
			t.Errorf("under %q the edges are %q, want %q", filter, got, want)
		}
	}
}

func TestFiltersSelect(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 10\nseeds: 1\ngrid: {beta: [0.999, 0.9994], gamma: [gamma_max, {from: 1e-2, to: 1e-1, count: 3, scale: log}], radius: [none, 5]}")
	for filter, want := range map[string]int64{
		"": 16, "beta=0.999": 8, "beta<=0.999": 8, "gamma=0.03162": 4, "gamma!=0.03162": 12, "gamma=gamma_max,0.01": 8,
		"gamma<=0.03162": 12, "gamma<0.03162": 8, "gamma>0.03162": 4, "gamma>=0.03162": 8, "gamma<=0.0316": 12, "gamma<=0.03161": 8,
		"gamma>gamma_max and radius=none": 6, "radius!=5.01": 16, "radius!=none": 8, "label=x' OR 1=1 --": 0, "algorithm=TD and dropped=none": 16,
	} {
		if got, err := db.Count(t.Context(), selected(t, db, rank.Request{Where: words(filter)}).Selection()); got != want || err != nil {
			t.Errorf("%q keeps %d (%v), want %d", filter, got, err, want)
		}
	}
}

func TestConfirmingUsesFreshSeedsAndLeavesTheRankingAlone(t *testing.T) {
	const rest = "steps: [300, 1000]\ngrid: {beta: 0.9, gamma: [0.01, 0.05, 50]}\n"
	db := testsweep.New(t, garnet+rest)
	request := rank.Request{Over: words("steps")}
	var r *rank.Ranking
	for _, n := range []int{25, 10} { // the second figure must not take in the first's further seeds
		r = ranked(t, db, request, 0)
		submission, err := plan.Confirm(t.Context(), db, r.Sweep.ID, r.Leaders(), n, "v-test")
		testsweep.Must(t, err)
		testsweep.Finish(t, db, submission)
		testsweep.Must(t, r.Confirm(t.Context(), submission.ConfigIDs, submission.Seeds))
	}
	after := ranked(t, db, request, 0).Groups[0].Entries
	testsweep.Finish(t, db, testsweep.Submit(t, db, garnet+rest+"name: direct\nseeds: {from: 2147483648, to: 2147483657}"))
	for i, e := range r.Groups[0].Entries[:2] {
		checkSummary(t, e.Fresh.Point, numbers(t, db, "SELECT avg(sq_error) FROM results WHERE sweep = 'direct' AND gamma = ? GROUP BY seed", e.Gamma))
		if after[i].Summary != e.Summary {
			t.Errorf("rank %d changed from %+v to %+v", e.Rank, e.Summary, after[i].Summary)
		}
	}
	if r.Groups[0].Entries[2].Fresh != nil {
		t.Error("a diverged configuration was run again")
	}
}

func TestMatchingNeedsNoMetric(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 10\nseeds: 0\nexact: true\ngrid: {beta: 0.9, gamma: [0.1, 0.2, 0.3]}")
	if ids, err := rank.Matching(t.Context(), db, "test", words("gamma>0.1")); !slices.Equal(ids, []int64{2, 3}) || err != nil {
		t.Errorf("got %v (%v)", ids, err)
	}
	if _, err := rank.Matching(t.Context(), db, "test", words(" ")); err == nil {
		t.Error("an empty filter matches")
	}
}
