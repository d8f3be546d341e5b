"""Time tdsweep, as a whole process on a new database, beside the fastest peer on the same spec.

    python compare.py [--peers numba-runs,numba-lanes] [--repeats 3] TDSWEEP SPEC.yaml ...

Prints a row of a Markdown table for each spec. peers.py names the peers; all that apply are tried, unless some are given.
"""
import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
import yaml

PEERS = Path(__file__).with_name("peers.py")


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def product(binary: str, spec: str, *overrides: str) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        db = f"{folder}/bench.db"
        start = time.perf_counter()
        output(binary, "run", spec, *overrides, "--db", db)
        seconds = time.perf_counter() - start
        rows = output(binary, "sql", "--db", db, "--format", "json", "SELECT AVG(sq_error) AS mse FROM results")
        return seconds, json.loads(rows)[0]["mse"]


def peers(spec: str, *names: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in output(sys.executable, PEERS, spec, *names).splitlines()]


def compare(binary: str, spec: Path, names: list[str], repeats: int) -> str:
    """Both times are medians, taken in turns."""
    settings = yaml.safe_load(spec.read_text())
    applicable = [name for name in names if (name == "numba-learners") == ("algorithm" in settings["grid"])]
    best = min(peers(str(spec), *applicable), key=lambda p: p["seconds"])
    timings, rivals = [product(binary, str(spec))], [best["seconds"]]
    for _ in range(repeats - 1):
        rivals.append(peers(str(spec), best["peer"])[0]["seconds"])
        timings.append(product(binary, str(spec)))
    seconds, mse, rival = statistics.median(t for t, _ in timings), timings[0][1], statistics.median(rivals)
    if not 0.6 < mse / best["mse"] < 1.6:
        raise SystemExit(f"{spec.stem}: not the same work: mse {mse:.4g}, the peer's {best['mse']:.4g}")
    dim = np.load(spec.parent / settings["problem"]["file"])["features"].shape[1]
    configs = int(np.prod([len(values) for values in settings["grid"].values() if isinstance(values, list)]))
    rate = 2 * dim * configs * settings["seeds"] * settings["steps"] / seconds / 1e9
    size = f"{configs:,} × {settings['seeds']:,} × {settings['steps']:,}"
    return f"| {spec.stem} | {dim} | {size} | {seconds:.2f} s | {rival:.2f} s ({best['peer']}) | {rival / seconds:.1f} | {rate:.1f} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--peers", type=lambda text: text.split(","), default=[])
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("binary")
    parser.add_argument("specs", type=Path, nargs="+")
    arguments = parser.parse_args()
    print("| Workload | d | Configurations × seeds × steps | tdsweep | Peer | Ratio | 2d × updates a nanosecond |")
    print("|---" * 7 + "|")
    for spec in arguments.specs:
        print(compare(arguments.binary, spec, arguments.peers, arguments.repeats), flush=True)
