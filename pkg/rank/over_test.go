package rank_test

import (
	"errors"
	"slices"
	"testing"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/testutil/testsweep"
)

// The second problem's errors are ten thousand times the first's, and it wants another step size.
const twoScales = `
problem:
  - {name: small, kind: garnet, states: 12, features: {kind: gaussian, dim: 3}}
  - {name: large, kind: two-state, rewards: [100, -200]}
steps: [100, 400, 1600]
grid:
  - {label: tail, beta: 0.8, gamma: [0.003, 0.01, 0.03, 0.1], k: t/2}
  - {label: last, beta: 0.8, gamma: [0.001, 0.002], k: t-1}
`

func TestScoresAreEachSeedsMean(t *testing.T) {
	db := testsweep.New(t, twoScales)
	for over, rows := range map[string]string{"steps": "problem = ?3", "problem": "steps = ?4", "problem,t": "true"} {
		r := ranked(t, db, rank.Request{Over: words(over)}, 0)
		if want := map[string]int{"steps": 2, "problem": 3, "problem,t": 1}[over]; len(r.Groups) != want || r.LeftOut != 0 {
			t.Fatalf("over %s there are %d groups, with %d left out", over, len(r.Groups), r.LeftOut)
		}
		for _, g := range r.Groups {
			if len(g.Entries) != 6 || !slices.IsSortedFunc(g.Entries, func(a, b rank.Entry) int { return map[bool]int{true: -1}[a.Mean < b.Mean] }) {
				t.Errorf("over %s: %s", over, outline(g))
			}
			for _, e := range g.Entries {
				checkSummary(t, e.Point, numbers(t, db, "SELECT avg(sq_error) FROM results WHERE label = ?1 AND gamma = ?2 AND "+rows+" AND ?4 GROUP BY seed", e.Label, e.Gamma, e.Problem, e.Steps))
			}
		}
	}
}

func TestRelativeDividesEachProblemByItsBest(t *testing.T) {
	db := testsweep.New(t, twoScales)
	for _, e := range ranked(t, db, rank.Request{Over: words("steps", "problem"), Relative: true}, 0).Groups[0].Entries {
		checkSummary(t, e.Point, numbers(t, db, `
			WITH areas AS (SELECT problem, avg(mse) AS area FROM summary GROUP BY problem, label, gamma),
				bests AS (SELECT problem, min(area) AS best FROM areas GROUP BY problem)
			SELECT avg(sq_error / best) FROM results JOIN bests USING (problem) WHERE label = ? AND gamma = ? GROUP BY seed`, e.Label, e.Gamma))
	}
}

func TestEachValueIsTunedAndHasItsOwnEdge(t *testing.T) {
	db := testsweep.New(t, twoScales)
	r := ranked(t, db, rank.Request{By: words("label"), Where: words("problem=small and t=1600")}, 0)
	entries := r.Groups[0].Entries
	if len(r.Groups) != 1 || len(entries) != 2 || entries[0].Label != "tail" || entries[1].Verdict != stats.Worse || edgesOf(entries[1]) != "gamma+" {
		t.Fatalf("got %s, with the edges %q", outline(r.Groups[0]), edgesOf(entries[1]))
	}
	d, err := r.Load(t.Context())
	testsweep.Must(t, err)
	for i, rivals := range rank.Split(d.Points, rank.Label) {
		p := d.Winner(rivals)
		want := numbers(t, db, "SELECT gamma FROM summary WHERE problem = 'small' AND steps = 1600 AND label = ? ORDER BY mse", p.Label)
		if e := entries[i]; e.Gamma != want[0] || p.ID != e.ID || p.Among != len(want) {
			t.Errorf("%s is at γ = %v, and in figures at %v of %d; the order is %v", e.Label, e.Gamma, p.Gamma, p.Among, want)
		}
	}
}

func TestMeansOfDifferentThingsAreNotCompared(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: [100, 1000]\ngrid: {beta: 0.9, gamma: [0.01, 0.1], k: [t/2, 500]}")
	r := ranked(t, db, rank.Request{Over: words("steps")}, 0) // k = 500 has no t = 100, where errors are large
	if g := r.Groups[0]; r.LeftOut != 2 || len(g.Entries) != 2 || g.Entries[0].Rules.K != "t/2" {
		t.Errorf("got %s, with %d left out", outline(g), r.LeftOut)
	}
	db = testsweep.New(t, garnet+"grid: [{beta: 0.9, steps: 100, gamma: 0.1}, {beta: 0.9, steps: 200, gamma: 0.2}]")
	_, err := selected(t, db, rank.Request{Over: words("steps")}).Rank(t.Context(), rank.Limits{})
	if _, explained := errors.AsType[rank.NothingError](err); !explained {
		t.Errorf("got %v", err)
	}
}

func TestAnOffsetThatFollowsFromTheProblemIsOneSetting(t *testing.T) {
	db := testsweep.New(t, "problem: [{kind: garnet, states: 8}, {kind: garnet, states: 9}]\nsteps: 100\ngrid: {beta: 0.9, gamma: [0.1, 0.2], decay: 1, offset: 1/(mu*gamma)}")
	if r := ranked(t, db, rank.Request{Over: words("problem")}, 0); r.LeftOut != 0 || len(r.Groups[0].Entries) != 2 {
		t.Errorf("got %s, with %d left out", outline(r.Groups[0]), r.LeftOut)
	}
}

func TestARaceSeesWhatARankingSees(t *testing.T) {
	db := testsweep.New(t, twoScales)
	r := ranked(t, db, rank.Request{Metric: "rmspbe", Over: words("steps")}, 0)
	means := map[int64]float64{}
	for _, g := range r.Groups {
		for _, e := range g.Entries {
			means[e.Members[0].ID] = e.Mean
		}
	}
	contests, _, err := rank.Standings(t.Context(), db, r.Sweep.ID, "rmspbe", words("label"), words("steps"), r.Leaders()[1:], sweep.Seeds{{From: 0, To: 9}})
	testsweep.Must(t, err)
	var sizes []int
	for _, contest := range contests {
		sizes = append(sizes, len(contest))
		for _, c := range contest {
			if len(c.ConfigIDs) == 3 && !near(stats.Summarize(c.Scores).Mean, means[c.ConfigIDs[0]]) {
				t.Errorf("%v has the scores %v, and the mean %v in the ranking", c.ConfigIDs, c.Scores, means[c.ConfigIDs[0]])
			}
		}
	}
	if want := []int{3, 2, 4, 2, 1}; !slices.Equal(sizes, want) { // the first leader lacks a t
		t.Errorf("the contests have %v candidates, want %v", sizes, want)
	}
}

// A short ranking reads the runs of few means, and must not differ for that.
func TestTheTopOfARankingIsThatOfTheWhole(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: [100, 400]\ngrid: {beta: 0.8, gamma: {from: 0.01, to: 1, count: 12, scale: log}, k: [0, t/2, t-1]}")
	request := rank.Request{Over: words("steps")}
	whole := ranked(t, db, request, 0).Groups[0].Entries
	for _, top := range []int{1, 3, 20} {
		for i, e := range ranked(t, db, request, top).Groups[0].Entries {
			if e.ID != whole[i].ID || e.Summary != whole[i].Summary || e.Verdict != whole[i].Verdict {
				t.Errorf("rank %d of %d is %+v and %s, and of all %+v and %s", i+1, top, e.Summary, e.Verdict, whole[i].Summary, whole[i].Verdict)
			}
		}
	}
}
