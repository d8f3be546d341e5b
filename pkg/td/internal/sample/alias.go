package sample

import (
	"math"

	"tdsweep/pkg/internal/kernel"
)

// fillAlias makes table draw first+i in proportion to weights[i], to within
// 2⁻³². An index of weight 0 is never drawn. The pairing works on integers, so
// that the last bits of ρ, which differ between machines, cannot break a tie
// another way and change what a seed means.
func fillAlias(table []kernel.Alias, weights []float64, first int) {
	const column = 1 << 32
	var total float64
	for _, w := range weights {
		total += w
	}
	shares, heaviest := make([]int64, len(weights)), 0
	for i, w := range weights {
		if shares[i] = int64(math.Round(float64(w / total * float64(len(weights)) * column))); shares[i] > shares[heaviest] {
			heaviest = i
		}
	}
	var light, heavy []int
	file := func(i int) {
		if shares[i] < column {
			light = append(light, i)
		} else {
			heavy = append(heavy, i)
		}
	}
	for i, share := range shares {
		table[i] = kernel.Alias{Other: uint32(first + i)}
		if share == 0 {
			table[i].Other = uint32(first + heaviest)
		}
		file(i)
	}
	for len(light) > 0 && len(heavy) > 0 {
		low, high := light[len(light)-1], heavy[len(heavy)-1]
		light, heavy = light[:len(light)-1], heavy[:len(heavy)-1]
		table[low] = kernel.Alias{Keep: uint32(shares[low]), Other: uint32(first + high)}
		shares[high] -= column - shares[low]
		file(high)
	}
}
