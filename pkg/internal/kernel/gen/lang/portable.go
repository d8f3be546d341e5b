package lang

import (
	"fmt"
	"go/types"
	"maps"
	"math"
	"slices"
	"strings"
)

// goCode writes a program as Go, with a variable for each lane. A pointer is a
// slice and an index into it, so every access is checked.
type goCode struct {
	variables map[string][]string // by type
}

func printGo(p *program) string {
	g := goCode{map[string][]string{}}
	var body, text strings.Builder
	for _, in := range p.code {
		fmt.Fprintln(&body, g.statement(in))
	}
	fmt.Fprintf(&text, "func %s(%s) {\n", p.function(), p.parameters)
	for _, kind := range slices.Sorted(maps.Keys(g.variables)) {
		fmt.Fprintf(&text, "var %s %s\n", strings.Join(g.variables[kind], ", "), kind)
	}
	return text.String() + body.String() + "}\n"
}

func typeName(t types.Type) string {
	return types.TypeString(t, func(*types.Package) string { return "" })
}

func (g goCode) variable(prefix, kind string, r *register) string {
	name := fmt.Sprint(prefix, r.number)
	if !slices.Contains(g.variables[kind], name) {
		g.variables[kind] = append(g.variables[kind], name)
	}
	return name
}

func (g goCode) name(r *register) string {
	if r.class == integer {
		return g.variable("i", "int64", r)
	}
	if r.element != nil {
		return g.variable(strings.ToLower(typeName(r.element)), typeName(r.element), r)
	}
	return g.variable("x", "float64", r)
}

func (g goCode) table(pointer *register) string {
	element := typeName(pointer.element)
	return g.variable(strings.ToLower(element)+"s", "[]"+element, pointer)
}

func (g goCode) sum(base, index *register, constant int64) string {
	text := g.name(base)
	if index != nil {
		text += "+" + g.name(index)
	}
	if constant != 0 {
		text += fmt.Sprintf("%+d", constant)
	}
	return text
}

func (g goCode) memory(a *Address) string {
	if !a.inTable {
		return a.path
	}
	return fmt.Sprintf("%s[%s]%s", g.table(a.base), g.sum(a.base, a.index, int64(a.offset)), a.path)
}

// lane names one of a row of lanes so that the compiler checks the row's bounds once, not each lane's.
func (g goCode) lane(in *instruction) string {
	a := in.memory
	if in.part == anyPart {
		return g.memory(a)
	}
	return fmt.Sprintf("quad(%s, %s)[%d]", g.table(a.base), g.sum(a.base, a.index, int64(a.offset-in.part%Quad)), in.part%Quad)
}

// Converting a product stops the compiler from fusing it with a later sum.
var goExpressions = map[opcode]string{
	opMove: "%s", opSubtract: "%s - %s", opZero: "0", opMultiply: "%v * %v", opXor: "%v ^ %v", opAnd: "%v & %v", opMultiplyHigh: "multiplyHigh(%s, %s)",
	opShiftLeft: "%v << %v", opShiftRight: "int64(uint64(%v) >> %v)", opRotate: "int64(bits.RotateLeft64(uint64(%v), %v))",
	opAdd: "%s + %s", opSub: "%s - %s", opMul: "float64(%s * %s)", opDiv: "%s / %s",
	opSqrt: "math.Sqrt(%s)", opMax: "greater(%s, %s)",
	opFMA: "math.FMA(%s, %s, %s)", opFMS: "math.FMA(%s, %s, -%s)", opFNMA: "math.FMA(-%s, %s, %s)",
}

func (g goCode) statement(in *instruction) string {
	var src []any
	for _, r := range in.src {
		src = append(src, g.name(r))
	}
	withConstant := append(src, in.constant)
	var value string
	switch in.op {
	case opLabel:
		return labelName(in.label) + ":"
	case opJump:
		return "goto " + labelName(in.label)
	case opBranch:
		return fmt.Sprintf("if %v %s %v { goto %s }", src[0], in.relation, withConstant[1], labelName(in.label))
	case opStore:
		return fmt.Sprintf("%s = %s", g.lane(in), src[0])
	case opStoreFirst:
		return fmt.Sprintf("%s = %s", g.memory(in.memory), src[0])
	case opStoreInt:
		return fmt.Sprintf("%s = %s(%s)", g.memory(in.memory), typeName(in.memory.kind), src[0])
	case opLoadTable:
		return fmt.Sprintf("%s, %s = %s, 0", g.table(in.dst), g.name(in.dst), g.memory(in.memory))
	case opLocal:
		return fmt.Sprintf("%s, %s = make([]uint64, %d), 0", g.table(in.dst), g.name(in.dst), in.scale)
	case opOffset:
		value = g.sum(in.src[0], append(in.src, nil)[1], in.constant)
		if in.dst.element != nil && in.dst.number != in.src[0].number {
			return fmt.Sprintf("%s, %s = %s, %s", g.table(in.dst), g.name(in.dst), g.table(in.src[0]), value)
		}
	case opConstant:
		value = fmt.Sprint(in.constant)
	case opMultiply, opXor, opAnd, opShiftLeft, opShiftRight, opRotate:
		value = fmt.Sprintf(goExpressions[in.op], withConstant[:2]...)
	case opSelect:
		value = fmt.Sprintf("%[3]s ^ (%[4]s^%[3]s)&((%[1]s-%[2]s)>>63)", src...)
	case opLoadInt:
		value = fmt.Sprintf(map[bool]string{false: "int64(%s)", true: "truth(%s)"}[typeName(in.memory.kind) == "bool"], g.memory(in.memory))
	case opLoadLength:
		value = fmt.Sprintf("int64(len(%s))", g.memory(in.memory))
	case opLoad:
		value = g.lane(in)
	case opBroadcast:
		value = g.memory(in.memory)
	case opSplat:
		value = fmt.Sprintf("math.Float64frombits(%#x) // %v", uint64(in.constant), math.Float64frombits(uint64(in.constant)))
	default:
		value = fmt.Sprintf(goExpressions[in.op], src...)
	}
	if g.name(in.dst) == value {
		return ""
	}
	return g.name(in.dst) + " = " + value
}
