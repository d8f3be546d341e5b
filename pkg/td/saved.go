package td

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/td/internal/sample"
)

// Start prepares a run, which [Run.Advance] computes. saved is nil or comes from [Run.Save],
// on the same problem. The state of this very job is taken up with the same bits. That of a
// finished job with the same [TrajectoryKey] is continued, if every window ends after it and
// begins after it or where a sum of it does. So is an interrupted job's, by one with the windows
// that it had left. Any other is of no use, and the run starts from θ_0.
func (m *Model) Start(b *Batch, seeds []uint32, keepTheta bool, saved []byte) (*Run, error) {
	if err := b.check(m); err != nil {
		return nil, err
	}
	r := m.newRun(b, seeds, keepTheta, kernel.Best)
	if saved != nil && r.load(saved) != nil {
		r = m.newRun(b, seeds, keepTheta, kernel.Best)
	}
	return r, nil
}

// TrajectoryKey is the same for two jobs on one problem if they differ only in t and k.
func TrajectoryKey(configs []Config, seeds []uint32) string {
	var trajectories []string
	for _, g := range groups(configs, len(configs)) {
		for _, lane := range g.lanes {
			trajectories = append(trajectories, fmt.Sprint(lane.Trajectory()))
		}
	}
	slices.Sort(trajectories)
	sum := sha256.Sum256(fmt.Append(nil, Numerics, trajectories, seeds))
	return hex.EncodeToString(sum[:16])
}

// A saved run is a header, its segments, the values of Run.state, the results, and a checksum.
type header struct {
	Trajectories, Job      [sha256.Size]byte
	At                     position
	Groups, Past, Segments int64
}

type savedSegment struct {
	K, T int64
	Tail bool
}

func (r *Run) header() header {
	p := r.model.Process
	return header{
		Trajectories: sha256.Sum256(fmt.Append(nil, p.States, len(p.Transitions), p.Features.Dim, TrajectoryKey(r.batch.Configs, r.seeds))),
		Job:          sha256.Sum256(fmt.Append(nil, r.batch.Configs, r.results.Theta != nil)),
		At:           r.at, Groups: int64(len(r.groups)), Past: int64(len(r.past)), Segments: int64(len(r.segments)),
	}
}

// state visits all that the seeds at hand have changed, always in the same order.
func (r *Run) state(visit func(value any)) {
	if !r.at.Begun {
		return
	}
	visit(r.streams)
	if slices.ContainsFunc(r.streams, func(s sample.Stream) bool { return s.Drawn > 0 }) {
		visit(r.chunk.Steps)
	}
	r.stepper.State(visit)
	for i, p := range r.panels {
		visit(&p.Overflowed)
		visit(p.Sum)
		visit(r.sums[i].leaves(int(r.at.Segment)))
	}
}

// Save returns all of the run's state, for [Model.Start] on any machine.
func (r *Run) Save() (saved []byte) {
	write := func(value any) { saved, _ = binary.Append(saved, binary.LittleEndian, value) } // every value has a fixed size
	write(r.header())
	for _, s := range r.segments {
		write(savedSegment{s.k, s.t, s.tail})
	}
	r.state(write)
	write(r.results.Errors)
	write(r.results.Theta)
	write(crc32.ChecksumIEEE(saved))
	return saved
}

var errUnusable = errors.New("td: the saved state is damaged, or not of use to this job")

func (r *Run) load(saved []byte) (err error) {
	end := len(saved) - crc32.Size
	if end < 0 || crc32.ChecksumIEEE(saved[:end]) != binary.LittleEndian.Uint32(saved[end:]) {
		return errUnusable
	}
	read := func(value any) {
		n, fault := binary.Decode(saved[:min(len(saved), binary.Size(value))], binary.LittleEndian, value)
		saved, err = saved[n:], cmp.Or(err, fault)
	}
	var h header
	own := r.header()
	if read(&h); err != nil || h.Trajectories != own.Trajectories {
		return errUnusable
	}
	var old []segment
	for range h.Segments {
		var s savedSegment
		read(&s)
		old = append(old, segment{window: window{s.K, s.T}, tail: s.Tail})
	}
	switch at := h.At; {
	case h.Job == own.Job:
		r.past = old[:h.Past]
	case h.Groups != 1 || own.Groups != 1 || at.FirstSeed != 0: // the state lacks some trajectory or seed
		return errUnusable
	case at.Finished && at.Segment == h.Segments && canFollow(old, r.groups[0].windows):
		r.past, h.At.Finished = old, false
	case !at.Finished && at.Segment > 0 && at.Segment < h.Segments &&
		canFollow(old[:at.Segment], r.groups[0].windows): // interrupted, in a segment that this job must have too
		r.past = old[:at.Segment]
		if was, is := old[at.Segment], segments(r.groups[0].windows, r.past)[at.Segment]; was.window != is.window || was.tail != is.tail {
			return errUnusable
		}
	default:
		return errUnusable
	}
	if r.at = h.At; r.at.Begun {
		r.begin()
		if r.at.Open {
			r.open()
		}
		r.state(read)
		for _, sums := range r.sums {
			for i := range int(r.at.Segment) {
				sums.add(i, sums.node(0, i))
			}
		}
	}
	if h.Job == own.Job {
		read(r.results.Errors)
		read(r.results.Theta)
	}
	return err
}
