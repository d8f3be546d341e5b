package store_test

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
	"tdsweep/pkg/testutil/testsweep"
)

// testdata/format1 has a database that release 0.1.0 wrote, and that release's exports of it.
func fixture(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata/format1", name))
	if testsweep.Must(t, err); !strings.HasSuffix(name, ".gz") {
		return data
	}
	zipped, err := gzip.NewReader(bytes.NewReader(data))
	testsweep.Must(t, err)
	data, err = io.ReadAll(zipped)
	testsweep.Must(t, err)
	return data
}

func format1(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "old.db")
	testsweep.Must(t, os.WriteFile(path, fixture(t, "database.gz"), 0o666))
	return path
}

func opened(t *testing.T, open func(string) (*store.DB, error), path string) *store.DB {
	t.Helper()
	db, err := open(path)
	testsweep.Must(t, err)
	t.Cleanup(func() { testsweep.Must(t, db.Close()) })
	return db
}

type row = map[string]any

// selected returns rows in which every number is a float64.
func selected(t *testing.T, db *store.DB, query string) (all []row) {
	t.Helper()
	testsweep.Must(t, db.Query(t.Context(), query, func(rows *store.Rows) error {
		for rows.Next() {
			r := row{}
			for i, value := range rows.Values() {
				if r[rows.Columns[i]] = value; value != nil {
					if whole, ok := value.(int64); ok {
						r[rows.Columns[i]] = float64(whole)
					}
				}
			}
			all = append(all, r)
		}
		return nil
	}))
	return all
}

func exported(t *testing.T, name string) (all []row) {
	lines := json.NewDecoder(bytes.NewReader(fixture(t, name)))
	for lines.UseNumber(); lines.More(); {
		var r row
		testsweep.Must(t, lines.Decode(&r))
		for column, value := range r {
			if number, ok := value.(json.Number); ok {
				r[column], _ = number.Float64() // 9e999 is out of range, and +Inf
			}
		}
		all = append(all, r)
	}
	return all
}

// wantSame compares the columns that want has, to within a relative tolerance.
func wantSame(t *testing.T, got, want []row, tolerance float64) {
	t.Helper()
	if len(got) != len(want) || len(want) == 0 {
		t.Fatalf("%d rows, want %d", len(got), len(want))
	}
	for i := range want {
		for column, value := range want[i] {
			x, _ := value.(float64)
			y, _ := got[i][column].(float64)
			if near := math.Abs(y/x-1) < tolerance; !near && got[i][column] != value {
				t.Fatalf("%s is %v, want %v, in %v", column, got[i][column], value, got[i])
			}
		}
	}
}

// wantWhole checks every run bit for bit, and every figure of summary but the bounds that were false.
func wantWhole(t *testing.T, db *store.DB) {
	t.Helper()
	wantSame(t, selected(t, db, `SELECT * FROM results`), exported(t, "results.jsonl.gz"), 0)
	summary := exported(t, "summary.jsonl.gz")
	for _, r := range summary {
		if r["radius"] != nil {
			r["bound"], r["bound_total"], r["bound_hp"] = nil, nil, nil
		}
		delete(r, "bound_note")
	}
	wantSame(t, selected(t, db, `SELECT * FROM summary`), summary, 0)
	wantSame(t, selected(t, db, `PRAGMA integrity_check`), []row{{"integrity_check": "ok"}}, 0)
}

func wantUntouched(t *testing.T, path string) {
	t.Helper()
	if data, err := os.ReadFile(path); err != nil || !bytes.Equal(data, fixture(t, "database.gz")) {
		t.Errorf("the file has changed (%v)", err)
	}
}

func TestFormat1OpensWholeWithTheNewMetrics(t *testing.T) {
	db := opened(t, store.Open, format1(t))
	wantWhole(t, db)
	var want []row
	runs := exported(t, "results.jsonl.gz")
	for _, config := range exported(t, "summary.jsonl.gz") {
		means := row{"algorithm": "td", "trace": 0.0, "parameters": "{}", "superseded": 0.0}
		for metric, column := range map[string]string{"rmse": "sq_error", "rmsve": "msve", "rmspbe": "mspbe"} {
			mean := 0.0
			for _, run := range runs {
				if run["config_id"] == config["config_id"] {
					mean += math.Sqrt(run[column].(float64)) / config["runs"].(float64)
				}
			}
			means[metric] = mean
		}
		want = append(want, means)
	}
	wantSame(t, selected(t, db, `SELECT * FROM summary`), want, 1e-14)
}

// The stopped sweep is finished from its stored problem and plan alone, and the other is extended with
// the same problem ids and random streams.
func TestFormat1CarriesOn(t *testing.T) {
	db := opened(t, store.Create, format1(t))
	stopped, err := db.Sweep("stopped")
	testsweep.Must(t, err)
	open, err := db.Jobs(stopped.ID)
	for _, job := range open {
		testsweep.Must(t, err)
		_, err = db.Complete([]store.Outcome{testsweep.Compute(t, db, testsweep.Solver(db), job)})
	}
	testsweep.Must(t, err)
	testsweep.Finish(t, db, &plan.Submission{SweepID: stopped.ID})
	testsweep.Finish(t, db, testsweep.Submit(t, db, string(fixture(t, "walk.yaml")), "name=walk", "seeds=5"))
	want := exported(t, "continued.jsonl.gz")
	for _, r := range want {
		r["has_theta"] = map[bool]float64{true: 1}[r["theta"] != nil]
		delete(r, "theta")
	}
	wantSame(t, selected(t, db, `SELECT *, theta NOT NULL AS has_theta FROM results`), want, 1e-7)
	wantSame(t, selected(t, db, `SELECT sum(runs) AS runs, count(bound) AS bounds FROM summary WHERE sweep = 'walk' AND radius > 0`),
		[]row{{"runs": 10.0, "bounds": 2.0}}, 0)
}

func TestAKillInTheMiddleOfAMigrationLosesNothing(t *testing.T) {
	if path := os.Getenv("MIGRATE_AND_DIE"); path != "" {
		store.DieWhileMigrating()
		opened(t, store.Create, path)
	}
	path := format1(t)
	child := exec.Command(os.Args[0], "-test.run", "^"+t.Name()+"$")
	child.Env = append(os.Environ(), "MIGRATE_AND_DIE="+path)
	out, err := child.CombinedOutput()
	if log, _ := os.Stat(path + "-wal"); err == nil || err.Error() != "signal: killed" || log == nil || log.Size() == 0 {
		t.Fatalf("want a kill that leaves pages in the log: %v\n%s", err, out)
	}
	other, err := sql.Open("sqlite3", path)
	testsweep.Must(t, err)
	var format, runs int
	err = other.QueryRow(`SELECT user_version, (SELECT count(*) FROM results) FROM pragma_user_version`).Scan(&format, &runs)
	if testsweep.Must(t, errors.Join(err, other.Close())); format != 1 || runs != len(exported(t, "results.jsonl.gz")) {
		t.Errorf("format %d, with %d runs", format, runs)
	}
	wantWhole(t, opened(t, store.Open, path))
}

func TestAReadOnlyFormat1IsReadAndLeftAlone(t *testing.T) {
	path, scratch := format1(t), t.TempDir()
	t.Setenv("TMPDIR", scratch)
	db := opened(t, store.OpenWithoutRights, path)
	wantWhole(t, db)
	testsweep.Must(t, errors.Join(db.CheckInPlace(), db.Close()))
	wantUntouched(t, path)
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestAFormat1ThatIsBeingServedIsNotUpgraded(t *testing.T) {
	path := format1(t)
	coordinator := flock.New(path + ".lock")
	testsweep.Must(t, coordinator.Lock())
	db := opened(t, store.Open, path)
	wantWhole(t, db)
	if info, isCopy := db.Copy(); !isCopy || !info.Live {
		t.Errorf("%+v, %v", info, isCopy)
	}
	if _, err := store.Create(path); err == nil || !strings.Contains(err.Error(), "an older tdsweep is serving") {
		t.Errorf("got %v", err)
	}
	testsweep.Must(t, errors.Join(db.Close(), coordinator.Unlock()))
	wantUntouched(t, path)
}

func TestFormat1CanBeImportedAndIsLeftAlone(t *testing.T) {
	path, db := format1(t), testsweep.New(t)
	_, err := db.Import(t.Context(), path)
	testsweep.Must(t, err)
	wantUntouched(t, path)
	const query = `SELECT sweep, problem, label, gamma, lambda, seed, sq_error, msve, theta FROM results ORDER BY 1, 2, 3, 4, 5, 6`
	wantSame(t, selected(t, db, query), selected(t, opened(t, store.Open, path), query), 0)
	sweeps, err := db.Sweeps()
	testsweep.Must(t, err)
	var states []string
	for _, s := range sweeps {
		states = append(states, s.Name+" "+s.Status())
		if (s.Name == "walk/confirm") != (s.Parent == sweeps[0].ID) {
			t.Errorf("%s confirms sweep %d", s.Name, s.Parent)
		}
	}
	if got := strings.Join(states, ", "); got != "walk done, walk/confirm done, other done, stopped partial" {
		t.Error(got)
	}
}
