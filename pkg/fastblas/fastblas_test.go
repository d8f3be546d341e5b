package fastblas

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/gonum"
	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/kernel"
)

func choose[T any](rng *rand.Rand, options ...T) T { return options[rng.IntN(len(options))] }

// matrix has the least length that BLAS allows, and gaps between its rows.
func matrix(rng *rand.Rand, rows, columns int, t blas.Transpose) (data []float64, stride int) {
	if t != blas.NoTrans {
		rows, columns = columns, rows
	}
	stride = columns + rng.IntN(3)
	data = make([]float64, (rows-1)*stride+columns)
	for i := range data {
		data[i] = rng.NormFloat64() / float64(rows+columns)
	}
	return data, stride
}

func TestRoutinesAgreeWithGonumAndAcrossKernels(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	best := kernel.Best
	defer func() { kernel.Best = best }()
	for trial := range 150 {
		size := func() int { return 1 + rng.IntN(choose(rng, 8, 50, 50, 230)) }
		m, n, k := size(), size(), size()
		alpha, beta := choose(rng, 1, -1, 0.3), choose(rng, 0, 1, -0.7)
		tA, tB := choose(rng, blas.NoTrans, blas.Trans), choose(rng, blas.NoTrans, blas.Trans)
		ul, side, diag := choose(rng, blas.Upper, blas.Lower), choose(rng, blas.Left, blas.Right), choose(rng, blas.Unit, blas.NonUnit)
		a, lda := matrix(rng, m, k, tA)
		b, ldb := matrix(rng, k, n, tB)
		order := map[blas.Side]int{blas.Left: m, blas.Right: n}[side]
		triangle, ldt := matrix(rng, order, order, blas.NoTrans)
		for i := range order {
			triangle[i*ldt+i] += 2
		}
		check := func(name string, columns int, call func(impl blas.Float64, c []float64, ldc int)) {
			want, ldc := matrix(rng, m, columns, blas.NoTrans)
			got, portable := slices.Clone(want), slices.Clone(want)
			call(gonum.Implementation{}, want, ldc)
			kernel.Best = &kernel.Portable
			call(implementation{}, portable, ldc)
			kernel.Best = best
			call(implementation{}, got, ldc)
			if !floats.EqualApprox(got, want, 1e-13) || !floats.Equal(got, portable) {
				t.Fatalf("trial %d: %s is wrong at m=%d n=%d k=%d", trial, name, m, n, k)
			}
		}
		check("Dgemm", n, func(impl blas.Float64, c []float64, ldc int) {
			impl.Dgemm(tA, tB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
		})
		check("Dsyrk", m, func(impl blas.Float64, c []float64, ldc int) { impl.Dsyrk(ul, tA, m, k, alpha, a, lda, beta, c, ldc) })
		check("Dtrsm", n, func(impl blas.Float64, c []float64, ldc int) {
			impl.Dtrsm(side, ul, tA, diag, m, n, alpha, triangle, ldt, c, ldc)
		})
		check("Dtrmm", n, func(impl blas.Float64, c []float64, ldc int) {
			impl.Dtrmm(side, ul, tA, diag, m, n, alpha, triangle, ldt, c, ldc)
		})
	}
}

func BenchmarkDgemm(b *testing.B) {
	const n = 500
	x, stride := matrix(rand.New(rand.NewPCG(1, 1)), n, n, blas.NoTrans)
	c := make([]float64, n*n)
	for b.Loop() {
		implementation{}.Dgemm(blas.NoTrans, blas.NoTrans, n, n, n, 1, x, stride, x, stride, 0, c, n)
	}
	b.ReportMetric(float64(b.N)*n*n*n/b.Elapsed().Seconds()/1e9, "Gfma/s")
}
