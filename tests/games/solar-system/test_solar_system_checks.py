"""Each thing that the Solar System forbids, beside the nearest thing that it allows."""

import pytest

from trials import Trials


def item(quality, ratings=(), imbuements=()):
    lines = ["name: Trial", f"quality: {quality}"]
    lines += ["ratings:"] * bool(ratings)
    lines += [f"  - {{value: {value:+}, scope: case {index}}}" for index, value in enumerate(ratings)]
    lines += ["imbuements:"] * bool(imbuements)
    lines += [f"  - {{secret: {secret}, pool: vigor}}" for secret in imbuements]
    return "\n".join(lines) + "\n"


# fmt: off
CASES = [
    (item(1, [1, 1]), item(2, [3, 2]), ("over-maximum", 3, 1),
     "`ratings` has 2 items, but `quality` allows at most 1"),
    (item(0, [1]), item(0), ("over-maximum", 3, 1), "allows at most 0"),
    (item(1, [], ["name", "knockback"]), item(2, [1, 2], ["name", "knockback"]), ("over-maximum", 3, 1),
     "`imbuements` has 2 items"),
    (item(4, [1, 1, 1, 1]), item(4, [1, 1, 1, 2]), ("ratings-over-tier-cap", 7, 13),
     "at most 3 ratings of +1, not 4 remove this one, or make it +2 or +3"),
    (item(7, [2, 2, 2]), item(7, [2, 2, 3]), ("ratings-over-tier-cap", 6, 13),
     "at most 2 ratings of +2, not 3"),
    (item(7, [3, 2, 2, 1, 1, 1, 3]), item(7, [3, 2, 2, 1, 1, 1]), ("ratings-over-tier-cap", 10, 13),
     "at most 1 rating of +3, not 2"),
    (item(3, [1, 1, 1, 1]), item(3, [1, 1, 1]), ("over-maximum", 3, 1), "has 4 items"),
    (item(4, [4]), item(4, [3]), ("unknown-choice", 4, 13), "`value` cannot be `4`"),
    (item(8), item(7), ("unknown-choice", 2, 10), "`quality` cannot be `8`"),
    (item(2, [1], ["null-rate"]), item(2, [], ["null-rate"]), ("null-rate-with-rating", 6, 14),
     "a Null-rate item has no ratings, but this one has 1"),
    (item(1, [], ["expert"]), item(1, [], ["expert (Riding)"]), ("wrong-bracket-value", 4, 14),
     "Expert takes a value"),
    (item(1, [], ["name (Edge)"]), item(1, [], ["name"]), ("wrong-bracket-value", 4, 14), "takes no value"),
    (item(1, [], ["nockback"]), item(1, [], ["knockback"]), ("unknown-reference", 4, 14),
     "did you mean `knockback`?"),
    (item(1, [], ["name"]).replace("vigor", "vigour"), item(1, [], ["name"]), ("unknown-choice", 4, 26),
     "did you mean `vigor`?"),
    (item(2, [], ["name", "name"]), item(2, [], ["expert (A)", "expert (B)"]), ("repeated-imbuement", 5, 14),
     "already has Name"),
]
# fmt: on


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    files = [("equipment", text) for case in CASES for text in case[:2]]
    return Trials(tmp_path_factory, "solar-system", files)


@pytest.mark.parametrize(("wrong", "right", "place", "words"), CASES, ids=[case[3] for case in CASES])
def test_a_fault_and_its_near_miss(trials, wrong, right, place, words):
    trials.assert_near_miss("equipment", wrong, right, place, words)


def test_a_variant_that_adds_a_rating_to_a_null_rate_item_is_blamed_for_the_rating(project):
    project.game("trial", extends="solar-system-house")
    project.write(
        "catalog/trial/equipment/trial.yaml",
        "name: Trial\nbased_on: ghost-lantern\nratings: [{value: +1, scope: at night}]\n",
    )
    assert [(rule, line) for rule, line, _ in project.found()] == [("null-rate-with-rating", 3)]


def test_the_tier_caps_hold_when_quality_is_unknown(project):
    project.game("trial", extends="solar-system")
    project.write(
        "catalog/trial/equipment/trial.yaml", item(1, [3, 3]).replace("quality: 1", "incomplete: true")
    )
    assert project.found() == [("ratings-over-tier-cap", 5, 13)]


def test_null_rate_is_still_known_under_a_new_name(project):
    project.copy("solar-system")
    old = project.root / "catalog/solar-system/secrets/null-rate.yaml"
    project.write(
        "catalog/solar-system/secrets/unrated.yaml", old.read_text("utf-8") + "formerly: [null-rate]\n"
    )
    old.unlink()
    project.write("catalog/solar-system/equipment/trial.yaml", item(2, [1], ["unrated"]))
    assert project.found() == [("null-rate-with-rating", 6, 14)]
