package dashboard

import (
	"bytes"
	"context"
	"fmt"
	"html/template"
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
}

type progress struct {
	Sweeps      []store.Sweep // latest first
	Coordinator *store.Coordinator
	Workers     []store.Worker
}

func progressPage(_ context.Context, v *visit) (err error) {
	p := &progress{Sweeps: slices.Clone(v.Sweeps)}
	slices.Reverse(p.Sweeps)
	v.Content = p
	if p.Coordinator, err = v.DB.Coordinator(); err != nil {
		return err
	}
	p.Workers, err = v.DB.Workers()
	return err
}

func bestPage(ctx context.Context, v *visit) error {
	source, err := v.source(ctx)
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
	return ranking.Compare(ctx, v.DB, pairedRuns/max(len(ranking.Leaders()), 1))
}

func (v *visit) view(ctx context.Context) (*figure.View, error) {
	query := v.Query
	source, err := v.source(ctx)
	if err != nil {
		return nil, err
	}
	return figure.Choose(ctx, source, figure.Request{Kind: query.Get("kind"), X: query.Get("x"), Y: query.Get("y"), By: query["by"], Overlays: query["overlay"]})
}

func figurePage(ctx context.Context, v *visit) error {
	view, err := v.view(ctx)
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

func figureFile(format string) fileWriter {
	return func(ctx context.Context, v *visit, file *bytes.Buffer) ([]string, error) {
		view, err := v.view(ctx)
		if err != nil {
			return nil, err
		}
		return v.name(view.Kind), view.Write(file, figure.Options{Format: format})
	}
}

func (s *server) reportFile(ctx context.Context, v *visit, file *bytes.Buffer) ([]string, error) {
	source, err := v.source(ctx)
	if err != nil {
		return nil, err
	}
	return v.name("report"), page.Write(ctx, file, source, s.Version)
}

func (v *visit) source(ctx context.Context) (*report.Source, error) {
	return report.Select(ctx, v.DB, v.Query.Get("sweep"), v.Query.Get("metric"), v.Query["where"])
}

// name gives the words for a file that holds what of the sweep.
func (v *visit) name(what string) []string {
	return []string{v.Sweep.Name, what, v.Query.Get("metric"), v.Query.Get("by"), v.Query.Get("where")}
}
