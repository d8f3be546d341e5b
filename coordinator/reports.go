package coordinator

import (
	"fmt"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

var errBehind = queue.Refuse(queue.Busy, "the database is behind")

// report takes results from whichever worker has them first: they are the same bits.
func (s *schedule) report(m *member, r queue.Report, done func(error)) error {
	j := s.jobs[r.Job]
	switch {
	case j == nil || r.Failure != "" && m.jobs[r.Job] == nil:
		return errUnwanted
	case j.phase == storing:
		j.waiters = append(j.waiters, done)
		return nil
	case j.phase == failing || s.unstored > refuseBytes:
		return errBehind
	case r.Failure != "":
		j.waiters = append(j.waiters, done)
		s.fail(j, fmt.Sprintf("on %s: %s", m.Host, clip(r.Failure)))
		return nil
	}
	outcome, err := decodeOutcome(j.Job, r)
	if err != nil {
		return err
	}
	if outcome.Finished != nil {
		s.enqueue(write{job: j, outcome: &outcome, bytes: len(r.Floats), done: done})
		return nil
	}
	if r.Seconds > 0 { // replace the estimate that the sweep was charged
		j.sweep.served += (r.Seconds - j.Seconds) / j.sweep.weight()
	}
	m.pace.observe(r.Seconds, j.Seconds)
	m.Jobs++
	j.waiters = append(j.waiters, done)
	s.move(j, storing)
	s.enqueue(write{job: j, outcome: &outcome, bytes: len(r.Floats)})
	return nil
}

func decodeOutcome(j store.Job, r queue.Report) (outcome store.Outcome, err error) {
	outcome.JobID = j.ID
	if j.Exact {
		outcome.Exact, err = queue.DecodeFloats(r.Floats, j.Configs)
		return outcome, err
	}
	for i, config := range r.Finished {
		if config < 0 || config >= j.Configs || i > 0 && config <= r.Finished[i-1] {
			return outcome, queue.Refuse(queue.Invalid, "malformed results: the finished configurations are not some of the job's, in order")
		}
	}
	outcome.Finished = r.Finished
	outcome.Results, err = queue.DecodeRuns(r.Floats, j.Configs*len(j.Seeds), thetaDim(j))
	return outcome, err
}

// save takes a state from any worker, even one that has lost the job.
func (s *schedule) save(state queue.Checkpoint, done func(error)) error {
	j := s.jobs[state.Job]
	switch {
	case j == nil || j.phase == storing:
		return errUnwanted
	case j.Exact || !(state.Done >= 0 && state.Done <= 1) || len(state.State) == 0:
		return queue.Refuse(queue.Invalid, "malformed state")
	case s.unstored > refuseBytes:
		return errBehind
	}
	s.enqueue(write{job: j, state: &state, bytes: len(state.State), done: done})
	return nil
}

func (s *schedule) enqueue(w write) {
	s.unstored += w.bytes
	s.writes = append(s.writes, w)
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
	s.move(j, failing)
	s.enqueue(write{job: j, cause: cause, limit: limit})
}
