"""Workbooks as other programs than openpyxl write them."""

import pytest

from workbooks import STRICT, cell, number, ods, row, xlsx


def raised_xlsx(heading, before, raised, after):
    up = '<rPr><vertAlign val="superscript"/></rPr>'
    return xlsx(heading, f"<r><t>{before}</t></r><r>{up}<t>{raised}</t></r><r><t>{after}</t></r>")


def raised_ods(heading, before, raised, after):
    text = f'{before}<text:span text:style-name="up">{raised}</text:span>{after}'
    return ods(row("Name", heading), row("Rope", text))


@pytest.mark.parametrize("make", [raised_xlsx, raised_ods])
@pytest.mark.parametrize(
    ("key", "runs", "value"),
    [
        ("weight", ("5", "1", ""), 5),
        ("weight", ("5", "1, 2", " lb"), 5),
        ("weight", ("5", "DMG", ""), 5),
        ("weight", ("1", "1", "/2"), 1.5),
        ("damage", ("1d4", "a", ""), "1d4"),
        ("range", ("20/60", "1", ""), "20/60¹"),
        ("range", ("2", "nd", " rank"), "2nd rank"),
        ("range", ("3 m", "2", ""), "3 m²"),
    ],
)
def test_a_raised_run_never_joins_the_value(trial, make, key, runs, value):
    assert trial.imported(make(key, *runs))["rope"][key] == value


@pytest.mark.parametrize(
    ("string", "text"),
    [
        ("<t>one_x000A_two_x000D_\nthree</t>", "one\ntwo\nthree"),
        ("<t>a_x005F_x000A_b</t>", "a_x000A_b"),
        ("<t>_xD83D__xDDE1_</t>", "🗡"),
        ("<t>太刀</t><rPh><t>タチ</t></rPh>", "太刀"),
    ],
)
def test_a_string_is_read_as_it_shows(trial, string, text):
    assert trial.imported(xlsx("Text", string))["rope"]["text"] == text


@pytest.mark.parametrize(
    "oddity",
    [
        {"styles": "<fills><fill/></fills>"},
        {"styles": '<fonts><font><family val="34"/></font></fonts>'},
        {"spaces": STRICT},
    ],
)
def test_an_unusual_workbook_is_not_damaged(trial, oddity):
    assert trial.imported(xlsx("Weight", "<t>2</t>", **oddity)) == {"rope": {"name": "Rope", "weight": 2}}


def test_formats_in_two_units_are_not_read_as_one(trial):
    def dress(page):
        page["B2"].number_format, page["B3"].number_format = '0 "lb"', '0 "oz"'

    book = trial.workbook({"Gear": [["Name", "Capacity"], ["Sack", 30], ["Vial", 8]]}, dress)
    assert "not `8 oz`\n  --> sheet, row 3" in trial.refused(book)


def test_an_ods_is_read_as_it_shows(trial):
    comment = "<office:annotation><text:p>Check this.</text:p></office:annotation>"
    book = ods(
        row("Name", "Size", "Price", "Odds", "Weight", "Capacity", "Magic", "Text"),
        row(cell("Tools", 'table:number-columns-spanned="8"')),
        row(
            "Saw",
            cell("Small", 'table:number-rows-spanned="2"'),
            number(1200, "1.200,00 gp"),
            number(0.07, "7 %", "percentage"),
            number(2, "2,0", more='table:number-columns-repeated="2"'),
            cell("WAHR", 'office:value-type="boolean" office:boolean-value="true"'),
            f'a<text:s text:c="2"/>b</text:p>{comment}<text:p>c',
        ),
        row("Axe", "<table:covered-table-cell/>"),
        row('<table:table-cell table:number-columns-repeated="16384"/>', repeats=1_048_570),
    )
    saw = {"name": "Saw", "size": "small", "price": "1200 gp", "odds": 0.07, "weight": 2, "capacity": 2}
    assert trial.imported(book) == {
        "saw": saw | {"magic": True, "text": "a  b\nc"},
        "axe": {"name": "Axe", "size": "small"},
    }


@pytest.mark.parametrize(
    ("stored", "words"),
    [
        (cell("2 Jan", 'office:value-type="date" office:date-value="2026-01-02"'), "`2026-01-02` is a date"),
        ('<table:table-cell table:formula="of:=1+1"/>', "`=1+1` was saved without its result"),
        (cell("Err:502", 'table:formula="of:=SQRT(-1)"'), "is a spreadsheet's error"),
    ],
)
def test_a_spoilt_cell_of_an_ods_is_reported(trial, stored, words):
    said = trial.refused(ods(row("Name", "Range"), row(repeats=2), row("Bow", stored)))
    assert words in said
    assert "sheet [List], row 4, column B (Range)" in said


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (row("Rope", repeats=10**9), "20,000 rows"),
        (row(cell("x", 'table:number-columns-repeated="1000000000"')), "200 columns"),
        (row("x" * 10_000, repeats=10_000), "50 MB once unpacked"),
    ],
    ids=["rows", "columns", "text"],
)
def test_what_an_ods_repeats_counts_against_the_limits(trial, rows, words):
    assert f"over the limit of {words}" in trial.refused(ods(rows), status=2)


@pytest.mark.parametrize("make", [raised_xlsx, raised_ods])
def test_a_cell_that_is_too_long_is_refused_at_its_place(trial, make):
    said = trial.refused(make("Range", "x" * 9_000_000, "", ""))
    assert "this cell is too long" in said
    assert "row 2, column B (Range)" in said


def test_hidden_rows_and_columns_are_named(trial):
    def hide(page):
        page.row_dimensions[3].hidden = page.column_dimensions["B"].hidden = True
        page.row_dimensions[9].hidden = page.column_dimensions["F"].hidden = True

    column = '<table:table-column/><table:table-column table:visibility="collapse"/>'
    filtered = row("Axe", "4").replace("<table:table-row ", '<table:table-row table:visibility="filter" ')
    for book in (
        trial.workbook({"Gear": [["Name", "Weight"], ["Rope", 2], ["Axe", 4]]}, hide),
        ods(column, row("Name", "Weight"), row("Rope", "2"), filtered),
    ):
        result = trial.load_sheet(book, "--dry-run")
        assert "but read like the rest: row 3, `Axe`. " in result.stderr
        assert "but read like the rest: column B, `Weight`. " in result.stderr
        assert "2 new" in result.stdout
