package store

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"tdsweep/pkg/usererr"
)

func drain(rows *Rows) error {
	for rows.Next() {
	}
	return nil
}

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

func TestQueriesOnlyRead(t *testing.T) {
	db := finished(t, blankDB(t), "s", 1, 2, telling).db
	t.Chdir(t.TempDir())
	for _, query := range []string{
		`DELETE FROM runs`, `DELETE FROM results`, `UPDATE sweeps SET name = 'x'`, `DROP VIEW summary`, `CREATE TEMP TABLE x (y)`,
		`WITH x AS (SELECT 1) INSERT INTO runs (id) SELECT 99 FROM x`, `SELECT 1; DELETE FROM runs`,
		`ATTACH 'other.db' AS other`, `VACUUM INTO 'other.db'`, `COMMIT; VACUUM INTO 'other.db'`,
		`PRAGMA query_only = 0`, `PRAGMA user_version = 5`, `PRAGMA journal_mode = DELETE`, `SELECT load_extension('x')`,
	} {
		wantError(t, db.Query(t.Context(), query, drain), nil, "can only read")
	}
	wantRows(t, db, `SELECT sweep, count(*) FROM results`, []any{"s", int64(2)})
	if files := filesIn(t, "."); len(files) > 0 {
		t.Errorf("made %v", files)
	}
}

func TestStatementsAndComments(t *testing.T) {
	db := blankDB(t)
	for query, want := range map[string]string{
		"select 1; -- note": "[[1]]",
		"-- it's first\nselect 1;; /* ; */ select 2 /* x": "[[1] [2]]",
		"select ';--' AS \"a;b\", 'it''s;' AS [c;]\r\n;":  "[[;-- it's;]]",
		"\ufeffselect 5 - -1, 4/2":                        "[[6 2]]",
		"select sum(value) from json_each('[1,2]')":       "[[3]]",
		"select count(*) from pragma_table_info('runs')":  "[[5]]",
	} {
		if got := fmt.Sprint(answer(t, db, query)); got != want {
			t.Errorf("%q gives %s, want %s", query, got, want)
		}
	}
}

func TestStatementsSeeOneMoment(t *testing.T) {
	m := makeUp(t, blankDB(t), "s", 1)
	m.plan(false, m.block(m.ids, firstSeeds(2), 1))
	succeed(t, m.db.Query(t.Context(), `SELECT count(*) FROM results; SELECT count(*) FROM results`, func(rows *Rows) error {
		if !rows.Next() || rows.Values()[0] != int64(0) {
			t.Errorf("saw %v runs", rows.Values())
		}
		m.complete(telling, m.open(1)...)
		return nil
	}))
}

func TestMistakesGetAdvice(t *testing.T) {
	db := blankDB(t)
	for query, want := range map[string]string{
		` -- nothing`:                 "empty",
		`SELECT lamda FROM summary`:   `did you mean "lambda"?`,
		`SELECT r.mse FROM results r`: "it is a column of summary",
		`SELECT * FROM result`:        "the views are results",
		`SELEC 1`:                     "syntax error",
		`SELECT 'open`:                "unrecognized token",
		`SELECT ?`:                    "has a parameter",
		`SELECT percentile(1, 101)`:   "from 0 to 100",
	} {
		err := db.Query(t.Context(), query, drain)
		wantError(t, err, nil, want)
		if _, ok := errors.AsType[*usererr.Error](err); !ok {
			t.Errorf("%s: %v is not an input error", query, err)
		}
	}
}

func TestADeadlineStopsAQuery(t *testing.T) {
	db := blankDB(t)
	for _, what := range []string{"count(*)", "i"} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		err := db.Query(ctx, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT `+what+` FROM n`, drain)
		cancel()
		wantError(t, err, context.DeadlineExceeded, "")
	}
}

func TestFunctions(t *testing.T) {
	db, inf := blankDB(t), math.Inf(1)
	wantRows(t, db, `SELECT sqrt(9), ln(1), log10(1000), log(100), log(2, 8), pow(2, 10), exp(0), floor(-1.5), sqrt('4'), sqrt(9e999)`,
		[]any{3.0, 0.0, 3.0, 2.0, 3.0, 1024.0, 1.0, -2.0, 2.0, inf})
	wantRows(t, db, `SELECT sqrt(-1), ln(0), sqrt(NULL), pow(NULL, 0), sqrt('x')`, []any{nil, nil, nil, nil, nil})
	const aggregates = `SELECT median(value), percentile(value, 25), percentile_cont(value, 1), round(variance(value), 9),
		round(stddev(value), 9), round(stderr(value), 9) FROM json_each('%s')`
	wantRows(t, db, fmt.Sprintf(aggregates, "[7, null, 1, 1, 3]"), []any{2.0, 1.0, 7.0, 8.0, 2.828427125, 1.414213562})
	wantRows(t, db, fmt.Sprintf(aggregates, "[1, 9e999, 9e999, 9e999, 2]"), []any{inf, 2.0, inf, inf, inf, inf})
	wantRows(t, db, fmt.Sprintf(aggregates, "[4]"), []any{4.0, 4.0, 4.0, nil, nil, nil})
	wantRows(t, db, fmt.Sprintf(aggregates, "[]"), []any{nil, nil, nil, nil, nil, nil})
}
