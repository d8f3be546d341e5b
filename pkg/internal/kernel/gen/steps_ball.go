package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

var _ = Kernel("BlockedInBall", "p *Panel",
	`is Blocked with projection, which takes a third multiplication a coordinate for w·z.
	It keeps every c_j, and leaves the Pool to Tally.`, func() {
		b := firstBlock(Arg("p"))
		p := b.p
		While(b.first.Below(p.Field("Count").Int()), func() {
			// Until step j is solved, Coef holds its y_j, and Weight its w·z_j.
			slopes, alongs := b.coef(), p.Field("Weight").Table(b.row, b.lanes)
			z := b.directions(0)
			EachGroup(b.lanes, block, func(lane Int) {
				psi := rowsFrom(b.packed.Plus(gramSize), p.Field("Features.Stride").Int(), block)
				for n, rows := range [][]Pointer{psi, z[:]} {
					y := []Vec{Zero(), Zero(), Zero()}
					b.eachCoordinate(lane, func(i Int, w Address) {
						addOuterProduct(y, func(j int) Address { return rows[j].At(i) }, w)
					})
					for j, row := range rowsFrom([]Pointer{slopes, alongs}[n].Plus(lane), b.lanes, block) {
						Store(row.At(), y[j])
					}
				}
			})
			for j := range block {
				b.solveInBall(j)
			}
			z = b.directions(0)
			EachGroup(b.lanes, block, func(lane Int) {
				var c []Vec
				for _, row := range rowsFrom(b.coef().Plus(lane), b.lanes, block) {
					c = append(c, Load(row.At()))
				}
				b.update(lane, c, z)
			})
			b.advance()
		})
	})

// solveInBall finds c for the block's step j in every lane, and projects.
func (b blockOfSteps) solveInBall(j int) {
	p, row := b.p, b.row.Plus(b.lanes.Times(j))
	var slopeGram, alongGram []Vec
	for l := range j {
		slopeGram, alongGram = append(slopeGram, Broadcast(b.packed.At(gramEntry(l, j)))), append(alongGram, Broadcast(b.packed.At(Quad+gramEntry(l, j))))
	}
	reward := Broadcast(p.Field("Steps").Table(b.first).At(1 + j).Field("Reward"))
	squared := Broadcast(p.Field("Directions.Norms").Table().At(p.Field("Along").Table(b.first).At(j).Field("From").Int()))
	coef, gain := rowsFrom(b.coef(), b.lanes, j+1), b.gain.Plus(p.Field("Schedule.GainStride").Int().Times(j))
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
