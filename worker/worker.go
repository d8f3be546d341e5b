// Package worker takes jobs from a coordinator, computes them and reports. It
// needs no files and no database.
package worker

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"

	"github.com/cenkalti/backoff/v5"

	"tdsweep/pkg/queue"
)

// Config describes a worker. Only Endpoint is required.
type Config struct {
	Endpoint queue.Endpoint
	Threads  int           // jobs at once; 0 means DefaultThreads
	IdleExit time.Duration // stop after this long with nothing to compute; 0 means never
	Version  string        // shown by `status`
	Log      *slog.Logger

	// Local is the coordinator, for a worker inside its process. Inputs and results then bypass NATS.
	Local interface {
		Input(queue.Key, queue.Part) (any, error)
		Report(worker string, report queue.Report, done func(error)) error
	}
	// Isolate returns a command that calls ServeOne. Jobs that have been on dying workers run through it;
	// without it, they run in this process like any other.
	Isolate func() *exec.Cmd
	// Compute, if set, replaces the computing of a job, which then has no progress and no state.
	Compute func(*Job, context.Context) ([]byte, error)
}

// ErrSeveralFleets means that a shared server has several coordinators, and the endpoint names none.
var ErrSeveralFleets = errors.New("several coordinators use this NATS server")

// errIdle ends a worker that has had nothing to do for Config.IdleExit.
var errIdle = errors.New("idle")

// A Worker computes jobs for as long as Run lasts.
type Worker struct {
	config Config
	host   string
	inputs *queue.Cache

	busy       atomic.Int64
	done       atomic.Int64
	failed     atomic.Int64
	busyNanos  atomic.Int64
	lastActive atomic.Int64 // Unix nanoseconds
	inTouch    atomic.Bool
	cannotTake atomic.Bool
}

// Stats are a worker's figures since it started.
type Stats struct {
	Threads, Busy int
	Done, Failed  int64
	Computed      time.Duration
	InTouch       bool // the coordinator answered the last heartbeat, and its queue can be reached
}

// New returns a worker that has not yet connected.
func New(config Config) *Worker {
	if config.Threads <= 0 {
		config.Threads = DefaultThreads()
	}
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	host, _ := os.Hostname() // only shown
	return &Worker{config: config, host: host, inputs: queue.NewCache(2)}
}

// Stats may be called at any time.
func (w *Worker) Stats() Stats {
	return Stats{
		Threads: w.config.Threads, Busy: int(w.busy.Load()), Done: w.done.Load(), Failed: w.failed.Load(),
		Computed: time.Duration(w.busyNanos.Load()), InTouch: w.inTouch.Load() && !w.cannotTake.Load(),
	}
}

// Run waits for the coordinator and works for it, through any number of
// disconnections. When ctx ends it saves and hands back its jobs, and returns nil. It
// returns an error only if it is turned away.
func (w *Worker) Run(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	w.markActive()
	if w.config.IdleExit > 0 {
		go w.watchIdle(ctx, stop)
	}
	var said string
	_, err := persist(ctx, time.Second, func() (any, error) {
		err := w.connect(ctx)
		switch {
		case errors.Is(err, queue.ErrRejected) || errors.Is(err, ErrSeveralFleets):
			err = backoff.Permanent(err)
		case queue.Refused(err, queue.Incompatible):
			err = backoff.Permanent(fmt.Errorf("turned away by %s: %w", w.config.Endpoint, err))
		case ctx.Err() == nil && err.Error() != said:
			said = err.Error()
			w.config.Log.Info("waiting for the coordinator", "cause", said)
		}
		return nil, err
	})
	if ctx.Err() == nil {
		return err
	}
	if context.Cause(ctx) == errIdle {
		w.config.Log.Info("stopping: nothing to compute", "idle", w.config.IdleExit.String())
	}
	return nil
}

// connect works for as long as one connection can be kept up, and says why it ended.
func (w *Worker) connect(ctx context.Context) error {
	id := strings.ToLower(rand.Text()[:10])
	client, err := interruptibly(ctx, func() (*queue.Client, error) { return queue.Join(w.config.Endpoint, id, w.config.Log) }, (*queue.Client).Close)
	if err != nil {
		return err
	}
	defer client.Close()
	if w.config.Endpoint.Fleet == "" {
		fleets, err := client.Discover(ctx)
		switch {
		case err != nil:
			return err
		case len(fleets) == 0:
			return fmt.Errorf("none uses %s yet", w.config.Endpoint)
		case len(fleets) > 1:
			return fmt.Errorf("%w; choose among %v with --fleet", ErrSeveralFleets, fleets)
		}
		client.Enter(fleets[0])
	}
	return newSession(w, id, client).run(ctx)
}

func (w *Worker) markActive() { w.lastActive.Store(time.Now().UnixNano()) }

func (w *Worker) watchIdle(ctx context.Context, stop context.CancelCauseFunc) {
	for left := w.config.IdleExit; sleep(ctx, left); {
		if w.busy.Load() > 0 {
			w.markActive()
		}
		if left = w.config.IdleExit - time.Since(time.Unix(0, w.lastActive.Load())); left <= 0 {
			stop(errIdle)
		}
	}
}
