from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gearbook.core.base.amounts import format_amount, parse_amount
from gearbook.core.base.dice import parse_dice
from gearbook.core.base.problems import Malformed
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import is_name, slug

COINS = {"gp": Fraction(1), "sp": Fraction(1, 10), "cp": Fraction(1, 100), "pp": Fraction(10)}
DOLLARS = {"$": Fraction(1), "¢": Fraction(1, 100)}
WEIGHTS = {"lb": Fraction(1), "oz": Fraction(1, 16)}
NEARLY = st.text() | st.text("0123456789dDF%+-/.,$¢½ gplb()", max_size=14)


@pytest.mark.parametrize(
    ("text", "mean"), [("d6", 3.5), ("2d6+1", 8), ("1", 1), ("1d8 - 1d4", 2), ("d%", 50.5), ("4dF", 0)]
)
def test_the_mean_of_dice(text, mean):
    assert parse_dice(text).stats["mean"] == mean


@pytest.mark.parametrize("text", ["1d", "d0", "d6+", "d6\n", "six", ""])
def test_what_is_not_dice(text):
    with pytest.raises(Malformed):
        parse_dice(text)


@pytest.mark.parametrize(
    ("text", "units", "value"),
    [
        ("$1.09", DOLLARS, "109/100"),
        ("$1,200", DOLLARS, "1200"),
        ("75¢", DOLLARS, "3/4"),
        ("25 gp", COINS, "25"),
        ("1 gp 5 sp", COINS, "3/2"),
        ("1 GP, 5sp", COINS, "3/2"),
        ("2 lb.", WEIGHTS, "2"),
        ("2\xa0lbs", WEIGHTS, "2"),
        ("1/4 lb", WEIGHTS, "1/4"),
        ("1½ lb. 3 oz.", WEIGHTS, "27/16"),
    ],
)
def test_an_amount_is_read_exactly(text, units, value):
    assert parse_amount(text, units) == Fraction(value)


@pytest.mark.parametrize("text", ["5", "gp", "-1 gp", "1/0 gp", "1,5 gp", "1 gp or so", "1-2 gp", "2 lb"])
def test_what_is_not_an_amount(text):
    with pytest.raises(Malformed):
        parse_amount(text, COINS)


@given(st.integers(0, 10**7), st.sampled_from([COINS, DOLLARS, WEIGHTS]))
def test_an_amount_reads_back_as_it_was_written(hundredths, units):
    value = Fraction(hundredths, 100)
    assert parse_amount(format_amount(value, units), units) == value


@given(NEARLY)
def test_any_text_gives_dice_or_a_clear_error(text):
    with suppress(Malformed):
        dice = parse_dice(text)
        assert parse_dice(str(dice)) == dice


@given(NEARLY, st.sampled_from([COINS, DOLLARS, WEIGHTS]))
def test_any_text_gives_an_amount_or_a_clear_error(text, units):
    with suppress(Malformed):
        assert parse_amount(text, units) >= 0


@given(NEARLY)
def test_any_text_splits_into_a_name_and_a_value_and_loses_nothing(text):
    name, value = split_reference(text)
    assert "".join((name if value is None else f"{name}({value})").split()) == "".join(text.split())


@given(st.text())
def test_a_slug_is_a_name(text):
    assert not slug(text) or is_name(slug(text))


def test_a_slug_drops_apostrophes_and_turns_other_signs_into_hyphens():
    assert slug("Miner’s Épée, .44 (No. 2)") == "miners-épée-44-no-2"
