package stepper

import (
	"slices"
	"sync/atomic"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
)

// Shape is what decides the cost of a step.
type Shape struct {
	Dim, TransitionCount int
	NonZeros             float64 // in a mean row
	Sparse               bool
	OffPolicy            bool
}

// ShapeOf measures a process.
func ShapeOf(p *mrp.Process) Shape {
	f := &p.Features
	s := Shape{Dim: f.Dim, TransitionCount: len(p.Transitions), NonZeros: float64(len(f.Values)) / float64(f.Rows), OffPolicy: p.OffPolicy()}
	s.Sparse = f.Starts != nil && s.Dim > 8 && 3*s.NonZeros < float64(s.Dim)
	return s
}

// Touched is the number of coordinates that a mean update changes.
func (s Shape) Touched() float64 {
	if s.Sparse {
		return max(s.NonZeros, 1)
	}
	return float64(s.Dim)
}

// A Problem is a process laid out for the kernels.
type Problem struct {
	Shape
	Process      *mrp.Process
	Features     kernel.Features
	Transitions  []kernel.Step // those of the process
	PhiMax, RMax float64

	differences atomic.Pointer[Differences] // the last that were asked for
}

// NewProblem lays out the features.
func NewProblem(p *mrp.Process, transitions []kernel.Step, phiMax, rMax float64) *Problem {
	f, shape := &p.Features, ShapeOf(p)
	k := kernel.Features{Dim: f.Dim, Norms: make([]float64, f.Rows+1)}
	if shape.Sparse {
		k.Starts, k.Columns, k.Values = append(slices.Clip(f.Starts), len(f.Values)), f.Columns, f.Values
	} else {
		k.Stride = kernel.RowStride(f.Dim)
		k.Values = Aligned((f.Rows + 1) * k.Stride)
	}
	for i := range f.Rows {
		_, values := f.Row(i)
		for _, x := range values {
			k.Norms[i] += Square(x)
		}
		if !shape.Sparse {
			f.AddTo(k.Values[i*k.Stride:][:f.Dim], 1, i)
		}
	}
	return &Problem{Shape: shape, Process: p, Features: k, Transitions: transitions, PhiMax: phiMax, RMax: rMax}
}

// Samples serves a Stepper that takes the transitions as they are.
func (p *Problem) Samples() []kernel.Step { return p.Transitions }

// ZeroRow is the row of Features that follows the end of an episode.
func (p *Problem) ZeroRow() uint32 { return uint32(p.Process.Features.Rows) }
