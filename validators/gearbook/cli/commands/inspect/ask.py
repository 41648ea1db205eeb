from collections.abc import Collection
from contextlib import suppress
from typing import Any

import click

from gearbook.cli import layout, pack_options, reports
from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Misfire, Refused
from gearbook.core.base.words import shown, visible
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.rules import Question
from gearbook.core.formulas.runner.questions import describe, limits_of
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.runner.trace import Trace
from gearbook.core.model.games import Game
from gearbook.display.entries import WordedViews
from gearbook.display.values import Value, present, title
from gearbook.display.workings import traces

HOUSE_MARK = "†"


def _inputs(catalog: Catalog, question: Question) -> list[dict[str, object]]:
    described = []
    for input in question.inputs.values():
        allowed = "depends on the other inputs"
        with suppress(Misfire):
            if isinstance(limits := limits_of(catalog.rulebook.runner, question.entry.game, input, {}), dict):
                allowed = describe(catalog.entries.notation(question.entry.game), input, limits)
        described.append(
            {"name": input.name, "title": input.title, "optional": input.optional, "values": allowed}
        )
    return described


def _list(catalog: Catalog, questions: list[Question], form: str) -> None:
    listed = [
        {"id": q.id, "title": q.title, "inputs": _inputs(catalog, q), "entry_kinds": sorted(q.kinds)}
        for q in questions
    ]
    if form == "json":
        reports.print_json({"questions": listed})
        return
    for question in questions:
        names = [f"[{input.name}]" if input.optional else input.name for input in question.inputs.values()]
        if question.kinds:
            names.append(f"[entry: {', '.join(sorted(question.kinds))}]")
        click.echo(f"{click.style(question.id, bold=True)}  {visible(question.title)}\n    {' '.join(names)}")
    if not questions:
        click.echo("There are no questions here. `gearbook new GAME/questions NAME` starts one.")


def _note_optional_packs(catalog: Catalog, bases: Collection[Game]) -> None:
    for game in catalog.all_games.values():
        own = f"{game.id}/questions/"
        is_off = game.id not in catalog.games and game.base in bases
        if is_off and any(document.id.startswith(own) for document in catalog.documents):
            click.echo(f"note: `gearbook ask {game.id}` lists that optional pack's too", err=True)


def _with_marks(value: Value) -> str:
    return "".join(visible(leaf.text) + (HOUSE_MARK if leaf.mark else "") for leaf in value.leaves)


def _print(catalog: Catalog, question: Question, answer: dict[str, Any], run: Run, trace: Trace) -> None:
    rows = []
    for key, shape in question.answers.items():
        if answer[key] is not None:
            lines = layout.lines(present(answer[key], shape))
            if key in run.value.house:
                lines[-1] += HOUSE_MARK
            rows.append((title(shape, key), lines))
    steps = [_with_marks(traces.marked_step(step, trace)) for step in answer["steps"]]
    click.secho(visible(question.title), bold=True)
    click.echo(layout.labelled(rows))
    for note in answer["notes"]:
        click.echo(f"{click.style('Note', bold=True)}  {visible(note)}")
    if steps:
        click.secho("Steps", bold=True)
    for number, step in enumerate(steps, 1):
        click.echo(f"  {number}. {step}")
    if answer["rulings"]:
        click.secho("Rests on our rulings", bold=True)
    for id in answer["rulings"]:
        click.echo(f"  {visible(catalog.entries[id].name)} ({id})" if id in catalog.entries else f"  {id}")
    if any(answer[key] is not None for key in run.value.house) or any(map(trace.house_spans.get, run.steps)):
        click.echo(f"{HOUSE_MARK} A house value, or worked out from one: not the authors' own.")


@click.command("ask")
@click.argument("id", metavar="[GAME/QUESTION]", required=False, default="")
@click.argument("pairs", metavar="[KEY=VALUE]...", nargs=-1)
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", help="How to print the answer."
)
@pack_options.options
@click.pass_obj
def command(
    here: WorkingFolder, id: str, pairs: tuple[str, ...], form: str, source_only: bool, pack: str | None
) -> None:
    """Answer a rules question, or list the questions.

    Where a question is about a piece of equipment, entry=ID stands for the inputs that the entry has.
    """
    named = [id, *(pair.removeprefix("entry=") for pair in pairs if pair.startswith("entry="))]
    games = [id.partition("/")[0], *(each.partition("/")[0] for each in named[1:] if each.count("/") == 2)]
    catalog = here.read(here.project_or_shipped(), [*games, pack] if pack else games)
    optional = (each for each in named if catalog.home_of(each.partition("/")[0]) is not catalog)
    catalog = pack_options.chosen(catalog, source_only, pack, next(optional, id))
    if not pairs and (not id or id in catalog.games):
        bases = [catalog.games[id].base] if id else catalog.games.values()
        _list(catalog, [each for each in catalog.questions.values() if each.entry.game.base in bases], form)
        if form == "text" and not (source_only or pack):
            _note_optional_packs(catalog, bases)
        return
    inputs: dict[str, str] = {}
    for pair in map(normalized, pairs):
        key, equals, value = pair.partition("=")
        key = key.replace("-", "_")
        if not equals or key in inputs:
            raise Refused(f"{shown(key)} is given twice" if equals else f"write {shown(pair)} as KEY=VALUE")
        inputs[key] = value
    question, view = catalog.question(id), WordedViews().of(catalog)
    trace = traces.new_trace(view)
    run, notes = catalog.run_question(id, inputs, trace)
    answer = catalog.rulebook.answer(question, run, notes)
    if form == "text":
        _print(catalog, question, answer, run, trace)
        if editions := traces.editions_behind(view, trace):
            click.echo(f"This uses values from {visible(' and '.join(editions))}.")
    elif house := [key for key in question.answers if key in run.value.house]:
        reports.print_json(answer | {"house": answer.get("house", house)})
    else:
        reports.print_json(answer)
