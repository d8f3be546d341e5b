package sweep

import (
	"fmt"
	"slices"
	"strings"
)

// gridUsage records what each term of a grid came to in the configurations that were kept.
type gridUsage struct {
	grid    *grid
	varies  []bool     // for each axis, whether any term depends on others
	extents [][]extent // for each axis: its terms, and then its sampled ranges
}

type extent struct {
	least, most float64
	used        bool
}

func newGridUsage(g *grid) gridUsage {
	u := gridUsage{grid: g}
	for _, v := range g.axes {
		u.varies = append(u.varies, slices.ContainsFunc(v.terms, func(t term) bool { return t.ask != nil }))
		u.extents = append(u.extents, make([]extent, len(v.terms)+len(v.sampled)))
	}
	return u
}

func (u gridUsage) note(axis, term int, x float64) {
	if e := &u.extents[axis][term]; !e.used {
		*e = extent{x, x, true}
	} else if x != e.least {
		e.least, e.most = min(e.least, x), max(e.most, x)
	}
}

// String says what was left out and why, or is "" if nothing was.
func (l LeftOut) String() string {
	var causes []string
	if l.NoTail > 0 {
		causes = append(causes, grouped(float64(l.NoTail))+" with k ≥ t")
	}
	if l.Where > 0 {
		causes = append(causes, grouped(float64(l.Where))+" by `where`")
	}
	if causes == nil {
		return ""
	}
	return "left out " + strings.Join(causes, " and ")
}

// GridSummary is what a grid came to on one problem.
type GridSummary struct {
	Label  string        `json:"label"`
	Sample int           `json:"sample,omitempty"`
	Axes   []AxisSummary `json:"axes"`
}

// AxisSummary is what an axis came to in the configurations that were kept.
type AxisSummary struct {
	Name    string   `json:"name"`
	Count   int      `json:"count"`             // of its values, with a sampled range as one
	Values  []string `json:"values"`            // as people read them; of many, the first few and the last
	Sampled bool     `json:"sampled,omitempty"` // it has a sampled range
	Least   *float64 `json:"least,omitempty"`   // of its numbers
	Most    *float64 `json:"most,omitempty"`
}

// Summary describes each grid by the axes that it sets, and those that every reader needs.
func (e *Expansion) Summary() (grids []GridSummary) {
	for _, u := range e.grids {
		g := GridSummary{Label: u.grid.label}
		if u.grid.dimensions() > 0 {
			g.Sample = u.grid.sample
		}
		for i, axis := range Axes {
			if a := u.summary(i); a.Count > 0 && (u.grid.axes[i].given || axis.Plain == "" || axis.Name == "lambda") {
				g.Axes = append(g.Axes, a)
			}
		}
		grids = append(grids, g)
	}
	return grids
}

// Describe gives the lines that show the grids.
func Describe(grids []GridSummary) (lines []string) {
	for n, g := range grids {
		indent := ""
		if len(grids) > 1 || g.Label != "" {
			lines, indent = append(lines, strings.TrimSuffix(fmt.Sprintf("grid %d: %s", n+1, g.Label), ": ")), "  "
		}
		for _, a := range g.Axes {
			values := strings.Join(a.Values, ", ")
			if a.Count > len(a.Values) {
				values += fmt.Sprintf(" (%s values)", grouped(float64(a.Count)))
			}
			lines = append(lines, fmt.Sprintf("%s%-33s %s", indent, Label(a.Name), values))
		}
		if g.Sample > 0 {
			lines = append(lines, fmt.Sprintf("%s%-33s %s points over the sampled ranges", indent, "sample", grouped(float64(g.Sample))))
		}
	}
	return lines
}

func (u gridUsage) summary(axis int) AxisSummary {
	a := AxisSummary{Name: Axes[axis].Name}
	var used []int
	for i, e := range u.extents[axis] {
		if !e.used {
			continue
		}
		used, a.Sampled = append(used, i), i >= len(u.grid.axes[axis].terms)
		if Axes[axis].Numeric() && finite(e.most) {
			if a.Least == nil {
				a.Least, a.Most = new(e.least), new(e.most)
			}
			*a.Least, *a.Most = min(*a.Least, e.least), max(*a.Most, e.most)
		}
	}
	const mostShown, fromEachEnd = 14, 4
	a.Count = len(used)
	for n, i := range used {
		if a.Count <= mostShown || n < fromEachEnd || n >= a.Count-fromEachEnd {
			a.Values = append(a.Values, u.text(axis, i))
		} else if n == fromEachEnd {
			a.Values = append(a.Values, "…")
		}
	}
	return a
}

func (u gridUsage) text(axis, i int) string {
	number := func(x float64) string {
		if Axes[axis].Whole {
			return fmt.Sprintf("%.0f", x)
		}
		return fmt.Sprintf("%.4g", x)
	}
	v, e := u.grid.axes[axis], u.extents[axis][i]
	if i >= len(v.terms) {
		text := "sampled from " + number(e.least) + " to " + number(e.most)
		if v.sampled[i-len(v.terms)].Log {
			text += " (log)"
		}
		return text
	}
	switch t := v.terms[i]; {
	case t.ask == nil && (t.word || len(t.rule) <= 10 || Axes[axis].constant):
		return t.rule
	case t.ask == nil:
		return number(t.value)
	case e.least == e.most:
		return t.rule + " = " + number(e.least)
	default:
		return t.rule + " = " + number(e.least) + " to " + number(e.most)
	}
}
