package coordinator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
)

// PollInterval is how often a process looks in the database for what others have
// asked of it. Nothing on a job's way waits for it.
const PollInterval = 100 * time.Millisecond

// run starts a loop, whose failure ends the coordinator.
func (c *Coordinator) run(loop func() error) {
	c.loops.Go(func() {
		if err := loop(); err != nil {
			// A file that has been moved may show first as some other fault.
			c.end(cmp.Or(c.db.CheckInPlace(), err))
		}
	})
}

// every calls step at each interval, and at each signal of wake, until it fails or the coordinator ends.
func (c *Coordinator) every(interval time.Duration, wake <-chan struct{}, step func(context.Context) error) {
	c.run(func() error {
		ticker := time.NewTicker(interval)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
			case <-wake:
			case <-c.life.Done():
				return nil
			}
			if err := step(c.life); err != nil && c.life.Err() == nil {
				return err
			}
		}
	})
}

// readSweeps learns of submissions, pauses and cancellations. Jobs that are
// already open enter the schedule in the phase given.
func (c *Coordinator) readSweeps(start phase) error {
	stored, err := c.db.Sweeps()
	if err != nil {
		return fmt.Errorf("reading the sweeps: %w", err)
	}
	if slices.ContainsFunc(stored, roundDue) {
		signal(c.wakeStrategies)
	}
	var changed []*sweep
	c.look(func(s *schedule) { changed = s.follow(stored) })
	for _, w := range changed {
		open, err := c.db.Jobs(w.ID)
		if err != nil {
			return fmt.Errorf("reading the open jobs: %w", err)
		}
		c.look(func(s *schedule) { s.reload(w, open, start) })
	}
	return nil
}

// plan keeps every sweep supplied with jobs. A job is in SQLite before any worker hears of it.
func (c *Coordinator) plan(ctx context.Context) error {
	if err := c.retryWhileLocked(ctx, func() error { return c.readSweeps(ready) }); err != nil {
		return err
	}
	var sweeps []*sweep
	c.look(func(s *schedule) { sweeps = slices.Clone(s.sweeps) })
	for _, w := range sweeps {
		var n int
		if c.look(func(s *schedule) { n = s.lacks(w) }); n == 0 {
			continue
		}
		var jobs []store.Job
		err := c.retryWhileLocked(ctx, func() (err error) {
			jobs, err = c.db.OpenJobs(w.ID, n)
			return err
		})
		if err != nil {
			return fmt.Errorf("opening jobs: %w", err)
		}
		c.change(func(s *schedule) {
			w.exhausted = len(jobs) < n
			for _, j := range jobs {
				s.add(w, j, ready)
			}
		})
	}
	c.advance()
	return nil
}

func roundDue(w store.Sweep) bool { return w.RoundDue && w.Running() }

// planRounds has strategies plan what follows from the stored results, while the jobs that are already planned go on.
func (c *Coordinator) planRounds(ctx context.Context) error {
	stored, err := c.db.Sweeps()
	if err != nil {
		return fmt.Errorf("reading the sweeps: %w", err)
	}
	for _, w := range stored {
		if !roundDue(w) {
			continue
		}
		err := c.retryWhileLocked(ctx, func() error { return plan.NextRound(ctx, c.db, w.ID, c.catalog.analysis) })
		if err != nil && !errors.Is(err, store.ErrConflict) && !errors.Is(err, store.ErrNoSweep) {
			return fmt.Errorf("planning the next round of %s (`tdsweep cancel` sets it aside): %w", w.Name, err)
		}
		signal(c.wakePlanner)
		signal(c.drained)
	}
	return nil
}

// supervise runs once a heartbeat, and makes good whatever the broker or a worker has lost.
func (c *Coordinator) supervise(ctx context.Context) error {
	if err := c.db.CheckInPlace(); err != nil {
		return err
	}
	if c.broker != nil {
		if err := c.broker.followRotation(); err != nil {
			return err
		}
	}
	reachable := c.dispatcher.Reachable()
	c.cutOff.Store(!reachable)
	if !reachable {
		c.look((*schedule).renewLeases)
		return nil
	}
	var again []queue.Offer
	var stuck bool
	c.change(func(s *schedule) { again, stuck = s.tick() })
	if stuck || len(again) > 0 && c.dispatcher.QueueLost(ctx) {
		c.log.Warn("the job queue is gone or stuck; replacing it")
		if err := c.dispatcher.ResetQueue(ctx); err != nil {
			c.log.Warn("will try again", "cause", err)
		}
	}
	for _, offer := range again {
		c.dispatcher.Offer(offer)
	}
	return nil
}
