package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

var _ = Kernel("Across", "p *Panel",
	`advances lanes that share nothing, with coordinates in the registers. It is
	Dense with a pass for each lane.`, func() {
		p := Arg("p")
		If(p.Field("Tail").True(), func() { across(p, true) }, func() { across(p, false) })
	})

func across(p Address, tail bool) {
	stride := p.Field("Features.Stride").Int()
	eachStep(p, 1, func(s step) {
		w, total := p.Field("W").Table(), p.Field("Total").Table()
		For(s.lanes, Quad, func(lane Int) {
			taken := func(l int) Pointer { return s.steps.Plus(p.Field("Streams").Table().At(lane, l).Int()) }
			pass := func(l int) (here, next Vec) {
				at, steps := s.row.Plus(lane), taken(l)
				c, weight := Broadcast(p.Field("Coef").Table().At(at, l)), Broadcast(p.Field("Weight").Table().At(at, l))
				last, from, to := denseRow(p, "Features", steps.At().Field("From")), denseRow(p, "Features", steps.At(1).Field("From")), denseRow(p, "Features", steps.At(1).Field("To"))
				here, next = Zero(), Zero()
				For(stride, Quad, func(i Int) {
					y := FMA(c, last.At(i), w.At(i))
					Store(w.At(i), y)
					here.AddProduct(y, from.At(i))
					next.AddProduct(y, to.At(i))
					if tail {
						total.At(i).AddProduct(weight, y)
					}
				})
				w.Advance(stride)
				total.Advance(stride)
				return here, next
			}
			var heres, nexts [2]PairSums
			for pair := range 2 {
				here0, next0 := pass(2 * pair)
				here1, next1 := pass(2*pair + 1)
				heres[pair], nexts[pair] = SumPairs(here0, here1), SumPairs(next0, next1)
			}
			here := Sums(heres[0], heres[1])
			dot := products{here, Sums(nexts[0], nexts[1]), here}
			If(s.j.Below(s.count), func() {
				s.solve(lane, dot,
					func() Vec { return Gather(func(l int) Address { return taken(l).At(1).Field("Reward") }) },
					func() Vec {
						return Gather(func(l int) Address { return p.Field("Features.Norms").Table().At(taken(l).At(1).Field("From").Int()) })
					})
			}, nil)
		})
	})
}
