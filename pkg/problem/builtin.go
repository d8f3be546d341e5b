package problem

import (
	"cmp"
	"fmt"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/memory"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/features"
	"tdsweep/pkg/problem/internal/param"
	"tdsweep/pkg/problem/internal/random"
)

// TwoState is Example 1 of Patil, Prashanth, Nagaraj and Precup (2023). Its
// usual features are φ = (1, 1/2).
type TwoState struct {
	Switch  float64   `key:"switch" range:"1e-12,1" default:"0.5"` // the chance of changing state
	Rewards []float64 `key:"rewards"`                              // for leaving each state, or one for both; 1 by default
}

func (e TwoState) model() (*model, error) {
	if err := param.Complete(&e); err != nil {
		return nil, err
	}
	if e.Rewards == nil {
		e.Rewards = []float64{1}
	}
	if len(e.Rewards) != 1 && len(e.Rewards) != 2 {
		return nil, param.Errorf("rewards", "`rewards` has %d entries: give one for each of the two states, or one for both", len(e.Rewards))
	}
	m := &model{Model: &mdp.Model{Name: "two-state", States: mdp.Numbered("state", 2)}, features: features.Matrix(mrp.Dense(2, 1, []float64{1, 0.5}))}
	for s := range int32(2) {
		reward := e.Rewards[int(s)%len(e.Rewards)]
		m.Edges = append(m.Edges, mdp.Edge{From: s, To: 1 - s, Prob: e.Switch, Reward: reward})
		if e.Switch < 1 {
			m.Edges = append(m.Edges, mdp.Edge{From: s, To: s, Prob: 1 - e.Switch, Reward: reward})
		}
	}
	return m, nil
}

// Garnet is a random decision process under a random policy (Archibald,
// McKinnon and Thomas, 1995). Each action leads to Branching distinct states.
// Their probabilities, and those of the policy, are uniform on the simplex, and
// each transition has a reward drawn once from U(0, 1).
type Garnet struct {
	States    int `key:"states" range:"1,2e7" default:"30"`
	Actions   int `key:"actions" range:"1,1e6" default:"2"`
	Branching int `key:"branching" range:"1,2e7" default:"auto"` // by default 5, or States if that is less
	Seed      int `key:"seed"`
}

func (e Garnet) model() (*model, error) {
	if err := param.Complete(&e); err != nil {
		return nil, err
	}
	if e.Branching = cmp.Or(e.Branching, min(5, e.States)); e.Branching > e.States {
		return nil, param.Errorf("branching", "`branching` is %d, but must be at most `states`, %d", e.Branching, e.States)
	}
	m, err := newModel("garnet", e.States, float64(e.Actions)*float64(e.Branching))
	if err != nil {
		return nil, err
	}
	// A state's policy is drawn with its edges, and is asked for before the next state's.
	source := random.New("garnet", e.Seed)
	successors, probs := make([]int, e.Branching), make([]float64, e.Branching)
	chances, policy := make([]float64, e.Actions), make([]mdp.Choice, e.Actions)
	m.Actions, m.Policy = mdp.Numbered("action", e.Actions), mdp.Everywhere(policy...)
	m.Generate = func(s int, edges []mdp.Edge) []mdp.Edge {
		source.Partition(chances)
		for a, chance := range chances {
			policy[a] = mdp.Choice{Action: int32(a), Prob: chance}
			source.Subset(successors, e.States)
			source.Partition(probs)
			for k, to := range successors {
				edges = append(edges, mdp.Edge{From: int32(s), Action: int32(a), To: int32(to), Prob: probs[k], Reward: source.Uniform()})
			}
		}
		return edges
	}
	return m, nil
}

// Boyan is the chain of Boyan (2002), numbered from its start. A step goes one
// or two states on, for a reward of −3, except that from the last but one it
// goes to the last, which is terminal, for −2. Its usual features are
// [features.Hat], which represent its values exactly.
type Boyan struct {
	States int `key:"states" range:"2,2e7" default:"13"`
}

func (e Boyan) model() (*model, error) {
	if err := param.Complete(&e); err != nil {
		return nil, err
	}
	m, err := newModel("boyan", e.States, 2)
	if err != nil {
		return nil, err
	}
	m.Generate, m.Terminal, m.features = e.edges, []int{e.States - 1}, features.Hat{}
	m.StartIn(0)
	return m, nil
}

func (e Boyan) edges(state int, edges []mdp.Edge) []mdp.Edge {
	s := int32(state)
	if state >= e.States-2 {
		return append(edges, mdp.Edge{From: s, To: int32(e.States - 1), Prob: 1, Reward: -2})
	}
	return append(edges, mdp.Edge{From: s, To: s + 1, Prob: 0.5, Reward: -3}, mdp.Edge{From: s, To: s + 2, Prob: 0.5, Reward: -3})
}

// RandomWalk is Sutton and Barto's walk over the states 1 to States (examples
// 6.2, 7.1 and 9.1). It starts in the middle, and moves to one of the Jump
// states on either side, all equally likely, until it leaves at one end.
// In a spec, policies may choose between the actions left and right.
type RandomWalk struct {
	States int `key:"states" range:"1,2e7" default:"5"`
	Jump   int `key:"jump" range:"1,2e7" default:"1"`
	// Rewards are for leaving on the left and on the right. As in the book, the
	// default is 0 and 1 with five states, and otherwise −1 and 1.
	Rewards []float64 `key:"rewards"`
}

func (e RandomWalk) model() (*model, error) {
	if err := param.Complete(&e); err != nil {
		return nil, err
	}
	switch {
	case e.Rewards == nil && e.States == 5:
		e.Rewards = []float64{0, 1}
	case e.Rewards == nil:
		e.Rewards = []float64{-1, 1}
	case len(e.Rewards) != 2:
		return nil, param.Errorf("rewards", "`rewards` has %d entries: give two, for leaving on the left and on the right", len(e.Rewards))
	}
	m, err := newModel("random-walk", e.States, float64(min(2*e.Jump, e.States+1)))
	if err != nil {
		return nil, err
	}
	evenly := &mdp.Policy{}
	m.States.First, m.Actions, m.Policy = 1, mdp.Named("action", []string{"left", "right"}), evenly
	m.StartIn((e.States - 1) / 2)
	m.Generate = func(s int, edges []mdp.Edge) []mdp.Edge {
		if m.Policy == evenly && m.Behavior == nil { // as one action, whose chances are rounded once
			return e.edges(s, edges, 0, 2*e.Jump)
		}
		return e.edges(s, edges, 1, e.Jump)
	}
	return m, nil
}

// edges takes the action that steps to the right, and how many jumps an action has.
func (e RandomWalk) edges(s int, edges []mdp.Edge, right int32, choices int) []mdp.Edge {
	add := func(action int32, to, jumps int, reward float64) {
		if jumps > 0 {
			edges = append(edges, mdp.Edge{From: int32(s), Action: action, To: int32(to), Prob: float64(jumps) / float64(choices), Reward: reward})
		}
	}
	add(0, mrp.End, e.Jump-s, e.Rewards[0])
	for to := max(0, s-e.Jump); to < s; to++ {
		add(0, to, 1, 0)
	}
	add(right, mrp.End, e.Jump-(e.States-1-s), e.Rewards[1])
	for to := s + 1; to <= min(e.States-1, s+e.Jump); to++ {
		add(right, to, 1, 0)
	}
	return edges
}

// Gridworld is one of Sutton and Barto's grids, numbered row by row, under the
// uniform policy over up, down, left and right.
//
// The layout "teleports" is the continuing 5 × 5 task of figure 3.2. The layout
// "corners" is the episodic task of figure 4.1 at any size: every step costs 1
// until the first or the last cell, and an episode starts in any other.
type Gridworld struct {
	Size   int    `key:"size" range:"2,4000" default:"5"`
	Layout string `key:"layout" choices:"teleports corners"` // by default teleports at size 5, and otherwise corners
}

func (e Gridworld) model() (*model, error) {
	if err := param.Complete(&e); err != nil {
		return nil, err
	}
	teleports := e.Layout == "teleports" || e.Layout == "" && e.Size == 5
	if teleports && e.Size != 5 {
		return nil, param.Errorf("layout", "the layout teleports has `size` 5, not %d: change the size, or choose corners", e.Size)
	}
	cells := e.Size * e.Size
	m, err := newModel("gridworld", cells, 4)
	if err != nil {
		return nil, err
	}
	m.Actions, m.Policy = mdp.Named("action", []string{"up", "down", "left", "right"}), &mdp.Policy{}
	m.coordinates = func() (mrp.Features, error) { return gridCoordinates(e.Size, e.Size), nil }
	m.Generate = func(s int, edges []mdp.Edge) []mdp.Edge { return e.edges(s, edges, teleports) }
	if !teleports {
		m.Terminal = []int{0, cells - 1}
		m.StartAnywhere()
	}
	return m, nil
}

func (e Gridworld) edges(s int, edges []mdp.Edge, teleports bool) []mdp.Edge {
	for a, move := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		row, column := s/e.Size+move[0], s%e.Size+move[1]
		to, reward := row*e.Size+column, -1.0
		switch {
		case teleports && s == 1: // from A to A′
			to, reward = 21, 10
		case teleports && s == 3: // from B to B′
			to, reward = 13, 5
		case min(row, column) < 0 || max(row, column) == e.Size:
			to = s
		case teleports:
			reward = 0
		}
		edges = append(edges, mdp.Edge{From: int32(s), Action: int32(a), To: int32(to), Prob: 1, Reward: reward})
	}
	return edges
}

// Matrix is a Markov reward process of your own. For a sparse one, or one with
// rewards on transitions, see [mrp.New].
type Matrix struct {
	P        [][]float64 // P[s][s′] is the chance of a step from s to s′
	R        []float64   // the reward for leaving each state
	Terminal []int       // the states that end an episode, if any
	Start    []float64   // the chance that an episode starts in each state
}

func (e Matrix) model() (*model, error) {
	n := len(e.P)
	if len(e.R) != n {
		return nil, fmt.Errorf("there are %d rewards for the %d rows of P: give one for each", len(e.R), n)
	}
	for _, s := range e.Terminal {
		if s < 0 || s >= n {
			return nil, fmt.Errorf("there is no terminal state %d: the states are 0 to %d", s, n-1)
		}
	}
	m := &model{Model: &mdp.Model{Name: "matrix", States: mdp.Numbered("state", n), Terminal: e.Terminal, Start: e.Start}}
	for s, row := range e.P {
		if len(row) != n {
			return nil, fmt.Errorf("row %d of P has %d entries: give one for each of the %d states", s, len(row), n)
		}
		for to, prob := range row {
			if err := m.AddEdge(mdp.Edge{From: int32(s), To: int32(to), Prob: prob, Reward: e.R[s]}); err != nil {
				return nil, err
			}
		}
	}
	return m, nil
}

// bytesPerState covers a state's name and its chance of starting.
const bytesPerState = 32

// newModel checks the size of a built-in problem.
func newModel(name string, states int, edgesEach float64) (*model, error) {
	edges := float64(states) * edgesEach
	if edges > mrp.MaxTransitions {
		return nil, param.Errorf("states", "%s transitions are more than the limit of %d: ask for a smaller problem", input.Decimal(edges), mrp.MaxTransitions)
	}
	bytes := int64(states)*bytesPerState + int64(edges)*mdp.BytesPerTransition + mrp.Footprint(states, int(edges), 0)
	if err := memory.Check(fmt.Sprintf("a problem of %d states and %.0f transitions", states, edges), bytes); err != nil {
		return nil, param.Errorf("states", "%v", err)
	}
	return &model{Model: &mdp.Model{Name: name, States: mdp.Numbered("state", states), Generated: int(edges)}}, nil
}
