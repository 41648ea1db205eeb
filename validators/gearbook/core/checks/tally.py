"""What was looked at: how many entries and checks, and which checks an unknown left undecided."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.model.entries import Entry

MOST_TOLD = 10


@dataclass(frozen=True, order=True)
class Skipped:
    """A check that could not be decided for an entry, with each thing that it `lacks`, in words.

    `rule` is its name, as in a problem. `pack` is the optional one under which that is so, if any.
    """

    rule: str
    entry: str
    file: str
    lacks: tuple[str, ...]
    pack: str | None = field(default=None, compare=False)

    def describe(self) -> str:
        under = f", with {self.pack} chosen" if self.pack else ""
        more = f"; and {len(self.lacks) - MOST_TOLD:,} more" if self.lacks[MOST_TOLD:] else ""
        return f"{self.entry}{under}: {'; '.join(self.lacks[:MOST_TOLD])}{more}"


def skipped(rule: str, entry: Entry, unknown: Unknown) -> Skipped:
    lacks = dict.fromkeys(lack.describe(entry) for lack in unknown.lacks)
    return Skipped(rule, entry.id, entry.documents[0].file, tuple(lacks))


class Tried(NamedTuple):
    """The checks that were tried on one entry, and those of them that stayed undecided.

    A game's own check goes by its id, and a built-in one by its rule's name.
    """

    checks: tuple[str, ...]
    undecided: tuple[tuple[str, Skipped], ...] = ()


class Tally:
    """A check on an entry counts once, in however many views it is tried.

    What the usual packs decide is decided, though the book alone lacks a value. An optional pack only adds.
    """

    def __init__(self) -> None:
        self._checks: dict[str, tuple[str, ...]] = {}
        self._undecided: dict[str, dict[str, Skipped]] = {}
        self.decided: set[str] = set()
        """The checks that were decided for any entry, in any view."""

    def add(self, id: str, tried: Tried, optional_pack: str | None = None) -> None:
        earlier = self._checks.setdefault(id, tried.checks)
        if earlier != tried.checks:
            self._checks[id] = tuple(dict.fromkeys((*earlier, *tried.checks)))
        undecided = dict(tried.undecided)
        self.decided.update(check for check in tried.checks if check not in undecided)
        if not (undecided or id in self._undecided):
            return
        before = self._undecided.get(id, {})
        if optional_pack:
            self._undecided[id] = {
                key: replace(each, pack=optional_pack) for key, each in undecided.items()
            } | before
        else:
            self._undecided[id] = {
                key: each for key, each in before.items() if key not in tried.checks
            } | undecided

    def entries(self) -> int:
        return len(self._checks)

    def checks(self) -> int:
        return sum(map(len, self._checks.values()))

    def skipped(self) -> list[Skipped]:
        return sorted(each for of_entry in self._undecided.values() for each in of_entry.values())

    def never_decided(self) -> dict[str, list[Skipped]]:
        found: dict[str, list[Skipped]] = {}
        for of_entry in self._undecided.values():
            for check in of_entry.keys() - self.decided:
                found.setdefault(check, []).append(of_entry[check])
        return found
