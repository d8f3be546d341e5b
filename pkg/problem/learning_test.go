package problem_test

import (
	"testing"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/problem"
	"tdsweep/pkg/problem/features"
	"tdsweep/pkg/td"
)

// Tile coding has many fixed points. The one that is reported must be the one
// that TD goes to from θ_0.
func TestTileCodingConvergesToTheReportedFixedPoint(t *testing.T) {
	p := mustBuild(t, problem.RandomWalk{States: 100, Jump: 20}, features.Tiles{Tilings: 4, Tiles: 3})
	f := solve(t, p, 1)
	if f.Rank >= p.Process.Features.Dim || floats.Distance(f.ThetaStar(0), f.ThetaStar(3), 2) < 0.5 {
		t.Fatalf("rank %d of %d leaves θ_0 no say", f.Rank, p.Process.Features.Dim)
	}
	for _, theta0 := range []float64{0, 3} {
		config := td.Config{Beta: 1, Gamma: 0.005, Steps: 2_000_000, K: 500_000, Theta0: theta0}
		results, err := td.Sweep(t.Context(), p.Process, []td.Config{config}, []uint32{0}, true)
		if err != nil {
			t.Fatal(err)
		}
		wantNear(t, "θ̄", results.Theta, f.ThetaStar(theta0), 0.01)
	}
}
