"""A JSON or YAML value as a cell."""

import json
import re
from dataclasses import replace

from gearbook.core.base.words import fold
from gearbook.core.reading import scalars
from gearbook.core.reading.documents import Node
from gearbook.tools.import_.cells import units
from gearbook.tools.import_.cells.cell_text import with_unit
from gearbook.tools.import_.sheets import Cell, text_cell, unclear_cell

NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
NOT_FINITE = re.compile(rf"NaN|-?Infinity|{scalars.NOT_FINITE.pattern}")
ADDRESSES = {"id", "_id", "index", "key", "slug", "pk", "uuid", "url", "uri", "href", "link", "ref", "$ref"}
"""The keys that say where the thing with a name is kept."""
QUANTITIES = {"quantity", "qty", "amount", "count", "value"}
UNITS = {"unit", "units", "currency", "denomination", "coin"}


def fields_of(node: Node) -> dict[str, Node]:
    return node.content if isinstance(node.content, dict) else {}


def items_of(node: Node) -> list[Node]:
    return node.content if isinstance(node.content, list) else []


def is_null(node: Node) -> bool:
    return not node.style and node.content in ("", "~", "null", "Null", "NULL")


def name_of(record: Node) -> str:
    for key, value in fields_of(record).items():
        if key.lower() == "name" and isinstance(value.content, str) and not is_null(value):
            return value.content
    return ""


def inline(node: Node) -> str:
    """In brackets, as a cell of a CSV would have it. A field that is null is left out."""
    if isinstance(node.content, list):
        return f"[{', '.join(map(inline, node.content))}]"
    if isinstance(node.content, dict):
        fields = ((key, value) for key, value in node.content.items() if not is_null(value))
        return f"{{{', '.join(f'{_quoted(key)}: {inline(value)}' for key, value in fields)}}}"
    if not node.style and (node.content in scalars.WORDS or NUMBER.fullmatch(node.content)):
        return node.content
    return "null" if is_null(node) else _quoted(node.content)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _scalar_cell(node: Node, text: str) -> Cell:
    if is_null(node):
        return Cell()
    cell = text_cell(text)
    if cell.mistake or (not node.style and text.lower() in scalars.YES_OR_NO):
        return cell
    if not node.style and NUMBER.fullmatch(text):
        return Cell(text, "number")
    if not node.style and NOT_FINITE.fullmatch(text):
        return unclear_cell(text, f"`{text}` is not a number that can be kept", "write a number, or `null`")
    return Cell(text, is_exact=True)


def _amount(quantity: Cell, unit: Cell) -> Cell:
    if not (quantity and unit) or quantity.mistake:
        return quantity
    if quantity.type == "number":
        return replace(quantity, unit=unit.text.strip())
    return Cell(with_unit(quantity.text.strip(), unit.text.strip()))


def _counted(thing: Cell | None, quantity: Cell) -> Cell | None:
    if not thing or thing.type or not quantity.text.isdecimal():
        return None
    return Cell(f"{thing.text} ({quantity.text})")


def _coins(fields: dict[str, Node]) -> Cell | None:
    counts = {coin: cell_of(value) for coin, value in fields.items() if not is_null(value)}
    if not counts or any(count.type != "number" for count in counts.values()):
        return None
    used = {coin: count for coin, count in counts.items() if count.text != "0"} or dict([counts.popitem()])
    return Cell(" ".join(f"{count.text} {coin}" for coin, count in used.items()))


def as_one_value(record: Node) -> Cell | None:
    """The cell for a record that only spells out one value, in a way that many files share.

    That is a reference, `{name, url}`; an amount, `{quantity, unit}` or `{gp, sp}`; a reference with a
    count, `{item, quantity}`; or `{value}`.
    """
    fields = {key.lower(): value for key, value in fields_of(record).items()}
    if not fields:
        return Cell()
    if name_of(record) and fields.keys() - ADDRESSES == {"name"}:
        return cell_of(fields["name"])
    if all(key in units.COINS and key.isalpha() for key in map(fold, fields)):
        return _coins(fields)
    quantities = fields.keys() & QUANTITIES
    if len(quantities) != 1:
        return None
    key = quantities.pop()
    quantity = cell_of(fields.pop(key))
    if quantity.type in ("list", "record"):
        return None
    if not fields:
        return quantity if key == "value" else None
    if len(fields) == 1 and fields.keys() <= UNITS:
        unit = cell_of(*fields.values())
        return None if unit.type else _amount(quantity, unit)
    if key != "value" and fields.keys() == {"item"}:
        return _counted(cell_of(fields["item"]), quantity)
    if key != "value" and fields.keys() - ADDRESSES == {"name"}:
        return _counted(cell_of(fields["name"]), quantity)
    return None


def cell_of(node: Node) -> Cell:
    """The text of a list has a line for each item."""
    if isinstance(node.content, str):
        return _scalar_cell(node, node.content)
    if isinstance(node.content, list):
        cell = text_cell("\n".join(cell.text for cell in item_cells(node)) or "[]")
        return replace(cell, type=cell.type or "list", node=node)
    if (value := as_one_value(node)) is not None:
        return replace(value, node=node)
    cell = text_cell(inline(node))
    return replace(cell, type=cell.type or "record", node=node)


def item_cells(node: Node) -> list[Cell]:
    return [cell for item in items_of(node) if (cell := cell_of(item))]
