// Package page writes a sweep's report as one self-contained HTML file,
// and lends the dashboard the parts that they share.
package page

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/report"
	"tdsweep/pkg/report/figure"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
)

// Style is the style sheet of the report and the dashboard.
//
//go:embed style.css
var Style string

//go:embed parts.html
var parts string

//go:embed report.html
var reportPage string

// Limits that keep a report readable, and small enough to mail.
const (
	leaders        = 10
	maxSections    = 40
	maxIllustrated = 8 // problems and βs that get figures
)

// Templates returns a new set with the shared templates "ranking" and "picture".
func Templates() *template.Template {
	return template.Must(template.New("parts").Funcs(template.FuncMap{
		"count": humanize.Comma,
		"cell":  table.Cell,
		"join":  strings.Join,
	}).Parse(parts))
}

// A Picture is a figure drawn for a wide screen and for a phone.
type Picture struct {
	Wide     template.URL
	Narrow   template.Srcset
	Pixels   int // the width at which to show it, if there is room
	Caption  string
	Warnings []string
}

// NewPicture draws a view as images, within which nothing can run. A size that is asked for holds on a phone too.
func NewPicture(v *figure.View, o figure.Options) (Picture, error) {
	const phoneInches, pixelsPerInch = 3.6, 120
	o.Format = "svg"
	narrow := o
	narrow.Width = cmp.Or(o.Width, phoneInches)
	var images [2]string
	for i, options := range []figure.Options{o, narrow} {
		var svg bytes.Buffer
		if err := v.Write(&svg, options); err != nil {
			return Picture{}, err
		}
		images[i] = "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())
	}
	return Picture{template.URL(images[0]), template.Srcset(images[1]), int(pixelsPerInch * cmp.Or(o.Width, figure.DefaultWidth)), v.Describe(), v.Warnings()}, nil
}

type document struct {
	*rank.Source
	Style    template.CSS
	Version  string
	Written  time.Time
	Problems []store.Problem
	Ranking  *report.Table
	Pictures []Picture
	// What is beyond the limits: rankings, pairs of a problem and β, and problems.
	Unranked, Undrawn, Unlisted int
}

// Write writes the report of a source. Version is that of the program that writes it.
func Write(ctx context.Context, w io.Writer, s *rank.Source, version string) error {
	s.Theory = true
	data, err := s.Load(ctx)
	if err != nil {
		return err
	}
	limits := rank.Limits{Top: leaders, Groups: maxSections, MainOnly: true}
	if len(s.By) > 0 {
		limits.Top = 0
	}
	ranking, err := data.Rank(ctx, limits)
	if err != nil {
		return err
	}
	d := document{Source: s, Style: template.CSS(Style), Version: version, Written: time.Now(), Ranking: report.Of(ranking), Unranked: ranking.Omitted}
	if err := d.illustrate(ctx, data); err != nil {
		return err
	}
	if err := d.listProblems(data); err != nil {
		return err
	}
	return template.Must(Templates().New("report").Parse(reportPage)).Execute(w, d)
}

func (d *document) illustrate(ctx context.Context, data *rank.Data) error {
	apart := []*rank.Axis{rank.Problem, rank.Beta}
	if slices.Contains(data.Over, rank.Problem) {
		apart = apart[1:]
	}
	parts := rank.Split(data.Points, apart...)
	d.Undrawn = max(len(parts)-maxIllustrated, 0)
	for _, part := range parts[:len(parts)-d.Undrawn] {
		views, err := figure.Views(ctx, data, part)
		if err != nil {
			return err
		}
		for _, view := range views {
			picture, err := NewPicture(view, figure.Options{})
			if err != nil {
				return err
			}
			d.Pictures = append(d.Pictures, picture)
		}
	}
	return nil
}

// listProblems keeps to those that the report covers.
func (d *document) listProblems(data *rank.Data) (err error) {
	covered := map[string]bool{}
	for _, p := range data.Points {
		for _, part := range append([]*rank.Point{p}, p.Members...) {
			covered[rank.Problem.Level(part).Text] = true
		}
	}
	d.Problems, err = d.DB.Problems(d.Sweep.ID)
	d.Problems = slices.DeleteFunc(d.Problems, func(p store.Problem) bool { return !covered[p.Name] })
	d.Unlisted = max(len(d.Problems)-maxSections, 0)
	d.Problems = d.Problems[:len(d.Problems)-d.Unlisted]
	return err
}
