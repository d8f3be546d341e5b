package theory

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/memo"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
)

// Prediction is what theory says of one configuration. A figure whose
// assumptions fail is NaN, and for the bounds, Note says which fail.
//
// Below, θ̄ is the mean of the last N = t − k iterates, m is (1−β)μ′ if λ = 0
// and μ + λ otherwise, z = ‖θ_0 − θ*_reg‖, and σ(x) = Φ_max·R_max + (1+β)Φ_max²·x.
type Prediction struct {
	GammaMax float64

	// Asymptotic is tr(M⁻¹ΣM⁻ᵀ)/N + ‖θ*_reg − θ*‖², the limit of E‖θ̄ − θ*‖²
	// for small steps once the start is forgotten. See [mrp.FixedPoint.Variance].
	Asymptotic float64

	// Bound is at least E‖θ̄ − θ*_reg‖² (Theorems 1 and 3):
	// 10·exp(−kγm)·z²/(γmN)² + 10·σ(‖θ*_reg‖)²/(m²N).
	Bound float64

	// BoundTotal is at least E‖θ̄ − θ*‖² (Corollary 1): Bound if λ = 0, and
	// otherwise 2·Bound + 2(λ·Φ_max·R_max/(μ(μ+λ)))².
	BoundTotal float64

	// BoundHP is at least ‖θ̄ − θ*_reg‖² with probability 1 − δ (Theorems 2
	// and 4): (2σ(H)·√(ln(1/δ))/(m√N) + √Bound)², where H is the radius.
	BoundHP float64

	// Note is empty if all three bounds stand. Under projection, it also warns
	// where a bias that the paper overlooks may make them false.
	Note string
}

// Predictor computes predictions for one problem, and remembers the costly
// parts for each β and λ. It is safe for concurrent use.
type Predictor struct {
	analysis  *mrp.Analysis
	distances memo.Map[target, distances]
	variances memo.Map[target, float64]
	noises    memo.Map[target, float64]
	notes     memo.Map[failures, string]
}

// NewPredictor returns a predictor that has computed nothing yet.
func NewPredictor(a *mrp.Analysis) *Predictor { return &Predictor{analysis: a} }

// distances holds all that the bounds need of a fixed point and a start.
type distances struct {
	mu    float64
	norm  float64 // ‖θ*_reg‖
	start float64 // ‖θ_0 − θ*_reg‖
	bias  float64 // ‖θ*_reg − θ*‖
}

func (p *Predictor) solve(t target) (*mrp.FixedPoint, []float64, error) {
	f, err := p.analysis.At(t.beta)
	if err != nil {
		return nil, nil, err
	}
	theta, err := f.Regularised(t.lambda, t.theta0)
	return f, theta, err
}

func (p *Predictor) distancesAt(t target) (distances, error) {
	return p.distances.Get(t, func() (distances, error) {
		f, theta, err := p.solve(t)
		if err != nil {
			return distances{}, err
		}
		return distances{
			mu:    f.Mu,
			norm:  floats.Norm(theta, 2),
			start: floats.Distance(theta, slices.Repeat([]float64{t.theta0}, len(theta)), 2),
			bias:  floats.Distance(theta, f.ThetaStar(t.theta0), 2),
		}, nil
	})
}

func (p *Predictor) varianceAt(t target) (float64, error) {
	return p.variances.Get(t, func() (float64, error) {
		f, err := p.analysis.At(t.beta)
		if err != nil {
			return 0, err
		}
		return f.Variance(t.lambda, t.theta0)
	})
}

// Predict returns the theory for a configuration. autoSkip says that its Skip
// came from [mrp.Analysis.AutoSkip] with the same δ; BoundHP then holds with
// probability 1 − 2δ.
func (p *Predictor) Predict(c td.Config, autoSkip bool, delta float64) (Prediction, error) {
	if err := checkConfig(c); err != nil {
		return Prediction{}, err
	}
	if !(delta > 0 && delta <= 1) {
		return Prediction{}, fmt.Errorf("delta is %v, but it is a chance of failure: 0 < delta ≤ 1", delta)
	}
	a, null := p.analysis, math.NaN()
	d, err := p.distancesAt(target{c.Beta, c.Lambda, c.Theta0})
	if err != nil {
		return Prediction{}, err
	}
	out := Prediction{GammaMax: GammaMax(a, c.Beta, c.Lambda), Asymptotic: null, Bound: null, BoundTotal: null, BoundHP: null}
	n := float64(c.Steps - c.K)
	if ExactApplies(c) && d.mu+c.Lambda > 0 {
		variance, err := p.varianceAt(targetOf(a, c))
		if err != nil {
			return Prediction{}, err
		}
		out.Asymptotic = variance/n + square(d.bias)
	}

	failed := checkAssumptions(a, c, autoSkip, d.mu)
	if failed&^partial != 0 {
		out.Note = p.note(failed)
		return out, nil
	}
	m := d.mu + c.Lambda
	if c.Lambda == 0 {
		m = (1 - c.Beta) * a.MuB
	}
	sigma := func(x float64) float64 { return a.PhiMax*a.RMax + updateNorm(a, c.Beta)*x }
	forgotten := d.start * math.Exp(-float64(c.K)*c.Gamma*m/2)
	bound := 10*square(forgotten/c.Gamma/(m*n)) + 10*square(sigma(d.norm)/m)/n
	if failed&unprojected == 0 {
		out.BoundHP = square(2*sigma(c.Radius)/m*math.Sqrt(-math.Log(delta)/n) + math.Sqrt(bound))
		risky, err := p.mayBeClipped(c, d, bound)
		if err != nil {
			return Prediction{}, err
		}
		if risky {
			failed |= clipped
		}
	}
	if failed&skipped == 0 {
		out.Bound, out.BoundTotal = bound, bound
		if c.Lambda > 0 {
			out.BoundTotal = 2*bound + 2*square(c.Lambda/m*a.PhiMax*a.RMax/d.mu)
		}
	}
	out.Note = p.note(failed)
	return out, nil
}

func square(x float64) float64 { return x * x }
