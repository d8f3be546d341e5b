package lang

import "fmt"

// An Int is an integer variable of the kernel. Wherever a parameter has the
// type Number, it takes an Int or a Go int.
type Int struct{ r *register }

// A Number is an [Int] or an int.
type Number any

// split returns the register that holds a number, or else its value.
func split(n Number) ([]*register, int64) {
	switch n := n.(type) {
	case Int:
		return []*register{n.r}, 0
	case int:
		return nil, int64(n)
	}
	panic(fmt.Sprintf("a %T is not a number", n))
}

func newInteger() *register { return &register{class: integer} }

// NewInt returns a new variable that starts as n.
func NewInt(n Number) Int {
	x := Int{newInteger()}
	x.Set(n)
	return x
}

// Set assigns n to x.
func (x Int) Set(n Number) {
	if src, constant := split(n); src == nil {
		emitWhole(instruction{op: opConstant, dst: x.r, constant: constant})
	} else {
		emitWhole(instruction{op: opMove, dst: x.r, src: src})
	}
}

func (x Int) combine(op opcode, dst *register, n Number) Int {
	src, constant := split(n)
	return Int{emitWhole(instruction{op: op, dst: dst, src: append([]*register{x.r}, src...), constant: constant, scale: 1})}
}

// Add adds n to x, in place.
func (x Int) Add(n Number) { x.combine(opOffset, x.r, n) }

// Plus returns x + n.
func (x Int) Plus(n Number) Int { return x.combine(opOffset, newInteger(), n) }

// Minus returns x − y.
func (x Int) Minus(y Int) Int { return x.combine(opSubtract, newInteger(), y) }

// Times returns x·n.
func (x Int) Times(n Number) Int { return x.combine(opMultiply, newInteger(), n) }

// And returns x & mask.
func (x Int) And(mask int) Int { return x.combine(opAnd, newInteger(), mask) }

// A Condition compares two numbers when [If] or [While] reaches it.
type Condition struct {
	left     Int
	relation string
	right    Number
}

// Below is x < n.
func (x Int) Below(n Number) Condition { return Condition{x, "<", n} }

// AtLeast is x ≥ n.
func (x Int) AtLeast(n Number) Condition { return Condition{x, ">=", n} }

// Is is x = n.
func (x Int) Is(n Number) Condition { return Condition{x, "==", n} }

// Not is the opposite of c.
func (c Condition) Not() Condition {
	c.relation = map[string]string{"<": ">=", ">=": "<", "==": "!=", "!=": "=="}[c.relation]
	return c
}
