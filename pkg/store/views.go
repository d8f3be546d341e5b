package store

import (
	"slices"
	"strings"
	"text/template"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/sweep"
	"tdsweep/schema"
)

const dropViews = `DROP VIEW IF EXISTS results; DROP VIEW IF EXISTS summary`

// firstAxes are those of format 1, in the order of their columns.
var firstAxes = []string{"steps", "beta", "gamma", "lambda", "k", "sampling", "skip", "decay", "offset", "radius", "theta0"}

func (t *tx) createViews() {
	type axisColumns struct{ Name, Value, RuleName, Rule string }
	first, later := make([]axisColumns, len(firstAxes)), []axisColumns{}
	for _, a := range sweep.Axes {
		value, rule := axisView(&a)
		columns := axisColumns{quoteName(a.Name), value, a.RuleColumn, rule}
		if place := slices.Index(firstAxes, a.Name); place >= 0 {
			first[place] = columns
		} else {
			later = append(later, columns)
		}
	}
	var script strings.Builder
	t.fail(template.Must(template.New("views").Parse(schema.Views)).Execute(&script, map[string]any{
		"FirstAxes": first, "LaterAxes": later, "Metrics": metric.Sampled, "RunColumns": metric.RunColumns(),
	}))
	t.exec(script.String())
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
