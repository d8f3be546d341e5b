# Section 7: independent samples, one trajectory, and skipping, on a chain that mixes slowly.
#
#   tdsweep run examples/paper/f-markov.yaml
#   tdsweep sql < examples/paper/f-markov.sql
name: f-markov
problem: {kind: two-state, switch: 0.01}  # it changes state once in a hundred steps
steps: [1e3, 1e4, 1e5, 1e6]
seeds: 128
grid:
  beta: 0.5
  gamma: 0.05
  sampling: [iid, markov]
  skip: [1, 10, 100, auto]
  where: t * skip <= 1e6  # a budget of transitions for each run
