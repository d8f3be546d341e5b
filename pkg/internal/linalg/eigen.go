package linalg

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/lapack/gonum"
)

// Greatest returns the greatest eigenvalue of a positive definite operator,
// which overwrites its argument, by at most the given number of Lanczos steps.
// An estimate that has not converged is too low.
func Greatest(n, steps int, apply func(x []float64)) (value float64, converged bool) {
	random := rand.New(rand.NewPCG(1, 2))
	w := make([]float64, n)
	for i := range w {
		w[i] = 2*random.Float64() - 0.75
	}
	basis := New(min(n, steps), n)
	var diagonal, beside []float64
	norm := floats.Norm(w, 2)
	for k := 1; ; k++ {
		v := basis.Row(k - 1)
		floats.ScaleTo(v, 1/norm, w)
		copy(w, v)
		apply(w)
		diagonal = append(diagonal, basis.Top(k).Orthogonalise(w)[k-1])
		norm = floats.Norm(w, 2)
		exhausted := k == n || norm <= 1e-14*slices.Max(diagonal)
		if exhausted || k%4 == 0 || k == steps {
			ritz, previous := slices.Clone(diagonal), value
			gonum.Implementation{}.Dsterf(k, ritz, slices.Clone(beside))
			value = ritz[k-1]
			converged = exhausted || value-previous <= 1e-14*value
			if converged || k == steps {
				return value, converged
			}
		}
		beside = append(beside, norm)
	}
}

// Orthogonalise removes from w its parts along the orthonormal rows of m, and returns their sizes.
func (m Matrix) Orthogonalise(w []float64) []float64 {
	sizes := make([]float64, m.Rows)
	for range 2 { // once is not enough to stay orthogonal
		overlap := m.Times(w)
		floats.Add(sizes, overlap)
		floats.Scale(-1, overlap)
		m.AddCombination(w, overlap)
	}
	return sizes
}

// Rightmost returns the greatest real part of an eigenvalue of an operator,
// which overwrites its argument, by at most the given number of Arnoldi steps
// from w. It aims at eight digits, and overwrites w.
func Rightmost(w []float64, steps int, apply func(x []float64)) (value float64) {
	basis := New(min(steps, 20), len(w)).Top(0)
	var columns [][]float64 // of the Hessenberg matrix
	norm := math.Sqrt(Dot(w, w))
	for k := 1; ; k++ {
		floats.Scale(1/norm, w)
		basis.Append(w)
		apply(w)
		column := basis.Orthogonalise(w)
		norm = math.Sqrt(Dot(w, w))
		columns = append(columns, append(column, norm))
		last := k == steps || !(norm > 1e-11*floats.Norm(column, 2))
		if !last && k%(2+k/16) != 0 {
			continue
		}
		h := New(k, k)
		for j, column := range columns {
			for i, x := range column[:min(k, len(column))] {
				h.Row(i)[j] = x
			}
		}
		reals, imaginary := make([]float64, k), make([]float64, k)
		gonum.Implementation{}.Dlahqr(false, false, k, 0, k-1, h.Data, k, reals, imaginary, 0, 0, nil, 1)
		previous := value
		if value = slices.Max(reals); last || math.Abs(value-previous) <= 3e-8*value {
			return value
		}
	}
}

// Least returns the least eigenvalue of the symmetric m, as the greatest of the
// inverse of m − shift·I. If m is positive definite, the result is accurate
// relative to itself, however widely the scales of the rows differ. A caller
// that has factorised m passes the factors, and otherwise nil.
func Least(m Matrix, factors Solver) float64 {
	shift, ceiling, ok := 0.0, math.Inf(1), factors != nil
	if !ok {
		factors, ok = definite(m, 0)
	}
	if !ok {
		shift, ceiling = -2*floats.Norm(m.Data, 2), 0
		if factors, ok = definite(m, shift); !ok { // m is zero
			return 0
		}
	}
	for round := 0; ; round++ {
		inverse, converged := Greatest(m.Rows, 100, factors.Solve)
		value := shift + 1/inverse
		if converged || round == 6 {
			return min(value, ceiling)
		}
		// The least eigenvalues are crowded. A shift just below them spreads them out.
		for _, margin := range []float64{0.002, 0.05, 0.5} {
			nearer := value - margin*(value-shift)
			if f, ok := definite(m, nearer); ok {
				factors, shift = f, nearer
				break
			}
		}
	}
}

// definite factorises m − shift·I, if that is positive definite.
func definite(m Matrix, shift float64) (Solver, bool) {
	m = m.Clone()
	m.AddDiagonal(-shift)
	if factors, ok := Sparse(m); ok {
		return factors, true
	}
	return NewCholesky(m)
}
