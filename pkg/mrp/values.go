package mrp

import (
	"fmt"
	"math"
	"slices"

	"tdsweep/pkg/internal/flow"
)

// values solves V = r + βPV on every state, visited or not.
func (a *Analysis) values(beta float64) ([]float64, error) {
	p := a.Process
	rewards := make([]float64, p.States)
	for _, t := range p.Transitions {
		rewards[t.From] += t.Prob * t.Reward
	}
	// A state marked here is cut off, and keeps the value 0.
	cut := make([]bool, p.States)
	for s := range cut {
		cut[s] = len(a.rows.From(s)) == 0
	}
	build := func() *flow.Network {
		return flow.Build(p.States, func(s int, add func(int32, float64)) float64 {
			if cut[s] {
				return 1
			}
			leak := 1 - beta
			for _, t := range a.rows.From(s) {
				if t.To == End {
					leak += beta * t.Prob
				} else {
					add(t.To, beta*t.Prob)
				}
			}
			return leak
		})
	}
	network := build()

	var unbounded []int32 // states from which rewards go on for ever
	if beta == 1 {
		endless := network.ClosedClasses()
		if err := p.checkEpisodesEnd(network, endless); err != nil {
			return nil, err
		}
		for _, s := range slices.Concat(endless...) {
			if rewards[s] != 0 {
				unbounded = append(unbounded, s)
			}
			cut[s], rewards[s] = true, 0
		}
		if len(unbounded) > 0 {
			unbounded = withinReach(network.DistancesTo(unbounded...))
		}
		if len(endless) > 0 {
			network = build()
		}
	}

	values, err := network.Solve(rewards)
	if err != nil {
		return nil, fmt.Errorf("finding the true values at beta = %v: %w; use a smaller beta", beta, err)
	}
	for _, s := range unbounded {
		values[s] = math.NaN()
	}
	return values, nil
}

// checkEpisodesEnd refuses β = 1 if an episode can reach an endless class.
func (p *Process) checkEpisodesEnd(network *flow.Network, endless [][]int32) error {
	var starts []int32
	for s := range int32(p.States) {
		if p.Start == nil || p.Start[s] > 0 {
			starts = append(starts, s)
		}
	}
	distance := network.Distances(starts...)
	for _, class := range endless {
		if distance[class[0]] >= 0 {
			return fmt.Errorf("beta = 1 needs every episode to end, but from state %s it never does: use beta < 1, or list the states that end an episode under `terminal`", p.Name(int(class[0])))
		}
	}
	return nil
}

func withinReach(distance []int32) []int32 {
	var states []int32
	for s, d := range distance {
		if d >= 0 {
			states = append(states, int32(s))
		}
	}
	return states
}
