package flow

import "slices"

// thinning is a network without some states that have few neighbours, no two of
// them adjacent. It halves a path or a tree, exactly and in little memory.
type thinning struct {
	whole, rest *Network
	place       []int32 // in rest, or removed
}

const removed = -1

// thin returns nil unless it can remove a fifth of the states.
func thin(n *Network) *thinning {
	const kept = 1
	// Products of smaller rates could underflow, and cut the network in two.
	tiny := func(e Edge) bool { return e.Rate < 1e-100 }
	inDegree, place := make([]int32, n.Len()), make([]int32, n.Len())
	for _, e := range n.edges {
		if inDegree[e.To]++; tiny(e) {
			place[e.To] = kept
		}
	}
	rest := n.Len()
	for i := range place {
		row, in := n.row(i), int(inDegree[i])
		if place[i] == kept || in*len(row) > in+len(row)+2 || len(row) == 0 && !(n.leak[i] > 0) ||
			slices.ContainsFunc(row, func(e Edge) bool { return tiny(e) || place[e.To] == removed }) {
			continue
		}
		place[i], rest = removed, rest-1
		for _, e := range row {
			place[e.To] = kept
		}
	}
	if 5*rest > 4*n.Len() {
		return nil
	}
	t, states := &thinning{whole: n, place: place}, inDegree[:0]
	for i := range place {
		if place[i] != removed {
			place[i], states = int32(len(states)), append(states, int32(i))
		}
	}
	t.rest = Build(rest, len(n.edges)*rest/n.Len()+64, func(i int, add func(int32, float64)) float64 {
		leak := n.leak[states[i]]
		for _, e := range n.row(int(states[i])) {
			if place[e.To] != removed {
				add(place[e.To], e.Rate)
				continue
			}
			share := e.Rate / n.outflow(int(e.To))
			leak += share * n.leak[e.To]
			for _, onward := range n.row(int(e.To)) {
				add(place[onward.To], share*onward.Rate)
			}
		}
		return leak
	})
	return t
}

// solve returns the x with Mx = b, given a way to solve the rest.
func (t *thinning) solve(b []float64, rest *Solver) ([]float64, error) {
	part := make([]float64, t.rest.Len())
	for i, at := range t.place {
		if at != removed {
			part[at] = b[i]
			for _, e := range t.whole.row(i) {
				if t.place[e.To] == removed {
					part[at] += e.Rate * b[e.To] / t.whole.outflow(int(e.To))
				}
			}
		}
	}
	part, err := rest.solve(part)
	if err != nil {
		return nil, err
	}
	x := t.scatter(part)
	for i, at := range t.place {
		if at == removed {
			x[i] = t.whole.inflow(i, x, b) / t.whole.outflow(i)
		}
	}
	return x, nil
}

// spread extends the rest's stationary weights to every state.
func (t *thinning) spread(part []float64) []float64 {
	x := t.scatter(part)
	for i, at := range t.place {
		for _, e := range t.whole.row(i) {
			if at != removed && t.place[e.To] == removed {
				x[e.To] += x[i] * e.Rate / t.whole.outflow(int(e.To))
			}
		}
	}
	return x
}

func (t *thinning) scatter(part []float64) []float64 {
	x := make([]float64, len(t.place))
	for i, at := range t.place {
		if at != removed {
			x[i] = part[at]
		}
	}
	return x
}
