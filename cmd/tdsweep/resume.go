package main

import (
	"github.com/spf13/cobra"

	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
)

func init() { register(newResumeCommand) }

func newResumeCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "resume [SWEEP...]",
		Short: "Continue a paused sweep",
		Long: `Hand a sweep back to the running coordinator. The name may be left out if one
sweep is paused. By name, this also takes up a sweep that is stopped or cancelled,
and retries one that failed.`,
		Example: `  tdsweep resume ridge-study
  tdsweep resume --all`,
	}
	return changeSweeps(cmd, app, []store.State{store.Paused}, func(db *store.DB, s store.Sweep) error {
		if err := db.Resume(s.ID); err != nil {
			return err
		}
		live, err := db.Coordinator()
		switch {
		case err != nil:
			return err
		case live == nil:
			return sayLine(cmd.OutOrStdout(), "Resumed %s, but no coordinator is running: compute it with `tdsweep run --resume %s`, or start `tdsweep coordinator`.", s.Name, table.ShellWord(s.Name))
		}
		return sayLine(cmd.OutOrStdout(), "Resumed %s.", s.Name)
	})
}
