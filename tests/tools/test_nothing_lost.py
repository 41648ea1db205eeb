"""Whatever a command was not asked to change is still there afterwards, byte for byte."""

import re
import tempfile
from codecs import BOM_UTF8
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gearbook.cli.main import cli
from gearbook.core.reading import entry_files, text_files
from gearbook.tools.files.field_edits import edited
from gearbook.tools.files.text_edits import resaved
from gearbook.tools.import_.row_shapes import schema_with
from repository import commit
from samples import TEXT, closed, list_of
from scratch import Project

NUMBER = {"type": "number"}
GEAR = closed(weight=NUMBER, bulk=NUMBER, tags=list_of(TEXT), holds=list_of(TEXT | {"x-ref": "gear"}))
SCHEMA = schema_with(GEAR["properties"])
CLUB = "catalog/trial/gear/club.yaml"
# Each field as people type it. `~` is where a comment may follow.
TYPED = {
    "name": ["name: Club~", "name:   'Club'~"],
    "weight": ["weight: 2~", "weight: +2.0~", 'weight: "2"~', "Weight: 2~", "weight:\n  2~"],
    "bulk": ["", "bulk: 1~"],
    "tags": [
        "tags: [oak, 'a # b',  worn]~",
        "tags:~\n  - oak~\n  # between\n\n  - 'a # b'~\n  - worn~",
        "tags:\n- oak~\n-   worn~",
        "tags: [~\n  oak,~\n  worn~\n]~",
    ],
    "holds": ["", "holds: [rope]~", "holds:\n  - rope~"],
    "text": [
        "",
        "text: |~\n  Long. # Not a comment.\n\n  More, with &amp; and *stars*.",
        "text: >-\n  Folded",
    ],
    "source": ["", "source: &page Page nine~\nsummary: *page~"],
}
CELLS = {
    "weight": ["5", ""],
    "tags": ["oak", "worn, oak", "new, oak, worn, more", "new", ""],
    "text": ["Short.", "Two\nlines", ""],
    "source": ["Errata", ""],
}
SOME_CELLS = st.fixed_dictionaries({}, optional={k: st.sampled_from(v) for k, v in CELLS.items()}).filter(
    bool
)
READ_ONLY = {"ask", "check", "diff", "explain", "hook", "list", "serve", "show"}
WRITING = {
    "apply": ["apply", "proposal.yaml"],
    "build": ["build", "--out", "build/site"],
    "check": ["check", "--fix"],
    "editor": ["editor"],
    "export": ["export", "trial/gear", "--format", "csv", "--output", "gear.csv"],
    "import": ["import", "sheet.csv", "trial/gear", "--force"],
    "init": ["init", ".", "--from", "https://code.example/gearbook"],
    "migrate": ["migrate"],
    "new": ["new", "trial/gear", "Mace"],
    "release": ["release", "trial", "2", "--since", "HEAD"],
    "rename": ["rename", "trial/gear/rope", "cord"],
    "set": ["set", "trial/gear", "weight = weight + 3"],
    "update": ["update"],
}


@st.composite
def files(draw):
    """A file's fields by name, and what stands before them, each as its bytes."""
    parts, count = {"": draw(st.sampled_from(["", "\ufeff", "# Top.\n\n", "---\n"]))}, iter(range(99))
    for key in draw(st.permutations([*TYPED])):
        if typed := draw(st.sampled_from(TYPED[key])):
            typed = re.sub("~", lambda _: f"  # note {next(count)}." if draw(st.booleans()) else "", typed)
            parts[key] = typed + draw(st.sampled_from(["\n", "\n\n", f"\n# note {next(count)}.\n"]))
    ends = st.sampled_from(draw(st.sampled_from([["\n"], ["\r\n"], ["\n", "\r\n"]])))
    return {key: re.sub("\n", lambda _: draw(ends), text).encode() for key, text in parts.items()}


def meant(cells):
    parsers = {"weight": int, "tags": lambda cell: cell.split(", ")}
    return {key: parsers.get(key, str)(cell) if cell else None for key, cell in cells.items()}


def read(data):
    document, problems = entry_files.read(text_files.decode(data, CLUB), "trial/gear/club", SCHEMA)
    assert [problem for problem in problems if problem.severity == "error"] == []
    return document


def run(name, parts, cells):
    """The club's file after a command. Any other file that was there must be as it was."""
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        project.game(more="# Ours.\n", gear=GEAR)
        project.write(CLUB, b"".join(parts.values()))
        if name == "release":
            commit(project.root)
        project.write("catalog/trial/gear/rope.yaml", b"# Hemp.\r\nname:  Rope\r\n")
        project.write("README.md", "Ours.\n")
        if name == "update":
            Project(project.root / "theirs").game("sea")
            project.write("copied.json", {"game": "sea", "folder": "theirs", "files": {}})
        row = ",".join(f'"{cell}"' for cell in cells.values())
        project.write("sheet.csv", f"Name,{','.join(cells)}\nClub,{row}\n")
        held = read(b"".join(parts.values())).fields
        sets = {key: value for key, value in meant(cells).items() if value}
        was = {key: held[key] for key in cells if key in held}
        proposal = {"propose": "trial/gear/club", "sets": sets, "clears": sorted(cells - sets.keys())}
        project.write("proposal.yaml", proposal | {"was": was})
        before = {path: path.read_bytes() for path in project.root.rglob("*") if path.is_file()}
        result = project.run(*WRITING[name])
        assert result.exit_code == 0 or name == "init", result.output
        moved = {"rope.yaml"} if name == "rename" else set()
        changed = {"club.yaml", "copied.json", *moved}
        if name == "release":
            changed.add("game.yaml")
            assert project.read("catalog/trial/game.yaml").endswith('version: "2"\n# Ours.\n')
        assert all(p.read_bytes() == data for p, data in before.items() if p.name not in changed)
        if moved:
            assert project.read("catalog/trial/gear/cord.yaml").startswith("# Hemp.\r\nname:  Rope\r\n")
        return (project.root / CLUB).read_bytes()


def assert_kept(parts, after, asked):
    kept = b"".join(part for key, part in parts.items() if key not in asked)
    lines = iter(after.replace(BOM_UTF8, BOM_UTF8 + b"\n").splitlines(keepends=True))
    assert all(line in lines for line in kept.replace(BOM_UTF8, BOM_UTF8 + b"\n").splitlines(True)), after
    comments = re.compile(rb"# (?:note \d+\.|between)")
    assert sorted(comments.findall(after)) == sorted(comments.findall(b"".join(parts.values())))


def test_every_command_is_known_to_write_or_not():
    assert READ_ONLY | WRITING.keys() == set(cli.list_commands(None))


def assert_set(parts, after, cells):
    fields = read(after).fields
    assert_kept(parts, after, cells)
    assert {key: fields.get(key) for key in cells} == meant(cells)
    assert fields.get("summary") == ("Page nine" if "source" in parts else None)


@given(parts=files(), cells=SOME_CELLS)
@settings(max_examples=120)
def test_the_edit_that_sets_fields(parts, cells):
    data = b"".join(parts.values())
    document = read(data)
    sets = {key: value for key, value in meant(cells).items() if value}
    text = edited(document, SCHEMA, sets, document.fields.keys() & (cells.keys() - sets.keys()))
    assert_set(parts, resaved(data, document.source.text, text), cells)


@pytest.mark.parametrize("name", ["import", "apply"])
@given(parts=files(), cells=SOME_CELLS)
@settings(max_examples=12)
def test_a_command_that_sets_fields(name, parts, cells):
    assert_set(parts, run(name, parts, cells), cells)


@pytest.mark.parametrize(("name", "asked"), [("check", ["weight"]), ("rename", ["holds"])])
@given(parts=files())
@settings(max_examples=20)
def test_a_command_that_edits(name, asked, parts):
    after = run(name, parts, {"weight": "2"})
    fields = read(after).fields
    assert_kept(parts, after, asked)
    holds = ["cord" if name == "rename" else "rope"] if "holds" in parts else None
    assert (fields["weight"], fields.get("holds")) == (2, holds)


@given(parts=files())
@settings(max_examples=20)
def test_a_formula_that_sets_a_field(parts):
    assert_set(parts, run("set", parts, {"weight": "2"}), {"weight": "5"})


@pytest.mark.parametrize("name", sorted(WRITING.keys() - {"apply", "import", "check", "rename", "set"}))
@given(parts=files())
@settings(max_examples=3)
def test_a_command_that_only_adds(name, parts):
    assert run(name, parts, {"weight": "2"}) == b"".join(parts.values())
