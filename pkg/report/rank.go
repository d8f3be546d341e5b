package report

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"tdsweep/pkg/store"
)

// A Ranking orders configurations within each group whose errors are comparable.
type Ranking struct {
	Sweep  store.Sweep
	Metric Metric
	Groups []*Group // by problem, then the other context axes, with t last

	confirmed bool
	overview  bool // each group has only its winner, and all share one table
}

// A Group is the configurations that share a problem, β, sampling, skip, θ_0 and t.
// By msve they need only share the problem's chain, not its features.
type Group struct {
	Entries  []Entry // the leaders, best first
	Configs  int
	Diverged int    // configurations with a diverged run
	Edges    []Edge // of the grid, on which the winner lies
	Longest  bool   // no group differs from this one only by a larger t

	key           groupKey
	leastDiverged float64 // the smallest γ that diverged
	spots         []spot
	varies        [len(Axes)]bool
	first         store.Point
}

// An Entry is a configuration in its place.
type Entry struct {
	store.Point
	Rank int
	// Gap is the entry's error less the winner's, seed by seed. It is nil for the
	// winner, for an entry that diverged, and before Compare.
	Gap *Estimate
	// Confirmed is its error on fresh seeds, and ConfirmedGap the gap there. See Confirm.
	Confirmed, ConfirmedGap *Estimate
}

// Tied reports whether the entry cannot be told from the winner.
func (e Entry) Tied() bool { return e.Gap != nil && !e.Gap.positive() }

// Failed reports whether the error is infinite: a run diverged, or the exact error blew up.
func (e Entry) Failed() bool { return math.IsInf(e.Mean, 1) }

type groupKey struct {
	problem        int // its place in the sweep, or that of the first over the same chain
	beta           float64
	sampling, skip string
	theta0, steps  float64
}

func (k groupKey) compare(o groupKey) int {
	return cmp.Or(cmp.Compare(k.problem, o.problem), cmp.Compare(k.beta, o.beta), cmp.Compare(k.sampling, o.sampling),
		cmp.Compare(len(k.skip), len(o.skip)), cmp.Compare(k.skip, o.skip), cmp.Compare(k.theta0, o.theta0), cmp.Compare(k.steps, o.steps))
}

// family is the key without t.
func (k groupKey) family() groupKey {
	k.steps = 0
	return k
}

// Better orders configurations by their error. Among the diverged, those that did so less often come first.
func Better(a, b *store.Point) int {
	if order := cmp.Compare(a.Mean, b.Mean); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Diverged*b.Runs, b.Diverged*a.Runs), cmp.Compare(a.Gamma, b.Gamma), cmp.Compare(a.ID, b.ID))
}

// Rank finds the `top` best configurations of each group, or all of them if top is 0. It reads no runs.
func Rank(ctx context.Context, s *Source, top int) (*Ranking, error) {
	keyOf, err := s.grouping()
	if err != nil {
		return nil, err
	}
	return oldRank(ctx, s, s.Selection(), top, keyOf)
}

// RankLongest is Rank for the first n groups that are at their largest t. It says how many such it left out.
// SQLite skips the other groups' rows ten times faster than it could hand them over.
func RankLongest(ctx context.Context, s *Source, top, n int) (r *Ranking, dropped int, err error) {
	keyOf, err := s.grouping()
	if err != nil {
		return nil, 0, err
	}
	longest, members := map[groupKey]float64{}, map[groupKey][]string{}
	err = s.DB.Contexts(ctx, s.Selection(), func(p *store.Point) {
		if key, known := keyOf(p); known {
			longest[key.family()] = max(longest[key.family()], p.Steps)
			members[key] = append(members[key], p.Problem)
		}
	})
	if err != nil {
		return nil, 0, err
	}
	families := slices.SortedFunc(maps.Keys(longest), groupKey.compare)
	dropped = max(len(families)-n, 0)
	wanted := map[groupKey]bool{}
	var problems, betas, steps []any
	for _, key := range families[:len(families)-dropped] {
		key.steps = longest[key]
		wanted[key], betas, steps = true, append(betas, key.beta), append(steps, key.steps)
		for _, problem := range members[key] {
			problems = append(problems, problem)
		}
	}
	selection := s.Selection()
	if len(problems) > 0 && len(problems) <= maxConditions {
		selection.Where = append(slices.Clip(selection.Where), oneOf(Problem, problems), oneOf(Beta, betas), oneOf(Steps, steps))
	}
	r, err = oldRank(ctx, s, selection, top, func(p *store.Point) (groupKey, bool) {
		key, known := keyOf(p)
		return key, known && wanted[key]
	})
	return r, dropped, err
}

func oneOf(a *Axis, values []any) store.Condition {
	c := store.Condition{Column: a.Name, Operator: "="}
	for _, value := range values {
		if operand := (store.Operand{Value: value}); !slices.Contains(c.Any, operand) {
			c.Any = append(c.Any, operand)
		}
	}
	return c
}

// grouping gives the way to find a configuration's group. It knows none for a problem submitted since.
func (s *Source) grouping() (func(*store.Point) (groupKey, bool), error) {
	problems, err := s.DB.Problems(s.Sweep.ID)
	places := map[string]int{}
	for i, p := range problems {
		places[p.Name] = i
		if s.Metric == MSVE {
			places[p.Name] = slices.IndexFunc(problems, func(o store.Problem) bool { return o.ChainID == p.ChainID })
		}
	}
	return func(p *store.Point) (groupKey, bool) {
		place, known := places[p.Problem]
		return groupKey{place, p.Beta, p.Sampling, p.SkipRule, p.Theta0, p.Steps}, known
	}, err
}

func oldRank(ctx context.Context, s *Source, selection store.Selection, top int, keyOf func(*store.Point) (groupKey, bool)) (*Ranking, error) {
	groups := map[groupKey]*Group{}
	err := s.DB.Points(ctx, selection, func(p *store.Point) {
		key, wanted := keyOf(p)
		if !wanted {
			return
		}
		g := groups[key]
		if g == nil {
			g = &Group{key: key, first: *p, leastDiverged: math.Inf(1)}
			groups[key] = g
		}
		g.add(p, top)
	})
	if err != nil {
		return nil, err
	}
	if len(groups) == 0 {
		return nil, s.WhyEmpty(ctx)
	}

	r := &Ranking{Sweep: s.Sweep, Metric: s.Metric}
	r.Groups = slices.SortedFunc(maps.Values(groups), func(a, b *Group) int { return a.key.compare(b.key) })
	for i, g := range r.Groups {
		g.Longest = i == len(r.Groups)-1 || r.Groups[i+1].key.family() != g.key.family()
		g.settle()
	}
	return r, nil
}

func (g *Group) add(p *store.Point, top int) {
	g.Configs++
	if math.IsInf(p.Mean, 1) {
		g.Diverged++
		g.leastDiverged = min(g.leastDiverged, p.Gamma)
	}
	for i, a := range Axes {
		g.varies[i] = g.varies[i] || a.Level(p) != a.Level(&g.first)
	}
	g.spots = append(g.spots, spotOf(p))

	switch n := len(g.Entries); {
	case top == 0:
		g.Entries = append(g.Entries, Entry{Point: *p})
	case n < top || Better(p, &g.Entries[n-1].Point) < 0:
		at, _ := slices.BinarySearchFunc(g.Entries, p, func(e Entry, p *store.Point) int { return Better(&e.Point, p) })
		g.Entries = slices.Insert(g.Entries[:min(n, top-1)], at, Entry{Point: *p})
	}
}

func (g *Group) settle() {
	slices.SortFunc(g.Entries, func(a, b Entry) int { return Better(&a.Point, &b.Point) })
	for i := range g.Entries {
		g.Entries[i].Rank = i + 1
	}
	if winner := &g.Entries[0]; !winner.Failed() {
		g.Edges = findEdges(&winner.Point, g.spots)
	}
	g.spots = nil
}

// Brief keeps the leaders at the largest t, and only the winners before it.
func (r *Ranking) Brief() {
	for _, g := range r.Groups {
		if !g.Longest {
			g.Entries = g.Entries[:1]
		}
	}
}
