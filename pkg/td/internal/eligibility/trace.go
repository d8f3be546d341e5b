// Package eligibility follows the trace z ← w(βℓz + Mφ). It depends on the samples
// and never on θ, so all lanes with one β and ℓ share it.
package eligibility

import (
	"math"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td/internal/stepper"
	"tdsweep/pkg/td/learner"
)

// A sparse trace drops a coordinate once it has faded to this share of what was last added to it.
const negligible = 0x1p-54

// NonZeros estimates those of z: a sample stays in it for about ln(negligible)/ln(βℓ) steps.
func NonZeros(s stepper.Shape, c *learner.Config) float64 {
	fade := float64(c.Beta * c.Trace)
	if fade == 0 {
		return s.Touched()
	}
	return min(float64(s.Dim), float64(s.Touched()*(1+19*(1+fade)/(1-fade))))
}

// A Trace is z for one seed.
type Trace struct {
	kernel.Traces
	Longest float64 // bounds ‖z‖ over the chunk

	task             *stepper.Task
	beta, decay      float64
	carries, weights []float64 // over the chunk
	places           []int     // in Rows, of each column of the latest sparse row
	row              mrp.Features

	// Between epochs:
	scalars struct {
		Fade, Followon float64 // βℓ and β·w·F, or 0 after an episode
		Length         float64 // bounds ‖z‖
		NonZeros       int64
	}
	values, floors []float64 // z, or its non-zeros; and by column, the size at which each is dropped
	columns        []int32
}

// New returns the trace of a lane, for epochs of up to that many steps.
// If measured, it also finds each ‖z‖² and z·φ.
func New(task *stepper.Task, lane *stepper.Lane, epoch int, measured bool) *Trace {
	t := &Trace{task: task, beta: lane.Beta, decay: lane.Trace}
	rows := 1 + epoch + kernel.Block // z before the epoch, and padding after it
	t.Features, t.Measured, t.Overlaps = task.Features, measured, make([]float64, rows)
	t.Rows = kernel.Features{Dim: task.Dim, Stride: task.Features.Stride, Norms: make([]float64, rows)}
	t.values = make([]float64, task.Dim)
	if task.Sparse {
		t.floors, t.columns, t.places = make([]float64, task.Dim), make([]int32, task.Dim), make([]int, task.Dim)
	} else {
		t.Rows.Values = stepper.Aligned(rows * t.Rows.Stride)
	}
	return t
}

// Reset sets z to 0 and F to 1.
func (t *Trace) Reset() {
	t.scalars.Fade, t.scalars.Followon, t.scalars.Length, t.scalars.NonZeros = 0, 0, 0, 0
	clear(t.values)
	clear(t.Rows.Values) // after an overflow, even padding is NaN
}

// State is as in [stepper.Stepper].
func (t *Trace) State(visit func(value any)) {
	for _, value := range []any{&t.scalars, t.values, t.floors, t.columns} {
		visit(value)
	}
}

// Weigh finds, for each step of a chunk, the numbers in z_j = carry_j·z_{j−1} + weight_j·φ_j.
func (t *Trace) Weigh(c *stepper.Chunk) {
	n, p, s := len(c.Transitions), t.task.Process, t.scalars
	if len(t.carries) < n {
		t.carries, t.weights = make([]float64, n), make([]float64, n)
	}
	steps, carries, weights := c.Steps[1:][:n], t.carries[:n], t.weights[:n]
	fade, emphatic, end := t.beta*t.decay, t.task.Algorithm == learner.ETD, t.task.ZeroRow()
	for j, transition := range c.Transitions {
		ratio := p.Ratio(int(transition))
		carries[j], weights[j] = ratio*s.Fade, ratio
		if s.Fade = fade; emphatic {
			f := 1 + s.Followon
			weights[j], s.Followon = ratio*math.FMA(1-t.decay, f, t.decay), float64(t.beta*ratio*f)
		}
		if steps[j].To == end || p.Logged && p.Breaks(int(transition)) {
			s.Fade, s.Followon = 0, 0
		}
	}
	t.Longest = 0
	for j := 0; t.task.Project && j < n; j++ {
		s.Length = math.FMA(carries[j], s.Length, weights[j]*t.task.PhiMax)
		t.Longest = max(t.Longest, s.Length)
	}
	t.scalars = s
}

// Select points the kernels at count steps of the weighed chunk, from `at` on.
func (t *Trace) Select(c *stepper.Chunk, at, count int) {
	t.Steps, t.Carry, t.Weight = c.Steps[1+at:][:count], t.carries[at:][:count], t.weights[at:][:count]
}

// Advance sets row j of Rows to z after the j-th selected step.
func (t *Trace) Advance() {
	if t.task.Sparse {
		t.advanceSparse()
		return
	}
	rows, stride, count := t.Rows.Values, t.Rows.Stride, len(t.Steps)
	copy(rows, t.values)
	t.task.Kernels.Trace(&t.Traces)
	for i, z := range rows[count*stride:][:len(t.values)] {
		if t.values[i] = z; math.Abs(z) < 0x1p-500 { // on its way to the subnormal range, where arithmetic is slow
			t.values[i] = 0
		}
	}
}

func (t *Trace) advanceSparse() {
	n, places, floors := int(t.scalars.NonZeros), t.places, t.floors
	starts := append(t.Rows.Starts[:0], 0, n)
	columns, values := append(t.Rows.Columns[:0], t.columns[:n]...), append(t.Rows.Values[:0], t.values[:n]...)
	for j, step := range t.Steps {
		first, carry, weight := len(values), t.Carry[j], t.Weight[j]
		for k := starts[j]; carry != 0 && k < first; k++ {
			if i, z := columns[k], carry*values[k]; !(math.Abs(z) <= floors[i]) {
				places[i] = len(values)
				columns, values = append(columns, i), append(values, z)
			}
		}
		var overlap float64
		used, phi := t.task.Process.Features.Row(int(step.From))
		for k := 0; weight != 0 && k < len(used); k++ {
			i, x := used[k], float64(weight*phi[k])
			if at := places[i]; at < first || at >= len(values) || columns[at] != i {
				places[i] = len(values)
				columns, values = append(columns, i), append(values, 0)
			}
			values[places[i]] += x
			floors[i], overlap = negligible*math.Abs(x), math.FMA(values[places[i]], phi[k], overlap)
		}
		if starts = append(starts, len(values)); t.Measured {
			var norm float64
			for _, z := range values[first:] {
				norm += stepper.Square(z)
			}
			t.Rows.Norms[1+j], t.Overlaps[1+j] = norm, overlap
		}
	}
	last := starts[len(t.Steps)]
	copy(t.columns, columns[last:])
	t.scalars.NonZeros = int64(copy(t.values, values[last:]))
	t.Rows.Starts, t.Rows.Columns, t.Rows.Values = starts, columns, values
}

// Row returns a row of Rows as a matrix, until the next call. Row 0 is z before the epoch.
func (t *Trace) Row(j int) *mrp.Features {
	r, f := &t.Rows, &t.row
	if f.Rows, f.Dim = 1, r.Dim; t.task.Sparse {
		f.Starts, f.Columns, f.Values = r.Starts[j:j+2], r.Columns, r.Values
	} else {
		f.Values = r.Values[j*r.Stride:][:r.Dim]
	}
	return f
}
