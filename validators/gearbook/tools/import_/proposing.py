"""A schema for a new kind, inferred from what its columns hold."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from gearbook.core.base.amounts import Units, is_unit
from gearbook.core.base.dice import DICE_PATTERN
from gearbook.core.base.numbers import plain_digits
from gearbook.core.base.references import BRACKETS, TAKES, split_reference
from gearbook.core.base.signs import signed_slug, signs
from gearbook.core.base.words import fold, listing, shown, slug
from gearbook.core.model.games import BOOK_KINDS, FORMULA_KINDS
from gearbook.core.reading.schema_files import DRAFT
from gearbook.core.schema.parts import Part
from gearbook.tools.import_ import cells, footnotes, kinds, measures, numbers, twins
from gearbook.tools.import_.columns import DATES, FILE, Column
from gearbook.tools.import_.directory import Directory
from gearbook.tools.import_.sheets import Cell, Row, Unclear

MONEY = re.compile("price|cost|value|worth|preis|kosten|prix|precio")
CHOICES = re.compile("(.*_)?(category|type|class|rarity|size|slot|group)")
LISTS = re.compile("(.*_)?(properties|traits|tags|qualities|keywords|attributes|features)")
BUNDLES = re.compile("contents?|contains|includes|items|components|ingredients")
PROSE = re.compile("(.*_)?(notes?|description|effects?|comments?|flavou?r|lore|special|rules)")
MOST_CHOICES = 24

Inferred = tuple[Part, str] | None
"""A field's schema, and the same in words."""


def title_of(name: str) -> str:
    return re.sub("[-_]", " ", name).capitalize()


def _json(value: Any, indent: str = "") -> str:
    """On one line wherever that is short, so that a schema reads like a table of its fields."""
    line, inner = json.dumps(value, ensure_ascii=False), f"{indent}  "
    if len(line) <= 110 or not isinstance(value, dict | list):
        return line
    if isinstance(value, dict):
        lines = [f"{inner}{_json(key)}: {_json(each, inner)}" for key, each in value.items()]
    else:
        lines = [inner + _json(each, inner) for each in value]
    return "\n".join([line[0], ",\n".join(lines), indent + line[-1]])


def schema_text(title: str, fields: Mapping[str, Part]) -> str:
    head = {"$schema": DRAFT, "title": title, "type": "object", "additionalProperties": False}
    return _json(head | {"properties": fields}) + "\n"


@dataclass
class Proposal:
    """`names` and `declared` start as the game's entries and units, and grow with `stubs` and `units`.

    `lot` is the field that says how many a price is for. `notes` point at what may be a slip.
    """

    kind: str
    decimal: str
    names: dict[str, Directory]
    declared: dict[str, Units]
    rates: Units
    lot: str
    notes: list[str]
    fields: dict[str, Part] = field(default_factory=dict)
    told: list[tuple[str, str]] = field(default_factory=list)
    units: dict[str, dict[str, Fraction]] = field(default_factory=dict)
    stubs: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    """The entries that its lists name and that do not exist yet, by kind and NAME."""

    def add(self, column: Column, rows: list[Row], is_own: bool = False) -> None:
        """A column that has the name of a common field is that field, unless it `is_own`."""
        if column.key == FILE or (column.key in kinds.common()["properties"] and not is_own):
            return
        found = [cell for cell in column.cells(rows) if not cells.DASH.fullmatch(cells.tidy(cell.text))]
        found = [cell for cell in found if DATES.search(column.key) or not _is_spoilt(cell)]
        texts = [cells.with_unit(footnotes.unmarked(cells.tidy(cell.text)), cell.unit) for cell in found]
        texts = [text for text in texts if not cells.DASH.fullmatch(text)]
        stated = [text for text in texts if not cells.is_none(text)]
        ways = (self._date, self._nested, self._yes_or_no, self._number, self._dice, self._amount)
        inferred = next(filter(None, (way(column, stated) for way in ways if stated)), None)
        inferred = inferred or self._bundle(column, stated) or self._list(column, stated)
        part, words = inferred or self._choice(column, texts) or self._text(column, stated)
        if column.key == self.lot and part.get("type") == "integer":
            part |= {"minimum": 1, "x-lot": True}
            words += (
                ": how many the price and weight are for. If they are for one, delete `x-lot` in the schema"
            )
        title = column.title if part.keys() & {"x-unit", "x-measure"} else column.heading
        self.fields[column.key] = {"title": title_of(title) if title.islower() else title} | part
        self.told.append((column.key, words))

    def _date(self, column: Column, texts: list[str]) -> Inferred:
        if DATES.search(column.key) and all(re.fullmatch(r"\d{4}-\d\d-\d\d", text) for text in texts):
            return {"type": "string", "format": "date"}, "a date"
        return None

    def _nested(self, column: Column, texts: list[str]) -> Inferred:
        for type, pattern, words in (("array", r"\[.*\]", "a list"), ("object", r"\{.*\}", "fields")):
            if all(re.fullmatch(pattern, text) for text in texts):
                return {"type": type}, f"{words}, in brackets"
        return None

    def _yes_or_no(self, column: Column, texts: list[str]) -> Inferred:
        if all(fold(text) in cells.YES_OR_NO and not text.isdigit() for text in texts):
            return {"type": "boolean"}, "yes or no"
        return None

    def _number(self, column: Column, texts: list[str]) -> Inferred:
        parts = [numbers.parts(text) for text in texts]
        if any(len(part) != 1 for part in parts):
            return None
        figures = [figure for [(figure, _)] in parts]
        units = [unit or column.unit for [(_, unit)] in parts if unit or column.unit]
        if units and (_is_money(column, units) or not all(is_unit(units[0], u) for u in units)):
            return None
        # `007` is a code and `20/60` is a range, but `1/4` is a number.
        if any(
            re.match(r"0\d", f) or not re.fullmatch(r"[^/]*|(\d+ )?(1/[248]|3/4|[357]/8|1/1[06])", f)
            for f in figures
        ):
            return None
        whole = column.key != "weight" and not MONEY.search(column.key)
        for figure in figures:
            with suppress(Unclear):  # it is reported when its row is read
                if (value := numbers.number(figure, self.decimal)) is None:
                    return None
                whole = whole and value == int(value)
        part: Part = {"type": "integer" if whole else "number"}
        part |= {"x-signed": True} if any(figure.startswith("+") for figure in figures) else {}
        words = "a whole number" if whole else "a number"
        if column.key == "weight" and not units:
            words += ", with no unit; a heading such as `Weight (lb)` would give it one"
        return (part | {"x-unit": units[0]}, f"{words}, in {units[0]}") if units else (part, words)

    def _dice(self, column: Column, texts: list[str]) -> Inferred:
        if all(re.fullmatch(DICE_PATTERN, plain_digits(t)) for t in texts) and any(
            "d" in text.lower() for text in texts
        ):
            return {"type": "string", "format": "dice"}, "dice"
        return None

    def _amount(self, column: Column, texts: list[str]) -> Inferred:
        parts = [numbers.parts(text) for text in texts if text != "0"]
        used = list(dict.fromkeys(unit or column.unit for part in parts for _, unit in part))
        if not parts or not all(parts) or "" in used or any(f[0] in "+-" for part in parts for f, _ in part):
            return None
        wanted = "money" if _is_money(column, used) else column.key
        found = measures.measure_for(used, wanted, self.declared, self.rates)
        if not found:
            return {"type": "string"}, (
                f"text, as the worth of {listing(used, 'and')} is unknown. To sort and add it up, delete the "
                f'schema and import again with a rate, such as --rate "1 {used[0]} = N {used[-1]}"'
                " with your number for N"
            )
        measure, new = found
        if new:
            self.units[measure] = self.units.get(measure, {}) | new
            self.declared[measure] = {**self.declared.get(measure, {}), **new}
        return {"type": "string", "x-measure": measure}, f"{measure}, in {', '.join(self.declared[measure])}"

    def _home(self, item: str) -> str | None:
        """The kind that has an entry by this name."""
        thing = cells.named(item, True)[0]
        names = (item, thing, cells.named(thing, True)[0])
        homes = (kind for kind in (self.kind, *self.names) if kind and kind not in BOOK_KINDS)
        return next((kind for kind in homes if any(name in self.names[kind] for name in names)), None)

    def _bundle(self, column: Column, texts: list[str]) -> Inferred:
        lists = [[text] if self._home(text) else cells.items(text)[0] for text in texts]
        items = [item for each in lists for item in each]
        homes = [home for item in items if (home := self._home(item))]
        counted = [item for item in items if (cells.named(item, True)[1] or "").isdigit()]
        is_named_so = BUNDLES.fullmatch(column.key)
        if len(homes) * 2 < len(items) or not (homes and (is_named_so or (self.kind in homes and counted))):
            return None
        held = list(dict.fromkeys([self.kind, *homes]))
        item = {"type": "string", "x-ref": held if held[1:] else self.kind, "x-counts": True}
        return {"type": "array", "items": item}, f"a bundle of {' and '.join(held)}, with counts and totals"

    def _list(self, column: Column, texts: list[str]) -> Inferred:
        kind = slug(column.key)
        lists = [[split_reference(item) for item in cells.items(text)[0]] for text in dict.fromkeys(texts)]
        seen = Counter(slug(name) for each in lists for name, _ in each)
        short = all(slug(name) and len(name.split()) <= 4 for each in lists for name, _ in each)
        recur = any(each[1:] for each in lists) and sum(n for n in seen.values() if n > 1) * 3 > seen.total()
        if not (seen and short) or PROSE.fullmatch(column.key):
            return None
        known = self.names.get(kind, Directory())
        are_known = all(name in known for each in lists for name, _ in each)
        if not (recur or LISTS.fullmatch(column.key) or are_known):
            return None
        used = [split_reference(item)[0] for text in texts for item in cells.items(text)[0]]
        self._note_twins(column, used, known)
        if kind in (*BOOK_KINDS, *FORMULA_KINDS, self.kind) or not any(name[0].isalpha() for name in seen):
            return {"type": "array", "items": {"type": "string"}}, "a list of texts"
        new = self._stubs(kind, [item for each in lists for item in each])
        words = f"a list of {kind}" + f", with a new entry for each of {len(new)}" * bool(new)
        taking = [f"{stub['name']} takes {stub['takes']}" for stub in new if "takes" in stub]
        item = {"type": "string", "x-ref": kind}
        return {"type": "array", "items": item}, words + f" ({', '.join(taking)})" * bool(taking)

    def _stubs(self, kind: str, listed: list[tuple[str, str | None]]) -> list[dict[str, Any]]:
        known = self.names.setdefault(kind, Directory())
        uses: dict[str, list[tuple[str, str | None]]] = {}
        for name, value in listed:
            if name not in known and f"{name} ({value})" not in known:
                uses.setdefault(signed_slug(name), []).append((name, value))
        stubs: list[dict[str, Any]] = []
        for each in uses.values():
            name, values = each[0][0], [value for _, value in each if value]
            stub = {"name": name.capitalize() if name.islower() else name}
            if len(values) * 2 >= len(each):
                takes = (t for t in TAKES if all(map(BRACKETS[t].fullmatch, values)))
                stubs.append(stub | {"takes": next(takes)})
            else:  # the rare brackets make another thing, as in `Special (see below)`
                stubs += [stub, *({"name": f"{stub['name']} ({value})"} for value in dict.fromkeys(values))]
        files = kinds.file_names([stub["name"] for stub in stubs], known.titles)
        for stub in stubs:
            known.add(files[stub["name"]], stub["name"])
            self.stubs.setdefault(kind, {})[files[stub["name"]]] = stub
        return stubs

    def _choice(self, column: Column, texts: list[str]) -> Inferred:
        spellings: dict[tuple[str, ...], list[str]] = {}
        for text in texts:
            word = (fold(text).rstrip("."), *signs(text))
            spellings.setdefault(word, []).append(unicodedata.normalize("NFKC", text))
        labels = [Counter(sorted(each, key=len)).most_common(1)[0][0] for each in spellings.values()]
        repeat = CHOICES.fullmatch(column.key) or (len(labels) > 1 and len(labels) * 2 <= len(texts))
        if not (labels and repeat) or len(labels) > MOST_CHOICES or PROSE.fullmatch(column.key):
            return None
        if any(len(label) > 40 or "\n" in label or not label[0].isalpha() for label in labels):
            return None
        self._note_twins(column, texts)
        distinct = len(set(map(slug, labels))) == len(labels)
        choices = {slug(label) if distinct else label: label for label in labels}
        unusual = {
            choice: label for choice, label in choices.items() if label not in (choice, choice.capitalize())
        }
        part: Part = {"enum": list(choices)} | ({"x-labels": unusual} if unusual else {})
        return part, f"one of {listing(choices, most=8)}"

    def _note_twins(self, column: Column, used: list[str], known: Iterable[str] = ()) -> None:
        self.notes += [
            f"The column {shown(column.heading)} has {shown(rare)}, which is very like {shown(usual)}. "
            "They are kept apart; if they are one thing, spell them alike."
            for rare, usual in twins.pairs(used, known)
        ]

    def _text(self, column: Column, texts: list[str]) -> tuple[Part, str]:
        """Text, and the cells that kept it from being something that sorts better."""
        for what, pattern in (("numbers", numbers.FIGURE), ("dice", DICE_PATTERN)):
            odd = [text for text in texts if not re.fullmatch(pattern, text)]
            if odd and len(odd) * 2 <= len(texts):
                return {"type": "string"}, f"text; it would be {what} but for {listing(odd, 'and', 3)}"
        odd = [text for text in texts if not any(unit for _, unit in numbers.parts(text))]
        if odd and len(odd) * 2 <= len(texts):
            return {"type": "string"}, f"text; it would be amounts but for {listing(odd, 'and', 3)}"
        return {"type": "string"}, "text" if texts else "text, since the column is empty"


def _is_spoilt(cell: Cell) -> bool:
    """Whether it will be reported, and so says nothing about its column."""
    text = cell.text.strip()
    return cell.type in ("date", "formula", "long", "unclear") or bool(
        cells.DATE.fullmatch(text) or cells.SHEET_ERROR.fullmatch(text)
    )


def _is_money(column: Column, units: list[str]) -> bool:
    return bool(MONEY.search(column.key)) or all(measures.spelling(unit, measures.COINS) for unit in units)
