import datetime
import io
import tracemalloc
import zipfile

import pytest

EPEE = {"épée": {"name": "Épée", "weight": 2.5}}


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Weight\nÉpée,2.5",
        "Name;Weight\r\nÉpée;2,5\r\n",
        "Name\tWeight\r\nÉpée\t2,5\r\n".encode("utf-16"),
        "Name,Weight\rE\u0301pe\u0301e,2.5\r".encode("utf-8-sig"),
        "| Name | Weight |\n|---|--:|\n| Épée | 2½ |\n",
        "sep=:\nName:Weight\nÉpée:2 1/2\n",
        'Arms, armour, and more;\n;\nBy;Us\n NAME ;weight (lb)\n\nÉpée\xa0;"2,5"\n;\nTotal;2,5\n',
        "Item, Weight,,\n,lb,,\nÉpée, 2.5 lbs.,,\nItem, Weight,,\n",
        {"Read me": [["Our gear"]], "List": [["Arms"], [], [None, "Name", "Weight"], [None, "Épée", 2.5]]},
        {"Other": [["Name", "Size"]], "Gear": [["Name", "Weight"], ["Épée", "2,5"]]},
    ],
)
def test_every_way_of_saving_gives_the_same_entry(trial, sheet):
    assert trial.imported(sheet) == EPEE


def test_what_is_left_out_is_said(trial):
    said = trial.load_sheet("Our gear\nName,Weight,Spare\nRope,1\nTotal,1\n").stderr
    assert "Left out above them: row 1, `Our gear`" in said
    assert "Left out, as a row of sums: row 4, `Total`" in said
    assert "Left out, as it is empty and no field: the column `Spare`" in said


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Épée", "cp1252"),
        ("Meč", "cp1250"),
        ("Łuk", "cp1250"),
        ("Кинжал", "cp1251"),
        ("Münze", "mac-roman"),
        ("短剣", "shift-jis"),
        ("Épée", "cp850"),
        ("Café", "cp850"),
        ("Möbel", "cp850"),
    ],
)
def test_an_encoding_is_never_guessed(trial, name, encoding):
    sheet = f"Name,Weight\rRope,2\r{name},1\r".encode(encoding)
    said, line = trial.refused(sheet, status=2), f"{name},1".encode(encoding).decode(errors="replace")
    assert f"line 3 of sheet is not utf-8 text: `{line}`. Try --encoding cp1252" in said
    assert trial.imported(sheet, "--encoding", encoding)[name.lower()]["name"] == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_a_byte_order_mark_settles_the_encoding(trial, encoding):
    sheet = "\ufeffName,Weight\nÉpée,2.5\n".encode(encoding)
    assert trial.imported(sheet) == EPEE
    assert trial.imported(sheet, "--encoding", "cp1252") == EPEE


def test_utf_16_without_its_mark_must_be_named(trial):
    sheet = "Name,Weight\nRope,2\n".encode("utf-16-le")
    assert "--encoding utf-16-le" in trial.refused(sheet, status=2)
    assert "there is no encoding `utf-61`" in trial.refused(sheet, "--encoding", "utf-61", status=2)
    assert trial.imported(sheet, "--encoding", "utf-16-le") == {"rope": {"name": "Rope", "weight": 2}}


@pytest.mark.parametrize("sizes", [(10, 9_000_000), (400_000, 700_000)])
def test_a_cell_that_is_too_long_is_blamed(trial, sizes):
    sheet = "Name,Summary,Range\nRope,{},{}\n".format(*("x" * size for size in sizes))
    said = trial.refused(sheet)
    assert "1 MB\n  --> sheet, row 2, column C (Range)" in said
    assert said.endswith(": 1 error.\n")
    assert list(trial.imported(sheet, "--skip", "Range")) == ["rope"]


def test_a_long_cell_is_refused_before_it_is_looked_through(empty):
    tracemalloc.start()
    said = empty.refused("Name,Use\nRope," + "a; b " * 1_800_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "row 2, column B (Use)" in said
    assert peak < 200_000_000


def test_several_tables_need_a_choice(trial):
    book = {"Arms": [["Name", "Weight"], ["Épée", 2.5]], "Tools": [["Name", "Weight"], ["Saw", 1]]}
    assert "choose `Arms` or `Tools` with --sheet" in trial.refused(book, status=2)
    assert "did you mean `Arms`?" in trial.refused(book, "--sheet", "Arm", status=2)
    assert trial.imported(book, "--sheet", "arms") == EPEE


def test_a_workbook_is_read_as_it_shows(trial):
    def dress(page):
        page.merge_cells("B2:B3")
        page["C2"].number_format = '#,##0 "gp"'
        page["D2"].number_format = "0%"

    head = ["Name", "Size", "Price", "Odds", "Weight", "Magic", "Range"]
    rows = [head, [1873, "Small", 25, 0.07, 0.1 + 0.2, True, 60], ["Saw", None, None, None, 1.234]]
    first = {"name": "1873", "size": "small", "price": "25 gp", "odds": 0.07, "weight": 0.3, "magic": True}
    assert trial.imported(trial.workbook({"Gear": rows}, dress)) == {
        "1873": first | {"range": "60"},
        "saw": {"name": "Saw", "size": "small", "weight": 1.234},
    }


def test_dates_errors_and_bare_formulas_are_reported_at_their_cells(trial):
    said = trial.refused(
        {
            "Gear": [
                ["Name", "Range", "Weight"],
                [],
                ["Bow", datetime.date(2026, 2, 6), "=1+1"],
                ["Axe", "#REF!"],
            ]
        }
    )
    assert "`2026-02-06` is a date; a spreadsheet makes one of a value such as 1/4 or 2-6\n" in said
    assert "the formula `=1+1` was saved without its result\n  --> sheet, row 3, column C (Weight)" in said
    assert "not a value\n  --> sheet, row 4, column B (Range)" in said
    assert said.endswith("Nothing was imported: 3 errors.\n")


def packed(content):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", content)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"x" * 10_000_001, "over the limit of 10 MB"),
        (lambda: packed(b" " * 50_000_001), "over the limit of 50 MB once unpacked"),
        (lambda: "Name\n" + "x\n" * 20_001, "over the limit of 20,000 rows"),
        (lambda: "Name" + ",x" * 200, "row 1 of sheet is over the limit of 200 columns"),
        (lambda: packed(b"<"), "is damaged, or is not an .xlsx or .ods workbook"),
        (lambda: b"\xd0\xcf\x11\xe0", "save it as .xlsx, .ods or CSV"),
        (lambda: "", "sheet is empty"),
        (lambda: "Name,Weight\n", "has no rows under its headings"),
        (lambda: 'Name,Weight\nRope,1\n"Saw,2\nAxe,3\n', 'row 3 of sheet has a `"` that is never closed'),
        (lambda: "Name\nÉpée\n".encode() + b"\xff\n", "line 3 of sheet is not utf-8 text"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused(trial, make, words):
    assert words in trial.refused(make(), status=2)
