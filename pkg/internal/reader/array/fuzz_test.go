package array_test

import (
	"bytes"
	"errors"
	"io"
	"math"
	"os"
	"testing"

	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/testutil/testnpy"
	"tdsweep/pkg/usererr"
)

// checkOutcome wants an error that names the file, or an array that is consistent.
func checkOutcome(t *testing.T, a *array.Array, err error) {
	t.Helper()
	if err != nil {
		if fault, ok := errors.AsType[*usererr.Error](err); !ok || fault.File == "" {
			t.Fatalf("the error names no file: %v", err)
		}
		return
	}
	last := -1
	for i, v := range a.NonZeros() {
		if i <= last || i >= a.Size() || v == 0 || math.IsNaN(v) || a.At(i) != v {
			t.Fatalf("element %d, after %d, is %v in shape %v", i, last, v, a.Shape)
		}
		last = i
	}
	for axis, labels := range a.Labels {
		if labels != nil && len(labels) != a.Shape[axis] {
			t.Fatalf("%d labels on axis %d of shape %v", len(labels), axis, a.Shape)
		}
	}
}

func FuzzNPY(f *testing.F) {
	f.Add(testnpy.NPY([]float64{1, 0, 2, 3}, 2, 2))
	f.Add(testnpy.Raw(">i2", []int{3}, []byte{0, 1, 0, 2, 0, 3}))
	f.Add(bytes.Replace(testnpy.Raw("<f2", []int{1, 2, 1}, []byte{0, 60, 1, 0}), []byte("False"), []byte("True "), 1))
	f.Add(testnpy.Raw("<f16", nil, make([]byte, 16)))
	f.Fuzz(func(t *testing.T, data []byte) {
		a, err := array.ReadNPY("a.npy", "P", bytes.NewReader(data), int64(len(data)))
		checkOutcome(t, a, err)
	})
}

func FuzzNPZ(f *testing.F) {
	for _, name := range []string{"coo", "csr", "csc", "odd"} {
		data, err := os.ReadFile("testdata/" + name + ".npz")
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data, []byte{0, 1, 3}, []byte{1, 0, 2}, []byte{2, 3}, name)
	}
	f.Fuzz(func(t *testing.T, whole, starts, indices, shape []byte, format string) {
		// Checksums stop most changes to a whole archive, so one is built from parts too.
		vector := func(data []byte) []byte { return testnpy.Raw("|i1", []int{len(data)}, data) }
		built := testnpy.NPZ(map[string][]byte{
			"format": testnpy.Raw("|S3", nil, []byte(format)), "shape": vector(shape), "data": vector(indices),
			"indptr": vector(starts), "indices": vector(indices), "row": vector(starts), "col": vector(indices),
		})
		for _, data := range [][]byte{whole, built} {
			var a *array.Array
			z, err := array.OpenNPZ("a.npz", bytes.NewReader(data), int64(len(data)))
			if err == nil {
				a, err = z.Only("tiny")
			}
			checkOutcome(t, a, err)
		}
	})
}

func FuzzCSV(f *testing.F) {
	for _, text := range csvForms {
		f.Add([]byte(text), uint8(3), uint8(0))
	}
	f.Add([]byte("0\n0,5\n1,25\n"), uint8(3), uint8(9))
	f.Fuzz(func(t *testing.T, data []byte, rows, options uint8) {
		flags := []*bool{nil, new(true), new(false)}
		a, err := array.ReadCSV("a.csv", io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))), array.Options{
			Fits:   func(shape []int) bool { return shape[0] == int(rows) },
			Header: flags[options%3], Index: flags[options/3%3], DecimalComma: flags[options/9%3],
		})
		checkOutcome(t, a, err)
	})
}
