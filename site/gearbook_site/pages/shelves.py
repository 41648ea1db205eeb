"""Which entries each kind's page lists."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from gearbook.core.model.bundles import totalled
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import BOOK_KINDS, Game
from gearbook.core.schema.shapes import kinds_of
from gearbook_site.browser.kits import places
from gearbook_site.packs.choices import Choices
from gearbook_site.pages.views import kind_title, place


@dataclass(frozen=True, eq=False)
class Shelf:
    """One kind of a game or pack: its own entries, those that it amends, and those of packs that extend it.

    Only the kind's widest shelf has the packs at every remove, or a chain of packs would list each entry
    once for every link.

    `traits` marks a kind such as attributes, which other entries list rather than carry.
    """

    game: Game
    kind: str
    entries: list[Entry]
    traits: bool

    @property
    def id(self) -> str:
        return f"{self.game.id}/{self.kind}"

    @property
    def title(self) -> str:
        return kind_title(self.game, self.kind)

    @property
    def description(self) -> str:
        schema = self.game.schemas.get(self.kind)
        return str(schema.shape.get("description", "")) if schema else "The numbers that the rules look up."

    @property
    def equipment(self) -> bool:
        return self.kind in self.game.equipment

    @property
    def formulas(self) -> bool:
        return self.kind in self.game.formula_kinds

    @property
    def carried(self) -> bool:
        """Whether its entries are things that can go in a loadout."""
        lists = places(self.game.schemas[self.kind].shape) if self.equipment else {}
        is_whole_kit = lists and not any(self.kind in kinds for kinds in lists.values())
        return self.equipment and not self.traits and not is_whole_kit

    @property
    def inherited(self) -> bool:
        """Whether the kind comes from a game beneath this one."""
        base = self.game.extends
        return bool(base and base.shares(self.kind, self.game))


def _listed_kinds(game: Game) -> set[str]:
    """The kinds that an `x-ref` names, other than in a bundle or within that same kind."""
    found, seen = set(), set()
    waiting = [(kind, schema.shape) for kind, schema in game.schemas.items() if kind in game.equipment]
    while waiting:
        kind, shape = waiting.pop()
        if (key := (kind, *map(id, shape.parts))) not in seen:
            seen.add(key)
            found |= set() if shape.get("x-counts") else set(kinds_of(shape)) - {kind}
            waiting += [(kind, inner) for inner in (*shape.fields.values(), shape.item())]
    return found


def _takes(game: Game, entry: Entry) -> bool:
    return entry.kind in BOOK_KINDS or game.shares(entry.kind, entry.game)


def widest(entry: Entry) -> Game:
    """The game or pack that first has an entry's kind."""
    return next(game for game in reversed(entry.game.lineage) if _takes(game, entry))


def shelves(choices: Choices, games: Mapping[str, Game]) -> dict[str, dict[str, Shelf]]:
    """Each game's shelves by kind: things first, then traits, then the book."""
    held: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    in_use: set[tuple[str, str]] = set()
    for entry in choices.entries.values():
        amenders = (games[file.game] for file in choices.files(entry))
        for game in {*entry.game.lineage[:2], widest(entry), *amenders}:
            if _takes(game, entry):
                held[game.id, entry.kind].append(entry)
        for game in entry.game.lineage:  # each has a page for the kind, even with nothing to list
            if (game.id, entry.kind) in in_use or not _takes(game, entry):
                break
            in_use.add((game.id, entry.kind))
    found = {}
    for game in games.values():
        listed = {
            kind
            for kind in _listed_kinds(game) & game.schemas.keys()
            if not totalled(game.schemas[kind].shape)
        }
        kinds = sorted(
            game.equipment,
            key=lambda kind: (kind in listed, -len(held[game.base.id, kind]), kind),
        )
        made = (
            Shelf(game, kind, sorted(held[game.id, kind], key=place), kind in listed)
            for kind in (*kinds, *BOOK_KINDS, *game.formula_kinds)
        )
        found[game.id] = {
            s.kind: s
            for s in made
            if s.entries or (game.id, s.kind) in in_use or (s.equipment and not s.inherited)
        }
    return found
