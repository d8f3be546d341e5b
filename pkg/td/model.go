package td

import (
	"sync"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td/internal/sample"
	"tdsweep/pkg/td/internal/stepper"
)

// A Model is all that a run needs of a problem. Whatever took a factorisation
// is in its exported fields, which encoding/gob can carry to
// another machine; treat them as read-only. It is safe for concurrent use.
type Model struct {
	Process *mrp.Process

	// Scoring is [Phi; Next]ᵀ and Reward is as in [mrp.Whitened].
	Scoring mrp.Features
	Reward  []float64

	Null mrp.Features // orthonormal rows that span what range(B) lacks

	PhiMax, RMax float64

	once    sync.Once
	problem *stepper.Problem
	sampler *sample.Sampler
}

// NewModel builds the tables for scoring.
func NewModel(a *mrp.Analysis) *Model {
	return &Model{Process: a.Process, Scoring: scoringMatrix(a), Reward: a.Whitened.Reward, Null: a.NullBasis(), PhiMax: a.PhiMax, RMax: a.RMax}
}

// scoringMatrix is sparse where that pays, as it does for tabular features.
func scoringMatrix(a *mrp.Analysis) mrp.Features {
	dim, halves := a.Process.Features.Dim, [][]float64{a.Whitened.Phi, a.Whitened.Next}
	nonZeros := 0
	for _, half := range halves {
		for _, x := range half {
			if x != 0 {
				nonZeros++
			}
		}
	}
	f := mrp.Features{Rows: dim, Dim: 2 * a.Rank}
	sparse := 5*nonZeros < f.Rows*f.Dim
	if sparse {
		f.Starts = []int{0}
	} else {
		f.Values = make([]float64, 0, f.Rows*f.Dim)
	}
	for i := range dim {
		for h, half := range halves {
			for j := range a.Rank {
				if x := half[j*dim+i]; !sparse {
					f.Values = append(f.Values, x)
				} else if x != 0 {
					f.Values, f.Columns = append(f.Values, x), append(f.Columns, int32(h*a.Rank+j))
				}
			}
		}
		if sparse {
			f.Starts = append(f.Starts, len(f.Values))
		}
	}
	return f
}

// prepare lays the process out for the kernels.
func (m *Model) prepare() {
	m.sampler = sample.New(m.Process)
	m.problem = stepper.NewProblem(m.Process, m.sampler.Steps, m.PhiMax, m.RMax)
}
