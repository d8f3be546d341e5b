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
			rows := rowsFrom(packed.Plus(Quad), stride, block+1)
			gram := [block][]Vec{1: {Zero()}, 2: {Zero(), Zero()}}
			var earlier []Pointer
			for j := range block {
				from, to := denseRow(p, "Features", steps.At(j).Field("From")), denseRow(p, "Features", steps.At(j).Field("To"))
				For(stride, Quad, func(i Int) {
					psi := FMS(beta, to.At(i), from.At(i))
					Store(rows[j].At(i), psi)
					for l, z := range earlier {
						gram[j][l].AddProduct(psi, z.At(i))
					}
				})
				earlier = append(earlier, denseRow(p, "Directions", along.At(j).Field("From")))
			}
			Store(packed.At(), Sums(SumPairs(gram[1][0], gram[2][0]), SumPairs(gram[2][1], gram[2][1])))
			packed.Set(rows[block])
			steps.Advance(block)
			along.Advance(block)
		})
	})

// Every group is solved before any is updated, so that the chain of dependent
// operations in one group's solution overlaps another's products.
var _ = Kernel("Blocked", "p *Panel",
	`advances lanes that share samples and β over dense features, at two
	multiplications a coordinate. Count is a multiple of Block, and Pack comes
	first. It does not project.

	It takes three dot products with the same w, and corrects them for the
	delayed updates: w_j·ψ = w_0·ψ + Σ_{l≤j} c_l z_l·ψ.`, func() {
		p := Arg("p")
		lanes := p.Field("Lanes").Int()
		b := blockOfSteps{p: p, lanes: lanes, row: NewInt(0), packed: p.Field("Packed").Table(),
			gain: p.Field("Schedule.Gain").Table(), coef: p.Field("Coef").Table(lanes)}
		For(p.Field("Count").Int(), block, func(first Int) {
			b.first = first
			EachGroup(lanes, block, func(lane Int) { b.solve(lane, b.products(lane)) })
			b.update()
			b.packed.Advance(p.Field("Features.Stride").Int().Times(block).Plus(Quad))
			b.row.Add(lanes.Times(block))
			b.coef.Advance(p.Field("CoefStride").Int().Times(block))
			b.gain.Advance(p.Field("Schedule.GainStride").Int().Times(block))
		})
	})

// blockOfSteps is where Blocked has got to in each table.
type blockOfSteps struct {
	p                  Address
	lanes, first, row  Int // row is first·lanes
	packed, gain, coef Pointer
}

// products returns y_j = r_j/s_{j−1} + w·ψ_j.
func (b blockOfSteps) products(lane Int) []Vec {
	p := b.p
	var y []Vec
	steps, inverse := p.Field("Steps").Table(b.first), p.Field("Schedule.Inverse").Table(b.row, lane)
	for j := range block {
		y = append(y, Mul(Broadcast(steps.At(1+j).Field("Reward")), inverse.At()))
		inverse.Advance(b.lanes)
	}
	psi, w := rowsFrom(b.packed, p.Field("Features.Stride").Int(), block), p.Field("W").Table(lane)
	For(p.Field("Features.Dim").Int(), 1, func(i Int) {
		addOuterProduct(y, func(j int) Address { return psi[j].At(Quad, i) }, w.At())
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
			pool.Plus(slots.At(j).Field("From").Int().Times(b.lanes)).At().AddProduct(c, suffix.At())
			suffix.Advance(b.lanes)
		}
	}, nil)
}

// update adds Σ c_j z_j to w.
func (b blockOfSteps) update() {
	p := b.p
	var z [block]Pointer
	along := p.Field("Along").Table(b.first)
	for j := range z {
		z[j] = denseRow(p, "Directions", along.At(j).Field("From"))
	}
	EachGroup(b.lanes, block, func(lane Int) {
		var c, x [block]Vec
		for j, row := range rowsFrom(b.coef.Plus(lane), b.lanes, block) {
			c[j] = Load(row.At())
		}
		w := p.Field("W").Table(lane)
		For(p.Field("Features.Dim").Int(), 1, func(i Int) {
			for j := range x {
				x[j] = Broadcast(z[j].At(i))
			}
			y := Load(w.At())
			for j := range x {
				y.AddProduct(x[j], c[j])
			}
			Store(w.At(), y)
			w.Advance(b.lanes)
		})
	})
}
