package sweep

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSeedsAgreeWithPlainLists(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		base := []uint32{0, math.MaxUint32 - 19}[random.IntN(2)]
		draw := func() []uint32 {
			list := make([]uint32, random.IntN(25))
			for i := range list {
				list[i] = base + random.Uint32N(20)
			}
			return list
		}
		a, b := draw(), draw()
		setA, setB := SeedsOf(a), SeedsOf(b)
		union, difference := setA.Union(setB), setA.Minus(setB)
		var inA, inEither, onlyInA []uint32
		for i := range uint32(20) {
			seed := base + i
			isA, isB := slices.Contains(a, seed), slices.Contains(b, seed)
			if setA.Contains(seed) != isA {
				t.Fatalf("%v contains %d: %v", setA, seed, !isA)
			}
			if isA {
				inA = append(inA, seed)
			}
			if isA || isB {
				inEither = append(inEither, seed)
			}
			if isA && !isB {
				onlyInA = append(onlyInA, seed)
			}
		}
		if !slices.Equal(union.Slice(0, 99), inEither) || !slices.Equal(union, SeedsOf(inEither)) || !slices.Equal(difference.Slice(0, 99), onlyInA) {
			t.Fatalf("%v and %v: union %v, difference %v", setA, setB, union, difference)
		}
		offset, n := random.IntN(len(inA)+1), random.IntN(8)
		if got := setA.Slice(int64(offset), int64(n)); setA.Len() != int64(len(inA)) || !slices.Equal(got, inA[offset:min(offset+n, len(inA))]) {
			t.Fatalf("%v: Len %d, Slice(%d, %d) = %v", setA, setA.Len(), offset, n, got)
		}
		if parsed, err := ParseSeeds(setA.String()); err != nil || !slices.Equal(parsed, setA) {
			t.Fatalf("%v reads back as %v, %v", setA, parsed, err)
		}
	}
}
