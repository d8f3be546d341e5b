package main

import (
	"cmp"
	"context"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

// app holds the flags that every command takes.
type app struct {
	db string // the database's path
}

var commands []func(*app) *cobra.Command

// register adds a command. Each command's file calls it from init.
func register(newCommand func(*app) *cobra.Command) { commands = append(commands, newCommand) }

func newRootCommand() *cobra.Command {
	app := &app{}
	root := &cobra.Command{
		Use:   "tdsweep",
		Short: "Parameter sweeps of tail-averaged, regularised TD(0)",
		Long: `tdsweep runs tail-averaged, regularised TD(0) over a grid of beta (discount),
gamma (step size), lambda (ridge), k (tail index) and seeds, on one machine or
many, and stores every run in SQLite.`,
		Example: `  tdsweep init
  tdsweep run quickstart.yaml
  tdsweep best
  tdsweep sql "SELECT gamma, lambda, k, mse FROM summary ORDER BY mse LIMIT 5"`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().StringVar(&app.db, "db", cmp.Or(os.Getenv("TDSWEEP_DB"), "tdsweep.db"), "the database `FILE`; also TDSWEEP_DB")
	for _, newCommand := range commands {
		cmd := newCommand(app)
		completeArguments(cmd, app)
		root.AddCommand(cmd)
	}
	group(root)
	addCompletionCommand(root)
	return root
}

// group orders the help by what people do first. A command that is not listed comes last.
func group(root *cobra.Command) {
	for _, g := range []struct{ title, names string }{
		{"Run a sweep:", "init inspect run"},
		{"Read the results:", "best plot report dashboard sql export"},
		{"Manage sweeps:", "status pause resume cancel rm spec import"},
		{"Use more machines:", "coordinator worker token"},
	} {
		root.AddGroup(&cobra.Group{ID: g.title, Title: g.title})
		for _, cmd := range root.Commands() {
			if slices.Contains(strings.Fields(g.names), cmd.Name()) {
				cmd.GroupID = g.title
			}
		}
	}
}

// sqlComment finds a query that opens with a comment, which would pass for a flag.
var sqlComment = regexp.MustCompile(`^--( |[^=\n]*\n)`)

// execute runs the command line. Whatever fails before a command starts is a usage error.
func execute(ctx context.Context) (*cobra.Command, error) {
	root, started := newRootCommand(), false
	for _, cmd := range root.Commands() {
		run := cmd.RunE
		if run == nil {
			continue
		}
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			started = true
			return run(cmd, args)
		}
	}
	args := slices.Clone(os.Args[1:])
	for i, arg := range args {
		if sqlComment.MatchString(arg) {
			args[i] = " " + arg
		}
	}
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !started {
		err = usererr.Errorf("", 0, "%s\nSee `%s --help`.", strings.TrimSpace(err.Error()), cmd.CommandPath())
	}
	return cmd, err
}

// formatFlag adds --format to a command that prints a table.
func formatFlag(cmd *cobra.Command) *table.Format {
	format := table.Text
	cmd.Flags().Var(&format, "format", "print as "+strings.Join(table.FormatNames, ", "))
	completeFlag(cmd, "format", table.FormatNames...)
	return &format
}
