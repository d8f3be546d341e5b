# Table 1: tail-averaged and regularised TD beside their rivals.
#
#   tdsweep run examples/paper/c-table1.yaml
#   tdsweep sql < examples/paper/c-table1.sql
#
# No step size is tuned: each is what its analysis asks for, with 1 or 1/2 for a free constant.
name: c-table1
problem:
  - {name: easy, kind: garnet, states: 20, features: {kind: conditioned, dim: 4, condition: 2}}
  - {name: hard, kind: garnet, states: 20, features: {kind: conditioned, dim: 4, condition: 30}}
steps: [1e3, 1e4, 1e5, 1e6]
seeds: 48
grid:
  # Update i takes the step gamma·(offset/(offset+i−1))^decay, which here tends to 2/(mu·i).
  - {label: "last, c/t with c = 2/mu", beta: 0.9, k: t-1, gamma: 0.5, decay: 1, offset: 2/(mu*gamma)}
  - {label: "last, 1/t^0.7", beta: 0.9, k: t-1, gamma: 1, decay: 0.7}
  - {label: "average, 1/sqrt(t)", beta: 0.9, k: 0, gamma: 1/sqrt(t)}
  - {label: "average, constant", beta: 0.9, k: 0, gamma: gamma_max}
  - {label: "average, c/t^0.7", beta: 0.9, k: 0, gamma: 1, decay: 0.7}
  - {label: "tail", beta: 0.9, k: t/2, gamma: gamma_max}
  - {label: "tail, lambda = 1/sqrt(N)", beta: 0.9, k: t/2, gamma: gamma_max, lambda: 1/sqrt(N)}
