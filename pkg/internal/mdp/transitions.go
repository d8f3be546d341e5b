package mdp

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tdsweep/pkg/memory"
	"tdsweep/pkg/mrp"
)

// Fold folds the policy that acts into the edges, which it frees, and sets
// Transitions and Ratios. Unless they are a log, the transitions are sorted and
// have one entry for each state, next state, reward and ratio, so that they do
// not depend on how the file was laid out.
func (m *Model) Fold() error {
	defer func() { m.Edges = nil }()
	most := max(len(m.Edges), m.Generated)
	if err := memory.Check(fmt.Sprintf("a problem of %d transitions", most), int64(most)*(BytesPerTransition+8)); err != nil {
		return m.errorIn(mrp.InChain, -1, "%v", err)
	}
	m.Transitions = make([]mrp.Transition, 0, most)
	f := folder{Model: m, terminal: m.IsTerminal()}
	var err error
	if m.Logged {
		err = f.foldLog()
	} else {
		err = f.foldChain()
	}
	if !slices.ContainsFunc(m.Ratios, func(ratio float64) bool { return ratio != 1 }) {
		m.Ratios = nil
	}
	return err
}

// BytesPerTransition is the size of an mrp.Transition. A ratio takes 8 more.
const BytesPerTransition = 24

// folder is the state of one Fold.
type folder struct {
	*Model
	terminal []bool

	rescaled int     // rows whose sum missed 1 by more than a float32 does
	worstSum float64 // among those
	worstRow Edge

	target, acting []Choice // scratch
	steps          []step
	probs          []float64
}

type step struct {
	mrp.Transition
	ratio float64
}

// transition sends a step into a terminal state to mrp.End.
func (f *folder) transition(e Edge, prob float64) mrp.Transition {
	if e.To != mrp.End && f.terminal[e.To] {
		e.To = mrp.End
	}
	return mrp.Transition{From: e.From, To: e.To, Prob: prob, Reward: e.Reward}
}

func (f *folder) foldLog() error {
	for i, e := range f.Edges {
		if f.terminal[e.From] {
			return f.ErrorAt(e, "this step leaves state %s, which is listed under `terminal`: remove the row, or the state from the list", f.States.Quote(int(e.From)))
		}
		if f.Ratios != nil && f.Ratios[i] < 0 {
			return f.ErrorAt(e, "step %d has the ratio %g: give policy(a|s)/behavior(a|s) itself, not its logarithm", i, f.Ratios[i])
		}
		f.Transitions = append(f.Transitions, f.transition(e, 1))
	}
	// A break that the rows show by themselves needs no mark.
	rows := f.Transitions
	for i := range f.Truncated {
		f.Truncated[i] = f.Truncated[i] && i+1 < len(rows) && rows[i].To == rows[i+1].From
	}
	return nil
}

const addTerminal = "add it as a step to a `terminal` state"

func (f *folder) foldChain() error {
	if f.Behavior != nil {
		f.Ratios, f.untaken = make([]float64, 0, cap(f.Transitions)), map[int]int32{}
	}
	for s, edges := range f.byState {
		if f.terminal[s] {
			continue
		}
		if len(edges) == 0 {
			return f.errorIn(mrp.InChain, s, "no transition leaves state %s (its row of P sums to 0, not 1): add some, or if episodes end there, list it under `terminal`", f.States.Quote(s))
		}
		if err := f.foldState(s, edges); err != nil {
			return err
		}
	}
	if f.rescaled > 0 {
		rows := f.nameRow(f.worstRow) + fmt.Sprintf(" sums to %.6g, which was taken for rounding and rescaled to 1", f.worstSum)
		if f.rescaled > 1 {
			rows += fmt.Sprintf(" (%d rows in all)", f.rescaled)
		}
		if f.worstSum < 1 {
			rows += "; if the rest is the chance that the episode ends, " + addTerminal
		}
		f.Notef("%s", rows)
	}
	return nil
}

func (f *folder) foldState(s int, edges []Edge) (err error) {
	if f.target, err = f.choices(f.target[:0], f.Policy, "policy", s, edges); err != nil {
		return err
	}
	acting := f.target
	if f.Behavior != nil {
		if f.acting, err = f.choices(f.acting[:0], f.Behavior, "behavior", s, edges); err != nil {
			return err
		}
		acting = f.acting
		if i := slices.IndexFunc(f.target, func(c Choice) bool { return chance(acting, c.Action) == 0 }); i >= 0 {
			f.untaken[s] = f.target[i].Action
		}
	}
	f.steps = f.steps[:0]
	for _, c := range acting {
		outcomes := outcomesOf(edges, c.Action)
		sum, err := f.sum(outcomes)
		if err != nil {
			return err
		}
		ratio := chance(f.target, c.Action) / c.Prob
		if math.Abs(ratio-1) < 1e-14 || f.Behavior == nil { // one chance, written in two ways
			ratio = 1
		}
		for _, e := range outcomes {
			f.steps = append(f.steps, step{f.transition(e, c.Prob*(e.Prob/sum)), ratio})
		}
	}
	for _, t := range merge(f.steps) {
		if f.Transitions = append(f.Transitions, t.Transition); f.Behavior != nil {
			f.Ratios = append(f.Ratios, t.ratio)
		}
	}
	return nil
}

// sum returns that of a row of P, which must be 1 but for rounding.
func (f *folder) sum(outcomes []Edge) (float64, error) {
	f.probs = f.probs[:0]
	for _, e := range outcomes {
		f.probs = append(f.probs, e.Prob)
	}
	sum, ok := mrp.SumsToOne(f.probs)
	if !ok {
		return 0, f.badSum(outcomes, sum)
	}
	if gap := math.Abs(sum - 1); gap > 5e-6 {
		if f.rescaled++; f.rescaled == 1 || gap > math.Abs(f.worstSum-1)+1e-12 {
			f.worstSum, f.worstRow = sum, outcomes[0]
		}
	}
	return sum, nil
}

// merge sorts one state's steps, and adds up those that differ only in their chance.
func merge(row []step) []step {
	slices.SortFunc(row, func(a, b step) int {
		if a.To != b.To {
			return int(a.To - b.To)
		}
		return cmp.Or(cmp.Compare(a.Reward, b.Reward), cmp.Compare(a.ratio, b.ratio), cmp.Compare(a.Prob, b.Prob))
	})
	merged := row[:1]
	for _, t := range row[1:] {
		if last := &merged[len(merged)-1]; last.To == t.To && last.Reward == t.Reward && last.ratio == t.ratio {
			last.Prob += t.Prob
		} else {
			merged = append(merged, t)
		}
	}
	return merged
}

func (m *Model) nameRow(e Edge) string {
	if m.Actions != nil {
		return fmt.Sprintf("the row of P for state %s and action %s", m.States.Quote(int(e.From)), m.Actions.Quote(int(e.Action)))
	}
	return fmt.Sprintf("row %[1]s of P (the transitions from state %[1]s)", m.States.Quote(int(e.From)))
}

func (m *Model) badSum(outcomes []Edge, sum float64) error {
	first := slices.MinFunc(outcomes, func(a, b Edge) int { return int(a.Line - b.Line) })
	remedy := "each row must be a probability distribution over next states"
	if math.Abs(sum-100) < 2 {
		remedy = "write probabilities, not percentages"
	} else if m.columnsSumToOne(min(0.011, math.Abs(sum-1)/2)) {
		remedy = "its columns do, so transpose it: a row is the state that is left"
	} else if sum < 1 {
		remedy = "correct it, or if the rest is the chance that the episode ends, " + addTerminal
	}
	return m.ErrorAt(first, "%s sums to %.6g, not 1: %s", m.nameRow(first), sum, remedy)
}

func (m *Model) columnsSumToOne(tolerance float64) bool {
	sums := make([]float64, m.States.Count)
	for _, e := range m.Edges {
		if e.To != mrp.End && e.Action == 0 {
			sums[e.To] += e.Prob
		}
	}
	return !slices.ContainsFunc(sums, func(sum float64) bool { return math.Abs(sum-1) > tolerance })
}
