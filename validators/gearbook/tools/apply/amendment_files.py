"""The file of an amendment, as its stand-ins are taken out of it."""

import re
import textwrap
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

from gearbook.core.base.words import shown
from gearbook.core.model.entries import Entry
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import Schema
from gearbook.tools.apply.file_changes import FileChange
from gearbook.tools.apply.target_file import read_to_edit
from gearbook.tools.files import field_edits
from gearbook.tools.files.text_edits import resaved

COMMENT = re.compile(r"(?<!\S)#(?! *yaml-language-server:)")
"""The line that tells an editor of the schema is nobody's words."""


@dataclass(frozen=True)
class AmendmentFile:
    """`stated` is the entry that it amends, with the proposal and without stand-ins.

    `taken` names each stand-in that is gone from `content`, for the report.
    """

    stated: Entry
    original: Document
    schema: Schema
    content: bytes
    document: Document
    taken: tuple[str, ...] = ()

    @property
    def adds(self) -> dict[str, Any]:
        fields = self.document.fields
        return dict(fields["adds"]) if "adds" in self.schema.edits(fields) else {}

    def _with_text(self, text: str) -> "AmendmentFile":
        content = resaved(self.content, self.document.source.text, text)
        document = read_to_edit(self.document.id, self.document.file, self.schema, content)
        return replace(self, content=content, document=document)

    def _edited(self, sets: Mapping[str, Any], clears: Collection[str] = ()) -> "AmendmentFile":
        return self._with_text(field_edits.edited(self.document, self.schema, sets, clears))

    def _noting(self, words: str) -> "AmendmentFile":
        return replace(self, taken=(*self.taken, words))

    def without_field(self, key: str, why: str = "") -> "AmendmentFile":
        """A credit goes with its picture."""
        clears = [key, "image_credit"] if key == "image" else [key]
        return self._edited({}, clears)._noting(f"{shown(key)}{why}")

    def adding_only(self, key: str, items: Any, why: str = "") -> "AmendmentFile":
        """With just these items left of what it `adds` to a field."""
        adds = self.adds | {key: items}
        if not items:
            del adds[key]
        edited = self._edited({"adds": adds}) if adds else self._edited({}, ["adds"])
        part = "part of what" if items else "what"
        return edited._noting(f"{part} it added to {shown(key)}{why}")

    def adding_rows(self, key: str, rows: list[Any]) -> "AmendmentFile":
        """With just these rows left of a field, under `adds`, so that they hide no others."""
        words = f"the {shown(key)} that are now given (the rest are under `adds`)"
        if self.adds or self.document.root.style:
            return self._edited({"adds": self.adds | {key: rows}}, [key])._noting(words)
        fewer = self._edited({key: rows})
        node, text = fewer.document.root.at((key,)), fewer.document.source.text
        assert node.key
        start, end = text.rfind("\n", 0, node.key.start) + 1, len(text[: node.end].rstrip())
        moved = f"{text[start : node.key.start]}adds:\n{textwrap.indent(text[start:end], '  ')}"
        return fewer._with_text(text[:start] + moved + text[end:])._noting(words)

    def _is_idle(self) -> bool:
        """Saying that an entry is complete does something only while its own file says that it is not."""
        fields = self.document.fields
        completes = fields.get("incomplete") is False and self.stated.fields.get("incomplete")
        keys = field_edits.as_typed(self.document.root).keys()
        return not completes and keys <= {"amends", "incomplete"}

    def change(self) -> FileChange:
        *others, last = self.taken
        what = f"{', '.join(others)} and {last}" if others else last
        if not self._is_idle():
            return FileChange(self.document.file, self.content, note=f"it no longer stands in for {what}")
        if not COMMENT.search(self.document.source.text):
            return FileChange(self.document.file, None, note=f"it only stood in for {what}")
        note = f"it no longer stands in for {what}, and is kept only for its comments"
        return FileChange(self.document.file, self._edited({}, ["incomplete"]).content, note=note)
