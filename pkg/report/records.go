package report

import (
	"io"
	"math"
	"strings"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/table"
)

// writeRecords writes a row for each entry, at full precision.
func (t *Table) writeRecords(w io.Writer, format table.Format) error {
	columns := t.recordColumns()
	var titles []string
	for _, c := range columns {
		titles = append(titles, c.title)
	}
	rows, values := table.NewWriter(w, format, titles), make([]any, len(columns))
	for _, g := range t.Groups {
		for i := range g.Entries {
			for j, c := range columns {
				values[j] = c.cell(&g.Entries[i])
			}
			if err := rows.Row(values...); err != nil {
				return err
			}
		}
	}
	return rows.Close()
}

func (t *Table) recordColumns() []column {
	columns := []column{
		{"sweep", func(*rank.Entry) any { return t.Sweep.Name }},
		{"rank", func(e *rank.Entry) any { return int64(e.Rank) }},
		{"config_id", func(e *rank.Entry) any { return unless(len(e.Members) > 1, e.ID) }},
	}
	var rules []column
	for _, a := range t.Axes {
		columns = append(columns, column{a.Name, func(e *rank.Entry) any { return value(a, e.Point) }})
		if a.HasRule() {
			rules = append(rules, column{a.Name + "_rule", func(e *rank.Entry) any { return unless(!a.Applies(e.Point), a.Level(e.Point).Text) }})
		}
	}
	columns = append(append(columns, rules...),
		column{"runs", func(e *rank.Entry) any { return e.N }},
		column{"diverged", func(e *rank.Entry) any { return e.Diverged }},
		column{"metric", func(*rank.Entry) any { return t.Metric.Name }})
	columns = append(append(columns, t.estimateColumns()...),
		column{"edge", func(e *rank.Entry) any {
			var names []string
			for _, edge := range e.Edges {
				names = append(names, edge.Axis.Name)
			}
			return strings.Join(names, " ")
		}},
		column{"seeds", func(e *rank.Entry) any { return e.Seeds.String() }},
		column{"paired_seeds", ofGap(func(gap *stats.Gap) any { return gap.N })},
		column{"dropped", func(e *rank.Entry) any { return unless(e.Dropped == "", e.Dropped) }},
		column{"gamma_stable", func(e *rank.Entry) any { return e.LeastStable().GammaStable }},
		column{"stability", func(e *rank.Entry) any { return e.Stability().String() }},
		column{"superseded", func(e *rank.Entry) any { return map[bool]int64{true: 1}[e.Superseded] }})
	if t.Confirmed {
		for _, c := range t.estimateColumns() {
			columns = append(columns, column{"fresh_" + c.title, func(e *rank.Entry) any {
				if e.Fresh == nil {
					return nil
				}
				return c.cell(e.Fresh)
			}})
		}
	}
	return columns
}

func (t *Table) estimateColumns() []column {
	name := t.Metric.Name
	return []column{
		{name, func(e *rank.Entry) any { return e.Mean }},
		{name + "_low", func(e *rank.Entry) any { low, _ := e.Interval(); return low }},
		{name + "_high", func(e *rank.Entry) any { _, high := e.Interval(); return high }},
		{name + "_stderr", func(e *rank.Entry) any { return e.StdErr }},
		{"gap", ofGap(func(gap *stats.Gap) any { return gap.Mean })},
		{"gap_low", ofGap(func(gap *stats.Gap) any { return unless(gap.N < stats.MinSeeds, gap.Mean-gap.Margin) })},
		{"gap_high", ofGap(func(gap *stats.Gap) any { return unless(gap.N < stats.MinSeeds, gap.Mean+gap.Margin) })},
		{"verdict", func(e *rank.Entry) any { return string(e.Verdict) }},
	}
}

func ofGap(cell func(*stats.Gap) any) func(*rank.Entry) any {
	return func(e *rank.Entry) any {
		if e.Gap == nil {
			return nil
		}
		return cell(e.Gap)
	}
}

func unless(missing bool, value any) any {
	if missing {
		return nil
	}
	return value
}

// value is as in the summary view, and missing too where the members of a mean differ.
func value(a *rank.Axis, p *rank.Point) any {
	switch v := a.Value(p); {
	case !a.Applies(p) || !a.Uniform(p) || math.IsInf(v, 1):
		return nil
	case !a.Numeric():
		return a.Level(p).Text
	case a.Whole() || a.Parameter && v == math.Trunc(v) && math.Abs(v) < 1e15:
		return int64(v)
	default:
		return v
	}
}
