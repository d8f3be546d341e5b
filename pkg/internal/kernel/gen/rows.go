package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

var _ = Kernel("SuffixSums", "dst, src []float64, lanes int",
	"sets each row of dst to the sum of that and all later rows of src.", func() {
		dst, src, lanes := Arg("dst").Table(), Arg("src").Table(), Arg("lanes").Int()
		EachGroup(lanes, 2, func(lane Int) {
			at, total := Arg("src").Len().Minus(lanes).Plus(lane), Zero()
			While(at.AtLeast(0), func() {
				total.Set(Add(total, src.At(at)))
				Store(dst.At(at), total)
				at.Set(at.Minus(lanes))
			})
		})
	})

var _ = Kernel("SquareSums", "dst, src []float64",
	"sets the row dst to the sum of the squares of the rows of src.", func() {
		dst, lanes := Arg("dst").Table(), Arg("dst").Len()
		EachGroup(lanes, 2, func(lane Int) {
			src, total := Arg("src").Table(lane), Zero()
			For(Arg("src").Len(), lanes, func(at Int) {
				x := Load(src.At(at))
				total.AddProduct(x, x)
			})
			Store(dst.At(lane), total)
		})
	})

// eachScaledRow runs body for each row of dst, with the lanes of the row `by`.
func eachScaledRow(body func(at Int, by Vec)) {
	lanes, end := Arg("by").Len(), Arg("dst").Len()
	EachGroup(lanes, 2, func(lane Int) {
		by, at := Load(Arg("by").Table().At(lane)), NewInt(lane)
		While(at.Below(end), func() {
			body(at, by)
			at.Add(lanes)
		})
	})
}

var _ = Kernel("Scale", "dst, by []float64",
	"multiplies each row of dst by the row `by`.", func() {
		dst := Arg("dst").Table()
		eachScaledRow(func(at Int, by Vec) { Store(dst.At(at), Mul(by, dst.At(at))) })
	})

var _ = Kernel("AddScaled", "dst, src, by []float64",
	"adds each row of src, times the row `by`, to that row of dst.", func() {
		dst, src := Arg("dst").Table(), Arg("src").Table()
		eachScaledRow(func(at Int, by Vec) { dst.At(at).AddProduct(by, src.At(at)) })
	})

var _ = Kernel("Scatter", "dst []float64, rows []int32, values, src []float64",
	"adds values[i]·src to row rows[i] of dst.", func() {
		rows, values, count, lanes := Arg("rows").Table(), Arg("values").Table(), Arg("rows").Len(), Arg("src").Len()
		EachGroup(lanes, 2, func(lane Int) {
			dst, src, n := Arg("dst").Table(lane), Load(Arg("src").Table().At(lane)), NewInt(0)
			While(n.Below(count), func() {
				row := dst.Plus(rows.At(n).Int().Times(lanes))
				row.At().AddProduct(Broadcast(values.At(n)), src)
				n.Add(1)
			})
		})
	})

// addOuterProduct adds x_j·row to sums[j], where x_j is at scalar(j).
func addOuterProduct(sums []Vec, scalar func(j int) Address, row Address) {
	x := make([]Vec, len(sums))
	for j := range x {
		x[j] = Broadcast(scalar(j))
	}
	y := Load(row)
	for j := range x {
		sums[j].AddProduct(x[j], y)
	}
}

// rowsFrom points to n rows that lie `apart` from one another.
func rowsFrom(first Pointer, apart Number, n int) []Pointer {
	rows := []Pointer{first}
	for j := 1; j < n; j++ {
		rows = append(rows, rows[j-1].Plus(apart))
	}
	return rows
}

var _ = Kernel("Multiply", "m *Product",
	"adds the product to C, summing over k in order.", func() {
		const tall = 3 // rows of C at a time
		m := Arg("m")
		aRow, aDepth, bRow, cRow := m.Field("ARow").Int(), m.Field("ADepth").Int(), m.Field("BRow").Int(), m.Field("CRow").Int()
		EachGroup(m.Field("Lanes").Int(), tall, func(lane Int) {
			a, c, left := m.Field("A").Table(), m.Field("C").Table(lane), m.Field("Rows").Int()
			for _, rows := range []int{tall, 1} {
				While(left.AtLeast(rows), func() {
					var sums []Vec
					for _, row := range rowsFrom(c, cRow, rows) {
						sums = append(sums, Load(row.At()))
					}
					x, at, b, depth := rowsFrom(a, aRow, rows), NewInt(0), m.Field("B").Table(lane), m.Field("Depth").Int()
					While(depth.AtLeast(1), func() {
						addOuterProduct(sums, func(i int) Address { return x[i].At(at) }, b.At())
						at.Add(aDepth)
						b.Advance(bRow)
						depth.Add(-1)
					})
					for _, sum := range sums {
						Store(c.At(), sum)
						c.Advance(cRow)
						a.Advance(aRow)
					}
					left.Add(-rows)
				})
			}
		})
	})
