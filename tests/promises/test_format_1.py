"""What the first release gave, every later one gives, once `gearbook migrate` has been run."""

import json

import pytest

from gearbook.core.model.games import FORMULA_KINDS
from promises.releases import FIRST, assert_kept, assert_same_export, unpacked


@pytest.fixture(scope="module")
def projects(tmp_path_factory):
    found = {
        name: unpacked(tmp_path_factory.mktemp(name), files) for name, files in FIRST["catalogs"].items()
    }
    for project in found.values():
        result = project.run("migrate")
        assert (result.exit_code, "your copy" in result.stdout) == (0, False), result.output
    return found


@pytest.fixture(scope="module")
def catalogs(projects):
    return {name: project.load() for name, project in projects.items()}


@pytest.fixture(scope="module")
def copy(catalogs):
    return catalogs["copy"]


@pytest.mark.parametrize("name", FIRST["catalogs"])
def test_a_catalog_still_passes(catalogs, name):
    assert catalogs[name].errors == []


@pytest.mark.parametrize("command", FIRST["exports"])
def test_the_export_is_the_same_but_for_the_rules(projects, command):
    name, *flags = command.split()
    new = projects[name].json("export", *flags)
    if name == "copy":
        new["entries"] = [entry for entry in new["entries"] if entry["id"].split("/")[1] not in FORMULA_KINDS]
    old = json.dumps(FIRST["exports"][command])
    if name == "own":  # two of its kinds have names that are Gearbook's
        new = json.loads(json.dumps(new).replace("own-", ""))
        new["entries"].sort(key=lambda entry: old.index(f'"id": "{entry["id"]}"'))
    assert_same_export(json.loads(old), new)


def test_a_pack_for_a_shipped_game_opens_whole(catalogs):
    entries = catalogs["pack"].entries
    assert entries["twtw/firearms/henry-rifle"].fields["reliability"] == 3
    assert entries["our-table/firearms/short-henry"].fields["ammo"] == 9
    assert entries["our-table/questions/who-goes-there"].fields["asks"] == "the sentry"
    assert entries["grunt/tables/dice"].fields["rows"][0]["die"] == "d100"


@pytest.mark.parametrize("question", [question["id"] for question in FIRST["questions"]])
def test_the_answers_are_the_same(copy, question):
    cases = [(given, answer) for id, given, answer in FIRST["answers"] if id == question]
    assert any(answer for _, answer in cases)
    for given, answer in cases:
        if answer:
            assert_kept([given, answer], [given, copy.ask(question, **given)])
        else:
            with pytest.raises(ValueError, match=r"\w"):
                copy.ask(question, **given)


def test_the_questions_take_the_same_inputs(projects):
    listed = {question["id"]: question for question in projects["copy"].json("ask")["questions"]}
    for old in FIRST["questions"]:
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
    assert json.loads(json.dumps(drawn)) == FIRST["charts"]


@pytest.fixture(scope="module")
def games(projects):
    """By game, its files after the migration."""
    found = {}
    for root in (projects["copy"].root, projects["own"].root):
        for path in root.glob("*/*/**/*.*"):
            file = path.relative_to(root).as_posix()
            found.setdefault(file.split("/")[1], {})[file] = path.read_text("utf-8", "surrogateescape")
    return found


# `missing-table` is only for a table that a rule reads, and its case has one that none does.
@pytest.mark.parametrize("rule", [rule for rule in FIRST["problems"] if rule != "missing-table"])
def test_a_rule_gives_the_same_problem(tmp_path, games, rule):
    case = FIRST["problems"][rule]
    problems = unpacked(tmp_path, games[case["game"]] | case["files"]).problems()
    if rule in ("unreadable-amount", "wrong-form"):  # these have better help
        del case["problems"][0]["help"]
    # A later release may add a warning of a rule of its own.
    assert_kept(
        case["problems"], [p for p in problems if p["severity"] == "error" or p["rule"] in FIRST["problems"]]
    )


def test_a_table_that_the_rules_read_is_still_missed(tmp_path, games):
    files = {file: text for file, text in games["grunt"].items() if file != "catalog/grunt/tables/dice.yaml"}
    [was] = FIRST["problems"]["missing-table"]["problems"]
    assert json.loads(json.dumps(was).replace("morale", "dice")) in unpacked(tmp_path, files).problems()
