// Code generated from gen/steps*.go by go generate. DO NOT EDIT.

// On the stack: 15 integers and 0 vectors.
TEXT ·acrossNEON(SB), 0, $120-8
	MOVD p+0(FP), R0
	MOVBU 304(R0), R1
	CMP $0, R1
	BEQ L1
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $4, R1
	BNE L3
	MOVD 192(R0), R1
	MOVD 192(R0), R2
	MOVD 312(R0), R3
	MOVD $0, R4
	MOVD 320(R0), R5
	MOVD 136(R0), R6
	ADD $1, R3, R7
	MOVD $0, R8
L5:
	SUB R8, R3, R9
	ADD $1, R9, R9
	AND $1, R9, R9
	MUL R8, R9, R9
	MOVBU 529(R0), R10
	MUL R10, R9, R9
	CMP $0, R9
	BEQ L6
	MOVD 16(R0), R9
	MOVD 280(R0), R10
	MOVD 608(R0), R11
	MOVD 368(R0), R12
	ADD $0, R5, R13
	LSL $4, R2, R14
	ADD R14, R5, R14
	SUB R2, R4, R15
	MOVD 712(R0), R16
	ADD R15<<3, R16, R16
	MOVD 712(R0), R15
	ADD R4<<3, R15, R15
	CMP R3, R8
	BLT L8
L8:
	MOVD 112(R0), R17
	ADD R4<<3, R17, R17
	MOVD $0, R19
L10:
	ADD R19<<3, R12, R23
	FMOVD 0(R23), F0
	ADD R19<<3, R16, R24
	FMOVD 0(R24), F1
	ADD R19<<3, R15, R25
	FMOVD 0(R25), F2
	MOVWU 0(R13), R20
	MOVWU 4(R14), R21
	FMOVQ 0(R10), F3
	FMOVQ 0(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R9, R26
	FMOVQ 0(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R11)
	ADD R21<<3, R9, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 16(R10), F3
	FMOVQ 16(R11), F5
	WORD $0x4fc11065 // fmla v5.2d, v3.2d, v1.d[0]
	FMOVQ 16(R26), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 16(R10)
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 16(R11)
	FMOVQ 16(R23), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	ADD R19<<3, R12, R24
	FMOVD 8(R24), F1
	ADD R19<<3, R16, R25
	FMOVD 8(R25), F2
	ADD R19<<3, R15, R26
	FMOVD 8(R26), F3
	MOVWU 16(R13), R20
	MOVWU 20(R14), R21
	FMOVQ 32(R10), F5
	FMOVQ 32(R11), F6
	WORD $0x4fc210a6 // fmla v6.2d, v5.2d, v2.d[0]
	ADD R20<<3, R9, R23
	FMOVQ 0(R23), F7
	WORD $0x4fc110e5 // fmla v5.2d, v7.2d, v1.d[0]
	FMOVQ F5, 32(R10)
	WORD $0x4fc310a6 // fmla v6.2d, v5.2d, v3.d[0]
	FMOVQ F6, 32(R11)
	ADD R21<<3, R9, R24
	FMOVQ 0(R24), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	FMOVQ 48(R10), F5
	FMOVQ 48(R11), F7
	WORD $0x4fc210a7 // fmla v7.2d, v5.2d, v2.d[0]
	FMOVQ 16(R23), F2
	WORD $0x4fc11045 // fmla v5.2d, v2.2d, v1.d[0]
	FMOVQ F5, 48(R10)
	WORD $0x4fc310a7 // fmla v7.2d, v5.2d, v3.d[0]
	FMOVQ F7, 48(R11)
	FMOVQ 16(R24), F1
	WORD $0x6e61dca1 // fmul v1.2d, v5.2d, v1.2d
	WORD $0x6e60d480 // faddp v0.2d, v4.2d, v0.2d
	WORD $0x6e61d4c1 // faddp v1.2d, v6.2d, v1.2d
	ADD R19<<3, R12, R25
	FMOVD 16(R25), F2
	ADD R19<<3, R16, R26
	FMOVD 16(R26), F3
	ADD R19<<3, R15, R23
	FMOVD 16(R23), F4
	MOVWU 32(R13), R20
	MOVWU 36(R14), R21
	FMOVQ 64(R10), F5
	FMOVQ 64(R11), F6
	WORD $0x4fc310a6 // fmla v6.2d, v5.2d, v3.d[0]
	ADD R20<<3, R9, R24
	FMOVQ 0(R24), F7
	WORD $0x4fc210e5 // fmla v5.2d, v7.2d, v2.d[0]
	FMOVQ F5, 64(R10)
	WORD $0x4fc410a6 // fmla v6.2d, v5.2d, v4.d[0]
	FMOVQ F6, 64(R11)
	ADD R21<<3, R9, R25
	FMOVQ 0(R25), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	FMOVQ 80(R10), F5
	FMOVQ 80(R11), F7
	WORD $0x4fc310a7 // fmla v7.2d, v5.2d, v3.d[0]
	FMOVQ 16(R24), F3
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 80(R10)
	WORD $0x4fc410a7 // fmla v7.2d, v5.2d, v4.d[0]
	FMOVQ F7, 80(R11)
	FMOVQ 16(R25), F2
	WORD $0x6e62dca2 // fmul v2.2d, v5.2d, v2.2d
	ADD R19<<3, R12, R26
	FMOVD 24(R26), F3
	ADD R19<<3, R16, R23
	FMOVD 24(R23), F4
	ADD R19<<3, R15, R24
	FMOVD 24(R24), F5
	MOVWU 48(R13), R20
	MOVWU 52(R14), R21
	FMOVQ 96(R10), F7
	FMOVQ 96(R11), F8
	WORD $0x4fc410e8 // fmla v8.2d, v7.2d, v4.d[0]
	ADD R20<<3, R9, R25
	FMOVQ 0(R25), F9
	WORD $0x4fc31127 // fmla v7.2d, v9.2d, v3.d[0]
	FMOVQ F7, 96(R10)
	WORD $0x4fc510e8 // fmla v8.2d, v7.2d, v5.d[0]
	FMOVQ F8, 96(R11)
	ADD R21<<3, R9, R26
	FMOVQ 0(R26), F8
	WORD $0x6e68dce8 // fmul v8.2d, v7.2d, v8.2d
	FMOVQ 112(R10), F7
	FMOVQ 112(R11), F9
	WORD $0x4fc410e9 // fmla v9.2d, v7.2d, v4.d[0]
	FMOVQ 16(R25), F4
	WORD $0x4fc31087 // fmla v7.2d, v4.2d, v3.d[0]
	FMOVQ F7, 112(R10)
	WORD $0x4fc510e9 // fmla v9.2d, v7.2d, v5.d[0]
	FMOVQ F9, 112(R11)
	FMOVQ 16(R26), F3
	WORD $0x6e63dce3 // fmul v3.2d, v7.2d, v3.2d
	WORD $0x6e62d4c2 // faddp v2.2d, v6.2d, v2.2d
	WORD $0x6e63d503 // faddp v3.2d, v8.2d, v3.2d
	ADD $128, R10, R10
	ADD $128, R11, R11
	WORD $0x6e61d401 // faddp v1.2d, v0.2d, v1.2d
	WORD $0x6e63d443 // faddp v3.2d, v2.2d, v3.2d
	CMP R3, R8
	BGE L11
	ADD $8, R14, R23
	VLD1R (R23), [V0.D2]
	ADD $24, R14, R24
	VLD1R (R24), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD $40, R14, R25
	VLD1R (R25), [V0.D2]
	ADD $56, R14, R26
	VLD1R (R26), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	ADD R19<<3, R17, R23
	FMOVQ 0(R23), F0
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	ADD R19<<3, R6, R24
	FMOVQ 0(R24), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	ADD R19<<3, R12, R25
	FMOVQ F0, 0(R25)
	FMOVQ 16(R23), F0
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 16(R25)
L11:
	ADD $64, R13, R13
	ADD $64, R14, R14
	ADD $4, R19, R19
	CMP R2, R19
	BLT L10
	B L7
L6:
	MOVD 16(R0), R9
	MOVD 280(R0), R10
	MOVD 368(R0), R11
	ADD $0, R5, R12
	LSL $4, R2, R13
	ADD R13, R5, R13
	CMP R3, R8
	BLT L13
L13:
	MOVD 112(R0), R14
	ADD R4<<3, R14, R14
	MOVD $0, R15
L15:
	ADD R15<<3, R11, R26
	FMOVD 0(R26), F0
	MOVWU 0(R12), R16
	MOVWU 4(R13), R17
	FMOVQ 0(R10), F1
	ADD R16<<3, R9, R23
	FMOVQ 0(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R10)
	ADD R17<<3, R9, R24
	FMOVQ 0(R24), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVQ 16(R10), F1
	FMOVQ 16(R23), F3
	WORD $0x4fc01061 // fmla v1.2d, v3.2d, v0.d[0]
	FMOVQ F1, 16(R10)
	FMOVQ 16(R24), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	ADD R15<<3, R11, R25
	FMOVD 8(R25), F1
	MOVWU 16(R12), R16
	MOVWU 20(R13), R17
	FMOVQ 32(R10), F3
	ADD R16<<3, R9, R26
	FMOVQ 0(R26), F4
	WORD $0x4fc11083 // fmla v3.2d, v4.2d, v1.d[0]
	FMOVQ F3, 32(R10)
	ADD R17<<3, R9, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 48(R10), F3
	FMOVQ 16(R26), F5
	WORD $0x4fc110a3 // fmla v3.2d, v5.2d, v1.d[0]
	FMOVQ F3, 48(R10)
	FMOVQ 16(R23), F1
	WORD $0x6e61dc61 // fmul v1.2d, v3.2d, v1.2d
	WORD $0x6e60d440 // faddp v0.2d, v2.2d, v0.2d
	WORD $0x6e61d481 // faddp v1.2d, v4.2d, v1.2d
	ADD R15<<3, R11, R24
	FMOVD 16(R24), F2
	MOVWU 32(R12), R16
	MOVWU 36(R13), R17
	FMOVQ 64(R10), F3
	ADD R16<<3, R9, R25
	FMOVQ 0(R25), F4
	WORD $0x4fc21083 // fmla v3.2d, v4.2d, v2.d[0]
	FMOVQ F3, 64(R10)
	ADD R17<<3, R9, R26
	FMOVQ 0(R26), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 80(R10), F3
	FMOVQ 16(R25), F5
	WORD $0x4fc210a3 // fmla v3.2d, v5.2d, v2.d[0]
	FMOVQ F3, 80(R10)
	FMOVQ 16(R26), F2
	WORD $0x6e62dc62 // fmul v2.2d, v3.2d, v2.2d
	ADD R15<<3, R11, R23
	FMOVD 24(R23), F3
	MOVWU 48(R12), R16
	MOVWU 52(R13), R17
	FMOVQ 96(R10), F5
	ADD R16<<3, R9, R24
	FMOVQ 0(R24), F6
	WORD $0x4fc310c5 // fmla v5.2d, v6.2d, v3.d[0]
	FMOVQ F5, 96(R10)
	ADD R17<<3, R9, R25
	FMOVQ 0(R25), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	FMOVQ 112(R10), F5
	FMOVQ 16(R24), F7
	WORD $0x4fc310e5 // fmla v5.2d, v7.2d, v3.d[0]
	FMOVQ F5, 112(R10)
	FMOVQ 16(R25), F3
	WORD $0x6e63dca3 // fmul v3.2d, v5.2d, v3.2d
	WORD $0x6e62d482 // faddp v2.2d, v4.2d, v2.2d
	WORD $0x6e63d4c3 // faddp v3.2d, v6.2d, v3.2d
	ADD $128, R10, R10
	WORD $0x6e61d401 // faddp v1.2d, v0.2d, v1.2d
	WORD $0x6e63d443 // faddp v3.2d, v2.2d, v3.2d
	CMP R3, R8
	BGE L16
	ADD $8, R13, R26
	VLD1R (R26), [V0.D2]
	ADD $24, R13, R23
	VLD1R (R23), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD $40, R13, R24
	VLD1R (R24), [V0.D2]
	ADD $56, R13, R25
	VLD1R (R25), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	ADD R15<<3, R14, R26
	FMOVQ 0(R26), F0
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	ADD R15<<3, R6, R23
	FMOVQ 0(R23), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	ADD R15<<3, R11, R24
	FMOVQ F0, 0(R24)
	FMOVQ 16(R26), F0
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ 16(R23), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 16(R24)
L16:
	ADD $64, R12, R12
	ADD $64, R13, R13
	ADD $4, R15, R15
	CMP R2, R15
	BLT L15
L7:
	ADD R2, R4, R4
	MOVD 160(R0), R9
	ADD R9<<3, R6, R6
	LSL $4, R1, R9
	ADD R9, R5, R5
	ADD $1, R8, R8
	CMP R7, R8
	BLT L5
	B L4
L3:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $8, R1
	BNE L18
	MOVD 192(R0), R1
	MOVD 192(R0), R2
	MOVD 312(R0), R3
	MOVD $0, R4
	MOVD 320(R0), R5
	MOVD 136(R0), R6
	ADD $1, R3, R7
	MOVD $0, R8
L20:
	SUB R8, R3, R9
	ADD $1, R9, R9
	AND $1, R9, R9
	MUL R8, R9, R9
	MOVBU 529(R0), R10
	MUL R10, R9, R9
	CMP $0, R9
	BEQ L21
	MOVD 16(R0), R9
	MOVD 280(R0), R10
	MOVD 608(R0), R11
	MOVD 368(R0), R12
	ADD $0, R5, R13
	LSL $4, R2, R14
	ADD R14, R5, R14
	SUB R2, R4, R15
	MOVD 712(R0), R16
	ADD R15<<3, R16, R16
	MOVD 712(R0), R15
	ADD R4<<3, R15, R15
	CMP R3, R8
	BLT L23
L23:
	MOVD 112(R0), R17
	ADD R4<<3, R17, R17
	MOVD $0, R19
L25:
	ADD R19<<3, R12, R25
	FMOVD 0(R25), F0
	ADD R19<<3, R16, R26
	FMOVD 0(R26), F1
	ADD R19<<3, R15, R23
	FMOVD 0(R23), F2
	MOVWU 0(R13), R20
	MOVWU 4(R14), R21
	FMOVQ 0(R10), F3
	FMOVQ 0(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R9, R24
	FMOVQ 0(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R11)
	ADD R21<<3, R9, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 16(R10), F3
	FMOVQ 16(R11), F5
	WORD $0x4fc11065 // fmla v5.2d, v3.2d, v1.d[0]
	FMOVQ 16(R24), F6
	WORD $0x4fc010c3 // fmla v3.2d, v6.2d, v0.d[0]
	FMOVQ F3, 16(R10)
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 16(R11)
	FMOVQ 16(R25), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 32(R10), F3
	FMOVQ 32(R11), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 32(R24), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 32(R10)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 32(R11)
	FMOVQ 32(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 48(R10), F3
	FMOVQ 48(R11), F7
	WORD $0x4fc11067 // fmla v7.2d, v3.2d, v1.d[0]
	FMOVQ 48(R24), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 48(R10)
	WORD $0x4fc21067 // fmla v7.2d, v3.2d, v2.d[0]
	FMOVQ F7, 48(R11)
	FMOVQ 48(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	WORD $0x4e66d486 // fadd v6.2d, v4.2d, v6.2d
	WORD $0x4e60d4a0 // fadd v0.2d, v5.2d, v0.2d
	ADD R19<<3, R12, R26
	FMOVD 8(R26), F1
	ADD R19<<3, R16, R23
	FMOVD 8(R23), F2
	ADD R19<<3, R15, R24
	FMOVD 8(R24), F3
	MOVWU 16(R13), R20
	MOVWU 20(R14), R21
	FMOVQ 64(R10), F4
	FMOVQ 64(R11), F5
	WORD $0x4fc21085 // fmla v5.2d, v4.2d, v2.d[0]
	ADD R20<<3, R9, R25
	FMOVQ 0(R25), F7
	WORD $0x4fc110e4 // fmla v4.2d, v7.2d, v1.d[0]
	FMOVQ F4, 64(R10)
	WORD $0x4fc31085 // fmla v5.2d, v4.2d, v3.d[0]
	FMOVQ F5, 64(R11)
	ADD R21<<3, R9, R26
	FMOVQ 0(R26), F5
	WORD $0x6e65dc85 // fmul v5.2d, v4.2d, v5.2d
	FMOVQ 80(R10), F4
	FMOVQ 80(R11), F7
	WORD $0x4fc21087 // fmla v7.2d, v4.2d, v2.d[0]
	FMOVQ 16(R25), F8
	WORD $0x4fc11104 // fmla v4.2d, v8.2d, v1.d[0]
	FMOVQ F4, 80(R10)
	WORD $0x4fc31087 // fmla v7.2d, v4.2d, v3.d[0]
	FMOVQ F7, 80(R11)
	FMOVQ 16(R26), F7
	WORD $0x6e67dc87 // fmul v7.2d, v4.2d, v7.2d
	FMOVQ 96(R10), F4
	FMOVQ 96(R11), F8
	WORD $0x4fc21088 // fmla v8.2d, v4.2d, v2.d[0]
	FMOVQ 32(R25), F9
	WORD $0x4fc11124 // fmla v4.2d, v9.2d, v1.d[0]
	FMOVQ F4, 96(R10)
	WORD $0x4fc31088 // fmla v8.2d, v4.2d, v3.d[0]
	FMOVQ F8, 96(R11)
	FMOVQ 32(R26), F8
	WORD $0x6e68dc88 // fmul v8.2d, v4.2d, v8.2d
	FMOVQ 112(R10), F4
	FMOVQ 112(R11), F9
	WORD $0x4fc21089 // fmla v9.2d, v4.2d, v2.d[0]
	FMOVQ 48(R25), F2
	WORD $0x4fc11044 // fmla v4.2d, v2.2d, v1.d[0]
	FMOVQ F4, 112(R10)
	WORD $0x4fc31089 // fmla v9.2d, v4.2d, v3.d[0]
	FMOVQ F9, 112(R11)
	FMOVQ 48(R26), F1
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x4e68d4a8 // fadd v8.2d, v5.2d, v8.2d
	WORD $0x4e61d4e1 // fadd v1.2d, v7.2d, v1.2d
	WORD $0x6e60d4c0 // faddp v0.2d, v6.2d, v0.2d
	WORD $0x6e61d501 // faddp v1.2d, v8.2d, v1.2d
	ADD R19<<3, R12, R23
	FMOVD 16(R23), F2
	ADD R19<<3, R16, R24
	FMOVD 16(R24), F3
	ADD R19<<3, R15, R25
	FMOVD 16(R25), F4
	MOVWU 32(R13), R20
	MOVWU 36(R14), R21
	FMOVQ 128(R10), F5
	FMOVQ 128(R11), F6
	WORD $0x4fc310a6 // fmla v6.2d, v5.2d, v3.d[0]
	ADD R20<<3, R9, R26
	FMOVQ 0(R26), F7
	WORD $0x4fc210e5 // fmla v5.2d, v7.2d, v2.d[0]
	FMOVQ F5, 128(R10)
	WORD $0x4fc410a6 // fmla v6.2d, v5.2d, v4.d[0]
	FMOVQ F6, 128(R11)
	ADD R21<<3, R9, R23
	FMOVQ 0(R23), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	FMOVQ 144(R10), F5
	FMOVQ 144(R11), F7
	WORD $0x4fc310a7 // fmla v7.2d, v5.2d, v3.d[0]
	FMOVQ 16(R26), F8
	WORD $0x4fc21105 // fmla v5.2d, v8.2d, v2.d[0]
	FMOVQ F5, 144(R10)
	WORD $0x4fc410a7 // fmla v7.2d, v5.2d, v4.d[0]
	FMOVQ F7, 144(R11)
	FMOVQ 16(R23), F7
	WORD $0x6e67dca7 // fmul v7.2d, v5.2d, v7.2d
	FMOVQ 160(R10), F5
	FMOVQ 160(R11), F8
	WORD $0x4fc310a8 // fmla v8.2d, v5.2d, v3.d[0]
	FMOVQ 32(R26), F9
	WORD $0x4fc21125 // fmla v5.2d, v9.2d, v2.d[0]
	FMOVQ F5, 160(R10)
	WORD $0x4fc410a8 // fmla v8.2d, v5.2d, v4.d[0]
	FMOVQ F8, 160(R11)
	FMOVQ 32(R23), F8
	WORD $0x6e68dca8 // fmul v8.2d, v5.2d, v8.2d
	FMOVQ 176(R10), F5
	FMOVQ 176(R11), F9
	WORD $0x4fc310a9 // fmla v9.2d, v5.2d, v3.d[0]
	FMOVQ 48(R26), F3
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 176(R10)
	WORD $0x4fc410a9 // fmla v9.2d, v5.2d, v4.d[0]
	FMOVQ F9, 176(R11)
	FMOVQ 48(R23), F2
	WORD $0x6e62dca2 // fmul v2.2d, v5.2d, v2.2d
	WORD $0x4e68d4c8 // fadd v8.2d, v6.2d, v8.2d
	WORD $0x4e62d4e2 // fadd v2.2d, v7.2d, v2.2d
	ADD R19<<3, R12, R24
	FMOVD 24(R24), F3
	ADD R19<<3, R16, R25
	FMOVD 24(R25), F4
	ADD R19<<3, R15, R26
	FMOVD 24(R26), F5
	MOVWU 48(R13), R20
	MOVWU 52(R14), R21
	FMOVQ 192(R10), F6
	FMOVQ 192(R11), F7
	WORD $0x4fc410c7 // fmla v7.2d, v6.2d, v4.d[0]
	ADD R20<<3, R9, R23
	FMOVQ 0(R23), F9
	WORD $0x4fc31126 // fmla v6.2d, v9.2d, v3.d[0]
	FMOVQ F6, 192(R10)
	WORD $0x4fc510c7 // fmla v7.2d, v6.2d, v5.d[0]
	FMOVQ F7, 192(R11)
	ADD R21<<3, R9, R24
	FMOVQ 0(R24), F7
	WORD $0x6e67dcc7 // fmul v7.2d, v6.2d, v7.2d
	FMOVQ 208(R10), F6
	FMOVQ 208(R11), F9
	WORD $0x4fc410c9 // fmla v9.2d, v6.2d, v4.d[0]
	FMOVQ 16(R23), F10
	WORD $0x4fc31146 // fmla v6.2d, v10.2d, v3.d[0]
	FMOVQ F6, 208(R10)
	WORD $0x4fc510c9 // fmla v9.2d, v6.2d, v5.d[0]
	FMOVQ F9, 208(R11)
	FMOVQ 16(R24), F9
	WORD $0x6e69dcc9 // fmul v9.2d, v6.2d, v9.2d
	FMOVQ 224(R10), F6
	FMOVQ 224(R11), F10
	WORD $0x4fc410ca // fmla v10.2d, v6.2d, v4.d[0]
	FMOVQ 32(R23), F11
	WORD $0x4fc31166 // fmla v6.2d, v11.2d, v3.d[0]
	FMOVQ F6, 224(R10)
	WORD $0x4fc510ca // fmla v10.2d, v6.2d, v5.d[0]
	FMOVQ F10, 224(R11)
	FMOVQ 32(R24), F10
	WORD $0x6e6adcca // fmul v10.2d, v6.2d, v10.2d
	FMOVQ 240(R10), F6
	FMOVQ 240(R11), F11
	WORD $0x4fc410cb // fmla v11.2d, v6.2d, v4.d[0]
	FMOVQ 48(R23), F4
	WORD $0x4fc31086 // fmla v6.2d, v4.2d, v3.d[0]
	FMOVQ F6, 240(R10)
	WORD $0x4fc510cb // fmla v11.2d, v6.2d, v5.d[0]
	FMOVQ F11, 240(R11)
	FMOVQ 48(R24), F3
	WORD $0x6e63dcc3 // fmul v3.2d, v6.2d, v3.2d
	WORD $0x4e6ad4ea // fadd v10.2d, v7.2d, v10.2d
	WORD $0x4e63d523 // fadd v3.2d, v9.2d, v3.2d
	WORD $0x6e62d502 // faddp v2.2d, v8.2d, v2.2d
	WORD $0x6e63d543 // faddp v3.2d, v10.2d, v3.2d
	ADD $256, R10, R10
	ADD $256, R11, R11
	WORD $0x6e61d401 // faddp v1.2d, v0.2d, v1.2d
	WORD $0x6e63d443 // faddp v3.2d, v2.2d, v3.2d
	CMP R3, R8
	BGE L30
	ADD $8, R14, R25
	VLD1R (R25), [V0.D2]
	ADD $24, R14, R26
	VLD1R (R26), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD $40, R14, R23
	VLD1R (R23), [V0.D2]
	ADD $56, R14, R24
	VLD1R (R24), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	ADD R19<<3, R17, R25
	FMOVQ 0(R25), F0
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	ADD R19<<3, R6, R26
	FMOVQ 0(R26), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	ADD R19<<3, R12, R23
	FMOVQ F0, 0(R23)
	FMOVQ 16(R25), F0
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 16(R23)
L30:
	ADD $64, R13, R13
	ADD $64, R14, R14
	ADD $4, R19, R19
	CMP R2, R19
	BLT L25
	B L22
L21:
	MOVD 16(R0), R9
	MOVD 280(R0), R10
	MOVD 368(R0), R11
	ADD $0, R5, R12
	LSL $4, R2, R13
	ADD R13, R5, R13
	CMP R3, R8
	BLT L32
L32:
	MOVD 112(R0), R14
	ADD R4<<3, R14, R14
	MOVD $0, R15
L34:
	ADD R15<<3, R11, R24
	FMOVD 0(R24), F0
	MOVWU 0(R12), R16
	MOVWU 4(R13), R17
	FMOVQ 0(R10), F1
	ADD R16<<3, R9, R25
	FMOVQ 0(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R10)
	ADD R17<<3, R9, R26
	FMOVQ 0(R26), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVQ 16(R10), F1
	FMOVQ 16(R25), F3
	WORD $0x4fc01061 // fmla v1.2d, v3.2d, v0.d[0]
	FMOVQ F1, 16(R10)
	FMOVQ 16(R26), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 32(R10), F1
	FMOVQ 32(R25), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 32(R10)
	FMOVQ 32(R26), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 48(R10), F1
	FMOVQ 48(R25), F5
	WORD $0x4fc010a1 // fmla v1.2d, v5.2d, v0.d[0]
	FMOVQ F1, 48(R10)
	FMOVQ 48(R26), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	WORD $0x4e64d444 // fadd v4.2d, v2.2d, v4.2d
	WORD $0x4e60d460 // fadd v0.2d, v3.2d, v0.2d
	ADD R15<<3, R11, R23
	FMOVD 8(R23), F1
	MOVWU 16(R12), R16
	MOVWU 20(R13), R17
	FMOVQ 64(R10), F2
	ADD R16<<3, R9, R24
	FMOVQ 0(R24), F3
	WORD $0x4fc11062 // fmla v2.2d, v3.2d, v1.d[0]
	FMOVQ F2, 64(R10)
	ADD R17<<3, R9, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dc43 // fmul v3.2d, v2.2d, v3.2d
	FMOVQ 80(R10), F2
	FMOVQ 16(R24), F5
	WORD $0x4fc110a2 // fmla v2.2d, v5.2d, v1.d[0]
	FMOVQ F2, 80(R10)
	FMOVQ 16(R25), F5
	WORD $0x6e65dc45 // fmul v5.2d, v2.2d, v5.2d
	FMOVQ 96(R10), F2
	FMOVQ 32(R24), F6
	WORD $0x4fc110c2 // fmla v2.2d, v6.2d, v1.d[0]
	FMOVQ F2, 96(R10)
	FMOVQ 32(R25), F6
	WORD $0x6e66dc46 // fmul v6.2d, v2.2d, v6.2d
	FMOVQ 112(R10), F2
	FMOVQ 48(R24), F7
	WORD $0x4fc110e2 // fmla v2.2d, v7.2d, v1.d[0]
	FMOVQ F2, 112(R10)
	FMOVQ 48(R25), F1
	WORD $0x6e61dc41 // fmul v1.2d, v2.2d, v1.2d
	WORD $0x4e66d466 // fadd v6.2d, v3.2d, v6.2d
	WORD $0x4e61d4a1 // fadd v1.2d, v5.2d, v1.2d
	WORD $0x6e60d480 // faddp v0.2d, v4.2d, v0.2d
	WORD $0x6e61d4c1 // faddp v1.2d, v6.2d, v1.2d
	ADD R15<<3, R11, R26
	FMOVD 16(R26), F2
	MOVWU 32(R12), R16
	MOVWU 36(R13), R17
	FMOVQ 128(R10), F3
	ADD R16<<3, R9, R23
	FMOVQ 0(R23), F4
	WORD $0x4fc21083 // fmla v3.2d, v4.2d, v2.d[0]
	FMOVQ F3, 128(R10)
	ADD R17<<3, R9, R24
	FMOVQ 0(R24), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 144(R10), F3
	FMOVQ 16(R23), F5
	WORD $0x4fc210a3 // fmla v3.2d, v5.2d, v2.d[0]
	FMOVQ F3, 144(R10)
	FMOVQ 16(R24), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 160(R10), F3
	FMOVQ 32(R23), F6
	WORD $0x4fc210c3 // fmla v3.2d, v6.2d, v2.d[0]
	FMOVQ F3, 160(R10)
	FMOVQ 32(R24), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 176(R10), F3
	FMOVQ 48(R23), F7
	WORD $0x4fc210e3 // fmla v3.2d, v7.2d, v2.d[0]
	FMOVQ F3, 176(R10)
	FMOVQ 48(R24), F2
	WORD $0x6e62dc62 // fmul v2.2d, v3.2d, v2.2d
	WORD $0x4e66d486 // fadd v6.2d, v4.2d, v6.2d
	WORD $0x4e62d4a2 // fadd v2.2d, v5.2d, v2.2d
	ADD R15<<3, R11, R25
	FMOVD 24(R25), F3
	MOVWU 48(R12), R16
	MOVWU 52(R13), R17
	FMOVQ 192(R10), F4
	ADD R16<<3, R9, R26
	FMOVQ 0(R26), F5
	WORD $0x4fc310a4 // fmla v4.2d, v5.2d, v3.d[0]
	FMOVQ F4, 192(R10)
	ADD R17<<3, R9, R23
	FMOVQ 0(R23), F5
	WORD $0x6e65dc85 // fmul v5.2d, v4.2d, v5.2d
	FMOVQ 208(R10), F4
	FMOVQ 16(R26), F7
	WORD $0x4fc310e4 // fmla v4.2d, v7.2d, v3.d[0]
	FMOVQ F4, 208(R10)
	FMOVQ 16(R23), F7
	WORD $0x6e67dc87 // fmul v7.2d, v4.2d, v7.2d
	FMOVQ 224(R10), F4
	FMOVQ 32(R26), F8
	WORD $0x4fc31104 // fmla v4.2d, v8.2d, v3.d[0]
	FMOVQ F4, 224(R10)
	FMOVQ 32(R23), F8
	WORD $0x6e68dc88 // fmul v8.2d, v4.2d, v8.2d
	FMOVQ 240(R10), F4
	FMOVQ 48(R26), F9
	WORD $0x4fc31124 // fmla v4.2d, v9.2d, v3.d[0]
	FMOVQ F4, 240(R10)
	FMOVQ 48(R23), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	WORD $0x4e68d4a8 // fadd v8.2d, v5.2d, v8.2d
	WORD $0x4e63d4e3 // fadd v3.2d, v7.2d, v3.2d
	WORD $0x6e62d4c2 // faddp v2.2d, v6.2d, v2.2d
	WORD $0x6e63d503 // faddp v3.2d, v8.2d, v3.2d
	ADD $256, R10, R10
	WORD $0x6e61d401 // faddp v1.2d, v0.2d, v1.2d
	WORD $0x6e63d443 // faddp v3.2d, v2.2d, v3.2d
	CMP R3, R8
	BGE L39
	ADD $8, R13, R24
	VLD1R (R24), [V0.D2]
	ADD $24, R13, R25
	VLD1R (R25), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD $40, R13, R26
	VLD1R (R26), [V0.D2]
	ADD $56, R13, R23
	VLD1R (R23), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	ADD R15<<3, R14, R24
	FMOVQ 0(R24), F0
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	ADD R15<<3, R6, R25
	FMOVQ 0(R25), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	ADD R15<<3, R11, R26
	FMOVQ F0, 0(R26)
	FMOVQ 16(R24), F0
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 16(R26)
L39:
	ADD $64, R12, R12
	ADD $64, R13, R13
	ADD $4, R15, R15
	CMP R2, R15
	BLT L34
L22:
	ADD R2, R4, R4
	MOVD 160(R0), R9
	ADD R9<<3, R6, R6
	LSL $4, R1, R9
	ADD R9, R5, R5
	ADD $1, R8, R8
	CMP R7, R8
	BLT L20
	B L19
L18:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $12, R1
	BNE L41
	MOVD 192(R0), R1
	MOVD 192(R0), R2
	MOVD 312(R0), R3
	MOVD $0, R4
	MOVD 320(R0), R5
	MOVD 136(R0), R6
	ADD $1, R3, R7
	MOVD $0, R8
L43:
	SUB R8, R3, R9
	ADD $1, R9, R9
	AND $1, R9, R9
	MUL R8, R9, R9
	MOVBU 529(R0), R10
	MUL R10, R9, R9
	CMP $0, R9
	BEQ L44
	MOVD 16(R0), R9
	MOVD 280(R0), R10
	MOVD 608(R0), R11
	MOVD 368(R0), R12
	ADD $0, R5, R13
	LSL $4, R2, R14
	ADD R14, R5, R14
	SUB R2, R4, R15
	MOVD 712(R0), R16
	ADD R15<<3, R16, R16
	MOVD 712(R0), R15
	ADD R4<<3, R15, R15
	CMP R3, R8
	BLT L46
L46:
	MOVD 112(R0), R17
	ADD R4<<3, R17, R17
	MOVD $0, R19
L48:
	ADD R19<<3, R12, R23
	FMOVD 0(R23), F0
	ADD R19<<3, R16, R24
	FMOVD 0(R24), F1
	ADD R19<<3, R15, R25
	FMOVD 0(R25), F2
	MOVWU 0(R13), R20
	MOVWU 4(R14), R21
	FMOVQ 0(R10), F3
	FMOVQ 0(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R9, R26
	FMOVQ 0(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R11)
	ADD R21<<3, R9, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 16(R10), F3
	FMOVQ 16(R11), F5
	WORD $0x4fc11065 // fmla v5.2d, v3.2d, v1.d[0]
	FMOVQ 16(R26), F6
	WORD $0x4fc010c3 // fmla v3.2d, v6.2d, v0.d[0]
	FMOVQ F3, 16(R10)
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 16(R11)
	FMOVQ 16(R23), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 32(R10), F3
	FMOVQ 32(R11), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 32(R26), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 32(R10)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 32(R11)
	FMOVQ 32(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 48(R10), F3
	FMOVQ 48(R11), F7
	WORD $0x4fc11067 // fmla v7.2d, v3.2d, v1.d[0]
	FMOVQ 48(R26), F8
	WORD $0x4fc01103 // fmla v3.2d, v8.2d, v0.d[0]
	FMOVQ F3, 48(R10)
	WORD $0x4fc21067 // fmla v7.2d, v3.2d, v2.d[0]
	FMOVQ F7, 48(R11)
	FMOVQ 48(R23), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	WORD $0x4e66d486 // fadd v6.2d, v4.2d, v6.2d
	FMOVQ 64(R10), F3
	FMOVQ 64(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 64(R26), F8
	WORD $0x4fc01103 // fmla v3.2d, v8.2d, v0.d[0]
	FMOVQ F3, 64(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 64(R11)
	FMOVQ 64(R23), F4
	WORD $0x4e64cc66 // fmla v6.2d, v3.2d, v4.2d
	WORD $0x4e67d4a7 // fadd v7.2d, v5.2d, v7.2d
	FMOVQ 80(R10), F3
	FMOVQ 80(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 80(R26), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 80(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 80(R11)
	FMOVQ 80(R23), F0
	WORD $0x4e60cc67 // fmla v7.2d, v3.2d, v0.2d
	ADD R19<<3, R12, R24
	FMOVD 8(R24), F0
	ADD R19<<3, R16, R25
	FMOVD 8(R25), F1
	ADD R19<<3, R15, R26
	FMOVD 8(R26), F2
	MOVWU 16(R13), R20
	MOVWU 20(R14), R21
	FMOVQ 128(R10), F3
	FMOVQ 128(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R9, R23
	FMOVQ 0(R23), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 128(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 128(R11)
	ADD R21<<3, R9, R24
	FMOVQ 0(R24), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 144(R10), F3
	FMOVQ 144(R11), F5
	WORD $0x4fc11065 // fmla v5.2d, v3.2d, v1.d[0]
	FMOVQ 16(R23), F8
	WORD $0x4fc01103 // fmla v3.2d, v8.2d, v0.d[0]
	FMOVQ F3, 144(R10)
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 144(R11)
	FMOVQ 16(R24), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 160(R10), F3
	FMOVQ 160(R11), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 32(R23), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 160(R10)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 160(R11)
	FMOVQ 32(R24), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	FMOVQ 176(R10), F3
	FMOVQ 176(R11), F9
	WORD $0x4fc11069 // fmla v9.2d, v3.2d, v1.d[0]
	FMOVQ 48(R23), F10
	WORD $0x4fc01143 // fmla v3.2d, v10.2d, v0.d[0]
	FMOVQ F3, 176(R10)
	WORD $0x4fc21069 // fmla v9.2d, v3.2d, v2.d[0]
	FMOVQ F9, 176(R11)
	FMOVQ 48(R24), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	FMOVQ 192(R10), F3
	FMOVQ 192(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 64(R23), F10
	WORD $0x4fc01143 // fmla v3.2d, v10.2d, v0.d[0]
	FMOVQ F3, 192(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 192(R11)
	FMOVQ 64(R24), F4
	WORD $0x4e64cc68 // fmla v8.2d, v3.2d, v4.2d
	WORD $0x4e69d4a9 // fadd v9.2d, v5.2d, v9.2d
	FMOVQ 208(R10), F3
	FMOVQ 208(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 80(R23), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 208(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 208(R11)
	FMOVQ 80(R24), F0
	WORD $0x4e60cc69 // fmla v9.2d, v3.2d, v0.2d
	WORD $0x6e67d4c7 // faddp v7.2d, v6.2d, v7.2d
	WORD $0x6e69d509 // faddp v9.2d, v8.2d, v9.2d
	ADD R19<<3, R12, R25
	FMOVD 16(R25), F0
	ADD R19<<3, R16, R26
	FMOVD 16(R26), F1
	ADD R19<<3, R15, R23
	FMOVD 16(R23), F2
	MOVWU 32(R13), R20
	MOVWU 36(R14), R21
	FMOVQ 256(R10), F3
	FMOVQ 256(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R9, R24
	FMOVQ 0(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 256(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 256(R11)
	ADD R21<<3, R9, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 272(R10), F3
	FMOVQ 272(R11), F5
	WORD $0x4fc11065 // fmla v5.2d, v3.2d, v1.d[0]
	FMOVQ 16(R24), F6
	WORD $0x4fc010c3 // fmla v3.2d, v6.2d, v0.d[0]
	FMOVQ F3, 272(R10)
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 272(R11)
	FMOVQ 16(R25), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 288(R10), F3
	FMOVQ 288(R11), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 32(R24), F8
	WORD $0x4fc01103 // fmla v3.2d, v8.2d, v0.d[0]
	FMOVQ F3, 288(R10)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 288(R11)
	FMOVQ 32(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 304(R10), F3
	FMOVQ 304(R11), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 48(R24), F10
	WORD $0x4fc01143 // fmla v3.2d, v10.2d, v0.d[0]
	FMOVQ F3, 304(R10)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 304(R11)
	FMOVQ 48(R25), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	WORD $0x4e66d486 // fadd v6.2d, v4.2d, v6.2d
	FMOVQ 320(R10), F3
	FMOVQ 320(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 64(R24), F10
	WORD $0x4fc01143 // fmla v3.2d, v10.2d, v0.d[0]
	FMOVQ F3, 320(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 320(R11)
	FMOVQ 64(R25), F4
	WORD $0x4e64cc66 // fmla v6.2d, v3.2d, v4.2d
	WORD $0x4e68d4a8 // fadd v8.2d, v5.2d, v8.2d
	FMOVQ 336(R10), F3
	FMOVQ 336(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 80(R24), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 336(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 336(R11)
	FMOVQ 80(R25), F0
	WORD $0x4e60cc68 // fmla v8.2d, v3.2d, v0.2d
	ADD R19<<3, R12, R26
	FMOVD 24(R26), F0
	ADD R19<<3, R16, R23
	FMOVD 24(R23), F1
	ADD R19<<3, R15, R24
	FMOVD 24(R24), F2
	MOVWU 48(R13), R20
	MOVWU 52(R14), R21
	FMOVQ 384(R10), F3
	FMOVQ 384(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R9, R25
	FMOVQ 0(R25), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 384(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 384(R11)
	ADD R21<<3, R9, R26
	FMOVQ 0(R26), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 400(R10), F3
	FMOVQ 400(R11), F5
	WORD $0x4fc11065 // fmla v5.2d, v3.2d, v1.d[0]
	FMOVQ 16(R25), F10
	WORD $0x4fc01143 // fmla v3.2d, v10.2d, v0.d[0]
	FMOVQ F3, 400(R10)
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 400(R11)
	FMOVQ 16(R26), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 416(R10), F3
	FMOVQ 416(R11), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 32(R25), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 416(R10)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 416(R11)
	FMOVQ 32(R26), F10
	WORD $0x6e6adc6a // fmul v10.2d, v3.2d, v10.2d
	FMOVQ 432(R10), F3
	FMOVQ 432(R11), F11
	WORD $0x4fc1106b // fmla v11.2d, v3.2d, v1.d[0]
	FMOVQ 48(R25), F12
	WORD $0x4fc01183 // fmla v3.2d, v12.2d, v0.d[0]
	FMOVQ F3, 432(R10)
	WORD $0x4fc2106b // fmla v11.2d, v3.2d, v2.d[0]
	FMOVQ F11, 432(R11)
	FMOVQ 48(R26), F11
	WORD $0x6e6bdc6b // fmul v11.2d, v3.2d, v11.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	FMOVQ 448(R10), F3
	FMOVQ 448(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 64(R25), F12
	WORD $0x4fc01183 // fmla v3.2d, v12.2d, v0.d[0]
	FMOVQ F3, 448(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 448(R11)
	FMOVQ 64(R26), F4
	WORD $0x4e64cc6a // fmla v10.2d, v3.2d, v4.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	FMOVQ 464(R10), F3
	FMOVQ 464(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 80(R25), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 464(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 464(R11)
	FMOVQ 80(R26), F0
	WORD $0x4e60cc6b // fmla v11.2d, v3.2d, v0.2d
	WORD $0x6e68d4c8 // faddp v8.2d, v6.2d, v8.2d
	WORD $0x6e6bd54b // faddp v11.2d, v10.2d, v11.2d
	ADD $512, R10, R10
	ADD $512, R11, R11
	WORD $0x6e69d4e9 // faddp v9.2d, v7.2d, v9.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	CMP R3, R8
	BGE L53
	ADD $8, R14, R23
	VLD1R (R23), [V0.D2]
	ADD $24, R14, R24
	VLD1R (R24), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R14, R25
	VLD1R (R25), [V0.D2]
	ADD $56, R14, R26
	VLD1R (R26), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R19<<3, R17, R23
	FMOVQ 0(R23), F0
	WORD $0x4e60cc29 // fmla v9.2d, v1.2d, v0.2d
	ADD R19<<3, R6, R24
	FMOVQ 0(R24), F0
	WORD $0x6e60dd20 // fmul v0.2d, v9.2d, v0.2d
	ADD R19<<3, R12, R25
	FMOVQ F0, 0(R25)
	FMOVQ 16(R23), F0
	WORD $0x4e60cc4b // fmla v11.2d, v2.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x6e60dd60 // fmul v0.2d, v11.2d, v0.2d
	FMOVQ F0, 16(R25)
L53:
	ADD $64, R13, R13
	ADD $64, R14, R14
	ADD $4, R19, R19
	CMP R2, R19
	BLT L48
	B L45
L44:
	MOVD 16(R0), R9
	MOVD 280(R0), R10
	MOVD 368(R0), R11
	ADD $0, R5, R12
	LSL $4, R2, R13
	ADD R13, R5, R13
	CMP R3, R8
	BLT L55
L55:
	MOVD 112(R0), R14
	ADD R4<<3, R14, R14
	MOVD $0, R15
L57:
	ADD R15<<3, R11, R26
	FMOVD 0(R26), F0
	MOVWU 0(R12), R16
	MOVWU 4(R13), R17
	FMOVQ 0(R10), F1
	ADD R16<<3, R9, R23
	FMOVQ 0(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R10)
	ADD R17<<3, R9, R24
	FMOVQ 0(R24), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVQ 16(R10), F1
	FMOVQ 16(R23), F3
	WORD $0x4fc01061 // fmla v1.2d, v3.2d, v0.d[0]
	FMOVQ F1, 16(R10)
	FMOVQ 16(R24), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 32(R10), F1
	FMOVQ 32(R23), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 32(R10)
	FMOVQ 32(R24), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 48(R10), F1
	FMOVQ 48(R23), F5
	WORD $0x4fc010a1 // fmla v1.2d, v5.2d, v0.d[0]
	FMOVQ F1, 48(R10)
	FMOVQ 48(R24), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	WORD $0x4e64d444 // fadd v4.2d, v2.2d, v4.2d
	FMOVQ 64(R10), F1
	FMOVQ 64(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 64(R10)
	FMOVQ 64(R24), F2
	WORD $0x4e62cc24 // fmla v4.2d, v1.2d, v2.2d
	WORD $0x4e65d465 // fadd v5.2d, v3.2d, v5.2d
	FMOVQ 80(R10), F1
	FMOVQ 80(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 80(R10)
	FMOVQ 80(R24), F0
	WORD $0x4e60cc25 // fmla v5.2d, v1.2d, v0.2d
	ADD R15<<3, R11, R25
	FMOVD 8(R25), F0
	MOVWU 16(R12), R16
	MOVWU 20(R13), R17
	FMOVQ 128(R10), F1
	ADD R16<<3, R9, R26
	FMOVQ 0(R26), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 128(R10)
	ADD R17<<3, R9, R23
	FMOVQ 0(R23), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVQ 144(R10), F1
	FMOVQ 16(R26), F3
	WORD $0x4fc01061 // fmla v1.2d, v3.2d, v0.d[0]
	FMOVQ F1, 144(R10)
	FMOVQ 16(R23), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 160(R10), F1
	FMOVQ 32(R26), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 160(R10)
	FMOVQ 32(R23), F6
	WORD $0x6e66dc26 // fmul v6.2d, v1.2d, v6.2d
	FMOVQ 176(R10), F1
	FMOVQ 48(R26), F7
	WORD $0x4fc010e1 // fmla v1.2d, v7.2d, v0.d[0]
	FMOVQ F1, 176(R10)
	FMOVQ 48(R23), F7
	WORD $0x6e67dc27 // fmul v7.2d, v1.2d, v7.2d
	WORD $0x4e66d446 // fadd v6.2d, v2.2d, v6.2d
	FMOVQ 192(R10), F1
	FMOVQ 64(R26), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 192(R10)
	FMOVQ 64(R23), F2
	WORD $0x4e62cc26 // fmla v6.2d, v1.2d, v2.2d
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	FMOVQ 208(R10), F1
	FMOVQ 80(R26), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 208(R10)
	FMOVQ 80(R23), F0
	WORD $0x4e60cc27 // fmla v7.2d, v1.2d, v0.2d
	WORD $0x6e65d485 // faddp v5.2d, v4.2d, v5.2d
	WORD $0x6e67d4c7 // faddp v7.2d, v6.2d, v7.2d
	ADD R15<<3, R11, R24
	FMOVD 16(R24), F0
	MOVWU 32(R12), R16
	MOVWU 36(R13), R17
	FMOVQ 256(R10), F1
	ADD R16<<3, R9, R25
	FMOVQ 0(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 256(R10)
	ADD R17<<3, R9, R26
	FMOVQ 0(R26), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVQ 272(R10), F1
	FMOVQ 16(R25), F3
	WORD $0x4fc01061 // fmla v1.2d, v3.2d, v0.d[0]
	FMOVQ F1, 272(R10)
	FMOVQ 16(R26), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 288(R10), F1
	FMOVQ 32(R25), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 288(R10)
	FMOVQ 32(R26), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 304(R10), F1
	FMOVQ 48(R25), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 304(R10)
	FMOVQ 48(R26), F6
	WORD $0x6e66dc26 // fmul v6.2d, v1.2d, v6.2d
	WORD $0x4e64d444 // fadd v4.2d, v2.2d, v4.2d
	FMOVQ 320(R10), F1
	FMOVQ 64(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 320(R10)
	FMOVQ 64(R26), F2
	WORD $0x4e62cc24 // fmla v4.2d, v1.2d, v2.2d
	WORD $0x4e66d466 // fadd v6.2d, v3.2d, v6.2d
	FMOVQ 336(R10), F1
	FMOVQ 80(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 336(R10)
	FMOVQ 80(R26), F0
	WORD $0x4e60cc26 // fmla v6.2d, v1.2d, v0.2d
	ADD R15<<3, R11, R23
	FMOVD 24(R23), F0
	MOVWU 48(R12), R16
	MOVWU 52(R13), R17
	FMOVQ 384(R10), F1
	ADD R16<<3, R9, R24
	FMOVQ 0(R24), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 384(R10)
	ADD R17<<3, R9, R25
	FMOVQ 0(R25), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVQ 400(R10), F1
	FMOVQ 16(R24), F3
	WORD $0x4fc01061 // fmla v1.2d, v3.2d, v0.d[0]
	FMOVQ F1, 400(R10)
	FMOVQ 16(R25), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 416(R10), F1
	FMOVQ 32(R24), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 416(R10)
	FMOVQ 32(R25), F8
	WORD $0x6e68dc28 // fmul v8.2d, v1.2d, v8.2d
	FMOVQ 432(R10), F1
	FMOVQ 48(R24), F9
	WORD $0x4fc01121 // fmla v1.2d, v9.2d, v0.d[0]
	FMOVQ F1, 432(R10)
	FMOVQ 48(R25), F9
	WORD $0x6e69dc29 // fmul v9.2d, v1.2d, v9.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	FMOVQ 448(R10), F1
	FMOVQ 64(R24), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 448(R10)
	FMOVQ 64(R25), F2
	WORD $0x4e62cc28 // fmla v8.2d, v1.2d, v2.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	FMOVQ 464(R10), F1
	FMOVQ 80(R24), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 464(R10)
	FMOVQ 80(R25), F0
	WORD $0x4e60cc29 // fmla v9.2d, v1.2d, v0.2d
	WORD $0x6e66d486 // faddp v6.2d, v4.2d, v6.2d
	WORD $0x6e69d509 // faddp v9.2d, v8.2d, v9.2d
	ADD $512, R10, R10
	WORD $0x6e67d4a7 // faddp v7.2d, v5.2d, v7.2d
	WORD $0x6e69d4c9 // faddp v9.2d, v6.2d, v9.2d
	CMP R3, R8
	BGE L62
	ADD $8, R13, R26
	VLD1R (R26), [V0.D2]
	ADD $24, R13, R23
	VLD1R (R23), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R13, R24
	VLD1R (R24), [V0.D2]
	ADD $56, R13, R25
	VLD1R (R25), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R15<<3, R14, R26
	FMOVQ 0(R26), F0
	WORD $0x4e60cc27 // fmla v7.2d, v1.2d, v0.2d
	ADD R15<<3, R6, R23
	FMOVQ 0(R23), F0
	WORD $0x6e60dce0 // fmul v0.2d, v7.2d, v0.2d
	ADD R15<<3, R11, R24
	FMOVQ F0, 0(R24)
	FMOVQ 16(R26), F0
	WORD $0x4e60cc49 // fmla v9.2d, v2.2d, v0.2d
	FMOVQ 16(R23), F0
	WORD $0x6e60dd20 // fmul v0.2d, v9.2d, v0.2d
	FMOVQ F0, 16(R24)
L62:
	ADD $64, R12, R12
	ADD $64, R13, R13
	ADD $4, R15, R15
	CMP R2, R15
	BLT L57
L45:
	ADD R2, R4, R4
	MOVD 160(R0), R9
	ADD R9<<3, R6, R6
	LSL $4, R1, R9
	ADD R9, R5, R5
	ADD $1, R8, R8
	CMP R7, R8
	BLT L43
	B L42
L41:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $16, R1
	BNE L64
	MOVD 192(R0), R1
	MOVD 192(R0), R2
	MOVD 312(R0), R3
	MOVD $0, R4
	MOVD 320(R0), R5
	MOVD 136(R0), R6
	ADD $1, R3, R7
	MOVD $0, R8
L66:
	SUB R8, R3, R9
	ADD $1, R9, R9
	AND $1, R9, R9
	MUL R8, R9, R9
	MOVBU 529(R0), R10
	MUL R10, R9, R9
	CMP $0, R9
	BEQ L67
	MOVD 16(R0), R9
	MOVD 280(R0), R10
	MOVD 608(R0), R11
	MOVD 368(R0), R12
	ADD $0, R5, R13
	LSL $4, R2, R14
	ADD R14, R5, R14
	SUB R2, R4, R15
	MOVD 712(R0), R16
	ADD R15<<3, R16, R16
	MOVD 712(R0), R15
	ADD R4<<3, R15, R15
	CMP R3, R8
	BLT L69
L69:
	MOVD 112(R0), R17
	ADD R4<<3, R17, R17
	MOVD $0, R19
L71:
	ADD R19<<3, R12, R25
	FMOVD 0(R25), F0
	ADD R19<<3, R16, R26
	FMOVD 0(R26), F1
	ADD R19<<3, R15, R23
	FMOVD 0(R23), F2
	MOVWU 0(R13), R20
	MOVWU 4(R14), R21
	FMOVQ 0(R10), F3
	FMOVQ 0(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R9, R24
	FMOVQ 0(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R11)
	ADD R21<<3, R9, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 16(R10), F3
	FMOVQ 16(R11), F5
	WORD $0x4fc11065 // fmla v5.2d, v3.2d, v1.d[0]
	FMOVQ 16(R24), F6
	WORD $0x4fc010c3 // fmla v3.2d, v6.2d, v0.d[0]
	FMOVQ F3, 16(R10)
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 16(R11)
	FMOVQ 16(R25), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 32(R10), F3
	FMOVQ 32(R11), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 32(R24), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 32(R10)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 32(R11)
	FMOVQ 32(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 48(R10), F3
	FMOVQ 48(R11), F7
	WORD $0x4fc11067 // fmla v7.2d, v3.2d, v1.d[0]
	FMOVQ 48(R24), F8
	WORD $0x4fc01103 // fmla v3.2d, v8.2d, v0.d[0]
	FMOVQ F3, 48(R10)
	WORD $0x4fc21067 // fmla v7.2d, v3.2d, v2.d[0]
	FMOVQ F7, 48(R11)
	FMOVQ 48(R25), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 64(R10), F3
	FMOVQ 64(R11), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 64(R24), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 64(R10)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 64(R11)
	FMOVQ 64(R25), F8
	WORD $0x4e68cc64 // fmla v4.2d, v3.2d, v8.2d
	FMOVQ 80(R10), F3
	FMOVQ 80(R11), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 80(R24), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 80(R10)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 80(R11)
	FMOVQ 80(R25), F8
	WORD $0x4e68cc65 // fmla v5.2d, v3.2d, v8.2d
	FMOVQ 96(R10), F3
	FMOVQ 96(R11), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 96(R24), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 96(R10)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 96(R11)
	FMOVQ 96(R25), F8
	WORD $0x4e68cc66 // fmla v6.2d, v3.2d, v8.2d
	FMOVQ 112(R10), F3
	FMOVQ 112(R11), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 112(R24), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 112(R10)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 112(R11)
	FMOVQ 112(R25), F0
	WORD $0x4e60cc67 // fmla v7.2d, v3.2d, v0.2d
	WORD $0x4e66d486 // fadd v6.2d, v4.2d, v6.2d
	WORD $0x4e67d4a7 // fadd v7.2d, v5.2d, v7.2d
	ADD R19<<3, R12, R26
	FMOVD 8(R26), F0
	ADD R19<<3, R16, R23
	FMOVD 8(R23), F1
	ADD R19<<3, R15, R24
	FMOVD 8(R24), F2
	MOVWU 16(R13), R20
	MOVWU 20(R14), R21
	FMOVQ 128(R10), F3
	FMOVQ 128(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R9, R25
	FMOVQ 0(R25), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 128(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 128(R11)
	ADD R21<<3, R9, R26
	FMOVQ 0(R26), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 144(R10), F3
	FMOVQ 144(R11), F5
	WORD $0x4fc11065 // fmla v5.2d, v3.2d, v1.d[0]
	FMOVQ 16(R25), F8
	WORD $0x4fc01103 // fmla v3.2d, v8.2d, v0.d[0]
	FMOVQ F3, 144(R10)
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 144(R11)
	FMOVQ 16(R26), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 160(R10), F3
	FMOVQ 160(R11), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 32(R25), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 160(R10)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 160(R11)
	FMOVQ 32(R26), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	FMOVQ 176(R10), F3
	FMOVQ 176(R11), F9
	WORD $0x4fc11069 // fmla v9.2d, v3.2d, v1.d[0]
	FMOVQ 48(R25), F10
	WORD $0x4fc01143 // fmla v3.2d, v10.2d, v0.d[0]
	FMOVQ F3, 176(R10)
	WORD $0x4fc21069 // fmla v9.2d, v3.2d, v2.d[0]
	FMOVQ F9, 176(R11)
	FMOVQ 48(R26), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	FMOVQ 192(R10), F3
	FMOVQ 192(R11), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 64(R25), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 192(R10)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 192(R11)
	FMOVQ 64(R26), F10
	WORD $0x4e6acc64 // fmla v4.2d, v3.2d, v10.2d
	FMOVQ 208(R10), F3
	FMOVQ 208(R11), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 80(R25), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 208(R10)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 208(R11)
	FMOVQ 80(R26), F10
	WORD $0x4e6acc65 // fmla v5.2d, v3.2d, v10.2d
	FMOVQ 224(R10), F3
	FMOVQ 224(R11), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 96(R25), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 224(R10)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 224(R11)
	FMOVQ 96(R26), F10
	WORD $0x4e6acc68 // fmla v8.2d, v3.2d, v10.2d
	FMOVQ 240(R10), F3
	FMOVQ 240(R11), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 112(R25), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 240(R10)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 240(R11)
	FMOVQ 112(R26), F0
	WORD $0x4e60cc69 // fmla v9.2d, v3.2d, v0.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	WORD $0x4e69d4a9 // fadd v9.2d, v5.2d, v9.2d
	WORD $0x6e67d4c7 // faddp v7.2d, v6.2d, v7.2d
	WORD $0x6e69d509 // faddp v9.2d, v8.2d, v9.2d
	ADD R19<<3, R12, R23
	FMOVD 16(R23), F0
	ADD R19<<3, R16, R24
	FMOVD 16(R24), F1
	ADD R19<<3, R15, R25
	FMOVD 16(R25), F2
	MOVWU 32(R13), R20
	MOVWU 36(R14), R21
	FMOVQ 256(R10), F3
	FMOVQ 256(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R9, R26
	FMOVQ 0(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 256(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 256(R11)
	ADD R21<<3, R9, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 272(R10), F3
	FMOVQ 272(R11), F5
	WORD $0x4fc11065 // fmla v5.2d, v3.2d, v1.d[0]
	FMOVQ 16(R26), F6
	WORD $0x4fc010c3 // fmla v3.2d, v6.2d, v0.d[0]
	FMOVQ F3, 272(R10)
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 272(R11)
	FMOVQ 16(R23), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 288(R10), F3
	FMOVQ 288(R11), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 32(R26), F8
	WORD $0x4fc01103 // fmla v3.2d, v8.2d, v0.d[0]
	FMOVQ F3, 288(R10)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 288(R11)
	FMOVQ 32(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 304(R10), F3
	FMOVQ 304(R11), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 48(R26), F10
	WORD $0x4fc01143 // fmla v3.2d, v10.2d, v0.d[0]
	FMOVQ F3, 304(R10)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 304(R11)
	FMOVQ 48(R23), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	FMOVQ 320(R10), F3
	FMOVQ 320(R11), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 64(R26), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 320(R10)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 320(R11)
	FMOVQ 64(R23), F10
	WORD $0x4e6acc64 // fmla v4.2d, v3.2d, v10.2d
	FMOVQ 336(R10), F3
	FMOVQ 336(R11), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 80(R26), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 336(R10)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 336(R11)
	FMOVQ 80(R23), F10
	WORD $0x4e6acc65 // fmla v5.2d, v3.2d, v10.2d
	FMOVQ 352(R10), F3
	FMOVQ 352(R11), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 96(R26), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 352(R10)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 352(R11)
	FMOVQ 96(R23), F10
	WORD $0x4e6acc66 // fmla v6.2d, v3.2d, v10.2d
	FMOVQ 368(R10), F3
	FMOVQ 368(R11), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 112(R26), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 368(R10)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 368(R11)
	FMOVQ 112(R23), F0
	WORD $0x4e60cc68 // fmla v8.2d, v3.2d, v0.2d
	WORD $0x4e66d486 // fadd v6.2d, v4.2d, v6.2d
	WORD $0x4e68d4a8 // fadd v8.2d, v5.2d, v8.2d
	ADD R19<<3, R12, R24
	FMOVD 24(R24), F0
	ADD R19<<3, R16, R25
	FMOVD 24(R25), F1
	ADD R19<<3, R15, R26
	FMOVD 24(R26), F2
	MOVWU 48(R13), R20
	MOVWU 52(R14), R21
	FMOVQ 384(R10), F3
	FMOVQ 384(R11), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R9, R23
	FMOVQ 0(R23), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 384(R10)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 384(R11)
	ADD R21<<3, R9, R24
	FMOVQ 0(R24), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 400(R10), F3
	FMOVQ 400(R11), F5
	WORD $0x4fc11065 // fmla v5.2d, v3.2d, v1.d[0]
	FMOVQ 16(R23), F10
	WORD $0x4fc01143 // fmla v3.2d, v10.2d, v0.d[0]
	FMOVQ F3, 400(R10)
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 400(R11)
	FMOVQ 16(R24), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 416(R10), F3
	FMOVQ 416(R11), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 32(R23), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 416(R10)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 416(R11)
	FMOVQ 32(R24), F10
	WORD $0x6e6adc6a // fmul v10.2d, v3.2d, v10.2d
	FMOVQ 432(R10), F3
	FMOVQ 432(R11), F11
	WORD $0x4fc1106b // fmla v11.2d, v3.2d, v1.d[0]
	FMOVQ 48(R23), F12
	WORD $0x4fc01183 // fmla v3.2d, v12.2d, v0.d[0]
	FMOVQ F3, 432(R10)
	WORD $0x4fc2106b // fmla v11.2d, v3.2d, v2.d[0]
	FMOVQ F11, 432(R11)
	FMOVQ 48(R24), F11
	WORD $0x6e6bdc6b // fmul v11.2d, v3.2d, v11.2d
	FMOVQ 448(R10), F3
	FMOVQ 448(R11), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 64(R23), F13
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 448(R10)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 448(R11)
	FMOVQ 64(R24), F12
	WORD $0x4e6ccc64 // fmla v4.2d, v3.2d, v12.2d
	FMOVQ 464(R10), F3
	FMOVQ 464(R11), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 80(R23), F13
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 464(R10)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 464(R11)
	FMOVQ 80(R24), F12
	WORD $0x4e6ccc65 // fmla v5.2d, v3.2d, v12.2d
	FMOVQ 480(R10), F3
	FMOVQ 480(R11), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 96(R23), F13
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 480(R10)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 480(R11)
	FMOVQ 96(R24), F12
	WORD $0x4e6ccc6a // fmla v10.2d, v3.2d, v12.2d
	FMOVQ 496(R10), F3
	FMOVQ 496(R11), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 112(R23), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 496(R10)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 496(R11)
	FMOVQ 112(R24), F0
	WORD $0x4e60cc6b // fmla v11.2d, v3.2d, v0.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x6e68d4c8 // faddp v8.2d, v6.2d, v8.2d
	WORD $0x6e6bd54b // faddp v11.2d, v10.2d, v11.2d
	ADD $512, R10, R10
	ADD $512, R11, R11
	WORD $0x6e69d4e9 // faddp v9.2d, v7.2d, v9.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	CMP R3, R8
	BGE L80
	ADD $8, R14, R25
	VLD1R (R25), [V0.D2]
	ADD $24, R14, R26
	VLD1R (R26), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R14, R23
	VLD1R (R23), [V0.D2]
	ADD $56, R14, R24
	VLD1R (R24), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R19<<3, R17, R25
	FMOVQ 0(R25), F0
	WORD $0x4e60cc29 // fmla v9.2d, v1.2d, v0.2d
	ADD R19<<3, R6, R26
	FMOVQ 0(R26), F0
	WORD $0x6e60dd20 // fmul v0.2d, v9.2d, v0.2d
	ADD R19<<3, R12, R23
	FMOVQ F0, 0(R23)
	FMOVQ 16(R25), F0
	WORD $0x4e60cc4b // fmla v11.2d, v2.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x6e60dd60 // fmul v0.2d, v11.2d, v0.2d
	FMOVQ F0, 16(R23)
L80:
	ADD $64, R13, R13
	ADD $64, R14, R14
	ADD $4, R19, R19
	CMP R2, R19
	BLT L71
	B L68
L67:
	MOVD 16(R0), R9
	MOVD 280(R0), R10
	MOVD 368(R0), R11
	ADD $0, R5, R12
	LSL $4, R2, R13
	ADD R13, R5, R13
	CMP R3, R8
	BLT L82
L82:
	MOVD 112(R0), R14
	ADD R4<<3, R14, R14
	MOVD $0, R15
L84:
	ADD R15<<3, R11, R24
	FMOVD 0(R24), F0
	MOVWU 0(R12), R16
	MOVWU 4(R13), R17
	FMOVQ 0(R10), F1
	ADD R16<<3, R9, R25
	FMOVQ 0(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R10)
	ADD R17<<3, R9, R26
	FMOVQ 0(R26), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVQ 16(R10), F1
	FMOVQ 16(R25), F3
	WORD $0x4fc01061 // fmla v1.2d, v3.2d, v0.d[0]
	FMOVQ F1, 16(R10)
	FMOVQ 16(R26), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 32(R10), F1
	FMOVQ 32(R25), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 32(R10)
	FMOVQ 32(R26), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 48(R10), F1
	FMOVQ 48(R25), F5
	WORD $0x4fc010a1 // fmla v1.2d, v5.2d, v0.d[0]
	FMOVQ F1, 48(R10)
	FMOVQ 48(R26), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	FMOVQ 64(R10), F1
	FMOVQ 64(R25), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 64(R10)
	FMOVQ 64(R26), F6
	WORD $0x4e66cc22 // fmla v2.2d, v1.2d, v6.2d
	FMOVQ 80(R10), F1
	FMOVQ 80(R25), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 80(R10)
	FMOVQ 80(R26), F6
	WORD $0x4e66cc23 // fmla v3.2d, v1.2d, v6.2d
	FMOVQ 96(R10), F1
	FMOVQ 96(R25), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 96(R10)
	FMOVQ 96(R26), F6
	WORD $0x4e66cc24 // fmla v4.2d, v1.2d, v6.2d
	FMOVQ 112(R10), F1
	FMOVQ 112(R25), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 112(R10)
	FMOVQ 112(R26), F0
	WORD $0x4e60cc25 // fmla v5.2d, v1.2d, v0.2d
	WORD $0x4e64d444 // fadd v4.2d, v2.2d, v4.2d
	WORD $0x4e65d465 // fadd v5.2d, v3.2d, v5.2d
	ADD R15<<3, R11, R23
	FMOVD 8(R23), F0
	MOVWU 16(R12), R16
	MOVWU 20(R13), R17
	FMOVQ 128(R10), F1
	ADD R16<<3, R9, R24
	FMOVQ 0(R24), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 128(R10)
	ADD R17<<3, R9, R25
	FMOVQ 0(R25), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVQ 144(R10), F1
	FMOVQ 16(R24), F3
	WORD $0x4fc01061 // fmla v1.2d, v3.2d, v0.d[0]
	FMOVQ F1, 144(R10)
	FMOVQ 16(R25), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 160(R10), F1
	FMOVQ 32(R24), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 160(R10)
	FMOVQ 32(R25), F6
	WORD $0x6e66dc26 // fmul v6.2d, v1.2d, v6.2d
	FMOVQ 176(R10), F1
	FMOVQ 48(R24), F7
	WORD $0x4fc010e1 // fmla v1.2d, v7.2d, v0.d[0]
	FMOVQ F1, 176(R10)
	FMOVQ 48(R25), F7
	WORD $0x6e67dc27 // fmul v7.2d, v1.2d, v7.2d
	FMOVQ 192(R10), F1
	FMOVQ 64(R24), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 192(R10)
	FMOVQ 64(R25), F8
	WORD $0x4e68cc22 // fmla v2.2d, v1.2d, v8.2d
	FMOVQ 208(R10), F1
	FMOVQ 80(R24), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 208(R10)
	FMOVQ 80(R25), F8
	WORD $0x4e68cc23 // fmla v3.2d, v1.2d, v8.2d
	FMOVQ 224(R10), F1
	FMOVQ 96(R24), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 224(R10)
	FMOVQ 96(R25), F8
	WORD $0x4e68cc26 // fmla v6.2d, v1.2d, v8.2d
	FMOVQ 240(R10), F1
	FMOVQ 112(R24), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 240(R10)
	FMOVQ 112(R25), F0
	WORD $0x4e60cc27 // fmla v7.2d, v1.2d, v0.2d
	WORD $0x4e66d446 // fadd v6.2d, v2.2d, v6.2d
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	WORD $0x6e65d485 // faddp v5.2d, v4.2d, v5.2d
	WORD $0x6e67d4c7 // faddp v7.2d, v6.2d, v7.2d
	ADD R15<<3, R11, R26
	FMOVD 16(R26), F0
	MOVWU 32(R12), R16
	MOVWU 36(R13), R17
	FMOVQ 256(R10), F1
	ADD R16<<3, R9, R23
	FMOVQ 0(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 256(R10)
	ADD R17<<3, R9, R24
	FMOVQ 0(R24), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVQ 272(R10), F1
	FMOVQ 16(R23), F3
	WORD $0x4fc01061 // fmla v1.2d, v3.2d, v0.d[0]
	FMOVQ F1, 272(R10)
	FMOVQ 16(R24), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 288(R10), F1
	FMOVQ 32(R23), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 288(R10)
	FMOVQ 32(R24), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 304(R10), F1
	FMOVQ 48(R23), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 304(R10)
	FMOVQ 48(R24), F6
	WORD $0x6e66dc26 // fmul v6.2d, v1.2d, v6.2d
	FMOVQ 320(R10), F1
	FMOVQ 64(R23), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 320(R10)
	FMOVQ 64(R24), F8
	WORD $0x4e68cc22 // fmla v2.2d, v1.2d, v8.2d
	FMOVQ 336(R10), F1
	FMOVQ 80(R23), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 336(R10)
	FMOVQ 80(R24), F8
	WORD $0x4e68cc23 // fmla v3.2d, v1.2d, v8.2d
	FMOVQ 352(R10), F1
	FMOVQ 96(R23), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 352(R10)
	FMOVQ 96(R24), F8
	WORD $0x4e68cc24 // fmla v4.2d, v1.2d, v8.2d
	FMOVQ 368(R10), F1
	FMOVQ 112(R23), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 368(R10)
	FMOVQ 112(R24), F0
	WORD $0x4e60cc26 // fmla v6.2d, v1.2d, v0.2d
	WORD $0x4e64d444 // fadd v4.2d, v2.2d, v4.2d
	WORD $0x4e66d466 // fadd v6.2d, v3.2d, v6.2d
	ADD R15<<3, R11, R25
	FMOVD 24(R25), F0
	MOVWU 48(R12), R16
	MOVWU 52(R13), R17
	FMOVQ 384(R10), F1
	ADD R16<<3, R9, R26
	FMOVQ 0(R26), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 384(R10)
	ADD R17<<3, R9, R23
	FMOVQ 0(R23), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVQ 400(R10), F1
	FMOVQ 16(R26), F3
	WORD $0x4fc01061 // fmla v1.2d, v3.2d, v0.d[0]
	FMOVQ F1, 400(R10)
	FMOVQ 16(R23), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 416(R10), F1
	FMOVQ 32(R26), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 416(R10)
	FMOVQ 32(R23), F8
	WORD $0x6e68dc28 // fmul v8.2d, v1.2d, v8.2d
	FMOVQ 432(R10), F1
	FMOVQ 48(R26), F9
	WORD $0x4fc01121 // fmla v1.2d, v9.2d, v0.d[0]
	FMOVQ F1, 432(R10)
	FMOVQ 48(R23), F9
	WORD $0x6e69dc29 // fmul v9.2d, v1.2d, v9.2d
	FMOVQ 448(R10), F1
	FMOVQ 64(R26), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 448(R10)
	FMOVQ 64(R23), F10
	WORD $0x4e6acc22 // fmla v2.2d, v1.2d, v10.2d
	FMOVQ 464(R10), F1
	FMOVQ 80(R26), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 464(R10)
	FMOVQ 80(R23), F10
	WORD $0x4e6acc23 // fmla v3.2d, v1.2d, v10.2d
	FMOVQ 480(R10), F1
	FMOVQ 96(R26), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 480(R10)
	FMOVQ 96(R23), F10
	WORD $0x4e6acc28 // fmla v8.2d, v1.2d, v10.2d
	FMOVQ 496(R10), F1
	FMOVQ 112(R26), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 496(R10)
	FMOVQ 112(R23), F0
	WORD $0x4e60cc29 // fmla v9.2d, v1.2d, v0.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x6e66d486 // faddp v6.2d, v4.2d, v6.2d
	WORD $0x6e69d509 // faddp v9.2d, v8.2d, v9.2d
	ADD $512, R10, R10
	WORD $0x6e67d4a7 // faddp v7.2d, v5.2d, v7.2d
	WORD $0x6e69d4c9 // faddp v9.2d, v6.2d, v9.2d
	CMP R3, R8
	BGE L93
	ADD $8, R13, R24
	VLD1R (R24), [V0.D2]
	ADD $24, R13, R25
	VLD1R (R25), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R13, R26
	VLD1R (R26), [V0.D2]
	ADD $56, R13, R23
	VLD1R (R23), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R15<<3, R14, R24
	FMOVQ 0(R24), F0
	WORD $0x4e60cc27 // fmla v7.2d, v1.2d, v0.2d
	ADD R15<<3, R6, R25
	FMOVQ 0(R25), F0
	WORD $0x6e60dce0 // fmul v0.2d, v7.2d, v0.2d
	ADD R15<<3, R11, R26
	FMOVQ F0, 0(R26)
	FMOVQ 16(R24), F0
	WORD $0x4e60cc49 // fmla v9.2d, v2.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x6e60dd20 // fmul v0.2d, v9.2d, v0.2d
	FMOVQ F0, 16(R26)
L93:
	ADD $64, R12, R12
	ADD $64, R13, R13
	ADD $4, R15, R15
	CMP R2, R15
	BLT L84
L68:
	ADD R2, R4, R4
	MOVD 160(R0), R9
	ADD R9<<3, R6, R6
	LSL $4, R1, R9
	ADD R9, R5, R5
	ADD $1, R8, R8
	CMP R7, R8
	BLT L66
	B L65
L64:
	MOVD 192(R0), R1
	MOVD R1, 8(RSP)
	MOVD 192(R0), R1
	MOVD 312(R0), R2
	MOVD $0, R3
	MOVD 320(R0), R4
	MOVD 136(R0), R5
	ADD $1, R2, R6
	MOVD R6, 16(RSP)
	MOVD $0, R6
L95:
	SUB R6, R2, R7
	ADD $1, R7, R7
	AND $1, R7, R7
	MUL R6, R7, R7
	MOVBU 529(R0), R8
	MUL R8, R7, R7
	CMP $0, R7
	BEQ L96
	MOVD 16(R0), R7
	MOVD 280(R0), R8
	MOVD 608(R0), R9
	MOVD 368(R0), R10
	ADD $0, R4, R11
	LSL $4, R1, R12
	ADD R12, R4, R12
	SUB R1, R3, R13
	MOVD 712(R0), R14
	ADD R13<<3, R14, R14
	MOVD 712(R0), R13
	ADD R3<<3, R13, R13
	CMP R2, R6
	BLT L98
L98:
	MOVD 112(R0), R15
	ADD R3<<3, R15, R15
	MOVD $0, R16
L100:
	MOVD 0(R0), R17
	ADD $3, R17, R17
	AND $-4, R17, R17
	MOVD 8(R0), R19
	ADD R16<<3, R10, R23
	FMOVD 0(R23), F0
	ADD R16<<3, R14, R24
	FMOVD 0(R24), F1
	ADD R16<<3, R13, R25
	FMOVD 0(R25), F2
	MOVWU 0(R11), R20
	ADD R20<<3, R7, R20
	MOVWU 4(R12), R21
	ADD R21<<3, R7, R21
	MOVD $0, R22
	ADD $-4, R17, R17
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	CMP R17, R22
	BGE L101
L103:
	ADD R22<<3, R8, R26
	FMOVQ 0(R26), F7
	ADD R22<<3, R9, R23
	FMOVQ 0(R23), F8
	WORD $0x4fc110e8 // fmla v8.2d, v7.2d, v1.d[0]
	ADD R22<<3, R20, R24
	FMOVQ 0(R24), F9
	WORD $0x4fc01127 // fmla v7.2d, v9.2d, v0.d[0]
	FMOVQ F7, 0(R26)
	WORD $0x4fc210e8 // fmla v8.2d, v7.2d, v2.d[0]
	FMOVQ F8, 0(R23)
	ADD R22<<3, R21, R25
	FMOVQ 0(R25), F8
	WORD $0x4e68cce3 // fmla v3.2d, v7.2d, v8.2d
	FMOVQ 16(R26), F7
	FMOVQ 16(R23), F8
	WORD $0x4fc110e8 // fmla v8.2d, v7.2d, v1.d[0]
	FMOVQ 16(R24), F9
	WORD $0x4fc01127 // fmla v7.2d, v9.2d, v0.d[0]
	FMOVQ F7, 16(R26)
	WORD $0x4fc210e8 // fmla v8.2d, v7.2d, v2.d[0]
	FMOVQ F8, 16(R23)
	FMOVQ 16(R25), F8
	WORD $0x4e68cce4 // fmla v4.2d, v7.2d, v8.2d
	FMOVQ 32(R26), F7
	FMOVQ 32(R23), F8
	WORD $0x4fc110e8 // fmla v8.2d, v7.2d, v1.d[0]
	FMOVQ 32(R24), F9
	WORD $0x4fc01127 // fmla v7.2d, v9.2d, v0.d[0]
	FMOVQ F7, 32(R26)
	WORD $0x4fc210e8 // fmla v8.2d, v7.2d, v2.d[0]
	FMOVQ F8, 32(R23)
	FMOVQ 32(R25), F8
	WORD $0x4e68cce5 // fmla v5.2d, v7.2d, v8.2d
	FMOVQ 48(R26), F7
	FMOVQ 48(R23), F8
	WORD $0x4fc110e8 // fmla v8.2d, v7.2d, v1.d[0]
	FMOVQ 48(R24), F9
	WORD $0x4fc01127 // fmla v7.2d, v9.2d, v0.d[0]
	FMOVQ F7, 48(R26)
	WORD $0x4fc210e8 // fmla v8.2d, v7.2d, v2.d[0]
	FMOVQ F8, 48(R23)
	FMOVQ 48(R25), F8
	WORD $0x4e68cce6 // fmla v6.2d, v7.2d, v8.2d
	ADD $8, R22, R22
	CMP R17, R22
	BLT L103
L101:
	WORD $0x4e65d465 // fadd v5.2d, v3.2d, v5.2d
	WORD $0x4e66d486 // fadd v6.2d, v4.2d, v6.2d
	CMP R17, R22
	BNE L105
	ADD R22<<3, R8, R26
	FMOVQ 0(R26), F3
	ADD R22<<3, R9, R23
	FMOVQ 0(R23), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R20, R24
	FMOVQ 0(R24), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 0(R26)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R23)
	ADD R22<<3, R21, R25
	FMOVQ 0(R25), F4
	WORD $0x4e64cc65 // fmla v5.2d, v3.2d, v4.2d
	FMOVQ 16(R26), F3
	FMOVQ 16(R23), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 16(R24), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 16(R26)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 16(R23)
	FMOVQ 16(R25), F0
	WORD $0x4e60cc66 // fmla v6.2d, v3.2d, v0.2d
L105:
	ADD R19<<3, R8, R8
	ADD R19<<3, R9, R9
	MOVD 0(R0), R17
	ADD $3, R17, R17
	AND $-4, R17, R17
	MOVD 8(R0), R19
	ADD R16<<3, R10, R26
	FMOVD 8(R26), F0
	ADD R16<<3, R14, R23
	FMOVD 8(R23), F1
	ADD R16<<3, R13, R24
	FMOVD 8(R24), F2
	MOVWU 16(R11), R20
	ADD R20<<3, R7, R20
	MOVWU 20(R12), R21
	ADD R21<<3, R7, R21
	MOVD $0, R22
	ADD $-4, R17, R17
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	CMP R17, R22
	BGE L107
L109:
	ADD R22<<3, R8, R25
	FMOVQ 0(R25), F9
	ADD R22<<3, R9, R26
	FMOVQ 0(R26), F10
	WORD $0x4fc1112a // fmla v10.2d, v9.2d, v1.d[0]
	ADD R22<<3, R20, R23
	FMOVQ 0(R23), F11
	WORD $0x4fc01169 // fmla v9.2d, v11.2d, v0.d[0]
	FMOVQ F9, 0(R25)
	WORD $0x4fc2112a // fmla v10.2d, v9.2d, v2.d[0]
	FMOVQ F10, 0(R26)
	ADD R22<<3, R21, R24
	FMOVQ 0(R24), F10
	WORD $0x4e6acd23 // fmla v3.2d, v9.2d, v10.2d
	FMOVQ 16(R25), F9
	FMOVQ 16(R26), F10
	WORD $0x4fc1112a // fmla v10.2d, v9.2d, v1.d[0]
	FMOVQ 16(R23), F11
	WORD $0x4fc01169 // fmla v9.2d, v11.2d, v0.d[0]
	FMOVQ F9, 16(R25)
	WORD $0x4fc2112a // fmla v10.2d, v9.2d, v2.d[0]
	FMOVQ F10, 16(R26)
	FMOVQ 16(R24), F10
	WORD $0x4e6acd24 // fmla v4.2d, v9.2d, v10.2d
	FMOVQ 32(R25), F9
	FMOVQ 32(R26), F10
	WORD $0x4fc1112a // fmla v10.2d, v9.2d, v1.d[0]
	FMOVQ 32(R23), F11
	WORD $0x4fc01169 // fmla v9.2d, v11.2d, v0.d[0]
	FMOVQ F9, 32(R25)
	WORD $0x4fc2112a // fmla v10.2d, v9.2d, v2.d[0]
	FMOVQ F10, 32(R26)
	FMOVQ 32(R24), F10
	WORD $0x4e6acd27 // fmla v7.2d, v9.2d, v10.2d
	FMOVQ 48(R25), F9
	FMOVQ 48(R26), F10
	WORD $0x4fc1112a // fmla v10.2d, v9.2d, v1.d[0]
	FMOVQ 48(R23), F11
	WORD $0x4fc01169 // fmla v9.2d, v11.2d, v0.d[0]
	FMOVQ F9, 48(R25)
	WORD $0x4fc2112a // fmla v10.2d, v9.2d, v2.d[0]
	FMOVQ F10, 48(R26)
	FMOVQ 48(R24), F10
	WORD $0x4e6acd28 // fmla v8.2d, v9.2d, v10.2d
	ADD $8, R22, R22
	CMP R17, R22
	BLT L109
L107:
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	CMP R17, R22
	BNE L111
	ADD R22<<3, R8, R25
	FMOVQ 0(R25), F3
	ADD R22<<3, R9, R26
	FMOVQ 0(R26), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R20, R23
	FMOVQ 0(R23), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 0(R25)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R26)
	ADD R22<<3, R21, R24
	FMOVQ 0(R24), F4
	WORD $0x4e64cc67 // fmla v7.2d, v3.2d, v4.2d
	FMOVQ 16(R25), F3
	FMOVQ 16(R26), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 16(R23), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 16(R25)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 16(R26)
	FMOVQ 16(R24), F0
	WORD $0x4e60cc68 // fmla v8.2d, v3.2d, v0.2d
L111:
	ADD R19<<3, R8, R8
	ADD R19<<3, R9, R9
	WORD $0x6e66d4a6 // faddp v6.2d, v5.2d, v6.2d
	WORD $0x6e68d4e8 // faddp v8.2d, v7.2d, v8.2d
	MOVD 0(R0), R17
	ADD $3, R17, R17
	AND $-4, R17, R17
	MOVD 8(R0), R19
	ADD R16<<3, R10, R25
	FMOVD 16(R25), F0
	ADD R16<<3, R14, R26
	FMOVD 16(R26), F1
	ADD R16<<3, R13, R23
	FMOVD 16(R23), F2
	MOVWU 32(R11), R20
	ADD R20<<3, R7, R20
	MOVWU 36(R12), R21
	ADD R21<<3, R7, R21
	MOVD $0, R22
	ADD $-4, R17, R17
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V7.B16
	CMP R17, R22
	BGE L113
L115:
	ADD R22<<3, R8, R24
	FMOVQ 0(R24), F9
	ADD R22<<3, R9, R25
	FMOVQ 0(R25), F10
	WORD $0x4fc1112a // fmla v10.2d, v9.2d, v1.d[0]
	ADD R22<<3, R20, R26
	FMOVQ 0(R26), F11
	WORD $0x4fc01169 // fmla v9.2d, v11.2d, v0.d[0]
	FMOVQ F9, 0(R24)
	WORD $0x4fc2112a // fmla v10.2d, v9.2d, v2.d[0]
	FMOVQ F10, 0(R25)
	ADD R22<<3, R21, R23
	FMOVQ 0(R23), F10
	WORD $0x4e6acd23 // fmla v3.2d, v9.2d, v10.2d
	FMOVQ 16(R24), F9
	FMOVQ 16(R25), F10
	WORD $0x4fc1112a // fmla v10.2d, v9.2d, v1.d[0]
	FMOVQ 16(R26), F11
	WORD $0x4fc01169 // fmla v9.2d, v11.2d, v0.d[0]
	FMOVQ F9, 16(R24)
	WORD $0x4fc2112a // fmla v10.2d, v9.2d, v2.d[0]
	FMOVQ F10, 16(R25)
	FMOVQ 16(R23), F10
	WORD $0x4e6acd24 // fmla v4.2d, v9.2d, v10.2d
	FMOVQ 32(R24), F9
	FMOVQ 32(R25), F10
	WORD $0x4fc1112a // fmla v10.2d, v9.2d, v1.d[0]
	FMOVQ 32(R26), F11
	WORD $0x4fc01169 // fmla v9.2d, v11.2d, v0.d[0]
	FMOVQ F9, 32(R24)
	WORD $0x4fc2112a // fmla v10.2d, v9.2d, v2.d[0]
	FMOVQ F10, 32(R25)
	FMOVQ 32(R23), F10
	WORD $0x4e6acd25 // fmla v5.2d, v9.2d, v10.2d
	FMOVQ 48(R24), F9
	FMOVQ 48(R25), F10
	WORD $0x4fc1112a // fmla v10.2d, v9.2d, v1.d[0]
	FMOVQ 48(R26), F11
	WORD $0x4fc01169 // fmla v9.2d, v11.2d, v0.d[0]
	FMOVQ F9, 48(R24)
	WORD $0x4fc2112a // fmla v10.2d, v9.2d, v2.d[0]
	FMOVQ F10, 48(R25)
	FMOVQ 48(R23), F10
	WORD $0x4e6acd27 // fmla v7.2d, v9.2d, v10.2d
	ADD $8, R22, R22
	CMP R17, R22
	BLT L115
L113:
	WORD $0x4e65d465 // fadd v5.2d, v3.2d, v5.2d
	WORD $0x4e67d487 // fadd v7.2d, v4.2d, v7.2d
	CMP R17, R22
	BNE L117
	ADD R22<<3, R8, R24
	FMOVQ 0(R24), F3
	ADD R22<<3, R9, R25
	FMOVQ 0(R25), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R20, R26
	FMOVQ 0(R26), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 0(R24)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R25)
	ADD R22<<3, R21, R23
	FMOVQ 0(R23), F4
	WORD $0x4e64cc65 // fmla v5.2d, v3.2d, v4.2d
	FMOVQ 16(R24), F3
	FMOVQ 16(R25), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 16(R26), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 16(R24)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 16(R25)
	FMOVQ 16(R23), F0
	WORD $0x4e60cc67 // fmla v7.2d, v3.2d, v0.2d
L117:
	ADD R19<<3, R8, R8
	ADD R19<<3, R9, R9
	MOVD 0(R0), R17
	ADD $3, R17, R17
	AND $-4, R17, R17
	MOVD 8(R0), R19
	ADD R16<<3, R10, R24
	FMOVD 24(R24), F0
	ADD R16<<3, R14, R25
	FMOVD 24(R25), F1
	ADD R16<<3, R13, R26
	FMOVD 24(R26), F2
	MOVWU 48(R11), R20
	ADD R20<<3, R7, R20
	MOVWU 52(R12), R21
	ADD R21<<3, R7, R21
	MOVD $0, R22
	ADD $-4, R17, R17
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	CMP R17, R22
	BGE L119
L121:
	ADD R22<<3, R8, R23
	FMOVQ 0(R23), F11
	ADD R22<<3, R9, R24
	FMOVQ 0(R24), F12
	WORD $0x4fc1116c // fmla v12.2d, v11.2d, v1.d[0]
	ADD R22<<3, R20, R25
	FMOVQ 0(R25), F13
	WORD $0x4fc011ab // fmla v11.2d, v13.2d, v0.d[0]
	FMOVQ F11, 0(R23)
	WORD $0x4fc2116c // fmla v12.2d, v11.2d, v2.d[0]
	FMOVQ F12, 0(R24)
	ADD R22<<3, R21, R26
	FMOVQ 0(R26), F12
	WORD $0x4e6ccd63 // fmla v3.2d, v11.2d, v12.2d
	FMOVQ 16(R23), F11
	FMOVQ 16(R24), F12
	WORD $0x4fc1116c // fmla v12.2d, v11.2d, v1.d[0]
	FMOVQ 16(R25), F13
	WORD $0x4fc011ab // fmla v11.2d, v13.2d, v0.d[0]
	FMOVQ F11, 16(R23)
	WORD $0x4fc2116c // fmla v12.2d, v11.2d, v2.d[0]
	FMOVQ F12, 16(R24)
	FMOVQ 16(R26), F12
	WORD $0x4e6ccd64 // fmla v4.2d, v11.2d, v12.2d
	FMOVQ 32(R23), F11
	FMOVQ 32(R24), F12
	WORD $0x4fc1116c // fmla v12.2d, v11.2d, v1.d[0]
	FMOVQ 32(R25), F13
	WORD $0x4fc011ab // fmla v11.2d, v13.2d, v0.d[0]
	FMOVQ F11, 32(R23)
	WORD $0x4fc2116c // fmla v12.2d, v11.2d, v2.d[0]
	FMOVQ F12, 32(R24)
	FMOVQ 32(R26), F12
	WORD $0x4e6ccd69 // fmla v9.2d, v11.2d, v12.2d
	FMOVQ 48(R23), F11
	FMOVQ 48(R24), F12
	WORD $0x4fc1116c // fmla v12.2d, v11.2d, v1.d[0]
	FMOVQ 48(R25), F13
	WORD $0x4fc011ab // fmla v11.2d, v13.2d, v0.d[0]
	FMOVQ F11, 48(R23)
	WORD $0x4fc2116c // fmla v12.2d, v11.2d, v2.d[0]
	FMOVQ F12, 48(R24)
	FMOVQ 48(R26), F12
	WORD $0x4e6ccd6a // fmla v10.2d, v11.2d, v12.2d
	ADD $8, R22, R22
	CMP R17, R22
	BLT L121
L119:
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	CMP R17, R22
	BNE L123
	ADD R22<<3, R8, R23
	FMOVQ 0(R23), F3
	ADD R22<<3, R9, R24
	FMOVQ 0(R24), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R20, R25
	FMOVQ 0(R25), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 0(R23)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R24)
	ADD R22<<3, R21, R26
	FMOVQ 0(R26), F4
	WORD $0x4e64cc69 // fmla v9.2d, v3.2d, v4.2d
	FMOVQ 16(R23), F3
	FMOVQ 16(R24), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 16(R25), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 16(R23)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 16(R24)
	FMOVQ 16(R26), F0
	WORD $0x4e60cc6a // fmla v10.2d, v3.2d, v0.2d
L123:
	ADD R19<<3, R8, R8
	ADD R19<<3, R9, R9
	WORD $0x6e67d4a7 // faddp v7.2d, v5.2d, v7.2d
	WORD $0x6e6ad52a // faddp v10.2d, v9.2d, v10.2d
	WORD $0x6e68d4c8 // faddp v8.2d, v6.2d, v8.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	CMP R2, R6
	BGE L125
	ADD $8, R12, R23
	VLD1R (R23), [V0.D2]
	ADD $24, R12, R24
	VLD1R (R24), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R12, R25
	VLD1R (R25), [V0.D2]
	ADD $56, R12, R26
	VLD1R (R26), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R16<<3, R15, R23
	FMOVQ 0(R23), F0
	WORD $0x4e60cc28 // fmla v8.2d, v1.2d, v0.2d
	ADD R16<<3, R5, R24
	FMOVQ 0(R24), F0
	WORD $0x6e60dd00 // fmul v0.2d, v8.2d, v0.2d
	ADD R16<<3, R10, R25
	FMOVQ F0, 0(R25)
	FMOVQ 16(R23), F0
	WORD $0x4e60cc4a // fmla v10.2d, v2.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x6e60dd40 // fmul v0.2d, v10.2d, v0.2d
	FMOVQ F0, 16(R25)
L125:
	ADD $64, R11, R11
	ADD $64, R12, R12
	ADD $4, R16, R16
	CMP R1, R16
	BLT L100
	B L97
L96:
	MOVD 16(R0), R7
	MOVD 280(R0), R8
	MOVD 368(R0), R9
	ADD $0, R4, R10
	LSL $4, R1, R11
	ADD R11, R4, R11
	CMP R2, R6
	BLT L127
L127:
	MOVD 112(R0), R12
	ADD R3<<3, R12, R12
	MOVD $0, R13
L129:
	MOVD 0(R0), R14
	ADD $3, R14, R14
	AND $-4, R14, R14
	MOVD 8(R0), R15
	ADD R13<<3, R9, R26
	FMOVD 0(R26), F0
	MOVWU 0(R10), R16
	ADD R16<<3, R7, R16
	MOVWU 4(R11), R17
	ADD R17<<3, R7, R17
	MOVD $0, R19
	ADD $-4, R14, R14
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	CMP R14, R19
	BGE L130
L132:
	ADD R19<<3, R8, R23
	FMOVQ 0(R23), F5
	ADD R19<<3, R16, R24
	FMOVQ 0(R24), F6
	WORD $0x4fc010c5 // fmla v5.2d, v6.2d, v0.d[0]
	FMOVQ F5, 0(R23)
	ADD R19<<3, R17, R25
	FMOVQ 0(R25), F6
	WORD $0x4e66cca1 // fmla v1.2d, v5.2d, v6.2d
	FMOVQ 16(R23), F5
	FMOVQ 16(R24), F6
	WORD $0x4fc010c5 // fmla v5.2d, v6.2d, v0.d[0]
	FMOVQ F5, 16(R23)
	FMOVQ 16(R25), F6
	WORD $0x4e66cca2 // fmla v2.2d, v5.2d, v6.2d
	FMOVQ 32(R23), F5
	FMOVQ 32(R24), F6
	WORD $0x4fc010c5 // fmla v5.2d, v6.2d, v0.d[0]
	FMOVQ F5, 32(R23)
	FMOVQ 32(R25), F6
	WORD $0x4e66cca3 // fmla v3.2d, v5.2d, v6.2d
	FMOVQ 48(R23), F5
	FMOVQ 48(R24), F6
	WORD $0x4fc010c5 // fmla v5.2d, v6.2d, v0.d[0]
	FMOVQ F5, 48(R23)
	FMOVQ 48(R25), F6
	WORD $0x4e66cca4 // fmla v4.2d, v5.2d, v6.2d
	ADD $8, R19, R19
	CMP R14, R19
	BLT L132
L130:
	WORD $0x4e63d423 // fadd v3.2d, v1.2d, v3.2d
	WORD $0x4e64d444 // fadd v4.2d, v2.2d, v4.2d
	CMP R14, R19
	BNE L134
	ADD R19<<3, R8, R26
	FMOVQ 0(R26), F1
	ADD R19<<3, R16, R23
	FMOVQ 0(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R26)
	ADD R19<<3, R17, R24
	FMOVQ 0(R24), F2
	WORD $0x4e62cc23 // fmla v3.2d, v1.2d, v2.2d
	FMOVQ 16(R26), F1
	FMOVQ 16(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 16(R26)
	FMOVQ 16(R24), F0
	WORD $0x4e60cc24 // fmla v4.2d, v1.2d, v0.2d
L134:
	ADD R15<<3, R8, R8
	MOVD 0(R0), R14
	ADD $3, R14, R14
	AND $-4, R14, R14
	MOVD 8(R0), R15
	ADD R13<<3, R9, R25
	FMOVD 8(R25), F0
	MOVWU 16(R10), R16
	ADD R16<<3, R7, R16
	MOVWU 20(R11), R17
	ADD R17<<3, R7, R17
	MOVD $0, R19
	ADD $-4, R14, R14
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	CMP R14, R19
	BGE L136
L138:
	ADD R19<<3, R8, R26
	FMOVQ 0(R26), F7
	ADD R19<<3, R16, R23
	FMOVQ 0(R23), F8
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 0(R26)
	ADD R19<<3, R17, R24
	FMOVQ 0(R24), F8
	WORD $0x4e68cce1 // fmla v1.2d, v7.2d, v8.2d
	FMOVQ 16(R26), F7
	FMOVQ 16(R23), F8
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 16(R26)
	FMOVQ 16(R24), F8
	WORD $0x4e68cce2 // fmla v2.2d, v7.2d, v8.2d
	FMOVQ 32(R26), F7
	FMOVQ 32(R23), F8
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 32(R26)
	FMOVQ 32(R24), F8
	WORD $0x4e68cce5 // fmla v5.2d, v7.2d, v8.2d
	FMOVQ 48(R26), F7
	FMOVQ 48(R23), F8
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 48(R26)
	FMOVQ 48(R24), F8
	WORD $0x4e68cce6 // fmla v6.2d, v7.2d, v8.2d
	ADD $8, R19, R19
	CMP R14, R19
	BLT L138
L136:
	WORD $0x4e65d425 // fadd v5.2d, v1.2d, v5.2d
	WORD $0x4e66d446 // fadd v6.2d, v2.2d, v6.2d
	CMP R14, R19
	BNE L140
	ADD R19<<3, R8, R25
	FMOVQ 0(R25), F1
	ADD R19<<3, R16, R26
	FMOVQ 0(R26), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R25)
	ADD R19<<3, R17, R23
	FMOVQ 0(R23), F2
	WORD $0x4e62cc25 // fmla v5.2d, v1.2d, v2.2d
	FMOVQ 16(R25), F1
	FMOVQ 16(R26), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 16(R25)
	FMOVQ 16(R23), F0
	WORD $0x4e60cc26 // fmla v6.2d, v1.2d, v0.2d
L140:
	ADD R15<<3, R8, R8
	WORD $0x6e64d464 // faddp v4.2d, v3.2d, v4.2d
	WORD $0x6e66d4a6 // faddp v6.2d, v5.2d, v6.2d
	MOVD 0(R0), R14
	ADD $3, R14, R14
	AND $-4, R14, R14
	MOVD 8(R0), R15
	ADD R13<<3, R9, R24
	FMOVD 16(R24), F0
	MOVWU 32(R10), R16
	ADD R16<<3, R7, R16
	MOVWU 36(R11), R17
	ADD R17<<3, R7, R17
	MOVD $0, R19
	ADD $-4, R14, R14
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V5.B16
	CMP R14, R19
	BGE L142
L144:
	ADD R19<<3, R8, R25
	FMOVQ 0(R25), F7
	ADD R19<<3, R16, R26
	FMOVQ 0(R26), F8
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 0(R25)
	ADD R19<<3, R17, R23
	FMOVQ 0(R23), F8
	WORD $0x4e68cce1 // fmla v1.2d, v7.2d, v8.2d
	FMOVQ 16(R25), F7
	FMOVQ 16(R26), F8
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 16(R25)
	FMOVQ 16(R23), F8
	WORD $0x4e68cce2 // fmla v2.2d, v7.2d, v8.2d
	FMOVQ 32(R25), F7
	FMOVQ 32(R26), F8
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 32(R25)
	FMOVQ 32(R23), F8
	WORD $0x4e68cce3 // fmla v3.2d, v7.2d, v8.2d
	FMOVQ 48(R25), F7
	FMOVQ 48(R26), F8
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 48(R25)
	FMOVQ 48(R23), F8
	WORD $0x4e68cce5 // fmla v5.2d, v7.2d, v8.2d
	ADD $8, R19, R19
	CMP R14, R19
	BLT L144
L142:
	WORD $0x4e63d423 // fadd v3.2d, v1.2d, v3.2d
	WORD $0x4e65d445 // fadd v5.2d, v2.2d, v5.2d
	CMP R14, R19
	BNE L146
	ADD R19<<3, R8, R24
	FMOVQ 0(R24), F1
	ADD R19<<3, R16, R25
	FMOVQ 0(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R24)
	ADD R19<<3, R17, R26
	FMOVQ 0(R26), F2
	WORD $0x4e62cc23 // fmla v3.2d, v1.2d, v2.2d
	FMOVQ 16(R24), F1
	FMOVQ 16(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 16(R24)
	FMOVQ 16(R26), F0
	WORD $0x4e60cc25 // fmla v5.2d, v1.2d, v0.2d
L146:
	ADD R15<<3, R8, R8
	MOVD 0(R0), R14
	ADD $3, R14, R14
	AND $-4, R14, R14
	MOVD 8(R0), R15
	ADD R13<<3, R9, R23
	FMOVD 24(R23), F0
	MOVWU 48(R10), R16
	ADD R16<<3, R7, R16
	MOVWU 52(R11), R17
	ADD R17<<3, R7, R17
	MOVD $0, R19
	ADD $-4, R14, R14
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	CMP R14, R19
	BGE L148
L150:
	ADD R19<<3, R8, R24
	FMOVQ 0(R24), F9
	ADD R19<<3, R16, R25
	FMOVQ 0(R25), F10
	WORD $0x4fc01149 // fmla v9.2d, v10.2d, v0.d[0]
	FMOVQ F9, 0(R24)
	ADD R19<<3, R17, R26
	FMOVQ 0(R26), F10
	WORD $0x4e6acd21 // fmla v1.2d, v9.2d, v10.2d
	FMOVQ 16(R24), F9
	FMOVQ 16(R25), F10
	WORD $0x4fc01149 // fmla v9.2d, v10.2d, v0.d[0]
	FMOVQ F9, 16(R24)
	FMOVQ 16(R26), F10
	WORD $0x4e6acd22 // fmla v2.2d, v9.2d, v10.2d
	FMOVQ 32(R24), F9
	FMOVQ 32(R25), F10
	WORD $0x4fc01149 // fmla v9.2d, v10.2d, v0.d[0]
	FMOVQ F9, 32(R24)
	FMOVQ 32(R26), F10
	WORD $0x4e6acd27 // fmla v7.2d, v9.2d, v10.2d
	FMOVQ 48(R24), F9
	FMOVQ 48(R25), F10
	WORD $0x4fc01149 // fmla v9.2d, v10.2d, v0.d[0]
	FMOVQ F9, 48(R24)
	FMOVQ 48(R26), F10
	WORD $0x4e6acd28 // fmla v8.2d, v9.2d, v10.2d
	ADD $8, R19, R19
	CMP R14, R19
	BLT L150
L148:
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	CMP R14, R19
	BNE L152
	ADD R19<<3, R8, R23
	FMOVQ 0(R23), F1
	ADD R19<<3, R16, R24
	FMOVQ 0(R24), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R23)
	ADD R19<<3, R17, R25
	FMOVQ 0(R25), F2
	WORD $0x4e62cc27 // fmla v7.2d, v1.2d, v2.2d
	FMOVQ 16(R23), F1
	FMOVQ 16(R24), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 16(R23)
	FMOVQ 16(R25), F0
	WORD $0x4e60cc28 // fmla v8.2d, v1.2d, v0.2d
L152:
	ADD R15<<3, R8, R8
	WORD $0x6e65d465 // faddp v5.2d, v3.2d, v5.2d
	WORD $0x6e68d4e8 // faddp v8.2d, v7.2d, v8.2d
	WORD $0x6e66d486 // faddp v6.2d, v4.2d, v6.2d
	WORD $0x6e68d4a8 // faddp v8.2d, v5.2d, v8.2d
	CMP R2, R6
	BGE L154
	ADD $8, R11, R26
	VLD1R (R26), [V0.D2]
	ADD $24, R11, R23
	VLD1R (R23), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R11, R24
	VLD1R (R24), [V0.D2]
	ADD $56, R11, R25
	VLD1R (R25), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R13<<3, R12, R26
	FMOVQ 0(R26), F0
	WORD $0x4e60cc26 // fmla v6.2d, v1.2d, v0.2d
	ADD R13<<3, R5, R23
	FMOVQ 0(R23), F0
	WORD $0x6e60dcc0 // fmul v0.2d, v6.2d, v0.2d
	ADD R13<<3, R9, R24
	FMOVQ F0, 0(R24)
	FMOVQ 16(R26), F0
	WORD $0x4e60cc48 // fmla v8.2d, v2.2d, v0.2d
	FMOVQ 16(R23), F0
	WORD $0x6e60dd00 // fmul v0.2d, v8.2d, v0.2d
	FMOVQ F0, 16(R24)
L154:
	ADD $64, R10, R10
	ADD $64, R11, R11
	ADD $4, R13, R13
	CMP R1, R13
	BLT L129
L97:
	ADD R1, R3, R3
	MOVD 160(R0), R7
	ADD R7<<3, R5, R5
	MOVD 8(RSP), R7
	LSL $4, R7, R7
	ADD R7, R4, R4
	ADD $1, R6, R6
	MOVD 16(RSP), R7
	CMP R7, R6
	BLT L95
L65:
L42:
L19:
L4:
	B L2
L1:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $4, R1
	BNE L156
	MOVD 192(R0), R1
	MOVD R1, 24(RSP)
	MOVD 192(R0), R1
	MOVD 312(R0), R2
	MOVD $0, R3
	MOVD 320(R0), R4
	MOVD 136(R0), R5
	ADD $1, R2, R6
	MOVD R6, 32(RSP)
	MOVD $0, R6
L158:
	SUB R6, R2, R7
	ADD $1, R7, R7
	AND $1, R7, R7
	MUL R6, R7, R7
	MOVBU 529(R0), R8
	MUL R8, R7, R7
	CMP $0, R7
	BEQ L159
	MOVD 16(R0), R7
	MOVD 280(R0), R8
	MOVD 608(R0), R9
	MOVD 368(R0), R10
	ADD $0, R4, R11
	LSL $4, R1, R12
	ADD R12, R4, R12
	SUB R1, R3, R13
	MOVD 712(R0), R14
	ADD R13<<3, R14, R14
	MOVD 712(R0), R13
	ADD R3<<3, R13, R13
	MOVBU 632(R0), R15
	CMP R2, R6
	BLT L161
	MOVD $2, R15
L161:
	MOVD 208(R0), R16
	MOVD 112(R0), R17
	ADD R3<<3, R17, R17
	MOVD $0, R19
L163:
	ADD R19<<3, R10, R25
	FMOVD 0(R25), F0
	ADD R19<<3, R14, R26
	FMOVD 0(R26), F1
	ADD R19<<3, R13, R23
	FMOVD 0(R23), F2
	MOVWU 0(R11), R20
	LSL $2, R20, R20
	MOVWU 0(R12), R21
	LSL $2, R21, R21
	MOVWU 4(R12), R22
	LSL $2, R22, R22
	FMOVQ 0(R8), F3
	FMOVQ 0(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R9)
	ADD R21<<3, R7, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R22<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 16(R8), F3
	FMOVQ 16(R9), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 16(R24), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 16(R8)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 16(R9)
	FMOVQ 16(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ 16(R26), F1
	WORD $0x6e61dc61 // fmul v1.2d, v3.2d, v1.2d
	ADD R19<<3, R10, R23
	FMOVD 8(R23), F2
	ADD R19<<3, R14, R24
	FMOVD 8(R24), F3
	ADD R19<<3, R13, R25
	FMOVD 8(R25), F6
	MOVWU 16(R11), R20
	LSL $2, R20, R20
	MOVWU 16(R12), R21
	LSL $2, R21, R21
	MOVWU 20(R12), R22
	LSL $2, R22, R22
	FMOVQ 32(R8), F7
	FMOVQ 32(R9), F8
	WORD $0x4fc310e8 // fmla v8.2d, v7.2d, v3.d[0]
	ADD R20<<3, R7, R26
	FMOVQ 0(R26), F9
	WORD $0x4fc21127 // fmla v7.2d, v9.2d, v2.d[0]
	FMOVQ F7, 32(R8)
	WORD $0x4fc610e8 // fmla v8.2d, v7.2d, v6.d[0]
	FMOVQ F8, 32(R9)
	ADD R21<<3, R7, R23
	FMOVQ 0(R23), F8
	WORD $0x6e68dce8 // fmul v8.2d, v7.2d, v8.2d
	ADD R22<<3, R7, R24
	FMOVQ 0(R24), F9
	WORD $0x6e69dce9 // fmul v9.2d, v7.2d, v9.2d
	FMOVQ 48(R8), F7
	FMOVQ 48(R9), F10
	WORD $0x4fc310ea // fmla v10.2d, v7.2d, v3.d[0]
	FMOVQ 16(R26), F3
	WORD $0x4fc21067 // fmla v7.2d, v3.2d, v2.d[0]
	FMOVQ F7, 48(R8)
	WORD $0x4fc610ea // fmla v10.2d, v7.2d, v6.d[0]
	FMOVQ F10, 48(R9)
	FMOVQ 16(R23), F2
	WORD $0x6e62dce2 // fmul v2.2d, v7.2d, v2.2d
	FMOVQ 16(R24), F3
	WORD $0x6e63dce3 // fmul v3.2d, v7.2d, v3.2d
	WORD $0x6e60d480 // faddp v0.2d, v4.2d, v0.2d
	WORD $0x6e62d502 // faddp v2.2d, v8.2d, v2.2d
	WORD $0x6e61d4a1 // faddp v1.2d, v5.2d, v1.2d
	WORD $0x6e63d523 // faddp v3.2d, v9.2d, v3.2d
	ADD R19<<3, R10, R25
	FMOVD 16(R25), F4
	ADD R19<<3, R14, R26
	FMOVD 16(R26), F5
	ADD R19<<3, R13, R23
	FMOVD 16(R23), F6
	MOVWU 32(R11), R20
	LSL $2, R20, R20
	MOVWU 32(R12), R21
	LSL $2, R21, R21
	MOVWU 36(R12), R22
	LSL $2, R22, R22
	FMOVQ 64(R8), F7
	FMOVQ 64(R9), F8
	WORD $0x4fc510e8 // fmla v8.2d, v7.2d, v5.d[0]
	ADD R20<<3, R7, R24
	FMOVQ 0(R24), F9
	WORD $0x4fc41127 // fmla v7.2d, v9.2d, v4.d[0]
	FMOVQ F7, 64(R8)
	WORD $0x4fc610e8 // fmla v8.2d, v7.2d, v6.d[0]
	FMOVQ F8, 64(R9)
	ADD R21<<3, R7, R25
	FMOVQ 0(R25), F8
	WORD $0x6e68dce8 // fmul v8.2d, v7.2d, v8.2d
	ADD R22<<3, R7, R26
	FMOVQ 0(R26), F9
	WORD $0x6e69dce9 // fmul v9.2d, v7.2d, v9.2d
	FMOVQ 80(R8), F7
	FMOVQ 80(R9), F10
	WORD $0x4fc510ea // fmla v10.2d, v7.2d, v5.d[0]
	FMOVQ 16(R24), F5
	WORD $0x4fc410a7 // fmla v7.2d, v5.2d, v4.d[0]
	FMOVQ F7, 80(R8)
	WORD $0x4fc610ea // fmla v10.2d, v7.2d, v6.d[0]
	FMOVQ F10, 80(R9)
	FMOVQ 16(R25), F4
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	FMOVQ 16(R26), F5
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	ADD R19<<3, R10, R23
	FMOVD 24(R23), F6
	ADD R19<<3, R14, R24
	FMOVD 24(R24), F7
	ADD R19<<3, R13, R25
	FMOVD 24(R25), F10
	MOVWU 48(R11), R20
	LSL $2, R20, R20
	MOVWU 48(R12), R21
	LSL $2, R21, R21
	MOVWU 52(R12), R22
	LSL $2, R22, R22
	FMOVQ 96(R8), F11
	FMOVQ 96(R9), F12
	WORD $0x4fc7116c // fmla v12.2d, v11.2d, v7.d[0]
	ADD R20<<3, R7, R26
	FMOVQ 0(R26), F13
	WORD $0x4fc611ab // fmla v11.2d, v13.2d, v6.d[0]
	FMOVQ F11, 96(R8)
	WORD $0x4fca116c // fmla v12.2d, v11.2d, v10.d[0]
	FMOVQ F12, 96(R9)
	ADD R21<<3, R7, R23
	FMOVQ 0(R23), F12
	WORD $0x6e6cdd6c // fmul v12.2d, v11.2d, v12.2d
	ADD R22<<3, R7, R24
	FMOVQ 0(R24), F13
	WORD $0x6e6ddd6d // fmul v13.2d, v11.2d, v13.2d
	FMOVQ 112(R8), F11
	FMOVQ 112(R9), F14
	WORD $0x4fc7116e // fmla v14.2d, v11.2d, v7.d[0]
	FMOVQ 16(R26), F7
	WORD $0x4fc610eb // fmla v11.2d, v7.2d, v6.d[0]
	FMOVQ F11, 112(R8)
	WORD $0x4fca116e // fmla v14.2d, v11.2d, v10.d[0]
	FMOVQ F14, 112(R9)
	FMOVQ 16(R23), F6
	WORD $0x6e66dd66 // fmul v6.2d, v11.2d, v6.2d
	FMOVQ 16(R24), F7
	WORD $0x6e67dd67 // fmul v7.2d, v11.2d, v7.2d
	WORD $0x6e64d504 // faddp v4.2d, v8.2d, v4.2d
	WORD $0x6e66d586 // faddp v6.2d, v12.2d, v6.2d
	WORD $0x6e65d525 // faddp v5.2d, v9.2d, v5.2d
	WORD $0x6e67d5a7 // faddp v7.2d, v13.2d, v7.2d
	ADD $128, R8, R8
	ADD $128, R9, R9
	WORD $0x6e62d402 // faddp v2.2d, v0.2d, v2.2d
	WORD $0x6e66d486 // faddp v6.2d, v4.2d, v6.2d
	WORD $0x6e63d423 // faddp v3.2d, v1.2d, v3.2d
	WORD $0x6e67d4a7 // faddp v7.2d, v5.2d, v7.2d
	CMP $0, R15
	BEQ L164
	CMP $1, R15
	BNE L166
	ADD $8, R12, R25
	VLD1R (R25), [V0.D2]
	ADD $24, R12, R26
	VLD1R (R26), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R12, R23
	VLD1R (R23), [V0.D2]
	ADD $56, R12, R24
	VLD1R (R24), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	MOVD 688(R0), R20
	ADD R19<<3, R17, R25
	FMOVQ 0(R25), F0
	ADD R19<<3, R20, R26
	FMOVQ 0(R26), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	ADD R19<<3, R16, R23
	FMOVQ 0(R23), F0
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4e60cc7f // fmla v31.2d, v3.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e65cc20 // fmla v0.2d, v1.2d, v5.2d
	ADD R19<<3, R5, R24
	FMOVQ 0(R24), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R19<<3, R10, R25
	FMOVQ F1, 0(R25)
	ADD R19<<3, R17, R26
	FMOVQ 16(R26), F0
	ADD R19<<3, R20, R23
	FMOVQ 16(R23), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	ADD R19<<3, R16, R24
	FMOVQ 16(R24), F0
	WORD $0x6ee0f8df // fneg v31.2d, v6.2d
	WORD $0x4e60ccff // fmla v31.2d, v7.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e65cc80 // fmla v0.2d, v4.2d, v5.2d
	ADD R19<<3, R5, R25
	FMOVQ 16(R25), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R19<<3, R10, R26
	FMOVQ F4, 16(R26)
	MOVD 88(R0), R20
	MOVWU 0(R12), R21
	ADD R21<<3, R20, R23
	VLD1R (R23), [V0.D2]
	MOVWU 16(R12), R21
	ADD R21<<3, R20, R24
	VLD1R (R24), [V5.D2]
	WORD $0x4ec53805 // zip1 v5.2d, v0.2d, v5.2d
	MOVWU 32(R12), R21
	ADD R21<<3, R20, R25
	VLD1R (R25), [V0.D2]
	MOVWU 48(R12), R21
	ADD R21<<3, R20, R26
	VLD1R (R26), [V8.D2]
	WORD $0x4ec83808 // zip1 v8.2d, v0.2d, v8.2d
	MOVD 664(R0), R20
	WORD $0x4e62d440 // fadd v0.2d, v2.2d, v2.2d
	WORD $0x4e65cc20 // fmla v0.2d, v1.2d, v5.2d
	ADD R19<<3, R20, R23
	FMOVQ 0(R23), F5
	WORD $0x4e60cc25 // fmla v5.2d, v1.2d, v0.2d
	FMOVQ F5, 0(R23)
	WORD $0x4e66d4c0 // fadd v0.2d, v6.2d, v6.2d
	WORD $0x4e68cc80 // fmla v0.2d, v4.2d, v8.2d
	FMOVQ 16(R23), F1
	WORD $0x4e60cc81 // fmla v1.2d, v4.2d, v0.2d
	FMOVQ F1, 16(R23)
	MOVD 168(R0), R20
	ADD R3<<3, R20, R20
	ADD R1<<3, R20, R20
	ADD R19<<3, R20, R24
	FMOVQ 0(R24), F0
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6ee1f8a5 // fsqrt v5.2d, v5.2d
	FMOVQ 16(R24), F4
	WORD $0x6e64dc21 // fmul v1.2d, v1.2d, v4.2d
	WORD $0x6e64dc21 // fmul v1.2d, v1.2d, v4.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R20
	ADD R19<<3, R20, R25
	FMOVQ 0(R25), F8
	WORD $0x6e68dca8 // fmul v8.2d, v5.2d, v8.2d
	FMOVQ 16(R25), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	MOVD 688(R0), R20
	ADD R19<<3, R20, R26
	FMOVQ 0(R26), F1
	WORD $0x6ee1e51f // fcmgt v31.2d, v8.2d, v1.2d
	VBSL V1.B16, V8.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R26)
	FMOVQ 16(R26), F8
	WORD $0x6ee8e4bf // fcmgt v31.2d, v5.2d, v8.2d
	VBSL V8.B16, V5.B16, V31.B16
	VMOV V31.B16, V8.B16
	FMOVQ F8, 16(R26)
	MOVD 712(R0), R20
	ADD R3<<3, R20, R20
	ADD R1<<3, R20, R20
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	ADD R19<<3, R20, R23
	FMOVQ F1, 0(R23)
	WORD $0x6e68fc88 // fdiv v8.2d, v4.2d, v8.2d
	FMOVQ F8, 16(R23)
L166:
	B L165
L164:
	ADD $8, R12, R24
	VLD1R (R24), [V0.D2]
	ADD $24, R12, R25
	VLD1R (R25), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R12, R26
	VLD1R (R26), [V0.D2]
	ADD $56, R12, R23
	VLD1R (R23), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	ADD R19<<3, R16, R24
	FMOVQ 0(R24), F0
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4e60cc62 // fmla v2.2d, v3.2d, v0.2d
	ADD R19<<3, R17, R25
	FMOVQ 0(R25), F0
	WORD $0x4e60cc22 // fmla v2.2d, v1.2d, v0.2d
	ADD R19<<3, R5, R26
	FMOVQ 0(R26), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	ADD R19<<3, R10, R23
	FMOVQ F0, 0(R23)
	FMOVQ 16(R24), F0
	WORD $0x6ee0f8c6 // fneg v6.2d, v6.2d
	WORD $0x4e60cce6 // fmla v6.2d, v7.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x4e60cc86 // fmla v6.2d, v4.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x6e60dcc0 // fmul v0.2d, v6.2d, v0.2d
	FMOVQ F0, 16(R23)
L165:
	ADD $64, R11, R11
	ADD $64, R12, R12
	ADD $4, R19, R19
	CMP R1, R19
	BLT L163
	B L160
L159:
	MOVD 16(R0), R7
	MOVD 280(R0), R8
	MOVD 368(R0), R9
	ADD $0, R4, R10
	LSL $4, R1, R11
	ADD R11, R4, R11
	MOVBU 632(R0), R12
	CMP R2, R6
	BLT L168
	MOVD $2, R12
L168:
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	ADD R3<<3, R14, R14
	MOVD $0, R15
L170:
	ADD R15<<3, R9, R24
	FMOVD 0(R24), F0
	MOVWU 0(R10), R16
	LSL $2, R16, R16
	MOVWU 0(R11), R17
	LSL $2, R17, R17
	MOVWU 4(R11), R19
	LSL $2, R19, R19
	FMOVQ 0(R8), F1
	ADD R16<<3, R7, R25
	FMOVQ 0(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R8)
	ADD R17<<3, R7, R26
	FMOVQ 0(R26), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R19<<3, R7, R23
	FMOVQ 0(R23), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 16(R8), F1
	FMOVQ 16(R25), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 16(R8)
	FMOVQ 16(R26), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	FMOVQ 16(R23), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	ADD R15<<3, R9, R24
	FMOVD 8(R24), F1
	MOVWU 16(R10), R16
	LSL $2, R16, R16
	MOVWU 16(R11), R17
	LSL $2, R17, R17
	MOVWU 20(R11), R19
	LSL $2, R19, R19
	FMOVQ 32(R8), F5
	ADD R16<<3, R7, R25
	FMOVQ 0(R25), F6
	WORD $0x4fc110c5 // fmla v5.2d, v6.2d, v1.d[0]
	FMOVQ F5, 32(R8)
	ADD R17<<3, R7, R26
	FMOVQ 0(R26), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	ADD R19<<3, R7, R23
	FMOVQ 0(R23), F7
	WORD $0x6e67dca7 // fmul v7.2d, v5.2d, v7.2d
	FMOVQ 48(R8), F5
	FMOVQ 16(R25), F8
	WORD $0x4fc11105 // fmla v5.2d, v8.2d, v1.d[0]
	FMOVQ F5, 48(R8)
	FMOVQ 16(R26), F1
	WORD $0x6e61dca1 // fmul v1.2d, v5.2d, v1.2d
	FMOVQ 16(R23), F8
	WORD $0x6e68dca8 // fmul v8.2d, v5.2d, v8.2d
	WORD $0x6e60d440 // faddp v0.2d, v2.2d, v0.2d
	WORD $0x6e61d4c1 // faddp v1.2d, v6.2d, v1.2d
	WORD $0x6e64d464 // faddp v4.2d, v3.2d, v4.2d
	WORD $0x6e68d4e8 // faddp v8.2d, v7.2d, v8.2d
	ADD R15<<3, R9, R24
	FMOVD 16(R24), F2
	MOVWU 32(R10), R16
	LSL $2, R16, R16
	MOVWU 32(R11), R17
	LSL $2, R17, R17
	MOVWU 36(R11), R19
	LSL $2, R19, R19
	FMOVQ 64(R8), F3
	ADD R16<<3, R7, R25
	FMOVQ 0(R25), F5
	WORD $0x4fc210a3 // fmla v3.2d, v5.2d, v2.d[0]
	FMOVQ F3, 64(R8)
	ADD R17<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	ADD R19<<3, R7, R23
	FMOVQ 0(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 80(R8), F3
	FMOVQ 16(R25), F7
	WORD $0x4fc210e3 // fmla v3.2d, v7.2d, v2.d[0]
	FMOVQ F3, 80(R8)
	FMOVQ 16(R26), F2
	WORD $0x6e62dc62 // fmul v2.2d, v3.2d, v2.2d
	FMOVQ 16(R23), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	ADD R15<<3, R9, R24
	FMOVD 24(R24), F3
	MOVWU 48(R10), R16
	LSL $2, R16, R16
	MOVWU 48(R11), R17
	LSL $2, R17, R17
	MOVWU 52(R11), R19
	LSL $2, R19, R19
	FMOVQ 96(R8), F9
	ADD R16<<3, R7, R25
	FMOVQ 0(R25), F10
	WORD $0x4fc31149 // fmla v9.2d, v10.2d, v3.d[0]
	FMOVQ F9, 96(R8)
	ADD R17<<3, R7, R26
	FMOVQ 0(R26), F10
	WORD $0x6e6add2a // fmul v10.2d, v9.2d, v10.2d
	ADD R19<<3, R7, R23
	FMOVQ 0(R23), F11
	WORD $0x6e6bdd2b // fmul v11.2d, v9.2d, v11.2d
	FMOVQ 112(R8), F9
	FMOVQ 16(R25), F12
	WORD $0x4fc31189 // fmla v9.2d, v12.2d, v3.d[0]
	FMOVQ F9, 112(R8)
	FMOVQ 16(R26), F3
	WORD $0x6e63dd23 // fmul v3.2d, v9.2d, v3.2d
	FMOVQ 16(R23), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	WORD $0x6e62d4a2 // faddp v2.2d, v5.2d, v2.2d
	WORD $0x6e63d543 // faddp v3.2d, v10.2d, v3.2d
	WORD $0x6e67d4c7 // faddp v7.2d, v6.2d, v7.2d
	WORD $0x6e6cd56c // faddp v12.2d, v11.2d, v12.2d
	ADD $128, R8, R8
	WORD $0x6e61d401 // faddp v1.2d, v0.2d, v1.2d
	WORD $0x6e63d443 // faddp v3.2d, v2.2d, v3.2d
	WORD $0x6e68d488 // faddp v8.2d, v4.2d, v8.2d
	WORD $0x6e6cd4ec // faddp v12.2d, v7.2d, v12.2d
	CMP $0, R12
	BEQ L171
	CMP $1, R12
	BNE L173
	ADD $8, R11, R24
	VLD1R (R24), [V0.D2]
	ADD $24, R11, R25
	VLD1R (R25), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD $40, R11, R26
	VLD1R (R26), [V0.D2]
	ADD $56, R11, R23
	VLD1R (R23), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	MOVD 688(R0), R16
	ADD R15<<3, R14, R24
	FMOVQ 0(R24), F0
	ADD R15<<3, R16, R25
	FMOVQ 0(R25), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	ADD R15<<3, R13, R26
	FMOVQ 0(R26), F0
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e60cd1f // fmla v31.2d, v8.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	ADD R15<<3, R5, R23
	FMOVQ 0(R23), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R15<<3, R9, R24
	FMOVQ F2, 0(R24)
	ADD R15<<3, R14, R25
	FMOVQ 16(R25), F0
	ADD R15<<3, R16, R26
	FMOVQ 16(R26), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	ADD R15<<3, R13, R23
	FMOVQ 16(R23), F0
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e60cd9f // fmla v31.2d, v12.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e65cc80 // fmla v0.2d, v4.2d, v5.2d
	ADD R15<<3, R5, R24
	FMOVQ 16(R24), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R15<<3, R9, R25
	FMOVQ F4, 16(R25)
	MOVD 88(R0), R16
	MOVWU 0(R11), R17
	ADD R17<<3, R16, R26
	VLD1R (R26), [V0.D2]
	MOVWU 16(R11), R17
	ADD R17<<3, R16, R23
	VLD1R (R23), [V5.D2]
	WORD $0x4ec53805 // zip1 v5.2d, v0.2d, v5.2d
	MOVWU 32(R11), R17
	ADD R17<<3, R16, R24
	VLD1R (R24), [V0.D2]
	MOVWU 48(R11), R17
	ADD R17<<3, R16, R25
	VLD1R (R25), [V6.D2]
	WORD $0x4ec63806 // zip1 v6.2d, v0.2d, v6.2d
	MOVD 664(R0), R16
	WORD $0x4e61d420 // fadd v0.2d, v1.2d, v1.2d
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	ADD R15<<3, R16, R26
	FMOVQ 0(R26), F5
	WORD $0x4e60cc45 // fmla v5.2d, v2.2d, v0.2d
	FMOVQ F5, 0(R26)
	WORD $0x4e63d460 // fadd v0.2d, v3.2d, v3.2d
	WORD $0x4e66cc80 // fmla v0.2d, v4.2d, v6.2d
	FMOVQ 16(R26), F2
	WORD $0x4e60cc82 // fmla v2.2d, v4.2d, v0.2d
	FMOVQ F2, 16(R26)
	MOVD 168(R0), R16
	ADD R3<<3, R16, R16
	ADD R1<<3, R16, R16
	ADD R15<<3, R16, R23
	FMOVQ 0(R23), F0
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6ee1f8a5 // fsqrt v5.2d, v5.2d
	FMOVQ 16(R23), F4
	WORD $0x6e64dc42 // fmul v2.2d, v2.2d, v4.2d
	WORD $0x6e64dc42 // fmul v2.2d, v2.2d, v4.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	MOVD 640(R0), R16
	ADD R15<<3, R16, R24
	FMOVQ 0(R24), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	FMOVQ 16(R24), F5
	WORD $0x6e65dc45 // fmul v5.2d, v2.2d, v5.2d
	MOVD 688(R0), R16
	ADD R15<<3, R16, R25
	FMOVQ 0(R25), F2
	WORD $0x6ee2e4df // fcmgt v31.2d, v6.2d, v2.2d
	VBSL V2.B16, V6.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 0(R25)
	FMOVQ 16(R25), F6
	WORD $0x6ee6e4bf // fcmgt v31.2d, v5.2d, v6.2d
	VBSL V6.B16, V5.B16, V31.B16
	VMOV V31.B16, V6.B16
	FMOVQ F6, 16(R25)
	MOVD 712(R0), R16
	ADD R3<<3, R16, R16
	ADD R1<<3, R16, R16
	WORD $0x6e62fc02 // fdiv v2.2d, v0.2d, v2.2d
	ADD R15<<3, R16, R26
	FMOVQ F2, 0(R26)
	WORD $0x6e66fc86 // fdiv v6.2d, v4.2d, v6.2d
	FMOVQ F6, 16(R26)
L173:
	B L172
L171:
	ADD $8, R11, R23
	VLD1R (R23), [V0.D2]
	ADD $24, R11, R24
	VLD1R (R24), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD $40, R11, R25
	VLD1R (R25), [V0.D2]
	ADD $56, R11, R26
	VLD1R (R26), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	ADD R15<<3, R13, R23
	FMOVQ 0(R23), F0
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e60cd01 // fmla v1.2d, v8.2d, v0.2d
	ADD R15<<3, R14, R24
	FMOVQ 0(R24), F0
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	ADD R15<<3, R5, R25
	FMOVQ 0(R25), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	ADD R15<<3, R9, R26
	FMOVQ F0, 0(R26)
	FMOVQ 16(R23), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60cd83 // fmla v3.2d, v12.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 16(R26)
L172:
	ADD $64, R10, R10
	ADD $64, R11, R11
	ADD $4, R15, R15
	CMP R1, R15
	BLT L170
L160:
	ADD R1, R3, R3
	MOVD 160(R0), R7
	ADD R7<<3, R5, R5
	MOVD 24(RSP), R7
	LSL $4, R7, R7
	ADD R7, R4, R4
	ADD $1, R6, R6
	MOVD 32(RSP), R7
	CMP R7, R6
	BLT L158
	B L157
L156:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $8, R1
	BNE L175
	MOVD 192(R0), R1
	MOVD R1, 40(RSP)
	MOVD 192(R0), R1
	MOVD 312(R0), R2
	MOVD $0, R3
	MOVD 320(R0), R4
	MOVD 136(R0), R5
	ADD $1, R2, R6
	MOVD R6, 48(RSP)
	MOVD $0, R6
L177:
	SUB R6, R2, R7
	ADD $1, R7, R7
	AND $1, R7, R7
	MUL R6, R7, R7
	MOVBU 529(R0), R8
	MUL R8, R7, R7
	CMP $0, R7
	BEQ L178
	MOVD 16(R0), R7
	MOVD 280(R0), R8
	MOVD 608(R0), R9
	MOVD 368(R0), R10
	ADD $0, R4, R11
	LSL $4, R1, R12
	ADD R12, R4, R12
	SUB R1, R3, R13
	MOVD 712(R0), R14
	ADD R13<<3, R14, R14
	MOVD 712(R0), R13
	ADD R3<<3, R13, R13
	MOVBU 632(R0), R15
	CMP R2, R6
	BLT L180
	MOVD $2, R15
L180:
	MOVD 208(R0), R16
	MOVD 112(R0), R17
	ADD R3<<3, R17, R17
	MOVD $0, R19
L182:
	ADD R19<<3, R10, R23
	FMOVD 0(R23), F0
	ADD R19<<3, R14, R24
	FMOVD 0(R24), F1
	ADD R19<<3, R13, R25
	FMOVD 0(R25), F2
	MOVWU 0(R11), R20
	LSL $3, R20, R20
	MOVWU 0(R12), R21
	LSL $3, R21, R21
	MOVWU 4(R12), R22
	LSL $3, R22, R22
	FMOVQ 0(R8), F3
	FMOVQ 0(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R9)
	ADD R21<<3, R7, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R22<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 16(R8), F3
	FMOVQ 16(R9), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 16(R26), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 16(R8)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 16(R9)
	FMOVQ 16(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 16(R24), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 32(R8), F3
	FMOVQ 32(R9), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 32(R26), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 32(R8)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 32(R9)
	FMOVQ 32(R23), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	FMOVQ 32(R24), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	FMOVQ 48(R8), F3
	FMOVQ 48(R9), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 48(R26), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 48(R8)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 48(R9)
	FMOVQ 48(R23), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ 48(R24), F1
	WORD $0x6e61dc61 // fmul v1.2d, v3.2d, v1.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	WORD $0x4e69d4a9 // fadd v9.2d, v5.2d, v9.2d
	WORD $0x4e60d4c0 // fadd v0.2d, v6.2d, v0.2d
	WORD $0x4e61d4e1 // fadd v1.2d, v7.2d, v1.2d
	ADD R19<<3, R10, R25
	FMOVD 8(R25), F2
	ADD R19<<3, R14, R26
	FMOVD 8(R26), F3
	ADD R19<<3, R13, R23
	FMOVD 8(R23), F4
	MOVWU 16(R11), R20
	LSL $3, R20, R20
	MOVWU 16(R12), R21
	LSL $3, R21, R21
	MOVWU 20(R12), R22
	LSL $3, R22, R22
	FMOVQ 64(R8), F5
	FMOVQ 64(R9), F6
	WORD $0x4fc310a6 // fmla v6.2d, v5.2d, v3.d[0]
	ADD R20<<3, R7, R24
	FMOVQ 0(R24), F7
	WORD $0x4fc210e5 // fmla v5.2d, v7.2d, v2.d[0]
	FMOVQ F5, 64(R8)
	WORD $0x4fc410a6 // fmla v6.2d, v5.2d, v4.d[0]
	FMOVQ F6, 64(R9)
	ADD R21<<3, R7, R25
	FMOVQ 0(R25), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	ADD R22<<3, R7, R26
	FMOVQ 0(R26), F7
	WORD $0x6e67dca7 // fmul v7.2d, v5.2d, v7.2d
	FMOVQ 80(R8), F5
	FMOVQ 80(R9), F10
	WORD $0x4fc310aa // fmla v10.2d, v5.2d, v3.d[0]
	FMOVQ 16(R24), F11
	WORD $0x4fc21165 // fmla v5.2d, v11.2d, v2.d[0]
	FMOVQ F5, 80(R8)
	WORD $0x4fc410aa // fmla v10.2d, v5.2d, v4.d[0]
	FMOVQ F10, 80(R9)
	FMOVQ 16(R25), F10
	WORD $0x6e6adcaa // fmul v10.2d, v5.2d, v10.2d
	FMOVQ 16(R26), F11
	WORD $0x6e6bdcab // fmul v11.2d, v5.2d, v11.2d
	FMOVQ 96(R8), F5
	FMOVQ 96(R9), F12
	WORD $0x4fc310ac // fmla v12.2d, v5.2d, v3.d[0]
	FMOVQ 32(R24), F13
	WORD $0x4fc211a5 // fmla v5.2d, v13.2d, v2.d[0]
	FMOVQ F5, 96(R8)
	WORD $0x4fc410ac // fmla v12.2d, v5.2d, v4.d[0]
	FMOVQ F12, 96(R9)
	FMOVQ 32(R25), F12
	WORD $0x6e6cdcac // fmul v12.2d, v5.2d, v12.2d
	FMOVQ 32(R26), F13
	WORD $0x6e6ddcad // fmul v13.2d, v5.2d, v13.2d
	FMOVQ 112(R8), F5
	FMOVQ 112(R9), F14
	WORD $0x4fc310ae // fmla v14.2d, v5.2d, v3.d[0]
	FMOVQ 48(R24), F3
	WORD $0x4fc21065 // fmla v5.2d, v3.2d, v2.d[0]
	FMOVQ F5, 112(R8)
	WORD $0x4fc410ae // fmla v14.2d, v5.2d, v4.d[0]
	FMOVQ F14, 112(R9)
	FMOVQ 48(R25), F2
	WORD $0x6e62dca2 // fmul v2.2d, v5.2d, v2.2d
	FMOVQ 48(R26), F3
	WORD $0x6e63dca3 // fmul v3.2d, v5.2d, v3.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6dd4ed // fadd v13.2d, v7.2d, v13.2d
	WORD $0x4e62d542 // fadd v2.2d, v10.2d, v2.2d
	WORD $0x4e63d563 // fadd v3.2d, v11.2d, v3.2d
	WORD $0x6e60d500 // faddp v0.2d, v8.2d, v0.2d
	WORD $0x6e62d582 // faddp v2.2d, v12.2d, v2.2d
	WORD $0x6e61d521 // faddp v1.2d, v9.2d, v1.2d
	WORD $0x6e63d5a3 // faddp v3.2d, v13.2d, v3.2d
	ADD R19<<3, R10, R23
	FMOVD 16(R23), F4
	ADD R19<<3, R14, R24
	FMOVD 16(R24), F5
	ADD R19<<3, R13, R25
	FMOVD 16(R25), F6
	MOVWU 32(R11), R20
	LSL $3, R20, R20
	MOVWU 32(R12), R21
	LSL $3, R21, R21
	MOVWU 36(R12), R22
	LSL $3, R22, R22
	FMOVQ 128(R8), F7
	FMOVQ 128(R9), F8
	WORD $0x4fc510e8 // fmla v8.2d, v7.2d, v5.d[0]
	ADD R20<<3, R7, R26
	FMOVQ 0(R26), F9
	WORD $0x4fc41127 // fmla v7.2d, v9.2d, v4.d[0]
	FMOVQ F7, 128(R8)
	WORD $0x4fc610e8 // fmla v8.2d, v7.2d, v6.d[0]
	FMOVQ F8, 128(R9)
	ADD R21<<3, R7, R23
	FMOVQ 0(R23), F8
	WORD $0x6e68dce8 // fmul v8.2d, v7.2d, v8.2d
	ADD R22<<3, R7, R24
	FMOVQ 0(R24), F9
	WORD $0x6e69dce9 // fmul v9.2d, v7.2d, v9.2d
	FMOVQ 144(R8), F7
	FMOVQ 144(R9), F10
	WORD $0x4fc510ea // fmla v10.2d, v7.2d, v5.d[0]
	FMOVQ 16(R26), F11
	WORD $0x4fc41167 // fmla v7.2d, v11.2d, v4.d[0]
	FMOVQ F7, 144(R8)
	WORD $0x4fc610ea // fmla v10.2d, v7.2d, v6.d[0]
	FMOVQ F10, 144(R9)
	FMOVQ 16(R23), F10
	WORD $0x6e6adcea // fmul v10.2d, v7.2d, v10.2d
	FMOVQ 16(R24), F11
	WORD $0x6e6bdceb // fmul v11.2d, v7.2d, v11.2d
	FMOVQ 160(R8), F7
	FMOVQ 160(R9), F12
	WORD $0x4fc510ec // fmla v12.2d, v7.2d, v5.d[0]
	FMOVQ 32(R26), F13
	WORD $0x4fc411a7 // fmla v7.2d, v13.2d, v4.d[0]
	FMOVQ F7, 160(R8)
	WORD $0x4fc610ec // fmla v12.2d, v7.2d, v6.d[0]
	FMOVQ F12, 160(R9)
	FMOVQ 32(R23), F12
	WORD $0x6e6cdcec // fmul v12.2d, v7.2d, v12.2d
	FMOVQ 32(R24), F13
	WORD $0x6e6ddced // fmul v13.2d, v7.2d, v13.2d
	FMOVQ 176(R8), F7
	FMOVQ 176(R9), F14
	WORD $0x4fc510ee // fmla v14.2d, v7.2d, v5.d[0]
	FMOVQ 48(R26), F5
	WORD $0x4fc410a7 // fmla v7.2d, v5.2d, v4.d[0]
	FMOVQ F7, 176(R8)
	WORD $0x4fc610ee // fmla v14.2d, v7.2d, v6.d[0]
	FMOVQ F14, 176(R9)
	FMOVQ 48(R23), F4
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	FMOVQ 48(R24), F5
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	WORD $0x4e6cd50c // fadd v12.2d, v8.2d, v12.2d
	WORD $0x4e6dd52d // fadd v13.2d, v9.2d, v13.2d
	WORD $0x4e64d544 // fadd v4.2d, v10.2d, v4.2d
	WORD $0x4e65d565 // fadd v5.2d, v11.2d, v5.2d
	ADD R19<<3, R10, R25
	FMOVD 24(R25), F6
	ADD R19<<3, R14, R26
	FMOVD 24(R26), F7
	ADD R19<<3, R13, R23
	FMOVD 24(R23), F8
	MOVWU 48(R11), R20
	LSL $3, R20, R20
	MOVWU 48(R12), R21
	LSL $3, R21, R21
	MOVWU 52(R12), R22
	LSL $3, R22, R22
	FMOVQ 192(R8), F9
	FMOVQ 192(R9), F10
	WORD $0x4fc7112a // fmla v10.2d, v9.2d, v7.d[0]
	ADD R20<<3, R7, R24
	FMOVQ 0(R24), F11
	WORD $0x4fc61169 // fmla v9.2d, v11.2d, v6.d[0]
	FMOVQ F9, 192(R8)
	WORD $0x4fc8112a // fmla v10.2d, v9.2d, v8.d[0]
	FMOVQ F10, 192(R9)
	ADD R21<<3, R7, R25
	FMOVQ 0(R25), F10
	WORD $0x6e6add2a // fmul v10.2d, v9.2d, v10.2d
	ADD R22<<3, R7, R26
	FMOVQ 0(R26), F11
	WORD $0x6e6bdd2b // fmul v11.2d, v9.2d, v11.2d
	FMOVQ 208(R8), F9
	FMOVQ 208(R9), F14
	WORD $0x4fc7112e // fmla v14.2d, v9.2d, v7.d[0]
	FMOVQ 16(R24), F15
	WORD $0x4fc611e9 // fmla v9.2d, v15.2d, v6.d[0]
	FMOVQ F9, 208(R8)
	WORD $0x4fc8112e // fmla v14.2d, v9.2d, v8.d[0]
	FMOVQ F14, 208(R9)
	FMOVQ 16(R25), F14
	WORD $0x6e6edd2e // fmul v14.2d, v9.2d, v14.2d
	FMOVQ 16(R26), F15
	WORD $0x6e6fdd2f // fmul v15.2d, v9.2d, v15.2d
	FMOVQ 224(R8), F9
	FMOVQ 224(R9), F16
	WORD $0x4fc71130 // fmla v16.2d, v9.2d, v7.d[0]
	FMOVQ 32(R24), F17
	WORD $0x4fc61229 // fmla v9.2d, v17.2d, v6.d[0]
	FMOVQ F9, 224(R8)
	WORD $0x4fc81130 // fmla v16.2d, v9.2d, v8.d[0]
	FMOVQ F16, 224(R9)
	FMOVQ 32(R25), F16
	WORD $0x6e70dd30 // fmul v16.2d, v9.2d, v16.2d
	FMOVQ 32(R26), F17
	WORD $0x6e71dd31 // fmul v17.2d, v9.2d, v17.2d
	FMOVQ 240(R8), F9
	FMOVQ 240(R9), F18
	WORD $0x4fc71132 // fmla v18.2d, v9.2d, v7.d[0]
	FMOVQ 48(R24), F7
	WORD $0x4fc610e9 // fmla v9.2d, v7.2d, v6.d[0]
	FMOVQ F9, 240(R8)
	WORD $0x4fc81132 // fmla v18.2d, v9.2d, v8.d[0]
	FMOVQ F18, 240(R9)
	FMOVQ 48(R25), F6
	WORD $0x6e66dd26 // fmul v6.2d, v9.2d, v6.2d
	FMOVQ 48(R26), F7
	WORD $0x6e67dd27 // fmul v7.2d, v9.2d, v7.2d
	WORD $0x4e70d550 // fadd v16.2d, v10.2d, v16.2d
	WORD $0x4e71d571 // fadd v17.2d, v11.2d, v17.2d
	WORD $0x4e66d5c6 // fadd v6.2d, v14.2d, v6.2d
	WORD $0x4e67d5e7 // fadd v7.2d, v15.2d, v7.2d
	WORD $0x6e64d584 // faddp v4.2d, v12.2d, v4.2d
	WORD $0x6e66d606 // faddp v6.2d, v16.2d, v6.2d
	WORD $0x6e65d5a5 // faddp v5.2d, v13.2d, v5.2d
	WORD $0x6e67d627 // faddp v7.2d, v17.2d, v7.2d
	ADD $256, R8, R8
	ADD $256, R9, R9
	WORD $0x6e62d402 // faddp v2.2d, v0.2d, v2.2d
	WORD $0x6e66d486 // faddp v6.2d, v4.2d, v6.2d
	WORD $0x6e63d423 // faddp v3.2d, v1.2d, v3.2d
	WORD $0x6e67d4a7 // faddp v7.2d, v5.2d, v7.2d
	CMP $0, R15
	BEQ L187
	CMP $1, R15
	BNE L189
	ADD $8, R12, R23
	VLD1R (R23), [V0.D2]
	ADD $24, R12, R24
	VLD1R (R24), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R12, R25
	VLD1R (R25), [V0.D2]
	ADD $56, R12, R26
	VLD1R (R26), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	MOVD 688(R0), R20
	ADD R19<<3, R17, R23
	FMOVQ 0(R23), F0
	ADD R19<<3, R20, R24
	FMOVQ 0(R24), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	ADD R19<<3, R16, R25
	FMOVQ 0(R25), F0
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4e60cc7f // fmla v31.2d, v3.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e65cc20 // fmla v0.2d, v1.2d, v5.2d
	ADD R19<<3, R5, R26
	FMOVQ 0(R26), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R19<<3, R10, R23
	FMOVQ F1, 0(R23)
	ADD R19<<3, R17, R24
	FMOVQ 16(R24), F0
	ADD R19<<3, R20, R25
	FMOVQ 16(R25), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	ADD R19<<3, R16, R26
	FMOVQ 16(R26), F0
	WORD $0x6ee0f8df // fneg v31.2d, v6.2d
	WORD $0x4e60ccff // fmla v31.2d, v7.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e65cc80 // fmla v0.2d, v4.2d, v5.2d
	ADD R19<<3, R5, R23
	FMOVQ 16(R23), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R19<<3, R10, R24
	FMOVQ F4, 16(R24)
	MOVD 88(R0), R20
	MOVWU 0(R12), R21
	ADD R21<<3, R20, R25
	VLD1R (R25), [V0.D2]
	MOVWU 16(R12), R21
	ADD R21<<3, R20, R26
	VLD1R (R26), [V5.D2]
	WORD $0x4ec53805 // zip1 v5.2d, v0.2d, v5.2d
	MOVWU 32(R12), R21
	ADD R21<<3, R20, R23
	VLD1R (R23), [V0.D2]
	MOVWU 48(R12), R21
	ADD R21<<3, R20, R24
	VLD1R (R24), [V8.D2]
	WORD $0x4ec83808 // zip1 v8.2d, v0.2d, v8.2d
	MOVD 664(R0), R20
	WORD $0x4e62d440 // fadd v0.2d, v2.2d, v2.2d
	WORD $0x4e65cc20 // fmla v0.2d, v1.2d, v5.2d
	ADD R19<<3, R20, R25
	FMOVQ 0(R25), F5
	WORD $0x4e60cc25 // fmla v5.2d, v1.2d, v0.2d
	FMOVQ F5, 0(R25)
	WORD $0x4e66d4c0 // fadd v0.2d, v6.2d, v6.2d
	WORD $0x4e68cc80 // fmla v0.2d, v4.2d, v8.2d
	FMOVQ 16(R25), F1
	WORD $0x4e60cc81 // fmla v1.2d, v4.2d, v0.2d
	FMOVQ F1, 16(R25)
	MOVD 168(R0), R20
	ADD R3<<3, R20, R20
	ADD R1<<3, R20, R20
	ADD R19<<3, R20, R26
	FMOVQ 0(R26), F0
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6ee1f8a5 // fsqrt v5.2d, v5.2d
	FMOVQ 16(R26), F4
	WORD $0x6e64dc21 // fmul v1.2d, v1.2d, v4.2d
	WORD $0x6e64dc21 // fmul v1.2d, v1.2d, v4.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R20
	ADD R19<<3, R20, R23
	FMOVQ 0(R23), F8
	WORD $0x6e68dca8 // fmul v8.2d, v5.2d, v8.2d
	FMOVQ 16(R23), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	MOVD 688(R0), R20
	ADD R19<<3, R20, R24
	FMOVQ 0(R24), F1
	WORD $0x6ee1e51f // fcmgt v31.2d, v8.2d, v1.2d
	VBSL V1.B16, V8.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R24)
	FMOVQ 16(R24), F8
	WORD $0x6ee8e4bf // fcmgt v31.2d, v5.2d, v8.2d
	VBSL V8.B16, V5.B16, V31.B16
	VMOV V31.B16, V8.B16
	FMOVQ F8, 16(R24)
	MOVD 712(R0), R20
	ADD R3<<3, R20, R20
	ADD R1<<3, R20, R20
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	ADD R19<<3, R20, R25
	FMOVQ F1, 0(R25)
	WORD $0x6e68fc88 // fdiv v8.2d, v4.2d, v8.2d
	FMOVQ F8, 16(R25)
L189:
	B L188
L187:
	ADD $8, R12, R26
	VLD1R (R26), [V0.D2]
	ADD $24, R12, R23
	VLD1R (R23), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R12, R24
	VLD1R (R24), [V0.D2]
	ADD $56, R12, R25
	VLD1R (R25), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	ADD R19<<3, R16, R26
	FMOVQ 0(R26), F0
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4e60cc62 // fmla v2.2d, v3.2d, v0.2d
	ADD R19<<3, R17, R23
	FMOVQ 0(R23), F0
	WORD $0x4e60cc22 // fmla v2.2d, v1.2d, v0.2d
	ADD R19<<3, R5, R24
	FMOVQ 0(R24), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	ADD R19<<3, R10, R25
	FMOVQ F0, 0(R25)
	FMOVQ 16(R26), F0
	WORD $0x6ee0f8c6 // fneg v6.2d, v6.2d
	WORD $0x4e60cce6 // fmla v6.2d, v7.2d, v0.2d
	FMOVQ 16(R23), F0
	WORD $0x4e60cc86 // fmla v6.2d, v4.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x6e60dcc0 // fmul v0.2d, v6.2d, v0.2d
	FMOVQ F0, 16(R25)
L188:
	ADD $64, R11, R11
	ADD $64, R12, R12
	ADD $4, R19, R19
	CMP R1, R19
	BLT L182
	B L179
L178:
	MOVD 16(R0), R7
	MOVD 280(R0), R8
	MOVD 368(R0), R9
	ADD $0, R4, R10
	LSL $4, R1, R11
	ADD R11, R4, R11
	MOVBU 632(R0), R12
	CMP R2, R6
	BLT L191
	MOVD $2, R12
L191:
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	ADD R3<<3, R14, R14
	MOVD $0, R15
L193:
	ADD R15<<3, R9, R26
	FMOVD 0(R26), F0
	MOVWU 0(R10), R16
	LSL $3, R16, R16
	MOVWU 0(R11), R17
	LSL $3, R17, R17
	MOVWU 4(R11), R19
	LSL $3, R19, R19
	FMOVQ 0(R8), F1
	ADD R16<<3, R7, R23
	FMOVQ 0(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R8)
	ADD R17<<3, R7, R24
	FMOVQ 0(R24), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R19<<3, R7, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 16(R8), F1
	FMOVQ 16(R23), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 16(R8)
	FMOVQ 16(R24), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 16(R25), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	FMOVQ 32(R8), F1
	FMOVQ 32(R23), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 32(R8)
	FMOVQ 32(R24), F6
	WORD $0x6e66dc26 // fmul v6.2d, v1.2d, v6.2d
	FMOVQ 32(R25), F7
	WORD $0x6e67dc27 // fmul v7.2d, v1.2d, v7.2d
	FMOVQ 48(R8), F1
	FMOVQ 48(R23), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 48(R8)
	FMOVQ 48(R24), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	FMOVQ 48(R25), F8
	WORD $0x6e68dc28 // fmul v8.2d, v1.2d, v8.2d
	WORD $0x4e66d446 // fadd v6.2d, v2.2d, v6.2d
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	WORD $0x4e60d480 // fadd v0.2d, v4.2d, v0.2d
	WORD $0x4e68d4a8 // fadd v8.2d, v5.2d, v8.2d
	ADD R15<<3, R9, R26
	FMOVD 8(R26), F1
	MOVWU 16(R10), R16
	LSL $3, R16, R16
	MOVWU 16(R11), R17
	LSL $3, R17, R17
	MOVWU 20(R11), R19
	LSL $3, R19, R19
	FMOVQ 64(R8), F2
	ADD R16<<3, R7, R23
	FMOVQ 0(R23), F3
	WORD $0x4fc11062 // fmla v2.2d, v3.2d, v1.d[0]
	FMOVQ F2, 64(R8)
	ADD R17<<3, R7, R24
	FMOVQ 0(R24), F3
	WORD $0x6e63dc43 // fmul v3.2d, v2.2d, v3.2d
	ADD R19<<3, R7, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc44 // fmul v4.2d, v2.2d, v4.2d
	FMOVQ 80(R8), F2
	FMOVQ 16(R23), F5
	WORD $0x4fc110a2 // fmla v2.2d, v5.2d, v1.d[0]
	FMOVQ F2, 80(R8)
	FMOVQ 16(R24), F5
	WORD $0x6e65dc45 // fmul v5.2d, v2.2d, v5.2d
	FMOVQ 16(R25), F9
	WORD $0x6e69dc49 // fmul v9.2d, v2.2d, v9.2d
	FMOVQ 96(R8), F2
	FMOVQ 32(R23), F10
	WORD $0x4fc11142 // fmla v2.2d, v10.2d, v1.d[0]
	FMOVQ F2, 96(R8)
	FMOVQ 32(R24), F10
	WORD $0x6e6adc4a // fmul v10.2d, v2.2d, v10.2d
	FMOVQ 32(R25), F11
	WORD $0x6e6bdc4b // fmul v11.2d, v2.2d, v11.2d
	FMOVQ 112(R8), F2
	FMOVQ 48(R23), F12
	WORD $0x4fc11182 // fmla v2.2d, v12.2d, v1.d[0]
	FMOVQ F2, 112(R8)
	FMOVQ 48(R24), F1
	WORD $0x6e61dc41 // fmul v1.2d, v2.2d, v1.2d
	FMOVQ 48(R25), F12
	WORD $0x6e6cdc4c // fmul v12.2d, v2.2d, v12.2d
	WORD $0x4e6ad46a // fadd v10.2d, v3.2d, v10.2d
	WORD $0x4e6bd48b // fadd v11.2d, v4.2d, v11.2d
	WORD $0x4e61d4a1 // fadd v1.2d, v5.2d, v1.2d
	WORD $0x4e6cd52c // fadd v12.2d, v9.2d, v12.2d
	WORD $0x6e60d4c0 // faddp v0.2d, v6.2d, v0.2d
	WORD $0x6e61d541 // faddp v1.2d, v10.2d, v1.2d
	WORD $0x6e68d4e8 // faddp v8.2d, v7.2d, v8.2d
	WORD $0x6e6cd56c // faddp v12.2d, v11.2d, v12.2d
	ADD R15<<3, R9, R26
	FMOVD 16(R26), F2
	MOVWU 32(R10), R16
	LSL $3, R16, R16
	MOVWU 32(R11), R17
	LSL $3, R17, R17
	MOVWU 36(R11), R19
	LSL $3, R19, R19
	FMOVQ 128(R8), F3
	ADD R16<<3, R7, R23
	FMOVQ 0(R23), F4
	WORD $0x4fc21083 // fmla v3.2d, v4.2d, v2.d[0]
	FMOVQ F3, 128(R8)
	ADD R17<<3, R7, R24
	FMOVQ 0(R24), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R19<<3, R7, R25
	FMOVQ 0(R25), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 144(R8), F3
	FMOVQ 16(R23), F6
	WORD $0x4fc210c3 // fmla v3.2d, v6.2d, v2.d[0]
	FMOVQ F3, 144(R8)
	FMOVQ 16(R24), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 16(R25), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 160(R8), F3
	FMOVQ 32(R23), F9
	WORD $0x4fc21123 // fmla v3.2d, v9.2d, v2.d[0]
	FMOVQ F3, 160(R8)
	FMOVQ 32(R24), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	FMOVQ 32(R25), F10
	WORD $0x6e6adc6a // fmul v10.2d, v3.2d, v10.2d
	FMOVQ 176(R8), F3
	FMOVQ 48(R23), F11
	WORD $0x4fc21163 // fmla v3.2d, v11.2d, v2.d[0]
	FMOVQ F3, 176(R8)
	FMOVQ 48(R24), F2
	WORD $0x6e62dc62 // fmul v2.2d, v3.2d, v2.2d
	FMOVQ 48(R25), F11
	WORD $0x6e6bdc6b // fmul v11.2d, v3.2d, v11.2d
	WORD $0x4e69d489 // fadd v9.2d, v4.2d, v9.2d
	WORD $0x4e6ad4aa // fadd v10.2d, v5.2d, v10.2d
	WORD $0x4e62d4c2 // fadd v2.2d, v6.2d, v2.2d
	WORD $0x4e6bd4eb // fadd v11.2d, v7.2d, v11.2d
	ADD R15<<3, R9, R26
	FMOVD 24(R26), F3
	MOVWU 48(R10), R16
	LSL $3, R16, R16
	MOVWU 48(R11), R17
	LSL $3, R17, R17
	MOVWU 52(R11), R19
	LSL $3, R19, R19
	FMOVQ 192(R8), F4
	ADD R16<<3, R7, R23
	FMOVQ 0(R23), F5
	WORD $0x4fc310a4 // fmla v4.2d, v5.2d, v3.d[0]
	FMOVQ F4, 192(R8)
	ADD R17<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x6e65dc85 // fmul v5.2d, v4.2d, v5.2d
	ADD R19<<3, R7, R25
	FMOVQ 0(R25), F6
	WORD $0x6e66dc86 // fmul v6.2d, v4.2d, v6.2d
	FMOVQ 208(R8), F4
	FMOVQ 16(R23), F7
	WORD $0x4fc310e4 // fmla v4.2d, v7.2d, v3.d[0]
	FMOVQ F4, 208(R8)
	FMOVQ 16(R24), F7
	WORD $0x6e67dc87 // fmul v7.2d, v4.2d, v7.2d
	FMOVQ 16(R25), F13
	WORD $0x6e6ddc8d // fmul v13.2d, v4.2d, v13.2d
	FMOVQ 224(R8), F4
	FMOVQ 32(R23), F14
	WORD $0x4fc311c4 // fmla v4.2d, v14.2d, v3.d[0]
	FMOVQ F4, 224(R8)
	FMOVQ 32(R24), F14
	WORD $0x6e6edc8e // fmul v14.2d, v4.2d, v14.2d
	FMOVQ 32(R25), F15
	WORD $0x6e6fdc8f // fmul v15.2d, v4.2d, v15.2d
	FMOVQ 240(R8), F4
	FMOVQ 48(R23), F16
	WORD $0x4fc31204 // fmla v4.2d, v16.2d, v3.d[0]
	FMOVQ F4, 240(R8)
	FMOVQ 48(R24), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 48(R25), F16
	WORD $0x6e70dc90 // fmul v16.2d, v4.2d, v16.2d
	WORD $0x4e6ed4ae // fadd v14.2d, v5.2d, v14.2d
	WORD $0x4e6fd4cf // fadd v15.2d, v6.2d, v15.2d
	WORD $0x4e63d4e3 // fadd v3.2d, v7.2d, v3.2d
	WORD $0x4e70d5b0 // fadd v16.2d, v13.2d, v16.2d
	WORD $0x6e62d522 // faddp v2.2d, v9.2d, v2.2d
	WORD $0x6e63d5c3 // faddp v3.2d, v14.2d, v3.2d
	WORD $0x6e6bd54b // faddp v11.2d, v10.2d, v11.2d
	WORD $0x6e70d5f0 // faddp v16.2d, v15.2d, v16.2d
	ADD $256, R8, R8
	WORD $0x6e61d401 // faddp v1.2d, v0.2d, v1.2d
	WORD $0x6e63d443 // faddp v3.2d, v2.2d, v3.2d
	WORD $0x6e6cd50c // faddp v12.2d, v8.2d, v12.2d
	WORD $0x6e70d570 // faddp v16.2d, v11.2d, v16.2d
	CMP $0, R12
	BEQ L198
	CMP $1, R12
	BNE L200
	ADD $8, R11, R26
	VLD1R (R26), [V0.D2]
	ADD $24, R11, R23
	VLD1R (R23), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD $40, R11, R24
	VLD1R (R24), [V0.D2]
	ADD $56, R11, R25
	VLD1R (R25), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	MOVD 688(R0), R16
	ADD R15<<3, R14, R26
	FMOVQ 0(R26), F0
	ADD R15<<3, R16, R23
	FMOVQ 0(R23), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	ADD R15<<3, R13, R24
	FMOVQ 0(R24), F0
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e60cd9f // fmla v31.2d, v12.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	ADD R15<<3, R5, R25
	FMOVQ 0(R25), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R15<<3, R9, R26
	FMOVQ F2, 0(R26)
	ADD R15<<3, R14, R23
	FMOVQ 16(R23), F0
	ADD R15<<3, R16, R24
	FMOVQ 16(R24), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	ADD R15<<3, R13, R25
	FMOVQ 16(R25), F0
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e60ce1f // fmla v31.2d, v16.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e65cc80 // fmla v0.2d, v4.2d, v5.2d
	ADD R15<<3, R5, R26
	FMOVQ 16(R26), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R15<<3, R9, R23
	FMOVQ F4, 16(R23)
	MOVD 88(R0), R16
	MOVWU 0(R11), R17
	ADD R17<<3, R16, R24
	VLD1R (R24), [V0.D2]
	MOVWU 16(R11), R17
	ADD R17<<3, R16, R25
	VLD1R (R25), [V5.D2]
	WORD $0x4ec53805 // zip1 v5.2d, v0.2d, v5.2d
	MOVWU 32(R11), R17
	ADD R17<<3, R16, R26
	VLD1R (R26), [V0.D2]
	MOVWU 48(R11), R17
	ADD R17<<3, R16, R23
	VLD1R (R23), [V6.D2]
	WORD $0x4ec63806 // zip1 v6.2d, v0.2d, v6.2d
	MOVD 664(R0), R16
	WORD $0x4e61d420 // fadd v0.2d, v1.2d, v1.2d
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	ADD R15<<3, R16, R24
	FMOVQ 0(R24), F5
	WORD $0x4e60cc45 // fmla v5.2d, v2.2d, v0.2d
	FMOVQ F5, 0(R24)
	WORD $0x4e63d460 // fadd v0.2d, v3.2d, v3.2d
	WORD $0x4e66cc80 // fmla v0.2d, v4.2d, v6.2d
	FMOVQ 16(R24), F2
	WORD $0x4e60cc82 // fmla v2.2d, v4.2d, v0.2d
	FMOVQ F2, 16(R24)
	MOVD 168(R0), R16
	ADD R3<<3, R16, R16
	ADD R1<<3, R16, R16
	ADD R15<<3, R16, R25
	FMOVQ 0(R25), F0
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6ee1f8a5 // fsqrt v5.2d, v5.2d
	FMOVQ 16(R25), F4
	WORD $0x6e64dc42 // fmul v2.2d, v2.2d, v4.2d
	WORD $0x6e64dc42 // fmul v2.2d, v2.2d, v4.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	MOVD 640(R0), R16
	ADD R15<<3, R16, R26
	FMOVQ 0(R26), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	FMOVQ 16(R26), F5
	WORD $0x6e65dc45 // fmul v5.2d, v2.2d, v5.2d
	MOVD 688(R0), R16
	ADD R15<<3, R16, R23
	FMOVQ 0(R23), F2
	WORD $0x6ee2e4df // fcmgt v31.2d, v6.2d, v2.2d
	VBSL V2.B16, V6.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 0(R23)
	FMOVQ 16(R23), F6
	WORD $0x6ee6e4bf // fcmgt v31.2d, v5.2d, v6.2d
	VBSL V6.B16, V5.B16, V31.B16
	VMOV V31.B16, V6.B16
	FMOVQ F6, 16(R23)
	MOVD 712(R0), R16
	ADD R3<<3, R16, R16
	ADD R1<<3, R16, R16
	WORD $0x6e62fc02 // fdiv v2.2d, v0.2d, v2.2d
	ADD R15<<3, R16, R24
	FMOVQ F2, 0(R24)
	WORD $0x6e66fc86 // fdiv v6.2d, v4.2d, v6.2d
	FMOVQ F6, 16(R24)
L200:
	B L199
L198:
	ADD $8, R11, R25
	VLD1R (R25), [V0.D2]
	ADD $24, R11, R26
	VLD1R (R26), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD $40, R11, R23
	VLD1R (R23), [V0.D2]
	ADD $56, R11, R24
	VLD1R (R24), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	ADD R15<<3, R13, R25
	FMOVQ 0(R25), F0
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e60cd81 // fmla v1.2d, v12.2d, v0.2d
	ADD R15<<3, R14, R26
	FMOVQ 0(R26), F0
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	ADD R15<<3, R5, R23
	FMOVQ 0(R23), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	ADD R15<<3, R9, R24
	FMOVQ F0, 0(R24)
	FMOVQ 16(R25), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60ce03 // fmla v3.2d, v16.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ 16(R23), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 16(R24)
L199:
	ADD $64, R10, R10
	ADD $64, R11, R11
	ADD $4, R15, R15
	CMP R1, R15
	BLT L193
L179:
	ADD R1, R3, R3
	MOVD 160(R0), R7
	ADD R7<<3, R5, R5
	MOVD 40(RSP), R7
	LSL $4, R7, R7
	ADD R7, R4, R4
	ADD $1, R6, R6
	MOVD 48(RSP), R7
	CMP R7, R6
	BLT L177
	B L176
L175:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $12, R1
	BNE L202
	MOVD 192(R0), R1
	MOVD R1, 56(RSP)
	MOVD 192(R0), R1
	MOVD 312(R0), R2
	MOVD $0, R3
	MOVD 320(R0), R4
	MOVD 136(R0), R5
	ADD $1, R2, R6
	MOVD R6, 64(RSP)
	MOVD $0, R6
L204:
	SUB R6, R2, R7
	ADD $1, R7, R7
	AND $1, R7, R7
	MUL R6, R7, R7
	MOVBU 529(R0), R8
	MUL R8, R7, R7
	CMP $0, R7
	BEQ L205
	MOVD 16(R0), R7
	MOVD 280(R0), R8
	MOVD 608(R0), R9
	MOVD 368(R0), R10
	ADD $0, R4, R11
	LSL $4, R1, R12
	ADD R12, R4, R12
	SUB R1, R3, R13
	MOVD 712(R0), R14
	ADD R13<<3, R14, R14
	MOVD 712(R0), R13
	ADD R3<<3, R13, R13
	MOVBU 632(R0), R15
	CMP R2, R6
	BLT L207
	MOVD $2, R15
L207:
	MOVD 208(R0), R16
	MOVD 112(R0), R17
	ADD R3<<3, R17, R17
	MOVD $0, R19
L209:
	ADD R19<<3, R10, R25
	FMOVD 0(R25), F0
	ADD R19<<3, R14, R26
	FMOVD 0(R26), F1
	ADD R19<<3, R13, R23
	FMOVD 0(R23), F2
	MOVWU 0(R11), R20
	LSL $4, R20, R20
	MOVWU 0(R12), R21
	LSL $4, R21, R21
	MOVWU 4(R12), R22
	LSL $4, R22, R22
	FMOVQ 0(R8), F3
	FMOVQ 0(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R9)
	ADD R21<<3, R7, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R22<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 16(R8), F3
	FMOVQ 16(R9), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 16(R24), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 16(R8)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 16(R9)
	FMOVQ 16(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 16(R26), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 32(R8), F3
	FMOVQ 32(R9), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 32(R24), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 32(R8)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 32(R9)
	FMOVQ 32(R25), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	FMOVQ 32(R26), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	FMOVQ 48(R8), F3
	FMOVQ 48(R9), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 48(R24), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 48(R8)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 48(R9)
	FMOVQ 48(R25), F10
	WORD $0x6e6adc6a // fmul v10.2d, v3.2d, v10.2d
	FMOVQ 48(R26), F11
	WORD $0x6e6bdc6b // fmul v11.2d, v3.2d, v11.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	WORD $0x4e69d4a9 // fadd v9.2d, v5.2d, v9.2d
	FMOVQ 64(R8), F3
	FMOVQ 64(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 64(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 64(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 64(R9)
	FMOVQ 64(R25), F4
	WORD $0x4e64cc68 // fmla v8.2d, v3.2d, v4.2d
	FMOVQ 64(R26), F4
	WORD $0x4e64cc69 // fmla v9.2d, v3.2d, v4.2d
	WORD $0x4e6ad4ca // fadd v10.2d, v6.2d, v10.2d
	WORD $0x4e6bd4eb // fadd v11.2d, v7.2d, v11.2d
	FMOVQ 80(R8), F3
	FMOVQ 80(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 80(R24), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 80(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 80(R9)
	FMOVQ 80(R25), F0
	WORD $0x4e60cc6a // fmla v10.2d, v3.2d, v0.2d
	FMOVQ 80(R26), F0
	WORD $0x4e60cc6b // fmla v11.2d, v3.2d, v0.2d
	ADD R19<<3, R10, R23
	FMOVD 8(R23), F0
	ADD R19<<3, R14, R24
	FMOVD 8(R24), F1
	ADD R19<<3, R13, R25
	FMOVD 8(R25), F2
	MOVWU 16(R11), R20
	LSL $4, R20, R20
	MOVWU 16(R12), R21
	LSL $4, R21, R21
	MOVWU 20(R12), R22
	LSL $4, R22, R22
	FMOVQ 128(R8), F3
	FMOVQ 128(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 128(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 128(R9)
	ADD R21<<3, R7, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R22<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 144(R8), F3
	FMOVQ 144(R9), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 16(R26), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 144(R8)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 144(R9)
	FMOVQ 16(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 16(R24), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 160(R8), F3
	FMOVQ 160(R9), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 32(R26), F13
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 160(R8)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 160(R9)
	FMOVQ 32(R23), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	FMOVQ 32(R24), F13
	WORD $0x6e6ddc6d // fmul v13.2d, v3.2d, v13.2d
	FMOVQ 176(R8), F3
	FMOVQ 176(R9), F14
	WORD $0x4fc1106e // fmla v14.2d, v3.2d, v1.d[0]
	FMOVQ 48(R26), F15
	WORD $0x4fc011e3 // fmla v3.2d, v15.2d, v0.d[0]
	FMOVQ F3, 176(R8)
	WORD $0x4fc2106e // fmla v14.2d, v3.2d, v2.d[0]
	FMOVQ F14, 176(R9)
	FMOVQ 48(R23), F14
	WORD $0x6e6edc6e // fmul v14.2d, v3.2d, v14.2d
	FMOVQ 48(R24), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	WORD $0x4e6cd48c // fadd v12.2d, v4.2d, v12.2d
	WORD $0x4e6dd4ad // fadd v13.2d, v5.2d, v13.2d
	FMOVQ 192(R8), F3
	FMOVQ 192(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 64(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 192(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 192(R9)
	FMOVQ 64(R23), F4
	WORD $0x4e64cc6c // fmla v12.2d, v3.2d, v4.2d
	FMOVQ 64(R24), F4
	WORD $0x4e64cc6d // fmla v13.2d, v3.2d, v4.2d
	WORD $0x4e6ed4ce // fadd v14.2d, v6.2d, v14.2d
	WORD $0x4e6fd4ef // fadd v15.2d, v7.2d, v15.2d
	FMOVQ 208(R8), F3
	FMOVQ 208(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 80(R26), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 208(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 208(R9)
	FMOVQ 80(R23), F0
	WORD $0x4e60cc6e // fmla v14.2d, v3.2d, v0.2d
	FMOVQ 80(R24), F0
	WORD $0x4e60cc6f // fmla v15.2d, v3.2d, v0.2d
	WORD $0x6e6ad50a // faddp v10.2d, v8.2d, v10.2d
	WORD $0x6e6ed58e // faddp v14.2d, v12.2d, v14.2d
	WORD $0x6e6bd52b // faddp v11.2d, v9.2d, v11.2d
	WORD $0x6e6fd5af // faddp v15.2d, v13.2d, v15.2d
	ADD R19<<3, R10, R25
	FMOVD 16(R25), F0
	ADD R19<<3, R14, R26
	FMOVD 16(R26), F1
	ADD R19<<3, R13, R23
	FMOVD 16(R23), F2
	MOVWU 32(R11), R20
	LSL $4, R20, R20
	MOVWU 32(R12), R21
	LSL $4, R21, R21
	MOVWU 36(R12), R22
	LSL $4, R22, R22
	FMOVQ 256(R8), F3
	FMOVQ 256(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 256(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 256(R9)
	ADD R21<<3, R7, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R22<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 272(R8), F3
	FMOVQ 272(R9), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 16(R24), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 272(R8)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 272(R9)
	FMOVQ 16(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 16(R26), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 288(R8), F3
	FMOVQ 288(R9), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 32(R24), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 288(R8)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 288(R9)
	FMOVQ 32(R25), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	FMOVQ 32(R26), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	FMOVQ 304(R8), F3
	FMOVQ 304(R9), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 48(R24), F13
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 304(R8)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 304(R9)
	FMOVQ 48(R25), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	FMOVQ 48(R26), F13
	WORD $0x6e6ddc6d // fmul v13.2d, v3.2d, v13.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	WORD $0x4e69d4a9 // fadd v9.2d, v5.2d, v9.2d
	FMOVQ 320(R8), F3
	FMOVQ 320(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 64(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 320(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 320(R9)
	FMOVQ 64(R25), F4
	WORD $0x4e64cc68 // fmla v8.2d, v3.2d, v4.2d
	FMOVQ 64(R26), F4
	WORD $0x4e64cc69 // fmla v9.2d, v3.2d, v4.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6dd4ed // fadd v13.2d, v7.2d, v13.2d
	FMOVQ 336(R8), F3
	FMOVQ 336(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 80(R24), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 336(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 336(R9)
	FMOVQ 80(R25), F0
	WORD $0x4e60cc6c // fmla v12.2d, v3.2d, v0.2d
	FMOVQ 80(R26), F0
	WORD $0x4e60cc6d // fmla v13.2d, v3.2d, v0.2d
	ADD R19<<3, R10, R23
	FMOVD 24(R23), F0
	ADD R19<<3, R14, R24
	FMOVD 24(R24), F1
	ADD R19<<3, R13, R25
	FMOVD 24(R25), F2
	MOVWU 48(R11), R20
	LSL $4, R20, R20
	MOVWU 48(R12), R21
	LSL $4, R21, R21
	MOVWU 52(R12), R22
	LSL $4, R22, R22
	FMOVQ 384(R8), F3
	FMOVQ 384(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 384(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 384(R9)
	ADD R21<<3, R7, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R22<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 400(R8), F3
	FMOVQ 400(R9), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 16(R26), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 400(R8)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 400(R9)
	FMOVQ 16(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 16(R24), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 416(R8), F3
	FMOVQ 416(R9), F16
	WORD $0x4fc11070 // fmla v16.2d, v3.2d, v1.d[0]
	FMOVQ 32(R26), F17
	WORD $0x4fc01223 // fmla v3.2d, v17.2d, v0.d[0]
	FMOVQ F3, 416(R8)
	WORD $0x4fc21070 // fmla v16.2d, v3.2d, v2.d[0]
	FMOVQ F16, 416(R9)
	FMOVQ 32(R23), F16
	WORD $0x6e70dc70 // fmul v16.2d, v3.2d, v16.2d
	FMOVQ 32(R24), F17
	WORD $0x6e71dc71 // fmul v17.2d, v3.2d, v17.2d
	FMOVQ 432(R8), F3
	FMOVQ 432(R9), F18
	WORD $0x4fc11072 // fmla v18.2d, v3.2d, v1.d[0]
	FMOVQ 48(R26), F19
	WORD $0x4fc01263 // fmla v3.2d, v19.2d, v0.d[0]
	FMOVQ F3, 432(R8)
	WORD $0x4fc21072 // fmla v18.2d, v3.2d, v2.d[0]
	FMOVQ F18, 432(R9)
	FMOVQ 48(R23), F18
	WORD $0x6e72dc72 // fmul v18.2d, v3.2d, v18.2d
	FMOVQ 48(R24), F19
	WORD $0x6e73dc73 // fmul v19.2d, v3.2d, v19.2d
	WORD $0x4e70d490 // fadd v16.2d, v4.2d, v16.2d
	WORD $0x4e71d4b1 // fadd v17.2d, v5.2d, v17.2d
	FMOVQ 448(R8), F3
	FMOVQ 448(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 64(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 448(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 448(R9)
	FMOVQ 64(R23), F4
	WORD $0x4e64cc70 // fmla v16.2d, v3.2d, v4.2d
	FMOVQ 64(R24), F4
	WORD $0x4e64cc71 // fmla v17.2d, v3.2d, v4.2d
	WORD $0x4e72d4d2 // fadd v18.2d, v6.2d, v18.2d
	WORD $0x4e73d4f3 // fadd v19.2d, v7.2d, v19.2d
	FMOVQ 464(R8), F3
	FMOVQ 464(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	FMOVQ 80(R26), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 464(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 464(R9)
	FMOVQ 80(R23), F0
	WORD $0x4e60cc72 // fmla v18.2d, v3.2d, v0.2d
	FMOVQ 80(R24), F0
	WORD $0x4e60cc73 // fmla v19.2d, v3.2d, v0.2d
	WORD $0x6e6cd50c // faddp v12.2d, v8.2d, v12.2d
	WORD $0x6e72d612 // faddp v18.2d, v16.2d, v18.2d
	WORD $0x6e6dd52d // faddp v13.2d, v9.2d, v13.2d
	WORD $0x6e73d633 // faddp v19.2d, v17.2d, v19.2d
	ADD $512, R8, R8
	ADD $512, R9, R9
	WORD $0x6e6ed54e // faddp v14.2d, v10.2d, v14.2d
	WORD $0x6e72d592 // faddp v18.2d, v12.2d, v18.2d
	WORD $0x6e6fd56f // faddp v15.2d, v11.2d, v15.2d
	WORD $0x6e73d5b3 // faddp v19.2d, v13.2d, v19.2d
	CMP $0, R15
	BEQ L214
	CMP $1, R15
	BNE L216
	ADD $8, R12, R25
	VLD1R (R25), [V0.D2]
	ADD $24, R12, R26
	VLD1R (R26), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R12, R23
	VLD1R (R23), [V0.D2]
	ADD $56, R12, R24
	VLD1R (R24), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	MOVD 688(R0), R20
	ADD R19<<3, R17, R25
	FMOVQ 0(R25), F0
	ADD R19<<3, R20, R26
	FMOVQ 0(R26), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R19<<3, R16, R23
	FMOVQ 0(R23), F0
	WORD $0x6ee0f9df // fneg v31.2d, v14.2d
	WORD $0x4e60cdff // fmla v31.2d, v15.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R19<<3, R5, R24
	FMOVQ 0(R24), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R19<<3, R10, R25
	FMOVQ F1, 0(R25)
	ADD R19<<3, R17, R26
	FMOVQ 16(R26), F0
	ADD R19<<3, R20, R23
	FMOVQ 16(R23), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R19<<3, R16, R24
	FMOVQ 16(R24), F0
	WORD $0x6ee0fa5f // fneg v31.2d, v18.2d
	WORD $0x4e60ce7f // fmla v31.2d, v19.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc40 // fmla v0.2d, v2.2d, v3.2d
	ADD R19<<3, R5, R25
	FMOVQ 16(R25), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R19<<3, R10, R26
	FMOVQ F2, 16(R26)
	MOVD 88(R0), R20
	MOVWU 0(R12), R21
	ADD R21<<3, R20, R23
	VLD1R (R23), [V0.D2]
	MOVWU 16(R12), R21
	ADD R21<<3, R20, R24
	VLD1R (R24), [V3.D2]
	WORD $0x4ec33803 // zip1 v3.2d, v0.2d, v3.2d
	MOVWU 32(R12), R21
	ADD R21<<3, R20, R25
	VLD1R (R25), [V0.D2]
	MOVWU 48(R12), R21
	ADD R21<<3, R20, R26
	VLD1R (R26), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	MOVD 664(R0), R20
	WORD $0x4e6ed5c0 // fadd v0.2d, v14.2d, v14.2d
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R19<<3, R20, R23
	FMOVQ 0(R23), F3
	WORD $0x4e60cc23 // fmla v3.2d, v1.2d, v0.2d
	FMOVQ F3, 0(R23)
	WORD $0x4e72d640 // fadd v0.2d, v18.2d, v18.2d
	WORD $0x4e64cc40 // fmla v0.2d, v2.2d, v4.2d
	FMOVQ 16(R23), F1
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	FMOVQ F1, 16(R23)
	MOVD 168(R0), R20
	ADD R3<<3, R20, R20
	ADD R1<<3, R20, R20
	ADD R19<<3, R20, R24
	FMOVQ 0(R24), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 16(R24), F2
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R20
	ADD R19<<3, R20, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 16(R25), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	MOVD 688(R0), R20
	ADD R19<<3, R20, R26
	FMOVQ 0(R26), F1
	WORD $0x6ee1e49f // fcmgt v31.2d, v4.2d, v1.2d
	VBSL V1.B16, V4.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R26)
	FMOVQ 16(R26), F4
	WORD $0x6ee4e47f // fcmgt v31.2d, v3.2d, v4.2d
	VBSL V4.B16, V3.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 16(R26)
	MOVD 712(R0), R20
	ADD R3<<3, R20, R20
	ADD R1<<3, R20, R20
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	ADD R19<<3, R20, R23
	FMOVQ F1, 0(R23)
	WORD $0x6e64fc44 // fdiv v4.2d, v2.2d, v4.2d
	FMOVQ F4, 16(R23)
L216:
	B L215
L214:
	ADD $8, R12, R24
	VLD1R (R24), [V0.D2]
	ADD $24, R12, R25
	VLD1R (R25), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R12, R26
	VLD1R (R26), [V0.D2]
	ADD $56, R12, R23
	VLD1R (R23), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R19<<3, R16, R24
	FMOVQ 0(R24), F0
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4e60cdee // fmla v14.2d, v15.2d, v0.2d
	ADD R19<<3, R17, R25
	FMOVQ 0(R25), F0
	WORD $0x4e60cc2e // fmla v14.2d, v1.2d, v0.2d
	ADD R19<<3, R5, R26
	FMOVQ 0(R26), F0
	WORD $0x6e60ddc0 // fmul v0.2d, v14.2d, v0.2d
	ADD R19<<3, R10, R23
	FMOVQ F0, 0(R23)
	FMOVQ 16(R24), F0
	WORD $0x6ee0fa52 // fneg v18.2d, v18.2d
	WORD $0x4e60ce72 // fmla v18.2d, v19.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x4e60cc52 // fmla v18.2d, v2.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x6e60de40 // fmul v0.2d, v18.2d, v0.2d
	FMOVQ F0, 16(R23)
L215:
	ADD $64, R11, R11
	ADD $64, R12, R12
	ADD $4, R19, R19
	CMP R1, R19
	BLT L209
	B L206
L205:
	MOVD 16(R0), R7
	MOVD 280(R0), R8
	MOVD 368(R0), R9
	ADD $0, R4, R10
	LSL $4, R1, R11
	ADD R11, R4, R11
	MOVBU 632(R0), R12
	CMP R2, R6
	BLT L218
	MOVD $2, R12
L218:
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	ADD R3<<3, R14, R14
	MOVD $0, R15
L220:
	ADD R15<<3, R9, R24
	FMOVD 0(R24), F0
	MOVWU 0(R10), R16
	LSL $4, R16, R16
	MOVWU 0(R11), R17
	LSL $4, R17, R17
	MOVWU 4(R11), R19
	LSL $4, R19, R19
	FMOVQ 0(R8), F1
	ADD R16<<3, R7, R25
	FMOVQ 0(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R8)
	ADD R17<<3, R7, R26
	FMOVQ 0(R26), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R19<<3, R7, R23
	FMOVQ 0(R23), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 16(R8), F1
	FMOVQ 16(R25), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 16(R8)
	FMOVQ 16(R26), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 16(R23), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	FMOVQ 32(R8), F1
	FMOVQ 32(R25), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 32(R8)
	FMOVQ 32(R26), F6
	WORD $0x6e66dc26 // fmul v6.2d, v1.2d, v6.2d
	FMOVQ 32(R23), F7
	WORD $0x6e67dc27 // fmul v7.2d, v1.2d, v7.2d
	FMOVQ 48(R8), F1
	FMOVQ 48(R25), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 48(R8)
	FMOVQ 48(R26), F8
	WORD $0x6e68dc28 // fmul v8.2d, v1.2d, v8.2d
	FMOVQ 48(R23), F9
	WORD $0x6e69dc29 // fmul v9.2d, v1.2d, v9.2d
	WORD $0x4e66d446 // fadd v6.2d, v2.2d, v6.2d
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	FMOVQ 64(R8), F1
	FMOVQ 64(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 64(R8)
	FMOVQ 64(R26), F2
	WORD $0x4e62cc26 // fmla v6.2d, v1.2d, v2.2d
	FMOVQ 64(R23), F2
	WORD $0x4e62cc27 // fmla v7.2d, v1.2d, v2.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	WORD $0x4e69d4a9 // fadd v9.2d, v5.2d, v9.2d
	FMOVQ 80(R8), F1
	FMOVQ 80(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 80(R8)
	FMOVQ 80(R26), F0
	WORD $0x4e60cc28 // fmla v8.2d, v1.2d, v0.2d
	FMOVQ 80(R23), F0
	WORD $0x4e60cc29 // fmla v9.2d, v1.2d, v0.2d
	ADD R15<<3, R9, R24
	FMOVD 8(R24), F0
	MOVWU 16(R10), R16
	LSL $4, R16, R16
	MOVWU 16(R11), R17
	LSL $4, R17, R17
	MOVWU 20(R11), R19
	LSL $4, R19, R19
	FMOVQ 128(R8), F1
	ADD R16<<3, R7, R25
	FMOVQ 0(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 128(R8)
	ADD R17<<3, R7, R26
	FMOVQ 0(R26), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R19<<3, R7, R23
	FMOVQ 0(R23), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 144(R8), F1
	FMOVQ 16(R25), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 144(R8)
	FMOVQ 16(R26), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 16(R23), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	FMOVQ 160(R8), F1
	FMOVQ 32(R25), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 160(R8)
	FMOVQ 32(R26), F10
	WORD $0x6e6adc2a // fmul v10.2d, v1.2d, v10.2d
	FMOVQ 32(R23), F11
	WORD $0x6e6bdc2b // fmul v11.2d, v1.2d, v11.2d
	FMOVQ 176(R8), F1
	FMOVQ 48(R25), F12
	WORD $0x4fc01181 // fmla v1.2d, v12.2d, v0.d[0]
	FMOVQ F1, 176(R8)
	FMOVQ 48(R26), F12
	WORD $0x6e6cdc2c // fmul v12.2d, v1.2d, v12.2d
	FMOVQ 48(R23), F13
	WORD $0x6e6ddc2d // fmul v13.2d, v1.2d, v13.2d
	WORD $0x4e6ad44a // fadd v10.2d, v2.2d, v10.2d
	WORD $0x4e6bd46b // fadd v11.2d, v3.2d, v11.2d
	FMOVQ 192(R8), F1
	FMOVQ 64(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 192(R8)
	FMOVQ 64(R26), F2
	WORD $0x4e62cc2a // fmla v10.2d, v1.2d, v2.2d
	FMOVQ 64(R23), F2
	WORD $0x4e62cc2b // fmla v11.2d, v1.2d, v2.2d
	WORD $0x4e6cd48c // fadd v12.2d, v4.2d, v12.2d
	WORD $0x4e6dd4ad // fadd v13.2d, v5.2d, v13.2d
	FMOVQ 208(R8), F1
	FMOVQ 80(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 208(R8)
	FMOVQ 80(R26), F0
	WORD $0x4e60cc2c // fmla v12.2d, v1.2d, v0.2d
	FMOVQ 80(R23), F0
	WORD $0x4e60cc2d // fmla v13.2d, v1.2d, v0.2d
	WORD $0x6e68d4c8 // faddp v8.2d, v6.2d, v8.2d
	WORD $0x6e6cd54c // faddp v12.2d, v10.2d, v12.2d
	WORD $0x6e69d4e9 // faddp v9.2d, v7.2d, v9.2d
	WORD $0x6e6dd56d // faddp v13.2d, v11.2d, v13.2d
	ADD R15<<3, R9, R24
	FMOVD 16(R24), F0
	MOVWU 32(R10), R16
	LSL $4, R16, R16
	MOVWU 32(R11), R17
	LSL $4, R17, R17
	MOVWU 36(R11), R19
	LSL $4, R19, R19
	FMOVQ 256(R8), F1
	ADD R16<<3, R7, R25
	FMOVQ 0(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 256(R8)
	ADD R17<<3, R7, R26
	FMOVQ 0(R26), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R19<<3, R7, R23
	FMOVQ 0(R23), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 272(R8), F1
	FMOVQ 16(R25), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 272(R8)
	FMOVQ 16(R26), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 16(R23), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	FMOVQ 288(R8), F1
	FMOVQ 32(R25), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 288(R8)
	FMOVQ 32(R26), F6
	WORD $0x6e66dc26 // fmul v6.2d, v1.2d, v6.2d
	FMOVQ 32(R23), F7
	WORD $0x6e67dc27 // fmul v7.2d, v1.2d, v7.2d
	FMOVQ 304(R8), F1
	FMOVQ 48(R25), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 304(R8)
	FMOVQ 48(R26), F10
	WORD $0x6e6adc2a // fmul v10.2d, v1.2d, v10.2d
	FMOVQ 48(R23), F11
	WORD $0x6e6bdc2b // fmul v11.2d, v1.2d, v11.2d
	WORD $0x4e66d446 // fadd v6.2d, v2.2d, v6.2d
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	FMOVQ 320(R8), F1
	FMOVQ 64(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 320(R8)
	FMOVQ 64(R26), F2
	WORD $0x4e62cc26 // fmla v6.2d, v1.2d, v2.2d
	FMOVQ 64(R23), F2
	WORD $0x4e62cc27 // fmla v7.2d, v1.2d, v2.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	FMOVQ 336(R8), F1
	FMOVQ 80(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 336(R8)
	FMOVQ 80(R26), F0
	WORD $0x4e60cc2a // fmla v10.2d, v1.2d, v0.2d
	FMOVQ 80(R23), F0
	WORD $0x4e60cc2b // fmla v11.2d, v1.2d, v0.2d
	ADD R15<<3, R9, R24
	FMOVD 24(R24), F0
	MOVWU 48(R10), R16
	LSL $4, R16, R16
	MOVWU 48(R11), R17
	LSL $4, R17, R17
	MOVWU 52(R11), R19
	LSL $4, R19, R19
	FMOVQ 384(R8), F1
	ADD R16<<3, R7, R25
	FMOVQ 0(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 384(R8)
	ADD R17<<3, R7, R26
	FMOVQ 0(R26), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R19<<3, R7, R23
	FMOVQ 0(R23), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 400(R8), F1
	FMOVQ 16(R25), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 400(R8)
	FMOVQ 16(R26), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 16(R23), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	FMOVQ 416(R8), F1
	FMOVQ 32(R25), F14
	WORD $0x4fc011c1 // fmla v1.2d, v14.2d, v0.d[0]
	FMOVQ F1, 416(R8)
	FMOVQ 32(R26), F14
	WORD $0x6e6edc2e // fmul v14.2d, v1.2d, v14.2d
	FMOVQ 32(R23), F15
	WORD $0x6e6fdc2f // fmul v15.2d, v1.2d, v15.2d
	FMOVQ 432(R8), F1
	FMOVQ 48(R25), F16
	WORD $0x4fc01201 // fmla v1.2d, v16.2d, v0.d[0]
	FMOVQ F1, 432(R8)
	FMOVQ 48(R26), F16
	WORD $0x6e70dc30 // fmul v16.2d, v1.2d, v16.2d
	FMOVQ 48(R23), F17
	WORD $0x6e71dc31 // fmul v17.2d, v1.2d, v17.2d
	WORD $0x4e6ed44e // fadd v14.2d, v2.2d, v14.2d
	WORD $0x4e6fd46f // fadd v15.2d, v3.2d, v15.2d
	FMOVQ 448(R8), F1
	FMOVQ 64(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 448(R8)
	FMOVQ 64(R26), F2
	WORD $0x4e62cc2e // fmla v14.2d, v1.2d, v2.2d
	FMOVQ 64(R23), F2
	WORD $0x4e62cc2f // fmla v15.2d, v1.2d, v2.2d
	WORD $0x4e70d490 // fadd v16.2d, v4.2d, v16.2d
	WORD $0x4e71d4b1 // fadd v17.2d, v5.2d, v17.2d
	FMOVQ 464(R8), F1
	FMOVQ 80(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 464(R8)
	FMOVQ 80(R26), F0
	WORD $0x4e60cc30 // fmla v16.2d, v1.2d, v0.2d
	FMOVQ 80(R23), F0
	WORD $0x4e60cc31 // fmla v17.2d, v1.2d, v0.2d
	WORD $0x6e6ad4ca // faddp v10.2d, v6.2d, v10.2d
	WORD $0x6e70d5d0 // faddp v16.2d, v14.2d, v16.2d
	WORD $0x6e6bd4eb // faddp v11.2d, v7.2d, v11.2d
	WORD $0x6e71d5f1 // faddp v17.2d, v15.2d, v17.2d
	ADD $512, R8, R8
	WORD $0x6e6cd50c // faddp v12.2d, v8.2d, v12.2d
	WORD $0x6e70d550 // faddp v16.2d, v10.2d, v16.2d
	WORD $0x6e6dd52d // faddp v13.2d, v9.2d, v13.2d
	WORD $0x6e71d571 // faddp v17.2d, v11.2d, v17.2d
	CMP $0, R12
	BEQ L225
	CMP $1, R12
	BNE L227
	ADD $8, R11, R24
	VLD1R (R24), [V0.D2]
	ADD $24, R11, R25
	VLD1R (R25), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R11, R26
	VLD1R (R26), [V0.D2]
	ADD $56, R11, R23
	VLD1R (R23), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	MOVD 688(R0), R16
	ADD R15<<3, R14, R24
	FMOVQ 0(R24), F0
	ADD R15<<3, R16, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R15<<3, R13, R26
	FMOVQ 0(R26), F0
	WORD $0x6ee0f99f // fneg v31.2d, v12.2d
	WORD $0x4e60cdbf // fmla v31.2d, v13.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R15<<3, R5, R23
	FMOVQ 0(R23), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R15<<3, R9, R24
	FMOVQ F1, 0(R24)
	ADD R15<<3, R14, R25
	FMOVQ 16(R25), F0
	ADD R15<<3, R16, R26
	FMOVQ 16(R26), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R15<<3, R13, R23
	FMOVQ 16(R23), F0
	WORD $0x6ee0fa1f // fneg v31.2d, v16.2d
	WORD $0x4e60ce3f // fmla v31.2d, v17.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc40 // fmla v0.2d, v2.2d, v3.2d
	ADD R15<<3, R5, R24
	FMOVQ 16(R24), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R15<<3, R9, R25
	FMOVQ F2, 16(R25)
	MOVD 88(R0), R16
	MOVWU 0(R11), R17
	ADD R17<<3, R16, R26
	VLD1R (R26), [V0.D2]
	MOVWU 16(R11), R17
	ADD R17<<3, R16, R23
	VLD1R (R23), [V3.D2]
	WORD $0x4ec33803 // zip1 v3.2d, v0.2d, v3.2d
	MOVWU 32(R11), R17
	ADD R17<<3, R16, R24
	VLD1R (R24), [V0.D2]
	MOVWU 48(R11), R17
	ADD R17<<3, R16, R25
	VLD1R (R25), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	MOVD 664(R0), R16
	WORD $0x4e6cd580 // fadd v0.2d, v12.2d, v12.2d
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R15<<3, R16, R26
	FMOVQ 0(R26), F3
	WORD $0x4e60cc23 // fmla v3.2d, v1.2d, v0.2d
	FMOVQ F3, 0(R26)
	WORD $0x4e70d600 // fadd v0.2d, v16.2d, v16.2d
	WORD $0x4e64cc40 // fmla v0.2d, v2.2d, v4.2d
	FMOVQ 16(R26), F1
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	FMOVQ F1, 16(R26)
	MOVD 168(R0), R16
	ADD R3<<3, R16, R16
	ADD R1<<3, R16, R16
	ADD R15<<3, R16, R23
	FMOVQ 0(R23), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 16(R23), F2
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R16
	ADD R15<<3, R16, R24
	FMOVQ 0(R24), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 16(R24), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	MOVD 688(R0), R16
	ADD R15<<3, R16, R25
	FMOVQ 0(R25), F1
	WORD $0x6ee1e49f // fcmgt v31.2d, v4.2d, v1.2d
	VBSL V1.B16, V4.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R25)
	FMOVQ 16(R25), F4
	WORD $0x6ee4e47f // fcmgt v31.2d, v3.2d, v4.2d
	VBSL V4.B16, V3.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 16(R25)
	MOVD 712(R0), R16
	ADD R3<<3, R16, R16
	ADD R1<<3, R16, R16
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	ADD R15<<3, R16, R26
	FMOVQ F1, 0(R26)
	WORD $0x6e64fc44 // fdiv v4.2d, v2.2d, v4.2d
	FMOVQ F4, 16(R26)
L227:
	B L226
L225:
	ADD $8, R11, R23
	VLD1R (R23), [V0.D2]
	ADD $24, R11, R24
	VLD1R (R24), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R11, R25
	VLD1R (R25), [V0.D2]
	ADD $56, R11, R26
	VLD1R (R26), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R15<<3, R13, R23
	FMOVQ 0(R23), F0
	WORD $0x6ee0f98c // fneg v12.2d, v12.2d
	WORD $0x4e60cdac // fmla v12.2d, v13.2d, v0.2d
	ADD R15<<3, R14, R24
	FMOVQ 0(R24), F0
	WORD $0x4e60cc2c // fmla v12.2d, v1.2d, v0.2d
	ADD R15<<3, R5, R25
	FMOVQ 0(R25), F0
	WORD $0x6e60dd80 // fmul v0.2d, v12.2d, v0.2d
	ADD R15<<3, R9, R26
	FMOVQ F0, 0(R26)
	FMOVQ 16(R23), F0
	WORD $0x6ee0fa10 // fneg v16.2d, v16.2d
	WORD $0x4e60ce30 // fmla v16.2d, v17.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4e60cc50 // fmla v16.2d, v2.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x6e60de00 // fmul v0.2d, v16.2d, v0.2d
	FMOVQ F0, 16(R26)
L226:
	ADD $64, R10, R10
	ADD $64, R11, R11
	ADD $4, R15, R15
	CMP R1, R15
	BLT L220
L206:
	ADD R1, R3, R3
	MOVD 160(R0), R7
	ADD R7<<3, R5, R5
	MOVD 56(RSP), R7
	LSL $4, R7, R7
	ADD R7, R4, R4
	ADD $1, R6, R6
	MOVD 64(RSP), R7
	CMP R7, R6
	BLT L204
	B L203
L202:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $16, R1
	BNE L229
	MOVD 192(R0), R1
	MOVD R1, 72(RSP)
	MOVD 192(R0), R1
	MOVD 312(R0), R2
	MOVD $0, R3
	MOVD 320(R0), R4
	MOVD 136(R0), R5
	ADD $1, R2, R6
	MOVD R6, 80(RSP)
	MOVD $0, R6
L231:
	SUB R6, R2, R7
	ADD $1, R7, R7
	AND $1, R7, R7
	MUL R6, R7, R7
	MOVBU 529(R0), R8
	MUL R8, R7, R7
	CMP $0, R7
	BEQ L232
	MOVD 16(R0), R7
	MOVD 280(R0), R8
	MOVD 608(R0), R9
	MOVD 368(R0), R10
	ADD $0, R4, R11
	LSL $4, R1, R12
	ADD R12, R4, R12
	SUB R1, R3, R13
	MOVD 712(R0), R14
	ADD R13<<3, R14, R14
	MOVD 712(R0), R13
	ADD R3<<3, R13, R13
	MOVBU 632(R0), R15
	CMP R2, R6
	BLT L234
	MOVD $2, R15
L234:
	MOVD 208(R0), R16
	MOVD 112(R0), R17
	ADD R3<<3, R17, R17
	MOVD $0, R19
L236:
	ADD R19<<3, R10, R23
	FMOVD 0(R23), F0
	ADD R19<<3, R14, R24
	FMOVD 0(R24), F1
	ADD R19<<3, R13, R25
	FMOVD 0(R25), F2
	MOVWU 0(R11), R20
	LSL $4, R20, R20
	MOVWU 0(R12), R21
	LSL $4, R21, R21
	MOVWU 4(R12), R22
	LSL $4, R22, R22
	FMOVQ 0(R8), F3
	FMOVQ 0(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R9)
	ADD R21<<3, R7, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R22<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 16(R8), F3
	FMOVQ 16(R9), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 16(R26), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 16(R8)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 16(R9)
	FMOVQ 16(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 16(R24), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 32(R8), F3
	FMOVQ 32(R9), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 32(R26), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 32(R8)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 32(R9)
	FMOVQ 32(R23), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	FMOVQ 32(R24), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	FMOVQ 48(R8), F3
	FMOVQ 48(R9), F10
	WORD $0x4fc1106a // fmla v10.2d, v3.2d, v1.d[0]
	FMOVQ 48(R26), F11
	WORD $0x4fc01163 // fmla v3.2d, v11.2d, v0.d[0]
	FMOVQ F3, 48(R8)
	WORD $0x4fc2106a // fmla v10.2d, v3.2d, v2.d[0]
	FMOVQ F10, 48(R9)
	FMOVQ 48(R23), F10
	WORD $0x6e6adc6a // fmul v10.2d, v3.2d, v10.2d
	FMOVQ 48(R24), F11
	WORD $0x6e6bdc6b // fmul v11.2d, v3.2d, v11.2d
	FMOVQ 64(R8), F3
	FMOVQ 64(R9), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 64(R26), F13
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 64(R8)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 64(R9)
	FMOVQ 64(R23), F12
	WORD $0x4e6ccc64 // fmla v4.2d, v3.2d, v12.2d
	FMOVQ 64(R24), F12
	WORD $0x4e6ccc65 // fmla v5.2d, v3.2d, v12.2d
	FMOVQ 80(R8), F3
	FMOVQ 80(R9), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 80(R26), F13
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 80(R8)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 80(R9)
	FMOVQ 80(R23), F12
	WORD $0x4e6ccc66 // fmla v6.2d, v3.2d, v12.2d
	FMOVQ 80(R24), F12
	WORD $0x4e6ccc67 // fmla v7.2d, v3.2d, v12.2d
	FMOVQ 96(R8), F3
	FMOVQ 96(R9), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 96(R26), F13
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 96(R8)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 96(R9)
	FMOVQ 96(R23), F12
	WORD $0x4e6ccc68 // fmla v8.2d, v3.2d, v12.2d
	FMOVQ 96(R24), F12
	WORD $0x4e6ccc69 // fmla v9.2d, v3.2d, v12.2d
	FMOVQ 112(R8), F3
	FMOVQ 112(R9), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 112(R26), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 112(R8)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 112(R9)
	FMOVQ 112(R23), F0
	WORD $0x4e60cc6a // fmla v10.2d, v3.2d, v0.2d
	FMOVQ 112(R24), F0
	WORD $0x4e60cc6b // fmla v11.2d, v3.2d, v0.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	WORD $0x4e69d4a9 // fadd v9.2d, v5.2d, v9.2d
	WORD $0x4e6ad4ca // fadd v10.2d, v6.2d, v10.2d
	WORD $0x4e6bd4eb // fadd v11.2d, v7.2d, v11.2d
	ADD R19<<3, R10, R25
	FMOVD 8(R25), F0
	ADD R19<<3, R14, R26
	FMOVD 8(R26), F1
	ADD R19<<3, R13, R23
	FMOVD 8(R23), F2
	MOVWU 16(R11), R20
	LSL $4, R20, R20
	MOVWU 16(R12), R21
	LSL $4, R21, R21
	MOVWU 20(R12), R22
	LSL $4, R22, R22
	FMOVQ 128(R8), F3
	FMOVQ 128(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 128(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 128(R9)
	ADD R21<<3, R7, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R22<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 144(R8), F3
	FMOVQ 144(R9), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 16(R24), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 144(R8)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 144(R9)
	FMOVQ 16(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 16(R26), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 160(R8), F3
	FMOVQ 160(R9), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 32(R24), F13
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 160(R8)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 160(R9)
	FMOVQ 32(R25), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	FMOVQ 32(R26), F13
	WORD $0x6e6ddc6d // fmul v13.2d, v3.2d, v13.2d
	FMOVQ 176(R8), F3
	FMOVQ 176(R9), F14
	WORD $0x4fc1106e // fmla v14.2d, v3.2d, v1.d[0]
	FMOVQ 48(R24), F15
	WORD $0x4fc011e3 // fmla v3.2d, v15.2d, v0.d[0]
	FMOVQ F3, 176(R8)
	WORD $0x4fc2106e // fmla v14.2d, v3.2d, v2.d[0]
	FMOVQ F14, 176(R9)
	FMOVQ 48(R25), F14
	WORD $0x6e6edc6e // fmul v14.2d, v3.2d, v14.2d
	FMOVQ 48(R26), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	FMOVQ 192(R8), F3
	FMOVQ 192(R9), F16
	WORD $0x4fc11070 // fmla v16.2d, v3.2d, v1.d[0]
	FMOVQ 64(R24), F17
	WORD $0x4fc01223 // fmla v3.2d, v17.2d, v0.d[0]
	FMOVQ F3, 192(R8)
	WORD $0x4fc21070 // fmla v16.2d, v3.2d, v2.d[0]
	FMOVQ F16, 192(R9)
	FMOVQ 64(R25), F16
	WORD $0x4e70cc64 // fmla v4.2d, v3.2d, v16.2d
	FMOVQ 64(R26), F16
	WORD $0x4e70cc65 // fmla v5.2d, v3.2d, v16.2d
	FMOVQ 208(R8), F3
	FMOVQ 208(R9), F16
	WORD $0x4fc11070 // fmla v16.2d, v3.2d, v1.d[0]
	FMOVQ 80(R24), F17
	WORD $0x4fc01223 // fmla v3.2d, v17.2d, v0.d[0]
	FMOVQ F3, 208(R8)
	WORD $0x4fc21070 // fmla v16.2d, v3.2d, v2.d[0]
	FMOVQ F16, 208(R9)
	FMOVQ 80(R25), F16
	WORD $0x4e70cc66 // fmla v6.2d, v3.2d, v16.2d
	FMOVQ 80(R26), F16
	WORD $0x4e70cc67 // fmla v7.2d, v3.2d, v16.2d
	FMOVQ 224(R8), F3
	FMOVQ 224(R9), F16
	WORD $0x4fc11070 // fmla v16.2d, v3.2d, v1.d[0]
	FMOVQ 96(R24), F17
	WORD $0x4fc01223 // fmla v3.2d, v17.2d, v0.d[0]
	FMOVQ F3, 224(R8)
	WORD $0x4fc21070 // fmla v16.2d, v3.2d, v2.d[0]
	FMOVQ F16, 224(R9)
	FMOVQ 96(R25), F16
	WORD $0x4e70cc6c // fmla v12.2d, v3.2d, v16.2d
	FMOVQ 96(R26), F16
	WORD $0x4e70cc6d // fmla v13.2d, v3.2d, v16.2d
	FMOVQ 240(R8), F3
	FMOVQ 240(R9), F16
	WORD $0x4fc11070 // fmla v16.2d, v3.2d, v1.d[0]
	FMOVQ 112(R24), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 240(R8)
	WORD $0x4fc21070 // fmla v16.2d, v3.2d, v2.d[0]
	FMOVQ F16, 240(R9)
	FMOVQ 112(R25), F0
	WORD $0x4e60cc6e // fmla v14.2d, v3.2d, v0.2d
	FMOVQ 112(R26), F0
	WORD $0x4e60cc6f // fmla v15.2d, v3.2d, v0.2d
	WORD $0x4e6cd48c // fadd v12.2d, v4.2d, v12.2d
	WORD $0x4e6dd4ad // fadd v13.2d, v5.2d, v13.2d
	WORD $0x4e6ed4ce // fadd v14.2d, v6.2d, v14.2d
	WORD $0x4e6fd4ef // fadd v15.2d, v7.2d, v15.2d
	WORD $0x6e6ad50a // faddp v10.2d, v8.2d, v10.2d
	WORD $0x6e6ed58e // faddp v14.2d, v12.2d, v14.2d
	WORD $0x6e6bd52b // faddp v11.2d, v9.2d, v11.2d
	WORD $0x6e6fd5af // faddp v15.2d, v13.2d, v15.2d
	ADD R19<<3, R10, R23
	FMOVD 16(R23), F0
	ADD R19<<3, R14, R24
	FMOVD 16(R24), F1
	ADD R19<<3, R13, R25
	FMOVD 16(R25), F2
	MOVWU 32(R11), R20
	LSL $4, R20, R20
	MOVWU 32(R12), R21
	LSL $4, R21, R21
	MOVWU 36(R12), R22
	LSL $4, R22, R22
	FMOVQ 256(R8), F3
	FMOVQ 256(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 256(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 256(R9)
	ADD R21<<3, R7, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R22<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 272(R8), F3
	FMOVQ 272(R9), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 16(R26), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 272(R8)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 272(R9)
	FMOVQ 16(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 16(R24), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 288(R8), F3
	FMOVQ 288(R9), F8
	WORD $0x4fc11068 // fmla v8.2d, v3.2d, v1.d[0]
	FMOVQ 32(R26), F9
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	FMOVQ F3, 288(R8)
	WORD $0x4fc21068 // fmla v8.2d, v3.2d, v2.d[0]
	FMOVQ F8, 288(R9)
	FMOVQ 32(R23), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	FMOVQ 32(R24), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	FMOVQ 304(R8), F3
	FMOVQ 304(R9), F12
	WORD $0x4fc1106c // fmla v12.2d, v3.2d, v1.d[0]
	FMOVQ 48(R26), F13
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 304(R8)
	WORD $0x4fc2106c // fmla v12.2d, v3.2d, v2.d[0]
	FMOVQ F12, 304(R9)
	FMOVQ 48(R23), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	FMOVQ 48(R24), F13
	WORD $0x6e6ddc6d // fmul v13.2d, v3.2d, v13.2d
	FMOVQ 320(R8), F3
	FMOVQ 320(R9), F16
	WORD $0x4fc11070 // fmla v16.2d, v3.2d, v1.d[0]
	FMOVQ 64(R26), F17
	WORD $0x4fc01223 // fmla v3.2d, v17.2d, v0.d[0]
	FMOVQ F3, 320(R8)
	WORD $0x4fc21070 // fmla v16.2d, v3.2d, v2.d[0]
	FMOVQ F16, 320(R9)
	FMOVQ 64(R23), F16
	WORD $0x4e70cc64 // fmla v4.2d, v3.2d, v16.2d
	FMOVQ 64(R24), F16
	WORD $0x4e70cc65 // fmla v5.2d, v3.2d, v16.2d
	FMOVQ 336(R8), F3
	FMOVQ 336(R9), F16
	WORD $0x4fc11070 // fmla v16.2d, v3.2d, v1.d[0]
	FMOVQ 80(R26), F17
	WORD $0x4fc01223 // fmla v3.2d, v17.2d, v0.d[0]
	FMOVQ F3, 336(R8)
	WORD $0x4fc21070 // fmla v16.2d, v3.2d, v2.d[0]
	FMOVQ F16, 336(R9)
	FMOVQ 80(R23), F16
	WORD $0x4e70cc66 // fmla v6.2d, v3.2d, v16.2d
	FMOVQ 80(R24), F16
	WORD $0x4e70cc67 // fmla v7.2d, v3.2d, v16.2d
	FMOVQ 352(R8), F3
	FMOVQ 352(R9), F16
	WORD $0x4fc11070 // fmla v16.2d, v3.2d, v1.d[0]
	FMOVQ 96(R26), F17
	WORD $0x4fc01223 // fmla v3.2d, v17.2d, v0.d[0]
	FMOVQ F3, 352(R8)
	WORD $0x4fc21070 // fmla v16.2d, v3.2d, v2.d[0]
	FMOVQ F16, 352(R9)
	FMOVQ 96(R23), F16
	WORD $0x4e70cc68 // fmla v8.2d, v3.2d, v16.2d
	FMOVQ 96(R24), F16
	WORD $0x4e70cc69 // fmla v9.2d, v3.2d, v16.2d
	FMOVQ 368(R8), F3
	FMOVQ 368(R9), F16
	WORD $0x4fc11070 // fmla v16.2d, v3.2d, v1.d[0]
	FMOVQ 112(R26), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 368(R8)
	WORD $0x4fc21070 // fmla v16.2d, v3.2d, v2.d[0]
	FMOVQ F16, 368(R9)
	FMOVQ 112(R23), F0
	WORD $0x4e60cc6c // fmla v12.2d, v3.2d, v0.2d
	FMOVQ 112(R24), F0
	WORD $0x4e60cc6d // fmla v13.2d, v3.2d, v0.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	WORD $0x4e69d4a9 // fadd v9.2d, v5.2d, v9.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6dd4ed // fadd v13.2d, v7.2d, v13.2d
	ADD R19<<3, R10, R25
	FMOVD 24(R25), F0
	ADD R19<<3, R14, R26
	FMOVD 24(R26), F1
	ADD R19<<3, R13, R23
	FMOVD 24(R23), F2
	MOVWU 48(R11), R20
	LSL $4, R20, R20
	MOVWU 48(R12), R21
	LSL $4, R21, R21
	MOVWU 52(R12), R22
	LSL $4, R22, R22
	FMOVQ 384(R8), F3
	FMOVQ 384(R9), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R20<<3, R7, R24
	FMOVQ 0(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 384(R8)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 384(R9)
	ADD R21<<3, R7, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R22<<3, R7, R26
	FMOVQ 0(R26), F5
	WORD $0x6e65dc65 // fmul v5.2d, v3.2d, v5.2d
	FMOVQ 400(R8), F3
	FMOVQ 400(R9), F6
	WORD $0x4fc11066 // fmla v6.2d, v3.2d, v1.d[0]
	FMOVQ 16(R24), F7
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	FMOVQ F3, 400(R8)
	WORD $0x4fc21066 // fmla v6.2d, v3.2d, v2.d[0]
	FMOVQ F6, 400(R9)
	FMOVQ 16(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	FMOVQ 16(R26), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	FMOVQ 416(R8), F3
	FMOVQ 416(R9), F16
	WORD $0x4fc11070 // fmla v16.2d, v3.2d, v1.d[0]
	FMOVQ 32(R24), F17
	WORD $0x4fc01223 // fmla v3.2d, v17.2d, v0.d[0]
	FMOVQ F3, 416(R8)
	WORD $0x4fc21070 // fmla v16.2d, v3.2d, v2.d[0]
	FMOVQ F16, 416(R9)
	FMOVQ 32(R25), F16
	WORD $0x6e70dc70 // fmul v16.2d, v3.2d, v16.2d
	FMOVQ 32(R26), F17
	WORD $0x6e71dc71 // fmul v17.2d, v3.2d, v17.2d
	FMOVQ 432(R8), F3
	FMOVQ 432(R9), F18
	WORD $0x4fc11072 // fmla v18.2d, v3.2d, v1.d[0]
	FMOVQ 48(R24), F19
	WORD $0x4fc01263 // fmla v3.2d, v19.2d, v0.d[0]
	FMOVQ F3, 432(R8)
	WORD $0x4fc21072 // fmla v18.2d, v3.2d, v2.d[0]
	FMOVQ F18, 432(R9)
	FMOVQ 48(R25), F18
	WORD $0x6e72dc72 // fmul v18.2d, v3.2d, v18.2d
	FMOVQ 48(R26), F19
	WORD $0x6e73dc73 // fmul v19.2d, v3.2d, v19.2d
	FMOVQ 448(R8), F3
	FMOVQ 448(R9), F20
	WORD $0x4fc11074 // fmla v20.2d, v3.2d, v1.d[0]
	FMOVQ 64(R24), F21
	WORD $0x4fc012a3 // fmla v3.2d, v21.2d, v0.d[0]
	FMOVQ F3, 448(R8)
	WORD $0x4fc21074 // fmla v20.2d, v3.2d, v2.d[0]
	FMOVQ F20, 448(R9)
	FMOVQ 64(R25), F20
	WORD $0x4e74cc64 // fmla v4.2d, v3.2d, v20.2d
	FMOVQ 64(R26), F20
	WORD $0x4e74cc65 // fmla v5.2d, v3.2d, v20.2d
	FMOVQ 464(R8), F3
	FMOVQ 464(R9), F20
	WORD $0x4fc11074 // fmla v20.2d, v3.2d, v1.d[0]
	FMOVQ 80(R24), F21
	WORD $0x4fc012a3 // fmla v3.2d, v21.2d, v0.d[0]
	FMOVQ F3, 464(R8)
	WORD $0x4fc21074 // fmla v20.2d, v3.2d, v2.d[0]
	FMOVQ F20, 464(R9)
	FMOVQ 80(R25), F20
	WORD $0x4e74cc66 // fmla v6.2d, v3.2d, v20.2d
	FMOVQ 80(R26), F20
	WORD $0x4e74cc67 // fmla v7.2d, v3.2d, v20.2d
	FMOVQ 480(R8), F3
	FMOVQ 480(R9), F20
	WORD $0x4fc11074 // fmla v20.2d, v3.2d, v1.d[0]
	FMOVQ 96(R24), F21
	WORD $0x4fc012a3 // fmla v3.2d, v21.2d, v0.d[0]
	FMOVQ F3, 480(R8)
	WORD $0x4fc21074 // fmla v20.2d, v3.2d, v2.d[0]
	FMOVQ F20, 480(R9)
	FMOVQ 96(R25), F20
	WORD $0x4e74cc70 // fmla v16.2d, v3.2d, v20.2d
	FMOVQ 96(R26), F20
	WORD $0x4e74cc71 // fmla v17.2d, v3.2d, v20.2d
	FMOVQ 496(R8), F3
	FMOVQ 496(R9), F20
	WORD $0x4fc11074 // fmla v20.2d, v3.2d, v1.d[0]
	FMOVQ 112(R24), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 496(R8)
	WORD $0x4fc21074 // fmla v20.2d, v3.2d, v2.d[0]
	FMOVQ F20, 496(R9)
	FMOVQ 112(R25), F0
	WORD $0x4e60cc72 // fmla v18.2d, v3.2d, v0.2d
	FMOVQ 112(R26), F0
	WORD $0x4e60cc73 // fmla v19.2d, v3.2d, v0.2d
	WORD $0x4e70d490 // fadd v16.2d, v4.2d, v16.2d
	WORD $0x4e71d4b1 // fadd v17.2d, v5.2d, v17.2d
	WORD $0x4e72d4d2 // fadd v18.2d, v6.2d, v18.2d
	WORD $0x4e73d4f3 // fadd v19.2d, v7.2d, v19.2d
	WORD $0x6e6cd50c // faddp v12.2d, v8.2d, v12.2d
	WORD $0x6e72d612 // faddp v18.2d, v16.2d, v18.2d
	WORD $0x6e6dd52d // faddp v13.2d, v9.2d, v13.2d
	WORD $0x6e73d633 // faddp v19.2d, v17.2d, v19.2d
	ADD $512, R8, R8
	ADD $512, R9, R9
	WORD $0x6e6ed54e // faddp v14.2d, v10.2d, v14.2d
	WORD $0x6e72d592 // faddp v18.2d, v12.2d, v18.2d
	WORD $0x6e6fd56f // faddp v15.2d, v11.2d, v15.2d
	WORD $0x6e73d5b3 // faddp v19.2d, v13.2d, v19.2d
	CMP $0, R15
	BEQ L245
	CMP $1, R15
	BNE L247
	ADD $8, R12, R23
	VLD1R (R23), [V0.D2]
	ADD $24, R12, R24
	VLD1R (R24), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R12, R25
	VLD1R (R25), [V0.D2]
	ADD $56, R12, R26
	VLD1R (R26), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	MOVD 688(R0), R20
	ADD R19<<3, R17, R23
	FMOVQ 0(R23), F0
	ADD R19<<3, R20, R24
	FMOVQ 0(R24), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R19<<3, R16, R25
	FMOVQ 0(R25), F0
	WORD $0x6ee0f9df // fneg v31.2d, v14.2d
	WORD $0x4e60cdff // fmla v31.2d, v15.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R19<<3, R5, R26
	FMOVQ 0(R26), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R19<<3, R10, R23
	FMOVQ F1, 0(R23)
	ADD R19<<3, R17, R24
	FMOVQ 16(R24), F0
	ADD R19<<3, R20, R25
	FMOVQ 16(R25), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R19<<3, R16, R26
	FMOVQ 16(R26), F0
	WORD $0x6ee0fa5f // fneg v31.2d, v18.2d
	WORD $0x4e60ce7f // fmla v31.2d, v19.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc40 // fmla v0.2d, v2.2d, v3.2d
	ADD R19<<3, R5, R23
	FMOVQ 16(R23), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R19<<3, R10, R24
	FMOVQ F2, 16(R24)
	MOVD 88(R0), R20
	MOVWU 0(R12), R21
	ADD R21<<3, R20, R25
	VLD1R (R25), [V0.D2]
	MOVWU 16(R12), R21
	ADD R21<<3, R20, R26
	VLD1R (R26), [V3.D2]
	WORD $0x4ec33803 // zip1 v3.2d, v0.2d, v3.2d
	MOVWU 32(R12), R21
	ADD R21<<3, R20, R23
	VLD1R (R23), [V0.D2]
	MOVWU 48(R12), R21
	ADD R21<<3, R20, R24
	VLD1R (R24), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	MOVD 664(R0), R20
	WORD $0x4e6ed5c0 // fadd v0.2d, v14.2d, v14.2d
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R19<<3, R20, R25
	FMOVQ 0(R25), F3
	WORD $0x4e60cc23 // fmla v3.2d, v1.2d, v0.2d
	FMOVQ F3, 0(R25)
	WORD $0x4e72d640 // fadd v0.2d, v18.2d, v18.2d
	WORD $0x4e64cc40 // fmla v0.2d, v2.2d, v4.2d
	FMOVQ 16(R25), F1
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	FMOVQ F1, 16(R25)
	MOVD 168(R0), R20
	ADD R3<<3, R20, R20
	ADD R1<<3, R20, R20
	ADD R19<<3, R20, R26
	FMOVQ 0(R26), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 16(R26), F2
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R20
	ADD R19<<3, R20, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 16(R23), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	MOVD 688(R0), R20
	ADD R19<<3, R20, R24
	FMOVQ 0(R24), F1
	WORD $0x6ee1e49f // fcmgt v31.2d, v4.2d, v1.2d
	VBSL V1.B16, V4.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R24)
	FMOVQ 16(R24), F4
	WORD $0x6ee4e47f // fcmgt v31.2d, v3.2d, v4.2d
	VBSL V4.B16, V3.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 16(R24)
	MOVD 712(R0), R20
	ADD R3<<3, R20, R20
	ADD R1<<3, R20, R20
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	ADD R19<<3, R20, R25
	FMOVQ F1, 0(R25)
	WORD $0x6e64fc44 // fdiv v4.2d, v2.2d, v4.2d
	FMOVQ F4, 16(R25)
L247:
	B L246
L245:
	ADD $8, R12, R26
	VLD1R (R26), [V0.D2]
	ADD $24, R12, R23
	VLD1R (R23), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R12, R24
	VLD1R (R24), [V0.D2]
	ADD $56, R12, R25
	VLD1R (R25), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R19<<3, R16, R26
	FMOVQ 0(R26), F0
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4e60cdee // fmla v14.2d, v15.2d, v0.2d
	ADD R19<<3, R17, R23
	FMOVQ 0(R23), F0
	WORD $0x4e60cc2e // fmla v14.2d, v1.2d, v0.2d
	ADD R19<<3, R5, R24
	FMOVQ 0(R24), F0
	WORD $0x6e60ddc0 // fmul v0.2d, v14.2d, v0.2d
	ADD R19<<3, R10, R25
	FMOVQ F0, 0(R25)
	FMOVQ 16(R26), F0
	WORD $0x6ee0fa52 // fneg v18.2d, v18.2d
	WORD $0x4e60ce72 // fmla v18.2d, v19.2d, v0.2d
	FMOVQ 16(R23), F0
	WORD $0x4e60cc52 // fmla v18.2d, v2.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x6e60de40 // fmul v0.2d, v18.2d, v0.2d
	FMOVQ F0, 16(R25)
L246:
	ADD $64, R11, R11
	ADD $64, R12, R12
	ADD $4, R19, R19
	CMP R1, R19
	BLT L236
	B L233
L232:
	MOVD 16(R0), R7
	MOVD 280(R0), R8
	MOVD 368(R0), R9
	ADD $0, R4, R10
	LSL $4, R1, R11
	ADD R11, R4, R11
	MOVBU 632(R0), R12
	CMP R2, R6
	BLT L249
	MOVD $2, R12
L249:
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	ADD R3<<3, R14, R14
	MOVD $0, R15
L251:
	ADD R15<<3, R9, R26
	FMOVD 0(R26), F0
	MOVWU 0(R10), R16
	LSL $4, R16, R16
	MOVWU 0(R11), R17
	LSL $4, R17, R17
	MOVWU 4(R11), R19
	LSL $4, R19, R19
	FMOVQ 0(R8), F1
	ADD R16<<3, R7, R23
	FMOVQ 0(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R8)
	ADD R17<<3, R7, R24
	FMOVQ 0(R24), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R19<<3, R7, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 16(R8), F1
	FMOVQ 16(R23), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 16(R8)
	FMOVQ 16(R24), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 16(R25), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	FMOVQ 32(R8), F1
	FMOVQ 32(R23), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 32(R8)
	FMOVQ 32(R24), F6
	WORD $0x6e66dc26 // fmul v6.2d, v1.2d, v6.2d
	FMOVQ 32(R25), F7
	WORD $0x6e67dc27 // fmul v7.2d, v1.2d, v7.2d
	FMOVQ 48(R8), F1
	FMOVQ 48(R23), F8
	WORD $0x4fc01101 // fmla v1.2d, v8.2d, v0.d[0]
	FMOVQ F1, 48(R8)
	FMOVQ 48(R24), F8
	WORD $0x6e68dc28 // fmul v8.2d, v1.2d, v8.2d
	FMOVQ 48(R25), F9
	WORD $0x6e69dc29 // fmul v9.2d, v1.2d, v9.2d
	FMOVQ 64(R8), F1
	FMOVQ 64(R23), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 64(R8)
	FMOVQ 64(R24), F10
	WORD $0x4e6acc22 // fmla v2.2d, v1.2d, v10.2d
	FMOVQ 64(R25), F10
	WORD $0x4e6acc23 // fmla v3.2d, v1.2d, v10.2d
	FMOVQ 80(R8), F1
	FMOVQ 80(R23), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 80(R8)
	FMOVQ 80(R24), F10
	WORD $0x4e6acc24 // fmla v4.2d, v1.2d, v10.2d
	FMOVQ 80(R25), F10
	WORD $0x4e6acc25 // fmla v5.2d, v1.2d, v10.2d
	FMOVQ 96(R8), F1
	FMOVQ 96(R23), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 96(R8)
	FMOVQ 96(R24), F10
	WORD $0x4e6acc26 // fmla v6.2d, v1.2d, v10.2d
	FMOVQ 96(R25), F10
	WORD $0x4e6acc27 // fmla v7.2d, v1.2d, v10.2d
	FMOVQ 112(R8), F1
	FMOVQ 112(R23), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 112(R8)
	FMOVQ 112(R24), F0
	WORD $0x4e60cc28 // fmla v8.2d, v1.2d, v0.2d
	FMOVQ 112(R25), F0
	WORD $0x4e60cc29 // fmla v9.2d, v1.2d, v0.2d
	WORD $0x4e66d446 // fadd v6.2d, v2.2d, v6.2d
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	WORD $0x4e69d4a9 // fadd v9.2d, v5.2d, v9.2d
	ADD R15<<3, R9, R26
	FMOVD 8(R26), F0
	MOVWU 16(R10), R16
	LSL $4, R16, R16
	MOVWU 16(R11), R17
	LSL $4, R17, R17
	MOVWU 20(R11), R19
	LSL $4, R19, R19
	FMOVQ 128(R8), F1
	ADD R16<<3, R7, R23
	FMOVQ 0(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 128(R8)
	ADD R17<<3, R7, R24
	FMOVQ 0(R24), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R19<<3, R7, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 144(R8), F1
	FMOVQ 16(R23), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 144(R8)
	FMOVQ 16(R24), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 16(R25), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	FMOVQ 160(R8), F1
	FMOVQ 32(R23), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 160(R8)
	FMOVQ 32(R24), F10
	WORD $0x6e6adc2a // fmul v10.2d, v1.2d, v10.2d
	FMOVQ 32(R25), F11
	WORD $0x6e6bdc2b // fmul v11.2d, v1.2d, v11.2d
	FMOVQ 176(R8), F1
	FMOVQ 48(R23), F12
	WORD $0x4fc01181 // fmla v1.2d, v12.2d, v0.d[0]
	FMOVQ F1, 176(R8)
	FMOVQ 48(R24), F12
	WORD $0x6e6cdc2c // fmul v12.2d, v1.2d, v12.2d
	FMOVQ 48(R25), F13
	WORD $0x6e6ddc2d // fmul v13.2d, v1.2d, v13.2d
	FMOVQ 192(R8), F1
	FMOVQ 64(R23), F14
	WORD $0x4fc011c1 // fmla v1.2d, v14.2d, v0.d[0]
	FMOVQ F1, 192(R8)
	FMOVQ 64(R24), F14
	WORD $0x4e6ecc22 // fmla v2.2d, v1.2d, v14.2d
	FMOVQ 64(R25), F14
	WORD $0x4e6ecc23 // fmla v3.2d, v1.2d, v14.2d
	FMOVQ 208(R8), F1
	FMOVQ 80(R23), F14
	WORD $0x4fc011c1 // fmla v1.2d, v14.2d, v0.d[0]
	FMOVQ F1, 208(R8)
	FMOVQ 80(R24), F14
	WORD $0x4e6ecc24 // fmla v4.2d, v1.2d, v14.2d
	FMOVQ 80(R25), F14
	WORD $0x4e6ecc25 // fmla v5.2d, v1.2d, v14.2d
	FMOVQ 224(R8), F1
	FMOVQ 96(R23), F14
	WORD $0x4fc011c1 // fmla v1.2d, v14.2d, v0.d[0]
	FMOVQ F1, 224(R8)
	FMOVQ 96(R24), F14
	WORD $0x4e6ecc2a // fmla v10.2d, v1.2d, v14.2d
	FMOVQ 96(R25), F14
	WORD $0x4e6ecc2b // fmla v11.2d, v1.2d, v14.2d
	FMOVQ 240(R8), F1
	FMOVQ 112(R23), F14
	WORD $0x4fc011c1 // fmla v1.2d, v14.2d, v0.d[0]
	FMOVQ F1, 240(R8)
	FMOVQ 112(R24), F0
	WORD $0x4e60cc2c // fmla v12.2d, v1.2d, v0.2d
	FMOVQ 112(R25), F0
	WORD $0x4e60cc2d // fmla v13.2d, v1.2d, v0.2d
	WORD $0x4e6ad44a // fadd v10.2d, v2.2d, v10.2d
	WORD $0x4e6bd46b // fadd v11.2d, v3.2d, v11.2d
	WORD $0x4e6cd48c // fadd v12.2d, v4.2d, v12.2d
	WORD $0x4e6dd4ad // fadd v13.2d, v5.2d, v13.2d
	WORD $0x6e68d4c8 // faddp v8.2d, v6.2d, v8.2d
	WORD $0x6e6cd54c // faddp v12.2d, v10.2d, v12.2d
	WORD $0x6e69d4e9 // faddp v9.2d, v7.2d, v9.2d
	WORD $0x6e6dd56d // faddp v13.2d, v11.2d, v13.2d
	ADD R15<<3, R9, R26
	FMOVD 16(R26), F0
	MOVWU 32(R10), R16
	LSL $4, R16, R16
	MOVWU 32(R11), R17
	LSL $4, R17, R17
	MOVWU 36(R11), R19
	LSL $4, R19, R19
	FMOVQ 256(R8), F1
	ADD R16<<3, R7, R23
	FMOVQ 0(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 256(R8)
	ADD R17<<3, R7, R24
	FMOVQ 0(R24), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R19<<3, R7, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 272(R8), F1
	FMOVQ 16(R23), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 272(R8)
	FMOVQ 16(R24), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 16(R25), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	FMOVQ 288(R8), F1
	FMOVQ 32(R23), F6
	WORD $0x4fc010c1 // fmla v1.2d, v6.2d, v0.d[0]
	FMOVQ F1, 288(R8)
	FMOVQ 32(R24), F6
	WORD $0x6e66dc26 // fmul v6.2d, v1.2d, v6.2d
	FMOVQ 32(R25), F7
	WORD $0x6e67dc27 // fmul v7.2d, v1.2d, v7.2d
	FMOVQ 304(R8), F1
	FMOVQ 48(R23), F10
	WORD $0x4fc01141 // fmla v1.2d, v10.2d, v0.d[0]
	FMOVQ F1, 304(R8)
	FMOVQ 48(R24), F10
	WORD $0x6e6adc2a // fmul v10.2d, v1.2d, v10.2d
	FMOVQ 48(R25), F11
	WORD $0x6e6bdc2b // fmul v11.2d, v1.2d, v11.2d
	FMOVQ 320(R8), F1
	FMOVQ 64(R23), F14
	WORD $0x4fc011c1 // fmla v1.2d, v14.2d, v0.d[0]
	FMOVQ F1, 320(R8)
	FMOVQ 64(R24), F14
	WORD $0x4e6ecc22 // fmla v2.2d, v1.2d, v14.2d
	FMOVQ 64(R25), F14
	WORD $0x4e6ecc23 // fmla v3.2d, v1.2d, v14.2d
	FMOVQ 336(R8), F1
	FMOVQ 80(R23), F14
	WORD $0x4fc011c1 // fmla v1.2d, v14.2d, v0.d[0]
	FMOVQ F1, 336(R8)
	FMOVQ 80(R24), F14
	WORD $0x4e6ecc24 // fmla v4.2d, v1.2d, v14.2d
	FMOVQ 80(R25), F14
	WORD $0x4e6ecc25 // fmla v5.2d, v1.2d, v14.2d
	FMOVQ 352(R8), F1
	FMOVQ 96(R23), F14
	WORD $0x4fc011c1 // fmla v1.2d, v14.2d, v0.d[0]
	FMOVQ F1, 352(R8)
	FMOVQ 96(R24), F14
	WORD $0x4e6ecc26 // fmla v6.2d, v1.2d, v14.2d
	FMOVQ 96(R25), F14
	WORD $0x4e6ecc27 // fmla v7.2d, v1.2d, v14.2d
	FMOVQ 368(R8), F1
	FMOVQ 112(R23), F14
	WORD $0x4fc011c1 // fmla v1.2d, v14.2d, v0.d[0]
	FMOVQ F1, 368(R8)
	FMOVQ 112(R24), F0
	WORD $0x4e60cc2a // fmla v10.2d, v1.2d, v0.2d
	FMOVQ 112(R25), F0
	WORD $0x4e60cc2b // fmla v11.2d, v1.2d, v0.2d
	WORD $0x4e66d446 // fadd v6.2d, v2.2d, v6.2d
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	ADD R15<<3, R9, R26
	FMOVD 24(R26), F0
	MOVWU 48(R10), R16
	LSL $4, R16, R16
	MOVWU 48(R11), R17
	LSL $4, R17, R17
	MOVWU 52(R11), R19
	LSL $4, R19, R19
	FMOVQ 384(R8), F1
	ADD R16<<3, R7, R23
	FMOVQ 0(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 384(R8)
	ADD R17<<3, R7, R24
	FMOVQ 0(R24), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R19<<3, R7, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	FMOVQ 400(R8), F1
	FMOVQ 16(R23), F4
	WORD $0x4fc01081 // fmla v1.2d, v4.2d, v0.d[0]
	FMOVQ F1, 400(R8)
	FMOVQ 16(R24), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	FMOVQ 16(R25), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	FMOVQ 416(R8), F1
	FMOVQ 32(R23), F14
	WORD $0x4fc011c1 // fmla v1.2d, v14.2d, v0.d[0]
	FMOVQ F1, 416(R8)
	FMOVQ 32(R24), F14
	WORD $0x6e6edc2e // fmul v14.2d, v1.2d, v14.2d
	FMOVQ 32(R25), F15
	WORD $0x6e6fdc2f // fmul v15.2d, v1.2d, v15.2d
	FMOVQ 432(R8), F1
	FMOVQ 48(R23), F16
	WORD $0x4fc01201 // fmla v1.2d, v16.2d, v0.d[0]
	FMOVQ F1, 432(R8)
	FMOVQ 48(R24), F16
	WORD $0x6e70dc30 // fmul v16.2d, v1.2d, v16.2d
	FMOVQ 48(R25), F17
	WORD $0x6e71dc31 // fmul v17.2d, v1.2d, v17.2d
	FMOVQ 448(R8), F1
	FMOVQ 64(R23), F18
	WORD $0x4fc01241 // fmla v1.2d, v18.2d, v0.d[0]
	FMOVQ F1, 448(R8)
	FMOVQ 64(R24), F18
	WORD $0x4e72cc22 // fmla v2.2d, v1.2d, v18.2d
	FMOVQ 64(R25), F18
	WORD $0x4e72cc23 // fmla v3.2d, v1.2d, v18.2d
	FMOVQ 464(R8), F1
	FMOVQ 80(R23), F18
	WORD $0x4fc01241 // fmla v1.2d, v18.2d, v0.d[0]
	FMOVQ F1, 464(R8)
	FMOVQ 80(R24), F18
	WORD $0x4e72cc24 // fmla v4.2d, v1.2d, v18.2d
	FMOVQ 80(R25), F18
	WORD $0x4e72cc25 // fmla v5.2d, v1.2d, v18.2d
	FMOVQ 480(R8), F1
	FMOVQ 96(R23), F18
	WORD $0x4fc01241 // fmla v1.2d, v18.2d, v0.d[0]
	FMOVQ F1, 480(R8)
	FMOVQ 96(R24), F18
	WORD $0x4e72cc2e // fmla v14.2d, v1.2d, v18.2d
	FMOVQ 96(R25), F18
	WORD $0x4e72cc2f // fmla v15.2d, v1.2d, v18.2d
	FMOVQ 496(R8), F1
	FMOVQ 112(R23), F18
	WORD $0x4fc01241 // fmla v1.2d, v18.2d, v0.d[0]
	FMOVQ F1, 496(R8)
	FMOVQ 112(R24), F0
	WORD $0x4e60cc30 // fmla v16.2d, v1.2d, v0.2d
	FMOVQ 112(R25), F0
	WORD $0x4e60cc31 // fmla v17.2d, v1.2d, v0.2d
	WORD $0x4e6ed44e // fadd v14.2d, v2.2d, v14.2d
	WORD $0x4e6fd46f // fadd v15.2d, v3.2d, v15.2d
	WORD $0x4e70d490 // fadd v16.2d, v4.2d, v16.2d
	WORD $0x4e71d4b1 // fadd v17.2d, v5.2d, v17.2d
	WORD $0x6e6ad4ca // faddp v10.2d, v6.2d, v10.2d
	WORD $0x6e70d5d0 // faddp v16.2d, v14.2d, v16.2d
	WORD $0x6e6bd4eb // faddp v11.2d, v7.2d, v11.2d
	WORD $0x6e71d5f1 // faddp v17.2d, v15.2d, v17.2d
	ADD $512, R8, R8
	WORD $0x6e6cd50c // faddp v12.2d, v8.2d, v12.2d
	WORD $0x6e70d550 // faddp v16.2d, v10.2d, v16.2d
	WORD $0x6e6dd52d // faddp v13.2d, v9.2d, v13.2d
	WORD $0x6e71d571 // faddp v17.2d, v11.2d, v17.2d
	CMP $0, R12
	BEQ L260
	CMP $1, R12
	BNE L262
	ADD $8, R11, R26
	VLD1R (R26), [V0.D2]
	ADD $24, R11, R23
	VLD1R (R23), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R11, R24
	VLD1R (R24), [V0.D2]
	ADD $56, R11, R25
	VLD1R (R25), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	MOVD 688(R0), R16
	ADD R15<<3, R14, R26
	FMOVQ 0(R26), F0
	ADD R15<<3, R16, R23
	FMOVQ 0(R23), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R15<<3, R13, R24
	FMOVQ 0(R24), F0
	WORD $0x6ee0f99f // fneg v31.2d, v12.2d
	WORD $0x4e60cdbf // fmla v31.2d, v13.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R15<<3, R5, R25
	FMOVQ 0(R25), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R15<<3, R9, R26
	FMOVQ F1, 0(R26)
	ADD R15<<3, R14, R23
	FMOVQ 16(R23), F0
	ADD R15<<3, R16, R24
	FMOVQ 16(R24), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R15<<3, R13, R25
	FMOVQ 16(R25), F0
	WORD $0x6ee0fa1f // fneg v31.2d, v16.2d
	WORD $0x4e60ce3f // fmla v31.2d, v17.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc40 // fmla v0.2d, v2.2d, v3.2d
	ADD R15<<3, R5, R26
	FMOVQ 16(R26), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R15<<3, R9, R23
	FMOVQ F2, 16(R23)
	MOVD 88(R0), R16
	MOVWU 0(R11), R17
	ADD R17<<3, R16, R24
	VLD1R (R24), [V0.D2]
	MOVWU 16(R11), R17
	ADD R17<<3, R16, R25
	VLD1R (R25), [V3.D2]
	WORD $0x4ec33803 // zip1 v3.2d, v0.2d, v3.2d
	MOVWU 32(R11), R17
	ADD R17<<3, R16, R26
	VLD1R (R26), [V0.D2]
	MOVWU 48(R11), R17
	ADD R17<<3, R16, R23
	VLD1R (R23), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	MOVD 664(R0), R16
	WORD $0x4e6cd580 // fadd v0.2d, v12.2d, v12.2d
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R15<<3, R16, R24
	FMOVQ 0(R24), F3
	WORD $0x4e60cc23 // fmla v3.2d, v1.2d, v0.2d
	FMOVQ F3, 0(R24)
	WORD $0x4e70d600 // fadd v0.2d, v16.2d, v16.2d
	WORD $0x4e64cc40 // fmla v0.2d, v2.2d, v4.2d
	FMOVQ 16(R24), F1
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	FMOVQ F1, 16(R24)
	MOVD 168(R0), R16
	ADD R3<<3, R16, R16
	ADD R1<<3, R16, R16
	ADD R15<<3, R16, R25
	FMOVQ 0(R25), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 16(R25), F2
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R16
	ADD R15<<3, R16, R26
	FMOVQ 0(R26), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 16(R26), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	MOVD 688(R0), R16
	ADD R15<<3, R16, R23
	FMOVQ 0(R23), F1
	WORD $0x6ee1e49f // fcmgt v31.2d, v4.2d, v1.2d
	VBSL V1.B16, V4.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R23)
	FMOVQ 16(R23), F4
	WORD $0x6ee4e47f // fcmgt v31.2d, v3.2d, v4.2d
	VBSL V4.B16, V3.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 16(R23)
	MOVD 712(R0), R16
	ADD R3<<3, R16, R16
	ADD R1<<3, R16, R16
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	ADD R15<<3, R16, R24
	FMOVQ F1, 0(R24)
	WORD $0x6e64fc44 // fdiv v4.2d, v2.2d, v4.2d
	FMOVQ F4, 16(R24)
L262:
	B L261
L260:
	ADD $8, R11, R25
	VLD1R (R25), [V0.D2]
	ADD $24, R11, R26
	VLD1R (R26), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R11, R23
	VLD1R (R23), [V0.D2]
	ADD $56, R11, R24
	VLD1R (R24), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R15<<3, R13, R25
	FMOVQ 0(R25), F0
	WORD $0x6ee0f98c // fneg v12.2d, v12.2d
	WORD $0x4e60cdac // fmla v12.2d, v13.2d, v0.2d
	ADD R15<<3, R14, R26
	FMOVQ 0(R26), F0
	WORD $0x4e60cc2c // fmla v12.2d, v1.2d, v0.2d
	ADD R15<<3, R5, R23
	FMOVQ 0(R23), F0
	WORD $0x6e60dd80 // fmul v0.2d, v12.2d, v0.2d
	ADD R15<<3, R9, R24
	FMOVQ F0, 0(R24)
	FMOVQ 16(R25), F0
	WORD $0x6ee0fa10 // fneg v16.2d, v16.2d
	WORD $0x4e60ce30 // fmla v16.2d, v17.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x4e60cc50 // fmla v16.2d, v2.2d, v0.2d
	FMOVQ 16(R23), F0
	WORD $0x6e60de00 // fmul v0.2d, v16.2d, v0.2d
	FMOVQ F0, 16(R24)
L261:
	ADD $64, R10, R10
	ADD $64, R11, R11
	ADD $4, R15, R15
	CMP R1, R15
	BLT L251
L233:
	ADD R1, R3, R3
	MOVD 160(R0), R7
	ADD R7<<3, R5, R5
	MOVD 72(RSP), R7
	LSL $4, R7, R7
	ADD R7, R4, R4
	ADD $1, R6, R6
	MOVD 80(RSP), R7
	CMP R7, R6
	BLT L231
	B L230
L229:
	MOVD 192(R0), R1
	MOVD R1, 88(RSP)
	MOVD 192(R0), R1
	MOVD 312(R0), R2
	MOVD R2, 104(RSP)
	MOVD $0, R2
	MOVD 320(R0), R3
	MOVD R3, 112(RSP)
	MOVD 136(R0), R3
	MOVD 104(RSP), R4
	ADD $1, R4, R4
	MOVD R4, 96(RSP)
	MOVD $0, R4
	MOVD R4, 120(RSP)
L264:
	MOVD 104(RSP), R4
	MOVD 120(RSP), R5
	SUB R5, R4, R4
	ADD $1, R4, R4
	AND $1, R4, R4
	MOVD 120(RSP), R5
	MUL R5, R4, R4
	MOVBU 529(R0), R5
	MUL R5, R4, R4
	CMP $0, R4
	BEQ L265
	MOVD 16(R0), R4
	MOVD 280(R0), R5
	MOVD 608(R0), R6
	MOVD 368(R0), R7
	MOVD 112(RSP), R8
	ADD $0, R8, R8
	LSL $4, R1, R9
	MOVD 112(RSP), R10
	ADD R9, R10, R10
	SUB R1, R2, R9
	MOVD 712(R0), R11
	ADD R9<<3, R11, R11
	MOVD 712(R0), R9
	ADD R2<<3, R9, R9
	MOVBU 632(R0), R12
	MOVD 104(RSP), R13
	MOVD 120(RSP), R14
	CMP R13, R14
	BLT L267
	MOVD $2, R12
L267:
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	ADD R2<<3, R14, R14
	MOVD $0, R15
L269:
	MOVD 0(R0), R16
	ADD $3, R16, R16
	AND $-4, R16, R16
	MOVD 8(R0), R17
	ADD R15<<3, R7, R25
	FMOVD 0(R25), F0
	ADD R15<<3, R11, R26
	FMOVD 0(R26), F1
	ADD R15<<3, R9, R23
	FMOVD 0(R23), F2
	MOVWU 0(R8), R19
	MUL R17, R19, R19
	ADD R19<<3, R4, R19
	MOVWU 0(R10), R20
	MUL R17, R20, R20
	ADD R20<<3, R4, R20
	MOVWU 4(R10), R21
	MUL R17, R21, R21
	ADD R21<<3, R4, R21
	MOVD $0, R22
	ADD $-4, R16, R16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	CMP R16, R22
	BGE L270
L272:
	ADD R22<<3, R5, R24
	FMOVQ 0(R24), F11
	ADD R22<<3, R6, R25
	FMOVQ 0(R25), F12
	WORD $0x4fc1116c // fmla v12.2d, v11.2d, v1.d[0]
	ADD R22<<3, R19, R26
	FMOVQ 0(R26), F13
	WORD $0x4fc011ab // fmla v11.2d, v13.2d, v0.d[0]
	FMOVQ F11, 0(R24)
	WORD $0x4fc2116c // fmla v12.2d, v11.2d, v2.d[0]
	FMOVQ F12, 0(R25)
	ADD R22<<3, R20, R23
	FMOVQ 0(R23), F12
	WORD $0x4e6ccd63 // fmla v3.2d, v11.2d, v12.2d
	ADD R22<<3, R21, R24
	FMOVQ 0(R24), F12
	WORD $0x4e6ccd64 // fmla v4.2d, v11.2d, v12.2d
	ADD R22<<3, R5, R25
	FMOVQ 16(R25), F11
	ADD R22<<3, R6, R26
	FMOVQ 16(R26), F12
	WORD $0x4fc1116c // fmla v12.2d, v11.2d, v1.d[0]
	ADD R22<<3, R19, R23
	FMOVQ 16(R23), F13
	WORD $0x4fc011ab // fmla v11.2d, v13.2d, v0.d[0]
	FMOVQ F11, 16(R25)
	WORD $0x4fc2116c // fmla v12.2d, v11.2d, v2.d[0]
	FMOVQ F12, 16(R26)
	ADD R22<<3, R20, R24
	FMOVQ 16(R24), F12
	WORD $0x4e6ccd65 // fmla v5.2d, v11.2d, v12.2d
	ADD R22<<3, R21, R25
	FMOVQ 16(R25), F12
	WORD $0x4e6ccd66 // fmla v6.2d, v11.2d, v12.2d
	ADD R22<<3, R5, R26
	FMOVQ 32(R26), F11
	ADD R22<<3, R6, R23
	FMOVQ 32(R23), F12
	WORD $0x4fc1116c // fmla v12.2d, v11.2d, v1.d[0]
	ADD R22<<3, R19, R24
	FMOVQ 32(R24), F13
	WORD $0x4fc011ab // fmla v11.2d, v13.2d, v0.d[0]
	FMOVQ F11, 32(R26)
	WORD $0x4fc2116c // fmla v12.2d, v11.2d, v2.d[0]
	FMOVQ F12, 32(R23)
	ADD R22<<3, R20, R25
	FMOVQ 32(R25), F12
	WORD $0x4e6ccd67 // fmla v7.2d, v11.2d, v12.2d
	ADD R22<<3, R21, R26
	FMOVQ 32(R26), F12
	WORD $0x4e6ccd68 // fmla v8.2d, v11.2d, v12.2d
	ADD R22<<3, R5, R23
	FMOVQ 48(R23), F11
	ADD R22<<3, R6, R24
	FMOVQ 48(R24), F12
	WORD $0x4fc1116c // fmla v12.2d, v11.2d, v1.d[0]
	ADD R22<<3, R19, R25
	FMOVQ 48(R25), F13
	WORD $0x4fc011ab // fmla v11.2d, v13.2d, v0.d[0]
	FMOVQ F11, 48(R23)
	WORD $0x4fc2116c // fmla v12.2d, v11.2d, v2.d[0]
	FMOVQ F12, 48(R24)
	ADD R22<<3, R20, R26
	FMOVQ 48(R26), F12
	WORD $0x4e6ccd69 // fmla v9.2d, v11.2d, v12.2d
	ADD R22<<3, R21, R23
	FMOVQ 48(R23), F12
	WORD $0x4e6ccd6a // fmla v10.2d, v11.2d, v12.2d
	ADD $8, R22, R22
	CMP R16, R22
	BLT L272
L270:
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	WORD $0x4e69d4a9 // fadd v9.2d, v5.2d, v9.2d
	WORD $0x4e6ad4ca // fadd v10.2d, v6.2d, v10.2d
	CMP R16, R22
	BNE L274
	ADD R22<<3, R5, R24
	FMOVQ 0(R24), F3
	ADD R22<<3, R6, R25
	FMOVQ 0(R25), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R19, R26
	FMOVQ 0(R26), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R24)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R25)
	ADD R22<<3, R20, R23
	FMOVQ 0(R23), F4
	WORD $0x4e64cc67 // fmla v7.2d, v3.2d, v4.2d
	ADD R22<<3, R21, R24
	FMOVQ 0(R24), F4
	WORD $0x4e64cc68 // fmla v8.2d, v3.2d, v4.2d
	ADD R22<<3, R5, R25
	FMOVQ 16(R25), F3
	ADD R22<<3, R6, R26
	FMOVQ 16(R26), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R19, R23
	FMOVQ 16(R23), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 16(R25)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 16(R26)
	ADD R22<<3, R20, R24
	FMOVQ 16(R24), F0
	WORD $0x4e60cc69 // fmla v9.2d, v3.2d, v0.2d
	ADD R22<<3, R21, R25
	FMOVQ 16(R25), F0
	WORD $0x4e60cc6a // fmla v10.2d, v3.2d, v0.2d
L274:
	ADD R17<<3, R5, R5
	ADD R17<<3, R6, R6
	MOVD 0(R0), R16
	ADD $3, R16, R16
	AND $-4, R16, R16
	MOVD 8(R0), R17
	ADD R15<<3, R7, R26
	FMOVD 8(R26), F0
	ADD R15<<3, R11, R23
	FMOVD 8(R23), F1
	ADD R15<<3, R9, R24
	FMOVD 8(R24), F2
	MOVWU 16(R8), R19
	MUL R17, R19, R19
	ADD R19<<3, R4, R19
	MOVWU 16(R10), R20
	MUL R17, R20, R20
	ADD R20<<3, R4, R20
	MOVWU 20(R10), R21
	MUL R17, R21, R21
	ADD R21<<3, R4, R21
	MOVD $0, R22
	ADD $-4, R16, R16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	VMOVI $0, V13.B16
	VMOVI $0, V14.B16
	CMP R16, R22
	BGE L276
L278:
	ADD R22<<3, R5, R25
	FMOVQ 0(R25), F15
	ADD R22<<3, R6, R26
	FMOVQ 0(R26), F16
	WORD $0x4fc111f0 // fmla v16.2d, v15.2d, v1.d[0]
	ADD R22<<3, R19, R23
	FMOVQ 0(R23), F17
	WORD $0x4fc0122f // fmla v15.2d, v17.2d, v0.d[0]
	FMOVQ F15, 0(R25)
	WORD $0x4fc211f0 // fmla v16.2d, v15.2d, v2.d[0]
	FMOVQ F16, 0(R26)
	ADD R22<<3, R20, R24
	FMOVQ 0(R24), F16
	WORD $0x4e70cde3 // fmla v3.2d, v15.2d, v16.2d
	ADD R22<<3, R21, R25
	FMOVQ 0(R25), F16
	WORD $0x4e70cde4 // fmla v4.2d, v15.2d, v16.2d
	ADD R22<<3, R5, R26
	FMOVQ 16(R26), F15
	ADD R22<<3, R6, R23
	FMOVQ 16(R23), F16
	WORD $0x4fc111f0 // fmla v16.2d, v15.2d, v1.d[0]
	ADD R22<<3, R19, R24
	FMOVQ 16(R24), F17
	WORD $0x4fc0122f // fmla v15.2d, v17.2d, v0.d[0]
	FMOVQ F15, 16(R26)
	WORD $0x4fc211f0 // fmla v16.2d, v15.2d, v2.d[0]
	FMOVQ F16, 16(R23)
	ADD R22<<3, R20, R25
	FMOVQ 16(R25), F16
	WORD $0x4e70cde5 // fmla v5.2d, v15.2d, v16.2d
	ADD R22<<3, R21, R26
	FMOVQ 16(R26), F16
	WORD $0x4e70cde6 // fmla v6.2d, v15.2d, v16.2d
	ADD R22<<3, R5, R23
	FMOVQ 32(R23), F15
	ADD R22<<3, R6, R24
	FMOVQ 32(R24), F16
	WORD $0x4fc111f0 // fmla v16.2d, v15.2d, v1.d[0]
	ADD R22<<3, R19, R25
	FMOVQ 32(R25), F17
	WORD $0x4fc0122f // fmla v15.2d, v17.2d, v0.d[0]
	FMOVQ F15, 32(R23)
	WORD $0x4fc211f0 // fmla v16.2d, v15.2d, v2.d[0]
	FMOVQ F16, 32(R24)
	ADD R22<<3, R20, R26
	FMOVQ 32(R26), F16
	WORD $0x4e70cdeb // fmla v11.2d, v15.2d, v16.2d
	ADD R22<<3, R21, R23
	FMOVQ 32(R23), F16
	WORD $0x4e70cdec // fmla v12.2d, v15.2d, v16.2d
	ADD R22<<3, R5, R24
	FMOVQ 48(R24), F15
	ADD R22<<3, R6, R25
	FMOVQ 48(R25), F16
	WORD $0x4fc111f0 // fmla v16.2d, v15.2d, v1.d[0]
	ADD R22<<3, R19, R26
	FMOVQ 48(R26), F17
	WORD $0x4fc0122f // fmla v15.2d, v17.2d, v0.d[0]
	FMOVQ F15, 48(R24)
	WORD $0x4fc211f0 // fmla v16.2d, v15.2d, v2.d[0]
	FMOVQ F16, 48(R25)
	ADD R22<<3, R20, R23
	FMOVQ 48(R23), F16
	WORD $0x4e70cded // fmla v13.2d, v15.2d, v16.2d
	ADD R22<<3, R21, R24
	FMOVQ 48(R24), F16
	WORD $0x4e70cdee // fmla v14.2d, v15.2d, v16.2d
	ADD $8, R22, R22
	CMP R16, R22
	BLT L278
L276:
	WORD $0x4e6bd46b // fadd v11.2d, v3.2d, v11.2d
	WORD $0x4e6cd48c // fadd v12.2d, v4.2d, v12.2d
	WORD $0x4e6dd4ad // fadd v13.2d, v5.2d, v13.2d
	WORD $0x4e6ed4ce // fadd v14.2d, v6.2d, v14.2d
	CMP R16, R22
	BNE L280
	ADD R22<<3, R5, R25
	FMOVQ 0(R25), F3
	ADD R22<<3, R6, R26
	FMOVQ 0(R26), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R19, R23
	FMOVQ 0(R23), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R25)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R26)
	ADD R22<<3, R20, R24
	FMOVQ 0(R24), F4
	WORD $0x4e64cc6b // fmla v11.2d, v3.2d, v4.2d
	ADD R22<<3, R21, R25
	FMOVQ 0(R25), F4
	WORD $0x4e64cc6c // fmla v12.2d, v3.2d, v4.2d
	ADD R22<<3, R5, R26
	FMOVQ 16(R26), F3
	ADD R22<<3, R6, R23
	FMOVQ 16(R23), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R19, R24
	FMOVQ 16(R24), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 16(R26)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 16(R23)
	ADD R22<<3, R20, R25
	FMOVQ 16(R25), F0
	WORD $0x4e60cc6d // fmla v13.2d, v3.2d, v0.2d
	ADD R22<<3, R21, R26
	FMOVQ 16(R26), F0
	WORD $0x4e60cc6e // fmla v14.2d, v3.2d, v0.2d
L280:
	ADD R17<<3, R5, R5
	ADD R17<<3, R6, R6
	WORD $0x6e69d4e9 // faddp v9.2d, v7.2d, v9.2d
	WORD $0x6e6dd56d // faddp v13.2d, v11.2d, v13.2d
	WORD $0x6e6ad50a // faddp v10.2d, v8.2d, v10.2d
	WORD $0x6e6ed58e // faddp v14.2d, v12.2d, v14.2d
	MOVD 0(R0), R16
	ADD $3, R16, R16
	AND $-4, R16, R16
	MOVD 8(R0), R17
	ADD R15<<3, R7, R23
	FMOVD 16(R23), F0
	ADD R15<<3, R11, R24
	FMOVD 16(R24), F1
	ADD R15<<3, R9, R25
	FMOVD 16(R25), F2
	MOVWU 32(R8), R19
	MUL R17, R19, R19
	ADD R19<<3, R4, R19
	MOVWU 32(R10), R20
	MUL R17, R20, R20
	ADD R20<<3, R4, R20
	MOVWU 36(R10), R21
	MUL R17, R21, R21
	ADD R21<<3, R4, R21
	MOVD $0, R22
	ADD $-4, R16, R16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	CMP R16, R22
	BGE L282
L284:
	ADD R22<<3, R5, R26
	FMOVQ 0(R26), F15
	ADD R22<<3, R6, R23
	FMOVQ 0(R23), F16
	WORD $0x4fc111f0 // fmla v16.2d, v15.2d, v1.d[0]
	ADD R22<<3, R19, R24
	FMOVQ 0(R24), F17
	WORD $0x4fc0122f // fmla v15.2d, v17.2d, v0.d[0]
	FMOVQ F15, 0(R26)
	WORD $0x4fc211f0 // fmla v16.2d, v15.2d, v2.d[0]
	FMOVQ F16, 0(R23)
	ADD R22<<3, R20, R25
	FMOVQ 0(R25), F16
	WORD $0x4e70cde3 // fmla v3.2d, v15.2d, v16.2d
	ADD R22<<3, R21, R26
	FMOVQ 0(R26), F16
	WORD $0x4e70cde4 // fmla v4.2d, v15.2d, v16.2d
	ADD R22<<3, R5, R23
	FMOVQ 16(R23), F15
	ADD R22<<3, R6, R24
	FMOVQ 16(R24), F16
	WORD $0x4fc111f0 // fmla v16.2d, v15.2d, v1.d[0]
	ADD R22<<3, R19, R25
	FMOVQ 16(R25), F17
	WORD $0x4fc0122f // fmla v15.2d, v17.2d, v0.d[0]
	FMOVQ F15, 16(R23)
	WORD $0x4fc211f0 // fmla v16.2d, v15.2d, v2.d[0]
	FMOVQ F16, 16(R24)
	ADD R22<<3, R20, R26
	FMOVQ 16(R26), F16
	WORD $0x4e70cde5 // fmla v5.2d, v15.2d, v16.2d
	ADD R22<<3, R21, R23
	FMOVQ 16(R23), F16
	WORD $0x4e70cde6 // fmla v6.2d, v15.2d, v16.2d
	ADD R22<<3, R5, R24
	FMOVQ 32(R24), F15
	ADD R22<<3, R6, R25
	FMOVQ 32(R25), F16
	WORD $0x4fc111f0 // fmla v16.2d, v15.2d, v1.d[0]
	ADD R22<<3, R19, R26
	FMOVQ 32(R26), F17
	WORD $0x4fc0122f // fmla v15.2d, v17.2d, v0.d[0]
	FMOVQ F15, 32(R24)
	WORD $0x4fc211f0 // fmla v16.2d, v15.2d, v2.d[0]
	FMOVQ F16, 32(R25)
	ADD R22<<3, R20, R23
	FMOVQ 32(R23), F16
	WORD $0x4e70cde7 // fmla v7.2d, v15.2d, v16.2d
	ADD R22<<3, R21, R24
	FMOVQ 32(R24), F16
	WORD $0x4e70cde8 // fmla v8.2d, v15.2d, v16.2d
	ADD R22<<3, R5, R25
	FMOVQ 48(R25), F15
	ADD R22<<3, R6, R26
	FMOVQ 48(R26), F16
	WORD $0x4fc111f0 // fmla v16.2d, v15.2d, v1.d[0]
	ADD R22<<3, R19, R23
	FMOVQ 48(R23), F17
	WORD $0x4fc0122f // fmla v15.2d, v17.2d, v0.d[0]
	FMOVQ F15, 48(R25)
	WORD $0x4fc211f0 // fmla v16.2d, v15.2d, v2.d[0]
	FMOVQ F16, 48(R26)
	ADD R22<<3, R20, R24
	FMOVQ 48(R24), F16
	WORD $0x4e70cdeb // fmla v11.2d, v15.2d, v16.2d
	ADD R22<<3, R21, R25
	FMOVQ 48(R25), F16
	WORD $0x4e70cdec // fmla v12.2d, v15.2d, v16.2d
	ADD $8, R22, R22
	CMP R16, R22
	BLT L284
L282:
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	CMP R16, R22
	BNE L286
	ADD R22<<3, R5, R26
	FMOVQ 0(R26), F3
	ADD R22<<3, R6, R23
	FMOVQ 0(R23), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R19, R24
	FMOVQ 0(R24), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R26)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R23)
	ADD R22<<3, R20, R25
	FMOVQ 0(R25), F4
	WORD $0x4e64cc67 // fmla v7.2d, v3.2d, v4.2d
	ADD R22<<3, R21, R26
	FMOVQ 0(R26), F4
	WORD $0x4e64cc68 // fmla v8.2d, v3.2d, v4.2d
	ADD R22<<3, R5, R23
	FMOVQ 16(R23), F3
	ADD R22<<3, R6, R24
	FMOVQ 16(R24), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R19, R25
	FMOVQ 16(R25), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 16(R23)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 16(R24)
	ADD R22<<3, R20, R26
	FMOVQ 16(R26), F0
	WORD $0x4e60cc6b // fmla v11.2d, v3.2d, v0.2d
	ADD R22<<3, R21, R23
	FMOVQ 16(R23), F0
	WORD $0x4e60cc6c // fmla v12.2d, v3.2d, v0.2d
L286:
	ADD R17<<3, R5, R5
	ADD R17<<3, R6, R6
	MOVD 0(R0), R16
	ADD $3, R16, R16
	AND $-4, R16, R16
	MOVD 8(R0), R17
	ADD R15<<3, R7, R24
	FMOVD 24(R24), F0
	ADD R15<<3, R11, R25
	FMOVD 24(R25), F1
	ADD R15<<3, R9, R26
	FMOVD 24(R26), F2
	MOVWU 48(R8), R19
	MUL R17, R19, R19
	ADD R19<<3, R4, R19
	MOVWU 48(R10), R20
	MUL R17, R20, R20
	ADD R20<<3, R4, R20
	MOVWU 52(R10), R21
	MUL R17, R21, R21
	ADD R21<<3, R4, R21
	MOVD $0, R22
	ADD $-4, R16, R16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V15.B16
	VMOVI $0, V16.B16
	VMOVI $0, V17.B16
	VMOVI $0, V18.B16
	CMP R16, R22
	BGE L288
L290:
	ADD R22<<3, R5, R23
	FMOVQ 0(R23), F19
	ADD R22<<3, R6, R24
	FMOVQ 0(R24), F20
	WORD $0x4fc11274 // fmla v20.2d, v19.2d, v1.d[0]
	ADD R22<<3, R19, R25
	FMOVQ 0(R25), F21
	WORD $0x4fc012b3 // fmla v19.2d, v21.2d, v0.d[0]
	FMOVQ F19, 0(R23)
	WORD $0x4fc21274 // fmla v20.2d, v19.2d, v2.d[0]
	FMOVQ F20, 0(R24)
	ADD R22<<3, R20, R26
	FMOVQ 0(R26), F20
	WORD $0x4e74ce63 // fmla v3.2d, v19.2d, v20.2d
	ADD R22<<3, R21, R23
	FMOVQ 0(R23), F20
	WORD $0x4e74ce64 // fmla v4.2d, v19.2d, v20.2d
	ADD R22<<3, R5, R24
	FMOVQ 16(R24), F19
	ADD R22<<3, R6, R25
	FMOVQ 16(R25), F20
	WORD $0x4fc11274 // fmla v20.2d, v19.2d, v1.d[0]
	ADD R22<<3, R19, R26
	FMOVQ 16(R26), F21
	WORD $0x4fc012b3 // fmla v19.2d, v21.2d, v0.d[0]
	FMOVQ F19, 16(R24)
	WORD $0x4fc21274 // fmla v20.2d, v19.2d, v2.d[0]
	FMOVQ F20, 16(R25)
	ADD R22<<3, R20, R23
	FMOVQ 16(R23), F20
	WORD $0x4e74ce65 // fmla v5.2d, v19.2d, v20.2d
	ADD R22<<3, R21, R24
	FMOVQ 16(R24), F20
	WORD $0x4e74ce66 // fmla v6.2d, v19.2d, v20.2d
	ADD R22<<3, R5, R25
	FMOVQ 32(R25), F19
	ADD R22<<3, R6, R26
	FMOVQ 32(R26), F20
	WORD $0x4fc11274 // fmla v20.2d, v19.2d, v1.d[0]
	ADD R22<<3, R19, R23
	FMOVQ 32(R23), F21
	WORD $0x4fc012b3 // fmla v19.2d, v21.2d, v0.d[0]
	FMOVQ F19, 32(R25)
	WORD $0x4fc21274 // fmla v20.2d, v19.2d, v2.d[0]
	FMOVQ F20, 32(R26)
	ADD R22<<3, R20, R24
	FMOVQ 32(R24), F20
	WORD $0x4e74ce6f // fmla v15.2d, v19.2d, v20.2d
	ADD R22<<3, R21, R25
	FMOVQ 32(R25), F20
	WORD $0x4e74ce70 // fmla v16.2d, v19.2d, v20.2d
	ADD R22<<3, R5, R26
	FMOVQ 48(R26), F19
	ADD R22<<3, R6, R23
	FMOVQ 48(R23), F20
	WORD $0x4fc11274 // fmla v20.2d, v19.2d, v1.d[0]
	ADD R22<<3, R19, R24
	FMOVQ 48(R24), F21
	WORD $0x4fc012b3 // fmla v19.2d, v21.2d, v0.d[0]
	FMOVQ F19, 48(R26)
	WORD $0x4fc21274 // fmla v20.2d, v19.2d, v2.d[0]
	FMOVQ F20, 48(R23)
	ADD R22<<3, R20, R25
	FMOVQ 48(R25), F20
	WORD $0x4e74ce71 // fmla v17.2d, v19.2d, v20.2d
	ADD R22<<3, R21, R26
	FMOVQ 48(R26), F20
	WORD $0x4e74ce72 // fmla v18.2d, v19.2d, v20.2d
	ADD $8, R22, R22
	CMP R16, R22
	BLT L290
L288:
	WORD $0x4e6fd46f // fadd v15.2d, v3.2d, v15.2d
	WORD $0x4e70d490 // fadd v16.2d, v4.2d, v16.2d
	WORD $0x4e71d4b1 // fadd v17.2d, v5.2d, v17.2d
	WORD $0x4e72d4d2 // fadd v18.2d, v6.2d, v18.2d
	CMP R16, R22
	BNE L292
	ADD R22<<3, R5, R23
	FMOVQ 0(R23), F3
	ADD R22<<3, R6, R24
	FMOVQ 0(R24), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R19, R25
	FMOVQ 0(R25), F5
	WORD $0x4fc010a3 // fmla v3.2d, v5.2d, v0.d[0]
	FMOVQ F3, 0(R23)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 0(R24)
	ADD R22<<3, R20, R26
	FMOVQ 0(R26), F4
	WORD $0x4e64cc6f // fmla v15.2d, v3.2d, v4.2d
	ADD R22<<3, R21, R23
	FMOVQ 0(R23), F4
	WORD $0x4e64cc70 // fmla v16.2d, v3.2d, v4.2d
	ADD R22<<3, R5, R24
	FMOVQ 16(R24), F3
	ADD R22<<3, R6, R25
	FMOVQ 16(R25), F4
	WORD $0x4fc11064 // fmla v4.2d, v3.2d, v1.d[0]
	ADD R22<<3, R19, R26
	FMOVQ 16(R26), F1
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	FMOVQ F3, 16(R24)
	WORD $0x4fc21064 // fmla v4.2d, v3.2d, v2.d[0]
	FMOVQ F4, 16(R25)
	ADD R22<<3, R20, R23
	FMOVQ 16(R23), F0
	WORD $0x4e60cc71 // fmla v17.2d, v3.2d, v0.2d
	ADD R22<<3, R21, R24
	FMOVQ 16(R24), F0
	WORD $0x4e60cc72 // fmla v18.2d, v3.2d, v0.2d
L292:
	ADD R17<<3, R5, R5
	ADD R17<<3, R6, R6
	WORD $0x6e6bd4eb // faddp v11.2d, v7.2d, v11.2d
	WORD $0x6e71d5f1 // faddp v17.2d, v15.2d, v17.2d
	WORD $0x6e6cd50c // faddp v12.2d, v8.2d, v12.2d
	WORD $0x6e72d612 // faddp v18.2d, v16.2d, v18.2d
	WORD $0x6e6dd52d // faddp v13.2d, v9.2d, v13.2d
	WORD $0x6e71d571 // faddp v17.2d, v11.2d, v17.2d
	WORD $0x6e6ed54e // faddp v14.2d, v10.2d, v14.2d
	WORD $0x6e72d592 // faddp v18.2d, v12.2d, v18.2d
	CMP $0, R12
	BEQ L294
	CMP $1, R12
	BNE L296
	ADD $8, R10, R25
	VLD1R (R25), [V0.D2]
	ADD $24, R10, R26
	VLD1R (R26), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R10, R23
	VLD1R (R23), [V0.D2]
	ADD $56, R10, R24
	VLD1R (R24), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	MOVD 688(R0), R16
	ADD R15<<3, R14, R25
	FMOVQ 0(R25), F0
	ADD R15<<3, R16, R26
	FMOVQ 0(R26), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R15<<3, R13, R23
	FMOVQ 0(R23), F0
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4e60cddf // fmla v31.2d, v14.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R15<<3, R3, R24
	FMOVQ 0(R24), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R15<<3, R7, R25
	FMOVQ F1, 0(R25)
	ADD R15<<3, R14, R26
	FMOVQ 16(R26), F0
	ADD R15<<3, R16, R23
	FMOVQ 16(R23), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R15<<3, R13, R24
	FMOVQ 16(R24), F0
	WORD $0x6ee0fa3f // fneg v31.2d, v17.2d
	WORD $0x4e60ce5f // fmla v31.2d, v18.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc40 // fmla v0.2d, v2.2d, v3.2d
	ADD R15<<3, R3, R25
	FMOVQ 16(R25), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R15<<3, R7, R26
	FMOVQ F2, 16(R26)
	MOVD 88(R0), R16
	MOVWU 0(R10), R17
	ADD R17<<3, R16, R23
	VLD1R (R23), [V0.D2]
	MOVWU 16(R10), R17
	ADD R17<<3, R16, R24
	VLD1R (R24), [V3.D2]
	WORD $0x4ec33803 // zip1 v3.2d, v0.2d, v3.2d
	MOVWU 32(R10), R17
	ADD R17<<3, R16, R25
	VLD1R (R25), [V0.D2]
	MOVWU 48(R10), R17
	ADD R17<<3, R16, R26
	VLD1R (R26), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	MOVD 664(R0), R16
	WORD $0x4e6dd5a0 // fadd v0.2d, v13.2d, v13.2d
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R15<<3, R16, R23
	FMOVQ 0(R23), F3
	WORD $0x4e60cc23 // fmla v3.2d, v1.2d, v0.2d
	FMOVQ F3, 0(R23)
	WORD $0x4e71d620 // fadd v0.2d, v17.2d, v17.2d
	WORD $0x4e64cc40 // fmla v0.2d, v2.2d, v4.2d
	FMOVQ 16(R23), F1
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	FMOVQ F1, 16(R23)
	MOVD 168(R0), R16
	ADD R2<<3, R16, R16
	ADD R1<<3, R16, R16
	ADD R15<<3, R16, R24
	FMOVQ 0(R24), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 16(R24), F2
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R16
	ADD R15<<3, R16, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 16(R25), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	MOVD 688(R0), R16
	ADD R15<<3, R16, R26
	FMOVQ 0(R26), F1
	WORD $0x6ee1e49f // fcmgt v31.2d, v4.2d, v1.2d
	VBSL V1.B16, V4.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R26)
	FMOVQ 16(R26), F4
	WORD $0x6ee4e47f // fcmgt v31.2d, v3.2d, v4.2d
	VBSL V4.B16, V3.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 16(R26)
	MOVD 712(R0), R16
	ADD R2<<3, R16, R16
	ADD R1<<3, R16, R16
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	ADD R15<<3, R16, R23
	FMOVQ F1, 0(R23)
	WORD $0x6e64fc44 // fdiv v4.2d, v2.2d, v4.2d
	FMOVQ F4, 16(R23)
L296:
	B L295
L294:
	ADD $8, R10, R24
	VLD1R (R24), [V0.D2]
	ADD $24, R10, R25
	VLD1R (R25), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R10, R26
	VLD1R (R26), [V0.D2]
	ADD $56, R10, R23
	VLD1R (R23), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R15<<3, R13, R24
	FMOVQ 0(R24), F0
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4e60cdcd // fmla v13.2d, v14.2d, v0.2d
	ADD R15<<3, R14, R25
	FMOVQ 0(R25), F0
	WORD $0x4e60cc2d // fmla v13.2d, v1.2d, v0.2d
	ADD R15<<3, R3, R26
	FMOVQ 0(R26), F0
	WORD $0x6e60dda0 // fmul v0.2d, v13.2d, v0.2d
	ADD R15<<3, R7, R23
	FMOVQ F0, 0(R23)
	FMOVQ 16(R24), F0
	WORD $0x6ee0fa31 // fneg v17.2d, v17.2d
	WORD $0x4e60ce51 // fmla v17.2d, v18.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x4e60cc51 // fmla v17.2d, v2.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x6e60de20 // fmul v0.2d, v17.2d, v0.2d
	FMOVQ F0, 16(R23)
L295:
	ADD $64, R8, R8
	ADD $64, R10, R10
	ADD $4, R15, R15
	CMP R1, R15
	BLT L269
	B L266
L265:
	MOVD 16(R0), R4
	MOVD 280(R0), R5
	MOVD 368(R0), R6
	MOVD 112(RSP), R7
	ADD $0, R7, R7
	LSL $4, R1, R8
	MOVD 112(RSP), R9
	ADD R8, R9, R9
	MOVBU 632(R0), R8
	MOVD 104(RSP), R10
	MOVD 120(RSP), R11
	CMP R10, R11
	BLT L298
	MOVD $2, R8
L298:
	MOVD 208(R0), R10
	MOVD 112(R0), R11
	ADD R2<<3, R11, R11
	MOVD $0, R12
L300:
	MOVD 0(R0), R13
	ADD $3, R13, R13
	AND $-4, R13, R13
	MOVD 8(R0), R14
	ADD R12<<3, R6, R24
	FMOVD 0(R24), F0
	MOVWU 0(R7), R15
	MUL R14, R15, R15
	ADD R15<<3, R4, R15
	MOVWU 0(R9), R16
	MUL R14, R16, R16
	ADD R16<<3, R4, R16
	MOVWU 4(R9), R17
	MUL R14, R17, R17
	ADD R17<<3, R4, R17
	MOVD $0, R19
	ADD $-4, R13, R13
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	CMP R13, R19
	BGE L301
L303:
	ADD R19<<3, R5, R25
	FMOVQ 0(R25), F9
	ADD R19<<3, R15, R26
	FMOVQ 0(R26), F10
	WORD $0x4fc01149 // fmla v9.2d, v10.2d, v0.d[0]
	FMOVQ F9, 0(R25)
	ADD R19<<3, R16, R23
	FMOVQ 0(R23), F10
	WORD $0x4e6acd21 // fmla v1.2d, v9.2d, v10.2d
	ADD R19<<3, R17, R24
	FMOVQ 0(R24), F10
	WORD $0x4e6acd22 // fmla v2.2d, v9.2d, v10.2d
	FMOVQ 16(R25), F9
	FMOVQ 16(R26), F10
	WORD $0x4fc01149 // fmla v9.2d, v10.2d, v0.d[0]
	FMOVQ F9, 16(R25)
	FMOVQ 16(R23), F10
	WORD $0x4e6acd23 // fmla v3.2d, v9.2d, v10.2d
	FMOVQ 16(R24), F10
	WORD $0x4e6acd24 // fmla v4.2d, v9.2d, v10.2d
	FMOVQ 32(R25), F9
	FMOVQ 32(R26), F10
	WORD $0x4fc01149 // fmla v9.2d, v10.2d, v0.d[0]
	FMOVQ F9, 32(R25)
	FMOVQ 32(R23), F10
	WORD $0x4e6acd25 // fmla v5.2d, v9.2d, v10.2d
	FMOVQ 32(R24), F10
	WORD $0x4e6acd26 // fmla v6.2d, v9.2d, v10.2d
	FMOVQ 48(R25), F9
	FMOVQ 48(R26), F10
	WORD $0x4fc01149 // fmla v9.2d, v10.2d, v0.d[0]
	FMOVQ F9, 48(R25)
	FMOVQ 48(R23), F10
	WORD $0x4e6acd27 // fmla v7.2d, v9.2d, v10.2d
	FMOVQ 48(R24), F10
	WORD $0x4e6acd28 // fmla v8.2d, v9.2d, v10.2d
	ADD $8, R19, R19
	CMP R13, R19
	BLT L303
L301:
	WORD $0x4e65d425 // fadd v5.2d, v1.2d, v5.2d
	WORD $0x4e66d446 // fadd v6.2d, v2.2d, v6.2d
	WORD $0x4e67d467 // fadd v7.2d, v3.2d, v7.2d
	WORD $0x4e68d488 // fadd v8.2d, v4.2d, v8.2d
	CMP R13, R19
	BNE L305
	ADD R19<<3, R5, R25
	FMOVQ 0(R25), F1
	ADD R19<<3, R15, R26
	FMOVQ 0(R26), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R25)
	ADD R19<<3, R16, R23
	FMOVQ 0(R23), F2
	WORD $0x4e62cc25 // fmla v5.2d, v1.2d, v2.2d
	ADD R19<<3, R17, R24
	FMOVQ 0(R24), F2
	WORD $0x4e62cc26 // fmla v6.2d, v1.2d, v2.2d
	FMOVQ 16(R25), F1
	FMOVQ 16(R26), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 16(R25)
	FMOVQ 16(R23), F0
	WORD $0x4e60cc27 // fmla v7.2d, v1.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4e60cc28 // fmla v8.2d, v1.2d, v0.2d
L305:
	ADD R14<<3, R5, R5
	MOVD 0(R0), R13
	ADD $3, R13, R13
	AND $-4, R13, R13
	MOVD 8(R0), R14
	ADD R12<<3, R6, R25
	FMOVD 8(R25), F0
	MOVWU 16(R7), R15
	MUL R14, R15, R15
	ADD R15<<3, R4, R15
	MOVWU 16(R9), R16
	MUL R14, R16, R16
	ADD R16<<3, R4, R16
	MOVWU 20(R9), R17
	MUL R14, R17, R17
	ADD R17<<3, R4, R17
	MOVD $0, R19
	ADD $-4, R13, R13
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	CMP R13, R19
	BGE L307
L309:
	ADD R19<<3, R5, R26
	FMOVQ 0(R26), F13
	ADD R19<<3, R15, R23
	FMOVQ 0(R23), F14
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 0(R26)
	ADD R19<<3, R16, R24
	FMOVQ 0(R24), F14
	WORD $0x4e6ecda1 // fmla v1.2d, v13.2d, v14.2d
	ADD R19<<3, R17, R25
	FMOVQ 0(R25), F14
	WORD $0x4e6ecda2 // fmla v2.2d, v13.2d, v14.2d
	FMOVQ 16(R26), F13
	FMOVQ 16(R23), F14
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 16(R26)
	FMOVQ 16(R24), F14
	WORD $0x4e6ecda3 // fmla v3.2d, v13.2d, v14.2d
	FMOVQ 16(R25), F14
	WORD $0x4e6ecda4 // fmla v4.2d, v13.2d, v14.2d
	FMOVQ 32(R26), F13
	FMOVQ 32(R23), F14
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 32(R26)
	FMOVQ 32(R24), F14
	WORD $0x4e6ecda9 // fmla v9.2d, v13.2d, v14.2d
	FMOVQ 32(R25), F14
	WORD $0x4e6ecdaa // fmla v10.2d, v13.2d, v14.2d
	FMOVQ 48(R26), F13
	FMOVQ 48(R23), F14
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 48(R26)
	FMOVQ 48(R24), F14
	WORD $0x4e6ecdab // fmla v11.2d, v13.2d, v14.2d
	FMOVQ 48(R25), F14
	WORD $0x4e6ecdac // fmla v12.2d, v13.2d, v14.2d
	ADD $8, R19, R19
	CMP R13, R19
	BLT L309
L307:
	WORD $0x4e69d429 // fadd v9.2d, v1.2d, v9.2d
	WORD $0x4e6ad44a // fadd v10.2d, v2.2d, v10.2d
	WORD $0x4e6bd46b // fadd v11.2d, v3.2d, v11.2d
	WORD $0x4e6cd48c // fadd v12.2d, v4.2d, v12.2d
	CMP R13, R19
	BNE L311
	ADD R19<<3, R5, R26
	FMOVQ 0(R26), F1
	ADD R19<<3, R15, R23
	FMOVQ 0(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R26)
	ADD R19<<3, R16, R24
	FMOVQ 0(R24), F2
	WORD $0x4e62cc29 // fmla v9.2d, v1.2d, v2.2d
	ADD R19<<3, R17, R25
	FMOVQ 0(R25), F2
	WORD $0x4e62cc2a // fmla v10.2d, v1.2d, v2.2d
	FMOVQ 16(R26), F1
	FMOVQ 16(R23), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 16(R26)
	FMOVQ 16(R24), F0
	WORD $0x4e60cc2b // fmla v11.2d, v1.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x4e60cc2c // fmla v12.2d, v1.2d, v0.2d
L311:
	ADD R14<<3, R5, R5
	WORD $0x6e67d4a7 // faddp v7.2d, v5.2d, v7.2d
	WORD $0x6e6bd52b // faddp v11.2d, v9.2d, v11.2d
	WORD $0x6e68d4c8 // faddp v8.2d, v6.2d, v8.2d
	WORD $0x6e6cd54c // faddp v12.2d, v10.2d, v12.2d
	MOVD 0(R0), R13
	ADD $3, R13, R13
	AND $-4, R13, R13
	MOVD 8(R0), R14
	ADD R12<<3, R6, R26
	FMOVD 16(R26), F0
	MOVWU 32(R7), R15
	MUL R14, R15, R15
	ADD R15<<3, R4, R15
	MOVWU 32(R9), R16
	MUL R14, R16, R16
	ADD R16<<3, R4, R16
	MOVWU 36(R9), R17
	MUL R14, R17, R17
	ADD R17<<3, R4, R17
	MOVD $0, R19
	ADD $-4, R13, R13
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	CMP R13, R19
	BGE L313
L315:
	ADD R19<<3, R5, R23
	FMOVQ 0(R23), F13
	ADD R19<<3, R15, R24
	FMOVQ 0(R24), F14
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 0(R23)
	ADD R19<<3, R16, R25
	FMOVQ 0(R25), F14
	WORD $0x4e6ecda1 // fmla v1.2d, v13.2d, v14.2d
	ADD R19<<3, R17, R26
	FMOVQ 0(R26), F14
	WORD $0x4e6ecda2 // fmla v2.2d, v13.2d, v14.2d
	FMOVQ 16(R23), F13
	FMOVQ 16(R24), F14
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 16(R23)
	FMOVQ 16(R25), F14
	WORD $0x4e6ecda3 // fmla v3.2d, v13.2d, v14.2d
	FMOVQ 16(R26), F14
	WORD $0x4e6ecda4 // fmla v4.2d, v13.2d, v14.2d
	FMOVQ 32(R23), F13
	FMOVQ 32(R24), F14
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 32(R23)
	FMOVQ 32(R25), F14
	WORD $0x4e6ecda5 // fmla v5.2d, v13.2d, v14.2d
	FMOVQ 32(R26), F14
	WORD $0x4e6ecda6 // fmla v6.2d, v13.2d, v14.2d
	FMOVQ 48(R23), F13
	FMOVQ 48(R24), F14
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 48(R23)
	FMOVQ 48(R25), F14
	WORD $0x4e6ecda9 // fmla v9.2d, v13.2d, v14.2d
	FMOVQ 48(R26), F14
	WORD $0x4e6ecdaa // fmla v10.2d, v13.2d, v14.2d
	ADD $8, R19, R19
	CMP R13, R19
	BLT L315
L313:
	WORD $0x4e65d425 // fadd v5.2d, v1.2d, v5.2d
	WORD $0x4e66d446 // fadd v6.2d, v2.2d, v6.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	CMP R13, R19
	BNE L317
	ADD R19<<3, R5, R23
	FMOVQ 0(R23), F1
	ADD R19<<3, R15, R24
	FMOVQ 0(R24), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R23)
	ADD R19<<3, R16, R25
	FMOVQ 0(R25), F2
	WORD $0x4e62cc25 // fmla v5.2d, v1.2d, v2.2d
	ADD R19<<3, R17, R26
	FMOVQ 0(R26), F2
	WORD $0x4e62cc26 // fmla v6.2d, v1.2d, v2.2d
	FMOVQ 16(R23), F1
	FMOVQ 16(R24), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 16(R23)
	FMOVQ 16(R25), F0
	WORD $0x4e60cc29 // fmla v9.2d, v1.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x4e60cc2a // fmla v10.2d, v1.2d, v0.2d
L317:
	ADD R14<<3, R5, R5
	MOVD 0(R0), R13
	ADD $3, R13, R13
	AND $-4, R13, R13
	MOVD 8(R0), R14
	ADD R12<<3, R6, R23
	FMOVD 24(R23), F0
	MOVWU 48(R7), R15
	MUL R14, R15, R15
	ADD R15<<3, R4, R15
	MOVWU 48(R9), R16
	MUL R14, R16, R16
	ADD R16<<3, R4, R16
	MOVWU 52(R9), R17
	MUL R14, R17, R17
	ADD R17<<3, R4, R17
	MOVD $0, R19
	ADD $-4, R13, R13
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V13.B16
	VMOVI $0, V14.B16
	VMOVI $0, V15.B16
	VMOVI $0, V16.B16
	CMP R13, R19
	BGE L319
L321:
	ADD R19<<3, R5, R24
	FMOVQ 0(R24), F17
	ADD R19<<3, R15, R25
	FMOVQ 0(R25), F18
	WORD $0x4fc01251 // fmla v17.2d, v18.2d, v0.d[0]
	FMOVQ F17, 0(R24)
	ADD R19<<3, R16, R26
	FMOVQ 0(R26), F18
	WORD $0x4e72ce21 // fmla v1.2d, v17.2d, v18.2d
	ADD R19<<3, R17, R23
	FMOVQ 0(R23), F18
	WORD $0x4e72ce22 // fmla v2.2d, v17.2d, v18.2d
	FMOVQ 16(R24), F17
	FMOVQ 16(R25), F18
	WORD $0x4fc01251 // fmla v17.2d, v18.2d, v0.d[0]
	FMOVQ F17, 16(R24)
	FMOVQ 16(R26), F18
	WORD $0x4e72ce23 // fmla v3.2d, v17.2d, v18.2d
	FMOVQ 16(R23), F18
	WORD $0x4e72ce24 // fmla v4.2d, v17.2d, v18.2d
	FMOVQ 32(R24), F17
	FMOVQ 32(R25), F18
	WORD $0x4fc01251 // fmla v17.2d, v18.2d, v0.d[0]
	FMOVQ F17, 32(R24)
	FMOVQ 32(R26), F18
	WORD $0x4e72ce2d // fmla v13.2d, v17.2d, v18.2d
	FMOVQ 32(R23), F18
	WORD $0x4e72ce2e // fmla v14.2d, v17.2d, v18.2d
	FMOVQ 48(R24), F17
	FMOVQ 48(R25), F18
	WORD $0x4fc01251 // fmla v17.2d, v18.2d, v0.d[0]
	FMOVQ F17, 48(R24)
	FMOVQ 48(R26), F18
	WORD $0x4e72ce2f // fmla v15.2d, v17.2d, v18.2d
	FMOVQ 48(R23), F18
	WORD $0x4e72ce30 // fmla v16.2d, v17.2d, v18.2d
	ADD $8, R19, R19
	CMP R13, R19
	BLT L321
L319:
	WORD $0x4e6dd42d // fadd v13.2d, v1.2d, v13.2d
	WORD $0x4e6ed44e // fadd v14.2d, v2.2d, v14.2d
	WORD $0x4e6fd46f // fadd v15.2d, v3.2d, v15.2d
	WORD $0x4e70d490 // fadd v16.2d, v4.2d, v16.2d
	CMP R13, R19
	BNE L323
	ADD R19<<3, R5, R24
	FMOVQ 0(R24), F1
	ADD R19<<3, R15, R25
	FMOVQ 0(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R24)
	ADD R19<<3, R16, R26
	FMOVQ 0(R26), F2
	WORD $0x4e62cc2d // fmla v13.2d, v1.2d, v2.2d
	ADD R19<<3, R17, R23
	FMOVQ 0(R23), F2
	WORD $0x4e62cc2e // fmla v14.2d, v1.2d, v2.2d
	FMOVQ 16(R24), F1
	FMOVQ 16(R25), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 16(R24)
	FMOVQ 16(R26), F0
	WORD $0x4e60cc2f // fmla v15.2d, v1.2d, v0.2d
	FMOVQ 16(R23), F0
	WORD $0x4e60cc30 // fmla v16.2d, v1.2d, v0.2d
L323:
	ADD R14<<3, R5, R5
	WORD $0x6e69d4a9 // faddp v9.2d, v5.2d, v9.2d
	WORD $0x6e6fd5af // faddp v15.2d, v13.2d, v15.2d
	WORD $0x6e6ad4ca // faddp v10.2d, v6.2d, v10.2d
	WORD $0x6e70d5d0 // faddp v16.2d, v14.2d, v16.2d
	WORD $0x6e6bd4eb // faddp v11.2d, v7.2d, v11.2d
	WORD $0x6e6fd52f // faddp v15.2d, v9.2d, v15.2d
	WORD $0x6e6cd50c // faddp v12.2d, v8.2d, v12.2d
	WORD $0x6e70d550 // faddp v16.2d, v10.2d, v16.2d
	CMP $0, R8
	BEQ L325
	CMP $1, R8
	BNE L327
	ADD $8, R9, R24
	VLD1R (R24), [V0.D2]
	ADD $24, R9, R25
	VLD1R (R25), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R9, R26
	VLD1R (R26), [V0.D2]
	ADD $56, R9, R23
	VLD1R (R23), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	MOVD 688(R0), R13
	ADD R12<<3, R11, R24
	FMOVQ 0(R24), F0
	ADD R12<<3, R13, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R12<<3, R10, R26
	FMOVQ 0(R26), F0
	WORD $0x6ee0f97f // fneg v31.2d, v11.2d
	WORD $0x4e60cd9f // fmla v31.2d, v12.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R12<<3, R3, R23
	FMOVQ 0(R23), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R12<<3, R6, R24
	FMOVQ F1, 0(R24)
	ADD R12<<3, R11, R25
	FMOVQ 16(R25), F0
	ADD R12<<3, R13, R26
	FMOVQ 16(R26), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R12<<3, R10, R23
	FMOVQ 16(R23), F0
	WORD $0x6ee0f9ff // fneg v31.2d, v15.2d
	WORD $0x4e60ce1f // fmla v31.2d, v16.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc40 // fmla v0.2d, v2.2d, v3.2d
	ADD R12<<3, R3, R24
	FMOVQ 16(R24), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R12<<3, R6, R25
	FMOVQ F2, 16(R25)
	MOVD 88(R0), R13
	MOVWU 0(R9), R14
	ADD R14<<3, R13, R26
	VLD1R (R26), [V0.D2]
	MOVWU 16(R9), R14
	ADD R14<<3, R13, R23
	VLD1R (R23), [V3.D2]
	WORD $0x4ec33803 // zip1 v3.2d, v0.2d, v3.2d
	MOVWU 32(R9), R14
	ADD R14<<3, R13, R24
	VLD1R (R24), [V0.D2]
	MOVWU 48(R9), R14
	ADD R14<<3, R13, R25
	VLD1R (R25), [V4.D2]
	WORD $0x4ec43804 // zip1 v4.2d, v0.2d, v4.2d
	MOVD 664(R0), R13
	WORD $0x4e6bd560 // fadd v0.2d, v11.2d, v11.2d
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R12<<3, R13, R26
	FMOVQ 0(R26), F3
	WORD $0x4e60cc23 // fmla v3.2d, v1.2d, v0.2d
	FMOVQ F3, 0(R26)
	WORD $0x4e6fd5e0 // fadd v0.2d, v15.2d, v15.2d
	WORD $0x4e64cc40 // fmla v0.2d, v2.2d, v4.2d
	FMOVQ 16(R26), F1
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	FMOVQ F1, 16(R26)
	MOVD 168(R0), R13
	ADD R2<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R12<<3, R13, R23
	FMOVQ 0(R23), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 16(R23), F2
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R13
	ADD R12<<3, R13, R24
	FMOVQ 0(R24), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	FMOVQ 16(R24), F3
	WORD $0x6e63dc23 // fmul v3.2d, v1.2d, v3.2d
	MOVD 688(R0), R13
	ADD R12<<3, R13, R25
	FMOVQ 0(R25), F1
	WORD $0x6ee1e49f // fcmgt v31.2d, v4.2d, v1.2d
	VBSL V1.B16, V4.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R25)
	FMOVQ 16(R25), F4
	WORD $0x6ee4e47f // fcmgt v31.2d, v3.2d, v4.2d
	VBSL V4.B16, V3.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 16(R25)
	MOVD 712(R0), R13
	ADD R2<<3, R13, R13
	ADD R1<<3, R13, R13
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	ADD R12<<3, R13, R26
	FMOVQ F1, 0(R26)
	WORD $0x6e64fc44 // fdiv v4.2d, v2.2d, v4.2d
	FMOVQ F4, 16(R26)
L327:
	B L326
L325:
	ADD $8, R9, R23
	VLD1R (R23), [V0.D2]
	ADD $24, R9, R24
	VLD1R (R24), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	ADD $40, R9, R25
	VLD1R (R25), [V0.D2]
	ADD $56, R9, R26
	VLD1R (R26), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	ADD R12<<3, R10, R23
	FMOVQ 0(R23), F0
	WORD $0x6ee0f96b // fneg v11.2d, v11.2d
	WORD $0x4e60cd8b // fmla v11.2d, v12.2d, v0.2d
	ADD R12<<3, R11, R24
	FMOVQ 0(R24), F0
	WORD $0x4e60cc2b // fmla v11.2d, v1.2d, v0.2d
	ADD R12<<3, R3, R25
	FMOVQ 0(R25), F0
	WORD $0x6e60dd60 // fmul v0.2d, v11.2d, v0.2d
	ADD R12<<3, R6, R26
	FMOVQ F0, 0(R26)
	FMOVQ 16(R23), F0
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4e60ce0f // fmla v15.2d, v16.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4e60cc4f // fmla v15.2d, v2.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x6e60dde0 // fmul v0.2d, v15.2d, v0.2d
	FMOVQ F0, 16(R26)
L326:
	ADD $64, R7, R7
	ADD $64, R9, R9
	ADD $4, R12, R12
	CMP R1, R12
	BLT L300
L266:
	ADD R1, R2, R2
	MOVD 160(R0), R4
	ADD R4<<3, R3, R3
	MOVD 88(RSP), R4
	LSL $4, R4, R4
	MOVD 112(RSP), R5
	ADD R4, R5, R5
	MOVD R5, 112(RSP)
	MOVD 120(RSP), R4
	ADD $1, R4, R4
	MOVD R4, 120(RSP)
	MOVD 96(RSP), R4
	MOVD 120(RSP), R5
	CMP R4, R5
	BLT L264
L230:
L203:
L176:
L157:
L2:
	RET

TEXT ·blockedInBallNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVD 192(R0), R1
	MOVD $0, R2
	MOVD $0, R3
	MOVD 344(R0), R4
	MOVD 136(R0), R5
	MOVD 312(R0), R6
	CMP R6, R2
	BGE L1
L3:
	MOVD $0, R7
L4:
	SUB R7, R1, R8
	CMP $16, R8
	BEQ L6
	CMP $28, R8
	BLT L7
L6:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	VMOVI $0, V13.B16
	VMOVI $0, V14.B16
	VMOVI $0, V15.B16
	MOVD 8(R0), R8
	MOVD $0, R23
	MUL R23, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L8:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F16
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F17
	FMOVQ 0(R9), F18
	WORD $0x4fd01240 // fmla v0.2d, v18.2d, v16.d[0]
	WORD $0x4fd11241 // fmla v1.2d, v18.2d, v17.d[0]
	FMOVQ 16(R9), F18
	WORD $0x4fd01242 // fmla v2.2d, v18.2d, v16.d[0]
	WORD $0x4fd11243 // fmla v3.2d, v18.2d, v17.d[0]
	FMOVQ 32(R9), F18
	WORD $0x4fd01244 // fmla v4.2d, v18.2d, v16.d[0]
	WORD $0x4fd11245 // fmla v5.2d, v18.2d, v17.d[0]
	FMOVQ 48(R9), F18
	WORD $0x4fd01246 // fmla v6.2d, v18.2d, v16.d[0]
	WORD $0x4fd11247 // fmla v7.2d, v18.2d, v17.d[0]
	FMOVQ 64(R9), F18
	WORD $0x4fd01248 // fmla v8.2d, v18.2d, v16.d[0]
	WORD $0x4fd11249 // fmla v9.2d, v18.2d, v17.d[0]
	FMOVQ 80(R9), F18
	WORD $0x4fd0124a // fmla v10.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124b // fmla v11.2d, v18.2d, v17.d[0]
	FMOVQ 96(R9), F18
	WORD $0x4fd0124c // fmla v12.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124d // fmla v13.2d, v18.2d, v17.d[0]
	FMOVQ 112(R9), F18
	WORD $0x4fd0124e // fmla v14.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124f // fmla v15.2d, v18.2d, v17.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L8
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	MOVD $0, R23
	MUL R23, R1, R9
	ADD R9, R3, R9
	MOVD 320(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	FMOVD 24(R10), F16
	MOVD 160(R0), R10
	MOVD $0, R23
	MUL R23, R10, R10
	ADD R10<<3, R5, R10
	MOVD 112(R0), R11
	ADD R9<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F17
	FMOVQ 0(R12), F18
	WORD $0x6e72de32 // fmul v18.2d, v17.2d, v18.2d
	WORD $0x4fd01240 // fmla v0.2d, v18.2d, v16.d[0]
	ADD R7<<3, R10, R25
	FMOVQ 0(R25), F17
	WORD $0x6e71dc11 // fmul v17.2d, v0.2d, v17.2d
	FMOVQ F17, 0(R8)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F18
	WORD $0x6e72dc12 // fmul v18.2d, v0.2d, v18.2d
	WORD $0x4fd01242 // fmla v2.2d, v18.2d, v16.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R8)
	FMOVQ 32(R11), F2
	FMOVQ 32(R12), F18
	WORD $0x6e72dc52 // fmul v18.2d, v2.2d, v18.2d
	WORD $0x4fd01244 // fmla v4.2d, v18.2d, v16.d[0]
	FMOVQ 32(R25), F2
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ F2, 32(R8)
	FMOVQ 48(R11), F4
	FMOVQ 48(R12), F18
	WORD $0x6e72dc92 // fmul v18.2d, v4.2d, v18.2d
	WORD $0x4fd01246 // fmla v6.2d, v18.2d, v16.d[0]
	FMOVQ 48(R25), F4
	WORD $0x6e64dcc4 // fmul v4.2d, v6.2d, v4.2d
	FMOVQ F4, 48(R8)
	FMOVQ 64(R11), F6
	FMOVQ 64(R12), F18
	WORD $0x6e72dcd2 // fmul v18.2d, v6.2d, v18.2d
	WORD $0x4fd01248 // fmla v8.2d, v18.2d, v16.d[0]
	FMOVQ 64(R25), F6
	WORD $0x6e66dd06 // fmul v6.2d, v8.2d, v6.2d
	FMOVQ F6, 64(R8)
	FMOVQ 80(R11), F8
	FMOVQ 80(R12), F18
	WORD $0x6e72dd12 // fmul v18.2d, v8.2d, v18.2d
	WORD $0x4fd0124a // fmla v10.2d, v18.2d, v16.d[0]
	FMOVQ 80(R25), F8
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ F8, 80(R8)
	FMOVQ 96(R11), F10
	FMOVQ 96(R12), F18
	WORD $0x6e72dd52 // fmul v18.2d, v10.2d, v18.2d
	WORD $0x4fd0124c // fmla v12.2d, v18.2d, v16.d[0]
	FMOVQ 96(R25), F10
	WORD $0x6e6add8a // fmul v10.2d, v12.2d, v10.2d
	FMOVQ F10, 96(R8)
	FMOVQ 112(R11), F12
	FMOVQ 112(R12), F18
	WORD $0x6e72dd92 // fmul v18.2d, v12.2d, v18.2d
	WORD $0x4fd0124e // fmla v14.2d, v18.2d, v16.d[0]
	FMOVQ 112(R25), F12
	WORD $0x6e6cddcc // fmul v12.2d, v14.2d, v12.2d
	FMOVQ F12, 112(R8)
	MOVD 480(R0), R8
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 0(R10), R10
	ADD R10<<3, R8, R26
	FMOVD 0(R26), F14
	MOVD 664(R0), R8
	ADD R7<<3, R8, R8
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fce1221 // fmla v1.2d, v17.2d, v14.d[0]
	FMOVQ 0(R8), F16
	WORD $0x4e61ce30 // fmla v16.2d, v17.2d, v1.2d
	FMOVQ F16, 0(R8)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fce1003 // fmla v3.2d, v0.2d, v14.d[0]
	FMOVQ 16(R8), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R8)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4fce1045 // fmla v5.2d, v2.2d, v14.d[0]
	FMOVQ 32(R8), F0
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	FMOVQ F0, 32(R8)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4fce1087 // fmla v7.2d, v4.2d, v14.d[0]
	FMOVQ 48(R8), F2
	WORD $0x4e67cc82 // fmla v2.2d, v4.2d, v7.2d
	FMOVQ F2, 48(R8)
	WORD $0x4e69d529 // fadd v9.2d, v9.2d, v9.2d
	WORD $0x4fce10c9 // fmla v9.2d, v6.2d, v14.d[0]
	FMOVQ 64(R8), F3
	WORD $0x4e69ccc3 // fmla v3.2d, v6.2d, v9.2d
	FMOVQ F3, 64(R8)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4fce110b // fmla v11.2d, v8.2d, v14.d[0]
	FMOVQ 80(R8), F4
	WORD $0x4e6bcd04 // fmla v4.2d, v8.2d, v11.2d
	FMOVQ F4, 80(R8)
	WORD $0x4e6dd5ad // fadd v13.2d, v13.2d, v13.2d
	WORD $0x4fce114d // fmla v13.2d, v10.2d, v14.d[0]
	FMOVQ 96(R8), F5
	WORD $0x4e6dcd45 // fmla v5.2d, v10.2d, v13.2d
	FMOVQ F5, 96(R8)
	WORD $0x4e6fd5ef // fadd v15.2d, v15.2d, v15.2d
	WORD $0x4fce118f // fmla v15.2d, v12.2d, v14.d[0]
	FMOVQ 112(R8), F6
	WORD $0x4e6fcd86 // fmla v6.2d, v12.2d, v15.2d
	FMOVQ F6, 112(R8)
	MOVD 168(R0), R8
	ADD R9<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F7
	WORD $0x6e67de10 // fmul v16.2d, v16.2d, v7.2d
	WORD $0x6e67de10 // fmul v16.2d, v16.2d, v7.2d
	WORD $0x6ee1fa10 // fsqrt v16.2d, v16.2d
	FMOVQ 16(R8), F8
	WORD $0x6e68dc21 // fmul v1.2d, v1.2d, v8.2d
	WORD $0x6e68dc21 // fmul v1.2d, v1.2d, v8.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	FMOVQ 32(R8), F9
	WORD $0x6e69dc00 // fmul v0.2d, v0.2d, v9.2d
	WORD $0x6e69dc00 // fmul v0.2d, v0.2d, v9.2d
	WORD $0x6ee1f800 // fsqrt v0.2d, v0.2d
	FMOVQ 48(R8), F10
	WORD $0x6e6adc42 // fmul v2.2d, v2.2d, v10.2d
	WORD $0x6e6adc42 // fmul v2.2d, v2.2d, v10.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	FMOVQ 64(R8), F11
	WORD $0x6e6bdc63 // fmul v3.2d, v3.2d, v11.2d
	WORD $0x6e6bdc63 // fmul v3.2d, v3.2d, v11.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 80(R8), F12
	WORD $0x6e6cdc84 // fmul v4.2d, v4.2d, v12.2d
	WORD $0x6e6cdc84 // fmul v4.2d, v4.2d, v12.2d
	WORD $0x6ee1f884 // fsqrt v4.2d, v4.2d
	FMOVQ 96(R8), F13
	WORD $0x6e6ddca5 // fmul v5.2d, v5.2d, v13.2d
	WORD $0x6e6ddca5 // fmul v5.2d, v5.2d, v13.2d
	WORD $0x6ee1f8a5 // fsqrt v5.2d, v5.2d
	FMOVQ 112(R8), F14
	WORD $0x6e6edcc6 // fmul v6.2d, v6.2d, v14.2d
	WORD $0x6e6edcc6 // fmul v6.2d, v6.2d, v14.2d
	WORD $0x6ee1f8c6 // fsqrt v6.2d, v6.2d
	MOVD 640(R0), R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F15
	WORD $0x6e6fde0f // fmul v15.2d, v16.2d, v15.2d
	FMOVQ 16(R8), F16
	WORD $0x6e70dc30 // fmul v16.2d, v1.2d, v16.2d
	FMOVQ 32(R8), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 48(R8), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ 64(R8), F2
	WORD $0x6e62dc62 // fmul v2.2d, v3.2d, v2.2d
	FMOVQ 80(R8), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 96(R8), F4
	WORD $0x6e64dca4 // fmul v4.2d, v5.2d, v4.2d
	FMOVQ 112(R8), F5
	WORD $0x6e65dcc5 // fmul v5.2d, v6.2d, v5.2d
	MOVD 688(R0), R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F6
	WORD $0x6ee6e5ff // fcmgt v31.2d, v15.2d, v6.2d
	VBSL V6.B16, V15.B16, V31.B16
	VMOV V31.B16, V6.B16
	FMOVQ F6, 0(R8)
	FMOVQ 16(R8), F15
	WORD $0x6eefe61f // fcmgt v31.2d, v16.2d, v15.2d
	VBSL V15.B16, V16.B16, V31.B16
	VMOV V31.B16, V15.B16
	FMOVQ F15, 16(R8)
	FMOVQ 32(R8), F16
	WORD $0x6ef0e43f // fcmgt v31.2d, v1.2d, v16.2d
	VBSL V16.B16, V1.B16, V31.B16
	VMOV V31.B16, V16.B16
	FMOVQ F16, 32(R8)
	FMOVQ 48(R8), F1
	WORD $0x6ee1e41f // fcmgt v31.2d, v0.2d, v1.2d
	VBSL V1.B16, V0.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 48(R8)
	FMOVQ 64(R8), F0
	WORD $0x6ee0e45f // fcmgt v31.2d, v2.2d, v0.2d
	VBSL V0.B16, V2.B16, V31.B16
	VMOV V31.B16, V0.B16
	FMOVQ F0, 64(R8)
	FMOVQ 80(R8), F2
	WORD $0x6ee2e47f // fcmgt v31.2d, v3.2d, v2.2d
	VBSL V2.B16, V3.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 80(R8)
	FMOVQ 96(R8), F3
	WORD $0x6ee3e49f // fcmgt v31.2d, v4.2d, v3.2d
	VBSL V3.B16, V4.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 96(R8)
	FMOVQ 112(R8), F4
	WORD $0x6ee4e4bf // fcmgt v31.2d, v5.2d, v4.2d
	VBSL V4.B16, V5.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 112(R8)
	MOVD 712(R0), R8
	ADD R9<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	WORD $0x6e66fce6 // fdiv v6.2d, v7.2d, v6.2d
	FMOVQ F6, 0(R8)
	WORD $0x6e6ffd0f // fdiv v15.2d, v8.2d, v15.2d
	FMOVQ F15, 16(R8)
	WORD $0x6e70fd30 // fdiv v16.2d, v9.2d, v16.2d
	FMOVQ F16, 32(R8)
	WORD $0x6e61fd41 // fdiv v1.2d, v10.2d, v1.2d
	FMOVQ F1, 48(R8)
	WORD $0x6e60fd60 // fdiv v0.2d, v11.2d, v0.2d
	FMOVQ F0, 64(R8)
	WORD $0x6e62fd82 // fdiv v2.2d, v12.2d, v2.2d
	FMOVQ F2, 80(R8)
	WORD $0x6e63fda3 // fdiv v3.2d, v13.2d, v3.2d
	FMOVQ F3, 96(R8)
	WORD $0x6e64fdc4 // fdiv v4.2d, v14.2d, v4.2d
	FMOVQ F4, 112(R8)
	ADD $16, R7, R7
	B L5
L7:
	SUB R7, R1, R8
	CMP $12, R8
	BEQ L10
	CMP $20, R8
	BLT L11
L10:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	MOVD 8(R0), R8
	MOVD $0, R23
	MUL R23, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L12:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F12
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F13
	FMOVQ 0(R9), F14
	WORD $0x4fcc11c0 // fmla v0.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c1 // fmla v1.2d, v14.2d, v13.d[0]
	FMOVQ 16(R9), F14
	WORD $0x4fcc11c2 // fmla v2.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c3 // fmla v3.2d, v14.2d, v13.d[0]
	FMOVQ 32(R9), F14
	WORD $0x4fcc11c4 // fmla v4.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c5 // fmla v5.2d, v14.2d, v13.d[0]
	FMOVQ 48(R9), F14
	WORD $0x4fcc11c6 // fmla v6.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c7 // fmla v7.2d, v14.2d, v13.d[0]
	FMOVQ 64(R9), F14
	WORD $0x4fcc11c8 // fmla v8.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c9 // fmla v9.2d, v14.2d, v13.d[0]
	FMOVQ 80(R9), F14
	WORD $0x4fcc11ca // fmla v10.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11cb // fmla v11.2d, v14.2d, v13.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L12
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	MOVD $0, R23
	MUL R23, R1, R9
	ADD R9, R3, R9
	MOVD 320(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	FMOVD 24(R10), F12
	MOVD 160(R0), R10
	MOVD $0, R23
	MUL R23, R10, R10
	ADD R10<<3, R5, R10
	MOVD 112(R0), R11
	ADD R9<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F13
	FMOVQ 0(R12), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	WORD $0x4fcc11c0 // fmla v0.2d, v14.2d, v12.d[0]
	ADD R7<<3, R10, R25
	FMOVQ 0(R25), F13
	WORD $0x6e6ddc0d // fmul v13.2d, v0.2d, v13.2d
	FMOVQ F13, 0(R8)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F14
	WORD $0x6e6edc0e // fmul v14.2d, v0.2d, v14.2d
	WORD $0x4fcc11c2 // fmla v2.2d, v14.2d, v12.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R8)
	FMOVQ 32(R11), F2
	FMOVQ 32(R12), F14
	WORD $0x6e6edc4e // fmul v14.2d, v2.2d, v14.2d
	WORD $0x4fcc11c4 // fmla v4.2d, v14.2d, v12.d[0]
	FMOVQ 32(R25), F2
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ F2, 32(R8)
	FMOVQ 48(R11), F4
	FMOVQ 48(R12), F14
	WORD $0x6e6edc8e // fmul v14.2d, v4.2d, v14.2d
	WORD $0x4fcc11c6 // fmla v6.2d, v14.2d, v12.d[0]
	FMOVQ 48(R25), F4
	WORD $0x6e64dcc4 // fmul v4.2d, v6.2d, v4.2d
	FMOVQ F4, 48(R8)
	FMOVQ 64(R11), F6
	FMOVQ 64(R12), F14
	WORD $0x6e6edcce // fmul v14.2d, v6.2d, v14.2d
	WORD $0x4fcc11c8 // fmla v8.2d, v14.2d, v12.d[0]
	FMOVQ 64(R25), F6
	WORD $0x6e66dd06 // fmul v6.2d, v8.2d, v6.2d
	FMOVQ F6, 64(R8)
	FMOVQ 80(R11), F8
	FMOVQ 80(R12), F14
	WORD $0x6e6edd0e // fmul v14.2d, v8.2d, v14.2d
	WORD $0x4fcc11ca // fmla v10.2d, v14.2d, v12.d[0]
	FMOVQ 80(R25), F8
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ F8, 80(R8)
	MOVD 480(R0), R8
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 0(R10), R10
	ADD R10<<3, R8, R26
	FMOVD 0(R26), F10
	MOVD 664(R0), R8
	ADD R7<<3, R8, R8
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fca11a1 // fmla v1.2d, v13.2d, v10.d[0]
	FMOVQ 0(R8), F12
	WORD $0x4e61cdac // fmla v12.2d, v13.2d, v1.2d
	FMOVQ F12, 0(R8)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fca1003 // fmla v3.2d, v0.2d, v10.d[0]
	FMOVQ 16(R8), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R8)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4fca1045 // fmla v5.2d, v2.2d, v10.d[0]
	FMOVQ 32(R8), F0
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	FMOVQ F0, 32(R8)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4fca1087 // fmla v7.2d, v4.2d, v10.d[0]
	FMOVQ 48(R8), F2
	WORD $0x4e67cc82 // fmla v2.2d, v4.2d, v7.2d
	FMOVQ F2, 48(R8)
	WORD $0x4e69d529 // fadd v9.2d, v9.2d, v9.2d
	WORD $0x4fca10c9 // fmla v9.2d, v6.2d, v10.d[0]
	FMOVQ 64(R8), F3
	WORD $0x4e69ccc3 // fmla v3.2d, v6.2d, v9.2d
	FMOVQ F3, 64(R8)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4fca110b // fmla v11.2d, v8.2d, v10.d[0]
	FMOVQ 80(R8), F4
	WORD $0x4e6bcd04 // fmla v4.2d, v8.2d, v11.2d
	FMOVQ F4, 80(R8)
	MOVD 168(R0), R8
	ADD R9<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F5
	WORD $0x6e65dd8c // fmul v12.2d, v12.2d, v5.2d
	WORD $0x6e65dd8c // fmul v12.2d, v12.2d, v5.2d
	WORD $0x6ee1f98c // fsqrt v12.2d, v12.2d
	FMOVQ 16(R8), F6
	WORD $0x6e66dc21 // fmul v1.2d, v1.2d, v6.2d
	WORD $0x6e66dc21 // fmul v1.2d, v1.2d, v6.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	FMOVQ 32(R8), F7
	WORD $0x6e67dc00 // fmul v0.2d, v0.2d, v7.2d
	WORD $0x6e67dc00 // fmul v0.2d, v0.2d, v7.2d
	WORD $0x6ee1f800 // fsqrt v0.2d, v0.2d
	FMOVQ 48(R8), F8
	WORD $0x6e68dc42 // fmul v2.2d, v2.2d, v8.2d
	WORD $0x6e68dc42 // fmul v2.2d, v2.2d, v8.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	FMOVQ 64(R8), F9
	WORD $0x6e69dc63 // fmul v3.2d, v3.2d, v9.2d
	WORD $0x6e69dc63 // fmul v3.2d, v3.2d, v9.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 80(R8), F10
	WORD $0x6e6adc84 // fmul v4.2d, v4.2d, v10.2d
	WORD $0x6e6adc84 // fmul v4.2d, v4.2d, v10.2d
	WORD $0x6ee1f884 // fsqrt v4.2d, v4.2d
	MOVD 640(R0), R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F11
	WORD $0x6e6bdd8b // fmul v11.2d, v12.2d, v11.2d
	FMOVQ 16(R8), F12
	WORD $0x6e6cdc2c // fmul v12.2d, v1.2d, v12.2d
	FMOVQ 32(R8), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 48(R8), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ 64(R8), F2
	WORD $0x6e62dc62 // fmul v2.2d, v3.2d, v2.2d
	FMOVQ 80(R8), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	MOVD 688(R0), R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F4
	WORD $0x6ee4e57f // fcmgt v31.2d, v11.2d, v4.2d
	VBSL V4.B16, V11.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 0(R8)
	FMOVQ 16(R8), F11
	WORD $0x6eebe59f // fcmgt v31.2d, v12.2d, v11.2d
	VBSL V11.B16, V12.B16, V31.B16
	VMOV V31.B16, V11.B16
	FMOVQ F11, 16(R8)
	FMOVQ 32(R8), F12
	WORD $0x6eece43f // fcmgt v31.2d, v1.2d, v12.2d
	VBSL V12.B16, V1.B16, V31.B16
	VMOV V31.B16, V12.B16
	FMOVQ F12, 32(R8)
	FMOVQ 48(R8), F1
	WORD $0x6ee1e41f // fcmgt v31.2d, v0.2d, v1.2d
	VBSL V1.B16, V0.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 48(R8)
	FMOVQ 64(R8), F0
	WORD $0x6ee0e45f // fcmgt v31.2d, v2.2d, v0.2d
	VBSL V0.B16, V2.B16, V31.B16
	VMOV V31.B16, V0.B16
	FMOVQ F0, 64(R8)
	FMOVQ 80(R8), F2
	WORD $0x6ee2e47f // fcmgt v31.2d, v3.2d, v2.2d
	VBSL V2.B16, V3.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 80(R8)
	MOVD 712(R0), R8
	ADD R9<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	WORD $0x6e64fca4 // fdiv v4.2d, v5.2d, v4.2d
	FMOVQ F4, 0(R8)
	WORD $0x6e6bfccb // fdiv v11.2d, v6.2d, v11.2d
	FMOVQ F11, 16(R8)
	WORD $0x6e6cfcec // fdiv v12.2d, v7.2d, v12.2d
	FMOVQ F12, 32(R8)
	WORD $0x6e61fd01 // fdiv v1.2d, v8.2d, v1.2d
	FMOVQ F1, 48(R8)
	WORD $0x6e60fd20 // fdiv v0.2d, v9.2d, v0.2d
	FMOVQ F0, 64(R8)
	WORD $0x6e62fd42 // fdiv v2.2d, v10.2d, v2.2d
	FMOVQ F2, 80(R8)
	ADD $12, R7, R7
	B L5
L11:
	SUB R7, R1, R8
	CMP $8, R8
	BEQ L14
	CMP $12, R8
	BLT L15
L14:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	MOVD 8(R0), R8
	MOVD $0, R23
	MUL R23, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L16:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F8
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F9
	FMOVQ 0(R9), F10
	WORD $0x4fc81140 // fmla v0.2d, v10.2d, v8.d[0]
	WORD $0x4fc91141 // fmla v1.2d, v10.2d, v9.d[0]
	FMOVQ 16(R9), F10
	WORD $0x4fc81142 // fmla v2.2d, v10.2d, v8.d[0]
	WORD $0x4fc91143 // fmla v3.2d, v10.2d, v9.d[0]
	FMOVQ 32(R9), F10
	WORD $0x4fc81144 // fmla v4.2d, v10.2d, v8.d[0]
	WORD $0x4fc91145 // fmla v5.2d, v10.2d, v9.d[0]
	FMOVQ 48(R9), F10
	WORD $0x4fc81146 // fmla v6.2d, v10.2d, v8.d[0]
	WORD $0x4fc91147 // fmla v7.2d, v10.2d, v9.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L16
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	MOVD $0, R23
	MUL R23, R1, R9
	ADD R9, R3, R9
	MOVD 320(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	FMOVD 24(R10), F8
	MOVD 160(R0), R10
	MOVD $0, R23
	MUL R23, R10, R10
	ADD R10<<3, R5, R10
	MOVD 112(R0), R11
	ADD R9<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F9
	FMOVQ 0(R12), F10
	WORD $0x6e6add2a // fmul v10.2d, v9.2d, v10.2d
	WORD $0x4fc81140 // fmla v0.2d, v10.2d, v8.d[0]
	ADD R7<<3, R10, R25
	FMOVQ 0(R25), F9
	WORD $0x6e69dc09 // fmul v9.2d, v0.2d, v9.2d
	FMOVQ F9, 0(R8)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F10
	WORD $0x6e6adc0a // fmul v10.2d, v0.2d, v10.2d
	WORD $0x4fc81142 // fmla v2.2d, v10.2d, v8.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R8)
	FMOVQ 32(R11), F2
	FMOVQ 32(R12), F10
	WORD $0x6e6adc4a // fmul v10.2d, v2.2d, v10.2d
	WORD $0x4fc81144 // fmla v4.2d, v10.2d, v8.d[0]
	FMOVQ 32(R25), F2
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ F2, 32(R8)
	FMOVQ 48(R11), F4
	FMOVQ 48(R12), F10
	WORD $0x6e6adc8a // fmul v10.2d, v4.2d, v10.2d
	WORD $0x4fc81146 // fmla v6.2d, v10.2d, v8.d[0]
	FMOVQ 48(R25), F4
	WORD $0x6e64dcc4 // fmul v4.2d, v6.2d, v4.2d
	FMOVQ F4, 48(R8)
	MOVD 480(R0), R8
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 0(R10), R10
	ADD R10<<3, R8, R26
	FMOVD 0(R26), F6
	MOVD 664(R0), R8
	ADD R7<<3, R8, R8
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fc61121 // fmla v1.2d, v9.2d, v6.d[0]
	FMOVQ 0(R8), F8
	WORD $0x4e61cd28 // fmla v8.2d, v9.2d, v1.2d
	FMOVQ F8, 0(R8)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fc61003 // fmla v3.2d, v0.2d, v6.d[0]
	FMOVQ 16(R8), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R8)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4fc61045 // fmla v5.2d, v2.2d, v6.d[0]
	FMOVQ 32(R8), F0
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	FMOVQ F0, 32(R8)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4fc61087 // fmla v7.2d, v4.2d, v6.d[0]
	FMOVQ 48(R8), F2
	WORD $0x4e67cc82 // fmla v2.2d, v4.2d, v7.2d
	FMOVQ F2, 48(R8)
	MOVD 168(R0), R8
	ADD R9<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F3
	WORD $0x6e63dd08 // fmul v8.2d, v8.2d, v3.2d
	WORD $0x6e63dd08 // fmul v8.2d, v8.2d, v3.2d
	WORD $0x6ee1f908 // fsqrt v8.2d, v8.2d
	FMOVQ 16(R8), F4
	WORD $0x6e64dc21 // fmul v1.2d, v1.2d, v4.2d
	WORD $0x6e64dc21 // fmul v1.2d, v1.2d, v4.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	FMOVQ 32(R8), F5
	WORD $0x6e65dc00 // fmul v0.2d, v0.2d, v5.2d
	WORD $0x6e65dc00 // fmul v0.2d, v0.2d, v5.2d
	WORD $0x6ee1f800 // fsqrt v0.2d, v0.2d
	FMOVQ 48(R8), F6
	WORD $0x6e66dc42 // fmul v2.2d, v2.2d, v6.2d
	WORD $0x6e66dc42 // fmul v2.2d, v2.2d, v6.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	MOVD 640(R0), R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F7
	WORD $0x6e67dd07 // fmul v7.2d, v8.2d, v7.2d
	FMOVQ 16(R8), F8
	WORD $0x6e68dc28 // fmul v8.2d, v1.2d, v8.2d
	FMOVQ 32(R8), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 48(R8), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	MOVD 688(R0), R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F2
	WORD $0x6ee2e4ff // fcmgt v31.2d, v7.2d, v2.2d
	VBSL V2.B16, V7.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 0(R8)
	FMOVQ 16(R8), F7
	WORD $0x6ee7e51f // fcmgt v31.2d, v8.2d, v7.2d
	VBSL V7.B16, V8.B16, V31.B16
	VMOV V31.B16, V7.B16
	FMOVQ F7, 16(R8)
	FMOVQ 32(R8), F8
	WORD $0x6ee8e43f // fcmgt v31.2d, v1.2d, v8.2d
	VBSL V8.B16, V1.B16, V31.B16
	VMOV V31.B16, V8.B16
	FMOVQ F8, 32(R8)
	FMOVQ 48(R8), F1
	WORD $0x6ee1e41f // fcmgt v31.2d, v0.2d, v1.2d
	VBSL V1.B16, V0.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 48(R8)
	MOVD 712(R0), R8
	ADD R9<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	WORD $0x6e62fc62 // fdiv v2.2d, v3.2d, v2.2d
	FMOVQ F2, 0(R8)
	WORD $0x6e67fc87 // fdiv v7.2d, v4.2d, v7.2d
	FMOVQ F7, 16(R8)
	WORD $0x6e68fca8 // fdiv v8.2d, v5.2d, v8.2d
	FMOVQ F8, 32(R8)
	WORD $0x6e61fcc1 // fdiv v1.2d, v6.2d, v1.2d
	FMOVQ F1, 48(R8)
	ADD $8, R7, R7
	B L5
L15:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	MOVD 8(R0), R8
	MOVD $0, R23
	MUL R23, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L18:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F4
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F5
	FMOVQ 0(R9), F6
	WORD $0x4fc410c0 // fmla v0.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c1 // fmla v1.2d, v6.2d, v5.d[0]
	FMOVQ 16(R9), F6
	WORD $0x4fc410c2 // fmla v2.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c3 // fmla v3.2d, v6.2d, v5.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L18
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	MOVD $0, R23
	MUL R23, R1, R9
	ADD R9, R3, R9
	MOVD 320(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	FMOVD 24(R10), F4
	MOVD 160(R0), R10
	MOVD $0, R23
	MUL R23, R10, R10
	ADD R10<<3, R5, R10
	MOVD 112(R0), R11
	ADD R9<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F5
	FMOVQ 0(R12), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	WORD $0x4fc410c0 // fmla v0.2d, v6.2d, v4.d[0]
	ADD R7<<3, R10, R25
	FMOVQ 0(R25), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	FMOVQ F5, 0(R8)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F6
	WORD $0x6e66dc06 // fmul v6.2d, v0.2d, v6.2d
	WORD $0x4fc410c2 // fmla v2.2d, v6.2d, v4.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R8)
	MOVD 480(R0), R8
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 0(R10), R10
	ADD R10<<3, R8, R26
	FMOVD 0(R26), F2
	MOVD 664(R0), R8
	ADD R7<<3, R8, R8
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fc210a1 // fmla v1.2d, v5.2d, v2.d[0]
	FMOVQ 0(R8), F4
	WORD $0x4e61cca4 // fmla v4.2d, v5.2d, v1.2d
	FMOVQ F4, 0(R8)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fc21003 // fmla v3.2d, v0.2d, v2.d[0]
	FMOVQ 16(R8), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R8)
	MOVD 168(R0), R8
	ADD R9<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	WORD $0x6ee1f884 // fsqrt v4.2d, v4.2d
	FMOVQ 16(R8), F2
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 16(R8), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	MOVD 688(R0), R8
	ADD R7<<3, R8, R8
	FMOVQ 0(R8), F1
	WORD $0x6ee1e47f // fcmgt v31.2d, v3.2d, v1.2d
	VBSL V1.B16, V3.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R8)
	FMOVQ 16(R8), F3
	WORD $0x6ee3e49f // fcmgt v31.2d, v4.2d, v3.2d
	VBSL V3.B16, V4.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 16(R8)
	MOVD 712(R0), R8
	ADD R9<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	FMOVQ F1, 0(R8)
	WORD $0x6e63fc43 // fdiv v3.2d, v2.2d, v3.2d
	FMOVQ F3, 16(R8)
	ADD $4, R7, R7
L5:
	CMP R1, R7
	BLT L4
	MOVD $0, R7
L19:
	SUB R7, R1, R8
	CMP $16, R8
	BEQ L21
	CMP $28, R8
	BLT L22
L21:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	VMOVI $0, V13.B16
	VMOVI $0, V14.B16
	VMOVI $0, V15.B16
	MOVD 8(R0), R8
	LSL $0, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 16(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L23:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F16
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F17
	FMOVQ 0(R9), F18
	WORD $0x4fd01240 // fmla v0.2d, v18.2d, v16.d[0]
	WORD $0x4fd11241 // fmla v1.2d, v18.2d, v17.d[0]
	FMOVQ 16(R9), F18
	WORD $0x4fd01242 // fmla v2.2d, v18.2d, v16.d[0]
	WORD $0x4fd11243 // fmla v3.2d, v18.2d, v17.d[0]
	FMOVQ 32(R9), F18
	WORD $0x4fd01244 // fmla v4.2d, v18.2d, v16.d[0]
	WORD $0x4fd11245 // fmla v5.2d, v18.2d, v17.d[0]
	FMOVQ 48(R9), F18
	WORD $0x4fd01246 // fmla v6.2d, v18.2d, v16.d[0]
	WORD $0x4fd11247 // fmla v7.2d, v18.2d, v17.d[0]
	FMOVQ 64(R9), F18
	WORD $0x4fd01248 // fmla v8.2d, v18.2d, v16.d[0]
	WORD $0x4fd11249 // fmla v9.2d, v18.2d, v17.d[0]
	FMOVQ 80(R9), F18
	WORD $0x4fd0124a // fmla v10.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124b // fmla v11.2d, v18.2d, v17.d[0]
	FMOVQ 96(R9), F18
	WORD $0x4fd0124c // fmla v12.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124d // fmla v13.2d, v18.2d, v17.d[0]
	FMOVQ 112(R9), F18
	WORD $0x4fd0124e // fmla v14.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124f // fmla v15.2d, v18.2d, v17.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L23
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	ADD R1<<3, R8, R9
	FMOVD 0(R4), F16
	FMOVD 32(R4), F17
	FMOVQ 0(R8), F18
	WORD $0x4fd01240 // fmla v0.2d, v18.2d, v16.d[0]
	WORD $0x4fd11241 // fmla v1.2d, v18.2d, v17.d[0]
	FMOVQ 16(R8), F18
	WORD $0x4fd01242 // fmla v2.2d, v18.2d, v16.d[0]
	WORD $0x4fd11243 // fmla v3.2d, v18.2d, v17.d[0]
	FMOVQ 32(R8), F18
	WORD $0x4fd01244 // fmla v4.2d, v18.2d, v16.d[0]
	WORD $0x4fd11245 // fmla v5.2d, v18.2d, v17.d[0]
	FMOVQ 48(R8), F18
	WORD $0x4fd01246 // fmla v6.2d, v18.2d, v16.d[0]
	WORD $0x4fd11247 // fmla v7.2d, v18.2d, v17.d[0]
	FMOVQ 64(R8), F18
	WORD $0x4fd01248 // fmla v8.2d, v18.2d, v16.d[0]
	WORD $0x4fd11249 // fmla v9.2d, v18.2d, v17.d[0]
	FMOVQ 80(R8), F18
	WORD $0x4fd0124a // fmla v10.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124b // fmla v11.2d, v18.2d, v17.d[0]
	FMOVQ 96(R8), F18
	WORD $0x4fd0124c // fmla v12.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124d // fmla v13.2d, v18.2d, v17.d[0]
	FMOVQ 112(R8), F18
	WORD $0x4fd0124e // fmla v14.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124f // fmla v15.2d, v18.2d, v17.d[0]
	LSL $0, R1, R8
	ADD R8, R3, R8
	MOVD 320(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	FMOVD 40(R10), F16
	MOVD 160(R0), R10
	LSL $0, R10, R10
	ADD R10<<3, R5, R10
	MOVD 112(R0), R11
	ADD R8<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F17
	FMOVQ 0(R12), F18
	WORD $0x6e72de32 // fmul v18.2d, v17.2d, v18.2d
	WORD $0x4fd01240 // fmla v0.2d, v18.2d, v16.d[0]
	ADD R7<<3, R10, R25
	FMOVQ 0(R25), F17
	WORD $0x6e71dc11 // fmul v17.2d, v0.2d, v17.2d
	FMOVQ F17, 0(R9)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F18
	WORD $0x6e72dc12 // fmul v18.2d, v0.2d, v18.2d
	WORD $0x4fd01242 // fmla v2.2d, v18.2d, v16.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R9)
	FMOVQ 32(R11), F2
	FMOVQ 32(R12), F18
	WORD $0x6e72dc52 // fmul v18.2d, v2.2d, v18.2d
	WORD $0x4fd01244 // fmla v4.2d, v18.2d, v16.d[0]
	FMOVQ 32(R25), F2
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ F2, 32(R9)
	FMOVQ 48(R11), F4
	FMOVQ 48(R12), F18
	WORD $0x6e72dc92 // fmul v18.2d, v4.2d, v18.2d
	WORD $0x4fd01246 // fmla v6.2d, v18.2d, v16.d[0]
	FMOVQ 48(R25), F4
	WORD $0x6e64dcc4 // fmul v4.2d, v6.2d, v4.2d
	FMOVQ F4, 48(R9)
	FMOVQ 64(R11), F6
	FMOVQ 64(R12), F18
	WORD $0x6e72dcd2 // fmul v18.2d, v6.2d, v18.2d
	WORD $0x4fd01248 // fmla v8.2d, v18.2d, v16.d[0]
	FMOVQ 64(R25), F6
	WORD $0x6e66dd06 // fmul v6.2d, v8.2d, v6.2d
	FMOVQ F6, 64(R9)
	FMOVQ 80(R11), F8
	FMOVQ 80(R12), F18
	WORD $0x6e72dd12 // fmul v18.2d, v8.2d, v18.2d
	WORD $0x4fd0124a // fmla v10.2d, v18.2d, v16.d[0]
	FMOVQ 80(R25), F8
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ F8, 80(R9)
	FMOVQ 96(R11), F10
	FMOVQ 96(R12), F18
	WORD $0x6e72dd52 // fmul v18.2d, v10.2d, v18.2d
	WORD $0x4fd0124c // fmla v12.2d, v18.2d, v16.d[0]
	FMOVQ 96(R25), F10
	WORD $0x6e6add8a // fmul v10.2d, v12.2d, v10.2d
	FMOVQ F10, 96(R9)
	FMOVQ 112(R11), F12
	FMOVQ 112(R12), F18
	WORD $0x6e72dd92 // fmul v18.2d, v12.2d, v18.2d
	WORD $0x4fd0124e // fmla v14.2d, v18.2d, v16.d[0]
	FMOVQ 112(R25), F12
	WORD $0x6e6cddcc // fmul v12.2d, v14.2d, v12.2d
	FMOVQ F12, 112(R9)
	MOVD 480(R0), R9
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 16(R10), R10
	ADD R10<<3, R9, R26
	FMOVD 0(R26), F14
	MOVD 664(R0), R9
	ADD R7<<3, R9, R9
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fce1221 // fmla v1.2d, v17.2d, v14.d[0]
	FMOVQ 0(R9), F16
	WORD $0x4e61ce30 // fmla v16.2d, v17.2d, v1.2d
	FMOVQ F16, 0(R9)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fce1003 // fmla v3.2d, v0.2d, v14.d[0]
	FMOVQ 16(R9), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R9)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4fce1045 // fmla v5.2d, v2.2d, v14.d[0]
	FMOVQ 32(R9), F0
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	FMOVQ F0, 32(R9)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4fce1087 // fmla v7.2d, v4.2d, v14.d[0]
	FMOVQ 48(R9), F2
	WORD $0x4e67cc82 // fmla v2.2d, v4.2d, v7.2d
	FMOVQ F2, 48(R9)
	WORD $0x4e69d529 // fadd v9.2d, v9.2d, v9.2d
	WORD $0x4fce10c9 // fmla v9.2d, v6.2d, v14.d[0]
	FMOVQ 64(R9), F3
	WORD $0x4e69ccc3 // fmla v3.2d, v6.2d, v9.2d
	FMOVQ F3, 64(R9)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4fce110b // fmla v11.2d, v8.2d, v14.d[0]
	FMOVQ 80(R9), F4
	WORD $0x4e6bcd04 // fmla v4.2d, v8.2d, v11.2d
	FMOVQ F4, 80(R9)
	WORD $0x4e6dd5ad // fadd v13.2d, v13.2d, v13.2d
	WORD $0x4fce114d // fmla v13.2d, v10.2d, v14.d[0]
	FMOVQ 96(R9), F5
	WORD $0x4e6dcd45 // fmla v5.2d, v10.2d, v13.2d
	FMOVQ F5, 96(R9)
	WORD $0x4e6fd5ef // fadd v15.2d, v15.2d, v15.2d
	WORD $0x4fce118f // fmla v15.2d, v12.2d, v14.d[0]
	FMOVQ 112(R9), F6
	WORD $0x4e6fcd86 // fmla v6.2d, v12.2d, v15.2d
	FMOVQ F6, 112(R9)
	MOVD 168(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F7
	WORD $0x6e67de10 // fmul v16.2d, v16.2d, v7.2d
	WORD $0x6e67de10 // fmul v16.2d, v16.2d, v7.2d
	WORD $0x6ee1fa10 // fsqrt v16.2d, v16.2d
	FMOVQ 16(R9), F8
	WORD $0x6e68dc21 // fmul v1.2d, v1.2d, v8.2d
	WORD $0x6e68dc21 // fmul v1.2d, v1.2d, v8.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	FMOVQ 32(R9), F9
	WORD $0x6e69dc00 // fmul v0.2d, v0.2d, v9.2d
	WORD $0x6e69dc00 // fmul v0.2d, v0.2d, v9.2d
	WORD $0x6ee1f800 // fsqrt v0.2d, v0.2d
	FMOVQ 48(R9), F10
	WORD $0x6e6adc42 // fmul v2.2d, v2.2d, v10.2d
	WORD $0x6e6adc42 // fmul v2.2d, v2.2d, v10.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	FMOVQ 64(R9), F11
	WORD $0x6e6bdc63 // fmul v3.2d, v3.2d, v11.2d
	WORD $0x6e6bdc63 // fmul v3.2d, v3.2d, v11.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 80(R9), F12
	WORD $0x6e6cdc84 // fmul v4.2d, v4.2d, v12.2d
	WORD $0x6e6cdc84 // fmul v4.2d, v4.2d, v12.2d
	WORD $0x6ee1f884 // fsqrt v4.2d, v4.2d
	FMOVQ 96(R9), F13
	WORD $0x6e6ddca5 // fmul v5.2d, v5.2d, v13.2d
	WORD $0x6e6ddca5 // fmul v5.2d, v5.2d, v13.2d
	WORD $0x6ee1f8a5 // fsqrt v5.2d, v5.2d
	FMOVQ 112(R9), F14
	WORD $0x6e6edcc6 // fmul v6.2d, v6.2d, v14.2d
	WORD $0x6e6edcc6 // fmul v6.2d, v6.2d, v14.2d
	WORD $0x6ee1f8c6 // fsqrt v6.2d, v6.2d
	MOVD 640(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F15
	WORD $0x6e6fde0f // fmul v15.2d, v16.2d, v15.2d
	FMOVQ 16(R9), F16
	WORD $0x6e70dc30 // fmul v16.2d, v1.2d, v16.2d
	FMOVQ 32(R9), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 48(R9), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ 64(R9), F2
	WORD $0x6e62dc62 // fmul v2.2d, v3.2d, v2.2d
	FMOVQ 80(R9), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 96(R9), F4
	WORD $0x6e64dca4 // fmul v4.2d, v5.2d, v4.2d
	FMOVQ 112(R9), F5
	WORD $0x6e65dcc5 // fmul v5.2d, v6.2d, v5.2d
	MOVD 688(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F6
	WORD $0x6ee6e5ff // fcmgt v31.2d, v15.2d, v6.2d
	VBSL V6.B16, V15.B16, V31.B16
	VMOV V31.B16, V6.B16
	FMOVQ F6, 0(R9)
	FMOVQ 16(R9), F15
	WORD $0x6eefe61f // fcmgt v31.2d, v16.2d, v15.2d
	VBSL V15.B16, V16.B16, V31.B16
	VMOV V31.B16, V15.B16
	FMOVQ F15, 16(R9)
	FMOVQ 32(R9), F16
	WORD $0x6ef0e43f // fcmgt v31.2d, v1.2d, v16.2d
	VBSL V16.B16, V1.B16, V31.B16
	VMOV V31.B16, V16.B16
	FMOVQ F16, 32(R9)
	FMOVQ 48(R9), F1
	WORD $0x6ee1e41f // fcmgt v31.2d, v0.2d, v1.2d
	VBSL V1.B16, V0.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 48(R9)
	FMOVQ 64(R9), F0
	WORD $0x6ee0e45f // fcmgt v31.2d, v2.2d, v0.2d
	VBSL V0.B16, V2.B16, V31.B16
	VMOV V31.B16, V0.B16
	FMOVQ F0, 64(R9)
	FMOVQ 80(R9), F2
	WORD $0x6ee2e47f // fcmgt v31.2d, v3.2d, v2.2d
	VBSL V2.B16, V3.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 80(R9)
	FMOVQ 96(R9), F3
	WORD $0x6ee3e49f // fcmgt v31.2d, v4.2d, v3.2d
	VBSL V3.B16, V4.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 96(R9)
	FMOVQ 112(R9), F4
	WORD $0x6ee4e4bf // fcmgt v31.2d, v5.2d, v4.2d
	VBSL V4.B16, V5.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 112(R9)
	MOVD 712(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	WORD $0x6e66fce6 // fdiv v6.2d, v7.2d, v6.2d
	FMOVQ F6, 0(R9)
	WORD $0x6e6ffd0f // fdiv v15.2d, v8.2d, v15.2d
	FMOVQ F15, 16(R9)
	WORD $0x6e70fd30 // fdiv v16.2d, v9.2d, v16.2d
	FMOVQ F16, 32(R9)
	WORD $0x6e61fd41 // fdiv v1.2d, v10.2d, v1.2d
	FMOVQ F1, 48(R9)
	WORD $0x6e60fd60 // fdiv v0.2d, v11.2d, v0.2d
	FMOVQ F0, 64(R9)
	WORD $0x6e62fd82 // fdiv v2.2d, v12.2d, v2.2d
	FMOVQ F2, 80(R9)
	WORD $0x6e63fda3 // fdiv v3.2d, v13.2d, v3.2d
	FMOVQ F3, 96(R9)
	WORD $0x6e64fdc4 // fdiv v4.2d, v14.2d, v4.2d
	FMOVQ F4, 112(R9)
	ADD $16, R7, R7
	B L20
L22:
	SUB R7, R1, R8
	CMP $12, R8
	BEQ L25
	CMP $20, R8
	BLT L26
L25:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	MOVD 8(R0), R8
	LSL $0, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 16(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L27:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F12
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F13
	FMOVQ 0(R9), F14
	WORD $0x4fcc11c0 // fmla v0.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c1 // fmla v1.2d, v14.2d, v13.d[0]
	FMOVQ 16(R9), F14
	WORD $0x4fcc11c2 // fmla v2.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c3 // fmla v3.2d, v14.2d, v13.d[0]
	FMOVQ 32(R9), F14
	WORD $0x4fcc11c4 // fmla v4.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c5 // fmla v5.2d, v14.2d, v13.d[0]
	FMOVQ 48(R9), F14
	WORD $0x4fcc11c6 // fmla v6.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c7 // fmla v7.2d, v14.2d, v13.d[0]
	FMOVQ 64(R9), F14
	WORD $0x4fcc11c8 // fmla v8.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c9 // fmla v9.2d, v14.2d, v13.d[0]
	FMOVQ 80(R9), F14
	WORD $0x4fcc11ca // fmla v10.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11cb // fmla v11.2d, v14.2d, v13.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L27
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	ADD R1<<3, R8, R9
	FMOVD 0(R4), F12
	FMOVD 32(R4), F13
	FMOVQ 0(R8), F14
	WORD $0x4fcc11c0 // fmla v0.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c1 // fmla v1.2d, v14.2d, v13.d[0]
	FMOVQ 16(R8), F14
	WORD $0x4fcc11c2 // fmla v2.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c3 // fmla v3.2d, v14.2d, v13.d[0]
	FMOVQ 32(R8), F14
	WORD $0x4fcc11c4 // fmla v4.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c5 // fmla v5.2d, v14.2d, v13.d[0]
	FMOVQ 48(R8), F14
	WORD $0x4fcc11c6 // fmla v6.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c7 // fmla v7.2d, v14.2d, v13.d[0]
	FMOVQ 64(R8), F14
	WORD $0x4fcc11c8 // fmla v8.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c9 // fmla v9.2d, v14.2d, v13.d[0]
	FMOVQ 80(R8), F14
	WORD $0x4fcc11ca // fmla v10.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11cb // fmla v11.2d, v14.2d, v13.d[0]
	LSL $0, R1, R8
	ADD R8, R3, R8
	MOVD 320(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	FMOVD 40(R10), F12
	MOVD 160(R0), R10
	LSL $0, R10, R10
	ADD R10<<3, R5, R10
	MOVD 112(R0), R11
	ADD R8<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F13
	FMOVQ 0(R12), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	WORD $0x4fcc11c0 // fmla v0.2d, v14.2d, v12.d[0]
	ADD R7<<3, R10, R25
	FMOVQ 0(R25), F13
	WORD $0x6e6ddc0d // fmul v13.2d, v0.2d, v13.2d
	FMOVQ F13, 0(R9)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F14
	WORD $0x6e6edc0e // fmul v14.2d, v0.2d, v14.2d
	WORD $0x4fcc11c2 // fmla v2.2d, v14.2d, v12.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R9)
	FMOVQ 32(R11), F2
	FMOVQ 32(R12), F14
	WORD $0x6e6edc4e // fmul v14.2d, v2.2d, v14.2d
	WORD $0x4fcc11c4 // fmla v4.2d, v14.2d, v12.d[0]
	FMOVQ 32(R25), F2
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ F2, 32(R9)
	FMOVQ 48(R11), F4
	FMOVQ 48(R12), F14
	WORD $0x6e6edc8e // fmul v14.2d, v4.2d, v14.2d
	WORD $0x4fcc11c6 // fmla v6.2d, v14.2d, v12.d[0]
	FMOVQ 48(R25), F4
	WORD $0x6e64dcc4 // fmul v4.2d, v6.2d, v4.2d
	FMOVQ F4, 48(R9)
	FMOVQ 64(R11), F6
	FMOVQ 64(R12), F14
	WORD $0x6e6edcce // fmul v14.2d, v6.2d, v14.2d
	WORD $0x4fcc11c8 // fmla v8.2d, v14.2d, v12.d[0]
	FMOVQ 64(R25), F6
	WORD $0x6e66dd06 // fmul v6.2d, v8.2d, v6.2d
	FMOVQ F6, 64(R9)
	FMOVQ 80(R11), F8
	FMOVQ 80(R12), F14
	WORD $0x6e6edd0e // fmul v14.2d, v8.2d, v14.2d
	WORD $0x4fcc11ca // fmla v10.2d, v14.2d, v12.d[0]
	FMOVQ 80(R25), F8
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ F8, 80(R9)
	MOVD 480(R0), R9
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 16(R10), R10
	ADD R10<<3, R9, R26
	FMOVD 0(R26), F10
	MOVD 664(R0), R9
	ADD R7<<3, R9, R9
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fca11a1 // fmla v1.2d, v13.2d, v10.d[0]
	FMOVQ 0(R9), F12
	WORD $0x4e61cdac // fmla v12.2d, v13.2d, v1.2d
	FMOVQ F12, 0(R9)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fca1003 // fmla v3.2d, v0.2d, v10.d[0]
	FMOVQ 16(R9), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R9)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4fca1045 // fmla v5.2d, v2.2d, v10.d[0]
	FMOVQ 32(R9), F0
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	FMOVQ F0, 32(R9)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4fca1087 // fmla v7.2d, v4.2d, v10.d[0]
	FMOVQ 48(R9), F2
	WORD $0x4e67cc82 // fmla v2.2d, v4.2d, v7.2d
	FMOVQ F2, 48(R9)
	WORD $0x4e69d529 // fadd v9.2d, v9.2d, v9.2d
	WORD $0x4fca10c9 // fmla v9.2d, v6.2d, v10.d[0]
	FMOVQ 64(R9), F3
	WORD $0x4e69ccc3 // fmla v3.2d, v6.2d, v9.2d
	FMOVQ F3, 64(R9)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4fca110b // fmla v11.2d, v8.2d, v10.d[0]
	FMOVQ 80(R9), F4
	WORD $0x4e6bcd04 // fmla v4.2d, v8.2d, v11.2d
	FMOVQ F4, 80(R9)
	MOVD 168(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F5
	WORD $0x6e65dd8c // fmul v12.2d, v12.2d, v5.2d
	WORD $0x6e65dd8c // fmul v12.2d, v12.2d, v5.2d
	WORD $0x6ee1f98c // fsqrt v12.2d, v12.2d
	FMOVQ 16(R9), F6
	WORD $0x6e66dc21 // fmul v1.2d, v1.2d, v6.2d
	WORD $0x6e66dc21 // fmul v1.2d, v1.2d, v6.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	FMOVQ 32(R9), F7
	WORD $0x6e67dc00 // fmul v0.2d, v0.2d, v7.2d
	WORD $0x6e67dc00 // fmul v0.2d, v0.2d, v7.2d
	WORD $0x6ee1f800 // fsqrt v0.2d, v0.2d
	FMOVQ 48(R9), F8
	WORD $0x6e68dc42 // fmul v2.2d, v2.2d, v8.2d
	WORD $0x6e68dc42 // fmul v2.2d, v2.2d, v8.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	FMOVQ 64(R9), F9
	WORD $0x6e69dc63 // fmul v3.2d, v3.2d, v9.2d
	WORD $0x6e69dc63 // fmul v3.2d, v3.2d, v9.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 80(R9), F10
	WORD $0x6e6adc84 // fmul v4.2d, v4.2d, v10.2d
	WORD $0x6e6adc84 // fmul v4.2d, v4.2d, v10.2d
	WORD $0x6ee1f884 // fsqrt v4.2d, v4.2d
	MOVD 640(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F11
	WORD $0x6e6bdd8b // fmul v11.2d, v12.2d, v11.2d
	FMOVQ 16(R9), F12
	WORD $0x6e6cdc2c // fmul v12.2d, v1.2d, v12.2d
	FMOVQ 32(R9), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 48(R9), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ 64(R9), F2
	WORD $0x6e62dc62 // fmul v2.2d, v3.2d, v2.2d
	FMOVQ 80(R9), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	MOVD 688(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F4
	WORD $0x6ee4e57f // fcmgt v31.2d, v11.2d, v4.2d
	VBSL V4.B16, V11.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 0(R9)
	FMOVQ 16(R9), F11
	WORD $0x6eebe59f // fcmgt v31.2d, v12.2d, v11.2d
	VBSL V11.B16, V12.B16, V31.B16
	VMOV V31.B16, V11.B16
	FMOVQ F11, 16(R9)
	FMOVQ 32(R9), F12
	WORD $0x6eece43f // fcmgt v31.2d, v1.2d, v12.2d
	VBSL V12.B16, V1.B16, V31.B16
	VMOV V31.B16, V12.B16
	FMOVQ F12, 32(R9)
	FMOVQ 48(R9), F1
	WORD $0x6ee1e41f // fcmgt v31.2d, v0.2d, v1.2d
	VBSL V1.B16, V0.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 48(R9)
	FMOVQ 64(R9), F0
	WORD $0x6ee0e45f // fcmgt v31.2d, v2.2d, v0.2d
	VBSL V0.B16, V2.B16, V31.B16
	VMOV V31.B16, V0.B16
	FMOVQ F0, 64(R9)
	FMOVQ 80(R9), F2
	WORD $0x6ee2e47f // fcmgt v31.2d, v3.2d, v2.2d
	VBSL V2.B16, V3.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 80(R9)
	MOVD 712(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	WORD $0x6e64fca4 // fdiv v4.2d, v5.2d, v4.2d
	FMOVQ F4, 0(R9)
	WORD $0x6e6bfccb // fdiv v11.2d, v6.2d, v11.2d
	FMOVQ F11, 16(R9)
	WORD $0x6e6cfcec // fdiv v12.2d, v7.2d, v12.2d
	FMOVQ F12, 32(R9)
	WORD $0x6e61fd01 // fdiv v1.2d, v8.2d, v1.2d
	FMOVQ F1, 48(R9)
	WORD $0x6e60fd20 // fdiv v0.2d, v9.2d, v0.2d
	FMOVQ F0, 64(R9)
	WORD $0x6e62fd42 // fdiv v2.2d, v10.2d, v2.2d
	FMOVQ F2, 80(R9)
	ADD $12, R7, R7
	B L20
L26:
	SUB R7, R1, R8
	CMP $8, R8
	BEQ L29
	CMP $12, R8
	BLT L30
L29:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	MOVD 8(R0), R8
	LSL $0, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 16(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L31:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F8
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F9
	FMOVQ 0(R9), F10
	WORD $0x4fc81140 // fmla v0.2d, v10.2d, v8.d[0]
	WORD $0x4fc91141 // fmla v1.2d, v10.2d, v9.d[0]
	FMOVQ 16(R9), F10
	WORD $0x4fc81142 // fmla v2.2d, v10.2d, v8.d[0]
	WORD $0x4fc91143 // fmla v3.2d, v10.2d, v9.d[0]
	FMOVQ 32(R9), F10
	WORD $0x4fc81144 // fmla v4.2d, v10.2d, v8.d[0]
	WORD $0x4fc91145 // fmla v5.2d, v10.2d, v9.d[0]
	FMOVQ 48(R9), F10
	WORD $0x4fc81146 // fmla v6.2d, v10.2d, v8.d[0]
	WORD $0x4fc91147 // fmla v7.2d, v10.2d, v9.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L31
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	ADD R1<<3, R8, R9
	FMOVD 0(R4), F8
	FMOVD 32(R4), F9
	FMOVQ 0(R8), F10
	WORD $0x4fc81140 // fmla v0.2d, v10.2d, v8.d[0]
	WORD $0x4fc91141 // fmla v1.2d, v10.2d, v9.d[0]
	FMOVQ 16(R8), F10
	WORD $0x4fc81142 // fmla v2.2d, v10.2d, v8.d[0]
	WORD $0x4fc91143 // fmla v3.2d, v10.2d, v9.d[0]
	FMOVQ 32(R8), F10
	WORD $0x4fc81144 // fmla v4.2d, v10.2d, v8.d[0]
	WORD $0x4fc91145 // fmla v5.2d, v10.2d, v9.d[0]
	FMOVQ 48(R8), F10
	WORD $0x4fc81146 // fmla v6.2d, v10.2d, v8.d[0]
	WORD $0x4fc91147 // fmla v7.2d, v10.2d, v9.d[0]
	LSL $0, R1, R8
	ADD R8, R3, R8
	MOVD 320(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	FMOVD 40(R10), F8
	MOVD 160(R0), R10
	LSL $0, R10, R10
	ADD R10<<3, R5, R10
	MOVD 112(R0), R11
	ADD R8<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F9
	FMOVQ 0(R12), F10
	WORD $0x6e6add2a // fmul v10.2d, v9.2d, v10.2d
	WORD $0x4fc81140 // fmla v0.2d, v10.2d, v8.d[0]
	ADD R7<<3, R10, R25
	FMOVQ 0(R25), F9
	WORD $0x6e69dc09 // fmul v9.2d, v0.2d, v9.2d
	FMOVQ F9, 0(R9)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F10
	WORD $0x6e6adc0a // fmul v10.2d, v0.2d, v10.2d
	WORD $0x4fc81142 // fmla v2.2d, v10.2d, v8.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R9)
	FMOVQ 32(R11), F2
	FMOVQ 32(R12), F10
	WORD $0x6e6adc4a // fmul v10.2d, v2.2d, v10.2d
	WORD $0x4fc81144 // fmla v4.2d, v10.2d, v8.d[0]
	FMOVQ 32(R25), F2
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ F2, 32(R9)
	FMOVQ 48(R11), F4
	FMOVQ 48(R12), F10
	WORD $0x6e6adc8a // fmul v10.2d, v4.2d, v10.2d
	WORD $0x4fc81146 // fmla v6.2d, v10.2d, v8.d[0]
	FMOVQ 48(R25), F4
	WORD $0x6e64dcc4 // fmul v4.2d, v6.2d, v4.2d
	FMOVQ F4, 48(R9)
	MOVD 480(R0), R9
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 16(R10), R10
	ADD R10<<3, R9, R26
	FMOVD 0(R26), F6
	MOVD 664(R0), R9
	ADD R7<<3, R9, R9
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fc61121 // fmla v1.2d, v9.2d, v6.d[0]
	FMOVQ 0(R9), F8
	WORD $0x4e61cd28 // fmla v8.2d, v9.2d, v1.2d
	FMOVQ F8, 0(R9)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fc61003 // fmla v3.2d, v0.2d, v6.d[0]
	FMOVQ 16(R9), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R9)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4fc61045 // fmla v5.2d, v2.2d, v6.d[0]
	FMOVQ 32(R9), F0
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	FMOVQ F0, 32(R9)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4fc61087 // fmla v7.2d, v4.2d, v6.d[0]
	FMOVQ 48(R9), F2
	WORD $0x4e67cc82 // fmla v2.2d, v4.2d, v7.2d
	FMOVQ F2, 48(R9)
	MOVD 168(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F3
	WORD $0x6e63dd08 // fmul v8.2d, v8.2d, v3.2d
	WORD $0x6e63dd08 // fmul v8.2d, v8.2d, v3.2d
	WORD $0x6ee1f908 // fsqrt v8.2d, v8.2d
	FMOVQ 16(R9), F4
	WORD $0x6e64dc21 // fmul v1.2d, v1.2d, v4.2d
	WORD $0x6e64dc21 // fmul v1.2d, v1.2d, v4.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	FMOVQ 32(R9), F5
	WORD $0x6e65dc00 // fmul v0.2d, v0.2d, v5.2d
	WORD $0x6e65dc00 // fmul v0.2d, v0.2d, v5.2d
	WORD $0x6ee1f800 // fsqrt v0.2d, v0.2d
	FMOVQ 48(R9), F6
	WORD $0x6e66dc42 // fmul v2.2d, v2.2d, v6.2d
	WORD $0x6e66dc42 // fmul v2.2d, v2.2d, v6.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	MOVD 640(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F7
	WORD $0x6e67dd07 // fmul v7.2d, v8.2d, v7.2d
	FMOVQ 16(R9), F8
	WORD $0x6e68dc28 // fmul v8.2d, v1.2d, v8.2d
	FMOVQ 32(R9), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 48(R9), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	MOVD 688(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F2
	WORD $0x6ee2e4ff // fcmgt v31.2d, v7.2d, v2.2d
	VBSL V2.B16, V7.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 0(R9)
	FMOVQ 16(R9), F7
	WORD $0x6ee7e51f // fcmgt v31.2d, v8.2d, v7.2d
	VBSL V7.B16, V8.B16, V31.B16
	VMOV V31.B16, V7.B16
	FMOVQ F7, 16(R9)
	FMOVQ 32(R9), F8
	WORD $0x6ee8e43f // fcmgt v31.2d, v1.2d, v8.2d
	VBSL V8.B16, V1.B16, V31.B16
	VMOV V31.B16, V8.B16
	FMOVQ F8, 32(R9)
	FMOVQ 48(R9), F1
	WORD $0x6ee1e41f // fcmgt v31.2d, v0.2d, v1.2d
	VBSL V1.B16, V0.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 48(R9)
	MOVD 712(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	WORD $0x6e62fc62 // fdiv v2.2d, v3.2d, v2.2d
	FMOVQ F2, 0(R9)
	WORD $0x6e67fc87 // fdiv v7.2d, v4.2d, v7.2d
	FMOVQ F7, 16(R9)
	WORD $0x6e68fca8 // fdiv v8.2d, v5.2d, v8.2d
	FMOVQ F8, 32(R9)
	WORD $0x6e61fcc1 // fdiv v1.2d, v6.2d, v1.2d
	FMOVQ F1, 48(R9)
	ADD $8, R7, R7
	B L20
L30:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	MOVD 8(R0), R8
	LSL $0, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 16(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L33:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F4
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F5
	FMOVQ 0(R9), F6
	WORD $0x4fc410c0 // fmla v0.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c1 // fmla v1.2d, v6.2d, v5.d[0]
	FMOVQ 16(R9), F6
	WORD $0x4fc410c2 // fmla v2.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c3 // fmla v3.2d, v6.2d, v5.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L33
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	ADD R1<<3, R8, R9
	FMOVD 0(R4), F4
	FMOVD 32(R4), F5
	FMOVQ 0(R8), F6
	WORD $0x4fc410c0 // fmla v0.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c1 // fmla v1.2d, v6.2d, v5.d[0]
	FMOVQ 16(R8), F6
	WORD $0x4fc410c2 // fmla v2.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c3 // fmla v3.2d, v6.2d, v5.d[0]
	LSL $0, R1, R8
	ADD R8, R3, R8
	MOVD 320(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	FMOVD 40(R10), F4
	MOVD 160(R0), R10
	LSL $0, R10, R10
	ADD R10<<3, R5, R10
	MOVD 112(R0), R11
	ADD R8<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F5
	FMOVQ 0(R12), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	WORD $0x4fc410c0 // fmla v0.2d, v6.2d, v4.d[0]
	ADD R7<<3, R10, R25
	FMOVQ 0(R25), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	FMOVQ F5, 0(R9)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F6
	WORD $0x6e66dc06 // fmul v6.2d, v0.2d, v6.2d
	WORD $0x4fc410c2 // fmla v2.2d, v6.2d, v4.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R9)
	MOVD 480(R0), R9
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 16(R10), R10
	ADD R10<<3, R9, R26
	FMOVD 0(R26), F2
	MOVD 664(R0), R9
	ADD R7<<3, R9, R9
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fc210a1 // fmla v1.2d, v5.2d, v2.d[0]
	FMOVQ 0(R9), F4
	WORD $0x4e61cca4 // fmla v4.2d, v5.2d, v1.2d
	FMOVQ F4, 0(R9)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fc21003 // fmla v3.2d, v0.2d, v2.d[0]
	FMOVQ 16(R9), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R9)
	MOVD 168(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	WORD $0x6ee1f884 // fsqrt v4.2d, v4.2d
	FMOVQ 16(R9), F2
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 16(R9), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	MOVD 688(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F1
	WORD $0x6ee1e47f // fcmgt v31.2d, v3.2d, v1.2d
	VBSL V1.B16, V3.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R9)
	FMOVQ 16(R9), F3
	WORD $0x6ee3e49f // fcmgt v31.2d, v4.2d, v3.2d
	VBSL V3.B16, V4.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 16(R9)
	MOVD 712(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	FMOVQ F1, 0(R9)
	WORD $0x6e63fc43 // fdiv v3.2d, v2.2d, v3.2d
	FMOVQ F3, 16(R9)
	ADD $4, R7, R7
L20:
	CMP R1, R7
	BLT L19
	MOVD $0, R7
L34:
	SUB R7, R1, R8
	CMP $16, R8
	BEQ L36
	CMP $28, R8
	BLT L37
L36:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	VMOVI $0, V13.B16
	VMOVI $0, V14.B16
	VMOVI $0, V15.B16
	MOVD 8(R0), R8
	LSL $1, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 32(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L38:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F16
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F17
	FMOVQ 0(R9), F18
	WORD $0x4fd01240 // fmla v0.2d, v18.2d, v16.d[0]
	WORD $0x4fd11241 // fmla v1.2d, v18.2d, v17.d[0]
	FMOVQ 16(R9), F18
	WORD $0x4fd01242 // fmla v2.2d, v18.2d, v16.d[0]
	WORD $0x4fd11243 // fmla v3.2d, v18.2d, v17.d[0]
	FMOVQ 32(R9), F18
	WORD $0x4fd01244 // fmla v4.2d, v18.2d, v16.d[0]
	WORD $0x4fd11245 // fmla v5.2d, v18.2d, v17.d[0]
	FMOVQ 48(R9), F18
	WORD $0x4fd01246 // fmla v6.2d, v18.2d, v16.d[0]
	WORD $0x4fd11247 // fmla v7.2d, v18.2d, v17.d[0]
	FMOVQ 64(R9), F18
	WORD $0x4fd01248 // fmla v8.2d, v18.2d, v16.d[0]
	WORD $0x4fd11249 // fmla v9.2d, v18.2d, v17.d[0]
	FMOVQ 80(R9), F18
	WORD $0x4fd0124a // fmla v10.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124b // fmla v11.2d, v18.2d, v17.d[0]
	FMOVQ 96(R9), F18
	WORD $0x4fd0124c // fmla v12.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124d // fmla v13.2d, v18.2d, v17.d[0]
	FMOVQ 112(R9), F18
	WORD $0x4fd0124e // fmla v14.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124f // fmla v15.2d, v18.2d, v17.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L38
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	ADD R1<<3, R8, R9
	ADD R1<<3, R9, R10
	FMOVD 8(R4), F16
	FMOVD 40(R4), F17
	FMOVQ 0(R8), F18
	WORD $0x4fd01240 // fmla v0.2d, v18.2d, v16.d[0]
	WORD $0x4fd11241 // fmla v1.2d, v18.2d, v17.d[0]
	FMOVQ 16(R8), F18
	WORD $0x4fd01242 // fmla v2.2d, v18.2d, v16.d[0]
	WORD $0x4fd11243 // fmla v3.2d, v18.2d, v17.d[0]
	FMOVQ 32(R8), F18
	WORD $0x4fd01244 // fmla v4.2d, v18.2d, v16.d[0]
	WORD $0x4fd11245 // fmla v5.2d, v18.2d, v17.d[0]
	FMOVQ 48(R8), F18
	WORD $0x4fd01246 // fmla v6.2d, v18.2d, v16.d[0]
	WORD $0x4fd11247 // fmla v7.2d, v18.2d, v17.d[0]
	FMOVQ 64(R8), F18
	WORD $0x4fd01248 // fmla v8.2d, v18.2d, v16.d[0]
	WORD $0x4fd11249 // fmla v9.2d, v18.2d, v17.d[0]
	FMOVQ 80(R8), F18
	WORD $0x4fd0124a // fmla v10.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124b // fmla v11.2d, v18.2d, v17.d[0]
	FMOVQ 96(R8), F18
	WORD $0x4fd0124c // fmla v12.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124d // fmla v13.2d, v18.2d, v17.d[0]
	FMOVQ 112(R8), F18
	WORD $0x4fd0124e // fmla v14.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124f // fmla v15.2d, v18.2d, v17.d[0]
	FMOVD 16(R4), F16
	FMOVD 48(R4), F17
	FMOVQ 0(R9), F18
	WORD $0x4fd01240 // fmla v0.2d, v18.2d, v16.d[0]
	WORD $0x4fd11241 // fmla v1.2d, v18.2d, v17.d[0]
	FMOVQ 16(R9), F18
	WORD $0x4fd01242 // fmla v2.2d, v18.2d, v16.d[0]
	WORD $0x4fd11243 // fmla v3.2d, v18.2d, v17.d[0]
	FMOVQ 32(R9), F18
	WORD $0x4fd01244 // fmla v4.2d, v18.2d, v16.d[0]
	WORD $0x4fd11245 // fmla v5.2d, v18.2d, v17.d[0]
	FMOVQ 48(R9), F18
	WORD $0x4fd01246 // fmla v6.2d, v18.2d, v16.d[0]
	WORD $0x4fd11247 // fmla v7.2d, v18.2d, v17.d[0]
	FMOVQ 64(R9), F18
	WORD $0x4fd01248 // fmla v8.2d, v18.2d, v16.d[0]
	WORD $0x4fd11249 // fmla v9.2d, v18.2d, v17.d[0]
	FMOVQ 80(R9), F18
	WORD $0x4fd0124a // fmla v10.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124b // fmla v11.2d, v18.2d, v17.d[0]
	FMOVQ 96(R9), F18
	WORD $0x4fd0124c // fmla v12.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124d // fmla v13.2d, v18.2d, v17.d[0]
	FMOVQ 112(R9), F18
	WORD $0x4fd0124e // fmla v14.2d, v18.2d, v16.d[0]
	WORD $0x4fd1124f // fmla v15.2d, v18.2d, v17.d[0]
	LSL $1, R1, R8
	ADD R8, R3, R8
	MOVD 320(R0), R9
	LSL $4, R2, R11
	ADD R11, R9, R9
	FMOVD 56(R9), F16
	MOVD 160(R0), R9
	LSL $1, R9, R9
	ADD R9<<3, R5, R9
	MOVD 112(R0), R11
	ADD R8<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F17
	FMOVQ 0(R12), F18
	WORD $0x6e72de32 // fmul v18.2d, v17.2d, v18.2d
	WORD $0x4fd01240 // fmla v0.2d, v18.2d, v16.d[0]
	ADD R7<<3, R9, R25
	FMOVQ 0(R25), F17
	WORD $0x6e71dc11 // fmul v17.2d, v0.2d, v17.2d
	FMOVQ F17, 0(R10)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F18
	WORD $0x6e72dc12 // fmul v18.2d, v0.2d, v18.2d
	WORD $0x4fd01242 // fmla v2.2d, v18.2d, v16.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R10)
	FMOVQ 32(R11), F2
	FMOVQ 32(R12), F18
	WORD $0x6e72dc52 // fmul v18.2d, v2.2d, v18.2d
	WORD $0x4fd01244 // fmla v4.2d, v18.2d, v16.d[0]
	FMOVQ 32(R25), F2
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ F2, 32(R10)
	FMOVQ 48(R11), F4
	FMOVQ 48(R12), F18
	WORD $0x6e72dc92 // fmul v18.2d, v4.2d, v18.2d
	WORD $0x4fd01246 // fmla v6.2d, v18.2d, v16.d[0]
	FMOVQ 48(R25), F4
	WORD $0x6e64dcc4 // fmul v4.2d, v6.2d, v4.2d
	FMOVQ F4, 48(R10)
	FMOVQ 64(R11), F6
	FMOVQ 64(R12), F18
	WORD $0x6e72dcd2 // fmul v18.2d, v6.2d, v18.2d
	WORD $0x4fd01248 // fmla v8.2d, v18.2d, v16.d[0]
	FMOVQ 64(R25), F6
	WORD $0x6e66dd06 // fmul v6.2d, v8.2d, v6.2d
	FMOVQ F6, 64(R10)
	FMOVQ 80(R11), F8
	FMOVQ 80(R12), F18
	WORD $0x6e72dd12 // fmul v18.2d, v8.2d, v18.2d
	WORD $0x4fd0124a // fmla v10.2d, v18.2d, v16.d[0]
	FMOVQ 80(R25), F8
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ F8, 80(R10)
	FMOVQ 96(R11), F10
	FMOVQ 96(R12), F18
	WORD $0x6e72dd52 // fmul v18.2d, v10.2d, v18.2d
	WORD $0x4fd0124c // fmla v12.2d, v18.2d, v16.d[0]
	FMOVQ 96(R25), F10
	WORD $0x6e6add8a // fmul v10.2d, v12.2d, v10.2d
	FMOVQ F10, 96(R10)
	FMOVQ 112(R11), F12
	FMOVQ 112(R12), F18
	WORD $0x6e72dd92 // fmul v18.2d, v12.2d, v18.2d
	WORD $0x4fd0124e // fmla v14.2d, v18.2d, v16.d[0]
	FMOVQ 112(R25), F12
	WORD $0x6e6cddcc // fmul v12.2d, v14.2d, v12.2d
	FMOVQ F12, 112(R10)
	MOVD 480(R0), R9
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 32(R10), R10
	ADD R10<<3, R9, R26
	FMOVD 0(R26), F14
	MOVD 664(R0), R9
	ADD R7<<3, R9, R9
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fce1221 // fmla v1.2d, v17.2d, v14.d[0]
	FMOVQ 0(R9), F16
	WORD $0x4e61ce30 // fmla v16.2d, v17.2d, v1.2d
	FMOVQ F16, 0(R9)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fce1003 // fmla v3.2d, v0.2d, v14.d[0]
	FMOVQ 16(R9), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R9)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4fce1045 // fmla v5.2d, v2.2d, v14.d[0]
	FMOVQ 32(R9), F0
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	FMOVQ F0, 32(R9)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4fce1087 // fmla v7.2d, v4.2d, v14.d[0]
	FMOVQ 48(R9), F2
	WORD $0x4e67cc82 // fmla v2.2d, v4.2d, v7.2d
	FMOVQ F2, 48(R9)
	WORD $0x4e69d529 // fadd v9.2d, v9.2d, v9.2d
	WORD $0x4fce10c9 // fmla v9.2d, v6.2d, v14.d[0]
	FMOVQ 64(R9), F3
	WORD $0x4e69ccc3 // fmla v3.2d, v6.2d, v9.2d
	FMOVQ F3, 64(R9)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4fce110b // fmla v11.2d, v8.2d, v14.d[0]
	FMOVQ 80(R9), F4
	WORD $0x4e6bcd04 // fmla v4.2d, v8.2d, v11.2d
	FMOVQ F4, 80(R9)
	WORD $0x4e6dd5ad // fadd v13.2d, v13.2d, v13.2d
	WORD $0x4fce114d // fmla v13.2d, v10.2d, v14.d[0]
	FMOVQ 96(R9), F5
	WORD $0x4e6dcd45 // fmla v5.2d, v10.2d, v13.2d
	FMOVQ F5, 96(R9)
	WORD $0x4e6fd5ef // fadd v15.2d, v15.2d, v15.2d
	WORD $0x4fce118f // fmla v15.2d, v12.2d, v14.d[0]
	FMOVQ 112(R9), F6
	WORD $0x4e6fcd86 // fmla v6.2d, v12.2d, v15.2d
	FMOVQ F6, 112(R9)
	MOVD 168(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F7
	WORD $0x6e67de10 // fmul v16.2d, v16.2d, v7.2d
	WORD $0x6e67de10 // fmul v16.2d, v16.2d, v7.2d
	WORD $0x6ee1fa10 // fsqrt v16.2d, v16.2d
	FMOVQ 16(R9), F8
	WORD $0x6e68dc21 // fmul v1.2d, v1.2d, v8.2d
	WORD $0x6e68dc21 // fmul v1.2d, v1.2d, v8.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	FMOVQ 32(R9), F9
	WORD $0x6e69dc00 // fmul v0.2d, v0.2d, v9.2d
	WORD $0x6e69dc00 // fmul v0.2d, v0.2d, v9.2d
	WORD $0x6ee1f800 // fsqrt v0.2d, v0.2d
	FMOVQ 48(R9), F10
	WORD $0x6e6adc42 // fmul v2.2d, v2.2d, v10.2d
	WORD $0x6e6adc42 // fmul v2.2d, v2.2d, v10.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	FMOVQ 64(R9), F11
	WORD $0x6e6bdc63 // fmul v3.2d, v3.2d, v11.2d
	WORD $0x6e6bdc63 // fmul v3.2d, v3.2d, v11.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 80(R9), F12
	WORD $0x6e6cdc84 // fmul v4.2d, v4.2d, v12.2d
	WORD $0x6e6cdc84 // fmul v4.2d, v4.2d, v12.2d
	WORD $0x6ee1f884 // fsqrt v4.2d, v4.2d
	FMOVQ 96(R9), F13
	WORD $0x6e6ddca5 // fmul v5.2d, v5.2d, v13.2d
	WORD $0x6e6ddca5 // fmul v5.2d, v5.2d, v13.2d
	WORD $0x6ee1f8a5 // fsqrt v5.2d, v5.2d
	FMOVQ 112(R9), F14
	WORD $0x6e6edcc6 // fmul v6.2d, v6.2d, v14.2d
	WORD $0x6e6edcc6 // fmul v6.2d, v6.2d, v14.2d
	WORD $0x6ee1f8c6 // fsqrt v6.2d, v6.2d
	MOVD 640(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F15
	WORD $0x6e6fde0f // fmul v15.2d, v16.2d, v15.2d
	FMOVQ 16(R9), F16
	WORD $0x6e70dc30 // fmul v16.2d, v1.2d, v16.2d
	FMOVQ 32(R9), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 48(R9), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ 64(R9), F2
	WORD $0x6e62dc62 // fmul v2.2d, v3.2d, v2.2d
	FMOVQ 80(R9), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 96(R9), F4
	WORD $0x6e64dca4 // fmul v4.2d, v5.2d, v4.2d
	FMOVQ 112(R9), F5
	WORD $0x6e65dcc5 // fmul v5.2d, v6.2d, v5.2d
	MOVD 688(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F6
	WORD $0x6ee6e5ff // fcmgt v31.2d, v15.2d, v6.2d
	VBSL V6.B16, V15.B16, V31.B16
	VMOV V31.B16, V6.B16
	FMOVQ F6, 0(R9)
	FMOVQ 16(R9), F15
	WORD $0x6eefe61f // fcmgt v31.2d, v16.2d, v15.2d
	VBSL V15.B16, V16.B16, V31.B16
	VMOV V31.B16, V15.B16
	FMOVQ F15, 16(R9)
	FMOVQ 32(R9), F16
	WORD $0x6ef0e43f // fcmgt v31.2d, v1.2d, v16.2d
	VBSL V16.B16, V1.B16, V31.B16
	VMOV V31.B16, V16.B16
	FMOVQ F16, 32(R9)
	FMOVQ 48(R9), F1
	WORD $0x6ee1e41f // fcmgt v31.2d, v0.2d, v1.2d
	VBSL V1.B16, V0.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 48(R9)
	FMOVQ 64(R9), F0
	WORD $0x6ee0e45f // fcmgt v31.2d, v2.2d, v0.2d
	VBSL V0.B16, V2.B16, V31.B16
	VMOV V31.B16, V0.B16
	FMOVQ F0, 64(R9)
	FMOVQ 80(R9), F2
	WORD $0x6ee2e47f // fcmgt v31.2d, v3.2d, v2.2d
	VBSL V2.B16, V3.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 80(R9)
	FMOVQ 96(R9), F3
	WORD $0x6ee3e49f // fcmgt v31.2d, v4.2d, v3.2d
	VBSL V3.B16, V4.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 96(R9)
	FMOVQ 112(R9), F4
	WORD $0x6ee4e4bf // fcmgt v31.2d, v5.2d, v4.2d
	VBSL V4.B16, V5.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 112(R9)
	MOVD 712(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	WORD $0x6e66fce6 // fdiv v6.2d, v7.2d, v6.2d
	FMOVQ F6, 0(R9)
	WORD $0x6e6ffd0f // fdiv v15.2d, v8.2d, v15.2d
	FMOVQ F15, 16(R9)
	WORD $0x6e70fd30 // fdiv v16.2d, v9.2d, v16.2d
	FMOVQ F16, 32(R9)
	WORD $0x6e61fd41 // fdiv v1.2d, v10.2d, v1.2d
	FMOVQ F1, 48(R9)
	WORD $0x6e60fd60 // fdiv v0.2d, v11.2d, v0.2d
	FMOVQ F0, 64(R9)
	WORD $0x6e62fd82 // fdiv v2.2d, v12.2d, v2.2d
	FMOVQ F2, 80(R9)
	WORD $0x6e63fda3 // fdiv v3.2d, v13.2d, v3.2d
	FMOVQ F3, 96(R9)
	WORD $0x6e64fdc4 // fdiv v4.2d, v14.2d, v4.2d
	FMOVQ F4, 112(R9)
	ADD $16, R7, R7
	B L35
L37:
	SUB R7, R1, R8
	CMP $12, R8
	BEQ L40
	CMP $20, R8
	BLT L41
L40:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	MOVD 8(R0), R8
	LSL $1, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 32(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L42:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F12
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F13
	FMOVQ 0(R9), F14
	WORD $0x4fcc11c0 // fmla v0.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c1 // fmla v1.2d, v14.2d, v13.d[0]
	FMOVQ 16(R9), F14
	WORD $0x4fcc11c2 // fmla v2.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c3 // fmla v3.2d, v14.2d, v13.d[0]
	FMOVQ 32(R9), F14
	WORD $0x4fcc11c4 // fmla v4.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c5 // fmla v5.2d, v14.2d, v13.d[0]
	FMOVQ 48(R9), F14
	WORD $0x4fcc11c6 // fmla v6.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c7 // fmla v7.2d, v14.2d, v13.d[0]
	FMOVQ 64(R9), F14
	WORD $0x4fcc11c8 // fmla v8.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c9 // fmla v9.2d, v14.2d, v13.d[0]
	FMOVQ 80(R9), F14
	WORD $0x4fcc11ca // fmla v10.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11cb // fmla v11.2d, v14.2d, v13.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L42
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	ADD R1<<3, R8, R9
	ADD R1<<3, R9, R10
	FMOVD 8(R4), F12
	FMOVD 40(R4), F13
	FMOVQ 0(R8), F14
	WORD $0x4fcc11c0 // fmla v0.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c1 // fmla v1.2d, v14.2d, v13.d[0]
	FMOVQ 16(R8), F14
	WORD $0x4fcc11c2 // fmla v2.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c3 // fmla v3.2d, v14.2d, v13.d[0]
	FMOVQ 32(R8), F14
	WORD $0x4fcc11c4 // fmla v4.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c5 // fmla v5.2d, v14.2d, v13.d[0]
	FMOVQ 48(R8), F14
	WORD $0x4fcc11c6 // fmla v6.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c7 // fmla v7.2d, v14.2d, v13.d[0]
	FMOVQ 64(R8), F14
	WORD $0x4fcc11c8 // fmla v8.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c9 // fmla v9.2d, v14.2d, v13.d[0]
	FMOVQ 80(R8), F14
	WORD $0x4fcc11ca // fmla v10.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11cb // fmla v11.2d, v14.2d, v13.d[0]
	FMOVD 16(R4), F12
	FMOVD 48(R4), F13
	FMOVQ 0(R9), F14
	WORD $0x4fcc11c0 // fmla v0.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c1 // fmla v1.2d, v14.2d, v13.d[0]
	FMOVQ 16(R9), F14
	WORD $0x4fcc11c2 // fmla v2.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c3 // fmla v3.2d, v14.2d, v13.d[0]
	FMOVQ 32(R9), F14
	WORD $0x4fcc11c4 // fmla v4.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c5 // fmla v5.2d, v14.2d, v13.d[0]
	FMOVQ 48(R9), F14
	WORD $0x4fcc11c6 // fmla v6.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c7 // fmla v7.2d, v14.2d, v13.d[0]
	FMOVQ 64(R9), F14
	WORD $0x4fcc11c8 // fmla v8.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11c9 // fmla v9.2d, v14.2d, v13.d[0]
	FMOVQ 80(R9), F14
	WORD $0x4fcc11ca // fmla v10.2d, v14.2d, v12.d[0]
	WORD $0x4fcd11cb // fmla v11.2d, v14.2d, v13.d[0]
	LSL $1, R1, R8
	ADD R8, R3, R8
	MOVD 320(R0), R9
	LSL $4, R2, R11
	ADD R11, R9, R9
	FMOVD 56(R9), F12
	MOVD 160(R0), R9
	LSL $1, R9, R9
	ADD R9<<3, R5, R9
	MOVD 112(R0), R11
	ADD R8<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F13
	FMOVQ 0(R12), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	WORD $0x4fcc11c0 // fmla v0.2d, v14.2d, v12.d[0]
	ADD R7<<3, R9, R25
	FMOVQ 0(R25), F13
	WORD $0x6e6ddc0d // fmul v13.2d, v0.2d, v13.2d
	FMOVQ F13, 0(R10)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F14
	WORD $0x6e6edc0e // fmul v14.2d, v0.2d, v14.2d
	WORD $0x4fcc11c2 // fmla v2.2d, v14.2d, v12.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R10)
	FMOVQ 32(R11), F2
	FMOVQ 32(R12), F14
	WORD $0x6e6edc4e // fmul v14.2d, v2.2d, v14.2d
	WORD $0x4fcc11c4 // fmla v4.2d, v14.2d, v12.d[0]
	FMOVQ 32(R25), F2
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ F2, 32(R10)
	FMOVQ 48(R11), F4
	FMOVQ 48(R12), F14
	WORD $0x6e6edc8e // fmul v14.2d, v4.2d, v14.2d
	WORD $0x4fcc11c6 // fmla v6.2d, v14.2d, v12.d[0]
	FMOVQ 48(R25), F4
	WORD $0x6e64dcc4 // fmul v4.2d, v6.2d, v4.2d
	FMOVQ F4, 48(R10)
	FMOVQ 64(R11), F6
	FMOVQ 64(R12), F14
	WORD $0x6e6edcce // fmul v14.2d, v6.2d, v14.2d
	WORD $0x4fcc11c8 // fmla v8.2d, v14.2d, v12.d[0]
	FMOVQ 64(R25), F6
	WORD $0x6e66dd06 // fmul v6.2d, v8.2d, v6.2d
	FMOVQ F6, 64(R10)
	FMOVQ 80(R11), F8
	FMOVQ 80(R12), F14
	WORD $0x6e6edd0e // fmul v14.2d, v8.2d, v14.2d
	WORD $0x4fcc11ca // fmla v10.2d, v14.2d, v12.d[0]
	FMOVQ 80(R25), F8
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ F8, 80(R10)
	MOVD 480(R0), R9
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 32(R10), R10
	ADD R10<<3, R9, R26
	FMOVD 0(R26), F10
	MOVD 664(R0), R9
	ADD R7<<3, R9, R9
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fca11a1 // fmla v1.2d, v13.2d, v10.d[0]
	FMOVQ 0(R9), F12
	WORD $0x4e61cdac // fmla v12.2d, v13.2d, v1.2d
	FMOVQ F12, 0(R9)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fca1003 // fmla v3.2d, v0.2d, v10.d[0]
	FMOVQ 16(R9), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R9)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4fca1045 // fmla v5.2d, v2.2d, v10.d[0]
	FMOVQ 32(R9), F0
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	FMOVQ F0, 32(R9)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4fca1087 // fmla v7.2d, v4.2d, v10.d[0]
	FMOVQ 48(R9), F2
	WORD $0x4e67cc82 // fmla v2.2d, v4.2d, v7.2d
	FMOVQ F2, 48(R9)
	WORD $0x4e69d529 // fadd v9.2d, v9.2d, v9.2d
	WORD $0x4fca10c9 // fmla v9.2d, v6.2d, v10.d[0]
	FMOVQ 64(R9), F3
	WORD $0x4e69ccc3 // fmla v3.2d, v6.2d, v9.2d
	FMOVQ F3, 64(R9)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4fca110b // fmla v11.2d, v8.2d, v10.d[0]
	FMOVQ 80(R9), F4
	WORD $0x4e6bcd04 // fmla v4.2d, v8.2d, v11.2d
	FMOVQ F4, 80(R9)
	MOVD 168(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F5
	WORD $0x6e65dd8c // fmul v12.2d, v12.2d, v5.2d
	WORD $0x6e65dd8c // fmul v12.2d, v12.2d, v5.2d
	WORD $0x6ee1f98c // fsqrt v12.2d, v12.2d
	FMOVQ 16(R9), F6
	WORD $0x6e66dc21 // fmul v1.2d, v1.2d, v6.2d
	WORD $0x6e66dc21 // fmul v1.2d, v1.2d, v6.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	FMOVQ 32(R9), F7
	WORD $0x6e67dc00 // fmul v0.2d, v0.2d, v7.2d
	WORD $0x6e67dc00 // fmul v0.2d, v0.2d, v7.2d
	WORD $0x6ee1f800 // fsqrt v0.2d, v0.2d
	FMOVQ 48(R9), F8
	WORD $0x6e68dc42 // fmul v2.2d, v2.2d, v8.2d
	WORD $0x6e68dc42 // fmul v2.2d, v2.2d, v8.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	FMOVQ 64(R9), F9
	WORD $0x6e69dc63 // fmul v3.2d, v3.2d, v9.2d
	WORD $0x6e69dc63 // fmul v3.2d, v3.2d, v9.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	FMOVQ 80(R9), F10
	WORD $0x6e6adc84 // fmul v4.2d, v4.2d, v10.2d
	WORD $0x6e6adc84 // fmul v4.2d, v4.2d, v10.2d
	WORD $0x6ee1f884 // fsqrt v4.2d, v4.2d
	MOVD 640(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F11
	WORD $0x6e6bdd8b // fmul v11.2d, v12.2d, v11.2d
	FMOVQ 16(R9), F12
	WORD $0x6e6cdc2c // fmul v12.2d, v1.2d, v12.2d
	FMOVQ 32(R9), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 48(R9), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ 64(R9), F2
	WORD $0x6e62dc62 // fmul v2.2d, v3.2d, v2.2d
	FMOVQ 80(R9), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	MOVD 688(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F4
	WORD $0x6ee4e57f // fcmgt v31.2d, v11.2d, v4.2d
	VBSL V4.B16, V11.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 0(R9)
	FMOVQ 16(R9), F11
	WORD $0x6eebe59f // fcmgt v31.2d, v12.2d, v11.2d
	VBSL V11.B16, V12.B16, V31.B16
	VMOV V31.B16, V11.B16
	FMOVQ F11, 16(R9)
	FMOVQ 32(R9), F12
	WORD $0x6eece43f // fcmgt v31.2d, v1.2d, v12.2d
	VBSL V12.B16, V1.B16, V31.B16
	VMOV V31.B16, V12.B16
	FMOVQ F12, 32(R9)
	FMOVQ 48(R9), F1
	WORD $0x6ee1e41f // fcmgt v31.2d, v0.2d, v1.2d
	VBSL V1.B16, V0.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 48(R9)
	FMOVQ 64(R9), F0
	WORD $0x6ee0e45f // fcmgt v31.2d, v2.2d, v0.2d
	VBSL V0.B16, V2.B16, V31.B16
	VMOV V31.B16, V0.B16
	FMOVQ F0, 64(R9)
	FMOVQ 80(R9), F2
	WORD $0x6ee2e47f // fcmgt v31.2d, v3.2d, v2.2d
	VBSL V2.B16, V3.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 80(R9)
	MOVD 712(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	WORD $0x6e64fca4 // fdiv v4.2d, v5.2d, v4.2d
	FMOVQ F4, 0(R9)
	WORD $0x6e6bfccb // fdiv v11.2d, v6.2d, v11.2d
	FMOVQ F11, 16(R9)
	WORD $0x6e6cfcec // fdiv v12.2d, v7.2d, v12.2d
	FMOVQ F12, 32(R9)
	WORD $0x6e61fd01 // fdiv v1.2d, v8.2d, v1.2d
	FMOVQ F1, 48(R9)
	WORD $0x6e60fd20 // fdiv v0.2d, v9.2d, v0.2d
	FMOVQ F0, 64(R9)
	WORD $0x6e62fd42 // fdiv v2.2d, v10.2d, v2.2d
	FMOVQ F2, 80(R9)
	ADD $12, R7, R7
	B L35
L41:
	SUB R7, R1, R8
	CMP $8, R8
	BEQ L44
	CMP $12, R8
	BLT L45
L44:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	MOVD 8(R0), R8
	LSL $1, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 32(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L46:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F8
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F9
	FMOVQ 0(R9), F10
	WORD $0x4fc81140 // fmla v0.2d, v10.2d, v8.d[0]
	WORD $0x4fc91141 // fmla v1.2d, v10.2d, v9.d[0]
	FMOVQ 16(R9), F10
	WORD $0x4fc81142 // fmla v2.2d, v10.2d, v8.d[0]
	WORD $0x4fc91143 // fmla v3.2d, v10.2d, v9.d[0]
	FMOVQ 32(R9), F10
	WORD $0x4fc81144 // fmla v4.2d, v10.2d, v8.d[0]
	WORD $0x4fc91145 // fmla v5.2d, v10.2d, v9.d[0]
	FMOVQ 48(R9), F10
	WORD $0x4fc81146 // fmla v6.2d, v10.2d, v8.d[0]
	WORD $0x4fc91147 // fmla v7.2d, v10.2d, v9.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L46
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	ADD R1<<3, R8, R9
	ADD R1<<3, R9, R10
	FMOVD 8(R4), F8
	FMOVD 40(R4), F9
	FMOVQ 0(R8), F10
	WORD $0x4fc81140 // fmla v0.2d, v10.2d, v8.d[0]
	WORD $0x4fc91141 // fmla v1.2d, v10.2d, v9.d[0]
	FMOVQ 16(R8), F10
	WORD $0x4fc81142 // fmla v2.2d, v10.2d, v8.d[0]
	WORD $0x4fc91143 // fmla v3.2d, v10.2d, v9.d[0]
	FMOVQ 32(R8), F10
	WORD $0x4fc81144 // fmla v4.2d, v10.2d, v8.d[0]
	WORD $0x4fc91145 // fmla v5.2d, v10.2d, v9.d[0]
	FMOVQ 48(R8), F10
	WORD $0x4fc81146 // fmla v6.2d, v10.2d, v8.d[0]
	WORD $0x4fc91147 // fmla v7.2d, v10.2d, v9.d[0]
	FMOVD 16(R4), F8
	FMOVD 48(R4), F9
	FMOVQ 0(R9), F10
	WORD $0x4fc81140 // fmla v0.2d, v10.2d, v8.d[0]
	WORD $0x4fc91141 // fmla v1.2d, v10.2d, v9.d[0]
	FMOVQ 16(R9), F10
	WORD $0x4fc81142 // fmla v2.2d, v10.2d, v8.d[0]
	WORD $0x4fc91143 // fmla v3.2d, v10.2d, v9.d[0]
	FMOVQ 32(R9), F10
	WORD $0x4fc81144 // fmla v4.2d, v10.2d, v8.d[0]
	WORD $0x4fc91145 // fmla v5.2d, v10.2d, v9.d[0]
	FMOVQ 48(R9), F10
	WORD $0x4fc81146 // fmla v6.2d, v10.2d, v8.d[0]
	WORD $0x4fc91147 // fmla v7.2d, v10.2d, v9.d[0]
	LSL $1, R1, R8
	ADD R8, R3, R8
	MOVD 320(R0), R9
	LSL $4, R2, R11
	ADD R11, R9, R9
	FMOVD 56(R9), F8
	MOVD 160(R0), R9
	LSL $1, R9, R9
	ADD R9<<3, R5, R9
	MOVD 112(R0), R11
	ADD R8<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F9
	FMOVQ 0(R12), F10
	WORD $0x6e6add2a // fmul v10.2d, v9.2d, v10.2d
	WORD $0x4fc81140 // fmla v0.2d, v10.2d, v8.d[0]
	ADD R7<<3, R9, R25
	FMOVQ 0(R25), F9
	WORD $0x6e69dc09 // fmul v9.2d, v0.2d, v9.2d
	FMOVQ F9, 0(R10)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F10
	WORD $0x6e6adc0a // fmul v10.2d, v0.2d, v10.2d
	WORD $0x4fc81142 // fmla v2.2d, v10.2d, v8.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R10)
	FMOVQ 32(R11), F2
	FMOVQ 32(R12), F10
	WORD $0x6e6adc4a // fmul v10.2d, v2.2d, v10.2d
	WORD $0x4fc81144 // fmla v4.2d, v10.2d, v8.d[0]
	FMOVQ 32(R25), F2
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ F2, 32(R10)
	FMOVQ 48(R11), F4
	FMOVQ 48(R12), F10
	WORD $0x6e6adc8a // fmul v10.2d, v4.2d, v10.2d
	WORD $0x4fc81146 // fmla v6.2d, v10.2d, v8.d[0]
	FMOVQ 48(R25), F4
	WORD $0x6e64dcc4 // fmul v4.2d, v6.2d, v4.2d
	FMOVQ F4, 48(R10)
	MOVD 480(R0), R9
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 32(R10), R10
	ADD R10<<3, R9, R26
	FMOVD 0(R26), F6
	MOVD 664(R0), R9
	ADD R7<<3, R9, R9
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fc61121 // fmla v1.2d, v9.2d, v6.d[0]
	FMOVQ 0(R9), F8
	WORD $0x4e61cd28 // fmla v8.2d, v9.2d, v1.2d
	FMOVQ F8, 0(R9)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fc61003 // fmla v3.2d, v0.2d, v6.d[0]
	FMOVQ 16(R9), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R9)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4fc61045 // fmla v5.2d, v2.2d, v6.d[0]
	FMOVQ 32(R9), F0
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	FMOVQ F0, 32(R9)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4fc61087 // fmla v7.2d, v4.2d, v6.d[0]
	FMOVQ 48(R9), F2
	WORD $0x4e67cc82 // fmla v2.2d, v4.2d, v7.2d
	FMOVQ F2, 48(R9)
	MOVD 168(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F3
	WORD $0x6e63dd08 // fmul v8.2d, v8.2d, v3.2d
	WORD $0x6e63dd08 // fmul v8.2d, v8.2d, v3.2d
	WORD $0x6ee1f908 // fsqrt v8.2d, v8.2d
	FMOVQ 16(R9), F4
	WORD $0x6e64dc21 // fmul v1.2d, v1.2d, v4.2d
	WORD $0x6e64dc21 // fmul v1.2d, v1.2d, v4.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	FMOVQ 32(R9), F5
	WORD $0x6e65dc00 // fmul v0.2d, v0.2d, v5.2d
	WORD $0x6e65dc00 // fmul v0.2d, v0.2d, v5.2d
	WORD $0x6ee1f800 // fsqrt v0.2d, v0.2d
	FMOVQ 48(R9), F6
	WORD $0x6e66dc42 // fmul v2.2d, v2.2d, v6.2d
	WORD $0x6e66dc42 // fmul v2.2d, v2.2d, v6.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	MOVD 640(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F7
	WORD $0x6e67dd07 // fmul v7.2d, v8.2d, v7.2d
	FMOVQ 16(R9), F8
	WORD $0x6e68dc28 // fmul v8.2d, v1.2d, v8.2d
	FMOVQ 32(R9), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 48(R9), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	MOVD 688(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F2
	WORD $0x6ee2e4ff // fcmgt v31.2d, v7.2d, v2.2d
	VBSL V2.B16, V7.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 0(R9)
	FMOVQ 16(R9), F7
	WORD $0x6ee7e51f // fcmgt v31.2d, v8.2d, v7.2d
	VBSL V7.B16, V8.B16, V31.B16
	VMOV V31.B16, V7.B16
	FMOVQ F7, 16(R9)
	FMOVQ 32(R9), F8
	WORD $0x6ee8e43f // fcmgt v31.2d, v1.2d, v8.2d
	VBSL V8.B16, V1.B16, V31.B16
	VMOV V31.B16, V8.B16
	FMOVQ F8, 32(R9)
	FMOVQ 48(R9), F1
	WORD $0x6ee1e41f // fcmgt v31.2d, v0.2d, v1.2d
	VBSL V1.B16, V0.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 48(R9)
	MOVD 712(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	WORD $0x6e62fc62 // fdiv v2.2d, v3.2d, v2.2d
	FMOVQ F2, 0(R9)
	WORD $0x6e67fc87 // fdiv v7.2d, v4.2d, v7.2d
	FMOVQ F7, 16(R9)
	WORD $0x6e68fca8 // fdiv v8.2d, v5.2d, v8.2d
	FMOVQ F8, 32(R9)
	WORD $0x6e61fcc1 // fdiv v1.2d, v6.2d, v1.2d
	FMOVQ F1, 48(R9)
	ADD $8, R7, R7
	B L35
L45:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	MOVD 8(R0), R8
	LSL $1, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R8
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU 32(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R7<<3, R9, R9
	MOVD 0(R0), R11
	MOVD $0, R12
L48:
	ADD R12<<3, R8, R23
	FMOVD 0(R23), F4
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F5
	FMOVQ 0(R9), F6
	WORD $0x4fc410c0 // fmla v0.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c1 // fmla v1.2d, v6.2d, v5.d[0]
	FMOVQ 16(R9), F6
	WORD $0x4fc410c2 // fmla v2.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c3 // fmla v3.2d, v6.2d, v5.d[0]
	ADD R1<<3, R9, R9
	ADD $1, R12, R12
	CMP R11, R12
	BLT L48
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	ADD R1<<3, R8, R9
	ADD R1<<3, R9, R10
	FMOVD 8(R4), F4
	FMOVD 40(R4), F5
	FMOVQ 0(R8), F6
	WORD $0x4fc410c0 // fmla v0.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c1 // fmla v1.2d, v6.2d, v5.d[0]
	FMOVQ 16(R8), F6
	WORD $0x4fc410c2 // fmla v2.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c3 // fmla v3.2d, v6.2d, v5.d[0]
	FMOVD 16(R4), F4
	FMOVD 48(R4), F5
	FMOVQ 0(R9), F6
	WORD $0x4fc410c0 // fmla v0.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c1 // fmla v1.2d, v6.2d, v5.d[0]
	FMOVQ 16(R9), F6
	WORD $0x4fc410c2 // fmla v2.2d, v6.2d, v4.d[0]
	WORD $0x4fc510c3 // fmla v3.2d, v6.2d, v5.d[0]
	LSL $1, R1, R8
	ADD R8, R3, R8
	MOVD 320(R0), R9
	LSL $4, R2, R11
	ADD R11, R9, R9
	FMOVD 56(R9), F4
	MOVD 160(R0), R9
	LSL $1, R9, R9
	ADD R9<<3, R5, R9
	MOVD 112(R0), R11
	ADD R8<<3, R11, R11
	ADD R7<<3, R11, R11
	MOVD 688(R0), R12
	ADD R7<<3, R12, R12
	FMOVQ 0(R11), F5
	FMOVQ 0(R12), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	WORD $0x4fc410c0 // fmla v0.2d, v6.2d, v4.d[0]
	ADD R7<<3, R9, R25
	FMOVQ 0(R25), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	FMOVQ F5, 0(R10)
	FMOVQ 16(R11), F0
	FMOVQ 16(R12), F6
	WORD $0x6e66dc06 // fmul v6.2d, v0.2d, v6.2d
	WORD $0x4fc410c2 // fmla v2.2d, v6.2d, v4.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 16(R10)
	MOVD 480(R0), R9
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU 32(R10), R10
	ADD R10<<3, R9, R26
	FMOVD 0(R26), F2
	MOVD 664(R0), R9
	ADD R7<<3, R9, R9
	WORD $0x4e61d421 // fadd v1.2d, v1.2d, v1.2d
	WORD $0x4fc210a1 // fmla v1.2d, v5.2d, v2.d[0]
	FMOVQ 0(R9), F4
	WORD $0x4e61cca4 // fmla v4.2d, v5.2d, v1.2d
	FMOVQ F4, 0(R9)
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4fc21003 // fmla v3.2d, v0.2d, v2.d[0]
	FMOVQ 16(R9), F1
	WORD $0x4e63cc01 // fmla v1.2d, v0.2d, v3.2d
	FMOVQ F1, 16(R9)
	MOVD 168(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	WORD $0x6ee1f884 // fsqrt v4.2d, v4.2d
	FMOVQ 16(R9), F2
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6e62dc21 // fmul v1.2d, v1.2d, v2.2d
	WORD $0x6ee1f821 // fsqrt v1.2d, v1.2d
	MOVD 640(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 16(R9), F4
	WORD $0x6e64dc24 // fmul v4.2d, v1.2d, v4.2d
	MOVD 688(R0), R9
	ADD R7<<3, R9, R9
	FMOVQ 0(R9), F1
	WORD $0x6ee1e47f // fcmgt v31.2d, v3.2d, v1.2d
	VBSL V1.B16, V3.B16, V31.B16
	VMOV V31.B16, V1.B16
	FMOVQ F1, 0(R9)
	FMOVQ 16(R9), F3
	WORD $0x6ee3e49f // fcmgt v31.2d, v4.2d, v3.2d
	VBSL V3.B16, V4.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 16(R9)
	MOVD 712(R0), R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R7<<3, R9, R9
	WORD $0x6e61fc01 // fdiv v1.2d, v0.2d, v1.2d
	FMOVQ F1, 0(R9)
	WORD $0x6e63fc43 // fdiv v3.2d, v2.2d, v3.2d
	FMOVQ F3, 16(R9)
	ADD $4, R7, R7
L35:
	CMP R1, R7
	BLT L34
	MOVD 504(R0), R7
	LSL $4, R2, R8
	ADD R8, R7, R7
	MOVWU 0(R7), R8
	MOVD 8(R0), R9
	MUL R9, R8, R8
	MOVD 408(R0), R9
	ADD R8<<3, R9, R9
	MOVWU 16(R7), R8
	MOVD 8(R0), R10
	MUL R10, R8, R8
	MOVD 408(R0), R10
	ADD R8<<3, R10, R10
	MOVWU 32(R7), R7
	MOVD 8(R0), R8
	MUL R8, R7, R7
	MOVD 408(R0), R8
	ADD R7<<3, R8, R8
	MOVD $0, R7
L49:
	SUB R7, R1, R11
	CMP $16, R11
	BEQ L51
	CMP $28, R11
	BLT L52
L51:
	MOVD 368(R0), R11
	ADD R3<<3, R11, R11
	ADD R1<<3, R11, R11
	ADD R7<<3, R11, R11
	ADD R1<<3, R11, R12
	ADD R1<<3, R12, R13
	FMOVQ 0(R11), F0
	FMOVQ 0(R12), F1
	FMOVQ 0(R13), F2
	FMOVQ 16(R11), F3
	FMOVQ 16(R12), F4
	FMOVQ 16(R13), F5
	FMOVQ 32(R11), F6
	FMOVQ 32(R12), F7
	FMOVQ 32(R13), F8
	FMOVQ 48(R11), F9
	FMOVQ 48(R12), F10
	FMOVQ 48(R13), F11
	FMOVQ 64(R11), F12
	FMOVQ 64(R12), F13
	FMOVQ 64(R13), F14
	FMOVQ 80(R11), F15
	FMOVQ 80(R12), F16
	FMOVQ 80(R13), F17
	FMOVQ 96(R11), F18
	FMOVQ 96(R12), F19
	FMOVQ 96(R13), F20
	FMOVQ 112(R11), F21
	FMOVQ 112(R12), F22
	FMOVQ 112(R13), F23
	MOVD 280(R0), R11
	ADD R7<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L53:
	ADD R13<<3, R9, R23
	FMOVD 0(R23), F24
	ADD R13<<3, R10, R24
	FMOVD 0(R24), F25
	ADD R13<<3, R8, R25
	FMOVD 0(R25), F26
	FMOVQ 0(R11), F27
	WORD $0x4fd8101b // fmla v27.2d, v0.2d, v24.d[0]
	WORD $0x4fd9103b // fmla v27.2d, v1.2d, v25.d[0]
	WORD $0x4fda105b // fmla v27.2d, v2.2d, v26.d[0]
	FMOVQ F27, 0(R11)
	FMOVQ 16(R11), F27
	WORD $0x4fd8107b // fmla v27.2d, v3.2d, v24.d[0]
	WORD $0x4fd9109b // fmla v27.2d, v4.2d, v25.d[0]
	WORD $0x4fda10bb // fmla v27.2d, v5.2d, v26.d[0]
	FMOVQ F27, 16(R11)
	FMOVQ 32(R11), F27
	WORD $0x4fd810db // fmla v27.2d, v6.2d, v24.d[0]
	WORD $0x4fd910fb // fmla v27.2d, v7.2d, v25.d[0]
	WORD $0x4fda111b // fmla v27.2d, v8.2d, v26.d[0]
	FMOVQ F27, 32(R11)
	FMOVQ 48(R11), F27
	WORD $0x4fd8113b // fmla v27.2d, v9.2d, v24.d[0]
	WORD $0x4fd9115b // fmla v27.2d, v10.2d, v25.d[0]
	WORD $0x4fda117b // fmla v27.2d, v11.2d, v26.d[0]
	FMOVQ F27, 48(R11)
	FMOVQ 64(R11), F27
	WORD $0x4fd8119b // fmla v27.2d, v12.2d, v24.d[0]
	WORD $0x4fd911bb // fmla v27.2d, v13.2d, v25.d[0]
	WORD $0x4fda11db // fmla v27.2d, v14.2d, v26.d[0]
	FMOVQ F27, 64(R11)
	FMOVQ 80(R11), F27
	WORD $0x4fd811fb // fmla v27.2d, v15.2d, v24.d[0]
	WORD $0x4fd9121b // fmla v27.2d, v16.2d, v25.d[0]
	WORD $0x4fda123b // fmla v27.2d, v17.2d, v26.d[0]
	FMOVQ F27, 80(R11)
	FMOVQ 96(R11), F27
	WORD $0x4fd8125b // fmla v27.2d, v18.2d, v24.d[0]
	WORD $0x4fd9127b // fmla v27.2d, v19.2d, v25.d[0]
	WORD $0x4fda129b // fmla v27.2d, v20.2d, v26.d[0]
	FMOVQ F27, 96(R11)
	FMOVQ 112(R11), F27
	WORD $0x4fd812bb // fmla v27.2d, v21.2d, v24.d[0]
	WORD $0x4fd912db // fmla v27.2d, v22.2d, v25.d[0]
	WORD $0x4fda12fb // fmla v27.2d, v23.2d, v26.d[0]
	FMOVQ F27, 112(R11)
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L53
	ADD $16, R7, R7
	B L50
L52:
	SUB R7, R1, R11
	CMP $12, R11
	BEQ L55
	CMP $20, R11
	BLT L56
L55:
	MOVD 368(R0), R11
	ADD R3<<3, R11, R11
	ADD R1<<3, R11, R11
	ADD R7<<3, R11, R11
	ADD R1<<3, R11, R12
	ADD R1<<3, R12, R13
	FMOVQ 0(R11), F0
	FMOVQ 0(R12), F1
	FMOVQ 0(R13), F2
	FMOVQ 16(R11), F3
	FMOVQ 16(R12), F4
	FMOVQ 16(R13), F5
	FMOVQ 32(R11), F6
	FMOVQ 32(R12), F7
	FMOVQ 32(R13), F8
	FMOVQ 48(R11), F9
	FMOVQ 48(R12), F10
	FMOVQ 48(R13), F11
	FMOVQ 64(R11), F12
	FMOVQ 64(R12), F13
	FMOVQ 64(R13), F14
	FMOVQ 80(R11), F15
	FMOVQ 80(R12), F16
	FMOVQ 80(R13), F17
	MOVD 280(R0), R11
	ADD R7<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L57:
	ADD R13<<3, R9, R26
	FMOVD 0(R26), F18
	ADD R13<<3, R10, R23
	FMOVD 0(R23), F19
	ADD R13<<3, R8, R24
	FMOVD 0(R24), F20
	FMOVQ 0(R11), F21
	WORD $0x4fd21015 // fmla v21.2d, v0.2d, v18.d[0]
	WORD $0x4fd31035 // fmla v21.2d, v1.2d, v19.d[0]
	WORD $0x4fd41055 // fmla v21.2d, v2.2d, v20.d[0]
	FMOVQ F21, 0(R11)
	FMOVQ 16(R11), F21
	WORD $0x4fd21075 // fmla v21.2d, v3.2d, v18.d[0]
	WORD $0x4fd31095 // fmla v21.2d, v4.2d, v19.d[0]
	WORD $0x4fd410b5 // fmla v21.2d, v5.2d, v20.d[0]
	FMOVQ F21, 16(R11)
	FMOVQ 32(R11), F21
	WORD $0x4fd210d5 // fmla v21.2d, v6.2d, v18.d[0]
	WORD $0x4fd310f5 // fmla v21.2d, v7.2d, v19.d[0]
	WORD $0x4fd41115 // fmla v21.2d, v8.2d, v20.d[0]
	FMOVQ F21, 32(R11)
	FMOVQ 48(R11), F21
	WORD $0x4fd21135 // fmla v21.2d, v9.2d, v18.d[0]
	WORD $0x4fd31155 // fmla v21.2d, v10.2d, v19.d[0]
	WORD $0x4fd41175 // fmla v21.2d, v11.2d, v20.d[0]
	FMOVQ F21, 48(R11)
	FMOVQ 64(R11), F21
	WORD $0x4fd21195 // fmla v21.2d, v12.2d, v18.d[0]
	WORD $0x4fd311b5 // fmla v21.2d, v13.2d, v19.d[0]
	WORD $0x4fd411d5 // fmla v21.2d, v14.2d, v20.d[0]
	FMOVQ F21, 64(R11)
	FMOVQ 80(R11), F21
	WORD $0x4fd211f5 // fmla v21.2d, v15.2d, v18.d[0]
	WORD $0x4fd31215 // fmla v21.2d, v16.2d, v19.d[0]
	WORD $0x4fd41235 // fmla v21.2d, v17.2d, v20.d[0]
	FMOVQ F21, 80(R11)
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L57
	ADD $12, R7, R7
	B L50
L56:
	SUB R7, R1, R11
	CMP $8, R11
	BEQ L59
	CMP $12, R11
	BLT L60
L59:
	MOVD 368(R0), R11
	ADD R3<<3, R11, R11
	ADD R1<<3, R11, R11
	ADD R7<<3, R11, R11
	ADD R1<<3, R11, R12
	ADD R1<<3, R12, R13
	FMOVQ 0(R11), F0
	FMOVQ 0(R12), F1
	FMOVQ 0(R13), F2
	FMOVQ 16(R11), F3
	FMOVQ 16(R12), F4
	FMOVQ 16(R13), F5
	FMOVQ 32(R11), F6
	FMOVQ 32(R12), F7
	FMOVQ 32(R13), F8
	FMOVQ 48(R11), F9
	FMOVQ 48(R12), F10
	FMOVQ 48(R13), F11
	MOVD 280(R0), R11
	ADD R7<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L61:
	ADD R13<<3, R9, R25
	FMOVD 0(R25), F12
	ADD R13<<3, R10, R26
	FMOVD 0(R26), F13
	ADD R13<<3, R8, R23
	FMOVD 0(R23), F14
	FMOVQ 0(R11), F15
	WORD $0x4fcc100f // fmla v15.2d, v0.2d, v12.d[0]
	WORD $0x4fcd102f // fmla v15.2d, v1.2d, v13.d[0]
	WORD $0x4fce104f // fmla v15.2d, v2.2d, v14.d[0]
	FMOVQ F15, 0(R11)
	FMOVQ 16(R11), F15
	WORD $0x4fcc106f // fmla v15.2d, v3.2d, v12.d[0]
	WORD $0x4fcd108f // fmla v15.2d, v4.2d, v13.d[0]
	WORD $0x4fce10af // fmla v15.2d, v5.2d, v14.d[0]
	FMOVQ F15, 16(R11)
	FMOVQ 32(R11), F15
	WORD $0x4fcc10cf // fmla v15.2d, v6.2d, v12.d[0]
	WORD $0x4fcd10ef // fmla v15.2d, v7.2d, v13.d[0]
	WORD $0x4fce110f // fmla v15.2d, v8.2d, v14.d[0]
	FMOVQ F15, 32(R11)
	FMOVQ 48(R11), F15
	WORD $0x4fcc112f // fmla v15.2d, v9.2d, v12.d[0]
	WORD $0x4fcd114f // fmla v15.2d, v10.2d, v13.d[0]
	WORD $0x4fce116f // fmla v15.2d, v11.2d, v14.d[0]
	FMOVQ F15, 48(R11)
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L61
	ADD $8, R7, R7
	B L50
L60:
	MOVD 368(R0), R11
	ADD R3<<3, R11, R11
	ADD R1<<3, R11, R11
	ADD R7<<3, R11, R11
	ADD R1<<3, R11, R12
	ADD R1<<3, R12, R13
	FMOVQ 0(R11), F0
	FMOVQ 0(R12), F1
	FMOVQ 0(R13), F2
	FMOVQ 16(R11), F3
	FMOVQ 16(R12), F4
	FMOVQ 16(R13), F5
	MOVD 280(R0), R11
	ADD R7<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L63:
	ADD R13<<3, R9, R24
	FMOVD 0(R24), F6
	ADD R13<<3, R10, R25
	FMOVD 0(R25), F7
	ADD R13<<3, R8, R26
	FMOVD 0(R26), F8
	FMOVQ 0(R11), F9
	WORD $0x4fc61009 // fmla v9.2d, v0.2d, v6.d[0]
	WORD $0x4fc71029 // fmla v9.2d, v1.2d, v7.d[0]
	WORD $0x4fc81049 // fmla v9.2d, v2.2d, v8.d[0]
	FMOVQ F9, 0(R11)
	FMOVQ 16(R11), F9
	WORD $0x4fc61069 // fmla v9.2d, v3.2d, v6.d[0]
	WORD $0x4fc71089 // fmla v9.2d, v4.2d, v7.d[0]
	WORD $0x4fc810a9 // fmla v9.2d, v5.2d, v8.d[0]
	FMOVQ F9, 16(R11)
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L63
	ADD $4, R7, R7
L50:
	CMP R1, R7
	BLT L49
	ADD $3, R2, R2
	MOVD $3, R23
	MUL R23, R1, R7
	ADD R7, R3, R3
	MOVD 8(R0), R7
	MOVD $3, R23
	MUL R23, R7, R7
	ADD $8, R7, R7
	ADD R7<<3, R4, R4
	MOVD 160(R0), R7
	MOVD $3, R23
	MUL R23, R7, R7
	ADD R7<<3, R5, R5
	CMP R6, R2
	BLT L3
L1:
	RET

TEXT ·blockedNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVD 192(R0), R1
	MOVD $0, R2
	MOVD $0, R3
	MOVD 344(R0), R4
	MOVD 136(R0), R5
	MOVD 312(R0), R6
	MOVD 192(R0), R7
	MOVD 200(R0), R8
	SUB R8, R7, R7
	CMP $9, R7
	BGE L1
	CMP $8, R7
	BNE L3
	MOVD $0, R8
	MOVD 320(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVD 112(R0), R10
	ADD R3<<3, R10, R10
	ADD R8<<3, R10, R10
	ADD R1<<3, R10, R11
	ADD R1<<3, R11, R12
	FMOVD 24(R9), F0
	FMOVQ 0(R10), F1
	WORD $0x4fc09021 // fmul v1.2d, v1.2d, v0.d[0]
	FMOVQ 16(R10), F2
	WORD $0x4fc09042 // fmul v2.2d, v2.2d, v0.d[0]
	FMOVQ 32(R10), F3
	WORD $0x4fc09063 // fmul v3.2d, v3.2d, v0.d[0]
	FMOVQ 48(R10), F4
	WORD $0x4fc09084 // fmul v4.2d, v4.2d, v0.d[0]
	FMOVD 40(R9), F0
	FMOVQ 0(R11), F5
	WORD $0x4fc090a5 // fmul v5.2d, v5.2d, v0.d[0]
	FMOVQ 16(R11), F6
	WORD $0x4fc090c6 // fmul v6.2d, v6.2d, v0.d[0]
	FMOVQ 32(R11), F7
	WORD $0x4fc090e7 // fmul v7.2d, v7.2d, v0.d[0]
	FMOVQ 48(R11), F8
	WORD $0x4fc09108 // fmul v8.2d, v8.2d, v0.d[0]
	FMOVD 56(R9), F0
	FMOVQ 0(R12), F9
	WORD $0x4fc09129 // fmul v9.2d, v9.2d, v0.d[0]
	FMOVQ 16(R12), F10
	WORD $0x4fc0914a // fmul v10.2d, v10.2d, v0.d[0]
	FMOVQ 32(R12), F11
	WORD $0x4fc0916b // fmul v11.2d, v11.2d, v0.d[0]
	FMOVQ 48(R12), F12
	WORD $0x4fc0918c // fmul v12.2d, v12.2d, v0.d[0]
	MOVD 8(R0), R9
	ADD R9<<3, R4, R10
	ADD R9<<3, R10, R9
	MOVD 280(R0), R11
	ADD R8<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L5:
	ADD R13<<3, R4, R23
	FMOVD 64(R23), F0
	ADD R13<<3, R10, R24
	FMOVD 64(R24), F13
	ADD R13<<3, R9, R25
	FMOVD 64(R25), F14
	FMOVQ 0(R11), F15
	WORD $0x4fc011e1 // fmla v1.2d, v15.2d, v0.d[0]
	WORD $0x4fcd11e5 // fmla v5.2d, v15.2d, v13.d[0]
	WORD $0x4fce11e9 // fmla v9.2d, v15.2d, v14.d[0]
	FMOVQ 16(R11), F15
	WORD $0x4fc011e2 // fmla v2.2d, v15.2d, v0.d[0]
	WORD $0x4fcd11e6 // fmla v6.2d, v15.2d, v13.d[0]
	WORD $0x4fce11ea // fmla v10.2d, v15.2d, v14.d[0]
	FMOVQ 32(R11), F15
	WORD $0x4fc011e3 // fmla v3.2d, v15.2d, v0.d[0]
	WORD $0x4fcd11e7 // fmla v7.2d, v15.2d, v13.d[0]
	WORD $0x4fce11eb // fmla v11.2d, v15.2d, v14.d[0]
	FMOVQ 48(R11), F15
	WORD $0x4fc011e4 // fmla v4.2d, v15.2d, v0.d[0]
	WORD $0x4fcd11e8 // fmla v8.2d, v15.2d, v13.d[0]
	WORD $0x4fce11ec // fmla v12.2d, v15.2d, v14.d[0]
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L5
	ADD R8<<3, R5, R9
	MOVD 160(R0), R10
	ADD R10<<3, R9, R11
	ADD R10<<3, R11, R10
	FMOVQ 0(R9), F0
	WORD $0x6e60dc21 // fmul v1.2d, v1.2d, v0.2d
	FMOVQ 16(R9), F0
	WORD $0x6e60dc42 // fmul v2.2d, v2.2d, v0.2d
	FMOVQ 32(R9), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	FMOVQ 48(R9), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	FMOVD 0(R4), F0
	WORD $0x4fc01025 // fmla v5.2d, v1.2d, v0.d[0]
	WORD $0x4fc01046 // fmla v6.2d, v2.2d, v0.d[0]
	WORD $0x4fc01067 // fmla v7.2d, v3.2d, v0.d[0]
	WORD $0x4fc01088 // fmla v8.2d, v4.2d, v0.d[0]
	FMOVD 8(R4), F0
	WORD $0x4fc01029 // fmla v9.2d, v1.2d, v0.d[0]
	FMOVQ 0(R11), F13
	WORD $0x6e6ddca5 // fmul v5.2d, v5.2d, v13.2d
	WORD $0x4fc0104a // fmla v10.2d, v2.2d, v0.d[0]
	FMOVQ 16(R11), F13
	WORD $0x6e6ddcc6 // fmul v6.2d, v6.2d, v13.2d
	WORD $0x4fc0106b // fmla v11.2d, v3.2d, v0.d[0]
	FMOVQ 32(R11), F13
	WORD $0x6e6ddce7 // fmul v7.2d, v7.2d, v13.2d
	WORD $0x4fc0108c // fmla v12.2d, v4.2d, v0.d[0]
	FMOVQ 48(R11), F0
	WORD $0x6e60dd08 // fmul v8.2d, v8.2d, v0.2d
	FMOVD 16(R4), F0
	WORD $0x4fc010a9 // fmla v9.2d, v5.2d, v0.d[0]
	FMOVQ 0(R10), F13
	WORD $0x6e6ddd29 // fmul v9.2d, v9.2d, v13.2d
	WORD $0x4fc010ca // fmla v10.2d, v6.2d, v0.d[0]
	FMOVQ 16(R10), F13
	WORD $0x6e6ddd4a // fmul v10.2d, v10.2d, v13.2d
	WORD $0x4fc010eb // fmla v11.2d, v7.2d, v0.d[0]
	FMOVQ 32(R10), F13
	WORD $0x6e6ddd6b // fmul v11.2d, v11.2d, v13.2d
	WORD $0x4fc0110c // fmla v12.2d, v8.2d, v0.d[0]
	FMOVQ 48(R10), F0
	WORD $0x6e60dd8c // fmul v12.2d, v12.2d, v0.2d
	MOVBU 632(R0), R9
	MOVBU 528(R0), R10
	ADD R10, R9, R9
	CMP $1, R9
	BLT L6
	MOVD 368(R0), R9
	ADD R3<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R10
	ADD R1<<3, R10, R11
	FMOVQ F1, 0(R9)
	FMOVQ F5, 0(R10)
	FMOVQ F9, 0(R11)
	FMOVQ F2, 16(R9)
	FMOVQ F6, 16(R10)
	FMOVQ F10, 16(R11)
	FMOVQ F3, 32(R9)
	FMOVQ F7, 32(R10)
	FMOVQ F11, 32(R11)
	FMOVQ F4, 48(R9)
	FMOVQ F8, 48(R10)
	FMOVQ F12, 48(R11)
L6:
	MOVBU 529(R0), R9
	CMP $0, R9
	BEQ L8
	MOVD 584(R0), R9
	ADD R8<<3, R9, R9
	MOVD 560(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVD 536(R0), R11
	ADD R3<<3, R11, R11
	ADD R8<<3, R11, R11
	ADD R1<<3, R11, R12
	ADD R1<<3, R12, R13
	MOVWU 0(R10), R14
	MUL R1, R14, R14
	ADD R14<<3, R9, R14
	FMOVQ 0(R11), F0
	FMOVQ 0(R14), F13
	WORD $0x4e60cc2d // fmla v13.2d, v1.2d, v0.2d
	FMOVQ F13, 0(R14)
	FMOVQ 16(R11), F0
	FMOVQ 16(R14), F13
	WORD $0x4e60cc4d // fmla v13.2d, v2.2d, v0.2d
	FMOVQ F13, 16(R14)
	FMOVQ 32(R11), F0
	FMOVQ 32(R14), F13
	WORD $0x4e60cc6d // fmla v13.2d, v3.2d, v0.2d
	FMOVQ F13, 32(R14)
	FMOVQ 48(R11), F0
	FMOVQ 48(R14), F13
	WORD $0x4e60cc8d // fmla v13.2d, v4.2d, v0.2d
	FMOVQ F13, 48(R14)
	MOVWU 16(R10), R11
	MUL R1, R11, R11
	ADD R11<<3, R9, R11
	FMOVQ 0(R12), F0
	FMOVQ 0(R11), F13
	WORD $0x4e60ccad // fmla v13.2d, v5.2d, v0.2d
	FMOVQ F13, 0(R11)
	FMOVQ 16(R12), F0
	FMOVQ 16(R11), F13
	WORD $0x4e60cccd // fmla v13.2d, v6.2d, v0.2d
	FMOVQ F13, 16(R11)
	FMOVQ 32(R12), F0
	FMOVQ 32(R11), F13
	WORD $0x4e60cced // fmla v13.2d, v7.2d, v0.2d
	FMOVQ F13, 32(R11)
	FMOVQ 48(R12), F0
	FMOVQ 48(R11), F13
	WORD $0x4e60cd0d // fmla v13.2d, v8.2d, v0.2d
	FMOVQ F13, 48(R11)
	MOVWU 32(R10), R10
	MUL R1, R10, R10
	ADD R10<<3, R9, R9
	FMOVQ 0(R13), F0
	FMOVQ 0(R9), F13
	WORD $0x4e60cd2d // fmla v13.2d, v9.2d, v0.2d
	FMOVQ F13, 0(R9)
	FMOVQ 16(R13), F0
	FMOVQ 16(R9), F13
	WORD $0x4e60cd4d // fmla v13.2d, v10.2d, v0.2d
	FMOVQ F13, 16(R9)
	FMOVQ 32(R13), F0
	FMOVQ 32(R9), F13
	WORD $0x4e60cd6d // fmla v13.2d, v11.2d, v0.2d
	FMOVQ F13, 32(R9)
	FMOVQ 48(R13), F0
	FMOVQ 48(R9), F13
	WORD $0x4e60cd8d // fmla v13.2d, v12.2d, v0.2d
	FMOVQ F13, 48(R9)
L8:
	ADD $3, R2, R2
	MOVD $3, R23
	MUL R23, R1, R9
	ADD R9, R3, R3
	MOVD 8(R0), R9
	MOVD $3, R23
	MUL R23, R9, R9
	ADD $8, R9, R9
	ADD R9<<3, R4, R4
	MOVD 160(R0), R9
	MOVD $3, R23
	MUL R23, R9, R9
	ADD R9<<3, R5, R5
	CMP R6, R2
	BGE L10
L12:
	MOVD 320(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVD 112(R0), R10
	ADD R3<<3, R10, R10
	ADD R8<<3, R10, R10
	ADD R1<<3, R10, R11
	ADD R1<<3, R11, R12
	FMOVD 24(R9), F0
	FMOVQ 0(R10), F13
	WORD $0x4fc091ad // fmul v13.2d, v13.2d, v0.d[0]
	FMOVQ 16(R10), F14
	WORD $0x4fc091ce // fmul v14.2d, v14.2d, v0.d[0]
	FMOVQ 32(R10), F15
	WORD $0x4fc091ef // fmul v15.2d, v15.2d, v0.d[0]
	FMOVQ 48(R10), F16
	WORD $0x4fc09210 // fmul v16.2d, v16.2d, v0.d[0]
	FMOVD 40(R9), F0
	FMOVQ 0(R11), F17
	WORD $0x4fc09231 // fmul v17.2d, v17.2d, v0.d[0]
	FMOVQ 16(R11), F18
	WORD $0x4fc09252 // fmul v18.2d, v18.2d, v0.d[0]
	FMOVQ 32(R11), F19
	WORD $0x4fc09273 // fmul v19.2d, v19.2d, v0.d[0]
	FMOVQ 48(R11), F20
	WORD $0x4fc09294 // fmul v20.2d, v20.2d, v0.d[0]
	FMOVD 56(R9), F0
	FMOVQ 0(R12), F21
	WORD $0x4fc092b5 // fmul v21.2d, v21.2d, v0.d[0]
	FMOVQ 16(R12), F22
	WORD $0x4fc092d6 // fmul v22.2d, v22.2d, v0.d[0]
	FMOVQ 32(R12), F23
	WORD $0x4fc092f7 // fmul v23.2d, v23.2d, v0.d[0]
	FMOVQ 48(R12), F24
	WORD $0x4fc09318 // fmul v24.2d, v24.2d, v0.d[0]
	MOVD 8(R0), R9
	ADD R9<<3, R4, R10
	ADD R9<<3, R10, R9
	MOVD 504(R0), R11
	LSL $4, R2, R12
	ADD R12, R11, R11
	MOVWU -48(R11), R12
	MOVD 8(R0), R13
	MUL R13, R12, R12
	MOVD 408(R0), R13
	ADD R12<<3, R13, R13
	MOVWU -32(R11), R12
	MOVD 8(R0), R14
	MUL R14, R12, R12
	MOVD 408(R0), R14
	ADD R12<<3, R14, R14
	MOVWU -16(R11), R11
	MOVD 8(R0), R12
	MUL R12, R11, R11
	MOVD 408(R0), R12
	ADD R11<<3, R12, R12
	MOVD 280(R0), R11
	ADD R8<<3, R11, R11
	MOVD 0(R0), R15
	MOVD $0, R16
L13:
	FMOVQ 0(R11), F0
	FMOVQ 16(R11), F25
	FMOVQ 32(R11), F26
	FMOVQ 48(R11), F27
	ADD R16<<3, R13, R26
	FMOVD 0(R26), F28
	WORD $0x4fdc1020 // fmla v0.2d, v1.2d, v28.d[0]
	WORD $0x4fdc1059 // fmla v25.2d, v2.2d, v28.d[0]
	WORD $0x4fdc107a // fmla v26.2d, v3.2d, v28.d[0]
	WORD $0x4fdc109b // fmla v27.2d, v4.2d, v28.d[0]
	ADD R16<<3, R14, R23
	FMOVD 0(R23), F28
	WORD $0x4fdc10a0 // fmla v0.2d, v5.2d, v28.d[0]
	WORD $0x4fdc10d9 // fmla v25.2d, v6.2d, v28.d[0]
	WORD $0x4fdc10fa // fmla v26.2d, v7.2d, v28.d[0]
	WORD $0x4fdc111b // fmla v27.2d, v8.2d, v28.d[0]
	ADD R16<<3, R12, R24
	FMOVD 0(R24), F28
	WORD $0x4fdc1120 // fmla v0.2d, v9.2d, v28.d[0]
	FMOVQ F0, 0(R11)
	WORD $0x4fdc1159 // fmla v25.2d, v10.2d, v28.d[0]
	FMOVQ F25, 16(R11)
	WORD $0x4fdc117a // fmla v26.2d, v11.2d, v28.d[0]
	FMOVQ F26, 32(R11)
	WORD $0x4fdc119b // fmla v27.2d, v12.2d, v28.d[0]
	FMOVQ F27, 48(R11)
	ADD R16<<3, R4, R25
	FMOVD 64(R25), F28
	WORD $0x4fdc100d // fmla v13.2d, v0.2d, v28.d[0]
	WORD $0x4fdc132e // fmla v14.2d, v25.2d, v28.d[0]
	WORD $0x4fdc134f // fmla v15.2d, v26.2d, v28.d[0]
	WORD $0x4fdc1370 // fmla v16.2d, v27.2d, v28.d[0]
	ADD R16<<3, R10, R26
	FMOVD 64(R26), F28
	WORD $0x4fdc1011 // fmla v17.2d, v0.2d, v28.d[0]
	WORD $0x4fdc1332 // fmla v18.2d, v25.2d, v28.d[0]
	WORD $0x4fdc1353 // fmla v19.2d, v26.2d, v28.d[0]
	WORD $0x4fdc1374 // fmla v20.2d, v27.2d, v28.d[0]
	ADD R16<<3, R9, R23
	FMOVD 64(R23), F28
	WORD $0x4fdc1015 // fmla v21.2d, v0.2d, v28.d[0]
	WORD $0x4fdc1336 // fmla v22.2d, v25.2d, v28.d[0]
	WORD $0x4fdc1357 // fmla v23.2d, v26.2d, v28.d[0]
	WORD $0x4fdc1378 // fmla v24.2d, v27.2d, v28.d[0]
	ADD R1<<3, R11, R11
	ADD $1, R16, R16
	CMP R15, R16
	BLT L13
	ADD R8<<3, R5, R9
	MOVD 160(R0), R10
	ADD R10<<3, R9, R11
	ADD R10<<3, R11, R10
	FMOVQ 0(R9), F0
	WORD $0x6e60ddad // fmul v13.2d, v13.2d, v0.2d
	FMOVQ 16(R9), F0
	WORD $0x6e60ddce // fmul v14.2d, v14.2d, v0.2d
	FMOVQ 32(R9), F0
	WORD $0x6e60ddef // fmul v15.2d, v15.2d, v0.2d
	FMOVQ 48(R9), F0
	WORD $0x6e60de10 // fmul v16.2d, v16.2d, v0.2d
	FMOVD 0(R4), F0
	WORD $0x4fc011b1 // fmla v17.2d, v13.2d, v0.d[0]
	WORD $0x4fc011d2 // fmla v18.2d, v14.2d, v0.d[0]
	WORD $0x4fc011f3 // fmla v19.2d, v15.2d, v0.d[0]
	WORD $0x4fc01214 // fmla v20.2d, v16.2d, v0.d[0]
	FMOVD 8(R4), F0
	WORD $0x4fc011b5 // fmla v21.2d, v13.2d, v0.d[0]
	FMOVQ 0(R11), F25
	WORD $0x6e79de31 // fmul v17.2d, v17.2d, v25.2d
	WORD $0x4fc011d6 // fmla v22.2d, v14.2d, v0.d[0]
	FMOVQ 16(R11), F25
	WORD $0x6e79de52 // fmul v18.2d, v18.2d, v25.2d
	WORD $0x4fc011f7 // fmla v23.2d, v15.2d, v0.d[0]
	FMOVQ 32(R11), F25
	WORD $0x6e79de73 // fmul v19.2d, v19.2d, v25.2d
	WORD $0x4fc01218 // fmla v24.2d, v16.2d, v0.d[0]
	FMOVQ 48(R11), F0
	WORD $0x6e60de94 // fmul v20.2d, v20.2d, v0.2d
	FMOVD 16(R4), F0
	WORD $0x4fc01235 // fmla v21.2d, v17.2d, v0.d[0]
	FMOVQ 0(R10), F25
	WORD $0x6e79deb5 // fmul v21.2d, v21.2d, v25.2d
	WORD $0x4fc01256 // fmla v22.2d, v18.2d, v0.d[0]
	FMOVQ 16(R10), F25
	WORD $0x6e79ded6 // fmul v22.2d, v22.2d, v25.2d
	WORD $0x4fc01277 // fmla v23.2d, v19.2d, v0.d[0]
	FMOVQ 32(R10), F25
	WORD $0x6e79def7 // fmul v23.2d, v23.2d, v25.2d
	WORD $0x4fc01298 // fmla v24.2d, v20.2d, v0.d[0]
	FMOVQ 48(R10), F0
	WORD $0x6e60df18 // fmul v24.2d, v24.2d, v0.2d
	MOVBU 632(R0), R9
	MOVBU 528(R0), R10
	ADD R10, R9, R9
	CMP $1, R9
	BLT L14
	MOVD 368(R0), R9
	ADD R3<<3, R9, R9
	ADD R1<<3, R9, R9
	ADD R8<<3, R9, R9
	ADD R1<<3, R9, R10
	ADD R1<<3, R10, R11
	FMOVQ F13, 0(R9)
	FMOVQ F17, 0(R10)
	FMOVQ F21, 0(R11)
	FMOVQ F14, 16(R9)
	FMOVQ F18, 16(R10)
	FMOVQ F22, 16(R11)
	FMOVQ F15, 32(R9)
	FMOVQ F19, 32(R10)
	FMOVQ F23, 32(R11)
	FMOVQ F16, 48(R9)
	FMOVQ F20, 48(R10)
	FMOVQ F24, 48(R11)
L14:
	MOVBU 529(R0), R9
	CMP $0, R9
	BEQ L16
	MOVD 584(R0), R9
	ADD R8<<3, R9, R9
	MOVD 560(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVD 536(R0), R11
	ADD R3<<3, R11, R11
	ADD R8<<3, R11, R11
	ADD R1<<3, R11, R12
	ADD R1<<3, R12, R13
	MOVWU 0(R10), R14
	MUL R1, R14, R14
	ADD R14<<3, R9, R14
	FMOVQ 0(R11), F0
	FMOVQ 0(R14), F25
	WORD $0x4e60cdb9 // fmla v25.2d, v13.2d, v0.2d
	FMOVQ F25, 0(R14)
	FMOVQ 16(R11), F0
	FMOVQ 16(R14), F25
	WORD $0x4e60cdd9 // fmla v25.2d, v14.2d, v0.2d
	FMOVQ F25, 16(R14)
	FMOVQ 32(R11), F0
	FMOVQ 32(R14), F25
	WORD $0x4e60cdf9 // fmla v25.2d, v15.2d, v0.2d
	FMOVQ F25, 32(R14)
	FMOVQ 48(R11), F0
	FMOVQ 48(R14), F25
	WORD $0x4e60ce19 // fmla v25.2d, v16.2d, v0.2d
	FMOVQ F25, 48(R14)
	MOVWU 16(R10), R11
	MUL R1, R11, R11
	ADD R11<<3, R9, R11
	FMOVQ 0(R12), F0
	FMOVQ 0(R11), F25
	WORD $0x4e60ce39 // fmla v25.2d, v17.2d, v0.2d
	FMOVQ F25, 0(R11)
	FMOVQ 16(R12), F0
	FMOVQ 16(R11), F25
	WORD $0x4e60ce59 // fmla v25.2d, v18.2d, v0.2d
	FMOVQ F25, 16(R11)
	FMOVQ 32(R12), F0
	FMOVQ 32(R11), F25
	WORD $0x4e60ce79 // fmla v25.2d, v19.2d, v0.2d
	FMOVQ F25, 32(R11)
	FMOVQ 48(R12), F0
	FMOVQ 48(R11), F25
	WORD $0x4e60ce99 // fmla v25.2d, v20.2d, v0.2d
	FMOVQ F25, 48(R11)
	MOVWU 32(R10), R10
	MUL R1, R10, R10
	ADD R10<<3, R9, R9
	FMOVQ 0(R13), F0
	FMOVQ 0(R9), F25
	WORD $0x4e60ceb9 // fmla v25.2d, v21.2d, v0.2d
	FMOVQ F25, 0(R9)
	FMOVQ 16(R13), F0
	FMOVQ 16(R9), F25
	WORD $0x4e60ced9 // fmla v25.2d, v22.2d, v0.2d
	FMOVQ F25, 16(R9)
	FMOVQ 32(R13), F0
	FMOVQ 32(R9), F25
	WORD $0x4e60cef9 // fmla v25.2d, v23.2d, v0.2d
	FMOVQ F25, 32(R9)
	FMOVQ 48(R13), F0
	FMOVQ 48(R9), F25
	WORD $0x4e60cf19 // fmla v25.2d, v24.2d, v0.2d
	FMOVQ F25, 48(R9)
L16:
	VMOV V13.B16, V1.B16
	VMOV V17.B16, V5.B16
	VMOV V21.B16, V9.B16
	VMOV V14.B16, V2.B16
	VMOV V18.B16, V6.B16
	VMOV V22.B16, V10.B16
	VMOV V15.B16, V3.B16
	VMOV V19.B16, V7.B16
	VMOV V23.B16, V11.B16
	VMOV V16.B16, V4.B16
	VMOV V20.B16, V8.B16
	VMOV V24.B16, V12.B16
	ADD $3, R2, R2
	MOVD $3, R23
	MUL R23, R1, R9
	ADD R9, R3, R3
	MOVD 8(R0), R9
	MOVD $3, R23
	MUL R23, R9, R9
	ADD $8, R9, R9
	ADD R9<<3, R4, R4
	MOVD 160(R0), R9
	MOVD $3, R23
	MUL R23, R9, R9
	ADD R9<<3, R5, R5
	CMP R6, R2
	BLT L12
L10:
	MOVD 504(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVWU -48(R9), R10
	MOVD 8(R0), R11
	MUL R11, R10, R10
	MOVD 408(R0), R11
	ADD R10<<3, R11, R11
	MOVWU -32(R9), R10
	MOVD 8(R0), R12
	MUL R12, R10, R10
	MOVD 408(R0), R12
	ADD R10<<3, R12, R12
	MOVWU -16(R9), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVD 280(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R0), R8
	MOVD $0, R13
L18:
	ADD R13<<3, R11, R24
	FMOVD 0(R24), F0
	ADD R13<<3, R12, R25
	FMOVD 0(R25), F13
	ADD R13<<3, R10, R26
	FMOVD 0(R26), F14
	FMOVQ 0(R9), F15
	WORD $0x4fc0102f // fmla v15.2d, v1.2d, v0.d[0]
	WORD $0x4fcd10af // fmla v15.2d, v5.2d, v13.d[0]
	WORD $0x4fce112f // fmla v15.2d, v9.2d, v14.d[0]
	FMOVQ F15, 0(R9)
	FMOVQ 16(R9), F15
	WORD $0x4fc0104f // fmla v15.2d, v2.2d, v0.d[0]
	WORD $0x4fcd10cf // fmla v15.2d, v6.2d, v13.d[0]
	WORD $0x4fce114f // fmla v15.2d, v10.2d, v14.d[0]
	FMOVQ F15, 16(R9)
	FMOVQ 32(R9), F15
	WORD $0x4fc0106f // fmla v15.2d, v3.2d, v0.d[0]
	WORD $0x4fcd10ef // fmla v15.2d, v7.2d, v13.d[0]
	WORD $0x4fce116f // fmla v15.2d, v11.2d, v14.d[0]
	FMOVQ F15, 32(R9)
	FMOVQ 48(R9), F15
	WORD $0x4fc0108f // fmla v15.2d, v4.2d, v0.d[0]
	WORD $0x4fcd110f // fmla v15.2d, v8.2d, v13.d[0]
	WORD $0x4fce118f // fmla v15.2d, v12.2d, v14.d[0]
	FMOVQ F15, 48(R9)
	ADD R1<<3, R9, R9
	ADD $1, R13, R13
	CMP R8, R13
	BLT L18
L3:
	CMP $4, R7
	BNE L20
	MOVD $0, R7
	MOVD 320(R0), R8
	LSL $4, R2, R9
	ADD R9, R8, R8
	MOVD 112(R0), R9
	ADD R3<<3, R9, R9
	ADD R7<<3, R9, R9
	ADD R1<<3, R9, R10
	ADD R1<<3, R10, R11
	FMOVD 24(R8), F0
	FMOVQ 0(R9), F1
	WORD $0x4fc09021 // fmul v1.2d, v1.2d, v0.d[0]
	FMOVQ 16(R9), F2
	WORD $0x4fc09042 // fmul v2.2d, v2.2d, v0.d[0]
	FMOVD 40(R8), F0
	FMOVQ 0(R10), F3
	WORD $0x4fc09063 // fmul v3.2d, v3.2d, v0.d[0]
	FMOVQ 16(R10), F4
	WORD $0x4fc09084 // fmul v4.2d, v4.2d, v0.d[0]
	FMOVD 56(R8), F0
	FMOVQ 0(R11), F5
	WORD $0x4fc090a5 // fmul v5.2d, v5.2d, v0.d[0]
	FMOVQ 16(R11), F6
	WORD $0x4fc090c6 // fmul v6.2d, v6.2d, v0.d[0]
	MOVD 8(R0), R8
	ADD R8<<3, R4, R9
	ADD R8<<3, R9, R8
	MOVD 280(R0), R10
	ADD R7<<3, R10, R10
	MOVD 0(R0), R11
	MOVD $0, R12
L22:
	ADD R12<<3, R4, R23
	FMOVD 64(R23), F0
	ADD R12<<3, R9, R24
	FMOVD 64(R24), F7
	ADD R12<<3, R8, R25
	FMOVD 64(R25), F8
	FMOVQ 0(R10), F9
	WORD $0x4fc01121 // fmla v1.2d, v9.2d, v0.d[0]
	WORD $0x4fc71123 // fmla v3.2d, v9.2d, v7.d[0]
	WORD $0x4fc81125 // fmla v5.2d, v9.2d, v8.d[0]
	FMOVQ 16(R10), F9
	WORD $0x4fc01122 // fmla v2.2d, v9.2d, v0.d[0]
	WORD $0x4fc71124 // fmla v4.2d, v9.2d, v7.d[0]
	WORD $0x4fc81126 // fmla v6.2d, v9.2d, v8.d[0]
	ADD R1<<3, R10, R10
	ADD $1, R12, R12
	CMP R11, R12
	BLT L22
	ADD R7<<3, R5, R8
	MOVD 160(R0), R9
	ADD R9<<3, R8, R10
	ADD R9<<3, R10, R9
	FMOVQ 0(R8), F0
	WORD $0x6e60dc21 // fmul v1.2d, v1.2d, v0.2d
	FMOVQ 16(R8), F0
	WORD $0x6e60dc42 // fmul v2.2d, v2.2d, v0.2d
	FMOVD 0(R4), F0
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	WORD $0x4fc01044 // fmla v4.2d, v2.2d, v0.d[0]
	FMOVD 8(R4), F0
	WORD $0x4fc01025 // fmla v5.2d, v1.2d, v0.d[0]
	FMOVQ 0(R10), F7
	WORD $0x6e67dc63 // fmul v3.2d, v3.2d, v7.2d
	WORD $0x4fc01046 // fmla v6.2d, v2.2d, v0.d[0]
	FMOVQ 16(R10), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	FMOVD 16(R4), F0
	WORD $0x4fc01065 // fmla v5.2d, v3.2d, v0.d[0]
	FMOVQ 0(R9), F7
	WORD $0x6e67dca5 // fmul v5.2d, v5.2d, v7.2d
	WORD $0x4fc01086 // fmla v6.2d, v4.2d, v0.d[0]
	FMOVQ 16(R9), F0
	WORD $0x6e60dcc6 // fmul v6.2d, v6.2d, v0.2d
	MOVBU 632(R0), R8
	MOVBU 528(R0), R9
	ADD R9, R8, R8
	CMP $1, R8
	BLT L23
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	ADD R1<<3, R8, R9
	ADD R1<<3, R9, R10
	FMOVQ F1, 0(R8)
	FMOVQ F3, 0(R9)
	FMOVQ F5, 0(R10)
	FMOVQ F2, 16(R8)
	FMOVQ F4, 16(R9)
	FMOVQ F6, 16(R10)
L23:
	MOVBU 529(R0), R8
	CMP $0, R8
	BEQ L25
	MOVD 584(R0), R8
	ADD R7<<3, R8, R8
	MOVD 560(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVD 536(R0), R10
	ADD R3<<3, R10, R10
	ADD R7<<3, R10, R10
	ADD R1<<3, R10, R11
	ADD R1<<3, R11, R12
	MOVWU 0(R9), R13
	MUL R1, R13, R13
	ADD R13<<3, R8, R13
	FMOVQ 0(R10), F0
	FMOVQ 0(R13), F7
	WORD $0x4e60cc27 // fmla v7.2d, v1.2d, v0.2d
	FMOVQ F7, 0(R13)
	FMOVQ 16(R10), F0
	FMOVQ 16(R13), F7
	WORD $0x4e60cc47 // fmla v7.2d, v2.2d, v0.2d
	FMOVQ F7, 16(R13)
	MOVWU 16(R9), R10
	MUL R1, R10, R10
	ADD R10<<3, R8, R10
	FMOVQ 0(R11), F0
	FMOVQ 0(R10), F7
	WORD $0x4e60cc67 // fmla v7.2d, v3.2d, v0.2d
	FMOVQ F7, 0(R10)
	FMOVQ 16(R11), F0
	FMOVQ 16(R10), F7
	WORD $0x4e60cc87 // fmla v7.2d, v4.2d, v0.2d
	FMOVQ F7, 16(R10)
	MOVWU 32(R9), R9
	MUL R1, R9, R9
	ADD R9<<3, R8, R8
	FMOVQ 0(R12), F0
	FMOVQ 0(R8), F7
	WORD $0x4e60cca7 // fmla v7.2d, v5.2d, v0.2d
	FMOVQ F7, 0(R8)
	FMOVQ 16(R12), F0
	FMOVQ 16(R8), F7
	WORD $0x4e60ccc7 // fmla v7.2d, v6.2d, v0.2d
	FMOVQ F7, 16(R8)
L25:
	ADD $3, R2, R2
	MOVD $3, R23
	MUL R23, R1, R8
	ADD R8, R3, R3
	MOVD 8(R0), R8
	MOVD $3, R23
	MUL R23, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R4
	MOVD 160(R0), R8
	MOVD $3, R23
	MUL R23, R8, R8
	ADD R8<<3, R5, R5
	CMP R6, R2
	BGE L27
L29:
	MOVD 320(R0), R8
	LSL $4, R2, R9
	ADD R9, R8, R8
	MOVD 112(R0), R9
	ADD R3<<3, R9, R9
	ADD R7<<3, R9, R9
	ADD R1<<3, R9, R10
	ADD R1<<3, R10, R11
	FMOVD 24(R8), F0
	FMOVQ 0(R9), F7
	WORD $0x4fc090e7 // fmul v7.2d, v7.2d, v0.d[0]
	FMOVQ 16(R9), F8
	WORD $0x4fc09108 // fmul v8.2d, v8.2d, v0.d[0]
	FMOVD 40(R8), F0
	FMOVQ 0(R10), F9
	WORD $0x4fc09129 // fmul v9.2d, v9.2d, v0.d[0]
	FMOVQ 16(R10), F10
	WORD $0x4fc0914a // fmul v10.2d, v10.2d, v0.d[0]
	FMOVD 56(R8), F0
	FMOVQ 0(R11), F11
	WORD $0x4fc0916b // fmul v11.2d, v11.2d, v0.d[0]
	FMOVQ 16(R11), F12
	WORD $0x4fc0918c // fmul v12.2d, v12.2d, v0.d[0]
	MOVD 8(R0), R8
	ADD R8<<3, R4, R9
	ADD R8<<3, R9, R8
	MOVD 504(R0), R10
	LSL $4, R2, R11
	ADD R11, R10, R10
	MOVWU -48(R10), R11
	MOVD 8(R0), R12
	MUL R12, R11, R11
	MOVD 408(R0), R12
	ADD R11<<3, R12, R12
	MOVWU -32(R10), R11
	MOVD 8(R0), R13
	MUL R13, R11, R11
	MOVD 408(R0), R13
	ADD R11<<3, R13, R13
	MOVWU -16(R10), R10
	MOVD 8(R0), R11
	MUL R11, R10, R10
	MOVD 408(R0), R11
	ADD R10<<3, R11, R11
	MOVD 280(R0), R10
	ADD R7<<3, R10, R10
	MOVD 0(R0), R14
	MOVD $0, R15
L30:
	FMOVQ 0(R10), F0
	FMOVQ 16(R10), F13
	ADD R15<<3, R12, R26
	FMOVD 0(R26), F14
	WORD $0x4fce1020 // fmla v0.2d, v1.2d, v14.d[0]
	WORD $0x4fce104d // fmla v13.2d, v2.2d, v14.d[0]
	ADD R15<<3, R13, R23
	FMOVD 0(R23), F14
	WORD $0x4fce1060 // fmla v0.2d, v3.2d, v14.d[0]
	WORD $0x4fce108d // fmla v13.2d, v4.2d, v14.d[0]
	ADD R15<<3, R11, R24
	FMOVD 0(R24), F14
	WORD $0x4fce10a0 // fmla v0.2d, v5.2d, v14.d[0]
	FMOVQ F0, 0(R10)
	WORD $0x4fce10cd // fmla v13.2d, v6.2d, v14.d[0]
	FMOVQ F13, 16(R10)
	ADD R15<<3, R4, R25
	FMOVD 64(R25), F14
	WORD $0x4fce1007 // fmla v7.2d, v0.2d, v14.d[0]
	WORD $0x4fce11a8 // fmla v8.2d, v13.2d, v14.d[0]
	ADD R15<<3, R9, R26
	FMOVD 64(R26), F14
	WORD $0x4fce1009 // fmla v9.2d, v0.2d, v14.d[0]
	WORD $0x4fce11aa // fmla v10.2d, v13.2d, v14.d[0]
	ADD R15<<3, R8, R23
	FMOVD 64(R23), F14
	WORD $0x4fce100b // fmla v11.2d, v0.2d, v14.d[0]
	WORD $0x4fce11ac // fmla v12.2d, v13.2d, v14.d[0]
	ADD R1<<3, R10, R10
	ADD $1, R15, R15
	CMP R14, R15
	BLT L30
	ADD R7<<3, R5, R8
	MOVD 160(R0), R9
	ADD R9<<3, R8, R10
	ADD R9<<3, R10, R9
	FMOVQ 0(R8), F0
	WORD $0x6e60dce7 // fmul v7.2d, v7.2d, v0.2d
	FMOVQ 16(R8), F0
	WORD $0x6e60dd08 // fmul v8.2d, v8.2d, v0.2d
	FMOVD 0(R4), F0
	WORD $0x4fc010e9 // fmla v9.2d, v7.2d, v0.d[0]
	WORD $0x4fc0110a // fmla v10.2d, v8.2d, v0.d[0]
	FMOVD 8(R4), F0
	WORD $0x4fc010eb // fmla v11.2d, v7.2d, v0.d[0]
	FMOVQ 0(R10), F13
	WORD $0x6e6ddd29 // fmul v9.2d, v9.2d, v13.2d
	WORD $0x4fc0110c // fmla v12.2d, v8.2d, v0.d[0]
	FMOVQ 16(R10), F0
	WORD $0x6e60dd4a // fmul v10.2d, v10.2d, v0.2d
	FMOVD 16(R4), F0
	WORD $0x4fc0112b // fmla v11.2d, v9.2d, v0.d[0]
	FMOVQ 0(R9), F13
	WORD $0x6e6ddd6b // fmul v11.2d, v11.2d, v13.2d
	WORD $0x4fc0114c // fmla v12.2d, v10.2d, v0.d[0]
	FMOVQ 16(R9), F0
	WORD $0x6e60dd8c // fmul v12.2d, v12.2d, v0.2d
	MOVBU 632(R0), R8
	MOVBU 528(R0), R9
	ADD R9, R8, R8
	CMP $1, R8
	BLT L31
	MOVD 368(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R8
	ADD R1<<3, R8, R9
	ADD R1<<3, R9, R10
	FMOVQ F7, 0(R8)
	FMOVQ F9, 0(R9)
	FMOVQ F11, 0(R10)
	FMOVQ F8, 16(R8)
	FMOVQ F10, 16(R9)
	FMOVQ F12, 16(R10)
L31:
	MOVBU 529(R0), R8
	CMP $0, R8
	BEQ L33
	MOVD 584(R0), R8
	ADD R7<<3, R8, R8
	MOVD 560(R0), R9
	LSL $4, R2, R10
	ADD R10, R9, R9
	MOVD 536(R0), R10
	ADD R3<<3, R10, R10
	ADD R7<<3, R10, R10
	ADD R1<<3, R10, R11
	ADD R1<<3, R11, R12
	MOVWU 0(R9), R13
	MUL R1, R13, R13
	ADD R13<<3, R8, R13
	FMOVQ 0(R10), F0
	FMOVQ 0(R13), F13
	WORD $0x4e60cced // fmla v13.2d, v7.2d, v0.2d
	FMOVQ F13, 0(R13)
	FMOVQ 16(R10), F0
	FMOVQ 16(R13), F13
	WORD $0x4e60cd0d // fmla v13.2d, v8.2d, v0.2d
	FMOVQ F13, 16(R13)
	MOVWU 16(R9), R10
	MUL R1, R10, R10
	ADD R10<<3, R8, R10
	FMOVQ 0(R11), F0
	FMOVQ 0(R10), F13
	WORD $0x4e60cd2d // fmla v13.2d, v9.2d, v0.2d
	FMOVQ F13, 0(R10)
	FMOVQ 16(R11), F0
	FMOVQ 16(R10), F13
	WORD $0x4e60cd4d // fmla v13.2d, v10.2d, v0.2d
	FMOVQ F13, 16(R10)
	MOVWU 32(R9), R9
	MUL R1, R9, R9
	ADD R9<<3, R8, R8
	FMOVQ 0(R12), F0
	FMOVQ 0(R8), F13
	WORD $0x4e60cd6d // fmla v13.2d, v11.2d, v0.2d
	FMOVQ F13, 0(R8)
	FMOVQ 16(R12), F0
	FMOVQ 16(R8), F13
	WORD $0x4e60cd8d // fmla v13.2d, v12.2d, v0.2d
	FMOVQ F13, 16(R8)
L33:
	VMOV V7.B16, V1.B16
	VMOV V9.B16, V3.B16
	VMOV V11.B16, V5.B16
	VMOV V8.B16, V2.B16
	VMOV V10.B16, V4.B16
	VMOV V12.B16, V6.B16
	ADD $3, R2, R2
	MOVD $3, R23
	MUL R23, R1, R8
	ADD R8, R3, R3
	MOVD 8(R0), R8
	MOVD $3, R23
	MUL R23, R8, R8
	ADD $8, R8, R8
	ADD R8<<3, R4, R4
	MOVD 160(R0), R8
	MOVD $3, R23
	MUL R23, R8, R8
	ADD R8<<3, R5, R5
	CMP R6, R2
	BLT L29
L27:
	MOVD 504(R0), R8
	LSL $4, R2, R9
	ADD R9, R8, R8
	MOVWU -48(R8), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVWU -32(R8), R9
	MOVD 8(R0), R11
	MUL R11, R9, R9
	MOVD 408(R0), R11
	ADD R9<<3, R11, R11
	MOVWU -16(R8), R8
	MOVD 8(R0), R9
	MUL R9, R8, R8
	MOVD 408(R0), R9
	ADD R8<<3, R9, R9
	MOVD 280(R0), R8
	ADD R7<<3, R8, R8
	MOVD 0(R0), R7
	MOVD $0, R12
L35:
	ADD R12<<3, R10, R24
	FMOVD 0(R24), F0
	ADD R12<<3, R11, R25
	FMOVD 0(R25), F7
	ADD R12<<3, R9, R26
	FMOVD 0(R26), F8
	FMOVQ 0(R8), F9
	WORD $0x4fc01029 // fmla v9.2d, v1.2d, v0.d[0]
	WORD $0x4fc71069 // fmla v9.2d, v3.2d, v7.d[0]
	WORD $0x4fc810a9 // fmla v9.2d, v5.2d, v8.d[0]
	FMOVQ F9, 0(R8)
	FMOVQ 16(R8), F9
	WORD $0x4fc01049 // fmla v9.2d, v2.2d, v0.d[0]
	WORD $0x4fc71089 // fmla v9.2d, v4.2d, v7.d[0]
	WORD $0x4fc810c9 // fmla v9.2d, v6.2d, v8.d[0]
	FMOVQ F9, 16(R8)
	ADD R1<<3, R8, R8
	ADD $1, R12, R12
	CMP R7, R12
	BLT L35
L20:
L1:
	CMP R6, R2
	BGE L37
L39:
	MOVD 504(R0), R7
	LSL $4, R2, R8
	ADD R8, R7, R7
	MOVWU 0(R7), R8
	MOVD 8(R0), R9
	MUL R9, R8, R8
	MOVD 408(R0), R9
	ADD R8<<3, R9, R9
	MOVWU 16(R7), R8
	MOVD 8(R0), R10
	MUL R10, R8, R8
	MOVD 408(R0), R10
	ADD R8<<3, R10, R10
	MOVWU 32(R7), R7
	MOVD 8(R0), R8
	MUL R8, R7, R7
	MOVD 408(R0), R8
	ADD R7<<3, R8, R8
	MOVD 192(R0), R7
	MOVD 200(R0), R11
	SUB R11, R7, R7
	MOVD $0, R11
L40:
	SUB R11, R7, R12
	CMP $16, R12
	BEQ L42
	CMP $28, R12
	BLT L43
L42:
	MOVD 320(R0), R12
	LSL $4, R2, R13
	ADD R13, R12, R12
	MOVD 112(R0), R13
	ADD R3<<3, R13, R13
	ADD R11<<3, R13, R13
	ADD R1<<3, R13, R14
	ADD R1<<3, R14, R15
	FMOVD 24(R12), F0
	FMOVQ 0(R13), F1
	WORD $0x4fc09021 // fmul v1.2d, v1.2d, v0.d[0]
	FMOVQ 16(R13), F2
	WORD $0x4fc09042 // fmul v2.2d, v2.2d, v0.d[0]
	FMOVQ 32(R13), F3
	WORD $0x4fc09063 // fmul v3.2d, v3.2d, v0.d[0]
	FMOVQ 48(R13), F4
	WORD $0x4fc09084 // fmul v4.2d, v4.2d, v0.d[0]
	FMOVQ 64(R13), F5
	WORD $0x4fc090a5 // fmul v5.2d, v5.2d, v0.d[0]
	FMOVQ 80(R13), F6
	WORD $0x4fc090c6 // fmul v6.2d, v6.2d, v0.d[0]
	FMOVQ 96(R13), F7
	WORD $0x4fc090e7 // fmul v7.2d, v7.2d, v0.d[0]
	FMOVQ 112(R13), F8
	WORD $0x4fc09108 // fmul v8.2d, v8.2d, v0.d[0]
	FMOVD 40(R12), F0
	FMOVQ 0(R14), F9
	WORD $0x4fc09129 // fmul v9.2d, v9.2d, v0.d[0]
	FMOVQ 16(R14), F10
	WORD $0x4fc0914a // fmul v10.2d, v10.2d, v0.d[0]
	FMOVQ 32(R14), F11
	WORD $0x4fc0916b // fmul v11.2d, v11.2d, v0.d[0]
	FMOVQ 48(R14), F12
	WORD $0x4fc0918c // fmul v12.2d, v12.2d, v0.d[0]
	FMOVQ 64(R14), F13
	WORD $0x4fc091ad // fmul v13.2d, v13.2d, v0.d[0]
	FMOVQ 80(R14), F14
	WORD $0x4fc091ce // fmul v14.2d, v14.2d, v0.d[0]
	FMOVQ 96(R14), F15
	WORD $0x4fc091ef // fmul v15.2d, v15.2d, v0.d[0]
	FMOVQ 112(R14), F16
	WORD $0x4fc09210 // fmul v16.2d, v16.2d, v0.d[0]
	FMOVD 56(R12), F0
	FMOVQ 0(R15), F17
	WORD $0x4fc09231 // fmul v17.2d, v17.2d, v0.d[0]
	FMOVQ 16(R15), F18
	WORD $0x4fc09252 // fmul v18.2d, v18.2d, v0.d[0]
	FMOVQ 32(R15), F19
	WORD $0x4fc09273 // fmul v19.2d, v19.2d, v0.d[0]
	FMOVQ 48(R15), F20
	WORD $0x4fc09294 // fmul v20.2d, v20.2d, v0.d[0]
	FMOVQ 64(R15), F21
	WORD $0x4fc092b5 // fmul v21.2d, v21.2d, v0.d[0]
	FMOVQ 80(R15), F22
	WORD $0x4fc092d6 // fmul v22.2d, v22.2d, v0.d[0]
	FMOVQ 96(R15), F23
	WORD $0x4fc092f7 // fmul v23.2d, v23.2d, v0.d[0]
	FMOVQ 112(R15), F24
	WORD $0x4fc09318 // fmul v24.2d, v24.2d, v0.d[0]
	MOVD 8(R0), R12
	ADD R12<<3, R4, R13
	ADD R12<<3, R13, R12
	MOVD 280(R0), R14
	ADD R11<<3, R14, R14
	MOVD 0(R0), R15
	MOVD $0, R16
L44:
	ADD R16<<3, R4, R23
	FMOVD 64(R23), F0
	ADD R16<<3, R13, R24
	FMOVD 64(R24), F25
	ADD R16<<3, R12, R25
	FMOVD 64(R25), F26
	FMOVQ 0(R14), F27
	WORD $0x4fc01361 // fmla v1.2d, v27.2d, v0.d[0]
	WORD $0x4fd91369 // fmla v9.2d, v27.2d, v25.d[0]
	WORD $0x4fda1371 // fmla v17.2d, v27.2d, v26.d[0]
	FMOVQ 16(R14), F27
	WORD $0x4fc01362 // fmla v2.2d, v27.2d, v0.d[0]
	WORD $0x4fd9136a // fmla v10.2d, v27.2d, v25.d[0]
	WORD $0x4fda1372 // fmla v18.2d, v27.2d, v26.d[0]
	FMOVQ 32(R14), F27
	WORD $0x4fc01363 // fmla v3.2d, v27.2d, v0.d[0]
	WORD $0x4fd9136b // fmla v11.2d, v27.2d, v25.d[0]
	WORD $0x4fda1373 // fmla v19.2d, v27.2d, v26.d[0]
	FMOVQ 48(R14), F27
	WORD $0x4fc01364 // fmla v4.2d, v27.2d, v0.d[0]
	WORD $0x4fd9136c // fmla v12.2d, v27.2d, v25.d[0]
	WORD $0x4fda1374 // fmla v20.2d, v27.2d, v26.d[0]
	FMOVQ 64(R14), F27
	WORD $0x4fc01365 // fmla v5.2d, v27.2d, v0.d[0]
	WORD $0x4fd9136d // fmla v13.2d, v27.2d, v25.d[0]
	WORD $0x4fda1375 // fmla v21.2d, v27.2d, v26.d[0]
	FMOVQ 80(R14), F27
	WORD $0x4fc01366 // fmla v6.2d, v27.2d, v0.d[0]
	WORD $0x4fd9136e // fmla v14.2d, v27.2d, v25.d[0]
	WORD $0x4fda1376 // fmla v22.2d, v27.2d, v26.d[0]
	FMOVQ 96(R14), F27
	WORD $0x4fc01367 // fmla v7.2d, v27.2d, v0.d[0]
	WORD $0x4fd9136f // fmla v15.2d, v27.2d, v25.d[0]
	WORD $0x4fda1377 // fmla v23.2d, v27.2d, v26.d[0]
	FMOVQ 112(R14), F27
	WORD $0x4fc01368 // fmla v8.2d, v27.2d, v0.d[0]
	WORD $0x4fd91370 // fmla v16.2d, v27.2d, v25.d[0]
	WORD $0x4fda1378 // fmla v24.2d, v27.2d, v26.d[0]
	ADD R1<<3, R14, R14
	ADD $1, R16, R16
	CMP R15, R16
	BLT L44
	ADD R11<<3, R5, R12
	MOVD 160(R0), R13
	ADD R13<<3, R12, R14
	ADD R13<<3, R14, R13
	FMOVQ 0(R12), F0
	WORD $0x6e60dc21 // fmul v1.2d, v1.2d, v0.2d
	FMOVQ 16(R12), F0
	WORD $0x6e60dc42 // fmul v2.2d, v2.2d, v0.2d
	FMOVQ 32(R12), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	FMOVQ 48(R12), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	FMOVQ 64(R12), F0
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	FMOVQ 80(R12), F0
	WORD $0x6e60dcc6 // fmul v6.2d, v6.2d, v0.2d
	FMOVQ 96(R12), F0
	WORD $0x6e60dce7 // fmul v7.2d, v7.2d, v0.2d
	FMOVQ 112(R12), F0
	WORD $0x6e60dd08 // fmul v8.2d, v8.2d, v0.2d
	FMOVD 0(R4), F0
	WORD $0x4fc01029 // fmla v9.2d, v1.2d, v0.d[0]
	WORD $0x4fc0104a // fmla v10.2d, v2.2d, v0.d[0]
	WORD $0x4fc0106b // fmla v11.2d, v3.2d, v0.d[0]
	WORD $0x4fc0108c // fmla v12.2d, v4.2d, v0.d[0]
	WORD $0x4fc010ad // fmla v13.2d, v5.2d, v0.d[0]
	WORD $0x4fc010ce // fmla v14.2d, v6.2d, v0.d[0]
	WORD $0x4fc010ef // fmla v15.2d, v7.2d, v0.d[0]
	WORD $0x4fc01110 // fmla v16.2d, v8.2d, v0.d[0]
	FMOVD 8(R4), F0
	WORD $0x4fc01031 // fmla v17.2d, v1.2d, v0.d[0]
	FMOVQ 0(R14), F25
	WORD $0x6e79dd29 // fmul v9.2d, v9.2d, v25.2d
	WORD $0x4fc01052 // fmla v18.2d, v2.2d, v0.d[0]
	FMOVQ 16(R14), F25
	WORD $0x6e79dd4a // fmul v10.2d, v10.2d, v25.2d
	WORD $0x4fc01073 // fmla v19.2d, v3.2d, v0.d[0]
	FMOVQ 32(R14), F25
	WORD $0x6e79dd6b // fmul v11.2d, v11.2d, v25.2d
	WORD $0x4fc01094 // fmla v20.2d, v4.2d, v0.d[0]
	FMOVQ 48(R14), F25
	WORD $0x6e79dd8c // fmul v12.2d, v12.2d, v25.2d
	WORD $0x4fc010b5 // fmla v21.2d, v5.2d, v0.d[0]
	FMOVQ 64(R14), F25
	WORD $0x6e79ddad // fmul v13.2d, v13.2d, v25.2d
	WORD $0x4fc010d6 // fmla v22.2d, v6.2d, v0.d[0]
	FMOVQ 80(R14), F25
	WORD $0x6e79ddce // fmul v14.2d, v14.2d, v25.2d
	WORD $0x4fc010f7 // fmla v23.2d, v7.2d, v0.d[0]
	FMOVQ 96(R14), F25
	WORD $0x6e79ddef // fmul v15.2d, v15.2d, v25.2d
	WORD $0x4fc01118 // fmla v24.2d, v8.2d, v0.d[0]
	FMOVQ 112(R14), F0
	WORD $0x6e60de10 // fmul v16.2d, v16.2d, v0.2d
	FMOVD 16(R4), F0
	WORD $0x4fc01131 // fmla v17.2d, v9.2d, v0.d[0]
	FMOVQ 0(R13), F25
	WORD $0x6e79de31 // fmul v17.2d, v17.2d, v25.2d
	WORD $0x4fc01152 // fmla v18.2d, v10.2d, v0.d[0]
	FMOVQ 16(R13), F25
	WORD $0x6e79de52 // fmul v18.2d, v18.2d, v25.2d
	WORD $0x4fc01173 // fmla v19.2d, v11.2d, v0.d[0]
	FMOVQ 32(R13), F25
	WORD $0x6e79de73 // fmul v19.2d, v19.2d, v25.2d
	WORD $0x4fc01194 // fmla v20.2d, v12.2d, v0.d[0]
	FMOVQ 48(R13), F25
	WORD $0x6e79de94 // fmul v20.2d, v20.2d, v25.2d
	WORD $0x4fc011b5 // fmla v21.2d, v13.2d, v0.d[0]
	FMOVQ 64(R13), F25
	WORD $0x6e79deb5 // fmul v21.2d, v21.2d, v25.2d
	WORD $0x4fc011d6 // fmla v22.2d, v14.2d, v0.d[0]
	FMOVQ 80(R13), F25
	WORD $0x6e79ded6 // fmul v22.2d, v22.2d, v25.2d
	WORD $0x4fc011f7 // fmla v23.2d, v15.2d, v0.d[0]
	FMOVQ 96(R13), F25
	WORD $0x6e79def7 // fmul v23.2d, v23.2d, v25.2d
	WORD $0x4fc01218 // fmla v24.2d, v16.2d, v0.d[0]
	FMOVQ 112(R13), F0
	WORD $0x6e60df18 // fmul v24.2d, v24.2d, v0.2d
	MOVBU 632(R0), R12
	MOVBU 528(R0), R13
	ADD R13, R12, R12
	CMP $1, R12
	BLT L45
	MOVD 368(R0), R12
	ADD R3<<3, R12, R12
	ADD R1<<3, R12, R12
	ADD R11<<3, R12, R12
	ADD R1<<3, R12, R13
	ADD R1<<3, R13, R14
	FMOVQ F1, 0(R12)
	FMOVQ F9, 0(R13)
	FMOVQ F17, 0(R14)
	FMOVQ F2, 16(R12)
	FMOVQ F10, 16(R13)
	FMOVQ F18, 16(R14)
	FMOVQ F3, 32(R12)
	FMOVQ F11, 32(R13)
	FMOVQ F19, 32(R14)
	FMOVQ F4, 48(R12)
	FMOVQ F12, 48(R13)
	FMOVQ F20, 48(R14)
	FMOVQ F5, 64(R12)
	FMOVQ F13, 64(R13)
	FMOVQ F21, 64(R14)
	FMOVQ F6, 80(R12)
	FMOVQ F14, 80(R13)
	FMOVQ F22, 80(R14)
	FMOVQ F7, 96(R12)
	FMOVQ F15, 96(R13)
	FMOVQ F23, 96(R14)
	FMOVQ F8, 112(R12)
	FMOVQ F16, 112(R13)
	FMOVQ F24, 112(R14)
L45:
	MOVBU 529(R0), R12
	CMP $0, R12
	BEQ L47
	MOVD 584(R0), R12
	ADD R11<<3, R12, R12
	MOVD 560(R0), R13
	LSL $4, R2, R14
	ADD R14, R13, R13
	MOVD 536(R0), R14
	ADD R3<<3, R14, R14
	ADD R11<<3, R14, R14
	ADD R1<<3, R14, R15
	ADD R1<<3, R15, R16
	MOVWU 0(R13), R17
	MUL R1, R17, R17
	ADD R17<<3, R12, R17
	FMOVQ 0(R14), F0
	FMOVQ 0(R17), F25
	WORD $0x4e60cc39 // fmla v25.2d, v1.2d, v0.2d
	FMOVQ F25, 0(R17)
	FMOVQ 16(R14), F0
	FMOVQ 16(R17), F25
	WORD $0x4e60cc59 // fmla v25.2d, v2.2d, v0.2d
	FMOVQ F25, 16(R17)
	FMOVQ 32(R14), F0
	FMOVQ 32(R17), F25
	WORD $0x4e60cc79 // fmla v25.2d, v3.2d, v0.2d
	FMOVQ F25, 32(R17)
	FMOVQ 48(R14), F0
	FMOVQ 48(R17), F25
	WORD $0x4e60cc99 // fmla v25.2d, v4.2d, v0.2d
	FMOVQ F25, 48(R17)
	FMOVQ 64(R14), F0
	FMOVQ 64(R17), F25
	WORD $0x4e60ccb9 // fmla v25.2d, v5.2d, v0.2d
	FMOVQ F25, 64(R17)
	FMOVQ 80(R14), F0
	FMOVQ 80(R17), F25
	WORD $0x4e60ccd9 // fmla v25.2d, v6.2d, v0.2d
	FMOVQ F25, 80(R17)
	FMOVQ 96(R14), F0
	FMOVQ 96(R17), F25
	WORD $0x4e60ccf9 // fmla v25.2d, v7.2d, v0.2d
	FMOVQ F25, 96(R17)
	FMOVQ 112(R14), F0
	FMOVQ 112(R17), F25
	WORD $0x4e60cd19 // fmla v25.2d, v8.2d, v0.2d
	FMOVQ F25, 112(R17)
	MOVWU 16(R13), R14
	MUL R1, R14, R14
	ADD R14<<3, R12, R14
	FMOVQ 0(R15), F0
	FMOVQ 0(R14), F25
	WORD $0x4e60cd39 // fmla v25.2d, v9.2d, v0.2d
	FMOVQ F25, 0(R14)
	FMOVQ 16(R15), F0
	FMOVQ 16(R14), F25
	WORD $0x4e60cd59 // fmla v25.2d, v10.2d, v0.2d
	FMOVQ F25, 16(R14)
	FMOVQ 32(R15), F0
	FMOVQ 32(R14), F25
	WORD $0x4e60cd79 // fmla v25.2d, v11.2d, v0.2d
	FMOVQ F25, 32(R14)
	FMOVQ 48(R15), F0
	FMOVQ 48(R14), F25
	WORD $0x4e60cd99 // fmla v25.2d, v12.2d, v0.2d
	FMOVQ F25, 48(R14)
	FMOVQ 64(R15), F0
	FMOVQ 64(R14), F25
	WORD $0x4e60cdb9 // fmla v25.2d, v13.2d, v0.2d
	FMOVQ F25, 64(R14)
	FMOVQ 80(R15), F0
	FMOVQ 80(R14), F25
	WORD $0x4e60cdd9 // fmla v25.2d, v14.2d, v0.2d
	FMOVQ F25, 80(R14)
	FMOVQ 96(R15), F0
	FMOVQ 96(R14), F25
	WORD $0x4e60cdf9 // fmla v25.2d, v15.2d, v0.2d
	FMOVQ F25, 96(R14)
	FMOVQ 112(R15), F0
	FMOVQ 112(R14), F25
	WORD $0x4e60ce19 // fmla v25.2d, v16.2d, v0.2d
	FMOVQ F25, 112(R14)
	MOVWU 32(R13), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R12
	FMOVQ 0(R16), F0
	FMOVQ 0(R12), F25
	WORD $0x4e60ce39 // fmla v25.2d, v17.2d, v0.2d
	FMOVQ F25, 0(R12)
	FMOVQ 16(R16), F0
	FMOVQ 16(R12), F25
	WORD $0x4e60ce59 // fmla v25.2d, v18.2d, v0.2d
	FMOVQ F25, 16(R12)
	FMOVQ 32(R16), F0
	FMOVQ 32(R12), F25
	WORD $0x4e60ce79 // fmla v25.2d, v19.2d, v0.2d
	FMOVQ F25, 32(R12)
	FMOVQ 48(R16), F0
	FMOVQ 48(R12), F25
	WORD $0x4e60ce99 // fmla v25.2d, v20.2d, v0.2d
	FMOVQ F25, 48(R12)
	FMOVQ 64(R16), F0
	FMOVQ 64(R12), F25
	WORD $0x4e60ceb9 // fmla v25.2d, v21.2d, v0.2d
	FMOVQ F25, 64(R12)
	FMOVQ 80(R16), F0
	FMOVQ 80(R12), F25
	WORD $0x4e60ced9 // fmla v25.2d, v22.2d, v0.2d
	FMOVQ F25, 80(R12)
	FMOVQ 96(R16), F0
	FMOVQ 96(R12), F25
	WORD $0x4e60cef9 // fmla v25.2d, v23.2d, v0.2d
	FMOVQ F25, 96(R12)
	FMOVQ 112(R16), F0
	FMOVQ 112(R12), F25
	WORD $0x4e60cf19 // fmla v25.2d, v24.2d, v0.2d
	FMOVQ F25, 112(R12)
L47:
	MOVD 280(R0), R12
	ADD R11<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L49:
	ADD R14<<3, R9, R26
	FMOVD 0(R26), F0
	ADD R14<<3, R10, R23
	FMOVD 0(R23), F25
	ADD R14<<3, R8, R24
	FMOVD 0(R24), F26
	FMOVQ 0(R12), F27
	WORD $0x4fc0103b // fmla v27.2d, v1.2d, v0.d[0]
	WORD $0x4fd9113b // fmla v27.2d, v9.2d, v25.d[0]
	WORD $0x4fda123b // fmla v27.2d, v17.2d, v26.d[0]
	FMOVQ F27, 0(R12)
	FMOVQ 16(R12), F27
	WORD $0x4fc0105b // fmla v27.2d, v2.2d, v0.d[0]
	WORD $0x4fd9115b // fmla v27.2d, v10.2d, v25.d[0]
	WORD $0x4fda125b // fmla v27.2d, v18.2d, v26.d[0]
	FMOVQ F27, 16(R12)
	FMOVQ 32(R12), F27
	WORD $0x4fc0107b // fmla v27.2d, v3.2d, v0.d[0]
	WORD $0x4fd9117b // fmla v27.2d, v11.2d, v25.d[0]
	WORD $0x4fda127b // fmla v27.2d, v19.2d, v26.d[0]
	FMOVQ F27, 32(R12)
	FMOVQ 48(R12), F27
	WORD $0x4fc0109b // fmla v27.2d, v4.2d, v0.d[0]
	WORD $0x4fd9119b // fmla v27.2d, v12.2d, v25.d[0]
	WORD $0x4fda129b // fmla v27.2d, v20.2d, v26.d[0]
	FMOVQ F27, 48(R12)
	FMOVQ 64(R12), F27
	WORD $0x4fc010bb // fmla v27.2d, v5.2d, v0.d[0]
	WORD $0x4fd911bb // fmla v27.2d, v13.2d, v25.d[0]
	WORD $0x4fda12bb // fmla v27.2d, v21.2d, v26.d[0]
	FMOVQ F27, 64(R12)
	FMOVQ 80(R12), F27
	WORD $0x4fc010db // fmla v27.2d, v6.2d, v0.d[0]
	WORD $0x4fd911db // fmla v27.2d, v14.2d, v25.d[0]
	WORD $0x4fda12db // fmla v27.2d, v22.2d, v26.d[0]
	FMOVQ F27, 80(R12)
	FMOVQ 96(R12), F27
	WORD $0x4fc010fb // fmla v27.2d, v7.2d, v0.d[0]
	WORD $0x4fd911fb // fmla v27.2d, v15.2d, v25.d[0]
	WORD $0x4fda12fb // fmla v27.2d, v23.2d, v26.d[0]
	FMOVQ F27, 96(R12)
	FMOVQ 112(R12), F27
	WORD $0x4fc0111b // fmla v27.2d, v8.2d, v0.d[0]
	WORD $0x4fd9121b // fmla v27.2d, v16.2d, v25.d[0]
	WORD $0x4fda131b // fmla v27.2d, v24.2d, v26.d[0]
	FMOVQ F27, 112(R12)
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L49
	ADD $16, R11, R11
	B L41
L43:
	SUB R11, R7, R12
	CMP $12, R12
	BEQ L51
	CMP $20, R12
	BLT L52
L51:
	MOVD 320(R0), R12
	LSL $4, R2, R13
	ADD R13, R12, R12
	MOVD 112(R0), R13
	ADD R3<<3, R13, R13
	ADD R11<<3, R13, R13
	ADD R1<<3, R13, R14
	ADD R1<<3, R14, R15
	FMOVD 24(R12), F0
	FMOVQ 0(R13), F1
	WORD $0x4fc09021 // fmul v1.2d, v1.2d, v0.d[0]
	FMOVQ 16(R13), F2
	WORD $0x4fc09042 // fmul v2.2d, v2.2d, v0.d[0]
	FMOVQ 32(R13), F3
	WORD $0x4fc09063 // fmul v3.2d, v3.2d, v0.d[0]
	FMOVQ 48(R13), F4
	WORD $0x4fc09084 // fmul v4.2d, v4.2d, v0.d[0]
	FMOVQ 64(R13), F5
	WORD $0x4fc090a5 // fmul v5.2d, v5.2d, v0.d[0]
	FMOVQ 80(R13), F6
	WORD $0x4fc090c6 // fmul v6.2d, v6.2d, v0.d[0]
	FMOVD 40(R12), F0
	FMOVQ 0(R14), F7
	WORD $0x4fc090e7 // fmul v7.2d, v7.2d, v0.d[0]
	FMOVQ 16(R14), F8
	WORD $0x4fc09108 // fmul v8.2d, v8.2d, v0.d[0]
	FMOVQ 32(R14), F9
	WORD $0x4fc09129 // fmul v9.2d, v9.2d, v0.d[0]
	FMOVQ 48(R14), F10
	WORD $0x4fc0914a // fmul v10.2d, v10.2d, v0.d[0]
	FMOVQ 64(R14), F11
	WORD $0x4fc0916b // fmul v11.2d, v11.2d, v0.d[0]
	FMOVQ 80(R14), F12
	WORD $0x4fc0918c // fmul v12.2d, v12.2d, v0.d[0]
	FMOVD 56(R12), F0
	FMOVQ 0(R15), F13
	WORD $0x4fc091ad // fmul v13.2d, v13.2d, v0.d[0]
	FMOVQ 16(R15), F14
	WORD $0x4fc091ce // fmul v14.2d, v14.2d, v0.d[0]
	FMOVQ 32(R15), F15
	WORD $0x4fc091ef // fmul v15.2d, v15.2d, v0.d[0]
	FMOVQ 48(R15), F16
	WORD $0x4fc09210 // fmul v16.2d, v16.2d, v0.d[0]
	FMOVQ 64(R15), F17
	WORD $0x4fc09231 // fmul v17.2d, v17.2d, v0.d[0]
	FMOVQ 80(R15), F18
	WORD $0x4fc09252 // fmul v18.2d, v18.2d, v0.d[0]
	MOVD 8(R0), R12
	ADD R12<<3, R4, R13
	ADD R12<<3, R13, R12
	MOVD 280(R0), R14
	ADD R11<<3, R14, R14
	MOVD 0(R0), R15
	MOVD $0, R16
L53:
	ADD R16<<3, R4, R25
	FMOVD 64(R25), F0
	ADD R16<<3, R13, R26
	FMOVD 64(R26), F19
	ADD R16<<3, R12, R23
	FMOVD 64(R23), F20
	FMOVQ 0(R14), F21
	WORD $0x4fc012a1 // fmla v1.2d, v21.2d, v0.d[0]
	WORD $0x4fd312a7 // fmla v7.2d, v21.2d, v19.d[0]
	WORD $0x4fd412ad // fmla v13.2d, v21.2d, v20.d[0]
	FMOVQ 16(R14), F21
	WORD $0x4fc012a2 // fmla v2.2d, v21.2d, v0.d[0]
	WORD $0x4fd312a8 // fmla v8.2d, v21.2d, v19.d[0]
	WORD $0x4fd412ae // fmla v14.2d, v21.2d, v20.d[0]
	FMOVQ 32(R14), F21
	WORD $0x4fc012a3 // fmla v3.2d, v21.2d, v0.d[0]
	WORD $0x4fd312a9 // fmla v9.2d, v21.2d, v19.d[0]
	WORD $0x4fd412af // fmla v15.2d, v21.2d, v20.d[0]
	FMOVQ 48(R14), F21
	WORD $0x4fc012a4 // fmla v4.2d, v21.2d, v0.d[0]
	WORD $0x4fd312aa // fmla v10.2d, v21.2d, v19.d[0]
	WORD $0x4fd412b0 // fmla v16.2d, v21.2d, v20.d[0]
	FMOVQ 64(R14), F21
	WORD $0x4fc012a5 // fmla v5.2d, v21.2d, v0.d[0]
	WORD $0x4fd312ab // fmla v11.2d, v21.2d, v19.d[0]
	WORD $0x4fd412b1 // fmla v17.2d, v21.2d, v20.d[0]
	FMOVQ 80(R14), F21
	WORD $0x4fc012a6 // fmla v6.2d, v21.2d, v0.d[0]
	WORD $0x4fd312ac // fmla v12.2d, v21.2d, v19.d[0]
	WORD $0x4fd412b2 // fmla v18.2d, v21.2d, v20.d[0]
	ADD R1<<3, R14, R14
	ADD $1, R16, R16
	CMP R15, R16
	BLT L53
	ADD R11<<3, R5, R12
	MOVD 160(R0), R13
	ADD R13<<3, R12, R14
	ADD R13<<3, R14, R13
	FMOVQ 0(R12), F0
	WORD $0x6e60dc21 // fmul v1.2d, v1.2d, v0.2d
	FMOVQ 16(R12), F0
	WORD $0x6e60dc42 // fmul v2.2d, v2.2d, v0.2d
	FMOVQ 32(R12), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	FMOVQ 48(R12), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	FMOVQ 64(R12), F0
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	FMOVQ 80(R12), F0
	WORD $0x6e60dcc6 // fmul v6.2d, v6.2d, v0.2d
	FMOVD 0(R4), F0
	WORD $0x4fc01027 // fmla v7.2d, v1.2d, v0.d[0]
	WORD $0x4fc01048 // fmla v8.2d, v2.2d, v0.d[0]
	WORD $0x4fc01069 // fmla v9.2d, v3.2d, v0.d[0]
	WORD $0x4fc0108a // fmla v10.2d, v4.2d, v0.d[0]
	WORD $0x4fc010ab // fmla v11.2d, v5.2d, v0.d[0]
	WORD $0x4fc010cc // fmla v12.2d, v6.2d, v0.d[0]
	FMOVD 8(R4), F0
	WORD $0x4fc0102d // fmla v13.2d, v1.2d, v0.d[0]
	FMOVQ 0(R14), F19
	WORD $0x6e73dce7 // fmul v7.2d, v7.2d, v19.2d
	WORD $0x4fc0104e // fmla v14.2d, v2.2d, v0.d[0]
	FMOVQ 16(R14), F19
	WORD $0x6e73dd08 // fmul v8.2d, v8.2d, v19.2d
	WORD $0x4fc0106f // fmla v15.2d, v3.2d, v0.d[0]
	FMOVQ 32(R14), F19
	WORD $0x6e73dd29 // fmul v9.2d, v9.2d, v19.2d
	WORD $0x4fc01090 // fmla v16.2d, v4.2d, v0.d[0]
	FMOVQ 48(R14), F19
	WORD $0x6e73dd4a // fmul v10.2d, v10.2d, v19.2d
	WORD $0x4fc010b1 // fmla v17.2d, v5.2d, v0.d[0]
	FMOVQ 64(R14), F19
	WORD $0x6e73dd6b // fmul v11.2d, v11.2d, v19.2d
	WORD $0x4fc010d2 // fmla v18.2d, v6.2d, v0.d[0]
	FMOVQ 80(R14), F0
	WORD $0x6e60dd8c // fmul v12.2d, v12.2d, v0.2d
	FMOVD 16(R4), F0
	WORD $0x4fc010ed // fmla v13.2d, v7.2d, v0.d[0]
	FMOVQ 0(R13), F19
	WORD $0x6e73ddad // fmul v13.2d, v13.2d, v19.2d
	WORD $0x4fc0110e // fmla v14.2d, v8.2d, v0.d[0]
	FMOVQ 16(R13), F19
	WORD $0x6e73ddce // fmul v14.2d, v14.2d, v19.2d
	WORD $0x4fc0112f // fmla v15.2d, v9.2d, v0.d[0]
	FMOVQ 32(R13), F19
	WORD $0x6e73ddef // fmul v15.2d, v15.2d, v19.2d
	WORD $0x4fc01150 // fmla v16.2d, v10.2d, v0.d[0]
	FMOVQ 48(R13), F19
	WORD $0x6e73de10 // fmul v16.2d, v16.2d, v19.2d
	WORD $0x4fc01171 // fmla v17.2d, v11.2d, v0.d[0]
	FMOVQ 64(R13), F19
	WORD $0x6e73de31 // fmul v17.2d, v17.2d, v19.2d
	WORD $0x4fc01192 // fmla v18.2d, v12.2d, v0.d[0]
	FMOVQ 80(R13), F0
	WORD $0x6e60de52 // fmul v18.2d, v18.2d, v0.2d
	MOVBU 632(R0), R12
	MOVBU 528(R0), R13
	ADD R13, R12, R12
	CMP $1, R12
	BLT L54
	MOVD 368(R0), R12
	ADD R3<<3, R12, R12
	ADD R1<<3, R12, R12
	ADD R11<<3, R12, R12
	ADD R1<<3, R12, R13
	ADD R1<<3, R13, R14
	FMOVQ F1, 0(R12)
	FMOVQ F7, 0(R13)
	FMOVQ F13, 0(R14)
	FMOVQ F2, 16(R12)
	FMOVQ F8, 16(R13)
	FMOVQ F14, 16(R14)
	FMOVQ F3, 32(R12)
	FMOVQ F9, 32(R13)
	FMOVQ F15, 32(R14)
	FMOVQ F4, 48(R12)
	FMOVQ F10, 48(R13)
	FMOVQ F16, 48(R14)
	FMOVQ F5, 64(R12)
	FMOVQ F11, 64(R13)
	FMOVQ F17, 64(R14)
	FMOVQ F6, 80(R12)
	FMOVQ F12, 80(R13)
	FMOVQ F18, 80(R14)
L54:
	MOVBU 529(R0), R12
	CMP $0, R12
	BEQ L56
	MOVD 584(R0), R12
	ADD R11<<3, R12, R12
	MOVD 560(R0), R13
	LSL $4, R2, R14
	ADD R14, R13, R13
	MOVD 536(R0), R14
	ADD R3<<3, R14, R14
	ADD R11<<3, R14, R14
	ADD R1<<3, R14, R15
	ADD R1<<3, R15, R16
	MOVWU 0(R13), R17
	MUL R1, R17, R17
	ADD R17<<3, R12, R17
	FMOVQ 0(R14), F0
	FMOVQ 0(R17), F19
	WORD $0x4e60cc33 // fmla v19.2d, v1.2d, v0.2d
	FMOVQ F19, 0(R17)
	FMOVQ 16(R14), F0
	FMOVQ 16(R17), F19
	WORD $0x4e60cc53 // fmla v19.2d, v2.2d, v0.2d
	FMOVQ F19, 16(R17)
	FMOVQ 32(R14), F0
	FMOVQ 32(R17), F19
	WORD $0x4e60cc73 // fmla v19.2d, v3.2d, v0.2d
	FMOVQ F19, 32(R17)
	FMOVQ 48(R14), F0
	FMOVQ 48(R17), F19
	WORD $0x4e60cc93 // fmla v19.2d, v4.2d, v0.2d
	FMOVQ F19, 48(R17)
	FMOVQ 64(R14), F0
	FMOVQ 64(R17), F19
	WORD $0x4e60ccb3 // fmla v19.2d, v5.2d, v0.2d
	FMOVQ F19, 64(R17)
	FMOVQ 80(R14), F0
	FMOVQ 80(R17), F19
	WORD $0x4e60ccd3 // fmla v19.2d, v6.2d, v0.2d
	FMOVQ F19, 80(R17)
	MOVWU 16(R13), R14
	MUL R1, R14, R14
	ADD R14<<3, R12, R14
	FMOVQ 0(R15), F0
	FMOVQ 0(R14), F19
	WORD $0x4e60ccf3 // fmla v19.2d, v7.2d, v0.2d
	FMOVQ F19, 0(R14)
	FMOVQ 16(R15), F0
	FMOVQ 16(R14), F19
	WORD $0x4e60cd13 // fmla v19.2d, v8.2d, v0.2d
	FMOVQ F19, 16(R14)
	FMOVQ 32(R15), F0
	FMOVQ 32(R14), F19
	WORD $0x4e60cd33 // fmla v19.2d, v9.2d, v0.2d
	FMOVQ F19, 32(R14)
	FMOVQ 48(R15), F0
	FMOVQ 48(R14), F19
	WORD $0x4e60cd53 // fmla v19.2d, v10.2d, v0.2d
	FMOVQ F19, 48(R14)
	FMOVQ 64(R15), F0
	FMOVQ 64(R14), F19
	WORD $0x4e60cd73 // fmla v19.2d, v11.2d, v0.2d
	FMOVQ F19, 64(R14)
	FMOVQ 80(R15), F0
	FMOVQ 80(R14), F19
	WORD $0x4e60cd93 // fmla v19.2d, v12.2d, v0.2d
	FMOVQ F19, 80(R14)
	MOVWU 32(R13), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R12
	FMOVQ 0(R16), F0
	FMOVQ 0(R12), F19
	WORD $0x4e60cdb3 // fmla v19.2d, v13.2d, v0.2d
	FMOVQ F19, 0(R12)
	FMOVQ 16(R16), F0
	FMOVQ 16(R12), F19
	WORD $0x4e60cdd3 // fmla v19.2d, v14.2d, v0.2d
	FMOVQ F19, 16(R12)
	FMOVQ 32(R16), F0
	FMOVQ 32(R12), F19
	WORD $0x4e60cdf3 // fmla v19.2d, v15.2d, v0.2d
	FMOVQ F19, 32(R12)
	FMOVQ 48(R16), F0
	FMOVQ 48(R12), F19
	WORD $0x4e60ce13 // fmla v19.2d, v16.2d, v0.2d
	FMOVQ F19, 48(R12)
	FMOVQ 64(R16), F0
	FMOVQ 64(R12), F19
	WORD $0x4e60ce33 // fmla v19.2d, v17.2d, v0.2d
	FMOVQ F19, 64(R12)
	FMOVQ 80(R16), F0
	FMOVQ 80(R12), F19
	WORD $0x4e60ce53 // fmla v19.2d, v18.2d, v0.2d
	FMOVQ F19, 80(R12)
L56:
	MOVD 280(R0), R12
	ADD R11<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L58:
	ADD R14<<3, R9, R24
	FMOVD 0(R24), F0
	ADD R14<<3, R10, R25
	FMOVD 0(R25), F19
	ADD R14<<3, R8, R26
	FMOVD 0(R26), F20
	FMOVQ 0(R12), F21
	WORD $0x4fc01035 // fmla v21.2d, v1.2d, v0.d[0]
	WORD $0x4fd310f5 // fmla v21.2d, v7.2d, v19.d[0]
	WORD $0x4fd411b5 // fmla v21.2d, v13.2d, v20.d[0]
	FMOVQ F21, 0(R12)
	FMOVQ 16(R12), F21
	WORD $0x4fc01055 // fmla v21.2d, v2.2d, v0.d[0]
	WORD $0x4fd31115 // fmla v21.2d, v8.2d, v19.d[0]
	WORD $0x4fd411d5 // fmla v21.2d, v14.2d, v20.d[0]
	FMOVQ F21, 16(R12)
	FMOVQ 32(R12), F21
	WORD $0x4fc01075 // fmla v21.2d, v3.2d, v0.d[0]
	WORD $0x4fd31135 // fmla v21.2d, v9.2d, v19.d[0]
	WORD $0x4fd411f5 // fmla v21.2d, v15.2d, v20.d[0]
	FMOVQ F21, 32(R12)
	FMOVQ 48(R12), F21
	WORD $0x4fc01095 // fmla v21.2d, v4.2d, v0.d[0]
	WORD $0x4fd31155 // fmla v21.2d, v10.2d, v19.d[0]
	WORD $0x4fd41215 // fmla v21.2d, v16.2d, v20.d[0]
	FMOVQ F21, 48(R12)
	FMOVQ 64(R12), F21
	WORD $0x4fc010b5 // fmla v21.2d, v5.2d, v0.d[0]
	WORD $0x4fd31175 // fmla v21.2d, v11.2d, v19.d[0]
	WORD $0x4fd41235 // fmla v21.2d, v17.2d, v20.d[0]
	FMOVQ F21, 64(R12)
	FMOVQ 80(R12), F21
	WORD $0x4fc010d5 // fmla v21.2d, v6.2d, v0.d[0]
	WORD $0x4fd31195 // fmla v21.2d, v12.2d, v19.d[0]
	WORD $0x4fd41255 // fmla v21.2d, v18.2d, v20.d[0]
	FMOVQ F21, 80(R12)
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L58
	ADD $12, R11, R11
	B L41
L52:
	SUB R11, R7, R12
	CMP $8, R12
	BEQ L60
	CMP $12, R12
	BLT L61
L60:
	MOVD 320(R0), R12
	LSL $4, R2, R13
	ADD R13, R12, R12
	MOVD 112(R0), R13
	ADD R3<<3, R13, R13
	ADD R11<<3, R13, R13
	ADD R1<<3, R13, R14
	ADD R1<<3, R14, R15
	FMOVD 24(R12), F0
	FMOVQ 0(R13), F1
	WORD $0x4fc09021 // fmul v1.2d, v1.2d, v0.d[0]
	FMOVQ 16(R13), F2
	WORD $0x4fc09042 // fmul v2.2d, v2.2d, v0.d[0]
	FMOVQ 32(R13), F3
	WORD $0x4fc09063 // fmul v3.2d, v3.2d, v0.d[0]
	FMOVQ 48(R13), F4
	WORD $0x4fc09084 // fmul v4.2d, v4.2d, v0.d[0]
	FMOVD 40(R12), F0
	FMOVQ 0(R14), F5
	WORD $0x4fc090a5 // fmul v5.2d, v5.2d, v0.d[0]
	FMOVQ 16(R14), F6
	WORD $0x4fc090c6 // fmul v6.2d, v6.2d, v0.d[0]
	FMOVQ 32(R14), F7
	WORD $0x4fc090e7 // fmul v7.2d, v7.2d, v0.d[0]
	FMOVQ 48(R14), F8
	WORD $0x4fc09108 // fmul v8.2d, v8.2d, v0.d[0]
	FMOVD 56(R12), F0
	FMOVQ 0(R15), F9
	WORD $0x4fc09129 // fmul v9.2d, v9.2d, v0.d[0]
	FMOVQ 16(R15), F10
	WORD $0x4fc0914a // fmul v10.2d, v10.2d, v0.d[0]
	FMOVQ 32(R15), F11
	WORD $0x4fc0916b // fmul v11.2d, v11.2d, v0.d[0]
	FMOVQ 48(R15), F12
	WORD $0x4fc0918c // fmul v12.2d, v12.2d, v0.d[0]
	MOVD 8(R0), R12
	ADD R12<<3, R4, R13
	ADD R12<<3, R13, R12
	MOVD 280(R0), R14
	ADD R11<<3, R14, R14
	MOVD 0(R0), R15
	MOVD $0, R16
L62:
	ADD R16<<3, R4, R23
	FMOVD 64(R23), F0
	ADD R16<<3, R13, R24
	FMOVD 64(R24), F13
	ADD R16<<3, R12, R25
	FMOVD 64(R25), F14
	FMOVQ 0(R14), F15
	WORD $0x4fc011e1 // fmla v1.2d, v15.2d, v0.d[0]
	WORD $0x4fcd11e5 // fmla v5.2d, v15.2d, v13.d[0]
	WORD $0x4fce11e9 // fmla v9.2d, v15.2d, v14.d[0]
	FMOVQ 16(R14), F15
	WORD $0x4fc011e2 // fmla v2.2d, v15.2d, v0.d[0]
	WORD $0x4fcd11e6 // fmla v6.2d, v15.2d, v13.d[0]
	WORD $0x4fce11ea // fmla v10.2d, v15.2d, v14.d[0]
	FMOVQ 32(R14), F15
	WORD $0x4fc011e3 // fmla v3.2d, v15.2d, v0.d[0]
	WORD $0x4fcd11e7 // fmla v7.2d, v15.2d, v13.d[0]
	WORD $0x4fce11eb // fmla v11.2d, v15.2d, v14.d[0]
	FMOVQ 48(R14), F15
	WORD $0x4fc011e4 // fmla v4.2d, v15.2d, v0.d[0]
	WORD $0x4fcd11e8 // fmla v8.2d, v15.2d, v13.d[0]
	WORD $0x4fce11ec // fmla v12.2d, v15.2d, v14.d[0]
	ADD R1<<3, R14, R14
	ADD $1, R16, R16
	CMP R15, R16
	BLT L62
	ADD R11<<3, R5, R12
	MOVD 160(R0), R13
	ADD R13<<3, R12, R14
	ADD R13<<3, R14, R13
	FMOVQ 0(R12), F0
	WORD $0x6e60dc21 // fmul v1.2d, v1.2d, v0.2d
	FMOVQ 16(R12), F0
	WORD $0x6e60dc42 // fmul v2.2d, v2.2d, v0.2d
	FMOVQ 32(R12), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	FMOVQ 48(R12), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	FMOVD 0(R4), F0
	WORD $0x4fc01025 // fmla v5.2d, v1.2d, v0.d[0]
	WORD $0x4fc01046 // fmla v6.2d, v2.2d, v0.d[0]
	WORD $0x4fc01067 // fmla v7.2d, v3.2d, v0.d[0]
	WORD $0x4fc01088 // fmla v8.2d, v4.2d, v0.d[0]
	FMOVD 8(R4), F0
	WORD $0x4fc01029 // fmla v9.2d, v1.2d, v0.d[0]
	FMOVQ 0(R14), F13
	WORD $0x6e6ddca5 // fmul v5.2d, v5.2d, v13.2d
	WORD $0x4fc0104a // fmla v10.2d, v2.2d, v0.d[0]
	FMOVQ 16(R14), F13
	WORD $0x6e6ddcc6 // fmul v6.2d, v6.2d, v13.2d
	WORD $0x4fc0106b // fmla v11.2d, v3.2d, v0.d[0]
	FMOVQ 32(R14), F13
	WORD $0x6e6ddce7 // fmul v7.2d, v7.2d, v13.2d
	WORD $0x4fc0108c // fmla v12.2d, v4.2d, v0.d[0]
	FMOVQ 48(R14), F0
	WORD $0x6e60dd08 // fmul v8.2d, v8.2d, v0.2d
	FMOVD 16(R4), F0
	WORD $0x4fc010a9 // fmla v9.2d, v5.2d, v0.d[0]
	FMOVQ 0(R13), F13
	WORD $0x6e6ddd29 // fmul v9.2d, v9.2d, v13.2d
	WORD $0x4fc010ca // fmla v10.2d, v6.2d, v0.d[0]
	FMOVQ 16(R13), F13
	WORD $0x6e6ddd4a // fmul v10.2d, v10.2d, v13.2d
	WORD $0x4fc010eb // fmla v11.2d, v7.2d, v0.d[0]
	FMOVQ 32(R13), F13
	WORD $0x6e6ddd6b // fmul v11.2d, v11.2d, v13.2d
	WORD $0x4fc0110c // fmla v12.2d, v8.2d, v0.d[0]
	FMOVQ 48(R13), F0
	WORD $0x6e60dd8c // fmul v12.2d, v12.2d, v0.2d
	MOVBU 632(R0), R12
	MOVBU 528(R0), R13
	ADD R13, R12, R12
	CMP $1, R12
	BLT L63
	MOVD 368(R0), R12
	ADD R3<<3, R12, R12
	ADD R1<<3, R12, R12
	ADD R11<<3, R12, R12
	ADD R1<<3, R12, R13
	ADD R1<<3, R13, R14
	FMOVQ F1, 0(R12)
	FMOVQ F5, 0(R13)
	FMOVQ F9, 0(R14)
	FMOVQ F2, 16(R12)
	FMOVQ F6, 16(R13)
	FMOVQ F10, 16(R14)
	FMOVQ F3, 32(R12)
	FMOVQ F7, 32(R13)
	FMOVQ F11, 32(R14)
	FMOVQ F4, 48(R12)
	FMOVQ F8, 48(R13)
	FMOVQ F12, 48(R14)
L63:
	MOVBU 529(R0), R12
	CMP $0, R12
	BEQ L65
	MOVD 584(R0), R12
	ADD R11<<3, R12, R12
	MOVD 560(R0), R13
	LSL $4, R2, R14
	ADD R14, R13, R13
	MOVD 536(R0), R14
	ADD R3<<3, R14, R14
	ADD R11<<3, R14, R14
	ADD R1<<3, R14, R15
	ADD R1<<3, R15, R16
	MOVWU 0(R13), R17
	MUL R1, R17, R17
	ADD R17<<3, R12, R17
	FMOVQ 0(R14), F0
	FMOVQ 0(R17), F13
	WORD $0x4e60cc2d // fmla v13.2d, v1.2d, v0.2d
	FMOVQ F13, 0(R17)
	FMOVQ 16(R14), F0
	FMOVQ 16(R17), F13
	WORD $0x4e60cc4d // fmla v13.2d, v2.2d, v0.2d
	FMOVQ F13, 16(R17)
	FMOVQ 32(R14), F0
	FMOVQ 32(R17), F13
	WORD $0x4e60cc6d // fmla v13.2d, v3.2d, v0.2d
	FMOVQ F13, 32(R17)
	FMOVQ 48(R14), F0
	FMOVQ 48(R17), F13
	WORD $0x4e60cc8d // fmla v13.2d, v4.2d, v0.2d
	FMOVQ F13, 48(R17)
	MOVWU 16(R13), R14
	MUL R1, R14, R14
	ADD R14<<3, R12, R14
	FMOVQ 0(R15), F0
	FMOVQ 0(R14), F13
	WORD $0x4e60ccad // fmla v13.2d, v5.2d, v0.2d
	FMOVQ F13, 0(R14)
	FMOVQ 16(R15), F0
	FMOVQ 16(R14), F13
	WORD $0x4e60cccd // fmla v13.2d, v6.2d, v0.2d
	FMOVQ F13, 16(R14)
	FMOVQ 32(R15), F0
	FMOVQ 32(R14), F13
	WORD $0x4e60cced // fmla v13.2d, v7.2d, v0.2d
	FMOVQ F13, 32(R14)
	FMOVQ 48(R15), F0
	FMOVQ 48(R14), F13
	WORD $0x4e60cd0d // fmla v13.2d, v8.2d, v0.2d
	FMOVQ F13, 48(R14)
	MOVWU 32(R13), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R12
	FMOVQ 0(R16), F0
	FMOVQ 0(R12), F13
	WORD $0x4e60cd2d // fmla v13.2d, v9.2d, v0.2d
	FMOVQ F13, 0(R12)
	FMOVQ 16(R16), F0
	FMOVQ 16(R12), F13
	WORD $0x4e60cd4d // fmla v13.2d, v10.2d, v0.2d
	FMOVQ F13, 16(R12)
	FMOVQ 32(R16), F0
	FMOVQ 32(R12), F13
	WORD $0x4e60cd6d // fmla v13.2d, v11.2d, v0.2d
	FMOVQ F13, 32(R12)
	FMOVQ 48(R16), F0
	FMOVQ 48(R12), F13
	WORD $0x4e60cd8d // fmla v13.2d, v12.2d, v0.2d
	FMOVQ F13, 48(R12)
L65:
	MOVD 280(R0), R12
	ADD R11<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L67:
	ADD R14<<3, R9, R26
	FMOVD 0(R26), F0
	ADD R14<<3, R10, R23
	FMOVD 0(R23), F13
	ADD R14<<3, R8, R24
	FMOVD 0(R24), F14
	FMOVQ 0(R12), F15
	WORD $0x4fc0102f // fmla v15.2d, v1.2d, v0.d[0]
	WORD $0x4fcd10af // fmla v15.2d, v5.2d, v13.d[0]
	WORD $0x4fce112f // fmla v15.2d, v9.2d, v14.d[0]
	FMOVQ F15, 0(R12)
	FMOVQ 16(R12), F15
	WORD $0x4fc0104f // fmla v15.2d, v2.2d, v0.d[0]
	WORD $0x4fcd10cf // fmla v15.2d, v6.2d, v13.d[0]
	WORD $0x4fce114f // fmla v15.2d, v10.2d, v14.d[0]
	FMOVQ F15, 16(R12)
	FMOVQ 32(R12), F15
	WORD $0x4fc0106f // fmla v15.2d, v3.2d, v0.d[0]
	WORD $0x4fcd10ef // fmla v15.2d, v7.2d, v13.d[0]
	WORD $0x4fce116f // fmla v15.2d, v11.2d, v14.d[0]
	FMOVQ F15, 32(R12)
	FMOVQ 48(R12), F15
	WORD $0x4fc0108f // fmla v15.2d, v4.2d, v0.d[0]
	WORD $0x4fcd110f // fmla v15.2d, v8.2d, v13.d[0]
	WORD $0x4fce118f // fmla v15.2d, v12.2d, v14.d[0]
	FMOVQ F15, 48(R12)
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L67
	ADD $8, R11, R11
	B L41
L61:
	MOVD 320(R0), R12
	LSL $4, R2, R13
	ADD R13, R12, R12
	MOVD 112(R0), R13
	ADD R3<<3, R13, R13
	ADD R11<<3, R13, R13
	ADD R1<<3, R13, R14
	ADD R1<<3, R14, R15
	FMOVD 24(R12), F0
	FMOVQ 0(R13), F1
	WORD $0x4fc09021 // fmul v1.2d, v1.2d, v0.d[0]
	FMOVQ 16(R13), F2
	WORD $0x4fc09042 // fmul v2.2d, v2.2d, v0.d[0]
	FMOVD 40(R12), F0
	FMOVQ 0(R14), F3
	WORD $0x4fc09063 // fmul v3.2d, v3.2d, v0.d[0]
	FMOVQ 16(R14), F4
	WORD $0x4fc09084 // fmul v4.2d, v4.2d, v0.d[0]
	FMOVD 56(R12), F0
	FMOVQ 0(R15), F5
	WORD $0x4fc090a5 // fmul v5.2d, v5.2d, v0.d[0]
	FMOVQ 16(R15), F6
	WORD $0x4fc090c6 // fmul v6.2d, v6.2d, v0.d[0]
	MOVD 8(R0), R12
	ADD R12<<3, R4, R13
	ADD R12<<3, R13, R12
	MOVD 280(R0), R14
	ADD R11<<3, R14, R14
	MOVD 0(R0), R15
	MOVD $0, R16
L69:
	ADD R16<<3, R4, R25
	FMOVD 64(R25), F0
	ADD R16<<3, R13, R26
	FMOVD 64(R26), F7
	ADD R16<<3, R12, R23
	FMOVD 64(R23), F8
	FMOVQ 0(R14), F9
	WORD $0x4fc01121 // fmla v1.2d, v9.2d, v0.d[0]
	WORD $0x4fc71123 // fmla v3.2d, v9.2d, v7.d[0]
	WORD $0x4fc81125 // fmla v5.2d, v9.2d, v8.d[0]
	FMOVQ 16(R14), F9
	WORD $0x4fc01122 // fmla v2.2d, v9.2d, v0.d[0]
	WORD $0x4fc71124 // fmla v4.2d, v9.2d, v7.d[0]
	WORD $0x4fc81126 // fmla v6.2d, v9.2d, v8.d[0]
	ADD R1<<3, R14, R14
	ADD $1, R16, R16
	CMP R15, R16
	BLT L69
	ADD R11<<3, R5, R12
	MOVD 160(R0), R13
	ADD R13<<3, R12, R14
	ADD R13<<3, R14, R13
	FMOVQ 0(R12), F0
	WORD $0x6e60dc21 // fmul v1.2d, v1.2d, v0.2d
	FMOVQ 16(R12), F0
	WORD $0x6e60dc42 // fmul v2.2d, v2.2d, v0.2d
	FMOVD 0(R4), F0
	WORD $0x4fc01023 // fmla v3.2d, v1.2d, v0.d[0]
	WORD $0x4fc01044 // fmla v4.2d, v2.2d, v0.d[0]
	FMOVD 8(R4), F0
	WORD $0x4fc01025 // fmla v5.2d, v1.2d, v0.d[0]
	FMOVQ 0(R14), F7
	WORD $0x6e67dc63 // fmul v3.2d, v3.2d, v7.2d
	WORD $0x4fc01046 // fmla v6.2d, v2.2d, v0.d[0]
	FMOVQ 16(R14), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	FMOVD 16(R4), F0
	WORD $0x4fc01065 // fmla v5.2d, v3.2d, v0.d[0]
	FMOVQ 0(R13), F7
	WORD $0x6e67dca5 // fmul v5.2d, v5.2d, v7.2d
	WORD $0x4fc01086 // fmla v6.2d, v4.2d, v0.d[0]
	FMOVQ 16(R13), F0
	WORD $0x6e60dcc6 // fmul v6.2d, v6.2d, v0.2d
	MOVBU 632(R0), R12
	MOVBU 528(R0), R13
	ADD R13, R12, R12
	CMP $1, R12
	BLT L70
	MOVD 368(R0), R12
	ADD R3<<3, R12, R12
	ADD R1<<3, R12, R12
	ADD R11<<3, R12, R12
	ADD R1<<3, R12, R13
	ADD R1<<3, R13, R14
	FMOVQ F1, 0(R12)
	FMOVQ F3, 0(R13)
	FMOVQ F5, 0(R14)
	FMOVQ F2, 16(R12)
	FMOVQ F4, 16(R13)
	FMOVQ F6, 16(R14)
L70:
	MOVBU 529(R0), R12
	CMP $0, R12
	BEQ L72
	MOVD 584(R0), R12
	ADD R11<<3, R12, R12
	MOVD 560(R0), R13
	LSL $4, R2, R14
	ADD R14, R13, R13
	MOVD 536(R0), R14
	ADD R3<<3, R14, R14
	ADD R11<<3, R14, R14
	ADD R1<<3, R14, R15
	ADD R1<<3, R15, R16
	MOVWU 0(R13), R17
	MUL R1, R17, R17
	ADD R17<<3, R12, R17
	FMOVQ 0(R14), F0
	FMOVQ 0(R17), F7
	WORD $0x4e60cc27 // fmla v7.2d, v1.2d, v0.2d
	FMOVQ F7, 0(R17)
	FMOVQ 16(R14), F0
	FMOVQ 16(R17), F7
	WORD $0x4e60cc47 // fmla v7.2d, v2.2d, v0.2d
	FMOVQ F7, 16(R17)
	MOVWU 16(R13), R14
	MUL R1, R14, R14
	ADD R14<<3, R12, R14
	FMOVQ 0(R15), F0
	FMOVQ 0(R14), F7
	WORD $0x4e60cc67 // fmla v7.2d, v3.2d, v0.2d
	FMOVQ F7, 0(R14)
	FMOVQ 16(R15), F0
	FMOVQ 16(R14), F7
	WORD $0x4e60cc87 // fmla v7.2d, v4.2d, v0.2d
	FMOVQ F7, 16(R14)
	MOVWU 32(R13), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R12
	FMOVQ 0(R16), F0
	FMOVQ 0(R12), F7
	WORD $0x4e60cca7 // fmla v7.2d, v5.2d, v0.2d
	FMOVQ F7, 0(R12)
	FMOVQ 16(R16), F0
	FMOVQ 16(R12), F7
	WORD $0x4e60ccc7 // fmla v7.2d, v6.2d, v0.2d
	FMOVQ F7, 16(R12)
L72:
	MOVD 280(R0), R12
	ADD R11<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L74:
	ADD R14<<3, R9, R24
	FMOVD 0(R24), F0
	ADD R14<<3, R10, R25
	FMOVD 0(R25), F7
	ADD R14<<3, R8, R26
	FMOVD 0(R26), F8
	FMOVQ 0(R12), F9
	WORD $0x4fc01029 // fmla v9.2d, v1.2d, v0.d[0]
	WORD $0x4fc71069 // fmla v9.2d, v3.2d, v7.d[0]
	WORD $0x4fc810a9 // fmla v9.2d, v5.2d, v8.d[0]
	FMOVQ F9, 0(R12)
	FMOVQ 16(R12), F9
	WORD $0x4fc01049 // fmla v9.2d, v2.2d, v0.d[0]
	WORD $0x4fc71089 // fmla v9.2d, v4.2d, v7.d[0]
	WORD $0x4fc810c9 // fmla v9.2d, v6.2d, v8.d[0]
	FMOVQ F9, 16(R12)
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L74
	ADD $4, R11, R11
L41:
	CMP R7, R11
	BLT L40
	ADD $3, R2, R2
	MOVD $3, R23
	MUL R23, R1, R7
	ADD R7, R3, R3
	MOVD 8(R0), R7
	MOVD $3, R23
	MUL R23, R7, R7
	ADD $8, R7, R7
	ADD R7<<3, R4, R4
	MOVD 160(R0), R7
	MOVD $3, R23
	MUL R23, R7, R7
	ADD R7<<3, R5, R5
	CMP R6, R2
	BLT L39
L37:
	RET

TEXT ·packNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVBU 528(R0), R1
	CMP $0, R1
	BEQ L1
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $4, R1
	BNE L3
	MOVD 208(R0), R1
	FMOVD 0(R1), F0
	MOVD 344(R0), R1
	ADD $64, R1, R1
	MOVD 320(R0), R2
	ADD $16, R2, R2
	MOVD 504(R0), R3
	MOVD 312(R0), R4
	MOVD $0, R5
L5:
	MOVD 16(R0), R6
	MOVWU 0(R2), R7
	LSL $2, R7, R7
	ADD R7<<3, R6, R7
	MOVWU 4(R2), R8
	LSL $2, R8, R8
	ADD R8<<3, R6, R8
	MOVWU 0(R3), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVWU 16(R2), R9
	LSL $2, R9, R9
	ADD R9<<3, R6, R9
	MOVWU 20(R2), R11
	LSL $2, R11, R11
	ADD R11<<3, R6, R11
	MOVWU 16(R3), R12
	MOVD 8(R0), R13
	MUL R13, R12, R12
	MOVD 408(R0), R13
	ADD R12<<3, R13, R13
	MOVWU 32(R2), R12
	LSL $2, R12, R12
	ADD R12<<3, R6, R12
	MOVWU 36(R2), R14
	LSL $2, R14, R14
	ADD R14<<3, R6, R6
	MOVWU 32(R3), R14
	MOVD 8(R0), R15
	MUL R15, R14, R14
	MOVD 408(R0), R15
	ADD R14<<3, R15, R15
	ADD $32, R1, R14
	ADD $32, R14, R16
	FMOVQ 0(R7), F1
	FMOVQ 0(R8), F2
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R1)
	FMOVQ 0(R10), F1
	FMOVQ 0(R9), F2
	FMOVQ 0(R11), F3
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01062 // fmla v2.2d, v3.2d, v0.d[0]
	FMOVQ F2, 0(R14)
	FMOVQ 0(R13), F3
	WORD $0x6e61dc42 // fmul v2.2d, v2.2d, v1.2d
	FMOVQ 0(R12), F4
	FMOVQ 0(R6), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 0(R16)
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 16(R7), F4
	FMOVQ 16(R8), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 16(R1)
	FMOVQ 16(R10), F4
	FMOVQ 16(R9), F5
	FMOVQ 16(R11), F6
	WORD $0x6ee0f8a5 // fneg v5.2d, v5.2d
	WORD $0x4fc010c5 // fmla v5.2d, v6.2d, v0.d[0]
	FMOVQ F5, 16(R14)
	FMOVQ 16(R13), F6
	WORD $0x6e64dca5 // fmul v5.2d, v5.2d, v4.2d
	FMOVQ 16(R12), F7
	FMOVQ 16(R6), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 16(R16)
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e66dce6 // fmul v6.2d, v7.2d, v6.2d
	WORD $0x6e65d445 // faddp v5.2d, v2.2d, v5.2d
	WORD $0x6e64d424 // faddp v4.2d, v1.2d, v4.2d
	WORD $0x6e66d461 // faddp v1.2d, v3.2d, v6.2d
	WORD $0x6e66d466 // faddp v6.2d, v3.2d, v6.2d
	WORD $0x6e64d4a4 // faddp v4.2d, v5.2d, v4.2d
	WORD $0x6e66d426 // faddp v6.2d, v1.2d, v6.2d
	FMOVQ F4, -64(R1)
	FMOVQ F6, -48(R1)
	MOVBU 632(R0), R6
	CMP $0, R6
	BEQ L6
	FMOVQ 0(R10), F1
	FMOVQ 0(R13), F2
	WORD $0x6e61dc43 // fmul v3.2d, v2.2d, v1.2d
	FMOVQ 0(R15), F4
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R10), F4
	FMOVQ 16(R13), F5
	WORD $0x6e64dca6 // fmul v6.2d, v5.2d, v4.2d
	FMOVQ 16(R15), F7
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	WORD $0x6e66d466 // faddp v6.2d, v3.2d, v6.2d
	WORD $0x6e64d424 // faddp v4.2d, v1.2d, v4.2d
	WORD $0x6e65d441 // faddp v1.2d, v2.2d, v5.2d
	WORD $0x6e65d445 // faddp v5.2d, v2.2d, v5.2d
	WORD $0x6e64d4c4 // faddp v4.2d, v6.2d, v4.2d
	WORD $0x6e65d425 // faddp v5.2d, v1.2d, v5.2d
	FMOVQ F4, -32(R1)
	FMOVQ F5, -16(R1)
L6:
	ADD $32, R16, R16
	ADD $0, R16, R1
	ADD $64, R1, R1
	ADD $48, R2, R2
	ADD $48, R3, R3
	ADD $3, R5, R5
	CMP R4, R5
	BLT L5
	B L4
L3:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $8, R1
	BNE L8
	MOVD 208(R0), R1
	FMOVD 0(R1), F0
	MOVD 344(R0), R1
	ADD $64, R1, R1
	MOVD 320(R0), R2
	ADD $16, R2, R2
	MOVD 504(R0), R3
	MOVD 312(R0), R4
	MOVD $0, R5
L10:
	MOVD 16(R0), R6
	MOVWU 0(R2), R7
	LSL $3, R7, R7
	ADD R7<<3, R6, R7
	MOVWU 4(R2), R8
	LSL $3, R8, R8
	ADD R8<<3, R6, R8
	MOVWU 0(R3), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVWU 16(R2), R9
	LSL $3, R9, R9
	ADD R9<<3, R6, R9
	MOVWU 20(R2), R11
	LSL $3, R11, R11
	ADD R11<<3, R6, R11
	MOVWU 16(R3), R12
	MOVD 8(R0), R13
	MUL R13, R12, R12
	MOVD 408(R0), R13
	ADD R12<<3, R13, R13
	MOVWU 32(R2), R12
	LSL $3, R12, R12
	ADD R12<<3, R6, R12
	MOVWU 36(R2), R14
	LSL $3, R14, R14
	ADD R14<<3, R6, R6
	MOVWU 32(R3), R14
	MOVD 8(R0), R15
	MUL R15, R14, R14
	MOVD 408(R0), R15
	ADD R14<<3, R15, R15
	ADD $64, R1, R14
	ADD $64, R14, R16
	FMOVQ 0(R7), F1
	FMOVQ 0(R8), F2
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R1)
	FMOVQ 0(R10), F1
	FMOVQ 0(R9), F2
	FMOVQ 0(R11), F3
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01062 // fmla v2.2d, v3.2d, v0.d[0]
	FMOVQ F2, 0(R14)
	FMOVQ 0(R13), F3
	WORD $0x6e61dc42 // fmul v2.2d, v2.2d, v1.2d
	FMOVQ 0(R12), F4
	FMOVQ 0(R6), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 0(R16)
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 16(R7), F4
	FMOVQ 16(R8), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 16(R1)
	FMOVQ 16(R10), F4
	FMOVQ 16(R9), F5
	FMOVQ 16(R11), F6
	WORD $0x6ee0f8a5 // fneg v5.2d, v5.2d
	WORD $0x4fc010c5 // fmla v5.2d, v6.2d, v0.d[0]
	FMOVQ F5, 16(R14)
	FMOVQ 16(R13), F6
	WORD $0x6e64dca5 // fmul v5.2d, v5.2d, v4.2d
	FMOVQ 16(R12), F7
	FMOVQ 16(R6), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 16(R16)
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e66dce6 // fmul v6.2d, v7.2d, v6.2d
	FMOVQ 32(R7), F7
	FMOVQ 32(R8), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 32(R1)
	FMOVQ 32(R10), F7
	FMOVQ 32(R9), F8
	FMOVQ 32(R11), F9
	WORD $0x6ee0f908 // fneg v8.2d, v8.2d
	WORD $0x4fc01128 // fmla v8.2d, v9.2d, v0.d[0]
	FMOVQ F8, 32(R14)
	FMOVQ 32(R13), F9
	WORD $0x6e67dd08 // fmul v8.2d, v8.2d, v7.2d
	FMOVQ 32(R12), F10
	FMOVQ 32(R6), F11
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4fc0116a // fmla v10.2d, v11.2d, v0.d[0]
	FMOVQ F10, 32(R16)
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e69dd49 // fmul v9.2d, v10.2d, v9.2d
	FMOVQ 48(R7), F10
	FMOVQ 48(R8), F11
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4fc0116a // fmla v10.2d, v11.2d, v0.d[0]
	FMOVQ F10, 48(R1)
	FMOVQ 48(R10), F10
	FMOVQ 48(R9), F11
	FMOVQ 48(R11), F12
	WORD $0x6ee0f96b // fneg v11.2d, v11.2d
	WORD $0x4fc0118b // fmla v11.2d, v12.2d, v0.d[0]
	FMOVQ F11, 48(R14)
	FMOVQ 48(R13), F12
	WORD $0x6e6add6b // fmul v11.2d, v11.2d, v10.2d
	FMOVQ 48(R12), F13
	FMOVQ 48(R6), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 48(R16)
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6cddac // fmul v12.2d, v13.2d, v12.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6cd521 // faddp v1.2d, v9.2d, v12.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad56a // faddp v10.2d, v11.2d, v10.2d
	WORD $0x6e6cd42c // faddp v12.2d, v1.2d, v12.2d
	FMOVQ F10, -64(R1)
	FMOVQ F12, -48(R1)
	MOVBU 632(R0), R6
	CMP $0, R6
	BEQ L12
	FMOVQ 0(R10), F1
	FMOVQ 0(R13), F2
	WORD $0x6e61dc43 // fmul v3.2d, v2.2d, v1.2d
	FMOVQ 0(R15), F4
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R10), F4
	FMOVQ 16(R13), F5
	WORD $0x6e64dca6 // fmul v6.2d, v5.2d, v4.2d
	FMOVQ 16(R15), F7
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	FMOVQ 32(R10), F7
	FMOVQ 32(R13), F8
	WORD $0x6e67dd09 // fmul v9.2d, v8.2d, v7.2d
	FMOVQ 32(R15), F10
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ 48(R10), F10
	FMOVQ 48(R13), F11
	WORD $0x6e6add6c // fmul v12.2d, v11.2d, v10.2d
	FMOVQ 48(R15), F13
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6bddab // fmul v11.2d, v13.2d, v11.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd501 // faddp v1.2d, v8.2d, v11.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad58a // faddp v10.2d, v12.2d, v10.2d
	WORD $0x6e6bd42b // faddp v11.2d, v1.2d, v11.2d
	FMOVQ F10, -32(R1)
	FMOVQ F11, -16(R1)
L12:
	ADD $64, R16, R16
	ADD $0, R16, R1
	ADD $64, R1, R1
	ADD $48, R2, R2
	ADD $48, R3, R3
	ADD $3, R5, R5
	CMP R4, R5
	BLT L10
	B L9
L8:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $12, R1
	BNE L15
	MOVD 208(R0), R1
	FMOVD 0(R1), F0
	MOVD 344(R0), R1
	ADD $64, R1, R1
	MOVD 320(R0), R2
	ADD $16, R2, R2
	MOVD 504(R0), R3
	MOVD 312(R0), R4
	MOVD $0, R5
L17:
	MOVD 16(R0), R6
	MOVWU 0(R2), R7
	LSL $4, R7, R7
	ADD R7<<3, R6, R7
	MOVWU 4(R2), R8
	LSL $4, R8, R8
	ADD R8<<3, R6, R8
	MOVWU 0(R3), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVWU 16(R2), R9
	LSL $4, R9, R9
	ADD R9<<3, R6, R9
	MOVWU 20(R2), R11
	LSL $4, R11, R11
	ADD R11<<3, R6, R11
	MOVWU 16(R3), R12
	MOVD 8(R0), R13
	MUL R13, R12, R12
	MOVD 408(R0), R13
	ADD R12<<3, R13, R13
	MOVWU 32(R2), R12
	LSL $4, R12, R12
	ADD R12<<3, R6, R12
	MOVWU 36(R2), R14
	LSL $4, R14, R14
	ADD R14<<3, R6, R6
	MOVWU 32(R3), R14
	MOVD 8(R0), R15
	MUL R15, R14, R14
	MOVD 408(R0), R15
	ADD R14<<3, R15, R15
	ADD $128, R1, R14
	ADD $128, R14, R16
	FMOVQ 0(R7), F1
	FMOVQ 0(R8), F2
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R1)
	FMOVQ 0(R10), F1
	FMOVQ 0(R9), F2
	FMOVQ 0(R11), F3
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01062 // fmla v2.2d, v3.2d, v0.d[0]
	FMOVQ F2, 0(R14)
	FMOVQ 0(R13), F3
	WORD $0x6e61dc42 // fmul v2.2d, v2.2d, v1.2d
	FMOVQ 0(R12), F4
	FMOVQ 0(R6), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 0(R16)
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 16(R7), F4
	FMOVQ 16(R8), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 16(R1)
	FMOVQ 16(R10), F4
	FMOVQ 16(R9), F5
	FMOVQ 16(R11), F6
	WORD $0x6ee0f8a5 // fneg v5.2d, v5.2d
	WORD $0x4fc010c5 // fmla v5.2d, v6.2d, v0.d[0]
	FMOVQ F5, 16(R14)
	FMOVQ 16(R13), F6
	WORD $0x6e64dca5 // fmul v5.2d, v5.2d, v4.2d
	FMOVQ 16(R12), F7
	FMOVQ 16(R6), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 16(R16)
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e66dce6 // fmul v6.2d, v7.2d, v6.2d
	FMOVQ 32(R7), F7
	FMOVQ 32(R8), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 32(R1)
	FMOVQ 32(R10), F7
	FMOVQ 32(R9), F8
	FMOVQ 32(R11), F9
	WORD $0x6ee0f908 // fneg v8.2d, v8.2d
	WORD $0x4fc01128 // fmla v8.2d, v9.2d, v0.d[0]
	FMOVQ F8, 32(R14)
	FMOVQ 32(R13), F9
	WORD $0x6e67dd08 // fmul v8.2d, v8.2d, v7.2d
	FMOVQ 32(R12), F10
	FMOVQ 32(R6), F11
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4fc0116a // fmla v10.2d, v11.2d, v0.d[0]
	FMOVQ F10, 32(R16)
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e69dd49 // fmul v9.2d, v10.2d, v9.2d
	FMOVQ 48(R7), F10
	FMOVQ 48(R8), F11
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4fc0116a // fmla v10.2d, v11.2d, v0.d[0]
	FMOVQ F10, 48(R1)
	FMOVQ 48(R10), F10
	FMOVQ 48(R9), F11
	FMOVQ 48(R11), F12
	WORD $0x6ee0f96b // fneg v11.2d, v11.2d
	WORD $0x4fc0118b // fmla v11.2d, v12.2d, v0.d[0]
	FMOVQ F11, 48(R14)
	FMOVQ 48(R13), F12
	WORD $0x6e6add6b // fmul v11.2d, v11.2d, v10.2d
	FMOVQ 48(R12), F13
	FMOVQ 48(R6), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 48(R16)
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6cddac // fmul v12.2d, v13.2d, v12.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	FMOVQ 64(R7), F1
	FMOVQ 64(R8), F2
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 64(R1)
	FMOVQ 64(R10), F1
	FMOVQ 64(R9), F2
	FMOVQ 64(R11), F3
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01062 // fmla v2.2d, v3.2d, v0.d[0]
	FMOVQ F2, 64(R14)
	FMOVQ 64(R13), F3
	WORD $0x4e61cc48 // fmla v8.2d, v2.2d, v1.2d
	FMOVQ 64(R12), F2
	FMOVQ 64(R6), F13
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc011a2 // fmla v2.2d, v13.2d, v0.d[0]
	FMOVQ F2, 64(R16)
	WORD $0x4e61cc47 // fmla v7.2d, v2.2d, v1.2d
	WORD $0x4e63cc49 // fmla v9.2d, v2.2d, v3.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	FMOVQ 80(R7), F1
	FMOVQ 80(R8), F2
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 80(R1)
	FMOVQ 80(R10), F1
	FMOVQ 80(R9), F2
	FMOVQ 80(R11), F3
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01062 // fmla v2.2d, v3.2d, v0.d[0]
	FMOVQ F2, 80(R14)
	FMOVQ 80(R13), F3
	WORD $0x4e61cc4b // fmla v11.2d, v2.2d, v1.2d
	FMOVQ 80(R12), F2
	FMOVQ 80(R6), F4
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01082 // fmla v2.2d, v4.2d, v0.d[0]
	FMOVQ F2, 80(R16)
	WORD $0x4e61cc4a // fmla v10.2d, v2.2d, v1.2d
	WORD $0x4e63cc4c // fmla v12.2d, v2.2d, v3.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6cd521 // faddp v1.2d, v9.2d, v12.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad56a // faddp v10.2d, v11.2d, v10.2d
	WORD $0x6e6cd42c // faddp v12.2d, v1.2d, v12.2d
	FMOVQ F10, -64(R1)
	FMOVQ F12, -48(R1)
	MOVBU 632(R0), R6
	CMP $0, R6
	BEQ L19
	FMOVQ 0(R10), F1
	FMOVQ 0(R13), F2
	WORD $0x6e61dc43 // fmul v3.2d, v2.2d, v1.2d
	FMOVQ 0(R15), F4
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R10), F4
	FMOVQ 16(R13), F5
	WORD $0x6e64dca6 // fmul v6.2d, v5.2d, v4.2d
	FMOVQ 16(R15), F7
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	FMOVQ 32(R10), F7
	FMOVQ 32(R13), F8
	WORD $0x6e67dd09 // fmul v9.2d, v8.2d, v7.2d
	FMOVQ 32(R15), F10
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ 48(R10), F10
	FMOVQ 48(R13), F11
	WORD $0x6e6add6c // fmul v12.2d, v11.2d, v10.2d
	FMOVQ 48(R15), F13
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6bddab // fmul v11.2d, v13.2d, v11.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	FMOVQ 64(R10), F1
	FMOVQ 64(R13), F2
	WORD $0x4e61cc49 // fmla v9.2d, v2.2d, v1.2d
	FMOVQ 64(R15), F3
	WORD $0x4e61cc67 // fmla v7.2d, v3.2d, v1.2d
	WORD $0x4e62cc68 // fmla v8.2d, v3.2d, v2.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	FMOVQ 80(R10), F1
	FMOVQ 80(R13), F2
	WORD $0x4e61cc4c // fmla v12.2d, v2.2d, v1.2d
	FMOVQ 80(R15), F3
	WORD $0x4e61cc6a // fmla v10.2d, v3.2d, v1.2d
	WORD $0x4e62cc6b // fmla v11.2d, v3.2d, v2.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd501 // faddp v1.2d, v8.2d, v11.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad58a // faddp v10.2d, v12.2d, v10.2d
	WORD $0x6e6bd42b // faddp v11.2d, v1.2d, v11.2d
	FMOVQ F10, -32(R1)
	FMOVQ F11, -16(R1)
L19:
	ADD $128, R16, R16
	ADD $0, R16, R1
	ADD $64, R1, R1
	ADD $48, R2, R2
	ADD $48, R3, R3
	ADD $3, R5, R5
	CMP R4, R5
	BLT L17
	B L16
L15:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $16, R1
	BNE L22
	MOVD 208(R0), R1
	FMOVD 0(R1), F0
	MOVD 344(R0), R1
	ADD $64, R1, R1
	MOVD 320(R0), R2
	ADD $16, R2, R2
	MOVD 504(R0), R3
	MOVD 312(R0), R4
	MOVD $0, R5
L24:
	MOVD 16(R0), R6
	MOVWU 0(R2), R7
	LSL $4, R7, R7
	ADD R7<<3, R6, R7
	MOVWU 4(R2), R8
	LSL $4, R8, R8
	ADD R8<<3, R6, R8
	MOVWU 0(R3), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 408(R0), R10
	ADD R9<<3, R10, R10
	MOVWU 16(R2), R9
	LSL $4, R9, R9
	ADD R9<<3, R6, R9
	MOVWU 20(R2), R11
	LSL $4, R11, R11
	ADD R11<<3, R6, R11
	MOVWU 16(R3), R12
	MOVD 8(R0), R13
	MUL R13, R12, R12
	MOVD 408(R0), R13
	ADD R12<<3, R13, R13
	MOVWU 32(R2), R12
	LSL $4, R12, R12
	ADD R12<<3, R6, R12
	MOVWU 36(R2), R14
	LSL $4, R14, R14
	ADD R14<<3, R6, R6
	MOVWU 32(R3), R14
	MOVD 8(R0), R15
	MUL R15, R14, R14
	MOVD 408(R0), R15
	ADD R14<<3, R15, R15
	ADD $128, R1, R14
	ADD $128, R14, R16
	FMOVQ 0(R7), F1
	FMOVQ 0(R8), F2
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	FMOVQ F1, 0(R1)
	FMOVQ 0(R10), F1
	FMOVQ 0(R9), F2
	FMOVQ 0(R11), F3
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01062 // fmla v2.2d, v3.2d, v0.d[0]
	FMOVQ F2, 0(R14)
	FMOVQ 0(R13), F3
	WORD $0x6e61dc42 // fmul v2.2d, v2.2d, v1.2d
	FMOVQ 0(R12), F4
	FMOVQ 0(R6), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 0(R16)
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	FMOVQ 16(R7), F4
	FMOVQ 16(R8), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 16(R1)
	FMOVQ 16(R10), F4
	FMOVQ 16(R9), F5
	FMOVQ 16(R11), F6
	WORD $0x6ee0f8a5 // fneg v5.2d, v5.2d
	WORD $0x4fc010c5 // fmla v5.2d, v6.2d, v0.d[0]
	FMOVQ F5, 16(R14)
	FMOVQ 16(R13), F6
	WORD $0x6e64dca5 // fmul v5.2d, v5.2d, v4.2d
	FMOVQ 16(R12), F7
	FMOVQ 16(R6), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 16(R16)
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e66dce6 // fmul v6.2d, v7.2d, v6.2d
	FMOVQ 32(R7), F7
	FMOVQ 32(R8), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 32(R1)
	FMOVQ 32(R10), F7
	FMOVQ 32(R9), F8
	FMOVQ 32(R11), F9
	WORD $0x6ee0f908 // fneg v8.2d, v8.2d
	WORD $0x4fc01128 // fmla v8.2d, v9.2d, v0.d[0]
	FMOVQ F8, 32(R14)
	FMOVQ 32(R13), F9
	WORD $0x6e67dd08 // fmul v8.2d, v8.2d, v7.2d
	FMOVQ 32(R12), F10
	FMOVQ 32(R6), F11
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4fc0116a // fmla v10.2d, v11.2d, v0.d[0]
	FMOVQ F10, 32(R16)
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e69dd49 // fmul v9.2d, v10.2d, v9.2d
	FMOVQ 48(R7), F10
	FMOVQ 48(R8), F11
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4fc0116a // fmla v10.2d, v11.2d, v0.d[0]
	FMOVQ F10, 48(R1)
	FMOVQ 48(R10), F10
	FMOVQ 48(R9), F11
	FMOVQ 48(R11), F12
	WORD $0x6ee0f96b // fneg v11.2d, v11.2d
	WORD $0x4fc0118b // fmla v11.2d, v12.2d, v0.d[0]
	FMOVQ F11, 48(R14)
	FMOVQ 48(R13), F12
	WORD $0x6e6add6b // fmul v11.2d, v11.2d, v10.2d
	FMOVQ 48(R12), F13
	FMOVQ 48(R6), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 48(R16)
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6cddac // fmul v12.2d, v13.2d, v12.2d
	FMOVQ 64(R7), F13
	FMOVQ 64(R8), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 64(R1)
	FMOVQ 64(R10), F13
	FMOVQ 64(R9), F14
	FMOVQ 64(R11), F15
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc011ee // fmla v14.2d, v15.2d, v0.d[0]
	FMOVQ F14, 64(R14)
	FMOVQ 64(R13), F15
	WORD $0x4e6dcdc2 // fmla v2.2d, v14.2d, v13.2d
	FMOVQ 64(R12), F14
	FMOVQ 64(R6), F16
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc0120e // fmla v14.2d, v16.2d, v0.d[0]
	FMOVQ F14, 64(R16)
	WORD $0x4e6dcdc1 // fmla v1.2d, v14.2d, v13.2d
	WORD $0x4e6fcdc3 // fmla v3.2d, v14.2d, v15.2d
	FMOVQ 80(R7), F13
	FMOVQ 80(R8), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 80(R1)
	FMOVQ 80(R10), F13
	FMOVQ 80(R9), F14
	FMOVQ 80(R11), F15
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc011ee // fmla v14.2d, v15.2d, v0.d[0]
	FMOVQ F14, 80(R14)
	FMOVQ 80(R13), F15
	WORD $0x4e6dcdc5 // fmla v5.2d, v14.2d, v13.2d
	FMOVQ 80(R12), F14
	FMOVQ 80(R6), F16
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc0120e // fmla v14.2d, v16.2d, v0.d[0]
	FMOVQ F14, 80(R16)
	WORD $0x4e6dcdc4 // fmla v4.2d, v14.2d, v13.2d
	WORD $0x4e6fcdc6 // fmla v6.2d, v14.2d, v15.2d
	FMOVQ 96(R7), F13
	FMOVQ 96(R8), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 96(R1)
	FMOVQ 96(R10), F13
	FMOVQ 96(R9), F14
	FMOVQ 96(R11), F15
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc011ee // fmla v14.2d, v15.2d, v0.d[0]
	FMOVQ F14, 96(R14)
	FMOVQ 96(R13), F15
	WORD $0x4e6dcdc8 // fmla v8.2d, v14.2d, v13.2d
	FMOVQ 96(R12), F14
	FMOVQ 96(R6), F16
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc0120e // fmla v14.2d, v16.2d, v0.d[0]
	FMOVQ F14, 96(R16)
	WORD $0x4e6dcdc7 // fmla v7.2d, v14.2d, v13.2d
	WORD $0x4e6fcdc9 // fmla v9.2d, v14.2d, v15.2d
	FMOVQ 112(R7), F13
	FMOVQ 112(R8), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 112(R1)
	FMOVQ 112(R10), F13
	FMOVQ 112(R9), F14
	FMOVQ 112(R11), F15
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc011ee // fmla v14.2d, v15.2d, v0.d[0]
	FMOVQ F14, 112(R14)
	FMOVQ 112(R13), F15
	WORD $0x4e6dcdcb // fmla v11.2d, v14.2d, v13.2d
	FMOVQ 112(R12), F14
	FMOVQ 112(R6), F16
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc0120e // fmla v14.2d, v16.2d, v0.d[0]
	FMOVQ F14, 112(R16)
	WORD $0x4e6dcdca // fmla v10.2d, v14.2d, v13.2d
	WORD $0x4e6fcdcc // fmla v12.2d, v14.2d, v15.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6cd521 // faddp v1.2d, v9.2d, v12.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad56a // faddp v10.2d, v11.2d, v10.2d
	WORD $0x6e6cd42c // faddp v12.2d, v1.2d, v12.2d
	FMOVQ F10, -64(R1)
	FMOVQ F12, -48(R1)
	MOVBU 632(R0), R6
	CMP $0, R6
	BEQ L27
	FMOVQ 0(R10), F1
	FMOVQ 0(R13), F2
	WORD $0x6e61dc43 // fmul v3.2d, v2.2d, v1.2d
	FMOVQ 0(R15), F4
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R10), F4
	FMOVQ 16(R13), F5
	WORD $0x6e64dca6 // fmul v6.2d, v5.2d, v4.2d
	FMOVQ 16(R15), F7
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	FMOVQ 32(R10), F7
	FMOVQ 32(R13), F8
	WORD $0x6e67dd09 // fmul v9.2d, v8.2d, v7.2d
	FMOVQ 32(R15), F10
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ 48(R10), F10
	FMOVQ 48(R13), F11
	WORD $0x6e6add6c // fmul v12.2d, v11.2d, v10.2d
	FMOVQ 48(R15), F13
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6bddab // fmul v11.2d, v13.2d, v11.2d
	FMOVQ 64(R10), F13
	FMOVQ 64(R13), F14
	WORD $0x4e6dcdc3 // fmla v3.2d, v14.2d, v13.2d
	FMOVQ 64(R15), F15
	WORD $0x4e6dcde1 // fmla v1.2d, v15.2d, v13.2d
	WORD $0x4e6ecde2 // fmla v2.2d, v15.2d, v14.2d
	FMOVQ 80(R10), F13
	FMOVQ 80(R13), F14
	WORD $0x4e6dcdc6 // fmla v6.2d, v14.2d, v13.2d
	FMOVQ 80(R15), F15
	WORD $0x4e6dcde4 // fmla v4.2d, v15.2d, v13.2d
	WORD $0x4e6ecde5 // fmla v5.2d, v15.2d, v14.2d
	FMOVQ 96(R10), F13
	FMOVQ 96(R13), F14
	WORD $0x4e6dcdc9 // fmla v9.2d, v14.2d, v13.2d
	FMOVQ 96(R15), F15
	WORD $0x4e6dcde7 // fmla v7.2d, v15.2d, v13.2d
	WORD $0x4e6ecde8 // fmla v8.2d, v15.2d, v14.2d
	FMOVQ 112(R10), F13
	FMOVQ 112(R13), F14
	WORD $0x4e6dcdcc // fmla v12.2d, v14.2d, v13.2d
	FMOVQ 112(R15), F15
	WORD $0x4e6dcdea // fmla v10.2d, v15.2d, v13.2d
	WORD $0x4e6ecdeb // fmla v11.2d, v15.2d, v14.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd501 // faddp v1.2d, v8.2d, v11.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad58a // faddp v10.2d, v12.2d, v10.2d
	WORD $0x6e6bd42b // faddp v11.2d, v1.2d, v11.2d
	FMOVQ F10, -32(R1)
	FMOVQ F11, -16(R1)
L27:
	ADD $128, R16, R16
	ADD $0, R16, R1
	ADD $64, R1, R1
	ADD $48, R2, R2
	ADD $48, R3, R3
	ADD $3, R5, R5
	CMP R4, R5
	BLT L24
	B L23
L22:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	MOVD 8(R0), R2
	MOVD 208(R0), R3
	FMOVD 0(R3), F0
	MOVD 344(R0), R3
	ADD $64, R3, R3
	MOVD 320(R0), R4
	ADD $16, R4, R4
	MOVD 504(R0), R5
	MOVD 312(R0), R6
	MOVD $0, R7
L31:
	MOVD 16(R0), R8
	MOVWU 0(R4), R9
	MUL R2, R9, R9
	ADD R9<<3, R8, R9
	MOVWU 4(R4), R10
	MUL R2, R10, R10
	ADD R10<<3, R8, R10
	MOVWU 0(R5), R11
	MOVD 8(R0), R12
	MUL R12, R11, R11
	MOVD 408(R0), R12
	ADD R11<<3, R12, R12
	MOVWU 16(R4), R11
	MUL R2, R11, R11
	ADD R11<<3, R8, R11
	MOVWU 20(R4), R13
	MUL R2, R13, R13
	ADD R13<<3, R8, R13
	MOVWU 16(R5), R14
	MOVD 8(R0), R15
	MUL R15, R14, R14
	MOVD 408(R0), R15
	ADD R14<<3, R15, R15
	MOVWU 32(R4), R14
	MUL R2, R14, R14
	ADD R14<<3, R8, R14
	MOVWU 36(R4), R16
	MUL R2, R16, R16
	ADD R16<<3, R8, R8
	MOVWU 32(R5), R16
	MOVD 8(R0), R17
	MUL R17, R16, R16
	MOVD 408(R0), R17
	ADD R16<<3, R17, R17
	ADD R2<<3, R3, R16
	ADD R2<<3, R16, R19
	MOVD $0, R20
	ADD $-4, R1, R21
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	CMP R21, R20
	BGE L32
L34:
	ADD R20<<3, R9, R23
	FMOVQ 0(R23), F13
	ADD R20<<3, R10, R24
	FMOVQ 0(R24), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	ADD R20<<3, R3, R25
	FMOVQ F13, 0(R25)
	ADD R20<<3, R12, R26
	FMOVQ 0(R26), F13
	ADD R20<<3, R11, R23
	FMOVQ 0(R23), F14
	ADD R20<<3, R13, R24
	FMOVQ 0(R24), F15
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc011ee // fmla v14.2d, v15.2d, v0.d[0]
	ADD R20<<3, R16, R25
	FMOVQ F14, 0(R25)
	ADD R20<<3, R15, R26
	FMOVQ 0(R26), F15
	WORD $0x4e6dcdc1 // fmla v1.2d, v14.2d, v13.2d
	ADD R20<<3, R14, R23
	FMOVQ 0(R23), F14
	ADD R20<<3, R8, R24
	FMOVQ 0(R24), F16
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc0120e // fmla v14.2d, v16.2d, v0.d[0]
	ADD R20<<3, R19, R25
	FMOVQ F14, 0(R25)
	WORD $0x4e6dcdc2 // fmla v2.2d, v14.2d, v13.2d
	WORD $0x4e6fcdc3 // fmla v3.2d, v14.2d, v15.2d
	ADD R20<<3, R9, R26
	FMOVQ 16(R26), F13
	ADD R20<<3, R10, R23
	FMOVQ 16(R23), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	ADD R20<<3, R3, R24
	FMOVQ F13, 16(R24)
	ADD R20<<3, R12, R25
	FMOVQ 16(R25), F13
	ADD R20<<3, R11, R26
	FMOVQ 16(R26), F14
	ADD R20<<3, R13, R23
	FMOVQ 16(R23), F15
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc011ee // fmla v14.2d, v15.2d, v0.d[0]
	ADD R20<<3, R16, R24
	FMOVQ F14, 16(R24)
	ADD R20<<3, R15, R25
	FMOVQ 16(R25), F15
	WORD $0x4e6dcdc4 // fmla v4.2d, v14.2d, v13.2d
	ADD R20<<3, R14, R26
	FMOVQ 16(R26), F14
	ADD R20<<3, R8, R23
	FMOVQ 16(R23), F16
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc0120e // fmla v14.2d, v16.2d, v0.d[0]
	ADD R20<<3, R19, R24
	FMOVQ F14, 16(R24)
	WORD $0x4e6dcdc5 // fmla v5.2d, v14.2d, v13.2d
	WORD $0x4e6fcdc6 // fmla v6.2d, v14.2d, v15.2d
	ADD R20<<3, R9, R25
	FMOVQ 32(R25), F13
	ADD R20<<3, R10, R26
	FMOVQ 32(R26), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	ADD R20<<3, R3, R23
	FMOVQ F13, 32(R23)
	ADD R20<<3, R12, R24
	FMOVQ 32(R24), F13
	ADD R20<<3, R11, R25
	FMOVQ 32(R25), F14
	ADD R20<<3, R13, R26
	FMOVQ 32(R26), F15
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc011ee // fmla v14.2d, v15.2d, v0.d[0]
	ADD R20<<3, R16, R23
	FMOVQ F14, 32(R23)
	ADD R20<<3, R15, R24
	FMOVQ 32(R24), F15
	WORD $0x4e6dcdc7 // fmla v7.2d, v14.2d, v13.2d
	ADD R20<<3, R14, R25
	FMOVQ 32(R25), F14
	ADD R20<<3, R8, R26
	FMOVQ 32(R26), F16
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc0120e // fmla v14.2d, v16.2d, v0.d[0]
	ADD R20<<3, R19, R23
	FMOVQ F14, 32(R23)
	WORD $0x4e6dcdc8 // fmla v8.2d, v14.2d, v13.2d
	WORD $0x4e6fcdc9 // fmla v9.2d, v14.2d, v15.2d
	ADD R20<<3, R9, R24
	FMOVQ 48(R24), F13
	ADD R20<<3, R10, R25
	FMOVQ 48(R25), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	ADD R20<<3, R3, R26
	FMOVQ F13, 48(R26)
	ADD R20<<3, R12, R23
	FMOVQ 48(R23), F13
	ADD R20<<3, R11, R24
	FMOVQ 48(R24), F14
	ADD R20<<3, R13, R25
	FMOVQ 48(R25), F15
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc011ee // fmla v14.2d, v15.2d, v0.d[0]
	ADD R20<<3, R16, R26
	FMOVQ F14, 48(R26)
	ADD R20<<3, R15, R23
	FMOVQ 48(R23), F15
	WORD $0x4e6dcdca // fmla v10.2d, v14.2d, v13.2d
	ADD R20<<3, R14, R24
	FMOVQ 48(R24), F14
	ADD R20<<3, R8, R25
	FMOVQ 48(R25), F16
	WORD $0x6ee0f9ce // fneg v14.2d, v14.2d
	WORD $0x4fc0120e // fmla v14.2d, v16.2d, v0.d[0]
	ADD R20<<3, R19, R26
	FMOVQ F14, 48(R26)
	WORD $0x4e6dcdcb // fmla v11.2d, v14.2d, v13.2d
	WORD $0x4e6fcdcc // fmla v12.2d, v14.2d, v15.2d
	ADD $8, R20, R20
	CMP R21, R20
	BLT L34
L32:
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	CMP R21, R20
	BNE L36
	ADD R20<<3, R9, R23
	FMOVQ 0(R23), F1
	ADD R20<<3, R10, R24
	FMOVQ 0(R24), F2
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	ADD R20<<3, R3, R25
	FMOVQ F1, 0(R25)
	ADD R20<<3, R12, R26
	FMOVQ 0(R26), F1
	ADD R20<<3, R11, R23
	FMOVQ 0(R23), F2
	ADD R20<<3, R13, R24
	FMOVQ 0(R24), F3
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01062 // fmla v2.2d, v3.2d, v0.d[0]
	ADD R20<<3, R16, R25
	FMOVQ F2, 0(R25)
	ADD R20<<3, R15, R26
	FMOVQ 0(R26), F3
	WORD $0x4e61cc47 // fmla v7.2d, v2.2d, v1.2d
	ADD R20<<3, R14, R23
	FMOVQ 0(R23), F2
	ADD R20<<3, R8, R24
	FMOVQ 0(R24), F4
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01082 // fmla v2.2d, v4.2d, v0.d[0]
	ADD R20<<3, R19, R25
	FMOVQ F2, 0(R25)
	WORD $0x4e61cc48 // fmla v8.2d, v2.2d, v1.2d
	WORD $0x4e63cc49 // fmla v9.2d, v2.2d, v3.2d
	ADD R20<<3, R9, R26
	FMOVQ 16(R26), F1
	ADD R20<<3, R10, R23
	FMOVQ 16(R23), F2
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	ADD R20<<3, R3, R24
	FMOVQ F1, 16(R24)
	ADD R20<<3, R12, R25
	FMOVQ 16(R25), F1
	ADD R20<<3, R11, R26
	FMOVQ 16(R26), F2
	ADD R20<<3, R13, R23
	FMOVQ 16(R23), F3
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01062 // fmla v2.2d, v3.2d, v0.d[0]
	ADD R20<<3, R16, R24
	FMOVQ F2, 16(R24)
	ADD R20<<3, R15, R25
	FMOVQ 16(R25), F3
	WORD $0x4e61cc4a // fmla v10.2d, v2.2d, v1.2d
	ADD R20<<3, R14, R26
	FMOVQ 16(R26), F2
	ADD R20<<3, R8, R23
	FMOVQ 16(R23), F4
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4fc01082 // fmla v2.2d, v4.2d, v0.d[0]
	ADD R20<<3, R19, R24
	FMOVQ F2, 16(R24)
	WORD $0x4e61cc4b // fmla v11.2d, v2.2d, v1.2d
	WORD $0x4e63cc4c // fmla v12.2d, v2.2d, v3.2d
L36:
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6cd521 // faddp v1.2d, v9.2d, v12.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6bd54b // faddp v11.2d, v10.2d, v11.2d
	WORD $0x6e6cd42c // faddp v12.2d, v1.2d, v12.2d
	FMOVQ F11, -64(R3)
	FMOVQ F12, -48(R3)
	MOVBU 632(R0), R8
	CMP $0, R8
	BEQ L38
	MOVD $0, R8
	ADD $-4, R1, R9
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	CMP R9, R8
	BGE L40
L42:
	ADD R8<<3, R12, R25
	FMOVQ 0(R25), F13
	ADD R8<<3, R15, R26
	FMOVQ 0(R26), F14
	WORD $0x4e6dcdc1 // fmla v1.2d, v14.2d, v13.2d
	ADD R8<<3, R17, R23
	FMOVQ 0(R23), F15
	WORD $0x4e6dcde2 // fmla v2.2d, v15.2d, v13.2d
	WORD $0x4e6ecde3 // fmla v3.2d, v15.2d, v14.2d
	FMOVQ 16(R25), F13
	FMOVQ 16(R26), F14
	WORD $0x4e6dcdc4 // fmla v4.2d, v14.2d, v13.2d
	FMOVQ 16(R23), F15
	WORD $0x4e6dcde5 // fmla v5.2d, v15.2d, v13.2d
	WORD $0x4e6ecde6 // fmla v6.2d, v15.2d, v14.2d
	FMOVQ 32(R25), F13
	FMOVQ 32(R26), F14
	WORD $0x4e6dcdc7 // fmla v7.2d, v14.2d, v13.2d
	FMOVQ 32(R23), F15
	WORD $0x4e6dcde8 // fmla v8.2d, v15.2d, v13.2d
	WORD $0x4e6ecde9 // fmla v9.2d, v15.2d, v14.2d
	FMOVQ 48(R25), F13
	FMOVQ 48(R26), F14
	WORD $0x4e6dcdca // fmla v10.2d, v14.2d, v13.2d
	FMOVQ 48(R23), F15
	WORD $0x4e6dcdeb // fmla v11.2d, v15.2d, v13.2d
	WORD $0x4e6ecdec // fmla v12.2d, v15.2d, v14.2d
	ADD $8, R8, R8
	CMP R9, R8
	BLT L42
L40:
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	CMP R9, R8
	BNE L44
	ADD R8<<3, R12, R24
	FMOVQ 0(R24), F1
	ADD R8<<3, R15, R25
	FMOVQ 0(R25), F2
	WORD $0x4e61cc47 // fmla v7.2d, v2.2d, v1.2d
	ADD R8<<3, R17, R26
	FMOVQ 0(R26), F3
	WORD $0x4e61cc68 // fmla v8.2d, v3.2d, v1.2d
	WORD $0x4e62cc69 // fmla v9.2d, v3.2d, v2.2d
	FMOVQ 16(R24), F1
	FMOVQ 16(R25), F2
	WORD $0x4e61cc4a // fmla v10.2d, v2.2d, v1.2d
	FMOVQ 16(R26), F3
	WORD $0x4e61cc6b // fmla v11.2d, v3.2d, v1.2d
	WORD $0x4e62cc6c // fmla v12.2d, v3.2d, v2.2d
L44:
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6cd521 // faddp v1.2d, v9.2d, v12.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6bd54b // faddp v11.2d, v10.2d, v11.2d
	WORD $0x6e6cd42c // faddp v12.2d, v1.2d, v12.2d
	FMOVQ F11, -32(R3)
	FMOVQ F12, -16(R3)
L38:
	ADD R2<<3, R19, R19
	ADD $0, R19, R3
	ADD $64, R3, R3
	ADD $48, R4, R4
	ADD $48, R5, R5
	ADD $3, R7, R7
	CMP R6, R7
	BLT L31
L23:
L16:
L9:
L4:
	B L2
L1:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $4, R1
	BNE L46
	MOVD 208(R0), R1
	FMOVD 0(R1), F0
	MOVD 344(R0), R1
	ADD $64, R1, R1
	MOVD 320(R0), R2
	ADD $16, R2, R2
	MOVD 312(R0), R3
	MOVD $0, R4
L48:
	MOVD 16(R0), R5
	MOVWU 0(R2), R6
	LSL $2, R6, R6
	ADD R6<<3, R5, R6
	MOVWU 4(R2), R7
	LSL $2, R7, R7
	ADD R7<<3, R5, R7
	MOVWU 16(R2), R8
	LSL $2, R8, R8
	ADD R8<<3, R5, R8
	MOVWU 20(R2), R9
	LSL $2, R9, R9
	ADD R9<<3, R5, R9
	MOVWU 32(R2), R10
	LSL $2, R10, R10
	ADD R10<<3, R5, R10
	MOVWU 36(R2), R11
	LSL $2, R11, R11
	ADD R11<<3, R5, R5
	ADD $32, R1, R11
	ADD $32, R11, R12
	FMOVQ 0(R6), F1
	FMOVQ 0(R7), F2
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4fc0105f // fmla v31.2d, v2.2d, v0.d[0]
	VMOV V31.B16, V2.B16
	FMOVQ F2, 0(R1)
	FMOVQ 0(R8), F2
	FMOVQ 0(R9), F3
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4fc0107f // fmla v31.2d, v3.2d, v0.d[0]
	VMOV V31.B16, V3.B16
	FMOVQ F3, 0(R11)
	WORD $0x6e61dc63 // fmul v3.2d, v3.2d, v1.2d
	FMOVQ 0(R10), F4
	FMOVQ 0(R5), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 0(R12)
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R6), F4
	FMOVQ 16(R7), F5
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4fc010bf // fmla v31.2d, v5.2d, v0.d[0]
	VMOV V31.B16, V5.B16
	FMOVQ F5, 16(R1)
	FMOVQ 16(R8), F5
	FMOVQ 16(R9), F6
	WORD $0x6ee0f8bf // fneg v31.2d, v5.2d
	WORD $0x4fc010df // fmla v31.2d, v6.2d, v0.d[0]
	VMOV V31.B16, V6.B16
	FMOVQ F6, 16(R11)
	WORD $0x6e64dcc6 // fmul v6.2d, v6.2d, v4.2d
	FMOVQ 16(R10), F7
	FMOVQ 16(R5), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 16(R12)
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	WORD $0x6e66d466 // faddp v6.2d, v3.2d, v6.2d
	WORD $0x6e64d424 // faddp v4.2d, v1.2d, v4.2d
	WORD $0x6e65d441 // faddp v1.2d, v2.2d, v5.2d
	WORD $0x6e65d445 // faddp v5.2d, v2.2d, v5.2d
	WORD $0x6e64d4c4 // faddp v4.2d, v6.2d, v4.2d
	WORD $0x6e65d425 // faddp v5.2d, v1.2d, v5.2d
	FMOVQ F4, -64(R1)
	FMOVQ F5, -48(R1)
	MOVBU 632(R0), R5
	CMP $0, R5
	BEQ L49
	FMOVQ 0(R6), F1
	FMOVQ 0(R8), F2
	WORD $0x6e61dc43 // fmul v3.2d, v2.2d, v1.2d
	FMOVQ 0(R10), F4
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R6), F4
	FMOVQ 16(R8), F5
	WORD $0x6e64dca6 // fmul v6.2d, v5.2d, v4.2d
	FMOVQ 16(R10), F7
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	WORD $0x6e66d466 // faddp v6.2d, v3.2d, v6.2d
	WORD $0x6e64d424 // faddp v4.2d, v1.2d, v4.2d
	WORD $0x6e65d441 // faddp v1.2d, v2.2d, v5.2d
	WORD $0x6e65d445 // faddp v5.2d, v2.2d, v5.2d
	WORD $0x6e64d4c4 // faddp v4.2d, v6.2d, v4.2d
	WORD $0x6e65d425 // faddp v5.2d, v1.2d, v5.2d
	FMOVQ F4, -32(R1)
	FMOVQ F5, -16(R1)
L49:
	ADD $32, R12, R12
	ADD $0, R12, R1
	ADD $64, R1, R1
	ADD $48, R2, R2
	ADD $3, R4, R4
	CMP R3, R4
	BLT L48
	B L47
L46:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $8, R1
	BNE L51
	MOVD 208(R0), R1
	FMOVD 0(R1), F0
	MOVD 344(R0), R1
	ADD $64, R1, R1
	MOVD 320(R0), R2
	ADD $16, R2, R2
	MOVD 312(R0), R3
	MOVD $0, R4
L53:
	MOVD 16(R0), R5
	MOVWU 0(R2), R6
	LSL $3, R6, R6
	ADD R6<<3, R5, R6
	MOVWU 4(R2), R7
	LSL $3, R7, R7
	ADD R7<<3, R5, R7
	MOVWU 16(R2), R8
	LSL $3, R8, R8
	ADD R8<<3, R5, R8
	MOVWU 20(R2), R9
	LSL $3, R9, R9
	ADD R9<<3, R5, R9
	MOVWU 32(R2), R10
	LSL $3, R10, R10
	ADD R10<<3, R5, R10
	MOVWU 36(R2), R11
	LSL $3, R11, R11
	ADD R11<<3, R5, R5
	ADD $64, R1, R11
	ADD $64, R11, R12
	FMOVQ 0(R6), F1
	FMOVQ 0(R7), F2
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4fc0105f // fmla v31.2d, v2.2d, v0.d[0]
	VMOV V31.B16, V2.B16
	FMOVQ F2, 0(R1)
	FMOVQ 0(R8), F2
	FMOVQ 0(R9), F3
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4fc0107f // fmla v31.2d, v3.2d, v0.d[0]
	VMOV V31.B16, V3.B16
	FMOVQ F3, 0(R11)
	WORD $0x6e61dc63 // fmul v3.2d, v3.2d, v1.2d
	FMOVQ 0(R10), F4
	FMOVQ 0(R5), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 0(R12)
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R6), F4
	FMOVQ 16(R7), F5
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4fc010bf // fmla v31.2d, v5.2d, v0.d[0]
	VMOV V31.B16, V5.B16
	FMOVQ F5, 16(R1)
	FMOVQ 16(R8), F5
	FMOVQ 16(R9), F6
	WORD $0x6ee0f8bf // fneg v31.2d, v5.2d
	WORD $0x4fc010df // fmla v31.2d, v6.2d, v0.d[0]
	VMOV V31.B16, V6.B16
	FMOVQ F6, 16(R11)
	WORD $0x6e64dcc6 // fmul v6.2d, v6.2d, v4.2d
	FMOVQ 16(R10), F7
	FMOVQ 16(R5), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 16(R12)
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	FMOVQ 32(R6), F7
	FMOVQ 32(R7), F8
	WORD $0x6ee0f8ff // fneg v31.2d, v7.2d
	WORD $0x4fc0111f // fmla v31.2d, v8.2d, v0.d[0]
	VMOV V31.B16, V8.B16
	FMOVQ F8, 32(R1)
	FMOVQ 32(R8), F8
	FMOVQ 32(R9), F9
	WORD $0x6ee0f91f // fneg v31.2d, v8.2d
	WORD $0x4fc0113f // fmla v31.2d, v9.2d, v0.d[0]
	VMOV V31.B16, V9.B16
	FMOVQ F9, 32(R11)
	WORD $0x6e67dd29 // fmul v9.2d, v9.2d, v7.2d
	FMOVQ 32(R10), F10
	FMOVQ 32(R5), F11
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4fc0116a // fmla v10.2d, v11.2d, v0.d[0]
	FMOVQ F10, 32(R12)
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ 48(R6), F10
	FMOVQ 48(R7), F11
	WORD $0x6ee0f95f // fneg v31.2d, v10.2d
	WORD $0x4fc0117f // fmla v31.2d, v11.2d, v0.d[0]
	VMOV V31.B16, V11.B16
	FMOVQ F11, 48(R1)
	FMOVQ 48(R8), F11
	FMOVQ 48(R9), F12
	WORD $0x6ee0f97f // fneg v31.2d, v11.2d
	WORD $0x4fc0119f // fmla v31.2d, v12.2d, v0.d[0]
	VMOV V31.B16, V12.B16
	FMOVQ F12, 48(R11)
	WORD $0x6e6add8c // fmul v12.2d, v12.2d, v10.2d
	FMOVQ 48(R10), F13
	FMOVQ 48(R5), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 48(R12)
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6bddab // fmul v11.2d, v13.2d, v11.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd501 // faddp v1.2d, v8.2d, v11.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad58a // faddp v10.2d, v12.2d, v10.2d
	WORD $0x6e6bd42b // faddp v11.2d, v1.2d, v11.2d
	FMOVQ F10, -64(R1)
	FMOVQ F11, -48(R1)
	MOVBU 632(R0), R5
	CMP $0, R5
	BEQ L55
	FMOVQ 0(R6), F1
	FMOVQ 0(R8), F2
	WORD $0x6e61dc43 // fmul v3.2d, v2.2d, v1.2d
	FMOVQ 0(R10), F4
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R6), F4
	FMOVQ 16(R8), F5
	WORD $0x6e64dca6 // fmul v6.2d, v5.2d, v4.2d
	FMOVQ 16(R10), F7
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	FMOVQ 32(R6), F7
	FMOVQ 32(R8), F8
	WORD $0x6e67dd09 // fmul v9.2d, v8.2d, v7.2d
	FMOVQ 32(R10), F10
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ 48(R6), F10
	FMOVQ 48(R8), F11
	WORD $0x6e6add6c // fmul v12.2d, v11.2d, v10.2d
	FMOVQ 48(R10), F13
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6bddab // fmul v11.2d, v13.2d, v11.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd501 // faddp v1.2d, v8.2d, v11.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad58a // faddp v10.2d, v12.2d, v10.2d
	WORD $0x6e6bd42b // faddp v11.2d, v1.2d, v11.2d
	FMOVQ F10, -32(R1)
	FMOVQ F11, -16(R1)
L55:
	ADD $64, R12, R12
	ADD $0, R12, R1
	ADD $64, R1, R1
	ADD $48, R2, R2
	ADD $3, R4, R4
	CMP R3, R4
	BLT L53
	B L52
L51:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $12, R1
	BNE L58
	MOVD 208(R0), R1
	FMOVD 0(R1), F0
	MOVD 344(R0), R1
	ADD $64, R1, R1
	MOVD 320(R0), R2
	ADD $16, R2, R2
	MOVD 312(R0), R3
	MOVD $0, R4
L60:
	MOVD 16(R0), R5
	MOVWU 0(R2), R6
	LSL $4, R6, R6
	ADD R6<<3, R5, R6
	MOVWU 4(R2), R7
	LSL $4, R7, R7
	ADD R7<<3, R5, R7
	MOVWU 16(R2), R8
	LSL $4, R8, R8
	ADD R8<<3, R5, R8
	MOVWU 20(R2), R9
	LSL $4, R9, R9
	ADD R9<<3, R5, R9
	MOVWU 32(R2), R10
	LSL $4, R10, R10
	ADD R10<<3, R5, R10
	MOVWU 36(R2), R11
	LSL $4, R11, R11
	ADD R11<<3, R5, R5
	ADD $128, R1, R11
	ADD $128, R11, R12
	FMOVQ 0(R6), F1
	FMOVQ 0(R7), F2
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4fc0105f // fmla v31.2d, v2.2d, v0.d[0]
	VMOV V31.B16, V2.B16
	FMOVQ F2, 0(R1)
	FMOVQ 0(R8), F2
	FMOVQ 0(R9), F3
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4fc0107f // fmla v31.2d, v3.2d, v0.d[0]
	VMOV V31.B16, V3.B16
	FMOVQ F3, 0(R11)
	WORD $0x6e61dc63 // fmul v3.2d, v3.2d, v1.2d
	FMOVQ 0(R10), F4
	FMOVQ 0(R5), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 0(R12)
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R6), F4
	FMOVQ 16(R7), F5
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4fc010bf // fmla v31.2d, v5.2d, v0.d[0]
	VMOV V31.B16, V5.B16
	FMOVQ F5, 16(R1)
	FMOVQ 16(R8), F5
	FMOVQ 16(R9), F6
	WORD $0x6ee0f8bf // fneg v31.2d, v5.2d
	WORD $0x4fc010df // fmla v31.2d, v6.2d, v0.d[0]
	VMOV V31.B16, V6.B16
	FMOVQ F6, 16(R11)
	WORD $0x6e64dcc6 // fmul v6.2d, v6.2d, v4.2d
	FMOVQ 16(R10), F7
	FMOVQ 16(R5), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 16(R12)
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	FMOVQ 32(R6), F7
	FMOVQ 32(R7), F8
	WORD $0x6ee0f8ff // fneg v31.2d, v7.2d
	WORD $0x4fc0111f // fmla v31.2d, v8.2d, v0.d[0]
	VMOV V31.B16, V8.B16
	FMOVQ F8, 32(R1)
	FMOVQ 32(R8), F8
	FMOVQ 32(R9), F9
	WORD $0x6ee0f91f // fneg v31.2d, v8.2d
	WORD $0x4fc0113f // fmla v31.2d, v9.2d, v0.d[0]
	VMOV V31.B16, V9.B16
	FMOVQ F9, 32(R11)
	WORD $0x6e67dd29 // fmul v9.2d, v9.2d, v7.2d
	FMOVQ 32(R10), F10
	FMOVQ 32(R5), F11
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4fc0116a // fmla v10.2d, v11.2d, v0.d[0]
	FMOVQ F10, 32(R12)
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ 48(R6), F10
	FMOVQ 48(R7), F11
	WORD $0x6ee0f95f // fneg v31.2d, v10.2d
	WORD $0x4fc0117f // fmla v31.2d, v11.2d, v0.d[0]
	VMOV V31.B16, V11.B16
	FMOVQ F11, 48(R1)
	FMOVQ 48(R8), F11
	FMOVQ 48(R9), F12
	WORD $0x6ee0f97f // fneg v31.2d, v11.2d
	WORD $0x4fc0119f // fmla v31.2d, v12.2d, v0.d[0]
	VMOV V31.B16, V12.B16
	FMOVQ F12, 48(R11)
	WORD $0x6e6add8c // fmul v12.2d, v12.2d, v10.2d
	FMOVQ 48(R10), F13
	FMOVQ 48(R5), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 48(R12)
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6bddab // fmul v11.2d, v13.2d, v11.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	FMOVQ 64(R6), F1
	FMOVQ 64(R7), F2
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4fc0105f // fmla v31.2d, v2.2d, v0.d[0]
	VMOV V31.B16, V2.B16
	FMOVQ F2, 64(R1)
	FMOVQ 64(R8), F2
	FMOVQ 64(R9), F3
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4fc0107f // fmla v31.2d, v3.2d, v0.d[0]
	VMOV V31.B16, V3.B16
	FMOVQ F3, 64(R11)
	WORD $0x4e61cc69 // fmla v9.2d, v3.2d, v1.2d
	FMOVQ 64(R10), F3
	FMOVQ 64(R5), F13
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	FMOVQ F3, 64(R12)
	WORD $0x4e61cc67 // fmla v7.2d, v3.2d, v1.2d
	WORD $0x4e62cc68 // fmla v8.2d, v3.2d, v2.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	FMOVQ 80(R6), F1
	FMOVQ 80(R7), F2
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4fc0105f // fmla v31.2d, v2.2d, v0.d[0]
	VMOV V31.B16, V2.B16
	FMOVQ F2, 80(R1)
	FMOVQ 80(R8), F2
	FMOVQ 80(R9), F3
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4fc0107f // fmla v31.2d, v3.2d, v0.d[0]
	VMOV V31.B16, V3.B16
	FMOVQ F3, 80(R11)
	WORD $0x4e61cc6c // fmla v12.2d, v3.2d, v1.2d
	FMOVQ 80(R10), F3
	FMOVQ 80(R5), F4
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4fc01083 // fmla v3.2d, v4.2d, v0.d[0]
	FMOVQ F3, 80(R12)
	WORD $0x4e61cc6a // fmla v10.2d, v3.2d, v1.2d
	WORD $0x4e62cc6b // fmla v11.2d, v3.2d, v2.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd501 // faddp v1.2d, v8.2d, v11.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad58a // faddp v10.2d, v12.2d, v10.2d
	WORD $0x6e6bd42b // faddp v11.2d, v1.2d, v11.2d
	FMOVQ F10, -64(R1)
	FMOVQ F11, -48(R1)
	MOVBU 632(R0), R5
	CMP $0, R5
	BEQ L62
	FMOVQ 0(R6), F1
	FMOVQ 0(R8), F2
	WORD $0x6e61dc43 // fmul v3.2d, v2.2d, v1.2d
	FMOVQ 0(R10), F4
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R6), F4
	FMOVQ 16(R8), F5
	WORD $0x6e64dca6 // fmul v6.2d, v5.2d, v4.2d
	FMOVQ 16(R10), F7
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	FMOVQ 32(R6), F7
	FMOVQ 32(R8), F8
	WORD $0x6e67dd09 // fmul v9.2d, v8.2d, v7.2d
	FMOVQ 32(R10), F10
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ 48(R6), F10
	FMOVQ 48(R8), F11
	WORD $0x6e6add6c // fmul v12.2d, v11.2d, v10.2d
	FMOVQ 48(R10), F13
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6bddab // fmul v11.2d, v13.2d, v11.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	FMOVQ 64(R6), F1
	FMOVQ 64(R8), F2
	WORD $0x4e61cc49 // fmla v9.2d, v2.2d, v1.2d
	FMOVQ 64(R10), F3
	WORD $0x4e61cc67 // fmla v7.2d, v3.2d, v1.2d
	WORD $0x4e62cc68 // fmla v8.2d, v3.2d, v2.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	FMOVQ 80(R6), F1
	FMOVQ 80(R8), F2
	WORD $0x4e61cc4c // fmla v12.2d, v2.2d, v1.2d
	FMOVQ 80(R10), F3
	WORD $0x4e61cc6a // fmla v10.2d, v3.2d, v1.2d
	WORD $0x4e62cc6b // fmla v11.2d, v3.2d, v2.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd501 // faddp v1.2d, v8.2d, v11.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad58a // faddp v10.2d, v12.2d, v10.2d
	WORD $0x6e6bd42b // faddp v11.2d, v1.2d, v11.2d
	FMOVQ F10, -32(R1)
	FMOVQ F11, -16(R1)
L62:
	ADD $128, R12, R12
	ADD $0, R12, R1
	ADD $64, R1, R1
	ADD $48, R2, R2
	ADD $3, R4, R4
	CMP R3, R4
	BLT L60
	B L59
L58:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	CMP $16, R1
	BNE L65
	MOVD 208(R0), R1
	FMOVD 0(R1), F0
	MOVD 344(R0), R1
	ADD $64, R1, R1
	MOVD 320(R0), R2
	ADD $16, R2, R2
	MOVD 312(R0), R3
	MOVD $0, R4
L67:
	MOVD 16(R0), R5
	MOVWU 0(R2), R6
	LSL $4, R6, R6
	ADD R6<<3, R5, R6
	MOVWU 4(R2), R7
	LSL $4, R7, R7
	ADD R7<<3, R5, R7
	MOVWU 16(R2), R8
	LSL $4, R8, R8
	ADD R8<<3, R5, R8
	MOVWU 20(R2), R9
	LSL $4, R9, R9
	ADD R9<<3, R5, R9
	MOVWU 32(R2), R10
	LSL $4, R10, R10
	ADD R10<<3, R5, R10
	MOVWU 36(R2), R11
	LSL $4, R11, R11
	ADD R11<<3, R5, R5
	ADD $128, R1, R11
	ADD $128, R11, R12
	FMOVQ 0(R6), F1
	FMOVQ 0(R7), F2
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4fc0105f // fmla v31.2d, v2.2d, v0.d[0]
	VMOV V31.B16, V2.B16
	FMOVQ F2, 0(R1)
	FMOVQ 0(R8), F2
	FMOVQ 0(R9), F3
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4fc0107f // fmla v31.2d, v3.2d, v0.d[0]
	VMOV V31.B16, V3.B16
	FMOVQ F3, 0(R11)
	WORD $0x6e61dc63 // fmul v3.2d, v3.2d, v1.2d
	FMOVQ 0(R10), F4
	FMOVQ 0(R5), F5
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4fc010a4 // fmla v4.2d, v5.2d, v0.d[0]
	FMOVQ F4, 0(R12)
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R6), F4
	FMOVQ 16(R7), F5
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4fc010bf // fmla v31.2d, v5.2d, v0.d[0]
	VMOV V31.B16, V5.B16
	FMOVQ F5, 16(R1)
	FMOVQ 16(R8), F5
	FMOVQ 16(R9), F6
	WORD $0x6ee0f8bf // fneg v31.2d, v5.2d
	WORD $0x4fc010df // fmla v31.2d, v6.2d, v0.d[0]
	VMOV V31.B16, V6.B16
	FMOVQ F6, 16(R11)
	WORD $0x6e64dcc6 // fmul v6.2d, v6.2d, v4.2d
	FMOVQ 16(R10), F7
	FMOVQ 16(R5), F8
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4fc01107 // fmla v7.2d, v8.2d, v0.d[0]
	FMOVQ F7, 16(R12)
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	FMOVQ 32(R6), F7
	FMOVQ 32(R7), F8
	WORD $0x6ee0f8ff // fneg v31.2d, v7.2d
	WORD $0x4fc0111f // fmla v31.2d, v8.2d, v0.d[0]
	VMOV V31.B16, V8.B16
	FMOVQ F8, 32(R1)
	FMOVQ 32(R8), F8
	FMOVQ 32(R9), F9
	WORD $0x6ee0f91f // fneg v31.2d, v8.2d
	WORD $0x4fc0113f // fmla v31.2d, v9.2d, v0.d[0]
	VMOV V31.B16, V9.B16
	FMOVQ F9, 32(R11)
	WORD $0x6e67dd29 // fmul v9.2d, v9.2d, v7.2d
	FMOVQ 32(R10), F10
	FMOVQ 32(R5), F11
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4fc0116a // fmla v10.2d, v11.2d, v0.d[0]
	FMOVQ F10, 32(R12)
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ 48(R6), F10
	FMOVQ 48(R7), F11
	WORD $0x6ee0f95f // fneg v31.2d, v10.2d
	WORD $0x4fc0117f // fmla v31.2d, v11.2d, v0.d[0]
	VMOV V31.B16, V11.B16
	FMOVQ F11, 48(R1)
	FMOVQ 48(R8), F11
	FMOVQ 48(R9), F12
	WORD $0x6ee0f97f // fneg v31.2d, v11.2d
	WORD $0x4fc0119f // fmla v31.2d, v12.2d, v0.d[0]
	VMOV V31.B16, V12.B16
	FMOVQ F12, 48(R11)
	WORD $0x6e6add8c // fmul v12.2d, v12.2d, v10.2d
	FMOVQ 48(R10), F13
	FMOVQ 48(R5), F14
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4fc011cd // fmla v13.2d, v14.2d, v0.d[0]
	FMOVQ F13, 48(R12)
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6bddab // fmul v11.2d, v13.2d, v11.2d
	FMOVQ 64(R6), F13
	FMOVQ 64(R7), F14
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4fc011df // fmla v31.2d, v14.2d, v0.d[0]
	VMOV V31.B16, V14.B16
	FMOVQ F14, 64(R1)
	FMOVQ 64(R8), F14
	FMOVQ 64(R9), F15
	WORD $0x6ee0f9df // fneg v31.2d, v14.2d
	WORD $0x4fc011ff // fmla v31.2d, v15.2d, v0.d[0]
	VMOV V31.B16, V15.B16
	FMOVQ F15, 64(R11)
	WORD $0x4e6dcde3 // fmla v3.2d, v15.2d, v13.2d
	FMOVQ 64(R10), F15
	FMOVQ 64(R5), F16
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4fc0120f // fmla v15.2d, v16.2d, v0.d[0]
	FMOVQ F15, 64(R12)
	WORD $0x4e6dcde1 // fmla v1.2d, v15.2d, v13.2d
	WORD $0x4e6ecde2 // fmla v2.2d, v15.2d, v14.2d
	FMOVQ 80(R6), F13
	FMOVQ 80(R7), F14
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4fc011df // fmla v31.2d, v14.2d, v0.d[0]
	VMOV V31.B16, V14.B16
	FMOVQ F14, 80(R1)
	FMOVQ 80(R8), F14
	FMOVQ 80(R9), F15
	WORD $0x6ee0f9df // fneg v31.2d, v14.2d
	WORD $0x4fc011ff // fmla v31.2d, v15.2d, v0.d[0]
	VMOV V31.B16, V15.B16
	FMOVQ F15, 80(R11)
	WORD $0x4e6dcde6 // fmla v6.2d, v15.2d, v13.2d
	FMOVQ 80(R10), F15
	FMOVQ 80(R5), F16
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4fc0120f // fmla v15.2d, v16.2d, v0.d[0]
	FMOVQ F15, 80(R12)
	WORD $0x4e6dcde4 // fmla v4.2d, v15.2d, v13.2d
	WORD $0x4e6ecde5 // fmla v5.2d, v15.2d, v14.2d
	FMOVQ 96(R6), F13
	FMOVQ 96(R7), F14
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4fc011df // fmla v31.2d, v14.2d, v0.d[0]
	VMOV V31.B16, V14.B16
	FMOVQ F14, 96(R1)
	FMOVQ 96(R8), F14
	FMOVQ 96(R9), F15
	WORD $0x6ee0f9df // fneg v31.2d, v14.2d
	WORD $0x4fc011ff // fmla v31.2d, v15.2d, v0.d[0]
	VMOV V31.B16, V15.B16
	FMOVQ F15, 96(R11)
	WORD $0x4e6dcde9 // fmla v9.2d, v15.2d, v13.2d
	FMOVQ 96(R10), F15
	FMOVQ 96(R5), F16
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4fc0120f // fmla v15.2d, v16.2d, v0.d[0]
	FMOVQ F15, 96(R12)
	WORD $0x4e6dcde7 // fmla v7.2d, v15.2d, v13.2d
	WORD $0x4e6ecde8 // fmla v8.2d, v15.2d, v14.2d
	FMOVQ 112(R6), F13
	FMOVQ 112(R7), F14
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4fc011df // fmla v31.2d, v14.2d, v0.d[0]
	VMOV V31.B16, V14.B16
	FMOVQ F14, 112(R1)
	FMOVQ 112(R8), F14
	FMOVQ 112(R9), F15
	WORD $0x6ee0f9df // fneg v31.2d, v14.2d
	WORD $0x4fc011ff // fmla v31.2d, v15.2d, v0.d[0]
	VMOV V31.B16, V15.B16
	FMOVQ F15, 112(R11)
	WORD $0x4e6dcdec // fmla v12.2d, v15.2d, v13.2d
	FMOVQ 112(R10), F15
	FMOVQ 112(R5), F16
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4fc0120f // fmla v15.2d, v16.2d, v0.d[0]
	FMOVQ F15, 112(R12)
	WORD $0x4e6dcdea // fmla v10.2d, v15.2d, v13.2d
	WORD $0x4e6ecdeb // fmla v11.2d, v15.2d, v14.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd501 // faddp v1.2d, v8.2d, v11.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad58a // faddp v10.2d, v12.2d, v10.2d
	WORD $0x6e6bd42b // faddp v11.2d, v1.2d, v11.2d
	FMOVQ F10, -64(R1)
	FMOVQ F11, -48(R1)
	MOVBU 632(R0), R5
	CMP $0, R5
	BEQ L70
	FMOVQ 0(R6), F1
	FMOVQ 0(R8), F2
	WORD $0x6e61dc43 // fmul v3.2d, v2.2d, v1.2d
	FMOVQ 0(R10), F4
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	WORD $0x6e62dc82 // fmul v2.2d, v4.2d, v2.2d
	FMOVQ 16(R6), F4
	FMOVQ 16(R8), F5
	WORD $0x6e64dca6 // fmul v6.2d, v5.2d, v4.2d
	FMOVQ 16(R10), F7
	WORD $0x6e64dce4 // fmul v4.2d, v7.2d, v4.2d
	WORD $0x6e65dce5 // fmul v5.2d, v7.2d, v5.2d
	FMOVQ 32(R6), F7
	FMOVQ 32(R8), F8
	WORD $0x6e67dd09 // fmul v9.2d, v8.2d, v7.2d
	FMOVQ 32(R10), F10
	WORD $0x6e67dd47 // fmul v7.2d, v10.2d, v7.2d
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	FMOVQ 48(R6), F10
	FMOVQ 48(R8), F11
	WORD $0x6e6add6c // fmul v12.2d, v11.2d, v10.2d
	FMOVQ 48(R10), F13
	WORD $0x6e6addaa // fmul v10.2d, v13.2d, v10.2d
	WORD $0x6e6bddab // fmul v11.2d, v13.2d, v11.2d
	FMOVQ 64(R6), F13
	FMOVQ 64(R8), F14
	WORD $0x4e6dcdc3 // fmla v3.2d, v14.2d, v13.2d
	FMOVQ 64(R10), F15
	WORD $0x4e6dcde1 // fmla v1.2d, v15.2d, v13.2d
	WORD $0x4e6ecde2 // fmla v2.2d, v15.2d, v14.2d
	FMOVQ 80(R6), F13
	FMOVQ 80(R8), F14
	WORD $0x4e6dcdc6 // fmla v6.2d, v14.2d, v13.2d
	FMOVQ 80(R10), F15
	WORD $0x4e6dcde4 // fmla v4.2d, v15.2d, v13.2d
	WORD $0x4e6ecde5 // fmla v5.2d, v15.2d, v14.2d
	FMOVQ 96(R6), F13
	FMOVQ 96(R8), F14
	WORD $0x4e6dcdc9 // fmla v9.2d, v14.2d, v13.2d
	FMOVQ 96(R10), F15
	WORD $0x4e6dcde7 // fmla v7.2d, v15.2d, v13.2d
	WORD $0x4e6ecde8 // fmla v8.2d, v15.2d, v14.2d
	FMOVQ 112(R6), F13
	FMOVQ 112(R8), F14
	WORD $0x4e6dcdcc // fmla v12.2d, v14.2d, v13.2d
	FMOVQ 112(R10), F15
	WORD $0x4e6dcdea // fmla v10.2d, v15.2d, v13.2d
	WORD $0x4e6ecdeb // fmla v11.2d, v15.2d, v14.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd501 // faddp v1.2d, v8.2d, v11.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6ad58a // faddp v10.2d, v12.2d, v10.2d
	WORD $0x6e6bd42b // faddp v11.2d, v1.2d, v11.2d
	FMOVQ F10, -32(R1)
	FMOVQ F11, -16(R1)
L70:
	ADD $128, R12, R12
	ADD $0, R12, R1
	ADD $64, R1, R1
	ADD $48, R2, R2
	ADD $3, R4, R4
	CMP R3, R4
	BLT L67
	B L66
L65:
	MOVD 0(R0), R1
	ADD $3, R1, R1
	AND $-4, R1, R1
	MOVD 8(R0), R2
	MOVD 208(R0), R3
	FMOVD 0(R3), F0
	MOVD 344(R0), R3
	ADD $64, R3, R3
	MOVD 320(R0), R4
	ADD $16, R4, R4
	MOVD 312(R0), R5
	MOVD $0, R6
L74:
	MOVD 16(R0), R7
	MOVWU 0(R4), R8
	MUL R2, R8, R8
	ADD R8<<3, R7, R8
	MOVWU 4(R4), R9
	MUL R2, R9, R9
	ADD R9<<3, R7, R9
	MOVWU 16(R4), R10
	MUL R2, R10, R10
	ADD R10<<3, R7, R10
	MOVWU 20(R4), R11
	MUL R2, R11, R11
	ADD R11<<3, R7, R11
	MOVWU 32(R4), R12
	MUL R2, R12, R12
	ADD R12<<3, R7, R12
	MOVWU 36(R4), R13
	MUL R2, R13, R13
	ADD R13<<3, R7, R7
	ADD R2<<3, R3, R13
	ADD R2<<3, R13, R14
	MOVD $0, R15
	ADD $-4, R1, R16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	CMP R16, R15
	BGE L75
L77:
	ADD R15<<3, R8, R23
	FMOVQ 0(R23), F13
	ADD R15<<3, R9, R24
	FMOVQ 0(R24), F14
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4fc011df // fmla v31.2d, v14.2d, v0.d[0]
	VMOV V31.B16, V14.B16
	ADD R15<<3, R3, R25
	FMOVQ F14, 0(R25)
	ADD R15<<3, R10, R26
	FMOVQ 0(R26), F14
	ADD R15<<3, R11, R23
	FMOVQ 0(R23), F15
	WORD $0x6ee0f9df // fneg v31.2d, v14.2d
	WORD $0x4fc011ff // fmla v31.2d, v15.2d, v0.d[0]
	VMOV V31.B16, V15.B16
	ADD R15<<3, R13, R24
	FMOVQ F15, 0(R24)
	WORD $0x4e6dcde1 // fmla v1.2d, v15.2d, v13.2d
	ADD R15<<3, R12, R25
	FMOVQ 0(R25), F15
	ADD R15<<3, R7, R26
	FMOVQ 0(R26), F16
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4fc0120f // fmla v15.2d, v16.2d, v0.d[0]
	ADD R15<<3, R14, R23
	FMOVQ F15, 0(R23)
	WORD $0x4e6dcde2 // fmla v2.2d, v15.2d, v13.2d
	WORD $0x4e6ecde3 // fmla v3.2d, v15.2d, v14.2d
	ADD R15<<3, R8, R24
	FMOVQ 16(R24), F13
	ADD R15<<3, R9, R25
	FMOVQ 16(R25), F14
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4fc011df // fmla v31.2d, v14.2d, v0.d[0]
	VMOV V31.B16, V14.B16
	ADD R15<<3, R3, R26
	FMOVQ F14, 16(R26)
	ADD R15<<3, R10, R23
	FMOVQ 16(R23), F14
	ADD R15<<3, R11, R24
	FMOVQ 16(R24), F15
	WORD $0x6ee0f9df // fneg v31.2d, v14.2d
	WORD $0x4fc011ff // fmla v31.2d, v15.2d, v0.d[0]
	VMOV V31.B16, V15.B16
	ADD R15<<3, R13, R25
	FMOVQ F15, 16(R25)
	WORD $0x4e6dcde4 // fmla v4.2d, v15.2d, v13.2d
	ADD R15<<3, R12, R26
	FMOVQ 16(R26), F15
	ADD R15<<3, R7, R23
	FMOVQ 16(R23), F16
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4fc0120f // fmla v15.2d, v16.2d, v0.d[0]
	ADD R15<<3, R14, R24
	FMOVQ F15, 16(R24)
	WORD $0x4e6dcde5 // fmla v5.2d, v15.2d, v13.2d
	WORD $0x4e6ecde6 // fmla v6.2d, v15.2d, v14.2d
	ADD R15<<3, R8, R25
	FMOVQ 32(R25), F13
	ADD R15<<3, R9, R26
	FMOVQ 32(R26), F14
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4fc011df // fmla v31.2d, v14.2d, v0.d[0]
	VMOV V31.B16, V14.B16
	ADD R15<<3, R3, R23
	FMOVQ F14, 32(R23)
	ADD R15<<3, R10, R24
	FMOVQ 32(R24), F14
	ADD R15<<3, R11, R25
	FMOVQ 32(R25), F15
	WORD $0x6ee0f9df // fneg v31.2d, v14.2d
	WORD $0x4fc011ff // fmla v31.2d, v15.2d, v0.d[0]
	VMOV V31.B16, V15.B16
	ADD R15<<3, R13, R26
	FMOVQ F15, 32(R26)
	WORD $0x4e6dcde7 // fmla v7.2d, v15.2d, v13.2d
	ADD R15<<3, R12, R23
	FMOVQ 32(R23), F15
	ADD R15<<3, R7, R24
	FMOVQ 32(R24), F16
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4fc0120f // fmla v15.2d, v16.2d, v0.d[0]
	ADD R15<<3, R14, R25
	FMOVQ F15, 32(R25)
	WORD $0x4e6dcde8 // fmla v8.2d, v15.2d, v13.2d
	WORD $0x4e6ecde9 // fmla v9.2d, v15.2d, v14.2d
	ADD R15<<3, R8, R26
	FMOVQ 48(R26), F13
	ADD R15<<3, R9, R23
	FMOVQ 48(R23), F14
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4fc011df // fmla v31.2d, v14.2d, v0.d[0]
	VMOV V31.B16, V14.B16
	ADD R15<<3, R3, R24
	FMOVQ F14, 48(R24)
	ADD R15<<3, R10, R25
	FMOVQ 48(R25), F14
	ADD R15<<3, R11, R26
	FMOVQ 48(R26), F15
	WORD $0x6ee0f9df // fneg v31.2d, v14.2d
	WORD $0x4fc011ff // fmla v31.2d, v15.2d, v0.d[0]
	VMOV V31.B16, V15.B16
	ADD R15<<3, R13, R23
	FMOVQ F15, 48(R23)
	WORD $0x4e6dcdea // fmla v10.2d, v15.2d, v13.2d
	ADD R15<<3, R12, R24
	FMOVQ 48(R24), F15
	ADD R15<<3, R7, R25
	FMOVQ 48(R25), F16
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4fc0120f // fmla v15.2d, v16.2d, v0.d[0]
	ADD R15<<3, R14, R26
	FMOVQ F15, 48(R26)
	WORD $0x4e6dcdeb // fmla v11.2d, v15.2d, v13.2d
	WORD $0x4e6ecdec // fmla v12.2d, v15.2d, v14.2d
	ADD $8, R15, R15
	CMP R16, R15
	BLT L77
L75:
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	CMP R16, R15
	BNE L79
	ADD R15<<3, R8, R23
	FMOVQ 0(R23), F1
	ADD R15<<3, R9, R24
	FMOVQ 0(R24), F2
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4fc0105f // fmla v31.2d, v2.2d, v0.d[0]
	VMOV V31.B16, V2.B16
	ADD R15<<3, R3, R25
	FMOVQ F2, 0(R25)
	ADD R15<<3, R10, R26
	FMOVQ 0(R26), F2
	ADD R15<<3, R11, R23
	FMOVQ 0(R23), F3
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4fc0107f // fmla v31.2d, v3.2d, v0.d[0]
	VMOV V31.B16, V3.B16
	ADD R15<<3, R13, R24
	FMOVQ F3, 0(R24)
	WORD $0x4e61cc67 // fmla v7.2d, v3.2d, v1.2d
	ADD R15<<3, R12, R25
	FMOVQ 0(R25), F3
	ADD R15<<3, R7, R26
	FMOVQ 0(R26), F4
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4fc01083 // fmla v3.2d, v4.2d, v0.d[0]
	ADD R15<<3, R14, R23
	FMOVQ F3, 0(R23)
	WORD $0x4e61cc68 // fmla v8.2d, v3.2d, v1.2d
	WORD $0x4e62cc69 // fmla v9.2d, v3.2d, v2.2d
	ADD R15<<3, R8, R24
	FMOVQ 16(R24), F1
	ADD R15<<3, R9, R25
	FMOVQ 16(R25), F2
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4fc0105f // fmla v31.2d, v2.2d, v0.d[0]
	VMOV V31.B16, V2.B16
	ADD R15<<3, R3, R26
	FMOVQ F2, 16(R26)
	ADD R15<<3, R10, R23
	FMOVQ 16(R23), F2
	ADD R15<<3, R11, R24
	FMOVQ 16(R24), F3
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4fc0107f // fmla v31.2d, v3.2d, v0.d[0]
	VMOV V31.B16, V3.B16
	ADD R15<<3, R13, R25
	FMOVQ F3, 16(R25)
	WORD $0x4e61cc6a // fmla v10.2d, v3.2d, v1.2d
	ADD R15<<3, R12, R26
	FMOVQ 16(R26), F3
	ADD R15<<3, R7, R23
	FMOVQ 16(R23), F4
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4fc01083 // fmla v3.2d, v4.2d, v0.d[0]
	ADD R15<<3, R14, R24
	FMOVQ F3, 16(R24)
	WORD $0x4e61cc6b // fmla v11.2d, v3.2d, v1.2d
	WORD $0x4e62cc6c // fmla v12.2d, v3.2d, v2.2d
L79:
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6cd521 // faddp v1.2d, v9.2d, v12.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6bd54b // faddp v11.2d, v10.2d, v11.2d
	WORD $0x6e6cd42c // faddp v12.2d, v1.2d, v12.2d
	FMOVQ F11, -64(R3)
	FMOVQ F12, -48(R3)
	MOVBU 632(R0), R7
	CMP $0, R7
	BEQ L81
	MOVD $0, R7
	ADD $-4, R1, R9
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	CMP R9, R7
	BGE L83
L85:
	ADD R7<<3, R8, R25
	FMOVQ 0(R25), F13
	ADD R7<<3, R10, R26
	FMOVQ 0(R26), F14
	WORD $0x4e6dcdc1 // fmla v1.2d, v14.2d, v13.2d
	ADD R7<<3, R12, R23
	FMOVQ 0(R23), F15
	WORD $0x4e6dcde2 // fmla v2.2d, v15.2d, v13.2d
	WORD $0x4e6ecde3 // fmla v3.2d, v15.2d, v14.2d
	FMOVQ 16(R25), F13
	FMOVQ 16(R26), F14
	WORD $0x4e6dcdc4 // fmla v4.2d, v14.2d, v13.2d
	FMOVQ 16(R23), F15
	WORD $0x4e6dcde5 // fmla v5.2d, v15.2d, v13.2d
	WORD $0x4e6ecde6 // fmla v6.2d, v15.2d, v14.2d
	FMOVQ 32(R25), F13
	FMOVQ 32(R26), F14
	WORD $0x4e6dcdc7 // fmla v7.2d, v14.2d, v13.2d
	FMOVQ 32(R23), F15
	WORD $0x4e6dcde8 // fmla v8.2d, v15.2d, v13.2d
	WORD $0x4e6ecde9 // fmla v9.2d, v15.2d, v14.2d
	FMOVQ 48(R25), F13
	FMOVQ 48(R26), F14
	WORD $0x4e6dcdca // fmla v10.2d, v14.2d, v13.2d
	FMOVQ 48(R23), F15
	WORD $0x4e6dcdeb // fmla v11.2d, v15.2d, v13.2d
	WORD $0x4e6ecdec // fmla v12.2d, v15.2d, v14.2d
	ADD $8, R7, R7
	CMP R9, R7
	BLT L85
L83:
	WORD $0x4e67d427 // fadd v7.2d, v1.2d, v7.2d
	WORD $0x4e68d448 // fadd v8.2d, v2.2d, v8.2d
	WORD $0x4e69d469 // fadd v9.2d, v3.2d, v9.2d
	WORD $0x4e6ad48a // fadd v10.2d, v4.2d, v10.2d
	WORD $0x4e6bd4ab // fadd v11.2d, v5.2d, v11.2d
	WORD $0x4e6cd4cc // fadd v12.2d, v6.2d, v12.2d
	CMP R9, R7
	BNE L87
	ADD R7<<3, R8, R24
	FMOVQ 0(R24), F1
	ADD R7<<3, R10, R25
	FMOVQ 0(R25), F2
	WORD $0x4e61cc47 // fmla v7.2d, v2.2d, v1.2d
	ADD R7<<3, R12, R26
	FMOVQ 0(R26), F3
	WORD $0x4e61cc68 // fmla v8.2d, v3.2d, v1.2d
	WORD $0x4e62cc69 // fmla v9.2d, v3.2d, v2.2d
	FMOVQ 16(R24), F1
	FMOVQ 16(R25), F2
	WORD $0x4e61cc4a // fmla v10.2d, v2.2d, v1.2d
	FMOVQ 16(R26), F3
	WORD $0x4e61cc6b // fmla v11.2d, v3.2d, v1.2d
	WORD $0x4e62cc6c // fmla v12.2d, v3.2d, v2.2d
L87:
	WORD $0x6e6ad4ea // faddp v10.2d, v7.2d, v10.2d
	WORD $0x6e6bd50b // faddp v11.2d, v8.2d, v11.2d
	WORD $0x6e6cd521 // faddp v1.2d, v9.2d, v12.2d
	WORD $0x6e6cd52c // faddp v12.2d, v9.2d, v12.2d
	WORD $0x6e6bd54b // faddp v11.2d, v10.2d, v11.2d
	WORD $0x6e6cd42c // faddp v12.2d, v1.2d, v12.2d
	FMOVQ F11, -32(R3)
	FMOVQ F12, -16(R3)
L81:
	ADD R2<<3, R14, R14
	ADD $0, R14, R3
	ADD $64, R3, R3
	ADD $48, R4, R4
	ADD $3, R6, R6
	CMP R5, R6
	BLT L74
L66:
L59:
L52:
L47:
L2:
	RET

TEXT ·packScalarNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVD 320(R0), R1
	MOVD 16(R0), R2
	MOVD 344(R0), R3
	MOVD 208(R0), R4
	FMOVD 0(R4), F0
	MOVD 312(R0), R0
	MOVD $0, R4
L1:
	ADD $16, R1, R1
	MOVWU 0(R1), R5
	LSL $2, R5, R5
	ADD R5<<3, R2, R23
	VLD1R (R23), [V1.D2]
	MOVWU 4(R1), R5
	LSL $2, R5, R5
	ADD R5<<3, R2, R24
	VLD1R (R24), [V2.D2]
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4fc0105f // fmla v31.2d, v2.2d, v0.d[0]
	VMOV V31.B16, V2.B16
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVD F2, 0(R3)
	FMOVD 8(R1), F2
	WORD $0x4fc29022 // fmul v2.2d, v1.2d, v2.d[0]
	FMOVD F2, 8(R3)
	ADD $16, R3, R3
	ADD $1, R4, R4
	CMP R0, R4
	BLT L1
	RET

TEXT ·scalarNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVD 192(R0), R1
	MOVD 200(R0), R2
	SUB R2, R1, R1
	MOVD $0, R2
L1:
	SUB R2, R1, R3
	CMP $16, R3
	BEQ L3
	CMP $28, R3
	BLT L4
L3:
	MOVD 280(R0), R3
	ADD R2<<3, R3, R3
	MOVD 368(R0), R4
	ADD R2<<3, R4, R4
	MOVD 608(R0), R5
	ADD R2<<3, R5, R5
	MOVD 344(R0), R6
	MOVD 232(R0), R7
	ADD R2<<3, R7, R7
	FMOVQ 0(R7), F0
	FMOVQ 16(R7), F1
	FMOVQ 32(R7), F2
	FMOVQ 48(R7), F3
	FMOVQ 64(R7), F4
	FMOVQ 80(R7), F5
	FMOVQ 96(R7), F6
	FMOVQ 112(R7), F7
	MOVD $4607182418800017408, R7
	VDUP R7, V8.D2
	MOVD 256(R0), R7
	ADD R2<<3, R7, R7
	FMOVQ 0(R7), F9
	WORD $0x6e69dc09 // fmul v9.2d, v0.2d, v9.2d
	WORD $0x4ee9d509 // fsub v9.2d, v8.2d, v9.2d
	FMOVQ F9, 0(R4)
	FMOVQ 0(R3), F9
	WORD $0x6e60fd29 // fdiv v9.2d, v9.2d, v0.2d
	VMOVI $0, V10.B16
	FMOVQ 16(R7), F11
	WORD $0x6e6bdc2b // fmul v11.2d, v1.2d, v11.2d
	WORD $0x4eebd50b // fsub v11.2d, v8.2d, v11.2d
	FMOVQ F11, 16(R4)
	FMOVQ 16(R3), F11
	WORD $0x6e61fd6b // fdiv v11.2d, v11.2d, v1.2d
	VMOVI $0, V12.B16
	FMOVQ 32(R7), F13
	WORD $0x6e6ddc4d // fmul v13.2d, v2.2d, v13.2d
	WORD $0x4eedd50d // fsub v13.2d, v8.2d, v13.2d
	FMOVQ F13, 32(R4)
	FMOVQ 32(R3), F13
	WORD $0x6e62fdad // fdiv v13.2d, v13.2d, v2.2d
	VMOVI $0, V14.B16
	FMOVQ 48(R7), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	WORD $0x4eefd50f // fsub v15.2d, v8.2d, v15.2d
	FMOVQ F15, 48(R4)
	FMOVQ 48(R3), F15
	WORD $0x6e63fdef // fdiv v15.2d, v15.2d, v3.2d
	VMOVI $0, V16.B16
	FMOVQ 64(R7), F17
	WORD $0x6e71dc91 // fmul v17.2d, v4.2d, v17.2d
	WORD $0x4ef1d511 // fsub v17.2d, v8.2d, v17.2d
	FMOVQ F17, 64(R4)
	FMOVQ 64(R3), F17
	WORD $0x6e64fe31 // fdiv v17.2d, v17.2d, v4.2d
	VMOVI $0, V18.B16
	FMOVQ 80(R7), F19
	WORD $0x6e73dcb3 // fmul v19.2d, v5.2d, v19.2d
	WORD $0x4ef3d513 // fsub v19.2d, v8.2d, v19.2d
	FMOVQ F19, 80(R4)
	FMOVQ 80(R3), F19
	WORD $0x6e65fe73 // fdiv v19.2d, v19.2d, v5.2d
	VMOVI $0, V20.B16
	FMOVQ 96(R7), F21
	WORD $0x6e75dcd5 // fmul v21.2d, v6.2d, v21.2d
	WORD $0x4ef5d515 // fsub v21.2d, v8.2d, v21.2d
	FMOVQ F21, 96(R4)
	FMOVQ 96(R3), F21
	WORD $0x6e66feb5 // fdiv v21.2d, v21.2d, v6.2d
	VMOVI $0, V22.B16
	FMOVQ 112(R7), F23
	WORD $0x6e77dcf7 // fmul v23.2d, v7.2d, v23.2d
	WORD $0x4ef7d517 // fsub v23.2d, v8.2d, v23.2d
	FMOVQ F23, 112(R4)
	FMOVQ 112(R3), F8
	WORD $0x6e67fd08 // fdiv v8.2d, v8.2d, v7.2d
	VMOVI $0, V23.B16
	MOVD 504(R0), R7
	MOVBU 529(R0), R8
	CMP $0, R8
	BEQ L5
	MOVD 312(R0), R8
L7:
	MOVWU 0(R7), R9
	LSL $1, R9, R9
	ADD $16, R7, R7
	ADD R9<<3, R6, R23
	FMOVD 0(R23), F24
	ADD $8, R23, R24
	VLD1R (R24), [V25.D2]
	FMOVQ 0(R4), F26
	WORD $0x4fd8101a // fmla v26.2d, v0.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e69cf5f // fmla v31.2d, v26.2d, v9.2d
	VMOV V31.B16, V9.B16
	WORD $0x4e69d54a // fadd v10.2d, v10.2d, v9.2d
	FMOVQ 16(R4), F26
	WORD $0x4fd8103a // fmla v26.2d, v1.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e6bcf5f // fmla v31.2d, v26.2d, v11.2d
	VMOV V31.B16, V11.B16
	WORD $0x4e6bd58c // fadd v12.2d, v12.2d, v11.2d
	FMOVQ 32(R4), F26
	WORD $0x4fd8105a // fmla v26.2d, v2.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e6dcf5f // fmla v31.2d, v26.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4e6dd5ce // fadd v14.2d, v14.2d, v13.2d
	FMOVQ 48(R4), F26
	WORD $0x4fd8107a // fmla v26.2d, v3.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e6fcf5f // fmla v31.2d, v26.2d, v15.2d
	VMOV V31.B16, V15.B16
	WORD $0x4e6fd610 // fadd v16.2d, v16.2d, v15.2d
	FMOVQ 64(R4), F26
	WORD $0x4fd8109a // fmla v26.2d, v4.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e71cf5f // fmla v31.2d, v26.2d, v17.2d
	VMOV V31.B16, V17.B16
	WORD $0x4e71d652 // fadd v18.2d, v18.2d, v17.2d
	FMOVQ 80(R4), F26
	WORD $0x4fd810ba // fmla v26.2d, v5.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e73cf5f // fmla v31.2d, v26.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4e73d694 // fadd v20.2d, v20.2d, v19.2d
	FMOVQ 96(R4), F26
	WORD $0x4fd810da // fmla v26.2d, v6.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e75cf5f // fmla v31.2d, v26.2d, v21.2d
	VMOV V31.B16, V21.B16
	WORD $0x4e75d6d6 // fadd v22.2d, v22.2d, v21.2d
	FMOVQ 112(R4), F26
	WORD $0x4fd810fa // fmla v26.2d, v7.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e68cf5f // fmla v31.2d, v26.2d, v8.2d
	VMOV V31.B16, V8.B16
	WORD $0x4e68d6f7 // fadd v23.2d, v23.2d, v8.2d
	ADD $-1, R8, R8
	CMP $1, R8
	BGE L7
	B L6
L5:
	MOVD 312(R0), R8
L8:
	MOVWU 0(R7), R9
	LSL $1, R9, R9
	ADD $16, R7, R7
	ADD R9<<3, R6, R25
	FMOVD 0(R25), F24
	ADD $8, R25, R26
	VLD1R (R26), [V25.D2]
	FMOVQ 0(R4), F26
	WORD $0x4fd8101a // fmla v26.2d, v0.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e69cf5f // fmla v31.2d, v26.2d, v9.2d
	VMOV V31.B16, V9.B16
	FMOVQ 16(R4), F26
	WORD $0x4fd8103a // fmla v26.2d, v1.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e6bcf5f // fmla v31.2d, v26.2d, v11.2d
	VMOV V31.B16, V11.B16
	FMOVQ 32(R4), F26
	WORD $0x4fd8105a // fmla v26.2d, v2.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e6dcf5f // fmla v31.2d, v26.2d, v13.2d
	VMOV V31.B16, V13.B16
	FMOVQ 48(R4), F26
	WORD $0x4fd8107a // fmla v26.2d, v3.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e6fcf5f // fmla v31.2d, v26.2d, v15.2d
	VMOV V31.B16, V15.B16
	FMOVQ 64(R4), F26
	WORD $0x4fd8109a // fmla v26.2d, v4.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e71cf5f // fmla v31.2d, v26.2d, v17.2d
	VMOV V31.B16, V17.B16
	FMOVQ 80(R4), F26
	WORD $0x4fd810ba // fmla v26.2d, v5.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e73cf5f // fmla v31.2d, v26.2d, v19.2d
	VMOV V31.B16, V19.B16
	FMOVQ 96(R4), F26
	WORD $0x4fd810da // fmla v26.2d, v6.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e75cf5f // fmla v31.2d, v26.2d, v21.2d
	VMOV V31.B16, V21.B16
	FMOVQ 112(R4), F26
	WORD $0x4fd810fa // fmla v26.2d, v7.2d, v24.d[0]
	VMOV V25.B16, V31.B16
	WORD $0x4e68cf5f // fmla v31.2d, v26.2d, v8.2d
	VMOV V31.B16, V8.B16
	ADD $-1, R8, R8
	CMP $1, R8
	BGE L8
L6:
	WORD $0x6e60dd29 // fmul v9.2d, v9.2d, v0.2d
	FMOVQ F9, 0(R3)
	FMOVQ 0(R5), F9
	WORD $0x4e60cd49 // fmla v9.2d, v10.2d, v0.2d
	FMOVQ F9, 0(R5)
	WORD $0x6e61dd6b // fmul v11.2d, v11.2d, v1.2d
	FMOVQ F11, 16(R3)
	FMOVQ 16(R5), F0
	WORD $0x4e61cd80 // fmla v0.2d, v12.2d, v1.2d
	FMOVQ F0, 16(R5)
	WORD $0x6e62ddad // fmul v13.2d, v13.2d, v2.2d
	FMOVQ F13, 32(R3)
	FMOVQ 32(R5), F0
	WORD $0x4e62cdc0 // fmla v0.2d, v14.2d, v2.2d
	FMOVQ F0, 32(R5)
	WORD $0x6e63ddef // fmul v15.2d, v15.2d, v3.2d
	FMOVQ F15, 48(R3)
	FMOVQ 48(R5), F0
	WORD $0x4e63ce00 // fmla v0.2d, v16.2d, v3.2d
	FMOVQ F0, 48(R5)
	WORD $0x6e64de31 // fmul v17.2d, v17.2d, v4.2d
	FMOVQ F17, 64(R3)
	FMOVQ 64(R5), F0
	WORD $0x4e64ce40 // fmla v0.2d, v18.2d, v4.2d
	FMOVQ F0, 64(R5)
	WORD $0x6e65de73 // fmul v19.2d, v19.2d, v5.2d
	FMOVQ F19, 80(R3)
	FMOVQ 80(R5), F0
	WORD $0x4e65ce80 // fmla v0.2d, v20.2d, v5.2d
	FMOVQ F0, 80(R5)
	WORD $0x6e66deb5 // fmul v21.2d, v21.2d, v6.2d
	FMOVQ F21, 96(R3)
	FMOVQ 96(R5), F0
	WORD $0x4e66cec0 // fmla v0.2d, v22.2d, v6.2d
	FMOVQ F0, 96(R5)
	WORD $0x6e67dd08 // fmul v8.2d, v8.2d, v7.2d
	FMOVQ F8, 112(R3)
	FMOVQ 112(R5), F0
	WORD $0x4e67cee0 // fmla v0.2d, v23.2d, v7.2d
	FMOVQ F0, 112(R5)
	ADD $16, R2, R2
	B L2
L4:
	SUB R2, R1, R3
	CMP $12, R3
	BEQ L10
	CMP $20, R3
	BLT L11
L10:
	MOVD 280(R0), R3
	ADD R2<<3, R3, R3
	MOVD 368(R0), R4
	ADD R2<<3, R4, R4
	MOVD 608(R0), R5
	ADD R2<<3, R5, R5
	MOVD 344(R0), R6
	MOVD 232(R0), R7
	ADD R2<<3, R7, R7
	FMOVQ 0(R7), F0
	FMOVQ 16(R7), F1
	FMOVQ 32(R7), F2
	FMOVQ 48(R7), F3
	FMOVQ 64(R7), F4
	FMOVQ 80(R7), F5
	MOVD $4607182418800017408, R7
	VDUP R7, V6.D2
	MOVD 256(R0), R7
	ADD R2<<3, R7, R7
	FMOVQ 0(R7), F7
	WORD $0x6e67dc07 // fmul v7.2d, v0.2d, v7.2d
	WORD $0x4ee7d4c7 // fsub v7.2d, v6.2d, v7.2d
	FMOVQ F7, 0(R4)
	FMOVQ 0(R3), F7
	WORD $0x6e60fce7 // fdiv v7.2d, v7.2d, v0.2d
	VMOVI $0, V8.B16
	FMOVQ 16(R7), F9
	WORD $0x6e69dc29 // fmul v9.2d, v1.2d, v9.2d
	WORD $0x4ee9d4c9 // fsub v9.2d, v6.2d, v9.2d
	FMOVQ F9, 16(R4)
	FMOVQ 16(R3), F9
	WORD $0x6e61fd29 // fdiv v9.2d, v9.2d, v1.2d
	VMOVI $0, V10.B16
	FMOVQ 32(R7), F11
	WORD $0x6e6bdc4b // fmul v11.2d, v2.2d, v11.2d
	WORD $0x4eebd4cb // fsub v11.2d, v6.2d, v11.2d
	FMOVQ F11, 32(R4)
	FMOVQ 32(R3), F11
	WORD $0x6e62fd6b // fdiv v11.2d, v11.2d, v2.2d
	VMOVI $0, V12.B16
	FMOVQ 48(R7), F13
	WORD $0x6e6ddc6d // fmul v13.2d, v3.2d, v13.2d
	WORD $0x4eedd4cd // fsub v13.2d, v6.2d, v13.2d
	FMOVQ F13, 48(R4)
	FMOVQ 48(R3), F13
	WORD $0x6e63fdad // fdiv v13.2d, v13.2d, v3.2d
	VMOVI $0, V14.B16
	FMOVQ 64(R7), F15
	WORD $0x6e6fdc8f // fmul v15.2d, v4.2d, v15.2d
	WORD $0x4eefd4cf // fsub v15.2d, v6.2d, v15.2d
	FMOVQ F15, 64(R4)
	FMOVQ 64(R3), F15
	WORD $0x6e64fdef // fdiv v15.2d, v15.2d, v4.2d
	VMOVI $0, V16.B16
	FMOVQ 80(R7), F17
	WORD $0x6e71dcb1 // fmul v17.2d, v5.2d, v17.2d
	WORD $0x4ef1d4d1 // fsub v17.2d, v6.2d, v17.2d
	FMOVQ F17, 80(R4)
	FMOVQ 80(R3), F6
	WORD $0x6e65fcc6 // fdiv v6.2d, v6.2d, v5.2d
	VMOVI $0, V17.B16
	MOVD 504(R0), R7
	MOVBU 529(R0), R8
	CMP $0, R8
	BEQ L12
	MOVD 312(R0), R8
L14:
	MOVWU 0(R7), R9
	LSL $1, R9, R9
	ADD $16, R7, R7
	ADD R9<<3, R6, R23
	FMOVD 0(R23), F18
	ADD $8, R23, R24
	VLD1R (R24), [V19.D2]
	FMOVQ 0(R4), F20
	WORD $0x4fd21014 // fmla v20.2d, v0.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e67ce9f // fmla v31.2d, v20.2d, v7.2d
	VMOV V31.B16, V7.B16
	WORD $0x4e67d508 // fadd v8.2d, v8.2d, v7.2d
	FMOVQ 16(R4), F20
	WORD $0x4fd21034 // fmla v20.2d, v1.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e69ce9f // fmla v31.2d, v20.2d, v9.2d
	VMOV V31.B16, V9.B16
	WORD $0x4e69d54a // fadd v10.2d, v10.2d, v9.2d
	FMOVQ 32(R4), F20
	WORD $0x4fd21054 // fmla v20.2d, v2.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e6bce9f // fmla v31.2d, v20.2d, v11.2d
	VMOV V31.B16, V11.B16
	WORD $0x4e6bd58c // fadd v12.2d, v12.2d, v11.2d
	FMOVQ 48(R4), F20
	WORD $0x4fd21074 // fmla v20.2d, v3.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e6dce9f // fmla v31.2d, v20.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4e6dd5ce // fadd v14.2d, v14.2d, v13.2d
	FMOVQ 64(R4), F20
	WORD $0x4fd21094 // fmla v20.2d, v4.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e6fce9f // fmla v31.2d, v20.2d, v15.2d
	VMOV V31.B16, V15.B16
	WORD $0x4e6fd610 // fadd v16.2d, v16.2d, v15.2d
	FMOVQ 80(R4), F20
	WORD $0x4fd210b4 // fmla v20.2d, v5.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e66ce9f // fmla v31.2d, v20.2d, v6.2d
	VMOV V31.B16, V6.B16
	WORD $0x4e66d631 // fadd v17.2d, v17.2d, v6.2d
	ADD $-1, R8, R8
	CMP $1, R8
	BGE L14
	B L13
L12:
	MOVD 312(R0), R8
L15:
	MOVWU 0(R7), R9
	LSL $1, R9, R9
	ADD $16, R7, R7
	ADD R9<<3, R6, R25
	FMOVD 0(R25), F18
	ADD $8, R25, R26
	VLD1R (R26), [V19.D2]
	FMOVQ 0(R4), F20
	WORD $0x4fd21014 // fmla v20.2d, v0.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e67ce9f // fmla v31.2d, v20.2d, v7.2d
	VMOV V31.B16, V7.B16
	FMOVQ 16(R4), F20
	WORD $0x4fd21034 // fmla v20.2d, v1.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e69ce9f // fmla v31.2d, v20.2d, v9.2d
	VMOV V31.B16, V9.B16
	FMOVQ 32(R4), F20
	WORD $0x4fd21054 // fmla v20.2d, v2.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e6bce9f // fmla v31.2d, v20.2d, v11.2d
	VMOV V31.B16, V11.B16
	FMOVQ 48(R4), F20
	WORD $0x4fd21074 // fmla v20.2d, v3.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e6dce9f // fmla v31.2d, v20.2d, v13.2d
	VMOV V31.B16, V13.B16
	FMOVQ 64(R4), F20
	WORD $0x4fd21094 // fmla v20.2d, v4.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e6fce9f // fmla v31.2d, v20.2d, v15.2d
	VMOV V31.B16, V15.B16
	FMOVQ 80(R4), F20
	WORD $0x4fd210b4 // fmla v20.2d, v5.2d, v18.d[0]
	VMOV V19.B16, V31.B16
	WORD $0x4e66ce9f // fmla v31.2d, v20.2d, v6.2d
	VMOV V31.B16, V6.B16
	ADD $-1, R8, R8
	CMP $1, R8
	BGE L15
L13:
	WORD $0x6e60dce7 // fmul v7.2d, v7.2d, v0.2d
	FMOVQ F7, 0(R3)
	FMOVQ 0(R5), F7
	WORD $0x4e60cd07 // fmla v7.2d, v8.2d, v0.2d
	FMOVQ F7, 0(R5)
	WORD $0x6e61dd29 // fmul v9.2d, v9.2d, v1.2d
	FMOVQ F9, 16(R3)
	FMOVQ 16(R5), F0
	WORD $0x4e61cd40 // fmla v0.2d, v10.2d, v1.2d
	FMOVQ F0, 16(R5)
	WORD $0x6e62dd6b // fmul v11.2d, v11.2d, v2.2d
	FMOVQ F11, 32(R3)
	FMOVQ 32(R5), F0
	WORD $0x4e62cd80 // fmla v0.2d, v12.2d, v2.2d
	FMOVQ F0, 32(R5)
	WORD $0x6e63ddad // fmul v13.2d, v13.2d, v3.2d
	FMOVQ F13, 48(R3)
	FMOVQ 48(R5), F0
	WORD $0x4e63cdc0 // fmla v0.2d, v14.2d, v3.2d
	FMOVQ F0, 48(R5)
	WORD $0x6e64ddef // fmul v15.2d, v15.2d, v4.2d
	FMOVQ F15, 64(R3)
	FMOVQ 64(R5), F0
	WORD $0x4e64ce00 // fmla v0.2d, v16.2d, v4.2d
	FMOVQ F0, 64(R5)
	WORD $0x6e65dcc6 // fmul v6.2d, v6.2d, v5.2d
	FMOVQ F6, 80(R3)
	FMOVQ 80(R5), F0
	WORD $0x4e65ce20 // fmla v0.2d, v17.2d, v5.2d
	FMOVQ F0, 80(R5)
	ADD $12, R2, R2
	B L2
L11:
	SUB R2, R1, R3
	CMP $8, R3
	BEQ L17
	CMP $12, R3
	BLT L18
L17:
	MOVD 280(R0), R3
	ADD R2<<3, R3, R3
	MOVD 368(R0), R4
	ADD R2<<3, R4, R4
	MOVD 608(R0), R5
	ADD R2<<3, R5, R5
	MOVD 344(R0), R6
	MOVD 232(R0), R7
	ADD R2<<3, R7, R7
	FMOVQ 0(R7), F0
	FMOVQ 16(R7), F1
	FMOVQ 32(R7), F2
	FMOVQ 48(R7), F3
	MOVD $4607182418800017408, R7
	VDUP R7, V4.D2
	MOVD 256(R0), R7
	ADD R2<<3, R7, R7
	FMOVQ 0(R7), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	WORD $0x4ee5d485 // fsub v5.2d, v4.2d, v5.2d
	FMOVQ F5, 0(R4)
	FMOVQ 0(R3), F5
	WORD $0x6e60fca5 // fdiv v5.2d, v5.2d, v0.2d
	VMOVI $0, V6.B16
	FMOVQ 16(R7), F7
	WORD $0x6e67dc27 // fmul v7.2d, v1.2d, v7.2d
	WORD $0x4ee7d487 // fsub v7.2d, v4.2d, v7.2d
	FMOVQ F7, 16(R4)
	FMOVQ 16(R3), F7
	WORD $0x6e61fce7 // fdiv v7.2d, v7.2d, v1.2d
	VMOVI $0, V8.B16
	FMOVQ 32(R7), F9
	WORD $0x6e69dc49 // fmul v9.2d, v2.2d, v9.2d
	WORD $0x4ee9d489 // fsub v9.2d, v4.2d, v9.2d
	FMOVQ F9, 32(R4)
	FMOVQ 32(R3), F9
	WORD $0x6e62fd29 // fdiv v9.2d, v9.2d, v2.2d
	VMOVI $0, V10.B16
	FMOVQ 48(R7), F11
	WORD $0x6e6bdc6b // fmul v11.2d, v3.2d, v11.2d
	WORD $0x4eebd48b // fsub v11.2d, v4.2d, v11.2d
	FMOVQ F11, 48(R4)
	FMOVQ 48(R3), F4
	WORD $0x6e63fc84 // fdiv v4.2d, v4.2d, v3.2d
	VMOVI $0, V11.B16
	MOVD 504(R0), R7
	MOVBU 529(R0), R8
	CMP $0, R8
	BEQ L19
	MOVD 312(R0), R8
L21:
	MOVWU 0(R7), R9
	LSL $1, R9, R9
	ADD $16, R7, R7
	ADD R9<<3, R6, R23
	FMOVD 0(R23), F12
	ADD $8, R23, R24
	VLD1R (R24), [V13.D2]
	FMOVQ 0(R4), F14
	WORD $0x4fcc100e // fmla v14.2d, v0.2d, v12.d[0]
	VMOV V13.B16, V31.B16
	WORD $0x4e65cddf // fmla v31.2d, v14.2d, v5.2d
	VMOV V31.B16, V5.B16
	WORD $0x4e65d4c6 // fadd v6.2d, v6.2d, v5.2d
	FMOVQ 16(R4), F14
	WORD $0x4fcc102e // fmla v14.2d, v1.2d, v12.d[0]
	VMOV V13.B16, V31.B16
	WORD $0x4e67cddf // fmla v31.2d, v14.2d, v7.2d
	VMOV V31.B16, V7.B16
	WORD $0x4e67d508 // fadd v8.2d, v8.2d, v7.2d
	FMOVQ 32(R4), F14
	WORD $0x4fcc104e // fmla v14.2d, v2.2d, v12.d[0]
	VMOV V13.B16, V31.B16
	WORD $0x4e69cddf // fmla v31.2d, v14.2d, v9.2d
	VMOV V31.B16, V9.B16
	WORD $0x4e69d54a // fadd v10.2d, v10.2d, v9.2d
	FMOVQ 48(R4), F14
	WORD $0x4fcc106e // fmla v14.2d, v3.2d, v12.d[0]
	VMOV V13.B16, V31.B16
	WORD $0x4e64cddf // fmla v31.2d, v14.2d, v4.2d
	VMOV V31.B16, V4.B16
	WORD $0x4e64d56b // fadd v11.2d, v11.2d, v4.2d
	ADD $-1, R8, R8
	CMP $1, R8
	BGE L21
	B L20
L19:
	MOVD 312(R0), R8
L22:
	MOVWU 0(R7), R9
	LSL $1, R9, R9
	ADD $16, R7, R7
	ADD R9<<3, R6, R25
	FMOVD 0(R25), F12
	ADD $8, R25, R26
	VLD1R (R26), [V13.D2]
	FMOVQ 0(R4), F14
	WORD $0x4fcc100e // fmla v14.2d, v0.2d, v12.d[0]
	VMOV V13.B16, V31.B16
	WORD $0x4e65cddf // fmla v31.2d, v14.2d, v5.2d
	VMOV V31.B16, V5.B16
	FMOVQ 16(R4), F14
	WORD $0x4fcc102e // fmla v14.2d, v1.2d, v12.d[0]
	VMOV V13.B16, V31.B16
	WORD $0x4e67cddf // fmla v31.2d, v14.2d, v7.2d
	VMOV V31.B16, V7.B16
	FMOVQ 32(R4), F14
	WORD $0x4fcc104e // fmla v14.2d, v2.2d, v12.d[0]
	VMOV V13.B16, V31.B16
	WORD $0x4e69cddf // fmla v31.2d, v14.2d, v9.2d
	VMOV V31.B16, V9.B16
	FMOVQ 48(R4), F14
	WORD $0x4fcc106e // fmla v14.2d, v3.2d, v12.d[0]
	VMOV V13.B16, V31.B16
	WORD $0x4e64cddf // fmla v31.2d, v14.2d, v4.2d
	VMOV V31.B16, V4.B16
	ADD $-1, R8, R8
	CMP $1, R8
	BGE L22
L20:
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	FMOVQ F5, 0(R3)
	FMOVQ 0(R5), F5
	WORD $0x4e60ccc5 // fmla v5.2d, v6.2d, v0.2d
	FMOVQ F5, 0(R5)
	WORD $0x6e61dce7 // fmul v7.2d, v7.2d, v1.2d
	FMOVQ F7, 16(R3)
	FMOVQ 16(R5), F0
	WORD $0x4e61cd00 // fmla v0.2d, v8.2d, v1.2d
	FMOVQ F0, 16(R5)
	WORD $0x6e62dd29 // fmul v9.2d, v9.2d, v2.2d
	FMOVQ F9, 32(R3)
	FMOVQ 32(R5), F0
	WORD $0x4e62cd40 // fmla v0.2d, v10.2d, v2.2d
	FMOVQ F0, 32(R5)
	WORD $0x6e63dc84 // fmul v4.2d, v4.2d, v3.2d
	FMOVQ F4, 48(R3)
	FMOVQ 48(R5), F0
	WORD $0x4e63cd60 // fmla v0.2d, v11.2d, v3.2d
	FMOVQ F0, 48(R5)
	ADD $8, R2, R2
	B L2
L18:
	MOVD 280(R0), R3
	ADD R2<<3, R3, R3
	MOVD 368(R0), R4
	ADD R2<<3, R4, R4
	MOVD 608(R0), R5
	ADD R2<<3, R5, R5
	MOVD 344(R0), R6
	MOVD 232(R0), R7
	ADD R2<<3, R7, R7
	FMOVQ 0(R7), F0
	FMOVQ 16(R7), F1
	MOVD $4607182418800017408, R7
	VDUP R7, V2.D2
	MOVD 256(R0), R7
	ADD R2<<3, R7, R7
	FMOVQ 0(R7), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	WORD $0x4ee3d443 // fsub v3.2d, v2.2d, v3.2d
	FMOVQ F3, 0(R4)
	FMOVQ 0(R3), F3
	WORD $0x6e60fc63 // fdiv v3.2d, v3.2d, v0.2d
	VMOVI $0, V4.B16
	FMOVQ 16(R7), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	WORD $0x4ee5d445 // fsub v5.2d, v2.2d, v5.2d
	FMOVQ F5, 16(R4)
	FMOVQ 16(R3), F2
	WORD $0x6e61fc42 // fdiv v2.2d, v2.2d, v1.2d
	VMOVI $0, V5.B16
	MOVD 504(R0), R7
	MOVBU 529(R0), R8
	CMP $0, R8
	BEQ L24
	MOVD 312(R0), R8
L26:
	MOVWU 0(R7), R9
	LSL $1, R9, R9
	ADD $16, R7, R7
	ADD R9<<3, R6, R23
	FMOVD 0(R23), F6
	ADD $8, R23, R24
	VLD1R (R24), [V7.D2]
	FMOVQ 0(R4), F8
	WORD $0x4fc61008 // fmla v8.2d, v0.2d, v6.d[0]
	VMOV V7.B16, V31.B16
	WORD $0x4e63cd1f // fmla v31.2d, v8.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e63d484 // fadd v4.2d, v4.2d, v3.2d
	FMOVQ 16(R4), F8
	WORD $0x4fc61028 // fmla v8.2d, v1.2d, v6.d[0]
	VMOV V7.B16, V31.B16
	WORD $0x4e62cd1f // fmla v31.2d, v8.2d, v2.2d
	VMOV V31.B16, V2.B16
	WORD $0x4e62d4a5 // fadd v5.2d, v5.2d, v2.2d
	ADD $-1, R8, R8
	CMP $1, R8
	BGE L26
	B L25
L24:
	MOVD 312(R0), R8
L27:
	MOVWU 0(R7), R9
	LSL $1, R9, R9
	ADD $16, R7, R7
	ADD R9<<3, R6, R25
	FMOVD 0(R25), F6
	ADD $8, R25, R26
	VLD1R (R26), [V7.D2]
	FMOVQ 0(R4), F8
	WORD $0x4fc61008 // fmla v8.2d, v0.2d, v6.d[0]
	VMOV V7.B16, V31.B16
	WORD $0x4e63cd1f // fmla v31.2d, v8.2d, v3.2d
	VMOV V31.B16, V3.B16
	FMOVQ 16(R4), F8
	WORD $0x4fc61028 // fmla v8.2d, v1.2d, v6.d[0]
	VMOV V7.B16, V31.B16
	WORD $0x4e62cd1f // fmla v31.2d, v8.2d, v2.2d
	VMOV V31.B16, V2.B16
	ADD $-1, R8, R8
	CMP $1, R8
	BGE L27
L25:
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	FMOVQ F3, 0(R3)
	FMOVQ 0(R5), F3
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ F3, 0(R5)
	WORD $0x6e61dc42 // fmul v2.2d, v2.2d, v1.2d
	FMOVQ F2, 16(R3)
	FMOVQ 16(R5), F0
	WORD $0x4e61cca0 // fmla v0.2d, v5.2d, v1.2d
	FMOVQ F0, 16(R5)
	ADD $4, R2, R2
L2:
	CMP R1, R2
	BLT L1
	RET

// On the stack: 0 integers and 2 vectors.
TEXT ·sparseNEON(SB), 0, $64-8
	MOVD p+0(FP), R0
	MOVBU 632(R0), R1
	MOVBU 528(R0), R2
	MUL R2, R1, R1
	CMP $1, R1
	BNE L1
	MOVD 192(R0), R1
	MOVD 312(R0), R2
	MOVD $0, R3
	MOVD 320(R0), R4
	MOVD 136(R0), R5
	ADD $0, R2, R6
	MOVD $0, R7
L3:
	MOVD $0, R8
L4:
	SUB R8, R1, R9
	CMP $12, R9
	BEQ L6
	CMP $20, R9
	BLT L7
L6:
	MOVWU 16(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L8
L10:
	ADD R12<<2, R9, R23
	MOVWU 0(R23), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R24
	FMOVD 0(R24), F6
	FMOVQ 0(R14), F7
	WORD $0x4fc610e0 // fmla v0.2d, v7.2d, v6.d[0]
	FMOVQ 16(R14), F7
	WORD $0x4fc610e1 // fmla v1.2d, v7.2d, v6.d[0]
	FMOVQ 32(R14), F7
	WORD $0x4fc610e2 // fmla v2.2d, v7.2d, v6.d[0]
	FMOVQ 48(R14), F7
	WORD $0x4fc610e3 // fmla v3.2d, v7.2d, v6.d[0]
	FMOVQ 64(R14), F7
	WORD $0x4fc610e4 // fmla v4.2d, v7.2d, v6.d[0]
	FMOVQ 80(R14), F7
	WORD $0x4fc610e5 // fmla v5.2d, v7.2d, v6.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L10
L8:
	MOVWU 20(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L11
L13:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F12
	FMOVQ 0(R14), F13
	WORD $0x4fcc11a6 // fmla v6.2d, v13.2d, v12.d[0]
	FMOVQ 16(R14), F13
	WORD $0x4fcc11a7 // fmla v7.2d, v13.2d, v12.d[0]
	FMOVQ 32(R14), F13
	WORD $0x4fcc11a8 // fmla v8.2d, v13.2d, v12.d[0]
	FMOVQ 48(R14), F13
	WORD $0x4fcc11a9 // fmla v9.2d, v13.2d, v12.d[0]
	FMOVQ 64(R14), F13
	WORD $0x4fcc11aa // fmla v10.2d, v13.2d, v12.d[0]
	FMOVQ 80(R14), F13
	WORD $0x4fcc11ab // fmla v11.2d, v13.2d, v12.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L13
L11:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V12.B16
	VMOVI $0, V13.B16
	VMOVI $0, V14.B16
	VMOVI $0, V15.B16
	VMOVI $0, V16.B16
	VMOVI $0, V17.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L14
L16:
	ADD R12<<2, R9, R23
	MOVWU 0(R23), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R24
	FMOVD 0(R24), F18
	FMOVQ 0(R14), F19
	WORD $0x4fd2126c // fmla v12.2d, v19.2d, v18.d[0]
	FMOVQ 16(R14), F19
	WORD $0x4fd2126d // fmla v13.2d, v19.2d, v18.d[0]
	FMOVQ 32(R14), F19
	WORD $0x4fd2126e // fmla v14.2d, v19.2d, v18.d[0]
	FMOVQ 48(R14), F19
	WORD $0x4fd2126f // fmla v15.2d, v19.2d, v18.d[0]
	FMOVQ 64(R14), F19
	WORD $0x4fd21270 // fmla v16.2d, v19.2d, v18.d[0]
	FMOVQ 80(R14), F19
	WORD $0x4fd21271 // fmla v17.2d, v19.2d, v18.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L16
L14:
	MOVD 368(R0), R9
	ADD R3<<3, R9, R9
	ADD R1<<3, R9, R9
	MOVBU 632(R0), R10
	CMP R2, R7
	BLT L17
	MOVD $2, R10
L17:
	MOVD 208(R0), R11
	MOVD 112(R0), R12
	ADD R3<<3, R12, R12
	CMP $0, R10
	BEQ L19
	CMP $1, R10
	BNE L21
	FMOVD 24(R4), F18
	MOVD 688(R0), R10
	ADD R8<<3, R12, R25
	FMOVQ 0(R25), F19
	ADD R8<<3, R10, R26
	FMOVQ 0(R26), F20
	WORD $0x6e74de74 // fmul v20.2d, v19.2d, v20.2d
	ADD R8<<3, R11, R23
	FMOVQ 0(R23), F19
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e73ccdf // fmla v31.2d, v6.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4fd21293 // fmla v19.2d, v20.2d, v18.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 0(R24), F20
	WORD $0x6e74de74 // fmul v20.2d, v19.2d, v20.2d
	ADD R8<<3, R9, R25
	FMOVQ F20, 0(R25)
	ADD R8<<3, R12, R26
	FMOVQ 16(R26), F19
	ADD R8<<3, R10, R23
	FMOVQ 16(R23), F21
	WORD $0x6e75de75 // fmul v21.2d, v19.2d, v21.2d
	ADD R8<<3, R11, R24
	FMOVQ 16(R24), F19
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e73ccff // fmla v31.2d, v7.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4fd212b3 // fmla v19.2d, v21.2d, v18.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 16(R25), F21
	WORD $0x6e75de75 // fmul v21.2d, v19.2d, v21.2d
	ADD R8<<3, R9, R26
	FMOVQ F21, 16(R26)
	ADD R8<<3, R12, R23
	FMOVQ 32(R23), F19
	ADD R8<<3, R10, R24
	FMOVQ 32(R24), F22
	WORD $0x6e76de76 // fmul v22.2d, v19.2d, v22.2d
	ADD R8<<3, R11, R25
	FMOVQ 32(R25), F19
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4e73cd1f // fmla v31.2d, v8.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4fd212d3 // fmla v19.2d, v22.2d, v18.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 32(R26), F22
	WORD $0x6e76de76 // fmul v22.2d, v19.2d, v22.2d
	ADD R8<<3, R9, R23
	FMOVQ F22, 32(R23)
	ADD R8<<3, R12, R24
	FMOVQ 48(R24), F19
	ADD R8<<3, R10, R25
	FMOVQ 48(R25), F23
	WORD $0x6e77de77 // fmul v23.2d, v19.2d, v23.2d
	ADD R8<<3, R11, R26
	FMOVQ 48(R26), F19
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e73cd3f // fmla v31.2d, v9.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4fd212f3 // fmla v19.2d, v23.2d, v18.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 48(R23), F23
	WORD $0x6e77de77 // fmul v23.2d, v19.2d, v23.2d
	ADD R8<<3, R9, R24
	FMOVQ F23, 48(R24)
	ADD R8<<3, R12, R25
	FMOVQ 64(R25), F19
	ADD R8<<3, R10, R26
	FMOVQ 64(R26), F24
	WORD $0x6e78de78 // fmul v24.2d, v19.2d, v24.2d
	ADD R8<<3, R11, R23
	FMOVQ 64(R23), F19
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4e73cd5f // fmla v31.2d, v10.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4fd21313 // fmla v19.2d, v24.2d, v18.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 64(R24), F24
	WORD $0x6e78de78 // fmul v24.2d, v19.2d, v24.2d
	ADD R8<<3, R9, R25
	FMOVQ F24, 64(R25)
	ADD R8<<3, R12, R26
	FMOVQ 80(R26), F19
	ADD R8<<3, R10, R23
	FMOVQ 80(R23), F25
	WORD $0x6e79de79 // fmul v25.2d, v19.2d, v25.2d
	ADD R8<<3, R11, R24
	FMOVQ 80(R24), F19
	WORD $0x6ee0f8bf // fneg v31.2d, v5.2d
	WORD $0x4e73cd7f // fmla v31.2d, v11.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4fd21333 // fmla v19.2d, v25.2d, v18.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 80(R25), F18
	WORD $0x6e72de72 // fmul v18.2d, v19.2d, v18.2d
	ADD R8<<3, R9, R26
	FMOVQ F18, 80(R26)
	MOVD 480(R0), R10
	MOVD 504(R0), R13
	LSL $4, R7, R14
	ADD R14, R13, R13
	MOVWU 0(R13), R13
	ADD R13<<3, R10, R23
	FMOVD 0(R23), F19
	MOVD 664(R0), R10
	WORD $0x4e6cd58c // fadd v12.2d, v12.2d, v12.2d
	WORD $0x4fd3128c // fmla v12.2d, v20.2d, v19.d[0]
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F25
	WORD $0x4e6cce99 // fmla v25.2d, v20.2d, v12.2d
	FMOVQ F25, 0(R24)
	WORD $0x4e6dd5ad // fadd v13.2d, v13.2d, v13.2d
	WORD $0x4fd312ad // fmla v13.2d, v21.2d, v19.d[0]
	FMOVQ 16(R24), F12
	WORD $0x4e6dceac // fmla v12.2d, v21.2d, v13.2d
	FMOVQ F12, 16(R24)
	WORD $0x4e6ed5ce // fadd v14.2d, v14.2d, v14.2d
	WORD $0x4fd312ce // fmla v14.2d, v22.2d, v19.d[0]
	FMOVQ 32(R24), F13
	WORD $0x4e6ececd // fmla v13.2d, v22.2d, v14.2d
	FMOVQ F13, 32(R24)
	WORD $0x4e6fd5ef // fadd v15.2d, v15.2d, v15.2d
	WORD $0x4fd312ef // fmla v15.2d, v23.2d, v19.d[0]
	FMOVQ 48(R24), F14
	WORD $0x4e6fceee // fmla v14.2d, v23.2d, v15.2d
	FMOVQ F14, 48(R24)
	WORD $0x4e70d610 // fadd v16.2d, v16.2d, v16.2d
	WORD $0x4fd31310 // fmla v16.2d, v24.2d, v19.d[0]
	FMOVQ 64(R24), F15
	WORD $0x4e70cf0f // fmla v15.2d, v24.2d, v16.2d
	FMOVQ F15, 64(R24)
	WORD $0x4e71d631 // fadd v17.2d, v17.2d, v17.2d
	WORD $0x4fd31251 // fmla v17.2d, v18.2d, v19.d[0]
	FMOVQ 80(R24), F16
	WORD $0x4e71ce50 // fmla v16.2d, v18.2d, v17.2d
	FMOVQ F16, 80(R24)
	MOVD 168(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	ADD R8<<3, R10, R25
	FMOVQ 0(R25), F17
	WORD $0x6e71df39 // fmul v25.2d, v25.2d, v17.2d
	WORD $0x6e71df39 // fmul v25.2d, v25.2d, v17.2d
	WORD $0x6ee1fb39 // fsqrt v25.2d, v25.2d
	FMOVQ 16(R25), F18
	WORD $0x6e72dd8c // fmul v12.2d, v12.2d, v18.2d
	WORD $0x6e72dd8c // fmul v12.2d, v12.2d, v18.2d
	WORD $0x6ee1f98c // fsqrt v12.2d, v12.2d
	FMOVQ 32(R25), F19
	WORD $0x6e73ddad // fmul v13.2d, v13.2d, v19.2d
	WORD $0x6e73ddad // fmul v13.2d, v13.2d, v19.2d
	WORD $0x6ee1f9ad // fsqrt v13.2d, v13.2d
	FMOVQ 48(R25), F20
	WORD $0x6e74ddce // fmul v14.2d, v14.2d, v20.2d
	WORD $0x6e74ddce // fmul v14.2d, v14.2d, v20.2d
	WORD $0x6ee1f9ce // fsqrt v14.2d, v14.2d
	FMOVQ 64(R25), F21
	WORD $0x6e75ddef // fmul v15.2d, v15.2d, v21.2d
	WORD $0x6e75ddef // fmul v15.2d, v15.2d, v21.2d
	WORD $0x6ee1f9ef // fsqrt v15.2d, v15.2d
	FMOVQ 80(R25), F22
	WORD $0x6e76de10 // fmul v16.2d, v16.2d, v22.2d
	WORD $0x6e76de10 // fmul v16.2d, v16.2d, v22.2d
	WORD $0x6ee1fa10 // fsqrt v16.2d, v16.2d
	MOVD 640(R0), R10
	ADD R8<<3, R10, R26
	FMOVQ 0(R26), F23
	WORD $0x6e77df37 // fmul v23.2d, v25.2d, v23.2d
	FMOVQ 16(R26), F24
	WORD $0x6e78dd98 // fmul v24.2d, v12.2d, v24.2d
	FMOVQ 32(R26), F12
	WORD $0x6e6cddac // fmul v12.2d, v13.2d, v12.2d
	FMOVQ 48(R26), F13
	WORD $0x6e6dddcd // fmul v13.2d, v14.2d, v13.2d
	FMOVQ 64(R26), F14
	WORD $0x6e6eddee // fmul v14.2d, v15.2d, v14.2d
	FMOVQ 80(R26), F15
	WORD $0x6e6fde0f // fmul v15.2d, v16.2d, v15.2d
	MOVD 688(R0), R10
	ADD R8<<3, R10, R23
	FMOVQ 0(R23), F16
	WORD $0x6ef0e6ff // fcmgt v31.2d, v23.2d, v16.2d
	VBSL V16.B16, V23.B16, V31.B16
	VMOV V31.B16, V16.B16
	FMOVQ F16, 0(R23)
	FMOVQ 16(R23), F23
	WORD $0x6ef7e71f // fcmgt v31.2d, v24.2d, v23.2d
	VBSL V23.B16, V24.B16, V31.B16
	VMOV V31.B16, V23.B16
	FMOVQ F23, 16(R23)
	FMOVQ 32(R23), F24
	WORD $0x6ef8e59f // fcmgt v31.2d, v12.2d, v24.2d
	VBSL V24.B16, V12.B16, V31.B16
	VMOV V31.B16, V24.B16
	FMOVQ F24, 32(R23)
	FMOVQ 48(R23), F12
	WORD $0x6eece5bf // fcmgt v31.2d, v13.2d, v12.2d
	VBSL V12.B16, V13.B16, V31.B16
	VMOV V31.B16, V12.B16
	FMOVQ F12, 48(R23)
	FMOVQ 64(R23), F13
	WORD $0x6eede5df // fcmgt v31.2d, v14.2d, v13.2d
	VBSL V13.B16, V14.B16, V31.B16
	VMOV V31.B16, V13.B16
	FMOVQ F13, 64(R23)
	FMOVQ 80(R23), F14
	WORD $0x6eeee5ff // fcmgt v31.2d, v15.2d, v14.2d
	VBSL V14.B16, V15.B16, V31.B16
	VMOV V31.B16, V14.B16
	FMOVQ F14, 80(R23)
	MOVD 712(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	WORD $0x6e70fe30 // fdiv v16.2d, v17.2d, v16.2d
	ADD R8<<3, R10, R24
	FMOVQ F16, 0(R24)
	WORD $0x6e77fe57 // fdiv v23.2d, v18.2d, v23.2d
	FMOVQ F23, 16(R24)
	WORD $0x6e78fe78 // fdiv v24.2d, v19.2d, v24.2d
	FMOVQ F24, 32(R24)
	WORD $0x6e6cfe8c // fdiv v12.2d, v20.2d, v12.2d
	FMOVQ F12, 48(R24)
	WORD $0x6e6dfead // fdiv v13.2d, v21.2d, v13.2d
	FMOVQ F13, 64(R24)
	WORD $0x6e6efece // fdiv v14.2d, v22.2d, v14.2d
	FMOVQ F14, 80(R24)
L21:
	B L20
L19:
	FMOVD 24(R4), F12
	ADD R8<<3, R11, R25
	FMOVQ 0(R25), F13
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e6dccc0 // fmla v0.2d, v6.2d, v13.2d
	ADD R8<<3, R12, R26
	FMOVQ 0(R26), F6
	WORD $0x4fcc10c0 // fmla v0.2d, v6.2d, v12.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 0(R23), F6
	WORD $0x6e66dc06 // fmul v6.2d, v0.2d, v6.2d
	ADD R8<<3, R9, R24
	FMOVQ F6, 0(R24)
	FMOVQ 16(R25), F0
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e60cce1 // fmla v1.2d, v7.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x4fcc1001 // fmla v1.2d, v0.2d, v12.d[0]
	FMOVQ 16(R23), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	FMOVQ F0, 16(R24)
	FMOVQ 32(R25), F0
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4e60cd02 // fmla v2.2d, v8.2d, v0.2d
	FMOVQ 32(R26), F0
	WORD $0x4fcc1002 // fmla v2.2d, v0.2d, v12.d[0]
	FMOVQ 32(R23), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 32(R24)
	FMOVQ 48(R25), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60cd23 // fmla v3.2d, v9.2d, v0.2d
	FMOVQ 48(R26), F0
	WORD $0x4fcc1003 // fmla v3.2d, v0.2d, v12.d[0]
	FMOVQ 48(R23), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 48(R24)
	FMOVQ 64(R25), F0
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4e60cd44 // fmla v4.2d, v10.2d, v0.2d
	FMOVQ 64(R26), F0
	WORD $0x4fcc1004 // fmla v4.2d, v0.2d, v12.d[0]
	FMOVQ 64(R23), F0
	WORD $0x6e60dc80 // fmul v0.2d, v4.2d, v0.2d
	FMOVQ F0, 64(R24)
	FMOVQ 80(R25), F0
	WORD $0x6ee0f8a5 // fneg v5.2d, v5.2d
	WORD $0x4e60cd65 // fmla v5.2d, v11.2d, v0.2d
	FMOVQ 80(R26), F0
	WORD $0x4fcc1005 // fmla v5.2d, v0.2d, v12.d[0]
	FMOVQ 80(R23), F0
	WORD $0x6e60dca0 // fmul v0.2d, v5.2d, v0.2d
	FMOVQ F0, 80(R24)
L20:
	ADD $12, R8, R8
	B L5
L7:
	SUB R8, R1, R9
	CMP $8, R9
	BEQ L24
	CMP $12, R9
	BLT L25
L24:
	MOVWU 16(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L26
L28:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F4
	FMOVQ 0(R14), F5
	WORD $0x4fc410a0 // fmla v0.2d, v5.2d, v4.d[0]
	FMOVQ 16(R14), F5
	WORD $0x4fc410a1 // fmla v1.2d, v5.2d, v4.d[0]
	FMOVQ 32(R14), F5
	WORD $0x4fc410a2 // fmla v2.2d, v5.2d, v4.d[0]
	FMOVQ 48(R14), F5
	WORD $0x4fc410a3 // fmla v3.2d, v5.2d, v4.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L28
L26:
	MOVWU 20(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L29
L31:
	ADD R12<<2, R9, R23
	MOVWU 0(R23), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R24
	FMOVD 0(R24), F8
	FMOVQ 0(R14), F9
	WORD $0x4fc81124 // fmla v4.2d, v9.2d, v8.d[0]
	FMOVQ 16(R14), F9
	WORD $0x4fc81125 // fmla v5.2d, v9.2d, v8.d[0]
	FMOVQ 32(R14), F9
	WORD $0x4fc81126 // fmla v6.2d, v9.2d, v8.d[0]
	FMOVQ 48(R14), F9
	WORD $0x4fc81127 // fmla v7.2d, v9.2d, v8.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L31
L29:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L32
L34:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F12
	FMOVQ 0(R14), F13
	WORD $0x4fcc11a8 // fmla v8.2d, v13.2d, v12.d[0]
	FMOVQ 16(R14), F13
	WORD $0x4fcc11a9 // fmla v9.2d, v13.2d, v12.d[0]
	FMOVQ 32(R14), F13
	WORD $0x4fcc11aa // fmla v10.2d, v13.2d, v12.d[0]
	FMOVQ 48(R14), F13
	WORD $0x4fcc11ab // fmla v11.2d, v13.2d, v12.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L34
L32:
	MOVD 368(R0), R9
	ADD R3<<3, R9, R9
	ADD R1<<3, R9, R9
	MOVBU 632(R0), R10
	CMP R2, R7
	BLT L35
	MOVD $2, R10
L35:
	MOVD 208(R0), R11
	MOVD 112(R0), R12
	ADD R3<<3, R12, R12
	CMP $0, R10
	BEQ L37
	CMP $1, R10
	BNE L39
	FMOVD 24(R4), F12
	MOVD 688(R0), R10
	ADD R8<<3, R12, R23
	FMOVQ 0(R23), F13
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	ADD R8<<3, R11, R25
	FMOVQ 0(R25), F13
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e6dcc9f // fmla v31.2d, v4.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4fcc11cd // fmla v13.2d, v14.2d, v12.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 0(R26), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	ADD R8<<3, R9, R23
	FMOVQ F14, 0(R23)
	ADD R8<<3, R12, R24
	FMOVQ 16(R24), F13
	ADD R8<<3, R10, R25
	FMOVQ 16(R25), F15
	WORD $0x6e6fddaf // fmul v15.2d, v13.2d, v15.2d
	ADD R8<<3, R11, R26
	FMOVQ 16(R26), F13
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e6dccbf // fmla v31.2d, v5.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4fcc11ed // fmla v13.2d, v15.2d, v12.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 16(R23), F15
	WORD $0x6e6fddaf // fmul v15.2d, v13.2d, v15.2d
	ADD R8<<3, R9, R24
	FMOVQ F15, 16(R24)
	ADD R8<<3, R12, R25
	FMOVQ 32(R25), F13
	ADD R8<<3, R10, R26
	FMOVQ 32(R26), F16
	WORD $0x6e70ddb0 // fmul v16.2d, v13.2d, v16.2d
	ADD R8<<3, R11, R23
	FMOVQ 32(R23), F13
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4e6dccdf // fmla v31.2d, v6.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4fcc120d // fmla v13.2d, v16.2d, v12.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 32(R24), F16
	WORD $0x6e70ddb0 // fmul v16.2d, v13.2d, v16.2d
	ADD R8<<3, R9, R25
	FMOVQ F16, 32(R25)
	ADD R8<<3, R12, R26
	FMOVQ 48(R26), F13
	ADD R8<<3, R10, R23
	FMOVQ 48(R23), F17
	WORD $0x6e71ddb1 // fmul v17.2d, v13.2d, v17.2d
	ADD R8<<3, R11, R24
	FMOVQ 48(R24), F13
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e6dccff // fmla v31.2d, v7.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4fcc122d // fmla v13.2d, v17.2d, v12.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 48(R25), F12
	WORD $0x6e6cddac // fmul v12.2d, v13.2d, v12.2d
	ADD R8<<3, R9, R26
	FMOVQ F12, 48(R26)
	MOVD 480(R0), R10
	MOVD 504(R0), R13
	LSL $4, R7, R14
	ADD R14, R13, R13
	MOVWU 0(R13), R13
	ADD R13<<3, R10, R23
	FMOVD 0(R23), F13
	MOVD 664(R0), R10
	WORD $0x4e68d508 // fadd v8.2d, v8.2d, v8.2d
	WORD $0x4fcd11c8 // fmla v8.2d, v14.2d, v13.d[0]
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F17
	WORD $0x4e68cdd1 // fmla v17.2d, v14.2d, v8.2d
	FMOVQ F17, 0(R24)
	WORD $0x4e69d529 // fadd v9.2d, v9.2d, v9.2d
	WORD $0x4fcd11e9 // fmla v9.2d, v15.2d, v13.d[0]
	FMOVQ 16(R24), F8
	WORD $0x4e69cde8 // fmla v8.2d, v15.2d, v9.2d
	FMOVQ F8, 16(R24)
	WORD $0x4e6ad54a // fadd v10.2d, v10.2d, v10.2d
	WORD $0x4fcd120a // fmla v10.2d, v16.2d, v13.d[0]
	FMOVQ 32(R24), F9
	WORD $0x4e6ace09 // fmla v9.2d, v16.2d, v10.2d
	FMOVQ F9, 32(R24)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4fcd118b // fmla v11.2d, v12.2d, v13.d[0]
	FMOVQ 48(R24), F10
	WORD $0x4e6bcd8a // fmla v10.2d, v12.2d, v11.2d
	FMOVQ F10, 48(R24)
	MOVD 168(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	ADD R8<<3, R10, R25
	FMOVQ 0(R25), F11
	WORD $0x6e6bde31 // fmul v17.2d, v17.2d, v11.2d
	WORD $0x6e6bde31 // fmul v17.2d, v17.2d, v11.2d
	WORD $0x6ee1fa31 // fsqrt v17.2d, v17.2d
	FMOVQ 16(R25), F12
	WORD $0x6e6cdd08 // fmul v8.2d, v8.2d, v12.2d
	WORD $0x6e6cdd08 // fmul v8.2d, v8.2d, v12.2d
	WORD $0x6ee1f908 // fsqrt v8.2d, v8.2d
	FMOVQ 32(R25), F13
	WORD $0x6e6ddd29 // fmul v9.2d, v9.2d, v13.2d
	WORD $0x6e6ddd29 // fmul v9.2d, v9.2d, v13.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	FMOVQ 48(R25), F14
	WORD $0x6e6edd4a // fmul v10.2d, v10.2d, v14.2d
	WORD $0x6e6edd4a // fmul v10.2d, v10.2d, v14.2d
	WORD $0x6ee1f94a // fsqrt v10.2d, v10.2d
	MOVD 640(R0), R10
	ADD R8<<3, R10, R26
	FMOVQ 0(R26), F15
	WORD $0x6e6fde2f // fmul v15.2d, v17.2d, v15.2d
	FMOVQ 16(R26), F16
	WORD $0x6e70dd10 // fmul v16.2d, v8.2d, v16.2d
	FMOVQ 32(R26), F8
	WORD $0x6e68dd28 // fmul v8.2d, v9.2d, v8.2d
	FMOVQ 48(R26), F9
	WORD $0x6e69dd49 // fmul v9.2d, v10.2d, v9.2d
	MOVD 688(R0), R10
	ADD R8<<3, R10, R23
	FMOVQ 0(R23), F10
	WORD $0x6eeae5ff // fcmgt v31.2d, v15.2d, v10.2d
	VBSL V10.B16, V15.B16, V31.B16
	VMOV V31.B16, V10.B16
	FMOVQ F10, 0(R23)
	FMOVQ 16(R23), F15
	WORD $0x6eefe61f // fcmgt v31.2d, v16.2d, v15.2d
	VBSL V15.B16, V16.B16, V31.B16
	VMOV V31.B16, V15.B16
	FMOVQ F15, 16(R23)
	FMOVQ 32(R23), F16
	WORD $0x6ef0e51f // fcmgt v31.2d, v8.2d, v16.2d
	VBSL V16.B16, V8.B16, V31.B16
	VMOV V31.B16, V16.B16
	FMOVQ F16, 32(R23)
	FMOVQ 48(R23), F8
	WORD $0x6ee8e53f // fcmgt v31.2d, v9.2d, v8.2d
	VBSL V8.B16, V9.B16, V31.B16
	VMOV V31.B16, V8.B16
	FMOVQ F8, 48(R23)
	MOVD 712(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	WORD $0x6e6afd6a // fdiv v10.2d, v11.2d, v10.2d
	ADD R8<<3, R10, R24
	FMOVQ F10, 0(R24)
	WORD $0x6e6ffd8f // fdiv v15.2d, v12.2d, v15.2d
	FMOVQ F15, 16(R24)
	WORD $0x6e70fdb0 // fdiv v16.2d, v13.2d, v16.2d
	FMOVQ F16, 32(R24)
	WORD $0x6e68fdc8 // fdiv v8.2d, v14.2d, v8.2d
	FMOVQ F8, 48(R24)
L39:
	B L38
L37:
	FMOVD 24(R4), F8
	ADD R8<<3, R11, R25
	FMOVQ 0(R25), F9
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e69cc80 // fmla v0.2d, v4.2d, v9.2d
	ADD R8<<3, R12, R26
	FMOVQ 0(R26), F4
	WORD $0x4fc81080 // fmla v0.2d, v4.2d, v8.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R8<<3, R9, R24
	FMOVQ F4, 0(R24)
	FMOVQ 16(R25), F0
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e60cca1 // fmla v1.2d, v5.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x4fc81001 // fmla v1.2d, v0.2d, v8.d[0]
	FMOVQ 16(R23), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	FMOVQ F0, 16(R24)
	FMOVQ 32(R25), F0
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4e60ccc2 // fmla v2.2d, v6.2d, v0.2d
	FMOVQ 32(R26), F0
	WORD $0x4fc81002 // fmla v2.2d, v0.2d, v8.d[0]
	FMOVQ 32(R23), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 32(R24)
	FMOVQ 48(R25), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60cce3 // fmla v3.2d, v7.2d, v0.2d
	FMOVQ 48(R26), F0
	WORD $0x4fc81003 // fmla v3.2d, v0.2d, v8.d[0]
	FMOVQ 48(R23), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 48(R24)
L38:
	ADD $8, R8, R8
	B L5
L25:
	MOVWU 16(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L42
L44:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F2
	FMOVQ 0(R14), F3
	WORD $0x4fc21060 // fmla v0.2d, v3.2d, v2.d[0]
	FMOVQ 16(R14), F3
	WORD $0x4fc21061 // fmla v1.2d, v3.2d, v2.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L44
L42:
	MOVWU 20(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L45
L47:
	ADD R12<<2, R9, R23
	MOVWU 0(R23), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R24
	FMOVD 0(R24), F4
	FMOVQ 0(R14), F5
	WORD $0x4fc410a2 // fmla v2.2d, v5.2d, v4.d[0]
	FMOVQ 16(R14), F5
	WORD $0x4fc410a3 // fmla v3.2d, v5.2d, v4.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L47
L45:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L48
L50:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F6
	FMOVQ 0(R14), F7
	WORD $0x4fc610e4 // fmla v4.2d, v7.2d, v6.d[0]
	FMOVQ 16(R14), F7
	WORD $0x4fc610e5 // fmla v5.2d, v7.2d, v6.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L50
L48:
	MOVD 368(R0), R9
	ADD R3<<3, R9, R9
	ADD R1<<3, R9, R9
	MOVBU 632(R0), R10
	CMP R2, R7
	BLT L51
	MOVD $2, R10
L51:
	MOVD 208(R0), R11
	MOVD 112(R0), R12
	ADD R3<<3, R12, R12
	CMP $0, R10
	BEQ L53
	CMP $1, R10
	BNE L55
	FMOVD 24(R4), F6
	MOVD 688(R0), R10
	ADD R8<<3, R12, R23
	FMOVQ 0(R23), F7
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F8
	WORD $0x6e68dce8 // fmul v8.2d, v7.2d, v8.2d
	ADD R8<<3, R11, R25
	FMOVQ 0(R25), F7
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e67cc5f // fmla v31.2d, v2.2d, v7.2d
	VMOV V31.B16, V7.B16
	WORD $0x4fc61107 // fmla v7.2d, v8.2d, v6.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 0(R26), F8
	WORD $0x6e68dce8 // fmul v8.2d, v7.2d, v8.2d
	ADD R8<<3, R9, R23
	FMOVQ F8, 0(R23)
	ADD R8<<3, R12, R24
	FMOVQ 16(R24), F7
	ADD R8<<3, R10, R25
	FMOVQ 16(R25), F9
	WORD $0x6e69dce9 // fmul v9.2d, v7.2d, v9.2d
	ADD R8<<3, R11, R26
	FMOVQ 16(R26), F7
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e67cc7f // fmla v31.2d, v3.2d, v7.2d
	VMOV V31.B16, V7.B16
	WORD $0x4fc61127 // fmla v7.2d, v9.2d, v6.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 16(R23), F6
	WORD $0x6e66dce6 // fmul v6.2d, v7.2d, v6.2d
	ADD R8<<3, R9, R24
	FMOVQ F6, 16(R24)
	MOVD 480(R0), R10
	MOVD 504(R0), R13
	LSL $4, R7, R14
	ADD R14, R13, R13
	MOVWU 0(R13), R13
	ADD R13<<3, R10, R25
	FMOVD 0(R25), F7
	MOVD 664(R0), R10
	WORD $0x4e64d484 // fadd v4.2d, v4.2d, v4.2d
	WORD $0x4fc71104 // fmla v4.2d, v8.2d, v7.d[0]
	ADD R8<<3, R10, R26
	FMOVQ 0(R26), F9
	WORD $0x4e64cd09 // fmla v9.2d, v8.2d, v4.2d
	FMOVQ F9, 0(R26)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4fc710c5 // fmla v5.2d, v6.2d, v7.d[0]
	FMOVQ 16(R26), F4
	WORD $0x4e65ccc4 // fmla v4.2d, v6.2d, v5.2d
	FMOVQ F4, 16(R26)
	MOVD 168(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	ADD R8<<3, R10, R23
	FMOVQ 0(R23), F5
	WORD $0x6e65dd29 // fmul v9.2d, v9.2d, v5.2d
	WORD $0x6e65dd29 // fmul v9.2d, v9.2d, v5.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	FMOVQ 16(R23), F6
	WORD $0x6e66dc84 // fmul v4.2d, v4.2d, v6.2d
	WORD $0x6e66dc84 // fmul v4.2d, v4.2d, v6.2d
	WORD $0x6ee1f884 // fsqrt v4.2d, v4.2d
	MOVD 640(R0), R10
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F7
	WORD $0x6e67dd27 // fmul v7.2d, v9.2d, v7.2d
	FMOVQ 16(R24), F8
	WORD $0x6e68dc88 // fmul v8.2d, v4.2d, v8.2d
	MOVD 688(R0), R10
	ADD R8<<3, R10, R25
	FMOVQ 0(R25), F4
	WORD $0x6ee4e4ff // fcmgt v31.2d, v7.2d, v4.2d
	VBSL V4.B16, V7.B16, V31.B16
	VMOV V31.B16, V4.B16
	FMOVQ F4, 0(R25)
	FMOVQ 16(R25), F7
	WORD $0x6ee7e51f // fcmgt v31.2d, v8.2d, v7.2d
	VBSL V7.B16, V8.B16, V31.B16
	VMOV V31.B16, V7.B16
	FMOVQ F7, 16(R25)
	MOVD 712(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	WORD $0x6e64fca4 // fdiv v4.2d, v5.2d, v4.2d
	ADD R8<<3, R10, R26
	FMOVQ F4, 0(R26)
	WORD $0x6e67fcc7 // fdiv v7.2d, v6.2d, v7.2d
	FMOVQ F7, 16(R26)
L55:
	B L54
L53:
	FMOVD 24(R4), F4
	ADD R8<<3, R11, R23
	FMOVQ 0(R23), F5
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	ADD R8<<3, R12, R24
	FMOVQ 0(R24), F2
	WORD $0x4fc41040 // fmla v0.2d, v2.2d, v4.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 0(R25), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R8<<3, R9, R26
	FMOVQ F2, 0(R26)
	FMOVQ 16(R23), F0
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e60cc61 // fmla v1.2d, v3.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4fc41001 // fmla v1.2d, v0.2d, v4.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	FMOVQ F0, 16(R26)
L54:
	ADD $4, R8, R8
L5:
	CMP R1, R8
	BLT L4
	MOVD $0, R8
L57:
	SUB R8, R1, R9
	CMP $16, R9
	BEQ L59
	CMP $28, R9
	BLT L60
L59:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	MOVD 368(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R23
	FMOVQ 0(R23), F0
	FMOVQ 16(R23), F1
	FMOVQ 32(R23), F2
	FMOVQ 48(R23), F3
	FMOVQ 64(R23), F4
	FMOVQ 80(R23), F5
	FMOVQ 96(R23), F6
	FMOVQ 112(R23), F7
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L61
L63:
	ADD R12<<2, R9, R24
	MOVWU 0(R24), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R25
	FMOVD 0(R25), F8
	FMOVQ 0(R14), F9
	WORD $0x4fc81009 // fmla v9.2d, v0.2d, v8.d[0]
	FMOVQ F9, 0(R14)
	FMOVQ 16(R14), F9
	WORD $0x4fc81029 // fmla v9.2d, v1.2d, v8.d[0]
	FMOVQ F9, 16(R14)
	FMOVQ 32(R14), F9
	WORD $0x4fc81049 // fmla v9.2d, v2.2d, v8.d[0]
	FMOVQ F9, 32(R14)
	FMOVQ 48(R14), F9
	WORD $0x4fc81069 // fmla v9.2d, v3.2d, v8.d[0]
	FMOVQ F9, 48(R14)
	FMOVQ 64(R14), F9
	WORD $0x4fc81089 // fmla v9.2d, v4.2d, v8.d[0]
	FMOVQ F9, 64(R14)
	FMOVQ 80(R14), F9
	WORD $0x4fc810a9 // fmla v9.2d, v5.2d, v8.d[0]
	FMOVQ F9, 80(R14)
	FMOVQ 96(R14), F9
	WORD $0x4fc810c9 // fmla v9.2d, v6.2d, v8.d[0]
	FMOVQ F9, 96(R14)
	FMOVQ 112(R14), F9
	WORD $0x4fc810e9 // fmla v9.2d, v7.2d, v8.d[0]
	FMOVQ F9, 112(R14)
	ADD $1, R12, R12
	CMP R10, R12
	BLT L63
L61:
	ADD $16, R8, R8
	B L58
L60:
	SUB R8, R1, R9
	CMP $12, R9
	BEQ L65
	CMP $20, R9
	BLT L66
L65:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	MOVD 368(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R26
	FMOVQ 0(R26), F0
	FMOVQ 16(R26), F1
	FMOVQ 32(R26), F2
	FMOVQ 48(R26), F3
	FMOVQ 64(R26), F4
	FMOVQ 80(R26), F5
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L67
L69:
	ADD R12<<2, R9, R23
	MOVWU 0(R23), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R24
	FMOVD 0(R24), F6
	FMOVQ 0(R14), F7
	WORD $0x4fc61007 // fmla v7.2d, v0.2d, v6.d[0]
	FMOVQ F7, 0(R14)
	FMOVQ 16(R14), F7
	WORD $0x4fc61027 // fmla v7.2d, v1.2d, v6.d[0]
	FMOVQ F7, 16(R14)
	FMOVQ 32(R14), F7
	WORD $0x4fc61047 // fmla v7.2d, v2.2d, v6.d[0]
	FMOVQ F7, 32(R14)
	FMOVQ 48(R14), F7
	WORD $0x4fc61067 // fmla v7.2d, v3.2d, v6.d[0]
	FMOVQ F7, 48(R14)
	FMOVQ 64(R14), F7
	WORD $0x4fc61087 // fmla v7.2d, v4.2d, v6.d[0]
	FMOVQ F7, 64(R14)
	FMOVQ 80(R14), F7
	WORD $0x4fc610a7 // fmla v7.2d, v5.2d, v6.d[0]
	FMOVQ F7, 80(R14)
	ADD $1, R12, R12
	CMP R10, R12
	BLT L69
L67:
	ADD $12, R8, R8
	B L58
L66:
	SUB R8, R1, R9
	CMP $8, R9
	BEQ L71
	CMP $12, R9
	BLT L72
L71:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	MOVD 368(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R25
	FMOVQ 0(R25), F0
	FMOVQ 16(R25), F1
	FMOVQ 32(R25), F2
	FMOVQ 48(R25), F3
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L73
L75:
	ADD R12<<2, R9, R26
	MOVWU 0(R26), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R23
	FMOVD 0(R23), F4
	FMOVQ 0(R14), F5
	WORD $0x4fc41005 // fmla v5.2d, v0.2d, v4.d[0]
	FMOVQ F5, 0(R14)
	FMOVQ 16(R14), F5
	WORD $0x4fc41025 // fmla v5.2d, v1.2d, v4.d[0]
	FMOVQ F5, 16(R14)
	FMOVQ 32(R14), F5
	WORD $0x4fc41045 // fmla v5.2d, v2.2d, v4.d[0]
	FMOVQ F5, 32(R14)
	FMOVQ 48(R14), F5
	WORD $0x4fc41065 // fmla v5.2d, v3.2d, v4.d[0]
	FMOVQ F5, 48(R14)
	ADD $1, R12, R12
	CMP R10, R12
	BLT L75
L73:
	ADD $8, R8, R8
	B L58
L72:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	MOVD 368(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R24
	FMOVQ 0(R24), F0
	FMOVQ 16(R24), F1
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L77
L79:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F2
	FMOVQ 0(R14), F3
	WORD $0x4fc21003 // fmla v3.2d, v0.2d, v2.d[0]
	FMOVQ F3, 0(R14)
	FMOVQ 16(R14), F3
	WORD $0x4fc21023 // fmla v3.2d, v1.2d, v2.d[0]
	FMOVQ F3, 16(R14)
	ADD $1, R12, R12
	CMP R10, R12
	BLT L79
L77:
	ADD $4, R8, R8
L58:
	CMP R1, R8
	BLT L57
	ADD R1, R3, R3
	MOVD 160(R0), R8
	ADD R8<<3, R5, R5
	ADD $16, R4, R4
	ADD $1, R7, R7
	CMP R6, R7
	BLT L3
	B L2
L1:
	MOVD 192(R0), R1
	MOVD 312(R0), R2
	MOVD $0, R3
	MOVD 320(R0), R4
	MOVD 136(R0), R5
	ADD $0, R2, R6
	MOVD $0, R7
L80:
	MOVD $0, R8
L81:
	SUB R8, R1, R9
	CMP $16, R9
	BEQ L83
	CMP $28, R9
	BLT L84
L83:
	MOVWU 16(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L85
L87:
	ADD R12<<2, R9, R23
	MOVWU 0(R23), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R24
	FMOVD 0(R24), F8
	FMOVQ 0(R14), F9
	WORD $0x4fc81120 // fmla v0.2d, v9.2d, v8.d[0]
	FMOVQ 16(R14), F9
	WORD $0x4fc81121 // fmla v1.2d, v9.2d, v8.d[0]
	FMOVQ 32(R14), F9
	WORD $0x4fc81122 // fmla v2.2d, v9.2d, v8.d[0]
	FMOVQ 48(R14), F9
	WORD $0x4fc81123 // fmla v3.2d, v9.2d, v8.d[0]
	FMOVQ 64(R14), F9
	WORD $0x4fc81124 // fmla v4.2d, v9.2d, v8.d[0]
	FMOVQ 80(R14), F9
	WORD $0x4fc81125 // fmla v5.2d, v9.2d, v8.d[0]
	FMOVQ 96(R14), F9
	WORD $0x4fc81126 // fmla v6.2d, v9.2d, v8.d[0]
	FMOVQ 112(R14), F9
	WORD $0x4fc81127 // fmla v7.2d, v9.2d, v8.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L87
L85:
	MOVWU 20(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	VMOVI $0, V13.B16
	VMOVI $0, V14.B16
	VMOVI $0, V15.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L88
L90:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F16
	FMOVQ 0(R14), F17
	WORD $0x4fd01228 // fmla v8.2d, v17.2d, v16.d[0]
	FMOVQ 16(R14), F17
	WORD $0x4fd01229 // fmla v9.2d, v17.2d, v16.d[0]
	FMOVQ 32(R14), F17
	WORD $0x4fd0122a // fmla v10.2d, v17.2d, v16.d[0]
	FMOVQ 48(R14), F17
	WORD $0x4fd0122b // fmla v11.2d, v17.2d, v16.d[0]
	FMOVQ 64(R14), F17
	WORD $0x4fd0122c // fmla v12.2d, v17.2d, v16.d[0]
	FMOVQ 80(R14), F17
	WORD $0x4fd0122d // fmla v13.2d, v17.2d, v16.d[0]
	FMOVQ 96(R14), F17
	WORD $0x4fd0122e // fmla v14.2d, v17.2d, v16.d[0]
	FMOVQ 112(R14), F17
	WORD $0x4fd0122f // fmla v15.2d, v17.2d, v16.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L90
L88:
	MOVD 368(R0), R9
	ADD R3<<3, R9, R9
	ADD R1<<3, R9, R9
	MOVBU 632(R0), R10
	CMP R2, R7
	BLT L91
	MOVD $2, R10
L91:
	MOVD 208(R0), R11
	MOVD 112(R0), R12
	ADD R3<<3, R12, R12
	CMP $0, R10
	BEQ L93
	CMP $1, R10
	BNE L95
	FMOVD 24(R4), F16
	MOVD 688(R0), R10
	ADD R8<<3, R12, R23
	FMOVQ 0(R23), F17
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F18
	WORD $0x6e72de32 // fmul v18.2d, v17.2d, v18.2d
	ADD R8<<3, R11, R25
	FMOVQ 0(R25), F17
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e71cd1f // fmla v31.2d, v8.2d, v17.2d
	VMOV V31.B16, V17.B16
	WORD $0x4fd01251 // fmla v17.2d, v18.2d, v16.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 0(R26), F18
	WORD $0x6e72de32 // fmul v18.2d, v17.2d, v18.2d
	ADD R8<<3, R9, R23
	FMOVQ F18, 0(R23)
	ADD R8<<3, R12, R24
	FMOVQ 16(R24), F17
	ADD R8<<3, R10, R25
	FMOVQ 16(R25), F19
	WORD $0x6e73de33 // fmul v19.2d, v17.2d, v19.2d
	ADD R8<<3, R11, R26
	FMOVQ 16(R26), F17
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e71cd3f // fmla v31.2d, v9.2d, v17.2d
	VMOV V31.B16, V17.B16
	WORD $0x4fd01271 // fmla v17.2d, v19.2d, v16.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 16(R23), F19
	WORD $0x6e73de33 // fmul v19.2d, v17.2d, v19.2d
	ADD R8<<3, R9, R24
	FMOVQ F19, 16(R24)
	ADD R8<<3, R12, R25
	FMOVQ 32(R25), F17
	ADD R8<<3, R10, R26
	FMOVQ 32(R26), F20
	WORD $0x6e74de34 // fmul v20.2d, v17.2d, v20.2d
	ADD R8<<3, R11, R23
	FMOVQ 32(R23), F17
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4e71cd5f // fmla v31.2d, v10.2d, v17.2d
	VMOV V31.B16, V17.B16
	WORD $0x4fd01291 // fmla v17.2d, v20.2d, v16.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 32(R24), F20
	WORD $0x6e74de34 // fmul v20.2d, v17.2d, v20.2d
	ADD R8<<3, R9, R25
	FMOVQ F20, 32(R25)
	ADD R8<<3, R12, R26
	FMOVQ 48(R26), F17
	ADD R8<<3, R10, R23
	FMOVQ 48(R23), F21
	WORD $0x6e75de35 // fmul v21.2d, v17.2d, v21.2d
	ADD R8<<3, R11, R24
	FMOVQ 48(R24), F17
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e71cd7f // fmla v31.2d, v11.2d, v17.2d
	VMOV V31.B16, V17.B16
	WORD $0x4fd012b1 // fmla v17.2d, v21.2d, v16.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 48(R25), F21
	WORD $0x6e75de35 // fmul v21.2d, v17.2d, v21.2d
	ADD R8<<3, R9, R26
	FMOVQ F21, 48(R26)
	ADD R8<<3, R12, R23
	FMOVQ 64(R23), F17
	ADD R8<<3, R10, R24
	FMOVQ 64(R24), F22
	WORD $0x6e76de36 // fmul v22.2d, v17.2d, v22.2d
	ADD R8<<3, R11, R25
	FMOVQ 64(R25), F17
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4e71cd9f // fmla v31.2d, v12.2d, v17.2d
	VMOV V31.B16, V17.B16
	WORD $0x4fd012d1 // fmla v17.2d, v22.2d, v16.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 64(R26), F22
	WORD $0x6e76de36 // fmul v22.2d, v17.2d, v22.2d
	ADD R8<<3, R9, R23
	FMOVQ F22, 64(R23)
	ADD R8<<3, R12, R24
	FMOVQ 80(R24), F17
	ADD R8<<3, R10, R25
	FMOVQ 80(R25), F23
	WORD $0x6e77de37 // fmul v23.2d, v17.2d, v23.2d
	ADD R8<<3, R11, R26
	FMOVQ 80(R26), F17
	WORD $0x6ee0f8bf // fneg v31.2d, v5.2d
	WORD $0x4e71cdbf // fmla v31.2d, v13.2d, v17.2d
	VMOV V31.B16, V17.B16
	WORD $0x4fd012f1 // fmla v17.2d, v23.2d, v16.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 80(R23), F23
	WORD $0x6e77de37 // fmul v23.2d, v17.2d, v23.2d
	ADD R8<<3, R9, R24
	FMOVQ F23, 80(R24)
	ADD R8<<3, R12, R25
	FMOVQ 96(R25), F17
	ADD R8<<3, R10, R26
	FMOVQ 96(R26), F24
	WORD $0x6e78de38 // fmul v24.2d, v17.2d, v24.2d
	ADD R8<<3, R11, R23
	FMOVQ 96(R23), F17
	WORD $0x6ee0f8df // fneg v31.2d, v6.2d
	WORD $0x4e71cddf // fmla v31.2d, v14.2d, v17.2d
	VMOV V31.B16, V17.B16
	WORD $0x4fd01311 // fmla v17.2d, v24.2d, v16.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 96(R24), F24
	WORD $0x6e78de38 // fmul v24.2d, v17.2d, v24.2d
	ADD R8<<3, R9, R25
	FMOVQ F24, 96(R25)
	ADD R8<<3, R12, R26
	FMOVQ 112(R26), F17
	ADD R8<<3, R10, R23
	FMOVQ 112(R23), F25
	WORD $0x6e79de39 // fmul v25.2d, v17.2d, v25.2d
	ADD R8<<3, R11, R24
	FMOVQ 112(R24), F17
	WORD $0x6ee0f8ff // fneg v31.2d, v7.2d
	WORD $0x4e71cdff // fmla v31.2d, v15.2d, v17.2d
	VMOV V31.B16, V17.B16
	WORD $0x4fd01331 // fmla v17.2d, v25.2d, v16.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 112(R25), F16
	WORD $0x6e70de30 // fmul v16.2d, v17.2d, v16.2d
	ADD R8<<3, R9, R26
	FMOVQ F16, 112(R26)
	MOVD 480(R0), R10
	MOVD 504(R0), R13
	LSL $4, R7, R14
	ADD R14, R13, R13
	MOVWU 0(R13), R13
	ADD R13<<3, R10, R23
	FMOVD 0(R23), F17
	MOVD 664(R0), R10
	WORD $0x4e60d419 // fadd v25.2d, v0.2d, v0.2d
	WORD $0x4fd11259 // fmla v25.2d, v18.2d, v17.d[0]
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F26
	WORD $0x4e79ce5a // fmla v26.2d, v18.2d, v25.2d
	FMOVQ F26, 0(R24)
	WORD $0x4e61d432 // fadd v18.2d, v1.2d, v1.2d
	WORD $0x4fd11272 // fmla v18.2d, v19.2d, v17.d[0]
	FMOVQ 16(R24), F25
	WORD $0x4e72ce79 // fmla v25.2d, v19.2d, v18.2d
	FMOVQ F25, 16(R24)
	WORD $0x4e62d452 // fadd v18.2d, v2.2d, v2.2d
	WORD $0x4fd11292 // fmla v18.2d, v20.2d, v17.d[0]
	FMOVQ 32(R24), F19
	WORD $0x4e72ce93 // fmla v19.2d, v20.2d, v18.2d
	FMOVQ F19, 32(R24)
	WORD $0x4e63d472 // fadd v18.2d, v3.2d, v3.2d
	WORD $0x4fd112b2 // fmla v18.2d, v21.2d, v17.d[0]
	FMOVQ 48(R24), F20
	WORD $0x4e72ceb4 // fmla v20.2d, v21.2d, v18.2d
	FMOVQ F20, 48(R24)
	WORD $0x4e64d492 // fadd v18.2d, v4.2d, v4.2d
	WORD $0x4fd112d2 // fmla v18.2d, v22.2d, v17.d[0]
	FMOVQ 64(R24), F21
	WORD $0x4e72ced5 // fmla v21.2d, v22.2d, v18.2d
	FMOVQ F21, 64(R24)
	WORD $0x4e65d4b2 // fadd v18.2d, v5.2d, v5.2d
	WORD $0x4fd112f2 // fmla v18.2d, v23.2d, v17.d[0]
	FMOVQ 80(R24), F22
	WORD $0x4e72cef6 // fmla v22.2d, v23.2d, v18.2d
	FMOVQ F22, 80(R24)
	WORD $0x4e66d4d2 // fadd v18.2d, v6.2d, v6.2d
	WORD $0x4fd11312 // fmla v18.2d, v24.2d, v17.d[0]
	FMOVQ 96(R24), F23
	WORD $0x4e72cf17 // fmla v23.2d, v24.2d, v18.2d
	FMOVQ F23, 96(R24)
	WORD $0x4e67d4f2 // fadd v18.2d, v7.2d, v7.2d
	WORD $0x4fd11212 // fmla v18.2d, v16.2d, v17.d[0]
	FMOVQ 112(R24), F17
	WORD $0x4e72ce11 // fmla v17.2d, v16.2d, v18.2d
	FMOVQ F17, 112(R24)
	MOVD 168(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	ADD R8<<3, R10, R25
	FMOVQ 0(R25), F16
	FMOVQ F16, 8(RSP)
	FMOVQ 8(RSP), F16
	WORD $0x6e70df50 // fmul v16.2d, v26.2d, v16.2d
	FMOVQ 8(RSP), F18
	WORD $0x6e72de12 // fmul v18.2d, v16.2d, v18.2d
	WORD $0x6ee1fa52 // fsqrt v18.2d, v18.2d
	FMOVQ 16(R25), F16
	FMOVQ F16, 40(RSP)
	FMOVQ 40(RSP), F16
	WORD $0x6e70df30 // fmul v16.2d, v25.2d, v16.2d
	FMOVQ 40(RSP), F24
	WORD $0x6e78de18 // fmul v24.2d, v16.2d, v24.2d
	WORD $0x6ee1fb18 // fsqrt v24.2d, v24.2d
	FMOVQ 32(R25), F16
	WORD $0x6e70de73 // fmul v19.2d, v19.2d, v16.2d
	WORD $0x6e70de73 // fmul v19.2d, v19.2d, v16.2d
	WORD $0x6ee1fa73 // fsqrt v19.2d, v19.2d
	FMOVQ 48(R25), F25
	WORD $0x6e79de94 // fmul v20.2d, v20.2d, v25.2d
	WORD $0x6e79de94 // fmul v20.2d, v20.2d, v25.2d
	WORD $0x6ee1fa94 // fsqrt v20.2d, v20.2d
	FMOVQ 64(R25), F26
	WORD $0x6e7adeb5 // fmul v21.2d, v21.2d, v26.2d
	WORD $0x6e7adeb5 // fmul v21.2d, v21.2d, v26.2d
	WORD $0x6ee1fab5 // fsqrt v21.2d, v21.2d
	FMOVQ 80(R25), F27
	WORD $0x6e7bded6 // fmul v22.2d, v22.2d, v27.2d
	WORD $0x6e7bded6 // fmul v22.2d, v22.2d, v27.2d
	WORD $0x6ee1fad6 // fsqrt v22.2d, v22.2d
	FMOVQ 96(R25), F28
	WORD $0x6e7cdef7 // fmul v23.2d, v23.2d, v28.2d
	WORD $0x6e7cdef7 // fmul v23.2d, v23.2d, v28.2d
	WORD $0x6ee1faf7 // fsqrt v23.2d, v23.2d
	FMOVQ 112(R25), F29
	WORD $0x6e7dde31 // fmul v17.2d, v17.2d, v29.2d
	WORD $0x6e7dde31 // fmul v17.2d, v17.2d, v29.2d
	WORD $0x6ee1fa31 // fsqrt v17.2d, v17.2d
	MOVD 640(R0), R10
	ADD R8<<3, R10, R26
	FMOVQ 0(R26), F30
	WORD $0x6e7ede5e // fmul v30.2d, v18.2d, v30.2d
	FMOVQ 16(R26), F18
	WORD $0x6e72df12 // fmul v18.2d, v24.2d, v18.2d
	FMOVQ 32(R26), F24
	WORD $0x6e78de78 // fmul v24.2d, v19.2d, v24.2d
	FMOVQ 48(R26), F19
	WORD $0x6e73de93 // fmul v19.2d, v20.2d, v19.2d
	FMOVQ 64(R26), F20
	WORD $0x6e74deb4 // fmul v20.2d, v21.2d, v20.2d
	FMOVQ 80(R26), F21
	WORD $0x6e75ded5 // fmul v21.2d, v22.2d, v21.2d
	FMOVQ 96(R26), F22
	WORD $0x6e76def6 // fmul v22.2d, v23.2d, v22.2d
	FMOVQ 112(R26), F23
	WORD $0x6e77de37 // fmul v23.2d, v17.2d, v23.2d
	MOVD 688(R0), R10
	ADD R8<<3, R10, R23
	FMOVQ 0(R23), F17
	WORD $0x6ef1e7df // fcmgt v31.2d, v30.2d, v17.2d
	VBSL V17.B16, V30.B16, V31.B16
	VMOV V31.B16, V17.B16
	FMOVQ F17, 0(R23)
	FMOVQ 16(R23), F30
	WORD $0x6efee65f // fcmgt v31.2d, v18.2d, v30.2d
	VBSL V30.B16, V18.B16, V31.B16
	VMOV V31.B16, V30.B16
	FMOVQ F30, 16(R23)
	FMOVQ 32(R23), F18
	WORD $0x6ef2e71f // fcmgt v31.2d, v24.2d, v18.2d
	VBSL V18.B16, V24.B16, V31.B16
	VMOV V31.B16, V18.B16
	FMOVQ F18, 32(R23)
	FMOVQ 48(R23), F24
	WORD $0x6ef8e67f // fcmgt v31.2d, v19.2d, v24.2d
	VBSL V24.B16, V19.B16, V31.B16
	VMOV V31.B16, V24.B16
	FMOVQ F24, 48(R23)
	FMOVQ 64(R23), F19
	WORD $0x6ef3e69f // fcmgt v31.2d, v20.2d, v19.2d
	VBSL V19.B16, V20.B16, V31.B16
	VMOV V31.B16, V19.B16
	FMOVQ F19, 64(R23)
	FMOVQ 80(R23), F20
	WORD $0x6ef4e6bf // fcmgt v31.2d, v21.2d, v20.2d
	VBSL V20.B16, V21.B16, V31.B16
	VMOV V31.B16, V20.B16
	FMOVQ F20, 80(R23)
	FMOVQ 96(R23), F21
	WORD $0x6ef5e6df // fcmgt v31.2d, v22.2d, v21.2d
	VBSL V21.B16, V22.B16, V31.B16
	VMOV V31.B16, V21.B16
	FMOVQ F21, 96(R23)
	FMOVQ 112(R23), F22
	WORD $0x6ef6e6ff // fcmgt v31.2d, v23.2d, v22.2d
	VBSL V22.B16, V23.B16, V31.B16
	VMOV V31.B16, V22.B16
	FMOVQ F22, 112(R23)
	MOVD 712(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	FMOVQ 8(RSP), F23
	WORD $0x6e71fef1 // fdiv v17.2d, v23.2d, v17.2d
	ADD R8<<3, R10, R24
	FMOVQ F17, 0(R24)
	FMOVQ 40(RSP), F17
	WORD $0x6e7efe3e // fdiv v30.2d, v17.2d, v30.2d
	FMOVQ F30, 16(R24)
	WORD $0x6e72fe12 // fdiv v18.2d, v16.2d, v18.2d
	FMOVQ F18, 32(R24)
	WORD $0x6e78ff38 // fdiv v24.2d, v25.2d, v24.2d
	FMOVQ F24, 48(R24)
	WORD $0x6e73ff53 // fdiv v19.2d, v26.2d, v19.2d
	FMOVQ F19, 64(R24)
	WORD $0x6e74ff74 // fdiv v20.2d, v27.2d, v20.2d
	FMOVQ F20, 80(R24)
	WORD $0x6e75ff95 // fdiv v21.2d, v28.2d, v21.2d
	FMOVQ F21, 96(R24)
	WORD $0x6e76ffb6 // fdiv v22.2d, v29.2d, v22.2d
	FMOVQ F22, 112(R24)
L95:
	B L94
L93:
	FMOVD 24(R4), F16
	ADD R8<<3, R11, R25
	FMOVQ 0(R25), F17
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e71cd00 // fmla v0.2d, v8.2d, v17.2d
	ADD R8<<3, R12, R26
	FMOVQ 0(R26), F8
	WORD $0x4fd01100 // fmla v0.2d, v8.2d, v16.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 0(R23), F8
	WORD $0x6e68dc08 // fmul v8.2d, v0.2d, v8.2d
	ADD R8<<3, R9, R24
	FMOVQ F8, 0(R24)
	FMOVQ 16(R25), F0
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e60cd21 // fmla v1.2d, v9.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x4fd01001 // fmla v1.2d, v0.2d, v16.d[0]
	FMOVQ 16(R23), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	FMOVQ F0, 16(R24)
	FMOVQ 32(R25), F0
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4e60cd42 // fmla v2.2d, v10.2d, v0.2d
	FMOVQ 32(R26), F0
	WORD $0x4fd01002 // fmla v2.2d, v0.2d, v16.d[0]
	FMOVQ 32(R23), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 32(R24)
	FMOVQ 48(R25), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60cd63 // fmla v3.2d, v11.2d, v0.2d
	FMOVQ 48(R26), F0
	WORD $0x4fd01003 // fmla v3.2d, v0.2d, v16.d[0]
	FMOVQ 48(R23), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 48(R24)
	FMOVQ 64(R25), F0
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4e60cd84 // fmla v4.2d, v12.2d, v0.2d
	FMOVQ 64(R26), F0
	WORD $0x4fd01004 // fmla v4.2d, v0.2d, v16.d[0]
	FMOVQ 64(R23), F0
	WORD $0x6e60dc80 // fmul v0.2d, v4.2d, v0.2d
	FMOVQ F0, 64(R24)
	FMOVQ 80(R25), F0
	WORD $0x6ee0f8a5 // fneg v5.2d, v5.2d
	WORD $0x4e60cda5 // fmla v5.2d, v13.2d, v0.2d
	FMOVQ 80(R26), F0
	WORD $0x4fd01005 // fmla v5.2d, v0.2d, v16.d[0]
	FMOVQ 80(R23), F0
	WORD $0x6e60dca0 // fmul v0.2d, v5.2d, v0.2d
	FMOVQ F0, 80(R24)
	FMOVQ 96(R25), F0
	WORD $0x6ee0f8c6 // fneg v6.2d, v6.2d
	WORD $0x4e60cdc6 // fmla v6.2d, v14.2d, v0.2d
	FMOVQ 96(R26), F0
	WORD $0x4fd01006 // fmla v6.2d, v0.2d, v16.d[0]
	FMOVQ 96(R23), F0
	WORD $0x6e60dcc0 // fmul v0.2d, v6.2d, v0.2d
	FMOVQ F0, 96(R24)
	FMOVQ 112(R25), F0
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4e60cde7 // fmla v7.2d, v15.2d, v0.2d
	FMOVQ 112(R26), F0
	WORD $0x4fd01007 // fmla v7.2d, v0.2d, v16.d[0]
	FMOVQ 112(R23), F0
	WORD $0x6e60dce0 // fmul v0.2d, v7.2d, v0.2d
	FMOVQ F0, 112(R24)
L94:
	ADD $16, R8, R8
	B L82
L84:
	SUB R8, R1, R9
	CMP $12, R9
	BEQ L98
	CMP $20, R9
	BLT L99
L98:
	MOVWU 16(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L100
L102:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F6
	FMOVQ 0(R14), F7
	WORD $0x4fc610e0 // fmla v0.2d, v7.2d, v6.d[0]
	FMOVQ 16(R14), F7
	WORD $0x4fc610e1 // fmla v1.2d, v7.2d, v6.d[0]
	FMOVQ 32(R14), F7
	WORD $0x4fc610e2 // fmla v2.2d, v7.2d, v6.d[0]
	FMOVQ 48(R14), F7
	WORD $0x4fc610e3 // fmla v3.2d, v7.2d, v6.d[0]
	FMOVQ 64(R14), F7
	WORD $0x4fc610e4 // fmla v4.2d, v7.2d, v6.d[0]
	FMOVQ 80(R14), F7
	WORD $0x4fc610e5 // fmla v5.2d, v7.2d, v6.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L102
L100:
	MOVWU 20(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L103
L105:
	ADD R12<<2, R9, R23
	MOVWU 0(R23), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R24
	FMOVD 0(R24), F12
	FMOVQ 0(R14), F13
	WORD $0x4fcc11a6 // fmla v6.2d, v13.2d, v12.d[0]
	FMOVQ 16(R14), F13
	WORD $0x4fcc11a7 // fmla v7.2d, v13.2d, v12.d[0]
	FMOVQ 32(R14), F13
	WORD $0x4fcc11a8 // fmla v8.2d, v13.2d, v12.d[0]
	FMOVQ 48(R14), F13
	WORD $0x4fcc11a9 // fmla v9.2d, v13.2d, v12.d[0]
	FMOVQ 64(R14), F13
	WORD $0x4fcc11aa // fmla v10.2d, v13.2d, v12.d[0]
	FMOVQ 80(R14), F13
	WORD $0x4fcc11ab // fmla v11.2d, v13.2d, v12.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L105
L103:
	MOVD 368(R0), R9
	ADD R3<<3, R9, R9
	ADD R1<<3, R9, R9
	MOVBU 632(R0), R10
	CMP R2, R7
	BLT L106
	MOVD $2, R10
L106:
	MOVD 208(R0), R11
	MOVD 112(R0), R12
	ADD R3<<3, R12, R12
	CMP $0, R10
	BEQ L108
	CMP $1, R10
	BNE L110
	FMOVD 24(R4), F12
	MOVD 688(R0), R10
	ADD R8<<3, R12, R25
	FMOVQ 0(R25), F13
	ADD R8<<3, R10, R26
	FMOVQ 0(R26), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	ADD R8<<3, R11, R23
	FMOVQ 0(R23), F13
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e6dccdf // fmla v31.2d, v6.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4fcc11cd // fmla v13.2d, v14.2d, v12.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 0(R24), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	ADD R8<<3, R9, R25
	FMOVQ F14, 0(R25)
	ADD R8<<3, R12, R26
	FMOVQ 16(R26), F13
	ADD R8<<3, R10, R23
	FMOVQ 16(R23), F15
	WORD $0x6e6fddaf // fmul v15.2d, v13.2d, v15.2d
	ADD R8<<3, R11, R24
	FMOVQ 16(R24), F13
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e6dccff // fmla v31.2d, v7.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4fcc11ed // fmla v13.2d, v15.2d, v12.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 16(R25), F15
	WORD $0x6e6fddaf // fmul v15.2d, v13.2d, v15.2d
	ADD R8<<3, R9, R26
	FMOVQ F15, 16(R26)
	ADD R8<<3, R12, R23
	FMOVQ 32(R23), F13
	ADD R8<<3, R10, R24
	FMOVQ 32(R24), F16
	WORD $0x6e70ddb0 // fmul v16.2d, v13.2d, v16.2d
	ADD R8<<3, R11, R25
	FMOVQ 32(R25), F13
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4e6dcd1f // fmla v31.2d, v8.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4fcc120d // fmla v13.2d, v16.2d, v12.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 32(R26), F16
	WORD $0x6e70ddb0 // fmul v16.2d, v13.2d, v16.2d
	ADD R8<<3, R9, R23
	FMOVQ F16, 32(R23)
	ADD R8<<3, R12, R24
	FMOVQ 48(R24), F13
	ADD R8<<3, R10, R25
	FMOVQ 48(R25), F17
	WORD $0x6e71ddb1 // fmul v17.2d, v13.2d, v17.2d
	ADD R8<<3, R11, R26
	FMOVQ 48(R26), F13
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e6dcd3f // fmla v31.2d, v9.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4fcc122d // fmla v13.2d, v17.2d, v12.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 48(R23), F17
	WORD $0x6e71ddb1 // fmul v17.2d, v13.2d, v17.2d
	ADD R8<<3, R9, R24
	FMOVQ F17, 48(R24)
	ADD R8<<3, R12, R25
	FMOVQ 64(R25), F13
	ADD R8<<3, R10, R26
	FMOVQ 64(R26), F18
	WORD $0x6e72ddb2 // fmul v18.2d, v13.2d, v18.2d
	ADD R8<<3, R11, R23
	FMOVQ 64(R23), F13
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4e6dcd5f // fmla v31.2d, v10.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4fcc124d // fmla v13.2d, v18.2d, v12.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 64(R24), F18
	WORD $0x6e72ddb2 // fmul v18.2d, v13.2d, v18.2d
	ADD R8<<3, R9, R25
	FMOVQ F18, 64(R25)
	ADD R8<<3, R12, R26
	FMOVQ 80(R26), F13
	ADD R8<<3, R10, R23
	FMOVQ 80(R23), F19
	WORD $0x6e73ddb3 // fmul v19.2d, v13.2d, v19.2d
	ADD R8<<3, R11, R24
	FMOVQ 80(R24), F13
	WORD $0x6ee0f8bf // fneg v31.2d, v5.2d
	WORD $0x4e6dcd7f // fmla v31.2d, v11.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4fcc126d // fmla v13.2d, v19.2d, v12.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 80(R25), F12
	WORD $0x6e6cddac // fmul v12.2d, v13.2d, v12.2d
	ADD R8<<3, R9, R26
	FMOVQ F12, 80(R26)
	MOVD 480(R0), R10
	MOVD 504(R0), R13
	LSL $4, R7, R14
	ADD R14, R13, R13
	MOVWU 0(R13), R13
	ADD R13<<3, R10, R23
	FMOVD 0(R23), F13
	MOVD 664(R0), R10
	WORD $0x4e60d413 // fadd v19.2d, v0.2d, v0.2d
	WORD $0x4fcd11d3 // fmla v19.2d, v14.2d, v13.d[0]
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F20
	WORD $0x4e73cdd4 // fmla v20.2d, v14.2d, v19.2d
	FMOVQ F20, 0(R24)
	WORD $0x4e61d42e // fadd v14.2d, v1.2d, v1.2d
	WORD $0x4fcd11ee // fmla v14.2d, v15.2d, v13.d[0]
	FMOVQ 16(R24), F19
	WORD $0x4e6ecdf3 // fmla v19.2d, v15.2d, v14.2d
	FMOVQ F19, 16(R24)
	WORD $0x4e62d44e // fadd v14.2d, v2.2d, v2.2d
	WORD $0x4fcd120e // fmla v14.2d, v16.2d, v13.d[0]
	FMOVQ 32(R24), F15
	WORD $0x4e6ece0f // fmla v15.2d, v16.2d, v14.2d
	FMOVQ F15, 32(R24)
	WORD $0x4e63d46e // fadd v14.2d, v3.2d, v3.2d
	WORD $0x4fcd122e // fmla v14.2d, v17.2d, v13.d[0]
	FMOVQ 48(R24), F16
	WORD $0x4e6ece30 // fmla v16.2d, v17.2d, v14.2d
	FMOVQ F16, 48(R24)
	WORD $0x4e64d48e // fadd v14.2d, v4.2d, v4.2d
	WORD $0x4fcd124e // fmla v14.2d, v18.2d, v13.d[0]
	FMOVQ 64(R24), F17
	WORD $0x4e6ece51 // fmla v17.2d, v18.2d, v14.2d
	FMOVQ F17, 64(R24)
	WORD $0x4e65d4ae // fadd v14.2d, v5.2d, v5.2d
	WORD $0x4fcd118e // fmla v14.2d, v12.2d, v13.d[0]
	FMOVQ 80(R24), F13
	WORD $0x4e6ecd8d // fmla v13.2d, v12.2d, v14.2d
	FMOVQ F13, 80(R24)
	MOVD 168(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	ADD R8<<3, R10, R25
	FMOVQ 0(R25), F12
	WORD $0x6e6cde94 // fmul v20.2d, v20.2d, v12.2d
	WORD $0x6e6cde94 // fmul v20.2d, v20.2d, v12.2d
	WORD $0x6ee1fa94 // fsqrt v20.2d, v20.2d
	FMOVQ 16(R25), F14
	WORD $0x6e6ede73 // fmul v19.2d, v19.2d, v14.2d
	WORD $0x6e6ede73 // fmul v19.2d, v19.2d, v14.2d
	WORD $0x6ee1fa73 // fsqrt v19.2d, v19.2d
	FMOVQ 32(R25), F18
	WORD $0x6e72ddef // fmul v15.2d, v15.2d, v18.2d
	WORD $0x6e72ddef // fmul v15.2d, v15.2d, v18.2d
	WORD $0x6ee1f9ef // fsqrt v15.2d, v15.2d
	FMOVQ 48(R25), F21
	WORD $0x6e75de10 // fmul v16.2d, v16.2d, v21.2d
	WORD $0x6e75de10 // fmul v16.2d, v16.2d, v21.2d
	WORD $0x6ee1fa10 // fsqrt v16.2d, v16.2d
	FMOVQ 64(R25), F22
	WORD $0x6e76de31 // fmul v17.2d, v17.2d, v22.2d
	WORD $0x6e76de31 // fmul v17.2d, v17.2d, v22.2d
	WORD $0x6ee1fa31 // fsqrt v17.2d, v17.2d
	FMOVQ 80(R25), F23
	WORD $0x6e77ddad // fmul v13.2d, v13.2d, v23.2d
	WORD $0x6e77ddad // fmul v13.2d, v13.2d, v23.2d
	WORD $0x6ee1f9ad // fsqrt v13.2d, v13.2d
	MOVD 640(R0), R10
	ADD R8<<3, R10, R26
	FMOVQ 0(R26), F24
	WORD $0x6e78de98 // fmul v24.2d, v20.2d, v24.2d
	FMOVQ 16(R26), F20
	WORD $0x6e74de74 // fmul v20.2d, v19.2d, v20.2d
	FMOVQ 32(R26), F19
	WORD $0x6e73ddf3 // fmul v19.2d, v15.2d, v19.2d
	FMOVQ 48(R26), F15
	WORD $0x6e6fde0f // fmul v15.2d, v16.2d, v15.2d
	FMOVQ 64(R26), F16
	WORD $0x6e70de30 // fmul v16.2d, v17.2d, v16.2d
	FMOVQ 80(R26), F17
	WORD $0x6e71ddb1 // fmul v17.2d, v13.2d, v17.2d
	MOVD 688(R0), R10
	ADD R8<<3, R10, R23
	FMOVQ 0(R23), F13
	WORD $0x6eede71f // fcmgt v31.2d, v24.2d, v13.2d
	VBSL V13.B16, V24.B16, V31.B16
	VMOV V31.B16, V13.B16
	FMOVQ F13, 0(R23)
	FMOVQ 16(R23), F24
	WORD $0x6ef8e69f // fcmgt v31.2d, v20.2d, v24.2d
	VBSL V24.B16, V20.B16, V31.B16
	VMOV V31.B16, V24.B16
	FMOVQ F24, 16(R23)
	FMOVQ 32(R23), F20
	WORD $0x6ef4e67f // fcmgt v31.2d, v19.2d, v20.2d
	VBSL V20.B16, V19.B16, V31.B16
	VMOV V31.B16, V20.B16
	FMOVQ F20, 32(R23)
	FMOVQ 48(R23), F19
	WORD $0x6ef3e5ff // fcmgt v31.2d, v15.2d, v19.2d
	VBSL V19.B16, V15.B16, V31.B16
	VMOV V31.B16, V19.B16
	FMOVQ F19, 48(R23)
	FMOVQ 64(R23), F15
	WORD $0x6eefe61f // fcmgt v31.2d, v16.2d, v15.2d
	VBSL V15.B16, V16.B16, V31.B16
	VMOV V31.B16, V15.B16
	FMOVQ F15, 64(R23)
	FMOVQ 80(R23), F16
	WORD $0x6ef0e63f // fcmgt v31.2d, v17.2d, v16.2d
	VBSL V16.B16, V17.B16, V31.B16
	VMOV V31.B16, V16.B16
	FMOVQ F16, 80(R23)
	MOVD 712(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	WORD $0x6e6dfd8d // fdiv v13.2d, v12.2d, v13.2d
	ADD R8<<3, R10, R24
	FMOVQ F13, 0(R24)
	WORD $0x6e78fdd8 // fdiv v24.2d, v14.2d, v24.2d
	FMOVQ F24, 16(R24)
	WORD $0x6e74fe54 // fdiv v20.2d, v18.2d, v20.2d
	FMOVQ F20, 32(R24)
	WORD $0x6e73feb3 // fdiv v19.2d, v21.2d, v19.2d
	FMOVQ F19, 48(R24)
	WORD $0x6e6ffecf // fdiv v15.2d, v22.2d, v15.2d
	FMOVQ F15, 64(R24)
	WORD $0x6e70fef0 // fdiv v16.2d, v23.2d, v16.2d
	FMOVQ F16, 80(R24)
L110:
	B L109
L108:
	FMOVD 24(R4), F12
	ADD R8<<3, R11, R25
	FMOVQ 0(R25), F13
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e6dccc0 // fmla v0.2d, v6.2d, v13.2d
	ADD R8<<3, R12, R26
	FMOVQ 0(R26), F6
	WORD $0x4fcc10c0 // fmla v0.2d, v6.2d, v12.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 0(R23), F6
	WORD $0x6e66dc06 // fmul v6.2d, v0.2d, v6.2d
	ADD R8<<3, R9, R24
	FMOVQ F6, 0(R24)
	FMOVQ 16(R25), F0
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e60cce1 // fmla v1.2d, v7.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x4fcc1001 // fmla v1.2d, v0.2d, v12.d[0]
	FMOVQ 16(R23), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	FMOVQ F0, 16(R24)
	FMOVQ 32(R25), F0
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4e60cd02 // fmla v2.2d, v8.2d, v0.2d
	FMOVQ 32(R26), F0
	WORD $0x4fcc1002 // fmla v2.2d, v0.2d, v12.d[0]
	FMOVQ 32(R23), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 32(R24)
	FMOVQ 48(R25), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60cd23 // fmla v3.2d, v9.2d, v0.2d
	FMOVQ 48(R26), F0
	WORD $0x4fcc1003 // fmla v3.2d, v0.2d, v12.d[0]
	FMOVQ 48(R23), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 48(R24)
	FMOVQ 64(R25), F0
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4e60cd44 // fmla v4.2d, v10.2d, v0.2d
	FMOVQ 64(R26), F0
	WORD $0x4fcc1004 // fmla v4.2d, v0.2d, v12.d[0]
	FMOVQ 64(R23), F0
	WORD $0x6e60dc80 // fmul v0.2d, v4.2d, v0.2d
	FMOVQ F0, 64(R24)
	FMOVQ 80(R25), F0
	WORD $0x6ee0f8a5 // fneg v5.2d, v5.2d
	WORD $0x4e60cd65 // fmla v5.2d, v11.2d, v0.2d
	FMOVQ 80(R26), F0
	WORD $0x4fcc1005 // fmla v5.2d, v0.2d, v12.d[0]
	FMOVQ 80(R23), F0
	WORD $0x6e60dca0 // fmul v0.2d, v5.2d, v0.2d
	FMOVQ F0, 80(R24)
L109:
	ADD $12, R8, R8
	B L82
L99:
	SUB R8, R1, R9
	CMP $8, R9
	BEQ L113
	CMP $12, R9
	BLT L114
L113:
	MOVWU 16(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L115
L117:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F4
	FMOVQ 0(R14), F5
	WORD $0x4fc410a0 // fmla v0.2d, v5.2d, v4.d[0]
	FMOVQ 16(R14), F5
	WORD $0x4fc410a1 // fmla v1.2d, v5.2d, v4.d[0]
	FMOVQ 32(R14), F5
	WORD $0x4fc410a2 // fmla v2.2d, v5.2d, v4.d[0]
	FMOVQ 48(R14), F5
	WORD $0x4fc410a3 // fmla v3.2d, v5.2d, v4.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L117
L115:
	MOVWU 20(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L118
L120:
	ADD R12<<2, R9, R23
	MOVWU 0(R23), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R24
	FMOVD 0(R24), F8
	FMOVQ 0(R14), F9
	WORD $0x4fc81124 // fmla v4.2d, v9.2d, v8.d[0]
	FMOVQ 16(R14), F9
	WORD $0x4fc81125 // fmla v5.2d, v9.2d, v8.d[0]
	FMOVQ 32(R14), F9
	WORD $0x4fc81126 // fmla v6.2d, v9.2d, v8.d[0]
	FMOVQ 48(R14), F9
	WORD $0x4fc81127 // fmla v7.2d, v9.2d, v8.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L120
L118:
	MOVD 368(R0), R9
	ADD R3<<3, R9, R9
	ADD R1<<3, R9, R9
	MOVBU 632(R0), R10
	CMP R2, R7
	BLT L121
	MOVD $2, R10
L121:
	MOVD 208(R0), R11
	MOVD 112(R0), R12
	ADD R3<<3, R12, R12
	CMP $0, R10
	BEQ L123
	CMP $1, R10
	BNE L125
	FMOVD 24(R4), F8
	MOVD 688(R0), R10
	ADD R8<<3, R12, R25
	FMOVQ 0(R25), F9
	ADD R8<<3, R10, R26
	FMOVQ 0(R26), F10
	WORD $0x6e6add2a // fmul v10.2d, v9.2d, v10.2d
	ADD R8<<3, R11, R23
	FMOVQ 0(R23), F9
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e69cc9f // fmla v31.2d, v4.2d, v9.2d
	VMOV V31.B16, V9.B16
	WORD $0x4fc81149 // fmla v9.2d, v10.2d, v8.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 0(R24), F10
	WORD $0x6e6add2a // fmul v10.2d, v9.2d, v10.2d
	ADD R8<<3, R9, R25
	FMOVQ F10, 0(R25)
	ADD R8<<3, R12, R26
	FMOVQ 16(R26), F9
	ADD R8<<3, R10, R23
	FMOVQ 16(R23), F11
	WORD $0x6e6bdd2b // fmul v11.2d, v9.2d, v11.2d
	ADD R8<<3, R11, R24
	FMOVQ 16(R24), F9
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e69ccbf // fmla v31.2d, v5.2d, v9.2d
	VMOV V31.B16, V9.B16
	WORD $0x4fc81169 // fmla v9.2d, v11.2d, v8.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 16(R25), F11
	WORD $0x6e6bdd2b // fmul v11.2d, v9.2d, v11.2d
	ADD R8<<3, R9, R26
	FMOVQ F11, 16(R26)
	ADD R8<<3, R12, R23
	FMOVQ 32(R23), F9
	ADD R8<<3, R10, R24
	FMOVQ 32(R24), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R11, R25
	FMOVQ 32(R25), F9
	WORD $0x6ee0f85f // fneg v31.2d, v2.2d
	WORD $0x4e69ccdf // fmla v31.2d, v6.2d, v9.2d
	VMOV V31.B16, V9.B16
	WORD $0x4fc81189 // fmla v9.2d, v12.2d, v8.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 32(R26), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R9, R23
	FMOVQ F12, 32(R23)
	ADD R8<<3, R12, R24
	FMOVQ 48(R24), F9
	ADD R8<<3, R10, R25
	FMOVQ 48(R25), F13
	WORD $0x6e6ddd2d // fmul v13.2d, v9.2d, v13.2d
	ADD R8<<3, R11, R26
	FMOVQ 48(R26), F9
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e69ccff // fmla v31.2d, v7.2d, v9.2d
	VMOV V31.B16, V9.B16
	WORD $0x4fc811a9 // fmla v9.2d, v13.2d, v8.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 48(R23), F8
	WORD $0x6e68dd28 // fmul v8.2d, v9.2d, v8.2d
	ADD R8<<3, R9, R24
	FMOVQ F8, 48(R24)
	MOVD 480(R0), R10
	MOVD 504(R0), R13
	LSL $4, R7, R14
	ADD R14, R13, R13
	MOVWU 0(R13), R13
	ADD R13<<3, R10, R25
	FMOVD 0(R25), F9
	MOVD 664(R0), R10
	WORD $0x4e60d40d // fadd v13.2d, v0.2d, v0.2d
	WORD $0x4fc9114d // fmla v13.2d, v10.2d, v9.d[0]
	ADD R8<<3, R10, R26
	FMOVQ 0(R26), F14
	WORD $0x4e6dcd4e // fmla v14.2d, v10.2d, v13.2d
	FMOVQ F14, 0(R26)
	WORD $0x4e61d42a // fadd v10.2d, v1.2d, v1.2d
	WORD $0x4fc9116a // fmla v10.2d, v11.2d, v9.d[0]
	FMOVQ 16(R26), F13
	WORD $0x4e6acd6d // fmla v13.2d, v11.2d, v10.2d
	FMOVQ F13, 16(R26)
	WORD $0x4e62d44a // fadd v10.2d, v2.2d, v2.2d
	WORD $0x4fc9118a // fmla v10.2d, v12.2d, v9.d[0]
	FMOVQ 32(R26), F11
	WORD $0x4e6acd8b // fmla v11.2d, v12.2d, v10.2d
	FMOVQ F11, 32(R26)
	WORD $0x4e63d46a // fadd v10.2d, v3.2d, v3.2d
	WORD $0x4fc9110a // fmla v10.2d, v8.2d, v9.d[0]
	FMOVQ 48(R26), F9
	WORD $0x4e6acd09 // fmla v9.2d, v8.2d, v10.2d
	FMOVQ F9, 48(R26)
	MOVD 168(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	ADD R8<<3, R10, R23
	FMOVQ 0(R23), F8
	WORD $0x6e68ddce // fmul v14.2d, v14.2d, v8.2d
	WORD $0x6e68ddce // fmul v14.2d, v14.2d, v8.2d
	WORD $0x6ee1f9ce // fsqrt v14.2d, v14.2d
	FMOVQ 16(R23), F10
	WORD $0x6e6addad // fmul v13.2d, v13.2d, v10.2d
	WORD $0x6e6addad // fmul v13.2d, v13.2d, v10.2d
	WORD $0x6ee1f9ad // fsqrt v13.2d, v13.2d
	FMOVQ 32(R23), F12
	WORD $0x6e6cdd6b // fmul v11.2d, v11.2d, v12.2d
	WORD $0x6e6cdd6b // fmul v11.2d, v11.2d, v12.2d
	WORD $0x6ee1f96b // fsqrt v11.2d, v11.2d
	FMOVQ 48(R23), F15
	WORD $0x6e6fdd29 // fmul v9.2d, v9.2d, v15.2d
	WORD $0x6e6fdd29 // fmul v9.2d, v9.2d, v15.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	MOVD 640(R0), R10
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F16
	WORD $0x6e70ddd0 // fmul v16.2d, v14.2d, v16.2d
	FMOVQ 16(R24), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	FMOVQ 32(R24), F13
	WORD $0x6e6ddd6d // fmul v13.2d, v11.2d, v13.2d
	FMOVQ 48(R24), F11
	WORD $0x6e6bdd2b // fmul v11.2d, v9.2d, v11.2d
	MOVD 688(R0), R10
	ADD R8<<3, R10, R25
	FMOVQ 0(R25), F9
	WORD $0x6ee9e61f // fcmgt v31.2d, v16.2d, v9.2d
	VBSL V9.B16, V16.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 0(R25)
	FMOVQ 16(R25), F16
	WORD $0x6ef0e5df // fcmgt v31.2d, v14.2d, v16.2d
	VBSL V16.B16, V14.B16, V31.B16
	VMOV V31.B16, V16.B16
	FMOVQ F16, 16(R25)
	FMOVQ 32(R25), F14
	WORD $0x6eeee5bf // fcmgt v31.2d, v13.2d, v14.2d
	VBSL V14.B16, V13.B16, V31.B16
	VMOV V31.B16, V14.B16
	FMOVQ F14, 32(R25)
	FMOVQ 48(R25), F13
	WORD $0x6eede57f // fcmgt v31.2d, v11.2d, v13.2d
	VBSL V13.B16, V11.B16, V31.B16
	VMOV V31.B16, V13.B16
	FMOVQ F13, 48(R25)
	MOVD 712(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	WORD $0x6e69fd09 // fdiv v9.2d, v8.2d, v9.2d
	ADD R8<<3, R10, R26
	FMOVQ F9, 0(R26)
	WORD $0x6e70fd50 // fdiv v16.2d, v10.2d, v16.2d
	FMOVQ F16, 16(R26)
	WORD $0x6e6efd8e // fdiv v14.2d, v12.2d, v14.2d
	FMOVQ F14, 32(R26)
	WORD $0x6e6dfded // fdiv v13.2d, v15.2d, v13.2d
	FMOVQ F13, 48(R26)
L125:
	B L124
L123:
	FMOVD 24(R4), F8
	ADD R8<<3, R11, R23
	FMOVQ 0(R23), F9
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e69cc80 // fmla v0.2d, v4.2d, v9.2d
	ADD R8<<3, R12, R24
	FMOVQ 0(R24), F4
	WORD $0x4fc81080 // fmla v0.2d, v4.2d, v8.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R8<<3, R9, R26
	FMOVQ F4, 0(R26)
	FMOVQ 16(R23), F0
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e60cca1 // fmla v1.2d, v5.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4fc81001 // fmla v1.2d, v0.2d, v8.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	FMOVQ F0, 16(R26)
	FMOVQ 32(R23), F0
	WORD $0x6ee0f842 // fneg v2.2d, v2.2d
	WORD $0x4e60ccc2 // fmla v2.2d, v6.2d, v0.2d
	FMOVQ 32(R24), F0
	WORD $0x4fc81002 // fmla v2.2d, v0.2d, v8.d[0]
	FMOVQ 32(R25), F0
	WORD $0x6e60dc40 // fmul v0.2d, v2.2d, v0.2d
	FMOVQ F0, 32(R26)
	FMOVQ 48(R23), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60cce3 // fmla v3.2d, v7.2d, v0.2d
	FMOVQ 48(R24), F0
	WORD $0x4fc81003 // fmla v3.2d, v0.2d, v8.d[0]
	FMOVQ 48(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 48(R26)
L124:
	ADD $8, R8, R8
	B L82
L114:
	MOVWU 16(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L128
L130:
	ADD R12<<2, R9, R23
	MOVWU 0(R23), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R24
	FMOVD 0(R24), F2
	FMOVQ 0(R14), F3
	WORD $0x4fc21060 // fmla v0.2d, v3.2d, v2.d[0]
	FMOVQ 16(R14), F3
	WORD $0x4fc21061 // fmla v1.2d, v3.2d, v2.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L130
L128:
	MOVWU 20(R4), R9
	MOVD 40(R0), R10
	ADD R9<<3, R10, R10
	MOVD 64(R0), R9
	MOVD 16(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L131
L133:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F4
	FMOVQ 0(R14), F5
	WORD $0x4fc410a2 // fmla v2.2d, v5.2d, v4.d[0]
	FMOVQ 16(R14), F5
	WORD $0x4fc410a3 // fmla v3.2d, v5.2d, v4.d[0]
	ADD $1, R12, R12
	CMP R10, R12
	BLT L133
L131:
	MOVD 368(R0), R9
	ADD R3<<3, R9, R9
	ADD R1<<3, R9, R9
	MOVBU 632(R0), R10
	CMP R2, R7
	BLT L134
	MOVD $2, R10
L134:
	MOVD 208(R0), R11
	MOVD 112(R0), R12
	ADD R3<<3, R12, R12
	CMP $0, R10
	BEQ L136
	CMP $1, R10
	BNE L138
	FMOVD 24(R4), F4
	MOVD 688(R0), R10
	ADD R8<<3, R12, R23
	FMOVQ 0(R23), F5
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	ADD R8<<3, R11, R25
	FMOVQ 0(R25), F5
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e65cc5f // fmla v31.2d, v2.2d, v5.2d
	VMOV V31.B16, V5.B16
	WORD $0x4fc410c5 // fmla v5.2d, v6.2d, v4.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 0(R26), F6
	WORD $0x6e66dca6 // fmul v6.2d, v5.2d, v6.2d
	ADD R8<<3, R9, R23
	FMOVQ F6, 0(R23)
	ADD R8<<3, R12, R24
	FMOVQ 16(R24), F5
	ADD R8<<3, R10, R25
	FMOVQ 16(R25), F7
	WORD $0x6e67dca7 // fmul v7.2d, v5.2d, v7.2d
	ADD R8<<3, R11, R26
	FMOVQ 16(R26), F5
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e65cc7f // fmla v31.2d, v3.2d, v5.2d
	VMOV V31.B16, V5.B16
	WORD $0x4fc410e5 // fmla v5.2d, v7.2d, v4.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 16(R23), F4
	WORD $0x6e64dca4 // fmul v4.2d, v5.2d, v4.2d
	ADD R8<<3, R9, R24
	FMOVQ F4, 16(R24)
	MOVD 480(R0), R10
	MOVD 504(R0), R13
	LSL $4, R7, R14
	ADD R14, R13, R13
	MOVWU 0(R13), R13
	ADD R13<<3, R10, R25
	FMOVD 0(R25), F5
	MOVD 664(R0), R10
	WORD $0x4e60d407 // fadd v7.2d, v0.2d, v0.2d
	WORD $0x4fc510c7 // fmla v7.2d, v6.2d, v5.d[0]
	ADD R8<<3, R10, R26
	FMOVQ 0(R26), F8
	WORD $0x4e67ccc8 // fmla v8.2d, v6.2d, v7.2d
	FMOVQ F8, 0(R26)
	WORD $0x4e61d426 // fadd v6.2d, v1.2d, v1.2d
	WORD $0x4fc51086 // fmla v6.2d, v4.2d, v5.d[0]
	FMOVQ 16(R26), F5
	WORD $0x4e66cc85 // fmla v5.2d, v4.2d, v6.2d
	FMOVQ F5, 16(R26)
	MOVD 168(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	ADD R8<<3, R10, R23
	FMOVQ 0(R23), F4
	WORD $0x6e64dd08 // fmul v8.2d, v8.2d, v4.2d
	WORD $0x6e64dd08 // fmul v8.2d, v8.2d, v4.2d
	WORD $0x6ee1f908 // fsqrt v8.2d, v8.2d
	FMOVQ 16(R23), F6
	WORD $0x6e66dca5 // fmul v5.2d, v5.2d, v6.2d
	WORD $0x6e66dca5 // fmul v5.2d, v5.2d, v6.2d
	WORD $0x6ee1f8a5 // fsqrt v5.2d, v5.2d
	MOVD 640(R0), R10
	ADD R8<<3, R10, R24
	FMOVQ 0(R24), F7
	WORD $0x6e67dd07 // fmul v7.2d, v8.2d, v7.2d
	FMOVQ 16(R24), F8
	WORD $0x6e68dca8 // fmul v8.2d, v5.2d, v8.2d
	MOVD 688(R0), R10
	ADD R8<<3, R10, R25
	FMOVQ 0(R25), F5
	WORD $0x6ee5e4ff // fcmgt v31.2d, v7.2d, v5.2d
	VBSL V5.B16, V7.B16, V31.B16
	VMOV V31.B16, V5.B16
	FMOVQ F5, 0(R25)
	FMOVQ 16(R25), F7
	WORD $0x6ee7e51f // fcmgt v31.2d, v8.2d, v7.2d
	VBSL V7.B16, V8.B16, V31.B16
	VMOV V31.B16, V7.B16
	FMOVQ F7, 16(R25)
	MOVD 712(R0), R10
	ADD R3<<3, R10, R10
	ADD R1<<3, R10, R10
	WORD $0x6e65fc85 // fdiv v5.2d, v4.2d, v5.2d
	ADD R8<<3, R10, R26
	FMOVQ F5, 0(R26)
	WORD $0x6e67fcc7 // fdiv v7.2d, v6.2d, v7.2d
	FMOVQ F7, 16(R26)
L138:
	B L137
L136:
	FMOVD 24(R4), F4
	ADD R8<<3, R11, R23
	FMOVQ 0(R23), F5
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e65cc40 // fmla v0.2d, v2.2d, v5.2d
	ADD R8<<3, R12, R24
	FMOVQ 0(R24), F2
	WORD $0x4fc41040 // fmla v0.2d, v2.2d, v4.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 0(R25), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R8<<3, R9, R26
	FMOVQ F2, 0(R26)
	FMOVQ 16(R23), F0
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e60cc61 // fmla v1.2d, v3.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4fc41001 // fmla v1.2d, v0.2d, v4.d[0]
	FMOVQ 16(R25), F0
	WORD $0x6e60dc20 // fmul v0.2d, v1.2d, v0.2d
	FMOVQ F0, 16(R26)
L137:
	ADD $4, R8, R8
L82:
	CMP R1, R8
	BLT L81
	MOVD $0, R8
L140:
	SUB R8, R1, R9
	CMP $16, R9
	BEQ L142
	CMP $28, R9
	BLT L143
L142:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	MOVD 368(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R23
	FMOVQ 0(R23), F0
	FMOVQ 16(R23), F1
	FMOVQ 32(R23), F2
	FMOVQ 48(R23), F3
	FMOVQ 64(R23), F4
	FMOVQ 80(R23), F5
	FMOVQ 96(R23), F6
	FMOVQ 112(R23), F7
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L144
L146:
	ADD R12<<2, R9, R24
	MOVWU 0(R24), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R25
	FMOVD 0(R25), F8
	FMOVQ 0(R14), F9
	WORD $0x4fc81009 // fmla v9.2d, v0.2d, v8.d[0]
	FMOVQ F9, 0(R14)
	FMOVQ 16(R14), F9
	WORD $0x4fc81029 // fmla v9.2d, v1.2d, v8.d[0]
	FMOVQ F9, 16(R14)
	FMOVQ 32(R14), F9
	WORD $0x4fc81049 // fmla v9.2d, v2.2d, v8.d[0]
	FMOVQ F9, 32(R14)
	FMOVQ 48(R14), F9
	WORD $0x4fc81069 // fmla v9.2d, v3.2d, v8.d[0]
	FMOVQ F9, 48(R14)
	FMOVQ 64(R14), F9
	WORD $0x4fc81089 // fmla v9.2d, v4.2d, v8.d[0]
	FMOVQ F9, 64(R14)
	FMOVQ 80(R14), F9
	WORD $0x4fc810a9 // fmla v9.2d, v5.2d, v8.d[0]
	FMOVQ F9, 80(R14)
	FMOVQ 96(R14), F9
	WORD $0x4fc810c9 // fmla v9.2d, v6.2d, v8.d[0]
	FMOVQ F9, 96(R14)
	FMOVQ 112(R14), F9
	WORD $0x4fc810e9 // fmla v9.2d, v7.2d, v8.d[0]
	FMOVQ F9, 112(R14)
	ADD $1, R12, R12
	CMP R10, R12
	BLT L146
L144:
	ADD $16, R8, R8
	B L141
L143:
	SUB R8, R1, R9
	CMP $12, R9
	BEQ L148
	CMP $20, R9
	BLT L149
L148:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	MOVD 368(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R26
	FMOVQ 0(R26), F0
	FMOVQ 16(R26), F1
	FMOVQ 32(R26), F2
	FMOVQ 48(R26), F3
	FMOVQ 64(R26), F4
	FMOVQ 80(R26), F5
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L150
L152:
	ADD R12<<2, R9, R23
	MOVWU 0(R23), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R24
	FMOVD 0(R24), F6
	FMOVQ 0(R14), F7
	WORD $0x4fc61007 // fmla v7.2d, v0.2d, v6.d[0]
	FMOVQ F7, 0(R14)
	FMOVQ 16(R14), F7
	WORD $0x4fc61027 // fmla v7.2d, v1.2d, v6.d[0]
	FMOVQ F7, 16(R14)
	FMOVQ 32(R14), F7
	WORD $0x4fc61047 // fmla v7.2d, v2.2d, v6.d[0]
	FMOVQ F7, 32(R14)
	FMOVQ 48(R14), F7
	WORD $0x4fc61067 // fmla v7.2d, v3.2d, v6.d[0]
	FMOVQ F7, 48(R14)
	FMOVQ 64(R14), F7
	WORD $0x4fc61087 // fmla v7.2d, v4.2d, v6.d[0]
	FMOVQ F7, 64(R14)
	FMOVQ 80(R14), F7
	WORD $0x4fc610a7 // fmla v7.2d, v5.2d, v6.d[0]
	FMOVQ F7, 80(R14)
	ADD $1, R12, R12
	CMP R10, R12
	BLT L152
L150:
	ADD $12, R8, R8
	B L141
L149:
	SUB R8, R1, R9
	CMP $8, R9
	BEQ L154
	CMP $12, R9
	BLT L155
L154:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	MOVD 368(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R25
	FMOVQ 0(R25), F0
	FMOVQ 16(R25), F1
	FMOVQ 32(R25), F2
	FMOVQ 48(R25), F3
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L156
L158:
	ADD R12<<2, R9, R26
	MOVWU 0(R26), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R23
	FMOVD 0(R23), F4
	FMOVQ 0(R14), F5
	WORD $0x4fc41005 // fmla v5.2d, v0.2d, v4.d[0]
	FMOVQ F5, 0(R14)
	FMOVQ 16(R14), F5
	WORD $0x4fc41025 // fmla v5.2d, v1.2d, v4.d[0]
	FMOVQ F5, 16(R14)
	FMOVQ 32(R14), F5
	WORD $0x4fc41045 // fmla v5.2d, v2.2d, v4.d[0]
	FMOVQ F5, 32(R14)
	FMOVQ 48(R14), F5
	WORD $0x4fc41065 // fmla v5.2d, v3.2d, v4.d[0]
	FMOVQ F5, 48(R14)
	ADD $1, R12, R12
	CMP R10, R12
	BLT L158
L156:
	ADD $8, R8, R8
	B L141
L155:
	MOVD 504(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVWU 0(R9), R9
	MOVD 432(R0), R10
	ADD R9<<3, R10, R10
	MOVD 456(R0), R9
	MOVD 408(R0), R11
	MOVD 0(R10), R12
	MOVD 8(R10), R10
	MOVD 368(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R24
	FMOVQ 0(R24), F0
	FMOVQ 16(R24), F1
	MOVD 280(R0), R13
	ADD R8<<3, R13, R13
	CMP R10, R12
	BGE L160
L162:
	ADD R12<<2, R9, R25
	MOVWU 0(R25), R14
	MUL R1, R14, R14
	ADD R14<<3, R13, R14
	ADD R12<<3, R11, R26
	FMOVD 0(R26), F2
	FMOVQ 0(R14), F3
	WORD $0x4fc21003 // fmla v3.2d, v0.2d, v2.d[0]
	FMOVQ F3, 0(R14)
	FMOVQ 16(R14), F3
	WORD $0x4fc21023 // fmla v3.2d, v1.2d, v2.d[0]
	FMOVQ F3, 16(R14)
	ADD $1, R12, R12
	CMP R10, R12
	BLT L162
L160:
	ADD $4, R8, R8
L141:
	CMP R1, R8
	BLT L140
	ADD R1, R3, R3
	MOVD 160(R0), R8
	ADD R8<<3, R5, R5
	ADD $16, R4, R4
	ADD $1, R7, R7
	CMP R6, R7
	BLT L80
L2:
	RET

TEXT ·planNEON(SB), 0, $8-32
	MOVD p+0(FP), R0
	MOVD 192(R0), R1
	MOVD 232(R0), R2
	MOVD 256(R0), R3
	MOVD factors_base+8(FP), R4
	MOVD 136(R0), R5
	MOVD 112(R0), R6
	MOVD 168(R0), R0
	MOVD $4607182418800017408, R7
	VDUP R7, V0.D2
	MOVD $4291930444884082688, R7
	VDUP R7, V1.D2
	MOVD factors_len+16(FP), R7
	MOVD $0, R8
L1:
	ADD R8<<3, R4, R23
	FMOVD 0(R23), F2
	ADD R1<<3, R6, R9
	ADD R1<<3, R0, R10
	MOVD $0, R11
L2:
	ADD R11<<3, R2, R24
	FMOVQ 0(R24), F3
	WORD $0x4fc29063 // fmul v3.2d, v3.2d, v2.d[0]
	ADD R11<<3, R3, R25
	FMOVQ 0(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	WORD $0x4ee4d404 // fsub v4.2d, v0.2d, v4.2d
	WORD $0x4e61d484 // fadd v4.2d, v4.2d, v1.2d
	WORD $0x6e64fc05 // fdiv v5.2d, v0.2d, v4.2d
	WORD $0x6e65dc63 // fmul v3.2d, v3.2d, v5.2d
	ADD R11<<3, R5, R26
	FMOVQ F3, 0(R26)
	ADD R11<<3, R6, R23
	FMOVQ 0(R23), F3
	WORD $0x6e63dca3 // fmul v3.2d, v5.2d, v3.2d
	ADD R11<<3, R9, R24
	FMOVQ F3, 0(R24)
	ADD R11<<3, R0, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	ADD R11<<3, R10, R26
	FMOVQ F3, 0(R26)
	ADD R11<<3, R2, R23
	FMOVQ 16(R23), F3
	WORD $0x4fc29063 // fmul v3.2d, v3.2d, v2.d[0]
	ADD R11<<3, R3, R24
	FMOVQ 16(R24), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	WORD $0x4ee4d404 // fsub v4.2d, v0.2d, v4.2d
	WORD $0x4e61d484 // fadd v4.2d, v4.2d, v1.2d
	WORD $0x6e64fc05 // fdiv v5.2d, v0.2d, v4.2d
	WORD $0x6e65dc63 // fmul v3.2d, v3.2d, v5.2d
	ADD R11<<3, R5, R25
	FMOVQ F3, 16(R25)
	ADD R11<<3, R6, R26
	FMOVQ 16(R26), F3
	WORD $0x6e63dca3 // fmul v3.2d, v5.2d, v3.2d
	ADD R11<<3, R9, R23
	FMOVQ F3, 16(R23)
	ADD R11<<3, R0, R24
	FMOVQ 16(R24), F3
	WORD $0x6e63dc83 // fmul v3.2d, v4.2d, v3.2d
	ADD R11<<3, R10, R25
	FMOVQ F3, 16(R25)
	ADD $4, R11, R11
	CMP R1, R11
	BLT L2
	ADD R1<<3, R5, R5
	ADD $0, R9, R6
	ADD $0, R10, R0
	ADD $1, R8, R8
	CMP R7, R8
	BLT L1
	RET

TEXT ·tallyNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVD 192(R0), R1
	MOVD 368(R0), R2
	ADD R1<<3, R2, R2
	MOVD 536(R0), R3
	MOVD 560(R0), R4
	MOVD 312(R0), R5
	MOVD $0, R6
L1:
	MOVWU 0(R4), R7
	MUL R1, R7, R7
	MOVD 584(R0), R8
	ADD R7<<3, R8, R8
	MOVD $0, R7
L2:
	ADD R7<<3, R3, R23
	FMOVQ 0(R23), F0
	ADD R7<<3, R2, R24
	FMOVQ 0(R24), F1
	ADD R7<<3, R8, R25
	FMOVQ 0(R25), F2
	WORD $0x4e61cc02 // fmla v2.2d, v0.2d, v1.2d
	FMOVQ F2, 0(R25)
	FMOVQ 16(R23), F0
	FMOVQ 16(R24), F1
	FMOVQ 16(R25), F2
	WORD $0x4e61cc02 // fmla v2.2d, v0.2d, v1.2d
	FMOVQ F2, 16(R25)
	ADD $4, R7, R7
	CMP R1, R7
	BLT L2
	ADD R1<<3, R2, R2
	ADD R1<<3, R3, R3
	ADD $16, R4, R4
	ADD $1, R6, R6
	CMP R5, R6
	BLT L1
	RET

TEXT ·denseNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVD 192(R0), R1
	MOVD 312(R0), R2
	MOVD $0, R3
	MOVD 320(R0), R4
	MOVD 136(R0), R5
	ADD $1, R2, R6
	MOVD $0, R7
L1:
	MOVWU 0(R4), R8
	MOVD 8(R0), R9
	MUL R9, R8, R8
	MOVD 16(R0), R9
	ADD R8<<3, R9, R9
	MOVWU 16(R4), R8
	MOVD 8(R0), R10
	MUL R10, R8, R8
	MOVD 16(R0), R10
	ADD R8<<3, R10, R10
	MOVWU 20(R4), R8
	MOVD 8(R0), R11
	MUL R11, R8, R8
	MOVD 16(R0), R11
	ADD R8<<3, R11, R11
	MOVD $0, R8
L2:
	SUB R8, R1, R12
	CMP $12, R12
	BEQ L4
	CMP $20, R12
	BLT L5
L4:
	MOVD 368(R0), R12
	ADD R3<<3, R12, R12
	ADD R8<<3, R12, R23
	FMOVQ 0(R23), F0
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	FMOVQ 16(R23), F3
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	FMOVQ 32(R23), F6
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	FMOVQ 48(R23), F9
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	FMOVQ 64(R23), F12
	VMOVI $0, V13.B16
	VMOVI $0, V14.B16
	FMOVQ 80(R23), F15
	VMOVI $0, V16.B16
	VMOVI $0, V17.B16
	MOVD 280(R0), R12
	ADD R8<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L6:
	ADD R14<<3, R9, R24
	FMOVD 0(R24), F18
	ADD R14<<3, R10, R25
	FMOVD 0(R25), F19
	ADD R14<<3, R11, R26
	FMOVD 0(R26), F20
	FMOVQ 0(R12), F21
	WORD $0x4fd21015 // fmla v21.2d, v0.2d, v18.d[0]
	FMOVQ F21, 0(R12)
	WORD $0x4fd312a1 // fmla v1.2d, v21.2d, v19.d[0]
	WORD $0x4fd412a2 // fmla v2.2d, v21.2d, v20.d[0]
	FMOVQ 16(R12), F21
	WORD $0x4fd21075 // fmla v21.2d, v3.2d, v18.d[0]
	FMOVQ F21, 16(R12)
	WORD $0x4fd312a4 // fmla v4.2d, v21.2d, v19.d[0]
	WORD $0x4fd412a5 // fmla v5.2d, v21.2d, v20.d[0]
	FMOVQ 32(R12), F21
	WORD $0x4fd210d5 // fmla v21.2d, v6.2d, v18.d[0]
	FMOVQ F21, 32(R12)
	WORD $0x4fd312a7 // fmla v7.2d, v21.2d, v19.d[0]
	WORD $0x4fd412a8 // fmla v8.2d, v21.2d, v20.d[0]
	FMOVQ 48(R12), F21
	WORD $0x4fd21135 // fmla v21.2d, v9.2d, v18.d[0]
	FMOVQ F21, 48(R12)
	WORD $0x4fd312aa // fmla v10.2d, v21.2d, v19.d[0]
	WORD $0x4fd412ab // fmla v11.2d, v21.2d, v20.d[0]
	FMOVQ 64(R12), F21
	WORD $0x4fd21195 // fmla v21.2d, v12.2d, v18.d[0]
	FMOVQ F21, 64(R12)
	WORD $0x4fd312ad // fmla v13.2d, v21.2d, v19.d[0]
	WORD $0x4fd412ae // fmla v14.2d, v21.2d, v20.d[0]
	FMOVQ 80(R12), F21
	WORD $0x4fd211f5 // fmla v21.2d, v15.2d, v18.d[0]
	FMOVQ F21, 80(R12)
	WORD $0x4fd312b0 // fmla v16.2d, v21.2d, v19.d[0]
	WORD $0x4fd412b1 // fmla v17.2d, v21.2d, v20.d[0]
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L6
	MOVD 368(R0), R12
	ADD R3<<3, R12, R12
	ADD R1<<3, R12, R12
	MOVBU 632(R0), R13
	CMP R2, R7
	BLT L7
	MOVD $2, R13
L7:
	MOVD 208(R0), R14
	MOVD 112(R0), R15
	ADD R3<<3, R15, R15
	CMP $0, R13
	BEQ L9
	CMP $1, R13
	BNE L11
	FMOVD 24(R4), F0
	MOVD 688(R0), R13
	ADD R8<<3, R15, R23
	FMOVQ 0(R23), F3
	ADD R8<<3, R13, R24
	FMOVQ 0(R24), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R8<<3, R14, R25
	FMOVQ 0(R25), F3
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e63cc5f // fmla v31.2d, v2.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc010c3 // fmla v3.2d, v6.2d, v0.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 0(R26), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R8<<3, R12, R23
	FMOVQ F6, 0(R23)
	ADD R8<<3, R15, R24
	FMOVQ 16(R24), F3
	ADD R8<<3, R13, R25
	FMOVQ 16(R25), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R8<<3, R14, R26
	FMOVQ 16(R26), F3
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4e63ccbf // fmla v31.2d, v5.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 16(R23), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R8<<3, R12, R24
	FMOVQ F9, 16(R24)
	ADD R8<<3, R15, R25
	FMOVQ 32(R25), F3
	ADD R8<<3, R13, R26
	FMOVQ 32(R26), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	ADD R8<<3, R14, R23
	FMOVQ 32(R23), F3
	WORD $0x6ee0f8ff // fneg v31.2d, v7.2d
	WORD $0x4e63cd1f // fmla v31.2d, v8.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc01183 // fmla v3.2d, v12.2d, v0.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 32(R24), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	ADD R8<<3, R12, R25
	FMOVQ F12, 32(R25)
	ADD R8<<3, R15, R26
	FMOVQ 48(R26), F3
	ADD R8<<3, R13, R23
	FMOVQ 48(R23), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	ADD R8<<3, R14, R24
	FMOVQ 48(R24), F3
	WORD $0x6ee0f95f // fneg v31.2d, v10.2d
	WORD $0x4e63cd7f // fmla v31.2d, v11.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc011e3 // fmla v3.2d, v15.2d, v0.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 48(R25), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	ADD R8<<3, R12, R26
	FMOVQ F15, 48(R26)
	ADD R8<<3, R15, R23
	FMOVQ 64(R23), F3
	ADD R8<<3, R13, R24
	FMOVQ 64(R24), F18
	WORD $0x6e72dc72 // fmul v18.2d, v3.2d, v18.2d
	ADD R8<<3, R14, R25
	FMOVQ 64(R25), F3
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4e63cddf // fmla v31.2d, v14.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc01243 // fmla v3.2d, v18.2d, v0.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 64(R26), F18
	WORD $0x6e72dc72 // fmul v18.2d, v3.2d, v18.2d
	ADD R8<<3, R12, R23
	FMOVQ F18, 64(R23)
	ADD R8<<3, R15, R24
	FMOVQ 80(R24), F3
	ADD R8<<3, R13, R25
	FMOVQ 80(R25), F19
	WORD $0x6e73dc73 // fmul v19.2d, v3.2d, v19.2d
	ADD R8<<3, R14, R26
	FMOVQ 80(R26), F3
	WORD $0x6ee0fa1f // fneg v31.2d, v16.2d
	WORD $0x4e63ce3f // fmla v31.2d, v17.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc01263 // fmla v3.2d, v19.2d, v0.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 80(R23), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	ADD R8<<3, R12, R24
	FMOVQ F0, 80(R24)
	MOVD 480(R0), R13
	MOVD 504(R0), R16
	LSL $4, R7, R17
	ADD R17, R16, R16
	MOVWU 0(R16), R16
	ADD R16<<3, R13, R25
	FMOVD 0(R25), F3
	MOVD 664(R0), R13
	WORD $0x4e61d433 // fadd v19.2d, v1.2d, v1.2d
	WORD $0x4fc310d3 // fmla v19.2d, v6.2d, v3.d[0]
	ADD R8<<3, R13, R26
	FMOVQ 0(R26), F20
	WORD $0x4e73ccd4 // fmla v20.2d, v6.2d, v19.2d
	FMOVQ F20, 0(R26)
	WORD $0x4e64d486 // fadd v6.2d, v4.2d, v4.2d
	WORD $0x4fc31126 // fmla v6.2d, v9.2d, v3.d[0]
	FMOVQ 16(R26), F19
	WORD $0x4e66cd33 // fmla v19.2d, v9.2d, v6.2d
	FMOVQ F19, 16(R26)
	WORD $0x4e67d4e6 // fadd v6.2d, v7.2d, v7.2d
	WORD $0x4fc31186 // fmla v6.2d, v12.2d, v3.d[0]
	FMOVQ 32(R26), F9
	WORD $0x4e66cd89 // fmla v9.2d, v12.2d, v6.2d
	FMOVQ F9, 32(R26)
	WORD $0x4e6ad546 // fadd v6.2d, v10.2d, v10.2d
	WORD $0x4fc311e6 // fmla v6.2d, v15.2d, v3.d[0]
	FMOVQ 48(R26), F12
	WORD $0x4e66cdec // fmla v12.2d, v15.2d, v6.2d
	FMOVQ F12, 48(R26)
	WORD $0x4e6dd5a6 // fadd v6.2d, v13.2d, v13.2d
	WORD $0x4fc31246 // fmla v6.2d, v18.2d, v3.d[0]
	FMOVQ 64(R26), F15
	WORD $0x4e66ce4f // fmla v15.2d, v18.2d, v6.2d
	FMOVQ F15, 64(R26)
	WORD $0x4e70d606 // fadd v6.2d, v16.2d, v16.2d
	WORD $0x4fc31006 // fmla v6.2d, v0.2d, v3.d[0]
	FMOVQ 80(R26), F3
	WORD $0x4e66cc03 // fmla v3.2d, v0.2d, v6.2d
	FMOVQ F3, 80(R26)
	MOVD 168(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R23
	FMOVQ 0(R23), F0
	WORD $0x6e60de94 // fmul v20.2d, v20.2d, v0.2d
	WORD $0x6e60de94 // fmul v20.2d, v20.2d, v0.2d
	WORD $0x6ee1fa94 // fsqrt v20.2d, v20.2d
	FMOVQ 16(R23), F6
	WORD $0x6e66de73 // fmul v19.2d, v19.2d, v6.2d
	WORD $0x6e66de73 // fmul v19.2d, v19.2d, v6.2d
	WORD $0x6ee1fa73 // fsqrt v19.2d, v19.2d
	FMOVQ 32(R23), F18
	WORD $0x6e72dd29 // fmul v9.2d, v9.2d, v18.2d
	WORD $0x6e72dd29 // fmul v9.2d, v9.2d, v18.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	FMOVQ 48(R23), F21
	WORD $0x6e75dd8c // fmul v12.2d, v12.2d, v21.2d
	WORD $0x6e75dd8c // fmul v12.2d, v12.2d, v21.2d
	WORD $0x6ee1f98c // fsqrt v12.2d, v12.2d
	FMOVQ 64(R23), F22
	WORD $0x6e76ddef // fmul v15.2d, v15.2d, v22.2d
	WORD $0x6e76ddef // fmul v15.2d, v15.2d, v22.2d
	WORD $0x6ee1f9ef // fsqrt v15.2d, v15.2d
	FMOVQ 80(R23), F23
	WORD $0x6e77dc63 // fmul v3.2d, v3.2d, v23.2d
	WORD $0x6e77dc63 // fmul v3.2d, v3.2d, v23.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	MOVD 640(R0), R13
	ADD R8<<3, R13, R24
	FMOVQ 0(R24), F24
	WORD $0x6e78de98 // fmul v24.2d, v20.2d, v24.2d
	FMOVQ 16(R24), F20
	WORD $0x6e74de74 // fmul v20.2d, v19.2d, v20.2d
	FMOVQ 32(R24), F19
	WORD $0x6e73dd33 // fmul v19.2d, v9.2d, v19.2d
	FMOVQ 48(R24), F9
	WORD $0x6e69dd89 // fmul v9.2d, v12.2d, v9.2d
	FMOVQ 64(R24), F12
	WORD $0x6e6cddec // fmul v12.2d, v15.2d, v12.2d
	FMOVQ 80(R24), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	MOVD 688(R0), R13
	ADD R8<<3, R13, R25
	FMOVQ 0(R25), F3
	WORD $0x6ee3e71f // fcmgt v31.2d, v24.2d, v3.2d
	VBSL V3.B16, V24.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 0(R25)
	FMOVQ 16(R25), F24
	WORD $0x6ef8e69f // fcmgt v31.2d, v20.2d, v24.2d
	VBSL V24.B16, V20.B16, V31.B16
	VMOV V31.B16, V24.B16
	FMOVQ F24, 16(R25)
	FMOVQ 32(R25), F20
	WORD $0x6ef4e67f // fcmgt v31.2d, v19.2d, v20.2d
	VBSL V20.B16, V19.B16, V31.B16
	VMOV V31.B16, V20.B16
	FMOVQ F20, 32(R25)
	FMOVQ 48(R25), F19
	WORD $0x6ef3e53f // fcmgt v31.2d, v9.2d, v19.2d
	VBSL V19.B16, V9.B16, V31.B16
	VMOV V31.B16, V19.B16
	FMOVQ F19, 48(R25)
	FMOVQ 64(R25), F9
	WORD $0x6ee9e59f // fcmgt v31.2d, v12.2d, v9.2d
	VBSL V9.B16, V12.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 64(R25)
	FMOVQ 80(R25), F12
	WORD $0x6eece5ff // fcmgt v31.2d, v15.2d, v12.2d
	VBSL V12.B16, V15.B16, V31.B16
	VMOV V31.B16, V12.B16
	FMOVQ F12, 80(R25)
	MOVD 712(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	WORD $0x6e63fc03 // fdiv v3.2d, v0.2d, v3.2d
	ADD R8<<3, R13, R26
	FMOVQ F3, 0(R26)
	WORD $0x6e78fcd8 // fdiv v24.2d, v6.2d, v24.2d
	FMOVQ F24, 16(R26)
	WORD $0x6e74fe54 // fdiv v20.2d, v18.2d, v20.2d
	FMOVQ F20, 32(R26)
	WORD $0x6e73feb3 // fdiv v19.2d, v21.2d, v19.2d
	FMOVQ F19, 48(R26)
	WORD $0x6e69fec9 // fdiv v9.2d, v22.2d, v9.2d
	FMOVQ F9, 64(R26)
	WORD $0x6e6cfeec // fdiv v12.2d, v23.2d, v12.2d
	FMOVQ F12, 80(R26)
L11:
	B L10
L9:
	FMOVD 24(R4), F0
	ADD R8<<3, R14, R23
	FMOVQ 0(R23), F3
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e63cc41 // fmla v1.2d, v2.2d, v3.2d
	ADD R8<<3, R15, R24
	FMOVQ 0(R24), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 0(R25), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R8<<3, R12, R26
	FMOVQ F2, 0(R26)
	FMOVQ 16(R23), F1
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4e61cca4 // fmla v4.2d, v5.2d, v1.2d
	FMOVQ 16(R24), F1
	WORD $0x4fc01024 // fmla v4.2d, v1.2d, v0.d[0]
	FMOVQ 16(R25), F1
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	FMOVQ F1, 16(R26)
	FMOVQ 32(R23), F1
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4e61cd07 // fmla v7.2d, v8.2d, v1.2d
	FMOVQ 32(R24), F1
	WORD $0x4fc01027 // fmla v7.2d, v1.2d, v0.d[0]
	FMOVQ 32(R25), F1
	WORD $0x6e61dce1 // fmul v1.2d, v7.2d, v1.2d
	FMOVQ F1, 32(R26)
	FMOVQ 48(R23), F1
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4e61cd6a // fmla v10.2d, v11.2d, v1.2d
	FMOVQ 48(R24), F1
	WORD $0x4fc0102a // fmla v10.2d, v1.2d, v0.d[0]
	FMOVQ 48(R25), F1
	WORD $0x6e61dd41 // fmul v1.2d, v10.2d, v1.2d
	FMOVQ F1, 48(R26)
	FMOVQ 64(R23), F1
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4e61cdcd // fmla v13.2d, v14.2d, v1.2d
	FMOVQ 64(R24), F1
	WORD $0x4fc0102d // fmla v13.2d, v1.2d, v0.d[0]
	FMOVQ 64(R25), F1
	WORD $0x6e61dda1 // fmul v1.2d, v13.2d, v1.2d
	FMOVQ F1, 64(R26)
	FMOVQ 80(R23), F1
	WORD $0x6ee0fa10 // fneg v16.2d, v16.2d
	WORD $0x4e61ce30 // fmla v16.2d, v17.2d, v1.2d
	FMOVQ 80(R24), F1
	WORD $0x4fc01030 // fmla v16.2d, v1.2d, v0.d[0]
	FMOVQ 80(R25), F0
	WORD $0x6e60de00 // fmul v0.2d, v16.2d, v0.2d
	FMOVQ F0, 80(R26)
L10:
	ADD $12, R8, R8
	B L3
L5:
	SUB R8, R1, R12
	CMP $8, R12
	BEQ L14
	CMP $12, R12
	BLT L15
L14:
	MOVD 368(R0), R12
	ADD R3<<3, R12, R12
	ADD R8<<3, R12, R23
	FMOVQ 0(R23), F0
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	FMOVQ 16(R23), F3
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	FMOVQ 32(R23), F6
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	FMOVQ 48(R23), F9
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	MOVD 280(R0), R12
	ADD R8<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L16:
	ADD R14<<3, R9, R24
	FMOVD 0(R24), F12
	ADD R14<<3, R10, R25
	FMOVD 0(R25), F13
	ADD R14<<3, R11, R26
	FMOVD 0(R26), F14
	FMOVQ 0(R12), F15
	WORD $0x4fcc100f // fmla v15.2d, v0.2d, v12.d[0]
	FMOVQ F15, 0(R12)
	WORD $0x4fcd11e1 // fmla v1.2d, v15.2d, v13.d[0]
	WORD $0x4fce11e2 // fmla v2.2d, v15.2d, v14.d[0]
	FMOVQ 16(R12), F15
	WORD $0x4fcc106f // fmla v15.2d, v3.2d, v12.d[0]
	FMOVQ F15, 16(R12)
	WORD $0x4fcd11e4 // fmla v4.2d, v15.2d, v13.d[0]
	WORD $0x4fce11e5 // fmla v5.2d, v15.2d, v14.d[0]
	FMOVQ 32(R12), F15
	WORD $0x4fcc10cf // fmla v15.2d, v6.2d, v12.d[0]
	FMOVQ F15, 32(R12)
	WORD $0x4fcd11e7 // fmla v7.2d, v15.2d, v13.d[0]
	WORD $0x4fce11e8 // fmla v8.2d, v15.2d, v14.d[0]
	FMOVQ 48(R12), F15
	WORD $0x4fcc112f // fmla v15.2d, v9.2d, v12.d[0]
	FMOVQ F15, 48(R12)
	WORD $0x4fcd11ea // fmla v10.2d, v15.2d, v13.d[0]
	WORD $0x4fce11eb // fmla v11.2d, v15.2d, v14.d[0]
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L16
	MOVD 368(R0), R12
	ADD R3<<3, R12, R12
	ADD R1<<3, R12, R12
	MOVBU 632(R0), R13
	CMP R2, R7
	BLT L17
	MOVD $2, R13
L17:
	MOVD 208(R0), R14
	MOVD 112(R0), R15
	ADD R3<<3, R15, R15
	CMP $0, R13
	BEQ L19
	CMP $1, R13
	BNE L21
	FMOVD 24(R4), F0
	MOVD 688(R0), R13
	ADD R8<<3, R15, R23
	FMOVQ 0(R23), F3
	ADD R8<<3, R13, R24
	FMOVQ 0(R24), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R8<<3, R14, R25
	FMOVQ 0(R25), F3
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e63cc5f // fmla v31.2d, v2.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc010c3 // fmla v3.2d, v6.2d, v0.d[0]
	ADD R8<<3, R5, R26
	FMOVQ 0(R26), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R8<<3, R12, R23
	FMOVQ F6, 0(R23)
	ADD R8<<3, R15, R24
	FMOVQ 16(R24), F3
	ADD R8<<3, R13, R25
	FMOVQ 16(R25), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R8<<3, R14, R26
	FMOVQ 16(R26), F3
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4e63ccbf // fmla v31.2d, v5.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc01123 // fmla v3.2d, v9.2d, v0.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 16(R23), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R8<<3, R12, R24
	FMOVQ F9, 16(R24)
	ADD R8<<3, R15, R25
	FMOVQ 32(R25), F3
	ADD R8<<3, R13, R26
	FMOVQ 32(R26), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	ADD R8<<3, R14, R23
	FMOVQ 32(R23), F3
	WORD $0x6ee0f8ff // fneg v31.2d, v7.2d
	WORD $0x4e63cd1f // fmla v31.2d, v8.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc01183 // fmla v3.2d, v12.2d, v0.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 32(R24), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	ADD R8<<3, R12, R25
	FMOVQ F12, 32(R25)
	ADD R8<<3, R15, R26
	FMOVQ 48(R26), F3
	ADD R8<<3, R13, R23
	FMOVQ 48(R23), F13
	WORD $0x6e6ddc6d // fmul v13.2d, v3.2d, v13.2d
	ADD R8<<3, R14, R24
	FMOVQ 48(R24), F3
	WORD $0x6ee0f95f // fneg v31.2d, v10.2d
	WORD $0x4e63cd7f // fmla v31.2d, v11.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc011a3 // fmla v3.2d, v13.2d, v0.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 48(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	ADD R8<<3, R12, R26
	FMOVQ F0, 48(R26)
	MOVD 480(R0), R13
	MOVD 504(R0), R16
	LSL $4, R7, R17
	ADD R17, R16, R16
	MOVWU 0(R16), R16
	ADD R16<<3, R13, R23
	FMOVD 0(R23), F3
	MOVD 664(R0), R13
	WORD $0x4e61d42d // fadd v13.2d, v1.2d, v1.2d
	WORD $0x4fc310cd // fmla v13.2d, v6.2d, v3.d[0]
	ADD R8<<3, R13, R24
	FMOVQ 0(R24), F14
	WORD $0x4e6dccce // fmla v14.2d, v6.2d, v13.2d
	FMOVQ F14, 0(R24)
	WORD $0x4e64d486 // fadd v6.2d, v4.2d, v4.2d
	WORD $0x4fc31126 // fmla v6.2d, v9.2d, v3.d[0]
	FMOVQ 16(R24), F13
	WORD $0x4e66cd2d // fmla v13.2d, v9.2d, v6.2d
	FMOVQ F13, 16(R24)
	WORD $0x4e67d4e6 // fadd v6.2d, v7.2d, v7.2d
	WORD $0x4fc31186 // fmla v6.2d, v12.2d, v3.d[0]
	FMOVQ 32(R24), F9
	WORD $0x4e66cd89 // fmla v9.2d, v12.2d, v6.2d
	FMOVQ F9, 32(R24)
	WORD $0x4e6ad546 // fadd v6.2d, v10.2d, v10.2d
	WORD $0x4fc31006 // fmla v6.2d, v0.2d, v3.d[0]
	FMOVQ 48(R24), F3
	WORD $0x4e66cc03 // fmla v3.2d, v0.2d, v6.2d
	FMOVQ F3, 48(R24)
	MOVD 168(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R25
	FMOVQ 0(R25), F0
	WORD $0x6e60ddce // fmul v14.2d, v14.2d, v0.2d
	WORD $0x6e60ddce // fmul v14.2d, v14.2d, v0.2d
	WORD $0x6ee1f9ce // fsqrt v14.2d, v14.2d
	FMOVQ 16(R25), F6
	WORD $0x6e66ddad // fmul v13.2d, v13.2d, v6.2d
	WORD $0x6e66ddad // fmul v13.2d, v13.2d, v6.2d
	WORD $0x6ee1f9ad // fsqrt v13.2d, v13.2d
	FMOVQ 32(R25), F12
	WORD $0x6e6cdd29 // fmul v9.2d, v9.2d, v12.2d
	WORD $0x6e6cdd29 // fmul v9.2d, v9.2d, v12.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	FMOVQ 48(R25), F15
	WORD $0x6e6fdc63 // fmul v3.2d, v3.2d, v15.2d
	WORD $0x6e6fdc63 // fmul v3.2d, v3.2d, v15.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	MOVD 640(R0), R13
	ADD R8<<3, R13, R26
	FMOVQ 0(R26), F16
	WORD $0x6e70ddd0 // fmul v16.2d, v14.2d, v16.2d
	FMOVQ 16(R26), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	FMOVQ 32(R26), F13
	WORD $0x6e6ddd2d // fmul v13.2d, v9.2d, v13.2d
	FMOVQ 48(R26), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	MOVD 688(R0), R13
	ADD R8<<3, R13, R23
	FMOVQ 0(R23), F3
	WORD $0x6ee3e61f // fcmgt v31.2d, v16.2d, v3.2d
	VBSL V3.B16, V16.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 0(R23)
	FMOVQ 16(R23), F16
	WORD $0x6ef0e5df // fcmgt v31.2d, v14.2d, v16.2d
	VBSL V16.B16, V14.B16, V31.B16
	VMOV V31.B16, V16.B16
	FMOVQ F16, 16(R23)
	FMOVQ 32(R23), F14
	WORD $0x6eeee5bf // fcmgt v31.2d, v13.2d, v14.2d
	VBSL V14.B16, V13.B16, V31.B16
	VMOV V31.B16, V14.B16
	FMOVQ F14, 32(R23)
	FMOVQ 48(R23), F13
	WORD $0x6eede53f // fcmgt v31.2d, v9.2d, v13.2d
	VBSL V13.B16, V9.B16, V31.B16
	VMOV V31.B16, V13.B16
	FMOVQ F13, 48(R23)
	MOVD 712(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	WORD $0x6e63fc03 // fdiv v3.2d, v0.2d, v3.2d
	ADD R8<<3, R13, R24
	FMOVQ F3, 0(R24)
	WORD $0x6e70fcd0 // fdiv v16.2d, v6.2d, v16.2d
	FMOVQ F16, 16(R24)
	WORD $0x6e6efd8e // fdiv v14.2d, v12.2d, v14.2d
	FMOVQ F14, 32(R24)
	WORD $0x6e6dfded // fdiv v13.2d, v15.2d, v13.2d
	FMOVQ F13, 48(R24)
L21:
	B L20
L19:
	FMOVD 24(R4), F0
	ADD R8<<3, R14, R25
	FMOVQ 0(R25), F3
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e63cc41 // fmla v1.2d, v2.2d, v3.2d
	ADD R8<<3, R15, R26
	FMOVQ 0(R26), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 0(R23), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R8<<3, R12, R24
	FMOVQ F2, 0(R24)
	FMOVQ 16(R25), F1
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4e61cca4 // fmla v4.2d, v5.2d, v1.2d
	FMOVQ 16(R26), F1
	WORD $0x4fc01024 // fmla v4.2d, v1.2d, v0.d[0]
	FMOVQ 16(R23), F1
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	FMOVQ F1, 16(R24)
	FMOVQ 32(R25), F1
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4e61cd07 // fmla v7.2d, v8.2d, v1.2d
	FMOVQ 32(R26), F1
	WORD $0x4fc01027 // fmla v7.2d, v1.2d, v0.d[0]
	FMOVQ 32(R23), F1
	WORD $0x6e61dce1 // fmul v1.2d, v7.2d, v1.2d
	FMOVQ F1, 32(R24)
	FMOVQ 48(R25), F1
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4e61cd6a // fmla v10.2d, v11.2d, v1.2d
	FMOVQ 48(R26), F1
	WORD $0x4fc0102a // fmla v10.2d, v1.2d, v0.d[0]
	FMOVQ 48(R23), F0
	WORD $0x6e60dd40 // fmul v0.2d, v10.2d, v0.2d
	FMOVQ F0, 48(R24)
L20:
	ADD $8, R8, R8
	B L3
L15:
	MOVD 368(R0), R12
	ADD R3<<3, R12, R12
	ADD R8<<3, R12, R25
	FMOVQ 0(R25), F0
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	FMOVQ 16(R25), F3
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	MOVD 280(R0), R12
	ADD R8<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L24:
	ADD R14<<3, R9, R26
	FMOVD 0(R26), F6
	ADD R14<<3, R10, R23
	FMOVD 0(R23), F7
	ADD R14<<3, R11, R24
	FMOVD 0(R24), F8
	FMOVQ 0(R12), F9
	WORD $0x4fc61009 // fmla v9.2d, v0.2d, v6.d[0]
	FMOVQ F9, 0(R12)
	WORD $0x4fc71121 // fmla v1.2d, v9.2d, v7.d[0]
	WORD $0x4fc81122 // fmla v2.2d, v9.2d, v8.d[0]
	FMOVQ 16(R12), F9
	WORD $0x4fc61069 // fmla v9.2d, v3.2d, v6.d[0]
	FMOVQ F9, 16(R12)
	WORD $0x4fc71124 // fmla v4.2d, v9.2d, v7.d[0]
	WORD $0x4fc81125 // fmla v5.2d, v9.2d, v8.d[0]
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L24
	MOVD 368(R0), R12
	ADD R3<<3, R12, R12
	ADD R1<<3, R12, R12
	MOVBU 632(R0), R13
	CMP R2, R7
	BLT L25
	MOVD $2, R13
L25:
	MOVD 208(R0), R14
	MOVD 112(R0), R15
	ADD R3<<3, R15, R15
	CMP $0, R13
	BEQ L27
	CMP $1, R13
	BNE L29
	FMOVD 24(R4), F0
	MOVD 688(R0), R13
	ADD R8<<3, R15, R25
	FMOVQ 0(R25), F3
	ADD R8<<3, R13, R26
	FMOVQ 0(R26), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R8<<3, R14, R23
	FMOVQ 0(R23), F3
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e63cc5f // fmla v31.2d, v2.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc010c3 // fmla v3.2d, v6.2d, v0.d[0]
	ADD R8<<3, R5, R24
	FMOVQ 0(R24), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R8<<3, R12, R25
	FMOVQ F6, 0(R25)
	ADD R8<<3, R15, R26
	FMOVQ 16(R26), F3
	ADD R8<<3, R13, R23
	FMOVQ 16(R23), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	ADD R8<<3, R14, R24
	FMOVQ 16(R24), F3
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4e63ccbf // fmla v31.2d, v5.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4fc010e3 // fmla v3.2d, v7.2d, v0.d[0]
	ADD R8<<3, R5, R25
	FMOVQ 16(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	ADD R8<<3, R12, R26
	FMOVQ F0, 16(R26)
	MOVD 480(R0), R13
	MOVD 504(R0), R16
	LSL $4, R7, R17
	ADD R17, R16, R16
	MOVWU 0(R16), R16
	ADD R16<<3, R13, R23
	FMOVD 0(R23), F3
	MOVD 664(R0), R13
	WORD $0x4e61d427 // fadd v7.2d, v1.2d, v1.2d
	WORD $0x4fc310c7 // fmla v7.2d, v6.2d, v3.d[0]
	ADD R8<<3, R13, R24
	FMOVQ 0(R24), F8
	WORD $0x4e67ccc8 // fmla v8.2d, v6.2d, v7.2d
	FMOVQ F8, 0(R24)
	WORD $0x4e64d486 // fadd v6.2d, v4.2d, v4.2d
	WORD $0x4fc31006 // fmla v6.2d, v0.2d, v3.d[0]
	FMOVQ 16(R24), F3
	WORD $0x4e66cc03 // fmla v3.2d, v0.2d, v6.2d
	FMOVQ F3, 16(R24)
	MOVD 168(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	ADD R8<<3, R13, R25
	FMOVQ 0(R25), F0
	WORD $0x6e60dd08 // fmul v8.2d, v8.2d, v0.2d
	WORD $0x6e60dd08 // fmul v8.2d, v8.2d, v0.2d
	WORD $0x6ee1f908 // fsqrt v8.2d, v8.2d
	FMOVQ 16(R25), F6
	WORD $0x6e66dc63 // fmul v3.2d, v3.2d, v6.2d
	WORD $0x6e66dc63 // fmul v3.2d, v3.2d, v6.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	MOVD 640(R0), R13
	ADD R8<<3, R13, R26
	FMOVQ 0(R26), F7
	WORD $0x6e67dd07 // fmul v7.2d, v8.2d, v7.2d
	FMOVQ 16(R26), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	MOVD 688(R0), R13
	ADD R8<<3, R13, R23
	FMOVQ 0(R23), F3
	WORD $0x6ee3e4ff // fcmgt v31.2d, v7.2d, v3.2d
	VBSL V3.B16, V7.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 0(R23)
	FMOVQ 16(R23), F7
	WORD $0x6ee7e51f // fcmgt v31.2d, v8.2d, v7.2d
	VBSL V7.B16, V8.B16, V31.B16
	VMOV V31.B16, V7.B16
	FMOVQ F7, 16(R23)
	MOVD 712(R0), R13
	ADD R3<<3, R13, R13
	ADD R1<<3, R13, R13
	WORD $0x6e63fc03 // fdiv v3.2d, v0.2d, v3.2d
	ADD R8<<3, R13, R24
	FMOVQ F3, 0(R24)
	WORD $0x6e67fcc7 // fdiv v7.2d, v6.2d, v7.2d
	FMOVQ F7, 16(R24)
L29:
	B L28
L27:
	FMOVD 24(R4), F0
	ADD R8<<3, R14, R25
	FMOVQ 0(R25), F3
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e63cc41 // fmla v1.2d, v2.2d, v3.2d
	ADD R8<<3, R15, R26
	FMOVQ 0(R26), F2
	WORD $0x4fc01041 // fmla v1.2d, v2.2d, v0.d[0]
	ADD R8<<3, R5, R23
	FMOVQ 0(R23), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R8<<3, R12, R24
	FMOVQ F2, 0(R24)
	FMOVQ 16(R25), F1
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4e61cca4 // fmla v4.2d, v5.2d, v1.2d
	FMOVQ 16(R26), F1
	WORD $0x4fc01024 // fmla v4.2d, v1.2d, v0.d[0]
	FMOVQ 16(R23), F0
	WORD $0x6e60dc80 // fmul v0.2d, v4.2d, v0.2d
	FMOVQ F0, 16(R24)
L28:
	ADD $4, R8, R8
L3:
	CMP R1, R8
	BLT L2
	ADD R1, R3, R3
	MOVD 160(R0), R8
	ADD R8<<3, R5, R5
	ADD $16, R4, R4
	ADD $1, R7, R7
	CMP R6, R7
	BLT L1
	RET
