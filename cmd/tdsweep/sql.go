package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"tdsweep/pkg/input"
	"tdsweep/pkg/sqlconsole"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
)

func init() { register(newSQLCommand) }

func newSQLCommand(app *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sql QUERY",
		Short: "Query the results with read-only SQL",
		Long: `Run SQLite queries over the two views, also while a sweep is running:

  results  a row for each run: a configuration and a seed
  summary  a row for each configuration, with the theory beside the measurements

Besides SQLite's own functions there are sqrt, ln, log10, pow, median, percentile,
stderr, interval_low and interval_high.
With - or no QUERY, the SQL is read from stdin.`,
		Example: `  tdsweep sql "SELECT gamma, lambda, k_rule, steps, mse FROM summary ORDER BY mse LIMIT 5"
  tdsweep sql --format csv "SELECT gamma, median(sq_error) FROM results GROUP BY gamma"
  tdsweep sql "SELECT name FROM pragma_table_info('summary')"`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 || len(args) == 0 && term.IsTerminal(int(os.Stdin.Fd())) {
				return errors.New(`give one query, in quotes: tdsweep sql "SELECT * FROM summary LIMIT 5"`)
			}
			return nil
		},
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	format := formatFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		query, err := readQuery(cmd, append(args, "-")[0])
		if err != nil {
			return err
		}
		return withDatabase(app, func(db *store.DB) error { return printQuery(cmd.Context(), db, query, cmd.OutOrStdout(), *format) })
	}
	return cmd
}

func readQuery(cmd *cobra.Command, argument string) (string, error) {
	if argument != "-" {
		return argument, nil
	}
	text, err := io.ReadAll(input.Text(cmd.InOrStdin()))
	return strings.TrimSpace(string(text)), err
}

// printQuery prints a table for each statement. One that fails midway is left open, so that it cannot pass for whole.
func printQuery(ctx context.Context, db *store.DB, query string, out io.Writer, format table.Format) error {
	var w table.Writer
	err := sqlconsole.Query(ctx, db, query, func(rows *store.Rows) error {
		if w != nil {
			if err := w.Close(); err != nil {
				return err
			}
			if format.ForPeople() || format == table.CSV {
				if _, err := fmt.Fprintln(out); err != nil {
					return err
				}
			}
		}
		w = table.NewWriter(out, format, rows.Columns)
		_, err := table.Copy(w, rows)
		return err
	})
	if err != nil {
		return err
	}
	return w.Close()
}
