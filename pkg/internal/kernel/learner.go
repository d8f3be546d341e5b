package kernel

// Traces describes an epoch of z_j = Carry[j−1]·z_{j−1} + Weight[j−1]·φ_j.
type Traces struct {
	Features      Features
	Steps         []Step // all are taken
	Carry, Weight []float64

	Rows     Features  // row j is z_j, and row 0 is given
	Measured bool      // whether to find Rows.Norms and Overlaps
	Overlaps []float64 // z_j·φ_j
}

// Gradient is what a gradient method needs beside the panels of θ and of h, whose
// Gamma is ηγ and whose Lambda is κ. In the scaled form of Schedule, step j adds
//
//	to θ: Coef_j·z_j + Correction_j·φ′_j, with φ_j for z_j under GTD2 and without traces
//	to h: a multiple of z_j, and one of φ_j
type Gradient struct {
	Corrected  bool      // TDC or TDRC: θ follows δz, and not (h·φ)φ
	Traced     bool      // else z_j = Weight[j−1]·φ_j, and Traces has no Rows
	Bootstrap  float64   // −β(1−ℓ)
	Correction []float64 // row j, as in Coef
	Scratch    []float64 // GradientScratch rows
}

// GradientScratch is the number of rows in Gradient.Scratch.
const GradientScratch = 5
