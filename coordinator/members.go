package coordinator

import (
	"fmt"
	"time"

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

// A member is a worker that has been heard from within a lease.
type member struct {
	store.Worker
	jobs   map[queue.Key]*job
	alone  queue.Key
	idle   bool
	silent int // ticks
}

func clip(text string) string { return fmt.Sprintf("%.*s", maxText, text) }

func (s *schedule) hear(id string, now time.Time) *member {
	m := s.members[id]
	if m == nil {
		m = &member{Worker: store.Worker{ID: id}, jobs: map[queue.Key]*job{}}
		s.members[id] = m
	}
	m.silent, m.Seen = 0, now
	return m
}

func (s *schedule) dismiss(m *member) {
	s.threads -= m.Threads
	delete(s.members, m.ID)
	for _, j := range m.jobs {
		s.move(j, ready, nil)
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

	for _, j := range m.jobs {
		j.age++
	}
	for _, key := range beat.Jobs {
		switch j := s.jobs[key]; {
		case j == nil || j.phase == running && j.holder != m:
			orders.Stop = append(orders.Stop, key)
		case j.phase <= running: // also from before a restart, or from while it was out of touch
			s.move(j, running, m)
		}
	}
	for _, j := range m.jobs {
		if j.age > 2 { // the answer to its claim was lost; once would just be a heartbeat that crossed it
			s.move(j, ready, nil)
		}
	}
	orders.Spare = s.shortWaiting && m.onlyLongJobs()
	return orders
}

// onlyLongJobs reports whether a short job would have to wait long for any of the worker's threads.
func (m *member) onlyLongJobs() bool {
	long := 0
	for _, j := range m.jobs {
		if j.Seconds > longJob {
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
	if j == nil || j.phase != offered || claim.Spare && (j.Seconds > longJob || !m.onlyLongJobs()) {
		return queue.Assignment{}, errUnwanted
	}
	s.move(j, running, m)
	s.log.Debug("a job started", "job", key, "sweep", j.sweep.Name, "worker", m.ID)
	return queue.Assignment{
		Job: key, Model: s.inputName(j.Job, queue.Model), Task: s.inputName(j.Job, queue.Task),
		Exact: j.Exact, KeepTheta: j.KeepTheta, Seeds: j.Seeds,
		Isolate: j.Attempts >= isolateAfter || j.failures > 0,
		Alone:   j.Attempts >= aloneAfter || j.failures == maxFailures-1,
	}, nil
}

// report takes results from whichever worker has them first: they are the same bits.
func (s *schedule) report(m *member, r queue.Report, done func(error)) error {
	j := s.jobs[r.Job]
	switch {
	case j == nil || r.Failure != "" && j.holder != m:
		return errUnwanted
	case j.phase == storing:
		j.waiters = append(j.waiters, done)
		return nil
	case j.phase == failing || s.unstored > refuseBytes:
		return queue.Refuse(queue.Busy, "the database is behind")
	case r.Failure != "":
		j.waiters = append(j.waiters, done)
		s.fail(j, fmt.Sprintf("on %s: %s", m.Host, clip(r.Failure)))
		return nil
	}
	outcome, err := decodeOutcome(j.Job, r.Floats)
	if err != nil {
		return err
	}
	if r.Seconds > 0 { // replace the estimate that the sweep was charged
		j.sweep.served += (r.Seconds - j.Seconds) / j.sweep.weight()
	}
	m.Jobs++
	j.waiters = append(j.waiters, done)
	s.move(j, storing, nil)
	s.unstored += len(r.Floats)
	s.writes = append(s.writes, write{job: j, outcome: outcome, bytes: len(r.Floats)})
	return nil
}

func decodeOutcome(j store.Job, floats []byte) (outcome store.Outcome, err error) {
	outcome.JobID = j.ID
	if j.Exact {
		outcome.Exact, err = queue.DecodeFloats(floats, j.Configs)
		return outcome, err
	}
	outcome.Results, err = queue.DecodeRuns(floats, j.Configs*len(j.Seeds), thetaDim(j))
	return outcome, err
}

// fail counts an attempt that is known to be the job's own fault.
func (s *schedule) fail(j *job, cause string) {
	limit := maxAttempts
	if j.failures++; j.failures >= maxFailures {
		limit = 1
	}
	s.countAttempt(j, cause, limit)
}

func (s *schedule) countAttempt(j *job, cause string, limit int) {
	s.move(j, failing, nil)
	s.writes = append(s.writes, write{job: j, cause: cause, limit: limit})
}

// tick ages everything by a heartbeat. Leases are counted in ticks, not read
// from a clock, so that a coordinator that was frozen or cut off blames nobody.
// It returns the offers to repeat, and whether the queue seems stuck.
func (s *schedule) tick() (again []queue.Key, stuck bool) {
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
		if j.phase != awaited && j.phase != offered {
			continue
		}
		j.age++
		if j.phase == offered && j.age > 1 {
			again = append(again, j.key)
		} else if j.phase == awaited && j.age > 2 {
			s.move(j, ready, nil)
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
	for _, j := range m.jobs {
		if m.alone == j.key || m.alone == "" && j.Attempts < aloneAfter {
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
