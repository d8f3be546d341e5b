# Theorems 2 and 4: projected TD beside the printed bound and the corrected one.
#
#   tdsweep run examples/paper/e-coverage.yaml
#   tdsweep sql < examples/paper/e-coverage.sql
name: e-coverage
problem: {kind: two-state}
steps: [1e3, 1e4, 1e5, 1e6]
seeds: 160
delta: 0.05  # a bound may fail in one run of twenty
grid:
  # The paper asks for a radius above ‖b‖/mu, and here b = 0.75.
  - {label: tight, beta: 0.1, gamma: gamma_max, radius: 1.1*0.75/mu}
  - {label: auto, beta: 0.1, gamma: gamma_max, radius: auto}
  - {label: unprojected, beta: 0.1, gamma: gamma_max}
