package plan_test

import (
	"database/sql"
	"errors"
	"flag"
	"math"
	"os"
	"path/filepath"
	"testing"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
	"tdsweep/pkg/testutil/testsweep"
)

var rewrite = flag.Bool("rewrite-fixture", false, "write testdata/format1.db again; never once format 1 is released")

const (
	fixture     = "testdata/format1.db"
	fixtureSpec = `
problem: {name: walk, kind: random-walk, states: 5, features: {kind: dependent}}
steps: 500
seeds: 3
exact: true
store_theta: true
grid: {beta: 0.9, gamma: [0.1, 50], lambda: [0, 1/sqrt(N)]}
`
)

// fixtureDatabase has a finished sweep, and another that stopped with a job open.
func fixtureDatabase(t *testing.T) *store.DB {
	db := testsweep.New(t, fixtureSpec)
	_, err := db.OpenJobs(submit(t, db, fixtureSpec, "name=stopped", "sampling=markov").SweepID, 1)
	must(t, err)
	return db
}

func writeFixture(t *testing.T) {
	must(t, fixtureDatabase(t).Snapshot(t.Context(), fixture))
	file, err := sql.Open("sqlite3", fixture)
	must(t, err)
	_, err = file.Exec(`PRAGMA page_size = 512; VACUUM`)
	must(t, errors.Join(err, file.Close()))
}

// Every later release must open this file whole, finish its stopped sweep from the stored problem and
// plan alone, and extend its other sweep with the same problem ids and random streams.
func TestFormat1(t *testing.T) {
	if *rewrite {
		writeFixture(t)
	}
	data, err := os.ReadFile(fixture)
	must(t, err)
	path := filepath.Join(t.TempDir(), "old.db")
	must(t, os.WriteFile(path, data, 0o666))
	old, err := store.Open(path)
	must(t, err)
	defer func() { must(t, old.Close()) }()
	wantRows(t, old, `PRAGMA integrity_check`, "[[ok]]")
	wantRows(t, old, `SELECT sweep, problem, count(*), sum(status = 'diverged'), count(theta) FROM results`, "[[test walk 12 6 6]]")
	wantRows(t, old, `SELECT count(*), sum(runs), count(mse_exact) FROM summary`, "[[4 12 4]]")

	today := fixtureDatabase(t)
	for _, db := range []*store.DB{old, today} {
		stopped, err := db.Sweep("stopped")
		must(t, err)
		finish(t, db, &plan.Submission{SweepID: stopped.ID})
		run(t, db, 4*2+2*5, 2, fixtureSpec, "seeds=5", "gamma=0.1,50,0.2")
	}
	for _, query := range []string{
		`SELECT sweep, problem, problem_id, config_id, seed, status, sq_error, sq_error_reg, msve, mspbe, json_extract(theta, '$[1]') FROM results`,
		`SELECT * FROM summary`,
	} {
		got, want := rowsOf(t, old, query), rowsOf(t, today, query)
		if len(got) != len(want) {
			t.Fatalf("%s: %d rows, want %d", query, len(got), len(want))
		}
		for i := range want {
			for j, value := range want[i] {
				x, isFloat := value.(float64)
				y, _ := got[i][j].(float64)
				if near := isFloat && math.Abs(y/x-1) < 1e-9; !near && got[i][j] != value {
					t.Fatalf("%s\n got %v\nwant %v", query, got[i], want[i])
				}
			}
		}
	}
}
