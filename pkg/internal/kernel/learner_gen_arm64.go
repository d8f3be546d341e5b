// Code generated from gen/learner*.go by go generate. DO NOT EDIT.

package kernel

func packSlopesNEON(p *Panel)
func denseGradientNEON(p, h *Panel, m *Gradient, t *Traces)
func sparseGradientNEON(p, h *Panel, m *Gradient, t *Traces)
func traceNEON(t *Traces)
func tallyTracesNEON(p *Panel, t *Traces, rest []float64)

func init() {
	packSlopesOn[onNEON] = packSlopesNEON
	denseGradientOn[onNEON] = denseGradientNEON
	sparseGradientOn[onNEON] = sparseGradientNEON
	traceOn[onNEON] = traceNEON
	tallyTracesOn[onNEON] = tallyTracesNEON
}
