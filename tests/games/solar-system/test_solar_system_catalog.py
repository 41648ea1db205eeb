"""The tables rule the game, and the shelves are stocked."""

import re
from collections import Counter

import pytest

TABLES = "catalog/solar-system/tables"


def entries(shipped, game, kind):
    return [entry for entry in shipped.entries.values() if entry.id.startswith(f"{game}/{kind}/")]


def test_table_edits_change_the_check_the_answer_and_the_page(project, tmp_path):
    project.copy("solar-system")
    project.game("trial", extends="solar-system")
    project.write(
        "catalog/trial/equipment/glass.yaml",
        "name: Glass\nquality: 3\nratings: [{value: +3, scope: at dawn}, {value: +3, scope: at dusk}]\n",
    )
    ask = ("ask", "solar-system/creation-cost", "entry=trial/equipment/glass")
    assert project.found() == [("ratings-over-tier-cap", 3, 48)]
    assert project.json("ask", "solar-system/creation-cost", "quality=3", "imbuements=0")["vigor"] == 3

    project.edit(f"{TABLES}/rating-tiers.yaml", "most: 1", "most: 2")
    project.edit(f"{TABLES}/creation-cost.yaml", "vigor_per_quality: 1", "vigor_per_quality: 271")
    assert project.found() == []
    assert project.json(*ask)["vigor"] == 813
    assert project.run("build", "--out", tmp_path / "site").exit_code == 0
    assert re.search(r">\s*813\s*<", (tmp_path / "site/trial/equipment/glass/index.html").read_text("utf-8"))


def test_the_odds_follow_the_dice_in_the_table(project):
    project.game("trial", extends="solar-system")
    project.write(
        "catalog/trial/tables/ability-checks.yaml", "amends: solar-system/tables/ability-checks\ndice: 4\n"
    )
    assert project.json("ask", "solar-system/odds", "ability=0")["success"] == pytest.approx(31 / 81)


@pytest.mark.parametrize(
    ("table", "old", "new", "file", "rule", "words"),
    [
        ("rating-use", "quality_lost: 1", "quality_lost: 2", "examples/sword-saves-a-failure",
         "example-fails",
         "expects `quality` to be `2`, but the rules give `1`"),
        ("rating-tiers", "most: 1", "most: 0", "equipment/warhorse", "ratings-over-tier-cap",
         "at most 0 ratings of +3"),
        ("introduction-cost", "divisor: 2", "divisor: 0", "tables/introduction-cost", "out-of-range",
         "at least 1"),
        ("results", "  - {result: 5, name: Legendary}\n", "", "tables/results", "rows-differ-from-choices",
         "no row for `5`"),
        ("ownership", "lowest: 1", "lowest: 4", "tables/ownership", "over-maximum", "allows at most 3"),
    ],
)  # fmt: skip
def test_a_bad_table_edit_is_one_located_problem(project, table, old, new, file, rule, words):
    project.copy("solar-system")
    project.edit(f"{TABLES}/{table}.yaml", old, new)
    [problem] = project.problems()
    assert (problem["file"], problem["rule"]) == (f"catalog/solar-system/{file}.yaml", rule)
    assert words in f"{problem['message']} {problem['help']}"


def test_every_table_is_shown_in_a_rule(shipped):
    text = "".join(rule["text"] for rule in entries(shipped, "solar-system", "rules"))
    tables = {table.slug for table in entries(shipped, "solar-system", "tables")}
    assert set(re.findall(r"!\[\[tables/(.+)]]", text)) == tables


def test_the_secrets_are_defined_or_marked_as_only_cited(shipped):
    secrets = entries(shipped, "solar-system", "secrets")
    assert Counter(each["form"] for each in secrets if not each.wanted) == {"secret": 9, "imbuement": 3}
    cited = {"specialty", "knockback", "mighty-blow", "spirit-sight", "retrain"}
    assert {each.slug for each in secrets if each.wanted} == cited


def test_the_house_pack_uses_every_mechanic(shipped):
    items = entries(shipped, "solar-system-house", "equipment")
    imbuements = [each for item in items for each in item.get("imbuements", ())]
    assert len(items) >= 10
    assert {each["value"] for item in items for each in item.get("ratings", ())} == {1, 2, 3}
    assert {each["pool"] for each in imbuements} == {"vigor", "instinct", "reason"}
    assert {item.get("magical", False) for item in items} == {False, True}
    assert {0, 7} <= {item["quality"] for item in items}
    owners = {"equipment", "signature-equipment"}
    defined = {each.slug for each in entries(shipped, "solar-system", "secrets") if not each.wanted}
    assert defined - {each["secret"].split()[0] for each in imbuements} == owners


def test_only_a_famous_or_magical_house_item_is_better_than_what_can_be_declared(shipped):
    most = shipped.entries["solar-system/tables/ownership"]["declared_highest"]
    fine = [item for item in entries(shipped, "solar-system-house", "equipment") if item["quality"] > most]
    assert fine
    for item in fine:
        assert item.get("magical") or "name" in [each["secret"] for each in item["imbuements"]], item.id


def test_a_secrets_summary_fits_any_item_that_has_it(shipped):
    summaries = " ".join(each["summary"] for each in entries(shipped, "solar-system", "secrets"))
    assert not re.search("horse|mace", summaries)


@pytest.mark.parametrize(
    ("secret", "table", "key"),
    [
        ("null-rate", "introduction-cost", "null_rate_divisor"),
        ("signature-equipment", "introduction-cost", "signature_discount"),
        ("expert", "introduction-cost", "expert_quality_lost"),
        ("equipment-mastery", "rating-use", "mastery_bonus"),
        ("creation", "creation-cost", "reason_per_imbuement"),
        ("equipment", "ownership", "advances"),
    ],
)
def test_a_secret_says_the_number_in_its_table(project, secret, table, key):
    project.game("trial", extends="solar-system")
    project.write(f"catalog/trial/tables/{table}.yaml", f"amends: solar-system/tables/{table}\n{key}: 271\n")
    fields = project.json("show", f"solar-system/secrets/{secret}")["fields"]
    assert "271" in fields["summary"]
    assert "271" in fields["effect"]
