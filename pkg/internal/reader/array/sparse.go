package array

import (
	"math"
	"slices"

	"tdsweep/pkg/memory"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// sparseMatrix reads what scipy.sparse.save_npz wrote, as its toarray gives it:
// repeated entries add up, and repeated flags stay true.
func (z *Archive) sparseMatrix(name string) (*Array, error) {
	format, err := z.Word("format")
	if err != nil {
		return nil, err
	}
	var indexes []string
	switch {
	case format == "csr" || format == "csc":
		indexes = []string{"indptr", "indices"}
	case format == "coo" && z.members["coords"] != nil:
		indexes = []string{"coords"}
	case format == "coo":
		indexes = []string{"row", "col"}
	default:
		return nil, usererr.Errorf(z.File, 0, "a sparse matrix in the format %q cannot be read: save its .tocsr()", format)
	}
	a := &Array{File: z.File, Name: name}
	var parts [][]float64
	for _, part := range append([]string{"shape", "data"}, indexes...) {
		read, err := z.Read(part)
		if err != nil {
			return nil, err
		}
		if read.Size() > 3*mrp.MaxTransitions || part == "data" && read.Size() > mrp.MaxTransitions {
			return nil, usererr.Errorf(z.File, 0, "%s has more than the limit of %d entries", name, mrp.MaxTransitions)
		}
		if err := memory.Check(name, int64(read.Size())*32); err != nil {
			return nil, usererr.Errorf(z.File, 0, "%v", err)
		}
		parts, a.Boolean = append(parts, read.Dense()), a.Boolean || part == "data" && read.Boolean
	}
	shape, data := parts[0], parts[1]
	elements := 1.0
	for _, n := range shape {
		if elements *= max(n, 1); !isIndex(n, mrp.MaxStates+1) || elements > 1<<62 {
			return nil, usererr.Errorf(z.File, 0, "%s must have at most %d rows and columns", name, mrp.MaxStates)
		}
		a.Shape = append(a.Shape, int(n))
	}
	entries, ok := positions(shape, coordinates(format, len(shape), len(data), parts[2:]), data)
	if !ok {
		return nil, usererr.Errorf(z.File, 0, "the sparse matrix is damaged: write it again with scipy.sparse.save_npz")
	}
	slices.SortFunc(entries, byPosition)
	a.sparse = entries[:0]
	for _, e := range entries {
		switch last := len(a.sparse) - 1; {
		case last < 0 || a.sparse[last].at != e.at:
			a.sparse = append(a.sparse, e)
		case a.Boolean:
			a.sparse[last].value = max(a.sparse[last].value, e.value)
		default:
			a.sparse[last].value += e.value
		}
	}
	a.sparse = slices.DeleteFunc(a.sparse, func(e entry) bool { return e.value == 0 })
	return a, nil
}

func isIndex(x, limit float64) bool { return x >= 0 && x < limit && x == math.Trunc(x) }

// coordinates returns each entry's index along every axis, or nil if the indexes are damaged.
func coordinates(format string, axes, entries int, indexes [][]float64) [][]float64 {
	switch {
	case len(indexes) == 1 && entries == 0:
		return make([][]float64, axes)
	case len(indexes) == 1:
		return slices.Collect(slices.Chunk(indexes[0], entries))
	case format != "coo":
		starts := indexes[0]
		if len(starts) == 0 || starts[0] != 0 || starts[len(starts)-1] != float64(entries) || !slices.IsSorted(starts) {
			return nil
		}
		indexes[0] = make([]float64, 0, entries)
		for i, end := range starts[1:] {
			for len(indexes[0]) < int(end) {
				indexes[0] = append(indexes[0], float64(i))
			}
		}
	}
	if axes == 1 { // a vector is stored as one row
		return indexes[1:]
	}
	if format == "csc" {
		slices.Reverse(indexes)
	}
	return indexes
}

// positions gives each value its place in row-major order.
func positions(shape []float64, coordinates [][]float64, values []float64) ([]entry, bool) {
	if len(coordinates) != len(shape) || len(shape) == 0 {
		return nil, false
	}
	entries := make([]entry, len(values))
	for axis, along := range coordinates {
		if len(along) != len(values) {
			return nil, false
		}
		for k, i := range along {
			if !isIndex(i, shape[axis]) {
				return nil, false
			}
			entries[k] = entry{entries[k].at*int(shape[axis]) + int(i), values[k]}
		}
	}
	return entries, true
}
