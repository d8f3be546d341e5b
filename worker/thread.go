package worker

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

// thread computes one job after another until ctx ends.
func (s *session) thread(ctx, reports context.Context) {
	for ctx.Err() == nil {
		job := s.take(ctx)
		if job == "" {
			continue
		}
		if assignment, err := s.client.Claim(ctx, queue.Claim{Job: job}); err == nil {
			s.work(ctx, reports, assignment)
		}
	}
}

// spareThread lets a small sweep pass jobs that may hold every thread for hours,
// without throwing any of their work away. It runs only when it is called for.
func (s *session) spareThread(ctx, reports context.Context) {
	for {
		select {
		case <-s.spareWanted:
		case <-ctx.Done():
			return
		}
		for {
			job, _ := s.client.Take(ctx)
			if job == "" {
				break
			}
			assignment, err := s.client.Claim(ctx, queue.Claim{Job: job, Spare: true})
			if err != nil {
				break
			}
			s.work(ctx, reports, assignment)
		}
	}
}

// take waits for a job's key. Taking fails for a moment while disconnected, or
// while the queue is being replaced; if it goes on failing, the log says why.
func (s *session) take(ctx context.Context) queue.Key {
	var since time.Time
	job, _ := persist(ctx, s.client.Beat()/2, func() (queue.Key, error) {
		job, err := s.client.Take(ctx)
		switch {
		case err == nil:
			s.cannotTake.Store(false)
		case since.IsZero() || !s.inTouch.Load() || ctx.Err() != nil:
			since = time.Now()
		case time.Since(since) > 3*s.client.Beat() && !s.cannotTake.Swap(true):
			s.config.Log.Warn("the coordinator answers, but no job can be taken from its queue: check this user's permissions, "+
				"and behind a leaf node that the hub's JetStream has a domain (--js-domain)", "cause", err)
		}
		return job, err
	})
	return job
}

// work computes a job, and leaves its report to be delivered in the background.
func (s *session) work(ctx, reports context.Context, assignment queue.Assignment) {
	a := s.hold(reports, assignment)
	if a == nil {
		return
	}
	s.markActive()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(a.wanted, cancel)()

	var report queue.Report
	var state []byte
	job, err := s.gather(ctx, assignment)
	if err == nil {
		report, state, err = s.compute(ctx, a, job)
	}
	if err != nil {
		if ctx.Err() != nil || queue.Refused(err, queue.Unwanted) {
			s.release(a)
			return
		}
		report = queue.Report{Failure: err.Error()}
	}
	report.Job = a.Job
	s.unstored <- struct{}{}
	s.reporting.Go(func() {
		defer func() { s.release(a); <-s.unstored }()
		s.save(a, 1, state)
		s.deliver(a.wanted, report)
	})
}

func (s *session) gather(ctx context.Context, a queue.Assignment) (*Job, error) {
	job := &Job{Seeds: a.Seeds, KeepTheta: a.KeepTheta}
	var err error
	if job.Model, err = input[td.Model](ctx, s, a.Job, queue.Model, a.Model); err != nil {
		return nil, err
	}
	if a.Exact {
		job.Exact, err = input[theory.ExactTask](ctx, s, a.Job, queue.Task, a.Task)
		return job, err
	}
	if job.Batch, err = input[td.Batch](ctx, s, a.Job, queue.Task, a.Task); err != nil || !a.Resume {
		return job, err
	}
	defer s.inputs.Forget(queue.State, string(a.Job))
	states, err := input[[][]byte](ctx, s, a.Job, queue.State, string(a.Job))
	if err == nil {
		job.States = *states
	}
	return job, err
}

func input[T any](ctx context.Context, s *session, job queue.Key, part queue.Part, name string) (*T, error) {
	var value any
	var err error
	if s.config.Local != nil {
		value, err = interruptibly(ctx, func() (any, error) { return s.config.Local.Input(job, part) }, func(any) {})
	} else {
		value, err = s.inputs.Get(ctx, part, name, func() (any, int, error) {
			value := new(T)
			var chunk queue.Chunk
			err := queue.Unpack(value, func(offset int) (queue.Chunk, error) {
				err := s.retry(ctx, func() (err error) {
					chunk, err = s.client.Fetch(ctx, queue.Fetch{Job: job, Part: part, Offset: offset})
					return err
				})
				return chunk, err
			})
			return value, chunk.Size, err
		})
	}
	if err != nil {
		return nil, err
	}
	typed, ok := value.(*T)
	if !ok {
		return nil, fmt.Errorf("the job's %s is a %T", part, value)
	}
	return typed, nil
}

// send repeats a large request, with ever more time: on a slow line, copies would only make it slower.
func (s *session) send(ctx context.Context, request func(timeout time.Duration) error) error {
	timeout := s.client.Lease()
	return s.retry(ctx, func() error {
		err := request(timeout)
		if errors.Is(err, context.DeadlineExceeded) {
			timeout = min(2*timeout, 8*s.client.Lease())
		}
		return err
	})
}

// deliver keeps a report until the coordinator has stored it or does not want it.
func (s *session) deliver(ctx context.Context, report queue.Report) {
	err := s.send(ctx, func(timeout time.Duration) error { return s.report(ctx, report, timeout) })
	switch {
	case report.Failure != "":
		s.failed.Add(1)
		s.config.Log.Warn("a job failed", "job", report.Job, "cause", report.Failure)
	case queue.Refused(err, queue.Invalid):
		s.deliver(ctx, queue.Report{Job: report.Job, Failure: err.Error()})
	case err == nil:
		s.done.Add(1)
		s.config.Log.Debug("finished a job", "job", report.Job, "seconds", report.Seconds)
	}
}

func (s *session) report(ctx context.Context, report queue.Report, timeout time.Duration) error {
	if s.config.Local == nil {
		return s.client.Report(ctx, report, timeout)
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	stored := make(chan error, 1)
	if err := s.config.Local.Report(s.id, report, func(err error) { stored <- err }); err != nil {
		return err
	}
	select {
	case err := <-stored:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// retry repeats a request until it is served or firmly refused.
func (s *session) retry(ctx context.Context, request func() error) error {
	_, err := persist(ctx, s.client.Beat(), func() (any, error) {
		err := request()
		refusal, answered := errors.AsType[*queue.Refusal](err)
		if err == nil || answered {
			s.markActive()
		}
		if answered && refusal.Code != queue.Busy {
			err = backoff.Permanent(err)
		}
		return nil, err
	})
	return err
}
