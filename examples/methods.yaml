# Does a constant step with tail averaging match a tuned, decaying one?
#
# A list of grids is their union, and each label names a method in the results:
#
#   tdsweep run methods.yaml
#   tdsweep sql "SELECT label, min(mse) FROM summary WHERE sweep = 'methods' AND steps = 1e5 GROUP BY label ORDER BY 2"
name: methods
problem:
  kind: garnet
  states: 50
  features: {kind: gaussian, dim: 8}
steps: {from: 1e3, to: 1e5, count: 5, scale: log}
seeds: 20
grid:
  - label: tail average
    beta: 0.9
    gamma: &step-sizes {from: 1e-3, to: 1, count: 7, scale: log}
    k: t/2

  - label: last iterate
    beta: 0.9
    gamma: *step-sizes
    k: t-1

  # Update i uses gamma * (offset / (offset + i - 1))^decay.
  - label: last iterate, decaying step
    beta: 0.9
    gamma: *step-sizes
    k: t-1
    decay: [0.5, 1]
    offset: [100, 1000]
    # `where` leaves out the combinations that fail it.
    where: decay == 0.5 || gamma >= 0.01
