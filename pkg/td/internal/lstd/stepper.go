// Package lstd steps least-squares TD. Its "iterate" after t samples is the least-norm
// least-squares solution of (Â + λI)θ = b̂, where Â and b̂ are the means of z(φ − βφ′)ᵀ and z·r.
package lstd

import (
	"math"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/eligibility"
	"tdsweep/pkg/td/internal/stepper"
	"tdsweep/pkg/td/learner"
)

const (
	epoch, chunk = 64, 4096
	poolBytes    = 64 << 20 // past this, sparse features keep no row for each state
)

// Layouts lists the one way to run the lanes.
func Layouts(s stepper.Shape, style learner.Style, lanes []stepper.Lane) []stepper.Layout {
	layout := stepper.Layout{Name: "lstd", Cycles: 5, Seeds: 1, Numbered: true, New: newStepper}
	layout.WindowCycles = int64(s.Dim+20) * int64(s.Dim+20) * int64(s.Dim+100) / 12
	for _, run := range stepper.ByDiscount(lanes) {
		if style.Traced && s.Sparse {
			layout.Cycles += 40 + 8*int(eligibility.NonZeros(s, run[0].Config))
		} else if style.Traced {
			layout.Cycles += 40 + s.Dim
		}
	}
	return []stepper.Layout{layout}
}

type state struct {
	stepper.Task
	systems  []*system
	steps    int64   // so far
	counts   []int64 // without traces, of each transition that is not yet in the systems
	solving  bool
	solver   solver
	products stepper.Products
}

// A system is t·Â and t·b̂ for the lanes with one β and ℓ, which differ in λ.
type system struct {
	stepper.Panel
	beta  float64
	trace *eligibility.Trace

	// Rows are `stride` apart. With a pool, Âᵀ lacks Σ_s φ(s)·pool_s, where row s of the
	// pool gains z as a step leaves s, and −βz as one enters it.
	transposed, b, pool []float64
	pooled              []bool // the rows that are not zero
}

func (s *state) stride() int { return kernel.PadToVector(s.Dim) }

func newStepper(task stepper.Task) stepper.Stepper {
	s := &state{Task: task, products: stepper.Products{Kernels: task.Kernels}, solver: solver{kernels: task.Kernels}}
	if !s.Traced {
		s.counts = make([]int64, len(s.Process.Transitions))
	}
	for _, run := range stepper.ByDiscount(s.Lanes) {
		y := &system{beta: run[0].Beta, transposed: stepper.Aligned(s.Dim * s.stride()), b: stepper.Aligned(s.stride())}
		for i := range run {
			y.Entries = append(y.Entries, stepper.Entry{Lane: &run[i]})
		}
		y.Columns = kernel.PadToVector(len(run))
		if y.Sum = stepper.Aligned(s.Dim * y.Columns); s.Traced {
			y.trace = eligibility.New(&s.Task, &run[0], epoch, false)
		}
		if states := int(s.ZeroRow()); !s.Sparse || s.Traced && 8*states*s.stride() <= poolBytes {
			y.pool, y.pooled = stepper.Aligned(states*s.stride()), make([]bool, states)
		}
		s.systems = append(s.systems, y)
	}
	return s
}

func (s *state) ChunkSteps() int { return int(min(chunk, s.Steps)) }

func (s *state) Panels() (all []*stepper.Panel) {
	for _, y := range s.systems {
		all = append(all, &y.Panel)
	}
	return all
}

// Reset leaves the counts and pools, which the last Close emptied.
func (s *state) Reset() {
	s.steps = 0
	for _, y := range s.systems {
		clear(y.transposed)
		if clear(y.b); s.Traced {
			y.trace.Reset()
		}
	}
}

func (s *state) Open(_ int64, summed bool) { s.solving = summed }

func (s *state) Inspect() {}

func (s *state) State(visit func(value any)) {
	visit(&s.steps)
	visit(s.counts)
	for _, y := range s.systems {
		visit(y.transposed)
		if visit(y.b); s.Traced {
			y.trace.State(visit)
			visit(y.pooled)
			visit(y.pool)
		}
	}
}

func (s *state) Advance(c *stepper.Chunk) {
	n := len(c.Transitions)
	if s.steps += int64(n); !s.Traced {
		for _, transition := range c.Transitions {
			s.counts[transition]++
		}
		return
	}
	for _, y := range s.systems {
		y.trace.Weigh(c)
		for at := 0; at < n; at += epoch {
			y.trace.Select(c, at, min(epoch, n-at))
			y.trace.Advance()
			for j, step := range y.trace.Steps {
				s.add(y, step, 1, &y.trace.Rows, 1+j)
			}
		}
	}
}

// add takes in a sample whose z is weight times a row of a table.
func (s *state) add(y *system, step kernel.Step, weight float64, table *kernel.Features, row int) {
	stride := s.stride()
	addZ := func(dst []float64, i int32, scale float64) {
		if !s.Sparse {
			s.Kernels.Scatter(dst, []int32{i}, []float64{weight * scale}, table.Values[row*stride:][:stride])
			return
		}
		dst, scale = dst[int(i)*stride:], weight*scale
		for k := table.Starts[row]; k < table.Starts[row+1]; k++ {
			dst[table.Columns[k]] = math.FMA(scale, table.Values[k], dst[table.Columns[k]])
		}
	}
	addZ(y.b, 0, step.Reward)
	for side, state := range [...]uint32{step.From, step.To} {
		switch scale := [...]float64{1, -y.beta}[side]; {
		case state == s.ZeroRow():
		case y.pool != nil:
			addZ(y.pool, int32(state), scale)
			y.pooled[state] = true
		default:
			columns, values := s.Process.Features.Row(int(state))
			for k, i := range columns {
				addZ(y.transposed, i, scale*values[k])
			}
		}
	}
}

func (s *state) Close() {
	if !s.solving {
		return
	}
	for i, count := range s.counts {
		if count == 0 {
			continue
		}
		step := s.Transitions[i]
		for _, y := range s.systems {
			s.add(y, step, float64(count)*s.Process.Ratio(i), &s.Features, int(step.From))
		}
	}
	clear(s.counts)
	for _, y := range s.systems {
		s.drain(y)
		for l, e := range y.Entries {
			for i, x := range s.solver.solve(s.Dim, y.transposed, s.stride(), y.b, float64(s.steps)*e.Lambda) {
				y.Sum[i*y.Columns+l] = x
			}
		}
	}
}

// drain moves the pool into Âᵀ, a stretch of used states at a time.
func (s *state) drain(y *system) {
	for first := 0; first < len(y.pooled); first++ {
		end := first
		for ; end < len(y.pooled) && y.pooled[end]; end++ {
			y.pooled[end] = false
		}
		rows, pool := s.Process.Features, y.pool[first*s.stride():end*s.stride()]
		if rows.Rows = end - first; rows.Starts != nil {
			rows.Starts = rows.Starts[first:]
		} else {
			rows.Values = rows.Values[first*s.Dim:]
		}
		s.products.Add(y.transposed, &rows, pool, s.stride())
		clear(pool)
		first = end
	}
}
