package main

import (
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const paperExamples = "../../examples/paper"

// answerPaperExample runs a spec of examples/paper, and returns the rows of its query.
func answerPaperExample(t *testing.T, spec string, overrides ...string) (rows []map[string]any) {
	t.Helper()
	db := filepath.Join(t.TempDir(), "paper.db")
	if out, err := exec.Command("tdsweep", append([]string{"run", "--db", db, spec}, overrides...)...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	query, err := os.ReadFile(strings.TrimSuffix(spec, ".yaml") + ".sql")
	if err != nil {
		t.Fatal(err)
	}
	command := exec.Command("tdsweep", "sql", "--db", db, "--format", "json", string(query))
	command.Stderr = t.Output()
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(out, &rows); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return rows
}

func TestPaperRateIsOneOverT(t *testing.T) {
	rows := answerPaperExample(t, filepath.Join(paperExamples, "a-rate.yaml"))
	if len(rows) != 4 {
		t.Fatalf("%d curves, want two problems at two discounts", len(rows))
	}
	for _, row := range rows {
		if slope, _ := row["slope"].(float64); math.Abs(slope+1) > 0.1 {
			t.Errorf("the slope is not −1 ± 0.1 in %v", row)
		}
	}
}

// A missing value means that a spec and its query have drifted apart.
func TestPaperQueriesFitTheirSpecs(t *testing.T) {
	specs, err := filepath.Glob(filepath.Join(paperExamples, "[b-z]*.yaml"))
	if err != nil || len(specs) == 0 {
		t.Fatalf("found %v, %v", specs, err)
	}
	for _, spec := range specs {
		t.Run(filepath.Base(spec), func(t *testing.T) {
			seeds := "seeds=2"
			if strings.HasPrefix(filepath.Base(spec), "d-") {
				seeds = "seeds=0" // exact errors alone
			}
			rows := answerPaperExample(t, spec, seeds)
			if len(rows) == 0 {
				t.Fatal("no rows")
			}
			for column, value := range rows[len(rows)-1] {
				if value == nil {
					t.Errorf("%s is NULL in the last row", column)
				}
			}
		})
	}
}
