package problem_test

import (
	"testing"

	"tdsweep/pkg/testutil/testnpy"
)

func TestArraysInEveryForm(t *testing.T) {
	p, phi := testnpy.NPY([]float64{0, 0.25, 0.75, 0.5, 0, 0.5, 0, 0, 0}, 3, 3), testnpy.NPY([]float64{1, 0, 0.5, 2, 0, 0}, 3, 2)
	dir := newFolder(t, files{
		"P.csv": "0,0.25,0.75\n0.5,0,0.5\n0,0,1\n", "r.csv": "1\n-2\n0\n", "row.csv": "1,-2,0\n", "phi.csv": "1,0\n0.5,2\n0,0\n",
		"pandas.csv": "0,1,2\n0.0,0.25,0.75\n0.5,0.0,0.5\n0.0,0.0,1.0\n", "series.csv": ",0\n2,0.0\n0,1.0\n1,-2.0\n",
		"named.csv": ",end,a,b\na,0.75,0,0.25\nb,0.5,0.5,0\nend,1,0,0\n", "named-r.csv": "state,reward\nend,0\nb,-2\na,1\n",
		"r-style.csv": "\"\",V1,V2,V3\n1,0,0.25,0.75\n2,0.5,0,0.5\n3,0,0,1\n",
		"ends.csv":    "terminal\n2\n", "flags.csv": "0\n0\n1\n", "live.csv": "b,0.5,2\na,1,0\n",
		"P.npy": string(p), "only.npz": npz(arrays{"arr_0": phi}),
		"all.npz": npz(arrays{"P": p, "r": vector(1, -2, 0), "features": phi, "start": testnpy.NPY([]float64{0}),
			"terminal": testnpy.Raw("|b1", []int{3}, []byte{0, 0, 1}), "featurs": phi}),
		"part.npz": npz(arrays{"P": p, "R": vector(7, 7, 7)}),
	})
	const rest = ", features: phi.csv, terminal: [2], start: 0}"
	const reference = "{P: [[0, 1/4, 3/4], [0.5, 0, 0.5], [0, 0, 1]], R: [1, -2, 0], features: [[1, 0], [0.5, 2], [0, 0]], terminal: [2], start: [1, 0, 0]}"
	dir.wantSame(t, reference,
		"{P: P.csv, R: r.csv"+rest, "{p: P.npy, r: row.csv"+rest, "{P: pandas.csv, R: series.csv"+rest,
		"{P: all.npz#P, R: [[1, 1, 1], [-2, -2, -2], [9, 9, 9]]"+rest, "{file: part.npz, R: all.npz"+rest, "file: all.npz",
		"{P: P.csv, R: r.csv, features: only.npz, terminal: ends.csv, start: {0: 1}}",
		"{P: P.csv, R: r.csv, features: {array: phi.csv, index: false}, terminal: flags.csv, start: [0]}",
		"{P: named.csv, R: named-r.csv, features: phi.csv, terminal: [end], start: a}", "{P: named.csv, R: r.csv"+rest,
		"{P: named.csv, R: r.csv, features: live.csv, terminal: [0, 0, 1], start: 0}",
	)
	// V0 = 1 + V1/4 and V1 = −2 + V0/2.
	wantNear(t, "V", solve(t, dir.mustLoad(t, reference), 1).Values, []float64{4.0 / 7, -12.0 / 7, 0}, 1e-12)
	const fromOne = "{P: r-style.csv, R: r.csv, features: phi.csv, terminal: 3, start: 1}"
	dir.wantSame(t, reference, fromOne)
	wantNote(t, dir.mustLoad(t, fromOne), "not its position: the states are 1, 2, 3")
	wantNote(t, dir.mustLoad(t, "file: all.npz"), `are not used: "featurs"`)
	dir.wantFault(t, "{P: P.csv, R: r.csv}", "spec.yaml:1: the chain is absorbed in {2}")
}

func TestRoundedRowsAreRenormalised(t *testing.T) {
	p := newFolder(t, nil).mustLoad(t, "{P: [[0.33, 0.33, 0.33], [0.333, 0.333, 0.333], [0.3334, 0.3334, 0.3334]], R: 1}")
	wantNear(t, "V", solve(t, p, 0.99).Values, []float64{100, 100, 100}, 1e-10)
}

// The forest of the MDP toolbox: wait (0) or cut (1).
const (
	forestASS = "P: [[[0.1, 0.9, 0], [0.1, 0, 0.9], [0.1, 0, 0.9]], [[1, 0, 0], [1, 0, 0], [1, 0, 0]]]"
	forestSAS = "P: [[[0.1, 0.9, 0], [1, 0, 0]], [[0.1, 0, 0.9], [1, 0, 0]], [[0.1, 0, 0.9], [1, 0, 0]]]"
	forestSSA = "P: [[[0.1, 1], [0.9, 0], [0, 0]], [[0.1, 1], [0, 0], [0.9, 0]], [[0.1, 1], [0, 0], [0.9, 0]]]"
	forestR   = "\nR: [[0, 0], [0, 1], [4, 2]]"
)

func TestActionAxes(t *testing.T) {
	dir := newFolder(t, files{"R.csv": "0,0\n0,1\n4,2\n", "policy.csv": "0\n1\n0\n",
		"words.npz": npz(arrays{"axes": testnpy.Raw("|S3", nil, []byte("ASS")), "policy": testnpy.Raw("|S7", nil, []byte("uniform"))})})
	dir.wantSame(t, "{P: [[0.1, 0.9, 0], [1, 0, 0], [0.1, 0, 0.9]], R: [0, 1, 4]}",
		forestASS+forestR+"\npolicy: [0, 1, 0]", forestSSA+"\nR: R.csv\npolicy: policy.csv",
		forestSAS+forestR+"\naxes: sas\npolicy: [[1, 0], [0, 1], [1, 0]]",
		forestASS+"\nR: [[[0, 0, 0], [0, 0, 0], [4, 9, 4]], [[0, 0, 0], [1, 9, 9], [2, 2, 2]]]\npolicy: {0: 0, 1: 1, 2: 0}")

	dir.wantSame(t, forestASS+forestR+"\npolicy: uniform", forestASS+forestR+"\nfile: words.npz")

	// Each action keeps its own reward.
	var rewards []float64
	for _, step := range dir.mustLoad(t, forestASS+forestR+"\npolicy: uniform").Process.Transitions {
		if step.From == 2 {
			rewards = append(rewards, float64(step.To), step.Prob, step.Reward)
		}
	}
	wantNear(t, "transitions", rewards, []float64{0, 0.5, 2, 0, 0.05, 4, 2, 0.45, 4}, 1e-15)

	const cube = "P: [[[1, 0], [0.25, 0.75]], [[0.5, 0.5], [1, 0]]]\nR: [1, 2]\npolicy: [1, 0]"
	dir.wantFault(t, cube, "spec.yaml:1: P has shape 2 × 2 × 2, which leaves open where its action axis is: add `axes: SAS`")
	dir.wantSame(t, "{P: [[0.25, 0.75], [0.5, 0.5]], R: [1, 2]}", cube+"\naxes: SAS")
	dir.wantSame(t, "{P: [[0.5, 0.5], [0.25, 0.75]], R: [1, 2]}", cube+"\naxes: ASS")
}

func TestArrayFaults(t *testing.T) {
	dir := newFolder(t, files{
		"P.csv": "P\n\n0.5,0.5\n0.5,0.4\n", "r.csv": "one\n1\n", "ends.csv": "0\n0\n1\n5\n", "start.csv": "1.5\n-0.5\n", "text.npy": "0.5,0.5\n", "text.npz": "0.5,0.5\n",
		"a.npz": npz(arrays{"T": vector(1), "R": vector(1)}),
	})
	const chain = "P: [[0.5, 0.5], [0, 1]]\nR: 1\n"
	for entry, want := range map[string]string{
		"P: P.csv\nR: 1":                             "P.csv:4: row 1 of P (the transitions from state 1) sums to 0.9, not 1",
		"P:\n- [1, 0]\n- [0, 0]\nR: 1":               "spec.yaml:3: no transition leaves state 1",
		"P: [[0.9, 0.5], [0.1, 0.5]]\nR: 1":          "spec.yaml:1: row 0 of P (the transitions from state 0) sums to 1.4, not 1: its columns do, so transpose it",
		"P: [[50, 50], [10, 90]]\nR: 1":              "spec.yaml:1: row 0 of P (the transitions from state 0) sums to 100, not 1: write probabilities, not percentages",
		"P:\n- [1, 0]\n- [1.5, -0.5]\nR: 1":          "spec.yaml:3: a transition has the probability -0.5",
		"P:\n- [1, 0]\n- [1]\nR: 1":                  "spec.yaml:3: P: this row has 1 entries but the first has 2",
		"P:\n- [1, 0]\n- [1, .nan]\nR: 1":            "spec.yaml:3: P: ",
		"P: [[1, 0, 0], [1, 0, 0]]\nR: 1":            "spec.yaml:1: P has shape 2 × 3, but it must be states × states",
		"P: [[1]]":                                   "spec.yaml:1: the problem needs `R`",
		"R: 1\nP: missing.csv":                       `spec.yaml:2: there is no file "missing.csv"`,
		"P: text.npy\nR: 1":                          "text.npy: P is not a NumPy array",
		"file: text.npz":                             "text.npz: this is not a whole .npz file",
		"file: a.npz":                                "a.npz: there is no array \"P\" among \"R, T\": save it under that name, or add `P: FILE.npz#NAME`",
		"P: [[0, 1], [1, 0]]\nR: [1, 2, 3]":          "spec.yaml:2: R has shape 3, but it must be one number, 2 (one for each state) or 2 × 2",
		"P: [[0, 1], [1, 0]]\nR: r.csv":              "r.csv:2: R has shape 1 × 1 (below line 1, which was read as a header), but",
		chain + "terminal: [1]":                      "spec.yaml:1: episodes end in this problem, so it needs `start`",
		chain + "terminal: [2]":                      `spec.yaml:3: there is no state "2": the states are 0 to 1`,
		chain + "terminal: [0, 0, 1]":                "spec.yaml:3: terminal has shape 3 × 1, but it must have a flag for each of the 2 states",
		chain + "terminal: ends.csv":                 "ends.csv:1: the first row counts from 0 and may be a header or data",
		chain + "start: [0.5, 0.4]":                  "spec.yaml:3: `start` sums to 0.9",
		chain + "start: start.csv":                   "start.csv:2: `start` gives state 1 the probability -0.5",
		chain + "start: [1, 0, 0]":                   "spec.yaml:3: start has shape 3 × 1, but it must be a probability for each of the 2 states",
		chain + "features: [[1, 2], [3, 4], [5, 6]]": "spec.yaml:3: features has shape 3 × 2, but it must have a row for each of the 2 states: transpose it",
		chain + "policy: uniform":                    "spec.yaml:3: there is no action to choose",
		"P: [[1, 0], [0, 1]]\nR: 1":                  "spec.yaml:1: ",
		forestASS + forestR:                          "spec.yaml:1: state 0 has 2 actions, so the problem needs `policy`",
		forestASS + forestR + "\naxes: SAS":          "spec.yaml:3: `axes` is \"SAS\", but P has shape 2 × 3 × 3, which is ASS",
		forestASS + forestR + "\npolicy: [1, 2, 1]":  "spec.yaml:3: the policy for state 1 is 2, which is not an action: the actions are 0 to 1",
		forestASS + forestR + "\npolicy: greedy":     "spec.yaml:3: `policy` must be uniform, one action for each state",
		forestASS + forestR + "\npolicy:\n- [1, 0]\n- [0.5, 0.4]\n- [1, 0]": "spec.yaml:5: the policy for state 1 sums to 0.9",
		forestASS + "\nR: [[0, 0, 4], [0, 1, 2]]":                           "spec.yaml:2: R has shape 2 × 3, but it must be one number, 3 (one for each state), 3 × 2 (states × actions) or 2 × 3 × 3",
	} {
		dir.wantFault(t, entry, want)
	}
}
