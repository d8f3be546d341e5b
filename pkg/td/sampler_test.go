package td

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"tdsweep/pkg/internal/kernel"
	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td/internal/sample"
)

func samples(t *testing.T, m *Model, seed uint32, skip int64, n int) []kernel.Step {
	out, s := make([]kernel.Step, n), []sample.Stream{m.sampler.Start(seed, skip, false)}
	for _, part := range [][]kernel.Step{out[:n/3], out[n/3:]} { // a stream must not depend on how it is cut
		if err := m.sampler.Fill(t.Context(), kernel.Best, s, m.sampler.Steps, part); err != nil {
			t.Fatal(err)
		}
	}
	return out
}

func TestSamplesFollowTheStationaryWeights(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(2, 2)), 7, 2, 0)
	m, _ := solve(t, p, nil)
	const n = 60_000
	firsts := make([]kernel.Step, n)
	for seed := range firsts {
		firsts[seed] = samples(t, m, uint32(seed), 1, 3)[0]
	}
	for name, drawn := range map[string][]kernel.Step{
		"independent": samples(t, m, 1, 0, n), "thinned": samples(t, m, 1, 30, n), "first of each trajectory": firsts,
	} {
		counts, statistic := map[kernel.Step]float64{}, 0.0
		for _, step := range drawn {
			counts[step]++
		}
		for i, transition := range p.Transitions {
			expected := n * p.Weight(transition)
			statistic += square(counts[m.sampler.Steps[i]]-expected) / expected
		}
		if tail := (distuv.ChiSquared{K: float64(len(p.Transitions) - 1)}).Survival(statistic); tail < 1e-4 {
			t.Errorf("%s: χ² = %.1f has chance %.1g", name, statistic, tail)
		}
	}
}

func TestMarkovSamplesAreOneTrajectory(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(3, 3)), 7, 2, 0)
	m, _ := solve(t, p, nil)
	every, restarts := samples(t, m, 5, 1, 3000), 0
	for i, step := range every[1:] {
		if every[i].To == m.problem.ZeroRow() && p.Start[step.From] > 0 {
			restarts++
		} else if every[i].To != step.From {
			t.Fatalf("step %d ends in %d, but the next leaves %d", i, every[i].To, step.From)
		}
	}
	if restarts == 0 {
		t.Error("no episode ended")
	}
	for i, step := range samples(t, m, 5, 7, 400) {
		if step != every[7*i] {
			t.Fatalf("sample %d under skip 7 is not transition %d", i, 7*i)
		}
	}
}

func TestALogIsReplayedInOrderAndWraps(t *testing.T) {
	var rows []mrp.Transition
	for i := range int32(5) {
		rows = append(rows, mrp.Transition{From: i % 2, To: 1 - i%2, Reward: float64(i)})
	}
	p, err := mrp.NewLog(rows, nil, mrp.Tabular(2))
	if err != nil {
		t.Fatal(err)
	}
	configs := []Config{{Beta: 0.5, Gamma: 0.1, Steps: 50, Markov: true, Skip: 7}}
	m, batch := solve(t, p, configs)
	drawn := samples(t, m, 1, 7, 20)
	for i, step := range drawn {
		if want := math.Mod(drawn[0].Reward+7*float64(i), 5); step.Reward != want {
			t.Fatalf("sample %d is row %v, want %v", i, step.Reward, want)
		}
	}
	checkAgainstNaive(t, p, configs, []uint32{1, 2}, 1e-12)
	if results, err := m.Run(t.Context(), batch, []uint32{1}, false); err != nil || !math.IsNaN(results.Errors[0].MSVE) {
		t.Errorf("a log has no true values, but got %v, %v", results, err)
	}
}

func TestSamplesDoNotDependOnFeatures(t *testing.T) {
	p := randomProcess(t, rand.New(rand.NewPCG(4, 4)), 7, 2, 0)
	tabular := *p
	tabular.Features = mrp.Tabular(7)
	a, _ := solve(t, p, nil)
	b, _ := solve(t, &tabular, nil)
	for skip := range int64(3) {
		if !slices.Equal(samples(t, a, 9, skip, 100), samples(t, b, 9, skip, 100)) {
			t.Errorf("skip %d: the samples differ", skip)
		}
	}
}

func TestDecayFactorsMatchPow(t *testing.T) {
	got := make([]float64, 700)
	for _, s := range []struct{ decay, offset float64 }{{decay: 1, offset: 1}, {decay: 0.5, offset: 1e-3}, {decay: 0.75, offset: 1e6}, {decay: 4, offset: 30}} {
		for _, done := range []int64{0, 1000, 1e7, 1e14} {
			decayFactors(got, s.decay, s.offset, done)
			for j, x := range got {
				if want := math.Pow(s.offset/(s.offset+float64(done+int64(j))), s.decay); math.Abs(x/want-1) > 1e-13 {
					t.Fatalf("%+v, update %d: got %v, want %v", s, done+int64(j)+1, x, want)
				}
			}
		}
	}
}
