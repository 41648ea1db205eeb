"""Each game's kinds, and the entries that their pages list."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gearbook.core.model.bundles import totalled
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import BOOK_KINDS, FORMULA_KINDS, Game
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.display.entries import WordedView
from gearbook.display.kinds import kind_order, kind_title, listed_kinds, reading_order
from gearbook_site.packs.choices import Choices


def loadout_lists(shape: Shape) -> dict[str, list[str]]:
    """The lists that hold a loadout's things, each with the kinds that it takes. None in any other kind."""
    lists = shape.fields.items() if shape.get("x-loadout") is True else ()
    return {key: kinds_of(field.item()) for key, field in lists if field.item().get("x-counts")}


@dataclass(frozen=True, eq=False)
class Shelf:
    """One kind of a game or pack: its own entries, those that it amends, and those of packs that extend it.

    Only the kind's widest shelf has the packs at every remove, or a chain of packs would list each entry
    once for every link.

    `traits` marks a kind such as attributes, which other entries list rather than carry. `titles` are what
    the choices of packs call it, the usual one first.
    """

    game: Game
    kind: str
    entries: list[Entry]
    traits: bool
    titles: list[tuple[int, str]]

    @property
    def id(self) -> str:
        return f"{self.game.id}/{self.kind}"

    @property
    def former_ids(self) -> list[str]:
        return [f"{self.game.id}/{old}" for old, kind in self.game.former_kinds.items() if kind == self.kind]

    @property
    def title(self) -> str:
        return self.titles[0][1]

    def title_in(self, where: int) -> str:
        return next(title for those, title in self.titles if those & where)

    @property
    def description(self) -> str:
        schema = self.game.schemas.get(self.kind)
        return str(schema.shape.get("description", "")) if schema else "The numbers that the rules look up."

    @property
    def equipment(self) -> bool:
        return self.kind in self.game.equipment

    @property
    def formulas(self) -> bool:
        return self.kind in FORMULA_KINDS

    @property
    def carried(self) -> bool:
        """Whether its entries are things that can go in a loadout."""
        lists = loadout_lists(self.game.schemas[self.kind].shape) if self.equipment else {}
        is_whole_kit = lists and not any(self.kind in kinds for kinds in lists.values())
        return self.equipment and not self.traits and not is_whole_kit

    @property
    def inherited(self) -> bool:
        """Whether the kind comes from a game beneath this one."""
        base = self.game.extends
        return bool(base and base.shares(self.kind, self.game))


class Placed(NamedTuple):
    """A shelf at its place in one order of a game's kinds, with the choices that have it there."""

    shelf: Shelf
    where: int

    def among(self, where: int) -> int:
        return self.where & where


class Order(NamedTuple):
    """A game's shelves as some choices of packs arrange them. The `listed` kinds are put first."""

    where: int
    shelves: list[Shelf]
    listed: list[str]


def _trait_kinds(game: Game) -> set[str]:
    """The kinds that an `x-ref` names, other than in a bundle or within that same kind."""
    found, seen = set(), set()
    waiting = [(kind, schema.shape) for kind, schema in game.schemas.items() if kind in game.equipment]
    while waiting:
        kind, shape = waiting.pop()
        if (key := (kind, *map(id, shape.parts))) not in seen:
            seen.add(key)
            if not shape.get("x-counts"):
                found |= set(kinds_of(shape)) - {kind}
            waiting += [(kind, inner) for inner in (*shape.fields.values(), shape.item())]
    return found


def _takes(game: Game, entry: Entry) -> bool:
    return entry.kind in BOOK_KINDS or game.shares(entry.kind, entry.game)


def _first_to_have(entry: Entry) -> Game:
    """The game or pack that first has an entry's kind."""
    return next(game for game in reversed(entry.game.lineage) if _takes(game, entry))


def _titles(choices: Choices, game: Game, kind: str) -> list[tuple[int, str]]:
    return choices.varied(game, lambda view, there: kind_title(view.entries, there, kind))


def _shelves(choices: Choices, games: Mapping[str, Game]) -> dict[str, dict[str, Shelf]]:
    """Each game's shelves by kind: things first, then traits, then the book."""
    held: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    in_use: set[tuple[str, str]] = set()
    for entry in choices.entries.values():
        amenders = (games[file.game] for file in choices.files(entry))
        for game in {*entry.game.lineage[:2], _first_to_have(entry), *amenders}:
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
            for kind in _trait_kinds(game) & game.schemas.keys()
            if not totalled(game.schemas[kind].shape)
        }
        kinds = sorted(
            game.equipment,
            key=lambda kind: (kind in listed, -len(held[game.base.id, kind]), kind),
        )
        made = (
            Shelf(
                game,
                kind,
                sorted(held[game.id, kind], key=reading_order),
                kind in listed,
                _titles(choices, game, kind),
            )
            for kind in (*kinds, *BOOK_KINDS, *FORMULA_KINDS)
        )
        found[game.id] = {
            s.kind: s
            for s in made
            if s.entries or (game.id, s.kind) in in_use or (s.equipment and not s.inherited)
        }
    return found


def _arranged(shelves: list[Shelf], place: Callable[[str], int]) -> list[Shelf]:
    return sorted(shelves, key=lambda shelf: place(shelf.kind))


class Shelves:
    """Those of every game and pack."""

    def __init__(self, choices: Choices, games: Mapping[str, Game]) -> None:
        self.choices, self._games = choices, games
        self._by_game = _shelves(choices, games)
        self._orders: dict[Game, list[Order]] = {}

    def own(self, game: Game) -> list[Shelf]:
        return list(self._by_game[game.id].values())

    def _with_packs(self, game: Game) -> list[Shelf]:
        """A game's, and those of any new kinds that its packs bring."""
        added = (
            shelf for pack in self.choices.packs(game) for shelf in self.own(pack) if not shelf.inherited
        )
        return sorted([*self.own(game), *added], key=lambda shelf: not shelf.equipment)

    def orders(self, game: Game) -> list[Order]:
        """There is only one, unless a pack states its own. The usual one comes first."""
        if game not in self._orders:
            shelves, found = self._with_packs(game), dict[tuple[Shelf, ...], Order]()
            for choice in (self.choices.usual[game.base], *self.choices.of_game[game.base]):
                applying = choice.view.catalog.games.values()
                arranged = _arranged(shelves, kind_order(game, applying))
                order = found.get(tuple(arranged), Order(0, arranged, listed_kinds(game, applying)))
                found[tuple(arranged)] = order._replace(where=order.where | choice.bit)
            self._orders[game] = [*found.values()]
        return self._orders[game]

    def placed(self, game: Game) -> list[Placed]:
        """A game's shelves and those that its packs bring, once for each order."""
        every = (
            Placed(shelf, order.where & self.choices.having(shelf.game))
            for order in self.orders(game)
            for shelf in order.shelves
        )
        return [each for each in every if each.where]

    def tabs(self, game: Game) -> list[Placed]:
        """What a game's pages offer at the top: its rules, and then its equipment."""
        rules = [Placed(shelf, self.stocked(shelf)) for shelf in self.own(game) if shelf.kind == "rules"]
        return rules + [each for each in self.placed(game) if each.shelf.equipment]

    def holding(self, entry: Entry) -> Shelf:
        """The widest shelf that an entry is on."""
        return self._by_game[_first_to_have(entry).id][entry.kind]

    def entries(self, game: Game, kind: str) -> list[Entry]:
        shelf = self._by_game[game.id].get(kind)
        return shelf.entries if shelf else []

    def stocked(self, shelf: Shelf) -> int:
        """The choices that offer a shelf. One of the book is not offered while it is empty."""
        return self.choices.having(shelf.game) if shelf.equipment else self.choices.offering(*shelf.entries)

    def defined_by(self, game: Game, kind: str) -> Game:
        return next(each for each in reversed(game.lineage) if each.shares(kind, game))

    def is_pictured(self, shelf: Shelf) -> bool:
        base = shelf.game.base
        has_any = any(game.pictures for game in (base, *self.choices.packs(base)))
        return has_any and any(self.choices.where(entry, WordedView.picture) for entry in shelf.entries)

    def explained(self, shelf: Shelf) -> list[Entry]:
        return [entry for entry in shelf.entries if self.choices.where(entry, WordedView.gist)]

    @cached_property
    def homes(self) -> dict[Shelf, list[Game]]:
        """Each kind's widest shelf, with the game and the packs in which its files can be."""
        found: dict[Shelf, list[Game]] = {}
        for game in self._games.values():
            for owner in game.lineage:
                for shelf in self.own(owner):
                    if not shelf.inherited and game.shares(shelf.kind, owner):
                        found.setdefault(shelf, []).append(game)
        return found

    @cached_property
    def widest(self) -> dict[str, str]:
        """For each `GAME/KIND` or `PACK/KIND`, the id of that kind's widest shelf."""
        return {f"{game.id}/{shelf.kind}": shelf.id for shelf, homes in self.homes.items() for game in homes}
