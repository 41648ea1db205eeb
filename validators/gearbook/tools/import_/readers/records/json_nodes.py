"""JSON and JSON Lines as nodes, which keep each value's place, and each number as it is typed."""

import json
import re
import unicodedata
from collections.abc import Sized
from typing import NoReturn

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown
from gearbook.core.reading.documents import Node
from gearbook.core.reading.yaml_parser import MAX_DEPTH
from gearbook.tools.import_.sheets import MAX_ROWS, over_limit

TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s\[\]{},:"]+')
SPACE = re.compile(r"\s*")
HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
HELP = {
    "Expecting ','": 'put a comma before it, or close what is open. A quote inside a text is written `\\"`',
    "Expecting ':'": "put a colon between a key and its value",
    "Unterminated": "close this text with a double quote",
    "Invalid \\": "write a backslash twice",
    "Invalid control": "close the text on its line; a line break in it is written `\\n`, and a tab `\\t`",
}
"""By the start of the standard library's message, which is all that it tells of the cause."""


class _Parser:
    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name

    def refuse(self, at: int, what: str, help: str) -> NoReturn:
        line, column = self.text.count("\n", 0, at) + 1, at - self.text.rfind("\n", 0, at)
        raise Refused(f"line {line}, column {column} of {self.name} {what}; {help}") from None

    def refuse_syntax(self, error: json.JSONDecodeError) -> NoReturn:
        rest, before = self.text[error.pos :].lstrip(), self.text[: error.pos].rstrip()
        if not rest:
            self.refuse(len(before), "ends in the middle of the JSON", "close each list and record")
        help = next((help for start, help in HELP.items() if error.msg.startswith(start)), "")
        if rest.startswith(("//", "/*", "#")):
            help = "JSON has no comments, so delete this one"
        elif rest.startswith("```"):
            help = "delete the code fence that was pasted along with it"
        elif re.match(r",\s*[\]}]", rest) or (before.endswith(",") and rest[0] in "]}"):
            help = "delete the comma before the closing bracket"
        elif rest.startswith(",") and before[-1:] in ",[{":
            help = "delete this comma"
        near = shown(rest.partition("\n")[0], 30)
        self.refuse(
            error.pos, f"is not JSON, at {near}", help or "put keys and texts in straight double quotes"
        )

    def documents(self) -> list[Node]:
        """The standard library says whether each is JSON, but not where its values are."""
        decoder, roots = json.JSONDecoder(parse_int=len, parse_float=len), list[Node]()
        start = len(self.text) - len(self.text.lstrip())
        while start < len(self.text):
            try:
                end = decoder.raw_decode(self.text, start)[1]
            except json.JSONDecodeError as error:
                self.refuse_syntax(error)
            except RecursionError:
                end = len(self.text)  # `nodes` stops at the limit of depth
            roots.append(self.nodes(start, end))
            self.check_size(roots)
            space = SPACE.match(self.text, end)
            start = space.end() if space else end
        return roots

    def check_size(self, holder: Sized) -> None:
        if len(holder) > MAX_ROWS:
            raise over_limit(self.name, f"{MAX_ROWS:,} rows")

    def scalar(self, token: re.Match[str]) -> Node:
        if not token[0].startswith('"'):
            return Node(token[0], *token.span())
        text = json.loads(token[0]) if "\\" in token[0] else token[0][1:-1]
        if not text.isascii():
            if HALF_A_CHARACTER.search(text):
                self.refuse(token.start(), "has a `\\u` escape that is half of a character", "type it again")
            text = unicodedata.normalize("NFC", text)
        return Node(text, *token.span(), '"')

    def nodes(self, start: int, end: int) -> Node:
        document: list[Node] = []
        holders: list[list[Node] | dict[str, Node]] = [document]
        key = None
        for token in TOKEN.finditer(self.text, start, end):
            mark, holder = token[0], holders[-1]
            if mark in ("]", "}"):
                holders.pop()
                continue
            node = (
                Node([] if mark == "[" else {}, *token.span(), mark)
                if mark in ("[", "{")
                else self.scalar(token)
            )
            if isinstance(holder, list):
                holder.append(node)
            elif key:
                node.key, key = key, None
                holder[str(node.key.content)] = node
            elif node.content in holder:
                self.refuse(node.start, f"has the key {shown(node.content)} again", "keep one of the two")
            else:
                key = node
            self.check_size(holder)
            if not isinstance(node.content, str):
                holders.append(node.content)
                if len(holders) > MAX_DEPTH + 1:
                    self.refuse(node.start, f"is nested deeper than the limit of {MAX_DEPTH}", "flatten it")
        return document[0]


def parse(text: str, name: str) -> list[Node]:
    """Each value at the top of the file. JSON Lines has one on each line."""
    return _Parser(text, name).documents()
