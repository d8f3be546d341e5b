package worker

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"tdsweep/pkg/queue"
)

const (
	// stepTime is how long a job computes before the worker looks at it.
	stepTime = 100 * time.Millisecond
	// A long job is saved every few leases, within a minute, unless that would take over a twentieth of its time.
	leasesPerSave = 5
	longestSave   = 50 * time.Second
	saveShare     = 20
)

// An attempt is this worker's work on a job that it has claimed.
type attempt struct {
	queue.Assignment
	wanted   context.Context // ends on an order to stop, and a moment after the worker has stopped
	stop     context.CancelFunc
	progress atomic.Pointer[queue.Progress]
	mustSave atomic.Bool

	// What a long job delivers while it goes on, one message at a time and never waiting for that.
	sending  atomic.Bool
	reported int // configurations
	nextLook time.Time
	saved    time.Time
	saveTime atomic.Int64 // how long the last save took
}

// compute returns the job's report, and the state to keep with it, if any.
func (s *session) compute(ctx context.Context, a *attempt, job *Job) (report queue.Report, state []byte, err error) {
	if a.Alone {
		s.exclusive.Lock()
		defer s.exclusive.Unlock()
		// The coordinator must know whom to blame before the job can kill this worker.
		s.setAlone(a.Job)
		defer s.setAlone("")
		if err := s.retry(ctx, func() error { return s.beat(ctx, false) }); err != nil {
			return report, nil, err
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
		a.progress.Store(nil)
		s.busyNanos.Add(int64(time.Since(start)))
		s.markActive()
		s.busy.Add(-1)
	}(time.Now())

	var step computation
	switch {
	case a.Isolate && s.config.Isolate != nil:
		var stop func()
		if step, stop, err = startChild(s.config.Isolate(), job); err == nil {
			defer context.AfterFunc(a.wanted, stop)() // even if it hangs
			defer stop()
		}
	case s.config.Compute != nil:
		step = whole(job, s.config.Compute)
	default:
		step, err = job.start()
	}
	if err != nil {
		return report, nil, err
	}
	return s.advance(ctx, a, step)
}

func (s *session) advance(ctx context.Context, a *attempt, step computation) (report queue.Report, state []byte, err error) {
	var first stepReply
	if a.Resume {
		if first, err = step(ctx, stepRequest{}); err != nil {
			return report, nil, err
		}
		if first.Progress > 0 {
			s.config.Log.Info("continuing a job from its saved state", "job", a.Job, "done", first.Progress)
		}
	}
	start := time.Now()
	a.saved = start
	for ctx.Err() == nil {
		a.Long = a.Long || a.mustSave.Load() || time.Since(start) > queue.LongJob(s.client.Lease())
		request := a.request(s.client.Lease())
		reply, err := step(ctx, request)
		if err != nil {
			return report, nil, err
		}
		if advanced := reply.Progress - first.Progress; advanced > 0 {
			report.Seconds = time.Since(start).Seconds() / advanced
			a.progress.Store(&queue.Progress{Job: a.Job, Done: reply.Progress, Seconds: report.Seconds})
		}
		if reply.Done {
			report.Floats = reply.Floats
			if a.KeepBytes > 0 {
				reply, err = step(ctx, stepRequest{Save: true})
				if len(reply.State) <= a.KeepBytes {
					state = reply.State
				}
			}
			return report, state, err
		}
		if reply.Finished != nil || reply.State != nil {
			a.reported = max(a.reported, len(reply.Finished))
			a.sending.Store(true)
			s.reporting.Go(func() {
				defer a.sending.Store(false)
				s.deliverEarly(a, reply)
			})
		}
	}
	if a.Long && a.wanted.Err() == nil { // the worker is stopping
		if reply, err := step(ctx, stepRequest{Early: true, Reported: a.reported, Save: true}); err == nil {
			s.deliverEarly(a, reply)
		}
	}
	return report, nil, ctx.Err()
}

// request asks for a step, and for whatever is due to be delivered.
func (a *attempt) request(lease time.Duration) stepRequest {
	beat := lease / queue.BeatsPerLease
	request := stepRequest{Time: min(stepTime, beat), Reported: a.reported}
	if !a.Long || a.sending.Load() {
		return request
	}
	now := time.Now()
	interval := max(min(leasesPerSave*lease, longestSave), saveShare*time.Duration(a.saveTime.Load()))
	if request.Save = a.mustSave.Swap(false) || now.Sub(a.saved) >= interval; request.Save {
		a.saved = now
	}
	if request.Early = request.Save || !now.Before(a.nextLook); request.Early {
		a.nextLook = now.Add(min(beat, time.Second))
	}
	return request
}

// deliverEarly sends the results and the state of an unfinished job. If they are refused, only time is lost.
func (s *session) deliverEarly(a *attempt, reply stepReply) {
	if reply.Finished != nil {
		_ = s.send(a.wanted, func(timeout time.Duration) error {
			return s.client.Report(a.wanted, queue.Report{Job: a.Job, Finished: reply.Finished, Floats: reply.Floats}, timeout)
		})
	}
	const almost = 1 - 1e-9 // 1 would call it finished
	s.save(a, min(reply.Progress, almost), reply.State)
}

func (s *session) save(a *attempt, done float64, state []byte) {
	if state == nil {
		return
	}
	err := s.send(a.wanted, func(timeout time.Duration) error {
		defer func(start time.Time) { a.saveTime.Store(int64(time.Since(start))) }(time.Now())
		return s.client.Save(a.wanted, queue.Checkpoint{Job: a.Job, Done: done, State: state}, timeout)
	})
	if queue.Refused(err, queue.Invalid) {
		s.config.Log.Warn("a job's state cannot be saved, so an interruption would start it again", "job", a.Job, "cause", err)
	}
}
