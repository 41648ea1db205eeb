"""The reasons not to rename a kind, or to move an entry out of one. Each raises before any writing."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from gearbook.core.base.problems import Lacks, Misfire, Problem, Refused
from gearbook.core.base.words import is_name, shown, slug
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.rules import Check, Procedure, nodes
from gearbook.core.formulas.values import as_json
from gearbook.core.model.games import BOOK_KINDS, FORMULA_KINDS, Game
from gearbook.tools.files.file_names import file_name
from gearbook.tools.files.writer import path_of


def sharing(catalog: Catalog, game: Game, kind: str) -> list[Game]:
    """The game or pack that first has a kind, and then each pack that has it from there."""
    games = (each for each in catalog.all_games.values() if each.base is game.base)
    return sorted((each for each in games if each.shares(kind, game)), key=lambda each: len(each.lineage))


def require_sound_schemas(catalog: Catalog, game: Game) -> None:
    """The files of a kind whose schema is broken are not read, so what they name could not follow."""
    ids = {each.id for each in catalog.all_games.values() if each.base is game.base}
    for error in catalog.errors:
        top, owner = [*error.file.split("/"), ""][:2]
        if top == "schemas" and owner in ids:
            raise Lacks(f"{error.file} has a mistake; run `gearbook check` and mend that first", broken=True)


def refuse_unfit_name(name: str, games: Iterable[Game], kind: str = "") -> None:
    """For a kind of these games. It may be one of the former names of `kind`."""
    if not is_name(name):
        message = f"{shown(name)} is not made of lower-case letters, digits and hyphens only"
        raise Refused(message, f"write {shown(slug(name))}" if slug(name) else "choose another name")
    file_name(name)  # which refuses one that some system cannot have
    if name in (*BOOK_KINDS, *FORMULA_KINDS):
        raise Refused(f"every game has a kind {shown(name)} already", "choose another name")
    for game in games:
        if name in game.schemas:
            help = "choose another name, or move each entry there with `gearbook rename ID GAME/KIND/NAME`"
            raise Refused(f"{game.id} has a kind {shown(name)} already", help)
        if (present := game.former_kinds.get(name, kind)) != kind:
            message = f"{shown(name)} is a former name of {game.id}/{present}, and still finds it"
            raise Refused(message, "choose another name")


def refuse_links_and_rivals(catalog: Catalog, moved: Mapping[str, str]) -> None:
    """In another folder, a link may lead somewhere else."""
    arrivals: dict[str, str] = {}
    for file, target in moved.items():
        for step in (file, file.rpartition("/")[0]):
            if path_of(catalog.root, step).is_symlink():
                raise Refused(f"{step} is a link, so it cannot be moved", "put a copy in its place first")
        if os.path.lexists(path_of(catalog.root, target)):
            raise Refused(f"{target} already exists", "move it away, or choose another name")
        if arrivals.setdefault(target, file) != file:
            raise Refused(f"{arrivals[target]} and {file} would both become {target}", "keep one")


def new_problems(before: Catalog, after: Catalog, moved: Mapping[str, str]) -> list[Problem]:
    """Errors come first. Messages name kinds, so problems go by their files and rules."""
    spare = Counter((moved.get(each.file, each.file), each.rule) for each in before.problems)
    found = []
    for each in after.problems:
        spare[each.file, each.rule] -= 1
        if spare[each.file, each.rule] < 0 and each.rule != "former-name":
            found.append(each)
    return sorted(found, key=lambda each: each.severity != "error")


def changed_verdicts(
    before: Catalog, after: Catalog, moved: Mapping[str, str], new_id: Callable[[str], str]
) -> Iterator[tuple[str, str]]:
    """The rule and the file, where a game's check stops failing, or starts or stops being undecided."""
    own = {each.id.rpartition("/")[2] for each in before.documents if each.id.split("/")[1] == "checks"}
    was = Counter(
        (each.rule, moved.get(each.file, each.file)) for each in before.problems if each.rule in own
    )
    yield from was - Counter((each.rule, each.file) for each in after.problems)
    undecided = {(each.rule, new_id(each.entry)) for each in before.skipped}
    for rule, id in sorted(undecided ^ {(each.rule, each.entry) for each in after.skipped}):
        yield rule, f"catalog/{id}.yaml"


def _asks_for_kind(rule: Procedure) -> bool:
    return any(node[0] == "call" and node[1] == "kind_of" for node in nodes([rule.tree, rule.parts]))


def results_by_kind(view: Catalog, game: Game) -> Iterator[tuple[str, str, Any]]:
    """The id of each entry and of each rule on it that calls `kind_of`, with what that rule gives."""
    rulebook = view.rulebook
    asking = set(filter(_asks_for_kind, rulebook.library.kinds))
    for entry in view.entries.values():
        if entry.game.base.id != game.base.id:
            continue
        for rule in (rule for rules in rulebook.procedures(entry).values() for rule in rules):
            if rule in asking and rule.entry:
                with suppress(Misfire):
                    run = rulebook.runner.run(rule, entry.game, entry)
                    value = None if run.unknown else run.value
                    yield entry.id, rule.entry.id, bool(value) if isinstance(rule, Check) else as_json(value)
