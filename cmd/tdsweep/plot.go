package main

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/report"
	"tdsweep/pkg/report/figure"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

func init() { register(newPlotCommand) }

func newPlotCommand(app *app) *cobra.Command {
	var (
		request figure.Request
		options figure.Options
		output  string
	)
	cmd := &cobra.Command{
		Use:   "plot [curve|sensitivity|heatmap] [SWEEP]",
		Short: "Draw learning curves, error against an axis, or a map over two",
		Long: `Plot draws a sweep as PNG, SVG or PDF:

  curve        error against the number of steps, with the theory as overlays
  sensitivity  error against another axis, with gamma_max marked
  heatmap      error over two axes

Whatever you leave open it chooses, and it says which axes it fixed.`,
		Example: `  tdsweep plot
  tdsweep plot curve --by k --where "beta=0.9 and lambda=0" -o curve.pdf
  tdsweep plot sensitivity --x gamma --by lambda --metric msve -o gamma.svg
  tdsweep plot heatmap --x gamma --y lambda -o map.png`,
		Args:      cobra.MaximumNArgs(2),
		ValidArgs: figure.Kinds,
	}
	selection, flags := selectionFlags(cmd), cmd.Flags()
	flags.StringVarP(&output, "output", "o", "plot.png", "the `FILE` to write: .png, .svg or .pdf")
	flags.StringVar(&request.X, "x", "", "the `AXIS` along the bottom")
	flags.StringVar(&request.Y, "y", "", "a heatmap's second `AXIS`, or the metric")
	flags.StringSliceVar(&request.By, "by", nil, "draw a line for each value of these `AXES`, or none")
	flags.StringSliceVar(&request.Overlays, "overlay", nil, "the `THEORY` to draw: "+strings.Join(figure.OverlayNames(), ", ")+" or none (default all, on curves)")
	flags.Float64Var(&options.Width, "width", figure.DefaultWidth, "the width in `INCHES`")
	flags.Float64Var(&options.Height, "height", 0, "the height in `INCHES` (default to fit)")
	flags.StringVar(&options.Title, "title", "", "the title's `TEXT`, or none (default the sweep's name)")
	for _, flag := range []string{"x", "y", "by"} {
		completeFlag(cmd, flag, report.AxisNames()...)
	}
	completeFlag(cmd, "overlay", append(figure.OverlayNames(), "none")...)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if options.Format = strings.ToLower(strings.TrimPrefix(filepath.Ext(output), ".")); !slices.Contains(figure.Formats, options.Format) {
			return usererr.Errorf("", 0, "cannot tell the format of %q: end its name in .png, .svg or .pdf", output)
		}
		if i := slices.IndexFunc(args, func(arg string) bool { return slices.Contains(figure.Kinds, strings.ToLower(arg)) }); i >= 0 {
			request.Kind = args[i]
			args = slices.Delete(args, i, i+1)
		} else if len(args) == 2 {
			return report.Unknown("kind of figure", args[0], figure.Kinds)
		}
		if _, err := report.ParseMetric(request.Y); err == nil && selection.metric == "" {
			selection.metric, request.Y = request.Y, ""
		}
		return selection.read(cmd, app, args, func(source *report.Source) error {
			view, err := figure.Choose(cmd.Context(), source, request)
			if err != nil {
				return err
			}
			if err := writeOutput(cmd, app, output, func(w io.Writer) error { return view.Write(w, options) }); err != nil {
				return err
			}
			cmd.PrintErrf("Wrote %s, a %s figure of sweep %s: %s\n", table.Printable(output), view.Kind, table.Printable(source.Sweep.Name), view.Describe())
			if len(view.Fixed) > 0 {
				cmd.PrintErrln("Choose otherwise with --where, --x and --by.")
			}
			if warning := view.Warning(); warning != "" {
				cmd.PrintErrln(warning)
			}
			return nil
		})
	}
	return cmd
}
