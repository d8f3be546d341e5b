package sqlconsole

import (
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
)

// viewTypes has the type of each of the views' columns that is not REAL. SQLite knows none for an expression.
var viewTypes = func() map[string]string {
	types := map[string]string{}
	for _, column := range []string{"sweep", "label", "problem", "problem_id", "parameters", "status", "theta", "seeds", "dropped", "bound_note"} {
		types[column] = "TEXT"
	}
	for _, column := range []string{"config_id", "seed", "runs", "diverged", "in_spec", "superseded"} {
		types[column] = "INTEGER"
	}
	for _, a := range sweep.Axes {
		if types[a.RuleColumn] = "TEXT"; !a.Numeric() {
			types[a.Name] = "TEXT"
		} else if a.Whole {
			types[a.Name] = "INTEGER"
		}
	}
	return types
}()

// Types gives each column's type as far as it is known, for a format that needs one even with no values.
func Types(rows *store.Rows) []string {
	types := make([]string, len(rows.Columns))
	copy(types, rows.Declared)
	for i, column := range rows.Columns {
		if types[i] == "" {
			types[i] = viewTypes[column]
		}
	}
	return types
}
