// Code generated from gen/steps*.go by go generate. DO NOT EDIT.

package kernel

import "math"

// Across advances lanes that share nothing, with coordinates in the registers. It is
// Dense with a pass for each lane.
func (set *Set) Across(p *Panel) { acrossOn[set.index](p) }

var acrossOn = [sets]func(p *Panel){onPortable: acrossPortable}

// Pack fills p.Packed for p.Beta[0]. Panels with that β can share it.
func (set *Set) Pack(p *Panel) { packOn[set.index](p) }

var packOn = [sets]func(p *Panel){onPortable: packPortable}

// Blocked advances lanes that share samples and β over dense features, at two
// multiplications a coordinate. Count is a multiple of Block, and Pack comes
// first. It does not project.
//
// It takes three dot products with the same w, and corrects them for the
// delayed updates: w_j·ψ = w_0·ψ + Σ_{l≤j} c_l z_l·ψ.
func (set *Set) Blocked(p *Panel) { blockedOn[set.index](p) }

var blockedOn = [sets]func(p *Panel){onPortable: blockedPortable}

// PackScalar is to Scalar as Pack is to Blocked. It writes φψ and rφ for each step.
func (set *Set) PackScalar(p *Panel) { packScalarOn[set.index](p) }

var packScalarOn = [sets]func(p *Panel){onPortable: packScalarPortable}

// Scalar advances lanes that share samples and β when Dim is 1, the step is constant and
// nothing is projected. It needs no Schedule: W is θ, and a row of Coef is scratch.
//
// It follows z = θ/γ, for which a step is z ← (1 − γλ + γφψ)·z + rφ.
func (set *Set) Scalar(p *Panel) { scalarOn[set.index](p) }

var scalarOn = [sets]func(p *Panel){onPortable: scalarPortable}

// Plan fills rows 1..n of p.Schedule for γ_j = Gamma·factors[j−1]. Row 0 holds ones.
func (set *Set) Plan(p *Panel, factors []float64) { planOn[set.index](p, factors) }

var planOn = [sets]func(p *Panel, factors []float64){onPortable: planPortable}

// Tally adds T_j c_j to the Pool after Dense or Sparse.
func (set *Set) Tally(p *Panel) { tallyOn[set.index](p) }

var tallyOn = [sets]func(p *Panel){onPortable: tallyPortable}

// Dense advances lanes that share samples, with any β, projected or not. One pass over
// w applies a step's update and takes the next step's dot products.
func (set *Set) Dense(p *Panel) { denseOn[set.index](p) }

var denseOn = [sets]func(p *Panel){onPortable: densePortable}

// Sparse is Dense at the cost of the non-zeros.
func (set *Set) Sparse(p *Panel) { sparseOn[set.index](p) }

var sparseOn = [sets]func(p *Panel){onPortable: sparsePortable}

func acrossPortable(p *Panel) {
	var steps4, steps12, steps16, steps20, steps11, steps15, steps19 []Step
	var float64s5, float64s8, float64s9, float64s13, float64s14, float64s12, float64s15, float64s16, float64s17, float64s18, float64s19, float64s20, float64s11 []float64
	var ints12, ints16, ints20, ints11, ints15, ints19 []int
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18, x19, x20, x21, x22, x23, x24, x25, x26, x27 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13, i14, i15, i16, i17, i18, i19, i20 int
	i0 = truth(p.Tail)
	if i0 == 0 {
		goto L1
	}
	i0 = int(p.Features.Stride)
	i1 = int(p.Lanes)
	i2 = int(p.Count)
	i3 = 0
	steps4, i4 = p.Steps, 0
	float64s5, i5 = p.Schedule.Gain, 0
	i6 = i2 + 1
	i7 = 0
L3:
	float64s8, i8 = p.W, 0
	float64s9, i9 = p.Total, 0
	i10 = 0
L4:
	i11 = i3 + i10
	ints12, i12 = p.Streams, 0
	i12 = int(ints12[i12+i10])
	steps12, i12 = steps4, i4+i12
	float64s13, i13 = p.Coef, 0
	x0 = float64s13[i13+i11]
	float64s13, i13 = p.Weight, 0
	x1 = float64s13[i13+i11]
	i11 = int(steps12[i12].From)
	i13 = int(p.Features.Stride)
	i11 = i11 * i13
	float64s13, i13 = p.Features.Values, 0
	i13 = i13 + i11
	i11 = int(steps12[i12+1].From)
	i14 = int(p.Features.Stride)
	i11 = i11 * i14
	float64s14, i14 = p.Features.Values, 0
	i14 = i14 + i11
	i11 = int(steps12[i12+1].To)
	i12 = int(p.Features.Stride)
	i11 = i11 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i11
	x2 = 0
	x3 = 0
	x4 = 0
	x5 = 0
	x6 = 0
	x7 = 0
	x8 = 0
	x9 = 0
	i11 = 0
L5:
	x10 = float64s13[i13+i11]
	x11 = float64s8[i8+i11]
	x11 = math.FMA(x0, x10, x11)
	float64s8[i8+i11] = x11
	x10 = float64s14[i14+i11]
	x2 = math.FMA(x11, x10, x2)
	x10 = float64s12[i12+i11]
	x3 = math.FMA(x11, x10, x3)
	x10 = float64s9[i9+i11]
	x10 = math.FMA(x1, x11, x10)
	float64s9[i9+i11] = x10
	x10 = float64s13[i13+i11+1]
	x11 = float64s8[i8+i11+1]
	x11 = math.FMA(x0, x10, x11)
	float64s8[i8+i11+1] = x11
	x10 = float64s14[i14+i11+1]
	x4 = math.FMA(x11, x10, x4)
	x10 = float64s12[i12+i11+1]
	x5 = math.FMA(x11, x10, x5)
	x10 = float64s9[i9+i11+1]
	x10 = math.FMA(x1, x11, x10)
	float64s9[i9+i11+1] = x10
	x10 = float64s13[i13+i11+2]
	x11 = float64s8[i8+i11+2]
	x11 = math.FMA(x0, x10, x11)
	float64s8[i8+i11+2] = x11
	x10 = float64s14[i14+i11+2]
	x6 = math.FMA(x11, x10, x6)
	x10 = float64s12[i12+i11+2]
	x7 = math.FMA(x11, x10, x7)
	x10 = float64s9[i9+i11+2]
	x10 = math.FMA(x1, x11, x10)
	float64s9[i9+i11+2] = x10
	x10 = float64s13[i13+i11+3]
	x11 = float64s8[i8+i11+3]
	x11 = math.FMA(x0, x10, x11)
	float64s8[i8+i11+3] = x11
	x10 = float64s14[i14+i11+3]
	x8 = math.FMA(x11, x10, x8)
	x10 = float64s12[i12+i11+3]
	x9 = math.FMA(x11, x10, x9)
	x10 = float64s9[i9+i11+3]
	x10 = math.FMA(x1, x11, x10)
	float64s9[i9+i11+3] = x10
	i11 = i11 + 4
	if i11 < i0 {
		goto L5
	}
	i8 = i8 + i0
	i9 = i9 + i0
	i11 = i3 + i10
	ints12, i12 = p.Streams, 0
	i12 = int(ints12[i12+i10+1])
	steps12, i12 = steps4, i4+i12
	float64s13, i13 = p.Coef, 0
	x0 = float64s13[i13+i11+1]
	float64s13, i13 = p.Weight, 0
	x1 = float64s13[i13+i11+1]
	i11 = int(steps12[i12].From)
	i13 = int(p.Features.Stride)
	i11 = i11 * i13
	float64s13, i13 = p.Features.Values, 0
	i13 = i13 + i11
	i11 = int(steps12[i12+1].From)
	i14 = int(p.Features.Stride)
	i11 = i11 * i14
	float64s14, i14 = p.Features.Values, 0
	i14 = i14 + i11
	i11 = int(steps12[i12+1].To)
	i12 = int(p.Features.Stride)
	i11 = i11 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i11
	x10 = 0
	x11 = 0
	x12 = 0
	x13 = 0
	x14 = 0
	x15 = 0
	x16 = 0
	x17 = 0
	i11 = 0
L6:
	x18 = float64s13[i13+i11]
	x19 = float64s8[i8+i11]
	x19 = math.FMA(x0, x18, x19)
	float64s8[i8+i11] = x19
	x18 = float64s14[i14+i11]
	x10 = math.FMA(x19, x18, x10)
	x18 = float64s12[i12+i11]
	x11 = math.FMA(x19, x18, x11)
	x18 = float64s9[i9+i11]
	x18 = math.FMA(x1, x19, x18)
	float64s9[i9+i11] = x18
	x18 = float64s13[i13+i11+1]
	x19 = float64s8[i8+i11+1]
	x19 = math.FMA(x0, x18, x19)
	float64s8[i8+i11+1] = x19
	x18 = float64s14[i14+i11+1]
	x12 = math.FMA(x19, x18, x12)
	x18 = float64s12[i12+i11+1]
	x13 = math.FMA(x19, x18, x13)
	x18 = float64s9[i9+i11+1]
	x18 = math.FMA(x1, x19, x18)
	float64s9[i9+i11+1] = x18
	x18 = float64s13[i13+i11+2]
	x19 = float64s8[i8+i11+2]
	x19 = math.FMA(x0, x18, x19)
	float64s8[i8+i11+2] = x19
	x18 = float64s14[i14+i11+2]
	x14 = math.FMA(x19, x18, x14)
	x18 = float64s12[i12+i11+2]
	x15 = math.FMA(x19, x18, x15)
	x18 = float64s9[i9+i11+2]
	x18 = math.FMA(x1, x19, x18)
	float64s9[i9+i11+2] = x18
	x18 = float64s13[i13+i11+3]
	x19 = float64s8[i8+i11+3]
	x19 = math.FMA(x0, x18, x19)
	float64s8[i8+i11+3] = x19
	x18 = float64s14[i14+i11+3]
	x16 = math.FMA(x19, x18, x16)
	x18 = float64s12[i12+i11+3]
	x17 = math.FMA(x19, x18, x17)
	x18 = float64s9[i9+i11+3]
	x18 = math.FMA(x1, x19, x18)
	float64s9[i9+i11+3] = x18
	i11 = i11 + 4
	if i11 < i0 {
		goto L6
	}
	i8 = i8 + i0
	i9 = i9 + i0
	x4 = x2 + x4
	x8 = x6 + x8
	x12 = x10 + x12
	x16 = x14 + x16
	x5 = x3 + x5
	x9 = x7 + x9
	x13 = x11 + x13
	x17 = x15 + x17
	i11 = i3 + i10
	ints12, i12 = p.Streams, 0
	i12 = int(ints12[i12+i10+2])
	steps12, i12 = steps4, i4+i12
	float64s13, i13 = p.Coef, 0
	x0 = float64s13[i13+i11+2]
	float64s13, i13 = p.Weight, 0
	x1 = float64s13[i13+i11+2]
	i11 = int(steps12[i12].From)
	i13 = int(p.Features.Stride)
	i11 = i11 * i13
	float64s13, i13 = p.Features.Values, 0
	i13 = i13 + i11
	i11 = int(steps12[i12+1].From)
	i14 = int(p.Features.Stride)
	i11 = i11 * i14
	float64s14, i14 = p.Features.Values, 0
	i14 = i14 + i11
	i11 = int(steps12[i12+1].To)
	i12 = int(p.Features.Stride)
	i11 = i11 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i11
	x2 = 0
	x3 = 0
	x6 = 0
	x7 = 0
	x10 = 0
	x11 = 0
	x14 = 0
	x15 = 0
	i11 = 0
L7:
	x18 = float64s13[i13+i11]
	x19 = float64s8[i8+i11]
	x19 = math.FMA(x0, x18, x19)
	float64s8[i8+i11] = x19
	x18 = float64s14[i14+i11]
	x2 = math.FMA(x19, x18, x2)
	x18 = float64s12[i12+i11]
	x3 = math.FMA(x19, x18, x3)
	x18 = float64s9[i9+i11]
	x18 = math.FMA(x1, x19, x18)
	float64s9[i9+i11] = x18
	x18 = float64s13[i13+i11+1]
	x19 = float64s8[i8+i11+1]
	x19 = math.FMA(x0, x18, x19)
	float64s8[i8+i11+1] = x19
	x18 = float64s14[i14+i11+1]
	x6 = math.FMA(x19, x18, x6)
	x18 = float64s12[i12+i11+1]
	x7 = math.FMA(x19, x18, x7)
	x18 = float64s9[i9+i11+1]
	x18 = math.FMA(x1, x19, x18)
	float64s9[i9+i11+1] = x18
	x18 = float64s13[i13+i11+2]
	x19 = float64s8[i8+i11+2]
	x19 = math.FMA(x0, x18, x19)
	float64s8[i8+i11+2] = x19
	x18 = float64s14[i14+i11+2]
	x10 = math.FMA(x19, x18, x10)
	x18 = float64s12[i12+i11+2]
	x11 = math.FMA(x19, x18, x11)
	x18 = float64s9[i9+i11+2]
	x18 = math.FMA(x1, x19, x18)
	float64s9[i9+i11+2] = x18
	x18 = float64s13[i13+i11+3]
	x19 = float64s8[i8+i11+3]
	x19 = math.FMA(x0, x18, x19)
	float64s8[i8+i11+3] = x19
	x18 = float64s14[i14+i11+3]
	x14 = math.FMA(x19, x18, x14)
	x18 = float64s12[i12+i11+3]
	x15 = math.FMA(x19, x18, x15)
	x18 = float64s9[i9+i11+3]
	x18 = math.FMA(x1, x19, x18)
	float64s9[i9+i11+3] = x18
	i11 = i11 + 4
	if i11 < i0 {
		goto L7
	}
	i8 = i8 + i0
	i9 = i9 + i0
	i11 = i3 + i10
	ints12, i12 = p.Streams, 0
	i12 = int(ints12[i12+i10+3])
	steps12, i12 = steps4, i4+i12
	float64s13, i13 = p.Coef, 0
	x0 = float64s13[i13+i11+3]
	float64s13, i13 = p.Weight, 0
	x1 = float64s13[i13+i11+3]
	i11 = int(steps12[i12].From)
	i13 = int(p.Features.Stride)
	i11 = i11 * i13
	float64s13, i13 = p.Features.Values, 0
	i13 = i13 + i11
	i11 = int(steps12[i12+1].From)
	i14 = int(p.Features.Stride)
	i11 = i11 * i14
	float64s14, i14 = p.Features.Values, 0
	i14 = i14 + i11
	i11 = int(steps12[i12+1].To)
	i12 = int(p.Features.Stride)
	i11 = i11 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i11
	x18 = 0
	x19 = 0
	x20 = 0
	x21 = 0
	x22 = 0
	x23 = 0
	x24 = 0
	x25 = 0
	i11 = 0
L8:
	x26 = float64s13[i13+i11]
	x27 = float64s8[i8+i11]
	x27 = math.FMA(x0, x26, x27)
	float64s8[i8+i11] = x27
	x26 = float64s14[i14+i11]
	x18 = math.FMA(x27, x26, x18)
	x26 = float64s12[i12+i11]
	x19 = math.FMA(x27, x26, x19)
	x26 = float64s9[i9+i11]
	x26 = math.FMA(x1, x27, x26)
	float64s9[i9+i11] = x26
	x26 = float64s13[i13+i11+1]
	x27 = float64s8[i8+i11+1]
	x27 = math.FMA(x0, x26, x27)
	float64s8[i8+i11+1] = x27
	x26 = float64s14[i14+i11+1]
	x20 = math.FMA(x27, x26, x20)
	x26 = float64s12[i12+i11+1]
	x21 = math.FMA(x27, x26, x21)
	x26 = float64s9[i9+i11+1]
	x26 = math.FMA(x1, x27, x26)
	float64s9[i9+i11+1] = x26
	x26 = float64s13[i13+i11+2]
	x27 = float64s8[i8+i11+2]
	x27 = math.FMA(x0, x26, x27)
	float64s8[i8+i11+2] = x27
	x26 = float64s14[i14+i11+2]
	x22 = math.FMA(x27, x26, x22)
	x26 = float64s12[i12+i11+2]
	x23 = math.FMA(x27, x26, x23)
	x26 = float64s9[i9+i11+2]
	x26 = math.FMA(x1, x27, x26)
	float64s9[i9+i11+2] = x26
	x26 = float64s13[i13+i11+3]
	x27 = float64s8[i8+i11+3]
	x27 = math.FMA(x0, x26, x27)
	float64s8[i8+i11+3] = x27
	x26 = float64s14[i14+i11+3]
	x24 = math.FMA(x27, x26, x24)
	x26 = float64s12[i12+i11+3]
	x25 = math.FMA(x27, x26, x25)
	x26 = float64s9[i9+i11+3]
	x26 = math.FMA(x1, x27, x26)
	float64s9[i9+i11+3] = x26
	i11 = i11 + 4
	if i11 < i0 {
		goto L8
	}
	i8 = i8 + i0
	i9 = i9 + i0
	x6 = x2 + x6
	x14 = x10 + x14
	x20 = x18 + x20
	x24 = x22 + x24
	x7 = x3 + x7
	x15 = x11 + x15
	x21 = x19 + x21
	x25 = x23 + x25
	x8 = x4 + x8
	x16 = x12 + x16
	x14 = x6 + x14
	x24 = x20 + x24
	x9 = x5 + x9
	x17 = x13 + x17
	x15 = x7 + x15
	x25 = x21 + x25
	if i7 >= i2 {
		goto L9
	}
	i11 = i3 + i10
	i12 = i11 + i1
	float64s13, i13 = p.Beta, 0
	float64s14, i14 = p.Schedule.Inverse, 0
	float64s15, i15 = p.Coef, 0
	ints16, i16 = p.Streams, 0
	i16 = int(ints16[i16+i10])
	steps16, i16 = steps4, i4+i16
	x0 = steps16[i16+1].Reward
	ints16, i16 = p.Streams, 0
	i16 = int(ints16[i16+i10+1])
	steps16, i16 = steps4, i4+i16
	x1 = steps16[i16+1].Reward
	ints16, i16 = p.Streams, 0
	i16 = int(ints16[i16+i10+2])
	steps16, i16 = steps4, i4+i16
	x2 = steps16[i16+1].Reward
	ints16, i16 = p.Streams, 0
	i16 = int(ints16[i16+i10+3])
	steps16, i16 = steps4, i4+i16
	x3 = steps16[i16+1].Reward
	i16 = truth(p.Project)
	if i16 == 0 {
		goto L11
	}
	float64s16, i16 = p.Shrink, 0
	x4 = float64s14[i14+i11]
	x5 = float64s16[i16+i10]
	x5 = float64(x4 * x5)
	x4 = float64s13[i13+i10]
	x4 = math.FMA(x9, x4, -x8)
	x4 = math.FMA(x0, x5, x4)
	x5 = float64s5[i5+i10]
	x5 = float64(x4 * x5)
	float64s15[i15+i12] = x5
	x4 = float64s14[i14+i11+1]
	x6 = float64s16[i16+i10+1]
	x6 = float64(x4 * x6)
	x4 = float64s13[i13+i10+1]
	x4 = math.FMA(x17, x4, -x16)
	x4 = math.FMA(x1, x6, x4)
	x6 = float64s5[i5+i10+1]
	x6 = float64(x4 * x6)
	float64s15[i15+i12+1] = x6
	x4 = float64s14[i14+i11+2]
	x7 = float64s16[i16+i10+2]
	x7 = float64(x4 * x7)
	x4 = float64s13[i13+i10+2]
	x4 = math.FMA(x15, x4, -x14)
	x4 = math.FMA(x2, x7, x4)
	x7 = float64s5[i5+i10+2]
	x7 = float64(x4 * x7)
	float64s15[i15+i12+2] = x7
	x4 = float64s14[i14+i11+3]
	x10 = float64s16[i16+i10+3]
	x10 = float64(x4 * x10)
	x4 = float64s13[i13+i10+3]
	x4 = math.FMA(x25, x4, -x24)
	x4 = math.FMA(x3, x10, x4)
	x10 = float64s5[i5+i10+3]
	x10 = float64(x4 * x10)
	float64s15[i15+i12+3] = x10
	float64s17, i17 = p.NormW, 0
	float64s18, i18 = p.InvRadius, 0
	float64s19, i19 = p.Features.Norms, 0
	ints20, i20 = p.Streams, 0
	i20 = int(ints20[i20+i10])
	steps20, i20 = steps4, i4+i20
	i20 = int(steps20[i20+1].From)
	x4 = float64s19[i19+i20]
	float64s19, i19 = p.Features.Norms, 0
	ints20, i20 = p.Streams, 0
	i20 = int(ints20[i20+i10+1])
	steps20, i20 = steps4, i4+i20
	i20 = int(steps20[i20+1].From)
	x11 = float64s19[i19+i20]
	float64s19, i19 = p.Features.Norms, 0
	ints20, i20 = p.Streams, 0
	i20 = int(ints20[i20+i10+2])
	steps20, i20 = steps4, i4+i20
	i20 = int(steps20[i20+1].From)
	x12 = float64s19[i19+i20]
	float64s19, i19 = p.Features.Norms, 0
	ints20, i20 = p.Streams, 0
	i20 = int(ints20[i20+i10+3])
	steps20, i20 = steps4, i4+i20
	i20 = int(steps20[i20+1].From)
	x13 = float64s19[i19+i20]
	float64s19, i19 = p.Schedule.Scale, 0
	float64s20, i20 = p.Weight, 0
	x18 = x8 + x8
	x18 = math.FMA(x5, x4, x18)
	x4 = float64s17[i17+i10]
	x4 = math.FMA(x5, x18, x4)
	x5 = float64s19[i19+i12]
	float64s17[i17+i10] = x4
	x4 = float64(x4 * x5)
	x4 = float64(x4 * x5)
	x4 = math.Sqrt(x4)
	x18 = float64s18[i18+i10]
	x18 = float64(x4 * x18)
	x4 = float64s16[i16+i10]
	x4 = greater(x18, x4)
	float64s16[i16+i10] = x4
	x4 = x5 / x4
	float64s20[i20+i12] = x4
	x4 = x16 + x16
	x4 = math.FMA(x6, x11, x4)
	x5 = float64s17[i17+i10+1]
	x5 = math.FMA(x6, x4, x5)
	x4 = float64s19[i19+i12+1]
	float64s17[i17+i10+1] = x5
	x5 = float64(x5 * x4)
	x5 = float64(x5 * x4)
	x5 = math.Sqrt(x5)
	x6 = float64s18[i18+i10+1]
	x6 = float64(x5 * x6)
	x5 = float64s16[i16+i10+1]
	x5 = greater(x6, x5)
	float64s16[i16+i10+1] = x5
	x5 = x4 / x5
	float64s20[i20+i12+1] = x5
	x4 = x14 + x14
	x4 = math.FMA(x7, x12, x4)
	x5 = float64s17[i17+i10+2]
	x5 = math.FMA(x7, x4, x5)
	x4 = float64s19[i19+i12+2]
	float64s17[i17+i10+2] = x5
	x5 = float64(x5 * x4)
	x5 = float64(x5 * x4)
	x5 = math.Sqrt(x5)
	x6 = float64s18[i18+i10+2]
	x6 = float64(x5 * x6)
	x5 = float64s16[i16+i10+2]
	x5 = greater(x6, x5)
	float64s16[i16+i10+2] = x5
	x5 = x4 / x5
	float64s20[i20+i12+2] = x5
	x4 = x24 + x24
	x4 = math.FMA(x10, x13, x4)
	x5 = float64s17[i17+i10+3]
	x5 = math.FMA(x10, x4, x5)
	x4 = float64s19[i19+i12+3]
	float64s17[i17+i10+3] = x5
	x5 = float64(x5 * x4)
	x5 = float64(x5 * x4)
	x5 = math.Sqrt(x5)
	x6 = float64s18[i18+i10+3]
	x6 = float64(x5 * x6)
	x5 = float64s16[i16+i10+3]
	x5 = greater(x6, x5)
	float64s16[i16+i10+3] = x5
	x5 = x4 / x5
	float64s20[i20+i12+3] = x5
	goto L12
L11:
	x4 = float64s13[i13+i10]
	x8 = math.FMA(x9, x4, -x8)
	x4 = float64s14[i14+i11]
	x8 = math.FMA(x0, x4, x8)
	x0 = float64s5[i5+i10]
	x0 = float64(x8 * x0)
	float64s15[i15+i12] = x0
	x0 = float64s13[i13+i10+1]
	x16 = math.FMA(x17, x0, -x16)
	x0 = float64s14[i14+i11+1]
	x16 = math.FMA(x1, x0, x16)
	x0 = float64s5[i5+i10+1]
	x0 = float64(x16 * x0)
	float64s15[i15+i12+1] = x0
	x0 = float64s13[i13+i10+2]
	x14 = math.FMA(x15, x0, -x14)
	x0 = float64s14[i14+i11+2]
	x14 = math.FMA(x2, x0, x14)
	x0 = float64s5[i5+i10+2]
	x0 = float64(x14 * x0)
	float64s15[i15+i12+2] = x0
	x0 = float64s13[i13+i10+3]
	x24 = math.FMA(x25, x0, -x24)
	x0 = float64s14[i14+i11+3]
	x24 = math.FMA(x3, x0, x24)
	x0 = float64s5[i5+i10+3]
	x0 = float64(x24 * x0)
	float64s15[i15+i12+3] = x0
L12:
L9:
	i10 = i10 + 4
	if i10 < i1 {
		goto L4
	}
	i3 = i3 + i1
	i8 = int(p.Schedule.GainStride)
	i5 = i5 + i8
	i4 = i4 + 1
	i7 = i7 + 1
	if i7 < i6 {
		goto L3
	}
	goto L2
L1:
	i0 = int(p.Features.Stride)
	i1 = int(p.Lanes)
	i2 = int(p.Count)
	i3 = 0
	steps4, i4 = p.Steps, 0
	float64s5, i5 = p.Schedule.Gain, 0
	i6 = i2 + 1
	i7 = 0
L13:
	float64s8, i8 = p.W, 0
	i9 = 0
L14:
	i10 = i3 + i9
	ints11, i11 = p.Streams, 0
	i11 = int(ints11[i11+i9])
	steps11, i11 = steps4, i4+i11
	float64s12, i12 = p.Coef, 0
	x0 = float64s12[i12+i10]
	i10 = int(steps11[i11].From)
	i12 = int(p.Features.Stride)
	i10 = i10 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i10
	i10 = int(steps11[i11+1].From)
	i13 = int(p.Features.Stride)
	i10 = i10 * i13
	float64s13, i13 = p.Features.Values, 0
	i13 = i13 + i10
	i10 = int(steps11[i11+1].To)
	i11 = int(p.Features.Stride)
	i10 = i10 * i11
	float64s11, i11 = p.Features.Values, 0
	i11 = i11 + i10
	x1 = 0
	x2 = 0
	x3 = 0
	x4 = 0
	x5 = 0
	x6 = 0
	x7 = 0
	x8 = 0
	i10 = 0
L15:
	x9 = float64s12[i12+i10]
	x10 = float64s8[i8+i10]
	x10 = math.FMA(x0, x9, x10)
	float64s8[i8+i10] = x10
	x9 = float64s13[i13+i10]
	x1 = math.FMA(x10, x9, x1)
	x9 = float64s11[i11+i10]
	x2 = math.FMA(x10, x9, x2)
	x9 = float64s12[i12+i10+1]
	x10 = float64s8[i8+i10+1]
	x10 = math.FMA(x0, x9, x10)
	float64s8[i8+i10+1] = x10
	x9 = float64s13[i13+i10+1]
	x3 = math.FMA(x10, x9, x3)
	x9 = float64s11[i11+i10+1]
	x4 = math.FMA(x10, x9, x4)
	x9 = float64s12[i12+i10+2]
	x10 = float64s8[i8+i10+2]
	x10 = math.FMA(x0, x9, x10)
	float64s8[i8+i10+2] = x10
	x9 = float64s13[i13+i10+2]
	x5 = math.FMA(x10, x9, x5)
	x9 = float64s11[i11+i10+2]
	x6 = math.FMA(x10, x9, x6)
	x9 = float64s12[i12+i10+3]
	x10 = float64s8[i8+i10+3]
	x10 = math.FMA(x0, x9, x10)
	float64s8[i8+i10+3] = x10
	x9 = float64s13[i13+i10+3]
	x7 = math.FMA(x10, x9, x7)
	x9 = float64s11[i11+i10+3]
	x8 = math.FMA(x10, x9, x8)
	i10 = i10 + 4
	if i10 < i0 {
		goto L15
	}
	i8 = i8 + i0
	i10 = i3 + i9
	ints11, i11 = p.Streams, 0
	i11 = int(ints11[i11+i9+1])
	steps11, i11 = steps4, i4+i11
	float64s12, i12 = p.Coef, 0
	x0 = float64s12[i12+i10+1]
	i10 = int(steps11[i11].From)
	i12 = int(p.Features.Stride)
	i10 = i10 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i10
	i10 = int(steps11[i11+1].From)
	i13 = int(p.Features.Stride)
	i10 = i10 * i13
	float64s13, i13 = p.Features.Values, 0
	i13 = i13 + i10
	i10 = int(steps11[i11+1].To)
	i11 = int(p.Features.Stride)
	i10 = i10 * i11
	float64s11, i11 = p.Features.Values, 0
	i11 = i11 + i10
	x9 = 0
	x10 = 0
	x11 = 0
	x12 = 0
	x13 = 0
	x14 = 0
	x15 = 0
	x16 = 0
	i10 = 0
L16:
	x17 = float64s12[i12+i10]
	x18 = float64s8[i8+i10]
	x18 = math.FMA(x0, x17, x18)
	float64s8[i8+i10] = x18
	x17 = float64s13[i13+i10]
	x9 = math.FMA(x18, x17, x9)
	x17 = float64s11[i11+i10]
	x10 = math.FMA(x18, x17, x10)
	x17 = float64s12[i12+i10+1]
	x18 = float64s8[i8+i10+1]
	x18 = math.FMA(x0, x17, x18)
	float64s8[i8+i10+1] = x18
	x17 = float64s13[i13+i10+1]
	x11 = math.FMA(x18, x17, x11)
	x17 = float64s11[i11+i10+1]
	x12 = math.FMA(x18, x17, x12)
	x17 = float64s12[i12+i10+2]
	x18 = float64s8[i8+i10+2]
	x18 = math.FMA(x0, x17, x18)
	float64s8[i8+i10+2] = x18
	x17 = float64s13[i13+i10+2]
	x13 = math.FMA(x18, x17, x13)
	x17 = float64s11[i11+i10+2]
	x14 = math.FMA(x18, x17, x14)
	x17 = float64s12[i12+i10+3]
	x18 = float64s8[i8+i10+3]
	x18 = math.FMA(x0, x17, x18)
	float64s8[i8+i10+3] = x18
	x17 = float64s13[i13+i10+3]
	x15 = math.FMA(x18, x17, x15)
	x17 = float64s11[i11+i10+3]
	x16 = math.FMA(x18, x17, x16)
	i10 = i10 + 4
	if i10 < i0 {
		goto L16
	}
	i8 = i8 + i0
	x3 = x1 + x3
	x7 = x5 + x7
	x11 = x9 + x11
	x15 = x13 + x15
	x4 = x2 + x4
	x8 = x6 + x8
	x12 = x10 + x12
	x16 = x14 + x16
	i10 = i3 + i9
	ints11, i11 = p.Streams, 0
	i11 = int(ints11[i11+i9+2])
	steps11, i11 = steps4, i4+i11
	float64s12, i12 = p.Coef, 0
	x0 = float64s12[i12+i10+2]
	i10 = int(steps11[i11].From)
	i12 = int(p.Features.Stride)
	i10 = i10 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i10
	i10 = int(steps11[i11+1].From)
	i13 = int(p.Features.Stride)
	i10 = i10 * i13
	float64s13, i13 = p.Features.Values, 0
	i13 = i13 + i10
	i10 = int(steps11[i11+1].To)
	i11 = int(p.Features.Stride)
	i10 = i10 * i11
	float64s11, i11 = p.Features.Values, 0
	i11 = i11 + i10
	x1 = 0
	x2 = 0
	x5 = 0
	x6 = 0
	x9 = 0
	x10 = 0
	x13 = 0
	x14 = 0
	i10 = 0
L17:
	x17 = float64s12[i12+i10]
	x18 = float64s8[i8+i10]
	x18 = math.FMA(x0, x17, x18)
	float64s8[i8+i10] = x18
	x17 = float64s13[i13+i10]
	x1 = math.FMA(x18, x17, x1)
	x17 = float64s11[i11+i10]
	x2 = math.FMA(x18, x17, x2)
	x17 = float64s12[i12+i10+1]
	x18 = float64s8[i8+i10+1]
	x18 = math.FMA(x0, x17, x18)
	float64s8[i8+i10+1] = x18
	x17 = float64s13[i13+i10+1]
	x5 = math.FMA(x18, x17, x5)
	x17 = float64s11[i11+i10+1]
	x6 = math.FMA(x18, x17, x6)
	x17 = float64s12[i12+i10+2]
	x18 = float64s8[i8+i10+2]
	x18 = math.FMA(x0, x17, x18)
	float64s8[i8+i10+2] = x18
	x17 = float64s13[i13+i10+2]
	x9 = math.FMA(x18, x17, x9)
	x17 = float64s11[i11+i10+2]
	x10 = math.FMA(x18, x17, x10)
	x17 = float64s12[i12+i10+3]
	x18 = float64s8[i8+i10+3]
	x18 = math.FMA(x0, x17, x18)
	float64s8[i8+i10+3] = x18
	x17 = float64s13[i13+i10+3]
	x13 = math.FMA(x18, x17, x13)
	x17 = float64s11[i11+i10+3]
	x14 = math.FMA(x18, x17, x14)
	i10 = i10 + 4
	if i10 < i0 {
		goto L17
	}
	i8 = i8 + i0
	i10 = i3 + i9
	ints11, i11 = p.Streams, 0
	i11 = int(ints11[i11+i9+3])
	steps11, i11 = steps4, i4+i11
	float64s12, i12 = p.Coef, 0
	x0 = float64s12[i12+i10+3]
	i10 = int(steps11[i11].From)
	i12 = int(p.Features.Stride)
	i10 = i10 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i10
	i10 = int(steps11[i11+1].From)
	i13 = int(p.Features.Stride)
	i10 = i10 * i13
	float64s13, i13 = p.Features.Values, 0
	i13 = i13 + i10
	i10 = int(steps11[i11+1].To)
	i11 = int(p.Features.Stride)
	i10 = i10 * i11
	float64s11, i11 = p.Features.Values, 0
	i11 = i11 + i10
	x17 = 0
	x18 = 0
	x19 = 0
	x20 = 0
	x21 = 0
	x22 = 0
	x23 = 0
	x24 = 0
	i10 = 0
L18:
	x25 = float64s12[i12+i10]
	x26 = float64s8[i8+i10]
	x26 = math.FMA(x0, x25, x26)
	float64s8[i8+i10] = x26
	x25 = float64s13[i13+i10]
	x17 = math.FMA(x26, x25, x17)
	x25 = float64s11[i11+i10]
	x18 = math.FMA(x26, x25, x18)
	x25 = float64s12[i12+i10+1]
	x26 = float64s8[i8+i10+1]
	x26 = math.FMA(x0, x25, x26)
	float64s8[i8+i10+1] = x26
	x25 = float64s13[i13+i10+1]
	x19 = math.FMA(x26, x25, x19)
	x25 = float64s11[i11+i10+1]
	x20 = math.FMA(x26, x25, x20)
	x25 = float64s12[i12+i10+2]
	x26 = float64s8[i8+i10+2]
	x26 = math.FMA(x0, x25, x26)
	float64s8[i8+i10+2] = x26
	x25 = float64s13[i13+i10+2]
	x21 = math.FMA(x26, x25, x21)
	x25 = float64s11[i11+i10+2]
	x22 = math.FMA(x26, x25, x22)
	x25 = float64s12[i12+i10+3]
	x26 = float64s8[i8+i10+3]
	x26 = math.FMA(x0, x25, x26)
	float64s8[i8+i10+3] = x26
	x25 = float64s13[i13+i10+3]
	x23 = math.FMA(x26, x25, x23)
	x25 = float64s11[i11+i10+3]
	x24 = math.FMA(x26, x25, x24)
	i10 = i10 + 4
	if i10 < i0 {
		goto L18
	}
	i8 = i8 + i0
	x5 = x1 + x5
	x13 = x9 + x13
	x19 = x17 + x19
	x23 = x21 + x23
	x6 = x2 + x6
	x14 = x10 + x14
	x20 = x18 + x20
	x24 = x22 + x24
	x7 = x3 + x7
	x15 = x11 + x15
	x13 = x5 + x13
	x23 = x19 + x23
	x8 = x4 + x8
	x16 = x12 + x16
	x14 = x6 + x14
	x24 = x20 + x24
	if i7 >= i2 {
		goto L19
	}
	i10 = i3 + i9
	i11 = i10 + i1
	float64s12, i12 = p.Beta, 0
	float64s13, i13 = p.Schedule.Inverse, 0
	float64s14, i14 = p.Coef, 0
	ints15, i15 = p.Streams, 0
	i15 = int(ints15[i15+i9])
	steps15, i15 = steps4, i4+i15
	x0 = steps15[i15+1].Reward
	ints15, i15 = p.Streams, 0
	i15 = int(ints15[i15+i9+1])
	steps15, i15 = steps4, i4+i15
	x1 = steps15[i15+1].Reward
	ints15, i15 = p.Streams, 0
	i15 = int(ints15[i15+i9+2])
	steps15, i15 = steps4, i4+i15
	x2 = steps15[i15+1].Reward
	ints15, i15 = p.Streams, 0
	i15 = int(ints15[i15+i9+3])
	steps15, i15 = steps4, i4+i15
	x3 = steps15[i15+1].Reward
	i15 = truth(p.Project)
	if i15 == 0 {
		goto L21
	}
	float64s15, i15 = p.Shrink, 0
	x4 = float64s13[i13+i10]
	x5 = float64s15[i15+i9]
	x5 = float64(x4 * x5)
	x4 = float64s12[i12+i9]
	x4 = math.FMA(x8, x4, -x7)
	x4 = math.FMA(x0, x5, x4)
	x5 = float64s5[i5+i9]
	x5 = float64(x4 * x5)
	float64s14[i14+i11] = x5
	x4 = float64s13[i13+i10+1]
	x6 = float64s15[i15+i9+1]
	x6 = float64(x4 * x6)
	x4 = float64s12[i12+i9+1]
	x4 = math.FMA(x16, x4, -x15)
	x4 = math.FMA(x1, x6, x4)
	x6 = float64s5[i5+i9+1]
	x6 = float64(x4 * x6)
	float64s14[i14+i11+1] = x6
	x4 = float64s13[i13+i10+2]
	x9 = float64s15[i15+i9+2]
	x9 = float64(x4 * x9)
	x4 = float64s12[i12+i9+2]
	x4 = math.FMA(x14, x4, -x13)
	x4 = math.FMA(x2, x9, x4)
	x9 = float64s5[i5+i9+2]
	x9 = float64(x4 * x9)
	float64s14[i14+i11+2] = x9
	x4 = float64s13[i13+i10+3]
	x10 = float64s15[i15+i9+3]
	x10 = float64(x4 * x10)
	x4 = float64s12[i12+i9+3]
	x4 = math.FMA(x24, x4, -x23)
	x4 = math.FMA(x3, x10, x4)
	x10 = float64s5[i5+i9+3]
	x10 = float64(x4 * x10)
	float64s14[i14+i11+3] = x10
	float64s16, i16 = p.NormW, 0
	float64s17, i17 = p.InvRadius, 0
	float64s18, i18 = p.Features.Norms, 0
	ints19, i19 = p.Streams, 0
	i19 = int(ints19[i19+i9])
	steps19, i19 = steps4, i4+i19
	i19 = int(steps19[i19+1].From)
	x4 = float64s18[i18+i19]
	float64s18, i18 = p.Features.Norms, 0
	ints19, i19 = p.Streams, 0
	i19 = int(ints19[i19+i9+1])
	steps19, i19 = steps4, i4+i19
	i19 = int(steps19[i19+1].From)
	x11 = float64s18[i18+i19]
	float64s18, i18 = p.Features.Norms, 0
	ints19, i19 = p.Streams, 0
	i19 = int(ints19[i19+i9+2])
	steps19, i19 = steps4, i4+i19
	i19 = int(steps19[i19+1].From)
	x12 = float64s18[i18+i19]
	float64s18, i18 = p.Features.Norms, 0
	ints19, i19 = p.Streams, 0
	i19 = int(ints19[i19+i9+3])
	steps19, i19 = steps4, i4+i19
	i19 = int(steps19[i19+1].From)
	x17 = float64s18[i18+i19]
	float64s18, i18 = p.Schedule.Scale, 0
	float64s19, i19 = p.Weight, 0
	x18 = x7 + x7
	x18 = math.FMA(x5, x4, x18)
	x4 = float64s16[i16+i9]
	x4 = math.FMA(x5, x18, x4)
	x5 = float64s18[i18+i11]
	float64s16[i16+i9] = x4
	x4 = float64(x4 * x5)
	x4 = float64(x4 * x5)
	x4 = math.Sqrt(x4)
	x18 = float64s17[i17+i9]
	x18 = float64(x4 * x18)
	x4 = float64s15[i15+i9]
	x4 = greater(x18, x4)
	float64s15[i15+i9] = x4
	x4 = x5 / x4
	float64s19[i19+i11] = x4
	x4 = x15 + x15
	x4 = math.FMA(x6, x11, x4)
	x5 = float64s16[i16+i9+1]
	x5 = math.FMA(x6, x4, x5)
	x4 = float64s18[i18+i11+1]
	float64s16[i16+i9+1] = x5
	x5 = float64(x5 * x4)
	x5 = float64(x5 * x4)
	x5 = math.Sqrt(x5)
	x6 = float64s17[i17+i9+1]
	x6 = float64(x5 * x6)
	x5 = float64s15[i15+i9+1]
	x5 = greater(x6, x5)
	float64s15[i15+i9+1] = x5
	x5 = x4 / x5
	float64s19[i19+i11+1] = x5
	x4 = x13 + x13
	x4 = math.FMA(x9, x12, x4)
	x5 = float64s16[i16+i9+2]
	x5 = math.FMA(x9, x4, x5)
	x4 = float64s18[i18+i11+2]
	float64s16[i16+i9+2] = x5
	x5 = float64(x5 * x4)
	x5 = float64(x5 * x4)
	x5 = math.Sqrt(x5)
	x6 = float64s17[i17+i9+2]
	x6 = float64(x5 * x6)
	x5 = float64s15[i15+i9+2]
	x5 = greater(x6, x5)
	float64s15[i15+i9+2] = x5
	x5 = x4 / x5
	float64s19[i19+i11+2] = x5
	x4 = x23 + x23
	x4 = math.FMA(x10, x17, x4)
	x5 = float64s16[i16+i9+3]
	x5 = math.FMA(x10, x4, x5)
	x4 = float64s18[i18+i11+3]
	float64s16[i16+i9+3] = x5
	x5 = float64(x5 * x4)
	x5 = float64(x5 * x4)
	x5 = math.Sqrt(x5)
	x6 = float64s17[i17+i9+3]
	x6 = float64(x5 * x6)
	x5 = float64s15[i15+i9+3]
	x5 = greater(x6, x5)
	float64s15[i15+i9+3] = x5
	x5 = x4 / x5
	float64s19[i19+i11+3] = x5
	goto L22
L21:
	x4 = float64s12[i12+i9]
	x7 = math.FMA(x8, x4, -x7)
	x4 = float64s13[i13+i10]
	x7 = math.FMA(x0, x4, x7)
	x0 = float64s5[i5+i9]
	x0 = float64(x7 * x0)
	float64s14[i14+i11] = x0
	x0 = float64s12[i12+i9+1]
	x15 = math.FMA(x16, x0, -x15)
	x0 = float64s13[i13+i10+1]
	x15 = math.FMA(x1, x0, x15)
	x0 = float64s5[i5+i9+1]
	x0 = float64(x15 * x0)
	float64s14[i14+i11+1] = x0
	x0 = float64s12[i12+i9+2]
	x13 = math.FMA(x14, x0, -x13)
	x0 = float64s13[i13+i10+2]
	x13 = math.FMA(x2, x0, x13)
	x0 = float64s5[i5+i9+2]
	x0 = float64(x13 * x0)
	float64s14[i14+i11+2] = x0
	x0 = float64s12[i12+i9+3]
	x23 = math.FMA(x24, x0, -x23)
	x0 = float64s13[i13+i10+3]
	x23 = math.FMA(x3, x0, x23)
	x0 = float64s5[i5+i9+3]
	x0 = float64(x23 * x0)
	float64s14[i14+i11+3] = x0
L22:
L19:
	i9 = i9 + 4
	if i9 < i1 {
		goto L14
	}
	i3 = i3 + i1
	i8 = int(p.Schedule.GainStride)
	i5 = i5 + i8
	i4 = i4 + 1
	i7 = i7 + 1
	if i7 < i6 {
		goto L13
	}
L2:
}

func packPortable(p *Panel) {
	var steps2, steps3 []Step
	var float64s1, float64s6, float64s7, float64s8, float64s9, float64s11, float64s12, float64s10 []float64
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12 int
	i0 = int(p.Features.Stride)
	float64s1, i1 = p.Beta, 0
	x0 = float64s1[i1]
	float64s1, i1 = p.Packed, 0
	steps2, i2 = p.Steps, 0
	i2 = i2 + 1
	steps3, i3 = p.Along, 0
	i4 = int(p.Count)
	i5 = 0
L1:
	float64s6, i6 = float64s1, i1+4
	float64s7, i7 = float64s6, i6+i0
	float64s8, i8 = float64s7, i7+i0
	float64s9, i9 = float64s8, i8+i0
	x1 = 0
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
	i10 = int(steps2[i2].From)
	i11 = int(p.Features.Stride)
	i10 = i10 * i11
	float64s11, i11 = p.Features.Values, 0
	i11 = i11 + i10
	i10 = int(steps2[i2].To)
	i12 = int(p.Features.Stride)
	i10 = i10 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i10
	i10 = 0
L2:
	x13 = float64s12[i12+i10]
	x14 = float64s11[i11+i10]
	x14 = math.FMA(x0, x13, -x14)
	float64s6[i6+i10] = x14
	x13 = float64s12[i12+i10+1]
	x14 = float64s11[i11+i10+1]
	x14 = math.FMA(x0, x13, -x14)
	float64s6[i6+i10+1] = x14
	x13 = float64s12[i12+i10+2]
	x14 = float64s11[i11+i10+2]
	x14 = math.FMA(x0, x13, -x14)
	float64s6[i6+i10+2] = x14
	x13 = float64s12[i12+i10+3]
	x14 = float64s11[i11+i10+3]
	x14 = math.FMA(x0, x13, -x14)
	float64s6[i6+i10+3] = x14
	i10 = i10 + 4
	if i10 < i0 {
		goto L2
	}
	i6 = int(steps3[i3].From)
	i10 = int(p.Features.Stride)
	i6 = i6 * i10
	float64s10, i10 = p.Directions.Values, 0
	i10 = i10 + i6
	i6 = int(steps2[i2+1].From)
	i11 = int(p.Features.Stride)
	i6 = i6 * i11
	float64s11, i11 = p.Features.Values, 0
	i11 = i11 + i6
	i6 = int(steps2[i2+1].To)
	i12 = int(p.Features.Stride)
	i6 = i6 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i6
	i6 = 0
L3:
	x13 = float64s12[i12+i6]
	x14 = float64s11[i11+i6]
	x14 = math.FMA(x0, x13, -x14)
	float64s7[i7+i6] = x14
	x13 = float64s10[i10+i6]
	x1 = math.FMA(x14, x13, x1)
	x13 = float64s12[i12+i6+1]
	x14 = float64s11[i11+i6+1]
	x14 = math.FMA(x0, x13, -x14)
	float64s7[i7+i6+1] = x14
	x13 = float64s10[i10+i6+1]
	x4 = math.FMA(x14, x13, x4)
	x13 = float64s12[i12+i6+2]
	x14 = float64s11[i11+i6+2]
	x14 = math.FMA(x0, x13, -x14)
	float64s7[i7+i6+2] = x14
	x13 = float64s10[i10+i6+2]
	x7 = math.FMA(x14, x13, x7)
	x13 = float64s12[i12+i6+3]
	x14 = float64s11[i11+i6+3]
	x14 = math.FMA(x0, x13, -x14)
	float64s7[i7+i6+3] = x14
	x13 = float64s10[i10+i6+3]
	x10 = math.FMA(x14, x13, x10)
	i6 = i6 + 4
	if i6 < i0 {
		goto L3
	}
	i6 = int(steps3[i3+1].From)
	i7 = int(p.Features.Stride)
	i6 = i6 * i7
	float64s7, i7 = p.Directions.Values, 0
	i7 = i7 + i6
	i6 = int(steps2[i2+2].From)
	i11 = int(p.Features.Stride)
	i6 = i6 * i11
	float64s11, i11 = p.Features.Values, 0
	i11 = i11 + i6
	i6 = int(steps2[i2+2].To)
	i12 = int(p.Features.Stride)
	i6 = i6 * i12
	float64s12, i12 = p.Features.Values, 0
	i12 = i12 + i6
	i6 = 0
L4:
	x13 = float64s12[i12+i6]
	x14 = float64s11[i11+i6]
	x14 = math.FMA(x0, x13, -x14)
	float64s8[i8+i6] = x14
	x13 = float64s10[i10+i6]
	x2 = math.FMA(x14, x13, x2)
	x13 = float64s7[i7+i6]
	x3 = math.FMA(x14, x13, x3)
	x13 = float64s12[i12+i6+1]
	x14 = float64s11[i11+i6+1]
	x14 = math.FMA(x0, x13, -x14)
	float64s8[i8+i6+1] = x14
	x13 = float64s10[i10+i6+1]
	x5 = math.FMA(x14, x13, x5)
	x13 = float64s7[i7+i6+1]
	x6 = math.FMA(x14, x13, x6)
	x13 = float64s12[i12+i6+2]
	x14 = float64s11[i11+i6+2]
	x14 = math.FMA(x0, x13, -x14)
	float64s8[i8+i6+2] = x14
	x13 = float64s10[i10+i6+2]
	x8 = math.FMA(x14, x13, x8)
	x13 = float64s7[i7+i6+2]
	x9 = math.FMA(x14, x13, x9)
	x13 = float64s12[i12+i6+3]
	x14 = float64s11[i11+i6+3]
	x14 = math.FMA(x0, x13, -x14)
	float64s8[i8+i6+3] = x14
	x13 = float64s10[i10+i6+3]
	x11 = math.FMA(x14, x13, x11)
	x13 = float64s7[i7+i6+3]
	x12 = math.FMA(x14, x13, x12)
	i6 = i6 + 4
	if i6 < i0 {
		goto L4
	}
	x4 = x1 + x4
	x10 = x7 + x10
	x5 = x2 + x5
	x11 = x8 + x11
	x1 = x3 + x6
	x2 = x9 + x12
	x6 = x3 + x6
	x12 = x9 + x12
	x10 = x4 + x10
	x11 = x5 + x11
	x2 = x1 + x2
	x12 = x6 + x12
	float64s1[i1] = x10
	float64s1[i1+1] = x11
	float64s1[i1+2] = x2
	float64s1[i1+3] = x12
	float64s1, i1 = float64s9, i9
	i2 = i2 + 3
	i3 = i3 + 3
	i5 = i5 + 3
	if i5 < i4 {
		goto L1
	}
}

func blockedPortable(p *Panel) {
	var steps8, steps10, steps7 []Step
	var float64s2, float64s3, float64s4, float64s9, float64s8, float64s10, float64s11, float64s12, float64s13 []float64
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13 int
	i0 = int(p.Lanes)
	i1 = 0
	float64s2, i2 = p.Packed, 0
	float64s3, i3 = p.Schedule.Gain, 0
	float64s4, i4 = p.Coef, 0
	i4 = i4 + i0
	i5 = int(p.Count)
	i6 = 0
L1:
	i7 = 0
L2:
	steps8, i8 = p.Steps, 0
	i8 = i8 + i6
	float64s9, i9 = p.Schedule.Inverse, 0
	i9 = i9 + i1
	i9 = i9 + i7
	x0 = steps8[i8+1].Reward
	x1 = float64s9[i9]
	x1 = float64(x0 * x1)
	x2 = float64s9[i9+1]
	x2 = float64(x0 * x2)
	x3 = float64s9[i9+2]
	x3 = float64(x0 * x3)
	x4 = float64s9[i9+3]
	x4 = float64(x0 * x4)
	i9 = i9 + i0
	x0 = steps8[i8+2].Reward
	x5 = float64s9[i9]
	x5 = float64(x0 * x5)
	x6 = float64s9[i9+1]
	x6 = float64(x0 * x6)
	x7 = float64s9[i9+2]
	x7 = float64(x0 * x7)
	x8 = float64s9[i9+3]
	x8 = float64(x0 * x8)
	i9 = i9 + i0
	x0 = steps8[i8+3].Reward
	x9 = float64s9[i9]
	x9 = float64(x0 * x9)
	x10 = float64s9[i9+1]
	x10 = float64(x0 * x10)
	x11 = float64s9[i9+2]
	x11 = float64(x0 * x11)
	x12 = float64s9[i9+3]
	x12 = float64(x0 * x12)
	i9 = i9 + i0
	i8 = int(p.Features.Stride)
	float64s9, i9 = float64s2, i2+i8
	float64s8, i8 = float64s9, i9+i8
	float64s10, i10 = p.W, 0
	i10 = i10 + i7
	i11 = int(p.Features.Dim)
	i12 = 0
L5:
	x0 = float64s2[i2+i12+4]
	x13 = float64s9[i9+i12+4]
	x14 = float64s8[i8+i12+4]
	x15 = float64s10[i10]
	x1 = math.FMA(x0, x15, x1)
	x5 = math.FMA(x13, x15, x5)
	x9 = math.FMA(x14, x15, x9)
	x15 = float64s10[i10+1]
	x2 = math.FMA(x0, x15, x2)
	x6 = math.FMA(x13, x15, x6)
	x10 = math.FMA(x14, x15, x10)
	x15 = float64s10[i10+2]
	x3 = math.FMA(x0, x15, x3)
	x7 = math.FMA(x13, x15, x7)
	x11 = math.FMA(x14, x15, x11)
	x15 = float64s10[i10+3]
	x4 = math.FMA(x0, x15, x4)
	x8 = math.FMA(x13, x15, x8)
	x12 = math.FMA(x14, x15, x12)
	i10 = i10 + i0
	i12 = i12 + 1
	if i12 < i11 {
		goto L5
	}
	float64s8, i8 = float64s3, i3+i7
	i9 = int(p.Schedule.GainStride)
	float64s10, i10 = float64s4, i4+i7
	x0 = float64s8[i8]
	x1 = float64(x1 * x0)
	float64s10[i10] = x1
	x0 = float64s8[i8+1]
	x2 = float64(x2 * x0)
	float64s10[i10+1] = x2
	x0 = float64s8[i8+2]
	x3 = float64(x3 * x0)
	float64s10[i10+2] = x3
	x0 = float64s8[i8+3]
	x4 = float64(x4 * x0)
	float64s10[i10+3] = x4
	x0 = float64s2[i2]
	x5 = math.FMA(x0, x1, x5)
	x6 = math.FMA(x0, x2, x6)
	x7 = math.FMA(x0, x3, x7)
	x8 = math.FMA(x0, x4, x8)
	x0 = float64s2[i2+1]
	x9 = math.FMA(x0, x1, x9)
	x10 = math.FMA(x0, x2, x10)
	x11 = math.FMA(x0, x3, x11)
	x12 = math.FMA(x0, x4, x12)
	i8 = i8 + i9
	i10 = i10 + i0
	x0 = float64s8[i8]
	x5 = float64(x5 * x0)
	float64s10[i10] = x5
	x0 = float64s8[i8+1]
	x6 = float64(x6 * x0)
	float64s10[i10+1] = x6
	x0 = float64s8[i8+2]
	x7 = float64(x7 * x0)
	float64s10[i10+2] = x7
	x0 = float64s8[i8+3]
	x8 = float64(x8 * x0)
	float64s10[i10+3] = x8
	x0 = float64s2[i2+2]
	x9 = math.FMA(x0, x5, x9)
	x10 = math.FMA(x0, x6, x10)
	x11 = math.FMA(x0, x7, x11)
	x12 = math.FMA(x0, x8, x12)
	i8 = i8 + i9
	i10 = i10 + i0
	x0 = float64s8[i8]
	x9 = float64(x9 * x0)
	float64s10[i10] = x9
	x0 = float64s8[i8+1]
	x10 = float64(x10 * x0)
	float64s10[i10+1] = x10
	x0 = float64s8[i8+2]
	x11 = float64(x11 * x0)
	float64s10[i10+2] = x11
	x0 = float64s8[i8+3]
	x12 = float64(x12 * x0)
	float64s10[i10+3] = x12
	i8 = truth(p.Tail)
	if i8 == 0 {
		goto L6
	}
	float64s8, i8 = p.Suffix, 0
	i8 = i8 + i1
	i8 = i8 + i7
	float64s9, i9 = p.Pool, 0
	i9 = i9 + i7
	steps10, i10 = p.Slots, 0
	i10 = i10 + i6
	i11 = int(steps10[i10].From)
	i11 = i11 * i0
	float64s11, i11 = float64s9, i9+i11
	x0 = float64s8[i8]
	x13 = float64s11[i11]
	x13 = math.FMA(x1, x0, x13)
	float64s11[i11] = x13
	x0 = float64s8[i8+1]
	x1 = float64s11[i11+1]
	x1 = math.FMA(x2, x0, x1)
	float64s11[i11+1] = x1
	x0 = float64s8[i8+2]
	x1 = float64s11[i11+2]
	x1 = math.FMA(x3, x0, x1)
	float64s11[i11+2] = x1
	x0 = float64s8[i8+3]
	x1 = float64s11[i11+3]
	x1 = math.FMA(x4, x0, x1)
	float64s11[i11+3] = x1
	i8 = i8 + i0
	i11 = int(steps10[i10+1].From)
	i11 = i11 * i0
	float64s11, i11 = float64s9, i9+i11
	x0 = float64s8[i8]
	x1 = float64s11[i11]
	x1 = math.FMA(x5, x0, x1)
	float64s11[i11] = x1
	x0 = float64s8[i8+1]
	x1 = float64s11[i11+1]
	x1 = math.FMA(x6, x0, x1)
	float64s11[i11+1] = x1
	x0 = float64s8[i8+2]
	x1 = float64s11[i11+2]
	x1 = math.FMA(x7, x0, x1)
	float64s11[i11+2] = x1
	x0 = float64s8[i8+3]
	x1 = float64s11[i11+3]
	x1 = math.FMA(x8, x0, x1)
	float64s11[i11+3] = x1
	i8 = i8 + i0
	i10 = int(steps10[i10+2].From)
	i10 = i10 * i0
	i9 = i9 + i10
	x0 = float64s8[i8]
	x1 = float64s9[i9]
	x1 = math.FMA(x9, x0, x1)
	float64s9[i9] = x1
	x0 = float64s8[i8+1]
	x1 = float64s9[i9+1]
	x1 = math.FMA(x10, x0, x1)
	float64s9[i9+1] = x1
	x0 = float64s8[i8+2]
	x1 = float64s9[i9+2]
	x1 = math.FMA(x11, x0, x1)
	float64s9[i9+2] = x1
	x0 = float64s8[i8+3]
	x1 = float64s9[i9+3]
	x1 = math.FMA(x12, x0, x1)
	float64s9[i9+3] = x1
	i8 = i8 + i0
L6:
	i7 = i7 + 4
	if i7 < i0 {
		goto L2
	}
	steps7, i7 = p.Along, 0
	i7 = i7 + i6
	i8 = int(steps7[i7].From)
	i9 = int(p.Features.Stride)
	i8 = i8 * i9
	float64s9, i9 = p.Directions.Values, 0
	i9 = i9 + i8
	i8 = int(steps7[i7+1].From)
	i10 = int(p.Features.Stride)
	i8 = i8 * i10
	float64s10, i10 = p.Directions.Values, 0
	i10 = i10 + i8
	i7 = int(steps7[i7+2].From)
	i8 = int(p.Features.Stride)
	i7 = i7 * i8
	float64s8, i8 = p.Directions.Values, 0
	i8 = i8 + i7
	i7 = 0
L8:
	float64s11, i11 = float64s4, i4+i7
	float64s12, i12 = float64s11, i11+i0
	float64s13, i13 = float64s12, i12+i0
	x0 = float64s11[i11]
	x1 = float64s12[i12]
	x2 = float64s13[i13]
	x3 = float64s11[i11+1]
	x4 = float64s12[i12+1]
	x5 = float64s13[i13+1]
	x6 = float64s11[i11+2]
	x7 = float64s12[i12+2]
	x8 = float64s13[i13+2]
	x9 = float64s11[i11+3]
	x10 = float64s12[i12+3]
	x11 = float64s13[i13+3]
	float64s11, i11 = p.W, 0
	i11 = i11 + i7
	i12 = int(p.Features.Dim)
	i13 = 0
L11:
	x12 = float64s9[i9+i13]
	x13 = float64s10[i10+i13]
	x14 = float64s8[i8+i13]
	x15 = float64s11[i11]
	x15 = math.FMA(x12, x0, x15)
	x15 = math.FMA(x13, x1, x15)
	x15 = math.FMA(x14, x2, x15)
	float64s11[i11] = x15
	x15 = float64s11[i11+1]
	x15 = math.FMA(x12, x3, x15)
	x15 = math.FMA(x13, x4, x15)
	x15 = math.FMA(x14, x5, x15)
	float64s11[i11+1] = x15
	x15 = float64s11[i11+2]
	x15 = math.FMA(x12, x6, x15)
	x15 = math.FMA(x13, x7, x15)
	x15 = math.FMA(x14, x8, x15)
	float64s11[i11+2] = x15
	x15 = float64s11[i11+3]
	x15 = math.FMA(x12, x9, x15)
	x15 = math.FMA(x13, x10, x15)
	x15 = math.FMA(x14, x11, x15)
	float64s11[i11+3] = x15
	i11 = i11 + i0
	i13 = i13 + 1
	if i13 < i12 {
		goto L11
	}
	i7 = i7 + 4
	if i7 < i0 {
		goto L8
	}
	i7 = int(p.Features.Stride)
	i7 = i7 * 3
	i7 = i7 + 4
	i2 = i2 + i7
	i7 = i0 * 3
	i1 = i1 + i7
	i7 = int(p.CoefStride)
	i7 = i7 * 3
	i4 = i4 + i7
	i7 = int(p.Schedule.GainStride)
	i7 = i7 * 3
	i3 = i3 + i7
	i6 = i6 + 3
	if i6 < i5 {
		goto L1
	}
}

func packScalarPortable(p *Panel) {
	var steps0 []Step
	var float64s1, float64s2, float64s3 []float64
	var x0, x1, x2 float64
	var i0, i1, i2, i3, i4, i5 int
	steps0, i0 = p.Steps, 0
	float64s1, i1 = p.Features.Values, 0
	float64s2, i2 = p.Packed, 0
	float64s3, i3 = p.Beta, 0
	x0 = float64s3[i3]
	i3 = int(p.Count)
	i4 = 0
L1:
	i0 = i0 + 1
	i5 = int(steps0[i0].From)
	i5 = i5 * 4
	x1 = float64s1[i1+i5]
	i5 = int(steps0[i0].To)
	i5 = i5 * 4
	x2 = float64s1[i1+i5]
	x2 = math.FMA(x0, x2, -x1)
	x2 = float64(x1 * x2)
	float64s2[i2] = x2
	x2 = steps0[i0].Reward
	x2 = float64(x1 * x2)
	float64s2[i2+1] = x2
	i2 = i2 + 2
	i4 = i4 + 1
	if i4 < i3 {
		goto L1
	}
}

func scalarPortable(p *Panel) {
	var float64s3, float64s4, float64s5, float64s6, float64s7 []float64
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14 float64
	var i0, i1, i2, i3, i4, i5, i6, i7 int
	i0 = int(p.Count)
	i0 = i0 * 2
	i1 = int(p.Lanes)
	i2 = 0
L1:
	float64s3, i3 = p.W, 0
	i3 = i3 + i2
	float64s4, i4 = p.Coef, 0
	i4 = i4 + i2
	float64s5, i5 = p.Total, 0
	i5 = i5 + i2
	float64s6, i6 = p.Packed, 0
	float64s7, i7 = p.Gamma, 0
	i7 = i7 + i2
	x0 = float64s7[i7]
	x1 = float64s7[i7+1]
	x2 = float64s7[i7+2]
	x3 = float64s7[i7+3]
	x4 = math.Float64frombits(0x3ff0000000000000) // 1
	float64s7, i7 = p.Lambda, 0
	i7 = i7 + i2
	x5 = float64s7[i7]
	x5 = float64(x0 * x5)
	x5 = x4 - x5
	float64s4[i4] = x5
	x5 = float64s3[i3]
	x5 = x5 / x0
	x6 = 0
	x7 = float64s7[i7+1]
	x7 = float64(x1 * x7)
	x7 = x4 - x7
	float64s4[i4+1] = x7
	x7 = float64s3[i3+1]
	x7 = x7 / x1
	x8 = 0
	x9 = float64s7[i7+2]
	x9 = float64(x2 * x9)
	x9 = x4 - x9
	float64s4[i4+2] = x9
	x9 = float64s3[i3+2]
	x9 = x9 / x2
	x10 = 0
	x11 = float64s7[i7+3]
	x11 = float64(x3 * x11)
	x11 = x4 - x11
	float64s4[i4+3] = x11
	x4 = float64s3[i3+3]
	x4 = x4 / x3
	x11 = 0
	i7 = truth(p.Tail)
	if i7 == 0 {
		goto L4
	}
	i7 = 0
L6:
	x12 = float64s6[i6+i7]
	x13 = float64s6[i6+i7+1]
	x14 = float64s4[i4]
	x14 = math.FMA(x0, x12, x14)
	x5 = math.FMA(x14, x5, x13)
	x6 = x6 + x5
	x14 = float64s4[i4+1]
	x14 = math.FMA(x1, x12, x14)
	x7 = math.FMA(x14, x7, x13)
	x8 = x8 + x7
	x14 = float64s4[i4+2]
	x14 = math.FMA(x2, x12, x14)
	x9 = math.FMA(x14, x9, x13)
	x10 = x10 + x9
	x14 = float64s4[i4+3]
	x14 = math.FMA(x3, x12, x14)
	x4 = math.FMA(x14, x4, x13)
	x11 = x11 + x4
	i7 = i7 + 2
	if i7 < i0 {
		goto L6
	}
	goto L5
L4:
	i7 = 0
L7:
	x12 = float64s6[i6+i7]
	x13 = float64s6[i6+i7+1]
	x14 = float64s4[i4]
	x14 = math.FMA(x0, x12, x14)
	x5 = math.FMA(x14, x5, x13)
	x14 = float64s4[i4+1]
	x14 = math.FMA(x1, x12, x14)
	x7 = math.FMA(x14, x7, x13)
	x14 = float64s4[i4+2]
	x14 = math.FMA(x2, x12, x14)
	x9 = math.FMA(x14, x9, x13)
	x14 = float64s4[i4+3]
	x14 = math.FMA(x3, x12, x14)
	x4 = math.FMA(x14, x4, x13)
	i7 = i7 + 2
	if i7 < i0 {
		goto L7
	}
L5:
	x5 = float64(x5 * x0)
	float64s3[i3] = x5
	x5 = float64s5[i5]
	x5 = math.FMA(x6, x0, x5)
	float64s5[i5] = x5
	x7 = float64(x7 * x1)
	float64s3[i3+1] = x7
	x0 = float64s5[i5+1]
	x0 = math.FMA(x8, x1, x0)
	float64s5[i5+1] = x0
	x9 = float64(x9 * x2)
	float64s3[i3+2] = x9
	x0 = float64s5[i5+2]
	x0 = math.FMA(x10, x2, x0)
	float64s5[i5+2] = x0
	x4 = float64(x4 * x3)
	float64s3[i3+3] = x4
	x0 = float64s5[i5+3]
	x0 = math.FMA(x11, x3, x0)
	float64s5[i5+3] = x0
	i2 = i2 + 4
	if i2 < i1 {
		goto L1
	}
}

func planPortable(p *Panel, factors []float64) {
	var float64s1, float64s2, float64s3, float64s4, float64s5, float64s6, float64s9, float64s10 []float64
	var x0, x1, x2, x3, x4, x5 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11 int
	i0 = int(p.Lanes)
	float64s1, i1 = p.Gamma, 0
	float64s2, i2 = p.Lambda, 0
	float64s3, i3 = factors, 0
	float64s4, i4 = p.Schedule.Gain, 0
	float64s5, i5 = p.Schedule.Inverse, 0
	float64s6, i6 = p.Schedule.Scale, 0
	x0 = math.Float64frombits(0x3ff0000000000000) // 1
	x1 = math.Float64frombits(0x3b90000000000000) // 8.470329472543003e-22
	i7 = len(factors)
	i8 = 0
L1:
	x2 = float64s3[i3+i8]
	float64s9, i9 = float64s5, i5+i0
	float64s10, i10 = float64s6, i6+i0
	i11 = 0
L2:
	x3 = float64s1[i1+i11]
	x3 = float64(x2 * x3)
	x4 = float64s2[i2+i11]
	x4 = float64(x3 * x4)
	x4 = x0 - x4
	x4 = x4 + x1
	x5 = x0 / x4
	x3 = float64(x3 * x5)
	float64s4[i4+i11] = x3
	x3 = float64s5[i5+i11]
	x3 = float64(x5 * x3)
	float64s9[i9+i11] = x3
	x3 = float64s6[i6+i11]
	x3 = float64(x4 * x3)
	float64s10[i10+i11] = x3
	x3 = float64s1[i1+i11+1]
	x3 = float64(x2 * x3)
	x4 = float64s2[i2+i11+1]
	x4 = float64(x3 * x4)
	x4 = x0 - x4
	x4 = x4 + x1
	x5 = x0 / x4
	x3 = float64(x3 * x5)
	float64s4[i4+i11+1] = x3
	x3 = float64s5[i5+i11+1]
	x3 = float64(x5 * x3)
	float64s9[i9+i11+1] = x3
	x3 = float64s6[i6+i11+1]
	x3 = float64(x4 * x3)
	float64s10[i10+i11+1] = x3
	x3 = float64s1[i1+i11+2]
	x3 = float64(x2 * x3)
	x4 = float64s2[i2+i11+2]
	x4 = float64(x3 * x4)
	x4 = x0 - x4
	x4 = x4 + x1
	x5 = x0 / x4
	x3 = float64(x3 * x5)
	float64s4[i4+i11+2] = x3
	x3 = float64s5[i5+i11+2]
	x3 = float64(x5 * x3)
	float64s9[i9+i11+2] = x3
	x3 = float64s6[i6+i11+2]
	x3 = float64(x4 * x3)
	float64s10[i10+i11+2] = x3
	x3 = float64s1[i1+i11+3]
	x3 = float64(x2 * x3)
	x4 = float64s2[i2+i11+3]
	x4 = float64(x3 * x4)
	x4 = x0 - x4
	x4 = x4 + x1
	x5 = x0 / x4
	x3 = float64(x3 * x5)
	float64s4[i4+i11+3] = x3
	x3 = float64s5[i5+i11+3]
	x3 = float64(x5 * x3)
	float64s9[i9+i11+3] = x3
	x3 = float64s6[i6+i11+3]
	x3 = float64(x4 * x3)
	float64s10[i10+i11+3] = x3
	i11 = i11 + 4
	if i11 < i0 {
		goto L2
	}
	i4 = i4 + i0
	float64s5, i5 = float64s9, i9
	float64s6, i6 = float64s10, i10
	i8 = i8 + 1
	if i8 < i7 {
		goto L1
	}
}

func tallyPortable(p *Panel) {
	var steps3 []Step
	var float64s1, float64s2, float64s7 []float64
	var x0, x1, x2 float64
	var i0, i1, i2, i3, i4, i5, i6, i7 int
	i0 = int(p.Lanes)
	float64s1, i1 = p.Coef, 0
	i1 = i1 + i0
	float64s2, i2 = p.Suffix, 0
	steps3, i3 = p.Slots, 0
	i4 = int(p.Count)
	i5 = 0
L1:
	i6 = int(steps3[i3].From)
	i6 = i6 * i0
	float64s7, i7 = p.Pool, 0
	i7 = i7 + i6
	i6 = 0
L2:
	x0 = float64s2[i2+i6]
	x1 = float64s1[i1+i6]
	x2 = float64s7[i7+i6]
	x2 = math.FMA(x0, x1, x2)
	float64s7[i7+i6] = x2
	x0 = float64s2[i2+i6+1]
	x1 = float64s1[i1+i6+1]
	x2 = float64s7[i7+i6+1]
	x2 = math.FMA(x0, x1, x2)
	float64s7[i7+i6+1] = x2
	x0 = float64s2[i2+i6+2]
	x1 = float64s1[i1+i6+2]
	x2 = float64s7[i7+i6+2]
	x2 = math.FMA(x0, x1, x2)
	float64s7[i7+i6+2] = x2
	x0 = float64s2[i2+i6+3]
	x1 = float64s1[i1+i6+3]
	x2 = float64s7[i7+i6+3]
	x2 = math.FMA(x0, x1, x2)
	float64s7[i7+i6+3] = x2
	i6 = i6 + 4
	if i6 < i0 {
		goto L2
	}
	i1 = i1 + i0
	i2 = i2 + i0
	i3 = i3 + 1
	i5 = i5 + 1
	if i5 < i4 {
		goto L1
	}
}

func densePortable(p *Panel) {
	var steps0, steps4, steps11, steps21 []Step
	var float64s1, float64s5, float64s9, float64s10, float64s8, float64s12, float64s14, float64s15, float64s16, float64s17, float64s18, float64s19, float64s20, float64s21 []float64
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18, x19, x20 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13, i14, i15, i16, i17, i18, i19, i20, i21 int
	i0 = truth(p.Project)
	i1 = truth(p.Traced)
	i0 = i0 * i1
	if i0 != 0 {
		goto L1
	}
	steps0, i0 = p.Along, 0
	i0 = int(steps0[i0].From)
	i1 = int(p.Features.Stride)
	i0 = i0 * i1
	float64s1, i1 = p.Directions.Values, 0
	i1 = i1 + i0
	i0 = int(p.Lanes)
	i2 = int(p.Count)
	i3 = 0
	steps4, i4 = p.Steps, 0
	float64s5, i5 = p.Schedule.Gain, 0
	i6 = i2 + 1
	i7 = 0
L3:
	i8 = int(steps4[i4+1].From)
	i9 = int(p.Features.Stride)
	i8 = i8 * i9
	float64s9, i9 = p.Features.Values, 0
	i9 = i9 + i8
	i8 = int(steps4[i4+1].To)
	i10 = int(p.Features.Stride)
	i8 = i8 * i10
	float64s10, i10 = p.Features.Values, 0
	i10 = i10 + i8
	float64s8, i8 = float64s1, i1
	if i7 >= i2 {
		goto L4
	}
	steps11, i11 = p.Along, 0
	i11 = i11 + i7
	i11 = int(steps11[i11].From)
	i12 = int(p.Features.Stride)
	i11 = i11 * i12
	float64s12, i12 = p.Directions.Values, 0
	i12 = i12 + i11
	float64s8, i8 = float64s12, i12
L4:
	i11 = 0
L6:
	float64s12, i12 = p.Coef, 0
	i12 = i12 + i3
	x0 = float64s12[i12+i11]
	x1 = 0
	x2 = 0
	x3 = float64s12[i12+i11+1]
	x4 = 0
	x5 = 0
	x6 = float64s12[i12+i11+2]
	x7 = 0
	x8 = 0
	x9 = float64s12[i12+i11+3]
	x10 = 0
	x11 = 0
	float64s12, i12 = p.W, 0
	i12 = i12 + i11
	i13 = int(p.Features.Dim)
	i14 = 0
L9:
	x12 = float64s1[i1+i14]
	x13 = float64s9[i9+i14]
	x14 = float64s10[i10+i14]
	x15 = float64s12[i12]
	x15 = math.FMA(x12, x0, x15)
	float64s12[i12] = x15
	x1 = math.FMA(x13, x15, x1)
	x2 = math.FMA(x14, x15, x2)
	x15 = float64s12[i12+1]
	x15 = math.FMA(x12, x3, x15)
	float64s12[i12+1] = x15
	x4 = math.FMA(x13, x15, x4)
	x5 = math.FMA(x14, x15, x5)
	x15 = float64s12[i12+2]
	x15 = math.FMA(x12, x6, x15)
	float64s12[i12+2] = x15
	x7 = math.FMA(x13, x15, x7)
	x8 = math.FMA(x14, x15, x8)
	x15 = float64s12[i12+3]
	x15 = math.FMA(x12, x9, x15)
	float64s12[i12+3] = x15
	x10 = math.FMA(x13, x15, x10)
	x11 = math.FMA(x14, x15, x11)
	i12 = i12 + i0
	i14 = i14 + 1
	if i14 < i13 {
		goto L9
	}
	if i7 >= i2 {
		goto L10
	}
	i12 = i3 + i11
	i13 = i12 + i0
	float64s14, i14 = p.Beta, 0
	float64s15, i15 = p.Schedule.Inverse, 0
	float64s16, i16 = p.Coef, 0
	x0 = steps4[i4+1].Reward
	i17 = truth(p.Project)
	if i17 == 0 {
		goto L12
	}
	float64s17, i17 = p.Shrink, 0
	x3 = float64s15[i15+i12]
	x6 = float64s17[i17+i11]
	x6 = float64(x3 * x6)
	x3 = float64s14[i14+i11]
	x3 = math.FMA(x2, x3, -x1)
	x3 = math.FMA(x0, x6, x3)
	x6 = float64s5[i5+i11]
	x6 = float64(x3 * x6)
	float64s16[i16+i13] = x6
	x3 = float64s15[i15+i12+1]
	x9 = float64s17[i17+i11+1]
	x9 = float64(x3 * x9)
	x3 = float64s14[i14+i11+1]
	x3 = math.FMA(x5, x3, -x4)
	x3 = math.FMA(x0, x9, x3)
	x9 = float64s5[i5+i11+1]
	x9 = float64(x3 * x9)
	float64s16[i16+i13+1] = x9
	x3 = float64s15[i15+i12+2]
	x12 = float64s17[i17+i11+2]
	x12 = float64(x3 * x12)
	x3 = float64s14[i14+i11+2]
	x3 = math.FMA(x8, x3, -x7)
	x3 = math.FMA(x0, x12, x3)
	x12 = float64s5[i5+i11+2]
	x12 = float64(x3 * x12)
	float64s16[i16+i13+2] = x12
	x3 = float64s15[i15+i12+3]
	x13 = float64s17[i17+i11+3]
	x13 = float64(x3 * x13)
	x3 = float64s14[i14+i11+3]
	x3 = math.FMA(x11, x3, -x10)
	x3 = math.FMA(x0, x13, x3)
	x13 = float64s5[i5+i11+3]
	x13 = float64(x3 * x13)
	float64s16[i16+i13+3] = x13
	float64s18, i18 = p.NormW, 0
	float64s19, i19 = p.InvRadius, 0
	float64s20, i20 = p.Directions.Norms, 0
	steps21, i21 = p.Along, 0
	i21 = i21 + i7
	i21 = int(steps21[i21].From)
	x3 = float64s20[i20+i21]
	float64s20, i20 = p.Schedule.Scale, 0
	float64s21, i21 = p.Weight, 0
	x14 = x1 + x1
	x14 = math.FMA(x6, x3, x14)
	x15 = float64s18[i18+i11]
	x15 = math.FMA(x6, x14, x15)
	x6 = float64s20[i20+i13]
	float64s18[i18+i11] = x15
	x15 = float64(x15 * x6)
	x15 = float64(x15 * x6)
	x15 = math.Sqrt(x15)
	x14 = float64s19[i19+i11]
	x14 = float64(x15 * x14)
	x15 = float64s17[i17+i11]
	x15 = greater(x14, x15)
	float64s17[i17+i11] = x15
	x15 = x6 / x15
	float64s21[i21+i13] = x15
	x6 = x4 + x4
	x6 = math.FMA(x9, x3, x6)
	x14 = float64s18[i18+i11+1]
	x14 = math.FMA(x9, x6, x14)
	x6 = float64s20[i20+i13+1]
	float64s18[i18+i11+1] = x14
	x14 = float64(x14 * x6)
	x14 = float64(x14 * x6)
	x14 = math.Sqrt(x14)
	x9 = float64s19[i19+i11+1]
	x9 = float64(x14 * x9)
	x14 = float64s17[i17+i11+1]
	x14 = greater(x9, x14)
	float64s17[i17+i11+1] = x14
	x14 = x6 / x14
	float64s21[i21+i13+1] = x14
	x6 = x7 + x7
	x6 = math.FMA(x12, x3, x6)
	x9 = float64s18[i18+i11+2]
	x9 = math.FMA(x12, x6, x9)
	x6 = float64s20[i20+i13+2]
	float64s18[i18+i11+2] = x9
	x9 = float64(x9 * x6)
	x9 = float64(x9 * x6)
	x9 = math.Sqrt(x9)
	x12 = float64s19[i19+i11+2]
	x12 = float64(x9 * x12)
	x9 = float64s17[i17+i11+2]
	x9 = greater(x12, x9)
	float64s17[i17+i11+2] = x9
	x9 = x6 / x9
	float64s21[i21+i13+2] = x9
	x6 = x10 + x10
	x6 = math.FMA(x13, x3, x6)
	x3 = float64s18[i18+i11+3]
	x3 = math.FMA(x13, x6, x3)
	x6 = float64s20[i20+i13+3]
	float64s18[i18+i11+3] = x3
	x3 = float64(x3 * x6)
	x3 = float64(x3 * x6)
	x3 = math.Sqrt(x3)
	x9 = float64s19[i19+i11+3]
	x9 = float64(x3 * x9)
	x3 = float64s17[i17+i11+3]
	x3 = greater(x9, x3)
	float64s17[i17+i11+3] = x3
	x3 = x6 / x3
	float64s21[i21+i13+3] = x3
	goto L13
L12:
	x3 = float64s14[i14+i11]
	x1 = math.FMA(x2, x3, -x1)
	x2 = float64s15[i15+i12]
	x1 = math.FMA(x0, x2, x1)
	x2 = float64s5[i5+i11]
	x2 = float64(x1 * x2)
	float64s16[i16+i13] = x2
	x1 = float64s14[i14+i11+1]
	x4 = math.FMA(x5, x1, -x4)
	x1 = float64s15[i15+i12+1]
	x4 = math.FMA(x0, x1, x4)
	x1 = float64s5[i5+i11+1]
	x1 = float64(x4 * x1)
	float64s16[i16+i13+1] = x1
	x1 = float64s14[i14+i11+2]
	x7 = math.FMA(x8, x1, -x7)
	x1 = float64s15[i15+i12+2]
	x7 = math.FMA(x0, x1, x7)
	x1 = float64s5[i5+i11+2]
	x1 = float64(x7 * x1)
	float64s16[i16+i13+2] = x1
	x1 = float64s14[i14+i11+3]
	x10 = math.FMA(x11, x1, -x10)
	x1 = float64s15[i15+i12+3]
	x10 = math.FMA(x0, x1, x10)
	x0 = float64s5[i5+i11+3]
	x0 = float64(x10 * x0)
	float64s16[i16+i13+3] = x0
L13:
L10:
	i11 = i11 + 4
	if i11 < i0 {
		goto L6
	}
	float64s1, i1 = float64s8, i8
	i3 = i3 + i0
	i8 = int(p.Schedule.GainStride)
	i5 = i5 + i8
	i4 = i4 + 1
	i7 = i7 + 1
	if i7 < i6 {
		goto L3
	}
	goto L2
L1:
	steps0, i0 = p.Along, 0
	i0 = int(steps0[i0].From)
	i1 = int(p.Features.Stride)
	i0 = i0 * i1
	float64s1, i1 = p.Directions.Values, 0
	i1 = i1 + i0
	i0 = int(p.Lanes)
	i2 = int(p.Count)
	i3 = 0
	steps4, i4 = p.Steps, 0
	float64s5, i5 = p.Schedule.Gain, 0
	i6 = i2 + 1
	i7 = 0
L14:
	i8 = int(steps4[i4+1].From)
	i9 = int(p.Features.Stride)
	i8 = i8 * i9
	float64s9, i9 = p.Features.Values, 0
	i9 = i9 + i8
	i8 = int(steps4[i4+1].To)
	i10 = int(p.Features.Stride)
	i8 = i8 * i10
	float64s10, i10 = p.Features.Values, 0
	i10 = i10 + i8
	float64s8, i8 = float64s1, i1
	if i7 >= i2 {
		goto L15
	}
	steps11, i11 = p.Along, 0
	i11 = i11 + i7
	i11 = int(steps11[i11].From)
	i12 = int(p.Features.Stride)
	i11 = i11 * i12
	float64s12, i12 = p.Directions.Values, 0
	i12 = i12 + i11
	float64s8, i8 = float64s12, i12
L15:
	i11 = 0
L17:
	float64s12, i12 = p.Coef, 0
	i12 = i12 + i3
	x0 = float64s12[i12+i11]
	x1 = 0
	x2 = 0
	x3 = 0
	x4 = float64s12[i12+i11+1]
	x5 = 0
	x6 = 0
	x7 = 0
	x8 = float64s12[i12+i11+2]
	x9 = 0
	x10 = 0
	x11 = 0
	x12 = float64s12[i12+i11+3]
	x13 = 0
	x14 = 0
	x15 = 0
	float64s12, i12 = p.W, 0
	i12 = i12 + i11
	i13 = int(p.Features.Dim)
	i14 = 0
L20:
	x16 = float64s1[i1+i14]
	x17 = float64s9[i9+i14]
	x18 = float64s10[i10+i14]
	x19 = float64s8[i8+i14]
	x20 = float64s12[i12]
	x20 = math.FMA(x16, x0, x20)
	float64s12[i12] = x20
	x1 = math.FMA(x17, x20, x1)
	x2 = math.FMA(x18, x20, x2)
	x3 = math.FMA(x19, x20, x3)
	x20 = float64s12[i12+1]
	x20 = math.FMA(x16, x4, x20)
	float64s12[i12+1] = x20
	x5 = math.FMA(x17, x20, x5)
	x6 = math.FMA(x18, x20, x6)
	x7 = math.FMA(x19, x20, x7)
	x20 = float64s12[i12+2]
	x20 = math.FMA(x16, x8, x20)
	float64s12[i12+2] = x20
	x9 = math.FMA(x17, x20, x9)
	x10 = math.FMA(x18, x20, x10)
	x11 = math.FMA(x19, x20, x11)
	x20 = float64s12[i12+3]
	x20 = math.FMA(x16, x12, x20)
	float64s12[i12+3] = x20
	x13 = math.FMA(x17, x20, x13)
	x14 = math.FMA(x18, x20, x14)
	x15 = math.FMA(x19, x20, x15)
	i12 = i12 + i0
	i14 = i14 + 1
	if i14 < i13 {
		goto L20
	}
	if i7 >= i2 {
		goto L21
	}
	i12 = i3 + i11
	i13 = i12 + i0
	float64s14, i14 = p.Beta, 0
	float64s15, i15 = p.Schedule.Inverse, 0
	float64s16, i16 = p.Coef, 0
	x0 = steps4[i4+1].Reward
	i17 = truth(p.Project)
	if i17 == 0 {
		goto L23
	}
	float64s17, i17 = p.Shrink, 0
	x4 = float64s15[i15+i12]
	x8 = float64s17[i17+i11]
	x8 = float64(x4 * x8)
	x4 = float64s14[i14+i11]
	x4 = math.FMA(x2, x4, -x1)
	x4 = math.FMA(x0, x8, x4)
	x8 = float64s5[i5+i11]
	x8 = float64(x4 * x8)
	float64s16[i16+i13] = x8
	x4 = float64s15[i15+i12+1]
	x12 = float64s17[i17+i11+1]
	x12 = float64(x4 * x12)
	x4 = float64s14[i14+i11+1]
	x4 = math.FMA(x6, x4, -x5)
	x4 = math.FMA(x0, x12, x4)
	x12 = float64s5[i5+i11+1]
	x12 = float64(x4 * x12)
	float64s16[i16+i13+1] = x12
	x4 = float64s15[i15+i12+2]
	x16 = float64s17[i17+i11+2]
	x16 = float64(x4 * x16)
	x4 = float64s14[i14+i11+2]
	x4 = math.FMA(x10, x4, -x9)
	x4 = math.FMA(x0, x16, x4)
	x16 = float64s5[i5+i11+2]
	x16 = float64(x4 * x16)
	float64s16[i16+i13+2] = x16
	x4 = float64s15[i15+i12+3]
	x17 = float64s17[i17+i11+3]
	x17 = float64(x4 * x17)
	x4 = float64s14[i14+i11+3]
	x4 = math.FMA(x14, x4, -x13)
	x4 = math.FMA(x0, x17, x4)
	x17 = float64s5[i5+i11+3]
	x17 = float64(x4 * x17)
	float64s16[i16+i13+3] = x17
	float64s18, i18 = p.NormW, 0
	float64s19, i19 = p.InvRadius, 0
	float64s20, i20 = p.Directions.Norms, 0
	steps21, i21 = p.Along, 0
	i21 = i21 + i7
	i21 = int(steps21[i21].From)
	x4 = float64s20[i20+i21]
	float64s20, i20 = p.Schedule.Scale, 0
	float64s21, i21 = p.Weight, 0
	x3 = x3 + x3
	x3 = math.FMA(x8, x4, x3)
	x18 = float64s18[i18+i11]
	x18 = math.FMA(x8, x3, x18)
	x3 = float64s20[i20+i13]
	float64s18[i18+i11] = x18
	x18 = float64(x18 * x3)
	x18 = float64(x18 * x3)
	x18 = math.Sqrt(x18)
	x8 = float64s19[i19+i11]
	x8 = float64(x18 * x8)
	x18 = float64s17[i17+i11]
	x18 = greater(x8, x18)
	float64s17[i17+i11] = x18
	x18 = x3 / x18
	float64s21[i21+i13] = x18
	x7 = x7 + x7
	x7 = math.FMA(x12, x4, x7)
	x3 = float64s18[i18+i11+1]
	x3 = math.FMA(x12, x7, x3)
	x7 = float64s20[i20+i13+1]
	float64s18[i18+i11+1] = x3
	x3 = float64(x3 * x7)
	x3 = float64(x3 * x7)
	x3 = math.Sqrt(x3)
	x8 = float64s19[i19+i11+1]
	x8 = float64(x3 * x8)
	x3 = float64s17[i17+i11+1]
	x3 = greater(x8, x3)
	float64s17[i17+i11+1] = x3
	x3 = x7 / x3
	float64s21[i21+i13+1] = x3
	x11 = x11 + x11
	x11 = math.FMA(x16, x4, x11)
	x3 = float64s18[i18+i11+2]
	x3 = math.FMA(x16, x11, x3)
	x7 = float64s20[i20+i13+2]
	float64s18[i18+i11+2] = x3
	x3 = float64(x3 * x7)
	x3 = float64(x3 * x7)
	x3 = math.Sqrt(x3)
	x8 = float64s19[i19+i11+2]
	x8 = float64(x3 * x8)
	x3 = float64s17[i17+i11+2]
	x3 = greater(x8, x3)
	float64s17[i17+i11+2] = x3
	x3 = x7 / x3
	float64s21[i21+i13+2] = x3
	x15 = x15 + x15
	x15 = math.FMA(x17, x4, x15)
	x3 = float64s18[i18+i11+3]
	x3 = math.FMA(x17, x15, x3)
	x4 = float64s20[i20+i13+3]
	float64s18[i18+i11+3] = x3
	x3 = float64(x3 * x4)
	x3 = float64(x3 * x4)
	x3 = math.Sqrt(x3)
	x7 = float64s19[i19+i11+3]
	x7 = float64(x3 * x7)
	x3 = float64s17[i17+i11+3]
	x3 = greater(x7, x3)
	float64s17[i17+i11+3] = x3
	x3 = x4 / x3
	float64s21[i21+i13+3] = x3
	goto L24
L23:
	x3 = float64s14[i14+i11]
	x1 = math.FMA(x2, x3, -x1)
	x2 = float64s15[i15+i12]
	x1 = math.FMA(x0, x2, x1)
	x2 = float64s5[i5+i11]
	x2 = float64(x1 * x2)
	float64s16[i16+i13] = x2
	x1 = float64s14[i14+i11+1]
	x5 = math.FMA(x6, x1, -x5)
	x1 = float64s15[i15+i12+1]
	x5 = math.FMA(x0, x1, x5)
	x1 = float64s5[i5+i11+1]
	x1 = float64(x5 * x1)
	float64s16[i16+i13+1] = x1
	x1 = float64s14[i14+i11+2]
	x9 = math.FMA(x10, x1, -x9)
	x1 = float64s15[i15+i12+2]
	x9 = math.FMA(x0, x1, x9)
	x1 = float64s5[i5+i11+2]
	x1 = float64(x9 * x1)
	float64s16[i16+i13+2] = x1
	x1 = float64s14[i14+i11+3]
	x13 = math.FMA(x14, x1, -x13)
	x1 = float64s15[i15+i12+3]
	x13 = math.FMA(x0, x1, x13)
	x0 = float64s5[i5+i11+3]
	x0 = float64(x13 * x0)
	float64s16[i16+i13+3] = x0
L24:
L21:
	i11 = i11 + 4
	if i11 < i0 {
		goto L17
	}
	float64s1, i1 = float64s8, i8
	i3 = i3 + i0
	i8 = int(p.Schedule.GainStride)
	i5 = i5 + i8
	i4 = i4 + 1
	i7 = i7 + 1
	if i7 < i6 {
		goto L14
	}
L2:
}

func sparsePortable(p *Panel) {
	var steps3, steps7, steps16 []Step
	var float64s4, float64s10, float64s11, float64s12, float64s9, float64s13, float64s14, float64s15, float64s16, float64s7 []float64
	var ints8 []int
	var int32s9 []int32
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15, x16, x17, x18 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13, i14, i15, i16 int
	i0 = int(p.Lanes)
	i1 = int(p.Count)
	i2 = 0
	steps3, i3 = p.Steps, 0
	float64s4, i4 = p.Schedule.Gain, 0

	i5 = 0
L1:
	i6 = 0
L2:
	x0 = 0
	x1 = 0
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
	i7 = int(steps3[i3+1].From)
	ints8, i8 = p.Features.Starts, 0
	i8 = i8 + i7
	i7 = int(ints8[i8])
	i8 = int(ints8[i8+1])
	int32s9, i9 = p.Features.Columns, 0
	float64s10, i10 = p.Features.Values, 0
	float64s11, i11 = p.W, 0
	i11 = i11 + i6
	if i7 >= i8 {
		goto L5
	}
L7:
	i12 = int(int32s9[i9+i7])
	i12 = i12 * i0
	float64s12, i12 = float64s11, i11+i12
	x12 = float64s10[i10+i7]
	x13 = float64s12[i12]
	x0 = math.FMA(x12, x13, x0)
	x13 = float64s12[i12+1]
	x3 = math.FMA(x12, x13, x3)
	x13 = float64s12[i12+2]
	x6 = math.FMA(x12, x13, x6)
	x13 = float64s12[i12+3]
	x9 = math.FMA(x12, x13, x9)
	i7 = i7 + 1
	if i7 < i8 {
		goto L7
	}
L5:
	i7 = int(steps3[i3+1].To)
	ints8, i8 = p.Features.Starts, 0
	i8 = i8 + i7
	i7 = int(ints8[i8])
	i8 = int(ints8[i8+1])
	int32s9, i9 = p.Features.Columns, 0
	float64s10, i10 = p.Features.Values, 0
	float64s11, i11 = p.W, 0
	i11 = i11 + i6
	if i7 >= i8 {
		goto L8
	}
L10:
	i12 = int(int32s9[i9+i7])
	i12 = i12 * i0
	float64s12, i12 = float64s11, i11+i12
	x12 = float64s10[i10+i7]
	x13 = float64s12[i12]
	x1 = math.FMA(x12, x13, x1)
	x13 = float64s12[i12+1]
	x4 = math.FMA(x12, x13, x4)
	x13 = float64s12[i12+2]
	x7 = math.FMA(x12, x13, x7)
	x13 = float64s12[i12+3]
	x10 = math.FMA(x12, x13, x10)
	i7 = i7 + 1
	if i7 < i8 {
		goto L10
	}
L8:
	i7 = truth(p.Project)
	i8 = truth(p.Traced)
	i7 = i7 * i8
	if i7 != 0 {
		goto L11
	}
	x2 = x0
	x5 = x3
	x8 = x6
	x11 = x9
	goto L12
L11:
	steps7, i7 = p.Along, 0
	i7 = i7 + i5
	i7 = int(steps7[i7].From)
	ints8, i8 = p.Directions.Starts, 0
	i8 = i8 + i7
	i7 = int(ints8[i8])
	i8 = int(ints8[i8+1])
	int32s9, i9 = p.Directions.Columns, 0
	float64s10, i10 = p.Directions.Values, 0
	float64s11, i11 = p.W, 0
	i11 = i11 + i6
	if i7 >= i8 {
		goto L13
	}
L15:
	i12 = int(int32s9[i9+i7])
	i12 = i12 * i0
	float64s12, i12 = float64s11, i11+i12
	x12 = float64s10[i10+i7]
	x13 = float64s12[i12]
	x2 = math.FMA(x12, x13, x2)
	x13 = float64s12[i12+1]
	x5 = math.FMA(x12, x13, x5)
	x13 = float64s12[i12+2]
	x8 = math.FMA(x12, x13, x8)
	x13 = float64s12[i12+3]
	x11 = math.FMA(x12, x13, x11)
	i7 = i7 + 1
	if i7 < i8 {
		goto L15
	}
L13:
L12:
	i7 = i2 + i6
	i8 = i7 + i0
	float64s9, i9 = p.Beta, 0
	float64s10, i10 = p.Schedule.Inverse, 0
	float64s11, i11 = p.Coef, 0
	x12 = steps3[i3+1].Reward
	i12 = truth(p.Project)
	if i12 == 0 {
		goto L16
	}
	float64s12, i12 = p.Shrink, 0
	x13 = float64s10[i10+i7]
	x14 = float64s12[i12+i6]
	x14 = float64(x13 * x14)
	x13 = float64s9[i9+i6]
	x13 = math.FMA(x1, x13, -x0)
	x13 = math.FMA(x12, x14, x13)
	x14 = float64s4[i4+i6]
	x14 = float64(x13 * x14)
	float64s11[i11+i8] = x14
	x13 = float64s10[i10+i7+1]
	x15 = float64s12[i12+i6+1]
	x15 = float64(x13 * x15)
	x13 = float64s9[i9+i6+1]
	x13 = math.FMA(x4, x13, -x3)
	x13 = math.FMA(x12, x15, x13)
	x15 = float64s4[i4+i6+1]
	x15 = float64(x13 * x15)
	float64s11[i11+i8+1] = x15
	x13 = float64s10[i10+i7+2]
	x16 = float64s12[i12+i6+2]
	x16 = float64(x13 * x16)
	x13 = float64s9[i9+i6+2]
	x13 = math.FMA(x7, x13, -x6)
	x13 = math.FMA(x12, x16, x13)
	x16 = float64s4[i4+i6+2]
	x16 = float64(x13 * x16)
	float64s11[i11+i8+2] = x16
	x13 = float64s10[i10+i7+3]
	x17 = float64s12[i12+i6+3]
	x17 = float64(x13 * x17)
	x13 = float64s9[i9+i6+3]
	x13 = math.FMA(x10, x13, -x9)
	x13 = math.FMA(x12, x17, x13)
	x17 = float64s4[i4+i6+3]
	x17 = float64(x13 * x17)
	float64s11[i11+i8+3] = x17
	float64s13, i13 = p.NormW, 0
	float64s14, i14 = p.InvRadius, 0
	float64s15, i15 = p.Directions.Norms, 0
	steps16, i16 = p.Along, 0
	i16 = i16 + i5
	i16 = int(steps16[i16].From)
	x13 = float64s15[i15+i16]
	float64s15, i15 = p.Schedule.Scale, 0
	float64s16, i16 = p.Weight, 0
	x2 = x2 + x2
	x2 = math.FMA(x14, x13, x2)
	x18 = float64s13[i13+i6]
	x18 = math.FMA(x14, x2, x18)
	x2 = float64s15[i15+i8]
	float64s13[i13+i6] = x18
	x18 = float64(x18 * x2)
	x18 = float64(x18 * x2)
	x18 = math.Sqrt(x18)
	x14 = float64s14[i14+i6]
	x14 = float64(x18 * x14)
	x18 = float64s12[i12+i6]
	x18 = greater(x14, x18)
	float64s12[i12+i6] = x18
	x18 = x2 / x18
	float64s16[i16+i8] = x18
	x5 = x5 + x5
	x5 = math.FMA(x15, x13, x5)
	x2 = float64s13[i13+i6+1]
	x2 = math.FMA(x15, x5, x2)
	x5 = float64s15[i15+i8+1]
	float64s13[i13+i6+1] = x2
	x2 = float64(x2 * x5)
	x2 = float64(x2 * x5)
	x2 = math.Sqrt(x2)
	x14 = float64s14[i14+i6+1]
	x14 = float64(x2 * x14)
	x2 = float64s12[i12+i6+1]
	x2 = greater(x14, x2)
	float64s12[i12+i6+1] = x2
	x2 = x5 / x2
	float64s16[i16+i8+1] = x2
	x8 = x8 + x8
	x8 = math.FMA(x16, x13, x8)
	x2 = float64s13[i13+i6+2]
	x2 = math.FMA(x16, x8, x2)
	x5 = float64s15[i15+i8+2]
	float64s13[i13+i6+2] = x2
	x2 = float64(x2 * x5)
	x2 = float64(x2 * x5)
	x2 = math.Sqrt(x2)
	x8 = float64s14[i14+i6+2]
	x8 = float64(x2 * x8)
	x2 = float64s12[i12+i6+2]
	x2 = greater(x8, x2)
	float64s12[i12+i6+2] = x2
	x2 = x5 / x2
	float64s16[i16+i8+2] = x2
	x11 = x11 + x11
	x11 = math.FMA(x17, x13, x11)
	x2 = float64s13[i13+i6+3]
	x2 = math.FMA(x17, x11, x2)
	x5 = float64s15[i15+i8+3]
	float64s13[i13+i6+3] = x2
	x2 = float64(x2 * x5)
	x2 = float64(x2 * x5)
	x2 = math.Sqrt(x2)
	x8 = float64s14[i14+i6+3]
	x8 = float64(x2 * x8)
	x2 = float64s12[i12+i6+3]
	x2 = greater(x8, x2)
	float64s12[i12+i6+3] = x2
	x2 = x5 / x2
	float64s16[i16+i8+3] = x2
	goto L17
L16:
	x2 = float64s9[i9+i6]
	x0 = math.FMA(x1, x2, -x0)
	x1 = float64s10[i10+i7]
	x0 = math.FMA(x12, x1, x0)
	x1 = float64s4[i4+i6]
	x1 = float64(x0 * x1)
	float64s11[i11+i8] = x1
	x0 = float64s9[i9+i6+1]
	x3 = math.FMA(x4, x0, -x3)
	x0 = float64s10[i10+i7+1]
	x3 = math.FMA(x12, x0, x3)
	x0 = float64s4[i4+i6+1]
	x0 = float64(x3 * x0)
	float64s11[i11+i8+1] = x0
	x0 = float64s9[i9+i6+2]
	x6 = math.FMA(x7, x0, -x6)
	x0 = float64s10[i10+i7+2]
	x6 = math.FMA(x12, x0, x6)
	x0 = float64s4[i4+i6+2]
	x0 = float64(x6 * x0)
	float64s11[i11+i8+2] = x0
	x0 = float64s9[i9+i6+3]
	x9 = math.FMA(x10, x0, -x9)
	x0 = float64s10[i10+i7+3]
	x9 = math.FMA(x12, x0, x9)
	x0 = float64s4[i4+i6+3]
	x0 = float64(x9 * x0)
	float64s11[i11+i8+3] = x0
L17:
	i6 = i6 + 4
	if i6 < i0 {
		goto L2
	}
	i6 = 0
L18:
	float64s7, i7 = p.Coef, 0
	i7 = i7 + i2
	i7 = i7 + i0
	x0 = float64s7[i7+i6]
	x1 = float64s7[i7+i6+1]
	x2 = float64s7[i7+i6+2]
	x3 = float64s7[i7+i6+3]
	steps7, i7 = p.Along, 0
	i7 = i7 + i5
	i7 = int(steps7[i7].From)
	ints8, i8 = p.Directions.Starts, 0
	i8 = i8 + i7
	i7 = int(ints8[i8])
	i8 = int(ints8[i8+1])
	int32s9, i9 = p.Directions.Columns, 0
	float64s10, i10 = p.Directions.Values, 0
	float64s11, i11 = p.W, 0
	i11 = i11 + i6
	if i7 >= i8 {
		goto L21
	}
L23:
	i12 = int(int32s9[i9+i7])
	i12 = i12 * i0
	float64s12, i12 = float64s11, i11+i12
	x4 = float64s10[i10+i7]
	x5 = float64s12[i12]
	x5 = math.FMA(x4, x0, x5)
	float64s12[i12] = x5
	x5 = float64s12[i12+1]
	x5 = math.FMA(x4, x1, x5)
	float64s12[i12+1] = x5
	x5 = float64s12[i12+2]
	x5 = math.FMA(x4, x2, x5)
	float64s12[i12+2] = x5
	x5 = float64s12[i12+3]
	x5 = math.FMA(x4, x3, x5)
	float64s12[i12+3] = x5
	i7 = i7 + 1
	if i7 < i8 {
		goto L23
	}
L21:
	i6 = i6 + 4
	if i6 < i0 {
		goto L18
	}
	i2 = i2 + i0
	i6 = int(p.Schedule.GainStride)
	i4 = i4 + i6
	i3 = i3 + 1
	i5 = i5 + 1
	if i5 < i1 {
		goto L1
	}
}
