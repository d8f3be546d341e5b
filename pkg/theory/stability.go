package theory

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/linalg"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
)

// Budgets for the limits of stability, in multiply-adds (see [StabilityCost]).
const (
	freeStability    = 1e9   // a problem's limits are found unasked up to this cost,
	shareOfRuns      = 0.005 // or up to this share of what its runs cost
	maxStabilityCost = 3e11  // for one limit that is asked for
)

// StabilityCost estimates the multiply-adds that one [Predictor.GammaStable] takes.
func StabilityCost(a *mrp.Analysis) float64 {
	d, p := float64(a.Rank), a.Process
	const overhead = 1e5
	round := 2*float64(p.States)*d*(d+32) + 14*d*d*d + 32*float64(len(p.Transitions)) + overhead
	return min(12, d*(d+1)/2) * round
}

// affordsStability reports whether that many limits are cheap beside the runs.
func (p *Predictor) affordsStability(limits int, configs []td.Config) bool {
	var longest td.Config
	trajectories := 0 // configurations that differ in t or k alone share one
	for _, c := range configs {
		if c.Steps > longest.Steps {
			longest, trajectories = c, 0
		}
		if c.Steps == longest.Steps && c.K == longest.K {
			trajectories++
		}
	}
	phi := &p.analysis.Process.Features
	runs := 2 * float64(len(phi.Values)) / float64(phi.Rows) * float64(longest.Steps) * float64(trajectories) * float64(p.Seeds)
	each := StabilityCost(p.analysis)
	return each <= maxStabilityCost && float64(limits)*each <= max(freeStability, shareOfRuns*runs)
}

// GammaStable returns the true limit of stability of on-policy TD(0), with
// independent samples, a constant step and no projection: E‖θ_i‖² stays bounded
// at any γ below it, and at none above. It is 0 if even E[θ_i] is unstable.
//
// Once it has been called, every [Prediction] has its limit, whatever the cost.
func (p *Predictor) GammaStable(beta, lambda float64) (float64, error) {
	a := p.analysis
	switch cost := StabilityCost(a); {
	case a.Process.OffPolicy():
		return 0, errors.New("gamma_stable covers only on-policy problems")
	case cost > maxStabilityCost:
		return 0, fmt.Errorf("gamma_stable would take %.1g multiply-adds for %d states and features of rank %d, and the limit is %.0g: give gamma as a number, or use fewer features",
			cost, a.Process.States, a.Rank, float64(maxStabilityCost))
	}
	p.findsLimits.Store(true)
	return p.limitAt(target{beta: beta, lambda: lambda})
}

// limitAt takes M_i = λI + φ(φ − βφ′)ᵀ and L(X) = E[M_i]·X + X·E[M_i]ᵀ. The limit
// is 1 over the spectral radius of X ↦ L⁻¹(E[M_i X M_iᵀ]) on range(B). That map
// keeps X positive semi-definite, so the radius is an eigenvalue, and I has a
// part along its eigenvector.
func (p *Predictor) limitAt(t target) (float64, error) {
	t.theta0 = 0
	return p.limits.Get(t, func() (float64, error) {
		f, err := p.analysis.At(t.beta)
		if err != nil {
			return 0, err
		}
		if !(t.lambda >= 0 && t.lambda <= 1e150) {
			return 0, fmt.Errorf("lambda (ridge) is %v, but gamma_stable needs it between 0 and 1e150", t.lambda)
		}
		d := f.Rank
		mean, low := linalg.Matrix{Rows: d, Cols: d, Data: f.Matrix(t.lambda)}, f.Mu+t.lambda
		if low <= 0 { // in a log; the eigenvalues may still all have positive real parts
			low = f.MuB / 1000
		}
		lyapunov, stable := linalg.NewLyapunov(mean, low, max(low, f.MuB*f.Condition+t.lambda))
		if !stable {
			return 0, nil
		}
		noise, y := p.states().secondMoment(t.beta), linalg.New(d, d)
		radius := linalg.Rightmost(linalg.Identity(d).Data, min(150, 1<<26/(d*d)), func(x []float64) {
			// E[M_i X M_iᵀ] = λ·L(X) − λ²X + E[φφᵀ·ψᵀXψ], where ψ = φ − βφ′.
			floats.ScaleTo(y.Data, -t.lambda*t.lambda, x)
			noise(y, linalg.Matrix{Rows: d, Cols: d, Data: x})
			lyapunov.Solve(y)
			y.Symmetrise()
			floats.AddScaledTo(x, y.Data, t.lambda, x)
		})
		// Dropping the doubtful digits gives a step size that is made from the
		// limit the same value, and so the same stored runs, on any machine.
		limit, err := strconv.ParseFloat(strconv.FormatFloat(1/radius, 'g', 8, 64), 64)
		if err != nil || !(limit > 0) {
			return math.NaN(), err
		}
		return limit, nil
	})
}

// stateMoments hold a row for each state, in the coordinates of the basis.
type stateMoments struct {
	process *mrp.Process
	phi     linalg.Matrix
	change  linalg.Matrix // ρ(s)·E[φ − φ′ | s]
}

func newStateMoments(a *mrp.Analysis) *stateMoments {
	p := a.Process
	basis := linalg.Matrix{Rows: a.Rank, Cols: p.Features.Dim, Data: a.Basis()}
	m := &stateMoments{process: p, change: linalg.New(p.States, a.Rank),
		phi: linalg.Matrix{Rows: p.States, Cols: a.Rank, Data: p.Features.Times(basis.Transposed().Data).Values}}
	difference := make([]float64, a.Rank)
	for _, t := range p.Transitions {
		copy(difference, m.phi.Row(int(t.From)))
		if t.To != mrp.End {
			floats.Sub(difference, m.phi.Row(int(t.To)))
		}
		linalg.Axpy(p.Weight(t), difference, m.change.Row(int(t.From)))
	}
	return m
}

// secondMoment returns a function that adds E[φφᵀ·ψᵀXψ] to dst. With q = φᵀXφ,
//
//	ψᵀXψ = (1−β)²q + 2β·φᵀX(φ − φ′) + β²(q′ − q),
//
// which keeps its digits where β is near 1 and the features change slowly.
func (m *stateMoments) secondMoment(beta float64) func(dst, x linalg.Matrix) {
	p := m.process
	block := linalg.New(min(256, p.States), m.phi.Cols)
	q, weights := make([]float64, p.States), make([]float64, p.States)
	eachBlock := func(do func(first int, phi, block linalg.Matrix)) {
		for first := 0; first < p.States; first += block.Rows {
			phi := m.phi.Slice(first, min(first+block.Rows, p.States))
			do(first, phi, block.Top(phi.Rows))
		}
	}
	return func(dst, x linalg.Matrix) {
		eachBlock(func(first int, phi, block linalg.Matrix) {
			clear(block.Data)
			block.AddProduct(1, phi, x)
			for i := range phi.Rows {
				s := first + i
				q[s] = linalg.Dot(block.Row(i), phi.Row(i))
				weights[s] = p.Rho[s]*square(1-beta)*q[s] + 2*beta*linalg.Dot(block.Row(i), m.change.Row(s))
			}
		})
		for _, t := range p.Transitions {
			rise := -q[t.From]
			if t.To != mrp.End {
				rise += q[t.To]
			}
			weights[t.From] += p.Weight(t) * beta * beta * rise
		}
		eachBlock(func(first int, phi, block linalg.Matrix) {
			for i := range phi.Rows {
				floats.ScaleTo(block.Row(i), weights[first+i], phi.Row(i))
			}
			dst.AddTransposedProduct(1, phi, block)
		})
	}
}
