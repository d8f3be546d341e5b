package flow

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// randomNetwork returns a network and its matrix. With a ring, it is
// irreducible. If it is large enough, state 0 is a hub.
func randomNetwork(random *rand.Rand, size int, ring bool, leak func() float64) (*Network, *mat.Dense) {
	m := mat.NewDense(size, size, nil)
	return Build(size, 0, func(i int, add func(int32, float64)) float64 {
		m.Set(i, i, leak())
		out := m.At(i, i)
		join := func(j int) {
			rate := random.Float64()
			add(int32(j), rate)
			m.Set(i, i, m.At(i, i)+rate)
			m.Set(i, j, m.At(i, j)-rate)
		}
		for range random.IntN(4) {
			join(random.IntN(size))
		}
		if ring {
			join((i + 1) % size)
		}
		for j := 0; j < size && i == 0 && size > 300; j++ {
			join(j)
		}
		return out
	}), m
}

func TestEliminationAndIterationSolveTheEquations(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for _, size := range append(random.Perm(60), 150, 400) {
		size += 2
		n, m := randomNetwork(random, size, false, random.Float64)
		want := make([]float64, size)
		for i := range want {
			want[i] = random.NormFloat64()
		}
		var b mat.VecDense
		b.MulVec(m, mat.NewVecDense(size, want))
		iterated, converged := n.iterateSolve(b.RawVector().Data, patient)
		factors, complete := n.Factor()
		eliminated := b.RawVector().Data
		factors.Solve(eliminated)
		if !converged || !complete || !floats.EqualApprox(iterated, want, 1e-11) || !floats.EqualApprox(eliminated, want, 1e-11) {
			t.Fatalf("size %d: errors %g and %g", size, floats.Distance(iterated, want, 2), floats.Distance(eliminated, want, 2))
		}

		n, m = randomNetwork(random, size, true, func() float64 { return 0 })
		iterated, _ = n.iterateStationary(patient)
		for _, x := range [][]float64{iterated, eliminate(n).spread([]float64{1})} {
			b.MulVec(m.T(), mat.NewVecDense(size, x))
			if !(mat.Norm(&b, math.Inf(1)) < 1e-13*slices.Max(x)) || slices.Min(x) <= 0 {
				t.Fatalf("size %d: %v is not stationary", size, x)
			}
		}
	}
}

// gridNetwork is a square with random rates, greater down and right by a factor.
func gridNetwork(random *rand.Rand, side int, drift, leak float64) *Network {
	return Build(side*side, 0, func(i int, add func(int32, float64)) float64 {
		for _, stride := range []int{1, side} {
			if i/stride%side > 0 {
				add(int32(i-stride), 0.5+random.Float64())
			}
			if i/stride%side < side-1 {
				add(int32(i+stride), drift*(0.5+random.Float64()))
			}
		}
		return leak
	})
}

func sameDistribution(t *testing.T, got, want []float64) {
	t.Helper()
	if got == nil {
		t.Fatal("no answer")
	}
	scale := floats.Sum(want) / floats.Sum(got)
	for i := range want {
		if !(math.Abs(scale*got[i]-want[i]) <= 1e-8*want[i]) {
			t.Fatalf("weight %d is %g, want %g", i, scale*got[i], want[i])
		}
	}
}

// Elimination is the reference here. It would also hide a failure of multigrid.
func TestMultigridAgreesWithElimination(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for _, drift := range []float64{1, 1.2, 30} {
		n := gridNetwork(random, 50, drift, 0)
		sameDistribution(t, newBalancer(n).stationary(), eliminate(n).spread([]float64{1}))

		n, want := gridNetwork(random, 50, drift, 1e-6), make([]float64, 2500)
		for i := range want {
			want[i] = random.NormFloat64()
		}
		got, ok := newMultigrid(n).solve(want, 1e-13)
		if eliminate(n).Solve(want); !ok || floats.Distance(got, want, 2) > 1e-11*floats.Norm(want, 2) {
			t.Errorf("with drift %v, converged is %v and the error is %g", drift, ok, floats.Distance(got, want, 2))
		}
	}
}

func TestThinningAndVisitsSolveTheEquations(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	for size := 50; size < 100; size++ {
		n, m := randomNetwork(random, size, true, random.Float64)
		b := mat.NewVecDense(size, nil)
		for range 5 {
			b.SetVec(random.IntN(size), random.Float64())
		}
		var want, wantVisits mat.VecDense
		thinned := thin(n)
		got, err := thinned.solve(b.RawVector().Data, thinned.rest.Solver(1))
		visits, visitsErr := n.Visits(b.RawVector().Data)
		if err := errors.Join(err, visitsErr, want.SolveVec(m, b), wantVisits.SolveVec(m.T(), b)); err != nil {
			t.Fatal(err)
		}
		if !floats.EqualApprox(got, want.RawVector().Data, 1e-12) || !floats.EqualApprox(visits, wantVisits.RawVector().Data, 1e-12) {
			t.Fatalf("size %d: x = %v and visits = %v", size, got, visits)
		}
		n, _ = randomNetwork(random, size, true, func() float64 { return 0 })
		thinned = thin(n)
		sameDistribution(t, thinned.spread(thinned.rest.stationary()), n.stationary())
	}
}

func TestASystemWithNoSolutionIsAnError(t *testing.T) {
	n, _ := randomNetwork(rand.New(rand.NewPCG(2, 0)), 5, true, func() float64 { return 0 })
	if x, err := n.Solve([]float64{1, 1, 1, 1, 1}); err == nil {
		t.Errorf("solved as %v", x)
	}
}

func TestClosedClassesMatchReachability(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 300 {
		n, _ := randomNetwork(random, 1+random.IntN(12), false, func() float64 { return float64(random.IntN(8) / 7) })
		var want [][]int32
		for s := range int32(n.Len()) {
			var reached []int32
			closed, back := true, n.DistancesTo(s)
			for to, distance := range n.Distances(s) {
				if distance >= 0 {
					reached, closed = append(reached, int32(to)), closed && back[to] >= 0 && n.leak[to] == 0
				}
			}
			if closed && reached[0] == s {
				want = append(want, reached)
			}
		}
		if got := n.ClosedClasses(); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("classes of %+v = %v, want %v", n, got, want)
		}
	}
}
