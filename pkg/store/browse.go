package store

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"

	"tdsweep/pkg/metric"
)

// Point is a row of the summary view, seen through one metric.
// NaN stands for NULL, and a Radius of +Inf for no projection.
type Point struct {
	ID                            int64
	Problem, Label, Sampling      string
	Beta, Steps, Gamma, Lambda, K float64
	Skip, Decay, Offset           float64
	Radius, Theta0                float64
	GammaRule, LambdaRule, KRule  string
	SkipRule, RadiusRule          string
	Runs, Diverged                int64
	Mean, StdErr                  float64
	GammaMax                      float64
	Asymptotic, Exact, Bound      float64 // of the metric; read only under Selection.Theory
}

// Metric names the columns that describe one measure of error. Those that it lacks are empty.
type Metric struct {
	Mean, StdErr             string // in summary
	Run                      string // in results
	Asymptotic, Exact, Bound string // in summary
}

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
	Metric     Metric
	Measure    metric.Metric
	Theory     bool
	Superseded bool    // those rows too
	Configs    []int64 // if not nil, only these
	// Near, if set, keeps only the rows that meet all but Misses of its conditions, or that meet one of Or.
	Near *Near
}

// Near loosely surrounds a configuration.
type Near struct {
	Same   []Condition
	Misses int
	Or     []Condition
}

// filter gives the selection's WHERE clause and its arguments.
func (s Selection) filter() (string, []any) {
	args := []any{s.Sweep}
	write := func(conditions []Condition) (clauses []string) {
		for _, c := range conditions {
			clauses = append(clauses, c.sql(s.Sweep, &args))
		}
		return clauses
	}
	clauses := append([]string{"sweep = ?"}, write(s.Where)...)
	if !s.Superseded {
		clauses = append(clauses, "superseded = 0")
	}
	if s.Configs != nil {
		clauses, args = append(clauses, "config_id IN (SELECT value FROM json_each(?))"), append(args, jsonOf(&s.Configs))
	}
	if n := s.Near; n != nil {
		near := fmt.Sprintf("%s >= %d", strings.Join(write(n.Same), " + "), len(n.Same)-n.Misses)
		clauses = append(clauses, "("+strings.Join(append([]string{near}, write(n.Or)...), " OR ")+")")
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

// Points calls each for every selected configuration whose metric is known. It reuses the Point.
func (db *DB) Points(ctx context.Context, s Selection, each func(*Point)) error {
	return db.points(ctx, s, "", each)
}

// FirstPoint gives the first of Points, or nil.
func (db *DB) FirstPoint(ctx context.Context, s Selection) (first *Point, err error) {
	err = db.points(ctx, s, " LIMIT 1", func(p *Point) { first = p })
	return first, err
}

// BestPoint gives the one of Points with the least error at the largest t, or nil.
func (db *DB) BestPoint(ctx context.Context, s Selection) (best *Point, err error) {
	err = db.points(ctx, s, " ORDER BY steps DESC, "+orNull(s.Metric.Mean)+" LIMIT 1", func(p *Point) { best = p })
	return best, err
}

// Contexts calls each with every distinct problem, β, sampling, skip rule, θ_0 and t among Points.
func (db *DB) Contexts(ctx context.Context, s Selection, each func(*Point)) error {
	var p Point
	return db.scan(ctx, s, "DISTINCT problem, beta, sampling, skip_rule, theta0, steps", "",
		[]any{&p.Problem, &p.Beta, &p.Sampling, &p.SkipRule, &p.Theta0, &p.Steps}, func() { each(&p) })
}

func (db *DB) points(ctx context.Context, s Selection, suffix string, each func(*Point)) error {
	p := Point{Asymptotic: math.NaN(), Exact: math.NaN(), Bound: math.NaN()}
	columns := `config_id, problem, label, sampling, beta, steps, gamma, lambda, k, skip, decay, "offset", ifnull(radius, 9e999), theta0,
		gamma_rule, lambda_rule, k_rule, skip_rule, radius_rule, runs, diverged, gamma_max, ` + orNull(s.Metric.Mean) + ", " + orNull(s.Metric.StdErr)
	if s.Theory {
		columns += ", " + orNull(s.Metric.Asymptotic) + ", " + orNull(s.Metric.Exact) + ", " + orNull(s.Metric.Bound)
	}
	return db.scan(ctx, s, columns, suffix, []any{
		&p.ID, &p.Problem, &p.Label, &p.Sampling, &p.Beta, &p.Steps, &p.Gamma, &p.Lambda, &p.K, &p.Skip, &p.Decay, &p.Offset, &p.Radius, &p.Theta0,
		&p.GammaRule, &p.LambdaRule, &p.KRule, &p.SkipRule, &p.RadiusRule, &p.Runs, &p.Diverged, &p.GammaMax, &p.Mean, &p.StdErr,
		&p.Asymptotic, &p.Exact, &p.Bound,
	}, func() { each(&p) })
}

// scan reads columns into fields for each selected row whose metric is known.
func (db *DB) scan(ctx context.Context, s Selection, columns, suffix string, fields []any, each func()) error {
	where, args := s.filter()
	query := fmt.Sprintf("SELECT %s FROM summary WHERE %s AND %s IS NOT NULL%s", columns, where, orNull(s.Metric.Mean), suffix)
	return db.Query(ctx, query, func(rows *Rows) error {
		for rows.Next() {
			for i, value := range rows.Values() {
				switch field := fields[i].(type) {
				case *float64:
					*field = numberOrNaN(value)
				case *string:
					*field, _ = value.(string)
				case *int64:
					*field, _ = value.(int64)
				}
			}
			each()
		}
		return nil
	}, args...)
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

// Sample is a metric's value in each run of one configuration, by seed.
type Sample map[uint32]float64

// Sample reads the runs of a configuration: all of them, or if limit > 0 that many at most.
func (db *DB) Sample(ctx context.Context, configID int64, m Metric, limit int) (Sample, error) {
	if limit <= 0 {
		limit = -1
	}
	sample := Sample{}
	var seed uint32
	var value float64
	err := db.each("SELECT seed, "+orNull(m.Run)+" FROM results WHERE config_id = ? LIMIT ?", []any{configID, limit},
		[]any{&seed, &value}, func() { sample[seed] = value })
	return sample, cmp.Or(err, ctx.Err())
}

// Stretch is some consecutive rows of a sorted selection. NULL sorts last.
type Stretch struct {
	Columns       []string
	Order         string
	Descending    bool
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
	// SQLite sorts all the rows that it skips, so sort only their ids, and from the nearer end.
	search := forward
	if after := p.Total - p.Offset - p.Limit; p.Total > 0 && after < p.Offset {
		search = fmt.Sprintf("%s %s NULLS FIRST, config_id DESC", quoteName(p.Order), direction[!p.Descending])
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

// Distinct lists the least values that a column of the summary view takes in a sweep.
func (db *DB) Distinct(ctx context.Context, sweep, column string, limit int) (values []any, err error) {
	err = db.Query(ctx, "SELECT DISTINCT "+quoteName(column)+" FROM summary WHERE sweep = ? ORDER BY 1 LIMIT ?", func(rows *Rows) error {
		for rows.Next() {
			values = append(values, rows.Values()[0])
		}
		return nil
	}, sweep, limit)
	return values, err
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
