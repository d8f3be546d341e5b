# A published comparison of TD and the gradient methods off policy, as a paper's table and figure.
#
# It is the five-state walk of Ghiassian et al. (2020). Each method gets the step size
# with the least area under its learning curve:
#
#   tdsweep run off-policy-walk.yaml
#   tdsweep best --metric rmspbe --over steps --by algorithm --format latex
#   tdsweep plot curve --metric rmspbe --over steps --by algorithm --xscale linear --yscale linear -o walk.pdf
name: off-policy-walk
problem:
  name: walk
  kind: random-walk
  states: 5
  rewards: [-1, 1]
  policy: [0.4, 0.6]    # left, right
  behavior: [0.5, 0.5]
  features: [tabular, dependent]
steps: {from: 1, to: 2901, step: 100}
seeds: 300
grid:
  beta: 1
  sampling: online
  k: t-1                # the last iterate
  algorithm: [td, tdrc, tdc, gtd2]
  gamma: {from: 2^-7, to: 2^-1, step: 2, scale: log}
