package kernel

import (
	"slices"
	"testing"
)

func TestRowKernelsMatchPlainLoops(t *testing.T) {
	for _, lanes := range laneCounts {
		for _, rows := range []int{1, 2, 5} {
			name := []int{rows, lanes}
			onEverySet(t, name, func(set *Set, b *bench) (got, want []float64) {
				got, want, src := b.random(rows*lanes), make([]float64, rows*lanes), b.random(rows*lanes)
				for i := range want {
					for j := i; j < len(src); j += lanes {
						want[i] += src[j]
					}
				}
				set.SuffixSums(got, src, lanes)
				return got, want
			})
			onEverySet(t, name, func(set *Set, b *bench) (got, want []float64) {
				got, want, src := b.random(lanes), make([]float64, lanes), b.random(rows*lanes)
				for i, x := range src {
					want[i%lanes] += x * x
				}
				set.SquareSums(got, src)
				return got, want
			})
			onEverySet(t, name, func(set *Set, b *bench) (got, want []float64) {
				got, src, first, second := b.random(rows*lanes), b.random(rows*lanes), b.random(lanes), b.random(lanes)
				for i, x := range got {
					want = append(want, x*first[i%lanes]+src[i]*second[i%lanes])
				}
				set.Scale(got, first)
				set.AddScaled(got, src, second)
				return got, want
			})
			onEverySet(t, name, func(set *Set, b *bench) (got, want []float64) {
				got, src, targets, values := b.random(4*lanes), b.random(lanes), []int32{3, 0, 3, 1}[:rows-1], b.random(rows-1)
				want = slices.Clone(got)
				for n, row := range targets {
					for l, x := range src {
						want[int(row)*lanes+l] += values[n] * x
					}
				}
				set.Scatter(got, targets, values, src)
				return got, want
			})
		}
	}
}

func TestMultiplyMatchesAPlainLoop(t *testing.T) {
	for _, lanes := range laneCounts {
		for rows := range 8 {
			for _, depth := range []int{0, 1, 5} {
				onEverySet(t, []int{rows, depth, lanes}, func(set *Set, b *bench) (got, want []float64) {
					m := Product{Rows: rows, Depth: depth, Lanes: lanes, ARow: depth, ADepth: 1, BRow: lanes + 3, CRow: lanes + 1}
					if rows%2 == 1 {
						m.ARow, m.ADepth = 1, rows
					}
					m.A, m.B, m.C = b.random(rows*depth), b.random(depth*m.BRow), b.random(rows*m.CRow+1)
					want = slices.Clone(m.C)
					for i := range rows {
						for k := range depth {
							for l := range lanes {
								want[i*m.CRow+l] += m.A[i*m.ARow+k*m.ADepth] * m.B[k*m.BRow+l]
							}
						}
					}
					set.Multiply(&m)
					return m.C, want
				})
			}
		}
	}
}
