package theory_test

// These tests follow the paper section by section, with no sampling. Those that
// need runs are in sampled_test.go.

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
	tc "tdsweep/pkg/testutil/testchain"
	"tdsweep/pkg/theory"
)

func square(x float64) float64 { return x * x }

func logUniform(random *rand.Rand, low, high float64) float64 {
	return low * math.Pow(high/low, random.Float64())
}

// eachProblem calls check with seeded random problems. Their features are scaled
// from 0.1 to 100; some have episodes, and some have more features than states.
func eachProblem(t *testing.T, count int, check func(random *rand.Rand, f *mrp.FixedPoint)) {
	for seed := range count {
		random := tc.Rand(uint64(seed))
		states := 2 + random.IntN(7)
		chain := tc.Random(random, states, 1+random.IntN(3))
		if random.IntN(4) == 0 {
			chain.Terminal, chain.Start = []int{states - 1}, tc.Point(states, 0)
		}
		a := tc.Analyse(t, chain, tc.Gaussian(random, states, 1+random.IntN(4), logUniform(random, 0.1, 100)))
		check(random, tc.At(t, a, 1-logUniform(random, 0.01, 1)))
		if t.Failed() {
			t.Fatalf("with seed %d", seed)
		}
	}
}

// coveredConfig draws a configuration that meets the assumptions of the bounds.
func coveredConfig(random *rand.Rand, f *mrp.FixedPoint, lambda float64) td.Config {
	c := td.Config{Beta: f.Beta, Lambda: lambda, Steps: int64(logUniform(random, 2, 1e10))}
	c.Gamma = theory.GammaMax(f.Analysis, f.Beta, lambda) * min(1, logUniform(random, 0.01, 100))
	c.K = []int64{0, c.Steps / 2, c.Steps - 1}[random.IntN(3)]
	if random.IntN(2) == 0 && (lambda == 0 || f.Rank == f.Process.Features.Dim) {
		c.Theta0 = 100 * random.NormFloat64()
	}
	return c
}

func atMost(t *testing.T, name string, value, limit float64) {
	t.Helper()
	if !(value <= limit) {
		t.Errorf("%s: %g is not at most %g", name, value, limit)
	}
}

func regularised(t *testing.T, f *mrp.FixedPoint, lambda float64) []float64 {
	t.Helper()
	theta, err := f.Regularised(lambda, 0)
	if err != nil {
		t.Fatal(err)
	}
	return theta
}

// Equations 6, 10 and 15: the mean update vanishes at the fixed point.
func TestSection2FixedPoint(t *testing.T) {
	eachProblem(t, 100, func(_ *rand.Rand, f *mrp.FixedPoint) {
		for _, lambda := range []float64{0, 0.1} {
			p, theta := f.Process, regularised(t, f, lambda)
			estimates := p.Estimates(theta)
			update := floats.ScaleTo(make([]float64, len(theta)), -lambda, theta)
			for _, step := range p.Transitions {
				p.Features.AddTo(update, p.Weight(step)*mrp.TDError(step, f.Beta, estimates), int(step.From))
			}
			atMost(t, "mean update", floats.Norm(update, 2), 1e-10*f.PhiMax*f.RMax)
		}
	})
}

// Assumption 6 puts θ* inside the ball, and Theorem 1 rests on μ ≥ (1−β)μ′.
func TestSection3Assumptions(t *testing.T) {
	eachProblem(t, 200, func(_ *rand.Rand, f *mrp.FixedPoint) {
		radius, err := theory.NewPredictor(f.Analysis).AutoRadius(td.Config{Beta: f.Beta})
		if err != nil {
			t.Fatal(err)
		}
		atMost(t, "‖θ*‖", floats.Norm(f.ThetaStar(0), 2), radius/1.099)
		atMost(t, "(1−β)μ′", (1-f.Beta)*f.MuB, f.Mu*(1+1e-8))
	})
}

// The formulas of Theorems 1 to 4, worked out on Example 1 at β = 1/2, where
// A = 11/32, B = 5/8, b = 3/4 and c = 3/2.
func TestSection3And4Formulas(t *testing.T) {
	a := twoState(t)
	for _, c := range []struct{ lambda, gammaMax, m, theta, bias float64 }{
		{0, 2.0 / 9, 5.0 / 16, 24.0 / 11, 0},
		{0.5, 1.0 / 8, 27.0 / 32, 8.0 / 9, 0.5 / (11.0 / 32 * 27 / 32)},
	} {
		const n, k, gamma, radius, theta0 = 900.0, 10.0, 0.1, 3.0, -4.0
		config := td.Config{Beta: 0.5, Gamma: gamma, Lambda: c.lambda, Steps: n + k, K: k, Theta0: theta0}
		check := func(bound, boundHP float64) {
			t.Helper()
			got, total := predict(t, a, config), bound
			if c.lambda > 0 {
				total = 2*bound + 2*c.bias*c.bias
			}
			tc.Near(t, "gamma_max", got.GammaMax, c.gammaMax, 1e-14)
			tc.Near(t, "bound", got.Bound, bound, 1e-13)
			tc.Near(t, "bound_total", got.BoundTotal, total, 1e-13)
			tc.Near(t, "bound_hp", got.BoundHP, boundHP, 1e-13)
		}
		bound := 10*math.Exp(-k*gamma*c.m)*square((theta0-c.theta)/(gamma*c.m*n)) + 10*square((1+1.5*c.theta)/c.m)/n
		check(bound, bound/delta)

		m, noise := 11.0/32+c.lambda, 0.0
		for _, x := range [][2]float64{{1, 1}, {1, 0.5}, {0.5, 1}, {0.5, 0.5}} {
			noise += square((1+c.theta*(x[1]/2-x[0]))*x[0]) / 4
		}
		config.Radius = radius
		bound = square(theta0-c.theta)*math.Exp(-k*gamma*m/2)*2/(gamma*m*n) + 6*gamma*noise/m
		check(bound, min(bound/delta, square(math.Sqrt(bound)+(1+1.5*4)*math.Sqrt(8*math.Log(1/delta)/n)/m)))
		config.Steps, config.K = 2, 1
		bound = square(theta0-c.theta)*math.Exp(-gamma*m/2) + 6*gamma*noise/m
		check(bound, bound/delta)

		for gamma, want := range map[float64]float64{1e-6: 1.1 * 24 / 11, 1: c.theta + 6*math.Sqrt(noise/m)} {
			config.Gamma = gamma
			auto, err := theory.NewPredictor(a).AutoRadius(config)
			if err != nil {
				t.Fatal(err)
			}
			tc.Near(t, "radius: auto", auto, want, 1e-13)
		}
	}
}

func TestSection3Theorem1(t *testing.T) {
	eachProblem(t, 500, func(random *rand.Rand, f *mrp.FixedPoint) {
		c := coveredConfig(random, f, 0)
		atMost(t, fmt.Sprintf("%+v", c), exact(t, f.Analysis, c)[0], predict(t, f.Analysis, c).Bound)
	})
}

// The printed σ = R_max + c‖θ*‖ lacks a factor Φ_max on the reward.
func TestSection3Theorem1AsPrintedIsFalse(t *testing.T) {
	half := []float64{0.5, 0.5}
	a := tc.Analyse(t, tc.Matrix([]float64{1, -2}, half, half), mrp.Dense(2, 1, []float64{100, 50}))
	c := td.Config{Beta: 0.5, Gamma: theory.GammaMax(a, 0.5, 0), Steps: 1 << 16, K: 1 << 15}
	sigma := a.RMax + 1.5*a.PhiMax*a.PhiMax*math.Abs(tc.At(t, a, 0.5).ThetaStar(0)[0])
	tc.Near(t, "the printed bound", 10*square(sigma/(0.5*a.MuB))/(1<<15), 1.25e-10, 0.005)
	tc.Near(t, "the error", exact(t, a, c)[0], 2.66e-8, 0.005)
	tc.Near(t, "the corrected bound", predict(t, a, c).Bound, 1.25e-6, 0.005)
}

// Remarks 2 and 3: the noise falls as 1/t. A tail forgets the start
// exponentially, and the full average only as 1/t².
func TestSection3Rates(t *testing.T) {
	a := twoState(t)
	mse := func(steps, k int64, theta0 float64) float64 {
		return exact(t, a, td.Config{Beta: 0.9, Gamma: theory.GammaMax(a, 0.9, 0), Steps: steps, K: k, Theta0: theta0})[0]
	}
	tc.Near(t, "the tail over a decade", mse(1e6, 5e5, 0)/mse(1e7, 5e6, 0), 10, 0.01)
	tc.Near(t, "the tail from afar", mse(1e5, 5e4, 1e6), mse(1e5, 5e4, 0), 1e-9)
	tc.Near(t, "the full average from afar over a decade", mse(1e5, 0, 1e6)/mse(1e6, 0, 1e6), 100, 0.01)
}

// A = 5/8 − 9β/16, which tends to 1/16 and not to the printed 9/16.
func TestSection4Example1(t *testing.T) {
	a := twoState(t)
	tc.Near(t, "B", a.MuB, 5.0/8, 1e-15)
	for _, beta := range []float64{0, 0.5, 0.9, 1 - 1e-12} {
		f := tc.At(t, a, beta)
		tc.Near(t, "A", f.Mu, 5.0/8-9*beta/16, 1e-14)
		tc.Near(t, "θ*_reg", regularised(t, f, 0.1)[0], 0.75/(5.0/8-9*beta/16+0.1), 1e-14)
	}
}

func TestSection4Theorem3AndCorollary1(t *testing.T) {
	eachProblem(t, 500, func(random *rand.Rand, f *mrp.FixedPoint) {
		c := coveredConfig(random, f, f.PhiMax*f.PhiMax*logUniform(random, 1e-4, 10))
		mse, p := exact(t, f.Analysis, c)[0], predict(t, f.Analysis, c)
		atMost(t, fmt.Sprintf("about θ*, %+v", c), mse, p.BoundTotal)

		task, err := theory.NewExactTask(f.Analysis, []td.Config{c})
		if err != nil {
			t.Fatal(err)
		}
		task.Families[0].Bias = nil // measure from θ*_reg
		mseReg, err := task.Run(t.Context(), f.Process)
		if err != nil {
			t.Fatal(err)
		}
		atMost(t, fmt.Sprintf("about θ*_reg, %+v", c), mseReg[0], p.Bound)
	})
}

// The printed last term, 2λ²Φ²R²/(μ(μ+λ)), should have its denominator squared.
func TestSection4Corollary1AsPrintedIsFalse(t *testing.T) {
	const beta, lambda = 0.9, 0.1
	a := twoState(t)
	c := td.Config{Beta: beta, Lambda: lambda, Gamma: theory.GammaMax(a, beta, lambda), Steps: 1 << 20, K: 1 << 19}
	p, mu := predict(t, a, c), tc.At(t, a, beta).Mu
	tc.Near(t, "the printed bound", 2*p.Bound+2*lambda*lambda/(mu*(mu+lambda)), 0.815, 0.001)
	tc.Near(t, "the error", exact(t, a, c)[0], 8.336, 0.0001)
	tc.Near(t, "the corrected bound", p.BoundTotal, 29.68, 0.0002)
}

// With λ = 1/√N, the error about θ* itself falls as 1/t.
func TestSection4Corollary2(t *testing.T) {
	a := twoState(t)
	at := func(n int64) (mse, bound float64) {
		c := td.Config{Beta: 0.99, Lambda: 1 / math.Sqrt(float64(n)), Steps: 2 * n, K: n}
		c.Gamma = theory.GammaMax(a, c.Beta, c.Lambda)
		return exact(t, a, c)[0], predict(t, a, c).BoundTotal
	}
	mse, bound := at(1e9)
	laterMSE, laterBound := at(1e10)
	tc.Near(t, "the error over a decade", mse/laterMSE, 10, 0.01)
	tc.Near(t, "the bound over a decade", bound/laterBound, 10, 0.01)
}

// Irreducibility is not enough for Assumption 7: a chain must be aperiodic too.
func TestSection7Mixing(t *testing.T) {
	if skip, err := twoState(t).AutoSkip(1e6, delta); err != nil || skip != 2 {
		t.Errorf("Example 1 forgets its state in one step, but skip = %d, %v", skip, err)
	}
	_, features := tc.TwoState()
	_, err := tc.Analyse(t, tc.Matrix([]float64{1, 1}, []float64{0, 1}, []float64{1, 0}), features).AutoSkip(1e6, delta)
	wantError(t, err, "periodic")
}
