"""`make bench`: Gearbook against its peers, as ratios within one run. It needs Linux or macOS."""

import argparse
import compileall
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import catalogs
import growth
import serving
import tables

SIZES = (300, 3_000, 10_000)
BIN = Path(sys.executable).parent
PEER = catalogs.REPO / "build/bench-peer"
"""check-jsonschema as pip installs it alone. Beside Gearbook it would find, and use, our C parser."""
FORMAT_1 = catalogs.REPO / "build/bench-format-1"
"""The last release whose rules were Python, with an environment of its own."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def measure(folder: Path, *command: object, status: int = 0) -> Cost:
    """A whole process, with no output folder or cache from before."""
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


def in_turns(times: int, *runs: tuple, status: int = 0) -> list[Cost]:
    """The median of each. They take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[measure(*run, status=status) for run in runs] for _ in range(times)]
    return [sorted(costs, key=lambda cost: cost.seconds)[times // 2] for costs in zip(*rounds, strict=True)]


def row(what: str, figure: str, goal: str = "", met: bool | None = None) -> None:
    print(
        f"| {what} | {figure} | {goal}{'' if met is None else ', met' if met else ', MISSED'} |", flush=True
    )


def ratio(ours: Cost, other: Cost) -> tuple[float, str]:
    value = ours.seconds / other.seconds
    return value, f"{value:.2f}× ({ours.seconds:.2f} s / {other.seconds:.2f} s)"


def prepare_peers() -> None:
    if not PEER.exists():
        subprocess.run([sys.executable, "-m", "venv", PEER], check=True)
    wanted = f"check-jsonschema=={version('check-jsonschema')}"
    subprocess.run([PEER / "bin/python", "-m", "pip", "install", "--quiet", wanted], check=True)
    if not (FORMAT_1 / ".venv/bin/gearbook").exists():
        FORMAT_1.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "archive", "a58c479"], cwd=catalogs.REPO)
        subprocess.run(["tar", "-x"], input=archive, cwd=FORMAT_1, check=True)
        subprocess.run([sys.executable, "-m", "venv", FORMAT_1 / ".venv"], check=True)
        subprocess.run([FORMAT_1 / ".venv/bin/python", "-m", "pip", "install", "-q", FORMAT_1], check=True)


def bench_check(roots: dict[int, Path], files: dict[int, list[str]], scratch: Path) -> None:
    # A child's peak memory is never less than its parent's, so this comes before any catalog is loaded here.
    largest, ours = measure(roots[10_000], BIN / "gearbook", "check"), {}
    for size, goal in ((300, 3.5), (3_000, 8)):
        root = roots[size]
        arguments = ["--schemafile", catalogs.write_file_schema(root), *files[size]]
        peers = [(root, folder / "check-jsonschema", *arguments) for folder in (PEER / "bin", BIN)]
        ours[size], alone, beside = in_turns(5, (root, BIN / "gearbook", "check"), *peers)
        value, text = ratio(alone, ours[size])
        what = f"check-jsonschema's time over `check`'s, {size:,} entries"
        row(what, text, f"at least {goal}×", value >= goal)
        row("the same, when it has the C parser too", ratio(beside, ours[size])[1])
    value, text = ratio(ours[3_000], ours[300])
    row("`check`, 3,000 over 300 entries", text, "at most 12×", value <= 12)
    row(
        "`check`, peak memory at 10,000 entries",
        f"{largest.megabytes:.0f} MB",
        "150 MB",
        largest.megabytes <= 150,
    )
    misspelt = []
    for size in (300, 3_000):
        catalogs.generate(scratch / f"misspelt-{size}", size, misspelt=True)
        misspelt.append(measure(scratch / f"misspelt-{size}", BIN / "gearbook", "check", status=1))
    value, text = ratio(*reversed(misspelt))
    row("`check`, a misspelt link in every file, 3,000 over 300", text, "at most 12×", value <= 12)


def bench_build(roots: dict[int, Path], scratch: Path) -> None:
    ours = {size: measure(roots[size], BIN / "gearbook", "build") for size in (300, 3_000)}
    catalogs.write_material_site(roots[3_000], scratch / "material")
    value, text = ratio(ours[3_000], measure(scratch / "material", BIN / "mkdocs", "build", "--quiet"))
    row("`build` over MkDocs with Material, 3,000 entries", text, "at most 0.8×", value <= 0.8)
    value, text = ratio(ours[3_000], ours[300])
    row("`build`, 3,000 over 300 entries", text, "at most 12×", value <= 12)
    value, text = ratio(Cost(serving.seconds_to_show_an_edit(roots[3_000], BIN / "gearbook"), 0), ours[3_000])
    row("`serve` showing an edit, over `build`, 3,000 entries", text, "at most 0.1×", value <= 0.1)
    for action, milliseconds in tables.measure(roots[3_000] / "build/site").items():
        row(
            f"{action} a table of 3,000 rows in Chromium",
            f"{milliseconds:.0f} ms",
            "under 100 ms",
            milliseconds < 100,
        )


def bench_formulas(root: Path, scratch: Path) -> None:
    new, old = BIN / "gearbook", FORMAT_1 / ".venv/bin/gearbook"
    catalogs.generate(scratch / "format-1", 3_000, source=FORMAT_1)
    value, text = ratio(*in_turns(15, (root, new, "check"), (scratch / "format-1", old, "check")))
    row("`check` over that of a58c479, 3,000 entries", text, "at most 1.1×", value <= 1.1)
    if shutil.which("taskset"):
        runs = ((root, "taskset", "1", new, "check"), (scratch / "format-1", "taskset", "1", old, "check"))
        row("the same, on one core", ratio(*in_turns(7, *runs))[1])
    ours, before, wide = in_turns(
        5,
        (catalogs.shipped(scratch / "shipped"), new, "build"),
        (catalogs.shipped(scratch / "shipped-before", FORMAT_1), old, "build"),
        (catalogs.widen_grunt(catalogs.shipped(scratch / "wide")), new, "build"),
    )
    value, text = ratio(ours, before)
    row("`build` of the shipped site over that of a58c479", text, "at most 0.6×", value <= 0.6)
    value, text = ratio(wide, ours)
    row("`build` with Grunt on d100 and d20, over without", text, "at most 1.1×", value <= 1.1)


def bench_growth(scratch: Path) -> None:
    """Ten times the input, in each shape that could take more than ten times as long."""
    for what, make, size, command, status in (
        ("`diff`, a chain of variants", growth.chained_variants, 300, ["diff", "HEAD"], 0),
        ("`build`, a chain of packs", growth.chained_packs, 30, ["build"], 0),
        ("`check`, references like no name", growth.unknown_references, 300, ["check"], 1),
    ):
        runs = [
            (make(scratch / f"{make.__name__}-{n}", n), BIN / "gearbook", *command) for n in (10 * size, size)
        ]
        value, text = ratio(*in_turns(3, *runs, status=status))
        row(f"{what}, {10 * size:,} over {size:,}", text, "at most 12×", value <= 12)


def bench_optional_packs(scratch: Path) -> None:
    roots = [growth.optional_packs(scratch / f"optional-{n}", n) for n in (10, 1)]
    value, text = ratio(*in_turns(3, *((root, BIN / "gearbook", "build") for root in roots)))
    row("`build`, 10 optional packs over 1", text, "at most 1.5×", value <= 1.5)
    many, one = (sum(file.stat().st_size for file in root.glob("build/**/*.*")) / 1e6 for root in roots)
    text = f"{many / one:.2f}× ({many:.2f} MB / {one:.2f} MB)"
    row("the size of that site", text, "at most 1.2×", many / one <= 1.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--growth", action="store_true", help="measure only the rows on growth, which need no peer"
    )
    whole = not parser.parse_args().growth
    for package in ("validators", "site"):  # as pip does when it installs a wheel
        compileall.compile_dir(catalogs.REPO / package, quiet=1)
    if whole:
        prepare_peers()
    peers = [f"{name} {version(name)}" for name in ("check-jsonschema", "mkdocs-material") if whole]
    machine = f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}"
    print(", ".join([machine, f"Python {platform.python_version()}", *peers]))
    print("\n| what | figure | goal |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        if whole:
            roots = {size: Path(folder, str(size)) for size in SIZES}
            files = {size: catalogs.generate(root, size) for size, root in roots.items()}
            bench_check(roots, files, Path(folder))
            bench_formulas(roots[3_000], Path(folder))
            bench_build(roots, Path(folder))
        bench_growth(Path(folder))
        bench_optional_packs(Path(folder))


if __name__ == "__main__":
    main()
