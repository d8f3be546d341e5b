package main

import (
	"fmt"
	"strings"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const (
	maxVectors = 4  // registers across a group of lanes
	block      = 3  // steps for each pass of the blocked kernel
	word       = 8  // bytes in a float64
	vector     = 32 // bytes in a register
	stepBytes  = 16 // a Step is From at 0, To at 4 and Reward at 8
)

var one, leastKeep Mem

func declareConstants() {
	one, leastKeep = ConstData("one", F64(1)), ConstData("leastKeep", F64(0x1p-70))
}

// function emits a kernel with the given parameters.
func function(name, parameters string, body func()) {
	TEXT(name, NOSPLIT, "func("+parameters+")")
	Pragma("noescape")
	body()
	VZEROUPPER()
	RET()
}

// fields reaches into the struct that a parameter points to.
type fields struct{ gotypes.Component }

func panelKernel(name string, body func(p fields)) {
	function(name, "p *Panel", func() { body(fields{Dereference(Param("p"))}) })
}

// at is the address of a field such as "Schedule.Gain". A slice begins with its data pointer.
func (f fields) at(path string) Mem {
	c := f.Component
	for name := range strings.SplitSeq(path, ".") {
		c = c.Field(name)
	}
	basic, err := c.Resolve()
	if err != nil {
		basic, err = c.Base().Resolve()
	}
	check(err)
	return basic.Addr
}

// get loads a field, plus any offsets.
func (f fields) get(path string, offsets ...Op) Register { return sum(f.at(path), offsets...) }

// bytes loads a count of float64s as a count of bytes.
func (f fields) bytes(path string) Register {
	r := f.get(path)
	SHLQ(Imm(3), r)
	return r
}

// when emits code that runs if a bool field is set.
func (f fields) when(path string, then, otherwise func()) {
	unset, done := label("unset"), label("done")
	CMPB(f.at(path), Imm(0))
	JEQ(unset)
	then()
	if otherwise != nil {
		JMP(done)
	}
	Label(string(unset))
	if otherwise != nil {
		otherwise()
		Label(string(done))
	}
}

func sum(first Op, rest ...Op) Register {
	r := GP64()
	MOVQ(first, r)
	for _, x := range rest {
		ADDQ(x, r)
	}
	return r
}

func zero() Register {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}

// spill moves a value to the stack, to free its register.
func spill(r Register) Mem {
	m := AllocLocal(word)
	MOVQ(r, m)
	return m
}

// scaledIndex loads a 32-bit index and multiplies it by size.
func scaledIndex(index Mem, size Op) Register {
	r := GP64()
	MOVL(index, r.As32())
	IMULQ(size, r)
	return r
}

func at(base Register) Mem { return Mem{Base: base} }

func indexed(base, index Register, scale int) Mem {
	if scale == 0 {
		return at(base)
	}
	return Mem{Base: base, Index: index, Scale: uint8(scale)}
}

var labels int

func label(name string) LabelRef {
	labels++
	return LabelRef(fmt.Sprint(name, labels))
}

// countDown runs body while counter, which starts above zero, falls by step.
func countDown(counter Op, step int, body func()) {
	top := label("loop")
	Label(string(top))
	body()
	SUBQ(Imm(uint64(step)), counter)
	JGT(top)
}

// upTo runs body for offset = 0, step, … below limit, at least once.
func upTo(limit Op, step int, body func(offset Register)) {
	offset, top := zero(), label("loop")
	Label(string(top))
	body(offset)
	ADDQ(U32(step), offset)
	CMPQ(offset, limit)
	JLT(top)
}

// between runs body while index rises to end, perhaps never.
func between(index, end Register, body func()) {
	top, done := label("loop"), label("done")
	CMPQ(index, end)
	JGE(done)
	Label(string(top))
	body()
	INCQ(index)
	CMPQ(index, end)
	JLT(top)
	Label(string(done))
}

func registers(n int) []VecVirtual {
	r := make([]VecVirtual, n)
	for i := range r {
		r[i] = YMM()
	}
	return r
}

func zeros(n int) []VecVirtual {
	r := registers(n)
	for _, y := range r {
		VXORPD(y, y, y)
	}
	return r
}

func load(m Mem) VecVirtual {
	y := YMM()
	VMOVUPD(m, y)
	return y
}

func loadRow(m Mem, n int) []VecVirtual {
	r := make([]VecVirtual, n)
	for v := range r {
		r[v] = load(m.Offset(v * vector))
	}
	return r
}

func storeRow(r []VecVirtual, m Mem) {
	for v, y := range r {
		VMOVUPD(y, m.Offset(v*vector))
	}
}

func broadcast(m Mem) VecVirtual {
	y := YMM()
	VBROADCASTSD(m, y)
	return y
}

// apply emits a three-operand instruction into a new register: b op a.
func apply(instruction func(...Op), a, b Op) VecVirtual {
	y := YMM()
	instruction(a, b, y)
	return y
}

// addInto emits m += a·b.
func addInto(m Mem, a Op, b VecVirtual) {
	y := load(m)
	VFMADD231PD(a, b, y)
	VMOVUPD(y, m)
}

// outerProduct emits sums[j][v] += x_j·row[v], where x_j is at scalars(j).
func outerProduct(sums [][]VecVirtual, scalars func(j int) Mem, row Mem) {
	x := make([]VecVirtual, len(sums))
	for j := range x {
		x[j] = broadcast(scalars(j))
	}
	for v := range sums[0] {
		y := load(row.Offset(v * vector))
		for j := range x {
			VFMADD231PD(x[j], y, sums[j][v])
		}
	}
}

// pairSums gives a0+a1, b0+b1, a2+a3, b2+b3.
func pairSums(a, b VecVirtual) VecVirtual {
	return apply(VADDPD, apply(VUNPCKLPD, b, a), apply(VUNPCKHPD, b, a))
}

// finishSums turns pairSums(a, b) and pairSums(c, d) into Σa, Σb, Σc, Σd.
func finishSums(ab, cd VecVirtual) VecVirtual {
	crossed, straight := YMM(), YMM()
	VPERM2F128(Imm(0x21), cd, ab, crossed)
	VBLENDPD(Imm(0b1100), cd, ab, straight)
	return apply(VADDPD, crossed, straight)
}
