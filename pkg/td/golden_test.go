package td

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"testing"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/testutil/testchain"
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

// If this fails on purpose, raise Numerics, so that a fleet cannot mix the two.
func TestBitsBelongToThisNumericsVersion(t *testing.T) {
	hash := sha256.New()
	for _, dim := range []int{1, 6, 40} {
		features := make([]float64, 2*dim)
		features[0], features[dim+dim/2] = 1, 0.5
		chain, _ := testchain.TwoState()
		p := testchain.Analyse(t, chain, mrp.Dense(2, dim, features)).Process
		var configs []Config
		for i := range 20 {
			c := Config{Beta: 0.5, Gamma: float64(i+1) / 64, Lambda: float64(i%2) / 100, K: 100, Steps: 1000}
			configs = append(configs, c, Config{Beta: 0.5, Gamma: c.Gamma, Steps: 500, Radius: 1.5, Decay: 0.6, Markov: true})
		}
		configs = append(configs, Config{Beta: 0.9, Gamma: 0.1, Steps: 77})
		m, batch := solve(t, p, configs)
		results, err := m.Run(t.Context(), batch, []uint32{1, 2, 3, 4}, true)
		if err != nil {
			t.Fatal(err)
		}
		if err := binary.Write(hash, binary.LittleEndian, results.Theta); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := fmt.Sprintf("%d:%.8x", Numerics, hash.Sum(nil)), "1:a72ccae3330f9eb1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
