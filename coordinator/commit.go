package coordinator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

// groupBytes bounds the results in one transaction, so that other writers get their turn.
const groupBytes = 4 << 20

// A write is one of three things: a job's results, its state, or the cause of a failed attempt.
type write struct {
	job     *job
	outcome *store.Outcome
	state   *queue.Checkpoint
	cause   string
	limit   int // attempts at which the job fails
	bytes   int
	done    func(error) // answers a write that leaves its job running
}

// takeWrites returns the results to commit together, or one write of another kind.
func (s *schedule) takeWrites() []write {
	n, bytes := 0, 0
	for n < len(s.writes) && s.writes[n].outcome != nil && bytes < groupBytes {
		bytes += s.writes[n].bytes
		n++
	}
	n = min(max(n, 1), len(s.writes))
	group := slices.Clone(s.writes[:n])
	s.writes = slices.Delete(s.writes, 0, n)
	return group
}

// commit writes whatever has arrived since its last transaction. It stops only
// when nothing is left, so that stopping loses no result that was delivered.
func (c *Coordinator) commit(ctx context.Context) error {
	for {
		var group []write
		c.look(func(s *schedule) { group = s.takeWrites() })
		var err error
		switch {
		case len(group) == 0:
			select {
			case <-c.wakeWriter:
			case <-ctx.Done():
				return nil
			}
		case group[0].cause != "":
			err = c.commitAttempt(ctx, group[0])
		case group[0].state != nil:
			err = c.commitState(ctx, group[0])
		default:
			err = c.commitResults(ctx, group)
		}
		if err != nil {
			return err
		}
	}
}

func (c *Coordinator) commitResults(ctx context.Context, group []write) error {
	outcomes := make([]store.Outcome, len(group))
	for i, w := range group {
		outcomes[i] = *w.outcome
	}
	var verdicts []error
	start := time.Now()
	err := c.retryWhileLocked(ctx, func() (err error) {
		verdicts, err = c.db.Complete(outcomes)
		return err
	})
	if err != nil {
		return fmt.Errorf("storing results: %w", err)
	}
	c.settle(group, func(s *schedule) {
		s.totals.Storing += time.Since(start)
		for i, w := range group {
			switch verdict := verdicts[i]; {
			case w.done != nil: // if early results are malformed, so will the last be
			case verdict == nil:
				s.totals.Jobs++
				s.totals.Runs += int64(w.job.Configs * len(w.job.Seeds))
				s.move(w.job, closed)
			case errors.Is(verdict, store.ErrJobClosed):
				s.move(w.job, closed)
			default:
				s.fail(w.job, "malformed results: "+verdict.Error())
			}
		}
	})
	return nil
}

func (c *Coordinator) commitState(ctx context.Context, w write) error {
	var advanced bool
	err := c.retryWhileLocked(ctx, func() error {
		trajectory, err := c.catalog.trajectory(w.job.Job)
		if err == nil {
			advanced, err = c.db.SaveCheckpoint(w.job.Job, store.Checkpoint{Trajectory: trajectory, Progress: w.state.Done, State: w.state.State})
		}
		return err
	})
	if err != nil && !errors.Is(err, store.ErrNoSweep) {
		return fmt.Errorf("saving a job's state: %w", err)
	}
	c.settle([]write{w}, func(s *schedule) {
		j := w.job
		if j.mustSave = false; advanced {
			s.log.Debug("saved a job's state", "job", j.key, "done", w.state.Done, "bytes", w.bytes)
			s.totals.StatesSaved++
			j.saved, j.saves, j.Attempts = w.state.Done, j.saves+1, 0
		}
	})
	return nil
}

func (c *Coordinator) commitAttempt(ctx context.Context, w write) error {
	var attempts int
	var failed bool
	err := c.retryWhileLocked(ctx, func() (err error) {
		attempts, failed, err = c.db.Attempt(w.job.ID, w.cause, w.limit)
		return err
	})
	gone := errors.Is(err, store.ErrJobClosed)
	if err != nil && !gone {
		return fmt.Errorf("recording a failed attempt: %w", err)
	}
	c.settle([]write{w}, func(s *schedule) {
		next := closed
		if failed {
			s.totals.JobsFailed++
			s.log.Error("gave up on a job", "job", w.job.key, "sweep", w.job.sweep.Name, "attempts", attempts, "cause", w.cause)
		} else if !gone {
			s.totals.JobsRetried++
			next = ready
		}
		w.job.Attempts = attempts
		s.move(w.job, next)
	})
	return nil
}

// settle applies what a transaction did. Only now may its reports be answered.
func (c *Coordinator) settle(group []write, apply func(*schedule)) {
	var waiters []func(error)
	var drained, adaptive bool
	c.look(func(s *schedule) {
		apply(s)
		for _, w := range group {
			s.unstored -= w.bytes
			if w.done != nil {
				waiters = append(waiters, w.done)
				continue
			}
			waiters = append(waiters, w.job.waiters...)
			w.job.waiters = nil
			drained = drained || w.job.sweep.open == 0
			adaptive = adaptive || w.job.sweep.Adaptive
		}
	})
	for _, done := range waiters {
		done(nil)
	}
	c.advance()
	if drained {
		signal(c.drained)
	}
	if drained || adaptive {
		signal(c.wakePlanner)
	}
}

// retryWhileLocked repeats a write for as long as another program has the database locked.
func (c *Coordinator) retryWhileLocked(ctx context.Context, write func() error) error {
	for {
		err := write()
		if !errors.Is(err, store.ErrLocked) || ctx.Err() != nil {
			return err
		}
		c.log.Warn("waiting for the database; nothing is lost", "cause", err)
	}
}
