// Package lstd steps least-squares TD. Its "iterate" after t samples is the least-norm
// least-squares solution of (Â + λI)θ = b̂, where Â and b̂ are the means of z(φ − βφ′)ᵀ and z·r.
package lstd

import (
	"math"
	"slices"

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
	systems   []*system
	steps     int64   // so far
	counts    []int64 // without traces, of each transition that is not yet in the systems
	solving   bool
	solver    solver
	used      []int
	phi, tile []float64
}

// A system is t·Â and t·b̂ for the lanes with one β and ℓ, which differ in λ.
type system struct {
	stepper.Panel
	beta  float64
	trace *eligibility.Trace

	// Rows are `stride` apart. With a pool, Âᵀ lacks Σ_s φ(s)·pool_s, where row s of the
	// pool gains z as a step leaves s, and −βz as one enters it. After the states comes a
	// row for the ends of episodes, which is never read, and then b.
	transposed, b, pool []float64
	pooled              []bool // the rows that are not zero
}

func (s *state) stride() int { return kernel.RowStride(s.Dim) }

func newStepper(task stepper.Task) stepper.Stepper {
	s := &state{Task: task, solver: solver{kernels: task.Kernels}}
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
			y.pool, y.pooled = stepper.Aligned((states+2)*s.stride()), make([]bool, states+1)
			y.b = y.pool[(states+1)*s.stride():]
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
	states, scales := [...]int32{int32(step.From), int32(step.To), int32(s.ZeroRow()) + 1}, [...]float64{weight, -weight * y.beta, weight * step.Reward}
	if y.pool != nil {
		y.pooled[step.From], y.pooled[step.To] = true, true
	}
	if !s.Sparse {
		s.Kernels.Scatter(y.pool, states[:], scales[:], table.Values[row*stride:][:stride])
		return
	}
	columns, values := table.Columns[table.Starts[row]:table.Starts[row+1]], table.Values[table.Starts[row]:]
	addZ := func(dst []float64, scale float64) {
		for k, i := range columns {
			dst[i] = math.FMA(scale, values[k], dst[i])
		}
	}
	addZ(y.b, scales[2])
	for side, state := range states[:2] {
		if y.pool != nil {
			addZ(y.pool[int(state)*stride:], scales[side])
			continue
		}
		for k := s.Features.Starts[state]; k < s.Features.Starts[state+1]; k++ {
			addZ(y.transposed[int(s.Features.Columns[k])*stride:], weight*([...]float64{1, -y.beta}[side]*s.Features.Values[k]))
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

// drain moves the pool into Âᵀ. Over dense features it takes a tile of used states and of
// columns at a time, packed so as to stay in cache.
func (s *state) drain(y *system) {
	const depth, width = 128, 32
	stride, used := s.stride(), s.used[:0]
	for state := range max(0, len(y.pooled)-1) {
		if y.pooled[state] {
			used = append(used, state)
		}
	}
	s.used = used
	for states := range slices.Chunk(used, depth) {
		if s.Sparse {
			for _, state := range states {
				columns, values := s.Process.Features.Row(state)
				s.Kernels.Scatter(y.transposed, columns, values, y.pool[state*stride:][:stride])
			}
			continue
		}
		s.phi, s.tile = stepper.Zeroed(s.phi, s.Dim*len(states)), stepper.Zeroed(s.tile, width*len(states))
		for k, state := range states {
			for i, x := range s.Features.Values[state*stride:][:s.Dim] {
				s.phi[i*len(states)+k] = x
			}
		}
		for first := 0; first < stride; first += width {
			lanes := min(width, stride-first)
			for k, state := range states {
				copy(s.tile[k*lanes:][:lanes], y.pool[state*stride+first:])
			}
			s.Kernels.Multiply(&kernel.Product{Rows: s.Dim, Depth: len(states), Lanes: lanes,
				A: s.phi, ARow: len(states), ADepth: 1, B: s.tile, BRow: lanes, C: y.transposed[first:], CRow: stride})
		}
	}
	for _, state := range used {
		clear(y.pool[state*stride:][:stride])
	}
	clear(y.pooled)
}
