"""One rule at work: its values, its budget of steps, and what it has said and read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from gearbook.core.base.amounts import Units
from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Lacks, over_limit
from gearbook.core.base.words import shown
from gearbook.core.formulas.values import Record, Ref, mismatch
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game

MAX_STEPS = 1_000_000
Code = Callable[["Run"], Any]


class World(Protocol):
    """What a run may reach beyond its own values."""

    def get(self, run: "Run", entry: Entry, key: str) -> Any: ...
    def ask(self, run: "Run", id: str, given: dict[str, Any], unknown: dict[str, Lacks]) -> Any: ...
    def named(self, run: "Run", id: str) -> Ref: ...
    def of_kind(self, run: "Run", kind: str) -> list[Ref]: ...
    def total(self, run: "Run", key: str, exact: bool) -> Any: ...
    def units(self, game: Game, measure: str) -> Units: ...


@dataclass(slots=True, eq=False)
class Run:
    """One rule at work, and afterwards its `value` or what it `lacks`, with all that it said and read.

    `slots` has its inputs, parts and loops by name. A `trace` gathers each `(holder, key, value)` it reads.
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
    skipped: list[Lacks] = field(default_factory=list)
    value: Any = None
    lacks: Lacks | None = None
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

    def get(self, holder: Any, key: str) -> Any:
        sort = type(holder)
        if sort is Record:
            if key not in holder.values:
                if key in holder.broken:
                    raise holder.owner.mistake_in(holder.trail[0])
                if holder.owner:
                    raise Lacks.of_entry(holder.owner.id, f"has no `{key}`", lead="part of ")
                raise Lacks(f"a row has no `{key}`")
            value = holder.values[key]
        elif sort is Ref:
            self.consulted[holder.entry.id] = holder.entry
            value = self.world.get(self, holder.entry, key)
        elif sort is Dice and key in ("min", "max", "mean"):
            return holder.stats[key]
        else:
            name = shown(key).replace("{", "{{").replace("}", "}}")
            raise mismatch(f"{{}} has no field {name}", "read it from an entry or a row", holder)
        if self.trace is not None:
            self.trace.append((holder, key, value))
        return value
