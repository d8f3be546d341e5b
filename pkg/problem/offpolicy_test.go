package problem_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem"
	"tdsweep/pkg/testutil/testnpy"
)

func TestBaird(t *testing.T) {
	p := mustBuild(t, problem.Baird{}, nil)
	wantNear(t, "ρ", p.Process.Rho, slices.Repeat([]float64{1.0 / 7}, 7), 1e-15)
	// The book's first estimates: 2·1 + 1 above, and 10 + 2·1 below.
	var estimates []float64
	for s := range 7 {
		estimates = append(estimates, p.Process.Features.Dot(s, p.Process.Theta0(0)))
	}
	wantNear(t, "θ_0·φ", estimates, []float64{3, 3, 3, 3, 3, 3, 12}, 0)
	for i, step := range p.Process.Transitions {
		wantNear(t, "ratio", []float64{p.Process.Ratios[i]}, []float64{float64(7 * (step.To / 6))}, 1e-14)
	}

	dir := newFolder(t, nil)
	dir.wantSame(t, "baird", "{kind: baird, policy: solid, behaviour: {dashed: 6/7, solid: 1/7}, initial: [1, 1, 1, 1, 1, 1, 10, 1]}")
	for entry, want := range map[string][]float64{
		"features: tabular":                               nil,
		"features: {bias: true}":                          {1, 1, 1, 1, 1, 1, 10, 1, 0},
		"features: {kind: hat, dim: 2}\ninitial: [2, -1]": {2, -1},
	} {
		wantNear(t, entry, dir.mustLoad(t, "kind: baird\n"+entry).Process.Initial, want, 0)
	}
}

func TestCollision(t *testing.T) {
	p := mustBuild(t, problem.Collision{}, nil)
	var rho, values []float64
	for i, visits := range []float64{2, 4, 6, 8, 8, 4, 2, 1} {
		rho, values = append(rho, visits/35), append(values, math.Pow(0.9, float64(7-i)))
	}
	wantNear(t, "ρ", p.Process.Rho, rho, 1e-14)
	wantNear(t, "V", solve(t, p, 0.9).Values, values, 1e-14)
	dir := newFolder(t, nil)
	dir.wantSame(t, "{kind: collision, seed: 3}", "{kind: collision, features: {kind: binary, dim: 6, active: 3, seed: 3}}", "{kind: collision, features: {seed: 3}}")
	if other := dir.mustLoad(t, "{kind: collision, seed: 3}"); other.ID == p.ID || other.ChainID != p.ChainID {
		t.Error("the seed must choose the features, and nothing else")
	}
}

func TestRandomWalkUnderPolicies(t *testing.T) {
	dir := newFolder(t, files{"row.csv": "right,left\n0.6,0.4\n"})
	const walk = "kind: random-walk\nrewards: [-1, 1]\n"
	const study = walk + "policy: [0.4, 0.6]\nbehavior: [0.5, 0.5]"
	p := dir.mustLoad(t, study)
	// Gambler's ruin: from i, the right end comes first with chance (1 − q^i)/(1 − q^6).
	var values []float64
	for i := range 5 {
		values = append(values, 2*(1-math.Pow(2.0/3, float64(i+1)))/(1-math.Pow(2.0/3, 6))-1)
	}
	wantNear(t, "V", solve(t, p, 1).Values, values, 1e-13)
	wantNear(t, "ρ", p.Process.Rho, []float64{1.0 / 9, 2.0 / 9, 3.0 / 9, 2.0 / 9, 1.0 / 9}, 1e-14)
	dir.wantSame(t, study, walk+"policy: {right: 0.6, left: 0.4}\nbehaviour: uniform", walk+"policy: row.csv\nbehavior: uniform",
		walk+"policy: [[0.4, 0.6], [0.4, 0.6], [0.4, 0.6], [0.4, 0.6], [0.4, 0.6]]\nbehavior: [[0.5, 0.5]]")
	dir.wantSame(t, walk, walk+"policy: uniform", walk+"behavior: [0.5, 0.5]", walk+"initial: [0, 0, 0, 0, 0]")
	dir.wantSame(t, walk+"policy: right", walk+"policy: [0, 1]", walk+"policy: [1, 1, 1, 1, 1]\nbehavior: right")

	const long = "kind: random-walk\nstates: 40\njump: 7\n"
	wantNear(t, "V", solve(t, dir.mustLoad(t, long+"behavior: [0.2, 0.8]"), 1).Values, solve(t, dir.mustLoad(t, long), 1).Values, 1e-12)
}

// V follows the policy alone, and ρ the behaviour alone.
func TestBehaviorInEveryForm(t *testing.T) {
	table := func(values ...float64) []byte { return testnpy.NPY(values, 3, 2) }
	dir := newFolder(t, files{
		"robot.csv": robot, "cliff.json": cliff,
		"b.npz":     npz(arrays{"policy": table(0.9, 0.1, 0.5, 0.5, 0, 1), "behaviour": table(0.5, 0.5, 0.7, 0.3, 0.2, 0.8)}),
		"joint.csv": "s,a,sp,p,r\n0,x,0,0.1,1\n0,x,1,0.1,0\n0,y,1,0.8,2\n1,x,0,1,0\n",
		"apart.csv": "s,a,sp,p,r\n0,x,0,0.5,1\n0,x,1,0.5,0\n0,y,1,1,2\n1,x,0,1,0\n",
	})
	for _, c := range [][3]string{
		{forestASS + forestR, "b.npz#policy", "b.npz#behaviour"},
		{"file: robot.csv", "{low: recharge, high: search}", "uniform"},
		{"file: cliff.json\nstart: 0", "[0, 1, 0]", "[0.25, 0.75]"},
		{"kind: gridworld\nsize: 3", "{up: 0.5, left: 0.5}", "uniform"},
		{"kind: garnet\nstates: 6", "1", "uniform"},
	} {
		both := dir.mustLoad(t, c[0]+"\npolicy: "+c[1]+"\nbehavior: "+c[2])
		target, acting := dir.mustLoad(t, c[0]+"\npolicy: "+c[1]), dir.mustLoad(t, c[0]+"\npolicy: "+c[2])
		wantNear(t, c[0]+" V", solve(t, both, 0.9).Values, solve(t, target, 0.9).Values, 1e-10)
		wantNear(t, c[0]+" ρ", both.Process.Rho, acting.Process.Rho, 1e-12)
		if both.ChainID == target.ChainID || both.ChainID == acting.ChainID {
			t.Errorf("%s: the ratios are not in the identity", c[0])
		}
		dir.wantSame(t, c[0]+"\npolicy: "+c[1], c[0]+"\npolicy: "+c[1]+"\nbehavior: "+c[1])
	}
	dir.wantSame(t, forestASS+forestR+"\nfile: b.npz", forestASS+forestR+"\npolicy: b.npz#policy\nbehavior: b.npz#behaviour")
	dir.wantSame(t, "{file: joint.csv, behavior: uniform}", "{file: apart.csv, policy: {0: {x: 0.2, y: 0.8}, 1: x}, behavior: uniform}")
	wantNear(t, "V", solve(t, dir.mustLoad(t, "{kind: garnet, behavior: uniform}"), 0.9).Values, solve(t, dir.mustLoad(t, "garnet"), 0.9).Values, 1e-10)

	for entry, want := range map[string]string{
		"file: robot.csv\npolicy: uniform\nbehavior: {low: {wait: 0.5, search: 0.5}, high: {wait: 0.5, search: 0.5}}": "spec.yaml:3: `policy` takes action \"recharge\" in state \"low\", and `behavior` never does",
		"kind: collision\npolicy: turn":              `spec.yaml:2: the policy takes action "turn" in state 1, which has no transitions for it`,
		"file: robot.csv\nbehavior: uniform":         "spec.yaml:1: state \"high\" has 2 actions, so the problem needs `policy`",
		"kind: random-walk\nbehavior: [0.5, 0.4]":    "spec.yaml:2: the behavior for state 1 sums to 0.9",
		"kind: random-walk\npolicy: [0.2, 0.4, 0.4]": "spec.yaml:2: policy has shape 3 × 1, but it must be 5 states × 2 actions",
		"kind: boyan\npolicy: uniform":               `spec.yaml:2: unknown key "policy" (valid here: features, initial, kind, name, seed, start, states)`,
		"kind: boyan\ninitial: [1, 2]":               "spec.yaml:2: `initial` has 2 entries but there are 4 features",
	} {
		dir.wantFault(t, entry, want)
	}
	// Under this behaviour the robot is never low.
	dir.mustLoad(t, "{file: robot.csv, start: high, policy: {low: search, high: wait}, behavior: {low: recharge, high: wait}}")
}

func TestRatiosOfALog(t *testing.T) {
	phi, next := vector(1, 2, 1), vector(2, 1, 2)
	dir := newFolder(t, files{
		"log.csv": "s,r,sp,ratio\n0,1,1,0.5\n1,2,0,2\n0,3,1,0\n", "rho.csv": "s,r,sp,rho\n0,1,1,0.5\n1,2,0,2\n0,3,1,0\n",
		"ones.csv": "s,r,sp,ratio\n0,1,1,1\n1,2,0,1\n0,3,1,1\n", "logs.csv": "s,r,sp,ratio\n0,1,1,0.5\n1,2,0,-2\n",
		"log.npz": npz(arrays{"phi": phi, "phi_next": next, "reward": vector(1, 2, 3), "Ratio": vector(0.5, 2, 0)}),
	})
	wantNear(t, "ratios", dir.mustLoad(t, "transitions: log.csv").Process.Ratios, []float64{0.5, 2, 0}, 0)
	dir.wantSame(t, "{transitions: log.csv, features: [1, 2]}", "{transitions: rho.csv, ratio: rho, features: [1, 2]}",
		"{transitions: rho.csv, ratio: [0.5, 2, 0], features: [1, 2]}", "transitions: log.npz")
	dir.wantSame(t, "transitions: rho.csv", "transitions: ones.csv", "{transitions: log.csv, ratio: 1}")
	dir.wantFault(t, "transitions: logs.csv", "logs.csv:3: step 1 has the ratio -2")
	dir.wantFault(t, "{transitions: log.csv, ratio: w}", `log.csv:1: the header "s,r,sp,ratio" lacks w`)
	dir.wantFault(t, "{transitions: log.csv, ratio: [1, 2]}", "spec.yaml:1: ratio has shape 2, but it must have an entry for each of the 3 steps")
}

// The second step is cut short and the fourth terminates, as each library says it.
func TestEpisodeFlagsAsLibrariesWriteThem(t *testing.T) {
	steps := []string{"0,1,1", "1,2,0", "0,3,1", "1,4,2", "0,5,1"}
	for header, flags := range map[string]string{
		"terminated,truncated":     "0,0 0,1 0,0 1,0 0,0",
		"terminateds,truncateds":   "[False],[False] [False],[True] [False],[False] [True],[False] [False],[False]",
		"terminals,timeouts":       "0.0,0.0 0.0,1.0 0.0,0.0 1.0,0.0 0.0,0.0",
		"done,TimeLimit.truncated": ", True,True , True,False ,",
		"dones,timeouts":           "FALSE,NA TRUE,TRUE FALSE,NA TRUE,NA FALSE,NA",
		"terminated,done":          "np.False_,np.False_ np.False_,np.True_ 0,0 np.True_,np.True_ 0,0",
		"is_terminal,is_last":      "0,0 0,1 0,0 1,1 0,0",
		"absorbing,last":           "0,0 0,1 0,0 1,1 0,0",
		"masks,dones_float":        "1,0 1,1 1,0 0,1 1,0",
		"not_done,episode_start":   "1,1 1,0 1,1 0,0 1,1",
		"next.terminated,episode":  "tensor(False),7 tensor(False),7 tensor([False]),8 tensor([True]),8 ,9",
	} {
		text := "s,r,sp," + header + "\n"
		for i, cells := range strings.Fields(flags) {
			text += steps[i] + "," + cells + "\n"
		}
		p := newFolder(t, files{"log.csv": text}).mustLoad(t, "transitions: log.csv").Process
		for i, step := range p.Transitions {
			if (step.To == mrp.End) != (i == 3) || p.Breaks(i) != (i%2 == 1 || i == 4) {
				t.Errorf("%s: step %d is %+v, and Breaks is %t", header, i, step, p.Breaks(i))
			}
		}
	}

	phi := vector(1, 2, 1)
	dir := newFolder(t, files{
		"log.npz":     npz(arrays{"observations": phi, "next_observations": vector(2, 1, 2), "rewards": phi, "is_terminal": vector(0, 0, 1), "is_last": vector(0, 1, 1)}),
		"log.csv":     "s,r,sp,terminated,truncated\n0,1,1,,\n1,2,0,,1\n0,1,1,1,\n",
		"evident.csv": "s,r,sp,truncated\n0,1,1,1\n0,2,1,0\n1,0,0,1\n", "plain.csv": "s,r,sp\n0,1,1\n0,2,1\n1,0,0\n",
		"two.csv": "s,r,sp,done,next.done\n0,1,1,0,1\n",
	})
	dir.wantSame(t, "{transitions: log.csv, features: [1, 2]}", "transitions: log.npz")
	dir.wantSame(t, "transitions: plain.csv", "transitions: evident.csv")
	dir.wantFault(t, "transitions: two.csv", `two.csv:1: the columns "done" and "next.done" may both be done`)
}
