package main

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"

	"tdsweep/pkg/input"
	"tdsweep/pkg/table"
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
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.PersistentFlags().StringVar(&app.db, "db", cmp.Or(os.Getenv("TDSWEEP_DB"), "tdsweep.db"), "the database `FILE`; also TDSWEEP_DB")
	for _, newCommand := range commands {
		root.AddCommand(newCommand(app))
	}
	return root
}

// execute runs the command line. Whatever fails before a command starts is a usage error.
func execute(ctx context.Context) error {
	root, started := newRootCommand(), false
	for _, cmd := range root.Commands() {
		run := cmd.RunE
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			started = true
			return run(cmd, args)
		}
	}
	cmd, err := root.ExecuteContextC(ctx)
	if err != nil && !started {
		return input.Errorf("", 0, "%v\nUsage: %s\nSee `%s --help`.", err, cmd.UseLine(), cmd.CommandPath())
	}
	return err
}

// formatFlag adds --format to a command that prints a table.
func formatFlag(cmd *cobra.Command) *table.Format {
	format := table.Text
	cmd.Flags().Var(&format, "format", "print as table, csv or json")
	completeFlag(cmd, "format", string(table.Text), string(table.CSV), string(table.JSON))
	return &format
}

// completeFlag lets the shell complete a flag that takes one of a few words.
func completeFlag(cmd *cobra.Command, flag string, words ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
}
