package td

import (
	"cmp"
	"fmt"
	"math"

	"tdsweep/pkg/td/internal/stepper"
)

// Config is one setting of tail-averaged, regularised TD(0). For i = 1..Steps,
//
//	θ_i = Γ((1 − γ_i λ) θ_{i−1} + γ_i (r + β θ_{i−1}·φ′ − θ_{i−1}·φ) φ)
//
// and the answer is the mean of θ_{K+1}, …, θ_Steps. The zero values of the
// fields after K give plain TD on independent samples, started from 0.
type Config struct {
	Beta   float64 // discount β
	Gamma  float64 // step size γ
	Lambda float64 // ridge λ
	Steps  int64   // number of updates t
	K      int64   // tail index, 0 ≤ K < Steps

	Markov bool    // follow one trajectory instead of drawing independently
	Skip   int64   // under Markov, use one transition in this many; 0 means 1
	Decay  float64 // γ_i = γ·(Offset/(Offset+i−1))^Decay
	Offset float64 // 0 means 1
	Radius float64 // Γ projects onto the ball of this radius; 0 means no projection
	Theta0 float64 // every coordinate of θ_0

	Algorithm Algorithm
	Online    bool    // under Markov, begin at the start distribution, or at a log's first row
	Trace     float64 // the eligibility trace's decay ℓ
	Eta       float64 // a gradient method's second step size, as a multiple of γ; 0 means 1
}

// Validate names the first field that is out of range.
func (c Config) Validate() error {
	if c.Algorithm != TD || c.Trace != 0 || c.Online {
		return fmt.Errorf("td: %v with a trace of %v cannot be run", c.Algorithm, c.Trace)
	}
	for _, field := range []struct {
		name, want string
		value      float64
		ok         bool
	}{
		{"Beta", "from 0 to 1", c.Beta, c.Beta >= 0 && c.Beta <= 1},
		{"Gamma", "above 0", c.Gamma, c.Gamma > 0},
		{"Lambda", "at least 0", c.Lambda, c.Lambda >= 0},
		{"Steps", "at least 1", float64(c.Steps), c.Steps >= 1},
		{"K", "at least 0 and below Steps", float64(c.K), c.K >= 0 && c.K < c.Steps},
		{"Skip", "at least 0", float64(c.Skip), c.Skip >= 0},
		{"Decay", "at least 0", c.Decay, c.Decay >= 0},
		{"Offset", "at least 0", c.Offset, c.Offset >= 0},
		{"Radius", "at least 0", c.Radius, c.Radius >= 0},
		{"Theta0", "real", c.Theta0, !math.IsNaN(c.Theta0)},
	} {
		if !field.ok || math.IsInf(field.value, 0) {
			return fmt.Errorf("td: %s is %v; it must be finite and %s", field.name, field.value, field.want)
		}
	}
	return nil
}

func (c *Config) style() stepper.Style {
	s := stepper.Style{Project: c.Radius > 0}
	if c.Markov {
		s.Skip = max(c.Skip, 1)
	}
	if c.Decay > 0 {
		s.Decay, s.Offset = c.Decay, cmp.Or(c.Offset, 1)
	}
	return s
}

func (c *Config) parameters() stepper.Parameters {
	return stepper.Parameters{Beta: c.Beta, Gamma: c.Gamma, Lambda: c.Lambda, Radius: c.Radius, Theta0: c.Theta0}
}

// window is the range of iterates, k+1..t, that a configuration averages.
type window struct{ k, t int64 }
