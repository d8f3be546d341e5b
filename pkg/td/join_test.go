package td

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// ragged gives each of n trajectories its own few windows, of which some come twice and some end early.
func ragged(rng *rand.Rand, base Config, n int, steps int64) (configs []Config) {
	for _, c := range grid(base, n, 2, window{0, steps}) {
		for range 1 + rng.IntN(3) {
			c.K = steps * rng.Int64N(5) / 5
			configs = append(configs, c)
		}
		if c.K, c.Steps = 7, 50; rng.IntN(3) == 0 {
			configs = append(configs, c)
		}
	}
	return configs
}

func TestTrajectoriesWithOtherWindowsRunTogether(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for _, active := range []int{0, 2} {
		p := randomProcess(t, rng, 15, 9, active)
		for _, base := range []Config{{}, {Radius: 0.3}, {Markov: true, Trace: 0.3, Algorithm: TDC}} {
			configs := ragged(rng, base, 11, 3000)
			m, batch := solve(t, p, configs)
			r, _ := m.Start(batch, []uint32{1}, false, nil)
			if err := r.Advance(t.Context()); err != nil || len(r.groups) != 1 || len(r.Finished()) != len(configs) {
				t.Fatalf("%v: %d groups finished %v of %d configurations", err, len(r.groups), r.Finished(), len(configs))
			}
			checkAgainstNaive(t, p, configs, []uint32{1, 2}, 1e-10)
		}
	}
}

func TestJoinedGroupsAreCutIntoBlocksWithEachConfigurationOnce(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	p := randomProcess(t, rng, 15, 9, 0)
	for _, steps := range []int64{100, 3000, 1e7} {
		configs := ragged(rng, Config{}, 300, steps)
		var all []int
		for _, block := range Partition(p, configs, 20, false) {
			all = append(all, block.Configs...)
		}
		if slices.Sort(all); len(all) != len(configs) || all[0] != 0 || len(slices.Compact(all)) != len(configs) {
			t.Errorf("t = %d: the blocks hold %v", steps, all)
		}
	}
}
