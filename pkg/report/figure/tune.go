package figure

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tdsweep/pkg/rank"
)

// tune makes the series. Errors compare only within a context, so each series keeps to one,
// and there takes the winner at each of its places.
func (v *View) tune(ctx context.Context, points []*rank.Point) error {
	d := v.data
	// An axis that is shown and also averaged over is chosen for as a whole, and spread out afterwards.
	spread := func(a *rank.Axis) bool {
		return slices.ContainsFunc(d.Over, func(over *rank.Axis) bool { return merges(over, a) })
	}
	whole := func(axes ...*rank.Axis) []*rank.Axis {
		return keep(axes, func(a *rank.Axis) bool { return a != nil && !spread(a) })
	}
	apart, along := whole(v.apart()...), whole(v.X, v.Y)

	var chosen []*rank.Point
	taken := map[string]bool{}
	for i, context := range v.contexts(points, whole(v.shown()...)) {
		// Methods and panels may have a context of their own. Lines that differ in a number alone
		// keep to the first, or they would not show that number's effect.
		own := keep(apart, func(a *rank.Axis) bool { return !a.Numeric() || slices.Contains(v.Panels, a) })
		if i > 0 && len(own) == 0 {
			break
		}
		for _, members := range rank.Split(v.oneTarget(context), own...) {
			if k := key(members[0], own); !taken[k] {
				taken[k] = true
				chosen = append(chosen, members...)
				v.addSeries(members, apart, along)
			}
		}
	}
	v.Fixed = keep(v.varied, func(a *rank.Axis) bool {
		return !spread(a) && !varies(a, chosen) && slices.ContainsFunc(chosen, a.Matters)
	})
	v.Tuned = keep(d.Axes, func(a *rank.Axis) bool { return slices.Contains(v.Tuned, a) })
	v.crown()
	if slices.ContainsFunc(v.shown(), spread) {
		if err := v.spread(ctx); err != nil {
			return err
		}
	}
	for _, s := range v.series {
		slices.SortStableFunc(s.points, func(a, b *rank.Point) int { return cmp.Compare(v.X.Value(a), v.X.Value(b)) })
	}
	return nil
}

// crown has the best point of each context count all that it beat, as in a ranking: its interval allows for that much luck.
func (v *View) crown() {
	for _, rivals := range v.data.Contexts(v.points(), v.data.Over...) {
		best, among := v.data.Winner(rivals), 0
		for _, p := range rivals {
			among += p.Among
		}
		rivals[slices.IndexFunc(rivals, func(p *rank.Point) bool { return p.ID == best.ID })].Among = among
	}
}

// oneTarget keeps, for each value of trace or of algorithm if only that is shown, the first of its fixed points.
// Showing either frees both in a context, and no point may be tuned across targets.
func (v *View) oneTarget(context []*rank.Point) (kept []*rank.Point) {
	decides := func(a *rank.Axis) bool { return a == rank.Trace || a == rank.Algorithm }
	shown := keep(v.shown(), decides)
	if !v.data.Metric.OwnTarget || len(shown) != 1 || len(keep(v.varied, decides)) < 2 {
		return context
	}
	others := keep(v.data.Axes, func(a *rank.Axis) bool { return !decides(a) })
	for _, part := range rank.Split(context, shown...) {
		kept = append(kept, v.data.Contexts(part, others...)[0]...)
	}
	return kept
}

// merges reports whether a mean over one axis takes in the values of another.
func merges(over, a *rank.Axis) bool {
	return a == over || over == rank.Problem && a.Parameter || over.Parameter && a == rank.Problem
}

// apart lists the axes that tell one series from another. A method keeps its own colour on the x axis too.
func (v *View) apart() []*rank.Axis {
	if !v.isMap() && len(v.By) == 0 && slices.Contains(methodAxes, v.X) {
		return slices.Concat(v.Panels, v.By, []*rank.Axis{v.X})
	}
	return slices.Concat(v.Panels, v.By)
}

// contexts parts points into those that compare, the one to show first: the first in `best`, at the t
// that it features, unless all of it diverged.
func (v *View) contexts(points []*rank.Point, shown []*rank.Axis) [][]*rank.Point {
	var main, others [][]*rank.Point
	for _, family := range v.data.Contexts(points, append(slices.Clip(shown), rank.Steps)...) {
		if slices.Contains(shown, rank.Steps) || slices.Contains(v.data.Over, rank.Steps) {
			main = append(main, family)
			continue
		}
		t := v.data.MainSteps(family)
		for _, context := range slices.Backward(rank.Split(family, rank.Steps)) {
			if rank.Steps.Value(context[0]) == t {
				main = append(main, context)
			} else {
				others = append(others, context)
			}
		}
	}
	sound := func(context []*rank.Point) bool {
		return slices.ContainsFunc(context, func(p *rank.Point) bool { return !p.Failed() })
	}
	if i := slices.IndexFunc(main, sound); i > 0 {
		main = slices.Concat(main[i:i+1], main[:i], main[i+1:])
	}
	return append(main, others...)
}

func (v *View) addSeries(points []*rank.Point, apart, along []*rank.Axis) {
	tunable := keep(v.varied, func(a *rank.Axis) bool {
		return !a.Parameter && !slices.Contains(slices.Concat(apart, along, v.data.Over), a)
	})
	for _, members := range rank.Split(points, apart...) {
		// What has no place on the x axis, as lstd has no γ, is a line of its own.
		parts := [][]*rank.Point{members}
		if placeless := func(p *rank.Point) bool { return !v.X.Matters(p) }; !v.isMap() && slices.Contains(along, v.X) && slices.ContainsFunc(members, placeless) {
			parts = [][]*rank.Point{keep(members, v.X.Matters), keep(members, placeless)}
		}
		for _, candidates := range keep(parts, func(part []*rank.Point) bool { return len(part) > 0 }) {
			s := &series{candidates: candidates}
			for _, rivals := range rank.Split(candidates, along...) {
				s.points = append(s.points, v.data.Winner(rivals))
				if len(rivals) > 1 {
					v.Tuned = append(v.Tuned, varying(keep(tunable, func(a *rank.Axis) bool { return !slices.Contains(v.Tuned, a) }), rivals)...)
				}
			}
			v.series = append(v.series, s)
		}
	}
}

// spread replaces each point by its parts along the shown axes that it is a mean over.
func (v *View) spread(ctx context.Context) error {
	source := *v.data.Source
	source.Over = keep(source.Over, func(a *rank.Axis) bool {
		return !slices.ContainsFunc(v.shown(), func(b *rank.Axis) bool { return merges(a, b) })
	})
	source.Relative = source.Relative && source.OverProblems()
	type origin struct {
		series *series
		among  int
	}
	d, origins := &rank.Data{Source: &source}, map[int64]origin{}
	for _, s := range v.series {
		for _, p := range s.points {
			for _, member := range p.Members {
				d.Points, origins[member.ID] = append(d.Points, new(*member)), origin{s, p.Among}
			}
		}
	}
	if len(source.Over) > 0 {
		var err error
		if d, err = source.Load(ctx); err != nil {
			return err
		}
	}
	parts := map[*series][]*rank.Point{}
	for _, p := range d.Points {
		if from := origins[p.ID]; from.series != nil {
			p.Among, parts[from.series] = from.among, append(parts[from.series], p)
		}
	}
	whole := v.series
	v.data, v.series = d, nil
	for _, s := range whole {
		for _, points := range rank.Split(parts[s], v.apart()...) {
			v.series = append(v.series, &series{points: points, candidates: s.candidates})
		}
	}
	return nil
}

// byLevels orders items by their points' levels: numbers by their values, and names as they first appear.
func byLevels[T any](axes []*rank.Axis, items []T, pointOf func(T) *rank.Point) func(a, b T) int {
	places := make([]map[rank.Level]float64, len(axes))
	for i, a := range axes {
		places[i] = map[rank.Level]float64{}
		for _, item := range items {
			p := pointOf(item)
			place, seen := places[i][a.Level(p)]
			switch {
			case !a.Applies(p):
				place = math.Inf(1)
			case a.Numeric() && !seen:
				place = a.Value(p)
			case !a.Numeric() && (!seen || float64(p.ID) < place):
				place = float64(p.ID)
			}
			places[i][a.Level(p)] = place
		}
	}
	return func(a, b T) int {
		for i, axis := range axes {
			if order := cmp.Compare(places[i][axis.Level(pointOf(a))], places[i][axis.Level(pointOf(b))]); order != 0 {
				return order
			}
		}
		return 0
	}
}
