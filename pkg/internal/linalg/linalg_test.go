package linalg

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func TestLUSolvesAndInvertsWhereItMustPivot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for n := 2; n < 100; n += 1 + n/20 {
		m, sizes := New(n, n), make([]float64, n)
		for i := range n {
			for j := range n {
				m.Row(i)[j] = random.NormFloat64()
			}
			m.Row(i)[i], sizes[i] = 0, 10*random.Float64()+0.1
		}
		lu, ok := NewLU(m.Clone(), sizes)
		x := m.Times(sizes)
		lu.Solve(x)
		product := Product(m, InverseTransposed(lu, n).Transposed())
		if !ok || !floats.EqualApprox(x, sizes, 1e-9) || !floats.EqualApprox(product.Data, Identity(n).Data, 1e-9) {
			t.Fatalf("n = %d: the solution is off by %g", n, floats.Distance(x, sizes, 2))
		}
	}
}

// The matrix with d on its diagonal and e beside it has the least eigenvalue
// d − 2|e|·cos(π/(n+1)), and the next ones crowd close above it.
func TestLeastOfACrowdedSpectrum(t *testing.T) {
	const n = 300
	for _, c := range []struct{ d, e float64 }{{2, -1}, {9, -1}, {9, 1}, {1, -1}, {-3, 1}} {
		m := New(n, n)
		m.AddDiagonal(c.d)
		for i := range n - 1 {
			m.Row(i)[i+1], m.Row(i + 1)[i] = c.e, c.e
		}
		want := c.d - 2*math.Cos(math.Pi/(n+1))
		if got := Least(m, nil); !(math.Abs(got/want-1) < 1e-10) {
			t.Errorf("%+v: %.15g, want %.15g", c, got, want)
		}
	}
}
