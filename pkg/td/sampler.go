package td

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"math/bits"

	"tdsweep/pkg/internal/kernel"
)

// An Alias is one column of a table for Walker's alias method: a draw that
// lands in it gives the column's own index with chance Keep/2³², else Other.
type Alias struct{ Keep, Other uint32 }

// fillAlias makes table draw first+i in proportion to weights[i], which it
// overwrites. An index of weight 0 is never drawn.
func fillAlias(table []Alias, weights []float64, first int) {
	var total float64
	heaviest := 0
	for i, w := range weights {
		total += w
		if w > weights[heaviest] {
			heaviest = i
		}
	}
	var light, heavy []int
	file := func(i int) {
		if weights[i] < 1 {
			light = append(light, i)
		} else {
			heavy = append(heavy, i)
		}
	}
	for i := range weights {
		table[i] = Alias{math.MaxUint32, uint32(first + i)}
		if weights[i] == 0 {
			table[i] = Alias{0, uint32(first + heaviest)}
		}
		weights[i] = weights[i] / total * float64(len(weights))
		file(i)
	}
	for len(light) > 0 && len(heavy) > 0 {
		low, high := light[len(light)-1], heavy[len(heavy)-1]
		light, heavy = light[:len(light)-1], heavy[:len(heavy)-1]
		table[low] = Alias{uint32(min(math.Round(weights[low]*(1<<32)), math.MaxUint32)), uint32(first + high)}
		weights[high] = max(0, weights[high]+weights[low]-1)
		file(high)
	}
}

// pick draws from the n columns of table that begin at first.
func pick(table []Alias, first, n uint32, random uint64) uint32 {
	column, fraction := bits.Mul64(random, uint64(n))
	own := first + uint32(column)
	alias := table[own]
	kept := uint32((fraction>>32 - uint64(alias.Keep)) >> 32) // a mask: a branch here is a coin toss
	return alias.Other ^ (alias.Other^own)&kept
}

// generator is the state of Blackman and Vigna's xoshiro256++.
type generator struct{ a, b, c, d uint64 }

// newGenerator hashes the seed, so that nearby seeds give unrelated streams.
func newGenerator(seed uint32) generator {
	h := sha256.Sum256(binary.LittleEndian.AppendUint32([]byte("tdsweep samples "), seed))
	word := binary.LittleEndian.Uint64
	return generator{word(h[:]), word(h[8:]), word(h[16:]), word(h[24:])}
}

// next takes and returns the state by value, which keeps it in registers.
func (g generator) next() (generator, uint64) {
	c, d := g.c^g.a, g.d^g.b
	return generator{g.a ^ d, g.b ^ c, c ^ g.b<<17, bits.RotateLeft64(d, 45)}, bits.RotateLeft64(g.a+g.d, 23) + g.a
}

// A stream is the sequence of samples of one seed.
type stream struct {
	model  *Model
	random generator
	skip   int64  // 0 for independent samples
	at     uint32 // on a trajectory, the next transition
}

func (m *Model) newStream(seed uint32, skip int64) stream {
	s := stream{model: m, random: newGenerator(seed), skip: skip}
	if skip > 0 {
		var first uint64
		s.random, first = s.random.next()
		s.at = pick(m.Stationary, 0, uint32(len(m.Stationary)), first)
	}
	return s
}

// fill draws the next samples. It gives up early once ctx has ended.
func (s *stream) fill(ctx context.Context, out []kernel.Step) {
	steps := s.model.steps
	switch {
	case s.skip == 0:
		s.draw(out)
	case s.model.Process.Logged:
		stride := uint32(s.skip % int64(len(steps)))
		for i := range out {
			out[i] = steps[s.at]
			if s.at += stride; s.at >= uint32(len(steps)) {
				s.at -= uint32(len(steps))
			}
		}
	default:
		s.walk(ctx, out)
	}
}

func (s *stream) draw(out []kernel.Step) {
	table, steps, g := s.model.Stationary, s.model.steps, s.random
	for i := range out {
		var random uint64
		g, random = g.next()
		out[i] = steps[pick(table, 0, uint32(len(table)), random)]
	}
	s.random = g
}

// walk follows the chain, and keeps the first of every `skip` transitions.
func (s *stream) walk(ctx context.Context, out []kernel.Step) {
	const betweenChecks = 1 << 20
	m, g, at := s.model, s.random, s.at
	table, successors := m.Onward, m.successors
	for i := range out {
		out[i] = m.steps[at]
		for left := s.skip; left > 0; left-- {
			var random uint64
			next := successors[at]
			if next.count == 0 {
				g, random = g.next()
				next = m.outgoing[pick(m.Restart, 0, uint32(len(m.Restart)), random)]
			}
			g, random = g.next()
			at = pick(table, next.first, next.count, random)
			if left%betweenChecks == 0 && ctx.Err() != nil {
				return
			}
		}
		if s.skip > 64 && ctx.Err() != nil {
			return
		}
	}
	s.random, s.at = g, at
}
