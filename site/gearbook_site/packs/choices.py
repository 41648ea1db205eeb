"""The choices for each game: the book alone, the usual packs, or a pack with all that it extends.

A game's choices are a tree with the book at its root, and each shows what the one beneath it does, except
for what its pack reaches. A set of choices is a number, with a bit for each.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, reduce
from itertools import groupby, pairwise
from operator import or_
from typing import Any, NamedTuple, TypeVar

from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading.documents import Document
from gearbook.core.views.reach import Reach
from gearbook.display.entries import RenderProse, WordedView, WordedViews

Made = TypeVar("Made")
EVERY = -1
DEEPEST = 12
"""From here up a plain chain of usual packs, only its end is a choice, since each resolves the chain anew."""


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def first_choice(where: int) -> int:
    """The lowest bit of a set: its choice that is nearest to the book."""
    return where & -where


def _ranges(numbers: list[int]) -> Iterator[str]:
    """`0`, and `2-5` for numbers that follow each other."""
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in run)
        yield f"{first}-{rest[-1]}" if rest else str(first)


@dataclass(eq=False)
class Choice:
    """`owner` is its pack, or else the game. `onward` is itself and all the choices that rest on it."""

    key: str
    owner: Game
    view: WordedView
    beneath: "Choice | None"
    bit: int
    onward: int = 0
    reached: set[str] = field(default_factory=set)


class Face(NamedTuple):
    """An entry, or a game, as some choices have it."""

    where: int
    view: WordedView
    subject: Any


class Choices:
    """`source` is the view without packs. `entries` has those of every view, each as it is usually seen."""

    def __init__(self, catalog: Catalog, render_prose: RenderProse) -> None:
        self._catalog = catalog
        self.views = WordedViews(render_prose)
        self.source = self.views.of(catalog.source_only)
        self._packs: dict[Game | None, list[Game]] = defaultdict(list)
        self._family: dict[Game, list[Game]] = defaultdict(list)
        for game in catalog.all_games.values():
            self._packs[game.extends].append(game)
            if game.extends:
                self._family[game.base].append(game)
        self.of_game: dict[Game, list[Choice]] = {}
        self.by_key: dict[str, Choice] = {}
        self.usual: dict[Game, Choice] = {}
        self._reaching: dict[str, list[Choice]] = defaultdict(list)
        for game in self._packs[None]:
            self._grow(game)
        self._usual = union(choice.bit for choice in self.usual.values())
        self._faces: dict[str, list[Face]] = {}
        self._spellings: dict[str, int] = {}
        self.spelled = cache(self._spell)
        every = {
            id: each for c in self.by_key.values() for id in c.reached if (each := c.view.entries.get(id))
        }
        every |= self.source.entries.current
        self.entries: dict[str, Entry] = {id: self.faces(every[id])[0].subject for id in sorted(every)}

    def _add(self, key: str, owner: Game, catalog: Catalog, beneath: Choice | None) -> Choice:
        choice = Choice(key, owner, self.views.of(catalog), beneath, 1 << len(self.by_key))
        self.by_key[key] = choice
        self.of_game.setdefault(owner.base, []).append(choice)
        return choice

    def _grow(self, game: Game) -> None:
        """Depth first, so that the choices with a pack have consecutive numbers."""
        book = self._add(game.id, game, self.source.catalog, None)
        waiting = [(pack, book) for pack in self._packs[game][::-1]]
        while waiting:
            pack, beneath = waiting.pop()
            links = [pack]
            while len(pack.lineage) > DEEPEST and [each.optional for each in self._packs[pack]] == [False]:
                links.append(pack := self._packs[pack][0])
            choice = self._add(pack.id, pack, self._catalog.with_pack(pack.id), beneath)
            self.by_key |= {link.id: choice for link in links}
            waiting += [(above, choice) for above in self._packs[pack][::-1]]
        choices = self.of_game[game]
        usual = [choice for choice in choices if not choice.owner.optional]
        is_chain = all(above.beneath is below for below, above in pairwise(usual))
        self.usual[game] = usual[-1] if is_chain else self._add(f"{game.id}.usual", game, self._catalog, book)
        for choice in reversed(choices):
            choice.onward |= choice.bit
            if choice.beneath:
                choice.beneath.onward |= choice.onward
        reach = Reach(game, book.view.catalog.rulebook) if len(choices) > 1 else None
        for choice in choices:
            if reach and choice.beneath:
                choice.reached = reach.of(choice.beneath.view.catalog.rulebook, choice.view.catalog.rulebook)
            for id in choice.reached:
                self._reaching[id].append(choice)

    def regions(self, subject: Entry | Game) -> Iterator[tuple[int, WordedView]]:
        """The choices that agree on it, each set with a view that stands for them."""
        game, taken = subject.game if isinstance(subject, Entry) else subject, 0
        for choice in (*reversed(self._reaching.get(subject.id, ())), self.by_key[game.base.id]):
            yield choice.onward & ~taken, choice.view
            taken |= choice.onward

    def faces(self, subject: Entry | Game) -> list[Face]:
        """In the choices that have it. The usual one comes first, or else the one nearest to the book."""
        if subject.id not in self._faces:
            found = [
                Face(where, view, there)
                for where, view in reversed([*self.regions(subject)])
                if (there := view.entries.current.get(subject.id) or view.catalog.games.get(subject.id))
            ]
            self._faces[subject.id] = sorted(found, key=lambda face: not face.where & self._usual)
        return self._faces[subject.id]

    def stated(self, entry: Entry) -> Entry:
        """As its own game or pack has it."""
        entry_there: Entry = min(self.faces(entry), key=lambda face: first_choice(face.where)).subject
        return entry_there

    def having(self, *subjects: Entry | Game) -> int:
        """The choices that have any of these."""
        return union(face.where for subject in subjects for face in self.faces(subject))

    def offering(self, *subjects: Entry | Game) -> int:
        """The choices that list any of these. The book alone has a house modifier only for links to it."""
        found = 0
        for subject in subjects:
            where = self.having(subject)
            if isinstance(subject, Entry) and subject.is_house_modifier and self.packs(subject.game.base):
                where &= ~self.by_key[subject.game.base.id].bit
            found |= where
        return found

    def where(self, subject: Entry | Game, test: Callable[[WordedView, Any], object]) -> int:
        return union(face.where for face in self.faces(subject) if test(face.view, face.subject))

    def varied(
        self, subject: Entry | Game, make: Callable[[WordedView, Any], Made], within: int = EVERY
    ) -> list[tuple[int, Made]]:
        """Each different thing that is made of it, with the choices in which it is."""
        found: dict[str, tuple[int, Made]] = {}
        faces = [face for face in self.faces(subject) if face.where & within] or self.faces(subject)[:1]
        for where, view, there in faces:
            made = make(view, there)
            mark = repr(made) if len(faces) > 1 else ""
            if mark in found:
                where |= found[mark][0]
            found[mark] = where, made
        return [*found.values()]

    def gathered(
        self, game: Game, make: Callable[[WordedView, Game], Iterable[Made]]
    ) -> list[tuple[int, Made]]:
        """Each thing that is made in any of a game's choices, with all those in which it is."""
        found: dict[Made, int] = defaultdict(int)
        for choice in self.of_game[game]:
            for made in make(choice.view, game):
                found[made] |= choice.bit
        return [(where, made) for made, where in found.items()]

    def packs(self, game: Game) -> list[Game]:
        """All of a game's packs; or, for a pack, those that extend it directly."""
        return self._packs[game] if game.extends else self._family[game]

    def plain(self, game: Game) -> Choice:
        """The one that a game's or pack's table has at the address that names none."""
        return self.by_key[game.id] if game.optional else self.usual[game.base]

    def former_ids(self) -> dict[str, str]:
        """The present id for each former one, in any choice."""
        former = {old: new for view in self.views.made.values() for old, new in view.entries.former.items()}
        return dict(sorted(former.items()))

    def files(self, entry: Entry) -> list[Document]:
        """Its own, and its amendments in every pack."""
        return [*dict.fromkeys(file for face in self.faces(entry) for file in face.subject.documents)]

    def withdrawals(self, entry: Entry) -> dict[Game, int]:
        """The packs that leave it out, each with the choices in which it does."""
        found: dict[Game, int] = defaultdict(int)
        for where, view in self.regions(entry):
            if entry.id in view.entries.withdrawn:
                found[view.catalog.games[view.entries.withdrawn[entry.id][1].game]] |= where
        return found

    def counts(self, game: Game, entries: Iterable[Entry]) -> list[tuple[int, int]]:
        """How many of these there are, in the choices that have a game or pack."""
        sets, found, within = (
            Counter(map(self.having, entries)),
            defaultdict[int, int](int),
            self.having(game),
        )
        for choice in self.of_game[game.base]:
            if choice.bit & within:
                found[sum(number for where, number in sets.items() if where & choice.bit)] |= choice.bit
        return [(where, number) for number, where in found.items()]

    def others(self, game: Game, where: int) -> int:
        return self.by_key[game.base.id].onward & ~where

    def is_switch(self, game: Game) -> bool:
        """Whether there is nothing to choose but the usual house rules or none."""
        has_edition = any(pack.is_edition for pack in self.packs(game))
        return not has_edition and self.of_game[game][1:] in ([], [self.usual[game]])

    def authors_own(self, game: Game) -> int:
        """The choices of a game that have no house pack."""
        return union(choice.bit for choice in self.of_game[game.base] if not self._has_house_pack(choice))

    def _has_house_pack(self, choice: Choice) -> bool:
        packs = choice.view.catalog.games.values()
        return any(pack.is_house and pack.base is choice.owner.base for pack in packs)

    def _without_house(self, game: Game) -> Choice:
        """The one that a reader gets who has switched house content off."""
        own = (each for each in self.of_game[game] if not (each.owner.optional or self._has_house_pack(each)))
        return max(own, key=lambda choice: len(choice.view.catalog.games))

    def _spell(self, where: int) -> str:
        """As `before-paint.js` reads it: `GAME 0 2-5`, with a comma before another game. Empty for always."""
        parts = []
        for game, choices in self.of_game.items():
            if not self.others(game, where):
                return ""
            if numbers := [number for number, choice in enumerate(choices) if choice.bit & where]:
                parts.append(" ".join([game.id, *_ranges(numbers)]))
        self._spellings[text := ",".join(parts) or "-"] = where
        return text

    def for_browser(self, variants: Iterable[tuple[int, Made]]) -> list[tuple[str, Made]]:
        return [(self.spelled(where), made) for where, made in variants]

    def without_script(self, html: str, game: Game | None) -> str:
        """Puts away what the usual packs lack; or, on a page of an optional pack, what that one does."""
        shown = self._usual
        if game and game.optional:
            shown = shown & ~self.usual[game.base].bit | self.by_key[game.id].bit

        def put_away(attribute: re.Match[str]) -> str:
            where = self._spellings.get(attribute[1], shown)
            return attribute[0] if where & shown else f"{attribute[0]} data-away"

        return re.sub(r' data-views="([^"]+)"', put_away, html)

    def offered(self) -> list[dict[str, Any]]:
        """For each game that has packs, its choices in the order of their numbers."""
        return [
            {
                "id": game.id,
                "name": game.name,
                "usual": self.usual[game].key,
                "withoutHouse": self._without_house(game).key,
                "editions": {pack.id: pack.name for pack in self.packs(game) if pack.is_edition},
                "switch": self.is_switch(game),
                "choices": [
                    [each.key, each.owner.name, each.beneath.key if each.beneath else None]
                    for each in choices
                ],
            }
            for game, choices in self.of_game.items()
            if len(choices) > 1
        ]
