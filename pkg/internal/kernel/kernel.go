// Package kernel holds the inner loops of TD(0), each as generated AVX2
// assembly and as a portable twin. A twin rounds in the same order as its
// assembly, so both give the same numbers, and it is the place to read what a
// kernel does. The assembly checks no bounds: callers size every table.
package kernel

//go:generate go run -C gen . ..

const (
	// Vector is the number of lanes in a register.
	Vector = 4
	// MaxWidth is the most lanes that a kernel holds in registers.
	MaxWidth = 4 * Vector
	// Block is the number of steps by which Blocked delays its updates.
	Block = 3
)

// Set is one implementation of all the kernels.
type Set struct {
	Name string

	// Draw fills out, which is not empty, with independent picks from steps.
	Draw func(out []Step, g *Generator, table []Alias, steps []Step)

	// Blocked advances lanes that share samples and β over dense features, at
	// two multiplications a coordinate. Count is a multiple of Block, and Pack
	// comes first. It does not project.
	Blocked func(p *Panel)
	// Pack fills p.Packed for p.Beta[0]. Panels with that β can share it.
	Pack func(p *Panel)
	// Dense advances lanes that share samples, with any β, projected or not.
	Dense func(p *Panel)
	// Sparse is Dense at the cost of the non-zeros.
	Sparse func(p *Panel)
	// Across advances lanes that share nothing, with coordinates in the registers.
	Across func(p *Panel)
	// Scalar advances MaxWidth lanes that share samples and β when Dim is 1,
	// the step is constant and nothing is projected. It needs no Schedule: W is θ,
	// and a row of Coef is scratch.
	Scalar func(p *Panel)
	// PackScalar is to Scalar as Pack is to Blocked. It writes two numbers a step.
	PackScalar func(p *Panel)
	// Tally adds T_j c_j to the Pool after Dense or Sparse.
	Tally func(p *Panel)

	// Plan fills rows 1..n of p.Schedule for γ_j = Gamma·factors[j−1]. Row 0 holds ones.
	Plan func(p *Panel, factors []float64)
	// SuffixSums sets each row of dst to the sum of that and all later rows of src.
	SuffixSums func(dst, src []float64, lanes int)
	// SquareSums sets the row dst to the sum of the squares of the rows of src.
	SquareSums func(dst, src []float64)
	// Scale multiplies each row of dst by the row `by`.
	Scale func(dst, by []float64)
	// AddScaled adds each row of src, times the row `by`, to that row of dst.
	AddScaled func(dst, src, by []float64)
	// Scatter adds values[i]·src to row rows[i] of dst.
	Scatter func(dst []float64, rows []int32, values, src []float64)
	// Multiply adds the product to C, summing over k in order.
	Multiply func(m *Product)
}

// Portable is written in plain Go.
var Portable = Set{
	Name:    "portable",
	Draw:    draw,
	Blocked: blocked, Pack: pack, Dense: dense, Sparse: sparse, Across: across,
	PackScalar: packScalar, Scalar: scalar, Tally: tally,
	Plan: plan, SuffixSums: suffixSums, SquareSums: squareSums, Scale: scale, AddScaled: addScaled, Scatter: scatter, Multiply: multiply,
}

// Best is the fastest set that this processor runs.
var Best = best()

// PackedSize is the length of Panel.Packed for count steps.
func PackedSize(count, stride int) int { return count / Block * (Vector + Block*stride) }

// PadToVector rounds n up to whole registers.
func PadToVector(n int) int { return (n + Vector - 1) / Vector * Vector }
