package main

import (
	"context"
	"encoding/json"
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
condition number of B = E[φφᵀ], the constants of the bounds, the mixing time,
and two step sizes of on-policy TD(0) at lambda = 0: gamma_max, which the bounds
assume, and gamma_stable, past which the expected error grows without bound.

JSON adds the vectors rho (state weights), values and theta_star (of TD(0), from
theta0 = 0), state_names where the states are not 0, 1, 2, …, and the problem's
swept parameters. Off policy, rho is the behavior's and values are the policy's.`,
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
		for _, p := range problems {
			more, notes, err := inspectProblem(cmd.Context(), spec, p)
			if err != nil {
				return err
			}
			rows = append(rows, more...)
			printProblemNotes(cmd.ErrOrStderr(), p.Name, notes)
		}
		return printInspected(cmd.OutOrStdout(), *format, rows)
	}
	return cmd
}

// The columns from rho on are for JSON alone.
var inspectedColumns = []string{"problem", "beta", "states", "dim", "rank", "condition", "mu", "mu_b", "phi_max", "r_max", "gamma_max", "mixing_time", "gamma_stable",
	"rho", "values", "theta_star", "state_names", "problem_id", "parameters"}

// inspectedStability is the most multiply-adds to spend on one gamma_stable: a second or two.
const inspectedStability = 4e10

// inspectProblem returns a row for each beta.
func inspectProblem(ctx context.Context, spec *sweep.Spec, p *problem.Problem) (rows [][]any, notes []string, err error) {
	a, err := mrp.Analyse(p.Process)
	if err != nil {
		return nil, nil, spec.Problems[p.Entry].Errorf("%s: %v", p.Name, err)
	}
	notes = slices.Clone(p.Notes)
	var mixingTime any
	if steps, err := a.MixingTime(); err == nil {
		mixingTime = steps
	} else {
		notes = append(notes, fmt.Sprintf("no mixing time: %v", err))
	}
	predictor := theory.NewPredictor(a)
	for _, beta := range spec.Betas() {
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		f, err := a.At(beta)
		var gammaMax, gammaStable any
		switch cost := theory.StabilityCost(a); {
		case err != nil:
		case p.Process.OffPolicy():
			notes = append(notes, "no gamma_max or gamma_stable: the theory does not cover off-policy problems")
		case cost > inspectedStability:
			gammaMax = theory.GammaMax(a, beta, 0)
			notes = append(notes, fmt.Sprintf("no gamma_stable: it would take %.1g multiply-adds, and inspect spends at most %.0g", cost, inspectedStability))
		default:
			gammaMax = theory.GammaMax(a, beta, 0)
			gammaStable, err = predictor.GammaStable(beta, 0)
		}
		if err != nil {
			return nil, nil, spec.BetaErrorf(beta, "%s: %v", p.Name, err)
		}
		notes = append(notes, f.Notes()...)
		rows = append(rows, []any{p.Name, beta, p.Process.States, p.Process.Features.Dim, a.Rank, a.Condition, f.Mu, a.MuB, a.PhiMax, a.RMax, gammaMax, mixingTime, gammaStable,
			p.Process.Rho, nullIfEmpty(f.Values), f.ThetaStar(0), nullIfEmpty(p.Process.Names), p.ID, json.RawMessage(p.Parameters)})
	}
	return rows, notes, nil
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
