package lang

// These operations cross lanes, so they exist only outside groups, where a Vec
// has four lanes on every target.

func shuffle(op opcode, a, b *register) *register {
	if current.width != Quad {
		panic("lanes cannot be crossed within a group")
	}
	return emitWhole(instruction{op: op, dst: newRegister(), src: []*register{a, b}, lanes: min(Quad, current.target.lanes)})
}

// PairSums is half of [Sums], for a and b. Taking it early frees registers.
type PairSums struct{ parts []*register }

// SumPairs adds neighbouring lanes of a, and of b.
func SumPairs(a, b Vec) PairSums {
	switch current.target.lanes {
	case 1:
		pair := func(v Vec, i int) *register { return shuffle(opAdd, v.part(i), v.part(i+1)) }
		return PairSums{[]*register{pair(a, 0), pair(a, 2), pair(b, 0), pair(b, 2)}}
	case 2:
		return PairSums{[]*register{shuffle(opPairSums, a.part(0), a.part(1)), shuffle(opPairSums, b.part(0), b.part(1))}}
	}
	return PairSums{[]*register{shuffle(opAdd, shuffle(opZipLow, a.part(0), b.part(0)), shuffle(opZipHigh, a.part(0), b.part(0)))}}
}

// Sums turns SumPairs(a, b) and SumPairs(c, d) into the lanes Σa, Σb, Σc and Σd,
// each added as (x₀ + x₁) + (x₂ + x₃).
func Sums(ab, cd PairSums) Vec {
	x, y := ab.parts, cd.parts
	switch current.target.lanes {
	case 1:
		return Vec{parts: []*register{shuffle(opAdd, x[0], x[1]), shuffle(opAdd, x[2], x[3]), shuffle(opAdd, y[0], y[1]), shuffle(opAdd, y[2], y[3])}}
	case 2:
		return Vec{parts: []*register{shuffle(opPairSums, x[0], x[1]), shuffle(opPairSums, y[0], y[1])}}
	}
	return Vec{parts: []*register{shuffle(opAdd, shuffle(opLowHalves, x[0], y[0]), shuffle(opHighHalves, x[0], y[0]))}}
}

// Gather has the number at address(l) in lane l.
func Gather(address func(l int) Address) Vec {
	one := func(l int) *register { return Broadcast(address(l)).parts[0] }
	two := func(l int) *register { return shuffle(opZipLow, one(l), one(l+1)) }
	switch current.target.lanes {
	case 1:
		return Vec{parts: []*register{one(0), one(1), one(2), one(3)}}
	case 2:
		return Vec{parts: []*register{two(0), two(2)}}
	}
	return Vec{parts: []*register{shuffle(opLowHalves, two(0), two(2))}}
}

// GatherField is [Gather] of the second word of the next four structs, which have two words each.
func GatherField(structs Pointer, name string) Vec {
	if current.target.lanes < Quad {
		return Gather(func(l int) Address { return structs.At(l).Field(name) })
	}
	if structs.size() != 2*word || structs.At().Field(name).offset != word {
		panic(name + " is not the second of two words")
	}
	two := func(first Address) *register {
		return emitWhole(instruction{op: opLoad, dst: newRegister(), memory: &first, lanes: Quad})
	}
	a, b := two(structs.At()), two(structs.At(2))
	return Vec{parts: []*register{shuffle(opZipHigh, shuffle(opLowHalves, a, b), shuffle(opHighHalves, a, b))}}
}
