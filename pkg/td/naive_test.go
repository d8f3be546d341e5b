package td

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td/internal/sample"
	"tdsweep/pkg/td/internal/stepper"
	"tdsweep/pkg/testutil/testchain"
)

// naive is each learner as it is written on paper.
func naive(m *Model, c Config, seed uint32) []float64 {
	m.once.Do(m.prepare)
	p, dim := m.Process, m.Process.Features.Dim
	phi := func(state int32) []float64 {
		x := make([]float64, dim)
		if state != mrp.End {
			p.Features.AddTo(x, 1, int(state))
		}
		return x
	}
	samples, stream := make([]kernel.Step, c.Steps), m.sampler.Start(seed, c.Style().Skip, c.Online)
	_ = m.sampler.Fill(context.Background(), &kernel.Portable, []sample.Stream{stream}, m.sampler.Numbers(), samples)

	theta, mean, h, z, u := p.Theta0(c.Theta0), make([]float64, dim), make([]float64, dim), make([]float64, dim), make([]float64, dim)
	a, b := mat.NewDense(dim, dim, nil), mat.NewVecDense(dim, nil)
	followon, lastRatio := 0.0, 0.0
	for i, number := range samples {
		row := int(number.From)
		s, ratio, gamma, emphasis := p.Transitions[row], p.Ratio(row), c.Gamma, 1.0
		here, next := phi(s.From), phi(s.To)
		if c.Decay > 0 {
			gamma *= math.Pow(c.Offset/(c.Offset+float64(i)), c.Decay)
		}
		if followon, lastRatio = 1+c.Beta*lastRatio*followon, ratio; c.Algorithm == ETD {
			emphasis = c.Trace + (1-c.Trace)*followon
		}
		for j := range z {
			z[j] = ratio * (c.Beta*c.Trace*z[j] + emphasis*here[j])
		}
		delta, guess := s.Reward+c.Beta*floats.Dot(theta, next)-floats.Dot(theta, here), floats.Dot(h, here)
		if floats.ScaleTo(u, delta, z); c.Algorithm == GTD2 {
			floats.ScaleTo(u, guess, here)
		}
		if c.Algorithm.Gradient() {
			floats.AddScaled(u, -c.Beta*(1-c.Trace)*floats.Dot(h, z), next)
			kappa := map[Algorithm]float64{TDRC: 1}[c.Algorithm]
			for j := range h {
				h[j] += cmp.Or(c.Eta, 1) * gamma * (delta*z[j] - guess*here[j] - kappa*h[j])
			}
		}
		floats.Scale(1-gamma*c.Lambda, theta)
		floats.AddScaled(theta, gamma, u)
		if norm := floats.Norm(theta, 2); c.Radius > 0 && norm > c.Radius {
			floats.Scale(c.Radius/norm, theta)
		}
		if int64(i) >= c.K {
			floats.AddScaled(mean, 1/float64(c.Steps-c.K), theta)
		}
		if c.Algorithm == LSTD {
			floats.AddScaled(here, -c.Beta, next)
			a.RankOne(a, 1/float64(c.Steps), mat.NewVecDense(dim, z), mat.NewVecDense(dim, here))
			b.AddScaledVec(b, s.Reward/float64(c.Steps), mat.NewVecDense(dim, z))
		}
		if s.To == mrp.End || p.Logged && (row+1 == len(p.Transitions) || p.Truncated != nil && p.Truncated[row]) {
			clear(z)
			followon = 0
		}
	}
	if c.Algorithm == LSTD {
		var svd mat.SVD
		a.Add(a, mat.NewDiagDense(dim, filled(dim, c.Lambda)))
		if clear(mean); svd.Factorize(a, mat.SVDFull) && svd.Rank(1e-12) > 0 {
			svd.SolveVecTo(mat.NewVecDense(dim, mean), b, svd.Rank(1e-12))
		}
	}
	return mean
}

// randomProcess is an episodic chain whose features have `active` non-zeros, or are dense if that is 0.
func randomProcess(tb testing.TB, rng *rand.Rand, states, dim, active int) *mrp.Process {
	tb.Helper()
	return processWithRatios(tb, rng, states, dim, active, nil)
}

// offPolicyProcess has ratios above 1, below it and of 0, and an initial vector.
func offPolicyProcess(tb testing.TB, rng *rand.Rand, states, dim, active int) *mrp.Process {
	tb.Helper()
	p := processWithRatios(tb, rng, states, dim, active, slices.Repeat([]float64{0.75, 2, 0, 2}, states))
	p.Initial = make([]float64, dim)
	p.Initial[dim/2] = 0.25
	return p
}

func processWithRatios(tb testing.TB, rng *rand.Rand, states, dim, active int, ratios []float64) *mrp.Process {
	tb.Helper()
	chain := mrp.Chain{States: states, Ratios: ratios, Start: make([]float64, states)}
	chain.Start[0], chain.Start[states-1] = 0.25, 0.75
	values := make([]float64, states*dim)
	for s := range states {
		successors := []int{(s + 1) % states, rng.IntN(states), rng.IntN(states), mrp.End}
		for i, prob := range []float64{0.4, 0.3, 0.25, 0.05} {
			chain.Transitions = append(chain.Transitions, mrp.Transition{From: int32(s), To: int32(successors[i]), Prob: prob, Reward: rng.Float64()})
		}
		row := values[s*dim:][:dim]
		for n, i := range rng.Perm(dim) {
			if active == 0 || n < active-s%2 {
				row[i] = rng.NormFloat64()
			}
		}
		floats.Scale(1/max(1, floats.Norm(row, 2)), row)
	}
	p, err := mrp.New(chain, mrp.Dense(states, dim, values))
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func solve(tb testing.TB, p *mrp.Process, configs []Config) (*Model, *Batch) {
	tb.Helper()
	analysis, err := mrp.Analyse(p)
	if err != nil {
		tb.Fatal(err)
	}
	batch, err := NewBatch(analysis, configs)
	if err != nil {
		tb.Fatal(err)
	}
	model := NewModel(analysis)
	model.once.Do(model.prepare)
	return model, batch
}

func sameBits(a, b *Results) bool {
	for i, e := range a.Errors {
		if f := b.Errors[i]; !floats.Same([]float64{e.SqError, e.SqErrorReg, e.MSVE, e.MSPBE}, []float64{f.SqError, f.SqErrorReg, f.MSVE, f.MSPBE}) {
			return false
		}
	}
	return floats.Same(a.Theta, b.Theta)
}

// layoutsOf lists the ways to run configurations of one style.
func layoutsOf(m *Model, configs []Config) []stepper.Layout {
	g := groups(configs[:1], 1)[0]
	return g.layouts(m.problem.Shape, g.lanes, 1)
}

func runIn(t *testing.T, layout stepper.Layout, kernels *kernel.Set, m *Model, batch *Batch, seeds []uint32) *Results {
	r := m.newRun(batch, seeds, true, kernels)
	r.layouts = filled(len(r.groups), layout)
	if err := r.Advance(t.Context()); err != nil {
		t.Fatal(err)
	}
	return r.results
}

var square = stepper.Square

// checkAgainstNaive runs configurations of one style in every layout that can
// take them, on every set of kernels.
func checkAgainstNaive(t *testing.T, p *mrp.Process, configs []Config, seeds []uint32, tolerance float64) {
	t.Helper()
	m, batch := solve(t, p, configs)
	var want [][]float64
	for _, c := range configs {
		for _, seed := range seeds {
			want = append(want, naive(m, c, seed))
		}
	}
	dim := p.Features.Dim
	for _, layout := range layoutsOf(m, configs) {
		run := func(kernels *kernel.Set) *Results { return runIn(t, layout, kernels, m, batch, seeds) }
		got := run(kernel.Best)
		for i, theta := range want {
			c, star := configs[i/len(seeds)], batch.Truths[batch.TruthOf[i/len(seeds)]].ThetaStar
			limit := 1e12 * (1 + square(m.RMax/m.PhiMax) + float64(dim)*c.Theta0*c.Theta0 + floats.Dot(star, star))
			if diverged := !(square(floats.Distance(theta, star, 2)) <= limit); diverged != got.Errors[i].Diverged() {
				t.Fatalf("d=%d, layout %s, %+v: errors %v, but the naive loop gives %v", dim, layout.Name, c, got.Errors[i], theta)
			} else if mine := got.Theta[i*dim:][:dim]; !diverged && !(floats.Distance(mine, theta, 2) <= tolerance*(1e-3+floats.Norm(theta, 2))) {
				t.Fatalf("d=%d, layout %s, %d configurations, %+v:\n got %v\nwant %v", dim, layout.Name, len(configs), c, mine, theta)
			}
		}
		for _, set := range kernel.Sets {
			if set != kernel.Best && !sameBits(got, run(set)) {
				t.Fatalf("d=%d, layout %s, %+v: the %s and %s kernels differ", dim, layout.Name, configs[0], kernel.Best.Name, set.Name)
			}
		}
	}
}

// grid gives n trajectories over `betas` discounts, each with the windows.
func grid(base Config, n, betas int, windows ...window) []Config {
	var configs []Config
	for i := range n {
		for _, w := range windows {
			c := base
			c.Beta, c.Gamma, c.Lambda = 0.9-0.2*float64(i%betas), 0.3/(1+0.1*float64(i)), 0.05*float64(i%3)
			c.K, c.Steps = w.k, w.t
			configs = append(configs, c)
		}
	}
	return configs
}

func TestEveryDimensionMatchesTheNaiveLoop(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for dim := 1; dim <= 70; dim++ {
		for _, active := range []int{0, 3} {
			p := randomProcess(t, rng, 12, dim, active)
			for _, base := range []Config{{Theta0: 0.5}, {Radius: 0.4}} {
				checkAgainstNaive(t, p, grid(base, 1+dim%17, 1, window{5, 130}), []uint32{7}, 1e-12)
			}
		}
	}
}

// With many transitions, scalar and across build no table for them.
func TestManyTransitionsMatchTheNaiveLoop(t *testing.T) {
	for _, dim := range []int{1, 6} {
		p := randomProcess(t, rand.New(rand.NewPCG(1, 1)), 2100, dim, 0)
		checkAgainstNaive(t, p, grid(Config{}, 5, 1, window{5, 2000}), []uint32{7, 8}, 1e-12)
	}
}

func TestEveryLaneCountMatchesTheNaiveLoop(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, p := range []*mrp.Process{randomProcess(t, rng, 6, 1, 0), randomProcess(t, rng, 9, 5, 0), randomProcess(t, rng, 9, 14, 2)} {
		for lanes := 1; lanes <= 70; lanes++ {
			checkAgainstNaive(t, p, grid(Config{Theta0: -1}, lanes, 1, window{3, 41}), []uint32{1}, 1e-12)
		}
		checkAgainstNaive(t, p, grid(Config{}, 301, 2, window{3, 41}), []uint32{1}, 1e-12)
	}
}

func TestEverySeedCountMatchesTheNaiveLoop(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(3, 3)), 9, 6, 0)
	var seeds []uint32
	for n := range uint32(35) {
		seeds = append(seeds, n*n)
		checkAgainstNaive(t, p, grid(Config{}, 1+int(n%3), 2, window{100, 210}), seeds, 1e-12)
		checkAgainstNaive(t, p, grid(Config{Markov: true, Skip: 2}, 1, 1, window{10, 30}), seeds, 1e-12)
	}
}

func TestEveryCombinationOfAxesMatchesTheNaiveLoop(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	windows := []window{{0, 1}, {0, 250}, {124, 250}, {249, 250}, {7, 9}, {260, 500}, {260, 500}}
	for _, p := range []*mrp.Process{randomProcess(t, rng, 5, 1, 0), randomProcess(t, rng, 20, 7, 0), randomProcess(t, rng, 30, 20, 3)} {
		for _, skip := range []int64{0, 1, 3} {
			for _, decay := range []float64{0, 0.6, 1} {
				for _, radius := range []float64{0, 0.5, 100} {
					for _, theta0 := range []float64{0, 3} {
						base := Config{Markov: skip > 0, Skip: skip, Decay: decay, Offset: 10, Radius: radius, Theta0: theta0}
						checkAgainstNaive(t, p, grid(base, 5, 2, windows...), []uint32{0, math.MaxUint32}[:1+skip%2], 1e-11)
					}
				}
			}
		}
	}
}

// The scaled form θ = s·w must survive γλ near, at and past 1, steps that only
// projection keeps finite, and lanes that diverge beside healthy ones.
func TestExtremeSettingsMatchTheNaiveLoop(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, p := range []*mrp.Process{randomProcess(t, rng, 5, 1, 0), randomProcess(t, rng, 10, 6, 0), randomProcess(t, rng, 30, 20, 3)} {
		for _, base := range []Config{{}, {Decay: 1, Offset: 5}, {Radius: 2}, {Radius: 1e-9}, {Radius: 2, Decay: 0.5, Offset: 1}} {
			for _, pair := range [][2]float64{{0.1, 10}, {0.1, 9.999}, {0.1, 15}, {0.5, 6}, {1e-9, 1e-9}, {1e6, 0}, {1e40, 1e-3}, {1e-3, 1e3}} {
				wild, calm := base, base
				wild.Beta, wild.Gamma, wild.Lambda, wild.K, wild.Steps, wild.Theta0 = 0.8, pair[0], pair[1], 150, 300, 10
				calm.Beta, calm.Gamma, calm.K, calm.Steps = 0.8, 0.05, 150, 300
				checkAgainstNaive(t, p, []Config{wild, calm}, []uint32{3, 4}, 1e-8)
			}
		}
	}
}

// The kernels follow ‖w‖² by its differences, which cancel where w shrinks fast: when
// γλ > 2, and when the first step undoes a huge θ_0.
func TestProjectedRunsStayInTheBall(t *testing.T) {
	chain, _ := testchain.TwoState()
	var problems []*mrp.Process
	for _, f := range []mrp.Features{mrp.Dense(2, 1, []float64{1, 0.5}), mrp.Dense(2, 1, []float64{1, 1}), mrp.Tabular(2)} {
		problems = append(problems, testchain.Analyse(t, chain, f).Process)
	}
	wide := make([]float64, 2*20)
	wide[0], wide[20] = 1, 0.5
	problems = append(problems, testchain.Analyse(t, chain, mrp.Dense(2, 20, wide)).Process)
	for _, p := range problems {
		for _, learner := range []Config{{}, {Decay: 0.5, Offset: 100}, {Markov: true, Trace: 0.5}, {Algorithm: TDC}} {
			for _, c := range []Config{
				{Beta: 0.9, Gamma: 1, Lambda: 3, K: 500}, {Beta: 0.9, Gamma: 1, Lambda: 2.01}, {Beta: 0.9, Gamma: 0.5, Lambda: 1e4},
				{Gamma: 1, Theta0: 1e9}, {Gamma: 1, Theta0: 1e9, K: 10}, {Gamma: 0.5, Theta0: 1e200},
			} {
				if learner.Algorithm == TDC && c.Theta0 > 1e100 {
					continue // h is not projected, and overflows
				}
				c.Algorithm, c.Trace, c.Markov, c.Decay, c.Offset = learner.Algorithm, learner.Trace, learner.Markov, learner.Decay, learner.Offset
				c.Radius, c.Steps = 1, 600
				calm := c
				calm.Gamma, calm.Lambda, calm.Theta0 = 0.1, 0, 0
				checkAgainstNaive(t, p, []Config{c, calm}, []uint32{0, 1, 2}, 1e-8)
			}
		}
	}
}

// Somewhere in this range the iterates only just reach the sphere, where a
// wrong bound would let an epoch skip its projection.
func TestRadiiThatAreRarelyReachedMatchTheNaiveLoop(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(8, 8)), 10, 4, 0)
	for radius := 0.2; radius < 8; radius *= 1.07 {
		for _, gamma := range []float64{0.01, 0.1} {
			c := Config{Beta: 0.9, Gamma: gamma, Lambda: 0.01, Steps: 1500, Radius: radius}
			checkAgainstNaive(t, p, []Config{c}, []uint32{1}, 1e-12)
		}
	}
}

func TestLongRunsMatchTheNaiveLoop(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for _, p := range []*mrp.Process{randomProcess(t, rng, 5, 1, 0), randomProcess(t, rng, 10, 6, 0), randomProcess(t, rng, 90, 70, 2)} {
		for _, base := range []Config{{}, {Markov: true, Decay: 0.7, Offset: 100, Radius: 1}} {
			checkAgainstNaive(t, p, grid(base, 3, 1, window{10_000, 30_011}, window{30_010, 30_011}), []uint32{9}, 1e-11)
		}
	}
}

func TestAWindowThatEndsBeforeDivergenceKeepsItsResult(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(7, 7)), 10, 3, 0)
	configs := []Config{{Beta: 0.9, Gamma: 30, Steps: 2}, {Beta: 0.9, Gamma: 30, K: 50, Steps: 20_000}}
	checkAgainstNaive(t, p, configs, []uint32{1, 2}, 1e-12)

	configs[1].Steps = 1e15 // returns only because lanes that have all overflowed stop
	results, err := Sweep(t.Context(), p, configs, []uint32{1}, false)
	if err != nil || results.Errors[0].Diverged() || !results.Errors[1].Diverged() {
		t.Fatalf("got %v, %v", results, err)
	}
}
