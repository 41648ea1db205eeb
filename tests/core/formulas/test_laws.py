"""What holds for any formula: neither order, wording, spelling nor knowing more changes a verdict."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from samples import TEXT, WHOLE, closed, list_of
from scratch import Project

GEAR = closed(weight=WHOLE, price=TEXT | {"x-measure": "money"}, damage=TEXT | {"format": "dice"})
KITS = closed(
    strength=WHOLE,
    price=TEXT | {"x-measure": "money"},
    damage=TEXT | {"format": "dice"},
    contents=list_of(TEXT | {"x-ref": "gear", "x-counts": True}),
)
THINGS = {"stone": {"weight": 4}, "feather": {"weight": 0}, "anvil": {"weight": 50}, "ghost": {}}
ANOTHER_WAY = {"15 sp": "1 gp 5 sp", "1 gp": "100 cp", "d6": "1d6", "2d6+1": "1 + d6 + d6", "10d12": "10D12"}

# Each kit that lacks something, with some ways to fill that in.
FILLED = {
    "bare": [{"strength": n, "price": "1 gp", "damage": "d6"} for n in (0, 3, 90)],
    "priced": [{"strength": 4, "damage": dice} for dice in ("d6", "2d6+1", "10d12")],
    "haunted": [{"contents": ["stone (2)", thing], "price": "1 gp"} for thing in ("feather", "anvil")],
}
LACKING = {
    "bare": {"contents": ["stone"]},
    "priced": {"price": "15 sp", "contents": ["anvil"]},
    "haunted": {"strength": 8, "damage": "2d6+1", "contents": ["stone (2)", "ghost"]},
}
KIT_FIELDS = LACKING | {
    f"{name}-{n}": LACKING[name] | more for name, ways in FILLED.items() for n, more in enumerate(ways)
}

SIGNS = st.sampled_from(["<", "<=", ">", ">=", "==", "!="])
NUMBERS = st.sampled_from(
    ["strength", "total_weight", "strength - total_weight", "-2 * total_weight", "damage.max", "0", "4", "8"]
)
COMPARISONS = st.one_of(
    st.tuples(NUMBERS, SIGNS, NUMBERS),
    st.tuples(st.just("price"), SIGNS, st.sampled_from(["'15 sp'", "'1 gp'"])),
    st.tuples(st.just("damage"), SIGNS, st.sampled_from(["'d6'", "'2d6+1'", "'10d12'"])),
).map(" ".join)
CONDITIONS = st.recursive(
    COMPARISONS,
    lambda inner: st.tuples(st.sampled_from(["and", "or", "any", "all", "not and", "not or"]), inner, inner),
    max_leaves=5,
)
BATCHES = st.lists(CONDITIONS, min_size=15, max_size=15)
few = settings(max_examples=8)


def formula(condition, swapped=False):
    if isinstance(condition, str):
        return condition
    word, *sides = condition
    one, other = (formula(side, swapped) for side in (reversed(sides) if swapped else sides))
    if word in ("any", "all"):
        return f"{word}([{one}, {other}])"
    return f"not ({one} {word[4:]} {other})" if word.startswith("not") else f"({one} {word} {other})"


def retyped(text):
    for one, other in ANOTHER_WAY.items():
        text = text.replace(f"'{one}'", f"'{other}'")
    return text


@cache
def verdicts(formulas, message="it is odd", retype_fields=False):
    """`fails`, `passes` or `undecided`, by the formula's number and the kit's name."""
    with TemporaryDirectory() as folder:
        project = Project(Path(folder))
        project.game(more="units:\n  money: {gp: 1, sp: 1/10, cp: 1/100}\n", gear=GEAR, kits=KITS)
        for kind, entries in (("gear", THINGS), ("kits", KIT_FIELDS)):
            for name, fields in entries.items():
                if retype_fields:
                    fields = {key: ANOTHER_WAY.get(str(value), value) for key, value in fields.items()}
                project.write(f"catalog/trial/{kind}/{name}.yaml", {"name": name} | fields)
        for n, text in enumerate(formulas):
            check = {"name": str(n), "for": "kits", "when": text, "message": message, "help": message}
            project.write(f"catalog/trial/checks/c{n}.yaml", json.dumps(check))
        catalog = project.load()
    found = {(f"c{n}", kit): "passes" for n in range(len(formulas)) for kit in KIT_FIELDS}
    found |= {(each.rule, Path(each.file).stem): "undecided" for each in catalog.skipped}
    found |= {(each.rule, Path(each.file).stem): "fails" for each in catalog.errors}
    assert len(found) == len(formulas) * len(KIT_FIELDS), catalog.errors
    return found


def plainly(conditions):
    return verdicts(tuple(map(formula, conditions)))


def test_the_kits_reach_each_verdict():
    found = plainly(["strength > 3"])
    assert [found["c0", kit] for kit in ("bare", "bare-1", "bare-2")] == ["undecided", "passes", "fails"]


@few
@given(BATCHES)
def test_swapping_the_sides_changes_no_verdict(conditions):
    assert verdicts(tuple(formula(each, swapped=True) for each in conditions)) == plainly(conditions)


@few
@given(BATCHES, st.sampled_from(["{strength}", "{price:money} {damage.mean}", "{total_weight:sign} over"]))
def test_a_message_changes_no_verdict(conditions, message):
    assert verdicts(tuple(map(formula, conditions)), message) == plainly(conditions)


@few
@given(BATCHES)
def test_typing_a_value_another_way_changes_no_verdict(conditions):
    formulas = tuple(map(formula, conditions))
    assert verdicts(tuple(map(retyped, formulas))) == plainly(conditions)
    assert verdicts(formulas, retype_fields=True) == plainly(conditions)


@few
@given(BATCHES)
def test_filling_in_an_unknown_reverses_no_verdict(conditions):
    found = plainly(conditions)
    for (check, kit), verdict in found.items():
        before = found[check, kit.partition("-")[0]]
        assert before in (verdict, "undecided")
