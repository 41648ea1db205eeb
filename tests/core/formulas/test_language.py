"""What formulas come to."""

import math
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gearbook.core.base.numbers import format_number, format_rounded
from gearbook.core.formulas import functions

VALUES = {
    "floor(1.15 * 100)": 115,
    "0.1 + 0.2 == 0.3": True,
    "first(edge.type for edge in edges if edge.type != 'sharp')": "blunt",
    "first(edge.type for edge in edges if edge.bonus > 1)": "sharp",
    "default(first(tag for tag in tags if tag == 'oak'), 'none')": "none",
    "[count(tag != 'ash' for tag in tags), count([0, 1, null, false]), count([2, 3, 2], 2)]": [1, 2, 2],
    "best(table('grades').rows, by='factor').grade": "keen",
    "best([record(n=1, of='a'), record(n=2, of='b'), record(n=2, of='c')], by='n').of": "b",
    "[record(grade=tag, half=weight / 2) for tag in tags][0]": {"grade": "long", "half": 4.5},
    "[round(2.5), round(-2.5), round(0.49), round(1.005, 2), round(1250, -2)]": [3, -3, 0, 1.01, 1300],
    "[7 // 2, -7 // 2, -7 % 3, 2 ** -2, -2 ** 2, 7 / 20]": [3, -4, 2, 0.25, -4, 0.35],
    "1 < hands <= 2 < weight": True,
    "class == 'weapon' and entry.class in ('tool', 'weapon')": True,
    "entry['hit-points'] + größe": 11,
    "price + amount('5 sp')": 5.5,
    "[has(traits, 'bulky'), 'big' in traits, traits[0] == 'traits/bulky', traits[1] == 'bulky']": [True] * 3
    + [False],
    "[trait.name for trait in traits]": ["Bulky", "Thrown"],
    "traits": ["bulky", "thrown"],
    "[value_of(traits[1]), count_of(traits[0]), kind_of(traits[0])]": [20, 1, "traits"],
    "[dice(damage) + 1, dice('d6+2') - 2, dice('1d6') + dice('1d6-1')]": ["1d10+1", "d6", "2d6-1"],
    "[dice('2d6+1').min, dice('d8-d4').min, dice('4dF').max, dice('d%').mean]": [3, -3, 4, 50.5],
    "row('grades', grade='keen').factor * table('grades').cap": 3.45,
    "column('grades', 'grade')": ["crude", "keen"],
    "[edge.type for edge in sorted(edges, by='type')]": ["blunt", "sharp"],
    "[default(edge.bonus, 0) for edge in edges]": [2, 0],
    "any(edge.bonus for edge in edges)": True,
    "[len(earlier(tag)) for tag in tags]": [0, 1],
    "[x * y for x in range(1, 3) for y in range(x) if y < 5]": [0, 0, 2],
    "join(unique(split('a-b-a', '-')), '+') + text(1 / 3)": "a+b1/3",
    "[plural(1, 'die', 'dice'), plural(2, 'die', 'dice'), plural(0, 'slot')]": ["1 die", "2 dice", "0 slots"],
    "[same('Hit Points', 'hit-points'), index(tags, 'ash')]": [True, 1],
    "entry('gear/mail').armor + len(entries('traits'))": 6,
    "ask('hit', roll=10, armor=1, grade='keen').damage": 10,
    "ask('hit', roll=10, entry=entry('gear/mail')).damage": 7,
    "slots * 2": 4,
}


@pytest.mark.parametrize(("formula", "expected"), VALUES.items())
def test_a_value(value, formula, expected):
    assert repr(value(formula)) == repr(expected)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("[hands, cursed, traits]", [1, False, []]),
        ("weight * 0", None),
        ("weight > 1 or true", True),
        ("weight or 2", None),
        ("true or weight > 1", True),
        ("default(weight, 5) if not known(weight) else 0", 5),
        ("null", None),
        ("default(null + 1, 9)", 9),
        ("row('grades', factor=carries).grade", None),
        ("max(tags)", None),
        ("tags[0]", None),
        ("ask('hit', roll=101).damage", None),
        ("default(ask('hit', roll=101).damage, 0)", 0),
        ("ask('hit', roll=5, armor=armor).damage", None),
        ("ask('hit', roll=5, grade=damage).damage", 5),
        ("ask('hit', roll=5, armor=-2).damage", 7),
    ],
)
def test_what_is_left_out_or_unknown(value, formula, expected):
    assert repr(value(formula, "gear/mule")) == repr(expected)


def test_a_field_with_a_mistake_is_unknown_even_to_default(stat):
    game = stat("1 / default(carries, 0)", more="when: name == 'Mule'\n")
    game.edit("catalog/delve/gear/mule.yaml", "6", "lots")
    assert game.found() == [("wrong-type", 2, 10)]


def test_a_part_is_worked_out_only_if_needed_and_may_hide_a_field(value):
    assert value("weight", more="let:\n  never: 1 / 0\n  weight: weight + 1\n") == 10


def test_a_name_need_exist_in_only_one_of_several_kinds(stat):
    catalog = stat("default(strength, weight)", "[gear, kits]").load()
    assert catalog.problems == []
    assert catalog.derived(catalog.entries["delve/gear/pike"])["odd"] == 9
    assert "odd" not in catalog.derived(catalog.entries["delve/kits/scout"])


def test_a_bundle_has_its_totals_and_may_use_a_stat_of_its_own_kind(game, value):
    game.write("catalog/delve/kits/party.yaml", "name: Party\ncontents: [scout (2), mail]\n")
    assert value("total_price", "kits/party") == 1210.8
    slots = "sum(count_of(item) * default(item.odd, item.slots) for item in contents)"
    assert value(slots, "kits/party") == 46


def test_a_stat_may_be_a_table_with_amounts(game):
    text = """
        name: Prices
        for: gear
        each: row in table('grades').rows
        let:
          cost: price * row.factor
        when: cost > 1
        columns:
          grade: {value: row.grade}
          cost: {value: cost, measure: money}
          dear: {value: true if cost > 5 else null}
        """
    game.write("catalog/delve/derived/prices.yaml", text)
    assert game.json("show", "delve/gear/pike")["derived"]["prices"] == [
        {"grade": "crude", "cost": "2 gp 5 sp"},
        {"grade": "keen", "cost": "5 gp 7 sp 5 cp", "dear": True},
    ]
    assert "prices" not in game.json("show", "delve/gear/chalk")["derived"]


def test_a_hidden_stat_serves_others_and_is_not_shown(game, value):
    game.edit("catalog/delve/derived/slots.yaml", "for:", "hidden: true\nfor:")
    assert value("slots + 1") == 3
    assert game.json("show", "delve/gear/pike")["derived"] == {"odd": 3}


@pytest.mark.parametrize(
    ("sentence", "said"),
    [
        ("{3 / 2}, {1 / 3}, {true}, {[1, 2]} and {{braces}}", "1.5, 1/3, yes, 1, 2 and {braces}"),
        ("{12.5:money}, {-0.25:money}, {1200:money}", "12 gp 5 sp, -2 sp 5 cp, 1200 gp"),
        ("{2:sign} {0:sign} {-1:sign} {0.6:fraction}", "+2 +0 -1 3/5"),
        ("{1 / 3:chance} {0.99999:chance} {1:chance} {0.0001:chance}", "33.3% over 99.9% 100% under 0.1%"),
        ("{'top-break':title}: {['a', 'b', 'c']:or}, {['a', 'b']:typed}", "Top Break: a, b or c, `a` or `b`"),
        ("{'a: }' if 1 else ''} it's", "A: } it's"),
        ("{dice('d6')} it is", "d6 it is"),
    ],
)
def test_a_sentence(game, sentence, said):
    question = {"name": "Say", "steps": [{"say": sentence}], "answers": {"done": {"value": True}}}
    game.write("catalog/delve/questions/say.yaml", question)
    assert game.json("ask", "delve/say")["steps"] == [said]


decimals = st.decimals(-1000, 1000, places=3)


@given(decimals, st.integers(-2, 2))
def test_round_takes_halves_away_from_zero(number, places):
    expected = number.quantize(
        Decimal(10) ** -places if places > 0 else Decimal(f"1e{-places}"), ROUND_HALF_UP
    )
    assert functions.FUNCTIONS["round"](Fraction(number), places) == expected


@given(st.fractions(-(10**6), 10**6, max_denominator=999))
def test_a_written_number_reads_back_exactly(number):
    assert Fraction(format_number(number)) == number
    assert math.isclose(float(format_rounded(number)), number, rel_tol=1e-3)


@given(
    st.lists(st.integers(-3, 6), min_size=1, max_size=4), st.integers(0, 4), st.integers(0, 5), st.booleans()
)
def test_rolls_agree_with_counting_every_roll(faces, count, kept, best):
    totals = Counter(sum(sorted(roll, reverse=best)[:kept]) for roll in product(faces, repeat=count))
    rows = functions.rolls(lambda _: None, faces, count, *((kept, None) if best else (None, kept)))
    assert [(row.values["total"], row.values["chance"]) for row in rows] == [
        (total, Fraction(ways, len(faces) ** count)) for total, ways in sorted(totals.items())
    ]


@given(*[st.from_regex(r"[1-9]?d[1-9]([+-]([1-9]?d[1-9]|[0-9])){0,3}", fullmatch=True)] * 2)
def test_dice_add_as_their_numbers_do_and_read_back(one, other):
    total = functions.OPERATORS["+"](functions.dice(one), functions.dice(other))
    assert total.stats["mean"] == functions.dice(one).stats["mean"] + functions.dice(other).stats["mean"]
    assert total.stats["min"] == functions.dice(one).stats["min"] + functions.dice(other).stats["min"]
    assert functions.dice(str(total)) == total
