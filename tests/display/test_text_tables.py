import csv
import io

import pytest

import sites
import tabled
from gearbook.core.base.text_tables import cells, find_tables
from gearbook.display import prose

FILE = "catalog/example/gear/beans.yaml"
START = "name: Beans\nprice: 1 gp\nweight: 1\n"


@pytest.fixture
def starter(tmp_path):
    project = sites.starter(tmp_path / "project")
    project.write(FILE, tabled.BEANS)
    return project


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("Roll:\n| a | b |\n|---|---|\n| 1 | 2 | 3 |\nlast\n\nAfter", 3),
        ("a | b\n--|:-:\n1 | 2\n- item | x", 2),
        ("| [[a|b]] | c |\n|-|-|\n| [[= x[0] + '|']] | \\| |\n| - | - |\n# Title | x", 3),
        ("> | a |\n> |---|\n> | 1 |\n>\n> more", 2),
        ("- item\n| a | b |\n|-|-|\n| 1 | 2 |", 2),
        ("1. item\n\n   | a | b |\n   |-|-|\n   | 1 | 2 |\n2. next", 2),
        ("```\n| a | b |\n|-|-|\n```", 0),
        ("a | b\n---\ntext", 0),
        ("| a | b |\n|---|\n| 1 | 2 |", 0),
    ],
)
def test_check_finds_the_rows_that_the_parser_does(text, count):
    parsed = [token.meta["cells"] for token in prose.parse(text) if token.type == "tr_open"]
    tables = [table for table in find_tables(text) if table.is_valid]
    assert [cells(line) for table in tables for line in (table.headings, *table.rows)] == parsed
    assert len(parsed) == count


def test_extra_cells_stay_in_the_last_column():
    assert prose.plain_words(prose.parse("| a | b |\n|-|-|\n| 1 | 2 | 3 |")) == "a · b:\n1 · 2 | 3."


def test_each_row_with_extra_cells_is_a_warning_at_its_line(starter):
    assert starter.problems() == []
    starter.write(FILE, f"{START}text: |\n  | a |\n  |-|\n  | 1 | 2 |\n  | 1 | |\n  | 1 | 2 |\n")
    assert starter.found() == [("broken-table", 7, 3), ("broken-table", 9, 3)]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("|\n  | a | b |\n  |---|\n", "2 headings, but dashes for 1 column"),
        (">\n  | a | b |\n  |---|---|\n  | 1 | 2 |\n", "read as one line"),
    ],
)
def test_a_table_that_would_be_a_line_of_bars_is_a_warning(starter, text, words):
    starter.write(FILE, f"{START}text: {text}")
    (problem,) = starter.problems()
    assert (problem["rule"], problem["line"], words in problem["message"]) == ("broken-table", 6, True)


def test_check_and_rename_follow_the_links_in_cells(starter):
    for old, new in (("rope", "cord"), ("torch", "brand")):
        assert starter.run("rename", f"example/gear/{old}", new).exit_code == 0
    assert "[[gear/cord|a rope]]" in starter.read(FILE)
    starter.edit(FILE, r"[[gear/brand\|flame]]", r"[[gear/bland\|flame]]")
    assert starter.found() == [("dead-link", 9, 11)]


def test_show_sets_a_table_in_columns(starter):
    lines = [" ".join(line.split()) for line in starter.run("show", "example/gear/beans").stdout.splitlines()]
    start = lines.index("d6 Effect Slots")
    assert lines[start + 1] == "1 A vine like [[gear/rope|a rope]] 2"


def test_a_resolved_csv_has_a_line_of_words_for_each_row(starter):
    sheet = starter.run("export", "example/gear", "--format", "csv", "--resolved").stdout
    beans = next(row for row in csv.reader(io.StringIO(sheet)) if "Beans" in row)
    assert any("roll:\nd6 · Effect · Slots:\n1 · A vine like a rope · 2.\n" in cell for cell in beans)


def test_the_vault_has_the_table_with_its_alignment_and_links(starter, tmp_path):
    starter.edit(FILE, "| - | - | - |", "| 4 | ![[tables/sizes]] |")
    assert starter.run("export", "example", "--format", "markdown", "--output", tmp_path / "v").exit_code == 0
    note = next((tmp_path / "v").rglob("Beans.md")).read_text("utf-8")
    assert "roll:\n\n| d6 | Effect | Slots |\n| :---: | --- | ---: |\n" in note
    assert "Rope\\|a rope]] | 2 |\n" in note
    assert "Torch\\|flame]], **hot** | a\\|b |\n" in note
    assert "| 4 | (see below) |  |\n\n**[[" in note
