package mrp_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"tdsweep/pkg/mrp"
	tc "tdsweep/pkg/testutil/testchain"
)

func constant(states int) mrp.Features {
	return mrp.Dense(states, 1, slices.Repeat([]float64{1}, states))
}

func analyse(t testing.TB, c mrp.Chain) *mrp.Analysis { return tc.Analyse(t, c, constant(c.States)) }

// forked leads from state 0 to the periodic class {1, 2} or the absorbing state 3.
func forked() mrp.Chain {
	return tc.Matrix([]float64{1, 2, 0, 5},
		[]float64{0.2, 0.2, 0, 0.6}, []float64{0, 0, 1, 0}, []float64{0, 1, 0, 0}, []float64{0, 0, 0, 1})
}

func TestStartChoosesAmongClosedClasses(t *testing.T) {
	c := forked()
	_, err := mrp.New(c, constant(4))
	wantError(t, err, "2 closed classes, sets of states that it never leaves ({1, 2}, {3})")

	for start, want := range map[int]struct {
		rho  []float64
		note string
	}{
		0: {[]float64{0, 0.125, 0.125, 0.75}, "leads to 2 closed classes"},
		2: {[]float64{0, 0.5, 0.5, 0}, ""},
		3: {[]float64{0, 0, 0, 1}, "absorbed in {3}"},
	} {
		c.Start = tc.Point(4, start)
		a := analyse(t, c)
		tc.AllNear(t, "ρ", a.Process.Rho, want.rho, 1e-15)
		if notes := strings.Join(a.Process.Notes, ""); !strings.Contains(notes, want.note) || want.note == "" && notes != "" {
			t.Errorf("from %d, notes = %q", start, notes)
		}
		tc.AllNear(t, "V", tc.At(t, a, 0.5).Values, []float64{(1 + 0.1*8/3 + 3) / 0.9, 8.0 / 3, 4.0 / 3, 10}, 1e-15)
	}
}

func TestAnAbsorbingStateThatEarnsNothingIsAnError(t *testing.T) {
	c := tc.Matrix([]float64{1, 2, 0}, []float64{0.5, 0.4, 0.1}, []float64{0.3, 0.3, 0.4}, []float64{0, 0, 1})
	for _, c.Start = range [][]float64{nil, tc.Point(3, 0)} {
		_, err := mrp.New(c, constant(3))
		wantError(t, err, "absorbed in {2}, where nothing is earned, so every configuration would score 0: if episodes end there, list those states under `terminal` and give `start`")
	}
}

func TestUndiscountedValuesNeedEpisodesThatEnd(t *testing.T) {
	c := forked()
	c.Terminal, c.Start = []int{3}, tc.Point(4, 0)
	a := analyse(t, c)
	tc.AllNear(t, "ρ", a.Process.Rho, []float64{0, 0.5, 0.5, 0}, 1e-15)
	if !strings.Contains(a.Process.Notes[0], "enters {1, 2} and never ends") {
		t.Errorf("notes = %q", a.Process.Notes)
	}
	_, err := a.At(1)
	wantError(t, err, "from state 1 it never does")

	continuing, _ := tc.TwoState()
	_, err = analyse(t, continuing).At(1)
	wantError(t, err, "from state 0 it never does")
	_, err = a.At(math.NaN())
	wantError(t, err, "between 0 and 1")
}

func TestEndlessStatesOutOfReachDoNotMatter(t *testing.T) {
	c := mrp.Chain{States: 4, Start: tc.Point(4, 0), Transitions: []mrp.Transition{
		tc.Step(0, mrp.End, 1, 7), tc.Step(1, 1, 1, 0), tc.Step(2, 3, 1, 0), tc.Step(3, 3, 1, -1),
	}}
	f := tc.At(t, analyse(t, c), 1)
	if v := f.Values; v[0] != 7 || v[1] != 0 || !math.IsNaN(v[2]) || !math.IsNaN(v[3]) || f.ValueFloor != 0 {
		t.Errorf("V = %v, least msve = %v", v, f.ValueFloor)
	}
}

// line steps right with the given chance, and otherwise left. At the edges it
// stays, or ends with reward 1 on the right.
func line(states int, right float64, ends bool) mrp.Chain {
	c := mrp.Chain{States: states}
	for s := range states {
		c.Transitions = append(c.Transitions, tc.Step(s, max(s-1, 0), 1-right, 0), tc.Step(s, min(s+1, states-1), right, 0))
	}
	if ends {
		c.Transitions[0].To = mrp.End
		c.Transitions[2*states-1] = tc.Step(states-1, mrp.End, right, 1)
	}
	return c
}

func tabulate(n int, at func(i float64) float64) []float64 {
	x := make([]float64, n)
	for i := range x {
		x[i] = at(float64(i))
	}
	return x
}

func normalised(x []float64) []float64 {
	floats.Scale(1/floats.SumCompensated(x), x)
	return x
}

func TestLongRandomWalk(t *testing.T) {
	const n = 100_000
	c := line(n, 0.5, true)
	c.Start = slices.Repeat([]float64{1.0 / n}, n)
	position := tabulate(n, func(i float64) float64 { return (i + 1) / (n + 1) })
	f := tc.At(t, tc.Analyse(t, c, mrp.Dense(n, 1, position)), 1)
	tc.AllNear(t, "ρ", f.Process.Rho, normalised(tabulate(n, func(i float64) float64 { return (i + 1) * (n - i) })), 1e-10)
	tc.AllNear(t, "V", f.Values, position, 1e-10)
	tc.Near(t, "θ*", f.ThetaStar(0)[0], 1, 1e-6)
}

func TestDriftKeepsTheDigitsOfRareStates(t *testing.T) {
	const n = 30_000
	for _, right := range []float64{0.1, 0.9} {
		rho := analyse(t, line(n, right, false)).Process.Rho
		if right > 0.5 {
			slices.Reverse(rho)
		}
		for _, s := range []int{0, 10, 100} {
			tc.Near(t, "ρ", rho[s], 8.0/9*math.Pow(9, -float64(s)), 1e-12)
		}
		tc.Near(t, "ρ out of range", rho[n-1], 0, 0)
	}
}

func TestLongCycle(t *testing.T) {
	const n, beta = 50_000, 0.99999
	order := tc.Rand(1).Perm(n)
	c, want := mrp.Chain{States: n}, make([]float64, n)
	for i, s := range order {
		c.Transitions = append(c.Transitions, tc.Step(s, order[(i+1)%n], 1, 0))
		want[s] = math.Pow(beta, float64(n-1-i)) / (1 - math.Pow(beta, n))
	}
	c.Transitions[n-1].Reward = 1
	f := tc.At(t, analyse(t, c), beta)
	tc.AllNear(t, "ρ", f.Process.Rho, slices.Repeat([]float64{1.0 / n}, n), 1e-12)
	tc.AllNear(t, "V", f.Values, want, 1e-10)
}

// reversible walks on a graph with random weights on its edges, so that ρ is
// proportional to each state's total weight. Its rewards make V(s) = sin s.
func reversible(states int, beta float64, edges func(join func(a, b int, scale float64))) (c mrp.Chain, rho, values []float64) {
	random := tc.Rand(2)
	c, rho, values = mrp.Chain{States: states}, make([]float64, states), tabulate(states, math.Sin)
	edges(func(a, b int, scale float64) {
		w := scale * (0.5 + random.Float64())
		c.Transitions = append(c.Transitions, tc.Step(a, b, w, values[a]-beta*values[b]), tc.Step(b, a, w, values[b]-beta*values[a]))
		rho[a] += w
		rho[b] += w
	})
	for i, t := range c.Transitions {
		c.Transitions[i].Prob /= rho[t.From]
	}
	return c, normalised(rho), values
}

func lattice(side int) func(join func(a, b int, scale float64)) {
	return func(join func(a, b int, scale float64)) {
		for _, t := range tc.Grid(side).Transitions {
			if t.From < t.To {
				join(int(t.From), int(t.To), 1)
			}
		}
	}
}

// cube is a lattice in three dimensions.
func cube(side int) func(join func(a, b int, scale float64)) {
	return func(join func(a, b int, scale float64)) {
		for s := range side * side * side {
			for _, stride := range []int{1, side, side * side} {
				if s/stride%side < side-1 {
					join(s, s+stride, 1)
				}
			}
		}
	}
}

// ring joins each of some expanders to the next by one edge.
func ring(count, states int, scale float64) func(join func(a, b int, scale float64)) {
	return func(join func(a, b int, scale float64)) {
		for i := range count {
			expander(i*states, states, join)
			join(i*states, ((i+1)*states+1)%(count*states), scale)
		}
	}
}

// drifting is a walk on a square that goes down and right with the given chance.
// From the second cell it jumps to the last row, so it is not reversible.
func drifting(side int, forward float64) mrp.Chain {
	c := tc.Grid(side)
	for i := range c.Transitions {
		t := &c.Transitions[i]
		if t.Prob = forward / 2; i%2 == 0 {
			t.Prob = (1 - forward) / 2
		}
		if t.From == 1 {
			t.To = int32(side*(side-1) + 1)
		}
	}
	return c
}

func expander(first, states int, join func(a, b int, scale float64)) {
	for _, t := range tc.Random(tc.Rand(3), states, 4).Transitions {
		join(first+int(t.From), first+int(t.To), 1)
	}
}

func TestGraphsOfEveryShape(t *testing.T) {
	const beta = 0.99999
	for name, shape := range map[string]struct {
		states int
		edges  func(join func(a, b int, scale float64))
	}{
		"grid":                               {80 * 80, lattice(80)},
		"cube":                               {28 * 28 * 28, cube(28)},
		"ring of expanders, all but cut off": {21_000, ring(21, 1000, 1e-12)},
		"expander":                           {5000, func(join func(a, b int, scale float64)) { expander(0, 5000, join) }},
		"two expanders, barely joined": {2000, func(join func(a, b int, scale float64)) {
			expander(0, 1500, join)
			expander(1500, 500, join)
			join(0, 1999, 1e-3)
		}},
		"two expanders, all but cut off": {600, func(join func(a, b int, scale float64)) {
			expander(0, 400, join)
			expander(400, 200, func(a, b int, _ float64) { join(a, b, 7) })
			join(0, 599, 1e-14)
		}},
		"expander with a long tail": {9000, func(join func(a, b int, scale float64)) {
			expander(0, 4000, join)
			for s := 4000; s < 9000; s++ {
				join(s-1, s, 1)
			}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			c, rho, values := reversible(shape.states, beta, shape.edges)
			f := tc.At(t, analyse(t, c), beta)
			tc.AllNear(t, "ρ", f.Process.Rho, rho, 1e-8)
			tc.AllNear(t, "V", f.Values, values, 1e-8)
		})
	}
}
