package mdp

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"

	"tdsweep/pkg/mrp"
)

// Transitions folds the policy into the edges. Unless they are a log, the
// result is sorted and has one entry for each state, next state and reward, so
// that it does not depend on how the file was laid out.
func (m *Model) Transitions() ([]mrp.Transition, error) {
	terminal := m.IsTerminal()
	if m.Logged {
		return m.logRows(terminal)
	}
	if m.Generate != nil {
		m.Generate()
	}
	m.sortEdges()
	all := make([]mrp.Transition, 0, len(m.Edges))
	var scratch []float64
	rest := m.Edges
	for s := range m.States.Count {
		n := 0
		for n < len(rest) && int(rest[n].From) == s {
			n++
		}
		edges := rest[:n]
		if rest = rest[n:]; terminal[s] {
			continue
		}
		if n == 0 {
			return nil, m.errorIn(mrp.InChain, s, "no transition leaves state %s (its row of P sums to 0, not 1): add some, or if episodes end there, list it under `terminal`", m.States.Quote(s))
		}
		choices, err := m.choices(s, edges)
		if err != nil {
			return nil, err
		}
		first := len(all)
		for _, c := range choices {
			outcomes := outcomesOf(edges, c.Action)
			if len(outcomes) == 0 {
				return nil, m.Policy.errorf(s, "the policy takes action %s in state %s, which has no transitions for it: add them, or give the action probability 0",
					m.Actions.Quote(int(c.Action)), m.States.Quote(s))
			}
			sum, ok := sumEdges(outcomes, &scratch)
			if !ok {
				return nil, m.badSum(outcomes, sum)
			}
			for _, e := range outcomes {
				if e.To != mrp.End && terminal[e.To] {
					e.To = mrp.End
				}
				all = append(all, mrp.Transition{From: e.From, To: e.To, Prob: c.Prob * (e.Prob / sum), Reward: e.Reward})
			}
		}
		all = all[:first+len(merge(all[first:]))]
	}
	return all, nil
}

func (m *Model) IsTerminal() []bool {
	terminal := make([]bool, m.States.Count)
	for _, s := range m.Terminal {
		terminal[s] = true
	}
	return terminal
}

func (m *Model) logRows(terminal []bool) ([]mrp.Transition, error) {
	rows := make([]mrp.Transition, len(m.Edges))
	for i, e := range m.Edges {
		if terminal[e.From] {
			return nil, m.ErrorAt(e, "this step leaves state %s, which is listed under `terminal`: remove the row, or the state from the list", m.States.Quote(int(e.From)))
		}
		if e.To != mrp.End && terminal[e.To] {
			e.To = mrp.End
		}
		rows[i] = mrp.Transition{From: e.From, To: e.To, Prob: 1, Reward: e.Reward}
	}
	return rows, nil
}

// sortEdges orders the edges fully, so that their sums do not depend on the file's order.
func (m *Model) sortEdges() {
	slices.SortFunc(m.Edges, func(a, b Edge) int {
		switch {
		case a.From != b.From:
			return int(a.From - b.From)
		case a.Action != b.Action:
			return int(a.Action - b.Action)
		case a.To != b.To:
			return int(a.To - b.To)
		}
		return cmp.Or(cmp.Compare(a.Reward, b.Reward), cmp.Compare(a.Prob, b.Prob))
	})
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

func sumEdges(edges []Edge, scratch *[]float64) (sum float64, isOne bool) {
	*scratch = (*scratch)[:0]
	for _, e := range edges {
		*scratch = append(*scratch, e.Prob)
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

func (m *Model) badSum(outcomes []Edge, sum float64) error {
	first := slices.MinFunc(outcomes, func(a, b Edge) int { return int(a.Line - b.Line) })
	row := fmt.Sprintf("row %[1]s of P (the transitions from state %[1]s)", m.States.Quote(int(first.From)))
	if m.Actions != nil {
		row = fmt.Sprintf("the row of P for state %s and action %s", m.States.Quote(int(first.From)), m.Actions.Quote(int(first.Action)))
	}
	remedy := "each row must be a probability distribution over next states"
	if math.Abs(sum-100) < 2 {
		remedy = "write probabilities, not percentages"
	} else if m.columnsSumToOne() {
		remedy = "its columns do, so transpose it: a row is the state that is left"
	}
	return m.ErrorAt(first, "%s sums to %.6g, not 1: %s", row, sum, remedy)
}

func (m *Model) columnsSumToOne() bool {
	sums := make([]float64, m.States.Count)
	for _, e := range m.Edges {
		if e.To != mrp.End && e.Action == 0 {
			sums[e.To] += e.Prob
		}
	}
	return !slices.ContainsFunc(sums, func(sum float64) bool { return math.Abs(sum-1) > 0.011 })
}

// AddEdge checks an edge and keeps it, unless it cannot happen.
func (m *Model) AddEdge(e Edge) error {
	switch {
	case e.Prob < 0:
		return m.ErrorAt(e, "a transition has the probability %g: probabilities lie between 0 and 1", e.Prob)
	case len(m.Edges) >= mrp.MaxTransitions:
		return m.ErrorAt(e, "there are more than the limit of %d transitions", mrp.MaxTransitions)
	case e.Prob != 0:
		m.Edges = append(m.Edges, e)
	}
	return nil
}

// IncludesPolicy reports whether the probabilities sum to 1 for each state,
// rather than for each state and action. It goes by the majority, so that a
// mistyped row is later reported as such. Where each state has one action,
// both readings are the same.
func (m *Model) IncludesPolicy() bool {
	m.sortEdges()
	var scratch []float64
	lead := 0
	for edges := range groups(m.Edges, false) {
		if !slices.ContainsFunc(edges, func(e Edge) bool { return e.Action != edges[0].Action }) {
			continue
		}
		if sum, _ := sumEdges(edges, &scratch); sum < 1.5 {
			lead++
		} else {
			lead--
		}
	}
	return lead > 0
}
