package flow

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// leastWeight is a floor under weights, so that their flows do not underflow.
const leastWeight = 1e-150

// balancer finds the stationary weights of a large network that mixes slowly.
type balancer struct {
	network, reversed *Network
	diagonal          []float64
}

func newBalancer(n *Network) *balancer { return &balancer{n, n.reversed(), n.diagonal()} }

// rebalance moves x towards the stationary weights, by sweeping and by scaling
// groups of states to balance the flows among them. It never subtracts, so it
// sees flows of any size.
func (b *balancer) rebalance(x []float64) {
	if len(x) <= smallNetwork {
		if exact, err := b.network.Stationary(); err == nil {
			copy(x, exact)
			normalise(x)
		}
		return
	}
	b.sweep(x)
	groups, coarse := b.network.aggregate(x)
	// The coarse network's weights are to be the groups' own, and not factors.
	masses := make([]float64, coarse.Len())
	for i, g := range groups {
		if g >= 0 {
			masses[g] += x[i]
		}
	}
	for g, mass := range masses {
		for j := range coarse.row(g) {
			coarse.row(g)[j].Rate /= mass
		}
	}
	balanced := slices.Clone(masses)
	newBalancer(coarse).rebalance(balanced)
	for i, g := range groups {
		if g >= 0 {
			x[i] = x[i] / masses[g] * balanced[g]
		}
	}
	b.sweep(x)
}

func (b *balancer) sweep(x []float64) {
	b.reversed.sweep(b.diagonal, x, nil)
	normalise(x)
}

func normalise(x []float64) {
	scale := 1 / floats.Sum(x)
	for i := range x {
		x[i] = max(scale*x[i], leastWeight)
	}
}

// stationary rebalances for as long as that converges fast, and then turns to
// Newton's method. It returns nil if it fails.
func (b *balancer) stationary() []float64 {
	x, before := slices.Repeat([]float64{1}, b.network.Len()), make([]float64, b.network.Len())
	b.rebalance(x)
	change, last := math.MaxFloat64, math.Inf(1)
	for change < last/2.5 {
		copy(before, x)
		b.rebalance(x)
		change, last = 0, change
		for i := range x {
			change = max(change, math.Abs(math.Log(x[i]/before[i])))
		}
		if change <= 1e-12 && slices.Min(x) > leastWeight {
			return x
		}
	}
	heaviest, logs := floats.MaxIdx(x), before
	for i := range x {
		logs[i] = math.Log(x[i])
	}
	drifts := change > 0.25 || slices.Min(x) == leastWeight
	if drifts {
		b.underestimate(logs, heaviest)
	}
	for range 30 {
		backwards, imbalance := b.linearise(logs, heaviest)
		var equations *level
		if drifts {
			equations = newMultigrid(backwards)
		} else {
			equations = newLevel(backwards, floats.MulTo(x, exponentiate(x, logs), b.diagonal), 1)
		}
		step, ok := equations.solve(imbalance, min(max(change/10, 1e-4), 1e-2))
		if !ok {
			break
		}
		floats.Add(logs, step)
		if change = floats.Norm(step, math.Inf(1)); change <= 1e-6 {
			return exponentiate(x, logs)
		}
	}
	return nil
}

// exponentiate writes the weights into x, scaled so that the greatest is 1.
func exponentiate(x, logs []float64) []float64 {
	top := slices.Max(logs)
	for i := range x {
		x[i] = math.Exp(logs[i] - top)
	}
	return x
}

// underestimate sets the logarithm of each weight from its inflow along one
// shortest path from a state. Along a strong drift, Newton's method needs such a
// start: from weights that are too even, its equations are all but singular.
func (b *balancer) underestimate(logs []float64, from int) {
	for i := range logs {
		logs[i] = math.Inf(-1)
	}
	logs[from] = 0
	queue := []int32{int32(from)}
	for at := 0; at < len(queue); at++ {
		for _, e := range b.network.row(int(queue[at])) {
			if math.IsInf(logs[e.To], -1) {
				logs[e.To], queue = logs[queue[at]]+math.Log(e.Rate/b.diagonal[e.To]), append(queue, e.To)
			}
		}
	}
}

// linearise returns the equations of Newton's step, in the logarithms of the
// weights, towards log(inflow/outflow) = 0. They are those of the chain run
// backwards, with a leak at one state to fix the scale.
func (b *balancer) linearise(logs []float64, fixed int) (backwards *Network, imbalance []float64) {
	imbalance = make([]float64, len(logs))
	backwards = &Network{starts: b.reversed.starts, edges: slices.Clone(b.reversed.edges), leak: make([]float64, len(logs))}
	backwards.leak[fixed] = 1
	for i := range logs {
		row, top, inflow := backwards.row(i), math.Inf(-1), 0.0
		for _, e := range row {
			top = max(top, logs[e.To])
		}
		for j, e := range row {
			row[j].Rate *= math.Exp(logs[e.To] - top)
			inflow += row[j].Rate
		}
		for j := range row {
			row[j].Rate /= inflow
		}
		imbalance[i] = top - logs[i] + math.Log(inflow/b.diagonal[i])
	}
	return backwards, imbalance
}
