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

func suffixSumsAVX2(dst, src []float64, lanes int)
func squareSumsAVX2(dst, src []float64)
func scaleAVX2(dst, by []float64)
func addScaledAVX2(dst, src, by []float64)
func scatterAVX2(dst []float64, rows []int32, values, src []float64)
func multiplyAVX2(m *Product)
func suffixSumsAVX512(dst, src []float64, lanes int)
func squareSumsAVX512(dst, src []float64)
func scaleAVX512(dst, by []float64)
func addScaledAVX512(dst, src, by []float64)
func scatterAVX512(dst []float64, rows []int32, values, src []float64)
func multiplyAVX512(m *Product)

func init() {
	suffixSumsOn[onAVX2] = suffixSumsAVX2
	squareSumsOn[onAVX2] = squareSumsAVX2
	scaleOn[onAVX2] = scaleAVX2
	addScaledOn[onAVX2] = addScaledAVX2
	scatterOn[onAVX2] = scatterAVX2
	multiplyOn[onAVX2] = multiplyAVX2
	suffixSumsOn[onAVX512] = suffixSumsAVX512
	squareSumsOn[onAVX512] = squareSumsAVX512
	scaleOn[onAVX512] = scaleAVX512
	addScaledOn[onAVX512] = addScaledAVX512
	scatterOn[onAVX512] = scatterAVX512
	multiplyOn[onAVX512] = multiplyAVX512
}
