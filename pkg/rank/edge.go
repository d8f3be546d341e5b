package rank

import (
	"context"
	"hash/maphash"
	"math"
	"slices"
	"strings"

	"tdsweep/pkg/store"
)

// An Edge is an axis on which a winner has the largest or the smallest value tried, so that a better one may lie beyond.
type Edge struct {
	Axis    *Axis
	Largest bool
	Near    bool // a few sampled points lie beyond it
}

// A layout is the axes on which points can lie apart.
type layout struct {
	grids     []*Axis // whose values have grids of their own
	widenable []*Axis // along which a grid can be widened
}

func newLayout(varying []*Axis) *layout {
	return &layout{
		grids:     keepAxes(varying, func(a *Axis) bool { return !a.Context && !a.numeric || a == Problem }),
		widenable: keepAxes(varying, func(a *Axis) bool { return !a.Context && a.numeric }),
	}
}

// spots are points' places in their grids, small enough to keep for millions.
type spots struct {
	*layout
	hashes []uint32 // of their grids
	marks  []mark   // for each point, one for each widenable axis
}

type mark struct {
	level uint32  // a hash
	value float32 // NaN where the axis has no effect
}

var spotSeed = maphash.MakeSeed()

func (s *spots) add(p *Point) {
	var key [128]byte
	s.hashes = append(s.hashes, uint32(maphash.Bytes(spotSeed, appendLevels(key[:0], p, s.grids))))
	for _, a := range s.widenable {
		m := mark{value: float32(a.grid.Value(&p.Config))}
		if m.level = math.Float32bits(m.value); a.HasRule() {
			m.level = uint32(maphash.String(spotSeed, a.grid.Rule(&p.Config)))
		}
		if !a.grid.Applies(&p.Config) {
			m.value = float32(math.NaN())
		}
		s.marks = append(s.marks, m)
	}
}

// A spread is how a grid's values on one axis lie around the winner's.
type spread struct {
	lineBelow, lineAbove bool // among those that differ from it on this axis alone
	below, above, all    int  // among all
	others               int  // levels that are not the winner's
	least, most, sum     float64
}

func (s *spots) around(center *spots) []spread {
	spreads := slices.Repeat([]spread{{least: math.Inf(1), most: math.Inf(-1)}}, len(s.widenable))
	for i, grid := range s.hashes {
		if grid != center.hashes[0] {
			continue
		}
		marks, differences := s.marks[i*len(s.widenable):][:len(s.widenable)], 0
		for j, m := range marks {
			differences += truth(m.level != center.marks[j].level)
		}
		for j, m := range marks {
			v, d, own := float64(m.value), &spreads[j], center.marks[j]
			if math.IsNaN(v) {
				continue
			}
			d.all, d.least, d.most, d.sum = d.all+1, min(d.least, v), max(d.most, v), d.sum+v
			if m.level != own.level {
				below, above := m.value < own.value, m.value > own.value
				d.others, d.below, d.above = d.others+1, d.below+truth(below), d.above+truth(above)
				d.lineBelow, d.lineAbove = d.lineBelow || below && differences == 1, d.lineAbove || above && differences == 1
			}
		}
	}
	return spreads
}

// edges looks along each line of the grid through the winner, since `where` and expressions make grids ragged.
// Sampled points lie on no lines: the winner is near their edge if at most a twentieth lie beyond it.
// Refinement breaks lines, and goes past edges itself: the winner is then on one only if nothing lies beyond it.
func (s *Source) edges(winner *Point, all *spots) (edges []Edge) {
	center := spots{layout: all.layout}
	center.add(winner)
	for i, d := range all.around(&center) {
		a := all.widenable[i]
		low, high := a.Value(winner), a.Value(winner) // the values to go beyond
		e, found := Edge{Axis: a, Largest: d.lineBelow}, d.lineBelow != d.lineAbove
		switch {
		case s.Sweep.Race != nil && s.Sweep.Race.Refine > 0:
			e.Largest, found = d.above == 0, (d.above == 0) != (d.below == 0)
		case !d.lineBelow && !d.lineAbove && d.others >= max(4, d.all/2):
			beyond, margin := min(d.above, d.below), (d.most-d.least)/20
			e.Largest, e.Near, found = d.above < d.below, beyond > 0, beyond <= d.all/20
			// An evenly sampled range stops a little short of the axis's own ends.
			if mean := d.sum / float64(d.all); mean > d.most/4 && a.grid.Valid(0) {
				low, high = d.least-margin, d.most+margin
			}
		}
		canFall := low > 0 && a.grid.Valid(math.Nextafter(low, 0))
		canRise := a.grid.Valid(math.Nextafter(high, math.Inf(1))) && (a != K || high < float64(winner.Steps-1))
		if found && (e.Largest && canRise || !e.Largest && canFall) {
			edges = append(edges, e)
		}
	}
	return edges
}

// findEdges gives each winner its edges. Where the filters hide part of an axis, it reads again without them:
// a value beyond the filter was still tried.
func (r *Ranking) findEdges(ctx context.Context, selection store.Selection, limits Limits) error {
	found := map[*Axis]bool{}
	r.eachWinner(func(_ *Group, e *Entry) {
		e.Edges = r.edges(e.Point, &e.cell.spots)
		for _, edge := range e.Edges {
			found[edge.Axis] = true
		}
	})
	conditions := len(selection.Where)
	selection.Where = slices.DeleteFunc(slices.Clone(selection.Where), func(c store.Condition) bool {
		a := findAxis(r.Axes, strings.TrimSuffix(c.Column, "_rule"))
		return found[a] || a == nil && c.Column != "superseded" && c.Column != "problem_id"
	})
	if len(found) == 0 || len(selection.Where) == conditions {
		return nil
	}
	wider, groups := &Ranking{Source: r.Source}, map[string]*Group{}
	limits.Top = 1
	if err := wider.gather(ctx, selection, limits); err != nil {
		return err
	}
	for _, g := range wider.Groups {
		groups[g.key] = g
	}
	r.eachWinner(func(g *Group, e *Entry) {
		if g = groups[g.key]; g != nil && g.byKey[e.cell.key] != nil {
			e.Edges = slices.DeleteFunc(r.edges(e.Point, &g.byKey[e.cell.key].spots), func(edge Edge) bool { return !found[edge.Axis] })
		}
	})
	return nil
}

func (r *Ranking) eachWinner(visit func(*Group, *Entry)) {
	for _, g := range r.Groups {
		for i := range g.Entries {
			if e := &g.Entries[i]; e.cell != nil && !e.Failed() {
				visit(g, e)
			}
		}
	}
}
