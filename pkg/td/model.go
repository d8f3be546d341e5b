package td

import (
	"slices"
	"sync"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
)

// A Model is all that a run needs of a problem. Whatever took a factorisation
// or a division is in its exported fields, which encoding/gob can carry to
// another machine; treat them as read-only. It is safe for concurrent use.
type Model struct {
	Process *mrp.Process

	Stationary []kernel.Alias // a transition, by its weight
	Onward     []kernel.Alias // a transition, among those that leave the same state
	Restart    []kernel.Alias // the first state of an episode

	// Scoring is [Phi; Next]ᵀ and Reward is as in [mrp.Whitened].
	Scoring mrp.Features
	Reward  []float64

	PhiMax, RMax float64

	once       sync.Once
	shape      shape
	features   kernel.Features
	steps      []kernel.Step // one for each transition
	outgoing   []span        // the transitions that leave each state
	successors []span        // those that may follow each transition; none ends the episode
}

type span struct{ first, count uint32 }

// NewModel builds the tables for sampling and scoring.
func NewModel(a *mrp.Analysis) *Model {
	p := a.Process
	m := &Model{Process: p, Scoring: scoringMatrix(a), Reward: a.Whitened.Reward, PhiMax: a.PhiMax, RMax: a.RMax}
	weights := make([]float64, len(p.Transitions))
	for i, t := range p.Transitions {
		weights[i] = p.Weight(t)
	}
	m.Stationary = make([]kernel.Alias, len(weights))
	fillAlias(m.Stationary, weights, 0)
	if p.Logged {
		return m
	}
	for i, t := range p.Transitions {
		weights[i] = t.Prob
	}
	m.Onward = make([]kernel.Alias, len(weights))
	for _, s := range outgoing(p) {
		fillAlias(m.Onward[s.first:][:s.count], weights[s.first:][:s.count], int(s.first))
	}
	m.Restart = make([]kernel.Alias, len(p.Start))
	fillAlias(m.Restart, p.Start, 0)
	return m
}

func outgoing(p *mrp.Process) []span {
	spans := make([]span, p.States)
	for i, t := range slices.Backward(p.Transitions) {
		spans[t.From] = span{uint32(i), spans[t.From].count + 1}
	}
	return spans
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
	p := m.Process
	m.shape = shapeOf(&p.Features)
	m.features = kernelFeatures(&p.Features, m.shape.sparse)
	m.steps = make([]kernel.Step, len(p.Transitions))
	for i, t := range p.Transitions {
		m.steps[i] = kernel.Step{From: uint32(t.From), To: uint32(t.To), Reward: t.Reward}
		if t.To == mrp.End {
			m.steps[i].To = m.zeroRow()
		}
	}
	if p.Logged {
		return
	}
	m.outgoing, m.successors = outgoing(p), make([]span, len(p.Transitions))
	for i, t := range p.Transitions {
		if t.To != mrp.End {
			m.successors[i] = m.outgoing[t.To]
		}
	}
}

func (m *Model) zeroRow() uint32 { return uint32(m.Process.Features.Rows) }

func kernelFeatures(f *mrp.Features, sparse bool) kernel.Features {
	k := kernel.Features{Dim: f.Dim, Norms: make([]float64, f.Rows+1)}
	if sparse {
		k.Starts, k.Columns, k.Values = append(slices.Clip(f.Starts), len(f.Values)), f.Columns, f.Values
	} else {
		k.Stride = kernel.PadToVector(f.Dim)
		k.Values = make([]float64, (f.Rows+1)*k.Stride)
	}
	for i := range f.Rows {
		_, values := f.Row(i)
		for _, x := range values {
			k.Norms[i] += float64(x * x)
		}
		if !sparse {
			f.AddTo(k.Values[i*k.Stride:][:f.Dim], 1, i)
		}
	}
	return k
}
