package mrp_test

import (
	"math"
	"testing"

	"tdsweep/pkg/mrp"
	tc "tdsweep/pkg/testutil/testchain"
)

// A two-state chain that switches with chance p has D(τ) = |1 − 2p|^τ/2.
func TestMixingOfTwoStates(t *testing.T) {
	for _, p := range []float64{0.5, 0.25, 0.01, 1e-6, 0.97} {
		a := analyse(t, tc.Matrix([]float64{0, 0}, []float64{1 - p, p}, []float64{p, 1 - p}))
		least := func(level float64) int64 {
			return max(1, int64(math.Ceil(math.Log(2*level)/math.Log(math.Abs(1-2*p)))))
		}
		if tau, err := a.MixingTime(); err != nil || tau != least(0.25) {
			t.Errorf("p = %v: mixing time %d, %v; want %d", p, tau, err, least(0.25))
		}
		for _, steps := range []int64{1000, 1e15, 10} {
			want := least(0.05/float64(steps)) + 1
			if skip, err := a.AutoSkip(steps, 0.05); err != nil || skip != want {
				t.Errorf("p = %v, t = %d: skip %d, %v; want %d", p, steps, skip, err, want)
			}
		}
		if skip, err := a.AutoSkip(1, 1); err != nil || skip != 1 {
			t.Errorf("p = %v: skip %d, %v when any will do", p, skip, err)
		}
	}
}

func TestAutoSkipMatchesSteppingThroughEpisodes(t *testing.T) {
	c := line(15, 0.55, true)
	c.Start = tc.Point(15, 4)
	a := analyse(t, c)
	var want int64
	for s := range c.States {
		at := tc.Point(c.States, s)
		for tau := int64(0); ; tau++ {
			distance, next := 0.0, make([]float64, c.States)
			for i, rho := range a.Process.Rho {
				distance += math.Abs(at[i]-rho) / 2
			}
			if 1000*distance <= 0.05 {
				want = max(want, tau+1)
				break
			}
			for _, step := range c.Transitions {
				if step.To == mrp.End {
					step.To = 4
				}
				next[step.To] += at[step.From] * step.Prob
			}
			at = next
		}
	}
	if skip, err := a.AutoSkip(1000, 0.05); err != nil || skip != want {
		t.Errorf("skip %d, %v; want %d", skip, err, want)
	}
}

func TestChainsWithNoMixingTime(t *testing.T) {
	split, walk := forked(), line(5, 0.5, true)
	split.Start, walk.Start = tc.Point(4, 0), tc.Point(5, 1)
	for text, a := range map[string]*mrp.Analysis{
		"periodic, with period 2":          analyse(t, walk),
		"state 1 does not lead to state 3": analyse(t, split),
		"visits 2049 states":               analyse(t, line(mrp.MaxMixingStates+1, 0.5, false)),
		"logged data":                      tc.AnalyseLog(t, constant(1), tc.Step(0, 0, 1, 1)),
	} {
		_, err := a.MixingTime()
		wantError(t, err, text)
		_, err = a.AutoSkip(100, 0.05)
		wantError(t, err, "give `skip` as a number")
	}
}
