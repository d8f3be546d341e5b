package report

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
)

// Title says what the ranking is by.
func (r *Ranking) Title() string {
	title := fmt.Sprintf("Best of sweep %s by %s", table.Printable(r.Sweep.Name), r.Metric.Title())
	if r.Sweep.State != store.Done {
		title += fmt.Sprintf(", so far: it is %s at %d%%", r.Sweep.Status(), int(100*r.Sweep.Fraction()))
	}
	return title
}

// Sections words the ranking.
func (r *Ranking) Sections() []Section {
	if r.overview || len(r.Groups) > 1 && !slices.ContainsFunc(r.Groups, func(g *Group) bool { return g.Configs > 1 }) {
		return []Section{r.overviewSection()}
	}
	var sections []Section
	for rest := r.Groups; len(rest) > 0; {
		n := slices.IndexFunc(rest, func(g *Group) bool { return g.Longest }) + 1
		s := r.section(rest[:n])
		s.Notes, s.Warnings = r.notes(rest[n-1]), rest[n-1].warnings()
		sections, rest = append(sections, s), rest[n:]
	}
	return sections
}

// overviewSection has a row for each group, with its winner and in short what would be noted below it.
func (r *Ranking) overviewSection() Section {
	s := r.section(r.Groups)
	var notes []string
	for _, g := range r.Groups {
		var parts []string
		if g.Diverged > 0 && g.Configs > 1 {
			parts = append(parts, fmt.Sprintf("%s of %s diverged", humanize.Comma(int64(g.Diverged)), humanize.Comma(int64(g.Configs))))
		}
		if len(g.Edges) > 0 {
			parts = append(parts, "at "+g.edges())
		}
		notes = append(notes, strings.Join(parts, "; "))
	}
	if strings.Join(notes, "") != "" {
		s.Columns = append(s.Columns, "note")
		for i, note := range notes {
			s.Rows[i].Cells = append(s.Rows[i].Cells, note)
		}
	}
	return s
}

// A column is a heading and the way to fill the cells below it.
type oldColumn struct {
	title string
	cell  func(Entry) string
}

func (r *Ranking) section(groups []*Group) Section {
	longest := groups[len(groups)-1]
	var entries []Entry
	for _, g := range groups {
		entries = append(entries, g.Entries...)
	}
	some := func(test func(Entry) bool) bool { return slices.ContainsFunc(entries, test) }

	var fixed []string
	var columns []oldColumn
	for i, a := range Axes {
		if a == Label && some(func(e Entry) bool { return e.Rank > 1 }) { // between the context and the choice
			columns = append(columns, oldColumn{"rank", func(e Entry) string { return strconv.Itoa(e.Rank) }})
		}
		varies := slices.ContainsFunc(groups, func(g *Group) bool { return g.varies[i] || a.Level(&g.first) != a.Level(&longest.first) })
		switch {
		case varies || a == Gamma:
			columns = append(columns, oldColumn{a.Title(), func(e Entry) string { return a.showResolved(&e.Point) }})
		case a.Show(&longest.first) != a.Plain:
			fixed = append(fixed, a.Title()+" "+a.Show(&longest.first))
		}
	}
	n := oldNotationOf(entries)
	columns = append(columns, oldColumn{r.Metric.Name(), func(e Entry) string { return n.number(e.Mean, 4) }})
	if r.Metric.Sampled() {
		columns = append(columns,
			oldColumn{"95% interval", func(e Entry) string { return n.interval(EstimateOf(&e.Point)) }},
			oldColumn{"runs", func(e Entry) string { return humanize.Comma(e.Runs) }})
	}
	if some(func(e Entry) bool { return e.Gap != nil }) {
		columns = append(columns, oldColumn{"against the best", Entry.standing})
	} else if some(Entry.Failed) {
		columns = append(columns, oldColumn{"verdict", Entry.standing})
	}
	if some(func(e Entry) bool { return e.Confirmed != nil }) {
		columns = append(columns,
			oldColumn{"fresh " + r.Metric.Name(), ifConfirmed(func(c Estimate) string { return n.number(c.Mean, 4) })},
			oldColumn{"fresh interval", ifConfirmed(n.interval)})
	}

	s := Section{Heading: strings.Join(fixed, ", ")}
	for _, c := range columns {
		s.Columns = append(s.Columns, c.title)
	}
	for _, e := range entries {
		row := Row{Verdict: e.Verdict()}
		for _, c := range columns {
			row.Cells = append(row.Cells, c.cell(e))
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

// showResolved adds what an expression came to, where its text does not make that plain.
func (a *Axis) showResolved(p *store.Point) string {
	if a == K || !a.Ruled(p) || math.IsInf(a.Value(p), 1) {
		return a.Show(p)
	}
	return a.Show(p) + " = " + Digits(a.Value(p), 3)
}

// A oldNotation writes a table's errors all alike, so that they can be compared at a glance.
type oldNotation struct{ scientific bool }

func oldNotationOf(entries []Entry) oldNotation {
	return oldNotation{slices.ContainsFunc(entries, func(e Entry) bool { return !e.Failed() && e.Mean != 0 && (e.Mean < 1e-4 || e.Mean >= 1e5) })}
}

func (n oldNotation) number(v float64, digits int) string {
	switch {
	case v == 0 || math.IsInf(v, 0):
		return Digits(v, digits)
	case n.scientific:
		return strconv.FormatFloat(v, 'e', digits-1, 64)
	}
	return strconv.FormatFloat(v, 'f', max(digits-1-int(math.Floor(math.Log10(v))), 0), 64)
}

func (n oldNotation) interval(e Estimate) string {
	if math.IsNaN(e.High) {
		return ""
	}
	digits := 3 // or enough for the ends to differ
	for digits < 8 && e.Low != e.High && n.number(e.Low, digits) == n.number(e.High, digits) {
		digits++
	}
	return n.number(e.Low, digits) + " to " + n.number(e.High, digits)
}

func ifConfirmed(show func(Estimate) string) func(Entry) string {
	return func(e Entry) string {
		if e.Confirmed == nil {
			return ""
		}
		return show(*e.Confirmed)
	}
}

// Verdict is best, tied, worse or diverged; it is empty where the entry was not compared.
func (e Entry) Verdict() string {
	switch {
	case e.Failed():
		return "diverged"
	case e.Rank == 1:
		return "best"
	case e.Tied():
		return "tied"
	case e.Gap != nil || e.Runs == 0:
		return "worse"
	}
	return ""
}

// standing is the verdict with its evidence.
func (e Entry) standing() string {
	switch {
	case e.Diverged > 0:
		return fmt.Sprintf("diverged in %s of %s", humanize.Comma(e.Diverged), humanize.Comma(e.Runs))
	case e.Gap == nil:
		return e.Verdict()
	case e.Gap.N < 2:
		return "too few seeds to tell"
	case !e.Tied() && !(e.Gap.Low > 0):
		return "worse on every seed"
	}
	return fmt.Sprintf("%s: %s", e.Verdict(), oldShowGap(*e.Gap))
}

func oldShowGap(gap Estimate) string {
	sign := ""
	if gap.Mean > 0 {
		sign = "+"
	}
	return sign + Digits(gap.Mean, 3) + " ± " + Digits(gap.High-gap.Mean, 2)
}

func (r *Ranking) notes(g *Group) []string {
	var notes []string
	winner, last := g.Entries[0], g.Entries[len(g.Entries)-1]
	if hidden := g.Configs - g.Diverged - len(g.Entries); last.Tied() && hidden > 0 {
		notes = append(notes, fmt.Sprintf("The last one shown still ties with the best; %s more are not shown.", humanize.Comma(int64(hidden))))
	}
	if g.Diverged > 0 && g.Diverged < g.Configs {
		notes = append(notes, fmt.Sprintf("Diverged, and ranked last: %s of %s configurations, none below gamma = %s.",
			humanize.Comma(int64(g.Diverged)), humanize.Comma(int64(g.Configs)), Digits(g.leastDiverged, 4)))
	}
	if i := slices.IndexFunc(g.Entries, func(e Entry) bool { return e.Gap != nil && e.Gap.N < max(e.Runs, winner.Runs) }); i >= 0 {
		notes = append(notes, fmt.Sprintf("Not every run is compared: rank %d and the best are paired on %s seeds.", i+1, humanize.Comma(g.Entries[i].Gap.N)))
	}
	if winner.Confirmed != nil {
		notes = append(notes, g.confirmation(r.Metric))
	}
	return notes
}

func (g *Group) warnings() []string {
	if g.Diverged == g.Configs {
		return []string{fmt.Sprintf("Every configuration diverged, even at gamma = %s. Try smaller step sizes; %s",
			Digits(g.leastDiverged, 4), oldSafeStep(&g.Entries[0].Point))}
	}
	if len(g.Edges) == 0 {
		return nil
	}
	return []string{"The best is on the edge of the grid, at " + g.edges() + ": a better one may lie beyond."}
}

func (g *Group) edges() string {
	var ends []string
	for _, e := range g.Edges {
		end := "smallest "
		if e.Largest {
			end = "largest "
		}
		ends = append(ends, "the "+end+e.Axis.Name)
	}
	return strings.Join(ends, " and ") + " tried"
}

func oldSafeStep(p *store.Point) string {
	if p.GammaMax > 0 && p.GammaMax < p.Gamma {
		return "the theory's gamma_max is " + Digits(p.GammaMax, 3) + "."
	}
	return "`tdsweep inspect` shows whether mu is above 0, without which none may do."
}

// Legend explains the verdicts, if the ranking has any to explain.
func (r *Ranking) Legend() string {
	for _, g := range r.Groups {
		if len(g.Entries) > 1 && g.Entries[1].Gap != nil {
			return "Tied: the 95% interval of the difference from the best, taken seed by seed, reaches 0."
		}
	}
	return ""
}

// Write prints the ranking: in words for a terminal, and otherwise as records.
func (r *Ranking) Write(w io.Writer, format table.Format) error {
	if format != table.Text {
		return r.writeRecords(w, format)
	}
	var text strings.Builder
	text.WriteString(r.Title() + "\n")
	for _, s := range r.Sections() {
		text.WriteString(strings.TrimSuffix("\n"+s.Heading, "\n") + "\n")
		rows := table.NewWriter(&text, table.Text, s.Columns)
		for _, row := range s.Rows {
			cells := make([]any, len(row.Cells))
			for i, cell := range row.Cells {
				cells[i] = cell
			}
			if err := rows.Row(cells...); err != nil {
				return err
			}
		}
		if err := rows.Close(); err != nil {
			return err
		}
		for _, line := range slices.Concat(s.Notes, s.Warnings) {
			text.WriteString(line + "\n")
		}
	}
	if legend := r.Legend(); legend != "" {
		text.WriteString("\n" + legend + "\n")
	}
	_, err := io.WriteString(w, text.String())
	return err
}
