// Code generated from gen/rows*.go by go generate. DO NOT EDIT.

package kernel

import "math"

// SuffixSums sets each row of dst to the sum of that and all later rows of src.
func (set *Set) SuffixSums(dst, src []float64, lanes int) { suffixSumsOn[set.index](dst, src, lanes) }

var suffixSumsOn = [sets]func(dst, src []float64, lanes int){onPortable: suffixSumsPortable}

// SquareSums sets the row dst to the sum of the squares of the rows of src.
func (set *Set) SquareSums(dst, src []float64) { squareSumsOn[set.index](dst, src) }

var squareSumsOn = [sets]func(dst, src []float64){onPortable: squareSumsPortable}

// Scale multiplies each row of dst by the row `by`.
func (set *Set) Scale(dst, by []float64) { scaleOn[set.index](dst, by) }

var scaleOn = [sets]func(dst, by []float64){onPortable: scalePortable}

// AddScaled adds each row of src, times the row `by`, to that row of dst.
func (set *Set) AddScaled(dst, src, by []float64) { addScaledOn[set.index](dst, src, by) }

var addScaledOn = [sets]func(dst, src, by []float64){onPortable: addScaledPortable}

// Scatter adds values[i]·src to row rows[i] of dst.
func (set *Set) Scatter(dst []float64, rows []int32, values, src []float64) {
	scatterOn[set.index](dst, rows, values, src)
}

var scatterOn = [sets]func(dst []float64, rows []int32, values, src []float64){onPortable: scatterPortable}

// Multiply adds the product to C, summing over k in order.
func (set *Set) Multiply(m *Product) { multiplyOn[set.index](m) }

var multiplyOn = [sets]func(m *Product){onPortable: multiplyPortable}

func suffixSumsPortable(dst, src []float64, lanes int) {
	var float64s0, float64s1 []float64
	var x0, x1, x2, x3, x4 float64
	var i0, i1, i2, i3, i4 int64
	float64s0, i0 = dst, 0
	float64s1, i1 = src, 0
	i2 = int64(lanes)
	i3 = 0
L1:
	i4 = int64(len(src))
	i4 = i4 - i2
	i4 = i4 + i3
	x0 = 0
	x1 = 0
	x2 = 0
	x3 = 0
	if i4 < 0 {
		goto L3
	}
L5:
	x4 = quad(float64s1, i1+i4)[0]
	x0 = x0 + x4
	quad(float64s0, i0+i4)[0] = x0
	x4 = quad(float64s1, i1+i4)[1]
	x1 = x1 + x4
	quad(float64s0, i0+i4)[1] = x1
	x4 = quad(float64s1, i1+i4)[2]
	x2 = x2 + x4
	quad(float64s0, i0+i4)[2] = x2
	x4 = quad(float64s1, i1+i4)[3]
	x3 = x3 + x4
	quad(float64s0, i0+i4)[3] = x3
	i4 = i4 - i2
	if i4 >= 0 {
		goto L5
	}
L3:
	i3 = i3 + 4
	if i3 < i2 {
		goto L1
	}
}

func squareSumsPortable(dst, src []float64) {
	var float64s0, float64s3 []float64
	var x0, x1, x2, x3, x4 float64
	var i0, i1, i2, i3, i4, i5 int64
	float64s0, i0 = dst, 0
	i1 = int64(len(dst))
	i2 = 0
L1:
	float64s3, i3 = src, 0
	i3 = i3 + i2
	x0 = 0
	x1 = 0
	x2 = 0
	x3 = 0
	i4 = int64(len(src))
	i5 = 0
L3:
	x4 = quad(float64s3, i3+i5)[0]
	x0 = math.FMA(x4, x4, x0)
	x4 = quad(float64s3, i3+i5)[1]
	x1 = math.FMA(x4, x4, x1)
	x4 = quad(float64s3, i3+i5)[2]
	x2 = math.FMA(x4, x4, x2)
	x4 = quad(float64s3, i3+i5)[3]
	x3 = math.FMA(x4, x4, x3)
	i5 = i5 + i1
	if i5 < i4 {
		goto L3
	}
	quad(float64s0, i0+i2)[0] = x0
	quad(float64s0, i0+i2)[1] = x1
	quad(float64s0, i0+i2)[2] = x2
	quad(float64s0, i0+i2)[3] = x3
	i2 = i2 + 4
	if i2 < i1 {
		goto L1
	}
}

func scalePortable(dst, by []float64) {
	var float64s0, float64s4 []float64
	var x0, x1, x2, x3, x4 float64
	var i0, i1, i2, i3, i4 int64
	float64s0, i0 = dst, 0
	i1 = int64(len(by))
	i2 = int64(len(dst))
	i3 = 0
L1:
	float64s4, i4 = by, 0
	x0 = quad(float64s4, i4+i3)[0]
	x1 = quad(float64s4, i4+i3)[1]
	x2 = quad(float64s4, i4+i3)[2]
	x3 = quad(float64s4, i4+i3)[3]
	i4 = i3
	if i4 >= i2 {
		goto L3
	}
L5:
	x4 = quad(float64s0, i0+i4)[0]
	x4 = float64(x0 * x4)
	quad(float64s0, i0+i4)[0] = x4
	x4 = quad(float64s0, i0+i4)[1]
	x4 = float64(x1 * x4)
	quad(float64s0, i0+i4)[1] = x4
	x4 = quad(float64s0, i0+i4)[2]
	x4 = float64(x2 * x4)
	quad(float64s0, i0+i4)[2] = x4
	x4 = quad(float64s0, i0+i4)[3]
	x4 = float64(x3 * x4)
	quad(float64s0, i0+i4)[3] = x4
	i4 = i4 + i1
	if i4 < i2 {
		goto L5
	}
L3:
	i3 = i3 + 4
	if i3 < i1 {
		goto L1
	}
}

func addScaledPortable(dst, src, by []float64) {
	var float64s0, float64s1, float64s5 []float64
	var x0, x1, x2, x3, x4, x5 float64
	var i0, i1, i2, i3, i4, i5 int64
	float64s0, i0 = dst, 0
	float64s1, i1 = src, 0
	i2 = int64(len(by))
	i3 = int64(len(dst))
	i4 = 0
L1:
	float64s5, i5 = by, 0
	x0 = quad(float64s5, i5+i4)[0]
	x1 = quad(float64s5, i5+i4)[1]
	x2 = quad(float64s5, i5+i4)[2]
	x3 = quad(float64s5, i5+i4)[3]
	i5 = i4
	if i5 >= i3 {
		goto L3
	}
L5:
	x4 = quad(float64s1, i1+i5)[0]
	x5 = quad(float64s0, i0+i5)[0]
	x5 = math.FMA(x0, x4, x5)
	quad(float64s0, i0+i5)[0] = x5
	x4 = quad(float64s1, i1+i5)[1]
	x5 = quad(float64s0, i0+i5)[1]
	x5 = math.FMA(x1, x4, x5)
	quad(float64s0, i0+i5)[1] = x5
	x4 = quad(float64s1, i1+i5)[2]
	x5 = quad(float64s0, i0+i5)[2]
	x5 = math.FMA(x2, x4, x5)
	quad(float64s0, i0+i5)[2] = x5
	x4 = quad(float64s1, i1+i5)[3]
	x5 = quad(float64s0, i0+i5)[3]
	x5 = math.FMA(x3, x4, x5)
	quad(float64s0, i0+i5)[3] = x5
	i5 = i5 + i2
	if i5 < i3 {
		goto L5
	}
L3:
	i4 = i4 + 4
	if i4 < i2 {
		goto L1
	}
}

func scatterPortable(dst []float64, rows []int32, values, src []float64) {
	var float64s1, float64s5, float64s6, float64s7 []float64
	var int32s0 []int32
	var x0, x1, x2, x3, x4, x5 float64
	var i0, i1, i2, i3, i4, i5, i6, i7 int64
	int32s0, i0 = rows, 0
	float64s1, i1 = values, 0
	i2 = int64(len(rows))
	i3 = int64(len(src))
	i4 = 0
L1:
	float64s5, i5 = dst, 0
	i5 = i5 + i4
	float64s6, i6 = src, 0
	x0 = quad(float64s6, i6+i4)[0]
	x1 = quad(float64s6, i6+i4)[1]
	x2 = quad(float64s6, i6+i4)[2]
	x3 = quad(float64s6, i6+i4)[3]
	i6 = 0
	if i6 >= i2 {
		goto L3
	}
L5:
	i7 = int64(int32s0[i0+i6])
	i7 = i7 * i3
	float64s7, i7 = float64s5, i5+i7
	x4 = float64s1[i1+i6]
	x5 = quad(float64s7, i7)[0]
	x5 = math.FMA(x4, x0, x5)
	quad(float64s7, i7)[0] = x5
	x5 = quad(float64s7, i7)[1]
	x5 = math.FMA(x4, x1, x5)
	quad(float64s7, i7)[1] = x5
	x5 = quad(float64s7, i7)[2]
	x5 = math.FMA(x4, x2, x5)
	quad(float64s7, i7)[2] = x5
	x5 = quad(float64s7, i7)[3]
	x5 = math.FMA(x4, x3, x5)
	quad(float64s7, i7)[3] = x5
	i6 = i6 + 1
	if i6 < i2 {
		goto L5
	}
L3:
	i4 = i4 + 4
	if i4 < i3 {
		goto L1
	}
}

func multiplyPortable(m *Product) {
	var float64s6, float64s7, float64s9, float64s10, float64s12 []float64
	var x0, x1, x2, x3, x4, x5, x6, x7, x8, x9, x10, x11, x12, x13, x14, x15 float64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13 int64
	i0 = int64(m.ARow)
	i1 = int64(m.ADepth)
	i2 = int64(m.BRow)
	i3 = int64(m.CRow)
	i4 = int64(m.Lanes)
	i5 = 0
L1:
	float64s6, i6 = m.A, 0
	float64s7, i7 = m.C, 0
	i7 = i7 + i5
	i8 = int64(m.Rows)
	if i8 < 3 {
		goto L3
	}
L5:
	float64s9, i9 = float64s7, i7+i3
	float64s10, i10 = float64s9, i9+i3
	x0 = quad(float64s7, i7)[0]
	x1 = quad(float64s9, i9)[0]
	x2 = quad(float64s10, i10)[0]
	x3 = quad(float64s7, i7)[1]
	x4 = quad(float64s9, i9)[1]
	x5 = quad(float64s10, i10)[1]
	x6 = quad(float64s7, i7)[2]
	x7 = quad(float64s9, i9)[2]
	x8 = quad(float64s10, i10)[2]
	x9 = quad(float64s7, i7)[3]
	x10 = quad(float64s9, i9)[3]
	x11 = quad(float64s10, i10)[3]
	float64s9, i9 = float64s6, i6+i0
	float64s10, i10 = float64s9, i9+i0
	i11 = 0
	float64s12, i12 = m.B, 0
	i12 = i12 + i5
	i13 = int64(m.Depth)
	if i13 < 1 {
		goto L6
	}
L8:
	x12 = float64s6[i6+i11]
	x13 = float64s9[i9+i11]
	x14 = float64s10[i10+i11]
	x15 = quad(float64s12, i12)[0]
	x0 = math.FMA(x12, x15, x0)
	x1 = math.FMA(x13, x15, x1)
	x2 = math.FMA(x14, x15, x2)
	x15 = quad(float64s12, i12)[1]
	x3 = math.FMA(x12, x15, x3)
	x4 = math.FMA(x13, x15, x4)
	x5 = math.FMA(x14, x15, x5)
	x15 = quad(float64s12, i12)[2]
	x6 = math.FMA(x12, x15, x6)
	x7 = math.FMA(x13, x15, x7)
	x8 = math.FMA(x14, x15, x8)
	x15 = quad(float64s12, i12)[3]
	x9 = math.FMA(x12, x15, x9)
	x10 = math.FMA(x13, x15, x10)
	x11 = math.FMA(x14, x15, x11)
	i11 = i11 + i1
	i12 = i12 + i2
	i13 = i13 - 1
	if i13 >= 1 {
		goto L8
	}
L6:
	quad(float64s7, i7)[0] = x0
	quad(float64s7, i7)[1] = x3
	quad(float64s7, i7)[2] = x6
	quad(float64s7, i7)[3] = x9
	i7 = i7 + i3
	i6 = i6 + i0
	quad(float64s7, i7)[0] = x1
	quad(float64s7, i7)[1] = x4
	quad(float64s7, i7)[2] = x7
	quad(float64s7, i7)[3] = x10
	i7 = i7 + i3
	i6 = i6 + i0
	quad(float64s7, i7)[0] = x2
	quad(float64s7, i7)[1] = x5
	quad(float64s7, i7)[2] = x8
	quad(float64s7, i7)[3] = x11
	i7 = i7 + i3
	i6 = i6 + i0
	i8 = i8 - 3
	if i8 >= 3 {
		goto L5
	}
L3:
	if i8 < 1 {
		goto L9
	}
L11:
	x0 = quad(float64s7, i7)[0]
	x1 = quad(float64s7, i7)[1]
	x2 = quad(float64s7, i7)[2]
	x3 = quad(float64s7, i7)[3]
	i9 = 0
	float64s10, i10 = m.B, 0
	i10 = i10 + i5
	i11 = int64(m.Depth)
	if i11 < 1 {
		goto L12
	}
L14:
	x4 = float64s6[i6+i9]
	x5 = quad(float64s10, i10)[0]
	x0 = math.FMA(x4, x5, x0)
	x5 = quad(float64s10, i10)[1]
	x1 = math.FMA(x4, x5, x1)
	x5 = quad(float64s10, i10)[2]
	x2 = math.FMA(x4, x5, x2)
	x5 = quad(float64s10, i10)[3]
	x3 = math.FMA(x4, x5, x3)
	i9 = i9 + i1
	i10 = i10 + i2
	i11 = i11 - 1
	if i11 >= 1 {
		goto L14
	}
L12:
	quad(float64s7, i7)[0] = x0
	quad(float64s7, i7)[1] = x1
	quad(float64s7, i7)[2] = x2
	quad(float64s7, i7)[3] = x3
	i7 = i7 + i3
	i6 = i6 + i0
	i8 = i8 - 1
	if i8 >= 1 {
		goto L11
	}
L9:
	i5 = i5 + 4
	if i5 < i4 {
		goto L1
	}
}
