package mrp_test

import (
	"fmt"
	"log"

	"tdsweep/pkg/mrp"
)

// A random walk on five states, which earns 1 for leaving on the right. Two
// features group the states as {0, 1} and {2, 3, 4}.
func Example() {
	chain := mrp.Chain{States: 5, Start: []float64{0, 0, 1, 0, 0}}
	for s := range int32(5) {
		left, right := mrp.Transition{From: s, To: s - 1, Prob: 0.5}, mrp.Transition{From: s, To: s + 1, Prob: 0.5}
		switch s {
		case 0:
			left.To = mrp.End
		case 4:
			right.To, right.Reward = mrp.End, 1
		}
		chain.Transitions = append(chain.Transitions, left, right)
	}
	process, err := mrp.New(chain, mrp.Dense(5, 2, []float64{1, 0, 1, 0, 0, 1, 0, 1, 0, 1}))
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := mrp.Analyse(process)
	if err != nil {
		log.Fatal(err)
	}
	solved, err := analysis.At(1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("ρ  %.3f\nV  %.3f\nθ* %.3f\n", process.Rho, solved.Values, solved.ThetaStar(0))
	// Output:
	// ρ  [0.111 0.222 0.333 0.222 0.111]
	// V  [0.167 0.333 0.500 0.667 0.833]
	// θ* [0.333 0.500]
}
