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

	prepareWalks func()         // fills the rest, which only trajectories need
	onward       []kernel.Alias // a transition, among those that leave the same state
	restart      []kernel.Alias // the first state of an episode
	outgoing     []span         // the transitions that leave each state
	successors   []span         // those that may follow each transition; none ends the episode
}

type span struct{ first, count uint32 }

// Numbered returns n steps whose From counts up from 0.
func Numbered(n int) []kernel.Step {
	steps := make([]kernel.Step, n)
	for i := range steps {
		steps[i].From = uint32(i)
	}
	return steps
}

// New builds the tables.
func New(p *mrp.Process) *Sampler {
	n := len(p.Transitions)
	s := &Sampler{Steps: make([]kernel.Step, n), logged: p.Logged, stationary: make([]kernel.Alias, n)}
	s.Numbers = sync.OnceValue(func() []kernel.Step { return Numbered(n) })
	weights := make([]float64, n)
	for i, t := range p.Transitions {
		s.Steps[i], weights[i] = kernel.Step{From: uint32(t.From), To: uint32(t.To), Reward: t.Reward}, p.Weight(t)
		if t.To == mrp.End {
			s.Steps[i].To = uint32(p.Features.Rows)
		}
	}
	fillAlias(s.stationary, weights, 0)
	s.prepareWalks = sync.OnceFunc(func() { s.fillWalkTables(p) })
	return s
}

func (s *Sampler) fillWalkTables(p *mrp.Process) {
	n := len(p.Transitions)
	weights := make([]float64, n)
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
	Drawn  int64  // how far in its output an interrupted Fill had come
}

// Start returns the stream of a seed, which keeps the first of every `skip` transitions.
// A trajectory begins in ρ or, if online, where episodes do; a log's at any row, or its first.
func (s *Sampler) Start(seed uint32, skip int64, online bool) Stream {
	stream := Stream{Random: newGenerator(seed), Skip: skip}
	if skip > 0 && !s.logged {
		s.prepareWalks()
	}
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

// MostStreams is the most that Fill takes.
const MostStreams = 16

// Columns is the length of a row of samples from that many streams.
func Columns(streams int) int {
	if streams == 1 {
		return 1
	}
	return kernel.PadToVector(streams)
}

// Fill draws rows of samples from steps, which has one for each transition, with a column for
// each stream. If it returns ctx's error, a later call with the same out goes on from there.
func (s *Sampler) Fill(ctx context.Context, kernels *kernel.Set, streams []Stream, steps, out []kernel.Step) error {
	columns := Columns(len(streams))
	switch {
	case streams[0].Skip == 0 && columns == 1:
		kernels.Draw(out, &streams[0].Random, s.stationary, steps)
	case streams[0].Skip == 0:
		s.drawSideBySide(kernels, streams, steps, out)
	case s.logged:
		for i := range streams {
			replay(&streams[i], steps, out[i:], columns)
		}
	default:
		for i := range streams {
			for !s.walk(&streams[i], steps, out[i:], int64(columns)) {
				if err := ctx.Err(); err != nil {
					return err
				}
			}
		}
		for i := range streams {
			streams[i].Drawn = 0
		}
	}
	return nil
}

var spareWords = sync.Pool{New: func() any { return new([4 * MostStreams]uint64) }}

func (s *Sampler) drawSideBySide(kernels *kernel.Set, streams []Stream, steps, out []kernel.Step) {
	spare, n := spareWords.Get().(*[4 * MostStreams]uint64), Columns(len(streams))
	defer spareWords.Put(spare)
	words := spare[:4*n]
	for i := range n {
		streams[min(i, len(streams)-1)].Random.Put(words, i)
	}
	kernels.DrawSideBySide(out, len(out)/n, n, words, s.stationary, steps)
	for i := range streams {
		streams[i].Random = kernel.GeneratorIn(words, i)
	}
}

// replay reads a log in order, and wraps at its end.
func replay(stream *Stream, steps, out []kernel.Step, columns int) {
	stride := uint32(stream.Skip % int64(len(steps)))
	for i := 0; i < len(out); i += columns {
		out[i] = steps[stream.At]
		if stream.At += stride; stream.At >= uint32(len(steps)) {
			stream.At -= uint32(len(steps))
		}
	}
}

// walk follows the chain for a few milliseconds at most, and reports whether its column of out is full.
func (s *Sampler) walk(stream *Stream, steps, out []kernel.Step, columns int64) bool {
	g, at, left, drawn := stream.Random, stream.At, stream.Left, stream.Drawn
	table, successors := s.onward, s.successors
	for range 1 << 20 {
		if left == 0 {
			if drawn >= int64(len(out)) {
				break
			}
			out[drawn], left = steps[at], stream.Skip
			drawn += columns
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
	return drawn >= int64(len(out))
}
