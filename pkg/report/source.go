package report

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

// A Source is the part of a sweep that a ranking, a figure or a table is about.
type Source struct {
	DB      *store.DB
	Sweep   store.Sweep
	Metric  Metric
	Filters []string // as typed
	Columns []string // of the summary view

	where []store.Condition
}

// Select finds a sweep, a metric and the rows that pass the filters. With no name it is the
// latest sweep, and with no metric it is mse, or mse_exact where the sweep has nothing else.
func Select(ctx context.Context, db *store.DB, sweep, metric string, filters []string) (*Source, error) {
	s := &Source{DB: db, Metric: MSE, Filters: filters}
	var err error
	if s.Sweep, err = db.Sweep(sweep); err != nil {
		return nil, err
	}
	switch {
	case metric != "":
		if s.Metric, err = ParseMetric(metric); err != nil {
			return nil, err
		}
	case s.Sweep.Runs == 0 && s.Sweep.Planned.Runs == 0:
		s.Metric = Exact
	}
	err = db.Query(ctx, "SELECT * FROM summary LIMIT 0", func(rows *store.Rows) error {
		s.Columns = slices.Clone(rows.Columns)
		return nil
	})
	if err != nil {
		return nil, err
	}
	s.where, err = parseWhere(filters, s.Columns)
	return s, err
}

// Selection is the source in the store's terms.
func (s *Source) Selection() store.Selection {
	return store.Selection{Sweep: s.Sweep.Name, Where: s.where, Metric: s.Metric.Metric}
}

// A NothingError says why there is nothing to rank or draw.
type NothingError string

func (e NothingError) Error() string { return string(e) }

// WhyEmpty explains a selection that has no row with the metric.
func (s *Source) WhyEmpty(ctx context.Context) error {
	selection := s.Selection()
	rows, err := s.DB.Count(ctx, selection)
	switch {
	case err != nil:
		return err
	case rows > 0 && s.Metric == Exact:
		return NothingError("these configurations have no mse_exact: it takes `exact: true` in the spec, iid sampling, a constant step and no projection")
	case rows > 0 && s.Metric == MSVE && s.Sweep.Runs > 0:
		return NothingError("these configurations have no msve, which needs the true values, and logged data has none; use mspbe")
	case rows > 0:
		return NothingError("these configurations have no runs yet; their exact error is the metric mse_exact")
	}
	// The first condition that leaves nothing is the one to blame.
	for n := range len(s.where) + 1 {
		selection.Where = s.where[:n]
		switch rows, err := s.DB.Count(ctx, selection); {
		case err != nil:
			return err
		case rows == 0 && n > 0:
			return s.noMatch(ctx, s.where[n-1].Column)
		case rows == 0:
			return s.noResults()
		}
	}
	return s.noResults() // the first have only just arrived
}

func (s *Source) noResults() error {
	return NothingError(fmt.Sprintf("sweep %q has no results yet (it is %s); see `tdsweep status`", s.Sweep.Name, s.Sweep.Status()))
}

func (s *Source) noMatch(ctx context.Context, column string) error {
	const listed = 12
	values, err := s.DB.Distinct(ctx, s.Sweep.Name, column, listed+1)
	if err != nil {
		return err
	}
	var texts []string
	for _, v := range values {
		switch v := v.(type) {
		case nil:
			texts = append(texts, "none")
		case string:
			texts = append(texts, fmt.Sprintf("%q", v))
		default:
			texts = append(texts, table.Cell(v))
		}
	}
	if len(texts) > listed {
		texts[listed] = "…"
	}
	return usererr.Errorf("", 0, "no configuration of sweep %q matches %q; its values of %s are %s",
		s.Sweep.Name, strings.Join(s.Filters, " and "), column, strings.Join(texts, ", "))
}
