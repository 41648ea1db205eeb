"""One rule at work: its values, its budget of steps, and what it has said and read."""

from collections.abc import Callable, Set
from dataclasses import dataclass, field
from typing import Any, Protocol

from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Misfire, Trail, over_limit
from gearbook.core.base.words import shown
from gearbook.core.formulas.runner.trace import Trace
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
    def ask(self, run: "Run", id: str, given: dict[str, Any], house: Set[str]) -> Any: ...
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

    `slots` has its inputs, parts and loops by name. `misfire` is the first in a sentence, which does not stop
    it. With a `trace`, `house` says whether what it is working out rests on a house value, and `house_slots`
    which of its slots do.
    """

    world: World
    game: Game
    entry: Entry | None
    slots: dict[str, Any]
    parts: dict[str, Code]
    left: int = MAX_STEPS
    depth: int = 0
    trace: Trace | None = None
    house: bool = False
    house_slots: Set[str] = frozenset()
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

    def apart(self, code: Code) -> tuple[Any, bool]:
        """A value, and whether it rests on a house one. That does not count for the run as a whole."""
        if not self.trace:  # nothing is house then
            return code(self), False
        outer, self.house = self.house, False
        try:
            return code(self), self.house
        finally:
            self.house = outer

    def put(self, slot: str, value: Any, is_house: bool) -> None:
        self.slots[slot] = value
        if is_house != (slot in self.house_slots):
            self.house_slots = self.house_slots ^ {slot}

    def slot(self, slot: str) -> Any:
        self.house = self.house or slot in self.house_slots
        return self.slots[slot]

    def note_read(self, owner: Entry, trail: Trail, value: Any) -> None:
        if self.trace and type(value) is not Unknown:
            self.trace.reads[owner, trail] = value
            self.house = self.house or self.trace.is_house(owner, trail)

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
            self.house = self.house or key in holder.house
            if holder.owner:
                self.note_read(holder.owner, (*holder.trail, key), holder.values[key])
            return holder.values[key]
        if sort is Ref:
            self.consulted[holder.entry.id] = holder.entry
            return self.world.get(self, holder.entry, key)
        if sort is Dice and key in ("min", "max", "mean"):
            return holder.stats[key]
        if sort is Unknown:
            return holder.bare
        if holder is None:
            return lacking(f"what should have `{key}` does not apply")
        name = shown(key).replace("{", "{{").replace("}", "}}")
        raise mismatch(f"{{}} has no field {name}", "read it from an entry or a row", holder)
