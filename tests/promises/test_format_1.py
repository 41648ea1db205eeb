"""What the release of format 1 (commit a58c479) gave, every later one gives.

`format-1.json.xz` is frozen; `xz -dc` shows it. It has three catalogs, file by file: `copy` (the shipped
games and packs), `own` (games of one's own) and `pack` (packs for whatever games are shipped). The rest is
what that release made of them: exports, charts, a seeded sample of answers, and each rule's problem.
"""

import json
import lzma
from pathlib import Path

import pytest

from scratch import Project

FROZEN = json.loads(lzma.decompress(Path(__file__).with_name("format-1.json.xz").read_bytes()))


def unpacked(root, files):
    project = Project(root)
    for file, text in files.items():
        project.write(file, text.encode("utf-8", "surrogateescape"))
    return project


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    return {
        name: unpacked(tmp_path_factory.mktemp(name), files) for name, files in FROZEN["catalogs"].items()
    }


@pytest.fixture(scope="module")
def copy(projects):
    return projects["copy"].load()


def within(old, new):
    """`new` without the keys that `old` lacks, since a release may add keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [*map(within, old, new)]
    return new


def assert_kept(old, new):
    """As JSON, in which 1 is neither 1.0 nor true."""
    assert json.dumps(within(old, new), indent=1) == json.dumps(old, indent=1)


@pytest.mark.parametrize("name", FROZEN["catalogs"])
def test_a_catalog_still_passes(projects, name):
    assert [problem for problem in projects[name].problems() if problem["severity"] == "error"] == []


@pytest.mark.parametrize("command", FROZEN["exports"])
def test_the_export_is_the_same(projects, command):
    name, *flags = command.split()
    old, new = FROZEN["exports"][command], projects[name].json("export", *flags)
    assert [entry["id"] for entry in new["entries"]] == [entry["id"] for entry in old["entries"]]
    for was, now in zip(old["entries"], new["entries"], strict=True):
        assert_kept(was, now)
        assert now["derived"] == was["derived"]
    assert_kept(old | {"entries": []}, new | {"entries": []})


def test_a_pack_for_a_shipped_game_opens_whole(projects):
    entries = projects["pack"].load().entries
    assert entries["twtw/firearms/henry-rifle"].fields["reliability"] == 3
    assert entries["our-table/firearms/short-henry"].fields["ammo"] == 9
    assert entries["our-table/questions/who-goes-there"].fields["asks"] == "the sentry"
    assert entries["grunt/tables/dice"].fields["rows"][0]["die"] == "d100"


@pytest.mark.parametrize("question", [question["id"] for question in FROZEN["questions"]])
def test_the_answers_are_the_same(copy, question):
    cases = [(given, answer) for id, given, answer in FROZEN["answers"] if id == question]
    assert any(answer for _, answer in cases)
    for given, answer in cases:
        if answer:
            assert_kept([given, answer], [given, copy.ask(question, **given)])
        else:
            with pytest.raises(ValueError, match=r"\w"):
                copy.ask(question, **given)


def test_the_questions_take_the_same_inputs(projects):
    listed = {question["id"]: question for question in projects["copy"].json("ask")["questions"]}
    for old in FROZEN["questions"]:
        # A range may widen.
        inputs = [{key: each[key] for key in ("name", "title", "optional")} for each in old["inputs"]]
        assert_kept(old | {"inputs": inputs}, listed[old["id"]])


def test_the_charts_are_the_same(copy):
    drawn = {
        entry.id: sorted(
            [c.title, c.style, c.x_title, c.y_title, c.percent, [*c.series.items()]] for c in charts
        )
        for entry in copy.entries.values()
        if (charts := copy.charts(entry))
    }
    assert json.loads(json.dumps(drawn)) == FROZEN["charts"]


@pytest.mark.parametrize("rule", FROZEN["problems"])
def test_a_rule_gives_the_same_problem(tmp_path, rule):
    case, files = FROZEN["problems"][rule], FROZEN["catalogs"]["copy"] | FROZEN["catalogs"]["own"]
    game = {file: text for file, text in files.items() if file.split("/")[1] == case["game"]}
    problems = unpacked(tmp_path, game | case["files"]).problems()
    if rule == "unreadable-amount":  # its help swapped one unit for another, and is corrected
        del case["problems"][0]["help"]
    # A later release may add a warning of a rule of its own.
    assert_kept(
        case["problems"], [p for p in problems if p["severity"] == "error" or p["rule"] in FROZEN["problems"]]
    )


def test_a_copy_that_did_away_with_a_part_keeps_the_other_rules(tmp_path):
    project = unpacked(tmp_path, FROZEN["catalogs"]["copy"])
    for file in ("schemas/twtw/tables/wounds.schema.json", "catalog/twtw/tables/wounds.yaml"):
        project.write(file, project.read(file).replace("later", "after").encode())
    assert [problem for problem in project.problems() if problem["severity"] == "error"] == []
    assert "twtw/wounds" not in project.load().questions
    assert project.json("ask", "twtw/reload", "action=top-break", "rounds=6")["ap"] == 6
