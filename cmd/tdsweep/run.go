package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"

	"github.com/spf13/cobra"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

func init() { register(newRunCommand) }

func newRunCommand(app *app) *cobra.Command {
	var flags serveFlags
	var dryRun, detach, resume bool
	cmd := &cobra.Command{
		Use:   "run SPEC [KEY=VALUES ...]",
		Short: "Run a sweep to its end, and print the best configurations",
		Long: `Run a sweep to its end, and print the best configurations. Only the runs that are
not stored yet are computed, so the same command resumes, adds seeds or widens
an axis. KEY=VALUES replaces an axis or a setting of the spec. A SPEC of - is
read from standard input. With --resume, SPEC is the name of a sweep: its spec
and problems come from the database, and no file is needed.

Alone, it uses every core and opens no port. With --listen or --nats, workers on
other machines can join. If a coordinator already serves the database, the sweep
is submitted to it.`,
		Example: `  tdsweep run quickstart.yaml
  tdsweep run quickstart.yaml seeds=100 gamma=0.01,0.1 --dry-run
  tdsweep run big.yaml --listen :7422
  tdsweep run --resume big`,
		Args: cobra.MinimumNArgs(1),
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show the plan, with its time and disk space, and store nothing")
	cmd.Flags().BoolVar(&detach, "detach", false, "submit to the live coordinator, and do not wait")
	cmd.Flags().BoolVar(&resume, "resume", false, "take SPEC as the name of a stored sweep, and run its latest spec")
	format := formatFlag(cmd)
	flags.addTo(cmd)
	cmd.MarkFlagsMutuallyExclusive("detach", "listen")
	cmd.MarkFlagsMutuallyExclusive("detach", "nats")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		ctx, level := cmd.Context(), slog.LevelWarn
		if flags.listen != "" || flags.nats.URL != "" || flags.metrics != "" {
			level = slog.LevelInfo
		}
		s, err := flags.check(cmd, level)
		if err != nil {
			return err
		}
		cmd.SetErr(notes{s.console})
		prepared, err := prepare(ctx, app, resume, args[0], args[1:])
		if err != nil {
			return err
		}
		for _, note := range prepared.Notes {
			s.console.say("note: %s", note)
		}
		if dryRun {
			preview, err := prepared.Preview(ctx, app.db)
			if err != nil {
				return err
			}
			if *format == table.JSON {
				return preview.WriteJSON(cmd.OutOrStdout(), max(s.threads, 1))
			}
			return preview.Write(cmd.OutOrStdout(), max(s.threads, 1))
		}
		db, err := openToRun(cmd, app, detach, s)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, db.Close()) }()
		submission, err := prepared.Submit(ctx, db, version)
		if err != nil {
			return err
		}
		for _, note := range submission.Notes {
			s.console.say("note: %s", note)
		}
		s.console.say("%s", submission)
		if detach {
			return confirmDetached(s.console, db, submission.SweepID)
		}
		s.Coordinator.Solved = prepared.Analyses()
		return s.follow(ctx, db, submission, func() error { return printBest(cmd, app, db, submission, *format) })
	}
	return cmd
}

func prepare(ctx context.Context, app *app, stored bool, name string, overrides []string) (prepared *plan.Prepared, err error) {
	if stored && len(overrides) > 0 {
		return nil, usererr.Errorf("", 0, "--resume runs the spec as it is stored; to change it, use `tdsweep spec %s | tdsweep run - KEY=VALUES`", table.ShellWord(name))
	}
	if stored {
		err = withDatabase(app, func(db *store.DB) error {
			named, err := namedSweeps(db, []string{name})
			if err == nil {
				prepared, err = plan.Restore(ctx, db, named[0])
			}
			return err
		})
		return prepared, err
	}
	spec, err := sweep.Load(name, overrides)
	if err != nil {
		return nil, err
	}
	return plan.Prepare(ctx, spec)
}

// openToRun stores nothing if the sweep needs a coordinator that is not there.
func openToRun(cmd *cobra.Command, app *app, detach bool, s host) (*store.DB, error) {
	if !detach && s.CanCompute() {
		return openToWrite(cmd, app, true)
	}
	absent := errNothingComputes
	if detach {
		absent = fmt.Errorf("--detach needs a coordinator, and none serves %s: start `tdsweep coordinator`, or leave out --detach", app.db)
	}
	db, err := openToWrite(cmd, app, false)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, absent
	}
	if err != nil {
		return nil, err
	}
	live, err := db.Coordinator()
	if err == nil && live == nil {
		err = absent
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func confirmDetached(c *console, db *store.DB, sweepID int64) error {
	s, err := db.SweepByID(sweepID)
	switch {
	case err != nil:
		return err
	case s.Running():
		c.say("Submitted. Follow it with `tdsweep status`.")
	case s.State == store.Active:
		return errors.New("the coordinator stopped just as the sweep was submitted: start `tdsweep coordinator`, or run again without --detach")
	}
	return nil
}
