problem: {name: boyan, kind: boyan}
steps: 1e6
seeds: 96
grid: {beta: 0.9, gamma: [0.05, 0.1], sampling: markov}
