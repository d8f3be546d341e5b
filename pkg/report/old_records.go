package report

import (
	"io"
	"math"
	"strings"

	"tdsweep/pkg/table"
)

// A oldRecord is a row for programs, built with the names of its columns.
type oldRecord struct {
	columns []string
	values  []any
}

func (r *oldRecord) add(column string, value any) {
	r.columns, r.values = append(r.columns, column), append(r.values, value)
}

func (r *oldRecord) addEstimate(column string, e *Estimate) {
	if e == nil {
		e = &Estimate{Mean: math.NaN(), Low: math.NaN(), High: math.NaN()}
	}
	r.add(column, e.Mean)
	r.add(column+"_low", e.Low)
	r.add(column+"_high", e.High)
}

// writeRecords writes a row for each entry, at full precision.
func (r *Ranking) writeRecords(w io.Writer, format table.Format) error {
	rows := table.NewWriter(w, format, r.oldRecord(r.Groups[0], r.Groups[0].Entries[0]).columns)
	for _, g := range r.Groups {
		for _, e := range g.Entries {
			if err := rows.Row(r.oldRecord(g, e).values...); err != nil {
				return err
			}
		}
	}
	return rows.Close()
}

func (r *Ranking) oldRecord(g *Group, e Entry) oldRecord {
	var row oldRecord
	row.add("sweep", r.Sweep.Name)
	row.add("rank", e.Rank)
	row.add("config_id", e.ID)
	for _, a := range Axes {
		switch v := a.Value(&e.Point); {
		case !a.Numeric():
			row.add(a.Name, a.text(&e.Point))
		case a.Whole():
			row.add(a.Name, int64(v))
		case math.IsInf(v, 1):
			row.add(a.Name, nil)
		default:
			row.add(a.Name, v)
		}
	}
	for _, a := range Axes {
		if a.Numeric() && a.text != nil {
			row.add(a.Name+"_rule", a.text(&e.Point))
		}
	}
	row.add("runs", e.Runs)
	row.add("diverged", e.Diverged)
	row.add("metric", r.Metric.Name())
	mean := EstimateOf(&e.Point)
	row.addEstimate(r.Metric.Name(), &mean)
	row.addEstimate("gap", e.Gap)
	row.add("verdict", e.Verdict())
	var edges []string
	for _, edge := range g.Edges {
		if e.Rank == 1 {
			edges = append(edges, edge.Axis.Name)
		}
	}
	row.add("edge", strings.Join(edges, " "))
	if r.confirmed {
		row.addEstimate("fresh_"+r.Metric.Name(), e.Confirmed)
		row.addEstimate("fresh_gap", e.ConfirmedGap)
	}
	return row
}
