package problem

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"

	"tdsweep/pkg/mrp"
)

// transitions folds the policy into the edges. Unless they are a log, the
// result is sorted and has one entry for each state, next state and reward, so
// that it does not depend on how the file was laid out.
func (m *model) transitions() ([]mrp.Transition, error) {
	terminal := m.isTerminal()
	if m.logged {
		return m.logRows(terminal)
	}
	if m.generate != nil {
		m.generate()
	}
	m.sortEdges()
	all := make([]mrp.Transition, 0, len(m.edges))
	var scratch []float64
	rest := m.edges
	for s := range m.states.count {
		n := 0
		for n < len(rest) && int(rest[n].from) == s {
			n++
		}
		edges := rest[:n]
		if rest = rest[n:]; terminal[s] {
			continue
		}
		if n == 0 {
			return nil, m.errorIn(mrp.InChain, s, "no transition leaves state %s (its row of P sums to 0, not 1): add some, or if episodes end there, list it under `terminal`", m.states.quote(s))
		}
		choices, err := m.choices(s, edges)
		if err != nil {
			return nil, err
		}
		first := len(all)
		for _, c := range choices {
			outcomes := outcomesOf(edges, c.action)
			if len(outcomes) == 0 {
				return nil, m.policy.errorf(s, "the policy takes action %s in state %s, which has no transitions for it: add them, or give the action probability 0",
					m.actions.quote(int(c.action)), m.states.quote(s))
			}
			sum, ok := sumEdges(outcomes, &scratch)
			if !ok {
				return nil, m.badSum(outcomes, sum)
			}
			for _, e := range outcomes {
				if e.to != mrp.End && terminal[e.to] {
					e.to = mrp.End
				}
				all = append(all, mrp.Transition{From: e.from, To: e.to, Prob: c.prob * (e.prob / sum), Reward: e.reward})
			}
		}
		all = all[:first+len(merge(all[first:]))]
	}
	return all, nil
}

func (m *model) isTerminal() []bool {
	terminal := make([]bool, m.states.count)
	for _, s := range m.terminal {
		terminal[s] = true
	}
	return terminal
}

func (m *model) logRows(terminal []bool) ([]mrp.Transition, error) {
	rows := make([]mrp.Transition, len(m.edges))
	for i, e := range m.edges {
		if terminal[e.from] {
			return nil, m.errorAt(e, "this step leaves state %s, which is listed under `terminal`: remove the row, or the state from the list", m.states.quote(int(e.from)))
		}
		if e.to != mrp.End && terminal[e.to] {
			e.to = mrp.End
		}
		rows[i] = mrp.Transition{From: e.from, To: e.to, Prob: 1, Reward: e.reward}
	}
	return rows, nil
}

// sortEdges orders the edges fully, so that their sums do not depend on the file's order.
func (m *model) sortEdges() {
	slices.SortFunc(m.edges, func(a, b edge) int {
		switch {
		case a.from != b.from:
			return int(a.from - b.from)
		case a.action != b.action:
			return int(a.action - b.action)
		case a.to != b.to:
			return int(a.to - b.to)
		}
		return cmp.Or(cmp.Compare(a.reward, b.reward), cmp.Compare(a.prob, b.prob))
	})
}

// groups yields the runs of sorted edges that share a state, and an action if byAction.
func groups(edges []edge, byAction bool) iter.Seq[[]edge] {
	return func(yield func([]edge) bool) {
		for first, end := 0, 1; first < len(edges); end++ {
			if end == len(edges) || edges[end].from != edges[first].from || byAction && edges[end].action != edges[first].action {
				if !yield(edges[first:end]) {
					return
				}
				first = end
			}
		}
	}
}

// outcomesOf returns those of a state's sorted edges that follow an action.
func outcomesOf(edges []edge, action int32) []edge {
	byAction := func(e edge, action int32) int { return int(e.action - action) }
	first, _ := slices.BinarySearchFunc(edges, action, byAction)
	end, _ := slices.BinarySearchFunc(edges, action+1, byAction)
	return edges[first:end]
}

func sumEdges(edges []edge, scratch *[]float64) (sum float64, isOne bool) {
	*scratch = (*scratch)[:0]
	for _, e := range edges {
		*scratch = append(*scratch, e.prob)
	}
	return mrp.SumsToOne(*scratch)
}

// merge sorts one state's transitions, and adds up those that agree in next state and reward.
func merge(row []mrp.Transition) []mrp.Transition {
	slices.SortFunc(row, func(a, b mrp.Transition) int {
		if a.To != b.To {
			return int(a.To - b.To)
		}
		return cmp.Or(cmp.Compare(a.Reward, b.Reward), cmp.Compare(a.Prob, b.Prob))
	})
	merged := row[:1]
	for _, t := range row[1:] {
		if last := &merged[len(merged)-1]; last.To == t.To && last.Reward == t.Reward {
			last.Prob += t.Prob
		} else {
			merged = append(merged, t)
		}
	}
	return merged
}

func (m *model) badSum(outcomes []edge, sum float64) error {
	first := slices.MinFunc(outcomes, func(a, b edge) int { return int(a.line - b.line) })
	row := fmt.Sprintf("row %[1]s of P (the transitions from state %[1]s)", m.states.quote(int(first.from)))
	if m.actions != nil {
		row = fmt.Sprintf("the row of P for state %s and action %s", m.states.quote(int(first.from)), m.actions.quote(int(first.action)))
	}
	remedy := "each row must be a probability distribution over next states"
	if math.Abs(sum-100) < 2 {
		remedy = "write probabilities, not percentages"
	} else if m.columnsSumToOne() {
		remedy = "its columns do, so transpose it: a row is the state that is left"
	}
	return m.errorAt(first, "%s sums to %.6g, not 1: %s", row, sum, remedy)
}

func (m *model) columnsSumToOne() bool {
	sums := make([]float64, m.states.count)
	for _, e := range m.edges {
		if e.to != mrp.End && e.action == 0 {
			sums[e.to] += e.prob
		}
	}
	return !slices.ContainsFunc(sums, func(sum float64) bool { return math.Abs(sum-1) > 0.011 })
}

// addEdge checks an edge and keeps it, unless it cannot happen.
func (m *model) addEdge(e edge) error {
	switch {
	case e.prob < 0:
		return m.errorAt(e, "a transition has the probability %g: probabilities lie between 0 and 1", e.prob)
	case len(m.edges) >= mrp.MaxTransitions:
		return m.errorAt(e, "there are more than the limit of %d transitions", mrp.MaxTransitions)
	case e.prob != 0:
		m.edges = append(m.edges, e)
	}
	return nil
}
