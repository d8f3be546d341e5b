package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/spf13/cobra"

	"tdsweep/coordinator"
	"tdsweep/coordinator/service"
	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/worker"
)

// runPlan runs a submitted sweep to its end, as `run` does with no flags.
func runPlan(cmd *cobra.Command, _ *app, db *store.DB, submission *plan.Submission) error {
	s := newHost(node{threads: worker.DefaultThreads(), console: newConsole(cmd.ErrOrStderr(), false, slog.LevelWarn)})
	s.console.say("%s", submission)
	return s.follow(cmd.Context(), db, submission, func() error { return nil })
}

// A narrator tells the user how a followed submission is going.
type narrator struct {
	host
	*progress
	db      *store.DB
	present func() error // shows the results

	waiting, leading, suspended bool // as last said
}

func (s host) follow(ctx context.Context, db *store.DB, submission *plan.Submission, present func() error) error {
	n := &narrator{host: s, progress: newProgress(s.console), db: db, present: present}
	defer n.clear()
	return s.service(db).Follow(ctx, db, submission, n)
}

func (n *narrator) Waiting(on *store.Coordinator) {
	switch {
	case n.leading:
		n.console.say("A coordinator with a fleet has taken over (process %d): waiting on it.", on.PID)
	case !n.waiting:
		n.console.say("Submitted to the coordinator that serves this database (process %d).", on.PID)
		if n.HasFleet() {
			n.console.say("Its workers do the computing: --listen and --nats apply only if this run takes over from it.")
		}
	}
	if on.Suspended() && !n.suspended {
		n.console.say("%s", suspension(on))
	}
	n.waiting, n.leading, n.suspended = true, false, on.Suspended()
}

func suspension(c *store.Coordinator) string {
	return fmt.Sprintf("The coordinator, process %d on %s, is suspended (Ctrl-Z?), so nothing advances. Continue it with `fg` or `kill -CONT %[1]d`, "+
		"or end it with `kill -KILL %[1]d`: its results are kept, and a waiting run takes over.", c.PID, c.Host)
}

func (n *narrator) Leading(c *coordinator.Coordinator) {
	if n.waiting {
		n.console.say("The coordinator has exited: taking over.")
	}
	n.waiting, n.leading = false, true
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

// Ended turns the way that the submission ended into output and an exit code.
func (n *narrator) Ended(o service.Outcome, err error) error {
	n.clear()
	s := o.Sweep
	switch {
	case errors.Is(err, store.ErrNoSweep):
		return exitError{exitRunsMissing, err}
	case errors.Is(err, context.Canceled):
		return exitError{exitInterrupted, n.interruption(s)}
	case err != nil:
		return err
	case o.Complete:
		n.console.say("%s: complete in %v, with %s stored.", s.Name, time.Since(n.start).Round(time.Millisecond), table.Count(s.Runs, "run"))
		return n.present()
	case o.Replaced:
		return exitError{exitRunsMissing, fmt.Errorf("%s was cancelled or changed by another command, with %s of what this one asked for; "+
			"the same command takes it up again", s.Name, missing(o.Missing))}
	case s.State != store.Failed:
		return exitError{exitRunsMissing, fmt.Errorf("%s was %s with %s; the same command takes it up again", s.Name, s.State, missing(o.Missing))}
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
		fmt.Errorf("%s ended with %s, because %d of its jobs failed%s; the same command tries them again", s.Name, missing(o.Missing), s.FailedJobs, cause))}
}

func (n *narrator) interruption(s store.Sweep) error {
	switch {
	case s.State != store.Active && s.State != store.Paused:
		return fmt.Errorf("interrupted; %s is %s", s.Name, s.State)
	case n.waiting && s.Running():
		return fmt.Errorf("stopped waiting; %s goes on under its coordinator: see `tdsweep status`, or `tdsweep cancel %s`", s.Name, table.ShellWord(s.Name))
	}
	left := store.Work{Runs: s.RunsLeft(), Exact: s.Planned.Exact - s.Finished.Exact}
	return fmt.Errorf("interrupted with %s stored and %s; the same command resumes", table.Count(s.Runs, "run"), missing(left))
}

func missing(w store.Work) string {
	if w.Runs == 0 && w.Exact > 0 {
		return table.Count(w.Exact, "exact error") + " missing"
	}
	return table.Count(w.Runs, "run") + " missing"
}
