"""A race beside the whole grid: 1,000 configurations on up to 640 seeds, with `tolerance: 0.05`.

    python race.py [--repeats 50] [PROBLEM ...]

Each repeat has seeds of its own. The truth is mse_exact. Times are of the whole process, and the whole grid, whose
cost does not depend on its seeds, is run once. It needs tdsweep on the PATH.
"""
import argparse
import json
import sqlite3
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

SEEDS = 640
NEAR = 1.05

PROBLEMS: dict[str, tuple[dict[str, Any], float]] = {
    "garnet": ({"kind": "garnet", "states": 50, "features": {"kind": "gaussian", "dim": 8}}, 0.9),
    "garnet-0.99": ({"kind": "garnet", "states": 200, "seed": 1, "features": {"kind": "gaussian", "dim": 12}}, 0.99),
    "boyan": ({"kind": "boyan"}, 1),
    "walk": ({"kind": "random-walk", "states": 19, "features": {"kind": "fourier", "order": 5}}, 0.95),
    "gridworld": ({"kind": "gridworld", "features": {"kind": "fourier", "order": 2}}, 0.9),
}


def run(folder: Path, database: str, spec: dict[str, Any]) -> float:
    """Runs a spec to its end, and returns the seconds that took."""
    (folder / "spec.json").write_text(json.dumps(spec))
    start = time.perf_counter()
    done = subprocess.run(["tdsweep", "run", "spec.json", "--db", database], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(done.stderr)
    return time.perf_counter() - start


def query(database: Path, sql: str) -> list[Any]:
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(sql).fetchall()


def updates(database: Path) -> int:
    """Configurations that differ only in k share their updates."""
    return int(query(database, "SELECT sum(n) FROM (SELECT max(runs * steps) AS n FROM summary GROUP BY gamma, lambda, decay)")[0][0])


def measure(name: str, repeats: int, steps: float) -> str:
    problem, beta = PROBLEMS[name]
    grid = {
        "beta": beta,
        "gamma": {"from": 1e-3, "to": 1, "count": 25, "scale": "log"},
        "lambda": [0, {"from": 1e-5, "to": 1e-2, "count": 7, "scale": "log"}],
        "k": [0, "t/10", "t/4", "t/2", "t-1"],
    }
    spec = {"problem": problem, "steps": steps, "grid": grid}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        run(folder, "truth.db", spec | {"seeds": 0, "exact": True})
        truth = {row[:3]: row[3] for row in query(folder / "truth.db", "SELECT gamma, lambda, k, mse_exact FROM summary")}
        whole_seconds = run(folder, "whole.db", spec | {"seeds": SEEDS})
        seconds, runs, steps_made, excess = [], [], [], []
        for repeat in range(repeats):
            database = folder / f"{repeat}.db"
            seeds = {"from": repeat * SEEDS, "to": (repeat + 1) * SEEDS - 1}
            seconds.append(run(folder, database.name, spec | {"seeds": seeds, "race": {"tolerance": NEAR - 1}}))
            runs.append(query(database, "SELECT sum(runs) FROM summary")[0][0])
            steps_made.append(updates(database))
            winner = query(database, "SELECT gamma, lambda, k FROM summary WHERE dropped IS NULL ORDER BY mse LIMIT 1")[0]
            excess.append(truth[winner] / min(truth.values()))
            database.unlink()
        mean = statistics.fmean
        cells = [
            name, f"{len(truth) * SEEDS / mean(runs):.1f}", f"{updates(folder / 'whole.db') / mean(steps_made):.1f}",
            f"{whole_seconds:.2f}", f"{mean(seconds):.2f}", f"{whole_seconds / mean(seconds):.1f}",
            f"{sum(x <= NEAR for x in excess)} of {repeats}", f"{max(excess) - 1:.1%}",
        ]
    return "| " + " | ".join(cells) + " |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("problems", nargs="*", default=list(PROBLEMS), metavar="PROBLEM", help=", ".join(PROBLEMS))
    parser.add_argument("--repeats", type=int, default=50)
    parser.add_argument("--steps", type=float, default=3e4)
    arguments = parser.parse_args()
    print("| Problem | Fewer runs | Fewer updates | Whole grid, s | Race, s | Less time | Winner within 5% | Worst winner |")
    print("|---" * 8 + "|")
    for name in arguments.problems:
        print(measure(name, arguments.repeats, arguments.steps), flush=True)


if __name__ == "__main__":
    main()
