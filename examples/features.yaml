# Which features suit Sutton and Barto's 1000-state random walk?
#
# Each feature map has a fixed point of its own, so compare them by msve, the
# error in the values themselves:
#
#   tdsweep run features.yaml
#   tdsweep best --metric msve
name: features
problem:
  - &walk
    name: aggregation
    kind: random-walk
    states: 1000
    jump: 100
    features: {kind: aggregation, groups: 10}
  - {<<: *walk, name: polynomial, features: {kind: polynomial, order: 5}}
  - {<<: *walk, name: fourier, features: {kind: fourier, order: 5}}
steps: {from: 1e3, to: 1e5, count: 5, scale: log}
seeds: 20
grid:
  beta: 1 # no discount, which is sound because episodes end
  gamma: {from: 1e-3, to: 1, count: 10, scale: log}
