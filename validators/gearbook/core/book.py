"""What a game's Python may look up, and the record of its working."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from gearbook.core import notation
from gearbook.core.entries import Entries, Entry, Game
from gearbook.core.problems import Lacks, Trail
from gearbook.core.words import shown


@dataclass(frozen=True)
class Listed:
    """An entry that another lists, with the value in its brackets and the place where it is listed."""

    entry: Entry
    value: str | None
    trail: Trail


@dataclass(frozen=True)
class Book:
    """The catalog as one game or pack sees it, opened for one check, stat or question."""

    entries: Entries
    game: Game
    steps: list[str] = field(default_factory=list)
    rulings: list[str] = field(default_factory=list)
    consulted: dict[str, Entry] = field(default_factory=dict)

    def entry(self, kind: str, name: str) -> Entry:
        id = self.entries.find_id(self.game.id, [kind], name)
        if id is None or id not in self.entries.current:
            raise Lacks(f"{kind}/{name} is missing or has a mistake; run `gearbook check`", broken=True)
        return self.consulted.setdefault(id, self.entries.current[id])

    def table(self, name: str) -> Entry:
        return self.entry("tables", name)

    def row(self, table: str, **where: object) -> dict[str, Any]:
        """The first of a table's `rows` with these values: `book.row("sizes", size="small")`."""
        for row in self.table(table)["rows"]:
            if where.items() <= row.items():
                return row  # type: ignore[no-any-return]
        raise Lacks(f"tables/{table} has no row for {shown(where)}")

    def column(self, table: str, name: str) -> list[Any]:
        return [row[name] for row in self.table(table)["rows"] if name in row]

    def listed(self, entry: Entry, key: str) -> dict[str, Listed]:
        """The entries that a field refers to, by their NAME."""
        found = {}
        for reference in self.entries.references(entry) if entry.get(key) else ():
            if reference.trail[0] == key:
                if not (target := reference.target):
                    raise Lacks(
                        f"{entry.id} has a mistake in {shown(key)}; run `gearbook check`", broken=True
                    )
                self.consulted[target.id] = target
                found[target.slug] = Listed(target, reference.value, reference.trail)
        return found

    def amount(self, entry: Entry, key: str) -> Fraction:
        """A number, or an `x-measure` field in the first of its units."""
        if not isinstance(value := entry[key], str):
            return Fraction(str(value))
        units = self.entries.games[entry.set_by[key].game].units
        try:
            return notation.amount(value, units[entry.schema.shape.field(key).get("x-measure")])
        except (notation.Malformed, KeyError):
            raise Lacks(
                f"{entry.id} has a mistake in {shown(key)}; run `gearbook check`", broken=True
            ) from None

    def step(self, text: str, *rulings: str) -> None:
        """Note one step of the working, and the NAME of each ruling that it rests on."""
        self.steps.append(text)
        for name in rulings:
            id = self.entries.find_id(self.game.id, ["rulings"], name)
            if id and id not in self.rulings:
                self.rulings.append(id)
