"""A short cut for sound files: entries of a kind share most of their lines, and each is read just once."""

import marshal
import re
from typing import Any

from gearbook.core.base.problems import Source, Unreadable
from gearbook.core.reading import yaml_parser
from gearbook.core.reading.fields import Fields
from gearbook.core.reading.file_problems import FileProblems
from gearbook.core.schema.file_schema import Schema

FIELD = re.compile(r"^(?=[a-z_]+:\s)", re.M)
ENTANGLED = re.compile(r"[#&]|^(?![a-z_]+:\s| |- |$)", re.M)
"""What can make the meaning of one field depend on another: comments, anchors, and unusual lines."""
TYPELESS = {"required", "not", "x-help"}
"""A branch with only these keywords does not change how any field is read."""


def fields_of(source: Source, schema: Schema) -> dict[str, Any] | None:
    """A file's fields, or None if it has any problem or may have. Then it is read in the usual way."""
    first, *parts = FIELD.split(source.text)
    typed, known, shape = {text[: text.index(":")]: text for text in parts}, schema.lines_read, schema.shape
    if first or len(typed) < len(parts) or not typed.keys() <= shape.fields.keys():
        return None
    has_typed_branches = shape.deciders and not all(part.keys() <= TYPELESS for part in shape.maybe)
    if has_typed_branches or ENTANGLED.search(source.text) or len(source.text) > 10_000:
        return None
    new, values = {key: text for key, text in typed.items() if text not in known}, {}
    if new:
        try:
            root, problems = yaml_parser.read(rest := Source(source.file, "".join(new.values())))
            values = Fields(tally := FileProblems(rest, problems)).value(root, shape)
        except Unreadable:
            return None
        if tally.problems or tally.bad or values.keys() != new.keys():
            return None
    for key, text in new.items():
        if "|" not in text and ">" not in text:  # a block of text is judged by which other fields are absent
            known[text] = marshal.dumps(values[key])
    return {key: values[key] if key in new else marshal.loads(known[text]) for key, text in typed.items()}
