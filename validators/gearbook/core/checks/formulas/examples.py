"""Running the examples: the worked ones, and those that a check has of itself."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from gearbook.core.base.problems import Lacks, Mistake, Problem, Refused, Trail, former_name
from gearbook.core.base.words import shown, suggestion, typed
from gearbook.core.checks import references, relations
from gearbook.core.formulas.compiler.library import Library
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import BROKEN, Check, Question
from gearbook.core.formulas.runner import questions
from gearbook.core.formulas.runner.run import Run
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.notation import Notation
from gearbook.core.model.resolver import merged
from gearbook.core.reading import entry_files
from gearbook.core.schema.shapes import Shape

WOULD_BE_UNKNOWN = (references.unknown_reference, references.wrong_bracket_value, relations.unreadable_value)
"""The built-in checks that a check's example must pass. It need not be a whole entry, or a sensible one."""


def _same(expected: Any, given: Any, shape: Shape, notation: Notation) -> bool:
    if type(expected) in (int, float) and type(given) in (int, float):
        return math.isclose(expected, given, abs_tol=1e-6)
    return typed(expected) == typed(given) or notation.are_equal(expected, given, shape)


def _and_tables(consulted: dict[str, Entry]) -> str:
    tables = (entry for entry in consulted.values() if entry.kind == "tables")
    files = ", ".join(table.set_by.get("rows", table.documents[-1]).file for table in tables)
    return files and f", and any edit to {files}"


def place(entry: Entry) -> float:
    """Of an example or a ruling, among those of its rule. Those without an `order` come last."""
    return float(entry.fields.get("order", math.inf))


def question_of(rulebook: Rulebook, example: Entry) -> Question | None:
    game, _, name = example.fields.get("question", "").rpartition("/")
    own = game in ("", *(each.id for each in example.game.lineage))
    return rulebook.library.find_question(example.game, name) if own else None


def _former_choices(
    library: Library, question: Question, given: dict[str, dict[str, Any]]
) -> list[tuple[str, str, str]]:
    """Each input or answer of an example that is a former choice, with the present one."""
    inputs = {key: library.sort_of(input.limits, question) for key, input in question.inputs.items()}
    sorts = {"inputs": inputs, "expect": library.sort_of(question, question).fields or {}}
    return [
        (part, key, present)
        for part, values in given.items()
        for key, value in values.items()
        if isinstance(value, str) and key in sorts[part]
        for present in {shape.former_choices.get(value) for shape in sorts[part][key].shapes}
        if present
    ]


def worked(rulebook: Rulebook, example: Entry) -> Iterator[Mistake]:
    name, library, consulted = example["question"], rulebook.library, dict[str, Entry]()

    def mistake(trail: Trail, message: str, help: str) -> Mistake:
        return Mistake("example-fails", message, help, trail, consulted=[*consulted])

    if not (question := question_of(rulebook, example)):
        if not library.is_lost(example.game, name.rpartition("/")[2], "questions"):
            known = [q.entry.slug for q in library.questions.values() if q.entry.game in example.game.lineage]
            help = (
                suggestion(name, known) if known else f"add catalog/{example.game.id}/questions/{name}.yaml"
            )
            yield mistake(("question",), f"this game has no question {shown(name)}", help)
        return
    given = {part: dict(example[part]) for part in ("inputs", "expect")}
    for part, key, present in _former_choices(library, question, given):
        yield former_name(given[part][key], present, (part, key))
        given[part][key] = present
    try:
        run, notes = questions.ask(rulebook.runner, question, example.game, given["inputs"], consulted)
    except Refused as refused:
        help = "correct the inputs, or the table that limits them"
        yield mistake(("inputs",), f"the rules refuse these inputs: {refused}", help)
        return
    answer, notation = rulebook.answer(question, run, notes), rulebook.entries.notation(example.game)
    for key, expected in given["expect"].items():
        if key not in answer:
            yield mistake(
                ("expect", key), f"{question.id} gives no {shown(key)}", suggestion(key, question.answers)
            )
        elif not _same(expected, answer[key], question.answers.get(key, Shape([])), notation):
            message = (
                f"this expects {shown(key)} to be {shown(expected)}, but the rules give {shown(answer[key])}"
            )
            yield mistake(("expect", key), message, "check the example" + _and_tables(consulted))
            return
    if run.misfire:
        raise run.misfire


def _sample(
    entries: Entries, check: Entry, trail: Trail, kind: str, name: str
) -> tuple[Entry, list[Problem]]:
    """The entry that is written out at a trail of a check's file. A table's is laid over the table."""
    file = check.set_by[str(trail[0])]
    game, base = entries.games[file.game], entries.find(file.game, [], kind) if "/" in kind else None
    id = f"{game.id}/{kind}" if "/" in kind else f"{game.id}/{kind}/{name}"
    schema = game.schemas[kind]
    document, problems = entry_files.read_part(file, trail, id, schema)
    if (named := document.fields.get("based_on")) and not (base := entries.find(game.id, [kind], named)):
        message, help = f"there is no {shown(named)} to be based on", entries.suggest(game.id, [kind], named)
        problems.append(document.problem("unknown-reference", ("based_on",), message, help))
    entry = merged(entries, id, [document], base)
    for built_in in WOULD_BE_UNKNOWN:
        with suppress(Lacks):
            for mistake in built_in(entry, entries):
                if mistake.trail[0] in document.fields:
                    problems.append(document.locate(mistake))
    return entry, problems


def samples(rulebook: Rulebook, check: Check) -> tuple[Rulebook, dict[Trail, Entry], list[Problem]]:
    """A check's examples by their trails, and the rules with those `beside` them added to the catalog."""
    entries, own, found, problems = rulebook.entries, check.entry, dict[Trail, Entry](), list[Problem]()
    if beside := own.fields.get("beside"):
        rulebook = Rulebook(entries := entries.copy(), rulebook.library)
        game = entries.games[own.set_by["beside"].game]
        for place in beside:
            kind, _, name = place.partition("/")
            kind = game.present_kind(kind)
            if kind in game.equipment:
                entry, more = _sample(entries, own, ("beside", place), kind, name)
                entries.add(found.setdefault(("beside", place), entry))
                former = (old for old, present in game.former_kinds.items() if present == kind)
                if ids := {f"{game.id}/{old}/{name}": entry.id for old in former}:
                    entries.former = entries.former | ids
                problems += more
            else:
                message, help = f"this game has no kind {shown(kind)}", suggestion(kind, game.equipment)
                trail = ("beside", place)
                problems.append(own.set_by["beside"].problem("unknown-reference", trail, message, help, True))
    for key in own.fields.keys() & {"fails", "passes"}:
        kinds = (
            kind
            for kind in rulebook.library.kinds[check]
            if kind in entries.games[own.set_by[key].game].schemas
        )
        tried = [_sample(entries, own, (key,), kind, "this example") for kind in kinds]
        for entry, more in sorted(tried, key=lambda pair: len(pair[1]))[:1]:
            found[key,] = entry
            problems += more
    return rulebook, found, problems


def _surprise(run: Run, should_pass: bool) -> str | None:
    """What came of a check's example, if it is not what should."""
    if run.value:
        return f"the check says: {run.value[0].values['message']}" if should_pass else None
    if run.unknown:
        lack = run.unknown.first.describe(run.entry, "the example")
        return None if run.unknown.cause == "mistake" else f"the check is skipped: {lack}"
    return None if should_pass else "it passes"


def of_check(rulebook: Rulebook, check: Check, keys: list[str], unsound: set[Entry]) -> Iterator[Problem]:
    """`fails` must give this check's problem, and `passes` must not."""
    if check.tree is BROKEN or not keys:
        return
    rulebook, found, problems = samples(rulebook, check)
    yield from problems
    if any(problem.severity == "error" for problem in problems):
        return
    for key in keys:
        if not (entry := found.get((key,))):
            continue
        run = rulebook.runner.run(check, entry.game, entry)
        if run.misfire:
            raise run.misfire
        if unsound.isdisjoint(run.consulted.values()) and (outcome := _surprise(run, key == "passes")):
            message = f"this example should {'pass' if key == 'passes' else 'fail'}, but {outcome}"
            help = "check the example and the check's `when`" + _and_tables(run.consulted)
            problem = check.entry.set_by[key].problem("example-fails", (key,), message, help, on_key=True)
            yield replace(problem, severity="warning") if key == "passes" and not run.value else problem
