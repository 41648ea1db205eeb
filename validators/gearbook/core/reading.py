"""One file, from its bytes to a document that fits its schema."""

from typing import Any

from gearbook.core import decoding, reader, violations
from gearbook.core.documents import Document, Node
from gearbook.core.file_schema import Schema
from gearbook.core.findings import Findings
from gearbook.core.meanings import Reading
from gearbook.core.problems import Problem, Source, Trail, Unreadable
from gearbook.core.project import Item
from gearbook.core.validator import fits


def load(
    item: Item, id: str, schema: Schema | None, shipped: bool = False
) -> tuple[Document | None, list[Problem]]:
    try:
        source = decoding.load(item.path, item.file)
    except Unreadable as unreadable:
        return None, list(unreadable.problems)
    return read(source, id, schema, shipped)


def read(
    source: Source, id: str, schema: Schema | None, shipped: bool = False
) -> tuple[Document | None, list[Problem]]:
    """A document and all of its problems. Without a schema, only its syntax can be checked."""
    try:
        root, problems = reader.read(source)
    except Unreadable as unreadable:
        return None, list(unreadable.problems)
    if not schema:
        return None, problems
    return _typed(Findings(source, problems), root, id, schema, shipped)


def clean(id: str, source: Source, fields: dict[str, Any], shipped: bool) -> Document:
    """A file without a problem keeps no nodes. They are parsed again if anything needs a place in it."""
    return Document(id, source, lambda: reader.read(source)[0], fields, shipped=shipped)


def read_part(file: Document, trail: Trail, id: str, schema: Schema) -> tuple[Document, list[Problem]]:
    """Some of an entry's fields, written inside another file. None of them is required."""
    node = file.root.at(trail)
    document, problems = _typed(Findings(file.source), node, id, schema, file.shipped, is_part=True)
    return document or Document(id, file.source, lambda: node), problems


def _typed(
    findings: Findings, root: Node, id: str, schema: Schema, shipped: bool, is_part: bool = False
) -> tuple[Document | None, list[Problem]]:
    source, problems = findings.source, findings.problems
    try:
        fields = Reading(findings).value(root, schema.shape)
    except Unreadable as unreadable:
        return None, list(unreadable.problems)
    if () in findings.bad:
        return None, problems
    if not findings.bad and fits(fields, schema.part if is_part else schema.for_fields(fields)):
        if problems or is_part or schema.has_formulas:
            return Document(id, source, lambda: root, fields, shipped=shipped), problems
        return clean(id, source, fields, shipped), problems
    # A slip in `based_on` or `incomplete` must not make every other field count as missing.
    intended = fields | {trail[0]: True for trail in findings.bad}
    intended["incomplete"] = bool(intended.get("incomplete"))
    found = violations.find(
        fields, schema.part if is_part else schema.for_fields(intended), schema.shape, findings.bad
    )
    trails = [*findings.bad, *(each.trail for each in found)]
    faulty = frozenset(str(trail[0]) for trail in trails if trail)
    faulty |= {key for each in found if not each.trail for key in each.missing}
    document = Document(
        id, source, lambda: root, {k: v for k, v in fields.items() if k not in faulty}, faulty, shipped
    )
    problems += [document.problem(f.rule, f.trail, f.message, f.help, f.on_key) for f in found]
    return document, problems
