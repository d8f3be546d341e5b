package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

var _ = Kernel("Trace", "t *Traces",
	"fills t.Rows from row 1 on, for dense features.", func() {
		t := Arg("t")
		describe := func(measured bool) func() {
			return func() {
				stride, steps, last := t.Field("Features.Stride").Int(), t.Field("Steps").Table(), t.Field("Rows.Values").Table()
				carries, weights := t.Field("Carry").Table(), t.Field("Weight").Table()
				For(t.Field("Steps").Len(), 1, func(j Int) {
					phi, row := denseRow(t, "Features", steps.At().Field("From")), last.Plus(stride)
					carry, weight := Broadcast(carries.At(j)), Broadcast(weights.At(j))
					sums := AlongRow(paddedDim(t), map[bool]int{true: 2}[measured], func(i Number, sum AddTerm) {
						x := Load(phi.At(i))
						z := FMA(carry, last.At(i), Mul(weight, x))
						if Store(row.At(i), z); measured {
							sum(0, z, z)
							sum(1, z, x)
						}
					})
					for i, sum := range sums {
						pairs := SumPairs(sum, sum)
						StoreFirst(t.Field([]string{"Rows.Norms", "Overlaps"}[i]).Table().At(j, 1), Sums(pairs, pairs))
					}
					last.Set(row)
					steps.Advance(1)
				})
			}
		}
		If(t.Field("Measured").True(), describe(true), describe(false))
	})

var _ = Kernel("TallyTraces", "p *Panel, t *Traces, rest []float64",
	`is Tally for steps along a trace. Σ T_j c_j z_j = rest·z_0 + Σ weight_j e_j φ_j,
	where e_j = T_j c_j + carry_{j+1} e_{j+1} and rest = carry_1 e_1, so the Pool
	needs no more rows than without traces.`, func() {
		p, t := Arg("p"), Arg("t")
		lanes, carries, weights := p.Field("Lanes").Int(), t.Field("Carry").Table(), t.Field("Weight").Table()
		EachGroup(lanes, 2, func(lane Int) {
			j, rest := p.Field("Count").Int(), Zero()
			at, coef, suffix, pool := j.Times(lanes), p.Field("Coef").Table(lane, lanes), p.Field("Suffix").Table(lane), p.Field("Pool").Table(lane)
			slots := p.Field("Slots").Table(j)
			While(j.AtLeast(1), func() {
				j.Add(-1)
				slots.Advance(-1)
				at.Set(at.Minus(lanes))
				row := pool.Plus(slots.At().Field("From").Int().Times(lanes))
				carry, weight := Broadcast(carries.At(j)), Broadcast(weights.At(j))
				e := FMA(suffix.At(at), coef.At(at), rest)
				row.At().AddProduct(weight, e)
				rest.Set(Mul(carry, e))
			})
			Store(Arg("rest").Table().At(lane), rest)
		})
	})
