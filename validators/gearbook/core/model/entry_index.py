"""All the entries of a view, and which one a name stands for."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gearbook.core.base.amounts import Amount
from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Lacks, Malformed, Misfire, Refused, Trail
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import Speller, listing, shown, slug
from gearbook.core.model import notation
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.model.notation import Notation
from gearbook.core.reading.documents import Document
from gearbook.core.reading.pictures import Picture
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.shapes import Shape, kinds_of


@dataclass(frozen=True)
class Reference:
    """`thrown (20/60)` in an `x-ref` field. `target` is None where the name finds nothing."""

    trail: Trail
    shape: Shape
    name: str
    value: str | None
    target: Entry | None

    @property
    def kinds(self) -> list[str]:
        return kinds_of(self.shape)


class Entries(Mapping[str, Entry]):
    """Entries by id, in order. A former id finds its entry too, but is not listed."""

    def __init__(self, games: Mapping[str, Game]) -> None:
        self.games = games
        self.current: dict[str, Entry] = {}
        self.former: dict[str, str] = {}
        self.known: set[str] = set()
        """Every id that has a file, even one too broken to be an entry."""
        self.withdrawn: dict[str, tuple[Entry, Document]] = {}
        """What packs leave out, each with the file that does."""
        self._schemas: dict[tuple[Game, str], Schema] = {}
        self._notations: dict[Game, Notation] = {}
        self._references: dict[Entry, list[Reference]] = {}
        self._spellers: dict[tuple[str, str], Speller] = {}

    def __getitem__(self, id: str) -> Entry:
        return self.current[self.former.get(id, id)]

    def __iter__(self) -> Iterator[str]:
        return iter(self.current)

    def __len__(self) -> int:
        return len(self.current)

    def copy(self) -> "Entries":
        other = Entries(self.games)
        other.current, other.former, other.known = dict(self.current), self.former, set(self.known)
        return other

    def add(self, entry: Entry) -> None:
        self.current[entry.id] = entry
        self.known.add(entry.id)

    def schema(self, game: Game, key: str) -> Schema:
        """Of a kind, of `tables/NAME` or of an entry's id, with all that the packs here add and change."""
        if key.count("/") == 2:
            _, kind, name = key.split("/")
            key = f"tables/{name}" if kind == "tables" else kind
        own = game.schemas[key]
        if (game.base, own.file) not in self._schemas:
            kin = [g.schemas[key] for g in self.games.values() if g.base is game.base and key in g.schemas]
            kin = [schema for schema in kin if schema.file == own.file]
            whole = min(kin, key=lambda schema: len(schema.extensions))
            for extension in dict.fromkeys(each for schema in kin for each in schema.extensions):
                whole = whole.extended(extension, strictly=False)
            self._schemas[game.base, own.file] = whole
        return self._schemas[game.base, own.file]

    def shape(self, game: Game, kind: str) -> Shape:
        """Of a kind here. One without a schema, such as all the tables together, says nothing."""
        return self.schema(game, kind).shape if kind in game.schemas else Shape([])

    def notation(self, game: Game) -> Notation:
        """The one that holds here for a game and all its packs."""
        if game not in self._notations:
            self._notations[game] = self.notation(game.base) if game.extends else self._notation_of(game)
        return self._notations[game]

    def _notation_of(self, base: Game) -> Notation:
        packs = (each for each in self.games.values() if each.extends and each.base is base)
        stating = (pack for pack in packs if not notation.KEYS.isdisjoint(pack.fields))
        games = [base, *sorted(stating, key=lambda pack: len(pack.lineage))]
        is_one_chain = {*games} <= {*games[-1].lineage}
        return games[-1].notation if is_one_chain else Notation(each.fields for each in games)

    def value(self, entry: Entry, trail: Trail, raw: Any, shape: Shape) -> Any:
        """A plain value of an entry, or a default of its schema, as `Notation.read` gives it."""
        if trail[0] in entry.edited and (exact := entry.origin(trail).exact.get(())) is not None:
            raw = exact
        try:
            return self.notation(entry.game).read(raw, shape)
        except (Malformed, Misfire):
            raise entry.mistake_in(trail[0]) from None

    def quantity(self, entry: Entry, trail: Trail, raw: Any, shape: Shape) -> Amount | Dice | None:
        """The same, if it is an amount or dice that can be read."""
        with suppress(Lacks):
            if isinstance(value := self.value(entry, trail, raw, shape), Amount | Dice):
                return value
        return None

    def replace(self, entries: Iterable[Entry]) -> None:
        self.current |= {entry.id: entry for entry in entries}
        self._references.clear()

    def withdraw(self, files: Mapping[str, Document]) -> None:
        """They stay `known`, so that nothing which names one is blamed for it."""
        self.withdrawn = {
            id: (self.current.pop(id), file) for id, file in files.items() if id in self.current
        }
        if files:
            self._references.clear()

    def require(self, id: str) -> Entry:
        """An entry that a person asked for, or a refusal that names the nearest one."""
        if id in self:
            return self[id]
        if found := self.withdrawn.get(self.former.get(id, id)):
            raise Refused(f"{id} is withdrawn by {found[1].game}; --source-only leaves the packs out")
        if id in self.known:
            raise Lacks(f"{id} has a mistake; run `gearbook check`", broken=True)
        ends = [known for known in self if known.endswith(f"/{id}")]
        meant = ends[0] if ends else Speller(self).nearest(id)
        help = f"did you mean {shown(meant, 120)}?" if meant else "an id is GAME/KIND/NAME"
        raise Refused(f"there is no entry {shown(id, 120)}; {help}")

    def find_id(self, game: str, kinds: list[str], name: str, skip: str = "") -> str | None:
        """The id that `NAME`, `KIND/NAME` or `GAME/KIND/NAME` stands for, where `game` writes it."""
        slashes, lineage = name.count("/"), self.games[game].lineage
        if slashes and kinds and self.games[game].present_kind(name.split("/")[-2]) not in kinds:
            return None
        tails = [name] if slashes else [f"{kind}/{name}" for kind in kinds]
        ids = [name] if slashes > 1 else (f"{g.id}/{tail}" for g in lineage for tail in tails)
        for id in ids:
            id = self.former.get(id, id)
            if id in self.known and id != skip:
                return id
        return None

    def find(self, game: str, kinds: list[str], name: str) -> Entry | None:
        """The entry that a reference names. A link in text may name any kind: pass no `kinds`."""
        return self.current.get(self.find_id(game, kinds, name) or "")

    def picture(self, entry: Entry) -> Picture | None:
        """Without one, its `image` and `image_credit` are stats like any."""
        name = entry.fields.get("image")
        if isinstance(name, str) and "/" not in name:
            return self.games[entry.set_by["image"].game].picture(entry.set_by["image"].file, name)
        return None

    def references(self, entry: Entry) -> list[Reference]:
        """Everything that an entry names in its `x-ref` fields."""
        if entry not in self._references:
            found = self._references[entry] = []
            for trail, shape, text in entry.marked:
                if shape.get("x-ref") and isinstance(text, str):
                    name, value = split_reference(text)
                    target = self.find(entry.game_of(trail), kinds_of(shape), name)
                    found.append(Reference(trail, shape, name, value, target))
        return self._references[entry]

    @cached_property
    def _namesakes(self) -> dict[Entry, list[Entry]]:
        groups, found = dict[tuple[str, str], list[Entry]](), {}
        for entry in self.current.values():
            found[entry] = groups.setdefault((entry.id.rpartition("/")[0], entry.name.casefold()), [])
            found[entry].append(entry)
        for group in (group for group in groups.values() if len(group) > 1):
            group.sort(key=lambda e: (e.set_by.get("name") is not e.documents[0], slug(e.name) != e.slug))
        return found

    def namesakes(self, entry: Entry) -> list[Entry]:
        """Those of its game and kind that have its name. The first has the best claim, by its file's name."""
        return self._namesakes.get(entry, [entry])

    def _mistaken_kind(self, game: str, kinds: list[str], name: str) -> str | None:
        """A modifier that is taken for a trait or a base, or the other way round."""
        own = self.games[game]
        if kinds != ["modifiers"]:
            id = {*kinds} <= {*own.equipment} and self.find_id(game, ["modifiers"], name)
            return f"that is a modifier, which a variant lists as {shown(f'with: [{name}]')}" if id else None
        id = self.find_id(game, own.equipment, name)
        return f"that is among the {id.split('/')[1]}; `adds` puts one of those in a list" if id else None

    def suggest(self, game: str, kinds: list[str], name: str) -> str:
        """The help for a name that finds nothing, in the form in which it was written."""
        slashes = min(name.count("/"), 2) if kinds or "/" in name else 1
        key = (game, f"{kinds}{slashes}")
        if key not in self._spellers:
            near = [g.id for g in self.games[game].lineage] if slashes < 2 else self.games
            ids = (id.split("/") for id in self.known)
            self._spellers[key] = Speller(
                {"/".join(id[2 - slashes :]) for id in ids if id[0] in near and (not kinds or id[1] in kinds)}
            )
        speller = self._spellers[key]
        if kinds and not slashes and (other := self._mistaken_kind(game, kinds, name)):
            return other
        if meant := speller.nearest(name):
            return f"did you mean {shown(meant, 120)}?"
        if kinds and speller.forwards:
            return f"use {listing(speller.forwards)}, or add an entry with this name"
        return "check the spelling against the file's name, or add the entry"
