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
		diagonal = append(diagonal, Dot(v, w))
		for range 2 { // once is not enough to stay orthogonal
			overlap := basis.Top(k).Times(w)
			floats.Scale(-1, overlap)
			basis.AddCombination(w, overlap)
		}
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
