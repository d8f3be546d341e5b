# Section 4: where a ridge helps, and where its bias hurts.
#
#   tdsweep run examples/paper/d-ridge.yaml
#   tdsweep sql < examples/paper/d-ridge.sql
name: d-ridge
problem:
  - {name: example-1, kind: two-state}
  - {name: ill-conditioned, kind: garnet, states: 20, features: {kind: conditioned, dim: 4, condition: 1e4}}
steps: [1e3, 1e5, 1e7]
seeds: 0  # exact errors alone, so that no choice below rests on noise
exact: true
grid:
  - label: paper  # the paper's step sizes: that of plain TD vanishes as beta nears 1
    beta: [0.9, 0.99, 0.9999]
    gamma: gamma_max
    lambda: &ridges [0, {from: 1e-6, to: 1, count: 13, scale: log}]
  - label: tuned  # the same contest with the step size free
    beta: [0.9, 0.99, 0.9999]
    gamma: {from: 1e-4, to: 1, count: 17, scale: log}
    lambda: *ridges
