package main

import (
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
)

// printBest names the command that ranks a sweep.
func printBest(cmd *cobra.Command, _ *app, _ *store.DB, sweep string, _ table.Format) error {
	cmd.PrintErrln("Next: tdsweep best", shellWord(sweep))
	return nil
}

// shellWord quotes text, if it needs that, for a POSIX shell.
func shellWord(text string) string {
	if strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789_-+=.,:/@") == "" {
		return text
	}
	return "'" + strings.ReplaceAll(table.Printable(text), "'", `'\''`) + "'"
}
