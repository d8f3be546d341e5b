# The paper's method beside its rivals: traces, emphatic TD, the gradient methods and LSTD.
#
# All see the same samples. Their fixed points differ, so they are ranked by msve:
#
#   tdsweep run rivals.yaml
#   tdsweep best rivals --by label
#   tdsweep plot curve rivals --by label -o rivals.png
name: rivals
problem:
  kind: random-walk
  states: 19
  features: {kind: rbf, centers: 7}
steps: {from: 1e3, to: 1e5, count: 5, scale: log}
seeds: 30
grid:
  - &paper
    label: tail-averaged TD(0)
    beta: 0.95
    sampling: markov
    gamma: {from: 1e-3, to: 1, count: 10, scale: log}
  - {<<: *paper, label: last iterate of TD(0), k: t-1}
  - {<<: *paper, label: TD with traces, trace: [0.4, 0.8, 0.95]}
  - {<<: *paper, label: ETD, algorithm: etd, trace: [0, 0.8, 0.95]}
  - {<<: *paper, label: GTD2, algorithm: gtd2, eta: [0.25, 1, 4]}
  - {<<: *paper, label: TDC, algorithm: tdc, eta: [0.25, 1, 4]}
  - {<<: *paper, label: TDRC, algorithm: tdrc}
  - {label: LSTD, beta: 0.95, sampling: markov, algorithm: lstd, trace: [0, 0.8, 1], lambda: [0, 1e-4]}
