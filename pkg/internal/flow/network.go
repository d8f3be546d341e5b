// Package flow solves the sparse linear systems of Markov chains, in time and
// memory near the number of transitions for both fast and slow mixers.
//
// A chain that mixes fast has no small separators, so elimination fills it in,
// but iteration converges at once. A chain that mixes slowly is the reverse.
// So iteration gets a short trial, then elimination removes states for as long
// as the rest stays sparse, and iteration finishes whatever core is left.
package flow

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// ErrNoConvergence reports a system too close to singular for float64.
var ErrNoConvergence = errors.New("the solver did not converge, because parts of the chain are almost cut off from each other")

// Edge is a flow into a state.
type Edge struct {
	To   int32
	Rate float64
}

// Network is the matrix M of the equations
//
//	(Leak_i + Σ_j rate_ij)·x_i − Σ_j rate_ij·x_j = b_i.
//
// The diagonal is a sum and never a difference 1 − P_ii, which would lose the
// digits of a small chance of leaving.
type Network struct {
	starts []int
	edges  []Edge
	leak   []float64
}

// Len returns the number of states.
func (n *Network) Len() int { return len(n.leak) }

func (n *Network) row(i int) []Edge { return n.edges[n.starts[i]:n.starts[i+1]] }

// Build makes a network of the given size. For each state in turn, fill adds
// its edges and returns its leak. Loops are dropped and parallel edges merged.
func Build(size int, fill func(state int, add func(to int32, rate float64)) (leak float64)) *Network {
	n := &Network{starts: make([]int, size+1), leak: make([]float64, size)}
	after := make([]int, size) // one past the latest edge into each state
	var state int
	add := func(to int32, rate float64) {
		switch {
		case int(to) == state || rate == 0:
		case after[to] > n.starts[state]:
			n.edges[after[to]-1].Rate += rate
		default:
			n.edges = append(n.edges, Edge{to, rate})
			after[to] = len(n.edges)
		}
	}
	for state = range size {
		n.leak[state] = fill(state, add)
		n.starts[state+1] = len(n.edges)
	}
	return n
}

func (n *Network) diagonal() []float64 {
	diagonal := slices.Clone(n.leak)
	for i := range diagonal {
		for _, e := range n.row(i) {
			diagonal[i] += e.Rate
		}
	}
	return diagonal
}

// reversed returns the edges turned round. Its leaks mean nothing.
func (n *Network) reversed() *Network {
	r := &Network{starts: make([]int, n.Len()+1), edges: make([]Edge, len(n.edges)), leak: n.leak}
	for _, e := range n.edges {
		r.starts[e.To+1]++
	}
	for i := range n.Len() {
		r.starts[i+1] += r.starts[i]
	}
	next := slices.Clone(r.starts)
	for i := range n.Len() {
		for _, e := range n.row(i) {
			r.edges[next[e.To]] = Edge{int32(i), e.Rate}
			next[e.To]++
		}
	}
	return r
}

// Up to this size, elimination is as quick as iteration, and more accurate.
const smallNetwork = 128

// Solve returns the x with Mx = b. From every state, some leak must be in reach.
func (n *Network) Solve(b []float64) ([]float64, error) { return n.Solver(1).Solve(b) }

// SolveTransposed is like Solve, for Mᵀx = b.
func (n *Network) SolveTransposed(b []float64) ([]float64, error) {
	transposed, diagonal := n.reversed(), n.diagonal()
	transposed.leak = make([]float64, n.Len())
	transposed.leak = floats.SubTo(diagonal, diagonal, transposed.diagonal())
	return transposed.Solve(b)
}

// Solver solves one network's equations for several right-hand sides.
type Solver struct {
	network  *Network
	diagonal []float64
	factors  *Factors // nil while iteration succeeds
}

// Solver prepares for about the given number of right-hand sides.
func (n *Network) Solver(sides int) *Solver {
	s := &Solver{network: n, diagonal: n.diagonal()}
	if n.Len() <= min(smallNetwork*sides, 1024) {
		s.factors = eliminate(n)
	}
	return s
}

// Solve returns the x with Mx = b.
func (s *Solver) Solve(b []float64) ([]float64, error) {
	if s.factors == nil {
		if x, ok := s.network.iterateSolve(b, trial); ok {
			return x, checkResidual(s.network, s.diagonal, x, b)
		}
		s.factors = eliminate(s.network)
	}
	f, x := s.factors, slices.Clone(b)
	f.forward(x)
	if core := f.core; core.Len() > 0 {
		part, _ := core.iterateSolve(f.gather(x), patient) // judged by the residual below
		f.scatter(x, part)
	}
	f.backward(x)
	return x, checkResidual(s.network, s.diagonal, x, b)
}

// Stationary returns the distribution x with xᵀM = 0. The network must be
// irreducible and have no leak.
func (n *Network) Stationary() ([]float64, error) {
	if n.Len() == 1 {
		return []float64{1}, nil
	}
	x, ok := []float64(nil), false
	if n.Len() > smallNetwork {
		x, ok = n.iterateStationary(trial)
	}
	if !ok {
		f := eliminate(n)
		part := []float64{1}
		if f.core.Len() > 1 {
			if part, _ = f.core.iterateStationary(patient); part == nil {
				return nil, ErrNoConvergence
			}
		}
		x = f.spread(part)
	}
	floats.Scale(1/floats.SumCompensated(x), x)
	return x, checkResidual(n.reversed(), n.diagonal(), x, nil)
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

// inflow returns b_i + Σ_j rate_ij·x_j, where a nil b is zero.
func (n *Network) inflow(i int, x, b []float64) float64 {
	sum := 0.0
	if b != nil {
		sum = b[i]
	}
	for _, e := range n.row(i) {
		sum += e.Rate * x[e.To]
	}
	return sum
}
