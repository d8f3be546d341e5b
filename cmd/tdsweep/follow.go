package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"tdsweep/coordinator"
	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
)

// runPlan runs a submitted sweep to its end, as `run` does with no flags.
func runPlan(cmd *cobra.Command, _ *app, db *store.DB, submission *plan.Submission) error {
	s := service{node: node{threads: runtime.GOMAXPROCS(0), console: newConsole(cmd.ErrOrStderr(), false, slog.LevelWarn)}}
	s.console.say("%s", submission)
	return s.follow(cmd.Context(), db, submission.SweepID, func() error { return nil })
}

// A follower sees one sweep through, whoever coordinates it.
type follower struct {
	service
	db       *store.DB
	progress *progress
	sweep    store.Sweep // as last seen
	waiting  bool        // on another process
}

// follow coordinates the sweep, or waits on the coordinator that the database
// has and takes over if that one exits. It calls present once there are results to show.
func (s service) follow(ctx context.Context, db *store.DB, sweepID int64, present func() error) error {
	s.config.Sweep = sweepID
	f := &follower{service: s, db: db, progress: newProgress(s.console)}
	defer f.progress.clear()
	for {
		if ended, err := f.look(); ended || err != nil {
			return f.conclude(ctx, err, present)
		}
		live, err := db.Coordinator()
		switch {
		case err != nil:
		case live != nil:
			err = f.waitOn(live)
		case s.canCompute():
			err = s.serve(ctx, db, func(ctx context.Context, c *coordinator.Coordinator) error { return f.lead(ctx, c, present) })
			if !errors.Is(err, store.ErrServed) { // else another process was quicker
				return f.orInterrupted(ctx, err)
			}
			err = nil
		}
		if err == nil {
			err = f.pause(ctx, nil)
		}
		if err != nil {
			return f.orInterrupted(ctx, err)
		}
	}
}

func (f *follower) look() (ended bool, err error) {
	now, err := f.db.SweepByID(f.config.Sweep)
	if err != nil {
		return false, err
	}
	f.sweep = now
	return now.State != store.Active && now.State != store.Paused, nil
}

// pause shows the progress after a moment, unless there is news first.
func (f *follower) pause(ctx context.Context, news <-chan struct{}) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-news:
		return nil
	case <-time.After(coordinator.PollInterval):
	}
	workers, err := f.db.Workers()
	f.progress.show(f.sweep, workers)
	return err
}

func (f *follower) waitOn(live *store.Coordinator) error {
	if !f.waiting {
		f.waiting = true
		f.console.say("Submitted to the coordinator that serves this database (process %d).", live.PID)
		if f.hasFleet() {
			f.console.say("Its workers do the computing: --listen and --nats apply only if this run takes over from it.")
		}
	}
	if err := f.db.Offer(f.config.Sweep); !errors.Is(err, store.ErrLocked) {
		return err
	}
	return nil
}

func (f *follower) lead(ctx context.Context, c *coordinator.Coordinator, present func() error) error {
	if f.waiting {
		f.waiting = false
		f.console.say("The coordinator has exited: taking over.")
	}
	if f.hasFleet() {
		shownOn := f.console.out
		if f.console.json {
			shownOn = nil
		}
		heading, line := joinLine(c, f.db, shownOn)
		f.console.say("%s\n  %s", heading, line)
	}
	ended, err := f.look()
	for !ended && err == nil {
		if err := f.pause(ctx, c.Drained()); err != nil {
			return err
		}
		ended, err = f.look()
	}
	outcome := f.conclude(ctx, err, present)
	if err := f.finishOthers(ctx, c); err != nil {
		return err
	}
	return outcome
}

// finishOthers stays for the sweeps that were submitted to this process.
func (f *follower) finishOthers(ctx context.Context, c *coordinator.Coordinator) error {
	for said := false; ; said = true {
		if retired, err := f.db.RetireIfIdle(); retired || err != nil {
			return err
		}
		if !said {
			f.console.say("Staying for the other sweeps that were submitted to this run. After Ctrl-C, a run that waits for one takes over.")
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-c.Drained():
		case <-time.After(5 * coordinator.PollInterval):
		}
	}
}

// conclude turns the way that the sweep ended into output and an exit code.
func (f *follower) conclude(ctx context.Context, err error, present func() error) error {
	f.progress.clear()
	s := f.sweep
	switch {
	case errors.Is(err, store.ErrNoSweep):
		return exitError{exitRunsMissing, err}
	case err != nil:
		return f.orInterrupted(ctx, err)
	case s.State == store.Done:
		f.console.say("%s: complete in %v, with %s stored.", s.Name, time.Since(f.progress.start).Round(time.Millisecond), counted(s.Runs, "run"))
		return present()
	case s.State != store.Failed:
		return exitError{exitRunsMissing, fmt.Errorf("%s was %s with %s; the same command takes it up again", s.Name, s.State, missing(s))}
	}
	failures, err := f.db.Failures(s.ID)
	if err == nil && s.Runs > 0 {
		err = present()
	}
	cause := ""
	if len(failures) > 0 {
		cause = fmt.Sprintf(" (%s)", failures[0].Cause)
	}
	return exitError{exitRunsMissing, errors.Join(err,
		fmt.Errorf("%s ended with %s, because %d of its jobs failed%s; the same command tries them again", s.Name, missing(s), s.FailedJobs, cause))}
}

func counted(n int64, noun string) string {
	return humanize.Comma(n) + " " + english.PluralWord(int(n), noun, "")
}

func missing(s store.Sweep) string {
	if runs := s.Planned.Runs - s.Finished.Runs; runs > 0 {
		return counted(runs, "run") + " missing"
	}
	return counted(s.Planned.Exact-s.Finished.Exact, "exact error") + " missing"
}

func (f *follower) orInterrupted(ctx context.Context, err error) error {
	if ctx.Err() == nil || !errors.Is(err, context.Canceled) {
		return err
	}
	ended, _ := f.look() // else what was last seen will do
	switch s := f.sweep; {
	case ended:
		err = fmt.Errorf("interrupted; %s is %s", s.Name, s.State)
	case f.waiting && s.Running():
		err = fmt.Errorf("stopped waiting; %s goes on under its coordinator: see `tdsweep status`, or `tdsweep cancel %s`", s.Name, shellWord(s.Name))
	default:
		err = fmt.Errorf("interrupted with %s stored and %s; the same command resumes", counted(s.Runs, "run"), missing(s))
	}
	return exitError{exitInterrupted, err}
}
