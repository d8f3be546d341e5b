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
	"sync"

	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/features"
)

// Problem is a validated process and its identity.
type Problem struct {
	// Family is Name less the values of any swept parameters.
	Name, Family string

	// Entry is the index of the spec's entry that the problem came from.
	// Parameters is a JSON object of that entry's swept parameters, such as
	// {"seed":3,"features.dim":8}, or {}.
	Entry      int
	Parameters string

	// ID is a hash of the transitions, the start distribution and the features,
	// and of any ratios, truncations and initial weights.
	// It does not depend on the machine, on names, or on the format of a file.
	// ChainID leaves out the features and the initial weights.
	ID, ChainID string

	Process *mrp.Process

	// Notes tell the user what is unusual about the problem or how it was read.
	Notes []string
}

// Environment is a problem less its features: [TwoState], [Garnet], [Boyan],
// [RandomWalk], [Gridworld], [Baird], [Collision] or [Matrix].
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
		m.setFeatures(phi)
	}
	return m.build()
}

// model is a decision process with its choice of features.
type model struct {
	*mdp.Model
	features     features.Map // nil for tabular
	coordinates  func() (mrp.Features, error)
	usualInitial []float64 // goes with the problem's usual features
}

func (m *model) setFeatures(phi features.Map) { m.features, m.usualInitial = phi, nil }

func (m *model) build() (*Problem, error) {
	if m.features == nil {
		m.features = features.Tabular{}
	}
	states := &stateSpace{model: m, fold: sync.OnceValue(m.Fold)}
	phi, err := m.features.Build(states)
	if err != nil {
		return nil, err
	}
	if err := states.fold(); err != nil {
		return nil, err
	}
	if m.Initial == nil && m.usualInitial != nil {
		m.Initial = make([]float64, phi.Dim) // a bias begins at 0
		copy(m.Initial, m.usualInitial)
	}
	chainID := m.chainID()
	id := problemID(chainID, m.features, phi, states.used, m.Initial)
	states.used = mrp.Features{} // solving needs the memory
	process, err := m.Process(phi)
	if err != nil {
		return nil, err
	}
	return &Problem{
		Name: m.Name, Family: m.Name, Parameters: "{}", ChainID: chainID, ID: id,
		Process: process, Notes: append(m.Notes, process.Notes...),
	}, nil
}

// stateSpace answers a feature map's questions about a model.
type stateSpace struct {
	*model
	fold func() error
	used mrp.Features // the coordinates, if the map asked for them
}

func (s *stateSpace) Count() int { return s.States.Count }

func (s *stateSpace) Coordinates() (x mrp.Features, err error) {
	switch {
	case s.coordinates != nil:
		s.used, err = s.coordinates()
	case !s.States.Ordered:
		err = errors.New("these features depend on the order of the states, which their names leave open: list them in order under `states`, or give `coordinates`")
	default:
		s.used = gridCoordinates(s.States.Count)
	}
	return s.used, err
}

func (s *stateSpace) Weights() ([]float64, error) {
	if err := s.fold(); err != nil {
		return nil, err
	}
	return s.model.Weights()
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
