package main

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/table"
	"tdsweep/pkg/theory"
)

func init() { register(newInspectCommand) }

func newInspectCommand(*app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "inspect SPEC [KEY=V1,V2 …]",
		Short: "Solve a spec's problems exactly, and run nothing",
		Long: `Print a row for each problem and beta (discount): its size, the rank and
condition number of B = E[φφᵀ], the constants of the bounds, gamma_max (the step
size that they assume at lambda = 0) and the mixing time.

JSON adds the vectors rho (state weights), values and theta_star (from
theta0 = 0), and state_names where the states are not 0, 1, 2, ….`,
		Example: `  tdsweep inspect quickstart.yaml
  tdsweep inspect quickstart.yaml beta=0.5,0.999 --format json`,
		Args: cobra.MinimumNArgs(1),
	}
	format := formatFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		spec, err := sweep.Load(args[0], args[1:])
		if err != nil {
			return err
		}
		problems, err := problem.LoadAll(spec.Problems)
		if err != nil {
			return err
		}
		var rows [][]any
		for i, p := range problems {
			analysis, err := mrp.Analyse(p.Process)
			if err != nil {
				return spec.Problems[i].Errorf("%s: %v", p.Name, err)
			}
			notes := p.Notes
			var mixingTime any
			if steps, err := analysis.MixingTime(); err == nil {
				mixingTime = steps
			} else {
				notes = append(notes, fmt.Sprintf("no mixing time: %v", err))
			}
			for _, beta := range spec.Betas() {
				if err := cmd.Context().Err(); err != nil {
					return err
				}
				f, err := analysis.At(beta)
				if err != nil {
					return spec.BetaErrorf(beta, "%s: %v", p.Name, err)
				}
				notes = append(notes, f.Notes()...)
				rows = append(rows, inspectedRow(p, f, mixingTime))
			}
			printProblemNotes(cmd.ErrOrStderr(), p.Name, notes)
		}
		return printInspected(cmd.OutOrStdout(), *format, rows)
	}
	return cmd
}

// The columns from rho on are for JSON alone.
var inspectedColumns = []string{"problem", "beta", "states", "dim", "rank", "condition", "mu", "mu_b", "phi_max", "r_max", "gamma_max", "mixing_time",
	"rho", "values", "theta_star", "state_names", "problem_id"}

func inspectedRow(p *problem.Problem, f *mrp.FixedPoint, mixingTime any) []any {
	return []any{p.Name, f.Beta, p.Process.States, p.Process.Features.Dim, f.Rank, f.Condition, f.Mu, f.MuB, f.PhiMax, f.RMax,
		theory.GammaMax(f.Analysis, f.Beta, 0), mixingTime,
		p.Process.Rho, nullIfEmpty(f.Values), f.ThetaStar(0), nullIfEmpty(p.Process.Names), p.ID}
}

func nullIfEmpty[T any](vector []T) any {
	if len(vector) == 0 {
		return nil
	}
	return vector
}

func printInspected(w io.Writer, format table.Format, rows [][]any) error {
	columns := inspectedColumns
	if format != table.JSON && format != table.JSONLines {
		columns = columns[:slices.Index(columns, "rho")]
	}
	out := table.NewWriter(w, format, columns)
	for _, row := range rows {
		if err := out.Row(row[:len(columns)]...); err != nil {
			return errors.Join(err, out.Close())
		}
	}
	return out.Close()
}

// printProblemNotes prints each note once.
func printProblemNotes(w io.Writer, name string, notes []string) {
	for i, note := range notes {
		if slices.Index(notes, note) == i {
			_, _ = fmt.Fprintln(w, table.Printable(name+": "+note))
		}
	}
}
