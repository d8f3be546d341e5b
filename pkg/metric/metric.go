// Package metric is the one table of the measures of error. The tallies, the views, rankings,
// figures and completion all read it.
package metric

import (
	"math"
	"slices"
)

// A Metric is a measure of error, and a column of the summary view. Less is better.
type Metric struct {
	Name    string
	Meaning string

	Run  string // the column of the results view that it averages over seeds; empty if it needs no runs
	Root bool   // it averages that column's square root

	OwnTarget bool // it measures against the learner's own fixed point, so it cannot rank learners whose θ* differ
	OwnRidge  bool // its target moves with λ too
	OfValues  bool // it measures values, so it compares feature maps over one chain; NULL where the true values are unknown

	Asymptotic, Exact, Bound string // the columns of summary that predict it, if any
}

// The metrics that code refers to by name.
var (
	MSE = Metric{Name: "mse", Meaning: "mean squared distance to θ*", Run: "sq_error", OwnTarget: true,
		Asymptotic: "mse_asymptotic", Exact: "mse_exact", Bound: "bound_total"}
	MSEReg = Metric{Name: "mse_reg", Meaning: "mean squared distance to the regularised θ*", Run: "sq_error_reg", OwnTarget: true, OwnRidge: true,
		Bound: "bound"}
	MSVE  = Metric{Name: "msve", Meaning: "mean squared value error", Run: "msve", OfValues: true}
	MSPBE = Metric{Name: "mspbe", Meaning: "mean squared projected Bellman error", Run: "mspbe"}
	Exact = Metric{Name: "mse_exact", Meaning: "expected squared distance to θ*", OwnTarget: true,
		Asymptotic: "mse_asymptotic", Bound: "bound_total"}
)

// Sampled lists the metrics that are means over runs. A new one goes last, and needs a migration
// that adds its two columns to tallies, and to runs any new column that it averages.
var Sampled = []Metric{
	MSE, MSEReg, MSVE, MSPBE,
	{Name: "rmse", Meaning: "mean distance to θ*", Run: "sq_error", Root: true, OwnTarget: true},
	{Name: "rmsve", Meaning: "mean root value error", Run: "msve", Root: true, OfValues: true},
	{Name: "rmspbe", Meaning: "mean root projected Bellman error", Run: "mspbe", Root: true},
}

// All lists every metric.
var All = append(slices.Clone(Sampled), Exact)

// RunColumns lists a run's errors, in the order of td.Errors.Fields.
func RunColumns() (columns []string) {
	for _, m := range Sampled {
		if !slices.Contains(columns, m.Run) {
			columns = append(columns, m.Run)
		}
	}
	return columns
}

// Names lists the names of All.
func Names() (names []string) {
	for _, m := range All {
		names = append(names, m.Name)
	}
	return names
}

// Find returns the metric of that name, or else the plain mean of that column of results.
func Find(name string) (Metric, bool) {
	for _, m := range All {
		if name == m.Name || m.IsSampled() && !m.Root && name == m.Run {
			return m, true
		}
	}
	return Metric{}, false
}

// Title names the metric with its meaning.
func (m Metric) Title() string { return m.Name + " (" + m.Meaning + ")" }

// IsSampled reports whether the metric is a mean over runs, and so has sampling noise.
func (m Metric) IsSampled() bool { return m.Run != "" }

// StdErr names the column of summary that holds its standard error, or is empty if it has none.
func (m Metric) StdErr() string {
	if !m.IsSampled() {
		return ""
	}
	return m.Name + "_stderr"
}

// Of returns what the metric averages, given a run's value in the column Run.
func (m *Metric) Of(run float64) float64 {
	if m.Root {
		return math.Sqrt(run)
	}
	return run
}
