package plan_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/store"
	"tdsweep/pkg/testutil/testsweep"
	"tdsweep/pkg/usererr"
)

// raced has 26 step sizes, of which the largest diverge.
const raced = `
problem: {name: g, kind: garnet, states: 8, features: {kind: gaussian, dim: 3}}
steps: 300
seeds: 160
race: true
grid: {beta: 0.5, gamma: {from: 1e-3, to: 100, count: 26, scale: log}}
`

const outcome = `SELECT gamma_rule, lambda_rule, k_rule, steps, runs, dropped FROM summary ORDER BY 1, 2, 3, 4`

func runRace(t *testing.T, db *store.DB, text string, overrides ...string) *plan.Submission {
	t.Helper()
	s := submit(t, db, text, overrides...)
	finish(t, db, s)
	return s
}

func wantSame(t *testing.T, query string, got, want *store.DB) {
	t.Helper()
	if got, want := rowsOf(t, got, query), rowsOf(t, want, query); !reflect.DeepEqual(got, want) {
		t.Errorf("%s\n got %.600v\nwant %.600v", query, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func TestARaceDropsWhatAPlainLoopOverTheWholeGridDoes(t *testing.T) {
	whole := testsweep.New(t)
	runRace(t, whole, raced, "race=false")
	scores := make([][]float64, 26)
	for _, row := range rowsOf(t, whole, `SELECT config_id, sq_error FROM results ORDER BY config_id, seed`) {
		i := row[0].(int64) - 1
		scores[i] = append(scores[i], row[1].(float64))
	}
	for _, tolerance := range []float64{0, 0.1} {
		want, reasons := slices.Repeat([][]any{{int64(160), nil}}, 26), map[any]bool{}
		for n := 10; n < 160; n *= 2 {
			var alive []int
			var seen [][]float64
			for i := range scores {
				if want[i][1] == nil {
					alive, seen = append(alive, i), append(seen, scores[i][:n])
				}
			}
			for j, verdict := range stats.RaceRule(tolerance).Judge(seen) {
				if !verdict.Contends() {
					want[alive[j]], reasons[verdict] = []any{int64(n), string(verdict)}, true
				}
			}
		}
		if !reasons[stats.Worse] || !reasons[stats.Diverged] || reasons[stats.Tolerated] != (tolerance > 0) {
			t.Errorf("at a tolerance of %v, the case has only %v", tolerance, reasons)
		}
		db := testsweep.New(t)
		runRace(t, db, raced, fmt.Sprint("race.tolerance=", tolerance))
		wantRows(t, db, `SELECT runs, dropped FROM summary ORDER BY config_id`, fmt.Sprint(want))
	}
}

func TestMoreSeedsContinueARaceAndNoRaceFillsItIn(t *testing.T) {
	direct, db := testsweep.New(t), testsweep.New(t)
	runRace(t, direct, raced, "race.refine=1")
	runRace(t, db, raced, "race.refine=1", "seeds=40")
	s := runRace(t, db, raced, "race.refine=1")
	wantSame(t, outcome, db, direct)
	race, err := db.Race(s.SweepID)
	must(t, err)
	wantRows(t, db, `SELECT count(*), count(*) - count(dropped), max(runs), min(in_spec) FROM summary`, fmt.Sprint([][]int64{{race.Entrants, race.Survivors, 160, 1}}))

	if again := run(t, db, 0, 0, raced, "race.refine=1"); again.Adding || !strings.HasSuffix(again.String(), "on up to 160 seeds, all already stored") {
		t.Error(again)
	}
	wantSame(t, outcome, db, direct)

	runRace(t, db, raced, "race=false")
	wantRows(t, db, `SELECT count(*), min(runs), count(dropped) FROM summary WHERE in_spec`, "[[26 160 0]]")
	if race, err := db.Race(s.SweepID); race != nil || err != nil {
		t.Errorf("%v, %v", race, err)
	}
}

// Jobs end in any order, rounds are planned early or late, and the spec is cancelled and run again at random.
func TestARaceEndsWithTheSameBitsHoweverItIsRun(t *testing.T) {
	plan.AlwaysPlanAhead(t)
	overrides := []string{"race.refine=1", "k=0,t/2", "steps=100,300", "exact=true"}
	undisturbed := testsweep.New(t)
	runRace(t, undisturbed, raced, overrides...)
	for trial := range uint64(3) {
		db, random := testsweep.New(t), rand.New(rand.NewPCG(trial, 0))
		s, ahead := submit(t, db, raced, overrides...), false
		for stateOf(t, db, s).State != store.Done {
			_, err := db.OpenJobs(s.SweepID, 100)
			must(t, err)
			open, err := db.Jobs(s.SweepID)
			must(t, err)
			switch ahead = ahead || stateOf(t, db, s).RoundDue && len(open) > 0; {
			case random.IntN(8) == 0:
				must(t, db.Cancel(s.SweepID))
				if s = submit(t, db, raced, overrides...); !s.Resumed {
					t.Fatal(s)
				}
			case len(open) == 0 || random.IntN(2) == 0:
				must(t, plan.NextRound(t.Context(), db, s.SweepID, plan.StoredSolver(db)))
			default:
				complete(t, db, open[random.IntN(len(open)):][:1])
			}
		}
		if !ahead {
			t.Error("no job was ever left while a round was due")
		}
		wantSame(t, `SELECT config_id, gamma, k, seed, sq_error FROM results ORDER BY config_id, seed`, db, undisturbed)
		wantSame(t, outcome, db, undisturbed)
		wantRows(t, db, `SELECT count(*) FROM summary WHERE mse_exact IS NULL`, "[[0]]")
	}
}

func TestARaceKeepsItsGroupsApartAndItsFreeRuns(t *testing.T) {
	db := testsweep.New(t)
	runRace(t, db, raced, "algorithm=td,gtd2,lstd", "race.by=algorithm", "gamma=0.001,0.01,0.1,100")
	wantRows(t, db, `SELECT algorithm, max(runs), min(runs) FROM summary GROUP BY 1`, "[[gtd2 160 10] [lstd 160 160] [td 160 10]]")

	db = testsweep.New(t)
	runRace(t, db, raced, "steps=10,3000", "k=0,t/2,t-1", "gamma=1e-4,0.03,0.3,100")
	wantRows(t, db, `SELECT count(*) FROM summary long JOIN summary short USING (gamma, k_rule)
		WHERE long.steps > short.steps AND long.runs > short.runs`, "[[0]]")
	wantRows(t, db, `SELECT count(*) FROM summary WHERE runs = 160 AND gamma = (SELECT gamma FROM summary WHERE dropped IS NULL ORDER BY mse LIMIT 1)`, "[[6]]")

	db = testsweep.New(t)
	runRace(t, db, raced, "steps=10,300", "race.over=steps", "race.refine=1")
	wantRows(t, db, `SELECT DISTINCT count(*), count(DISTINCT runs) FROM summary GROUP BY gamma`, "[[2 1]]")
}

func TestRefinementFindsAnOptimumOutsideTheGrid(t *testing.T) {
	db := testsweep.New(t)
	runRace(t, db, raced, "name=truth", "race=false", "seeds=0", "exact=true", "gamma={from: 1e-3, to: 3, count: 200, scale: log}")
	runRace(t, db, raced, "gamma=0.0005,0.001", "race.refine=5", "exact=true")
	wantRows(t, db, `SELECT mse_exact < 1.05 * (SELECT min(mse_exact) FROM summary WHERE sweep = 'truth'),
			(SELECT min(mse_exact) FROM summary WHERE sweep = 'test' AND gamma <= 0.001) > 3 * mse_exact
		FROM summary WHERE sweep = 'test' AND dropped IS NULL ORDER BY mse LIMIT 1`, "[[1 1]]")
}

func TestARaceThatIsReplacedIsNotFinished(t *testing.T) {
	db := testsweep.New(t)
	must(t, db.Lead(store.Coordinator{ServesAll: true}))
	first := submit(t, db, raced)
	race, err := db.Race(first.SweepID)
	if must(t, err); race.String() != "round 1 of 5 takes 26 of 26 configurations to 10 seeds; at most 3,900 runs follow for them" {
		t.Error(race)
	}
	if second := runRace(t, db, raced, "race=false", "gamma=0.1", "seeds=2"); len(second.Notes) != 1 {
		t.Errorf("notes: %q", second.Notes)
	}
	fingerprints, err := db.Fingerprints(first.SweepID)
	must(t, err)
	if runs, _, err := first.Missing(t.Context(), db); err != nil || runs == 0 || slices.Contains(fingerprints, first.Fingerprint) {
		t.Errorf("%d runs are missing, and the plans are %q: %v", runs, fingerprints, err)
	}
	runRace(t, db, raced)
	if runs, _, err := first.Missing(t.Context(), db); err != nil || runs != 0 {
		t.Errorf("%d runs are missing: %v", runs, err)
	}
}

func TestARaceInWhichAllDivergeEnds(t *testing.T) {
	db := testsweep.New(t)
	runRace(t, db, raced, "gamma=100,200", "race.refine=1")
	wantRows(t, db, `SELECT runs, dropped FROM summary`, "[[10 diverged] [10 diverged]]")
}

func TestBadRaces(t *testing.T) {
	for override, want := range map[string]string{
		"race.metric=mse_exact": "nothing to race",
		"race.metric=msv":       "unknown metric",
		"race.by=algoritm":      `"algorithm"`,
		"race.over=gamma":       "`by` gives a row",
	} {
		_, err := tryPrepare(t, raced, override)
		if _, ok := errors.AsType[*usererr.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", override, err, want)
		}
	}
}

// By mse_exact γ = 1.5 is the best, and γ = 2 is 62 times worse, through runs too rare to sample.
func TestALuckyStepSizeNearItsLimitDropsNoStableOne(t *testing.T) {
	db := testsweep.New(t)
	runRace(t, db, "problem: {kind: two-state, rewards: [0, 0]}\nsteps: 200\nseeds: 40\nrace: true\ngrid: {beta: 0.9, gamma: [1, 1.5, 2], theta0: 1}")
	if rows := rowsOf(t, db, "SELECT dropped FROM summary WHERE gamma = 1.5"); rows[0][0] != nil {
		t.Errorf("it was dropped as %v", rows[0][0])
	}
}
