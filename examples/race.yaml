# Search step size, ridge and tail index together, and spend seeds only on the contenders.
#
#   tdsweep run race.yaml
#   tdsweep best
#   tdsweep sql "SELECT runs, dropped, count(*) FROM summary WHERE sweep = 'race' GROUP BY 1, 2"
name: race
problem:
  kind: garnet
  states: 50
  features: {kind: gaussian, dim: 8}
steps: 1e4
seeds: 320 # the most that a configuration gets
race:
  tolerance: 0.02 # also drop what cannot beat the leader by more than 2%
  refine: 2 # twice, add points around the contenders
grid:
  beta: 0.9
  # A range with no count is sampled.
  gamma: {from: 1e-3, to: 2, scale: log}
  lambda: {from: 1e-6, to: 0.1, scale: log}
  sample: 64
  # Values of k share their updates, so list them.
  k: [0, t/10, t/2]
