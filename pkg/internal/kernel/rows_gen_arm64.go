// Code generated from gen/rows*.go by go generate. DO NOT EDIT.

package kernel

import "unsafe"

// These overflow when a field is no longer where the assembly reads it: run go generate.
const (
	_ = -(unsafe.Offsetof(Product{}.A) ^ 24)
	_ = -(unsafe.Offsetof(Product{}.ADepth) ^ 56)
	_ = -(unsafe.Offsetof(Product{}.ARow) ^ 48)
	_ = -(unsafe.Offsetof(Product{}.B) ^ 64)
	_ = -(unsafe.Offsetof(Product{}.BRow) ^ 88)
	_ = -(unsafe.Offsetof(Product{}.C) ^ 96)
	_ = -(unsafe.Offsetof(Product{}.CRow) ^ 120)
	_ = -(unsafe.Offsetof(Product{}.Depth) ^ 8)
	_ = -(unsafe.Offsetof(Product{}.Lanes) ^ 16)
	_ = -(unsafe.Offsetof(Product{}.Rows) ^ 0)
)

func suffixSumsNEON(dst, src []float64, lanes int)
func squareSumsNEON(dst, src []float64)
func scaleNEON(dst, by []float64)
func addScaledNEON(dst, src, by []float64)
func scatterNEON(dst []float64, rows []int32, values, src []float64)
func multiplyNEON(m *Product)

func init() {
	suffixSumsOn[onNEON] = suffixSumsNEON
	squareSumsOn[onNEON] = squareSumsNEON
	scaleOn[onNEON] = scaleNEON
	addScaledOn[onNEON] = addScaledNEON
	scatterOn[onNEON] = scatterNEON
	multiplyOn[onNEON] = multiplyNEON
}
