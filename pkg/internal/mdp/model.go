// Package mdp holds a decision process as it was given, with named states and
// actions, and folds its policy into a Markov reward process. It does no I/O.
package mdp

import (
	"errors"
	"fmt"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// Model is a problem as it was given, in the form that all sources share.
type Model struct {
	Name     string
	States   *Labels
	Actions  *Labels // nil if the probabilities include the policy
	Edges    []Edge  // or the rows of a log, in order
	Generate func()  // makes the edges of a built-in problem, once its features are known to fit
	Logged   bool
	Policy   *Policy
	Start    []float64
	Terminal []int

	Vectors mrp.Features // what a log observed in each state, if anything
	Notes   []string

	File    string             // of the edges
	origins map[mrp.Part]Place // where the user gave each part, or should have
}

// Edge is one outcome of taking an action.
type Edge struct {
	From, Action, To int32 // to may be mrp.End
	Line             int32
	Prob, Reward     float64
}

// Place returns the file and line that give something for a state, or for all
// of them if the state is negative.
type Place func(state int) (file string, line int)

func (m *Model) Notef(format string, args ...any) {
	m.Notes = append(m.Notes, fmt.Sprintf(format, args...))
}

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

func (m *Model) Process(transitions []mrp.Transition, phi mrp.Features) (p *mrp.Process, err error) {
	if m.Logged {
		p, err = mrp.NewLog(transitions, m.States.Names, phi)
	} else {
		p, err = mrp.New(mrp.Chain{States: m.States.Count, Names: m.States.Names, Transitions: transitions, Terminal: m.Terminal, Start: m.Start}, phi)
	}
	var fault *mrp.Error
	if errors.As(err, &fault) {
		return nil, m.errorIn(fault.Part, fault.State, "%s", fault.Message)
	}
	return p, err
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

func Certain(state, states int) []float64 {
	chances := make([]float64, states)
	chances[state] = 1
	return chances
}
