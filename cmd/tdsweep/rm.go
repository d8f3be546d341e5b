package main

import (
	"github.com/spf13/cobra"

	"tdsweep/pkg/store"
)

func init() { register(newRemoveCommand) }

func newRemoveCommand(app *app) *cobra.Command {
	return &cobra.Command{
		Use:   "rm SWEEP...",
		Short: "Delete a sweep and its results",
		Long: `Delete a sweep with all its results, and give the space back. If it is running,
it stops. This cannot be undone: "tdsweep export -o backup.db" keeps a copy.`,
		Example: `  tdsweep rm ridge-study`,
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, names []string) error {
			return changeDatabase(cmd, app, func(db *store.DB) error {
				sweeps, err := namedSweeps(db, names)
				if err != nil {
					return err
				}
				for _, s := range sweeps {
					if err := db.Remove(s.ID); err != nil {
						return err
					}
					if err := sayLine(cmd.OutOrStdout(), "Removed %s and its runs (%d).", s.Name, s.Runs); err != nil {
						return err
					}
				}
				return nil
			})
		},
	}
}
