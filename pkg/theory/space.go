package theory

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"tdsweep/pkg/internal/linalg"
	"tdsweep/pkg/td"
)

// space is a subspace of the packed moments S, in which a run's moments are
// followed. Unless the features are ill conditioned, they stay very near a
// Krylov space that is far smaller than the whole.
type space struct {
	change linalg.Matrix // T − I, in the space's coordinates
	// S = entries·coordinates, and coordinates = dual·S. Both are empty for the whole space.
	entries, dual linalg.Matrix
}

func (s *space) reduce(moment []float64) []float64 {
	if s.dual.Data == nil {
		return moment
	}
	return s.dual.Times(moment)
}

func (s *space) expand(coordinates []float64) []float64 {
	if s.entries.Data == nil {
		return coordinates
	}
	return s.entries.Times(coordinates)
}

// meanSquares is [update.meanSquaresIn] the least space that will do. It grows a
// Krylov space until that changes no answer, or else takes the whole.
func (u *update) meanSquares(ctx context.Context, gamma float64, configs []td.Config, first map[float64][]float64) ([]float64, error) {
	whole := &space{change: u.change(gamma)}
	thetas, _ := groupBy(len(configs), func(i int) float64 { return configs[i].Theta0 })
	k := newKrylov(whole.change, u.mean.Rows)
	for _, theta0 := range thetas {
		k.pending = append(k.pending, slices.Clone(first[theta0]))
	}
	var earlier []float64
	earlierGrowth := math.NaN()
	for size := 16 * len(k.pending); 3*size <= whole.change.Rows && whole.change.Rows >= 300; size += size / 2 {
		s := k.grow(ctx, size)
		values, err := u.meanSquaresIn(ctx, s, gamma, configs, first)
		if err != nil {
			return nil, err
		}
		// A space that is too small can be unstable where the whole is not, so
		// an overflow counts only once its rate has settled too.
		growth := 0.0
		if math.IsInf(slices.Max(values), 1) {
			growth = s.growth()
		}
		agree := func(a, b float64) bool { return a == b || math.Abs(a-b) <= 1e-10*min(a, b) }
		if slices.EqualFunc(values, earlier, agree) && agree(growth, earlierGrowth) && slices.Min(values) > 0 {
			return values, nil
		}
		earlier, earlierGrowth = values, growth
	}
	return u.meanSquaresIn(ctx, whole, gamma, configs, first)
}

// growth returns the spectral radius of T, or NaN.
func (s *space) growth() (radius float64) {
	var eigen mat.Eigen
	if n := s.change.Rows; !(floats.Norm(s.change.Data, 1) < 1e150) || !eigen.Factorize(mat.NewDense(n, n, s.change.Data), mat.EigenNone) {
		return math.NaN()
	}
	for _, z := range eigen.Values(nil) {
		radius = max(radius, math.Hypot(1+real(z), imag(z)))
	}
	return radius
}

// krylov builds a basis, orthonormal as whole matrices, from the pending
// moments and their images. The first vector is the constant entry of S alone,
// so that its eigenvalue stays exactly 1.
type krylov struct {
	change        linalg.Matrix
	roots         []float64     // of the entries' multiplicities
	basis, images linalg.Matrix // a row for each vector, times roots, and for its change
	pending       [][]float64
}

func newKrylov(change linalg.Matrix, n int) *krylov {
	k := &krylov{change: change, roots: multiplicities(n), basis: linalg.Matrix{Cols: change.Cols}, images: linalg.Matrix{Cols: change.Cols}}
	for i, count := range k.roots {
		k.roots[i] = math.Sqrt(count)
	}
	k.pending = [][]float64{startMoment(make([]float64, n-1))}
	return k
}

func (k *krylov) grow(ctx context.Context, size int) *space {
	for k.basis.Rows < size && len(k.pending) > 0 && ctx.Err() == nil {
		v := k.pending[0]
		k.pending = k.pending[1:]
		floats.Mul(v, k.roots)
		if k.basis.Rows > 0 {
			v[len(v)-1] = 0
		}
		before := floats.Norm(v, 2)
		k.basis.Orthogonalise(v)
		norm := floats.Norm(v, 2)
		if !(norm > 1e-14*before) {
			continue
		}
		floats.Scale(1/norm, v)
		k.basis.Append(v)
		floats.Div(v, k.roots)
		image := k.change.Times(v)
		k.images.Append(image)
		k.pending = append(k.pending, image)
	}
	s := &space{change: linalg.New(k.basis.Rows, k.basis.Rows), entries: k.basis.Clone(), dual: k.basis.Clone()}
	for i := range k.basis.Rows {
		floats.Div(s.entries.Row(i), k.roots)
		floats.Mul(s.dual.Row(i), k.roots)
	}
	s.entries = s.entries.Transposed()
	s.change.AddProductTransposed(1, s.dual, k.images)
	return s
}
