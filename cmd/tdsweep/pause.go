package main

import (
	"github.com/spf13/cobra"

	"tdsweep/pkg/store"
)

func init() { register(newPauseCommand) }

func newPauseCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pause [SWEEP...]",
		Short: "Stop starting a sweep's jobs",
		Long: `Stop starting a sweep's jobs. Those already running finish and are stored, and
the workers turn to other sweeps. The name may be left out if one sweep is active.`,
		Example: `  tdsweep pause ridge-study
  tdsweep pause --all`,
	}
	return changeSweeps(cmd, app, []store.State{store.Active}, func(db *store.DB, s store.Sweep) error {
		if err := db.Pause(s.ID); err != nil {
			return err
		}
		return sayLine(cmd.OutOrStdout(), "Paused %s. `tdsweep resume` continues it.", s.Name)
	})
}
