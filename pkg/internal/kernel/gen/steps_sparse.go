package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

var _ = Kernel("Sparse", "p *Panel",
	"is Dense at the cost of the non-zeros.", func() {
		p := Arg("p")
		// w·z differs from w·φ only for traces, and only a projection needs it.
		either(p.Field("Project").Int().Times(p.Field("Traced").Int()).Is(1), func(third bool) {
			eachStep(p, 0, 1, func(s step) {
				z := func() sparseRow { return newSparseRow(p.Field("Directions"), s.direction().Int()) }
				EachGroup(s.lanes, map[bool]int{false: 3, true: 4}[third], func(lane Int) {
					product := func(end string) Vec {
						return newSparseRow(p.Field("Features"), s.steps.At(1).Field(end).Int()).dot(p, s.lanes, lane)
					}
					dot := products{here: product("From"), next: product("To")}
					if dot.along = dot.here; third {
						dot.along = z().dot(p, s.lanes, lane)
					}
					s.solveShared(lane, dot)
				})
				EachGroup(s.lanes, 3, func(lane Int) { z().addTo(p, p.Field("Coef").Table(s.row, s.lanes), s.lanes, lane, false) })
			})
		})
	})

// A sparseRow is the non-zeros n ≤ k < end of a table.
type sparseRow struct {
	columns, values Pointer
	n, end          Int
}

func newSparseRow(table Address, number Int) sparseRow {
	starts := table.Field("Starts").Table(number)
	return sparseRow{table.Field("Columns").Table(), table.Field("Values").Table(), starts.At().Int(), starts.At(1).Int()}
}

func (r sparseRow) set(to sparseRow) {
	r.columns.Set(to.columns)
	r.values.Set(to.values)
	r.n.Set(to.n)
	r.end.Set(to.end)
}

// each visits the lanes of the rows of a panel's W that the sparse row touches.
func (r sparseRow) each(panel Address, lanes, lane Int, body func(w Address, x Vec)) {
	w := panel.Field("W").Table(lane)
	While(r.n.Below(r.end), func() {
		body(w.Plus(r.columns.At(r.n).Int().Times(lanes)).At(), Broadcast(r.values.At(r.n)))
		r.n.Add(1)
	})
}

func (r sparseRow) dot(panel Address, lanes, lane Int) Vec {
	sum := Zero()
	r.each(panel, lanes, lane, func(w Address, x Vec) { sum.AddProduct(x, w) })
	return sum
}

// addTo adds coef times the row to a panel's W and, if measured, what that changes to ‖w‖².
func (r sparseRow) addTo(panel Address, coef Pointer, lanes, lane Int, measured bool) {
	c, gain := Load(coef.At(lane)), Zero()
	r.each(panel, lanes, lane, func(w Address, x Vec) {
		old := Load(w)
		y := FMA(x, c, old)
		if Store(w, y); measured {
			gain.AddProduct(Sub(y, old), Add(y, old))
		}
	})
	if measured {
		norm := panel.Field("NormW").Table().At(lane)
		Store(norm, Add(gain, norm))
	}
}
