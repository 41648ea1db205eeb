"""A kind's table as a CSV: every entry as the site has it, with its derived stats."""

from functools import partial
from typing import NamedTuple

from gearbook.core.base.amounts import Amount
from gearbook.core.base.parallel import parallel_map
from gearbook.core.base.words import typed
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.values import as_json
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import HOUSE, Game
from gearbook.display import origins
from gearbook.display.entries import WordedView, WordedViews
from gearbook.display.facts import Fact
from gearbook.display.kinds import name_order
from gearbook.display.prose import ProseRenderer
from gearbook.tools.export.as_csv import csv_bytes
from gearbook.tools.export.scope import entries_with_packs
from gearbook.tools.import_.cells.cell_text import RETYPED

NOT_COLUMNS = ("name", "amends", "formerly", "based_on")
LAST = ("summary", "text", "source", "incomplete")


def view_of(catalog: Catalog, only: set[str] | None = None) -> WordedView:
    """A cell has only the words of a text."""
    return WordedViews(ProseRenderer().render, only=only).of(catalog)


def _text(text: str) -> str:
    return f"'{text}" if RETYPED.fullmatch(text.lstrip()) else text


def _cell(fact: Fact) -> str:
    """A number is bare, so that a sheet can add it up."""
    if type(fact.raw) in (int, float):
        return typed(fact.raw)
    return _text(fact.value.text) if fact.raw != [] else ""


def _value(fact: Fact) -> str:
    """An amount as a number of the first of its units."""
    amount = fact.value.quantity
    return typed(as_json(amount.value)) if isinstance(amount, Amount) else ""


def _whose(view: WordedView, entry: Entry) -> str:
    if entry.is_house:
        return "all"
    return ", ".join(key for key, fact in view.facts(entry).items() if fact.is_house)


def _editions(view: WordedView, entry: Entry) -> str:
    """The names of those that have a hand in it."""
    marks = {entry.game.mark, *view.value_marks(entry), *origins.removed(view, entry)}
    return "; ".join(sorted(marks - {"", HOUSE}))


def kind_csv(view: WordedView, game: Game, kind: str) -> bytes:
    entries = sorted(entries_with_packs(view.catalog, game, kind), key=name_order)
    return table_csv(view, game, kind, entries)


class _Row(NamedTuple):
    """Only texts, so that another process can hand it over. `values` are the amounts as numbers."""

    cells: dict[str, str]
    values: dict[str, str]
    whose: str
    editions: str


def _row(view: WordedView, has_editions: bool, entry: Entry) -> _Row:
    facts = view.facts(entry).items()
    cells, values = {key: _cell(fact) for key, fact in facts}, {key: _value(fact) for key, fact in facts}
    return _Row(cells, values, _whose(view, entry), _editions(view, entry) if has_editions else "")


def table_csv(
    view: WordedView,
    game: Game,
    kind: str,
    entries: list[Entry],
    columns: list[str] | None = None,
    processes: int = 1,
) -> bytes:
    """With these `columns`, or all. The headings are keys, so that a sheet outlasts a change of title."""
    has_editions = any(each.is_edition and each.base is game.base for each in view.catalog.games.values())
    rows = parallel_map(
        partial(_row, view, has_editions), entries, processes, tuple, lambda _, row: _Row(*row)
    )
    used = dict.fromkeys(key for row in rows for key in row.cells if key not in NOT_COLUMNS)
    shape = game.schemas[kind].shape if kind in game.schemas else None
    known = [*shape.fields, *view.derived_shapes(game, kind)] if shape else []
    keys = sorted((key for key in dict.fromkeys([*known, *used]) if key in used), key=LAST.__contains__)
    if columns is not None:
        keys = columns
    own = [f"_{name}" if name in used else name for name in ("house", "id")]
    measured = [key for key in keys if any(row.values.get(key) for row in rows)]
    values = [f"_{key}_value" if f"{key}_value" in used else f"{key}_value" for key in measured]
    lines = [
        [
            _text(entry.name),
            *(row.cells.get(key, "") for key in keys),
            *map(_text, (row.whose, entry.id)),
            *(row.values.get(key, "") for key in measured),
        ]
        for entry, row in zip(entries, rows, strict=True)
    ]
    headings = ["name", *keys, *own, *values]
    if has_editions:
        headings.append("_edition" if "edition" in used else "edition")
        for line, row in zip(lines, rows, strict=True):
            line.append(_text(row.editions))
    return csv_bytes([[*map(_text, headings)], *lines])
