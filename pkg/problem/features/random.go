package features

import (
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack/lapack64"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/internal/param"
	"tdsweep/pkg/problem/internal/random"
)

// Gaussian draws each feature from N(0, 1/Dim), so that E‖φ‖² = 1.
type Gaussian struct {
	Dim  int `key:"dim" range:"1,4096"`
	Seed int `key:"seed"`
}

// Build implements [Map].
func (m Gaussian) Build(s States) (mrp.Features, error) {
	if err := param.Complete(&m); err != nil {
		return mrp.Features{}, err
	}
	source, deviation := random.New("gaussian", m.Seed), 1/math.Sqrt(float64(m.Dim))
	return dense(s.Count(), float64(m.Dim), func(_ int, row []float64) {
		for j := range row {
			row[j] = deviation * source.Normal()
		}
	})
}

// Binary sets Active features of each state, chosen at random, to 1.
type Binary struct {
	Dim    int `key:"dim" range:"1,4096"`
	Active int `key:"active" range:"1,4096"`
	Seed   int `key:"seed"`
}

// Build implements [Map].
func (m Binary) Build(s States) (mrp.Features, error) {
	if err := param.Complete(&m); err != nil {
		return mrp.Features{}, err
	}
	if m.Active > m.Dim {
		return mrp.Features{}, param.Errorf("active", "`active` is %d, but must be at most `dim`, %d", m.Active, m.Dim)
	}
	source, active := random.New("binary", m.Seed), make([]int, m.Active)
	return sparse(s.Count(), float64(m.Dim), m.Active, func(_ int, set func(int, float64)) {
		source.Subset(active, m.Dim)
		for _, j := range active {
			set(j, 1)
		}
	})
}

// Conditioned is random features whose B = E[φφᵀ] is diagonal, falls
// geometrically, and has the condition number Condition. The largest ‖φ‖ is 1.
// They span the same space as [Gaussian] of the same Dim and Seed.
type Conditioned struct {
	Dim       int     `key:"dim" range:"2,4096"`
	Condition float64 `key:"condition" range:"1,1e10"`
	Seed      int     `key:"seed"`
}

// Build implements [Map].
func (m Conditioned) Build(s States) (mrp.Features, error) {
	if err := param.Complete(&m); err != nil {
		return mrp.Features{}, err
	}
	rho, err := s.Weights()
	if err != nil {
		return mrp.Features{}, err
	}
	visited := 0
	for _, weight := range rho {
		if weight > 0 {
			visited++
		}
	}
	tooMany := param.Errorf("dim", "`dim` is %d, but too few of the states (%d) are visited to give that many independent features: lower it", m.Dim, visited)
	if m.Dim > visited {
		return mrp.Features{}, tooMany
	}
	f, err := Gaussian{Dim: m.Dim, Seed: m.Seed}.Build(s)
	if err != nil {
		return f, err
	}
	// With B = UᵀU, Φ·U⁻¹ has B = I.
	u, ok := lapack64.Potrf(secondMoment(f, rho))
	if !ok {
		return f, tooMany
	}
	blas64.Trsm(blas.Right, blas.NoTrans, 1, u, blas64.General{Rows: f.Rows, Cols: f.Dim, Stride: f.Dim, Data: f.Values})

	scales := make([]float64, f.Dim)
	for j := range scales {
		scales[j] = math.Pow(m.Condition, -0.5*float64(j)/float64(f.Dim-1))
	}
	for i := range f.Values {
		f.Values[i] *= scales[i%f.Dim]
	}
	divideByLongest(f)
	return f, nil
}

// secondMoment returns Σ ρ(s)·φ(s)φ(s)ᵀ for dense features.
func secondMoment(f mrp.Features, rho []float64) blas64.Symmetric {
	const blockRows = 256
	b := blas64.Symmetric{N: f.Dim, Stride: f.Dim, Uplo: blas.Upper, Data: make([]float64, f.Dim*f.Dim)}
	block := blas64.General{Cols: f.Dim, Stride: f.Dim, Data: make([]float64, blockRows*f.Dim)}
	for first := 0; first < f.Rows; first += blockRows {
		block.Rows = min(blockRows, f.Rows-first)
		clear(block.Data)
		for i := range block.Rows {
			f.AddTo(block.Data[i*f.Dim:(i+1)*f.Dim], math.Sqrt(rho[first+i]), first+i)
		}
		blas64.Syrk(blas.Trans, 1, block, 1, b)
	}
	return b
}
