package kernel

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

// An emulator that lacked the instructions would pass every other test on the portable code.
func TestTheKernelUnderTestIsTheBest(t *testing.T) {
	want := os.Getenv("KERNEL_UNDER_TEST")
	if want == "" {
		t.Skip("KERNEL_UNDER_TEST is not set; the best is", Best.Name)
	}
	if Best.Name != want {
		t.Fatalf("the best kernel is %s, not %s", Best.Name, want)
	}
}

// A bench hands out tables between guards, which show a write past either end,
// and which are NaN, so that they spoil whatever reads them.
type bench struct {
	*rand.Rand
	padded [][]float64
}

const guard = 16

func (b *bench) table(n int, value func() float64) []float64 {
	all := slices.Repeat([]float64{math.NaN()}, guard+n+guard)
	b.padded = append(b.padded, all)
	for i := range n {
		all[guard+i] = value()
	}
	return all[guard : guard+n : guard+n]
}

func (b *bench) between(n int, low, high float64) []float64 {
	return b.table(n, func() float64 { return low + (high-low)*b.Float64() })
}

func (b *bench) random(n int) []float64 { return b.between(n, -1, 1) }

func (b *bench) filled(n int, x float64) []float64 { return b.between(n, x, x) }

// onEverySet runs a case on the same random tables for each set. What it gets
// must be near what it wants, and every table must end with the portable set's bits.
func onEverySet(t *testing.T, name any, run func(set *Set, b *bench) (got, want []float64)) {
	t.Helper()
	var portable [][]float64
	for _, set := range Sets {
		b := &bench{Rand: rand.New(rand.NewPCG(1, 2))}
		if got, want := run(set, b); len(want) == 0 || !floats.EqualApprox(got, want, 1e-11) {
			t.Fatalf("%s, %+v:\n got %v\nwant %v", set.Name, name, got, want)
		}
		if set == &Portable {
			portable = b.padded
		}
		for i, table := range b.padded {
			if !floats.Same(table, portable[i]) {
				t.Fatalf("%s, %+v: table %d is not as the portable set leaves it:\n got %v\nwant %v", set.Name, name, i, table, portable[i])
			}
		}
	}
}

// laneCounts reach every width of group, alone and after another, on every set.
var laneCounts = []int{4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 68, 72}
