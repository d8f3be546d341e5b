package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"

	"github.com/spf13/cobra"

	"tdsweep/coordinator"
)

func init() { register(newCoordinatorCommand) }

func newCoordinatorCommand(app *app) *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:   "coordinator",
		Short: "Serve the database's sweeps until stopped",
		Long: `Serve every unfinished sweep in the database, and those that "tdsweep run"
submits later, until stopped. With --listen or --nats, workers on other machines
can join, and the line that adds one is printed.`,
		Example: `  tdsweep coordinator --listen :7422
  tdsweep coordinator --nats nats://nats.example:4222 --creds lab.creds --threads 0`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) (err error) {
			s, err := flags.check(cmd, slog.LevelInfo)
			if err != nil {
				return err
			}
			if !s.CanCompute() {
				return errNothingComputes
			}
			db, err := openToWrite(cmd, app, true)
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, db.Close()) }()
			return s.service(db).Serve(cmd.Context(), db, func(ctx context.Context, c *coordinator.Coordinator) error {
				s.console.log.Info("coordinating", "db", db.Path(), "threads", s.threads)
				if s.HasFleet() {
					heading, line := joinLine(c, db, cmd.OutOrStdout())
					s.console.say("%s", heading)
					_, _ = fmt.Fprintln(cmd.OutOrStdout(), line)
				}
				<-ctx.Done()
				return nil
			})
		},
	}
	flags.addTo(cmd)
	return cmd
}
