package problem_test

import (
	"fmt"
	"strings"
	"testing"

	"tdsweep/pkg/problem"
)

const weather = "P: [[0.1, 0.6, 0.3], [0.5, 0.2, 0.3], [0.7, 0.1, 0.2]]\nR: [1, 2, 5]\n"

func TestAColumnOfStatesIsNeverAFeature(t *testing.T) {
	const shuffled = "2,1,7\n0,1,0.5\n1,1,2\n"
	load := func(text, options string) (*problem.Problem, error) {
		return newFolder(t, files{"phi.csv": text}).load(weather + "features: {array: phi.csv" + options + "}")
	}
	for text, options := range map[string]string{
		"state_id,bias,wear\n" + shuffled:                               "",
		"state,bias,wear\n-,-,-\n" + shuffled:                           "",
		"State No.,bias,wear\n,1e0 or so,mm\n" + shuffled:               "",
		"key,features,features\nstate,bias,wear\n" + shuffled:           "",
		"state,bias,wear,\n2,1,7,\n0,1,0.5,\n1,1,2,\n":                  "",
		"id,state,bias,wear\n0,2,1,7\n1,0,1,0.5\n2,1,1,2\n":             "",
		"state,bias,wear\nX2,1,7\nX0,1,0.5\nX1,1,2\n":                   "",
		"s2,1,7\ns0,1,0.5\ns1,1,2\n":                                    "",
		"zustand,bias,wear\n" + shuffled:                                ", index: true",
		"idx,bias,wear\n2.0,1,7\n0.0,1,0.5\n1.0,1,2\n":                  ", index: true",
		"2e+00 1e+00 7e+00\n0e+00 1e+00 5e-01\n1e+00 1e+00 2e+00\n":     ", index: true",
		"bias,zustand,wear\n1,2,7\n1,0,0.5\n1,1,2\n":                    ", index: zustand",
		",node,bias,wear\n0,2,1,7\n1,0,1,0.5\n2,1,1,2\n":                ", index: node",
		",X,bias,wear\n1,0,1,0.5\n2,1,1,2\n3,2,1,7\n":                   ", index: X",
		"no.,bias,wear\n1,1,0.5\n2,1,2\n3,1,7\n":                        ", index: true",
		"Wear by state\n\nzustand,bias,wear\n[-],[-],[mm]\n" + shuffled: ", index: true",
		shuffled: ", index: true",
	} {
		if _, err := load(text, ""); options != "" && (err == nil || !strings.Contains(err.Error(), "may be an index or data")) {
			t.Errorf("%q: got %v, want a question", text, err)
		}
		if p, err := load(text, options); err != nil {
			t.Errorf("%q: %v", text, err)
		} else {
			wantNear(t, text, solve(t, p, 0.9).ThetaStar(0), []float64{22.78890, 0.51702}, 5e-6)
		}
	}

	dir := newFolder(t, files{
		"e.csv": "s,sp,p\n7,30,1\n30,7,0.5\n30,99,0.5\n99,7,1\n", "r.csv": "node,gain\n99,5\n7,1\n30,2\n",
		"position.csv": "bias,position\n1,0\n1,1\n1,2\n", "one-hot.csv": "a,b\n1,0\n0,1\n",
		"named.csv": "b,2\na,1\nc,5\n", "other.csv": "a,0.5\nb,1\nc,1\n",
	})
	dir.wantSame(t, "{file: e.csv, R: [1, 2, 5]}", "{file: e.csv, R: r.csv}")
	dir.wantFault(t, "{file: e.csv, R: 1, features: r.csv}", "r.csv:2: the first column holds each state's number once")
	dir.write(t, files{"three.csv": "1,0.5\n2,1\n3,1\n", "five.csv": "1,0.5\n2,1\n3,1\n4,2\n5,0\n", "titled.csv": "My table\n0;0.45\n1;0.94\n"})
	wantNote(t, dir.mustLoad(t, weather+"features: position.csv"), `the column "position" of`)
	wantNote(t, dir.mustLoad(t, weather+"features: three.csv"), "was read as data; if it numbers the rows")
	dir.wantFault(t, "{kind: boyan, states: 5, features: five.csv}", "five.csv:1: the first column holds each state's number once")
	dir.wantFault(t, "{kind: two-state, features: titled.csv}", "titled.csv:2: the first column holds each state's number once")
	dir.wantSame(t, weather+"features: [[1, 0], [1, 1], [1, 2]]", weather+"features: position.csv")
	dir.wantSame(t, "{kind: two-state, features: [[1, 0], [0, 1]]}", "{kind: two-state, features: one-hot.csv}")
	dir.wantFault(t, "{kind: garnet, states: 3, features: named.csv, start: other.csv}", "named.csv:1: start and features name the states in different orders")
}

func TestLabelsOfPInOtherSpellings(t *testing.T) {
	inOrder := func(header string, rows ...string) string {
		return fmt.Sprintf("%s\n%s,0.1,0.6,0.3\n%s,0.5,0.2,0.3\n%s,0.7,0.1,0.2\n", header, rows[0], rows[1], rows[2])
	}
	rotated := func(header string, rows ...string) string {
		return fmt.Sprintf("%s\n%s,0.3,0.1,0.6\n%s,0.3,0.5,0.2\n%s,0.2,0.7,0.1\n", header, rows[0], rows[1], rows[2])
	}
	for text, names := range map[string]string{
		rotated("state,to_2,to_0,to_1", "0", "1", "2"):                                 "",
		rotated(",s2,s0,s1", "0", "1", "2"):                                            "",
		inOrder(",to calm,to windy,to storm", "from calm", "from windy", "from storm"): "calm windy storm",
		rotated(",to storm,to calm,to windy", "from calm", "from windy", "from storm"): "calm windy storm",
		rotated(",storm (t+1),calm (t+1),windy (t+1)", "calm", "windy", "storm"):       "calm windy storm",
		rotated(`"",X3rd,no.wind,very.windy`, "no wind", "very-windy", "3rd"):          "no wind very-windy 3rd",
		rotated(",X2,X0,X1", "0", "1", "2"):                                            "",
		rotated(",X1,X.1,X0", "-1", "0", "1"):                                          "-1 0 1",
		inOrder(",V1,V2,V3", "a", "b", "c"):                                            "a b c",
		inOrder(",C,W,S", "calm", "windy", "storm"):                                    "calm windy storm",
		inOrder(",s0,s1,s2", "0", "1", "2"):                                            "s0 s1 s2",
		inOrder("from,0,1,2", "0", "1", "2"):                                           "",
		inOrder(`heute\morgen,0,1,2`, "0", "1", "2"):                                   "",
		inOrder("today,1,2,3", "1", "2", "3"):                                          "1 2 3",
		inOrder(",1,2,3", "0", "1", "2"):                                               "",
	} {
		p := newFolder(t, files{"P.csv": text}).mustLoad(t, "{P: P.csv, R: [1, 2, 5]}")
		wantNear(t, text, solve(t, p, 0.9).Values, []float64{23.05923, 23.79452, 26.42539}, 5e-6)
		if got := strings.Join(p.Process.Names, " "); got != names {
			t.Errorf("%q: the states are %q, want %q", text, got, names)
		}
	}
	dir := newFolder(t, files{"P.csv": inOrder(",C,W,S", "calm", "windy", "storm"), "typo.csv": inOrder(",calm,wndy,storm", "calm", "windy", "storm")})
	wantNote(t, dir.mustLoad(t, "{P: P.csv, R: 1}"), `matched by position: "C" is "calm"`)
	dir.wantFault(t, "{P: typo.csv, R: 1}", `typo.csv:2: P has a column for "wndy" but no row`)
	dir.write(t, files{"margins.csv": inOrder(",a,b,c", "a", "b", "c") + "All,0.4,0.3,0.3\n"})
	dir.wantFault(t, "{P: margins.csv, R: 1}", `margins.csv:5: P has a row for "All" but no column`)
}

func TestCountedTransitionsLackRowsAndColumns(t *testing.T) {
	const rows = "\n%s,0,1,0\n%s,0.25,0.25,0.5\n%s,0.5,0.5,0\n"
	dir := newFolder(t, files{
		"visits.csv":  "place,exit,hall,shop" + fmt.Sprintf(rows, "door", "hall", "shop"),
		"numbers.csv": "from,1,2,3\n0,1,0,0\n1,0.25,0.5,0.25\n2,0.5,0,0.5\n",
		"r-style.csv": ",X1,X2,X3\n0,1,0,0\n1,0.25,0.5,0.25\n2,0.5,0,0.5\n",
		"wide.csv":    ",door,hall,shop,exit\ndoor,0,1,0,0\nhall,0,0.25,0.5,0.25\nshop,0,0.5,0,0.5\n",
		"sorted.csv":  ",door,exit,hall,shop\ndoor,0,0,1,0\nhall,0,0.25,0.25,0.5\nshop,0,0.5,0.5,0\n",
		"steps.csv":   "place,exit,hall,shop\ndoor,1,1,1\nhall,1,1,1\nshop,1,1,1\n", "live.csv": "shop,1\ndoor,1\nhall,1\n",
	})
	const rest = ", terminal: [exit], start: door}"
	wantNear(t, "V", solve(t, dir.mustLoad(t, "{P: visits.csv, R: 1"+rest), 1).Values, []float64{4, 3, 2.5, 0}, 1e-12)
	dir.wantSame(t, "{P: visits.csv, R: 1"+rest, "{P: visits.csv, R: steps.csv"+rest, "{P: sorted.csv, R: live.csv"+rest, "{P: wide.csv, R: [1, 1, 1, 0]"+rest,
		"{P: numbers.csv, R: 1, terminal: 3, start: 0}", "{P: r-style.csv, R: 1, terminal: 3, start: 0}")
	dir.wantFault(t, "{P: sorted.csv, R: [1, 0, 1, 1]"+rest, "spec.yaml:1: the rows of R have no labels")
}

func TestRewardsBesideAnEdgeList(t *testing.T) {
	dir := newFolder(t, files{
		"edges.csv": "state,next_state,probability\na,b,1\nb,a,0.5\nb,b,0.5\n", "R.csv": "state,reward\nb,2\na,1\n", "square.csv": ",b,a\na,1,9\nb,2,2\n",
		"robot.csv": robot, "bare.csv": "s,a,sp,p\nlow,wait,low,1\nlow,go,high,1\nhigh,go,low,1\n", "pairs.csv": "state,wait,go\nlow,1,0\nhigh,0,3\n",
		"full.csv": "s,a,sp,p,r\nlow,wait,low,1,1\nlow,go,high,1,0\nhigh,go,low,1,3\n",
	})
	wantNear(t, "V", solve(t, dir.mustLoad(t, "{file: edges.csv, R: R.csv}"), 0.9).Values, []float64{16.2069, 16.89655}, 5e-5)
	dir.wantSame(t, "{file: edges.csv, R: R.csv}", "{file: edges.csv, R: {a: 1, b: 2}}", "{file: edges.csv, rewards: {a: {b: 1}, b: 2}}",
		"{file: edges.csv, R: square.csv}", "{P: [[0, 1], [0.5, 0.5]], R: {1: 2, 0: 1}}")
	dir.wantSame(t, "{file: full.csv, policy: uniform}", "{file: bare.csv, policy: uniform, R: pairs.csv}", "{file: bare.csv, policy: uniform, R: {low: {wait: 1}, high: 3}}")
	for entry, want := range map[string]string{
		"file: edges.csv":                                   "edges.csv:1: the header \"state,next_state,probability\" lacks reward",
		"file: robot.csv\nR: 1":                             "spec.yaml:2: robot.csv has a column of rewards already",
		"file: edges.csv\nR: {c: 1}":                        `spec.yaml:2: there is no state "c"`,
		"file: edges.csv\nR: [1, 2]":                        "spec.yaml:2: the rows of R have no labels",
		"file: edges.csv\nR: {b: 1}\nterminal: b\nstart: a": `spec.yaml:2: a reward is for leaving a state, and nothing leaves the terminal state "b"`,
	} {
		dir.wantFault(t, entry, want)
	}
}

func TestEdgeListsOfModelCheckers(t *testing.T) {
	const rows = "0 1 1\n1 0 0.5\n1 1 0.5\n"
	dir := newFolder(t, files{
		"prism.tra": "# Transitions (DTMC)\n2 3\n" + rows, "storm.tra": "dtmc\n" + rows, "mrmc.tra": "STATES 2\nTRANSITIONS 3\n1 2 1\n2 1 0.5\n2 2 0.5\n",
		"mdp.tra": "2 3 4\n0 0 1 1 go\n0 1 0 1 stay\n1 0 0 0.5\n1 0 1 0.5\n", "counted.txt": "2 3\n" + rows, "states.txt": "2\n" + rows,
		"headed.csv": "2,3\nfrom,to,p\n0,1,1\n1,0,0.5\n1,1,0.5\n", "cut.tra": "2 4\n" + rows,
	})
	const rewards, columns = ", R: [1, 2]}", ", columns: [state, next_state, probability]"
	dir.wantSame(t, "{P: [[0, 1], [0.5, 0.5]]"+rewards, "{file: prism.tra"+rewards, "{file: storm.tra"+rewards, "{file: mrmc.tra"+rewards,
		"{file: mdp.tra, policy: 0"+rewards, "{file: counted.txt"+columns+rewards, "{file: states.txt"+columns+rewards, "{file: headed.csv"+rewards)
	dir.wantFault(t, "{file: cut.tra"+rewards, "cut.tra:1: this line has too few cells for a row, and does not count the 3 rows below it")
	dir.wantFault(t, "{file: counted.txt"+rewards, "counted.txt: no header names the columns state, next_state, probability")
}

func TestALeakyRowIsNotToldToTranspose(t *testing.T) {
	newFolder(t, nil).wantFault(t, "{P: [[0.99, 0], [0, 0.99]], R: 1}", "spec.yaml:1: row 0 of P (the transitions from state 0) sums to 0.99, not 1: correct it")
}

func TestPluralHeadings(t *testing.T) {
	p := newFolder(t, files{"log.csv": "states,rewards,next_states,dones\n0,1,1,0\n1,2,0,1\n"}).mustLoad(t, "transitions: log.csv")
	wantNear(t, "θ*", solve(t, p, 0.9).ThetaStar(0), []float64{2.8, 2}, 1e-12)
}

func TestFilesThatWouldBeMisread(t *testing.T) {
	dir := newFolder(t, files{
		"phi.mtx": "%%MatrixMarket matrix coordinate real general\n%\n3 2 2\n1 1 1\n3 2 1\n",
		"phi.txt": "# Created by Octave\n# name: phi\n# type: sparse matrix\n# nnz: 3\n1 1 1\n2 1 1\n3 2 1\n",
		"gap.csv": "state,bias,wear\n0,1,\n1,1,2\n2,1,7\n",
	})
	dir.wantFault(t, weather+"features: phi.mtx", "phi.mtx: this is a matrix in the Matrix Market format")
	dir.wantFault(t, weather+"features: phi.txt", "phi.txt: this is a matrix in the Matrix Market format, or Octave's")
	dir.wantFault(t, weather+"features: gap.csv", "gap.csv:2: the cell in column 3 is empty")

	const ending = "if the rest is the chance that the episode ends, add it as a step to a `terminal` state"
	wantNote(t, dir.mustLoad(t, "{P: [[0.33, 0.33, 0.33], [0.25, 0.25, 0.49], [0.5, 0.24, 0.25]], R: 1}"), "sums to 0.99, which was taken for rounding and rescaled to 1 (3 rows in all); "+ending)
	dir.wantFault(t, "{P: [[0.5, 0.48], [0.5, 0.5]], R: 1}", "spec.yaml:1: row 0 of P (the transitions from state 0) sums to 0.98, not 1: correct it, or "+ending)
	if notes := dir.mustLoad(t, weather).Notes; len(notes) > 0 {
		t.Errorf("exact rows have the notes %q", notes)
	}
}
