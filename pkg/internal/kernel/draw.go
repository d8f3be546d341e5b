package kernel

import "math/bits"

// Next returns the following state of the generator, and a random number. It
// works on values, which keeps the state in registers.
func (g Generator) Next() (Generator, uint64) {
	c, d := g.C^g.A, g.D^g.B
	return Generator{g.A ^ d, g.B ^ c, c ^ g.B<<17, bits.RotateLeft64(d, 45)}, bits.RotateLeft64(g.A+g.D, 23) + g.A
}

// Pick draws from the n columns of table that begin at first.
func Pick(table []Alias, first, n uint32, random uint64) uint32 {
	column, fraction := bits.Mul64(random, uint64(n))
	own := first + uint32(column)
	alias := table[own]
	kept := uint32((fraction>>32 - uint64(alias.Keep)) >> 32) // a mask: a branch here is a coin toss
	return alias.Other ^ (alias.Other^own)&kept
}

// Draw fills out with independent picks from steps.
func (*Set) Draw(out []Step, g *Generator, table []Alias, steps []Step) {
	state := *g
	for i := range out {
		var random uint64
		state, random = state.Next()
		out[i] = steps[Pick(table, 0, uint32(len(table)), random)]
	}
	*g = state
}
