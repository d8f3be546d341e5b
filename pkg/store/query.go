package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/mattn/go-sqlite3"

	"tdsweep/pkg/usererr"
)

// Rows streams the result of one statement.
type Rows struct {
	Columns []string

	source driver.Rows
	raw    []driver.Value
	values []any
	err    error
}

// Next moves to the next row, and reports whether there is one.
func (r *Rows) Next() bool {
	if r.err == nil {
		r.err = r.source.Next(r.raw)
	}
	for i, value := range r.raw {
		r.values[i] = value
	}
	return r.err == nil
}

// Values returns the row's nil, int64, float64, string and []byte values, in a slice that Next reuses.
func (r *Rows) Values() []any { return r.values }

// Query runs a user's SQL, which can only read, and calls each for the result of each statement.
// All of them see the database at one moment. A mistake in the SQL is an *usererr.Error, and the
// error is the context's if that ends first.
func (db *DB) Query(ctx context.Context, text string, each func(*Rows) error, args ...any) (err error) {
	statements := splitStatements(text)
	if len(statements) == 0 {
		return usererr.Errorf("", 0, "the query is empty: try SELECT * FROM summary ORDER BY mse LIMIT 10")
	}
	guarded := false
	source := db.reader(func(conn *sqlite3.SQLiteConn) error {
		conn.RegisterAuthorizer(func(action int, name, argument, _ string) int {
			if guarded && !onlyReads(action, name, argument) {
				return sqliteDeny
			}
			return sqliteAllow
		})
		return registerFunctions(conn)
	})
	source.settings = "PRAGMA cache_size = -16384; BEGIN"
	conn, err := source.Connect(ctx)
	if err != nil {
		return db.explain(err)
	}
	defer func() { err = errors.Join(err, conn.Close()) }()
	guarded = true

	named := make([]driver.NamedValue, len(args))
	for i, arg := range args {
		named[i].Ordinal = i + 1
		if named[i].Value, err = driver.DefaultParameterConverter.ConvertValue(arg); err != nil {
			return err
		}
	}
	for _, statement := range statements {
		rows, err := conn.(driver.QueryerContext).QueryContext(ctx, statement, named)
		if err != nil {
			return db.explainQuery(err)
		}
		columns := rows.Columns()
		r := &Rows{Columns: columns, source: rows, raw: make([]driver.Value, len(columns)), values: make([]any, len(columns))}
		err = errors.Join(each(r), rows.Close())
		if r.err != nil && r.err != io.EOF {
			return db.explainQuery(r.err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// From sqlite3.h. The driver exports them only when built with cgo.
const (
	sqliteAllow = 0
	sqliteDeny  = 1

	sqlitePragma    = 19
	sqliteRead      = 20
	sqliteSelect    = 21
	sqliteFunction  = 31
	sqliteRecursive = 33
)

// onlyReads allows by list. A read-only connection alone would still let ATTACH and VACUUM INTO
// write other files.
func onlyReads(action int, name, argument string) bool {
	switch action {
	case sqliteRead, sqliteSelect, sqliteRecursive:
		return true
	case sqliteFunction:
		return argument != "load_extension" && argument != "fts3_tokenizer"
	case sqlitePragma:
		switch strings.ToLower(name) {
		case "table_info", "table_xinfo", "table_list", "function_list", "integrity_check", "quick_check":
			return true
		case "user_version", "application_id", "page_count", "page_size":
			return argument == ""
		}
	}
	return false
}

// sqlToken matches a comment, a quoted string or name, or else one character.
const sqlToken = `(?s)--[^\n]*|/\*.*?(?:\*/|$)|'[^']*'|"[^"]*"|` + "`[^`]*`" + `|\[[^\]]*\]|\S`

// splitStatements cuts SQL at its semicolons, and drops the parts that hold only comments.
// The driver would run each statement but return the rows of the last part alone.
func splitStatements(text string) []string {
	var statements []string
	start, end := -1, 0
	finish := func() {
		if start >= 0 {
			statements = append(statements, text[start:end])
		}
		start = -1
	}
	for _, at := range regexp.MustCompile(sqlToken).FindAllStringIndex(text, -1) {
		switch token := text[at[0]:at[1]]; {
		case token == ";":
			finish()
		case !strings.HasPrefix(token, "--") && !strings.HasPrefix(token, "/*"):
			if end = at[1]; start < 0 {
				start = at[0]
			}
		}
	}
	finish()
	return statements
}

// View is one of the public views.
type View struct {
	Name    string
	Columns []string
}

// Views returns results and summary.
func (db *DB) Views() ([]View, error) {
	views := []View{{Name: "results"}, {Name: "summary"}}
	for i := range views {
		var column string
		err := db.each(`SELECT name FROM pragma_table_info(?)`, []any{views[i].Name}, []any{&column},
			func() { views[i].Columns = append(views[i].Columns, column) })
		if err != nil {
			return nil, err
		}
	}
	return views, nil
}

func (db *DB) explainQuery(err error) error {
	message := err.Error()
	switch fault := faultOf(err); {
	case fault == faultDenied, strings.HasPrefix(message, "cannot modify "), strings.HasPrefix(message, "cannot VACUUM"),
		strings.HasPrefix(message, "not authorized"):
		return usererr.Errorf("", 0, "queries can only read the database: use SELECT, or `tdsweep rm` to remove a sweep")
	case strings.HasPrefix(message, "not enough args"):
		return usererr.Errorf("", 0, "the query has a parameter (?, :name or $name): write its value in its place")
	case fault != faultStatement:
		return db.explain(err)
	}
	if strings.HasPrefix(message, "no such table: ") {
		message += ": the views are results (a row for each run) and summary (a row for each configuration)"
	}
	if column, ok := strings.CutPrefix(message, "no such column: "); ok {
		if views, err := db.Views(); err == nil {
			message += columnAdvice(column[strings.LastIndex(column, ".")+1:], views)
		}
	}
	return usererr.Errorf("", 0, "%s", message)
}

func columnAdvice(column string, views []View) string {
	column = strings.ToLower(column)
	var all, holders []string
	var lists strings.Builder
	for _, view := range views {
		all = append(all, view.Columns...)
		if slices.Contains(view.Columns, column) {
			holders = append(holders, view.Name)
		}
		fmt.Fprintf(&lists, "\n%s has %s", view.Name, strings.Join(view.Columns, ", "))
	}
	if len(holders) > 0 {
		return fmt.Sprintf(": it is a column of %s%s", strings.Join(holders, " and "), &lists)
	}
	return fmt.Sprintf(" (text goes in 'single quotes')%s%s", usererr.DidYouMean(column, all), &lists)
}
