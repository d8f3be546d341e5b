// Package problem builds the problems that TD learning is run on: a Markov
// reward process with a feature vector for each state.
//
// [New] joins an [Environment], which is one of the field's standard problems
// or a [Matrix] of your own, to a map from package
// [tdsweep/pkg/problem/features]. [Parse] and [Load] read the `problem` entry
// of a spec, and with it arrays, edge lists, Gymnasium dumps and logged
// transitions; docs/problems.md describes those.
//
// Either way the result holds an [mrp.Process], ready for [mrp.Analyse] and
// for package td.
package problem

import (
	"errors"
	"fmt"
	"sync"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/features"
	"tdsweep/pkg/usererr"
)

// Problem is a validated process and its identity.
type Problem struct {
	Name string

	// Entry is the index of the spec's entry that the problem came from.
	// Parameters is a JSON object of that entry's swept parameters, such as
	// {"seed":3,"features.dim":8}, or {}.
	Entry      int
	Parameters string

	// ID is a hash of the transitions, the start distribution and the features.
	// It does not depend on the machine, on names, or on the format of a file.
	// ChainID leaves out the features.
	ID, ChainID string

	Process *mrp.Process

	// Notes tell the user what is unusual about the problem or how it was read.
	Notes []string
}

// Environment is a problem less its features: [TwoState], [Garnet], [Boyan],
// [RandomWalk], [Gridworld] or [Matrix].
//
// The tags of a field give its key in a spec, its range and its default, which
// a zero outside that range stands for.
type Environment interface {
	model() (*model, error)
}

// New builds a problem. A nil map stands for the environment's usual features.
func New(env Environment, phi features.Map) (*Problem, error) {
	m, err := env.model()
	if err != nil {
		return nil, err
	}
	if phi != nil {
		m.features = phi
	}
	return m.build()
}

// model is a problem as it was given, in the form that all sources share.
type model struct {
	name     string
	states   *labels
	actions  *labels // nil if the probabilities include the policy
	edges    []edge  // or the rows of a log, in order
	generate func()  // makes the edges of a built-in problem, once its features are known to fit
	logged   bool
	policy   *policy
	start    []float64
	terminal []int

	features    features.Map // nil for tabular
	coordinates func() (mrp.Features, error)
	notes       []string

	file    string             // of the edges
	origins map[mrp.Part]place // where the user gave each part, or should have
}

// edge is one outcome of taking an action.
type edge struct {
	from, action, to int32 // to may be mrp.End
	line             int32
	prob, reward     float64
}

// place returns the file and line that give something for a state, or for all
// of them if the state is negative.
type place func(state int) (file string, line int)

func (m *model) notef(format string, args ...any) {
	m.notes = append(m.notes, fmt.Sprintf(format, args...))
}

func (m *model) setOrigin(part mrp.Part, p place) {
	if m.origins == nil {
		m.origins = map[mrp.Part]place{}
	}
	m.origins[part] = p
}

// errorIn returns an error at the origin of a part.
func (m *model) errorIn(part mrp.Part, state int, format string, args ...any) error {
	file, line := m.file, 0
	if origin := m.origins[part]; origin != nil {
		file, line = origin(state)
	}
	return usererr.Errorf(file, line, format, args...)
}

// errorAt returns an error at an edge's line.
func (m *model) errorAt(e edge, format string, args ...any) error {
	return usererr.Errorf(m.file, int(e.line), format, args...)
}

func (m *model) build() (*Problem, error) {
	if m.features == nil {
		m.features = features.Tabular{}
	}
	states := &stateSpace{model: m, chain: sync.OnceValues(m.transitions)}
	phi, err := m.features.Build(states)
	if err != nil {
		return nil, err
	}
	transitions, err := states.chain()
	if err != nil {
		return nil, err
	}
	m.edges = nil
	process, err := m.process(transitions, phi)
	if err != nil {
		return nil, err
	}
	p := &Problem{Name: m.name, Parameters: "{}", ChainID: m.chainID(transitions), Process: process, Notes: append(m.notes, process.Notes...)}
	p.ID = problemID(p.ChainID, m.features, phi, states.used)
	return p, nil
}

func (m *model) process(transitions []mrp.Transition, phi mrp.Features) (p *mrp.Process, err error) {
	if m.logged {
		p, err = mrp.NewLog(transitions, m.states.names, phi)
	} else {
		p, err = mrp.New(mrp.Chain{States: m.states.count, Names: m.states.names, Transitions: transitions, Terminal: m.terminal, Start: m.start}, phi)
	}
	var fault *mrp.Error
	if errors.As(err, &fault) {
		return nil, m.errorIn(fault.Part, fault.State, "%s", fault.Message)
	}
	return p, err
}

// stateSpace answers a feature map's questions about a model.
type stateSpace struct {
	*model
	chain func() ([]mrp.Transition, error)
	used  mrp.Features // the coordinates, if the map asked for them
}

func (s *stateSpace) Count() int { return s.states.count }

func (s *stateSpace) Coordinates() (x mrp.Features, err error) {
	switch {
	case s.coordinates != nil:
		s.used, err = s.coordinates()
	case !s.states.ordered:
		err = errors.New("these features depend on the order of the states, which their names leave open: list them in order under `states`, or give `coordinates`")
	default:
		s.used = gridCoordinates(s.states.count)
	}
	return s.used, err
}

func (s *stateSpace) Weights() ([]float64, error) {
	transitions, err := s.chain()
	if err != nil {
		return nil, err
	}
	p, err := s.process(transitions, gridCoordinates(s.states.count)) // any features will do
	if err != nil {
		return nil, err
	}
	return p.Rho, nil
}

// gridCoordinates numbers the cells of a grid row by row, and places cell i of
// n along a side at (i+1)/n.
func gridCoordinates(sides ...int) mrp.Features {
	cells := 1
	for _, n := range sides {
		cells *= n
	}
	x := mrp.Dense(cells, len(sides), make([]float64, cells*len(sides)))
	for cell := range cells {
		_, point := x.Row(cell)
		for k, rest := len(sides)-1, cell; k >= 0; k, rest = k-1, rest/sides[k] {
			point[k] = float64(rest%sides[k]+1) / float64(sides[k])
		}
	}
	return x
}
