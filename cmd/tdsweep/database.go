package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

// withDatabase opens the database, which must exist, to read it for the length of a call.
func withDatabase(app *app, use func(*store.DB) error) error {
	db, err := store.Open(app.db)
	if err != nil {
		return err
	}
	if info, isCopy := db.Copy(); isCopy {
		fmt.Fprintln(os.Stderr, table.Printable("note: "+info.String()))
	}
	return errors.Join(use(db), db.Close())
}

// changeDatabase is withDatabase for a call that writes.
func changeDatabase(cmd *cobra.Command, app *app, use func(*store.DB) error) error {
	db, err := openToWrite(cmd, app, false)
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

func openToWrite(cmd *cobra.Command, app *app, create bool) (*store.DB, error) {
	return store.OpenToWrite(cmd.Context(), app.db, create, func(note string) { cmd.PrintErrln(table.Printable(note)) })
}

// namedSweeps looks up all the names before anything is done to any of them.
func namedSweeps(db *store.DB, names []string) (sweeps []store.Sweep, err error) {
	for i, name := range names {
		if name == "" { // as from an unset variable in a script; it must not mean the latest
			return nil, usererr.Errorf("", 0, "a sweep's name is empty: `tdsweep status` lists them")
		}
		s, err := db.Sweep(name)
		if err != nil {
			return nil, err
		}
		if slices.Index(names, name) == i {
			sweeps = append(sweeps, s)
		}
	}
	return sweeps, nil
}

// changeSweeps makes a command apply a change to the sweeps that it is given. Given none, it takes
// the one sweep that is in any of the states, or with --all each of them.
func changeSweeps(cmd *cobra.Command, app *app, states []store.State, change func(*store.DB, store.Sweep) error) *cobra.Command {
	all := cmd.Flags().Bool("all", false, cmd.Name()+" every sweep that can be")
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		return changeDatabase(cmd, app, func(db *store.DB) error {
			sweeps, err := namedSweeps(db, names)
			if len(names) == 0 {
				sweeps, err = sweepsToChange(db, cmd.Name(), states, *all)
			} else if *all {
				err = usererr.Errorf("", 0, "give names or --all, not both")
			}
			for i := 0; i < len(sweeps) && err == nil; i++ {
				err = change(db, sweeps[i])
			}
			return err
		})
	}
	return cmd
}

func sweepsToChange(db *store.DB, verb string, states []store.State, all bool) ([]store.Sweep, error) {
	sweeps, err := db.Sweeps()
	sweeps = slices.DeleteFunc(sweeps, func(s store.Sweep) bool { return !slices.Contains(states, s.State) })
	switch {
	case err != nil || all || len(sweeps) == 1:
		return sweeps, err
	case len(sweeps) == 0:
		return nil, usererr.Errorf("", 0, "there is no sweep to %s: `tdsweep status` shows where each stands", verb)
	}
	names := make([]string, len(sweeps))
	for i, s := range sweeps {
		names[i] = s.Name
	}
	return nil, usererr.Errorf("", 0, "name the sweep to %s (%s), or use --all", verb, strings.Join(names, ", "))
}
