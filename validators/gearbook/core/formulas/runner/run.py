"""One rule at work: its values, its budget of steps, and what it has said and read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Misfire, over_limit
from gearbook.core.base.words import shown
from gearbook.core.formulas.unknowns import Lack, Unknown, caught, lacking
from gearbook.core.formulas.values import Record, Ref, mismatch
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.model.notation import Notation

MAX_STEPS = 1_000_000
Code = Callable[["Run"], Any]


class World(Protocol):
    """What a run may reach beyond its own values."""

    def get(self, run: "Run", entry: Entry, key: str) -> Any: ...
    def ask(self, run: "Run", id: str, given: dict[str, Any]) -> Any: ...
    def named(self, run: "Run", id: str) -> Ref | Unknown: ...
    def of_kind(self, run: "Run", kind: str) -> list[Ref]: ...
    def total(self, run: "Run", key: str, exact: bool) -> Any: ...
    def notation(self, game: Game) -> Notation: ...


def _missing_from(record: Record, key: str) -> Unknown:
    if not record.owner:
        return lacking(f"a row has no `{key}`")
    if key in record.broken:
        return caught(record.owner.mistake_in(record.trail[0]))
    return Unknown((Lack(f"has no `{key}`", record.owner, is_of_part=True),))


@dataclass(slots=True, eq=False)
class Run:
    """One rule at work, and afterwards its `value` or else its `unknown`, with all that it said and read.

    `slots` has its inputs, parts and loops by name. A `trace` gathers each `(holder, key, value)` it reads.
    `misfire` is the first in a sentence, which does not stop it.
    """

    world: World
    game: Game
    entry: Entry | None
    slots: dict[str, Any]
    parts: dict[str, Code]
    left: int = MAX_STEPS
    depth: int = 0
    trace: list[tuple[Any, str, Any]] | None = None
    steps: list[str] = field(default_factory=list)
    rulings: list[str] = field(default_factory=list)
    consulted: dict[str, Entry] = field(default_factory=dict)
    misfire: Misfire | None = None
    value: Any = None
    unknown: Unknown | None = None
    cost: int = 0

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise over_limit(f"{MAX_STEPS:,} steps")

    def join(self, other: "Run") -> None:
        """Take in the working of a stat, which two others may both have used."""
        if other.steps or other.rulings:
            self.steps += [step for step in other.steps if step not in self.steps]
            self.rulings += other.rulings

    def result_for(self, entry: Entry | None) -> Any:
        """Its value or its unknown, for the entry that it ran on or one that is alike."""
        return self.unknown.moved(self.entry, entry) if self.unknown else self.value

    def get(self, holder: Any, key: str) -> Any:
        sort = type(holder)
        if sort is Record:
            if key not in holder.values:
                return _missing_from(holder, key)
            value = holder.values[key]
        elif sort is Ref:
            self.consulted[holder.entry.id] = holder.entry
            value = self.world.get(self, holder.entry, key)
        elif sort is Dice and key in ("min", "max", "mean"):
            return holder.stats[key]
        elif sort is Unknown:
            return holder.bare
        elif holder is None:
            return lacking(f"what should have `{key}` does not apply")
        else:
            name = shown(key).replace("{", "{{").replace("}", "}}")
            raise mismatch(f"{{}} has no field {name}", "read it from an entry or a row", holder)
        if self.trace is not None and type(value) is not Unknown:
            self.trace.append((holder, key, value))
        return value
