package lstd

import (
	"math"
	"slices"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/stepper"
)

// Gonum's factorisations differ between processors in their last bits, so these are
// written on the kernels.

const (
	safePivot = 1e-8  // of the largest entry: elimination is trusted while its pivots are above it
	zeroPivot = 1e-12 // of the longest column: one with less than this left depends on the others
	panel     = 32    // columns eliminated between two matrix products
)

type solver struct {
	kernels *kernel.Set
	product kernel.Product

	used                []int
	data, factors, work []float64
	theta               []float64
}

// A matrix has a last column beside its `cols`, for the right-hand side. Each row ends in
// enough zeros that whole vectors can start at any column.
type matrix struct {
	rows, cols, stride int
	data               []float64
}

func newMatrix(rows, cols int, buffer []float64) matrix {
	stride := kernel.PadToVector(cols+1) + kernel.Vector
	return matrix{rows, cols, stride, stepper.Zeroed(buffer, rows*stride)}
}

func (m matrix) from(i, j int) []float64 { return m.data[i*m.stride+j:] }

func (m matrix) at(i, j int) *float64 { return &m.data[i*m.stride+j] }

// addProduct adds A·B to that many rows and columns of C. The rows of A are aRow apart,
// and those of B and C stride apart.
func (s *solver) addProduct(c []float64, rows, cols int, a []float64, aRow, depth int, b []float64, stride int) {
	if rows > 0 && cols > 0 && depth > 0 {
		s.product = kernel.Product{Rows: rows, Depth: depth, Lanes: kernel.PadToVector(cols), A: a, ARow: aRow, ADepth: 1, B: b, BRow: stride, C: c, CRow: stride}
		s.kernels.Multiply(&s.product)
	}
}

// solve returns the least-norm least-squares solution of (A + ridge·I)θ = b, until its next call.
func (s *solver) solve(dim int, transposed []float64, stride int, b []float64, ridge float64) []float64 {
	s.used, s.theta = s.used[:0], stepper.Zeroed(s.theta, dim)
	for i := range dim { // features that no sample had stay at 0
		used := ridge != 0
		for j := 0; j < dim && !used; j++ {
			used = transposed[i*stride+j] != 0 || transposed[j*stride+i] != 0
		}
		if used {
			s.used = append(s.used, i)
		}
	}
	n := len(s.used)
	load := func() (m matrix, largest float64) {
		m = newMatrix(n, n, s.data)
		s.data = m.data
		for first := 0; first < n; first += 8 { // a cache line of the source at a time
			for j, column := range s.used {
				for i := first; i < min(n, first+8); i++ {
					x := transposed[column*stride+s.used[i]]
					*m.at(i, j) = x
					if size := math.Abs(x); !(size <= largest) && !math.IsNaN(largest) {
						largest = size
					}
				}
			}
		}
		for i, row := range s.used {
			*m.at(i, i) += ridge
			*m.at(i, n) = b[row]
		}
		return m, largest + ridge
	}
	m, largest := load()
	if !(largest <= 1e140) { // a trace has overflowed
		return slices.Repeat([]float64{math.NaN()}, dim)
	}
	if s.eliminate(m, safePivot*largest) {
		s.substitute(m, n)
		for i, row := range s.used {
			s.theta[row] = -*m.at(i, n)
		}
		return s.theta
	}
	m, _ = load()
	for i, x := range s.leastNorm(m) {
		s.theta[s.used[i]] = x
	}
	return s.theta
}

// eliminate makes a square matrix upper triangular by Gauss's method, with partial pivoting.
// It gives up at a pivot that is not above least.
func (s *solver) eliminate(m matrix, least float64) bool {
	n := m.rows
	s.factors = stepper.Zeroed(s.factors, n*panel) // −L, for the panel at hand
	for first := 0; first < n; first += panel {
		end := min(n, first+panel)
		if end == n {
			end++ // the last panel takes the right-hand side along
		}
		factors := func(i int) []float64 { return s.factors[i*panel:][:panel] }
		for k := first; k < min(end, n); k++ {
			pivot := k
			for i := k + 1; i < n; i++ {
				if math.Abs(*m.at(i, k)) > math.Abs(*m.at(pivot, k)) {
					pivot = i
				}
			}
			if !(math.Abs(*m.at(pivot, k)) > least) {
				return false
			}
			swap(m.from(k, first)[:n+1-first], m.from(pivot, first))
			swap(factors(k), factors(pivot))
			inverse := -1 / *m.at(k, k)
			for i := k + 1; i < n; i++ {
				factors(i)[k-first] = *m.at(i, k) * inverse
			}
			if left := k &^ (kernel.Vector - 1); k+1 < n { // what this spoils is below the diagonal
				s.addProduct(m.from(k+1, left), n-k-1, end-left, s.factors[(k+1)*panel+k-first:], panel, 1, m.from(k, left), m.stride)
			}
		}
		if end < n {
			for i := first + 1; i < end; i++ {
				s.addProduct(m.from(i, end), 1, n+1-end, factors(i), 0, i-first, m.from(first, end), m.stride)
			}
			const rows = 48 // of the rest at a time, to stay in cache
			for i := end; i < n; i += rows {
				s.addProduct(m.from(i, end), min(rows, n-i), n+1-end, s.factors[i*panel:], panel, panel, m.from(first, end), m.stride)
			}
		}
	}
	return true
}

func swap(a, b []float64) {
	for i := range a {
		a[i], b[i] = b[i], a[i]
	}
}

// substitute turns the first `rank` rows [R X], with R upper triangular, into [R −R⁻¹X].
func (s *solver) substitute(m matrix, rank int) {
	for i := rank - 1; i >= 0; i-- {
		row := m.from(i, rank)[:m.cols+1-rank]
		if i+1 < rank {
			s.addProduct(m.from(i, rank), 1, len(row), m.from(i, i+1), 0, rank-i-1, m.from(i+1, rank), m.stride)
		}
		for j := range row {
			row[j] /= -*m.at(i, i)
		}
	}
}

// triangularise applies Householder reflections, taking the longest column first, until those
// left are negligible. Column j is then the one that was order[j].
func (s *solver) triangularise(m matrix, negligible float64) (order []int, rank int) {
	order = make([]int, m.cols)
	for j := range order {
		order[j] = j
	}
	s.work = stepper.Zeroed(s.work, m.rows+2*m.stride)
	v, sums, norms := s.work[:m.rows], s.work[m.rows:][:m.stride], s.work[m.rows+m.stride:]
	var longest, measured float64
	for k := 0; k < min(m.rows, m.cols); k++ {
		if most := slices.Max(norms[k:m.cols]); most <= 1e-8*measured { // the subtractions below have lost too many digits
			s.kernels.SquareSums(norms, m.from(k, 0))
			measured = slices.Max(norms[k:m.cols])
		}
		pivot := k + max(0, slices.Index(norms[k:m.cols], slices.Max(norms[k:m.cols])))
		order[k], order[pivot], norms[pivot] = order[pivot], order[k], norms[k]
		var norm float64
		for i := range m.rows {
			if *m.at(i, k), *m.at(i, pivot) = *m.at(i, pivot), *m.at(i, k); i >= k {
				v[i] = *m.at(i, k)
				norm += stepper.Square(v[i])
			}
		}
		norm = math.Sqrt(norm)
		if longest = max(longest, norm); !(norm > negligible*longest) {
			return order, k
		}
		// The reflection is I − v·vᵀ/(norm·v_k).
		norm = math.Copysign(norm, v[k])
		v[k] += norm
		clear(sums)
		s.addProduct(sums, 1, m.cols+1-k, v[k:], 0, m.rows-k, m.from(k, k), m.stride)
		for j := range m.cols + 1 - k {
			sums[j] /= -norm * v[k]
		}
		s.addProduct(m.from(k, k), m.rows-k, m.cols+1-k, v[k:], 1, 1, sums, m.stride)
		for j := k + 1; j < m.cols; j++ {
			norms[j] -= stepper.Square(*m.at(k, j))
		}
	}
	return order, min(m.rows, m.cols)
}

// leastNorm solves a square system of any rank. The least-squares solutions are −x + Ny for
// every y, with x = [−R⁻¹c; 0] and N = [−R⁻¹R₂; I], so the least is a least-squares problem too.
func (s *solver) leastNorm(m matrix) []float64 {
	n := m.rows
	order, rank := s.triangularise(m, zeroPivot)
	s.substitute(m, rank)
	free := newMatrix(n, n-rank, nil)
	for i := range n {
		if i < rank {
			copy(free.from(i, 0), m.from(i, rank)[:n+1-rank])
		} else {
			*free.at(i, i-rank) = 1
		}
	}
	freeOrder, _ := s.triangularise(free, 0)
	s.substitute(free, free.cols)
	theta := make([]float64, n)
	for j, column := range freeOrder {
		theta[order[rank+column]] = -*free.at(j, free.cols)
	}
	for i := range rank {
		x := -*m.at(i, n)
		for j := rank; j < n; j++ {
			x = math.FMA(*m.at(i, j), theta[order[j]], x)
		}
		theta[order[i]] = x
	}
	return theta
}
