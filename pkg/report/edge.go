package report

import (
	"hash/maphash"
	"math"

	"tdsweep/pkg/store"
)

// An Edge is an axis on which the winner has the largest or the smallest value tried,
// so that a better one may lie beyond.
type Edge struct {
	Axis    *Axis
	Largest bool
}

// tuned are the numeric axes along which a grid can be widened.
var tuned = [...]*Axis{Gamma, Lambda, K, Decay, Offset, Radius}

// A spot is a configuration's place in the grid, small enough to keep for millions.
type spot struct {
	grid   uint32 // a hash of the problem and the label
	levels [len(tuned)]uint32
	values [len(tuned)]float32
}

var spotSeed = maphash.MakeSeed()

func spotOf(p *store.Point) spot {
	s := spot{grid: uint32(maphash.Comparable(spotSeed, [2]string{p.Problem, p.Label}))}
	for i, a := range tuned {
		s.levels[i], s.values[i] = uint32(maphash.Comparable(spotSeed, a.Level(p))), float32(a.Value(p))
	}
	return s
}

// findEdges looks along each line of the grid through the winner. Lines matter, not the
// whole grid's range, since `where` and expressions make grids ragged.
func findEdges(winner *store.Point, spots []spot) []Edge {
	center := spotOf(winner)
	var below, above [len(tuned)]bool
	for _, s := range spots {
		along, differences := 0, 0
		for i := range tuned {
			if s.levels[i] != center.levels[i] {
				along, differences = i, differences+1
			}
		}
		if s.grid == center.grid && differences == 1 {
			below[along] = below[along] || s.values[along] < center.values[along]
			above[along] = above[along] || s.values[along] > center.values[along]
		}
	}
	var edges []Edge
	for i, a := range tuned {
		v := a.Value(winner)
		canFall, canRise := v > 0, !math.IsInf(v, 1) && (a != K || v < winner.Steps-1)
		if below[i] && !above[i] && canRise || above[i] && !below[i] && canFall {
			edges = append(edges, Edge{Axis: a, Largest: below[i]})
		}
	}
	return edges
}
