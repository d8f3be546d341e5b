// Package service runs a database's sweeps in this process: [Config.Serve] as
// its coordinator, and [Config.Follow] with whichever coordinator it has.
package service

import (
	"context"
	"errors"
	"time"

	"tdsweep/coordinator"
	"tdsweep/pkg/queue"
	"tdsweep/pkg/store"
	"tdsweep/worker"
)

// Config is how this process would serve a database.
type Config struct {
	Coordinator coordinator.Config // its DB is set for you
	Worker      worker.Config      // beside the coordinator, unless Threads is 0; its Endpoint and Local are set for you

	// Started, if set, is called when this process becomes the coordinator, and stop when that ends.
	Started func(*coordinator.Coordinator) (stop func(), err error)
}

// HasFleet reports whether workers in other processes can join.
func (s Config) HasFleet() bool { return s.Coordinator.Listen != nil || s.Coordinator.External != nil }

// CanCompute reports whether any worker could do this coordinator's jobs.
func (s Config) CanCompute() bool { return s.Worker.Threads > 0 || s.HasFleet() }

// relieves reports whether this process takes the place of a live coordinator. One that
// follows a sweep and has no fleet, as after taking over, would otherwise strand the workers.
func (s Config) relieves(live *store.Coordinator) bool {
	return s.HasFleet() && live.Address == "" && !live.ServesAll
}

func (s Config) start(ctx context.Context, db *store.DB) (*coordinator.Coordinator, error) {
	s.Coordinator.DB = db
	var relieved *store.Coordinator
	for deadline := time.Now().Add(2 * queue.SaveGrace); ctx.Err() == nil; time.Sleep(coordinator.PollInterval / 5) {
		c, refusal := coordinator.Start(ctx, s.Coordinator)
		if refusal == nil && relieved != nil {
			if err := db.Inherit(relieved); err != nil {
				return nil, errors.Join(err, c.Close())
			}
		}
		if !errors.Is(refusal, store.ErrServed) || !s.HasFleet() || time.Now().After(deadline) {
			return c, refusal
		}
		live, err := db.Coordinator()
		if live != nil {
			if !s.relieves(live) {
				return nil, refusal
			}
			relieved, err = live, db.Relieve(live)
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, ctx.Err()
}

// Serve calls during while this process is the coordinator. The context that it
// gets also ends if the coordinator cannot go on, and Serve then returns why.
func (s Config) Serve(ctx context.Context, db *store.DB, during func(context.Context, *coordinator.Coordinator) error) (err error) {
	c, err := s.start(ctx, db)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Close()) }()
	if s.Started != nil {
		stop, err := s.Started(c)
		if err != nil {
			return err
		}
		defer stop()
	}

	serving, fail := context.WithCancelCause(ctx)
	defer context.AfterFunc(c.Life(), func() { fail(context.Cause(c.Life())) })()
	worked := make(chan struct{})
	go func() {
		defer close(worked)
		if s.Worker.Threads > 0 {
			s.Worker.Endpoint, s.Worker.Local = c.Endpoint(), c
			if err := worker.New(s.Worker).Run(serving); err != nil {
				fail(err)
			}
		}
	}()
	err = during(serving, c)
	if serving.Err() != nil && ctx.Err() == nil {
		err = context.Cause(serving)
	}
	fail(nil)
	<-worked
	return err
}
