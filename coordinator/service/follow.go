package service

import (
	"context"
	"errors"
	"time"

	"tdsweep/coordinator"
	"tdsweep/pkg/store"
)

// An Observer is told how a followed sweep is going.
type Observer interface {
	Waiting(on *store.Coordinator)
	Leading(c *coordinator.Coordinator)
	Progress(store.Sweep, []store.Worker)
	// Ended is called once, when the sweep has ended or err stops the following. Follow returns its error.
	Ended(last store.Sweep, err error) error
	// Staying means that this process goes on as the coordinator of sweeps that others submitted.
	Staying()
}

// A follower sees one sweep through, whoever coordinates it.
type follower struct {
	Config
	Observer
	db    *store.DB
	sweep store.Sweep // as last seen
}

// Follow coordinates the sweep, or waits on the coordinator that the database
// has and takes over if that one exits.
func (s Config) Follow(ctx context.Context, db *store.DB, sweepID int64, o Observer) error {
	s.Coordinator.Sweep = sweepID
	f := &follower{Config: s, Observer: o, db: db}
	for {
		if ended, err := f.look(); ended || err != nil {
			return f.Ended(f.sweep, err)
		}
		live, err := db.Coordinator()
		switch {
		case err != nil:
		case live != nil:
			f.Waiting(live)
			if err = db.Offer(sweepID); errors.Is(err, store.ErrLocked) {
				err = nil
			}
		case s.CanCompute():
			if err = s.Serve(ctx, db, f.lead); !errors.Is(err, store.ErrServed) { // else another process was quicker
				return f.orInterrupted(err)
			}
			err = nil
		}
		if err == nil {
			err = f.pause(ctx, nil)
		}
		if err != nil {
			return f.orInterrupted(err)
		}
	}
}

func (f *follower) orInterrupted(err error) error {
	if !errors.Is(err, context.Canceled) {
		return err
	}
	_, _ = f.look() // else what was last seen will do
	return f.Ended(f.sweep, err)
}

func (f *follower) look() (ended bool, err error) {
	now, err := f.db.SweepByID(f.Coordinator.Sweep)
	if err != nil {
		return false, err
	}
	f.sweep = now
	return now.State != store.Active && now.State != store.Paused, nil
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
	workers, err := f.db.Workers()
	f.Progress(f.sweep, workers)
	return err
}

func (f *follower) lead(ctx context.Context, c *coordinator.Coordinator) error {
	f.Leading(c)
	ended, err := f.look()
	for !ended && err == nil {
		if err := f.pause(ctx, c.Drained()); err != nil {
			return err
		}
		ended, err = f.look()
	}
	outcome := f.Ended(f.sweep, err)
	for first := true; ; first = false {
		if retired, err := f.db.RetireIfIdle(); retired || err != nil {
			return errors.Join(outcome, err)
		}
		if first {
			f.Staying()
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-c.Drained():
		case <-time.After(5 * coordinator.PollInterval):
		}
	}
}
