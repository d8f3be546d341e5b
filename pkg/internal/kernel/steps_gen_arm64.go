// Code generated from gen/steps*.go by go generate. DO NOT EDIT.

package kernel

func acrossNEON(p *Panel)
func packNEON(p *Panel)
func blockedNEON(p *Panel)
func packScalarNEON(p *Panel)
func scalarNEON(p *Panel)
func sparseNEON(p *Panel)
func planNEON(p *Panel, factors []float64)
func tallyNEON(p *Panel)
func denseNEON(p *Panel)

func init() {
	acrossOn[onNEON] = acrossNEON
	packOn[onNEON] = packNEON
	blockedOn[onNEON] = blockedNEON
	packScalarOn[onNEON] = packScalarNEON
	scalarOn[onNEON] = scalarNEON
	sparseOn[onNEON] = sparseNEON
	planOn[onNEON] = planNEON
	tallyOn[onNEON] = tallyNEON
	denseOn[onNEON] = denseNEON
}
