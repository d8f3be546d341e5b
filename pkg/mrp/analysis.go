package mrp

import (
	"errors"
	"math"
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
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

	target  Outgoing // see [Process.targetRows]
	visited []int    // the states with ρ > 0
	basis   basis

	// Whether some φ′ lies outside range(B). It takes a log, with a state that
	// rows lead to and none leaves.
	leavesRange bool

	// In the coordinates of the basis, where w is the importance ratio:
	gram     linalg.Matrix   // B
	root     linalg.Cholesky // of B
	weighted linalg.Matrix   // E[wφφᵀ], which is B except in a log with ratios
	drift    linalg.Matrix   // E[wφ(φ − φ′)ᵀ], so that A = (1 − β)·weighted + β·drift
	reward   []float64       // b

	fixedPoints memo.Map[float64, *FixedPoint]
	points      memo.Map[targetKey, []float64]
	equations   *lru.Cache[Learner, func() (*equations, error)]
	solving     sync.Mutex // see [Analysis.reserve]
	mixing      func() (*mixing, error)
}

// Whitened holds the moments that score an estimate θ. With W a Rank × Dim
// matrix such that WᵀW = B⁺,
//
//	mspbe = ‖Reward − (Phi − β·Next)θ‖²
//	msve  = ‖Phi·θ − FixedPoint.ValueTarget‖² + FixedPoint.ValueFloor
type Whitened struct {
	Phi    []float64 // W·E[wφφᵀ], which on a chain is W·B; Rank × Dim, row-major
	Next   []float64 // W·E[wφφ′ᵀ], likewise
	Reward []float64 // W·b
}

// Analyse finds the moments of the features, and their rank.
func Analyse(p *Process) (*Analysis, error) {
	a := &Analysis{Process: p, target: p.targetRows()}
	a.mixing = sync.OnceValues(a.newMixing)
	a.visited = make([]int, 0, p.States)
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
	a.setLeavesRange()
	const cacheBytes = 1 << 28
	if a.equations, err = lru.New[Learner, func() (*equations, error)](max(2, cacheBytes/(16*a.Rank*a.basis.dim))); err != nil {
		return nil, err
	}

	b := a.mean(func(s int) (sum float64) {
		for _, t := range a.target.From(s) {
			if p.Logged {
				t.Reward *= t.Prob
			}
			sum += p.Weight(t) * t.Reward
		}
		return sum
	})
	a.reward, a.BNorm = a.basis.reduce(b), floats.Norm(b, 2)

	drift := a.rowMoment(a.difference)
	a.drift, a.weighted = a.basis.reduceColumns(drift), a.gram
	phi := a.root.R
	if p.Logged && p.OffPolicy() {
		phi = a.rowMoment(a.ownWeighted)
		a.weighted = a.basis.reduceColumns(phi)
		phi = a.whiten(phi, diagonal)
	} else if a.Rank < a.basis.dim || a.basis.rotated() {
		phi = a.basis.expandRows(phi.Transposed()).Transposed()
	}
	next := a.whiten(drift, diagonal).Data
	a.Whitened = Whitened{Phi: phi.Data, Next: floats.SubTo(next, phi.Data, next), Reward: slices.Clone(a.reward)}
	a.root.SolveLower(a.Whitened.Reward)
	return a, nil
}

// rowMoment returns UᵀE[φ(s)·u(s)ᵀ], which is Rank × Dim.
func (a *Analysis) rowMoment(u terms) linalg.Matrix {
	m := a.moment(u, a.basis.rotation)
	if !a.basis.rotated() {
		m = a.basis.reduceColumns(m)
	}
	return m.Transposed()
}

func (a *Analysis) setMaxima() {
	p := a.Process
	seen := make([]bool, p.States)
	for _, s := range a.visited {
		seen[s] = true
		for _, t := range a.target.From(s) {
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

// whiten returns R⁻ᵀm, where UᵀBU = RᵀR, so that W = R⁻ᵀUᵀ.
func (a *Analysis) whiten(m linalg.Matrix, diagonal bool) linalg.Matrix {
	m = m.Clone()
	if diagonal {
		for i, root := range a.root.R.Diagonal() {
			floats.Scale(1/root, m.Row(i))
		}
	} else {
		blas64.Trsm(blas.Left, blas.Trans, 1, a.root.R.Upper(), m.General())
	}
	return m
}
