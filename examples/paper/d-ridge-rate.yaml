# Corollary 2: with lambda = 1/sqrt(N), regularised TD reaches the plain fixed point at the rate 1/t.
#
#   tdsweep run examples/paper/d-ridge-rate.yaml
#   tdsweep sql < examples/paper/d-ridge-rate.sql
name: d-ridge-rate
problem:
  - {name: example-1, kind: two-state}
  - {name: ill-conditioned, kind: garnet, states: 20, features: {kind: conditioned, dim: 4, condition: 1e4}}
steps: {from: 1e3, to: 1e15, count: 13, scale: log}
seeds: 0  # the exact error costs log t, so it goes where no run could
exact: true
grid:
  beta: 0.99
  gamma: gamma_max
  lambda: [0, 1/sqrt(N)]
  k: t/2
