package theory_test

// These tests hold the theory against real runs.

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
	tc "tdsweep/pkg/testutil/testchain"
	"tdsweep/pkg/theory"
)

// sample returns ‖θ̄ − θ*‖² and ‖θ̄ − θ*_reg‖² for each seed.
func sample(t *testing.T, a *mrp.Analysis, c td.Config, count int) (errors, errorsReg []float64) {
	t.Helper()
	seeds := make([]uint32, count)
	for i := range seeds {
		seeds[i] = uint32(i)
	}
	results, err := td.Sweep(t.Context(), a.Process, []td.Config{c}, seeds, false)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range results.Errors {
		errors, errorsReg = append(errors, e.SqError), append(errorsReg, e.SqErrorReg)
	}
	return errors, errorsReg
}

func withinFourErrors(t *testing.T, name string, values []float64, want float64) {
	t.Helper()
	mean, deviation := stat.MeanStdDev(values, nil)
	stderr := stat.StdErr(deviation, float64(len(values)))
	// A standard error as large as the value would let anything pass.
	if !(math.Abs(mean-want) <= 4*stderr && stderr < want/5) {
		t.Errorf("%s = %.6g ± %.2g, want %.6g", name, mean, stderr, want)
	}
}

func TestRunsMatchTheReferenceValues(t *testing.T) {
	for i, r := range references {
		a, c := r.setUp(t)
		errors, errorsReg := sample(t, a, c, int(min(max(1e7/c.Steps, 100), 10_000)))
		withinFourErrors(t, fmt.Sprint("mse of row ", i), errors, r.mse)
		withinFourErrors(t, fmt.Sprint("mse_reg of row ", i), errorsReg, r.mseReg)
	}
}

func TestRunsMatchExactWithDependentFeatures(t *testing.T) {
	random := tc.Rand(4)
	chain := tc.Analyse(t, tc.Random(random, 4, 3), tc.Gaussian(random, 4, 6, 1))
	log := tc.AnalyseLog(t, tc.Gaussian(random, 3, 3, 1), tc.Step(1, 2, 0, 1), tc.Step(0, 1, 0, -1), tc.Step(1, 0, 0, 2))
	for _, a := range []*mrp.Analysis{chain, log} {
		for _, lambda := range []float64{0, 0.002} {
			c := td.Config{Beta: 0.5, Gamma: 0.1, Lambda: lambda, Steps: 5000, K: 2500, Theta0: 3}
			errors, _ := sample(t, a, c, 500)
			withinFourErrors(t, fmt.Sprintf("mse of %+v", c), errors, exact(t, a, c)[0])
		}
	}
}

// Theorems 2 and 4, and Remark 9 for a trajectory that skips.
func TestHighProbabilityBoundCovers(t *testing.T) {
	const beta, steps, seeds = 0.5, 2000, 200
	_, features := tc.TwoState()
	a := tc.Analyse(t, tc.Matrix([]float64{1, -1}, []float64{0.8, 0.2}, []float64{0.2, 0.8}), features)
	skip, err := a.AutoSkip(steps, delta)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []td.Config{{}, {Lambda: 0.1}, {Markov: true, Skip: skip}} {
		c.Beta, c.Gamma, c.Steps, c.K, c.Radius = beta, theory.GammaMax(a, beta, c.Lambda), steps, steps/2, 3
		p, err := theory.NewPredictor(a).Predict(c, c.Markov, delta)
		if err != nil {
			t.Fatal(err)
		}
		_, errors := sample(t, a, c, seeds)
		misses := 0.0
		for _, e := range errors {
			if !(e <= p.BoundHP) {
				misses++
			}
		}
		atMost(t, fmt.Sprintf("the share of misses with %+v", c), misses/seeds, delta)
	}
}

// Assumption 6 is not enough for Theorem 2: in a ball that is only a little
// wider than θ*, the projection leaves a bias that does not fall with t.
func TestSection3Theorem2AsPrintedIsFalse(t *testing.T) {
	a := twoState(t)
	c := td.Config{Beta: 0.1, Gamma: theory.GammaMax(a, 0.1, 0), Steps: 1e6, K: 5e5}
	unprojected := predict(t, a, c).Bound
	c.Radius = 1.1 * a.BNorm / tc.At(t, a, 0.1).Mu
	printed := square(2*(1+1.1*c.Radius)*math.Sqrt(math.Log(1/delta)/5e5)/(0.9*a.MuB) + math.Sqrt(unprojected))
	errors, _ := sample(t, a, c, 8)
	tc.Near(t, "the printed bound", printed, 0.0018, 0.03)
	tc.Near(t, "the best run", slices.Min(errors), 0.0030, 0.05)
	atMost(t, "the worst run", slices.Max(errors), predict(t, a, c).Bound)

	var err error
	if c.Radius, err = theory.NewPredictor(a).AutoRadius(c); err != nil {
		t.Fatal(err)
	}
	c.Steps, c.K = 2e4, 1e4
	errors, _ = sample(t, a, c, 400)
	c.Radius = 0
	withinFourErrors(t, "mse under radius: auto", errors, exact(t, a, c)[0])
}

// The search favours balls that barely hold θ*_reg, where the paper's bounds fail.
func TestEveryFilledBoundHolds(t *testing.T) {
	const seeds = 40
	filled, printedFails := 0, 0
	eachProblem(t, 250, func(random *rand.Rand, f *mrp.FixedPoint) {
		a, lambda := f.Analysis, float64(random.IntN(2))*f.PhiMax*f.PhiMax*logUniform(random, 0.01, 10)
		if random.IntN(5) == 0 {
			a = tc.AnalyseLog(t, f.Process.Features, f.Process.Transitions...)
			f = tc.At(t, a, f.Beta)
		}
		c := coveredConfig(random, f, lambda)
		c.Steps = int64(logUniform(random, 2, 3e5))
		c.K = []int64{0, c.Steps / 2, c.Steps / 2, c.Steps - 1}[random.IntN(4)]
		unprojected, norm := predict(t, a, c).Bound, floats.Norm(regularised(t, f, lambda), 2)
		c.Radius = []float64{0, norm, norm, 1.1 * norm, 3 * norm, 0.9 * norm}[random.IntN(6)]
		p := predict(t, a, c)
		if math.IsNaN(p.Bound) {
			return
		}
		filled++
		errors, errorsReg := sample(t, a, c, seeds)
		rounding := 1e-20 * (1 + norm*norm)
		atMost(t, fmt.Sprintf("mse_reg of %+v", c), stat.Mean(errorsReg, nil), p.Bound+rounding)
		atMost(t, fmt.Sprintf("mse of %+v", c), stat.Mean(errors, nil), p.BoundTotal+rounding)
		slices.Sort(errorsReg)
		atMost(t, fmt.Sprintf("the 95%% quantile of %+v", c), errorsReg[seeds*95/100], p.BoundHP+rounding)
		if stat.Mean(errorsReg, nil) > unprojected {
			printedFails++
		}
	})
	if filled < 150 || printedFails == 0 {
		t.Errorf("the search is too weak: %d bounds were filled, and the paper's failed on %d", filled, printedFails)
	}
	t.Logf("%d bounds were filled, and the paper's failed on %d", filled, printedFails)
}

// Lemma 19: skipping makes a trajectory as good as independent samples.
func TestSection7Skipping(t *testing.T) {
	_, features := tc.TwoState()
	a := tc.Analyse(t, tc.Matrix([]float64{1, -1}, []float64{0.95, 0.05}, []float64{0.05, 0.95}), features)
	c := td.Config{Beta: 0.5, Gamma: 0.05, Steps: 1000, K: 500}
	independent := exact(t, a, c)[0]

	c.Markov = true
	errors, _ := sample(t, a, c, 400)
	atMost(t, "five times the error of independent samples", 5*independent, stat.Mean(errors, nil))

	var err error
	if c.Skip, err = a.AutoSkip(c.Steps, delta); err != nil {
		t.Fatal(err)
	}
	errors, _ = sample(t, a, c, 400)
	withinFourErrors(t, "mse with skipping", errors, independent)
}
