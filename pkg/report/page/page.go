// Package page writes a sweep's report as one self-contained HTML file,
// and lends the dashboard the parts that they share.
package page

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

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
	Wide    template.URL
	Narrow  template.Srcset
	Caption string
}

// NewPicture draws a view as images, within which nothing can run.
func NewPicture(v *figure.View) (Picture, error) {
	var images [2]string
	for i, width := range []float64{figure.DefaultWidth, 3.6} {
		var svg bytes.Buffer
		if err := v.Write(&svg, figure.Options{Format: "svg", Width: width}); err != nil {
			return Picture{}, err
		}
		images[i] = "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())
	}
	return Picture{Wide: template.URL(images[0]), Narrow: template.Srcset(images[1]), Caption: v.Describe()}, nil
}

type document struct {
	*report.Source
	Style    template.CSS
	Version  string
	Written  time.Time
	Problems []store.Problem
	Ranking  *report.Ranking
	Pictures []Picture
	// The problems and βs beyond the limits.
	Unranked, Undrawn int
}

// Write writes the report of a source. Version is that of the program that writes it.
func Write(ctx context.Context, w io.Writer, s *report.Source, version string) (err error) {
	d := document{Source: s, Style: template.CSS(Style), Version: version, Written: time.Now()}
	if d.Problems, err = s.DB.Problems(s.Sweep.ID); err != nil {
		return err
	}
	if d.Ranking, d.Unranked, err = report.RankLongest(ctx, s, leaders, maxSections); err != nil {
		return err
	}
	if err := d.Ranking.Compare(ctx, s.DB, 0); err != nil {
		return err
	}
	data, err := figure.Load(ctx, s)
	if err != nil {
		return err
	}
	parts := data.Split()
	d.Undrawn = max(len(parts)-maxIllustrated, 0)
	for _, part := range parts[:len(parts)-d.Undrawn] {
		for _, view := range part.Views() {
			picture, err := NewPicture(view)
			if err != nil {
				return err
			}
			d.Pictures = append(d.Pictures, picture)
		}
	}
	return template.Must(Templates().New("report").Parse(reportPage)).Execute(w, d)
}
