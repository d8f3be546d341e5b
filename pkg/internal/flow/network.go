// Package flow solves the sparse linear systems of Markov chains, in time and
// memory near the number of transitions for both fast and slow mixers.
//
// A chain that mixes fast has no small separators, so elimination fills it in,
// but iteration converges at once. A chain that mixes slowly is the reverse.
// So iteration gets a short trial, then elimination removes states for as long
// as the rest stays sparse, and iteration finishes whatever core is left.
//
// A large chain is first thinned of its paths and trees. If it then mixes
// slowly, it goes to multigrid, and is eliminated only if that fails.
package flow

import "slices"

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
	starts []int32
	edges  []Edge
	leak   []float64
}

// Len returns the number of states.
func (n *Network) Len() int { return len(n.leak) }

func (n *Network) row(i int) []Edge { return n.edges[n.starts[i]:n.starts[i+1]] }

// Build makes a network of the given size, with room for about that many edges. For each state in turn, fill adds
// its edges and returns its leak. Loops are dropped and parallel edges merged.
func Build(size, edges int, fill func(state int, add func(to int32, rate float64)) (leak float64)) *Network {
	n := &Network{starts: make([]int32, size+1), edges: make([]Edge, 0, edges), leak: make([]float64, size)}
	after := make([]int32, size) // one past the latest edge into each state
	var state int
	add := func(to int32, rate float64) {
		switch {
		case int(to) == state || rate == 0:
		case after[to] > n.starts[state]:
			n.edges[after[to]-1].Rate += rate
		default:
			n.edges = append(n.edges, Edge{to, rate})
			after[to] = int32(len(n.edges))
		}
	}
	for state = range size {
		n.leak[state] = fill(state, add)
		n.starts[state+1] = int32(len(n.edges))
	}
	return n
}

// outflow returns M_ii.
func (n *Network) outflow(i int) float64 {
	sum := n.leak[i]
	for _, e := range n.row(i) {
		sum += e.Rate
	}
	return sum
}

func (n *Network) diagonal() []float64 {
	diagonal := make([]float64, n.Len())
	for i := range diagonal {
		diagonal[i] = n.outflow(i)
	}
	return diagonal
}

// reversed returns the edges turned round. Its leaks mean nothing.
func (n *Network) reversed() *Network {
	r := &Network{starts: make([]int32, n.Len()+1), edges: make([]Edge, len(n.edges)), leak: n.leak}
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
