"""Time tdsweep, as a whole process on a new database, beside the fastest peer on the same spec.

    python compare.py TDSWEEP SPEC.yaml ...
"""
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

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


def compare(binary: str, spec: str, repeats: int = 3) -> str:
    """Say how many times faster tdsweep is. Both times are medians, taken in turns."""
    best = min(peers(spec), key=lambda p: p["seconds"])
    timings, rivals = [], []
    for _ in range(repeats):
        timings.append(product(binary, spec))
        rivals.append(peers(spec, best["peer"])[0]["seconds"])
    seconds, mse = statistics.median(t for t, _ in timings), timings[0][1]
    best["seconds"] = statistics.median(rivals)
    if not 0.6 < mse / best["mse"] < 1.6:
        raise SystemExit(f"{Path(spec).stem}: not the same work: mse {mse:.4g}, the peer's {best['mse']:.4g}")
    ratio = best["seconds"] / seconds
    return f"{Path(spec).stem}: {ratio:.2f}x ({seconds:.2f} s; {best['peer']} {best['seconds']:.2f} s)"


if __name__ == "__main__":
    for spec in sys.argv[2:]:
        print(compare(sys.argv[1], spec), flush=True)
