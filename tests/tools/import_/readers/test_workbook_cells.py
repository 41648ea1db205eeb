"""Cells that show something other than what they store: formulas, struck-out text and merged cells."""

import pytest
from openpyxl.formatting.rule import Rule
from openpyxl.styles import Font
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat

from workbooks import cell, edited, number, ods, row, unzipped, xlsx, zipped

AXE = {"axe": {"name": "Axe", "weight": 2}}
ROWS = {"Gear": [["Name", "Weight"], ["Axe", 2]]}
AT = "row 2, column B (Weight)"
LINE = '<style:text-properties style:text-line-through-style="solid"/>'
STRUCK = (
    f'<style:style style:name="old" style:family="text">{LINE}</style:style>'
    f'<style:style style:name="gone" style:family="table-cell">{LINE}</style:style>'
)
COVERED = "<table:covered-table-cell/>"


def stored_as(project, xml, settings='fullCalcOnLoad="1"'):
    """B2 is replaced."""
    return edited(
        project.workbook(ROWS), ('<c r="B2".*?</c>', xml), ("<calcPr[^>]*>", f"<calcPr {settings}/>")
    )


@pytest.mark.parametrize(
    ("xml", "settings"),
    [
        ("<c><f>1+1</f><v>0</v></c>", 'fullCalcOnLoad="1"'),
        ("<c><f>1+1</f><v>0</v></c>", 'calcMode="manual" calcOnSave="0"'),
        ('<c t="str"><f>1+1</f><v/></c>', 'fullCalcOnLoad="true"'),
        ('<c t="str"><f>1+1</f></c>', ""),
        ("<c><f>1+1</f><v/></c>", ""),
    ],
)
def test_a_formula_that_was_never_calculated_is_refused(trial, xml, settings):
    said = trial.refused(stored_as(trial, xml, settings))
    assert f"the formula `=1+1` was saved without its result\n  --> sheet, {AT}" in said
    assert "recalculate it" in said


@pytest.mark.parametrize(
    ("xml", "settings", "weight"),
    [
        ("<c><f>1-1</f><v>0</v></c>", "", 0),
        ("<c><f>1+1</f><v>2</v></c>", 'fullCalcOnLoad="1"', 2),
        ("<c><v>0</v></c>", 'fullCalcOnLoad="1"', 0),
        ('<c t="str"><f>""</f><v/></c>', "", None),
    ],
)
def test_a_saved_result_is_read(trial, xml, settings, weight):
    assert trial.imported(stored_as(trial, xml, settings))["axe"].get("weight") == weight


def test_each_cell_of_an_uncalculated_array_is_refused(trial):
    book = trial.workbook({"Gear": [["Name", "Old", "Weight"], ["Axe", 7, 0]]})
    book = edited(book, ("<v>7</v>", '<f t="array" ref="B2:C2">{1,2}</f><v>0</v>'))
    assert "without its result\n  --> sheet, row 2, column C" in trial.refused(book, "--skip", "Old")


@pytest.mark.parametrize("value", ['office:value="0"', ""])
def test_an_uncalculated_formula_of_an_ods_is_refused(trial, value):
    stored = f'<table:table-cell table:formula="of:=1+1" office:value-type="float" {value}/>'
    assert "`=1+1` was saved without its result" in trial.refused(
        ods(row("Name", "Weight"), row("Axe", stored))
    )


def test_any_error_value_is_refused(trial):
    book = edited(stored_as(trial, '<c t="e"><v>#CALC!</v></c>'), ("Weight", "Range"))
    assert "`#CALC!` is a spreadsheet's error" in trial.refused(book)


def corrected_xlsx(before, struck, after):
    runs = (("", before), ("<rPr><strike/></rPr>", struck), ('<rPr><strike val="0"/></rPr>', after))
    return xlsx("Range", "".join(f"<r>{font}<t>{text}</t></r>" for font, text in runs))


def corrected_ods(before, struck, after):
    text = f'{before}<text:span text:style-name="old">{struck}</text:span>{after}'
    return ods(row("Name", "Range"), row("Rope", text), styles=STRUCK)


@pytest.mark.parametrize("make", [corrected_xlsx, corrected_ods])
@pytest.mark.parametrize(("runs", "text"), [(("", "1", "2 ft"), "2 ft"), (("a ", "long", " way"), "a way")])
def test_a_struck_run_is_left_out_with_a_note(trial, make, runs, text):
    assert "Struck-out text is left out of `B2`." in trial.load_sheet(make(*runs), "--dry-run").stderr
    assert trial.imported(make(*runs))["rope"]["range"] == text


@pytest.mark.parametrize("make", [corrected_xlsx, corrected_ods])
def test_a_text_that_is_all_struck_is_refused(trial, make):
    assert "`far` is struck out" in trial.refused(make("", "far", " "))


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("A2", "`Arrows (20)` is struck"),
        ("B2", "`2` is struck"),
        ("C2", "`1d6 cut` is"),
        ("B1", "`Weight` is"),
    ],
)
def test_a_struck_cell_is_refused_wherever_it_is_used(empty, place, words):
    def dress(page):
        page[place].font = Font(strike=True)

    book = empty.workbook({"Gear": [["Name", "Weight", "Damage"], ["Arrows (20)", 2, "1d6 cut"]]}, dress)
    said = empty.refused(book, "--split", "Damage")
    assert words in said
    assert f"row {place[1]}, column {place[0]}" in said


@pytest.mark.parametrize(
    "rows",
    [
        row("Axe", number(2, "2", more='table:style-name="gone"')),
        row("Axe", number(2, '<text:span text:style-name="old">2</text:span>')),
        row(cell("Axe", 'table:style-name="Default"'), number(2, "2")).replace(
            "<table:table-row", '<table:table-row table:default-cell-style-name="gone"'
        ),
    ],
    ids=["cell", "span", "row"],
)
def test_a_struck_number_of_an_ods_is_refused(trial, rows):
    said = trial.refused(ods(row("Name", "Weight"), rows, styles=STRUCK))
    assert f"`2` is struck out\n  --> sheet [List], {AT}" in said


def test_cells_that_are_not_imported_stop_nothing(trial):
    def dress(page):
        page["A1"].font = page["C2"].font = page["C3"].font = Font(strike=True)
        page.merge_cells("A1:C1")

    rows = [["Old title"], ["Name", "Weight", "Old"], ["Axe", 2, 3], ["Total", "=B3", "=C3"]]
    assert trial.imported(trial.workbook({"Gear": rows}, dress), "--skip", "Old") == AXE


def with_rule(project, area, **change):
    rule = Rule("expression", formula=["$B2>1"], dxf=DifferentialStyle(**change))
    return project.workbook(ROWS, lambda page: page.conditional_formatting.add(area, rule))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"font": Font(strike=True)}, "may strike out `2`"),
        ({"numFmt": NumberFormat(170, '0" oz"')}, 'may give the format `0" oz"` to `2`'),
    ],
)
def test_conditional_formatting_that_changes_the_meaning_is_refused(trial, change, words):
    assert f"{words}\n  --> sheet, {AT}" in trial.refused(with_rule(trial, "D1 B2:B9", **change))


@pytest.mark.parametrize(
    ("area", "change"),
    [
        ("B2", {"font": Font(color="FF0000")}),
        ("B2", {"numFmt": NumberFormat(2, "0.00")}),
        ("B3:C9", {"font": Font(strike=True)}),
    ],
)
def test_other_conditional_formatting_is_ignored(trial, area, change):
    assert trial.imported(with_rule(trial, area, **change)) == AXE


def test_conditional_formatting_of_an_ods_is_refused(trial):
    rule = """<calcext:conditional-formats>
      <calcext:conditional-format calcext:target-range-address="'A list'.B2:'A list'.B9">
      <calcext:condition calcext:apply-style-name="gone"/>
      </calcext:conditional-format></calcext:conditional-formats>"""
    said = trial.refused(ods(row("Name", "Weight"), row("Axe", number(2, "2")), rule, named=STRUCK))
    assert f"may strike out `2`\n  --> sheet [List], {AT}" in said
    assert said.endswith("1 error.\n")


@pytest.mark.parametrize(
    "line", [lambda page: page.column_dimensions["B"], lambda page: page.row_dimensions[2]]
)
def test_a_format_that_only_the_row_or_column_has(trial, line):
    def book(code):
        return trial.workbook(ROWS, lambda page: setattr(line(page), "number_format", code))

    assert "`2` lacks the format of its row or column" in trial.refused(book('0" oz"'))
    assert trial.imported(book("0.00")) == AXE


def merged_xlsx(project, value):
    rows = [["Name", "Weight", "Capacity"], ["Axe", value]]
    return project.workbook({"Gear": rows}, lambda page: page.merge_cells("B2:C2"))


def merged_ods(project, value):
    merged = cell(value, 'table:number-columns-spanned="2"')
    return ods(row("Name", "Weight", "Capacity"), row("Axe", merged, COVERED))


@pytest.mark.parametrize("make", [merged_xlsx, merged_ods])
def test_a_value_merged_across_columns_in_use_is_refused(trial, make):
    said = trial.refused(make(trial, 2))
    assert "`2` is merged across to `Capacity`" in said
    assert AT in said
    assert "is merged across" in trial.refused(make(trial, 2), "--skip", "Weight")
    assert trial.imported(make(trial, 2), "--skip", "Capacity") == AXE


@pytest.mark.parametrize("make", [merged_xlsx, merged_ods])
def test_a_dash_may_be_merged_across(trial, make):
    assert trial.imported(make(trial, "—")) == {"axe": {"name": "Axe"}}


def test_what_a_merged_cell_covers_is_not_read(trial):
    rows = [["Name", "Weight"], ["Tools", 9], ["Axe", 2], ["Saw", 7]]
    merges = '</sheetData><mergeCells><mergeCell ref="A2:B2"/><mergeCell ref="B3:B4"/></mergeCells>'
    book = edited(trial.workbook({"Gear": rows}), ("</sheetData>", merges))
    assert trial.imported(book) == AXE | {"saw": {"name": "Saw", "weight": 2}}


@pytest.mark.parametrize("rename", [str.upper, lambda path: path.replace("/", "\\")])
@pytest.mark.parametrize("make", [corrected_xlsx, corrected_ods])
def test_parts_are_found_in_any_capitals_and_with_backslashes(trial, rename, make):
    book = zipped({rename(path): text for path, text in unzipped(make("", "1", "2 ft")).items()})
    assert trial.imported(book)["rope"]["range"] == "2 ft"


def test_a_link_to_a_part_may_have_backslashes(trial):
    assert trial.imported(edited(xlsx("Weight", "<t>2</t>"), ("/xl/a", r"\\xl\\a")))["rope"]["weight"] == 2


def test_a_missing_sheet_is_not_passed_over(trial):
    parts = unzipped(trial.workbook({"Arms": ROWS["Gear"], "Tools": ROWS["Gear"]}))
    del parts["xl/worksheets/sheet1.xml"]
    assert "is damaged" in trial.refused(zipped(parts), status=2)
