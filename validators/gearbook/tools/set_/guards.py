"""The reasons not to set anything. Each raises before anything is written."""

from collections.abc import Mapping

from gearbook.core.base.problems import Lacks, Problem, Refused
from gearbook.core.base.words import count, listing, shown
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.schema.file_schema import EDITS
from gearbook.tools.set_.file_fields import Draft
from gearbook.tools.typed_formulas import Rejected

MOST_NAMED = 5
UNCHANGED = "so nothing was changed"


def named(ids: list[str]) -> str:
    return listing(ids, "and", MOST_NAMED)


def refuse_others_files(catalog: Catalog, game: Game, kind: str) -> None:
    if game.document.shipped:
        packs = [
            each.id
            for each in catalog.all_games.values()
            if game in each.lineage and not each.document.shipped
        ]
        help = f"set {packs[0]}/{kind}, which writes amendments" if packs else "set it in a pack of your own"
        raise Refused(f"{game.id} comes with Gearbook, so its files are not yours to change", help)
    if kind not in game.equipment:
        raise Refused(f"only equipment can be set, not {shown(kind)}", "edit those files")


def refuse_passing_over(
    catalog: Catalog, game: Game, rows: list[Entry], kind: str, unknowns: list[Mapping[Entry, Unknown]]
) -> None:
    """An entry that a mistake hides would be passed over, and a second run would change the rest twice."""
    entries, folders = catalog.entries, tuple(f"{each.id}/{kind}/" for each in game.lineage)
    ids = {
        id
        for id in entries.known - entries.current.keys() - entries.withdrawn.keys()
        if id.startswith(folders)
    }
    ids |= {row.id for row in rows if row.faulty & {*EDITS, "amends"}}
    ids |= {entry.id for each in unknowns for entry, unknown in each.items() if unknown.cause == "mistake"}
    if ids:
        message = f"a mistake keeps this from being worked out for {named(sorted(ids))}, {UNCHANGED}"
        raise Lacks(f"{message}; run `gearbook check` and mend that first", broken=True)


def refuse_inexact(draft: Draft) -> None:
    for key, numbers in draft.inexact.items():
        results = named([f"{entry.id}: {number}" for entry, number in numbers.items()])
        message = f"a file cannot hold the new {shown(key)} exactly ({results}), {UNCHANGED}"
        raise Refused(message, "round it, as with `round(…)` or `round(…, 2)`")


def refuse_namesakes(rows: list[Entry], after: Entries) -> None:
    """Entries that had different names must not come to have one."""
    groups: dict[str, list[Entry]] = {}
    for row in rows:
        groups.setdefault(after.get(row.id, row).name.casefold(), []).append(row)
    for group in groups.values():
        if len({row.name.casefold() for row in group}) > 1:
            name = shown(after.get(group[0].id, group[0]).name)
            message = f"{named([row.id for row in group])} would have the same name, {name}, {UNCHANGED}"
            raise Refused(message, "narrow it with --where, or make each name from the old one")


def refuse_errors(problems: list[Problem], draft: Draft) -> None:
    """`problems` are those that the result would add."""
    if errors := [problem for problem in problems if problem.severity == "error"]:
        ids = {each.document.file: each.entry.id for each in draft.files}
        where = dict.fromkeys(ids.get(error.file, error.file) for error in errors)
        message = f"this would add {count(len(errors), 'error')}, in {named([*where])}, {UNCHANGED}"
        raise Rejected(message, errors[:MOST_NAMED])
