package rank

import (
	"context"
	"math"
	"slices"

	"tdsweep/pkg/stats"
	"tdsweep/pkg/store"
)

// Limits keep a ranking small. Those that are 0 do not apply.
type Limits struct {
	Top        int  // entries in a group
	Groups     int  // with MainOnly
	PairedRuns int  // read in all, to compare entries with their winners
	MainOnly   bool // only the groups at their main t
	Brief      bool // only the winner of each other group
	Longest    bool // the main t is the largest, whoever asked for it
}

// A Ranking orders configurations within each group whose errors are comparable.
type Ranking struct {
	*Source
	Groups  []*Group // by problem, then the rest of the context, with t last
	Omitted int      // groups, past the limit
	LeftOut int      // see Data

	Confirmed bool
}

// SeveralTargets reports whether some groups are apart because the metric measures them against different points.
func (r *Ranking) SeveralTargets() bool {
	first := r.Groups[0].First
	return r.Metric.OwnTarget && slices.ContainsFunc(r.Groups, func(g *Group) bool {
		return target(&g.First.Config.Config, r.Metric.OwnRidge) != target(&first.Config.Config, r.Metric.OwnRidge) ||
			r.Metric.OwnRidge && Lambda.Level(g.First) != Lambda.Level(first)
	})
}

// A Group is the points that share a problem, a target, the context axes and t.
// By an error of the values they need only share the problem's chain, not its features.
type Group struct {
	Entries []Entry // the best first
	Short   []Entry // the points that may be the best but lack seeds, as far as they were looked at, whether shown or not
	Rivals  int     // the number of entries that there would be with no limit
	Configs int

	Diverged, Dropped int
	LeastDiverged     float64 // the smallest γ that diverged

	Series int  // equal for groups that differ only in t
	Main   bool // its t is the largest of its series that the latest spec asks for
	First  *Point
	Varies map[*Axis]bool

	key    string
	steady []*Axis // not yet seen to vary
	cells  []*cell
	byKey  map[string]*cell
}

// A cell is the points of a group that have the same values of By.
type cell struct {
	field
	key   string
	spots spots
}

// The verdicts of a ranking, beyond those of stats.
const (
	NeedsSeeds stats.Verdict = "needs_seeds" // it lacks some of the winner's seeds, and is not worse on the rest
	Dropped    stats.Verdict = "dropped"     // a race stopped it, and it is not shown to be worse
)

// An Entry is a point in its place.
type Entry struct {
	*Point
	Rank    int
	Verdict stats.Verdict
	// Gap is the entry's error less the winner's, on the seeds that they share.
	// It is nil for the winner, for an entry that diverged, and where the metric has no noise.
	Gap *stats.Gap
	// Edges are those of the grid on which it lies, if it is a winner: of the group, or of its value of By.
	Edges []Edge
	// Fresh is the entry on seeds that had no part in the choice. See Confirm.
	Fresh *Entry

	cell   *cell   // that it won
	excess float64 // its gap as a fraction of the winner's error on the same seeds
}

// Rank ranks the source's points. Its memory does not grow with them, but for a few bytes each, unless it averages them or has no Top.
func (s *Source) Rank(ctx context.Context, limits Limits) (*Ranking, error) {
	r, selection := &Ranking{Source: s}, s.Selection()
	if limits.MainOnly {
		n, err := s.narrow(ctx, limits)
		if err != nil {
			return nil, err
		}
		selection, r.Omitted = n.Selection, n.omitted
	}
	if err := r.gather(ctx, selection, limits); err != nil {
		return nil, err
	}
	if len(r.Groups) == 0 {
		return nil, s.WhyEmpty(ctx)
	}
	if limits.MainOnly {
		r.Groups = slices.DeleteFunc(r.Groups, func(g *Group) bool { return !g.Main })
	}
	if limits.Groups > 0 && len(r.Groups) > limits.Groups {
		r.Omitted, r.Groups = max(r.Omitted, len(r.Groups)-limits.Groups), r.Groups[:limits.Groups]
	}
	if err := r.judge(ctx, limits); err != nil {
		return nil, err
	}
	return r, r.findEdges(ctx, selection, limits)
}

// gather sorts the selected points into groups.
func (r *Ranking) gather(ctx context.Context, selection store.Selection, limits Limits) error {
	points := r.points(ctx, selection)
	if len(r.Over) > 0 {
		d, err := r.load(ctx, selection)
		if err == nil {
			err = d.measureContenders(ctx, limits.Top)
		}
		if err != nil {
			return err
		}
		points, r.LeftOut = streamOf(d.Points), d.LeftOut
	}
	top := limits.Top
	if len(r.By) > 0 {
		top = 1
	}
	groups, pt := map[*setting]*Group{}, r.rankingPartition()
	varying := keepAxes(r.Axes, r.varies)
	layout := newLayout(varying)
	var key []byte
	settings, err := pt.sort(points, func(at *setting, p *Point) {
		g := groups[at]
		if g == nil {
			g = &Group{key: at.key, First: &at.first, LeastDiverged: math.Inf(1), Varies: map[*Axis]bool{}, steady: slices.Clone(varying), byKey: map[string]*cell{}}
			groups[at] = g
		}
		key = appendLevels(key[:0], p, r.By)
		c := g.byKey[string(key)]
		if c == nil {
			c = &cell{field: field{top: top}, key: string(key), spots: spots{layout: layout}}
			g.byKey[c.key], g.cells = c, append(g.cells, c)
		}
		g.count(p)
		c.add(p)
		c.spots.add(p)
	})
	for _, at := range settings {
		g := groups[at]
		g.Series, g.Main = at.series.index, !pt.bySteps || limits.isMain(at)
		r.Groups = append(r.Groups, g)
	}
	return err
}

func (g *Group) count(p *Point) {
	g.Configs++
	switch classOf(p) {
	case diverged:
		if g.Diverged++; Gamma.Applies(p) {
			g.LeastDiverged = min(g.LeastDiverged, p.Gamma)
		}
	case dropped:
		g.Dropped++
	}
	for i := len(g.steady) - 1; i >= 0; i-- {
		if a := g.steady[i]; a.Level(p) != a.Level(g.First) && (a.Parameter || a.Applies(p)) {
			g.Varies[a], g.steady = true, slices.Delete(g.steady, i, i+1)
		}
	}
}
