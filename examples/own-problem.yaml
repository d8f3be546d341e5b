# Your own Markov chain: a machine that is good, worn or broken.
#
#   tdsweep inspect own-problem.yaml   # its exact values, and the step size that the theory allows
#   tdsweep run own-problem.yaml
#
# Each array can also be a file beside this spec: P.csv, P.npy or arrays.npz#P.
# If P has an action axis, add `policy`, and `behavior` to learn off policy.
name: own-problem
problem:
  name: machine
  P: # row s gives the chances of the states that follow s
    - [0.9, 0.1, 0]
    - [0, 0.8, 0.2]
    - [0.5, 0, 0.5]
  R: [1, 0.6, -2] # the reward for leaving each state
  features: # a row for each state; leave this out for one weight a state
    - [1, 0]
    - [1, 0.5]
    - [1, 1]
  initial: [0, 0] # the weights that each run begins with
steps: [1e3, 1e4, 1e5]
seeds: 20
store_theta: true # keep each run's averaged weights, in results.theta
grid:
  beta: [0.9, 0.99]
  gamma: {from: 1e-3, to: 1, count: 7, scale: log}
  sampling: [iid, markov] # independent transitions, or one trajectory
