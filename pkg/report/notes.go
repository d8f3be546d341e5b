package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"tdsweep/pkg/rank"
	"tdsweep/pkg/stats"
	"tdsweep/pkg/store"
	"tdsweep/pkg/sweep"
	"tdsweep/pkg/table"
)

// standing is an entry's verdict in words, with its gap if evidence is wanted.
func standing(e *rank.Entry, evidence bool) string {
	words := string(e.Verdict)
	switch {
	case e.Failed() && e.Diverged > 0:
		return fmt.Sprintf("diverged in %s of %s", humanize.Comma(e.Diverged), humanize.Comma(e.N))
	case e.Verdict == rank.Dropped && e.Dropped == string(stats.Tolerated):
		return "dropped after " + table.Count(e.N, "seed") + ": cannot lead by more than the tolerance"
	case e.Verdict == rank.Dropped:
		return "dropped after " + table.Count(e.N, "seed") + " by the race's own ranking"
	case e.Verdict == stats.Worse && e.Dropped != "":
		words = "worse, dropped after " + table.Count(e.N, "seed")
	case e.Verdict == rank.NeedsSeeds:
		words = "needs more seeds"
	}
	switch {
	case e.Gap == nil || !evidence:
		return words
	case e.Gap.N == 0:
		return words + ": it shares none with the best"
	case e.Gap.N < stats.MinSeeds:
		return words + ": too few seeds to tell"
	case e.Verdict == stats.Worse && !e.Gap.Worse() && e.Dropped == "":
		return "worse than a steadier one"
	case e.Verdict == stats.Worse && e.Gap.Apart && e.Gap.Mean <= e.Gap.Margin:
		return words + ": its whole interval is far above"
	case e.Verdict == stats.Tied && e.Gap.Worse():
		return "tied: the best's lead cannot be vouched for"
	}
	return words + ": " + showGap(e.Gap)
}

func showGap(gap *stats.Gap) string {
	sign := ""
	if gap.Mean > 0 {
		sign = "+"
	}
	return sign + table.Digits(gap.Mean, 3) + " ± " + table.Digits(gap.Margin, 2)
}

func (t *Table) notes(g *rank.Group) (notes []string) {
	winner, last := &g.Entries[0], &g.Entries[len(g.Entries)-1]
	if hidden := min(g.Rivals, g.Configs-g.Diverged-g.Dropped) - len(g.Entries); last.Verdict == stats.Tied && hidden > 0 {
		notes = append(notes, fmt.Sprintf("The last one shown still ties with the best; %s more are not shown.", humanize.Comma(int64(hidden))))
	}
	if g.Diverged > 0 && g.Diverged < g.Configs {
		notes = append(notes, fmt.Sprintf("Diverged, and ranked last: %s of %s%s.", humanize.Comma(int64(g.Diverged)), table.Count(g.Configs, "configuration"), leastDiverged(g, ", none below")))
	}
	if g.Dropped > 0 {
		notes = append(notes, fmt.Sprintf("The race dropped %s of %s. They rank after the rest, and each is compared with the best on its own seeds.",
			humanize.Comma(int64(g.Dropped)), table.Count(g.Configs, "configuration")))
	}
	if i := slices.IndexFunc(g.Entries, func(e rank.Entry) bool { return e.Gap != nil && e.Gap.N < winner.N && e.Dropped == "" }); i >= 0 {
		notes = append(notes, fmt.Sprintf("Not every run is compared: rank %d and the best are paired on %s.", i+1, table.Count(g.Entries[i].Gap.N, "seed")))
	}
	if winner.Fresh != nil {
		notes = append(notes, t.confirmation(g))
	}
	return notes
}

func leastDiverged(g *rank.Group, preposition string) string {
	if math.IsInf(g.LeastDiverged, 1) {
		return ""
	}
	return preposition + " gamma = " + table.Digits(g.LeastDiverged, 4)
}

// confirmation says what the fresh seeds made of the winner.
func (t *Table) confirmation(g *rank.Group) string {
	fresh := g.Entries[0].Fresh
	start := fmt.Sprintf("On %s fresh seeds the best", humanize.Comma(fresh.N))
	if fresh.Failed() {
		return start + " diverged at least once: it is not stable."
	}
	if start += fmt.Sprintf(" has %s %s", t.Metric.Name, table.Digits(fresh.Mean, 4)); fresh.Stability() == rank.Stable {
		start += ", which is the figure to quote"
	}
	var rival *rank.Entry
	tied := 0
	for _, e := range g.Entries[1:] {
		switch e := e.Fresh; {
		case e == nil:
		case e.Verdict == stats.Best && (rival == nil || e.Mean < rival.Mean):
			rival = e
		case e.Verdict == stats.Tied:
			tied++
		}
	}
	switch {
	case rival != nil:
		return start + fmt.Sprintf(", but rank %d beats it there (%s).", rival.Rank, table.Digits(rival.Mean, 4))
	case tied > 0:
		return start + fmt.Sprintf("; it ties there with %d of the others shown.", tied)
	case len(g.Entries) > 1:
		return start + "; it beats all the others shown."
	}
	return start + "."
}

func (t *Table) warnings(g *rank.Group) (warnings []string) {
	if g.Diverged == g.Configs {
		return []string{fmt.Sprintf("Every configuration diverged%s. Try smaller step sizes; %s", leastDiverged(g, ", even at"), safeStep(g.Entries[0].Point))}
	}
	for i := range g.Entries {
		e := &g.Entries[i]
		if i > 0 && len(t.By) == 0 || e.Failed() {
			break
		}
		who := "The best"
		for _, a := range t.By {
			who += map[bool]string{true: " with ", false: " and "}[a == t.By[0]] + table.Printable(a.Name) + " " + a.Show(e.Point)
		}
		if len(e.Edges) > 0 {
			warnings = append(warnings, who+" is on the edge of the grid, "+edges(e)+": a better one may lie beyond.")
		}
		if e.Stability() != rank.Stable && t.Metric.IsSampled() {
			p := e.LeastStable()
			warnings = append(warnings, fmt.Sprintf("%s is %s the limit of stability (gamma = %s, gamma_stable = %s). Runs too rare to sample set its expected error, which may be far above the mean shown.",
				who, e.Stability(), table.Digits(p.Gamma, 4), table.Digits(p.GammaStable, 4)))
		} else if e.LimitUnknown() && t.Metric.IsSampled() {
			warnings = append(warnings, fmt.Sprintf("%s has no gamma_stable stored, and its interval holds only well below that limit: `tdsweep inspect %s` finds it.",
				who, table.ShellWord(cmp.Or(t.specPath(), "SPEC"))))
		}
	}
	if g.Entries[0].Dropped != "" {
		warnings = append(warnings, "The race dropped all of these, so the best is only that of those that lasted longest.")
	}
	if len(g.Short) > 0 {
		warnings = append(warnings, t.shortOfSeeds(g))
	}
	return warnings
}

// briefNote is a group's notes and warnings in a few words.
func briefNote(g *rank.Group) string {
	var parts []string
	if g.Diverged > 0 && g.Configs > 1 {
		parts = append(parts, fmt.Sprintf("%s of %s diverged", humanize.Comma(int64(g.Diverged)), humanize.Comma(int64(g.Configs))))
	}
	if winner := &g.Entries[0]; len(winner.Edges) > 0 {
		parts = append(parts, edges(winner))
	}
	if len(g.Short) > 0 {
		parts = append(parts, "others need more seeds")
	}
	return strings.Join(parts, "; ")
}

func edges(e *rank.Entry) string {
	var ends []string
	where := "at "
	for _, edge := range e.Edges {
		ends = append(ends, map[bool]string{false: "the smallest ", true: "the largest "}[edge.Largest]+edge.Axis.Name)
		if edge.Near {
			where = "at or near "
		}
	}
	return where + strings.Join(ends, " and ") + " tried"
}

func safeStep(p *rank.Point) string {
	switch {
	case p.GammaStable > 0 && p.GammaStable < p.Gamma:
		return "gamma_stable is " + table.Digits(p.GammaStable, 3) + "."
	case p.GammaMax > 0 && p.GammaMax < p.Gamma:
		return "the theory's gamma_max is " + table.Digits(p.GammaMax, 3) + "."
	}
	return "`tdsweep inspect` shows whether mu is above 0, without which none may do."
}

// shortOfSeeds says that some configurations may be the best but lack seeds, and how to give them those.
func (t *Table) shortOfSeeds(g *rank.Group) string {
	text := "Some configurations lack seeds that the best has, and are not worse on the rest"
	if i := slices.IndexFunc(g.Short, func(e rank.Entry) bool { return e.Gap != nil && e.Gap.Mean < 0 && e.Gap.N >= stats.MinSeeds }); i >= 0 {
		text += " (one is ahead on " + table.Count(g.Short[i].Gap.N, "seed") + ")"
	}
	if t.Sweep.State == store.Active || t.Sweep.State == store.Paused {
		return text + ". They need more seeds, so the order may change as the sweep goes on."
	}
	words := []string{"tdsweep run", table.ShellWord(cmp.Or(t.specPath(), "SPEC"))}
	for _, override := range t.overrides(g) {
		words = append(words, table.ShellWord(override))
	}
	return text + ". They need more seeds: `" + strings.Join(words, " ") + t.Flags + "`"
}

func (t *Table) specPath() string {
	path, _ := t.DB.SpecPath(t.Sweep.ID) // the advice serves without it
	return strings.TrimSuffix(path, "-")
}

// overrides gives those that run a group's short configurations on the winner's seeds. Of the latest
// submission's they keep all that these configurations may owe their existence to.
func (t *Table) overrides(g *rank.Group) (overrides []string) {
	if slices.ContainsFunc(g.Short, func(e rank.Entry) bool { return e.Dropped != "" }) {
		return append(slices.DeleteFunc(slices.Clone(t.Sweep.Overrides), func(o string) bool { return strings.HasPrefix(o, "race") }), "race=false")
	}
	winner, overridden := g.Entries[0].Point, map[string]bool{}
	for _, override := range t.Sweep.Overrides {
		key, _, _ := strings.Cut(override, "=")
		if axis, ofGrid := sweep.FindAxis(strings.TrimPrefix(key, "grid.")); ofGrid && !slices.Contains(rank.Names(t.Over), axis.Name) {
			overridden[axis.Name] = true
		}
	}
	outside := slices.DeleteFunc(slices.Clone(g.Short), func(e rank.Entry) bool { return e.InSpec })
	slices.SortFunc(outside, func(a, b rank.Entry) int { return cmp.Compare(a.ID, b.ID) })
	values := map[string][]string{}
	for _, a := range rank.Axes {
		// Another grid's values would be forced on the winner's too.
		if _, ofGrid := sweep.FindAxis(a.Name); overridden[a.Name] || ofGrid && slices.ContainsFunc(outside, func(e rank.Entry) bool { return e.Label == winner.Label && a.Level(e.Point) != a.Level(winner) }) {
			for _, e := range outside {
				if text := a.Text(e.Point); a.Matters(e.Point) && !slices.Contains(values[a.Name], text) {
					values[a.Name] = append(values[a.Name], text)
				}
			}
		}
	}
	for _, override := range t.Sweep.Overrides {
		key, _, _ := strings.Cut(override, "=")
		if axis, ofGrid := sweep.FindAxis(strings.TrimPrefix(key, "grid.")); key != "seeds" && (!ofGrid || len(outside) > 0 && values[axis.Name] == nil) {
			overrides = append(overrides, override)
		}
	}
	for _, a := range rank.Axes {
		if values[a.Name] != nil {
			overrides = append(overrides, a.Name+"="+strings.Join(values[a.Name], ","))
		}
	}
	if seeds := winner.Seeds; len(seeds) > 1 || seeds[0].From > 0 {
		return append(overrides, "seeds=["+seeds.String()+"]")
	}
	return append(overrides, "seeds="+strconv.FormatInt(winner.Seeds.Len(), 10))
}

// Legend explains the verdicts and the means, if the ranking has any to explain.
func (t *Table) Legend() string { return strings.Join(t.legend(), " ") }

func (t *Table) legend() (lines []string) {
	if slices.ContainsFunc(t.Groups, func(g *rank.Group) bool { return len(g.Entries) > 1 && g.Entries[1].Gap != nil }) {
		lines = append(lines, "Tied: it may be the best. Its difference from the best, taken seed by seed, is within what luck explains at 95%.")
	}
	if !t.AsRaced && slices.ContainsFunc(t.Groups, func(g *rank.Group) bool { return g.Dropped > 0 }) {
		lines = append(lines, "The race went by another score or other rivals, so it may have dropped the best here; give it the same `metric`, `by` and `over`, or run with race=false.")
	}
	if a := t.WithoutLSTD; a != "" {
		lines = append(lines, "lstd has no "+a+", so the filter leaves it out; listing `none` among the values of "+a+" keeps it.")
	}
	if t.SeveralTargets() {
		lines = append(lines, t.Metric.Name+" measures each against its own fixed point, so those whose points differ rank apart; msve and mspbe compare them all.")
	}
	switch {
	case t.Relative:
		lines = append(lines, "Each problem's errors are divided by the least mean on that problem, so all problems weigh alike.")
	case t.OverProblems():
		lines = append(lines, "Each problem has the same weight, so those with the largest errors count most; --relative divides each by its best.")
	}
	if t.LeftOut > 0 {
		lines = append(lines, fmt.Sprintf("Left out: %s whose settings were not run at every value of %s; --where chooses the values.",
			table.Count(t.LeftOut, "configuration"), table.Printable(strings.Join(rank.Names(t.Over), " and "))))
	}
	return lines
}
