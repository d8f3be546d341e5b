package store

import (
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/td"
)

var infinite = td.Errors{SqError: math.Inf(1), SqErrorReg: math.Inf(1), MSVE: math.Inf(1), MSPBE: math.Inf(1)}

// inexact gives errors that use every bit of a float64.
func inexact(config int64, seed uint32) td.Errors {
	x := 1 / (3.1 + float64(config) + float64(seed*2654435761%1009))
	return td.Errors{SqError: x, SqErrorReg: x / 3, MSVE: x / 7, MSPBE: x / 11}
}

func wantRows(t *testing.T, db *DB, query string, want ...[]any) {
	t.Helper()
	if got := answer(t, db, query); !reflect.DeepEqual(got, want) {
		t.Errorf("%s\n got %v\nwant %v", query, got, want)
	}
}

// Overlapping plans, with and without θ, are completed in random order and groups, and some jobs twice.
func TestEachRunIsStoredOnceHoweverItIsDelivered(t *testing.T) {
	type run struct {
		config int64
		seed   uint32
	}
	for trial := range uint64(12) {
		random := rand.New(rand.NewPCG(trial, 1))
		m := makeUp(t, blankDB(t), "s", 6)
		hasTheta := map[run]bool{}
		for range 4 {
			var list []uint32
			for range 30 {
				list = append(list, random.Uint32N(40), math.MaxUint32-random.Uint32N(3))
			}
			ids, keepTheta := m.ids[random.IntN(3):3+random.IntN(4)], random.IntN(2) == 0
			m.plan(keepTheta, m.block(ids, sweep.SeedsOf(list), 1+random.IntN(12)))
			for _, id := range ids {
				for _, seed := range list {
					hasTheta[run{id, seed}] = hasTheta[run{id, seed}] || keepTheta
				}
			}
		}
		jobs := m.open(1000)
		deliveries := slices.Concat(jobs, jobs[:len(jobs)/2])
		random.Shuffle(len(deliveries), func(i, j int) { deliveries[i], deliveries[j] = deliveries[j], deliveries[i] })
		delivered := map[int64]bool{}
		for group := range slices.Chunk(deliveries, 1+random.IntN(9)) {
			var outcomes []Outcome
			for _, job := range group {
				outcomes = append(outcomes, invent(job, telling))
			}
			verdicts, err := m.db.Complete(outcomes)
			succeed(t, err)
			for i, job := range group {
				if errors.Is(verdicts[i], ErrJobClosed) != delivered[job.ID] {
					t.Fatalf("delivered before: %v, verdict: %v", delivered[job.ID], verdicts[i])
				}
				delivered[job.ID] = true
			}
		}

		if s := m.sweep(); s.State != Done || s.Runs != int64(len(hasTheta)) || s.Finished != s.Planned {
			t.Fatalf("want done with %d runs: %+v", len(hasTheta), s)
		}
		for _, row := range answer(t, m.db, `SELECT config_id, seed, sq_error, sq_error_reg, msve, mspbe, theta FROM results`) {
			r := run{row[0].(int64), uint32(row[1].(int64))}
			wantTheta, wanted := hasTheta[r]
			e := telling(r.config, r.seed)
			if !wanted || !slices.Equal(row[2:6], []any{e.SqError, e.SqErrorReg, e.MSVE, e.MSPBE}) || wantTheta != (row[6] != nil) {
				t.Fatalf("row %v: wanted %v, with θ %v", row, wanted, wantTheta)
			}
			var theta []float64
			if wantTheta && (json.Unmarshal([]byte(row[6].(string)), &theta) != nil || !slices.Equal(theta, thetaOf(r.config, r.seed))) {
				t.Fatalf("θ of %v is %v", r, row[6])
			}
			delete(hasTheta, r)
		}
		if len(hasTheta) > 0 {
			t.Fatalf("missing runs: %v", hasTheta)
		}
		wantRows(t, m.db, `SELECT config_id, runs, mse, mse_reg, msve, mspbe FROM summary`, answer(t, m.db,
			`SELECT config_id, count(*), avg(sq_error), avg(sq_error_reg), avg(msve), avg(mspbe) FROM results GROUP BY 1`)...)
	}
}

func TestSummaryRulesForInfinityAndNull(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 5)
	inf := math.Inf(1)
	m.plan(true, m.block(m.ids[:2], firstSeeds(3), 1), m.block(m.ids[2:4], firstSeeds(1), 1))
	m.complete(func(config int64, seed uint32) td.Errors {
		if config == 1 && seed == 1 || config == 3 {
			return infinite
		}
		x := float64(seed) + 1
		return td.Errors{SqError: x, SqErrorReg: 7, MSVE: math.NaN(), MSPBE: x}
	}, m.open(10)...)

	wantRows(t, m.db, `SELECT config_id, runs, diverged, mse, mse_stderr, mse_reg_stderr, msve, msve_stderr FROM summary ORDER BY mse, config_id`,
		[]any{int64(4), int64(1), int64(0), 1.0, nil, nil, nil, nil},
		[]any{int64(2), int64(3), int64(0), 2.0, math.Sqrt(1.0 / 3), 0.0, nil, nil},
		[]any{int64(1), int64(3), int64(1), inf, inf, inf, inf, inf},
		[]any{int64(3), int64(1), int64(1), inf, inf, inf, inf, inf})
	wantRows(t, m.db, `SELECT status, sq_error, theta IS NULL FROM results WHERE config_id = 1`,
		[]any{"ok", 1.0, int64(0)}, []any{"diverged", inf, int64(1)}, []any{"ok", 3.0, int64(0)})
	if s := m.sweep(); s.Diverged != 2 {
		t.Errorf("%d diverged, want 2", s.Diverged)
	}
}

func TestSummaryDoesNotDependOnTheOrderOfArrival(t *testing.T) {
	var summaries [2][][]any
	for i := range summaries {
		m := makeUp(t, blankDB(t), "s", 20)
		m.plan(false, m.block(m.ids, firstSeeds(200), 30))
		jobs := m.open(100)
		if i == 1 {
			slices.Reverse(jobs)
		}
		for _, job := range jobs {
			m.complete(inexact, job)
		}
		summaries[i] = answer(t, m.db, `SELECT * FROM summary`)
	}
	if !reflect.DeepEqual(summaries[0], summaries[1]) {
		t.Error("the summaries differ")
	}
}

func TestMalformedOutcomesLeaveTheJobOpen(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 2)
	m.plan(true, m.block(m.ids, firstSeeds(2), 2))
	job := m.open(1)[0]
	for name, spoil := range map[string]func(*Outcome){
		"nothing":   func(o *Outcome) { o.Results = nil },
		"short":     func(o *Outcome) { o.Results.Errors = o.Results.Errors[1:] },
		"short θ":   func(o *Outcome) { o.Results.Theta = o.Results.Theta[1:] },
		"NaN":       func(o *Outcome) { o.Results.Errors[3].SqError = math.NaN() },
		"negative":  func(o *Outcome) { o.Results.Errors[0].MSVE = -1 },
		"θ has NaN": func(o *Outcome) { o.Results.Theta[5] = math.NaN() },
	} {
		outcome := invent(job, telling)
		spoil(&outcome)
		if verdicts, err := m.db.Complete([]Outcome{outcome}); err != nil || verdicts[0] == nil || errors.Is(verdicts[0], ErrJobClosed) {
			t.Errorf("%s: %v, %v", name, verdicts, err)
		}
	}
	m.complete(telling, job)
	wantRows(t, m.db, `SELECT count(*) FROM results`, []any{int64(4)})
}

func TestPartOfAJobIsStoredOnceAndLeavesItOpen(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 3)
	m.plan(true, m.block(m.ids, firstSeeds(2), 2))
	job := m.open(1)[0]
	part := invent(job, telling)
	part.Finished, part.Results.Errors[2].SqError = []int{0, 2}, math.NaN() // the second configuration is not final
	stray := part
	stray.Finished = []int{0, 3}
	verdicts, err := m.db.Complete([]Outcome{part, part, stray})
	succeed(t, errors.Join(err, verdicts[0], verdicts[1]))
	wantError(t, verdicts[2], nil, "does not run")
	const stored = `SELECT config_id, count(theta), min(sq_error) FROM results GROUP BY 1`
	wantRows(t, m.db, stored, []any{int64(1), int64(2), 1000.5}, []any{int64(3), int64(2), 3000.5})
	if s := m.sweep(); s.State != Active || s.Runs != 4 {
		t.Errorf("want it active with 4 runs: %+v", s)
	}
	m.complete(telling, job)
	wantRows(t, m.db, stored, []any{int64(1), int64(2), 1000.5}, []any{int64(2), int64(2), 2000.5}, []any{int64(3), int64(2), 3000.5})
	if s := m.sweep(); s.State != Done || s.Runs != 6 || s.Finished != s.Planned {
		t.Errorf("want it done with 6 runs: %+v", s)
	}
}

func TestRootMetricsAreMeansOfRoots(t *testing.T) {
	db := finished(t, blankDB(t), "s", 1, 2, func(_ int64, seed uint32) td.Errors {
		x := float64(1 + 8*seed) // roots 1 and 3
		return td.Errors{SqError: x, SqErrorReg: 7, MSVE: 4 * x, MSPBE: 9 * x}
	}).db
	wantRows(t, db, `SELECT mse, rmse, rmse_stderr, rmsve, rmsve_stderr, rmspbe, rmspbe_stderr FROM summary`,
		[]any{5.0, 2.0, 1.0, 4.0, 2.0, 6.0, 3.0})
	if len(metric.RunColumns()) != td.ErrorCount {
		t.Errorf("the metrics average %v, but a run has %d errors", metric.RunColumns(), td.ErrorCount)
	}
}

func TestATallyOfFewerMetricsIsNotReset(t *testing.T) {
	want := answer(t, finished(t, blankDB(t), "s", 2, 30, inexact).db, `SELECT * FROM summary`)
	m := makeUp(t, blankDB(t), "s", 2)
	m.plan(false, m.block(m.ids, firstSeeds(30), 15))
	m.complete(inexact, m.open(1)...)
	_, err := otherProgram(t, m.db.Path()).Exec(`UPDATE tallies SET sums = substr(sums, 1, ?)`, tallyBytes-metric.SumsBytes)
	succeed(t, err)
	m.complete(inexact, m.open(1)...)
	wantRows(t, m.db, `SELECT * FROM summary`, want...)
}

func TestTheLogIsFoldedBesideTheWriter(t *testing.T) {
	db := finished(t, blankDB(t), "s", 1, foldRuns, inexact).db
	db.folding.running.Lock()
	defer db.folding.running.Unlock()
	if size := sizeOf(db.Path()); size < 8*td.ErrorCount*foldRuns {
		t.Errorf("the file has %d bytes, and its log %d", size, sizeOf(db.Path()+"-wal"))
	}
	wantRows(t, db, `SELECT count(*) FROM results`, []any{int64(foldRuns)})
}
