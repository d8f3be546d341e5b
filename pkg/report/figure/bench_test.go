package figure

import (
	"io"
	"os"
	"testing"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/store"
	"tdsweep/pkg/testutil/testsweep"
)

// BenchmarkPlot times a figure from the database to the PNG. TDSWEEP_BENCH_DB names a database to use in place of the large sweep.
func BenchmarkPlot(b *testing.B) {
	const common = "problem: {kind: two-state}\nseeds: 2\nsteps: {from: 11, to: 20, count: 10}\ngrid:\n  beta: 0.9\n  k: {from: 0, to: 9, count: 10}\n"
	for _, size := range []struct{ name, spec string }{
		{"1e3", common + "  gamma: {from: 0.1, to: 1, count: 10}"},
		{"1e6", common + "  gamma: {from: 0.01, to: 1, count: 100}\n  lambda: {from: 0, to: 1, count: 100}"},
	} {
		b.Run(size.name, func(b *testing.B) {
			db, err := store.Open(os.Getenv("TDSWEEP_BENCH_DB"))
			if err != nil {
				db = testsweep.New(b, size.spec)
			}
			for _, kind := range Kinds[:3] {
				b.Run(kind, func(b *testing.B) {
					for b.Loop() {
						s, err := rank.Select(b.Context(), db, rank.Request{})
						testsweep.Must(b, err)
						v, err := Choose(b.Context(), s, Request{Kind: kind})
						testsweep.Must(b, err)
						testsweep.Must(b, v.Write(io.Discard, Options{Format: "png"}))
					}
				})
			}
		})
	}
}
