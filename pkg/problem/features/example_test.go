package features_test

import (
	"fmt"
	"log"

	"tdsweep/pkg/problem"
	"tdsweep/pkg/problem/features"
)

func ExampleTiles() {
	p, err := problem.New(problem.RandomWalk{States: 4}, features.Tiles{Tilings: 2, Tiles: 2})
	if err != nil {
		log.Fatal(err)
	}
	for s := range p.Process.States {
		phi := make([]float64, p.Process.Features.Dim)
		p.Process.Features.AddTo(phi, 1, s)
		fmt.Println(phi)
	}
	// Output:
	// [1 0 0 1 0 0]
	// [1 0 0 0 1 0]
	// [0 1 0 0 1 0]
	// [0 1 0 0 0 1]
}
