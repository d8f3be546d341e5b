// Code generated from gen/learner*.go by go generate. DO NOT EDIT.

package kernel

import "unsafe"

// These overflow when a field is no longer where the assembly reads it: run go generate.
const (
	_ = -(unsafe.Offsetof(Features{}.Columns) ^ 64)
	_ = -(unsafe.Offsetof(Features{}.Dim) ^ 0)
	_ = -(unsafe.Offsetof(Features{}.Norms) ^ 88)
	_ = -(unsafe.Offsetof(Features{}.Starts) ^ 40)
	_ = -(unsafe.Offsetof(Features{}.Stride) ^ 8)
	_ = -(unsafe.Offsetof(Features{}.Values) ^ 16)
	_ = -(unsafe.Offsetof(Gradient{}.Bootstrap) ^ 8)
	_ = -(unsafe.Offsetof(Gradient{}.Corrected) ^ 0)
	_ = -(unsafe.Offsetof(Gradient{}.Correction) ^ 16)
	_ = -(unsafe.Offsetof(Gradient{}.Scratch) ^ 40)
	_ = -(unsafe.Offsetof(Gradient{}.Traced) ^ 1)
	_ = -(unsafe.Offsetof(Panel{}.Beta) ^ 208)
	_ = -(unsafe.Offsetof(Panel{}.Coef) ^ 368)
	_ = -(unsafe.Offsetof(Panel{}.Count) ^ 312)
	_ = -(unsafe.Offsetof(Panel{}.Features) ^ 0)
	_ = -(unsafe.Offsetof(Panel{}.InvRadius) ^ 640)
	_ = -(unsafe.Offsetof(Panel{}.Lanes) ^ 192)
	_ = -(unsafe.Offsetof(Panel{}.NormW) ^ 664)
	_ = -(unsafe.Offsetof(Panel{}.Packed) ^ 344)
	_ = -(unsafe.Offsetof(Panel{}.Pool) ^ 584)
	_ = -(unsafe.Offsetof(Panel{}.Project) ^ 632)
	_ = -(unsafe.Offsetof(Panel{}.Schedule) ^ 112)
	_ = -(unsafe.Offsetof(Panel{}.Shrink) ^ 688)
	_ = -(unsafe.Offsetof(Panel{}.Slots) ^ 560)
	_ = -(unsafe.Offsetof(Panel{}.Steps) ^ 320)
	_ = -(unsafe.Offsetof(Panel{}.Suffix) ^ 536)
	_ = -(unsafe.Offsetof(Panel{}.W) ^ 280)
	_ = -(unsafe.Offsetof(Panel{}.Weight) ^ 712)
	_ = -(unsafe.Offsetof(Schedule{}.Gain) ^ 24)
	_ = -(unsafe.Offsetof(Schedule{}.GainStride) ^ 48)
	_ = -(unsafe.Offsetof(Schedule{}.Inverse) ^ 0)
	_ = -(unsafe.Offsetof(Schedule{}.Scale) ^ 56)
	_ = -(unsafe.Offsetof(Step{}.From) ^ 0)
	_ = -(unsafe.Offsetof(Step{}.Reward) ^ 8)
	_ = -(unsafe.Offsetof(Step{}.To) ^ 4)
	_ = -(unsafe.Offsetof(Traces{}.Carry) ^ 136)
	_ = -(unsafe.Offsetof(Traces{}.Features) ^ 0)
	_ = -(unsafe.Offsetof(Traces{}.Measured) ^ 296)
	_ = -(unsafe.Offsetof(Traces{}.Overlaps) ^ 304)
	_ = -(unsafe.Offsetof(Traces{}.Rows) ^ 184)
	_ = -(unsafe.Offsetof(Traces{}.Steps) ^ 112)
	_ = -(unsafe.Offsetof(Traces{}.Weight) ^ 160)
)

func packSlopesAVX2(p *Panel)
func denseGradientAVX2(p, h *Panel, m *Gradient, t *Traces)
func sparseGradientAVX2(p, h *Panel, m *Gradient, t *Traces)
func traceAVX2(t *Traces)
func tallyTracesAVX2(p *Panel, t *Traces, rest []float64)
func packSlopesAVX512(p *Panel)
func denseGradientAVX512(p, h *Panel, m *Gradient, t *Traces)
func sparseGradientAVX512(p, h *Panel, m *Gradient, t *Traces)
func traceAVX512(t *Traces)
func tallyTracesAVX512(p *Panel, t *Traces, rest []float64)

func init() {
	packSlopesOn[onAVX2] = packSlopesAVX2
	denseGradientOn[onAVX2] = denseGradientAVX2
	sparseGradientOn[onAVX2] = sparseGradientAVX2
	traceOn[onAVX2] = traceAVX2
	tallyTracesOn[onAVX2] = tallyTracesAVX2
	packSlopesOn[onAVX512] = packSlopesAVX512
	denseGradientOn[onAVX512] = denseGradientAVX512
	sparseGradientOn[onAVX512] = sparseGradientAVX512
	traceOn[onAVX512] = traceAVX512
	tallyTracesOn[onAVX512] = tallyTracesAVX512
}
