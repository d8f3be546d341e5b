package iterative

import (
	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/eligibility"
	"tdsweep/pkg/td/internal/sample"
	"tdsweep/pkg/td/internal/stepper"
	"tdsweep/pkg/td/learner"
)

// A layout is a way to put trajectories into the vector lanes, with its kernel.
type layout int

const (
	blocked  layout = iota // configurations with one β, on one seed
	scalar                 // the same, where there is one feature
	dense                  // any configurations, on one seed
	sparse                 // the same, touching only the non-zeros
	across                 // any configurations and seeds
	gradient               // a gradient method's configurations with one β and ℓ, on one seed
)

var layoutNames = [...]string{"blocked", "scalar", "dense", "sparse", "across", "gradient"}

func (l layout) sharesBeta() bool { return l == blocked || l == scalar }

// weighted reports whether steps need more of a sample than φ, r and φ′: a trace, or a ratio.
func weighted(s stepper.Shape, style learner.Style) bool {
	return style.Traced || s.OffPolicy || style.Algorithm.Gradient()
}

// touched is the number of coordinates that a lane's mean update changes.
func touched(s stepper.Shape, lane stepper.Lane) float64 {
	if lane.Algorithm.Gradient() {
		return 2 * eligibility.NonZeros(s, lane.Config)
	}
	return eligibility.NonZeros(s, lane.Config)
}

// runs cuts lanes into the stretches that the layout can hold together.
func (l layout) runs(s stepper.Shape, style learner.Style, lanes []stepper.Lane) [][]stepper.Lane {
	if l.sharesBeta() || weighted(s, style) {
		return stepper.ByDiscount(lanes)
	}
	return [][]stepper.Lane{lanes}
}

// Layouts lists the ways to run the lanes on that many seeds.
func Layouts(s stepper.Shape, style learner.Style, lanes []stepper.Lane, seeds int) (all []stepper.Layout) {
	usable := []layout{blocked, dense, across}
	switch {
	case style.Algorithm.Gradient():
		usable = []layout{gradient}
	case s.Sparse:
		usable = []layout{sparse}
	case weighted(s, style):
		usable = usable[:1]
	case s.Dim == 1 && style.Decay == 0 && !style.Project:
		usable[0] = scalar
	}
	for _, l := range usable {
		layout := stepper.Layout{Name: layoutNames[l], Cycles: l.cycles(s, style, lanes, seeds), Seeds: 1, Numbered: weighted(s, style), New: l.newStepper}
		if l == across {
			layout.Seeds = sample.MostStreams
		}
		all = append(all, layout)
	}
	return all
}

// cycles is the cost of one step of the lanes, for each seed of a job, as measured on
// the AVX2 kernels. Costs are constants and integers, since every worker must choose alike.
func (l layout) cycles(s stepper.Shape, style learner.Style, lanes []stepper.Lane, seeds int) int {
	if l == across {
		seeds = min(seeds, sample.MostStreams)
		quads := stepper.CeilDiv(len(lanes)*seeds, kernel.Vector)
		perQuad := 3*kernel.PadToVector(s.Dim) + 12
		if differenced(s, style, lanes) {
			perQuad = 2*kernel.PadToVector(s.Dim) + 10
		}
		if s.Dim > kernel.LongestUnrolled {
			perQuad += perQuad / 3
		}
		return max(40, quads*perQuad) / seeds
	}
	total := 0
	for _, run := range l.runs(s, style, lanes) {
		if l == blocked {
			total += s.Dim + 4 // packing
		}
		coordinates := touched(s, run[0])
		if weighted(s, style) && s.Sparse {
			total += 20 + 4*int(coordinates) // the trace
		} else if weighted(s, style) {
			total += 20 + s.Dim/2
		}
		for _, group := range stepper.Divide(run, kernel.MaxWidth, kernel.Vector) {
			vectors := stepper.CeilDiv(len(group), kernel.Vector)
			switch l {
			case scalar:
				total += 6
			case blocked:
				total += max(2*vectors, 5) * (s.Dim + 2) / 2
			case dense:
				total += max(2*vectors, 4)*s.Dim + 4*vectors + 6
			case gradient:
				total += int(coordinates)*max(3*vectors, 8)/2 + 20*vectors + 40
			default:
				total += int((coordinates-s.Touched()+s.NonZeros)*float64(4*vectors+4)) + 4*vectors + 10
			}
			if style.Project {
				total += 10 * vectors
			}
		}
	}
	return total
}
