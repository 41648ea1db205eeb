"""A schema for a new kind, inferred from what its columns hold."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from gearbook.core.base.amounts import Units
from gearbook.core.base.words import listing, shown, slug
from gearbook.core.model.games import BOOK_KINDS, FORMULA_KINDS
from gearbook.core.schema.parts import Part
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_ import entry_names, row_shapes
from gearbook.tools.import_.cells import footnotes, node_cells, ratings, units
from gearbook.tools.import_.cells.cell_text import DASH, SHEET_ERROR, is_none, tidy, with_unit
from gearbook.tools.import_.column_types import (
    amounts,
    brackets,
    choices,
    dates,
    dice,
    lists,
    numbers,
    plain_text,
    yes_or_no,
)
from gearbook.tools.import_.column_types.context import Context, Inferred
from gearbook.tools.import_.column_types.references import split_count
from gearbook.tools.import_.layout.columns import FILE, Column, as_key
from gearbook.tools.import_.name_index import NameIndex
from gearbook.tools.import_.new_kind import near_spellings
from gearbook.tools.import_.new_kind.stub_entries import Stub, stubs_for
from gearbook.tools.import_.rule_tables import table_schema
from gearbook.tools.import_.sheets import Cell, Row

LISTS = re.compile("(.*_)?(properties|traits|tags|qualities|keywords|attributes|features)")
BUNDLES = re.compile("contents?|contains|includes|items|components|ingredients")
PROSE = re.compile("(.*_)?(notes?|description|effects?|comments?|flavou?r|lore|special|rules)")


def title_of(name: str) -> str:
    return re.sub(r"[-_]|(?<=\w\w)\.(?=\w)", " ", name).capitalize()


def _is_spoilt(cell: Cell) -> bool:
    """Whether it will be reported, and so says nothing about its column."""
    text = cell.text.strip()
    if cell.is_exact:
        return False
    return bool(
        cell.mistake or cell.type == "date" or dates.DATE.fullmatch(text) or SHEET_ERROR.fullmatch(text)
    )


def _texts_in(column: Column, rows: list[Row]) -> list[str]:
    cells = [cell for cell in column.cells(rows) if not DASH.fullmatch(tidy(cell.text))]
    if not dates.KEY.search(column.key):
        cells = [cell for cell in cells if not _is_spoilt(cell)]
    texts = [with_unit(footnotes.unmarked(tidy(cell.text)), cell.unit) for cell in cells]
    return [text for text in texts if not DASH.fullmatch(text)]


def _name_and_value(item: str, known: NameIndex) -> tuple[str, str | None]:
    return (item, None) if item in known else ratings.split_unknown(item)


def _takes_in_words(stubs: list[Stub]) -> str:
    taking = [f"{stub['name']} takes {stub['takes']}" for stub in stubs if "takes" in stub]
    return f" ({', '.join(taking)})" if taking else ""


def _stored_items(cell: Cell) -> list[Cell]:
    return node_cells.item_cells(cell.node) if cell.node and cell.type == "list" else [cell]


@dataclass
class InferredSchema:
    """`names` and `declared` start as the game's entries and units, and grow with `stubs` and `new_units`.

    `lot` is the field that says how many a price is for. `notes` point at what may be a slip.
    Unless it `is_new`, its `fields` are added to a schema. `key` is that of a rule table's rows.
    """

    kind: str
    decimal: str
    names: dict[str, NameIndex]
    declared: dict[str, Units]
    rates: Units
    lot: str
    notes: list[str]
    is_new: bool = True
    key: str | None = None
    fields: dict[str, Part] = field(default_factory=dict)
    in_words: list[tuple[str, str]] = field(default_factory=list)
    """Each field, with its type as the user is told it."""
    new_units: dict[str, dict[str, Fraction]] = field(default_factory=dict)
    stubs: dict[str, dict[str, Stub]] = field(default_factory=dict)
    """The entries that its lists name and that do not exist yet, by kind and NAME."""

    def add(self, column: Column, rows: list[Row], is_own: bool = False) -> None:
        """A column that has the name of a common field is that field, unless it `is_own`."""
        if column.key == FILE or (column.key in row_shapes.common()["properties"] and not is_own):
            return
        texts, is_table, is_first = (
            _texts_in(column, rows),
            self.kind == "tables",
            self.is_new and not self.fields,
        )
        roll = table_schema.infer_roll(column.heading, texts, is_first) if is_table else None
        part, words = roll or self._as_stored(column, column.cells(rows), texts) or self._infer(column, texts)
        if is_table and is_first and table_schema.can_be_key(part, texts, len(rows)):
            self.key = column.key
            words += "; the key, by which a row is found"
        if column.key == self.lot and part.get("type") == "integer":
            part |= {"minimum": 1, "x-lot": True}
            words += (
                ": how many the price and weight are for. If they are for one, delete `x-lot` in the schema"
            )
        title = column.title if part.keys() & {"x-unit", "x-measure"} else column.heading
        if re.fullmatch(r"[a-z]{2,}(?:\.?[A-Z]?[a-z]+)++", title):  # a key such as `damageType`
            title = as_key(title)
        self.fields[column.key] = {"title": title_of(title) if title.islower() and not roll else title} | part
        self.in_words.append((column.key, words))

    def _as_stored(self, column: Column, cells: list[Cell], texts: list[str]) -> Inferred | None:
        """JSON and YAML say what is a list, and what is text although it looks like more."""
        if any(cell.type == "list" for cell in cells):
            return self._stored_list(column, cells)
        if any(cell.type == "record" for cell in cells):
            return {"type": "object"}, "fields"
        if not texts or not all(cell.is_exact for cell in cells):
            return None
        if all(node_cells.NUMBER.fullmatch(text) or is_none(text) for text in texts) and not column.unit:
            return {"type": "string"}, (
                "text, since the file has its numbers in quotes. A unit makes them numbers: "
                f'--column "{column.heading}={column.key} (UNIT)"'
            )
        if brackets.infer(texts) or yes_or_no.infer(texts):
            return self._choice(column, texts) or plain_text.infer(texts)
        return None

    def _stored_list(self, column: Column, cells: list[Cell]) -> Inferred:
        held = [_stored_items(cell) for cell in cells]
        items = [item for each in held for item in each]
        if any(item.type in ("list", "record") for item in items):
            return {"type": "array"}, "a list"
        if items and all(item.type == "number" and not item.unit for item in items):
            return {"type": "array", "items": {"type": "number"}}, "a list of numbers"
        # Each item ends a line, so that no comma in it is taken to end it.
        texts = ["\n".join(item.text for item in each) + "\n" for each in held if each]
        inferred = self._bundle(column, texts) or self._list(column, texts)
        return inferred or ({"type": "array", "items": {"type": "string"}}, "a list of texts")

    def _infer(self, column: Column, texts: list[str]) -> Inferred:
        """The first type that fits. `None` can be a choice; in a column of another type it is a blank."""
        stated = [text for text in texts if not is_none(text)]
        if not stated:
            return self._choice(column, texts) or plain_text.infer(stated)
        return (
            dates.infer(column.key, stated)
            or brackets.infer(stated)
            or yes_or_no.infer(stated)
            or numbers.infer(column.key, column.unit, stated, self.decimal)
            or dice.infer(stated)
            or self._amount(column, stated)
            or self._bundle(column, stated)
            or self._list(column, stated)
            or self._choice(column, texts)
            or plain_text.infer(stated)
        )

    def _amount(self, column: Column, texts: list[str]) -> Inferred | None:
        used = amounts.units_used(texts, column.unit)
        if not used:
            return None
        wanted = "money" if amounts.is_money(column.key, used) else column.key
        found = units.measure_for(used, wanted, self.declared, self.rates)
        if not found:
            why = f" (--rate has only {listing(self.rates, 'and')})" if self.rates else ""
            return {"type": "string"}, (
                f"text, as the worth of {listing(used, 'and')} is unknown{why}. To sort and add it up, "
                f'delete the schema and import again with a rate, such as --rate "1 {used[0]} = N {used[-1]}"'
                " with your number for N"
            )
        measure, new = found
        if new:
            self.new_units[measure] = self.new_units.get(measure, {}) | new
            self.declared[measure] = {**self.declared.get(measure, {}), **new}
        return {"type": "string", "x-measure": measure}, f"{measure}, in {', '.join(self.declared[measure])}"

    def _kind_of(self, item: str) -> str | None:
        """The kind that has an entry by this name."""
        thing = split_count(item)[0]
        names = (item, thing, split_count(thing)[0])
        kinds = (kind for kind in (self.kind, *self.names) if kind and kind not in BOOK_KINDS)
        return next((kind for kind in kinds if any(name in self.names[kind] for name in names)), None)

    def _bundle(self, column: Column, texts: list[str]) -> Inferred | None:
        items = []
        for text in texts:
            items += [text] if self._kind_of(text) else lists.items(text)
        kinds = [kind for kind in map(self._kind_of, items) if kind]
        if not kinds or len(kinds) * 2 < len(items) or self.kind == "tables":
            return None
        has_counts = any((split_count(item)[1] or "").isdigit() for item in items)
        if not (BUNDLES.fullmatch(column.key) or (self.kind in kinds and has_counts)):
            return None
        held = list(dict.fromkeys([self.kind, *kinds]))
        item = {"type": "string", "x-ref": held if len(held) > 1 else self.kind, "x-counts": True}
        return {"type": "array", "items": item}, f"a bundle of {' and '.join(held)}, with counts and totals"

    def _list(self, column: Column, texts: list[str]) -> Inferred | None:
        kind = slug(column.key)
        known = self.names.get(kind, NameIndex())
        cells = [lists.items(text) for text in dict.fromkeys(texts)]
        listed = [_name_and_value(item, known) for items in cells for item in items]
        uses = Counter(slug(name) for name, _ in listed)
        are_short = all(slug(name) and len(name.split()) <= 4 for name, _ in listed)
        if not listed or not are_short or PROSE.fullmatch(column.key):
            return None
        repeated = sum(count for count in uses.values() if count > 1)
        do_recur = any(len(items) > 1 for items in cells) and repeated * 3 > uses.total()
        if not (do_recur or LISTS.fullmatch(column.key) or all(name in known for name, _ in listed)):
            return None
        used = [_name_and_value(item, known)[0] for text in texts for item in lists.items(text)]
        self._note_near_spellings(column, used, known)
        if kind in (*BOOK_KINDS, *FORMULA_KINDS, self.kind) or not any(name[0].isalpha() for name in uses):
            return {"type": "array", "items": {"type": "string"}}, "a list of texts"
        words = f"a list of {kind}"
        if new := self._add_stubs(kind, listed):
            words += f", with a new entry for each of {len(new)}{_takes_in_words(new)}"
        return {"type": "array", "items": {"type": "string", "x-ref": kind}}, words

    def add_listed(self, column: Column, rows: list[Row], item: Shape, kind: str) -> None:
        """An entry of that kind for each new item, in a column whose field is a list of them already."""
        known, context = self.names.setdefault(kind, NameIndex()), Context(self.decimal, names=self.names)
        texts: list[str] = []
        for cell in column.cells(rows):
            if cell.type == "list":
                texts += [each.text for each in _stored_items(cell)]
            elif not (_is_spoilt(cell) or is_none(tidy(cell.text)) or cell.text.lstrip().startswith("[")):
                texts += lists.split(footnotes.unmarked(tidy(cell.text)), item, context)
        listed = [_name_and_value(text, known) for text in texts if slug(text) and "/" not in text.split()[0]]
        self._note_near_spellings(column, [name for name, _ in listed], known.titles)
        if new := self._add_stubs(kind, listed):
            names = listing((stub["name"] for stub in new), "and", 100)
            self.in_words.append((column.key, f"more {kind}: {names}{_takes_in_words(new)}"))

    def _add_stubs(self, kind: str, listed: list[tuple[str, str | None]]) -> list[Stub]:
        known = self.names.setdefault(kind, NameIndex())
        stubs = stubs_for(listed, known)
        files = entry_names.file_names([stub["name"] for stub in stubs], known.titles)
        for stub in stubs:
            known.add(files[stub["name"]], stub["name"])
            self.stubs.setdefault(kind, {})[files[stub["name"]]] = stub
        return stubs

    def _choice(self, column: Column, texts: list[str]) -> Inferred | None:
        if PROSE.fullmatch(column.key):
            return None
        if inferred := choices.infer(column.key, texts):
            self._note_near_spellings(column, texts)
        return inferred

    def _note_near_spellings(self, column: Column, used: list[str], known: Iterable[str] = ()) -> None:
        self.notes += [
            f"The column {shown(column.heading)} has {shown(rare)}, which is very like {shown(usual)}. "
            "They are kept apart; if they are one thing, spell them alike."
            for rare, usual in near_spellings.find_pairs(used, known)
        ]
