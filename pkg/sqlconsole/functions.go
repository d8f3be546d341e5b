package sqlconsole

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/mattn/go-sqlite3"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/stats"
)

// registerFunctions adds the mathematics that the driver's SQLite has only under build tags, which
// `go install` does not set. NULL travels as NaN, in both directions.
func registerFunctions(conn *sqlite3.SQLiteConn) error {
	var errs []error
	function := func(name string, f any) { errs = append(errs, conn.RegisterFunc(name, f, true)) }
	aggregate := func(name string, f any) { errs = append(errs, conn.RegisterAggregator(name, f, true)) }

	// As in SQLite's own, the logarithm of 0 is NULL, so that a fit skips the point.
	positive := func(log func(float64) float64) func(float64) float64 {
		return func(x float64) float64 {
			if x <= 0 {
				return math.NaN()
			}
			return log(x)
		}
	}
	for name, f := range map[string]func(float64) float64{
		"sqrt": math.Sqrt, "exp": math.Exp, "floor": math.Floor, "ceil": math.Ceil, "ceiling": math.Ceil, "trunc": math.Trunc,
		"ln": positive(math.Log), "log": positive(log10), "log10": positive(log10), "log2": positive(math.Log2),
	} {
		function(name, func(x any) float64 { return f(number(x)) })
	}
	for name, f := range map[string]func(x, y float64) float64{
		"pow": math.Pow, "power": math.Pow, "mod": math.Mod,
		"log": func(base, x float64) float64 { return positive(math.Log)(x) / positive(math.Log)(base) },
	} {
		function(name, func(x, y any) float64 {
			if math.IsNaN(number(x)) || math.IsNaN(number(y)) {
				return math.NaN()
			}
			return f(number(x), number(y))
		})
	}
	for end, name := range []string{"interval_low", "interval_high"} {
		function(name, func(mean, stderr, runs any) float64 {
			low, high := stats.Summary{Mean: number(mean), StdErr: number(stderr), N: int64(number(runs))}.Interval(1)
			return []float64{low, high}[end]
		})
	}
	function("pi", func() float64 { return math.Pi })

	aggregate("median", func() *median { return &median{} })
	aggregate("percentile", func() *percentile { return &percentile{scale: 100} })
	aggregate("percentile_cont", func() *percentile { return &percentile{scale: 1} })
	aggregate("variance", func() *spread { return &spread{of: func(stderr, n float64) float64 { return stderr * stderr * n }} })
	aggregate("stddev", func() *spread { return &spread{of: func(stderr, n float64) float64 { return stderr * math.Sqrt(n) }} })
	aggregate("stderr", func() *spread { return &spread{of: func(stderr, _ float64) float64 { return stderr }} })
	return errors.Join(errs...)
}

// log10 is exact at powers of ten, where math.Log10(1000) is below 3 and floor would give 2.
func log10(x float64) float64 {
	log := math.Log10(x)
	if whole := math.Round(log); math.Abs(whole) < 400 && math.Pow10(int(whole)) == x {
		return whole
	}
	return log
}

func number(value any) float64 {
	switch value := value.(type) {
	case float64:
		return value
	case int64:
		return float64(value)
	case string:
		if x, err := strconv.ParseFloat(value, 64); err == nil {
			return x
		}
	}
	return math.NaN()
}

type median struct{ values []float64 }

func (m *median) Step(value any) {
	if x := number(value); !math.IsNaN(x) {
		m.values = append(m.values, x)
	}
}

func (m *median) Done() float64 { return m.quantile(0.5) }

// quantile interpolates between the two nearest values, as NumPy does. +Inf is the greatest value.
func (m *median) quantile(q float64) float64 {
	if len(m.values) == 0 {
		return math.NaN()
	}
	slices.Sort(m.values)
	whole, part := math.Modf(q * float64(len(m.values)-1))
	below := m.values[int(whole)]
	if part == 0 || math.IsInf(below, 0) {
		return below
	}
	return below + part*(m.values[int(whole)+1]-below)
}

type percentile struct {
	median
	scale, q float64
}

func (p *percentile) Step(value, level any) error {
	if p.q = number(level) / p.scale; math.IsNaN(p.q) || p.q < 0 || p.q > 1 {
		return fmt.Errorf("the percentile's second argument must be from 0 to %g", p.scale)
	}
	p.median.Step(value)
	return nil
}

func (p *percentile) Done() float64 { return p.quantile(p.q) }

// spread gives a function of the standard error of a sample's mean and of its size.
type spread struct {
	of   func(stderr, n float64) float64
	sums metric.Sums
	n    int64
}

func (s *spread) Step(value any) {
	if x := number(value); !math.IsNaN(x) {
		s.sums.Add(x)
		s.n++
	}
}

func (s *spread) Done() float64 {
	_, stderr := s.sums.Statistics(s.n)
	return s.of(math.Abs(stderr), float64(s.n))
}
