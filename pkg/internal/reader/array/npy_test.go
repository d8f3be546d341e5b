package array_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/testutil/testnpy"
)

// open reads a file that testdata/make.py wrote.
func open(t *testing.T, name string) *array.Archive {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	z, err := array.OpenNPZ(name, bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	return z
}

func TestEveryTypeByteOrderAndLayout(t *testing.T) {
	z := open(t, "types.npz")
	if len(z.Names) != 49 {
		t.Fatalf("found %d arrays", len(z.Names))
	}
	for _, name := range z.Names {
		want := make([]float64, 24)
		for i := range want {
			want[i] = map[byte]float64{'f': float64(i-12) / 4, 'i': float64(i - 12), 'u': float64(11 * i), 'b': float64(max(0, 1-i%3))}[name[0]]
		}
		if a, err := z.Read(name); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !a.Is(2, 3, 4) || !slices.Equal(a.Dense(), want) || a.Boolean != (name[0] == 'b') {
			t.Errorf("%s: read %v with shape %v", name, a.Dense(), a.Shape)
		}
	}
}

func TestOddArrays(t *testing.T) {
	z := open(t, "odd.npz")
	for name, want := range map[string][]float64{"tiny": {0x1p-24, 65504}, "Scalar": {2.5}, "empty": {}} {
		if a, err := z.Read(name); err != nil || !slices.Equal(a.Dense(), want) {
			t.Errorf("%s: read %v, %v", name, a, err)
		}
	}
	if word, err := z.Word("word"); word != "ASS" {
		t.Errorf("read %q, %v", word, err)
	}
	for name, want := range map[string]string{
		"complex": `"<c16", not real numbers`, "object": `"|O", not real numbers`, "record": `"record", not real numbers`,
		"nan": "holds NaN at [1, 0]", "absent": `no array "absent" among "tiny, scalar`,
	} {
		if _, err := z.Read(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}

func TestSciPySparseMatrices(t *testing.T) {
	for _, name := range []string{"coo.npz", "csr.npz", "csc.npz"} {
		if a, err := open(t, name).Only("P"); err != nil || !a.Is(2, 3) || !slices.Equal(a.Dense(), []float64{0, 2, 0, 3, 0, 1.5}) {
			t.Errorf("%s: read %v, %v", name, a, err)
		}
	}
	if _, err := open(t, "dia.npz").Only("P"); err == nil || !strings.Contains(err.Error(), ".tocsr()") {
		t.Errorf("got %v", err)
	}
}

func TestSparseArraysAsToarrayGivesThem(t *testing.T) {
	for name, want := range map[string]string{
		"flags.npz": "[2 2] [0 1 1 0]", "vector-coo.npz": "[4] [2 0 1.5 0]", "vector-csr.npz": "[4] [2 0 1.5 0]", "cube.npz": "[1 2 3] [0 1 2 3 4 5]",
	} {
		if a, err := open(t, name).Only("P"); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := fmt.Sprint(a.Shape, a.Dense()); got != want {
			t.Errorf("%s: read %s, want %s", name, got, want)
		}
	}
}

func TestLongDoubles(t *testing.T) {
	// Each element is its low and its high eight bytes. On x86, the top six are whatever memory held.
	const padding = 0x3ff0_0000_0000 << 16
	for want, elements := range map[string][]uint64{
		"[0 1.5 0]":        {0, padding, 0xc0 << 56, padding | 0x3fff, 0, padding | 0x8000},
		"[0 0]":            {0, 0x7ffc_1234 << 16, 0, 0},
		"[0 2]":            {1 << 63, 0x0100, 1 << 63, 0x4000},                        // 1e-4855 is 0 as a float64
		"[0.1 -2 0]":       {0xa << 60, 0x3ffb_9999_9999_9999, 0, 0xc000 << 48, 0, 0}, // quadruple precision
		"may hold zeros":   {0, 0x3fff << 48},
		"holds +Inf at [0": {1 << 63, 0x7fff, 1 << 63, 0x3fff},
	} {
		raw, _ := binary.Append(nil, binary.LittleEndian, elements)
		data := testnpy.Raw("<f16", []int{len(elements) / 2}, raw)
		a, err := array.ReadNPY("a.npy", "R", bytes.NewReader(data), int64(len(data)))
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(a.Dense())
		}
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestClaimsAreCheckedBeforeAllocating(t *testing.T) {
	ones := bytes.Repeat([]byte{1}, 1<<16)
	for want, data := range map[string][]byte{
		"cut short":          testnpy.Raw("|u1", []int{20_000, 20_000}, ones),
		"limit of 10000000":  testnpy.Raw("<f8", []int{1 << 32, 1 << 32}, ones),
		"header is too long": []byte("\x93NUMPY\x02\x00\xff\xff\xff\xff"),
	} {
		var err error
		bytesUsed := allocated(func() { _, err = array.ReadNPY("a.npy", "P", bytes.NewReader(data), int64(len(data))) })
		if err == nil || !strings.Contains(err.Error(), want) || bytesUsed > 1<<20 {
			t.Errorf("got %v after %d bytes, want %s", err, bytesUsed, want)
		}
	}
}

func TestLargeArraysKeepTheirValues(t *testing.T) {
	const n = 1000
	for _, c := range []struct{ every, mostBytes int }{{1, 20 * n * n}, {n + 1, 4 * n * n}} {
		values := make([]float64, n*n)
		for i := 0; i < len(values); i += c.every {
			values[i] = float64(i + 1)
		}
		for i := range 20_000 { // a dense beginning says nothing of the rest
			values[i] = 1
		}
		data := testnpy.NPY(values, n, n)
		var a *array.Array
		var err error
		bytesUsed := allocated(func() { a, err = array.ReadNPY("a.npy", "P", bytes.NewReader(data), int64(len(data))) })
		if err != nil || !slices.Equal(a.Dense(), values) {
			t.Fatalf("every %d: wrong values, or %v", c.every, err)
		}
		if bytesUsed > uint64(c.mostBytes) {
			t.Errorf("every %d: allocated %d bytes", c.every, bytesUsed)
		}
		f := a.Select(0, []int{7, 2}).Features()
		row := make([]float64, n)
		if f.AddTo(row, 1, 1); !slices.Equal(row, values[2*n:3*n]) {
			t.Errorf("every %d: wrong selected row", c.every)
		}
	}
}

func TestDamagedArchive(t *testing.T) {
	data := testnpy.NPZ(map[string][]byte{"P": testnpy.Raw("|u1", []int{4}, []byte("data"))})
	data = bytes.Replace(data, []byte("data"), []byte("date"), 1)
	z, err := array.OpenNPZ("a.npz", bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := z.Read("P"); err == nil || !strings.Contains(err.Error(), "checksum") {
		t.Errorf("got %v", err)
	}
}
