// Package testchain builds processes from their definitions, for the tests of
// mrp and theory.
package testchain

import (
	"math"
	"math/rand/v2"
	"testing"

	"tdsweep/pkg/mrp"
)

// Step is a transition, written briefly.
func Step(from, to int, prob, reward float64) mrp.Transition {
	return mrp.Transition{From: int32(from), To: int32(to), Prob: prob, Reward: reward}
}

// Matrix returns the chain with the given rows of P and a reward for each state.
func Matrix(rewards []float64, rows ...[]float64) mrp.Chain {
	c := mrp.Chain{States: len(rows)}
	for s, row := range rows {
		for to, prob := range row {
			c.Transitions = append(c.Transitions, Step(s, to, prob, rewards[s]))
		}
	}
	return c
}

// Point returns the distribution that is certain of one state.
func Point(states, state int) []float64 {
	start := make([]float64, states)
	start[state] = 1
	return start
}

// Rand returns a seeded generator.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Random returns an irreducible chain in which each state has a few random
// successors, with a reward on each transition.
func Random(random *rand.Rand, states, successors int) mrp.Chain {
	c := mrp.Chain{States: states}
	for s := range states {
		total := 0.0
		for i := range successors {
			to := (s + 1) % states
			if i > 0 {
				to = random.IntN(states)
			}
			t := Step(s, to, random.ExpFloat64(), 2*random.Float64()-0.5)
			c.Transitions, total = append(c.Transitions, t), total+t.Prob
		}
		for i := range successors {
			c.Transitions[s*successors+i].Prob /= total
		}
	}
	return c
}

// OffPolicy returns the chain as the behaviour of a random target policy.
func OffPolicy(random *rand.Rand, c mrp.Chain) mrp.Chain {
	means := make([]float64, c.States)
	c.Ratios = make([]float64, len(c.Transitions))
	for i, t := range c.Transitions {
		c.Ratios[i] = 0.2 + random.Float64()
		means[t.From] += t.Prob * c.Ratios[i]
	}
	for i, t := range c.Transitions {
		c.Ratios[i] /= means[t.From]
	}
	return c
}

// Gaussian returns dense features whose rows have a length of about scale.
func Gaussian(random *rand.Rand, states, dim int, scale float64) mrp.Features {
	values := make([]float64, states*dim)
	for i := range values {
		values[i] = scale * random.NormFloat64() / math.Sqrt(float64(dim))
	}
	return mrp.Dense(states, dim, values)
}

// Binary returns features with up to the given number of ones in each row.
func Binary(random *rand.Rand, states, dim, active int) mrp.Features {
	values := make([]float64, states*dim)
	for s := range states {
		values[s*dim+s%dim] = 1
		for range active - 1 {
			values[s*dim+random.IntN(dim)] = 1
		}
	}
	return mrp.Dense(states, dim, values)
}

// Features returns the dense features with the entries given by at.
func Features(states, dim int, at func(s, j int) float64) mrp.Features {
	values := make([]float64, states*dim)
	for i := range values {
		values[i] = at(i/dim, i%dim)
	}
	return mrp.Dense(states, dim, values)
}

// TwoState is Example 1 of the paper, with reward 1.
func TwoState() (mrp.Chain, mrp.Features) {
	return Matrix([]float64{1, 1}, []float64{0.5, 0.5}, []float64{0.5, 0.5}), mrp.Dense(2, 1, []float64{1, 0.5})
}

// Boyan is Boyan's 13-state chain with its four hat features.
func Boyan() (mrp.Chain, mrp.Features) {
	c := mrp.Chain{States: 13, Terminal: []int{12}, Start: Point(13, 0), Transitions: []mrp.Transition{Step(11, 12, 1, -2)}}
	for s := range 11 {
		c.Transitions = append(c.Transitions, Step(s, s+1, 0.5, -3), Step(s, s+2, 0.5, -3))
	}
	return c, Features(13, 4, func(s, j int) float64 { return max(0, 1-math.Abs(float64(s)/4-float64(j))) })
}

// Baird is Sutton and Barto's example 11.1.
func Baird() (mrp.Chain, mrp.Features) {
	c := mrp.Chain{States: 7, Initial: []float64{1, 1, 1, 1, 1, 1, 10, 1}}
	values := make([]float64, 7*8)
	for s := range 7 {
		for to := range 7 {
			c.Transitions, c.Ratios = append(c.Transitions, Step(s, to, 1.0/7, 0)), append(c.Ratios, float64(to/6*7))
		}
		values[s*8+s], values[s*8+7] = float64(2-s/6), float64(1+s/6)
	}
	return c, mrp.Dense(7, 8, values)
}

// Grid is the uniform walk on a square, where a move off the edge stays in
// place and earns −1.
func Grid(side int) mrp.Chain {
	c := mrp.Chain{States: side * side}
	for s := range c.States {
		for _, move := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			t := Step(s, s, 0.25, -1)
			if row, col := s/side+move[0], s%side+move[1]; min(row, col) >= 0 && max(row, col) < side {
				t = Step(s, row*side+col, 0.25, 0)
			}
			c.Transitions = append(c.Transitions, t)
		}
	}
	return c
}

// Gridworld is Sutton and Barto's 5 × 5 gridworld, tabular, with each state's
// rewards replaced by their mean.
func Gridworld() (mrp.Chain, mrp.Features) {
	c := Grid(5)
	for s := range c.States {
		moves, mean := c.Transitions[4*s:4*s+4], 0.0
		for _, t := range moves {
			mean += t.Prob * t.Reward
		}
		for i := range moves {
			switch s {
			case 1:
				moves[i] = Step(s, 21, 0.25, 10)
			case 3:
				moves[i] = Step(s, 13, 0.25, 5)
			default:
				moves[i].Reward = mean
			}
		}
	}
	return c, mrp.Tabular(25)
}

// Analyse runs [mrp.New] and [mrp.Analyse], and stops the test if either fails.
func Analyse(t testing.TB, c mrp.Chain, f mrp.Features) *mrp.Analysis {
	t.Helper()
	p, err := mrp.New(c, f)
	return analyse(t, p, err)
}

// AnalyseLog is [Analyse] for a log.
func AnalyseLog(t testing.TB, f mrp.Features, rows ...mrp.Transition) *mrp.Analysis {
	t.Helper()
	p, err := mrp.NewLog(rows, nil, f)
	return analyse(t, p, err)
}

func analyse(t testing.TB, p *mrp.Process, err error) *mrp.Analysis {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	a, err := mrp.Analyse(p)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// At runs [mrp.Analysis.At], and stops the test if it fails.
func At(t testing.TB, a *mrp.Analysis, beta float64) *mrp.FixedPoint {
	t.Helper()
	f, err := a.At(beta)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// Near checks a number to a relative tolerance.
func Near(t testing.TB, name string, got, want, tolerance float64) {
	t.Helper()
	AllNear(t, name, []float64{got}, []float64{want}, tolerance)
}

// AllNear checks a vector, to a tolerance relative to its largest entry.
func AllNear(t testing.TB, name string, got, want []float64, tolerance float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s has %d entries, want %d", name, len(got), len(want))
	}
	size := 0.0
	for _, w := range want {
		size = max(size, math.Abs(w))
	}
	for i := range want {
		if !(math.Abs(got[i]-want[i]) <= tolerance*size) {
			t.Errorf("%s[%d] = %.15g, want %.15g", name, i, got[i], want[i])
			return
		}
	}
}
