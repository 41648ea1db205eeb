"""The authors' own packs: their values carry their name, and house rules are told from them."""

import csv

import pytest

import editions
from editions import NAME, PIKE
from gearbook.display.entries import WordedViews


@pytest.fixture
def game(project):
    return editions.write(project)


def whose(game, id):
    sheet = game.run("export", "delve/gear", "--format", "csv", "--resolved").stdout
    row = next(row for row in csv.DictReader(sheet.lstrip("\ufeff").splitlines()) if row["id"] == id)
    return row["house"], row["edition"]


def marks(game, id):
    view = WordedViews().of(game.load())
    return {key: fact.mark for key, fact in view.facts(view.entries[id]).items() if fact.mark}


def test_a_sheet_names_the_edition(game):
    assert game.problems() == []
    assert whose(game, PIKE) == ("", NAME)
    assert whose(game, "second/gear/pony") == ("", NAME)


@pytest.mark.parametrize("extends", ["second", "delve"])
def test_house_rules_are_told_from_an_edition_beneath_or_beside_them(game, extends):
    editions.add_house_rules(game, extends)
    assert whose(game, PIKE) == ("price", NAME)


@pytest.mark.parametrize(("weight", "house", "shown"), [(12, "", "[second]"), (9, "weight", "[ours]")])
def test_house_rules_are_held_against_the_edition(game, weight, house, shown):
    editions.add_house_rules(game)
    game.write("catalog/ours/gear/pike.yaml", f"amends: {PIKE}\nweight: {weight}\n")
    assert whose(game, PIKE)[0] == house
    assert f"{weight}  {shown}" in game.run("show", PIKE).stdout


def test_errata_are_told_from_their_edition(game):
    game.game("errata", extends="second", more="house: false\n")
    game.write("catalog/errata/gear/pony.yaml", "amends: second/gear/pony\nspeed: 9\n")
    game.write("catalog/errata/gear/pike.yaml", f"amends: {PIKE}\nweight: 11\n")
    assert whose(game, "second/gear/pony") == ("", f"Errata; {NAME}")
    assert marks(game, "second/gear/pony") == {"speed": "Errata"}
    assert marks(game, PIKE) == {"weight": "Errata", "slots": NAME, "traits": NAME}


def test_an_answer_names_the_edition_and_has_no_dagger(game):
    asked = ("ask", "delve/hit", "roll=9", "entry=mail")
    text = game.run(*asked).stdout
    assert f"values from {NAME}" in text
    assert ("†" in text, "house" in game.json(*asked)) == (False, False)
    assert NAME not in game.run(*asked, "--source-only").stdout
    editions.add_house_rules(game)
    game.write("catalog/ours/gear/mail.yaml", "amends: delve/gear/mail\narmor: 1\n")
    assert game.json(*asked)["house"] == ["damage"]


def test_a_vault_names_and_credits_the_edition(game):
    assert game.run("export", "delve", "--format", "markdown", "--output", game.root / "vault").exit_code == 0
    notes = {path.stem: path.read_text("utf-8") for path in (game.root / "vault").rglob("*.md")}
    assert f"| Load | 12 ({NAME}) |" in notes["Pike"]
    assert f"{NAME}, by Ann Author" in notes["Pony"]
    assert [name for name, text in notes.items() if "house" in text.lower().replace("house: false", "")] == []


def test_only_a_pack_on_the_authors_own_work_can_be_an_edition(game):
    editions.add_house_rules(game)
    game.game("third", extends="ours", more="house: false\n")
    game.game("other", more="house: false\n")
    assert [(problem["line"], problem["message"]) for problem in game.problems()] == [
        (4, "only a pack can have `house`"),
        (5, "the authors' own pack cannot rest on `ours`, which is house rules"),
    ]


def test_an_edition_may_fill_gaps(game):
    game.game("errata", extends="delve", more="house: false\nfills_gaps: true\n")
    game.write("catalog/errata/gear/mule.yaml", "amends: delve/gear/mule\nweight: 300\n")
    assert (game.problems(), whose(game, "delve/gear/mule")) == ([], ("", "Errata"))
