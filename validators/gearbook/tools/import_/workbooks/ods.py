"""The pages of an .ods workbook, as LibreOffice saves it."""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from gearbook.tools.import_ import footnotes
from gearbook.tools.import_.sheets import MAX_COLUMNS, Cell, text_cell
from gearbook.tools.import_.workbooks.pages import Contents, Merge, Page, number_cell

OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
SPACING = {f"{TEXT}s": " ", f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}
MOST_SPACES = 100
DIGITS = re.compile(r"[.,]?\d(?:[\d\s.,'’/]*\d)?(?:E[-+]?\d+)?")


def _runs(element: Element, raised: set[str], is_raised: bool = False) -> Iterator[tuple[str, bool]]:
    is_raised = is_raised or element.get(f"{TEXT}style-name") in raised
    spacing = SPACING.get(element.tag, "") * min(int(element.get(f"{TEXT}c", 1)), MOST_SPACES)
    yield spacing + (element.text or ""), is_raised
    for child in element:
        yield from _runs(child, raised, is_raised)
        yield child.tail or "", is_raised


def _cell(stored: Element, raised: set[str]) -> Cell:
    text = "\n".join(footnotes.joined(_runs(line, raised)) for line in stored.findall(f"{TEXT}p"))
    type, formula = stored.get(f"{OFFICE}value-type"), stored.get(f"{TABLE}formula")
    if type == "boolean":
        return Cell(stored.attrib[f"{OFFICE}boolean-value"])
    if type == "date":
        return Cell(stored.attrib[f"{OFFICE}date-value"].replace("T", " ").removesuffix(" 00:00:00"), "date")
    if type == "time":
        return Cell(text or stored.attrib[f"{OFFICE}time-value"], "date")
    if formula and re.fullmatch(r"Err:\d+", text):
        return Cell("#ERROR!")
    # A number that shows as a word, such as TRUE or an error, is read as that word.
    if type in ("float", "currency", "percentage") and not re.fullmatch(r"#\w.*|[^\W\d]+", text):
        beside = DIGITS.sub("", text) if DIGITS.search(text) else "%" * (type == "percentage")
        return number_cell(float(stored.attrib[f"{OFFICE}value"]), beside, type == "percentage")
    if formula and not type and not len(stored):
        return Cell(formula.removeprefix("of:"), "formula")
    return text_cell(text or stored.get(f"{OFFICE}string-value", ""))


def _contents(table: Element, raised: set[str]) -> Contents:
    number = 1
    for row in table.iter(f"{TABLE}table-row"):
        index, cells = 0, dict[int, Cell]()
        for stored in row:
            repeats = int(stored.get(f"{TABLE}number-columns-repeated", 1))
            if stored.tag == f"{TABLE}table-cell" and (cell := _cell(stored, raised)):
                # One column too many is enough to be refused.
                cells |= dict.fromkeys(range(index, index + min(repeats, MAX_COLUMNS + 1)), cell)
                spans = [int(stored.get(f"{TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns")]
                if max(spans) > 1:
                    yield Merge(number, index, *spans)
            index += repeats
        repeats = int(row.get(f"{TABLE}number-rows-repeated", 1))
        if cells:
            yield from ((each, cells) for each in range(number, number + repeats))
        number += repeats


def _styles(root: Element, setting: str, pattern: str) -> set[str]:
    """The names of the styles that have such a setting."""
    return {
        style.attrib[f"{STYLE}name"]
        for style in root.iter(f"{STYLE}style")
        if any(re.match(pattern, part.get(setting, "")) for part in style)
    }


def pages(archive: ZipFile) -> Iterator[Page]:
    root = fromstring(archive.read("content.xml"))
    raised = _styles(root, f"{STYLE}text-position", "super|[1-9]")
    hidden = _styles(root, f"{TABLE}display", "false")
    for table in root.iterfind(f"{OFFICE}body/{OFFICE}spreadsheet/{TABLE}table"):
        is_visible = table.get(f"{TABLE}style-name") not in hidden
        yield Page(table.get(f"{TABLE}name", ""), is_visible, partial(_contents, table, raised))
