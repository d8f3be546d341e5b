package main

import (
	"strings"

	"github.com/spf13/cobra"

	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
)

// selection holds the flags with which best, plot and report choose what to read.
type selection struct {
	metric  string
	filters []string
}

func selectionFlags(cmd *cobra.Command) *selection {
	s := &selection{}
	cmd.Flags().StringVar(&s.metric, "metric", "", "the `ERROR` to go by: "+strings.Join(report.MetricNames(), ", ")+" (default mse)")
	cmd.Flags().StringArrayVar(&s.filters, "where", nil, "keep the configurations that pass `FILTER`, such as \"beta=0.9 and gamma<=0.1 and k=0,t/2\"")
	completeFlag(cmd, "metric", report.MetricNames()...)
	return s
}

// read opens the database and hands use the selected part of the named sweep, or of the latest.
func (s *selection) read(cmd *cobra.Command, app *app, names []string, use func(*report.Source) error) error {
	return withDatabase(app, func(db *store.DB) error {
		source, err := report.Select(cmd.Context(), db, strings.Join(names, " "), s.metric, s.filters)
		if err != nil {
			return err
		}
		return use(source)
	})
}
