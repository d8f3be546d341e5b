package stepper

import (
	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
)

// Products multiplies tables that have a row of lanes for each coordinate or state.
type Products struct {
	Kernels *kernel.Set
	product kernel.Product
	parts   []float64
}

// Add adds fᵀ·src to dst.
func (p *Products) Add(dst []float64, f *mrp.Features, src []float64, lanes int) {
	if f.Starts == nil {
		p.product = kernel.Product{Rows: f.Dim, Lanes: lanes, ARow: 1, ADepth: f.Dim, BRow: lanes, C: dst, CRow: lanes}
		// Taking A a few rows at a time keeps them in cache across its columns.
		const depth = 64
		for first := 0; first < f.Rows; first += depth {
			p.product.Depth, p.product.A, p.product.B = min(depth, f.Rows-first), f.Values[first*f.Dim:], src[first*lanes:]
			p.Kernels.Multiply(&p.product)
		}
		return
	}
	for i := range f.Rows {
		columns, values := f.Row(i)
		p.Kernels.Scatter(dst, columns, values, src[i*lanes:][:lanes])
	}
}

// Remove takes out of each lane of a table its part along the orthonormal rows of f.
func (p *Products) Remove(table []float64, f *mrp.Features, lanes int) {
	p.parts = Zeroed(p.parts, f.Rows*lanes)
	if f.Starts == nil {
		p.product = kernel.Product{Rows: f.Rows, Depth: f.Dim, Lanes: lanes, A: f.Values, ARow: f.Dim, ADepth: 1, B: table, BRow: lanes, C: p.parts, CRow: lanes}
		p.Kernels.Multiply(&p.product)
	}
	for i := range int32(max(0, len(f.Starts)-1)) {
		columns, values := f.Row(int(i))
		for n, column := range columns {
			p.Kernels.Scatter(p.parts, []int32{i}, values[n:n+1], table[int(column)*lanes:][:lanes])
		}
	}
	floats.Scale(-1, p.parts)
	p.Add(table, f, p.parts, lanes)
}

// Square rounds its product, which some processors would fuse with a later sum.
func Square(x float64) float64 { return float64(x * x) }

// Zeroed returns n zeros, in the buffer if it has room.
func Zeroed(buffer []float64, n int) []float64 {
	if cap(buffer) < n {
		return Aligned(n)
	}
	clear(buffer[:n])
	return buffer[:n]
}

// Aligned returns n zeros that begin on a cache line, as Go's allocator places
// every block whose size is a multiple of 512 bytes.
func Aligned(n int) []float64 { return make([]float64, n, CeilDiv(n, 64)*64) }

// Divide cuts items into the fewest parts of at most `most`. Their sizes are
// as even as whole multiples of unit allow.
func Divide[T any](items []T, most, unit int) [][]T {
	var parts [][]T
	for left := CeilDiv(len(items), max(1, most/unit)*unit); left > 0; left-- {
		n := min(len(items), CeilDiv(CeilDiv(len(items), unit), left)*unit)
		parts, items = append(parts, items[:n]), items[n:]
	}
	return parts
}

// CeilDiv is ⌈a/b⌉.
func CeilDiv(a, b int) int { return (a + b - 1) / b }
