package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"tdsweep/coordinator"
	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
	"tdsweep/worker"
)

// A service is how this process would serve a database: a coordinator, with a
// worker and a metrics page beside it if they were asked for.
type service struct {
	node
	config coordinator.Config
}

func (s service) hasFleet() bool { return s.config.Listen != nil || s.external != nil }

func (s service) canCompute() bool { return s.threads > 0 || s.hasFleet() }

var errNothingComputes = usererr.Errorf("", 0, "with --threads 0 nothing would compute: add --listen ADDR or --nats URL, so that workers can join")

// serve calls during while this process is the coordinator. The context that it
// gets also ends if the coordinator cannot go on, and serve then returns why.
func (s service) serve(ctx context.Context, db *store.DB, during func(context.Context, *coordinator.Coordinator) error) (err error) {
	s.config.DB, s.config.Version, s.config.Log = db, version, s.console.log
	c, err := coordinator.Start(ctx, s.config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Close()) }()
	stopMetrics, err := serveMetrics(s.node, c.Health, func() []metric { return coordinatorMetrics(c.Stats(), db) })
	if err != nil {
		return err
	}
	defer stopMetrics()

	serving, fail := context.WithCancelCause(ctx)
	defer context.AfterFunc(c.Life(), func() { fail(context.Cause(c.Life())) })()
	worked := make(chan struct{})
	go func() {
		defer close(worked)
		if s.threads > 0 {
			if err := newWorker(worker.Config{Endpoint: c.Endpoint(), Threads: s.threads, Local: c.Input}).Run(serving); err != nil {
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

func newWorker(config worker.Config) *worker.Worker {
	// Spare processors let the system run heartbeats and commits at once, while every core computes.
	runtime.GOMAXPROCS(max(runtime.GOMAXPROCS(0), config.Threads+2))
	config.Version = version
	if self, err := os.Executable(); err == nil {
		config.Isolate = []string{self, "worker", "--" + oneJobFlag}
	}
	return worker.New(config)
}

// joinLine returns the command that adds a worker, and a heading for it. Only a
// terminal is shown the token, since anything else may be a log.
func joinLine(c *coordinator.Coordinator, db *store.DB, shownOn io.Writer) (heading, line string) {
	switch token, endpoint := c.Token(), c.Endpoint(); {
	case token == nil:
		return "Add a worker, with any credentials that the server needs:",
			fmt.Sprintf("tdsweep worker --nats %s --fleet %s", shellWord(endpoint.String()), endpoint.Fleet)
	case columnsOf(shownOn) > 0:
		return "Add a worker with:", fmt.Sprintf("TDSWEEP_JOIN=%s tdsweep worker", shellWord(token.Reveal()))
	default:
		return "Add a worker with this line. For another machine, run the token command here and copy what it prints:",
			fmt.Sprintf(`TDSWEEP_JOIN="$(tdsweep token --db %s)" tdsweep worker`, shellWord(db.Path()))
	}
}
