"""A list or fields, written in brackets as in YAML or JSON."""

import re
from typing import Any

from gearbook.core.base.problems import Mistake, Source, Unreadable
from gearbook.core.reading import yaml_parser
from gearbook.core.reading.fields import Fields
from gearbook.core.reading.file_problems import FileProblems
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.column_types.context import ABSENT, Context, Inferred


def opens(text: str, shape: Shape) -> bool:
    """Whether a text starts as a list or as fields that this field could have."""
    type = {"[": "array", "{": "object"}.get(text[:1])
    return type is not None and (not shape.types or type in shape.types)


def parse(text: str, shape: Shape, context: Context) -> Any:
    found, value = FileProblems(Source("", text)), ABSENT
    try:
        node, problems = yaml_parser.parse(found.source)
        if node and node.style:
            value = Fields(found).value(node, shape, (context.key,))
    except Unreadable as unreadable:
        problems = list(unreadable.problems)
    for problem in problems + found.problems:
        if problem.severity == "error":
            raise Mistake(problem.rule, problem.message, problem.help)
    if value is ABSENT:
        raise Mistake(
            "bad-syntax", "there is more after the closing bracket", "put everything inside the brackets"
        )
    return value


def infer(texts: list[str]) -> Inferred | None:
    for type, pattern, words in (("array", r"\[.*\]", "a list"), ("object", r"\{.*\}", "fields")):
        if all(re.fullmatch(pattern, text) for text in texts):
            return {"type": type}, f"{words}, in brackets"
    return None
