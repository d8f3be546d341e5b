package theory_test

// These tests hold the theory against real runs.

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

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
	radius, err := theory.AutoRadius(tc.At(t, a, beta))
	if err != nil {
		t.Fatal(err)
	}
	skip, err := a.AutoSkip(steps, delta)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []td.Config{{}, {Lambda: 0.1}, {Markov: true, Skip: skip}} {
		c.Beta, c.Gamma, c.Steps, c.K, c.Radius = beta, theory.GammaMax(a, beta, c.Lambda), steps, steps/2, radius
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
func TestSection3Theorem2FailsInATightBall(t *testing.T) {
	a := twoState(t)
	radius, err := theory.AutoRadius(tc.At(t, a, 0.1))
	if err != nil {
		t.Fatal(err)
	}
	c := td.Config{Beta: 0.1, Gamma: theory.GammaMax(a, 0.1, 0), Steps: 1e6, K: 5e5, Radius: radius}
	errors, _ := sample(t, a, c, 8)
	p := predict(t, a, c)
	atMost(t, "the bound, beside the best run", p.BoundHP, slices.Min(errors))
	if !strings.Contains(p.Note, "projection may bias") {
		t.Errorf("note = %q", p.Note)
	}

	c.Radius *= 2
	errors, _ = sample(t, a, c, 8)
	p = predict(t, a, c)
	atMost(t, "the worst run in a wider ball", slices.Max(errors), p.Bound)
	if p.Note != "" {
		t.Errorf("in a wider ball, note = %q", p.Note)
	}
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
