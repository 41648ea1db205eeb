"""An entry, and where each of its values is from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from gearbook.core.base.numbers import Number
from gearbook.core.base.problems import Lacks, Trail, steps_into
from gearbook.core.base.words import shown
from gearbook.core.model.games import HOUSE, Game
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.shapes import Shape


@dataclass(frozen=True)
class Origin:
    """Where a value is typed, and the `game` or pack whose it is. `inner` has any parts from elsewhere.

    What a `modifier` gave is not typed, and stands at the place where that is applied. `exact` has each
    number that it worked out, by its trail from here, since JSON would round a third.
    """

    document: Document
    trail: Trail
    game: str
    inner: Mapping[str | int, "Origin"] = field(default_factory=dict)
    modifier: "Entry | None" = None
    exact: Mapping[Trail, Number] = field(default_factory=dict)

    @staticmethod
    def of(document: Document, trail: Trail) -> "Origin":
        return Origin(document, trail, document.game)

    def at(self, trail: Trail) -> "Origin":
        origin = self
        for step in trail:
            deeper = origin.trail if origin.modifier else (*origin.trail, step)
            exact = {way[1:]: number for way, number in origin.exact.items() if way[:1] == (step,)}
            origin = origin.inner.get(step) or replace(origin, trail=deeper, inner={}, exact=exact)
        return origin

    def games(self, value: Any) -> Any:
        """A game's id; or, where the parts of a value differ in that, the same for each part."""
        if not self.inner:
            return self.game
        found = {step: self.at((step,)).games(part) for step, part in steps_into(value)}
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
    def is_house_modifier(self) -> bool:
        """Whether it is a modifier that says `house: true`, which may stand in the authors' folder."""
        return self.kind == "modifiers" and self.is_formula and self.fields.get("house") is True

    @property
    def mark(self) -> str:
        """Whose it is as a whole, as `Game.mark` says it."""
        return HOUSE if self.is_house_modifier else self.game.mark

    @property
    def is_house(self) -> bool:
        """Whether none of it is the authors' own."""
        return self.mark == HOUSE

    @property
    def has_house_modifier(self) -> bool:
        return any(each.modifier.is_house_modifier for each in self.modifiers)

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
        return [self.slug, *(name.rpartition("/")[2] for name in self.fields.get("formerly", ()))]

    @property
    def name(self) -> str:
        return str(self.fields.get("name", self.slug)).strip()

    @property
    def also_called(self) -> list[str] | None:
        """The common field. Under a game's own schema, or in another shape, that name is a stat like any."""
        words = self.fields.get("also_called")
        is_texts = isinstance(words, list) and all(isinstance(word, str) for word in words)
        return words if is_texts else None

    @property
    def takes(self) -> str | None:
        """The sort of value that it is listed with. A modifier's own input is given a text."""
        takes = self.fields.get("takes")
        return "text" if isinstance(takes, dict) else takes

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

    @cached_property
    def shape(self) -> Shape:
        """Its schema's, with the branches decided for its fields."""
        return self.schema.shape.given(self.fields)

    @property
    def wanted(self) -> list[str]:
        """The required fields that it lacks."""
        return [key for key in self.shape.required if key not in self.fields and key not in self.faulty]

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
