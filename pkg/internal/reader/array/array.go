// Package array reads arrays of numbers from .npy, .npz and CSV files and from
// YAML lists. An array that is mostly zeros is never held in full.
package array

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/memory"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// Limits on the size of an array.
const (
	MaxElements = 10_000_000_000       // in a file that spells out its zeros
	MaxStored   = mrp.MaxFeatureValues // in memory
)

// Array is an array of finite numbers, addressed by their position in
// row-major order.
type Array struct {
	Shape         []int
	File          string
	Name          string      // what messages call it
	Labels        [2][]string // of the rows and of the columns, where the file has any
	Boolean       bool        // the file's type was bool
	DecimalCommas bool        // the file has them
	Reading       string      // a note on how the file was read, where only its shape decided
	Skipped       int         // the last line taken as a title or a header, or 0

	lines  []int     // the line of each of len(lines) equal parts, if known
	dense  []float64 // nil if sparse
	sparse []entry   // ascending
}

type entry struct {
	at    int
	value float64
}

// Size returns the number of elements, zeros included.
func (a *Array) Size() int {
	size := 1
	for _, n := range a.Shape {
		size *= n
	}
	return size
}

// Is reports whether the array has the given shape.
func (a *Array) Is(shape ...int) bool { return slices.Equal(a.Shape, shape) }

// IsVector reports whether a shape is that of a number, a list, a row or a column.
func IsVector(shape []int) bool {
	return len(shape) < 2 || len(shape) == 2 && min(shape[0], shape[1]) == 1
}

// Column returns a vector as a matrix of one column.
func (a *Array) Column() *Array {
	out := *a
	out.Shape = []int{a.Size(), 1}
	if len(a.Shape) == 2 && a.Shape[1] != 1 {
		out.Labels = [2][]string{a.Labels[1], a.Labels[0]}
	}
	return &out
}

// At returns the element at position i.
func (a *Array) At(i int) float64 {
	if a.dense != nil {
		return a.dense[i]
	}
	if k, ok := slices.BinarySearchFunc(a.sparse, i, func(e entry, i int) int { return cmp.Compare(e.at, i) }); ok {
		return a.sparse[k].value
	}
	return 0
}

// NonZeros yields the positions and values of the elements other than zero, in order.
func (a *Array) NonZeros() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for i, v := range a.dense {
			if v != 0 && !yield(i, v) {
				return
			}
		}
		for _, e := range a.sparse {
			if !yield(e.at, e.value) {
				return
			}
		}
	}
}

// Count returns the number of elements other than zero.
func (a *Array) Count() int {
	n := 0
	for range a.NonZeros() {
		n++
	}
	return n
}

// Dense returns every element, perhaps in the array's own memory. The caller
// has checked the shape.
func (a *Array) Dense() []float64 {
	if a.dense != nil {
		return a.dense
	}
	values := make([]float64, a.Size())
	for _, e := range a.sparse {
		values[e.at] = e.value
	}
	return values
}

// Features returns a matrix as features, perhaps in the array's own memory.
func (a *Array) Features() mrp.Features {
	rows, dim := a.Shape[0], a.Shape[1]
	if a.dense != nil {
		return mrp.Dense(rows, dim, a.dense)
	}
	f := mrp.Features{Rows: rows, Dim: dim, Starts: make([]int, rows+1),
		Columns: make([]int32, len(a.sparse)), Values: make([]float64, len(a.sparse))}
	for k, e := range a.sparse {
		f.Starts[e.at/dim+1]++
		f.Columns[k], f.Values[k] = int32(e.at%dim), e.value
	}
	for i := range rows {
		f.Starts[i+1] += f.Starts[i]
	}
	return f
}

// Select returns the given rows (axis 0) or columns (axis 1) of a matrix, in
// the given order. None may come twice, and −1 stands for zeros.
func (a *Array) Select(axis int, chosen []int) *Array {
	if len(chosen) == a.Shape[axis] && slices.IsSorted(chosen) && !slices.Contains(chosen, -1) {
		return a
	}
	destination := slices.Repeat([]int{-1}, a.Shape[axis])
	for to, from := range chosen {
		if from >= 0 {
			destination[from] = to
		}
	}
	shape := slices.Clone(a.Shape)
	shape[axis] = len(chosen)
	out := a.rearrange(shape, func(i int) int {
		at := [2]int{i / a.Shape[1], i % a.Shape[1]}
		if at[axis] = destination[at[axis]]; at[axis] < 0 {
			return -1
		}
		return at[0]*shape[1] + at[1]
	})
	out.Labels[axis] = pick(a.Labels[axis], chosen)
	if axis == 0 && len(a.lines) == a.Shape[0] {
		out.lines = pick(a.lines, chosen)
	}
	return out
}

func pick[T any](all []T, chosen []int) []T {
	if all == nil {
		return nil
	}
	out := make([]T, len(chosen))
	for i, from := range chosen {
		if from >= 0 {
			out[i] = all[from]
		}
	}
	return out
}

// rearrange moves each element to position move(i), or drops it if that is negative.
func (a *Array) rearrange(shape []int, move func(i int) int) *Array {
	out := *a
	out.Shape, out.dense, out.sparse = shape, nil, nil
	if a.dense != nil {
		out.dense = make([]float64, out.Size())
	}
	for i, v := range a.NonZeros() {
		switch to := move(i); {
		case to < 0:
		case out.dense != nil:
			out.dense[to] = v
		default:
			out.sparse = append(out.sparse, entry{to, v})
		}
	}
	slices.SortFunc(out.sparse, byPosition)
	return &out
}

func byPosition(a, b entry) int { return cmp.Compare(a.at, b.at) }

// Line returns the line of the element at position i, or 0 if the file has no lines.
func (a *Array) Line(i int) int {
	if len(a.lines) == 0 {
		return 0
	}
	return a.lines[min(i/max(1, a.Size()/len(a.lines)), len(a.lines)-1)]
}

// Lines returns the array less its elements, for errors that come once they are freed.
func (a *Array) Lines() *Array { return &Array{Shape: a.Shape, File: a.File, lines: a.lines} }

// Errorf returns an error at the element at position i.
func (a *Array) Errorf(i int, format string, args ...any) error {
	return usererr.Errorf(a.File, a.Line(i), format, args...)
}

// Misfit returns the error for an array of the wrong shape. The message says
// what was wanted.
func (a *Array) Misfit(format string, args ...any) error {
	below := ""
	if a.Skipped > 0 {
		below = fmt.Sprintf(" (below line %d, which was read as a header)", a.Skipped)
	}
	return a.Errorf(0, "%s has shape %s%s, but %s", a.Name, FormatShape(a.Shape), below, fmt.Sprintf(format, args...))
}

// FormatShape writes a shape as "3 × 2".
func FormatShape(shape []int) string {
	if len(shape) == 0 {
		return "()"
	}
	return join(shape, " × ")
}

func join(numbers []int, separator string) string {
	parts := make([]string, len(numbers))
	for i, n := range numbers {
		parts[i] = strconv.Itoa(n)
	}
	return strings.Join(parts, separator)
}

// builder fills an array in order. It keeps the non-zeros alone until they are
// a fair share both of what has come and of the whole.
type builder struct {
	*Array
	expected int // the final size, if it is known
	added    int
}

func (b *builder) add(values []float64) error {
	const trialSize = 1 << 14
	var err error
	if b.dense != nil {
		if b.dense, err = memory.Grow(b.Name, b.dense, len(values)); err == nil {
			b.dense = append(b.dense, values...)
		}
	} else if b.sparse, err = memory.Grow(b.Name, b.sparse, len(values)); err == nil {
		for i, v := range values {
			if v != 0 {
				b.sparse = append(b.sparse, entry{b.added + i, v})
			}
		}
	}
	b.added += len(values)
	full := max(b.added, b.expected)
	turnDense := b.added >= trialSize && 4*len(b.sparse) >= b.added && 32*len(b.sparse) >= full
	if len(b.dense)+2*len(b.sparse) > MaxStored || turnDense && full > MaxStored {
		return usererr.Errorf(b.File, 0, "%s holds more than the limit of %d numbers: make it smaller or sparser", b.Name, MaxStored)
	}
	if turnDense && err == nil {
		b.dense, err = memory.Grow(b.Name, b.dense, full)
	}
	if err != nil {
		return usererr.Errorf(b.File, 0, "%v", err)
	}
	if turnDense {
		b.dense = b.dense[:b.added]
		for _, e := range b.sparse {
			b.dense[e.at] = e.value
		}
		b.sparse = nil
	}
	return nil
}
