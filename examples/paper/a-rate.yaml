# Theorem 1: at gamma_max, the error of tail-averaged TD falls as 1/t.
#
#   tdsweep run examples/paper/a-rate.yaml
#   tdsweep sql < examples/paper/a-rate.sql
name: a-rate
problem:
  - {name: example-1, kind: two-state}
  - {name: garnet, kind: garnet, states: 20, features: {kind: gaussian, dim: 4}}
steps: {from: 1e2, to: 1e6, count: 17, scale: log}  # one trajectory serves them all
seeds: 200
exact: true  # the expected error beside the measured one
grid:
  beta: [0.5, 0.9]
  gamma: gamma_max
  k: t/2
