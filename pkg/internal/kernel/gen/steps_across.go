package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// fullPanel is kernel.MaxWidth.
const fullPanel = 4 * Quad

var _ = Kernel("Across", "p *Panel",
	`advances lanes that share nothing, with coordinates in the registers. It is
	Dense with a pass for each lane. Steps has a row for each step, and Coef only one,
	which begins as zero.`, func() {
		p := Arg("p")
		either(p.Field("Differenced").True(), func(differenced bool) {
			byRowLength(p, func(row rowShape) { acrossRows{p: p, rowShape: row, differenced: differenced}.hold() })
		})
	})

// hold is run, with the head of each lane's w in a register where there is room for a full panel's.
func (r acrossRows) hold() {
	if r.length == 0 || !r.differenced || !Holds(fullPanel*Octet) {
		r.run()
		return
	}
	eachHead := func(body func(w Address, l int)) {
		w := r.p.Field("W").Table()
		for l := range fullPanel {
			AlongRow(min(r.length, Octet), 0, func(Number, AddTerm) { body(w.At(l*r.room), l) })
		}
	}
	If(r.p.Field("Lanes").Int().Is(fullPanel), func() {
		r := r
		eachHead(func(w Address, _ int) { r.heads = append(r.heads, Load(w)) })
		r.run()
		eachHead(func(w Address, l int) { Store(w, r.heads[l]) })
	}, r.run)
}

// eachQuad visits the lanes, and writes its loop out if they are held.
func (r acrossRows) eachQuad(lanes Int, body func(lane Number)) {
	if r.heads == nil {
		For(lanes, Quad, func(lane Int) { body(lane) })
	}
	for lane := 0; lane < len(r.heads); lane += Quad {
		body(lane)
	}
}

// run takes the steps. Loads and stores bound its speed, so only every second pass sums, and then two iterates.
func (r acrossRows) run() {
	p := r.p
	eachStep(p, 1, p.Field("Lanes").Int(), func(s step) {
		summing := s.count.Minus(s.j).Plus(1).And(1).Times(s.j).Times(p.Field("Tail").Int())
		either(summing.Is(0).Not(), func(summing bool) {
			r.values, r.w, r.total, r.coef = p.Field("Features.Values").Table(), p.Field("W").Table(), p.Field("Total").Table(), p.Field("Coef").Table()
			r.summing, r.last, r.next = summing, s.steps.Plus(0), s.steps.Plus(s.lanes)
			r.weights = [2]Pointer{p.Field("Weight").Table(s.row.Minus(s.lanes)), p.Field("Weight").Table(s.row)}
			solver := s.solver(r.coef)
			r.eachQuad(s.lanes, func(lane Number) {
				reward := func() Vec { return GatherField(r.next, "Reward") }
				if r.differenced {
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
	rowShape
	heads                  []Vec // of each w, if they are held
	summing, differenced   bool
	p                      Address
	values, w, total, coef Pointer
	last, next             Pointer    // the steps to apply, and to take dot products for
	weights                [2]Pointer // of the iterates before and after the update
}

// passFour updates four lanes, and returns their dot products with the rows that the next step has at these ends.
func (r acrossRows) passFour(lane Number, ends ...string) (dots []Vec) {
	var pairs [2][]PairSums
	for pair := range pairs {
		first, second := r.pass(lane, 2*pair, ends), r.pass(lane, 2*pair+1, ends)
		for end := range ends {
			pairs[pair] = append(pairs[pair], SumPairs(first[end], second[end]))
		}
	}
	if r.length > 0 {
		r.w.Advance(Quad * r.room)
		r.total.Advance(Quad * r.room)
	}
	for end := range ends {
		dots = append(dots, Sums(pairs[0][end], pairs[1][end]))
	}
	return dots
}

// pass adds cφ to lane l of a quad, sums it, and returns the terms of its dot products.
func (r acrossRows) pass(lane Number, l int, ends []string) []Vec {
	length, stride := r.sizes(r.p)
	first := l * r.room
	row := func(end Address) func(i Number) Address {
		place := end.Int()
		if !r.differenced {
			place = place.Times(stride)
		}
		if r.length > 0 {
			return func(i Number) Address { return r.values.At(place, i) }
		}
		row := r.values.Plus(place)
		return func(i Number) Address { return row.At(i) }
	}
	c, before, after := Broadcast(r.coef.At(lane, l)), Broadcast(r.weights[0].At(lane, l)), Broadcast(r.weights[1].At(lane, l))
	phi, probes := row(r.last.At(l).Field("From")), []func(Number) Address{}
	for _, end := range ends {
		probes = append(probes, row(r.next.At(l).Field(end)))
	}
	terms := AlongRow(length, len(ends), func(i Number, sum AddTerm) {
		w, total := r.w.At(first, i), r.total.At(first, i)
		var y, earlier Vec
		held := r.heads != nil && i == 0
		if held {
			y = r.heads[lane.(int)+l]
		} else {
			y = Load(w)
		}
		if r.summing {
			earlier = FMA(before, y, total)
		}
		if y.AddProduct(c, phi(i)); !held {
			Store(w, y)
		}
		if r.summing {
			Store(total, FMA(after, y, earlier))
		}
		for k, probe := range probes {
			sum(k, y, probe(i))
		}
	})
	if r.length == 0 {
		r.w.Advance(stride)
		r.total.Advance(stride)
	}
	return terms
}
