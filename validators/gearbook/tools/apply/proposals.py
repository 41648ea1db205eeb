"""A proposal as it was typed. Its values have no meaning until the entry's schema gives them one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from gearbook.core.base.problems import Problem, Source, Unreadable
from gearbook.core.base.words import same_word, shown, suggestion
from gearbook.core.reading import entry_files, yaml_parser
from gearbook.core.reading.documents import Document, Node
from gearbook.core.schema.file_schema import EDITS, Schema
from gearbook.tools.apply.pasted_text import Pasted
from gearbook.tools.apply.picture_block import PictureBlock
from gearbook.tools.files import yaml_text

PARTS: dict[str, tuple[type, str]] = {
    "propose": (str, "the id of an entry, as in `propose: my-game/gear/rope`"),
    "sets": (dict, "fields with their new values, as in `sets: {weight: 4}`"),
    "clears": (list, "a list of fields, as in `clears: [weight]`"),
    "was": (dict, "fields with their old values, as in `was: {weight: 5}`"),
    "why": (str, "text"),
    "picture": (str, "`picture: |`, and under it a PNG, JPEG or WebP file in base64"),
}


@dataclass(frozen=True)
class Proposal:
    source: Source
    root: Node
    picture: PictureBlock | None = None

    def node(self, part: str) -> Node:
        """A part of it, or else its `propose`."""
        assert isinstance(self.root.content, dict)
        return self.root.content.get(part) or self.root.content["propose"]

    def text(self, part: str) -> str:
        content = self.root.at((part,)).content
        return content.strip() if isinstance(content, str) else ""

    def named(self, part: str) -> list[tuple[str, Node]]:
        """The fields that `sets`, `clears` or `was` names."""
        content = self.node(part).content
        if isinstance(content, list):
            return [(str(item.content), item) for item in content]
        return [*content.items()] if isinstance(content, dict) else []

    def fields(self, part: str, schema: Schema) -> dict[str, Node]:
        """The same, as the schema spells them."""
        known = [*schema.shape.fields, *EDITS]
        named = ((schema.shape.former_fields.get(key, key), node) for key, node in self.named(part))
        return {key if key in known else same_word(key, known) or key: node for key, node in named}

    def error(self, rule: str, node: Node, message: str, help: str) -> Problem:
        return self.source.problem(rule, node.span, message, help, severity="error")

    def values(
        self, part: str, schema: Schema, beside: Mapping[str, Any]
    ) -> tuple[dict[str, Any], list[Problem]]:
        """`sets` or `was`, read as in a file that has the fields `beside`, which may decide their types."""
        own, lines = self.fields(part, schema), len(self.source.lines)
        # The other fields are written below the proposal, so that all the nodes have places in one text.
        text = self.source.text + "\n"
        below = yaml_text.document({key: value for key, value in beside.items() if key not in own})
        others = yaml_parser.parse(Source(self.source.file, "\n" * len(text) + below))[0]
        content = (others.content if others and isinstance(others.content, dict) else {}) | own
        root = Node(content, *(self.node(part).key or self.root).span)
        whole = Document("", Source(self.source.file, text + below), lambda: root)
        read, problems = entry_files.read_part(whole, (), "", schema.for_file(content))
        values = {key: read.fields[key] for key in own if key in read.fields}
        return values, [problem for problem in problems if problem.line <= lines or len(values) < len(own)]


def _check_parts(proposal: Proposal, parts: dict[str, Node]) -> Iterator[Problem]:
    for key, node in parts.items():
        assert node.key
        if key not in PARTS:
            help = suggestion(key, PARTS, "a field of the entry goes inside `sets`, indented; here, use")
            yield proposal.error("unknown-field", node.key, f"{shown(key)} is not a part of a proposal", help)
            continue
        form, words = PARTS[key]
        items = node.content if isinstance(node.content, list) else []
        has_form = node.content == "" or isinstance(node.content, form)
        if not has_form or not all(isinstance(item.content, str) for item in items):
            yield proposal.error("wrong-type", node.key, f"{shown(key)} has the wrong form", f"write {words}")


def _picture(pasted: Pasted, node: Node | None) -> PictureBlock | None:
    """The block that was cut out, or else a text in quotes, as JSON has it."""
    source, block = pasted.source, pasted.picture
    line = source.line_of(node.key.start) if node and node.key else 0
    if block and block.line != line:
        message, help = (
            "this `picture` is inside another value",
            "close that value's quotes or brackets first",
        )
        raise block.refusal("bad-syntax", message, help)
    if not node or not node.key or not isinstance(node.content, str):
        return None
    if block and node.content.strip():
        raise block.refusal("bad-picture", "`picture` is not base64 alone", "delete what follows it")
    column = node.key.start - source.line_starts[line - 1] + 1
    block = block or PictureBlock(source.file, line, column, node.content.replace("\n", ""))
    return block if block.text.strip() or node.style else None


def read(pasted: Pasted) -> Proposal:
    """Anything but a proposal is `Unreadable`."""
    source = pasted.source
    if link := re.match(r"\s*(https?://)", source.text):
        message, help = "this is a link, not a proposal", "open it, and choose “Copy the proposal” there"
        raise Unreadable(source.problem("bad-syntax", link.span(1), message, help))
    root, problems = yaml_parser.parse(source)
    if not root or not isinstance(root.content, dict) or "propose" not in root.content:
        message, help = "this is not a proposal: it has no `propose`", f"start it with {PARTS['propose'][1]}"
        raise Unreadable(source.problem("missing-field", root.span if root else (0, 0), message, help))
    proposal = Proposal(source, root, _picture(pasted, root.content.get("picture")))
    errors = [problem for problem in problems if problem.severity == "error"]
    errors += _check_parts(proposal, root.content)
    if errors:
        raise Unreadable(*errors)
    if not proposal.named("sets") and not proposal.named("clears") and not proposal.picture:
        message, help = "this proposal changes nothing", f"give it {PARTS['sets'][1]}"
        raise Unreadable(proposal.error("missing-field", proposal.node("propose"), message, help))
    return proposal
