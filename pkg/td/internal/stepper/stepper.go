// Package stepper is what the driver in package td and the update rules agree on.
// The driver owns the samples, the segments and the scoring; a [Stepper] owns θ.
package stepper

import (
	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/learner"
)

// A Stepper advances some trajectories together. For each set of seeds the driver
// calls Reset, and then for each segment Open, Advance on each chunk, and Close.
type Stepper interface {
	Panels() []*Panel
	// ChunkSteps is the number of steps that Advance likes to be given.
	ChunkSteps() int
	// Samples has what a chunk is to hold for each transition of the process.
	Samples() []kernel.Step

	// Reset returns to θ_0.
	Reset()
	// Open begins a segment of that many steps, whose iterates are summed or not.
	Open(steps int64, summed bool)
	Advance(c *Chunk)
	// Inspect marks the panels that have overflowed. It comes every few thousand steps.
	Inspect()
	// Close completes each panel's Sum, if the segment is summed.
	Close()

	// State visits what the steps so far have changed, but for the fields of Panel, as slices or
	// pointers that encoding/binary can fill in place. It comes between chunks.
	State(visit func(value any))
}

// A Layout is one way to put trajectories into the vector lanes.
type Layout struct {
	Name         string
	Cycles       int   // for one step of all the lanes on one seed
	WindowCycles int64 // for one lane's answer in one window, beyond scoring it
	Seeds        int   // the most that run side by side
	Numbered     bool  // it reads Chunk.Transitions, and runs one seed at a time
	New          func(Task) Stepper
}

// A Task is what a Stepper is made for.
type Task struct {
	*Problem
	learner.Style
	Kernels *kernel.Set
	Lanes   []Lane
	Seeds   int   // side by side
	Steps   int64 // in all
}

// A Lane is one trajectory.
type Lane struct {
	*learner.Config       // of its first window
	Configs         []int // that it answers in each window, or NoConfig
}

// NoConfig marks a window that only other lanes need.
const NoConfig = -1

// ByDiscount cuts lanes wherever β or ℓ changes.
func ByDiscount(lanes []Lane) [][]Lane {
	var runs [][]Lane
	for len(lanes) > 0 {
		n := 1
		for n < len(lanes) && lanes[n].Beta == lanes[0].Beta && lanes[n].Trace == lanes[0].Trace {
			n++
		}
		runs, lanes = append(runs, lanes[:n]), lanes[n:]
	}
	return runs
}

// An Entry is one trajectory on one of the seeds that run side by side.
type Entry struct {
	*Lane
	Seed int
}

// A Panel is the trajectories that share one table of sums.
type Panel struct {
	Entries    []Entry
	Columns    int       // whole vectors; those past the entries repeat the last
	Sum        []float64 // Σθ over the segment, a row of Columns for each coordinate
	Overflowed bool      // in every column, for good
}

// Entry returns what a column holds.
func (p *Panel) Entry(column int) Entry { return p.Entries[min(column, len(p.Entries)-1)] }

// Row returns a value for each column.
func (p *Panel) Row(value func(e Entry) float64) []float64 {
	row := Aligned(p.Columns)
	for l := range row {
		row[l] = value(p.Entry(l))
	}
	return row
}

// A Chunk is the next samples of each seed.
type Chunk struct {
	// Steps has a row for each step, and a spare one on each side. Column s is seed s.
	Steps       []kernel.Step
	Factors     []float64 // γ_i/γ
	Transitions []uint32  // the place of each sample in the process
}
