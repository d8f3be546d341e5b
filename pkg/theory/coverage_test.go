package theory_test

import (
	"fmt"
	"slices"
	"testing"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/td"
	tc "tdsweep/pkg/testutil/testchain"
)

// BenchmarkCoverageNearTheLimit reports how often the 95% interval holds the
// exact error, at fractions of gamma_stable. It is a measurement, not a timing.
func BenchmarkCoverageNearTheLimit(b *testing.B) {
	const steps, runs = 4000, 12_000
	random, seeds := tc.Rand(1), make([]uint32, runs)
	for i := range seeds {
		seeds[i] = uint32(i)
	}
	build := func(problem func() (mrp.Chain, mrp.Features)) *mrp.Analysis {
		chain, features := problem()
		return tc.Analyse(b, chain, features)
	}
	fractions := []float64{0.1, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99}
	for name, a := range map[string]*mrp.Analysis{
		"two-state": build(tc.TwoState), "boyan": build(tc.Boyan), "gridworld": build(tc.Gridworld),
		"random-50x8":  tc.Analyse(b, tc.Random(random, 50, 5), tc.Gaussian(random, 50, 8, 1)),
		"random-20x2":  tc.Analyse(b, tc.Random(random, 20, 3), tc.Gaussian(random, 20, 2, 1)),
		"random-99x20": tc.Analyse(b, tc.Random(random, 99, 5), tc.Gaussian(random, 99, 20, 1)),
	} {
		b.Run(name, func(b *testing.B) {
			var configs []td.Config
			limit := gammaStable(b, a, 0.9, 0)
			for _, k := range []int64{steps / 2, steps - 1} {
				for _, fraction := range fractions {
					configs = append(configs, td.Config{Beta: 0.9, Gamma: fraction * limit, Steps: steps, K: k})
				}
			}
			results, err := td.Sweep(b.Context(), a.Process, configs, seeds, false)
			if err != nil {
				b.Fatal(err)
			}
			truths := exact(b, a, configs...)
			for first := 0; first < len(configs); first += len(fractions) {
				for _, n := range []int{10, 100} {
					line := fmt.Sprintf("k = %d, %3d seeds:", configs[first].K, n)
					for i, fraction := range fractions {
						line += fmt.Sprintf("  %v→%.2f", fraction, coverage(results.Errors[(first+i)*runs:][:runs], n, truths[first+i]))
					}
					b.Log(line)
				}
			}
		})
	}
}

func coverage(runs []td.Errors, seeds int, truth float64) (share float64) {
	errors := make([]float64, seeds)
	for sweep := range slices.Chunk(runs, seeds) {
		for i, run := range sweep {
			errors[i] = run.SqError
		}
		if low, high := stats.Summarize(errors).Interval(1); low <= truth && truth <= high {
			share += float64(seeds) / float64(len(runs))
		}
	}
	return share
}
