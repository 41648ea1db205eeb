"""The pages of an .ods workbook, as LibreOffice saves it."""

import re
from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from gearbook.core.base.words import shown
from gearbook.tools.import_.readers.workbooks import number_formats, styles
from gearbook.tools.import_.readers.workbooks.archive import Archive
from gearbook.tools.import_.readers.workbooks.format_codes import Section
from gearbook.tools.import_.readers.workbooks.ods_styles import OFFICE, TABLE, TEXT, Styles
from gearbook.tools.import_.readers.workbooks.pages import Area, Contents, Hidden, Page, area_of
from gearbook.tools.import_.readers.workbooks.styles import Run, Style
from gearbook.tools.import_.sheets import MAX_COLUMNS, Cell, spreadsheet_error, text_cell, unclear_cell

CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
SPACING = {f"{TEXT}s": " ", f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}
ASIDES = {f"{OFFICE}annotation", f"{TEXT}note", f"{TEXT}ruby-text"}
MOST_SPACES = 100
NUMBERS = ("float", "currency", "percentage")
ONE_NUMBER = re.compile(r"(\D*?)([.,]?\d(?:[\d\s.,'’/]*\d)?(?:[Ee][-+]?\d+)?)(\D*)")
ERROR = re.compile(r"#[A-Z][A-Z/0!?]+|Err:\d+")


def _runs(element: Element, known: Styles, outer: Style) -> Iterator[Run]:
    family = "paragraph" if element.tag == f"{TEXT}p" else "text"
    name = element.get(f"{TEXT}style-name")
    style = known.named(name, family).over(outer) if name else outer
    spacing = SPACING.get(element.tag, "") * min(int(element.get(f"{TEXT}c", 1)), MOST_SPACES)
    yield spacing + (element.text or ""), style
    for child in element:
        if child.tag not in ASIDES:
            yield from _runs(child, known, style)
        yield child.tail or "", style


def _lines(stored: Element, known: Styles) -> list[Run]:
    runs: list[Run] = []
    for line in stored.iterfind(f"{TEXT}p"):
        runs += [("\n", Style()), *_runs(line, known, Style())]
    return runs[1:]


def _rounds_to(size: float, digits: str) -> bool:
    """Whether these digits can be that number, whichever of their marks is the decimal one."""
    if re.search("[/Ee]", digits):
        return True
    whole = int(re.sub(r"\D", "", digits))
    decimals = re.search(r"[.,](\d+)$", digits)
    scales = (1, 10 ** len(decimals[1])) if decimals else (1,)
    return any(abs(size * scale - whole) <= 0.501 + whole * 1e-14 for scale in scales)


def _as_shown(value: float, type: str, text: str) -> Cell:
    """A number whose format is not in the file: a formula borrows one, and a currency may be the user's."""
    is_percent = type == "percentage"
    if not text:
        return number_formats.number_cell(value, "0%" if is_percent else "General")
    if not (found := ONE_NUMBER.fullmatch(text)):
        if value == 0 and type == "currency":  # accounting writes its zero as a dash
            return Cell("0", "number", text.strip(number_formats.AROUND))
        return text_cell(text)
    section = Section(found[1], "General", found[3], has_currency=type == "currency", is_percent=is_percent)
    if _rounds_to(abs(value) * (100 if is_percent else 1), found[2]):
        if value >= 0:
            return number_formats.with_text(value, section)
        return number_formats.negative(value, section) or number_formats.with_text(value, section)
    message = f"this cell holds {shown(f'{value:.15g}')}, but its format shows {shown(text)}"
    return unclear_cell(text, message, "give it a plain format and type the value as meant")


def _value(stored: Element, type: str, text: str, code: str) -> Cell:
    if type == "boolean":
        return Cell("false" if stored.attrib[f"{OFFICE}boolean-value"].lower() in ("false", "0") else "true")
    if type == "date":
        return Cell(stored.attrib[f"{OFFICE}date-value"].replace("T", " ").removesuffix(" 00:00:00"), "date")
    if type == "time":
        return Cell(text or stored.attrib[f"{OFFICE}time-value"], "date")
    value = float(stored.attrib[f"{OFFICE}value"])
    if number_formats.is_date(value, code):
        return Cell(text or f"{value:.15g}", "date")
    if code in ("", "General") or "[$]" in code:
        return _as_shown(value, type, text)
    return number_formats.number_cell(value, code)


def _lacks_result(stored: Element, type: str) -> bool:
    """A spreadsheet saves each result with its text. Other programs store none, or only a 0."""
    if type in NUMBERS and stored.get(f"{OFFICE}value") is None:
        return True
    result = stored.get(f"{OFFICE}value") or stored.get(f"{OFFICE}string-value")
    has_result = type in ("boolean", "date", "time") or result not in (None, "", "0", "0.0")
    return stored.find(f"{TEXT}p") is None and not has_result


def _cell(stored: Element, runs: list[Run], style: Style) -> Cell:
    type, formula = stored.get(f"{OFFICE}value-type", ""), stored.get(f"{TABLE}formula")
    text = "".join(text for text, _ in runs).strip()
    if formula and _lacks_result(stored, type):
        return styles.uncalculated(formula.removeprefix("of:"))
    if stored.get(f"{CALC}value-type") == "error" or ((formula or type in NUMBERS) and ERROR.fullmatch(text)):
        return spreadsheet_error(text or "#N/A")
    if type in (*NUMBERS, "boolean", "date", "time"):
        cell = _value(stored, type, text, style.code or "")
        is_struck = any(run.over(style).is_struck for text, run in runs if text.strip())
        return styles.struck(cell) if is_struck or style.is_struck else cell
    # Where a format changes a text, the text as typed is stored too.
    if typed := stored.get(f"{OFFICE}string-value"):
        if text:
            return styles.of_runs(runs, style)
        runs = [(typed, Style())]
    return number_formats.formatted_text(styles.of_runs(runs, style), style.code or "")


def _column_styles(table: Element) -> list[str]:
    names: list[str] = []
    for column in table.iter(f"{TABLE}table-column"):
        repeats = min(int(column.get(f"{TABLE}number-columns-repeated", 1)), MAX_COLUMNS - len(names))
        names += [column.get(f"{TABLE}default-cell-style-name", "")] * repeats
    return names


def _is_hidden(element: Element) -> bool:
    return element.get(f"{TABLE}visibility") in ("collapse", "filter")


def _hidden_columns(table: Element) -> Iterator[Hidden]:
    start = 0
    for column in table.iter(f"{TABLE}table-column"):
        end = start + int(column.get(f"{TABLE}number-columns-repeated", 1))
        if _is_hidden(column):
            yield Hidden(columns=range(start, min(end, MAX_COLUMNS)))
        start = end


def _rules(table: Element, known: Styles) -> Iterator[tuple[Area, Style]]:
    """The conditional formatting that could change a meaning. Only the simpler kinds are in styles too."""
    for format in table.iterfind(f"{CALC}conditional-formats/{CALC}conditional-format"):
        references = re.sub(r"(?:'[^']*'|[^ :'.])*\.", "", format.get(f"{CALC}target-range-address", ""))
        for rule in format:
            style = known.of_rule(rule.get(f"{CALC}apply-style-name") or rule.get(f"{CALC}style", "Default"))
            if style != Style():
                yield from ((area_of(each), style) for each in references.split())


def _places(row: Element) -> Iterator[tuple[int, Element]]:
    """Each cell that has something in it, once for each column that repeats it."""
    start = 0
    for stored in row:
        repeats = int(stored.get(f"{TABLE}number-columns-repeated", 1))
        has_content = len(stored) or stored.get(f"{OFFICE}value-type") or stored.get(f"{TABLE}formula")
        if stored.tag == f"{TABLE}table-cell" and has_content:
            # One column too many is enough to be refused.
            end = min(start + repeats, max(start, MAX_COLUMNS) + 1)
            yield from ((index, stored) for index in range(start, end))
        start += repeats


def _contents(table: Element, known: Styles) -> Contents:
    column_styles, rules = dict(enumerate(_column_styles(table))), list(_rules(table, known))
    number = 1
    for row in table.iter(f"{TABLE}table-row"):
        numbers = range(number, number + int(row.get(f"{TABLE}number-rows-repeated", 1)))
        near = [
            (area, rule) for area, rule in rules if number < area.rows.stop and area.rows.start < numbers.stop
        ]
        cells, spans = dict[int, Cell](), list[tuple[int, int, int]]()
        for index, stored in _places(row):
            name = stored.get(f"{TABLE}style-name") or row.get(f"{TABLE}default-cell-style-name")
            name = name or column_styles.get(index) or "Default"
            conditional = known.rules_in(name) + [rule for area, rule in near if index in area.columns]
            read = partial(_cell, stored, _lines(stored, known))
            if cell := styles.under_conditions(read, known.named(name), conditional):
                cells[index] = cell
                height, width = (
                    int(stored.get(f"{TABLE}number-{way}-spanned", 1)) for way in ("rows", "columns")
                )
                if max(height, width) > 1:
                    spans.append((index, height, width))
        if cells:
            for each in numbers:
                yield each, cells
                for index, height, width in spans:
                    yield Area(range(each, each + height), range(index, index + width))
            if _is_hidden(row):
                yield Hidden(rows=numbers)
        number = numbers.stop
    yield from _hidden_columns(table)


def pages(archive: Archive) -> Iterator[Page]:
    root = archive.root("content.xml")
    named = archive.root("styles.xml").findall(f"{OFFICE}styles") if "styles.xml" in archive else []
    known = Styles(named + root.findall(f"{OFFICE}automatic-styles"))
    for table in root.iterfind(f"{OFFICE}body/{OFFICE}spreadsheet/{TABLE}table"):
        is_visible = table.get(f"{TABLE}style-name") not in known.hidden_tables
        yield Page(table.get(f"{TABLE}name", ""), is_visible, partial(_contents, table, known))
