// Code generated from gen/rows*.go by go generate. DO NOT EDIT.

package kernel

func suffixSumsNEON(dst, src []float64, lanes int)
func squareSumsNEON(dst, src []float64)
func scaleNEON(dst, by []float64)
func addScaledNEON(dst, src, by []float64)
func scatterNEON(dst []float64, rows []int32, values, src []float64)
func multiplyNEON(m *Product)

func init() {
	suffixSumsOn[onNEON] = suffixSumsNEON
	squareSumsOn[onNEON] = squareSumsNEON
	scaleOn[onNEON] = scaleNEON
	addScaledOn[onNEON] = addScaledNEON
	scatterOn[onNEON] = scatterNEON
	multiplyOn[onNEON] = multiplyNEON
}
