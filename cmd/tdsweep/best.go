package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

func init() { register(newBestCommand) }

func newBestCommand(app *app) *cobra.Command {
	var top, confirm int
	cmd := &cobra.Command{
		Use:   "best [SWEEP]",
		Short: "Rank a sweep's configurations, and say whether the winner's lead is real",
		Long: `Best ranks configurations by their mean error over seeds, within each problem,
beta, sampling, skip, theta0 and number of steps. It marks those that cannot be
told from the winner, and warns when the winner lies on the edge of the grid.

The least of many noisy means is too low. --confirm runs the leaders again on
seeds that had no part in the choice, and reports that figure.`,
		Example: `  tdsweep best
  tdsweep best --metric msve --where beta=0.99
  tdsweep best --confirm 200
  tdsweep best --top 0 --format csv`,
		Args: cobra.MaximumNArgs(1),
	}
	selection, format := selectionFlags(cmd), formatFlag(cmd)
	cmd.Flags().IntVar(&top, "top", 10, "show the `N` best of each ranking, or all if 0")
	cmd.Flags().IntVar(&confirm, "confirm", 0, "run those shown again on `N` fresh seeds")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if top < 0 {
			return usererr.Errorf("", 0, "--top is a number of configurations, or 0 for all, not %d", top)
		}
		if cmd.Flags().Changed("confirm") && confirm < 2 {
			return usererr.Errorf("", 0, "--confirm needs 2 seeds or more to give an interval, not %d", confirm)
		}
		return selection.read(cmd, app, args, func(source *report.Source) error {
			ranking, err := report.Rank(cmd.Context(), source, top)
			if err != nil {
				return err
			}
			if *format == table.Text && !cmd.Flags().Changed("top") {
				ranking.Brief()
			}
			if err := ranking.Compare(cmd.Context(), source.DB, 0); err != nil {
				return err
			}
			if confirm > 0 {
				if err := confirmLeaders(cmd, app, source.DB, ranking, confirm); err != nil {
					return err
				}
			}
			return ranking.Write(cmd.OutOrStdout(), *format)
		})
	}
	return cmd
}

func confirmLeaders(cmd *cobra.Command, app *app, db *store.DB, ranking *report.Ranking, seeds int) error {
	leaders := ranking.Leaders()
	switch {
	case !ranking.Metric.Sampled():
		return usererr.Errorf("", 0, "%s has no sampling noise, so there is nothing to confirm", ranking.Metric.Name())
	case len(leaders) == 0:
		return errors.New("every configuration diverged, so there is nothing to confirm; try smaller step sizes")
	}
	submission, err := plan.Confirm(cmd.Context(), db, ranking.Sweep.ID, leaders, seeds, version)
	if err != nil {
		return err
	}
	if err := runPlan(cmd, app, db, submission); err != nil {
		return err
	}
	return ranking.Confirm(cmd.Context(), db, submission.ConfigIDs, submission.Seeds)
}

// printBest closes a run with its leaders and the commands to try next. It reads no runs.
func printBest(cmd *cobra.Command, app *app, db *store.DB, ran *plan.Submission, format table.Format) error {
	// An earlier spec may have gone to a larger t, whose ranking would hold none of these runs.
	source, err := report.Select(cmd.Context(), db, ran.Name, "", []string{fmt.Sprint("steps<=", ran.Steps)})
	if err != nil {
		return err
	}
	ranking, dropped, err := report.Closing(cmd.Context(), source, format)
	if nothing, ok := errors.AsType[report.NothingError](err); ok {
		cmd.PrintErrln(table.Printable(nothing.Error()))
		return nil
	} else if err != nil {
		return err
	}
	if err := ranking.Write(cmd.OutOrStdout(), format); err != nil {
		return err
	}
	var next strings.Builder
	if dropped > 0 {
		fmt.Fprintf(&next, "\nRankings not shown: %d.", dropped)
	}
	database := ""
	if cmd.Flags().Changed("db") {
		database = " --db " + shellWord(app.db)
	}
	fmt.Fprintf(&next, "\nNext: `tdsweep best%s` says whether the lead is real, and `tdsweep plot%[1]s` draws the results.\n", database)
	w := cmd.OutOrStdout()
	if format != table.Text {
		w = cmd.ErrOrStderr()
	}
	_, err = fmt.Fprint(w, next.String())
	return err
}

// shellWord quotes text, if it needs that, for a POSIX shell.
func shellWord(text string) string {
	if strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789_-+=.,:/@") == "" {
		return text
	}
	return "'" + strings.ReplaceAll(table.Printable(text), "'", `'\''`) + "'"
}
