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
		// Taking fails while disconnected, or while the queue is being replaced.
		job, _ := persist(ctx, s.client.Beat()/2, func() (queue.Key, error) { return s.client.Take(ctx) })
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

// work computes a job, and leaves its report to be delivered in the background.
func (s *session) work(ctx, reports context.Context, a queue.Assignment) {
	wanted, release, ok := s.hold(reports, a.Job)
	if !ok {
		return
	}
	s.markActive()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(wanted, cancel)()

	report := queue.Report{Job: a.Job}
	job, err := s.gather(ctx, a)
	if err == nil {
		report.Floats, report.Seconds, err = s.compute(ctx, a, job)
	}
	if err != nil {
		if ctx.Err() != nil || queue.Refused(err, queue.Unwanted) {
			release()
			return
		}
		report.Failure = err.Error()
	}
	s.unstored <- struct{}{}
	s.reporting.Go(func() {
		defer func() { release(); <-s.unstored }()
		s.deliver(wanted, report)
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
	} else {
		job.Batch, err = input[td.Batch](ctx, s, a.Job, queue.Task, a.Task)
	}
	return job, err
}

func input[T any](ctx context.Context, s *session, job queue.Key, part queue.Part, name string) (*T, error) {
	var value any
	var err error
	if s.config.Local != nil {
		value, err = interruptibly(ctx, func() (any, error) { return s.config.Local(job, part) }, func(any) {})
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

func (s *session) compute(ctx context.Context, a queue.Assignment, job *Job) (floats []byte, seconds float64, err error) {
	if a.Alone {
		s.exclusive.Lock()
		defer s.exclusive.Unlock()
		// The coordinator must know whom to blame before the job can kill this worker.
		s.setAlone(a.Job)
		defer s.setAlone("")
		if err := s.retry(ctx, func() error { return s.beat(ctx, false) }); err != nil {
			return nil, 0, err
		}
	} else {
		s.exclusive.RLock()
		defer s.exclusive.RUnlock()
	}
	s.busy.Add(1)
	defer func(start time.Time) {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
		elapsed := time.Since(start)
		seconds = elapsed.Seconds()
		s.busyNanos.Add(int64(elapsed))
		s.markActive()
		s.busy.Add(-1)
	}(time.Now())
	if a.Isolate && len(s.config.Isolate) > 0 {
		floats, err = computeInChild(ctx, s.config.Isolate, job)
	} else {
		floats, err = s.config.Compute(job, ctx)
	}
	return floats, 0, err
}

// deliver keeps a report until the coordinator has stored it or does not want it.
func (s *session) deliver(ctx context.Context, report queue.Report) {
	timeout := s.client.Lease()
	err := s.retry(ctx, func() error {
		err := s.client.Report(ctx, report, timeout)
		if errors.Is(err, context.DeadlineExceeded) { // on a slow line, copies would only make it slower
			timeout = min(2*timeout, 8*s.client.Lease())
		}
		return err
	})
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
