package store

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"tdsweep/pkg/td"
)

func TestViewsHaveThePublishedColumns(t *testing.T) {
	const shared = "sweep label problem problem_id config_id steps beta gamma lambda k sampling skip decay offset radius theta0 " +
		"gamma_rule lambda_rule k_rule skip_rule radius_rule "
	want := "[{results [" + shared + "seed status sq_error sq_error_reg msve mspbe theta algorithm trace eta parameters]} {summary [" + shared +
		"runs diverged mse mse_stderr mse_reg msve msve_stderr mspbe mspbe_stderr " +
		"gamma_max mse_asymptotic mse_exact bound bound_total bound_hp bound_note mse_reg_stderr " +
		"algorithm trace eta parameters seeds gamma_stable dropped in_spec superseded rmse rmse_stderr rmsve rmsve_stderr rmspbe rmspbe_stderr]}]"
	if views, err := blankDB(t).Views(); err != nil || fmt.Sprint(views) != want {
		t.Errorf("%v, %v", views, err)
	}
}

func TestSummaryReadsNoRuns(t *testing.T) {
	plan := fmt.Sprint(answer(t, blankDB(t), `EXPLAIN QUERY PLAN SELECT * FROM summary`))
	if strings.Contains(plan, " r ") || strings.Contains(plan, "runs") || !strings.Contains(plan, "SEARCH t ") {
		t.Error(plan)
	}
}

func TestStatementsSeeOneMoment(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 1)
	m.plan(false, m.block(m.ids, firstSeeds(2), 1))
	succeed(t, m.db.Read(t.Context(), func(r *Reader) error {
		count := func(rows *Rows) error {
			if !rows.Next() || rows.Values()[0] != int64(0) {
				t.Errorf("saw %v runs", rows.Values())
			}
			m.complete(telling, m.open(1)...)
			return nil
		}
		const query = `SELECT count(*) FROM results`
		return errors.Join(r.Query(t.Context(), query, count), r.Query(t.Context(), query, count))
	}))
}

// DuckDB's sqlite extension parses each view's SQL itself, and runs it over the tables. So does this.
func TestDuckDBGivesTheSameRows(t *testing.T) {
	if exec.Command("python3", "-c", "import duckdb").Run() != nil {
		t.Skip("no duckdb")
	}
	m := makeUp(t, blankDB(t), "s", 2)
	m.plan(true, m.block(m.ids, firstSeeds(2), 1))
	m.complete(func(config int64, seed uint32) td.Errors {
		return []td.Errors{infinite, inexact(config, seed)}[min(config-1+int64(seed), 1)]
	}, m.open(2)...)
	out, err := exec.Command("python3", "-c", `import duckdb, sqlite3, sys
file, duck = sqlite3.connect(sys.argv[1]), duckdb.connect()
types = {"INTEGER": "BIGINT", "REAL": "DOUBLE", "TEXT": "VARCHAR", "BLOB": "BLOB"}
for table in "sweeps studies configs tallies spans runs thetas".split():
    columns = [f'"{c[1]}" {types[c[2]]}' for c in file.execute(f"PRAGMA table_info({table})")]
    duck.execute(f"CREATE TABLE {table} ({', '.join(columns)})")
    duck.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", file.execute(f"SELECT * FROM {table}").fetchall())
for view, definition in file.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'view'").fetchall():
    query = f"SELECT * FROM {view} ORDER BY config_id, 22"
    rows = duck.execute(definition).execute(query).fetchall()
    print(view, len(rows), rows == file.execute(query).fetchall())`, m.db.Path()).CombinedOutput()
	if err != nil || string(out) != "results 4 True\nsummary 2 True\n" {
		t.Errorf("%v\n%s", err, out)
	}
}
