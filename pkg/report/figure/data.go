package figure

import (
	"cmp"
	"context"
	"slices"

	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
)

// Subject is what a figure is of.
type Subject struct {
	Sweep      string
	OneProblem bool // the sweep has no other, so its name says enough
	Metric     report.Metric
}

// Data is the configurations from which views are chosen.
type Data struct {
	Subject
	points []*store.Point
	places []place      // of each point
	center *store.Point // if set, the points are only those around this one
}

// A place numbers a configuration's level on every axis, from 1.
type place [len(report.Axes)]int32

// An axisSet has bit i set for report.Axes[i].
type axisSet uint16

func setOf(axes ...*report.Axis) axisSet {
	var set axisSet
	for i, a := range report.Axes {
		if slices.Contains(axes, a) {
			set |= 1 << i
		}
	}
	return set
}

func (s axisSet) axes() []*report.Axis {
	var axes []*report.Axis
	for i, a := range report.Axes {
		if s&(1<<i) != 0 {
			axes = append(axes, a)
		}
	}
	return axes
}

// on keeps only the levels on the given axes.
func (p place) on(s axisSet) place {
	for i := range p {
		if s&(1<<i) == 0 {
			p[i] = 0
		}
	}
	return p
}

// differs gives the axes on which two places differ.
func (p place) differs(o place) axisSet {
	var set axisSet
	for i := range p {
		if p[i] != o[i] {
			set |= 1 << i
		}
	}
	return set
}

// manyConfigs is the size past which a sweep is not read whole for one figure.
const manyConfigs = 50_000

// Choose answers a request from a source.
func Choose(ctx context.Context, s *report.Source, r Request) (*View, error) {
	return choose(ctx, s, r, s.Sweep.Configs > manyConfigs)
}

func choose(ctx context.Context, s *report.Source, r Request, narrow bool) (*View, error) {
	var asked View
	if err := asked.parse(r); err != nil {
		return nil, err
	}
	selection := s.Selection()
	var center *store.Point
	var err error
	if narrow {
		if center, err = findCenter(ctx, s); err != nil {
			return nil, err
		}
		selection.Near = around(center, &asked)
	}
	d, err := load(ctx, s, selection)
	if err != nil {
		return nil, err
	}
	d.center = center
	return d.View(r)
}

// findCenter gives the best configuration of the first context.
func findCenter(ctx context.Context, s *report.Source) (*store.Point, error) {
	selection := s.Selection()
	p, err := s.DB.FirstPoint(ctx, selection)
	if err == nil && p != nil {
		for _, a := range (contextAxes &^ setOf(report.Steps)).axes() {
			selection.Where = append(slices.Clip(selection.Where), a.Same(p))
		}
		p, err = s.DB.BestPoint(ctx, selection)
	}
	if err == nil && p == nil {
		return nil, s.WhyEmpty(ctx)
	}
	return p, err
}

// around selects whatever a figure through center could show: it spans the axes that were
// asked for and at most two in all otherwise, except that named things are each at their own best.
func around(center *store.Point, asked *View) *store.Near {
	shown := setOf(asked.X, asked.Y) | setOf(asked.By...)
	near := &store.Near{Misses: 1}
	if shown == 0 {
		near.Misses = 2
	}
	for _, a := range (^shown &^ namedAxes).axes() {
		near.Same = append(near.Same, a.Same(center))
	}
	for _, a := range namedAxes.axes() {
		other := a.Same(center)
		other.Operator = "!="
		near.Or = append(near.Or, other)
	}
	if len(near.Same) == 0 {
		return nil
	}
	return near
}

// Load reads all of a source's configurations.
func Load(ctx context.Context, s *report.Source) (*Data, error) { return load(ctx, s, s.Selection()) }

func load(ctx context.Context, s *report.Source, selection store.Selection) (*Data, error) {
	selection.Theory = true
	var points []*store.Point
	if err := s.DB.Points(ctx, selection, func(p *store.Point) { points = append(points, new(*p)) }); err != nil {
		return nil, err
	}
	if len(points) == 0 {
		return nil, s.WhyEmpty(ctx)
	}
	problems, err := s.DB.Problems(s.Sweep.ID)
	d := newData(s.Metric, points)
	d.Sweep, d.OneProblem = s.Sweep.Name, len(problems) == 1
	return d, err
}

func newData(metric report.Metric, points []*store.Point) *Data {
	slices.SortFunc(points, func(a, b *store.Point) int { return cmp.Compare(a.ID, b.ID) })
	d := &Data{Subject: Subject{Metric: metric}, points: points, places: make([]place, len(points))}
	for i, a := range report.Axes {
		numbers := map[report.Level]int32{}
		var last report.Level
		var number int32
		for j, p := range points {
			if level := a.Level(p); j == 0 || level != last {
				if last, number = level, numbers[level]; number == 0 {
					number = int32(len(numbers) + 1)
					numbers[level] = number
				}
			}
			d.places[j][i] = number
		}
	}
	// The summary keeps no rule for offset. Where it follows from the other axes,
	// as 1/(mu*gamma) does, its values must not cut a line into single points.
	if offset := setOf(report.Offset); d.varying(d.all())&offset != 0 && len(d.groups(d.all(), ^offset)) == len(points) {
		for j := range d.places {
			d.places[j] = d.places[j].on(^offset)
		}
	}
	return d
}

// Split gives the data of each problem and β, in the sweep's order.
func (d *Data) Split() []*Data {
	var parts []*Data
	for _, members := range d.groups(d.all(), setOf(report.Problem, report.Beta)) {
		part := &Data{Subject: d.Subject}
		for _, i := range members {
			part.points, part.places = append(part.points, d.points[i]), append(part.places, d.places[i])
		}
		parts = append(parts, part)
	}
	return parts
}

func (d *Data) all() []int {
	members := make([]int, len(d.points))
	for i := range members {
		members[i] = i
	}
	return members
}

// groups parts members by their levels on the given axes, in order of first appearance.
func (d *Data) groups(members []int, axes axisSet) [][]int {
	var groups [][]int
	index := map[place]int{}
	for _, i := range members {
		key := d.places[i].on(axes)
		at, seen := index[key]
		if !seen {
			at, index[key], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], i)
	}
	return groups
}

// varying gives the axes on which members differ.
func (d *Data) varying(members []int) axisSet {
	var set axisSet
	for _, i := range members {
		set |= d.places[i].differs(d.places[members[0]])
	}
	return set
}
