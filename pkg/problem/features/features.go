// Package features holds the usual feature maps φ of linear TD learning.
//
// A map is a struct of parameters. The tags of a field give its key in a spec,
// its range and its default, which a zero outside that range stands for.
//
//   - By the state's number: [Tabular], [Inverted], [Dependent], [Hat].
//   - By its coordinates: [Aggregation], [Polynomial], [Fourier], [RBF], [Tiles].
//   - At random: [Gaussian], [Binary], [Conditioned].
//   - Your own: [Matrix].
//
// [Adjusted] adds a bias column to any of them, or normalises it.
package features

import (
	"fmt"
	"math"
	"slices"

	"tdsweep/pkg/memory"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/internal/param"
)

// Map gives each state its features.
type Map interface {
	Build(s States) (mrp.Features, error)
}

// States is what a map may ask of a problem.
type States interface {
	// Count returns the number of states.
	Count() int
	// Coordinates returns a dense row of numbers in [0, 1] for each state.
	Coordinates() (mrp.Features, error)
	// Weights returns ρ, the share of samples that comes from each state.
	Weights() ([]float64, error)
}

// Matrix is features that are given outright, a row for each state.
type Matrix mrp.Features

// Build returns the matrix itself.
func (m Matrix) Build(States) (mrp.Features, error) { return mrp.Features(m), nil }

// Scaling is a way to normalise features.
type Scaling string

// The ways to normalise.
const (
	AsGiven  Scaling = ""
	UnitRows Scaling = "rows" // every ‖φ(s)‖ becomes 1, unless it is 0
	UnitMax  Scaling = "max"  // one factor makes the largest ‖φ(s)‖ 1
)

// Adjusted is a map that gains a last feature equal to 1, if Bias is set, and
// is then normalised.
type Adjusted struct {
	Map       Map
	Bias      bool
	Normalize Scaling
}

// Build implements [Map].
func (m Adjusted) Build(s States) (mrp.Features, error) {
	f, err := m.Map.Build(s)
	if err != nil {
		return f, err
	}
	_, borrowed := m.Map.(Matrix)
	if m.Bias || borrowed && m.Normalize != AsGiven {
		if err := memory.Check("an adjusted copy of the features", int64(8*len(f.Values)+4*len(f.Columns)+20*f.Rows)); err != nil {
			return f, err
		}
	}
	if m.Bias {
		f = withBias(f)
	} else if borrowed && m.Normalize != AsGiven {
		f.Values = slices.Clone(f.Values)
	}
	switch m.Normalize {
	case AsGiven:
	case UnitRows:
		for i := range f.Rows {
			_, row := f.Row(i)
			divide(row, norm(row))
		}
	case UnitMax:
		divideByLongest(f)
	default:
		return f, param.Errorf("normalize", "`normalize` is %q, but must be %s or %s", m.Normalize, UnitRows, UnitMax)
	}
	return f, nil
}

func withBias(f mrp.Features) mrp.Features {
	out := mrp.Features{Rows: f.Rows, Dim: f.Dim + 1, Values: make([]float64, 0, len(f.Values)+f.Rows)}
	if f.Starts != nil {
		out.Starts, out.Columns = make([]int, f.Rows+1), make([]int32, 0, cap(out.Values))
	}
	for i := range f.Rows {
		columns, values := f.Row(i)
		out.Values = append(append(out.Values, values...), 1)
		if f.Starts != nil {
			out.Columns, out.Starts[i+1] = append(append(out.Columns, columns...), int32(f.Dim)), len(out.Values)
		}
	}
	return out
}

func norm(x []float64) float64 {
	sum := 0.0
	for _, v := range x {
		sum += float64(v * v) // rounded, so that no machine fuses it
	}
	return math.Sqrt(sum)
}

func divide(x []float64, by float64) {
	if by == 0 {
		return
	}
	for i := range x {
		x[i] /= by
	}
}

func divideByLongest(f mrp.Features) {
	longest := 0.0
	for i := range f.Rows {
		_, row := f.Row(i)
		longest = max(longest, norm(row))
	}
	divide(f.Values, longest)
}

// checkSize takes floats, since a dimension such as 10^20 must not overflow.
func checkSize(rows int, dim, perRow float64) error {
	if dim > mrp.MaxDim {
		return fmt.Errorf("%.10g features are more than the limit of %d: choose `features` with fewer", dim, mrp.MaxDim)
	}
	if float64(rows)*perRow > mrp.MaxFeatureValues {
		return fmt.Errorf("%d states with %.0f feature values each are more than the limit of %d values: choose fewer or sparser `features`",
			rows, perRow, mrp.MaxFeatureValues)
	}
	bytes := 8 * float64(rows) * perRow
	if perRow < dim {
		bytes = float64(rows) * (8 + 12*perRow)
	}
	return memory.Check(fmt.Sprintf("a table of %.0f features for %d states", dim, rows), int64(bytes))
}

// dense builds a matrix row by row. Each row begins as zeros.
func dense(rows int, dim float64, fill func(i int, row []float64)) (mrp.Features, error) {
	if err := checkSize(rows, dim, dim); err != nil {
		return mrp.Features{}, err
	}
	f := mrp.Dense(rows, int(dim), make([]float64, rows*int(dim)))
	for i := range rows {
		_, row := f.Row(i)
		fill(i, row)
	}
	return f, nil
}

// sparse builds a matrix whose rows set at most perRow columns, in ascending order.
func sparse(rows int, dim float64, perRow int, fill func(i int, set func(column int, value float64))) (mrp.Features, error) {
	if err := checkSize(rows, dim, float64(perRow)); err != nil {
		return mrp.Features{}, err
	}
	f := mrp.Features{Rows: rows, Dim: int(dim), Starts: make([]int, rows+1),
		Columns: make([]int32, 0, rows*perRow), Values: make([]float64, 0, rows*perRow)}
	set := func(column int, value float64) {
		f.Columns, f.Values = append(f.Columns, int32(column)), append(f.Values, value)
	}
	for i := range rows {
		fill(i, set)
		f.Starts[i+1] = len(f.Values)
	}
	return f, nil
}
