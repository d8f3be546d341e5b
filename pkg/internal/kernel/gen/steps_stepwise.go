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
func eachStep(p Address, extra int, stepStride Number, body func(s step)) {
	s := step{p: p, lanes: p.Field("Lanes").Int(), count: p.Field("Count").Int(), row: NewInt(0),
		steps: p.Field("Steps").Table(), gain: p.Field("Schedule.Gain").Table()}
	For(s.count.Plus(extra), 1, func(j Int) {
		s.j = j
		body(s)
		s.row.Add(s.lanes)
		s.gain.Advance(p.Field("Schedule.GainStride").Int())
		s.steps.Advance(stepStride)
	})
}

// products are a group's w·φ, w·φ′ and w·z, for the step's direction z.
type products struct{ here, next, along Vec }

// slope is w·ψ.
func (dot products) slope(beta Operand) Vec { return FMS(dot.next, beta, dot.here) }

// A solver has the rows that solving step j+1 always needs.
type solver struct {
	step
	beta, inverse, coef Pointer
	mode                Int // one of the constants below
}

const (
	unprojected = iota
	projected
	pastTheLast // there is no step j+1
)

func (s step) solver(coef Pointer) solver {
	mode := s.p.Field("Project").Int()
	If(s.j.AtLeast(s.count), func() { mode.Set(pastTheLast) }, nil)
	return solver{s, s.p.Field("Beta").Table(), s.p.Field("Schedule.Inverse").Table(s.row), coef, mode}
}

// coefficient stores c_{j+1} for a group.
func (s solver) coefficient(lane Number, r Vec, inverse Operand, slope Vec) Vec {
	c := Mul(FMA(r, inverse, slope), s.gain.At(lane))
	Store(s.coef.At(lane), c)
	return c
}

// solve stores c_{j+1} for a group, and projects.
func (s solver) solve(lane Number, dot products, reward, zNorm func() Vec) {
	coefficient := func(r Vec, inverse Operand) Vec { return s.coefficient(lane, r, inverse, dot.slope(s.beta.At(lane))) }
	If(s.mode.Is(unprojected).Not(), func() {
		If(s.mode.Is(projected), func() {
			// Each table is found when it is needed, to leave registers to the loops around.
			now := func(table string) Address { return s.p.Field(table).Table().At(lane) }
			next := func(table string) Address { return s.p.Field(table).Table(s.row, s.lanes).At(lane) }
			r := reward()
			c := coefficient(r, Mul(s.inverse.At(lane), now("Shrink")))
			project(c, dot.along, zNorm(), now, next)
		}, nil)
	}, func() { coefficient(reward(), s.inverse.At(lane)) })
}

// project follows ‖w + cz‖² = ‖w‖² + c(2 w·z + c‖z‖²), and from it ρ and the new iterate's weight.
// It finds the lanes of a table by now, or by next if it has a row for each step.
func project(c, along, squared Vec, now, next func(table string) Address) {
	normW := now("NormW")
	norm := FMA(c, FMA(c, squared, Add(along, along)), normW)
	Store(normW, norm)
	scale := Load(next("Schedule.Scale"))
	reach := Mul(Sqrt(Mul(Mul(norm, scale), scale)), now("InvRadius"))
	shrink := now("Shrink")
	rho := Max(reach, shrink)
	Store(shrink, rho)
	Store(next("Weight"), Div(scale, rho))
}

// direction is the address of the number of step j+1's direction.
func (s step) direction() Address { return s.p.Field("Along").Table(s.j).At().Field("From") }

// solveShared is solve for lanes that all take Steps[j+1].
func (s step) solveShared(lane Int, dot products) {
	s.solver(s.p.Field("Coef").Table(s.row, s.lanes)).solve(lane, dot,
		func() Vec { return Broadcast(s.steps.At(1).Field("Reward")) },
		func() Vec { return Broadcast(s.p.Field("Directions.Norms").Table().At(s.direction().Int())) })
}

// either describes body for when a condition holds, and for when it does not.
func either(c Condition, body func(holds bool)) {
	If(c, func() { body(true) }, func() { body(false) })
}

var _ = Kernel("Dense", "p *Panel",
	`advances TD(0) in lanes that share samples, with any β, projected or not. One pass
	over w applies a step's update and takes the next step's dot products.`, func() {
		p := Arg("p")
		eachStep(p, 1, 1, func(s step) {
			phi := func(ahead int, end string) Pointer { return denseRow(p, "Features", s.steps.At(ahead).Field(end)) }
			last, from, to := phi(0, "From"), phi(1, "From"), phi(1, "To") // row 0 of Coef is zero
			// Its stores bound the pass, and on AVX2 they flow best from three registers, not four.
			EachGroup(s.lanes, 4, func(lane Int) {
				c, here, next, w := Load(p.Field("Coef").Table(s.row).At(lane)), Zero(), Zero(), p.Field("W").Table(lane)
				For(p.Field("Features.Dim").Int(), 1, func(i Int) {
					xLast, xFrom, xTo := Broadcast(last.At(i)), Broadcast(from.At(i)), Broadcast(to.At(i))
					y := FMA(xLast, c, Load(w.At()))
					Store(w.At(), y)
					here.AddProduct(xFrom, y)
					next.AddProduct(xTo, y)
					w.Advance(s.lanes)
				})
				s.solveShared(lane, products{here, next, here})
			})
		})
	})
