"""Applying modifiers: an entry's `with`, and what each modifier comes to for a kind."""

from dataclasses import dataclass, field, replace
from typing import Any

from gearbook.core.base.amounts import format_amount
from gearbook.core.base.problems import Misfire, Mistake, Problem
from gearbook.core.base.references import BRACKETS, TAKES, split_reference
from gearbook.core.base.words import shown
from gearbook.core.formulas import functions
from gearbook.core.formulas.rulebook import ModifierMistakes
from gearbook.core.formulas.rules import Modifier
from gearbook.core.formulas.runner.runner import Runner
from gearbook.core.formulas.values import NUMBERS, Record, Ref, as_json, to_text
from gearbook.core.model.edits import EntryBuilder
from gearbook.core.model.entries import Applied, Entry, Origin
from gearbook.core.model.games import Game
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


def as_typed(value: Any, shape: Shape, runner: Runner, game: Game) -> Any:
    """A formula's value as a field of this shape would have it."""
    if isinstance(value, list):
        return [as_typed(item, shape.item(n), runner, game) for n, item in enumerate(value)]
    if isinstance(value, Record):
        cells = {key: inner for key, inner in value.values.items() if inner is not None}
        return {key: as_typed(inner, shape.field(key), runner, game) for key, inner in cells.items()}
    if isinstance(value, Ref):
        return f"{value.entry.slug} ({value.bracket})" if value.bracket else value.entry.slug
    if type(value) in NUMBERS and "string" in shape.types:
        if measure := shape.get("x-measure"):
            return format_amount(value, runner.units(game, measure))
        return as_json(value) if "integer" in shape.types else to_text(value)
    return as_json(value)


@dataclass
class ModifierApplier:
    """`consulted` has the ids of all that its formulas read."""

    runner: Runner
    modifiers: dict[str, Modifier]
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
            elif modifier and modifier.is_sound and not (mistake := self.objection(entry, modifier, value)):
                entry = self.applied(entry, modifier, value, origin)
                continue
            if mistake:
                self.modifier_mistakes.setdefault(entry.id, []).append((origin, mistake))
            return replace(entry, faulty=entry.faulty | {"with"})
        return entry

    def _inputs(self, modifier: Modifier, value: str | None) -> dict[str, Any]:
        return {"value": functions.FUNCTIONS["value_of"](Ref(modifier.entry, value))} if value else {}

    def objection(self, entry: Entry, modifier: Modifier, value: str | None) -> Mistake | None:
        """Why an entry cannot take a modifier. As with a check, an unknown is no objection."""
        own, entries = modifier.entry, self.runner.entries
        takes, had = own.fields.get("takes"), [each.modifier for each in entry.modifiers]

        def named(one: Entry, key: str) -> list[Entry | None]:
            return [entries.find(one.game.id, ["modifiers"], name) for name in one.fields.get(key, ())]

        def refusal(reason: str, help: str, **more: Any) -> Mistake:
            message = f"{entry.name} cannot take {shown(own.slug)}, which {reason}"
            return Mistake("unfit-modifier", message, help, **more)

        if (value is not None) != bool(takes) or (takes and not BRACKETS[takes].fullmatch(value or "")):
            what, example = TAKES[takes] if takes else ("no value", "")
            help = f"write it like `{own.slug} ({example})`" if takes else f"write `{own.slug}` alone"
            return Mistake("wrong-bracket-value", f"{own.name} takes {what} in brackets", help)
        if entry.schema.file not in modifier.schemas:
            return refusal(f"is for {' and '.join(modifier.schemas.values())}", "take it off this list")
        for other in had:
            if other is own or other in named(own, "excludes") or own in named(other, "excludes"):
                reason = "it has already" if other is own else f"cannot go with {shown(other.slug)}"
                return refusal(reason, "keep one of the two")
        for other in filter(None, named(own, "requires")):
            if other not in had:
                return refusal(f"requires {shown(other.slug)}", "put that in front of it")
        try:
            run = self.runner.run(modifier, entry.game, entry, self._inputs(modifier, value))
        except Misfire as misfire:
            return misfire
        if not run.lacks and not run.value:
            reason = f"is only for what has {shown(' '.join(str(own.fields['when']).split()), 100)}"
            return refusal(reason, "take it off this list", also=sorted(modifier.reads), consulted=[own.id])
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
            run = self.runner.run(modifier.sets[key], entry.game, entry, self._inputs(modifier, value))
        except Misfire as misfire:
            self.modifier_mistakes.setdefault(entry.id, []).append((origin, misfire))
            builder.drop(key)
            builder.faulty.add(key)
            return
        self.consulted |= run.consulted.keys()
        if run.lacks:
            builder.drop(key)
            builder.removed[key,] = origin
            if run.lacks.broken:
                builder.faulty.add(key)
        elif run.value is not None:
            raw = as_typed(run.value, entry.schema.shape.field(key), self.runner, entry.game)
            if raw != entry.fields.get(key):
                builder.put(key, raw, setter, origin)
