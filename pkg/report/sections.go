// Package report words a ranking, once for the terminal, a paper and the web alike.
package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
)

// A Table is a ranking in words.
type Table struct {
	*rank.Ranking
	Flags string // that a suggested command needs, such as " --db other.db"

	overview bool // each group has only its winner, and all share one section
}

// Of words a ranking.
func Of(r *rank.Ranking) *Table {
	return &Table{Ranking: r, overview: len(r.Groups) > 1 && !slices.ContainsFunc(r.Groups, func(g *rank.Group) bool { return g.Rivals > 1 })}
}

// A Section is the table for one problem and context, at each t.
type Section struct {
	Heading  string
	Columns  []string
	Rows     []Row
	Notes    []string
	Warnings []string

	fixed []string // the parts of the heading
}

// A Row is an entry in words.
type Row struct {
	Cells   []string
	Verdict string

	values []any // the cells, as a table.Printer takes them
	first  bool  // of its group
}

// Title says what the ranking is by.
func (t *Table) Title() string {
	title := fmt.Sprintf("Best of sweep %s by %s", table.Printable(t.Sweep.Name), t.Metric.Title())
	if t.Relative {
		title += ", as a multiple of each problem's best"
	}
	if len(t.By) > 0 {
		title += ", tuned for each " + table.Printable(strings.Join(rank.Names(t.By), " and "))
	}
	if t.Sweep.State != store.Done {
		title += fmt.Sprintf(", so far: it is %s at %d%%", t.Sweep.Status(), int(100*t.Sweep.Fraction()))
	}
	return title
}

// Sections words the ranking.
func (t *Table) Sections() []Section {
	if t.overview {
		return []Section{t.overviewSection()}
	}
	return t.seriesSections(false)
}

func (t *Table) seriesSections(forPaper bool) (sections []Section) {
	for rest := t.Groups; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Series == rest[0].Series {
			n++
		}
		s := t.section(rest[:n], forPaper)
		for _, g := range rest[:n] {
			if g.Main {
				s.Notes, s.Warnings = append(s.Notes, t.notes(g)...), append(s.Warnings, t.warnings(g)...)
			}
		}
		sections, rest = append(sections, s), rest[n:]
	}
	return sections
}

// overviewSection has a row for each group, with its winner and in short what would be noted below it.
func (t *Table) overviewSection() Section {
	s := t.section(t.Groups, false)
	var notes []string
	for _, g := range t.Groups {
		notes = append(notes, briefNote(g))
	}
	if strings.Join(notes, "") != "" {
		s.Columns = append(s.Columns, "note")
		for i, note := range notes {
			s.Rows[i].Cells, s.Rows[i].values = append(s.Rows[i].Cells, note), append(s.Rows[i].values, note)
		}
	}
	return s
}

// A column is a heading and the way to fill the cells below it, with a string or a table.Number.
type column struct {
	title string
	cell  func(*rank.Entry) any
}

// section makes one table of some groups. That for a paper has no ranks or gaps.
func (t *Table) section(groups []*rank.Group, forPaper bool) Section {
	var entries []*rank.Entry
	for _, g := range groups {
		for i := range g.Entries {
			entries = append(entries, &g.Entries[i])
		}
	}
	some := func(test func(*rank.Entry) bool) bool { return slices.ContainsFunc(entries, test) }
	ranked := some(func(e *rank.Entry) bool { return e.Rank > 1 })

	fixed, context, choice := t.axisColumns(groups, entries)
	s, columns := Section{Heading: strings.Join(fixed, ", "), fixed: fixed}, context
	if ranked && !forPaper {
		columns = append(columns, column{"rank", func(e *rank.Entry) any { return table.Number(strconv.Itoa(e.Rank)) }})
	}
	columns = append(columns, choice...)
	n, scoreColumn := notationOf(entries), len(columns)
	columns = append(columns, column{t.Metric.Name, n.mean})
	if t.Metric.IsSampled() {
		columns = append(columns, column{"95% interval", n.interval}, column{"runs", func(e *rank.Entry) any { return table.Number(humanize.Comma(e.N)) }})
	}
	if ranked || some(func(e *rank.Entry) bool { return e.Failed() }) {
		verdict := column{"verdict", func(e *rank.Entry) any { return standing(e, !forPaper) }}
		if !forPaper && some(func(e *rank.Entry) bool { return e.Gap != nil }) {
			verdict.title = "against the best"
		}
		columns = append(columns, verdict)
	}
	if some(func(e *rank.Entry) bool { return e.Fresh != nil }) {
		columns = append(columns, column{"fresh " + t.Metric.Name, ifFresh(n.mean)}, column{"fresh interval", ifFresh(n.interval)})
	}

	for _, c := range columns {
		s.Columns = append(s.Columns, c.title)
	}
	for _, e := range entries {
		row := Row{Verdict: string(e.Verdict), first: e.Rank == 1}
		for _, c := range columns {
			value := c.cell(e)
			row.Cells, row.values = append(row.Cells, fmt.Sprint(value)), append(row.values, value)
		}
		switch score := &row.values[scoreColumn]; {
		case e.Verdict == stats.Best && ranked:
			*score = table.Bold{Value: *score}
		case e.Verdict == stats.Tied:
			*score = table.Underlined{Value: *score}
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

// axisColumns gives a column to each axis that varies, for the context and for the choice within it, and a heading to the others.
func (t *Table) axisColumns(groups []*rank.Group, entries []*rank.Entry) (fixed []string, context, choice []column) {
	var compared []column // what the rows stand for comes before what was tuned
	first := groups[0].First
	for _, a := range t.Axes {
		within := slices.ContainsFunc(groups, func(g *rank.Group) bool { return g.Varies[a] })
		varies := within || slices.ContainsFunc(groups, func(g *rank.Group) bool { return a.Level(g.First) != a.Level(first) })
		by := slices.Contains(t.By, a)
		c := column{a.Title(), func(e *rank.Entry) any { return showResolved(a, e.Point) }}
		switch {
		case a == rank.Steps && slices.Contains(t.Over, a), a == rank.Problem && !varies && len(t.members(entries[0], a)) > 1:
		case a.Parameter && !by && len(t.members(entries[0], rank.Problem)) < 2: // the problem's name has it
		case by && (within || !a.Context):
			compared = append(compared, c)
		case varies && a.Context && !within || by:
			context = append(context, c)
		case varies && slices.ContainsFunc(entries, func(e *rank.Entry) bool { return a.Matters(e.Point) }), a == rank.Gamma && a.Applies(first):
			choice = append(choice, c)
		case !varies && a.Matters(first) && a.Show(first) != a.Plain:
			fixed = append(fixed, a.Title()+" "+a.Show(first))
		}
	}
	if span := t.span(entries[0]); span != "" && !slices.ContainsFunc(entries, func(e *rank.Entry) bool { return e.Rank == 1 && t.span(e) != span }) {
		fixed = append(fixed, "mean over "+span)
	} else if len(t.Over) > 0 {
		context = append(context, column{"mean over", func(e *rank.Entry) any { return t.span(e) }})
	}
	if slices.ContainsFunc(groups, func(g *rank.Group) bool { return g.First.Superseded != first.Superseded }) {
		context = append(context, column{"superseded", func(e *rank.Entry) any { return map[bool]string{false: "no", true: "yes"}[e.Superseded] }})
	} else if first.Superseded {
		fixed = append(fixed, "superseded by a later spec")
	}
	return fixed, context, append(compared, choice...)
}

func (t *Table) members(e *rank.Entry, a *rank.Axis) [][]*rank.Point { return rank.Split(e.Members, a) }

// span says what an entry is the mean over.
func (t *Table) span(e *rank.Entry) string {
	var parts []string
	if t.OverProblems() {
		parts = append(parts, table.Count(len(t.members(e, rank.Problem)), "problem"))
	}
	if slices.Contains(t.Over, rank.Steps) {
		steps := t.members(e, rank.Steps)
		parts = append(parts, fmt.Sprintf("%s of t from %s to %s", table.Count(len(steps), "value"), rank.Steps.Show(steps[0][0]), rank.Steps.Show(steps[len(steps)-1][0])))
	}
	return strings.Join(parts, " and ")
}

// showResolved adds what an expression came to, where its text does not make that plain.
func showResolved(a *rank.Axis, p *rank.Point) any {
	switch {
	case !a.Matters(p) && !a.Context:
		return "-"
	case a.Numeric() && !a.Ruled(p) && !a.Uniform(p):
		return "varies"
	case a.Numeric() && !a.Ruled(p):
		return table.Number(a.Show(p))
	case a == rank.K || !a.Ruled(p) || !a.Uniform(p) || math.IsInf(a.Value(p), 1):
		return a.Show(p)
	}
	return a.Show(p) + " = " + table.Digits(a.Value(p), 3)
}

// A notation writes a table's errors all alike, so that they can be compared at a glance.
type notation struct{ scientific bool }

func notationOf(entries []*rank.Entry) notation {
	return notation{slices.ContainsFunc(entries, func(e *rank.Entry) bool { return !e.Failed() && e.Mean != 0 && (e.Mean < 1e-4 || e.Mean >= 1e5) })}
}

func (n notation) number(v float64, digits int) string {
	switch {
	case v == 0 || math.IsInf(v, 0):
		return table.Digits(v, digits)
	case n.scientific || v >= 1e7 || v < 1e-7: // the ends of an interval on few seeds can be far out
		return strconv.FormatFloat(v, 'e', digits-1, 64)
	}
	return strconv.FormatFloat(v, 'f', max(digits-1-int(math.Floor(math.Log10(v))), 0), 64)
}

func (n notation) mean(e *rank.Entry) any { return table.Number(n.number(e.Mean, 4)) }

func (n notation) interval(e *rank.Entry) any {
	low, high := e.Interval()
	switch {
	case e.Stability() != rank.Stable && !e.Failed():
		return "none: " + e.Stability().String() + " gamma_stable"
	case math.IsNaN(high):
		return ""
	}
	digits := 3 // or enough for the ends to differ
	for digits < 8 && low != high && n.number(low, digits) == n.number(high, digits) {
		digits++
	}
	return table.Number(n.number(low, digits) + " to " + n.number(high, digits))
}

func ifFresh(cell func(*rank.Entry) any) func(*rank.Entry) any {
	return func(e *rank.Entry) any {
		if e.Fresh == nil {
			return ""
		}
		return cell(e.Fresh)
	}
}

// Write prints the ranking: in words for people, and otherwise as records.
func (t *Table) Write(w io.Writer, format table.Format) error {
	if !format.ForPeople() {
		return t.writeRecords(w, format)
	}
	var text strings.Builder // which cannot fail
	if format == table.LaTeX || format == table.Markdown {
		t.writeForPaper(&text, format)
	} else {
		t.writePlain(&text)
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func (t *Table) writePlain(text *strings.Builder) {
	text.WriteString(t.Title() + "\n")
	for _, s := range t.Sections() {
		text.WriteString(strings.TrimSuffix("\n"+s.Heading, "\n") + "\n")
		s.print(text, table.Text)
		for _, line := range slices.Concat(s.Notes, s.Warnings) {
			text.WriteString(line + "\n")
		}
	}
	if legend := t.legend(); len(legend) > 0 {
		text.WriteString("\n" + strings.Join(legend, "\n") + "\n")
	}
}

// writeForPaper puts all the groups in one table, and what a caption needs after it.
func (t *Table) writeForPaper(text *strings.Builder, format table.Format) {
	all := t.section(t.Groups, true)
	all.print(text, format)
	marks := map[table.Format]string{table.LaTeX: "The best is bold, and its ties are underlined. This needs \\usepackage{booktabs}.", table.Markdown: "The best is bold, and its ties are in italics."}
	notes := append([]string{strings.TrimSuffix(t.Title()+": "+all.Heading, ": ") + ". " + marks[format]}, t.legend()...)
	for _, s := range t.seriesSections(true) {
		own := slices.DeleteFunc(slices.Clone(s.fixed), func(part string) bool { return slices.Contains(all.fixed, part) })
		for _, note := range slices.Concat(s.Notes, s.Warnings) {
			if len(own) > 0 {
				note = "For " + strings.Join(own, ", ") + ": " + note
			}
			notes = append(notes, note)
		}
	}
	for _, note := range notes {
		text.WriteString(format.Note(note))
	}
}

func (s Section) print(text *strings.Builder, format table.Format) {
	rows := table.NewPrinter(text, format, s.Columns)
	for i, row := range s.Rows {
		if row.first && i > 0 && (!s.Rows[i-1].first || i+1 < len(s.Rows) && !s.Rows[i+1].first) {
			rows.Rule()
		}
		_ = rows.Row(row.values...)
	}
	_ = rows.Close()
}
