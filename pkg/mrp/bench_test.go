package mrp_test

import (
	"testing"

	"tdsweep/pkg/mrp"
	tc "tdsweep/pkg/testutil/testchain"
)

// BenchmarkSolve is New, Analyse, At and Variance on large problems.
func BenchmarkSolve(b *testing.B) {
	const states, beta = 100_000, 0.99999
	random := tc.Rand(1)
	for _, c := range []struct {
		name  string
		build func() (mrp.Chain, mrp.Features)
	}{
		{"random-100000-dense-256", func() (mrp.Chain, mrp.Features) {
			return tc.Random(random, states, 10), tc.Gaussian(random, states, 256, 1)
		}},
		{"walk-100000", func() (mrp.Chain, mrp.Features) {
			c := line(states, 0.5, true)
			c.Start = tc.Point(states, states/2)
			return c, constant(states)
		}},
		{"grid-300x300", func() (mrp.Chain, mrp.Features) {
			c, _, _ := reversible(300*300, beta, lattice(300))
			return c, constant(c.States)
		}},
		{"grid-46x46x46", func() (mrp.Chain, mrp.Features) {
			c, _, _ := reversible(46*46*46, beta, cube(46))
			return c, constant(c.States)
		}},
		{"ring-of-100-expanders", func() (mrp.Chain, mrp.Features) {
			c, _, _ := reversible(states, beta, ring(100, states/100, 1))
			return c, constant(c.States)
		}},
		{"drift-300x300", func() (mrp.Chain, mrp.Features) { return drifting(300, 0.7), constant(300 * 300) }},
		{"grid-1000x1000", func() (mrp.Chain, mrp.Features) { return drifting(1000, 0.5), constant(1e6) }},
		{"tabular-grid-4096", func() (mrp.Chain, mrp.Features) { return tc.Grid(64), mrp.Tabular(4096) }},
		{"tabular-random-2000", func() (mrp.Chain, mrp.Features) { return tc.Random(random, 2000, 5), mrp.Tabular(2000) }},
		{"tiles-1008", func() (mrp.Chain, mrp.Features) { return tc.Random(random, 10_000, 5), tiles(10_000, 8, 80) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			chain, features := c.build()
			for b.Loop() {
				if _, err := tc.At(b, tc.Analyse(b, chain, features), beta).Variance(0, 0); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkMixingTime(b *testing.B) {
	for b.Loop() {
		if _, err := analyse(b, line(1000, 0.5, false)).MixingTime(); err != nil {
			b.Fatal(err)
		}
	}
}
