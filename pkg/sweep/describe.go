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
	extents [][]extent // for each axis and term
}

type extent struct {
	least, most float64
	used        bool
}

func newGridUsage(g *grid) gridUsage {
	u := gridUsage{grid: g}
	for _, v := range g.axes {
		u.varies = append(u.varies, slices.ContainsFunc(v.terms, func(t term) bool { return t.ask != nil }))
		u.extents = append(u.extents, make([]extent, len(v.terms)))
	}
	return u
}

func (u gridUsage) note(axis, term int, x float64) {
	if e := &u.extents[axis][term]; !e.used {
		*e = extent{x, x, true}
	} else if u.varies[axis] {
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

// Describe gives the lines that show each grid's axes, with what their expressions came to.
func (e *Expansion) Describe() []string {
	var lines []string
	for n, u := range e.grids {
		indent := ""
		if len(e.grids) > 1 || u.grid.label != "" {
			lines, indent = append(lines, strings.TrimSuffix(fmt.Sprintf("grid %d: %s", n+1, u.grid.label), ": ")), "  "
		}
		for i, axis := range Axes {
			if values := u.describe(i); values != "" && (u.grid.axes[i].given || axis.Plain == "" || axis.Name == "lambda") {
				lines = append(lines, fmt.Sprintf("%s%-33s %s", indent, axis.Label(), values))
			}
		}
	}
	return lines
}

func (u gridUsage) describe(axis int) string {
	var used []int
	for i, e := range u.extents[axis] {
		if e.used {
			used = append(used, i)
		}
	}
	const mostShown, fromEachEnd = 14, 4
	if len(used) <= mostShown {
		return u.list(axis, used)
	}
	return fmt.Sprintf("%s, …, %s (%s values)", u.list(axis, used[:fromEachEnd]), u.list(axis, used[len(used)-fromEachEnd:]), grouped(float64(len(used))))
}

func (u gridUsage) list(axis int, terms []int) string {
	number := func(x float64) string {
		if Axes[axis].round != nil {
			return fmt.Sprintf("%.0f", x)
		}
		return fmt.Sprintf("%.4g", x)
	}
	texts := make([]string, len(terms))
	for n, i := range terms {
		t, e := u.grid.axes[axis].terms[i], u.extents[axis][i]
		switch {
		case t.ask == nil && (t.word || len(t.rule) <= 10 || Axes[axis].constant):
			texts[n] = t.rule
		case t.ask == nil:
			texts[n] = number(t.value)
		case e.least == e.most:
			texts[n] = t.rule + " = " + number(e.least)
		default:
			texts[n] = t.rule + " = " + number(e.least) + " to " + number(e.most)
		}
	}
	return strings.Join(texts, ", ")
}
