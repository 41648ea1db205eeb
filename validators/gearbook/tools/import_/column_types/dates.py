"""Dates, which are mostly a spreadsheet's misreading of a value such as `1/4`."""

import re

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import shown
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.column_types.context import Inferred

MONTH = (
    r"(?:jan(?:uary|v)?|feb(?:ruary)?|mar(?:ch|s)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|mrz|mär|mai|okt|dez"
    r"|févr|avr|juin|juil|août|déc|ene|abr|ago|dic)\.?"
)
DATE = re.compile(
    rf"(?i)(?:\d\d?[-/. ]+{MONTH}(?:[-/. ]+\d{{2,4}})?|{MONTH}[-/ ]\d{{1,4}}(?:, \d{{4}})?"
    r"|0\d[-/.]\d\d[-/.]\d\d"
    r"|(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d)(?:[ T]\d\d?:\d\d[\w :.+]*)?"
)
KEY = re.compile(r"(^|_)(date|added|updated|created|released|published|modified)(_|$)")
"""The name of a field whose dates are meant."""


def are_meant(key: str, shape: Shape) -> bool:
    return shape.get("format") in ("date", "date-time", "time") or bool(KEY.search(key))


def unwanted(text: str) -> Mistake:
    return Mistake(
        "unclear-cell",
        f"{shown(text)} is a date; a spreadsheet makes one of a value such as 1/4 or 2-6",
        "format the column as text and type the value again; to keep a date as text, put `'` in front of it",
    )


def infer(key: str, texts: list[str]) -> Inferred | None:
    if KEY.search(key) and all(re.fullmatch(r"\d{4}-\d\d-\d\d", text) for text in texts):
        return {"type": "string", "format": "date"}, "a date"
    return None
