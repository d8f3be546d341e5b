package main

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/report/page"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

func init() { register(newReportCommand) }

func newReportCommand(app *app) *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "report [SWEEP]",
		Short: "Write one self-contained page: ranking, figures, problems and spec",
		Example: `  tdsweep report
  tdsweep report ridge-study --metric msve -o ridge.html`,
		Args: cobra.MaximumNArgs(1),
	}
	selection := selectionFlags(cmd)
	cmd.Flags().StringArrayVar(&selection.by, "by", nil, "compare the values of these `AXES`, each tuned over the others")
	completeAxes(cmd, "by", nil)
	cmd.Flags().StringVarP(&output, "output", "o", "report.html", "the HTML `FILE` to write, or - for standard output")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if extension := strings.ToLower(filepath.Ext(output)); extension != ".html" && extension != ".htm" && output != "-" {
			return usererr.Errorf("", 0, "a report is a web page, so its name ends in .html, and %q does not", output)
		}
		return selection.readSource(cmd, app, args, func(source *rank.Source) error {
			if err := writeOutput(cmd, app, output, func(w io.Writer) error { return page.Write(cmd.Context(), w, source, version) }); err != nil || output == "-" {
				return err
			}
			cmd.PrintErrf("Wrote %s, the report of sweep %s.\n", table.Printable(output), table.Printable(source.Sweep.Name))
			return nil
		})
	}
	return cmd
}
