"""Time each feature beside plain TD, as whole processes on the dense-32 workload.

    python features.py TDSWEEP DIR/dense-32.yaml
"""
import json
import statistics
import sys
import tempfile
from pathlib import Path

from compare import product

AXES = {
    "markov": ["sampling=markov"],
    "markov, skip 10": ["sampling=markov", "skip=10"],
    "markov, skip 100": ["sampling=markov", "skip=100"],
    "decay 0.7": ["decay=0.7", "offset=1000"],
    "radius 100": ["radius=100"],
    "radius auto": ["radius=auto"],
    "radius 0.1": ["radius=0.1"],
    "store_theta": ["store_theta=true"],
}


def seconds(binary: str, spec: str) -> float:
    return statistics.median(product(binary, spec)[0] for _ in range(3))


def relative(binary: str, spec: str, overrides: list[str], plain: list[str]) -> float:
    """Return the median ratio of two times taken in turns, since a shared machine's speed drifts."""
    return statistics.median(product(binary, spec, *overrides)[0] / product(binary, spec, *plain)[0] for _ in range(5))


def windows(binary: str, spec: str, steps: int) -> float:
    """Return how many times as long 10 values of k and 20 of t take as one of each."""
    many = f"steps={{from: {steps // 20}, to: {steps}, count: 20}}", "k=" + ",".join(f"{i}*t/10" for i in range(10))
    return relative(binary, spec, ["seeds=2", *many], ["seeds=2", f"steps={steps}"])


def ragged(binary: str, dim: int, configs: int) -> float:
    """Return millions of updates a second."""
    seeds, steps = 64, int(2e10 / 64 / (dim + 8) / (configs + 8))
    spec = {
        "problem": {"kind": "garnet", "states": 100, "features": {"kind": "gaussian", "dim": dim}},
        "seeds": seeds,
        "steps": steps,
        "grid": {"beta": 0.9, "gamma": [0.001 * (i + 1) for i in range(configs)]},
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "ragged.yaml")
        path.write_text(json.dumps(spec))
        return configs * seeds * steps / seconds(binary, str(path)) / 1e6


def main(binary: str, spec: str) -> None:
    for name, overrides in AXES.items():
        print(f"{name}: {relative(binary, spec, overrides, []):.2f} times as long", flush=True)
    for steps in (4_000_000, 16_000_000):
        print(f"10 k by 20 t, to t = {steps}: {windows(binary, spec, steps):.2f} times as long as one of each", flush=True)
    print(f"one seed: {relative(binary, spec, ['seeds=1', 'steps=4e6'], []):.2f} times as long, for as many updates", flush=True)
    for dim in (3, 13, 47):
        rates = ", ".join(f"{configs}: {ragged(binary, dim, configs):.0f}" for configs in (1, 3, 5, 17, 64))
        print(f"d = {dim}, million updates a second by configurations: {rates}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
