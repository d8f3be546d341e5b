package figure

import (
	"cmp"
	"slices"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/usererr"
)

const (
	maxHues    = 8 // lines that are told apart by colour unasked
	maxUnasked = 6 // panels
	manyLevels = 5 // an axis with this many is as telling as any
	plenty     = 9 // levels that need more than hues, and on two axes make a map unasked
)

// methodAxes name a method, which has one colour in every figure.
var methodAxes = []*rank.Axis{rank.Label, rank.Algorithm}

// A census counts the levels of axes, to choose those that a request leaves open.
type census struct {
	*rank.Data
	all    []*rank.Point
	points []*rank.Point // those that the spec asks for, so that an exploratory override changes no choice
	counts map[*rank.Axis]int
	varied []*rank.Axis // among all
}

func newCensus(d *rank.Data, points []*rank.Point) *census {
	c := &census{Data: d, all: points, counts: map[*rank.Axis]int{}, varied: varying(d.Axes, points)}
	if c.points = keep(points, func(p *rank.Point) bool { return p.InSpec }); len(c.points) == 0 {
		c.points = points
	}
	return c
}

// levels counts an axis's values, up to plenty. Labelled grids are separate experiments, so for
// a number it is the most that any one of them has.
func (c *census) levels(a *rank.Axis) int {
	if n, known := c.counts[a]; known {
		return n
	}
	points := c.points
	if slices.Contains(c.Over, a) {
		points = points[0].Members
	} else if !slices.Contains(c.varied, a) {
		return 1
	}
	type place struct{ level, label rank.Level }
	seen, counts := map[place]bool{}, map[rank.Level]int{}
	var last place
	for i, p := range points {
		at := place{level: a.Level(p)}
		if a.Numeric() {
			at.label = rank.Label.Level(p)
		}
		if (i == 0 || at != last) && !seen[at] && a.Matters(p) {
			seen[at] = true
			counts[at.label]++
			if c.counts[a] = max(c.counts[a], counts[at.label]); c.counts[a] == plenty {
				break
			}
		}
		last = at
	}
	return c.counts[a]
}

// free lists the axes that vary, but for t and those that are shown or averaged over: the most telling first.
func (c *census) free(v *View) []*rank.Axis {
	taken := slices.Concat(v.shown(), c.Over, []*rank.Axis{rank.Steps})
	problemTaken := slices.Contains(taken, rank.Problem)
	axes := slices.DeleteFunc(slices.Clone(c.Axes), func(a *rank.Axis) bool {
		return slices.Contains(taken, a) || a.Parameter && problemTaken || c.levels(a) < 2
	})
	class := func(a *rank.Axis) int {
		graded := a.Numeric() && c.levels(a) > 2
		return slices.Index([]bool{graded && a == rank.Gamma, graded && !a.Context, graded && !a.Parameter, !a.Context, true}, true)
	}
	slices.SortStableFunc(axes, func(a, b *rank.Axis) int {
		return cmp.Or(cmp.Compare(max(class(a), 1), max(class(b), 1)), cmp.Compare(min(c.levels(b), manyLevels), min(c.levels(a), manyLevels)),
			cmp.Compare(class(a), class(b)))
	})
	return axes
}

func (c *census) chooseAxes(v *View) error {
	free := c.free(v)
	overTime := !slices.Contains(v.shown(), rank.Steps) && c.levels(rank.Steps) > 1
	switch {
	case v.Kind != "":
	case v.Y != nil:
		v.Kind = Heatmap
	case v.X == rank.Steps || v.X == nil && overTime && (len(free) == 0 || c.levels(rank.Steps) > 2):
		v.Kind = Curve
	case v.X == nil && v.By == nil && len(free) > 1 && min(c.levels(free[0]), c.levels(free[1])) >= plenty && !free[1].Context:
		v.Kind = Heatmap
	default:
		v.Kind = Sensitivity
	}
	if v.Kind == Curve {
		if v.X != nil && v.X != rank.Steps {
			return usererr.Errorf("", 0, "a curve has steps on its x axis; error against %s is a sensitivity figure", v.X.Name)
		}
		if v.X = rank.Steps; slices.Contains(slices.Concat(v.By, v.Panels), v.X) || c.levels(v.X) < 2 && !slices.Contains(c.varied, v.X) {
			return usererr.Errorf("", 0, "a curve needs several values of steps on its x axis, as in `steps: {from: 1e3, to: 1e6, count: 7, scale: log}`; try a sensitivity figure")
		}
		return nil
	}
	if v.isMap() && overTime {
		free = append(free, rank.Steps)
	}
	if v.X == nil && len(free) > 0 {
		v.X, free = free[0], free[1:]
	}
	if v.isMap() && v.Y == nil {
		if len(free) == 0 {
			return usererr.Errorf("", 0, "a %s needs two axes that vary, and these configurations have fewer; try a sensitivity figure", v.Kind)
		}
		v.Y = free[0]
	}
	if v.X == nil {
		if v.X = rank.Gamma; !slices.ContainsFunc(c.all, v.X.Matters) {
			v.X = rank.Algorithm
		}
		isX := func(a *rank.Axis) bool { return a == v.X }
		v.By, v.Panels = slices.DeleteFunc(v.By, isX), slices.DeleteFunc(v.Panels, isX)
	}
	return nil
}

// choosePanels gives a few problems a panel each, and on a map a few methods.
func (c *census) choosePanels(v *View) []*rank.Axis {
	if slices.ContainsFunc(v.shown(), func(a *rank.Axis) bool { return a.Parameter }) {
		return nil
	}
	free := c.free(v)
	// A parameter makes the shorter heading, where it alone tells the problems apart.
	if swept := keep(free, func(a *rank.Axis) bool { return a.Parameter }); len(swept) == 1 && c.levels(rank.Problem) <= c.levels(swept[0]) {
		free = append(swept, free...)
	}
	for _, a := range free {
		if (a == rank.Problem || a == free[0] && a.Parameter && c.levels(rank.Problem) <= c.levels(a) || v.isMap() && slices.Contains(methodAxes, a)) && c.levels(a) <= maxUnasked {
			return []*rank.Axis{a}
		}
	}
	return nil
}

// chooseBy tells lines apart as the ranking or the race does, or by their method, or else by as many axes as there are colours for, and by one at least.
func (c *census) chooseBy(v *View) []*rank.Axis {
	free := c.free(v)
	isFree := func(a *rank.Axis) bool { return slices.Contains(free, a) }
	compared := c.By
	if c.Sweep.Race != nil && compared == nil {
		compared, _ = c.ParseAxes(c.Sweep.Race.By) // they were checked when it was submitted
	}
	if compared = keep(compared, isFree); len(compared) > 0 {
		return compared
	}
	if len(free) == 0 {
		return nil
	}
	var by []*rank.Axis
	apart := keep(v.shown(), func(a *rank.Axis) bool { return a != v.X || !a.Numeric() })
	groups := len(rank.Split(c.points, apart...))
	panels := groups
	add := func(a *rank.Axis, always bool) {
		if !always && (c.levels(a) > maxHues || groups > maxHues*panels) {
			return
		}
		if n := len(rank.Split(c.points, slices.Concat(apart, by, []*rank.Axis{a})...)); n > groups && (always || n <= maxHues*panels) {
			by, groups = append(by, a), n
		}
	}
	for _, a := range keep(methodAxes, isFree) {
		add(a, true)
	}
	if by != nil {
		return by
	}
	for _, a := range free {
		if a != rank.Problem && !a.Parameter && (v.X == rank.Steps || !scattered(c.points, v.X, a)) {
			add(a, by == nil && !a.Context)
		}
	}
	return keep(c.Axes, func(a *rank.Axis) bool { return slices.Contains(by, a) })
}

func keep[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

// varies reports whether the points to which an axis applies differ on it.
func varies(a *rank.Axis, points []*rank.Point) bool {
	return len(varying([]*rank.Axis{a}, points)) > 0
}

// varying lists the axes on which points vary. It visits each point once, which matters for a million.
func varying(axes []*rank.Axis, points []*rank.Point) []*rank.Axis {
	steady, firsts := slices.Clone(axes), make([]*rank.Level, len(axes))
	for _, p := range points {
		if len(steady) == 0 {
			break
		}
		for i := len(steady) - 1; i >= 0; i-- {
			switch level := steady[i].Level(p); {
			case firsts[i] != nil && *firsts[i] == level || !steady[i].Matters(p):
			case firsts[i] == nil:
				firsts[i] = new(level)
			default:
				steady, firsts = slices.Delete(steady, i, i+1), slices.Delete(firsts, i, i+1)
			}
		}
	}
	return keep(axes, func(a *rank.Axis) bool { return !slices.Contains(steady, a) })
}

// scattered reports whether points cover less than half of the grid of their values on two numeric axes, as sampled ones do.
func scattered(points []*rank.Point, x, y *rank.Axis) bool {
	if !x.Numeric() || !y.Numeric() {
		return false
	}
	xs, ys, pairs := map[rank.Level]bool{}, map[rank.Level]bool{}, map[[2]rank.Level]bool{}
	for _, p := range points {
		if pair := [2]rank.Level{x.Level(p), y.Level(p)}; !pairs[pair] && x.Applies(p) && y.Applies(p) {
			xs[pair[0]], ys[pair[1]], pairs[pair] = true, true, true
		}
	}
	return 2*len(pairs) < len(xs)*len(ys)
}
