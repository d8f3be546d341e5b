// Code generated from gen/steps*.go by go generate. DO NOT EDIT.

TEXT ·acrossNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVBU 560(R0), R1
	CMP $0, R1
	BEQ L1
	MOVD 8(R0), R1
	MOVD 192(R0), R2
	MOVD 304(R0), R3
	MOVD $0, R4
	MOVD 312(R0), R5
	MOVD 136(R0), R6
	ADD $1, R3, R7
	MOVD $0, R8
L3:
	MOVD 280(R0), R9
	MOVD 640(R0), R10
	MOVD $0, R11
L4:
	ADD R11, R4, R12
	MOVD 336(R0), R13
	ADD R11<<3, R13, R23
	MOVD 0(R23), R13
	LSL $4, R13, R13
	ADD R13, R5, R13
	MOVD 384(R0), R14
	ADD R12<<3, R14, R24
	VLD1R (R24), [V0.D2]
	MOVD 744(R0), R14
	ADD R12<<3, R14, R25
	VLD1R (R25), [V1.D2]
	MOVWU 0(R13), R12
	MOVD 8(R0), R14
	MUL R14, R12, R12
	MOVD 16(R0), R14
	ADD R12<<3, R14, R14
	MOVWU 16(R13), R12
	MOVD 8(R0), R15
	MUL R15, R12, R12
	MOVD 16(R0), R15
	ADD R12<<3, R15, R15
	MOVWU 20(R13), R12
	MOVD 8(R0), R13
	MUL R13, R12, R12
	MOVD 16(R0), R13
	ADD R12<<3, R13, R13
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	MOVD $0, R12
L5:
	ADD R12<<3, R14, R26
	FMOVQ 0(R26), F6
	ADD R12<<3, R9, R23
	FMOVQ 0(R23), F7
	WORD $0x4e66cc07 // fmla v7.2d, v0.2d, v6.2d
	FMOVQ F7, 0(R23)
	ADD R12<<3, R15, R24
	FMOVQ 0(R24), F6
	WORD $0x4e66cce2 // fmla v2.2d, v7.2d, v6.2d
	ADD R12<<3, R13, R25
	FMOVQ 0(R25), F6
	WORD $0x4e66cce3 // fmla v3.2d, v7.2d, v6.2d
	ADD R12<<3, R10, R26
	FMOVQ 0(R26), F6
	WORD $0x4e67cc26 // fmla v6.2d, v1.2d, v7.2d
	FMOVQ F6, 0(R26)
	ADD R12<<3, R14, R23
	FMOVQ 16(R23), F6
	ADD R12<<3, R9, R24
	FMOVQ 16(R24), F7
	WORD $0x4e66cc07 // fmla v7.2d, v0.2d, v6.2d
	FMOVQ F7, 16(R24)
	ADD R12<<3, R15, R25
	FMOVQ 16(R25), F6
	WORD $0x4e66cce4 // fmla v4.2d, v7.2d, v6.2d
	ADD R12<<3, R13, R26
	FMOVQ 16(R26), F6
	WORD $0x4e66cce5 // fmla v5.2d, v7.2d, v6.2d
	ADD R12<<3, R10, R23
	FMOVQ 16(R23), F6
	WORD $0x4e67cc26 // fmla v6.2d, v1.2d, v7.2d
	FMOVQ F6, 16(R23)
	ADD $4, R12, R12
	CMP R1, R12
	BLT L5
	ADD R1<<3, R9, R9
	ADD R1<<3, R10, R10
	ADD R11, R4, R12
	MOVD 336(R0), R13
	ADD R11<<3, R13, R24
	MOVD 8(R24), R13
	LSL $4, R13, R13
	ADD R13, R5, R13
	MOVD 384(R0), R14
	ADD R12<<3, R14, R25
	ADD $8, R25, R26
	VLD1R (R26), [V0.D2]
	MOVD 744(R0), R14
	ADD R12<<3, R14, R23
	ADD $8, R23, R24
	VLD1R (R24), [V1.D2]
	MOVWU 0(R13), R12
	MOVD 8(R0), R14
	MUL R14, R12, R12
	MOVD 16(R0), R14
	ADD R12<<3, R14, R14
	MOVWU 16(R13), R12
	MOVD 8(R0), R15
	MUL R15, R12, R12
	MOVD 16(R0), R15
	ADD R12<<3, R15, R15
	MOVWU 20(R13), R12
	MOVD 8(R0), R13
	MUL R13, R12, R12
	MOVD 16(R0), R13
	ADD R12<<3, R13, R13
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	VMOVI $0, V9.B16
	MOVD $0, R12
L6:
	ADD R12<<3, R14, R25
	FMOVQ 0(R25), F10
	ADD R12<<3, R9, R26
	FMOVQ 0(R26), F11
	WORD $0x4e6acc0b // fmla v11.2d, v0.2d, v10.2d
	FMOVQ F11, 0(R26)
	ADD R12<<3, R15, R23
	FMOVQ 0(R23), F10
	WORD $0x4e6acd66 // fmla v6.2d, v11.2d, v10.2d
	ADD R12<<3, R13, R24
	FMOVQ 0(R24), F10
	WORD $0x4e6acd67 // fmla v7.2d, v11.2d, v10.2d
	ADD R12<<3, R10, R25
	FMOVQ 0(R25), F10
	WORD $0x4e6bcc2a // fmla v10.2d, v1.2d, v11.2d
	FMOVQ F10, 0(R25)
	ADD R12<<3, R14, R26
	FMOVQ 16(R26), F10
	ADD R12<<3, R9, R23
	FMOVQ 16(R23), F11
	WORD $0x4e6acc0b // fmla v11.2d, v0.2d, v10.2d
	FMOVQ F11, 16(R23)
	ADD R12<<3, R15, R24
	FMOVQ 16(R24), F10
	WORD $0x4e6acd68 // fmla v8.2d, v11.2d, v10.2d
	ADD R12<<3, R13, R25
	FMOVQ 16(R25), F10
	WORD $0x4e6acd69 // fmla v9.2d, v11.2d, v10.2d
	ADD R12<<3, R10, R26
	FMOVQ 16(R26), F10
	WORD $0x4e6bcc2a // fmla v10.2d, v1.2d, v11.2d
	FMOVQ F10, 16(R26)
	ADD $4, R12, R12
	CMP R1, R12
	BLT L6
	ADD R1<<3, R9, R9
	ADD R1<<3, R10, R10
	WORD $0x6e64d444 // faddp v4.2d, v2.2d, v4.2d
	WORD $0x6e68d4c8 // faddp v8.2d, v6.2d, v8.2d
	WORD $0x6e65d465 // faddp v5.2d, v3.2d, v5.2d
	WORD $0x6e69d4e9 // faddp v9.2d, v7.2d, v9.2d
	ADD R11, R4, R12
	MOVD 336(R0), R13
	ADD R11<<3, R13, R23
	MOVD 16(R23), R13
	LSL $4, R13, R13
	ADD R13, R5, R13
	MOVD 384(R0), R14
	ADD R12<<3, R14, R24
	ADD $16, R24, R25
	VLD1R (R25), [V0.D2]
	MOVD 744(R0), R14
	ADD R12<<3, R14, R26
	ADD $16, R26, R23
	VLD1R (R23), [V1.D2]
	MOVWU 0(R13), R12
	MOVD 8(R0), R14
	MUL R14, R12, R12
	MOVD 16(R0), R14
	ADD R12<<3, R14, R14
	MOVWU 16(R13), R12
	MOVD 8(R0), R15
	MUL R15, R12, R12
	MOVD 16(R0), R15
	ADD R12<<3, R15, R15
	MOVWU 20(R13), R12
	MOVD 8(R0), R13
	MUL R13, R12, R12
	MOVD 16(R0), R13
	ADD R12<<3, R13, R13
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	MOVD $0, R12
L7:
	ADD R12<<3, R14, R24
	FMOVQ 0(R24), F10
	ADD R12<<3, R9, R25
	FMOVQ 0(R25), F11
	WORD $0x4e6acc0b // fmla v11.2d, v0.2d, v10.2d
	FMOVQ F11, 0(R25)
	ADD R12<<3, R15, R26
	FMOVQ 0(R26), F10
	WORD $0x4e6acd62 // fmla v2.2d, v11.2d, v10.2d
	ADD R12<<3, R13, R23
	FMOVQ 0(R23), F10
	WORD $0x4e6acd63 // fmla v3.2d, v11.2d, v10.2d
	ADD R12<<3, R10, R24
	FMOVQ 0(R24), F10
	WORD $0x4e6bcc2a // fmla v10.2d, v1.2d, v11.2d
	FMOVQ F10, 0(R24)
	ADD R12<<3, R14, R25
	FMOVQ 16(R25), F10
	ADD R12<<3, R9, R26
	FMOVQ 16(R26), F11
	WORD $0x4e6acc0b // fmla v11.2d, v0.2d, v10.2d
	FMOVQ F11, 16(R26)
	ADD R12<<3, R15, R23
	FMOVQ 16(R23), F10
	WORD $0x4e6acd66 // fmla v6.2d, v11.2d, v10.2d
	ADD R12<<3, R13, R24
	FMOVQ 16(R24), F10
	WORD $0x4e6acd67 // fmla v7.2d, v11.2d, v10.2d
	ADD R12<<3, R10, R25
	FMOVQ 16(R25), F10
	WORD $0x4e6bcc2a // fmla v10.2d, v1.2d, v11.2d
	FMOVQ F10, 16(R25)
	ADD $4, R12, R12
	CMP R1, R12
	BLT L7
	ADD R1<<3, R9, R9
	ADD R1<<3, R10, R10
	ADD R11, R4, R12
	MOVD 336(R0), R13
	ADD R11<<3, R13, R26
	MOVD 24(R26), R13
	LSL $4, R13, R13
	ADD R13, R5, R13
	MOVD 384(R0), R14
	ADD R12<<3, R14, R23
	ADD $24, R23, R24
	VLD1R (R24), [V0.D2]
	MOVD 744(R0), R14
	ADD R12<<3, R14, R25
	ADD $24, R25, R26
	VLD1R (R26), [V1.D2]
	MOVWU 0(R13), R12
	MOVD 8(R0), R14
	MUL R14, R12, R12
	MOVD 16(R0), R14
	ADD R12<<3, R14, R14
	MOVWU 16(R13), R12
	MOVD 8(R0), R15
	MUL R15, R12, R12
	MOVD 16(R0), R15
	ADD R12<<3, R15, R15
	MOVWU 20(R13), R12
	MOVD 8(R0), R13
	MUL R13, R12, R12
	MOVD 16(R0), R13
	ADD R12<<3, R13, R13
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	VMOVI $0, V13.B16
	MOVD $0, R12
L8:
	ADD R12<<3, R14, R23
	FMOVQ 0(R23), F14
	ADD R12<<3, R9, R24
	FMOVQ 0(R24), F15
	WORD $0x4e6ecc0f // fmla v15.2d, v0.2d, v14.2d
	FMOVQ F15, 0(R24)
	ADD R12<<3, R15, R25
	FMOVQ 0(R25), F14
	WORD $0x4e6ecdea // fmla v10.2d, v15.2d, v14.2d
	ADD R12<<3, R13, R26
	FMOVQ 0(R26), F14
	WORD $0x4e6ecdeb // fmla v11.2d, v15.2d, v14.2d
	ADD R12<<3, R10, R23
	FMOVQ 0(R23), F14
	WORD $0x4e6fcc2e // fmla v14.2d, v1.2d, v15.2d
	FMOVQ F14, 0(R23)
	ADD R12<<3, R14, R24
	FMOVQ 16(R24), F14
	ADD R12<<3, R9, R25
	FMOVQ 16(R25), F15
	WORD $0x4e6ecc0f // fmla v15.2d, v0.2d, v14.2d
	FMOVQ F15, 16(R25)
	ADD R12<<3, R15, R26
	FMOVQ 16(R26), F14
	WORD $0x4e6ecdec // fmla v12.2d, v15.2d, v14.2d
	ADD R12<<3, R13, R23
	FMOVQ 16(R23), F14
	WORD $0x4e6ecded // fmla v13.2d, v15.2d, v14.2d
	ADD R12<<3, R10, R24
	FMOVQ 16(R24), F14
	WORD $0x4e6fcc2e // fmla v14.2d, v1.2d, v15.2d
	FMOVQ F14, 16(R24)
	ADD $4, R12, R12
	CMP R1, R12
	BLT L8
	ADD R1<<3, R9, R9
	ADD R1<<3, R10, R10
	WORD $0x6e66d446 // faddp v6.2d, v2.2d, v6.2d
	WORD $0x6e6cd54c // faddp v12.2d, v10.2d, v12.2d
	WORD $0x6e67d467 // faddp v7.2d, v3.2d, v7.2d
	WORD $0x6e6dd56d // faddp v13.2d, v11.2d, v13.2d
	WORD $0x6e68d488 // faddp v8.2d, v4.2d, v8.2d
	WORD $0x6e6cd4cc // faddp v12.2d, v6.2d, v12.2d
	WORD $0x6e69d4a9 // faddp v9.2d, v5.2d, v9.2d
	WORD $0x6e6dd4ed // faddp v13.2d, v7.2d, v13.2d
	CMP R3, R8
	BGE L9
	ADD R11, R4, R12
	ADD R2, R12, R13
	MOVD 208(R0), R14
	MOVD 112(R0), R15
	MOVD 384(R0), R16
	MOVD 336(R0), R17
	ADD R11<<3, R17, R25
	MOVD 0(R25), R17
	LSL $4, R17, R17
	ADD R17, R5, R17
	ADD $24, R17, R26
	VLD1R (R26), [V0.D2]
	MOVD 336(R0), R17
	ADD R11<<3, R17, R23
	MOVD 8(R23), R17
	LSL $4, R17, R17
	ADD R17, R5, R17
	ADD $24, R17, R24
	VLD1R (R24), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	MOVD 336(R0), R17
	ADD R11<<3, R17, R25
	MOVD 16(R25), R17
	LSL $4, R17, R17
	ADD R17, R5, R17
	ADD $24, R17, R26
	VLD1R (R26), [V0.D2]
	MOVD 336(R0), R17
	ADD R11<<3, R17, R23
	MOVD 24(R23), R17
	LSL $4, R17, R17
	ADD R17, R5, R17
	ADD $24, R17, R24
	VLD1R (R24), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	MOVBU 664(R0), R17
	CMP $0, R17
	BEQ L11
	MOVD 720(R0), R17
	ADD R12<<3, R15, R25
	FMOVQ 0(R25), F0
	ADD R11<<3, R17, R26
	FMOVQ 0(R26), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R11<<3, R14, R23
	FMOVQ 0(R23), F0
	WORD $0x6ee0f91f // fneg v31.2d, v8.2d
	WORD $0x4e60cd3f // fmla v31.2d, v9.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R11<<3, R6, R24
	FMOVQ 0(R24), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R13<<3, R16, R25
	FMOVQ F3, 0(R25)
	ADD R12<<3, R15, R26
	FMOVQ 16(R26), F0
	ADD R11<<3, R17, R23
	FMOVQ 16(R23), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R11<<3, R14, R24
	FMOVQ 16(R24), F0
	WORD $0x6ee0f99f // fneg v31.2d, v12.2d
	WORD $0x4e60cdbf // fmla v31.2d, v13.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e64cc40 // fmla v0.2d, v2.2d, v4.2d
	ADD R11<<3, R6, R25
	FMOVQ 16(R25), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R13<<3, R16, R26
	FMOVQ F4, 16(R26)
	MOVD 696(R0), R19
	MOVD 672(R0), R20
	MOVD 88(R0), R21
	MOVD 336(R0), R22
	ADD R11<<3, R22, R23
	MOVD 0(R23), R22
	LSL $4, R22, R22
	ADD R22, R5, R22
	MOVWU 16(R22), R22
	ADD R22<<3, R21, R24
	VLD1R (R24), [V0.D2]
	MOVD 88(R0), R21
	MOVD 336(R0), R22
	ADD R11<<3, R22, R25
	MOVD 8(R25), R22
	LSL $4, R22, R22
	ADD R22, R5, R22
	MOVWU 16(R22), R22
	ADD R22<<3, R21, R26
	VLD1R (R26), [V5.D2]
	WORD $0x4ec53805 // zip1 v5.2d, v0.2d, v5.2d
	MOVD 88(R0), R21
	MOVD 336(R0), R22
	ADD R11<<3, R22, R23
	MOVD 16(R23), R22
	LSL $4, R22, R22
	ADD R22, R5, R22
	MOVWU 16(R22), R22
	ADD R22<<3, R21, R24
	VLD1R (R24), [V0.D2]
	MOVD 88(R0), R21
	MOVD 336(R0), R22
	ADD R11<<3, R22, R25
	MOVD 24(R25), R22
	LSL $4, R22, R22
	ADD R22, R5, R22
	MOVWU 16(R22), R22
	ADD R22<<3, R21, R26
	VLD1R (R26), [V6.D2]
	WORD $0x4ec63806 // zip1 v6.2d, v0.2d, v6.2d
	MOVD 168(R0), R21
	MOVD 744(R0), R22
	WORD $0x4e68d500 // fadd v0.2d, v8.2d, v8.2d
	WORD $0x4e65cc60 // fmla v0.2d, v3.2d, v5.2d
	ADD R11<<3, R19, R23
	FMOVQ 0(R23), F5
	WORD $0x4e60cc65 // fmla v5.2d, v3.2d, v0.2d
	ADD R13<<3, R21, R24
	FMOVQ 0(R24), F0
	FMOVQ F5, 0(R23)
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6ee1f8a5 // fsqrt v5.2d, v5.2d
	ADD R11<<3, R20, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dca3 // fmul v3.2d, v5.2d, v3.2d
	ADD R11<<3, R17, R26
	FMOVQ 0(R26), F5
	WORD $0x6ee5e47f // fcmgt v31.2d, v3.2d, v5.2d
	VBSL V5.B16, V3.B16, V31.B16
	VMOV V31.B16, V5.B16
	FMOVQ F5, 0(R26)
	WORD $0x6e65fc05 // fdiv v5.2d, v0.2d, v5.2d
	ADD R13<<3, R22, R23
	FMOVQ F5, 0(R23)
	WORD $0x4e6cd580 // fadd v0.2d, v12.2d, v12.2d
	WORD $0x4e66cc80 // fmla v0.2d, v4.2d, v6.2d
	ADD R11<<3, R19, R24
	FMOVQ 16(R24), F3
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	ADD R13<<3, R21, R25
	FMOVQ 16(R25), F0
	FMOVQ F3, 16(R24)
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	ADD R11<<3, R20, R26
	FMOVQ 16(R26), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R11<<3, R17, R23
	FMOVQ 16(R23), F3
	WORD $0x6ee3e49f // fcmgt v31.2d, v4.2d, v3.2d
	VBSL V3.B16, V4.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 16(R23)
	WORD $0x6e63fc03 // fdiv v3.2d, v0.2d, v3.2d
	ADD R13<<3, R22, R24
	FMOVQ F3, 16(R24)
	B L12
L11:
	ADD R11<<3, R14, R25
	FMOVQ 0(R25), F0
	WORD $0x6ee0f908 // fneg v8.2d, v8.2d
	WORD $0x4e60cd28 // fmla v8.2d, v9.2d, v0.2d
	ADD R12<<3, R15, R26
	FMOVQ 0(R26), F0
	WORD $0x4e60cc28 // fmla v8.2d, v1.2d, v0.2d
	ADD R11<<3, R6, R23
	FMOVQ 0(R23), F0
	WORD $0x6e60dd00 // fmul v0.2d, v8.2d, v0.2d
	ADD R13<<3, R16, R24
	FMOVQ F0, 0(R24)
	FMOVQ 16(R25), F0
	WORD $0x6ee0f98c // fneg v12.2d, v12.2d
	WORD $0x4e60cdac // fmla v12.2d, v13.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x4e60cc4c // fmla v12.2d, v2.2d, v0.2d
	FMOVQ 16(R23), F0
	WORD $0x6e60dd80 // fmul v0.2d, v12.2d, v0.2d
	FMOVQ F0, 16(R24)
L12:
L9:
	ADD $4, R11, R11
	CMP R2, R11
	BLT L4
	ADD R2, R4, R4
	MOVD 160(R0), R9
	ADD R9<<3, R6, R6
	ADD $16, R5, R5
	ADD $1, R8, R8
	CMP R7, R8
	BLT L3
	B L2
L1:
	MOVD 8(R0), R1
	MOVD 192(R0), R2
	MOVD 304(R0), R3
	MOVD $0, R4
	MOVD 312(R0), R5
	MOVD 136(R0), R6
	ADD $1, R3, R7
	MOVD $0, R8
L13:
	MOVD 280(R0), R9
	MOVD $0, R10
L14:
	ADD R10, R4, R11
	MOVD 336(R0), R12
	ADD R10<<3, R12, R25
	MOVD 0(R25), R12
	LSL $4, R12, R12
	ADD R12, R5, R12
	MOVD 384(R0), R13
	ADD R11<<3, R13, R26
	VLD1R (R26), [V0.D2]
	MOVWU 0(R12), R11
	MOVD 8(R0), R13
	MUL R13, R11, R11
	MOVD 16(R0), R13
	ADD R11<<3, R13, R13
	MOVWU 16(R12), R11
	MOVD 8(R0), R14
	MUL R14, R11, R11
	MOVD 16(R0), R14
	ADD R11<<3, R14, R14
	MOVWU 20(R12), R11
	MOVD 8(R0), R12
	MUL R12, R11, R11
	MOVD 16(R0), R12
	ADD R11<<3, R12, R12
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	MOVD $0, R11
L15:
	ADD R11<<3, R13, R23
	FMOVQ 0(R23), F5
	ADD R11<<3, R9, R24
	FMOVQ 0(R24), F6
	WORD $0x4e65cc06 // fmla v6.2d, v0.2d, v5.2d
	FMOVQ F6, 0(R24)
	ADD R11<<3, R14, R25
	FMOVQ 0(R25), F5
	WORD $0x4e65ccc1 // fmla v1.2d, v6.2d, v5.2d
	ADD R11<<3, R12, R26
	FMOVQ 0(R26), F5
	WORD $0x4e65ccc2 // fmla v2.2d, v6.2d, v5.2d
	FMOVQ 16(R23), F5
	FMOVQ 16(R24), F6
	WORD $0x4e65cc06 // fmla v6.2d, v0.2d, v5.2d
	FMOVQ F6, 16(R24)
	FMOVQ 16(R25), F5
	WORD $0x4e65ccc3 // fmla v3.2d, v6.2d, v5.2d
	FMOVQ 16(R26), F5
	WORD $0x4e65ccc4 // fmla v4.2d, v6.2d, v5.2d
	ADD $4, R11, R11
	CMP R1, R11
	BLT L15
	ADD R1<<3, R9, R9
	ADD R10, R4, R11
	MOVD 336(R0), R12
	ADD R10<<3, R12, R23
	MOVD 8(R23), R12
	LSL $4, R12, R12
	ADD R12, R5, R12
	MOVD 384(R0), R13
	ADD R11<<3, R13, R24
	ADD $8, R24, R25
	VLD1R (R25), [V0.D2]
	MOVWU 0(R12), R11
	MOVD 8(R0), R13
	MUL R13, R11, R11
	MOVD 16(R0), R13
	ADD R11<<3, R13, R13
	MOVWU 16(R12), R11
	MOVD 8(R0), R14
	MUL R14, R11, R11
	MOVD 16(R0), R14
	ADD R11<<3, R14, R14
	MOVWU 20(R12), R11
	MOVD 8(R0), R12
	MUL R12, R11, R11
	MOVD 16(R0), R12
	ADD R11<<3, R12, R12
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	MOVD $0, R11
L16:
	ADD R11<<3, R13, R26
	FMOVQ 0(R26), F9
	ADD R11<<3, R9, R23
	FMOVQ 0(R23), F10
	WORD $0x4e69cc0a // fmla v10.2d, v0.2d, v9.2d
	FMOVQ F10, 0(R23)
	ADD R11<<3, R14, R24
	FMOVQ 0(R24), F9
	WORD $0x4e69cd45 // fmla v5.2d, v10.2d, v9.2d
	ADD R11<<3, R12, R25
	FMOVQ 0(R25), F9
	WORD $0x4e69cd46 // fmla v6.2d, v10.2d, v9.2d
	FMOVQ 16(R26), F9
	FMOVQ 16(R23), F10
	WORD $0x4e69cc0a // fmla v10.2d, v0.2d, v9.2d
	FMOVQ F10, 16(R23)
	FMOVQ 16(R24), F9
	WORD $0x4e69cd47 // fmla v7.2d, v10.2d, v9.2d
	FMOVQ 16(R25), F9
	WORD $0x4e69cd48 // fmla v8.2d, v10.2d, v9.2d
	ADD $4, R11, R11
	CMP R1, R11
	BLT L16
	ADD R1<<3, R9, R9
	WORD $0x6e63d423 // faddp v3.2d, v1.2d, v3.2d
	WORD $0x6e67d4a7 // faddp v7.2d, v5.2d, v7.2d
	WORD $0x6e64d444 // faddp v4.2d, v2.2d, v4.2d
	WORD $0x6e68d4c8 // faddp v8.2d, v6.2d, v8.2d
	ADD R10, R4, R11
	MOVD 336(R0), R12
	ADD R10<<3, R12, R26
	MOVD 16(R26), R12
	LSL $4, R12, R12
	ADD R12, R5, R12
	MOVD 384(R0), R13
	ADD R11<<3, R13, R23
	ADD $16, R23, R24
	VLD1R (R24), [V0.D2]
	MOVWU 0(R12), R11
	MOVD 8(R0), R13
	MUL R13, R11, R11
	MOVD 16(R0), R13
	ADD R11<<3, R13, R13
	MOVWU 16(R12), R11
	MOVD 8(R0), R14
	MUL R14, R11, R11
	MOVD 16(R0), R14
	ADD R11<<3, R14, R14
	MOVWU 20(R12), R11
	MOVD 8(R0), R12
	MUL R12, R11, R11
	MOVD 16(R0), R12
	ADD R11<<3, R12, R12
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	MOVD $0, R11
L17:
	ADD R11<<3, R13, R25
	FMOVQ 0(R25), F9
	ADD R11<<3, R9, R26
	FMOVQ 0(R26), F10
	WORD $0x4e69cc0a // fmla v10.2d, v0.2d, v9.2d
	FMOVQ F10, 0(R26)
	ADD R11<<3, R14, R23
	FMOVQ 0(R23), F9
	WORD $0x4e69cd41 // fmla v1.2d, v10.2d, v9.2d
	ADD R11<<3, R12, R24
	FMOVQ 0(R24), F9
	WORD $0x4e69cd42 // fmla v2.2d, v10.2d, v9.2d
	FMOVQ 16(R25), F9
	FMOVQ 16(R26), F10
	WORD $0x4e69cc0a // fmla v10.2d, v0.2d, v9.2d
	FMOVQ F10, 16(R26)
	FMOVQ 16(R23), F9
	WORD $0x4e69cd45 // fmla v5.2d, v10.2d, v9.2d
	FMOVQ 16(R24), F9
	WORD $0x4e69cd46 // fmla v6.2d, v10.2d, v9.2d
	ADD $4, R11, R11
	CMP R1, R11
	BLT L17
	ADD R1<<3, R9, R9
	ADD R10, R4, R11
	MOVD 336(R0), R12
	ADD R10<<3, R12, R25
	MOVD 24(R25), R12
	LSL $4, R12, R12
	ADD R12, R5, R12
	MOVD 384(R0), R13
	ADD R11<<3, R13, R26
	ADD $24, R26, R23
	VLD1R (R23), [V0.D2]
	MOVWU 0(R12), R11
	MOVD 8(R0), R13
	MUL R13, R11, R11
	MOVD 16(R0), R13
	ADD R11<<3, R13, R13
	MOVWU 16(R12), R11
	MOVD 8(R0), R14
	MUL R14, R11, R11
	MOVD 16(R0), R14
	ADD R11<<3, R14, R14
	MOVWU 20(R12), R11
	MOVD 8(R0), R12
	MUL R12, R11, R11
	MOVD 16(R0), R12
	ADD R11<<3, R12, R12
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	VMOVI $0, V12.B16
	MOVD $0, R11
L18:
	ADD R11<<3, R13, R24
	FMOVQ 0(R24), F13
	ADD R11<<3, R9, R25
	FMOVQ 0(R25), F14
	WORD $0x4e6dcc0e // fmla v14.2d, v0.2d, v13.2d
	FMOVQ F14, 0(R25)
	ADD R11<<3, R14, R26
	FMOVQ 0(R26), F13
	WORD $0x4e6dcdc9 // fmla v9.2d, v14.2d, v13.2d
	ADD R11<<3, R12, R23
	FMOVQ 0(R23), F13
	WORD $0x4e6dcdca // fmla v10.2d, v14.2d, v13.2d
	FMOVQ 16(R24), F13
	FMOVQ 16(R25), F14
	WORD $0x4e6dcc0e // fmla v14.2d, v0.2d, v13.2d
	FMOVQ F14, 16(R25)
	FMOVQ 16(R26), F13
	WORD $0x4e6dcdcb // fmla v11.2d, v14.2d, v13.2d
	FMOVQ 16(R23), F13
	WORD $0x4e6dcdcc // fmla v12.2d, v14.2d, v13.2d
	ADD $4, R11, R11
	CMP R1, R11
	BLT L18
	ADD R1<<3, R9, R9
	WORD $0x6e65d425 // faddp v5.2d, v1.2d, v5.2d
	WORD $0x6e6bd52b // faddp v11.2d, v9.2d, v11.2d
	WORD $0x6e66d446 // faddp v6.2d, v2.2d, v6.2d
	WORD $0x6e6cd54c // faddp v12.2d, v10.2d, v12.2d
	WORD $0x6e67d467 // faddp v7.2d, v3.2d, v7.2d
	WORD $0x6e6bd4ab // faddp v11.2d, v5.2d, v11.2d
	WORD $0x6e68d488 // faddp v8.2d, v4.2d, v8.2d
	WORD $0x6e6cd4cc // faddp v12.2d, v6.2d, v12.2d
	CMP R3, R8
	BGE L19
	ADD R10, R4, R11
	ADD R2, R11, R12
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	MOVD 384(R0), R15
	MOVD 336(R0), R16
	ADD R10<<3, R16, R24
	MOVD 0(R24), R16
	LSL $4, R16, R16
	ADD R16, R5, R16
	ADD $24, R16, R25
	VLD1R (R25), [V0.D2]
	MOVD 336(R0), R16
	ADD R10<<3, R16, R26
	MOVD 8(R26), R16
	LSL $4, R16, R16
	ADD R16, R5, R16
	ADD $24, R16, R23
	VLD1R (R23), [V1.D2]
	WORD $0x4ec13801 // zip1 v1.2d, v0.2d, v1.2d
	MOVD 336(R0), R16
	ADD R10<<3, R16, R24
	MOVD 16(R24), R16
	LSL $4, R16, R16
	ADD R16, R5, R16
	ADD $24, R16, R25
	VLD1R (R25), [V0.D2]
	MOVD 336(R0), R16
	ADD R10<<3, R16, R26
	MOVD 24(R26), R16
	LSL $4, R16, R16
	ADD R16, R5, R16
	ADD $24, R16, R23
	VLD1R (R23), [V2.D2]
	WORD $0x4ec23802 // zip1 v2.2d, v0.2d, v2.2d
	MOVBU 664(R0), R16
	CMP $0, R16
	BEQ L21
	MOVD 720(R0), R16
	ADD R11<<3, R14, R24
	FMOVQ 0(R24), F0
	ADD R10<<3, R16, R25
	FMOVQ 0(R25), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R10<<3, R13, R26
	FMOVQ 0(R26), F0
	WORD $0x6ee0f8ff // fneg v31.2d, v7.2d
	WORD $0x4e60cd1f // fmla v31.2d, v8.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e63cc20 // fmla v0.2d, v1.2d, v3.2d
	ADD R10<<3, R6, R23
	FMOVQ 0(R23), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	ADD R12<<3, R15, R24
	FMOVQ F3, 0(R24)
	ADD R11<<3, R14, R25
	FMOVQ 16(R25), F0
	ADD R10<<3, R16, R26
	FMOVQ 16(R26), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R10<<3, R13, R23
	FMOVQ 16(R23), F0
	WORD $0x6ee0f97f // fneg v31.2d, v11.2d
	WORD $0x4e60cd9f // fmla v31.2d, v12.2d, v0.2d
	VMOV V31.B16, V0.B16
	WORD $0x4e64cc40 // fmla v0.2d, v2.2d, v4.2d
	ADD R10<<3, R6, R24
	FMOVQ 16(R24), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R12<<3, R15, R25
	FMOVQ F4, 16(R25)
	MOVD 696(R0), R17
	MOVD 672(R0), R19
	MOVD 88(R0), R20
	MOVD 336(R0), R21
	ADD R10<<3, R21, R26
	MOVD 0(R26), R21
	LSL $4, R21, R21
	ADD R21, R5, R21
	MOVWU 16(R21), R21
	ADD R21<<3, R20, R23
	VLD1R (R23), [V0.D2]
	MOVD 88(R0), R20
	MOVD 336(R0), R21
	ADD R10<<3, R21, R24
	MOVD 8(R24), R21
	LSL $4, R21, R21
	ADD R21, R5, R21
	MOVWU 16(R21), R21
	ADD R21<<3, R20, R25
	VLD1R (R25), [V5.D2]
	WORD $0x4ec53805 // zip1 v5.2d, v0.2d, v5.2d
	MOVD 88(R0), R20
	MOVD 336(R0), R21
	ADD R10<<3, R21, R26
	MOVD 16(R26), R21
	LSL $4, R21, R21
	ADD R21, R5, R21
	MOVWU 16(R21), R21
	ADD R21<<3, R20, R23
	VLD1R (R23), [V0.D2]
	MOVD 88(R0), R20
	MOVD 336(R0), R21
	ADD R10<<3, R21, R24
	MOVD 24(R24), R21
	LSL $4, R21, R21
	ADD R21, R5, R21
	MOVWU 16(R21), R21
	ADD R21<<3, R20, R25
	VLD1R (R25), [V6.D2]
	WORD $0x4ec63806 // zip1 v6.2d, v0.2d, v6.2d
	MOVD 168(R0), R20
	MOVD 744(R0), R21
	WORD $0x4e67d4e0 // fadd v0.2d, v7.2d, v7.2d
	WORD $0x4e65cc60 // fmla v0.2d, v3.2d, v5.2d
	ADD R10<<3, R17, R26
	FMOVQ 0(R26), F5
	WORD $0x4e60cc65 // fmla v5.2d, v3.2d, v0.2d
	ADD R12<<3, R20, R23
	FMOVQ 0(R23), F0
	FMOVQ F5, 0(R26)
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	WORD $0x6ee1f8a5 // fsqrt v5.2d, v5.2d
	ADD R10<<3, R19, R24
	FMOVQ 0(R24), F3
	WORD $0x6e63dca3 // fmul v3.2d, v5.2d, v3.2d
	ADD R10<<3, R16, R25
	FMOVQ 0(R25), F5
	WORD $0x6ee5e47f // fcmgt v31.2d, v3.2d, v5.2d
	VBSL V5.B16, V3.B16, V31.B16
	VMOV V31.B16, V5.B16
	FMOVQ F5, 0(R25)
	WORD $0x6e65fc05 // fdiv v5.2d, v0.2d, v5.2d
	ADD R12<<3, R21, R26
	FMOVQ F5, 0(R26)
	WORD $0x4e6bd560 // fadd v0.2d, v11.2d, v11.2d
	WORD $0x4e66cc80 // fmla v0.2d, v4.2d, v6.2d
	ADD R10<<3, R17, R23
	FMOVQ 16(R23), F3
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	ADD R12<<3, R20, R24
	FMOVQ 16(R24), F0
	FMOVQ F3, 16(R23)
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	ADD R10<<3, R19, R25
	FMOVQ 16(R25), F4
	WORD $0x6e64dc64 // fmul v4.2d, v3.2d, v4.2d
	ADD R10<<3, R16, R26
	FMOVQ 16(R26), F3
	WORD $0x6ee3e49f // fcmgt v31.2d, v4.2d, v3.2d
	VBSL V3.B16, V4.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 16(R26)
	WORD $0x6e63fc03 // fdiv v3.2d, v0.2d, v3.2d
	ADD R12<<3, R21, R23
	FMOVQ F3, 16(R23)
	B L22
L21:
	ADD R10<<3, R13, R24
	FMOVQ 0(R24), F0
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4e60cd07 // fmla v7.2d, v8.2d, v0.2d
	ADD R11<<3, R14, R25
	FMOVQ 0(R25), F0
	WORD $0x4e60cc27 // fmla v7.2d, v1.2d, v0.2d
	ADD R10<<3, R6, R26
	FMOVQ 0(R26), F0
	WORD $0x6e60dce0 // fmul v0.2d, v7.2d, v0.2d
	ADD R12<<3, R15, R23
	FMOVQ F0, 0(R23)
	FMOVQ 16(R24), F0
	WORD $0x6ee0f96b // fneg v11.2d, v11.2d
	WORD $0x4e60cd8b // fmla v11.2d, v12.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x4e60cc4b // fmla v11.2d, v2.2d, v0.2d
	FMOVQ 16(R26), F0
	WORD $0x6e60dd60 // fmul v0.2d, v11.2d, v0.2d
	FMOVQ F0, 16(R23)
L22:
L19:
	ADD $4, R10, R10
	CMP R2, R10
	BLT L14
	ADD R2, R4, R4
	MOVD 160(R0), R9
	ADD R9<<3, R6, R6
	ADD $16, R5, R5
	ADD $1, R8, R8
	CMP R7, R8
	BLT L13
L2:
	RET

TEXT ·packNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVD 8(R0), R1
	MOVD 208(R0), R2
	VLD1R (R2), [V0.D2]
	MOVD 360(R0), R2
	MOVD 312(R0), R3
	ADD $16, R3, R3
	MOVD 520(R0), R4
	MOVD 304(R0), R5
	MOVD $0, R6
L1:
	ADD $32, R2, R7
	ADD R1<<3, R7, R8
	ADD R1<<3, R8, R9
	ADD R1<<3, R9, R10
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	MOVWU 0(R3), R11
	MOVD 8(R0), R12
	MUL R12, R11, R11
	MOVD 16(R0), R12
	ADD R11<<3, R12, R12
	MOVWU 4(R3), R11
	MOVD 8(R0), R13
	MUL R13, R11, R11
	MOVD 16(R0), R13
	ADD R11<<3, R13, R13
	MOVD $0, R11
L2:
	ADD R11<<3, R13, R23
	FMOVQ 0(R23), F7
	ADD R11<<3, R12, R24
	FMOVQ 0(R24), F8
	WORD $0x6ee0f908 // fneg v8.2d, v8.2d
	WORD $0x4e67cc08 // fmla v8.2d, v0.2d, v7.2d
	ADD R11<<3, R7, R25
	FMOVQ F8, 0(R25)
	FMOVQ 16(R23), F7
	FMOVQ 16(R24), F8
	WORD $0x6ee0f908 // fneg v8.2d, v8.2d
	WORD $0x4e67cc08 // fmla v8.2d, v0.2d, v7.2d
	FMOVQ F8, 16(R25)
	ADD $4, R11, R11
	CMP R1, R11
	BLT L2
	MOVWU 0(R4), R7
	MOVD 8(R0), R11
	MUL R11, R7, R7
	MOVD 424(R0), R11
	ADD R7<<3, R11, R11
	MOVWU 16(R3), R7
	MOVD 8(R0), R12
	MUL R12, R7, R7
	MOVD 16(R0), R12
	ADD R7<<3, R12, R12
	MOVWU 20(R3), R7
	MOVD 8(R0), R13
	MUL R13, R7, R7
	MOVD 16(R0), R13
	ADD R7<<3, R13, R13
	MOVD $0, R7
L3:
	ADD R7<<3, R13, R26
	FMOVQ 0(R26), F7
	ADD R7<<3, R12, R23
	FMOVQ 0(R23), F8
	WORD $0x6ee0f908 // fneg v8.2d, v8.2d
	WORD $0x4e67cc08 // fmla v8.2d, v0.2d, v7.2d
	ADD R7<<3, R8, R24
	FMOVQ F8, 0(R24)
	ADD R7<<3, R11, R25
	FMOVQ 0(R25), F7
	WORD $0x4e67cd01 // fmla v1.2d, v8.2d, v7.2d
	FMOVQ 16(R26), F7
	FMOVQ 16(R23), F8
	WORD $0x6ee0f908 // fneg v8.2d, v8.2d
	WORD $0x4e67cc08 // fmla v8.2d, v0.2d, v7.2d
	FMOVQ F8, 16(R24)
	FMOVQ 16(R25), F7
	WORD $0x4e67cd04 // fmla v4.2d, v8.2d, v7.2d
	ADD $4, R7, R7
	CMP R1, R7
	BLT L3
	MOVWU 16(R4), R7
	MOVD 8(R0), R8
	MUL R8, R7, R7
	MOVD 424(R0), R8
	ADD R7<<3, R8, R8
	MOVWU 32(R3), R7
	MOVD 8(R0), R12
	MUL R12, R7, R7
	MOVD 16(R0), R12
	ADD R7<<3, R12, R12
	MOVWU 36(R3), R7
	MOVD 8(R0), R13
	MUL R13, R7, R7
	MOVD 16(R0), R13
	ADD R7<<3, R13, R13
	MOVD $0, R7
L4:
	ADD R7<<3, R13, R26
	FMOVQ 0(R26), F7
	ADD R7<<3, R12, R23
	FMOVQ 0(R23), F8
	WORD $0x6ee0f908 // fneg v8.2d, v8.2d
	WORD $0x4e67cc08 // fmla v8.2d, v0.2d, v7.2d
	ADD R7<<3, R9, R24
	FMOVQ F8, 0(R24)
	ADD R7<<3, R11, R25
	FMOVQ 0(R25), F7
	WORD $0x4e67cd02 // fmla v2.2d, v8.2d, v7.2d
	ADD R7<<3, R8, R26
	FMOVQ 0(R26), F7
	WORD $0x4e67cd03 // fmla v3.2d, v8.2d, v7.2d
	ADD R7<<3, R13, R23
	FMOVQ 16(R23), F7
	ADD R7<<3, R12, R24
	FMOVQ 16(R24), F8
	WORD $0x6ee0f908 // fneg v8.2d, v8.2d
	WORD $0x4e67cc08 // fmla v8.2d, v0.2d, v7.2d
	ADD R7<<3, R9, R25
	FMOVQ F8, 16(R25)
	ADD R7<<3, R11, R26
	FMOVQ 16(R26), F7
	WORD $0x4e67cd05 // fmla v5.2d, v8.2d, v7.2d
	ADD R7<<3, R8, R23
	FMOVQ 16(R23), F7
	WORD $0x4e67cd06 // fmla v6.2d, v8.2d, v7.2d
	ADD $4, R7, R7
	CMP R1, R7
	BLT L4
	WORD $0x6e64d424 // faddp v4.2d, v1.2d, v4.2d
	WORD $0x6e65d445 // faddp v5.2d, v2.2d, v5.2d
	WORD $0x6e66d461 // faddp v1.2d, v3.2d, v6.2d
	WORD $0x6e66d466 // faddp v6.2d, v3.2d, v6.2d
	WORD $0x6e65d485 // faddp v5.2d, v4.2d, v5.2d
	WORD $0x6e66d426 // faddp v6.2d, v1.2d, v6.2d
	FMOVQ F5, 0(R2)
	FMOVQ F6, 16(R2)
	ADD $0, R10, R2
	ADD $48, R3, R3
	ADD $48, R4, R4
	ADD $3, R6, R6
	CMP R5, R6
	BLT L1
	RET

TEXT ·blockedNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVD 192(R0), R1
	MOVD $0, R2
	MOVD 360(R0), R3
	MOVD 136(R0), R4
	MOVD 384(R0), R5
	ADD R1<<3, R5, R5
	MOVD 304(R0), R6
	MOVD $0, R7
L1:
	MOVD $0, R8
L2:
	SUB R8, R1, R9
	CMP $16, R9
	BEQ L5
	CMP $28, R9
	BLT L4
L5:
	MOVD 312(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVD 112(R0), R10
	ADD R2<<3, R10, R10
	ADD R8<<3, R10, R10
	ADD $24, R9, R23
	VLD1R (R23), [V0.D2]
	FMOVQ 0(R10), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 16(R10), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	FMOVQ 32(R10), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	FMOVQ 48(R10), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	FMOVQ 64(R10), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	FMOVQ 80(R10), F6
	WORD $0x6e66dc06 // fmul v6.2d, v0.2d, v6.2d
	FMOVQ 96(R10), F7
	WORD $0x6e67dc07 // fmul v7.2d, v0.2d, v7.2d
	FMOVQ 112(R10), F8
	WORD $0x6e68dc08 // fmul v8.2d, v0.2d, v8.2d
	ADD R1<<3, R10, R10
	ADD $40, R9, R24
	VLD1R (R24), [V0.D2]
	FMOVQ 0(R10), F9
	WORD $0x6e69dc09 // fmul v9.2d, v0.2d, v9.2d
	FMOVQ 16(R10), F10
	WORD $0x6e6adc0a // fmul v10.2d, v0.2d, v10.2d
	FMOVQ 32(R10), F11
	WORD $0x6e6bdc0b // fmul v11.2d, v0.2d, v11.2d
	FMOVQ 48(R10), F12
	WORD $0x6e6cdc0c // fmul v12.2d, v0.2d, v12.2d
	FMOVQ 64(R10), F13
	WORD $0x6e6ddc0d // fmul v13.2d, v0.2d, v13.2d
	FMOVQ 80(R10), F14
	WORD $0x6e6edc0e // fmul v14.2d, v0.2d, v14.2d
	FMOVQ 96(R10), F15
	WORD $0x6e6fdc0f // fmul v15.2d, v0.2d, v15.2d
	FMOVQ 112(R10), F16
	WORD $0x6e70dc10 // fmul v16.2d, v0.2d, v16.2d
	ADD R1<<3, R10, R10
	ADD $56, R9, R25
	VLD1R (R25), [V0.D2]
	FMOVQ 0(R10), F17
	WORD $0x6e71dc11 // fmul v17.2d, v0.2d, v17.2d
	FMOVQ 16(R10), F18
	WORD $0x6e72dc12 // fmul v18.2d, v0.2d, v18.2d
	FMOVQ 32(R10), F19
	WORD $0x6e73dc13 // fmul v19.2d, v0.2d, v19.2d
	FMOVQ 48(R10), F20
	WORD $0x6e74dc14 // fmul v20.2d, v0.2d, v20.2d
	FMOVQ 64(R10), F21
	WORD $0x6e75dc15 // fmul v21.2d, v0.2d, v21.2d
	FMOVQ 80(R10), F22
	WORD $0x6e76dc16 // fmul v22.2d, v0.2d, v22.2d
	FMOVQ 96(R10), F23
	WORD $0x6e77dc17 // fmul v23.2d, v0.2d, v23.2d
	FMOVQ 112(R10), F24
	WORD $0x6e78dc18 // fmul v24.2d, v0.2d, v24.2d
	ADD R1<<3, R10, R10
	MOVD 8(R0), R9
	ADD R9<<3, R3, R10
	ADD R9<<3, R10, R9
	MOVD 280(R0), R11
	ADD R8<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L6:
	ADD R13<<3, R3, R26
	ADD $32, R26, R23
	VLD1R (R23), [V0.D2]
	ADD R13<<3, R10, R24
	ADD $32, R24, R25
	VLD1R (R25), [V25.D2]
	ADD R13<<3, R9, R26
	ADD $32, R26, R23
	VLD1R (R23), [V26.D2]
	FMOVQ 0(R11), F27
	WORD $0x4e7bcc01 // fmla v1.2d, v0.2d, v27.2d
	WORD $0x4e7bcf29 // fmla v9.2d, v25.2d, v27.2d
	WORD $0x4e7bcf51 // fmla v17.2d, v26.2d, v27.2d
	FMOVQ 16(R11), F27
	WORD $0x4e7bcc02 // fmla v2.2d, v0.2d, v27.2d
	WORD $0x4e7bcf2a // fmla v10.2d, v25.2d, v27.2d
	WORD $0x4e7bcf52 // fmla v18.2d, v26.2d, v27.2d
	FMOVQ 32(R11), F27
	WORD $0x4e7bcc03 // fmla v3.2d, v0.2d, v27.2d
	WORD $0x4e7bcf2b // fmla v11.2d, v25.2d, v27.2d
	WORD $0x4e7bcf53 // fmla v19.2d, v26.2d, v27.2d
	FMOVQ 48(R11), F27
	WORD $0x4e7bcc04 // fmla v4.2d, v0.2d, v27.2d
	WORD $0x4e7bcf2c // fmla v12.2d, v25.2d, v27.2d
	WORD $0x4e7bcf54 // fmla v20.2d, v26.2d, v27.2d
	FMOVQ 64(R11), F27
	WORD $0x4e7bcc05 // fmla v5.2d, v0.2d, v27.2d
	WORD $0x4e7bcf2d // fmla v13.2d, v25.2d, v27.2d
	WORD $0x4e7bcf55 // fmla v21.2d, v26.2d, v27.2d
	FMOVQ 80(R11), F27
	WORD $0x4e7bcc06 // fmla v6.2d, v0.2d, v27.2d
	WORD $0x4e7bcf2e // fmla v14.2d, v25.2d, v27.2d
	WORD $0x4e7bcf56 // fmla v22.2d, v26.2d, v27.2d
	FMOVQ 96(R11), F27
	WORD $0x4e7bcc07 // fmla v7.2d, v0.2d, v27.2d
	WORD $0x4e7bcf2f // fmla v15.2d, v25.2d, v27.2d
	WORD $0x4e7bcf57 // fmla v23.2d, v26.2d, v27.2d
	FMOVQ 112(R11), F27
	WORD $0x4e7bcc08 // fmla v8.2d, v0.2d, v27.2d
	WORD $0x4e7bcf30 // fmla v16.2d, v25.2d, v27.2d
	WORD $0x4e7bcf58 // fmla v24.2d, v26.2d, v27.2d
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L6
	ADD R8<<3, R4, R9
	MOVD 160(R0), R10
	ADD R8<<3, R5, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60dc21 // fmul v1.2d, v1.2d, v0.2d
	FMOVQ F1, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60dc42 // fmul v2.2d, v2.2d, v0.2d
	FMOVQ F2, 16(R11)
	FMOVQ 32(R9), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	FMOVQ F3, 32(R11)
	FMOVQ 48(R9), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	FMOVQ F4, 48(R11)
	FMOVQ 64(R9), F0
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	FMOVQ F5, 64(R11)
	FMOVQ 80(R9), F0
	WORD $0x6e60dcc6 // fmul v6.2d, v6.2d, v0.2d
	FMOVQ F6, 80(R11)
	FMOVQ 96(R9), F0
	WORD $0x6e60dce7 // fmul v7.2d, v7.2d, v0.2d
	FMOVQ F7, 96(R11)
	FMOVQ 112(R9), F0
	WORD $0x6e60dd08 // fmul v8.2d, v8.2d, v0.2d
	FMOVQ F8, 112(R11)
	VLD1R (R3), [V0.D2]
	WORD $0x4e61cc09 // fmla v9.2d, v0.2d, v1.2d
	WORD $0x4e62cc0a // fmla v10.2d, v0.2d, v2.2d
	WORD $0x4e63cc0b // fmla v11.2d, v0.2d, v3.2d
	WORD $0x4e64cc0c // fmla v12.2d, v0.2d, v4.2d
	WORD $0x4e65cc0d // fmla v13.2d, v0.2d, v5.2d
	WORD $0x4e66cc0e // fmla v14.2d, v0.2d, v6.2d
	WORD $0x4e67cc0f // fmla v15.2d, v0.2d, v7.2d
	WORD $0x4e68cc10 // fmla v16.2d, v0.2d, v8.2d
	ADD $8, R3, R24
	VLD1R (R24), [V0.D2]
	WORD $0x4e61cc11 // fmla v17.2d, v0.2d, v1.2d
	WORD $0x4e62cc12 // fmla v18.2d, v0.2d, v2.2d
	WORD $0x4e63cc13 // fmla v19.2d, v0.2d, v3.2d
	WORD $0x4e64cc14 // fmla v20.2d, v0.2d, v4.2d
	WORD $0x4e65cc15 // fmla v21.2d, v0.2d, v5.2d
	WORD $0x4e66cc16 // fmla v22.2d, v0.2d, v6.2d
	WORD $0x4e67cc17 // fmla v23.2d, v0.2d, v7.2d
	WORD $0x4e68cc18 // fmla v24.2d, v0.2d, v8.2d
	ADD R10<<3, R9, R9
	ADD R1<<3, R11, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60dd29 // fmul v9.2d, v9.2d, v0.2d
	FMOVQ F9, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60dd4a // fmul v10.2d, v10.2d, v0.2d
	FMOVQ F10, 16(R11)
	FMOVQ 32(R9), F0
	WORD $0x6e60dd6b // fmul v11.2d, v11.2d, v0.2d
	FMOVQ F11, 32(R11)
	FMOVQ 48(R9), F0
	WORD $0x6e60dd8c // fmul v12.2d, v12.2d, v0.2d
	FMOVQ F12, 48(R11)
	FMOVQ 64(R9), F0
	WORD $0x6e60ddad // fmul v13.2d, v13.2d, v0.2d
	FMOVQ F13, 64(R11)
	FMOVQ 80(R9), F0
	WORD $0x6e60ddce // fmul v14.2d, v14.2d, v0.2d
	FMOVQ F14, 80(R11)
	FMOVQ 96(R9), F0
	WORD $0x6e60ddef // fmul v15.2d, v15.2d, v0.2d
	FMOVQ F15, 96(R11)
	FMOVQ 112(R9), F0
	WORD $0x6e60de10 // fmul v16.2d, v16.2d, v0.2d
	FMOVQ F16, 112(R11)
	ADD $16, R3, R25
	VLD1R (R25), [V0.D2]
	WORD $0x4e69cc11 // fmla v17.2d, v0.2d, v9.2d
	WORD $0x4e6acc12 // fmla v18.2d, v0.2d, v10.2d
	WORD $0x4e6bcc13 // fmla v19.2d, v0.2d, v11.2d
	WORD $0x4e6ccc14 // fmla v20.2d, v0.2d, v12.2d
	WORD $0x4e6dcc15 // fmla v21.2d, v0.2d, v13.2d
	WORD $0x4e6ecc16 // fmla v22.2d, v0.2d, v14.2d
	WORD $0x4e6fcc17 // fmla v23.2d, v0.2d, v15.2d
	WORD $0x4e70cc18 // fmla v24.2d, v0.2d, v16.2d
	ADD R10<<3, R9, R9
	ADD R1<<3, R11, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60de31 // fmul v17.2d, v17.2d, v0.2d
	FMOVQ F17, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60de52 // fmul v18.2d, v18.2d, v0.2d
	FMOVQ F18, 16(R11)
	FMOVQ 32(R9), F0
	WORD $0x6e60de73 // fmul v19.2d, v19.2d, v0.2d
	FMOVQ F19, 32(R11)
	FMOVQ 48(R9), F0
	WORD $0x6e60de94 // fmul v20.2d, v20.2d, v0.2d
	FMOVQ F20, 48(R11)
	FMOVQ 64(R9), F0
	WORD $0x6e60deb5 // fmul v21.2d, v21.2d, v0.2d
	FMOVQ F21, 64(R11)
	FMOVQ 80(R9), F0
	WORD $0x6e60ded6 // fmul v22.2d, v22.2d, v0.2d
	FMOVQ F22, 80(R11)
	FMOVQ 96(R9), F0
	WORD $0x6e60def7 // fmul v23.2d, v23.2d, v0.2d
	FMOVQ F23, 96(R11)
	FMOVQ 112(R9), F0
	WORD $0x6e60df18 // fmul v24.2d, v24.2d, v0.2d
	FMOVQ F24, 112(R11)
	MOVBU 560(R0), R9
	CMP $0, R9
	BEQ L7
	MOVD 568(R0), R9
	ADD R2<<3, R9, R9
	ADD R8<<3, R9, R9
	MOVD 616(R0), R10
	ADD R8<<3, R10, R10
	MOVD 592(R0), R11
	LSL $4, R7, R12
	ADD R12, R11, R11
	MOVWU 0(R11), R12
	MUL R1, R12, R12
	ADD R12<<3, R10, R12
	FMOVQ 0(R9), F0
	FMOVQ 0(R12), F25
	WORD $0x4e60cc39 // fmla v25.2d, v1.2d, v0.2d
	FMOVQ F25, 0(R12)
	FMOVQ 16(R9), F0
	FMOVQ 16(R12), F1
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	FMOVQ F1, 16(R12)
	FMOVQ 32(R9), F0
	FMOVQ 32(R12), F1
	WORD $0x4e60cc61 // fmla v1.2d, v3.2d, v0.2d
	FMOVQ F1, 32(R12)
	FMOVQ 48(R9), F0
	FMOVQ 48(R12), F1
	WORD $0x4e60cc81 // fmla v1.2d, v4.2d, v0.2d
	FMOVQ F1, 48(R12)
	FMOVQ 64(R9), F0
	FMOVQ 64(R12), F1
	WORD $0x4e60cca1 // fmla v1.2d, v5.2d, v0.2d
	FMOVQ F1, 64(R12)
	FMOVQ 80(R9), F0
	FMOVQ 80(R12), F1
	WORD $0x4e60ccc1 // fmla v1.2d, v6.2d, v0.2d
	FMOVQ F1, 80(R12)
	FMOVQ 96(R9), F0
	FMOVQ 96(R12), F1
	WORD $0x4e60cce1 // fmla v1.2d, v7.2d, v0.2d
	FMOVQ F1, 96(R12)
	FMOVQ 112(R9), F0
	FMOVQ 112(R12), F1
	WORD $0x4e60cd01 // fmla v1.2d, v8.2d, v0.2d
	FMOVQ F1, 112(R12)
	ADD R1<<3, R9, R9
	MOVWU 16(R11), R12
	MUL R1, R12, R12
	ADD R12<<3, R10, R12
	FMOVQ 0(R9), F0
	FMOVQ 0(R12), F1
	WORD $0x4e60cd21 // fmla v1.2d, v9.2d, v0.2d
	FMOVQ F1, 0(R12)
	FMOVQ 16(R9), F0
	FMOVQ 16(R12), F1
	WORD $0x4e60cd41 // fmla v1.2d, v10.2d, v0.2d
	FMOVQ F1, 16(R12)
	FMOVQ 32(R9), F0
	FMOVQ 32(R12), F1
	WORD $0x4e60cd61 // fmla v1.2d, v11.2d, v0.2d
	FMOVQ F1, 32(R12)
	FMOVQ 48(R9), F0
	FMOVQ 48(R12), F1
	WORD $0x4e60cd81 // fmla v1.2d, v12.2d, v0.2d
	FMOVQ F1, 48(R12)
	FMOVQ 64(R9), F0
	FMOVQ 64(R12), F1
	WORD $0x4e60cda1 // fmla v1.2d, v13.2d, v0.2d
	FMOVQ F1, 64(R12)
	FMOVQ 80(R9), F0
	FMOVQ 80(R12), F1
	WORD $0x4e60cdc1 // fmla v1.2d, v14.2d, v0.2d
	FMOVQ F1, 80(R12)
	FMOVQ 96(R9), F0
	FMOVQ 96(R12), F1
	WORD $0x4e60cde1 // fmla v1.2d, v15.2d, v0.2d
	FMOVQ F1, 96(R12)
	FMOVQ 112(R9), F0
	FMOVQ 112(R12), F1
	WORD $0x4e60ce01 // fmla v1.2d, v16.2d, v0.2d
	FMOVQ F1, 112(R12)
	ADD R1<<3, R9, R9
	MOVWU 32(R11), R11
	MUL R1, R11, R11
	ADD R11<<3, R10, R10
	FMOVQ 0(R9), F0
	FMOVQ 0(R10), F1
	WORD $0x4e60ce21 // fmla v1.2d, v17.2d, v0.2d
	FMOVQ F1, 0(R10)
	FMOVQ 16(R9), F0
	FMOVQ 16(R10), F1
	WORD $0x4e60ce41 // fmla v1.2d, v18.2d, v0.2d
	FMOVQ F1, 16(R10)
	FMOVQ 32(R9), F0
	FMOVQ 32(R10), F1
	WORD $0x4e60ce61 // fmla v1.2d, v19.2d, v0.2d
	FMOVQ F1, 32(R10)
	FMOVQ 48(R9), F0
	FMOVQ 48(R10), F1
	WORD $0x4e60ce81 // fmla v1.2d, v20.2d, v0.2d
	FMOVQ F1, 48(R10)
	FMOVQ 64(R9), F0
	FMOVQ 64(R10), F1
	WORD $0x4e60cea1 // fmla v1.2d, v21.2d, v0.2d
	FMOVQ F1, 64(R10)
	FMOVQ 80(R9), F0
	FMOVQ 80(R10), F1
	WORD $0x4e60cec1 // fmla v1.2d, v22.2d, v0.2d
	FMOVQ F1, 80(R10)
	FMOVQ 96(R9), F0
	FMOVQ 96(R10), F1
	WORD $0x4e60cee1 // fmla v1.2d, v23.2d, v0.2d
	FMOVQ F1, 96(R10)
	FMOVQ 112(R9), F0
	FMOVQ 112(R10), F1
	WORD $0x4e60cf01 // fmla v1.2d, v24.2d, v0.2d
	FMOVQ F1, 112(R10)
	ADD R1<<3, R9, R9
L7:
	ADD $16, R8, R8
	B L3
L4:
	SUB R8, R1, R9
	CMP $12, R9
	BEQ L10
	CMP $20, R9
	BLT L9
L10:
	MOVD 312(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVD 112(R0), R10
	ADD R2<<3, R10, R10
	ADD R8<<3, R10, R10
	ADD $24, R9, R26
	VLD1R (R26), [V0.D2]
	FMOVQ 0(R10), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 16(R10), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	FMOVQ 32(R10), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	FMOVQ 48(R10), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	FMOVQ 64(R10), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	FMOVQ 80(R10), F6
	WORD $0x6e66dc06 // fmul v6.2d, v0.2d, v6.2d
	ADD R1<<3, R10, R10
	ADD $40, R9, R23
	VLD1R (R23), [V0.D2]
	FMOVQ 0(R10), F7
	WORD $0x6e67dc07 // fmul v7.2d, v0.2d, v7.2d
	FMOVQ 16(R10), F8
	WORD $0x6e68dc08 // fmul v8.2d, v0.2d, v8.2d
	FMOVQ 32(R10), F9
	WORD $0x6e69dc09 // fmul v9.2d, v0.2d, v9.2d
	FMOVQ 48(R10), F10
	WORD $0x6e6adc0a // fmul v10.2d, v0.2d, v10.2d
	FMOVQ 64(R10), F11
	WORD $0x6e6bdc0b // fmul v11.2d, v0.2d, v11.2d
	FMOVQ 80(R10), F12
	WORD $0x6e6cdc0c // fmul v12.2d, v0.2d, v12.2d
	ADD R1<<3, R10, R10
	ADD $56, R9, R24
	VLD1R (R24), [V0.D2]
	FMOVQ 0(R10), F13
	WORD $0x6e6ddc0d // fmul v13.2d, v0.2d, v13.2d
	FMOVQ 16(R10), F14
	WORD $0x6e6edc0e // fmul v14.2d, v0.2d, v14.2d
	FMOVQ 32(R10), F15
	WORD $0x6e6fdc0f // fmul v15.2d, v0.2d, v15.2d
	FMOVQ 48(R10), F16
	WORD $0x6e70dc10 // fmul v16.2d, v0.2d, v16.2d
	FMOVQ 64(R10), F17
	WORD $0x6e71dc11 // fmul v17.2d, v0.2d, v17.2d
	FMOVQ 80(R10), F18
	WORD $0x6e72dc12 // fmul v18.2d, v0.2d, v18.2d
	ADD R1<<3, R10, R10
	MOVD 8(R0), R9
	ADD R9<<3, R3, R10
	ADD R9<<3, R10, R9
	MOVD 280(R0), R11
	ADD R8<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L11:
	ADD R13<<3, R3, R25
	ADD $32, R25, R26
	VLD1R (R26), [V0.D2]
	ADD R13<<3, R10, R23
	ADD $32, R23, R24
	VLD1R (R24), [V19.D2]
	ADD R13<<3, R9, R25
	ADD $32, R25, R26
	VLD1R (R26), [V20.D2]
	FMOVQ 0(R11), F21
	WORD $0x4e75cc01 // fmla v1.2d, v0.2d, v21.2d
	WORD $0x4e75ce67 // fmla v7.2d, v19.2d, v21.2d
	WORD $0x4e75ce8d // fmla v13.2d, v20.2d, v21.2d
	FMOVQ 16(R11), F21
	WORD $0x4e75cc02 // fmla v2.2d, v0.2d, v21.2d
	WORD $0x4e75ce68 // fmla v8.2d, v19.2d, v21.2d
	WORD $0x4e75ce8e // fmla v14.2d, v20.2d, v21.2d
	FMOVQ 32(R11), F21
	WORD $0x4e75cc03 // fmla v3.2d, v0.2d, v21.2d
	WORD $0x4e75ce69 // fmla v9.2d, v19.2d, v21.2d
	WORD $0x4e75ce8f // fmla v15.2d, v20.2d, v21.2d
	FMOVQ 48(R11), F21
	WORD $0x4e75cc04 // fmla v4.2d, v0.2d, v21.2d
	WORD $0x4e75ce6a // fmla v10.2d, v19.2d, v21.2d
	WORD $0x4e75ce90 // fmla v16.2d, v20.2d, v21.2d
	FMOVQ 64(R11), F21
	WORD $0x4e75cc05 // fmla v5.2d, v0.2d, v21.2d
	WORD $0x4e75ce6b // fmla v11.2d, v19.2d, v21.2d
	WORD $0x4e75ce91 // fmla v17.2d, v20.2d, v21.2d
	FMOVQ 80(R11), F21
	WORD $0x4e75cc06 // fmla v6.2d, v0.2d, v21.2d
	WORD $0x4e75ce6c // fmla v12.2d, v19.2d, v21.2d
	WORD $0x4e75ce92 // fmla v18.2d, v20.2d, v21.2d
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L11
	ADD R8<<3, R4, R9
	MOVD 160(R0), R10
	ADD R8<<3, R5, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60dc21 // fmul v1.2d, v1.2d, v0.2d
	FMOVQ F1, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60dc42 // fmul v2.2d, v2.2d, v0.2d
	FMOVQ F2, 16(R11)
	FMOVQ 32(R9), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	FMOVQ F3, 32(R11)
	FMOVQ 48(R9), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	FMOVQ F4, 48(R11)
	FMOVQ 64(R9), F0
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	FMOVQ F5, 64(R11)
	FMOVQ 80(R9), F0
	WORD $0x6e60dcc6 // fmul v6.2d, v6.2d, v0.2d
	FMOVQ F6, 80(R11)
	VLD1R (R3), [V0.D2]
	WORD $0x4e61cc07 // fmla v7.2d, v0.2d, v1.2d
	WORD $0x4e62cc08 // fmla v8.2d, v0.2d, v2.2d
	WORD $0x4e63cc09 // fmla v9.2d, v0.2d, v3.2d
	WORD $0x4e64cc0a // fmla v10.2d, v0.2d, v4.2d
	WORD $0x4e65cc0b // fmla v11.2d, v0.2d, v5.2d
	WORD $0x4e66cc0c // fmla v12.2d, v0.2d, v6.2d
	ADD $8, R3, R23
	VLD1R (R23), [V0.D2]
	WORD $0x4e61cc0d // fmla v13.2d, v0.2d, v1.2d
	WORD $0x4e62cc0e // fmla v14.2d, v0.2d, v2.2d
	WORD $0x4e63cc0f // fmla v15.2d, v0.2d, v3.2d
	WORD $0x4e64cc10 // fmla v16.2d, v0.2d, v4.2d
	WORD $0x4e65cc11 // fmla v17.2d, v0.2d, v5.2d
	WORD $0x4e66cc12 // fmla v18.2d, v0.2d, v6.2d
	ADD R10<<3, R9, R9
	ADD R1<<3, R11, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60dce7 // fmul v7.2d, v7.2d, v0.2d
	FMOVQ F7, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60dd08 // fmul v8.2d, v8.2d, v0.2d
	FMOVQ F8, 16(R11)
	FMOVQ 32(R9), F0
	WORD $0x6e60dd29 // fmul v9.2d, v9.2d, v0.2d
	FMOVQ F9, 32(R11)
	FMOVQ 48(R9), F0
	WORD $0x6e60dd4a // fmul v10.2d, v10.2d, v0.2d
	FMOVQ F10, 48(R11)
	FMOVQ 64(R9), F0
	WORD $0x6e60dd6b // fmul v11.2d, v11.2d, v0.2d
	FMOVQ F11, 64(R11)
	FMOVQ 80(R9), F0
	WORD $0x6e60dd8c // fmul v12.2d, v12.2d, v0.2d
	FMOVQ F12, 80(R11)
	ADD $16, R3, R24
	VLD1R (R24), [V0.D2]
	WORD $0x4e67cc0d // fmla v13.2d, v0.2d, v7.2d
	WORD $0x4e68cc0e // fmla v14.2d, v0.2d, v8.2d
	WORD $0x4e69cc0f // fmla v15.2d, v0.2d, v9.2d
	WORD $0x4e6acc10 // fmla v16.2d, v0.2d, v10.2d
	WORD $0x4e6bcc11 // fmla v17.2d, v0.2d, v11.2d
	WORD $0x4e6ccc12 // fmla v18.2d, v0.2d, v12.2d
	ADD R10<<3, R9, R9
	ADD R1<<3, R11, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60ddad // fmul v13.2d, v13.2d, v0.2d
	FMOVQ F13, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60ddce // fmul v14.2d, v14.2d, v0.2d
	FMOVQ F14, 16(R11)
	FMOVQ 32(R9), F0
	WORD $0x6e60ddef // fmul v15.2d, v15.2d, v0.2d
	FMOVQ F15, 32(R11)
	FMOVQ 48(R9), F0
	WORD $0x6e60de10 // fmul v16.2d, v16.2d, v0.2d
	FMOVQ F16, 48(R11)
	FMOVQ 64(R9), F0
	WORD $0x6e60de31 // fmul v17.2d, v17.2d, v0.2d
	FMOVQ F17, 64(R11)
	FMOVQ 80(R9), F0
	WORD $0x6e60de52 // fmul v18.2d, v18.2d, v0.2d
	FMOVQ F18, 80(R11)
	MOVBU 560(R0), R9
	CMP $0, R9
	BEQ L12
	MOVD 568(R0), R9
	ADD R2<<3, R9, R9
	ADD R8<<3, R9, R9
	MOVD 616(R0), R10
	ADD R8<<3, R10, R10
	MOVD 592(R0), R11
	LSL $4, R7, R12
	ADD R12, R11, R11
	MOVWU 0(R11), R12
	MUL R1, R12, R12
	ADD R12<<3, R10, R12
	FMOVQ 0(R9), F0
	FMOVQ 0(R12), F19
	WORD $0x4e60cc33 // fmla v19.2d, v1.2d, v0.2d
	FMOVQ F19, 0(R12)
	FMOVQ 16(R9), F0
	FMOVQ 16(R12), F1
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	FMOVQ F1, 16(R12)
	FMOVQ 32(R9), F0
	FMOVQ 32(R12), F1
	WORD $0x4e60cc61 // fmla v1.2d, v3.2d, v0.2d
	FMOVQ F1, 32(R12)
	FMOVQ 48(R9), F0
	FMOVQ 48(R12), F1
	WORD $0x4e60cc81 // fmla v1.2d, v4.2d, v0.2d
	FMOVQ F1, 48(R12)
	FMOVQ 64(R9), F0
	FMOVQ 64(R12), F1
	WORD $0x4e60cca1 // fmla v1.2d, v5.2d, v0.2d
	FMOVQ F1, 64(R12)
	FMOVQ 80(R9), F0
	FMOVQ 80(R12), F1
	WORD $0x4e60ccc1 // fmla v1.2d, v6.2d, v0.2d
	FMOVQ F1, 80(R12)
	ADD R1<<3, R9, R9
	MOVWU 16(R11), R12
	MUL R1, R12, R12
	ADD R12<<3, R10, R12
	FMOVQ 0(R9), F0
	FMOVQ 0(R12), F1
	WORD $0x4e60cce1 // fmla v1.2d, v7.2d, v0.2d
	FMOVQ F1, 0(R12)
	FMOVQ 16(R9), F0
	FMOVQ 16(R12), F1
	WORD $0x4e60cd01 // fmla v1.2d, v8.2d, v0.2d
	FMOVQ F1, 16(R12)
	FMOVQ 32(R9), F0
	FMOVQ 32(R12), F1
	WORD $0x4e60cd21 // fmla v1.2d, v9.2d, v0.2d
	FMOVQ F1, 32(R12)
	FMOVQ 48(R9), F0
	FMOVQ 48(R12), F1
	WORD $0x4e60cd41 // fmla v1.2d, v10.2d, v0.2d
	FMOVQ F1, 48(R12)
	FMOVQ 64(R9), F0
	FMOVQ 64(R12), F1
	WORD $0x4e60cd61 // fmla v1.2d, v11.2d, v0.2d
	FMOVQ F1, 64(R12)
	FMOVQ 80(R9), F0
	FMOVQ 80(R12), F1
	WORD $0x4e60cd81 // fmla v1.2d, v12.2d, v0.2d
	FMOVQ F1, 80(R12)
	ADD R1<<3, R9, R9
	MOVWU 32(R11), R11
	MUL R1, R11, R11
	ADD R11<<3, R10, R10
	FMOVQ 0(R9), F0
	FMOVQ 0(R10), F1
	WORD $0x4e60cda1 // fmla v1.2d, v13.2d, v0.2d
	FMOVQ F1, 0(R10)
	FMOVQ 16(R9), F0
	FMOVQ 16(R10), F1
	WORD $0x4e60cdc1 // fmla v1.2d, v14.2d, v0.2d
	FMOVQ F1, 16(R10)
	FMOVQ 32(R9), F0
	FMOVQ 32(R10), F1
	WORD $0x4e60cde1 // fmla v1.2d, v15.2d, v0.2d
	FMOVQ F1, 32(R10)
	FMOVQ 48(R9), F0
	FMOVQ 48(R10), F1
	WORD $0x4e60ce01 // fmla v1.2d, v16.2d, v0.2d
	FMOVQ F1, 48(R10)
	FMOVQ 64(R9), F0
	FMOVQ 64(R10), F1
	WORD $0x4e60ce21 // fmla v1.2d, v17.2d, v0.2d
	FMOVQ F1, 64(R10)
	FMOVQ 80(R9), F0
	FMOVQ 80(R10), F1
	WORD $0x4e60ce41 // fmla v1.2d, v18.2d, v0.2d
	FMOVQ F1, 80(R10)
	ADD R1<<3, R9, R9
L12:
	ADD $12, R8, R8
	B L3
L9:
	SUB R8, R1, R9
	CMP $8, R9
	BEQ L15
	CMP $12, R9
	BLT L14
L15:
	MOVD 312(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVD 112(R0), R10
	ADD R2<<3, R10, R10
	ADD R8<<3, R10, R10
	ADD $24, R9, R25
	VLD1R (R25), [V0.D2]
	FMOVQ 0(R10), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 16(R10), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	FMOVQ 32(R10), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	FMOVQ 48(R10), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R1<<3, R10, R10
	ADD $40, R9, R26
	VLD1R (R26), [V0.D2]
	FMOVQ 0(R10), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	FMOVQ 16(R10), F6
	WORD $0x6e66dc06 // fmul v6.2d, v0.2d, v6.2d
	FMOVQ 32(R10), F7
	WORD $0x6e67dc07 // fmul v7.2d, v0.2d, v7.2d
	FMOVQ 48(R10), F8
	WORD $0x6e68dc08 // fmul v8.2d, v0.2d, v8.2d
	ADD R1<<3, R10, R10
	ADD $56, R9, R23
	VLD1R (R23), [V0.D2]
	FMOVQ 0(R10), F9
	WORD $0x6e69dc09 // fmul v9.2d, v0.2d, v9.2d
	FMOVQ 16(R10), F10
	WORD $0x6e6adc0a // fmul v10.2d, v0.2d, v10.2d
	FMOVQ 32(R10), F11
	WORD $0x6e6bdc0b // fmul v11.2d, v0.2d, v11.2d
	FMOVQ 48(R10), F12
	WORD $0x6e6cdc0c // fmul v12.2d, v0.2d, v12.2d
	ADD R1<<3, R10, R10
	MOVD 8(R0), R9
	ADD R9<<3, R3, R10
	ADD R9<<3, R10, R9
	MOVD 280(R0), R11
	ADD R8<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L16:
	ADD R13<<3, R3, R24
	ADD $32, R24, R25
	VLD1R (R25), [V0.D2]
	ADD R13<<3, R10, R26
	ADD $32, R26, R23
	VLD1R (R23), [V13.D2]
	ADD R13<<3, R9, R24
	ADD $32, R24, R25
	VLD1R (R25), [V14.D2]
	FMOVQ 0(R11), F15
	WORD $0x4e6fcc01 // fmla v1.2d, v0.2d, v15.2d
	WORD $0x4e6fcda5 // fmla v5.2d, v13.2d, v15.2d
	WORD $0x4e6fcdc9 // fmla v9.2d, v14.2d, v15.2d
	FMOVQ 16(R11), F15
	WORD $0x4e6fcc02 // fmla v2.2d, v0.2d, v15.2d
	WORD $0x4e6fcda6 // fmla v6.2d, v13.2d, v15.2d
	WORD $0x4e6fcdca // fmla v10.2d, v14.2d, v15.2d
	FMOVQ 32(R11), F15
	WORD $0x4e6fcc03 // fmla v3.2d, v0.2d, v15.2d
	WORD $0x4e6fcda7 // fmla v7.2d, v13.2d, v15.2d
	WORD $0x4e6fcdcb // fmla v11.2d, v14.2d, v15.2d
	FMOVQ 48(R11), F15
	WORD $0x4e6fcc04 // fmla v4.2d, v0.2d, v15.2d
	WORD $0x4e6fcda8 // fmla v8.2d, v13.2d, v15.2d
	WORD $0x4e6fcdcc // fmla v12.2d, v14.2d, v15.2d
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L16
	ADD R8<<3, R4, R9
	MOVD 160(R0), R10
	ADD R8<<3, R5, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60dc21 // fmul v1.2d, v1.2d, v0.2d
	FMOVQ F1, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60dc42 // fmul v2.2d, v2.2d, v0.2d
	FMOVQ F2, 16(R11)
	FMOVQ 32(R9), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	FMOVQ F3, 32(R11)
	FMOVQ 48(R9), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	FMOVQ F4, 48(R11)
	VLD1R (R3), [V0.D2]
	WORD $0x4e61cc05 // fmla v5.2d, v0.2d, v1.2d
	WORD $0x4e62cc06 // fmla v6.2d, v0.2d, v2.2d
	WORD $0x4e63cc07 // fmla v7.2d, v0.2d, v3.2d
	WORD $0x4e64cc08 // fmla v8.2d, v0.2d, v4.2d
	ADD $8, R3, R26
	VLD1R (R26), [V0.D2]
	WORD $0x4e61cc09 // fmla v9.2d, v0.2d, v1.2d
	WORD $0x4e62cc0a // fmla v10.2d, v0.2d, v2.2d
	WORD $0x4e63cc0b // fmla v11.2d, v0.2d, v3.2d
	WORD $0x4e64cc0c // fmla v12.2d, v0.2d, v4.2d
	ADD R10<<3, R9, R9
	ADD R1<<3, R11, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	FMOVQ F5, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60dcc6 // fmul v6.2d, v6.2d, v0.2d
	FMOVQ F6, 16(R11)
	FMOVQ 32(R9), F0
	WORD $0x6e60dce7 // fmul v7.2d, v7.2d, v0.2d
	FMOVQ F7, 32(R11)
	FMOVQ 48(R9), F0
	WORD $0x6e60dd08 // fmul v8.2d, v8.2d, v0.2d
	FMOVQ F8, 48(R11)
	ADD $16, R3, R23
	VLD1R (R23), [V0.D2]
	WORD $0x4e65cc09 // fmla v9.2d, v0.2d, v5.2d
	WORD $0x4e66cc0a // fmla v10.2d, v0.2d, v6.2d
	WORD $0x4e67cc0b // fmla v11.2d, v0.2d, v7.2d
	WORD $0x4e68cc0c // fmla v12.2d, v0.2d, v8.2d
	ADD R10<<3, R9, R9
	ADD R1<<3, R11, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60dd29 // fmul v9.2d, v9.2d, v0.2d
	FMOVQ F9, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60dd4a // fmul v10.2d, v10.2d, v0.2d
	FMOVQ F10, 16(R11)
	FMOVQ 32(R9), F0
	WORD $0x6e60dd6b // fmul v11.2d, v11.2d, v0.2d
	FMOVQ F11, 32(R11)
	FMOVQ 48(R9), F0
	WORD $0x6e60dd8c // fmul v12.2d, v12.2d, v0.2d
	FMOVQ F12, 48(R11)
	MOVBU 560(R0), R9
	CMP $0, R9
	BEQ L17
	MOVD 568(R0), R9
	ADD R2<<3, R9, R9
	ADD R8<<3, R9, R9
	MOVD 616(R0), R10
	ADD R8<<3, R10, R10
	MOVD 592(R0), R11
	LSL $4, R7, R12
	ADD R12, R11, R11
	MOVWU 0(R11), R12
	MUL R1, R12, R12
	ADD R12<<3, R10, R12
	FMOVQ 0(R9), F0
	FMOVQ 0(R12), F13
	WORD $0x4e60cc2d // fmla v13.2d, v1.2d, v0.2d
	FMOVQ F13, 0(R12)
	FMOVQ 16(R9), F0
	FMOVQ 16(R12), F1
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	FMOVQ F1, 16(R12)
	FMOVQ 32(R9), F0
	FMOVQ 32(R12), F1
	WORD $0x4e60cc61 // fmla v1.2d, v3.2d, v0.2d
	FMOVQ F1, 32(R12)
	FMOVQ 48(R9), F0
	FMOVQ 48(R12), F1
	WORD $0x4e60cc81 // fmla v1.2d, v4.2d, v0.2d
	FMOVQ F1, 48(R12)
	ADD R1<<3, R9, R9
	MOVWU 16(R11), R12
	MUL R1, R12, R12
	ADD R12<<3, R10, R12
	FMOVQ 0(R9), F0
	FMOVQ 0(R12), F1
	WORD $0x4e60cca1 // fmla v1.2d, v5.2d, v0.2d
	FMOVQ F1, 0(R12)
	FMOVQ 16(R9), F0
	FMOVQ 16(R12), F1
	WORD $0x4e60ccc1 // fmla v1.2d, v6.2d, v0.2d
	FMOVQ F1, 16(R12)
	FMOVQ 32(R9), F0
	FMOVQ 32(R12), F1
	WORD $0x4e60cce1 // fmla v1.2d, v7.2d, v0.2d
	FMOVQ F1, 32(R12)
	FMOVQ 48(R9), F0
	FMOVQ 48(R12), F1
	WORD $0x4e60cd01 // fmla v1.2d, v8.2d, v0.2d
	FMOVQ F1, 48(R12)
	ADD R1<<3, R9, R9
	MOVWU 32(R11), R11
	MUL R1, R11, R11
	ADD R11<<3, R10, R10
	FMOVQ 0(R9), F0
	FMOVQ 0(R10), F1
	WORD $0x4e60cd21 // fmla v1.2d, v9.2d, v0.2d
	FMOVQ F1, 0(R10)
	FMOVQ 16(R9), F0
	FMOVQ 16(R10), F1
	WORD $0x4e60cd41 // fmla v1.2d, v10.2d, v0.2d
	FMOVQ F1, 16(R10)
	FMOVQ 32(R9), F0
	FMOVQ 32(R10), F1
	WORD $0x4e60cd61 // fmla v1.2d, v11.2d, v0.2d
	FMOVQ F1, 32(R10)
	FMOVQ 48(R9), F0
	FMOVQ 48(R10), F1
	WORD $0x4e60cd81 // fmla v1.2d, v12.2d, v0.2d
	FMOVQ F1, 48(R10)
	ADD R1<<3, R9, R9
L17:
	ADD $8, R8, R8
	B L3
L14:
	MOVD 312(R0), R9
	LSL $4, R7, R10
	ADD R10, R9, R9
	MOVD 112(R0), R10
	ADD R2<<3, R10, R10
	ADD R8<<3, R10, R10
	ADD $24, R9, R24
	VLD1R (R24), [V0.D2]
	FMOVQ 0(R10), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	FMOVQ 16(R10), F2
	WORD $0x6e62dc02 // fmul v2.2d, v0.2d, v2.2d
	ADD R1<<3, R10, R10
	ADD $40, R9, R25
	VLD1R (R25), [V0.D2]
	FMOVQ 0(R10), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	FMOVQ 16(R10), F4
	WORD $0x6e64dc04 // fmul v4.2d, v0.2d, v4.2d
	ADD R1<<3, R10, R10
	ADD $56, R9, R26
	VLD1R (R26), [V0.D2]
	FMOVQ 0(R10), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	FMOVQ 16(R10), F6
	WORD $0x6e66dc06 // fmul v6.2d, v0.2d, v6.2d
	ADD R1<<3, R10, R10
	MOVD 8(R0), R9
	ADD R9<<3, R3, R10
	ADD R9<<3, R10, R9
	MOVD 280(R0), R11
	ADD R8<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L20:
	ADD R13<<3, R3, R23
	ADD $32, R23, R24
	VLD1R (R24), [V0.D2]
	ADD R13<<3, R10, R25
	ADD $32, R25, R26
	VLD1R (R26), [V7.D2]
	ADD R13<<3, R9, R23
	ADD $32, R23, R24
	VLD1R (R24), [V8.D2]
	FMOVQ 0(R11), F9
	WORD $0x4e69cc01 // fmla v1.2d, v0.2d, v9.2d
	WORD $0x4e69cce3 // fmla v3.2d, v7.2d, v9.2d
	WORD $0x4e69cd05 // fmla v5.2d, v8.2d, v9.2d
	FMOVQ 16(R11), F9
	WORD $0x4e69cc02 // fmla v2.2d, v0.2d, v9.2d
	WORD $0x4e69cce4 // fmla v4.2d, v7.2d, v9.2d
	WORD $0x4e69cd06 // fmla v6.2d, v8.2d, v9.2d
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L20
	ADD R8<<3, R4, R9
	MOVD 160(R0), R10
	ADD R8<<3, R5, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60dc21 // fmul v1.2d, v1.2d, v0.2d
	FMOVQ F1, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60dc42 // fmul v2.2d, v2.2d, v0.2d
	FMOVQ F2, 16(R11)
	VLD1R (R3), [V0.D2]
	WORD $0x4e61cc03 // fmla v3.2d, v0.2d, v1.2d
	WORD $0x4e62cc04 // fmla v4.2d, v0.2d, v2.2d
	ADD $8, R3, R25
	VLD1R (R25), [V0.D2]
	WORD $0x4e61cc05 // fmla v5.2d, v0.2d, v1.2d
	WORD $0x4e62cc06 // fmla v6.2d, v0.2d, v2.2d
	ADD R10<<3, R9, R9
	ADD R1<<3, R11, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	FMOVQ F3, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60dc84 // fmul v4.2d, v4.2d, v0.2d
	FMOVQ F4, 16(R11)
	ADD $16, R3, R26
	VLD1R (R26), [V0.D2]
	WORD $0x4e63cc05 // fmla v5.2d, v0.2d, v3.2d
	WORD $0x4e64cc06 // fmla v6.2d, v0.2d, v4.2d
	ADD R10<<3, R9, R9
	ADD R1<<3, R11, R11
	FMOVQ 0(R9), F0
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	FMOVQ F5, 0(R11)
	FMOVQ 16(R9), F0
	WORD $0x6e60dcc6 // fmul v6.2d, v6.2d, v0.2d
	FMOVQ F6, 16(R11)
	MOVBU 560(R0), R9
	CMP $0, R9
	BEQ L21
	MOVD 568(R0), R9
	ADD R2<<3, R9, R9
	ADD R8<<3, R9, R9
	MOVD 616(R0), R10
	ADD R8<<3, R10, R10
	MOVD 592(R0), R11
	LSL $4, R7, R12
	ADD R12, R11, R11
	MOVWU 0(R11), R12
	MUL R1, R12, R12
	ADD R12<<3, R10, R12
	FMOVQ 0(R9), F0
	FMOVQ 0(R12), F7
	WORD $0x4e60cc27 // fmla v7.2d, v1.2d, v0.2d
	FMOVQ F7, 0(R12)
	FMOVQ 16(R9), F0
	FMOVQ 16(R12), F1
	WORD $0x4e60cc41 // fmla v1.2d, v2.2d, v0.2d
	FMOVQ F1, 16(R12)
	ADD R1<<3, R9, R9
	MOVWU 16(R11), R12
	MUL R1, R12, R12
	ADD R12<<3, R10, R12
	FMOVQ 0(R9), F0
	FMOVQ 0(R12), F1
	WORD $0x4e60cc61 // fmla v1.2d, v3.2d, v0.2d
	FMOVQ F1, 0(R12)
	FMOVQ 16(R9), F0
	FMOVQ 16(R12), F1
	WORD $0x4e60cc81 // fmla v1.2d, v4.2d, v0.2d
	FMOVQ F1, 16(R12)
	ADD R1<<3, R9, R9
	MOVWU 32(R11), R11
	MUL R1, R11, R11
	ADD R11<<3, R10, R10
	FMOVQ 0(R9), F0
	FMOVQ 0(R10), F1
	WORD $0x4e60cca1 // fmla v1.2d, v5.2d, v0.2d
	FMOVQ F1, 0(R10)
	FMOVQ 16(R9), F0
	FMOVQ 16(R10), F1
	WORD $0x4e60ccc1 // fmla v1.2d, v6.2d, v0.2d
	FMOVQ F1, 16(R10)
	ADD R1<<3, R9, R9
L21:
	ADD $4, R8, R8
L3:
	CMP R1, R8
	BLT L2
	MOVD 520(R0), R8
	LSL $4, R7, R9
	ADD R9, R8, R8
	MOVWU 0(R8), R9
	MOVD 8(R0), R10
	MUL R10, R9, R9
	MOVD 424(R0), R10
	ADD R9<<3, R10, R10
	MOVWU 16(R8), R9
	MOVD 8(R0), R11
	MUL R11, R9, R9
	MOVD 424(R0), R11
	ADD R9<<3, R11, R11
	MOVWU 32(R8), R8
	MOVD 8(R0), R9
	MUL R9, R8, R8
	MOVD 424(R0), R9
	ADD R8<<3, R9, R9
	MOVD $0, R8
L23:
	SUB R8, R1, R12
	CMP $16, R12
	BEQ L26
	CMP $28, R12
	BLT L25
L26:
	ADD R8<<3, R5, R12
	ADD R1<<3, R12, R13
	ADD R1<<3, R13, R14
	FMOVQ 0(R12), F0
	FMOVQ 0(R13), F1
	FMOVQ 0(R14), F2
	FMOVQ 16(R12), F3
	FMOVQ 16(R13), F4
	FMOVQ 16(R14), F5
	FMOVQ 32(R12), F6
	FMOVQ 32(R13), F7
	FMOVQ 32(R14), F8
	FMOVQ 48(R12), F9
	FMOVQ 48(R13), F10
	FMOVQ 48(R14), F11
	FMOVQ 64(R12), F12
	FMOVQ 64(R13), F13
	FMOVQ 64(R14), F14
	FMOVQ 80(R12), F15
	FMOVQ 80(R13), F16
	FMOVQ 80(R14), F17
	FMOVQ 96(R12), F18
	FMOVQ 96(R13), F19
	FMOVQ 96(R14), F20
	FMOVQ 112(R12), F21
	FMOVQ 112(R13), F22
	FMOVQ 112(R14), F23
	MOVD 280(R0), R12
	ADD R8<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L27:
	ADD R14<<3, R10, R23
	VLD1R (R23), [V24.D2]
	ADD R14<<3, R11, R24
	VLD1R (R24), [V25.D2]
	ADD R14<<3, R9, R25
	VLD1R (R25), [V26.D2]
	FMOVQ 0(R12), F27
	WORD $0x4e60cf1b // fmla v27.2d, v24.2d, v0.2d
	WORD $0x4e61cf3b // fmla v27.2d, v25.2d, v1.2d
	WORD $0x4e62cf5b // fmla v27.2d, v26.2d, v2.2d
	FMOVQ F27, 0(R12)
	FMOVQ 16(R12), F27
	WORD $0x4e63cf1b // fmla v27.2d, v24.2d, v3.2d
	WORD $0x4e64cf3b // fmla v27.2d, v25.2d, v4.2d
	WORD $0x4e65cf5b // fmla v27.2d, v26.2d, v5.2d
	FMOVQ F27, 16(R12)
	FMOVQ 32(R12), F27
	WORD $0x4e66cf1b // fmla v27.2d, v24.2d, v6.2d
	WORD $0x4e67cf3b // fmla v27.2d, v25.2d, v7.2d
	WORD $0x4e68cf5b // fmla v27.2d, v26.2d, v8.2d
	FMOVQ F27, 32(R12)
	FMOVQ 48(R12), F27
	WORD $0x4e69cf1b // fmla v27.2d, v24.2d, v9.2d
	WORD $0x4e6acf3b // fmla v27.2d, v25.2d, v10.2d
	WORD $0x4e6bcf5b // fmla v27.2d, v26.2d, v11.2d
	FMOVQ F27, 48(R12)
	FMOVQ 64(R12), F27
	WORD $0x4e6ccf1b // fmla v27.2d, v24.2d, v12.2d
	WORD $0x4e6dcf3b // fmla v27.2d, v25.2d, v13.2d
	WORD $0x4e6ecf5b // fmla v27.2d, v26.2d, v14.2d
	FMOVQ F27, 64(R12)
	FMOVQ 80(R12), F27
	WORD $0x4e6fcf1b // fmla v27.2d, v24.2d, v15.2d
	WORD $0x4e70cf3b // fmla v27.2d, v25.2d, v16.2d
	WORD $0x4e71cf5b // fmla v27.2d, v26.2d, v17.2d
	FMOVQ F27, 80(R12)
	FMOVQ 96(R12), F27
	WORD $0x4e72cf1b // fmla v27.2d, v24.2d, v18.2d
	WORD $0x4e73cf3b // fmla v27.2d, v25.2d, v19.2d
	WORD $0x4e74cf5b // fmla v27.2d, v26.2d, v20.2d
	FMOVQ F27, 96(R12)
	FMOVQ 112(R12), F27
	WORD $0x4e75cf1b // fmla v27.2d, v24.2d, v21.2d
	WORD $0x4e76cf3b // fmla v27.2d, v25.2d, v22.2d
	WORD $0x4e77cf5b // fmla v27.2d, v26.2d, v23.2d
	FMOVQ F27, 112(R12)
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L27
	ADD $16, R8, R8
	B L24
L25:
	SUB R8, R1, R12
	CMP $12, R12
	BEQ L29
	CMP $20, R12
	BLT L28
L29:
	ADD R8<<3, R5, R12
	ADD R1<<3, R12, R13
	ADD R1<<3, R13, R14
	FMOVQ 0(R12), F0
	FMOVQ 0(R13), F1
	FMOVQ 0(R14), F2
	FMOVQ 16(R12), F3
	FMOVQ 16(R13), F4
	FMOVQ 16(R14), F5
	FMOVQ 32(R12), F6
	FMOVQ 32(R13), F7
	FMOVQ 32(R14), F8
	FMOVQ 48(R12), F9
	FMOVQ 48(R13), F10
	FMOVQ 48(R14), F11
	FMOVQ 64(R12), F12
	FMOVQ 64(R13), F13
	FMOVQ 64(R14), F14
	FMOVQ 80(R12), F15
	FMOVQ 80(R13), F16
	FMOVQ 80(R14), F17
	MOVD 280(R0), R12
	ADD R8<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L30:
	ADD R14<<3, R10, R26
	VLD1R (R26), [V18.D2]
	ADD R14<<3, R11, R23
	VLD1R (R23), [V19.D2]
	ADD R14<<3, R9, R24
	VLD1R (R24), [V20.D2]
	FMOVQ 0(R12), F21
	WORD $0x4e60ce55 // fmla v21.2d, v18.2d, v0.2d
	WORD $0x4e61ce75 // fmla v21.2d, v19.2d, v1.2d
	WORD $0x4e62ce95 // fmla v21.2d, v20.2d, v2.2d
	FMOVQ F21, 0(R12)
	FMOVQ 16(R12), F21
	WORD $0x4e63ce55 // fmla v21.2d, v18.2d, v3.2d
	WORD $0x4e64ce75 // fmla v21.2d, v19.2d, v4.2d
	WORD $0x4e65ce95 // fmla v21.2d, v20.2d, v5.2d
	FMOVQ F21, 16(R12)
	FMOVQ 32(R12), F21
	WORD $0x4e66ce55 // fmla v21.2d, v18.2d, v6.2d
	WORD $0x4e67ce75 // fmla v21.2d, v19.2d, v7.2d
	WORD $0x4e68ce95 // fmla v21.2d, v20.2d, v8.2d
	FMOVQ F21, 32(R12)
	FMOVQ 48(R12), F21
	WORD $0x4e69ce55 // fmla v21.2d, v18.2d, v9.2d
	WORD $0x4e6ace75 // fmla v21.2d, v19.2d, v10.2d
	WORD $0x4e6bce95 // fmla v21.2d, v20.2d, v11.2d
	FMOVQ F21, 48(R12)
	FMOVQ 64(R12), F21
	WORD $0x4e6cce55 // fmla v21.2d, v18.2d, v12.2d
	WORD $0x4e6dce75 // fmla v21.2d, v19.2d, v13.2d
	WORD $0x4e6ece95 // fmla v21.2d, v20.2d, v14.2d
	FMOVQ F21, 64(R12)
	FMOVQ 80(R12), F21
	WORD $0x4e6fce55 // fmla v21.2d, v18.2d, v15.2d
	WORD $0x4e70ce75 // fmla v21.2d, v19.2d, v16.2d
	WORD $0x4e71ce95 // fmla v21.2d, v20.2d, v17.2d
	FMOVQ F21, 80(R12)
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L30
	ADD $12, R8, R8
	B L24
L28:
	SUB R8, R1, R12
	CMP $8, R12
	BEQ L32
	CMP $12, R12
	BLT L31
L32:
	ADD R8<<3, R5, R12
	ADD R1<<3, R12, R13
	ADD R1<<3, R13, R14
	FMOVQ 0(R12), F0
	FMOVQ 0(R13), F1
	FMOVQ 0(R14), F2
	FMOVQ 16(R12), F3
	FMOVQ 16(R13), F4
	FMOVQ 16(R14), F5
	FMOVQ 32(R12), F6
	FMOVQ 32(R13), F7
	FMOVQ 32(R14), F8
	FMOVQ 48(R12), F9
	FMOVQ 48(R13), F10
	FMOVQ 48(R14), F11
	MOVD 280(R0), R12
	ADD R8<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L33:
	ADD R14<<3, R10, R25
	VLD1R (R25), [V12.D2]
	ADD R14<<3, R11, R26
	VLD1R (R26), [V13.D2]
	ADD R14<<3, R9, R23
	VLD1R (R23), [V14.D2]
	FMOVQ 0(R12), F15
	WORD $0x4e60cd8f // fmla v15.2d, v12.2d, v0.2d
	WORD $0x4e61cdaf // fmla v15.2d, v13.2d, v1.2d
	WORD $0x4e62cdcf // fmla v15.2d, v14.2d, v2.2d
	FMOVQ F15, 0(R12)
	FMOVQ 16(R12), F15
	WORD $0x4e63cd8f // fmla v15.2d, v12.2d, v3.2d
	WORD $0x4e64cdaf // fmla v15.2d, v13.2d, v4.2d
	WORD $0x4e65cdcf // fmla v15.2d, v14.2d, v5.2d
	FMOVQ F15, 16(R12)
	FMOVQ 32(R12), F15
	WORD $0x4e66cd8f // fmla v15.2d, v12.2d, v6.2d
	WORD $0x4e67cdaf // fmla v15.2d, v13.2d, v7.2d
	WORD $0x4e68cdcf // fmla v15.2d, v14.2d, v8.2d
	FMOVQ F15, 32(R12)
	FMOVQ 48(R12), F15
	WORD $0x4e69cd8f // fmla v15.2d, v12.2d, v9.2d
	WORD $0x4e6acdaf // fmla v15.2d, v13.2d, v10.2d
	WORD $0x4e6bcdcf // fmla v15.2d, v14.2d, v11.2d
	FMOVQ F15, 48(R12)
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L33
	ADD $8, R8, R8
	B L24
L31:
	ADD R8<<3, R5, R12
	ADD R1<<3, R12, R13
	ADD R1<<3, R13, R14
	FMOVQ 0(R12), F0
	FMOVQ 0(R13), F1
	FMOVQ 0(R14), F2
	FMOVQ 16(R12), F3
	FMOVQ 16(R13), F4
	FMOVQ 16(R14), F5
	MOVD 280(R0), R12
	ADD R8<<3, R12, R12
	MOVD 0(R0), R13
	MOVD $0, R14
L35:
	ADD R14<<3, R10, R24
	VLD1R (R24), [V6.D2]
	ADD R14<<3, R11, R25
	VLD1R (R25), [V7.D2]
	ADD R14<<3, R9, R26
	VLD1R (R26), [V8.D2]
	FMOVQ 0(R12), F9
	WORD $0x4e60ccc9 // fmla v9.2d, v6.2d, v0.2d
	WORD $0x4e61cce9 // fmla v9.2d, v7.2d, v1.2d
	WORD $0x4e62cd09 // fmla v9.2d, v8.2d, v2.2d
	FMOVQ F9, 0(R12)
	FMOVQ 16(R12), F9
	WORD $0x4e63ccc9 // fmla v9.2d, v6.2d, v3.2d
	WORD $0x4e64cce9 // fmla v9.2d, v7.2d, v4.2d
	WORD $0x4e65cd09 // fmla v9.2d, v8.2d, v5.2d
	FMOVQ F9, 16(R12)
	ADD R1<<3, R12, R12
	ADD $1, R14, R14
	CMP R13, R14
	BLT L35
	ADD $4, R8, R8
L24:
	CMP R1, R8
	BLT L23
	MOVD 8(R0), R8
	MOVD $3, R23
	MUL R23, R8, R8
	ADD $4, R8, R8
	ADD R8<<3, R3, R3
	MOVD $3, R23
	MUL R23, R1, R8
	ADD R8, R2, R2
	MOVD 552(R0), R8
	MOVD $3, R23
	MUL R23, R8, R8
	ADD R8<<3, R5, R5
	MOVD 160(R0), R8
	MOVD $3, R23
	MUL R23, R8, R8
	ADD R8<<3, R4, R4
	ADD $3, R7, R7
	CMP R6, R7
	BLT L1
	RET

TEXT ·packScalarNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVD 312(R0), R1
	MOVD 16(R0), R2
	MOVD 360(R0), R3
	MOVD 208(R0), R4
	VLD1R (R4), [V0.D2]
	MOVD 304(R0), R0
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
	WORD $0x4e62cc1f // fmla v31.2d, v0.2d, v2.2d
	VMOV V31.B16, V2.B16
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVD F2, 0(R3)
	ADD $8, R1, R25
	VLD1R (R25), [V2.D2]
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	FMOVD F2, 8(R3)
	ADD $16, R3, R3
	ADD $1, R4, R4
	CMP R0, R4
	BLT L1
	RET

TEXT ·scalarNEON(SB), 0, $8-8
	MOVD p+0(FP), R0
	MOVD 304(R0), R1
	LSL $1, R1, R1
	MOVD 192(R0), R2
	MOVD $0, R3
L1:
	SUB R3, R2, R4
	CMP $16, R4
	BEQ L4
	CMP $28, R4
	BLT L3
L4:
	MOVD 280(R0), R4
	ADD R3<<3, R4, R4
	MOVD 384(R0), R5
	ADD R3<<3, R5, R5
	MOVD 640(R0), R6
	ADD R3<<3, R6, R6
	MOVD 360(R0), R7
	MOVD 232(R0), R8
	ADD R3<<3, R8, R8
	FMOVQ 0(R8), F0
	FMOVQ 16(R8), F1
	FMOVQ 32(R8), F2
	FMOVQ 48(R8), F3
	FMOVQ 64(R8), F4
	FMOVQ 80(R8), F5
	FMOVQ 96(R8), F6
	FMOVQ 112(R8), F7
	MOVD $4607182418800017408, R8
	VDUP R8, V8.D2
	MOVD 256(R0), R8
	ADD R3<<3, R8, R8
	FMOVQ 0(R8), F9
	WORD $0x6e69dc09 // fmul v9.2d, v0.2d, v9.2d
	WORD $0x4ee9d509 // fsub v9.2d, v8.2d, v9.2d
	FMOVQ F9, 0(R5)
	FMOVQ 0(R4), F9
	WORD $0x6e60fd29 // fdiv v9.2d, v9.2d, v0.2d
	VMOVI $0, V10.B16
	FMOVQ 16(R8), F11
	WORD $0x6e6bdc2b // fmul v11.2d, v1.2d, v11.2d
	WORD $0x4eebd50b // fsub v11.2d, v8.2d, v11.2d
	FMOVQ F11, 16(R5)
	FMOVQ 16(R4), F11
	WORD $0x6e61fd6b // fdiv v11.2d, v11.2d, v1.2d
	VMOVI $0, V12.B16
	FMOVQ 32(R8), F13
	WORD $0x6e6ddc4d // fmul v13.2d, v2.2d, v13.2d
	WORD $0x4eedd50d // fsub v13.2d, v8.2d, v13.2d
	FMOVQ F13, 32(R5)
	FMOVQ 32(R4), F13
	WORD $0x6e62fdad // fdiv v13.2d, v13.2d, v2.2d
	VMOVI $0, V14.B16
	FMOVQ 48(R8), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	WORD $0x4eefd50f // fsub v15.2d, v8.2d, v15.2d
	FMOVQ F15, 48(R5)
	FMOVQ 48(R4), F15
	WORD $0x6e63fdef // fdiv v15.2d, v15.2d, v3.2d
	VMOVI $0, V16.B16
	FMOVQ 64(R8), F17
	WORD $0x6e71dc91 // fmul v17.2d, v4.2d, v17.2d
	WORD $0x4ef1d511 // fsub v17.2d, v8.2d, v17.2d
	FMOVQ F17, 64(R5)
	FMOVQ 64(R4), F17
	WORD $0x6e64fe31 // fdiv v17.2d, v17.2d, v4.2d
	VMOVI $0, V18.B16
	FMOVQ 80(R8), F19
	WORD $0x6e73dcb3 // fmul v19.2d, v5.2d, v19.2d
	WORD $0x4ef3d513 // fsub v19.2d, v8.2d, v19.2d
	FMOVQ F19, 80(R5)
	FMOVQ 80(R4), F19
	WORD $0x6e65fe73 // fdiv v19.2d, v19.2d, v5.2d
	VMOVI $0, V20.B16
	FMOVQ 96(R8), F21
	WORD $0x6e75dcd5 // fmul v21.2d, v6.2d, v21.2d
	WORD $0x4ef5d515 // fsub v21.2d, v8.2d, v21.2d
	FMOVQ F21, 96(R5)
	FMOVQ 96(R4), F21
	WORD $0x6e66feb5 // fdiv v21.2d, v21.2d, v6.2d
	VMOVI $0, V22.B16
	FMOVQ 112(R8), F23
	WORD $0x6e77dcf7 // fmul v23.2d, v7.2d, v23.2d
	WORD $0x4ef7d517 // fsub v23.2d, v8.2d, v23.2d
	FMOVQ F23, 112(R5)
	FMOVQ 112(R4), F8
	WORD $0x6e67fd08 // fdiv v8.2d, v8.2d, v7.2d
	VMOVI $0, V23.B16
	MOVBU 560(R0), R8
	CMP $0, R8
	BEQ L5
	MOVD $0, R8
L7:
	ADD R8<<3, R7, R23
	VLD1R (R23), [V24.D2]
	ADD $8, R23, R24
	VLD1R (R24), [V25.D2]
	FMOVQ 0(R5), F26
	WORD $0x4e78cc1a // fmla v26.2d, v0.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e69cf5f // fmla v31.2d, v26.2d, v9.2d
	VMOV V31.B16, V9.B16
	WORD $0x4e69d54a // fadd v10.2d, v10.2d, v9.2d
	FMOVQ 16(R5), F26
	WORD $0x4e78cc3a // fmla v26.2d, v1.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e6bcf5f // fmla v31.2d, v26.2d, v11.2d
	VMOV V31.B16, V11.B16
	WORD $0x4e6bd58c // fadd v12.2d, v12.2d, v11.2d
	FMOVQ 32(R5), F26
	WORD $0x4e78cc5a // fmla v26.2d, v2.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e6dcf5f // fmla v31.2d, v26.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4e6dd5ce // fadd v14.2d, v14.2d, v13.2d
	FMOVQ 48(R5), F26
	WORD $0x4e78cc7a // fmla v26.2d, v3.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e6fcf5f // fmla v31.2d, v26.2d, v15.2d
	VMOV V31.B16, V15.B16
	WORD $0x4e6fd610 // fadd v16.2d, v16.2d, v15.2d
	FMOVQ 64(R5), F26
	WORD $0x4e78cc9a // fmla v26.2d, v4.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e71cf5f // fmla v31.2d, v26.2d, v17.2d
	VMOV V31.B16, V17.B16
	WORD $0x4e71d652 // fadd v18.2d, v18.2d, v17.2d
	FMOVQ 80(R5), F26
	WORD $0x4e78ccba // fmla v26.2d, v5.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e73cf5f // fmla v31.2d, v26.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4e73d694 // fadd v20.2d, v20.2d, v19.2d
	FMOVQ 96(R5), F26
	WORD $0x4e78ccda // fmla v26.2d, v6.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e75cf5f // fmla v31.2d, v26.2d, v21.2d
	VMOV V31.B16, V21.B16
	WORD $0x4e75d6d6 // fadd v22.2d, v22.2d, v21.2d
	FMOVQ 112(R5), F26
	WORD $0x4e78ccfa // fmla v26.2d, v7.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e68cf5f // fmla v31.2d, v26.2d, v8.2d
	VMOV V31.B16, V8.B16
	WORD $0x4e68d6f7 // fadd v23.2d, v23.2d, v8.2d
	ADD $2, R8, R8
	CMP R1, R8
	BLT L7
	B L6
L5:
	MOVD $0, R8
L8:
	ADD R8<<3, R7, R25
	VLD1R (R25), [V24.D2]
	ADD $8, R25, R26
	VLD1R (R26), [V25.D2]
	FMOVQ 0(R5), F26
	WORD $0x4e78cc1a // fmla v26.2d, v0.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e69cf5f // fmla v31.2d, v26.2d, v9.2d
	VMOV V31.B16, V9.B16
	FMOVQ 16(R5), F26
	WORD $0x4e78cc3a // fmla v26.2d, v1.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e6bcf5f // fmla v31.2d, v26.2d, v11.2d
	VMOV V31.B16, V11.B16
	FMOVQ 32(R5), F26
	WORD $0x4e78cc5a // fmla v26.2d, v2.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e6dcf5f // fmla v31.2d, v26.2d, v13.2d
	VMOV V31.B16, V13.B16
	FMOVQ 48(R5), F26
	WORD $0x4e78cc7a // fmla v26.2d, v3.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e6fcf5f // fmla v31.2d, v26.2d, v15.2d
	VMOV V31.B16, V15.B16
	FMOVQ 64(R5), F26
	WORD $0x4e78cc9a // fmla v26.2d, v4.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e71cf5f // fmla v31.2d, v26.2d, v17.2d
	VMOV V31.B16, V17.B16
	FMOVQ 80(R5), F26
	WORD $0x4e78ccba // fmla v26.2d, v5.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e73cf5f // fmla v31.2d, v26.2d, v19.2d
	VMOV V31.B16, V19.B16
	FMOVQ 96(R5), F26
	WORD $0x4e78ccda // fmla v26.2d, v6.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e75cf5f // fmla v31.2d, v26.2d, v21.2d
	VMOV V31.B16, V21.B16
	FMOVQ 112(R5), F26
	WORD $0x4e78ccfa // fmla v26.2d, v7.2d, v24.2d
	VMOV V25.B16, V31.B16
	WORD $0x4e68cf5f // fmla v31.2d, v26.2d, v8.2d
	VMOV V31.B16, V8.B16
	ADD $2, R8, R8
	CMP R1, R8
	BLT L8
L6:
	WORD $0x6e60dd29 // fmul v9.2d, v9.2d, v0.2d
	FMOVQ F9, 0(R4)
	FMOVQ 0(R6), F9
	WORD $0x4e60cd49 // fmla v9.2d, v10.2d, v0.2d
	FMOVQ F9, 0(R6)
	WORD $0x6e61dd6b // fmul v11.2d, v11.2d, v1.2d
	FMOVQ F11, 16(R4)
	FMOVQ 16(R6), F0
	WORD $0x4e61cd80 // fmla v0.2d, v12.2d, v1.2d
	FMOVQ F0, 16(R6)
	WORD $0x6e62ddad // fmul v13.2d, v13.2d, v2.2d
	FMOVQ F13, 32(R4)
	FMOVQ 32(R6), F0
	WORD $0x4e62cdc0 // fmla v0.2d, v14.2d, v2.2d
	FMOVQ F0, 32(R6)
	WORD $0x6e63ddef // fmul v15.2d, v15.2d, v3.2d
	FMOVQ F15, 48(R4)
	FMOVQ 48(R6), F0
	WORD $0x4e63ce00 // fmla v0.2d, v16.2d, v3.2d
	FMOVQ F0, 48(R6)
	WORD $0x6e64de31 // fmul v17.2d, v17.2d, v4.2d
	FMOVQ F17, 64(R4)
	FMOVQ 64(R6), F0
	WORD $0x4e64ce40 // fmla v0.2d, v18.2d, v4.2d
	FMOVQ F0, 64(R6)
	WORD $0x6e65de73 // fmul v19.2d, v19.2d, v5.2d
	FMOVQ F19, 80(R4)
	FMOVQ 80(R6), F0
	WORD $0x4e65ce80 // fmla v0.2d, v20.2d, v5.2d
	FMOVQ F0, 80(R6)
	WORD $0x6e66deb5 // fmul v21.2d, v21.2d, v6.2d
	FMOVQ F21, 96(R4)
	FMOVQ 96(R6), F0
	WORD $0x4e66cec0 // fmla v0.2d, v22.2d, v6.2d
	FMOVQ F0, 96(R6)
	WORD $0x6e67dd08 // fmul v8.2d, v8.2d, v7.2d
	FMOVQ F8, 112(R4)
	FMOVQ 112(R6), F0
	WORD $0x4e67cee0 // fmla v0.2d, v23.2d, v7.2d
	FMOVQ F0, 112(R6)
	ADD $16, R3, R3
	B L2
L3:
	SUB R3, R2, R4
	CMP $12, R4
	BEQ L10
	CMP $20, R4
	BLT L9
L10:
	MOVD 280(R0), R4
	ADD R3<<3, R4, R4
	MOVD 384(R0), R5
	ADD R3<<3, R5, R5
	MOVD 640(R0), R6
	ADD R3<<3, R6, R6
	MOVD 360(R0), R7
	MOVD 232(R0), R8
	ADD R3<<3, R8, R8
	FMOVQ 0(R8), F0
	FMOVQ 16(R8), F1
	FMOVQ 32(R8), F2
	FMOVQ 48(R8), F3
	FMOVQ 64(R8), F4
	FMOVQ 80(R8), F5
	MOVD $4607182418800017408, R8
	VDUP R8, V6.D2
	MOVD 256(R0), R8
	ADD R3<<3, R8, R8
	FMOVQ 0(R8), F7
	WORD $0x6e67dc07 // fmul v7.2d, v0.2d, v7.2d
	WORD $0x4ee7d4c7 // fsub v7.2d, v6.2d, v7.2d
	FMOVQ F7, 0(R5)
	FMOVQ 0(R4), F7
	WORD $0x6e60fce7 // fdiv v7.2d, v7.2d, v0.2d
	VMOVI $0, V8.B16
	FMOVQ 16(R8), F9
	WORD $0x6e69dc29 // fmul v9.2d, v1.2d, v9.2d
	WORD $0x4ee9d4c9 // fsub v9.2d, v6.2d, v9.2d
	FMOVQ F9, 16(R5)
	FMOVQ 16(R4), F9
	WORD $0x6e61fd29 // fdiv v9.2d, v9.2d, v1.2d
	VMOVI $0, V10.B16
	FMOVQ 32(R8), F11
	WORD $0x6e6bdc4b // fmul v11.2d, v2.2d, v11.2d
	WORD $0x4eebd4cb // fsub v11.2d, v6.2d, v11.2d
	FMOVQ F11, 32(R5)
	FMOVQ 32(R4), F11
	WORD $0x6e62fd6b // fdiv v11.2d, v11.2d, v2.2d
	VMOVI $0, V12.B16
	FMOVQ 48(R8), F13
	WORD $0x6e6ddc6d // fmul v13.2d, v3.2d, v13.2d
	WORD $0x4eedd4cd // fsub v13.2d, v6.2d, v13.2d
	FMOVQ F13, 48(R5)
	FMOVQ 48(R4), F13
	WORD $0x6e63fdad // fdiv v13.2d, v13.2d, v3.2d
	VMOVI $0, V14.B16
	FMOVQ 64(R8), F15
	WORD $0x6e6fdc8f // fmul v15.2d, v4.2d, v15.2d
	WORD $0x4eefd4cf // fsub v15.2d, v6.2d, v15.2d
	FMOVQ F15, 64(R5)
	FMOVQ 64(R4), F15
	WORD $0x6e64fdef // fdiv v15.2d, v15.2d, v4.2d
	VMOVI $0, V16.B16
	FMOVQ 80(R8), F17
	WORD $0x6e71dcb1 // fmul v17.2d, v5.2d, v17.2d
	WORD $0x4ef1d4d1 // fsub v17.2d, v6.2d, v17.2d
	FMOVQ F17, 80(R5)
	FMOVQ 80(R4), F6
	WORD $0x6e65fcc6 // fdiv v6.2d, v6.2d, v5.2d
	VMOVI $0, V17.B16
	MOVBU 560(R0), R8
	CMP $0, R8
	BEQ L11
	MOVD $0, R8
L13:
	ADD R8<<3, R7, R23
	VLD1R (R23), [V18.D2]
	ADD $8, R23, R24
	VLD1R (R24), [V19.D2]
	FMOVQ 0(R5), F20
	WORD $0x4e72cc14 // fmla v20.2d, v0.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e67ce9f // fmla v31.2d, v20.2d, v7.2d
	VMOV V31.B16, V7.B16
	WORD $0x4e67d508 // fadd v8.2d, v8.2d, v7.2d
	FMOVQ 16(R5), F20
	WORD $0x4e72cc34 // fmla v20.2d, v1.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e69ce9f // fmla v31.2d, v20.2d, v9.2d
	VMOV V31.B16, V9.B16
	WORD $0x4e69d54a // fadd v10.2d, v10.2d, v9.2d
	FMOVQ 32(R5), F20
	WORD $0x4e72cc54 // fmla v20.2d, v2.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e6bce9f // fmla v31.2d, v20.2d, v11.2d
	VMOV V31.B16, V11.B16
	WORD $0x4e6bd58c // fadd v12.2d, v12.2d, v11.2d
	FMOVQ 48(R5), F20
	WORD $0x4e72cc74 // fmla v20.2d, v3.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e6dce9f // fmla v31.2d, v20.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4e6dd5ce // fadd v14.2d, v14.2d, v13.2d
	FMOVQ 64(R5), F20
	WORD $0x4e72cc94 // fmla v20.2d, v4.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e6fce9f // fmla v31.2d, v20.2d, v15.2d
	VMOV V31.B16, V15.B16
	WORD $0x4e6fd610 // fadd v16.2d, v16.2d, v15.2d
	FMOVQ 80(R5), F20
	WORD $0x4e72ccb4 // fmla v20.2d, v5.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e66ce9f // fmla v31.2d, v20.2d, v6.2d
	VMOV V31.B16, V6.B16
	WORD $0x4e66d631 // fadd v17.2d, v17.2d, v6.2d
	ADD $2, R8, R8
	CMP R1, R8
	BLT L13
	B L12
L11:
	MOVD $0, R8
L14:
	ADD R8<<3, R7, R25
	VLD1R (R25), [V18.D2]
	ADD $8, R25, R26
	VLD1R (R26), [V19.D2]
	FMOVQ 0(R5), F20
	WORD $0x4e72cc14 // fmla v20.2d, v0.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e67ce9f // fmla v31.2d, v20.2d, v7.2d
	VMOV V31.B16, V7.B16
	FMOVQ 16(R5), F20
	WORD $0x4e72cc34 // fmla v20.2d, v1.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e69ce9f // fmla v31.2d, v20.2d, v9.2d
	VMOV V31.B16, V9.B16
	FMOVQ 32(R5), F20
	WORD $0x4e72cc54 // fmla v20.2d, v2.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e6bce9f // fmla v31.2d, v20.2d, v11.2d
	VMOV V31.B16, V11.B16
	FMOVQ 48(R5), F20
	WORD $0x4e72cc74 // fmla v20.2d, v3.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e6dce9f // fmla v31.2d, v20.2d, v13.2d
	VMOV V31.B16, V13.B16
	FMOVQ 64(R5), F20
	WORD $0x4e72cc94 // fmla v20.2d, v4.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e6fce9f // fmla v31.2d, v20.2d, v15.2d
	VMOV V31.B16, V15.B16
	FMOVQ 80(R5), F20
	WORD $0x4e72ccb4 // fmla v20.2d, v5.2d, v18.2d
	VMOV V19.B16, V31.B16
	WORD $0x4e66ce9f // fmla v31.2d, v20.2d, v6.2d
	VMOV V31.B16, V6.B16
	ADD $2, R8, R8
	CMP R1, R8
	BLT L14
L12:
	WORD $0x6e60dce7 // fmul v7.2d, v7.2d, v0.2d
	FMOVQ F7, 0(R4)
	FMOVQ 0(R6), F7
	WORD $0x4e60cd07 // fmla v7.2d, v8.2d, v0.2d
	FMOVQ F7, 0(R6)
	WORD $0x6e61dd29 // fmul v9.2d, v9.2d, v1.2d
	FMOVQ F9, 16(R4)
	FMOVQ 16(R6), F0
	WORD $0x4e61cd40 // fmla v0.2d, v10.2d, v1.2d
	FMOVQ F0, 16(R6)
	WORD $0x6e62dd6b // fmul v11.2d, v11.2d, v2.2d
	FMOVQ F11, 32(R4)
	FMOVQ 32(R6), F0
	WORD $0x4e62cd80 // fmla v0.2d, v12.2d, v2.2d
	FMOVQ F0, 32(R6)
	WORD $0x6e63ddad // fmul v13.2d, v13.2d, v3.2d
	FMOVQ F13, 48(R4)
	FMOVQ 48(R6), F0
	WORD $0x4e63cdc0 // fmla v0.2d, v14.2d, v3.2d
	FMOVQ F0, 48(R6)
	WORD $0x6e64ddef // fmul v15.2d, v15.2d, v4.2d
	FMOVQ F15, 64(R4)
	FMOVQ 64(R6), F0
	WORD $0x4e64ce00 // fmla v0.2d, v16.2d, v4.2d
	FMOVQ F0, 64(R6)
	WORD $0x6e65dcc6 // fmul v6.2d, v6.2d, v5.2d
	FMOVQ F6, 80(R4)
	FMOVQ 80(R6), F0
	WORD $0x4e65ce20 // fmla v0.2d, v17.2d, v5.2d
	FMOVQ F0, 80(R6)
	ADD $12, R3, R3
	B L2
L9:
	SUB R3, R2, R4
	CMP $8, R4
	BEQ L16
	CMP $12, R4
	BLT L15
L16:
	MOVD 280(R0), R4
	ADD R3<<3, R4, R4
	MOVD 384(R0), R5
	ADD R3<<3, R5, R5
	MOVD 640(R0), R6
	ADD R3<<3, R6, R6
	MOVD 360(R0), R7
	MOVD 232(R0), R8
	ADD R3<<3, R8, R8
	FMOVQ 0(R8), F0
	FMOVQ 16(R8), F1
	FMOVQ 32(R8), F2
	FMOVQ 48(R8), F3
	MOVD $4607182418800017408, R8
	VDUP R8, V4.D2
	MOVD 256(R0), R8
	ADD R3<<3, R8, R8
	FMOVQ 0(R8), F5
	WORD $0x6e65dc05 // fmul v5.2d, v0.2d, v5.2d
	WORD $0x4ee5d485 // fsub v5.2d, v4.2d, v5.2d
	FMOVQ F5, 0(R5)
	FMOVQ 0(R4), F5
	WORD $0x6e60fca5 // fdiv v5.2d, v5.2d, v0.2d
	VMOVI $0, V6.B16
	FMOVQ 16(R8), F7
	WORD $0x6e67dc27 // fmul v7.2d, v1.2d, v7.2d
	WORD $0x4ee7d487 // fsub v7.2d, v4.2d, v7.2d
	FMOVQ F7, 16(R5)
	FMOVQ 16(R4), F7
	WORD $0x6e61fce7 // fdiv v7.2d, v7.2d, v1.2d
	VMOVI $0, V8.B16
	FMOVQ 32(R8), F9
	WORD $0x6e69dc49 // fmul v9.2d, v2.2d, v9.2d
	WORD $0x4ee9d489 // fsub v9.2d, v4.2d, v9.2d
	FMOVQ F9, 32(R5)
	FMOVQ 32(R4), F9
	WORD $0x6e62fd29 // fdiv v9.2d, v9.2d, v2.2d
	VMOVI $0, V10.B16
	FMOVQ 48(R8), F11
	WORD $0x6e6bdc6b // fmul v11.2d, v3.2d, v11.2d
	WORD $0x4eebd48b // fsub v11.2d, v4.2d, v11.2d
	FMOVQ F11, 48(R5)
	FMOVQ 48(R4), F4
	WORD $0x6e63fc84 // fdiv v4.2d, v4.2d, v3.2d
	VMOVI $0, V11.B16
	MOVBU 560(R0), R8
	CMP $0, R8
	BEQ L17
	MOVD $0, R8
L19:
	ADD R8<<3, R7, R23
	VLD1R (R23), [V12.D2]
	ADD $8, R23, R24
	VLD1R (R24), [V13.D2]
	FMOVQ 0(R5), F14
	WORD $0x4e6ccc0e // fmla v14.2d, v0.2d, v12.2d
	VMOV V13.B16, V31.B16
	WORD $0x4e65cddf // fmla v31.2d, v14.2d, v5.2d
	VMOV V31.B16, V5.B16
	WORD $0x4e65d4c6 // fadd v6.2d, v6.2d, v5.2d
	FMOVQ 16(R5), F14
	WORD $0x4e6ccc2e // fmla v14.2d, v1.2d, v12.2d
	VMOV V13.B16, V31.B16
	WORD $0x4e67cddf // fmla v31.2d, v14.2d, v7.2d
	VMOV V31.B16, V7.B16
	WORD $0x4e67d508 // fadd v8.2d, v8.2d, v7.2d
	FMOVQ 32(R5), F14
	WORD $0x4e6ccc4e // fmla v14.2d, v2.2d, v12.2d
	VMOV V13.B16, V31.B16
	WORD $0x4e69cddf // fmla v31.2d, v14.2d, v9.2d
	VMOV V31.B16, V9.B16
	WORD $0x4e69d54a // fadd v10.2d, v10.2d, v9.2d
	FMOVQ 48(R5), F14
	WORD $0x4e6ccc6e // fmla v14.2d, v3.2d, v12.2d
	VMOV V13.B16, V31.B16
	WORD $0x4e64cddf // fmla v31.2d, v14.2d, v4.2d
	VMOV V31.B16, V4.B16
	WORD $0x4e64d56b // fadd v11.2d, v11.2d, v4.2d
	ADD $2, R8, R8
	CMP R1, R8
	BLT L19
	B L18
L17:
	MOVD $0, R8
L20:
	ADD R8<<3, R7, R25
	VLD1R (R25), [V12.D2]
	ADD $8, R25, R26
	VLD1R (R26), [V13.D2]
	FMOVQ 0(R5), F14
	WORD $0x4e6ccc0e // fmla v14.2d, v0.2d, v12.2d
	VMOV V13.B16, V31.B16
	WORD $0x4e65cddf // fmla v31.2d, v14.2d, v5.2d
	VMOV V31.B16, V5.B16
	FMOVQ 16(R5), F14
	WORD $0x4e6ccc2e // fmla v14.2d, v1.2d, v12.2d
	VMOV V13.B16, V31.B16
	WORD $0x4e67cddf // fmla v31.2d, v14.2d, v7.2d
	VMOV V31.B16, V7.B16
	FMOVQ 32(R5), F14
	WORD $0x4e6ccc4e // fmla v14.2d, v2.2d, v12.2d
	VMOV V13.B16, V31.B16
	WORD $0x4e69cddf // fmla v31.2d, v14.2d, v9.2d
	VMOV V31.B16, V9.B16
	FMOVQ 48(R5), F14
	WORD $0x4e6ccc6e // fmla v14.2d, v3.2d, v12.2d
	VMOV V13.B16, V31.B16
	WORD $0x4e64cddf // fmla v31.2d, v14.2d, v4.2d
	VMOV V31.B16, V4.B16
	ADD $2, R8, R8
	CMP R1, R8
	BLT L20
L18:
	WORD $0x6e60dca5 // fmul v5.2d, v5.2d, v0.2d
	FMOVQ F5, 0(R4)
	FMOVQ 0(R6), F5
	WORD $0x4e60ccc5 // fmla v5.2d, v6.2d, v0.2d
	FMOVQ F5, 0(R6)
	WORD $0x6e61dce7 // fmul v7.2d, v7.2d, v1.2d
	FMOVQ F7, 16(R4)
	FMOVQ 16(R6), F0
	WORD $0x4e61cd00 // fmla v0.2d, v8.2d, v1.2d
	FMOVQ F0, 16(R6)
	WORD $0x6e62dd29 // fmul v9.2d, v9.2d, v2.2d
	FMOVQ F9, 32(R4)
	FMOVQ 32(R6), F0
	WORD $0x4e62cd40 // fmla v0.2d, v10.2d, v2.2d
	FMOVQ F0, 32(R6)
	WORD $0x6e63dc84 // fmul v4.2d, v4.2d, v3.2d
	FMOVQ F4, 48(R4)
	FMOVQ 48(R6), F0
	WORD $0x4e63cd60 // fmla v0.2d, v11.2d, v3.2d
	FMOVQ F0, 48(R6)
	ADD $8, R3, R3
	B L2
L15:
	MOVD 280(R0), R4
	ADD R3<<3, R4, R4
	MOVD 384(R0), R5
	ADD R3<<3, R5, R5
	MOVD 640(R0), R6
	ADD R3<<3, R6, R6
	MOVD 360(R0), R7
	MOVD 232(R0), R8
	ADD R3<<3, R8, R8
	FMOVQ 0(R8), F0
	FMOVQ 16(R8), F1
	MOVD $4607182418800017408, R8
	VDUP R8, V2.D2
	MOVD 256(R0), R8
	ADD R3<<3, R8, R8
	FMOVQ 0(R8), F3
	WORD $0x6e63dc03 // fmul v3.2d, v0.2d, v3.2d
	WORD $0x4ee3d443 // fsub v3.2d, v2.2d, v3.2d
	FMOVQ F3, 0(R5)
	FMOVQ 0(R4), F3
	WORD $0x6e60fc63 // fdiv v3.2d, v3.2d, v0.2d
	VMOVI $0, V4.B16
	FMOVQ 16(R8), F5
	WORD $0x6e65dc25 // fmul v5.2d, v1.2d, v5.2d
	WORD $0x4ee5d445 // fsub v5.2d, v2.2d, v5.2d
	FMOVQ F5, 16(R5)
	FMOVQ 16(R4), F2
	WORD $0x6e61fc42 // fdiv v2.2d, v2.2d, v1.2d
	VMOVI $0, V5.B16
	MOVBU 560(R0), R8
	CMP $0, R8
	BEQ L22
	MOVD $0, R8
L24:
	ADD R8<<3, R7, R23
	VLD1R (R23), [V6.D2]
	ADD $8, R23, R24
	VLD1R (R24), [V7.D2]
	FMOVQ 0(R5), F8
	WORD $0x4e66cc08 // fmla v8.2d, v0.2d, v6.2d
	VMOV V7.B16, V31.B16
	WORD $0x4e63cd1f // fmla v31.2d, v8.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e63d484 // fadd v4.2d, v4.2d, v3.2d
	FMOVQ 16(R5), F8
	WORD $0x4e66cc28 // fmla v8.2d, v1.2d, v6.2d
	VMOV V7.B16, V31.B16
	WORD $0x4e62cd1f // fmla v31.2d, v8.2d, v2.2d
	VMOV V31.B16, V2.B16
	WORD $0x4e62d4a5 // fadd v5.2d, v5.2d, v2.2d
	ADD $2, R8, R8
	CMP R1, R8
	BLT L24
	B L23
L22:
	MOVD $0, R8
L25:
	ADD R8<<3, R7, R25
	VLD1R (R25), [V6.D2]
	ADD $8, R25, R26
	VLD1R (R26), [V7.D2]
	FMOVQ 0(R5), F8
	WORD $0x4e66cc08 // fmla v8.2d, v0.2d, v6.2d
	VMOV V7.B16, V31.B16
	WORD $0x4e63cd1f // fmla v31.2d, v8.2d, v3.2d
	VMOV V31.B16, V3.B16
	FMOVQ 16(R5), F8
	WORD $0x4e66cc28 // fmla v8.2d, v1.2d, v6.2d
	VMOV V7.B16, V31.B16
	WORD $0x4e62cd1f // fmla v31.2d, v8.2d, v2.2d
	VMOV V31.B16, V2.B16
	ADD $2, R8, R8
	CMP R1, R8
	BLT L25
L23:
	WORD $0x6e60dc63 // fmul v3.2d, v3.2d, v0.2d
	FMOVQ F3, 0(R4)
	FMOVQ 0(R6), F3
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ F3, 0(R6)
	WORD $0x6e61dc42 // fmul v2.2d, v2.2d, v1.2d
	FMOVQ F2, 16(R4)
	FMOVQ 16(R6), F0
	WORD $0x4e61cca0 // fmla v0.2d, v5.2d, v1.2d
	FMOVQ F0, 16(R6)
	ADD $4, R3, R3
L2:
	CMP R2, R3
	BLT L1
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
	VLD1R (R23), [V2.D2]
	ADD R1<<3, R6, R9
	ADD R1<<3, R0, R10
	MOVD $0, R11
L2:
	ADD R11<<3, R2, R24
	FMOVQ 0(R24), F3
	WORD $0x6e63dc43 // fmul v3.2d, v2.2d, v3.2d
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
	WORD $0x6e63dc43 // fmul v3.2d, v2.2d, v3.2d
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
	MOVD 384(R0), R2
	ADD R1<<3, R2, R2
	MOVD 568(R0), R3
	MOVD 592(R0), R4
	MOVD 304(R0), R5
	MOVD $0, R6
L1:
	MOVWU 0(R4), R7
	MUL R1, R7, R7
	MOVD 616(R0), R8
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

// On the stack: 4 integers and 0 vectors.
TEXT ·denseNEON(SB), 0, $32-8
	MOVD p+0(FP), R0
	MOVBU 664(R0), R1
	MOVBU 544(R0), R2
	MUL R2, R1, R1
	CMP $0, R1
	BNE L1
	MOVD 520(R0), R1
	MOVWU 0(R1), R1
	MOVD 8(R0), R2
	MUL R2, R1, R1
	MOVD 424(R0), R2
	ADD R1<<3, R2, R2
	MOVD 192(R0), R1
	MOVD 304(R0), R3
	MOVD $0, R4
	MOVD 312(R0), R5
	MOVD 136(R0), R6
	ADD $1, R3, R7
	MOVD R7, 8(RSP)
	MOVD $0, R7
L3:
	MOVWU 16(R5), R8
	MOVD 8(R0), R9
	MUL R9, R8, R8
	MOVD 16(R0), R9
	ADD R8<<3, R9, R9
	MOVWU 20(R5), R8
	MOVD 8(R0), R10
	MUL R10, R8, R8
	MOVD 16(R0), R10
	ADD R8<<3, R10, R10
	ADD $0, R2, R8
	MOVD R8, 16(RSP)
	CMP R3, R7
	BGE L4
	MOVD 520(R0), R8
	LSL $4, R7, R11
	ADD R11, R8, R8
	MOVWU 0(R8), R8
	MOVD 8(R0), R11
	MUL R11, R8, R8
	MOVD 424(R0), R11
	ADD R8<<3, R11, R11
	ADD $0, R11, R11
	MOVD R11, 16(RSP)
L4:
	MOVD $0, R8
L6:
	SUB R8, R1, R11
	CMP $16, R11
	BEQ L9
	CMP $28, R11
	BLT L8
L9:
	MOVD 384(R0), R11
	ADD R4<<3, R11, R11
	ADD R8<<3, R11, R23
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
	FMOVQ 96(R23), F18
	VMOVI $0, V19.B16
	VMOVI $0, V20.B16
	FMOVQ 112(R23), F21
	VMOVI $0, V22.B16
	VMOVI $0, V23.B16
	MOVD 280(R0), R11
	ADD R8<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L10:
	ADD R13<<3, R2, R24
	VLD1R (R24), [V24.D2]
	ADD R13<<3, R9, R25
	VLD1R (R25), [V25.D2]
	ADD R13<<3, R10, R26
	VLD1R (R26), [V26.D2]
	FMOVQ 0(R11), F27
	WORD $0x4e60cf1b // fmla v27.2d, v24.2d, v0.2d
	FMOVQ F27, 0(R11)
	WORD $0x4e7bcf21 // fmla v1.2d, v25.2d, v27.2d
	WORD $0x4e7bcf42 // fmla v2.2d, v26.2d, v27.2d
	FMOVQ 16(R11), F27
	WORD $0x4e63cf1b // fmla v27.2d, v24.2d, v3.2d
	FMOVQ F27, 16(R11)
	WORD $0x4e7bcf24 // fmla v4.2d, v25.2d, v27.2d
	WORD $0x4e7bcf45 // fmla v5.2d, v26.2d, v27.2d
	FMOVQ 32(R11), F27
	WORD $0x4e66cf1b // fmla v27.2d, v24.2d, v6.2d
	FMOVQ F27, 32(R11)
	WORD $0x4e7bcf27 // fmla v7.2d, v25.2d, v27.2d
	WORD $0x4e7bcf48 // fmla v8.2d, v26.2d, v27.2d
	FMOVQ 48(R11), F27
	WORD $0x4e69cf1b // fmla v27.2d, v24.2d, v9.2d
	FMOVQ F27, 48(R11)
	WORD $0x4e7bcf2a // fmla v10.2d, v25.2d, v27.2d
	WORD $0x4e7bcf4b // fmla v11.2d, v26.2d, v27.2d
	FMOVQ 64(R11), F27
	WORD $0x4e6ccf1b // fmla v27.2d, v24.2d, v12.2d
	FMOVQ F27, 64(R11)
	WORD $0x4e7bcf2d // fmla v13.2d, v25.2d, v27.2d
	WORD $0x4e7bcf4e // fmla v14.2d, v26.2d, v27.2d
	FMOVQ 80(R11), F27
	WORD $0x4e6fcf1b // fmla v27.2d, v24.2d, v15.2d
	FMOVQ F27, 80(R11)
	WORD $0x4e7bcf30 // fmla v16.2d, v25.2d, v27.2d
	WORD $0x4e7bcf51 // fmla v17.2d, v26.2d, v27.2d
	FMOVQ 96(R11), F27
	WORD $0x4e72cf1b // fmla v27.2d, v24.2d, v18.2d
	FMOVQ F27, 96(R11)
	WORD $0x4e7bcf33 // fmla v19.2d, v25.2d, v27.2d
	WORD $0x4e7bcf54 // fmla v20.2d, v26.2d, v27.2d
	FMOVQ 112(R11), F27
	WORD $0x4e75cf1b // fmla v27.2d, v24.2d, v21.2d
	FMOVQ F27, 112(R11)
	WORD $0x4e7bcf36 // fmla v22.2d, v25.2d, v27.2d
	WORD $0x4e7bcf57 // fmla v23.2d, v26.2d, v27.2d
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L10
	CMP R3, R7
	BGE L11
	ADD R8, R4, R11
	ADD R1, R11, R12
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	MOVD 384(R0), R15
	ADD $24, R5, R23
	VLD1R (R23), [V0.D2]
	MOVBU 664(R0), R16
	CMP $0, R16
	BEQ L13
	MOVD 720(R0), R16
	ADD R11<<3, R14, R24
	FMOVQ 0(R24), F3
	ADD R8<<3, R16, R25
	FMOVQ 0(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R8<<3, R13, R26
	FMOVQ 0(R26), F3
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e63cc5f // fmla v31.2d, v2.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e66cc03 // fmla v3.2d, v0.2d, v6.2d
	ADD R8<<3, R6, R23
	FMOVQ 0(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R12<<3, R15, R24
	FMOVQ F6, 0(R24)
	ADD R11<<3, R14, R25
	FMOVQ 16(R25), F3
	ADD R8<<3, R16, R26
	FMOVQ 16(R26), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R8<<3, R13, R23
	FMOVQ 16(R23), F3
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4e63ccbf // fmla v31.2d, v5.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e69cc03 // fmla v3.2d, v0.2d, v9.2d
	ADD R8<<3, R6, R24
	FMOVQ 16(R24), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R12<<3, R15, R25
	FMOVQ F9, 16(R25)
	ADD R11<<3, R14, R26
	FMOVQ 32(R26), F3
	ADD R8<<3, R16, R23
	FMOVQ 32(R23), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	ADD R8<<3, R13, R24
	FMOVQ 32(R24), F3
	WORD $0x6ee0f8ff // fneg v31.2d, v7.2d
	WORD $0x4e63cd1f // fmla v31.2d, v8.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e6ccc03 // fmla v3.2d, v0.2d, v12.2d
	ADD R8<<3, R6, R25
	FMOVQ 32(R25), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	ADD R12<<3, R15, R26
	FMOVQ F12, 32(R26)
	ADD R11<<3, R14, R23
	FMOVQ 48(R23), F3
	ADD R8<<3, R16, R24
	FMOVQ 48(R24), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	ADD R8<<3, R13, R25
	FMOVQ 48(R25), F3
	WORD $0x6ee0f95f // fneg v31.2d, v10.2d
	WORD $0x4e63cd7f // fmla v31.2d, v11.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e6fcc03 // fmla v3.2d, v0.2d, v15.2d
	ADD R8<<3, R6, R26
	FMOVQ 48(R26), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	ADD R12<<3, R15, R23
	FMOVQ F15, 48(R23)
	ADD R11<<3, R14, R24
	FMOVQ 64(R24), F3
	ADD R8<<3, R16, R25
	FMOVQ 64(R25), F18
	WORD $0x6e72dc72 // fmul v18.2d, v3.2d, v18.2d
	ADD R8<<3, R13, R26
	FMOVQ 64(R26), F3
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4e63cddf // fmla v31.2d, v14.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e72cc03 // fmla v3.2d, v0.2d, v18.2d
	ADD R8<<3, R6, R23
	FMOVQ 64(R23), F18
	WORD $0x6e72dc72 // fmul v18.2d, v3.2d, v18.2d
	ADD R12<<3, R15, R24
	FMOVQ F18, 64(R24)
	ADD R11<<3, R14, R25
	FMOVQ 80(R25), F3
	ADD R8<<3, R16, R26
	FMOVQ 80(R26), F21
	WORD $0x6e75dc75 // fmul v21.2d, v3.2d, v21.2d
	ADD R8<<3, R13, R23
	FMOVQ 80(R23), F3
	WORD $0x6ee0fa1f // fneg v31.2d, v16.2d
	WORD $0x4e63ce3f // fmla v31.2d, v17.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e75cc03 // fmla v3.2d, v0.2d, v21.2d
	ADD R8<<3, R6, R24
	FMOVQ 80(R24), F21
	WORD $0x6e75dc75 // fmul v21.2d, v3.2d, v21.2d
	ADD R12<<3, R15, R25
	FMOVQ F21, 80(R25)
	ADD R11<<3, R14, R26
	FMOVQ 96(R26), F3
	ADD R8<<3, R16, R23
	FMOVQ 96(R23), F24
	WORD $0x6e78dc78 // fmul v24.2d, v3.2d, v24.2d
	ADD R8<<3, R13, R24
	FMOVQ 96(R24), F3
	WORD $0x6ee0fa7f // fneg v31.2d, v19.2d
	WORD $0x4e63ce9f // fmla v31.2d, v20.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e78cc03 // fmla v3.2d, v0.2d, v24.2d
	ADD R8<<3, R6, R25
	FMOVQ 96(R25), F24
	WORD $0x6e78dc78 // fmul v24.2d, v3.2d, v24.2d
	ADD R12<<3, R15, R26
	FMOVQ F24, 96(R26)
	ADD R11<<3, R14, R23
	FMOVQ 112(R23), F3
	ADD R8<<3, R16, R24
	FMOVQ 112(R24), F25
	WORD $0x6e79dc79 // fmul v25.2d, v3.2d, v25.2d
	ADD R8<<3, R13, R25
	FMOVQ 112(R25), F3
	WORD $0x6ee0fadf // fneg v31.2d, v22.2d
	WORD $0x4e63ceff // fmla v31.2d, v23.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e79cc03 // fmla v3.2d, v0.2d, v25.2d
	ADD R8<<3, R6, R26
	FMOVQ 112(R26), F25
	WORD $0x6e79dc79 // fmul v25.2d, v3.2d, v25.2d
	ADD R12<<3, R15, R23
	FMOVQ F25, 112(R23)
	MOVD 696(R0), R17
	MOVD 672(R0), R19
	MOVD 496(R0), R20
	MOVD 520(R0), R21
	LSL $4, R7, R22
	ADD R22, R21, R21
	MOVWU 0(R21), R21
	ADD R21<<3, R20, R24
	VLD1R (R24), [V3.D2]
	MOVD 168(R0), R20
	MOVD 744(R0), R21
	WORD $0x4e61d43a // fadd v26.2d, v1.2d, v1.2d
	WORD $0x4e63ccda // fmla v26.2d, v6.2d, v3.2d
	ADD R8<<3, R17, R25
	FMOVQ 0(R25), F27
	WORD $0x4e7accdb // fmla v27.2d, v6.2d, v26.2d
	ADD R12<<3, R20, R26
	FMOVQ 0(R26), F6
	FMOVQ F27, 0(R25)
	WORD $0x6e66df7b // fmul v27.2d, v27.2d, v6.2d
	WORD $0x6e66df7b // fmul v27.2d, v27.2d, v6.2d
	WORD $0x6ee1fb7b // fsqrt v27.2d, v27.2d
	ADD R8<<3, R19, R23
	FMOVQ 0(R23), F26
	WORD $0x6e7adf7a // fmul v26.2d, v27.2d, v26.2d
	ADD R8<<3, R16, R24
	FMOVQ 0(R24), F27
	WORD $0x6efbe75f // fcmgt v31.2d, v26.2d, v27.2d
	VBSL V27.B16, V26.B16, V31.B16
	VMOV V31.B16, V27.B16
	FMOVQ F27, 0(R24)
	WORD $0x6e7bfcdb // fdiv v27.2d, v6.2d, v27.2d
	ADD R12<<3, R21, R25
	FMOVQ F27, 0(R25)
	WORD $0x4e64d486 // fadd v6.2d, v4.2d, v4.2d
	WORD $0x4e63cd26 // fmla v6.2d, v9.2d, v3.2d
	ADD R8<<3, R17, R26
	FMOVQ 16(R26), F26
	WORD $0x4e66cd3a // fmla v26.2d, v9.2d, v6.2d
	ADD R12<<3, R20, R23
	FMOVQ 16(R23), F6
	FMOVQ F26, 16(R26)
	WORD $0x6e66df5a // fmul v26.2d, v26.2d, v6.2d
	WORD $0x6e66df5a // fmul v26.2d, v26.2d, v6.2d
	WORD $0x6ee1fb5a // fsqrt v26.2d, v26.2d
	ADD R8<<3, R19, R24
	FMOVQ 16(R24), F9
	WORD $0x6e69df49 // fmul v9.2d, v26.2d, v9.2d
	ADD R8<<3, R16, R25
	FMOVQ 16(R25), F26
	WORD $0x6efae53f // fcmgt v31.2d, v9.2d, v26.2d
	VBSL V26.B16, V9.B16, V31.B16
	VMOV V31.B16, V26.B16
	FMOVQ F26, 16(R25)
	WORD $0x6e7afcda // fdiv v26.2d, v6.2d, v26.2d
	ADD R12<<3, R21, R26
	FMOVQ F26, 16(R26)
	WORD $0x4e67d4e6 // fadd v6.2d, v7.2d, v7.2d
	WORD $0x4e63cd86 // fmla v6.2d, v12.2d, v3.2d
	ADD R8<<3, R17, R23
	FMOVQ 32(R23), F9
	WORD $0x4e66cd89 // fmla v9.2d, v12.2d, v6.2d
	ADD R12<<3, R20, R24
	FMOVQ 32(R24), F6
	FMOVQ F9, 32(R23)
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	ADD R8<<3, R19, R25
	FMOVQ 32(R25), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R16, R26
	FMOVQ 32(R26), F9
	WORD $0x6ee9e59f // fcmgt v31.2d, v12.2d, v9.2d
	VBSL V9.B16, V12.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 32(R26)
	WORD $0x6e69fcc9 // fdiv v9.2d, v6.2d, v9.2d
	ADD R12<<3, R21, R23
	FMOVQ F9, 32(R23)
	WORD $0x4e6ad546 // fadd v6.2d, v10.2d, v10.2d
	WORD $0x4e63cde6 // fmla v6.2d, v15.2d, v3.2d
	ADD R8<<3, R17, R24
	FMOVQ 48(R24), F9
	WORD $0x4e66cde9 // fmla v9.2d, v15.2d, v6.2d
	ADD R12<<3, R20, R25
	FMOVQ 48(R25), F6
	FMOVQ F9, 48(R24)
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	ADD R8<<3, R19, R26
	FMOVQ 48(R26), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R16, R23
	FMOVQ 48(R23), F9
	WORD $0x6ee9e59f // fcmgt v31.2d, v12.2d, v9.2d
	VBSL V9.B16, V12.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 48(R23)
	WORD $0x6e69fcc9 // fdiv v9.2d, v6.2d, v9.2d
	ADD R12<<3, R21, R24
	FMOVQ F9, 48(R24)
	WORD $0x4e6dd5a6 // fadd v6.2d, v13.2d, v13.2d
	WORD $0x4e63ce46 // fmla v6.2d, v18.2d, v3.2d
	ADD R8<<3, R17, R25
	FMOVQ 64(R25), F9
	WORD $0x4e66ce49 // fmla v9.2d, v18.2d, v6.2d
	ADD R12<<3, R20, R26
	FMOVQ 64(R26), F6
	FMOVQ F9, 64(R25)
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	ADD R8<<3, R19, R23
	FMOVQ 64(R23), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R16, R24
	FMOVQ 64(R24), F9
	WORD $0x6ee9e59f // fcmgt v31.2d, v12.2d, v9.2d
	VBSL V9.B16, V12.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 64(R24)
	WORD $0x6e69fcc9 // fdiv v9.2d, v6.2d, v9.2d
	ADD R12<<3, R21, R25
	FMOVQ F9, 64(R25)
	WORD $0x4e70d606 // fadd v6.2d, v16.2d, v16.2d
	WORD $0x4e63cea6 // fmla v6.2d, v21.2d, v3.2d
	ADD R8<<3, R17, R26
	FMOVQ 80(R26), F9
	WORD $0x4e66cea9 // fmla v9.2d, v21.2d, v6.2d
	ADD R12<<3, R20, R23
	FMOVQ 80(R23), F6
	FMOVQ F9, 80(R26)
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	ADD R8<<3, R19, R24
	FMOVQ 80(R24), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R16, R25
	FMOVQ 80(R25), F9
	WORD $0x6ee9e59f // fcmgt v31.2d, v12.2d, v9.2d
	VBSL V9.B16, V12.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 80(R25)
	WORD $0x6e69fcc9 // fdiv v9.2d, v6.2d, v9.2d
	ADD R12<<3, R21, R26
	FMOVQ F9, 80(R26)
	WORD $0x4e73d666 // fadd v6.2d, v19.2d, v19.2d
	WORD $0x4e63cf06 // fmla v6.2d, v24.2d, v3.2d
	ADD R8<<3, R17, R23
	FMOVQ 96(R23), F9
	WORD $0x4e66cf09 // fmla v9.2d, v24.2d, v6.2d
	ADD R12<<3, R20, R24
	FMOVQ 96(R24), F6
	FMOVQ F9, 96(R23)
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	ADD R8<<3, R19, R25
	FMOVQ 96(R25), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R16, R26
	FMOVQ 96(R26), F9
	WORD $0x6ee9e59f // fcmgt v31.2d, v12.2d, v9.2d
	VBSL V9.B16, V12.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 96(R26)
	WORD $0x6e69fcc9 // fdiv v9.2d, v6.2d, v9.2d
	ADD R12<<3, R21, R23
	FMOVQ F9, 96(R23)
	WORD $0x4e76d6c6 // fadd v6.2d, v22.2d, v22.2d
	WORD $0x4e63cf26 // fmla v6.2d, v25.2d, v3.2d
	ADD R8<<3, R17, R24
	FMOVQ 112(R24), F3
	WORD $0x4e66cf23 // fmla v3.2d, v25.2d, v6.2d
	ADD R12<<3, R20, R25
	FMOVQ 112(R25), F6
	FMOVQ F3, 112(R24)
	WORD $0x6e66dc63 // fmul v3.2d, v3.2d, v6.2d
	WORD $0x6e66dc63 // fmul v3.2d, v3.2d, v6.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	ADD R8<<3, R19, R26
	FMOVQ 112(R26), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R8<<3, R16, R23
	FMOVQ 112(R23), F3
	WORD $0x6ee3e53f // fcmgt v31.2d, v9.2d, v3.2d
	VBSL V3.B16, V9.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 112(R23)
	WORD $0x6e63fcc3 // fdiv v3.2d, v6.2d, v3.2d
	ADD R12<<3, R21, R24
	FMOVQ F3, 112(R24)
	B L14
L13:
	ADD R8<<3, R13, R25
	FMOVQ 0(R25), F3
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e63cc41 // fmla v1.2d, v2.2d, v3.2d
	ADD R11<<3, R14, R26
	FMOVQ 0(R26), F2
	WORD $0x4e62cc01 // fmla v1.2d, v0.2d, v2.2d
	ADD R8<<3, R6, R23
	FMOVQ 0(R23), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R12<<3, R15, R24
	FMOVQ F2, 0(R24)
	FMOVQ 16(R25), F1
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4e61cca4 // fmla v4.2d, v5.2d, v1.2d
	FMOVQ 16(R26), F1
	WORD $0x4e61cc04 // fmla v4.2d, v0.2d, v1.2d
	FMOVQ 16(R23), F1
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	FMOVQ F1, 16(R24)
	FMOVQ 32(R25), F1
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4e61cd07 // fmla v7.2d, v8.2d, v1.2d
	FMOVQ 32(R26), F1
	WORD $0x4e61cc07 // fmla v7.2d, v0.2d, v1.2d
	FMOVQ 32(R23), F1
	WORD $0x6e61dce1 // fmul v1.2d, v7.2d, v1.2d
	FMOVQ F1, 32(R24)
	FMOVQ 48(R25), F1
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4e61cd6a // fmla v10.2d, v11.2d, v1.2d
	FMOVQ 48(R26), F1
	WORD $0x4e61cc0a // fmla v10.2d, v0.2d, v1.2d
	FMOVQ 48(R23), F1
	WORD $0x6e61dd41 // fmul v1.2d, v10.2d, v1.2d
	FMOVQ F1, 48(R24)
	FMOVQ 64(R25), F1
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4e61cdcd // fmla v13.2d, v14.2d, v1.2d
	FMOVQ 64(R26), F1
	WORD $0x4e61cc0d // fmla v13.2d, v0.2d, v1.2d
	FMOVQ 64(R23), F1
	WORD $0x6e61dda1 // fmul v1.2d, v13.2d, v1.2d
	FMOVQ F1, 64(R24)
	FMOVQ 80(R25), F1
	WORD $0x6ee0fa10 // fneg v16.2d, v16.2d
	WORD $0x4e61ce30 // fmla v16.2d, v17.2d, v1.2d
	FMOVQ 80(R26), F1
	WORD $0x4e61cc10 // fmla v16.2d, v0.2d, v1.2d
	FMOVQ 80(R23), F1
	WORD $0x6e61de01 // fmul v1.2d, v16.2d, v1.2d
	FMOVQ F1, 80(R24)
	FMOVQ 96(R25), F1
	WORD $0x6ee0fa73 // fneg v19.2d, v19.2d
	WORD $0x4e61ce93 // fmla v19.2d, v20.2d, v1.2d
	FMOVQ 96(R26), F1
	WORD $0x4e61cc13 // fmla v19.2d, v0.2d, v1.2d
	FMOVQ 96(R23), F1
	WORD $0x6e61de61 // fmul v1.2d, v19.2d, v1.2d
	FMOVQ F1, 96(R24)
	FMOVQ 112(R25), F1
	WORD $0x6ee0fad6 // fneg v22.2d, v22.2d
	WORD $0x4e61cef6 // fmla v22.2d, v23.2d, v1.2d
	FMOVQ 112(R26), F1
	WORD $0x4e61cc16 // fmla v22.2d, v0.2d, v1.2d
	FMOVQ 112(R23), F0
	WORD $0x6e60dec0 // fmul v0.2d, v22.2d, v0.2d
	FMOVQ F0, 112(R24)
L14:
L11:
	ADD $16, R8, R8
	B L7
L8:
	SUB R8, R1, R11
	CMP $12, R11
	BEQ L16
	CMP $20, R11
	BLT L15
L16:
	MOVD 384(R0), R11
	ADD R4<<3, R11, R11
	ADD R8<<3, R11, R25
	FMOVQ 0(R25), F0
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	FMOVQ 16(R25), F3
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	FMOVQ 32(R25), F6
	VMOVI $0, V7.B16
	VMOVI $0, V8.B16
	FMOVQ 48(R25), F9
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	FMOVQ 64(R25), F12
	VMOVI $0, V13.B16
	VMOVI $0, V14.B16
	FMOVQ 80(R25), F15
	VMOVI $0, V16.B16
	VMOVI $0, V17.B16
	MOVD 280(R0), R11
	ADD R8<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L17:
	ADD R13<<3, R2, R26
	VLD1R (R26), [V18.D2]
	ADD R13<<3, R9, R23
	VLD1R (R23), [V19.D2]
	ADD R13<<3, R10, R24
	VLD1R (R24), [V20.D2]
	FMOVQ 0(R11), F21
	WORD $0x4e60ce55 // fmla v21.2d, v18.2d, v0.2d
	FMOVQ F21, 0(R11)
	WORD $0x4e75ce61 // fmla v1.2d, v19.2d, v21.2d
	WORD $0x4e75ce82 // fmla v2.2d, v20.2d, v21.2d
	FMOVQ 16(R11), F21
	WORD $0x4e63ce55 // fmla v21.2d, v18.2d, v3.2d
	FMOVQ F21, 16(R11)
	WORD $0x4e75ce64 // fmla v4.2d, v19.2d, v21.2d
	WORD $0x4e75ce85 // fmla v5.2d, v20.2d, v21.2d
	FMOVQ 32(R11), F21
	WORD $0x4e66ce55 // fmla v21.2d, v18.2d, v6.2d
	FMOVQ F21, 32(R11)
	WORD $0x4e75ce67 // fmla v7.2d, v19.2d, v21.2d
	WORD $0x4e75ce88 // fmla v8.2d, v20.2d, v21.2d
	FMOVQ 48(R11), F21
	WORD $0x4e69ce55 // fmla v21.2d, v18.2d, v9.2d
	FMOVQ F21, 48(R11)
	WORD $0x4e75ce6a // fmla v10.2d, v19.2d, v21.2d
	WORD $0x4e75ce8b // fmla v11.2d, v20.2d, v21.2d
	FMOVQ 64(R11), F21
	WORD $0x4e6cce55 // fmla v21.2d, v18.2d, v12.2d
	FMOVQ F21, 64(R11)
	WORD $0x4e75ce6d // fmla v13.2d, v19.2d, v21.2d
	WORD $0x4e75ce8e // fmla v14.2d, v20.2d, v21.2d
	FMOVQ 80(R11), F21
	WORD $0x4e6fce55 // fmla v21.2d, v18.2d, v15.2d
	FMOVQ F21, 80(R11)
	WORD $0x4e75ce70 // fmla v16.2d, v19.2d, v21.2d
	WORD $0x4e75ce91 // fmla v17.2d, v20.2d, v21.2d
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L17
	CMP R3, R7
	BGE L18
	ADD R8, R4, R11
	ADD R1, R11, R12
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	MOVD 384(R0), R15
	ADD $24, R5, R25
	VLD1R (R25), [V0.D2]
	MOVBU 664(R0), R16
	CMP $0, R16
	BEQ L20
	MOVD 720(R0), R16
	ADD R11<<3, R14, R26
	FMOVQ 0(R26), F3
	ADD R8<<3, R16, R23
	FMOVQ 0(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R8<<3, R13, R24
	FMOVQ 0(R24), F3
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e63cc5f // fmla v31.2d, v2.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e66cc03 // fmla v3.2d, v0.2d, v6.2d
	ADD R8<<3, R6, R25
	FMOVQ 0(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R12<<3, R15, R26
	FMOVQ F6, 0(R26)
	ADD R11<<3, R14, R23
	FMOVQ 16(R23), F3
	ADD R8<<3, R16, R24
	FMOVQ 16(R24), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R8<<3, R13, R25
	FMOVQ 16(R25), F3
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4e63ccbf // fmla v31.2d, v5.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e69cc03 // fmla v3.2d, v0.2d, v9.2d
	ADD R8<<3, R6, R26
	FMOVQ 16(R26), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R12<<3, R15, R23
	FMOVQ F9, 16(R23)
	ADD R11<<3, R14, R24
	FMOVQ 32(R24), F3
	ADD R8<<3, R16, R25
	FMOVQ 32(R25), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	ADD R8<<3, R13, R26
	FMOVQ 32(R26), F3
	WORD $0x6ee0f8ff // fneg v31.2d, v7.2d
	WORD $0x4e63cd1f // fmla v31.2d, v8.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e6ccc03 // fmla v3.2d, v0.2d, v12.2d
	ADD R8<<3, R6, R23
	FMOVQ 32(R23), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	ADD R12<<3, R15, R24
	FMOVQ F12, 32(R24)
	ADD R11<<3, R14, R25
	FMOVQ 48(R25), F3
	ADD R8<<3, R16, R26
	FMOVQ 48(R26), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	ADD R8<<3, R13, R23
	FMOVQ 48(R23), F3
	WORD $0x6ee0f95f // fneg v31.2d, v10.2d
	WORD $0x4e63cd7f // fmla v31.2d, v11.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e6fcc03 // fmla v3.2d, v0.2d, v15.2d
	ADD R8<<3, R6, R24
	FMOVQ 48(R24), F15
	WORD $0x6e6fdc6f // fmul v15.2d, v3.2d, v15.2d
	ADD R12<<3, R15, R25
	FMOVQ F15, 48(R25)
	ADD R11<<3, R14, R26
	FMOVQ 64(R26), F3
	ADD R8<<3, R16, R23
	FMOVQ 64(R23), F18
	WORD $0x6e72dc72 // fmul v18.2d, v3.2d, v18.2d
	ADD R8<<3, R13, R24
	FMOVQ 64(R24), F3
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4e63cddf // fmla v31.2d, v14.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e72cc03 // fmla v3.2d, v0.2d, v18.2d
	ADD R8<<3, R6, R25
	FMOVQ 64(R25), F18
	WORD $0x6e72dc72 // fmul v18.2d, v3.2d, v18.2d
	ADD R12<<3, R15, R26
	FMOVQ F18, 64(R26)
	ADD R11<<3, R14, R23
	FMOVQ 80(R23), F3
	ADD R8<<3, R16, R24
	FMOVQ 80(R24), F19
	WORD $0x6e73dc73 // fmul v19.2d, v3.2d, v19.2d
	ADD R8<<3, R13, R25
	FMOVQ 80(R25), F3
	WORD $0x6ee0fa1f // fneg v31.2d, v16.2d
	WORD $0x4e63ce3f // fmla v31.2d, v17.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e73cc03 // fmla v3.2d, v0.2d, v19.2d
	ADD R8<<3, R6, R26
	FMOVQ 80(R26), F19
	WORD $0x6e73dc73 // fmul v19.2d, v3.2d, v19.2d
	ADD R12<<3, R15, R23
	FMOVQ F19, 80(R23)
	MOVD 696(R0), R17
	MOVD 672(R0), R19
	MOVD 496(R0), R20
	MOVD 520(R0), R21
	LSL $4, R7, R22
	ADD R22, R21, R21
	MOVWU 0(R21), R21
	ADD R21<<3, R20, R24
	VLD1R (R24), [V3.D2]
	MOVD 168(R0), R20
	MOVD 744(R0), R21
	WORD $0x4e61d434 // fadd v20.2d, v1.2d, v1.2d
	WORD $0x4e63ccd4 // fmla v20.2d, v6.2d, v3.2d
	ADD R8<<3, R17, R25
	FMOVQ 0(R25), F21
	WORD $0x4e74ccd5 // fmla v21.2d, v6.2d, v20.2d
	ADD R12<<3, R20, R26
	FMOVQ 0(R26), F6
	FMOVQ F21, 0(R25)
	WORD $0x6e66deb5 // fmul v21.2d, v21.2d, v6.2d
	WORD $0x6e66deb5 // fmul v21.2d, v21.2d, v6.2d
	WORD $0x6ee1fab5 // fsqrt v21.2d, v21.2d
	ADD R8<<3, R19, R23
	FMOVQ 0(R23), F20
	WORD $0x6e74deb4 // fmul v20.2d, v21.2d, v20.2d
	ADD R8<<3, R16, R24
	FMOVQ 0(R24), F21
	WORD $0x6ef5e69f // fcmgt v31.2d, v20.2d, v21.2d
	VBSL V21.B16, V20.B16, V31.B16
	VMOV V31.B16, V21.B16
	FMOVQ F21, 0(R24)
	WORD $0x6e75fcd5 // fdiv v21.2d, v6.2d, v21.2d
	ADD R12<<3, R21, R25
	FMOVQ F21, 0(R25)
	WORD $0x4e64d486 // fadd v6.2d, v4.2d, v4.2d
	WORD $0x4e63cd26 // fmla v6.2d, v9.2d, v3.2d
	ADD R8<<3, R17, R26
	FMOVQ 16(R26), F20
	WORD $0x4e66cd34 // fmla v20.2d, v9.2d, v6.2d
	ADD R12<<3, R20, R23
	FMOVQ 16(R23), F6
	FMOVQ F20, 16(R26)
	WORD $0x6e66de94 // fmul v20.2d, v20.2d, v6.2d
	WORD $0x6e66de94 // fmul v20.2d, v20.2d, v6.2d
	WORD $0x6ee1fa94 // fsqrt v20.2d, v20.2d
	ADD R8<<3, R19, R24
	FMOVQ 16(R24), F9
	WORD $0x6e69de89 // fmul v9.2d, v20.2d, v9.2d
	ADD R8<<3, R16, R25
	FMOVQ 16(R25), F20
	WORD $0x6ef4e53f // fcmgt v31.2d, v9.2d, v20.2d
	VBSL V20.B16, V9.B16, V31.B16
	VMOV V31.B16, V20.B16
	FMOVQ F20, 16(R25)
	WORD $0x6e74fcd4 // fdiv v20.2d, v6.2d, v20.2d
	ADD R12<<3, R21, R26
	FMOVQ F20, 16(R26)
	WORD $0x4e67d4e6 // fadd v6.2d, v7.2d, v7.2d
	WORD $0x4e63cd86 // fmla v6.2d, v12.2d, v3.2d
	ADD R8<<3, R17, R23
	FMOVQ 32(R23), F9
	WORD $0x4e66cd89 // fmla v9.2d, v12.2d, v6.2d
	ADD R12<<3, R20, R24
	FMOVQ 32(R24), F6
	FMOVQ F9, 32(R23)
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	ADD R8<<3, R19, R25
	FMOVQ 32(R25), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R16, R26
	FMOVQ 32(R26), F9
	WORD $0x6ee9e59f // fcmgt v31.2d, v12.2d, v9.2d
	VBSL V9.B16, V12.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 32(R26)
	WORD $0x6e69fcc9 // fdiv v9.2d, v6.2d, v9.2d
	ADD R12<<3, R21, R23
	FMOVQ F9, 32(R23)
	WORD $0x4e6ad546 // fadd v6.2d, v10.2d, v10.2d
	WORD $0x4e63cde6 // fmla v6.2d, v15.2d, v3.2d
	ADD R8<<3, R17, R24
	FMOVQ 48(R24), F9
	WORD $0x4e66cde9 // fmla v9.2d, v15.2d, v6.2d
	ADD R12<<3, R20, R25
	FMOVQ 48(R25), F6
	FMOVQ F9, 48(R24)
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	ADD R8<<3, R19, R26
	FMOVQ 48(R26), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R16, R23
	FMOVQ 48(R23), F9
	WORD $0x6ee9e59f // fcmgt v31.2d, v12.2d, v9.2d
	VBSL V9.B16, V12.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 48(R23)
	WORD $0x6e69fcc9 // fdiv v9.2d, v6.2d, v9.2d
	ADD R12<<3, R21, R24
	FMOVQ F9, 48(R24)
	WORD $0x4e6dd5a6 // fadd v6.2d, v13.2d, v13.2d
	WORD $0x4e63ce46 // fmla v6.2d, v18.2d, v3.2d
	ADD R8<<3, R17, R25
	FMOVQ 64(R25), F9
	WORD $0x4e66ce49 // fmla v9.2d, v18.2d, v6.2d
	ADD R12<<3, R20, R26
	FMOVQ 64(R26), F6
	FMOVQ F9, 64(R25)
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	ADD R8<<3, R19, R23
	FMOVQ 64(R23), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R16, R24
	FMOVQ 64(R24), F9
	WORD $0x6ee9e59f // fcmgt v31.2d, v12.2d, v9.2d
	VBSL V9.B16, V12.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 64(R24)
	WORD $0x6e69fcc9 // fdiv v9.2d, v6.2d, v9.2d
	ADD R12<<3, R21, R25
	FMOVQ F9, 64(R25)
	WORD $0x4e70d606 // fadd v6.2d, v16.2d, v16.2d
	WORD $0x4e63ce66 // fmla v6.2d, v19.2d, v3.2d
	ADD R8<<3, R17, R26
	FMOVQ 80(R26), F3
	WORD $0x4e66ce63 // fmla v3.2d, v19.2d, v6.2d
	ADD R12<<3, R20, R23
	FMOVQ 80(R23), F6
	FMOVQ F3, 80(R26)
	WORD $0x6e66dc63 // fmul v3.2d, v3.2d, v6.2d
	WORD $0x6e66dc63 // fmul v3.2d, v3.2d, v6.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	ADD R8<<3, R19, R24
	FMOVQ 80(R24), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R8<<3, R16, R25
	FMOVQ 80(R25), F3
	WORD $0x6ee3e53f // fcmgt v31.2d, v9.2d, v3.2d
	VBSL V3.B16, V9.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 80(R25)
	WORD $0x6e63fcc3 // fdiv v3.2d, v6.2d, v3.2d
	ADD R12<<3, R21, R26
	FMOVQ F3, 80(R26)
	B L21
L20:
	ADD R8<<3, R13, R23
	FMOVQ 0(R23), F3
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e63cc41 // fmla v1.2d, v2.2d, v3.2d
	ADD R11<<3, R14, R24
	FMOVQ 0(R24), F2
	WORD $0x4e62cc01 // fmla v1.2d, v0.2d, v2.2d
	ADD R8<<3, R6, R25
	FMOVQ 0(R25), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R12<<3, R15, R26
	FMOVQ F2, 0(R26)
	FMOVQ 16(R23), F1
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4e61cca4 // fmla v4.2d, v5.2d, v1.2d
	FMOVQ 16(R24), F1
	WORD $0x4e61cc04 // fmla v4.2d, v0.2d, v1.2d
	FMOVQ 16(R25), F1
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	FMOVQ F1, 16(R26)
	FMOVQ 32(R23), F1
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4e61cd07 // fmla v7.2d, v8.2d, v1.2d
	FMOVQ 32(R24), F1
	WORD $0x4e61cc07 // fmla v7.2d, v0.2d, v1.2d
	FMOVQ 32(R25), F1
	WORD $0x6e61dce1 // fmul v1.2d, v7.2d, v1.2d
	FMOVQ F1, 32(R26)
	FMOVQ 48(R23), F1
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4e61cd6a // fmla v10.2d, v11.2d, v1.2d
	FMOVQ 48(R24), F1
	WORD $0x4e61cc0a // fmla v10.2d, v0.2d, v1.2d
	FMOVQ 48(R25), F1
	WORD $0x6e61dd41 // fmul v1.2d, v10.2d, v1.2d
	FMOVQ F1, 48(R26)
	FMOVQ 64(R23), F1
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4e61cdcd // fmla v13.2d, v14.2d, v1.2d
	FMOVQ 64(R24), F1
	WORD $0x4e61cc0d // fmla v13.2d, v0.2d, v1.2d
	FMOVQ 64(R25), F1
	WORD $0x6e61dda1 // fmul v1.2d, v13.2d, v1.2d
	FMOVQ F1, 64(R26)
	FMOVQ 80(R23), F1
	WORD $0x6ee0fa10 // fneg v16.2d, v16.2d
	WORD $0x4e61ce30 // fmla v16.2d, v17.2d, v1.2d
	FMOVQ 80(R24), F1
	WORD $0x4e61cc10 // fmla v16.2d, v0.2d, v1.2d
	FMOVQ 80(R25), F0
	WORD $0x6e60de00 // fmul v0.2d, v16.2d, v0.2d
	FMOVQ F0, 80(R26)
L21:
L18:
	ADD $12, R8, R8
	B L7
L15:
	SUB R8, R1, R11
	CMP $8, R11
	BEQ L23
	CMP $12, R11
	BLT L22
L23:
	MOVD 384(R0), R11
	ADD R4<<3, R11, R11
	ADD R8<<3, R11, R23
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
	MOVD 280(R0), R11
	ADD R8<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L24:
	ADD R13<<3, R2, R24
	VLD1R (R24), [V12.D2]
	ADD R13<<3, R9, R25
	VLD1R (R25), [V13.D2]
	ADD R13<<3, R10, R26
	VLD1R (R26), [V14.D2]
	FMOVQ 0(R11), F15
	WORD $0x4e60cd8f // fmla v15.2d, v12.2d, v0.2d
	FMOVQ F15, 0(R11)
	WORD $0x4e6fcda1 // fmla v1.2d, v13.2d, v15.2d
	WORD $0x4e6fcdc2 // fmla v2.2d, v14.2d, v15.2d
	FMOVQ 16(R11), F15
	WORD $0x4e63cd8f // fmla v15.2d, v12.2d, v3.2d
	FMOVQ F15, 16(R11)
	WORD $0x4e6fcda4 // fmla v4.2d, v13.2d, v15.2d
	WORD $0x4e6fcdc5 // fmla v5.2d, v14.2d, v15.2d
	FMOVQ 32(R11), F15
	WORD $0x4e66cd8f // fmla v15.2d, v12.2d, v6.2d
	FMOVQ F15, 32(R11)
	WORD $0x4e6fcda7 // fmla v7.2d, v13.2d, v15.2d
	WORD $0x4e6fcdc8 // fmla v8.2d, v14.2d, v15.2d
	FMOVQ 48(R11), F15
	WORD $0x4e69cd8f // fmla v15.2d, v12.2d, v9.2d
	FMOVQ F15, 48(R11)
	WORD $0x4e6fcdaa // fmla v10.2d, v13.2d, v15.2d
	WORD $0x4e6fcdcb // fmla v11.2d, v14.2d, v15.2d
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L24
	CMP R3, R7
	BGE L25
	ADD R8, R4, R11
	ADD R1, R11, R12
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	MOVD 384(R0), R15
	ADD $24, R5, R23
	VLD1R (R23), [V0.D2]
	MOVBU 664(R0), R16
	CMP $0, R16
	BEQ L27
	MOVD 720(R0), R16
	ADD R11<<3, R14, R24
	FMOVQ 0(R24), F3
	ADD R8<<3, R16, R25
	FMOVQ 0(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R8<<3, R13, R26
	FMOVQ 0(R26), F3
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e63cc5f // fmla v31.2d, v2.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e66cc03 // fmla v3.2d, v0.2d, v6.2d
	ADD R8<<3, R6, R23
	FMOVQ 0(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R12<<3, R15, R24
	FMOVQ F6, 0(R24)
	ADD R11<<3, R14, R25
	FMOVQ 16(R25), F3
	ADD R8<<3, R16, R26
	FMOVQ 16(R26), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R8<<3, R13, R23
	FMOVQ 16(R23), F3
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4e63ccbf // fmla v31.2d, v5.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e69cc03 // fmla v3.2d, v0.2d, v9.2d
	ADD R8<<3, R6, R24
	FMOVQ 16(R24), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R12<<3, R15, R25
	FMOVQ F9, 16(R25)
	ADD R11<<3, R14, R26
	FMOVQ 32(R26), F3
	ADD R8<<3, R16, R23
	FMOVQ 32(R23), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	ADD R8<<3, R13, R24
	FMOVQ 32(R24), F3
	WORD $0x6ee0f8ff // fneg v31.2d, v7.2d
	WORD $0x4e63cd1f // fmla v31.2d, v8.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e6ccc03 // fmla v3.2d, v0.2d, v12.2d
	ADD R8<<3, R6, R25
	FMOVQ 32(R25), F12
	WORD $0x6e6cdc6c // fmul v12.2d, v3.2d, v12.2d
	ADD R12<<3, R15, R26
	FMOVQ F12, 32(R26)
	ADD R11<<3, R14, R23
	FMOVQ 48(R23), F3
	ADD R8<<3, R16, R24
	FMOVQ 48(R24), F13
	WORD $0x6e6ddc6d // fmul v13.2d, v3.2d, v13.2d
	ADD R8<<3, R13, R25
	FMOVQ 48(R25), F3
	WORD $0x6ee0f95f // fneg v31.2d, v10.2d
	WORD $0x4e63cd7f // fmla v31.2d, v11.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e6dcc03 // fmla v3.2d, v0.2d, v13.2d
	ADD R8<<3, R6, R26
	FMOVQ 48(R26), F13
	WORD $0x6e6ddc6d // fmul v13.2d, v3.2d, v13.2d
	ADD R12<<3, R15, R23
	FMOVQ F13, 48(R23)
	MOVD 696(R0), R17
	MOVD 672(R0), R19
	MOVD 496(R0), R20
	MOVD 520(R0), R21
	LSL $4, R7, R22
	ADD R22, R21, R21
	MOVWU 0(R21), R21
	ADD R21<<3, R20, R24
	VLD1R (R24), [V3.D2]
	MOVD 168(R0), R20
	MOVD 744(R0), R21
	WORD $0x4e61d42e // fadd v14.2d, v1.2d, v1.2d
	WORD $0x4e63ccce // fmla v14.2d, v6.2d, v3.2d
	ADD R8<<3, R17, R25
	FMOVQ 0(R25), F15
	WORD $0x4e6ecccf // fmla v15.2d, v6.2d, v14.2d
	ADD R12<<3, R20, R26
	FMOVQ 0(R26), F6
	FMOVQ F15, 0(R25)
	WORD $0x6e66ddef // fmul v15.2d, v15.2d, v6.2d
	WORD $0x6e66ddef // fmul v15.2d, v15.2d, v6.2d
	WORD $0x6ee1f9ef // fsqrt v15.2d, v15.2d
	ADD R8<<3, R19, R23
	FMOVQ 0(R23), F14
	WORD $0x6e6eddee // fmul v14.2d, v15.2d, v14.2d
	ADD R8<<3, R16, R24
	FMOVQ 0(R24), F15
	WORD $0x6eefe5df // fcmgt v31.2d, v14.2d, v15.2d
	VBSL V15.B16, V14.B16, V31.B16
	VMOV V31.B16, V15.B16
	FMOVQ F15, 0(R24)
	WORD $0x6e6ffccf // fdiv v15.2d, v6.2d, v15.2d
	ADD R12<<3, R21, R25
	FMOVQ F15, 0(R25)
	WORD $0x4e64d486 // fadd v6.2d, v4.2d, v4.2d
	WORD $0x4e63cd26 // fmla v6.2d, v9.2d, v3.2d
	ADD R8<<3, R17, R26
	FMOVQ 16(R26), F14
	WORD $0x4e66cd2e // fmla v14.2d, v9.2d, v6.2d
	ADD R12<<3, R20, R23
	FMOVQ 16(R23), F6
	FMOVQ F14, 16(R26)
	WORD $0x6e66ddce // fmul v14.2d, v14.2d, v6.2d
	WORD $0x6e66ddce // fmul v14.2d, v14.2d, v6.2d
	WORD $0x6ee1f9ce // fsqrt v14.2d, v14.2d
	ADD R8<<3, R19, R24
	FMOVQ 16(R24), F9
	WORD $0x6e69ddc9 // fmul v9.2d, v14.2d, v9.2d
	ADD R8<<3, R16, R25
	FMOVQ 16(R25), F14
	WORD $0x6eeee53f // fcmgt v31.2d, v9.2d, v14.2d
	VBSL V14.B16, V9.B16, V31.B16
	VMOV V31.B16, V14.B16
	FMOVQ F14, 16(R25)
	WORD $0x6e6efcce // fdiv v14.2d, v6.2d, v14.2d
	ADD R12<<3, R21, R26
	FMOVQ F14, 16(R26)
	WORD $0x4e67d4e6 // fadd v6.2d, v7.2d, v7.2d
	WORD $0x4e63cd86 // fmla v6.2d, v12.2d, v3.2d
	ADD R8<<3, R17, R23
	FMOVQ 32(R23), F9
	WORD $0x4e66cd89 // fmla v9.2d, v12.2d, v6.2d
	ADD R12<<3, R20, R24
	FMOVQ 32(R24), F6
	FMOVQ F9, 32(R23)
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	ADD R8<<3, R19, R25
	FMOVQ 32(R25), F12
	WORD $0x6e6cdd2c // fmul v12.2d, v9.2d, v12.2d
	ADD R8<<3, R16, R26
	FMOVQ 32(R26), F9
	WORD $0x6ee9e59f // fcmgt v31.2d, v12.2d, v9.2d
	VBSL V9.B16, V12.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 32(R26)
	WORD $0x6e69fcc9 // fdiv v9.2d, v6.2d, v9.2d
	ADD R12<<3, R21, R23
	FMOVQ F9, 32(R23)
	WORD $0x4e6ad546 // fadd v6.2d, v10.2d, v10.2d
	WORD $0x4e63cda6 // fmla v6.2d, v13.2d, v3.2d
	ADD R8<<3, R17, R24
	FMOVQ 48(R24), F3
	WORD $0x4e66cda3 // fmla v3.2d, v13.2d, v6.2d
	ADD R12<<3, R20, R25
	FMOVQ 48(R25), F6
	FMOVQ F3, 48(R24)
	WORD $0x6e66dc63 // fmul v3.2d, v3.2d, v6.2d
	WORD $0x6e66dc63 // fmul v3.2d, v3.2d, v6.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	ADD R8<<3, R19, R26
	FMOVQ 48(R26), F9
	WORD $0x6e69dc69 // fmul v9.2d, v3.2d, v9.2d
	ADD R8<<3, R16, R23
	FMOVQ 48(R23), F3
	WORD $0x6ee3e53f // fcmgt v31.2d, v9.2d, v3.2d
	VBSL V3.B16, V9.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 48(R23)
	WORD $0x6e63fcc3 // fdiv v3.2d, v6.2d, v3.2d
	ADD R12<<3, R21, R24
	FMOVQ F3, 48(R24)
	B L28
L27:
	ADD R8<<3, R13, R25
	FMOVQ 0(R25), F3
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e63cc41 // fmla v1.2d, v2.2d, v3.2d
	ADD R11<<3, R14, R26
	FMOVQ 0(R26), F2
	WORD $0x4e62cc01 // fmla v1.2d, v0.2d, v2.2d
	ADD R8<<3, R6, R23
	FMOVQ 0(R23), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R12<<3, R15, R24
	FMOVQ F2, 0(R24)
	FMOVQ 16(R25), F1
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4e61cca4 // fmla v4.2d, v5.2d, v1.2d
	FMOVQ 16(R26), F1
	WORD $0x4e61cc04 // fmla v4.2d, v0.2d, v1.2d
	FMOVQ 16(R23), F1
	WORD $0x6e61dc81 // fmul v1.2d, v4.2d, v1.2d
	FMOVQ F1, 16(R24)
	FMOVQ 32(R25), F1
	WORD $0x6ee0f8e7 // fneg v7.2d, v7.2d
	WORD $0x4e61cd07 // fmla v7.2d, v8.2d, v1.2d
	FMOVQ 32(R26), F1
	WORD $0x4e61cc07 // fmla v7.2d, v0.2d, v1.2d
	FMOVQ 32(R23), F1
	WORD $0x6e61dce1 // fmul v1.2d, v7.2d, v1.2d
	FMOVQ F1, 32(R24)
	FMOVQ 48(R25), F1
	WORD $0x6ee0f94a // fneg v10.2d, v10.2d
	WORD $0x4e61cd6a // fmla v10.2d, v11.2d, v1.2d
	FMOVQ 48(R26), F1
	WORD $0x4e61cc0a // fmla v10.2d, v0.2d, v1.2d
	FMOVQ 48(R23), F0
	WORD $0x6e60dd40 // fmul v0.2d, v10.2d, v0.2d
	FMOVQ F0, 48(R24)
L28:
L25:
	ADD $8, R8, R8
	B L7
L22:
	MOVD 384(R0), R11
	ADD R4<<3, R11, R11
	ADD R8<<3, R11, R25
	FMOVQ 0(R25), F0
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	FMOVQ 16(R25), F3
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	MOVD 280(R0), R11
	ADD R8<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L30:
	ADD R13<<3, R2, R26
	VLD1R (R26), [V6.D2]
	ADD R13<<3, R9, R23
	VLD1R (R23), [V7.D2]
	ADD R13<<3, R10, R24
	VLD1R (R24), [V8.D2]
	FMOVQ 0(R11), F9
	WORD $0x4e60ccc9 // fmla v9.2d, v6.2d, v0.2d
	FMOVQ F9, 0(R11)
	WORD $0x4e69cce1 // fmla v1.2d, v7.2d, v9.2d
	WORD $0x4e69cd02 // fmla v2.2d, v8.2d, v9.2d
	FMOVQ 16(R11), F9
	WORD $0x4e63ccc9 // fmla v9.2d, v6.2d, v3.2d
	FMOVQ F9, 16(R11)
	WORD $0x4e69cce4 // fmla v4.2d, v7.2d, v9.2d
	WORD $0x4e69cd05 // fmla v5.2d, v8.2d, v9.2d
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L30
	CMP R3, R7
	BGE L31
	ADD R8, R4, R11
	ADD R1, R11, R12
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	MOVD 384(R0), R15
	ADD $24, R5, R25
	VLD1R (R25), [V0.D2]
	MOVBU 664(R0), R16
	CMP $0, R16
	BEQ L33
	MOVD 720(R0), R16
	ADD R11<<3, R14, R26
	FMOVQ 0(R26), F3
	ADD R8<<3, R16, R23
	FMOVQ 0(R23), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R8<<3, R13, R24
	FMOVQ 0(R24), F3
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e63cc5f // fmla v31.2d, v2.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e66cc03 // fmla v3.2d, v0.2d, v6.2d
	ADD R8<<3, R6, R25
	FMOVQ 0(R25), F6
	WORD $0x6e66dc66 // fmul v6.2d, v3.2d, v6.2d
	ADD R12<<3, R15, R26
	FMOVQ F6, 0(R26)
	ADD R11<<3, R14, R23
	FMOVQ 16(R23), F3
	ADD R8<<3, R16, R24
	FMOVQ 16(R24), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	ADD R8<<3, R13, R25
	FMOVQ 16(R25), F3
	WORD $0x6ee0f89f // fneg v31.2d, v4.2d
	WORD $0x4e63ccbf // fmla v31.2d, v5.2d, v3.2d
	VMOV V31.B16, V3.B16
	WORD $0x4e67cc03 // fmla v3.2d, v0.2d, v7.2d
	ADD R8<<3, R6, R26
	FMOVQ 16(R26), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	ADD R12<<3, R15, R23
	FMOVQ F7, 16(R23)
	MOVD 696(R0), R17
	MOVD 672(R0), R19
	MOVD 496(R0), R20
	MOVD 520(R0), R21
	LSL $4, R7, R22
	ADD R22, R21, R21
	MOVWU 0(R21), R21
	ADD R21<<3, R20, R24
	VLD1R (R24), [V3.D2]
	MOVD 168(R0), R20
	MOVD 744(R0), R21
	WORD $0x4e61d428 // fadd v8.2d, v1.2d, v1.2d
	WORD $0x4e63ccc8 // fmla v8.2d, v6.2d, v3.2d
	ADD R8<<3, R17, R25
	FMOVQ 0(R25), F9
	WORD $0x4e68ccc9 // fmla v9.2d, v6.2d, v8.2d
	ADD R12<<3, R20, R26
	FMOVQ 0(R26), F6
	FMOVQ F9, 0(R25)
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6e66dd29 // fmul v9.2d, v9.2d, v6.2d
	WORD $0x6ee1f929 // fsqrt v9.2d, v9.2d
	ADD R8<<3, R19, R23
	FMOVQ 0(R23), F8
	WORD $0x6e68dd28 // fmul v8.2d, v9.2d, v8.2d
	ADD R8<<3, R16, R24
	FMOVQ 0(R24), F9
	WORD $0x6ee9e51f // fcmgt v31.2d, v8.2d, v9.2d
	VBSL V9.B16, V8.B16, V31.B16
	VMOV V31.B16, V9.B16
	FMOVQ F9, 0(R24)
	WORD $0x6e69fcc9 // fdiv v9.2d, v6.2d, v9.2d
	ADD R12<<3, R21, R25
	FMOVQ F9, 0(R25)
	WORD $0x4e64d486 // fadd v6.2d, v4.2d, v4.2d
	WORD $0x4e63cce6 // fmla v6.2d, v7.2d, v3.2d
	ADD R8<<3, R17, R26
	FMOVQ 16(R26), F3
	WORD $0x4e66cce3 // fmla v3.2d, v7.2d, v6.2d
	ADD R12<<3, R20, R23
	FMOVQ 16(R23), F6
	FMOVQ F3, 16(R26)
	WORD $0x6e66dc63 // fmul v3.2d, v3.2d, v6.2d
	WORD $0x6e66dc63 // fmul v3.2d, v3.2d, v6.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	ADD R8<<3, R19, R24
	FMOVQ 16(R24), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	ADD R8<<3, R16, R25
	FMOVQ 16(R25), F3
	WORD $0x6ee3e4ff // fcmgt v31.2d, v7.2d, v3.2d
	VBSL V3.B16, V7.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 16(R25)
	WORD $0x6e63fcc3 // fdiv v3.2d, v6.2d, v3.2d
	ADD R12<<3, R21, R26
	FMOVQ F3, 16(R26)
	B L34
L33:
	ADD R8<<3, R13, R23
	FMOVQ 0(R23), F3
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e63cc41 // fmla v1.2d, v2.2d, v3.2d
	ADD R11<<3, R14, R24
	FMOVQ 0(R24), F2
	WORD $0x4e62cc01 // fmla v1.2d, v0.2d, v2.2d
	ADD R8<<3, R6, R25
	FMOVQ 0(R25), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R12<<3, R15, R26
	FMOVQ F2, 0(R26)
	FMOVQ 16(R23), F1
	WORD $0x6ee0f884 // fneg v4.2d, v4.2d
	WORD $0x4e61cca4 // fmla v4.2d, v5.2d, v1.2d
	FMOVQ 16(R24), F1
	WORD $0x4e61cc04 // fmla v4.2d, v0.2d, v1.2d
	FMOVQ 16(R25), F0
	WORD $0x6e60dc80 // fmul v0.2d, v4.2d, v0.2d
	FMOVQ F0, 16(R26)
L34:
L31:
	ADD $4, R8, R8
L7:
	CMP R1, R8
	BLT L6
	MOVD 16(RSP), R8
	ADD $0, R8, R2
	ADD R1, R4, R4
	MOVD 160(R0), R8
	ADD R8<<3, R6, R6
	ADD $16, R5, R5
	ADD $1, R7, R7
	MOVD 8(RSP), R8
	CMP R8, R7
	BLT L3
	B L2
L1:
	MOVD 520(R0), R1
	MOVWU 0(R1), R1
	MOVD 8(R0), R2
	MUL R2, R1, R1
	MOVD 424(R0), R2
	ADD R1<<3, R2, R2
	MOVD 192(R0), R1
	MOVD 304(R0), R3
	MOVD R3, 32(RSP)
	MOVD $0, R3
	MOVD 312(R0), R4
	MOVD 136(R0), R5
	MOVD 32(RSP), R6
	ADD $1, R6, R6
	MOVD R6, 24(RSP)
	MOVD $0, R6
L35:
	MOVWU 16(R4), R7
	MOVD 8(R0), R8
	MUL R8, R7, R7
	MOVD 16(R0), R8
	ADD R7<<3, R8, R8
	MOVWU 20(R4), R7
	MOVD 8(R0), R9
	MUL R9, R7, R7
	MOVD 16(R0), R9
	ADD R7<<3, R9, R9
	ADD $0, R2, R7
	MOVD 32(RSP), R10
	CMP R10, R6
	BGE L36
	MOVD 520(R0), R10
	LSL $4, R6, R11
	ADD R11, R10, R10
	MOVWU 0(R10), R10
	MOVD 8(R0), R11
	MUL R11, R10, R10
	MOVD 424(R0), R11
	ADD R10<<3, R11, R11
	ADD $0, R11, R7
L36:
	MOVD $0, R10
L38:
	SUB R10, R1, R11
	CMP $8, R11
	BEQ L41
	CMP $12, R11
	BLT L40
L41:
	MOVD 384(R0), R11
	ADD R3<<3, R11, R11
	ADD R10<<3, R11, R23
	FMOVQ 0(R23), F0
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	FMOVQ 16(R23), F4
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	FMOVQ 32(R23), F8
	VMOVI $0, V9.B16
	VMOVI $0, V10.B16
	VMOVI $0, V11.B16
	FMOVQ 48(R23), F12
	VMOVI $0, V13.B16
	VMOVI $0, V14.B16
	VMOVI $0, V15.B16
	MOVD 280(R0), R11
	ADD R10<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L42:
	ADD R13<<3, R2, R24
	VLD1R (R24), [V16.D2]
	ADD R13<<3, R8, R25
	VLD1R (R25), [V17.D2]
	ADD R13<<3, R9, R26
	VLD1R (R26), [V18.D2]
	ADD R13<<3, R7, R23
	VLD1R (R23), [V19.D2]
	FMOVQ 0(R11), F20
	WORD $0x4e60ce14 // fmla v20.2d, v16.2d, v0.2d
	FMOVQ F20, 0(R11)
	WORD $0x4e74ce21 // fmla v1.2d, v17.2d, v20.2d
	WORD $0x4e74ce42 // fmla v2.2d, v18.2d, v20.2d
	WORD $0x4e74ce63 // fmla v3.2d, v19.2d, v20.2d
	FMOVQ 16(R11), F20
	WORD $0x4e64ce14 // fmla v20.2d, v16.2d, v4.2d
	FMOVQ F20, 16(R11)
	WORD $0x4e74ce25 // fmla v5.2d, v17.2d, v20.2d
	WORD $0x4e74ce46 // fmla v6.2d, v18.2d, v20.2d
	WORD $0x4e74ce67 // fmla v7.2d, v19.2d, v20.2d
	FMOVQ 32(R11), F20
	WORD $0x4e68ce14 // fmla v20.2d, v16.2d, v8.2d
	FMOVQ F20, 32(R11)
	WORD $0x4e74ce29 // fmla v9.2d, v17.2d, v20.2d
	WORD $0x4e74ce4a // fmla v10.2d, v18.2d, v20.2d
	WORD $0x4e74ce6b // fmla v11.2d, v19.2d, v20.2d
	FMOVQ 48(R11), F20
	WORD $0x4e6cce14 // fmla v20.2d, v16.2d, v12.2d
	FMOVQ F20, 48(R11)
	WORD $0x4e74ce2d // fmla v13.2d, v17.2d, v20.2d
	WORD $0x4e74ce4e // fmla v14.2d, v18.2d, v20.2d
	WORD $0x4e74ce6f // fmla v15.2d, v19.2d, v20.2d
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L42
	MOVD 32(RSP), R11
	CMP R11, R6
	BGE L43
	ADD R10, R3, R11
	ADD R1, R11, R12
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	MOVD 384(R0), R15
	ADD $24, R4, R24
	VLD1R (R24), [V0.D2]
	MOVBU 664(R0), R16
	CMP $0, R16
	BEQ L45
	MOVD 720(R0), R16
	ADD R11<<3, R14, R25
	FMOVQ 0(R25), F4
	ADD R10<<3, R16, R26
	FMOVQ 0(R26), F8
	WORD $0x6e68dc88 // fmul v8.2d, v4.2d, v8.2d
	ADD R10<<3, R13, R23
	FMOVQ 0(R23), F4
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e64cc5f // fmla v31.2d, v2.2d, v4.2d
	VMOV V31.B16, V4.B16
	WORD $0x4e68cc04 // fmla v4.2d, v0.2d, v8.2d
	ADD R10<<3, R5, R24
	FMOVQ 0(R24), F8
	WORD $0x6e68dc88 // fmul v8.2d, v4.2d, v8.2d
	ADD R12<<3, R15, R25
	FMOVQ F8, 0(R25)
	ADD R11<<3, R14, R26
	FMOVQ 16(R26), F4
	ADD R10<<3, R16, R23
	FMOVQ 16(R23), F12
	WORD $0x6e6cdc8c // fmul v12.2d, v4.2d, v12.2d
	ADD R10<<3, R13, R24
	FMOVQ 16(R24), F4
	WORD $0x6ee0f8bf // fneg v31.2d, v5.2d
	WORD $0x4e64ccdf // fmla v31.2d, v6.2d, v4.2d
	VMOV V31.B16, V4.B16
	WORD $0x4e6ccc04 // fmla v4.2d, v0.2d, v12.2d
	ADD R10<<3, R5, R25
	FMOVQ 16(R25), F12
	WORD $0x6e6cdc8c // fmul v12.2d, v4.2d, v12.2d
	ADD R12<<3, R15, R26
	FMOVQ F12, 16(R26)
	ADD R11<<3, R14, R23
	FMOVQ 32(R23), F4
	ADD R10<<3, R16, R24
	FMOVQ 32(R24), F16
	WORD $0x6e70dc90 // fmul v16.2d, v4.2d, v16.2d
	ADD R10<<3, R13, R25
	FMOVQ 32(R25), F4
	WORD $0x6ee0f93f // fneg v31.2d, v9.2d
	WORD $0x4e64cd5f // fmla v31.2d, v10.2d, v4.2d
	VMOV V31.B16, V4.B16
	WORD $0x4e70cc04 // fmla v4.2d, v0.2d, v16.2d
	ADD R10<<3, R5, R26
	FMOVQ 32(R26), F16
	WORD $0x6e70dc90 // fmul v16.2d, v4.2d, v16.2d
	ADD R12<<3, R15, R23
	FMOVQ F16, 32(R23)
	ADD R11<<3, R14, R24
	FMOVQ 48(R24), F4
	ADD R10<<3, R16, R25
	FMOVQ 48(R25), F17
	WORD $0x6e71dc91 // fmul v17.2d, v4.2d, v17.2d
	ADD R10<<3, R13, R26
	FMOVQ 48(R26), F4
	WORD $0x6ee0f9bf // fneg v31.2d, v13.2d
	WORD $0x4e64cddf // fmla v31.2d, v14.2d, v4.2d
	VMOV V31.B16, V4.B16
	WORD $0x4e71cc04 // fmla v4.2d, v0.2d, v17.2d
	ADD R10<<3, R5, R23
	FMOVQ 48(R23), F17
	WORD $0x6e71dc91 // fmul v17.2d, v4.2d, v17.2d
	ADD R12<<3, R15, R24
	FMOVQ F17, 48(R24)
	MOVD 696(R0), R17
	MOVD 672(R0), R19
	MOVD 496(R0), R20
	MOVD 520(R0), R21
	LSL $4, R6, R22
	ADD R22, R21, R21
	MOVWU 0(R21), R21
	ADD R21<<3, R20, R25
	VLD1R (R25), [V4.D2]
	MOVD 168(R0), R20
	MOVD 744(R0), R21
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4e64cd03 // fmla v3.2d, v8.2d, v4.2d
	ADD R10<<3, R17, R26
	FMOVQ 0(R26), F18
	WORD $0x4e63cd12 // fmla v18.2d, v8.2d, v3.2d
	ADD R12<<3, R20, R23
	FMOVQ 0(R23), F3
	FMOVQ F18, 0(R26)
	WORD $0x6e63de52 // fmul v18.2d, v18.2d, v3.2d
	WORD $0x6e63de52 // fmul v18.2d, v18.2d, v3.2d
	WORD $0x6ee1fa52 // fsqrt v18.2d, v18.2d
	ADD R10<<3, R19, R24
	FMOVQ 0(R24), F8
	WORD $0x6e68de48 // fmul v8.2d, v18.2d, v8.2d
	ADD R10<<3, R16, R25
	FMOVQ 0(R25), F18
	WORD $0x6ef2e51f // fcmgt v31.2d, v8.2d, v18.2d
	VBSL V18.B16, V8.B16, V31.B16
	VMOV V31.B16, V18.B16
	FMOVQ F18, 0(R25)
	WORD $0x6e72fc72 // fdiv v18.2d, v3.2d, v18.2d
	ADD R12<<3, R21, R26
	FMOVQ F18, 0(R26)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4e64cd87 // fmla v7.2d, v12.2d, v4.2d
	ADD R10<<3, R17, R23
	FMOVQ 16(R23), F3
	WORD $0x4e67cd83 // fmla v3.2d, v12.2d, v7.2d
	ADD R12<<3, R20, R24
	FMOVQ 16(R24), F7
	FMOVQ F3, 16(R23)
	WORD $0x6e67dc63 // fmul v3.2d, v3.2d, v7.2d
	WORD $0x6e67dc63 // fmul v3.2d, v3.2d, v7.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	ADD R10<<3, R19, R25
	FMOVQ 16(R25), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	ADD R10<<3, R16, R26
	FMOVQ 16(R26), F3
	WORD $0x6ee3e51f // fcmgt v31.2d, v8.2d, v3.2d
	VBSL V3.B16, V8.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 16(R26)
	WORD $0x6e63fce3 // fdiv v3.2d, v7.2d, v3.2d
	ADD R12<<3, R21, R23
	FMOVQ F3, 16(R23)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4e64ce0b // fmla v11.2d, v16.2d, v4.2d
	ADD R10<<3, R17, R24
	FMOVQ 32(R24), F3
	WORD $0x4e6bce03 // fmla v3.2d, v16.2d, v11.2d
	ADD R12<<3, R20, R25
	FMOVQ 32(R25), F7
	FMOVQ F3, 32(R24)
	WORD $0x6e67dc63 // fmul v3.2d, v3.2d, v7.2d
	WORD $0x6e67dc63 // fmul v3.2d, v3.2d, v7.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	ADD R10<<3, R19, R26
	FMOVQ 32(R26), F8
	WORD $0x6e68dc68 // fmul v8.2d, v3.2d, v8.2d
	ADD R10<<3, R16, R23
	FMOVQ 32(R23), F3
	WORD $0x6ee3e51f // fcmgt v31.2d, v8.2d, v3.2d
	VBSL V3.B16, V8.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 32(R23)
	WORD $0x6e63fce3 // fdiv v3.2d, v7.2d, v3.2d
	ADD R12<<3, R21, R24
	FMOVQ F3, 32(R24)
	WORD $0x4e6fd5ef // fadd v15.2d, v15.2d, v15.2d
	WORD $0x4e64ce2f // fmla v15.2d, v17.2d, v4.2d
	ADD R10<<3, R17, R25
	FMOVQ 48(R25), F3
	WORD $0x4e6fce23 // fmla v3.2d, v17.2d, v15.2d
	ADD R12<<3, R20, R26
	FMOVQ 48(R26), F4
	FMOVQ F3, 48(R25)
	WORD $0x6e64dc63 // fmul v3.2d, v3.2d, v4.2d
	WORD $0x6e64dc63 // fmul v3.2d, v3.2d, v4.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	ADD R10<<3, R19, R23
	FMOVQ 48(R23), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	ADD R10<<3, R16, R24
	FMOVQ 48(R24), F3
	WORD $0x6ee3e4ff // fcmgt v31.2d, v7.2d, v3.2d
	VBSL V3.B16, V7.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 48(R24)
	WORD $0x6e63fc83 // fdiv v3.2d, v4.2d, v3.2d
	ADD R12<<3, R21, R25
	FMOVQ F3, 48(R25)
	B L46
L45:
	ADD R10<<3, R13, R26
	FMOVQ 0(R26), F3
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e63cc41 // fmla v1.2d, v2.2d, v3.2d
	ADD R11<<3, R14, R23
	FMOVQ 0(R23), F2
	WORD $0x4e62cc01 // fmla v1.2d, v0.2d, v2.2d
	ADD R10<<3, R5, R24
	FMOVQ 0(R24), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R12<<3, R15, R25
	FMOVQ F2, 0(R25)
	FMOVQ 16(R26), F1
	WORD $0x6ee0f8a5 // fneg v5.2d, v5.2d
	WORD $0x4e61ccc5 // fmla v5.2d, v6.2d, v1.2d
	FMOVQ 16(R23), F1
	WORD $0x4e61cc05 // fmla v5.2d, v0.2d, v1.2d
	FMOVQ 16(R24), F1
	WORD $0x6e61dca1 // fmul v1.2d, v5.2d, v1.2d
	FMOVQ F1, 16(R25)
	FMOVQ 32(R26), F1
	WORD $0x6ee0f929 // fneg v9.2d, v9.2d
	WORD $0x4e61cd49 // fmla v9.2d, v10.2d, v1.2d
	FMOVQ 32(R23), F1
	WORD $0x4e61cc09 // fmla v9.2d, v0.2d, v1.2d
	FMOVQ 32(R24), F1
	WORD $0x6e61dd21 // fmul v1.2d, v9.2d, v1.2d
	FMOVQ F1, 32(R25)
	FMOVQ 48(R26), F1
	WORD $0x6ee0f9ad // fneg v13.2d, v13.2d
	WORD $0x4e61cdcd // fmla v13.2d, v14.2d, v1.2d
	FMOVQ 48(R23), F1
	WORD $0x4e61cc0d // fmla v13.2d, v0.2d, v1.2d
	FMOVQ 48(R24), F0
	WORD $0x6e60dda0 // fmul v0.2d, v13.2d, v0.2d
	FMOVQ F0, 48(R25)
L46:
L43:
	ADD $8, R10, R10
	B L39
L40:
	MOVD 384(R0), R11
	ADD R3<<3, R11, R11
	ADD R10<<3, R11, R26
	FMOVQ 0(R26), F0
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	FMOVQ 16(R26), F4
	VMOVI $0, V5.B16
	VMOVI $0, V6.B16
	VMOVI $0, V7.B16
	MOVD 280(R0), R11
	ADD R10<<3, R11, R11
	MOVD 0(R0), R12
	MOVD $0, R13
L48:
	ADD R13<<3, R2, R23
	VLD1R (R23), [V8.D2]
	ADD R13<<3, R8, R24
	VLD1R (R24), [V9.D2]
	ADD R13<<3, R9, R25
	VLD1R (R25), [V10.D2]
	ADD R13<<3, R7, R26
	VLD1R (R26), [V11.D2]
	FMOVQ 0(R11), F12
	WORD $0x4e60cd0c // fmla v12.2d, v8.2d, v0.2d
	FMOVQ F12, 0(R11)
	WORD $0x4e6ccd21 // fmla v1.2d, v9.2d, v12.2d
	WORD $0x4e6ccd42 // fmla v2.2d, v10.2d, v12.2d
	WORD $0x4e6ccd63 // fmla v3.2d, v11.2d, v12.2d
	FMOVQ 16(R11), F12
	WORD $0x4e64cd0c // fmla v12.2d, v8.2d, v4.2d
	FMOVQ F12, 16(R11)
	WORD $0x4e6ccd25 // fmla v5.2d, v9.2d, v12.2d
	WORD $0x4e6ccd46 // fmla v6.2d, v10.2d, v12.2d
	WORD $0x4e6ccd67 // fmla v7.2d, v11.2d, v12.2d
	ADD R1<<3, R11, R11
	ADD $1, R13, R13
	CMP R12, R13
	BLT L48
	MOVD 32(RSP), R11
	CMP R11, R6
	BGE L49
	ADD R10, R3, R11
	ADD R1, R11, R12
	MOVD 208(R0), R13
	MOVD 112(R0), R14
	MOVD 384(R0), R15
	ADD $24, R4, R23
	VLD1R (R23), [V0.D2]
	MOVBU 664(R0), R16
	CMP $0, R16
	BEQ L51
	MOVD 720(R0), R16
	ADD R11<<3, R14, R24
	FMOVQ 0(R24), F4
	ADD R10<<3, R16, R25
	FMOVQ 0(R25), F8
	WORD $0x6e68dc88 // fmul v8.2d, v4.2d, v8.2d
	ADD R10<<3, R13, R26
	FMOVQ 0(R26), F4
	WORD $0x6ee0f83f // fneg v31.2d, v1.2d
	WORD $0x4e64cc5f // fmla v31.2d, v2.2d, v4.2d
	VMOV V31.B16, V4.B16
	WORD $0x4e68cc04 // fmla v4.2d, v0.2d, v8.2d
	ADD R10<<3, R5, R23
	FMOVQ 0(R23), F8
	WORD $0x6e68dc88 // fmul v8.2d, v4.2d, v8.2d
	ADD R12<<3, R15, R24
	FMOVQ F8, 0(R24)
	ADD R11<<3, R14, R25
	FMOVQ 16(R25), F4
	ADD R10<<3, R16, R26
	FMOVQ 16(R26), F9
	WORD $0x6e69dc89 // fmul v9.2d, v4.2d, v9.2d
	ADD R10<<3, R13, R23
	FMOVQ 16(R23), F4
	WORD $0x6ee0f8bf // fneg v31.2d, v5.2d
	WORD $0x4e64ccdf // fmla v31.2d, v6.2d, v4.2d
	VMOV V31.B16, V4.B16
	WORD $0x4e69cc04 // fmla v4.2d, v0.2d, v9.2d
	ADD R10<<3, R5, R24
	FMOVQ 16(R24), F9
	WORD $0x6e69dc89 // fmul v9.2d, v4.2d, v9.2d
	ADD R12<<3, R15, R25
	FMOVQ F9, 16(R25)
	MOVD 696(R0), R17
	MOVD 672(R0), R19
	MOVD 496(R0), R20
	MOVD 520(R0), R21
	LSL $4, R6, R22
	ADD R22, R21, R21
	MOVWU 0(R21), R21
	ADD R21<<3, R20, R26
	VLD1R (R26), [V4.D2]
	MOVD 168(R0), R20
	MOVD 744(R0), R21
	WORD $0x4e63d463 // fadd v3.2d, v3.2d, v3.2d
	WORD $0x4e64cd03 // fmla v3.2d, v8.2d, v4.2d
	ADD R10<<3, R17, R23
	FMOVQ 0(R23), F10
	WORD $0x4e63cd0a // fmla v10.2d, v8.2d, v3.2d
	ADD R12<<3, R20, R24
	FMOVQ 0(R24), F3
	FMOVQ F10, 0(R23)
	WORD $0x6e63dd4a // fmul v10.2d, v10.2d, v3.2d
	WORD $0x6e63dd4a // fmul v10.2d, v10.2d, v3.2d
	WORD $0x6ee1f94a // fsqrt v10.2d, v10.2d
	ADD R10<<3, R19, R25
	FMOVQ 0(R25), F8
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	ADD R10<<3, R16, R26
	FMOVQ 0(R26), F10
	WORD $0x6eeae51f // fcmgt v31.2d, v8.2d, v10.2d
	VBSL V10.B16, V8.B16, V31.B16
	VMOV V31.B16, V10.B16
	FMOVQ F10, 0(R26)
	WORD $0x6e6afc6a // fdiv v10.2d, v3.2d, v10.2d
	ADD R12<<3, R21, R23
	FMOVQ F10, 0(R23)
	WORD $0x4e67d4e7 // fadd v7.2d, v7.2d, v7.2d
	WORD $0x4e64cd27 // fmla v7.2d, v9.2d, v4.2d
	ADD R10<<3, R17, R24
	FMOVQ 16(R24), F3
	WORD $0x4e67cd23 // fmla v3.2d, v9.2d, v7.2d
	ADD R12<<3, R20, R25
	FMOVQ 16(R25), F4
	FMOVQ F3, 16(R24)
	WORD $0x6e64dc63 // fmul v3.2d, v3.2d, v4.2d
	WORD $0x6e64dc63 // fmul v3.2d, v3.2d, v4.2d
	WORD $0x6ee1f863 // fsqrt v3.2d, v3.2d
	ADD R10<<3, R19, R26
	FMOVQ 16(R26), F7
	WORD $0x6e67dc67 // fmul v7.2d, v3.2d, v7.2d
	ADD R10<<3, R16, R23
	FMOVQ 16(R23), F3
	WORD $0x6ee3e4ff // fcmgt v31.2d, v7.2d, v3.2d
	VBSL V3.B16, V7.B16, V31.B16
	VMOV V31.B16, V3.B16
	FMOVQ F3, 16(R23)
	WORD $0x6e63fc83 // fdiv v3.2d, v4.2d, v3.2d
	ADD R12<<3, R21, R24
	FMOVQ F3, 16(R24)
	B L52
L51:
	ADD R10<<3, R13, R25
	FMOVQ 0(R25), F3
	WORD $0x6ee0f821 // fneg v1.2d, v1.2d
	WORD $0x4e63cc41 // fmla v1.2d, v2.2d, v3.2d
	ADD R11<<3, R14, R26
	FMOVQ 0(R26), F2
	WORD $0x4e62cc01 // fmla v1.2d, v0.2d, v2.2d
	ADD R10<<3, R5, R23
	FMOVQ 0(R23), F2
	WORD $0x6e62dc22 // fmul v2.2d, v1.2d, v2.2d
	ADD R12<<3, R15, R24
	FMOVQ F2, 0(R24)
	FMOVQ 16(R25), F1
	WORD $0x6ee0f8a5 // fneg v5.2d, v5.2d
	WORD $0x4e61ccc5 // fmla v5.2d, v6.2d, v1.2d
	FMOVQ 16(R26), F1
	WORD $0x4e61cc05 // fmla v5.2d, v0.2d, v1.2d
	FMOVQ 16(R23), F0
	WORD $0x6e60dca0 // fmul v0.2d, v5.2d, v0.2d
	FMOVQ F0, 16(R24)
L52:
L49:
	ADD $4, R10, R10
L39:
	CMP R1, R10
	BLT L38
	ADD $0, R7, R2
	ADD R1, R3, R3
	MOVD 160(R0), R7
	ADD R7<<3, R5, R5
	ADD $16, R4, R4
	ADD $1, R6, R6
	MOVD 24(RSP), R7
	CMP R7, R6
	BLT L35
L2:
	RET

// On the stack: 0 integers and 4 vectors.
TEXT ·sparseNEON(SB), 0, $128-8
	MOVD p+0(FP), R0
	MOVD 192(R0), R1
	MOVD 304(R0), R2
	MOVD $0, R3
	MOVD 312(R0), R4
	MOVD 136(R0), R5
	ADD $0, R2, R2
	MOVD $0, R6
L1:
	MOVD $0, R7
L2:
	SUB R7, R1, R8
	CMP $16, R8
	BEQ L5
	CMP $28, R8
	BLT L4
L5:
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
	VMOVI $0, V16.B16
	VMOVI $0, V17.B16
	VMOVI $0, V18.B16
	VMOVI $0, V19.B16
	VMOVI $0, V20.B16
	VMOVI $0, V21.B16
	VMOVI $0, V22.B16
	VMOVI $0, V23.B16
	MOVWU 16(R4), R8
	MOVD 40(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 64(R0), R10
	MOVD 16(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L6
L8:
	ADD R8<<2, R10, R23
	MOVWU 0(R23), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R24
	VLD1R (R24), [V24.D2]
	FMOVQ 0(R13), F25
	WORD $0x4e79cf00 // fmla v0.2d, v24.2d, v25.2d
	FMOVQ 16(R13), F25
	WORD $0x4e79cf03 // fmla v3.2d, v24.2d, v25.2d
	FMOVQ 32(R13), F25
	WORD $0x4e79cf06 // fmla v6.2d, v24.2d, v25.2d
	FMOVQ 48(R13), F25
	WORD $0x4e79cf09 // fmla v9.2d, v24.2d, v25.2d
	FMOVQ 64(R13), F25
	WORD $0x4e79cf0c // fmla v12.2d, v24.2d, v25.2d
	FMOVQ 80(R13), F25
	WORD $0x4e79cf0f // fmla v15.2d, v24.2d, v25.2d
	FMOVQ 96(R13), F25
	WORD $0x4e79cf12 // fmla v18.2d, v24.2d, v25.2d
	FMOVQ 112(R13), F25
	WORD $0x4e79cf15 // fmla v21.2d, v24.2d, v25.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L8
L6:
	MOVWU 20(R4), R8
	MOVD 40(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 64(R0), R10
	MOVD 16(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L9
L11:
	ADD R8<<2, R10, R25
	MOVWU 0(R25), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R26
	VLD1R (R26), [V24.D2]
	FMOVQ 0(R13), F25
	WORD $0x4e79cf01 // fmla v1.2d, v24.2d, v25.2d
	FMOVQ 16(R13), F25
	WORD $0x4e79cf04 // fmla v4.2d, v24.2d, v25.2d
	FMOVQ 32(R13), F25
	WORD $0x4e79cf07 // fmla v7.2d, v24.2d, v25.2d
	FMOVQ 48(R13), F25
	WORD $0x4e79cf0a // fmla v10.2d, v24.2d, v25.2d
	FMOVQ 64(R13), F25
	WORD $0x4e79cf0d // fmla v13.2d, v24.2d, v25.2d
	FMOVQ 80(R13), F25
	WORD $0x4e79cf10 // fmla v16.2d, v24.2d, v25.2d
	FMOVQ 96(R13), F25
	WORD $0x4e79cf13 // fmla v19.2d, v24.2d, v25.2d
	FMOVQ 112(R13), F25
	WORD $0x4e79cf16 // fmla v22.2d, v24.2d, v25.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L11
L9:
	MOVBU 664(R0), R8
	MOVBU 544(R0), R9
	MUL R9, R8, R8
	CMP $0, R8
	BNE L12
	VMOV V0.B16, V2.B16
	VMOV V3.B16, V5.B16
	VMOV V6.B16, V8.B16
	VMOV V9.B16, V11.B16
	VMOV V12.B16, V14.B16
	VMOV V15.B16, V17.B16
	VMOV V18.B16, V20.B16
	VMOV V21.B16, V23.B16
	B L13
L12:
	MOVD 520(R0), R8
	LSL $4, R6, R9
	ADD R9, R8, R8
	MOVWU 0(R8), R8
	MOVD 448(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 472(R0), R10
	MOVD 424(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L14
L16:
	ADD R8<<2, R10, R23
	MOVWU 0(R23), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R24
	VLD1R (R24), [V24.D2]
	FMOVQ 0(R13), F25
	WORD $0x4e79cf02 // fmla v2.2d, v24.2d, v25.2d
	FMOVQ 16(R13), F25
	WORD $0x4e79cf05 // fmla v5.2d, v24.2d, v25.2d
	FMOVQ 32(R13), F25
	WORD $0x4e79cf08 // fmla v8.2d, v24.2d, v25.2d
	FMOVQ 48(R13), F25
	WORD $0x4e79cf0b // fmla v11.2d, v24.2d, v25.2d
	FMOVQ 64(R13), F25
	WORD $0x4e79cf0e // fmla v14.2d, v24.2d, v25.2d
	FMOVQ 80(R13), F25
	WORD $0x4e79cf11 // fmla v17.2d, v24.2d, v25.2d
	FMOVQ 96(R13), F25
	WORD $0x4e79cf14 // fmla v20.2d, v24.2d, v25.2d
	FMOVQ 112(R13), F25
	WORD $0x4e79cf17 // fmla v23.2d, v24.2d, v25.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L16
L14:
L13:
	ADD R7, R3, R8
	ADD R1, R8, R9
	MOVD 208(R0), R10
	MOVD 112(R0), R11
	MOVD 384(R0), R12
	ADD $24, R4, R25
	VLD1R (R25), [V24.D2]
	MOVBU 664(R0), R13
	CMP $0, R13
	BEQ L17
	MOVD 720(R0), R13
	ADD R8<<3, R11, R26
	FMOVQ 0(R26), F25
	ADD R7<<3, R13, R23
	FMOVQ 0(R23), F26
	WORD $0x6e7adf3a // fmul v26.2d, v25.2d, v26.2d
	ADD R7<<3, R10, R24
	FMOVQ 0(R24), F25
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e79cc3f // fmla v31.2d, v1.2d, v25.2d
	VMOV V31.B16, V25.B16
	WORD $0x4e7acf19 // fmla v25.2d, v24.2d, v26.2d
	ADD R7<<3, R5, R25
	FMOVQ 0(R25), F26
	WORD $0x6e7adf3a // fmul v26.2d, v25.2d, v26.2d
	ADD R9<<3, R12, R26
	FMOVQ F26, 0(R26)
	ADD R8<<3, R11, R23
	FMOVQ 16(R23), F25
	ADD R7<<3, R13, R24
	FMOVQ 16(R24), F27
	WORD $0x6e7bdf3b // fmul v27.2d, v25.2d, v27.2d
	ADD R7<<3, R10, R25
	FMOVQ 16(R25), F25
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e79cc9f // fmla v31.2d, v4.2d, v25.2d
	VMOV V31.B16, V25.B16
	WORD $0x4e7bcf19 // fmla v25.2d, v24.2d, v27.2d
	ADD R7<<3, R5, R26
	FMOVQ 16(R26), F27
	WORD $0x6e7bdf3b // fmul v27.2d, v25.2d, v27.2d
	ADD R9<<3, R12, R23
	FMOVQ F27, 16(R23)
	ADD R8<<3, R11, R24
	FMOVQ 32(R24), F25
	ADD R7<<3, R13, R25
	FMOVQ 32(R25), F28
	WORD $0x6e7cdf3c // fmul v28.2d, v25.2d, v28.2d
	ADD R7<<3, R10, R26
	FMOVQ 32(R26), F25
	WORD $0x6ee0f8df // fneg v31.2d, v6.2d
	WORD $0x4e79ccff // fmla v31.2d, v7.2d, v25.2d
	VMOV V31.B16, V25.B16
	WORD $0x4e7ccf19 // fmla v25.2d, v24.2d, v28.2d
	ADD R7<<3, R5, R23
	FMOVQ 32(R23), F28
	WORD $0x6e7cdf3c // fmul v28.2d, v25.2d, v28.2d
	ADD R9<<3, R12, R24
	FMOVQ F28, 32(R24)
	ADD R8<<3, R11, R25
	FMOVQ 48(R25), F25
	ADD R7<<3, R13, R26
	FMOVQ 48(R26), F29
	WORD $0x6e7ddf3d // fmul v29.2d, v25.2d, v29.2d
	ADD R7<<3, R10, R23
	FMOVQ 48(R23), F25
	WORD $0x6ee0f93f // fneg v31.2d, v9.2d
	WORD $0x4e79cd5f // fmla v31.2d, v10.2d, v25.2d
	VMOV V31.B16, V25.B16
	WORD $0x4e7dcf19 // fmla v25.2d, v24.2d, v29.2d
	ADD R7<<3, R5, R24
	FMOVQ 48(R24), F29
	WORD $0x6e7ddf3d // fmul v29.2d, v25.2d, v29.2d
	ADD R9<<3, R12, R25
	FMOVQ F29, 48(R25)
	ADD R8<<3, R11, R26
	FMOVQ 64(R26), F25
	ADD R7<<3, R13, R23
	FMOVQ 64(R23), F30
	WORD $0x6e7edf3e // fmul v30.2d, v25.2d, v30.2d
	ADD R7<<3, R10, R24
	FMOVQ 64(R24), F25
	WORD $0x6ee0f99f // fneg v31.2d, v12.2d
	WORD $0x4e79cdbf // fmla v31.2d, v13.2d, v25.2d
	VMOV V31.B16, V25.B16
	WORD $0x4e7ecf19 // fmla v25.2d, v24.2d, v30.2d
	ADD R7<<3, R5, R25
	FMOVQ 64(R25), F30
	WORD $0x6e7edf3e // fmul v30.2d, v25.2d, v30.2d
	FMOVQ F30, 8(RSP)
	FMOVQ 8(RSP), F25
	ADD R9<<3, R12, R26
	FMOVQ F25, 64(R26)
	ADD R8<<3, R11, R23
	FMOVQ 80(R23), F25
	ADD R7<<3, R13, R24
	FMOVQ 80(R24), F30
	WORD $0x6e7edf3e // fmul v30.2d, v25.2d, v30.2d
	ADD R7<<3, R10, R25
	FMOVQ 80(R25), F25
	WORD $0x6ee0f9ff // fneg v31.2d, v15.2d
	WORD $0x4e79ce1f // fmla v31.2d, v16.2d, v25.2d
	VMOV V31.B16, V25.B16
	WORD $0x4e7ecf19 // fmla v25.2d, v24.2d, v30.2d
	ADD R7<<3, R5, R26
	FMOVQ 80(R26), F30
	WORD $0x6e7edf3e // fmul v30.2d, v25.2d, v30.2d
	FMOVQ F30, 40(RSP)
	FMOVQ 40(RSP), F25
	ADD R9<<3, R12, R23
	FMOVQ F25, 80(R23)
	ADD R8<<3, R11, R24
	FMOVQ 96(R24), F25
	ADD R7<<3, R13, R25
	FMOVQ 96(R25), F30
	WORD $0x6e7edf3e // fmul v30.2d, v25.2d, v30.2d
	ADD R7<<3, R10, R26
	FMOVQ 96(R26), F25
	WORD $0x6ee0fa5f // fneg v31.2d, v18.2d
	WORD $0x4e79ce7f // fmla v31.2d, v19.2d, v25.2d
	VMOV V31.B16, V25.B16
	WORD $0x4e7ecf19 // fmla v25.2d, v24.2d, v30.2d
	ADD R7<<3, R5, R23
	FMOVQ 96(R23), F30
	WORD $0x6e7edf3e // fmul v30.2d, v25.2d, v30.2d
	FMOVQ F30, 72(RSP)
	FMOVQ 72(RSP), F25
	ADD R9<<3, R12, R24
	FMOVQ F25, 96(R24)
	ADD R8<<3, R11, R25
	FMOVQ 112(R25), F25
	ADD R7<<3, R13, R26
	FMOVQ 112(R26), F30
	WORD $0x6e7edf3e // fmul v30.2d, v25.2d, v30.2d
	ADD R7<<3, R10, R23
	FMOVQ 112(R23), F25
	WORD $0x6ee0fabf // fneg v31.2d, v21.2d
	WORD $0x4e79cedf // fmla v31.2d, v22.2d, v25.2d
	VMOV V31.B16, V25.B16
	WORD $0x4e7ecf19 // fmla v25.2d, v24.2d, v30.2d
	ADD R7<<3, R5, R24
	FMOVQ 112(R24), F30
	WORD $0x6e7edf3e // fmul v30.2d, v25.2d, v30.2d
	FMOVQ F30, 104(RSP)
	FMOVQ 104(RSP), F25
	ADD R9<<3, R12, R25
	FMOVQ F25, 112(R25)
	MOVD 696(R0), R14
	MOVD 672(R0), R15
	MOVD 496(R0), R16
	MOVD 520(R0), R17
	LSL $4, R6, R19
	ADD R19, R17, R17
	MOVWU 0(R17), R17
	ADD R17<<3, R16, R26
	VLD1R (R26), [V25.D2]
	MOVD 168(R0), R16
	MOVD 744(R0), R17
	WORD $0x4e62d442 // fadd v2.2d, v2.2d, v2.2d
	WORD $0x4e79cf42 // fmla v2.2d, v26.2d, v25.2d
	ADD R7<<3, R14, R23
	FMOVQ 0(R23), F30
	WORD $0x4e62cf5e // fmla v30.2d, v26.2d, v2.2d
	ADD R9<<3, R16, R24
	FMOVQ 0(R24), F2
	FMOVQ F30, 0(R23)
	WORD $0x6e62dfde // fmul v30.2d, v30.2d, v2.2d
	WORD $0x6e62dfde // fmul v30.2d, v30.2d, v2.2d
	WORD $0x6ee1fbde // fsqrt v30.2d, v30.2d
	ADD R7<<3, R15, R25
	FMOVQ 0(R25), F26
	WORD $0x6e7adfda // fmul v26.2d, v30.2d, v26.2d
	ADD R7<<3, R13, R26
	FMOVQ 0(R26), F30
	WORD $0x6efee75f // fcmgt v31.2d, v26.2d, v30.2d
	VBSL V30.B16, V26.B16, V31.B16
	VMOV V31.B16, V30.B16
	FMOVQ F30, 0(R26)
	WORD $0x6e7efc5e // fdiv v30.2d, v2.2d, v30.2d
	ADD R9<<3, R17, R23
	FMOVQ F30, 0(R23)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4e79cf65 // fmla v5.2d, v27.2d, v25.2d
	ADD R7<<3, R14, R24
	FMOVQ 16(R24), F2
	WORD $0x4e65cf62 // fmla v2.2d, v27.2d, v5.2d
	ADD R9<<3, R16, R25
	FMOVQ 16(R25), F5
	FMOVQ F2, 16(R24)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R26
	FMOVQ 16(R26), F26
	WORD $0x6e7adc5a // fmul v26.2d, v2.2d, v26.2d
	ADD R7<<3, R13, R23
	FMOVQ 16(R23), F2
	WORD $0x6ee2e75f // fcmgt v31.2d, v26.2d, v2.2d
	VBSL V2.B16, V26.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 16(R23)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R24
	FMOVQ F2, 16(R24)
	WORD $0x4e68d508 // fadd v8.2d, v8.2d, v8.2d
	WORD $0x4e79cf88 // fmla v8.2d, v28.2d, v25.2d
	ADD R7<<3, R14, R25
	FMOVQ 32(R25), F2
	WORD $0x4e68cf82 // fmla v2.2d, v28.2d, v8.2d
	ADD R9<<3, R16, R26
	FMOVQ 32(R26), F5
	FMOVQ F2, 32(R25)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R23
	FMOVQ 32(R23), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R24
	FMOVQ 32(R24), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 32(R24)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R25
	FMOVQ F2, 32(R25)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4e79cfab // fmla v11.2d, v29.2d, v25.2d
	ADD R7<<3, R14, R26
	FMOVQ 48(R26), F2
	WORD $0x4e6bcfa2 // fmla v2.2d, v29.2d, v11.2d
	ADD R9<<3, R16, R23
	FMOVQ 48(R23), F5
	FMOVQ F2, 48(R26)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R24
	FMOVQ 48(R24), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R25
	FMOVQ 48(R25), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 48(R25)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R26
	FMOVQ F2, 48(R26)
	WORD $0x4e6ed5ce // fadd v14.2d, v14.2d, v14.2d
	FMOVQ 8(RSP), F2
	WORD $0x4e79cc4e // fmla v14.2d, v2.2d, v25.2d
	ADD R7<<3, R14, R23
	FMOVQ 64(R23), F2
	FMOVQ 8(RSP), F5
	WORD $0x4e6ecca2 // fmla v2.2d, v5.2d, v14.2d
	ADD R9<<3, R16, R24
	FMOVQ 64(R24), F5
	FMOVQ F2, 64(R23)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R25
	FMOVQ 64(R25), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R26
	FMOVQ 64(R26), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 64(R26)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R23
	FMOVQ F2, 64(R23)
	WORD $0x4e71d631 // fadd v17.2d, v17.2d, v17.2d
	FMOVQ 40(RSP), F2
	WORD $0x4e79cc51 // fmla v17.2d, v2.2d, v25.2d
	ADD R7<<3, R14, R24
	FMOVQ 80(R24), F2
	FMOVQ 40(RSP), F5
	WORD $0x4e71cca2 // fmla v2.2d, v5.2d, v17.2d
	ADD R9<<3, R16, R25
	FMOVQ 80(R25), F5
	FMOVQ F2, 80(R24)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R26
	FMOVQ 80(R26), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R23
	FMOVQ 80(R23), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 80(R23)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R24
	FMOVQ F2, 80(R24)
	WORD $0x4e74d694 // fadd v20.2d, v20.2d, v20.2d
	FMOVQ 72(RSP), F2
	WORD $0x4e79cc54 // fmla v20.2d, v2.2d, v25.2d
	ADD R7<<3, R14, R25
	FMOVQ 96(R25), F2
	FMOVQ 72(RSP), F5
	WORD $0x4e74cca2 // fmla v2.2d, v5.2d, v20.2d
	ADD R9<<3, R16, R26
	FMOVQ 96(R26), F5
	FMOVQ F2, 96(R25)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R23
	FMOVQ 96(R23), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R24
	FMOVQ 96(R24), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 96(R24)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R25
	FMOVQ F2, 96(R25)
	WORD $0x4e77d6f7 // fadd v23.2d, v23.2d, v23.2d
	FMOVQ 104(RSP), F2
	WORD $0x4e79cc57 // fmla v23.2d, v2.2d, v25.2d
	ADD R7<<3, R14, R26
	FMOVQ 112(R26), F2
	FMOVQ 104(RSP), F5
	WORD $0x4e77cca2 // fmla v2.2d, v5.2d, v23.2d
	ADD R9<<3, R16, R23
	FMOVQ 112(R23), F5
	FMOVQ F2, 112(R26)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R24
	FMOVQ 112(R24), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R25
	FMOVQ 112(R25), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 112(R25)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R26
	FMOVQ F2, 112(R26)
	B L18
L17:
	ADD R7<<3, R10, R23
	FMOVQ 0(R23), F2
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e62cc20 // fmla v0.2d, v1.2d, v2.2d
	ADD R8<<3, R11, R24
	FMOVQ 0(R24), F1
	WORD $0x4e61cf00 // fmla v0.2d, v24.2d, v1.2d
	ADD R7<<3, R5, R25
	FMOVQ 0(R25), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R9<<3, R12, R26
	FMOVQ F1, 0(R26)
	FMOVQ 16(R23), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4e60cf03 // fmla v3.2d, v24.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 16(R26)
	FMOVQ 32(R23), F0
	WORD $0x6ee0f8c6 // fneg v6.2d, v6.2d
	WORD $0x4e60cce6 // fmla v6.2d, v7.2d, v0.2d
	FMOVQ 32(R24), F0
	WORD $0x4e60cf06 // fmla v6.2d, v24.2d, v0.2d
	FMOVQ 32(R25), F0
	WORD $0x6e60dcc0 // fmul v0.2d, v6.2d, v0.2d
	FMOVQ F0, 32(R26)
	FMOVQ 48(R23), F0
	WORD $0x6ee0f929 // fneg v9.2d, v9.2d
	WORD $0x4e60cd49 // fmla v9.2d, v10.2d, v0.2d
	FMOVQ 48(R24), F0
	WORD $0x4e60cf09 // fmla v9.2d, v24.2d, v0.2d
	FMOVQ 48(R25), F0
	WORD $0x6e60dd20 // fmul v0.2d, v9.2d, v0.2d
	FMOVQ F0, 48(R26)
	FMOVQ 64(R23), F0
	WORD $0x6ee0f98c // fneg v12.2d, v12.2d
	WORD $0x4e60cdac // fmla v12.2d, v13.2d, v0.2d
	FMOVQ 64(R24), F0
	WORD $0x4e60cf0c // fmla v12.2d, v24.2d, v0.2d
	FMOVQ 64(R25), F0
	WORD $0x6e60dd80 // fmul v0.2d, v12.2d, v0.2d
	FMOVQ F0, 64(R26)
	FMOVQ 80(R23), F0
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4e60ce0f // fmla v15.2d, v16.2d, v0.2d
	FMOVQ 80(R24), F0
	WORD $0x4e60cf0f // fmla v15.2d, v24.2d, v0.2d
	FMOVQ 80(R25), F0
	WORD $0x6e60dde0 // fmul v0.2d, v15.2d, v0.2d
	FMOVQ F0, 80(R26)
	FMOVQ 96(R23), F0
	WORD $0x6ee0fa52 // fneg v18.2d, v18.2d
	WORD $0x4e60ce72 // fmla v18.2d, v19.2d, v0.2d
	FMOVQ 96(R24), F0
	WORD $0x4e60cf12 // fmla v18.2d, v24.2d, v0.2d
	FMOVQ 96(R25), F0
	WORD $0x6e60de40 // fmul v0.2d, v18.2d, v0.2d
	FMOVQ F0, 96(R26)
	FMOVQ 112(R23), F0
	WORD $0x6ee0fab5 // fneg v21.2d, v21.2d
	WORD $0x4e60ced5 // fmla v21.2d, v22.2d, v0.2d
	FMOVQ 112(R24), F0
	WORD $0x4e60cf15 // fmla v21.2d, v24.2d, v0.2d
	FMOVQ 112(R25), F0
	WORD $0x6e60dea0 // fmul v0.2d, v21.2d, v0.2d
	FMOVQ F0, 112(R26)
L18:
	ADD $16, R7, R7
	B L3
L4:
	SUB R7, R1, R8
	CMP $12, R8
	BEQ L20
	CMP $20, R8
	BLT L19
L20:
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
	VMOVI $0, V16.B16
	VMOVI $0, V17.B16
	MOVWU 16(R4), R8
	MOVD 40(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 64(R0), R10
	MOVD 16(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L21
L23:
	ADD R8<<2, R10, R23
	MOVWU 0(R23), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R24
	VLD1R (R24), [V18.D2]
	FMOVQ 0(R13), F19
	WORD $0x4e73ce40 // fmla v0.2d, v18.2d, v19.2d
	FMOVQ 16(R13), F19
	WORD $0x4e73ce43 // fmla v3.2d, v18.2d, v19.2d
	FMOVQ 32(R13), F19
	WORD $0x4e73ce46 // fmla v6.2d, v18.2d, v19.2d
	FMOVQ 48(R13), F19
	WORD $0x4e73ce49 // fmla v9.2d, v18.2d, v19.2d
	FMOVQ 64(R13), F19
	WORD $0x4e73ce4c // fmla v12.2d, v18.2d, v19.2d
	FMOVQ 80(R13), F19
	WORD $0x4e73ce4f // fmla v15.2d, v18.2d, v19.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L23
L21:
	MOVWU 20(R4), R8
	MOVD 40(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 64(R0), R10
	MOVD 16(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L24
L26:
	ADD R8<<2, R10, R25
	MOVWU 0(R25), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R26
	VLD1R (R26), [V18.D2]
	FMOVQ 0(R13), F19
	WORD $0x4e73ce41 // fmla v1.2d, v18.2d, v19.2d
	FMOVQ 16(R13), F19
	WORD $0x4e73ce44 // fmla v4.2d, v18.2d, v19.2d
	FMOVQ 32(R13), F19
	WORD $0x4e73ce47 // fmla v7.2d, v18.2d, v19.2d
	FMOVQ 48(R13), F19
	WORD $0x4e73ce4a // fmla v10.2d, v18.2d, v19.2d
	FMOVQ 64(R13), F19
	WORD $0x4e73ce4d // fmla v13.2d, v18.2d, v19.2d
	FMOVQ 80(R13), F19
	WORD $0x4e73ce50 // fmla v16.2d, v18.2d, v19.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L26
L24:
	MOVBU 664(R0), R8
	MOVBU 544(R0), R9
	MUL R9, R8, R8
	CMP $0, R8
	BNE L27
	VMOV V0.B16, V2.B16
	VMOV V3.B16, V5.B16
	VMOV V6.B16, V8.B16
	VMOV V9.B16, V11.B16
	VMOV V12.B16, V14.B16
	VMOV V15.B16, V17.B16
	B L28
L27:
	MOVD 520(R0), R8
	LSL $4, R6, R9
	ADD R9, R8, R8
	MOVWU 0(R8), R8
	MOVD 448(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 472(R0), R10
	MOVD 424(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L29
L31:
	ADD R8<<2, R10, R23
	MOVWU 0(R23), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R24
	VLD1R (R24), [V18.D2]
	FMOVQ 0(R13), F19
	WORD $0x4e73ce42 // fmla v2.2d, v18.2d, v19.2d
	FMOVQ 16(R13), F19
	WORD $0x4e73ce45 // fmla v5.2d, v18.2d, v19.2d
	FMOVQ 32(R13), F19
	WORD $0x4e73ce48 // fmla v8.2d, v18.2d, v19.2d
	FMOVQ 48(R13), F19
	WORD $0x4e73ce4b // fmla v11.2d, v18.2d, v19.2d
	FMOVQ 64(R13), F19
	WORD $0x4e73ce4e // fmla v14.2d, v18.2d, v19.2d
	FMOVQ 80(R13), F19
	WORD $0x4e73ce51 // fmla v17.2d, v18.2d, v19.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L31
L29:
L28:
	ADD R7, R3, R8
	ADD R1, R8, R9
	MOVD 208(R0), R10
	MOVD 112(R0), R11
	MOVD 384(R0), R12
	ADD $24, R4, R25
	VLD1R (R25), [V18.D2]
	MOVBU 664(R0), R13
	CMP $0, R13
	BEQ L32
	MOVD 720(R0), R13
	ADD R8<<3, R11, R26
	FMOVQ 0(R26), F19
	ADD R7<<3, R13, R23
	FMOVQ 0(R23), F20
	WORD $0x6e74de74 // fmul v20.2d, v19.2d, v20.2d
	ADD R7<<3, R10, R24
	FMOVQ 0(R24), F19
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e73cc3f // fmla v31.2d, v1.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4e74ce53 // fmla v19.2d, v18.2d, v20.2d
	ADD R7<<3, R5, R25
	FMOVQ 0(R25), F20
	WORD $0x6e74de74 // fmul v20.2d, v19.2d, v20.2d
	ADD R9<<3, R12, R26
	FMOVQ F20, 0(R26)
	ADD R8<<3, R11, R23
	FMOVQ 16(R23), F19
	ADD R7<<3, R13, R24
	FMOVQ 16(R24), F21
	WORD $0x6e75de75 // fmul v21.2d, v19.2d, v21.2d
	ADD R7<<3, R10, R25
	FMOVQ 16(R25), F19
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e73cc9f // fmla v31.2d, v4.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4e75ce53 // fmla v19.2d, v18.2d, v21.2d
	ADD R7<<3, R5, R26
	FMOVQ 16(R26), F21
	WORD $0x6e75de75 // fmul v21.2d, v19.2d, v21.2d
	ADD R9<<3, R12, R23
	FMOVQ F21, 16(R23)
	ADD R8<<3, R11, R24
	FMOVQ 32(R24), F19
	ADD R7<<3, R13, R25
	FMOVQ 32(R25), F22
	WORD $0x6e76de76 // fmul v22.2d, v19.2d, v22.2d
	ADD R7<<3, R10, R26
	FMOVQ 32(R26), F19
	WORD $0x6ee0f8df // fneg v31.2d, v6.2d
	WORD $0x4e73ccff // fmla v31.2d, v7.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4e76ce53 // fmla v19.2d, v18.2d, v22.2d
	ADD R7<<3, R5, R23
	FMOVQ 32(R23), F22
	WORD $0x6e76de76 // fmul v22.2d, v19.2d, v22.2d
	ADD R9<<3, R12, R24
	FMOVQ F22, 32(R24)
	ADD R8<<3, R11, R25
	FMOVQ 48(R25), F19
	ADD R7<<3, R13, R26
	FMOVQ 48(R26), F23
	WORD $0x6e77de77 // fmul v23.2d, v19.2d, v23.2d
	ADD R7<<3, R10, R23
	FMOVQ 48(R23), F19
	WORD $0x6ee0f93f // fneg v31.2d, v9.2d
	WORD $0x4e73cd5f // fmla v31.2d, v10.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4e77ce53 // fmla v19.2d, v18.2d, v23.2d
	ADD R7<<3, R5, R24
	FMOVQ 48(R24), F23
	WORD $0x6e77de77 // fmul v23.2d, v19.2d, v23.2d
	ADD R9<<3, R12, R25
	FMOVQ F23, 48(R25)
	ADD R8<<3, R11, R26
	FMOVQ 64(R26), F19
	ADD R7<<3, R13, R23
	FMOVQ 64(R23), F24
	WORD $0x6e78de78 // fmul v24.2d, v19.2d, v24.2d
	ADD R7<<3, R10, R24
	FMOVQ 64(R24), F19
	WORD $0x6ee0f99f // fneg v31.2d, v12.2d
	WORD $0x4e73cdbf // fmla v31.2d, v13.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4e78ce53 // fmla v19.2d, v18.2d, v24.2d
	ADD R7<<3, R5, R25
	FMOVQ 64(R25), F24
	WORD $0x6e78de78 // fmul v24.2d, v19.2d, v24.2d
	ADD R9<<3, R12, R26
	FMOVQ F24, 64(R26)
	ADD R8<<3, R11, R23
	FMOVQ 80(R23), F19
	ADD R7<<3, R13, R24
	FMOVQ 80(R24), F25
	WORD $0x6e79de79 // fmul v25.2d, v19.2d, v25.2d
	ADD R7<<3, R10, R25
	FMOVQ 80(R25), F19
	WORD $0x6ee0f9ff // fneg v31.2d, v15.2d
	WORD $0x4e73ce1f // fmla v31.2d, v16.2d, v19.2d
	VMOV V31.B16, V19.B16
	WORD $0x4e79ce53 // fmla v19.2d, v18.2d, v25.2d
	ADD R7<<3, R5, R26
	FMOVQ 80(R26), F25
	WORD $0x6e79de79 // fmul v25.2d, v19.2d, v25.2d
	ADD R9<<3, R12, R23
	FMOVQ F25, 80(R23)
	MOVD 696(R0), R14
	MOVD 672(R0), R15
	MOVD 496(R0), R16
	MOVD 520(R0), R17
	LSL $4, R6, R19
	ADD R19, R17, R17
	MOVWU 0(R17), R17
	ADD R17<<3, R16, R24
	VLD1R (R24), [V19.D2]
	MOVD 168(R0), R16
	MOVD 744(R0), R17
	WORD $0x4e62d442 // fadd v2.2d, v2.2d, v2.2d
	WORD $0x4e73ce82 // fmla v2.2d, v20.2d, v19.2d
	ADD R7<<3, R14, R25
	FMOVQ 0(R25), F26
	WORD $0x4e62ce9a // fmla v26.2d, v20.2d, v2.2d
	ADD R9<<3, R16, R26
	FMOVQ 0(R26), F2
	FMOVQ F26, 0(R25)
	WORD $0x6e62df5a // fmul v26.2d, v26.2d, v2.2d
	WORD $0x6e62df5a // fmul v26.2d, v26.2d, v2.2d
	WORD $0x6ee1fb5a // fsqrt v26.2d, v26.2d
	ADD R7<<3, R15, R23
	FMOVQ 0(R23), F20
	WORD $0x6e74df54 // fmul v20.2d, v26.2d, v20.2d
	ADD R7<<3, R13, R24
	FMOVQ 0(R24), F26
	WORD $0x6efae69f // fcmgt v31.2d, v20.2d, v26.2d
	VBSL V26.B16, V20.B16, V31.B16
	VMOV V31.B16, V26.B16
	FMOVQ F26, 0(R24)
	WORD $0x6e7afc5a // fdiv v26.2d, v2.2d, v26.2d
	ADD R9<<3, R17, R25
	FMOVQ F26, 0(R25)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4e73cea5 // fmla v5.2d, v21.2d, v19.2d
	ADD R7<<3, R14, R26
	FMOVQ 16(R26), F2
	WORD $0x4e65cea2 // fmla v2.2d, v21.2d, v5.2d
	ADD R9<<3, R16, R23
	FMOVQ 16(R23), F5
	FMOVQ F2, 16(R26)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R24
	FMOVQ 16(R24), F20
	WORD $0x6e74dc54 // fmul v20.2d, v2.2d, v20.2d
	ADD R7<<3, R13, R25
	FMOVQ 16(R25), F2
	WORD $0x6ee2e69f // fcmgt v31.2d, v20.2d, v2.2d
	VBSL V2.B16, V20.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 16(R25)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R26
	FMOVQ F2, 16(R26)
	WORD $0x4e68d508 // fadd v8.2d, v8.2d, v8.2d
	WORD $0x4e73cec8 // fmla v8.2d, v22.2d, v19.2d
	ADD R7<<3, R14, R23
	FMOVQ 32(R23), F2
	WORD $0x4e68cec2 // fmla v2.2d, v22.2d, v8.2d
	ADD R9<<3, R16, R24
	FMOVQ 32(R24), F5
	FMOVQ F2, 32(R23)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R25
	FMOVQ 32(R25), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R26
	FMOVQ 32(R26), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 32(R26)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R23
	FMOVQ F2, 32(R23)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4e73ceeb // fmla v11.2d, v23.2d, v19.2d
	ADD R7<<3, R14, R24
	FMOVQ 48(R24), F2
	WORD $0x4e6bcee2 // fmla v2.2d, v23.2d, v11.2d
	ADD R9<<3, R16, R25
	FMOVQ 48(R25), F5
	FMOVQ F2, 48(R24)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R26
	FMOVQ 48(R26), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R23
	FMOVQ 48(R23), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 48(R23)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R24
	FMOVQ F2, 48(R24)
	WORD $0x4e6ed5ce // fadd v14.2d, v14.2d, v14.2d
	WORD $0x4e73cf0e // fmla v14.2d, v24.2d, v19.2d
	ADD R7<<3, R14, R25
	FMOVQ 64(R25), F2
	WORD $0x4e6ecf02 // fmla v2.2d, v24.2d, v14.2d
	ADD R9<<3, R16, R26
	FMOVQ 64(R26), F5
	FMOVQ F2, 64(R25)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R23
	FMOVQ 64(R23), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R24
	FMOVQ 64(R24), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 64(R24)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R25
	FMOVQ F2, 64(R25)
	WORD $0x4e71d631 // fadd v17.2d, v17.2d, v17.2d
	WORD $0x4e73cf31 // fmla v17.2d, v25.2d, v19.2d
	ADD R7<<3, R14, R26
	FMOVQ 80(R26), F2
	WORD $0x4e71cf22 // fmla v2.2d, v25.2d, v17.2d
	ADD R9<<3, R16, R23
	FMOVQ 80(R23), F5
	FMOVQ F2, 80(R26)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R24
	FMOVQ 80(R24), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R25
	FMOVQ 80(R25), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 80(R25)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R26
	FMOVQ F2, 80(R26)
	B L33
L32:
	ADD R7<<3, R10, R23
	FMOVQ 0(R23), F2
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e62cc20 // fmla v0.2d, v1.2d, v2.2d
	ADD R8<<3, R11, R24
	FMOVQ 0(R24), F1
	WORD $0x4e61ce40 // fmla v0.2d, v18.2d, v1.2d
	ADD R7<<3, R5, R25
	FMOVQ 0(R25), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R9<<3, R12, R26
	FMOVQ F1, 0(R26)
	FMOVQ 16(R23), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4e60ce43 // fmla v3.2d, v18.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 16(R26)
	FMOVQ 32(R23), F0
	WORD $0x6ee0f8c6 // fneg v6.2d, v6.2d
	WORD $0x4e60cce6 // fmla v6.2d, v7.2d, v0.2d
	FMOVQ 32(R24), F0
	WORD $0x4e60ce46 // fmla v6.2d, v18.2d, v0.2d
	FMOVQ 32(R25), F0
	WORD $0x6e60dcc0 // fmul v0.2d, v6.2d, v0.2d
	FMOVQ F0, 32(R26)
	FMOVQ 48(R23), F0
	WORD $0x6ee0f929 // fneg v9.2d, v9.2d
	WORD $0x4e60cd49 // fmla v9.2d, v10.2d, v0.2d
	FMOVQ 48(R24), F0
	WORD $0x4e60ce49 // fmla v9.2d, v18.2d, v0.2d
	FMOVQ 48(R25), F0
	WORD $0x6e60dd20 // fmul v0.2d, v9.2d, v0.2d
	FMOVQ F0, 48(R26)
	FMOVQ 64(R23), F0
	WORD $0x6ee0f98c // fneg v12.2d, v12.2d
	WORD $0x4e60cdac // fmla v12.2d, v13.2d, v0.2d
	FMOVQ 64(R24), F0
	WORD $0x4e60ce4c // fmla v12.2d, v18.2d, v0.2d
	FMOVQ 64(R25), F0
	WORD $0x6e60dd80 // fmul v0.2d, v12.2d, v0.2d
	FMOVQ F0, 64(R26)
	FMOVQ 80(R23), F0
	WORD $0x6ee0f9ef // fneg v15.2d, v15.2d
	WORD $0x4e60ce0f // fmla v15.2d, v16.2d, v0.2d
	FMOVQ 80(R24), F0
	WORD $0x4e60ce4f // fmla v15.2d, v18.2d, v0.2d
	FMOVQ 80(R25), F0
	WORD $0x6e60dde0 // fmul v0.2d, v15.2d, v0.2d
	FMOVQ F0, 80(R26)
L33:
	ADD $12, R7, R7
	B L3
L19:
	SUB R7, R1, R8
	CMP $8, R8
	BEQ L35
	CMP $12, R8
	BLT L34
L35:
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
	MOVWU 16(R4), R8
	MOVD 40(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 64(R0), R10
	MOVD 16(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L36
L38:
	ADD R8<<2, R10, R23
	MOVWU 0(R23), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R24
	VLD1R (R24), [V12.D2]
	FMOVQ 0(R13), F13
	WORD $0x4e6dcd80 // fmla v0.2d, v12.2d, v13.2d
	FMOVQ 16(R13), F13
	WORD $0x4e6dcd83 // fmla v3.2d, v12.2d, v13.2d
	FMOVQ 32(R13), F13
	WORD $0x4e6dcd86 // fmla v6.2d, v12.2d, v13.2d
	FMOVQ 48(R13), F13
	WORD $0x4e6dcd89 // fmla v9.2d, v12.2d, v13.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L38
L36:
	MOVWU 20(R4), R8
	MOVD 40(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 64(R0), R10
	MOVD 16(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L39
L41:
	ADD R8<<2, R10, R25
	MOVWU 0(R25), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R26
	VLD1R (R26), [V12.D2]
	FMOVQ 0(R13), F13
	WORD $0x4e6dcd81 // fmla v1.2d, v12.2d, v13.2d
	FMOVQ 16(R13), F13
	WORD $0x4e6dcd84 // fmla v4.2d, v12.2d, v13.2d
	FMOVQ 32(R13), F13
	WORD $0x4e6dcd87 // fmla v7.2d, v12.2d, v13.2d
	FMOVQ 48(R13), F13
	WORD $0x4e6dcd8a // fmla v10.2d, v12.2d, v13.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L41
L39:
	MOVBU 664(R0), R8
	MOVBU 544(R0), R9
	MUL R9, R8, R8
	CMP $0, R8
	BNE L42
	VMOV V0.B16, V2.B16
	VMOV V3.B16, V5.B16
	VMOV V6.B16, V8.B16
	VMOV V9.B16, V11.B16
	B L43
L42:
	MOVD 520(R0), R8
	LSL $4, R6, R9
	ADD R9, R8, R8
	MOVWU 0(R8), R8
	MOVD 448(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 472(R0), R10
	MOVD 424(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L44
L46:
	ADD R8<<2, R10, R23
	MOVWU 0(R23), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R24
	VLD1R (R24), [V12.D2]
	FMOVQ 0(R13), F13
	WORD $0x4e6dcd82 // fmla v2.2d, v12.2d, v13.2d
	FMOVQ 16(R13), F13
	WORD $0x4e6dcd85 // fmla v5.2d, v12.2d, v13.2d
	FMOVQ 32(R13), F13
	WORD $0x4e6dcd88 // fmla v8.2d, v12.2d, v13.2d
	FMOVQ 48(R13), F13
	WORD $0x4e6dcd8b // fmla v11.2d, v12.2d, v13.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L46
L44:
L43:
	ADD R7, R3, R8
	ADD R1, R8, R9
	MOVD 208(R0), R10
	MOVD 112(R0), R11
	MOVD 384(R0), R12
	ADD $24, R4, R25
	VLD1R (R25), [V12.D2]
	MOVBU 664(R0), R13
	CMP $0, R13
	BEQ L47
	MOVD 720(R0), R13
	ADD R8<<3, R11, R26
	FMOVQ 0(R26), F13
	ADD R7<<3, R13, R23
	FMOVQ 0(R23), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	ADD R7<<3, R10, R24
	FMOVQ 0(R24), F13
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e6dcc3f // fmla v31.2d, v1.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4e6ecd8d // fmla v13.2d, v12.2d, v14.2d
	ADD R7<<3, R5, R25
	FMOVQ 0(R25), F14
	WORD $0x6e6eddae // fmul v14.2d, v13.2d, v14.2d
	ADD R9<<3, R12, R26
	FMOVQ F14, 0(R26)
	ADD R8<<3, R11, R23
	FMOVQ 16(R23), F13
	ADD R7<<3, R13, R24
	FMOVQ 16(R24), F15
	WORD $0x6e6fddaf // fmul v15.2d, v13.2d, v15.2d
	ADD R7<<3, R10, R25
	FMOVQ 16(R25), F13
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e6dcc9f // fmla v31.2d, v4.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4e6fcd8d // fmla v13.2d, v12.2d, v15.2d
	ADD R7<<3, R5, R26
	FMOVQ 16(R26), F15
	WORD $0x6e6fddaf // fmul v15.2d, v13.2d, v15.2d
	ADD R9<<3, R12, R23
	FMOVQ F15, 16(R23)
	ADD R8<<3, R11, R24
	FMOVQ 32(R24), F13
	ADD R7<<3, R13, R25
	FMOVQ 32(R25), F16
	WORD $0x6e70ddb0 // fmul v16.2d, v13.2d, v16.2d
	ADD R7<<3, R10, R26
	FMOVQ 32(R26), F13
	WORD $0x6ee0f8df // fneg v31.2d, v6.2d
	WORD $0x4e6dccff // fmla v31.2d, v7.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4e70cd8d // fmla v13.2d, v12.2d, v16.2d
	ADD R7<<3, R5, R23
	FMOVQ 32(R23), F16
	WORD $0x6e70ddb0 // fmul v16.2d, v13.2d, v16.2d
	ADD R9<<3, R12, R24
	FMOVQ F16, 32(R24)
	ADD R8<<3, R11, R25
	FMOVQ 48(R25), F13
	ADD R7<<3, R13, R26
	FMOVQ 48(R26), F17
	WORD $0x6e71ddb1 // fmul v17.2d, v13.2d, v17.2d
	ADD R7<<3, R10, R23
	FMOVQ 48(R23), F13
	WORD $0x6ee0f93f // fneg v31.2d, v9.2d
	WORD $0x4e6dcd5f // fmla v31.2d, v10.2d, v13.2d
	VMOV V31.B16, V13.B16
	WORD $0x4e71cd8d // fmla v13.2d, v12.2d, v17.2d
	ADD R7<<3, R5, R24
	FMOVQ 48(R24), F17
	WORD $0x6e71ddb1 // fmul v17.2d, v13.2d, v17.2d
	ADD R9<<3, R12, R25
	FMOVQ F17, 48(R25)
	MOVD 696(R0), R14
	MOVD 672(R0), R15
	MOVD 496(R0), R16
	MOVD 520(R0), R17
	LSL $4, R6, R19
	ADD R19, R17, R17
	MOVWU 0(R17), R17
	ADD R17<<3, R16, R26
	VLD1R (R26), [V13.D2]
	MOVD 168(R0), R16
	MOVD 744(R0), R17
	WORD $0x4e62d442 // fadd v2.2d, v2.2d, v2.2d
	WORD $0x4e6dcdc2 // fmla v2.2d, v14.2d, v13.2d
	ADD R7<<3, R14, R23
	FMOVQ 0(R23), F18
	WORD $0x4e62cdd2 // fmla v18.2d, v14.2d, v2.2d
	ADD R9<<3, R16, R24
	FMOVQ 0(R24), F2
	FMOVQ F18, 0(R23)
	WORD $0x6e62de52 // fmul v18.2d, v18.2d, v2.2d
	WORD $0x6e62de52 // fmul v18.2d, v18.2d, v2.2d
	WORD $0x6ee1fa52 // fsqrt v18.2d, v18.2d
	ADD R7<<3, R15, R25
	FMOVQ 0(R25), F14
	WORD $0x6e6ede4e // fmul v14.2d, v18.2d, v14.2d
	ADD R7<<3, R13, R26
	FMOVQ 0(R26), F18
	WORD $0x6ef2e5df // fcmgt v31.2d, v14.2d, v18.2d
	VBSL V18.B16, V14.B16, V31.B16
	VMOV V31.B16, V18.B16
	FMOVQ F18, 0(R26)
	WORD $0x6e72fc52 // fdiv v18.2d, v2.2d, v18.2d
	ADD R9<<3, R17, R23
	FMOVQ F18, 0(R23)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4e6dcde5 // fmla v5.2d, v15.2d, v13.2d
	ADD R7<<3, R14, R24
	FMOVQ 16(R24), F2
	WORD $0x4e65cde2 // fmla v2.2d, v15.2d, v5.2d
	ADD R9<<3, R16, R25
	FMOVQ 16(R25), F5
	FMOVQ F2, 16(R24)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R26
	FMOVQ 16(R26), F14
	WORD $0x6e6edc4e // fmul v14.2d, v2.2d, v14.2d
	ADD R7<<3, R13, R23
	FMOVQ 16(R23), F2
	WORD $0x6ee2e5df // fcmgt v31.2d, v14.2d, v2.2d
	VBSL V2.B16, V14.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 16(R23)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R24
	FMOVQ F2, 16(R24)
	WORD $0x4e68d508 // fadd v8.2d, v8.2d, v8.2d
	WORD $0x4e6dce08 // fmla v8.2d, v16.2d, v13.2d
	ADD R7<<3, R14, R25
	FMOVQ 32(R25), F2
	WORD $0x4e68ce02 // fmla v2.2d, v16.2d, v8.2d
	ADD R9<<3, R16, R26
	FMOVQ 32(R26), F5
	FMOVQ F2, 32(R25)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R23
	FMOVQ 32(R23), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R24
	FMOVQ 32(R24), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 32(R24)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R25
	FMOVQ F2, 32(R25)
	WORD $0x4e6bd56b // fadd v11.2d, v11.2d, v11.2d
	WORD $0x4e6dce2b // fmla v11.2d, v17.2d, v13.2d
	ADD R7<<3, R14, R26
	FMOVQ 48(R26), F2
	WORD $0x4e6bce22 // fmla v2.2d, v17.2d, v11.2d
	ADD R9<<3, R16, R23
	FMOVQ 48(R23), F5
	FMOVQ F2, 48(R26)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R24
	FMOVQ 48(R24), F8
	WORD $0x6e68dc48 // fmul v8.2d, v2.2d, v8.2d
	ADD R7<<3, R13, R25
	FMOVQ 48(R25), F2
	WORD $0x6ee2e51f // fcmgt v31.2d, v8.2d, v2.2d
	VBSL V2.B16, V8.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 48(R25)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R26
	FMOVQ F2, 48(R26)
	B L48
L47:
	ADD R7<<3, R10, R23
	FMOVQ 0(R23), F2
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e62cc20 // fmla v0.2d, v1.2d, v2.2d
	ADD R8<<3, R11, R24
	FMOVQ 0(R24), F1
	WORD $0x4e61cd80 // fmla v0.2d, v12.2d, v1.2d
	ADD R7<<3, R5, R25
	FMOVQ 0(R25), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R9<<3, R12, R26
	FMOVQ F1, 0(R26)
	FMOVQ 16(R23), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4e60cd83 // fmla v3.2d, v12.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 16(R26)
	FMOVQ 32(R23), F0
	WORD $0x6ee0f8c6 // fneg v6.2d, v6.2d
	WORD $0x4e60cce6 // fmla v6.2d, v7.2d, v0.2d
	FMOVQ 32(R24), F0
	WORD $0x4e60cd86 // fmla v6.2d, v12.2d, v0.2d
	FMOVQ 32(R25), F0
	WORD $0x6e60dcc0 // fmul v0.2d, v6.2d, v0.2d
	FMOVQ F0, 32(R26)
	FMOVQ 48(R23), F0
	WORD $0x6ee0f929 // fneg v9.2d, v9.2d
	WORD $0x4e60cd49 // fmla v9.2d, v10.2d, v0.2d
	FMOVQ 48(R24), F0
	WORD $0x4e60cd89 // fmla v9.2d, v12.2d, v0.2d
	FMOVQ 48(R25), F0
	WORD $0x6e60dd20 // fmul v0.2d, v9.2d, v0.2d
	FMOVQ F0, 48(R26)
L48:
	ADD $8, R7, R7
	B L3
L34:
	VMOVI $0, V0.B16
	VMOVI $0, V1.B16
	VMOVI $0, V2.B16
	VMOVI $0, V3.B16
	VMOVI $0, V4.B16
	VMOVI $0, V5.B16
	MOVWU 16(R4), R8
	MOVD 40(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 64(R0), R10
	MOVD 16(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L50
L52:
	ADD R8<<2, R10, R23
	MOVWU 0(R23), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R24
	VLD1R (R24), [V6.D2]
	FMOVQ 0(R13), F7
	WORD $0x4e67ccc0 // fmla v0.2d, v6.2d, v7.2d
	FMOVQ 16(R13), F7
	WORD $0x4e67ccc3 // fmla v3.2d, v6.2d, v7.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L52
L50:
	MOVWU 20(R4), R8
	MOVD 40(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 64(R0), R10
	MOVD 16(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L53
L55:
	ADD R8<<2, R10, R25
	MOVWU 0(R25), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R26
	VLD1R (R26), [V6.D2]
	FMOVQ 0(R13), F7
	WORD $0x4e67ccc1 // fmla v1.2d, v6.2d, v7.2d
	FMOVQ 16(R13), F7
	WORD $0x4e67ccc4 // fmla v4.2d, v6.2d, v7.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L55
L53:
	MOVBU 664(R0), R8
	MOVBU 544(R0), R9
	MUL R9, R8, R8
	CMP $0, R8
	BNE L56
	VMOV V0.B16, V2.B16
	VMOV V3.B16, V5.B16
	B L57
L56:
	MOVD 520(R0), R8
	LSL $4, R6, R9
	ADD R9, R8, R8
	MOVWU 0(R8), R8
	MOVD 448(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 472(R0), R10
	MOVD 424(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L58
L60:
	ADD R8<<2, R10, R23
	MOVWU 0(R23), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R24
	VLD1R (R24), [V6.D2]
	FMOVQ 0(R13), F7
	WORD $0x4e67ccc2 // fmla v2.2d, v6.2d, v7.2d
	FMOVQ 16(R13), F7
	WORD $0x4e67ccc5 // fmla v5.2d, v6.2d, v7.2d
	ADD $1, R8, R8
	CMP R9, R8
	BLT L60
L58:
L57:
	ADD R7, R3, R8
	ADD R1, R8, R9
	MOVD 208(R0), R10
	MOVD 112(R0), R11
	MOVD 384(R0), R12
	ADD $24, R4, R25
	VLD1R (R25), [V6.D2]
	MOVBU 664(R0), R13
	CMP $0, R13
	BEQ L61
	MOVD 720(R0), R13
	ADD R8<<3, R11, R26
	FMOVQ 0(R26), F7
	ADD R7<<3, R13, R23
	FMOVQ 0(R23), F8
	WORD $0x6e68dce8 // fmul v8.2d, v7.2d, v8.2d
	ADD R7<<3, R10, R24
	FMOVQ 0(R24), F7
	WORD $0x6ee0f81f // fneg v31.2d, v0.2d
	WORD $0x4e67cc3f // fmla v31.2d, v1.2d, v7.2d
	VMOV V31.B16, V7.B16
	WORD $0x4e68ccc7 // fmla v7.2d, v6.2d, v8.2d
	ADD R7<<3, R5, R25
	FMOVQ 0(R25), F8
	WORD $0x6e68dce8 // fmul v8.2d, v7.2d, v8.2d
	ADD R9<<3, R12, R26
	FMOVQ F8, 0(R26)
	ADD R8<<3, R11, R23
	FMOVQ 16(R23), F7
	ADD R7<<3, R13, R24
	FMOVQ 16(R24), F9
	WORD $0x6e69dce9 // fmul v9.2d, v7.2d, v9.2d
	ADD R7<<3, R10, R25
	FMOVQ 16(R25), F7
	WORD $0x6ee0f87f // fneg v31.2d, v3.2d
	WORD $0x4e67cc9f // fmla v31.2d, v4.2d, v7.2d
	VMOV V31.B16, V7.B16
	WORD $0x4e69ccc7 // fmla v7.2d, v6.2d, v9.2d
	ADD R7<<3, R5, R26
	FMOVQ 16(R26), F9
	WORD $0x6e69dce9 // fmul v9.2d, v7.2d, v9.2d
	ADD R9<<3, R12, R23
	FMOVQ F9, 16(R23)
	MOVD 696(R0), R14
	MOVD 672(R0), R15
	MOVD 496(R0), R16
	MOVD 520(R0), R17
	LSL $4, R6, R19
	ADD R19, R17, R17
	MOVWU 0(R17), R17
	ADD R17<<3, R16, R24
	VLD1R (R24), [V7.D2]
	MOVD 168(R0), R16
	MOVD 744(R0), R17
	WORD $0x4e62d442 // fadd v2.2d, v2.2d, v2.2d
	WORD $0x4e67cd02 // fmla v2.2d, v8.2d, v7.2d
	ADD R7<<3, R14, R25
	FMOVQ 0(R25), F10
	WORD $0x4e62cd0a // fmla v10.2d, v8.2d, v2.2d
	ADD R9<<3, R16, R26
	FMOVQ 0(R26), F2
	FMOVQ F10, 0(R25)
	WORD $0x6e62dd4a // fmul v10.2d, v10.2d, v2.2d
	WORD $0x6e62dd4a // fmul v10.2d, v10.2d, v2.2d
	WORD $0x6ee1f94a // fsqrt v10.2d, v10.2d
	ADD R7<<3, R15, R23
	FMOVQ 0(R23), F8
	WORD $0x6e68dd48 // fmul v8.2d, v10.2d, v8.2d
	ADD R7<<3, R13, R24
	FMOVQ 0(R24), F10
	WORD $0x6eeae51f // fcmgt v31.2d, v8.2d, v10.2d
	VBSL V10.B16, V8.B16, V31.B16
	VMOV V31.B16, V10.B16
	FMOVQ F10, 0(R24)
	WORD $0x6e6afc4a // fdiv v10.2d, v2.2d, v10.2d
	ADD R9<<3, R17, R25
	FMOVQ F10, 0(R25)
	WORD $0x4e65d4a5 // fadd v5.2d, v5.2d, v5.2d
	WORD $0x4e67cd25 // fmla v5.2d, v9.2d, v7.2d
	ADD R7<<3, R14, R26
	FMOVQ 16(R26), F2
	WORD $0x4e65cd22 // fmla v2.2d, v9.2d, v5.2d
	ADD R9<<3, R16, R23
	FMOVQ 16(R23), F5
	FMOVQ F2, 16(R26)
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6e65dc42 // fmul v2.2d, v2.2d, v5.2d
	WORD $0x6ee1f842 // fsqrt v2.2d, v2.2d
	ADD R7<<3, R15, R24
	FMOVQ 16(R24), F7
	WORD $0x6e67dc47 // fmul v7.2d, v2.2d, v7.2d
	ADD R7<<3, R13, R25
	FMOVQ 16(R25), F2
	WORD $0x6ee2e4ff // fcmgt v31.2d, v7.2d, v2.2d
	VBSL V2.B16, V7.B16, V31.B16
	VMOV V31.B16, V2.B16
	FMOVQ F2, 16(R25)
	WORD $0x6e62fca2 // fdiv v2.2d, v5.2d, v2.2d
	ADD R9<<3, R17, R26
	FMOVQ F2, 16(R26)
	B L62
L61:
	ADD R7<<3, R10, R23
	FMOVQ 0(R23), F2
	WORD $0x6ee0f800 // fneg v0.2d, v0.2d
	WORD $0x4e62cc20 // fmla v0.2d, v1.2d, v2.2d
	ADD R8<<3, R11, R24
	FMOVQ 0(R24), F1
	WORD $0x4e61ccc0 // fmla v0.2d, v6.2d, v1.2d
	ADD R7<<3, R5, R25
	FMOVQ 0(R25), F1
	WORD $0x6e61dc01 // fmul v1.2d, v0.2d, v1.2d
	ADD R9<<3, R12, R26
	FMOVQ F1, 0(R26)
	FMOVQ 16(R23), F0
	WORD $0x6ee0f863 // fneg v3.2d, v3.2d
	WORD $0x4e60cc83 // fmla v3.2d, v4.2d, v0.2d
	FMOVQ 16(R24), F0
	WORD $0x4e60ccc3 // fmla v3.2d, v6.2d, v0.2d
	FMOVQ 16(R25), F0
	WORD $0x6e60dc60 // fmul v0.2d, v3.2d, v0.2d
	FMOVQ F0, 16(R26)
L62:
	ADD $4, R7, R7
L3:
	CMP R1, R7
	BLT L2
	MOVD $0, R7
L63:
	SUB R7, R1, R8
	CMP $16, R8
	BEQ L66
	CMP $28, R8
	BLT L65
L66:
	MOVD 384(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R23
	FMOVQ 0(R23), F0
	FMOVQ 16(R23), F1
	FMOVQ 32(R23), F2
	FMOVQ 48(R23), F3
	FMOVQ 64(R23), F4
	FMOVQ 80(R23), F5
	FMOVQ 96(R23), F6
	FMOVQ 112(R23), F7
	MOVD 520(R0), R8
	LSL $4, R6, R9
	ADD R9, R8, R8
	MOVWU 0(R8), R8
	MOVD 448(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 472(R0), R10
	MOVD 424(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L67
L69:
	ADD R8<<2, R10, R24
	MOVWU 0(R24), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R25
	VLD1R (R25), [V8.D2]
	FMOVQ 0(R13), F9
	WORD $0x4e60cd09 // fmla v9.2d, v8.2d, v0.2d
	FMOVQ F9, 0(R13)
	FMOVQ 16(R13), F9
	WORD $0x4e61cd09 // fmla v9.2d, v8.2d, v1.2d
	FMOVQ F9, 16(R13)
	FMOVQ 32(R13), F9
	WORD $0x4e62cd09 // fmla v9.2d, v8.2d, v2.2d
	FMOVQ F9, 32(R13)
	FMOVQ 48(R13), F9
	WORD $0x4e63cd09 // fmla v9.2d, v8.2d, v3.2d
	FMOVQ F9, 48(R13)
	FMOVQ 64(R13), F9
	WORD $0x4e64cd09 // fmla v9.2d, v8.2d, v4.2d
	FMOVQ F9, 64(R13)
	FMOVQ 80(R13), F9
	WORD $0x4e65cd09 // fmla v9.2d, v8.2d, v5.2d
	FMOVQ F9, 80(R13)
	FMOVQ 96(R13), F9
	WORD $0x4e66cd09 // fmla v9.2d, v8.2d, v6.2d
	FMOVQ F9, 96(R13)
	FMOVQ 112(R13), F9
	WORD $0x4e67cd09 // fmla v9.2d, v8.2d, v7.2d
	FMOVQ F9, 112(R13)
	ADD $1, R8, R8
	CMP R9, R8
	BLT L69
L67:
	ADD $16, R7, R7
	B L64
L65:
	SUB R7, R1, R8
	CMP $12, R8
	BEQ L71
	CMP $20, R8
	BLT L70
L71:
	MOVD 384(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R26
	FMOVQ 0(R26), F0
	FMOVQ 16(R26), F1
	FMOVQ 32(R26), F2
	FMOVQ 48(R26), F3
	FMOVQ 64(R26), F4
	FMOVQ 80(R26), F5
	MOVD 520(R0), R8
	LSL $4, R6, R9
	ADD R9, R8, R8
	MOVWU 0(R8), R8
	MOVD 448(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 472(R0), R10
	MOVD 424(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L72
L74:
	ADD R8<<2, R10, R23
	MOVWU 0(R23), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R24
	VLD1R (R24), [V6.D2]
	FMOVQ 0(R13), F7
	WORD $0x4e60ccc7 // fmla v7.2d, v6.2d, v0.2d
	FMOVQ F7, 0(R13)
	FMOVQ 16(R13), F7
	WORD $0x4e61ccc7 // fmla v7.2d, v6.2d, v1.2d
	FMOVQ F7, 16(R13)
	FMOVQ 32(R13), F7
	WORD $0x4e62ccc7 // fmla v7.2d, v6.2d, v2.2d
	FMOVQ F7, 32(R13)
	FMOVQ 48(R13), F7
	WORD $0x4e63ccc7 // fmla v7.2d, v6.2d, v3.2d
	FMOVQ F7, 48(R13)
	FMOVQ 64(R13), F7
	WORD $0x4e64ccc7 // fmla v7.2d, v6.2d, v4.2d
	FMOVQ F7, 64(R13)
	FMOVQ 80(R13), F7
	WORD $0x4e65ccc7 // fmla v7.2d, v6.2d, v5.2d
	FMOVQ F7, 80(R13)
	ADD $1, R8, R8
	CMP R9, R8
	BLT L74
L72:
	ADD $12, R7, R7
	B L64
L70:
	SUB R7, R1, R8
	CMP $8, R8
	BEQ L76
	CMP $12, R8
	BLT L75
L76:
	MOVD 384(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R25
	FMOVQ 0(R25), F0
	FMOVQ 16(R25), F1
	FMOVQ 32(R25), F2
	FMOVQ 48(R25), F3
	MOVD 520(R0), R8
	LSL $4, R6, R9
	ADD R9, R8, R8
	MOVWU 0(R8), R8
	MOVD 448(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 472(R0), R10
	MOVD 424(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L77
L79:
	ADD R8<<2, R10, R26
	MOVWU 0(R26), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R23
	VLD1R (R23), [V4.D2]
	FMOVQ 0(R13), F5
	WORD $0x4e60cc85 // fmla v5.2d, v4.2d, v0.2d
	FMOVQ F5, 0(R13)
	FMOVQ 16(R13), F5
	WORD $0x4e61cc85 // fmla v5.2d, v4.2d, v1.2d
	FMOVQ F5, 16(R13)
	FMOVQ 32(R13), F5
	WORD $0x4e62cc85 // fmla v5.2d, v4.2d, v2.2d
	FMOVQ F5, 32(R13)
	FMOVQ 48(R13), F5
	WORD $0x4e63cc85 // fmla v5.2d, v4.2d, v3.2d
	FMOVQ F5, 48(R13)
	ADD $1, R8, R8
	CMP R9, R8
	BLT L79
L77:
	ADD $8, R7, R7
	B L64
L75:
	MOVD 384(R0), R8
	ADD R3<<3, R8, R8
	ADD R1<<3, R8, R8
	ADD R7<<3, R8, R24
	FMOVQ 0(R24), F0
	FMOVQ 16(R24), F1
	MOVD 520(R0), R8
	LSL $4, R6, R9
	ADD R9, R8, R8
	MOVWU 0(R8), R8
	MOVD 448(R0), R9
	ADD R8<<3, R9, R9
	MOVD 0(R9), R8
	MOVD 8(R9), R9
	MOVD 472(R0), R10
	MOVD 424(R0), R11
	MOVD 280(R0), R12
	ADD R7<<3, R12, R12
	CMP R9, R8
	BGE L81
L83:
	ADD R8<<2, R10, R25
	MOVWU 0(R25), R13
	MUL R1, R13, R13
	ADD R13<<3, R12, R13
	ADD R8<<3, R11, R26
	VLD1R (R26), [V2.D2]
	FMOVQ 0(R13), F3
	WORD $0x4e60cc43 // fmla v3.2d, v2.2d, v0.2d
	FMOVQ F3, 0(R13)
	FMOVQ 16(R13), F3
	WORD $0x4e61cc43 // fmla v3.2d, v2.2d, v1.2d
	FMOVQ F3, 16(R13)
	ADD $1, R8, R8
	CMP R9, R8
	BLT L83
L81:
	ADD $4, R7, R7
L64:
	CMP R1, R7
	BLT L63
	ADD R1, R3, R3
	MOVD 160(R0), R7
	ADD R7<<3, R5, R5
	ADD $16, R4, R4
	ADD $1, R6, R6
	CMP R2, R6
	BLT L1
	RET
