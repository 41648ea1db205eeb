"""From the fields that files are to have to their bytes, and to the catalog that they would make."""

from pathlib import Path
from typing import Any, NamedTuple

from gearbook.core.base.parallel import parallel_map
from gearbook.core.base.problems import Problem, Source
from gearbook.core.catalog import Catalog
from gearbook.core.reading import entry_files
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import Schema
from gearbook.tools.files import field_edits, yaml_text
from gearbook.tools.files.text_edits import resaved
from gearbook.tools.files.writer import Changes, path_of
from gearbook.tools.set_.file_fields import FileFields


class _Saved(NamedTuple):
    """A file's new `content`, or None if it is to go, and what reading that gives."""

    content: bytes | None
    document: Document | None
    problems: list[Problem]


def _saved(root: Path, schema: Schema, each: FileFields) -> _Saved:
    old = each.document

    def read(text: str) -> entry_files.Read:
        return entry_files.read(Source(old.file, text), old.id, schema)

    if each.is_new:
        text = yaml_text.document(each.fields)
        return _Saved(text.encode(), *read(text))
    if each.fields.keys() == {"amends"} and "#" not in old.source.text and not old.faulty:
        return _Saved(None, None, [])
    changed = field_edits.differences(old.fields, each.fields)
    sets = {key: each.fields[key] for key in changed if key in each.fields}
    clears = [key for key in changed if key not in each.fields]
    text = field_edits.edited_unverified(old, sets, clears)
    document, problems = read(text)
    if not document or field_edits.differences(document.fields, each.fields):
        field_edits.edited(old, schema, sets, clears)  # it refuses, if the file's layout is to blame
    return _Saved(resaved(path_of(root, old.file).read_bytes(), old.source.text, text), document, problems)


def try_files(
    catalog: Catalog, schema: Schema, files: list[FileFields], processes: int
) -> tuple[Changes, Catalog]:
    """The catalog is made in memory, so that no file is copied or read twice. It is not checked yet."""

    def pack(saved: _Saved) -> tuple[Any, ...] | None:
        if saved.problems or not saved.document:
            return None
        return saved.content, saved.document.source.text, saved.document.fields

    def unpack(each: FileFields, packed: tuple[Any, ...]) -> _Saved:
        content, text, fields = packed
        document = entry_files.clean(each.document.id, Source(each.document.file, text), fields, False)
        return _Saved(content, document, [])

    found = parallel_map(lambda each: _saved(catalog.root, schema, each), files, processes, pack, unpack)
    saved = {each.document.file: result for each, result in zip(files, found, strict=True)}
    problems = [problem for each in found for problem in each.problems]
    after = catalog.with_files({file: each.document for file, each in saved.items()}, problems)
    return {file: each.content for file, each in saved.items()}, after
