package report

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"tdsweep/pkg/store"
)

// A Metric is a measure of error. Less is better.
type Metric struct {
	store.Metric
	Meaning string
}

// Name is the metric's column in the summary view.
func (m Metric) Name() string { return m.Mean }

// Title names the metric with its meaning.
func (m Metric) Title() string { return m.Mean + " (" + m.Meaning + ")" }

// Sampled reports whether the metric is a mean over runs, and so has sampling noise.
func (m Metric) Sampled() bool { return m.Run != "" }

// The metrics.
var (
	MSE    = Metric{store.Metric{Mean: "mse", StdErr: "mse_stderr", Run: "sq_error", Asymptotic: "mse_asymptotic", Exact: "mse_exact", Bound: "bound_total"}, "mean squared distance to θ*"}
	MSEReg = Metric{store.Metric{Mean: "mse_reg", StdErr: "mse_reg_stderr", Run: "sq_error_reg", Bound: "bound"}, "mean squared distance to the regularised θ*"}
	MSVE   = Metric{store.Metric{Mean: "msve", StdErr: "msve_stderr", Run: "msve"}, "mean squared value error"}
	MSPBE  = Metric{store.Metric{Mean: "mspbe", StdErr: "mspbe_stderr", Run: "mspbe"}, "mean squared projected Bellman error"}
	Exact  = Metric{store.Metric{Mean: "mse_exact", Asymptotic: "mse_asymptotic", Bound: "bound_total"}, "expected squared distance to θ*"}

	metrics = [...]Metric{MSE, MSEReg, MSVE, MSPBE, Exact}
)

// MetricNames lists the names of the metrics.
func MetricNames() []string {
	var names []string
	for _, m := range metrics {
		names = append(names, m.Name())
	}
	return names
}

// ParseMetric finds a metric by its column in either view.
func ParseMetric(name string) (Metric, error) {
	for _, m := range metrics {
		if column := canonical(name); column == m.Mean || (m.Sampled() && column == m.Run) {
			return m, nil
		}
	}
	return Metric{}, Unknown("metric", name, MetricNames())
}

// An Estimate is a mean over N seeds with its 95% interval, which is NaN where there is none.
type Estimate struct {
	Mean, Low, High float64
	N               int64

	unanimous bool // every one of the N values is above 0
}

// positive reports whether a difference is above 0, at 95%. A few wild runs can widen Student's
// interval past 0 though every seed agrees, which from six seeds on is itself less likely than 5%.
func (e Estimate) positive() bool { return e.Low > 0 || e.unanimous && e.N >= 6 }

// newEstimate gives Student's interval.
func newEstimate(mean, stdErr float64, n int64) Estimate {
	e := Estimate{Mean: mean, Low: math.NaN(), High: math.NaN(), N: n}
	if n > 1 && !math.IsInf(mean, 0) {
		reach := stdErr * distuv.StudentsT{Sigma: 1, Nu: float64(n - 1)}.Quantile(0.975)
		e.Low, e.High = mean-reach, mean+reach
	}
	return e
}

// EstimateOf gives p's error. The interval stops at 0, as errors do.
func EstimateOf(p *store.Point) Estimate {
	e := newEstimate(p.Mean, p.StdErr, p.Runs)
	e.Low = max(e.Low, 0)
	return e
}
