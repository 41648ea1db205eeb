"""Optional packs, a pack's own fields, and packs that fill gaps."""

import pytest

import delve
import gearbook
from samples import WHOLE

PIKE = "delve/gear/pike"
RARITY = {"properties": {"rarity": {"enum": ["common", "rare"]}}}


@pytest.fixture
def game(project):
    delve.write(project)
    project.game("ours", extends="delve")
    project.game("gritty", extends="delve", more="optional: true\n")
    project.game("pulp", extends="ours", more="optional: true\n")
    for pack, text in {
        "ours": "weight: 2",
        "gritty": "damage: 1d8\nweight: 3",
        "pulp": "damage: 1d2",
    }.items():
        project.write(f"catalog/{pack}/gear/pike.yaml", f"amends: {PIKE}\n{text}\n")
    return project


def blamed(project):
    return [(p["file"].partition("/")[2], p["line"], p["rule"]) for p in project.problems()]


@pytest.mark.parametrize(
    ("pack", "expected"),
    [(None, ("1d10", 2)), ("gritty", ("1d8", 3)), ("pulp", ("1d2", 2)), ("delve", ("1d10", 9))],
)
def test_a_pack_is_given_with_all_that_it_extends_and_no_other(game, pack, expected):
    options = ["--pack", pack] * bool(pack)
    exported = next(e for e in game.json("export", "delve", *options)["entries"] if e["id"] == PIKE)
    loaded = gearbook.load(game.root, pack=pack).entries[PIKE].fields
    for fields in (game.json("show", PIKE, *options)["fields"], exported["fields"], loaded):
        assert (fields["damage"], fields["weight"]) == expected
    assert game.problems() == []


def test_a_question_follows_the_pack(game):
    game.write("catalog/gritty/tables/grades.yaml", "amends: delve/tables/grades\ncap: 1\n")
    asked = [game.json("ask", "delve/hit", "roll=9", "armor=4", *more) for more in ([], ["--pack", "gritty"])]
    assert [each["damage"] for each in asked] == [6, 8]


def test_an_optional_packs_own_entry_chooses_it(game):
    game.write("catalog/gritty/gear/lance.yaml", "name: Lance\nbased_on: pike\narmor: 2\n")
    assert game.json("show", "gritty/gear/lance")["fields"]["damage"] == "1d8"
    assert game.json("ask", "delve/hit", "roll=9", "entry=gritty/gear/lance")["damage"] == 7
    assert "which --pack leaves out" in game.run("show", "gritty/gear/lance", "--pack", "pulp").stderr
    assert "did you mean `gritty`?" in game.run("show", PIKE, "--pack", "grity").stderr


def test_a_pack_on_an_optional_one_is_off_with_it(game):
    game.game("grittier", extends="gritty")
    game.write("catalog/grittier/gear/pike.yaml", f"amends: {PIKE}\nhands: 3\n")
    assert [game.json("show", PIKE, *more)["fields"]["hands"] for more in ([], ["--pack", "grittier"])] == [
        2,
        3,
    ]


def test_an_optional_pack_is_checked_and_blamed(game):
    check = "name: C\nfor: gear\nwhen: weight == 3\nmessage: odd\nhelp: mend it\n"
    check += "fails: {weight: 3}\npasses: {weight: 1}"
    game.write("catalog/delve/checks/odd.yaml", check)
    assert blamed(game) == [("gritty/gear/pike.yaml", 3, "odd")]


class TestOwnFields:
    @pytest.fixture(autouse=True)
    def rarity(self, game):
        game.write("schemas/ours/gear.schema.json", RARITY | {"additionalProperties": False})

    def test_it_is_for_that_pack_and_those_on_top(self, game):
        game.write("catalog/pulp/gear/mail.yaml", "amends: delve/gear/mail\nrarity: rare\n")
        game.write("catalog/ours/gear/net.yaml", "name: Net\nrarity: common\nweight: 1\n")
        game.write(
            "catalog/ours/derived/fame.yaml", "name: Fame\nfor: gear\nvalue: slots + (rarity == 'rare')\n"
        )
        assert game.json("show", "delve/gear/mail", "--pack", "pulp")["derived"] == {"slots": 2, "fame": 3}
        assert game.problems() == []
        game.write("catalog/gritty/gear/mail.yaml", "amends: delve/gear/mail\nrarity: rare\n")
        assert blamed(game) == [("gritty/gear/mail.yaml", 2, "unknown-field")]

    def test_what_it_requires_is_asked_only_of_its_own_entries(self, game):
        game.write("schemas/ours/gear.schema.json", RARITY | {"required": ["rarity"]})
        game.write("catalog/ours/gear/net.yaml", "name: Net\n")
        assert blamed(game) == [("ours/gear/net.yaml", 1, "missing-field")]

    def test_two_packs_each_add_one(self, game):
        game.game("theirs", extends="delve", gear={"properties": {"level": WHOLE}})
        game.write("catalog/ours/gear/mail.yaml", "amends: delve/gear/mail\nrarity: rare\n")
        game.write("catalog/theirs/gear/mail.yaml", "amends: delve/gear/mail\nlevel: 2\n")
        fields = game.json("show", "delve/gear/mail")["fields"]
        assert (fields["rarity"], fields["level"], game.problems()) == ("rare", 2, [])

    @pytest.mark.parametrize(("key", "line"), [("rarity", 3), ("weight", 4)])
    def test_a_field_that_is_there_cannot_be_added(self, game, key, line):
        game.game("theirs", extends="delve", gear={"properties": {key: WHOLE}})
        assert blamed(game) == [("theirs/gear.schema.json", line, "broken-schema")]


@pytest.mark.parametrize(
    ("more", "text", "found"),
    [
        ("fills_gaps: true\n", "weight: 2", [("delve/gear/pike.yaml", 4, "hidden-by-pack")]),
        ("fills_gaps: true\n", "weight: 2\nremoves: [weight]", []),
        ("fills_gaps: true\n", "armor: 2\nadds: {tags: [oak]}", []),
        ("", "weight: 2", []),
    ],
)
def test_a_stand_in_that_hides_the_games_value_is_told_from_a_house_rule(game, more, text, found):
    game.game("ours", extends="delve", more=more)
    game.write("catalog/ours/gear/pike.yaml", f"amends: {PIKE}\n{text}\n")
    assert blamed(game) == found
