// Code generated from gen/draw*.go by go generate. DO NOT EDIT.

package kernel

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
