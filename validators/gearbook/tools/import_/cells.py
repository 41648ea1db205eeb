"""What a cell means. As in a YAML file, the schema decides."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from gearbook.core.base.amounts import is_unit
from gearbook.core.base.dice import DICE_PATTERN
from gearbook.core.base.numbers import plain_digits
from gearbook.core.base.problems import Source, Unreadable
from gearbook.core.base.references import split_reference
from gearbook.core.base.signs import signs
from gearbook.core.base.words import fold, is_name, same_word, shown, slug, typed
from gearbook.core.reading import scalars, text_files, yaml_parser
from gearbook.core.reading.fields import Fields
from gearbook.core.reading.file_problems import FileProblems
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.tools.import_ import footnotes, measures, numbers
from gearbook.tools.import_.directory import Directory
from gearbook.tools.import_.sheets import Cell, Unclear, too_long

ABSENT: Any = object()
"""What a blank cell or a dash means: the entry does not have this field."""
DASH = re.compile("(?i)[-‐-―−]{0,3}|n/a")
TRUE_OR_FALSE = dict.fromkeys(("true", "wahr", "vrai", "verdadero", "vero", "waar", "pravda", "prawda"), True)
TRUE_OR_FALSE |= dict.fromkeys(("false", "falsch", "faux", "falso", "onwaar", "nepravda", "fałsz"), False)
"""What spreadsheets make of `true` and `false`, each in its own language."""
YES_OR_NO = scalars.YES_OR_NO | TRUE_OR_FALSE | dict.fromkeys(("x", "✓", "✔", "1", "ja", "oui", "sí"), True)
YES_OR_NO |= dict.fromkeys(("✗", "✘", "0", "nein", "non"), False)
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
SHEET_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|ERROR!|##+)")
SUM = re.compile(r"(?i)(?:sub|grand )?totals?:?")
RETYPED = re.compile(r"(?i)[-+=@＝＋－＠].*|(?![1-9]\d{0,10}$)[.,]?\d[\d.,:/ e%-]*|true|false", re.S)
"""Text that a spreadsheet would run as a formula, or turn into a number or a date."""
ITEM = r"(?:\([^()]*\)|[^{0}])+"


@dataclass(frozen=True)
class Context:
    """What a cell's sheet and column say about it.

    `names` has the entries of each kind; the sheet's own kind is also "".
    `marked` gets each text that loses a footnote mark.
    """

    decimal: str = "."
    unit: str = ""
    holds_dates: bool = False
    names: Mapping[str, Directory] = field(default_factory=dict)
    marked: list[str] = field(default_factory=list)


def tidy(text: str) -> str:
    """Text without the stray spaces and invisible breaks that pasting leaves."""
    if not text.isascii():
        text = re.sub("[\xad\u200b\u2060\ufeff]", "", unicodedata.normalize("NFC", text))
        text = re.sub("[\xa0\u2000-\u200a\u202f]", " ", text)
    return text.strip()


def is_none(text: str) -> bool:
    return bool(DASH.fullmatch(text)) or text.lower() == "none"


def needs_apostrophe(text: str, shape: Shape) -> bool:
    """Whether text would be changed on its way through a spreadsheet and back."""
    text = text.lstrip("'")
    try:
        return bool(RETYPED.fullmatch(text) or SUM.fullmatch(text) or _plain(text, shape, Context()) != text)
    except Unclear:
        return True


def exactly(text: str, shape: Shape) -> str:
    """The cell that `meaning` takes for this very text."""
    if text.strip("'")[-1:].isspace():
        return f"'{text}'"
    return f"'{text}" if needs_apostrophe(text, shape) else text


def meaning(cell: Cell, shape: Shape, context: Context) -> Any:
    """A cell's value, or `ABSENT`. One that cannot fit is returned as text, for the schema to refuse."""
    text = cell.text.strip()
    if cell.type == "long":
        raise too_long()
    if cell.flaw:
        raise Unclear(cell.flaw.message, cell.flaw.help)
    if cell.type == "date" and not context.holds_dates:
        raise _date(text)
    if cell.type == "number":
        context = replace(context, decimal=".", unit=context.unit or cell.unit)
        return _plain(with_unit(text, cell.unit), shape, context)
    if text.startswith("'"):
        if shape.types and "string" not in shape.types:
            return _plain(text[1:] if numbers.parts(text[1:]) else text, shape, context)
        if text.endswith("'") and text.strip("'")[-1:].isspace():
            return unicodedata.normalize("NFC", text[1:-1])
        # An apostrophe that protects nothing is part of the text, as in 'Tis.
        if needs_apostrophe(text, shape):
            return unicodedata.normalize("NFC", text[1:])
    return _plain(cell.text, shape, context)


def with_unit(figure: str, unit: str) -> str:
    if unit in ("$", "£", "¥", "€"):
        return unit + figure
    return figure + unit if unit in ("", "%") else f"{figure} {unit}"


def _date(text: str) -> Unclear:
    return Unclear(
        f"{shown(text)} is a date; a spreadsheet makes one of a value such as 1/4 or 2-6",
        "format the column as text and type the value again; to keep a date as text, put `'` in front of it",
    )


def _misreads_marks(shape: Shape) -> bool:
    """In plain text, a footnote mark shows as it did in the sheet, and so can stay."""
    is_more_than_text = shape.get("x-measure") or shape.get("x-ref") or shape.get("format") == "dice"
    is_no_text = shape.types and not {"string", "array", "object"} & set(shape.types)
    return bool(shape.choices or is_more_than_text or is_no_text)


def _unmarked(text: str, shape: Shape, context: Context) -> str:
    """What looks like a mark may belong to the field's unit, or to an entry's name."""
    bare, unit = footnotes.unmarked(text), shape.get("x-unit", "")
    in_unit = text.endswith(unit) and not bare.endswith(unit)
    in_name = shape.get("x-ref") and _known(named(text, False)[0], shape, context)
    return text if in_unit or (in_name and slug(bare) != slug(text)) else bare


def _plain(raw: str, shape: Shape, context: Context) -> Any:
    text, types = tidy(raw), shape.types
    choices = {
        typed(choice): choice for choice in sorted(shape.choices, key=lambda c: not isinstance(c, str))
    }
    if text and text in choices:
        return choices[text]
    if _misreads_marks(shape) and (bare := _unmarked(text, shape, context)) != text:
        context.marked.append(text)
        return _plain(bare, shape, context)
    if DASH.fullmatch(text):
        return ABSENT
    if found := text_files.INVISIBLE.search(text):
        raise Unclear(f"there is an invisible {text_files.character(found[0])} here", "type the cell again")
    if SHEET_ERROR.fullmatch(text):
        raise Unclear(f"{shown(text)} is a spreadsheet's error, not a value", "mend the cell, or clear it")
    if DATE.fullmatch(text) and not context.holds_dates:
        raise _date(text)
    if found := re.fullmatch('="([^"]*)"', text):  # how a CSV tells Excel to keep leading zeros
        text = found[1]
    if text == "null" and (not types or "null" in types):
        return None
    opened = {"[": "array", "{": "object"}.get(text[:1])
    if opened and (not types or opened in types):
        try:
            return _nested(raw.strip(), shape)
        except Unclear:
            if types and "string" not in types:
                raise
    if not types:
        value = scalars.meaning(text, text, True, shape)[0] if not re.match(r"0\w", text) else text
        return {"true": True, "false": False}.get(text.lower(), text if value is None else value)
    if choices and (choice := _choice(text, choices, shape)):
        return choices[choice]
    if "integer" in types and (value := _number(text, shape, context)) is not None:
        return value
    if "boolean" in types and fold(text) in (("true", "false") if "string" in types else YES_OR_NO):
        return YES_OR_NO[fold(text)]
    if is_none(text) and ("string" not in types or shape.get("x-measure") or shape.get("format") == "dice"):
        return ABSENT
    if "string" in types:
        is_prose = shape.get("contentMediaType") and raw.endswith("\n")
        return text + "\n" if is_prose else _text(text, shape, context)
    if "array" in types:
        return _list(text, shape, context)
    return _nested(f"{{{text}}}", shape) if "object" in types and ":" in text else text


def _nested(text: str, shape: Shape) -> Any:
    """A list or fields, written in brackets as in YAML or JSON."""
    found, value = FileProblems(Source("", text)), ABSENT
    try:
        node, problems = yaml_parser.parse(found.source)
        if node and node.style:
            value = Fields(found).value(node, shape, ("cell",))
    except Unreadable as unreadable:
        problems = list(unreadable.problems)
    for problem in problems + found.problems:
        if problem.severity == "error":
            raise Unclear(problem.message.replace("`cell`", "this cell"), problem.help)
    if value is ABSENT:
        raise Unclear("there is more after the closing bracket", "put everything inside the brackets")
    return value


def _same_choice(text: str, spelling: str, words: Iterable[str]) -> str | None:
    return same_word(spelling, (word for word in words if signs(word) == signs(text)))


def _choice(text: str, choices: dict[str, Any], shape: Shape) -> str | None:
    labels = {label: choice for choice, label in shape.get("x-labels", {}).items() if choice in choices}
    if label := _same_choice(text, text, labels):
        return str(labels[label])
    # A mark at either end tells `A*` from `A`, so it is never dropped.
    loose = text[0].isalpha() and (text[-1].isalnum() or text[-1] in ").")
    if found := _same_choice(text, text, choices) or (loose and _same_choice(text, slug(text), choices)):
        return found
    if signs(text) and same_word(text, choices):  # `check` would read it as that choice
        help = "a sign is part of a choice; write one of the field's, or add this one to the schema"
        raise Unclear(f"{shown(text)} is not one of the choices", help)
    return None


def _other_unit(text: str, value: float, unit: str, own: str) -> Unclear:
    """The number alone is never the advice, since `8 oz` is not 8 pounds and `2k` is not 2."""
    if not own:
        help = "convert it to what the column's other numbers count in; "
        help += f"if they are all in {shown(unit)}, end the heading with {shown(f'({unit})')}"
        return Unclear(f"this must be a number with no unit, not {shown(text)}", help)
    help = f"convert it to {shown(own)}"
    if ratio := measures.ratio(unit, own):
        help += f": that is {shown(f'{float(value * ratio):.10g}')}"
    return Unclear(f"this must be a number of {shown(own)}, not {shown(text)}", help)


def _number(text: str, shape: Shape, context: Context) -> int | float | None:
    if len(parts := numbers.parts(text)) != 1:
        return None
    figure, unit = parts[0]
    value, own = numbers.number(figure, context.decimal), shape.get("x-unit", "")
    if value is not None and shape.get("x-percent") and (unit or context.unit) == "%":
        return float(Decimal(repr(value)) / 100)
    if unit and not is_unit(unit, own or context.unit):
        if value is None or "string" in shape.types:
            return None
        raise _other_unit(text, value, unit, own or context.unit)
    if own and context.unit and not unit and not is_unit(context.unit, own):
        message = f"this is in {shown(context.unit)}, but the schema counts in {shown(own)}"
        raise Unclear(message, "convert the column, and change its heading")
    return int(value) if value is not None and "number" not in shape.types and value == int(value) else value


def _text(text: str, shape: Shape, context: Context) -> str:
    if shape.get("x-ref") or shape.get("x-name"):
        return _reference(text, shape, context)
    if shape.get("x-measure"):
        bare = [unit for _, unit in numbers.parts(text)] == [""]
        return numbers.amount(with_unit(text, context.unit) if bare else text, context.decimal)
    if shape.get("format") == "dice" and re.fullmatch(DICE_PATTERN, dice := plain_digits(text)):
        return dice
    return re.sub(r"\s*\n\s*", " ", text) if "[^\\n]" in shape.get("pattern", "") else text


def _directories(shape: Shape, context: Context) -> list[Directory]:
    return [context.names[kind] for kind in kinds_of(shape) or [""] if kind in context.names]


def _known(name: str, shape: Shape, context: Context) -> str | None:
    return next(filter(None, (each.find(name) for each in _directories(shape, context))), None)


def _unknown(name: str, shape: Shape, context: Context) -> str:
    """The NAME for a title that no entry has, unless that would find one with other signs."""
    for directory in _directories(shape, context):
        if other := directory.titles.get(slug(name)):
            help = f"a sign is part of a name. Add that entry, or write {shown(other)}"
            raise Unclear(f"no entry is called {shown(name)}", help)
    return slug(name) or name


def named(text: str, counted: bool) -> tuple[str, str | None]:
    """The name and the value of `Thrown (20/60)`; in a bundle, also of `Torch x10` and `10 x Torch`."""
    if counted and (found := re.fullmatch(r"(\d+) ?[x×] (.+)|(.+?)(?: x| ?×) ?(\d+)", text)):
        return found[2] or found[3], found[1] or found[4]
    return split_reference(text)


def _reference(text: str, shape: Shape, context: Context) -> str:
    name, value = named(text, shape.get("x-counts")) if shape.get("x-ref") else (text, None)
    is_id = all(map(is_name, name.split("/")))
    # Brackets may be part of a name, as in `Oil (flask)`.
    if value and not (is_id and _known(name, shape, context)) and (whole := _known(text, shape, context)):
        return whole
    thing, lot = named(name, True)
    # `Arrows (20) x2` is 40 of the entry that the name `Arrows (20)` gave.
    is_lot = shape.get("x-counts") and _known(thing, shape, context) and not _known(name, shape, context)
    if is_lot and lot and value and (lot + value).isdecimal():
        name, value = thing, str(int(lot) * int(value))
    if not is_id and shape.get("x-counts") and value == "1":
        value = None
    name = _known(name, shape, context) or (name if is_id else _unknown(name, shape, context))
    return name if value is None else f"{name} ({value})"


def items(text: str) -> tuple[list[str], str]:
    """The items of a list in one cell, and the sign between them. Nothing in brackets is split."""
    bare = re.sub(r"\([^()]*\)", "", text)
    sign = next((sign for sign in "\n;|•" if sign in bare), ",")
    pattern = r"(?:\([^()]*\)|(?<=\d),(?=\d{3}\b)|[^,])+" if sign == "," else ITEM.format(sign)
    found = (item.strip().removeprefix("- ").strip(" •,;") for item in re.findall(pattern, text))
    return [item for item in found if item], sign


def _list(text: str, shape: Shape, context: Context) -> list[Any]:
    (pieces, sign), inner = items(text), shape.item()
    if sign == "," and "integer" in inner.types and re.search(r"\d,\d", text) and text.count(",") == 1:
        raise Unclear(f"{shown(text)} may be one number or two", "put `;` between the numbers of a list")

    def is_known(piece: str) -> bool:
        return any(_known(name, inner, context) for name in (piece, named(piece, inner.get("x-counts"))[0]))

    # A comma may be part of a name, as in `Lantern, hooded`.
    for index in reversed(range(1, len(pieces))) if sign == "," and inner.get("x-ref") else ():
        pair = pieces[index - 1 : index + 1]
        if not all(map(is_known, pair)) and is_known(", ".join(pair)):
            pieces[index - 1 : index + 1] = [", ".join(pair)]
    if "array" in inner.types and len(pieces) == 1:
        raise Unclear("this is a list of lists", "write it in brackets, as in `[[1, 2], [3, 4]]`")
    if "object" in inner.types and sign == "," and (":" in text or "string" not in inner.types):
        pieces = [text]
    values = (_plain(piece, shape.item(index), context) for index, piece in enumerate(pieces))
    return [value for value in values if value is not ABSENT]
