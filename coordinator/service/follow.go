package service

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tdsweep/coordinator"
	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
)

// An Outcome is where a submission stood when following it ended.
type Outcome struct {
	Sweep    store.Sweep // as last seen
	Complete bool        // everything that the submission asked for is stored
	Replaced bool        // its plan was dropped, as for another spec's
	Missing  store.Work  // the runs and exact errors that it lacks, once it has ended
}

// An Observer is told how a followed submission is going.
type Observer interface {
	// Waiting is called at each look at another process's coordinator.
	Waiting(on *store.Coordinator)
	Leading(c *coordinator.Coordinator)
	Progress(store.Sweep, []store.Worker)
	// Ended is called once, when the submission has ended or err stops the following. Follow returns its error.
	Ended(o Outcome, err error) error
	// Staying means that this process goes on as the coordinator of what others submitted.
	Staying()
}

// handOver is how long a process that has stepped down leaves for the next to take its place.
const handOver = 2 * time.Second

var errRelieved = errors.New("a coordinator with a fleet takes over")

// A follower sees one submission through, whoever coordinates it.
type follower struct {
	Config
	Observer
	db         *store.DB
	submission *plan.Submission
	outcome    Outcome
	checked    time.Time
	surveyed   bool // while earlier plans were unfinished
	concluded  bool
	verdict    error // from Ended
}

// Follow coordinates the submission's sweep, or waits on the coordinator that
// the database has and takes over if that one exits.
func (s Config) Follow(ctx context.Context, db *store.DB, submission *plan.Submission, o Observer) error {
	s.Coordinator.Sweep = submission.SweepID
	f := &follower{Config: s, Observer: o, db: db, submission: submission, checked: time.Now()}
	err := f.follow(ctx)
	switch {
	case !f.concluded:
		if errors.Is(err, context.Canceled) {
			_, _ = f.look(ctx) // else what was last seen will do
		}
		return f.Ended(f.outcome, err)
	case err != nil:
		return err
	}
	return f.verdict
}

func (f *follower) follow(ctx context.Context) error {
	var steppedDown time.Time
	for {
		if ended, err := f.look(ctx); ended || err != nil {
			return err
		}
		live, err := f.db.Coordinator()
		switch {
		case err != nil:
		case live != nil && !f.relieves(live):
			f.Waiting(live)
			if err = f.db.Offer(f.submission.SweepID); errors.Is(err, store.ErrLocked) {
				err = nil
			}
		case f.CanCompute() && time.Since(steppedDown) > handOver:
			switch err = f.Serve(ctx, f.db, f.lead); {
			case errors.Is(err, errRelieved):
				steppedDown = time.Now()
			case !errors.Is(err, store.ErrServed): // else another process was quicker
				return err
			}
			err = nil
		}
		if err == nil && !f.concluded {
			err = f.pause(ctx, nil)
		}
		if err != nil || f.concluded {
			return err
		}
	}
}

// look also checks, each second and at the end, that the results are where the user will look for them.
func (f *follower) look(ctx context.Context) (ended bool, err error) {
	ended, err = f.judge(ctx)
	if ended || err != nil || time.Since(f.checked) > time.Second {
		f.checked, err = time.Now(), cmp.Or(f.db.CheckInPlace(), err)
	}
	return ended, err
}

// judge goes by the submission's own plans or, where they cannot tell, by the stored runs.
func (f *follower) judge(ctx context.Context) (ended bool, err error) {
	id := f.submission.SweepID
	// In this order, a sweep that is seen to be finished has all its runs counted.
	standing, err := f.db.Standing(id, f.submission.Fingerprint)
	if err != nil {
		return false, err
	}
	now, err := f.db.SweepByID(id)
	if err != nil {
		return false, err
	}
	f.outcome = Outcome{Sweep: now, Complete: standing == store.Finished, Replaced: standing == store.Replaced}
	if f.outcome.Complete {
		return true, nil
	}
	ended = f.outcome.Replaced || now.State == store.Cancelled || now.State == store.Failed
	if !ended && (standing != store.Behind || f.surveyed) {
		return false, nil
	}
	f.surveyed = true
	missing := &f.outcome.Missing
	missing.Runs, missing.Exact, err = f.submission.Missing(ctx, f.db)
	f.outcome.Complete = err == nil && *missing == store.Work{}
	return ended || f.outcome.Complete, err
}

// pause reports the progress after a moment, unless there is news first.
func (f *follower) pause(ctx context.Context, news <-chan struct{}) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-news:
		return nil
	case <-time.After(coordinator.PollInterval):
	}
	if f.concluded {
		return nil
	}
	workers, err := f.db.Workers()
	f.Progress(f.outcome.Sweep, workers)
	return err
}

// lead stays until the submission has ended, and then for whatever else was submitted to this process.
func (f *follower) lead(ctx context.Context, c *coordinator.Coordinator) error {
	f.Leading(c)
	var err error
	for ended := false; ; {
		if ended, err = f.look(ctx); ended || err != nil {
			break
		}
		if err := f.coordinate(ctx, c); err != nil {
			return err
		}
	}
	if err != nil && !errors.Is(err, store.ErrNoSweep) {
		return err
	}
	f.concluded, f.verdict = true, f.Ended(f.outcome, err)
	for first := true; ; first = false {
		if retired, err := f.db.RetireIfIdle(); retired || err != nil {
			return err
		}
		if first {
			f.Staying()
		}
		if err := f.coordinate(ctx, c); err != nil {
			return err
		}
	}
}

// coordinate lets a moment pass, and returns an error if this process is to stop coordinating.
func (f *follower) coordinate(ctx context.Context, c *coordinator.Coordinator) error {
	if err := f.pause(ctx, c.Drained()); err != nil || f.HasFleet() {
		return err
	}
	relieved, err := f.db.Relieved()
	if relieved {
		return errRelieved
	}
	return err
}
