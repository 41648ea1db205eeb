"""Applying modifiers: an entry's `with`, and what each modifier comes to for a kind."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from gearbook.core.base.amounts import format_amount
from gearbook.core.base.problems import Misfire, Mistake, Problem, Trail, steps_into
from gearbook.core.base.references import TAKES, fits_brackets, plain_bracket, split_reference
from gearbook.core.base.words import fold, shown
from gearbook.core.formulas import functions
from gearbook.core.formulas.rulebook import Doubt, ModifierMistakes
from gearbook.core.formulas.rules import Input, Modifier, Procedure
from gearbook.core.formulas.runner import questions
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.runner.runner import Runner
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.formulas.values import ABSENT, NUMBERS, Record, Ref, as_json, left_out, to_text
from gearbook.core.model.edits import EntryBuilder
from gearbook.core.model.entries import Applied, Entry, Origin
from gearbook.core.model.notation import Notation
from gearbook.core.reading import entry_files, yaml_parser
from gearbook.core.reading.documents import Document, Node
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.shapes import Shape

ADDS, REMOVES = frozenset(["adds"]), frozenset(["removes"])


def plain_part(modifier: Entry, key: str, schema: Schema) -> tuple[Document, list[Problem]]:
    """A modifier's `becomes`, `adds` or `removes`, read as an entry of one kind would have it."""
    file = modifier.set_by[key]
    node = yaml_parser.read(file.source)[0].at(
        (key,)
    )  # afresh, since reading drops what a kind does not have
    root = node if key == "becomes" else Node({key: node}, *node.span)
    schema = schema if key == "becomes" else schema.editing(frozenset([key]))
    return entry_files.read_part(Document(file.id, file.source, lambda: root), (), file.id, schema)


def _is_stated(cell: Any, key: str, shape: Shape) -> bool:
    """A cell that is null is left out, and so is an empty list where leaving it out means the same."""
    return cell is not None and not (cell == [] and left_out(shape, key) == [])


def as_typed(value: Any, shape: Shape, notation: Notation) -> Any:
    """A formula's value as a field of this shape would have it."""
    if isinstance(value, list):
        return [as_typed(item, shape.item(n), notation) for n, item in enumerate(value)]
    if isinstance(value, Record):
        present = {shape.former_fields.get(key, key): inner for key, inner in value.values.items()}
        cells = {key: inner for key, inner in present.items() if _is_stated(inner, key, shape)}
        return {key: as_typed(inner, shape.field(key), notation) for key, inner in cells.items()}
    if isinstance(value, Ref):
        return f"{value.entry.slug} ({value.bracket})" if value.bracket else value.entry.slug
    if type(value) in NUMBERS and "string" in shape.types:
        if measure := shape.get("x-measure"):
            return format_amount(value, notation.units[measure])
        return as_json(value) if "integer" in shape.types else to_text(value)
    return shape.former_choices.get(value, value) if isinstance(value, str) else as_json(value)


def fractions_in(value: Any, shape: Shape, trail: Trail = ()) -> Iterator[tuple[Trail, Fraction]]:
    """Each in a formula's value that its field has as a number or an amount, which may round it."""
    if isinstance(value, list | Record):
        for step, inner in steps_into(value if isinstance(value, list) else value.values):
            yield from fractions_in(inner, shape.at((step,)), (*trail, step))
    elif type(value) is Fraction and ("string" not in shape.types or shape.get("x-measure")):
        yield trail, value


@dataclass
class ModifierApplier:
    """`consulted` has the ids of all that its formulas read."""

    runner: Runner
    modifiers: dict[str, Modifier]
    skips_house: bool = False
    modifier_mistakes: ModifierMistakes = field(default_factory=dict)
    consulted: set[str] = field(default_factory=set)
    _parts: dict[object, Document] = field(default_factory=dict)

    def __call__(self, entry: Entry, document: Document) -> Entry:
        """The entry with the modifiers that this file lists."""
        entries = self.runner.entries
        for n, text in enumerate(document.fields["with"]):
            name, value = split_reference(text)
            id, origin = entries.find_id(document.game, ["modifiers"], name), Origin.of(document, ("with", n))
            modifier = self.modifiers.get(id or "")
            mistake: Mistake | None = None
            if not id:
                help = entries.suggest(document.game, ["modifiers"], name)
                mistake = Mistake("unknown-reference", f"there is no modifier {shown(name)}", help)
            elif modifier and self.skips_house and modifier.entry.is_house_modifier:
                continue
            elif modifier and modifier.is_sound and not (mistake := self.objection(entry, modifier, value)):
                if isinstance(fits := self._run(modifier, modifier, entry, value).result_for(entry), Unknown):
                    self.modifier_mistakes.setdefault(entry.id, []).append(
                        (origin, Doubt(modifier.entry, fits))
                    )
                entry = self.applied(entry, modifier, value, origin)
                continue
            if mistake:
                self.modifier_mistakes.setdefault(entry.id, []).append((origin, mistake))
            return replace(entry, faulty=entry.faulty | {"with"})
        return entry

    def _value(self, entry: Entry, modifier: Modifier, text: str | None) -> Any:
        """What is in a modifier's brackets, or `ABSENT` if they may be left out. A wrong one is raised."""
        own, input, notation = modifier.entry, modifier.input, self.runner.notation(entry.game)
        if input:
            return self._input_value(entry, modifier, input, text)
        if text is None and not own.takes:
            return ABSENT
        if text is not None and own.takes:
            text = plain_bracket(text, own.takes)
        if text is None or not own.takes or not fits_brackets(text, own.takes, notation.usual_die):
            what, example = TAKES[own.takes] if own.takes else ("no value", "")
            help = f"write it like `{own.slug} ({example})`" if own.takes else f"write `{own.slug}` alone"
            raise Mistake("wrong-bracket-value", f"{own.name} takes {what} in brackets", help)
        return functions.FUNCTIONS["value_of"](Ref(own, text, usual_die=notation.usual_die))

    def _input_value(self, entry: Entry, modifier: Modifier, input: Input, text: str | None) -> Any:
        own, notation = modifier.entry, self.runner.notation(entry.game)
        if text is None and input.optional:
            return input.as_declared(input.default, notation)
        limits = questions.limits_of(self.runner, entry.game, input, {}, entry)
        if isinstance(limits, Unknown):
            return limits
        if text is None:
            help = f"write `{own.slug} (…)`, with {questions.describe(notation, input, limits)}"
            raise Mistake("wrong-bracket-value", f"{own.name} takes a value in brackets", help)
        if (value := questions.read(notation, input, text, limits)) is ABSENT:
            help = f"use {questions.describe(notation, input, limits)}"
            raise Mistake("wrong-bracket-value", f"{own.name} cannot take {shown(text)}", help)
        return value

    def _run(self, rule: Procedure, modifier: Modifier, entry: Entry, text: str | None) -> Run:
        value = self._value(entry, modifier, text)
        return self.runner.run(rule, entry.game, entry, {} if value is ABSENT else {"value": value})

    def _is_same_value(self, entry: Entry, modifier: Modifier, one: str | None, other: str | None) -> bool:
        """`1` and `+1` are the same, and so are `d6` and `1d6`."""
        try:
            first, second = (self._value(entry, modifier, text) for text in (one, other))
        except Mistake:  # its choices no longer include the earlier one
            return False
        if isinstance(first, str | Unknown):
            return fold(one or "") == fold(other or "")
        return first is not ABSENT and bool(first == second)

    def _clash(self, entry: Entry, modifier: Modifier, value: str | None) -> tuple[str, str] | None:
        """The reason and the help, where the modifiers that an entry has already rule this one out."""
        own, stacks = modifier.entry, modifier.entry.fields.get("stacks")

        def named(one: Entry, key: str) -> list[Entry | None]:
            entries = self.runner.entries
            return [entries.find(one.game.id, ["modifiers"], name) for name in one.fields.get(key, ())]

        for other, had in entry.modifiers:
            if other is own and not own.fields.get("repeatable"):
                return "it has already", "keep one of the two"
            if other is own and not stacks and self._is_same_value(entry, modifier, value, had):
                return f"it has with {shown(had)} already", "give it another value, or keep one of the two"
            if other in named(own, "excludes") or own in named(other, "excludes"):
                return f"cannot go with {shown(other.slug)}", "keep one of the two"
        for other in filter(None, named(own, "requires")):
            if other not in (each.modifier for each in entry.modifiers):
                return f"requires {shown(other.slug)}", "put that in front of it"
        return None

    def objection(self, entry: Entry, modifier: Modifier, value: str | None) -> Mistake | None:
        """Why an entry cannot take a modifier. An unknown is no objection."""
        own, drop_it = modifier.entry, "take it off this list"
        start = f"{entry.name} cannot take {shown(own.slug)}"
        if entry.schema.file not in modifier.schemas:
            return Mistake(
                "unfit-modifier", f"{start}, which is for {' and '.join(modifier.schemas.values())}", drop_it
            )
        try:
            run = self._run(modifier, modifier, entry, value)
            if clash := self._clash(entry, modifier, value):
                return Mistake("unfit-modifier", f"{start}, which {clash[0]}", clash[1])
            if run.unknown or run.value:
                return None
            if modifier.refusal:
                message = f"{start}: {self._run(modifier.refusal, modifier, entry, value).value}"
                help = drop_it
            else:
                condition = " ".join(str(own.fields["when"]).split())
                message = f"{start}, which is only for what has {shown(condition, 100)}"
                help = f"{drop_it}; a `refuse` in the modifier would say why in the game's words"
        except Mistake as mistake:
            if mistake.rule != "wrong-bracket-value" or not (why := self._why_not(entry, modifier, value)):
                return mistake
            message = f"{start}: {why}"
            help = drop_it if self._is_ruled_out(entry, modifier, {}) else mistake.help
        return Mistake("unfit-modifier", message, help, also=sorted(modifier.reads), consulted=[own.id])

    def _is_ruled_out(self, entry: Entry, modifier: Modifier, inputs: dict[str, Any]) -> bool:
        with suppress(Misfire):
            run = self.runner.run(modifier, entry.game, entry, inputs)
            return not (run.unknown or run.value)
        return False

    def _why_not(self, entry: Entry, modifier: Modifier, text: str | None) -> str | None:
        """The game's own words for a number that `takes` does not offer, if `when` rules it out too."""
        if not (modifier.input and modifier.refusal and text):
            return None
        value = questions.read(self.runner.notation(entry.game), modifier.input, text, {})
        if type(value) in NUMBERS and self._is_ruled_out(entry, modifier, {"value": value}):
            return str(self.runner.run(modifier.refusal, entry.game, entry, {"value": value}).value)
        return None

    def applied(self, entry: Entry, modifier: Modifier, value: str | None, place: Origin) -> Entry:
        own, games, builder = (
            modifier.entry,
            self.runner.entries.games,
            EntryBuilder(self.runner.entries, entry),
        )

        def origin(*causes: Document) -> tuple[Document, Origin]:
            """A value is a pack's if a pack had any hand in it."""
            setter = max((place.document, *causes), key=lambda each: len(games[each.game].lineage))
            return setter, replace(place, game=setter.game, modifier=own)

        def lay(key: str, edits: frozenset[str]) -> None:
            if key in own.fields:
                setter, whole = origin(own.set_by[key])
                part = self._part(own, key, entry.schema)
                builder.lay(replace(setter, fields=part, faulty=frozenset()), edits, whole)

        lay("removes", REMOVES)
        for name, rule in modifier.sets.items():
            if name in entry.schema.shape.fields or name in entry.fields:
                read = (entry.set_by[each] for each in rule.reads if each in entry.set_by)
                self._set(builder, entry, name, modifier, value, *origin(own.set_by["sets"], *read))
        lay("becomes", frozenset())
        lay("adds", ADDS)
        return replace(builder.entry(), modifiers=(*entry.modifiers, Applied(own, value)))

    def _part(self, modifier: Entry, key: str, schema: Schema) -> dict[str, Any]:
        if (mark := (modifier, key, schema)) not in self._parts:
            self._parts[mark] = plain_part(modifier, key, schema)[0]
        return self._parts[mark].fields

    def _set(
        self,
        builder: EntryBuilder,
        entry: Entry,
        key: str,
        modifier: Modifier,
        value: str | None,
        setter: Document,
        origin: Origin,
    ) -> None:
        try:
            run = self._run(modifier.sets[key], modifier, entry, value)
        except Misfire as misfire:
            self.modifier_mistakes.setdefault(entry.id, []).append((origin, misfire))
            builder.drop(key)
            builder.faulty.add(key)
            return
        self.consulted |= run.consulted.keys()
        if run.unknown:
            builder.drop(key)
            builder.removed[key,] = origin
            if run.unknown.cause == "mistake":
                builder.faulty.add(key)
        elif run.value is not None:
            shape, notation = entry.schema.shape.field(key), self.runner.notation(entry.game)
            raw = as_typed(run.value, shape, notation)
            if not notation.are_equal(raw, entry.fields.get(key), shape):
                builder.put(key, raw, setter, replace(origin, exact=dict(fractions_in(run.value, shape))))
