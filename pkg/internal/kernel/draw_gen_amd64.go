// Code generated from gen/draw*.go by go generate. DO NOT EDIT.

package kernel

import "unsafe"

// These overflow when a field is no longer where the assembly reads it: run go generate.
const (
	_ = -(unsafe.Offsetof(Alias{}.Keep) ^ 0)
	_ = -(unsafe.Offsetof(Alias{}.Other) ^ 4)
	_ = -(unsafe.Offsetof(Generator{}.A) ^ 0)
	_ = -(unsafe.Offsetof(Generator{}.B) ^ 8)
	_ = -(unsafe.Offsetof(Generator{}.C) ^ 16)
	_ = -(unsafe.Offsetof(Generator{}.D) ^ 24)
)

func drawAVX2(out []Step, random *Generator, table []Alias, steps []Step)
func drawSideBySideAVX2(out []Step, count, lanes int, random []uint64, table []Alias, steps []Step)
func drawAVX512(out []Step, random *Generator, table []Alias, steps []Step)
func drawSideBySideAVX512(out []Step, count, lanes int, random []uint64, table []Alias, steps []Step)

func init() {
	drawOn[onAVX2] = drawAVX2
	drawSideBySideOn[onAVX2] = drawSideBySideAVX2
	drawOn[onAVX512] = drawAVX512
	drawSideBySideOn[onAVX512] = drawSideBySideAVX512
}
