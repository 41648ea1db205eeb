"""The way through `gearbook set`: work out the results, draft the files, try them, and compare."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gearbook.core.base.problems import Problem, Refused
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.tools.diff.differences import Differences, compare
from gearbook.tools.files.new_problems import new_problems
from gearbook.tools.files.writer import Changes
from gearbook.tools.set_ import assignments, guards
from gearbook.tools.set_.assignments import Results
from gearbook.tools.set_.file_fields import Draft, Drafter, bases_first
from gearbook.tools.set_.file_texts import try_files
from gearbook.tools.typed_formulas import TypedFormulas

MAX_TRIALS = 4
MOST_TOLD = 40
"""Of the edited entries. To compare thousands would take longer than all the rest."""


@dataclass(frozen=True)
class Plan:
    """`selected` counts the entries for which --where holds, and `undecided` has those that it cannot tell.

    `followers` have no result, but inherit a new value. `hidden` has, by pack, the results that it hides.
    `fillers` are the packs that give a field to an entry whose result for it is unknown.
    """

    selected: int
    undecided: dict[Entry, Unknown]
    results: Results
    fillers: list[str]
    old_errors: int
    changes: Changes = field(default_factory=dict)
    differences: Differences = field(default_factory=lambda: Differences([], []))
    is_all_told: bool = True
    followers: list[Entry] = field(default_factory=list)
    hidden: dict[str, list[Entry]] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)


def _missed(drafter: Drafter, after: Entries) -> Iterator[tuple[str, str]]:
    """The id and the field of each result that its entry does not have, though no mistake is to blame."""
    for id, results in drafter.results.items():
        if entry := after.get(id):
            yield from (
                (id, key) for key in results.keys() - entry.faulty if not drafter.has_result(entry, key)
            )


def _settled(whole: Catalog, drafter: Drafter, processes: int) -> tuple[Draft, Changes, Catalog]:
    """A draft misjudges a variant whose modifier reads another changed entry. That gets its own value."""
    pinned: dict[str, set[str]] = {}
    for _ in range(MAX_TRIALS):
        draft = drafter.draft(pinned)
        guards.refuse_inexact(draft)
        if not draft.files:
            return draft, {}, whole
        changes, after = try_files(whole, drafter.game.schemas[drafter.kind], draft.files, processes)
        if not (missed := list(_missed(drafter, after.with_pack(drafter.game.id).entries))):
            return draft, changes, after
        for id, key in missed:
            pinned.setdefault(id, set()).add(key)
    guards.refuse_errors(new_problems(whole.checked(processes), after.checked(processes)), draft)
    ids = guards.named(sorted({id for id, _ in missed}))
    raise Refused(f"{ids} would not come to the result, {guards.UNCHANGED}", "leave those out with --where")


def _checked_for(before: Catalog, after: Catalog, processes: int) -> Catalog:
    """Checked only as far as it takes to tell which of the problems and undecided checks are new."""
    if after.problems:
        return before.checked(processes)
    entries = (before.home_of(each.entry.partition("/")[0]).entries.get(each.entry) for each in after.skipped)
    paths = {f"{document.file}/" for entry in entries if entry for document in entry.documents}
    return before.checked(processes, tuple(paths)) if paths else before


def _untold(drafter: Drafter, draft: Draft) -> set[str]:
    """Where many are edited: all of their kind but the first few, and the variants of those."""
    edited = sorted((each.entry.id for each in draft.files), key=lambda id: id.split("/"))
    if len(edited) <= MOST_TOLD:
        return set()
    told = set(edited[:MOST_TOLD])
    for entry in bases_first(drafter.rows):
        if entry.based_on and entry.based_on.id in told:
            told.add(entry.id)
    return {entry.id for entry in drafter.rows} - told


def _followers(drafter: Drafter, keys: list[str], after: Entries) -> Iterator[Entry]:
    for row in drafter.rows:
        unset = (key for key in keys if key not in drafter.results.get(row.id, ()))
        if row.id in after and any(row.fields.get(key) != after[row.id].fields.get(key) for key in unset):
            yield row


def _hidden(drafter: Drafter, after: Catalog) -> dict[str, list[Entry]]:
    """A pack that only adds to a list, or takes from it, hides nothing."""
    game, amending = drafter.game, {each.game for each in after.documents if "amends" in each.fields}
    found: dict[str, list[Entry]] = {}
    for pack in after.all_games.values():
        if pack.id not in amending or game not in pack.lineage[1:]:
            continue
        theirs, beneath = after.with_pack(pack.id).entries, after.with_pack(pack.lineage[1].id).entries
        for id, results in drafter.results.items():
            if id not in theirs or id not in beneath:
                continue
            for key in results:
                is_new = not drafter.has_result(drafter.entries[id], key)
                is_partly_theirs = key in theirs[id].edited and theirs[id].edited[key].inner
                is_lost = drafter.has_result(beneath[id], key) and not drafter.has_result(theirs[id], key)
                if is_lost and is_new and not is_partly_theirs:
                    found.setdefault(pack.id, []).append(theirs[id])
    return found


def _fillers(whole: Catalog, game: Game, results: Results) -> list[str]:
    above = {id for id, pack in whole.all_games.items() if game in pack.lineage[1:]}
    lacking = [
        (row.id, key) for key, rows in results.unknown.items() for row in rows if key not in row.fields
    ]
    if not (above and lacking):
        return []
    entries = whole.home_of(game.id).entries
    return sorted(above & {entries[id].origins.get(key, "") for id, key in lacking if id in entries})


def plan_set(
    whole: Catalog, formulas: TypedFormulas, texts: list[str], where: str | None, processes: int = 1
) -> Plan:
    """`whole` need not be checked, and `formulas` see the game with just what it extends."""
    catalog, game, kind = formulas.catalog, formulas.game, formulas.kind
    guards.refuse_others_files(whole, game, kind)
    compiled = assignments.compile_all(formulas, texts)
    rows, undecided = formulas.select(where)
    results = assignments.work_out(formulas, compiled, rows)
    guards.refuse_passing_over(catalog, game, rows, kind, [undecided, *results.unknown.values()])

    drafter = Drafter(catalog, game, kind, results.values)
    draft, changes, after = _settled(whole, drafter, processes)
    plan = Plan(len(rows), undecided, results, _fillers(whole, game, results), old_errors=len(whole.errors))
    if not changes:
        return plan
    entries = after.with_pack(game.id).entries
    guards.refuse_namesakes(drafter.rows, entries)
    after = after.checked(processes)
    before = _checked_for(whole, after, processes)
    added = new_problems(before, after)
    guards.refuse_errors(added, draft)

    untold = _untold(drafter, draft)
    return replace(
        plan,
        changes=changes,
        differences=compare(before, after, untold),
        is_all_told=len(draft.files) <= MOST_TOLD,
        followers=list(_followers(drafter, [*compiled], entries)),
        hidden=_hidden(drafter, after),
        warnings=added,
        old_errors=len(after.errors),
    )
