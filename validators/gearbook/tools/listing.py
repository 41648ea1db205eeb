"""What `gearbook list` shows: some of a kind's entries, in an order, with some columns."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from gearbook.core.base.ordering import name_key
from gearbook.core.base.parallel import parallel_map
from gearbook.core.base.problems import Mistake, Problem, Source
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.views.kind_tables import COLUMN, rows_of
from gearbook.display.column_types import sort_key, sorts_by_leading_number
from gearbook.display.entries import WordedView, WordedViews
from gearbook.display.kinds import name_order
from gearbook.tools.export import as_json
from gearbook.tools.typed_formulas import TypedFormulas, slip


@dataclass(frozen=True)
class Listing:
    """`columns` are the keys that were asked for, if any; the name is not among them."""

    rows: list[Entry]
    undecided: dict[Entry, Unknown]
    columns: list[str] | None
    sort_column: str
    is_descending: bool


def _sort_column(formulas: TypedFormulas, sort: str) -> str:
    source = Source("--sort", sort)
    words = list(COLUMN.finditer(sort, int(sort.startswith("-"))))
    if len(words) != 1:
        raise slip(source, Mistake("unknown-field", "this takes one column", "write it like `--sort -name`"))
    return formulas.column(source, words[0])


def ask(formulas: TypedFormulas, where: str | None, sort: str, columns: str | None) -> Listing:
    """Its rows are in the order of their names."""
    keys = None
    if columns is not None:
        named = (formulas.column(Source("--columns", columns), word) for word in COLUMN.finditer(columns))
        keys = [key for key in dict.fromkeys(named) if key != "name"]
    sort_column = sort.lstrip("-") if sort in ("name", "-name") else _sort_column(formulas, sort)
    rows, undecided = formulas.select(where)
    rows.sort(key=name_order)
    return Listing(rows, undecided, keys, sort_column, sort.startswith("-"))


def with_totals(keys: list[str]) -> set[str]:
    """The facts that the cells under these keys can come from."""
    stems = {key.removeprefix("total_") for key in keys}
    return {key for stem in stems for key in (stem, f"total_{stem}", f"total_{stem}_at_least")}


def view_of(catalog: Catalog, game: Game, kind: str, listing: Listing) -> WordedView:
    """It words only what the table can show, where that is known beforehand."""
    keys = listing.columns
    if keys is None:
        if not (usual := catalog.entries.shape(game, kind).get("x-columns")):
            return WordedViews().of(catalog)
        keys = [*usual, "summary", "text"]
    return WordedViews(only=with_totals([*keys, listing.sort_column])).of(catalog)


def in_order(view: WordedView, listing: Listing) -> list[Entry]:
    """Numbers, then texts, then what is not known, whichever way they are sorted."""
    if listing.sort_column == "name":
        return listing.rows[::-1] if listing.is_descending else listing.rows
    cells = {row: cell for row in listing.rows if (cell := view.cell(row, listing.sort_column))}
    distinct = set(cells.values())
    by_leading_number = sorts_by_leading_number(distinct)
    keys = {cell: sort_key(cell, by_leading_number) for cell in distinct}
    numbers: dict[Entry, Any] = {}
    texts: dict[Entry, Any] = {}
    for row, cell in cells.items():
        if isinstance(key := keys[cell], str):
            texts[row] = name_key(key, row.game.base.language)
        elif key is not None:
            numbers[row] = key
    known = [
        row
        for group in (numbers, texts)
        for row in sorted(group, key=group.__getitem__, reverse=listing.is_descending)
    ]
    return list(dict.fromkeys([*known, *listing.rows]))


def listing_json(catalog: Catalog, listing: Listing, rows: list[Entry], processes: int = 1) -> dict[str, Any]:
    """Each entry is as `export` has it, less the columns that were not asked for."""
    entries = parallel_map(
        partial(as_json.entry_json, catalog), rows, processes, dict, lambda _, entry: entry
    )
    if listing.columns is not None:
        keys = ["name", *listing.columns]
        for entry in entries:
            for part in entry.keys() & {"fields", "derived", "origins", "amounts", "item_origins"}:
                entry[part] = {key: entry[part][key] for key in keys if key in entry[part]}
    unknown = [{"id": row.id, "reason": why.first.describe(row)} for row, why in listing.undecided.items()]
    return {"format": as_json.FORMAT, "entries": entries, "unknown": unknown}


def _has_unreadable_value(catalog: Catalog, entry: Entry) -> bool:
    entries = catalog.entries
    if entry.faulty or any(not each.target for each in entries.references(entry)):
        return True
    return any(
        entries.quantity(entry, trail, raw, shape) is None
        for trail, shape, raw in entry.marked
        if isinstance(raw, str) and (shape.get("x-measure") or shape.get("format") == "dice")
    )


def errors_behind(catalog: Catalog, game: Game, kind: str, processes: int) -> list[Problem]:
    """The game's errors, if any may keep an entry or a value out of the table.

    The checks of every entry take as long as the table does, so they run only on a sign of trouble.
    """
    rulebook = catalog.rulebook
    if (
        catalog.checked(1, (f"{game.document.file}/",)).errors
        or any(problem.severity == "error" for _, problem in rulebook.library.problems)
        or any(
            isinstance(each, Mistake) for found in rulebook.modifier_mistakes.values() for _, each in found
        )
        or any(_has_unreadable_value(catalog, row) for row in rows_of(catalog.entries, game, kind))
    ):
        family = [each.id for each in catalog.games.values() if each.base is game.base]
        folders = tuple(f"{top}/{id}/" for top in ("catalog", "schemas") for id in family)
        return [error for error in catalog.checked(processes).errors if error.file.startswith(folders)]
    return []
