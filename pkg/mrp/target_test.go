package mrp_test

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"tdsweep/pkg/mrp"
	tc "tdsweep/pkg/testutil/testchain"
)

// learners returns every kind of learner at a few traces.
func learners(beta float64) (all []mrp.Learner) {
	for _, trace := range []float64{0, 0.6, 1} {
		all = append(all, mrp.Learner{Beta: beta, Trace: trace}, mrp.Learner{Beta: beta, Trace: trace, Emphatic: true},
			mrp.Learner{Beta: beta, Trace: trace, Gradient: true}, mrp.Learner{Beta: beta, Trace: trace, Gradient: true, Kappa: 1})
	}
	return all
}

func target(t *testing.T, a *mrp.Analysis, l mrp.Learner, lambda float64) (star, reg []float64) {
	t.Helper()
	star, reg, err := a.Target(l, lambda)
	if err != nil {
		t.Fatal(err)
	}
	return star, reg
}

// plus returns a + scale·b, where a nil matrix is the identity.
func plus(a mat.Matrix, scale float64, b mat.Matrix) *mat.Dense {
	identity := func(like mat.Matrix) mat.Matrix {
		n, _ := like.Dims()
		return mat.NewDiagDense(n, slices.Repeat([]float64{1}, n))
	}
	if a == nil {
		a = identity(b)
	} else if b == nil {
		b = identity(a)
	}
	var m mat.Dense
	m.Scale(scale, b)
	m.Add(a, &m)
	return &m
}

func leftDivide(t *testing.T, a, b mat.Matrix) *mat.Dense {
	t.Helper()
	var x mat.Dense
	if err := x.Solve(a, b); err != nil {
		t.Fatal(err)
	}
	return &x
}

func TestTargetsMatchDenseAlgebra(t *testing.T) {
	random := tc.Rand(5)
	episodic := tc.Random(random, 30, 3)
	episodic.Terminal, episodic.Start = []int{28, 29}, tc.Point(30, 0)
	for name, c := range map[string]struct {
		chain    mrp.Chain
		features mrp.Features
		beta     float64
	}{
		"on policy":            {tc.Random(random, 20, 3), tc.Gaussian(random, 20, 5, 1), 0.9},
		"off policy":           {tc.OffPolicy(random, tc.Random(random, 20, 3)), tc.Gaussian(random, 20, 5, 1), 0.95},
		"episodes, off policy": {tc.OffPolicy(random, episodic), tc.Gaussian(random, 30, 6, 1), 1},
		"episodes, tabular":    {tc.OffPolicy(random, episodic), mrp.Tabular(30), 1},
		"tiles":                {tc.OffPolicy(random, tc.Random(random, 210, 4)), tiles(210, 3, 8), 0.9},
		"solved by iteration":  {tc.OffPolicy(random, tc.Random(random, 300, 4)), tc.Gaussian(random, 300, 2, 1), 0.9},
	} {
		t.Run(name, func(t *testing.T) {
			// The order in which transitions are given must not part them from their ratios.
			slices.Reverse(c.chain.Ratios)
			c.chain.Transitions = slices.Clone(c.chain.Transitions)
			slices.Reverse(c.chain.Transitions)
			a, n := tc.Analyse(t, c.chain, c.features), c.chain.States
			p, r, x := mat.NewDense(n, n, nil), mat.NewDense(n, 1, nil), mat.NewDense(n, c.features.Dim, nil)
			for i, step := range c.chain.Transitions {
				from, to := int(step.From), int(step.To)
				if c.chain.Ratios != nil {
					step.Prob *= c.chain.Ratios[i]
				}
				if !slices.Contains(c.chain.Terminal, from) {
					x.SetRow(from, phi(a.Process, step.From).RawVector().Data)
					r.Set(from, 0, r.At(from, 0)+step.Prob*step.Reward)
					p.Set(from, to, p.At(from, to)+step.Prob)
				}
			}
			for _, s := range c.chain.Terminal {
				p.SetCol(s, make([]float64, n))
			}
			u, rho, bellman := newNaive(a.Process, c.beta).u, mat.NewDense(n, 1, a.Process.Rho), plus(nil, -c.beta, p)
			x = product(x, u)
			gram := product(x.T(), mat.NewDiagDense(n, a.Process.Rho), x)
			f := tc.At(t, a, c.beta)
			tc.AllNear(t, "V", f.Values, leftDivide(t, bellman, r).RawMatrix().Data, 1e-11)

			for _, l := range learners(c.beta) {
				weights := rho
				if l.Emphatic {
					weights = plus(plus(rho, l.Trace-1, rho), 1-l.Trace, leftDivide(t, bellman.T(), rho))
				}
				z := leftDivide(t, plus(nil, -c.beta*l.Trace, p).T(), product(mat.NewDiagDense(n, weights.RawMatrix().Data), x)).T()
				A, b := product(z, bellman, x), product(z, r)
				ga, gb := A, b
				if l.Gradient {
					g := leftDivide(t, plus(gram, l.Kappa, nil), plus(A, l.Kappa, nil)).T()
					ga, gb = product(g, A), product(g, b)
				}
				star, reg := target(t, a, l, 0.01)
				tc.AllNear(t, fmt.Sprintf("θ* of %+v", l), star, product(u, leftDivide(t, A, b)).RawMatrix().Data, 1e-8)
				tc.AllNear(t, fmt.Sprintf("θ*_reg of %+v", l), reg, product(u, leftDivide(t, plus(ga, 0.01, nil), gb)).RawMatrix().Data, 1e-8)

				if l == (mrp.Learner{Beta: c.beta}) {
					miss := plus(b, -1, product(A, u.T(), mat.NewDense(len(reg), 1, reg)))
					mspbe, _ := score(f, reg)
					tc.Near(t, "mspbe", mspbe, product(miss.T(), leftDivide(t, gram, miss)).At(0, 0), 1e-8)
				}
			}
		})
	}
}

// The behaviour all but never reaches the states that the target policy heads for.
func TestTabularTargetsAreTheValuesHoweverRareTheStates(t *testing.T) {
	for _, n := range []int{30, 100, 150} {
		c := line(n, 0.2, true)
		c.Start, c.Ratios = tc.Point(n, 0), slices.Repeat([]float64{0.25, 4}, n)
		a := tc.Analyse(t, c, mrp.Tabular(n))
		for _, l := range learners(0.99) {
			star, reg := target(t, a, l, 1e-3)
			tc.AllNear(t, fmt.Sprintf("θ* of %+v on %d states", l, n), star, tc.At(t, a, 0.99).Values, 1e-10)
			if norm := floats.Norm(reg, 2); !(norm <= floats.Norm(star, 2)) {
				t.Errorf("θ*_reg of %+v on %d states has the norm %g", l, n, norm)
			}
		}
	}
}

func TestAFullTraceMinimisesTheValueError(t *testing.T) {
	random := tc.Rand(6)
	a := tc.Analyse(t, tc.Random(random, 40, 3), tc.Gaussian(random, 40, 4, 1))
	f := tc.At(t, a, 0.9)
	msve := func(theta []float64) (sum float64) {
		for s, estimate := range a.Process.Estimates(theta) {
			sum += a.Process.Rho[s] * square(estimate-f.Values[s])
		}
		return sum
	}
	best, _ := target(t, a, mrp.Learner{Beta: 0.9, Trace: 1}, 0)
	tc.Near(t, "the least msve", msve(best), f.ValueFloor, 1e-12)
	for i := range 2 * len(best) {
		moved := slices.Clone(best)
		if moved[i/2] += 1e-4 * float64(1-i%2*2); msve(moved) <= msve(best) {
			t.Errorf("%v is better than %v", moved, best)
		}
	}
	if other, _ := target(t, a, mrp.Learner{Beta: 0.9, Trace: 0.9}, 0); msve(other) < (1+1e-6)*msve(best) {
		t.Error("the trace makes no difference in this problem")
	}
}

func randomLog(random *rand.Rand, states, rows int) mrp.Log {
	var log mrp.Log
	state := 0
	for range rows {
		next, truncated := random.IntN(states+1)-1, random.IntN(8) == 0
		log.Rows = append(log.Rows, tc.Step(state, next, 0, random.NormFloat64()))
		log.Ratios, log.Truncated = append(log.Ratios, 0.4+random.Float64()), append(log.Truncated, truncated)
		if state = next; next == mrp.End || truncated {
			state = random.IntN(states)
		}
	}
	return log
}

// meanStep returns the means of a learner's two update directions over one
// pass of a log, with θ and h held still. tdc chooses between the gradient methods.
func meanStep(p *mrp.Process, log mrp.Log, l mrp.Learner, tdc bool, theta, h []float64) (dTheta, dH []float64) {
	d, share := len(theta), 1/float64(len(log.Rows))
	z, followOn := make([]float64, d), 1.0
	dTheta, dH = make([]float64, d), make([]float64, d)
	for i, row := range log.Rows {
		x, next, emphasis := phi(p, row.From).RawVector().Data, phi(p, row.To).RawVector().Data, 1.0
		if l.Emphatic {
			emphasis = l.Trace + (1-l.Trace)*followOn
		}
		for j := range z {
			z[j] = log.Ratios[i] * (l.Beta*l.Trace*z[j] + emphasis*x[j])
		}
		delta := row.Reward + l.Beta*floats.Dot(theta, next) - floats.Dot(theta, x)
		if l.Gradient && !tdc {
			floats.AddScaled(dTheta, share*floats.Dot(h, x), x)
		} else {
			floats.AddScaled(dTheta, share*delta, z)
		}
		if l.Gradient {
			floats.AddScaled(dTheta, -share*l.Beta*(1-l.Trace)*floats.Dot(h, z), next)
			floats.AddScaled(dH, share*delta, z)
			floats.AddScaled(dH, -share*floats.Dot(h, x), x)
			floats.AddScaled(dH, -share*l.Kappa, h)
		}
		if followOn = 1 + l.Beta*log.Ratios[i]*followOn; row.To == mrp.End || log.Truncated[i] {
			followOn = 1
			clear(z)
		}
	}
	return dTheta, dH
}

// The mean update is affine, so squaring it follows it for 2^22 small steps.
func TestTargetsOfALogAreWhereTheMeanUpdateGoes(t *testing.T) {
	random := tc.Rand(7)
	closed := randomLog(random, 5, 200)
	open := randomLog(random, 5, 200)
	open.Initial = []float64{1, -2, 3, 0, 0, 2}
	for i := range 20 { // state 5 is entered and never left
		open.Rows[10*i].To, open.Truncated[10*i] = 5, true
	}
	for name, c := range map[string]struct {
		log      mrp.Log
		features mrp.Features
	}{
		"full rank":                       {closed, tc.Gaussian(random, 5, 3, 1)},
		"an unused feature":               {closed, mrp.Tabular(6)},
		"next features outside the range": {open, mrp.Tabular(6)},
	} {
		p, err := mrp.FromLog(c.log, c.features)
		if err != nil {
			t.Fatal(err)
		}
		a, err := mrp.Analyse(p)
		if err != nil {
			t.Fatal(err)
		}
		d := c.features.Dim
		for _, l := range learners(0.7) {
			for i, lambda := range []float64{0, 0.02, 0.02} {
				step := func(x []float64) []float64 {
					dTheta, dH := meanStep(p, c.log, l, l.Kappa > 0 || i == 2, x[:d], x[d:2*d])
					floats.AddScaled(dTheta, -lambda, x[:d])
					return slices.Concat(dTheta, dH, []float64{0})
				}
				m, constant := mat.NewDense(2*d+1, 2*d+1, nil), step(make([]float64, 2*d))
				for j := range 2 * d {
					column := step(tc.Point(2*d, j))
					m.SetCol(j, floats.SubTo(column, column, constant))
				}
				m.SetCol(2*d, constant)
				m = plus(nil, 0.05, m)
				for range 22 {
					m = product(m, m)
				}
				l.Theta0 = 2
				want := product(m, mat.NewVecDense(2*d+1, slices.Concat(p.Theta0(2), make([]float64, d), []float64{1}))).RawMatrix().Data[:d]
				for j, x := range a.OutsideRange(want) {
					want[j] -= x
				}
				_, got := target(t, a, l, lambda)
				tc.AllNear(t, fmt.Sprintf("%s: %+v at λ = %v", name, l, lambda), got, want, 1e-7)
			}
		}

		plain, theta := mrp.Learner{Beta: 0.7, LeastSquares: true}, tc.Gaussian(random, 1, d, 1).Values
		b, _ := meanStep(p, c.log, plain, false, make([]float64, d), nil)
		A := mat.NewDense(d, d, nil)
		for j := range d {
			column, _ := meanStep(p, c.log, plain, false, tc.Point(d, j), nil)
			A.SetCol(j, floats.SubTo(column, b, column))
		}
		var svd mat.SVD
		var least mat.VecDense
		svd.Factorize(A, mat.SVDThin)
		svd.SolveVecTo(&least, mat.NewVecDense(d, b), a.Rank)
		n := newNaive(p, 0.7)
		got, _ := target(t, a, plain, 0)
		tc.AllNear(t, name+": least squares", got, product(n.u, n.u.T(), &least).RawMatrix().Data, 1e-10)

		miss, _ := meanStep(p, c.log, plain, false, theta, nil)
		mspbe, _ := score(tc.At(t, a, 0.7), theta)
		tc.Near(t, name+": mspbe", mspbe, mat.Inner(mat.NewVecDense(d, miss), n.inverse(t, n.gram, 0), mat.NewVecDense(d, miss)), 1e-10)
	}
}

func TestBairdsProblemHasTheFixedPointZero(t *testing.T) {
	chain, features := tc.Baird()
	a := tc.Analyse(t, chain, features)
	f := tc.At(t, a, 0.99)
	tc.AllNear(t, "ρ", a.Process.Rho, slices.Repeat([]float64{1.0 / 7}, 7), 1e-14)
	if a.Rank != 7 || f.Mu >= 0 {
		t.Errorf("rank = %d and μ = %v, want 7 and a negative number", a.Rank, f.Mu)
	}
	var group sync.WaitGroup
	for _, l := range learners(0.99) {
		group.Go(func() {
			if star, reg, err := a.Target(l, 0.1); err != nil || floats.Norm(star, 2)+floats.Norm(reg, 2) != 0 {
				t.Errorf("%+v: %v, %v, %v", l, star, reg, err)
			}
		})
	}
	group.Wait()
	// The features' one null direction is (−1, …, −1, −4, 2).
	null := []float64{-1, -1, -1, -1, -1, -1, -4, 2}
	floats.Scale(floats.Dot(null, chain.Initial)/floats.Dot(null, null), null)
	tc.AllNear(t, "θ_0 outside the range", a.OutsideRange(a.Process.Theta0(0)), null, 1e-13)
	tc.AllNear(t, "where TD would stay", f.ThetaStar(0), null, 1e-13)
}

func TestOffPolicyFaults(t *testing.T) {
	chain, features := tc.TwoState()
	for want, change := range map[string]func(*mrp.Chain){
		"ratios in state 1 average 0.5": func(c *mrp.Chain) { c.Ratios = []float64{2, 0, 1, 0} },
		"importance ratio -1":           func(c *mrp.Chain) { c.Ratios = []float64{3, -1, 1, 1} },
		"importance ratio NaN":          func(c *mrp.Chain) { c.Ratios = []float64{1, math.NaN(), 1, 1} },
		"3 importance ratios for 4":     func(c *mrp.Chain) { c.Ratios = []float64{1, 1, 1} },
		"`initial` has 2 entries":       func(c *mrp.Chain) { c.Initial = []float64{1, 1} },
		"`initial` has the entry +Inf":  func(c *mrp.Chain) { c.Initial = []float64{math.Inf(1)} },
	} {
		c := chain
		change(&c)
		_, err := mrp.New(c, features)
		wantError(t, err, want)
	}

	// With φ = (1, 2) and a target that always goes to state 1, A = (5 − 6β)/2.
	chain.Ratios = []float64{0, 2, 0, 2}
	_, _, err := tc.Analyse(t, chain, mrp.Dense(2, 1, []float64{1, 2})).Target(mrp.Learner{Beta: 5.0 / 6}, 0)
	wantError(t, err, "no unique fixed point")
	// With a trace, A = (5 − 6β + βℓ)/(2 − 2βℓ).
	_, _, err = tc.Analyse(t, chain, mrp.Dense(2, 1, []float64{1, 2})).Target(mrp.Learner{Beta: 0.9, Trace: 4.0 / 9}, 0)
	wantError(t, err, "no unique fixed point at beta = 0.9, trace = 0.44")
}

func TestValuesAreUnknownWhereTheBehaviourHidesTheTarget(t *testing.T) {
	c := tc.Matrix([]float64{1, 1, 1, 1}, []float64{0, 1, 0, 0}, []float64{1, 0, 0, 0}, []float64{1, 0, 0, 0}, []float64{0, 0, 1, 0})
	c.Ratios = slices.Repeat([]float64{1}, 16)
	c.Ratios[8] = 0.5
	if v := tc.At(t, analyse(t, c), 0.5).Values; v[0] != 2 || v[1] != 2 || !math.IsNaN(v[2]) || !math.IsNaN(v[3]) {
		t.Errorf("V = %v", v)
	}
}

func TestPlainRatiosAndWeightsLeaveTheProcessAsItWas(t *testing.T) {
	chain, features := tc.TwoState()
	var plain, spelt bytes.Buffer
	for _, buffer := range []*bytes.Buffer{&plain, &spelt} {
		if err := gob.NewEncoder(buffer).Encode(tc.Analyse(t, chain, features).Process); err != nil {
			t.Fatal(err)
		}
		chain.Ratios, chain.Initial = []float64{1, 1, 1, 1}, []float64{0}
	}
	if !bytes.Equal(plain.Bytes(), spelt.Bytes()) {
		t.Error("the processes differ")
	}
}
