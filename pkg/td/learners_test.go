package td

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/testutil/testchain"
)

// rivals are the learners beside TD(0), each with a trace and without.
var rivals = func() (all []Config) {
	for a := range Algorithm(len(AlgorithmNames)) {
		all = append(all, Config{Algorithm: a, Markov: a == ETD}, Config{Algorithm: a, Markov: true, Trace: 0.6, Eta: 0.5})
	}
	return all
}()

// eachProcess gives a process on policy and one off it.
func eachProcess(t *testing.T, rng *rand.Rand, states, dim, active int) []*mrp.Process {
	return []*mrp.Process{randomProcess(t, rng, states, dim, active), offPolicyProcess(t, rng, states, dim, active)}
}

func toleranceOf(c Config) float64 {
	if c.Algorithm == LSTD {
		return 1e-7 // few samples make Â ill-conditioned
	}
	return 1e-11
}

func TestEachLearnerMatchesTheNaiveLoopAtEveryDimension(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for dim := 1; dim <= 70; dim++ {
		for _, active := range []int{0, 3} {
			p := eachProcess(t, rng, 12, dim, active)[(dim+active)%2]
			for _, base := range rivals {
				checkAgainstNaive(t, p, grid(base, 1+dim%2, 1, window{5, 110}), []uint32{7}, toleranceOf(base))
			}
		}
	}
}

func TestEachLearnerMatchesTheNaiveLoopAtEveryLaneCount(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, p := range []*mrp.Process{offPolicyProcess(t, rng, 9, 3, 0), offPolicyProcess(t, rng, 9, 10, 2)} {
		for _, base := range rivals {
			for lanes := 1; lanes <= 70; lanes++ {
				if base.Radius = float64(lanes%3) / 8; base.Algorithm != LSTD || lanes < 10 {
					checkAgainstNaive(t, p, grid(base, lanes, 1, window{3, 11}), []uint32{1}, toleranceOf(base))
				}
			}
			configs := grid(base, 150, 2, window{3, 11})
			for i := range configs {
				configs[i].Trace *= float64(1+i%3) / 3
				configs[i].Eta = float64(i % 4)
			}
			checkAgainstNaive(t, p, configs, []uint32{1, 2}, toleranceOf(base))
		}
	}
}

func TestEachLearnerMatchesTheNaiveLoopWithEveryAxis(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	windows := []window{{0, 1}, {0, 250}, {249, 250}, {7, 9}, {260, 500}}
	for _, p := range slices.Concat(eachProcess(t, rng, 20, 7, 0), eachProcess(t, rng, 30, 20, 3)) {
		for _, base := range rivals {
			for axes := range 8 {
				c := base
				c.Decay, c.Offset, c.Radius, c.Theta0 = 0.6*float64(axes%2), 10, []float64{0, 0.5, 100, 0}[axes/2], float64(axes/4)
				if c.Online = c.Markov && axes%3 == 0; !c.Markov && axes%3 == 1 {
					c.Markov, c.Skip = true, 3
				}
				if c.Algorithm != LSTD || axes < 2 {
					checkAgainstNaive(t, p, grid(c, 3, 2, windows...), []uint32{0}, toleranceOf(base))
				}
			}
		}
	}
}

func TestEachLearnerMatchesTheNaiveLoopAtExtremeSettings(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, p := range []*mrp.Process{offPolicyProcess(t, rng, 10, 6, 0), offPolicyProcess(t, rng, 30, 20, 3)} {
		for _, base := range rivals[:2*LSTD] {
			for _, radius := range []float64{0, 2} {
				for _, c := range []Config{{Gamma: 0.1, Lambda: 10}, {Gamma: 0.1, Lambda: 15}, {Gamma: 0.01, Eta: 100}, {Gamma: 1e6, Eta: 1e-7}, {Gamma: 0.1, Eta: 45}, {Gamma: 0.01, Trace: 1}} {
					wild, calm := base, base
					wild.Beta, wild.Gamma, wild.Lambda, wild.Eta, wild.K, wild.Steps, wild.Theta0, wild.Radius = 0.8, c.Gamma, c.Lambda, c.Eta, 50, 120, 10, radius
					calm.Beta, calm.Gamma, calm.K, calm.Steps, calm.Radius = 0.8, 0.05, 50, 120, radius
					if base.Trace > 0 {
						wild.Trace = max(base.Trace, c.Trace)
					}
					checkAgainstNaive(t, p, []Config{wild, calm}, []uint32{3, 4}, 1e-7)
				}
			}
		}
	}
}

// Long enough for coordinates to fade out of a sparse trace, and with too many states for a pool.
func TestLongSparseTracesLoseNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	p := randomProcess(t, rng, 400, 150, 2)
	for _, a := range []Algorithm{TD, TDC, LSTD} {
		checkAgainstNaive(t, p, grid(Config{Algorithm: a, Markov: true, Trace: 0.3}, 2, 1, window{1200, 1500}), []uint32{1}, 1e-11)
	}
}

func TestTracesRestartWhereALogDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	var log mrp.Log
	for i, state := 0, int32(0); i < 40; i++ {
		row := mrp.Transition{From: state, To: rng.Int32N(6), Reward: rng.Float64()}
		truncated := i%13 == 12
		if state = row.To; i%17 == 16 {
			row.To = mrp.End
		}
		log.Rows, log.Ratios, log.Truncated = append(log.Rows, row), append(log.Ratios, 2*rng.Float64()), append(log.Truncated, truncated)
	}
	p, err := mrp.FromLog(log, testchain.Gaussian(rng, 6, 3, 0.5))
	if err != nil {
		t.Fatal(err)
	}
	for _, base := range rivals {
		base.Markov, base.Online = true, base.Trace > 0
		checkAgainstNaive(t, p, grid(base, 2, 1, window{20, 150}), []uint32{1, 2}, toleranceOf(base))
	}
	onePass := []Config{{Algorithm: LSTD, Beta: 0.9, Trace: 0.7, Markov: true, Online: true, Steps: 40}}
	if results, err := Sweep(t.Context(), p, onePass, []uint32{5}, false); err != nil || results.Errors[0].SqError > 1e-25 {
		t.Errorf("LSTD over one pass is not at θ*: %v, %v", results, err)
	}
}

func TestOnlineSamplesBeginAtTheStart(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(7, 7)), 7, 2, 0)
	m, _ := solve(t, p, nil)
	firsts := make([]float64, p.States)
	for seed := range uint32(4000) {
		firsts[p.Transitions[m.sampler.Start(seed, 1, true).At].From] += 1.0 / 4000
	}
	testchain.AllNear(t, "the first states", firsts, p.Start, 0.03)
	p.Start = nil
	if _, err := Sweep(t.Context(), p, []Config{{Gamma: 1, Steps: 1, Markov: true, Online: true}}, []uint32{0}, false); err == nil {
		t.Error("online sampling with no start was not refused")
	}
}

// Each learner ends far nearer its own fixed point than those of the others lie.
func TestLongRunsReachTheirOwnFixedPoints(t *testing.T) {
	for _, p := range eachProcess(t, rand.New(rand.NewPCG(8, 8)), 8, 3, 0) {
		var configs []Config
		for _, c := range rivals {
			for _, lambda := range []float64{0, 0.05} {
				c.Beta, c.Gamma, c.Lambda, c.K, c.Steps = 0.5, 0.004, lambda, 400_000, 2_000_000
				configs = append(configs, c)
			}
		}
		results, err := Sweep(t.Context(), p, configs, []uint32{1}, false)
		if err != nil {
			t.Fatal(err)
		}
		for i, e := range results.Errors {
			if c := configs[i]; !(e.SqErrorReg < 2e-4) || c.Lambda > 0 && e.SqError < 20*e.SqErrorReg {
				t.Errorf("off policy %v, %+v: %+v", p.OffPolicy(), c, e)
			}
		}
	}
}

// Sutton and Barto's example 11.1.
func TestOnBairdsProblemTDDivergesAndTheGradientMethodsConverge(t *testing.T) {
	chain := mrp.Chain{States: 7, Initial: []float64{1, 1, 1, 1, 1, 1, 10, 1}}
	for from := range 49 {
		chain.Transitions, chain.Ratios = append(chain.Transitions, testchain.Step(from/7, from%7, 1.0/7, 0)), append(chain.Ratios, float64(from%7/6*7))
	}
	p := testchain.Analyse(t, chain, testchain.Features(7, 8, func(s, j int) float64 {
		return map[int]float64{s: float64(2 - s/6), 7: float64(1 + s/6)}[j]
	})).Process
	var configs []Config
	for _, a := range []Algorithm{TD, GTD2, TDC, TDRC} {
		configs = append(configs, Config{Algorithm: a, Beta: 0.9, Gamma: 0.005, Eta: 4, K: 999_999, Steps: 1_000_000})
	}
	results, err := Sweep(t.Context(), p, configs, []uint32{0}, false)
	if err != nil {
		t.Fatal(err)
	}
	for i, e := range results.Errors {
		if e.Diverged() != (i == 0) || i > 0 && math.Max(e.MSVE, e.SqError) > 1e-6 {
			t.Errorf("%v: %+v", configs[i].Algorithm, e)
		}
	}
}

func TestEachLearnerGoesOnFromItsSavedStateWithTheSameBits(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	for _, p := range []*mrp.Process{offPolicyProcess(t, rng, 12, 5, 0), offPolicyProcess(t, rng, 40, 30, 3)} {
		for i, base := range rivals {
			base.Radius = float64(i % 3)
			m, batch := solve(t, p, grid(base, 3, 2, window{0, 10}, window{100, 10_000}))
			checkResuming(t, m, batch, []uint32{4, 5})
		}
	}
}
