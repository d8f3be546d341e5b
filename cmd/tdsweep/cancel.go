package main

import (
	"github.com/spf13/cobra"

	"tdsweep/pkg/store"
)

func init() { register(newCancelCommand) }

func newCancelCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cancel [SWEEP...]",
		Short: "End a sweep, and keep its results",
		Long: `End a sweep, and stop its running jobs. Its results stay, and running its spec
again computes the rest. The name may be left out if one sweep is active or paused.`,
		Example: `  tdsweep cancel ridge-study
  tdsweep cancel --all`,
	}
	return changeSweeps(cmd, app, []store.State{store.Active, store.Paused}, func(db *store.DB, s store.Sweep) error {
		if err := db.Cancel(s.ID); err != nil {
			return err
		}
		return sayLine(cmd.OutOrStdout(), "Cancelled %s. Its results stay until `tdsweep rm`.", s.Name)
	})
}
