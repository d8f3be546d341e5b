package lang

import (
	"fmt"
	"math/bits"
	"slices"
)

// DX comes last, since a program with MULX must leave it out.
var x86Integers = []string{"AX", "BX", "CX", "SI", "DI", "R8", "R9", "R10", "R11", "R12", "R13", "R14", "R15", "BP", "DX"}

// x86 writes AVX2 and AVX-512, which differ in the number and width of their
// registers. Go's assembler lists operands in the reverse of Intel's order.
type x86 struct{ listing }

func printX86(p *program) string {
	x := &x86{listing{program: p}}
	x.begin()
	for at, in := range p.code {
		if p.beginsInnerLoop(at) {
			x.line("PCALIGN", "$64")
		}
		if in.lanes == 0 {
			x.integer(in)
		} else {
			x.vector(in)
		}
	}
	x.line("VZEROUPPER")
	x.line("RET")
	return x.text.String()
}

// beginsInnerLoop reports whether a loop with no label inside it begins there.
func (p *program) beginsInnerLoop(at int) bool {
	rest := p.code[at+1:]
	next := slices.IndexFunc(rest, func(in *instruction) bool { return in.label != 0 })
	return p.code[at].op == opLabel && next >= 0 && rest[next].label == p.code[at].label
}

// name is a register, cut to the instruction's lanes, or its memory if r is nil.
func (*x86) name(in *instruction, r *register) string {
	switch a := in.memory; {
	case r != nil && r.class == integer:
		return x86Integers[r.number]
	case r != nil && in.lanes > Quad:
		return fmt.Sprint("Z", r.number)
	case r != nil && in.lanes == 2:
		return fmt.Sprint("X", r.number)
	case r != nil:
		return fmt.Sprint("Y", r.number)
	case a.base != nil:
		return x86Address(a.base, a.index, a.scale, int64(a.offset))
	case a.path != "":
		return parameter(in)
	default:
		return fmt.Sprintf("%d(SP)", a.offset)
	}
}

func x86Address(base, index *register, scale int, offset int64) string {
	text := fmt.Sprintf("(%s)", x86Integers[base.number])
	if offset != 0 {
		text = fmt.Sprint(offset, text)
	}
	if index != nil {
		text += fmt.Sprintf("(%s*%d)", x86Integers[index.number], scale)
	}
	return text
}

func (x *x86) copy(mnemonic, from, to string) {
	if from != to {
		x.line(mnemonic, from, to)
	}
}

// inPlace writes dst = a op b, where op commutes if dst is b.
func (x *x86) inPlace(mnemonic, dst, a, b string) {
	if dst == b {
		a, b = b, a
	}
	x.copy("MOVQ", a, dst)
	x.line(mnemonic, b, dst)
}

func (x *x86) integer(in *instruction) {
	dst, a, b := "", "", immediate(in.constant)
	if in.dst != nil {
		dst = x.name(in, in.dst)
	}
	var index *register
	if len(in.src) > 0 {
		a = x.name(in, in.src[0])
	}
	if len(in.src) > 1 {
		index, b = in.src[1], x.name(in, in.src[1])
	}
	switch in.op {
	case opLabel:
		x.mark(in.label)
	case opJump:
		x.line("JMP", labelName(in.label))
	case opBranch:
		x.line("CMPQ", a, b)
		x.line(map[string]string{"<": "JLT", ">=": "JGE", "==": "JEQ", "!=": "JNE"}[in.relation], labelName(in.label))
	case opConstant:
		x.line("MOVQ", b, dst)
	case opMove:
		x.copy("MOVQ", a, dst)
	case opOffset:
		switch {
		case index == nil && in.constant == 0:
			x.copy("MOVQ", a, dst)
		case dst == a && in.scale <= 1:
			x.line("ADDQ", b, dst)
		default:
			x.line("LEAQ", x86Address(in.src[0], index, in.scale, in.constant), dst)
		}
	case opSubtract:
		if dst == b && a != b {
			x.line("NEGQ", dst)
			x.line("ADDQ", a, dst)
		} else {
			x.inPlace("SUBQ", dst, a, b)
		}
	case opMultiply:
		switch {
		case index == nil && bits.OnesCount64(uint64(in.constant)) == 1:
			x.inPlace("SHLQ", dst, a, immediate(bits.TrailingZeros64(uint64(in.constant))))
		case index == nil:
			x.line("IMUL3Q", b, a, dst)
		default:
			x.inPlace("IMULQ", dst, a, b)
		}
	case opXor, opAnd, opShiftLeft, opShiftRight, opRotate:
		x.inPlace(map[opcode]string{opXor: "XORQ", opAnd: "ANDQ", opShiftLeft: "SHLQ", opShiftRight: "SHRQ", opRotate: "ROLQ"}[in.op], dst, a, b)
	case opLocal:
		x.line("LEAQ", fmt.Sprintf("%d(SP)", in.constant), dst)
	case opMultiplyHigh:
		x.line("MOVQ", b, "DX")
		x.line("MULXQ", a, dst, dst)
	case opSelect:
		m := in.memory
		x.line("CMPL", a, x.name(in, nil))
		x.line("CMOVLCC", x86Address(m.base, m.index, m.scale, int64(m.offset)+in.constant), dst)
	case opLoadInt, opLoadTable, opLoadLength:
		x.line(map[int64]string{1: "MOVBLZX", 4: "MOVL", 8: "MOVQ"}[integerBytes(in)], x.name(in, nil), dst)
	case opStoreInt:
		x.line(map[int64]string{4: "MOVL", 8: "MOVQ"}[integerBytes(in)], a, x.name(in, nil))
	default:
		panic(fmt.Sprint("x86 lacks the integer operation ", in.op))
	}
}

var x86Mnemonics = map[opcode]string{
	opAdd: "VADDPD", opSub: "VSUBPD", opMul: "VMULPD", opDiv: "VDIVPD", opMax: "VMAXPD",
	opZipLow: "VUNPCKLPD", opZipHigh: "VUNPCKHPD",
	opOffset: "VPADDQ", opMultiplyLow: "VPMULUDQ", opShiftLeft: "VPSLLQ", opShiftRight: "VPSRLQ", opRotate: "VPROLQ",
	opFMA: "VFMADD", opFMS: "VFMSUB", opFNMA: "VFNMADD",
}

func (x *x86) vector(in *instruction) {
	var dst string
	if in.dst != nil {
		dst = x.name(in, in.dst)
	}
	var src []string
	for _, r := range in.src {
		src = append(src, x.name(in, r))
	}
	if len(src) > 1 && in.src[0] == nil { // only the second factor or term can be in memory
		src[0], src[1] = src[1], src[0]
	}
	lowest := func(r *register) string { return fmt.Sprint("X", r.number) }
	wide := x.target.lanes > Quad
	switch in.op {
	case opZero:
		x.line("VXORPD", lowest(in.dst), lowest(in.dst), lowest(in.dst))
	case opSplat:
		x.line("VMOVQ", src[0], lowest(in.dst))
		x.line("VBROADCASTSD", lowest(in.dst), dst)
	case opBroadcast:
		x.line("VBROADCASTSD", x.name(in, nil), dst)
	case opLoad:
		x.line("VMOVUPD", x.name(in, nil), dst)
	case opStore:
		x.line("VMOVUPD", src[0], x.name(in, nil))
	case opStoreFirst:
		x.line("VMOVSD", lowest(in.src[0]), x.name(in, nil))
	case opMove:
		x.copy("VMOVAPD", src[0], dst)
	case opSqrt:
		x.line("VSQRTPD", src[0], dst)
	case opShiftLeft, opShiftRight, opRotate:
		x.line(x86Mnemonics[in.op], immediate(in.constant), src[0], dst)
	case opXor:
		x.line(map[bool]string{false: "VPXOR", true: "VPXORQ"}[wide], src[1], src[0], dst)
	case opLowHalves:
		x.line(map[bool]string{false: "VINSERTF128", true: "VINSERTF64X2"}[wide], "$1", lowest(in.src[1]), src[0], dst)
	case opUpperQuad:
		x.line("VEXTRACTF64X4", "$1", fmt.Sprint("Z", in.src[0].number), dst)
	case opHighHalves:
		if wide {
			x.line("VSHUFF64X2", "$3", src[1], src[0], dst)
		} else {
			x.line("VPERM2F128", "$0x31", src[1], src[0], dst)
		}
	case opFMA, opFMS, opFNMA:
		x.fused(x86Mnemonics[in.op], dst, src[0], src[1], src[2], in.src[2] == nil)
	default:
		x.line(x86Mnemonics[in.op], src[1], src[0], dst)
	}
}

// fused picks the form of dst = a·b ± c that overwrites the operand which dst is.
func (x *x86) fused(mnemonic, dst, a, b, c string, cInMemory bool) {
	if dst == b {
		a, b = b, a
	}
	switch {
	case dst == a && cInMemory:
		x.line(mnemonic+"213PD", c, b, dst)
	case dst == a && dst != c:
		x.line(mnemonic+"132PD", b, c, dst)
	default:
		x.copy("VMOVUPD", c, dst)
		x.line(mnemonic+"231PD", b, a, dst)
	}
}
