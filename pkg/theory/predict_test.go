package theory_test

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"reflect"
	"slices"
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
	chain, features := tc.TwoState()
	boyan, _ := references[6].setUp(t)
	plain, deficient := twoState(t), tc.Analyse(t, chain, mrp.Dense(2, 2, []float64{1, 0, 0.5, 0}))
	started := chain
	started.Initial = []float64{5, -1}
	shifted := tc.Analyse(t, started, deficient.Process.Features)
	rising := tc.AnalyseLog(t, mrp.Dense(2, 1, []float64{1, 2}), tc.Step(0, 1, 0, 1))
	for _, c := range []struct {
		a        *mrp.Analysis
		config   td.Config
		autoSkip bool
		present  string // of stable, asymptotic, bound, total and high-probability
		note     string
	}{
		{plain, td.Config{}, false, "sabth", ""},
		{plain, td.Config{Radius: 6.4}, false, "--bth", ""},
		{plain, td.Config{Radius: 6.3}, false, "-----", "radius < |theta*_reg|"},
		{plain, td.Config{Radius: 4, Lambda: 0.1}, false, "--bth", ""},
		{plain, td.Config{Gamma: 0.0277008310250}, false, "sabth", ""},
		{plain, td.Config{Gamma: 0.03}, false, "sa---", "gamma > gamma_max"},
		{plain, td.Config{Gamma: 0.03, Decay: 0.5}, false, "-----", "gamma > gamma_max; decay > 0"},
		{plain, td.Config{Markov: true, Skip: 50, Radius: 7}, false, "-----", "markov sampling"},
		{plain, td.Config{Markov: true, Skip: 2, Radius: 7}, true, "----h", "skip auto: only bound_hp"},
		{plain, td.Config{Markov: true, Skip: 2}, true, "----h", "skip auto: only bound_hp"},
		{plain, td.Config{Markov: true, Online: true, Skip: 2}, true, "-----", "not covered: online ("},
		{plain, td.Config{Algorithm: td.TDC, Trace: 0.5}, false, "-----", "not covered: algorithm, trace ("},
		{tc.Analyse(t, tc.OffPolicy(tc.Rand(1), chain), features), td.Config{}, false, "-----", "not covered: off-policy problem ("},
		{boyan, td.Config{Beta: 1}, false, "sa---", "beta = 1 needs lambda > 0"},
		{boyan, td.Config{Beta: 1, Lambda: 0.1}, false, "sabth", ""},
		{deficient, td.Config{Theta0: 1}, false, "sabth", ""},
		{deficient, td.Config{Theta0: 1, Lambda: 0.1}, false, "sa---", "theta0 is outside"},
		{deficient, td.Config{Theta0: 100, Radius: 7}, false, "-----", "theta0 is outside"},
		{shifted, td.Config{Lambda: 0.1}, false, "sa---", "theta0 is outside"},
		{shifted, td.Config{Theta0: 1, Lambda: 0.1}, false, "sabth", ""},
		{rising, td.Config{}, false, "s----", "mu <= 0"},
		{rising, td.Config{Beta: 0.4}, false, "sa---", "a log needs lambda > 0"},
		{rising, td.Config{Beta: 0.4, Lambda: 0.1}, false, "sabth", ""},
	} {
		c.config.Steps, c.config.Gamma = 1000, max(c.config.Gamma, 1e-4)
		if c.config.Beta == 0 {
			c.config.Beta = 0.9
		}
		p, err := theory.NewPredictor(c.a).Predict(c.config, c.autoSkip, delta)
		present := []byte("sabth")
		for i, value := range []float64{p.GammaStable, p.Asymptotic, p.Bound, p.BoundTotal, p.BoundHP} {
			if math.IsNaN(value) {
				present[i] = '-'
			}
		}
		if err != nil || string(present) != c.present || !strings.Contains(p.Note, c.note) || c.note == "" && p.Note != "" {
			t.Errorf("%+v gives %s, %q, %v; want %s, %q", c.config, present, p.Note, err, c.present, c.note)
		}
	}

	_, err := theory.NewPredictor(plain).AutoRadius(td.Config{Beta: 0.9, Trace: 0.5})
	wantError(t, err, "not covered: trace")
	_, err = theory.NewPredictor(rising).AutoRadius(td.Config{Beta: 0.9})
	wantError(t, err, "not positive: give `radius` as a number")
	_, err = theory.NewPredictor(plain).Predict(td.Config{Gamma: 1, Steps: 1}, false, 0)
	wantError(t, err, "0 < delta ≤ 1")
	_, err = theory.NewPredictor(plain).Predict(td.Config{Gamma: 1, Steps: 1, K: 1}, false, delta)
	wantError(t, err, "k < steps")
	wantError(t, theory.NewPredictor(plain).Prepare(t.Context(), []td.Config{{Beta: 0.5}, {Beta: 1}}), "beta = 1 needs every episode to end")
}

// A field that is added to td.Config is not on this list, and needs no edit here.
func TestEveryOtherFieldIsOutsideTheTheory(t *testing.T) {
	a := twoState(t)
	known := []string{"Beta", "Gamma", "Lambda", "Steps", "K", "Markov", "Skip", "Decay", "Offset", "Radius", "Theta0", "Eta"}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[td.Config]()) {
		if slices.Contains(known, field.Name) {
			continue
		}
		c := td.Config{Beta: 0.9, Gamma: 0.01, Steps: 10}
		value := reflect.ValueOf(&c).Elem().FieldByIndex(field.Index)
		if value.Kind() == reflect.Bool {
			value.SetBool(true)
		} else {
			value.Set(reflect.ValueOf(1).Convert(field.Type))
		}
		p := predict(t, a, c)
		numbers := []float64{p.GammaMax, p.GammaStable, p.Asymptotic, p.Bound, p.BoundTotal, p.BoundHP}
		if theory.HasExact(a, c) || !strings.Contains(p.Note, strings.ToLower(field.Name)) || slices.ContainsFunc(numbers, func(x float64) bool { return !math.IsNaN(x) }) {
			t.Errorf("with %s set: %+v", field.Name, p)
		}
	}
}

// Shifting θ_0 along a direction that no value sees changes no prediction.
func TestARidgeIsNotChargedOutsideTheRange(t *testing.T) {
	chain, _ := tc.TwoState()
	features := mrp.Dense(2, 2, []float64{1, 1, 0.5, 0.5})
	chain.Initial = []float64{3, 3}
	inside := tc.Analyse(t, chain, features)
	chain.Initial = []float64{13, -7}
	outside := tc.Analyse(t, chain, features)
	for _, lambda := range []float64{0, 1e-4} {
		c := td.Config{Beta: 0.9, Gamma: 1e-3, Lambda: lambda, Steps: 1e4, K: 5e3}
		tc.Near(t, "mse_exact", exact(t, outside, c)[0], exact(t, inside, c)[0], 1e-12)
		tc.Near(t, "mse_asymptotic", predict(t, outside, c).Asymptotic, predict(t, inside, c).Asymptotic, 1e-12)
	}
	c := td.Config{Beta: 0.9, Gamma: 1e-3, Steps: 10}
	tc.Near(t, "bound", predict(t, outside, c).Bound, predict(t, inside, c).Bound, 1e-12)
	c.Theta0 = 3
	tc.Near(t, "bound from the same start", predict(t, tc.Analyse(t, mrp.Chain{States: 2, Transitions: chain.Transitions}, features), c).Bound,
		predict(t, inside, td.Config{Beta: 0.9, Gamma: 1e-3, Steps: 10}).Bound, 1e-12)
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
