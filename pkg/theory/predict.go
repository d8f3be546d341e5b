package theory

import (
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/memo"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
)

// Prediction is what theory says of one configuration. A figure whose
// assumptions fail is NaN, and for the bounds, Note says which fail.
//
// Below, θ̄ is the mean of the last N = t − k iterates, and distances are taken
// within range(B). M = μ + λ; m is (1−β)μ′ if λ = 0 and M otherwise;
// z = ‖θ_0 − θ*_reg‖; σ(x) = Φ_max·R_max + (1+β)Φ_max²·x; and ν = E‖δφ‖², where δ
// is the TD error at θ*_reg.
type Prediction struct {
	GammaMax float64

	// GammaStable is [Predictor.GammaStable]. It is also NaN where finding it
	// would slow the sweep: see [Predictor.Prepare].
	GammaStable float64

	// Asymptotic is the limit of E‖θ̄ − θ*‖² for small steps once the start is
	// forgotten: [mrp.FixedPoint.Variance]/N + ‖θ*_reg − θ*‖².
	Asymptotic float64

	// Bound is at least E‖θ̄ − θ*_reg‖². With no radius (Theorems 1 and 3) it is
	// 10·exp(−kγm)·z²/(γmN)² + 10·σ(‖θ*_reg‖)²/(m²N). Projection leaves a bias
	// that does not fall with t, and then it is
	// z²·exp(−kγM/2)·min(1, 2/(γMN)) + 6γν/M.
	Bound float64

	// BoundTotal is at least E‖θ̄ − θ*‖² (Corollary 1): Bound if λ = 0, and
	// otherwise 2·Bound + 2(λ·Φ_max·R_max/(μM))².
	BoundTotal float64

	// BoundHP is at least ‖θ̄ − θ*_reg‖² with probability 1 − δ. It is Bound/δ or,
	// with a radius H and if that is less, (√Bound + σ(max(H, ‖θ_0‖))·√(8·ln(1/δ)/N)/M)².
	BoundHP float64

	// Note is empty if all three bounds stand.
	Note string
}

// Predictor computes predictions for one problem, and remembers the costly
// parts for each β and λ. It is safe for concurrent use.
type Predictor struct {
	// Seeds is how many times each configuration will run. Only [Predictor.Prepare] reads it.
	Seeds int64

	analysis       *mrp.Analysis
	states         func() *stateMoments
	findsLimits    atomic.Bool // whatever they cost
	skipsLimits    atomic.Bool // unless findsLimits
	distances      memo.Map[target, distances]
	variances      memo.Map[target, float64]
	noises         memo.Map[target, float64]
	limits         memo.Map[target, float64]
	notes          memo.Map[failures, string]
	uncoveredNotes memo.Map[uint64, string]
}

// NewPredictor returns a predictor that has computed nothing yet.
func NewPredictor(a *mrp.Analysis) *Predictor {
	p := &Predictor{analysis: a, states: sync.OnceValue(func() *stateMoments { return newStateMoments(a) })}
	p.skipsLimits.Store(StabilityCost(a) > freeStability)
	return p
}

func (p *Predictor) fillsLimits() bool { return p.findsLimits.Load() || !p.skipsLimits.Load() }

// distances holds all that the bounds need of a fixed point and a start.
type distances struct {
	mu            float64
	norm          float64 // ‖θ*_reg‖
	startNorm     float64 // ‖θ_0‖
	start         float64 // ‖θ_0 − θ*_reg‖
	bias          float64 // ‖θ*_reg − θ*‖
	startsOutside bool    // θ_0 has a part outside range(B)
}

func (p *Predictor) distancesAt(t target) (distances, error) {
	return p.distances.Get(t, func() (distances, error) {
		a := p.analysis
		f, err := a.At(t.beta)
		if err != nil {
			return distances{}, err
		}
		star, theta, err := a.Target(mrp.Learner{Beta: t.beta, Theta0: t.theta0}, t.lambda)
		if err != nil {
			return distances{}, err
		}
		start := a.Process.Theta0(t.theta0)
		d := distances{mu: f.Mu, norm: floats.Norm(theta, 2), startNorm: floats.Norm(start, 2), bias: floats.Distance(theta, star, 2)}
		if outside := a.OutsideRange(start); floats.Norm(outside, 2) > 0 {
			floats.Sub(start, outside)
			d.startsOutside = true
		}
		d.start = floats.Distance(start, theta, 2)
		return d, nil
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

// noiseAt returns ν.
func (p *Predictor) noiseAt(t target) (float64, error) {
	return p.noises.Get(t, func() (noise float64, err error) {
		theta, err := t.solve(p.analysis)
		if err != nil {
			return 0, err
		}
		process := p.analysis.Process
		for s, weight := range process.SquaredTDErrors(t.beta, theta) {
			_, phi := process.Features.Row(s)
			noise += weight * floats.Dot(phi, phi)
		}
		return noise, nil
	})
}

// AutoRadius returns max(1.1‖b‖/μ, ‖θ*_reg‖ + 6√(γν/M)), in the terms of
// [Prediction]. The first is a little more than the paper asks for. The second
// is a rule of thumb that keeps the edge away from the iterates' spread, where
// it would bias their mean. It does not read the configuration's Steps, K or Radius.
func (p *Predictor) AutoRadius(c td.Config) (float64, error) {
	const remedy = "give `radius` as a number"
	a := p.analysis
	if c.Online = false; !covers(a.Process, c) {
		return 0, fmt.Errorf("`radius: auto` comes from the theory, and this is %s: %s", p.uncovered(c), remedy)
	}
	d, err := p.distancesAt(target{c.Beta, c.Lambda, c.Theta0})
	if err != nil {
		return 0, err
	}
	if d.mu <= 0 {
		return 0, fmt.Errorf("`radius: auto` is at least 1.1‖b‖/μ, but μ is %.3g at beta = %v, not positive: %s", d.mu, c.Beta, remedy)
	}
	noise, err := p.noiseAt(targetOf(a, c))
	if err != nil {
		return 0, err
	}
	radius := max(1.1*a.BNorm/d.mu, d.norm+6*math.Sqrt(c.Gamma*noise/(d.mu+c.Lambda)))
	if radius == 0 {
		return 0, errors.New("`radius: auto` would be 0, because θ* is 0 and nothing moves θ from there: " + remedy)
	}
	return radius, nil
}

// Predict returns the theory for a configuration. autoSkip says that its Skip
// came from [mrp.Analysis.AutoSkip] with the same δ; BoundHP then holds with
// probability 1 − 2δ.
func (p *Predictor) Predict(c td.Config, autoSkip bool, delta float64) (Prediction, error) {
	a, null := p.analysis, math.NaN()
	out := Prediction{GammaMax: null, GammaStable: null, Asymptotic: null, Bound: null, BoundTotal: null, BoundHP: null}
	if !covers(a.Process, c) {
		out.Note = p.uncovered(c)
		return out, nil
	}
	if err := checkConfig(c); err != nil {
		return Prediction{}, err
	}
	if !(delta > 0 && delta <= 1) {
		return Prediction{}, fmt.Errorf("delta is %v, but it is a chance of failure: 0 < delta ≤ 1", delta)
	}
	d, err := p.distancesAt(target{c.Beta, c.Lambda, c.Theta0})
	if err != nil {
		return Prediction{}, err
	}
	out.GammaMax = GammaMax(a, c.Beta, c.Lambda)
	if HasExact(a, c) && p.fillsLimits() {
		if out.GammaStable, err = p.limitAt(targetOf(a, c)); err != nil {
			return Prediction{}, err
		}
	}
	if HasExact(a, c) && d.mu+c.Lambda > 0 {
		variance, err := p.varianceAt(targetOf(a, c))
		if err != nil {
			return Prediction{}, err
		}
		out.Asymptotic = variance/float64(c.Steps-c.K) + square(d.bias)
	}

	failed := checkAssumptions(a, c, autoSkip, d)
	if out.Note = p.note(failed); failed&^skipped != 0 {
		return out, nil
	}
	bound, boundHP, err := p.bounds(c, d, delta)
	if out.BoundHP = boundHP; failed == 0 {
		out.Bound, out.BoundTotal = bound, bound
		if c.Lambda > 0 {
			out.BoundTotal = 2*bound + 2*square(c.Lambda/(d.mu+c.Lambda)*a.PhiMax*a.RMax/d.mu)
		}
	}
	return out, err
}

// bounds returns Bound and BoundHP, for a configuration that meets their assumptions.
func (p *Predictor) bounds(c td.Config, d distances, delta float64) (bound, boundHP float64, err error) {
	a, n, k, m := p.analysis, float64(c.Steps-c.K), float64(c.K), d.mu+c.Lambda
	sigma := func(x float64) float64 { return a.PhiMax*a.RMax + updateNorm(a, c.Beta)*x }
	if c.Radius == 0 {
		if c.Lambda == 0 {
			m = (1 - c.Beta) * a.MuB
		}
		bound = 10*square(d.start*math.Exp(-k*c.Gamma*m/2)/c.Gamma/(m*n)) + 10*square(sigma(d.norm)/m)/n
		return bound, bound / delta, nil
	}
	noise, err := p.noiseAt(targetOf(a, c))
	bound = square(d.start*math.Exp(-k*c.Gamma*m/4))*min(1, 2/(c.Gamma*m*n)) + 6*c.Gamma*noise/m
	deviation := sigma(max(c.Radius, d.startNorm)) * math.Sqrt(-8*math.Log(delta)/n) / m
	return bound, min(bound/delta, square(math.Sqrt(bound)+deviation)), err
}

func square(x float64) float64 { return x * x }
