package sweep

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"tdsweep/pkg/td"
)

// plainFacts are round numbers, so that tests can do the arithmetic in their heads.
type plainFacts struct{ periodic bool }

func (plainFacts) Dim() int                                          { return 4 }
func (plainFacts) PhiMax() float64                                   { return 2 }
func (plainFacts) MuB() float64                                      { return 0.5 }
func (plainFacts) OffPolicy() bool                                   { return false }
func (plainFacts) Mu(beta float64) (float64, error)                  { return (1 - beta) / 2, nil }
func (plainFacts) GammaMax(beta, lambda float64) float64             { return (1-beta)/4 + lambda }
func (plainFacts) HasStart() bool                                    { return true }
func (plainFacts) GammaStable(beta, lambda float64) (float64, error) { return 2 - lambda, nil }
func (plainFacts) AutoRadius(c td.Config) (float64, error)           { return 10 * c.Beta, nil }
func (f plainFacts) AutoSkip(steps int64, delta float64) (int64, error) {
	if f.periodic {
		return 0, errors.New("the chain is periodic")
	}
	return int64(float64(steps) * delta), nil
}

const someProblem = "problem: {kind: two-state}\n"

func expand(t testing.TB, text string, overrides ...string) (*Spec, *Expansion) {
	t.Helper()
	spec, err := Parse("dir/study.yaml", []byte(text), overrides)
	if err != nil {
		t.Fatal(err)
	}
	expansion, err := spec.Expand(plainFacts{})
	if err != nil {
		t.Fatal(err)
	}
	return spec, expansion
}

func valuesOf[T any](e *Expansion, of func(Config) T) []T {
	var values []T
	for _, c := range e.Configs.All() {
		values = append(values, of(*c))
	}
	return values
}

func configsOf(e *Expansion) []Config { return valuesOf(e, func(c Config) Config { return c }) }

func TestDefaults(t *testing.T) {
	spec, e := expand(t, someProblem+"grid: {beta: 0.5}")
	want := Config{
		Config: td.Config{Beta: 0.5, Gamma: 0.125, Steps: 100000, K: 50000, Skip: 1, Offset: 1, Eta: 1},
		Rules:  Rules{Gamma: "gamma_max", Lambda: "0", K: "t/2", Skip: "1", Radius: "none"},
	}
	if !slices.Equal(configsOf(e), []Config{want}) {
		t.Errorf("got %+v, want %+v", configsOf(e), want)
	}
	if spec.Name != "study" || spec.Seeds.String() != "0-9" || spec.Delta != 0.05 || spec.Exact || spec.StoreTheta || spec.Priority != 0 {
		t.Errorf("got %+v", spec)
	}
}

func TestMatchesNestedLoops(t *testing.T) {
	spec, e := expand(t, someProblem+`
steps: [10, 1001]
grid:
  beta: [0.9, 0.5]
  gamma: [gamma_max, 0.1, 1]
  lambda: [0, 1 / sqrt(N)]
  k: [t/2, t-1, 10]
  where: lambda == 0 || gamma <= 0.1`)
	var want []Config
	var leftOut LeftOut
	for _, beta := range []float64{0.9, 0.5} {
		for _, steps := range []int64{10, 1001} {
			for i, k := range []int64{steps / 2, steps - 1, 10} {
				for j, lambda := range []float64{0, 1 / math.Sqrt(float64(steps-k))} {
					for l, gamma := range []float64{(1-beta)/4 + lambda, 0.1, 1} {
						switch {
						case k >= steps:
							leftOut.NoTail++
						case lambda != 0 && gamma > 0.1:
							leftOut.Where++
						default:
							want = append(want, Config{
								Config: td.Config{Beta: beta, Gamma: gamma, Lambda: lambda, Steps: steps, K: k, Skip: 1, Offset: 1, Eta: 1},
								Rules: Rules{
									K: []string{"t/2", "t-1", "10"}[i], Lambda: []string{"0", "1/sqrt(N)"}[j],
									Gamma: []string{"gamma_max", "0.1", "1"}[l], Skip: "1", Radius: "none",
								},
							})
						}
					}
				}
			}
		}
	}
	if !slices.Equal(configsOf(e), want) || e.LeftOut != leftOut {
		t.Errorf("got %v, leaving out %+v\nwant %v, leaving out %+v", configsOf(e), e.LeftOut, want, leftOut)
	}
	if got := spec.Betas(); !slices.Equal(got, []float64{0.5, 0.9}) {
		t.Errorf("Betas() = %v", got)
	}
}

func TestForms(t *testing.T) {
	show := map[string]func(Config) string{
		"gamma":  func(c Config) string { return fmt.Sprint(c.Gamma) },
		"theta0": func(c Config) string { return fmt.Sprint(c.Theta0) },
		"steps":  func(c Config) string { return fmt.Sprint(c.Steps) },
		"k":      func(c Config) string { return fmt.Sprintf("%s=%d", c.Rules.K, c.K) },
		"lambda": func(c Config) string { return fmt.Sprintf("%s=%.6g", c.Rules.Lambda, c.Lambda) },
		"radius": func(c Config) string { return fmt.Sprintf("%s=%g", c.Rules.Radius, c.Radius) },
	}
	for _, test := range []struct{ axis, text, want string }{
		{"gamma", `[1, 1.0, 1e0, "1", 2^0, 2/2]`, "1"},
		{"gamma", `[2^-8, "0.001", 1_000]`, "0.00390625 0.001 1000"},
		{"gamma", "{from: 0.1, to: 0.5, step: 0.1}", "0.1 0.2 0.3 0.4 0.5"},
		{"gamma", "{from: 0.1, to: 0.55, step: 0.2}", "0.1 0.3 0.5"},
		{"gamma", "{from: 1e-3, to: 1, count: 4, scale: log}", "0.001 0.01 0.1 1"},
		{"gamma", "{from: 1, to: 10, count: 3, scale: LOG}", "1 3.16227766017 10"},
		{"gamma", "{from: 1, to: 2^-3, step: 1/2, scale: log}", "1 0.5 0.25 0.125"},
		{"gamma", "gamma_stable/4", "0.5"},
		{"gamma", "[1,2, 0.5]", "1 2 0.5"},
		{"steps", "[10,20, 30]", "10 20 30"},
		{"gamma", "{from:1, to:3, count:3}", "1 2 3"},
		{"gamma", "[0.3, {from: 0.1, to: 0.4, count: 4}, [5]]", "0.3 0.1 0.2 0.4 5"},
		{"gamma", "[min(mu, mu_b), dim * phi_max]", "0.25 8"},
		{"theta0", "{from: -0.3, to: 0.1, step: 0.1}", "-0.3 -0.2 -0.1 0 0.1"},
		{"theta0", "{from: 1, to: 0, step: -0.4999999}", "1 0.5000001 2e-07"},
		{"theta0", "[0, -0, dim, 4]", "0 4"},
		{"steps", "{from: 1, to: 4, count: 9, scale: log}", "1 2 3 4"},
		{"steps", "[2.5e3, 99.6, 10/(1-beta)]", "2500 100 20"},
		{"steps", "1,000,000", "1000000"},
		{"k", "[0.29*t, t/3, 10.9, 10, 50, t/2, t / 2, 0.5*t]", "0.29*t=29 t/3=33 10=10 50=50 t/2=50 0.5*t=50"},
		{"k", "{from: 0, to: t-1, count: 3}", "0=0 (t-1)*1/2=49 t-1=99"},
		{"lambda", "{from: 1/t, to: 1, count: 3, scale: log}", "1/t=0.01 (1/t)*(1/(1/t))^(1/2)=0.1 1=1"},
		{"lambda", "[1e-5, 1e6]", "0.00001=1e-05 1000000=1e+06"},
		{"radius", "[None, auto, 3, 2*gamma]", "none=0 auto=5 3=3 2*gamma=2"},
		{"radius", "null", "none=0"},
	} {
		text := someProblem + "steps: 100\ngrid:\n  beta: 0.5\n  " + test.axis + ": " + test.text
		if test.axis != "gamma" {
			text += "\n  gamma: 1"
		}
		_, e := expand(t, text)
		if got := strings.Join(valuesOf(e, show[test.axis]), " "); got != test.want {
			t.Errorf("%s: %s gives %s, want %s", test.axis, test.text, got, test.want)
		}
	}
}

func TestAnAxisThatDoesNotApplyMultipliesNothing(t *testing.T) {
	spec, e := expand(t, someProblem+`
steps: 100
delta: 0.1
grid: {beta: 0.5, gamma: 2, sampling: [iid, markov], skip: [3, auto], decay: [0, 1], offset: [5, 1/(mu*gamma)]}`)
	got := valuesOf(e, func(c Config) string { return fmt.Sprint(c.Markov, " ", c.Rules.Skip, "=", c.Skip, c.Decay, c.Offset) })
	want := []string{
		"false 1=1 0 1", "false 1=1 1 5", "false 1=1 1 2", "true 3=3 0 1", "true 3=3 1 5", "true 3=3 1 2",
		"true auto=10 0 1", "true auto=10 1 5", "true auto=10 1 2",
	}
	if size, _ := spec.grids[0].size(); !slices.Equal(got, want) || size != 9 || spec.Notes != nil {
		t.Errorf("got %q, counted as %v, with notes %q", got, size, spec.Notes)
	}
	spec, e = expand(t, someProblem+"grid: {beta: 0.5, skip: [2, 4]}")
	if e.Configs.Len() != 1 || !slices.Equal(spec.Notes, []string{"skip has no effect without sampling: markov or online"}) {
		t.Errorf("got %d configurations and notes %q", e.Configs.Len(), spec.Notes)
	}
}

func TestUnion(t *testing.T) {
	_, e := expand(t, someProblem+`
grid:
  - {beta: 0.5, gamma: [1, 2]}
  - {beta: 0.5, gamma: 2, label: other, steps: 7}
  - {beta: 0.5, gamma: [2, 3]}`)
	got := valuesOf(e, func(c Config) string { return fmt.Sprint(c.Label, c.Gamma, c.Steps) })
	if want := []string{"1 100000", "2 100000", "other2 7", "3 100000"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhereSteersAroundBadValues(t *testing.T) {
	for grid, want := range map[string]int{
		"{beta: [0.5, 1], where: beta < 1}":                                        1,
		"{beta: [0.5, 1], gamma: [gamma_max, 1], where: gamma > 0}":                3,
		"{beta: 0.5, lambda: [0, 2], gamma: 1/lambda, where: lambda > 0}":          1,
		"{beta: 0.5, steps: [10, 1000], k: t-100, where: t > 100}":                 1,
		"{beta: 0.5, sampling: [iid, markov], where: sampling == markov}":          1,
		"{beta: 0.5, radius: [none, 1, 5], where: [radius > 2, radius != 'none']}": 1,
	} {
		if _, e := expand(t, someProblem+"grid: "+grid); e.Configs.Len() != want {
			t.Errorf("%s gives %d configurations, want %d", grid, e.Configs.Len(), want)
		}
	}
}

func TestDescribe(t *testing.T) {
	_, e := expand(t, someProblem+`
steps: [100, 1e6]
grid: {label: tail, beta: 0.5, gamma: [gamma_max, {from: 1, to: 20, step: 1}], k: [t/2, 2e6], sampling: markov}`)
	want := `grid 1: tail
  beta (discount)                   0.5
  steps (updates)                   100, 1000000
  k (tail index)                    t/2 = 50 to 500000
  lambda (ridge)                    0
  gamma (step size)                 gamma_max = 0.125, 1, 2, 3, …, 17, 18, 19, 20 (21 values)
  sampling (how samples are drawn)  markov`
	if got := strings.Join(Describe(e.Summary()), "\n"); got != want || e.LeftOut.String() != "left out 42 with k ≥ t" {
		t.Errorf("got\n%s\n%s\nwant\n%s", got, e.LeftOut, want)
	}
}

func BenchmarkMillionConfigurations(b *testing.B) {
	const grid = "{beta: {from: 0, to: 0.9, count: 10}, gamma: {from: 1e-4, to: 1, count: 250, scale: log}, lambda: [0, 0.1, 1/t, 1/sqrt(N)], k: {from: 0, to: t-1, count: 10}}"
	const steps = "steps: {from: 1e3, to: 1e6, count: 10, scale: log}\n"
	for _, shape := range []struct{ name, text string }{
		{"product", steps + "grid: " + grid},
		{"union", steps + "grid: [" + grid + ", {beta: 0.5}]"},
		{"one-range", "grid: {beta: 0.5, gamma: {from: 1e-4, to: 1, count: 1e6, scale: log}}"},
	} {
		b.Run(shape.name, func(b *testing.B) {
			for b.Loop() {
				expand(b, someProblem+shape.text)
			}
		})
	}
}

func TestLearners(t *testing.T) {
	spec, e := expand(t, someProblem+`
steps: 100
grid: {beta: 0.5, sampling: online, algorithm: [td, tdc, lstd], gamma: [1, 2], eta: [1, 4], k: [0, t/2], lambda: 1/N, decay: [0, 1], offset: [2, 3]}`)
	counts := map[td.Algorithm]int{}
	for _, c := range configsOf(e) {
		counts[c.Algorithm]++
	}
	if size, _ := spec.grids[0].size(); fmt.Sprint(counts) != "map[td:12 tdc:24 lstd:1]" || size != 37 {
		t.Errorf("got %v, counted as %v", counts, size)
	}
	want := td.Config{Algorithm: td.LSTD, Beta: 0.5, Steps: 100, Lambda: 0.01, Markov: true, Online: true, Skip: 1, Offset: 1, Eta: 1}
	if got := configsOf(e)[36].Config; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for grid, want := range map[string]int{
		"algorithm: lstd, lambda: [0, 1]":                                                     2,
		"algorithm: [td, lstd], gamma: [1, 2], where: gamma > 1":                              2,
		"algorithm: [td, lstd], gamma: [1, 2], where: gamma > 1 && algorithm != lstd":         1,
		"sampling: [iid, markov], trace: [0, 1], gamma: 1, where: trace == 0 || sampling > 0": 3,
	} {
		if _, e := expand(t, someProblem+"grid: {beta: 0.5, "+grid+"}"); e.Configs.Len() != want {
			t.Errorf("%s gives %d configurations, want %d", grid, e.Configs.Len(), want)
		}
	}
}
