package store

import (
	"context"
	"strings"

	"tdsweep/pkg/sweep"
)

// Constants are what all of a sweep's configurations have in common. Most axes are constant,
// and SQLite checks a column several times faster than it hands one over.
type Constants struct {
	config sweep.Config
	varies map[string]bool // by the name of an axis, or "label"
	lastID int64           // configurations added since are not covered
}

// Varies reports whether the label, or the axis of that name, may have several values or be NULL for some.
func (c *Constants) Varies(name string) bool { return c == nil || c.varies[name] }

// columnOwners names the axis, or the label, that each of configColumns belongs to.
func columnOwners() []string {
	owners := []string{"label"}
	for _, a := range sweep.Axes {
		if owners = append(owners, a.Name); a.RuleColumn != "" {
			owners = append(owners, a.Name)
		}
	}
	return owners
}

// varying sets config to the constants, and returns the columns that vary, bound to it.
func (c *Constants) varying(config *sweep.Config) (columns []string, fields []any) {
	all, bound := strings.Split(configColumns, ", "), configFields(config)
	if c == nil {
		return all, bound
	}
	*config = c.config
	for i, owner := range columnOwners() {
		if c.varies[owner] {
			columns, fields = append(columns, all[i]), append(fields, bound[i])
		}
	}
	return columns, fields
}

// Constants finds them in one pass, which stops at each configuration that shows a new axis to vary.
func (db *DB) Constants(ctx context.Context, sweepID int64) (*Constants, error) {
	c := &Constants{varies: map[string]bool{}}
	var at int64
	err := db.each(`SELECT ifnull(min((SELECT min(id) FROM configs WHERE study_id = s.id)), 0), ifnull(max((SELECT max(id) FROM configs WHERE study_id = s.id)), 0)
		FROM studies s WHERE sweep_id = ?`, []any{sweepID}, []any{&at, &c.lastID}, func() {})
	if err == nil {
		err = db.each(`SELECT `+configColumns+` FROM configs WHERE id = ?`, []any{at}, configFields(&c.config), func() {})
	}
	columns, owners := strings.Split(configColumns, ", "), columnOwners()
	first, values := make([]any, len(columns)), make([]any, len(columns))
	loadValues(first, configFields(&c.config))

	for found := true; found && err == nil; {
		args, tests := []any{at, c.lastID}, []string{"false"}
		for i, column := range columns {
			if !c.varies[owners[i]] {
				args, tests = append(args, first[i]), append(tests, column+" <> ?")
			}
		}
		var other sweep.Config
		found = false
		err = db.explain(eachRow(ctx, db.read, `SELECT `+configColumns+`, id FROM configs WHERE id > ? AND id <= ? AND (`+strings.Join(tests, " OR ")+`)
			AND +study_id IN (SELECT id FROM studies WHERE sweep_id = ?) ORDER BY id LIMIT 1`,
			append(args, sweepID), append(configFields(&other), &at), func() { found = true }))
		loadValues(values, configFields(&other))
		for i, owner := range owners {
			c.varies[owner] = c.varies[owner] || found && values[i] != first[i]
		}
	}
	for _, a := range sweep.Axes {
		c.varies[a.Name] = c.varies[a.Name] || a.Iterative && c.varies["algorithm"]
	}
	return c, err
}
