package dashboard

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strconv"

	"tdsweep/pkg/metric"
	"tdsweep/pkg/rank"
	"tdsweep/pkg/sqlconsole"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/usererr"
)

const (
	pageRows      = 50
	consoleRows   = 1000
	maxStatements = 20
	maxCellRunes  = 500
	maxCells      = 50_000 // in a table
	maxFileRows   = 200_000
	maxFileBytes  = 100 << 20
)

// A grid is rows in words.
type grid struct {
	Columns []string
	Rows    [][]string
	More    bool // rows were left out
}

func readGrid(rows *store.Rows, limit int) grid {
	g := grid{Columns: slices.Clone(rows.Columns)}
	for rows.Next() {
		if g.More = len(g.Rows) == limit || len(g.Rows)*len(g.Columns) > maxCells; g.More {
			break
		}
		cells := make([]string, len(g.Columns))
		for i, value := range rows.Values() {
			cells[i] = table.Cell(clipped(value))
		}
		g.Rows = append(g.Rows, cells)
	}
	return g
}

// arrange puts a summary's errors within sight: it removes the columns with no value in any row, and moves
// those of axes that are at their plain value in every row to the end. The sorted column stays.
func (g *grid) arrange(axes []*rank.Axis, sorted string) {
	var first, last []int
	for i, column := range g.Columns {
		only := func(text string) bool {
			return !slices.ContainsFunc(g.Rows, func(row []string) bool { return row[i] != "" && row[i] != table.Cell(nil) && row[i] != text })
		}
		switch {
		case only("") && column != sorted:
		case slices.ContainsFunc(axes, func(a *rank.Axis) bool { return a.Name == column && only(a.Plain) }):
			last = append(last, i)
		default:
			first = append(first, i)
		}
	}
	pick := func(cells []string) (picked []string) {
		for _, i := range slices.Concat(first, last) {
			picked = append(picked, cells[i])
		}
		return picked
	}
	g.Columns = pick(g.Columns)
	for i := range g.Rows {
		g.Rows[i] = pick(g.Rows[i])
	}
}

// clipped cuts a long text or blob down to what a cell can show.
func clipped(value any) any {
	switch v := value.(type) {
	case []byte:
		if len(v) > maxCellRunes/2 {
			return table.Cell(v[:maxCellRunes/2]) + "…"
		}
	case string:
		runes := 0
		for at := range v {
			if runes++; runes > maxCellRunes {
				return v[:at] + "…"
			}
		}
	}
	return value
}

// writeCSV refuses a table past the limits, since one that was cut short would pass for whole.
func writeCSV(file *bytes.Buffer, rows *store.Rows) error {
	w := table.NewWriter(file, table.CSV, rows.Columns)
	for n := 0; rows.Next(); n++ {
		if n == maxFileRows || file.Len() > maxFileBytes {
			return usererr.Errorf("", 0, "a download has %d rows and %d MB at most; `tdsweep export` has no limit", maxFileRows, maxFileBytes>>20)
		}
		if err := w.Row(rows.Values()...); err != nil {
			return err
		}
	}
	return w.Close()
}

// A summary is a stretch of the summary view.
type summary struct {
	grid
	Sort                      string
	Descending, MostRunsFirst bool
	First, Last, Total        int64 // rows, from 1
	Previous, Next, Final     int64 // pages, or 0
}

// order is that of the summary's rows. Means over different seeds do not compare, so by a metric those with the most come first.
func (v *visit) order(source *rank.Source) (store.Stretch, error) {
	column := cmp.Or(v.Query.Get("sort"), source.Metric.Name)
	if !slices.Contains(source.Columns, column) {
		return store.Stretch{}, usererr.Errorf("", 0, "the summary has no such column%s", usererr.DidYouMean(column, source.Columns))
	}
	m, isMetric := metric.Find(column)
	return store.Stretch{Order: column, Descending: v.Query.Has("sort") && v.Query.Get("order") == "desc", MostRunsFirst: isMetric && m.IsSampled()}, nil
}

// mainColumns leaves out what only scripts need, and begins with the axes and the metric.
func mainColumns(source *rank.Source, sort string) []string {
	columns := append(rank.AxisNames(), source.Metric.Name, source.Metric.StdErr(), "runs", "diverged", "dropped")
	for _, column := range source.Columns {
		if !slices.Contains(columns, column) && (column == sort || column != "sweep" && column != "problem_id") {
			columns = append(columns, column)
		}
	}
	return slices.DeleteFunc(columns, func(column string) bool { return !slices.Contains(source.Columns, column) })
}

func summaryPage(ctx context.Context, v *visit) error {
	source, err := v.source(ctx)
	if err != nil {
		return err
	}
	stretch, err := v.order(source)
	if err != nil {
		return err
	}
	p := &summary{Sort: stretch.Order, Descending: stretch.Descending, MostRunsFirst: stretch.MostRunsFirst}
	if p.Total, err = v.DB.Count(ctx, source.Selection()); err != nil {
		return err
	}
	if p.Total == 0 {
		return source.WhyEmpty(ctx)
	}
	p.Final = (p.Total + pageRows - 1) / pageRows
	number, _ := strconv.ParseInt(v.Query.Get("page"), 10, 64) // anything else is the first
	number = min(max(number, 1), p.Final)
	if p.Previous = number - 1; number < p.Final {
		p.Next = number + 1
	}
	p.First, p.Last = p.Previous*pageRows+1, min(number*pageRows, p.Total)
	stretch.Columns, stretch.Offset, stretch.Limit, stretch.Total = mainColumns(source, p.Sort), p.First-1, pageRows, p.Total
	return v.DB.Page(ctx, source.Selection(), stretch, func(rows *store.Rows) error {
		p.grid, v.Content = readGrid(rows, pageRows), p
		p.arrange(source.Axes, p.Sort)
		return nil
	})
}

func summaryFile(ctx context.Context, v *visit, file *bytes.Buffer) ([]string, error) {
	source, err := v.source(ctx)
	if err != nil {
		return nil, err
	}
	stretch, err := v.order(source)
	if err != nil {
		return nil, err
	}
	stretch.Columns, stretch.Limit = source.Columns, maxFileRows+1
	return v.name("summary"), v.DB.Page(ctx, source.Selection(), stretch, func(rows *store.Rows) error { return writeCSV(file, rows) })
}

type console struct {
	Views   []store.View
	Results []grid // of each statement
}

func consolePage(ctx context.Context, v *visit) (err error) {
	c := &console{}
	v.Content = c
	if c.Views, err = v.DB.Views(); err != nil || !v.Query.Has("q") {
		return err
	}
	var results []grid
	err = sqlconsole.Query(ctx, v.DB, v.Query.Get("q"), func(rows *store.Rows) error {
		if len(results) == maxStatements {
			return usererr.Errorf("", 0, "the console runs %d statements at most; `tdsweep sql` has no limit", maxStatements)
		}
		results = append(results, readGrid(rows, consoleRows))
		return nil
	})
	if err == nil {
		c.Results = results
	}
	return err
}

// queryFile holds the result of one statement: the first, or that after as many as `skip` says.
func queryFile(ctx context.Context, v *visit, file *bytes.Buffer) (name []string, err error) {
	skip, _ := strconv.Atoi(v.Query.Get("skip")) // anything else is the first
	err = sqlconsole.Query(ctx, v.DB, v.Query.Get("q"), func(rows *store.Rows) error {
		if skip--; skip != -1 {
			return nil
		}
		name = append([]string{"query"}, rows.Columns...)
		return writeCSV(file, rows)
	})
	if err == nil && name == nil {
		err = usererr.Errorf("", 0, "the query has no such statement")
	}
	return name, err
}
