"""Each file, from its bytes to a document that fits its schema."""

import json
from copy import deepcopy
from functools import cache
from typing import Any, NamedTuple

from gearbook.core.base.markup import FORMULA_OPENING
from gearbook.core.base.parallel import parallel_map
from gearbook.core.base.problems import Problem, Source, Trail, Unreadable
from gearbook.core.reading import text_files, yaml_parser
from gearbook.core.reading.documents import Document, Node
from gearbook.core.reading.fields import Fields
from gearbook.core.reading.file_problems import FileProblems
from gearbook.core.reading.folders import Item
from gearbook.core.schema import messages
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.parts import as_json
from gearbook.core.schema.verdict import fits


class Found(NamedTuple):
    """An entry's file. An id without one only keeps what refers to it from being blamed."""

    id: str
    item: Item | None = None
    schema: Schema | None = None
    shipped: bool = False


Read = tuple[Document | None, list[Problem]]
Kept = dict[str, tuple[object, str, dict[str, Any]]]
"""By its path, each file that had no problem: a mark of it and its schema, its text, and its fields."""


def read_all(
    found: list[Found], problems: list[Problem], processes: int, kept: Kept | None
) -> list[Document]:
    """A valid file is cached as its text and fields, which another load or process can give."""
    marks = cache(lambda schema: schema and json.dumps([as_json(schema.complete), schema.has_modifiers]))

    def pack(read: Read) -> tuple[str, dict[str, Any]] | None:
        document, own = read
        return (document.source.text, document.fields) if document and not own else None

    def unpack(each: Found, packed: tuple[str, dict[str, Any]]) -> Read:
        assert each.item
        return clean(each.id, Source(each.item.file, packed[0]), packed[1], each.shipped), []

    def read(each: Found) -> Read:
        if not each.item:
            return None, []
        if kept is None:
            return load(each.item, each.id, each.schema, each.shipped)
        mark = each.item.stamp(), marks(each.schema)
        if (known := kept.get(each.item.path)) and known[0] == mark and mark[0]:
            return unpack(each, known[1:])
        if packed := pack(result := load(each.item, each.id, each.schema, each.shipped)):
            kept[each.item.path] = mark, *packed
        return result

    results = parallel_map(read, found, processes, pack, unpack)
    problems += [problem for _, own in results for problem in own]
    return [document for document, _ in results if document]


def load(
    item: Item, id: str, schema: Schema | None, shipped: bool = False
) -> tuple[Document | None, list[Problem]]:
    try:
        source = text_files.load(item.path, item.file)
    except Unreadable as unreadable:
        return None, list(unreadable.problems)
    return read(source, id, schema, shipped)


def read(
    source: Source, id: str, schema: Schema | None, shipped: bool = False
) -> tuple[Document | None, list[Problem]]:
    """A document and all of its problems. Without a schema, only its syntax can be checked."""
    try:
        root, problems = yaml_parser.read(source)
    except Unreadable as unreadable:
        return None, list(unreadable.problems)
    if not schema:
        return None, problems
    assert isinstance(root.content, dict)
    # Edits without an `amends` are told as that, and not as every field that the file then lacks.
    is_part = bool(schema.edits(root.content)) and root.content.keys().isdisjoint(("amends", "based_on"))
    return _typed(FileProblems(source, problems), root, id, schema.for_file(root.content), shipped, is_part)


def clean(id: str, source: Source, fields: dict[str, Any], shipped: bool) -> Document:
    """A file without a problem keeps no nodes. They are parsed again if anything needs a place in it."""
    return Document(id, source, lambda: yaml_parser.read(source)[0], fields, shipped=shipped)


def read_part(file: Document, trail: Trail, id: str, schema: Schema) -> tuple[Document, list[Problem]]:
    """Some of an entry's fields, written inside another file. None of them is required."""
    node = deepcopy(file.root.at(trail))  # reading drops unknown fields, which another schema may know
    document, problems = _typed(FileProblems(file.source), node, id, schema, file.shipped, is_part=True)
    return document or Document(id, file.source, lambda: node), problems


def _typed(
    report: FileProblems, root: Node, id: str, schema: Schema, shipped: bool, is_part: bool = False
) -> tuple[Document | None, list[Problem]]:
    source, problems = report.source, report.problems
    try:
        fields = Fields(report).value(root, schema.shape)
    except Unreadable as unreadable:
        return None, list(unreadable.problems)
    if () in report.bad:
        return None, problems
    if not report.bad and fits(fields, schema.part if is_part else schema.for_fields(fields)):
        has_formulas = schema.has_formulas or FORMULA_OPENING in source.text  # these are read from nodes
        if problems or is_part or has_formulas:
            return Document(id, source, lambda: root, fields, shipped=shipped), problems
        return clean(id, source, fields, shipped), problems
    # A slip in `based_on` or `incomplete` must not make every other field count as missing.
    intended = fields | {trail[0]: True for trail in report.bad}
    intended["incomplete"] = bool(intended.get("incomplete"))
    applies = schema.part if is_part else schema.for_fields(intended)
    found = messages.find(fields, applies, schema.shape, report.bad, schema.has_formulas)
    trails = [*report.bad, *(each.trail for each in found)]
    faulty = frozenset(str(trail[0]) for trail in trails if trail)
    faulty |= {key for each in found if not each.trail for key in each.missing}
    document = Document(
        id, source, lambda: root, {k: v for k, v in fields.items() if k not in faulty}, faulty, shipped
    )
    problems += [document.locate(mistake) for mistake in found]
    return document, problems
