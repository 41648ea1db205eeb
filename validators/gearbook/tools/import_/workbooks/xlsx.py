"""The pages of an .xlsx workbook.

openpyxl's own reader refuses a workbook over styles that are never used here, and joins raised runs to
their text. Tags are matched in any namespace, since Strict Open XML has others.
"""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601
from openpyxl.utils.escape import unescape

from gearbook.tools.import_ import footnotes
from gearbook.tools.import_.sheets import Cell, text_cell
from gearbook.tools.import_.workbooks.pages import Contents, Merge, Page, number_cell


@lru_cache(maxsize=256)
def _showing(number_format: str) -> tuple[str, bool] | None:
    """What a format such as `0 "gp"` or `[$€-407] 0.00` puts beside a number, and whether that is a share.

    None for the format of a date.
    """
    if is_date_format(number_format):
        return None
    shown_parts = re.findall(
        r'"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|[_*].|([$€£¥%])', number_format.split(";")[0]
    )
    return "".join(map("".join, shown_parts)), "%" in re.sub(r'"[^"]*"|\\.', "", number_format)


def _unescaped(text: str) -> str:
    whole = unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return re.sub("\r+\n?", "\n", whole)


def _text(string: Element) -> Cell:
    runs = (
        (run.findtext("{*}t", ""), run.find("{*}rPr/{*}vertAlign[@val='superscript']") is not None)
        if run.tag.endswith("}r")
        else (run.text or "", False)
        for run in string
        if run.tag.endswith(("}t", "}r"))
    )
    return text_cell(_unescaped(footnotes.joined(runs)))


class _Book:
    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        [self.path] = self.parts("", "officeDocument").values()
        self.root = fromstring(archive.read(self.path))
        from_1904 = any(each.get("date1904") in ("1", "true") for each in self.root)
        self.epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
        self.strings = [
            _text(string)
            for path in self.parts(self.path, "sharedStrings").values()
            for string in self.elements(path, "si")
        ]
        self.formats: dict[int, str] = {}
        for path in self.parts(self.path, "styles").values():
            styles = fromstring(archive.read(path))
            own = styles.iterfind("{*}numFmts/{*}numFmt")
            codes = BUILTIN_FORMATS | {int(each.attrib["numFmtId"]): each.get("formatCode") for each in own}
            for index, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
                self.formats[index] = codes.get(int(style.get("numFmtId", 0))) or ""

    def parts(self, owner: str, type: str) -> dict[str, str]:
        """The paths of the parts of one type that a part refers to, by the id that it uses."""
        folder, name = posixpath.split(owner)
        links = fromstring(self.archive.read(posixpath.join(folder, "_rels", f"{name}.rels")))
        paths = {
            link.attrib["Id"]: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            for link in links
            if link.get("Type", "").endswith(f"/{type}")
        }
        return {id: path for id, path in paths.items() if path in self.archive.namelist()}

    def elements(self, path: str, *tags: str) -> Iterator[Element]:
        with self.archive.open(path) as stream:
            for _, element in iterparse(stream):
                if element.tag.rpartition("}")[2] in tags:
                    yield element
                    element.clear()

    def number(self, value: float, number_format: str) -> Cell:
        if showing := _showing(number_format):
            return number_cell(value, *showing)
        with suppress(OverflowError, ValueError):
            date = from_excel(value, self.epoch, is_timedelta_format(number_format))
            return Cell(str(date).removesuffix(" 00:00:00"), "date")
        return Cell("#VALUE!")

    def cell(self, stored: Element) -> Cell:
        inside = {child.tag.rpartition("}")[2]: child for child in stored}
        type, value = stored.get("t", "n"), inside["v"].text if "v" in inside else None
        if "is" in inside:
            return _text(inside["is"])
        if not value:
            return Cell(f"={inside['f'].text or ''}", "formula") if "f" in inside and type == "n" else Cell()
        match type:
            case "n":
                return self.number(float(value), self.formats.get(int(stored.get("s") or 0), ""))
            case "s":
                return self.strings[int(value)]
            case "b":
                return Cell("true" if value in ("1", "true") else "false")
            case "d":
                return Cell(str(from_ISO8601(value)).removesuffix(" 00:00:00"), "date")
        return text_cell(_unescaped(value))

    def contents(self, path: str) -> Contents:
        number = 0
        for element in self.elements(path, "row", "mergeCell"):
            if span := element.get("ref"):
                left, top, right, bottom = range_boundaries(span)
                if left and top and right and bottom:
                    yield Merge(top, left - 1, bottom - top + 1, right - left + 1)
                continue
            number, index, cells = int(float(element.get("r", number + 1))), -1, {}
            for stored in element:
                index = coordinate_to_tuple(place)[1] - 1 if (place := stored.get("r")) else index + 1
                if len(stored) and (cell := self.cell(stored)):
                    cells[index] = cell
            if cells:
                yield number, cells


def pages(archive: ZipFile) -> Iterator[Page]:
    book = _Book(archive)
    paths = book.parts(book.path, "worksheet")
    for sheet in book.root.iterfind("{*}sheets/{*}sheet"):
        if path := next((paths.get(id) for key, id in sheet.items() if key.endswith("}id")), None):
            is_visible = sheet.get("state", "visible") == "visible"
            yield Page(sheet.attrib["name"], is_visible, partial(book.contents, path))
