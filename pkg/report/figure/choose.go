package figure

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"

	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

// contextAxes are those across which errors cannot be compared.
var contextAxes = setOf(slices.DeleteFunc(slices.Clone(report.Axes[:]), func(a *report.Axis) bool { return !a.Context })...)

// namedAxes tell apart things that have settings of their own.
var namedAxes = setOf(report.Label, report.Problem, report.Sampling)

// View answers a request. Every axis that the figure does not show is fixed: a context axis at
// its first value, t at its largest, and the others where the best configuration has them.
func (d *Data) View(r Request) (*View, error) {
	v := &View{Kind: r.Kind, Subject: d.Subject}
	if err := v.parse(r); err != nil {
		return nil, err
	}
	if err := d.chooseAxes(v); err != nil {
		return nil, err
	}
	if v.Kind != Heatmap && strings.Join(r.By, "") == "" {
		v.By = d.chooseBy(v.X)
	}
	d.slice(v)
	return v, nil
}

// Views gives each kind of figure that has something to show.
func (d *Data) Views() []*View {
	var views []*View
	for _, kind := range Kinds {
		v, err := d.View(Request{Kind: kind})
		if err == nil && (d.levels(v.X) > 1 || len(views) == 0 && kind == Sensitivity) && (kind != Heatmap || d.levels(v.Y) > 2) {
			views = append(views, v)
		}
	}
	return views
}

// levels counts an axis's values. Labelled grids are separate experiments, so for
// a number it is the most that any one of them has.
func (d *Data) levels(a *report.Axis) int {
	axis, label := slices.Index(report.Axes[:], a), slices.Index(report.Axes[:], report.Label)
	seen, counts, most := map[[2]int32]bool{}, map[int32]int{}, 0
	var last [2]int32
	for i := range d.places {
		key := [2]int32{d.places[i][axis]}
		if a.Numeric() {
			key[1] = d.places[i][label]
		}
		if key != last && !seen[key] {
			seen[key] = true
			counts[key[1]]++
			most = max(most, counts[key[1]])
		}
		last = key
	}
	return most
}

// candidates lists the axes that vary, but for t and those taken: the most telling first.
func (d *Data) candidates(taken ...*report.Axis) []*report.Axis {
	levels := map[*report.Axis]int{}
	for _, a := range (d.varying(d.all()) &^ setOf(taken...) &^ setOf(report.Steps)).axes() {
		levels[a] = d.levels(a)
	}
	class := func(a *report.Axis) int {
		return slices.Index([]bool{a.Numeric() && !a.Context && levels[a] > 2, a.Numeric() && levels[a] > 2, !a.Context, true}, true)
	}
	axes := slices.DeleteFunc(slices.Clone(report.Axes[:]), func(a *report.Axis) bool { return levels[a] < 2 })
	slices.SortStableFunc(axes, func(a, b *report.Axis) int {
		return cmp.Or(cmp.Compare(class(a), class(b)), cmp.Compare(min(levels[b], 5), min(levels[a], 5)))
	})
	return axes
}

func (d *Data) chooseAxes(v *View) error {
	free := d.candidates(append([]*report.Axis{v.X, v.Y}, v.By...)...)
	overTime := v.X != report.Steps && v.Y != report.Steps && !slices.Contains(v.By, report.Steps) && d.levels(report.Steps) > 1
	if v.Kind == "" {
		switch {
		case v.Y != nil:
			v.Kind = Heatmap
		case v.X == report.Steps || v.X == nil && overTime && (len(free) == 0 || d.levels(report.Steps) > 2):
			v.Kind = Curve
		case v.X == nil && len(v.By) == 0 && len(free) > 1 && min(d.levels(free[0]), d.levels(free[1])) > len(inks):
			v.Kind = Heatmap
		default:
			v.Kind = Sensitivity
		}
	}
	if v.Kind == Curve {
		if v.X != nil && v.X != report.Steps {
			return usererr.Errorf("", 0, "a curve has steps on its x axis; error against %s is a sensitivity figure", v.X.Name)
		}
		if v.X = report.Steps; slices.Contains(v.By, v.X) || d.levels(v.X) < 2 {
			return usererr.Errorf("", 0, "a curve needs several values of steps on its x axis, as in `steps: {from: 1e3, to: 1e6, count: 7, scale: log}`; try a sensitivity figure")
		}
		return nil
	}
	if v.Kind == Heatmap && overTime {
		free = append(free, report.Steps)
	}
	if v.X == nil && len(free) > 0 {
		v.X, free = free[0], free[1:]
	}
	if v.Kind == Heatmap && v.Y == nil {
		if len(free) == 0 {
			return usererr.Errorf("", 0, "a heatmap needs two axes that vary, and these configurations have fewer; try a sensitivity figure")
		}
		v.Y = free[0]
	}
	if v.X == nil {
		v.X = report.Gamma
		v.By = slices.DeleteFunc(v.By, func(a *report.Axis) bool { return a == v.X })
	}
	return nil
}

// chooseBy tells lines apart by as many axes as there are colours for, and by one at least.
func (d *Data) chooseBy(x *report.Axis) []*report.Axis {
	axes := d.candidates(x)
	if i := slices.Index(axes, report.Label); i > 0 {
		axes = slices.Insert(slices.Delete(axes, i, i+1), 0, report.Label)
	}
	var by []*report.Axis
	lines := 1
	for _, a := range axes {
		n := len(d.groups(d.all(), setOf(by...)|setOf(a)))
		if n > lines && (n <= len(inks) && (d.center == nil || len(by) == 0) || len(by) == 0 && !a.Context) {
			by, lines = append(by, a), n
		}
	}
	return setOf(by...).axes()
}

// best gives the best of members, or of those with the largest t if they differ in that.
func (d *Data) best(members []int) int {
	return slices.MinFunc(members, func(i, j int) int { return ahead(d.points[i], d.points[j]) })
}

func ahead(a, b *store.Point) int {
	if a.Steps != b.Steps {
		return cmp.Compare(b.Steps, a.Steps)
	}
	return report.Better(a, b)
}

// anchor gives the best configuration of the first context in which some did not diverge.
func (d *Data) anchor(shown axisSet) int {
	if d.center != nil {
		if i := slices.IndexFunc(d.points, func(p *store.Point) bool { return p.ID == d.center.ID }); i >= 0 {
			return i
		}
	}
	contexts := d.groups(d.all(), contextAxes&^shown&^setOf(report.Steps))
	for _, members := range contexts {
		if i := d.best(members); !math.IsInf(d.points[i].Mean, 1) {
			return i
		}
	}
	return d.best(contexts[0])
}

// slice picks each series' points.
func (d *Data) slice(v *View) {
	along, by := setOf(v.X, v.Y), setOf(v.By...)
	// Methods and problems have settings of their own: each is shown at its best.
	// Lines that differ in a number alone share the anchor's, or they would not show that number's effect.
	named := (along | by) & namedAxes
	apart := by | named
	hidden := ^(along | by)
	anchor := d.anchor(along | by)

	var chosen []int
	var tuned axisSet
	for _, members := range d.groups(d.all(), apart) {
		distance := func(i int) (context, tuning int) {
			differs := d.places[i].differs(d.places[anchor]) & hidden
			if named == 0 {
				tuning = bits.OnesCount16(uint16(differs &^ contextAxes))
			}
			return bits.OnesCount16(uint16(differs & contextAxes)), tuning
		}
		pick := slices.MinFunc(members, func(i, j int) int {
			contextI, tuningI := distance(i)
			contextJ, tuningJ := distance(j)
			if contextI != contextJ || tuningI != tuningJ {
				return cmp.Or(contextI-contextJ, tuningI-tuningJ)
			}
			return ahead(d.points[i], d.points[j])
		})
		if context, _ := distance(pick); context > 0 && named == 0 {
			continue
		}
		tuned |= d.varying(members) & hidden
		for _, i := range members {
			if d.places[i].differs(d.places[pick])&hidden == 0 {
				chosen = append(chosen, i)
			}
		}
	}

	varying := d.varying(chosen)
	v.Anchor = d.points[d.best(chosen)]
	v.Held = slices.DeleteFunc((^along).axes(), func(a *report.Axis) bool {
		return slices.ContainsFunc(chosen, func(i int) bool { return a.Level(d.points[i]) != a.Level(v.Anchor) })
	})
	v.Fixed = (hidden &^ varying & d.varying(d.all())).axes()
	v.Tuned = (tuned & varying &^ contextAxes).axes()
	for _, members := range d.groups(chosen, by) {
		var s Series
		for _, i := range members {
			s.Points = append(s.Points, d.points[i])
		}
		slices.SortStableFunc(s.Points, func(a, b *store.Point) int { return cmp.Compare(v.X.Value(a), v.X.Value(b)) })
		v.Series = append(v.Series, s)
	}
	if !slices.ContainsFunc(v.By, func(a *report.Axis) bool { return !a.Numeric() }) {
		slices.SortStableFunc(v.Series, func(a, b Series) int {
			return slices.CompareFunc(v.By, v.By, func(axis, _ *report.Axis) int {
				return cmp.Compare(axis.Value(a.last()), axis.Value(b.last()))
			})
		})
	}
	v.told = (tuned & varying).axes()
}

func (s Series) last() *store.Point { return s.Points[len(s.Points)-1] }

func (s Series) best() *store.Point { return slices.MinFunc(s.Points, ahead) }
