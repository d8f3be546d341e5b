"""Estimate with llvm-mca how near the inner loops of the NEON kernels come to the FMA limit of some ARM cores.

    python neon.py [LLVM_VERSION]

It needs Go, and a recent LLVM (Debian: llvm-22). The estimates take every load to hit the first-level cache.
LLVM gives all Apple cores an old model, with two FMA units where the M1 has four: read each beside its first row.
"""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

CORES = ["neoverse-n1", "neoverse-n2", "neoverse-v2", "apple-m1"]
KERNELS = ["blocked", "dense", "sparse", "across", "scalar", "denseGradient", "multiply"]
SUFFIX = "".join(f"-{version}" for version in sys.argv[1:])
ITERATIONS = 200


def output(*command: str, text: str = "") -> str:
    return subprocess.run(command, input=text, check=True, stdout=subprocess.PIPE, text=True).stdout


def inner_loops(binary: str, kernel: str) -> list[list[str]]:
    """Return each stretch of code that ends with a branch to its start, and holds no other."""
    symbol = f"tdsweep/pkg/internal/kernel.{kernel}NEON.abi0"
    listing = output("llvm-objdump" + SUFFIX, "--no-show-raw-insn", f"--disassemble-symbols={symbol}", binary)
    loops, stretch = [], {}
    for address, instruction in re.findall(r"^ +([0-9a-f]+):\s+(.*)$", listing, re.MULTILINE):
        stretch[int(address, 16)] = instruction
        if branch := re.match(r"(b|b\.\w+)\s+0x(\w+)", instruction):
            top = int(branch[2], 16)
            if top in stretch:
                loops.append(["top:", *[line for at, line in stretch.items() if at >= top][:-1], f"{branch[1]} top"])
            stretch = {}
    return loops


def fmas(loop: list[str]) -> int:
    return sum(line.startswith("fmla") for line in loop)


def fmas_a_cycle(loop: list[str], core: str) -> float:
    report = output("llvm-mca" + SUFFIX, "-mtriple=aarch64", f"-mcpu={core}", f"-iterations={ITERATIONS}", text="\n".join(loop))
    return 2 * fmas(loop) * ITERATIONS / int(re.findall(r"Total Cycles:\s+(\d+)", report)[0])


def row(name: str, loop: list[str]) -> str:
    rates = [fmas_a_cycle(loop, core) for core in CORES]
    return f"| {name} | {2 * fmas(loop)} | " + " | ".join(f"{2 * fmas(loop) / rate:.1f} ({rate:.1f})" for rate in rates) + " |"


def main(binary: str) -> None:
    os.chdir(Path(__file__).parent.parent)
    os.environ.update(GOOS="linux", GOARCH="arm64")
    output("go", "test", "-c", "-o", binary, "./pkg/internal/kernel")
    print("Cycles for one turn of each kernel's widest loops, and (multiply-adds a cycle).\n")
    print("| Loop | Multiply-adds | " + " | ".join(CORES) + " |\n" + "|---" * (2 + len(CORES)) + "|")
    print(row("nothing but FMAs", [f"fmla v{i}.2d, v30.2d, v31.2d" for i in range(24)]))
    for kernel in KERNELS:
        loops = inner_loops(binary, kernel)
        most = max(map(fmas, loops))
        for stores in (False, True):
            for loop in [loop for loop in loops if fmas(loop) == most and any(line.startswith("st") for line in loop) == stores][:1]:
                print(row(kernel + (", with stores" if stores else ""), loop), flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(f"{folder}/kernel.test")
