package flow

import "slices"

// ClosedClasses returns the sets of states that all reach each other and that
// no edge or leak leaves. Each is ascending, and they are in order of their
// first states.
func (n *Network) ClosedClasses() [][]int32 {
	// Tarjan's algorithm, with its own stack since a path may be millions long.
	const done = -1
	type frame struct {
		state, low int32
		next       int32
		open       bool // something leaves the component
	}
	order := make([]int32, n.Len()) // 0 before a visit; then 1 + the place on the stack
	var classes [][]int32
	var stack []int32
	var path []frame
	visit := func(s int32) {
		stack = append(stack, s)
		order[s] = int32(len(stack))
		path = append(path, frame{state: s, low: order[s], next: n.starts[s], open: n.leak[s] > 0})
	}
	for root := range int32(n.Len()) {
		if order[root] == 0 {
			visit(root)
		}
		for len(path) > 0 {
			f := &path[len(path)-1]
			if f.next < n.starts[f.state+1] {
				to := n.edges[f.next].To
				f.next++
				switch order[to] {
				case 0:
					visit(to)
				case done:
					f.open = true
				default:
					f.low = min(f.low, order[to])
				}
				continue
			}
			path = path[:len(path)-1]
			if f.low == order[f.state] {
				members := stack[f.low-1:]
				stack = stack[:f.low-1]
				for _, s := range members {
					order[s] = done
				}
				if !f.open {
					classes = append(classes, slices.Sorted(slices.Values(members)))
				}
				f.open = true
			}
			if len(path) > 0 {
				parent := &path[len(path)-1]
				parent.low, parent.open = min(parent.low, f.low), parent.open || f.open
			}
		}
	}
	slices.SortFunc(classes, func(a, b []int32) int { return int(a[0] - b[0]) })
	return classes
}

// Distances returns the least number of edges from any source to each state,
// or −1 for a state out of reach.
func (n *Network) Distances(sources ...int32) []int32 {
	distance := slices.Repeat([]int32{-1}, n.Len())
	queue := slices.Clone(sources)
	for _, s := range sources {
		distance[s] = 0
	}
	for i := 0; i < len(queue); i++ {
		for _, e := range n.row(int(queue[i])) {
			if distance[e.To] < 0 {
				distance[e.To] = distance[queue[i]] + 1
				queue = append(queue, e.To)
			}
		}
	}
	return distance
}

// DistancesTo is like Distances, but from each state to the nearest target.
func (n *Network) DistancesTo(targets ...int32) []int32 { return n.reversed().Distances(targets...) }

// Restrict returns the network on the given states alone, numbered in that
// order. place maps each state that they lead to onto its new number.
func (n *Network) Restrict(states, place []int32) *Network {
	if len(states) == n.Len() && slices.IsSorted(states) {
		return n
	}
	edges := 0
	for _, s := range states {
		edges += len(n.row(int(s)))
	}
	return Build(len(states), edges, func(i int, add func(int32, float64)) float64 {
		n.Edges(states[i], func(to int32, rate float64) { add(place[to], rate) })
		return n.leak[states[i]]
	})
}

// Edges calls visit for each edge out of a state.
func (n *Network) Edges(state int32, visit func(to int32, rate float64)) {
	for _, e := range n.row(int(state)) {
		visit(e.To, e.Rate)
	}
}
