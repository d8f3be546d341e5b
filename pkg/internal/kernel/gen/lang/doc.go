// Package lang is a small language for vector kernels, with back ends for AVX2,
// AVX-512, NEON and plain Go. Every operation rounds as IEEE 754 says, and none
// is fused or reordered, so all four give the same bits (NaN's payload aside).
//
// A description is Go code that runs once for each back end, and records what
// the kernel is to do. So Go's own loops and conditions unroll and specialise,
// while [For] and [If] run in the kernel.
//
//	var _ = Kernel("AddRows", "dst, src []float64, lanes int",
//		"adds each row of src to the row dst.", func() {
//			dst, src, lanes := Arg("dst").Table(), Arg("src").Table(), Arg("lanes").Int()
//			EachGroup(lanes, 1, func(lane Int) {
//				sum, row := Load(dst.At(lane)), src.Plus(lane)
//				For(Arg("src").Len(), lanes, func(Int) {
//					sum.Set(Add(sum, row.At()))
//					row.Advance(lanes)
//				})
//				Store(dst.At(lane), sum)
//			})
//		})
//
// This gives kernel.Set the method AddRows. Its files are named after the
// description's file, up to the first underscore: that is its group.
//
// Registers are allocated for the author, and the least used values go to the
// stack if they run out; the assembly notes these above the function. Only the
// Go back end checks bounds.
package lang
