package mrp_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"tdsweep/pkg/mrp"
	tc "tdsweep/pkg/testutil/testchain"
)

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("error = %v, want one with %q", err, text)
	}
}

func TestRoundedRowsPassAndWrongOnesDoNot(t *testing.T) {
	repeat := func(p float64, n int) []float64 { return slices.Repeat([]float64{p}, n) }
	for _, row := range [][]float64{
		{1}, repeat(0.33, 3), repeat(0.17, 6), repeat(0.14, 7), repeat(0.166, 6), {0.66, 0.33}, repeat(0.00333, 300),
		repeat(float64(float32(0.33)), 3), repeat(float64(float32(1.0/3)), 3), repeat(0.333251953125, 3), {0.917, 0.0417, 0.0417, 0},
	} {
		if sum, ok := mrp.SumsToOne(row); !ok {
			t.Errorf("%v is refused, with sum %v", row, sum)
		}
	}
	for _, row := range [][]float64{
		{}, {0.99}, {0.999}, repeat(0.3, 3), {0.5, 0.48}, {0.5, 0.6}, repeat(0.05, 19), repeat(0.99/7, 7), {0.505, 0.505}, {math.NaN()}, {math.Inf(1)},
	} {
		if _, ok := mrp.SumsToOne(row); ok {
			t.Errorf("%v is accepted", row)
		}
	}
}

func TestNewTidiesAChain(t *testing.T) {
	given := []mrp.Transition{
		tc.Step(1, 0, 0.33, 1), tc.Step(2, 2, 7, math.NaN()), tc.Step(0, 1, 1, 4), tc.Step(0, 0, 0, math.NaN()), tc.Step(1, 2, 0.33, 2), tc.Step(1, 0, 0.33, 3),
	}
	p, err := mrp.New(mrp.Chain{States: 3, Transitions: given, Terminal: []int{2}, Start: []float64{0.5, 0, 0.5}}, mrp.Tabular(3))
	if err != nil {
		t.Fatal(err)
	}
	third := p.Transitions[1].Prob
	want := []mrp.Transition{tc.Step(0, 1, 1, 4), tc.Step(1, 0, third, 1), tc.Step(1, mrp.End, third, 2), tc.Step(1, 0, third, 3)}
	if !slices.Equal(p.Transitions, want) || given[0].Prob != 0.33 {
		t.Errorf("transitions = %v, and the input is now %v", p.Transitions, given)
	}
	tc.Near(t, "a third", third, 1.0/3, 1e-15)
	tc.AllNear(t, "start", p.Start, []float64{1, 0, 0}, 0)
	tc.AllNear(t, "ρ", p.Rho, []float64{0.5, 0.5, 0}, 1e-15)
}

func TestFeaturesTakeTheSmallerForm(t *testing.T) {
	random := tc.Rand(1)
	given := tc.Binary(random, 20, 10, 2)
	p := tc.Analyse(t, tc.Random(random, 20, 3), given).Process
	if p.Features.Starts == nil {
		t.Error("two non-zeros in ten stay dense")
	}
	for s := range 20 {
		_, want := given.Row(s)
		tc.AllNear(t, "row", phi(p, int32(s)).RawVector().Data, want, 0)
	}
	if p := tc.Analyse(t, tc.Random(random, 2, 3), mrp.Tabular(2)).Process; !slices.Equal(p.Features.Values, []float64{1, 0, 0, 1}) {
		t.Errorf("two tabular states give %+v", p.Features)
	}
}

func TestFaultsAreNamedAndPlaced(t *testing.T) {
	type input struct {
		mrp.Chain
		mrp.Features
	}
	for _, c := range []struct {
		spoil             func(*input)
		part              mrp.Part
		state, transition int
		text              string
	}{
		{func(in *input) { in.Transitions[3].Prob = 0.4 }, mrp.InChain, 1, 2, "row 1 of P (the transitions from state 1) sums to 0.9, not 1"},
		{func(in *input) { in.Transitions, in.Names = in.Transitions[:2], []string{"a", "goal"} }, mrp.InChain, 1, -1, "state \"goal\") sums to 0, not 1: if episodes end there"},
		{func(in *input) { in.Transitions[1].Prob = -0.5 }, mrp.InChain, 0, 1, "probability -0.5"},
		{func(in *input) { in.Transitions[1].To = 2 }, mrp.InChain, -1, 1, "the states are 0 to 1"},
		{func(in *input) { in.Transitions[2].Reward = math.NaN() }, mrp.InRewards, 1, 2, "reward NaN"},
		{func(in *input) { in.Terminal = []int{1} }, mrp.InStart, -1, -1, "needs `start`"},
		{func(in *input) { in.Terminal = []int{2} }, mrp.InTerminal, -1, -1, "terminal state 2 does not exist"},
		{func(in *input) { in.Terminal = []int{0, 1} }, mrp.InTerminal, -1, -1, "every state is terminal"},
		{func(in *input) { in.Terminal, in.Start = []int{1}, []float64{0, 1} }, mrp.InStart, -1, -1, "wholly on terminal states"},
		{func(in *input) { in.Start = []float64{1} }, mrp.InStart, -1, -1, "1 entries but there are 2 states"},
		{func(in *input) { in.Start = []float64{1, 1} }, mrp.InStart, -1, -1, "sums to 2"},
		{func(in *input) { in.Start = []float64{2, -1} }, mrp.InStart, 1, -1, "probability -1"},
		{func(in *input) { in.Names = []string{"a"} }, mrp.InChain, -1, -1, "1 names for 2 states"},
		{func(in *input) { in.States = mrp.MaxStates + 1 }, mrp.InChain, -1, -1, "limit of 20000000"},
		{func(in *input) { in.Values[1] = math.Inf(1) }, mrp.InFeatures, 1, -1, "feature value +Inf"},
		{func(in *input) { in.Features = mrp.Tabular(3) }, mrp.InFeatures, -1, -1, "3 rows but there are 2 states"},
		{func(in *input) { in.Dim = mrp.MaxDim + 1 }, mrp.InFeatures, -1, -1, "limit of 4096"},
		{func(in *input) { in.Features = mrp.Tabular(2); in.Columns[1] = 2 }, mrp.InFeatures, -1, -1, "do not form a 2 × 2 matrix"},
	} {
		var in input
		in.Chain, in.Features = tc.TwoState()
		c.spoil(&in)
		_, err := mrp.New(in.Chain, in.Features)
		wantError(t, err, c.text)
		if e := new(mrp.Error); !errors.As(err, &e) || e.Part != c.part || e.State != c.state || e.Transition != c.transition {
			t.Errorf("%q is placed at %#v", c.text, err)
		}
	}
}

func TestZeroFeaturesAreAnError(t *testing.T) {
	chain, _ := tc.TwoState()
	p, err := mrp.New(chain, mrp.Dense(2, 1, []float64{0, 0}))
	if err != nil {
		t.Fatal(err)
	}
	_, err = mrp.Analyse(p)
	wantError(t, err, "zero in every state that is visited")
}
