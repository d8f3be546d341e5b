package stats

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var reference = []float64{1.0, 2.5, 0.7, 4.0, 1.6, 0.9}

func near(got, want float64) bool { return math.Abs(got-want) <= 1e-7*math.Abs(want) }

func scaled(values []float64, factor float64) (product []float64) {
	for _, v := range values {
		product = append(product, v*factor)
	}
	return product
}

// The expected values are from SciPy's t.ppf and NumPy's cov. They hold at any scale.
func TestFormulas(t *testing.T) {
	for _, unit := range []float64{1, 1e-200, 1e200} {
		j := scaled(reference, unit)
		low, high := Summarize(j).Interval(1)
		_, winnerHigh := Summarize(j).Interval(1024)
		if !near(low, 0.8460362068378534*unit) || !near(high, 5.793726036561838*unit) || !near(winnerHigh, 15.902334627696394*unit) {
			t.Errorf("in units of %v: %v to %v, or to %v for a winner", unit, low, high, winnerHigh)
		}
		for want, x := range map[Gap][]float64{
			{1.8, 2.4479660432794725, 6, false}:     {2.1, 4.9, 1.6, 7.7, 3.5, 1.7}, // b > 0
			{5.0 / 12, 6.505984352394037, 6, false}: {2.0, 2.4, 1.9, 2.6, 2.2, 2.1}, // b < 0
		} {
			if got := RankingRule(5).Compare(scaled(x, unit), j); !near(got.Mean, want.Mean*unit) || !near(got.Margin, want.Margin*unit) || got.N != want.N {
				t.Errorf("in units of %v: got %+v, want %+v", unit, got, want)
			}
		}
	}
}

func TestDegenerateSamples(t *testing.T) {
	inf := math.Inf(1)
	for name, c := range map[string]struct {
		errors [][]float64
		want   []Verdict
	}{
		"no noise":     {[][]float64{{2, 2, 2}, {1, 1, 1}, {1 + 1e-15, 1 + 1e-15, 1 + 1e-15}}, []Verdict{Worse, Best, Tied}},
		"no error":     {[][]float64{{0, 0, 0}, {0, 0, 0}, {1, 1.01, 1}}, []Verdict{Best, Tied, Worse}},
		"a wild run":   {[][]float64{{1, 1.2, 0.9, 1.1, 1, 0.8}, {2, 3, 1e6, 2, 3, 2}, {1, 1.1, 3, 1, 1, 0.9}}, []Verdict{Best, Worse, Tied}},
		"two seeds":    {[][]float64{{1, 1}, {9, 9}}, []Verdict{Best, Tied}},
		"divergence":   {[][]float64{{0, inf, 0}, {9, 8, 9}}, []Verdict{Diverged, Best}},
		"all diverged": {[][]float64{{inf}, {inf}}, []Verdict{Diverged, Diverged}},
	} {
		if got := RankingRule(len(c.errors)).Judge(c.errors); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	if low, high := Summarize([]float64{0, 0}).Interval(9); low != 0 || high != 0 {
		t.Errorf("errors of 0 have the interval %v to %v", low, high)
	}
	if low, high := Summarize([]float64{1}).Interval(1); !math.IsNaN(low) || !math.IsNaN(high) {
		t.Errorf("one error has the interval %v to %v", low, high)
	}
}

// draw gives errors with the mean `mean`: χ² with that many degrees of freedom, scaled.
func draw(random *rand.Rand, n, freedom int, mean float64) []float64 {
	errors := make([]float64, n)
	for i := range errors {
		for range freedom {
			errors[i] += mean * math.Pow(random.NormFloat64(), 2) / float64(freedom)
		}
	}
	return errors
}

func TestToleranceDropsNearTiesWithoutCallingThemWorse(t *testing.T) {
	leader := draw(rand.New(rand.NewPCG(1, 1)), 640, 4, 1)
	errors := [][]float64{leader, scaled(leader, 1.001), scaled(leader, 1.5)}
	for tolerance, want := range map[float64][]Verdict{0: {Best, Tied, Worse}, 0.02: {Best, Tolerated, Worse}} {
		if got := RaceRule(tolerance).Judge(errors); !slices.Equal(got, want) {
			t.Errorf("at a tolerance of %v: got %v, want %v", tolerance, got, want)
		}
	}
}

func TestASteadyReferenceRulesOutWhatAnErraticLeaderCannot(t *testing.T) {
	erratic, steady, poor := []float64{0, 0, 0, 0, 0, 5}, []float64{1, 1.1, 0.9, 1, 1.1, 0.9}, []float64{2, 2.1, 1.9, 2, 2.2, 1.9}
	rule := RankingRule(3)
	if got := rule.Judge([][]float64{erratic, steady, poor}); rule.Compare(poor, erratic).Worse() || !slices.Equal(got, []Verdict{Best, Tied, Worse}) {
		t.Errorf("got %v", got)
	}
}

// A steady best among erratic rivals is the hardest case: one of them is nearly always lucky.
func TestTheBestIsRarelyCalledWorse(t *testing.T) {
	const trials = 1000
	random, lost := rand.New(rand.NewPCG(2, 2)), 0
	for range trials {
		errors := [][]float64{draw(random, 10, 30, 1)}
		for range 20 {
			errors = append(errors, draw(random, 10, 1, 1.02))
		}
		if RankingRule(len(errors)).Judge(errors)[0] == Worse {
			lost++
		}
	}
	if t.Logf("lost in %d of %d trials", lost, trials); lost > trials*6/100 {
		t.Fail()
	}
}
