package problem_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem"
	"tdsweep/pkg/sweep"
)

// Other people's problems with published answers. They are not ours to ship.
const cases = "../../../shared/cases"

func solveCase(t *testing.T, path string) *mrp.FixedPoint {
	t.Helper()
	if _, err := os.Stat(cases); err != nil {
		t.Skip("the published cases are absent")
	}
	spec, err := sweep.Load(filepath.Join(cases, path), nil)
	if err != nil {
		t.Fatal(err)
	}
	p, err := problem.Load(spec.Problems[0])
	if err != nil {
		t.Fatal(err)
	}
	return solve(t, p, spec.Betas()[0])
}

func TestPublishedCases(t *testing.T) {
	for _, name := range []string{"boyan13", "forest3", "frozenlake", "garnet10", "gridworld5x5"} {
		f := solveCase(t, name+"/spec.yaml")
		var expected struct {
			Published map[string][]float64
			Tolerance map[string]float64
		}
		text, err := os.ReadFile(filepath.Join(cases, name, "expected.json"))
		if err != nil || json.Unmarshal(text, &expected) != nil {
			t.Fatalf("%s: cannot read the answers: %v", name, err)
		}
		checked := 0
		for what, got := range map[string][]float64{"values": f.Values, "rho": f.Process.Rho, "theta_star": f.ThetaStar(0)} {
			if want, ok := expected.Published[what]; ok {
				wantNear(t, name+" "+what, got, want, expected.Tolerance[what])
				checked++
			}
		}
		if checked == 0 {
			t.Errorf("%s has no answers", name)
		}
	}
}

func TestRewardsOfActionsKeepTheirVariance(t *testing.T) {
	variance, err := solveCase(t, "garnet10/spec.yaml").Variance(0, 0)
	if err != nil {
		t.Fatal(err)
	}
	wantNear(t, "N·MSE", []float64{variance}, []float64{58.8}, 0.05)
}

func TestSepsisFromItsMakersFile(t *testing.T) {
	plain, original := solveCase(t, "icu-sepsis/spec.yaml"), solveCase(t, "icu-sepsis/original.yaml")
	wantNear(t, "V", original.Values, plain.Values, 1e-10)
	wantNear(t, "θ*", original.ThetaStar(0), plain.ThetaStar(0), 1e-9)
	wantNear(t, "start·V", []float64{floats.Dot(original.Process.Start, original.Values)}, []float64{0.7818}, 0.00005)
}
