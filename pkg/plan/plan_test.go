package plan_test

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/sqlconsole"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/testutil/testsweep"
	"tdsweep/pkg/usererr"
)

// base has 4 configurations and 20 runs.
const base = `
problem: {name: g, kind: garnet, states: 8, features: {kind: gaussian, dim: 3}}
steps: 200
seeds: 5
grid: {beta: 0.9, gamma: [0.01, 0.05], lambda: [0, 0.1]}
`

// manyJobs makes base too large for one job.
var manyJobs = []string{"steps=20", "seeds=7000"}

var must = testsweep.Must

func tryPrepare(t testing.TB, text string, overrides ...string) (*plan.Prepared, error) {
	t.Helper()
	spec, err := sweep.Parse("test.yaml", []byte(text), overrides)
	must(t, err)
	return plan.Prepare(t.Context(), spec)
}

func prepare(t testing.TB, text string, overrides ...string) *plan.Prepared {
	t.Helper()
	prepared, err := tryPrepare(t, text, overrides...)
	must(t, err)
	return prepared
}

func submit(t testing.TB, db *store.DB, text string, overrides ...string) *plan.Submission {
	t.Helper()
	submission, err := prepare(t, text, overrides...).Submit(t.Context(), db, "v-test")
	must(t, err)
	return submission
}

func stateOf(t testing.TB, db *store.DB, s *plan.Submission) store.Sweep {
	t.Helper()
	state, err := db.SweepByID(s.SweepID)
	must(t, err)
	return state
}

// run submits a spec, checks how many runs and exact errors that plans, and computes them.
func run(t *testing.T, db *store.DB, runs, exact int64, text string, overrides ...string) *plan.Submission {
	t.Helper()
	s := submit(t, db, text, overrides...)
	if planned := stateOf(t, db, s).Planned; planned.Runs != runs || planned.Exact != exact {
		t.Fatalf("%v: planned %+v, want %d runs and %d exact errors", overrides, planned, runs, exact)
	}
	finish(t, db, s)
	return s
}

func finish(t *testing.T, db *store.DB, s *plan.Submission) {
	t.Helper()
	open, err := db.Jobs(s.SweepID)
	must(t, err)
	complete(t, db, open)
	testsweep.Finish(t, db, s)
	if state := stateOf(t, db, s).State; state != store.Done {
		t.Fatalf("the sweep is %s", state)
	}
}

func complete(t *testing.T, db *store.DB, jobs []store.Job) {
	t.Helper()
	for _, job := range jobs {
		verdicts, err := db.Complete([]store.Outcome{testsweep.Compute(t, db, plan.StoredSolver(db), job)})
		must(t, errors.Join(append(verdicts, err)...))
	}
}

// interrupt completes one job and leaves another open, as a crash would.
func interrupt(t *testing.T, db *store.DB, s *plan.Submission) (open store.Job) {
	t.Helper()
	jobs, err := db.OpenJobs(s.SweepID, 2)
	if must(t, err); len(jobs) != 2 {
		t.Fatalf("%d jobs are too few", len(jobs))
	}
	complete(t, db, jobs[1:])
	return jobs[0]
}

func rowsOf(t *testing.T, db *store.DB, query string) (all [][]any) {
	t.Helper()
	must(t, sqlconsole.Query(t.Context(), db, query, func(rows *store.Rows) error {
		for rows.Next() {
			all = append(all, slices.Clone(rows.Values()))
		}
		return nil
	}))
	return all
}

func wantRows(t *testing.T, db *store.DB, query, want string) {
	t.Helper()
	if got := fmt.Sprint(rowsOf(t, db, query)); got != want {
		t.Errorf("%s\n got %s\nwant %s", query, got, want)
	}
}

func TestASweepComputesOnlyWhatItLacks(t *testing.T) {
	db := testsweep.New(t)
	run(t, db, 20, 0, base)
	const firstRuns = `SELECT config_id, seed, sq_error, mspbe FROM results WHERE config_id <= 4 AND seed < 5`
	first := rowsOf(t, db, firstRuns)

	if s := run(t, db, 0, 0, base); s.String() != "test: 4 configurations × 5 seeds = 20 runs, all already stored" {
		t.Error(s)
	}
	run(t, db, 0, 0, base, "gamma=5e-2,1/100", "seeds=1,3")
	run(t, db, 12, 0, base, "seeds=8")
	if s := run(t, db, 4*2+2*10, 0, base, "gamma=0.02,0.05,0.01", "seeds=10"); s.Stored != 32 {
		t.Error(s)
	}
	run(t, db, 4*12, 0, base, "store_theta=true", "seeds=12")
	run(t, db, 0, 0, base, "store_theta=true")
	run(t, db, 0, 4, base, "exact=true")
	run(t, db, 0, 2, base, "exact=true", "gamma=0.01,0.02")

	wantRows(t, db, `SELECT count(*), count(DISTINCT config_id || ' ' || seed), count(theta) FROM results`, "[[68 68 48]]")
	wantRows(t, db, `SELECT count(*), sum(runs), count(mse_exact) FROM summary`, "[[6 68 6]]")
	if !reflect.DeepEqual(first, rowsOf(t, db, firstRuns)) {
		t.Error("stored runs changed")
	}
}

// On the paper's Example 1, θ* = b/A = (3/4)/(5/8 − 9β/16).
func TestEachThetaBelongsToItsRun(t *testing.T) {
	db := testsweep.New(t)
	const spec = "{problem: {kind: two-state}, steps: [50, 100], seeds: 4, grid: {beta: [0.5, 0.9], gamma: [0.1, 0.3]}}"
	run(t, db, 32, 0, spec)
	run(t, db, 48, 0, spec, "store_theta=true", "seeds=6")
	wantRows(t, db, `SELECT count(*) FROM results
		WHERE abs(pow(json_extract(theta, '$[0]') - 0.75 / (5.0/8 - 9*beta/16), 2) / sq_error - 1) < 1e-9`, "[[48]]")
}

func TestSummaryWaitsForARunUnlessThereAreNoSeeds(t *testing.T) {
	db := testsweep.New(t)
	s := submit(t, db, base, "exact=true")
	jobs, err := db.OpenJobs(s.SweepID, 100)
	must(t, err)
	complete(t, db, slices.DeleteFunc(jobs, func(j store.Job) bool { return !j.Exact }))
	wantRows(t, db, `SELECT count(*) FROM summary`, "[[0]]")

	run(t, db, 0, 2, base, "exact=true", "seeds=0", "gamma=0.01,0.05,0.1")
	wantRows(t, db, `SELECT count(*), sum(runs), count(mse), count(mse_exact) FROM summary`, "[[6 0 0 6]]")
	run(t, db, 20, 0, base)
	wantRows(t, db, `SELECT count(*), sum(runs), count(mse), count(mse_exact) FROM summary`, "[[6 20 4 6]]")
}

func TestTheSameSpecResumesItsPlanToTheSameBits(t *testing.T) {
	undisturbed, db := testsweep.New(t), testsweep.New(t)
	run(t, undisturbed, 28000, 0, base, manyJobs...)
	open := interrupt(t, db, submit(t, db, base, manyJobs...))
	must(t, db.Cancel(open.SweepID))

	s := submit(t, db, "# reworded\n"+base, manyJobs...)
	if jobs, err := db.Jobs(s.SweepID); err != nil || !s.Resumed || s.Stored == 0 || !reflect.DeepEqual(jobs, []store.Job{open}) {
		t.Fatalf("%v: %v", s, err)
	}
	finish(t, db, s)
	for _, query := range []string{`SELECT config_id, seed, sq_error, msve FROM results`, `SELECT * FROM summary`} {
		if !reflect.DeepEqual(rowsOf(t, db, query), rowsOf(t, undisturbed, query)) {
			t.Errorf("%s differs", query)
		}
	}
}

func TestAnotherSpecReplacesAPlanThatNobodyServes(t *testing.T) {
	db := testsweep.New(t)
	old := submit(t, db, base, manyJobs...)
	late := testsweep.Compute(t, db, plan.StoredSolver(db), interrupt(t, db, old))
	stored := stateOf(t, db, old).Runs
	s := run(t, db, 20, 0, base)
	if verdicts, err := db.Complete([]store.Outcome{late}); err != nil || !errors.Is(verdicts[0], store.ErrJobClosed) {
		t.Errorf("a late result: %v, %v", verdicts, err)
	}
	if runs := stateOf(t, db, s).Runs; runs != stored+20 {
		t.Errorf("%d runs, want %d", runs, stored+20)
	}
	run(t, db, 28000-stored, 0, base, manyJobs...)
}

func TestAnotherSpecJoinsAPlanThatIsBeingServed(t *testing.T) {
	db := testsweep.New(t)
	must(t, db.Lead(store.Coordinator{}))
	interrupt(t, db, submit(t, db, base, manyJobs...))
	run(t, db, 28000+4*10, 0, base, "steps=20", "seeds=7010")
	wantRows(t, db, `SELECT count(*), min(runs), max(runs) FROM summary`, "[[4 7010 7010]]")
}

func TestSubmissionsAtOnceStoreEachConfigurationOnce(t *testing.T) {
	db := testsweep.New(t)
	must(t, db.Lead(store.Coordinator{ServesAll: true}))
	var group errgroup.Group
	for i := range 6 {
		prepared := prepare(t, base, fmt.Sprintf("gamma=0.01,0.1%d", i))
		group.Go(func() error {
			_, err := prepared.Submit(t.Context(), db, "v-test")
			return err
		})
	}
	must(t, group.Wait())
	run(t, db, 14*5, 0, base, "gamma=0.01")
	wantRows(t, db, `SELECT count(*), sum(runs) FROM summary`, "[[14 70]]")
}

func TestALargeGridIsStoredBlockByBlock(t *testing.T) {
	const spec = `{problem: {kind: two-state}, steps: {from: 11, to: 20, count: 10}, seeds: 100,
  grid: {beta: 0.9, gamma: {from: 0.01, to: 1, count: 50}, lambda: {from: 0, to: 1, count: 10}}}`
	db := testsweep.New(t)
	s, blocks := submit(t, db, spec), 0
	must(t, db.EachBlock(s.SweepID, func(b store.Block, _ bool) {
		if blocks++; slices.Max(b.Configs)-slices.Min(b.Configs) >= int64(len(b.Configs)) {
			t.Errorf("the ids of block %d are scattered", blocks)
		}
	}))
	if again := submit(t, db, spec); blocks < 2 || !again.Resumed || stateOf(t, db, s).Configs != 5000 {
		t.Errorf("%d blocks; again: %v", blocks, again)
	}
}

// Of so many configurations, only the axes that vary are read back.
func TestALargeGridComputesOnlyWhatItLacks(t *testing.T) {
	const spec = `{problem: {kind: two-state}, steps: 10, seeds: 1,
  grid: {beta: 0.9, gamma: {from: 0.01, to: 1, count: 50}, lambda: {from: 0, to: 1, count: 50}}}`
	db := testsweep.New(t)
	run(t, db, 2500, 0, spec)
	run(t, db, 2500, 0, spec, "seeds=2")
	run(t, db, 2500, 0, spec, "beta=0.5,0.9")
	run(t, db, 2500, 0, spec, "beta=0.5,0.9", "seeds=2")
	wantRows(t, db, `SELECT beta, count(*), sum(runs) FROM summary GROUP BY 1`, "[[0.5 2500 5000] [0.9 2500 5000]]")
}

func TestOneNameMeansOneProblem(t *testing.T) {
	db := testsweep.New(t)
	changed := strings.Replace(base, "states: 8", "states: 9", 1)
	run(t, db, 20, 0, base)
	if s := run(t, db, 20, 0, changed); len(s.Notes) != 1 || !strings.Contains(s.Notes[0], "stored as g@2") {
		t.Errorf("notes: %q", s.Notes)
	}
	run(t, db, 0, 0, base)
	run(t, db, 0, 0, changed)
	run(t, db, 20, 0, changed, "name=other")
	run(t, db, 20, 0, strings.Replace(base, "dim: 3", "dim: 2", 1), "name=other")
	const names = `SELECT problem, count(DISTINCT problem_id), count(DISTINCT sweep) FROM summary GROUP BY 1`
	wantRows(t, db, names, "[[g 1 1] [g@2 1 2] [g@3 1 1]]")

	if s := run(t, db, 0, 0, strings.Replace(base, "name: g", "name: renamed", 1)); len(s.Notes) != 1 || !strings.Contains(s.Notes[0], "stored as g, so nothing is run again, and those rows are now named renamed") {
		t.Errorf("notes: %q", s.Notes)
	}
	wantRows(t, db, names, "[[g@2 1 2] [g@3 1 1] [renamed 1 1]]")
}

func TestANewDeltaRefreshesEveryBound(t *testing.T) {
	const spec = `{problem: {kind: two-state, switch: 0.2}, steps: 100, seeds: 1,
  grid: [{beta: 0.5, radius: auto}, {beta: 0.5, radius: auto, sampling: markov, skip: auto}]}`
	db, fresh := testsweep.New(t), testsweep.New(t)
	run(t, db, 2, 0, spec)
	const query = `SELECT bound_hp FROM summary WHERE problem = 'two-state' ORDER BY sampling`
	before := rowsOf(t, db, query)
	run(t, db, 20, 0, base, "delta=1e-4") // which lists neither that problem nor those configurations
	run(t, fresh, 2, 0, spec, "delta=1e-4")
	after, want := rowsOf(t, db, query), rowsOf(t, fresh, query)
	if after[0][0] != want[0][0] || after[0][0] == before[0][0] {
		t.Errorf("bound_hp went from %v to %v, want %v", before[0], after[0], want[0])
	}
	if before[1][0] == nil || after[1][0] != nil {
		t.Errorf("a skip too short for the new δ: bound_hp went from %v to %v", before[1], after[1])
	}
	run(t, db, 0, 0, spec)
	if again := rowsOf(t, db, query); !reflect.DeepEqual(again, before) {
		t.Errorf("back at the first δ: %v, want %v", again, before)
	}
}

func TestFactsAreKeptForReports(t *testing.T) {
	db := testsweep.New(t)
	const spec = "{problem: {kind: two-state}, steps: 10, seeds: 1, grid: {beta: 0.5}}"
	s := run(t, db, 1, 0, spec, "priority=2")
	if state := stateOf(t, db, s); state.Spec != spec || state.Version != "v-test" || state.Priority != 2 || len(state.Overrides) != 1 {
		t.Errorf("%+v", state)
	}
	problems, err := db.Problems(s.SweepID)
	must(t, err)
	p := problems[0]
	if p.States != 2 || p.Dim != 1 || p.ChainID == "" || math.Abs(p.MuB-5.0/8) > 1e-12 || math.Abs(p.Betas[0].Mu-11.0/32) > 1e-12 {
		t.Errorf("%+v", p)
	}
}

func TestConfirmRunsCopiesOnFreshSeeds(t *testing.T) {
	db := testsweep.New(t)
	parent := run(t, db, 8, 0, base, "seeds=0,2147483649")
	confirm := func(n int, planned int64) *plan.Submission {
		s, err := plan.Confirm(t.Context(), db, parent.SweepID, []int64{3, 1, 3}, n, "v-test")
		if must(t, err); stateOf(t, db, s).Planned.Runs != planned {
			t.Fatalf("planned %+v", stateOf(t, db, s).Planned)
		}
		finish(t, db, s)
		return s
	}
	confirm(3, 6)
	confirm(3, 0)
	s := confirm(4, 2)
	if s.Seeds.String() != "2147483648,2147483650-2147483652" || !slices.Equal(s.ConfigIDs, []int64{5, 6, 5}) {
		t.Errorf("%+v", s)
	}
	wantRows(t, db, `SELECT a.config_id, a.runs, b.config_id, b.runs FROM summary a JOIN summary b USING (problem, gamma, lambda, mse_asymptotic)
		WHERE a.sweep = 'test' AND b.sweep = 'test/confirm' ORDER BY 1`, "[[1 2 6 4] [3 2 5 4]]")
	if latest, err := db.Sweep(""); err != nil || latest.ID != parent.SweepID {
		t.Errorf("the latest sweep is %q: %v", latest.Name, err)
	}
	must(t, db.Remove(parent.SweepID))
	wantRows(t, db, `SELECT count(*) FROM results`, "[[0]]")
}

func TestPreviewCountsAndChangesNothing(t *testing.T) {
	preview := func(path string) (*plan.Preview, string) {
		v, err := prepare(t, base, "k=0,t", "seeds=2000", "gamma=0.01,0.05,0.1", "steps=200").Preview(t.Context(), path)
		must(t, err)
		var text strings.Builder
		must(t, v.Write(&text, 2))
		return v, text.String()
	}
	absent := filepath.Join(t.TempDir(), "absent.db")
	_, text := preview(absent)
	for _, want := range []string{"problem g: 8 states, 3 features, 6 configurations", "k ≥ t", "= 12,000 runs\n", "on 2 threads"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	if _, err := os.Stat(absent); err == nil {
		t.Error("the preview made a database")
	}

	db := testsweep.New(t)
	run(t, db, 20, 0, base, "k=0")
	before := sizeOf(t, db)
	v, _ := preview(db.Path())
	if v.Stored != 20 || v.Missing.Runs != 11980 {
		t.Errorf("%+v", v)
	}
	wantRows(t, db, `SELECT count(*) FROM configs`, "[[4]]")
	run(t, db, 11980, 0, base, "k=0", "seeds=2000", "gamma=0.01,0.05,0.1")
	if ratio := float64(v.Bytes) / float64(sizeOf(t, db)-before); ratio < 0.8 || ratio > 1.2 {
		t.Errorf("estimated %d bytes, and the database grew by %d", v.Bytes, sizeOf(t, db)-before)
	}
}

func TestPreviewCountsTheStoredProblem(t *testing.T) {
	const spec = `{problem: {kind: random-walk, states: 500, jump: 50, features: {kind: gaussian, dim: 20}},
  steps: 10, seeds: 1, grid: {beta: 0.9}}`
	v, err := prepare(t, spec).Preview(t.Context(), filepath.Join(t.TempDir(), "absent.db"))
	must(t, err)
	size := sizeOf(t, testsweep.New(t, spec))
	if ratio := float64(v.Bytes) / float64(size); ratio < 0.8 || ratio > 1.2 {
		t.Errorf("estimated %d bytes of %d", v.Bytes, size)
	}
}

func sizeOf(t *testing.T, db *store.DB) int64 {
	return rowsOf(t, db, `SELECT page_count * page_size FROM pragma_page_count, pragma_page_size`)[0][0].(int64)
}

func TestFaultsOfAProblemNameTheirLine(t *testing.T) {
	for text, line := range map[string]int{
		"problem: {kind: two-state}\ngrid:\n  beta: 1\n  gamma: 0.1":                      3,
		"exact: true\nproblem: {kind: garnet, states: 80}\ngrid: {beta: 0.9, gamma: 0.1}": 2,
	} {
		_, err := tryPrepare(t, text)
		if fault, ok := errors.AsType[*usererr.Error](err); !ok || fault.Line != line {
			t.Errorf("%s\ngot %v, want an input error at line %d", text, err, line)
		}
	}
}
