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

// Put writes the state into a lane of the four rows that DrawSideBySide takes.
func (g Generator) Put(rows []uint64, lane int) {
	n := len(rows) / 4
	rows[lane], rows[n+lane], rows[2*n+lane], rows[3*n+lane] = g.A, g.B, g.C, g.D
}

// GeneratorIn is the reverse of Put.
func GeneratorIn(rows []uint64, lane int) Generator {
	n := len(rows) / 4
	return Generator{rows[lane], rows[n+lane], rows[2*n+lane], rows[3*n+lane]}
}
