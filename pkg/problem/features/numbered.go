package features

import (
	"cmp"
	"fmt"
	"math"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/internal/param"
)

// Tabular gives each state a feature of its own.
type Tabular struct{}

// Build implements [Map].
func (Tabular) Build(s States) (mrp.Features, error) {
	if s.Count() > mrp.MaxDim {
		return mrp.Features{}, fmt.Errorf("tabular features for %d states are more than the limit of %d features: choose fewer, as in `features: {kind: aggregation, groups: 100}`",
			s.Count(), mrp.MaxDim)
	}
	return mrp.Tabular(s.Count()), nil
}

// Inverted is the opposite of [Tabular]: a state's own feature is 0, and the
// n−1 others are 1/√(n−1) (Sutton et al., 2009).
type Inverted struct{}

// Build implements [Map].
func (Inverted) Build(s States) (mrp.Features, error) {
	n := s.Count()
	return dense(n, float64(n), func(i int, row []float64) {
		for j := range row {
			row[j] = 1 / math.Sqrt(float64(n-1))
		}
		row[i] = 0
	})
}

// Dependent has too few features to tell the states apart: feature j is shared
// by the states j to j+n−Dim, and each row has length 1 (Sutton et al., 2009).
type Dependent struct {
	Dim int `key:"dim" range:"1,4096" default:"auto"` // ⌈n/2⌉ by default
}

// Build implements [Map].
func (m Dependent) Build(s States) (mrp.Features, error) {
	n := s.Count()
	dim := cmp.Or(m.Dim, (n+1)/2)
	if err := cmp.Or(param.Complete(&m), atMostStates(dim, n)); err != nil {
		return mrp.Features{}, err
	}
	return dense(n, float64(dim), func(i int, row []float64) {
		shared := row[max(0, i-(n-dim)):min(i+1, dim)]
		for j := range shared {
			shared[j] = 1 / math.Sqrt(float64(len(shared)))
		}
	})
}

// Hat interpolates linearly between Dim evenly spaced states, the first and the
// last among them (Boyan, 2002).
type Hat struct {
	Dim int `key:"dim" range:"2,4096" default:"auto"` // by default, one for every fourth state
}

// Build implements [Map].
func (m Hat) Build(s States) (mrp.Features, error) {
	if err := param.Complete(&m); err != nil {
		return mrp.Features{}, err
	}
	n := s.Count()
	dim, steps := cmp.Or(m.Dim, max(2, (n+3)/4)), max(1, n-1)
	return sparse(n, float64(dim), 2, func(i int, set func(int, float64)) {
		left, past := i*(dim-1)/steps, i*(dim-1)%steps
		set(left, float64(steps-past)/float64(steps))
		if past > 0 {
			set(left+1, float64(past)/float64(steps))
		}
	})
}

func atMostStates(dim, states int) error {
	if dim > states {
		return param.Errorf("dim", "`dim` is %d, but must be at most the %d states", dim, states)
	}
	return nil
}
