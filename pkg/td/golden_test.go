package td

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
)

// A seed must mean the same in every release, or stored sweeps could not be extended.
func TestStreamsAreFixed(t *testing.T) {
	chain := mrp.Chain{States: 3, Start: []float64{0.5, 0.5, 0}, Transitions: []mrp.Transition{
		{From: 0, To: 1, Prob: 0.7}, {From: 0, To: 2, Prob: 0.3, Reward: 1},
		{From: 1, To: 0, Prob: 0.4, Reward: 2}, {From: 1, To: 2, Prob: 0.6, Reward: 3},
		{From: 2, To: mrp.End, Prob: 0.9, Reward: 4}, {From: 2, To: 2, Prob: 0.1, Reward: 5},
	}}
	p, err := mrp.New(chain, mrp.Tabular(3))
	if err != nil {
		t.Fatal(err)
	}
	m, _ := solve(t, p, nil)
	for _, want := range []struct {
		seed        uint32
		skip        int64
		transitions string
	}{
		{0, 0, "3323443344040421431400041310424423020100"},
		{math.MaxUint32, 0, "3030420344010102034450422200305154113442"},
		{0, 1, "3434354202034343402020343403402034340343"},
		{1, 3, "0440043413340334432420441444142344414440"},
	} {
		got := ""
		for _, step := range samples(t, m, want.seed, want.skip, 40) {
			got += fmt.Sprint(step.Reward)
		}
		if got != want.transitions {
			t.Errorf("seed %d, skip %d: got %s, want %s", want.seed, want.skip, got, want.transitions)
		}
	}
}

// goldenProblem has full rows, or `active` non-zeros in each. What a factorisation would
// give is random instead, since its last bits may differ between processors.
func goldenProblem(t *testing.T, dim, active int, configs []Config) (*Model, *Batch) {
	const states = 50
	rng := rand.New(rand.NewPCG(uint64(dim), 0))
	random := func(n int) []float64 {
		x := make([]float64, n)
		for i := range x {
			x[i] = float64(rng.Int64N(1<<53)-1<<52) / (1 << 52) / math.Sqrt(float64(active))
		}
		return x
	}
	chain, features := mrp.Chain{States: states, Start: filled(states, 1.0/states)}, make([]float64, states*dim)
	for s := range states {
		for i, to := range []int{(s + 1) % states, rng.IntN(states), mrp.End} {
			chain.Transitions = append(chain.Transitions, mrp.Transition{From: int32(s), To: int32(to), Prob: []float64{0.5, 0.4375, 0.0625}[i], Reward: random(1)[0]})
		}
		for i, x := range random(active) {
			features[s*dim+(s+7*i)%dim] = x
		}
	}
	p, err := mrp.New(chain, mrp.Dense(states, dim, features))
	if err != nil {
		t.Fatal(err)
	}
	m, batch := solve(t, p, configs)
	m.Scoring, m.Reward = mrp.Dense(dim, 2*dim, random(2*dim*dim)), random(dim)
	m.Null = mrp.Features{}
	m.PhiMax, m.RMax, m.problem.PhiMax, m.problem.RMax = 1, 1, 1, 1
	for i := range batch.Truths {
		batch.Truths[i] = Truth{ThetaStar: random(dim), ThetaReg: random(dim), ValueTarget: random(dim), ValueFloor: 0.125}
	}
	return m, batch
}

// golden holds a hash of every number of the results, for each layout, and one of the cut into jobs.
// If one changes on purpose, raise Numerics, so that a fleet cannot mix the two.
var golden = map[string]string{
	"across":   "7a11a8e9a8315250",
	"blocked":  "2d27f257f9b0b3f2",
	"chosen":   "3a39438d6af0c3d2",
	"dense":    "5b7b458b988f5a00",
	"etd":      "e2e5958c123c33b8",
	"gtd2":     "a457c5d801f3f681",
	"jobs":     "8b6bdf3df86ca6c5",
	"lstd":     "54b34c9ec732ea01",
	"numerics": "3",
	"one-beta": "75c9aafd871a26f9",
	"scalar":   "08c694176bc62fea",
	"sparse":   "81d18bf6db83c405",
	"td":       "d6d48b07c5e93eae",
	"tdc":      "b884383ab517e729",
	"tdrc":     "cfb516c0f8956c6d",
}

func TestBitsBelongToThisNumericsVersion(t *testing.T) {
	hashed, seeds := map[string][]byte{}, []uint32{1, 2, 3, 4, 5}
	for _, size := range [][2]int{{1, 1}, {6, 6}, {40, 40}, {40, 3}} {
		for _, base := range []Config{{}, {Markov: true, Skip: 2, Decay: 0.6, Offset: 20, Theta0: 0.25}, {Radius: 0.1}, {Radius: 30, Theta0: -1}} {
			var configs []Config
			for i := range 21 {
				for _, w := range [][2]int64{{0, 77}, {100, 1000}, {500, 9000}} {
					c := base
					c.Beta, c.Gamma, c.Lambda, c.K, c.Steps = float64(2+i%2)/4, float64(i+1)/64, float64(i%3)/100, w[0], w[1]
					configs = append(configs, c)
				}
			}
			m, batch := goldenProblem(t, size[0], size[1], configs)
			record := func(name string, results *Results) {
				hashed[name], _ = binary.Append(hashed[name], binary.LittleEndian, results.Theta)
				hashed[name], _ = binary.Append(hashed[name], binary.LittleEndian, results.Errors)
			}
			for _, layout := range layoutsOf(m, configs) {
				record(layout.Name, runIn(t, layout, kernel.Best, m, batch, seeds))
			}
			results, err := m.Run(t.Context(), batch, seeds, true)
			if err != nil {
				t.Fatal(err)
			}
			record("chosen", results)
			for _, n := range []int64{1, 50, 1e4, 1e7} {
				hashed["jobs"] = fmt.Append(hashed["jobs"], Partition(m.Process, configs, n, false))
			}
		}
	}
	for _, dim := range []int{6, 40} { // with one β, across takes differences
		configs := []Config{{Beta: 0.75, Gamma: 0.125, Lambda: 0.25, K: 100, Steps: 1000}}
		m, batch := goldenProblem(t, dim, dim, configs)
		results := runIn(t, layoutsOf(m, configs)[2], kernel.Best, m, batch, seeds)
		hashed["one-beta"], _ = binary.Append(hashed["one-beta"], binary.LittleEndian, results.Theta)
	}
	for _, active := range []int{40, 3} {
		for _, c := range rivals {
			configs := slices.Concat(grid(c, 5, 1, window{100, 700}), grid(c, 1, 1, window{3, 9}))
			for i := range configs { // grid's own arithmetic may be fused
				configs[i].Gamma, configs[i].Lambda, configs[i].Radius = float64(1+i)/64, float64(i%2)/8, float64(i%3)/8
			}
			m, batch := goldenProblem(t, 40, active, configs)
			for i := range m.Process.Transitions {
				m.Process.Ratios = append(m.Process.Ratios, float64(3+i%5)/5)
			}
			m.problem.OffPolicy = true
			name := c.Algorithm.String()
			results := runIn(t, layoutsOf(m, configs)[0], kernel.Best, m, batch, seeds[:1])
			hashed[name], _ = binary.Append(hashed[name], binary.LittleEndian, results.Theta)
		}
	}
	got := map[string]string{"numerics": fmt.Sprint(Numerics)}
	for name, data := range hashed {
		got[name] = fmt.Sprintf("%.8x", sha256.Sum256(data))
	}
	if !maps.Equal(got, golden) {
		t.Errorf("got %#v", got)
	}
}
