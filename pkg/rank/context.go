package rank

import (
	"cmp"
	"slices"

	"tdsweep/pkg/td"
)

// A setting is a context in which errors can be compared: one problem, target, kind of data and t.
type setting struct {
	key    string
	first  Point
	series *series
}

// A series is the settings that differ only in t.
type series struct {
	first   *Point
	index   int
	place   int     // of its problem
	longest float64 // t
	inSpec  float64 // the largest t that the latest spec asks for, or 0
}

func (s *series) include(p *Point) {
	if s.longest = max(s.longest, float64(p.Steps)); p.InSpec {
		s.inSpec = max(s.inSpec, float64(p.Steps))
	}
}

// main is the t that stands for the series. An exploratory override does not move it.
func (s *series) main() float64 { return cmp.Or(s.inSpec, s.longest) }

// A partition sorts a stream of points into settings.
type partition struct {
	source         *Source
	shown          []*Axis
	axes, optional []*Axis // the context, but for the problem and t; lstd has no value on the optional ones
	byTarget       bool
	bySteps        bool
	lasting        bool // the stream does not overwrite its points

	problems map[*problem]int // their identities
	settings map[string]*setting
	series   map[string]*series
	open     map[string][]*setting // by their keys without the optional axes
	key      []byte
}

// newPartition tells settings apart by every context axis but those shown.
func (s *Source) newPartition(shown []*Axis) *partition {
	pt := &partition{
		source: s, shown: shown, bySteps: !slices.Contains(shown, Steps),
		byTarget: s.Metric.OwnTarget && !slices.Contains(shown, Trace) && !slices.Contains(shown, Algorithm),
		problems: map[*problem]int{},
		settings: map[string]*setting{}, series: map[string]*series{}, open: map[string][]*setting{},
	}
	for _, a := range Axes {
		switch {
		case a == Problem || a == Steps || !s.varies(a) || slices.Contains(shown, a) || !a.Context && (a != Lambda || !s.Metric.OwnRidge):
		case a.grid.Iterative:
			pt.optional = append(pt.optional, a)
		default:
			pt.axes = append(pt.axes, a)
		}
	}
	return pt
}

// rankingPartition lets By's values compete, where they leave the target as it is.
func (s *Source) rankingPartition() *partition {
	shown := keepAxes(s.By, func(a *Axis) bool { return a.Context && a.grid != nil && a != Beta })
	if slices.Contains(s.Over, Steps) {
		shown = append(shown, Steps)
	}
	return s.newPartition(shown)
}

// target is equal for learners that have the same θ* on every problem and, if ridged, the same θ*_reg at one λ.
func target(c *td.Config, ridged bool) (t [3]float64) {
	t[0] = c.Trace
	if c.Algorithm == td.ETD && c.Trace < 1 { // the emphasis is 1 at a trace of 1
		t[1] = 1
	}
	if ridged && c.Lambda > 0 && c.Algorithm.Gradient() {
		if t[2] = 1; c.Algorithm == td.TDRC {
			t[2] = 2
		}
	}
	return t
}

// appendSeries extends a key with what p's series has in common, but for the optional axes.
func (pt *partition) appendSeries(key []byte, p *Point) []byte {
	identity, known := pt.problems[p.problem]
	if !known {
		text := pt.source.identity(p.problem, pt.shown)
		if identity, known = pt.source.identities[text]; !known {
			identity, pt.source.identities[text] = len(pt.source.identities), len(pt.source.identities)
		}
		pt.problems[p.problem] = identity
	}
	key = appendLevels(appendNumbers(key, float64(identity), float64(truth(p.Superseded))), p, pt.axes)
	if pt.byTarget {
		t := target(&p.Config.Config, pt.source.Metric.OwnRidge)
		key = appendNumbers(key, t[:]...)
	}
	return key
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

// openKey is the key of p's setting without the optional axes. The next call overwrites it.
func (pt *partition) openKey(p *Point) []byte {
	pt.key = pt.appendSeries(pt.key[:0], p)
	if pt.bySteps {
		pt.key = appendNumbers(pt.key, float64(p.Steps))
		if slices.Contains(pt.axes, Lambda) { // one rule may give each k its own λ
			pt.key = appendNumbers(pt.key, p.Lambda)
		}
	}
	return pt.key
}

func (pt *partition) settingOf(p *Point) *setting {
	open := len(pt.openKey(p))
	pt.key = appendLevels(pt.key, p, pt.optional)
	at := pt.settings[string(pt.key)]
	if at == nil {
		at = &setting{key: string(pt.key), first: *p}
		key := string(appendLevels(pt.appendSeries(nil, p), p, pt.optional))
		if at.series = pt.series[key]; at.series == nil {
			at.series = &series{first: &at.first, index: len(pt.series), place: p.problem.place}
			pt.series[key] = at.series
		}
		pt.settings[at.key], pt.open[at.key[:open]] = at, append(pt.open[at.key[:open]], at)
	}
	return at
}

// A stream calls visit with each of some points, which it may overwrite afterwards.
type stream func(visit func(*Point)) error

func streamOf(points []*Point) stream {
	return func(visit func(*Point)) error {
		for _, p := range points {
			visit(p)
		}
		return nil
	}
}

// sort calls visit with each point and its setting, and returns the settings in the order in which they are shown.
// A point with no value on a context axis, as lstd has no θ_0, is in each setting that it otherwise fits.
func (pt *partition) sort(points stream, visit func(*setting, *Point)) ([]*setting, error) {
	enter := func(at *setting, p *Point) {
		at.series.include(p)
		visit(at, p)
	}
	var later []*Point
	err := points(func(p *Point) {
		switch {
		case !slices.ContainsFunc(pt.optional, func(a *Axis) bool { return !a.Applies(p) }):
			enter(pt.settingOf(p), p)
		case pt.lasting:
			later = append(later, p)
		default:
			later = append(later, new(*p))
		}
	})
	for _, p := range later {
		fitting := pt.open[string(pt.openKey(p))]
		if fitting == nil {
			fitting = []*setting{pt.settingOf(p)}
		}
		for _, at := range fitting {
			enter(at, p)
		}
	}
	settings := make([]*setting, 0, len(pt.settings))
	for _, at := range pt.settings {
		settings = append(settings, at)
	}
	slices.SortFunc(settings, func(a, b *setting) int {
		if a.series != b.series {
			return pt.compare(a.series, b.series)
		}
		return cmp.Or(cmp.Compare(a.first.Steps, b.first.Steps), cmp.Compare(a.first.Lambda, b.first.Lambda))
	})
	return settings, err
}

// compare puts first what the latest spec asks for.
func (pt *partition) compare(a, b *series) int {
	order := cmp.Or(truth(a.first.Superseded)-truth(b.first.Superseded), truth(a.inSpec == 0)-truth(b.inSpec == 0), a.place-b.place)
	for _, axes := range [][]*Axis{pt.axes, pt.optional} {
		for _, axis := range axes {
			order = cmp.Or(order, cmp.Compare(axis.grid.Value(&a.first.Config), axis.grid.Value(&b.first.Config)))
		}
	}
	return cmp.Or(order, a.index-b.index)
}

func (pt *partition) split(points []*Point) (parts [][]*Point) {
	members := map[*setting][]*Point{}
	pt.lasting = true
	settings, _ := pt.sort(streamOf(points), func(at *setting, p *Point) { members[at] = append(members[at], p) })
	for _, at := range settings {
		parts = append(parts, members[at])
	}
	return parts
}

// Contexts parts points into those whose errors can be compared, or could but for the axes shown. The parts
// are in the order of a ranking's groups. Showing a parameter joins the problems that differ only in it.
func (s *Source) Contexts(points []*Point, shown ...*Axis) [][]*Point {
	return s.newPartition(shown).split(points)
}

// MainSteps gives the t that a ranking features: the largest that the latest spec asks for, or else the largest.
func (s *Source) MainSteps(points []*Point) float64 {
	var all series
	for _, p := range points {
		all.include(p)
	}
	return all.main()
}
