package kernel

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestDrawsAreThoseOfNextAndPick(t *testing.T) {
	const rows = 300
	rng := rand.New(rand.NewPCG(1, 2))
	for _, columns := range []uint32{1, 7, 100_003} {
		table, steps := make([]Alias, columns), make([]Step, columns)
		for i := range columns {
			table[i], steps[i] = Alias{rng.Uint32(), rng.Uint32N(columns)}, Step{i, ^i, rng.Float64()}
		}
		for _, lanes := range []int{4, 8, 12, 16} {
			start, end, want := make([]uint64, 4*lanes), make([]uint64, 4*lanes), make([]Step, rows*lanes)
			for l := range lanes {
				first := Generator{rng.Uint64(), rng.Uint64(), rng.Uint64(), rng.Uint64()}
				g, column := first, make([]Step, rows)
				for j := range rows {
					var random uint64
					g, random = g.Next()
					column[j] = steps[Pick(table, 0, columns, random)]
					want[j*lanes+l] = column[j]
				}
				first.Put(start, l)
				g.Put(end, l)
				for _, set := range Sets {
					state, got := first, make([]Step, rows)
					if set.Draw(got, &state, table, steps); state != g || !slices.Equal(got, column) {
						t.Fatalf("%s, %d columns: Draw gives %v", set.Name, columns, got[:4])
					}
				}
			}
			for _, set := range Sets {
				state, got := slices.Clone(start), make([]Step, len(want))
				if set.DrawSideBySide(got, rows, lanes, state, table, steps); !slices.Equal(state, end) || !slices.Equal(got, want) {
					t.Fatalf("%s, %d columns, %d lanes: DrawSideBySide gives %v, not %v", set.Name, columns, lanes, got[:4], want[:4])
				}
			}
		}
	}
}
