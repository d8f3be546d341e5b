package mrp

import (
	"fmt"
	"math"
	"slices"

	"tdsweep/pkg/internal/flow"
)

// reserve makes the solves of a huge chain take turns, so that many discounts
// need no more memory than one.
func (a *Analysis) reserve() (release func()) {
	if Footprint(a.Process.States, len(a.Process.Transitions), 0) < 1<<27 {
		return func() {}
	}
	a.solving.Lock()
	return a.solving.Unlock
}

// values solves V = r + βPV for the target policy on every state, visited or not.
func (a *Analysis) values(beta float64) ([]float64, error) {
	defer a.reserve()()
	p := a.Process
	network, endless, err := a.discounted(beta)
	if err != nil {
		return nil, err
	}
	rewards := make([]float64, p.States)
	var unknown []int32 // where rewards go on for ever, or the behaviour never shows what the target does
	for s := range rewards {
		row := a.target.From(s)
		for _, t := range row {
			rewards[s] += t.Prob * t.Reward
		}
		if _, ok := covered(row); !ok && p.OffPolicy() && len(row) > 0 {
			unknown = append(unknown, int32(s))
		}
	}
	for _, s := range endless {
		if rewards[s] != 0 {
			unknown = append(unknown, s)
		}
		rewards[s] = 0
	}
	values, err := network.Solve(rewards)
	if err != nil {
		return nil, fmt.Errorf("finding the true values at beta = %v: %w; use a smaller beta", beta, err)
	}
	if len(unknown) > 0 {
		for s, distance := range a.targetNetwork(beta, nil).DistancesTo(unknown...) {
			if distance >= 0 && p.Rho[s] == 0 {
				values[s] = math.NaN()
			}
		}
	}
	return values, nil
}

// discounted returns I − βP for the target policy. At β = 1, the states in
// which no episode ends are cut off so that it has an inverse, and are listed.
func (a *Analysis) discounted(beta float64) (network *flow.Network, endless []int32, err error) {
	network = a.targetNetwork(beta, nil)
	if beta < 1 {
		return network, nil, nil
	}
	classes := network.ClosedClasses()
	if len(classes) == 0 {
		return network, nil, nil
	}
	if err := a.Process.checkEpisodesEnd(network, classes); err != nil {
		return nil, nil, err
	}
	endless = slices.Concat(classes...)
	slices.Sort(endless)
	return a.targetNetwork(beta, endless), endless, nil
}

// targetNetwork returns I − βP, with no way out of the states in cut, which ascend.
func (a *Analysis) targetNetwork(beta float64, cut []int32) *flow.Network {
	return flow.Build(a.Process.States, len(a.Process.Transitions), func(s int, add func(int32, float64)) float64 {
		row := a.target.From(s)
		if _, isCut := slices.BinarySearch(cut, int32(s)); isCut || len(row) == 0 {
			return 1
		}
		leak := 1 - beta
		for _, t := range row {
			if t.To == End {
				leak += beta * t.Prob
			} else {
				add(t.To, beta*t.Prob)
			}
		}
		if sum, ok := covered(row); !ok && sum < 1 {
			leak += beta * (1 - sum)
		}
		return leak
	})
}

// checkEpisodesEnd refuses β = 1 if an episode can reach an endless class.
func (p *Process) checkEpisodesEnd(network *flow.Network, endless [][]int32) error {
	var starts []int32
	for s := range int32(p.States) {
		if p.Start == nil || p.Start[s] > 0 || p.Rho[s] > 0 {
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
