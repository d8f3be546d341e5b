// Package sample draws the transitions that a seed stands for.
package sample

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"sync"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
)

// A Sampler holds the tables of one process. It is safe for concurrent use.
type Sampler struct {
	// Steps has one for each transition. Its To is the row after the last state where an episode ends.
	Steps []kernel.Step
	// Numbers has one too, whose From is the transition's own index.
	Numbers func() []kernel.Step

	logged     bool
	stationary []kernel.Alias // a transition, by its weight
	onward     []kernel.Alias // a transition, among those that leave the same state
	restart    []kernel.Alias // the first state of an episode
	outgoing   []span         // the transitions that leave each state
	successors []span         // those that may follow each transition; none ends the episode
}

type span struct{ first, count uint32 }

// New builds the tables.
func New(p *mrp.Process) *Sampler {
	n := len(p.Transitions)
	s := &Sampler{Steps: make([]kernel.Step, n), logged: p.Logged, stationary: make([]kernel.Alias, n)}
	s.Numbers = sync.OnceValue(func() []kernel.Step {
		numbers := make([]kernel.Step, n)
		for i := range numbers {
			numbers[i].From = uint32(i)
		}
		return numbers
	})
	weights := make([]float64, n)
	for i, t := range p.Transitions {
		s.Steps[i], weights[i] = kernel.Step{From: uint32(t.From), To: uint32(t.To), Reward: t.Reward}, p.Weight(t)
		if t.To == mrp.End {
			s.Steps[i].To = uint32(p.Features.Rows)
		}
	}
	fillAlias(s.stationary, weights, 0)
	if p.Logged {
		return s
	}
	s.onward, s.restart = make([]kernel.Alias, n), make([]kernel.Alias, len(p.Start))
	s.outgoing, s.successors = make([]span, p.States), make([]span, n)
	for i, t := range slices.Backward(p.Transitions) {
		s.outgoing[t.From], weights[i] = span{uint32(i), s.outgoing[t.From].count + 1}, t.Prob
	}
	for _, o := range s.outgoing {
		fillAlias(s.onward[o.first:][:o.count], weights[o.first:][:o.count], int(o.first))
	}
	for i, t := range p.Transitions {
		if t.To != mrp.End {
			s.successors[i] = s.outgoing[t.To]
		}
	}
	fillAlias(s.restart, p.Start, 0)
	return s
}

// newGenerator hashes the seed, so that nearby seeds give unrelated streams.
func newGenerator(seed uint32) kernel.Generator {
	h := sha256.Sum256(binary.LittleEndian.AppendUint32([]byte("tdsweep samples "), seed))
	word := binary.LittleEndian.Uint64
	return kernel.Generator{A: word(h[:]), B: word(h[8:]), C: word(h[16:]), D: word(h[24:])}
}

// A Stream is a place in the samples of one seed.
type Stream struct {
	Random kernel.Generator
	Skip   int64  // 0 for independent samples
	At     uint32 // on a trajectory, the latest transition
	Left   int64  // transitions from there to the next sample
	Drawn  int64  // samples that Fill has written; set it to 0 for more
}

// Start returns the stream of a seed, which keeps the first of every `skip` transitions.
// A trajectory begins in ρ or, if online, where episodes do; a log's at any row, or its first.
func (s *Sampler) Start(seed uint32, skip int64, online bool) Stream {
	stream := Stream{Random: newGenerator(seed), Skip: skip}
	pick := func(table []kernel.Alias, among span) uint32 {
		var random uint64
		stream.Random, random = stream.Random.Next()
		return kernel.Pick(table, among.first, among.count, random)
	}
	switch {
	case skip == 0 || online && s.logged:
	case online:
		stream.At = pick(s.onward, s.outgoing[pick(s.restart, span{0, uint32(len(s.restart))})])
	default:
		stream.At = pick(s.stationary, span{0, uint32(len(s.stationary))})
	}
	return stream
}

// LookUp turns samples of Numbers into those of Steps, and keeps their numbers.
func (s *Sampler) LookUp(samples []kernel.Step, transitions []uint32) {
	for j := range transitions {
		transitions[j] = samples[j].From
		samples[j] = s.Steps[samples[j].From]
	}
}

// Fill draws out[stream.Drawn:] from steps, which is Steps or Numbers. If it returns ctx's
// error, a later call goes on from there.
func (s *Sampler) Fill(ctx context.Context, kernels *kernel.Set, stream *Stream, steps, out []kernel.Step) error {
	switch {
	case stream.Drawn == int64(len(out)):
	case stream.Skip == 0:
		kernels.Draw(out, &stream.Random, s.stationary, steps)
	case s.logged:
		stride := uint32(stream.Skip % int64(len(steps)))
		for i := range out {
			out[i] = steps[stream.At]
			if stream.At += stride; stream.At >= uint32(len(steps)) {
				stream.At -= uint32(len(steps))
			}
		}
	default:
		for s.walk(stream, steps, out); stream.Drawn < int64(len(out)); s.walk(stream, steps, out) {
			if err := ctx.Err(); err != nil {
				return err
			}
		}
	}
	stream.Drawn = int64(len(out))
	return nil
}

// walk follows the chain until out is full, or for a few milliseconds.
func (s *Sampler) walk(stream *Stream, steps, out []kernel.Step) {
	g, at, left, drawn := stream.Random, stream.At, stream.Left, stream.Drawn
	table, successors := s.onward, s.successors
	for range 1 << 20 {
		if left == 0 {
			if drawn == int64(len(out)) {
				break
			}
			out[drawn], left = steps[at], stream.Skip
			drawn++
		}
		var random uint64
		next := successors[at]
		if next.count == 0 {
			g, random = g.Next()
			next = s.outgoing[kernel.Pick(s.restart, 0, uint32(len(s.restart)), random)]
		}
		g, random = g.Next()
		at = kernel.Pick(table, next.first, next.count, random)
		left--
	}
	stream.Random, stream.At, stream.Left, stream.Drawn = g, at, left, drawn
}
