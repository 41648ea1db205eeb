"""A game, or a pack that extends one."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from gearbook.core.base.alphabets import alphabet_of
from gearbook.core.base.markup import picture_file
from gearbook.core.model import notation
from gearbook.core.model.notation import Notation
from gearbook.core.reading.documents import Document
from gearbook.core.reading.pictures import Picture
from gearbook.core.schema.file_schema import Schema

BOOK_KINDS = ("rules", "rulings", "examples", "tables")
"""The kinds that every game has."""
FORMULA_KINDS = ("derived", "checks", "questions", "charts", "modifiers")
"""The kinds whose entries are rules, which every game has too."""
CHANGES = "CHANGES.md"
"""Beside a `game.yaml`: what is new in each version, for its players."""
KEY_FORMS = ("{}", "total_{}", "total_{}_at_least")
"""A field's key, and those of the totals that a bundle has of it."""
HOUSE = "house"
"""The mark of all that is not the authors' own. An edition's is its name, and the book's is empty."""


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
    changes: str | None = field(default=None, repr=False)
    """The Markdown of its `CHANGES.md`, if that says anything."""

    def picture(self, beside: str, address: str) -> Picture | None:
        """The one that a file of its own names, if that can be used."""
        found = self.pictures.get(picture_file(beside, address))
        return None if not found or found.mistake else found

    @property
    def equipment(self) -> list[str]:
        """The kinds that its own schemas describe."""
        own = (kind for kind, schema in self.schemas.items() if not schema.has_formulas)
        return [kind for kind in own if "/" not in kind and kind not in BOOK_KINDS]

    @property
    def former_kinds(self) -> dict[str, str]:
        """The present name for each former one that no kind has taken since."""
        found = {old: kind for kind in self.equipment for old in self.schemas[kind].shape.former_names}
        return {old: kind for old, kind in found.items() if old not in self.schemas}

    def present_kind(self, name: str) -> str:
        """The kind that a name stands for, which may be a former one."""
        return name if name in self.schemas else self.former_kinds.get(name, name)

    @property
    def listed_kinds(self) -> list[str]:
        """Those that its own `game.yaml` puts first, by their present names."""
        return [self.present_kind(name) for name in self.fields.get("kinds", ())]

    @cached_property
    def former_keys(self) -> dict[str, list[str]]:
        """What each former key of any kind is now, and likewise the totals that are named after it."""
        found: dict[str, list[str]] = {}
        for schema in self.schemas.values():
            for old, new in schema.shape.former_fields.items():
                for form in KEY_FORMS:
                    found.setdefault(form.format(old), []).append(form.format(new))
        return found

    @property
    def fields(self) -> dict[str, Any]:
        return self.document.fields

    @property
    def name(self) -> str:
        return str(self.fields.get("name", self.id)).strip()

    @property
    def version(self) -> str:
        """Its own, or an empty text."""
        return str(self.fields.get("version", "")).strip()

    @property
    def changes_file(self) -> str:
        return f"{self.document.file.rpartition('/')[0]}/{CHANGES}"

    @cached_property
    def language(self) -> str:
        """The BCP 47 tag of its text. A pack that states none has that of what it extends."""
        return str(
            next((game.fields["language"] for game in self.lineage if "language" in game.fields), "en")
        )

    @property
    def alphabet(self) -> str:
        """By which its entries are sorted. A pack's are listed among its game's, so it is the game's."""
        return alphabet_of(self.base.language)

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

    @cached_property
    def is_house(self) -> bool:
        """Whether it is a pack that is not the authors' own, as is any pack on top of such a one."""
        return bool(self.extends and (self.fields.get("house", True) or self.extends.is_house))

    @property
    def is_edition(self) -> bool:
        """Whether it is a pack by the authors: an edition, errata or a supplement."""
        return bool(self.extends) and not self.is_house

    @property
    def mark(self) -> str:
        """What tells a reader that an entry or a value is its own."""
        if self.is_house:
            return HOUSE
        return self.name if self.extends else ""

    @property
    def base(self) -> "Game":
        return self.lineage[-1]

    @cached_property
    def notation(self) -> Notation:
        """What its own files may write. Their worth is that of a view, which `Entries.notation` has."""
        if self.extends and notation.KEYS.isdisjoint(self.fields):
            return self.extends.notation
        return Notation(game.fields for game in reversed(self.lineage))

    @property
    def measures(self) -> list[str]:
        return [*self.notation.units]
