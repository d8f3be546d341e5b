package sqlconsole

import (
	"context"
	"io"
	"slices"
	"strings"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/store"
)

// ReadView is Query for all of `results` or `summary`: the rows of one sweep, or of every sweep for "".
func ReadView(ctx context.Context, db *store.DB, view, sweep string, read func(*store.Rows) error) error {
	views, err := db.Views()
	if err != nil {
		return err
	}
	return db.Read(ctx, func(r *store.Reader) error {
		query := func(view string, columns []string, read func(*store.Rows) error) error {
			return r.Query(ctx, `SELECT "`+strings.Join(columns, `", "`)+`" FROM `+view+` WHERE ?1 IN ('', sweep)`, read, sweep)
		}
		if view != views[0].Name {
			return query(views[1].Name, views[1].Columns, read)
		}
		// The configuration's columns are most of the cost of a row. Both views list configurations in
		// one order, so they are read once each, from summary.
		columns := views[0].Columns
		own := append([]string{"config_id", "seed", "status", "theta"}, metric.RunColumns()...)
		shared := slices.DeleteFunc(slices.Clone(columns), func(column string) bool { return slices.Contains(own[1:], column) })
		return query("results", own, func(runs *store.Rows) error {
			return query("summary", shared, func(configs *store.Rows) error { return read(merge(columns, runs, configs)) })
		})
	})
}

// merge completes each run, which begins with its config_id, from its configuration's row.
// The errors of the two queries are theirs to report.
func merge(columns []string, runs, configs *store.Rows) *store.Rows {
	copier := func(from *store.Rows) (places []int, copyTo func([]any)) {
		for _, column := range from.Columns {
			places = append(places, slices.Index(columns, column))
		}
		return places, func(row []any) {
			for i, value := range from.Values() {
				row[places[i]] = value
			}
		}
	}
	runPlaces, copyRun := copier(runs)
	_, copyConfig := copier(configs)
	return store.NewRows(columns, func(row []any) error {
		if !runs.Next() {
			return io.EOF
		}
		for row[runPlaces[0]] != runs.Values()[0] {
			if !configs.Next() {
				return io.EOF
			}
			copyConfig(row)
		}
		copyRun(row)
		return nil
	})
}
