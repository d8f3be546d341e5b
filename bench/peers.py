"""What a researcher would run instead: the same sweep in Numba and in JAX, float64, on every core.

    python peers.py SPEC.yaml [PEER ...]      peers: numba-runs numba-lanes jax numba-learners (default: all that apply)

Prints one JSON line a peer. It is timed on computing every run's error and storing it in SQLite; start-up,
compilation and solving for theta* are left out, in the peer's favour. `mse` is the mean error over all runs, to check
that the work is the same. A peer that would take long is timed on fewer seeds, and `seconds` is scaled up to the whole sweep.
"""
import itertools
import json
import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

CORES = len(os.sched_getaffinity(0))
os.environ["XLA_FLAGS"] = f"--xla_force_host_platform_device_count={CORES}"

import numba
import numpy as np
import yaml
from numpy.typing import NDArray

LANES = 32
CHUNK = 512

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Traced = Any  # a JAX array, or a tuple of them
Run = Callable[[], Floats]  # the averaged theta of each seed and configuration


def alias_table(weights: Floats) -> tuple[Floats, Ints]:
    scaled = weights * len(weights) / weights.sum()
    other = np.arange(len(weights))
    small, large = list(np.flatnonzero(scaled < 1)), list(np.flatnonzero(scaled >= 1))
    while small and large:
        low, high = small.pop(), large.pop()
        other[low] = high
        scaled[high] -= 1 - scaled[low]
        (small if scaled[high] < 1 else large).append(high)
    return scaled, other


class Sweep:
    def __init__(self, path: Path) -> None:
        spec = yaml.safe_load(path.read_text())
        data = np.load(path.parent / spec["problem"]["file"])
        P, self.R, self.phi = data["P"], data["R"], data["features"]
        self.steps, self.seeds = spec["steps"], spec["seeds"]
        axes = spec["grid"]
        self.algorithm, traces = axes.get("algorithm"), axes.get("trace", [0.0])
        configs = np.array(list(itertools.product(axes["beta"], traces, axes.get("eta", [1.0]), axes["gamma"], axes["lambda"])))
        self.beta, self.trace, self.eta, self.gamma, self.lam = configs.T.copy()
        self.sharing = len(configs) // (len(axes["beta"]) * len(traces))
        n = len(P)
        rho = np.linalg.lstsq(np.vstack([P.T - np.eye(n), np.ones(n)]), np.eye(n + 1)[n], rcond=None)[0]
        self.state, self.successor = np.nonzero(P)
        self.keep, self.other = alias_table(rho[self.state] * P[self.state, self.successor])
        self.first, self.onward = np.searchsorted(self.state, np.arange(n)), P.cumsum(1)[self.state, self.successor]

        def fixed_point(beta: float, trace: float) -> Floats:
            weighted = np.linalg.solve(np.eye(n) - beta * trace * P.T, (self.phi.T * rho).T).T
            return np.linalg.solve(weighted @ (self.phi - beta * P @ self.phi), weighted @ self.R)

        fixed = {key: fixed_point(*key) for key in itertools.product(axes["beta"], traces)}
        self.target = np.array([fixed[key] for key in zip(self.beta, self.trace)])

    def arrays(self) -> tuple[NDArray[Any], ...]:
        return self.phi, self.R, self.state, self.successor, self.keep, self.other, self.beta, self.gamma, self.lam


@numba.njit(inline="always")
def uniform(counter: np.uint64) -> Any:
    z = counter * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(z >> np.uint64(11)) * 2.0**-53


@numba.njit(inline="always")
def draw(counter: np.uint64, keep: Floats, other: Ints) -> Any:
    u = uniform(counter) * len(keep)
    slot = np.int64(u)
    return slot + (u - slot >= keep[slot]) * (other[slot] - slot)


@numba.njit(parallel=True, fastmath=True)
def numba_runs(
    phi: Floats, R: Floats, state: Ints, successor: Ints, keep: Floats, other: Ints,
    beta: Floats, gamma: Floats, lam: Floats, seeds: int, steps: int,
) -> Floats:
    """The usual way: one compiled loop a run, runs spread over the cores."""
    dim, configs = phi.shape[1], len(beta)
    out = np.empty((seeds, configs, dim))
    for run in numba.prange(seeds * configs):
        seed, c = run // configs, run % configs
        theta, total = np.zeros(dim), np.zeros(dim)
        discount, rate, decay = beta[c], gamma[c], 1 - gamma[c] * lam[c]
        for t in range(steps):
            pair = draw(np.uint64(seed) * np.uint64(steps) + np.uint64(t), keep, other)
            s, s2 = state[pair], successor[pair]
            delta = R[s]
            for i in range(dim):
                delta += theta[i] * (discount * phi[s2, i] - phi[s, i])
            for i in range(dim):
                theta[i] = decay * theta[i] + rate * delta * phi[s, i]
            if t >= steps // 2:
                for i in range(dim):
                    total[i] += theta[i]
        out[seed, c] = total / (steps - steps // 2)
    return out


@numba.njit(parallel=True, fastmath=True)
def numba_lanes(
    phi: Floats, R: Floats, state: Ints, successor: Ints, keep: Floats, other: Ints,
    beta: Floats, gamma: Floats, lam: Floats, seeds: int, steps: int,
) -> Floats:
    """The expert's way: configurations share a sample stream and fill the vector lanes; zeros are skipped."""
    dim, configs = phi.shape[1], len(beta)
    lanes = min(configs, max(LANES, 2048 // dim))
    blocks = -(-configs // lanes)
    out = np.empty((seeds, configs, dim))
    for job in numba.prange(seeds * blocks):
        seed, first = job // blocks, job % blocks * lanes
        width = min(lanes, configs - first)
        discount, rate = beta[first : first + width].copy(), gamma[first : first + width].copy()
        decay = 1 - rate * lam[first : first + width]
        theta, total, delta = np.zeros((dim, width)), np.zeros((dim, width)), np.zeros(width)
        for t in range(steps):
            pair = draw(np.uint64(seed) * np.uint64(steps) + np.uint64(t), keep, other)
            s, s2 = state[pair], successor[pair]
            reward = R[s]
            for c in range(width):
                delta[c] = reward
            for i in range(dim):
                x, x2 = phi[s, i], phi[s2, i]
                if x != 0 or x2 != 0:
                    for c in range(width):
                        delta[c] += theta[i, c] * (discount[c] * x2 - x)
            for c in range(width):
                delta[c] *= rate[c]
            for i in range(dim):
                x = phi[s, i]
                if t >= steps // 2:
                    for c in range(width):
                        value = decay[c] * theta[i, c] + delta[c] * x
                        theta[i, c] = value
                        total[i, c] += value
                else:
                    for c in range(width):
                        theta[i, c] = decay[c] * theta[i, c] + delta[c] * x
        out[seed, first : first + width] = total.T / (steps - steps // 2)
    return out


@numba.njit(parallel=True, fastmath=True)
def numba_learners(
    phi: Floats, R: Floats, first: Ints, onward: Floats, successor: Ints,
    beta: Floats, trace: Floats, eta: Floats, gamma: Floats, sharing: int, corrected: bool, seeds: int, steps: int,
) -> Floats:
    """TD or TDC with traces on one trajectory a seed. Lanes share their samples and their trace vector."""
    dim, configs = phi.shape[1], len(beta)
    width = max([w for w in range(1, max(LANES, 2048 // dim) + 1) if sharing % w == 0])
    blocks = configs // width
    out = np.empty((seeds, configs, dim))
    for job in numba.prange(seeds * blocks):
        seed, low = job // blocks, job % blocks * width
        discount, fade, rate = beta[low], beta[low] * trace[low], gamma[low : low + width].copy()
        second = rate * eta[low : low + width]
        theta, h, total, z = np.zeros((dim, width)), np.zeros((dim, width)), np.zeros((dim, width)), np.zeros(dim)
        delta, guess, along, s = np.zeros(width), np.zeros(width), np.zeros(width), 0
        for t in range(steps):
            u, pair = uniform(np.uint64(seed) * np.uint64(steps) + np.uint64(t)) * (1 - 1e-12), first[s]
            while onward[pair] < u:
                pair += 1
            s2, reward = successor[pair], R[s]
            for c in range(width):
                delta[c], guess[c], along[c] = reward, 0, 0
            for i in range(dim):
                x, slope = phi[s, i], discount * phi[s2, i] - phi[s, i]
                e = z[i] = fade * z[i] + x
                for c in range(width):
                    delta[c] += theta[i, c] * slope
                if corrected:
                    for c in range(width):
                        guess[c] += h[i, c] * x
                        along[c] += h[i, c] * e
            for i in range(dim):
                x, x2, e, counted = phi[s, i], (discount - fade) * phi[s2, i], z[i], 1.0 * (t >= steps // 2)
                if corrected:
                    for c in range(width):
                        value = theta[i, c] + rate[c] * (delta[c] * e - along[c] * x2)
                        theta[i, c] = value
                        total[i, c] += counted * value
                        h[i, c] += second[c] * (delta[c] * e - guess[c] * x)
                else:
                    for c in range(width):
                        value = theta[i, c] + rate[c] * delta[c] * e
                        theta[i, c] = value
                        total[i, c] += counted * value
            s = s2
        out[seed, low : low + width] = total.T / (steps - steps // 2)
    return out


def learners_peer(sweep: Sweep, seeds: int) -> Run:
    chain = sweep.phi, sweep.R, sweep.first, sweep.onward, sweep.successor
    arguments = *chain, sweep.beta, sweep.trace, sweep.eta, sweep.gamma, sweep.sharing, sweep.algorithm == "tdc"
    numba_learners(*arguments, 1, 2)
    return lambda: numba_learners(*arguments, seeds, sweep.steps)


def numba_peer(kernel: Callable[..., Floats]) -> Callable[[Sweep, int], Run]:
    def prepare(sweep: Sweep, seeds: int) -> Run:
        kernel(*sweep.arrays(), 1, 2)
        return lambda: kernel(*sweep.arrays(), seeds, sweep.steps)

    return prepare


def jax_peer(sweep: Sweep, seeds: int) -> Run:
    """scan over time, vmap over seeds, configurations as an array axis, one device a core."""
    import jax
    import jax.numpy as jnp

    jax.config.update("jax_enable_x64", True)
    phi, R, state, successor, keep, other, beta, gamma, lam = map(jnp.asarray, sweep.arrays())
    half = sweep.steps // 2
    chunk = max(c for c in range(1, CHUNK + 1) if half % c == 0)

    def update(theta: Traced, pair: Traced) -> Traced:
        x, x2 = phi[state[pair]], phi[successor[pair]]
        delta = R[state[pair]] + beta * (x2 @ theta) - x @ theta
        return (1 - gamma * lam) * theta + x[:, None] * (gamma * delta)

    def accumulate(carry: Traced, pair: Traced) -> Traced:
        theta = update(carry[0], pair)
        return theta, carry[1] + theta

    def advance(step: Callable[[Traced, Traced], Traced], carry: Traced, key: Traced) -> Traced:
        def block(carry: Traced, key: Traced) -> Traced:
            u = jax.random.uniform(key, (chunk,)) * len(keep)
            slot = u.astype(int)
            pairs = jnp.where(u - slot < keep[slot], slot, other[slot])
            return jax.lax.scan(lambda c, p: (step(c, p), None), carry, pairs)[0], None

        return jax.lax.scan(block, carry, jax.random.split(key, half // chunk))[0]

    def one_seed(seed: Traced) -> Traced:
        burn_in, tail = jax.random.split(jax.random.key(seed))
        zero = jnp.zeros((phi.shape[1], len(beta)))
        return (advance(accumulate, (advance(update, zero, burn_in), zero), tail)[1] / half).T

    ids = jnp.arange(seeds).reshape(CORES, -1)
    compiled = jax.pmap(jax.vmap(one_seed)).lower(ids).compile()
    return lambda: np.asarray(compiled(ids)).reshape(seeds, len(beta), -1)


PEERS: dict[str, Callable[[Sweep, int], Run]] = {
    "numba-runs": numba_peer(numba_runs),
    "numba-lanes": numba_peer(numba_lanes),
    "jax": jax_peer,
    "numba-learners": learners_peer,
}


def store(sweep: Sweep, errors: Floats) -> None:
    configs = list(zip(sweep.beta.tolist(), sweep.gamma.tolist(), sweep.lam.tolist()))
    rows = ((*config, seed, error) for seed, row in enumerate(errors.tolist()) for config, error in zip(configs, row))
    with tempfile.TemporaryDirectory() as folder, sqlite3.connect(Path(folder) / "peer.db") as db:
        db.execute("CREATE TABLE results (beta, gamma, lambda, seed, sq_error)")
        db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?)", rows)


def measure(sweep: Sweep, peer: str) -> dict[str, object]:
    work = sweep.steps * len(sweep.beta) * (sweep.phi.shape[1] + 8)
    seeds = max(CORES, min(sweep.seeds, int(8e9 // work)) // CORES * CORES)
    run = PEERS[peer](sweep, seeds)
    start = time.perf_counter()
    errors = ((run() - sweep.target) ** 2).sum(-1)
    store(sweep, errors)
    seconds = (time.perf_counter() - start) * sweep.seeds / seeds
    return {
        "peer": peer,
        "seconds": round(seconds, 3),
        "updates_per_second": round(sweep.seeds * len(sweep.beta) * sweep.steps / seconds),
        "mse": float(errors.mean()),
    }


if __name__ == "__main__":
    sweep = Sweep(Path(sys.argv[1]))
    for peer in sys.argv[2:] or [name for name in PEERS if (name == "numba-learners") == bool(sweep.algorithm)]:
        print(json.dumps(measure(sweep, peer)), flush=True)
