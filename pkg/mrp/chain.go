package mrp

import (
	"math"
	"slices"
)

// Chain describes a Markov reward process as it was given.
type Chain struct {
	States      int
	Names       []string // optional, for messages
	Transitions []Transition
	Terminal    []int     // entering one ends the episode; their own transitions are ignored
	Start       []float64 // needed if episodes end, or to choose among closed classes

	// Off policy, Transitions are the behaviour's, and Ratios has for each the
	// chance of its action under the target policy, over that under the behaviour.
	Ratios  []float64
	Initial []float64 // added to θ_0; nil for 0

	// Owned lets [New] overwrite and keep Transitions, where it would copy them.
	Owned bool
}

// New validates a chain and its features, and finds ρ. Probabilities that sum
// to 1 but for rounding (see [SumsToOne]) are renormalised. A fault in the
// input is an [*Error]. The process may share the features' memory.
//
// ρ is the long-run share of steps taken from each state, where a step that
// ends an episode is followed by a draw from Start. It is zero on terminal,
// transient and unreachable states.
func New(c Chain, f Features) (*Process, error) {
	p, err := newProcess(c.States, c.Names, len(c.Transitions), f, c.Initial)
	if err != nil {
		return nil, err
	}
	terminal := make([]bool, c.States)
	for _, s := range c.Terminal {
		if s < 0 || s >= c.States {
			return nil, errorIn(InTerminal, -1, "terminal state %d does not exist: the states are 0 to %d", s, c.States-1)
		}
		terminal[s] = true
	}
	if err := p.checkRatios(c.Transitions, c.Ratios); err != nil {
		return nil, err
	}
	if err := p.setTransitions(c, terminal); err != nil {
		return nil, err
	}
	if err := p.setStart(c.Start, terminal); err != nil {
		return nil, err
	}
	if err := p.setRho(terminal); err != nil {
		return nil, err
	}
	if err := p.checkCoverage(); err != nil {
		return nil, err
	}
	return p, nil
}

func newProcess(states int, names []string, transitions int, f Features, initial []float64) (*Process, error) {
	switch {
	case states < 1:
		return nil, errorIn(InChain, -1, "the problem has no states")
	case states > MaxStates:
		return nil, errorIn(InChain, -1, "%d states are more than the limit of %d", states, MaxStates)
	case transitions > MaxTransitions:
		return nil, errorIn(InChain, -1, "%d transitions are more than the limit of %d", transitions, MaxTransitions)
	case len(names) == 0:
		names = nil
	case len(names) != states:
		return nil, errorIn(InChain, -1, "there are %d names for %d states: give one for each", len(names), states)
	}
	p := &Process{States: states, Names: names, Features: f}
	if err := p.checkFeatures(); err != nil {
		return nil, err
	}
	if len(initial) != 0 && len(initial) != f.Dim {
		return nil, errorIn(InInitial, -1, "`initial` has %d entries but there are %d features: give one weight for each", len(initial), f.Dim)
	}
	for _, x := range initial {
		if !(math.Abs(x) <= maxMagnitude) {
			return nil, errorIn(InInitial, -1, "`initial` has the entry %g: weights must be finite numbers within ±%g", x, maxMagnitude)
		}
	}
	p.Features, p.Initial = f.compact(), nilIfAll(initial, 0)
	return p, nil
}

func (p *Process) checkTransition(t Transition) *Error {
	from := int(t.From)
	switch {
	case from < 0 || from >= p.States || t.To < End || int(t.To) >= p.States:
		return errorIn(InChain, -1, "a transition goes from state %d to state %d, but the states are 0 to %d", t.From, t.To, p.States-1)
	case !(t.Prob >= 0) || math.IsInf(t.Prob, 1):
		return errorIn(InChain, from, "a transition from state %s has probability %g: probabilities lie between 0 and 1", p.Name(from), t.Prob)
	case t.Prob > 0 && !(math.Abs(t.Reward) <= maxMagnitude):
		return errorIn(InRewards, from, "a transition from state %s has reward %g: rewards must be finite numbers within ±%g", p.Name(from), t.Reward, maxMagnitude)
	}
	return nil
}

func (p *Process) setTransitions(c Chain, terminal []bool) error {
	given, ratios := c.Transitions, c.Ratios
	kept := given[:0]
	if !c.Owned {
		kept = make([]Transition, 0, len(given))
	}
	first := slices.Repeat([]int32{-1}, p.States) // each state's first transition in the input
	for i, t := range given {
		if t.From >= 0 && int(t.From) < p.States && terminal[t.From] {
			continue
		}
		if err := p.checkTransition(t); err != nil {
			return err.at(i)
		}
		if first[t.From] < 0 {
			first[t.From] = int32(i)
		}
		if t.To != End && terminal[t.To] {
			t.To = End
		}
		if t.Prob > 0 {
			kept = append(kept, t)
			if len(ratios) > 0 {
				p.Ratios = append(p.Ratios, ratios[i])
			}
		}
	}
	rows := groupByState(p.States, kept)
	p.Transitions = rows.transitions
	if p.Ratios = nilIfAll(p.Ratios, 1); p.OffPolicy() {
		p.Ratios = sortByState(rows.starts, kept, p.Ratios)
	}

	var probs []float64
	for s := range p.States {
		if terminal[s] {
			continue
		}
		row := rows.From(s)
		probs = probs[:0]
		for _, t := range row {
			probs = append(probs, t.Prob)
		}
		sum, ok := SumsToOne(probs)
		if !ok {
			remedy := "each row of P must be a probability distribution over next states"
			if sum == 0 {
				remedy = "if episodes end there, list it under `terminal`"
			}
			return errorIn(InChain, s, "row %[1]s of P (the transitions from state %[1]s) sums to %.6[2]g, not 1: %[3]s", p.Name(s), sum, remedy).at(int(first[s]))
		}
		for i := range row {
			row[i].Prob /= sum
		}
	}
	if len(kept) == 0 {
		return errorIn(InTerminal, -1, "every state is terminal, so there is no step to learn from")
	}
	return nil
}

func (p *Process) setStart(start []float64, terminal []bool) error {
	if len(start) == 0 {
		if slices.ContainsFunc(p.Transitions, endsEpisode) {
			return errorIn(InStart, -1, "episodes end in this problem, so it needs `start`: the chance that an episode begins in each state")
		}
		return nil
	}
	if len(start) != p.States {
		return errorIn(InStart, -1, "`start` has %d entries but there are %d states: give one probability for each", len(start), p.States)
	}
	// An episode that begins in a terminal state has no steps, so it drops out.
	p.Start = make([]float64, p.States)
	live := 0.0
	for s, prob := range start {
		if !(prob >= 0) {
			return errorIn(InStart, s, "`start` gives state %s the probability %g: probabilities lie between 0 and 1", p.Name(s), prob)
		}
		if !terminal[s] {
			p.Start[s] = prob
			live += prob
		}
	}
	if sum, ok := SumsToOne(start); !ok {
		return errorIn(InStart, -1, "`start` sums to %.6g, not 1: give the chance that an episode begins in each state", sum)
	}
	if live == 0 {
		return errorIn(InStart, -1, "`start` lies wholly on terminal states, so no episode has a step")
	}
	for s := range p.Start {
		p.Start[s] /= live
	}
	return nil
}

// Outgoing holds transitions grouped by the state that they leave.
type Outgoing struct {
	starts      []int32
	transitions []Transition
}

// Outgoing groups the transitions by state. It copies them only for a log.
func (p *Process) Outgoing() Outgoing { return groupByState(p.States, p.Transitions) }

// From returns the transitions that leave a state.
func (o Outgoing) From(s int) []Transition { return o.transitions[o.starts[s]:o.starts[s+1]] }

// groupByState sorts stably by counting. It shares transitions that are in order.
func groupByState(states int, transitions []Transition) Outgoing {
	o := Outgoing{starts: make([]int32, states+1), transitions: transitions}
	sorted := true
	for i, t := range transitions {
		o.starts[t.From+1]++
		sorted = sorted && (i == 0 || transitions[i-1].From <= t.From)
	}
	for s := range states {
		o.starts[s+1] += o.starts[s]
	}
	if !sorted {
		o.transitions = sortByState(o.starts, transitions, transitions)
	}
	return o
}

// sortByState returns a value for each transition, in the order of [Outgoing].
func sortByState[T any](starts []int32, transitions []Transition, values []T) []T {
	sorted, next := make([]T, len(values)), slices.Clone(starts)
	for i, t := range transitions {
		sorted[next[t.From]] = values[i]
		next[t.From]++
	}
	return sorted
}
