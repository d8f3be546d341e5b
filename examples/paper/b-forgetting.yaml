# Remark 3: a tail average forgets a far start faster than the full average.
#
#   tdsweep run examples/paper/b-forgetting.yaml
#   tdsweep sql < examples/paper/b-forgetting.sql
name: b-forgetting
problem: {kind: two-state}
steps: [1e3, 3e3, 1e4, 1e5, 1e6]
seeds: 200
exact: true
grid:
  beta: 0.9
  gamma: gamma_max
  k: [0, t/2]  # the full average, and the tail
  theta0: [6, 1000]  # the fixed point is 6.32
