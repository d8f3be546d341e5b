package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// next takes a step of xoshiro256++ in each lane, as Generator.Next does.
func next(state [4]Bits) Bits {
	a, b, c, d := state[0], state[1], state[2], state[3]
	random, shifted := a.Plus(d).RotateLeft(23).Plus(a), b.ShiftLeft(17)
	c.Set(c.Xor(a))
	d.Set(d.Xor(b))
	b.Set(b.Xor(c))
	a.Set(a.Xor(d))
	c.Set(c.Xor(shifted))
	d.Set(d.RotateLeft(45))
	return random
}

// picker returns the second half of Pick, which copies the step that it picks to out.
func picker() func(out Address, column, fraction Int) {
	table, steps := Arg("table").Table(), Arg("steps").Table()
	return func(out Address, column, fraction Int) {
		column.SetUnlessBelow(fraction, table.At(column).Field("Keep"), table.At(column).Field("Other"))
		out.Assign(steps.At(column))
	}
}

var _ = Kernel("Draw", "out []Step, random *Generator, table []Alias, steps []Step",
	"fills out, which is not empty, with independent picks from steps.", func() {
		random, out, columns, pick := Arg("random"), Arg("out").Table(), Arg("table").Len(), picker()
		var words [4]Int
		var state [4]Bits
		for i := range words {
			words[i] = random.Field("ABCD"[i : i+1]).Int()
			state[i] = words[i].Bits()
		}
		Times(Arg("out").Len(), func() {
			column, fraction := next(state).Scale(columns)
			pick(out.At(), column, fraction)
			out.Advance(1)
		})
		for i, word := range words {
			Arg("random").Field("ABCD"[i : i+1]).SetInt(word)
		}
	})

var _ = Kernel("DrawSideBySide", "out []Step, count, lanes int, random []uint64, table []Alias, steps []Step",
	`is Draw for a generator in each lane. out gets count rows, and random has a row
	for each word of their states.`, func() {
		const lag = 4 // rows between a random number and its pick
		count, lanes, pick := Arg("count").Int(), Arg("lanes").Int(), picker()
		EachVector(lanes, func(lane Int) {
			words := func() []Pointer { return rowsFrom(Arg("random").Table(lane), lanes, 4) }
			var state [4]Bits
			for i, row := range words() {
				state[i] = LoadBits(row.At())
			}
			out, queue := Arg("out").Table(lane), NewQueue(Arg("table").Len(), 2*lag)
			For(count.Plus(lag), 1, func(j Int) {
				If(j.Below(count), func() { queue.Put(j, next(state)) }, nil)
				If(j.AtLeast(lag), func() {
					queue.Take(j.Plus(-lag), func(l int, column, fraction Int) { pick(out.At(l), column, fraction) })
					out.Advance(lanes)
				}, nil)
			})
			for i, row := range words() {
				StoreBits(row.At(), state[i])
			}
		})
	})
