package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// block is kernel.Block.
const block = 3

// denseRow points to the row of p's Features or Directions whose number is at index.
func denseRow(p Address, table string, index Address) Pointer {
	return p.Field(table + ".Values").Table(index.Int().Times(p.Field("Features.Stride").Int()))
}

// A block of Packed is two quads of Gram entries, and then the three rows ψ_j = βφ′_j − φ_j.
// With z_j for step j's direction, the first quad has z_l·ψ_j for each l < j, and under
// projection the second has z_l·z_j.
const gramSize = 2 * Quad

// gramEntry is the place of l < j in its quad.
func gramEntry(l, j int) int { return l + j - 1 }

var _ = Kernel("Pack", "p *Panel",
	"fills p.Packed for p.Beta[0]. Panels with that β can share it.", func() {
		p := Arg("p")
		stride, beta := p.Field("Features.Stride").Int(), Broadcast(p.Field("Beta").Table().At())
		packed, steps, along := p.Field("Packed").Table(), p.Field("Steps").Table(1), p.Field("Along").Table()
		For(p.Field("Count").Int(), block, func(Int) {
			var from, to, z [block]Pointer
			for j := range block {
				from[j], to[j] = denseRow(p, "Features", steps.At(j).Field("From")), denseRow(p, "Features", steps.At(j).Field("To"))
				z[j] = denseRow(p, "Directions", along.At(j).Field("From"))
			}
			storeGram := func(at int, row func(j int, i Int) Vec) {
				gram := []Vec{Zero(), Zero(), Zero()}
				For(stride, Quad, func(i Int) {
					for j := range block {
						x := row(j, i)
						for l := range j {
							gram[gramEntry(l, j)].AddProduct(x, z[l].At(i))
						}
					}
				})
				Store(packed.At(at), Sums(SumPairs(gram[0], gram[1]), SumPairs(gram[2], gram[2])))
			}
			rows := rowsFrom(packed, stride, block)
			storeGram(0, func(j int, i Int) Vec {
				psi := FMS(beta, to[j].At(i), from[j].At(i))
				Store(rows[j].At(gramSize, i), psi)
				return psi
			})
			If(p.Field("Project").True(), func() { storeGram(Quad, func(j int, i Int) Vec { return Load(z[j].At(i)) }) }, nil)
			packed.Advance(stride.Times(block).Plus(gramSize))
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
		b := firstBlock(Arg("p"))
		lanes, more := b.lanes, b.first.Below(b.p.Field("Count").Int())
		While(more, func() {
			// Every group is solved before any is updated, so that the chain of dependent
			// operations in one group's solution overlaps another's products.
			EachGroup(lanes, block, func(lane Int) { b.solve(lane, b.products(lane, nil)) })
			b.advance()
			// A panel so narrow that the registers hold c beside the products takes both in one pass.
			IfOneGroup(lanes, 2*block, func(lane Int) {
				While(more, func() {
					b.solve(lane, b.products(lane, b.updater(lane, b.directions(-block), false)))
					b.advance()
				})
			})
			b.update()
		})
	})

var _ = Kernel("BlockedInBall", "p *Panel",
	`is Blocked with projection, which takes a third multiplication a coordinate for w·z.
	It keeps every c_j, and leaves the Pool to Tally.`, func() {
		b := firstBlock(Arg("p"))
		p := b.p
		While(b.first.Below(p.Field("Count").Int()), func() {
			// Until step j is solved, Coef holds its y_j, and Weight its w·z_j.
			slopes, alongs := b.coef, p.Field("Weight").Table(b.row, b.lanes)
			z := b.directions(0)
			EachGroup(b.lanes, block, func(lane Int) {
				psi := rowsFrom(b.packed.Plus(gramSize), p.Field("Features.Stride").Int(), block)
				for i, rows := range [][]Pointer{psi, z[:]} {
					y, w := []Vec{Zero(), Zero(), Zero()}, p.Field("W").Table(lane)
					For(p.Field("Features.Dim").Int(), 1, func(i Int) {
						addOuterProduct(y, func(j int) Address { return rows[j].At(i) }, w.At())
						w.Advance(b.lanes)
					})
					for j, row := range rowsFrom([]Pointer{slopes, alongs}[i].Plus(lane), b.lanes, block) {
						Store(row.At(), y[j])
					}
				}
			})
			for j := range block {
				b.solveInBall(j)
			}
			b.advance()
			b.update()
		})
	})

// blockOfSteps is where Blocked has got to in each table.
type blockOfSteps struct {
	p                  Address
	lanes, first, row  Int // row is first·lanes
	packed, gain, coef Pointer
}

func firstBlock(p Address) blockOfSteps {
	lanes := p.Field("Lanes").Int()
	return blockOfSteps{p: p, lanes: lanes, first: NewInt(0), row: NewInt(0), packed: p.Field("Packed").Table(),
		gain: p.Field("Schedule.Gain").Table(), coef: p.Field("Coef").Table(lanes)}
}

func (b blockOfSteps) advance() {
	b.first.Add(block)
	b.packed.Advance(b.p.Field("Features.Stride").Int().Times(block).Plus(gramSize))
	b.row.Add(b.lanes.Times(block))
	b.coef.Advance(b.p.Field("CoefStride").Int().Times(block))
	b.gain.Advance(b.p.Field("Schedule.GainStride").Int().Times(block))
}

// directions are those of the three steps that begin so many after the block's first.
func (b blockOfSteps) directions(ahead int) (z [block]Pointer) {
	along := b.p.Field("Along").Table(b.first)
	for j := range z {
		z[j] = denseRow(b.p, "Directions", along.At(ahead+j).Field("From"))
	}
	return z
}

// update adds the block before, Σ c_j z_j, to w.
func (b blockOfSteps) update() {
	z := b.directions(-block)
	EachGroup(b.lanes, block, func(lane Int) {
		update, w := b.updater(lane, z, true), b.p.Field("W").Table(lane)
		For(b.p.Field("Features.Dim").Int(), 1, func(i Int) {
			update(i, w.At())
			w.Advance(b.lanes)
		})
	})
}

// updater returns the function that does that to coordinate i.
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
			addOuterProduct(y, func(j int) Address { return psi[j].At(gramSize, i) }, w.At())
		} else {
			updated := update(i, w.At())
			for j := range y {
				y[j].AddProduct(Broadcast(psi[j].At(gramSize, i)), updated)
			}
		}
		w.Advance(b.lanes)
	})
	return y
}

// solve stores c_j = gain_j·(y_j + the delayed updates), and pools it.
func (b blockOfSteps) solve(lane Int, y []Vec) {
	p := b.p
	gain, apart, coef := b.gain.Plus(lane), p.Field("Schedule.GainStride").Int(), b.coef.Plus(lane)
	for j, c := range y {
		c.Set(Mul(c, gain.At()))
		Store(coef.At(), c)
		for later := j + 1; later < block; later++ {
			y[later].AddProduct(Broadcast(b.packed.At(gramEntry(j, later))), c)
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

// solveInBall finds c for the block's step j in every lane, and projects.
func (b blockOfSteps) solveInBall(j int) {
	p, row := b.p, b.row.Plus(b.lanes.Times(j))
	var slopeGram, alongGram []Vec
	for l := range j {
		slopeGram, alongGram = append(slopeGram, Broadcast(b.packed.At(gramEntry(l, j)))), append(alongGram, Broadcast(b.packed.At(Quad+gramEntry(l, j))))
	}
	reward := Broadcast(p.Field("Steps").Table(b.first).At(1 + j).Field("Reward"))
	squared := Broadcast(p.Field("Directions.Norms").Table().At(p.Field("Along").Table(b.first).At(j).Field("From").Int()))
	coef, gain := rowsFrom(b.coef, b.lanes, j+1), b.gain.Plus(p.Field("Schedule.GainStride").Int().Times(j))
	inverse, scale, weight := p.Field("Schedule.Inverse").Table(row), p.Field("Schedule.Scale").Table(row, b.lanes), p.Field("Weight").Table(row, b.lanes)
	tables := map[string]Pointer{"Schedule.Scale": scale, "Weight": weight}
	for _, name := range []string{"NormW", "InvRadius", "Shrink"} {
		tables[name] = p.Field(name).Table()
	}
	EachVector(b.lanes, func(lane Int) {
		at := func(table string) Address { return tables[table].At(lane) }
		slope, along := Load(coef[j].At(lane)), Load(weight.At(lane))
		for l := range j {
			c := Load(coef[l].At(lane))
			slope.AddProduct(slopeGram[l], c)
			along.AddProduct(alongGram[l], c)
		}
		c := Mul(FMA(reward, Mul(inverse.At(lane), at("Shrink")), slope), gain.At(lane))
		Store(coef[j].At(lane), c)
		project(c, along, squared, at, at)
	})
}
