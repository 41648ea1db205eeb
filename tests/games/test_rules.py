"""What must hold for the rules of every shipped game."""

import re

import pytest

from gearbook.core.base.markup import find_links
from gearbook.core.formulas.rules import Chart, Check
from scratch import REPO

GAMES = ["grunt", "metaforce", "solar-system", "twtw"]
each_game = pytest.mark.parametrize("game", GAMES)


def entries_of(catalog, game, *kinds):
    return [
        entry
        for entry in catalog.entries.values()
        if entry.game.base.id == game and (not kinds or entry.kind in kinds)
    ]


def test_no_code_names_a_game():
    names = re.compile("|".join(game.replace("-", "[-_ ]") for game in GAMES), re.I)
    folders = (REPO / "validators/gearbook", REPO / "site/gearbook_site")
    code = [path for top in folders for path in top.rglob("*") if path.suffix in (".py", ".js", ".html")]
    assert len(code) > 100
    assert [path.name for path in code if names.search(path.read_text(encoding="utf-8"))] == []


def test_every_question_belongs_to_a_rule(shipped):
    assert {id.partition("/")[0] for id in shipped.questions} == set(GAMES)
    assert [id for id, question in shipped.questions.items() if not question.rule] == []


def test_every_check_has_both_examples(shipped):
    checks = [rule.entry for rule in shipped.rulebook.library.kinds if isinstance(rule, Check)]
    assert len(checks) >= 22
    assert [entry.id for entry in checks if not entry.fields.keys() >= {"fails", "passes"}] == []


def test_every_chart_is_drawn_and_every_stat_has_a_value_somewhere(shipped):
    rulebook = shipped.rulebook
    charts = {rule for rule in rulebook.library.kinds if isinstance(rule, Chart)}
    stats = {stat for of in rulebook.library.stats.values() for stat in of.values() if stat.entry}
    used = {
        rule
        for entry in shipped.entries.values()
        for rules in rulebook.procedures(entry).values()
        for rule in rules
        if rulebook.runner.run(rule, entry.game, entry).value not in (None, [])
    }
    assert charts
    assert [rule.entry.id for rule in (charts | stats) - used if not rule.hidden] == []


def test_every_hidden_rule_is_used(shipped):
    library = shipped.rulebook.library
    used = {
        other.entry for rule, uses in library.uses.items() for other in uses if other.entry is not rule.entry
    }
    assert [rule.entry.id for rule in library.kinds if rule.hidden and rule.entry not in used] == []


@each_game
def test_every_table_is_embedded_in_a_rule(shipped, game):
    embedded = {
        shipped.entries.find_id(game, [], link["target"])
        for rule in entries_of(shipped.source_only, game, "rules")
        for link in find_links(rule["text"])
        if link["embed"]
    }
    assert embedded == {table.id for table in entries_of(shipped.source_only, game, "tables")}


@each_game
def test_every_column_is_a_field_or_a_derived_stat(shipped, game):
    game, columns = shipped.games[game], 0
    for kind, schema in game.schemas.items():
        known = {*schema.shape.fields, *(stat.name for stat in shipped.stats(game, kind))}
        assert set(schema.shape.get("x-columns", ())) <= known, kind
        columns += len(schema.shape.get("x-columns", ()))
    assert columns
