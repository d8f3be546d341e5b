package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"tdsweep/pkg/store"
)

func init() { register(newImportCommand) }

func newImportCommand(app *app) *cobra.Command {
	return &cobra.Command{
		Use:   "import OTHER.db...",
		Short: "Add other databases' sweeps and runs to this one",
		Long: `Add the sweeps and runs of other databases to this one, which is made if need be.
Sweeps of one name are joined, and a run that both have is kept once. If they
disagree on a run, or on what a problem's name means, nothing of that file is
imported. The other files are only read.`,
		Example:           `  tdsweep import cluster-a.db cluster-b.db --db all.db`,
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions([]string{"db"}, cobra.ShellCompDirectiveFilterFileExt),
		RunE: func(cmd *cobra.Command, paths []string) (err error) {
			db, err := openToWrite(cmd, app, true)
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, db.Close()) }()
			for _, path := range paths {
				sweeps, err := db.Import(cmd.Context(), path)
				if err == nil {
					err = printImported(cmd.OutOrStdout(), path, sweeps)
				}
				if err != nil {
					return err
				}
			}
			return nil
		},
	}
}

func printImported(out io.Writer, path string, sweeps []store.Imported) error {
	if len(sweeps) == 0 {
		return sayLine(out, "%s has no sweeps.", path)
	}
	for _, s := range sweeps {
		line := fmt.Sprintf("%s: added %s of its %s runs to %s", path, humanize.Comma(s.Added), humanize.Comma(s.Added+s.Known), s.Name)
		if s.New {
			line += ", which is new here"
		}
		if s.Missing > 0 {
			line += fmt.Sprintf("; %s more were asked for, and `tdsweep run` computes them", humanize.Comma(s.Missing))
		}
		for _, name := range slices.Sorted(maps.Keys(s.Renamed)) {
			line += fmt.Sprintf("; its problem %s is %s here", name, s.Renamed[name])
		}
		if err := sayLine(out, "%s.", line); err != nil {
			return err
		}
	}
	return nil
}
