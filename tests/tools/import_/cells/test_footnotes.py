import pytest


@pytest.mark.parametrize(
    ("heading", "cell", "fields"),
    [
        ("Weight", "5¹", {"weight": 5}),
        ("Weight", "5 lb.²", {"weight": 5}),
        ("Weight", "†2 **", {"weight": 2}),
        ("Weight", "—*", {}),
        ("Weight (lb)¹", "2", {"weight": 2}),
        ("Price", "5‡ gp", {"price": "5 gp"}),
        ("Damage", "1d6²", {"damage": "1d6"}),
        ("Size", "Small³", {"size": "small"}),
        ("Magic", "Yes*", {"magic": True}),
        ("Traits", "Light¹, Thrown (5)*", {"traits": ["light", "thrown (5)"]}),
    ],
)
def test_a_mark_is_dropped_and_that_is_said(trial, heading, cell, fields):
    sheet = f"Name\t{heading}\nRope\t{cell}\n"
    assert "Footnote marks are dropped from `" in trial.load_sheet(sheet, "--dry-run").stderr
    assert trial.imported(sheet) == {"rope": {"name": "Rope"} | fields}


@pytest.mark.parametrize("cell", ["2*5", "5¹2", "5¹.5"])
def test_digits_are_never_joined_by_dropping_a_mark(trial, cell):
    assert f"not `{cell}`" in trial.refused(f"Name,Weight\nRope,{cell}\n")


def test_a_mark_is_no_unit_but_a_square_is(empty):
    sheet = "Name¹,Slots,Area,Use\nTent²,2*,4 m²,*Very* dry\nTarp,3,6 m²,Wet¹\n* Only when it is packed\n"
    said = empty.load_sheet(sheet)
    assert "dropped from `Name¹`, `Tent²` and `2*`." in said.stderr
    assert "as a footnote: row 4" in said.stderr
    assert "a whole number\n" in said.stdout
    assert "a whole number, in m²\n" in said.stdout
    assert empty.imported(sheet) == {
        "tent": {"name": "Tent", "slots": 2, "area": 4, "use": "*Very* dry"},
        "tarp": {"name": "Tarp", "slots": 3, "area": 6, "use": "Wet¹"},
    }


def test_a_mark_that_belongs_to_a_name_or_a_choice_stays(empty):
    empty.game(gear={"properties": {"grade": {"enum": ["A", "A*"]}}})
    entries = empty.imported("Name,Grade\nGun,A\nGun²,A*\nZap*,A\n", "--keep-row", "4")
    assert sorted(map(tuple, map(dict.values, entries.values()))) == [
        ("Gun", "A"),
        ("Gun²", "A*"),
        ("Zap*", "A"),
    ]
