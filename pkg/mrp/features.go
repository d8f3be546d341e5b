package mrp

import (
	"math"

	"tdsweep/pkg/internal/linalg"
)

// Features is a Rows × Dim matrix whose row s is φ(s). It is row-major and
// dense when Starts is nil. Otherwise row s has the entries
// Starts[s] ≤ i < Starts[s+1] of Columns, in ascending order, and of Values.
type Features struct {
	Rows, Dim int
	Starts    []int
	Columns   []int32
	Values    []float64
}

// Dense wraps a row-major matrix without copying it.
func Dense(rows, dim int, values []float64) Features {
	return Features{Rows: rows, Dim: dim, Values: values}
}

// Tabular returns the n × n identity: one feature for each state.
func Tabular(n int) Features {
	f := Features{Rows: n, Dim: n, Starts: make([]int, n+1), Columns: make([]int32, n), Values: make([]float64, n)}
	for s := range n {
		f.Starts[s+1], f.Columns[s], f.Values[s] = s+1, int32(s), 1
	}
	return f
}

// Row returns φ(i) without copying it. columns is nil when f is dense.
func (f *Features) Row(i int) (columns []int32, values []float64) {
	if f.Starts == nil {
		return nil, f.Values[i*f.Dim : (i+1)*f.Dim]
	}
	return f.Columns[f.Starts[i]:f.Starts[i+1]], f.Values[f.Starts[i]:f.Starts[i+1]]
}

// Dot returns φ(i)·x.
func (f *Features) Dot(i int, x []float64) float64 {
	columns, values := f.Row(i)
	if f.Starts == nil {
		return linalg.Dot(values, x)
	}
	sum := 0.0
	for k, j := range columns {
		sum += values[k] * x[j]
	}
	return sum
}

// AddTo adds scale·φ(i) to x.
func (f *Features) AddTo(x []float64, scale float64, i int) {
	columns, values := f.Row(i)
	if f.Starts == nil {
		linalg.Axpy(scale, values, x)
		return
	}
	for k, j := range columns {
		x[j] += scale * values[k]
	}
}

// maxMagnitude bounds features and rewards, so that the products of four that
// second moments need stay finite.
const maxMagnitude = 1e50

func (p *Process) checkFeatures() error {
	f := &p.Features
	switch {
	case f.Rows != p.States:
		return errorIn(InFeatures, -1, "the features have %d rows but there are %d states: give one row for each state", f.Rows, p.States)
	case f.Dim < 1:
		return errorIn(InFeatures, -1, "the features have no columns: give at least one")
	case f.Dim > MaxDim:
		return errorIn(InFeatures, -1, "%d features are more than the limit of %d: choose fewer, by aggregating states for example", f.Dim, MaxDim)
	case len(f.Values) > MaxFeatureValues:
		return errorIn(InFeatures, -1, "%d feature values are more than the limit of %d: choose fewer or sparser features", len(f.Values), MaxFeatureValues)
	case !f.wellFormed():
		return errorIn(InFeatures, -1, "the feature arrays do not form a %d × %d matrix, dense or with ascending columns in each row", f.Rows, f.Dim)
	}
	for s := range f.Rows {
		_, values := f.Row(s)
		for _, v := range values {
			if !(math.Abs(v) <= maxMagnitude) {
				return errorIn(InFeatures, s, "state %s has the feature value %g: features must be finite numbers within ±%g", p.Name(s), v, maxMagnitude)
			}
		}
	}
	return nil
}

func (f *Features) wellFormed() bool {
	if f.Starts == nil {
		return len(f.Values) == f.Rows*f.Dim
	}
	if len(f.Starts) != f.Rows+1 || f.Starts[0] != 0 || f.Starts[f.Rows] != len(f.Values) || len(f.Columns) != len(f.Values) {
		return false
	}
	for s := range f.Rows {
		if f.Starts[s] > f.Starts[s+1] || f.Starts[s+1] > len(f.Values) {
			return false
		}
		last := int32(-1)
		for _, j := range f.Columns[f.Starts[s]:f.Starts[s+1]] {
			if j <= last || int(j) >= f.Dim {
				return false
			}
			last = j
		}
	}
	return true
}

// compact returns f in the smaller of its two forms, with no stored zero if
// sparse. The form thus depends on the values alone, not on how they came.
func (f *Features) compact() Features {
	nonZeros := 0
	for _, v := range f.Values {
		if v != 0 {
			nonZeros++
		}
	}
	if 12*nonZeros+8*f.Rows >= 8*f.Rows*f.Dim {
		return f.dense()
	}
	if f.Starts != nil && nonZeros == len(f.Values) {
		return *f
	}
	out := Features{Rows: f.Rows, Dim: f.Dim, Starts: make([]int, f.Rows+1),
		Columns: make([]int32, 0, nonZeros), Values: make([]float64, 0, nonZeros)}
	for s := range f.Rows {
		columns, values := f.Row(s)
		for k, v := range values {
			if v == 0 {
				continue
			}
			j := int32(k)
			if f.Starts != nil {
				j = columns[k]
			}
			out.Columns, out.Values = append(out.Columns, j), append(out.Values, v)
		}
		out.Starts[s+1] = len(out.Values)
	}
	return out
}

func (f *Features) dense() Features {
	if f.Starts == nil {
		return *f
	}
	values := make([]float64, f.Rows*f.Dim)
	for s := range f.Rows {
		f.AddTo(values[s*f.Dim:(s+1)*f.Dim], 1, s)
	}
	return Dense(f.Rows, f.Dim, values)
}
