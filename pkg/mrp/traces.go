package mrp

import (
	"fmt"
	"math"
	"sync"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/linalg"
)

// equations hold a learner's A and b. Their rows are in the coordinates of the
// basis. So are A's columns, unless the process leaves range(B).
type equations struct {
	a       linalg.Matrix
	b       []float64
	adjoint linalg.Matrix // B − E[β(1−ℓ)φ′zᵀ], which on a chain is Aᵀ
}

// equationsOf shares the equations among ridges, for as long as they stay cached.
func (f *FixedPoint) equationsOf(l Learner) (*equations, error) {
	l = Learner{Beta: l.Beta, Trace: l.Trace, Emphatic: l.Emphatic, Gradient: l.Gradient && f.Process.Logged}
	build := sync.OnceValues(func() (*equations, error) { return f.newEquations(l) })
	if earlier, ok, _ := f.equations.PeekOrAdd(l, build); ok {
		build = earlier
	}
	return build()
}

// A tracer finds E[z·g] for a number g on each transition, as Φᵀy. It writes
// y(s) for each state.
type tracer func(y []float64, g func(Transition) float64) error

func (f *FixedPoint) newEquations(l Learner) (e *equations, err error) {
	e = new(equations)
	if l.Trace == 0 && !l.Emphatic && !l.Gradient && !f.leavesRange {
		e.a, e.b = f.matrix(0), f.reward
		e.adjoint = e.a.Transposed()
		return e, nil
	}
	defer f.reserve()()
	p := f.Process
	var trace tracer
	if p.Logged {
		trace = p.logTracer(l)
	} else if trace, err = f.chainTracer(l); err != nil {
		return nil, err
	}
	y := make([]float64, p.States)
	if err := trace(y, func(t Transition) float64 { return t.Reward }); err != nil {
		return nil, err
	}
	b := linalg.New(1, f.basis.dim)
	p.Features.addCombinations(b, linalg.Matrix{Rows: 1, Cols: p.States, Data: y})
	e.b = f.basis.reduce(b.Data)

	// Aθ = E[z(θ·φ − βθ·φ′)].
	if e.adjoint, err = f.transposedMoment(func(y, estimates []float64) error {
		return trace(y, func(t Transition) float64 {
			t.Reward = 0
			return -TDError(t, l.Beta, estimates)
		})
	}); err != nil {
		return nil, err
	}
	e.a = e.adjoint.Transposed()
	if l.Gradient {
		e.adjoint, err = f.transposedMoment(func(y, estimates []float64) error {
			err := trace(y, func(t Transition) float64 {
				if t.To == End {
					return 0
				}
				return -l.Beta * (1 - l.Trace) * estimates[t.To]
			})
			for s, rho := range p.Rho {
				y[s] += rho * estimates[s]
			}
			return err
		})
	}
	return e, err
}

// transposedMoment returns the transpose of the matrix θ ↦ UᵀΦᵀy, where weigh
// writes y from the estimates Φθ. It takes a few columns at a time.
func (f *FixedPoint) transposedMoment(weigh func(y, estimates []float64) error) (linalg.Matrix, error) {
	p, dim := f.Process, f.basis.dim
	thetas := linalg.Identity(dim)
	if !f.leavesRange {
		thetas = linalg.Matrix{Rows: f.Rank, Cols: dim, Data: f.Basis()}
	}
	out := linalg.New(thetas.Rows, dim)
	width := min(64, max(1, 1<<23/p.States))
	y := make([]float64, p.States)
	for first := 0; first < thetas.Rows; first += width {
		last := min(first+width, thetas.Rows)
		estimates := p.Features.Times(thetas.Slice(first, last).Transposed().Data)
		block := linalg.Matrix{Rows: p.States, Cols: last - first, Data: estimates.Values}.Transposed()
		for j := range block.Rows {
			if err := weigh(y, block.Row(j)); err != nil {
				return linalg.Matrix{}, err
			}
			copy(block.Row(j), y)
		}
		p.Features.addCombinations(out.Slice(first, last), block)
	}
	return f.basis.reduceColumns(out), nil
}

// chainTracer takes y = D(I − βℓP)⁻¹ḡ, where ḡ(s) is the target policy's mean of g.
func (f *FixedPoint) chainTracer(l Learner) (tracer, error) {
	fault := func(err error) error {
		return fmt.Errorf("finding the fixed point at beta = %v and trace = %v: %w; use a smaller beta", l.Beta, l.Trace, err)
	}
	weights := f.Process.Rho
	if l.Emphatic {
		network, _, err := f.discounted(l.Beta)
		if err == nil {
			weights, err = network.Visits(weights)
		}
		if err != nil {
			return nil, fault(err)
		}
		floats.Scale(1-l.Trace, weights)
		floats.AddScaled(weights, l.Trace, f.Process.Rho)
	}
	network, endless, err := f.discounted(l.Beta * l.Trace)
	if err != nil {
		return nil, err
	}
	solver := network.Solver(f.Rank)
	return func(y []float64, g func(Transition) float64) error {
		clear(y)
		for _, t := range f.target.transitions {
			y[t.From] += t.Prob * g(t)
		}
		for _, s := range endless {
			y[s] = 0
		}
		x, err := solver.Solve(y)
		if err != nil {
			return fault(err)
		}
		floats.MulTo(y, weights, x)
		return nil
	}, nil
}

// logTracer runs backwards: Σ z_i·g_i = Σ M_i·u_i·φ_i, where u_i = w_i(g_i + βℓ·u_{i+1}).
func (p *Process) logTracer(l Learner) tracer {
	emphasis := make([]float64, len(p.Transitions)) // M_i, over the number of rows
	followOn := 1.0
	for i, t := range p.Transitions {
		emphasis[i] = p.Weight(t)
		if l.Emphatic {
			emphasis[i] *= l.Trace + (1-l.Trace)*followOn
			if followOn = 1 + l.Beta*p.Ratio(i)*followOn; p.Breaks(i) {
				followOn = 1
			}
		}
	}
	return func(y []float64, g func(Transition) float64) error {
		clear(y)
		u := 0.0
		for i := len(p.Transitions) - 1; i >= 0; i-- {
			if p.Breaks(i) {
				u = 0
			}
			u = p.Ratio(i) * (g(p.Transitions[i]) + l.Beta*l.Trace*u)
			y[p.Transitions[i].From] += emphasis[i] * u
		}
		if !(floats.Norm(y, 1) <= math.MaxFloat64) {
			return fmt.Errorf("the log's traces overflow at beta = %v and trace = %v, because its importance ratios multiply without bound: use a smaller beta or trace", l.Beta, l.Trace)
		}
		return nil
	}
}
