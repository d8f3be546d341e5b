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
	return b.ShiftLeft(n).Xor(b.by(opShiftRight, 64-n))
}

// A Scaler takes 64 bits b as the fraction b/2⁶⁴, and multiplies it by an n below 2³².
// It has two stages, so that other work can come between them.
type Scaler struct {
	n      Int
	spread Bits
}

// NewScaler belongs outside the loops.
func NewScaler(n Int) Scaler {
	both := n.Bits().ShiftLeft(32).Xor(n.Bits()) // NEON multiplies neighbouring halves, and x86 the low ones
	return Scaler{n, Bits{uniformly(instruction{op: opSplat, src: both.parts}).parts}}
}

// Begin returns what Finish takes.
func (s Scaler) Begin(b Bits) Bits {
	if b.scalar() {
		return b
	}
	low := b.with(opMultiplyLow, s.spread).by(opShiftRight, 32)
	return b.by(opShiftRight, 32).with(opMultiplyLow, s.spread).Plus(low)
}

// Finish gives, for each lane, the product's whole part and 32 bits of the rest.
// They do not follow later changes to begun.
func (s Scaler) Finish(begun Bits) (lanes []func() (whole, rest Int)) {
	if begun.scalar() {
		for _, r := range begun.parts {
			whole, rest := Int{r}.combine(opMultiplyHigh, newInteger(), s.n), Int{r}.Times(s.n).Bits().by(opShiftRight, 32)
			lanes = append(lanes, func() (Int, Int) { return whole, Int{rest.parts[0]} })
		}
		return lanes
	}
	slot := current.frame
	current.frame += word * current.width
	StoreBits(Address{offset: slot, kind: types.Typ[types.Uint64], inTable: true}, begun)
	half := func(offset int) Int { return Address{offset: slot + offset, kind: types.Typ[types.Uint32]}.Int() }
	for l := range current.width {
		lanes = append(lanes, func() (Int, Int) { return half(l*word + 4), half(l * word) })
	}
	return lanes
}

// SetIfBelow assigns y to x if a < b, with no branch. Neither may be negative.
func (x Int) SetIfBelow(a, b, y Int) {
	emitWhole(instruction{op: opSelect, dst: x.r, src: []*register{a.r, b.r, y.r, x.r}})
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
