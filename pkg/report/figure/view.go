package figure

import (
	"context"
	"fmt"
	"io"
	"slices"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/report/figure/internal/chart"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

// DefaultWidth is that of the text on a letter page, in inches.
const DefaultWidth = chart.DefaultWidth

// A View is a figure's data and what was decided on the way.
type View struct {
	Kind       string
	X, Y       *rank.Axis
	By, Panels []*rank.Axis
	// Fixed are the axes across which errors do not compare, and which were held at one of their values.
	// Tuned are those on which the best value was taken.
	Fixed, Tuned []*rank.Axis

	data        *rank.Data   // as it is drawn: merged over only those axes that the figure does not show
	over        []*rank.Axis // all that the tuning was over
	soleProblem bool         // the sweep has no other
	varied      []*rank.Axis // among the configurations that it was chosen from
	series      []*series
	figure      chart.Figure

	horizontal, vertical, color span
	band                        band
	overlays                    []overlay
	allOverlays                 bool // they were asked for, so every line gets them
}

// A series is a line in one panel, or the spots of a map.
type series struct {
	points     []*rank.Point // in the order of X
	candidates []*rank.Point // from which they were chosen
}

func (s *series) first() *rank.Point { return s.points[0] }

// Options say how a view is drawn.
type Options struct {
	Format        string  // one of Formats
	Width, Height float64 // in inches; the default height fits the contents
	// Title is by default the sweep's name, and Subtitle what holds throughout the figure. "none" leaves either out.
	Title, Subtitle string
}

// Choose answers a request from a source.
func Choose(ctx context.Context, s *rank.Source, r Request) (*View, error) {
	return choose(ctx, s, r, s.Sweep.Configs > manyConfigs)
}

// manyConfigs is the size past which a figure at one t reads the others no more.
const manyConfigs = 50_000

func choose(ctx context.Context, s *rank.Source, r Request, large bool) (*View, error) {
	v := &View{}
	if err := v.parse(s, r); err != nil {
		return nil, err
	}
	s.Theory = s.Theory || v.wantsTheory()
	if large && !v.mayBeCurve() && !slices.Contains(v.shown(), rank.Steps) {
		d, others, err := s.LoadMain(ctx)
		if err != nil {
			return nil, err
		}
		// A map that lacks a second axis takes t.
		if c := newCensus(d, d.Points); !v.isMap() || len(c.free(v)) > 1 || v.X != nil && v.Y != nil {
			err = v.complete(ctx, c, r)
			if others {
				v.Fixed = append(v.Fixed, rank.Steps)
			}
			return v, err
		}
	}
	d, err := s.Load(ctx)
	if err != nil {
		return nil, err
	}
	return v, v.complete(ctx, newCensus(d, d.Points), r)
}

func (v *View) mayBeCurve() bool {
	return v.Kind == Curve || v.Kind == "" && v.Y == nil && (v.X == nil || v.X == rank.Steps)
}

// Views gives each kind of figure that has something to show of some points, which were loaded with their theory.
func Views(ctx context.Context, d *rank.Data, points []*rank.Point) ([]*View, error) {
	var views []*View
	c := newCensus(d, points)
	for _, kind := range []string{Curve, Sensitivity, Heatmap} {
		v := &View{Kind: kind, overlays: overlays}
		if c.chooseAxes(v) != nil || c.levels(v.X) < 2 && (len(views) > 0 || kind != Sensitivity) || kind == Heatmap && c.levels(v.Y) < 3 {
			continue
		}
		if err := v.complete(ctx, c, Request{}); err != nil {
			return nil, err
		}
		views = append(views, v)
	}
	return views, nil
}

func (v *View) complete(ctx context.Context, c *census, r Request) error {
	const maxPanels = 48
	d, points := c.Data, c.all
	if err := c.chooseAxes(v); err != nil {
		return err
	}
	if open(r.Panels) {
		v.Panels = c.choosePanels(v)
	}
	if open(r.By) && !v.isMap() {
		v.By = c.chooseBy(v)
	}
	problems, err := d.DB.Problems(d.Sweep.ID)
	if err != nil {
		return err
	}
	v.data, v.over, v.varied, v.soleProblem = d, d.Over, c.varied, len(problems) == 1
	if err := v.tune(ctx, points); err != nil {
		return err
	}
	panels := v.panels()
	if len(panels) > maxPanels {
		return usererr.Errorf("", 0, "that makes %d panels, and a figure has %d at most; choose among them with `where`", len(panels), maxPanels)
	}
	if len(v.Panels) == 2 {
		v.figure.Columns = v.columns(panels)
	}
	if v.isMap() {
		return v.composeMap(panels)
	}
	return v.composeLines(ctx, panels)
}

func (v *View) isMap() bool { return v.Kind == Heatmap || v.Kind == Scatter }

// shown lists the axes whose values the figure sets apart.
func (v *View) shown() []*rank.Axis {
	return slices.DeleteFunc(slices.Concat([]*rank.Axis{v.X, v.Y}, v.By, v.Panels), func(a *rank.Axis) bool { return a == nil })
}

func (v *View) points() (points []*rank.Point) {
	for _, s := range v.series {
		points = append(points, s.points...)
	}
	return points
}

// panels parts the series, in the order of their values.
func (v *View) panels() [][]*series {
	panels := group(v.series, func(s *series) string { return key(s.first(), v.Panels) })
	slices.SortStableFunc(panels, byLevels(v.Panels, panels, func(panel []*series) *rank.Point { return panel[0].first() }))
	return panels
}

// columns gives the number of values of the second axis of panels, if every row has them all.
func (v *View) columns(panels [][]*series) int {
	rows, columns := len(rank.Split(v.points(), v.Panels[0])), len(rank.Split(v.points(), v.Panels[1]))
	if rows*columns != len(panels) {
		return 0
	}
	return columns
}

// key identifies a point's levels on some axes.
func key(p *rank.Point, axes []*rank.Axis) string {
	var levels []rank.Level
	for _, a := range axes {
		levels = append(levels, a.Level(p))
	}
	return fmt.Sprintf("%#v", levels)
}

// group parts items by a key, in order of first appearance.
func group[T any](items []T, keyOf func(T) string) [][]T {
	var groups [][]T
	index := map[string]int{}
	for _, item := range items {
		k := keyOf(item)
		if _, seen := index[k]; !seen {
			index[k], groups = len(groups), append(groups, nil)
		}
		groups[index[k]] = append(groups[index[k]], item)
	}
	return groups
}

// Write draws the view.
func (v *View) Write(w io.Writer, o Options) error {
	f := v.figure
	switch f.Title = table.Printable(o.Title); o.Title {
	case "":
		f.Title = table.Printable(v.data.Sweep.Name)
	case "none":
		f.Title = ""
	}
	switch f.Subtitle = []string{table.Printable(o.Subtitle)}; o.Subtitle {
	case "":
		f.Subtitle = v.subtitle()
	case "none":
		f.Subtitle = nil
	}
	return f.Write(w, o.Format, o.Width, o.Height)
}
