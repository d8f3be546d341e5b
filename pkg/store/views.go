package store

import (
	"fmt"
	"strings"
	"text/template"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/td"
	"tdsweep/schema"
)

const dropViews = `DROP VIEW IF EXISTS results; DROP VIEW IF EXISTS summary`

func (t *tx) createViews() {
	views := template.Must(template.New("views").Funcs(template.FuncMap{
		"iterative": onlyFor(func(a td.Algorithm) bool { return a != td.LSTD }),
		"gradient":  onlyFor(td.Algorithm.Gradient),
	}).Parse(schema.Views))
	var script strings.Builder
	t.fail(views.Execute(&script, map[string]any{
		"Algorithms": td.AlgorithmNames, "Metrics": metric.Sampled, "RunColumns": metric.RunColumns(),
	}))
	t.exec(script.String())
}

// onlyFor returns a function that makes an expression NULL for the algorithms that it does not apply to.
func onlyFor(applies func(td.Algorithm) bool) func(expression string) string {
	var tests []string
	for a := range td.AlgorithmNames {
		if applies(td.Algorithm(a)) {
			tests = append(tests, fmt.Sprintf("c.algorithm = %d", a))
		}
	}
	return func(expression string) string {
		return fmt.Sprintf("CASE WHEN %s THEN %s END", strings.Join(tests, " OR "), expression)
	}
}
