package main

import (
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/rank"
	"tdsweep/pkg/store"
)

// selection holds the flags with which best, plot and report choose what to read.
type selection struct {
	metric            string
	filters, by, over []string
	relative          bool
}

func selectionFlags(cmd *cobra.Command) *selection {
	s, flags := &selection{}, cmd.Flags()
	flags.StringVar(&s.metric, "metric", "", "the `ERROR` to go by: "+strings.Join(metric.Names(), ", ")+" (default mse, or msve where the learners' fixed points differ)")
	flags.StringArrayVar(&s.filters, "where", nil, "keep the configurations that pass `FILTER`, such as \"beta=0.9 and gamma<=0.1 and k=0,t/2\"")
	flags.StringArrayVar(&s.over, "over", nil, "score each seed by its mean over these `AXES`: steps (the area under the curve), problem, or both")
	flags.BoolVar(&s.relative, "relative", false, "with --over problem, divide each problem's errors by its best")
	var metrics []string
	for _, m := range metric.All {
		metrics = append(metrics, cobra.CompletionWithDesc(m.Name, m.Meaning))
	}
	completeFlag(cmd, "metric", metrics...)
	completeAxes(cmd, "over", (*rank.Axis).Averageable)
	completeFilter(cmd, "where")
	return s
}

// readSource opens the database and hands use the selected part of the named sweep, or of the latest.
func (s *selection) readSource(cmd *cobra.Command, app *app, names []string, use func(*rank.Source) error) error {
	return withDatabase(app, s.using(cmd, names, use))
}

func (s *selection) using(cmd *cobra.Command, names []string, use func(*rank.Source) error) func(*store.DB) error {
	return func(db *store.DB) error {
		source, err := rank.Select(cmd.Context(), db, rank.Request{
			Sweep: strings.Join(names, " "), Metric: s.metric, Where: s.filters, By: s.by, Over: s.over, Relative: s.relative,
		})
		if err != nil {
			return err
		}
		return use(source)
	}
}
