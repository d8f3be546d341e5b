package figure

import (
	"bytes"
	"testing"

	"tdsweep/pkg/report"
	"tdsweep/pkg/testutil/testsweep"
)

func TestReadingLessOfALargeSweepGivesTheSameFigure(t *testing.T) {
	db := testsweep.New(t, `
problem: {kind: garnet, states: 12, features: {kind: gaussian, dim: 3}}
steps: [100, 300, 1000]
seeds: 3
grid:
  beta: [0.5, 0.9]
  gamma: [gamma_max, 0.01, 0.03, 0.1, 30]
  lambda: [0, 0.01, 1/sqrt(N)]
  k: [0, t/2, t-1]
  sampling: [iid, markov]`)
	source, err := report.Select(t.Context(), db, "", "", nil)
	testsweep.Must(t, err)
	for _, r := range []Request{{}, {Kind: Sensitivity, By: []string{"beta"}}, {Kind: Heatmap}, {X: "k", By: []string{"lambda"}}, {By: []string{"lambda,k"}}, {By: []string{"sampling"}}, {X: "steps", Y: "gamma"}} {
		whole, err := choose(t.Context(), source, r, false)
		testsweep.Must(t, err)
		narrow, err := choose(t.Context(), source, r, true)
		testsweep.Must(t, err)
		if whole.Describe() != narrow.Describe() || !bytes.Equal(drawn(t, whole, "svg"), drawn(t, narrow, "svg")) {
			t.Errorf("%+v:\nfrom all, %s\nfrom some, %s", r, whole.Describe(), narrow.Describe())
		}
	}
}
