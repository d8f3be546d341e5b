package lang

import (
	"go/types"
	"slices"
)

// A target is an instruction set.
type target struct {
	name      string // ends the names of its functions
	lanes     int    // in a vector register
	registers [classes]int
	widest    int  // group of lanes
	slices    bool // a pointer is a Go slice and an index, not an address
	operands  bool // arithmetic can read memory
	elements  bool // a factor can be one lane of a register
	print     func(*program) string
}

var (
	avx2     = &target{name: "AVX2", lanes: 4, registers: [classes]int{len(x86Integers), 16}, widest: 16, operands: true, print: printX86}
	avx512   = &target{name: "AVX512", lanes: 8, registers: [classes]int{len(x86Integers), 32}, widest: 48, operands: true, print: printX86}
	neon     = &target{name: "NEON", lanes: 2, registers: [classes]int{len(armIntegers), neonScratch}, widest: 16, elements: true, print: printNEON}
	portable = &target{name: "Portable", lanes: 1, registers: [classes]int{1000, 1000}, widest: 4, slices: true, print: printGo}
)

type class int

const (
	integer class = iota
	vector
	classes
)

// A register is virtual until allocate gives it a number.
type register struct {
	class   class
	lanes   int        // the most that any instruction reads of it
	element types.Type // of the table that it points into; or, in Go, the struct that a vector stands for
	scalar  bool       // NEON holds this broadcast in its first lane alone
	pinned  bool       // it carries a value to or from the stack, and cannot itself go there
	number  int
}

type opcode int

// Where an integer operation lacks its last source, `constant` stands for it.
const (
	opLabel opcode = iota
	opJump
	opBranch // if src[0] `relation` src[1]

	opConstant
	opOffset // src[0] + scale·src[1] + constant
	opSubtract
	opMultiply
	opLoadInt
	opLoadTable
	opLoadLength
	opLocal // a table of `scale` words, at `constant` in the frame
	opStoreInt
	opMultiplyHigh // the upper 64 bits of the unsigned product
	opAnd
	opSelect // dst = src[2] unless src[0] < src[1]; on x86 these two are in memory, `constant` bytes apart

	// These, and opOffset, are also on the bits of vectors.
	opXor
	opShiftLeft
	opShiftRight
	opRotate
	opMultiplyLow // of the lower halves; vectors only

	opZero
	opSplat // the bits of `constant` in every lane; in assembly, src[0] holds them
	opBroadcast
	opLoad
	opStore
	opStoreFirst
	opMove // of either class
	opAdd
	opSub
	opMul
	opDiv
	opSqrt
	opMax
	opFMA
	opFMS
	opFNMA
	opZipLow     // a0 b0 a2 b2
	opZipHigh    // a1 b1 a3 b3
	opLowHalves  // a0 a1 b0 b1
	opHighHalves // a2 a3 b2 b3
	opUpperQuad  // a4 a5 a6 a7; AVX-512 only
	opPairSums   // a0+a1 b0+b1; NEON only
)

// anyPart marks an instruction that is not lane by lane.
const anyPart = -1

type instruction struct {
	op       opcode
	dst      *register
	src      []*register // a nil one is read from `memory`
	memory   *Address
	constant int64
	scale    int
	relation string
	label    int
	lanes    int
	part     int // which of a group's registers it works on
	depth    int // of loops around it
}

// reads lists the places where an instruction names the registers that it reads.
func (in *instruction) reads() []**register {
	var all []**register
	for i := range in.src {
		all = append(all, &in.src[i])
	}
	if in.memory != nil {
		all = append(all, &in.memory.base, &in.memory.index)
	}
	return slices.DeleteFunc(all, func(r **register) bool { return *r == nil })
}

// A program is one kernel for one target.
type program struct {
	*kernel
	target    *target
	arguments *types.Tuple
	code      []*instruction
	offsets   map[string]int // of the fields that it reads

	width, depth, labels int // while it is recorded
	frame                int // bytes of stack
	spills               [classes]int
}

// current is the program that a description is recording.
var current *program

func (k *kernel) compile(t *target, arguments *types.Tuple) *program {
	p := &program{kernel: k, target: t, arguments: arguments, width: Quad, offsets: map[string]int{}}
	current = p
	k.describe()
	p.optimise()
	p.allocate()
	return p
}

func (p *program) function() string { return lowerFirst(p.name) + p.target.name }

func emit(in instruction) *register {
	if in.memory != nil {
		own := *in.memory
		in.memory = &own
	}
	in.depth = current.depth
	current.code = append(current.code, &in)
	return in.dst
}

// emitWhole records an instruction that is not lane by lane.
func emitWhole(in instruction) *register {
	in.part = anyPart
	return emit(in)
}
