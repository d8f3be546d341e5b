package kernel

import "math"

// The portable twins of the kernels that work on tables of rows.

// LeastKeep stands in for 1 − γλ = 0, by which Plan could not divide. What it
// keeps of θ is far below the rounding of a step.
const LeastKeep = 0x1p-70

func plan(p *Panel, factors []float64) {
	s := &p.Schedule
	for j, factor := range factors {
		for l := range p.Lanes {
			at := j*p.Lanes + l
			gamma := p.Gamma[l] * factor
			keep := 1 - float64(gamma*p.Lambda[l]) + LeastKeep
			inverse := 1 / keep
			s.Gain[at] = gamma * inverse
			s.Inverse[at+p.Lanes] = s.Inverse[at] * inverse
			s.Scale[at+p.Lanes] = s.Scale[at] * keep
		}
	}
}

func suffixSums(dst, src []float64, lanes int) {
	last := len(src) - lanes
	copy(dst[last:], src[last:])
	for i := last - 1; i >= 0; i-- {
		dst[i] = src[i] + dst[i+lanes]
	}
}

func squareSums(dst, src []float64) {
	for clear(dst); len(src) > 0; src = src[len(dst):] {
		for l, x := range src[:len(dst)] {
			dst[l] = math.FMA(x, x, dst[l])
		}
	}
}

func scale(dst, by []float64) {
	for ; len(dst) > 0; dst = dst[len(by):] {
		for l, x := range by {
			dst[l] *= x
		}
	}
}

func addScaled(dst, src, by []float64) {
	for ; len(dst) > 0; dst, src = dst[len(by):], src[len(by):] {
		for l, x := range by {
			dst[l] = math.FMA(x, src[l], dst[l])
		}
	}
}

func axpy(dst []float64, a float64, src []float64) {
	src = src[:len(dst)]
	for l := range dst {
		dst[l] = math.FMA(a, src[l], dst[l])
	}
}

func scatter(dst []float64, rows []int32, values, src []float64) {
	for n, i := range rows {
		axpy(dst[int(i)*len(src):][:len(src)], values[n], src)
	}
}

func multiply(m *Product) {
	for i := range m.Rows {
		c := m.C[i*m.CRow:][:m.Lanes]
		for k := range m.Depth {
			axpy(c, m.A[i*m.ARow+k*m.ADepth], m.B[k*m.BRow:])
		}
	}
}
