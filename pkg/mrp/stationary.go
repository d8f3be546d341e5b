package mrp

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/flow"
)

// negligibleWeight is the ρ below which a state counts as never visited. No
// run would meet it, and its inverse squared would near overflow.
const negligibleWeight = 1e-100

// restartNetwork returns the chain with one more state, numbered p.States,
// which the end of an episode leads to and which leads on to Start.
func (p *Process) restartNetwork() *flow.Network {
	rows, restart := p.Outgoing(), int32(p.States)
	return flow.Build(p.States+1, len(p.Transitions)+len(p.Start), func(s int, add func(int32, float64)) float64 {
		if s == p.States {
			for to, prob := range p.Start {
				add(int32(to), prob)
			}
			return 0
		}
		for _, t := range rows.From(s) {
			if t.To == End {
				t.To = restart
			}
			add(t.To, t.Prob)
		}
		return 0
	})
}

func (p *Process) setRho(terminal []bool) error {
	network, restart := p.restartNetwork(), int32(p.States)
	distance := network.Distances(restart)
	classes := slices.DeleteFunc(network.ClosedClasses(), func(class []int32) bool {
		if p.Start != nil {
			return distance[class[0]] < 0
		}
		return class[0] == restart || terminal[class[0]]
	})
	if len(classes) > 1 && p.Start == nil {
		return errorIn(InStart, int(classes[1][0]),
			"the chain has %d closed classes, sets of states that it never leaves (%s), so ρ is not unique: give `start` to choose among them, and list under `terminal` any states that end an episode",
			len(classes), p.nameClasses(classes))
	}
	if p.absorbedIn(classes) && !slices.ContainsFunc(p.Transitions, func(t Transition) bool {
		_, absorbing := slices.BinarySearchFunc(classes, t.From, func(class []int32, s int32) int { return int(class[0] - s) })
		return absorbing && t.Reward != 0
	}) {
		return errorIn(InTerminal, int(classes[0][0]),
			"the chain is absorbed in %s, where nothing is earned, so every configuration would score 0: if episodes end there, list those states under `terminal` and give `start`", p.nameClasses(classes))
	}
	shares, err := absorption(network, classes, distance)
	if err != nil {
		return errorIn(InChain, -1, "finding ρ: %v", err)
	}

	p.Rho = make([]float64, p.States)
	place := make([]int32, network.Len())
	for c, class := range classes {
		for i, s := range class {
			place[s] = int32(i)
		}
		weights, err := network.Restrict(class, place).Stationary()
		if err != nil {
			return errorIn(InChain, -1, "finding ρ: %v", err)
		}
		if class[len(class)-1] == restart { // which takes no step
			weights = weights[:len(class)-1]
		}
		total := floats.SumCompensated(weights)
		for i, w := range weights {
			if rho := shares[c] * (w / total); rho >= negligibleWeight {
				p.Rho[class[i]] = rho
			}
		}
	}
	p.noteClasses(classes)
	return nil
}

// absorption returns the chance that a trajectory from the restart state, the
// network's last, ends up in each class. If each class were one state that led
// back to the restart, their stationary weights would be in that proportion.
func absorption(network *flow.Network, classes [][]int32, distance []int32) ([]float64, error) {
	if len(classes) == 1 {
		return []float64{1}, nil
	}
	place := slices.Repeat([]int32{-1}, network.Len())
	for c, class := range classes {
		for _, s := range class {
			place[s] = int32(c)
		}
	}
	var transient []int32
	for s := range int32(network.Len()) {
		if place[s] < 0 && distance[s] >= 0 {
			place[s] = int32(len(classes) + len(transient))
			transient = append(transient, s)
		}
	}
	weights, err := flow.Build(len(classes)+len(transient), 0, func(i int, add func(int32, float64)) float64 {
		if i < len(classes) {
			add(place[len(place)-1], 1)
		} else {
			network.Edges(transient[i-len(classes)], func(to int32, rate float64) { add(place[to], rate) })
		}
		return 0
	}).Stationary()
	if err != nil {
		return nil, err
	}
	shares := weights[:len(classes)]
	total := floats.SumCompensated(shares)
	for c := range shares {
		shares[c] /= total
	}
	return shares, nil
}

func (p *Process) nameClasses(classes [][]int32) string {
	const shown = 6
	var names []string
	for _, class := range classes[:min(shown, len(classes))] {
		names = append(names, "{"+p.nameSome(class)+"}")
	}
	if len(classes) > shown {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

// absorbedIn reports whether each class is one state, and the chain has others.
func (p *Process) absorbedIn(classes [][]int32) bool {
	return p.States > 1 && !slices.ContainsFunc(classes, func(class []int32) bool { return len(class) > 1 })
}

// noteClasses tells the user when ρ is probably not what they had in mind.
func (p *Process) noteClasses(classes [][]int32) {
	restarts := slices.Contains(classes[0], int32(p.States))
	switch {
	case p.absorbedIn(classes):
		p.Notes = append(p.Notes, fmt.Sprintf(
			"the chain is absorbed in %s, so all samples come from there; if episodes end there, list those states under `terminal` and give `start`",
			p.nameClasses(classes)))
	case !restarts && slices.ContainsFunc(p.Transitions, endsEpisode):
		p.Notes = append(p.Notes, fmt.Sprintf(
			"sooner or later an episode enters %s and never ends, so all samples come from there", p.nameClasses(classes)))
	case len(classes) > 1:
		p.Notes = append(p.Notes, fmt.Sprintf(
			"`start` leads to %d closed classes (%s); ρ mixes them, but one `markov` trajectory stays in one", len(classes), p.nameClasses(classes)))
	}
}

func endsEpisode(t Transition) bool { return t.To == End }
