// Package fastblas puts the vector kernels behind gonum's matrix products, on
// which planning spends most of its time. All kernels give the same bits.
package fastblas

import (
	"sync"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/blas/gonum"

	"tdsweep/pkg/internal/kernel"
)

// Use makes gonum's mat, lapack64 and blas64 packages use this implementation.
// Call it once, before any of them runs.
func Use() { blas64.Use(implementation{}) }

// implementation replaces the routines that are, or reduce to, large products.
type implementation struct{ gonum.Implementation }

// A view is a matrix in any layout: entry (i, j) is data[i*down+j*right].
type view struct {
	data        []float64
	down, right int
}

func rowMajor(data []float64, stride int, t blas.Transpose) view {
	if t == blas.NoTrans {
		return view{data, stride, 1}
	}
	return view{data, 1, stride}
}

func (v view) from(i, j int) view { return view{v.data[i*v.down+j*v.right:], v.down, v.right} }

// Dgemm computes C = alpha·op(A)·op(B) + beta·C.
func (impl implementation) Dgemm(tA, tB blas.Transpose, m, n, k int, alpha float64, a []float64, lda int, b []float64, ldb int, beta float64, c []float64, ldc int) {
	if min(m, n, k) < kernel.Vector {
		impl.Implementation.Dgemm(tA, tB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
		return
	}
	// With k = 0, gonum only scales C.
	impl.Implementation.Dgemm(tA, tB, m, n, 0, 0, a, lda, b, ldb, beta, c, ldc)
	addProduct(m, n, k, alpha, rowMajor(a, lda, tA), rowMajor(b, ldb, tB), c, ldc)
}

// A strip of B stays in the first-level cache, and a block of A in the second.
const (
	blockDepth = 128
	blockRows  = 192
)

type buffers struct {
	a       [blockRows * blockDepth]float64
	b       [blockDepth * kernel.MaxWidth]float64
	c       [blockRows * kernel.MaxWidth]float64
	product kernel.Product
}

var spare = sync.Pool{New: func() any { return new(buffers) }}

// addProduct adds alpha·A·B to the m × n matrix C.
func addProduct(m, n, k int, alpha float64, a, b view, c []float64, ldc int) {
	work := spare.Get().(*buffers)
	defer spare.Put(work)
	for first := 0; first < k; first += blockDepth {
		depth := min(blockDepth, k-first)
		for row := 0; row < m; row += blockRows {
			rows := min(blockRows, m-row)
			left := pack(work.a[:], a.from(row, first), rows, depth)
			if alpha != 1 {
				for i := range work.a[:rows*depth] {
					work.a[i] *= alpha
				}
			}
			for column := 0; column < n; column += kernel.MaxWidth {
				width := min(kernel.MaxWidth, n-column)
				p := &work.product
				*p = kernel.Product{Rows: rows, Depth: depth, Lanes: kernel.PadToVector(width),
					A: left.data, ARow: left.down, ADepth: left.right, B: work.b[:], BRow: kernel.MaxWidth}
				if width < p.Lanes {
					clear(work.b[:])
				}
				copyMatrix(view{work.b[:], kernel.MaxWidth, 1}, b.from(first, column), depth, width)
				target := view{c[row*ldc+column:][:(rows-1)*ldc+width], ldc, 1}
				if p.C, p.CRow = target.data, ldc; width == p.Lanes {
					kernel.Best.Multiply(p)
					continue
				}
				// A ragged edge goes through a buffer of whole vectors.
				edge := view{work.c[:], kernel.MaxWidth, 1}
				copyMatrix(edge, target, rows, width)
				p.C, p.CRow = edge.data, edge.down
				kernel.Best.Multiply(p)
				copyMatrix(target, edge, rows, width)
			}
		}
	}
}

// pack copies a matrix into buffer without gaps, in the order in which it lies.
func pack(buffer []float64, v view, rows, columns int) view {
	if v.right == 1 {
		copyMatrix(view{buffer, columns, 1}, v, rows, columns)
		return view{buffer, columns, 1}
	}
	copyMatrix(view{buffer, rows, 1}, view{v.data, v.right, v.down}, columns, rows)
	return view{buffer, 1, rows}
}

// copyMatrix copies src into dst, whose rows are contiguous.
func copyMatrix(dst, src view, rows, columns int) {
	if src.right == 1 {
		for i := range rows {
			copy(dst.data[i*dst.down:][:columns], src.data[i*src.down:][:columns])
		}
		return
	}
	for j := range columns {
		for i, x := range src.data[j*src.right:][:rows] {
			dst.data[i*dst.down+j] = x
		}
	}
}
