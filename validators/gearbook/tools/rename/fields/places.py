"""Where the schema files of a game and its packs describe each value, through references and branches."""

import json
import posixpath
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from gearbook.core.model.games import Game
from gearbook.core.reading import text_files
from gearbook.core.reading.documents import Node
from gearbook.core.schema.parts import IN_PLACE, LISTED, NAMED
from gearbook.tools.files.writer import path_of
from gearbook.tools.import_.readers.records import json_nodes


class Place(NamedTuple):
    """A value in the entries of a kind, or of `tables/NAME`. The items of a list are where the list is."""

    kind: str
    keys: tuple[str, ...] = ()

    @property
    def holder(self) -> "Place":
        return Place(self.kind, self.keys[:-1])

    def within(self, key: str) -> "Place":
        return Place(self.kind, (*self.keys, key))

    def __str__(self) -> str:
        return f"{self.kind}:{'.'.join(self.keys)}"


@dataclass(frozen=True)
class Written:
    """One schema as it stands in a file. A condition only tests a value, and does not describe it."""

    file: str
    text: str = field(compare=False)
    node: Node
    is_condition: bool = field(default=False, compare=False)

    def member(self, keyword: str) -> Node | None:
        return self.node.content.get(keyword) if isinstance(self.node.content, dict) else None

    def named(self, keyword: str) -> dict[str, Node]:
        """The members of the object under a keyword."""
        node = self.member(keyword)
        return node.content if node and isinstance(node.content, dict) else {}

    def texts(self, keyword: str) -> list[Node]:
        """The text under a keyword, or each of those in its list."""
        node = self.member(keyword)
        items = node.content if node and isinstance(node.content, list) else [node]
        return [each for each in items if each and each.style == '"']

    def value(self, keyword: str) -> tuple[Any, int]:
        """What a keyword has, and where that ends."""
        node = self.member(keyword)
        return json.JSONDecoder().raw_decode(self.text, node.start) if node else (None, 0)

    def inner(self, node: Node, is_condition: bool = False) -> "Written":
        return Written(self.file, self.text, node, self.is_condition or is_condition)


class Places(defaultdict[Place, list[Written]]):
    """For each value, all that describes it, with what its kind's own file says first."""

    def __init__(self, root: Path, family: list[Game]) -> None:
        super().__init__(list)
        self._root = root
        self._files: dict[str, Written | None] = {}
        files = (
            (kind, each.file)
            for game in family
            for kind, schema in game.schemas.items()
            if kind in game.equipment or "/" in kind
            for each in (schema, *schema.extensions)
        )
        for kind, file in dict.fromkeys(files):
            if top := self._file(file):
                self._add(Place(kind), top, ())

    def _file(self, file: str) -> Written | None:
        """None for one that comes with Gearbook."""
        if file not in self._files:
            path = path_of(self._root, file)
            text = text_files.load(str(path), file).text if path.is_file() else ""
            self._files[file] = Written(file, text, json_nodes.parse(text, file)[0]) if text else None
        return self._files[file]

    def _referred_to(self, part: Written) -> Iterator[Written]:
        for reference in part.texts("$ref"):
            address, _, pointer = unquote(str(reference.content)).partition("#")
            address = address.rpartition("/")[2] if "://" in address else address
            top = self._file(posixpath.normpath(f"{part.file}/../{address}") if address else part.file)
            if top and pointer[:1] in ("", "/"):
                steps = [step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:]]
                trail = tuple(int(step) if step.isdecimal() else step for step in steps)
                yield top.inner(top.node.at(trail), part.is_condition)

    def _add(self, place: Place, part: Written, outer: tuple[Written, ...]) -> None:
        """`outer` are the schemas around this one, since a schema may hold itself."""
        if part in outer or part in self[place]:
            return
        self[place].append(part)
        outer = (*outer, part)
        for each in self._referred_to(part):
            self._add(place, each, outer)
        for keyword in sorted(IN_PLACE | {"items", "prefixItems", "contains"}):
            if node := part.member(keyword):
                listed = node.content if keyword in LISTED and isinstance(node.content, list) else [node]
                for inner in part.named(keyword).values() if keyword in NAMED else listed:
                    self._add(place, part.inner(inner, keyword in ("if", "not", "contains")), outer)
        for key, node in part.named("properties").items():
            self._add(place.within(key), part.inner(node), outer)

    def described(self, place: Place) -> list[Written]:
        return [part for part in self.get(place, ()) if not part.is_condition]
