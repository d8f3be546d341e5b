package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func base(parameter string) Register { return Load(Param(parameter).Base(), GP64()) }

func length(parameter string) Register { return Load(Param(parameter).Len(), GP64()) }

func lengthInBytes(parameter string) Register {
	r := length(parameter)
	SHLQ(Imm(3), r)
	return r
}

// untilEnd runs body, which moves the pointer on, until the pointer reaches end.
func untilEnd(pointer, end Register, body func()) {
	top := label("loop")
	Label(string(top))
	body()
	CMPQ(pointer, end)
	JCS(top)
}

func plan() {
	function("planAVX2", "p *Panel, factors []float64", func() {
		p := fields{Dereference(Param("p"))}
		lanes, gammas, lambdas, factors := p.bytes("Lanes"), p.get("Gamma"), p.get("Lambda"), base("factors")
		gain, inverse, scale := p.get("Schedule.Gain"), p.get("Schedule.Inverse"), p.get("Schedule.Scale")
		unit, least := broadcast(one), broadcast(leastKeep)
		countDown(length("factors"), 1, func() {
			factor := broadcast(at(factors))
			upTo(lanes, vector, func(l Register) {
				gamma := apply(VMULPD, indexed(gammas, l, 1), factor)
				keep := apply(VADDPD, least, apply(VSUBPD, apply(VMULPD, indexed(lambdas, l, 1), gamma), unit))
				reciprocal := apply(VDIVPD, keep, unit)
				VMOVUPD(apply(VMULPD, reciprocal, gamma), at(gain))
				VMOVUPD(apply(VMULPD, at(inverse), reciprocal), indexed(inverse, lanes, 1))
				VMOVUPD(apply(VMULPD, at(scale), keep), indexed(scale, lanes, 1))
				for _, table := range []Register{gain, inverse, scale} {
					ADDQ(Imm(vector), table)
				}
			})
			ADDQ(Imm(word), factors)
		})
	})
}

func suffixSums() {
	function("suffixSumsAVX2", "dst, src []float64, lanes int", func() {
		dst, src, lanes := base("dst"), base("src"), Load(Param("lanes"), GP64())
		SHLQ(Imm(3), lanes)
		upTo(lanes, vector, func(l Register) {
			offset, total, top := sum(lengthInBytes("src"), l), zeros(1)[0], label("loop")
			SUBQ(lanes, offset)
			Label(string(top))
			VADDPD(indexed(src, offset, 1), total, total)
			VMOVUPD(total, indexed(dst, offset, 1))
			SUBQ(lanes, offset)
			JGE(top)
		})
	})
}

func squareSums() {
	function("squareSumsAVX2", "dst, src []float64", func() {
		dst, src, lanes := base("dst"), base("src"), lengthInBytes("dst")
		end := sum(src, lengthInBytes("src"))
		upTo(lanes, vector, func(l Register) {
			row, total := sum(src, l), zeros(1)[0]
			untilEnd(row, end, func() {
				x := load(at(row))
				VFMADD231PD(x, x, total)
				ADDQ(lanes, row)
			})
			VMOVUPD(total, indexed(dst, l, 1))
		})
	})
}

// scaleRows emits Scale, or AddScaled.
func scaleRows(add bool) {
	name, parameters, source := "scaleAVX2", "dst, by []float64", "dst"
	if add {
		name, parameters, source = "addScaledAVX2", "dst, src, by []float64", "src"
	}
	function(name, parameters, func() {
		dst, src, by, lanes := base("dst"), base(source), base("by"), lengthInBytes("by")
		untilEnd(dst, sum(dst, lengthInBytes("dst")), func() {
			upTo(lanes, vector, func(l Register) {
				x := load(indexed(by, l, 1))
				if add {
					addInto(indexed(dst, l, 1), indexed(src, l, 1), x)
				} else {
					VMOVUPD(apply(VMULPD, indexed(src, l, 1), x), indexed(dst, l, 1))
				}
			})
			ADDQ(lanes, dst)
			ADDQ(lanes, src)
		})
	})
}

func scatter() {
	function("scatterAVX2", "dst []float64, rows []int32, values, src []float64", func() {
		dst, rows, values, src, lanes := base("dst"), base("rows"), base("values"), base("src"), lengthInBytes("src")
		n := zero()
		between(n, length("rows"), func() {
			x, row := broadcast(indexed(values, n, word)), scaledIndex(indexed(rows, n, 4), lanes)
			ADDQ(dst, row)
			upTo(lanes, vector, func(l Register) { addInto(indexed(row, l, 1), indexed(src, l, 1), x) })
		})
	})
}

// multiply fills a strip of C, three rows at a time and then one.
func multiply(vectors int) {
	function(fmt.Sprint("multiply", vectors), "m *Product", func() {
		m := fields{Dereference(Param("m"))}
		aRow, aDepth, bRow, cRow := m.bytes("ARow"), m.bytes("ADepth"), m.bytes("BRow"), m.bytes("CRow")
		a, c, left := m.get("A"), m.get("C"), m.get("Rows")
		for _, rows := range []int{3, 1} {
			top, done := label("tile"), label("done")
			Label(string(top))
			CMPQ(left, Imm(uint64(rows)))
			JLT(done)
			sums := make([][]VecVirtual, rows)
			for i := range sums {
				sums[i] = loadRow(indexed(c, cRow, i), vectors)
			}
			x, b := sum(a), m.get("B")
			countDown(m.get("Depth"), 1, func() {
				outerProduct(sums, func(i int) Mem { return indexed(x, aRow, i) }, at(b))
				ADDQ(aDepth, x)
				ADDQ(bRow, b)
			})
			for i := range sums {
				storeRow(sums[i], at(c))
				ADDQ(cRow, c)
				ADDQ(aRow, a)
			}
			SUBQ(Imm(uint64(rows)), left)
			JMP(top)
			Label(string(done))
		}
	})
}
