package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tdsweep/pkg/plan"
	"tdsweep/pkg/store"
	"tdsweep/pkg/table"
	"tdsweep/pkg/testutil/testsweep"
)

const garnet = "problem: {kind: garnet, states: 12, features: {kind: gaussian, dim: 3}}\n"

func ranked(t *testing.T, db *store.DB, metric string, top int, filters ...string) *Ranking {
	t.Helper()
	source, err := Select(t.Context(), db, "", metric, filters)
	testsweep.Must(t, err)
	r, err := Rank(t.Context(), source, top)
	testsweep.Must(t, err)
	testsweep.Must(t, r.Compare(t.Context(), db, 0))
	return r
}

func text(t *testing.T, r *Ranking) string {
	var out strings.Builder
	testsweep.Must(t, r.Write(&out, table.Text))
	return out.String()
}

// numbers gives the first column of a query.
func numbers(t *testing.T, db *store.DB, query string, args ...any) (column []float64) {
	t.Helper()
	testsweep.Must(t, db.Query(t.Context(), query, func(rows *store.Rows) error {
		for rows.Next() {
			column = append(column, rows.Values()[0].(float64))
		}
		return nil
	}, args...))
	return column
}

// checkInterval compares an estimate over ten values with the textbook's, where t(0.975, 9) = 2.262157.
func checkInterval(t *testing.T, got Estimate, values []float64, floor float64) {
	t.Helper()
	var mean, squares float64
	for _, v := range values {
		mean += v / 10
	}
	for _, v := range values {
		squares += (v - mean) * (v - mean)
	}
	reach := 2.262157 * math.Sqrt(squares/9/10)
	if miss := math.Abs(got.Low-max(mean-reach, floor)) + math.Abs(got.High-mean-reach); len(values) != 10 || got.N != 10 || !(miss <= 1e-5*reach) {
		t.Errorf("got %+v, want %v ± %v from %d values", got, mean, reach, len(values))
	}
}

func TestRankingAgreesWithTheRuns(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: [500, 2000]\ngrid: {beta: [0.5, 0.9], gamma: [0.003, 0.03, 0.031, 0.1, 50], k: [0, t/2]}")
	for _, m := range []Metric{MSE, MSEReg, MSVE, MSPBE} {
		r := ranked(t, db, m.Name(), 4)
		if len(r.Groups) != 4 {
			t.Fatalf("%d groups, want one for each β and t", len(r.Groups))
		}
		for _, g := range r.Groups {
			winner := g.Entries[0]
			want := numbers(t, db, "SELECT config_id*1.0 FROM results WHERE beta = ? AND steps = ? GROUP BY config_id ORDER BY avg("+m.Run+") LIMIT 4", winner.Beta, winner.Steps)
			if g.Configs != 10 || g.Diverged != 2 || len(g.Entries) != 4 || g.Longest != (winner.Steps == 2000) {
				t.Errorf("got %+v", g)
			}
			for i, e := range g.Entries {
				if float64(e.ID) != want[i] || e.Rank != i+1 {
					t.Errorf("%s: configuration %d has rank %d; the order is %v", m.Name(), e.ID, e.Rank, want)
				}
				checkInterval(t, EstimateOf(&e.Point), numbers(t, db, "SELECT "+m.Run+" FROM results WHERE config_id = ?", e.ID), 0)
				if i > 0 {
					query := fmt.Sprintf("SELECT a.%[1]s - b.%[1]s FROM results a JOIN results b USING (seed) WHERE a.config_id = ? AND b.config_id = ?", m.Run)
					checkInterval(t, *e.Gap, numbers(t, db, query, e.ID, winner.ID), math.Inf(-1))
				}
			}
		}
	}
}

func TestPairingSeesThroughSharedLuck(t *testing.T) {
	winner, steady, noisy := store.Sample{}, store.Sample{}, store.Sample{99: 1e9} // seed 99 is not shared
	for seed := range uint32(10) {
		luck, wobble := float64(seed*seed), float64(seed%2)-0.5
		winner[seed], steady[seed], noisy[seed] = luck, luck+0.1+wobble/100, luck+0.1+wobble
	}
	for want, sample := range map[string]store.Sample{"worse": steady, "tied": noisy} {
		if e := (Entry{Rank: 2, Gap: difference(sample, winner)}); e.Verdict() != want || e.Gap.N != 10 {
			t.Errorf("%+v is %s, want %s", e.Gap, e.Verdict(), want)
		}
	}
	steady[0] = 1e6 // one wild run must not turn a loss on every seed into a tie
	if e := (Entry{Rank: 2, Gap: difference(steady, winner)}); e.Gap.Low > 0 || e.standing() != "worse on every seed" {
		t.Errorf("%+v is %s", e.Gap, e.standing())
	}
	for _, sample := range []store.Sample{winner, {3: 1e6}, {77: 1e6}} {
		if gap := difference(sample, winner); !(Entry{Gap: gap}).Tied() {
			t.Errorf("%+v is no evidence of a difference", gap)
		}
	}
}

func TestDivergedRankLast(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 500\ngrid: {beta: 0.9, gamma: [80, 0.05, 40]}")
	r := ranked(t, db, "", 0)
	var order []float64
	for _, e := range r.Groups[0].Entries {
		order = append(order, e.Gamma)
	}
	if out := text(t, r); !slices.Equal(order, []float64{0.05, 40, 80}) || !strings.Contains(out, "2 of 3 configurations, none below gamma = 40") {
		t.Errorf("the order is %v in\n%s", order, out)
	}
	if out := text(t, ranked(t, db, "", 0, "gamma>1")); !strings.Contains(out, "Every configuration diverged, even at gamma = 40") {
		t.Errorf("got\n%s", out)
	}
}

func TestOnlyValueErrorComparesFeatureMaps(t *testing.T) {
	db := testsweep.New(t, `
problem:
  - {name: small, kind: garnet, states: 12, features: {kind: gaussian, dim: 2}}
  - {name: other chain, kind: garnet, states: 12, seed: 5}
  - {name: tabular, kind: garnet, states: 12}
steps: 3000
grid: {beta: 0.5, gamma: 0.05, sampling: [iid, markov]}`)
	if r := ranked(t, db, "mse", 0); len(r.Groups) != 6 {
		t.Errorf("by mse:\n%s", text(t, r))
	}
	if r := ranked(t, db, "msve", 0); len(r.Groups) != 4 || r.Groups[0].Configs != 2 || r.Groups[0].Entries[0].Problem != "tabular" {
		t.Errorf("by msve:\n%s", text(t, r))
	}
}

func TestEdges(t *testing.T) {
	at := func(gamma, lambda, k float64) *store.Point {
		return &store.Point{Steps: 100, Gamma: gamma, Lambda: lambda, K: k, GammaRule: fmt.Sprint(gamma), LambdaRule: fmt.Sprint(lambda), KRule: fmt.Sprint(k)}
	}
	var spots []spot
	for _, gamma := range []float64{1, 2, 3, 4} {
		for _, lambda := range []float64{0, 1, 2} {
			for _, k := range []float64{0, 50, 99} {
				if lambda == 0 || gamma < 4 {
					spots = append(spots, spotOf(at(gamma, lambda, k)))
				}
			}
		}
	}
	for winner, want := range map[*store.Point][]Edge{
		at(2, 1, 50): nil,
		at(3, 0, 0):  nil, // nothing lies beyond λ = 0 and k = 0
		at(2, 0, 99): nil,
		at(3, 1, 50): {{Gamma, true}}, // the grid is ragged
		at(1, 2, 50): {{Gamma, false}, {Lambda, true}},
	} {
		if got := findEdges(winner, spots); !slices.Equal(got, want) {
			t.Errorf("γ = %v, λ = %v, k = %v: got %v, want %v", winner.Gamma, winner.Lambda, winner.K, got, want)
		}
	}
}

func TestConfirmingUsesFreshSeedsAndLeavesTheRankingAlone(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 1000\ngrid: {beta: 0.9, gamma: [0.01, 0.05, 50]}")
	before := text(t, ranked(t, db, "", 0))
	var r *Ranking
	for _, n := range []int{25, 10} { // the second figure must not take in the first's further seeds
		r = ranked(t, db, "", 0)
		submission, err := plan.Confirm(t.Context(), db, r.Sweep.ID, r.Leaders(), n, "v-test")
		testsweep.Must(t, err)
		testsweep.Finish(t, db, submission)
		testsweep.Must(t, r.Confirm(t.Context(), db, submission.ConfigIDs, submission.Seeds))
	}
	if after := text(t, ranked(t, db, "", 0)); after != before {
		t.Errorf("the ranking changed from\n%s\nto\n%s", before, after)
	}
	testsweep.Finish(t, db, testsweep.Submit(t, db, garnet+"name: direct\nsteps: 1000\nseeds: {from: 2147483648, to: 2147483657}\ngrid: {beta: 0.9, gamma: [0.01, 0.05]}"))
	entries := r.Groups[0].Entries
	for _, e := range entries[:2] {
		checkInterval(t, *e.Confirmed, numbers(t, db, "SELECT sq_error FROM results WHERE sweep = 'direct' AND gamma = ?", e.Gamma), 0)
	}
	if out := text(t, r); entries[2].Confirmed != nil || !strings.Contains(out, "On 10 fresh seeds the best has mse "+Digits(entries[0].Confirmed.Mean, 4)) {
		t.Errorf("got\n%s", out)
	}
}

func TestFiltersSelect(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: 10\nseeds: 1\ngrid: {beta: [0.999, 0.9994], gamma: [gamma_max, {from: 1e-3, to: 1e-2, count: 3, scale: log}], radius: [none, 5]}")
	for filter, want := range map[string]int64{
		"": 16, "beta=0.999": 8, "gamma=0.003162": 4, "gamma!=0.003162": 12, "gamma=gamma_max,0.01": 8,
		"gamma>gamma_max and radius=none": 6, "radius!=5.01": 16, "radius!=none": 8, "label=x' OR 1=1 --": 0,
	} {
		source, err := Select(t.Context(), db, "", "", []string{filter})
		testsweep.Must(t, err)
		if got, err := db.Count(t.Context(), source.Selection()); got != want || err != nil {
			t.Errorf("%q keeps %d (%v), want %d", filter, got, err, want)
		}
	}
}

func TestClosingStaysShort(t *testing.T) {
	db := testsweep.New(t, garnet+"steps: [10, 20, 30]\nseeds: 2\ngrid: {beta: {from: 0.1, to: 0.9, count: 30}, gamma: {from: 0.01, to: 0.1, count: 20}}")
	source, err := Select(t.Context(), db, "", "", nil)
	testsweep.Must(t, err)
	r, dropped, err := Closing(t.Context(), source, table.Text)
	testsweep.Must(t, err)
	if out := text(t, r); strings.Count(out, "\n") > 25 || len(r.Groups)+dropped != 30 || !strings.Contains(out, "steps 30") {
		t.Errorf("%d rankings are dropped from\n%s", dropped, out)
	}
}

func TestDigits(t *testing.T) {
	for v, want := range map[float64]string{
		0: "0", 1: "1", 0.00316227: "0.003162", 0.0001: "1e-4", 12345.6: "12350", 99999.9: "1e5", -2.5e-7: "-2.5e-7", 1e100: "1e100", math.Inf(1): "inf",
	} {
		if got := Digits(v, 4); got != want {
			t.Errorf("%v is written %q, want %q", v, got, want)
		}
	}
}
