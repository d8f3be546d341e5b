package theory_test

import (
	"context"
	"fmt"
	"log"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/td"
	"tdsweep/pkg/theory"
)

// Three answers to how far tail-averaged TD ends from θ*, on the paper's Example 1.
func Example() {
	process, err := mrp.New(mrp.Chain{States: 2, Transitions: []mrp.Transition{
		{From: 0, To: 0, Prob: 0.5, Reward: 1}, {From: 0, To: 1, Prob: 0.5, Reward: 1},
		{From: 1, To: 0, Prob: 0.5, Reward: 1}, {From: 1, To: 1, Prob: 0.5, Reward: 1},
	}}, mrp.Dense(2, 1, []float64{1, 0.5}))
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := mrp.Analyse(process)
	if err != nil {
		log.Fatal(err)
	}

	config := td.Config{Beta: 0.9, Gamma: 0.02, Steps: 10_000, K: 5_000}
	prediction, err := theory.NewPredictor(analysis).Predict(config, false, 0.05)
	if err != nil {
		log.Fatal(err)
	}
	exact, err := theory.Exact(context.Background(), analysis, []td.Config{config})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("gamma_max %.4f\n", prediction.GammaMax)
	fmt.Printf("exact %.3g, asymptotic %.3g, bound %.3g\n", exact[0], prediction.Asymptotic, prediction.Bound)
	// Output:
	// gamma_max 0.0277
	// exact 0.031, asymptotic 0.0336, bound 86.5
}
