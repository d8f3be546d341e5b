package main

import . "tdsweep/pkg/internal/kernel/gen/lang"

// drawRows takes count steps of xoshiro256++ in each lane of a state, and writes
// a row of picks for each. It agrees with Generator.Next and Pick.
func drawRows(state [4]Bits, out Pointer, count Int, stride Number) {
	table, steps, scaler := Arg("table").Table(), Arg("steps").Table(), NewScaler(Arg("table").Len())
	a, b, c, d := state[0], state[1], state[2], state[3]
	output := func() Bits { return scaler.Begin(a.Plus(d).RotateLeft(23).Plus(a)) }
	random := output() // a step ahead, so that no look-up waits for it
	Times(count, func() {
		lanes, shifted := scaler.Finish(random), b.ShiftLeft(17)
		c.Set(c.Xor(a))
		d.Set(d.Xor(b))
		b.Set(b.Xor(c))
		a.Set(a.Xor(d))
		c.Set(c.Xor(shifted))
		d.Set(d.RotateLeft(45))
		random.Set(output())
		for l, lane := range lanes {
			column, fraction := lane()
			pick := table.At(column).Field("Other").Int()
			pick.SetIfBelow(fraction, table.At(column).Field("Keep").Int(), column)
			out.At(l).Assign(steps.At(pick))
		}
		out.Advance(stride)
	})
}

var _ = Kernel("Draw", "out []Step, random *Generator, table []Alias, steps []Step",
	"fills out, which is not empty, with independent picks from steps.", func() {
		random := Arg("random")
		var words [4]Int
		var state [4]Bits
		for i := range words {
			words[i] = random.Field("ABCD"[i : i+1]).Int()
			state[i] = words[i].Bits()
		}
		drawRows(state, Arg("out").Table(), Arg("out").Len(), 1)
		for i, word := range words {
			Arg("random").Field("ABCD"[i : i+1]).SetInt(word)
		}
	})

var _ = Kernel("DrawSideBySide", "out []Step, count, lanes int, random []uint64, table []Alias, steps []Step",
	`is Draw for a generator in each lane. out gets count rows, and random has a row
	for each word of their states.`, func() {
		lanes := Arg("lanes").Int()
		EachVector(lanes, func(lane Int) {
			words := func() []Pointer { return rowsFrom(Arg("random").Table(lane), lanes, 4) }
			var state [4]Bits
			for i, row := range words() {
				state[i] = LoadBits(row.At())
			}
			drawRows(state, Arg("out").Table(lane), Arg("count").Int(), lanes)
			for i, row := range words() {
				StoreBits(row.At(), state[i])
			}
		})
	})
