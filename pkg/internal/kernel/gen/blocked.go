package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// blocked solves for every group before it updates any, so that the chain of
// dependent operations in one group's solution overlaps another's products.
func blocked(vectors int) {
	panelKernel(fmt.Sprint("blocked", vectors), func(p fields) {
		lanes, stride := p.bytes("Lanes"), p.bytes("Features.Stride")
		gainStride := spill(p.bytes("Schedule.GainStride"))
		packed, steps, slots := p.get("Packed"), p.get("Steps"), spill(p.get("Slots"))
		row, gain, coefs := zero(), spill(p.get("Schedule.Gain")), spill(p.get("Coef", lanes))

		countDown(spill(p.get("Count")), block, func() {
			ADDQ(Imm(vector), packed)
			upTo(lanes, vectors*vector, func(group Register) {
				Comment("y_j = r_j/s + w·psi_j")
				y := make([][]VecVirtual, block)
				inverse := p.get("Schedule.Inverse", row, group)
				for j := range y {
					reward := broadcast(at(steps).Offset((j+1)*stepBytes + 8))
					for v := range vectors {
						y[j] = append(y[j], apply(VMULPD, indexed(inverse, lanes, j).Offset(v*vector), reward))
					}
				}
				psi, w := sum(packed), p.get("W", group)
				countDown(p.get("Features.Dim"), 1, func() {
					outerProduct(y, func(j int) Mem { return indexed(psi, stride, j) }, at(w))
					ADDQ(Imm(word), psi)
					ADDQ(lanes, w)
				})

				Comment("c_j = gain_j (y_j + the delayed updates)")
				gains, apart, entry := sum(gain, group), sum(gainStride), -vector
				for j := range y {
					for v, c := range y[j] {
						VMULPD(indexed(gains, apart, j).Offset(v*vector), c, c)
					}
					for _, later := range y[j+1:] {
						gram := broadcast(at(packed).Offset(entry))
						entry += word
						for v, c := range y[j] {
							VFMADD231PD(gram, c, later[v])
						}
					}
				}
				coef := sum(coefs, group)
				for j := range y {
					storeRow(y[j], indexed(coef, lanes, j))
				}
				p.when("Tail", func() {
					suffix, pool, slot := p.get("Suffix", row, group), p.get("Pool", group), sum(slots)
					for j := range y {
						target := scaledIndex(at(slot).Offset(j*stepBytes), lanes)
						ADDQ(pool, target)
						for v, c := range y[j] {
							addInto(at(target).Offset(v*vector), indexed(suffix, lanes, j).Offset(v*vector), c)
						}
					}
				}, nil)
			})
			addThrice(stride, packed)

			Comment("w += c_j phi_j")
			var phi [block]Register
			for j := range phi {
				phi[j] = denseRow(p, at(steps).Offset((j+1)*stepBytes), stride)
			}
			upTo(lanes, vectors*vector, func(group Register) {
				c := make([][]VecVirtual, block)
				coef := sum(coefs, group)
				for j := range c {
					c[j] = loadRow(indexed(coef, lanes, j), vectors)
				}
				w := p.get("W", group)
				upTo(p.get("Features.Dim"), 1, func(i Register) {
					var x [block]VecVirtual
					for j := range x {
						x[j] = broadcast(indexed(phi[j], i, word))
					}
					for v := range vectors {
						y := load(at(w).Offset(v * vector))
						for j := range c {
							VFMADD231PD(x[j], c[j][v], y)
						}
						VMOVUPD(y, at(w).Offset(v*vector))
					}
					ADDQ(lanes, w)
				})
			})
			addThrice(lanes, row)
			addThrice(p.bytes("CoefStride"), coefs)
			addThrice(sum(gainStride), gain)
			ADDQ(Imm(block*stepBytes), steps)
			ADDQ(Imm(block*stepBytes), slots)
		})
	})
}

func addThrice(r Register, to Op) {
	thrice := GP64()
	LEAQ(indexed(r, r, 2), thrice)
	ADDQ(thrice, to)
}

func pack() {
	panelKernel("packAVX2", func(p fields) {
		stride, beta := p.bytes("Features.Stride"), broadcast(at(p.get("Beta")))
		packed, steps := spill(p.get("Packed")), p.get("Steps")
		countDown(spill(p.get("Count")), block, func() {
			var from, to [block]Register
			for j := range block {
				from[j], to[j] = denseRow(p, at(steps).Offset((j+1)*stepBytes), stride), denseRow(p, at(steps).Offset((j+1)*stepBytes+4), stride)
			}
			psiOut := sum(packed, Imm(vector))
			gram := zeros(3)
			upTo(stride, vector, func(i Register) {
				var phi, psi [block]VecVirtual
				for j := range block {
					phi[j], psi[j] = load(indexed(from[j], i, 1)), load(indexed(to[j], i, 1))
					VFMSUB213PD(phi[j], beta, psi[j])
					VMOVUPD(psi[j], indexed(psiOut, stride, j))
				}
				VFMADD231PD(phi[0], psi[1], gram[0])
				VFMADD231PD(phi[0], psi[2], gram[1])
				VFMADD231PD(phi[1], psi[2], gram[2])
				ADDQ(Imm(vector), psiOut)
			})
			VMOVUPD(finishSums(pairSums(gram[0], gram[1]), pairSums(gram[2], gram[2])), at(sum(packed)))
			LEAQ(indexed(psiOut, stride, 2), psiOut)
			MOVQ(psiOut, packed)
			ADDQ(Imm(block*stepBytes), steps)
		})
	})
}

// denseRow is the address of the feature row whose number is at index.
func denseRow(p fields, index Mem, stride Op) Register {
	r := scaledIndex(index, stride)
	ADDQ(p.at("Features.Values"), r)
	return r
}

func packScalar() {
	panelKernel("packScalarAVX2", func(p fields) {
		steps, values, packed := p.get("Steps"), p.get("Features.Values"), p.get("Packed")
		beta := broadcast(at(p.get("Beta"))).AsX()
		countDown(p.get("Count"), 1, func() {
			ADDQ(Imm(stepBytes), steps)
			feature := func(field int) Mem {
				row := GP64()
				MOVL(at(steps).Offset(field), row.As32())
				SHLQ(Imm(5), row)
				return indexed(values, row, 1)
			}
			here, pair := XMM(), XMM()
			VMOVDDUP(feature(0), here)
			VMOVDDUP(feature(4), pair)
			VFMSUB213PD(here, beta, pair)
			VBLENDPD(Imm(0b10), at(steps), pair, pair) // the reward is the upper half of a Step
			VMULPD(here, pair, pair)
			VMOVUPD(pair, at(packed))
			ADDQ(Imm(2*word), packed)
		})
	})
}

func scalar() {
	panelKernel("scalarAVX2", func(p fields) {
		gammas, w := p.get("Gamma"), p.get("W")
		gamma, z := loadRow(at(gammas), maxVectors), loadRow(at(w), maxVectors)
		keep, lambda := at(p.get("Coef")), p.get("Lambda") // the stack is not aligned for vectors
		for v := range z {
			VDIVPD(gamma[v], z[v], z[v])
			ridge := apply(VMULPD, at(lambda).Offset(v*vector), gamma[v])
			VMOVUPD(apply(VSUBPD, ridge, broadcast(one)), keep.Offset(v*vector))
		}
		sums := zeros(maxVectors)
		packed := p.get("Packed")
		step := func() {
			slope, push := broadcast(at(packed)), broadcast(at(packed).Offset(word))
			ADDQ(Imm(2*word), packed)
			for v := range z {
				factor := load(keep.Offset(v * vector))
				VFMADD231PD(gamma[v], slope, factor)
				VFMADD213PD(push, factor, z[v])
			}
		}
		p.when("Tail", func() {
			countDown(p.get("Count"), 1, func() {
				step()
				for v := range z {
					VADDPD(z[v], sums[v], sums[v])
				}
			})
		}, func() { countDown(p.get("Count"), 1, step) })
		total := p.get("Total")
		for v := range z {
			VMOVUPD(apply(VMULPD, gamma[v], z[v]), at(w).Offset(v*vector))
			addInto(at(total).Offset(v*vector), gamma[v], sums[v])
		}
	})
}
