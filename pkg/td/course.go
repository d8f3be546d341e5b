package td

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// A course is a set of trajectories with the same style and windows, which can
// therefore start, average and stop together.
type course struct {
	style
	windows []window // by t, then k
	lanes   []lane   // by β, then γ, so that the ones that diverge lie together
}

// A lane is one trajectory. It answers one configuration for each window.
type lane struct {
	rule
	configs []int
}

func (c *course) steps() int64 { return c.windows[len(c.windows)-1].t }

// courses groups configurations into trajectories, and those into courses of
// at most maxWindows windows.
func courses(configs []Config, maxWindows int) []*course {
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
		style
		windows string
	}
	var all []*course
	known := map[key]*course{}
	var text []byte
	for len(order) > 0 {
		style, rule := configs[order[0]].style(), configs[order[0]].rule()
		n := 0
		for text = text[:0]; n < min(len(order), maxWindows); n++ {
			c := &configs[order[n]]
			if c.rule() != rule || c.style() != style {
				break
			}
			text = binary.AppendVarint(binary.AppendVarint(text, c.K), c.Steps)
		}
		c := known[key{style, string(text)}]
		if c == nil {
			c = &course{style: style}
			for _, i := range order[:n] {
				c.windows = append(c.windows, window{configs[i].K, configs[i].Steps})
			}
			known[key{style, string(text)}] = c
			all = append(all, c)
		}
		c.lanes = append(c.lanes, lane{rule, order[:n:n]})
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
		cmp.Compare(x.skip, y.skip), cmp.Compare(x.decay, y.decay), cmp.Compare(x.offset, y.offset),
		cmp.Compare(a.Steps, b.Steps), cmp.Compare(a.K, b.K))
}

// byBeta cuts lanes wherever β changes.
func byBeta(lanes []lane) [][]lane {
	var runs [][]lane
	for len(lanes) > 0 {
		n := 1
		for n < len(lanes) && lanes[n].beta == lanes[0].beta {
			n++
		}
		runs, lanes = append(runs, lanes[:n]), lanes[n:]
	}
	return runs
}

// divide cuts items into the fewest parts of at most `most`. Their sizes are
// as even as whole multiples of unit allow.
func divide[T any](items []T, most, unit int) [][]T {
	var parts [][]T
	for left := ceilDiv(len(items), max(1, most/unit)*unit); left > 0; left-- {
		n := min(len(items), ceilDiv(ceilDiv(len(items), unit), left)*unit)
		parts, items = append(parts, items[:n]), items[n:]
	}
	return parts
}

func ceilDiv[T int | int64](a, b T) T { return (a + b - 1) / b }
