package rank_test

import (
	"fmt"
	"testing"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/testutil/testsweep"
)

// BenchmarkRank times what `best` does. Filling its databases takes a minute or two: use -benchtime 3x.
func BenchmarkRank(b *testing.B) {
	const grid = "grid: {beta: 0.9, gamma: {from: 1e-3, to: 0.3, count: %d, scale: log}, lambda: {from: 1e-4, to: 1, count: %d, scale: log}, k: [0, t/2]}"
	const problems = "problem: {kind: garnet, states: 5, seed: 1-%d}\nsteps: 10\nseeds: 3\ngrid: {beta: 0.9, gamma: [0.1, 0.2]}"
	for _, c := range []struct {
		name, spec string
		overs      []string
	}{
		{"1e6 configurations", garnet + "steps: 20\nseeds: 3\n" + fmt.Sprintf(grid, 1000, 500), words("none")},
		{"1e4 by 1e3 runs", garnet + "steps: [10, 20]\nseeds: 1000\n" + fmt.Sprintf(grid, 100, 25), words("none", "steps")},
		{"2000 problems", fmt.Sprintf(problems, 2000), words("none", "problem")},
		{"10000 problems", fmt.Sprintf(problems, 10000), words("none", "problem")},
	} {
		b.Run(c.name, func(b *testing.B) {
			db := testsweep.New(b, c.spec)
			for _, over := range c.overs {
				b.Run("over "+over, func(b *testing.B) {
					for b.Loop() {
						source, err := rank.Select(b.Context(), db, rank.Request{Over: words(over)})
						testsweep.Must(b, err)
						_, err = source.Rank(b.Context(), rank.Limits{Top: 10, Brief: true})
						testsweep.Must(b, err)
					}
				})
			}
		})
	}
}
