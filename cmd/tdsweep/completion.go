package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/usererr"
)

func addCompletionCommand(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	cmd, _, err := root.Find([]string{"completion"})
	cobra.CheckErr(err)
	cmd.RunE = func(*cobra.Command, []string) error {
		return usererr.Errorf("", 0, "name the shell: tdsweep completion bash, zsh, fish or powershell")
	}
	cmd.Short = "Print the completion script for bash, zsh, fish or powershell"
	cmd.Example = "  source <(tdsweep completion bash)\n  tdsweep completion fish > ~/.config/fish/completions/tdsweep.fish"
}

// completeFlag lets the shell complete a flag that takes one of a few words.
func completeFlag(cmd *cobra.Command, flag string, words ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
}

// completeArguments lets the shell complete what a command's usage line calls SPEC or SWEEP.
func completeArguments(cmd *cobra.Command, app *app) {
	words := cmd.ValidArgs
	switch {
	case cmd.ValidArgsFunction != nil:
	case strings.Contains(cmd.Use, "SPEC"):
		cmd.ValidArgsFunction = completeSpec
	case strings.Contains(cmd.Use, "SWEEP"):
		cmd.ValidArgs = nil // cobra would offer these alone
		cmd.ValidArgsFunction = func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return slices.Concat(words, sweepNames(app)), cobra.ShellCompDirectiveNoFileComp
		}
	default:
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
}

func completeSpec(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return []cobra.Completion{"yaml", "yml", "json"}, cobra.ShellCompDirectiveFilterFileExt
	}
	keys := []cobra.Completion{"seeds=", "name=", "where=", "exact=", "store_theta=", "priority="}
	for _, axis := range sweep.Axes {
		keys = append(keys, cobra.CompletionWithDesc(axis.Name+"=", axis.Meaning))
	}
	return keys, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

func sweepNames(app *app) (names []string) {
	_ = withDatabase(app, func(db *store.DB) error { // with no database there is nothing to offer
		sweeps, err := db.Sweeps()
		for _, s := range sweeps {
			names = append(names, s.Name)
		}
		return err
	})
	return names
}
