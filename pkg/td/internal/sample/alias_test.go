package sample

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tdsweep/pkg/internal/kernel"
)

func TestGeneratorIsXoshiro256PlusPlus(t *testing.T) {
	g := kernel.Generator{A: 1, B: 2, C: 3, D: 4}
	for _, want := range []uint64{41943041, 58720359, 3588806011781223, 3591011842654386, 9228616714210784205} {
		var got uint64
		if g, got = g.Next(); got != want {
			t.Fatalf("got %d, want the reference implementation's %d", got, want)
		}
	}
}

func TestAliasTablesHoldTheirWeights(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := 1; n < 200; n++ {
		weights, total := make([]float64, n), 0.0
		for i := range weights {
			if i == n/2 || rng.IntN(3) > 0 {
				weights[i] = math.Exp(5 * rng.NormFloat64())
			}
			total += weights[i]
		}
		table, chance := make([]kernel.Alias, n), make([]float64, n)
		fillAlias(table, weights, 0)
		for i, column := range table {
			kept := float64(column.Keep) / (1 << 32)
			chance[i] += kept / float64(n)
			chance[column.Other] += (1 - kept) / float64(n)
		}
		for i, w := range weights {
			if math.Abs(chance[i]-w/total) > 0x1p-32 || (w == 0 && chance[i] != 0) {
				t.Fatalf("n=%d: index %d has chance %g, want %g", n, i, chance[i], w/total)
			}
		}
	}
}

func TestAliasTablesIgnoreRounding(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	weights := []float64{0.5, 1, 1.5, 1, 0.25, 1.75, 0.5, 1.5} // full of ties
	want, got := make([]kernel.Alias, len(weights)), make([]kernel.Alias, len(weights))
	fillAlias(want, weights, 0)
	for range 100 {
		for i := range weights {
			weights[i] *= 1 + 1e-15*rng.NormFloat64()
		}
		if fillAlias(got, weights, 0); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
