package sqlconsole_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tdsweep/pkg/sqlconsole"
	"tdsweep/pkg/store"
	"tdsweep/pkg/testutil/testsweep"
	"tdsweep/pkg/usererr"
)

const smallSpec = `{problem: {kind: two-state}, steps: 100, seeds: 2, grid: {beta: 0.9, gamma: 0.1}}`

func small(t *testing.T) *store.DB { return testsweep.New(t, smallSpec) }

func answer(t *testing.T, db *store.DB, query string) (all [][]any, err error) {
	err = sqlconsole.Query(t.Context(), db, query, collect(&all))
	return all, err
}

func collect(all *[][]any) func(*store.Rows) error {
	return func(rows *store.Rows) error {
		for rows.Next() {
			*all = append(*all, slices.Clone(rows.Values()))
		}
		return nil
	}
}

func wantRows(t *testing.T, db *store.DB, query string, want ...[]any) {
	t.Helper()
	if got, err := answer(t, db, query); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s\n got %v, %v\nwant %v", query, got, err, want)
	}
}

func wantMistake(t *testing.T, db *store.DB, query, advice string) {
	t.Helper()
	_, err := answer(t, db, query)
	if _, ok := errors.AsType[*usererr.Error](err); !ok || !strings.Contains(err.Error(), advice) {
		t.Errorf("%s: got %v, want a user's error with %q", query, err, advice)
	}
}

func TestQueriesOnlyRead(t *testing.T) {
	db := small(t)
	t.Chdir(t.TempDir())
	for _, query := range []string{
		`DELETE FROM runs`, `DELETE FROM results`, `UPDATE sweeps SET name = 'x'`, `DROP VIEW summary`, `CREATE TEMP TABLE x (y)`,
		`WITH x AS (SELECT 1) INSERT INTO runs (id) SELECT 99 FROM x`, `SELECT 1; DELETE FROM runs`,
		`ATTACH 'other.db' AS other`, `VACUUM INTO 'other.db'`, `COMMIT; VACUUM INTO 'other.db'`,
		`PRAGMA query_only = 0`, `PRAGMA user_version = 5`, `PRAGMA journal_mode = DELETE`, `SELECT load_extension('x')`,
	} {
		wantMistake(t, db, query, "can only read")
	}
	wantRows(t, db, `SELECT sweep, count(*) FROM results`, []any{"test", int64(2)})
	if files, _ := os.ReadDir("."); len(files) > 0 {
		t.Errorf("made %v", files)
	}
}

func TestStatementsAndComments(t *testing.T) {
	db := small(t)
	for query, want := range map[string]string{
		"select 1; -- note": "[[1]]",
		"-- it's first\nselect 1;; /* ; */ select 2 /* x":                     "[[1] [2]]",
		"select ';--' AS \"a;b\", 'it''s;' AS [c;]\r\n;":                      "[[;-- it's;]]",
		"\ufeffselect 5 - -1, 4/2":                                            "[[6 2]]",
		"select \"a`b\" + \"offset\" from (select 1 \"a`b\", * from summary)": "[[2]]",
		"select sum(value) from json_each('[1,2]')":                           "[[3]]",
		"select count(*) from pragma_table_info('runs')":                      "[[5]]",
	} {
		if got, err := answer(t, db, query); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q gives %v, %v, want %s", query, got, err, want)
		}
	}
}

func TestMistakesGetAdvice(t *testing.T) {
	db := small(t)
	for query, want := range map[string]string{
		` -- nothing`:                                  "empty",
		`SELECT lamda FROM summary`:                    `did you mean "lambda"?`,
		`SELECT 1 FROM summary WHERE "lamda" = 0`:      `did you mean "lambda"?`,
		`SELECT 1 FROM summary WHERE sampling = "iid"`: "single quotes",
		`SELECT r.mse FROM results r`:                  "it is a column of summary",
		`SELECT * FROM result`:                         "the views are results",
		`SELEC 1`:                                      "syntax error",
		`SELECT 'open`:                                 "unrecognized token",
		`SELECT ?`:                                     "has a parameter",
		`SELECT percentile(1, 101)`:                    "from 0 to 100",
	} {
		wantMistake(t, db, query, want)
	}
}

func TestADeadlineStopsAQuery(t *testing.T) {
	db := small(t)
	for _, what := range []string{"count(*)", "i"} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		err := sqlconsole.Query(ctx, db, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT `+what+` FROM n`, collect(new([][]any)))
		cancel()
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	}
}

func TestFunctions(t *testing.T) {
	db, inf := small(t), math.Inf(1)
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

func TestTypesAreThoseOfTheValues(t *testing.T) {
	db := testsweep.New(t, `{problem: {kind: two-state}, steps: 100, seeds: 2, store_theta: true, grid: {beta: 0.9, gamma: 0.1, radius: 50}}`)
	for _, view := range []string{"results", "summary"} {
		testsweep.Must(t, sqlconsole.ReadView(t.Context(), db, view, "", func(rows *store.Rows) error {
			types := sqlconsole.Types(rows)
			if !rows.Next() {
				t.Fatal("no row")
			}
			for i, value := range rows.Values() {
				want := map[string]string{"TEXT": "string", "INTEGER": "int64", "REAL": "float64", "": "float64"}[types[i]]
				if value != nil && fmt.Sprintf("%T", value) != want {
					t.Errorf("%s.%s is %T, and its type %q", view, rows.Columns[i], value, types[i])
				}
			}
			return nil
		}))
	}
}

func TestIsQuery(t *testing.T) {
	for text, want := range map[string]bool{
		"SELECT 1": true, "select*from(summary)": true, "-- note\n  with x as (select 1) select * from x": true, "VALUES(1)": true,
		"my sweep": false, "select": false, "selection two": false, "with-ridge": false, "": false,
	} {
		if sqlconsole.IsQuery(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
