package dashboard

import (
	"bytes"
	"context"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"time"

	"tdsweep/pkg/input"
	"tdsweep/pkg/metric"
	"tdsweep/pkg/rank"
	"tdsweep/pkg/report"
	"tdsweep/pkg/report/figure"
	"tdsweep/pkg/report/page"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

// What the ranking page reads at most, so that it answers within a second however many runs there are.
const (
	leaders     = 5
	maxLeaders  = 200
	maxSections = 12
	pairedRuns  = 200_000
)

// rankingFormats are those in which a ranking is downloaded, by the ends of their files' names.
var rankingFormats = map[string]table.Format{"csv": table.CSV, "tex": table.LaTeX, "md": table.Markdown}

var templateFuncs = template.FuncMap{
	"metrics":  metric.Names,
	"kinds":    func() []string { return figure.Kinds },
	"scales":   func() []string { return figure.Scales },
	"bands":    func() []string { return figure.Bands },
	"formats":  func() []string { return figure.Formats },
	"overlays": figure.OverlayNames,
	"title": func(column string) string {
		if i := slices.Index(rank.AxisNames(), column); i >= 0 {
			return rank.Axes[i].Title()
		}
		return column
	},
	"percent": func(s store.Sweep) string { return fmt.Sprintf("%d%%", int(100*s.Fraction())) },
	"digits":  func(v float64) string { return table.Digits(v, 3) },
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

// request is the visit's choice of rows. Only rankings and figures are of means over several.
func (v *visit) request() rank.Request {
	r := rank.Request{Sweep: v.Query.Get("sweep"), Metric: v.Query.Get("metric"), Where: v.Query["where"]}
	if v.Page != "summary" {
		r.Over, r.Relative = v.Query["over"], v.Query.Has("relative")
	}
	if v.Page == "best" {
		r.By = v.Query["by"]
	}
	return r
}

func (v *visit) source(ctx context.Context) (*rank.Source, error) {
	source, err := rank.Select(ctx, v.DB, v.request())
	if err == nil {
		v.Axes = rank.Names(source.Axes)
	}
	return source, err
}

// number reads a parameter, which is 0 if it is left out.
func (v *visit) number(name string) (float64, error) {
	if !v.Query.Has(name) {
		return 0, nil
	}
	number, err := input.Number(strings.TrimSpace(v.Query.Get(name)))
	if err != nil || !(number > 0) {
		return 0, usererr.Errorf("", 0, "%s takes a number above 0", name)
	}
	return number, nil
}

func (v *visit) ranking(ctx context.Context) (*rank.Ranking, error) {
	top, err := v.number("top")
	if err != nil {
		return nil, err
	}
	if top > maxLeaders {
		return nil, usererr.Errorf("", 0, "the dashboard shows %d rows of a ranking at most; `tdsweep best --top` has no limit", maxLeaders)
	}
	source, err := v.source(ctx)
	if err != nil {
		return nil, err
	}
	limits := rank.Limits{Top: int(top), Groups: maxSections, PairedRuns: pairedRuns, MainOnly: true}
	if limits.Top == 0 {
		if limits.Top = leaders; len(source.By) > 0 {
			limits.Top = maxLeaders
		}
	}
	return source.Rank(ctx, limits)
}

func bestPage(ctx context.Context, v *visit) error {
	ranking, err := v.ranking(ctx)
	if err != nil {
		return err
	}
	if v.Content = report.Of(ranking); ranking.Omitted > 0 {
		v.Message = fmt.Sprintf("Rankings not shown: %d. Choose among them with the filter.", ranking.Omitted)
	}
	return nil
}

func rankingFile(format table.Format) fileWriter {
	return func(ctx context.Context, v *visit, file *bytes.Buffer) ([]string, error) {
		ranking, err := v.ranking(ctx)
		if err != nil {
			return nil, err
		}
		if ranking.Omitted > 0 { // it would pass for whole
			return nil, usererr.Errorf("", 0, "a download has %d rankings at most; choose among them with the filter, or use `tdsweep best`, which has no limit", maxSections)
		}
		return v.name("best"), report.Of(ranking).Write(file, format)
	}
}

func (v *visit) view(ctx context.Context) (view *figure.View, o figure.Options, err error) {
	get := v.Query.Get
	o = figure.Options{Title: get("title"), Subtitle: get("subtitle")}
	if o.Width, err = v.number("width"); err != nil {
		return nil, o, err
	}
	if o.Height, err = v.number("height"); err != nil {
		return nil, o, err
	}
	source, err := v.source(ctx)
	if err != nil {
		return nil, o, err
	}
	along := func(letter string) figure.Range {
		return figure.Range{Scale: get(letter + "scale"), Limits: get(letter + "lim")}
	}
	view, err = figure.Choose(ctx, source, figure.Request{
		Kind: get("kind"), X: get("x"), Y: get("y"), By: v.Query["by"], Panels: v.Query["panels"], Overlays: v.Query["overlay"], Band: get("band"),
		Horizontal: along("x"), Vertical: along("y"), Color: along("c"),
	})
	return view, o, err
}

func figurePage(ctx context.Context, v *visit) error {
	view, options, err := v.view(ctx)
	if err != nil {
		return err
	}
	picture, err := page.NewPicture(view, options)
	if err == nil {
		v.Content = picture
	}
	return err
}

func figureFile(format string) fileWriter {
	return func(ctx context.Context, v *visit, file *bytes.Buffer) ([]string, error) {
		view, options, err := v.view(ctx)
		if err != nil {
			return nil, err
		}
		options.Format = format
		return v.name(view.Kind), view.Write(file, options)
	}
}

func (s *Server) reportFile(ctx context.Context, v *visit, file *bytes.Buffer) ([]string, error) {
	source, err := v.source(ctx)
	if err != nil {
		return nil, err
	}
	return v.name("report"), page.Write(ctx, file, source, s.Version)
}

// name gives the words for a file that holds what of the sweep.
func (v *visit) name(what string) []string {
	return []string{v.Sweep.Name, what, v.Query.Get("metric"), v.Query.Get("x"), v.Query.Get("by"), v.Query.Get("over"), v.Query.Get("where")}
}
