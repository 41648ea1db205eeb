"""Workbooks as other programs than openpyxl write them."""

import io
import zipfile

import pytest

USUAL = (
    "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
)
STRICT = (
    "http://purl.oclc.org/ooxml/spreadsheetml/main",
    "http://purl.oclc.org/ooxml/officeDocument/relationships",
)


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in parts.items():
            archive.writestr(path, text)
    return stream.getvalue()


def xlsx(heading, string, styles="", spaces=USUAL):
    """Rope, with one shared string under one heading."""
    main, related = spaces

    def links(**paths):
        each = (f'<Relationship Id="{k}" Type="{related}/{k}" Target="{v}"/>' for k, v in paths.items())
        return f"<Relationships>{''.join(each)}</Relationships>"

    strings = ["<t>Name</t>", f"<t>{heading}</t>", "<t>Rope</t>", string]
    rows = "".join(f'<row><c t="s"><v>{n}</v></c><c t="s"><v>{n + 1}</v></c></row>' for n in (0, 2))
    sheets = f'<sheets xmlns:r="{related}"><sheet name="Gear" r:id="worksheet"/></sheets>'
    return zipped(
        {
            "_rels/.rels": links(officeDocument="xl/book.xml"),
            "xl/_rels/book.xml.rels": links(worksheet="/xl/a.xml", sharedStrings="b.xml", styles="c.xml"),
            "xl/book.xml": f'<workbook xmlns="{main}">{sheets}</workbook>',
            "xl/a.xml": f'<worksheet xmlns="{main}"><sheetData>{rows}</sheetData></worksheet>',
            "xl/b.xml": f'<sst xmlns="{main}"><si>{"</si><si>".join(strings)}</si></sst>',
            "xl/c.xml": f'<styleSheet xmlns="{main}">{styles}</styleSheet>',
        }
    )


def cell(text, attributes='office:value-type="string"'):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def number(value, shows, type="float", more=""):
    return cell(shows, f'office:value-type="{type}" office:value="{value}" {more}')


def row(*cells, repeats=1):
    inside = "".join(each if each.startswith("<table") else cell(each) for each in cells)
    return f'<table:table-row table:number-rows-repeated="{repeats}">{inside}</table:table-row>'


def ods(*rows):
    """These rows, beside a hidden sheet."""
    spaces = (
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    content = f"""<office:document-content {" ".join(spaces)}><office:automatic-styles>
      <style:style style:name="up"><style:text-properties style:text-position="33% 58%"/></style:style>
      <style:style style:name="off"><style:table-properties table:display="false"/></style:style>
      </office:automatic-styles><office:body><office:spreadsheet>
      <table:table table:name="Old" table:style-name="off">{row("Name", "Size")}</table:table>
      <table:table table:name="List">{"".join(rows)}</table:table>
      </office:spreadsheet></office:body></office:document-content>"""
    return zipped({"content.xml": content})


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
