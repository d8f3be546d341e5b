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
	var i0, i1, i2, i3, i4, i5, i6, i7 int64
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
	i5 = 0
L2:
	x1 = float64s7[i7+i5]
	x2 = float64s6[i6+i5]
	x2 = math.FMA(x0, x1, -x2)
	float64s1[i1+i5] = x2
	x1 = float64s7[i7+i5+1]
	x2 = float64s6[i6+i5+1]
	x2 = math.FMA(x0, x1, -x2)
	float64s1[i1+i5+1] = x2
	x1 = float64s7[i7+i5+2]
	x2 = float64s6[i6+i5+2]
	x2 = math.FMA(x0, x1, -x2)
	float64s1[i1+i5+2] = x2
	x1 = float64s7[i7+i5+3]
	x2 = float64s6[i6+i5+3]
	x2 = math.FMA(x0, x1, -x2)
	float64s1[i1+i5+3] = x2
	i5 = i5 + 4
	if i5 < i0 {
		goto L2
	}
	i1 = i1 + i0
	i2 = i2 + 1
	i4 = i4 + 1
	if i4 < i3 {
		goto L1
	}
}

func denseGradientPortable(p, h *Panel, m *Gradient, t *Traces) {
	var steps4, steps7 []Step
	var float64s4, float64s3, float64s5, float64s6, float64s8, float64s9, float64s10, float64s11, float64s7, float64s12, float64s13, float64s14 []float64
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18, x19 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13, i14 int64
	i0 = 0
	i1 = 0
	i2 = int64(p.Lanes)
	x0 = math.Float64frombits(0x3ff0000000000000) // 1
	i3 = i2 * 3
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L1:
	float64s4[i4+i3] = x0
	float64s4[i4+i3+1] = x0
	float64s4[i4+i3+2] = x0
	float64s4[i4+i3+3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L1
	}
	x0 = math.Float64frombits(0x3ff0000000000000) // 1
	i3 = i2 * 4
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L3:
	float64s4[i4+i3] = x0
	float64s4[i4+i3+1] = x0
	float64s4[i4+i3+2] = x0
	float64s4[i4+i3+3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L3
	}
	x0 = math.Float64frombits(0x0) // 0
	i3 = i2 * 5
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L5:
	float64s4[i4+i3] = x0
	float64s4[i4+i3+1] = x0
	float64s4[i4+i3+2] = x0
	float64s4[i4+i3+3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L5
	}
	x0 = math.Float64frombits(0x0) // 0
	i3 = i2 * 6
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L7:
	float64s4[i4+i3] = x0
	float64s4[i4+i3+1] = x0
	float64s4[i4+i3+2] = x0
	float64s4[i4+i3+3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L7
	}
	i3 = truth(m.Traced)
	if i3 == 0 {
		goto L9
	}
	float64s3, i3 = t.Rows.Values, 0
	i4 = 0
L11:
	float64s5, i5 = h.W, 0
	i5 = i5 + i4
	x0 = 0
	x1 = 0
	x2 = 0
	x3 = 0
	i6 = int64(p.Features.Dim)
	i7 = 0
L13:
	x4 = float64s3[i3+i7]
	x5 = float64s5[i5]
	x0 = math.FMA(x4, x5, x0)
	x5 = float64s5[i5+1]
	x1 = math.FMA(x4, x5, x1)
	x5 = float64s5[i5+2]
	x2 = math.FMA(x4, x5, x2)
	x5 = float64s5[i5+3]
	x3 = math.FMA(x4, x5, x3)
	i5 = i5 + i2
	i7 = i7 + 1
	if i7 < i6 {
		goto L13
	}
	i5 = i2 * 2
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i5
	float64s6[i6+i4] = x0
	float64s6[i6+i4+1] = x1
	float64s6[i6+i4+2] = x2
	float64s6[i6+i4+3] = x3
	i4 = i4 + 4
	if i4 < i2 {
		goto L11
	}
L9:
	i3 = int64(p.Count)
	if i3 < i0 {
		goto L14
	}
L16:
	i4 = truth(p.Project)
	if i4 == 0 {
		goto L17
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
		goto L19
	}
	i4 = int64(p.Features.Stride)
	i4 = i0 * i4
	float64s6, i6 = t.Rows.Values, 0
	i6 = i6 + i4
	float64s5, i5 = float64s6, i6
L19:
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
L21:
	x0 = float64s4[i4+i7]
	x1 = float64s6[i6+i7]
	x2 = float64s4[i4+i7+1]
	x3 = float64s6[i6+i7+1]
	x4 = float64s4[i4+i7+2]
	x5 = float64s6[i6+i7+2]
	x6 = float64s4[i4+i7+3]
	x7 = float64s6[i6+i7+3]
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
L23:
	x16 = float64s5[i5+i12]
	x17 = float64s8[i8+i12]
	x18 = float64s9[i9+i12]
	x19 = float64s10[i10]
	x19 = math.FMA(x16, x0, x19)
	x19 = math.FMA(x17, x1, x19)
	float64s10[i10] = x19
	x8 = math.FMA(x18, x19, x8)
	x9 = math.FMA(x19, x19, x9)
	x19 = float64s10[i10+1]
	x19 = math.FMA(x16, x2, x19)
	x19 = math.FMA(x17, x3, x19)
	float64s10[i10+1] = x19
	x10 = math.FMA(x18, x19, x10)
	x11 = math.FMA(x19, x19, x11)
	x19 = float64s10[i10+2]
	x19 = math.FMA(x16, x4, x19)
	x19 = math.FMA(x17, x5, x19)
	float64s10[i10+2] = x19
	x12 = math.FMA(x18, x19, x12)
	x13 = math.FMA(x19, x19, x13)
	x19 = float64s10[i10+3]
	x19 = math.FMA(x16, x6, x19)
	x19 = math.FMA(x17, x7, x19)
	float64s10[i10+3] = x19
	x14 = math.FMA(x18, x19, x14)
	x15 = math.FMA(x19, x19, x15)
	i10 = i10 + i2
	i12 = i12 + 1
	if i12 < i11 {
		goto L23
	}
	i10 = i2 * 0
	float64s11, i11 = m.Scratch, 0
	i11 = i11 + i10
	float64s11[i11+i7] = x8
	float64s11[i11+i7+1] = x10
	float64s11[i11+i7+2] = x12
	float64s11[i11+i7+3] = x14
	float64s10, i10 = p.NormW, 0
	float64s10[i10+i7] = x9
	float64s10[i10+i7+1] = x11
	float64s10[i10+i7+2] = x13
	float64s10[i10+i7+3] = x15
	i7 = i7 + 4
	if i7 < i2 {
		goto L21
	}
	goto L18
L17:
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
		goto L24
	}
	i4 = int64(p.Features.Stride)
	i4 = i0 * i4
	float64s6, i6 = t.Rows.Values, 0
	i6 = i6 + i4
	float64s5, i5 = float64s6, i6
L24:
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
L26:
	x0 = float64s4[i4+i7]
	x1 = float64s6[i6+i7]
	x2 = float64s4[i4+i7+1]
	x3 = float64s6[i6+i7+1]
	x4 = float64s4[i4+i7+2]
	x5 = float64s6[i6+i7+2]
	x6 = float64s4[i4+i7+3]
	x7 = float64s6[i6+i7+3]
	float64s10, i10 = p.W, 0
	i10 = i10 + i7
	x8 = 0
	x9 = 0
	x10 = 0
	x11 = 0
	i11 = int64(p.Features.Dim)
	i12 = 0
L28:
	x12 = float64s5[i5+i12]
	x13 = float64s8[i8+i12]
	x14 = float64s9[i9+i12]
	x15 = float64s10[i10]
	x15 = math.FMA(x12, x0, x15)
	x15 = math.FMA(x13, x1, x15)
	float64s10[i10] = x15
	x8 = math.FMA(x14, x15, x8)
	x15 = float64s10[i10+1]
	x15 = math.FMA(x12, x2, x15)
	x15 = math.FMA(x13, x3, x15)
	float64s10[i10+1] = x15
	x9 = math.FMA(x14, x15, x9)
	x15 = float64s10[i10+2]
	x15 = math.FMA(x12, x4, x15)
	x15 = math.FMA(x13, x5, x15)
	float64s10[i10+2] = x15
	x10 = math.FMA(x14, x15, x10)
	x15 = float64s10[i10+3]
	x15 = math.FMA(x12, x6, x15)
	x15 = math.FMA(x13, x7, x15)
	float64s10[i10+3] = x15
	x11 = math.FMA(x14, x15, x11)
	i10 = i10 + i2
	i12 = i12 + 1
	if i12 < i11 {
		goto L28
	}
	i10 = i2 * 0
	float64s11, i11 = m.Scratch, 0
	i11 = i11 + i10
	float64s11[i11+i7] = x8
	float64s11[i11+i7+1] = x9
	float64s11[i11+i7+2] = x10
	float64s11[i11+i7+3] = x11
	i7 = i7 + 4
	if i7 < i2 {
		goto L26
	}
L18:
	i4 = truth(m.Traced)
	if i4 == 0 {
		goto L29
	}
	i4 = i2 * 6
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	i4 = int64(steps4[i4].From)
	i6 = int64(p.Features.Stride)
	i4 = i4 * i6
	float64s6, i6 = p.Features.Values, 0
	i6 = i6 + i4
	i4 = i2 * 5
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
L31:
	x0 = float64s5[i5+i4]
	x1 = float64s7[i7+i4]
	x2 = float64s5[i5+i4+1]
	x3 = float64s7[i7+i4+1]
	x4 = float64s5[i5+i4+2]
	x5 = float64s7[i7+i4+2]
	x6 = float64s5[i5+i4+3]
	x7 = float64s7[i7+i4+3]
	float64s10, i10 = h.W, 0
	i10 = i10 + i4
	x8 = 0
	x9 = 0
	x10 = 0
	x11 = 0
	i11 = int64(p.Features.Dim)
	i12 = 0
L33:
	x12 = float64s6[i6+i12]
	x13 = float64s8[i8+i12]
	x14 = float64s9[i9+i12]
	x15 = float64s10[i10]
	x15 = math.FMA(x12, x0, x15)
	x15 = math.FMA(x13, x1, x15)
	float64s10[i10] = x15
	x8 = math.FMA(x14, x15, x8)
	x15 = float64s10[i10+1]
	x15 = math.FMA(x12, x2, x15)
	x15 = math.FMA(x13, x3, x15)
	float64s10[i10+1] = x15
	x9 = math.FMA(x14, x15, x9)
	x15 = float64s10[i10+2]
	x15 = math.FMA(x12, x4, x15)
	x15 = math.FMA(x13, x5, x15)
	float64s10[i10+2] = x15
	x10 = math.FMA(x14, x15, x10)
	x15 = float64s10[i10+3]
	x15 = math.FMA(x12, x6, x15)
	x15 = math.FMA(x13, x7, x15)
	float64s10[i10+3] = x15
	x11 = math.FMA(x14, x15, x11)
	i10 = i10 + i2
	i12 = i12 + 1
	if i12 < i11 {
		goto L33
	}
	i10 = i2 * 1
	float64s11, i11 = m.Scratch, 0
	i11 = i11 + i10
	float64s11[i11+i4] = x8
	float64s11[i11+i4+1] = x9
	float64s11[i11+i4+2] = x10
	float64s11[i11+i4+3] = x11
	i4 = i4 + 4
	if i4 < i2 {
		goto L31
	}
	goto L30
L29:
	i4 = i2 * 6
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
L34:
	x0 = float64s5[i5+i4]
	x1 = float64s5[i5+i4+1]
	x2 = float64s5[i5+i4+2]
	x3 = float64s5[i5+i4+3]
	float64s8, i8 = h.W, 0
	i8 = i8 + i4
	x4 = 0
	x5 = 0
	x6 = 0
	x7 = 0
	i9 = int64(p.Features.Dim)
	i10 = 0
L36:
	x8 = float64s6[i6+i10]
	x9 = float64s7[i7+i10]
	x10 = float64s8[i8]
	x10 = math.FMA(x8, x0, x10)
	float64s8[i8] = x10
	x4 = math.FMA(x9, x10, x4)
	x10 = float64s8[i8+1]
	x10 = math.FMA(x8, x1, x10)
	float64s8[i8+1] = x10
	x5 = math.FMA(x9, x10, x5)
	x10 = float64s8[i8+2]
	x10 = math.FMA(x8, x2, x10)
	float64s8[i8+2] = x10
	x6 = math.FMA(x9, x10, x6)
	x10 = float64s8[i8+3]
	x10 = math.FMA(x8, x3, x10)
	float64s8[i8+3] = x10
	x7 = math.FMA(x9, x10, x7)
	i8 = i8 + i2
	i10 = i10 + 1
	if i10 < i9 {
		goto L36
	}
	i8 = i2 * 1
	float64s9, i9 = m.Scratch, 0
	i9 = i9 + i8
	float64s9[i9+i4] = x4
	float64s9[i9+i4+1] = x5
	float64s9[i9+i4+2] = x6
	float64s9[i9+i4+3] = x7
	i4 = i4 + 4
	if i4 < i2 {
		goto L34
	}
L30:
	i4 = truth(p.Project)
	i4 = i4 * i0
	if i4 < 1 {
		goto L37
	}
	i4 = i2 * 3
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	float64s4, i4 = p.NormW, 0
	float64s6, i6 = p.InvRadius, 0
	float64s7, i7 = p.Shrink, 0
	float64s8, i8 = p.Weight, 0
	i8 = i8 + i1
	x0 = math.Float64frombits(0x0) // 0
	i9 = 0
L39:
	x1 = float64s5[i5+i9]
	x2 = float64s4[i4+i9]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = float64s6[i6+i9]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i9]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	x1 = x1 / x2
	float64s7[i7+i9] = x2
	float64s8[i8+i9] = x1
	float64s5[i5+i9] = x1
	x1 = float64s5[i5+i9+1]
	x2 = float64s4[i4+i9+1]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = float64s6[i6+i9+1]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i9+1]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	x1 = x1 / x2
	float64s7[i7+i9+1] = x2
	float64s8[i8+i9+1] = x1
	float64s5[i5+i9+1] = x1
	x1 = float64s5[i5+i9+2]
	x2 = float64s4[i4+i9+2]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = float64s6[i6+i9+2]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i9+2]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	x1 = x1 / x2
	float64s7[i7+i9+2] = x2
	float64s8[i8+i9+2] = x1
	float64s5[i5+i9+2] = x1
	x1 = float64s5[i5+i9+3]
	x2 = float64s4[i4+i9+3]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = float64s6[i6+i9+3]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i9+3]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	x1 = x1 / x2
	float64s7[i7+i9+3] = x2
	float64s8[i8+i9+3] = x1
	float64s5[i5+i9+3] = x1
	i9 = i9 + 4
	if i9 < i2 {
		goto L39
	}
L37:
	if i0 >= i3 {
		goto L41
	}
	i4 = truth(m.Traced)
	if i4 == 0 {
		goto L43
	}
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	float64s4, i4 = t.Carry, 0
	x3 = float64s4[i4+i0]
	float64s4, i4 = t.Rows.Norms, 0
	x4 = float64s4[i4+i0+1]
	float64s4, i4 = t.Overlaps, 0
	x5 = float64s4[i4+i0+1]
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
	i4 = int64(h.Schedule.GainStride)
	i4 = i0 * i4
	float64s10, i10 = h.Schedule.Gain, 0
	i10 = i10 + i4
	float64s4, i4 = h.Schedule.Inverse, 0
	i4 = i4 + i1
	i11 = i2 * 5
	float64s12, i12 = m.Scratch, 0
	i12 = i12 + i11
	i11 = i2 * 6
	float64s13, i13 = m.Scratch, 0
	i13 = i13 + i11
	float64s11, i11 = m.Correction, 0
	i11 = i11 + i1
	i11 = i11 + i2
	i14 = 0
L45:
	x6 = float64s5[i5+i14]
	x7 = float64s8[i8+i14]
	x7 = math.FMA(x6, x7, x1)
	x6 = float64s6[i6+i14]
	x8 = float64s10[i10+i14]
	x9 = float64s9[i9+i14]
	x10 = float64s4[i4+i14]
	x10 = float64(x8 * x10)
	x10 = float64(x10 * x7)
	x8 = math.FMA(-x8, x6, x2)
	x11 = float64(x0 * x6)
	x12 = float64s7[i7+i14]
	x11 = math.FMA(x3, x12, x11)
	x12 = math.FMA(x8, x5, x11)
	x12 = math.FMA(x10, x4, x12)
	float64s7[i7+i14] = x12
	float64s12[i12+i14] = x10
	float64s13[i13+i14] = x8
	float64s5[i5+i14] = x7
	x6 = float64(x9 * x6)
	float64s6[i6+i14] = x6
	x11 = float64(x9 * x11)
	float64s11[i11+i14] = x11
	x6 = float64s5[i5+i14+1]
	x7 = float64s8[i8+i14+1]
	x7 = math.FMA(x6, x7, x1)
	x6 = float64s6[i6+i14+1]
	x8 = float64s10[i10+i14+1]
	x9 = float64s9[i9+i14+1]
	x10 = float64s4[i4+i14+1]
	x10 = float64(x8 * x10)
	x10 = float64(x10 * x7)
	x8 = math.FMA(-x8, x6, x2)
	x11 = float64(x0 * x6)
	x12 = float64s7[i7+i14+1]
	x11 = math.FMA(x3, x12, x11)
	x12 = math.FMA(x8, x5, x11)
	x12 = math.FMA(x10, x4, x12)
	float64s7[i7+i14+1] = x12
	float64s12[i12+i14+1] = x10
	float64s13[i13+i14+1] = x8
	float64s5[i5+i14+1] = x7
	x6 = float64(x9 * x6)
	float64s6[i6+i14+1] = x6
	x11 = float64(x9 * x11)
	float64s11[i11+i14+1] = x11
	x6 = float64s5[i5+i14+2]
	x7 = float64s8[i8+i14+2]
	x7 = math.FMA(x6, x7, x1)
	x6 = float64s6[i6+i14+2]
	x8 = float64s10[i10+i14+2]
	x9 = float64s9[i9+i14+2]
	x10 = float64s4[i4+i14+2]
	x10 = float64(x8 * x10)
	x10 = float64(x10 * x7)
	x8 = math.FMA(-x8, x6, x2)
	x11 = float64(x0 * x6)
	x12 = float64s7[i7+i14+2]
	x11 = math.FMA(x3, x12, x11)
	x12 = math.FMA(x8, x5, x11)
	x12 = math.FMA(x10, x4, x12)
	float64s7[i7+i14+2] = x12
	float64s12[i12+i14+2] = x10
	float64s13[i13+i14+2] = x8
	float64s5[i5+i14+2] = x7
	x6 = float64(x9 * x6)
	float64s6[i6+i14+2] = x6
	x11 = float64(x9 * x11)
	float64s11[i11+i14+2] = x11
	x6 = float64s5[i5+i14+3]
	x7 = float64s8[i8+i14+3]
	x7 = math.FMA(x6, x7, x1)
	x6 = float64s6[i6+i14+3]
	x8 = float64s10[i10+i14+3]
	x9 = float64s9[i9+i14+3]
	x10 = float64s4[i4+i14+3]
	x10 = float64(x8 * x10)
	x10 = float64(x10 * x7)
	x8 = math.FMA(-x8, x6, x2)
	x11 = float64(x0 * x6)
	x12 = float64s7[i7+i14+3]
	x11 = math.FMA(x3, x12, x11)
	x12 = math.FMA(x8, x5, x11)
	x12 = math.FMA(x10, x4, x12)
	float64s7[i7+i14+3] = x12
	float64s12[i12+i14+3] = x10
	float64s13[i13+i14+3] = x8
	float64s5[i5+i14+3] = x7
	x6 = float64(x9 * x6)
	float64s6[i6+i14+3] = x6
	x11 = float64(x9 * x11)
	float64s11[i11+i14+3] = x11
	i14 = i14 + 4
	if i14 < i2 {
		goto L45
	}
	goto L44
L43:
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	i4 = i2 * 0
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	i4 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i4
	i4 = i2 * 3
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	i4 = i2 * 4
	float64s8, i8 = m.Scratch, 0
	i8 = i8 + i4
	i4 = int64(h.Schedule.GainStride)
	i4 = i0 * i4
	float64s9, i9 = h.Schedule.Gain, 0
	i9 = i9 + i4
	float64s4, i4 = h.Schedule.Inverse, 0
	i4 = i4 + i1
	i10 = i2 * 6
	float64s11, i11 = m.Scratch, 0
	i11 = i11 + i10
	float64s10, i10 = m.Correction, 0
	i10 = i10 + i1
	i10 = i10 + i2
	i12 = 0
L47:
	x3 = float64s5[i5+i12]
	x4 = float64s7[i7+i12]
	x4 = math.FMA(x3, x4, x1)
	x3 = float64s6[i6+i12]
	x5 = float64s9[i9+i12]
	x6 = float64s8[i8+i12]
	x7 = float64s4[i4+i12]
	x7 = float64(x5 * x7)
	x7 = float64(x7 * x4)
	x5 = math.FMA(-x5, x3, x2)
	x8 = float64(x0 * x3)
	x5 = math.FMA(x0, x7, x5)
	float64s11[i11+i12] = x5
	float64s5[i5+i12] = x4
	x3 = float64(x6 * x3)
	float64s6[i6+i12] = x3
	x8 = float64(x6 * x8)
	float64s10[i10+i12] = x8
	x3 = float64s5[i5+i12+1]
	x4 = float64s7[i7+i12+1]
	x4 = math.FMA(x3, x4, x1)
	x3 = float64s6[i6+i12+1]
	x5 = float64s9[i9+i12+1]
	x6 = float64s8[i8+i12+1]
	x7 = float64s4[i4+i12+1]
	x7 = float64(x5 * x7)
	x7 = float64(x7 * x4)
	x5 = math.FMA(-x5, x3, x2)
	x8 = float64(x0 * x3)
	x5 = math.FMA(x0, x7, x5)
	float64s11[i11+i12+1] = x5
	float64s5[i5+i12+1] = x4
	x3 = float64(x6 * x3)
	float64s6[i6+i12+1] = x3
	x8 = float64(x6 * x8)
	float64s10[i10+i12+1] = x8
	x3 = float64s5[i5+i12+2]
	x4 = float64s7[i7+i12+2]
	x4 = math.FMA(x3, x4, x1)
	x3 = float64s6[i6+i12+2]
	x5 = float64s9[i9+i12+2]
	x6 = float64s8[i8+i12+2]
	x7 = float64s4[i4+i12+2]
	x7 = float64(x5 * x7)
	x7 = float64(x7 * x4)
	x5 = math.FMA(-x5, x3, x2)
	x8 = float64(x0 * x3)
	x5 = math.FMA(x0, x7, x5)
	float64s11[i11+i12+2] = x5
	float64s5[i5+i12+2] = x4
	x3 = float64(x6 * x3)
	float64s6[i6+i12+2] = x3
	x8 = float64(x6 * x8)
	float64s10[i10+i12+2] = x8
	x3 = float64s5[i5+i12+3]
	x4 = float64s7[i7+i12+3]
	x4 = math.FMA(x3, x4, x1)
	x3 = float64s6[i6+i12+3]
	x5 = float64s9[i9+i12+3]
	x6 = float64s8[i8+i12+3]
	x7 = float64s4[i4+i12+3]
	x7 = float64(x5 * x7)
	x7 = float64(x7 * x4)
	x5 = math.FMA(-x5, x3, x2)
	x8 = float64(x0 * x3)
	x5 = math.FMA(x0, x7, x5)
	float64s11[i11+i12+3] = x5
	float64s5[i5+i12+3] = x4
	x3 = float64(x6 * x3)
	float64s6[i6+i12+3] = x3
	x8 = float64(x6 * x8)
	float64s10[i10+i12+3] = x8
	i12 = i12 + 4
	if i12 < i2 {
		goto L47
	}
L44:
	i4 = i2 * 1
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	float64s4, i4 = p.Schedule.Inverse, 0
	i6 = truth(m.Corrected)
	if i6 == 0 {
		goto L49
	}
	i6 = i2 * 0
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i6
	float64s5, i5 = float64s7, i7
	i6 = truth(m.Traced)
	if i6 != 0 {
		goto L51
	}
	float64s6, i6 = t.Weight, 0
	i6 = i6 + i0
	float64s4, i4 = float64s6, i6
L51:
L49:
	x0 = m.Bootstrap
	x1 = float64s4[i4]
	i4 = int64(p.Schedule.GainStride)
	i4 = i0 * i4
	float64s6, i6 = p.Schedule.Gain, 0
	i6 = i6 + i4
	float64s4, i4 = p.Schedule.Inverse, 0
	i4 = i4 + i1
	float64s7, i7 = p.Shrink, 0
	float64s8, i8 = p.Coef, 0
	i8 = i8 + i1
	i8 = i8 + i2
	float64s9, i9 = m.Correction, 0
	i9 = i9 + i1
	i9 = i9 + i2
	float64s10, i10 = p.Schedule.Scale, 0
	i10 = i10 + i1
	i10 = i10 + i2
	float64s11, i11 = h.Schedule.Scale, 0
	i11 = i11 + i1
	i11 = i11 + i2
	i12 = i2 * 3
	float64s13, i13 = m.Scratch, 0
	i13 = i13 + i12
	i12 = i2 * 4
	float64s14, i14 = m.Scratch, 0
	i14 = i14 + i12
	i12 = truth(p.Project)
	if i12 == 0 {
		goto L53
	}
	i12 = 0
L55:
	x2 = float64s6[i6+i12]
	x3 = float64s4[i4+i12]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i12]
	x2 = float64(x3 * x2)
	x3 = float64(x2 * x1)
	x4 = float64s5[i5+i12]
	x4 = float64(x3 * x4)
	float64s8[i8+i12] = x4
	x2 = float64(x2 * x0)
	x3 = float64s9[i9+i12]
	x3 = float64(x2 * x3)
	float64s9[i9+i12] = x3
	x2 = float64s10[i10+i12]
	float64s13[i13+i12] = x2
	x2 = float64s11[i11+i12]
	float64s14[i14+i12] = x2
	x2 = float64s6[i6+i12+1]
	x3 = float64s4[i4+i12+1]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i12+1]
	x2 = float64(x3 * x2)
	x3 = float64(x2 * x1)
	x4 = float64s5[i5+i12+1]
	x4 = float64(x3 * x4)
	float64s8[i8+i12+1] = x4
	x2 = float64(x2 * x0)
	x3 = float64s9[i9+i12+1]
	x3 = float64(x2 * x3)
	float64s9[i9+i12+1] = x3
	x2 = float64s10[i10+i12+1]
	float64s13[i13+i12+1] = x2
	x2 = float64s11[i11+i12+1]
	float64s14[i14+i12+1] = x2
	x2 = float64s6[i6+i12+2]
	x3 = float64s4[i4+i12+2]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i12+2]
	x2 = float64(x3 * x2)
	x3 = float64(x2 * x1)
	x4 = float64s5[i5+i12+2]
	x4 = float64(x3 * x4)
	float64s8[i8+i12+2] = x4
	x2 = float64(x2 * x0)
	x3 = float64s9[i9+i12+2]
	x3 = float64(x2 * x3)
	float64s9[i9+i12+2] = x3
	x2 = float64s10[i10+i12+2]
	float64s13[i13+i12+2] = x2
	x2 = float64s11[i11+i12+2]
	float64s14[i14+i12+2] = x2
	x2 = float64s6[i6+i12+3]
	x3 = float64s4[i4+i12+3]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i12+3]
	x2 = float64(x3 * x2)
	x3 = float64(x2 * x1)
	x4 = float64s5[i5+i12+3]
	x4 = float64(x3 * x4)
	float64s8[i8+i12+3] = x4
	x2 = float64(x2 * x0)
	x3 = float64s9[i9+i12+3]
	x3 = float64(x2 * x3)
	float64s9[i9+i12+3] = x3
	x2 = float64s10[i10+i12+3]
	float64s13[i13+i12+3] = x2
	x2 = float64s11[i11+i12+3]
	float64s14[i14+i12+3] = x2
	i12 = i12 + 4
	if i12 < i2 {
		goto L55
	}
	goto L54
L53:
	i7 = 0
L57:
	x2 = float64s6[i6+i7]
	x3 = float64s4[i4+i7]
	x3 = float64(x2 * x3)
	x2 = float64(x3 * x1)
	x4 = float64s5[i5+i7]
	x4 = float64(x2 * x4)
	float64s8[i8+i7] = x4
	x3 = float64(x3 * x0)
	x2 = float64s9[i9+i7]
	x2 = float64(x3 * x2)
	float64s9[i9+i7] = x2
	x2 = float64s10[i10+i7]
	float64s13[i13+i7] = x2
	x2 = float64s11[i11+i7]
	float64s14[i14+i7] = x2
	x2 = float64s6[i6+i7+1]
	x3 = float64s4[i4+i7+1]
	x3 = float64(x2 * x3)
	x2 = float64(x3 * x1)
	x4 = float64s5[i5+i7+1]
	x4 = float64(x2 * x4)
	float64s8[i8+i7+1] = x4
	x3 = float64(x3 * x0)
	x2 = float64s9[i9+i7+1]
	x2 = float64(x3 * x2)
	float64s9[i9+i7+1] = x2
	x2 = float64s10[i10+i7+1]
	float64s13[i13+i7+1] = x2
	x2 = float64s11[i11+i7+1]
	float64s14[i14+i7+1] = x2
	x2 = float64s6[i6+i7+2]
	x3 = float64s4[i4+i7+2]
	x3 = float64(x2 * x3)
	x2 = float64(x3 * x1)
	x4 = float64s5[i5+i7+2]
	x4 = float64(x2 * x4)
	float64s8[i8+i7+2] = x4
	x3 = float64(x3 * x0)
	x2 = float64s9[i9+i7+2]
	x2 = float64(x3 * x2)
	float64s9[i9+i7+2] = x2
	x2 = float64s10[i10+i7+2]
	float64s13[i13+i7+2] = x2
	x2 = float64s11[i11+i7+2]
	float64s14[i14+i7+2] = x2
	x2 = float64s6[i6+i7+3]
	x3 = float64s4[i4+i7+3]
	x3 = float64(x2 * x3)
	x2 = float64(x3 * x1)
	x4 = float64s5[i5+i7+3]
	x4 = float64(x2 * x4)
	float64s8[i8+i7+3] = x4
	x3 = float64(x3 * x0)
	x2 = float64s9[i9+i7+3]
	x2 = float64(x3 * x2)
	float64s9[i9+i7+3] = x2
	x2 = float64s10[i10+i7+3]
	float64s13[i13+i7+3] = x2
	x2 = float64s11[i11+i7+3]
	float64s14[i14+i7+3] = x2
	i7 = i7 + 4
	if i7 < i2 {
		goto L57
	}
L54:
L41:
	i0 = i0 + 1
	i1 = i1 + i2
	if i3 >= i0 {
		goto L16
	}
L14:
}

func sparseGradientPortable(p, h *Panel, m *Gradient, t *Traces) {
	var steps5, steps4 []Step
	var float64s4, float64s5, float64s7, float64s9, float64s10, float64s11, float64s6, float64s8, float64s12, float64s13, float64s14 []float64
	var ints4, ints6, ints9, ints5 []int
	var int32s6, int32s5, int32s10 []int32
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13, i14 int64
	i0 = 0
	i1 = 0
	i2 = int64(p.Lanes)
	x0 = math.Float64frombits(0x3ff0000000000000) // 1
	i3 = i2 * 3
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L1:
	float64s4[i4+i3] = x0
	float64s4[i4+i3+1] = x0
	float64s4[i4+i3+2] = x0
	float64s4[i4+i3+3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L1
	}
	x0 = math.Float64frombits(0x3ff0000000000000) // 1
	i3 = i2 * 4
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L3:
	float64s4[i4+i3] = x0
	float64s4[i4+i3+1] = x0
	float64s4[i4+i3+2] = x0
	float64s4[i4+i3+3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L3
	}
	x0 = math.Float64frombits(0x0) // 0
	i3 = i2 * 5
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L5:
	float64s4[i4+i3] = x0
	float64s4[i4+i3+1] = x0
	float64s4[i4+i3+2] = x0
	float64s4[i4+i3+3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L5
	}
	x0 = math.Float64frombits(0x0) // 0
	i3 = i2 * 6
	float64s4, i4 = m.Scratch, 0
	i4 = i4 + i3
	i3 = 0
L7:
	float64s4[i4+i3] = x0
	float64s4[i4+i3+1] = x0
	float64s4[i4+i3+2] = x0
	float64s4[i4+i3+3] = x0
	i3 = i3 + 4
	if i3 < i2 {
		goto L7
	}
	i3 = truth(m.Traced)
	if i3 == 0 {
		goto L9
	}
	i3 = 0
L11:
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
		goto L13
	}
L15:
	i10 = int64(int32s6[i6+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = float64s10[i10]
	x0 = math.FMA(x4, x5, x0)
	x5 = float64s10[i10+1]
	x1 = math.FMA(x4, x5, x1)
	x5 = float64s10[i10+2]
	x2 = math.FMA(x4, x5, x2)
	x5 = float64s10[i10+3]
	x3 = math.FMA(x4, x5, x3)
	i8 = i8 + 1
	if i8 < i4 {
		goto L15
	}
L13:
	float64s5[i5+i3] = x0
	float64s5[i5+i3+1] = x1
	float64s5[i5+i3+2] = x2
	float64s5[i5+i3+3] = x3
	i3 = i3 + 4
	if i3 < i2 {
		goto L11
	}
L9:
	i3 = int64(p.Count)
	if i3 < i0 {
		goto L16
	}
L18:
	i4 = 0
L19:
	i5 = truth(p.Project)
	if i5 == 0 {
		goto L21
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
		goto L23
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
L23:
	float64s9, i9 = p.Coef, 0
	i9 = i9 + i1
	x0 = float64s9[i9+i4]
	x1 = 0
	x2 = float64s9[i9+i4+1]
	x3 = 0
	x4 = float64s9[i9+i4+2]
	x5 = 0
	x6 = float64s9[i9+i4+3]
	x7 = 0
	float64s9, i9 = p.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L25
	}
L27:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x8 = float64s7[i7+i8]
	x9 = float64s10[i10]
	x10 = math.FMA(x8, x0, x9)
	float64s10[i10] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x1 = math.FMA(x11, x9, x1)
	x9 = float64s10[i10+1]
	x10 = math.FMA(x8, x2, x9)
	float64s10[i10+1] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x3 = math.FMA(x11, x9, x3)
	x9 = float64s10[i10+2]
	x10 = math.FMA(x8, x4, x9)
	float64s10[i10+2] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x5 = math.FMA(x11, x9, x5)
	x9 = float64s10[i10+3]
	x8 = math.FMA(x8, x6, x9)
	float64s10[i10+3] = x8
	x10 = x8 - x9
	x9 = x8 + x9
	x7 = math.FMA(x10, x9, x7)
	i8 = i8 + 1
	if i8 < i6 {
		goto L27
	}
L25:
	float64s5, i5 = p.NormW, 0
	x0 = float64s5[i5+i4]
	x0 = x1 + x0
	float64s5[i5+i4] = x0
	x0 = float64s5[i5+i4+1]
	x0 = x3 + x0
	float64s5[i5+i4+1] = x0
	x0 = float64s5[i5+i4+2]
	x0 = x5 + x0
	float64s5[i5+i4+2] = x0
	x0 = float64s5[i5+i4+3]
	x0 = x7 + x0
	float64s5[i5+i4+3] = x0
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
	x0 = float64s9[i9+i4]
	x1 = 0
	x2 = float64s9[i9+i4+1]
	x3 = 0
	x4 = float64s9[i9+i4+2]
	x5 = 0
	x6 = float64s9[i9+i4+3]
	x7 = 0
	float64s9, i9 = p.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L28
	}
L30:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x8 = float64s7[i7+i8]
	x9 = float64s10[i10]
	x10 = math.FMA(x8, x0, x9)
	float64s10[i10] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x1 = math.FMA(x11, x9, x1)
	x9 = float64s10[i10+1]
	x10 = math.FMA(x8, x2, x9)
	float64s10[i10+1] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x3 = math.FMA(x11, x9, x3)
	x9 = float64s10[i10+2]
	x10 = math.FMA(x8, x4, x9)
	float64s10[i10+2] = x10
	x11 = x10 - x9
	x9 = x10 + x9
	x5 = math.FMA(x11, x9, x5)
	x9 = float64s10[i10+3]
	x8 = math.FMA(x8, x6, x9)
	float64s10[i10+3] = x8
	x10 = x8 - x9
	x9 = x8 + x9
	x7 = math.FMA(x10, x9, x7)
	i8 = i8 + 1
	if i8 < i6 {
		goto L30
	}
L28:
	float64s5, i5 = p.NormW, 0
	x0 = float64s5[i5+i4]
	x0 = x1 + x0
	float64s5[i5+i4] = x0
	x0 = float64s5[i5+i4+1]
	x0 = x3 + x0
	float64s5[i5+i4+1] = x0
	x0 = float64s5[i5+i4+2]
	x0 = x5 + x0
	float64s5[i5+i4+2] = x0
	x0 = float64s5[i5+i4+3]
	x0 = x7 + x0
	float64s5[i5+i4+3] = x0
	goto L22
L21:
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
		goto L31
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
L31:
	float64s9, i9 = p.Coef, 0
	i9 = i9 + i1
	x0 = float64s9[i9+i4]
	x1 = float64s9[i9+i4+1]
	x2 = float64s9[i9+i4+2]
	x3 = float64s9[i9+i4+3]
	float64s9, i9 = p.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L33
	}
L35:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = float64s10[i10]
	x5 = math.FMA(x4, x0, x5)
	float64s10[i10] = x5
	x5 = float64s10[i10+1]
	x5 = math.FMA(x4, x1, x5)
	float64s10[i10+1] = x5
	x5 = float64s10[i10+2]
	x5 = math.FMA(x4, x2, x5)
	float64s10[i10+2] = x5
	x5 = float64s10[i10+3]
	x5 = math.FMA(x4, x3, x5)
	float64s10[i10+3] = x5
	i8 = i8 + 1
	if i8 < i6 {
		goto L35
	}
L33:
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
	x0 = float64s9[i9+i4]
	x1 = float64s9[i9+i4+1]
	x2 = float64s9[i9+i4+2]
	x3 = float64s9[i9+i4+3]
	float64s9, i9 = p.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L36
	}
L38:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = float64s10[i10]
	x5 = math.FMA(x4, x0, x5)
	float64s10[i10] = x5
	x5 = float64s10[i10+1]
	x5 = math.FMA(x4, x1, x5)
	float64s10[i10+1] = x5
	x5 = float64s10[i10+2]
	x5 = math.FMA(x4, x2, x5)
	float64s10[i10+2] = x5
	x5 = float64s10[i10+3]
	x5 = math.FMA(x4, x3, x5)
	float64s10[i10+3] = x5
	i8 = i8 + 1
	if i8 < i6 {
		goto L38
	}
L36:
L22:
	i5 = truth(m.Traced)
	if i5 == 0 {
		goto L39
	}
	ints5, i5 = t.Rows.Starts, 0
	i5 = i5 + i0
	int32s6, i6 = t.Rows.Columns, 0
	float64s7, i7 = t.Rows.Values, 0
	i8 = int64(ints5[i5])
	i5 = int64(ints5[i5+1])
	i9 = i2 * 5
	float64s10, i10 = m.Scratch, 0
	i10 = i10 + i9
	x0 = float64s10[i10+i4]
	x1 = float64s10[i10+i4+1]
	x2 = float64s10[i10+i4+2]
	x3 = float64s10[i10+i4+3]
	float64s9, i9 = h.W, 0
	i9 = i9 + i4
	if i8 >= i5 {
		goto L41
	}
L43:
	i10 = int64(int32s6[i6+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = float64s10[i10]
	x5 = math.FMA(x4, x0, x5)
	float64s10[i10] = x5
	x5 = float64s10[i10+1]
	x5 = math.FMA(x4, x1, x5)
	float64s10[i10+1] = x5
	x5 = float64s10[i10+2]
	x5 = math.FMA(x4, x2, x5)
	float64s10[i10+2] = x5
	x5 = float64s10[i10+3]
	x5 = math.FMA(x4, x3, x5)
	float64s10[i10+3] = x5
	i8 = i8 + 1
	if i8 < i5 {
		goto L43
	}
L41:
L39:
	steps5, i5 = p.Steps, 0
	i5 = i5 + i0
	i5 = int64(steps5[i5].From)
	ints6, i6 = p.Features.Starts, 0
	i6 = i6 + i5
	int32s5, i5 = p.Features.Columns, 0
	float64s7, i7 = p.Features.Values, 0
	i8 = int64(ints6[i6])
	i6 = int64(ints6[i6+1])
	i9 = i2 * 6
	float64s10, i10 = m.Scratch, 0
	i10 = i10 + i9
	x0 = float64s10[i10+i4]
	x1 = float64s10[i10+i4+1]
	x2 = float64s10[i10+i4+2]
	x3 = float64s10[i10+i4+3]
	float64s9, i9 = h.W, 0
	i9 = i9 + i4
	if i8 >= i6 {
		goto L44
	}
L46:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = float64s10[i10]
	x5 = math.FMA(x4, x0, x5)
	float64s10[i10] = x5
	x5 = float64s10[i10+1]
	x5 = math.FMA(x4, x1, x5)
	float64s10[i10+1] = x5
	x5 = float64s10[i10+2]
	x5 = math.FMA(x4, x2, x5)
	float64s10[i10+2] = x5
	x5 = float64s10[i10+3]
	x5 = math.FMA(x4, x3, x5)
	float64s10[i10+3] = x5
	i8 = i8 + 1
	if i8 < i6 {
		goto L46
	}
L44:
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
		goto L47
	}
L49:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = float64s10[i10]
	x0 = math.FMA(x4, x5, x0)
	x5 = float64s10[i10+1]
	x1 = math.FMA(x4, x5, x1)
	x5 = float64s10[i10+2]
	x2 = math.FMA(x4, x5, x2)
	x5 = float64s10[i10+3]
	x3 = math.FMA(x4, x5, x3)
	i8 = i8 + 1
	if i8 < i6 {
		goto L49
	}
L47:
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
		goto L50
	}
L52:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x8 = float64s7[i7+i8]
	x9 = float64s10[i10]
	x4 = math.FMA(x8, x9, x4)
	x9 = float64s10[i10+1]
	x5 = math.FMA(x8, x9, x5)
	x9 = float64s10[i10+2]
	x6 = math.FMA(x8, x9, x6)
	x9 = float64s10[i10+3]
	x7 = math.FMA(x8, x9, x7)
	i8 = i8 + 1
	if i8 < i6 {
		goto L52
	}
L50:
	i5 = i2 * 0
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i5
	float64s5, i5 = p.Beta, 0
	x8 = float64s5[i5]
	x0 = math.FMA(x8, x4, -x0)
	float64s6[i6+i4] = x0
	x1 = math.FMA(x8, x5, -x1)
	float64s6[i6+i4+1] = x1
	x2 = math.FMA(x8, x6, -x2)
	float64s6[i6+i4+2] = x2
	x3 = math.FMA(x8, x7, -x3)
	float64s6[i6+i4+3] = x3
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
		goto L53
	}
L55:
	i10 = int64(int32s5[i5+i8])
	i10 = i10 * i2
	float64s10, i10 = float64s9, i9+i10
	x4 = float64s7[i7+i8]
	x5 = float64s10[i10]
	x0 = math.FMA(x4, x5, x0)
	x5 = float64s10[i10+1]
	x1 = math.FMA(x4, x5, x1)
	x5 = float64s10[i10+2]
	x2 = math.FMA(x4, x5, x2)
	x5 = float64s10[i10+3]
	x3 = math.FMA(x4, x5, x3)
	i8 = i8 + 1
	if i8 < i6 {
		goto L55
	}
L53:
	i5 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i5
	float64s6[i6+i4] = x0
	float64s6[i6+i4+1] = x1
	float64s6[i6+i4+2] = x2
	float64s6[i6+i4+3] = x3
	i4 = i4 + 4
	if i4 < i2 {
		goto L19
	}
	i4 = truth(p.Project)
	i4 = i4 * i0
	if i4 < 1 {
		goto L56
	}
	i4 = i2 * 3
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	float64s4, i4 = p.NormW, 0
	float64s6, i6 = p.InvRadius, 0
	float64s7, i7 = p.Shrink, 0
	float64s8, i8 = p.Weight, 0
	i8 = i8 + i1
	x0 = math.Float64frombits(0x0) // 0
	i9 = 0
L58:
	x1 = float64s5[i5+i9]
	x2 = float64s4[i4+i9]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = float64s6[i6+i9]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i9]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	x1 = x1 / x2
	float64s7[i7+i9] = x2
	float64s8[i8+i9] = x1
	float64s5[i5+i9] = x1
	x1 = float64s5[i5+i9+1]
	x2 = float64s4[i4+i9+1]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = float64s6[i6+i9+1]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i9+1]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	x1 = x1 / x2
	float64s7[i7+i9+1] = x2
	float64s8[i8+i9+1] = x1
	float64s5[i5+i9+1] = x1
	x1 = float64s5[i5+i9+2]
	x2 = float64s4[i4+i9+2]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = float64s6[i6+i9+2]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i9+2]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	x1 = x1 / x2
	float64s7[i7+i9+2] = x2
	float64s8[i8+i9+2] = x1
	float64s5[i5+i9+2] = x1
	x1 = float64s5[i5+i9+3]
	x2 = float64s4[i4+i9+3]
	x2 = greater(x0, x2)
	x2 = float64(x2 * x1)
	x2 = float64(x2 * x1)
	x2 = math.Sqrt(x2)
	x3 = float64s6[i6+i9+3]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i9+3]
	x2 = greater(x3, x2)
	x2 = math.FMA(x0, x3, x2)
	x1 = x1 / x2
	float64s7[i7+i9+3] = x2
	float64s8[i8+i9+3] = x1
	float64s5[i5+i9+3] = x1
	i9 = i9 + 4
	if i9 < i2 {
		goto L58
	}
L56:
	if i0 >= i3 {
		goto L60
	}
	i4 = truth(m.Traced)
	if i4 == 0 {
		goto L62
	}
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	float64s4, i4 = t.Carry, 0
	x3 = float64s4[i4+i0]
	float64s4, i4 = t.Rows.Norms, 0
	x4 = float64s4[i4+i0+1]
	float64s4, i4 = t.Overlaps, 0
	x5 = float64s4[i4+i0+1]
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
	i4 = int64(h.Schedule.GainStride)
	i4 = i0 * i4
	float64s10, i10 = h.Schedule.Gain, 0
	i10 = i10 + i4
	float64s4, i4 = h.Schedule.Inverse, 0
	i4 = i4 + i1
	i11 = i2 * 5
	float64s12, i12 = m.Scratch, 0
	i12 = i12 + i11
	i11 = i2 * 6
	float64s13, i13 = m.Scratch, 0
	i13 = i13 + i11
	float64s11, i11 = m.Correction, 0
	i11 = i11 + i1
	i11 = i11 + i2
	i14 = 0
L64:
	x6 = float64s5[i5+i14]
	x7 = float64s8[i8+i14]
	x7 = math.FMA(x6, x7, x1)
	x6 = float64s6[i6+i14]
	x8 = float64s10[i10+i14]
	x9 = float64s9[i9+i14]
	x10 = float64s4[i4+i14]
	x10 = float64(x8 * x10)
	x10 = float64(x10 * x7)
	x8 = math.FMA(-x8, x6, x2)
	x11 = float64(x0 * x6)
	x12 = float64s7[i7+i14]
	x11 = math.FMA(x3, x12, x11)
	x12 = math.FMA(x8, x5, x11)
	x12 = math.FMA(x10, x4, x12)
	float64s7[i7+i14] = x12
	float64s12[i12+i14] = x10
	float64s13[i13+i14] = x8
	float64s5[i5+i14] = x7
	x6 = float64(x9 * x6)
	float64s6[i6+i14] = x6
	x11 = float64(x9 * x11)
	float64s11[i11+i14] = x11
	x6 = float64s5[i5+i14+1]
	x7 = float64s8[i8+i14+1]
	x7 = math.FMA(x6, x7, x1)
	x6 = float64s6[i6+i14+1]
	x8 = float64s10[i10+i14+1]
	x9 = float64s9[i9+i14+1]
	x10 = float64s4[i4+i14+1]
	x10 = float64(x8 * x10)
	x10 = float64(x10 * x7)
	x8 = math.FMA(-x8, x6, x2)
	x11 = float64(x0 * x6)
	x12 = float64s7[i7+i14+1]
	x11 = math.FMA(x3, x12, x11)
	x12 = math.FMA(x8, x5, x11)
	x12 = math.FMA(x10, x4, x12)
	float64s7[i7+i14+1] = x12
	float64s12[i12+i14+1] = x10
	float64s13[i13+i14+1] = x8
	float64s5[i5+i14+1] = x7
	x6 = float64(x9 * x6)
	float64s6[i6+i14+1] = x6
	x11 = float64(x9 * x11)
	float64s11[i11+i14+1] = x11
	x6 = float64s5[i5+i14+2]
	x7 = float64s8[i8+i14+2]
	x7 = math.FMA(x6, x7, x1)
	x6 = float64s6[i6+i14+2]
	x8 = float64s10[i10+i14+2]
	x9 = float64s9[i9+i14+2]
	x10 = float64s4[i4+i14+2]
	x10 = float64(x8 * x10)
	x10 = float64(x10 * x7)
	x8 = math.FMA(-x8, x6, x2)
	x11 = float64(x0 * x6)
	x12 = float64s7[i7+i14+2]
	x11 = math.FMA(x3, x12, x11)
	x12 = math.FMA(x8, x5, x11)
	x12 = math.FMA(x10, x4, x12)
	float64s7[i7+i14+2] = x12
	float64s12[i12+i14+2] = x10
	float64s13[i13+i14+2] = x8
	float64s5[i5+i14+2] = x7
	x6 = float64(x9 * x6)
	float64s6[i6+i14+2] = x6
	x11 = float64(x9 * x11)
	float64s11[i11+i14+2] = x11
	x6 = float64s5[i5+i14+3]
	x7 = float64s8[i8+i14+3]
	x7 = math.FMA(x6, x7, x1)
	x6 = float64s6[i6+i14+3]
	x8 = float64s10[i10+i14+3]
	x9 = float64s9[i9+i14+3]
	x10 = float64s4[i4+i14+3]
	x10 = float64(x8 * x10)
	x10 = float64(x10 * x7)
	x8 = math.FMA(-x8, x6, x2)
	x11 = float64(x0 * x6)
	x12 = float64s7[i7+i14+3]
	x11 = math.FMA(x3, x12, x11)
	x12 = math.FMA(x8, x5, x11)
	x12 = math.FMA(x10, x4, x12)
	float64s7[i7+i14+3] = x12
	float64s12[i12+i14+3] = x10
	float64s13[i13+i14+3] = x8
	float64s5[i5+i14+3] = x7
	x6 = float64(x9 * x6)
	float64s6[i6+i14+3] = x6
	x11 = float64(x9 * x11)
	float64s11[i11+i14+3] = x11
	i14 = i14 + 4
	if i14 < i2 {
		goto L64
	}
	goto L63
L62:
	float64s4, i4 = t.Weight, 0
	x0 = float64s4[i4+i0]
	steps4, i4 = p.Steps, 0
	i4 = i4 + i0
	x1 = steps4[i4+1].Reward
	x2 = math.Float64frombits(0x0) // 0
	i4 = i2 * 0
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	i4 = i2 * 1
	float64s6, i6 = m.Scratch, 0
	i6 = i6 + i4
	i4 = i2 * 3
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i4
	i4 = i2 * 4
	float64s8, i8 = m.Scratch, 0
	i8 = i8 + i4
	i4 = int64(h.Schedule.GainStride)
	i4 = i0 * i4
	float64s9, i9 = h.Schedule.Gain, 0
	i9 = i9 + i4
	float64s4, i4 = h.Schedule.Inverse, 0
	i4 = i4 + i1
	i10 = i2 * 6
	float64s11, i11 = m.Scratch, 0
	i11 = i11 + i10
	float64s10, i10 = m.Correction, 0
	i10 = i10 + i1
	i10 = i10 + i2
	i12 = 0
L66:
	x3 = float64s5[i5+i12]
	x4 = float64s7[i7+i12]
	x4 = math.FMA(x3, x4, x1)
	x3 = float64s6[i6+i12]
	x5 = float64s9[i9+i12]
	x6 = float64s8[i8+i12]
	x7 = float64s4[i4+i12]
	x7 = float64(x5 * x7)
	x7 = float64(x7 * x4)
	x5 = math.FMA(-x5, x3, x2)
	x8 = float64(x0 * x3)
	x5 = math.FMA(x0, x7, x5)
	float64s11[i11+i12] = x5
	float64s5[i5+i12] = x4
	x3 = float64(x6 * x3)
	float64s6[i6+i12] = x3
	x8 = float64(x6 * x8)
	float64s10[i10+i12] = x8
	x3 = float64s5[i5+i12+1]
	x4 = float64s7[i7+i12+1]
	x4 = math.FMA(x3, x4, x1)
	x3 = float64s6[i6+i12+1]
	x5 = float64s9[i9+i12+1]
	x6 = float64s8[i8+i12+1]
	x7 = float64s4[i4+i12+1]
	x7 = float64(x5 * x7)
	x7 = float64(x7 * x4)
	x5 = math.FMA(-x5, x3, x2)
	x8 = float64(x0 * x3)
	x5 = math.FMA(x0, x7, x5)
	float64s11[i11+i12+1] = x5
	float64s5[i5+i12+1] = x4
	x3 = float64(x6 * x3)
	float64s6[i6+i12+1] = x3
	x8 = float64(x6 * x8)
	float64s10[i10+i12+1] = x8
	x3 = float64s5[i5+i12+2]
	x4 = float64s7[i7+i12+2]
	x4 = math.FMA(x3, x4, x1)
	x3 = float64s6[i6+i12+2]
	x5 = float64s9[i9+i12+2]
	x6 = float64s8[i8+i12+2]
	x7 = float64s4[i4+i12+2]
	x7 = float64(x5 * x7)
	x7 = float64(x7 * x4)
	x5 = math.FMA(-x5, x3, x2)
	x8 = float64(x0 * x3)
	x5 = math.FMA(x0, x7, x5)
	float64s11[i11+i12+2] = x5
	float64s5[i5+i12+2] = x4
	x3 = float64(x6 * x3)
	float64s6[i6+i12+2] = x3
	x8 = float64(x6 * x8)
	float64s10[i10+i12+2] = x8
	x3 = float64s5[i5+i12+3]
	x4 = float64s7[i7+i12+3]
	x4 = math.FMA(x3, x4, x1)
	x3 = float64s6[i6+i12+3]
	x5 = float64s9[i9+i12+3]
	x6 = float64s8[i8+i12+3]
	x7 = float64s4[i4+i12+3]
	x7 = float64(x5 * x7)
	x7 = float64(x7 * x4)
	x5 = math.FMA(-x5, x3, x2)
	x8 = float64(x0 * x3)
	x5 = math.FMA(x0, x7, x5)
	float64s11[i11+i12+3] = x5
	float64s5[i5+i12+3] = x4
	x3 = float64(x6 * x3)
	float64s6[i6+i12+3] = x3
	x8 = float64(x6 * x8)
	float64s10[i10+i12+3] = x8
	i12 = i12 + 4
	if i12 < i2 {
		goto L66
	}
L63:
	i4 = i2 * 1
	float64s5, i5 = m.Scratch, 0
	i5 = i5 + i4
	float64s4, i4 = p.Schedule.Inverse, 0
	i6 = truth(m.Corrected)
	if i6 == 0 {
		goto L68
	}
	i6 = i2 * 0
	float64s7, i7 = m.Scratch, 0
	i7 = i7 + i6
	float64s5, i5 = float64s7, i7
	i6 = truth(m.Traced)
	if i6 != 0 {
		goto L70
	}
	float64s6, i6 = t.Weight, 0
	i6 = i6 + i0
	float64s4, i4 = float64s6, i6
L70:
L68:
	x0 = m.Bootstrap
	x1 = float64s4[i4]
	i4 = int64(p.Schedule.GainStride)
	i4 = i0 * i4
	float64s6, i6 = p.Schedule.Gain, 0
	i6 = i6 + i4
	float64s4, i4 = p.Schedule.Inverse, 0
	i4 = i4 + i1
	float64s7, i7 = p.Shrink, 0
	float64s8, i8 = p.Coef, 0
	i8 = i8 + i1
	i8 = i8 + i2
	float64s9, i9 = m.Correction, 0
	i9 = i9 + i1
	i9 = i9 + i2
	float64s10, i10 = p.Schedule.Scale, 0
	i10 = i10 + i1
	i10 = i10 + i2
	float64s11, i11 = h.Schedule.Scale, 0
	i11 = i11 + i1
	i11 = i11 + i2
	i12 = i2 * 3
	float64s13, i13 = m.Scratch, 0
	i13 = i13 + i12
	i12 = i2 * 4
	float64s14, i14 = m.Scratch, 0
	i14 = i14 + i12
	i12 = truth(p.Project)
	if i12 == 0 {
		goto L72
	}
	i12 = 0
L74:
	x2 = float64s6[i6+i12]
	x3 = float64s4[i4+i12]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i12]
	x2 = float64(x3 * x2)
	x3 = float64(x2 * x1)
	x4 = float64s5[i5+i12]
	x4 = float64(x3 * x4)
	float64s8[i8+i12] = x4
	x2 = float64(x2 * x0)
	x3 = float64s9[i9+i12]
	x3 = float64(x2 * x3)
	float64s9[i9+i12] = x3
	x2 = float64s10[i10+i12]
	float64s13[i13+i12] = x2
	x2 = float64s11[i11+i12]
	float64s14[i14+i12] = x2
	x2 = float64s6[i6+i12+1]
	x3 = float64s4[i4+i12+1]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i12+1]
	x2 = float64(x3 * x2)
	x3 = float64(x2 * x1)
	x4 = float64s5[i5+i12+1]
	x4 = float64(x3 * x4)
	float64s8[i8+i12+1] = x4
	x2 = float64(x2 * x0)
	x3 = float64s9[i9+i12+1]
	x3 = float64(x2 * x3)
	float64s9[i9+i12+1] = x3
	x2 = float64s10[i10+i12+1]
	float64s13[i13+i12+1] = x2
	x2 = float64s11[i11+i12+1]
	float64s14[i14+i12+1] = x2
	x2 = float64s6[i6+i12+2]
	x3 = float64s4[i4+i12+2]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i12+2]
	x2 = float64(x3 * x2)
	x3 = float64(x2 * x1)
	x4 = float64s5[i5+i12+2]
	x4 = float64(x3 * x4)
	float64s8[i8+i12+2] = x4
	x2 = float64(x2 * x0)
	x3 = float64s9[i9+i12+2]
	x3 = float64(x2 * x3)
	float64s9[i9+i12+2] = x3
	x2 = float64s10[i10+i12+2]
	float64s13[i13+i12+2] = x2
	x2 = float64s11[i11+i12+2]
	float64s14[i14+i12+2] = x2
	x2 = float64s6[i6+i12+3]
	x3 = float64s4[i4+i12+3]
	x3 = float64(x2 * x3)
	x2 = float64s7[i7+i12+3]
	x2 = float64(x3 * x2)
	x3 = float64(x2 * x1)
	x4 = float64s5[i5+i12+3]
	x4 = float64(x3 * x4)
	float64s8[i8+i12+3] = x4
	x2 = float64(x2 * x0)
	x3 = float64s9[i9+i12+3]
	x3 = float64(x2 * x3)
	float64s9[i9+i12+3] = x3
	x2 = float64s10[i10+i12+3]
	float64s13[i13+i12+3] = x2
	x2 = float64s11[i11+i12+3]
	float64s14[i14+i12+3] = x2
	i12 = i12 + 4
	if i12 < i2 {
		goto L74
	}
	goto L73
L72:
	i7 = 0
L76:
	x2 = float64s6[i6+i7]
	x3 = float64s4[i4+i7]
	x3 = float64(x2 * x3)
	x2 = float64(x3 * x1)
	x4 = float64s5[i5+i7]
	x4 = float64(x2 * x4)
	float64s8[i8+i7] = x4
	x3 = float64(x3 * x0)
	x2 = float64s9[i9+i7]
	x2 = float64(x3 * x2)
	float64s9[i9+i7] = x2
	x2 = float64s10[i10+i7]
	float64s13[i13+i7] = x2
	x2 = float64s11[i11+i7]
	float64s14[i14+i7] = x2
	x2 = float64s6[i6+i7+1]
	x3 = float64s4[i4+i7+1]
	x3 = float64(x2 * x3)
	x2 = float64(x3 * x1)
	x4 = float64s5[i5+i7+1]
	x4 = float64(x2 * x4)
	float64s8[i8+i7+1] = x4
	x3 = float64(x3 * x0)
	x2 = float64s9[i9+i7+1]
	x2 = float64(x3 * x2)
	float64s9[i9+i7+1] = x2
	x2 = float64s10[i10+i7+1]
	float64s13[i13+i7+1] = x2
	x2 = float64s11[i11+i7+1]
	float64s14[i14+i7+1] = x2
	x2 = float64s6[i6+i7+2]
	x3 = float64s4[i4+i7+2]
	x3 = float64(x2 * x3)
	x2 = float64(x3 * x1)
	x4 = float64s5[i5+i7+2]
	x4 = float64(x2 * x4)
	float64s8[i8+i7+2] = x4
	x3 = float64(x3 * x0)
	x2 = float64s9[i9+i7+2]
	x2 = float64(x3 * x2)
	float64s9[i9+i7+2] = x2
	x2 = float64s10[i10+i7+2]
	float64s13[i13+i7+2] = x2
	x2 = float64s11[i11+i7+2]
	float64s14[i14+i7+2] = x2
	x2 = float64s6[i6+i7+3]
	x3 = float64s4[i4+i7+3]
	x3 = float64(x2 * x3)
	x2 = float64(x3 * x1)
	x4 = float64s5[i5+i7+3]
	x4 = float64(x2 * x4)
	float64s8[i8+i7+3] = x4
	x3 = float64(x3 * x0)
	x2 = float64s9[i9+i7+3]
	x2 = float64(x3 * x2)
	float64s9[i9+i7+3] = x2
	x2 = float64s10[i10+i7+3]
	float64s13[i13+i7+3] = x2
	x2 = float64s11[i11+i7+3]
	float64s14[i14+i7+3] = x2
	i7 = i7 + 4
	if i7 < i2 {
		goto L76
	}
L73:
L60:
	i0 = i0 + 1
	i1 = i1 + i2
	if i3 >= i0 {
		goto L18
	}
L16:
}

func tracePortable(t *Traces) {
	var steps1 []Step
	var float64s2, float64s3, float64s4, float64s8, float64s7 []float64
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9 int64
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
	x2 = 0
	x3 = 0
	x4 = 0
	x5 = 0
	x6 = 0
	x7 = 0
	x8 = 0
	x9 = 0
	i9 = 0
L4:
	x10 = float64s8[i8+i9]
	x11 = float64(x1 * x10)
	x12 = float64s2[i2+i9]
	x11 = math.FMA(x0, x12, x11)
	float64s7[i7+i9] = x11
	x2 = math.FMA(x11, x11, x2)
	x3 = math.FMA(x11, x10, x3)
	x10 = float64s8[i8+i9+1]
	x11 = float64(x1 * x10)
	x12 = float64s2[i2+i9+1]
	x11 = math.FMA(x0, x12, x11)
	float64s7[i7+i9+1] = x11
	x4 = math.FMA(x11, x11, x4)
	x5 = math.FMA(x11, x10, x5)
	x10 = float64s8[i8+i9+2]
	x11 = float64(x1 * x10)
	x12 = float64s2[i2+i9+2]
	x11 = math.FMA(x0, x12, x11)
	float64s7[i7+i9+2] = x11
	x6 = math.FMA(x11, x11, x6)
	x7 = math.FMA(x11, x10, x7)
	x10 = float64s8[i8+i9+3]
	x11 = float64(x1 * x10)
	x12 = float64s2[i2+i9+3]
	x11 = math.FMA(x0, x12, x11)
	float64s7[i7+i9+3] = x11
	x8 = math.FMA(x11, x11, x8)
	x9 = math.FMA(x11, x10, x9)
	i9 = i9 + 4
	if i9 < i0 {
		goto L4
	}
	x4 = x2 + x4
	x8 = x6 + x8
	float64s8, i8 = t.Rows.Norms, 0
	x8 = x4 + x8
	float64s8[i8+i6+1] = x8
	x5 = x3 + x5
	x9 = x7 + x9
	float64s8, i8 = t.Overlaps, 0
	x9 = x5 + x9
	float64s8[i8+i6+1] = x9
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
L5:
	i7 = int64(steps1[i1].From)
	i8 = int64(t.Features.Stride)
	i7 = i7 * i8
	float64s8, i8 = t.Features.Values, 0
	i8 = i8 + i7
	float64s7, i7 = float64s2, i2+i0
	x0 = float64s3[i3+i6]
	x1 = float64s4[i4+i6]
	i9 = 0
L6:
	x2 = float64s8[i8+i9]
	x2 = float64(x1 * x2)
	x3 = float64s2[i2+i9]
	x2 = math.FMA(x0, x3, x2)
	float64s7[i7+i9] = x2
	x2 = float64s8[i8+i9+1]
	x2 = float64(x1 * x2)
	x3 = float64s2[i2+i9+1]
	x2 = math.FMA(x0, x3, x2)
	float64s7[i7+i9+1] = x2
	x2 = float64s8[i8+i9+2]
	x2 = float64(x1 * x2)
	x3 = float64s2[i2+i9+2]
	x2 = math.FMA(x0, x3, x2)
	float64s7[i7+i9+2] = x2
	x2 = float64s8[i8+i9+3]
	x2 = float64(x1 * x2)
	x3 = float64s2[i2+i9+3]
	x2 = math.FMA(x0, x3, x2)
	float64s7[i7+i9+3] = x2
	i9 = i9 + 4
	if i9 < i0 {
		goto L6
	}
	float64s2, i2 = float64s7, i7
	i1 = i1 + 1
	i6 = i6 + 1
	if i6 < i5 {
		goto L5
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
	x6 = float64s7[i7+i5]
	x7 = float64s6[i6+i5]
	x7 = math.FMA(x6, x7, x0)
	x6 = float64s10[i10]
	x6 = math.FMA(x5, x7, x6)
	float64s10[i10] = x6
	x0 = float64(x4 * x7)
	x6 = float64s7[i7+i5+1]
	x7 = float64s6[i6+i5+1]
	x7 = math.FMA(x6, x7, x1)
	x6 = float64s10[i10+1]
	x6 = math.FMA(x5, x7, x6)
	float64s10[i10+1] = x6
	x1 = float64(x4 * x7)
	x6 = float64s7[i7+i5+2]
	x7 = float64s6[i6+i5+2]
	x7 = math.FMA(x6, x7, x2)
	x6 = float64s10[i10+2]
	x6 = math.FMA(x5, x7, x6)
	float64s10[i10+2] = x6
	x2 = float64(x4 * x7)
	x6 = float64s7[i7+i5+3]
	x7 = float64s6[i6+i5+3]
	x7 = math.FMA(x6, x7, x3)
	x6 = float64s10[i10+3]
	x6 = math.FMA(x5, x7, x6)
	float64s10[i10+3] = x6
	x3 = float64(x4 * x7)
	if i4 >= 1 {
		goto L5
	}
L3:
	float64s4, i4 = rest, 0
	float64s4[i4+i3] = x0
	float64s4[i4+i3+1] = x1
	float64s4[i4+i3+2] = x2
	float64s4[i4+i3+3] = x3
	i3 = i3 + 4
	if i3 < i0 {
		goto L1
	}
}
