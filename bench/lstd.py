"""Time one LSTD run on one core, samples and solution included, beside NumPy's.

    python lstd.py TDSWEEP

tdsweep's time is what further seeds add to the whole process.
"""
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"
import numpy as np  # noqa: E402  (it reads the variable as it loads)
from make_workloads import garnet  # noqa: E402

STEPS, BETA = 100_000, 0.9


def numpy_seconds(moves: np.ndarray, rewards: np.ndarray, phi: np.ndarray, solver: str) -> float:
    """The fastest way that we know in NumPy: count each transition, and multiply by the features once."""
    rng, states = np.random.default_rng(0), len(rewards)
    source, target = np.nonzero(moves)
    rho = np.linalg.solve(np.eye(states) - moves.T + 1, np.ones(states))
    chances = np.maximum(rho[source] * moves[source, target], 0)
    chances /= chances.sum()
    times = []
    for _ in range(5):
        start = time.perf_counter()
        counts = np.bincount(rng.choice(len(chances), STEPS, p=chances), minlength=len(chances))
        visits = np.bincount(source, counts, states)
        onward = np.add.reduceat(counts[:, None] * phi[target], np.searchsorted(source, np.arange(states)))
        getattr(np.linalg, solver)(phi.T @ (visits[:, None] * phi - BETA * onward), phi.T @ (visits * rewards))
        times.append(time.perf_counter() - start)
    return min(times)


def product_seconds(binary: str, folder: Path, seeds: int, grid: str) -> float:
    spec = folder / "lstd.yaml"
    spec.write_text(f"problem: {{file: problem.npz}}\nsteps: {STEPS}\ngrid: {{beta: {BETA}, algorithm: lstd, {grid}}}\n")
    times = []
    for count in (1, 1 + seeds):
        with tempfile.TemporaryDirectory() as fresh:
            start = time.perf_counter()
            command = [binary, "run", str(spec), f"seeds={count}", "--threads", "1", "--db", f"{fresh}/a.db"]
            subprocess.run(command, check=True, capture_output=True)
            times.append(time.perf_counter() - start)
    return (times[1] - times[0]) / seeds


def main(binary: str) -> None:
    print("| d | tdsweep | With a trace | NumPy, `solve` | NumPy, `lstsq` |\n|---|---|---|---|---|")
    for dim, seeds in ((8, 400), (128, 200), (1024, 12)):
        moves, rewards, phi = garnet(np.random.default_rng(dim), 2 * dim, dim)
        with tempfile.TemporaryDirectory() as name:
            np.savez(f"{name}/problem.npz", P=moves, R=rewards, features=phi)
            ours = [product_seconds(binary, Path(name), seeds, grid) for grid in ("trace: 0", "trace: 0.8, sampling: markov")]
        theirs = [numpy_seconds(moves, rewards, phi, solver) for solver in ("solve", "lstsq")]
        print(f"| {dim:,} | " + " | ".join(f"{1000 * s:.3g} ms" for s in ours + theirs) + " |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
