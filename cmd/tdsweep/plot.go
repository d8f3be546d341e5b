package main

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/rank"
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
		Use:   "plot [curve|sensitivity|heatmap|scatter] [SWEEP]",
		Short: "Draw learning curves, error against an axis, or a map over two",
		Long: `Plot draws a sweep as PNG, SVG or PDF:

  curve        error against the number of steps, with the theory as overlays
  sensitivity  error against another axis, with gamma_max and gamma_stable marked
  heatmap      error over a grid of two axes
  scatter      error over two axes, at sampled or irregular points

Each point is the configuration that best would choose there, tuned over the axes
that the figure does not show; --where holds one fixed. Whatever you leave open it
chooses, and it says what it did.`,
		Example: `  tdsweep plot
  tdsweep plot curve --by k --where "gamma=gamma_max and lambda=0" -o curve.pdf
  tdsweep plot curve --by algorithm --panels problem --over steps --metric rmspbe
  tdsweep plot sensitivity --x gamma --by lambda --band quartiles -o gamma.svg
  tdsweep plot heatmap --x gamma --y lambda --width 3.25 --title none -o map.pdf`,
		Args:      cobra.MaximumNArgs(2),
		ValidArgs: figure.Kinds,
	}
	selection, flags := selectionFlags(cmd), cmd.Flags()
	flags.StringVarP(&output, "output", "o", "plot.png", "the `FILE` to write: .png, .svg or .pdf")
	flags.StringVar(&request.X, "x", "", "the `AXIS` along the bottom")
	flags.StringVar(&request.Y, "y", "", "a heatmap's or a scatter's second `AXIS`, or the metric")
	flags.StringSliceVar(&request.By, "by", nil, "draw a line for each value of these `AXES`, or none")
	flags.StringSliceVar(&request.Panels, "panels", nil, "draw a panel for each value of one or two `AXES`, or none")
	flags.StringVar(&request.Band, "band", "", "the `BAND` around a mean: interval, quartiles, percentiles of the runs such as 10,90, or none (default interval)")
	for _, along := range []struct {
		letter, what, more string
		choice             *figure.Range
	}{{"x", "the x axis", "", &request.Horizontal}, {"y", "the y axis", "; or each, to fit each panel apart", &request.Vertical}, {"c", "a map's colours", "", &request.Color}} {
		flags.StringVar(&along.choice.Scale, along.letter+"scale", "", "the `SCALE` of "+along.what+": log or linear")
		flags.StringVar(&along.choice.Limits, along.letter+"lim", "", "the ends of "+along.what+", as `LOW,HIGH`; either may be left out"+along.more)
		completeFlag(cmd, along.letter+"scale", figure.Scales...)
	}
	flags.StringSliceVar(&request.Overlays, "overlay", nil, "the `THEORY` to draw: "+strings.Join(figure.OverlayNames(), ", ")+" or none (default what suits the figure)")
	flags.Float64Var(&options.Width, "width", figure.DefaultWidth, "the width in `INCHES`")
	flags.Float64Var(&options.Height, "height", 0, "the height in `INCHES` (default to fit)")
	flags.StringVar(&options.Title, "title", "", "the title's `TEXT`, or none (default the sweep's name)")
	flags.StringVar(&options.Subtitle, "subtitle", "", "the subtitle's `TEXT`, or none (default the settings and the seeds)")
	for _, flag := range []string{"x", "y", "by", "panels"} {
		completeAxes(cmd, flag, nil)
	}
	completeFlag(cmd, "band", figure.Bands...)
	completeFlag(cmd, "overlay", append(figure.OverlayNames(), "none")...)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if options.Format = strings.ToLower(strings.TrimPrefix(filepath.Ext(output), ".")); !slices.Contains(figure.Formats, options.Format) {
			return usererr.Errorf("", 0, "cannot tell the format of %q: end its name in .png, .svg or .pdf", output)
		}
		if i := slices.IndexFunc(args, func(arg string) bool { return slices.Contains(figure.Kinds, strings.ToLower(arg)) }); i >= 0 {
			request.Kind = args[i]
			args = slices.Delete(args, i, i+1)
		} else if len(args) == 2 {
			return rank.Unknown("kind of figure", args[0], figure.Kinds)
		}
		if _, err := rank.ParseMetric(request.Y); err == nil && selection.metric == "" {
			selection.metric, request.Y = request.Y, ""
		}
		return selection.readSource(cmd, app, args, func(source *rank.Source) error {
			view, err := figure.Choose(cmd.Context(), source, request)
			if err != nil {
				return err
			}
			if err := writeOutput(cmd, app, output, func(w io.Writer) error { return view.Write(w, options) }); err != nil {
				return err
			}
			cmd.PrintErrf("Wrote %s, a %s figure of sweep %s: %s\n", table.Printable(output), view.Kind, table.Printable(source.Sweep.Name), view.Describe())
			if len(view.Fixed) > 0 {
				cmd.PrintErrln("Choose otherwise with --where, or show them with --by or --panels.")
			}
			for _, warning := range view.Warnings() {
				cmd.PrintErrln(warning)
			}
			return nil
		})
	}
	return cmd
}
