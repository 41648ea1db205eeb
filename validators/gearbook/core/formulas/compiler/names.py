"""What the names in one formula stand for: fields, stats, choices, entries, tables and questions."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Protocol

from gearbook.core.base.dice import is_dice, parse_dice
from gearbook.core.base.problems import Malformed, Mistake, Problem, Span, former_name
from gearbook.core.base.words import nearest, shown, suggestion
from gearbook.core.formulas.compiler import sorts
from gearbook.core.formulas.compiler.sorts import Sort
from gearbook.core.formulas.rules import Formula, KindNaming, Naming, Procedure, Question, Stat, Tree
from gearbook.core.formulas.values import ABSENT, left_out
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.model.notation import Notation
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.shapes import Shape

Bound = tuple[Tree, Sort]
NOUNS = {"string": "a text", "number": "a number", "boolean": "a yes-or-no", "array": "a list"}


class Silent(Exception):
    """A name whose own file has a mistake, which is reported there."""


class Library(Protocol):
    """The rules of a catalog, while they are being read."""

    entries: Entries
    namings: list[Naming]
    kind_namings: list[KindNaming]
    tables_read: dict[Procedure, list[Entry]]

    def stats_for(self, game: Game, kinds: Iterable[str]) -> dict[str, list[Stat]]: ...
    def question(self, game: Game, name: str, span: Span) -> Question: ...
    def sort_of(self, rule: Procedure, user: Procedure) -> Sort: ...
    def is_lost(self, game: Game, key: str) -> bool: ...


def present_key(library: Library, game: Game, kinds: tuple[str, ...], key: str) -> str:
    """Of a field of these kinds. A stat of its name goes with a field that is renamed, as its totals do."""
    if not (candidates := game.former_keys.get(key)):
        return key
    shapes = [game.schemas[kind].shape for kind in kinds if kind in game.schemas]
    stats = library.stats_for(game, kinds)
    if key in stats or any(key in shape.fields for shape in shapes):
        return key
    own = (shape.former_fields[key] for shape in shapes if key in shape.former_fields)
    return next(own, None) or next((new for new in candidates if new in stats), key)


def _absence(holders: Iterable[Shape], key: str) -> sorts.Absence:
    """When a field of these may be left out, with nothing to stand in for it."""
    open_to_it = [shape for shape in holders if key in shape.fields and left_out(shape, key) is ABSENT]
    if any(key not in shape.required for shape in open_to_it):
        return "at will"
    return "if incomplete" if open_to_it else "never"


@dataclass
class Scope:
    """One rule's own names, and the `kinds` of the entry that it is about.

    `waiting` has what binds a name that is known but not yet in `names`, or else says why it is too early.
    """

    rule: Procedure
    kinds: tuple[str, ...]
    names: dict[str, tuple[Tree, Sort]] = field(default_factory=dict)
    waiting: dict[str, Callable[[], None] | None] = field(default_factory=dict)
    lists: dict[str, Tree] = field(default_factory=dict)
    """The list that each loop goes through, by its slot."""
    is_lost: bool = False
    """Whether its `each` is too broken to tell what name it gives."""
    guarded: set[str] = field(default_factory=set)
    """What it puts in `known()` or `default()`, as typed."""


@dataclass(frozen=True)
class Names:
    library: Library
    rule: Procedure
    formula: Formula
    warnings: list[tuple[Problem, str]]
    """Each with the words which, if the rule has them in `known()` or `default()`, put it to rest."""

    def warn(self, mistake: Mistake, unless_guarded: str = "") -> None:
        self.warnings.append((self.formula.locate(mistake), unless_guarded))

    @property
    def notation(self) -> Notation:
        return self.library.entries.notation(self.game)

    @property
    def game(self) -> Game:
        """The game or pack whose file has the formula."""
        return self.library.entries.games[self.formula.document.game]

    def note(self, span: Span, id: str, is_key: bool = False) -> None:
        self.library.namings.append(Naming(self.formula, span, id, is_key, self.rule))

    def kind(self, name: str, span: Span) -> str:
        """The present name of a kind that is named in quotes."""
        self.library.kind_namings.append(KindNaming(self.formula, (span[0] + 1, span[1] - 1), self.rule))
        return self.game.present_kind(name)

    def kinds(self, kinds: Iterable[str]) -> dict[str, Schema]:
        if not self.game.broken_kinds.isdisjoint(kinds):
            raise Silent
        return {kind: self.game.schemas[kind] for kind in kinds if kind in self.game.schemas}

    def fields_of(self, kinds: Iterable[str]) -> list[str]:
        return list(
            dict.fromkeys(key for schema in self.kinds(kinds).values() for key in schema.shape.fields)
        )

    def warn_former(self, old: str, new: str, span: Span, fix: str = "") -> None:
        is_quoted = span[1] - span[0] > len(old)
        self.warn(former_name(old, new, span=(span[0] + is_quoted, span[1] - is_quoted), fix=fix))

    def present_key(self, kinds: tuple[str, ...], key: str) -> str:
        return present_key(self.library, self.game, kinds, key)

    def of_entry(self, sort: Sort, key: str, span: Span, own: bool = False) -> tuple[str, Sort] | None:
        """The current key and the sort of a field or a stat. `own` is for the entry in hand."""
        if (present := self.present_key(sort.kinds, key)) != key:
            self.warn_former(key, present, span)
            key = present
        if sort.kinds[1:]:
            self.rule.read_together.add((key, sort.kinds))
        fields = {kind: schema.shape.fields.get(key) for kind, schema in self.kinds(sort.kinds).items()}
        shapes, lacking = [*filter(None, fields.values())], [kind for kind in fields if not fields[kind]]
        stats = self.library.stats_for(self.game, lacking).get(key, []) if lacking else []
        found = [self.library.sort_of(stat, self.rule) for stat in stats]
        if shapes:
            table = sort.kinds[0] if sort.kinds[0].startswith("tables/") else ""
            found.append(sort if key == "based_on" else sorts.of_field(key, (*shapes,), table))
        for stat in stats:
            key = key if shapes else stat.name
            if stat.entry and "key" not in stat.entry.fields:
                self.note(span, stat.entry.id, is_key=True)
            if own:
                self.rule.needs.setdefault(stat, (self.formula, span))
        if shapes and own:
            self.rule.reads.add(key)
        if not found and self.library.is_lost(self.game, key):
            raise Silent
        if not found:
            return None
        holders = [schema.shape for schema in self.kinds(sort.kinds).values()]
        return key, sorts.either(found).changed(label=shown(key), absence=_absence(holders, key))

    def keys_of(self, kinds: tuple[str, ...]) -> list[str]:
        """What a formula could have meant: the kinds' own fields first, and last those of every entry."""
        common = self.game.schemas["rules"].shape.fields
        keys = [*self.fields_of(kinds), *self.library.stats_for(self.game, kinds)]
        return sorted(dict.fromkeys(keys), key=lambda key: key in common)

    def inside(self, sort: Sort, key: str, span: Span) -> tuple[str, Sort]:
        """What follows a dot."""
        known: Iterable[str]
        if sort.kinds:
            if found := self.of_entry(sort, key, span):
                return found
            known = self.keys_of(sort.kinds)
        elif sort.fields is not None:
            if key in (known := sort.fields):
                return key, sort.fields[key].changed(label=shown(key))
        elif sort.types and "object" not in sort.types:
            message = (
                f"{sort.label} is {' or '.join(NOUNS[each] for each in sorted(sort.types & NOUNS.keys()))}"
            )
            help = "use `dice(…)` for dice; only an entry or a row has fields"
            if "array" in sort.types:
                help = f"take one item with `[0]`, or each of them with `item.{key} for item in …`"
            raise Mistake("unknown-name", f"{message}, so it has no {shown(key)}", help, span=span)
        else:
            known = dict.fromkeys(name for shape in sort.shapes for name in shape.fields)
            former = (shape.former_fields[key] for shape in sort.shapes if key in shape.former_fields)
            if key not in known and (present := next(former, None)):
                self.warn_former(key, present, span)
                key = present
            shapes = [shape.field(key) for shape in sort.shapes if shape.field(key).parts]
            if shapes or key in known or not (known or key.startswith("_")):
                inner = self._cells(sorts.of_field(key, (*shapes,), sort.table), key)
                return key, inner.changed(absence=_absence(sort.shapes, key))
        what = "column" if sort.table and not sort.kinds else sort.field_noun
        owner = f"the table {shown(sort.table.removeprefix('tables/'))}" if sort.table else sort.label
        message = f"{owner} has no {what} {shown(key)}"
        raise Mistake("unknown-name", message, suggestion(key, known), span=span)

    def _cells(self, sort: Sort, column: str) -> Sort:
        """A column of texts has the choices that its table has, with or without packs."""
        table = sort.table and self.library.entries.find(self.game.id, [], sort.table)
        if not table or sort.choices or sort.types != {"string"}:
            return sort
        self.library.tables_read.setdefault(self.rule, []).append(table)
        if table.faulty:
            return sort
        typed = (fields.get("rows") for fields in (*(file.fields for file in table.documents), table.fields))
        rows = [row for rows in typed if isinstance(rows, list) for row in rows if isinstance(row, dict)]
        return sort.changed(choices=tuple(dict.fromkeys(row[column] for row in rows if column in row)))

    def _choices(self, sort: Sort) -> list[object]:
        usual_die = self.notation.usual_die
        dice = (each for each in sort.choices if sort.is_dice and is_dice(str(each), usual_die))
        return [*sort.choices, *(parse_dice(str(each), usual_die) for each in dice)]

    def _require_amount(self, text: str, measure: str, span: Span) -> None:
        try:
            self.notation.amount(text, measure)
        except Malformed as malformed:
            message = f"{shown(text)} is not an amount of {measure}"
            raise Mistake("unknown-name", message, str(malformed), span=span) from None

    def present_choice(self, sort: Sort, text: str, span: Span) -> str:
        if present := sort.former_choices.get(text):
            self.warn_former(text, present, span)
            return present
        return text

    def compare(self, sort: Sort, text: str, span: Span) -> None:
        """A text in quotes that a value of this sort is held against must be one that it can be."""
        if sort.kinds:
            self.entry(list(sort.kinds), text, span, in_any_pack=True)
        elif sort.types and "string" not in sort.types and sort != sorts.NULL:
            if sort.measure and not text.isdecimal():
                self._require_amount(text, sort.measure, span)
            message = f"{sort.label} is never a text, so it cannot be {shown(text)}"
            help = "use `has(LIST, 'name')`" if "array" in sort.types else "write it without the quotes"
            if self.formula.trail[-1] == "default":
                help = "write a plain number; an amount is in the first of its units"
            elif sort.measure and not text.isdecimal():
                help = f"write {shown(f'amount({text!r})')}"
            raise Mistake("unknown-name", message, help, span=span)
        elif sort.choices and text not in self._choices(sort):
            words = [str(choice) for choice in sort.choices]
            if not sort.loose or nearest(text, words, 0.75):
                message = f"{sort.label} cannot be {shown(text)}"
                raise Mistake("unknown-name", message, suggestion(text, dict.fromkeys(words)), span=span)

    def entry(self, kinds: list[str], name: str, span: Span, in_any_pack: bool = False) -> str:
        """The id of an entry that is named in quotes."""
        entries = self.library.entries
        kinds = [kind.partition("/")[0] for kind in kinds]
        packs = [game for game in entries.games.values() if in_any_pack and self.game in game.lineage]
        for game in (self.game, *packs):
            if id := entries.find_id(game.id, kinds, name):
                end = span[1] - (span[1] - span[0] > len(name))  # inside its quotes, if it has any
                self.note((end - len(name.rpartition("/")[2]), end), id)
                return id
        message = f"there is no {shown(name)} among this game's {' or '.join(kinds) or 'entries'}"
        raise Mistake("unknown-reference", message, entries.suggest(self.game.id, kinds, name), span=span)

    def table(self, name: str, span: Span) -> tuple[str, Sort]:
        """A table that has a schema but no file is reported once, as `missing-table`."""
        kind, entries = f"tables/{name}", self.library.entries
        if kind in self.game.schemas and not entries.find_id(self.game.id, [], kind):
            owner = next(game for game in self.game.lineage[::-1] if kind in game.schemas)
            self.note(span, id := f"{owner.id}/{kind}")
        else:
            id = self.entry(["tables"], name, span)
        kind = id.partition("/")[2]
        if kind not in self.game.schemas:
            raise Silent
        return id, Sort(kinds=(kind,), table=kind)

    def measure(self, name: str, span: Span, others: Iterable[str] = ()) -> str:
        if name not in self.game.measures:
            if "units" in self.game.document.faulty:
                raise Silent
            known = [*self.game.measures, *others]
            help = suggestion(name, known) if known else "declare it under `units` in game.yaml"
            what = "way to write a value called" if others else "measure"
            raise Mistake("unknown-name", f"there is no {what} {shown(name)}", help, span=span)
        return name
