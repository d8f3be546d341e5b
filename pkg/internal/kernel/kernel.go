// Package kernel holds the inner loops of the learners. Each is described once,
// in gen, which is the place to read what it does. From there it is generated for
// AVX-512, AVX2, NEON and plain Go, all of which give the same bits. The assembly
// checks no bounds: callers size every table.
package kernel

import (
	"math/bits"
	"runtime"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C gen . ..

const (
	// Vector is the unit of lanes, on every processor: a row holds a multiple of it.
	Vector = 4
	// Line is the number of lanes in a cache line, and in the widest register.
	Line = 2 * Vector
	// MaxWidth is the number of lanes that fill AVX2's and NEON's registers.
	MaxWidth = 4 * Vector
	// LongestUnrolled is the longest row for which Across and Pack have their loops written out.
	LongestUnrolled = 4 * Vector
	// Block is the number of steps by which Blocked delays its updates.
	Block = 3
	// LeastKeep stands in for 1 − γλ = 0, by which Plan could not divide. What it
	// keeps of θ is far below the rounding of a step.
	LeastKeep = 0x1p-70
)

// A Set is all the kernels, as its methods, for one instruction set.
type Set struct {
	Name  string
	index int
}

const (
	onPortable = iota
	onAVX2
	onAVX512
	onNEON
	sets
)

var (
	// Portable is written in plain Go.
	Portable = Set{"portable", onPortable}
	// Sets are those that this processor runs, from the slowest to the fastest.
	Sets = available()
	// Best is the fastest.
	Best = Sets[len(Sets)-1]
)

func available() []*Set {
	all := []*Set{&Portable}
	if x := cpu.X86; runtime.GOARCH == "amd64" && x.HasAVX2 && x.HasFMA && x.HasBMI2 {
		all = append(all, &Set{"avx2", onAVX2})
		if x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512VL {
			all = append(all, &Set{"avx512", onAVX512})
		}
	}
	if runtime.GOARCH == "arm64" && cpu.ARM64.HasASIMD {
		all = append(all, &Set{"neon", onNEON})
	}
	return all
}

// PackedSize is the length of Panel.Packed for count steps.
func PackedSize(count, stride int) int { return count / Block * (2*Vector + Block*stride) }

// PadToVector rounds n up to a multiple of Vector.
func PadToVector(n int) int { return (n + Vector - 1) / Vector * Vector }

// RowStride is the room for a row of n features or lanes, which then crosses no more cache lines than it must.
func RowStride(n int) int {
	if n <= Vector {
		return Vector
	}
	return (n + Line - 1) / Line * Line
}

// These serve the generated Go.

func quad(table []float64, at int64) *[Vector]float64 {
	return (*[Vector]float64)(table[at : at+Vector : len(table)])
}

func greater(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

func multiplyHigh(a, b int64) int64 {
	high, _ := bits.Mul64(uint64(a), uint64(b))
	return int64(high)
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
