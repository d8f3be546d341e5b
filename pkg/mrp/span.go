package mrp

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/linalg"
)

// Basis returns Rank orthonormal vectors that span range(B), as the rows of a
// row-major Rank × Dim matrix.
func (a *Analysis) Basis() []float64 {
	return a.basis.expandRows(linalg.Identity(a.Rank)).Transposed().Data
}

// OutsideRange returns the part of θ outside range(B), or nil if B has full
// rank. A part that is only rounding comes back as zeros.
func (a *Analysis) OutsideRange(theta []float64) []float64 {
	if a.Rank == a.basis.dim {
		return nil
	}
	outside := a.basis.expand(a.basis.reduce(theta))
	floats.SubTo(outside, theta, outside)
	if floats.Norm(outside, math.Inf(1)) <= 1e-9*floats.Norm(theta, math.Inf(1)) {
		clear(outside)
	}
	return outside
}

// setLeavesRange tries each φ′ against one random direction outside range(B).
func (a *Analysis) setLeavesRange() {
	p := a.Process
	if !p.Logged || a.Rank == a.basis.dim {
		return
	}
	probe := a.OutsideRange(gaussian(1, a.basis.dim).Data)
	a.leavesRange = slices.ContainsFunc(p.Transitions, func(t Transition) bool {
		if t.To == End || p.Rho[t.To] > 0 {
			return false
		}
		_, phi := p.Features.Row(int(t.To))
		return math.Abs(p.Features.Dot(int(t.To), probe)) > 1e-6*floats.Norm(phi, 2)
	})
}

// NullBasis returns Dim − Rank orthonormal rows that span the null space of B.
// Each feature that no visited state uses has a row of its own.
func (a *Analysis) NullBasis() Features {
	dim, used := a.basis.dim, a.basis.columns
	null := Features{Rows: dim - a.Rank, Dim: dim, Starts: []int{0}}
	for j := range dim {
		if _, ok := slices.BinarySearch(used, j); !ok {
			null.Columns, null.Values = append(null.Columns, int32(j)), append(null.Values, 1)
			null.Starts = append(null.Starts, len(null.Values))
		}
	}
	if len(used) == a.Rank {
		return null
	}
	u := a.basis.rotation.Pick(used, count(a.Rank))
	rest := gaussian(len(used), len(used)-a.Rank)
	for range 2 { // once is not enough to stay orthogonal
		overlap := linalg.New(a.Rank, rest.Cols)
		overlap.AddTransposedProduct(1, u, rest)
		rest.AddProduct(-1, u, overlap)
		linalg.Orthonormalise(rest)
	}
	for k := range rest.Cols {
		for i, j := range used {
			null.Columns, null.Values = append(null.Columns, int32(j)), append(null.Values, rest.At(i, k))
		}
		null.Starts = append(null.Starts, len(null.Values))
	}
	return null.compact()
}

// gaussian returns the same random matrix on every call.
func gaussian(rows, cols int) linalg.Matrix {
	random, m := rand.New(rand.NewPCG(1, 2)), linalg.New(rows, cols)
	for i := range m.Data {
		m.Data[i] = random.NormFloat64()
	}
	return m
}
