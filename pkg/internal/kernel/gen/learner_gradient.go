package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// The rows of Gradient.Scratch, with θ = s·w and h = t·v.
const (
	rowSlope     = iota // w·ψ for the next step
	rowGuess            // v·φ for the next step
	rowAlong            // v·z after the last step
	rowHAlongZ          // v gains this times z
	rowHAlongPhi        // and this times φ
)

const gradientParameters = "p, h *Panel, m *Gradient, t *Traces"

// A gradientStep is where a gradient kernel has got to: step j+1 is to be solved.
type gradientStep struct {
	p, h, m, t    Address
	lanes, j, row Int // row is j·lanes
}

// eachGradientStep solves each step in turn. Before the first, start may store v·z. Between
// two, update applies step j, which for j = 0 is nothing, and takes the next one's dot products.
func eachGradientStep(start, update func(s gradientStep)) {
	s := gradientStep{p: Arg("p"), h: Arg("h"), m: Arg("m"), t: Arg("t"), j: NewInt(0), row: NewInt(0)}
	s.lanes = s.p.Field("Lanes").Int()
	for _, row := range []int{rowHAlongZ, rowHAlongPhi} {
		dst := s.scratch(row)
		EachVector(s.lanes, func(l Int) { Store(dst.At(l), Zero()) })
	}
	If(s.m.Field("Traced").True(), func() { start(s) }, nil)
	count := s.p.Field("Count").Int()
	While(count.AtLeast(s.j), func() {
		update(s)
		If(s.p.Field("Project").Int().Times(s.j).AtLeast(1), s.shrink, nil)
		If(s.j.Below(count), func() {
			either(s.m.Field("Traced").True(), func(traced bool) {
				either(s.m.Field("Corrected").True(), func(corrected bool) { s.solve(traced, corrected) })
			})
		}, nil)
		s.j.Add(1)
		s.row.Add(s.lanes)
	})
}

func (s gradientStep) scratch(row int) Pointer { return s.m.Field("Scratch").Table(s.lanes.Times(row)) }

// sample is step j+ahead.
func (s gradientStep) sample(ahead int) Address { return s.p.Field("Steps").Table(s.j).At(ahead) }

func (s gradientStep) gain(panel Address) Pointer {
	return panel.Field("Schedule.Gain").Table(s.j.Times(panel.Field("Schedule.GainStride").Int()))
}

// alongTrace is 1 if θ's first direction is a row of the traces, and 0 if it is φ.
func (s gradientStep) alongTrace() Int {
	return s.m.Field("Traced").Int().Times(s.m.Field("Corrected").Int())
}

// scale is a panel's s_j, with the projection in it.
func (s gradientStep) scale(panel Address) Pointer {
	row := panel.Field("Weight").Table(s.row)
	If(s.j.Is(0), func() { row.Set(panel.Field("Schedule.Inverse").Table()) }, nil) // which begins with ones
	return row
}

// solve finds the coefficients of h and of θ. No pass over v finds v·z, since an update
// of v moves it by multiples of z·z and z·φ, and
//
//	v·z_j = carry_j·(v·z_{j−1}) + weight_j·(v·φ_j)
func (s gradientStep) solve(traced, corrected bool) {
	p, t := s.p, s.t
	weight, reward, zero := Broadcast(t.Field("Weight").Table().At(s.j)), Broadcast(s.sample(1).Field("Reward")), Constant(0)
	bootstrap := Broadcast(s.m.Field("Bootstrap"))
	var carry, norm, overlap Vec
	if traced {
		carry, norm, overlap = Broadcast(t.Field("Carry").Table().At(s.j)), Broadcast(t.Field("Rows.Norms").Table().At(s.j, 1)), Broadcast(t.Field("Overlaps").Table().At(s.j, 1))
	}
	slope, guess, along, alongZ, alongPhi := s.scratch(rowSlope), s.scratch(rowGuess), s.scratch(rowAlong), s.scratch(rowHAlongZ), s.scratch(rowHAlongPhi)
	scaleS, gain, inverse := s.scale(p), s.gain(p), p.Field("Schedule.Inverse").Table(s.row)
	scaleT, hGain, hInverse := s.scale(s.h), s.gain(s.h), s.h.Field("Schedule.Inverse").Table(s.row)
	coef, correction, shrink := p.Field("Coef").Table(s.row, s.lanes), s.m.Field("Correction").Table(s.row, s.lanes), p.Field("Schedule.Inverse").Table()
	If(p.Field("Project").True(), func() { shrink.Set(p.Field("Shrink").Table()) }, nil)
	EachVector(s.lanes, func(l Int) {
		delta, vPhi, hRate, scale := FMA(slope.At(l), scaleS.At(l), reward), Load(guess.At(l)), Load(hGain.At(l)), Load(scaleT.At(l))
		onZ, onPhi, vZ := Mul(Mul(hRate, hInverse.At(l)), delta), FNMA(hRate, vPhi, zero), Mul(weight, vPhi)
		if traced {
			vZ = FMA(carry, along.At(l), vZ)
			Store(along.At(l), FMA(onZ, norm, FMA(onPhi, overlap, vZ)))
			Store(alongZ.At(l), onZ)
		} else {
			onPhi = FMA(weight, onZ, onPhi)
		}
		Store(alongPhi.At(l), onPhi)
		rate := Mul(Mul(gain.At(l), inverse.At(l)), shrink.At(l))
		switch {
		case !corrected:
			Store(coef.At(l), Mul(rate, Mul(scale, vPhi)))
		case traced:
			Store(coef.At(l), Mul(rate, delta))
		default:
			Store(coef.At(l), Mul(Mul(rate, weight), delta))
		}
		Store(correction.At(l), Mul(Mul(rate, bootstrap), Mul(scale, vZ)))
	})
}

// shrink projects θ_j, given NormW. A norm that has overflowed makes θ NaN, and not 0.
func (s gradientStep) shrink() {
	p := s.p
	scales, norms, invRadius, shrink := p.Field("Schedule.Scale").Table(s.row), p.Field("NormW").Table(), p.Field("InvRadius").Table(), p.Field("Shrink").Table()
	weights, zero := p.Field("Weight").Table(s.row), Constant(0)
	EachVector(s.lanes, func(l Int) {
		scale := Load(scales.At(l))
		reach := Mul(Sqrt(Mul(Mul(Max(zero, norms.At(l)), scale), scale)), invRadius.At(l))
		rho := FMA(zero, reach, Max(reach, shrink.At(l)))
		Store(shrink.At(l), rho)
		Store(weights.At(l), Div(scale, rho))
	})
}

// A term is a row of coefficients, and the direction that they multiply.
type term struct{ coef, direction Pointer }

// pass adds the terms to a panel's dense W, and stores its dot product with probe in a row
// of Scratch. If measured, it stores ‖w‖² too.
func (s gradientStep) pass(panel Address, terms []term, probe Pointer, row int, measured bool) {
	held := map[bool]int{false: 3, true: 4}[measured]
	EachGroup(s.lanes, held, func(lane Int) {
		c, x := make([]Vec, len(terms)), make([]Vec, len(terms))
		for n, term := range terms {
			c[n] = Load(term.coef.At(lane))
		}
		w, dot, norm := panel.Field("W").Table(lane), Zero(), Zero()
		For(s.p.Field("Features.Dim").Int(), 1, func(i Int) {
			for n, term := range terms {
				x[n] = Broadcast(term.direction.At(i))
			}
			along, y := Broadcast(probe.At(i)), Load(w.At())
			for n := range terms {
				y.AddProduct(x[n], c[n])
			}
			if dot.AddProduct(along, y); measured {
				norm.AddProduct(y, y)
			}
			if len(terms) > 0 {
				Store(w.At(), y)
			}
			w.Advance(s.lanes)
		})
		if Store(s.scratch(row).At(lane), dot); measured {
			Store(panel.Field("NormW").Table().At(lane), norm)
		}
	})
}

var _ = Kernel("PackSlopes", "p *Panel",
	"fills p.Packed with a row ψ = βφ′ − φ for each step and one more, for p.Beta[0].", func() {
		p := Arg("p")
		stride, beta := p.Field("Features.Stride").Int(), Broadcast(p.Field("Beta").Table().At())
		row, steps := p.Field("Packed").Table(), p.Field("Steps").Table(1)
		For(p.Field("Count").Int().Plus(1), 1, func(Int) {
			from, to := denseRow(p, "Features", steps.At().Field("From")), denseRow(p, "Features", steps.At().Field("To"))
			AlongRow(paddedDim(p), 0, func(i Number, _ AddTerm) { Store(row.At(i), FMS(beta, to.At(i), from.At(i))) })
			row.Advance(stride)
			steps.Advance(1)
		})
	})

var _ = Kernel("DenseGradient", gradientParameters,
	`advances GTD2, TDC or TDRC in lanes that share samples, β and ℓ, at six
	multiplications a coordinate, or five without traces. PackSlopes comes first.`, func() {
		eachGradientStep(func(s gradientStep) { s.pass(s.h, nil, s.t.Field("Rows.Values").Table(), rowAlong, false) }, func(s gradientStep) {
			p := s.p
			row := func(table Address) Pointer { return table.Table(s.j.Times(p.Field("Features.Stride").Int())) }
			phi := func(ahead int, end string) Pointer { return denseRow(p, "Features", s.sample(ahead).Field(end)) }
			either(p.Field("Project").True(), func(project bool) {
				first := phi(0, "From")
				If(s.alongTrace().Is(1), func() { first.Set(row(s.t.Field("Rows.Values"))) }, nil)
				terms := []term{{p.Field("Coef").Table(s.row), first}, {s.m.Field("Correction").Table(s.row), phi(0, "To")}}
				s.pass(p, terms, row(p.Field("Packed")), rowSlope, project)
			})
			either(s.m.Field("Traced").True(), func(traced bool) {
				terms := []term{{s.scratch(rowHAlongPhi), phi(0, "From")}}
				if traced {
					terms = append(terms, term{s.scratch(rowHAlongZ), row(s.t.Field("Rows.Values"))})
				}
				s.pass(s.h, terms, phi(1, "From"), rowGuess, false)
			})
		})
	})

var _ = Kernel("SparseGradient", gradientParameters,
	"is DenseGradient at the cost of the non-zeros. It needs no packing, but NormW under projection.", func() {
		z := func(s gradientStep) sparseRow { return newSparseRow(s.t.Field("Rows"), s.j) }
		eachGradientStep(func(s gradientStep) {
			EachVector(s.lanes, func(l Int) { Store(s.scratch(rowAlong).At(l), z(s).dot(s.h, s.lanes, l)) })
		}, func(s gradientStep) {
			p, lanes := s.p, s.lanes
			phi := func(ahead int, end string) sparseRow {
				return newSparseRow(p.Field("Features"), s.sample(ahead).Field(end).Int())
			}
			EachGroup(lanes, 3, func(lane Int) {
				either(p.Field("Project").True(), func(project bool) {
					first := phi(0, "From")
					If(s.alongTrace().Is(1), func() { first.set(z(s)) }, nil)
					first.addTo(p, p.Field("Coef").Table(s.row), lanes, lane, project)
					phi(0, "To").addTo(p, s.m.Field("Correction").Table(s.row), lanes, lane, project)
				})
				If(s.m.Field("Traced").True(), func() { z(s).addTo(s.h, s.scratch(rowHAlongZ), lanes, lane, false) }, nil)
				phi(0, "From").addTo(s.h, s.scratch(rowHAlongPhi), lanes, lane, false)
				here, next := phi(1, "From").dot(p, lanes, lane), phi(1, "To").dot(p, lanes, lane)
				slope, beta := s.scratch(rowSlope), Broadcast(p.Field("Beta").Table().At())
				Store(slope.At(lane), FMS(beta, next, here))
				guess := phi(1, "From").dot(s.h, lanes, lane)
				Store(s.scratch(rowGuess).At(lane), guess)
			})
		})
	})
