package mrp

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"

	"tdsweep/pkg/internal/linalg"
)

// These thresholds apply to B scaled to a unit diagonal, so the units of a
// column never change the rank.
const (
	// Below this, an eigenvalue has lost too many digits in the sum that forms
	// B, and is measured again on the features themselves.
	doubtful = 1e-6
	// Below this, it counts as zero. Dependent columns that went through
	// float32 stay under it, and TD would need 1e14 steps to learn such a direction.
	rankTolerance = 1e-14
	// Among dependent columns, one that is active only in rare states is judged
	// as if they had this weight. So what only states of weight 1e-18 can tell
	// apart counts as dependent: rotating would bury it in rounding, and no run
	// would meet them.
	rareColumn = 1e-4
	// A column whose B_jj is below this, unscaled, counts as unused.
	unusedColumn = 1e-140
)

// basis is an orthonormal basis U of range(B), in which B is well conditioned
// but for the scale of its rows and columns. Everything is solved in these
// coordinates, where a ridge is still λI and lengths are unchanged.
type basis struct {
	dim      int
	columns  []int         // U picks these columns, unless there is a rotation
	rotation linalg.Matrix // U itself, dim × rank
}

func (u basis) rotated() bool { return u.rotation.Data != nil }

// reduce returns Uᵀx.
func (u basis) reduce(x []float64) []float64 {
	return u.reduceColumns(linalg.Matrix{Rows: 1, Cols: u.dim, Data: slices.Clone(x)}).Data
}

// expand returns Uy.
func (u basis) expand(y []float64) []float64 {
	if u.rotated() {
		return u.rotation.Times(y)
	}
	x := make([]float64, u.dim)
	for i, j := range u.columns {
		x[j] = y[i]
	}
	return x
}

// reduceColumns returns m·U, which may be m itself.
func (u basis) reduceColumns(m linalg.Matrix) linalg.Matrix {
	switch {
	case u.rotated():
		return linalg.Product(m, u.rotation)
	case len(u.columns) == u.dim:
		return m
	}
	return m.Pick(count(m.Rows), u.columns)
}

// expandRows returns U·m, which may be m itself.
func (u basis) expandRows(m linalg.Matrix) linalg.Matrix {
	switch {
	case u.rotated():
		return linalg.Product(u.rotation, m)
	case len(u.columns) == u.dim:
		return m
	}
	out := linalg.New(u.dim, m.Cols)
	for i, j := range u.columns {
		copy(out.Row(j), m.Row(i))
	}
	return out
}

// count returns 0, 1, …, n − 1.
func count(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// wellConditioned reports whether the factorised b has no doubtful eigenvalue.
func wellConditioned(b linalg.Matrix, factors linalg.Cholesky) bool {
	sizes := b.Diagonal()
	scale := func(x []float64) {
		for i, size := range sizes {
			x[i] *= math.Sqrt(size)
		}
	}
	inverse, _ := linalg.Greatest(b.Rows, 6, func(x []float64) {
		scale(x)
		factors.Solve(x)
		scale(x)
	})
	return inverse < 1/doubtful
}

// findRotation returns U for a B that is singular or nearly so; b holds its
// given columns. With B = LLᵀ from pivoted Cholesky, U is the Q of L = QR,
// whose columns follow the directions of B from the strongest to the weakest.
func (a *Analysis) findRotation(b linalg.Matrix, columns []int) linalg.Matrix {
	n, dim := b.Rows, a.Process.Features.Dim
	sizes, peaks := b.Diagonal(), a.columnPeaks()
	for i, j := range columns {
		sizes[i] = max(sizes[i], rareColumn*peaks[j]*peaks[j])
	}
	factor, pivots, rest := pivotedCholesky(b.Clone(), sizes, doubtful)

	if len(rest) > 0 {
		// Each remaining column, less its fit by the pivots, is a new feature.
		fit := factor.Pick(count(factor.Rows), rest)
		blas64.Trsm(blas.Left, blas.NoTrans, 1, factor.Pick(count(factor.Rows), pivots).Upper(), fit.General())
		residuals, restSizes := linalg.New(dim, len(rest)), make([]float64, len(rest))
		for k, j := range rest {
			residuals.Row(columns[j])[k], restSizes[k] = 1, sizes[j]
			for i, pivot := range pivots {
				x := fit.At(i, k)
				residuals.Row(columns[pivot])[k] = -x
				restSizes[k] += x * x * sizes[pivot]
			}
		}
		gram := linalg.New(len(rest), len(rest))
		gram.AddTransposedProduct(1, residuals, a.moment(own, residuals))
		gram.Symmetrise()

		weak, weakPivots, null := pivotedCholesky(gram, restSizes, rankTolerance)
		for i := range weak.Rows {
			row := make([]float64, n)
			for k, j := range rest {
				row[j] = weak.At(i, k)
			}
			factor.Append(row)
		}
		for _, k := range slices.Concat(weakPivots, null) {
			pivots = append(pivots, rest[k])
		}
	}

	// Householder QR keeps small rows accurate when the large ones come first.
	q := factor.Pick(count(factor.Rows), pivots).Transposed()
	linalg.Orthonormalise(q)
	rotation := linalg.New(dim, q.Cols)
	for i, j := range pivots {
		copy(rotation.Row(columns[j]), q.Row(i))
	}
	return rotation
}

// columnPeaks returns the largest magnitude in each column, over visited states.
func (a *Analysis) columnPeaks() []float64 {
	f := &a.Process.Features
	peaks := make([]float64, f.Dim)
	for _, s := range a.visited {
		columns, values := f.Row(s)
		for j, v := range values {
			if f.Starts != nil {
				j = int(columns[j])
			}
			peaks[j] = max(peaks[j], math.Abs(v))
		}
	}
	return peaks
}

// pivotedCholesky returns the rows of F with m ≈ FᵀF, the pivot of each row,
// and the other columns, whose residuals are at most tolerance × their sizes.
// It overwrites m.
func pivotedCholesky(m linalg.Matrix, sizes []float64, tolerance float64) (factor linalg.Matrix, pivots, rest []int) {
	const panel = 64
	n := m.Rows
	factor, rest = linalg.New(n, n), count(n)
	residual := m.Diagonal()
	applied := 0 // rows of the factor that m has been reduced by
	for k := range n {
		at := choosePivot(rest, residual, sizes, tolerance)
		if at < 0 {
			break
		}
		pivot := rest[at]
		rest = slices.Delete(rest, at, at+1)

		row := m.Row(pivot)
		for i := applied; i < k; i++ {
			linalg.Axpy(-factor.At(i, pivot), factor.Row(i), row)
		}
		root, out := math.Sqrt(residual[pivot]), factor.Row(k)
		out[pivot] = root
		for _, j := range rest {
			out[j] = row[j] / root
			residual[j] -= out[j] * out[j]
		}
		pivots = append(pivots, pivot)

		if k+1-applied == panel {
			rows := linalg.Matrix{Rows: panel, Cols: n, Data: factor.Data[applied*n : (k+1)*n]}
			m.AddTransposedProduct(-1, rows, rows)
			applied = k + 1
		}
	}
	return factor.Top(len(pivots)), pivots, rest
}

// choosePivot returns the place in rest of the largest residual, among those
// that are not far more dependent than the rest, or −1 if all are negligible.
func choosePivot(rest []int, residual, sizes []float64, tolerance float64) int {
	freshest := 0.0
	for _, j := range rest {
		freshest = max(freshest, residual[j]/sizes[j])
	}
	threshold, best := max(tolerance, freshest/100), -1
	for at, j := range rest {
		if residual[j] > threshold*sizes[j] && (best < 0 || residual[j] > residual[rest[best]]) {
			best = at
		}
	}
	return best
}
