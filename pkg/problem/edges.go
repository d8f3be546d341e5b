package problem

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem/internal/delimited"
	"tdsweep/pkg/usererr"
)

// The columns of edge lists and logs.
var (
	stateColumn       = &delimited.Column{Name: "state", Aliases: "s st from fromstate source src currentstate obs observation"}
	actionColumn      = &delimited.Column{Name: "action", Aliases: "a at act", Optional: true}
	nextColumn        = &delimited.Column{Name: "next_state", Aliases: "sp sprime stateprime s2 st1 ns nexts snext statenext next newstate to tostate target dst nextobs obsnext nextobservation"}
	probabilityColumn = &delimited.Column{Name: "probability", Aliases: "p pr prob proba transitionprobability"}
	rewardColumn      = &delimited.Column{Name: "reward", Aliases: "r rt rt1 rew rewards"}
	terminatedColumn  = &delimited.Column{Name: "terminated", Aliases: "terminal terminals isterminal termination terminations", Optional: true}
	doneColumn        = &delimited.Column{Name: "done", Aliases: "dones isdone", Optional: true}
	truncatedColumn   = &delimited.Column{Name: "truncated", Aliases: "truncation truncations timeout timeouts timelimittruncated", Optional: true}
)

// graph gathers edges whose states and actions are known by name.
type graph struct {
	*model
	stateNames, actionNames *collector
	ends                    []bool // for each edge, whether it ends the episode
}

func (l *loader) newGraph(f *file) (*graph, error) {
	states, err := l.collector("state")
	if err != nil {
		return nil, err
	}
	actions, err := l.collector("action")
	return &graph{model: &model{name: nameAfter(f.path), file: f.path}, stateNames: states, actionNames: actions}, err
}

// add keeps an edge. The state that follows the end of an episode may be left out.
func (g *graph) add(e edge, from, to string, ends bool) error {
	var err error
	if e.from, err = g.stateNames.number(from, g.file, int(e.line)); err != nil {
		return err
	}
	if e.to = mrp.End; !ends || !isMissing(to) && to != "None" && to != "-1" {
		if e.to, err = g.stateNames.number(to, g.file, int(e.line)); err != nil {
			return err
		}
	}
	err = g.addEdge(e)
	if len(g.ends) < len(g.edges) {
		g.ends = append(g.ends, ends)
	}
	return err
}

// finish puts the states and actions in order. A state is terminal if every
// step into it ends the episode and nothing happens there.
func (g *graph) finish(withActions bool) error {
	if len(g.edges) == 0 {
		return usererr.Errorf(g.file, 0, "the file holds no transitions")
	}
	var state, action func(int32) int32
	g.states, state = g.stateNames.finish()
	if withActions {
		g.actions, action = g.actionNames.finish()
	}
	active := make([]bool, g.states.count)
	firstLines := make([]int32, g.states.count)
	for i := range g.edges {
		e := &g.edges[i]
		if e.from = state(e.from); withActions {
			e.action = action(e.action)
		}
		firstLines[e.from] = cmp.Or(firstLines[e.from], e.line)
		if e.to != mrp.End {
			e.to = state(e.to)
			firstLines[e.to] = cmp.Or(firstLines[e.to], e.line)
		}
		if g.logged || !g.ends[i] || e.to != e.from || e.reward != 0 {
			active[e.from] = true
		}
		if g.ends[i] {
			e.to = mrp.End
		} else {
			active[e.to] = true
		}
	}
	for s := range active {
		if !active[s] {
			g.terminal = append(g.terminal, s)
		}
	}
	if !g.logged && g.states.names == nil {
		g.states.span = 0 // no state is missing, so a longer array is a mistake
	}
	g.setOrigin(mrp.InChain, func(s int) (string, int) {
		if s < 0 {
			return g.file, 0
		}
		return g.file, int(firstLines[s])
	})
	return nil
}

// readEdgeList reads a table of state, action?, next_state, probability, reward.
func (l *loader) readEdgeList(f *file) (*model, error) {
	g, err := l.newGraph(f)
	if err != nil {
		return nil, err
	}
	t, err := l.openTable(g.model, f, stateColumn, actionColumn, nextColumn, probabilityColumn, rewardColumn, terminatedColumn, doneColumn)
	if fault, ok := errors.AsType[*usererr.Error](err); ok && strings.Contains(fault.Message, probabilityColumn.Name) {
		fault.Message += " (a log goes under `transitions`, and a matrix under `P`)"
	}
	if err != nil {
		return nil, err
	}
	endColumn, withActions := doneColumn, t.Has(actionColumn)
	if t.Has(terminatedColumn) {
		endColumn = terminatedColumn
	}
	for t.Next() {
		e := edge{line: int32(t.Line), prob: t.Float(probabilityColumn), reward: t.Float(rewardColumn)}
		if withActions {
			e.action, err = g.actionNames.number(t.Text(actionColumn), f.path, t.Line)
			t.Fail(err)
		}
		t.Fail(g.add(e, t.Text(stateColumn), t.Text(nextColumn), t.Flag(endColumn)))
	}
	if err := t.Err(); err != nil {
		return nil, err
	}
	if err := g.finish(withActions); err != nil {
		return nil, err
	}
	if withActions && g.includesPolicy() {
		g.actions = nil
		for i := range g.edges {
			g.edges[i].action = 0
		}
	}
	return g.model, nil
}

// includesPolicy reports whether the probabilities sum to 1 for each state,
// rather than for each state and action. It goes by the majority, so that a
// mistyped row is later reported as such. Where each state has one action,
// both readings are the same.
func (m *model) includesPolicy() bool {
	m.sortEdges()
	var scratch []float64
	lead := 0
	for edges := range groups(m.edges, false) {
		if !slices.ContainsFunc(edges, func(e edge) bool { return e.action != edges[0].action }) {
			continue
		}
		if sum, _ := sumEdges(edges, &scratch); sum < 1.5 {
			lead++
		} else {
			lead--
		}
	}
	return lead > 0
}
