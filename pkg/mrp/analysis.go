package mrp

import (
	"errors"
	"math"
	"slices"
	"sync"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/linalg"
	"tdsweep/pkg/internal/memo"
)

// Analysis holds what is true of a process at every discount. It is safe for
// concurrent use; treat its fields as read-only.
type Analysis struct {
	Process   *Process
	Rank      int     // of B = E[φφᵀ]
	Condition float64 // of B on its range
	MuB       float64 // μ′, the least eigenvalue of B on its range
	PhiMax    float64 // the largest ‖φ‖ on a transition of positive weight
	RMax      float64 // the largest |r| on a transition of positive weight
	BNorm     float64 // ‖b‖, where b = E[rφ]
	Whitened  Whitened

	// NullOnes is the part of (1, …, 1) outside range(B), or nil if it has none.
	// Without a ridge, TD started from theta0 keeps theta0·NullOnes for ever.
	NullOnes []float64

	rows    Outgoing
	visited []int // the states with ρ > 0
	basis   basis

	// In the coordinates of the basis:
	gram      linalg.Matrix   // B
	root      linalg.Cholesky // of B
	drift     linalg.Matrix   // E[φ(φ − φ′)ᵀ], so that A = (1 − β)·gram + β·drift
	reward    []float64       // b
	nullDrift []float64       // E[φ(φ − φ′)ᵀ]·NullOnes: only in a log can φ′ leave range(B)

	fixedPoints memo.Map[float64, *FixedPoint]
	mixing      func() (*mixing, error)
}

// Whitened holds the moments that score an estimate θ. With W a Rank × Dim
// matrix such that WᵀW = B⁺,
//
//	mspbe = ‖Reward − (Phi − β·Next)θ‖²
//	msve  = ‖Phi·θ − FixedPoint.ValueTarget‖² + FixedPoint.ValueFloor
type Whitened struct {
	Phi    []float64 // W·B, Rank × Dim, row-major
	Next   []float64 // W·E[φφ′ᵀ], likewise
	Reward []float64 // W·b
}

// Analyse finds the moments of the features, and their rank.
func Analyse(p *Process) (*Analysis, error) {
	a := &Analysis{Process: p, rows: p.Outgoing()}
	a.mixing = sync.OnceValues(a.newMixing)
	for s, rho := range p.Rho {
		if rho > 0 {
			a.visited = append(a.visited, s)
		}
	}
	a.setMaxima()
	diagonal, err := a.setBasis()
	if err != nil {
		return nil, err
	}
	a.setSpectrum(diagonal)
	a.setNullOnes()

	b := a.mean(func(s int) (sum float64) {
		for _, t := range a.rows.From(s) {
			sum += p.Weight(t) * t.Reward
		}
		return sum
	})
	a.reward, a.BNorm = a.basis.reduce(b), floats.Norm(b, 2)

	drift := a.moment(a.difference, a.basis.rotation)
	if !a.basis.rotated() {
		drift = a.basis.reduceColumns(drift)
	}
	drift = drift.Transposed() // Rank × Dim
	a.drift = a.basis.reduceColumns(drift)
	if a.NullOnes != nil {
		a.nullDrift = drift.Times(a.NullOnes)
	}
	a.whiten(drift.Clone(), diagonal)
	return a, nil
}

func (a *Analysis) setMaxima() {
	p := a.Process
	seen := make([]bool, p.States)
	for _, s := range a.visited {
		seen[s] = true
		for _, t := range a.rows.From(s) {
			a.RMax = max(a.RMax, math.Abs(t.Reward))
			if t.To != End {
				seen[t.To] = true
			}
		}
	}
	for s := range seen {
		if _, values := p.Features.Row(s); seen[s] {
			a.PhiMax = max(a.PhiMax, linalg.Dot(values, values))
		}
	}
	a.PhiMax = math.Sqrt(a.PhiMax)
}

// setBasis finds range(B), and B's factors there. It reports whether B is
// diagonal, as it is for tabular and aggregated features.
func (a *Analysis) setBasis() (diagonal bool, err error) {
	a.gram = a.moment(own, linalg.Matrix{})
	a.gram.Symmetrise()
	a.basis.dim = a.gram.Rows
	for j, size := range a.gram.Diagonal() {
		if size > unusedColumn {
			a.basis.columns = append(a.basis.columns, j)
		}
	}
	columns := a.basis.columns
	if a.Rank = len(columns); a.Rank == 0 {
		return false, errors.New("the features are zero in every state that is visited, so there is nothing to learn: check `features`, and `terminal` if episodes end")
	}
	if a.Rank < a.basis.dim {
		a.gram = a.gram.Pick(columns, columns)
	}
	if a.gram.NonZeros() == a.Rank {
		a.root.R = linalg.New(a.Rank, a.Rank)
		for i, size := range a.gram.Diagonal() {
			a.root.R.Row(i)[i] = math.Sqrt(size)
		}
		return true, nil
	}
	var ok bool
	if a.root, ok = linalg.NewCholesky(a.gram.Clone()); ok && wellConditioned(a.gram, a.root) {
		return false, nil
	}

	a.basis.rotation = a.findRotation(a.gram, columns)
	a.Rank = a.basis.rotation.Cols
	a.gram = a.basis.reduceColumns(a.moment(own, a.basis.rotation).Transposed())
	// Entry (i, j) is accurate relative to direction i, so keep the weaker's.
	for i := range a.Rank {
		for j := range i {
			if a.gram.At(i, i) < a.gram.At(j, j) {
				a.gram.Row(j)[i] = a.gram.At(i, j)
			}
			a.gram.Row(i)[j] = a.gram.At(j, i)
		}
	}
	if a.root, ok = linalg.NewCholesky(a.gram.Clone()); !ok {
		return false, errors.New("the features are dependent, and their scales differ too widely to find their rank: rescale the columns, or drop the dependent ones")
	}
	return false, nil
}

func (a *Analysis) setSpectrum(diagonal bool) {
	if sizes := a.gram.Diagonal(); diagonal {
		a.MuB = slices.Min(sizes)
		a.Condition = slices.Max(sizes) / a.MuB
		return
	}
	greatest, _ := linalg.Greatest(a.Rank, 300, func(x []float64) { copy(x, a.gram.Times(x)) })
	a.MuB = linalg.Least(a.gram, a.root)
	a.Condition = max(1, greatest/a.MuB)
}

func (a *Analysis) setNullOnes() {
	if a.Rank == a.basis.dim {
		return
	}
	null := slices.Repeat([]float64{1}, a.basis.dim)
	floats.Sub(null, a.basis.expand(a.basis.reduce(null)))
	if floats.Norm(null, math.Inf(1)) > 1e-9 {
		a.NullOnes = null
	}
}

// whiten takes W = R⁻ᵀUᵀ, where UᵀBU = RᵀR. It overwrites UᵀE[φ(φ − φ′)ᵀ].
func (a *Analysis) whiten(drift linalg.Matrix, diagonal bool) {
	phi := a.root.R
	if a.Rank < a.basis.dim || a.basis.rotated() {
		phi = a.basis.expandRows(phi.Transposed()).Transposed()
	}
	if diagonal {
		for i, root := range a.root.R.Diagonal() {
			floats.Scale(1/root, drift.Row(i))
		}
	} else {
		blas64.Trsm(blas.Left, blas.Trans, 1, a.root.R.Upper(), drift.General())
	}
	a.Whitened = Whitened{Phi: phi.Data, Next: floats.SubTo(drift.Data, phi.Data, drift.Data), Reward: slices.Clone(a.reward)}
	a.root.SolveLower(a.Whitened.Reward)
}

// Basis returns Rank orthonormal vectors that span range(B), as the rows of a
// row-major Rank × Dim matrix.
func (a *Analysis) Basis() []float64 {
	return a.basis.expandRows(linalg.Identity(a.Rank)).Transposed().Data
}
