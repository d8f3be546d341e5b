package rank

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"tdsweep/pkg/store"
)

func at(gamma, lambda float64, k int64, trace float64) *Point {
	p := &Point{}
	p.Steps, p.Gamma, p.Lambda, p.K, p.Trace = 100, gamma, lambda, k, trace
	p.Rules.Gamma, p.Rules.Lambda, p.Rules.K = fmt.Sprint(gamma), fmt.Sprint(lambda), fmt.Sprint(k)
	return p
}

func checkEdges(t *testing.T, s *Source, all *spots, cases map[*Point][]Edge) {
	t.Helper()
	for winner, want := range cases {
		if got := s.edges(winner, all); !slices.Equal(got, want) {
			t.Errorf("γ = %v, λ = %v, k = %v, ℓ = %v: got %v, want %v", winner.Gamma, winner.Lambda, winner.K, winner.Trace, got, want)
		}
	}
}

func TestEdgesOfAGrid(t *testing.T) {
	all := spots{layout: newLayout(Axes)}
	for _, gamma := range []float64{1, 2, 3, 4} {
		for _, lambda := range []float64{0, 1, 2} {
			for _, k := range []int64{0, 50, 99} {
				if lambda == 0 || gamma < 4 {
					all.add(at(gamma, lambda, k, 0))
					all.add(at(gamma, lambda, k, 1))
				}
			}
		}
	}
	checkEdges(t, &Source{}, &all, map[*Point][]Edge{
		at(2, 1, 50, 0): nil,
		at(3, 0, 0, 0):  nil, // nothing lies beyond λ = 0 and k = 0
		at(2, 0, 99, 1): nil,
		at(3, 1, 50, 0): {{Axis: Gamma, Largest: true}}, // the grid is ragged
		at(1, 2, 50, 0): {{Axis: Gamma}, {Axis: Lambda, Largest: true}},
	})
	checkEdges(t, &Source{Sweep: store.Sweep{Race: &store.Race{Refine: 1}}}, &all, map[*Point][]Edge{
		at(3, 1, 50, 0): nil,
		at(4, 0, 50, 0): {{Axis: Gamma, Largest: true}},
	})
}

func TestEdgesOfSampledPoints(t *testing.T) {
	// γ is spread from 1e-4 to 1 on a log scale, and the trace evenly from 0 to 1.
	point := func(i int) *Point {
		return at(math.Pow(10, (float64(i)+0.5)/16-4), 0, 0, (float64((i*27+30)%64)+0.5)/64)
	}
	all := spots{layout: newLayout(Axes)}
	for i := range 64 {
		all.add(point(i))
	}
	checkEdges(t, &Source{}, &all, map[*Point][]Edge{
		point(30): nil,
		point(63): {{Axis: Gamma, Largest: true}},
		point(61): {{Axis: Gamma, Largest: true, Near: true}},
		point(0):  {{Axis: Gamma}},
		point(51): nil, // the largest trace, with none to be had beyond
		point(6):  nil, // the smallest
	})
}
