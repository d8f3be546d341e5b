package problem_test

import (
	"slices"
	"strings"
	"testing"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/testutil/testnpy"
)

// robot is Sutton and Barto's recycling robot (example 3.3).
const robot = `state,action,next_state,probability,reward
low,search,high,0.25,-3
low,search,low,0.75,2
low,wait,low,1,1
low,recharge,high,1,0
high,search,high,0.5,2
high,search,low,0.5,2
high,wait,high,1,1
`

const numberedEdges = `state,next_state,probability,reward
0,1,0.5,1
0,2,0.5,-1.5
1,0,1,0
2,0,1,2
`

func TestEdgeListAsPeopleSaveIt(t *testing.T) {
	const arrays = "{P: [[0, 0.5, 0.5], [1, 0, 0], [1, 0, 0]], R: [[0, 1, -1.5], [0, 0, 0], [2, 0, 0]]}"
	for _, text := range []string{
		numberedEdges,
		"\ufeffMy chain;;;\r\n;;;\r\nReward (€);Next State;STATE;Prob\r\n2;0;2;1\r\n1;1;0;0,5\r\n\r\n-1,5;2;0;0,5\r\n0;0;1;1\r\n",
		",s,s',p,r,remarks\n0,0.0,1.0,0.5,1,\"one, two\"\n1,0,2,0.5,-1.5\n2,1,0,1,0\n3,2,0,1,2\n4,2,1,0,9\n",
		"# s sp p r\n0.0e+00 1.0e+00 5.0e-01 1.0e+00\n0 2 0.5 -1.5\n# 1 1 1 1\n1 0 1 0\n2 0 1 2\n",
		"from,to,p,r\n7,30,1/2,1\n7,290112,1/4,-1.5\n7,290112,1/4,-1.5\n30,7,1,0\n290112,7,1,2\n",
		"from,to,p,r\ns10,s1,1,2\ns1,s2,0.5,1\ns1,s10,0.5,-1.5\ns2,s1,1,0\n",
		"s,a,sp,p,r\n0,left,1,0.5,1\n0,right,2,0.5,-1.5\n1,left,0,1,0\n2,left,0,1,2\n",
	} {
		newFolder(t, files{"e.CSV": text}).wantSame(t, arrays, "file: e.CSV", "e.CSV")
	}
	dir := newFolder(t, files{"bare.txt": "1 0.5 0 1\n2 0.5 0 -1.5\n0 1 1 0\n0 1 2 2\n"})
	dir.wantSame(t, arrays, "{file: bare.txt, columns: [next_state, probability, state, reward]}")
	dir.wantFault(t, "file: bare.txt", "bare.txt: no header names the columns state, next_state, probability, reward: add one, or list the columns in their order")
}

func TestNamedStatesAndActions(t *testing.T) {
	dir := newFolder(t, files{
		"robot.csv":   robot,
		"choices.csv": "state,action\nlow,recharge\nhigh,search\n",
		"chances.csv": ",wait,search,recharge\nlow,0,0,1\nhigh,0,1,0\n",
		"last.csv":    "wait,search,recharge,state\n0,0,1,low\n0,1,0,high\n",
		"phi.csv":     "low,1.5\nhigh,2\n",
		"typo.csv":    "low,1.5\nhihg,2\n",
	})
	const entry = "{file: robot.csv, policy: {low: recharge, high: search}"
	p := dir.mustLoad(t, entry+"}")
	if !slices.Equal(p.Process.Names, []string{"high", "low"}) || p.Name != "robot" {
		t.Errorf("%s has the states %q", p.Name, p.Process.Names)
	}
	// V(high) = 2 + (V(high) + V(low))/4, and V(low) = V(high)/2.
	wantNear(t, "V", solve(t, p, 0.5).Values, []float64{3.2, 1.6}, 1e-12)
	dir.wantSame(t, entry+"}", "{file: robot.csv, policy: choices.csv}", "{file: robot.csv, policy: chances.csv}", "{file: robot.csv, policy: last.csv}",
		"{file: robot.csv, states: [high, low], policy: [search, recharge]}",
		"{file: robot.csv, states: [high, low], actions: [search, wait, recharge], policy: [[1, 0, 0], [0, 0, 1]]}")
	dir.wantSame(t, entry+", features: phi.csv}", entry+", states: [high, low], features: [2, 1.5]}")
	dir.wantSame(t, "{file: robot.csv, policy: uniform}",
		"{file: robot.csv, policy: {low: {wait: 1/3, search: 1/3, recharge: 1/3}, high: {wait: 0.5, search: 0.5}}}")

	for entry, want := range map[string]string{
		"file: robot.csv":                                        "spec.yaml:1: state \"high\" has 2 actions, so the problem needs `policy`",
		entry + ", features: [1, 2]}":                            "spec.yaml:1: the rows of features have no labels, and the names of the states leave their order open: list them in that order under `states`",
		entry + ", features: typo.csv}":                          `typo.csv:1: features must have one row labelled for state "high"`,
		entry + ", states: [low, medium]}":                       "robot.csv:2: the state \"high\" is not under `states`",
		entry + ", features: {kind: fourier, order: 1}}":         "spec.yaml:1: these features depend on the order of the states",
		"{file: robot.csv, policy: {low: wait, high: recharge}}": `spec.yaml:1: the policy takes action "recharge" in state "high", which has no transitions for it`,
		"{file: robot.csv, policy: {low: wait}}":                 `spec.yaml:1: the policy for state "high" sums to 0, not 1`,
		"{file: robot.csv, states: [low, high], policy: [0, 1]}": `spec.yaml:1: the policy for state "low" is 0, which is not an action`,
	} {
		dir.wantFault(t, entry, want)
	}
}

func TestEdgeListFaults(t *testing.T) {
	edit := func(old, edited string) string { return strings.Replace(numberedEdges, old, edited, 1) }
	for text, want := range map[string]string{
		edit("0,2,0.5", "0,2,0.4"):       "e.csv:2: row 0 of P (the transitions from state 0) sums to 0.9, not 1",
		edit("0,2,0.5", "0,2,-0.5"):      "e.csv:3: a transition has the probability -0.5",
		edit("1,0,1,0", "1,3,1,0"):       "e.csv:4: no transition leaves state 3",
		edit("1,0,1,0", "1,0,1,"):        "e.csv:4: reward: a cell is empty",
		edit("1,0,1,0", "#N/A,0,1,0"):    `e.csv:4: the state is missing ("#N/A")`,
		edit("1,0,1,0", "caf\xe9,0,1,0"): "e.csv:4: the state \"caf\ufffd\" is in an unknown encoding",
		edit("1,0,1,0", "1,0,1,0,5"):     "e.csv:4: the row has 5 cells but 4 columns are named",
		edit("reward", "gain"):           `e.csv:1: the header "state,next_state,probability,gain" lacks reward`,
		edit("reward", "r,rew"):          `e.csv:1: the columns "r" and "rew" may both be reward`,
		"state,next_state,p,r\n":         "e.csv: the file holds no transitions",
	} {
		newFolder(t, files{"e.csv": text}).wantFault(t, "file: e.csv", want)
	}
	dir := newFolder(t, files{"e.csv": numberedEdges, "robot.csv": strings.Replace(robot, "high,0.25", "high,0.15", 1)})
	dir.wantFault(t, "file: e.csv\npolicy: uniform", "spec.yaml:2: there is no action to choose")
	dir.wantFault(t, "file: e.csv\nfeatures: [1, 2, 3, 4]", "spec.yaml:2: features has shape 4 × 1, but it must have a row for each of the 3 states")
	dir.wantFault(t, "{file: robot.csv, policy: uniform}", `robot.csv:2: the row of P for state "low" and action "search" sums to 0.9`)
}

// cliff ends its episodes on a transition, as Taxi and CliffWalking do: its
// goal, state 2, has moves of its own.
const cliff = `{
"0": {"0": [[1.0, 1, -1, false]], "1": [[1.0, 0, -100, false]]},
"1": {"0": [[1.0, 0, -1, false]], "1": [[0.5, 2, -1, true], [0.5, 2, -1, true]]},
"2": {"0": [[1.0, 1, -1, false]], "1": [[1.0, 2, -1, true]]}}`

func TestGymnasiumDump(t *testing.T) {
	dir := newFolder(t, files{
		"cliff.json": cliff,
		"lists.json": `[[[[1, "1", "-1", "False"]], [[1, "0", -100, 0]]], [[[1, 0, -1, 0]], [[1, 2, -1, "True"]]], [[[1, 1, -1, 0]], [[1, 2, -1, 1]]]]`,
		"cliff.csv":  "s,a,sp,p,r,done\n0,0,1,1,-1,0\n0,1,0,1,-100,0\n1,0,0,1,-1,0\n1,1,2,1,-1,1\n2,0,1,1,-1,0\n2,1,,1,-1,1\n",
		"lake.json":  `{"0": {"0": [[0.5, 0, 0, false], [0.5, 1, 1, true]]}, "1": {"0": [[1.0, 1, 0, true]]}}`,
		"short.json": strings.Replace(cliff, "[0.5, 2, -1, true]", "[0.5, 2, -1]", 1),
		"cut.json":   cliff[:len(cliff)-1],
	})
	const keys = ", policy: [0, 1, 0], start: 0}"
	wantNear(t, "V", solve(t, dir.mustLoad(t, "{file: cliff.json"+keys), 1).Values, []float64{-2, -1, -2}, 1e-12)
	dir.wantSame(t, "{file: cliff.json"+keys, "{file: lists.json"+keys, "{file: cliff.csv"+keys)
	dir.wantSame(t, "{file: lake.json, start: uniform}", "{P: [[0.5, 0.5], [0, 1]], R: [[0, 1], [0, 0]], terminal: [1], start: 0}")

	dir.wantFault(t, "{file: cliff.json, policy: uniform}", "spec.yaml:1: episodes end in this problem, so it needs `start`")
	dir.wantFault(t, "{file: cliff.json, start: 0}", "spec.yaml:1: state 0 has 2 actions, so the problem needs `policy`")
	dir.wantFault(t, "{file: short.json"+keys, "short.json:3: an outcome must be a list of four")
	dir.wantFault(t, "{file: cut.json"+keys, "cut.json:4: the file ends too soon")
}

const stateLog = `s,a,r,sp,terminated,truncated
0,0,1,1,False,False
1,1,2,0,False,True
0,0,3,1,False,False
1,1,4,3,True,False
`

func TestLoggedStates(t *testing.T) {
	dir := newFolder(t, files{
		"log.csv":   stateLog,
		"old.csv":   "state,reward,next_state,done,truncated\n0,1,1,0,0\n1,2,0,1,1\n0,3,1,0,0\n1,4,3,1,0\n",
		"new.csv":   "state,reward,next_state,done,truncated\n0,1,1,0,0\n1,2,0,0,1\n0,3,1,0,0\n1,4,3,1,1\n",
		"plain.csv": "state,reward,next_state,termianted\n0,1,1\n1,2,0\n0,3,1\n1,4,3\n",
		"dirty.csv": strings.Replace(stateLog, "0,0,3", "about 0,0,3", 1),
		"case.csv":  "s,r,sp\nlow,1,high\nHigh,0,low\n",
		"edges.csv": numberedEdges, "robot.csv": robot,
		"chances.csv": "s,r,sp,done,prob\n0,1,1,0,1\n1,2,0,0,0.5\n0,3,1,0,1\n1,4,3,1,0.5\n",
		"flag.csv":    strings.Replace(stateLog, "True,False", "maybe,False", 1),
	})
	p := dir.mustLoad(t, "transitions: log.csv")
	want := []mrp.Transition{{From: 0, To: 1, Prob: 1, Reward: 1}, {From: 1, To: 0, Prob: 1, Reward: 2}, {From: 0, To: 1, Prob: 1, Reward: 3}, {From: 1, To: mrp.End, Prob: 1, Reward: 4}}
	if !p.Process.Logged || !slices.Equal(p.Process.Transitions, want) {
		t.Errorf("read %+v", p.Process)
	}
	// LSTD: θ0 = 2 + θ1 and θ1 = 3 + θ0/2.
	wantNear(t, "θ*", solve(t, p, 1).ThetaStar(0), []float64{10, 8, 0}, 1e-12)
	dir.wantSame(t, "transitions: log.csv", "transitions: old.csv", "transitions: new.csv")
	dir.wantSame(t, "transitions: chances.csv", "{transitions: plain.csv, terminal: 3}")
	if unmarked := dir.mustLoad(t, "transitions: chances.csv"); !slices.Equal(unmarked.Process.Transitions, want) || unmarked.ID == p.ID {
		t.Errorf("with no truncation: read %+v", unmarked)
	}
	wantNote(t, dir.mustLoad(t, "transitions: plain.csv"), `are not used: "termianted"`)

	// State 2 never occurs.
	dir.wantSame(t, "{transitions: log.csv, features: [5, 6, 8]}", "{transitions: log.csv, features: [5, 6, 7, 8, 9]}")
	wantNote(t, dir.mustLoad(t, "{transitions: log.csv, features: [5, 6, 7, 8]}"), "row i is taken for state i")
	if p := dir.mustLoad(t, "{transitions: log.csv, states: 6}"); p.Process.Features.Dim != 6 {
		t.Errorf("%d features for six states", p.Process.Features.Dim)
	}

	dir.wantFault(t, "transitions: dirty.csv", `dirty.csv:4: the state "about 0" is not a number like the others`)
	dir.wantFault(t, "transitions: case.csv", `case.csv:3: the state "High" differs from "high" only in letter case`)
	dir.wantFault(t, "transitions: edges.csv", "spec.yaml:1: edges.csv has probabilities that sum to 1, so it is an edge list")
	dir.wantFault(t, "transitions: robot.csv", "spec.yaml:1: robot.csv has probabilities that sum to 1, so it is an edge list")
	dir.wantFault(t, "transitions: flag.csv", `flag.csv:5: terminated: "maybe" is neither true nor false`)
	dir.wantFault(t, "{transitions: log.csv, terminal: [1]}", "log.csv:3: this step leaves state 1")
	dir.wantFault(t, "transitions: log.csv\npolicy: uniform", "spec.yaml:2: logged transitions are evaluated as they were logged")
}

func TestLoggedVectors(t *testing.T) {
	phi, next := testnpy.NPY([]float64{1, 0, 0, 2, 1, 0, 0, 2}, 4, 2), testnpy.NPY([]float64{0, 2, 1, 0, 0, 2, 9, 9}, 4, 2)
	dir := newFolder(t, files{
		"log.npz":   npz(arrays{"phi": phi, "phi_next": next, "reward": vector(1, 2, 3, 4), "terminated": vector(0, 0, 0, 1), "truncated": vector(0, 1, 0, 0)}),
		"short.npz": npz(arrays{"phi": phi, "phi_next": next, "reward": vector(1, 2, 3)}),
		"lacks.npz": npz(arrays{"phi": phi, "reward": vector(1, 2, 3, 4)}),
	})
	wantNear(t, "θ*", solve(t, dir.mustLoad(t, "transitions: log.npz"), 1).ThetaStar(0), []float64{10, 4}, 1e-12)
	// As coordinates, the two vectors are (1, 0) and (0, 1): cells 2 and 1.
	coded := dir.mustLoad(t, "{transitions: log.npz, features: {kind: aggregation, groups: 2}}")
	wantNear(t, "θ*", solve(t, coded, 1).ThetaStar(0), []float64{0, 8, 10, 0}, 1e-12)

	dir.wantFault(t, "transitions: short.npz", "short.npz: reward has shape 3, but it must have an entry for each of the 4 rows of phi")
	dir.wantFault(t, "transitions: lacks.npz", `lacks.npz: there is no array "phi_next" among "phi, reward"`)
}
