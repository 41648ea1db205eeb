"""The rules that the shipped games had in the first release, and fitting them to a copy that was changed.

`rules/GAME.txt` has a game's rules, each under a line with the path of its file.
"""

import re
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from gearbook.core.base.problems import Source, Span, Trail
from gearbook.core.base.words import shown
from gearbook.core.catalog import Catalog
from gearbook.core.model.kinds import formula_schemas
from gearbook.core.reading import entry_files
from gearbook.core.reading.documents import Document, Node
from gearbook.tools.files.field_edits import edited

FOLDER = Path(__file__).with_name("rules")
EXAMPLES = ("fails", "passes", "beside")
QUOTED = re.compile(r"'[^']*'")
NEEDS_A_NAME = re.compile(r"\b(table|row|column|entries|ask)\(('[^']*', )?$")
"""What stands before a text in quotes that must name a table, a column, a kind or a question."""


@dataclass(frozen=True)
class Misfit:
    """A part of a rule's text that the project cannot take, and why."""

    span: Span
    reason: str


def texts_of(game: str) -> dict[str, str]:
    """Each rule's text, by its file."""
    if game not in {path.stem for path in FOLDER.iterdir()}:
        return {}
    _, *parts = re.split(r"^# (catalog/\S+)\n", (FOLDER / f"{game}.txt").read_text("utf-8"), flags=re.M)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def trail_at(node: Node, offset: int) -> Trail:
    """The way to the innermost value whose name or text is at this place."""
    if isinstance(node.content, str):
        return ()
    inner = node.content.items() if isinstance(node.content, dict) else enumerate(node.content)
    before = [(step, each) for step, each in inner if (each.key or each).start <= offset]
    if not before:
        return ()
    step, last = before[-1]
    return (step, *trail_at(last, offset))


@dataclass
class FrozenRule:
    """`alterations` has each thing that was done to make it fit, and why. `left_out` is why nothing could."""

    file: str
    text: str
    alterations: dict[str, str] = field(default_factory=dict)
    left_out: str = ""
    needs: set[str] = field(default_factory=set)
    """The ids of the rules that it uses."""
    lost_kinds: set[str] = field(default_factory=set)
    """The kinds of entry from which a question cannot take its inputs."""

    @property
    def id(self) -> str:
        return self.file.removeprefix("catalog/").removesuffix(".yaml")

    @property
    def game(self) -> str:
        return self.id.split("/")[0]

    @property
    def kind(self) -> str:
        return self.id.split("/")[1]

    @property
    def name(self) -> str:
        """`KIND/NAME`"""
        return self.id.partition("/")[2]

    def read(self) -> Document:
        document, _ = entry_files.read(Source(self.file, self.text), self.id, formula_schemas()[self.kind])
        assert document
        return document

    def is_optional_name(self, span: Span) -> bool:
        """Whether this is a choice or an entry in quotes, which a formula only compares with."""
        start, end = span
        return bool(QUOTED.fullmatch(self.text, start, end)) and not NEEDS_A_NAME.search(self.text[:start])

    def fit(self, misfits: list[Misfit], lacking: list[str], catalog: Catalog) -> None:
        """Take out what does not fit, or else leave the rule out.

        `misfits` are in the text as it is now. `lacking` names the left-out rules that it needs.
        """
        root = self.read().root
        names = {each.span: each for each in misfits if self.is_optional_name(each.span)}
        others = {trail_at(root, each.span[0]): each for each in misfits if each.span not in names}
        for span in sorted(names, reverse=True):  # from the end, so that the other places stay true
            name = shown(self.text[span[0] + 1 : span[1] - 1])
            self.alterations.setdefault(f"what it says of {name} does not apply", names[span].reason)
            self._unbind(span)
        document = self.read()
        fields = deepcopy(document.fields)
        for trail in sorted(others, key=lambda trail: others[trail].span, reverse=True):
            reason = f"it needs {lacking[0]}" if lacking else others[trail].reason
            if alteration := self._take_out(fields, trail):
                self.alterations.setdefault(alteration, reason)
            else:
                self.left_out = reason
        if self.lost_kinds and not _has_a_use(fields, catalog, self.game):
            self.left_out = self.left_out or "the game has neither its rule's page nor entries that it takes"
        if not self.left_out:
            sets = {key: value for key, value in fields.items() if value != document.fields[key]}
            clears = document.fields.keys() - fields.keys()
            self.text = edited(document, formula_schemas()[self.kind], sets, clears)

    def _unbind(self, span: Span) -> None:
        """A name inside `text(…)` need not exist, and still matches whatever comes to have it."""
        start, end = span
        before, name, after = self.text[:start], self.text[start:end], self.text[end:]
        if before.endswith("entry("):
            self.text = f"{before.removesuffix('entry(')}text({name}{after}"
        else:
            self.text = f"{before}text({name}){after}"

    def _take_out(self, fields: dict[str, Any], trail: Trail) -> str | None:
        """Remove a part that the rule can do without, and say which. None if it is not such a part."""
        match trail:
            case (key, *_) if key in EXAMPLES:
                for example in EXAMPLES:
                    fields.pop(example, None)
                return "it has no examples"
            case ("rule",):
                del fields["rule"]
                return "it is on no rule's page"
            case ("steps", int(place), "ruling"):
                del fields["steps"][place]["ruling"]
                if fields["steps"][place].keys() <= {"when"}:
                    del fields["steps"][place]
                return "a step cites no ruling"
            case ("for", int(place)) if len(fields["for"]) > 1:
                return f"it is not for {fields['for'].pop(place)}"
            case ("inputs", str(name), "default"):
                del fields["inputs"][name]["default"]
                return f"{shown(name)} has no default"
            case ("inputs", _, "from", str(kind)):
                # From every input, since an answer that used only some of an entry's stats would be wrong.
                for input in fields["inputs"].values():
                    input.get("from", {}).pop(kind, None)
                    if input.get("from") == {}:
                        del input["from"]
                self.lost_kinds.add(kind)
                return f"it takes no stats from {kind}"
        return None


def _has_a_use(question: Mapping[str, Any], catalog: Catalog, game: str) -> bool:
    """A question that has neither entries to take nor a rule's page is about nothing in this game."""
    takes_entries = any("from" in input for input in question["inputs"].values())
    return takes_entries or bool(catalog.entries.find_id(game, ["rules"], question.get("rule", "")))
