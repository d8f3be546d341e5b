package lang

import (
	"fmt"
	"strings"
)

// A listing is the assembly of a program, as far as x86 and ARM write it alike.
type listing struct {
	*program
	text strings.Builder
}

func (l *listing) begin() {
	if l.spills != [classes]int{} {
		fmt.Fprintf(&l.text, "// On the stack: %d integers and %d vectors.\n", l.spills[integer], l.spills[vector])
	}
	size := int64(0)
	for parameter := range l.arguments.Variables() {
		size += sizes.Sizeof(parameter.Type())
	}
	// With a frame, the assembler saves the frame pointer, which x86 then uses freely.
	fmt.Fprintf(&l.text, "TEXT ·%s(SB), 0, $%d-%d\n", l.function(), max(word, l.frame), size)
}

func (l *listing) line(mnemonic string, operands ...string) {
	fmt.Fprintln(&l.text, strings.TrimRight("\t"+mnemonic+" "+strings.Join(operands, ", "), " "))
}

func (l *listing) mark(label int) { l.text.WriteString(labelName(label) + ":\n") }

func labelName(label int) string { return fmt.Sprint("L", label) }

func immediate[T int | int64](n T) string { return fmt.Sprint("$", n) }

// parameter is how the assembler names a part of an argument.
func parameter(in *instruction) string {
	if in.memory.path == "g" {
		panic("the assembler takes a parameter g for a register: rename it")
	}
	suffix := map[opcode]string{opLoadTable: "_base", opLoadLength: "_len"}[in.op]
	return fmt.Sprintf("%s%s+%d(FP)", in.memory.path, suffix, in.memory.offset)
}

// integerBytes is the size of what an integer load or store moves.
func integerBytes(in *instruction) int64 { return min(word, sizes.Sizeof(in.memory.kind)) }
