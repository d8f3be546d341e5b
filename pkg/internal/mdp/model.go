// Package mdp holds a decision process as it was given, with named states and
// actions, and folds its policy into a Markov reward process. It does no I/O.
package mdp

import (
	"errors"
	"fmt"
	"slices"

	"tdsweep/pkg/memory"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// Model is a problem as it was given, in the form that all sources share.
type Model struct {
	Name    string
	States  *Labels
	Actions *Labels // nil if the probabilities include the policy
	Edges   []Edge  // or the rows of a log, in order

	// Generate stands for Edges in a built-in problem. It appends the edges
	// that leave a state, and is called once for each state, in order. There
	// are at most Generated in all.
	Generate  func(state int, edges []Edge) []Edge
	Generated int

	Policy   *Policy // whose values are learned
	Behavior *Policy // which makes the samples; nil for Policy
	Start    []float64
	Terminal []int
	Initial  []float64 // added to θ_0

	Logged    bool
	Ratios    []float64    // of a log's rows, and after Fold of the transitions; nil on policy
	Truncated []bool       // the log's next row begins another episode; may be nil
	Vectors   mrp.Features // what a log observed in each state, if anything

	Transitions []mrp.Transition // what Fold makes of the edges
	untaken     map[int]int32    // by state, an action of Policy that Behavior never takes

	Notes   []string
	File    string             // of the edges
	origins map[mrp.Part]Place // where the user gave each part, or should have
}

// Edge is one outcome of taking an action.
type Edge struct {
	From, Action, To int32 // To may be mrp.End
	Line             int32
	Prob, Reward     float64
}

// Place returns the file and line that give something for a state, or for all
// of them if the state is negative.
type Place func(state int) (file string, line int)

// Notef tells the user what is unusual about the problem or how it was read.
func (m *Model) Notef(format string, args ...any) {
	m.Notes = append(m.Notes, fmt.Sprintf(format, args...))
}

// SetOrigin says where errors in a part lie.
func (m *Model) SetOrigin(part mrp.Part, p Place) {
	if m.origins == nil {
		m.origins = map[mrp.Part]Place{}
	}
	m.origins[part] = p
}

// errorIn returns an error at the origin of a part.
func (m *Model) errorIn(part mrp.Part, state int, format string, args ...any) error {
	file, line := m.File, 0
	if origin := m.origins[part]; origin != nil {
		file, line = origin(state)
	}
	return usererr.Errorf(file, line, format, args...)
}

// ErrorAt returns an error at an edge's line.
func (m *Model) ErrorAt(e Edge, format string, args ...any) error {
	return usererr.Errorf(m.File, int(e.Line), format, args...)
}

// AddEdge checks an edge and keeps it, unless it cannot happen.
func (m *Model) AddEdge(e Edge) error {
	switch {
	case e.Prob < 0:
		return m.ErrorAt(e, "a transition has the probability %g: probabilities lie between 0 and 1", e.Prob)
	case len(m.Edges) >= mrp.MaxTransitions:
		return m.ErrorAt(e, "there are more than the limit of %d transitions", mrp.MaxTransitions)
	case e.Prob == 0:
		return nil
	}
	edges, err := memory.Grow("reading this far", m.Edges, 1)
	if err != nil {
		return m.ErrorAt(e, "%v", err)
	}
	m.Edges = append(edges, e)
	return nil
}

// Process joins the transitions that Fold made to features. It takes them over,
// so it is the last use of the model.
func (m *Model) Process(phi mrp.Features) (*mrp.Process, error) {
	return m.process(phi, m.Initial, true)
}

// Weights returns ρ, after Fold.
func (m *Model) Weights() ([]float64, error) {
	p, err := m.process(mrp.Dense(m.States.Count, 1, slices.Repeat([]float64{1}, m.States.Count)), nil, false) // any features will do
	if err != nil {
		return nil, err
	}
	return p.Rho, nil
}

func (m *Model) process(phi mrp.Features, initial []float64, owned bool) (p *mrp.Process, err error) {
	what := fmt.Sprintf("solving a problem of %d states, %d transitions and %d features", m.States.Count, len(m.Transitions), phi.Dim)
	if err := memory.Check(what, mrp.Footprint(m.States.Count, len(m.Transitions), min(phi.Dim, mrp.MaxDim))); err != nil {
		return nil, m.errorIn(mrp.InChain, -1, "%v", err)
	}
	if m.Logged {
		p, err = mrp.FromLog(mrp.Log{Rows: m.Transitions, Names: m.States.ForMessages(), Ratios: m.Ratios, Truncated: m.Truncated, Initial: initial}, phi)
	} else {
		p, err = mrp.New(mrp.Chain{States: m.States.Count, Names: m.States.ForMessages(), Transitions: m.Transitions, Ratios: m.Ratios,
			Terminal: m.Terminal, Start: m.Start, Initial: initial, Owned: owned}, phi)
	}
	fault, ok := errors.AsType[*mrp.Error](err)
	if !ok {
		return p, err
	}
	if action, ok := m.untaken[fault.State]; ok && fault.Part == mrp.InRatios {
		return nil, m.policyErrorf(m.Behavior, fault.State, "`policy` takes action %s in state %s, and `behavior` never does, so no sample shows what follows: give it some chance under `behavior`",
			m.Actions.Quote(int(action)), m.States.Quote(fault.State))
	}
	return nil, m.errorIn(fault.Part, fault.State, "%s", fault.Message)
}

// IsTerminal returns a flag for each state.
func (m *Model) IsTerminal() []bool {
	terminal := make([]bool, m.States.Count)
	for _, s := range m.Terminal {
		terminal[s] = true
	}
	return terminal
}

// StartAnywhere starts episodes in every state that is not terminal with the same chance.
func (m *Model) StartAnywhere() {
	m.Start = make([]float64, m.States.Count)
	live := 0.0
	for s, terminal := range m.IsTerminal() {
		if !terminal {
			m.Start[s] = 1
			live++
		}
	}
	for s := range m.Start {
		m.Start[s] /= max(live, 1)
	}
}

// StartIn starts every episode in one state.
func (m *Model) StartIn(state int) {
	m.Start = make([]float64, m.States.Count)
	m.Start[state] = 1
}
