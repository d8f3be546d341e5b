package td_test

import (
	"context"
	"fmt"
	"log"

	"tdsweep/pkg/problem"
	"tdsweep/pkg/td"
)

// Averaging the second half of the iterates beats both the last iterate and the
// average of all. The three cost one trajectory for each seed.
func ExampleSweep() {
	chain, err := problem.Parse("two-state")
	if err != nil {
		log.Fatal(err)
	}
	var configs []td.Config
	for _, k := range []int64{0, 5_000, 9_999} {
		configs = append(configs, td.Config{Beta: 0.9, Gamma: 0.02, Steps: 10_000, K: k})
	}
	seeds := make([]uint32, 2000)
	for i := range seeds {
		seeds[i] = uint32(i)
	}
	results, err := td.Sweep(context.Background(), chain.Process, configs, seeds, false)
	if err != nil {
		log.Fatal(err)
	}
	for i, c := range configs {
		var mse float64
		for _, run := range results.Errors[i*len(seeds):][:len(seeds)] {
			mse += run.SqError / float64(len(seeds))
		}
		fmt.Printf("k = %4d: mse %.2f\n", c.K, mse)
	}
	// Output:
	// k =    0: mse 0.08
	// k = 5000: mse 0.03
	// k = 9999: mse 0.20
}
