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
)

func init() { register(newRunCommand) }

func newRunCommand(app *app) *cobra.Command {
	var flags serveFlags
	var dryRun, detach bool
	cmd := &cobra.Command{
		Use:   "run SPEC [KEY=VALUES ...]",
		Short: "Run a sweep to its end, and print the best configurations",
		Long: `Run a sweep to its end, and print the best configurations. Only the runs that are
not stored yet are computed, so the same command resumes, adds seeds or widens
an axis. KEY=VALUES replaces an axis or a setting of the spec.

Alone, it uses every core and opens no port. With --listen or --nats, workers on
other machines can join. If a coordinator already serves the database, the sweep
is submitted to it.`,
		Example: `  tdsweep run quickstart.yaml
  tdsweep run quickstart.yaml seeds=100 gamma=0.01,0.1 --dry-run
  tdsweep run big.yaml --listen :7422`,
		Args: cobra.MinimumNArgs(1),
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show the plan, with its time and disk space, and store nothing")
	cmd.Flags().BoolVar(&detach, "detach", false, "submit to the live coordinator, and do not wait")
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
		prepared, err := prepare(ctx, s.console, args[0], args[1:])
		if err != nil {
			return err
		}
		if dryRun {
			preview, err := prepared.Preview(ctx, app.db)
			if err != nil {
				return err
			}
			return preview.Write(cmd.OutOrStdout(), max(s.threads, 1))
		}
		db, err := openToRun(app.db, detach, s)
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
		s.Coordinator.Solved = plan.NewCatalog(db, prepared).Solved
		return s.follow(ctx, db, submission.SweepID, func() error { return printBest(cmd, app, db, submission, *format) })
	}
	return cmd
}

func prepare(ctx context.Context, c *console, path string, overrides []string) (*plan.Prepared, error) {
	spec, err := sweep.Load(path, overrides)
	if err != nil {
		return nil, err
	}
	prepared, err := plan.Prepare(ctx, spec)
	if err != nil {
		return nil, err
	}
	for _, note := range prepared.Notes {
		c.say("note: %s", note)
	}
	return prepared, nil
}

// openToRun stores nothing if the sweep needs a coordinator that is not there.
func openToRun(path string, detach bool, s host) (*store.DB, error) {
	if !detach && s.CanCompute() {
		return store.Create(path)
	}
	absent := errNothingComputes
	if detach {
		absent = fmt.Errorf("--detach needs a coordinator, and none serves %s: start `tdsweep coordinator`, or leave out --detach", path)
	}
	db, err := store.Open(path)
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
