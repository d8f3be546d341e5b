package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func draw() {
	function("drawAVX2", "out []Step, random *Generator, table []Alias, steps []Step", func() {
		g := fields{Dereference(Param("random"))}
		a, b, c, d := g.get("A"), g.get("B"), g.get("C"), g.get("D")
		out, table, columns, steps := base("out"), base("table"), length("table"), base("steps")
		end := length("out")
		SHLQ(Imm(4), end)
		ADDQ(out, end)
		untilEnd(out, end, func() {
			LEAQ(indexed(a, d, 1), RAX)
			ROLQ(Imm(23), RAX)
			ADDQ(a, RAX)
			shifted := sum(b)
			SHLQ(Imm(17), shifted)
			XORQ(a, c)
			XORQ(b, d)
			XORQ(c, b)
			XORQ(d, a)
			XORQ(shifted, c)
			ROLQ(Imm(45), d)

			MULQ(columns) // the column in RDX, and the fraction in RAX
			SHRQ(Imm(32), RAX)
			alias := indexed(table, RDX, word)
			CMPL(EAX, alias)
			CMOVLCC(alias.Offset(4), EDX)
			ADDQ(RDX, RDX)
			step := XMM()
			VMOVUPD(indexed(steps, RDX, word), step)
			VMOVUPD(step, at(out))
			ADDQ(Imm(stepBytes), out)
		})
		for i, word := range []Register{a, b, c, d} {
			MOVQ(word, g.at("ABCD"[i:i+1]))
		}
	})
}
