package sweep

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const sampledSpec = someProblem + `
steps: 1000
grid:
  beta: 0.5
  gamma: {from: 1e-4, to: 1, scale: log}
  k: {from: 0, to: t-1}
  sampling: markov
  skip: {from: 1, to: 4}
  sample: 240`

func TestASampleIsEvenAndGrowsWithoutMoving(t *testing.T) {
	_, e := expand(t, sampledSpec)
	var decades, skips [4]int
	var cells [2][3]int
	for _, c := range configsOf(e) {
		decades[int(math.Log10(c.Gamma)+4)]++
		skips[c.Skip-1]++
		cells[c.K/500][int((math.Log10(c.Gamma)+4)*0.75)]++
	}
	// Independent points would miss these by about 6.
	for _, share := range []struct {
		counts []int
		want   float64
	}{{decades[:], 60}, {skips[:], 60}, {cells[0][:], 40}, {cells[1][:], 40}} {
		if slices.ContainsFunc(share.counts, func(n int) bool { return math.Abs(float64(n)-share.want) > 2 }) {
			t.Errorf("got %v, want about %v of each", share.counts, share.want)
		}
	}
	_, fewer := expand(t, sampledSpec, "sample=3")
	if !slices.Equal(configsOf(fewer), configsOf(e)[:3]) {
		t.Errorf("a smaller sample has other points: %v", configsOf(fewer))
	}
	// Stored sweeps rely on these.
	const want = "[0.10586 (t-1)*0.712249 4 0.0049136 (t-1)*0.212249 4 0.000228069 (t-1)*0.962249 1]"
	if got := fmt.Sprint(valuesOf(fewer, func(c Config) string { return fmt.Sprint(c.Gamma, " ", c.Rules.K, " ", c.Skip) })); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if text := strings.Join(Describe(e.Summary()), "\n"); strings.Count(text, "sampled from") != 3 || !strings.Contains(text, "240 points") {
		t.Error(text)
	}
}

func TestASampleIsCrossedWithTheRestAndRepeatsNothing(t *testing.T) {
	for grid, want := range map[string]int{
		"gamma: {from: 0.1, to: 1}, k: [0, t/2]":                         16,
		"gamma: 1, lambda: [0, {from: 0.1, to: 1}]":                      9,
		"algorithm: [td, lstd], gamma: {from: 0.1, to: 1}":               9,
		"gamma: 1, sampling: markov, skip: {from: 1, to: 2}":             2,
		"gamma: 1, decay: {from: 0, to: 1}, offset: {from: 10, to: 100}": 8,
		"gamma: {from: 0.9999999, to: 1}":                                8,
		"gamma: 1":                                                       1,
	} {
		if _, e := expand(t, someProblem+"grid: {beta: 0.5, sample: 8, "+grid+"}"); e.Configs.Len() != want {
			t.Errorf("%s gives %d configurations, want %d", grid, e.Configs.Len(), want)
		}
	}
}

func TestRefinement(t *testing.T) {
	for _, test := range []struct {
		grid      string
		contender int
		want      string
	}{
		{"gamma: [0.01, 0.1, 1]", 1, "0.0316 0.316"},
		{"gamma: [0.01, 0.1, 1]", 2, "0.316 10 100"},
		{"gamma: [0.01, 0.1, 1], where: gamma < 50", 2, "0.316 10"},
		{"gamma: [gamma_max, 4*gamma_max]", 1, "2*gamma_max 16*gamma_max 64*gamma_max"},
		{"gamma: 1, k: [0, t/2]", 0, "0.25*t"},
		{"gamma: 1, k: [0, t/2]", 1, "0.25*t t-1"},
		{"gamma: 1, k: [10, 20, 40]", 0, "0 15"},
		{"gamma: 1, lambda: [0, 0.1]", 0, ""},
		{"gamma: 1, lambda: [0, 1/t]", 1, "0.316*(1/t) 0.1*(1/t) 3.16*(1/t) 10*(1/t)"},
		{"gamma: 1, sampling: markov, trace: [0.5, 0.9]", 1, "0.7 1"},
		{"gamma: 1, theta0: [0, 1]", 0, ""},
		{"gamma: [1, 4, 16], decay: [0, 1], offset: 7", 2, "2 8 0.5,7 2,0.5,7 8,0.5,7"},
		{"algorithm: [td, tdc], gamma: [1, 4], eta: [1, 4]", 0, "0.25 0.0625 2"},
	} {
		spec, e := expand(t, someProblem+"steps: 1000\ngrid: {beta: 0.5, "+test.grid+"}")
		contender := &configsOf(e)[test.contender]
		var got []string
		for _, move := range Moves(contender, e.Configs, nil) {
			spec.Moved(plainFacts{}, contender, move, func(c *Config) {
				var changed []string
				for _, a := range Axes {
					if a.Text(c) != a.Text(contender) {
						changed = append(changed, a.Text(c))
					}
				}
				got = append(got, strings.Join(changed, ","))
			})
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("%s, around number %d: got %q, want %s", test.grid, test.contender, got, test.want)
		}
	}
}

func TestRefinementLeavesASampleOnlyFromItsEdge(t *testing.T) {
	spec, e := expand(t, someProblem+"grid: {beta: 0.5, gamma: {from: 1e-4, to: 1, scale: log}, lambda: {from: 1e-6, to: 1, scale: log}, sample: 16}")
	gammas := valuesOf(e, func(c Config) float64 { return c.Gamma })
	least, most := slices.Min(gammas), slices.Max(gammas)
	for _, contender := range configsOf(e) {
		var below, above bool
		for _, move := range Moves(&contender, e.Configs, nil) {
			spec.Moved(plainFacts{}, &contender, move, func(c *Config) {
				if below, above = below || c.Gamma < least, above || c.Gamma > most; c.Gamma > 120*most || c.Gamma < least/120 {
					t.Errorf("from %v as far as %v", contender.Gamma, c.Gamma)
				}
			})
		}
		if below != (contender.Gamma == least) || above != (contender.Gamma == most) {
			t.Errorf("from %v among %v to %v: below %v, above %v", contender.Gamma, least, most, below, above)
		}
	}
}

func TestAListGivesBackWhatWasPutIn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	index := Index{List: new(List)}
	var want []Config
	seen := map[Config]bool{}
	for range 5000 {
		c := Config{Label: fmt.Sprint(random.IntN(2))}
		for _, i := range []int{0, 1, 3, 6, 8} {
			Axes[i].Set(&c, float64(random.IntN(3)), fmt.Sprint(random.IntN(2)))
		}
		if index.Add(&c); !seen[c] {
			seen[c], want = true, append(want, c)
		}
	}
	clone, extra := index.List.Clone(), want[0]
	extra.Gamma = 9
	clone.Append(&extra)
	if got := configsOf(&Expansion{Configs: index.List}); !slices.Equal(got, want) {
		t.Errorf("got %d configurations, want %d", len(got), len(want))
	}
	if at, anew := index.Find(&extra); at != -1 || !anew {
		t.Errorf("another value of a rule: %d, %v", at, anew)
	}
	extra.Beta = 9
	if at, anew := index.Find(&extra); at != -1 || anew {
		t.Errorf("another configuration: %d, %v", at, anew)
	}
}

func TestAppliedOverridesMeanTheSame(t *testing.T) {
	const text = `# why
problem: [&p {kind: garnet, states: 5, features: fourier}, {<<: *p, seed: 2}]
race: true
t: 50
grid:
  - &g
    β: 0.5 # the discount
    γ: 9
    steps: 7
    where: gamma > 5
  - {<<: *g, label: b}
`
	overrides := []string{"gamma=0.1,{from: 1, to: 2, count: 2}", "steps=1e3", "k=min(t,5)", "where=", "seeds=20,", "name=1: 2", "problem.features.order=3", "race.refine=2"}
	applied, err := Applied(text, overrides)
	if err != nil {
		t.Fatal(err)
	}
	describe := func(s *Spec, e *Expansion) string {
		var problems [2]map[string]any
		for i := range problems {
			if err := s.Problems[i].Decode(&problems[i]); err != nil {
				t.Fatal(err)
			}
		}
		return fmt.Sprint(s.Name, s.Seeds, s.Race.Refine, problems, configsOf(e))
	}
	if got, want := describe(expand(t, applied)), describe(expand(t, text, overrides...)); got != want || !strings.Contains(applied, "# why") {
		t.Errorf("%s\n got %s\nwant %s", applied, got, want)
	}
}
