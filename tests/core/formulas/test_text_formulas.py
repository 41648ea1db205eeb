"""A text that holds a value from a table."""

import pytest

from repository import commit

RULE = "catalog/delve/rules/combat.yaml"
CAP = "[[= table('grades').cap]]"


def said(game, text):
    game.write(RULE, f"name: Combat\norder: 1\ntext: |\n  {text}\n")
    return game.load().entries["delve/rules/combat"].fields["text"].strip()


@pytest.mark.parametrize(
    ("typed", "filled"),
    [
        (f"Up to {CAP}, and no more than {CAP}.", "Up to 3, and no more than 3."),
        ("[[=row('grades', grade='keen').factor:sign]]", "+1.15"),
        ("[[= table('grades').rows[0].grade:title]]", "Crude"),
        ("[[= row('grades',\n  grade='crude').factor * 3:money]]", "1 gp 5 sp"),
        ("[[= '*a*']] by [[gear/pike]]", r"\*a\* by [[gear/pike]]"),
        (f"`{CAP}` or \\{CAP}", f"`{CAP}` or \\{CAP}"),
    ],
)
def test_a_blank_is_filled(game, typed, filled):
    assert said(game, typed) == filled
    assert game.problems() == []


@pytest.mark.parametrize(
    ("typed", "rule", "column", "severity"),
    [
        ("[[= table('grades').kap]]", "unknown-name", 29, "error"),
        ("[[= table('grade').cap]]", "unknown-reference", 19, "error"),
        ("[[= ]]", "bad-formula", 12, "error"),
        ("[[= 1 / (table('grades').cap - 3)]]", "failing-formula", 9, "error"),
        ("[[= row('grades', factor=7).grade]]", "failing-formula", 9, "warning"),
    ],
)
def test_a_mistake_is_told_once_at_its_place(game, typed, rule, column, severity):
    assert said(game, f"Up to {typed}.") == "Up to (not known)."
    assert [(p["rule"], p["line"], p["column"], p["severity"]) for p in game.problems()] == [
        (rule, 4, column, severity)
    ]


def test_what_format_1_took_as_plain_text_still_passes_as_typed(game):
    game.write("catalog/delve/gear/sign.yaml", "name: Sign\nsummary: It reads [[= WAY OUT =]].\n")
    assert [problem["severity"] for problem in game.problems()] == ["warning"]
    assert game.load().entries["delve/gear/sign"].fields["summary"] == "It reads [[= WAY OUT =]]."


def test_it_follows_a_pack_into_variants_and_stats(game):
    game.write("catalog/delve/gear/cap.yaml", f"name: Cap\nsummary: Stops {CAP}.\n")
    game.write("catalog/delve/gear/hat.yaml", "name: Hat\nbased_on: cap\n")
    game.edit("catalog/delve/derived/slots.yaml", "for:", f"summary: At most {CAP}.\nfor:")
    game.game("ours", extends="delve")
    game.write("catalog/ours/tables/grades.yaml", "amends: delve/tables/grades\ncap: 1\n")
    catalog = game.load()
    assert catalog.problems == []
    for view, cap in ((catalog, 1), (catalog.source_only, 3)):
        assert view.entries["delve/gear/hat"].fields["summary"] == f"Stops {cap}."
        [slots] = view.stats(view.games["delve"], "gear")
        assert slots.shape.get("description") == f"At most {cap}."


def test_the_tools_keep_it_and_follow_it(game):
    game.write("catalog/delve/gear/cap.yaml", f"name: Cap\nsummary: Stops {CAP}.\n")
    assert CAP in game.run("export", "delve/gear", "--format", "csv").stdout
    commit(game.root)
    game.edit("catalog/delve/tables/grades.yaml", "cap: 3", "cap: 2")
    [change] = (each for each in game.json("diff", "HEAD")["changes"] if each["id"] == "delve/gear/cap")
    assert (change["edited"], change["because"]) == (False, ["delve/tables/grades"])
    assert game.run("rename", "delve/tables/grades", "ranks").exit_code == 0
    assert "Stops [[= table('ranks').cap]]." in game.read("catalog/delve/gear/cap.yaml")
