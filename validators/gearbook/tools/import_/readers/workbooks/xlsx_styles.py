"""The styles of an .xlsx workbook."""

from xml.etree.ElementTree import Element

from gearbook.tools.import_.readers.workbooks.styles import Style

DATES = (*range(14, 18), 22, *range(27, 32), 36, *range(50, 59), *range(71, 76), 78)
TIMES = (*range(18, 22), *range(32, 36), 45, 47, 76, 77, 79, 81)
BUILT_IN = {
    **dict.fromkeys((0, *range(23, 27)), "General"),
    **dict.fromkeys((1, 59), "0"),
    **dict.fromkeys((2, 60), "0.00"),
    **dict.fromkeys((3, 61), "#,##0"),
    **dict.fromkeys((4, 62), "#,##0.00"),
    **dict.fromkeys((5, 6, 63, 64), "$#,##0;($#,##0)"),
    **dict.fromkeys((7, 8, 65, 66), "$#,##0.00;($#,##0.00)"),
    **dict.fromkeys((9, 67), "0%"),
    **dict.fromkeys((10, 68), "0.00%"),
    **dict.fromkeys((11, 48), "0.00E+00"),
    **dict.fromkeys((12, 13, 69, 70), "# ?/?"),
    **dict.fromkeys((37, 38, 41), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40, 43), "#,##0.00;(#,##0.00)"),
    42: "$#,##0;$(#,##0)",
    44: "$#,##0.00;$(#,##0.00)",
    49: "@",
    **dict.fromkeys(DATES, "yyyy-mm-dd"),
    **dict.fromkeys(TIMES, "h:mm:ss"),
    **dict.fromkeys((46, 80), "[h]:mm:ss"),
}
"""The formats that a file may give by number alone, or ones that read the same. Numbers from 27 to 36 and
from 50 up are those of East Asia and Thailand."""


def is_on(value: str | None) -> bool:
    return value in ("1", "true")


def _is_struck(font: Element | None) -> bool | None:
    strike = None if font is None else font.find("{*}strike")
    return None if strike is None else is_on(strike.get("val", "1"))


def of_run(font: Element | None) -> Style:
    """A run with no font has its cell's. One with a font takes nothing from the cell."""
    if font is None:
        return Style()
    is_raised = font.find("{*}vertAlign[@val='superscript']") is not None
    return Style(is_struck=bool(_is_struck(font)), is_raised=is_raised)


def of_rule(change: Element) -> Style:
    """What conditional formatting lays over a cell."""
    format = change.find("{*}numFmt")
    code = None if format is None else format.get("formatCode")
    return Style(code, _is_struck(change.find("{*}font")) or None)


class Styles:
    def __init__(self, root: Element) -> None:
        own = root.iterfind("{*}numFmts/{*}numFmt")
        codes = BUILT_IN | {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in own}
        struck = {index for index, font in enumerate(root.iterfind("{*}fonts/{*}font")) if _is_struck(font)}
        self.of_cells = {0: Style("General")}
        for index, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
            number = int(style.get("numFmtId", 0))
            code = codes.get(number, f"[number {number}]")
            self.of_cells[index] = Style(code, int(style.get("fontId", 0)) in struck)
        self.of_rules = dict(enumerate(map(of_rule, root.iterfind("{*}dxfs/{*}dxf"))))

    def of_cell(self, index: str | None) -> Style:
        return self.of_cells.get(int(index or 0)) or Style("[missing]")
