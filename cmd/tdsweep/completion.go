package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/rank"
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

// completeAxes lets the shell complete a flag that takes a list of the sweep's axes: those that fit, or any if that is nil.
func completeAxes(cmd *cobra.Command, flag string, fits func(*rank.Axis) bool) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(cmd *cobra.Command, args []string, typed string) (words []cobra.Completion, _ cobra.ShellCompDirective) {
		for _, a := range sweepAxes(cmd, args) {
			if fits == nil || fits(a) {
				words = append(words, cobra.CompletionWithDesc(typed[:strings.LastIndex(typed, ",")+1]+a.Name, a.Meaning()))
			}
		}
		return words, cobra.ShellCompDirectiveNoFileComp
	}))
}

// completeFilter lets the shell begin a filter on one of the sweep's axes.
func completeFilter(cmd *cobra.Command, flag string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		return assignments(sweepAxes(cmd, args), typed)
	}))
}

// assignments offers each axis's NAME=, or the words that the one already typed takes.
func assignments(axes []*rank.Axis, typed string) (words []cobra.Completion, _ cobra.ShellCompDirective) {
	if name, _, named := strings.Cut(typed, "="); named {
		axis, _ := sweep.FindAxis(name)
		for _, word := range axis.Words() {
			words = append(words, typed[:strings.LastIndexAny(typed, "=,")+1]+word)
		}
		return words, cobra.ShellCompDirectiveNoFileComp
	}
	for _, a := range axes {
		words = append(words, cobra.CompletionWithDesc(a.Name+"=", a.Meaning()))
	}
	return words, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}

// sweepAxes gives the axes of the sweep that a command's last argument names, or else of the latest.
func sweepAxes(cmd *cobra.Command, args []string) []*rank.Axis {
	axes, names := rank.Axes, []string{""}
	_ = withDatabase(&app{db: cmd.Flag("db").Value.String()}, func(db *store.DB) error { // with no database there are no parameters
		for _, name := range append(names, args...) {
			if source, err := rank.Select(cmd.Context(), db, rank.Request{Sweep: name, Metric: metric.MSE.Name}); err == nil {
				axes = source.Axes
			}
		}
		return nil
	})
	return axes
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

func completeSpec(_ *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return []cobra.Completion{"yaml", "yml", "json"}, cobra.ShellCompDirectiveFilterFileExt
	}
	words, directive := assignments(slices.DeleteFunc(slices.Clone(rank.Axes), func(a *rank.Axis) bool { return a == rank.Problem || a == rank.Label }), typed)
	if !strings.Contains(typed, "=") {
		words = append(words, "seeds=", "name=", "where=", "exact=", "store_theta=", "priority=", "race=", "sample=")
	}
	return words, directive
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
