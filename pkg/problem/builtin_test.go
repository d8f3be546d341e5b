package problem_test

import (
	"math"
	"slices"
	"testing"

	"tdsweep/pkg/problem"
	"tdsweep/pkg/problem/features"
)

func mustBuild(t testing.TB, env problem.Environment, phi features.Map) *problem.Problem {
	t.Helper()
	p, err := problem.New(env, phi)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTwoState(t *testing.T) {
	// A = 5/8 − 9β/16 and b = 3/4.
	wantNear(t, "θ*", solve(t, mustBuild(t, problem.TwoState{}, nil), 0.9).ThetaStar(0), []float64{0.75 / (5.0/8 - 9*0.9/16)}, 1e-12)
	newFolder(t, nil).wantSame(t, "{P: [[0.75, 0.25], [0.25, 0.75]], R: [1, -2], features: [100, 50]}",
		"{kind: two-state, switch: 1/4, rewards: [1, -2], features: [[100], [50]]}",
		"{Kind: Two_State, switch: 0.25, R: [1, -2], features: [[100, 50]]}")
}

func TestBoyan(t *testing.T) {
	wantNear(t, "θ*", solve(t, mustBuild(t, problem.Boyan{}, nil), 1).ThetaStar(0), []float64{-24, -16, -8, 0}, 1e-10)
	if long := solve(t, mustBuild(t, problem.Boyan{States: 98}, nil), 1); long.Rank != 25 || math.Abs(long.ThetaStar(0)[0]+2*97) > 1e-8 {
		t.Errorf("with 98 states, θ* = %v", long.ThetaStar(0))
	}
}

func TestRandomWalks(t *testing.T) {
	wantNear(t, "V", solve(t, mustBuild(t, problem.RandomWalk{}, nil), 1).Values, []float64{1.0 / 6, 2.0 / 6, 3.0 / 6, 4.0 / 6, 5.0 / 6}, 1e-12)
	var want []float64
	for i := range 19 {
		want = append(want, float64(i-9)/10)
	}
	wantNear(t, "V", solve(t, mustBuild(t, problem.RandomWalk{States: 19}, nil), 1).Values, want, 1e-12)

	for phi, want := range map[features.Map]float64{features.Aggregation{Groups: 10}: 0.1167, features.Fourier{Order: 5}: 0.0079} {
		p := mustBuild(t, problem.RandomWalk{States: 1000, Jump: 100}, phi)
		f := solve(t, p, 1)
		theta, msve := f.ThetaStar(0), 0.0
		for s, weight := range p.Process.Rho {
			gap := p.Process.Features.Dot(s, theta) - f.Values[s]
			msve += weight * gap * gap
		}
		if math.Abs(math.Sqrt(msve)-want) > 0.00005 {
			t.Errorf("%#v: √msve = %v, want %v", phi, math.Sqrt(msve), want)
		}
	}
}

func TestGridworlds(t *testing.T) {
	wantNear(t, "figure 3.2", solve(t, mustBuild(t, problem.Gridworld{}, nil), 0.9).Values, []float64{
		3.3, 8.8, 4.4, 5.3, 1.5,
		1.5, 3.0, 2.3, 1.9, 0.5,
		0.1, 0.7, 0.7, 0.4, -0.4,
		-1.0, -0.4, -0.4, -0.6, -1.2,
		-1.9, -1.3, -1.2, -1.4, -2.0,
	}, 0.05)
	wantNear(t, "figure 4.1", solve(t, mustBuild(t, problem.Gridworld{Size: 4}, nil), 1).Values, []float64{
		0, -14, -20, -22,
		-14, -18, -20, -20,
		-20, -20, -18, -14,
		-22, -20, -14, 0,
	}, 1e-10)
	greedy := newFolder(t, nil).mustLoad(t, "{kind: gridworld, size: 3, start: 4, policy: [-1, left, down, up, up, down, right, 3, -1]}")
	wantNear(t, "V", solve(t, greedy, 1).Values, []float64{0, -1, -2, -1, -2, -1, -2, -1, 0}, 1e-12)
}

func TestGarnetHasItsBranching(t *testing.T) {
	p := mustBuild(t, problem.Garnet{States: 400, Actions: 3, Branching: 7, Seed: 1}, features.Binary{Dim: 2, Active: 1}).Process
	arrivals, meanReward := make([]int, 400), 0.0
	for i, step := range p.Transitions {
		if int(step.From) != i/21 || step.Reward <= 0 || step.Reward >= 1 {
			t.Fatalf("transition %d is %+v", i, step)
		}
		arrivals[step.To]++
		meanReward += step.Reward / 8400
	}
	// Arrivals are nearly Poisson with mean 21.
	if slices.Min(arrivals) < 4 || slices.Max(arrivals) > 45 || math.Abs(meanReward-0.5) > 0.015 {
		t.Errorf("arrivals run from %d to %d, and the mean reward is %v", slices.Min(arrivals), slices.Max(arrivals), meanReward)
	}
}

// Stored results are found by these identities. A change here makes every user
// compute them again, and makes published seeds mean other problems.
func TestProblemsNeverChange(t *testing.T) {
	dir := newFolder(t, nil)
	for entry, want := range map[string]string{
		"two-state":                  "22e46e95e0bd2966",
		"boyan":                      "b6156f144e790db6",
		"gridworld":                  "778c98ad62903bfc",
		"{kind: gridworld, size: 4}": "6f47bcd8aa5cbfb8",
		"garnet":                     "a5046567142f41d3",
		"{kind: random-walk, states: 50, jump: 7, features: {kind: fourier, order: 3}}":                                "aee866b7fa909bf8",
		"{kind: garnet, states: 200, actions: 3, branching: 4, seed: 7, features: {kind: gaussian, dim: 32, seed: 0}}": "6244515a88d89485",
	} {
		if got := dir.mustLoad(t, entry).ID; got != want {
			t.Errorf("%s has the ID %s, want %s", entry, got, want)
		}
	}
}

func TestIdentity(t *testing.T) {
	dir := newFolder(t, nil)
	dir.wantSame(t, "garnet", "{kind: garnet, states: 30, actions: 2, branching: 5, seed: 0, features: tabular, name: other}")
	dir.wantSame(t, "boyan", "{kind: boyan, features: {kind: hat, dim: 4, bias: no}}")
	dir.wantSame(t, "{kind: boyan, seed: 4, features: {kind: gaussian, dim: 2}}", "{kind: boyan, features: {kind: gaussian, dim: 2, seed: 4}}")
	ids, chains := map[string]bool{}, map[string]bool{}
	entries := []string{
		"features: tabular", "features: inverted", "features: {bias: true}", "features: {bias: true, normalise: max}",
		"features: {kind: gaussian, dim: 2}", "features: {kind: gaussian, dim: 2, seed: 1}", "features: {kind: gaussian, dim: 3}",
		"features: {kind: fourier, order: 1}", "features: {kind: fourier, order: 1, coordinates: [3, 1, 2]}",
		"features: [1, 2, 3]", "features: [1, 2, 4]",
		"seed: 1", "policy: uniform", "start: 1",
	}
	for _, keys := range entries {
		p := dir.mustLoad(t, "kind: garnet\nstates: 3\n"+keys)
		ids[p.ID], chains[p.ChainID] = true, true
	}
	if len(ids) != len(entries) || len(chains) != 4 {
		t.Errorf("%d entries gave %d problems on %d chains", len(entries), len(ids), len(chains))
	}
}

func TestBuiltInFaults(t *testing.T) {
	dir := newFolder(t, nil)
	for entry, want := range map[string]string{
		"kind: garnett":                         `spec.yaml:1: unknown kind "garnett"; did you mean "garnet"?`,
		"knid: garnet":                          `spec.yaml:1: unknown key "knid"; did you mean "kind"?`,
		"states: 5":                             "spec.yaml:1: the problem needs one of `kind`",
		"kind: garnet\nP: [[1]]":                "spec.yaml:1: the problem has both `kind` and `P`",
		"kind: garnet\nstate: 5":                `spec.yaml:2: unknown key "state"; did you mean "states"?`,
		"kind: garnet\nstates: 0":               "spec.yaml:2: `states` is 0, but must lie between 1 and 20000000",
		"kind: garnet\nstates: 3\nbranching: 4": "spec.yaml:3: `branching` is 4, but must be at most `states`, 3",
		"kind: garnet\nstates: 2e7":             "spec.yaml:2: 200000000 transitions are more than the limit of 100000000",
		"kind: garnet\nstates: 5000":            "spec.yaml:1: tabular features for 5000 states are more than the limit of 4096",
		"kind: garnet\nstates: 1e7\nfeatures: {kind: gaussian, dim: 99}": "spec.yaml:3: 10000000 states with 99 feature values each are more than the limit",
		"kind: boyan\nname: ''":                                             "spec.yaml:2: `name` is empty",
		"kind: two-state\nswitch: 1.5":                                      "spec.yaml:2: `switch` is 1.5",
		"kind: two-state\nrewards: [1, 2, 3]":                               "spec.yaml:2: `rewards` has 3 entries",
		"kind: two-state\nrewards: 1e99":                                    "spec.yaml:2: a transition from state 0 has reward 1e+99",
		"kind: gridworld\nsize: 4\nlayout: teleports":                       "spec.yaml:3: the layout teleports has `size` 5",
		"kind: random-walk\nstart: 0":                                       `spec.yaml:2: there is no state "0": the states are 1 to 5`,
		"kind: boyan\nfeatures: gaussian":                                   "spec.yaml:2: `dim` is missing",
		"kind: boyan\nfeatures: furier":                                     `spec.yaml:2: unknown kind "furier"; did you mean "fourier"?`,
		"kind: boyan\nfeatures: {normalize: both}":                          "spec.yaml:2: normalize: expected one of rows, max",
		"kind: boyan\nfeatures:\n  kind: binary\n  dim: 2\n  active: 3":     "spec.yaml:5: `active` is 3",
		"kind: gridworld\nfeatures: {kind: fourier, order: 99}":             "spec.yaml:2: 10000 features are more than the limit of 4096",
		"kind: boyan\nfeatures: {kind: conditioned, dim: 13, condition: 9}": "spec.yaml:2: `dim` is 13, but too few of the states (12) are visited",
	} {
		dir.wantFault(t, entry, want)
	}
}

func TestDefaultNamesTellProblemsApart(t *testing.T) {
	dir := newFolder(t, nil)
	load := func(text string) ([]*problem.Problem, error) {
		n, err := dir.parse(text)
		if err != nil {
			t.Fatal(err)
		}
		return problem.LoadAll(n.Items())
	}
	problems, err := load(`
- boyan
- {kind: garnet, states: 10, actions: 3}
- {kind: garnet, states: 20, actions: 3}
- {kind: random-walk, features: inverted}
- {kind: random-walk, features: {kind: fourier, order: 2}}
- {P: [[1]], R: [[1]]}
- {P: [[1]], R: [[2]]}
- {kind: two-state, name: arrays-2}
`)
	var names []string
	for _, p := range problems {
		names = append(names, p.Name)
	}
	want := []string{"boyan", "garnet-states-10", "garnet-states-20", "random-walk-inverted", "random-walk-fourier-order-2", "arrays", "arrays-3", "arrays-2"}
	if !slices.Equal(names, want) {
		t.Errorf("got %q, %v", names, err)
	}
	for _, text := range []string{"[boyan, {kind: boyan, states: 13}]", "[{kind: boyan, name: a}, {kind: garnet, name: a}]"} {
		if _, err := load(text); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
