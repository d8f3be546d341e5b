// Package random draws the numbers of random problems. A seed must give the
// same problem on every machine and in every release, so nothing here depends
// on the standard library's distributions, and no result passes through a
// fused multiply-add or a transcendental function.
package random

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// Source is a stream of random numbers.
type Source struct{ pcg rand.PCG }

// New returns the stream of a seed. Streams for different purposes are independent.
func New(purpose string, seed int) *Source {
	key := sha256.Sum256(fmt.Appendf(nil, "%s %d", purpose, seed))
	return &Source{*rand.NewPCG(binary.LittleEndian.Uint64(key[:]), binary.LittleEndian.Uint64(key[8:]))}
}

// Uniform returns a number in (0, 1).
func (s *Source) Uniform() float64 {
	return float64(float64(int64(s.pcg.Uint64()>>11|1)) / (1 << 53))
}

// Below returns an integer in [0, n), with a bias below n/2⁶⁴.
func (s *Source) Below(n int) int {
	high, _ := bits.Mul64(s.pcg.Uint64(), uint64(n))
	return int(high)
}

// Normal returns a standard normal number, by Kinderman and Monahan's ratio of
// uniforms. The logarithm only accepts or rejects, and two bounds on it settle
// most draws.
func (s *Source) Normal() float64 {
	const (
		span  = 1.7155277699214135 // √(8/e)
		inner = 5.136101666750966  // 4·e^(1/4)
		outer = 1.036961042583566  // 4·e^(−1.35)
	)
	for {
		u := s.Uniform()
		x := span * (s.Uniform() - 0.5) / u
		if square := x * x; square <= 5-float64(inner*u) || square < outer/u+1.4 && square <= -4*math.Log(u) {
			return x
		}
	}
}

// Subset fills chosen with distinct integers of [0, n) in ascending order, by
// Floyd's algorithm.
func (s *Source) Subset(chosen []int, n int) {
	size := len(chosen)
	chosen = chosen[:0]
	for top := n - size; top < n; top++ {
		x := s.Below(top + 1)
		if at, taken := slices.BinarySearch(chosen, x); taken {
			chosen = append(chosen, top)
		} else {
			chosen = slices.Insert(chosen, at, x)
		}
	}
}

// Partition fills probs with the gaps between uniform cuts of [0, 1].
func (s *Source) Partition(probs []float64) {
	last := len(probs) - 1
	for i := range last {
		probs[i] = s.Uniform()
	}
	probs[last] = 1
	slices.Sort(probs)
	for i := last; i > 0; i-- {
		probs[i] -= probs[i-1]
	}
}
