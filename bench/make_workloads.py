"""Write the benchmark workloads (a spec and a problem file each) into a folder.

    python make_workloads.py DIR [VARIANT]

VARIANT 0 gives the sizes in docs/performance.md. Any other number gives other, odd sizes and other data,
to show that a speed-up does not depend on the sizes it was tuned on.
"""
import sys
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Problem = tuple[Floats, Floats, Floats]


def garnet(rng: np.random.Generator, states: int, dim: int) -> Problem:
    P = np.zeros((states, states))
    for s in range(states):
        others = rng.choice(states, min(4, states), replace=False)
        np.add.at(P[s], np.append(others, (s + 1) % states), rng.dirichlet(np.ones(len(others) + 1)))
    features = rng.normal(size=(states, dim))
    return P, rng.random(states), features / np.linalg.norm(features, axis=1).max()


def aggregated(rng: np.random.Generator, states: int, dim: int, active: int) -> Problem:
    """Sparse features: `active` non-zeros a state, and full column rank."""
    P, R, _ = garnet(rng, states, 1)
    features = np.zeros((states, dim))
    for s in range(states):
        features[s, rng.choice(dim, active - 1, replace=False)] = 1
        features[s, s % dim] = 1
    return P, R, features / np.sqrt(active)


def main(folder: Path, variant: int) -> None:
    rng = np.random.default_rng(variant)

    def size(n: int) -> int:
        return n if variant == 0 else max(1, round(n * rng.uniform(0.7, 1.3)))

    def grid(betas: int, gammas: int, lambdas: int) -> dict[str, object]:
        return {
            "beta": np.linspace(0.5, 0.95, betas).round(6).tolist(),
            "gamma": np.geomspace(1e-3, 0.2, gammas).round(9).tolist(),
            "lambda": [0.0] + np.geomspace(1e-4, 1e-2, lambdas - 1).round(9).tolist(),
            "k": ["t/2"],
        }

    def learners(algorithm: str, gammas: int, **axes: list[float]) -> dict[str, object]:
        rates = np.geomspace(1e-3, 0.1, gammas).round(9).tolist()
        return {"algorithm": algorithm, "sampling": "markov", "beta": [0.9], "gamma": rates, "lambda": [0.0], "k": ["t/2"], **axes}

    two_state = np.full((2, 2), 0.5), np.ones(2), np.array([[1.0], [0.5]])
    workloads = {
        "two-state": (two_state, grid(4, size(16), 4), size(64), size(1_000_000)),
        "dense-8": (garnet(rng, size(50), size(8)), grid(4, size(16), 4), size(32), size(500_000)),
        "dense-32": (garnet(rng, size(200), size(32)), grid(4, size(16), 4), size(16), size(250_000)),
        "dense-128": (garnet(rng, size(500), size(128)), grid(2, size(16), 4), size(16), size(125_000)),
        "sparse-512": (aggregated(rng, size(1000), size(512), 8), grid(2, size(16), 4), size(64), size(100_000)),
        "seeds-only": (garnet(rng, size(50), size(8)), grid(1, 1, 1), size(2048), size(250_000)),
        "many-short": (garnet(rng, size(20), size(4)), grid(10, size(25), 4), size(1000), 1000),
        "small-grid": (garnet(rng, size(60), size(13)), grid(1, size(5), 1), size(512), size(250_000)),
        "traces-32": (
            garnet(rng, size(200), size(32)), learners("td", size(32), trace=[0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.95, 1]),
            size(16), size(250_000),
        ),
        "gradient-32": (
            garnet(rng, size(200), size(32)), learners("tdc", size(16), trace=[0, 0.8], eta=[0.25, 0.5, 1, 2]),
            size(16), size(250_000),
        ),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, ((P, R, features), axes, seeds, steps) in workloads.items():
        np.savez(folder / f"{name}.npz", P=P, R=R, features=features)
        steps = round(steps, -3)
        spec = {"name": name, "problem": {"file": f"{name}.npz"}, "steps": steps, "seeds": seeds, "grid": axes}
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(spec, sort_keys=False, default_flow_style=None))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0)
