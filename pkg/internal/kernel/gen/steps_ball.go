package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

var _ = Kernel("BlockedInBall", "p *Panel",
	`is Blocked with projection, which takes a third multiplication a coordinate for w·z.
	It keeps every c_j, and leaves the Pool to Tally.

	Each step has its own pass over w, which the last step's square root then overlaps.`, func() {
		b := firstBlock(Arg("p"))
		While(b.first.Below(b.p.Field("Count").Int()), func() {
			for j := range block {
				EachGroup(b.lanes, block, func(lane Int) { b.solveInBall(j, lane) })
			}
			z := b.directions(0)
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

// solveInBall finds a group's c for the block's step j, and projects.
func (b blockOfSteps) solveInBall(j int, lane Int) {
	p, slope, along := b.p, Zero(), Zero()
	rows := []Pointer{b.packed.Plus(p.Field("Features.Stride").Int().Times(j).Plus(gramSize)), b.directions(0)[j]}
	b.eachCoordinate(lane, func(i Int, w Address) {
		addOuterProduct([]Vec{slope, along}, func(n int) Address { return rows[n].At(i) }, w)
	})
	coef := rowsFrom(b.coef().Plus(lane), b.lanes, j+1)
	for l := range j {
		addOuterProduct([]Vec{slope, along}, func(n int) Address { return b.packed.At(n*Quad + gramEntry(l, j)) }, coef[l].At())
	}
	row := b.row.Plus(b.lanes.Times(j))
	now := func(table string) Address { return p.Field(table).Table(lane).At() }
	next := func(table string) Address { return p.Field(table).Table(row, b.lanes, lane).At() }
	reward := Broadcast(p.Field("Steps").Table(b.first).At(1 + j).Field("Reward"))
	gain, inverse := b.gain.Plus(p.Field("Schedule.GainStride").Int().Times(j)), p.Field("Schedule.Inverse").Table(row, lane)
	c := Mul(FMA(reward, Mul(inverse.At(), now("Shrink")), slope), gain.At(lane))
	Store(coef[j].At(), c)
	project(c, along, Broadcast(p.Field("Directions.Norms").Table().At(p.Field("Along").Table(b.first).At(j).Field("From").Int())), now, next)
}
