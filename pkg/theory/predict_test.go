package theory_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"strings"
	"testing"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
	tc "tdsweep/pkg/testutil/testchain"
	"tdsweep/pkg/theory"
)

const delta = 0.05

func predict(t testing.TB, a *mrp.Analysis, c td.Config) theory.Prediction {
	t.Helper()
	prediction, err := theory.NewPredictor(a).Predict(c, false, delta)
	if err != nil {
		t.Fatal(err)
	}
	return prediction
}

func TestEachFailedAssumptionIsNamed(t *testing.T) {
	chain, _ := tc.TwoState()
	boyan, _ := references[6].setUp(t)
	plain, deficient := twoState(t), tc.Analyse(t, chain, mrp.Dense(2, 2, []float64{1, 0, 0.5, 0}))
	rising := tc.AnalyseLog(t, mrp.Dense(2, 1, []float64{1, 2}), tc.Step(0, 1, 0, 1))
	for _, c := range []struct {
		a        *mrp.Analysis
		config   td.Config
		autoSkip bool
		present  string // of asymptotic, bound, total and high-probability
		note     string
	}{
		{plain, td.Config{}, false, "abt-", "bound_hp needs a radius"},
		{plain, td.Config{Radius: 7}, false, "-bth", ""},
		{plain, td.Config{Radius: 6}, false, "----", "radius <= |b|/mu"},
		{plain, td.Config{Gamma: 0.0277008310250}, false, "abt-", "bound_hp needs a radius"},
		{plain, td.Config{Gamma: 0.03}, false, "a---", "gamma > gamma_max"},
		{plain, td.Config{Gamma: 0.03, Decay: 0.5}, false, "----", "gamma > gamma_max; decay > 0"},
		{plain, td.Config{Markov: true, Skip: 50, Radius: 7}, false, "----", "markov sampling"},
		{plain, td.Config{Markov: true, Skip: 2, Radius: 7}, true, "---h", "skip auto: only bound_hp"},
		{plain, td.Config{Markov: true, Skip: 2}, true, "----", "bound_hp needs a radius"},
		{boyan, td.Config{Beta: 1}, false, "a---", "beta = 1 needs lambda > 0"},
		{boyan, td.Config{Beta: 1, Lambda: 0.1}, false, "abt-", "bound_hp needs a radius"},
		{deficient, td.Config{Theta0: 1}, false, "abt-", "bound_hp needs a radius"},
		{deficient, td.Config{Theta0: 1, Lambda: 0.1}, false, "a---", "theta0 is outside"},
		{deficient, td.Config{Theta0: 100, Radius: 7}, false, "----", "theta0 is outside"},
		{rising, td.Config{}, false, "----", "mu <= 0"},
		{rising, td.Config{Beta: 0.4}, false, "a---", "the log is not stationary"},
	} {
		c.config.Steps, c.config.Gamma = 1000, max(c.config.Gamma, 1e-4)
		if c.config.Beta == 0 {
			c.config.Beta = 0.9
		}
		p, err := theory.NewPredictor(c.a).Predict(c.config, c.autoSkip, delta)
		present := []byte("abth")
		for i, value := range []float64{p.Asymptotic, p.Bound, p.BoundTotal, p.BoundHP} {
			if math.IsNaN(value) {
				present[i] = '-'
			}
		}
		if err != nil || string(present) != c.present || !strings.Contains(p.Note, c.note) || c.note == "" && p.Note != "" {
			t.Errorf("%+v gives %s, %q, %v; want %s, %q", c.config, present, p.Note, err, c.present, c.note)
		}
	}

	_, err := theory.AutoRadius(tc.At(t, rising, 0.9))
	wantError(t, err, "not positive: give `radius` as a number")
	_, err = theory.NewPredictor(plain).Predict(td.Config{Gamma: 1, Steps: 1}, false, 0)
	wantError(t, err, "0 < delta ≤ 1")
	_, err = theory.NewPredictor(plain).Predict(td.Config{Gamma: 1, Steps: 1, K: 1}, false, delta)
	wantError(t, err, "k < steps")
	wantError(t, theory.NewPredictor(plain).Prepare(t.Context(), []td.Config{{Beta: 0.5}, {Beta: 1}}), "beta = 1 needs every episode to end")
}

func TestAsymptoticIsTheLimitOfExact(t *testing.T) {
	random := tc.Rand(2)
	a := tc.Analyse(t, tc.Random(random, 12, 3), tc.Gaussian(random, 12, 4, 1))
	for _, lambda := range []float64{0, 1e-8, 0.1} {
		c := td.Config{Beta: 0.9, Gamma: 1e-6, Lambda: lambda, Steps: 1e15, K: 5e14}
		tc.Near(t, fmt.Sprint("λ = ", lambda), predict(t, a, c).Asymptotic, exact(t, a, c)[0], 1e-5)
	}
}

func TestPrepareAgreesWithDirectPredictions(t *testing.T) {
	random := tc.Rand(3)
	a := tc.Analyse(t, tc.Random(random, 30, 3), tc.Gaussian(random, 30, 8, 1))
	var configs []td.Config
	for i := range 1000 {
		configs = append(configs, td.Config{Beta: 0.99, Gamma: 0.1, Lambda: float64(i) / 2000, Steps: 1})
	}
	prepared := theory.NewPredictor(a)
	if err := prepared.Prepare(t.Context(), configs); err != nil {
		t.Fatal(err)
	}
	for _, c := range configs {
		got, err := prepared.Predict(c, false, delta)
		if err != nil {
			t.Fatal(err)
		}
		tc.Near(t, fmt.Sprint("λ = ", c.Lambda), got.Asymptotic, predict(t, a, c).Asymptotic, 1e-9)
	}
}

// The Garnet problem of github.com/svsamsonov/BootstrapLSA, if its edge list is at hand.
func TestRewardsStayPerTransition(t *testing.T) {
	text, err := os.ReadFile("../../../shared/cases/garnet10/edges.csv")
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the edge list is not here")
	}
	rows, csvErr := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err := errors.Join(err, csvErr); err != nil {
		t.Fatal(err)
	}
	chain, means := mrp.Chain{States: 10}, make([]float64, 10)
	for _, row := range rows[1:] {
		var edge mrp.Transition
		if _, err := fmt.Sscan(strings.Join(row, " "), &edge.From, new(int), &edge.To, &edge.Prob, &edge.Reward); err != nil {
			t.Fatal(err)
		}
		chain.Transitions = append(chain.Transitions, edge)
		means[edge.From] += edge.Prob * edge.Reward
	}
	c := td.Config{Beta: 0.9, Gamma: 0.01, Steps: 2000, K: 1000}
	tc.Near(t, "N·MSE", 1000*predict(t, tc.Analyse(t, chain, mrp.Tabular(10)), c).Asymptotic, 58.8, 0.05/58.8)
	for i, edge := range chain.Transitions {
		chain.Transitions[i].Reward = means[edge.From]
	}
	tc.Near(t, "N·MSE with mean rewards", 1000*predict(t, tc.Analyse(t, chain, mrp.Tabular(10)), c).Asymptotic, 18.0, 0.05/18)
}
