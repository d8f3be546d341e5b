package coordinator

import (
	"cmp"
	"math"
	"slices"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

// When nothing else waits, an idle thread runs a copy of a job that it would
// finish sooner than the workers that have it. The first results are stored.
const (
	maxHolds    = 4    // of one job
	copyMargin  = 1.15 // how many times sooner it must be
	copyOffered = 4    // idle workers, the fastest, for which copies are offered
	settledPace = 2    // heartbeats after which the pace of a hold is believed
)

// A hold is one worker's attempt at a running job.
type hold struct {
	job      *job
	member   *member
	since    time.Time
	missed   int       // heartbeats that left it out
	measured int       // heartbeats that gave its progress
	ends     time.Time // as expected; zero while the worker's pace is unknown
}

// copies is the state of a running job's offers to further workers.
type copies struct {
	tried   []*member // each has one attempt, so that a poor estimate wastes little
	offer   int       // rises with each refused claim, which took the last offer from the queue
	pending bool
	refused int // since the last tick
}

// left returns the seconds that the hold still needs. One that is overdue may be as late again.
func (h *hold) left(now time.Time) float64 {
	if h.ends.IsZero() {
		return math.Inf(1)
	}
	return math.Abs(h.ends.Sub(now).Seconds())
}

func after(now time.Time, seconds float64) time.Time {
	return now.Add(time.Duration(min(seconds, 1e9) * float64(time.Second)))
}

// A pace compares the time that a worker's recent jobs took with their estimates.
type pace struct{ took, estimated float64 }

func (p *pace) observe(took, estimated float64) {
	const memory = 0.7
	if took > 0 && estimated > 0 {
		p.took, p.estimated = memory*p.took+took, memory*p.estimated+estimated
	}
}

func (p pace) known() bool { return p.estimated > 0 }

// needs returns the seconds that the job would take from its last saved state.
func (p pace) needs(j *job) float64 {
	seconds := j.Seconds * (1 - j.saved)
	if p.known() {
		seconds *= p.took / p.estimated
	}
	return seconds
}

func (s *schedule) grant(j *job, m *member) {
	if j.phase != running {
		s.move(j, running)
	}
	h := &hold{job: j, member: m, since: s.now}
	if m.pace.known() {
		h.ends = after(s.now, m.pace.needs(j))
	}
	j.holds, j.copies.tried, m.jobs[j.key] = append(j.holds, h), append(j.copies.tried, m), h
}

// release ends a hold. A job that nobody else has goes back to its line.
func (s *schedule) release(h *hold) {
	j := h.job
	delete(h.member.jobs, j.key)
	if j.holds = slices.DeleteFunc(j.holds, func(other *hold) bool { return other == h }); len(j.holds) == 0 {
		s.move(j, ready)
	}
}

// measure takes a hold's progress, and reports whether another will clearly finish first.
func (s *schedule) measure(h *hold, p queue.Progress) (beaten bool) {
	if !(p.Done >= 0 && p.Done <= 1 && p.Seconds > 0) {
		return false
	}
	h.measured++
	h.ends = after(s.now, p.Seconds*(1-p.Done))
	h.member.pace.observe(p.Seconds, h.job.Seconds)
	h.job.done = max(h.job.done, p.Done)
	return h.measured >= settledPace && slices.ContainsFunc(h.job.holds, func(other *hold) bool {
		return other.measured >= settledPace && other.member.silent <= 1 && other.left(s.now) < h.left(s.now)
	})
}

func (s *schedule) worthCopying(j *job, m *member) bool {
	if j.phase != running || j.sweep.State != store.Active || j.alone() || len(j.holds) >= maxHolds || slices.Contains(j.copies.tried, m) {
		return false
	}
	unknown, needs := 0, copyMargin*m.pace.needs(j)
	for _, h := range j.holds {
		if h.left(s.now) <= needs {
			return false
		}
		if h.ends.IsZero() {
			unknown++
		}
	}
	return m.pace.known() || unknown < 2 // or a new fleet would pile on to its first job
}

// offerCopies returns at most one offer for each idle thread.
func (s *schedule) offerCopies() (offers []queue.Offer) {
	if len(s.members) < 2 || s.count[offered] > 0 || s.count[running] == 0 {
		return nil
	}
	var idle []*member
	free := 0
	for _, m := range s.members {
		if n := m.Threads - len(m.jobs); n > 0 && m.alone == "" && m.silent <= 1 {
			idle, free = append(idle, m), free+n
		}
	}
	if free == 0 {
		return nil
	}
	slowness := func(m *member) float64 {
		if !m.pace.known() {
			return math.Inf(1)
		}
		return m.pace.took / m.pace.estimated
	}
	slices.SortFunc(idle, func(a, b *member) int { return cmp.Compare(slowness(a), slowness(b)) })
	idle = idle[:min(len(idle), copyOffered)]
	for _, j := range s.jobs {
		if j.copies.pending {
			free--
		}
	}
	for _, j := range s.jobs {
		// The queue gives an offer to idle threads in turn, so all may see it before one that is fast enough.
		if len(offers) < free && !j.copies.pending && j.copies.refused <= s.threads &&
			slices.ContainsFunc(idle, func(m *member) bool { return s.worthCopying(j, m) }) {
			j.copies.pending = true
			offers = append(offers, queue.Offer{Job: j.key, Copy: 1 + j.copies.offer})
		}
	}
	return offers
}

// claimCopy reports whether the worker is to run a copy of a running job.
func (s *schedule) claimCopy(j *job, m *member, claim queue.Claim) bool {
	if !j.copies.pending {
		return false
	}
	j.copies.pending = false
	j.copies.offer++
	if claim.Spare || !s.worthCopying(j, m) {
		j.copies.refused++
		return false
	}
	s.totals.JobsCopied++
	return true
}
