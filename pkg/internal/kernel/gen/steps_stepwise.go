package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// leastKeep is kernel.LeastKeep.
const leastKeep = 0x1p-70

var _ = Kernel("Plan", "p *Panel, factors []float64",
	"fills rows 1..n of p.Schedule for γ_j = Gamma·factors[j−1]. Row 0 holds ones.", func() {
		p := Arg("p")
		lanes, gammas, lambdas, factors := p.Field("Lanes").Int(), p.Field("Gamma").Table(), p.Field("Lambda").Table(), Arg("factors").Table()
		gain, inverse, scale := p.Field("Schedule.Gain").Table(), p.Field("Schedule.Inverse").Table(), p.Field("Schedule.Scale").Table()
		one, least := Constant(1), Constant(leastKeep)
		For(Arg("factors").Len(), 1, func(j Int) {
			factor, nextInverse, nextScale := Broadcast(factors.At(j)), inverse.Plus(lanes), scale.Plus(lanes)
			EachVector(lanes, func(l Int) {
				gamma := Mul(factor, gammas.At(l))
				keep := Add(Sub(one, Mul(gamma, lambdas.At(l))), least)
				reciprocal := Div(one, keep)
				Store(gain.At(l), Mul(gamma, reciprocal))
				Store(nextInverse.At(l), Mul(reciprocal, inverse.At(l)))
				Store(nextScale.At(l), Mul(keep, scale.At(l)))
			})
			gain.Advance(lanes)
			inverse.Set(nextInverse)
			scale.Set(nextScale)
		})
	})

var _ = Kernel("Tally", "p *Panel",
	"adds T_j c_j to the Pool after Dense or Sparse.", func() {
		p := Arg("p")
		lanes := p.Field("Lanes").Int()
		coef, suffix, slots := p.Field("Coef").Table(lanes), p.Field("Suffix").Table(), p.Field("Slots").Table()
		For(p.Field("Count").Int(), 1, func(Int) {
			pool := p.Field("Pool").Table(slots.At().Field("From").Int().Times(lanes))
			EachVector(lanes, func(l Int) { pool.At(l).AddProduct(suffix.At(l), coef.At(l)) })
			coef.Advance(lanes)
			suffix.Advance(lanes)
			slots.Advance(1)
		})
	})

// A step is what the kernels that take one step at a time share. They visit the
// groups in turn at each step, so that one group's solution overlaps the next
// one's products.
type step struct {
	p                    Address
	lanes, count, j, row Int     // step j+1 is to be solved; row is j·lanes
	steps, gain          Pointer // Steps[j], and row j of Gain
}

// eachStep runs body for j = 0..Count−1+extra.
func eachStep(p Address, extra int, body func(s step)) {
	s := step{p: p, lanes: p.Field("Lanes").Int(), count: p.Field("Count").Int(), row: NewInt(0),
		steps: p.Field("Steps").Table(), gain: p.Field("Schedule.Gain").Table()}
	For(s.count.Plus(extra), 1, func(j Int) {
		s.j = j
		body(s)
		s.row.Add(s.lanes)
		s.gain.Advance(p.Field("Schedule.GainStride").Int())
		s.steps.Advance(1)
	})
}

// products are a group's w·φ, w·φ′ and w·z, for the step's direction z.
type products struct{ here, next, along Vec }

// solve stores c_{j+1} for a group, and projects: ‖w + cz‖² = ‖w‖² + c(2 w·z + c‖z‖²).
func (s step) solve(lane Int, dot products, reward, zNorm func() Vec) {
	p := s.p
	perLane := func(name string) Address { return p.Field(name).Table().At(lane) }
	at := s.row.Plus(lane)
	next := at.Plus(s.lanes)
	beta, inverse, coef, r := perLane("Beta"), p.Field("Schedule.Inverse").Table().At(at), p.Field("Coef").Table().At(next), reward()
	coefficient := func(inverse Operand) Vec {
		c := Mul(FMA(r, inverse, FMS(dot.next, beta, dot.here)), s.gain.At(lane))
		Store(coef, c)
		return c
	}
	If(p.Field("Project").True(), func() {
		shrink := perLane("Shrink")
		c := coefficient(Mul(inverse, shrink))
		normW, invRadius, squared := perLane("NormW"), perLane("InvRadius"), zNorm()
		scales, weight := p.Field("Schedule.Scale").Table().At(next), p.Field("Weight").Table().At(next)
		norm, scale := FMA(c, FMA(c, squared, Add(dot.along, dot.along)), normW), Load(scales)
		Store(normW, norm)
		rho := Max(Mul(Sqrt(Mul(Mul(norm, scale), scale)), invRadius), shrink)
		Store(shrink, rho)
		Store(weight, Div(scale, rho))
	}, func() { coefficient(inverse) })
}

// direction is the address of the number of step j+1's direction.
func (s step) direction() Address { return s.p.Field("Along").Table(s.j).At().Field("From") }

// solveShared is solve for lanes that all take Steps[j+1].
func (s step) solveShared(lane Int, dot products) {
	s.solve(lane, dot,
		func() Vec { return Broadcast(s.steps.At(1).Field("Reward")) },
		func() Vec { return Broadcast(s.p.Field("Directions.Norms").Table().At(s.direction().Int())) })
}

// withOrWithoutThirdProduct describes a kernel twice: w·z differs from w·φ only
// for traces, and only a projection needs it.
func withOrWithoutThirdProduct(p Address, body func(third bool)) {
	If(p.Field("Project").Int().Times(p.Field("Traced").Int()).Is(0), func() { body(false) }, func() { body(true) })
}

func newProducts(third bool) products {
	dot := products{here: Zero(), next: Zero()}
	if dot.along = dot.here; third {
		dot.along = Zero()
	}
	return dot
}

var _ = Kernel("Dense", "p *Panel",
	`advances lanes that share samples, with any β, projected or not. One pass over
	w applies a step's update and takes the next step's dot products.`, func() {
		p := Arg("p")
		withOrWithoutThirdProduct(p, func(third bool) {
			held := map[bool]int{false: 3, true: 5}[third]
			// Row 0 of Coef is zero, so any direction will do before the first step.
			last := denseRow(p, "Directions", p.Field("Along").Table().At().Field("From"))
			eachStep(p, 1, func(s step) {
				from, to, z := denseRow(p, "Features", s.steps.At(1).Field("From")), denseRow(p, "Features", s.steps.At(1).Field("To")), last.Plus(0)
				If(s.j.Below(s.count), func() { z.Set(denseRow(p, "Directions", s.direction())) }, nil)
				EachGroup(s.lanes, held, func(lane Int) {
					c, dot, w := Load(p.Field("Coef").Table(s.row).At(lane)), newProducts(third), p.Field("W").Table(lane)
					For(p.Field("Features.Dim").Int(), 1, func(i Int) {
						xLast, xFrom, xTo, xAlong := Broadcast(last.At(i)), Broadcast(from.At(i)), Broadcast(to.At(i)), Broadcast(z.At(i))
						y := FMA(xLast, c, Load(w.At()))
						Store(w.At(), y)
						dot.here.AddProduct(xFrom, y)
						dot.next.AddProduct(xTo, y)
						if third {
							dot.along.AddProduct(xAlong, y)
						}
						w.Advance(s.lanes)
					})
					If(s.j.Below(s.count), func() { s.solveShared(lane, dot) }, nil)
				})
				last.Set(z)
			})
		})
	})

// eachNonZero visits the rows of W that a row of Features or Directions touches.
func (s step) eachNonZero(table string, index Address, lane Int, body func(w Address, x Vec)) {
	f := s.p.Field(table)
	starts := f.Field("Starts").Table(index.Int())
	n, end := starts.At().Int(), starts.At(1).Int()
	columns, values, w := f.Field("Columns").Table(), f.Field("Values").Table(), s.p.Field("W").Table(lane)
	While(n.Below(end), func() {
		body(w.Plus(columns.At(n).Int().Times(s.lanes)).At(), Broadcast(values.At(n)))
		n.Add(1)
	})
}

var _ = Kernel("Sparse", "p *Panel",
	"is Dense at the cost of the non-zeros.", func() {
		p := Arg("p")
		eachStep(p, 0, func(s step) {
			EachGroup(s.lanes, 3, func(lane Int) {
				dot := newProducts(true)
				gather := func(sum Vec, table string, index Address) {
					s.eachNonZero(table, index, lane, func(w Address, x Vec) { sum.AddProduct(x, w) })
				}
				gather(dot.here, "Features", s.steps.At(1).Field("From"))
				gather(dot.next, "Features", s.steps.At(1).Field("To"))
				withOrWithoutThirdProduct(p, func(third bool) {
					if third {
						gather(dot.along, "Directions", s.direction())
					} else {
						dot.along.Set(dot.here)
					}
				})
				s.solveShared(lane, dot)
			})
			EachGroup(s.lanes, 3, func(lane Int) {
				c := Load(p.Field("Coef").Table(s.row, s.lanes).At(lane))
				s.eachNonZero("Directions", s.direction(), lane, func(w Address, x Vec) { w.AddProduct(x, c) })
			})
		})
	})
