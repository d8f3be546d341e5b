package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/usererr"
)

func init() { register(newSpecCommand) }

func newSpecCommand(app *app) *cobra.Command {
	return &cobra.Command{
		Use:   "spec [SWEEP]",
		Short: "Print a sweep's spec, with its overrides applied",
		Long: `Print the spec that was last submitted to a sweep (by default the latest), with
its overrides applied and its name written in. Paths in it are as they were
typed, and so relative to where the spec was.`,
		Example: `  tdsweep spec quickstart > again.yaml
  tdsweep spec quickstart | tdsweep run - seeds=100`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return withDatabase(app, func(db *store.DB) error {
				s, err := db.Sweep(strings.Join(args, ""))
				if err != nil {
					return err
				}
				if s.Parent != 0 {
					return usererr.Errorf("", 0, "%s has no spec of its own: `tdsweep best --confirm N` made it from %s", s.Name, filepath.Dir(s.Name))
				}
				overrides := slices.DeleteFunc(s.Overrides, func(o string) bool { return strings.HasPrefix(strings.ToLower(o), "name=") })
				text, err := sweep.Applied(s.Spec, append(overrides, "name="+s.Name))
				if err == nil {
					_, err = fmt.Fprint(cmd.OutOrStdout(), text)
				}
				return err
			})
		},
	}
}
