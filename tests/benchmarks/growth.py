"""Catalogs in the shapes that tempt a command to do more than its share of work for each part."""

import json
import random
import shutil
import string
import subprocess
from pathlib import Path

from gearbook.tools.init.new_project import STARTER

GEAR = "catalog/example/gear"


def _example(root: Path, files: dict[str, str]) -> Path:
    """The small game that `init` writes, with these files."""
    for folder in ("catalog", "schemas"):
        shutil.copytree(STARTER / folder, root / folder, ignore=shutil.ignore_patterns("example-gritty"))
    for file, text in files.items():
        (root / file).parent.mkdir(parents=True, exist_ok=True)
        (root / file).write_text(text, encoding="utf-8")
    return root


def chained_variants(root: Path, size: int) -> Path:
    """Each variant is based on the one before, and the first has been edited since the commit."""
    files = {f"{GEAR}/rod-{n}.yaml": f"name: Rod {n}\nbased_on: rod-{n - 1}\n" for n in range(1, size + 1)}
    _example(root, files | {f"{GEAR}/rod-0.yaml": "name: Rod\nweight: 1\n"})
    git = ["git", "-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "--all"], ["commit", "--message=Start"]):
        subprocess.run([*git, *arguments], cwd=root, check=True, capture_output=True)
    (root / GEAR / "rod-0.yaml").write_text("name: Rod\nweight: 2\n", encoding="utf-8")
    return root


def chained_packs(root: Path, size: int) -> Path:
    """Each pack extends the one before, adds three entries, and amends one of the game's."""
    files, base = {}, "example"
    for n in range(size):
        pack = f"catalog/pack-{n}"
        files[f"{pack}/game.yaml"] = f"format: 1\nname: Pack {n}\nlicense: unknown\nextends: {base}\n"
        files[f"{pack}/gear/rope.yaml"] = f"amends: example/gear/rope\nweight: {n + 1}\n"
        for thing in ("axe", "bow", "club"):
            files[f"{pack}/gear/{thing}-{n}.yaml"] = f"name: {thing} {n}\nweight: 3\ntraits: [heavy]\n"
        base = f"pack-{n}"
    return _example(root, files)


def optional_packs(root: Path, size: int) -> Path:
    """Each pack is optional, and changes 20 of 600 entries, any of which can take any of 30 modifiers."""
    files = {f"{GEAR}/rod-{n}.yaml": f"name: Rod {n}\nweight: {n + 1}\ntraits: [heavy]\n" for n in range(600)}
    for n in range(30):
        files[f"catalog/example/modifiers/grade-{n}.yaml"] = (
            f"name: Grade {n}\nfor: gear\nwhen: weight > {n}\nsets: {{weight: weight + {n}}}\n"
        )
    for n in range(size):
        pack = f"catalog/pack-{n}"
        files[f"{pack}/game.yaml"] = (
            f"format: 1\nname: Pack {n}\nlicense: unknown\nextends: example\noptional: true\n"
        )
        for rod in range(20 * n, 20 * n + 20):
            files[f"{pack}/gear/rod-{rod}.yaml"] = f"amends: example/gear/rod-{rod}\nweight: {1000 + rod}\n"
    return _example(root, files)


def unknown_references(root: Path, size: int) -> Path:
    """Each entry holds something, and links to something, whose name is like no entry's."""
    chance, files = random.Random(size), {}
    for n in range(size):
        held, linked = ("".join(chance.choices(string.ascii_lowercase, k=12)) for _ in range(2))
        files[f"{GEAR}/kit-{n}.yaml"] = f"name: Kit {n}\ncontents: [{held}]\ntext: See [[gear/{linked}]].\n"
    return _example(root, files)


def markdown_price_list(root: Path, size: int) -> Path:
    """A table for each ten rows, each under its own heading, with marks in its cells."""
    lines = []
    for n in range(size):
        if n % 10 == 0:
            lines += ["", f"## Shelf {n // 10}", "", "| Name | Price | Traits |", "|---|--:|---|"]
        lines.append(f"| **Rod {n}** | {n + 1} gp | [Heavy](traits.md), _Long_ |")
    return _example(root, {"list.md": "\n".join(lines)})


def _records(size: int) -> list[dict]:
    nested = {"range": {"near": 5, "far": 20}, "traits": [{"name": "Heavy", "url": "/heavy"}]}
    return [{"name": f"Rod {n}", "price": {"quantity": n + 1, "unit": "gp"}, **nested} for n in range(size)]


def json_records(root: Path, size: int) -> Path:
    """Under a key, each with an amount, a nested record and a list of references."""
    return _example(root, {"list.json": json.dumps({"results": _records(size)}, indent=2)})


def yaml_records(root: Path, size: int) -> Path:
    return _example(root, {"list.yaml": "".join(f"- {json.dumps(each)}\n" for each in _records(size))})
