package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// longestUnrolled is the most quads in a row whose loop is written out.
const longestUnrolled = 4

var _ = Kernel("Across", "p *Panel",
	`advances lanes that share nothing, with coordinates in the registers. It is
	Dense with a pass for each lane. Steps has a row for each step, and Coef only one,
	which begins as zero.`, func() {
		p := Arg("p")
		var choose func(quads int)
		choose = func(quads int) {
			if quads == 0 {
				across(p, 0)
				return
			}
			If(p.Field("Features.Stride").Int().Is(quads*Quad), func() { across(p, quads) }, func() { choose(quads - 1) })
		}
		choose(longestUnrolled)
	})

// across takes rows of that many quads, or of any length if it is 0. Loads and
// stores bound its speed, so only every second pass sums, and then two iterates.
func across(p Address, quads int) {
	eachStep(p, 1, p.Field("Lanes").Int(), func(s step) {
		summing := s.count.Minus(s.j).Plus(1).And(1).Times(s.j).Times(p.Field("Tail").Int())
		either(summing.Is(0).Not(), func(summing bool) {
			r := acrossRows{quads: quads, summing: summing, p: p, values: p.Field("Features.Values").Table(),
				w: p.Field("W").Table(), total: p.Field("Total").Table(), coef: p.Field("Coef").Table(),
				last: s.steps.Plus(0), next: s.steps.Plus(s.lanes)}
			r.weights = [2]Pointer{p.Field("Weight").Table(s.row.Minus(s.lanes)), p.Field("Weight").Table(s.row)}
			solver := s.solver(r.coef)
			For(s.lanes, Quad, func(lane Int) {
				dot := r.passFour(lane)
				solver.solve(lane, dot,
					func() Vec { return Gather(func(l int) Address { return r.next.At(l).Field("Reward") }) },
					func() Vec {
						norms := p.Field("Features.Norms").Table()
						return Gather(func(l int) Address { return norms.At(r.next.At(l).Field("From").Int()) })
					})
				r.last.Advance(Quad)
				r.next.Advance(Quad)
			})
		})
	})
}

// acrossRows is where a step of Across has got to among the lanes.
type acrossRows struct {
	quads                  int
	summing                bool
	p                      Address
	values, w, total, coef Pointer
	last, next             Pointer    // the steps to apply, and to take dot products for
	weights                [2]Pointer // of the iterates before and after the update
}

func (r acrossRows) passFour(lane Int) products {
	pass := r.passUnrolled
	if r.quads == 0 {
		pass = r.passInALoop
	}
	var heres, nexts [2]PairSums
	for pair := range 2 {
		here0, next0 := pass(lane, 2*pair)
		here1, next1 := pass(lane, 2*pair+1)
		heres[pair], nexts[pair] = SumPairs(here0, here1), SumPairs(next0, next1)
	}
	if r.quads > 0 {
		r.w.Advance(Quad * Quad * r.quads)
		r.total.Advance(Quad * Quad * r.quads)
	}
	here := Sums(heres[0], heres[1])
	return products{here, Sums(nexts[0], nexts[1]), here}
}

// updater returns the function that adds cφ to four coordinates of a lane, and sums them.
func (r acrossRows) updater(lane Int, l int) func(w, total, phi Address) Vec {
	c, before, after := Broadcast(r.coef.At(lane, l)), Broadcast(r.weights[0].At(lane, l)), Broadcast(r.weights[1].At(lane, l))
	return func(w, total, phi Address) Vec {
		old := Load(w)
		y := FMA(c, phi, old)
		if Store(w, y); r.summing {
			Store(total, FMA(after, y, FMA(before, old, total)))
		}
		return y
	}
}

// passUnrolled updates lane l of a quad, and returns the terms of its w·φ and w·φ′.
func (r acrossRows) passUnrolled(lane Int, l int) (here, next Vec) {
	update, w := r.updater(lane, l), make([]Vec, r.quads)
	row := func(number Address) Int { return number.Int().Times(r.quads * Quad) }
	last := row(r.last.At(l).Field("From"))
	for q := range w {
		at := (l*r.quads + q) * Quad
		w[q] = update(r.w.At(at), r.total.At(at), r.values.At(last, q*Quad))
	}
	dot := func(end string) Vec {
		phi := row(r.next.At(l).Field(end))
		sum := Mul(w[0], r.values.At(phi))
		for q := 1; q < len(w); q++ {
			sum.AddProduct(w[q], r.values.At(phi, q*Quad))
		}
		return sum
	}
	return dot("From"), dot("To")
}

func (r acrossRows) passInALoop(lane Int, l int) (here, next Vec) {
	update, stride := r.updater(lane, l), r.p.Field("Features.Stride").Int()
	row := func(number Address) Pointer { return r.values.Plus(number.Int().Times(stride)) }
	last, from, to := row(r.last.At(l).Field("From")), row(r.next.At(l).Field("From")), row(r.next.At(l).Field("To"))
	here, next = Zero(), Zero()
	For(stride, Quad, func(i Int) {
		y := update(r.w.At(i), r.total.At(i), last.At(i))
		here.AddProduct(y, from.At(i))
		next.AddProduct(y, to.At(i))
	})
	r.w.Advance(stride)
	r.total.Advance(stride)
	return here, next
}
