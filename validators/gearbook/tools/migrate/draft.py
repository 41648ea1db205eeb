"""A project as a migration has left it so far. Nothing is written yet."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from gearbook.core.catalog import Catalog
from gearbook.core.reading.documents import Document
from gearbook.tools.files.text_edits import resaved
from gearbook.tools.files.trial import catalog_after
from gearbook.tools.files.writer import Changes, path_of


@dataclass(frozen=True)
class Draft:
    """`catalog` is the project at `root` with the `changes` made. `report` has lines that tell of them."""

    root: Path
    catalog: Catalog
    changes: Changes = field(default_factory=dict)
    report: tuple[str, ...] = ()

    def with_files(self, files: Changes) -> "Draft":
        """With these changes too, and the catalog that they make."""
        if not files:
            return self
        changes = {**self.changes, **files}
        return replace(self, catalog=catalog_after(self.root, changes), changes=changes)

    def with_report(self, *lines: str) -> "Draft":
        return replace(self, report=(*self.report, *lines))

    def has_file(self, file: str) -> bool:
        if file in self.changes:
            return self.changes[file] is not None
        return os.path.lexists(path_of(self.root, file))

    def resave(self, document: Document, text: str) -> bytes:
        """A file's contents with a new text, in the encoding and with the line ends that it has."""
        content = self.changes.get(document.file) or path_of(self.root, document.file).read_bytes()
        return resaved(content, document.source.text, text)
