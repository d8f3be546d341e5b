# Theorems 2 and 4: how often projected TD stays within the high-probability bound.
#
#   tdsweep run examples/paper/e-coverage.yaml
#   tdsweep sql < examples/paper/e-coverage.sql
name: e-coverage
problem: {kind: two-state}
steps: [1e3, 1e4, 1e5, 1e6]
seeds: 160
delta: 0.05  # the bound may fail in one run of twenty
grid:
  beta: [0.1, 0.9]
  gamma: gamma_max
  lambda: [0, 0.1]
  radius: auto
