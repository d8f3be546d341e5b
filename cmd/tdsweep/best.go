package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/rank"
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
		Short: "Rank a sweep's configurations or methods, and say whether the winner's lead is real",
		Long: `Best ranks configurations by their mean error over seeds, within each problem,
beta, sampling, skip, theta0 and number of steps. It marks those that cannot be
told from the winner, and warns when the winner lies on the edge of the grid.

--by compares methods instead: each value of an axis at its own best setting.
--over scores each seed by its mean over the values of t, or over the problems.

The least of many noisy means is too low. --confirm runs the leaders again on
seeds that had no part in the choice, and reports that figure.`,
		Example: `  tdsweep best
  tdsweep best --metric msve --where beta=0.99
  tdsweep best --by algorithm --over steps,problem --relative --format latex
  tdsweep best --confirm 200
  tdsweep best --top 0 --format csv`,
		Args: cobra.MaximumNArgs(1),
	}
	selection, format, flags := selectionFlags(cmd), formatFlag(cmd), cmd.Flags()
	flags.StringArrayVar(&selection.by, "by", nil, "give a row to each value of these `AXES`, such as algorithm or label,k, tuned over the others")
	flags.IntVar(&top, "top", 10, "show the `N` best of each ranking, or all if 0, as --by does")
	flags.IntVar(&confirm, "confirm", 0, "run those shown again on `N` fresh seeds")
	completeAxes(cmd, "by", nil)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if top < 0 {
			return usererr.Errorf("", 0, "--top is a number of configurations, or 0 for all, not %d", top)
		}
		if flags.Changed("confirm") && confirm < 2 {
			return usererr.Errorf("", 0, "--confirm needs 2 seeds or more to give an interval, not %d", confirm)
		}
		show := selection.using(cmd, args, func(source *rank.Source) error {
			limits := rank.Limits{Top: top, Brief: format.ForPeople() && !flags.Changed("top")}
			if len(source.By) > 0 && !flags.Changed("top") {
				limits.Top = 0
			}
			if limits.Brief && *format != table.Text { // a paper's table is at one t
				limits.MainOnly = true
			}
			ranking, err := source.Rank(cmd.Context(), limits)
			if err != nil {
				return err
			}
			if confirm > 0 {
				if err := confirmLeaders(cmd, app, ranking, confirm); err != nil {
					return err
				}
			}
			words := report.Of(ranking)
			words.Flags = databaseFlag(cmd, app)
			return words.Write(cmd.OutOrStdout(), *format)
		})
		if confirm > 0 {
			return changeDatabase(cmd, app, show)
		}
		return withDatabase(app, show)
	}
	return cmd
}

func confirmLeaders(cmd *cobra.Command, app *app, ranking *rank.Ranking, seeds int) error {
	leaders := ranking.Leaders()
	switch {
	case !ranking.Metric.IsSampled():
		return usererr.Errorf("", 0, "%s has no sampling noise, so there is nothing to confirm", ranking.Metric.Name)
	case len(leaders) == 0:
		return errors.New("every configuration diverged, so there is nothing to confirm; try smaller step sizes")
	}
	submission, err := plan.Confirm(cmd.Context(), ranking.DB, ranking.Sweep.ID, leaders, seeds, version)
	if err != nil {
		return err
	}
	if err := runPlan(cmd, app, ranking.DB, submission); err != nil {
		return err
	}
	return ranking.Confirm(cmd.Context(), submission.ConfigIDs, submission.Seeds)
}

// printBest closes a run with its leaders and the commands to try next.
func printBest(cmd *cobra.Command, app *app, db *store.DB, ran *plan.Submission, format table.Format) error {
	// An earlier spec may have gone to a larger t, whose ranking would hold none of these runs.
	source, err := rank.Select(cmd.Context(), db, rank.Request{Sweep: ran.Name, Where: []string{fmt.Sprint("steps<=", ran.Steps)}})
	if err != nil {
		return err
	}
	words, err := report.AfterRun(cmd.Context(), source, format)
	if nothing, ok := errors.AsType[rank.NothingError](err); ok {
		cmd.PrintErrln(table.Printable(nothing.Error()))
		return nil
	} else if err != nil {
		return err
	}
	words.Flags = databaseFlag(cmd, app)
	if err := words.Write(cmd.OutOrStdout(), format); err != nil {
		return err
	}
	var next strings.Builder
	if words.Omitted > 0 {
		fmt.Fprintf(&next, "\nRankings not shown: %d.", words.Omitted)
	}
	by := ""
	if len(source.By) > 0 {
		by = " --by " + table.ShellWord(strings.Join(rank.Names(source.By), ","))
	}
	fmt.Fprintf(&next, "\nNext: `tdsweep best%s%s` ranks and compares them, and `tdsweep plot%[1]s` draws the results.\n", words.Flags, by)
	w := cmd.OutOrStdout()
	if format != table.Text {
		w = cmd.ErrOrStderr()
	}
	_, err = fmt.Fprint(w, next.String())
	return err
}

// databaseFlag is what another command needs to find this one's database.
func databaseFlag(cmd *cobra.Command, app *app) string {
	if !cmd.Flags().Changed("db") {
		return ""
	}
	return " --db " + table.ShellWord(app.db)
}
