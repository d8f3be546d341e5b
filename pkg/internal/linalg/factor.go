package linalg

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/lapack64"

	"tdsweep/pkg/internal/flow"
)

// Solver is a factorised square matrix M.
type Solver interface {
	// Solve overwrites b with M⁻¹b.
	Solve(b []float64)
}

// InverseTransposed returns M⁻ᵀ, whose row j is M⁻¹e_j. It uses the solver up.
func InverseTransposed(s Solver, n int) Matrix {
	if lu, ok := s.(*LU); ok {
		return lu.inverse().Transposed()
	}
	m := Identity(n)
	for j := range n {
		s.Solve(m.Row(j))
	}
	return m
}

// Sparse factorises m as the network of a Markov chain, if it is large and has
// that form: few entries off the diagonal, none positive, and no row in which
// they dwarf the diagonal. Tabular and aggregated features give such matrices.
// A symmetric m that passes is positive definite.
func Sparse(m Matrix) (Solver, bool) {
	if m.Rows < 200 {
		return nil, false
	}
	nonZeros := 0
	for i := range m.Rows {
		outflow := 0.0
		for j, v := range m.Row(i) {
			if v != 0 && j != i {
				if nonZeros++; v > 0 || nonZeros > 16*m.Rows {
					return nil, false
				}
				outflow -= v
			}
		}
		if outflow > 8*m.At(i, i) {
			return nil, false
		}
	}
	return flow.Build(m.Rows, nonZeros, func(i int, add func(int32, float64)) float64 {
		for j, v := range m.Row(i) {
			if v != 0 {
				add(int32(j), -v)
			}
		}
		return floats.Sum(m.Row(i))
	}).Factor()
}

// Cholesky is the upper triangular R of M = RᵀR.
type Cholesky struct{ R Matrix }

// NewCholesky factorises the symmetric m in place, if it is positive definite.
func NewCholesky(m Matrix) (Cholesky, bool) {
	n := m.Rows
	_, ok := lapack64.Potrf(blas64.Symmetric{Uplo: blas.Upper, N: n, Stride: n, Data: m.Data})
	for i := range n {
		clear(m.Row(i)[:i])
	}
	return Cholesky{m}, ok
}

// Solve overwrites b with M⁻¹b.
func (c Cholesky) Solve(b []float64) {
	c.SolveLower(b)
	c.SolveUpper(b)
}

// SolveLower overwrites b with R⁻ᵀb.
func (c Cholesky) SolveLower(b []float64) {
	for i := range b {
		row := c.R.Row(i)
		b[i] /= row[i]
		Axpy(-b[i], row[i+1:], b[i+1:])
	}
}

// SolveUpper overwrites b with R⁻¹b.
func (c Cholesky) SolveUpper(b []float64) { solveUpper(c.R, b) }

func solveUpper(m Matrix, b []float64) {
	for i := len(b) - 1; i >= 0; i-- {
		row := m.Row(i)
		b[i] = (b[i] - Dot(row[i+1:], b[i+1:])) / row[i]
	}
}

// LU is the pivoted factorisation of L·M·R, for diagonal L and R that even out
// the scales of M.
type LU struct {
	factors     Matrix
	swaps       []int
	left, right []float64
}

// NewLU factorises m in place, if no pivot is zero. Entry (i, j) has the natural
// magnitude √(sizes[i]·sizes[j]).
func NewLU(m Matrix, sizes []float64) (*LU, bool) {
	return newLU(m, scalesFor(sizes, 2), scalesFor(sizes, 2))
}

// NewLUByRows is like NewLU, where all of row i has the magnitude sizes[i].
func NewLUByRows(m Matrix, sizes []float64) (*LU, bool) {
	return newLU(m, scalesFor(sizes, 1), slices.Repeat([]float64{1}, m.Rows))
}

// scalesFor returns about 1 over that root of each size. A power of two rounds nothing.
func scalesFor(sizes []float64, root int) []float64 {
	scales := make([]float64, len(sizes))
	for i, size := range sizes {
		_, exponent := math.Frexp(size)
		scales[i] = math.Ldexp(1, -exponent/root)
	}
	return scales
}

func newLU(m Matrix, left, right []float64) (*LU, bool) {
	scale(m, left, right)
	lu := &LU{factors: m, swaps: make([]int, m.Rows), left: left, right: right}
	return lu, lapack64.Getrf(m.General(), lu.swaps)
}

func scale(m Matrix, rows, columns []float64) {
	for i, left := range rows {
		row := m.Row(i)
		for j, right := range columns {
			row[j] *= left * right
		}
	}
}

// Solve overwrites b with M⁻¹b.
func (lu *LU) Solve(b []float64) {
	floats.Mul(b, lu.left)
	for i, j := range lu.swaps {
		b[i], b[j] = b[j], b[i]
	}
	for i := range b {
		b[i] -= Dot(lu.factors.Row(i)[:i], b[:i])
	}
	solveUpper(lu.factors, b)
	floats.Mul(b, lu.right)
}

// DistanceToSingular estimates 1/‖(L·M·R)⁻¹‖.
func (lu *LU) DistanceToSingular() float64 {
	n := lu.factors.Rows
	return lapack64.Gecon(lapack.MaxRowSum, lu.factors.General(), 1, make([]float64, 4*n), make([]int, n))
}

func (lu *LU) inverse() Matrix {
	withWorkspace(func(work []float64, size int) { lapack64.Getri(lu.factors.General(), lu.swaps, work, size) })
	scale(lu.factors, lu.right, lu.left)
	return lu.factors
}

// Orthonormalise replaces the columns of m with those of Q in m = QR.
func Orthonormalise(m Matrix) {
	tau := make([]float64, m.Cols)
	withWorkspace(func(work []float64, size int) { lapack64.Geqrf(m.General(), tau, work, size) })
	withWorkspace(func(work []float64, size int) { lapack64.Orgqr(m.General(), tau, work, size) })
}

// withWorkspace asks a LAPACK routine how much space it wants, then runs it.
func withWorkspace(routine func(work []float64, size int)) {
	var wanted [1]float64
	routine(wanted[:], -1)
	work := make([]float64, int(wanted[0]))
	routine(work, len(work))
}
