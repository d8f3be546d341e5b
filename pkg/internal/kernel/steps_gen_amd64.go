// Code generated from gen/steps*.go by go generate. DO NOT EDIT.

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
	_ = -(unsafe.Offsetof(Panel{}.Along) ^ 504)
	_ = -(unsafe.Offsetof(Panel{}.Beta) ^ 208)
	_ = -(unsafe.Offsetof(Panel{}.Coef) ^ 368)
	_ = -(unsafe.Offsetof(Panel{}.Count) ^ 312)
	_ = -(unsafe.Offsetof(Panel{}.Differenced) ^ 304)
	_ = -(unsafe.Offsetof(Panel{}.Directions) ^ 392)
	_ = -(unsafe.Offsetof(Panel{}.Features) ^ 0)
	_ = -(unsafe.Offsetof(Panel{}.Gamma) ^ 232)
	_ = -(unsafe.Offsetof(Panel{}.Idle) ^ 200)
	_ = -(unsafe.Offsetof(Panel{}.InvRadius) ^ 640)
	_ = -(unsafe.Offsetof(Panel{}.Lambda) ^ 256)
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
	_ = -(unsafe.Offsetof(Panel{}.Tail) ^ 529)
	_ = -(unsafe.Offsetof(Panel{}.Total) ^ 608)
	_ = -(unsafe.Offsetof(Panel{}.Traced) ^ 528)
	_ = -(unsafe.Offsetof(Panel{}.W) ^ 280)
	_ = -(unsafe.Offsetof(Panel{}.Weight) ^ 712)
	_ = -(unsafe.Offsetof(Schedule{}.Gain) ^ 24)
	_ = -(unsafe.Offsetof(Schedule{}.GainStride) ^ 48)
	_ = -(unsafe.Offsetof(Schedule{}.Inverse) ^ 0)
	_ = -(unsafe.Offsetof(Schedule{}.Scale) ^ 56)
	_ = -(unsafe.Offsetof(Step{}.From) ^ 0)
	_ = -(unsafe.Offsetof(Step{}.Reward) ^ 8)
	_ = -(unsafe.Offsetof(Step{}.To) ^ 4)
)

func acrossAVX2(p *Panel)
func blockedInBallAVX2(p *Panel)
func blockedAVX2(p *Panel)
func packAVX2(p *Panel)
func packScalarAVX2(p *Panel)
func scalarAVX2(p *Panel)
func sparseAVX2(p *Panel)
func planAVX2(p *Panel, factors []float64)
func tallyAVX2(p *Panel)
func denseAVX2(p *Panel)
func acrossAVX512(p *Panel)
func blockedInBallAVX512(p *Panel)
func blockedAVX512(p *Panel)
func packAVX512(p *Panel)
func packScalarAVX512(p *Panel)
func scalarAVX512(p *Panel)
func sparseAVX512(p *Panel)
func planAVX512(p *Panel, factors []float64)
func tallyAVX512(p *Panel)
func denseAVX512(p *Panel)

func init() {
	acrossOn[onAVX2] = acrossAVX2
	blockedInBallOn[onAVX2] = blockedInBallAVX2
	blockedOn[onAVX2] = blockedAVX2
	packOn[onAVX2] = packAVX2
	packScalarOn[onAVX2] = packScalarAVX2
	scalarOn[onAVX2] = scalarAVX2
	sparseOn[onAVX2] = sparseAVX2
	planOn[onAVX2] = planAVX2
	tallyOn[onAVX2] = tallyAVX2
	denseOn[onAVX2] = denseAVX2
	acrossOn[onAVX512] = acrossAVX512
	blockedInBallOn[onAVX512] = blockedInBallAVX512
	blockedOn[onAVX512] = blockedAVX512
	packOn[onAVX512] = packAVX512
	packScalarOn[onAVX512] = packScalarAVX512
	scalarOn[onAVX512] = scalarAVX512
	sparseOn[onAVX512] = sparseAVX512
	planOn[onAVX512] = planAVX512
	tallyOn[onAVX512] = tallyAVX512
	denseOn[onAVX512] = denseAVX512
}
