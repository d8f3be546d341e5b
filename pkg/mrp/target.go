package mrp

import (
	"fmt"
	"slices"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/linalg"
)

// Learner is all that decides a learner's fixed points. With only Beta set, it is TD(0).
type Learner struct {
	Beta, Trace float64
	Emphatic    bool
	Gradient    bool
	Kappa       float64 // a gradient method's ridge on its second weights

	// These matter only in a log whose next states leave range(B). Aθ = b then
	// has solutions that differ within range(B), and each learner finds its own.
	LeastSquares bool    // it takes the solution of least norm
	Theta0       float64 // see [Process.Theta0]
}

type targetKey struct {
	Learner
	lambda     float64
	keepsStart bool
}

// Target returns a learner's fixed points, within range(B). With P and r̄ of the
// target policy, ℓ the trace, and D = diag(ρ) or, if emphatic,
// diag(ℓρ + (1−ℓ)(I − βPᵀ)⁻¹ρ),
//
//	A = ΦᵀD(I − βℓP)⁻¹(I − βP)Φ,   b = ΦᵀD(I − βℓP)⁻¹r̄.
//
// In a log they are the means of z(φ − βφ′)ᵀ and z·r over one pass, where z is
// the trace. θ* solves Aθ = b, and θ*_reg solves G(b − Aθ) = λθ, where G is I
// or, for a gradient method, (Aᵀ + κI)(B + κI)⁻¹. (In a log, the mean update has
// B − mean β(1−ℓ)φ′zᵀ in place of Aᵀ: they differ by the ratios' sampling
// error, and at truncations.)
//
// Each point is found once. The slices are shared: treat them as read-only.
func (a *Analysis) Target(l Learner, lambda float64) (thetaStar, thetaReg []float64, err error) {
	if err := checkLambda(lambda); err != nil {
		return nil, nil, err
	}
	if !(l.Trace >= 0 && l.Trace <= 1 && l.Kappa >= 0) {
		return nil, nil, fmt.Errorf("trace is %v and kappa %v, but the trace must lie between 0 and 1, and kappa must not be negative", l.Trace, l.Kappa)
	}
	if lambda > 0 {
		l.Theta0 = 0 // the ridge wears θ_0 away
	}
	if thetaStar, err = a.point(l, 0, lambda == 0); err != nil || lambda == 0 {
		return thetaStar, thetaStar, err
	}
	thetaReg, err = a.point(l, lambda, false)
	return thetaStar, thetaReg, err
}

// point returns one fixed point. Only one that keeps θ_0 can depend on it.
func (a *Analysis) point(l Learner, lambda float64, keepsStart bool) ([]float64, error) {
	keepsStart = keepsStart && a.leavesRange && !l.LeastSquares
	if !keepsStart {
		l.Theta0 = 0
	}
	l.LeastSquares = l.LeastSquares && a.leavesRange && lambda == 0
	l.Emphatic = l.Emphatic && l.Trace < 1
	if l.Gradient = l.Gradient && (lambda > 0 || a.leavesRange); !l.Gradient {
		l.Kappa = 0
	}
	keepsStart = keepsStart && (l.Theta0 != 0 || a.Process.Initial != nil)
	return a.points.Get(targetKey{l, lambda, keepsStart}, func() ([]float64, error) {
		f, err := a.At(l.Beta)
		switch {
		case err != nil:
			return nil, err
		case l != Learner{Beta: l.Beta} || keepsStart:
			return f.solveLearner(l, lambda, keepsStart)
		case lambda == 0:
			return f.star, nil
		}
		return f.Regularised(lambda, 0)
	})
}

// solveLearner takes θ = θ_0 + Gv, where (AG + λI)v = b − Aθ_0 and the columns
// of G are the directions in which the learner moves.
func (f *FixedPoint) solveLearner(l Learner, lambda float64, keepsStart bool) ([]float64, error) {
	e, err := f.equationsOf(l)
	if err != nil {
		return nil, err
	}
	theta, v := make([]float64, e.a.Cols), slices.Clone(e.b)
	if keepsStart {
		theta = f.Process.Theta0(l.Theta0)
		floats.Sub(v, e.a.Times(theta))
	}
	g, sizes := f.directions(l, e)
	system := e.a.Clone()
	if g.Data != nil {
		system = linalg.Product(e.a, g)
	}
	system.AddDiagonal(lambda)
	floats.AddConst(lambda, sizes)
	factors, distance := f.decompose(system, sizes)
	// Where G is like Aᵀ, A·G has the square of A's condition number, and that is no fault.
	if factors == nil || !l.Gradient && !l.LeastSquares && distance <= singular {
		return nil, fmt.Errorf("the learner has no unique fixed point at beta = %v, trace = %v and lambda = %v, because its equations are singular on the span of the features: change one of those, or use fewer features", l.Beta, l.Trace, lambda)
	}
	factors.Solve(v)
	if g.Data != nil {
		v = g.Times(v)
	}
	floats.Add(theta, v)
	if f.leavesRange {
		theta = f.basis.reduce(theta)
	}
	return f.basis.expand(theta), nil
}

// directions returns G in the coordinates of the equations' columns, or an
// empty matrix for I, and the natural size of each diagonal entry of A·G.
func (f *FixedPoint) directions(l Learner, e *equations) (g linalg.Matrix, sizes []float64) {
	sizes = f.gram.Diagonal()
	switch {
	case l.LeastSquares:
		return e.a.Transposed(), sizes
	case f.leavesRange:
		g = f.basis.expandRows(linalg.Identity(f.Rank))
	case l.Gradient:
		g = linalg.Identity(f.Rank)
	}
	if !l.Gradient {
		return g, sizes
	}
	floats.AddScaledTo(g.Data, e.adjoint.Data, l.Kappa, g.Data)
	root := f.root
	if l.Kappa > 0 {
		shifted := f.gram.Clone()
		shifted.AddDiagonal(l.Kappa)
		root, _ = linalg.NewCholesky(shifted) // B itself has one
	}
	for i := range g.Rows {
		root.Solve(g.Row(i))
	}
	return g, sizes
}
