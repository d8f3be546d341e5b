package linalg

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Lyapunov solves MX + XMᵀ = Q with matrix products alone. For any p > 0, with
// R = (M + pI)⁻¹ and C = I − 2pR, the equation is X = CXCᵀ + 2p·RQRᵀ. One such
// step for each of a few shifts p (the ADI method) leaves X = DXDᵀ + X₁, where D
// is the product of the C. Squaring D then sums that series (Smith's method).
type Lyapunov struct {
	inverses, contractions []congruence // √(2p)·R and C for each shift
	squares                []congruence // D, D², D⁴, …
	half, sum, next        Matrix       // workspace
}

// congruence is X ↦ CXCᵀ. Products are quicker with Cᵀ at hand.
type congruence struct{ left, right Matrix }

func newCongruence(c Matrix) congruence { return congruence{c, c.Transposed()} }

// NewLyapunov prepares for an m whose eigenvalues have sizes from about low to
// high. It fails unless they all have positive real parts.
func NewLyapunov(m Matrix, low, high float64) (*Lyapunov, bool) {
	n := m.Rows
	l := &Lyapunov{half: New(n, n), sum: New(n, n), next: New(n, n)}
	shifts := max(1, math.Ceil(math.Log10(high/low)/3))
	var d Matrix
	for j := range int(shifts) {
		p := low * math.Pow(high/low, (float64(j)+0.5)/shifts)
		shifted := m.Clone()
		shifted.AddDiagonal(p)
		lu, ok := NewLU(shifted, shifted.Diagonal())
		if !ok {
			return nil, false
		}
		r, c := lu.inverse(), Identity(n)
		Axpy(-2*p, r.Data, c.Data)
		floats.Scale(math.Sqrt(2*p), r.Data)
		l.inverses, l.contractions = append(l.inverses, newCongruence(r)), append(l.contractions, newCongruence(c))
		if j > 0 {
			c = Product(c, d)
		}
		d = c
	}
	for range 50 {
		if Dot(d.Data, d.Data) < 1e-9 {
			return l, true
		}
		l.squares = append(l.squares, newCongruence(d))
		d = Product(d, d)
	}
	return nil, false
}

// Solve overwrites q with X. It is not safe for concurrent use.
func (l *Lyapunov) Solve(q Matrix) {
	for j, r := range l.inverses {
		clear(l.next.Data)
		if j > 0 {
			l.addCongruence(l.next, l.contractions[j], l.sum)
		}
		l.addCongruence(l.next, r, q)
		l.sum, l.next = l.next, l.sum
	}
	for _, d := range l.squares {
		l.addCongruence(l.sum, d, l.sum)
	}
	copy(q.Data, l.sum.Data)
}

// addCongruence adds c·x·cᵀ to dst, which may be x.
func (l *Lyapunov) addCongruence(dst Matrix, c congruence, x Matrix) {
	clear(l.half.Data)
	l.half.AddProduct(1, c.left, x)
	dst.AddProduct(1, l.half, c.right)
}
