package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

var _ = Kernel("PackScalar", "p *Panel",
	"is to Scalar as Pack is to Blocked. It writes φψ and rφ for each step.", func() {
		p := Arg("p")
		steps, values, packed := p.Field("Steps").Table(), p.Field("Features.Values").Table(), p.Field("Packed").Table()
		beta := Broadcast(p.Field("Beta").Table().At())
		For(p.Field("Count").Int(), 1, func(Int) {
			steps.Advance(1)
			feature := func(row string) Vec { return Broadcast(values.At(steps.At().Field(row).Int().Times(Quad))) }
			here := feature("From")
			StoreFirst(packed.At(), Mul(here, FMS(beta, feature("To"), here)))
			StoreFirst(packed.At(1), Mul(here, Broadcast(steps.At().Field("Reward"))))
			packed.Advance(2)
		})
	})

var _ = Kernel("Scalar", "p *Panel",
	`advances lanes that share samples and β when Dim is 1, the step is constant and
	nothing is projected. Step j is entry Along[j−1].From of what PackScalar wrote.
	It needs no Schedule: W is θ, and a row of Coef is scratch.

	It follows z = θ/γ, for which a step is z ← (1 − γλ + γφψ)·z + rφ.`, func() {
		p := Arg("p")
		EachWideGroup(busyLanes(p), 3, func(lane Int) {
			row := func(name string) Address { return p.Field(name).Table(lane).At() }
			w, keep, total, packed := row("W"), row("Coef"), row("Total"), p.Field("Packed").Table()
			gamma := Load(row("Gamma"))
			Store(keep, Sub(Constant(1), Mul(gamma, row("Lambda"))))
			z, sum := Div(w, gamma), Zero()
			along := p.Field("Along").Table()
			step := func() {
				at := along.At().Field("From").Int().Times(2)
				along.Advance(1)
				slope, push := Broadcast(packed.At(at)), Broadcast(packed.At(at, 1))
				z.Set(FMA(FMA(gamma, slope, keep), z, push))
			}
			If(p.Field("Tail").True(), func() {
				Times(p.Field("Count").Int(), func() {
					step()
					sum.Set(Add(sum, z))
				})
			}, func() { Times(p.Field("Count").Int(), step) })
			Store(w, Mul(z, gamma))
			total.AddProduct(sum, gamma)
		})
	})
