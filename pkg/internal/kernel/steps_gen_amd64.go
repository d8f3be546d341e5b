// Code generated from gen/steps*.go by go generate. DO NOT EDIT.

package kernel

func acrossAVX2(p *Panel)
func packAVX2(p *Panel)
func blockedAVX2(p *Panel)
func packScalarAVX2(p *Panel)
func scalarAVX2(p *Panel)
func sparseAVX2(p *Panel)
func planAVX2(p *Panel, factors []float64)
func tallyAVX2(p *Panel)
func denseAVX2(p *Panel)
func acrossAVX512(p *Panel)
func packAVX512(p *Panel)
func blockedAVX512(p *Panel)
func packScalarAVX512(p *Panel)
func scalarAVX512(p *Panel)
func sparseAVX512(p *Panel)
func planAVX512(p *Panel, factors []float64)
func tallyAVX512(p *Panel)
func denseAVX512(p *Panel)

func init() {
	acrossOn[onAVX2] = acrossAVX2
	packOn[onAVX2] = packAVX2
	blockedOn[onAVX2] = blockedAVX2
	packScalarOn[onAVX2] = packScalarAVX2
	scalarOn[onAVX2] = scalarAVX2
	sparseOn[onAVX2] = sparseAVX2
	planOn[onAVX2] = planAVX2
	tallyOn[onAVX2] = tallyAVX2
	denseOn[onAVX2] = denseAVX2
	acrossOn[onAVX512] = acrossAVX512
	packOn[onAVX512] = packAVX512
	blockedOn[onAVX512] = blockedAVX512
	packScalarOn[onAVX512] = packScalarAVX512
	scalarOn[onAVX512] = scalarAVX512
	sparseOn[onAVX512] = sparseAVX512
	planOn[onAVX512] = planAVX512
	tallyOn[onAVX512] = tallyAVX512
	denseOn[onAVX512] = denseAVX512
}
