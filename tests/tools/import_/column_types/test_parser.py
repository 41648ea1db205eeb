import pytest


def one(heading, cell):
    return f'Name\t{heading}\nRope\t"{cell}"\n'


@pytest.mark.parametrize(
    ("heading", "cell", "fields"),
    [
        ("Weight", "¼", {"weight": 0.25}),
        ("Weight", "1.234,5", {"weight": 1234.5}),
        ("Weight", "1 234,50", {"weight": 1234.5}),
        ("Weight（ｌｂ）", "2", {"weight": 2}),
        ("Price【sp】", "3", {"price": "3 sp"}),
        ("Weight", "0", {"weight": 0}),
        ("Weight", "–", {}),
        ("Weight", "None", {}),
        ("Capacity", "−2", {"capacity": -2}),
        ("Capacity", "1,000,000", {"capacity": 1_000_000}),
        ("Odds", "12.5%", {"odds": 0.125}),
        ("Price", "2,5 gp", {"price": "2.5 gp"}),
        ("Price (sp)", "3", {"price": "3 sp"}),
        ("SIZE:", "Very Large", {"size": "very-large"}),
        ("size", "huge", {"size": "very-large"}),
        ("is enchanted", "✓", {"magic": True}),
        ("Magic", "No", {"magic": False}),
        ("Damage", "2d6−1", {"damage": "2d6-1"}),
        ("Range", "20/60", {"range": "20/60"}),
        ("Range", "'2-Jun", {"range": "2-Jun"}),
        ("Range", "'Tis far", {"range": "'Tis far"}),
        ("Description", "Long: #1", {"summary": "Long: #1"}),
        ("Notes", "Wet, cold; 1,000 feet", {"notes": ["Wet, cold", "1,000 feet"]}),
        ("Notes", "- Wet\n- Cold", {"notes": ["Wet", "Cold"]}),
        ("Levels", "1,2,3", {"levels": [1, 2, 3]}),
        ("Hits", "die: 6, at: 2; die: d8", {"hits": [{"die": "6", "at": 2}, {"die": "d8"}]}),
        ("Traits", "Two-handed, Thrown (20, 60)", {"traits": ["big", "thrown (20, 60)"]}),
    ],
)
def test_the_schema_decides_what_a_cell_means(trial, heading, cell, fields):
    assert trial.imported(one(heading, cell)) == {"rope": {"name": "Rope"} | fields}


@pytest.mark.parametrize(
    ("heading", "cell", "words"),
    [
        ("Weight", "1.234", "`1.234` may be 1234, or a number between 1 and 2"),
        ("Price", "1,500 gp", "--decimal point"),
        ("Weight", "1/3", "write a decimal, such as 0.333333;"),
        ("Weight", "1/300", "such as 0.00333333;"),
        ("Weight", "20/60", "two numbers need a column each"),
        ("Weight", "8 oz", "help: convert it to `lb`: that is `0.5`\n"),
        ("Weight", "2 stone", "help: convert it to `lb`\n"),
        ("Weight（kg）", "2", "this is in `kg`"),
        ("Capacity", "2k", "convert it to what the column's other numbers count in"),
        ("Weight", "4-Jan", "`4-Jan` is a date"),
        ("Range", "06.02.2026", "`06.02.2026` is a date"),
        ("Weight", "2 kg", "must be a number"),
        ("Weight (kg)", "2", "this is in `kg`, but the schema counts in `lb`"),
        ("Capacity", "2,5", "whole number"),
        ("Levels", "1,5", "may be one number or two"),
        ("Size", "Tiny", "A new choice goes in schemas/trial/gear.schema.json"),
        ("Range", "a\u202eb", "invisible right-to-left override"),
        ("Hits", "[{die: d6", "never closed"),
    ],
)
def test_a_cell_is_never_guessed_at(trial, heading, cell, words):
    said = trial.refused(one(heading, cell))
    assert words in said
    assert f"--> sheet, row 2, column B ({heading})\n" in said
    assert said.endswith(": 1 error.\n")


@pytest.mark.parametrize(
    ("sheet", "options", "weight", "note"),
    [
        ("Name;Weight\nRope;1.234\nSaw;2,5\n", (), 1234, "have a comma, as in the sheet's other numbers"),
        ("Name;Weight\nRope;1.234\nSaw;2.5\n", (), 1.234, "so `1.234` is 1.234"),
        ('Name,Weight\nRope,"1,234"\n', (), 1234, "since commas separate the cells"),
        ("Name,Weight\nRope,1.234\n", ("--decimal", "comma"), 1234, ""),
    ],
)
def test_the_sheet_or_an_option_settles_the_decimal_mark(trial, sheet, options, weight, note):
    assert note in trial.load_sheet(sheet, "--dry-run", *options).stderr
    assert trial.imported(sheet, *options)["rope"]["weight"] == weight


def test_names_in_a_bundle_may_have_commas_and_brackets(trial):
    entries = trial.imported(
        "Name\tContents\nLamp, hooded\nOil (flask)\nOil\n"
        "Kit\tLamp, hooded (1); Oil (flask) (2); Oil (flask)\nBag\tLamp, hooded, Oil x3, 2 × Kit\n"
    )
    assert entries["kit"]["contents"] == ["lamp-hooded", "oil-flask (2)", "oil-flask"]
    assert entries["bag"]["contents"] == ["lamp-hooded", "oil (3)", "kit (2)"]


@pytest.mark.parametrize("to", ["trial/gear", "fresh/gear"])
def test_coins_with_full_stops(trial, to):
    sheet = "Name,Price\nA,10 g.p.\nB,5 S.P.\nC,3 gp.\nD,1 g. p. 5 s.p\nE,2g.p.\n"
    prices = [fields["price"] for fields in trial.imported(sheet, to=to).values()]
    assert prices == ["10 gp", "5 sp", "3 gp", "1 gp 5 sp", "2gp"]


def test_a_coin_that_is_declared_with_full_stops_keeps_them(trial):
    trial.edit("catalog/trial/game.yaml", "gp:", "g.p.:")
    assert trial.imported("Name,Price\nA,10 G.P.\n")["a"]["price"] == "10 g.p."
