# Baird's counterexample: off policy, TD diverges at every step size, and the gradient methods do not.
#
#   tdsweep run baird.yaml
#   tdsweep best baird --by algorithm --metric rmspbe
name: baird
problem: {kind: baird}
steps: {from: 10, to: 1e4, count: 7, scale: log}
seeds: 30
grid:
  beta: 0.99
  algorithm: [td, gtd2, tdc, tdrc]
  gamma: {from: 2^-12, to: 2^-3, count: 10, scale: log}
  eta: [1, 4]
  k: t-1
