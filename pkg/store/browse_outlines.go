package store

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/sweep"
)

// An Outline is a row of the summary view, seen through one metric. NaN stands for NULL.
type Outline struct {
	ID      int64
	Problem string
	sweep.Config

	stats.Summary
	Seeds    sweep.Seeds // of its runs; nil if the metric needs none
	Diverged int64
	Dropped  string // why a race stopped it

	InSpec, Superseded       bool
	GammaMax, GammaStable    float64
	Asymptotic, Exact, Bound float64 // of the metric; read only under Selection.Theory
}

// A reading is some columns, and how they go into an Outline.
type reading struct {
	columns []string
	set     func(cells []any)
}

func readInto[T any](field *T, column string) reading {
	return reading{[]string{orNull(column)}, func(cells []any) { *field, _ = cells[0].(T) }}
}

func readNumber(field *float64, column string) reading {
	return reading{[]string{orNull(column)}, func(cells []any) { *field = numberOrNaN(cells[0]) }}
}

func readTruth(field *bool, column string) reading {
	return reading{[]string{column}, func(cells []any) { *field = cells[0] == int64(1) }}
}

// levels reads where a configuration is on the named axes, or on all if none is named.
func (o *Outline) levels(only []string, constants *Constants) []reading {
	wanted := func(name string) bool { return constants.Varies(name) && (only == nil || slices.Contains(only, name)) }
	readings := []reading{readInto(&o.Problem, "problem"), readTruth(&o.InSpec, "in_spec"), readTruth(&o.Superseded, "superseded")}
	if wanted("label") {
		readings = append(readings, readInto(&o.Label, "label"))
	}
	for i := range sweep.Axes {
		switch a := &sweep.Axes[i]; {
		case !wanted(a.Name):
		case a.RuleColumn == "":
			readings = append(readings, reading{[]string{quoteName(a.Name)}, func(cells []any) { a.SetView(&o.Config, cells[0], nil) }})
		default:
			readings = append(readings, reading{[]string{quoteName(a.Name), a.RuleColumn}, func(cells []any) { a.SetView(&o.Config, cells[0], cells[1]) }})
		}
	}
	return readings
}

func (o *Outline) results(s Selection) []reading {
	m := s.Metric
	readings := []reading{
		readInto(&o.ID, "config_id"), readNumber(&o.Mean, m.Name), readNumber(&o.StdErr, m.StdErr()), readInto(&o.N, "runs"),
		readInto(&o.Diverged, "diverged"), readNumber(&o.GammaMax, "gamma_max"), readNumber(&o.GammaStable, "gamma_stable"),
	}
	if m.IsSampled() {
		seeds := seedsColumn{value: &o.Seeds}
		readings = append(readings, readInto(&o.Dropped, "dropped"),
			reading{[]string{"seeds"}, func(cells []any) { _ = seeds.Scan(cells[0]) }}) // only this program writes them
	}
	if s.Theory {
		readings = append(readings, readNumber(&o.Asymptotic, m.Asymptotic), readNumber(&o.Exact, m.Exact), readNumber(&o.Bound, m.Bound))
	}
	return readings
}

// Outlines reads into o each selected configuration whose metric is known, and calls each. Given the names
// of some axes, it reads only those and the problem, once for each combination of their values.
func (db *DB) Outlines(ctx context.Context, s Selection, only []string, o *Outline, each func()) error {
	*o = Outline{Asymptotic: math.NaN(), Exact: math.NaN(), Bound: math.NaN()}
	readings, query := o.levels(only, s.Constants), "SELECT DISTINCT "
	if only == nil {
		readings, query = append(readings, o.results(s)...), "SELECT "
	}
	var columns []string
	for _, r := range readings {
		columns = append(columns, r.columns...)
	}
	where, args := s.filter()
	if query += strings.Join(columns, ", ") + " FROM summary WHERE " + where; s.Metric.Name != "" {
		query += " AND " + s.Metric.Name + " IS NOT NULL"
	}
	if c := s.Constants; c != nil {
		o.Config, query, args = c.config, query+" AND +config_id <= ?", append(args, c.lastID)
	}
	return db.Query(ctx, query, func(rows *Rows) error {
		for rows.Next() {
			cells := rows.Values()
			for _, r := range readings {
				r.set(cells)
				cells = cells[len(r.columns):]
			}
			each()
		}
		return nil
	}, args...)
}

// Errors gives a metric's value in each run of some configurations, which must all have those seeds:
// a row for each configuration, by ascending seed.
func (db *DB) Errors(ctx context.Context, configIDs []int64, seeds sweep.Seeds, m metric.Metric) ([][]float64, error) {
	// CROSS JOIN fixes the order of the loops, and so of the values.
	query := fmt.Sprintf(`SELECT r.%s FROM json_each(?3) wanted CROSS JOIN spans s CROSS JOIN runs r
		WHERE s.config_id = wanted.value AND s.first_seed <= ?2
		AND r.id BETWEEN s.first_run + max(?1 - s.first_seed, 0) AND s.first_run + min(?2 - s.first_seed, s.runs - 1)`, m.Run)
	n := int(seeds.Len())
	all, filled := make([]float64, n*len(configIDs)), 0
	for _, r := range seeds {
		width, read := int(r.Len()), 0
		err := db.Query(context.WithoutCancel(ctx), query, func(rows *Rows) error {
			for ; rows.Next(); read++ {
				all[read/width*n+filled+read%width] = m.Of(numberOrNaN(rows.Values()[0]))
			}
			return nil
		}, r.From, r.To, jsonOf(&configIDs))
		if err == nil && read != width*len(configIDs) {
			err = db.errRemoved()
		}
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		filled += width
	}
	rows := make([][]float64, len(configIDs))
	for i := range rows {
		rows[i] = all[i*n : (i+1)*n : (i+1)*n]
	}
	return rows, nil
}

// SummaryColumns lists the columns of the summary view.
func (db *DB) SummaryColumns() ([]string, error) {
	views, err := db.Views()
	if err != nil {
		return nil, err
	}
	return views[slices.IndexFunc(views, func(v View) bool { return v.Name == "summary" })].Columns, nil
}
