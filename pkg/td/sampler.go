package td

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"math"

	"tdsweep/pkg/internal/kernel"
)

// fillAlias makes table draw first+i in proportion to weights[i], to within
// 2⁻³². An index of weight 0 is never drawn. The pairing works on integers, so
// that the last bits of ρ, which differ between machines, cannot break a tie
// another way and change what a seed means.
func fillAlias(table []kernel.Alias, weights []float64, first int) {
	const column = 1 << 32
	var total float64
	for _, w := range weights {
		total += w
	}
	shares, heaviest := make([]int64, len(weights)), 0
	for i, w := range weights {
		if shares[i] = int64(math.Round(w / total * float64(len(weights)) * column)); shares[i] > shares[heaviest] {
			heaviest = i
		}
	}
	var light, heavy []int
	file := func(i int) {
		if shares[i] < column {
			light = append(light, i)
		} else {
			heavy = append(heavy, i)
		}
	}
	for i, share := range shares {
		table[i] = kernel.Alias{Other: uint32(first + i)}
		if share == 0 {
			table[i].Other = uint32(first + heaviest)
		}
		file(i)
	}
	for len(light) > 0 && len(heavy) > 0 {
		low, high := light[len(light)-1], heavy[len(heavy)-1]
		light, heavy = light[:len(light)-1], heavy[:len(heavy)-1]
		table[low] = kernel.Alias{Keep: uint32(shares[low]), Other: uint32(first + high)}
		shares[high] -= column - shares[low]
		file(high)
	}
}

// newGenerator hashes the seed, so that nearby seeds give unrelated streams.
func newGenerator(seed uint32) kernel.Generator {
	h := sha256.Sum256(binary.LittleEndian.AppendUint32([]byte("tdsweep samples "), seed))
	word := binary.LittleEndian.Uint64
	return kernel.Generator{A: word(h[:]), B: word(h[8:]), C: word(h[16:]), D: word(h[24:])}
}

// A stream is the sequence of samples of one seed.
type stream struct {
	model  *Model
	random kernel.Generator
	skip   int64  // 0 for independent samples
	at     uint32 // on a trajectory, the next transition
}

func (m *Model) newStream(seed uint32, skip int64) stream {
	s := stream{model: m, random: newGenerator(seed), skip: skip}
	if skip > 0 {
		var first uint64
		s.random, first = s.random.Next()
		s.at = kernel.Pick(m.Stationary, 0, uint32(len(m.Stationary)), first)
	}
	return s
}

// fill draws the next samples. It gives up early once ctx has ended.
func (s *stream) fill(ctx context.Context, kernels *kernel.Set, out []kernel.Step) {
	steps := s.model.steps
	switch {
	case s.skip == 0:
		kernels.Draw(out, &s.random, s.model.Stationary, steps)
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
				g, random = g.Next()
				next = m.outgoing[kernel.Pick(m.Restart, 0, uint32(len(m.Restart)), random)]
			}
			g, random = g.Next()
			at = kernel.Pick(table, next.first, next.count, random)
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
