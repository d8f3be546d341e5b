package sqlconsole_test

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem"
	"tdsweep/pkg/sqlconsole"
	"tdsweep/pkg/store"
	"tdsweep/pkg/testutil/testsweep"
)

// record is a row by column name.
type record map[string]any

func (r record) float(column string) float64 {
	if n, ok := r[column].(int64); ok {
		return float64(n)
	}
	return r[column].(float64)
}

type records []record

func recordsOf(t *testing.T, db *store.DB, query string) (all records) {
	t.Helper()
	testsweep.Must(t, sqlconsole.Query(t.Context(), db, query, func(rows *store.Rows) error {
		for rows.Next() {
			r := record{}
			for i, value := range rows.Values() {
				r[rows.Columns[i]] = value
			}
			all = append(all, r)
		}
		return nil
	}))
	return all
}

func (all records) where(want record) records {
	return slices.DeleteFunc(slices.Clone(all), func(r record) bool {
		for column, value := range want {
			if r[column] != value {
				return true
			}
		}
		return false
	})
}

func (all records) floats(column string) (values []float64) {
	for _, r := range all {
		values = append(values, r.float(column))
	}
	return values
}

func near(a, b float64) bool { return a == b || math.Abs(a/b-1) < 1e-9 }

// Each recipe's answer is checked against the raw runs, worked through in Go, or against theory.
func TestCookbook(t *testing.T) {
	text, err := os.ReadFile("../../docs/sql.md")
	testsweep.Must(t, err)
	page := string(text)
	block := func(language string) string {
		return regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(page)[1]
	}
	db := testsweep.New(t, block("yaml"))
	runs := recordsOf(t, db, `SELECT * FROM results`)
	summary := recordsOf(t, db, `SELECT * FROM summary`)
	errorsOf := func(steps any, gamma, lambda, k string) []float64 {
		return runs.where(record{"steps": steps, "gamma_rule": gamma, "lambda_rule": lambda, "k_rule": k}).floats("sq_error")
	}
	mean := func(x []float64) float64 { return stat.Mean(x, nil) }
	stderr := func(x []float64) float64 { return stat.StdDev(x, nil) / math.Sqrt(float64(len(x))) }
	const last = int64(32000)
	gammaMax := summary.where(record{"lambda": 0.0})[0].float("gamma_max")

	garnet, err := problem.Parse(strings.TrimPrefix(strings.Split(block("yaml"), "\n")[1], "problem: "))
	testsweep.Must(t, err)
	analysis, err := mrp.Analyse(garnet.Process)
	testsweep.Must(t, err)
	fixedPoint, err := analysis.At(0.9)
	testsweep.Must(t, err)

	checks := map[string]struct {
		rows  int
		holds func(r record) bool
	}{
		"The best configuration at each t": {3, func(r record) bool {
			own := mean(errorsOf(r["steps"], r["gamma_rule"].(string), r["lambda_rule"].(string), r["k_rule"].(string)))
			return near(r.float("mse"), own) && near(own, slices.Min(summary.where(record{"steps": r["steps"]}).floats("mse")))
		}},
		"A learning curve with 95% intervals": {3, func(r record) bool {
			x := errorsOf(r["steps"], "0.02", "1/sqrt(N)", "t/2")
			const q = 2.022690920036761 // Student's, with 39 degrees of freedom
			v := stderr(x) / mean(x)
			return near(r.float("low"), mean(x)*math.Exp(-q*v)) && near(r.float("high"), mean(x)*math.Exp(q*v*(1+2*v)))
		}},
		"The rate of convergence": {3, func(r record) bool {
			var x, y []float64
			for _, steps := range []int64{2000, 8000, last} {
				x, y = append(x, math.Log(float64(steps))), append(y, math.Log(mean(errorsOf(steps, r["gamma_rule"].(string), "0", "t/2"))))
			}
			_, slope := stat.LinearRegression(x, y, nil, false)
			return near(r.float("slope"), slope)
		}},
		"The largest stable step size": {1, func(r record) bool {
			return r["gamma"] == 0.1 && r.float("gamma_stable") > max(0.1, gammaMax) && r.float("gamma_stable") < 5
		}},
		"A paired difference": {1, func(r record) bool {
			gains, wins := errorsOf(last, "0.1", "0", "t/2"), int64(0)
			for seed, other := range errorsOf(last, "0.02", "0", "t/2") {
				if gains[seed] -= other; gains[seed] > 0 {
					wins++
				}
			}
			return near(r.float("gain"), mean(gains)) && near(r.float("stderr"), stderr(gains)) && r["wins"] == wins && r["pairs"] == int64(40)
		}},
		"Measured against exact": {1, func(r record) bool { return r.float("covered") >= 0.85 }},
		"The mean θ over seeds": {4, func(r record) bool {
			return math.Abs(r.float("theta")-fixedPoint.ThetaStar(0)[r["i"].(int64)]) < 0.02 && r.float("stderr") > 0
		}},
	}
	recipes := regexp.MustCompile("(?s)### ([^\n]*)\n.*?```sql\n(.*?)```").FindAllStringSubmatch(page, -1)
	if len(recipes) != len(checks) {
		t.Fatalf("%d recipes and %d checks", len(recipes), len(checks))
	}
	for _, recipe := range recipes {
		t.Run(recipe[1], func(t *testing.T) {
			check, rows := checks[recipe[1]], recordsOf(t, db, recipe[2])
			if len(rows) != check.rows || slices.ContainsFunc(rows, func(r record) bool { return !check.holds(r) }) {
				t.Errorf("wrong answer: %v", rows)
			}
		})
	}

	t.Run("every column is described", func(t *testing.T) {
		for _, r := range []record{runs[0], summary[0]} {
			for column := range r {
				if !regexp.MustCompile("(?m)^\\| [^|]*`" + column + "`").MatchString(page) {
					t.Errorf("docs/sql.md lacks %s", column)
				}
			}
		}
	})

	t.Run("pandas", func(t *testing.T) {
		if exec.Command("python3", "-c", "import pandas").Run() != nil {
			t.Skip("no pandas")
		}
		python := exec.Command("python3", "-c", block("python")+`print(len(runs), len(runs["theta"][0]))`)
		python.Dir = t.TempDir()
		testsweep.Must(t, db.Snapshot(t.Context(), filepath.Join(python.Dir, "tdsweep.db")))
		if out, err := python.CombinedOutput(); err != nil || !strings.HasSuffix(string(out), "\n1440 4\n") {
			t.Errorf("%v\n%s", err, out)
		}
	})
}
