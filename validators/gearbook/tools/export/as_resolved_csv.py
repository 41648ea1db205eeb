"""A kind's table as a CSV: every entry as the site has it, with its derived stats."""

from gearbook.core.base.amounts import Amount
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


def view_of(catalog: Catalog) -> WordedView:
    """A cell has only the words of a text."""
    return WordedViews(ProseRenderer().render).of(catalog)


def _text(text: str) -> str:
    return f"'{text}" if RETYPED.fullmatch(text.lstrip()) else text


def _cell(fact: Fact | None) -> str:
    """A number is bare, so that a sheet can add it up."""
    if fact and type(fact.raw) in (int, float):
        return typed(fact.raw)
    return _text(fact.value.text) if fact and fact.raw != [] else ""


def _value(fact: Fact | None) -> str:
    """An amount as a number of the first of its units."""
    amount = fact.value.quantity if fact else None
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


def table_csv(
    view: WordedView, game: Game, kind: str, entries: list[Entry], columns: list[str] | None = None
) -> bytes:
    """With these `columns`, or all. The headings are keys, so that a sheet outlasts a change of title."""
    facts = [view.facts(entry) for entry in entries]
    used = dict.fromkeys(key for each in facts for key in each if key not in NOT_COLUMNS)
    shape = game.schemas[kind].shape if kind in game.schemas else None
    known = [*shape.fields, *view.derived_shapes(game, kind)] if shape else []
    keys = sorted((key for key in dict.fromkeys([*known, *used]) if key in used), key=LAST.__contains__)
    if columns is not None:
        keys = columns
    own = [f"_{name}" if name in used else name for name in ("house", "id")]
    measured = [key for key in keys if any(_value(each.get(key)) for each in facts)]
    values = [f"_{key}_value" if f"{key}_value" in used else f"{key}_value" for key in measured]
    rows = [
        [
            _text(entry.name),
            *(_cell(each.get(key)) for key in keys),
            *map(_text, (_whose(view, entry), entry.id)),
            *(_value(each.get(key)) for key in measured),
        ]
        for entry, each in zip(entries, facts, strict=True)
    ]
    headings = ["name", *keys, *own, *values]
    if any(each.is_edition and each.base is game.base for each in view.catalog.games.values()):
        headings.append("_edition" if "edition" in used else "edition")
        for row, entry in zip(rows, entries, strict=True):
            row.append(_text(_editions(view, entry)))
    return csv_bytes([[*map(_text, headings)], *rows])
