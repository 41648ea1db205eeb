"""The reasons not to rename a kind, or to move an entry out of one. Each raises before any writing."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import is_name, shown, slug
from gearbook.core.catalog import Catalog
from gearbook.core.model.games import BOOK_KINDS, FORMULA_KINDS, Game
from gearbook.tools.files.file_names import file_name
from gearbook.tools.files.writer import path_of
from gearbook.tools.rename.plan import family_of


def sharing(catalog: Catalog, game: Game, kind: str) -> list[Game]:
    """The game or pack that first has a kind, and then each pack that has it from there."""
    games = (each for each in family_of(catalog, game) if each.shares(kind, game))
    return sorted(games, key=lambda each: len(each.lineage))


def require_sound_schemas(catalog: Catalog, game: Game) -> None:
    """The files of a kind whose schema is broken are not read, so what they name could not follow."""
    ids = {each.id for each in family_of(catalog, game)}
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


def games_checks(catalog: Catalog) -> set[str]:
    """Their names, as a problem's rule has them."""
    return {each.id.rpartition("/")[2] for each in catalog.documents if each.id.split("/")[1] == "checks"}


def changed_verdicts(
    before: Catalog, after: Catalog, moved: Mapping[str, str], new_id: Callable[[str], str]
) -> Iterator[tuple[str, str]]:
    """The rule and the file, where a game's check stops failing, or starts or stops being undecided."""
    own = games_checks(before)
    was = Counter(
        (each.rule, moved.get(each.file, each.file)) for each in before.problems if each.rule in own
    )
    yield from was - Counter((each.rule, each.file) for each in after.problems)
    undecided = {(each.rule, new_id(each.entry)) for each in before.skipped}
    for rule, id in sorted(undecided ^ {(each.rule, each.entry) for each in after.skipped}):
        yield rule, f"catalog/{id}.yaml"
