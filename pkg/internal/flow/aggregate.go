package flow

import "slices"

// aggregate merges the states into groups of about four, along their strongest
// edges. It returns each state's group, and the network of the groups, in which
// the flows out of state i count weights[i] times. A state that mostly leaks is
// in no group: its group is −1.
func (n *Network) aggregate(weights []float64) (groups []int32, coarse *Network) {
	groups, count := n.pair()
	pairs := n.merge(groups, count, weights)
	pairsOfPairs, count := pairs.pair()
	for i, g := range groups {
		if g >= 0 {
			groups[i] = pairsOfPairs[g]
		}
	}
	return groups, pairs.merge(pairsOfPairs, count, nil)
}

// pair matches each state with a free one that takes much of its flow. A state
// that finds none joins the group that takes the most.
func (n *Network) pair() (groups []int32, count int) {
	const free, none = -2, -1
	groups = slices.Repeat([]int32{free}, n.Len())
	for i, d := range n.diagonal() {
		if n.leak[i] >= 0.8*d {
			groups[i] = none
		}
	}
	for i := range groups {
		if groups[i] != free {
			continue
		}
		var strongest, partner Edge
		for _, e := range n.row(i) {
			// The margins settle near ties alike everywhere, which keeps a grid's groups regular.
			if e.Rate > 1.01*strongest.Rate && groups[e.To] != none {
				strongest = e
			}
			if e.Rate > 1.01*partner.Rate && groups[e.To] == free {
				partner = e
			}
		}
		switch {
		case strongest.Rate == 0:
			groups[i] = none
		case 4*partner.Rate >= strongest.Rate:
			groups[i], groups[partner.To] = int32(count), int32(count)
			count++
		default:
			groups[i] = groups[strongest.To]
		}
	}
	return groups, count
}

// merge adds up the flows of each group. Nil weights are all 1.
func (n *Network) merge(groups []int32, count int, weights []float64) *Network {
	first, next := slices.Repeat([]int32{-1}, count), make([]int32, n.Len())
	for i, g := range slices.Backward(groups) {
		if g >= 0 {
			next[i], first[g] = first[g], int32(i)
		}
	}
	return Build(count, len(n.edges)*3/4, func(g int, add func(int32, float64)) (leak float64) {
		for i := first[g]; i >= 0; i = next[i] {
			weight := 1.0
			if weights != nil {
				weight = weights[i]
			}
			leak += weight * n.leak[i]
			for _, e := range n.row(int(i)) {
				if to := groups[e.To]; to >= 0 {
					add(to, weight*e.Rate)
				} else {
					leak += weight * e.Rate
				}
			}
		}
		return leak
	})
}
