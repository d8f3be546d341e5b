package main

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// The example's own commands must give the table of Ghiassian et al. (2020). The step sizes are the authors', but for
// gtd2 on tabular features, where a plain loop prefers 2⁻⁴ to their 2⁻⁵. The scores are that loop's, on 300 other seeds.
func TestTheOffPolicyWalkGivesThePublishedTable(t *testing.T) {
	spec, err := os.ReadFile(repository + "/examples/off-policy-walk.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var commands []string
	for _, match := range regexp.MustCompile(`(?m)^# +(tdsweep .*)`).FindAllSubmatch(spec, -1) {
		commands = append(commands, string(match[1]))
	}
	if len(commands) != 3 {
		t.Fatalf("the example has the commands %q, want one run, one best and one plot", commands)
	}
	folder := t.TempDir()
	shell(t, folder, "tdsweep init off-policy-walk\n"+strings.Join(commands, "\n")+"\ntest -s walk.pdf\n"+commands[1]+" --format json > table.json")
	text, err := os.ReadFile(filepath.Join(folder, "table.json"))
	var rows []struct {
		Problem, Algorithm, Verdict, Edge string
		Gamma, RMSPBE                     float64
	}
	if err != nil || json.Unmarshal(text, &rows) != nil || len(rows) != 8 {
		t.Fatalf("%v\n%s", err, text)
	}
	for i, want := range []struct {
		features, algorithm string
		exponent, score     float64
	}{
		{"tabular", "td", -5, 0.0637}, {"tabular", "tdrc", -5, 0.0665}, {"tabular", "tdc", -4, 0.0783}, {"tabular", "gtd2", -4, 0.093},
		{"dependent", "td", -5, 0.0366}, {"dependent", "tdrc", -5, 0.0382}, {"dependent", "tdc", -4, 0.0438}, {"dependent", "gtd2", -4, 0.0472},
	} {
		const tolerance = 0.0015 // both scores have standard errors of 0.0002 to 0.0004
		got, verdict := rows[i], map[bool]string{true: "best", false: "worse"}[want.algorithm == "td"]
		if !strings.Contains(got.Problem, want.features) || got.Algorithm != want.algorithm || got.Gamma != math.Exp2(want.exponent) ||
			math.Abs(got.RMSPBE-want.score) > tolerance || got.Verdict != verdict || got.Edge != "" {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
