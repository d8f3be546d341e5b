package mrp

import (
	"math"
	"strconv"
	"strings"
)

// SumsToOne returns the sum of non-negative probabilities, and whether it
// differs from 1 by no more than rounding explains: that of a short float
// type, or of the decimals that the numbers show. So 0.33, 0.33, 0.33 passes,
// while 0.3, 0.3, 0.3 and 0.5, 0.48 do not.
func SumsToOne(probs []float64) (sum float64, ok bool) {
	const (
		alwaysRounding = 5e-4 // what float16 can lose
		neverRounding  = 0.045
	)
	for _, p := range probs {
		sum += p
	}
	gap := math.Abs(sum - 1)
	if gap <= alwaysRounding || !(gap < neverRounding) {
		return sum, gap <= alwaysRounding
	}
	// Trailing zeros are not seen, so the longest number sets the precision,
	// which may be a count of decimals or of significant digits.
	decimals, digits := 2, 2
	var exponents []int
	for _, p := range probs {
		if p > 0 {
			n, exponent := shortestDecimal(p)
			decimals, digits = max(decimals, n-1-exponent), max(digits, n)
			exponents = append(exponents, exponent)
		}
	}
	slack := 0.0
	for _, exponent := range exponents {
		slack += math.Pow10(max(-decimals, exponent+1-digits)) / 2
	}
	if sum < 1 && decimals > 2 && len(exponents) > 1 {
		slack *= 2 // cut off instead of rounded, as in 0.166 for 1/6
	}
	return sum, gap <= slack*(1+1e-4)
}

// shortestDecimal returns the number of significant digits and the decimal
// exponent of x as it was typed, even if it has been through float32 since.
func shortestDecimal(x float64) (digits, exponent int) {
	bits := 64
	if float64(float32(x)) == x {
		bits = 32
	}
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, bits), "e")
	exponent, _ = strconv.Atoi(power) // FormatFloat wrote it
	return len(strings.Replace(mantissa, ".", "", 1)), exponent
}
