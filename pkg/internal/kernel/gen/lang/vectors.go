package lang

import "math"

// A Vec is a variable with a float64 for each lane of the group.
type Vec struct {
	parts   []*register
	uniform bool // all lanes are equal, so one register serves a group of any width
}

// An Operand is a [Vec], or the [Address] of a row of lanes.
type Operand interface{ vec() Vec }

func (v Vec) vec() Vec { return v }

func (a Address) vec() Vec { return Load(a) }

func (v Vec) part(i int) *register {
	if v.uniform {
		return v.parts[0]
	}
	if len(v.parts) != partCount() {
		panic("a Vec is used in a group of another width than its own")
	}
	return v.parts[i]
}

func partCount() int { return (current.width + current.target.lanes - 1) / current.target.lanes }

func newRegister() *register { return &register{class: vector} }

func newVec() Vec {
	v := Vec{parts: make([]*register, partCount())}
	for i := range v.parts {
		v.parts[i] = newRegister()
	}
	return v
}

// eachPart records an instruction for each register of the group.
func eachPart(op opcode, dst *Vec, memory *Address, sources ...Vec) {
	lanes := current.target.lanes
	for i := range partCount() {
		in := instruction{op: op, part: i, lanes: min(lanes, current.width-i*lanes)}
		if dst != nil {
			in.dst = dst.part(i)
		}
		if memory != nil {
			in.memory = memory.lane(i * lanes)
		}
		for _, v := range sources {
			in.src = append(in.src, v.part(i))
		}
		emit(in)
	}
}

// uniformly records an instruction whose result is the same in every lane.
func uniformly(in instruction) Vec {
	in.dst = newRegister()
	return Vec{[]*register{emitWhole(in)}, true}
}

func compute(op opcode, operands ...Operand) Vec {
	var sources []Vec
	var firsts []*register
	uniform := len(operands) > 0
	for _, operand := range operands {
		v := operand.vec()
		sources, firsts, uniform = append(sources, v), append(firsts, v.parts[0]), uniform && v.uniform
	}
	if uniform {
		return uniformly(instruction{op: op, src: firsts})
	}
	result := newVec()
	eachPart(op, &result, nil, sources...)
	return result
}

// Zero returns a new variable that is 0 in every lane.
func Zero() Vec { return compute(opZero) }

// Load returns a new variable with the lanes that begin at a.
func Load(a Address) Vec {
	v := newVec()
	eachPart(opLoad, &v, &a)
	return v
}

// Store writes the lanes of x from a on.
func Store(a Address, x Operand) { eachPart(opStore, nil, &a, x.vec()) }

// StoreFirst writes the first lane of x alone.
func StoreFirst(a Address, x Vec) {
	emitWhole(instruction{op: opStoreFirst, src: x.parts[:1:1], memory: a.lane(0), lanes: 1})
}

// Broadcast has the number at a in every lane. It takes one register, serves
// inside and outside groups, and cannot be Set. So does arithmetic on
// broadcasts and constants alone.
func Broadcast(a Address) Vec { return uniformly(instruction{op: opBroadcast, memory: a.lane(0)}) }

// Constant is a [Broadcast] of x. Make it outside the loops.
func Constant(x float64) Vec {
	in := instruction{op: opSplat, constant: int64(math.Float64bits(x))}
	if !current.target.slices {
		in.src = []*register{NewInt(int(in.constant)).r}
	}
	return uniformly(in)
}

// Copy returns a new variable that starts as x.
func Copy(x Operand) Vec {
	v := newVec()
	v.Set(x)
	return v
}

// Set assigns x to v.
func (v Vec) Set(x Operand) {
	if v.uniform {
		panic("a broadcast cannot be set: Copy it")
	}
	eachPart(opMove, &v, nil, x.vec())
}

// AddProduct sets v to a·b + v, rounded once.
func (v Vec) AddProduct(a, b Operand) { v.Set(FMA(a, b, v)) }

// AddProduct sets the lanes at the address to x·y plus themselves, rounded once.
func (a Address) AddProduct(x, y Operand) { Store(a, FMA(x, y, a)) }

// Add is a + b.
func Add(a, b Operand) Vec { return compute(opAdd, a, b) }

// Sub is a − b.
func Sub(a, b Operand) Vec { return compute(opSub, a, b) }

// Mul is a·b.
func Mul(a, b Operand) Vec { return compute(opMul, a, b) }

// Div is a/b.
func Div(a, b Operand) Vec { return compute(opDiv, a, b) }

// Sqrt is √a.
func Sqrt(a Operand) Vec { return compute(opSqrt, a) }

// Max is a where a > b, and otherwise b: so b if either is NaN.
func Max(a, b Operand) Vec { return compute(opMax, a, b) }

// FMA is a·b + c, rounded once.
func FMA(a, b, c Operand) Vec { return compute(opFMA, a, b, c) }

// FMS is a·b − c, rounded once.
func FMS(a, b, c Operand) Vec { return compute(opFMS, a, b, c) }

// FNMA is c − a·b, rounded once.
func FNMA(a, b, c Operand) Vec { return compute(opFNMA, a, b, c) }
