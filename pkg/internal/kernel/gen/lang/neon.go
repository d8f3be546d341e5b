package lang

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// R18 belongs to the platform, R27 to the assembler and R28 to the runtime.
var (
	armIntegers = []string{"R0", "R1", "R2", "R3", "R4", "R5", "R6", "R7", "R8", "R9", "R10", "R11", "R12", "R13", "R14", "R15", "R16", "R17", "R19", "R20", "R21", "R22"}
	armSums     = [...]string{"R23", "R24", "R25", "R26"}
)

// neonScratch is the vector register that is kept for single instructions.
const neonScratch = 31

// Go's assembler lacks most of NEON's arithmetic, so these go in as words, each
// beside its name in ARM's syntax. A test disassembles them.
var neonWords = map[string]uint32{
	"fadd": 0x4e60d400, "fsub": 0x4ee0d400, "fmul": 0x6e60dc00, "fdiv": 0x6e60fc00,
	"fmla": 0x4e60cc00, "fmls": 0x4ee0cc00, "fsqrt": 0x6ee1f800, "fneg": 0x6ee0f800,
	"faddp": 0x6e60d400, "fcmgt": 0x6ee0e400, "zip1": 0x4ec03800, "add": 0x4ee08400,
	"xtn": 0x0ea12800, "umull": 0x2ea0c000,
	"fmul[0]": 0x4fc09000, "fmla[0]": 0x4fc01000, "fmls[0]": 0x4fc05000, // the last source is one lane
}

var neonMnemonics = map[opcode]string{
	opAdd: "fadd", opSub: "fsub", opMul: "fmul", opDiv: "fdiv", opSqrt: "fsqrt", opPairSums: "faddp", opZipLow: "zip1", opOffset: "add",
	opFMA: "fmla", opFMS: "fmla", opFNMA: "fmls",
}

type arm struct {
	listing
	// ARM cannot add both an index and an offset to a base, so armSums remember
	// the latest sums of base and index, as the operands that made them.
	sums [len(armSums)][2]string
	next int
}

func printNEON(p *program) string {
	a := &arm{listing: listing{program: p}}
	a.begin()
	for _, in := range p.code {
		if in.lanes > 0 {
			a.vector(in)
			continue
		}
		if a.integer(in); in.dst != nil || in.op == opLabel {
			clear(a.sums[:])
		}
	}
	a.line("RET")
	return a.text.String()
}

func shifted(index *register, scale int) string {
	if scale == 1 {
		return armIntegers[index.number]
	}
	return fmt.Sprint(armIntegers[index.number], "<<", bits.TrailingZeros(uint(scale)))
}

// sum returns a register that holds base + term.
func (a *arm) sum(base, term string) string {
	i := slices.Index(a.sums[:], [2]string{base, term})
	if i < 0 {
		i, a.next = a.next, (a.next+1)%len(armSums)
		a.line("ADD", term, base, armSums[i])
		for j := range a.sums {
			if a.sums[j][0] == armSums[i] {
				a.sums[j] = [2]string{}
			}
		}
		if a.sums[i] = [2]string{base, term}; base == armSums[i] {
			a.sums[i] = [2]string{}
		}
	}
	return armSums[i]
}

// base returns a register that holds all of an address but its offset.
func (a *arm) base(m *Address) string {
	if m.index == nil {
		return armIntegers[m.base.number]
	}
	return a.sum(armIntegers[m.base.number], shifted(m.index, m.scale))
}

func (a *arm) memory(in *instruction) string {
	switch m := in.memory; {
	case m.base != nil:
		return fmt.Sprintf("%d(%s)", m.offset, a.base(m))
	case m.path != "":
		return parameter(in)
	default:
		return fmt.Sprintf("%d(RSP)", word+m.offset) // after the return address
	}
}

func (a *arm) integer(in *instruction) {
	dst, x, y := "", "", immediate(in.constant)
	if in.dst != nil {
		dst = armIntegers[in.dst.number]
	}
	if len(in.src) > 0 {
		x = armIntegers[in.src[0].number]
	}
	if len(in.src) > 1 {
		y = shifted(in.src[1], max(1, in.scale))
	}
	switch in.op {
	case opLabel:
		a.mark(in.label)
	case opJump:
		a.line("B", labelName(in.label))
	case opBranch:
		a.line("CMP", y, x)
		a.line(map[string]string{"<": "BLT", ">=": "BGE", "==": "BEQ", "!=": "BNE"}[in.relation], labelName(in.label))
	case opConstant:
		a.line("MOVD", y, dst)
	case opMove:
		a.line("MOVD", x, dst)
	case opOffset:
		a.line("ADD", y, x, dst)
	case opSubtract:
		a.line("SUB", y, x, dst)
	case opMultiply:
		switch {
		case len(in.src) > 1:
			a.line("MUL", y, x, dst)
		case bits.OnesCount64(uint64(in.constant)) == 1:
			a.line("LSL", immediate(bits.TrailingZeros64(uint64(in.constant))), x, dst)
		default:
			a.line("MOVD", y, armSums[0])
			a.line("MUL", armSums[0], x, dst)
		}
	case opXor, opAnd, opShiftLeft, opShiftRight:
		a.line(map[opcode]string{opXor: "EOR", opAnd: "AND", opShiftLeft: "LSL", opShiftRight: "LSR"}[in.op], y, x, dst)
	case opRotate:
		a.line("ROR", immediate(64-in.constant), x, dst)
	case opLocal:
		a.line("ADD", immediate(word+in.constant), "RSP", dst)
	case opMultiplyHigh:
		a.line("UMULH", y, x, dst)
	case opSelect:
		a.line("CMP", y, x)
		a.line("CSEL", "GE", armIntegers[in.src[2].number], dst, dst)
	case opLoadInt, opLoadTable, opLoadLength:
		a.line(map[int64]string{1: "MOVBU", 4: "MOVWU", 8: "MOVD"}[integerBytes(in)], a.memory(in), dst)
	case opStoreInt:
		a.line(map[int64]string{4: "MOVW", 8: "MOVD"}[integerBytes(in)], x, a.memory(in))
	default:
		panic(fmt.Sprint("ARM lacks the integer operation ", in.op))
	}
}

// encode writes an instruction on pairs of lanes: the result, then its sources.
func (a *arm) encode(mnemonic string, registers ...int) {
	code, names := neonWords[mnemonic], []string{}
	mnemonic, byElement := strings.CutSuffix(mnemonic, "[0]")
	for i, r := range registers {
		code |= uint32(r) << [...]int{0, 5, 16}[i]
		arrangement := "2d"
		if byElement && i == 2 {
			arrangement = "d[0]"
		} else if mnemonic == "xtn" && i == 0 || mnemonic == "umull" && i > 0 {
			arrangement = "2s"
		}
		names = append(names, fmt.Sprintf("v%d.%s", r, arrangement))
	}
	fmt.Fprintf(&a.text, "\tWORD $%#08x // %s %s\n", code, mnemonic, strings.Join(names, ", "))
}

func sixteenBytes(r int) string { return fmt.Sprintf("V%d.B16", r) }

func twoWords(r int) string { return fmt.Sprintf("V%d.D2", r) }

func (a *arm) copy(from, to int) {
	if from != to {
		a.line("VMOV", sixteenBytes(from), sixteenBytes(to))
	}
}

func (a *arm) vector(in *instruction) {
	var dst int
	if in.dst != nil {
		dst = in.dst.number
	}
	var src []int
	for _, r := range in.src {
		src = append(src, r.number)
	}
	mnemonic := neonMnemonics[in.op]
	if i := slices.IndexFunc(in.src, func(r *register) bool { return r.scalar }); i >= 0 && mnemonic != "" {
		mnemonic, src[i], src[1] = mnemonic+"[0]", src[1], src[i]
	}
	switch in.op {
	case opZero:
		a.line("VMOVI", "$0", sixteenBytes(dst))
	case opSplat:
		a.line("VDUP", armIntegers[src[0]], twoWords(dst))
	case opBroadcast:
		if in.dst.scalar {
			a.line("FMOVD", a.memory(in), fmt.Sprint("F", dst))
			return
		}
		address := a.base(in.memory)
		if in.memory.offset != 0 {
			address = a.sum(address, immediate(in.memory.offset))
		}
		a.line("VLD1R", "("+address+")", "["+twoWords(dst)+"]")
	case opLoad:
		a.line("FMOVQ", a.memory(in), fmt.Sprint("F", dst))
	case opStore:
		a.line("FMOVQ", fmt.Sprint("F", src[0]), a.memory(in))
	case opStoreFirst:
		a.line("FMOVD", fmt.Sprint("F", src[0]), a.memory(in))
	case opMove:
		a.copy(src[0], dst)
	case opXor:
		a.line("VEOR", sixteenBytes(src[1]), sixteenBytes(src[0]), sixteenBytes(dst))
	case opShiftLeft, opShiftRight:
		a.line(map[opcode]string{opShiftLeft: "VSHL", opShiftRight: "VUSHR"}[in.op], immediate(in.constant), twoWords(src[0]), twoWords(dst))
	case opMultiplyLow:
		a.encode("xtn", neonScratch, src[0])
		a.encode("umull", dst, neonScratch, src[1])
	case opMax: // fmax treats NaN and zeros otherwise than x86
		a.encode("fcmgt", neonScratch, src[0], src[1])
		a.line("VBSL", sixteenBytes(src[1]), sixteenBytes(src[0]), sixteenBytes(neonScratch))
		a.copy(neonScratch, dst)
	case opFMA, opFMS, opFNMA:
		sum := dst
		if (dst == src[0] || dst == src[1]) && (dst != src[2] || in.op == opFMS) {
			sum = neonScratch
		}
		if in.op == opFMS {
			a.encode("fneg", sum, src[2])
		} else {
			a.copy(src[2], sum)
		}
		a.encode(mnemonic, sum, src[0], src[1])
		a.copy(sum, dst)
	default:
		a.encode(mnemonic, append([]int{dst}, src...)...)
	}
}
