package lang

import "go/types"

// Bits is a variable with 64 bits for each lane of the group, or for one lane
// alone if it is made by [Int.Bits]. Arithmetic on it wraps round.
type Bits struct{ parts []*register }

// Bits is x itself, as a single lane.
func (x Int) Bits() Bits { return Bits{[]*register{x.r}} }

// LoadBits returns a new variable with the lanes that begin at a.
func LoadBits(a Address) Bits {
	if !current.target.slices {
		return Bits{Load(a).parts}
	}
	var b Bits
	for l := range current.width {
		b.parts = append(b.parts, a.lane(l).Int().r)
	}
	return b
}

// StoreBits writes the lanes of b from a on.
func StoreBits(a Address, b Bits) {
	if !current.target.slices {
		Store(a, Vec{parts: b.parts})
		return
	}
	for l, r := range b.parts {
		a.lane(l).SetInt(Int{r})
	}
}

func (b Bits) scalar() bool { return b.parts[0].class == integer }

// apply records dst = op(b, other, constant), into new registers if dst has none.
// An `other` of one register serves every lane.
func (b Bits) apply(op opcode, dst, other Bits, constant int) Bits {
	fresh := dst.parts == nil
	for i, r := range b.parts {
		if fresh {
			dst.parts = append(dst.parts, &register{class: r.class})
		}
		in := instruction{op: op, dst: dst.parts[i], src: []*register{r}, constant: int64(constant), scale: 1, part: anyPart}
		if other.parts != nil {
			in.src = append(in.src, other.parts[i%len(other.parts)])
		}
		if lanes := current.target.lanes; !b.scalar() {
			in.part, in.lanes = i, min(lanes, current.width-i*lanes)
		}
		emit(in)
	}
	return dst
}

func (b Bits) with(op opcode, other Bits) Bits { return b.apply(op, Bits{}, other, 0) }

func (b Bits) by(op opcode, n int) Bits { return b.apply(op, Bits{}, Bits{}, n) }

// Set assigns x to b.
func (b Bits) Set(x Bits) { x.apply(opMove, b, Bits{}, 0) }

// Xor returns b ^ x.
func (b Bits) Xor(x Bits) Bits { return b.with(opXor, x) }

// Plus returns b + x.
func (b Bits) Plus(x Bits) Bits { return b.with(opOffset, x) }

// ShiftLeft returns b << n.
func (b Bits) ShiftLeft(n int) Bits { return b.by(opShiftLeft, n) }

// RotateLeft returns b with its bits turned by n.
func (b Bits) RotateLeft(n int) Bits {
	if b.scalar() || current.target.lanes > Quad {
		return b.by(opRotate, n)
	}
	return b.ShiftLeft(n).Xor(b.ShiftRight(64 - n))
}

// ShiftRight returns b >> n, with zeros coming in.
func (b Bits) ShiftRight(n int) Bits { return b.by(opShiftRight, n) }

// Scale takes a single lane b as the fraction b/2⁶⁴, and multiplies it by n. It returns the whole
// part and 32 bits of the rest.
func (b Bits) Scale(n Int) (whole, rest Int) {
	x := Int{b.parts[0]}
	return x.combine(opMultiplyHigh, newInteger(), n), Int{x.Times(n).Bits().ShiftRight(32).parts[0]}
}

// A Queue is [Bits.Scale] in every lane, for n below 2³², with room for some rows between
// its two ends. Integer operations then need not wait for the vector that feeds them.
type Queue struct {
	n      Int
	spread Bits
	rows   Pointer
	length int
}

// NewQueue belongs within a group, and outside its loop. length is a power of 2.
func NewQueue(n Int, length int) Queue {
	both := n.Bits().ShiftLeft(32).Xor(n.Bits()) // NEON multiplies neighbouring halves, and x86 the low ones
	spread := uniformly(instruction{op: opSplat, src: both.parts})
	words, rows := length*current.width, &register{element: types.Typ[types.Uint64]}
	emitWhole(instruction{op: opLocal, dst: rows, constant: int64(current.frame), scale: words})
	current.frame += word * words
	return Queue{n, Bits{spread.parts}, Pointer{rows}, length}
}

func (q Queue) row(j Int) Int { return j.And(q.length - 1).Times(current.width) }

// Put takes row j.
func (q Queue) Put(j Int, b Bits) {
	if !b.scalar() {
		low := b.with(opMultiplyLow, q.spread).ShiftRight(32)
		b = b.ShiftRight(32).with(opMultiplyLow, q.spread).Plus(low)
	}
	StoreBits(q.rows.At(q.row(j)), b)
}

// Take runs body for each lane of row j.
func (q Queue) Take(j Int, body func(l int, whole, rest Int)) {
	row := q.row(j)
	for l := range current.width {
		a := q.rows.At(row, l)
		if current.target.slices {
			whole, rest := a.Int().Bits().Scale(q.n)
			body(l, whole, rest)
			continue
		}
		a.kind = types.Typ[types.Uint32]
		upper := a
		upper.offset += word / 2
		body(l, upper.Int(), a.Int())
	}
}

// SetUnlessBelow loads `other` into x unless a < limit, with no branch. All have 32 bits,
// and the addresses are fields of one struct.
func (x Int) SetUnlessBelow(a Int, limit, other Address) {
	if current.target.operands {
		emitWhole(instruction{op: opSelect, dst: x.r, src: []*register{a.r, x.r}, memory: &limit, constant: int64(other.offset - limit.offset)})
		return
	}
	emitWhole(instruction{op: opSelect, dst: x.r, src: []*register{a.r, limit.Int().r, other.Int().r, x.r}})
}

// Assign copies a struct of 16 bytes from one table to another.
func (a Address) Assign(from Address) {
	if sizes.Sizeof(a.kind) != 2*word || !types.Identical(a.kind, from.kind) {
		panic("Assign takes two structs of one type, of 16 bytes")
	}
	carrier := newRegister()
	if current.target.slices {
		carrier.element = a.kind
	}
	emitWhole(instruction{op: opLoad, dst: carrier, memory: &from, lanes: 2})
	emitWhole(instruction{op: opStore, src: []*register{carrier}, memory: &a, lanes: 2})
}
