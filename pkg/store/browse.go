package store

import (
	"context"
	"fmt"
	"math"
	"strings"

	"tdsweep/pkg/metric"
)

// Condition compares a column of the summary view with values, or with another column.
// Its names and operator become SQL, so they must be the program's and not a user's.
type Condition struct {
	Column    string
	Parameter bool   // Column is a key of `parameters`, and may be anything
	Operator  string // =, !=, <, <=, > or >=
	Any       []Operand
}

// Operand is one thing that a Condition's column may equal or be ordered against.
type Operand struct {
	Value  any     // a float64, a string, or nil for NULL
	Column string  // compare with this column instead
	Rule   bool    // compare the column's rule, not its value
	Slack  float64 // where no row has exactly Value, those this close count as equal to it
}

// Selection chooses rows of the summary view.
type Selection struct {
	Sweep      string
	Where      []Condition
	Superseded bool    // those rows too
	Configs    []int64 // if not nil, only these

	// What Outlines reads.
	Metric    metric.Metric
	Theory    bool
	Constants *Constants // of the sweep, if known, which need not be read again
}

// filter gives the selection's WHERE clause and its arguments.
func (s Selection) filter() (string, []any) {
	args := []any{s.Sweep}
	clauses := []string{"sweep = ?"}
	for _, c := range s.Where {
		clauses = append(clauses, c.sql(s.Sweep, &args))
	}
	if !s.Superseded {
		clauses = append(clauses, "superseded = 0")
	}
	if s.Configs != nil {
		clauses, args = append(clauses, "config_id IN (SELECT value FROM json_each(?))"), append(args, jsonOf(&s.Configs))
	}
	return strings.Join(clauses, " AND "), args
}

func (c Condition) sql(sweep string, args *[]any) string {
	operator, negation := c.Operator, ""
	switch operator {
	case "=":
		operator = "IS"
	case "!=":
		operator, negation = "IS", "NOT "
	}
	var options []string
	for _, o := range c.Any {
		column := c.subject()
		if o.Rule {
			column = quoteName(c.Column + "_rule")
		}
		switch {
		case o.Column != "":
			options = append(options, fmt.Sprintf("%s %s %s", column, operator, quoteName(o.Column)))
		case o.Slack > 0:
			options = append(options, fmt.Sprintf(
				"CASE WHEN abs(%[1]s - ?) <= ? AND NOT EXISTS (SELECT 1 FROM summary WHERE sweep = ? AND %[1]s = ?) THEN 0 %[2]s 0 ELSE %[1]s %[2]s ? END", column, operator))
			*args = append(*args, o.Value, o.Slack, sweep, o.Value, o.Value)
		default:
			options = append(options, fmt.Sprintf("%s %s ?", column, operator))
			*args = append(*args, o.Value)
		}
	}
	return "(" + negation + "(" + strings.Join(options, " OR ") + "))"
}

// subject is the SQL for what the condition compares. Truth values and lists are compared as their JSON.
func (c Condition) subject() string {
	if !c.Parameter {
		return quoteName(c.Column)
	}
	return `(SELECT iif(type IN ('true', 'false'), type, value) FROM json_each(parameters) WHERE key = '` + strings.ReplaceAll(c.Column, "'", "''") + `')`
}

func quoteName(column string) string { return `"` + strings.ReplaceAll(column, `"`, `""`) + `"` }

func orNull(column string) string {
	if column == "" {
		return "NULL"
	}
	return quoteName(column)
}

func numberOrNaN(value any) float64 {
	switch v := value.(type) {
	case float64:
		return v
	case int64:
		return float64(v)
	}
	return math.NaN()
}

// Stretch is some consecutive rows of a sorted selection. NULL sorts last.
type Stretch struct {
	Columns       []string
	Order         string
	Descending    bool
	MostRunsFirst bool // before Order, so that means over different numbers of seeds are not interleaved
	Offset, Limit int64
	Total         int64 // the rows in all, if known
}

// Page hands read a stretch of the selected rows.
func (db *DB) Page(ctx context.Context, s Selection, p Stretch, read func(*Rows) error) error {
	quoted := make([]string, len(p.Columns))
	for i, column := range p.Columns {
		quoted[i] = quoteName(column)
	}
	direction := map[bool]string{false: "ASC", true: "DESC"}
	forward := fmt.Sprintf("%s %s NULLS LAST, config_id", quoteName(p.Order), direction[p.Descending])
	backward := fmt.Sprintf("%s %s NULLS FIRST, config_id DESC", quoteName(p.Order), direction[!p.Descending])
	if p.MostRunsFirst {
		forward, backward = "runs DESC, "+forward, "runs, "+backward
	}
	// SQLite sorts all the rows that it skips, so sort only their ids, and from the nearer end.
	search := forward
	if after := p.Total - p.Offset - p.Limit; p.Total > 0 && after < p.Offset {
		search = backward
		p.Offset, p.Limit = max(after, 0), p.Limit+min(after, 0)
	}
	where, args := s.filter()
	query := fmt.Sprintf("SELECT %s FROM summary WHERE config_id IN (SELECT config_id FROM summary WHERE %s ORDER BY %s LIMIT ? OFFSET ?) AND sweep = ? ORDER BY %s",
		strings.Join(quoted, ", "), where, search, forward)
	return db.Query(ctx, query, read, append(args, p.Limit, p.Offset, s.Sweep)...)
}

// Count gives the number of selected rows.
func (db *DB) Count(ctx context.Context, s Selection) (count int64, err error) {
	where, args := s.filter()
	err = db.Query(ctx, "SELECT count(*) FROM summary WHERE "+where, func(rows *Rows) error {
		if rows.Next() {
			count, _ = rows.Values()[0].(int64)
		}
		return nil
	}, args...)
	return count, err
}

// Any reports whether any row is selected.
func (db *DB) Any(ctx context.Context, s Selection) (found bool, err error) {
	where, args := s.filter()
	err = db.Query(ctx, "SELECT 1 FROM summary WHERE "+where+" LIMIT 1", func(rows *Rows) error {
		found = rows.Next()
		return nil
	}, args...)
	return found, err
}

// Values lists the least values that a condition's column takes in a sweep.
func (db *DB) Values(ctx context.Context, sweep string, c Condition, limit int) (values []any, err error) {
	err = db.Query(ctx, "SELECT DISTINCT "+c.subject()+" FROM summary WHERE sweep = ? ORDER BY 1 LIMIT ?", func(rows *Rows) error {
		for rows.Next() {
			values = append(values, rows.Values()[0])
		}
		return nil
	}, sweep, limit)
	return values, err
}
