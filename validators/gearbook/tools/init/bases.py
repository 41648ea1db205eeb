"""The game or pack that new house rules extend: one that comes with Gearbook, or one in someone's folder."""

from dataclasses import dataclass, field
from pathlib import Path

import gearbook
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.words import listing, shown, suggestion, visible
from gearbook.core.catalog import Catalog
from gearbook.core.model.games import Game
from gearbook.tools.files.writer import Changes
from gearbook.tools.migrate.plan import plan


@dataclass(frozen=True)
class Base:
    """`folder` is its repository, unless it comes with Gearbook.

    `migration` has what `gearbook migrate` would change there. The `catalog` and a copy have that already.
    """

    catalog: Catalog
    game: Game
    folder: Path | None = None
    migration: Changes = field(default_factory=dict)

    @property
    def copied(self) -> list[Game]:
        if not self.folder:
            return []
        return [game for game in reversed(self.game.lineage) if not game.document.shipped]

    @property
    def credits(self) -> list[str]:
        return [*map(_credit, self.copied)]


def _credit(game: Game) -> str:
    authors = game.fields.get("authors", [])
    names = authors if isinstance(authors, str) else ", ".join(authors)
    by = f", by {names}" if names else ""
    return " ".join(f"{game.name}{by} (licence: {game.fields.get('license')})".split())


def _only(catalog: Catalog, label: str) -> str:
    """What a repository's readers see at first, if that is one game or pack."""
    own = [game for game in catalog.all_games.values() if not game.document.shipped]
    usual = [game for game in own if not game.optional] or own
    tops = [game.id for game in usual if not any(game is other.extends for other in usual)]
    if not tops:
        raise Refused(f"{label} has no game that can be read; run `gearbook check` there")
    if len(tops) > 1:
        raise Refused(
            f"{label} has several games or packs: {listing([game.id for game in own], 'and')}. "
            f"Choose one by its folder, as in `--extends {label.rstrip('/')}/catalog/{tops[0]}`"
        )
    return tops[0]


def in_folder(folder: Path, label: str, id: str | None = None) -> Base:
    """`folder` is a repository, or the folder of one of its games. `label` is how it was typed."""
    root, label = folder.resolve(), visible(label)
    if root.parent.name == "catalog" and not (root / "catalog").is_dir():
        root, id = root.parent.parent, id or root.name
    if not (root / "catalog").is_dir():
        raise Refused(f"{label} is not a rules repository, which is a folder that has catalog/ in it")
    migrated = plan(gearbook.load(root))
    catalog = migrated.catalog
    id = id or _only(catalog, label)
    game = catalog.all_games.get(id)
    errors = catalog.errors
    if game:
        needed = tuple(f"{top}/{each.id}/" for each in game.lineage for top in ("catalog", "schemas"))
        errors = [error for error in errors if error.file.startswith(needed)]
    if errors:
        place = f"{visible(errors[0].file)}:{errors[0].line}"
        raise Lacks(f"{label} has a mistake at {place}; run `gearbook check` there", broken=True)
    if not game or game.document.shipped:
        own = [each.id for each in catalog.all_games.values() if not each.document.shipped]
        raise Refused(f"{label} has no game {shown(id)}; {suggestion(id, own)}")
    return Base(catalog.with_pack(game.id), game, root, migrated.changes)


def named(here: Path, given: str) -> Base:
    """What `--extends` names. `./NAME` is a folder, even if Gearbook comes with a game of that name."""
    shipped = sorted(path.name for path in (SHIPPED / "catalog").iterdir())
    if given in shipped:
        catalog = gearbook.load(pack=given)
        return Base(catalog, catalog.games[given])
    if "://" in given or given.startswith("git@"):
        raise Refused("--extends takes a folder, not an address; clone that repository, and name its folder")
    if given and ((here / given).exists() or "/" in given or "\\" in given):
        return in_folder(here / given, given)
    help = suggestion(given, shipped)
    raise Refused(f"Gearbook comes with no game {shown(given)}, and there is no such folder; {help}")
