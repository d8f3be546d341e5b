package mrp

import (
	"gonum.org/v1/gonum/blas/blas64"
)

func dot(x, y []float64) float64 { return blas64.Implementation().Ddot(len(x), x, 1, y, 1) }

// axpy adds a·x to y.
func axpy(a float64, x, y []float64) { blas64.Implementation().Daxpy(len(x), a, x, 1, y, 1) }
