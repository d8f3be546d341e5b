package flow

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/floats"
)

// effort says how long to iterate: for so many cycles of so many steps, while
// each cycle shrinks the residual by the given factor.
type effort struct {
	cycles, steps int
	shrink        float64
	agreement     float64 // how far apart two answers for one distribution may be
}

var patient = effort{cycles: 400, steps: 80, shrink: 0.999, agreement: 1e-7}

// trial asks for the same rate of any network, but keeps fewer vectors of a huge one.
func (n *Network) trial() effort {
	if n.Len() > 250_000 {
		return effort{cycles: 18, steps: 10, shrink: 0.1, agreement: 1e-11}
	}
	return effort{cycles: 6, steps: 30, shrink: 1e-3, agreement: 1e-11}
}

// sweep does one symmetric Gauss–Seidel pass over x, in place.
func (n *Network) sweep(diagonal, x, b []float64) {
	for i, d := range diagonal {
		x[i] = n.inflow(i, x, b) / d
	}
	for i, d := range slices.Backward(diagonal) {
		x[i] = n.inflow(i, x, b) / d
	}
}

func (n *Network) iterateSolve(b []float64, e effort) ([]float64, bool) {
	x := make([]float64, n.Len())
	return x, n.accelerate(n.diagonal(), x, b, e)
}

// iterateStationary returns nil if it fails. Otherwise it reports whether even
// the smallest entries are accurate.
func (n *Network) iterateStationary(e effort) (x []float64, settled bool) {
	diagonal, reversed := n.diagonal(), n.reversed()
	// Where parts are almost cut off from each other, any split of the weight
	// has a tiny residual. So two different starts must reach the same answer.
	x, other := slices.Repeat([]float64{1}, n.Len()), make([]float64, n.Len())
	random := rand.New(rand.NewPCG(1, 2))
	for i := range other {
		other[i] = random.ExpFloat64() * float64(i+1)
	}
	for _, guess := range [][]float64{x, other} {
		if !reversed.accelerate(diagonal, guess, nil, e) {
			return nil, false
		}
		for i := range guess {
			guess[i] = math.Abs(guess[i])
		}
		floats.Scale(1/floats.Sum(guess), guess)
	}
	if !(floats.Distance(x, other, 1) <= e.agreement) {
		return nil, false
	}
	// GMRES leaves noise in the smallest entries. Plain sweeps only add
	// positive numbers, so they give each entry its own relative accuracy.
	before := make([]float64, len(x))
	for range e.steps {
		copy(before, x)
		reversed.sweep(diagonal, x, nil)
		if slices.EqualFunc(x, before, func(a, b float64) bool { return math.Abs(a-b) <= 1e-11*a }) {
			return x, true
		}
	}
	return x, false
}

// accelerate moves x to the fixed point of sweep, by restarted GMRES.
func (n *Network) accelerate(diagonal, x, b []float64, e effort) bool {
	const (
		goal     = 1e-15 // relative residual to aim for
		rounding = 2e-14 // and to accept, once progress stops
	)
	k := krylov{apply: func(dst, v []float64) {
		copy(dst, v)
		n.sweep(diagonal, dst, nil)
		floats.SubTo(dst, v, dst)
	}}
	residual := make([]float64, len(x))
	last := math.Inf(1)
	for cycle := 0; ; cycle++ {
		copy(residual, x)
		n.sweep(diagonal, residual, b)
		size := floats.Norm(residual, 2)
		floats.Sub(residual, x)
		norm := floats.Norm(residual, 2)
		if norm <= goal*size || cycle == e.cycles || !(norm < e.shrink*last) {
			return norm <= rounding*size && !math.IsInf(size, 0)
		}
		last = norm
		k.correct(x, residual, norm, goal*size/2, e.steps)
	}
}

// krylov is the workspace of GMRES.
type krylov struct {
	apply func(dst, v []float64)
	basis [][]float64
}

func (k *krylov) vector(i, size int) []float64 {
	if i == len(k.basis) {
		k.basis = append(k.basis, make([]float64, size))
	}
	return k.basis[i]
}

// correct adds to x the combination of Krylov vectors that leaves the least residual.
func (k *krylov) correct(x, residual []float64, norm, goal float64, steps int) {
	impl, size := blas64.Implementation(), len(x)
	floats.ScaleTo(k.vector(0, size), 1/norm, residual)
	var columns [][]float64 // of the Hessenberg matrix, rotated to a triangle
	var cos, sin []float64
	target := []float64{norm}
	for j := 0; j < steps && math.Abs(target[j]) > goal; j++ {
		w := k.vector(j+1, size)
		k.apply(w, k.basis[j])
		column := make([]float64, j+1)
		for i := range column {
			column[i] = impl.Ddot(size, w, 1, k.basis[i], 1)
			impl.Daxpy(size, -column[i], k.basis[i], 1, w, 1)
		}
		below := math.Sqrt(impl.Ddot(size, w, 1, w, 1))
		for i := range j {
			column[i], column[i+1] = cos[i]*column[i]+sin[i]*column[i+1], cos[i]*column[i+1]-sin[i]*column[i]
		}
		pivot := math.Hypot(column[j], below)
		if pivot < 1e-15 { // a null direction, to rounding
			break
		}
		cos, sin = append(cos, column[j]/pivot), append(sin, below/pivot)
		column[j] = pivot
		columns = append(columns, column)
		target = append(target, -sin[j]*target[j])
		target[j] *= cos[j]
		if below < 1e-15 {
			break
		}
		floats.Scale(1/below, w)
	}
	for j, column := range slices.Backward(columns) {
		y := target[j] / column[j]
		floats.AddScaled(target[:j], -y, column[:j])
		impl.Daxpy(size, y, k.basis[j], 1, x, 1)
	}
}
