package mdp

import (
	"cmp"
	"iter"
	"slices"
)

// sortEdges orders the edges by state, in linear time, and then fully.
func (m *Model) sortEdges() {
	if !slices.IsSortedFunc(m.Edges, func(a, b Edge) int { return int(a.From - b.From) }) {
		next := make([]int32, m.States.Count+1) // the first free place of each state
		for _, e := range m.Edges {
			next[e.From+1]++
		}
		for s := range m.States.Count {
			next[s+1] += next[s]
		}
		for s, end := range slices.Clone(next[1:]) {
			for next[s] < end {
				here := &m.Edges[next[s]]
				there := &m.Edges[next[here.From]]
				next[here.From]++
				*here, *there = *there, *here
			}
		}
	}
	for edges := range groups(m.Edges, false) {
		sortOutcomes(edges)
	}
}

// sortOutcomes orders one state's edges, so that their sums do not depend on the file's order.
func sortOutcomes(edges []Edge) {
	slices.SortFunc(edges, func(a, b Edge) int {
		switch {
		case a.Action != b.Action:
			return int(a.Action - b.Action)
		case a.To != b.To:
			return int(a.To - b.To)
		}
		return cmp.Or(cmp.Compare(a.Reward, b.Reward), cmp.Compare(a.Prob, b.Prob))
	})
}

// byState yields every state with its sorted edges, which last until the next.
func (m *Model) byState(yield func(state int, edges []Edge) bool) {
	if m.Generate == nil {
		m.sortEdges()
	}
	var edges []Edge
	rest := m.Edges
	for s := range m.States.Count {
		if m.Generate != nil {
			edges = m.Generate(s, edges[:0])
			sortOutcomes(edges)
		} else {
			n := 0
			for n < len(rest) && int(rest[n].From) == s {
				n++
			}
			edges, rest = rest[:n], rest[n:]
		}
		if !yield(s, edges) {
			return
		}
	}
}

// groups yields the runs of sorted edges that share a state, and an action if byAction.
func groups(edges []Edge, byAction bool) iter.Seq[[]Edge] {
	return func(yield func([]Edge) bool) {
		for first, end := 0, 1; first < len(edges); end++ {
			if end == len(edges) || edges[end].From != edges[first].From || byAction && edges[end].Action != edges[first].Action {
				if !yield(edges[first:end]) {
					return
				}
				first = end
			}
		}
	}
}

// outcomesOf returns those of a state's sorted edges that follow an action.
func outcomesOf(edges []Edge, action int32) []Edge {
	byAction := func(e Edge, action int32) int { return int(e.Action - action) }
	first, _ := slices.BinarySearchFunc(edges, action, byAction)
	end, _ := slices.BinarySearchFunc(edges, action+1, byAction)
	return edges[first:end]
}
