"""What must hold between any game's Python and its catalog."""

import ast
import inspect
from contextlib import suppress
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import gearbook.games
from gearbook.core.notation import links
from gearbook.core.problems import Lacks, Refused
from gearbook.games import GAMES, ruleset

QUESTIONS = {question.id: question for game in GAMES for question in ruleset(game).questions}
each_game = pytest.mark.parametrize("game", GAMES)
each_question = pytest.mark.parametrize("question", QUESTIONS.values(), ids=list(QUESTIONS))


def entries_of(catalog, game, *kinds):
    return [
        entry
        for entry in catalog.entries.values()
        if entry.game.base.id == game and (not kinds or entry.kind in kinds)
    ]


def test_all_four_games_are_covered():
    assert {"metaforce", "solar-system", "twtw", "grunt"} <= {id.partition("/")[0] for id in QUESTIONS}


@each_question
def test_a_question_belongs_to_a_rule_and_takes_kinds_that_exist(shipped, question):
    game = shipped.games[question.id.partition("/")[0]]
    assert f"{game.id}/rules/{question.rule}" in shipped.entries
    assert question.kinds <= game.schemas.keys()
    assert [input.name for input in question.inputs] == list(inspect.signature(question.function).parameters)[
        1:
    ]
    assert all(schema.get("title") for schema in question.answers.values())


@each_question
def test_every_answer_has_steps_and_only_its_declared_keys(shipped, question):
    game, distinct = shipped.games[question.id.partition("/")[0]], {}
    for values in question.grid(shipped.book(game)):
        with suppress(Refused, Lacks):
            answer = question.answer(shipped.book(game), values)
            steps, _ = answer.pop("steps"), answer.pop("rulings")
            assert steps, values
            assert all(step.endswith(".") for step in steps), steps
            assert answer.keys() <= question.answers.keys(), values
            distinct.update({(key, repr(value)): value for key, value in answer.items() if value is not None})
    assert {key for key, _ in distinct} == question.answers.keys()
    validators = {key: Draft202012Validator(schema) for key, schema in question.answers.items()}
    assert [(key, value) for (key, _), value in distinct.items() if not validators[key].is_valid(value)] == []


@each_game
def test_every_chart_has_a_target_and_is_drawn_on_it(shipped, game):
    assert ruleset(game).charts
    for on, draw in ruleset(game).charts:
        charts = []
        for entry in entries_of(shipped, game):
            if on in (entry.kind, f"{entry.kind}/{entry.slug}"):
                with suppress(Refused, Lacks):
                    charts.append(draw(entry, shipped.book(entry.game)))
        assert any(charts), on
        assert all(chart.series and all(chart.series.values()) for chart in filter(None, charts)), on


@each_game
def test_every_check_and_stat_reads_kinds_that_exist(shipped, game):
    rules = ruleset(game)
    kinds = {kind for each in (*rules.checks, *rules.stats) for kind in each.kinds}
    assert kinds - {"tables"} <= shipped.games[game].schemas.keys()


@each_game
def test_every_table_is_embedded_in_a_rule(shipped, game):
    embedded = {
        shipped.entries.find_id(game, [], link["target"])
        for rule in entries_of(shipped.source_only, game, "rules")
        for link in links(rule["text"])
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


def cited(node):
    """The rulings in an argument of `book.step`: `"name"`, `*["name"] * condition`, or either of two."""
    match node:
        case ast.Constant(str(name)):
            return [name]
        case ast.Starred(inner) | ast.BinOp(left=inner, op=ast.Mult()):
            return cited(inner)
        case ast.List(items) | ast.Tuple(items):
            return [name for item in items for name in cited(item)]
        case ast.IfExp(_, one, other):
            return cited(one) + cited(other)
    return []


@each_game
def test_every_ruling_that_a_step_cites_exists(shipped, game):
    folder = Path(gearbook.games.__file__).parent / game.replace("-", "_")
    names = {
        name
        for path in folder.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "step"
        for argument in node.args[1:]
        for name in cited(argument)
    }
    assert names
    assert names <= {ruling.slug for ruling in entries_of(shipped, game, "rulings")}
