"""What a rule read on the way to its result, and which of the numbers that it said are house."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from gearbook.core.base.problems import Span, Trail
from gearbook.core.base.words import capitalised
from gearbook.core.model.entries import Entry


@dataclass
class Trace:
    """A run shares it with each that it starts. `is_house` takes the empty trail for a rule's own file."""

    is_house: Callable[[Entry, Trail], bool]
    reads: dict[tuple[Entry, Trail], Any] = field(default_factory=dict)
    """Each value, by the entry that has it and its place there."""
    rules: set[Entry] = field(default_factory=set)
    """Those that were run."""
    house_spans: dict[str, list[Span]] = field(default_factory=dict)
    """By each sentence, as a step has it."""

    def forget_reads(self, kept: int) -> None:
        """All but the first so many."""
        while len(self.reads) > kept:
            self.reads.popitem()

    def note_sentence(self, pieces: list[tuple[str, bool]]) -> None:
        """Each piece comes with whether it rests on a house value. Only those with a number are marked."""
        spans, start = [], 0
        for words, is_house in pieces:
            if is_house and any(map(str.isdecimal, words)):
                spans.append((start, start + len(words)))
            start += len(words)
        self.house_spans[capitalised("".join(words for words, _ in pieces))] = spans
