package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// longestUnrolled is the most quads in a row whose loop is written out.
const longestUnrolled = 4

var _ = Kernel("Across", "p *Panel",
	`advances lanes that share nothing, with coordinates in the registers. It is
	Dense with a pass for each lane. Steps has a row for each step, and Coef only one,
	which begins as zero.`, func() {
		p := Arg("p")
		either(p.Field("Differenced").True(), func(differenced bool) {
			var choose func(quads int)
			choose = func(quads int) {
				if quads == 0 {
					across(p, 0, differenced)
					return
				}
				If(p.Field("Features.Stride").Int().Is(quads*Quad), func() { across(p, quads, differenced) }, func() { choose(quads - 1) })
			}
			choose(longestUnrolled)
		})
	})

// across takes rows of that many quads, or of any length if it is 0. Loads and
// stores bound its speed, so only every second pass sums, and then two iterates.
func across(p Address, quads int, differenced bool) {
	eachStep(p, 1, p.Field("Lanes").Int(), func(s step) {
		summing := s.count.Minus(s.j).Plus(1).And(1).Times(s.j).Times(p.Field("Tail").Int())
		either(summing.Is(0).Not(), func(summing bool) {
			r := acrossRows{quads: quads, summing: summing, differenced: differenced, p: p, values: p.Field("Features.Values").Table(),
				w: p.Field("W").Table(), total: p.Field("Total").Table(), coef: p.Field("Coef").Table(),
				last: s.steps.Plus(0), next: s.steps.Plus(s.lanes)}
			r.weights = [2]Pointer{p.Field("Weight").Table(s.row.Minus(s.lanes)), p.Field("Weight").Table(s.row)}
			solver := s.solver(r.coef)
			For(s.lanes, Quad, func(lane Int) {
				reward := func() Vec { return Gather(func(l int) Address { return r.next.At(l).Field("Reward") }) }
				if differenced {
					slope := r.passFour(lane, "To")[0]
					If(s.j.Below(s.count), func() { solver.coefficient(lane, reward(), solver.inverse.At(lane), slope) }, nil)
				} else {
					dot := r.passFour(lane, "From", "To")
					solver.solve(lane, products{dot[0], dot[1], dot[0]}, reward, func() Vec {
						norms := p.Field("Features.Norms").Table()
						return Gather(func(l int) Address { return norms.At(r.next.At(l).Field("From").Int()) })
					})
				}
				r.last.Advance(Quad)
				r.next.Advance(Quad)
			})
		})
	})
}

// acrossRows is where a step of Across has got to among the lanes.
type acrossRows struct {
	quads                  int
	summing, differenced   bool
	p                      Address
	values, w, total, coef Pointer
	last, next             Pointer    // the steps to apply, and to take dot products for
	weights                [2]Pointer // of the iterates before and after the update
}

// passFour updates four lanes, and returns their dot products with the rows that the next step has at these ends.
func (r acrossRows) passFour(lane Int, ends ...string) (dots []Vec) {
	pass := r.passUnrolled
	if r.quads == 0 {
		pass = r.passInALoop
	}
	var pairs [2][]PairSums
	for pair := range pairs {
		first, second := pass(lane, 2*pair, ends), pass(lane, 2*pair+1, ends)
		for end := range ends {
			pairs[pair] = append(pairs[pair], SumPairs(first[end], second[end]))
		}
	}
	if r.quads > 0 {
		r.w.Advance(Quad * Quad * r.quads)
		r.total.Advance(Quad * Quad * r.quads)
	}
	for end := range ends {
		dots = append(dots, Sums(pairs[0][end], pairs[1][end]))
	}
	return dots
}

// place is where the row at one end of a step begins among the values.
func (r acrossRows) place(end Address, stride Number) Int {
	if r.differenced {
		return end.Int()
	}
	return end.Int().Times(stride)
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

// passUnrolled updates lane l of a quad, and returns the terms of its dot products.
func (r acrossRows) passUnrolled(lane Int, l int, ends []string) (terms []Vec) {
	update, w := r.updater(lane, l), make([]Vec, r.quads)
	row := func(end Address) Int { return r.place(end, r.quads*Quad) }
	last := row(r.last.At(l).Field("From"))
	for q := range w {
		at := (l*r.quads + q) * Quad
		w[q] = update(r.w.At(at), r.total.At(at), r.values.At(last, q*Quad))
	}
	for _, end := range ends {
		phi := row(r.next.At(l).Field(end))
		sum := Mul(w[0], r.values.At(phi))
		for q := 1; q < len(w); q++ {
			sum.AddProduct(w[q], r.values.At(phi, q*Quad))
		}
		terms = append(terms, sum)
	}
	return terms
}

func (r acrossRows) passInALoop(lane Int, l int, ends []string) (terms []Vec) {
	update, stride := r.updater(lane, l), r.p.Field("Features.Stride").Int()
	row := func(end Address) Pointer { return r.values.Plus(r.place(end, stride)) }
	last, rows := row(r.last.At(l).Field("From")), []Pointer{}
	for _, end := range ends {
		rows, terms = append(rows, row(r.next.At(l).Field(end))), append(terms, Zero())
	}
	For(stride, Quad, func(i Int) {
		y := update(r.w.At(i), r.total.At(i), last.At(i))
		for end, row := range rows {
			terms[end].AddProduct(y, row.At(i))
		}
	})
	r.w.Advance(stride)
	r.total.Advance(stride)
	return terms
}
