package theory_test

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
	tc "tdsweep/pkg/testutil/testchain"
	"tdsweep/pkg/theory"
)

func gammaStable(t testing.TB, a *mrp.Analysis, beta, lambda float64) float64 {
	t.Helper()
	limit, err := theory.NewPredictor(a).GammaStable(beta, lambda)
	if err != nil {
		t.Fatal(err)
	}
	return limit
}

// growth returns the spectral radius of E[C ⊗ C] on range(B), where C = I − γM_i.
func growth(t *testing.T, a *mrp.Analysis, c td.Config) (radius float64) {
	p, d := a.Process, a.Process.Features.Dim
	u, mean := mat.NewDense(a.Rank, d, a.Basis()), mat.NewDense(a.Rank*a.Rank, a.Rank*a.Rank, nil)
	for _, transition := range p.Transitions {
		var step, term mat.Dense
		step.Product(u, affine(p, c, transition).Slice(0, d, 0, d), u.T())
		step.Scale(c.Gamma, &step)
		for i := range a.Rank {
			step.Set(i, i, step.At(i, i)+1)
		}
		term.Kronecker(&step, &step)
		term.Scale(p.Weight(transition), &term)
		mean.Add(mean, &term)
	}
	var eigen mat.Eigen
	if !eigen.Factorize(mean, mat.EigenNone) {
		t.Fatal("no eigenvalues")
	}
	for _, z := range eigen.Values(nil) {
		radius = max(radius, cmplx.Abs(z))
	}
	return radius
}

func checkLimit(t *testing.T, a *mrp.Analysis, beta, lambda float64) {
	t.Helper()
	limit := gammaStable(t, a, beta, lambda)
	below, above := td.Config{Beta: beta, Lambda: lambda, Gamma: limit * (1 - 1e-6)}, td.Config{Beta: beta, Lambda: lambda, Gamma: limit * (1 + 1e-6)}
	if low, high := growth(t, a, below), growth(t, a, above); !(low < 1 && high > 1) {
		t.Errorf("at β = %v and λ = %v, the second moment grows by %v below γ = %v and by %v above", beta, lambda, low, limit, high)
	}
}

func TestGammaStableIsWhereTheSecondMomentBeginsToGrow(t *testing.T) {
	tc.Near(t, "Example 1 at β = 0.9", gammaStable(t, twoState(t), 0.9, 0), 2.690265, 1e-6)
	tc.Near(t, "Example 1 at β = 0.5", gammaStable(t, twoState(t), 0.5, 0), 3.320755, 1e-6)
	eachProblem(t, 200, func(random *rand.Rand, f *mrp.FixedPoint) {
		checkLimit(t, f.Analysis, f.Beta, float64(random.IntN(2))*f.PhiMax*f.PhiMax*logUniform(random, 1e-4, 10))
	})
	random := tc.Rand(1)
	boyan, _ := references[6].setUp(t)
	checkLimit(t, boyan, 1, 0)
	checkLimit(t, tc.Analyse(t, tc.Random(random, 300, 3), tc.Gaussian(random, 300, 9, 1)), 0.99, 0)
	checkLimit(t, tc.Analyse(t, tc.Grid(3), mrp.Tabular(9)), 0.9, 0)

	// A = [1 −4β; 0 1]/2, which is stable though μ < 0.
	skewed := tc.AnalyseLog(t, mrp.Dense(3, 2, []float64{1, 0, 0, 1, 0, 4}), tc.Step(0, 2, 0, 1), tc.Step(1, mrp.End, 0, 1))
	checkLimit(t, skewed, 0.9, 0)
	rising := tc.AnalyseLog(t, mrp.Dense(2, 1, []float64{1, 2}), tc.Step(0, 1, 0, 1))
	tc.Near(t, "with an unstable mean", gammaStable(t, rising, 0.9, 0), 0, 0)
	checkLimit(t, rising, 0.9, 1)
}

// At β = 0, tabular TD at a state of scale x is stable up to 2/x², however rare the state.
func TestGammaStableCountsRareStates(t *testing.T) {
	c := mrp.Chain{States: 12}
	for s := range c.States {
		c.Transitions = append(c.Transitions, tc.Step(s, 0, 0.999, 1), tc.Step(s, min(s+1, 11), 0.001, 1))
	}
	a := tc.Analyse(t, c, tc.Features(12, 12, func(s, j int) float64 { return tc.Point(12, s)[j] * (1 + float64(s)/11) }))
	tc.Near(t, "the limit", gammaStable(t, a, 0, 0), 0.5, 1e-7)
}

func TestTheExactErrorIsFiniteUpToGammaStable(t *testing.T) {
	random := tc.Rand(2)
	a := tc.Analyse(t, tc.Random(random, 50, 5), tc.Gaussian(random, 50, 8, 1))
	for _, lambda := range []float64{0, 0.01} {
		c := td.Config{Beta: 0.9, Gamma: 1, Lambda: lambda, Steps: 1e12, K: 5e11}
		limit := predict(t, a, c).GammaStable
		for share, finite := range map[float64]bool{1 - 1e-6: true, 1 + 1e-6: false} {
			if c.Gamma = share * limit; math.IsInf(exact(t, a, c)[0], 1) == finite {
				t.Errorf("at %v of the limit, mse_exact = %v", share, exact(t, a, c)[0])
			}
		}
	}
}

func TestCostlyLimitsAreFoundOnlyBesideLongRunsOrWhenAskedFor(t *testing.T) {
	random := tc.Rand(3)
	a := tc.Analyse(t, tc.Random(random, 200, 3), tc.Gaussian(random, 200, 64, 1))
	var configs []td.Config
	for i := range 15 {
		configs = append(configs, td.Config{Beta: 0.5, Gamma: 0.1, Lambda: float64(i), Steps: 1e6})
	}
	for _, c := range []struct {
		configs       int
		seeds         int64
		asked, filled bool
	}{{2, 1, false, true}, {15, 1, false, false}, {15, 1000, false, true}, {15, 1, true, true}} {
		p := theory.NewPredictor(a)
		if p.Seeds = c.seeds; c.asked {
			if _, err := p.GammaStable(0.5, 0); err != nil {
				t.Fatal(err)
			}
		}
		if err := p.Prepare(t.Context(), configs[:c.configs]); err != nil {
			t.Fatal(err)
		}
		if got, err := p.Predict(configs[1], false, delta); err != nil || math.IsNaN(got.GammaStable) == c.filled {
			t.Errorf("%+v: gamma_stable = %v, %v", c, got.GammaStable, err)
		}
	}
	_, err := theory.NewPredictor(tc.Analyse(t, tc.Grid(36), mrp.Tabular(36*36))).GammaStable(0.5, 0)
	wantError(t, err, "give gamma as a number")
}
