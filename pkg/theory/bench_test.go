package theory_test

import (
	"fmt"
	"testing"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
	tc "tdsweep/pkg/testutil/testchain"
	"tdsweep/pkg/theory"
)

func grid(lambdas ...float64) (configs []td.Config) {
	for _, beta := range []float64{0.5, 0.95} {
		for _, lambda := range lambdas {
			for i := range 16 {
				configs = append(configs, td.Config{Beta: beta, Gamma: 1e-3 * float64(i+1), Lambda: lambda, Steps: 1e5, K: 5e4})
			}
		}
	}
	return configs
}

// BenchmarkPlan is everything from a chain to the predictions for a grid.
func BenchmarkPlan(b *testing.B) {
	random := tc.Rand(1)
	few, many := []float64{0, 1e-4, 1e-3, 1e-2}, make([]float64, 2000)
	for i := range many {
		many[i] = 1e-5 * float64(i)
	}
	for _, c := range []struct {
		name     string
		features mrp.Features
		lambdas  []float64
	}{
		{"dense-8", tc.Gaussian(random, 50, 8, 1), few},
		{"dense-32", tc.Gaussian(random, 200, 32, 1), few},
		{"dense-128", tc.Gaussian(random, 500, 128, 1), few},
		{"sparse-512", tc.Binary(random, 1000, 512, 8), few},
		{"dense-128-2000-lambdas", tc.Gaussian(random, 500, 128, 1), many},
	} {
		chain, configs := tc.Random(random, c.features.Rows, 5), grid(c.lambdas...)
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				predictor := theory.NewPredictor(tc.Analyse(b, chain, c.features))
				if err := predictor.Prepare(b.Context(), configs); err != nil {
					b.Fatal(err)
				}
				for _, config := range configs {
					if _, err := predictor.Predict(config, false, delta); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}

func BenchmarkPredict(b *testing.B) {
	predictor, configs := theory.NewPredictor(twoState(b)), grid(0, 0.1)
	for i := 0; b.Loop(); i++ {
		if _, err := predictor.Predict(configs[i%len(configs)], false, delta); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkGammaStable is one limit of stability. It also reports the estimate of its cost.
func BenchmarkGammaStable(b *testing.B) {
	random := tc.Rand(1)
	for _, phi := range []mrp.Features{
		tc.Gaussian(random, 2, 1, 1), tc.Gaussian(random, 20, 4, 1), tc.Gaussian(random, 50, 8, 1), tc.Gaussian(random, 60, 13, 1),
		tc.Gaussian(random, 200, 32, 1), tc.Gaussian(random, 500, 128, 1), mrp.Tabular(100), tc.Binary(random, 1000, 512, 8),
	} {
		a := tc.Analyse(b, tc.Random(random, phi.Rows, 5), phi)
		b.Run(fmt.Sprint("dim-", phi.Dim), func(b *testing.B) {
			for b.Loop() {
				gammaStable(b, a, 0.9, 1e-3)
			}
			b.ReportMetric(theory.StabilityCost(a), "multiply-adds")
		})
	}
}

// BenchmarkExact is one step size at t = 1e6. It also reports the planner's estimate.
func BenchmarkExact(b *testing.B) {
	for _, dim := range []int{1, 8, 25, theory.MaxExactRank} {
		b.Run(fmt.Sprint("dim-", dim), func(b *testing.B) {
			random := tc.Rand(1)
			a := tc.Analyse(b, tc.Random(random, 200, 5), tc.Gaussian(random, 200, dim, 1))
			configs := []td.Config{{Beta: 0.9, Gamma: 0.01, Steps: 1e6, K: 5e5}}
			for b.Loop() {
				exact(b, a, configs...)
			}
			b.ReportMetric(1e9*theory.PartitionExact(a, configs)[0].SecondsPerSeed, "estimated-ns/op")
		})
	}
}
