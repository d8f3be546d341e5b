package plan_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/testutil/testsweep"
)

func TestACorrectedProblemSupersedesTheOldUntilThatComesBack(t *testing.T) {
	db, corrected := testsweep.New(t), strings.Replace(base, "states: 8", "states: 9", 1)
	const standing = `SELECT DISTINCT problem, superseded, in_spec FROM summary ORDER BY 1`
	run(t, db, 20, 0, base)
	run(t, db, 20, 0, strings.Replace(corrected, "name: g", "name: h", 1), "name=other")
	run(t, db, 20, 0, corrected)
	wantRows(t, db, standing, "[[g 1 0] [g@2 0 1] [h 0 1]]")
	run(t, db, 0, 0, base)
	wantRows(t, db, standing, "[[g 0 1] [g@2 1 0] [h 0 1]]")
}

const autos = `
problem: {name: p, kind: two-state, switch: 0.2}
steps: 100
seeds: 2
grid: [{beta: 0.5, gamma: 0.1, radius: [none, auto]}, {beta: 0.5, gamma: 0.1, sampling: markov, skip: auto}]
`

func TestARuleThatResolvesAnewSupersedesItsOldValue(t *testing.T) {
	db := testsweep.New(t)
	const skips = `SELECT gamma, superseded FROM summary WHERE skip_rule = 'auto' ORDER BY gamma, skip`
	run(t, db, 6, 0, autos)
	run(t, db, 6, 0, autos, "gamma=0.2")
	run(t, db, 2, 0, autos, "delta=1e-4")
	wantRows(t, db, skips, "[[0.1 1] [0.1 0] [0.2 1]]")
	run(t, db, 0, 0, autos)
	wantRows(t, db, skips, "[[0.1 0] [0.1 1] [0.2 0]]")
}

func TestAnExploratoryOverrideIsNotTheSpec(t *testing.T) {
	db := testsweep.New(t)
	const lengths = `SELECT DISTINCT steps, in_spec FROM summary ORDER BY 1, 2`
	run(t, db, 20, 0, base)
	run(t, db, 4, 0, base, "steps=900", "gamma=0.1", "seeds=2")
	run(t, db, 20, 0, base, "steps=500")
	run(t, db, 0, 0, base, "gamma=0.01")
	wantRows(t, db, lengths, "[[200 1] [500 1] [900 0]]")
	run(t, db, 4, 0, base, "seeds=6")
	wantRows(t, db, lengths, "[[200 1] [500 0] [900 0]]")
}

// Release 0.1.0 wrote the fixture: autos with switch 0.3, then as it stands, then with delta 1e-4; and then tiles,
// followed by steps=900 lambda=0 seeds=1.
func TestWhatFormat1GotWrongIsSupersededOrComputedAgain(t *testing.T) {
	const tiles = `{name: tiles, problem: {kind: random-walk, states: 5, features: {kind: tiles, tilings: 4, tiles: 2}},
  steps: 100, seeds: 2, grid: {beta: 0.9, gamma: 0.05, theta0: 10, lambda: [0, 0.1]}}`
	data, err := os.ReadFile("testdata/corrected1.db")
	must(t, err)
	path := filepath.Join(t.TempDir(), "old.db")
	must(t, os.WriteFile(path, data, 0o666))
	db, err := store.Create(path)
	must(t, err)
	defer func() { must(t, db.Close()) }()
	const current = `SELECT config_id FROM summary WHERE NOT superseded ORDER BY 1`
	wantRows(t, db, current, "[[4] [5] [7] [8] [10]]")
	wantRows(t, db, `SELECT config_id FROM summary WHERE NOT in_spec`, "[[10]]")
	wantRows(t, db, `SELECT count(*), count(bound), count(bound_hp) FROM summary WHERE radius > 0`, "[[2 0 0]]")

	fresh := testsweep.New(t)
	for _, db := range []*store.DB{db, fresh} {
		finish(t, db, submit(t, db, autos, "delta=1e-4"))
		finish(t, db, submit(t, db, tiles))
	}
	wantSame(t, `SELECT sweep, lambda, skip, radius, round(mse, 9), gamma_stable, mse_asymptotic, bound, bound_hp, bound_note
		FROM summary WHERE in_spec AND NOT superseded ORDER BY 1, 2, 3, 4`, db, fresh)
	wantRows(t, db, `SELECT count(*), count(bound) FROM summary WHERE radius > 0 AND superseded`, "[[2 2]]")
	wantRows(t, db, `SELECT count(*) FROM results WHERE config_id <= 9`, "[[18]]")
}

func TestASweepIsRestoredFromItsDatabaseAlone(t *testing.T) {
	folder, db := t.TempDir(), testsweep.New(t)
	run(t, db, 20, 0, base)
	must(t, os.WriteFile(filepath.Join(folder, "P.csv"), []byte("0.5,0.5\n0.2,0.8\n"), 0o666))
	spec, err := sweep.Parse(filepath.Join(folder, "test.yaml"), []byte("{problem: {name: own, P: P.csv, R: [1, 0]}, steps: 50, grid: {beta: 0.9}}"), []string{"k=0,t/2"})
	must(t, err)
	prepared, err := plan.Prepare(t.Context(), spec)
	must(t, err)
	first, err := prepared.Submit(t.Context(), db, "v-test")
	must(t, err)
	must(t, os.RemoveAll(folder))

	restored, err := plan.Restore(t.Context(), db, stateOf(t, db, first))
	must(t, err)
	again, err := restored.Submit(t.Context(), db, "v-test")
	if must(t, err); !again.Resumed || again.Fingerprint != first.Fingerprint {
		t.Fatal(again)
	}
	finish(t, db, again)
	wantRows(t, db, `SELECT problem, sum(runs) FROM summary GROUP BY 1`, "[[g 20] [own 20]]")
}

func TestCancelledWorkStaysCancelled(t *testing.T) {
	db := testsweep.New(t)
	must(t, db.Lead(store.Coordinator{ServesAll: true}))
	submit(t, db, base, "steps=1e13")
	must(t, db.Cancel(submit(t, db, base).SweepID))
	run(t, db, 20, 0, base)
}

func TestAProblemsParametersAreStoredWithItsRows(t *testing.T) {
	const spec = `{problem: {kind: garnet, states: 6, seed: 0-2, features: {kind: gaussian, dim: [2, 3]}}, steps: 50, seeds: 2, grid: {beta: 0.9, k: [0, t]}}`
	const stored = `SELECT count(DISTINCT problem), count(DISTINCT parameters), sum(json_extract(parameters, '$.seed')), sum(superseded) FROM summary`
	db := testsweep.New(t)
	if notes := prepare(t, spec).Notes; len(notes) != 1 || !strings.Contains(notes[0], "and 5 others: left out 1") {
		t.Errorf("notes: %q", notes)
	}
	run(t, db, 12, 0, spec)
	wantRows(t, db, stored, "[[6 6 6 0]]")
	if s := run(t, db, 0, 0, spec, "problem.seed=1"); len(s.Notes) > 0 {
		t.Errorf("notes: %q", s.Notes)
	}
	wantRows(t, db, stored, "[[6 6 6 0]]")
	if _, err := tryPrepare(t, spec, "gamma={from: 0.1, to: 1, count: 1e6}"); !strings.Contains(fmt.Sprint(err), "6 problems × ") {
		t.Error(err)
	}
}

func TestWhatALearnerNeedsOfItsProblem(t *testing.T) {
	for text, want := range map[string]string{
		"{problem: {kind: baird}, grid: {beta: 0.9}}":                                       "give gamma (step size) for an off-policy problem",
		"{problem: {kind: baird}, grid: {beta: 0.9, gamma: gamma_stable/2}}":                "only on-policy",
		"{problem: {kind: two-state}, grid: {beta: 0.9, sampling: online}}":                 "`start`",
		"{problem: {kind: boyan}, grid: {beta: 1, algorithm: tdc, gamma: 1, radius: auto}}": "give `radius` as a number",
	} {
		if _, err := tryPrepare(t, text); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
}

// On the paper's Example 1 the limit is 2.690265 at β = 0.9.
func TestGammaStableAndLSTDInTheViews(t *testing.T) {
	db := testsweep.New(t, "{problem: {kind: two-state}, steps: 50, seeds: 1, grid: {beta: 0.9, algorithm: [td, lstd], gamma: gamma_stable/2, k: [0, t/2]}}")
	wantRows(t, db, `SELECT algorithm, round(2 * gamma, 4), round(gamma_stable, 4), k_rule, theta0, eta FROM summary`,
		"[[td 2.6903 2.6903 0 0 1] [td 2.6903 2.6903 t/2 0 1] [lstd <nil> <nil> <nil> <nil> 1]]")
}
