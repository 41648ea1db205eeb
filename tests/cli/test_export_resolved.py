"""The exports that are for players: a kind's whole table, and a vault of notes."""

import csv
import io
import re

import pytest
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

import sites
from repository import snapshot
from scratch import REPO, Project

WIKILINK = re.compile(r"(?<!\\)\[\[([^\]|\\]+)(?:\\?\|[^\]]*)?\]\]")
TRICKS = "$5 or $6 #tag %%gone%% ==loud== <% run %> [[nowhere]] a|b ^id ~~cut~~ &amp; \\"


@pytest.fixture
def game(tmp_path):
    project = sites.starter(tmp_path / "rules")
    sites.house_pack(project)
    project.write("catalog/example/gear/plus.yaml", "name: +1 Spear\nbased_on: spear\nwith: [masterwork]\n")
    return project


def sheet(project, *arguments):
    result = project.run("export", *arguments, "--format", "csv", "--resolved")
    assert (result.exit_code, result.stderr) == (0, "")
    return {row["id"]: row for row in csv.DictReader(io.StringIO(result.stdout_bytes.decode("utf-8-sig")))}


def test_a_resolved_row_is_whole_and_says_whose_it_is(game):
    rows, plus = sheet(game, "example/gear"), game.json("show", "example/gear/plus")
    row = rows["example/gear/plus"]
    assert (row["name"], row["house"]) == ("'+1 Spear", "slots")
    assert [row[key] for key in ("price", "damage")] == [plus["fields"][key] for key in ("price", "damage")]
    assert (row["slots"], row["traits"]) == (str(plus["derived"]["slots"]), "Thrown (20)")
    assert rows["example/gear/rope"]["weight"] == "4"
    assert {"weight", "notes"} <= {*rows["example/gear/rope"]["house"].split(", ")}
    assert rows["example-house/gear/war-pick"]["house"] == "all"
    book = sheet(game, "example/gear", "--source-only")
    assert (rows.keys() - book.keys(), book["example/gear/rope"]["weight"]) == (
        {"example-house/gear/war-pick"},
        "10",
    )


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_says_what_it_leaves_out(game, form):
    plain = game.run("export", "example/gear", "--format", form)
    assert plain.stderr == "note: this leaves out 1 from example-house; --resolved has them\n"
    assert "War Pick" not in plain.stdout
    assert "War Pick" in game.run("export", "example/gear", "--format", form, "--resolved").stdout


def test_no_cell_starts_a_formula(project):
    project.game(things={"properties": {"bonus": {"type": "integer", "x-signed": True}}})
    texts = {
        "name": "=1+1",
        "summary": "@SUM(A1)",
        "text": "\\-2+3",
        "=key": "\t+cmd",
        "list": ["-a"],
        "id": "1/2",
    }
    project.write("catalog/trial/things/odd.yaml", texts | {"bonus": -2})
    rows = [
        *csv.reader(
            io.StringIO(project.run("export", "trial/things", "--format", "csv", "--resolved").stdout)
        )
    ]
    assert [cell for row in rows for cell in row if re.match(r"\s*[-+=@]", cell)] == ["-2"]
    assert {"'=1+1", "'-2+3", "'1/2", "trial/things/odd"} <= {*rows[1]}


def test_the_site_publishes_the_same_bytes(game, tmp_path):
    sites.build(game, tmp_path / "out")
    printed = game.run("export", "example/gear", "--format", "csv", "--resolved").stdout_bytes
    assert (tmp_path / "out/_data/csv/example/gear.csv").read_bytes() == printed


def vault(project, folder, *arguments):
    """Each note's front matter and body, by its path. Every link must lead to one."""
    result = project.run("export", *arguments, "--format", "markdown", "--output", folder)
    assert result.exit_code == 0, result.output
    notes = {}
    for path in folder.rglob("*.md"):
        text = path.read_text("utf-8")
        front, body = text[4:].split("\n---\n", 1) if text.startswith("---\n") else ("{}", text)
        notes[path.relative_to(folder).as_posix()[:-3]] = (fields := YAML(typ="safe").load(front)), body
        values = (each for value in fields.values() for each in (value if type(value) is list else [value]))
        for target in WIKILINK.findall(re.sub(r"(?s)(`+).*?\1", "", "\n".join([body, *map(str, values)]))):
            assert (folder / f"{target}.md").is_file() or (folder / target).is_file(), path
    return notes


def test_a_note_has_typed_stats_a_stat_block_and_credit(game, tmp_path):
    notes = vault(game, tmp_path / "vault", "example")
    [home] = {path.partition("/")[0] for path in notes}
    front, body = notes[f"{home}/Gear/Spear"]
    assert (front["price"], front["price_value"], front["weight"], front["house"]) == (
        "1 gp 5 sp",
        1.5,
        3,
        True,
    )
    assert front["traits"] == [f"[[{home}/Traits/Thrown|Thrown (20)]]"]
    assert "| Weight | 3 lb |" in body
    assert "Licence: " in body
    front, body = notes[f"{home}/Gear/Rope"]
    assert (front["house"], "| Weight | *4 lb* |" in body, "House, not playtested" in body) == (
        True,
        True,
        True,
    )
    assert "| large | *3* |" in notes[f"{home}/Rules/Carrying"][1]


def test_every_shipped_entry_has_a_note(tmp_path):
    shipped = Project(REPO)
    ids = {front.get("id") for front, _ in vault(shipped, tmp_path / "vault").values()}
    assert ids - {None} == {*shipped.load().entries}


def test_text_stays_text_and_any_name_gets_a_file(tmp_path):
    project = sites.trial(tmp_path / "rules")
    code = "```dataviewjs\nrun()\n```\n\n`$= run()`\n\n1\\. No list\n\n> 1. A *real* one\n>\n>    goes on"
    text = f"{TRICKS.replace('[[', '[ [')}x\n\n{code}"
    names = {
        "tricks": TRICKS,
        "one": "Same?",
        "two": "same*",
        "device": "NUL",
        "dots": "...",
        "long": "漢" * 200,
    }
    for file, name in names.items():
        thing = {"name": name, "summary": f"- {TRICKS}", "note": "[[nowhere]]", "text": text, "tags": ["a b"]}
        project.write(f"catalog/hostile/things/{file}.yaml", thing)
    notes = vault(project, tmp_path / "vault", "hostile")
    assert len({path.casefold() for path in notes}) == len(notes)
    assert {"Same", "same (2)", "_NUL", "dots"} <= {path.rpartition("/")[2] for path in notes}
    for _, body in notes.values():
        tokens = MarkdownIt("commonmark").enable("table").parse(body)
        assert not [
            t
            for each in tokens
            for t in (each, *(each.children or ()))
            if t.type.startswith(("html", "image"))
        ]
        assert not re.search(r"(?<!\\)(\$(?!=)|#\w|%%|==|<%|~~|\^)|```\w|` ?\$?=", body)
    [(front, body)] = (note for note in notes.values() if note[0].get("id") == "hostile/things/tricks")
    shown = MarkdownIt("commonmark").enable("table").render(body)
    assert (
        "<p>- $5 or $6 #tag %%gone%% ==loud== &lt;% run %&gt; [[nowhere]] a|b ^id ~~cut~~ &amp;amp; \\</p>"
        in shown
    )
    assert "<p>1. No list</p>" in shown
    assert "<blockquote>\n<ol>\n<li>\n<p>A <em>real</em> one</p>\n<p>goes on</p>" in shown
    assert (front["tags_stat"], "tags" in front) == (["a b"], False)


def test_someones_own_notes_are_never_touched(game, tmp_path):
    folder = tmp_path / "vault"
    [gear] = {(folder / path).parent for path in vault(game, folder) if path.endswith("/Gear/Spear")}
    own = {
        gear / "Mine.md": "Mine.",
        gear / "Axe.md": "My axe.",
        gear / "Torch.md": "Edited.",
        gear / "War Pick.md": "Too.",
    }
    for path, text in own.items():
        path.write_text(text)
    game.write("catalog/example/gear/axe.yaml", "name: Axe\nbased_on: spear\n")
    game.edit("catalog/example-house/gear/rope.yaml", "4", "5")
    for file in ("example/gear/plus", "example-house/gear/war-pick"):
        (game.root / f"catalog/{file}.yaml").unlink()
    for _ in range(2):
        result = game.run("export", "--format", "markdown", "--output", folder)
        assert "Torch.md is not as it was exported" in result.stderr
        assert {path: path.read_text() for path in own} == own
    assert ("weight: 5" in (gear / "Rope.md").read_text(), (gear / "+1 Spear.md").exists()) == (True, False)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "name one"),
        (["example/gear", "--output", "new"], "whole game"),
        (["--output", "catalog/notes"], "inside catalog/"),
        (["--output", "repository"], "Gearbook did not make it"),
        (["exampel", "--output", "new"], "did you mean `example`"),
    ],
)
def test_notes_are_refused_before_anything_is_written(game, arguments, words):
    before = snapshot(game.root)
    result = game.run("export", "--format", "markdown", *arguments)
    assert (result.exit_code, words in result.stderr, snapshot(game.root)) == (2, True, before)
