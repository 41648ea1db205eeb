"""The lists of records in a JSON or YAML file, and the chosen ones as a sheet."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from gearbook.core.base.problems import Refused, Source
from gearbook.core.base.words import fold, listing, shown, slug
from gearbook.core.reading.documents import Node
from gearbook.tools.import_.cells import node_cells
from gearbook.tools.import_.cells.node_cells import fields_of, items_of, name_of
from gearbook.tools.import_.readers import table_choice
from gearbook.tools.import_.readers.table_choice import Candidate, Wanted
from gearbook.tools.import_.sheets import MAX_COLUMNS, MAX_ROWS, UNSAID, Cell, Row, Sheet, over_limit


@dataclass(frozen=True)
class _Record:
    """`key` is what a mapping has it under. `section` names the record that its list is in."""

    node: Node
    key: Node | None = None
    section: str = ""

    @property
    def start(self) -> int:
        return (self.key or self.node).start


@dataclass(kw_only=True, eq=False)
class _List(Candidate):
    """`beside` are the keys of its mapping that hold no record."""

    records: list[_Record]
    beside: list[str] = field(default_factory=list)


def _is_record(node: Node) -> bool:
    return isinstance(node.content, dict)


def _is_value(node: Node) -> bool:
    if _is_record(node):
        return not name_of(node) and bool(node_cells.as_one_value(node))
    return not any(map(_is_record, items_of(node)))


def _has_own_values(node: Node) -> bool:
    """Whether it is more than a holder of other records."""
    return any(map(_is_value, fields_of(node).values()))


def _in_list(node: Node) -> list[_Record]:
    """Each item is a record, or else each is a name with its record, as in `- Axe: {price: 1 gp}`."""
    items = [item for item in items_of(node) if not node_cells.is_null(item)]
    if not any(map(_is_record, items)):
        return []
    named = {key: value for item in items for key, value in fields_of(item).items()}
    are_single = all(len(fields_of(item)) == 1 for item in items) and len(named) == len(items)
    if are_single and all(_is_record(value) and not name_of(value) for value in named.values()):
        return [_Record(value, value.key) for value in named.values()]
    return [_Record(item) for item in items]


def _in_mapping(node: Node) -> list[_Record]:
    """Its values, if it maps names to records. Those are alike, as the parts of a file are not."""
    values = fields_of(node).values()
    records = [value for value in values if _is_record(value)]
    if name_of(node) or sum(map(_has_own_values, records)) * 2 <= len(values):
        return []
    uses = Counter(key for record in records for key in fields_of(record))
    alike = sum(any(uses[key] > 1 for key in fields_of(record)) for record in records)
    if alike * 2 <= len(records):
        parts = (part for record in records for part in fields_of(record).values())
        if len(records) < len(values) or any(_in_list(part) or _in_mapping(part) for part in parts):
            return []
    return [_Record(record, record.key) for record in records]


def _label(record: _Record) -> str:
    """What a record that holds a list is called: its name, its key, or its only text."""
    texts = [each.content for each in fields_of(record.node).values() if isinstance(each.content, str)]
    key = str(record.key.content) if record.key else ""
    return name_of(record.node) or key or (texts[0] if len(texts) == 1 else "")


class _Finder:
    def __init__(self, source: Source) -> None:
        self.source = source

    def make_list(self, path: tuple[str, ...], start: int, records: list[_Record]) -> _List:
        return _List(path=path, title=".".join(path), line=self.source.line_of(start), records=records)

    def lists(self, node: Node, path: tuple[str, ...] = ()) -> Iterator[_List]:
        if records := _in_list(node) or _in_mapping(node):
            found = self.make_list(path, (node.key or node).start, records)
            found.beside = [key for key, value in fields_of(node).items() if not _is_record(value)]
            found.is_minor = _is_record(node) and len(records) == 1
            yield found
            yield from self.inner_lists(found)
        else:
            for key, value in fields_of(node).items():
                yield from self.lists(value, (*path, key))

    def inner_lists(self, outer: _List) -> Iterator[_List]:
        """What all its records have under one key is one list, as in `[{"group": …, "items": […]}, …]`."""
        by_key: dict[str, list[_Record]] = {}
        for record in outer.records:
            for key, value in fields_of(record.node).items():
                if inner := _in_list(value):
                    label = _label(record)
                    by_key.setdefault(key, []).extend(replace(each, section=label) for each in inner)
        only_groups = not any(
            len(fields_of(record.node)) > 2 or name_of(record.node) for record in outer.records
        )
        for key, records in by_key.items():
            found = self.make_list((*outer.path, key), records[0].start, records)
            if only_groups and not outer.is_inner and _are_entries(records):
                outer.is_minor = True
            else:
                found.is_inner = True
            yield found
            yield from self.inner_lists(found)


def _are_entries(records: list[_Record]) -> bool:
    """Whether they have names and stats, and so are more than references."""
    return all(name_of(each.node) for each in records) and any(
        node_cells.as_one_value(each.node) is None for each in records
    )


def _fields(records: list[_Record]) -> list[dict[str, Node]]:
    """A record's key is its name. Where it has another name, the key is in a column of its own."""
    own = [(each.key, name_of(each.node)) for each in records]
    are_keys_more = any(key and name and slug(str(key.content)) != slug(name) for key, name in own)
    name_key = next((key for each in records for key in fields_of(each.node) if fold(key) == "name"), "name")
    result = []
    for record, (key, name) in zip(records, own, strict=True):
        fields = fields_of(record.node)
        if key and not name:
            fields = {name_key: key} | {each: value for each, value in fields.items() if each != name_key}
        if key and are_keys_more:
            fields = fields | {"key (outer)" if "key" in fields else "key": key}
        result.append(fields)
    return result


def _sheet(records: list[_Record], source: Source, notes: list[str]) -> Sheet:
    name = source.file
    if len(records) > MAX_ROWS:
        raise over_limit(name, f"{MAX_ROWS:,} rows")
    noun, numbers = "line", [source.line_of(record.start) for record in records]
    for number, record in zip(numbers, records, strict=True):
        if not _is_record(record.node):
            value = shown(node_cells.inline(record.node), 40)
            raise Refused(
                f"line {number} of {name} has {value} among the records; give it a `name` as they have one, "
                "or delete it"
            )
    if len(set(numbers)) < len(numbers):
        noun, numbers = "record", list(range(1, len(records) + 1))
    fields = _fields(records)
    keys = list(dict.fromkeys(key for each in fields for key in each))
    if len(keys) > MAX_COLUMNS:
        raise over_limit(name, f"{MAX_COLUMNS} columns")
    rows = [Row(0, tuple(map(Cell, keys)), noun)]
    for number, record, own in zip(numbers, records, fields, strict=True):
        cells = tuple(node_cells.cell_of(own[key]) if key in own else UNSAID for key in keys)
        rows.append(Row(number, cells, noun, record.section))
    return Sheet(name, rows, notes=tuple(notes), has_records=True)


def _remarks(chosen: list[_List], lists: list[_List]) -> Iterator[str]:
    if beside := [key for each in chosen for key in each.beside]:
        yield f"Left out, as they hold no record: {listing(beside, 'and', 10)}."
    paths = {each.path for each in chosen}
    for each in lists:
        if each.is_inner and each.path and each.path[:-1] in paths and _are_entries(each.records):
            yield (
                f"The records in {shown(each.title)} are read as part of the record that they are in. "
                f'To make entries of them instead, give --sheet "{each.title}".'
            )


def _stands_alone(found: _List, wanted: Wanted) -> bool:
    """Whether a list in something with a name is that of a book, and not the traits of one thing."""
    records = found.records
    are_rows = len(records) > 1 and any(
        each.key or not node_cells.as_one_value(each.node) for each in records
    )
    return found.is_called(wanted.kind) or are_rows or _are_entries(records)


def read(documents: list[Node], text: str, name: str, wanted: Wanted) -> Sheet:
    """Several `documents` are a list of records, as is one that has a name and holds no other entries."""
    if not documents:
        raise Refused(f"{name} is empty")
    source, root = Source(name, text), documents[0]
    finder = _Finder(source)
    lists = list(finder.lists(root)) if len(documents) == 1 else []
    is_one_record = (
        name_of(root) and wanted.title is None and not any(_stands_alone(each, wanted) for each in lists)
    )
    if len(documents) > 1 or is_one_record:
        items = [item for document in documents for item in items_of(document) or [document]]
        lists = list(finder.lists(Node(items, root.start, root.end)))
    if not lists:
        raise Refused(
            f"line {source.line_of(root.start)} of {name} starts no list of records, and holds none; "
            'one looks like `[{"name": "Axe", "price": "1 gp"}]`'
        )
    chosen, notes = table_choice.choose(lists, name, "list", wanted)
    if chosen[0].path and wanted.title is None and not notes:
        notes.append(f"Read the records in {chosen[0]}, and nothing else of the file.")
    records = [
        replace(record, section=record.section or section)
        for each, section in zip(chosen, table_choice.section_titles(chosen), strict=True)
        for record in each.records
    ]
    return _sheet(records, source, [*notes, *_remarks(chosen, lists)])
