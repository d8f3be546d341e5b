package td

import (
	"cmp"
	"slices"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/stepper"
	"tdsweep/pkg/td/learner"
)

const (
	wideGroup     = 4 * kernel.MaxWidth // lanes that gain little from more
	joinedWindows = 256
	windowSteps   = 128 // a window costs a lane as much as this many steps, and one for each feature
)

// join puts narrow groups together that differ only in their windows, as a race's survivors and
// sampled values of k do. They then share samples and fill the lanes, which outweighs the sums
// that a lane has no use for.
func join(all []*group, dim, maxWindows int) (joined []*group) {
	type key struct {
		learner.Style
		steps int64
	}
	open, most := map[key]*group{}, min(maxWindows, joinedWindows, maxSumValues/(2*wideGroup*dim))
	for _, h := range all {
		if len(h.lanes) >= wideGroup || h.Algorithm == LSTD {
			joined = append(joined, h)
			continue
		}
		if g := open[key{h.Style, h.steps()}]; g != nil && len(g.lanes) < wideGroup {
			// Windows may double the work of a few lanes, and add less to that of more.
			affordable := h.steps() / int64(dim+windowSteps) / int64(stepper.CeilDiv(min(len(g.lanes), len(h.lanes)), 2*kernel.Vector))
			if windows := union(g.windows, h.windows); len(windows) <= int(min(int64(most), affordable)) {
				g.widen(windows)
				h.widen(windows)
				g.lanes = append(g.lanes, h.lanes...)
				continue
			}
		}
		open[key{h.Style, h.steps()}], joined = h, append(joined, h)
	}
	for _, g := range joined {
		slices.SortStableFunc(g.lanes, func(a, b stepper.Lane) int { return learner.Compare(a.Config, b.Config) })
	}
	return joined
}

// union has each window as often as the list that has it more often.
func union(a, b []window) (both []window) {
	for len(a) > 0 && len(b) > 0 {
		order := cmp.Or(cmp.Compare(a[0].t, b[0].t), cmp.Compare(a[0].k, b[0].k))
		if order > 0 {
			a, b = b, a
		}
		if both, a = append(both, a[0]), a[1:]; order == 0 {
			b = b[1:]
		}
	}
	return slices.Concat(both, a, b)
}

// widen gives the group these windows, which include its own.
func (g *group) widen(windows []window) {
	for l := 0; l < len(g.lanes) && len(windows) > len(g.windows); l++ {
		configs, own := filled(len(windows), stepper.NoConfig), 0
		for w := range windows {
			if own < len(g.windows) && windows[w] == g.windows[own] {
				configs[w] = g.lanes[l].Configs[own]
				own++
			}
		}
		g.lanes[l].Configs = configs
	}
	g.windows = windows
}

func filled[T any](n int, value T) []T { return slices.Repeat([]T{value}, n) }
