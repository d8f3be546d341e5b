// Code generated from gen/draw*.go by go generate. DO NOT EDIT.

package kernel

func drawNEON(out []Step, random *Generator, table []Alias, steps []Step)
func drawSideBySideNEON(out []Step, count, lanes int, random []uint64, table []Alias, steps []Step)

func init() {
	drawOn[onNEON] = drawNEON
	drawSideBySideOn[onNEON] = drawSideBySideNEON
}
