"""Games and their entries, as rules, tools and the site see them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from gearbook.core.base.notation import Units, picture_file, split_reference
from gearbook.core.base.problems import Lacks, Refused, Trail
from gearbook.core.base.words import Speller, listing, shown, slug
from gearbook.core.files.documents import Document
from gearbook.core.files.pictures import Picture
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.shapes import Shape

BOOK_KINDS = ("rules", "rulings", "examples", "tables")
"""The kinds that every game has."""
FORMULA_KINDS = ("derived", "checks", "questions", "charts", "modifiers")
"""The kinds whose entries are rules, in any game that has no schema of its own under that name."""


@dataclass(frozen=True, eq=False)
class Game:
    """A game or a pack. `schemas` has every kind that it may hold, and each table as `tables/NAME`."""

    id: str
    document: Document = field(repr=False)
    extends: "Game | None" = field(repr=False)
    schemas: dict[str, Schema] = field(repr=False)
    broken_kinds: set[str] = field(default_factory=set, repr=False)
    """Those whose schema cannot be used."""
    pictures: dict[str, Picture] = field(default_factory=dict, repr=False)
    """By their paths from the project's root."""

    def picture(self, beside: str, address: str) -> Picture | None:
        """The one that a file of its own names, if that can be used."""
        found = self.pictures.get(picture_file(beside, address))
        return None if not found or found.fault else found

    @property
    def formula_kinds(self) -> list[str]:
        return [kind for kind in FORMULA_KINDS if kind in self.schemas and self.schemas[kind].has_formulas]

    @property
    def equipment(self) -> list[str]:
        """The kinds that its own schemas describe."""
        others = (*BOOK_KINDS, *self.formula_kinds)
        return [kind for kind in self.schemas if "/" not in kind and kind not in others]

    @property
    def fields(self) -> dict[str, Any]:
        return self.document.fields

    @property
    def name(self) -> str:
        return str(self.fields.get("name", self.id)).strip()

    @cached_property
    def lineage(self) -> tuple["Game", ...]:
        """Itself, then whatever it extends, down to the base game."""
        return (self, *(self.extends.lineage if self.extends else ()))

    def shares(self, kind: str, other: "Game") -> bool:
        """Whether a kind is the same one in both, though a pack may add fields to it."""
        own, theirs = self.schemas.get(kind), other.schemas.get(kind)
        return (own and own.file) == (theirs and theirs.file)

    @cached_property
    def optional(self) -> bool:
        """Whether it is off unless it is chosen, as is any pack on top of such a one."""
        return bool(self.extends and (self.fields.get("optional") or self.extends.optional))

    @property
    def base(self) -> "Game":
        return self.lineage[-1]

    @cached_property
    def units(self) -> dict[str, Units]:
        """Its units by measure, each with its worth in the first. A pack may add to them."""
        merged: dict[str, dict[str, Fraction]] = {}
        for game in reversed(self.lineage):
            for measure, units in game.fields.get("units", {}).items():
                merged.setdefault(measure, {}).update({unit: Fraction(str(n)) for unit, n in units.items()})
        return {m: {unit: n / next(iter(us.values())) for unit, n in us.items()} for m, us in merged.items()}


@dataclass(frozen=True)
class Origin:
    """Where a value is typed, and the `game` or pack whose it is. `inner` has any parts from elsewhere.

    What a `modifier` gave is not typed, and stands at the place where that is applied.
    """

    document: Document
    trail: Trail
    game: str
    inner: Mapping[str | int, "Origin"] = field(default_factory=dict)
    modifier: "Entry | None" = None

    @staticmethod
    def of(document: Document, trail: Trail) -> "Origin":
        return Origin(document, trail, document.game)

    def at(self, trail: Trail) -> "Origin":
        origin = self
        for step in trail:
            deeper = origin.trail if origin.modifier else (*origin.trail, step)
            origin = origin.inner.get(step) or replace(origin, trail=deeper, inner={})
        return origin

    def games(self, value: Any) -> Any:
        """A game's id; or, where the parts of a value differ in that, the same for each part."""
        if not self.inner:
            return self.game
        parts = value.items() if isinstance(value, dict) else enumerate(value)
        found = {step: self.at((step,)).games(part) for step, part in parts}
        return found if isinstance(value, dict) else [*found.values()]


class Applied(NamedTuple):
    """A modifier, with the value that it is given in brackets."""

    modifier: "Entry"
    value: str | None


@dataclass(frozen=True, eq=False)
class Entry:
    """An entry, amended and inherited.

    `documents` are its own file and then its amendments; `set_by` has the last file to set or edit each
    field. `edited` says more of a field that is not typed whole there, and `removed` of what was taken away.
    `entry["ammo"]` and `entry.get("ammo")` are for checks: they raise `Lacks` rather than mislead.
    """

    id: str
    fields: dict[str, Any]
    game: Game = field(repr=False)
    schema: Schema = field(repr=False)
    documents: tuple[Document, ...] = field(repr=False)
    set_by: dict[str, Document] = field(repr=False)
    faulty: frozenset[str] = field(default=frozenset(), repr=False)
    based_on: "Entry | None" = field(default=None, repr=False)
    modifiers: tuple[Applied, ...] = field(default=(), repr=False)
    edited: Mapping[str, Origin] = field(default_factory=dict, repr=False)
    removed: Mapping[tuple[Any, ...], Origin] = field(default_factory=dict, repr=False)

    @property
    def is_formula(self) -> bool:
        return self.schema.has_formulas

    @property
    def borrowed(self) -> bool:
        return self.documents[0].borrowed

    @property
    def schema_key(self) -> str:
        """Its kind, or `tables/NAME`."""
        return self.id.partition("/")[2] if self.kind == "tables" else self.kind

    @cached_property
    def kind(self) -> str:
        return self.id.split("/")[1]

    @property
    def slug(self) -> str:
        return self.id.rpartition("/")[2]

    @cached_property
    def slugs(self) -> list[str]:
        """Its NAME and its former ones. Formulas and tables may know it by any of them."""
        return [self.slug, *self.fields.get("formerly", ())]

    @property
    def name(self) -> str:
        return str(self.fields.get("name", self.slug)).strip()

    @property
    def also_called(self) -> list[str] | None:
        """The common field. Under a game's own schema, or in another shape, that name is a stat like any."""
        words = self.fields.get("also_called")
        is_texts = isinstance(words, list) and all(isinstance(word, str) for word in words)
        return words if is_texts and "also_called" in self.schema.shared else None

    @property
    def origins(self) -> dict[str, str]:
        """The game or pack that set each field."""
        return {key: self.set_by[key].game for key in self.fields}

    @property
    def item_origins(self) -> dict[str, Any]:
        """For each edited list or mapping, the game or pack of each item, or of each of its cells."""
        return {key: origin.games(self.fields[key]) for key, origin in self.edited.items() if origin.inner}

    def origin(self, trail: Trail) -> Origin:
        """Of a value that it has."""
        key = str(trail[0])
        return self.edited[key].at(trail[1:]) if key in self.edited else Origin.of(self.set_by[key], trail)

    def game_of(self, trail: Trail) -> str:
        """The game or pack in which a name or a unit at this trail is looked up."""
        return self.origin(trail).game if self.edited else self.set_by[str(trail[0])].game

    @property
    def wanted(self) -> list[str]:
        """The required fields that it lacks."""
        required = self.schema.shape.given(self.fields).required
        return [key for key in required if key not in self.fields and key not in self.faulty]

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def __getitem__(self, key: str) -> Any:
        if (value := self.get(key)) is None:
            raise Lacks(f"{self.id} has no {shown(key)}")
        return value

    def get(self, key: str, default: Any = None) -> Any:
        if key in self.faulty:
            raise self.mistake_in(key)
        return self.fields.get(key, default)

    def mistake_in(self, key: object) -> Lacks:
        return Lacks(f"{self.id} has a mistake in {shown(key)}; run `gearbook check`", broken=True)

    @cached_property
    def marked(self) -> list[tuple[Trail, Shape, Any]]:
        """Its references, measures, Markdown and whatever else its schema marks for a check."""
        return self.schema.shape.marked(self.fields)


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


def kinds_of(shape: Shape) -> list[str]:
    """The kinds that an `x-ref` may name."""
    kinds = shape.get("x-ref", [])
    return [kinds] if isinstance(kinds, str) else list(kinds)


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
        """Of a kind, of `tables/NAME` or of an entry's id, with the fields that any pack here adds."""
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
        if slashes and kinds and name.split("/")[-2] not in kinds:
            return None
        tails = [name] if slashes else [f"{kind}/{name}" for kind in kinds]
        for id in [name] if slashes > 1 else (f"{g.id}/{tail}" for g in lineage for tail in tails):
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
        if isinstance(name, str) and "/" not in name and entry.schema.has_pictures:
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
        if "modifiers" not in own.formula_kinds:
            return None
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
