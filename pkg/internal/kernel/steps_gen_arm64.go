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

func acrossNEON(p *Panel)
func blockedInBallNEON(p *Panel)
func blockedNEON(p *Panel)
func packNEON(p *Panel)
func packScalarNEON(p *Panel)
func scalarNEON(p *Panel)
func sparseNEON(p *Panel)
func planNEON(p *Panel, factors []float64)
func tallyNEON(p *Panel)
func denseNEON(p *Panel)

func init() {
	acrossOn[onNEON] = acrossNEON
	blockedInBallOn[onNEON] = blockedInBallNEON
	blockedOn[onNEON] = blockedNEON
	packOn[onNEON] = packNEON
	packScalarOn[onNEON] = packScalarNEON
	scalarOn[onNEON] = scalarNEON
	sparseOn[onNEON] = sparseNEON
	planOn[onNEON] = planNEON
	tallyOn[onNEON] = tallyNEON
	denseOn[onNEON] = denseNEON
}
