package kernel

// Step is one sampled transition. From and To are rows of a Features table.
type Step struct {
	From, To uint32
	Reward   float64
}

// An Alias is one column of a table for Walker's alias method: a draw that
// lands in it gives the column's own index with chance Keep/2³², else Other.
type Alias struct{ Keep, Other uint32 }

// Generator is the state of Blackman and Vigna's xoshiro256++.
type Generator struct{ A, B, C, D uint64 }

// Features is a table of feature vectors whose last row is zero: the
// successor of a step that ends an episode.
type Features struct {
	Dim     int
	Stride  int       // dense rows are padded with zeros to this, which is RowStride(Dim)
	Values  []float64 // dense rows, or the non-zeros of sparse ones
	Starts  []int     // sparse row i is Values[Starts[i]:Starts[i+1]]
	Columns []int32
	Norms   []float64 // ‖φ‖² of each row
}

// Schedule holds the coefficients of an epoch of n steps, a row of lanes for
// each step. With a_j = 1 − γ_j λ and s_j = a_1⋯a_j, the kernels keep
// w_j = θ_j/s_j, so that ridge costs nothing for each coordinate:
//
//	w_j = w_{j−1} + c_j φ_j,  c_j = (γ_j/a_j)·(r_j/s_{j−1} + w_{j−1}·(βφ′_j − φ_j))
type Schedule struct {
	Inverse    []float64 // row j−1 is 1/s_{j−1}; n+1 rows
	Gain       []float64 // row j−1 is γ_j/a_j; n rows
	GainStride int       // between rows of Gain; 0 reads the first row at every step
	Scale      []float64 // row j is s_j; n+1 rows
}

// Panel is a set of trajectories that advance together, one in each lane.
// Tables hold a row of Lanes values for each coordinate, step or slot.
type Panel struct {
	Features Features
	Schedule Schedule

	Lanes int // a multiple of Vector
	Idle  int // the last so many lanes only align the rows, and Blocked and Scalar skip them

	Beta, Gamma, Lambda []float64
	W                   []float64 // the scaled iterate; under Across, a padded row for each lane

	// Differenced, under Across with no projection, says that From and To are not rows,
	// but the places in Features.Values of φ and of ψ = βφ′ − φ.
	Differenced bool

	Count  int       // steps in this call
	Steps  []Step    // Steps[1..Count] are taken; one more on each side must be readable. Under Across, each is a row
	Packed []float64 // what Pack or PackScalar made of Steps
	Coef   []float64 // row j receives c_j; row 0 stays zero

	// Step j adds c_j times row Along[j−1].From of Directions to w, under the blocked
	// kernels and Sparse. For TD(0), these are Features and Steps[1:]. Directions
	// has the form of Features, and the same Stride.
	Directions Features
	Along      []Step
	Traced     bool // the directions are not φ, which costs a projection another dot product

	// Averaging. Σ_j θ_j = T_1 w_0 + Σ_j T_j c_j φ_j with T_j = s_j + … + s_n, so
	// one multiplication a step stands in for a pass over the coordinates.
	Tail   bool
	Suffix []float64 // row j−1 is T_j
	Slots  []Step    // step j adds T_j c_j to row Slots[j−1].From of Pool
	Pool   []float64
	Total  []float64 // under Across and Scalar, Σ θ_j itself, laid out as W

	// Projection, which divides s_j by a growing factor ρ_j.
	Project   bool
	InvRadius []float64
	NormW     []float64 // ‖w‖²
	Shrink    []float64 // ρ
	Weight    []float64 // row j receives s_j/ρ_j; without projection, it is Schedule.Scale. Row 0 is zero
}

// Product describes C += A·B for a Rows×Depth matrix A of any layout, and
// row-major B and C with Lanes columns, a multiple of Vector.
type Product struct {
	Rows, Depth, Lanes int
	A                  []float64
	ARow, ADepth       int // A's entry (i, k) is A[i*ARow+k*ADepth]
	B                  []float64
	BRow               int
	C                  []float64
	CRow               int
}
