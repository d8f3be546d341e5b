package reader

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/delimited"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

func (l *Entry) ReadLog(name input.Node) (*mdp.Model, error) {
	for _, key := range []string{"policy", "start"} {
		if n, ok := Lookup(l.Node, key); ok {
			return nil, n.Errorf("logged transitions are evaluated as they were logged, so `%s` has no effect: remove it", key)
		}
	}
	f, err := l.open(name)
	if err != nil {
		return nil, err
	}
	if f.extension() == ".npz" {
		if err := l.ReadKeys("transitions", "name", "features"); err != nil {
			return nil, err
		}
		return readVectorLog(f)
	}
	if err := l.ReadKeys(LogKeys...); err != nil {
		return nil, err
	}
	return l.readStateLog(f)
}

// endings holds a log's flags. Each is nil where the log lacks it.
type endings struct{ terminated, done, truncated []bool }

// terminations returns which rows end in a terminal state. The flag done has
// two meanings in the field: terminated, or terminated or truncated. It has the
// second if it is set in every truncated row.
func (e endings) terminations(m *mdp.Model, rows int) []bool {
	switch {
	case e.terminated != nil:
		return e.terminated
	case e.done == nil:
		return make([]bool, rows)
	case !slices.Contains(e.truncated, true):
		return e.done
	}
	terminated := make([]bool, rows)
	for i, done := range e.done {
		if e.truncated[i] && !done {
			return e.done
		}
		terminated[i] = done && !e.truncated[i]
	}
	m.Notef("every truncated row of %s is also done, so only those that are done and not truncated end in a terminal state", m.File)
	return terminated
}

// probabilitySums tells an edge list from a log that notes each step's probability.
type probabilitySums map[string]float64

func (sums probabilitySums) allOne() bool {
	for _, sum := range sums {
		if math.Abs(sum-1) > 0.05 {
			return false
		}
	}
	return len(sums) > 0
}

// readStateLog reads a table of state, action?, reward, next_state.
func (l *Entry) readStateLog(f *file) (*mdp.Model, error) {
	g, err := l.newGraph(f)
	if err != nil {
		return nil, err
	}
	g.Logged = true
	chanceColumn := new(*probabilityColumn)
	chanceColumn.Optional = true
	t, err := l.openTable(g.Model, f, stateColumn, actionColumn, rewardColumn, nextColumn, terminatedColumn, doneColumn, truncatedColumn, chanceColumn)
	if err != nil {
		return nil, err
	}
	var flags endings
	byState, byAction := probabilitySums{}, probabilitySums{}
	flag := func(all *[]bool, c *delimited.Column) bool {
		if !t.Has(c) {
			return false
		}
		*all = append(*all, t.Flag(c))
		return (*all)[len(*all)-1]
	}
	for t.Next() {
		terminated, done := flag(&flags.terminated, terminatedColumn), flag(&flags.done, doneColumn)
		flag(&flags.truncated, truncatedColumn)
		if t.Has(chanceColumn) {
			prob, _ := input.Number(strings.Replace(t.Text(chanceColumn), ",", ".", 1)) // it is only a clue
			byState[t.Text(stateColumn)] += prob
			byAction[t.Text(stateColumn)+"\x00"+t.Text(actionColumn)] += prob
		}
		t.Fail(g.add(mdp.Edge{Line: int32(t.Line), Prob: 1, Reward: t.Float(rewardColumn)}, t.Text(stateColumn), t.Text(nextColumn), terminated || done))
	}
	if err := t.Err(); err != nil {
		return nil, err
	}
	if byState.allOne() || byAction.allOne() {
		return nil, l.At("transitions").Errorf("%s has probabilities that sum to 1, so it is an edge list and not a log: give it under `file`", f.path)
	}
	g.ends = flags.terminations(g.Model, len(g.Edges))
	for i, e := range g.Edges {
		if e.To == mrp.End && !g.ends[i] {
			return nil, g.ErrorAt(e, "the next state is missing, but the episode was only cut short: give the state, or remove the row")
		}
	}
	if err := g.finish(false); err != nil {
		return nil, err
	}
	return g.Model, l.checkStrayNames(g)
}

// checkStrayNames refuses a word among numbered states, and names that differ
// only in letter case. Unlike an edge list, a log has no sums that would show
// them to be typing errors.
func (l *Entry) checkStrayNames(g *graph) error {
	names := g.stateNames.names
	if !g.States.Words || len(names) == 0 {
		return nil
	}
	terminal := g.IsTerminal()
	for _, item := range l.Keys["terminal"].Items() {
		if s, err := readLabel(g.States, item); err == nil {
			terminal[s] = true
		}
	}
	mostlyNumbers := mdp.IsNumeric(g.States.Names[(len(names)-1)/2]) // numbers sort first
	spellings := map[string]string{}
	for i, name := range names {
		fault := ""
		if other, twice := spellings[strings.ToLower(name)]; twice {
			fault = fmt.Sprintf("differs from %q only in letter case", usererr.Excerpt(other))
		} else if mostlyNumbers && !mdp.IsNumeric(name) && !terminal[g.States.Index[name]] {
			fault = "is not a number like the others"
		}
		if spellings[strings.ToLower(name)] = name; fault != "" {
			return usererr.Errorf(g.File, g.stateNames.lines[i], "the state %q %s: correct it, or list all the states under `states`", usererr.Excerpt(name), fault)
		}
	}
	return nil
}
