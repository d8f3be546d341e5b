package kernel

import "golang.org/x/sys/cpu"

func best() *Set {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return &avx2
	}
	return &Portable
}

var avx2 = Set{
	Name:    "avx2",
	Draw:    drawAVX2,
	Blocked: byWidth(blocked1, blocked2, blocked3, blocked4),
	Dense:   byWidth(dense1, dense2, dense3, dense4),
	Sparse:  byWidth(sparse1, sparse2, sparse3, sparse4),
	Across:  acrossAVX2,
	Pack:    packAVX2, PackScalar: packScalarAVX2, Scalar: scalarAVX2, Tally: tallyAVX2,
	Plan: planAVX2, SuffixSums: suffixSumsAVX2, SquareSums: squareSumsAVX2,
	Scale: scaleAVX2, AddScaled: addScaledAVX2, Scatter: scatterAVX2,
	Multiply: multiplyAVX2,
}

func byWidth(kernels ...func(*Panel)) func(*Panel) {
	return func(p *Panel) { kernels[p.Width/Vector-1](p) }
}

// Short rows have their loop unrolled; entry 0 takes any length.
var (
	acrossBurnIn = []func(*Panel){across0, across1, across2, across3}
	acrossTail   = []func(*Panel){acrossTail0, acrossTail1, acrossTail2, acrossTail3}
)

func acrossAVX2(p *Panel) {
	kernels, vectors := acrossBurnIn, p.Features.Stride/Vector
	if p.Tail {
		kernels = acrossTail
	}
	if vectors >= len(kernels) {
		vectors = 0
	}
	kernels[vectors](p)
}

var multiplyStrips = []func(*Product){multiply1, multiply2, multiply3, multiply4}

func multiplyAVX2(m *Product) {
	if m.Rows == 0 || m.Depth == 0 {
		return
	}
	b, c := m.B, m.C
	for first := 0; first < m.Lanes; first += MaxWidth {
		m.B, m.C = b[first:], c[first:]
		multiplyStrips[min(MaxWidth, m.Lanes-first)/Vector-1](m)
	}
	m.B, m.C = b, c
}
