package reader

import (
	"slices"

	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/delimited"
)

// The columns or arrays that say where episodes end, under the names of the usual libraries.
const (
	terminated = iota // the next state is terminal
	done              // terminated, or in older libraries terminated or truncated
	notDone
	last // of an episode, however it ended
	truncated
	first // of an episode
	flagCount
)

var flagColumns = [flagCount]*delimited.Column{
	terminated: {Name: "terminated", Optional: true,
		Aliases: "nextterminated | terminal terminals isterminal termination terminations | terminateds isterminated isterminals terminatedflag term absorbing"},
	done:    {Name: "done", Optional: true, Aliases: "nextdone | dones isdone | doneflag"},
	notDone: {Name: "not_done", Optional: true, Aliases: "| notdones nonterminal nonterminals notterminal mask masks"},
	last:    {Name: "is_last", Optional: true, Aliases: "| last episodeend episodeends donesfloat"},
	truncated: {Name: "truncated", Optional: true,
		Aliases: "nexttruncated | truncation truncations timeout timeouts timelimittruncated | truncateds istruncated truncatedflag trunc infotimelimittruncated infostimelimittruncated"},
	first: {Name: "is_first", Optional: true, Aliases: "| episodestart episodestarts"},
}

var (
	episodeColumn = &delimited.Column{Name: "episode", Optional: true, Aliases: "| episodeid epsid | episodes episodeids ep"}
	ratioColumn   = &delimited.Column{Name: "ratio", Optional: true, Aliases: "| ratios importanceratio importanceratios"}
)

// endings holds the flags of a file's rows. Each is nil where the file lacks it.
type endings struct {
	flags      [flagCount][]bool
	newEpisode []bool // the row's episode has another number than the row before
}

// read adds the flags of a table's current row.
func (e *endings) read(t *delimited.Table) {
	for i, c := range flagColumns {
		if t.Has(c) {
			e.flags[i] = append(e.flags[i], t.Flag(c))
		}
	}
}

func (e *endings) is(flag, row int) bool { return row < len(e.flags[flag]) && e.flags[flag][row] }

// mayEnd reports whether some flag says that a row is its episode's last.
func (e *endings) mayEnd(row int) bool {
	return e.is(terminated, row) || e.is(done, row) || e.is(last, row) || e.flags[notDone] != nil && !e.is(notDone, row)
}

// terminations returns which rows end in a terminal state. The flag done has
// two meanings in the field: terminated, or terminated or truncated. It has the
// second if it is set in every truncated row.
func (e *endings) terminations(m *mdp.Model, rows int) []bool {
	if e.flags[terminated] != nil {
		return e.flags[terminated]
	}
	ends, includesTruncation := make([]bool, rows), slices.Contains(e.flags[truncated], true)
	for i := range ends {
		switch {
		case e.flags[done] != nil:
			ends[i] = e.is(done, i)
		case e.flags[notDone] != nil:
			ends[i] = !e.is(notDone, i)
		default:
			ends[i] = e.is(last, i)
		}
		includesTruncation = includesTruncation && (ends[i] || !e.is(truncated, i))
	}
	if includesTruncation {
		m.Notef("every truncated row of %s is also done, so only those that are done and not truncated end in a terminal state", m.File)
		for i := range ends {
			ends[i] = ends[i] && !e.is(truncated, i)
		}
	}
	return ends
}

// breaks returns which rows are followed by another episode.
func (e *endings) breaks(rows int) []bool {
	breaks := make([]bool, rows)
	for i := range breaks {
		breaks[i] = e.mayEnd(i) || e.is(truncated, i) || e.is(first, i+1) || i+1 < len(e.newEpisode) && e.newEpisode[i+1]
	}
	return breaks
}
