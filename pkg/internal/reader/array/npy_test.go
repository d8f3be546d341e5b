package array_test

import (
	"bytes"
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
