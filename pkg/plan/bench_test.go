package plan_test

import (
	"testing"

	"tdsweep/pkg/testutil/testsweep"
)

const millionConfigs = `
problem: {kind: garnet, states: 20, features: {kind: gaussian, dim: 4}}
steps: {from: 100, to: 1000, count: 10}
seeds: 1
grid:
  beta: {from: 0.5, to: 0.95, count: 10}
  gamma: {from: 1e-3, to: 0.1, count: 100, scale: log}
  lambda: {from: 0, to: 0.1, count: 100}
`

func BenchmarkPrepareMillion(b *testing.B) {
	for b.Loop() {
		prepare(b, millionConfigs)
	}
}

func BenchmarkSubmitMillion(b *testing.B) {
	prepared := prepare(b, millionConfigs)
	for b.Loop() {
		_, err := prepared.Submit(b.Context(), testsweep.New(b), "")
		must(b, err)
	}
}

func BenchmarkSubmitMillionAgain(b *testing.B) {
	db := testsweep.New(b)
	submit(b, db, millionConfigs)
	prepared := prepare(b, millionConfigs)
	for b.Loop() {
		_, err := prepared.Submit(b.Context(), db, "")
		must(b, err)
	}
}
