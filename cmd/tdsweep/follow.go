package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"tdsweep/coordinator"
	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
	"tdsweep/worker"
)

// runPlan runs a submitted sweep to its end, as `run` does with no flags.
func runPlan(cmd *cobra.Command, _ *app, db *store.DB, submission *plan.Submission) error {
	s := newHost(node{threads: worker.DefaultThreads(), console: newConsole(cmd.ErrOrStderr(), false, slog.LevelWarn)})
	s.console.say("%s", submission)
	return s.follow(cmd.Context(), db, submission.SweepID, func() error { return nil })
}

// A narrator tells the user how a followed sweep is going.
type narrator struct {
	host
	*progress
	db      *store.DB
	present func() error // shows the results
	waiting bool         // on another process
}

func (s host) follow(ctx context.Context, db *store.DB, sweepID int64, present func() error) error {
	n := &narrator{host: s, progress: newProgress(s.console), db: db, present: present}
	defer n.clear()
	return s.service(db).Follow(ctx, db, sweepID, n)
}

func (n *narrator) Waiting(on *store.Coordinator) {
	if !n.waiting {
		n.waiting = true
		n.console.say("Submitted to the coordinator that serves this database (process %d).", on.PID)
		if n.HasFleet() {
			n.console.say("Its workers do the computing: --listen and --nats apply only if this run takes over from it.")
		}
	}
}

func (n *narrator) Leading(c *coordinator.Coordinator) {
	if n.waiting {
		n.waiting = false
		n.console.say("The coordinator has exited: taking over.")
	}
	if n.HasFleet() {
		shownOn := n.console.out
		if n.console.json {
			shownOn = nil
		}
		heading, line := joinLine(c, n.db, shownOn)
		n.console.say("%s\n  %s", heading, line)
	}
}

func (n *narrator) Staying() {
	n.console.say("Staying for the other sweeps that were submitted to this run. After Ctrl-C, a run that waits for one takes over.")
}

// Ended turns the way that the sweep ended into output and an exit code.
func (n *narrator) Ended(s store.Sweep, err error) error {
	n.clear()
	switch {
	case errors.Is(err, store.ErrNoSweep):
		return exitError{exitRunsMissing, err}
	case errors.Is(err, context.Canceled):
		return exitError{exitInterrupted, n.interruption(s)}
	case err != nil:
		return err
	case s.State == store.Done:
		n.console.say("%s: complete in %v, with %s stored.", s.Name, time.Since(n.start).Round(time.Millisecond), counted(s.Runs, "run"))
		return n.present()
	case s.State != store.Failed:
		return exitError{exitRunsMissing, fmt.Errorf("%s was %s with %s; the same command takes it up again", s.Name, s.State, missing(s))}
	}
	failures, err := n.db.Failures(s.ID)
	if err == nil && s.Runs > 0 {
		err = n.present()
	}
	cause := ""
	if len(failures) > 0 {
		cause = fmt.Sprintf(" (%s)", failures[0].Cause)
	}
	return exitError{exitRunsMissing, errors.Join(err,
		fmt.Errorf("%s ended with %s, because %d of its jobs failed%s; the same command tries them again", s.Name, missing(s), s.FailedJobs, cause))}
}

func (n *narrator) interruption(s store.Sweep) error {
	switch {
	case s.State != store.Active && s.State != store.Paused:
		return fmt.Errorf("interrupted; %s is %s", s.Name, s.State)
	case n.waiting && s.Running():
		return fmt.Errorf("stopped waiting; %s goes on under its coordinator: see `tdsweep status`, or `tdsweep cancel %s`", s.Name, shellWord(s.Name))
	}
	return fmt.Errorf("interrupted with %s stored and %s; the same command resumes", counted(s.Runs, "run"), missing(s))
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
