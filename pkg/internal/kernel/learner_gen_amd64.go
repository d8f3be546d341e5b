// Code generated from gen/learner*.go by go generate. DO NOT EDIT.

package kernel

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
