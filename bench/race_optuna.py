"""The time to come within 5% of the best setting of gamma, lambda, k and decay: a race beside Optuna.

    python race_optuna.py [--repeats 50] [--steps 50000] [--log-k] [PROBLEM ...]

Optuna's TPE sampler and successive-halving pruner drive a compiled Numba loop on every core, with the same seeds for
every trial. Its start-up and compilation are left out. tdsweep is timed as whole processes: it runs 16 sampled points
on up to 20 seeds, and then the same race again and again with twice the sample and the seeds, and the times add up.
Each search is stopped as soon as its best is within 5%, which no user could know. Both have the same ranges and
scales: tdsweep samples gamma and lambda, and takes 17 values of k, which share their updates, and two of decay.
With --log-k so much of the space is within 5% that Optuna's first random trials find it.

The truth is the exact expected error. mse_exact does not cover a decaying step, so `expected_error` follows the
second moments here, and is checked against mse_exact where that exists. It needs tdsweep on the PATH.
"""
import argparse
import math
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numba
import numpy as np
import optuna
from peers import Floats, Ints, alias_table, draw
from race import NEAR, query, run, updates
from scipy.optimize import minimize

RUNGS = [5, 10, 20, 40]  # the seeds at which Optuna may prune, and the most
GAMMA, LAMBDA, OFFSET = (1e-4, 1.0), (1e-7, 1e-1), 1000
MOST_TRIALS = 200


def garnet(random: np.random.Generator, states: int) -> Floats:
    P = np.zeros((states, states))
    for s, row in enumerate(P):
        row[np.append(random.choice(states, 3, replace=False), (s + 1) % states)] = random.uniform(0.1, 1, 4)
    return P / P.sum(1, keepdims=True)


def ring(states: int) -> Floats:
    return 0.6 * np.roll(np.eye(states), 1, 1) + 0.4 * np.roll(np.eye(states), -1, 1)


def make(name: str) -> tuple[Floats, Floats, float]:
    """The transition matrix, the features and the discount."""
    random = np.random.default_rng(PROBLEMS.index(name))
    match name:
        case "garnet":
            return garnet(random, 50), random.normal(size=(50, 4)) / 2, 0.9
        case "garnet-0.99":
            return garnet(random, 100), random.normal(size=(100, 6)) / 2, 0.99
        case "ring-cosines":
            return ring(20), np.cos(np.outer(np.arange(20) / 19, np.arange(4)) * np.pi) / 2, 0.9
        case "ring-groups":
            return ring(20), np.repeat(np.eye(5), 4, 0), 0.95
    return garnet(random, 30), random.uniform(size=(30, 4)), 0.8


PROBLEMS = ["garnet", "garnet-0.99", "ring-cosines", "ring-groups", "positive"]


def schedule(decay: float, steps: int) -> Floats:
    return (OFFSET / (OFFSET + np.arange(steps))) ** decay


@numba.njit(parallel=True, fastmath=True)
def sampled_errors(
    phi: Floats, R: Floats, state: Ints, successor: Ints, keep: Floats, other: Ints, target: Floats,
    beta: float, rates: Floats, lam: float, k: int, first_seed: int, seeds: int,
) -> Floats:
    dim, steps = phi.shape[1], len(rates)
    errors = np.empty(seeds)
    for n in numba.prange(seeds):
        theta, total = np.zeros(dim), np.zeros(dim)
        for t in range(steps):
            pair = draw(np.uint64(first_seed + n) * np.uint64(steps) + np.uint64(t), keep, other)
            s, s2 = state[pair], successor[pair]
            delta = R[s]
            for i in range(dim):
                delta += theta[i] * (beta * phi[s2, i] - phi[s, i])
            for i in range(dim):
                theta[i] += rates[t] * (delta * phi[s, i] - lam * theta[i])
            if t >= k:
                for i in range(dim):
                    total[i] += theta[i]
        errors[n] = np.sum((total / (steps - k) - target) ** 2)
    return errors


@numba.njit(fastmath=True)
def tail_moment(linear: Floats, quadratic: Floats, mean: Floats, start: Floats, spread: Ints, rates: Floats, k: int) -> float:
    """E|sum of z_i, i > k|^2, where x = (z, 1) becomes (I - rate G)x. X is E[xx'], packed, and Y is E[x (sum of z)']."""
    n, packed = len(mean), len(start)
    X, change, Y, drift, total = start.copy(), np.empty(packed), np.zeros((n, n - 1)), np.empty((n, n - 1)), 0.0
    for t, rate in enumerate(rates):
        for a in range(packed):
            sum_ = 0.0
            for b in range(packed):
                sum_ += (rate * quadratic[a, b] - linear[a, b]) * X[b]
            change[a] = rate * sum_
        for a in range(packed):
            X[a] += change[a]
        if t < k:
            continue
        for i in range(n):
            for j in range(n - 1):
                sum_ = 0.0
                for m in range(n):
                    sum_ += mean[i, m] * Y[m, j]
                drift[i, j] = rate * sum_
        for j in range(n - 1):
            total += 2 * (Y[j, j] - drift[j, j]) + X[spread[j, j]]
            for i in range(n):
                Y[i, j] += X[spread[i, j]] - drift[i, j]
    return total


class Problem:
    def __init__(self, name: str, steps: int) -> None:
        self.steps = steps
        self.P, self.phi, self.beta = make(name)
        n = len(self.P)
        self.R = np.random.default_rng(0).normal(size=n)
        rho = np.linalg.lstsq(np.vstack([self.P.T - np.eye(n), np.ones(n)]), np.eye(n + 1)[n], rcond=None)[0]
        self.state, self.successor = np.nonzero(self.P)
        self.weights = rho[self.state] * self.P[self.state, self.successor]
        self.keep, self.other = alias_table(self.weights)
        self.A = np.einsum("ti,tj->tij", self.phi[self.state], self.phi[self.state] - self.beta * self.phi[self.successor])
        self.b = self.R[self.state, None] * self.phi[self.state]
        self.target = np.linalg.solve(np.tensordot(self.weights, self.A, 1), self.weights @ self.b)

    def expected_error(self, gamma: float, lam: float, k: int, decay: float) -> float:
        d = len(self.target)
        G = np.zeros((len(self.A), d + 1, d + 1))
        G[:, :d, :d] = self.A + lam * np.eye(d)
        G[:, :d, d] = G[:, :d, :d] @ self.target - self.b
        mean, (rows, columns) = np.tensordot(self.weights, G, 1), np.triu_indices(d + 1)
        spread = np.zeros((d + 1, d + 1), np.int64)
        spread[rows, columns] = spread[columns, rows] = np.arange(len(rows))
        basis = (spread == np.arange(len(rows))[:, None, None]).astype(float)
        linear = (mean @ basis + basis @ mean.T)[:, rows, columns].T.copy()
        quadratic = np.tensordot(basis, np.einsum("t,tia,tjb->abij", self.weights, G, G, optimize=True))[:, rows, columns].T.copy()
        x = np.append(-self.target, 1)
        rates = gamma * schedule(decay, self.steps)
        error = tail_moment(linear, quadratic, mean, x[rows] * x[columns], spread, rates, k) / (self.steps - k) ** 2
        return error if 0 < error < 1e100 else math.inf

    def least_error(self) -> float:
        def at(x: Floats) -> float:
            return math.log(self.expected_error(10 ** x[0], 10 ** x[1], int(10 ** x[2]) - 1, x[3]))

        box = [np.log10(GAMMA), np.log10(LAMBDA), (0, math.log10(self.steps)), (0, 1)]
        starts = [(-1.5, -6, 3, 0.05), (-0.5, -6, 3, 0.5), (-1, -3.5, 2, 0.2)]
        return math.exp(min(minimize(at, x, method="Nelder-Mead", bounds=box, options={"maxfev": 100}).fun for x in starts))

    def spec(self, folder: Path, grid: dict[str, Any]) -> dict[str, Any]:
        np.savez(folder / "problem.npz", P=self.P, R=self.R, features=self.phi)
        return {"problem": {"file": "problem.npz"}, "steps": self.steps, "grid": {"beta": self.beta, "offset": OFFSET} | grid}


@dataclass
class Cost:
    seconds: float = 0
    cpu_seconds: float = 0
    updates: int = 0
    arrived: bool = False

    def add(self, work: Callable[[], object]) -> None:
        start, cpu = time.perf_counter(), sum(os.times()[:4])
        work()
        self.seconds, self.cpu_seconds = self.seconds + time.perf_counter() - start, self.cpu_seconds + sum(os.times()[:4]) - cpu


def by_optuna(p: Problem, repeat: int, goal: float, log_k: bool) -> Cost:
    cost, incumbent = Cost(), -1

    def objective(trial: optuna.Trial) -> float:
        gamma, lam = trial.suggest_float("gamma", *GAMMA, log=True), trial.suggest_float("lam", *LAMBDA, log=True)
        k, decay = trial.suggest_int("first", 1, p.steps, log=log_k) - 1, trial.suggest_float("decay", 0, 1)
        rates, errors = gamma * schedule(decay, p.steps), np.empty(0)
        for seeds in RUNGS:
            more = sampled_errors(p.phi, p.R, p.state, p.successor, p.keep, p.other, p.target,
                                  p.beta, rates, lam, k, 1000 * repeat + len(errors), seeds - len(errors))
            errors, cost.updates = np.append(errors, more), cost.updates + len(more) * p.steps
            score = math.log(np.nan_to_num(errors.mean(), nan=1e300))
            trial.report(score, seeds)
            if seeds < RUNGS[-1] and trial.should_prune():
                raise optuna.TrialPruned
        return score

    pruner = optuna.pruners.SuccessiveHalvingPruner(min_resource=RUNGS[0], reduction_factor=2)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=repeat), pruner=pruner)
    for _ in range(MOST_TRIALS):
        cost.add(lambda: study.optimize(objective, n_trials=1))
        if (best := study.best_trial).number != incumbent:
            incumbent = best.number
            if p.expected_error(best.params["gamma"], best.params["lam"], best.params["first"] - 1, best.params["decay"]) <= goal:
                cost.arrived = True
                break
    return cost


def by_race(p: Problem, repeat: int, goal: float, log_k: bool) -> Cost:
    cost = Cost()
    with tempfile.TemporaryDirectory() as temporary:
        folder, database = Path(temporary), Path(temporary) / "race.db"
        for effort in (1, 2, 4, 8, 16):
            spec = p.spec(folder, {
                "gamma": {"from": GAMMA[0], "to": GAMMA[1], "scale": "log"},
                "lambda": {"from": LAMBDA[0], "to": LAMBDA[1], "scale": "log"},
                "sample": 16 * effort,
                "decay": [0, 0.5],
                "k": [0, {"from": 1, "to": "t-1", "count": 16, "scale": "log"}] if log_k else {"from": 0, "to": "t-1", "count": 17},
            })
            spec |= {"seeds": {"from": 1000 * repeat, "to": 1000 * repeat + 20 * effort - 1}, "race": {"tolerance": NEAR - 1}}
            cost.add(partial(run, folder, database.name, spec))
            cost.updates = updates(database)
            winner = query(database, "SELECT gamma, lambda, k, decay FROM summary WHERE dropped IS NULL ORDER BY mse LIMIT 1")[0]
            if p.expected_error(*winner) <= goal:
                cost.arrived = True
                break
    return cost


def check_truth(p: Problem) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        run(folder, "exact.db", p.spec(folder, {"gamma": 0.1, "lambda": [0, 1e-3], "k": [0, "t/2"]}) | {"seeds": 0, "exact": True})
        for gamma, lam, k, exact in query(folder / "exact.db", "SELECT gamma, lambda, k, mse_exact FROM summary"):
            if not math.isclose(own := p.expected_error(gamma, lam, k, 0), exact, rel_tol=1e-6):
                raise SystemExit(f"the expected error is {own} here, and mse_exact is {exact}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("problems", nargs="*", default=PROBLEMS, metavar="PROBLEM", help=", ".join(PROBLEMS))
    parser.add_argument("--repeats", type=int, default=50)
    parser.add_argument("--steps", type=int, default=50_000)
    parser.add_argument("--log-k", action="store_true", help="search k on a log scale")
    arguments = parser.parse_args()
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    print("| Problem | Search | Arrived | Median s | Median CPU s | Median updates | Sooner |\n" + "|---" * 7 + "|")
    for name in arguments.problems:
        p = Problem(name, arguments.steps)
        check_truth(p)
        goal = NEAR * p.least_error()
        by_optuna(p, 0, math.inf, False)  # compiles
        medians = []
        for label, search in {"Optuna": by_optuna, "tdsweep": by_race}.items():
            costs = [search(p, repeat, goal, arguments.log_k) for repeat in range(arguments.repeats)]
            seconds, cpu, made = (statistics.median(getattr(c, field) for c in costs) for field in ("seconds", "cpu_seconds", "updates"))
            medians.append(seconds)
            arrived = f"{sum(c.arrived for c in costs)} of {len(costs)}"
            print(f"| {name} | {label} | {arrived} | {seconds:.2f} | {cpu:.2f} | {made:.2g} | {medians[0] / seconds:.1f} |", flush=True)


if __name__ == "__main__":
    main()
