package coordinator

import (
	"fmt"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

// A job that is present when things go wrong is watched ever more closely. In a
// process of its own, a deadly job dies without its worker, which reports that
// as a failure. So a few failures are proof, while lost workers, which happen to
// healthy jobs too, must be many and must have been running nothing else.
const (
	isolateAfter = 2 // attempts
	aloneAfter   = 5
	maxAttempts  = 20
	maxFailures  = 3
)

const (
	maxThreads = 1 << 16 // of one worker
	maxText    = 500     // characters kept of what a worker says
)

// The state of a finished job is kept, for a longer one to continue, if it is no larger than this for
// each second of its estimate. What a run continues from affects its last bits, so no timing may decide.
const keptBytesPerSecond = 16 << 10

// A member is a worker that has been heard from within a lease.
type member struct {
	store.Worker
	jobs   map[queue.Key]*hold
	pace   pace
	alone  queue.Key
	idle   bool
	silent int // ticks
}

func clip(text string) string { return fmt.Sprintf("%.*s", maxText, text) }

func (s *schedule) hear(id string) *member {
	m := s.members[id]
	if m == nil {
		m = &member{Worker: store.Worker{ID: id}, jobs: map[queue.Key]*hold{}}
		s.members[id] = m
	}
	m.silent, m.Seen = 0, s.now
	return m
}

func (s *schedule) dismiss(m *member) {
	s.threads -= m.Threads
	delete(s.members, m.ID)
	for _, h := range m.jobs {
		s.release(h)
	}
}

func (s *schedule) heartbeat(m *member, beat queue.Heartbeat) (orders queue.Orders) {
	if beat.Leaving {
		s.log.Info("a worker left", "worker", m.ID, "host", m.Host, "jobs_handed_back", len(m.jobs))
		s.dismiss(m)
		return orders
	}
	threads := min(max(beat.Threads, 1), maxThreads)
	m.Host, m.Kernel, m.Version = clip(beat.Host), clip(beat.Kernel), clip(beat.Version)
	if m.Threads == 0 {
		s.log.Info("a worker joined", "worker", m.ID, "host", m.Host, "threads", threads, "kernel", m.Kernel)
	}
	s.threads += threads - m.Threads
	m.Threads, m.Busy, m.alone = threads, beat.Busy, beat.Alone
	m.idle = len(beat.Jobs) < threads && beat.Alone == ""

	for _, h := range m.jobs {
		h.missed++
	}
	for _, p := range beat.Progress {
		if h := m.jobs[p.Job]; h != nil && s.measure(h, p) {
			s.log.Debug("stopped the slower copy of a job", "job", p.Job, "worker", m.ID)
			s.release(h)
		}
	}
	for _, key := range beat.Jobs {
		switch j, h := s.jobs[key], m.jobs[key]; {
		case h != nil:
			if h.missed = 0; j.mustSave {
				orders.Save = append(orders.Save, key)
			}
		case j == nil || j.phase == running:
			orders.Stop = append(orders.Stop, key)
		case j.phase < running: // from before a restart, or from while it was out of touch
			s.grant(j, m)
		}
	}
	for _, h := range m.jobs {
		if h.missed > 2 { // the answer to its claim was lost; once would just be a heartbeat that crossed it
			s.release(h)
		}
	}
	orders.Spare = s.shortWaiting && m.onlyLongJobs()
	return orders
}

// onlyLongJobs reports whether a short job would have to wait long for any of the worker's threads.
func (m *member) onlyLongJobs() bool {
	long := 0
	for _, h := range m.jobs {
		if h.job.Seconds > longJob {
			long++
		}
	}
	return long >= m.Threads && m.alone == ""
}

var errUnwanted = queue.Refuse(queue.Unwanted, "the job is no longer wanted")

func (s *schedule) claim(m *member, claim queue.Claim) (queue.Assignment, error) {
	s.starved = 0
	key := claim.Job
	j := s.jobs[key]
	switch {
	case j == nil || s.stopping:
		return queue.Assignment{}, errUnwanted
	case j.phase == running && s.claimCopy(j, m, claim):
		s.log.Debug("a copy of a lagging job began", "job", key, "sweep", j.sweep.Name, "worker", m.ID)
	case j.phase == offered && (!claim.Spare || j.Seconds <= longJob && m.onlyLongJobs()):
		s.log.Debug("a job started", "job", key, "sweep", j.sweep.Name, "attempts", j.Attempts, "worker", m.ID)
	default:
		return queue.Assignment{}, errUnwanted
	}
	s.grant(j, m)
	a := queue.Assignment{
		Job: key, Model: s.inputName(j, queue.Model), Task: s.inputName(j, queue.Task),
		Exact: j.Exact, KeepTheta: j.KeepTheta, Seeds: j.Seeds,
		Isolate: j.Attempts >= isolateAfter || j.failures > 0,
		Alone:   j.alone(),
	}
	if a.Long = !j.Exact && j.Seconds > s.saveOver; a.Long {
		a.KeepBytes = int(min(j.Seconds*keptBytesPerSecond, queue.MaxStateBytes))
	}
	// A job may have been far longer than its estimate. The shortest are spared the search.
	a.Resume = a.Long || !j.Exact && (j.Begun || j.saves > 0 || j.sweep.HasStates && j.Seconds > s.saveOver/10)
	return a, nil
}

// stop starts no more jobs, and asks for the states of those that are running.
func (s *schedule) stop() {
	s.stopping = true
	for _, j := range s.jobs {
		j.mustSave = j.phase == running && !j.Exact && max(j.Seconds, s.now.Sub(j.holds[0].since).Seconds()) > s.saveOver
	}
}

// saving reports whether a worker that is in touch has yet to deliver a state that stop asked for.
func (s *schedule) saving() bool {
	for _, m := range s.members {
		for _, h := range m.jobs {
			if h.job.mustSave && m.silent <= queue.BeatsPerLease/2 {
				return true
			}
		}
	}
	return false
}

// tick ages everything by a heartbeat. Leases are counted in ticks, not read
// from a clock, so that a coordinator that was frozen or cut off blames nobody.
// It returns the offers to repeat, and whether the queue seems stuck.
func (s *schedule) tick() (again []queue.Offer, stuck bool) {
	idle := false
	for _, m := range s.members {
		idle = idle || m.idle && m.silent <= 1
		if m.silent++; m.silent > queue.BeatsPerLease {
			s.lose(m)
		}
	}
	s.shortWaiting = false
	for _, j := range s.jobs {
		s.shortWaiting = s.shortWaiting || j.phase == offered && j.Seconds <= longJob
		j.copies.pending, j.copies.refused = false, 0
		if j.phase != awaited && j.phase != offered {
			continue
		}
		j.age++
		if j.phase == offered && j.age > 1 {
			again = append(again, queue.Offer{Job: j.key})
		} else if j.phase == awaited && j.age > 2 {
			s.move(j, ready)
		}
	}
	if idle && len(again) > 0 {
		s.starved++
	}
	if stuck = s.starved > queue.BeatsPerLease; stuck {
		s.starved = 0
	}
	return again, stuck
}

func (s *schedule) lose(m *member) {
	s.log.Warn("a worker went silent; its jobs will run elsewhere", "worker", m.ID, "host", m.Host, "jobs", len(m.jobs))
	s.totals.WorkersLost++
	for _, h := range m.jobs {
		if j := h.job; len(j.holds) == 1 && (m.alone == j.key || m.alone == "" && j.Attempts < aloneAfter) {
			s.countAttempt(j, fmt.Sprintf("its workers keep dying, the last on %s; it may need more memory than they have", m.Host), maxAttempts)
		}
	}
	s.dismiss(m)
}

// renewLeases gives every worker a whole lease in which to find the broker again.
func (s *schedule) renewLeases() {
	for _, m := range s.members {
		m.silent = 0
	}
}
