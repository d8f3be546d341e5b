# Which step size, ridge and averaging learn this value function best?
#
#   tdsweep run quickstart.yaml      # add --dry-run to see the plan first
#   tdsweep best
#   tdsweep plot -o curve.png
#
# Then widen an axis or add seeds, and run it again: only what is missing is computed.
name: quickstart

# A random Markov chain, whose 50 values are approximated with 8 features.
# `seed: 0-19`, or `dim: [8, 32]`, would give a problem for each.
problem:
  kind: garnet
  states: 50
  features: {kind: gaussian, dim: 8}

# t, the number of updates. Several values make a learning curve, for the price of the longest.
steps: {from: 1e3, to: 1e5, count: 5, scale: log}

# Seeds 0 to 19. Every configuration sees the same samples, so comparisons are sharp.
seeds: 20

# Every combination of these is run.
grid:
  # Discount.
  beta: 0.9
  # Step size. gamma_max is the largest that the theory covers; far larger ones often work.
  gamma: [gamma_max, {from: 1e-3, to: 1, count: 7, scale: log}]
  # Ridge (not an eligibility trace). N = t - k is the number of iterates averaged.
  lambda: [0, 1e-3, 1/sqrt(N)]
  # Tail index: iterates k+1 to t are averaged. These are all of them, the last half, and the last alone.
  k: [0, t/2, t-1]
