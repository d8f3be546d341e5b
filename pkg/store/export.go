package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"io"
	"slices"
	"strings"

	"tdsweep/pkg/metric"
)

// ReadView is Query for all of `results` or `summary`: the rows of one sweep, or of every sweep for "".
func (db *DB) ReadView(ctx context.Context, view, sweep string, each func(*Rows) error) error {
	query := func(view string, columns []string, each func(*Rows) error) error {
		text := `SELECT "` + strings.Join(columns, `", "`) + `" FROM ` + view
		if sweep == "" {
			return db.Query(ctx, text, each)
		}
		return db.Query(ctx, text+` WHERE sweep = ?`, each, sweep)
	}
	views, err := db.Views()
	if err != nil {
		return err
	}
	columns := views[0].Columns
	if view != views[0].Name {
		return query(views[1].Name, views[1].Columns, each)
	}
	// The configuration's columns are most of the cost of a row. Both views list configurations in
	// one order, so they are read once each, from summary.
	own := append([]string{"config_id", "seed", "status", "theta"}, metric.RunColumns()...)
	shared := slices.DeleteFunc(slices.Clone(columns), func(column string) bool { return slices.Contains(own[1:], column) })
	return query("results", own, func(runs *Rows) error {
		// Read a run first: summary's moment is then the later, and has every configuration.
		merged := &mergedRows{runs: runs, more: runs.Next(), runPlaces: places(own, columns), configPlaces: places(shared, columns)}
		return query("summary", shared, func(configs *Rows) error {
			merged.configs = configs
			rows := &Rows{Columns: columns, source: merged, raw: make([]driver.Value, len(columns)), values: make([]any, len(columns))}
			if err := each(rows); err != nil || rows.err == io.EOF {
				return err
			}
			return rows.err
		})
	})
}

// mergedRows puts each run behind its configuration. Errors of the two queries are theirs to report.
type mergedRows struct {
	driver.Rows
	runs, configs *Rows
	more          bool // runs is at a row that has not been handed out

	runPlaces, configPlaces []int // in a merged row; a run begins with its config_id
}

func places(some, all []string) (found []int) {
	for _, column := range some {
		found = append(found, slices.Index(all, column))
	}
	return found
}

func (m *mergedRows) Next(row []driver.Value) error {
	if !m.more {
		return io.EOF
	}
	run := m.runs.raw
	for row[m.runPlaces[0]] != run[0] {
		if !m.configs.Next() {
			return errors.New("a sweep was removed while it was being read: try again")
		}
		for i, place := range m.configPlaces {
			row[place] = m.configs.raw[i]
		}
	}
	for i, place := range m.runPlaces {
		row[place] = run[i]
	}
	m.more = m.runs.Next()
	return nil
}
