package main

import (
	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

func init() { register(newRemoveCommand) }

func newRemoveCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rm SWEEP...",
		Short: "Delete a sweep and its results, or some of its configurations",
		Long: `Delete a sweep with all its results, and give the space back. If it is running,
it stops. With --where, delete only the configurations that pass the filter, from
a sweep that is not running. This cannot be undone: --dry-run shows what would go,
and "tdsweep export -o backup.db" keeps a copy.`,
		Example: `  tdsweep rm ridge-study
  tdsweep rm ridge-study --where "gamma>1"
  tdsweep rm ridge-study --where superseded=1`,
		Args: cobra.MinimumNArgs(1),
	}
	filters := cmd.Flags().StringArray("where", nil, "delete only the configurations that pass this `FILTER`")
	dryRun := cmd.Flags().Bool("dry-run", false, "say what would be deleted, and delete nothing")
	completeFilter(cmd, "where")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		remove := func(db *store.DB) error {
			sweeps, err := namedSweeps(db, names)
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("where") { // even an empty filter must not mean everything
				return removeMatching(cmd, db, sweeps, *filters, *dryRun)
			}
			for i := 0; i < len(sweeps) && err == nil; i++ {
				if !*dryRun {
					err = db.Remove(sweeps[i].ID)
				}
				if err == nil {
					err = sayLine(cmd.OutOrStdout(), "%s %s and its runs (%d).", removed(*dryRun), sweeps[i].Name, sweeps[i].Runs)
				}
			}
			return err
		}
		if *dryRun {
			return withDatabase(app, remove)
		}
		return changeDatabase(cmd, app, remove)
	}
	return cmd
}

func removed(dryRun bool) string {
	if dryRun {
		return "Would remove"
	}
	return "Removed"
}

func removeMatching(cmd *cobra.Command, db *store.DB, sweeps []store.Sweep, filters []string, dryRun bool) error {
	if len(sweeps) > 1 {
		return usererr.Errorf("", 0, "--where takes one sweep; put a filter with spaces in quotes")
	}
	s := sweeps[0]
	ids, err := rank.Matching(cmd.Context(), db, s.Name, filters)
	if err != nil {
		return err
	}
	if len(ids) == 0 {
		return usererr.Errorf("", 0, "no configuration of %s passes the filter, so nothing was removed", s.Name)
	}
	runs, err := db.CountRuns(ids)
	if err == nil && !dryRun {
		err = db.RemoveConfigs(s, ids)
	}
	if err != nil {
		return err
	}
	return sayLine(cmd.OutOrStdout(), "%s %s of the %s configurations of %s, and their runs (%s).",
		removed(dryRun), humanize.Comma(int64(len(ids))), humanize.Comma(s.Configs), s.Name, humanize.Comma(runs))
}
