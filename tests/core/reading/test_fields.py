"""The schema, not YAML, decides what a value means."""

import pytest

from samples import places, told


@pytest.mark.parametrize(
    ("line", "value", "rule", "corrected"),
    [
        ("maker: 1873", "1873", "unquoted-text", 'maker: "1873"'),
        ("maker: .44  # rimfire", ".44", "unquoted-text", 'maker: ".44"  # rimfire'),
        ("maker: Null", "Null", "unquoted-text", 'maker: "Null"'),
        ("maker: 1_000", "1_000", "unquoted-text", 'maker: "1_000"'),
        ("tags: [No, 24e1]", ["No", "24e1"], "unquoted-text", 'tags: [No, "24e1"]'),
        ('ammo: "6"', 6, "other-spelling", "ammo: 6"),
        ("ammo: 010", 10, "other-spelling", "ammo: 10"),
        ("ammo: ６", 6, "other-spelling", "ammo: 6"),
        ("bonus: −1", -1, "other-spelling", "bonus: -1"),
        ("weight: 2,5", 2.5, "other-spelling", "weight: 2.5"),
        ("weight: 1½", 1.5, "other-spelling", "weight: 1.5"),
        ("weight: 1/4", 0.25, "other-spelling", "weight: 0.25"),
        ("rare: Yes", True, "other-spelling", "rare: true"),
        ("rare: 'false'", False, "other-spelling", "rare: false"),
        ("grip: Two Handed", "two-handed", "other-spelling", "grip: two-handed"),
        ("grip: “two–handed”", "two-handed", "other-spelling", "grip: two-handed"),
        ("maker: Fulton\xa0Works", "Fulton Works", "other-spelling", "maker: Fulton Works"),
        ("tags: long", ["long"], "other-spelling", "tags: [long]"),
        ("Weight: 2", 2, "other-spelling", "weight: 2"),
        ("maker: Riﬂe Co", "Riﬂe Co", "garbled-text", "maker: Rifle Co"),
    ],
)
def test_one_meaning_in_another_spelling(gear, line, value, rule, corrected):
    fields, [problem] = gear(f"name: Rope\n{line}\n")
    assert repr(fields[line.partition(":")[0].lower()]) == repr(value)
    assert (problem["rule"], problem["severity"], problem["line"]) == (rule, "warning", 2)
    assert problem["help"].endswith(f"the corrected line is: {corrected}")
    assert gear(f"name: Rope\n{corrected}\n")[1] == []


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("maker: No", "No"),
        ("maker: 1873-05-01", "1873-05-01"),
        ("maker: E\u0301pe\u0301e", "Épée"),
        ("bonus: +2", 2),
        ("ammo: 6.0", 6),
        ("free: 1e3", 1000.0),
        ("free: No", "No"),
        ("free: true", True),
        ("free: '6'", "6"),
        ("free:", None),
    ],
)
def test_a_value_that_needs_no_remark(gear, line, value):
    fields, problems = gear(f"name: Rope\n{line}\n")
    assert (repr(fields[line.partition(":")[0]]), problems) == (repr(value), [])


@pytest.mark.parametrize(
    ("line", "rule", "column", "words"),
    [
        ("weight:", "empty-value", 1, "leave it out"),
        ("weight: 1,000", "unclear-number", 9, "`1000`"),
        ("ammo: 1.000", "unclear-number", 7, "`1000`"),
        ("weight: .nan", "unclear-number", 9, "exactly"),
        ("weight: 1e999", "unclear-number", 9, "exactly"),
        ("ammo: 9007199254740993", "unclear-number", 7, "exactly"),
        ("weight: 0.1234567890123456789", "unclear-number", 9, "exactly"),
        ("ammo: 6 rounds", "wrong-type", 7, "the number alone, `6`"),
        ("ammo: 4/2", "unclear-number", 7, "one whole number"),
        ("weight: 20/40", "unclear-number", 9, "one number"),
        ("weight: 1/3", "unclear-number", 9, "decimal point"),
        ("ammo: 2,5", "wrong-type", 7, "not `2,5`"),
        ("grip: [two-handed]", "needs-quotes", 7, "without brackets"),
        ("maker: >5", "empty-value", 1, "put it in quotes"),
        ("ammo: 6.5", "wrong-type", 7, "whole number"),
        ("ammo: —", "wrong-type", 7, "leave the field out"),
        ("tags: none", "wrong-type", 7, "leave the field out"),
        ("tags: a, b", "wrong-type", 7, "square brackets"),
        ("rare: 1", "wrong-type", 7, "`true` or `false`"),
        ("damage: d6", "wrong-type", 9, "- {type: …, die: …}"),
        ("ammo: -1", "out-of-range", 7, "raise it to 0"),
        ("grip: two-haned", "unknown-choice", 7, "did you mean `two-handed`?"),
        ("wieght: 2", "unknown-field", 1, "did you mean `weight`?"),
        ("damage: [{typ: fire, die: d6}]", "unknown-field", 11, "did you mean `type`?"),
        ("damage: [{type: fire, die: 1d}]", "wrong-form", 28, "dice"),
        ("maker: “Fulton”", "garbled-text", 8, "curly"),
        ("maker: Ã©pÃ©e", "garbled-text", 8, "encoding"),
        ("#weight: 2", "doubtful-text", 1, "delete the `#`"),
        ("#    die: d6", "doubtful-text", 1, "delete the `#`"),
        ("grip:", "empty-value", 1, "`one-handed` or `two-handed`"),
        ("ranges: [1,500]", "doubtful-text", 10, "splits"),
    ],
)
def test_a_value_that_cannot_stand(gear, line, rule, column, words):
    _, problems = gear(f"name: Rope\n{line}\n")
    assert places(problems) == [(rule, 2, column)]
    assert words in told(problems[0])


def test_every_mistake_in_a_file_is_reported_in_one_run(gear):
    _, problems = gear("wieght: 2\ngrip: x\nammo: -1\ntext: See [[gear/nothing]].\nrare: yes\n")
    assert places(problems) == [
        ("missing-field", 1, 1),
        ("unknown-field", 1, 1),
        ("unknown-choice", 2, 7),
        ("out-of-range", 3, 7),
        ("dead-link", 4, 11),
        ("other-spelling", 5, 7),
    ]
