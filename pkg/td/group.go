package td

import (
	"cmp"
	"encoding/binary"
	"slices"

	"tdsweep/pkg/td/internal/semigradient"
	"tdsweep/pkg/td/internal/stepper"
)

// A group is a set of trajectories with the same style and windows, which can
// therefore start, average and stop together.
type group struct {
	stepper.Style
	windows []window       // by t, then k
	lanes   []stepper.Lane // by β, then γ, so that the ones that diverge lie together
}

func (g *group) steps() int64 { return g.windows[len(g.windows)-1].t }

// groups groups configurations into trajectories, and those into groups of
// at most maxWindows windows.
func groups(configs []Config, maxWindows int) []*group {
	order := make([]int, len(configs))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		if c := compareConfigs(&configs[i], &configs[j]); c != 0 {
			return c
		}
		return i - j
	})

	type key struct {
		stepper.Style
		windows string
	}
	var all []*group
	known := map[key]*group{}
	var text []byte
	for len(order) > 0 {
		style, parameters := configs[order[0]].style(), configs[order[0]].parameters()
		n := 0
		for text = text[:0]; n < min(len(order), maxWindows); n++ {
			c := &configs[order[n]]
			if c.parameters() != parameters || c.style() != style {
				break
			}
			text = binary.AppendVarint(binary.AppendVarint(text, c.K), c.Steps)
		}
		g := known[key{style, string(text)}]
		if g == nil {
			g = &group{Style: style}
			for _, i := range order[:n] {
				g.windows = append(g.windows, window{configs[i].K, configs[i].Steps})
			}
			known[key{style, string(text)}] = g
			all = append(all, g)
		}
		g.lanes = append(g.lanes, stepper.Lane{Parameters: parameters, Configs: order[:n:n]})
		order = order[n:]
	}
	return all
}

// compareConfigs puts the windows of a trajectory side by side.
func compareConfigs(a, b *Config) int {
	switch {
	case a.Beta != b.Beta:
		return cmp.Compare(a.Beta, b.Beta)
	case a.Gamma != b.Gamma:
		return cmp.Compare(a.Gamma, b.Gamma)
	case a.Lambda != b.Lambda:
		return cmp.Compare(a.Lambda, b.Lambda)
	}
	x, y := a.style(), b.style()
	return cmp.Or(cmp.Compare(a.Radius, b.Radius), cmp.Compare(a.Theta0, b.Theta0),
		cmp.Compare(x.Skip, y.Skip), cmp.Compare(x.Decay, y.Decay), cmp.Compare(x.Offset, y.Offset),
		cmp.Compare(a.Steps, b.Steps), cmp.Compare(a.K, b.K))
}

// layouts lists the ways to run some of the group's lanes on that many seeds.
func (g *group) layouts(shape stepper.Shape, lanes []stepper.Lane, seeds int) []stepper.Layout {
	return semigradient.Layouts(shape, g.Style, lanes, seeds)
}

func cheapest(layouts []stepper.Layout) stepper.Layout {
	return slices.MinFunc(layouts, func(a, b stepper.Layout) int { return a.Cycles - b.Cycles })
}
