// Code generated from gen/draw*.go by go generate. DO NOT EDIT.

package kernel

import "math/bits"

// Draw fills out, which is not empty, with independent picks from steps.
func (set *Set) Draw(out []Step, random *Generator, table []Alias, steps []Step) {
	drawOn[set.index](out, random, table, steps)
}

var drawOn = [sets]func(out []Step, random *Generator, table []Alias, steps []Step){onPortable: drawPortable}

// DrawSideBySide is Draw for a generator in each lane. out gets count rows, and random has a row
// for each word of their states.
func (set *Set) DrawSideBySide(out []Step, count, lanes int, random []uint64, table []Alias, steps []Step) {
	drawSideBySideOn[set.index](out, count, lanes, random, table, steps)
}

var drawSideBySideOn = [sets]func(out []Step, count, lanes int, random []uint64, table []Alias, steps []Step){onPortable: drawSideBySidePortable}

func drawPortable(out []Step, random *Generator, table []Alias, steps []Step) {
	var step0 Step
	var aliass2 []Alias
	var steps0, steps3 []Step
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12 int64
	steps0, i0 = out, 0
	i1 = int64(len(table))
	aliass2, i2 = table, 0
	steps3, i3 = steps, 0
	i4 = int64(random.A)
	i5 = int64(random.B)
	i6 = int64(random.C)
	i7 = int64(random.D)
	i8 = int64(len(out))
L1:
	i9 = i4 + i7
	i9 = int64(bits.RotateLeft64(uint64(i9), 23))
	i9 = i9 + i4
	i10 = i5 << 17
	i6 = i6 ^ i4
	i7 = i7 ^ i5
	i5 = i5 ^ i6
	i4 = i4 ^ i7
	i6 = i6 ^ i10
	i7 = int64(bits.RotateLeft64(uint64(i7), 45))
	i10 = multiplyHigh(i9, i1)
	i9 = i9 * i1
	i9 = int64(uint64(i9) >> 32)
	i11 = int64(aliass2[i2+i10].Keep)
	i12 = int64(aliass2[i2+i10].Other)
	i10 = i12 ^ (i10^i12)&((i9-i11)>>63)
	step0 = steps3[i3+i10]
	steps0[i0] = step0
	i0 = i0 + 1
	i8 = i8 - 1
	if i8 >= 1 {
		goto L1
	}
	random.A = uint64(i4)
	random.B = uint64(i5)
	random.C = uint64(i6)
	random.D = uint64(i7)
}

func drawSideBySidePortable(out []Step, count, lanes int, random []uint64, table []Alias, steps []Step) {
	var step0 Step
	var aliass2 []Alias
	var steps3, steps21 []Step
	var uint64s5, uint64s6, uint64s7, uint64s8, uint64s23, uint64s21, uint64s22, uint64s24 []uint64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13, i14, i15, i16, i17, i18, i19, i20, i21, i22, i23, i24, i25, i26, i27, i28, i29, i30, i31, i32, i33, i34, i35, i36, i37 int64
	i0 = int64(count)
	i1 = int64(lanes)
	aliass2, i2 = table, 0
	steps3, i3 = steps, 0
	i4 = 0
L1:
	uint64s5, i5 = random, 0
	i5 = i5 + i4
	uint64s6, i6 = uint64s5, i5+i1
	uint64s7, i7 = uint64s6, i6+i1
	uint64s8, i8 = uint64s7, i7+i1
	i9 = int64(uint64s5[i5])
	i10 = int64(uint64s5[i5+1])
	i11 = int64(uint64s5[i5+2])
	i5 = int64(uint64s5[i5+3])
	i12 = int64(uint64s6[i6])
	i13 = int64(uint64s6[i6+1])
	i14 = int64(uint64s6[i6+2])
	i6 = int64(uint64s6[i6+3])
	i15 = int64(uint64s7[i7])
	i16 = int64(uint64s7[i7+1])
	i17 = int64(uint64s7[i7+2])
	i7 = int64(uint64s7[i7+3])
	i18 = int64(uint64s8[i8])
	i19 = int64(uint64s8[i8+1])
	i20 = int64(uint64s8[i8+2])
	i8 = int64(uint64s8[i8+3])
	steps21, i21 = out, 0
	i21 = i21 + i4
	i22 = int64(len(table))
	uint64s23, i23 = make([]uint64, 32), 0
	i24 = i0 + 4
	i25 = 0
L3:
	if i25 >= i0 {
		goto L4
	}
	i26 = i9 + i18
	i27 = i10 + i19
	i28 = i11 + i20
	i29 = i5 + i8
	i26 = int64(bits.RotateLeft64(uint64(i26), 23))
	i27 = int64(bits.RotateLeft64(uint64(i27), 23))
	i28 = int64(bits.RotateLeft64(uint64(i28), 23))
	i29 = int64(bits.RotateLeft64(uint64(i29), 23))
	i26 = i26 + i9
	i27 = i27 + i10
	i28 = i28 + i11
	i29 = i29 + i5
	i30 = i12 << 17
	i31 = i13 << 17
	i32 = i14 << 17
	i33 = i6 << 17
	i34 = i15 ^ i9
	i35 = i16 ^ i10
	i36 = i17 ^ i11
	i37 = i7 ^ i5
	i15 = i34
	i16 = i35
	i17 = i36
	i7 = i37
	i34 = i18 ^ i12
	i35 = i19 ^ i13
	i36 = i20 ^ i14
	i37 = i8 ^ i6
	i18 = i34
	i19 = i35
	i20 = i36
	i8 = i37
	i34 = i12 ^ i15
	i35 = i13 ^ i16
	i36 = i14 ^ i17
	i37 = i6 ^ i7
	i12 = i34
	i13 = i35
	i14 = i36
	i6 = i37
	i34 = i9 ^ i18
	i35 = i10 ^ i19
	i36 = i11 ^ i20
	i37 = i5 ^ i8
	i9 = i34
	i10 = i35
	i11 = i36
	i5 = i37
	i30 = i15 ^ i30
	i31 = i16 ^ i31
	i32 = i17 ^ i32
	i33 = i7 ^ i33
	i15 = i30
	i16 = i31
	i17 = i32
	i7 = i33
	i30 = int64(bits.RotateLeft64(uint64(i18), 45))
	i31 = int64(bits.RotateLeft64(uint64(i19), 45))
	i32 = int64(bits.RotateLeft64(uint64(i20), 45))
	i33 = int64(bits.RotateLeft64(uint64(i8), 45))
	i18 = i30
	i19 = i31
	i20 = i32
	i8 = i33
	i30 = i25 & 7
	i30 = i30 * 4
	uint64s23[i23+i30] = uint64(i26)
	uint64s23[i23+i30+1] = uint64(i27)
	uint64s23[i23+i30+2] = uint64(i28)
	uint64s23[i23+i30+3] = uint64(i29)
L4:
	if i25 < 4 {
		goto L6
	}
	i26 = i25 - 4
	i26 = i26 & 7
	i26 = i26 * 4
	i27 = int64(uint64s23[i23+i26])
	i28 = multiplyHigh(i27, i22)
	i27 = i27 * i22
	i27 = int64(uint64(i27) >> 32)
	i29 = int64(aliass2[i2+i28].Keep)
	i30 = int64(aliass2[i2+i28].Other)
	i28 = i30 ^ (i28^i30)&((i27-i29)>>63)
	step0 = steps3[i3+i28]
	steps21[i21] = step0
	i27 = int64(uint64s23[i23+i26+1])
	i28 = multiplyHigh(i27, i22)
	i27 = i27 * i22
	i27 = int64(uint64(i27) >> 32)
	i29 = int64(aliass2[i2+i28].Keep)
	i30 = int64(aliass2[i2+i28].Other)
	i28 = i30 ^ (i28^i30)&((i27-i29)>>63)
	step0 = steps3[i3+i28]
	steps21[i21+1] = step0
	i27 = int64(uint64s23[i23+i26+2])
	i28 = multiplyHigh(i27, i22)
	i27 = i27 * i22
	i27 = int64(uint64(i27) >> 32)
	i29 = int64(aliass2[i2+i28].Keep)
	i30 = int64(aliass2[i2+i28].Other)
	i28 = i30 ^ (i28^i30)&((i27-i29)>>63)
	step0 = steps3[i3+i28]
	steps21[i21+2] = step0
	i26 = int64(uint64s23[i23+i26+3])
	i27 = multiplyHigh(i26, i22)
	i26 = i26 * i22
	i26 = int64(uint64(i26) >> 32)
	i28 = int64(aliass2[i2+i27].Keep)
	i29 = int64(aliass2[i2+i27].Other)
	i27 = i29 ^ (i27^i29)&((i26-i28)>>63)
	step0 = steps3[i3+i27]
	steps21[i21+3] = step0
	i21 = i21 + i1
L6:
	i25 = i25 + 1
	if i25 < i24 {
		goto L3
	}
	uint64s21, i21 = random, 0
	i21 = i21 + i4
	uint64s22, i22 = uint64s21, i21+i1
	uint64s23, i23 = uint64s22, i22+i1
	uint64s24, i24 = uint64s23, i23+i1
	uint64s21[i21] = uint64(i9)
	uint64s21[i21+1] = uint64(i10)
	uint64s21[i21+2] = uint64(i11)
	uint64s21[i21+3] = uint64(i5)
	uint64s22[i22] = uint64(i12)
	uint64s22[i22+1] = uint64(i13)
	uint64s22[i22+2] = uint64(i14)
	uint64s22[i22+3] = uint64(i6)
	uint64s23[i23] = uint64(i15)
	uint64s23[i23+1] = uint64(i16)
	uint64s23[i23+2] = uint64(i17)
	uint64s23[i23+3] = uint64(i7)
	uint64s24[i24] = uint64(i18)
	uint64s24[i24+1] = uint64(i19)
	uint64s24[i24+2] = uint64(i20)
	uint64s24[i24+3] = uint64(i8)
	i4 = i4 + 4
	if i4 < i1 {
		goto L1
	}
}
