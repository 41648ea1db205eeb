"""`make bench`: Gearbook against its peers and against itself, as ratios within one run."""

import argparse
import compileall
import os
import platform
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

import catalogs
import growth
import serving
import tables
from timing import BIN, GEARBOOK, Cost, in_turns, measure, ratio, row

PEER = catalogs.REPO / "build/bench-peer"
"""check-jsonschema as pip installs it alone."""


def install(environment: Path, *requirements: object) -> None:
    if not environment.exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    subprocess.run([environment / "bin/python", "-m", "pip", "install", "-q", *requirements], check=True)


def memory(scratch: Path) -> None:
    """A child's peak is never less than its parent's, so this comes before any catalog is loaded here."""
    catalogs.generate(scratch, 10_000)
    row("`check`, peak memory at 10,000 entries", f"{measure(scratch, GEARBOOK, 'check').megabytes:.0f} MB")


def peers(scratch: Path) -> None:
    install(PEER, f"check-jsonschema=={version('check-jsonschema')}")
    for size in (300, 3_000):
        root = scratch / str(size)
        files = catalogs.generate(root, size)
        peer = root, PEER / "bin/check-jsonschema", "--schemafile", catalogs.write_file_schema(root), *files
        ratio(
            f"`check` over check-jsonschema, {size:,} entries", *in_turns(5, (root, GEARBOOK, "check"), peer)
        )
    catalogs.write_material_site(root, scratch / "material")
    material, build = (
        measure(scratch / "material", BIN / "mkdocs", "build", "-q"),
        measure(root, GEARBOOK, "build"),
    )
    ratio("`build` over MkDocs with Material, 3,000 entries", build, material)
    edit = Cost(serving.seconds_to_show_an_edit(root, GEARBOOK))
    ratio("`serve` showing an edit, over `build`, 3,000 entries", edit, build)
    for action, milliseconds in tables.measure(root / "build/site").items():
        row(f"{action} a table of 3,000 rows in Chromium", f"{milliseconds:.0f} ms")


def one_game(scratch: Path) -> None:
    """In the largest of the shipped games."""
    root = catalogs.shipped(scratch)
    commands = {
        "`ask`": ("ask", "twtw/wounds", "damage=14", "size=6", "kind=impact"),
        "`show`": ("show", "twtw/firearms/henry-rifle"),
        "`check` of one file": ("check", "catalog/twtw/firearms/henry-rifle.yaml"),
    }
    whole, *parts = in_turns(9, *((root, GEARBOOK, *each) for each in (["check"], *commands.values())))
    for what, part in zip(commands, parts, strict=True):
        ratio(f"{what} over a whole `check`, shipped catalog", part, whole)


def packs(scratch: Path) -> None:
    roots = [growth.optional_packs(scratch / str(size), size) for size in (30, 3)]
    ratio("`check`, 30 optional packs over 3", *in_turns(5, *((root, GEARBOOK, "check") for root in roots)))
    ratio("`build` of the same", *in_turns(1, *((root, GEARBOOK, "build") for root in roots)))
    many, few = (sum(file.stat().st_size for file in root.glob("build/site/**/*.*")) / 1e6 for root in roots)
    row("the size of that site", f"{many / few:.2f}× ({many:.1f} MB / {few:.1f} MB)")


def pictures(scratch: Path) -> None:
    roots = [catalogs.with_pictures(catalogs.shipped(scratch / str(count)), count) for count in (100, 0)]
    runs = [(root, GEARBOOK, "build") for root in roots]
    in_turns(1, *runs)
    what = "a second `build` with 100 pictures, over one with none"
    ratio(what, *in_turns(3, *runs, keep_output=True))


def changing(scratch: Path) -> None:
    """`set` and the `rename` of a field write every file that has a range."""
    root, kind = catalogs.weapons(scratch, 3_000), "metaforce/weapons"
    commands = {
        "`list`": ("list", kind, "--sort", "-range"),
        "`list` as CSV": ("list", kind, "--sort", "-range", "--format", "csv"),
        "`list` as JSON": ("list", kind, "--sort", "-range", "--format", "json"),
        "`set`": ("set", kind, "range = range + 5"),
    }
    check, *others = in_turns(3, *((root, GEARBOOK, *each) for each in (["check"], *commands.values())))
    for what, cost in zip(commands, others, strict=True):
        ratio(f"{what} over `check`, 3,000 entries", cost, check)
    for what, subject in (("a field", f"{kind}:range"), ("a kind", kind)):
        ratio(
            f"`rename` of {what} over that `check`",
            measure(root, GEARBOOK, "rename", subject, "other"),
            check,
        )


def tenfold(scratch: Path) -> None:
    """Ten times the input, in each shape that could take more than ten times as long."""
    trial, shelves = ["import", "--dry-run"], ["new/gear", "--sections", "shelf"]
    for what, make, size, command, status in (
        ("`check`, entries", catalogs.weapons, 300, ["check"], 0),
        ("`check`, a misspelt link in every file", catalogs.misspelt_weapons, 300, ["check"], 1),
        ("`check`, references like no name", growth.unknown_references, 300, ["check"], 1),
        ("`diff`, a chain of variants", growth.chained_variants, 300, ["diff", "HEAD"], 0),
        ("`build`, a chain of packs", growth.chained_packs, 30, ["build"], 0),
        ("`import`, Markdown rows", growth.markdown_price_list, 1_000, [*trial, "list.md", *shelves], 0),
        ("`import`, JSON records", growth.json_records, 1_000, [*trial, "list.json", "new/gear"], 0),
        ("`import`, YAML records", growth.yaml_records, 1_000, [*trial, "list.yaml", "new/gear"], 0),
    ):
        runs = [(make(scratch / f"{make.__name__}-{n}", n), GEARBOOK, *command) for n in (10 * size, size)]
        ratio(f"{what}, {10 * size:,} over {size:,}", *in_turns(3, *runs, status=status))


def against(scratch: Path, revision: str, with_tests: bool) -> None:
    """The other revision has an environment of its own, and runs on its own catalog."""
    other = catalogs.REPO / f"build/bench-{revision}"
    other.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", revision], cwd=catalogs.REPO)
    subprocess.run(["tar", "-x"], input=archive, cwd=other, check=True)
    subprocess.run(["make", "-s", "browser", "site/node_modules/.installed"], cwd=other, check=True)
    compileall.compile_dir(other / "validators", quiet=1)
    sides = {catalogs.REPO: GEARBOOK, other: other / ".venv/bin/gearbook"}
    shipped, large = [], []
    for n, (source, program) in enumerate(sides.items()):
        shipped.append((catalogs.shipped(scratch / f"shipped-{n}", source), program, "check"))
        catalogs.generate(scratch / f"large-{n}", 3_000, source=source)
        large.append((scratch / f"large-{n}", program, "check"))
    ratio(f"`check` over that of {revision}, shipped catalog", *in_turns(9, *shipped))
    ratio(f"`check` over that of {revision}, 3,000 entries", *in_turns(9, *large))
    if with_tests:
        runs = ((source, "make", "test") for source in sides)
        ratio(f"`make test` over that of {revision}", *in_turns(1, *runs, keep_output=True))


PARTS = {
    part.__name__.replace("_", "-"): part
    for part in (memory, peers, one_game, packs, pictures, changing, tenfold)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="measure only this part")
    parser.add_argument("--against", metavar="REV", help="compare `check` with that of a revision instead")
    parser.add_argument("--tests", action="store_true", help="with --against, compare `make test` too")
    options = parser.parse_args()
    for package in ("validators", "site/gearbook_site"):  # as pip does when it installs a wheel
        compileall.compile_dir(catalogs.REPO / package, quiet=1)
    machine = f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}"
    print(f"{machine}, Python {platform.python_version()}")
    print("\n| what | figure |\n|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        if options.against:
            against(Path(folder), options.against, options.tests)
        else:
            for name in options.only or PARTS:
                PARTS[name](Path(folder, name))


if __name__ == "__main__":
    main()
