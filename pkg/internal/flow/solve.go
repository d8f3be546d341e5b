package flow

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// ErrNoConvergence reports a system too close to singular for float64.
var ErrNoConvergence = errors.New("the solver did not converge, because parts of the chain are almost cut off from each other")

const (
	smallNetwork = 128    // up to this size, elimination is as quick as iteration, and more accurate
	largeNetwork = 20_000 // past this size, thinning and multigrid come before it
)

// Solve returns the x with Mx = b. From every state, some leak must be in reach.
func (n *Network) Solve(b []float64) ([]float64, error) { return n.Solver(1).Solve(b) }

// Solver solves one network's equations for several right-hand sides. It keeps
// to the first method that works. It is not safe for concurrent use.
type Solver struct {
	network   *Network
	thinning  *thinning
	rest      *Solver // of the thinning
	multigrid *level
	factors   *Factors
}

// Solver prepares for about the given number of right-hand sides.
func (n *Network) Solver(sides int) *Solver {
	s := &Solver{network: n}
	if n.Len() <= min(smallNetwork*sides, 1024) {
		s.factors = eliminate(n)
	} else if n.Len() > largeNetwork {
		if s.thinning = thin(n); s.thinning != nil {
			s.rest = s.thinning.rest.Solver(sides)
		}
	}
	return s
}

// Solve returns the x with Mx = b.
func (s *Solver) Solve(b []float64) ([]float64, error) {
	x, err := s.solve(b)
	if err != nil {
		return nil, err
	}
	return x, checkResidual(s.network, s.network.diagonal(), x, b)
}

func (s *Solver) solve(b []float64) ([]float64, error) {
	n := s.network
	if s.thinning != nil {
		return s.thinning.solve(b, s.rest)
	}
	if s.multigrid == nil && s.factors == nil {
		if x, ok := n.iterateSolve(b, n.trial()); ok {
			return x, nil
		}
		if n.Len() > largeNetwork {
			s.multigrid = newMultigrid(n)
		}
	}
	if s.multigrid != nil {
		if x, ok := s.multigrid.solve(b, 1e-13); ok {
			return x, nil
		}
		s.multigrid = nil
	}
	if s.factors == nil {
		s.factors = eliminate(n)
	}
	f, x := s.factors, slices.Clone(b)
	f.forward(x)
	if core := f.core; core.Len() > 0 {
		part, _ := core.iterateSolve(f.gather(x), patient) // judged by its residual later
		f.scatter(x, part)
	}
	f.backward(x)
	return x, nil
}

// Stationary returns the distribution x with xᵀM = 0. The network must be
// irreducible and have no leak.
func (n *Network) Stationary() ([]float64, error) {
	if n.Len() == 1 {
		return []float64{1}, nil
	}
	x := n.stationary()
	if x == nil {
		return nil, ErrNoConvergence
	}
	floats.Scale(1/floats.SumCompensated(x), x)
	return x, checkResidual(n.reversed(), n.diagonal(), x, nil)
}

// stationary returns weights of any scale, or nil.
func (n *Network) stationary() []float64 {
	large := n.Len() > largeNetwork
	if large {
		if t := thin(n); t != nil {
			if part := t.rest.stationary(); part != nil {
				floats.Scale(1/slices.Max(part), part)
				return t.spread(part)
			}
			return nil
		}
	}
	if n.Len() > smallNetwork {
		if x, ok := n.iterateStationary(n.trial()); ok {
			return x
		}
	}
	if large {
		if x := newBalancer(n).stationary(); x != nil {
			return x
		}
	}
	f, part := eliminate(n), []float64{1}
	if f.core.Len() > 1 {
		if part, _ = f.core.iterateStationary(patient); part == nil {
			return nil
		}
	}
	return f.spread(part)
}

// Visits returns the x with Mᵀx = source, which must not be negative. From
// every state that the source leads to, some leak must be in reach.
func (n *Network) Visits(source []float64) ([]float64, error) {
	closed := n.restarting(source)
	place := closed.Distances(int32(n.Len()))
	var reached []int32
	for s, distance := range place {
		if distance >= 0 {
			place[s], reached = int32(len(reached)), append(reached, int32(s))
		}
	}
	weights, err := closed.Restrict(reached, place).Stationary()
	if err != nil {
		return nil, err
	}
	x, restart := make([]float64, n.Len()), len(reached)-1
	for i, s := range reached[:restart] {
		x[s] = weights[i] / weights[restart]
	}
	return x, nil
}

// restarting returns the network with one more state, which every leak leads to
// and which leads on at the given rates.
func (n *Network) restarting(rates []float64) *Network {
	return Build(n.Len()+1, len(n.edges)+2*n.Len(), func(i int, add func(int32, float64)) float64 {
		if i < n.Len() {
			n.Edges(int32(i), add)
			add(int32(n.Len()), n.leak[i])
			return 0
		}
		for to, rate := range rates {
			add(int32(to), rate)
		}
		return 0
	})
}

// checkResidual compares the residual with the terms that it is made of.
func checkResidual(n *Network, diagonal, x, b []float64) error {
	var residual, size float64
	for i, d := range diagonal {
		r := n.inflow(i, x, b) - d*x[i]
		residual, size = max(residual, math.Abs(r)), max(size, math.Abs(d*x[i]))
	}
	if !(residual <= 1e-10*size) || math.IsInf(size, 0) {
		return ErrNoConvergence
	}
	return nil
}
