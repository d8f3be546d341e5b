package problem

import (
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/features"
)

// Baird is the counterexample on which off-policy TD diverges (Sutton and
// Barto, example 11.1). The action dashed leads to any of the states 1 to 6,
// and solid to state 7. The behaviour is dashed with chance 6/7, the policy is
// always solid, and every reward is 0. Its usual features are the book's, and
// with them the initial weights are too.
type Baird struct{}

func (Baird) model() (*model, error) {
	const states, dim, dashed, solid = 7, 8, 0, 1
	m, err := newModel("baird", states, states)
	if err != nil {
		return nil, err
	}
	m.States.First, m.Actions = 1, mdp.Named("action", []string{"dashed", "solid"})
	m.Policy = mdp.Everywhere(mdp.Choice{Action: solid, Prob: 1})
	m.Behavior = mdp.Everywhere(mdp.Choice{Action: dashed, Prob: 6.0 / 7}, mdp.Choice{Action: solid, Prob: 1.0 / 7})
	m.StartAnywhere()
	m.Generate = func(s int, edges []mdp.Edge) []mdp.Edge {
		for to := range int32(states - 1) {
			edges = append(edges, mdp.Edge{From: int32(s), Action: dashed, To: to, Prob: 1.0 / 6})
		}
		return append(edges, mdp.Edge{From: int32(s), Action: solid, To: states - 1, Prob: 1})
	}
	phi := mrp.Dense(states, dim, make([]float64, states*dim))
	for s := range states {
		_, row := phi.Row(s)
		if row[s], row[dim-1] = 2, 1; s == states-1 {
			row[s], row[dim-1] = 1, 2
		}
	}
	m.features, m.usualInitial = features.Matrix(phi), []float64{1, 1, 1, 1, 1, 1, 10, 1}
	return m, nil
}

// Collision is the task of Ghiassian and Sutton (2021): the states 1 to 8 in a
// row, started in any of the first four. Going forward from the last ends the
// episode with reward 1. In the last four, the behaviour turns away with chance
// 1/2, which ends it with 0; the policy always goes forward. Its usual features
// are [features.Binary], with 3 of 6 active.
type Collision struct {
	Seed int `key:"seed"` // of the usual features
}

func (e Collision) model() (*model, error) {
	const states, forward, turn = 8, 0, 1
	m, err := newModel("collision", states, 2)
	if err != nil {
		return nil, err
	}
	m.States.First, m.Actions = 1, mdp.Named("action", []string{"forward", "turn"})
	onward, either := []mdp.Choice{{Action: forward, Prob: 1}}, []mdp.Choice{{Action: forward, Prob: 0.5}, {Action: turn, Prob: 0.5}}
	m.Policy = mdp.Everywhere(onward...)
	m.Behavior = mdp.Table([][]mdp.Choice{onward, onward, onward, onward, either, either, either, either}, nil)
	m.Start = []float64{0.25, 0.25, 0.25, 0.25, 0, 0, 0, 0}
	m.Generate = func(s int, edges []mdp.Edge) []mdp.Edge {
		ahead := mdp.Edge{From: int32(s), Action: forward, To: int32(s + 1), Prob: 1}
		if s == states-1 {
			ahead.To, ahead.Reward = mrp.End, 1
		}
		if s >= states/2 {
			edges = append(edges, mdp.Edge{From: int32(s), Action: turn, To: mrp.End, Prob: 1})
		}
		return append(edges, ahead)
	}
	m.features = features.Binary{Dim: 6, Active: 3, Seed: e.Seed}
	return m, nil
}
