"""The pages of an .xlsx workbook. Tags are matched in any namespace, since Strict Open XML has others."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element, iterparse

from gearbook.tools.import_.readers.workbooks import number_formats, styles, xlsx_styles
from gearbook.tools.import_.readers.workbooks.archive import Archive
from gearbook.tools.import_.readers.workbooks.pages import Area, Contents, Hidden, Page, area_of, column_of
from gearbook.tools.import_.readers.workbooks.styles import Run, Style
from gearbook.tools.import_.readers.workbooks.xlsx_styles import Styles, is_on
from gearbook.tools.import_.sheets import MAX_COLUMNS, Cell, spreadsheet_error


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _unescaped(text: str) -> str:
    halves = re.sub("_x([0-9A-Fa-f]{4})_", lambda found: chr(int(found[1], 16)), text)
    return re.sub("\r+\n?", "\n", halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def _runs(string: Element) -> list[Run]:
    runs = []
    for part in string:
        if _tag(part) == "t":
            runs.append((_unescaped(part.text or ""), Style()))
        elif _tag(part) == "r":
            runs.append((_unescaped(part.findtext("{*}t", "")), xlsx_styles.of_run(part.find("{*}rPr"))))
    return runs


def _awaits_calculation(book: Element) -> bool:
    """A program that cannot calculate stores 0 for each formula, and leaves the rest to the spreadsheet."""
    settings = book.find("{*}calcPr")
    if settings is None:
        return False
    is_put_off = settings.get("calcMode") == "manual" and not is_on(settings.get("calcOnSave", "1"))
    return is_on(settings.get("fullCalcOnLoad")) or is_put_off


def _is_hidden(element: Element, size: str) -> bool:
    return is_on(element.get("hidden")) or element.get(size) in ("0", "0.0")


class _Book:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        [self.path] = self.parts("", "officeDocument").values()
        self.root = archive.root(self.path)
        from_1904 = any(is_on(each.get("date1904")) for each in self.root)
        self.epoch = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
        self.awaits_calculation = _awaits_calculation(self.root)
        self.strings = [
            _runs(string) for path in self.present("sharedStrings") for string in self.elements(path, "si")
        ]
        self.texts: dict[tuple[int, Style], Cell] = {}
        self.styles = Styles(next(map(archive.root, self.present("styles")), Element("styleSheet")))

    def parts(self, owner: str, type: str) -> dict[str, str]:
        """The paths of the parts of one type that a part refers to, by the id that it uses."""
        folder, name = posixpath.split(owner)
        paths = {}
        for link in self.archive.root(posixpath.join(folder, "_rels", f"{name}.rels")):
            if link.get("Type", "").endswith(f"/{type}"):
                path = posixpath.normpath(posixpath.join(folder, link.attrib["Target"].replace("\\", "/")))
                paths[link.attrib["Id"]] = path if path in self.archive else unquote(path)
        return paths

    def present(self, type: str) -> list[str]:
        """Some programs refer to a part that they had no need to write."""
        return [path for path in self.parts(self.path, type).values() if path in self.archive]

    def elements(self, path: str, *tags: str) -> Iterator[Element]:
        with self.archive.open(path) as stream:
            for _, element in iterparse(stream):
                if _tag(element) in tags:
                    yield element
                    element.clear()

    def number(self, value: float, code: str) -> Cell:
        if not number_formats.is_date(value, code):
            return number_formats.number_cell(value, code)
        try:
            date = self.epoch + timedelta(seconds=round(value * 24 * 60 * 60))
        except (OverflowError, ValueError):
            return spreadsheet_error("#VALUE!")
        if "[h" in code.lower():
            return Cell(f"{(date - self.epoch) // timedelta(hours=1)}:{date:%M:%S}", "date")
        if 0 <= value < 1:
            return Cell(str(date.time()), "date")
        if 1 <= value < 60 and self.epoch.year == 1899:  # Excel counts a 29 February 1900
            date += timedelta(days=1)
        return Cell(str(date).removesuffix(" 00:00:00"), "date")

    def text(self, runs: list[Run], style: Style) -> Cell:
        return number_formats.formatted_text(styles.of_runs(runs, style), style.code or "")

    def shared_text(self, index: int, style: Style) -> Cell:
        if (index, style) not in self.texts:
            self.texts[index, style] = self.text(self.strings[index], style)
        return self.texts[index, style]

    def lacks_result(self, type: str, value: str | None) -> bool:
        if type == "str" and value == "":  # an empty text is a result
            return self.awaits_calculation
        return not value or (self.awaits_calculation and value == "0" and type in ("n", "str"))

    def cell(self, stored: Element, is_in_array: bool, style: Style) -> Cell:
        inside = {_tag(child): child for child in stored}
        type, value = stored.get("t", "n"), (inside["v"].text or "") if "v" in inside else None
        if "is" in inside:
            return self.text(_runs(inside["is"]), style)
        if ("f" in inside or is_in_array) and self.lacks_result(type, value):
            formula = inside["f"].text if "f" in inside else None
            return styles.uncalculated(f"={formula}" if formula else "")
        if not value:
            return Cell()
        match type:
            case "s":
                return self.shared_text(int(value), style)
            case "e":
                return spreadsheet_error(value)
            case "n":
                cell = self.number(float(value), style.code or "")
            case "b":
                cell = Cell("true" if is_on(value) else "false")
            case "d":
                cell = Cell(re.sub(r"T00:00(:00)?(\.0+)?Z?$|Z$", "", value).replace("T", " ").strip(), "date")
            case _:
                return self.text([(_unescaped(value), Style())], style)
        return styles.struck(cell) if style.is_struck else cell


class _Sheet:
    """One reading of a worksheet. `arrays` are the areas that one formula fills."""

    def __init__(self, book: _Book, path: str) -> None:
        self.book, self.path = book, path
        self.conditional = list(self.rules())
        self.column_styles: dict[int, Style] = {}
        self.arrays: list[Area] = []

    def rules(self) -> Iterator[tuple[Area, Style]]:
        """The conditional formatting that could change a meaning. It is stored after the rows."""
        with self.book.archive.open(self.path) as stream:
            if b"conditionalFormatting" not in stream.read():
                return
        for element in self.book.elements(self.path, "row", "conditionalFormatting"):
            for rule in element.iterfind("{*}cfRule"):
                own = rule.find("{*}dxf")
                listed = self.book.styles.of_rules.get(int(rule.get("dxfId", -1)), Style())
                style = listed if own is None else xlsx_styles.of_rule(own)
                if style != Style():
                    references = element.get("sqref") or element.findtext("{*}sqref", "")
                    yield from ((area_of(each), style) for each in references.split())

    def cells(self, row: Element, number: int) -> Iterator[tuple[int, Cell]]:
        known = self.book.styles
        row_style = known.of_cell(row.get("s")) if is_on(row.get("customFormat")) else None
        rules = [(area.columns, style) for area, style in self.conditional if number in area.rows]
        self.arrays = [area for area in self.arrays if number in area.rows]
        index = -1
        for stored in row:
            index = column_of(place) if (place := stored.get("r")) else index + 1
            if not len(stored):
                continue
            if stored[0].get("t") == "array":
                self.arrays.append(area_of(stored[0].get("ref") or stored.attrib["r"]))
            read = partial(self.book.cell, stored, any(index in area.columns for area in self.arrays))
            conditional = [style for columns, style in rules if index in columns]
            cell = styles.under_conditions(read, known.of_cell(stored.get("s")), conditional)
            if cell and not stored.get("s") and (default := row_style or self.column_styles.get(index)):
                cell = styles.under_default(cell, read(default))
            if cell:
                yield index, cell

    def contents(self) -> Contents:
        number = 0
        for element in self.book.elements(self.path, "col", "row", "mergeCell"):
            if _tag(element) == "mergeCell":
                yield area_of(element.attrib["ref"])
            elif _tag(element) == "row":
                number = int(float(element.get("r", number + 1)))
                if cells := dict(self.cells(element, number)):
                    yield number, cells
                    if _is_hidden(element, "ht"):
                        yield Hidden(rows=range(number, number + 1))
            elif element.get("style") or _is_hidden(element, "width"):
                columns = range(int(element.attrib["min"]) - 1, min(int(element.attrib["max"]), MAX_COLUMNS))
                if _is_hidden(element, "width"):
                    yield Hidden(columns=columns)
                if element.get("style"):
                    self.column_styles |= dict.fromkeys(
                        columns, self.book.styles.of_cell(element.get("style"))
                    )


def _contents(book: _Book, path: str) -> Contents:
    return _Sheet(book, path).contents()


def pages(archive: Archive) -> Iterator[Page]:
    book = _Book(archive)
    paths = book.parts(book.path, "worksheet")
    for sheet in book.root.iterfind("{*}sheets/{*}sheet"):
        if path := next((paths.get(id) for key, id in sheet.items() if key.endswith("}id")), None):
            is_visible = sheet.get("state", "visible") == "visible"
            yield Page(sheet.attrib["name"], is_visible, partial(_contents, book, path))
