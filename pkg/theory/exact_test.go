package theory_test

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
	tc "tdsweep/pkg/testutil/testchain"
	"tdsweep/pkg/theory"
)

func exact(t testing.TB, a *mrp.Analysis, configs ...td.Config) []float64 {
	t.Helper()
	mse, err := theory.Exact(t.Context(), a, configs)
	if err != nil {
		t.Fatal(err)
	}
	return mse
}

func twoState(t testing.TB) *mrp.Analysis {
	chain, features := tc.TwoState()
	return tc.Analyse(t, chain, features)
}

// reference is an expected error that was worked out independently.
type reference struct {
	problem             func() (mrp.Chain, mrp.Features)
	beta, gamma, lambda float64
	k, steps            int64
	mse, mseReg         float64
}

var references = []reference{
	{tc.TwoState, 0.9, 0.02, 0, 0, 1000, 5.81233578, 5.81233578},
	{tc.TwoState, 0.9, 0.02, 0, 5000, 10000, 0.0309817441, 0.0309817441},
	{tc.TwoState, 0.9, 0.02, 0, 9999, 10000, 0.201086698, 0.201086698},
	{tc.TwoState, 0.99, 0.1, 0.01, 5000, 10000, 2.18651472, 0.200742483},
	{tc.TwoState, 0.5, 0.2, 0, 5, 10, 1.54215659, 1.54215659},
	{tc.TwoState, 0.9, 0.025, 0.1, 524288, 1048576, 8.33605129, 2.32459807e-05},
	{tc.Boyan, 1, 0.1, 0, 0, 2000, 4.33644966, 4.33644966},
	{tc.Boyan, 1, 0.1, 0, 10000, 20000, 0.0144835845, 0.0144835845},
	{tc.Boyan, 0.95, 0.5, 0.001, 1000, 2000, 0.20325408, 0.0910297692},
	{tc.Boyan, 1, 0.5, 0, 1999, 2000, 4.52990582, 4.52990582},
	{tc.Gridworld, 0.9, 0.1, 0, 10000, 20000, 0.777796408, 0.777796408},
}

func (r reference) setUp(t testing.TB) (*mrp.Analysis, td.Config) {
	chain, features := r.problem()
	return tc.Analyse(t, chain, features), td.Config{Beta: r.beta, Gamma: r.gamma, Lambda: r.lambda, K: r.k, Steps: r.steps}
}

func TestExactMatchesTheReferenceValues(t *testing.T) {
	for i, r := range references {
		a, c := r.setUp(t)
		tc.Near(t, fmt.Sprint("row ", i), exact(t, a, c)[0], r.mse, 1e-8)
	}
}

// affine returns the map of z = (θ, Σθ, 1) for one transition, as I + γ·G.
func affine(p *mrp.Process, c td.Config, t mrp.Transition) *mat.Dense {
	d := p.Features.Dim
	phi, next := make([]float64, d), make([]float64, d)
	p.Features.AddTo(phi, 1, int(t.From))
	if t.To != mrp.End {
		p.Features.AddTo(next, 1, int(t.To))
	}
	g := mat.NewDense(2*d+1, 2*d+1, nil)
	for i := range d {
		for j := range d {
			g.Set(i, j, phi[i]*(c.Beta*next[j]-phi[j]))
		}
		g.Set(i, i, g.At(i, i)-c.Lambda)
		g.Set(i, 2*d, t.Reward*phi[i])
	}
	return g
}

// stepwise follows E[zzᵀ] through every update and every transition.
func stepwise(t *testing.T, a *mrp.Analysis, c td.Config) float64 {
	p, d := a.Process, a.Process.Features.Dim
	z := mat.NewVecDense(2*d+1, slices.Concat(p.Theta0(c.Theta0), make([]float64, d), []float64{1}))
	moment := new(mat.Dense)
	moment.Outer(1, z, z)
	for i := range c.Steps {
		next := mat.NewDense(2*d+1, 2*d+1, nil)
		for _, transition := range p.Transitions {
			step := affine(p, c, transition)
			step.Scale(c.Gamma, step)
			for j := range 2*d + 1 {
				step.Set(j, j, step.At(j, j)+1)
			}
			for j := 0; j < d && i >= c.K; j++ {
				step.SetRow(d+j, step.RawRowView(j))
				step.Set(d+j, d+j, 1)
			}
			var term mat.Dense
			term.Product(step, moment, step.T())
			term.Scale(p.Weight(transition), &term)
			next.Add(next, &term)
		}
		moment = next
	}
	// A ridge wears away the part of θ_0 that θ* may depend on.
	star, n, mse := tc.At(t, a, c.Beta).ThetaStar(c.Theta0), float64(c.Steps-c.K), 0.0
	if c.Lambda > 0 {
		star = regularised(t, tc.At(t, a, c.Beta), 1e-300)
	}
	for u := range slices.Chunk(a.Basis(), d) {
		miss := mat.NewVecDense(2*d+1, slices.Concat(make([]float64, d), u, []float64{-n * floats.Dot(u, star)}))
		mse += mat.Inner(miss, moment, miss) / n / n
	}
	return mse
}

func TestExactMatchesStepping(t *testing.T) {
	random := tc.Rand(1)
	episodic := tc.Random(random, 5, 2)
	episodic.Terminal, episodic.Start = []int{4}, tc.Point(5, 0)
	episodic.Initial = []float64{1, 0, -3, 2, 7}
	var configs []td.Config
	for _, lambda := range []float64{0, 0.05} {
		for _, c := range []td.Config{{Steps: 1}, {Steps: 70, K: 69, Theta0: 2}, {Steps: 101, K: 30, Theta0: 2}, {Steps: 101, K: 30}, {Steps: 9, Gamma: 4}} {
			c.Beta, c.Lambda, c.Gamma = 0.9, lambda, c.Gamma+0.2
			configs = append(configs, c)
		}
	}
	for name, a := range map[string]*mrp.Analysis{
		"full rank":      tc.Analyse(t, tc.Random(random, 4, 2), tc.Gaussian(random, 4, 3, 1)),
		"deficient":      tc.Analyse(t, tc.Random(random, 3, 2), tc.Gaussian(random, 3, 4, 1)),
		"episodic":       tc.Analyse(t, episodic, mrp.Tabular(5)),
		"log that leaks": tc.AnalyseLog(t, tc.Gaussian(random, 3, 3, 1), tc.Step(1, 2, 0, 1), tc.Step(0, 1, 0, -1), tc.Step(1, 0, 0, 2), tc.Step(0, mrp.End, 0, 0)),
	} {
		for i, mse := range exact(t, a, configs...) {
			tc.Near(t, fmt.Sprintf("%s, %+v", name, configs[i]), mse, stepwise(t, a, configs[i]), 1e-9)
		}
	}
}

// With many starts, or features of low rank, the moments are followed in the
// whole space. Alone, a configuration of rank 24 takes a Krylov space.
func TestExactInASubspaceMatchesTheWhole(t *testing.T) {
	random := tc.Rand(8)
	chain, features := tc.Random(random, 200, 4), tc.Gaussian(random, 200, 24, 1)
	for i := range features.Values { // so that the first few spaces are too small
		features.Values[i] *= math.Pow(0.95, float64(i%24))
	}
	a := tc.Analyse(t, chain, features)
	limit := gammaStable(t, a, 0.6, 0)
	for _, c := range []td.Config{
		{Gamma: 0.05, Steps: 1e6, K: 5e5}, {Gamma: 1e-4, Steps: 1e5, Lambda: 0.01, Theta0: 30},
		{Gamma: 0.99 * limit, Steps: 1e5, K: 1e5 - 1}, {Gamma: 1.01 * limit, Steps: 1e7}, {Gamma: 1.01 * limit, Steps: 1000},
	} {
		c.Beta = 0.6
		many := slices.Repeat([]td.Config{c}, 8)
		for i := range many {
			many[i].Theta0 += float64(i)
		}
		if got, want := exact(t, a, c)[0], exact(t, a, many...)[0]; got != want {
			tc.Near(t, fmt.Sprintf("%+v", c), got, want, 1e-9)
		}
	}
}

// wide is a matrix of 400-bit numbers.
type wide [][]*big.Float

func number(x float64) *big.Float { return new(big.Float).SetPrec(400).SetFloat64(x) }

func newWide(rows, cols int, at func(i, j int) *big.Float) wide {
	m := make(wide, rows)
	for i := range m {
		for j := range cols {
			m[i] = append(m[i], at(i, j))
		}
	}
	return m
}

func (a wide) times(b wide) wide {
	return newWide(len(a), len(b[0]), func(i, j int) *big.Float {
		sum, term := number(0), number(0)
		for k := range b {
			sum.Add(sum, term.Mul(a[i][k], b[k][j]))
		}
		if sum.MantExp(nil) < -4000 { // adding takes time in proportion to the gap in exponents
			return number(0)
		}
		return sum
	})
}

// precisely is stepwise for one feature, by powers of E[C ⊗ C] in 400 bits.
// The problem's numbers must be short binary fractions, so that they are exact.
func precisely(p *mrp.Process, c td.Config) float64 {
	entry := func(t mrp.Transition, inTail bool, i, j int) *big.Float {
		if i == 1 && j != 1 && inTail {
			i = 0
		}
		x := number(affine(p, c, t).At(i, j))
		if x.Mul(x, number(c.Gamma)); i == j {
			x.Add(x, number(1))
		}
		return x
	}
	z := []float64{c.Theta0, 0, 1}
	moment := newWide(9, 1, func(i, _ int) *big.Float { return number(z[i/3] * z[i%3]) })
	for phase, n := range []int64{c.K, c.Steps - c.K} {
		power := newWide(9, 9, func(i, j int) *big.Float {
			sum := number(0)
			for _, t := range p.Transitions {
				x := entry(t, phase == 1, i/3, j/3)
				sum.Add(sum, x.Mul(x, entry(t, phase == 1, i%3, j%3)).Mul(x, number(p.Weight(t))))
			}
			return sum
		})
		for ; n > 0; n, power = n/2, power.times(power) {
			if n%2 == 1 {
				moment = power.times(moment)
			}
		}
	}
	var a, b float64
	for _, t := range p.Transitions {
		g := affine(p, td.Config{Beta: c.Beta}, t)
		a, b = a-p.Weight(t)*g.At(0, 0), b+p.Weight(t)*g.At(0, 2)
	}
	weights := []*big.Float{number(0), number(0).Quo(number(1), number(float64(c.Steps-c.K))), number(0).Quo(number(-b), number(a))}
	mse, _ := newWide(1, 9, func(_, j int) *big.Float { return number(0).Mul(weights[j/3], weights[j%3]) }).times(moment)[0][0].Float64()
	return mse
}

func TestExactKeepsItsDigitsAtExtremes(t *testing.T) {
	noisy := twoState(t)
	noiseless := tc.Analyse(t, tc.Matrix([]float64{1}, []float64{1}), mrp.Tabular(1))
	for _, c := range []struct {
		a *mrp.Analysis
		td.Config
	}{
		{noisy, td.Config{Gamma: 1e-12, Steps: 1e15, K: 5e14}},
		{noisy, td.Config{Gamma: 1e-13, Steps: 1e14, K: 3e13 + 1, Lambda: 1.0 / 1024}},
		{noisy, td.Config{Gamma: 1e-18, Steps: 1e6, K: 17}},
		{noisy, td.Config{Gamma: 0.5, Steps: 1e15}},
		{noisy, td.Config{Gamma: 1e-9, Steps: 1e13, K: 1e13 - 1}},
		{noisy, td.Config{Gamma: 0.01, Steps: 1e12, K: 1e5, Theta0: 1 << 40}},
		{noiseless, td.Config{Gamma: 1e-6, Steps: 1e9, K: 5e8}},
	} {
		c.Beta = 0.875
		tc.Near(t, fmt.Sprintf("%+v", c.Config), exact(t, c.a, c.Config)[0], precisely(c.a.Process, c.Config), 1e-10)
	}
}

func TestBlowUpIsInfinite(t *testing.T) {
	a, _ := references[6].setUp(t)
	for _, gamma := range []float64{5, 1e3, 1e300} {
		for _, mse := range exact(t, a, td.Config{Beta: 1, Gamma: gamma, Steps: 1e9, K: 1e8}, td.Config{Beta: 1, Gamma: gamma, Steps: 1e5}) {
			if !math.IsInf(mse, 1) {
				t.Errorf("γ = %v: mse = %v", gamma, mse)
			}
		}
	}
	still := tc.Analyse(t, tc.Matrix([]float64{0}, []float64{1}), mrp.Tabular(1))
	tc.Near(t, "with no rewards", exact(t, still, td.Config{Gamma: 5, Steps: 1e9})[0], 0, 0)
}

func TestExactTaskTravelsAndChecksItself(t *testing.T) {
	a, c := references[8].setUp(t)
	sent, err := theory.NewExactTask(a, []td.Config{c})
	if err != nil {
		t.Fatal(err)
	}
	var wire bytes.Buffer
	var task theory.ExactTask
	if err := errors.Join(gob.NewEncoder(&wire).Encode(sent), gob.NewDecoder(&wire).Decode(&task)); err != nil {
		t.Fatal(err)
	}
	if mse, err := task.Run(t.Context(), a.Process); err != nil || !slices.Equal(mse, exact(t, a, c)) {
		t.Errorf("after gob: %v, %v", mse, err)
	}

	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := task.Run(stopped, a.Process); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
	_, err = task.Run(t.Context(), twoState(t).Process)
	wantError(t, err, "made for another problem")
	task.Families[0].Members[0] = 1
	_, err = task.Run(t.Context(), a.Process)
	wantError(t, err, "damaged")

	c.Markov = true
	_, err = theory.NewExactTask(a, []td.Config{c})
	wantError(t, err, "needs iid sampling")
	wantError(t, theory.CheckExact(tc.Analyse(t, tc.Grid(9), mrp.Tabular(81))), "up to 64, and these have rank 81")
}

func TestPartitionKeepsSharedPowersTogether(t *testing.T) {
	a, _ := references[10].setUp(t)
	var configs []td.Config
	for i := range 120 {
		configs = append(configs, td.Config{Beta: 0.9, Gamma: 0.01 * float64(1+i%10), Lambda: float64(i / 60), Steps: 1e6 + int64(i)})
	}
	blocks := theory.PartitionExact(a, configs)
	home, seen := map[[2]float64]int{}, map[int]bool{}
	for b, block := range blocks {
		for _, i := range block.Configs {
			key := [2]float64{configs[i].Gamma, configs[i].Lambda}
			if other, ok := home[key]; ok && other != b || seen[i] {
				t.Fatalf("configuration %d is repeated, or apart from its group", i)
			}
			home[key], seen[i] = b, true
		}
	}
	if len(seen) != len(configs) || len(blocks) < 2 {
		t.Errorf("%d configurations in %d blocks", len(seen), len(blocks))
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("error = %v, want one with %q", err, text)
	}
}
