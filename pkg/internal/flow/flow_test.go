package flow

import (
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
	return Build(size, func(i int, add func(int32, float64)) float64 {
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
