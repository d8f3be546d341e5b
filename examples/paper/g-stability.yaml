# How far above gamma_max TD stays stable, and what sampled runs miss near that limit.
#
#   tdsweep run examples/paper/g-stability.yaml
#   tdsweep sql < examples/paper/g-stability.sql
name: g-stability
problem: {kind: garnet, states: 50, features: {kind: gaussian, dim: 8}}
steps: 1e5
seeds: 20
exact: true
grid:
  beta: 0.9
  gamma: [gamma_max, 0.5*gamma_stable, 0.9*gamma_stable, 0.999*gamma_stable, 1.01*gamma_stable]
