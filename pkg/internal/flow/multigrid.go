package flow

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
)

// level is one network of an aggregation multigrid, with Notay's K-cycle. Sweeps
// remove the error that differs among neighbours, and the next level the rest.
// Its equations are divided by their diagonals.
type level struct {
	network *Network
	inverse []float64 // of the diagonal
	flows   []float64 // each equation's weight in its group's

	factors *Factors // on the last level, which has none of the following
	groups  []int32
	coarse  *level
	visits  int // to the coarse level in each cycle

	b, x, weighted      []float64
	directions, changes [][]float64 // workspace of improve: some z, and each Mz
}

// newLevel needs weights under which about as much flows into each state as out.
// spare is how many times its own size this level may cost.
func newLevel(n *Network, weights []float64, spare float64) *level {
	size := n.Len()
	l := &level{network: n, inverse: n.diagonal(), flows: make([]float64, size), b: make([]float64, size), x: make([]float64, size), weighted: make([]float64, size)}
	for i, d := range l.inverse {
		if l.inverse[i], l.flows[i] = 1/d, d; weights != nil {
			l.flows[i] *= weights[i]
		}
	}
	if size <= smallNetwork {
		l.factors = eliminate(n)
		return l
	}
	groups, coarse := n.aggregate(weights)
	spare *= 0.75 * float64(len(n.edges)) / float64(len(coarse.edges)+1)
	if l.groups, l.visits = groups, 1; spare >= 1.5 {
		l.visits = 2
	}
	l.coarse = newLevel(coarse, nil, spare/float64(l.visits))
	return l
}

// cycle writes an approximate solution of the equations for b into x.
func (l *level) cycle(x, b []float64) {
	if l.factors != nil {
		l.factors.Solve(floats.DivTo(x, b, l.inverse))
		return
	}
	n, c := l.network, l.coarse
	clear(x)
	for i := range x {
		x[i] = b[i] + l.inverse[i]*n.inflow(i, x, nil)
	}
	clear(c.b)
	for i, g := range l.groups {
		if g >= 0 {
			c.b[g] += l.flows[i] * (b[i] - x[i] + l.inverse[i]*n.inflow(i, x, nil))
		}
	}
	floats.Mul(c.b, c.inverse)
	if l.visits == 1 || c.factors != nil {
		c.cycle(c.x, c.b)
	} else {
		clear(c.x)
		c.improve(c.x, c.b, l.visits, true)
	}
	for i, g := range l.groups {
		if g >= 0 {
			x[i] += c.x[g]
		}
	}
	for i := len(x) - 1; i >= 0; i-- {
		x[i] = b[i] + l.inverse[i]*n.inflow(i, x, nil)
	}
}

// apply writes Mx, summed from differences so that a smooth x keeps its digits.
func (l *level) apply(dst, x []float64) {
	for i, xi := range x {
		sum := l.network.leak[i] * xi
		for _, e := range l.network.row(i) {
			sum += e.Rate * (xi - x[e.To])
		}
		dst[i] = sum * l.inverse[i]
	}
}

// improve adds to x the best combination of some cycles, and updates its
// residual. The best leaves the least residual or, by energy, one that is
// orthogonal to the cycles. It returns the largest entry of the first cycle,
// which estimates the error that x had.
func (l *level) improve(x, residual []float64, steps int, byEnergy bool) (estimate float64) {
	impl, size := blas64.Implementation(), len(x)
	sizes := make([]float64, steps)
	test := func(k int, v []float64) float64 {
		if byEnergy {
			return impl.Ddot(size, l.directions[k], 1, floats.MulTo(l.weighted, l.flows, v), 1)
		}
		return impl.Ddot(size, l.changes[k], 1, v, 1)
	}
	for k := range steps {
		if k == len(l.directions) {
			l.directions, l.changes = append(l.directions, make([]float64, size)), append(l.changes, make([]float64, size))
		}
		z, change := l.directions[k], l.changes[k]
		if l.cycle(z, residual); k == 0 && !byEnergy {
			estimate = floats.Norm(z, math.Inf(1))
		}
		l.apply(change, z)
		for j := range k {
			overlap := test(j, change) / sizes[j]
			impl.Daxpy(size, -overlap, l.directions[j], 1, z, 1)
			impl.Daxpy(size, -overlap, l.changes[j], 1, change, 1)
		}
		if sizes[k] = test(k, change); !(sizes[k] > 0) {
			if k == 0 {
				floats.Add(x, z)
			}
			break
		}
		step := test(k, residual) / sizes[k]
		impl.Daxpy(size, step, z, 1, x, 1)
		impl.Daxpy(size, -step, change, 1, residual, 1)
	}
	return estimate
}

// solve iterates until the error is about the given share of x, or stops
// falling. It reports whether it came within a hundred times that.
func (l *level) solve(b []float64, tolerance float64) (x []float64, ok bool) {
	const steps, patience = 8, 4
	x, residual := make([]float64, len(b)), make([]float64, len(b))
	least, idle := math.Inf(1), 0
	for {
		l.apply(residual, x)
		for i := range residual {
			residual[i] = b[i]*l.inverse[i] - residual[i]
		}
		before := floats.Norm(residual, 2)
		estimate := l.improve(x, residual, steps, false)
		size := floats.Norm(x, math.Inf(1))
		if idle++; estimate < least/2 {
			least, idle = estimate, 0
		}
		if estimate*floats.Norm(residual, 2) <= tolerance*size*before {
			return x, true
		}
		if ok = estimate <= 100*tolerance*size; idle == patience || ok && idle > 0 {
			return x, ok
		}
	}
}

// newMultigrid weighs the equations by the visits that each state would get if
// whatever leaks came back evenly.
func newMultigrid(n *Network) *level {
	closed := n.restarting(slices.Repeat([]float64{1 / float64(n.Len())}, n.Len()))
	weights, b := slices.Repeat([]float64{1}, closed.Len()), newBalancer(closed)
	for range 2 {
		b.rebalance(weights)
	}
	return newLevel(n, weights, 1)
}
