package fastblas

import "gonum.org/v1/gonum/blas"

// These routines halve their triangle until it is small, which leaves nearly
// all the work to products of the rectangles between the halves.
const smallTriangle = 16

func half(n int) int { return (n/2 + 7) / 8 * 8 }

// Dsyrk computes one triangle of C = alpha·op(A)·op(A)ᵀ + beta·C.
func (impl implementation) Dsyrk(ul blas.Uplo, tA blas.Transpose, n, k int, alpha float64, a []float64, lda int, beta float64, c []float64, ldc int) {
	if k < smallTriangle || n == 0 {
		impl.Implementation.Dsyrk(ul, tA, n, k, alpha, a, lda, beta, c, ldc)
		return
	}
	flipped := blas.NoTrans
	if tA == blas.NoTrans {
		flipped = blas.Trans
	}
	if n <= 2*smallTriangle { // the whole square is quicker than a scalar triangle
		var square [4 * smallTriangle * smallTriangle]float64
		impl.Dgemm(tA, flipped, n, n, k, alpha, a, lda, a, lda, 0, square[:], n)
		impl.Implementation.Dsyrk(ul, tA, n, 0, 0, a, lda, beta, c, ldc)
		for i := range n {
			for j := range n {
				if i == j || (i < j) == (ul == blas.Upper) {
					c[i*ldc+j] += square[i*n+j]
				}
			}
		}
		return
	}
	h := half(n)
	rest := rowMajor(a, lda, tA).from(h, 0).data
	impl.Dsyrk(ul, tA, h, k, alpha, a, lda, beta, c, ldc)
	impl.Dsyrk(ul, tA, n-h, k, alpha, rest, lda, beta, c[h*ldc+h:], ldc)
	if ul == blas.Upper {
		impl.Dgemm(tA, flipped, h, n-h, k, alpha, a, lda, rest, lda, beta, c[h:], ldc)
	} else {
		impl.Dgemm(tA, flipped, n-h, h, k, alpha, rest, lda, a, lda, beta, c[h*ldc:], ldc)
	}
}

// Dtrsm overwrites B with alpha·op(A)⁻¹·B or alpha·B·op(A)⁻¹, for a triangular A.
func (impl implementation) Dtrsm(s blas.Side, ul blas.Uplo, tA blas.Transpose, d blas.Diag, m, n int, alpha float64, a []float64, lda int, b []float64, ldb int) {
	first, second, couple := split(s, ul, tA, m, n, a, lda, b, ldb)
	if couple == nil {
		impl.Implementation.Dtrsm(s, ul, tA, d, m, n, alpha, a, lda, b, ldb)
		return
	}
	impl.Dtrsm(s, ul, tA, d, first.m, first.n, alpha, first.a, lda, first.b, ldb)
	couple(-1, alpha)
	impl.Dtrsm(s, ul, tA, d, second.m, second.n, 1, second.a, lda, second.b, ldb)
}

// Dtrmm overwrites B with alpha·op(A)·B or alpha·B·op(A), for a triangular A.
func (impl implementation) Dtrmm(s blas.Side, ul blas.Uplo, tA blas.Transpose, d blas.Diag, m, n int, alpha float64, a []float64, lda int, b []float64, ldb int) {
	first, second, couple := split(s, ul, tA, m, n, a, lda, b, ldb)
	if couple == nil {
		impl.Implementation.Dtrmm(s, ul, tA, d, m, n, alpha, a, lda, b, ldb)
		return
	}
	impl.Dtrmm(s, ul, tA, d, second.m, second.n, alpha, second.a, lda, second.b, ldb)
	couple(alpha, 1)
	impl.Dtrmm(s, ul, tA, d, first.m, first.n, alpha, first.a, lda, first.b, ldb)
}

// A part is a diagonal block of A with the m × n part of B that it acts on.
type part struct {
	m, n int
	a, b []float64
}

// split halves a triangular operation. The second part depends on the first
// through A's off-diagonal block: couple sets second.b to beta times itself plus
// alpha times that block's product with first.b. It is nil if A is small.
func split(s blas.Side, ul blas.Uplo, tA blas.Transpose, m, n int, a []float64, lda int, b []float64, ldb int) (first, second part, couple func(alpha, beta float64)) {
	order := n
	if s == blas.Left {
		order = m
	}
	if order <= smallTriangle || min(m, n) < 4 {
		return first, second, nil
	}
	h := half(order)
	if s == blas.Left {
		first, second = part{h, n, a, b}, part{m - h, n, a[h*lda+h:], b[h*ldb:]}
	} else {
		first, second = part{m, h, a, b}, part{m, n - h, a[h*lda+h:], b[h:]}
	}
	if lower := (ul == blas.Lower) == (tA == blas.NoTrans); lower != (s == blas.Left) {
		first, second = second, first
	}
	corner := a[h:]
	if ul == blas.Lower {
		corner = a[h*lda:]
	}
	return first, second, func(alpha, beta float64) {
		if s == blas.Left {
			implementation{}.Dgemm(tA, blas.NoTrans, second.m, n, first.m, alpha, corner, lda, first.b, ldb, beta, second.b, ldb)
		} else {
			implementation{}.Dgemm(blas.NoTrans, tA, m, second.n, first.n, alpha, first.b, ldb, corner, lda, beta, second.b, ldb)
		}
	}
}
