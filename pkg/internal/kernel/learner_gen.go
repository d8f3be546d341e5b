// Code generated from gen/learner*.go by go generate. DO NOT EDIT.

package kernel

import "math"

// PackSlopes fills p.Packed with a row ψ = βφ′ − φ for each step and one more, for p.Beta[0].
func (set *Set) PackSlopes(p *Panel) { packSlopesOn[set.index](p) }

var packSlopesOn = [sets]func(p *Panel){onPortable: packSlopesPortable}

// DenseGradient advances GTD2, TDC or TDRC in lanes that share samples, β and ℓ, at six
// multiplications a coordinate, or five without traces. PackSlopes comes first.
func (set *Set) DenseGradient(p, h *Panel, m *Gradient, t *Traces) {
	denseGradientOn[set.index](p, h, m, t)
}

var denseGradientOn = [sets]func(p, h *Panel, m *Gradient, t *Traces){onPortable: denseGradientPortable}

// SparseGradient is DenseGradient at the cost of the non-zeros. It needs no packing, but NormW under projection.
func (set *Set) SparseGradient(p, h *Panel, m *Gradient, t *Traces) {
	sparseGradientOn[set.index](p, h, m, t)
}

var sparseGradientOn = [sets]func(p, h *Panel, m *Gradient, t *Traces){onPortable: sparseGradientPortable}

// Trace fills t.Rows from row 1 on, for dense features.
func (set *Set) Trace(t *Traces) { traceOn[set.index](t) }

var traceOn = [sets]func(t *Traces){onPortable: tracePortable}

// TallyTraces is Tally for steps along a trace. Σ T_j c_j z_j = rest·z_0 + Σ weight_j e_j φ_j,
// where e_j = T_j c_j + carry_{j+1} e_{j+1} and rest = carry_1 e_1, so the Pool
// needs no more rows than without traces.
func (set *Set) TallyTraces(p *Panel, t *Traces, rest []float64) {
	tallyTracesOn[set.index](p, t, rest)
}

var tallyTracesOn = [sets]func(p *Panel, t *Traces, rest []float64){onPortable: tallyTracesPortable}

func packSlopesPortable(p *Panel) {
	var steps2 []Step
	var float64s1, float64s6, float64s7 []float64
	var x0, x1, x2 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8 int64
	i0 = int64(p.Features.Stride)
	float64s1, i1 = p.Beta, 0
	x0 = float64s1[i1]
	float64s1, i1 = p.Packed, 0
	steps2, i2 = p.Steps, 0
	i2 = i2 + 1
	i3 = int64(p.Count)
	i3 = i3 + 1
	i4 = 0
L1:
	i5 = int64(steps2[i2].From)
	i6 = int64(p.Features.Stride)
	i5 = i5 * i6
	float64s6, i6 = p.Features.Values, 0
	i6 = i6 + i5
	i5 = int64(steps2[i2].To)
	i7 = int64(p.Features.Stride)
	i5 = i5 * i7
	float64s7, i7 = p.Features.Values, 0
	i7 = i7 + i5
	i5 = int64(p.Features.Dim)
	i5 = i5 + 3
	i5 = i5 & -4
	i8 = 0
	i5 = i5 - 4
	if i8 >= i5 {
		goto L2
	}
L4:
	x1 = quad(float64s7, i7+i8)[0]
	x2 = quad(float64s6, i6+i8)[0]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8)[0] = x2
	x1 = quad(float64s7, i7+i8)[1]
	x2 = quad(float64s6, i6+i8)[1]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8)[1] = x2
	x1 = quad(float64s7, i7+i8)[2]
	x2 = quad(float64s6, i6+i8)[2]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8)[2] = x2
	x1 = quad(float64s7, i7+i8)[3]
	x2 = quad(float64s6, i6+i8)[3]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8)[3] = x2
	x1 = quad(float64s7, i7+i8+4)[0]
	x2 = quad(float64s6, i6+i8+4)[0]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8+4)[0] = x2
	x1 = quad(float64s7, i7+i8+4)[1]
	x2 = quad(float64s6, i6+i8+4)[1]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8+4)[1] = x2
	x1 = quad(float64s7, i7+i8+4)[2]
	x2 = quad(float64s6, i6+i8+4)[2]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8+4)[2] = x2
	x1 = quad(float64s7, i7+i8+4)[3]
	x2 = quad(float64s6, i6+i8+4)[3]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8+4)[3] = x2
	i8 = i8 + 8
	if i8 < i5 {
		goto L4
	}
L2:
	if i8 != i5 {
		goto L6
	}
	x1 = quad(float64s7, i7+i8)[0]
	x2 = quad(float64s6, i6+i8)[0]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8)[0] = x2
	x1 = quad(float64s7, i7+i8)[1]
	x2 = quad(float64s6, i6+i8)[1]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8)[1] = x2
	x1 = quad(float64s7, i7+i8)[2]
	x2 = quad(float64s6, i6+i8)[2]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8)[2] = x2
	x1 = quad(float64s7, i7+i8)[3]
	x2 = quad(float64s6, i6+i8)[3]
	x2 = math.FMA(x0, x1, -x2)
	quad(float64s1, i1+i8)[3] = x2
L6:
	i1 = i1 + i0
	i2 = i2 + 1
	i4 = i4 + 1
	if i4 < i3 {
		goto L1
	}
}

func denseGradientPortable(p, h *Panel, m *Gradient, t *Traces) {
	var steps4, steps7 []Step
	var float64s4, float64s3, float64s5, float64s6, float64s8, float64s9, float64s10, float64s11, float64s7, float64s12, float64s13, float64s14, float64s15, float64s16, float64s17, float64s18 []float64
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18, x19 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13, i14, i15, i16, i17, i18 int64
	i0 = 0
	i1 = 0
	i2 = int64(p.Lanes)
	i3 = i2 * 3
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L1:
	x0 = 0
	quad(float64s4, i4+i3)[0] = x0
	x0 = 0
	quad(float64s4, i4+i3)[1] = x0
	x0 = 0
	quad(float64s4, i4+i3)[2] = x0
	x0 = 0
	quad(float64s4, i4+i3)[3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L1
	}
	i3 = i2 * 4
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L3:
	x0 = 0
	quad(float64s4, i4+i3)[0] = x0
	x0 = 0
	quad(float64s4, i4+i3)[1] = x0
	x0 = 0
	quad(float64s4, i4+i3)[2] = x0
	x0 = 0
	quad(float64s4, i4+i3)[3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L3
	}
	i3 = truth(m.Traced)
	if i3 == 0 {
		goto L5
	}
	float64s3, i3 = t.Rows.Values, 0
	i4 = 0
L7:
	float64s5, i5 = h.W, 0
	i5 = i5 + i4
	x0 = 0
	x1 = 0
	x2 = 0
	x3 = 0
	i6 = int64(p.Features.Dim)
	i7 = 0
L9:
	x4 = float64s3[i3+i7]
	x5 = quad(float64s5, i5)[0]
	x0 = math.FMA(x4, x5, x0)
	x5 = quad(float64s5, i5)[1]
	x1 = math.FMA(x4, x5, x1)
	x5 = quad(float64s5, i5)[2]
	x2 = math.FMA(x4, x5, x2)
	x5 = quad(float64s5, i5)[3]
	x3 = math.FMA(x4, x5, x3)
	i5 = i5 + i2
	i7 = i7 + 1
	if i7 < i6 {
		goto L9
	}
	i5 = i2 * 2
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i5
	quad(float64s6, i6+i4)[0] = x0
	quad(float64s6, i6+i4)[1] = x1
	quad(float64s6, i6+i4)[2] = x2
	quad(float64s6, i6+i4)[3] = x3
	i4 = i4 + 4
	if i4 < i2 {
		goto L7
	}
L5:
	i3 = int64(p.Count)
	if i3 < i0 {
		goto L10
	}
L12:
	i4 = truth(p.Project)
	if i4 == 0 {
		goto L13
	}
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	i4 = int64(steps4[i4].From)
	i5 = int64(p.Features.Stride)
	i4 = i4 * i5
	float64s5, i5 = p.Features.Values, 0
	i5 = i5 + i4
	i4 = truth(m.Traced)
	i6 = truth(m.Corrected)
	i4 = i4 * i6
	if i4 != 1 {
		goto L15
	}
	i4 = int64(p.Features.Stride)
	i4 = i0 * i4
	float64s6, i6 = t.Rows.Values, 0
	i6 = i6 + i4
	float64s5, i5 = float64s6, i6
L15:
	float64s4, i4 = p.Coef, 0
	i4 = i4 + i1
	float64s6, i6 = m.Correction, 0
	i6 = i6 + i1
	steps7, i7 = p.Steps, 0
	i7 = i7 + i0
	i7 = int64(steps7[i7].To)
	i8 = int64(p.Features.Stride)
	i7 = i7 * i8
	float64s8, i8 = p.Features.Values, 0
	i8 = i8 + i7
	i7 = int64(p.Features.Stride)
	i7 = i0 * i7
	float64s9, i9 = p.Packed, 0
	i9 = i9 + i7
	i7 = 0
L17:
	x0 = quad(float64s4, i4+i7)[0]
	x1 = quad(float64s6, i6+i7)[0]
	x2 = quad(float64s4, i4+i7)[1]
	x3 = quad(float64s6, i6+i7)[1]
	x4 = quad(float64s4, i4+i7)[2]
	x5 = quad(float64s6, i6+i7)[2]
	x6 = quad(float64s4, i4+i7)[3]
	x7 = quad(float64s6, i6+i7)[3]
	float64s10, i10 = p.W, 0
	i10 = i10 + i7
	x8 = 0
	x9 = 0
	x10 = 0
	x11 = 0
	x12 = 0
	x13 = 0
	x14 = 0
	x15 = 0
	i11 = int64(p.Features.Dim)
	i12 = 0
L19:
	x16 = float64s5[i5+i12]
	x17 = float64s8[i8+i12]
	x18 = float64s9[i9+i12]
	x19 = quad(float64s10, i10)[0]
	x19 = math.FMA(x16, x0, x19)
	x19 = math.FMA(x17, x1, x19)
	x8 = math.FMA(x18, x19, x8)
	x9 = math.FMA(x19, x19, x9)
	quad(float64s10, i10)[0] = x19
	x19 = quad(float64s10, i10)[1]
	x19 = math.FMA(x16, x2, x19)
	x19 = math.FMA(x17, x3, x19)
	x10 = math.FMA(x18, x19, x10)
	x11 = math.FMA(x19, x19, x11)
	quad(float64s10, i10)[1] = x19
	x19 = quad(float64s10, i10)[2]
	x19 = math.FMA(x16, x4, x19)
	x19 = math.FMA(x17, x5, x19)
	x12 = math.FMA(x18, x19, x12)
	x13 = math.FMA(x19, x19, x13)
	quad(float64s10, i10)[2] = x19
	x19 = quad(float64s10, i10)[3]
	x19 = math.FMA(x16, x6, x19)
	x19 = math.FMA(x17, x7, x19)
	x14 = math.FMA(x18, x19, x14)
	x15 = math.FMA(x19, x19, x15)
	quad(float64s10, i10)[3] = x19
	i10 = i10 + i2
	i12 = i12 + 1
	if i12 < i11 {
		goto L19
	}
	i10 = i2 * 0
	float64s11, i11 = m.Scratch, 0
	i11 = i11 + i10
	quad(float64s11, i11+i7)[0] = x8
	quad(float64s11, i11+i7)[1] = x10
	quad(float64s11, i11+i7)[2] = x12
	quad(float64s11, i11+i7)[3] = x14
	float64s10, i10 = p.NormW, 0
	quad(float64s10, i10+i7)[0] = x9
	quad(float64s10, i10+i7)[1] = x11
	quad(float64s10, i10+i7)[2] = x13
	quad(float64s10, i10+i7)[3] = x15
	i7 = i7 + 4
	if i7 < i2 {
		goto L17
	}
	goto L14
L13:
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	i4 = int64(steps4[i4].From)
	i5 = int64(p.Features.Stride)
	i4 = i4 * i5
	float64s5, i5 = p.Features.Values, 0
	i5 = i5 + i4
	i4 = truth(m.Traced)
	i6 = truth(m.Corrected)
	i4 = i4 * i6
	if i4 != 1 {
		goto L20
	}
	i4 = int64(p.Features.Stride)
	i4 = i0 * i4
	float64s6, i6 = t.Rows.Values, 0
	i6 = i6 + i4
	float64s5, i5 = float64s6, i6
L20:
	float64s4, i4 = p.Coef, 0
	i4 = i4 + i1
	float64s6, i6 = m.Correction, 0
	i6 = i6 + i1
	steps7, i7 = p.Steps, 0
	i7 = i7 + i0
	i7 = int64(steps7[i7].To)
	i8 = int64(p.Features.Stride)
	i7 = i7 * i8
	float64s8, i8 = p.Features.Values, 0
	i8 = i8 + i7
	i7 = int64(p.Features.Stride)
	i7 = i0 * i7
	float64s9, i9 = p.Packed, 0
	i9 = i9 + i7
	i7 = 0
L22:
	x0 = quad(float64s4, i4+i7)[0]
	x1 = quad(float64s6, i6+i7)[0]
	x2 = quad(float64s4, i4+i7)[1]
	x3 = quad(float64s6, i6+i7)[1]
	x4 = quad(float64s4, i4+i7)[2]
	x5 = quad(float64s6, i6+i7)[2]
	x6 = quad(float64s4, i4+i7)[3]
	x7 = quad(float64s6, i6+i7)[3]
	float64s10, i10 = p.W, 0
	i10 = i10 + i7
	x8 = 0
	x9 = 0
	x10 = 0
	x11 = 0
	i11 = int64(p.Features.Dim)
	i12 = 0
L24:
	x12 = float64s5[i5+i12]
	x13 = float64s8[i8+i12]
	x14 = float64s9[i9+i12]
	x15 = quad(float64s10, i10)[0]
	x15 = math.FMA(x12, x0, x15)
	x15 = math.FMA(x13, x1, x15)
	x8 = math.FMA(x14, x15, x8)
	quad(float64s10, i10)[0] = x15
	x15 = quad(float64s10, i10)[1]
	x15 = math.FMA(x12, x2, x15)
	x15 = math.FMA(x13, x3, x15)
	x9 = math.FMA(x14, x15, x9)
	quad(float64s10, i10)[1] = x15
	x15 = quad(float64s10, i10)[2]
	x15 = math.FMA(x12, x4, x15)
	x15 = math.FMA(x13, x5, x15)
	x10 = math.FMA(x14, x15, x10)
	quad(float64s10, i10)[2] = x15
	x15 = quad(float64s10, i10)[3]
	x15 = math.FMA(x12, x6, x15)
	x15 = math.FMA(x13, x7, x15)
	x11 = math.FMA(x14, x15, x11)
	quad(float64s10, i10)[3] = x15
	i10 = i10 + i2
	i12 = i12 + 1
	if i12 < i11 {
		goto L24
	}
	i10 = i2 * 0
	float64s11, i11 = m.Scratch, 0
	i11 = i11 + i10
	quad(float64s11, i11+i7)[0] = x8
	quad(float64s11, i11+i7)[1] = x9
	quad(float64s11, i11+i7)[2] = x10
	quad(float64s11, i11+i7)[3] = x11
	i7 = i7 + 4
	if i7 < i2 {
		goto L22
	}
L14:
	i4 = truth(m.Traced)
	if i4 == 0 {
		goto L25
	}
	i4 = i2 * 4
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	i4 = int64(steps4[i4].From)
	i6 = int64(p.Features.Stride)
	i4 = i4 * i6
	float64s6, i6 = p.Features.Values, 0
	i6 = i6 + i4
	i4 = i2 * 3
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	i4 = int64(p.Features.Stride)
	i4 = i0 * i4
	float64s8, i8 = t.Rows.Values, 0
	i8 = i8 + i4
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	i4 = int64(steps4[i4+1].From)
	i9 = int64(p.Features.Stride)
	i4 = i4 * i9
	float64s9, i9 = p.Features.Values, 0
	i9 = i9 + i4
	i4 = 0
L27:
	x0 = quad(float64s5, i5+i4)[0]
	x1 = quad(float64s7, i7+i4)[0]
	x2 = quad(float64s5, i5+i4)[1]
	x3 = quad(float64s7, i7+i4)[1]
	x4 = quad(float64s5, i5+i4)[2]
	x5 = quad(float64s7, i7+i4)[2]
	x6 = quad(float64s5, i5+i4)[3]
	x7 = quad(float64s7, i7+i4)[3]
	float64s10, i10 = h.W, 0
	i10 = i10 + i4
	x8 = 0
	x9 = 0
	x10 = 0
	x11 = 0
	i11 = int64(p.Features.Dim)
	i12 = 0
L29:
	x12 = float64s6[i6+i12]
	x13 = float64s8[i8+i12]
	x14 = float64s9[i9+i12]
	x15 = quad(float64s10, i10)[0]
	x15 = math.FMA(x12, x0, x15)
	x15 = math.FMA(x13, x1, x15)
	x8 = math.FMA(x14, x15, x8)
	quad(float64s10, i10)[0] = x15
	x15 = quad(float64s10, i10)[1]
	x15 = math.FMA(x12, x2, x15)
	x15 = math.FMA(x13, x3, x15)
	x9 = math.FMA(x14, x15, x9)
	quad(float64s10, i10)[1] = x15
	x15 = quad(float64s10, i10)[2]
	x15 = math.FMA(x12, x4, x15)
	x15 = math.FMA(x13, x5, x15)
	x10 = math.FMA(x14, x15, x10)
	quad(float64s10, i10)[2] = x15
	x15 = quad(float64s10, i10)[3]
	x15 = math.FMA(x12, x6, x15)
	x15 = math.FMA(x13, x7, x15)
	x11 = math.FMA(x14, x15, x11)
	quad(float64s10, i10)[3] = x15
	i10 = i10 + i2
	i12 = i12 + 1
	if i12 < i11 {
		goto L29
	}
	i10 = i2 * 1
	float64s11, i11 = m.Scratch, 0
	i11 = i11 + i10
	quad(float64s11, i11+i4)[0] = x8
	quad(float64s11, i11+i4)[1] = x9
	quad(float64s11, i11+i4)[2] = x10
	quad(float64s11, i11+i4)[3] = x11
	i4 = i4 + 4
	if i4 < i2 {
		goto L27
	}
	goto L26
L25:
	i4 = i2 * 4
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	i4 = int64(steps4[i4].From)
	i6 = int64(p.Features.Stride)
	i4 = i4 * i6
	float64s6, i6 = p.Features.Values, 0
	i6 = i6 + i4
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	i4 = int64(steps4[i4+1].From)
	i7 = int64(p.Features.Stride)
	i4 = i4 * i7
	float64s7, i7 = p.Features.Values, 0
	i7 = i7 + i4
	i4 = 0
L30:
	x0 = quad(float64s5, i5+i4)[0]
	x1 = quad(float64s5, i5+i4)[1]
	x2 = quad(float64s5, i5+i4)[2]
	x3 = quad(float64s5, i5+i4)[3]
	float64s8, i8 = h.W, 0
	i8 = i8 + i4
	x4 = 0
	x5 = 0
	x6 = 0
	x7 = 0
	i9 = int64(p.Features.Dim)
	i10 = 0
L32:
	x8 = float64s6[i6+i10]
	x9 = float64s7[i7+i10]
	x10 = quad(float64s8, i8)[0]
	x10 = math.FMA(x8, x0, x10)
	x4 = math.FMA(x9, x10, x4)
	quad(float64s8, i8)[0] = x10
	x10 = quad(float64s8, i8)[1]
	x10 = math.FMA(x8, x1, x10)
	x5 = math.FMA(x9, x10, x5)
	quad(float64s8, i8)[1] = x10
	x10 = quad(float64s8, i8)[2]
	x10 = math.FMA(x8, x2, x10)
	x6 = math.FMA(x9, x10, x6)
	quad(float64s8, i8)[2] = x10
	x10 = quad(float64s8, i8)[3]
	x10 = math.FMA(x8, x3, x10)
	x7 = math.FMA(x9, x10, x7)
	quad(float64s8, i8)[3] = x10
	i8 = i8 + i2
	i10 = i10 + 1
	if i10 < i9 {
		goto L32
	}
	i8 = i2 * 1
	float64s9, i9 = m.Scratch, 0
	i9 = i9 + i8
	quad(float64s9, i9+i4)[0] = x4
	quad(float64s9, i9+i4)[1] = x5
	quad(float64s9, i9+i4)[2] = x6
	quad(float64s9, i9+i4)[3] = x7
	i4 = i4 + 4
	if i4 < i2 {
		goto L30
	}
L26:
	i4 = truth(p.Project)
	i4 = i4 * i0
	if i4 < 1 {
		goto L33
	}
	float64s4, i4 = p.Schedule.Scale, 0
	i4 = i4 + i1
	float64s5, i5 = p.NormW, 0
	float64s6, i6 = p.InvRadius, 0
	float64s7, i7 = p.Shrink, 0
	float64s8, i8 = p.Weight, 0
	i8 = i8 + i1
	x0 = math.Float64frombits(0x0) // 0
	i9 = 0
L35:
	x1 = quad(float64s4, i4+i9)[0]
	x2 = quad(float64s5, i5+i9)[0]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = quad(float64s6, i6+i9)[0]
	x3 = float64(x2 * x3)
	x2 = quad(float64s7, i7+i9)[0]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i9)[0] = x2
	x2 = x1 / x2
	quad(float64s8, i8+i9)[0] = x2
	x1 = quad(float64s4, i4+i9)[1]
	x2 = quad(float64s5, i5+i9)[1]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = quad(float64s6, i6+i9)[1]
	x3 = float64(x2 * x3)
	x2 = quad(float64s7, i7+i9)[1]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i9)[1] = x2
	x2 = x1 / x2
	quad(float64s8, i8+i9)[1] = x2
	x1 = quad(float64s4, i4+i9)[2]
	x2 = quad(float64s5, i5+i9)[2]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = quad(float64s6, i6+i9)[2]
	x3 = float64(x2 * x3)
	x2 = quad(float64s7, i7+i9)[2]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i9)[2] = x2
	x2 = x1 / x2
	quad(float64s8, i8+i9)[2] = x2
	x1 = quad(float64s4, i4+i9)[3]
	x2 = quad(float64s5, i5+i9)[3]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = quad(float64s6, i6+i9)[3]
	x3 = float64(x2 * x3)
	x2 = quad(float64s7, i7+i9)[3]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i9)[3] = x2
	x2 = x1 / x2
	quad(float64s8, i8+i9)[3] = x2
	i9 = i9 + 4
	if i9 < i2 {
		goto L35
	}
L33:
	if i0 >= i3 {
		goto L37
	}
	i4 = truth(m.Traced)
	if i4 == 0 {
		goto L39
	}
	i4 = truth(m.Corrected)
	if i4 == 0 {
		goto L41
	}
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	x3 = m.Bootstrap
	float64s4, i4 = t.Carry, 0
	x4 = float64s4[i4+i0]
	float64s4, i4 = t.Rows.Norms, 0
	x5 = float64s4[i4+i0+1]
	float64s4, i4 = t.Overlaps, 0
	x6 = float64s4[i4+i0+1]
	i4 = i2 * 0
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	i4 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i4
	i4 = i2 * 2
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	i4 = i2 * 3
	float64s8, i8 = m.Scratch, 0
	i8 = i8 + i4
	i4 = i2 * 4
	float64s9, i9 = m.Scratch, 0
	i9 = i9 + i4
	float64s4, i4 = p.Weight, 0
	i4 = i4 + i1
	if i0 != 0 {
		goto L43
	}
	float64s10, i10 = p.Schedule.Inverse, 0
	float64s4, i4 = float64s10, i10
L43:
	i10 = int64(p.Schedule.GainStride)
	i10 = i0 * i10
	float64s11, i11 = p.Schedule.Gain, 0
	i11 = i11 + i10
	float64s10, i10 = p.Schedule.Inverse, 0
	i10 = i10 + i1
	float64s12, i12 = h.Weight, 0
	i12 = i12 + i1
	if i0 != 0 {
		goto L45
	}
	float64s13, i13 = h.Schedule.Inverse, 0
	float64s12, i12 = float64s13, i13
L45:
	i13 = int64(h.Schedule.GainStride)
	i13 = i0 * i13
	float64s14, i14 = h.Schedule.Gain, 0
	i14 = i14 + i13
	float64s13, i13 = h.Schedule.Inverse, 0
	i13 = i13 + i1
	float64s15, i15 = p.Coef, 0
	i15 = i15 + i1
	i15 = i15 + i2
	float64s16, i16 = m.Correction, 0
	i16 = i16 + i1
	i16 = i16 + i2
	float64s17, i17 = p.Schedule.Inverse, 0
	i18 = truth(p.Project)
	if i18 == 0 {
		goto L47
	}
	float64s18, i18 = p.Shrink, 0
	float64s17, i17 = float64s18, i18
L47:
	i18 = 0
L49:
	x7 = quad(float64s5, i5+i18)[0]
	x8 = quad(float64s4, i4+i18)[0]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[0]
	x9 = quad(float64s14, i14+i18)[0]
	x10 = quad(float64s12, i12+i18)[0]
	x11 = quad(float64s13, i13+i18)[0]
	x11 = float64(x9 * x11)
	x11 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x7 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[0]
	x7 = math.FMA(x4, x12, x7)
	x12 = math.FMA(x9, x6, x7)
	x12 = math.FMA(x11, x5, x12)
	quad(float64s7, i7+i18)[0] = x12
	quad(float64s8, i8+i18)[0] = x11
	quad(float64s9, i9+i18)[0] = x9
	x9 = quad(float64s11, i11+i18)[0]
	x11 = quad(float64s10, i10+i18)[0]
	x11 = float64(x9 * x11)
	x9 = quad(float64s17, i17+i18)[0]
	x9 = float64(x11 * x9)
	x8 = float64(x9 * x8)
	quad(float64s15, i15+i18)[0] = x8
	x9 = float64(x9 * x3)
	x7 = float64(x10 * x7)
	x7 = float64(x9 * x7)
	quad(float64s16, i16+i18)[0] = x7
	x7 = quad(float64s5, i5+i18)[1]
	x8 = quad(float64s4, i4+i18)[1]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[1]
	x9 = quad(float64s14, i14+i18)[1]
	x10 = quad(float64s12, i12+i18)[1]
	x11 = quad(float64s13, i13+i18)[1]
	x11 = float64(x9 * x11)
	x11 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x7 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[1]
	x7 = math.FMA(x4, x12, x7)
	x12 = math.FMA(x9, x6, x7)
	x12 = math.FMA(x11, x5, x12)
	quad(float64s7, i7+i18)[1] = x12
	quad(float64s8, i8+i18)[1] = x11
	quad(float64s9, i9+i18)[1] = x9
	x9 = quad(float64s11, i11+i18)[1]
	x11 = quad(float64s10, i10+i18)[1]
	x11 = float64(x9 * x11)
	x9 = quad(float64s17, i17+i18)[1]
	x9 = float64(x11 * x9)
	x8 = float64(x9 * x8)
	quad(float64s15, i15+i18)[1] = x8
	x9 = float64(x9 * x3)
	x7 = float64(x10 * x7)
	x7 = float64(x9 * x7)
	quad(float64s16, i16+i18)[1] = x7
	x7 = quad(float64s5, i5+i18)[2]
	x8 = quad(float64s4, i4+i18)[2]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[2]
	x9 = quad(float64s14, i14+i18)[2]
	x10 = quad(float64s12, i12+i18)[2]
	x11 = quad(float64s13, i13+i18)[2]
	x11 = float64(x9 * x11)
	x11 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x7 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[2]
	x7 = math.FMA(x4, x12, x7)
	x12 = math.FMA(x9, x6, x7)
	x12 = math.FMA(x11, x5, x12)
	quad(float64s7, i7+i18)[2] = x12
	quad(float64s8, i8+i18)[2] = x11
	quad(float64s9, i9+i18)[2] = x9
	x9 = quad(float64s11, i11+i18)[2]
	x11 = quad(float64s10, i10+i18)[2]
	x11 = float64(x9 * x11)
	x9 = quad(float64s17, i17+i18)[2]
	x9 = float64(x11 * x9)
	x8 = float64(x9 * x8)
	quad(float64s15, i15+i18)[2] = x8
	x9 = float64(x9 * x3)
	x7 = float64(x10 * x7)
	x7 = float64(x9 * x7)
	quad(float64s16, i16+i18)[2] = x7
	x7 = quad(float64s5, i5+i18)[3]
	x8 = quad(float64s4, i4+i18)[3]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[3]
	x9 = quad(float64s14, i14+i18)[3]
	x10 = quad(float64s12, i12+i18)[3]
	x11 = quad(float64s13, i13+i18)[3]
	x11 = float64(x9 * x11)
	x11 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x7 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[3]
	x7 = math.FMA(x4, x12, x7)
	x12 = math.FMA(x9, x6, x7)
	x12 = math.FMA(x11, x5, x12)
	quad(float64s7, i7+i18)[3] = x12
	quad(float64s8, i8+i18)[3] = x11
	quad(float64s9, i9+i18)[3] = x9
	x9 = quad(float64s11, i11+i18)[3]
	x11 = quad(float64s10, i10+i18)[3]
	x11 = float64(x9 * x11)
	x9 = quad(float64s17, i17+i18)[3]
	x9 = float64(x11 * x9)
	x8 = float64(x9 * x8)
	quad(float64s15, i15+i18)[3] = x8
	x9 = float64(x9 * x3)
	x7 = float64(x10 * x7)
	x7 = float64(x9 * x7)
	quad(float64s16, i16+i18)[3] = x7
	i18 = i18 + 4
	if i18 < i2 {
		goto L49
	}
	goto L42
L41:
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	x3 = m.Bootstrap
	float64s4, i4 = t.Carry, 0
	x4 = float64s4[i4+i0]
	float64s4, i4 = t.Rows.Norms, 0
	x5 = float64s4[i4+i0+1]
	float64s4, i4 = t.Overlaps, 0
	x6 = float64s4[i4+i0+1]
	i4 = i2 * 0
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	i4 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i4
	i4 = i2 * 2
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	i4 = i2 * 3
	float64s8, i8 = m.Scratch, 0
	i8 = i8 + i4
	i4 = i2 * 4
	float64s9, i9 = m.Scratch, 0
	i9 = i9 + i4
	float64s4, i4 = p.Weight, 0
	i4 = i4 + i1
	if i0 != 0 {
		goto L51
	}
	float64s10, i10 = p.Schedule.Inverse, 0
	float64s4, i4 = float64s10, i10
L51:
	i10 = int64(p.Schedule.GainStride)
	i10 = i0 * i10
	float64s11, i11 = p.Schedule.Gain, 0
	i11 = i11 + i10
	float64s10, i10 = p.Schedule.Inverse, 0
	i10 = i10 + i1
	float64s12, i12 = h.Weight, 0
	i12 = i12 + i1
	if i0 != 0 {
		goto L53
	}
	float64s13, i13 = h.Schedule.Inverse, 0
	float64s12, i12 = float64s13, i13
L53:
	i13 = int64(h.Schedule.GainStride)
	i13 = i0 * i13
	float64s14, i14 = h.Schedule.Gain, 0
	i14 = i14 + i13
	float64s13, i13 = h.Schedule.Inverse, 0
	i13 = i13 + i1
	float64s15, i15 = p.Coef, 0
	i15 = i15 + i1
	i15 = i15 + i2
	float64s16, i16 = m.Correction, 0
	i16 = i16 + i1
	i16 = i16 + i2
	float64s17, i17 = p.Schedule.Inverse, 0
	i18 = truth(p.Project)
	if i18 == 0 {
		goto L55
	}
	float64s18, i18 = p.Shrink, 0
	float64s17, i17 = float64s18, i18
L55:
	i18 = 0
L57:
	x7 = quad(float64s5, i5+i18)[0]
	x8 = quad(float64s4, i4+i18)[0]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[0]
	x9 = quad(float64s14, i14+i18)[0]
	x10 = quad(float64s12, i12+i18)[0]
	x11 = quad(float64s13, i13+i18)[0]
	x11 = float64(x9 * x11)
	x8 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x11 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[0]
	x11 = math.FMA(x4, x12, x11)
	x12 = math.FMA(x9, x6, x11)
	x12 = math.FMA(x8, x5, x12)
	quad(float64s7, i7+i18)[0] = x12
	quad(float64s8, i8+i18)[0] = x8
	quad(float64s9, i9+i18)[0] = x9
	x8 = quad(float64s11, i11+i18)[0]
	x9 = quad(float64s10, i10+i18)[0]
	x9 = float64(x8 * x9)
	x8 = quad(float64s17, i17+i18)[0]
	x8 = float64(x9 * x8)
	x7 = float64(x10 * x7)
	x7 = float64(x8 * x7)
	quad(float64s15, i15+i18)[0] = x7
	x8 = float64(x8 * x3)
	x11 = float64(x10 * x11)
	x11 = float64(x8 * x11)
	quad(float64s16, i16+i18)[0] = x11
	x7 = quad(float64s5, i5+i18)[1]
	x8 = quad(float64s4, i4+i18)[1]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[1]
	x9 = quad(float64s14, i14+i18)[1]
	x10 = quad(float64s12, i12+i18)[1]
	x11 = quad(float64s13, i13+i18)[1]
	x11 = float64(x9 * x11)
	x8 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x11 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[1]
	x11 = math.FMA(x4, x12, x11)
	x12 = math.FMA(x9, x6, x11)
	x12 = math.FMA(x8, x5, x12)
	quad(float64s7, i7+i18)[1] = x12
	quad(float64s8, i8+i18)[1] = x8
	quad(float64s9, i9+i18)[1] = x9
	x8 = quad(float64s11, i11+i18)[1]
	x9 = quad(float64s10, i10+i18)[1]
	x9 = float64(x8 * x9)
	x8 = quad(float64s17, i17+i18)[1]
	x8 = float64(x9 * x8)
	x7 = float64(x10 * x7)
	x7 = float64(x8 * x7)
	quad(float64s15, i15+i18)[1] = x7
	x8 = float64(x8 * x3)
	x11 = float64(x10 * x11)
	x11 = float64(x8 * x11)
	quad(float64s16, i16+i18)[1] = x11
	x7 = quad(float64s5, i5+i18)[2]
	x8 = quad(float64s4, i4+i18)[2]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[2]
	x9 = quad(float64s14, i14+i18)[2]
	x10 = quad(float64s12, i12+i18)[2]
	x11 = quad(float64s13, i13+i18)[2]
	x11 = float64(x9 * x11)
	x8 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x11 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[2]
	x11 = math.FMA(x4, x12, x11)
	x12 = math.FMA(x9, x6, x11)
	x12 = math.FMA(x8, x5, x12)
	quad(float64s7, i7+i18)[2] = x12
	quad(float64s8, i8+i18)[2] = x8
	quad(float64s9, i9+i18)[2] = x9
	x8 = quad(float64s11, i11+i18)[2]
	x9 = quad(float64s10, i10+i18)[2]
	x9 = float64(x8 * x9)
	x8 = quad(float64s17, i17+i18)[2]
	x8 = float64(x9 * x8)
	x7 = float64(x10 * x7)
	x7 = float64(x8 * x7)
	quad(float64s15, i15+i18)[2] = x7
	x8 = float64(x8 * x3)
	x11 = float64(x10 * x11)
	x11 = float64(x8 * x11)
	quad(float64s16, i16+i18)[2] = x11
	x7 = quad(float64s5, i5+i18)[3]
	x8 = quad(float64s4, i4+i18)[3]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[3]
	x9 = quad(float64s14, i14+i18)[3]
	x10 = quad(float64s12, i12+i18)[3]
	x11 = quad(float64s13, i13+i18)[3]
	x11 = float64(x9 * x11)
	x8 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x11 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[3]
	x11 = math.FMA(x4, x12, x11)
	x12 = math.FMA(x9, x6, x11)
	x12 = math.FMA(x8, x5, x12)
	quad(float64s7, i7+i18)[3] = x12
	quad(float64s8, i8+i18)[3] = x8
	quad(float64s9, i9+i18)[3] = x9
	x8 = quad(float64s11, i11+i18)[3]
	x9 = quad(float64s10, i10+i18)[3]
	x9 = float64(x8 * x9)
	x8 = quad(float64s17, i17+i18)[3]
	x8 = float64(x9 * x8)
	x7 = float64(x10 * x7)
	x7 = float64(x8 * x7)
	quad(float64s15, i15+i18)[3] = x7
	x8 = float64(x8 * x3)
	x11 = float64(x10 * x11)
	x11 = float64(x8 * x11)
	quad(float64s16, i16+i18)[3] = x11
	i18 = i18 + 4
	if i18 < i2 {
		goto L57
	}
L42:
	goto L40
L39:
	i4 = truth(m.Corrected)
	if i4 == 0 {
		goto L59
	}
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	x3 = m.Bootstrap
	i4 = i2 * 0
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	i4 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i4
	i4 = i2 * 4
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	float64s4, i4 = p.Weight, 0
	i4 = i4 + i1
	if i0 != 0 {
		goto L61
	}
	float64s8, i8 = p.Schedule.Inverse, 0
	float64s4, i4 = float64s8, i8
L61:
	i8 = int64(p.Schedule.GainStride)
	i8 = i0 * i8
	float64s9, i9 = p.Schedule.Gain, 0
	i9 = i9 + i8
	float64s8, i8 = p.Schedule.Inverse, 0
	i8 = i8 + i1
	float64s10, i10 = h.Weight, 0
	i10 = i10 + i1
	if i0 != 0 {
		goto L63
	}
	float64s11, i11 = h.Schedule.Inverse, 0
	float64s10, i10 = float64s11, i11
L63:
	i11 = int64(h.Schedule.GainStride)
	i11 = i0 * i11
	float64s12, i12 = h.Schedule.Gain, 0
	i12 = i12 + i11
	float64s11, i11 = h.Schedule.Inverse, 0
	i11 = i11 + i1
	float64s13, i13 = p.Coef, 0
	i13 = i13 + i1
	i13 = i13 + i2
	float64s14, i14 = m.Correction, 0
	i14 = i14 + i1
	i14 = i14 + i2
	float64s15, i15 = p.Schedule.Inverse, 0
	i16 = truth(p.Project)
	if i16 == 0 {
		goto L65
	}
	float64s16, i16 = p.Shrink, 0
	float64s15, i15 = float64s16, i16
L65:
	i16 = 0
L67:
	x4 = quad(float64s5, i5+i16)[0]
	x5 = quad(float64s4, i4+i16)[0]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[0]
	x6 = quad(float64s12, i12+i16)[0]
	x7 = quad(float64s10, i10+i16)[0]
	x8 = quad(float64s11, i11+i16)[0]
	x8 = float64(x6 * x8)
	x8 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x4 = float64(x0 * x4)
	x6 = math.FMA(x0, x8, x6)
	quad(float64s7, i7+i16)[0] = x6
	x6 = quad(float64s9, i9+i16)[0]
	x8 = quad(float64s8, i8+i16)[0]
	x8 = float64(x6 * x8)
	x6 = quad(float64s15, i15+i16)[0]
	x6 = float64(x8 * x6)
	x8 = float64(x6 * x0)
	x5 = float64(x8 * x5)
	quad(float64s13, i13+i16)[0] = x5
	x6 = float64(x6 * x3)
	x4 = float64(x7 * x4)
	x4 = float64(x6 * x4)
	quad(float64s14, i14+i16)[0] = x4
	x4 = quad(float64s5, i5+i16)[1]
	x5 = quad(float64s4, i4+i16)[1]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[1]
	x6 = quad(float64s12, i12+i16)[1]
	x7 = quad(float64s10, i10+i16)[1]
	x8 = quad(float64s11, i11+i16)[1]
	x8 = float64(x6 * x8)
	x8 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x4 = float64(x0 * x4)
	x6 = math.FMA(x0, x8, x6)
	quad(float64s7, i7+i16)[1] = x6
	x6 = quad(float64s9, i9+i16)[1]
	x8 = quad(float64s8, i8+i16)[1]
	x8 = float64(x6 * x8)
	x6 = quad(float64s15, i15+i16)[1]
	x6 = float64(x8 * x6)
	x8 = float64(x6 * x0)
	x5 = float64(x8 * x5)
	quad(float64s13, i13+i16)[1] = x5
	x6 = float64(x6 * x3)
	x4 = float64(x7 * x4)
	x4 = float64(x6 * x4)
	quad(float64s14, i14+i16)[1] = x4
	x4 = quad(float64s5, i5+i16)[2]
	x5 = quad(float64s4, i4+i16)[2]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[2]
	x6 = quad(float64s12, i12+i16)[2]
	x7 = quad(float64s10, i10+i16)[2]
	x8 = quad(float64s11, i11+i16)[2]
	x8 = float64(x6 * x8)
	x8 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x4 = float64(x0 * x4)
	x6 = math.FMA(x0, x8, x6)
	quad(float64s7, i7+i16)[2] = x6
	x6 = quad(float64s9, i9+i16)[2]
	x8 = quad(float64s8, i8+i16)[2]
	x8 = float64(x6 * x8)
	x6 = quad(float64s15, i15+i16)[2]
	x6 = float64(x8 * x6)
	x8 = float64(x6 * x0)
	x5 = float64(x8 * x5)
	quad(float64s13, i13+i16)[2] = x5
	x6 = float64(x6 * x3)
	x4 = float64(x7 * x4)
	x4 = float64(x6 * x4)
	quad(float64s14, i14+i16)[2] = x4
	x4 = quad(float64s5, i5+i16)[3]
	x5 = quad(float64s4, i4+i16)[3]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[3]
	x6 = quad(float64s12, i12+i16)[3]
	x7 = quad(float64s10, i10+i16)[3]
	x8 = quad(float64s11, i11+i16)[3]
	x8 = float64(x6 * x8)
	x8 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x4 = float64(x0 * x4)
	x6 = math.FMA(x0, x8, x6)
	quad(float64s7, i7+i16)[3] = x6
	x6 = quad(float64s9, i9+i16)[3]
	x8 = quad(float64s8, i8+i16)[3]
	x8 = float64(x6 * x8)
	x6 = quad(float64s15, i15+i16)[3]
	x6 = float64(x8 * x6)
	x8 = float64(x6 * x0)
	x5 = float64(x8 * x5)
	quad(float64s13, i13+i16)[3] = x5
	x6 = float64(x6 * x3)
	x4 = float64(x7 * x4)
	x4 = float64(x6 * x4)
	quad(float64s14, i14+i16)[3] = x4
	i16 = i16 + 4
	if i16 < i2 {
		goto L67
	}
	goto L60
L59:
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	x3 = m.Bootstrap
	i4 = i2 * 0
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	i4 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i4
	i4 = i2 * 4
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	float64s4, i4 = p.Weight, 0
	i4 = i4 + i1
	if i0 != 0 {
		goto L69
	}
	float64s8, i8 = p.Schedule.Inverse, 0
	float64s4, i4 = float64s8, i8
L69:
	i8 = int64(p.Schedule.GainStride)
	i8 = i0 * i8
	float64s9, i9 = p.Schedule.Gain, 0
	i9 = i9 + i8
	float64s8, i8 = p.Schedule.Inverse, 0
	i8 = i8 + i1
	float64s10, i10 = h.Weight, 0
	i10 = i10 + i1
	if i0 != 0 {
		goto L71
	}
	float64s11, i11 = h.Schedule.Inverse, 0
	float64s10, i10 = float64s11, i11
L71:
	i11 = int64(h.Schedule.GainStride)
	i11 = i0 * i11
	float64s12, i12 = h.Schedule.Gain, 0
	i12 = i12 + i11
	float64s11, i11 = h.Schedule.Inverse, 0
	i11 = i11 + i1
	float64s13, i13 = p.Coef, 0
	i13 = i13 + i1
	i13 = i13 + i2
	float64s14, i14 = m.Correction, 0
	i14 = i14 + i1
	i14 = i14 + i2
	float64s15, i15 = p.Schedule.Inverse, 0
	i16 = truth(p.Project)
	if i16 == 0 {
		goto L73
	}
	float64s16, i16 = p.Shrink, 0
	float64s15, i15 = float64s16, i16
L73:
	i16 = 0
L75:
	x4 = quad(float64s5, i5+i16)[0]
	x5 = quad(float64s4, i4+i16)[0]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[0]
	x6 = quad(float64s12, i12+i16)[0]
	x7 = quad(float64s10, i10+i16)[0]
	x8 = quad(float64s11, i11+i16)[0]
	x8 = float64(x6 * x8)
	x5 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x8 = float64(x0 * x4)
	x6 = math.FMA(x0, x5, x6)
	quad(float64s7, i7+i16)[0] = x6
	x5 = quad(float64s9, i9+i16)[0]
	x6 = quad(float64s8, i8+i16)[0]
	x6 = float64(x5 * x6)
	x5 = quad(float64s15, i15+i16)[0]
	x5 = float64(x6 * x5)
	x4 = float64(x7 * x4)
	x4 = float64(x5 * x4)
	quad(float64s13, i13+i16)[0] = x4
	x5 = float64(x5 * x3)
	x8 = float64(x7 * x8)
	x8 = float64(x5 * x8)
	quad(float64s14, i14+i16)[0] = x8
	x4 = quad(float64s5, i5+i16)[1]
	x5 = quad(float64s4, i4+i16)[1]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[1]
	x6 = quad(float64s12, i12+i16)[1]
	x7 = quad(float64s10, i10+i16)[1]
	x8 = quad(float64s11, i11+i16)[1]
	x8 = float64(x6 * x8)
	x5 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x8 = float64(x0 * x4)
	x6 = math.FMA(x0, x5, x6)
	quad(float64s7, i7+i16)[1] = x6
	x5 = quad(float64s9, i9+i16)[1]
	x6 = quad(float64s8, i8+i16)[1]
	x6 = float64(x5 * x6)
	x5 = quad(float64s15, i15+i16)[1]
	x5 = float64(x6 * x5)
	x4 = float64(x7 * x4)
	x4 = float64(x5 * x4)
	quad(float64s13, i13+i16)[1] = x4
	x5 = float64(x5 * x3)
	x8 = float64(x7 * x8)
	x8 = float64(x5 * x8)
	quad(float64s14, i14+i16)[1] = x8
	x4 = quad(float64s5, i5+i16)[2]
	x5 = quad(float64s4, i4+i16)[2]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[2]
	x6 = quad(float64s12, i12+i16)[2]
	x7 = quad(float64s10, i10+i16)[2]
	x8 = quad(float64s11, i11+i16)[2]
	x8 = float64(x6 * x8)
	x5 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x8 = float64(x0 * x4)
	x6 = math.FMA(x0, x5, x6)
	quad(float64s7, i7+i16)[2] = x6
	x5 = quad(float64s9, i9+i16)[2]
	x6 = quad(float64s8, i8+i16)[2]
	x6 = float64(x5 * x6)
	x5 = quad(float64s15, i15+i16)[2]
	x5 = float64(x6 * x5)
	x4 = float64(x7 * x4)
	x4 = float64(x5 * x4)
	quad(float64s13, i13+i16)[2] = x4
	x5 = float64(x5 * x3)
	x8 = float64(x7 * x8)
	x8 = float64(x5 * x8)
	quad(float64s14, i14+i16)[2] = x8
	x4 = quad(float64s5, i5+i16)[3]
	x5 = quad(float64s4, i4+i16)[3]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[3]
	x6 = quad(float64s12, i12+i16)[3]
	x7 = quad(float64s10, i10+i16)[3]
	x8 = quad(float64s11, i11+i16)[3]
	x8 = float64(x6 * x8)
	x5 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x8 = float64(x0 * x4)
	x6 = math.FMA(x0, x5, x6)
	quad(float64s7, i7+i16)[3] = x6
	x5 = quad(float64s9, i9+i16)[3]
	x6 = quad(float64s8, i8+i16)[3]
	x6 = float64(x5 * x6)
	x5 = quad(float64s15, i15+i16)[3]
	x5 = float64(x6 * x5)
	x4 = float64(x7 * x4)
	x4 = float64(x5 * x4)
	quad(float64s13, i13+i16)[3] = x4
	x5 = float64(x5 * x3)
	x8 = float64(x7 * x8)
	x8 = float64(x5 * x8)
	quad(float64s14, i14+i16)[3] = x8
	i16 = i16 + 4
	if i16 < i2 {
		goto L75
	}
L60:
L40:
L37:
	i0 = i0 + 1
	i1 = i1 + i2
	if i3 >= i0 {
		goto L12
	}
L10:
}

func sparseGradientPortable(p, h *Panel, m *Gradient, t *Traces) {
	var steps5, steps4 []Step
	var float64s4, float64s5, float64s7, float64s9, float64s10, float64s11, float64s6, float64s8, float64s12, float64s13, float64s14, float64s15, float64s16, float64s17, float64s18 []float64
	var ints4, ints6, ints9, ints5 []int
	var int32s6, int32s5, int32s10 []int32
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13, i14, i15, i16, i17, i18 int64
	i0 = 0
	i1 = 0
	i2 = int64(p.Lanes)
	i3 = i2 * 3
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L1:
	x0 = 0
	quad(float64s4, i4+i3)[0] = x0
	x0 = 0
	quad(float64s4, i4+i3)[1] = x0
	x0 = 0
	quad(float64s4, i4+i3)[2] = x0
	x0 = 0
	quad(float64s4, i4+i3)[3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L1
	}
	i3 = i2 * 4
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L3:
	x0 = 0
	quad(float64s4, i4+i3)[0] = x0
	x0 = 0
	quad(float64s4, i4+i3)[1] = x0
	x0 = 0
	quad(float64s4, i4+i3)[2] = x0
	x0 = 0
	quad(float64s4, i4+i3)[3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L3
	}
	i3 = truth(m.Traced)
	if i3 == 0 {
		goto L5
	}
	i3 = 0
L7:
	i4 = i2 * 2
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	ints4, i4 = t.Rows.Starts, 0
	i4 = i4 + i0
	int32s6, i6 = t.Rows.Columns, 0
	float64s7, i7 = t.Rows.Values, 0
	i8 = int64(ints4[i4])
	i4 = int64(ints4[i4+1])
	x0 = 0
	x1 = 0
	x2 = 0
	x3 = 0
	float64s9, i9 = h.W, 0
	i9 = i9 + i3
	if i8 >= i4 {
		goto L9
	}
L11:
	i10 = int64(int32s6[i6+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = quad(float64s10, i10)[0]
	x0 = math.FMA(x4, x5, x0)
	x5 = quad(float64s10, i10)[1]
	x1 = math.FMA(x4, x5, x1)
	x5 = quad(float64s10, i10)[2]
	x2 = math.FMA(x4, x5, x2)
	x5 = quad(float64s10, i10)[3]
	x3 = math.FMA(x4, x5, x3)
	i8 = i8 + 1
	if i8 < i4 {
		goto L11
	}
L9:
	quad(float64s5, i5+i3)[0] = x0
	quad(float64s5, i5+i3)[1] = x1
	quad(float64s5, i5+i3)[2] = x2
	quad(float64s5, i5+i3)[3] = x3
	i3 = i3 + 4
	if i3 < i2 {
		goto L7
	}
L5:
	i3 = int64(p.Count)
	if i3 < i0 {
		goto L12
	}
L14:
	i4 = 0
L15:
	i5 = truth(p.Project)
	if i5 == 0 {
		goto L17
	}
	steps5, i5 = p.Steps, 0
	i5 = i5 + i0
	i5 = int64(steps5[i5].From)
	ints6, i6 = p.Features.Starts, 0
	i6 = i6 + i5
	int32s5, i5 = p.Features.Columns, 0
	float64s7, i7 = p.Features.Values, 0
	i8 = int64(ints6[i6])
	i6 = int64(ints6[i6+1])
	i9 = truth(m.Traced)
	i10 = truth(m.Corrected)
	i9 = i9 * i10
	if i9 != 1 {
		goto L19
	}
	ints9, i9 = t.Rows.Starts, 0
	i9 = i9 + i0
	int32s10, i10 = t.Rows.Columns, 0
	float64s11, i11 = t.Rows.Values, 0
	i12 = int64(ints9[i9])
	i9 = int64(ints9[i9+1])
	int32s5, i5 = int32s10, i10
	float64s7, i7 = float64s11, i11
	i8 = i12
	i6 = i9
L19:
	float64s9, i9 = p.Coef, 0
	i9 = i9 + i1
	x0 = quad(float64s9, i9+i4)[0]
	x1 = 0
	x2 = quad(float64s9, i9+i4)[1]
	x3 = 0
	x4 = quad(float64s9, i9+i4)[2]
	x5 = 0
	x6 = quad(float64s9, i9+i4)[3]
	x7 = 0
	float64s9, i9 = p.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L21
	}
L23:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x8 = float64s7[i7+i8]
	x9 = quad(float64s10, i10)[0]
	x10 = math.FMA(x8, x0, x9)
	quad(float64s10, i10)[0] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x1 = math.FMA(x11, x9, x1)
	x9 = quad(float64s10, i10)[1]
	x10 = math.FMA(x8, x2, x9)
	quad(float64s10, i10)[1] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x3 = math.FMA(x11, x9, x3)
	x9 = quad(float64s10, i10)[2]
	x10 = math.FMA(x8, x4, x9)
	quad(float64s10, i10)[2] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x5 = math.FMA(x11, x9, x5)
	x9 = quad(float64s10, i10)[3]
	x8 = math.FMA(x8, x6, x9)
	quad(float64s10, i10)[3] = x8
	x10 = x8 - x9
	x9 = x8 + x9
	x7 = math.FMA(x10, x9, x7)
	i8 = i8 + 1
	if i8 < i6 {
		goto L23
	}
L21:
	float64s5, i5 = p.NormW, 0
	x0 = quad(float64s5, i5+i4)[0]
	x0 = x1 + x0
	quad(float64s5, i5+i4)[0] = x0
	x0 = quad(float64s5, i5+i4)[1]
	x0 = x3 + x0
	quad(float64s5, i5+i4)[1] = x0
	x0 = quad(float64s5, i5+i4)[2]
	x0 = x5 + x0
	quad(float64s5, i5+i4)[2] = x0
	x0 = quad(float64s5, i5+i4)[3]
	x0 = x7 + x0
	quad(float64s5, i5+i4)[3] = x0
	steps5, i5 = p.Steps, 0
	i5 = i5 + i0
	i5 = int64(steps5[i5].To)
	ints6, i6 = p.Features.Starts, 0
	i6 = i6 + i5
	int32s5, i5 = p.Features.Columns, 0
	float64s7, i7 = p.Features.Values, 0
	i8 = int64(ints6[i6])
	i6 = int64(ints6[i6+1])
	float64s9, i9 = m.Correction, 0
	i9 = i9 + i1
	x0 = quad(float64s9, i9+i4)[0]
	x1 = 0
	x2 = quad(float64s9, i9+i4)[1]
	x3 = 0
	x4 = quad(float64s9, i9+i4)[2]
	x5 = 0
	x6 = quad(float64s9, i9+i4)[3]
	x7 = 0
	float64s9, i9 = p.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L24
	}
L26:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x8 = float64s7[i7+i8]
	x9 = quad(float64s10, i10)[0]
	x10 = math.FMA(x8, x0, x9)
	quad(float64s10, i10)[0] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x1 = math.FMA(x11, x9, x1)
	x9 = quad(float64s10, i10)[1]
	x10 = math.FMA(x8, x2, x9)
	quad(float64s10, i10)[1] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x3 = math.FMA(x11, x9, x3)
	x9 = quad(float64s10, i10)[2]
	x10 = math.FMA(x8, x4, x9)
	quad(float64s10, i10)[2] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x5 = math.FMA(x11, x9, x5)
	x9 = quad(float64s10, i10)[3]
	x8 = math.FMA(x8, x6, x9)
	quad(float64s10, i10)[3] = x8
	x10 = x8 - x9
	x9 = x8 + x9
	x7 = math.FMA(x10, x9, x7)
	i8 = i8 + 1
	if i8 < i6 {
		goto L26
	}
L24:
	float64s5, i5 = p.NormW, 0
	x0 = quad(float64s5, i5+i4)[0]
	x0 = x1 + x0
	quad(float64s5, i5+i4)[0] = x0
	x0 = quad(float64s5, i5+i4)[1]
	x0 = x3 + x0
	quad(float64s5, i5+i4)[1] = x0
	x0 = quad(float64s5, i5+i4)[2]
	x0 = x5 + x0
	quad(float64s5, i5+i4)[2] = x0
	x0 = quad(float64s5, i5+i4)[3]
	x0 = x7 + x0
	quad(float64s5, i5+i4)[3] = x0
	goto L18
L17:
	steps5, i5 = p.Steps, 0
	i5 = i5 + i0
	i5 = int64(steps5[i5].From)
	ints6, i6 = p.Features.Starts, 0
	i6 = i6 + i5
	int32s5, i5 = p.Features.Columns, 0
	float64s7, i7 = p.Features.Values, 0
	i8 = int64(ints6[i6])
	i6 = int64(ints6[i6+1])
	i9 = truth(m.Traced)
	i10 = truth(m.Corrected)
	i9 = i9 * i10
	if i9 != 1 {
		goto L27
	}
	ints9, i9 = t.Rows.Starts, 0
	i9 = i9 + i0
	int32s10, i10 = t.Rows.Columns, 0
	float64s11, i11 = t.Rows.Values, 0
	i12 = int64(ints9[i9])
	i9 = int64(ints9[i9+1])
	int32s5, i5 = int32s10, i10
	float64s7, i7 = float64s11, i11
	i8 = i12
	i6 = i9
L27:
	float64s9, i9 = p.Coef, 0
	i9 = i9 + i1
	x0 = quad(float64s9, i9+i4)[0]
	x1 = quad(float64s9, i9+i4)[1]
	x2 = quad(float64s9, i9+i4)[2]
	x3 = quad(float64s9, i9+i4)[3]
	float64s9, i9 = p.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L29
	}
L31:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = quad(float64s10, i10)[0]
	x5 = math.FMA(x4, x0, x5)
	quad(float64s10, i10)[0] = x5
	x5 = quad(float64s10, i10)[1]
	x5 = math.FMA(x4, x1, x5)
	quad(float64s10, i10)[1] = x5
	x5 = quad(float64s10, i10)[2]
	x5 = math.FMA(x4, x2, x5)
	quad(float64s10, i10)[2] = x5
	x5 = quad(float64s10, i10)[3]
	x5 = math.FMA(x4, x3, x5)
	quad(float64s10, i10)[3] = x5
	i8 = i8 + 1
	if i8 < i6 {
		goto L31
	}
L29:
	steps5, i5 = p.Steps, 0
	i5 = i5 + i0
	i5 = int64(steps5[i5].To)
	ints6, i6 = p.Features.Starts, 0
	i6 = i6 + i5
	int32s5, i5 = p.Features.Columns, 0
	float64s7, i7 = p.Features.Values, 0
	i8 = int64(ints6[i6])
	i6 = int64(ints6[i6+1])
	float64s9, i9 = m.Correction, 0
	i9 = i9 + i1
	x0 = quad(float64s9, i9+i4)[0]
	x1 = quad(float64s9, i9+i4)[1]
	x2 = quad(float64s9, i9+i4)[2]
	x3 = quad(float64s9, i9+i4)[3]
	float64s9, i9 = p.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L32
	}
L34:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = quad(float64s10, i10)[0]
	x5 = math.FMA(x4, x0, x5)
	quad(float64s10, i10)[0] = x5
	x5 = quad(float64s10, i10)[1]
	x5 = math.FMA(x4, x1, x5)
	quad(float64s10, i10)[1] = x5
	x5 = quad(float64s10, i10)[2]
	x5 = math.FMA(x4, x2, x5)
	quad(float64s10, i10)[2] = x5
	x5 = quad(float64s10, i10)[3]
	x5 = math.FMA(x4, x3, x5)
	quad(float64s10, i10)[3] = x5
	i8 = i8 + 1
	if i8 < i6 {
		goto L34
	}
L32:
L18:
	i5 = truth(m.Traced)
	if i5 == 0 {
		goto L35
	}
	ints5, i5 = t.Rows.Starts, 0
	i5 = i5 + i0
	int32s6, i6 = t.Rows.Columns, 0
	float64s7, i7 = t.Rows.Values, 0
	i8 = int64(ints5[i5])
	i5 = int64(ints5[i5+1])
	i9 = i2 * 3
	float64s10, i10 = m.Scratch, 0
	i10 = i10 + i9
	x0 = quad(float64s10, i10+i4)[0]
	x1 = quad(float64s10, i10+i4)[1]
	x2 = quad(float64s10, i10+i4)[2]
	x3 = quad(float64s10, i10+i4)[3]
	float64s9, i9 = h.W, 0
	i9 = i9 + i4
	if i8 >= i5 {
		goto L37
	}
L39:
	i10 = int64(int32s6[i6+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = quad(float64s10, i10)[0]
	x5 = math.FMA(x4, x0, x5)
	quad(float64s10, i10)[0] = x5
	x5 = quad(float64s10, i10)[1]
	x5 = math.FMA(x4, x1, x5)
	quad(float64s10, i10)[1] = x5
	x5 = quad(float64s10, i10)[2]
	x5 = math.FMA(x4, x2, x5)
	quad(float64s10, i10)[2] = x5
	x5 = quad(float64s10, i10)[3]
	x5 = math.FMA(x4, x3, x5)
	quad(float64s10, i10)[3] = x5
	i8 = i8 + 1
	if i8 < i5 {
		goto L39
	}
L37:
L35:
	steps5, i5 = p.Steps, 0
	i5 = i5 + i0
	i5 = int64(steps5[i5].From)
	ints6, i6 = p.Features.Starts, 0
	i6 = i6 + i5
	int32s5, i5 = p.Features.Columns, 0
	float64s7, i7 = p.Features.Values, 0
	i8 = int64(ints6[i6])
	i6 = int64(ints6[i6+1])
	i9 = i2 * 4
	float64s10, i10 = m.Scratch, 0
	i10 = i10 + i9
	x0 = quad(float64s10, i10+i4)[0]
	x1 = quad(float64s10, i10+i4)[1]
	x2 = quad(float64s10, i10+i4)[2]
	x3 = quad(float64s10, i10+i4)[3]
	float64s9, i9 = h.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L40
	}
L42:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = quad(float64s10, i10)[0]
	x5 = math.FMA(x4, x0, x5)
	quad(float64s10, i10)[0] = x5
	x5 = quad(float64s10, i10)[1]
	x5 = math.FMA(x4, x1, x5)
	quad(float64s10, i10)[1] = x5
	x5 = quad(float64s10, i10)[2]
	x5 = math.FMA(x4, x2, x5)
	quad(float64s10, i10)[2] = x5
	x5 = quad(float64s10, i10)[3]
	x5 = math.FMA(x4, x3, x5)
	quad(float64s10, i10)[3] = x5
	i8 = i8 + 1
	if i8 < i6 {
		goto L42
	}
L40:
	steps5, i5 = p.Steps, 0
	i5 = i5 + i0
	i5 = int64(steps5[i5+1].From)
	ints6, i6 = p.Features.Starts, 0
	i6 = i6 + i5
	int32s5, i5 = p.Features.Columns, 0
	float64s7, i7 = p.Features.Values, 0
	i8 = int64(ints6[i6])
	i6 = int64(ints6[i6+1])
	x0 = 0
	x1 = 0
	x2 = 0
	x3 = 0
	float64s9, i9 = p.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L43
	}
L45:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = quad(float64s10, i10)[0]
	x0 = math.FMA(x4, x5, x0)
	x5 = quad(float64s10, i10)[1]
	x1 = math.FMA(x4, x5, x1)
	x5 = quad(float64s10, i10)[2]
	x2 = math.FMA(x4, x5, x2)
	x5 = quad(float64s10, i10)[3]
	x3 = math.FMA(x4, x5, x3)
	i8 = i8 + 1
	if i8 < i6 {
		goto L45
	}
L43:
	steps5, i5 = p.Steps, 0
	i5 = i5 + i0
	i5 = int64(steps5[i5+1].To)
	ints6, i6 = p.Features.Starts, 0
	i6 = i6 + i5
	int32s5, i5 = p.Features.Columns, 0
	float64s7, i7 = p.Features.Values, 0
	i8 = int64(ints6[i6])
	i6 = int64(ints6[i6+1])
	x4 = 0
	x5 = 0
	x6 = 0
	x7 = 0
	float64s9, i9 = p.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L46
	}
L48:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x8 = float64s7[i7+i8]
	x9 = quad(float64s10, i10)[0]
	x4 = math.FMA(x8, x9, x4)
	x9 = quad(float64s10, i10)[1]
	x5 = math.FMA(x8, x9, x5)
	x9 = quad(float64s10, i10)[2]
	x6 = math.FMA(x8, x9, x6)
	x9 = quad(float64s10, i10)[3]
	x7 = math.FMA(x8, x9, x7)
	i8 = i8 + 1
	if i8 < i6 {
		goto L48
	}
L46:
	i5 = i2 * 0
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i5
	float64s5, i5 = p.Beta, 0
	x8 = float64s5[i5]
	x0 = math.FMA(x8, x4, -x0)
	quad(float64s6, i6+i4)[0] = x0
	x1 = math.FMA(x8, x5, -x1)
	quad(float64s6, i6+i4)[1] = x1
	x2 = math.FMA(x8, x6, -x2)
	quad(float64s6, i6+i4)[2] = x2
	x3 = math.FMA(x8, x7, -x3)
	quad(float64s6, i6+i4)[3] = x3
	steps5, i5 = p.Steps, 0
	i5 = i5 + i0
	i5 = int64(steps5[i5+1].From)
	ints6, i6 = p.Features.Starts, 0
	i6 = i6 + i5
	int32s5, i5 = p.Features.Columns, 0
	float64s7, i7 = p.Features.Values, 0
	i8 = int64(ints6[i6])
	i6 = int64(ints6[i6+1])
	x0 = 0
	x1 = 0
	x2 = 0
	x3 = 0
	float64s9, i9 = h.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L49
	}
L51:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = quad(float64s10, i10)[0]
	x0 = math.FMA(x4, x5, x0)
	x5 = quad(float64s10, i10)[1]
	x1 = math.FMA(x4, x5, x1)
	x5 = quad(float64s10, i10)[2]
	x2 = math.FMA(x4, x5, x2)
	x5 = quad(float64s10, i10)[3]
	x3 = math.FMA(x4, x5, x3)
	i8 = i8 + 1
	if i8 < i6 {
		goto L51
	}
L49:
	i5 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i5
	quad(float64s6, i6+i4)[0] = x0
	quad(float64s6, i6+i4)[1] = x1
	quad(float64s6, i6+i4)[2] = x2
	quad(float64s6, i6+i4)[3] = x3
	i4 = i4 + 4
	if i4 < i2 {
		goto L15
	}
	i4 = truth(p.Project)
	i4 = i4 * i0
	if i4 < 1 {
		goto L52
	}
	float64s4, i4 = p.Schedule.Scale, 0
	i4 = i4 + i1
	float64s5, i5 = p.NormW, 0
	float64s6, i6 = p.InvRadius, 0
	float64s7, i7 = p.Shrink, 0
	float64s8, i8 = p.Weight, 0
	i8 = i8 + i1
	x0 = math.Float64frombits(0x0) // 0
	i9 = 0
L54:
	x1 = quad(float64s4, i4+i9)[0]
	x2 = quad(float64s5, i5+i9)[0]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = quad(float64s6, i6+i9)[0]
	x3 = float64(x2 * x3)
	x2 = quad(float64s7, i7+i9)[0]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i9)[0] = x2
	x2 = x1 / x2
	quad(float64s8, i8+i9)[0] = x2
	x1 = quad(float64s4, i4+i9)[1]
	x2 = quad(float64s5, i5+i9)[1]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = quad(float64s6, i6+i9)[1]
	x3 = float64(x2 * x3)
	x2 = quad(float64s7, i7+i9)[1]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i9)[1] = x2
	x2 = x1 / x2
	quad(float64s8, i8+i9)[1] = x2
	x1 = quad(float64s4, i4+i9)[2]
	x2 = quad(float64s5, i5+i9)[2]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = quad(float64s6, i6+i9)[2]
	x3 = float64(x2 * x3)
	x2 = quad(float64s7, i7+i9)[2]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i9)[2] = x2
	x2 = x1 / x2
	quad(float64s8, i8+i9)[2] = x2
	x1 = quad(float64s4, i4+i9)[3]
	x2 = quad(float64s5, i5+i9)[3]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = quad(float64s6, i6+i9)[3]
	x3 = float64(x2 * x3)
	x2 = quad(float64s7, i7+i9)[3]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i9)[3] = x2
	x2 = x1 / x2
	quad(float64s8, i8+i9)[3] = x2
	i9 = i9 + 4
	if i9 < i2 {
		goto L54
	}
L52:
	if i0 >= i3 {
		goto L56
	}
	i4 = truth(m.Traced)
	if i4 == 0 {
		goto L58
	}
	i4 = truth(m.Corrected)
	if i4 == 0 {
		goto L60
	}
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	x3 = m.Bootstrap
	float64s4, i4 = t.Carry, 0
	x4 = float64s4[i4+i0]
	float64s4, i4 = t.Rows.Norms, 0
	x5 = float64s4[i4+i0+1]
	float64s4, i4 = t.Overlaps, 0
	x6 = float64s4[i4+i0+1]
	i4 = i2 * 0
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	i4 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i4
	i4 = i2 * 2
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	i4 = i2 * 3
	float64s8, i8 = m.Scratch, 0
	i8 = i8 + i4
	i4 = i2 * 4
	float64s9, i9 = m.Scratch, 0
	i9 = i9 + i4
	float64s4, i4 = p.Weight, 0
	i4 = i4 + i1
	if i0 != 0 {
		goto L62
	}
	float64s10, i10 = p.Schedule.Inverse, 0
	float64s4, i4 = float64s10, i10
L62:
	i10 = int64(p.Schedule.GainStride)
	i10 = i0 * i10
	float64s11, i11 = p.Schedule.Gain, 0
	i11 = i11 + i10
	float64s10, i10 = p.Schedule.Inverse, 0
	i10 = i10 + i1
	float64s12, i12 = h.Weight, 0
	i12 = i12 + i1
	if i0 != 0 {
		goto L64
	}
	float64s13, i13 = h.Schedule.Inverse, 0
	float64s12, i12 = float64s13, i13
L64:
	i13 = int64(h.Schedule.GainStride)
	i13 = i0 * i13
	float64s14, i14 = h.Schedule.Gain, 0
	i14 = i14 + i13
	float64s13, i13 = h.Schedule.Inverse, 0
	i13 = i13 + i1
	float64s15, i15 = p.Coef, 0
	i15 = i15 + i1
	i15 = i15 + i2
	float64s16, i16 = m.Correction, 0
	i16 = i16 + i1
	i16 = i16 + i2
	float64s17, i17 = p.Schedule.Inverse, 0
	i18 = truth(p.Project)
	if i18 == 0 {
		goto L66
	}
	float64s18, i18 = p.Shrink, 0
	float64s17, i17 = float64s18, i18
L66:
	i18 = 0
L68:
	x7 = quad(float64s5, i5+i18)[0]
	x8 = quad(float64s4, i4+i18)[0]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[0]
	x9 = quad(float64s14, i14+i18)[0]
	x10 = quad(float64s12, i12+i18)[0]
	x11 = quad(float64s13, i13+i18)[0]
	x11 = float64(x9 * x11)
	x11 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x7 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[0]
	x7 = math.FMA(x4, x12, x7)
	x12 = math.FMA(x9, x6, x7)
	x12 = math.FMA(x11, x5, x12)
	quad(float64s7, i7+i18)[0] = x12
	quad(float64s8, i8+i18)[0] = x11
	quad(float64s9, i9+i18)[0] = x9
	x9 = quad(float64s11, i11+i18)[0]
	x11 = quad(float64s10, i10+i18)[0]
	x11 = float64(x9 * x11)
	x9 = quad(float64s17, i17+i18)[0]
	x9 = float64(x11 * x9)
	x8 = float64(x9 * x8)
	quad(float64s15, i15+i18)[0] = x8
	x9 = float64(x9 * x3)
	x7 = float64(x10 * x7)
	x7 = float64(x9 * x7)
	quad(float64s16, i16+i18)[0] = x7
	x7 = quad(float64s5, i5+i18)[1]
	x8 = quad(float64s4, i4+i18)[1]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[1]
	x9 = quad(float64s14, i14+i18)[1]
	x10 = quad(float64s12, i12+i18)[1]
	x11 = quad(float64s13, i13+i18)[1]
	x11 = float64(x9 * x11)
	x11 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x7 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[1]
	x7 = math.FMA(x4, x12, x7)
	x12 = math.FMA(x9, x6, x7)
	x12 = math.FMA(x11, x5, x12)
	quad(float64s7, i7+i18)[1] = x12
	quad(float64s8, i8+i18)[1] = x11
	quad(float64s9, i9+i18)[1] = x9
	x9 = quad(float64s11, i11+i18)[1]
	x11 = quad(float64s10, i10+i18)[1]
	x11 = float64(x9 * x11)
	x9 = quad(float64s17, i17+i18)[1]
	x9 = float64(x11 * x9)
	x8 = float64(x9 * x8)
	quad(float64s15, i15+i18)[1] = x8
	x9 = float64(x9 * x3)
	x7 = float64(x10 * x7)
	x7 = float64(x9 * x7)
	quad(float64s16, i16+i18)[1] = x7
	x7 = quad(float64s5, i5+i18)[2]
	x8 = quad(float64s4, i4+i18)[2]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[2]
	x9 = quad(float64s14, i14+i18)[2]
	x10 = quad(float64s12, i12+i18)[2]
	x11 = quad(float64s13, i13+i18)[2]
	x11 = float64(x9 * x11)
	x11 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x7 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[2]
	x7 = math.FMA(x4, x12, x7)
	x12 = math.FMA(x9, x6, x7)
	x12 = math.FMA(x11, x5, x12)
	quad(float64s7, i7+i18)[2] = x12
	quad(float64s8, i8+i18)[2] = x11
	quad(float64s9, i9+i18)[2] = x9
	x9 = quad(float64s11, i11+i18)[2]
	x11 = quad(float64s10, i10+i18)[2]
	x11 = float64(x9 * x11)
	x9 = quad(float64s17, i17+i18)[2]
	x9 = float64(x11 * x9)
	x8 = float64(x9 * x8)
	quad(float64s15, i15+i18)[2] = x8
	x9 = float64(x9 * x3)
	x7 = float64(x10 * x7)
	x7 = float64(x9 * x7)
	quad(float64s16, i16+i18)[2] = x7
	x7 = quad(float64s5, i5+i18)[3]
	x8 = quad(float64s4, i4+i18)[3]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[3]
	x9 = quad(float64s14, i14+i18)[3]
	x10 = quad(float64s12, i12+i18)[3]
	x11 = quad(float64s13, i13+i18)[3]
	x11 = float64(x9 * x11)
	x11 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x7 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[3]
	x7 = math.FMA(x4, x12, x7)
	x12 = math.FMA(x9, x6, x7)
	x12 = math.FMA(x11, x5, x12)
	quad(float64s7, i7+i18)[3] = x12
	quad(float64s8, i8+i18)[3] = x11
	quad(float64s9, i9+i18)[3] = x9
	x9 = quad(float64s11, i11+i18)[3]
	x11 = quad(float64s10, i10+i18)[3]
	x11 = float64(x9 * x11)
	x9 = quad(float64s17, i17+i18)[3]
	x9 = float64(x11 * x9)
	x8 = float64(x9 * x8)
	quad(float64s15, i15+i18)[3] = x8
	x9 = float64(x9 * x3)
	x7 = float64(x10 * x7)
	x7 = float64(x9 * x7)
	quad(float64s16, i16+i18)[3] = x7
	i18 = i18 + 4
	if i18 < i2 {
		goto L68
	}
	goto L61
L60:
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	x3 = m.Bootstrap
	float64s4, i4 = t.Carry, 0
	x4 = float64s4[i4+i0]
	float64s4, i4 = t.Rows.Norms, 0
	x5 = float64s4[i4+i0+1]
	float64s4, i4 = t.Overlaps, 0
	x6 = float64s4[i4+i0+1]
	i4 = i2 * 0
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	i4 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i4
	i4 = i2 * 2
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	i4 = i2 * 3
	float64s8, i8 = m.Scratch, 0
	i8 = i8 + i4
	i4 = i2 * 4
	float64s9, i9 = m.Scratch, 0
	i9 = i9 + i4
	float64s4, i4 = p.Weight, 0
	i4 = i4 + i1
	if i0 != 0 {
		goto L70
	}
	float64s10, i10 = p.Schedule.Inverse, 0
	float64s4, i4 = float64s10, i10
L70:
	i10 = int64(p.Schedule.GainStride)
	i10 = i0 * i10
	float64s11, i11 = p.Schedule.Gain, 0
	i11 = i11 + i10
	float64s10, i10 = p.Schedule.Inverse, 0
	i10 = i10 + i1
	float64s12, i12 = h.Weight, 0
	i12 = i12 + i1
	if i0 != 0 {
		goto L72
	}
	float64s13, i13 = h.Schedule.Inverse, 0
	float64s12, i12 = float64s13, i13
L72:
	i13 = int64(h.Schedule.GainStride)
	i13 = i0 * i13
	float64s14, i14 = h.Schedule.Gain, 0
	i14 = i14 + i13
	float64s13, i13 = h.Schedule.Inverse, 0
	i13 = i13 + i1
	float64s15, i15 = p.Coef, 0
	i15 = i15 + i1
	i15 = i15 + i2
	float64s16, i16 = m.Correction, 0
	i16 = i16 + i1
	i16 = i16 + i2
	float64s17, i17 = p.Schedule.Inverse, 0
	i18 = truth(p.Project)
	if i18 == 0 {
		goto L74
	}
	float64s18, i18 = p.Shrink, 0
	float64s17, i17 = float64s18, i18
L74:
	i18 = 0
L76:
	x7 = quad(float64s5, i5+i18)[0]
	x8 = quad(float64s4, i4+i18)[0]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[0]
	x9 = quad(float64s14, i14+i18)[0]
	x10 = quad(float64s12, i12+i18)[0]
	x11 = quad(float64s13, i13+i18)[0]
	x11 = float64(x9 * x11)
	x8 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x11 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[0]
	x11 = math.FMA(x4, x12, x11)
	x12 = math.FMA(x9, x6, x11)
	x12 = math.FMA(x8, x5, x12)
	quad(float64s7, i7+i18)[0] = x12
	quad(float64s8, i8+i18)[0] = x8
	quad(float64s9, i9+i18)[0] = x9
	x8 = quad(float64s11, i11+i18)[0]
	x9 = quad(float64s10, i10+i18)[0]
	x9 = float64(x8 * x9)
	x8 = quad(float64s17, i17+i18)[0]
	x8 = float64(x9 * x8)
	x7 = float64(x10 * x7)
	x7 = float64(x8 * x7)
	quad(float64s15, i15+i18)[0] = x7
	x8 = float64(x8 * x3)
	x11 = float64(x10 * x11)
	x11 = float64(x8 * x11)
	quad(float64s16, i16+i18)[0] = x11
	x7 = quad(float64s5, i5+i18)[1]
	x8 = quad(float64s4, i4+i18)[1]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[1]
	x9 = quad(float64s14, i14+i18)[1]
	x10 = quad(float64s12, i12+i18)[1]
	x11 = quad(float64s13, i13+i18)[1]
	x11 = float64(x9 * x11)
	x8 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x11 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[1]
	x11 = math.FMA(x4, x12, x11)
	x12 = math.FMA(x9, x6, x11)
	x12 = math.FMA(x8, x5, x12)
	quad(float64s7, i7+i18)[1] = x12
	quad(float64s8, i8+i18)[1] = x8
	quad(float64s9, i9+i18)[1] = x9
	x8 = quad(float64s11, i11+i18)[1]
	x9 = quad(float64s10, i10+i18)[1]
	x9 = float64(x8 * x9)
	x8 = quad(float64s17, i17+i18)[1]
	x8 = float64(x9 * x8)
	x7 = float64(x10 * x7)
	x7 = float64(x8 * x7)
	quad(float64s15, i15+i18)[1] = x7
	x8 = float64(x8 * x3)
	x11 = float64(x10 * x11)
	x11 = float64(x8 * x11)
	quad(float64s16, i16+i18)[1] = x11
	x7 = quad(float64s5, i5+i18)[2]
	x8 = quad(float64s4, i4+i18)[2]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[2]
	x9 = quad(float64s14, i14+i18)[2]
	x10 = quad(float64s12, i12+i18)[2]
	x11 = quad(float64s13, i13+i18)[2]
	x11 = float64(x9 * x11)
	x8 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x11 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[2]
	x11 = math.FMA(x4, x12, x11)
	x12 = math.FMA(x9, x6, x11)
	x12 = math.FMA(x8, x5, x12)
	quad(float64s7, i7+i18)[2] = x12
	quad(float64s8, i8+i18)[2] = x8
	quad(float64s9, i9+i18)[2] = x9
	x8 = quad(float64s11, i11+i18)[2]
	x9 = quad(float64s10, i10+i18)[2]
	x9 = float64(x8 * x9)
	x8 = quad(float64s17, i17+i18)[2]
	x8 = float64(x9 * x8)
	x7 = float64(x10 * x7)
	x7 = float64(x8 * x7)
	quad(float64s15, i15+i18)[2] = x7
	x8 = float64(x8 * x3)
	x11 = float64(x10 * x11)
	x11 = float64(x8 * x11)
	quad(float64s16, i16+i18)[2] = x11
	x7 = quad(float64s5, i5+i18)[3]
	x8 = quad(float64s4, i4+i18)[3]
	x8 = math.FMA(x7, x8, x1)
	x7 = quad(float64s6, i6+i18)[3]
	x9 = quad(float64s14, i14+i18)[3]
	x10 = quad(float64s12, i12+i18)[3]
	x11 = quad(float64s13, i13+i18)[3]
	x11 = float64(x9 * x11)
	x8 = float64(x11 * x8)
	x9 = math.FMA(-x9, x7, x2)
	x11 = float64(x0 * x7)
	x12 = quad(float64s7, i7+i18)[3]
	x11 = math.FMA(x4, x12, x11)
	x12 = math.FMA(x9, x6, x11)
	x12 = math.FMA(x8, x5, x12)
	quad(float64s7, i7+i18)[3] = x12
	quad(float64s8, i8+i18)[3] = x8
	quad(float64s9, i9+i18)[3] = x9
	x8 = quad(float64s11, i11+i18)[3]
	x9 = quad(float64s10, i10+i18)[3]
	x9 = float64(x8 * x9)
	x8 = quad(float64s17, i17+i18)[3]
	x8 = float64(x9 * x8)
	x7 = float64(x10 * x7)
	x7 = float64(x8 * x7)
	quad(float64s15, i15+i18)[3] = x7
	x8 = float64(x8 * x3)
	x11 = float64(x10 * x11)
	x11 = float64(x8 * x11)
	quad(float64s16, i16+i18)[3] = x11
	i18 = i18 + 4
	if i18 < i2 {
		goto L76
	}
L61:
	goto L59
L58:
	i4 = truth(m.Corrected)
	if i4 == 0 {
		goto L78
	}
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	x3 = m.Bootstrap
	i4 = i2 * 0
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	i4 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i4
	i4 = i2 * 4
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	float64s4, i4 = p.Weight, 0
	i4 = i4 + i1
	if i0 != 0 {
		goto L80
	}
	float64s8, i8 = p.Schedule.Inverse, 0
	float64s4, i4 = float64s8, i8
L80:
	i8 = int64(p.Schedule.GainStride)
	i8 = i0 * i8
	float64s9, i9 = p.Schedule.Gain, 0
	i9 = i9 + i8
	float64s8, i8 = p.Schedule.Inverse, 0
	i8 = i8 + i1
	float64s10, i10 = h.Weight, 0
	i10 = i10 + i1
	if i0 != 0 {
		goto L82
	}
	float64s11, i11 = h.Schedule.Inverse, 0
	float64s10, i10 = float64s11, i11
L82:
	i11 = int64(h.Schedule.GainStride)
	i11 = i0 * i11
	float64s12, i12 = h.Schedule.Gain, 0
	i12 = i12 + i11
	float64s11, i11 = h.Schedule.Inverse, 0
	i11 = i11 + i1
	float64s13, i13 = p.Coef, 0
	i13 = i13 + i1
	i13 = i13 + i2
	float64s14, i14 = m.Correction, 0
	i14 = i14 + i1
	i14 = i14 + i2
	float64s15, i15 = p.Schedule.Inverse, 0
	i16 = truth(p.Project)
	if i16 == 0 {
		goto L84
	}
	float64s16, i16 = p.Shrink, 0
	float64s15, i15 = float64s16, i16
L84:
	i16 = 0
L86:
	x4 = quad(float64s5, i5+i16)[0]
	x5 = quad(float64s4, i4+i16)[0]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[0]
	x6 = quad(float64s12, i12+i16)[0]
	x7 = quad(float64s10, i10+i16)[0]
	x8 = quad(float64s11, i11+i16)[0]
	x8 = float64(x6 * x8)
	x8 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x4 = float64(x0 * x4)
	x6 = math.FMA(x0, x8, x6)
	quad(float64s7, i7+i16)[0] = x6
	x6 = quad(float64s9, i9+i16)[0]
	x8 = quad(float64s8, i8+i16)[0]
	x8 = float64(x6 * x8)
	x6 = quad(float64s15, i15+i16)[0]
	x6 = float64(x8 * x6)
	x8 = float64(x6 * x0)
	x5 = float64(x8 * x5)
	quad(float64s13, i13+i16)[0] = x5
	x6 = float64(x6 * x3)
	x4 = float64(x7 * x4)
	x4 = float64(x6 * x4)
	quad(float64s14, i14+i16)[0] = x4
	x4 = quad(float64s5, i5+i16)[1]
	x5 = quad(float64s4, i4+i16)[1]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[1]
	x6 = quad(float64s12, i12+i16)[1]
	x7 = quad(float64s10, i10+i16)[1]
	x8 = quad(float64s11, i11+i16)[1]
	x8 = float64(x6 * x8)
	x8 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x4 = float64(x0 * x4)
	x6 = math.FMA(x0, x8, x6)
	quad(float64s7, i7+i16)[1] = x6
	x6 = quad(float64s9, i9+i16)[1]
	x8 = quad(float64s8, i8+i16)[1]
	x8 = float64(x6 * x8)
	x6 = quad(float64s15, i15+i16)[1]
	x6 = float64(x8 * x6)
	x8 = float64(x6 * x0)
	x5 = float64(x8 * x5)
	quad(float64s13, i13+i16)[1] = x5
	x6 = float64(x6 * x3)
	x4 = float64(x7 * x4)
	x4 = float64(x6 * x4)
	quad(float64s14, i14+i16)[1] = x4
	x4 = quad(float64s5, i5+i16)[2]
	x5 = quad(float64s4, i4+i16)[2]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[2]
	x6 = quad(float64s12, i12+i16)[2]
	x7 = quad(float64s10, i10+i16)[2]
	x8 = quad(float64s11, i11+i16)[2]
	x8 = float64(x6 * x8)
	x8 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x4 = float64(x0 * x4)
	x6 = math.FMA(x0, x8, x6)
	quad(float64s7, i7+i16)[2] = x6
	x6 = quad(float64s9, i9+i16)[2]
	x8 = quad(float64s8, i8+i16)[2]
	x8 = float64(x6 * x8)
	x6 = quad(float64s15, i15+i16)[2]
	x6 = float64(x8 * x6)
	x8 = float64(x6 * x0)
	x5 = float64(x8 * x5)
	quad(float64s13, i13+i16)[2] = x5
	x6 = float64(x6 * x3)
	x4 = float64(x7 * x4)
	x4 = float64(x6 * x4)
	quad(float64s14, i14+i16)[2] = x4
	x4 = quad(float64s5, i5+i16)[3]
	x5 = quad(float64s4, i4+i16)[3]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[3]
	x6 = quad(float64s12, i12+i16)[3]
	x7 = quad(float64s10, i10+i16)[3]
	x8 = quad(float64s11, i11+i16)[3]
	x8 = float64(x6 * x8)
	x8 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x4 = float64(x0 * x4)
	x6 = math.FMA(x0, x8, x6)
	quad(float64s7, i7+i16)[3] = x6
	x6 = quad(float64s9, i9+i16)[3]
	x8 = quad(float64s8, i8+i16)[3]
	x8 = float64(x6 * x8)
	x6 = quad(float64s15, i15+i16)[3]
	x6 = float64(x8 * x6)
	x8 = float64(x6 * x0)
	x5 = float64(x8 * x5)
	quad(float64s13, i13+i16)[3] = x5
	x6 = float64(x6 * x3)
	x4 = float64(x7 * x4)
	x4 = float64(x6 * x4)
	quad(float64s14, i14+i16)[3] = x4
	i16 = i16 + 4
	if i16 < i2 {
		goto L86
	}
	goto L79
L78:
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	x3 = m.Bootstrap
	i4 = i2 * 0
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	i4 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i4
	i4 = i2 * 4
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	float64s4, i4 = p.Weight, 0
	i4 = i4 + i1
	if i0 != 0 {
		goto L88
	}
	float64s8, i8 = p.Schedule.Inverse, 0
	float64s4, i4 = float64s8, i8
L88:
	i8 = int64(p.Schedule.GainStride)
	i8 = i0 * i8
	float64s9, i9 = p.Schedule.Gain, 0
	i9 = i9 + i8
	float64s8, i8 = p.Schedule.Inverse, 0
	i8 = i8 + i1
	float64s10, i10 = h.Weight, 0
	i10 = i10 + i1
	if i0 != 0 {
		goto L90
	}
	float64s11, i11 = h.Schedule.Inverse, 0
	float64s10, i10 = float64s11, i11
L90:
	i11 = int64(h.Schedule.GainStride)
	i11 = i0 * i11
	float64s12, i12 = h.Schedule.Gain, 0
	i12 = i12 + i11
	float64s11, i11 = h.Schedule.Inverse, 0
	i11 = i11 + i1
	float64s13, i13 = p.Coef, 0
	i13 = i13 + i1
	i13 = i13 + i2
	float64s14, i14 = m.Correction, 0
	i14 = i14 + i1
	i14 = i14 + i2
	float64s15, i15 = p.Schedule.Inverse, 0
	i16 = truth(p.Project)
	if i16 == 0 {
		goto L92
	}
	float64s16, i16 = p.Shrink, 0
	float64s15, i15 = float64s16, i16
L92:
	i16 = 0
L94:
	x4 = quad(float64s5, i5+i16)[0]
	x5 = quad(float64s4, i4+i16)[0]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[0]
	x6 = quad(float64s12, i12+i16)[0]
	x7 = quad(float64s10, i10+i16)[0]
	x8 = quad(float64s11, i11+i16)[0]
	x8 = float64(x6 * x8)
	x5 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x8 = float64(x0 * x4)
	x6 = math.FMA(x0, x5, x6)
	quad(float64s7, i7+i16)[0] = x6
	x5 = quad(float64s9, i9+i16)[0]
	x6 = quad(float64s8, i8+i16)[0]
	x6 = float64(x5 * x6)
	x5 = quad(float64s15, i15+i16)[0]
	x5 = float64(x6 * x5)
	x4 = float64(x7 * x4)
	x4 = float64(x5 * x4)
	quad(float64s13, i13+i16)[0] = x4
	x5 = float64(x5 * x3)
	x8 = float64(x7 * x8)
	x8 = float64(x5 * x8)
	quad(float64s14, i14+i16)[0] = x8
	x4 = quad(float64s5, i5+i16)[1]
	x5 = quad(float64s4, i4+i16)[1]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[1]
	x6 = quad(float64s12, i12+i16)[1]
	x7 = quad(float64s10, i10+i16)[1]
	x8 = quad(float64s11, i11+i16)[1]
	x8 = float64(x6 * x8)
	x5 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x8 = float64(x0 * x4)
	x6 = math.FMA(x0, x5, x6)
	quad(float64s7, i7+i16)[1] = x6
	x5 = quad(float64s9, i9+i16)[1]
	x6 = quad(float64s8, i8+i16)[1]
	x6 = float64(x5 * x6)
	x5 = quad(float64s15, i15+i16)[1]
	x5 = float64(x6 * x5)
	x4 = float64(x7 * x4)
	x4 = float64(x5 * x4)
	quad(float64s13, i13+i16)[1] = x4
	x5 = float64(x5 * x3)
	x8 = float64(x7 * x8)
	x8 = float64(x5 * x8)
	quad(float64s14, i14+i16)[1] = x8
	x4 = quad(float64s5, i5+i16)[2]
	x5 = quad(float64s4, i4+i16)[2]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[2]
	x6 = quad(float64s12, i12+i16)[2]
	x7 = quad(float64s10, i10+i16)[2]
	x8 = quad(float64s11, i11+i16)[2]
	x8 = float64(x6 * x8)
	x5 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x8 = float64(x0 * x4)
	x6 = math.FMA(x0, x5, x6)
	quad(float64s7, i7+i16)[2] = x6
	x5 = quad(float64s9, i9+i16)[2]
	x6 = quad(float64s8, i8+i16)[2]
	x6 = float64(x5 * x6)
	x5 = quad(float64s15, i15+i16)[2]
	x5 = float64(x6 * x5)
	x4 = float64(x7 * x4)
	x4 = float64(x5 * x4)
	quad(float64s13, i13+i16)[2] = x4
	x5 = float64(x5 * x3)
	x8 = float64(x7 * x8)
	x8 = float64(x5 * x8)
	quad(float64s14, i14+i16)[2] = x8
	x4 = quad(float64s5, i5+i16)[3]
	x5 = quad(float64s4, i4+i16)[3]
	x5 = math.FMA(x4, x5, x1)
	x4 = quad(float64s6, i6+i16)[3]
	x6 = quad(float64s12, i12+i16)[3]
	x7 = quad(float64s10, i10+i16)[3]
	x8 = quad(float64s11, i11+i16)[3]
	x8 = float64(x6 * x8)
	x5 = float64(x8 * x5)
	x6 = math.FMA(-x6, x4, x2)
	x8 = float64(x0 * x4)
	x6 = math.FMA(x0, x5, x6)
	quad(float64s7, i7+i16)[3] = x6
	x5 = quad(float64s9, i9+i16)[3]
	x6 = quad(float64s8, i8+i16)[3]
	x6 = float64(x5 * x6)
	x5 = quad(float64s15, i15+i16)[3]
	x5 = float64(x6 * x5)
	x4 = float64(x7 * x4)
	x4 = float64(x5 * x4)
	quad(float64s13, i13+i16)[3] = x4
	x5 = float64(x5 * x3)
	x8 = float64(x7 * x8)
	x8 = float64(x5 * x8)
	quad(float64s14, i14+i16)[3] = x8
	i16 = i16 + 4
	if i16 < i2 {
		goto L94
	}
L79:
L59:
L56:
	i0 = i0 + 1
	i1 = i1 + i2
	if i3 >= i0 {
		goto L14
	}
L12:
}

func tracePortable(t *Traces) {
	var steps1 []Step
	var float64s2, float64s3, float64s4, float64s8, float64s7 []float64
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18, x19, x20 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10 int64
	i0 = truth(t.Measured)
	if i0 == 0 {
		goto L1
	}
	i0 = int64(t.Features.Stride)
	steps1, i1 = t.Steps, 0
	float64s2, i2 = t.Rows.Values, 0
	float64s3, i3 = t.Carry, 0
	float64s4, i4 = t.Weight, 0
	i5 = int64(len(t.Steps))
	i6 = 0
L3:
	i7 = int64(steps1[i1].From)
	i8 = int64(t.Features.Stride)
	i7 = i7 * i8
	float64s8, i8 = t.Features.Values, 0
	i8 = i8 + i7
	float64s7, i7 = float64s2, i2+i0
	x0 = float64s3[i3+i6]
	x1 = float64s4[i4+i6]
	i9 = int64(t.Features.Dim)
	i9 = i9 + 3
	i9 = i9 & -4
	i10 = 0
	i9 = i9 - 4
	x2 = 0
	x3 = 0
	x4 = 0
	x5 = 0
	x6 = 0
	x7 = 0
	x8 = 0
	x9 = 0
	x10 = 0
	x11 = 0
	x12 = 0
	x13 = 0
	x14 = 0
	x15 = 0
	x16 = 0
	x17 = 0
	if i10 >= i9 {
		goto L4
	}
L6:
	x18 = quad(float64s8, i8+i10)[0]
	x19 = float64(x1 * x18)
	x20 = quad(float64s2, i2+i10)[0]
	x19 = math.FMA(x0, x20, x19)
	quad(float64s7, i7+i10)[0] = x19
	x2 = math.FMA(x19, x19, x2)
	x3 = math.FMA(x19, x18, x3)
	x18 = quad(float64s8, i8+i10)[1]
	x19 = float64(x1 * x18)
	x20 = quad(float64s2, i2+i10)[1]
	x19 = math.FMA(x0, x20, x19)
	quad(float64s7, i7+i10)[1] = x19
	x4 = math.FMA(x19, x19, x4)
	x5 = math.FMA(x19, x18, x5)
	x18 = quad(float64s8, i8+i10)[2]
	x19 = float64(x1 * x18)
	x20 = quad(float64s2, i2+i10)[2]
	x19 = math.FMA(x0, x20, x19)
	quad(float64s7, i7+i10)[2] = x19
	x6 = math.FMA(x19, x19, x6)
	x7 = math.FMA(x19, x18, x7)
	x18 = quad(float64s8, i8+i10)[3]
	x19 = float64(x1 * x18)
	x20 = quad(float64s2, i2+i10)[3]
	x19 = math.FMA(x0, x20, x19)
	quad(float64s7, i7+i10)[3] = x19
	x8 = math.FMA(x19, x19, x8)
	x9 = math.FMA(x19, x18, x9)
	x18 = quad(float64s8, i8+i10+4)[0]
	x19 = float64(x1 * x18)
	x20 = quad(float64s2, i2+i10+4)[0]
	x19 = math.FMA(x0, x20, x19)
	quad(float64s7, i7+i10+4)[0] = x19
	x10 = math.FMA(x19, x19, x10)
	x11 = math.FMA(x19, x18, x11)
	x18 = quad(float64s8, i8+i10+4)[1]
	x19 = float64(x1 * x18)
	x20 = quad(float64s2, i2+i10+4)[1]
	x19 = math.FMA(x0, x20, x19)
	quad(float64s7, i7+i10+4)[1] = x19
	x12 = math.FMA(x19, x19, x12)
	x13 = math.FMA(x19, x18, x13)
	x18 = quad(float64s8, i8+i10+4)[2]
	x19 = float64(x1 * x18)
	x20 = quad(float64s2, i2+i10+4)[2]
	x19 = math.FMA(x0, x20, x19)
	quad(float64s7, i7+i10+4)[2] = x19
	x14 = math.FMA(x19, x19, x14)
	x15 = math.FMA(x19, x18, x15)
	x18 = quad(float64s8, i8+i10+4)[3]
	x19 = float64(x1 * x18)
	x20 = quad(float64s2, i2+i10+4)[3]
	x19 = math.FMA(x0, x20, x19)
	quad(float64s7, i7+i10+4)[3] = x19
	x16 = math.FMA(x19, x19, x16)
	x17 = math.FMA(x19, x18, x17)
	i10 = i10 + 8
	if i10 < i9 {
		goto L6
	}
L4:
	x10 = x2 + x10
	x11 = x3 + x11
	x12 = x4 + x12
	x13 = x5 + x13
	x14 = x6 + x14
	x15 = x7 + x15
	x16 = x8 + x16
	x17 = x9 + x17
	if i10 != i9 {
		goto L8
	}
	x2 = quad(float64s8, i8+i10)[0]
	x3 = float64(x1 * x2)
	x4 = quad(float64s2, i2+i10)[0]
	x3 = math.FMA(x0, x4, x3)
	quad(float64s7, i7+i10)[0] = x3
	x10 = math.FMA(x3, x3, x10)
	x11 = math.FMA(x3, x2, x11)
	x2 = quad(float64s8, i8+i10)[1]
	x3 = float64(x1 * x2)
	x4 = quad(float64s2, i2+i10)[1]
	x3 = math.FMA(x0, x4, x3)
	quad(float64s7, i7+i10)[1] = x3
	x12 = math.FMA(x3, x3, x12)
	x13 = math.FMA(x3, x2, x13)
	x2 = quad(float64s8, i8+i10)[2]
	x3 = float64(x1 * x2)
	x4 = quad(float64s2, i2+i10)[2]
	x3 = math.FMA(x0, x4, x3)
	quad(float64s7, i7+i10)[2] = x3
	x14 = math.FMA(x3, x3, x14)
	x15 = math.FMA(x3, x2, x15)
	x2 = quad(float64s8, i8+i10)[3]
	x1 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10)[3]
	x1 = math.FMA(x0, x3, x1)
	quad(float64s7, i7+i10)[3] = x1
	x16 = math.FMA(x1, x1, x16)
	x17 = math.FMA(x1, x2, x17)
L8:
	x12 = x10 + x12
	x16 = x14 + x16
	float64s8, i8 = t.Rows.Norms, 0
	x16 = x12 + x16
	float64s8[i8+i6+1] = x16
	x13 = x11 + x13
	x17 = x15 + x17
	float64s8, i8 = t.Overlaps, 0
	x17 = x13 + x17
	float64s8[i8+i6+1] = x17
	float64s2, i2 = float64s7, i7
	i1 = i1 + 1
	i6 = i6 + 1
	if i6 < i5 {
		goto L3
	}
	goto L2
L1:
	i0 = int64(t.Features.Stride)
	steps1, i1 = t.Steps, 0
	float64s2, i2 = t.Rows.Values, 0
	float64s3, i3 = t.Carry, 0
	float64s4, i4 = t.Weight, 0
	i5 = int64(len(t.Steps))
	i6 = 0
L10:
	i7 = int64(steps1[i1].From)
	i8 = int64(t.Features.Stride)
	i7 = i7 * i8
	float64s8, i8 = t.Features.Values, 0
	i8 = i8 + i7
	float64s7, i7 = float64s2, i2+i0
	x0 = float64s3[i3+i6]
	x1 = float64s4[i4+i6]
	i9 = int64(t.Features.Dim)
	i9 = i9 + 3
	i9 = i9 & -4
	i10 = 0
	i9 = i9 - 4
	if i10 >= i9 {
		goto L11
	}
L13:
	x2 = quad(float64s8, i8+i10)[0]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10)[0]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10)[0] = x2
	x2 = quad(float64s8, i8+i10)[1]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10)[1]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10)[1] = x2
	x2 = quad(float64s8, i8+i10)[2]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10)[2]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10)[2] = x2
	x2 = quad(float64s8, i8+i10)[3]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10)[3]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10)[3] = x2
	x2 = quad(float64s8, i8+i10+4)[0]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10+4)[0]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10+4)[0] = x2
	x2 = quad(float64s8, i8+i10+4)[1]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10+4)[1]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10+4)[1] = x2
	x2 = quad(float64s8, i8+i10+4)[2]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10+4)[2]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10+4)[2] = x2
	x2 = quad(float64s8, i8+i10+4)[3]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10+4)[3]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10+4)[3] = x2
	i10 = i10 + 8
	if i10 < i9 {
		goto L13
	}
L11:
	if i10 != i9 {
		goto L15
	}
	x2 = quad(float64s8, i8+i10)[0]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10)[0]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10)[0] = x2
	x2 = quad(float64s8, i8+i10)[1]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10)[1]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10)[1] = x2
	x2 = quad(float64s8, i8+i10)[2]
	x2 = float64(x1 * x2)
	x3 = quad(float64s2, i2+i10)[2]
	x2 = math.FMA(x0, x3, x2)
	quad(float64s7, i7+i10)[2] = x2
	x2 = quad(float64s8, i8+i10)[3]
	x2 = float64(x1 * x2)
	x1 = quad(float64s2, i2+i10)[3]
	x2 = math.FMA(x0, x1, x2)
	quad(float64s7, i7+i10)[3] = x2
L15:
	float64s2, i2 = float64s7, i7
	i1 = i1 + 1
	i6 = i6 + 1
	if i6 < i5 {
		goto L10
	}
L2:
}

func tallyTracesPortable(p *Panel, t *Traces, rest []float64) {
	var steps9 []Step
	var float64s1, float64s2, float64s6, float64s7, float64s8, float64s10, float64s4 []float64
	var x0, x1, x2, x3, x4, x5, x6, x7 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10 int64
	i0 = int64(p.Lanes)
	float64s1, i1 = t.Carry, 0
	float64s2, i2 = t.Weight, 0
	i3 = 0
L1:
	i4 = int64(p.Count)
	x0 = 0
	x1 = 0
	x2 = 0
	x3 = 0
	i5 = i4 * i0
	float64s6, i6 = p.Coef, 0
	i6 = i6 + i3
	i6 = i6 + i0
	float64s7, i7 = p.Suffix, 0
	i7 = i7 + i3
	float64s8, i8 = p.Pool, 0
	i8 = i8 + i3
	steps9, i9 = p.Slots, 0
	i9 = i9 + i4
	if i4 < 1 {
		goto L3
	}
L5:
	i4 = i4 - 1
	i9 = i9 - 1
	i5 = i5 - i0
	i10 = int64(steps9[i9].From)
	i10 = i10 * i0
	float64s10, i10 = float64s8, i8+i10
	x4 = float64s1[i1+i4]
	x5 = float64s2[i2+i4]
	x6 = quad(float64s7, i7+i5)[0]
	x7 = quad(float64s6, i6+i5)[0]
	x7 = math.FMA(x6, x7, x0)
	x6 = quad(float64s10, i10)[0]
	x6 = math.FMA(x5, x7, x6)
	quad(float64s10, i10)[0] = x6
	x0 = float64(x4 * x7)
	x6 = quad(float64s7, i7+i5)[1]
	x7 = quad(float64s6, i6+i5)[1]
	x7 = math.FMA(x6, x7, x1)
	x6 = quad(float64s10, i10)[1]
	x6 = math.FMA(x5, x7, x6)
	quad(float64s10, i10)[1] = x6
	x1 = float64(x4 * x7)
	x6 = quad(float64s7, i7+i5)[2]
	x7 = quad(float64s6, i6+i5)[2]
	x7 = math.FMA(x6, x7, x2)
	x6 = quad(float64s10, i10)[2]
	x6 = math.FMA(x5, x7, x6)
	quad(float64s10, i10)[2] = x6
	x2 = float64(x4 * x7)
	x6 = quad(float64s7, i7+i5)[3]
	x7 = quad(float64s6, i6+i5)[3]
	x7 = math.FMA(x6, x7, x3)
	x6 = quad(float64s10, i10)[3]
	x6 = math.FMA(x5, x7, x6)
	quad(float64s10, i10)[3] = x6
	x3 = float64(x4 * x7)
	if i4 >= 1 {
		goto L5
	}
L3:
	float64s4, i4 = rest, 0
	quad(float64s4, i4+i3)[0] = x0
	quad(float64s4, i4+i3)[1] = x1
	quad(float64s4, i4+i3)[2] = x2
	quad(float64s4, i4+i3)[3] = x3
	i3 = i3 + 4
	if i3 < i0 {
		goto L1
	}
}
