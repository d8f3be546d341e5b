// Package linalg is the dense linear algebra that mrp and theory share: a thin
// row-major matrix over gonum's BLAS, factorisations, and extreme eigenvalues.
package linalg

import (
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
)

// Matrix is dense and row-major, with no padding between rows.
type Matrix struct {
	Rows, Cols int
	Data       []float64
}

// New returns a matrix of zeros.
func New(rows, cols int) Matrix { return Matrix{rows, cols, make([]float64, rows*cols)} }

// Identity returns the n × n identity.
func Identity(n int) Matrix {
	m := New(n, n)
	m.AddDiagonal(1)
	return m
}

// Row returns row i without copying it.
func (m Matrix) Row(i int) []float64 { return m.Data[i*m.Cols : (i+1)*m.Cols] }

// At returns an entry.
func (m Matrix) At(i, j int) float64 { return m.Data[i*m.Cols+j] }

// Top returns the first rows without copying them.
func (m Matrix) Top(rows int) Matrix { return m.Slice(0, rows) }

// Slice returns the rows first ≤ i < end without copying them.
func (m Matrix) Slice(first, end int) Matrix {
	return Matrix{end - first, m.Cols, m.Data[first*m.Cols : end*m.Cols]}
}

// Append adds a copy of a row at the bottom.
func (m *Matrix) Append(row []float64) { m.Rows, m.Data = m.Rows+1, append(m.Data, row...) }

// Clone returns a copy.
func (m Matrix) Clone() Matrix { return Matrix{m.Rows, m.Cols, slices.Clone(m.Data)} }

// General returns the same memory as gonum's type.
func (m Matrix) General() blas64.General {
	return blas64.General{Rows: m.Rows, Cols: m.Cols, Stride: max(1, m.Cols), Data: m.Data}
}

// Upper returns the upper triangle of a square matrix as gonum's type.
func (m Matrix) Upper() blas64.Triangular {
	return blas64.Triangular{Uplo: blas.Upper, Diag: blas.NonUnit, N: m.Rows, Stride: max(1, m.Cols), Data: m.Data}
}

// Diagonal returns a copy of the diagonal.
func (m Matrix) Diagonal() []float64 {
	d := make([]float64, m.Rows)
	for i := range d {
		d[i] = m.At(i, i)
	}
	return d
}

// AddDiagonal adds x·I.
func (m Matrix) AddDiagonal(x float64) {
	for i := range m.Rows {
		m.Data[i*m.Cols+i] += x
	}
}

// NonZeros counts the entries that are not zero.
func (m Matrix) NonZeros() int {
	count := 0
	for _, v := range m.Data {
		if v != 0 {
			count++
		}
	}
	return count
}

// Pick returns a copy of the given rows and columns.
func (m Matrix) Pick(rows, cols []int) Matrix {
	out := New(len(rows), len(cols))
	for i, r := range rows {
		from, to := m.Row(r), out.Row(i)
		for j, c := range cols {
			to[j] = from[c]
		}
	}
	return out
}

// tile is the side of the squares in which transposes stay within the cache.
const tile = 8

// Transposed returns a transposed copy.
func (m Matrix) Transposed() Matrix {
	out := New(m.Cols, m.Rows)
	for top := 0; top < m.Rows; top += tile {
		for j := range m.Cols {
			for i := top; i < min(top+tile, m.Rows); i++ {
				out.Data[j*m.Rows+i] = m.Data[i*m.Cols+j]
			}
		}
	}
	return out
}

// Symmetrise replaces m with (m + mᵀ)/2.
func (m Matrix) Symmetrise() {
	n := m.Rows
	for top := 0; top < n; top += tile {
		for j := top; j < n; j++ {
			for i := top; i < min(top+tile, j); i++ {
				mean := (m.Data[i*n+j] + m.Data[j*n+i]) / 2
				m.Data[i*n+j], m.Data[j*n+i] = mean, mean
			}
		}
	}
}

// AddProduct adds scale·a·b to m.
func (m Matrix) AddProduct(scale float64, a, b Matrix) {
	blas64.Gemm(blas.NoTrans, blas.NoTrans, scale, a.General(), b.General(), 1, m.General())
}

// AddTransposedProduct adds scale·aᵀ·b to m.
func (m Matrix) AddTransposedProduct(scale float64, a, b Matrix) {
	blas64.Gemm(blas.Trans, blas.NoTrans, scale, a.General(), b.General(), 1, m.General())
}

// AddProductTransposed adds scale·a·bᵀ to m.
func (m Matrix) AddProductTransposed(scale float64, a, b Matrix) {
	blas64.Gemm(blas.NoTrans, blas.Trans, scale, a.General(), b.General(), 1, m.General())
}

// Product returns a·b.
func Product(a, b Matrix) Matrix {
	m := New(a.Rows, b.Cols)
	m.AddProduct(1, a, b)
	return m
}

// Times returns m·x.
func (m Matrix) Times(x []float64) []float64 {
	y := make([]float64, m.Rows)
	for i := range y {
		y[i] = Dot(m.Row(i), x)
	}
	return y
}

// AddCombination adds the rows of m, weighted by x, to y: y += mᵀx.
func (m Matrix) AddCombination(y, x []float64) {
	for i, weight := range x {
		if weight != 0 {
			Axpy(weight, m.Row(i), y)
		}
	}
}

// Dot returns x·y.
func Dot(x, y []float64) float64 { return blas64.Implementation().Ddot(len(x), x, 1, y, 1) }

// Axpy adds a·x to y.
func Axpy(a float64, x, y []float64) { blas64.Implementation().Daxpy(len(x), a, x, 1, y, 1) }
