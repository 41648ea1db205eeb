"""A number is read as its format shows it, or refused."""

import pytest

from gearbook.tools.import_.cells.cell_text import with_unit
from gearbook.tools.import_.readers.workbooks.number_formats import number_cell
from workbooks import cell, edited, number, ods, row

ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
EUROS = '_-* #,##0.00\\ "€"_-;\\-* #,##0.00\\ "€"_-;_-* "-"??\\ "€"_-;_-@_-'
DIGITS = '<number:number number:decimal-places="0" number:min-integer-digits="1"/>'


@pytest.mark.parametrize(
    ("code", "value", "text"),
    [
        ("General", 0.1 + 0.2, "0.3"),
        ("0.00", 0.125, "0.125"),
        ("#,##0", -1250.5, "-1250.5"),
        ("#\\ ##0", 1250, "1250"),
        ("[>=100000]##\\,##\\,##0;##,##0", 125000, "125000"),
        ("0.00E+00", 1250, "1250"),
        ("0.0%", 0.075, "7.5%"),
        ('0"%"', 7, "7%"),
        ("# ?/?", 1.5, "1.5"),
        ('#" "??/16', 0.25, "0.25"),
        ("000", 7, "007"),
        ("@", 7, "7"),
        ('0.0" lb."', 2, "2 lb."),
        ('General" gp"', 2.5, "2.5 gp"),
        ('[=1]0" day";0" days"', 3, "3 days"),
        ("[$€-407] #,##0.00", 15, "€15"),
        ("[$USD] 0", 15, "15 USD"),
        ('"Cr"#,##0', 500, "500 Cr"),
        ('#,##0.-- "€"', 15, "€15"),
        (ACCOUNTING, 15, "$15"),
        (ACCOUNTING, 0, "$0"),
        (EUROS, 0, "€0"),
        (EUROS, -2, "€-2"),
        ("+0;-0", 2, "+2"),
        ("+0;-0", -2, "-2"),
        ("+0;−0;0", 0, "0"),
        ("0;[Red]0", -2, "-2"),
        ("0_);[Red](0)", -2, "-2"),
        ("0;0-", -2, "-2"),
        ("[Red][<10]0;0", -2, "-2"),
        ('"-"0', 2, "-2"),
        ('0" gp";-0" sp"', -2, "-2 sp"),
        ('+0;-0;"—"', 0, "—"),
        ('0;-0;"-"??', 0, "-"),
        ("0;-0;;@", 0, ""),
        ('[=0]"free";0" gp"', 0, "free"),
        ('"Yes";;"No"', 1, "Yes"),
        ('"1d"0', 6, "1d6"),
        ('"d"0', 6, "d6"),
        ('0"d6"', 2, "2d6"),
        ('"1d6"+0;"1d6"-0', -1, "1d6-1"),
        ('0"+"', 4, "4+"),
        ('0"-"', 11, "11-"),
        ('"DC "0', 15, "DC 15"),
        ('0" a;b"', 2, "2 a;b"),
    ],
)
def test_what_a_format_shows(code, value, text):
    read = number_cell(value, code)
    assert (with_unit(read.text, read.unit), read.mistake) == (text, None)


@pytest.mark.parametrize(
    ("code", "value", "cause"),
    [
        ("#,##0,", 12500, "shows it in thousands or millions"),
        ('0.0,," MCr"', 12_500_000, "shows it in thousands or millions"),
        ("0,.0", 12500, "shows it in thousands or millions"),
        ('[<1].00"¢";$0.00', 0.25, "shows another unit for other numbers"),
        ('[>=1000]0.0,"k";0', 500, "shows another unit for other numbers"),
        (";;;", 3, "hides it"),
        ("0;0", -3, "hides its minus sign"),
        ('0"00"', 3, "is not one that Gearbook reads"),
        ('00"/"00', 2060, "is not one that Gearbook reads"),
        ("0\\/0", 26, "is not one that Gearbook reads"),
        ("0%%", 3, "is not one that Gearbook reads"),
        ("0 sp", 3, "is not one that Gearbook reads"),
        ("[Odd]0", 3, "is not one that Gearbook reads"),
        ("[=1]0;[=2]0", 3, "is not one that Gearbook reads"),
    ],
)
def test_a_format_that_leaves_doubt(code, value, cause):
    assert (
        number_cell(value, code).mistake.message
        == f"this cell holds `{value}`, but its format `{code}` {cause}"
    )


def formatted_xlsx(project, heading, value, code):
    def dress(page):
        page["B2"].number_format = code

    return project.workbook({"Gear": [["Name", heading], ["Axe", value]]}, dress)


def formatted_ods(heading, stored, formats):
    """The column has the style, whose parent has the format `N`."""
    column = '<table:table-column/><table:table-column table:default-cell-style-name="own"/>'
    own = '<style:style style:name="own" style:family="table-cell" style:parent-style-name="shared"/>'
    shared = '<style:style style:name="shared" style:family="table-cell" style:data-style-name="N"/>'
    return ods(column, row("Name", heading), row("Axe", stored), styles=own, named=formats + shared)


def number_style(*parts, name="N"):
    inside = "".join(each if each.startswith("<") else f"<number:text>{each}</number:text>" for each in parts)
    return f'<number:number-style style:name="{name}">{inside}</number:number-style>'


def when(condition, name):
    return f'<style:map style:condition="value(){condition}" style:apply-style-name="{name}"/>'


@pytest.mark.parametrize(
    ("key", "value", "code", "read"),
    [
        ("damage", 6, '"1d"0', "1d6"),
        ("capacity", 2, "+0;-0", 2),
        ("capacity", 7, "000", 7),
        ("odds", 0.05, "+0%;-0%", 0.05),
        ("weight", 0.125, '0.00" lb"', 0.125),
        ("range", "20/60", '@" ft"', "20/60 ft"),
        ("range", "far", ACCOUNTING, "far"),
    ],
)
def test_an_xlsx_gives_what_it_shows(trial, key, value, code, read):
    assert trial.imported(formatted_xlsx(trial, key, value, code))["axe"][key] == read


@pytest.mark.parametrize(
    ("stored", "formats", "read"),
    [
        (number(6, "1d6"), number_style("1d", DIGITS), "1d6"),
        (number(6, ""), number_style("d", DIGITS), "d6"),
        (number(2.5, "3 ft"), number_style(DIGITS, " ft"), "2.5 ft"),
        (
            number(-2, "(2)"),
            number_style(DIGITS, name="P") + number_style("(", DIGITS, ")", when("&gt;=0", "P")),
            "-2",
        ),
        (number(6, "1d6"), "", "1d6"),
        (number(0, " $- ", "currency"), "", "$0"),
        (number(1250.5, "1.251 €", "currency"), "", "€1250.5"),
    ],
)
def test_an_ods_gives_what_it_shows(trial, stored, formats, read):
    assert trial.imported(formatted_ods("Range", stored, formats))["axe"]["range"] == read


@pytest.mark.parametrize(
    ("stored", "formats", "words"),
    [
        (
            number(12500, "13"),
            number_style('<number:number number:decimal-places="0" number:display-factor="1000"/>'),
            "holds `12500`, but its format `0,` shows it in thousands",
        ),
        (
            number(5, "5 sp"),
            number_style(DIGITS, " gp", name="P") + number_style(DIGITS, " sp", when("&gt;=10", "P")),
            "shows another unit for other numbers",
        ),
        (number(5, ""), number_style("<number:text/>"), "hides it"),
        (number(12500, "12.5k"), "", "holds `12500`, but its format shows `12.5k`"),
        (number(46024, "2 Jan"), '<number:date-style style:name="N"/>', "`2 Jan` is a date"),
        (cell("#NV", 'calcext:value-type="error"'), "", "`#NV` is a spreadsheet's error"),
    ],
)
def test_an_ods_in_doubt_is_refused_at_its_cell(trial, stored, formats, words):
    said = trial.refused(formatted_ods("Range", stored, formats))
    assert words in said
    assert "row 2, column B (Range)" in said


def test_a_format_in_doubt_stops_only_a_column_in_use(trial):
    book = formatted_xlsx(trial, "Weight", 12500, "0,")
    said = trial.refused(book)
    assert "its format `0,` shows it in thousands or millions\n  --> sheet, row 2, column B (Weight)" in said
    assert "save the sheet as CSV" in said
    assert said.endswith("1 error.\n")
    assert trial.imported(book, "--skip", "Weight") == {"axe": {"name": "Axe"}}


def built_in(project, id, value):
    return edited(formatted_xlsx(project, "Range", value, "0.00"), ('numFmtId="2"', f'numFmtId="{id}"'))


@pytest.mark.parametrize(("id", "read"), [(5, "$15"), (43, "15"), (44, "$15"), (59, "15"), (67, "1500%")])
def test_a_built_in_number_format(trial, id, read):
    assert trial.imported(built_in(trial, id, 15))["axe"]["range"] == read


@pytest.mark.parametrize(
    ("id", "value", "words"),
    [
        *((id, 46024, "`2026-01-02` is a date") for id in (16, 27, 56, 74)),
        (20, 0.0625, "`01:30:00` is a date"),
        (46, 1.5, "`36:00:00` is a date"),
        (150, 1, "its format `[number 150]` is not one that Gearbook reads"),
    ],
)
def test_a_built_in_date_or_an_unknown_format_is_refused(trial, id, value, words):
    assert words in trial.refused(built_in(trial, id, value))
