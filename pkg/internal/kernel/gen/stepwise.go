package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// stepper is what the kernels that take one step at a time share. They visit
// the groups in turn at each step, so that one group's solution overlaps the
// next one's products.
type stepper struct {
	fields
	lanes Register // bytes in a row
	row   Register // offset of row j in the tables, while step j+1 is solved
	steps Register // address of Steps[j]
	gain  Mem      // address of row j of Gain
	left  Mem      // steps still to solve
}

// eachStep runs body for j = 0..Count−1+extra.
func eachStep(p fields, extra int, body func(s stepper)) {
	s := stepper{p, p.bytes("Lanes"), zero(), p.get("Steps"), spill(p.get("Schedule.Gain")), spill(p.get("Count"))}
	top := label("step")
	Label(string(top))
	body(s)
	ADDQ(s.lanes, s.row)
	ADDQ(p.bytes("Schedule.GainStride"), s.gain)
	ADDQ(Imm(stepBytes), s.steps)
	DECQ(s.left)
	CMPQ(s.left, I8(-extra))
	JGT(top)
}

// solve turns here = w·φ and next = w·φ′ into c for a group, and projects.
func (s stepper) solve(group Register, here, next []VecVirtual, reward, norm func() VecVirtual) {
	done := label("solved")
	CMPQ(s.left, Imm(0))
	JEQ(done)
	beta, gain := s.get("Beta", group), sum(s.gain, group)
	inverse, coef := s.get("Schedule.Inverse", s.row, group), s.get("Coef", s.row, s.lanes, group)
	r := reward()
	coefficient := func(v int, inverse Op) {
		VFMSUB132PD(at(beta).Offset(v*vector), here[v], next[v])
		VFMADD231PD(inverse, r, next[v])
		VMULPD(at(gain).Offset(v*vector), next[v], next[v])
		VMOVUPD(next[v], at(coef).Offset(v*vector))
	}
	s.when("Project", func() {
		shrink := s.get("Shrink", group)
		for v := range here {
			coefficient(v, apply(VMULPD, at(inverse).Offset(v*vector), load(at(shrink).Offset(v*vector))))
		}
		phiNorm := norm()
		normW, invRadius := s.get("NormW", group), s.get("InvRadius", group)
		scales, weight := s.get("Schedule.Scale", s.row, s.lanes, group), s.get("Weight", s.row, s.lanes, group)
		for v, c := range next {
			lane := func(table Register) Mem { return at(table).Offset(v * vector) }
			x, scale := here[v], load(lane(scales))
			VADDPD(x, x, x)
			VFMADD231PD(c, phiNorm, x)
			VFMADD213PD(lane(normW), c, x)
			VMOVUPD(x, lane(normW))
			VMULPD(scale, x, x)
			VMULPD(scale, x, x)
			VSQRTPD(x, x)
			VMULPD(lane(invRadius), x, x)
			VMAXPD(lane(shrink), x, x) // takes the old factor when x is NaN
			VMOVUPD(x, lane(shrink))
			VMOVUPD(apply(VDIVPD, x, scale), lane(weight))
		}
	}, func() {
		for v := range here {
			coefficient(v, at(inverse).Offset(v*vector))
		}
	})
	Label(string(done))
}

// normAt is the address of ‖φ‖² for the step at the given address.
func (s stepper) normAt(step Mem) Mem {
	row := GP64()
	MOVL(step, row.As32())
	return indexed(s.get("Features.Norms"), row, word)
}

// solveShared is solve for lanes that all take Steps[j+1].
func (s stepper) solveShared(group Register, here, next []VecVirtual) {
	step := at(s.steps).Offset(stepBytes)
	s.solve(group, here, next,
		func() VecVirtual { return broadcast(step.Offset(8)) },
		func() VecVirtual { return broadcast(s.normAt(step)) })
}

// dense applies step j's update and takes step j+1's dot products in one pass.
func dense(vectors int) {
	panelKernel(fmt.Sprint("dense", vectors), func(p fields) {
		stride := spill(p.bytes("Features.Stride"))
		eachStep(p, 1, func(s stepper) {
			upTo(s.lanes, vectors*vector, func(group Register) {
				last := denseRow(p, at(s.steps), stride)
				from, to := denseRow(p, at(s.steps).Offset(stepBytes), stride), denseRow(p, at(s.steps).Offset(stepBytes+4), stride)
				c := loadRow(at(p.get("Coef", s.row, group)), vectors)
				here, next, w := zeros(vectors), zeros(vectors), p.get("W", group)
				upTo(p.get("Features.Dim"), 1, func(i Register) {
					xLast, xFrom, xTo := broadcast(indexed(last, i, word)), broadcast(indexed(from, i, word)), broadcast(indexed(to, i, word))
					for v := range vectors {
						y := load(at(w).Offset(v * vector))
						VFMADD231PD(xLast, c[v], y)
						VMOVUPD(y, at(w).Offset(v*vector))
						VFMADD231PD(xFrom, y, here[v])
						VFMADD231PD(xTo, y, next[v])
					}
					ADDQ(s.lanes, w)
				})
				s.solveShared(group, here, next)
			})
		})
	})
}

func sparse(vectors int) {
	panelKernel(fmt.Sprint("sparse", vectors), func(p fields) {
		eachStep(p, 0, func(s stepper) {
			// eachNonZero visits the rows of W that φ (field 0) or φ′ (field 4) touches.
			eachNonZero := func(group Register, field int, body func(v int, w Mem, x VecVirtual)) {
				row, starts := GP64(), p.get("Features.Starts")
				MOVL(at(s.steps).Offset(stepBytes+field), row.As32())
				n, end := sum(indexed(starts, row, word)), sum(indexed(starts, row, word).Offset(word))
				columns, values, w := p.get("Features.Columns"), p.get("Features.Values"), p.get("W", group)
				between(n, end, func() {
					x, offset := broadcast(indexed(values, n, word)), scaledIndex(indexed(columns, n, 4), s.lanes)
					ADDQ(w, offset)
					for v := range vectors {
						body(v, at(offset).Offset(v*vector), x)
					}
				})
			}
			upTo(s.lanes, vectors*vector, func(group Register) {
				here, next := zeros(vectors), zeros(vectors)
				eachNonZero(group, 0, func(v int, w Mem, x VecVirtual) { VFMADD231PD(w, x, here[v]) })
				eachNonZero(group, 4, func(v int, w Mem, x VecVirtual) { VFMADD231PD(w, x, next[v]) })
				s.solveShared(group, here, next)
			})
			upTo(s.lanes, vectors*vector, func(group Register) {
				c := loadRow(at(p.get("Coef", s.row, s.lanes, group)), vectors)
				eachNonZero(group, 0, func(v int, w Mem, x VecVirtual) { addInto(w, x, c[v]) })
			})
		})
	})
}

// across is dense with a pass for each lane. Rows are `unrolled` registers
// long, or of any length if that is 0.
func across(unrolled int, tail bool) {
	name := "across"
	if tail {
		name = "acrossTail"
	}
	panelKernel(fmt.Sprint(name, unrolled), func(p fields) {
		stride := spill(p.bytes("Features.Stride"))
		eachStep(p, 1, func(s stepper) {
			a := acrossRows{unrolled: unrolled, stride: stride, w: p.get("W"), values: p.get("Features.Values")}
			if tail {
				a.total = p.get("Total")
			}
			// Streams is a row of ints, so a group's offset serves for it too.
			laneStep := func(streams Register, l int) Mem {
				return indexed(s.steps, sum(at(streams).Offset(l*word)), 1).Offset(stepBytes)
			}
			// All passes come before any solution, which keeps each chain of
			// dependent operations short enough for the processor to overlap them.
			scratch := p.get("Packed")
			upTo(s.lanes, vector, func(group Register) {
				streams := p.get("Streams", group)
				a.coef = p.get("Coef", s.row, group)
				if tail {
					a.weight = p.get("Weight", s.row, group)
				}
				var rewards VecVirtual
				for pair := range 2 {
					var here, next [2]VecVirtual
					for i := range 2 {
						l := 2*pair + i
						step := laneStep(streams, l)
						if reward := broadcast(step.Offset(8)); l == 0 {
							rewards = reward
						} else {
							VBLENDPD(Imm(1<<l), reward, rewards, rewards)
						}
						here[i], next[i] = a.pass(p, step, l)
					}
					storeRow([]VecVirtual{pairSums(here[0], here[1]), pairSums(next[0], next[1])}, at(scratch).Offset(2*pair*vector))
				}
				VMOVUPD(rewards, at(scratch).Offset(4*vector))
				ADDQ(U32(5*vector), scratch)
			})
			scratch = p.get("Packed")
			upTo(s.lanes, vector, func(group Register) {
				sums := loadRow(at(scratch), 4)
				s.solve(group, []VecVirtual{finishSums(sums[0], sums[2])}, []VecVirtual{finishSums(sums[1], sums[3])},
					func() VecVirtual { return load(at(scratch).Offset(4 * vector)) },
					func() VecVirtual {
						streams := p.get("Streams", group)
						norms := broadcast(s.normAt(laneStep(streams, 0)))
						for l := 1; l < 4; l++ {
							VBLENDPD(Imm(1<<l), broadcast(s.normAt(laneStep(streams, l))), norms, norms)
						}
						return norms
					})
				ADDQ(U32(5*vector), scratch)
			})
		})
	})
}

type acrossRows struct {
	unrolled         int
	stride           Mem
	w, total, values Register // total is nil outside the tail
	coef, weight     Register // of the group at step j
}

// pass applies the update of the step before `step` in lane l, returns the
// terms of the next dot products, and moves on to the following lane.
func (a acrossRows) pass(p fields, step Mem, l int) (here, next VecVirtual) {
	c, weight := broadcast(at(a.coef).Offset(l*word)), VecVirtual(nil)
	if a.total != nil {
		weight = broadcast(at(a.weight).Offset(l * word))
	}
	update := func(w, total, last, from, to Mem, accumulate func(...Op)) {
		y := load(w)
		VFMADD231PD(last, c, y)
		VMOVUPD(y, w)
		accumulate(from, y, here)
		accumulate(to, y, next)
		if a.total != nil {
			addInto(total, y, weight)
		}
	}
	advance := func(by Op) {
		ADDQ(by, a.w)
		if a.total != nil {
			ADDQ(by, a.total)
		}
	}
	if a.unrolled == 0 {
		here, next = zeros(1)[0], zeros(1)[0]
		last, from, to := denseRow(p, step.Offset(-stepBytes), a.stride), denseRow(p, step, a.stride), denseRow(p, step.Offset(4), a.stride)
		upTo(a.stride, vector, func(i Register) {
			update(indexed(a.w, i, 1), indexed(a.total, i, 1), indexed(last, i, 1), indexed(from, i, 1), indexed(to, i, 1), VFMADD231PD)
		})
		advance(a.stride)
		return here, next
	}
	row := func(index Mem) Mem { // rows are few enough that their offset in words fits 32 bits
		r := GP64()
		IMUL3L(Imm(uint64(a.unrolled*vector/word)), index, r.As32())
		return indexed(a.values, r, word)
	}
	last, from, to := row(step.Offset(-stepBytes)), row(step), row(step.Offset(4))
	here, next = YMM(), YMM()
	accumulate := VMULPD
	for v := range a.unrolled {
		lane := (l*a.unrolled + v) * vector
		update(at(a.w).Offset(lane), at(a.total).Offset(lane), last.Offset(v*vector), from.Offset(v*vector), to.Offset(v*vector), accumulate)
		accumulate = VFMADD231PD
	}
	if l == 3 {
		advance(U32(4 * a.unrolled * vector))
	}
	return here, next
}

func tally() {
	panelKernel("tallyAVX2", func(p fields) {
		lanes := p.bytes("Lanes")
		coef, suffix, slots := p.get("Coef", lanes), p.get("Suffix"), p.get("Slots")
		countDown(p.get("Count"), 1, func() {
			pool := scaledIndex(at(slots), lanes)
			ADDQ(p.at("Pool"), pool)
			upTo(lanes, vector, func(l Register) { addInto(indexed(pool, l, 1), indexed(suffix, l, 1), load(indexed(coef, l, 1))) })
			ADDQ(lanes, coef)
			ADDQ(lanes, suffix)
			ADDQ(Imm(stepBytes), slots)
		})
	})
}
