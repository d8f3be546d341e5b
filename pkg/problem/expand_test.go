package problem_test

import (
	"strings"
	"testing"

	"tdsweep/pkg/problem"
)

func (f folder) loadAll(t testing.TB, text string) ([]*problem.Problem, error) {
	t.Helper()
	n, err := f.parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return problem.LoadAll(n.Items())
}

func TestListsAndRangesOfParameters(t *testing.T) {
	dir := newFolder(t, files{"a.csv": numberedEdges, "b.csv": "s,sp,p,r\n0,0,1,1\n", "phi.csv": "1\n0.5\n3\n"})
	// Each problem: its name, its parameters, and the entry that gives it alone.
	for entry, want := range map[string][][3]string{
		"{kind: garnet, seed: 4-5, features: {kind: gaussian, dim: [8, 3]}}": {
			{"garnet-seed-4-dim-8", `{"seed":4,"features.dim":8}`, "{kind: garnet, seed: 4, features: {kind: gaussian, dim: 8}}"},
			{"garnet-seed-4-dim-3", `{"seed":4,"features.dim":3}`, "{kind: garnet, seed: 4, features: {kind: gaussian, dim: 3}}"},
			{"garnet-seed-5-dim-8", `{"seed":5,"features.dim":8}`, "{kind: garnet, seed: 5, features: {kind: gaussian, dim: 8}}"},
			{"garnet-seed-5-dim-3", `{"seed":5,"features.dim":3}`, "{kind: garnet, seed: 5, features: {kind: gaussian, dim: 3}}"},
		},
		"{kind: boyan, name: b, States: [{from: 8, to: 32, count: 3, scale: log}, 1e1]}": {
			{"b-states-8", `{"states":8}`, "{kind: boyan, states: 8}"}, {"b-states-16", `{"states":16}`, "{kind: boyan, states: 16}"},
			{"b-states-32", `{"states":32}`, "{kind: boyan, states: 32}"}, {"b-states-10", `{"states":10}`, "{kind: boyan, states: 10}"},
		},
		"{kind: two-state, rewards: [1, 2], switch: {from: 0.1, to: 0.3, step: 0.2}}": {
			{"two-state-switch-0.1", `{"switch":0.1}`, "{kind: two-state, rewards: [1, 2], switch: 0.1}"},
			{"two-state-switch-0.3", `{"switch":0.3}`, "{kind: two-state, rewards: [1, 2], switch: 0.3}"},
		},
		"{kind: two-state, rewards: [[0, 1], [2, 1]], features: [[1], [2]]}": {
			{"two-state-rewards-0-1", `{"rewards":"[0, 1]"}`, "{kind: two-state, rewards: [0, 1], features: [1, 2]}"},
			{"two-state-rewards-2-1", `{"rewards":"[2, 1]"}`, "{kind: two-state, rewards: [2, 1], features: [1, 2]}"},
		},
		"{file: a.csv, features: [tabular, phi.csv, {kind: fourier, order: 1}, {kind: gaussian, dim: [2]}]}": {
			{"a-tabular", `{"features":"tabular"}`, "a.csv"}, {"a-phi", `{"features":"phi.csv"}`, "{file: a.csv, features: phi.csv}"},
			{"a-fourier-order-1", `{"features":"fourier-order-1"}`, "{file: a.csv, features: {kind: fourier, order: 1}}"},
			{"a-gaussian-dim-2", `{"features":"gaussian","features.dim":2}`, "{file: a.csv, features: {kind: gaussian, dim: 2}}"},
		},
		"{file: [a.csv, b.csv]}":     {{"a", `{"file":"a.csv"}`, "a.csv"}, {"b", `{"file":"b.csv"}`, "b.csv"}},
		"{kind: [boyan, collision]}": {{"boyan", `{"kind":"boyan"}`, "boyan"}, {"collision", `{"kind":"collision"}`, "collision"}},
		"{kind: boyan, features: {dim: {from: 2, to: 3}}}": {
			{"boyan-dim-2", `{"features.dim":2}`, "{kind: boyan, features: {kind: hat, dim: 2}}"},
			{"boyan-dim-3", `{"features.dim":3}`, "{kind: boyan, features: {kind: hat, dim: 3}}"},
		},
		"{kind: random-walk, behaviour: {each: [uniform, [0.3, 0.7]]}}": {
			{"random-walk-behavior-uniform", `{"behavior":"uniform"}`, "random-walk"},
			{"random-walk-behavior-0.3-0.7", `{"behavior":"[0.3, 0.7]"}`, "{kind: random-walk, behavior: [0.3, 0.7]}"},
		},
		"[{kind: garnet, seed: [1], states: 5}, {kind: garnet, seed: [1], states: 6}]": {
			{"garnet-states-5-seed-1", `{"seed":1}`, "{kind: garnet, seed: 1, states: 5}"},
			{"garnet-states-6-seed-1", `{"seed":1}`, "{kind: garnet, seed: 1, states: 6}"},
		},
		// These are lists by nature.
		"{file: a.csv, states: [2, 1, 0], features: [1/2, true, 3], start: [0, 1, 0]}": {
			{"a", "{}", "{file: a.csv, states: [2, 1, 0], features: [0.5, 1, 3], start: 1}"},
		},
	} {
		problems, err := dir.loadAll(t, entry)
		if err != nil || len(problems) != len(want) {
			t.Errorf("%s: got %d problems, %v", entry, len(problems), err)
			continue
		}
		for i, p := range problems {
			if p.Name != want[i][0] || p.Parameters != want[i][1] || p.ID != dir.mustLoad(t, want[i][2]).ID {
				t.Errorf("%s: got %s %s, want %q", entry, p.Name, p.Parameters, want[i])
			}
		}
	}
}

func TestManyProblemsKeepTheirOrder(t *testing.T) {
	problems, err := newFolder(t, nil).loadAll(t, "[boyan, {kind: garnet, states: 5, seed: [0-99, 200]}]")
	if err != nil || len(problems) != 102 {
		t.Fatalf("got %d problems, %v", len(problems), err)
	}
	for seed, p := range problems[1:101] {
		if p.Entry != 1 || p.Family != "garnet" || p.ID != mustBuild(t, problem.Garnet{States: 5, Seed: seed}, nil).ID {
			t.Fatalf("seed %d gave %+v", seed, p)
		}
	}
}

func TestFaultsInListsAndRanges(t *testing.T) {
	dir := newFolder(t, nil)
	for entry, want := range map[string]string{
		"kind: garnet\nseed: 19-0":                         "spec.yaml:2: seed: 19-0 may be a range or a difference: write 0-19, or 19",
		"kind: garnet\nseed: []":                           "spec.yaml:2: seed: the list is empty",
		"kind: garnet\nseed: 0-99999999999":                "spec.yaml:2: this makes more than the limit of 100000 problems",
		"kind: garnet\nseed: 1-1000\nstates: 1-1000":       "spec.yaml:3: this makes more than the limit of 100000 problems",
		"kind: boyan\nseed: 0-3":                           "spec.yaml:1: seed=0 and seed=1 give the same problem",
		"kind: two-state\nswitch: {from: 0.1, to: 1}":      "spec.yaml:2: switch: this range needs `count` or `step`",
		"kind: garnet\nseed: {values: [1, 2]}":             "spec.yaml:2: seed: write the list itself",
		"kind: garnet\nbranching: 4\nstates: [9, 3, 2, 8]": "spec.yaml:2: `branching` is 4, but must be at most `states`, 3 (with states=3)",
		"- garnet\n- {kind: garnet, seed: 0-1}":            "spec.yaml:2: with seed=0, this is the same problem as one on line 1",
	} {
		if _, err := dir.loadAll(t, entry); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", entry, err, want)
		}
	}
}
