package lang

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// Both processors with assembly lay structs out alike.
var sizes = types.SizesFor("gc", "amd64")

const word = 8 // bytes

// An Address names a parameter, a field or an element of a table. It follows
// later changes to the pointer and index that it was made from.
type Address struct {
	base, index *register // base is nil on the stack
	scale       int       // of index
	offset      int       // in bytes, or in elements where pointers are slices
	kind        types.Type
	path        string // in Go: all of a parameter's or its field's name, or what follows an element
	inTable     bool
}

// Arg is a parameter of the kernel, or the struct that it points to.
func Arg(name string) Address {
	offset := 0
	for parameter := range current.arguments.Variables() {
		a := Address{offset: offset, kind: parameter.Type(), path: name}
		offset += int(sizes.Sizeof(a.kind))
		if parameter.Name() != name {
			continue
		}
		pointer, ok := a.kind.(*types.Pointer)
		if !ok {
			return a
		}
		target := Address{kind: pointer.Elem(), path: name}
		if !current.target.slices {
			target.base = a.load(opLoadInt, newInteger())
		}
		return target
	}
	panic("no parameter is called " + name)
}

// Field is a field of a struct, by a path such as "Schedule.Gain". An embedded
// struct has to be named.
func (a Address) Field(path string) Address {
	for name := range strings.SplitSeq(path, ".") {
		var fields []*types.Var
		if s, ok := a.kind.Underlying().(*types.Struct); ok {
			fields = slices.Collect(s.Fields())
		}
		i := slices.IndexFunc(fields, func(f *types.Var) bool { return f.Name() == name })
		if i < 0 {
			panic(fmt.Sprintf("%v has no field %s", a.kind, name))
		}
		if !current.target.slices {
			offset := int(sizes.Offsetsof(fields)[i])
			a.offset, current.offsets[typeName(a.kind)+"{}."+name] = a.offset+offset, offset
		}
		a.kind, a.path = fields[i].Type(), a.path+"."+name
	}
	return a
}

func (a Address) load(op opcode, dst *register) *register {
	return emitWhole(instruction{op: op, dst: dst, memory: &a})
}

// must panics unless a holds a basic type of one of the given sorts.
func (a Address) must(sorts types.BasicInfo, name string) {
	if basic, ok := a.kind.Underlying().(*types.Basic); !ok || basic.Info()&sorts == 0 {
		panic(fmt.Sprintf("%q is a %v, not %s", a.path, a.kind, name))
	}
}

// Int loads an integer. One of 32 bits must not be negative.
func (a Address) Int() Int {
	a.must(types.IsInteger|types.IsBoolean, "an integer")
	return Int{a.load(opLoadInt, newInteger())}
}

// SetInt stores an integer.
func (a Address) SetInt(x Int) {
	a.must(types.IsInteger, "an integer")
	emitWhole(instruction{op: opStoreInt, src: []*register{x.r}, memory: &a})
}

// True loads a bool.
func (a Address) True() Condition { return a.Int().Is(0).Not() }

// Len loads the length of a slice.
func (a Address) Len() Int {
	if !current.target.slices {
		a.offset += word
	}
	return Int{a.load(opLoadLength, newInteger())}
}

// Table loads a pointer to a slice's first element, plus any numbers of elements.
func (a Address) Table(plus ...Number) Pointer {
	slice, ok := a.kind.Underlying().(*types.Slice)
	if !ok {
		panic(fmt.Sprintf("%s is a %v, not a slice", a.path, a.kind))
	}
	p := Pointer{a.load(opLoadTable, &register{element: slice.Elem()})}
	for _, n := range plus {
		p.Advance(n)
	}
	return p
}

// A Pointer is a variable that points into a table. It counts in elements, and
// may point outside the table so long as nothing is read there.
type Pointer struct{ r *register }

// size is what a step of one element adds to the pointer.
func (p Pointer) size() int {
	if current.target.slices {
		return 1
	}
	return int(sizes.Sizeof(p.r.element))
}

// scaled gives n elements as a register times a factor that addressing allows.
func (p Pointer) scaled(n Int) (*register, int) {
	if size := p.size(); size > word || size&(size-1) != 0 {
		return n.Times(size).r, 1
	}
	return n.r, p.size()
}

func (p Pointer) moved(dst *register, n Number) Pointer {
	in := instruction{op: opOffset, dst: dst, src: []*register{p.r}}
	if src, constant := split(n); src == nil {
		in.constant = constant * int64(p.size())
	} else {
		var index *register
		index, in.scale = p.scaled(n.(Int))
		in.src = append(in.src, index)
	}
	return Pointer{emitWhole(in)}
}

// Advance moves p on by n elements.
func (p Pointer) Advance(n Number) { p.moved(p.r, n) }

// Plus returns a new pointer, n elements further on.
func (p Pointer) Plus(n Number) Pointer { return p.moved(&register{element: p.r.element}, n) }

// Set makes p point where q does.
func (p Pointer) Set(q Pointer) { q.moved(p.r, 0) }

// At is the element whose distance from p is the sum of the terms. At most one
// of them is an Int.
func (p Pointer) At(terms ...Number) Address {
	a := Address{base: p.r, kind: p.r.element, inTable: true}
	for _, n := range terms {
		switch src, constant := split(n); {
		case src == nil:
			a.offset += int(constant) * p.size()
		case a.index != nil:
			panic("an address has one variable index: add the others to its pointer")
		default:
			a.index, a.scale = p.scaled(n.(Int))
		}
	}
	return a
}

// lane is the address l words after a.
func (a Address) lane(l int) *Address {
	if _, ok := a.kind.(*types.Basic); !ok || sizes.Sizeof(a.kind) != word {
		panic(fmt.Sprintf("%q is a %v, which no lane holds", a.path, a.kind))
	}
	if l > 0 && (!a.inTable || a.path != "") {
		panic(fmt.Sprintf("%q is not in a row of lanes: broadcast it", a.path))
	}
	if !current.target.slices {
		l *= word
	}
	a.offset += l
	return &a
}
