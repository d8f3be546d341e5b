package td

import "math"

// The math package's Pow, Exp and Log differ between processors in their last
// bit, so decaying steps use these, which are built on exactly rounded operations.

// decayFactors sets out[j] = (offset/(offset + done + j))^decay.
func decayFactors(out []float64, decay, offset float64, done int64) {
	// Over a short stretch, (1+x)^−decay is its binomial series to within rounding.
	var series [7]float64
	series[0] = 1
	for n := 1; n < len(series); n++ {
		series[n] = -series[n-1] * (decay + float64(n-1)) / float64(n)
	}
	for len(out) > 0 {
		base := offset + float64(done)
		anchor, spacing := expNegative(decay*(log(base)-log(offset))), 1/base
		n := 1 + int(min(float64(len(out)-1), base/(256*max(1, decay))))
		out[0] = anchor
		for j := 1; j < n; j++ {
			x := float64(j) * spacing
			x2 := x * x
			low := math.FMA(math.FMA(series[3], x, series[2]), x2, math.FMA(series[1], x, 1))
			high := math.FMA(series[6], x2, math.FMA(series[5], x, series[4]))
			out[j] = anchor * math.FMA(high, x2*x2, low)
		}
		out, done = out[n:], done+int64(n)
	}
}

// log returns ln x = e·ln 2 + 2·atanh((f−1)/(f+1)), where x = f·2^e.
func log(x float64) float64 {
	f, e := math.Frexp(x)
	if f < math.Sqrt2/2 {
		f, e = f+f, e-1
	}
	z, sum := (f-1)/(f+1), 0.0
	for _, coefficient := range [...]float64{2. / 21, 2. / 19, 2. / 17, 2. / 15, 2. / 13, 2. / 11, 2. / 9, 2. / 7, 2. / 5, 2. / 3, 2} {
		sum = math.FMA(sum, z*z, coefficient)
	}
	return math.FMA(float64(e), math.Ln2, z*sum)
}

// expNegative returns e^−x = 2^−n·e^(n·ln 2 − x), for x ≥ 0.
func expNegative(x float64) float64 {
	if x > 700 {
		return 0
	}
	n := math.Round(x / math.Ln2)
	rest, sum := math.FMA(n, math.Ln2, -x), 1.0
	for term := 13.0; term > 0; term-- {
		sum = math.FMA(sum, rest/term, 1)
	}
	return math.Ldexp(sum, -int(n))
}
