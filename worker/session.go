package worker

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"tdsweep/pkg/queue"
	"tdsweep/pkg/td"
)

// shutdownGrace is how long a stopping worker waits for a coordinator that does not answer.
const shutdownGrace = 2 * time.Second

// A session is a worker's time in one fleet under one id.
type session struct {
	*Worker
	id     string
	client *queue.Client

	exclusive   sync.RWMutex  // shared by ordinary jobs; a job that runs alone holds it
	unstored    chan struct{} // a place for each report on its way, which is the back-pressure
	spareWanted chan struct{}
	reporting   sync.WaitGroup
	beating     sync.Mutex // keeps heartbeats in the order of what they say

	mu    sync.Mutex
	held  map[queue.Key]*attempt
	alone queue.Key
}

func newSession(w *Worker, id string, client *queue.Client) *session {
	return &session{
		Worker: w, id: id, client: client,
		unstored:    make(chan struct{}, 2*w.config.Threads),
		spareWanted: make(chan struct{}),
		held:        map[queue.Key]*attempt{},
	}
}

// run returns the reason that the session ended.
func (s *session) run(ctx context.Context) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	life := s.client.Life()
	defer context.AfterFunc(life, func() { end(context.Cause(life)) })()
	if err := s.beat(ctx, false); err != nil {
		return err
	}
	s.config.Log.Info("joined", "server", s.config.Endpoint.String(), "worker", s.id, "threads", s.config.Threads, "kernel", td.Kernel())

	// Results and states that are already computed outlive ctx for a moment.
	reports, abandon := context.WithCancel(life)
	defer abandon()
	var threads sync.WaitGroup
	for range s.config.Threads {
		threads.Go(func() { s.thread(ctx, reports) })
	}
	threads.Go(func() { s.spareThread(ctx, reports) })
	end(s.sendHeartbeats(ctx))

	stopped := make(chan struct{})
	go func() {
		threads.Wait()
		s.reporting.Wait()
		close(stopped)
	}()
	s.linger(reports, stopped)
	abandon()
	<-stopped
	last, cancel := context.WithTimeout(life, shutdownGrace)
	defer cancel()
	_ = s.beat(last, true) // if this is lost, the lease runs out
	s.inTouch.Store(false)
	return context.Cause(ctx)
}

// linger waits for what a stopping worker has to deliver, while the coordinator answers and for at most SaveGrace.
func (s *session) linger(ctx context.Context, delivered <-chan struct{}) {
	ctx, cancel := context.WithTimeout(ctx, queue.SaveGrace)
	defer cancel()
	for answered := time.Now(); ctx.Err() == nil && time.Since(answered) < shutdownGrace; {
		select {
		case <-delivered:
			return
		case <-time.After(min(s.client.Beat(), shutdownGrace/2)):
		}
		if s.beat(ctx, false) == nil {
			answered = time.Now()
		}
	}
}

func (s *session) sendHeartbeats(ctx context.Context) error {
	answered := time.Now()
	for sleep(ctx, s.client.Beat()) {
		wasInTouch := s.inTouch.Load()
		err := s.beat(ctx, false)
		switch {
		case err == nil:
			answered = time.Now()
		case queue.Refused(err, queue.Incompatible):
			return err
		case ctx.Err() != nil:
		case wasInTouch:
			s.config.Log.Warn("the coordinator does not answer; waiting for it", "cause", err)
		case s.config.Endpoint.Fleet == "" && time.Since(answered) > 3*s.client.Beat() && len(s.heartbeat().Jobs) == 0:
			return errors.New("the last one has left") // whichever comes next is discovered afresh
		}
	}
	return nil
}

func (s *session) heartbeat() queue.Heartbeat {
	s.mu.Lock()
	defer s.mu.Unlock()
	var progress []queue.Progress
	for _, a := range s.held {
		if p := a.progress.Load(); p != nil {
			progress = append(progress, *p)
		}
	}
	return queue.Heartbeat{
		Host: s.host, Kernel: td.Kernel(), Version: s.config.Version, Threads: s.config.Threads,
		Busy: int(s.busy.Load()), Jobs: slices.Collect(maps.Keys(s.held)), Progress: progress, Alone: s.alone,
	}
}

func (s *session) beat(ctx context.Context, leaving bool) error {
	s.beating.Lock()
	defer s.beating.Unlock()
	beat := s.heartbeat()
	beat.Leaving = leaving
	orders, err := s.client.Heartbeat(ctx, beat)
	s.inTouch.Store(err == nil)
	if orders.Spare {
		select {
		case s.spareWanted <- struct{}{}:
		default: // it is at work already
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, job := range orders.Stop {
		if a := s.held[job]; a != nil {
			a.stop()
		}
	}
	for _, job := range orders.Save {
		if a := s.held[job]; a != nil {
			a.mustSave.Store(true)
		}
	}
	return err
}

// hold lists the job in heartbeats until it is released. It returns nil for one that
// is held already, having been offered again while this worker was out of touch.
func (s *session) hold(ctx context.Context, assignment queue.Assignment) *attempt {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held[assignment.Job] != nil {
		return nil
	}
	a := &attempt{Assignment: assignment}
	a.wanted, a.stop = context.WithCancel(ctx)
	s.held[a.Job] = a
	return a
}

func (s *session) release(a *attempt) {
	a.stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.held, a.Job)
}

func (s *session) setAlone(job queue.Key) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.alone = job
}
