import pytest

from samples import closed, list_of


def rolled(project, dice, cells):
    project.game(**{"tables/loot": closed(rows=list_of(closed(roll={"x-roll": dice})))})
    rows = "".join(f"  - roll: '{cell}'\n" for cell in cells.split(", "))
    project.write("catalog/trial/tables/loot.yaml", f"name: Loot\nrows:\n{rows}")
    return [(problem["line"] - 2, problem["message"]) for problem in project.problems()]


@pytest.mark.parametrize(
    ("dice", "cells"),
    [
        ("d8", "5-8, 1-3, 4"),
        ("d%", "01–90, 91–99, 00"),
        ("d100", "1-90, 91–00"),
        ("d10", "1 to 9, 0"),
        ("2d6", "2-6, 7, 8+"),
        ("4dF", "−4–−1, 0, +1-4"),
        ("d66", "11-16, 21-43, 44-66"),
    ],
)
def test_a_whole_table_passes(project, dice, cells):
    assert rolled(project, dice, cells) == []


@pytest.mark.parametrize(
    ("cells", "row", "message"),
    [
        ("1-3, 4, 6-8", 3, "no row has 5"),
        ("3-8", 1, "no row has 1 to 2"),
        ("1-3, 4-6", 2, "no row has 7 to 8, which d8 can give"),
        ("1-4, 4-8", 2, "another row has 4 too"),
        ("1-8, 2-3", 2, "another row has 2 to 3 too"),
        ("1-4, 5-9", 2, "d8 gives only 1 to 8"),
        ("1-4, 8-5", 2, "`8-5` is not a result of d8"),
    ],
)
def test_a_gap_or_an_overlap_is_told_once_at_its_row(project, cells, row, message):
    assert rolled(project, "d8", cells) == [(row, message)]
