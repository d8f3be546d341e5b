package mrp

import (
	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/linalg"
)

// blockRows is how many states go into one matrix product.
const blockRows = 256

// terms calls add with the states and weights whose features make up a vector
// u(s) = Σ weight·φ(state).
type terms func(s int, add func(state int, weight float64))

// own is u(s) = φ(s).
func own(s int, add func(int, float64)) { add(s, 1) }

// ownWeighted is u(s) = E[w | s]·φ(s), where w is the importance ratio.
func (a *Analysis) ownWeighted(s int, add func(int, float64)) {
	mean := 1.0
	if row := a.target.From(s); a.Process.Logged {
		sum, _ := covered(row)
		mean = sum / float64(len(row))
	}
	add(s, mean)
}

// difference is u(s) = E[w(φ(s) − φ(s′)) | s]. Subtracting state by state keeps
// the digits of A where β is near 1 and the features change slowly.
func (a *Analysis) difference(s int, add func(int, float64)) {
	a.ownWeighted(s, add)
	row := a.target.From(s)
	for _, t := range row {
		if a.Process.Logged {
			t.Prob /= float64(len(row))
		}
		if t.To != End {
			add(int(t.To), -t.Prob)
		}
	}
}

// moment returns Σ_s ρ(s)·u(s)·φ(s)ᵀ·T, where an empty T is the identity.
// Applying T to each φ(s), and not to the sum, keeps the result accurate along
// directions in which the features nearly cancel.
func (a *Analysis) moment(u terms, t linalg.Matrix) linalg.Matrix {
	if f := &a.Process.Features; f.scarce() {
		return a.sparseMoment(u, t)
	}
	return a.denseMoment(u, t)
}

// scarce reports whether loops over the non-zeros beat matrix products.
func (f *Features) scarce() bool { return f.Starts != nil && 8*len(f.Values) < f.Rows*f.Dim }

func (a *Analysis) denseMoment(u terms, t linalg.Matrix) linalg.Matrix {
	f := &a.Process.Features
	sum := linalg.New(f.Dim, width(t, f.Dim))
	left := linalg.New(min(blockRows, len(a.visited)), f.Dim)
	var row []float64
	add := func(state int, weight float64) { f.AddTo(row, weight, state) }
	f.project(a.visited, t, func(states []int, right linalg.Matrix) {
		clear(left.Data)
		for i, s := range states {
			row = left.Row(i)
			u(s, add)
			floats.Scale(a.Process.Rho[s], row)
		}
		sum.AddTransposedProduct(1, left.Top(len(states)), right)
	})
	return sum
}

func (a *Analysis) sparseMoment(u terms, t linalg.Matrix) linalg.Matrix {
	f := &a.Process.Features
	sum := linalg.New(f.Dim, width(t, f.Dim))
	left := make([]float64, f.Dim)
	var touched []int32 // may repeat; an entry is cleared on its first use
	add := func(state int, weight float64) {
		columns, _ := f.Row(state)
		touched = append(touched, columns...)
		f.AddTo(left, weight, state)
	}
	spend := func(s int, addRight func(row []float64, scale float64)) {
		touched = touched[:0]
		u(s, add)
		for _, j := range touched {
			if left[j] != 0 {
				addRight(sum.Row(int(j)), a.Process.Rho[s]*left[j])
				left[j] = 0
			}
		}
	}
	if t.Data == nil {
		for _, s := range a.visited {
			spend(s, func(row []float64, scale float64) { f.AddTo(row, scale, s) })
		}
		return sum
	}
	f.project(a.visited, t, func(states []int, right linalg.Matrix) {
		for i, s := range states {
			spend(s, func(row []float64, scale float64) { linalg.Axpy(scale, right.Row(i), row) })
		}
	})
	return sum
}

func width(t linalg.Matrix, dim int) int {
	if t.Data == nil {
		return dim
	}
	return t.Cols
}

// project passes the rows φ(s)ᵀT of the given states to use, a block at a
// time. An empty T is the identity.
func (f *Features) project(states []int, t linalg.Matrix, use func(states []int, rows linalg.Matrix)) {
	height := min(blockRows, len(states))
	plainSpace, outSpace := linalg.New(height, f.Dim), linalg.New(height, t.Cols)
	for ; len(states) > 0; states = states[height:] {
		height = min(height, len(states))
		block, plain, out := states[:height], plainSpace.Top(height), outSpace.Top(height)
		clear(out.Data)
		if t.Data != nil && f.scarce() {
			for i, s := range block {
				columns, values := f.Row(s)
				for k, j := range columns {
					linalg.Axpy(values[k], t.Row(int(j)), out.Row(i))
				}
			}
			use(block, out)
			continue
		}
		clear(plain.Data)
		for i, s := range block {
			f.AddTo(plain.Row(i), 1, s)
		}
		if t.Data == nil {
			out = plain
		} else {
			out.AddProduct(1, plain, t)
		}
		use(block, out)
	}
}

// Times returns the dense features Φ·T, for a row-major T with Dim rows.
func (f *Features) Times(t []float64) Features {
	cols := len(t) / f.Dim
	values := make([]float64, 0, f.Rows*cols)
	f.project(count(f.Rows), linalg.Matrix{Rows: f.Dim, Cols: cols, Data: t}, func(_ []int, rows linalg.Matrix) {
		values = append(values, rows.Data...)
	})
	return Dense(f.Rows, cols, values)
}

// addCombinations adds weights·Φ to sum.
func (f *Features) addCombinations(sum, weights linalg.Matrix) {
	if f.Starts == nil {
		sum.AddProduct(1, weights, linalg.Matrix{Rows: f.Rows, Cols: f.Dim, Data: f.Values})
		return
	}
	for i := range weights.Rows {
		for s, weight := range weights.Row(i) {
			f.AddTo(sum.Row(i), weight, s)
		}
	}
}

// mean returns E[g(s)·φ(s)], given ρ(s)·g(s) for each state.
func (a *Analysis) mean(weighted func(s int) float64) []float64 {
	f := &a.Process.Features
	sum := make([]float64, f.Dim)
	for _, s := range a.visited {
		f.AddTo(sum, weighted(s), s)
	}
	return sum
}
