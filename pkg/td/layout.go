package td

import (
	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
)

// A layout is a way to put trajectories into the vector lanes, with its kernel.
type layout int

const (
	blocked layout = iota // configurations with one β, on one seed
	scalar                // the same, where there is one feature
	dense                 // any configurations, on one seed
	sparse                // the same, touching only the non-zeros
	across                // any configurations and seeds
)

func (l layout) sharesBeta() bool { return l == blocked || l == scalar }

// runs cuts lanes into the stretches that the layout can hold together.
func (l layout) runs(lanes []lane) [][]lane {
	if l.sharesBeta() {
		return byBeta(lanes)
	}
	return [][]lane{lanes}
}

// shape is what decides the cost of a step.
type shape struct {
	dim      int
	nonZeros float64 // in a mean row
	sparse   bool
}

func shapeOf(f *mrp.Features) shape {
	s := shape{dim: f.Dim, nonZeros: float64(len(f.Values)) / float64(f.Rows)}
	s.sparse = f.Starts != nil && s.dim > 8 && 3*s.nonZeros < float64(s.dim)
	return s
}

// touched is the number of coordinates that a mean update changes.
func (s shape) touched() float64 {
	if s.sparse {
		return max(s.nonZeros, 1)
	}
	return float64(s.dim)
}

// Costs are in processor cycles, as measured on the AVX2 kernels. They are
// constants, since every worker must choose alike, and are summed as integers
// for the same reason.
const (
	cyclesPerSecond = 3e9
	drawCycles      = 5  // one independent sample
	walkCycles      = 20 // one transition of a trajectory
)

func (s style) samplingCycles() float64 { return max(drawCycles, walkCycles*float64(s.skip)) }

// layouts lists the ways to run a style.
func (s shape) layouts(style style) []layout {
	switch {
	case s.sparse:
		return []layout{sparse}
	case s.dim == 1 && style.decay == 0 && !style.project:
		return []layout{scalar, dense, across}
	}
	return []layout{blocked, dense, across}
}

// cycles is the cost of one step of the lanes, for each seed of a job.
func (s shape) cycles(l layout, style style, lanes []lane, seeds int) int {
	if l == across {
		seeds = min(seeds, heatSeeds)
		quads := ceilDiv(len(lanes)*seeds, kernel.Vector)
		return max(40, quads*(3*kernel.PadToVector(s.dim)+12)) / seeds
	}
	total := 0
	for _, run := range l.runs(lanes) {
		if l == blocked {
			total += s.dim + 4 // packing
		}
		for _, group := range divide(run, kernel.MaxWidth, kernel.Vector) {
			vectors := ceilDiv(len(group), kernel.Vector)
			switch l {
			case scalar:
				total += 6
			case blocked:
				total += max(2*vectors, 5) * (s.dim + 2) / 2
			case dense:
				total += max(2*vectors, 4)*s.dim + 4*vectors + 6
			default:
				total += int(s.nonZeros*float64(4*vectors+4)) + 4*vectors + 10
			}
			if style.project {
				total += 10 * vectors
			}
		}
	}
	return total
}

// cheapest picks the layout for the lanes, and returns its cycles a step and seed.
func (s shape) cheapest(style style, lanes []lane, seeds int) (best layout, least int) {
	for i, l := range s.layouts(style) {
		if cycles := s.cycles(l, style, lanes, seeds); i == 0 || cycles < least {
			best, least = l, cycles
		}
	}
	return best, least
}
