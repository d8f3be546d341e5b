problem:
  - {name: walk, kind: random-walk, states: 5, features: {kind: dependent}}
  - {name: garnet, kind: garnet, states: 6, features: {kind: gaussian, dim: 2}}
steps: 500
seeds: 3
exact: true
store_theta: true
grid:
  - {label: plain, beta: 0.9, gamma: [gamma_max, 0.1, 50], lambda: [0, 1/sqrt(N)]}
  - {label: projected, beta: 0.9, gamma: gamma_max, radius: 1000}
