package mrp

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/linalg"
	"tdsweep/pkg/internal/memo"
)

// FixedPoint holds what TD estimates at one discount. It is safe for
// concurrent use; treat its fields as read-only.
type FixedPoint struct {
	*Analysis
	Beta float64
	Mu   float64 // μ, the least eigenvalue of (A + Aᵀ)/2 on range(B); in a log or off policy it may be ≤ 0

	// Values is V, or nil for a log. It is NaN at an unvisited state from which, at
	// β = 1, rewards may go on for ever, or the target policy may act as the
	// behaviour never does.
	Values []float64
	// ValueTarget is W·E[V·φ] (see [Whitened]), or nil for a log.
	ValueTarget []float64
	// ValueFloor is the least msve of any θ.
	ValueFloor float64

	star   []float64 // θ* within range(B)
	series memo.Map[int, linalg.Matrix]
}

// At solves the process at the discount 0 ≤ β ≤ 1. It does so once for each β.
func (a *Analysis) At(beta float64) (*FixedPoint, error) {
	if !(beta >= 0 && beta <= 1) {
		return nil, fmt.Errorf("beta (discount) is %v, but it must lie between 0 and 1", beta)
	}
	return a.fixedPoints.Get(beta, func() (*FixedPoint, error) { return a.solve(beta) })
}

func (a *Analysis) solve(beta float64) (*FixedPoint, error) {
	f := &FixedPoint{Analysis: a, Beta: beta}
	if err := f.setValues(); err != nil {
		return nil, err
	}
	symmetric := f.matrix(0)
	symmetric.Symmetrise()
	f.Mu = linalg.Least(symmetric, nil)

	factors, err := f.factorise(0)
	if err != nil {
		return nil, err
	}
	f.star = f.solveFor(factors, a.reward)
	return f, nil
}

func (f *FixedPoint) setValues() (err error) {
	p := f.Process
	if p.Logged {
		if f.Beta == 1 && !slices.ContainsFunc(p.Transitions, endsEpisode) {
			return fmt.Errorf("beta = 1 needs episodes that end, but no logged row is marked `terminated` (the last leads to state %s): use beta < 1, or add that column",
				p.Name(int(p.Transitions[len(p.Transitions)-1].To)))
		}
		return nil
	}
	if f.Values, err = f.values(f.Beta); err != nil {
		return err
	}
	f.ValueTarget = f.basis.reduce(f.mean(func(s int) float64 { return p.Rho[s] * f.Values[s] }))
	f.root.SolveLower(f.ValueTarget)
	best := slices.Clone(f.ValueTarget)
	f.root.SolveUpper(best)
	best = f.basis.expand(best)
	for _, s := range f.visited {
		miss := p.Features.Dot(s, best) - f.Values[s]
		f.ValueFloor += p.Rho[s] * miss * miss
	}
	return nil
}

// Matrix returns A + λI in the coordinates of [Analysis.Basis]: Rank × Rank, row-major.
func (f *FixedPoint) Matrix(lambda float64) []float64 { return f.matrix(lambda).Data }

// matrix returns A + λI in the coordinates of the basis.
func (f *FixedPoint) matrix(lambda float64) linalg.Matrix {
	m := linalg.New(f.Rank, f.Rank)
	linalg.Axpy(1-f.Beta, f.weighted.Data, m.Data)
	linalg.Axpy(f.Beta, f.drift.Data, m.Data)
	m.AddDiagonal(lambda)
	return m
}

// singular is the distance from a singular matrix, once scaled, that is only rounding.
const singular = 1e-13

// decompose factorises m, whose diagonal has the given natural sizes, and
// estimates its distance from a singular matrix. It overwrites m.
func (a *Analysis) decompose(m linalg.Matrix, sizes []float64) (factors *linalg.LU, distance float64) {
	consider := func(lu *linalg.LU, ok bool) {
		if !ok {
			return
		}
		if d := lu.DistanceToSingular(); d > distance {
			factors, distance = lu, d
		}
	}
	switch p := a.Process; {
	case p.OffPolicy():
		// A target that heads for rare states gives entries far above the
		// geometric mean of their diagonals, though not above their rows'.
		consider(linalg.NewLUByRows(m.Clone(), sizes))
	case !p.Logged: // A is positive definite
		if lu, ok := linalg.NewLU(m, sizes); ok {
			return lu, 1
		}
		return nil, 0
	}
	consider(linalg.NewLU(m, sizes))
	return factors, distance
}

func (f *FixedPoint) factorise(lambda float64) (linalg.Solver, error) {
	m := f.matrix(lambda)
	if !f.Process.Logged {
		if factors, ok := linalg.Sparse(m); ok {
			return factors, nil
		}
	}
	sizes := f.gram.Diagonal()
	floats.AddConst(max(lambda, 0), sizes)
	if factors, distance := f.decompose(m, sizes); distance > singular {
		return factors, nil
	}
	if lambda > 0 {
		return nil, fmt.Errorf("TD has no unique fixed point at beta = %v and lambda = %v, because A + λI is singular: change lambda", f.Beta, lambda)
	}
	return nil, fmt.Errorf("TD has no unique fixed point at beta = %v, because A is singular on the span of the features: use a smaller beta, fewer features, or more data", f.Beta)
}

// solveFor returns U·M⁻¹·y.
func (f *FixedPoint) solveFor(factors linalg.Solver, y []float64) []float64 {
	y = slices.Clone(y)
	factors.Solve(y)
	return f.basis.expand(y)
}

// ThetaStar returns the solution θ* of Aθ = b in θ_0 + range(B), which is where
// TD goes from θ_0 (see [Process.Theta0]). With features of full rank, θ_0 does
// not matter.
func (f *FixedPoint) ThetaStar(theta0 float64) []float64 {
	theta := slices.Clone(f.star)
	if f.leavesRange {
		within, _, _ := f.Target(Learner{Beta: f.Beta, Theta0: theta0}, 0) // At has solved with the same matrix
		copy(theta, within)
	}
	for i, x := range f.OutsideRange(f.Process.Theta0(theta0)) {
		theta[i] += x
	}
	return theta
}

// Regularised returns θ*_reg = (A + λI)⁻¹b, or ThetaStar(theta0) if λ = 0.
// All λ for which μ + λ lies between the same powers of two share one
// factorisation, so a fine range costs little more than a coarse one.
func (f *FixedPoint) Regularised(lambda, theta0 float64) ([]float64, error) {
	if err := checkLambda(lambda); err != nil {
		return nil, err
	}
	if lambda == 0 {
		return f.ThetaStar(theta0), nil
	}
	if f.Mu+lambda <= lambda/64 { // near or among the eigenvalues of −A
		factors, err := f.factorise(lambda)
		if err != nil {
			return nil, err
		}
		return f.solveFor(factors, f.reward), nil
	}

	// With K = (A + (c − μ)I)⁻¹, θ*_reg = Σ_j (1 − (μ + λ)/c)^j (cK)^j Kb.
	// Since ‖cK‖ ≤ 1 and c is mid-octave, the terms shrink threefold at least.
	_, octave := math.Frexp(f.Mu + lambda)
	centre := math.Ldexp(0.75, octave)
	terms, err := f.series.Get(octave, func() (linalg.Matrix, error) { return f.expandAround(centre) })
	if err != nil {
		return nil, err
	}
	ratio := (centre - f.Mu - lambda) / centre
	y := make([]float64, f.Rank)
	for j := terms.Rows - 1; j >= 0; j-- {
		floats.AddScaledTo(y, terms.Row(j), ratio, y)
	}
	return f.basis.expand(y), nil
}

func (f *FixedPoint) expandAround(centre float64) (linalg.Matrix, error) {
	factors, err := f.factorise(centre - f.Mu)
	if err != nil {
		return linalg.Matrix{}, err
	}
	terms := linalg.New(35, f.Rank) // 3^−35 < 2^−53
	copy(terms.Row(0), f.reward)
	for j := range terms.Rows {
		if j > 0 {
			floats.ScaleTo(terms.Row(j), centre, terms.Row(j-1))
		}
		factors.Solve(terms.Row(j))
	}
	return terms, nil
}

func checkLambda(lambda float64) error {
	if !(lambda >= 0 && lambda <= 1e300) {
		return fmt.Errorf("lambda (ridge) is %v, but it must lie between 0 and 1e300", lambda)
	}
	return nil
}

// TDError returns r + β·θ·φ′ − θ·φ for a transition, given θ·φ for each state.
func TDError(t Transition, beta float64, estimates []float64) float64 {
	if t.To == End {
		return t.Reward - estimates[t.From]
	}
	return t.Reward + beta*estimates[t.To] - estimates[t.From]
}

// Estimates returns θ·φ(s) for each state.
func (p *Process) Estimates(theta []float64) []float64 {
	estimates := make([]float64, p.States)
	for s := range estimates {
		estimates[s] = p.Features.Dot(s, theta)
	}
	return estimates
}

// SquaredTDErrors returns ρ(s)·E[δ² | s] for each state, where δ is the TD
// error at θ, times the importance ratio.
func (p *Process) SquaredTDErrors(beta float64, theta []float64) []float64 {
	estimates, weights := p.Estimates(theta), make([]float64, p.States)
	for i, t := range p.Transitions {
		delta := p.Ratio(i) * TDError(t, beta, estimates)
		weights[t.From] += p.Weight(t) * delta * delta
	}
	return weights
}

// Variance returns tr(M⁻¹ΣM⁻ᵀ), where M = A + λI and Σ is the covariance of
// the update direction at θ*_reg. With small steps, the mean of N iterates on
// independent samples has this variance, divided by N. Each call inverts M.
func (f *FixedPoint) Variance(lambda, theta0 float64) (float64, error) {
	theta, err := f.Regularised(lambda, theta0)
	if err != nil {
		return 0, err
	}
	factors, err := f.factorise(lambda)
	if err != nil {
		return 0, err
	}
	inverse := f.basis.expandRows(linalg.InverseTransposed(factors, f.Rank))

	// Σ = E[δ²φφᵀ] − λ²θθᵀ, because E[δφ] = λθ at θ*_reg.
	p, total := f.Process, 0.0
	weights := p.SquaredTDErrors(f.Beta, theta)
	p.Features.project(f.visited, inverse, func(states []int, rows linalg.Matrix) {
		for i, s := range states {
			total += weights[s] * linalg.Dot(rows.Row(i), rows.Row(i))
		}
	})
	mean := make([]float64, f.Rank)
	floats.Scale(lambda, theta)
	inverse.AddCombination(mean, theta)
	return max(0, total-linalg.Dot(mean, mean)), nil
}

// Notes returns what a user should know before reading results, in sentences.
// Those that do not depend on β are worded alike at every β.
func (f *FixedPoint) Notes() []string {
	var notes []string
	if f.Rank < f.basis.dim {
		notes = append(notes, fmt.Sprintf("the %d features have rank %d on the states that are visited: distances to θ*, mu, mu_b, the condition number and the bounds are taken on the span of the features", f.basis.dim, f.Rank))
	}
	if f.Condition > 1e10 {
		notes = append(notes, fmt.Sprintf("the features have condition number %.2g, so mse may be ruled by directions that TD learns very slowly; msve and mspbe are not", f.Condition))
	}
	if f.Mu <= 0 {
		notes = append(notes, fmt.Sprintf("mu is %.3g at beta = %v, not positive, so TD may diverge at any step size, and the bounds do not apply", f.Mu, f.Beta))
	}
	return notes
}
