package mrp_test

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"tdsweep/pkg/mrp"
	tc "tdsweep/pkg/testutil/testchain"
)

// naive holds the moments summed transition by transition, and a basis of
// range(B) from a full eigendecomposition.
type naive struct {
	p          *mrp.Process
	beta       float64
	a, gram, u *mat.Dense
	b          *mat.VecDense
	spectrum   []float64 // of B on its range, ascending
}

func phi(p *mrp.Process, s int32) *mat.VecDense {
	x := make([]float64, p.Features.Dim)
	if s != mrp.End {
		p.Features.AddTo(x, 1, int(s))
	}
	return mat.NewVecDense(len(x), x)
}

func eigen(m mat.Matrix) ([]float64, *mat.Dense) {
	var sum, vectors mat.Dense
	sum.Add(m, m.T())
	sum.Scale(0.5, &sum)
	var e mat.EigenSym
	e.Factorize(mat.NewSymDense(sum.RawMatrix().Rows, sum.RawMatrix().Data), true)
	e.VectorsTo(&vectors)
	return e.Values(nil), &vectors
}

func product(factors ...mat.Matrix) *mat.Dense {
	var m mat.Dense
	m.Product(factors...)
	return &m
}

func newNaive(p *mrp.Process, beta float64) naive {
	d := p.Features.Dim
	n := naive{p: p, beta: beta, a: mat.NewDense(d, d, nil), gram: mat.NewDense(d, d, nil), b: mat.NewVecDense(d, nil)}
	for _, t := range p.Transitions {
		x, w := phi(p, t.From), p.Weight(t)
		n.gram.RankOne(n.gram, w, x, x)
		n.a.RankOne(n.a, -beta*w, x, phi(p, t.To))
		n.b.AddScaledVec(n.b, w*t.Reward, x)
	}
	n.a.Add(n.a, n.gram)
	values, vectors := eigen(n.gram)
	null := slices.IndexFunc(values, func(v float64) bool { return v > 1e-12*values[d-1] })
	n.spectrum, n.u = values[null:], mat.DenseCopyOf(vectors.Slice(0, d, null, d))
	return n
}

// inverse returns (m + λI)⁻¹ on range(B).
func (n naive) inverse(t *testing.T, m mat.Matrix, lambda float64) *mat.Dense {
	reduced := product(n.u.T(), m, n.u)
	for i := range n.spectrum {
		reduced.Set(i, i, reduced.At(i, i)+lambda)
	}
	if err := reduced.Inverse(reduced); err != nil {
		t.Fatal(err)
	}
	return product(n.u, reduced, n.u.T())
}

func (n naive) residual(theta []float64) *mat.VecDense {
	var r mat.VecDense
	r.MulVec(n.a, mat.NewVecDense(len(theta), theta))
	r.SubVec(n.b, &r)
	return &r
}

func (n naive) variance(inverse *mat.Dense, lambda float64, values []float64) (sum float64) {
	theta := mat.NewVecDense(len(values), values)
	for _, t := range n.p.Transitions {
		var update, z mat.VecDense
		x := phi(n.p, t.From)
		update.ScaleVec(t.Reward+n.beta*mat.Dot(theta, phi(n.p, t.To))-mat.Dot(theta, x), x)
		update.AddScaledVec(&update, -lambda, theta)
		z.MulVec(inverse, &update)
		sum += n.p.Weight(t) * mat.Dot(&z, &z)
	}
	return sum
}

func square(x float64) float64 { return x * x }

// score is what a worker computes from the whitened moments.
func score(f *mrp.FixedPoint, theta []float64) (mspbe, msve float64) {
	w, d := f.Whitened, len(theta)
	msve = f.ValueFloor
	for i := range f.Rank {
		here, next := floats.Dot(w.Phi[i*d:(i+1)*d], theta), floats.Dot(w.Next[i*d:(i+1)*d], theta)
		mspbe += square(w.Reward[i] - here + f.Beta*next)
		if f.Values != nil {
			msve += square(here - f.ValueTarget[i])
		}
	}
	return mspbe, msve
}

func checkAgainstNaive(t *testing.T, a *mrp.Analysis, beta float64, rank int) {
	const theta0, tolerance = 3.0, 1e-8
	p, f, n := a.Process, tc.At(t, a, beta), newNaive(a.Process, beta)
	if a.Rank != rank || len(n.spectrum) != rank {
		t.Fatalf("rank = %d, and %d by eigenvalues; want %d", a.Rank, len(n.spectrum), rank)
	}
	null, whole := a.NullBasis(), product(n.u, n.u.T())
	for i := range null.Rows {
		row := phi(&mrp.Process{Features: null}, int32(i))
		whole.RankOne(whole, 1, row, row)
	}
	if gap := mat.Norm(plus(whole, -1, nil), 1); null.Rows != null.Dim-rank || gap > tolerance {
		t.Errorf("the %d null vectors and the range miss the identity by %g", null.Rows, gap)
	}
	tc.Near(t, "mu_b", a.MuB, n.spectrum[0], tolerance)
	tc.Near(t, "condition", a.Condition, n.spectrum[rank-1]/n.spectrum[0], tolerance)
	tc.Near(t, "‖b‖", a.BNorm, mat.Norm(n.b, 2), tolerance)
	mu, _ := eigen(product(n.u.T(), n.a, n.u))
	tc.Near(t, "mu", f.Mu, mu[0], tolerance)

	for _, lambda := range []float64{0, 1e-3, 0.7} {
		start := make([]float64, p.Features.Dim)
		if lambda == 0 {
			floats.AddConst(theta0, start)
		}
		inverse := n.inverse(t, n.a, lambda)
		want := product(inverse, n.residual(start)).RawMatrix().Data
		floats.Add(want, start)
		got, err := f.Regularised(lambda, theta0)
		if err != nil {
			t.Fatal(err)
		}
		tc.AllNear(t, fmt.Sprint("θ*_reg at λ = ", lambda), got, want, tolerance)
		variance, err := f.Variance(lambda, theta0)
		if err != nil {
			t.Fatal(err)
		}
		tc.Near(t, fmt.Sprint("variance at λ = ", lambda), variance, n.variance(inverse, lambda, want), tolerance)
	}

	theta := tc.Gaussian(tc.Rand(9), 1, p.Features.Dim, 5).Values
	mspbe, msve := score(f, theta)
	r := n.residual(theta)
	tc.Near(t, "mspbe", mspbe, mat.Inner(r, n.inverse(t, n.gram, 0), r), tolerance)
	if p.Logged {
		if f.Values != nil || f.ValueTarget != nil {
			t.Error("a log has true values")
		}
		return
	}
	want, backup := 0.0, make([]float64, p.States)
	for s, estimate := range p.Estimates(theta) {
		want += p.Rho[s] * square(estimate-f.Values[s])
	}
	tc.Near(t, "msve", msve, want, tolerance)
	for _, step := range p.Transitions {
		backup[step.From] += step.Prob * (mrp.TDError(step, beta, f.Values) + f.Values[step.From])
	}
	tc.AllNear(t, "V", f.Values, backup, 1e-12)
}

// tiles has rank dim − tilings + 1, since every tiling sums to one.
func tiles(states, tilings, width int) mrp.Features {
	each := states/width + 1
	return tc.Features(states, tilings*each, func(s, j int) float64 {
		if (s+1+j/each)/width == j%each {
			return 1
		}
		return 0
	})
}

func TestEverythingMatchesANaiveSolution(t *testing.T) {
	random := tc.Rand(1)
	episodic := tc.Random(random, 40, 3)
	episodic.Terminal, episodic.Start = []int{38, 39}, tc.Point(40, 0)
	for name, c := range map[string]struct {
		chain    mrp.Chain
		features mrp.Features
		beta     float64
		rank     int
	}{
		"dense":              {tc.Random(random, 300, 3), tc.Gaussian(random, 300, 20, 1), 0.9, 20},
		"no discount":        {tc.Random(random, 9, 3), tc.Gaussian(random, 9, 3, 100), 0, 3},
		"sparse":             {tc.Random(random, 200, 4), tc.Binary(random, 200, 70, 3), 0.99, 70},
		"half sparse":        {tc.Random(random, 50, 4), tc.Binary(random, 50, 12, 3), 0.5, 12},
		"more than states":   {tc.Random(random, 70, 6), tc.Gaussian(random, 70, 80, 1), 0.9, 70},
		"tiles":              {tc.Random(random, 300, 5), tiles(300, 3, 10), 0.95, 91},
		"episodes":           {episodic, tc.Gaussian(random, 40, 6, 1), 1, 6},
		"tabular, episodes":  {episodic, mrp.Tabular(40), 1, 38},
		"tabular as a chain": {tc.Grid(15), mrp.Tabular(225), 0.5, 225},
	} {
		t.Run(name, func(t *testing.T) { checkAgainstNaive(t, tc.Analyse(t, c.chain, c.features), c.beta, c.rank) })
	}
}

func TestLogsMatchANaiveSolution(t *testing.T) {
	random := tc.Rand(2)
	var log []mrp.Transition
	for range 60 {
		log = append(log, tc.Step(random.IntN(5), random.IntN(9)-1, 0, random.NormFloat64()))
	}
	t.Run("full rank", func(t *testing.T) {
		checkAgainstNaive(t, tc.AnalyseLog(t, tc.Gaussian(random, 8, 3, 1), log...), 1, 3)
	})
	t.Run("next features outside the range", func(t *testing.T) {
		checkAgainstNaive(t, tc.AnalyseLog(t, tc.Gaussian(random, 8, 7, 1), log...), 0.9, 5)
		checkAgainstNaive(t, tc.AnalyseLog(t, mrp.Tabular(8), log...), 0.9, 5)
	})
}

// In the classic θ → 2θ example, A = 1 − 2β.
func TestLogWithNegativeMu(t *testing.T) {
	a := tc.AnalyseLog(t, mrp.Dense(2, 1, []float64{1, 2}), tc.Step(0, 1, 0, 1))
	f := tc.At(t, a, 0.75)
	tc.AllNear(t, "μ, θ*, Φ_max", []float64{f.Mu, f.ThetaStar(0)[0], a.PhiMax}, []float64{-0.5, -2, 2}, 1e-14)
	if notes := f.Notes(); len(notes) != 1 || !strings.Contains(notes[0], "may diverge") {
		t.Errorf("notes = %q", notes)
	}
	_, err := a.At(0.5)
	wantError(t, err, "no unique fixed point at beta = 0.5")
	_, err = f.Regularised(0.5, 0)
	wantError(t, err, "A + λI is singular")
	_, err = a.At(1)
	wantError(t, err, "no logged row is marked `terminated`")
}

func TestPublishedValues(t *testing.T) {
	chain, features := tc.Boyan()
	f := tc.At(t, tc.Analyse(t, chain, features), 1)
	tc.AllNear(t, "Boyan's θ*", f.ThetaStar(0), []float64{-24, -16, -8, 0}, 1e-13)

	chain, features = tc.Gridworld()
	f = tc.At(t, tc.Analyse(t, chain, features), 0.9)
	tc.AllNear(t, "the gridworld's top row", f.ThetaStar(0)[:5], []float64{3.3, 8.8, 4.4, 5.3, 1.5}, 0.05/8.8)
}

// Mixing the columns of Φ by an invertible matrix leaves Φθ* as it is.
func TestIllConditionedFeaturesKeepTheirRankAndValues(t *testing.T) {
	const states, dim = 400, 8
	random := tc.Rand(3)
	chain, plain := tc.Random(random, states, 4), tc.Gaussian(random, states, dim, 1)
	reference := tc.At(t, tc.Analyse(t, chain, plain), 0.99)
	_, rotation := eigen(mat.NewDense(dim, dim, tc.Gaussian(random, dim, dim, 1).Values))

	for _, c := range []struct {
		condition float64
		rotate    bool
	}{{1e5, true}, {1e8, true}, {1e10, true}, {1e13, true}, {1e10, false}, {1e40, false}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			features := tc.Features(states, dim, func(s, j int) float64 {
				return plain.Values[s*dim+j] * math.Pow(c.condition, (0.25-0.5*float64(j)/(dim-1)))
			})
			if c.rotate {
				features.Values = product(mat.NewDense(states, dim, features.Values), rotation).RawMatrix().Data
			}
			f := tc.At(t, tc.Analyse(t, chain, features), 0.99)
			if f.Rank != dim || f.Condition < c.condition/2 || f.Condition > c.condition*2 {
				t.Fatalf("rank %d, condition %g", f.Rank, f.Condition)
			}
			tc.AllNear(t, "Φθ*", f.Process.Estimates(f.ThetaStar(0)), reference.Process.Estimates(reference.ThetaStar(0)), 1e-7)
			tc.Near(t, "least msve", f.ValueFloor, reference.ValueFloor, 1e-7)
			if mspbe, _ := score(f, f.ThetaStar(0)); mspbe > 1e-15 {
				t.Errorf("mspbe at θ* = %g", mspbe)
			}
			if f.Mu < 0.01*f.MuB*(1-1e-6) || f.Mu > 1.99*f.MuB {
				t.Errorf("μ = %g is outside (1 ± β)·%g", f.Mu, f.MuB)
			}
		})
	}
}

func TestDependentColumnsAreFoundAtAnyScaleOrPrecision(t *testing.T) {
	const states = 3000
	random := tc.Rand(4)
	chain, x := tc.Random(random, states, 4), tc.Gaussian(random, states, 3, 1)
	reference := tc.At(t, tc.Analyse(t, chain, x), 0.9)
	column := func(s, j int) float64 {
		row := x.Values[3*s:]
		return []float64{row[0], row[1], row[2], row[0] + row[1]/3, 0}[j]
	}
	for name, at := range map[string]func(s, j int) float64{
		"float32": func(s, j int) float64 { return float64(float32(column(s, j))) },
		"scaled":  func(s, j int) float64 { return column(s, j) * []float64{1e-5, 1e4, 1e-6, 1e3, 1}[j] },
	} {
		f := tc.At(t, tc.Analyse(t, chain, tc.Features(states, 5, at)), 0.9)
		if f.Rank != 3 || !strings.Contains(f.Notes()[0], "5 features have rank 3") {
			t.Fatalf("%s: rank %d, notes %q", name, f.Rank, f.Notes())
		}
		tc.AllNear(t, name, f.Process.Estimates(f.ThetaStar(0)), reference.Process.Estimates(reference.ThetaStar(0)), 1e-6)
	}
}

func TestBitsDependOnNeitherThreadsNorOrder(t *testing.T) {
	solve := func(threads int, lambdas ...float64) (all []float64) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(threads))
		random := tc.Rand(5)
		f := tc.At(t, tc.Analyse(t, tc.Random(random, 300, 4), tc.Gaussian(random, 300, 150, 1)), 0.9)
		for _, lambda := range lambdas {
			theta, err := f.Regularised(lambda, 0)
			if err != nil {
				t.Fatal(err)
			}
			all = slices.Concat(theta, f.Whitened.Next, f.ValueTarget, []float64{f.Mu, f.MuB, f.Condition})
		}
		return all
	}
	if !slices.Equal(solve(1, 0.1), solve(4, 0.11, 0.09, 0.1)) {
		t.Error("the results differ")
	}
}

// Against a drift, ρ falls to 1e-44, and B's eigenvalues with it.
func TestDependentFeaturesOnRareStates(t *testing.T) {
	const states = 500
	chain := line(states, 0.55, false)
	for i := range chain.Transitions {
		chain.Transitions[i].Reward = math.Sin(float64(i) / 90)
	}
	for name, features := range map[string]mrp.Features{
		"tiles":  tiles(states, 4, 10),
		"radial": tc.Features(states, 50, func(s, j int) float64 { return math.Exp(-square(float64(s-10*j) / 60)) }),
	} {
		f := tc.At(t, tc.Analyse(t, chain, features), 0.9)
		want := 0.0
		for s, estimate := range f.Process.Estimates(f.ThetaStar(0)) {
			want += f.Process.Rho[s] * square(estimate-f.Values[s])
		}
		mspbe, msve := score(f, f.ThetaStar(0))
		tc.Near(t, name+": msve at θ*", msve, want, 1e-4)
		if mspbe > 1e-18 || msve > f.ValueFloor/(1-0.9*0.9) {
			t.Errorf("%s: at θ*, mspbe = %g and msve = %g, where the least is %g", name, mspbe, msve, f.ValueFloor)
		}
	}
}
