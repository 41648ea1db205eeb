"""What a cell means. As in a YAML file, the schema decides which type it is parsed as."""

import re
import unicodedata
from dataclasses import replace
from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import slug
from gearbook.core.reading import scalars, text_files
from gearbook.core.reading.documents import Node
from gearbook.core.schema.shapes import Shape
from gearbook.tools.files import yaml_text
from gearbook.tools.import_.cells import figures, footnotes, node_cells
from gearbook.tools.import_.cells.cell_text import DASH, RETYPED, SHEET_ERROR, SUM, is_none, tidy, with_unit
from gearbook.tools.import_.column_types import (
    amounts,
    brackets,
    choices,
    dates,
    dice,
    lists,
    markdown,
    numbers,
    plain_text,
    references,
    yes_or_no,
)
from gearbook.tools.import_.column_types.context import ABSENT, Context
from gearbook.tools.import_.sheets import Cell, spreadsheet_error


def parse_cell(cell: Cell, shape: Shape, context: Context) -> Any:
    """A cell's value, or `ABSENT`. One that cannot fit is returned as text, for the schema to refuse."""
    cell.require_readable()
    text = cell.text.strip()
    if cell.node and (cell.type in ("list", "record") or "object" in shape.types):
        return _parse_node(cell.node, shape, context)
    if cell.markdown and shape.is_markdown and not DASH.fullmatch(text):
        return markdown.with_catalog_links(_parse_exact(cell.markdown, shape), context)
    if cell.is_exact and _is_plain_text(shape):
        return _parse_exact(cell.text, shape)
    if cell.type == "date" and not context.holds_dates:
        raise dates.unwanted(text)
    if cell.type == "number":
        context = replace(context, decimal=".", unit=context.unit or cell.unit)
        return _parse_text(with_unit(text, cell.unit), shape, context)
    if text.startswith("'"):
        if shape.types and "string" not in shape.types:
            return _parse_text(text[1:] if figures.with_units(text[1:]) else text, shape, context)
        if text.endswith("'") and text.strip("'")[-1:].isspace():
            return unicodedata.normalize("NFC", text[1:-1])
        # An apostrophe that protects nothing is part of the text, as in 'Tis.
        if needs_apostrophe(text, shape):
            return unicodedata.normalize("NFC", text[1:])
    return _parse_text(cell.text, shape, context)


def _is_plain_text(shape: Shape) -> bool:
    return (
        (not shape.types or "string" in shape.types)
        and not _misreads_marks(shape)
        and not shape.get("x-name")
    )


def _parse_exact(raw: str, shape: Shape) -> str:
    """Text that no spreadsheet has had, in which a dash or a date is meant."""
    text = tidy(text_files.LINE_END.sub("\n", raw))
    _refuse_invisible(text)
    return text + "\n" if shape.is_markdown and raw.endswith("\n") else plain_text.parse(text, shape)


def _parse_node(node: Node, shape: Shape, context: Context) -> Any:
    """A list or a record from JSON or YAML. Where the field takes one value, a list may hold just that."""
    is_list, items = isinstance(node.content, list), node_cells.item_cells(node)
    if is_list and "array" in shape.types and shape.item().types:
        values = (parse_cell(item, shape.item(index), context) for index, item in enumerate(items))
        return [value for value in values if value is not ABSENT]
    if is_list and shape.types and "array" not in shape.types:
        if len(items) < 2:
            return parse_cell(items[0], shape, context) if items else ABSENT
        if shape.is_markdown and all(item.is_exact for item in items):
            return _parse_exact(markdown.join_paragraphs([item.text for item in items]), shape)
    text = node_cells.inline(node)
    return brackets.parse(text, shape if brackets.opens(text, shape) else yaml_text.ANY, context)


def needs_apostrophe(text: str, shape: Shape) -> bool:
    """Whether text would be changed on its way through a spreadsheet and back."""
    text = text.lstrip("'")
    if RETYPED.fullmatch(text) or SUM.fullmatch(text):
        return True
    try:
        return bool(_parse_text(text, shape, Context()) != text)
    except Mistake:
        return True


def _parse_text(raw: str, shape: Shape, context: Context) -> Any:
    text, types, known = tidy(raw), shape.types, choices.by_text(shape)
    if text and text in known:
        return known[text]
    if _misreads_marks(shape) and (bare := _unmarked(text, shape, context)) != text:
        context.marked.append(text)
        return _parse_text(bare, shape, context)
    if DASH.fullmatch(text):
        return ABSENT
    _refuse_spoilt(text, context)
    if found := re.fullmatch('="([^"]*)"', text):  # how a CSV tells Excel to keep leading zeros
        text = found[1]
    if text == "null" and (not types or "null" in types):
        return None
    if brackets.opens(text, shape):
        try:
            return brackets.parse(raw.strip(), shape, context)
        except Mistake:
            if types and "string" not in types:
                raise
    if not types:
        return _parse_untyped(text, shape)
    if known and (choice := choices.parse(text, known, shape)):
        return known[choice]
    return _parse_typed(text, shape, context, ends_line=raw.endswith("\n"))


def _parse_typed(text: str, shape: Shape, context: Context, ends_line: bool) -> Any:
    """The first of the field's types that the text can be."""
    types = shape.types
    if "integer" in types and (number := numbers.parse(text, shape, context)) is not None:
        return number
    if "boolean" in types and (answer := yes_or_no.parse(text, shape)) is not None:
        return answer
    if is_none(text) and ("string" not in types or shape.get("x-measure") or shape.get("format") == "dice"):
        return ABSENT
    if "string" in types:
        if shape.get("contentMediaType") and ends_line:
            return text + "\n"
        if shape.get("x-ref") or shape.get("x-name"):
            return references.parse(text, shape, context)
        if measure := shape.get("x-measure"):
            return amounts.parse(text, measure, context)
        if shape.get("format") == "dice" and (roll := dice.parse(text)):
            return roll
        return plain_text.parse(text, shape)
    if "array" in types:
        pieces = lists.split(text, shape.item(), context)
        values = (_parse_text(piece, shape.item(index), context) for index, piece in enumerate(pieces))
        return [value for value in values if value is not ABSENT]
    if "object" in types and ":" in text:
        return brackets.parse(f"{{{text}}}", shape, context)
    return text


def _parse_untyped(text: str, shape: Shape) -> Any:
    """As YAML would have it, but that a code such as `007` stays text."""
    if text.lower() in ("true", "false"):
        return text.lower() == "true"
    if re.match(r"0\w", text):
        return text
    value = scalars.meaning(text, text, True, shape)[0]
    return text if value is None else value


def _refuse_invisible(text: str) -> None:
    if found := text_files.INVISIBLE.search(text):
        message = f"there is an invisible {text_files.character(found[0])} here"
        raise Mistake("invisible-character", message, "type the cell again")


def _refuse_spoilt(text: str, context: Context) -> None:
    _refuse_invisible(text)
    if SHEET_ERROR.fullmatch(text):
        spreadsheet_error(text).require_readable()
    if dates.DATE.fullmatch(text) and not context.holds_dates:
        raise dates.unwanted(text)


def _misreads_marks(shape: Shape) -> bool:
    """In plain text, a footnote mark shows as it did in the sheet, and so can stay."""
    is_more_than_text = shape.get("x-measure") or shape.get("x-ref") or shape.get("format") == "dice"
    is_no_text = shape.types and not {"string", "array", "object"} & set(shape.types)
    return bool(shape.choices or is_more_than_text or is_no_text)


def _unmarked(text: str, shape: Shape, context: Context) -> str:
    """What looks like a mark may belong to the field's unit, or to an entry's name."""
    bare, unit = footnotes.unmarked(text), shape.get("x-unit", "")
    in_unit = text.endswith(unit) and not bare.endswith(unit)
    in_name = shape.get("x-ref") and references.find(split_reference(text)[0], shape, context)
    return text if in_unit or (in_name and slug(bare) != slug(text)) else bare
