"""Timing whole processes, and printing their ratios. It needs Linux or macOS."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BIN = Path(sys.executable).parent
GEARBOOK = BIN / "gearbook"


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float = 0


def measure(folder: Path, *command: object, status: int = 0, keep_output: bool = False) -> Cost:
    """Unless it is to `keep_output`, the command finds no site or cache from before."""
    if not keep_output:
        shutil.rmtree(folder / "build", ignore_errors=True)
    start = time.perf_counter()
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen([*map(str, command)], cwd=folder, stdout=output, stderr=output)
        _, ended, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(ended)
        if process.returncode != status:
            output.seek(0)
            sys.exit(f"{command[0]} exited {process.returncode}:\n{output.read()[-2000:].decode()}")
    return Cost(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def in_turns(times: int, *runs: tuple, **options) -> list[Cost]:
    """The median of each. They take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[measure(*run, **options) for run in runs] for _ in range(times)]
    return [sorted(costs, key=lambda cost: cost.seconds)[times // 2] for costs in zip(*rounds, strict=True)]


def row(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def ratio(what: str, one: Cost, other: Cost) -> None:
    row(what, f"{one.seconds / other.seconds:.2f}× ({one.seconds:.2f} s / {other.seconds:.2f} s)")
