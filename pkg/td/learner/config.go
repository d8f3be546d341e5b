// Package learner describes a learner's settings. Package td runs them, and has the same names.
package learner

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"tdsweep/pkg/mrp"
)

// Config is one setting of a learner. The zero values of the fields after K give
// tail-averaged, regularised TD(0) on independent samples: for i = 1..Steps,
//
//	θ_i = Γ((1 − γ_i λ) θ_{i−1} + γ_i (r + β θ_{i−1}·φ′ − θ_{i−1}·φ) φ)
//
// and the answer is the mean of θ_{K+1}, …, θ_Steps. LSTD has no iterate, and
// ignores Gamma, K, Decay, Offset, Radius and Theta0.
type Config struct {
	Beta   float64 // discount β
	Gamma  float64 // step size γ
	Lambda float64 // ridge λ
	Steps  int64   // number of updates t
	K      int64   // tail index, 0 ≤ K < Steps

	Markov    bool // follow one trajectory instead of drawing independently
	Online    bool // under Markov, begin at the start distribution, or at a log's first row
	Algorithm Algorithm
	Skip      int64   // under Markov, use one transition in this many; 0 means 1
	Decay     float64 // γ_i = γ·(Offset/(Offset+i−1))^Decay
	Offset    float64 // 0 means 1
	Radius    float64 // Γ projects onto the ball of this radius; 0 means no projection
	Theta0    float64 // every coordinate of θ_0, beyond the problem's Initial
	Trace     float64 // the eligibility trace's decay ℓ
	Eta       float64 // a gradient method's second step size, as a multiple of γ; 0 means 1
}

// Validate names the first field that is out of range.
func (c Config) Validate() error {
	for _, field := range []struct {
		name, want string
		value      float64
		ok         bool
	}{
		{"Beta", "from 0 to 1", c.Beta, c.Beta >= 0 && c.Beta <= 1},
		{"Gamma", "above 0", c.Gamma, c.Gamma > 0 || c.Algorithm == LSTD},
		{"Lambda", "at least 0", c.Lambda, c.Lambda >= 0},
		{"Steps", "at least 1", float64(c.Steps), c.Steps >= 1},
		{"K", "at least 0 and below Steps", float64(c.K), c.K >= 0 && c.K < c.Steps},
		{"Algorithm", "one of the constants", float64(c.Algorithm), int(c.Algorithm) < len(AlgorithmNames)},
		{"Skip", "at least 0", float64(c.Skip), c.Skip >= 0},
		{"Decay", "at least 0", c.Decay, c.Decay >= 0},
		{"Offset", "at least 0", c.Offset, c.Offset >= 0},
		{"Radius", "at least 0", c.Radius, c.Radius >= 0},
		{"Theta0", "real", c.Theta0, !math.IsNaN(c.Theta0)},
		{"Trace", "from 0 to 1", c.Trace, c.Trace >= 0 && c.Trace <= 1},
		{"Eta", "at least 0", c.Eta, c.Eta >= 0},
	} {
		if !field.ok || math.IsInf(field.value, 0) {
			return fmt.Errorf("td: %s is %v; it must be finite and %s", field.name, field.value, field.want)
		}
	}
	if s := c.Style(); s.Traced && s.Skip != 1 {
		return errors.New("td: a Trace above 0, and ETD, need consecutive samples: set Markov, with no Skip")
	}
	if c.Online && !c.Markov {
		return errors.New("td: Online says where a trajectory begins: set Markov too")
	}
	return nil
}

// ValidateFor is Validate, and checks that the process has what the setting needs.
func (c Config) ValidateFor(p *mrp.Process) error {
	if c.Online && !p.Logged && p.Start == nil {
		return errors.New("online sampling begins at `start`, and this problem has none: give `start`, or use markov sampling")
	}
	return c.Validate()
}

// Objective is what decides the setting's fixed points, beside its ridge.
func (c *Config) Objective() mrp.Learner {
	l := mrp.Learner{Beta: c.Beta, Trace: c.Trace, Theta0: c.Theta0, Kappa: c.Algorithm.Kappa(),
		Emphatic: c.Algorithm == ETD, Gradient: c.Algorithm.Gradient(), LeastSquares: c.Algorithm == LSTD}
	if l.LeastSquares {
		l.Theta0 = 0
	}
	return l
}

// Style is what trajectories must share to run together.
type Style struct {
	Algorithm     Algorithm
	Traced        bool // an update depends on the samples before it
	Online        bool
	Skip          int64 // 0 for independent samples
	Decay, Offset float64
	Project       bool
}

// Style returns the setting's, in one spelling.
func (c *Config) Style() Style {
	s := Style{Algorithm: c.Algorithm, Traced: c.Trace > 0 || c.Algorithm == ETD, Online: c.Online}
	if c.Markov {
		s.Skip = max(c.Skip, 1)
	}
	if c.Algorithm == LSTD {
		return s
	}
	if s.Project = c.Radius > 0; c.Decay > 0 {
		s.Decay, s.Offset = c.Decay, cmp.Or(c.Offset, 1)
	}
	return s
}

// Trajectory is the setting without its window: two that have the same one have the same iterates.
func (c Config) Trajectory() Config {
	c.Steps, c.K = 0, 0
	return c
}

// Compare puts the windows of a trajectory side by side. Before that it goes by β and ℓ, which
// lanes like to share, and by γ, so that those that diverge lie together.
func Compare(a, b *Config) int {
	switch {
	case a.Beta != b.Beta:
		return cmp.Compare(a.Beta, b.Beta)
	case a.Trace != b.Trace:
		return cmp.Compare(a.Trace, b.Trace)
	case a.Gamma != b.Gamma:
		return cmp.Compare(a.Gamma, b.Gamma)
	case a.Lambda != b.Lambda:
		return cmp.Compare(a.Lambda, b.Lambda)
	}
	x, y := a.Style(), b.Style()
	if x.Online && !y.Online {
		return 1
	} else if y.Online && !x.Online {
		return -1
	}
	return cmp.Or(cmp.Compare(a.Algorithm, b.Algorithm), cmp.Compare(a.Eta, b.Eta), cmp.Compare(a.Radius, b.Radius), cmp.Compare(a.Theta0, b.Theta0),
		cmp.Compare(x.Skip, y.Skip), cmp.Compare(x.Decay, y.Decay), cmp.Compare(x.Offset, y.Offset),
		cmp.Compare(a.Steps, b.Steps), cmp.Compare(a.K, b.K))
}
