"""Putting a question as a person does: reading what is typed, or what an entry gives."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from gearbook.core.base.amounts import Units, parse_quantity
from gearbook.core.base.dice import Dice, is_dice, plain_dice
from gearbook.core.base.numbers import Number
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import capitalised, fold, listing, shown, suggestion, typed
from gearbook.core.formulas.rules import BROKEN, Input, Question
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.runner.runner import Runner
from gearbook.core.formulas.runner.trace import Trace
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.formulas.values import ABSENT, MAX_SIZE, Ref, to_text
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.model.notation import Notation
from gearbook.core.schema.verdict import fits

BOUNDS: dict[str, tuple[str, Callable[[Number, Number], bool]]] = {
    "minimum": ("{} or more", lambda value, bound: value >= bound),
    "exclusiveMinimum": ("over {}", lambda value, bound: value > bound),
    "maximum": ("{} or less", lambda value, bound: value <= bound),
    "exclusiveMaximum": ("under {}", lambda value, bound: value < bound),
    "multipleOf": ("in steps of {}", lambda value, bound: not bound or value % bound == 0),
}


def _stopped_by(unknown: Unknown, question: Question) -> Exception:
    if unknown.cause == "mistake":
        return Lacks(str(unknown), broken=True)
    return Refused(
        f"{question.id} cannot answer that: {unknown}" if unknown.cause == "input" else str(unknown)
    )


def limits_of(
    runner: Runner,
    game: Game,
    input: Input,
    earlier: dict[str, Any],
    entry: Entry | None = None,
    caller: Run | None = None,
) -> dict[str, Any] | Unknown:
    """An input's `choices` and bounds, given the inputs above it. A modifier's also see the `entry`."""
    run = runner.run(input.limits, game, entry, earlier, caller)
    if run.unknown:
        return run.unknown.moved(run.entry, entry)
    limits = {"choices": input.choices} | run.value.values
    return {key: value for key, value in limits.items() if value is not None}


def spelling(choice: Any) -> str:
    """A value as it is typed for an input."""
    if isinstance(choice, Ref):
        return choice.entry.slug
    return typed(choice) if isinstance(choice, bool | float) else to_text(choice)


def _choices(choices: Sequence[Any]) -> str:
    if len(choices) > 3 and all(type(choice) is int for choice in choices):
        step: int = choices[1] - choices[0]
        if step and list(choices) == list(range(choices[0], choices[-1] + 1, step)[: len(choices) + 1]):
            span = f"{choices[0]} to {choices[-1]}"
            return span if step == 1 else f"{span} in steps of {step}"
    return listing(map(spelling, choices), most=40) or "nothing, for it has no choices"


def _allowed(input: Input, limits: dict[str, Any]) -> str:
    if "choices" in limits:
        return _choices(limits["choices"])
    bounds = {key: to_text(limits[key]) for key in BOUNDS if key in limits}
    if input.form == "text":
        return "dice, such as `2d6+1`" if input.shape.get("format") else "a text that fits its schema"
    whole = input.form == "integer"
    if "minimum" in bounds and "maximum" in bounds:
        start = f"{'' if whole else 'a number from '}{bounds.pop('minimum')} to {bounds.pop('maximum')}"
    else:
        start = "a whole number" if whole else "an amount" if input.shape.get("x-measure") else "a number"
    return ", ".join([start, *(BOUNDS[key][0].format(bound) for key, bound in bounds.items())])


def _units(notation: Notation, input: Input) -> Units:
    """Those that may be typed with its number, each with what it multiplies that by."""
    if measure := input.shape.get("x-measure"):
        return notation.units.get(measure, {})
    if input.shape.get("x-percent"):
        return {"%": Fraction(1, 100)}
    unit = input.shape.get("x-unit")
    return {unit: Fraction(1)} if unit else {}


def describe(notation: Notation, input: Input, limits: dict[str, Any]) -> str:
    """What may be typed, in few words: `5 to 150, in steps of 5, in ft`."""
    allowed = _allowed(input, limits)
    if input.shape.get("x-percent"):
        return f"{allowed}, or a percentage such as `50%`"
    units = _units(notation, input)
    return f"{allowed}, in {listing(units)}" if units else allowed


def _choice(text: str, number: Number | None, choices: Sequence[Any]) -> Any:
    word = fold(text).removeprefix("+")
    for wanted in (word, {"yes": "true", "no": "false"}.get(word), number is not None and to_text(number)):
        for choice in choices:
            if fold(spelling(choice)).removeprefix("+") == wanted:
                return choice
            if type(choice) is Ref and choice == text:
                return choice
            if type(choice) is Dice and choice == plain_dice(text):
                return choice
    return ABSENT


def _read_text(notation: Notation, input: Input, text: str, limits: dict[str, Any]) -> Any:
    number = parse_quantity(text, _units(notation, input))
    if "choices" in limits:
        return _choice(text, number, [input.as_declared(choice, notation) for choice in limits["choices"]])
    if input.form == "text":
        text = plain_dice(text) if input.shape.get("format") else text
        schema = {
            key: input.fields[key] for key in ("pattern", "minLength", "maxLength") if key in input.fields
        }
        is_fit = len(text) <= MAX_SIZE and fits(text, schema)
        if is_fit and (not input.shape.get("format") or is_dice(text, notation.usual_die)):
            return input.as_declared(text, notation)
        return ABSENT
    if number is None or (input.form == "integer" and not isinstance(number, int)):
        return ABSENT
    is_within = all(holds(number, limits[key]) for key, (_, holds) in BOUNDS.items() if key in limits)
    return number if is_within else ABSENT


def read(notation: Notation, input: Input, given: Any, limits: dict[str, Any]) -> Any:
    """The value of what is typed for an input, or `ABSENT` if it cannot be that."""
    text = given if isinstance(given, str) else typed(given).removesuffix(".0")
    if (value := _read_text(notation, input, text, limits)) is not ABSENT:
        return value
    # A menu shows a choice by its label, and an entry by its name.
    labels = [(str(label), key) for key, label in input.shape.get("x-labels", {}).items()]
    labels += [(each.entry.name, each.entry.id) for each in limits.get("choices", ()) if type(each) is Ref]
    meant = [key for label, key in labels if fold(label) == fold(text)]
    return _read_text(notation, input, meant[0], limits) if len(meant) == 1 else ABSENT


def _entry(runner: Runner, question: Question, game: Game, name: str) -> Entry:
    kinds = sorted(question.kinds)
    ids = (runner.entries.find_id(game.id, among, name) for among in (kinds, game.equipment))
    entry = runner.entries.require(next(filter(None, ids), name))
    if entry.game.base is not game.base or entry.kind not in kinds:
        takes = f"one of {game.base.id}'s {listing(kinds)}" if kinds else "no entry"
        raise Refused(f"{question.id} takes {takes}, so it cannot take {entry.id}")
    return entry


def _value(
    runner: Runner, run: Run, question: Question, input: Input, given: Any, earlier: dict[str, Any]
) -> Any:
    """`ABSENT` for one that may be left out, and is."""
    notation = runner.notation(run.game)
    if given is None:
        value = runner.from_entry(run, input, run.entry, earlier) if run.entry else ABSENT
        if type(value) is Unknown and value.cause == "absent":
            raise Refused(f"{value}, so give {shown(input.name)} yourself")
        if type(value) is Unknown:
            raise _stopped_by(value, question)
        if value is not ABSENT or input.optional:
            return input.as_declared(input.default if value is ABSENT else value, notation)
    limits = limits_of(runner, run.game, input, earlier, caller=run)
    if isinstance(limits, Unknown):
        raise _stopped_by(limits, question)
    if given is None:
        raise Refused(f"{question.id} needs {shown(input.name)}: {describe(notation, input, limits)}")
    if (value := read(notation, input, given, limits)) is ABSENT:
        allowed = describe(notation, input, limits)
        raise Refused(f"{shown(input.name)} cannot be {shown(given)}; use {allowed}")
    return value


def inputs(
    runner: Runner,
    question: Question,
    game: Game,
    given: dict[str, Any],
    consulted: dict[str, Entry],
    trace: Trace | None = None,
) -> Run:
    """A run to ask in. Its slots have each input: as given, or else from the `entry`, or else its default."""
    if question.tree is BROKEN:
        raise Lacks(f"{question.entry.id} has a mistake; run `gearbook check`", broken=True)
    entry = None if given.get("entry") is None else _entry(runner, question, game, str(given["entry"]))
    for key in given:
        if key not in question.inputs and key != "entry":
            raise Refused(f"{question.id} has no input {shown(key)}; {suggestion(key, question.inputs)}")
    consulted |= {entry.id: entry} if entry else {}
    run = Run(runner, entry.game if entry else game, entry, {}, {}, trace=trace, consulted=consulted)
    for name, input in question.inputs.items():
        run.house = False
        if (value := _value(runner, run, question, input, given.get(name), run.slots)) is not ABSENT:
            run.put(name, value, run.house and given.get(name) is None)
    run.house = False
    return run


def ask(
    runner: Runner,
    question: Question,
    game: Game,
    given: dict[str, Any],
    consulted: dict[str, Entry],
    trace: Trace | None = None,
) -> tuple[Run, list[str]]:
    """A run with the answers and all the steps; and the notes on what the entry cannot do."""
    run = inputs(runner, question, game, given, consulted, trace)
    run.value = runner.ask(run, question.entry.id, run.slots, run.house_slots)
    if type(run.value) is Unknown:
        raise _stopped_by(run.value, question)
    if run.house:
        run.value = replace(run.value, house=frozenset(question.answers))
    notes = question.notes.get(run.entry.kind, ()) if run.entry else ()
    said = (runner.run(note, run.game, run.entry, run.slots, run).value for note in notes)
    return run, [capitalised(sentence) for sentence in said if sentence]
