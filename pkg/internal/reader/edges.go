package reader

import (
	"cmp"
	"errors"
	"strings"

	"tdsweep/pkg/internal/mdp"
	"tdsweep/pkg/internal/reader/delimited"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/usererr"
)

// The columns of edge lists and logs.
var (
	stateColumn  = &delimited.Column{Name: "state", Aliases: "| s st from fromstate source src currentstate obs observation | states observations"}
	actionColumn = &delimited.Column{Name: "action", Aliases: "| a at act | actions acts choice", Optional: true}
	nextColumn   = &delimited.Column{Name: "next_state", Aliases: "| sp sprime stateprime s2 st1 ns nexts snext statenext next newstate to tostate target dst nextobs obsnext nextobservation" +
		" | nextstates newstates nextobservations newobs"}
	probabilityColumn = &delimited.Column{Name: "probability", Aliases: "| p pr prob proba transitionprobability | probabilities probs"}
	rewardColumn      = &delimited.Column{Name: "reward", Aliases: "| r rt rt1 rew rewards | rews nextreward"}
)

// graph gathers edges whose states and actions are known by name.
type graph struct {
	*mdp.Model
	stateNames, actionNames *collector
	ends                    []bool // for each edge, whether it ends the episode
}

func (l *Entry) newGraph(f *file) (*graph, error) {
	states, err := l.collector("state")
	if err != nil {
		return nil, err
	}
	actions, err := l.collector("action")
	return &graph{Model: &mdp.Model{Name: NameAfter(f.path), File: f.path}, stateNames: states, actionNames: actions}, err
}

// add keeps an edge. The state that follows the end of an episode may be left out.
func (g *graph) add(e mdp.Edge, from, to string, ends bool) error {
	var err error
	if e.From, err = g.stateNames.number(from, g.File, int(e.Line)); err != nil {
		return err
	}
	if e.To = mrp.End; !ends || !delimited.IsMissing(to) && to != "None" && to != "-1" {
		if e.To, err = g.stateNames.number(to, g.File, int(e.Line)); err != nil {
			return err
		}
	}
	err = g.AddEdge(e)
	if len(g.ends) < len(g.Edges) {
		g.ends = append(g.ends, ends)
	}
	return err
}

// finish puts the states and actions in order. A state is terminal if every
// step into it ends the episode and nothing happens there.
func (g *graph) finish(withActions bool) error {
	if len(g.Edges) == 0 {
		return usererr.Errorf(g.File, 0, "the file holds no transitions")
	}
	var state, action func(int32) int32
	g.States, state = g.stateNames.finish()
	if withActions {
		g.Actions, action = g.actionNames.finish()
	}
	active := make([]bool, g.States.Count)
	firstLines := make([]int32, g.States.Count)
	for i := range g.Edges {
		e := &g.Edges[i]
		if e.From = state(e.From); withActions {
			e.Action = action(e.Action)
		}
		firstLines[e.From] = cmp.Or(firstLines[e.From], e.Line)
		if e.To != mrp.End {
			e.To = state(e.To)
			firstLines[e.To] = cmp.Or(firstLines[e.To], e.Line)
		}
		if g.Logged || !g.ends[i] || e.To != e.From || e.Reward != 0 {
			active[e.From] = true
		}
		if g.ends[i] {
			e.To = mrp.End
		} else {
			active[e.To] = true
		}
	}
	for s := range active {
		if !active[s] {
			g.Terminal = append(g.Terminal, s)
		}
	}
	if !g.Logged && g.States.Names == nil {
		g.States.Span = 0 // no state is missing, so a longer array is a mistake
	}
	g.SetOrigin(mrp.InChain, func(s int) (string, int) {
		if s < 0 {
			return g.File, 0
		}
		return g.File, int(firstLines[s])
	})
	return nil
}

// readEdgeList reads a table of state, action?, next_state, probability, and reward unless there is `R`.
func (l *Entry) readEdgeList(f *file) (*mdp.Model, error) {
	g, err := l.newGraph(f)
	if err != nil {
		return nil, err
	}
	l.edgeList = true
	reward := rewardColumn
	if l.has("R") {
		reward = optional(reward)
	}
	t, err := l.openTable(g.Model, f, stateColumn, actionColumn, nextColumn, probabilityColumn, reward, flagColumns[terminated], flagColumns[done], flagColumns[notDone])
	if fault, ok := errors.AsType[*usererr.Error](err); ok && strings.Contains(fault.Message, probabilityColumn.Name) {
		fault.Message += " (a log goes under `transitions`, and a matrix under `P`)"
	} else if ok && strings.Contains(fault.Message, "lacks reward") {
		fault.Message += ", or give the rewards under `R`"
	}
	switch {
	case err != nil:
		return nil, err
	case t.Has(reward) && l.has("R"):
		return nil, l.At("R").Errorf("%s has a column of rewards already: remove that, or `R`", f.path)
	}
	withActions := t.Has(actionColumn)
	for t.Next() {
		e := mdp.Edge{Line: int32(t.Line), Prob: t.Float(probabilityColumn), Reward: t.Float(reward)}
		if withActions {
			e.Action, err = g.actionNames.number(t.Text(actionColumn), f.path, t.Line)
			t.Fail(err)
		}
		t.Fail(g.add(e, t.Text(stateColumn), t.Text(nextColumn), endsEpisode(t)))
	}
	if err := cmp.Or(t.Err(), g.checkCounts(t)); err != nil {
		return nil, err
	}
	return g.Model, g.finish(withActions)
}

func endsEpisode(t *delimited.Table) bool {
	for _, flag := range []int{terminated, done, notDone} {
		if t.Has(flagColumns[flag]) {
			return t.Flag(flagColumns[flag]) != (flag == notDone)
		}
	}
	return false
}
