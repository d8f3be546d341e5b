package reader

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/array"
	"tdsweep/pkg/internal/reader/delimited"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// ReadLog reads the file that `transitions` names.
func (l *Entry) ReadLog(name input.Node) (*mdp.Model, error) {
	for _, key := range append([]string{"start"}, PolicyKeys...) {
		if n, ok := Lookup(l.Node, key); ok {
			return nil, n.Errorf("logged transitions are evaluated as they were logged, so `%s` has no effect: remove it (to learn of another policy, give each step's `ratio`)", key)
		}
	}
	f, err := l.open(name)
	if err != nil {
		return nil, err
	}
	keys, read := LogKeys, l.readStateLog
	if f.extension() == ".npz" {
		keys, read = vectorLogKeys, l.readVectorLog
	}
	if err := l.ReadKeys(keys...); err != nil {
		return nil, err
	}
	m, err := read(f)
	if err != nil {
		return nil, err
	}
	return m, l.readRatios(m)
}

// ratioColumn returns the usual one, or the one that `ratio` names.
func (l *Entry) ratioColumn() *delimited.Column {
	if n, ok := l.Keys["ratio"]; ok && namesColumn(n) {
		return &delimited.Column{Name: n.Value}
	}
	return ratioColumn
}

func namesColumn(n input.Node) bool {
	_, err := n.Float()
	return err != nil && !n.IsList() && !n.IsMap() && !n.IsNull() && !IsPath(n)
}

// readRatios reads an array under `ratio`, which takes the place of the log's own.
func (l *Entry) readRatios(m *mdp.Model) error {
	n, ok := l.Keys["ratio"]
	if !ok || namesColumn(n) {
		return nil
	}
	fits := func(shape []int) bool { return array.IsVector(shape) && size(shape) == len(m.Edges) }
	a, err := l.readArray(m, n, array.Options{Name: "ratio", Fits: fits})
	switch {
	case err != nil:
		return err
	case a.Size() == 1 && a.At(0) == 1:
		m.Ratios = nil
	case !fits(a.Shape):
		return a.Misfit("it must have an entry for each of the %d steps, or name a column", len(m.Edges))
	default:
		m.Ratios = a.Dense()
	}
	return nil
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
	chanceColumn, ratio := optional(probabilityColumn), l.ratioColumn()
	t, err := l.openTable(g.Model, f, append([]*delimited.Column{stateColumn, actionColumn, rewardColumn, nextColumn, chanceColumn, ratio, episodeColumn}, flagColumns[:]...)...)
	if err != nil {
		return nil, err
	}
	var flags endings
	var episode string
	byState, byAction := probabilitySums{}, probabilitySums{}
	for t.Next() {
		flags.read(t)
		if t.Has(episodeColumn) {
			flags.newEpisode = append(flags.newEpisode, t.Text(episodeColumn) != episode && t.Text(episodeColumn) != "")
			episode = cmp.Or(t.Text(episodeColumn), episode)
		}
		if t.Has(ratio) {
			g.Ratios = append(g.Ratios, t.Float(ratio))
		}
		if t.Has(chanceColumn) {
			prob, _ := input.Number(strings.Replace(t.Text(chanceColumn), ",", ".", 1)) // it is only a clue
			byState[t.Text(stateColumn)] += prob
			byAction[t.Text(stateColumn)+"\x00"+t.Text(actionColumn)] += prob
		}
		t.Fail(g.add(mdp.Edge{Line: int32(t.Line), Prob: 1, Reward: t.Float(rewardColumn)}, t.Text(stateColumn), t.Text(nextColumn), flags.mayEnd(t.Rows-1)))
	}
	if err := cmp.Or(t.Err(), g.checkCounts(t)); err != nil {
		return nil, err
	}
	if byState.allOne() || byAction.allOne() {
		return nil, l.At("transitions").Errorf("%s has probabilities that sum to 1, so it is an edge list and not a log: give it under `file`", f.path)
	}
	g.ends, g.Truncated = flags.terminations(g.Model, len(g.Edges)), flags.breaks(len(g.Edges))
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
	isTerminal := func(name string) bool {
		s, _ := g.States.Find(name) // it is one of them
		return terminal[s]
	}
	mostlyNumbers := mdp.IsNumeric(g.States.Names[(len(names)-1)/2]) // numbers sort first
	spellings := map[string]string{}
	for i, name := range names {
		fault := ""
		if other, twice := spellings[strings.ToLower(name)]; twice {
			fault = fmt.Sprintf("differs from %q only in letter case", usererr.Excerpt(other))
		} else if mostlyNumbers && !mdp.IsNumeric(name) && !isTerminal(name) {
			fault = "is not a number like the others"
		}
		if spellings[strings.ToLower(name)] = name; fault != "" {
			return usererr.Errorf(g.File, g.stateNames.lines[i], "the state %q %s: correct it, or list all the states under `states`", usererr.Excerpt(name), fault)
		}
	}
	return nil
}
