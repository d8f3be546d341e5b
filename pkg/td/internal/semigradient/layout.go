package semigradient

import (
	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/stepper"
	"tdsweep/pkg/td/learner"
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

var layoutNames = [...]string{"blocked", "scalar", "dense", "sparse", "across"}

func (l layout) sharesBeta() bool { return l == blocked || l == scalar }

// runs cuts lanes into the stretches that the layout can hold together.
func (l layout) runs(lanes []stepper.Lane) [][]stepper.Lane {
	if l.sharesBeta() {
		return stepper.ByDiscount(lanes)
	}
	return [][]stepper.Lane{lanes}
}

// sideBySide is the most seeds that the across layout runs at once.
const sideBySide = 16

// Layouts lists the ways to run the lanes on that many seeds.
func Layouts(s stepper.Shape, style learner.Style, lanes []stepper.Lane, seeds int) (all []stepper.Layout) {
	usable := []layout{blocked, dense, across}
	if s.Sparse {
		usable = []layout{sparse}
	} else if s.Dim == 1 && style.Decay == 0 && !style.Project {
		usable[0] = scalar
	}
	for _, l := range usable {
		layout := stepper.Layout{Name: layoutNames[l], Cycles: l.cycles(s, style, lanes, seeds), Seeds: 1, New: l.newStepper}
		if l == across {
			layout.Seeds = sideBySide
		}
		all = append(all, layout)
	}
	return all
}

// cycles is the cost of one step of the lanes, for each seed of a job, as measured on
// the AVX2 kernels. Costs are constants and integers, since every worker must choose alike.
func (l layout) cycles(s stepper.Shape, style learner.Style, lanes []stepper.Lane, seeds int) int {
	if l == across {
		seeds = min(seeds, sideBySide)
		quads := stepper.CeilDiv(len(lanes)*seeds, kernel.Vector)
		return max(40, quads*(3*kernel.PadToVector(s.Dim)+12)) / seeds
	}
	total := 0
	for _, run := range l.runs(lanes) {
		if l == blocked {
			total += s.Dim + 4 // packing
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
			default:
				total += int(s.NonZeros*float64(4*vectors+4)) + 4*vectors + 10
			}
			if style.Project {
				total += 10 * vectors
			}
		}
	}
	return total
}
