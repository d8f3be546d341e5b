package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// block is kernel.Block.
const block = 3

// denseRow points to the row of p's Features or Directions whose number is at index.
func denseRow(p Address, table string, index Address) Pointer {
	return p.Field(table + ".Values").Table(index.Int().Times(p.Field("Features.Stride").Int()))
}

// A block of Packed is the Gram entries z_0·ψ_1, z_0·ψ_2 and z_1·ψ_2, a spare
// number, and the three rows ψ_j = βφ′_j − φ_j. Step j's direction is z_j.
var _ = Kernel("Pack", "p *Panel",
	"fills p.Packed for p.Beta[0]. Panels with that β can share it.", func() {
		p := Arg("p")
		stride, beta := p.Field("Features.Stride").Int(), Broadcast(p.Field("Beta").Table().At())
		packed, steps, along := p.Field("Packed").Table(), p.Field("Steps").Table(1), p.Field("Along").Table()
		For(p.Field("Count").Int(), block, func(Int) {
			rows := rowsFrom(packed.Plus(Quad), stride, block)
			var from, to, z [block]Pointer
			for j := range block {
				from[j], to[j] = denseRow(p, "Features", steps.At(j).Field("From")), denseRow(p, "Features", steps.At(j).Field("To"))
				z[j] = denseRow(p, "Directions", along.At(j).Field("From"))
			}
			gram := [block][]Vec{1: {Zero()}, 2: {Zero(), Zero()}}
			For(stride, Quad, func(i Int) {
				for j := range block {
					psi := FMS(beta, to[j].At(i), from[j].At(i))
					Store(rows[j].At(i), psi)
					for l, sum := range gram[j] {
						sum.AddProduct(psi, z[l].At(i))
					}
				}
			})
			Store(packed.At(), Sums(SumPairs(gram[1][0], gram[2][0]), SumPairs(gram[2][1], gram[2][1])))
			packed.Advance(stride.Times(block).Plus(Quad))
			steps.Advance(block)
			along.Advance(block)
		})
	})

var _ = Kernel("Blocked", "p *Panel",
	`advances lanes that share samples and β over dense features, at two
	multiplications a coordinate. Count is a multiple of Block, and Pack comes
	first. It does not project.

	It takes three dot products with the same w, and corrects them for the
	delayed updates: w_j·ψ = w_0·ψ + Σ_{l≤j} c_l z_l·ψ.`, func() {
		p := Arg("p")
		lanes := p.Field("Lanes").Int()
		b := blockOfSteps{p: p, lanes: lanes, first: NewInt(0), row: NewInt(0), packed: p.Field("Packed").Table(),
			gain: p.Field("Schedule.Gain").Table(), coef: p.Field("Coef").Table(lanes)}
		more := b.first.Below(p.Field("Count").Int())
		While(more, func() {
			// Every group is solved before any is updated, so that the chain of dependent
			// operations in one group's solution overlaps another's products.
			EachGroup(lanes, block, func(lane Int) { b.solve(lane, b.products(lane, nil)) })
			b.advance()
			// A panel so narrow that the registers hold c beside the products takes both in one pass.
			IfOneGroup(lanes, 2*block, func(lane Int) {
				While(more, func() {
					b.solve(lane, b.products(lane, b.updater(lane, b.directions(), false)))
					b.advance()
				})
			})
			z := b.directions()
			EachGroup(lanes, block, func(lane Int) {
				update, w := b.updater(lane, z, true), p.Field("W").Table(lane)
				For(p.Field("Features.Dim").Int(), 1, func(i Int) {
					update(i, w.At())
					w.Advance(lanes)
				})
			})
		})
	})

// blockOfSteps is where Blocked has got to in each table.
type blockOfSteps struct {
	p                  Address
	lanes, first, row  Int // row is first·lanes
	packed, gain, coef Pointer
}

func (b blockOfSteps) advance() {
	b.first.Add(block)
	b.packed.Advance(b.p.Field("Features.Stride").Int().Times(block).Plus(Quad))
	b.row.Add(b.lanes.Times(block))
	b.coef.Advance(b.p.Field("CoefStride").Int().Times(block))
	b.gain.Advance(b.p.Field("Schedule.GainStride").Int().Times(block))
}

// directions are those of the block before.
func (b blockOfSteps) directions() (z [block]Pointer) {
	along := b.p.Field("Along").Table(b.first)
	for j := range z {
		z[j] = denseRow(b.p, "Directions", along.At(j-block).Field("From"))
	}
	return z
}

// updater returns the function that adds the block before, Σ c_j z_j, to coordinate i of w.
// Its broadcasts come all at once, or else one by one, which suits a narrow group.
func (b blockOfSteps) updater(lane Int, z [block]Pointer, atOnce bool) func(i Int, w Address) Vec {
	var c, x [block]Vec
	for j, row := range rowsFrom(b.coef.Plus(lane.Minus(b.p.Field("CoefStride").Int().Times(block))), b.lanes, block) {
		c[j] = Load(row.At())
	}
	return func(i Int, w Address) Vec {
		for j := range x {
			x[j] = Broadcast(z[j].At(i))
		}
		y := Load(w)
		for j := range x {
			if !atOnce {
				x[j] = Broadcast(z[j].At(i))
			}
			y.AddProduct(x[j], c[j])
		}
		Store(w, y)
		return y
	}
}

// products returns y_j = r_j/s_{j−1} + w·ψ_j, after the update, if there is one.
func (b blockOfSteps) products(lane Int, update func(i Int, w Address) Vec) []Vec {
	p := b.p
	var y []Vec
	steps, inverse := p.Field("Steps").Table(b.first), p.Field("Schedule.Inverse").Table(b.row, lane)
	for j := range block {
		if j > 0 {
			inverse.Advance(b.lanes)
		}
		y = append(y, Mul(Broadcast(steps.At(1+j).Field("Reward")), inverse.At()))
	}
	psi, w := rowsFrom(b.packed, p.Field("Features.Stride").Int(), block), p.Field("W").Table(lane)
	For(p.Field("Features.Dim").Int(), 1, func(i Int) {
		if update == nil {
			addOuterProduct(y, func(j int) Address { return psi[j].At(Quad, i) }, w.At())
		} else {
			updated := update(i, w.At())
			for j := range y {
				y[j].AddProduct(Broadcast(psi[j].At(Quad, i)), updated)
			}
		}
		w.Advance(b.lanes)
	})
	return y
}

// solve stores c_j = gain_j·(y_j + the delayed updates), and pools it.
func (b blockOfSteps) solve(lane Int, y []Vec) {
	p := b.p
	gain, apart, coef, entry := b.gain.Plus(lane), p.Field("Schedule.GainStride").Int(), b.coef.Plus(lane), 0
	for j, c := range y {
		c.Set(Mul(c, gain.At()))
		Store(coef.At(), c)
		for _, later := range y[j+1:] {
			later.AddProduct(Broadcast(b.packed.At(entry)), c)
			entry++
		}
		if j+1 < block {
			gain.Advance(apart)
			coef.Advance(b.lanes)
		}
	}
	If(p.Field("Tail").True(), func() {
		suffix, pool, slots := p.Field("Suffix").Table(b.row, lane), p.Field("Pool").Table(lane), p.Field("Slots").Table(b.first)
		for j, c := range y {
			if j > 0 {
				suffix.Advance(b.lanes)
			}
			pool.Plus(slots.At(j).Field("From").Int().Times(b.lanes)).At().AddProduct(c, suffix.At())
		}
	}, nil)
}
