package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

var _ = Kernel("Blocked", "p *Panel",
	`advances lanes that share samples and β over dense features, at two
	multiplications a coordinate. Count is a multiple of Block, and Pack comes
	first. It does not project, and fills Coef only if Project or Traced is set.

	It takes three dot products with the same w, and corrects them for the
	delayed updates: w_j·ψ = w_0·ψ + Σ_{l≤j} c_l z_l·ψ.`, func() {
		b := firstBlock(Arg("p"))
		more := b.first.Below(b.p.Field("Count").Int())
		// A lone, narrow group has too few sums to keep the multipliers busy. But the registers then
		// have room to take one block's update and the next one's products in the same pass.
		IfOneGroup(busyLanes(b.p), 4*Quad, 2*block, func(lane Int) {
			c := b.solve(lane, b.products(lane, nil))
			b.advance()
			While(more, func() {
				for j, next := range b.solve(lane, b.products(lane, c)) {
					c[j].Set(next)
				}
				b.advance()
			})
			b.update(lane, c, b.directions(-block))
		})
		While(more, func() {
			z := b.directions(0)
			EachWideGroup(busyLanes(b.p), block, func(lane Int) { b.update(lane, b.solve(lane, b.products(lane, nil)), z) })
			b.advance()
		})
	})

func busyLanes(p Address) Int { return p.Field("Lanes").Int().Minus(p.Field("Idle").Int()) }

// blockOfSteps is where a blocked kernel has got to in each table.
type blockOfSteps struct {
	p                 Address
	lanes, first, row Int // row is first·lanes
	packed, gain      Pointer
}

func firstBlock(p Address) blockOfSteps {
	return blockOfSteps{p, p.Field("Lanes").Int(), NewInt(0), NewInt(0), p.Field("Packed").Table(), p.Field("Schedule.Gain").Table()}
}

func (b blockOfSteps) advance() {
	b.first.Add(block)
	b.row.Add(b.lanes.Times(block))
	b.packed.Advance(b.p.Field("Features.Stride").Int().Times(block).Plus(gramSize))
	b.gain.Advance(b.p.Field("Schedule.GainStride").Int().Times(block))
}

func (b blockOfSteps) coef() Pointer { return b.p.Field("Coef").Table(b.row, b.lanes) }

// directions are those of the three steps that begin so many after the block's first.
func (b blockOfSteps) directions(ahead int) (z [block]Pointer) {
	along := b.p.Field("Along").Table(b.first)
	for j := range z {
		z[j] = denseRow(b.p, "Directions", along.At(ahead+j).Field("From"))
	}
	return z
}

// eachCoordinate visits a group's rows of W.
func (b blockOfSteps) eachCoordinate(lane Int, body func(i Int, w Address)) {
	w := b.p.Field("W").Table(lane)
	For(b.p.Field("Features.Dim").Int(), 1, func(i Int) {
		body(i, w.At())
		w.Advance(b.lanes)
	})
}

// products returns y_j = r_j/s_{j−1} + w·ψ_j. If there is a c, it first updates w for the block before.
func (b blockOfSteps) products(lane Int, c []Vec) (y []Vec) {
	p := b.p
	steps, inverse := p.Field("Steps").Table(b.first), p.Field("Schedule.Inverse").Table(b.row, lane)
	for j, row := range rowsFrom(inverse, b.lanes, block) {
		y = append(y, Mul(Broadcast(steps.At(1+j).Field("Reward")), row.At()))
	}
	psi := rowsFrom(b.packed, p.Field("Features.Stride").Int(), block)
	if c == nil {
		b.eachCoordinate(lane, func(i Int, w Address) {
			addOuterProduct(y, func(j int) Address { return psi[j].At(gramSize, i) }, w)
		})
		return y
	}
	z := b.directions(-block)
	b.eachCoordinate(lane, func(i Int, w Address) {
		updated := Load(w)
		for j := range c {
			updated.AddProduct(Broadcast(z[j].At(i)), c[j])
		}
		Store(w, updated)
		for j := range y {
			y[j].AddProduct(Broadcast(psi[j].At(gramSize, i)), updated)
		}
	})
	return y
}

// solve turns y into c_j = gain_j·(y_j + the delayed updates), and pools it.
func (b blockOfSteps) solve(lane Int, y []Vec) []Vec {
	p := b.p
	for j, gain := range rowsFrom(b.gain.Plus(lane), p.Field("Schedule.GainStride").Int(), block) {
		y[j].Set(Mul(y[j], gain.At()))
		for later := j + 1; later < block; later++ {
			y[later].AddProduct(Broadcast(b.packed.At(gramEntry(j, later))), y[j])
		}
	}
	If(p.Field("Project").Int().Plus(p.Field("Traced").Int()).AtLeast(1), func() {
		for j, row := range rowsFrom(b.coef().Plus(lane), b.lanes, block) {
			Store(row.At(), y[j])
		}
	}, nil)
	If(p.Field("Tail").True(), func() {
		pool, slots := p.Field("Pool").Table(lane), p.Field("Slots").Table(b.first)
		for j, suffix := range rowsFrom(p.Field("Suffix").Table(b.row, lane), b.lanes, block) {
			pool.Plus(slots.At(j).Field("From").Int().Times(b.lanes)).At().AddProduct(y[j], suffix.At())
		}
	}, nil)
	return y
}

// update adds Σ c_j z_j to a group's w.
func (b blockOfSteps) update(lane Int, c []Vec, z [block]Pointer) {
	b.eachCoordinate(lane, func(i Int, w Address) {
		var x [block]Vec
		for j := range x {
			x[j] = Broadcast(z[j].At(i))
		}
		updated := Load(w)
		for j := range x {
			updated.AddProduct(x[j], c[j])
		}
		Store(w, updated)
	})
}
