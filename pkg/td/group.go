package td

import (
	"encoding/binary"
	"slices"

	"tdsweep/pkg/td/internal/iterative"
	"tdsweep/pkg/td/internal/lstd"
	"tdsweep/pkg/td/internal/stepper"
	"tdsweep/pkg/td/learner"
)

// window is the range of iterates, k+1..t, that a configuration averages.
type window struct{ k, t int64 }

// windowOf takes LSTD's solution after t samples for its last iterate.
func windowOf(c *Config) window {
	if c.Algorithm == LSTD {
		return window{c.Steps - 1, c.Steps}
	}
	return window{c.K, c.Steps}
}

// A group is a set of trajectories with the same style, which start, average and stop together.
type group struct {
	learner.Style
	windows []window       // by t, then k
	lanes   []stepper.Lane // in the order of learner.Compare
}

func (g *group) steps() int64 { return g.windows[len(g.windows)-1].t }

func isNoConfig(config int) bool { return config == stepper.NoConfig }

// groups groups configurations into trajectories, and those that have the same
// windows into groups, of at most maxWindows windows.
func groups(configs []Config, maxWindows int) []*group {
	order := make([]int, len(configs))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		if c := learner.Compare(&configs[i], &configs[j]); c != 0 {
			return c
		}
		return i - j
	})

	type key struct {
		learner.Style
		windows string
	}
	var all []*group
	known := map[key]*group{}
	var text []byte
	for len(order) > 0 {
		first := &configs[order[0]]
		style, trajectory := first.Style(), first.Trajectory()
		n := 0
		for text = text[:0]; n < min(len(order), maxWindows); n++ {
			c := &configs[order[n]]
			if c.Trajectory() != trajectory {
				break
			}
			w := windowOf(c)
			text = binary.AppendVarint(binary.AppendVarint(text, w.k), w.t)
		}
		g := known[key{style, string(text)}]
		if g == nil {
			g = &group{Style: style}
			for _, i := range order[:n] {
				g.windows = append(g.windows, windowOf(&configs[i]))
			}
			known[key{style, string(text)}] = g
			all = append(all, g)
		}
		g.lanes = append(g.lanes, stepper.Lane{Config: first, Configs: order[:n:n]})
		order = order[n:]
	}
	return all
}

// layouts lists the ways to run some of the group's lanes on that many seeds.
func (g *group) layouts(shape stepper.Shape, lanes []stepper.Lane, seeds int) []stepper.Layout {
	if g.Algorithm == LSTD {
		return lstd.Layouts(shape, g.Style, lanes)
	}
	return iterative.Layouts(shape, g.Style, lanes, seeds)
}

func cheapest(layouts []stepper.Layout) stepper.Layout {
	return slices.MinFunc(layouts, func(a, b stepper.Layout) int { return a.Cycles - b.Cycles })
}
