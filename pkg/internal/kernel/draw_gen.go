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
	var aliass6 []Alias
	var steps4, steps7 []Step
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13 int64
	i0 = int64(random.A)
	i1 = int64(random.B)
	i2 = int64(random.C)
	i3 = int64(random.D)
	steps4, i4 = out, 0
	i5 = int64(len(out))
	aliass6, i6 = table, 0
	steps7, i7 = steps, 0
	i8 = int64(len(table))
	i9 = i0 + i3
	i9 = int64(bits.RotateLeft64(uint64(i9), 23))
	i9 = i9 + i0
L1:
	i10 = multiplyHigh(i9, i8)
	i11 = i9 * i8
	i11 = int64(uint64(i11) >> 32)
	i12 = i1 << 17
	i2 = i2 ^ i0
	i3 = i3 ^ i1
	i1 = i1 ^ i2
	i0 = i0 ^ i3
	i2 = i2 ^ i12
	i3 = int64(bits.RotateLeft64(uint64(i3), 45))
	i12 = i0 + i3
	i12 = int64(bits.RotateLeft64(uint64(i12), 23))
	i9 = i12 + i0
	i12 = int64(aliass6[i6+i10].Other)
	i13 = int64(aliass6[i6+i10].Keep)
	i12 = i12 ^ (i12^i10)&((i11-i13)>>63)
	step0 = steps7[i7+i12]
	steps4[i4] = step0
	i4 = i4 + 1
	i5 = i5 - 1
	if i5 >= 1 {
		goto L1
	}
	random.A = uint64(i0)
	random.B = uint64(i1)
	random.C = uint64(i2)
	random.D = uint64(i3)
}

func drawSideBySidePortable(out []Step, count, lanes int, random []uint64, table []Alias, steps []Step) {
	var step0 Step
	var aliass20 []Alias
	var steps18, steps21 []Step
	var uint64s2, uint64s3, uint64s4, uint64s5, uint64s18, uint64s19, uint64s20, uint64s21 []uint64
	var i0, i1, i2, i3, i4, i5, i6, i7, i8, i9, i10, i11, i12, i13, i14, i15, i16, i17, i18, i19, i20, i21, i22, i23, i24, i25, i26, i27, i28, i29, i30, i31, i32, i33, i34, i35, i36, i37, i38, i39, i40, i41, i42 int64
	i0 = int64(lanes)
	i1 = 0
L1:
	uint64s2, i2 = random, 0
	i2 = i2 + i1
	uint64s3, i3 = uint64s2, i2+i0
	uint64s4, i4 = uint64s3, i3+i0
	uint64s5, i5 = uint64s4, i4+i0
	i6 = int64(uint64s2[i2])
	i7 = int64(uint64s2[i2+1])
	i8 = int64(uint64s2[i2+2])
	i2 = int64(uint64s2[i2+3])
	i9 = int64(uint64s3[i3])
	i10 = int64(uint64s3[i3+1])
	i11 = int64(uint64s3[i3+2])
	i3 = int64(uint64s3[i3+3])
	i12 = int64(uint64s4[i4])
	i13 = int64(uint64s4[i4+1])
	i14 = int64(uint64s4[i4+2])
	i4 = int64(uint64s4[i4+3])
	i15 = int64(uint64s5[i5])
	i16 = int64(uint64s5[i5+1])
	i17 = int64(uint64s5[i5+2])
	i5 = int64(uint64s5[i5+3])
	steps18, i18 = out, 0
	i18 = i18 + i1
	i19 = int64(count)
	aliass20, i20 = table, 0
	steps21, i21 = steps, 0
	i22 = int64(len(table))
	i23 = i6 + i15
	i24 = i7 + i16
	i25 = i8 + i17
	i26 = i2 + i5
	i23 = int64(bits.RotateLeft64(uint64(i23), 23))
	i24 = int64(bits.RotateLeft64(uint64(i24), 23))
	i25 = int64(bits.RotateLeft64(uint64(i25), 23))
	i26 = int64(bits.RotateLeft64(uint64(i26), 23))
	i23 = i23 + i6
	i24 = i24 + i7
	i25 = i25 + i8
	i26 = i26 + i2
L4:
	i27 = multiplyHigh(i23, i22)
	i28 = i23 * i22
	i28 = int64(uint64(i28) >> 32)
	i29 = multiplyHigh(i24, i22)
	i30 = i24 * i22
	i30 = int64(uint64(i30) >> 32)
	i31 = multiplyHigh(i25, i22)
	i32 = i25 * i22
	i32 = int64(uint64(i32) >> 32)
	i33 = multiplyHigh(i26, i22)
	i34 = i26 * i22
	i34 = int64(uint64(i34) >> 32)
	i35 = i9 << 17
	i36 = i10 << 17
	i37 = i11 << 17
	i38 = i3 << 17
	i39 = i12 ^ i6
	i40 = i13 ^ i7
	i41 = i14 ^ i8
	i42 = i4 ^ i2
	i12 = i39
	i13 = i40
	i14 = i41
	i4 = i42
	i39 = i15 ^ i9
	i40 = i16 ^ i10
	i41 = i17 ^ i11
	i42 = i5 ^ i3
	i15 = i39
	i16 = i40
	i17 = i41
	i5 = i42
	i39 = i9 ^ i12
	i40 = i10 ^ i13
	i41 = i11 ^ i14
	i42 = i3 ^ i4
	i9 = i39
	i10 = i40
	i11 = i41
	i3 = i42
	i39 = i6 ^ i15
	i40 = i7 ^ i16
	i41 = i8 ^ i17
	i42 = i2 ^ i5
	i6 = i39
	i7 = i40
	i8 = i41
	i2 = i42
	i35 = i12 ^ i35
	i36 = i13 ^ i36
	i37 = i14 ^ i37
	i38 = i4 ^ i38
	i12 = i35
	i13 = i36
	i14 = i37
	i4 = i38
	i35 = int64(bits.RotateLeft64(uint64(i15), 45))
	i36 = int64(bits.RotateLeft64(uint64(i16), 45))
	i37 = int64(bits.RotateLeft64(uint64(i17), 45))
	i38 = int64(bits.RotateLeft64(uint64(i5), 45))
	i15 = i35
	i16 = i36
	i17 = i37
	i5 = i38
	i35 = i6 + i15
	i36 = i7 + i16
	i37 = i8 + i17
	i38 = i2 + i5
	i35 = int64(bits.RotateLeft64(uint64(i35), 23))
	i36 = int64(bits.RotateLeft64(uint64(i36), 23))
	i37 = int64(bits.RotateLeft64(uint64(i37), 23))
	i38 = int64(bits.RotateLeft64(uint64(i38), 23))
	i35 = i35 + i6
	i36 = i36 + i7
	i37 = i37 + i8
	i38 = i38 + i2
	i23 = i35
	i24 = i36
	i25 = i37
	i26 = i38
	i35 = int64(aliass20[i20+i27].Other)
	i36 = int64(aliass20[i20+i27].Keep)
	i35 = i35 ^ (i35^i27)&((i28-i36)>>63)
	step0 = steps21[i21+i35]
	steps18[i18] = step0
	i27 = int64(aliass20[i20+i29].Other)
	i28 = int64(aliass20[i20+i29].Keep)
	i27 = i27 ^ (i27^i29)&((i30-i28)>>63)
	step0 = steps21[i21+i27]
	steps18[i18+1] = step0
	i27 = int64(aliass20[i20+i31].Other)
	i28 = int64(aliass20[i20+i31].Keep)
	i27 = i27 ^ (i27^i31)&((i32-i28)>>63)
	step0 = steps21[i21+i27]
	steps18[i18+2] = step0
	i27 = int64(aliass20[i20+i33].Other)
	i28 = int64(aliass20[i20+i33].Keep)
	i27 = i27 ^ (i27^i33)&((i34-i28)>>63)
	step0 = steps21[i21+i27]
	steps18[i18+3] = step0
	i18 = i18 + i0
	i19 = i19 - 1
	if i19 >= 1 {
		goto L4
	}
	uint64s18, i18 = random, 0
	i18 = i18 + i1
	uint64s19, i19 = uint64s18, i18+i0
	uint64s20, i20 = uint64s19, i19+i0
	uint64s21, i21 = uint64s20, i20+i0
	uint64s18[i18] = uint64(i6)
	uint64s18[i18+1] = uint64(i7)
	uint64s18[i18+2] = uint64(i8)
	uint64s18[i18+3] = uint64(i2)
	uint64s19[i19] = uint64(i9)
	uint64s19[i19+1] = uint64(i10)
	uint64s19[i19+2] = uint64(i11)
	uint64s19[i19+3] = uint64(i3)
	uint64s20[i20] = uint64(i12)
	uint64s20[i20+1] = uint64(i13)
	uint64s20[i20+2] = uint64(i14)
	uint64s20[i20+3] = uint64(i4)
	uint64s21[i21] = uint64(i15)
	uint64s21[i21+1] = uint64(i16)
	uint64s21[i21+2] = uint64(i17)
	uint64s21[i21+3] = uint64(i5)
	i1 = i1 + 4
	if i1 < i0 {
		goto L1
	}
}
