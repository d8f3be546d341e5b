// Package sqlconsole runs users' SQL, for `sql`, `export` and the dashboard. It can only read, and
// has the mathematical functions that SQLite lacks.
package sqlconsole

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

// Query runs a user's SQL, and calls each for the result of each statement. All of them see the
// database at one moment. A mistake in the SQL is an *usererr.Error, and the error is the context's
// if that ends first.
func Query(ctx context.Context, db *store.DB, text string, each func(*store.Rows) error) error {
	statements := splitStatements(text)
	if len(statements) == 0 {
		return usererr.Errorf("", 0, "the query is empty: try SELECT * FROM summary ORDER BY mse LIMIT 10")
	}
	return db.Read(ctx, func(r *store.Reader) error {
		r.SQLite.RegisterAuthorizer(func(action int, name, argument, _ string) int {
			if onlyReads(action, name, argument) {
				return sqliteAllow
			}
			return sqliteDeny
		})
		if err := registerFunctions(r.SQLite); err != nil {
			return err
		}
		for _, statement := range statements {
			if err := checkQuotedNames(r, statement); err != nil {
				return advise(db, err)
			}
			if err := r.Query(ctx, statement, each); err != nil {
				return advise(db, err)
			}
		}
		return nil
	})
}

// IsQuery reports whether a text begins as only a query does: with a word of SQL, and then more.
func IsQuery(text string) bool {
	return queryStart.MatchString(strings.Join(splitStatements(strings.TrimPrefix(text, "\ufeff")), ";"))
}

var queryStart = regexp.MustCompile(`(?i)^(select|with|values|pragma|explain)[\s(*'"]`)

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

// checkQuotedNames compiles a statement with `name` for each "name". SQLite takes a name in double
// quotes for text if it knows no such column, so that a typo would silently match nothing.
func checkQuotedNames(r *store.Reader, statement string) error {
	strict := sqlToken.ReplaceAllStringFunc(statement, func(token string) string {
		if len(token) < 2 || token[0] != '"' {
			return token
		}
		return "`" + strings.ReplaceAll(token[1:len(token)-1], "`", "``") + "`"
	})
	if strict == statement {
		return nil
	}
	return r.Compile(strict)
}

// sqlToken matches a comment, a quoted string or name, or else one character.
var sqlToken = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?(?:\*/|$)|'[^']*'|"[^"]*"|` + "`[^`]*`" + `|\[[^\]]*\]|\S`)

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
	for _, at := range sqlToken.FindAllStringIndex(text, -1) {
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

var refusal = regexp.MustCompile(`^(cannot modify |cannot VACUUM|not authorized|authorization denied)`)

func advise(db *store.DB, err error) error {
	message := err.Error()
	switch {
	case strings.HasPrefix(message, "not enough args"):
		return usererr.Errorf("", 0, "the query has a parameter (?, :name or $name): write its value in its place")
	case !errors.Is(err, store.ErrStatement):
		return err
	case refusal.MatchString(message):
		return usererr.Errorf("", 0, "queries can only read the database: use SELECT, or `tdsweep rm` to remove a sweep")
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

func columnAdvice(column string, views []store.View) string {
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
