import pytest

BARE = "Hatchet,1d6,4 gp\nCudgel,1d4,1 sp\n"


@pytest.mark.parametrize("to", ["trial/gear", "trial/arms", "fresh/gear"])
@pytest.mark.parametrize(
    "sheet",
    [
        BARE,
        "Our weapons\n\n" + BARE,
        "Hatchet,1d6,4 gp\n",
        "Hatchet;2,5\nCudgel;3\n",
        "Hatchet,special,$4\nCudgel,1d4,$1\n",
        "Hatchet,1d6 slashing\nCudgel,1d4 crushing\n",
        "Hatchet,Melee\nSling,Ranged\nCudgel,Melee\n",
        'Hatchet,"Light, Thrown"\nCudgel,Light\n',
        "Hatchet,A small axe for one hand.\nCudgel,A stick.\n",
        "Rope,Item,2\nSaw,Tool,1\n",
        {"Gear": [["Hatchet", 2], ["Cudgel", 3]]},
    ],
)
def test_a_first_row_of_data_is_refused(trial, sheet, to):
    said = trial.refused(sheet, to=to, status=2)
    assert "sheet has no headings: row" in said
    assert "--headings Name," in said


def test_a_schema_and_its_entries_tell_data_too(trial):
    assert "with `small`, is an entry" in trial.refused("Hatchet,small\nMaul,Huge\n", status=2)
    trial.imported("Name\nHatchet\n")
    assert "with `Hatchet`, is an entry" in trial.refused("Hatchet\nMaul\n", status=2)


def test_a_doubtful_first_row_is_never_dropped_in_silence(trial):
    assert "give --headings" in trial.refused("Hatchet,sharp\nMaul,blunt\n")
    assert "give --headings" in trial.load_sheet("Hatchet,sharp\nMaul,blunt\n", to="trial/arms").stderr


@pytest.mark.parametrize("to", ["trial/gear", "fresh/gear"])
@pytest.mark.parametrize("sheet", [BARE, BARE.replace(",", "\t"), "Name,Damage,Price\n" + BARE])
def test_given_headings_keep_every_row(trial, sheet, to):
    entries = trial.imported(sheet, "--headings", "Name, Damage, Price", to=to)
    assert entries == {
        "cudgel": {"name": "Cudgel", "damage": "1d4", "price": "1 sp"},
        "hatchet": {"name": "Hatchet", "damage": "1d6", "price": "4 gp"},
    }


def test_a_mistake_in_given_headings_is_located(trial):
    assert "--> --headings, column B (Damgae)" in trial.refused(BARE, "--headings", "Name,Damgae,Price")
    assert "--> sheet, row 1, column C" in trial.refused(BARE, "--headings", "Name,Damage")
    assert "a heading for each column" in trial.refused(BARE, "--headings", "", status=2)
    own = "Name,Dmg,Cost\n" + BARE
    assert "headings of its own, in row 1" in trial.refused(own, "--headings", "Name,Damage,Price", status=2)


@pytest.mark.parametrize(
    ("top", "options"),
    [
        ("Price list 2\nVersion,2\n\nName,Damage,Price", ()),
        ("Our arms\n2024\nWeapon,Damage,Price", ()),
        ("Thing,Damage,Cost (gp)", ()),
        ("Item,Damage,2024", ()),
        ("Thing,Damage,2024", ("--column", "Thing=name")),
    ],
)
def test_real_headings_are_found(empty, top, options):
    entries = empty.imported(f"{top}\n{BARE}", *options, to="fresh/arms")
    assert {name: fields["damage"] for name, fields in entries.items()} == {"cudgel": "1d4", "hatchet": "1d6"}
