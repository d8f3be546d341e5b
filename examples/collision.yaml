# The Collision task: off-policy learners, with and without traces, from the first episode on.
#
#   tdsweep run collision.yaml
#   tdsweep best collision --by algorithm --over steps
name: collision
problem: {kind: collision}
steps: {from: 1000, to: 20000, step: 1000}
seeds: 30
grid:
  beta: 0.9
  sampling: online
  algorithm: [td, etd, gtd2, tdc, tdrc]
  trace: [0, 0.5, 0.9, 1]
  gamma: {from: 2^-12, to: 2^-2, count: 11, scale: log}
  k: t-1
