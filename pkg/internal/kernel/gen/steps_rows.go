package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// longestUnrolled is kernel.LongestUnrolled.
const longestUnrolled = 4 * Quad

// denseRow points to the row of p's Features or Directions whose number is at index.
func denseRow(p Address, table string, index Address) Pointer {
	return p.Field(table + ".Values").Table(index.Int().Times(p.Field("Features.Stride").Int()))
}

// paddedDim is as much of a dense row of p's Features as a pass along it takes.
func paddedDim(p Address) Int { return p.Field("Features.Dim").Int().Plus(Quad - 1).And(-Quad) }

// A rowShape is a short row's paddedDim and kernel.RowStride, or zeros for a row of any length.
type rowShape struct{ length, room int }

// byRowLength describes body for each shape of p's rows.
func byRowLength(p Address, body func(row rowShape)) {
	var choose func(length int)
	choose = func(length int) {
		if length > longestUnrolled {
			body(rowShape{})
			return
		}
		row := rowShape{length, length}
		if length > Quad {
			row.room += length % Octet
		}
		If(paddedDim(p).Is(length), func() { body(row) }, func() { choose(length + Quad) })
	}
	choose(Quad)
}

func (r rowShape) sizes(p Address) (length, stride Number) {
	if r.length == 0 {
		return paddedDim(p), p.Field("Features.Stride").Int()
	}
	return r.length, r.room
}
