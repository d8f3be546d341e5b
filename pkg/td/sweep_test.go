package td

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/gonum/floats"
	floatscalar "gonum.org/v1/gonum/floats/scalar"
	"gonum.org/v1/gonum/mat"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/testutil/testchain"
)

func mixedConfigs(rng *rand.Rand, n int) []Config {
	var configs []Config
	for range n {
		c := Config{Beta: 0.5 + 0.1*float64(rng.IntN(3)), Gamma: 0.01 * float64(1+rng.IntN(30)), Lambda: 0.01 * float64(rng.IntN(2))}
		c.Steps = 1000 << rng.IntN(2)
		c.K, c.Markov = c.Steps/2, rng.IntN(4) == 0
		if rng.IntN(4) == 0 {
			c.Radius, c.Decay, c.Offset, c.Theta0 = 1, 0.5, 20, 1
		}
		configs = append(configs, c)
	}
	return configs
}

func TestSweepPutsEveryRunInItsPlaceOnAnyNumberOfCores(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	p, configs := randomProcess(t, rng, 10, 3, 0), mixedConfigs(rng, 300)
	seeds := make([]uint32, 90)
	for i := range seeds {
		seeds[i] = rng.Uint32()
	}
	if blocks := Partition(p, configs, int64(len(seeds)), true); len(blocks) < 3 {
		t.Fatalf("%d blocks are too few to test the cut", len(blocks))
	}
	sweep := func(cores int) *Results {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		results, err := Sweep(t.Context(), p, configs, seeds, true)
		if err != nil {
			t.Fatal(err)
		}
		return results
	}
	got := sweep(1)
	if !sameBits(got, sweep(5)) {
		t.Error("the results depend on the number of cores")
	}
	m, _ := solve(t, p, nil)
	for c, config := range configs {
		s := rng.IntN(len(seeds))
		if theta, want := got.Theta[(c*len(seeds)+s)*3:][:3], naive(m, config, seeds[s]); !floats.EqualApprox(theta, want, 1e-11) {
			t.Fatalf("%+v, seed %d: got %v, want %v", config, seeds[s], theta, want)
		}
	}
}

func TestMetricsMatchTheirDefinitions(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	tabular := randomProcess(t, rng, 40, 1, 0)
	tabular.Features = mrp.Tabular(40)
	for _, p := range []*mrp.Process{randomProcess(t, rng, 90, 70, 0), randomProcess(t, rng, 9, 3, 0), tabular} {
		const beta, lambda = 0.8, 0.01
		n, dim := p.States, p.Features.Dim
		phi, moves, rewards := mat.NewDense(n, dim, nil), mat.NewDense(n, n, nil), mat.NewVecDense(n, nil)
		for s := range n {
			p.Features.AddTo(phi.RawRowView(s), 1, s)
			moves.Set(s, s, 1) // I − βP
		}
		for _, tr := range p.Transitions {
			rewards.RawVector().Data[tr.From] += tr.Prob * tr.Reward
			if tr.To != mrp.End {
				moves.RawRowView(int(tr.From))[tr.To] -= beta * tr.Prob
			}
		}
		solved := func(a mat.Matrix, b mat.Vector) *mat.VecDense {
			var x mat.VecDense
			if err := x.SolveVec(a, b); err != nil {
				t.Fatal(err)
			}
			return &x
		}
		var weighted, a, ridged, gram mat.Dense
		var b, residual, gap mat.VecDense
		weighted.Mul(phi.T(), mat.NewDiagDense(n, p.Rho))
		a.Product(&weighted, moves, phi)
		ridged.Add(&a, mat.NewDiagDense(dim, filled(dim, lambda)))
		gram.Mul(&weighted, phi)
		b.MulVec(&weighted, rewards)

		results, err := Sweep(t.Context(), p, []Config{{Beta: beta, Gamma: 0.2, Lambda: lambda, K: 100, Steps: 300}}, []uint32{1}, true)
		if err != nil {
			t.Fatal(err)
		}
		theta := mat.NewVecDense(dim, results.Theta)
		residual.MulVec(&a, theta)
		residual.SubVec(&b, &residual)
		gap.MulVec(phi, theta)
		gap.SubVec(&gap, solved(moves, rewards))
		got := results.Errors[0]
		for name, pair := range map[string][2]float64{
			"SqError":    {got.SqError, square(floats.Distance(results.Theta, solved(&a, &b).RawVector().Data, 2))},
			"SqErrorReg": {got.SqErrorReg, square(floats.Distance(results.Theta, solved(&ridged, &b).RawVector().Data, 2))},
			"MSVE":       {got.MSVE, mat.Inner(&gap, mat.NewDiagDense(n, p.Rho), &gap)},
			"MSPBE":      {got.MSPBE, mat.Dot(&residual, solved(&gram, &residual))},
		} {
			if !floatscalar.EqualWithinRel(pair[0], pair[1], 1e-9) {
				t.Errorf("d=%d: %s is %v, want %v", dim, name, pair[0], pair[1])
			}
		}
	}
}

func TestLargeNoiseIsNotDivergence(t *testing.T) {
	chain := testchain.Matrix([]float64{1e8, -2e8}, []float64{0.5, 0.5}, []float64{0.5, 0.5}) // θ* = 0
	p := testchain.Analyse(t, chain, mrp.Dense(2, 1, []float64{1, 0.5})).Process
	results, err := Sweep(t.Context(), p, []Config{{Beta: 0.9, Gamma: 0.1, K: 5e4, Steps: 1e5}, {Beta: 0.9, Gamma: 30, Steps: 1e3}}, []uint32{0, 1, 2, 3, 4, 5}, false)
	if err != nil {
		t.Fatal(err)
	}
	for i, e := range results.Errors {
		if e.Diverged() != (i >= 6) {
			t.Errorf("run %d: %+v", i, e)
		}
	}
}

// Repeating a feature, or adding one that is always 0, changes no value and so no error.
func TestARidgeIsNotChargedOutsideTheSpanOfTheFeatures(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(8, 8)), 9, 3, 0)
	c := Config{Beta: 0.9, Gamma: 0.05, Lambda: 1e-3, K: 5000, Steps: 10_000, Theta0: 10}
	want, err := Sweep(t.Context(), p, []Config{c}, []uint32{1}, false)
	if err != nil {
		t.Fatal(err)
	}
	for _, zeros := range []int{0, 1, 30} {
		wide := *p // θ's first coordinate becomes 0.6·θ_0 + 0.8·θ_3
		wide.Features = testchain.Features(9, 4+zeros, func(s, j int) float64 {
			return append([]float64{0.6, 1, 1, 0.8}, make([]float64, zeros)...)[j] * p.Features.Values[3*s+j%3]
		})
		wide.Initial = make([]float64, 4+zeros)
		wide.Initial[3] = -5
		got, err := Sweep(t.Context(), &wide, []Config{c}, []uint32{1}, false)
		if err != nil {
			t.Fatal(err)
		}
		for i, field := range got.Errors[0].Fields() {
			testchain.Near(t, "an error", *field, *want.Errors[0].Fields()[i], 1e-9)
		}
	}
}

func TestPartitionCoversEachConfigurationOnceWithinItsLimits(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for trial := range 60 {
		p := &mrp.Process{Features: mrp.Tabular([]int{1, 8, 500, mrp.MaxDim}[trial%4])}
		configs, keepTheta, seeds := mixedConfigs(rng, 1+rng.IntN(2000)), trial%3 == 0, int64(1)<<rng.IntN(33)
		for k := range int64(rng.IntN(2) * 900) {
			configs = append(configs, Config{Beta: 0.9, Gamma: 1, K: k, Steps: 1e15})
		}
		bytesPerRun := 32
		if keepTheta {
			bytesPerRun += 8 * p.Features.Dim
		}
		var all []int
		for _, b := range Partition(p, configs, seeds, keepTheta) {
			if size := len(b.Configs) * b.SeedsPerJob * bytesPerRun; size <= 0 || size > MaxResultBytes || !(b.SecondsPerSeed > 0) {
				t.Fatalf("trial %d: a job returns %d bytes in %v s", trial, size, b.SecondsPerSeed)
			}
			all = append(all, b.Configs...)
		}
		if slices.Sort(all); len(slices.Compact(all)) != len(configs) || len(all) != len(configs) {
			t.Fatalf("trial %d: %d configurations became %d", trial, len(configs), len(all))
		}
	}
}

func TestPartitionKeepsTrajectoriesWholeAndSpreadsOneSeed(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(4, 4)), 10, 32, 0)
	configs := grid(Config{}, 64, 1, window{0, 1e8}, window{5e7, 1e8}, window{0, 1e3})
	blocks := Partition(p, configs, 1, false)
	if len(blocks) < 4 {
		t.Errorf("one long seed makes only %d jobs", len(blocks))
	}
	for _, b := range blocks {
		windows := map[float64]int{}
		for _, i := range b.Configs {
			windows[configs[i].Gamma]++
		}
		for gamma, n := range windows {
			if n != 3 {
				t.Fatalf("γ = %v has %d of its 3 windows in one block", gamma, n)
			}
		}
	}
}

func TestDiscountsShareAJobOnlyWhereDrawingIsARealCost(t *testing.T) {
	for dim, want := range map[int]int{4: 1, 116: 2} {
		p := randomProcess(t, rand.New(rand.NewPCG(4, 4)), 10, dim, 0)
		if blocks := Partition(p, grid(Config{}, 112, 2, window{0, 1e6}), 100, false); len(blocks) != want {
			t.Errorf("d = %d: two values of β make %d blocks, not %d", dim, len(blocks), want)
		}
	}
}

func TestAModelAndBatchGiveTheSameBitsAfterTravelling(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, active := range []int{0, 2} {
		m, batch := solve(t, randomProcess(t, rng, 30, 20, active), mixedConfigs(rng, 20))
		var wire bytes.Buffer
		var farModel Model
		var farBatch Batch
		in, out := gob.NewEncoder(&wire), gob.NewDecoder(&wire)
		err := errors.Join(in.Encode(m), in.Encode(batch), out.Decode(&farModel), out.Decode(&farBatch))
		near, nearErr := m.Run(t.Context(), batch, []uint32{1, 2}, true)
		far, farErr := farModel.Run(t.Context(), &farBatch, []uint32{1, 2}, true)
		if err := errors.Join(err, nearErr, farErr); err != nil || !sameBits(near, far) {
			t.Errorf("the results differ, or: %v", err)
		}
	}
}

func TestBadInputIsRefused(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	p := randomProcess(t, rng, 5, 2, 0)
	for field, c := range map[string]Config{
		"Beta": {Beta: 1.5, Gamma: 1, Steps: 1}, "Gamma": {Gamma: math.NaN(), Steps: 1}, "Steps": {Gamma: 1},
		"K": {Gamma: 1, Steps: 5, K: 5}, "Radius": {Gamma: 1, Steps: 1, Radius: math.Inf(1)}, "Lambda": {Gamma: 1, Steps: 1, Lambda: -1},
	} {
		if _, err := Sweep(t.Context(), p, []Config{c}, []uint32{0}, false); err == nil || !strings.Contains(err.Error(), field+" is") {
			t.Errorf("%+v: got %v, want an error about %s", c, err, field)
		}
	}
	m, _ := solve(t, p, nil)
	_, foreign := solve(t, randomProcess(t, rng, 5, 3, 0), mixedConfigs(rng, 1))
	if _, err := m.Run(t.Context(), foreign, []uint32{0}, false); !errors.Is(err, errForeignBatch) {
		t.Errorf("another problem's batch: got %v", err)
	}
}

func TestEndlessRunsStopWithTheirContext(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(7, 7)), 5, 2, 0)
	for _, skip := range []int64{0, 1e15} {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		_, err := Sweep(ctx, p, []Config{{Beta: 0.5, Gamma: 0.01, Steps: 1e15, Markov: skip > 0, Skip: skip}}, []uint32{0}, false)
		if cancel(); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("skip %d: got %v", skip, err)
		}
	}
}
