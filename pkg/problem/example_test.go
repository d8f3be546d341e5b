package problem_test

import (
	"fmt"
	"log"

	"tdsweep/pkg/mrp"
	"tdsweep/pkg/problem"
	"tdsweep/pkg/problem/features"
)

// Boyan's features represent his chain's values exactly.
func Example() {
	p, err := problem.New(problem.Boyan{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := mrp.Analyse(p.Process)
	if err != nil {
		log.Fatal(err)
	}
	undiscounted, err := analysis.At(1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.1f\n", undiscounted.ThetaStar(0)[:3])
	// Output: [-24.0 -16.0 -8.0]
}

func ExampleNew() {
	p, err := problem.New(problem.Garnet{States: 100, Seed: 3}, features.Conditioned{Dim: 8, Condition: 1e4})
	if err != nil {
		log.Fatal(err)
	}
	analysis, err := mrp.Analyse(p.Process)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("rank %d, condition %.0f\n", analysis.Rank, analysis.Condition)
	// Output: rank 8, condition 10000
}

func ExampleMatrix() {
	p, err := problem.New(
		problem.Matrix{P: [][]float64{{0.9, 0.1}, {0.3, 0.7}}, R: []float64{0, 1}},
		features.Matrix(mrp.Dense(2, 1, []float64{1, 2})),
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.2f\n", p.Process.Rho)
	// Output: [0.75 0.25]
}

func ExampleParse() {
	p, err := problem.Parse("{kind: random-walk, states: 1000, jump: 100, features: {kind: tiles, tilings: 50, tiles: 5}}")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Name, p.Process.States, p.Process.Features.Dim)
	// Output: random-walk 1000 300
}
