package dashboard

import (
	"bytes"
	"context"
	"fmt"
	"html/template"
	"net/url"
	"slices"
	"time"

	"tdsweep/pkg/report"
	"tdsweep/pkg/report/figure"
	"tdsweep/pkg/report/page"
	"tdsweep/pkg/store"
)

// What the ranking page reads at most, so that it answers within a second however many runs there are.
const (
	leaders     = 5
	maxSections = 12
	pairedRuns  = 200_000
)

var templateFuncs = template.FuncMap{
	"axes":     report.AxisNames,
	"metrics":  report.MetricNames,
	"kinds":    func() []string { return figure.Kinds },
	"formats":  func() []string { return figure.Formats },
	"overlays": figure.OverlayNames,
	"title": func(column string) string {
		if a, err := report.ParseAxis(column); err == nil {
			return a.Title()
		}
		return column
	},
	"percent": func(s store.Sweep) string { return fmt.Sprintf("%d%%", int(100*s.Fraction())) },
	"digits":  func(v float64) string { return report.Digits(v, 3) },
	"ago":     func(t time.Time) string { return max(time.Since(t), 0).Round(time.Second).String() + " ago" },
	"timeLeft": func(s store.Sweep) string {
		if left, known := s.TimeLeft(); known {
			return left.Round(time.Second).String()
		}
		return ""
	},
	"menu": func(v *visit, name, blank string, options []string, more ...string) menu {
		m := menu{Name: name, Blank: blank, Chosen: v.Query.Get(name), Options: slices.Concat(options, more)}
		if m.Chosen != "" && !slices.Contains(m.Options, m.Chosen) {
			m.Options = append(m.Options, m.Chosen) // typed into the address: by=beta,lambda
		}
		return m
	},
}

// A menu is a choice of one parameter. Blank words the choice of leaving it out.
type menu struct {
	Name, Blank, Chosen string
	Options             []string
}

type progress struct {
	Sweeps      []store.Sweep // latest first
	Coordinator *store.Coordinator
	Workers     []store.Worker
}

func (s *server) progress(_ context.Context, v *visit) (err error) {
	p := &progress{Sweeps: slices.Clone(v.Sweeps)}
	slices.Reverse(p.Sweeps)
	v.Content = p
	if p.Coordinator, err = s.DB.Coordinator(); err != nil {
		return err
	}
	p.Workers, err = s.DB.Workers()
	return err
}

func (s *server) best(ctx context.Context, v *visit) error {
	source, err := s.source(ctx, v.Query)
	if err != nil {
		return err
	}
	ranking, dropped, err := report.RankLongest(ctx, source, leaders, maxSections)
	if err != nil {
		return err
	}
	if dropped > 0 {
		v.Message = fmt.Sprintf("Rankings not shown: %d. Choose among them with the filter.", dropped)
	}
	v.Content = ranking
	return ranking.Compare(ctx, s.DB, pairedRuns/max(len(ranking.Leaders()), 1))
}

func (s *server) view(ctx context.Context, query url.Values) (*figure.View, error) {
	source, err := s.source(ctx, query)
	if err != nil {
		return nil, err
	}
	return figure.Choose(ctx, source, figure.Request{Kind: query.Get("kind"), X: query.Get("x"), Y: query.Get("y"), By: query["by"], Overlays: query["overlay"]})
}

func (s *server) figure(ctx context.Context, v *visit) error {
	view, err := s.view(ctx, v.Query)
	if err != nil {
		return err
	}
	picture, err := page.NewPicture(view)
	if err != nil {
		return err
	}
	v.Content, v.Message = picture, view.Warning()
	return nil
}

func (s *server) figureFile(format string) func(context.Context, *bytes.Buffer, url.Values) error {
	return func(ctx context.Context, file *bytes.Buffer, query url.Values) error {
		view, err := s.view(ctx, query)
		if err != nil {
			return err
		}
		return view.Write(file, figure.Options{Format: format})
	}
}

func (s *server) reportFile(ctx context.Context, file *bytes.Buffer, query url.Values) error {
	source, err := s.source(ctx, query)
	if err != nil {
		return err
	}
	return page.Write(ctx, file, source, s.Version)
}
