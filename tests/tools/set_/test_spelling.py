"""A new value is written the way that the old one was."""

import pytest

from gearbook.core.model.notation import Notation
from gearbook.core.schema.shapes import Shape
from gearbook.tools.set_.spelling import spelt_like

UNITS = {
    "coins": {"gp": 1, "sp": "1/10", "cp": "1/100", "pp": 10},
    "dollars": {"$": 1, "¢": "1/100"},
    "mass": {"kg": 1, "lb": "0.4536"},
}
NOTATION = Notation([{"units": UNITS, "usual_die": 6}])


@pytest.mark.parametrize(
    ("measure", "old", "new", "written"),
    [
        ("coins", "50 sp", "10 gp", "100 sp"),
        ("coins", "50sp", "10 gp", "100sp"),
        ("coins", "5 gp", "5 gp 5 sp", "5 gp 5 sp"),
        ("coins", "55 sp", "6 gp 5 cp", "60 sp 5 cp"),
        ("coins", "2.5 gp", "2 gp 7 sp 5 cp", "2.75 gp"),
        ("coins", "1/2 gp", "1 gp 5 sp", "1 1/2 gp"),
        ("coins", "1 gp 5 cp", "2 gp 1 sp", "2 gp 10 cp"),
        ("coins", "1,200 gp", "2400 gp", "2,400 gp"),
        ("coins", "2 pp", "25 gp", "2 pp 5 gp"),
        ("coins", "2 cp", "2.2 cp", "2.2 cp"),
        ("coins", "2 gp", "6 sp 6⅔ cp", "6 sp 6⅔ cp"),
        ("coins", "0", "1 gp", "1 gp"),
        ("dollars", "$1.50", "$3.00", "$3.00"),
        ("dollars", "$2", "$4.00", "$4"),
        ("dollars", "$2", "$2.20", "$2.20"),
        ("dollars", "75¢", "$1.50", "150¢"),
        ("mass", "2 lbs.", "1.134 kg", "2.5 lbs."),
    ],
)
def test_an_amount(measure, old, new, written):
    assert spelt_like(new, old, Shape([{"type": "string", "x-measure": measure}]), NOTATION) == written


@pytest.mark.parametrize(
    ("old", "new", "written"),
    [("d6", "1d8", "d8"), ("1d6", "d8", "1d8"), ("2d+1", "3d6", "3d"), ("2d6 + 1", "2d6+2", "2d6 + 2")],
)
def test_dice(old, new, written):
    assert spelt_like(new, old, Shape([{"type": "string", "format": "dice"}]), NOTATION) == written


def test_a_row_gains_no_default_and_keeps_its_amounts():
    cells = {"cost": {"type": "string", "x-measure": "coins"}, "uses": {"default": 1}}
    new = [{"cost": "1 gp", "uses": 2}, {"cost": "5 gp", "uses": 1}]
    written = spelt_like(new, [{"cost": "50 sp"}], Shape([{"items": {"properties": cells}}]), NOTATION)
    assert written == [{"cost": "10 sp", "uses": 2}, {"cost": "50 sp"}]
