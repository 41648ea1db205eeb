"""Restoring the second release's rules in a pack. `tests/promises` has what such packs must then give."""

import pytest

from gearbook.core.checks.migration.old_packs import ADDED, DELETED, NEW_NEEDS, OLD_NAMES
from gearbook.tools.migrate.released_rules import released
from promises.releases import second_release_files, unpacked
from promises.second_release_packs import AXE, NEED_MIGRATING, given, withdrawing, write
from repository import commit, snapshot
from scratch import Project

DOUBLED = NEED_MIGRATING["amends a helper"]
BLOW = "name: Blow\nfor: weapons\nvalue: damage_bonus\n"
MITIGATE = "catalog/ours/questions/mitigate.yaml"


def migrated(project):
    result = project.run("migrate")
    assert result.exit_code == 0, result.output
    catalog = project.load()
    assert catalog.errors == []
    return catalog


def refusal(project):
    before, result = snapshot(project.root), project.run("migrate")
    assert (result.exit_code, snapshot(project.root)) == (2, before)
    return result.stderr


def test_the_lists_agree_with_the_shipped_games(shipped):
    assert [id for id in DELETED if id in shipped.entries] == []
    named = {*ADDED, *OLD_NAMES, *NEW_NEEDS, *(id for needs in NEW_NEEDS.values() for id in needs)}
    assert named - set(shipped.entries) == set()
    assert [id for id in (*DELETED, *OLD_NAMES) if released(id).faulty] == []


def test_it_says_what_it_does_and_keeps_the_users_lines(project):
    write(project, DOUBLED)
    before = snapshot(project.root)
    assert project.run("migrate", "--dry-run").exit_code == 0
    assert snapshot(project.root) == before
    assert project.run("migrate").stdout.splitlines()[:-1] == [
        "catalog/ours/derived/damage-bonus.yaml is the helper metaforce/derived/damage-bonus, with your "
        "amendment in it, and takes the place of catalog/ours/derived/sharper.yaml.",
        "catalog/ours/derived/damage-by-type.yaml pins metaforce/derived/damage-by-type as it was.",
        "catalog/ours/derived/damage-notation.yaml pins metaforce/derived/damage-notation as it was.",
        "catalog/ours/questions/damage.yaml pins metaforce/questions/damage as it was.",
        "catalog/ours/derived/main-damage.yaml is a copy of the helper metaforce/derived/main-damage.",
        "The pack misses later mends of a pinned rule. To get them, fit your own lines to the game's rule, "
        "and delete the rest.",
    ]
    helper = project.read("catalog/ours/derived/damage-bonus.yaml")
    assert helper.startswith("# Edges count double.\nvalue: bonus * 2  # twice\n# This was a helper")


def test_a_pin_goes_under_the_users_lines_with_their_line_ends(project):
    write(project, NEED_MIGRATING["replaces the parts"])
    typed = project.read(MITIGATE).replace("\n", "\r\n")
    project.write(MITIGATE, typed.encode())
    migrated(project)
    assert project.read(MITIGATE).startswith(f"{typed}# From here on")
    assert "\n" not in project.read(MITIGATE).replace("\r\n", "")


def test_a_file_in_braces_is_pinned_too(project):
    project.game("ours", extends="metaforce")
    project.write(MITIGATE, "{amends: mitigate, let: {left: 7, divisor: 2, against: \"''\"}}\n")
    assert migrated(project).ask("metaforce/mitigate", damage=1, reduction=0, resistant=False)["damage"] == 7


def test_a_silent_house_rule_stops_every_road(project):
    write(project, NEED_MIGRATING["sets a part that is gone"])
    assert [(each["rule"], each["line"]) for each in project.problems()] == [("needs-migration", 1)]
    for command in ("check catalog/ours/game.yaml", "show twtw/tables/firing", "export", "build"):
        result = project.run(*command.split())
        assert (result.exit_code, "`gearbook migrate`" in result.output) == (1, True), command
    with pytest.raises(LookupError, match="gearbook migrate"):
        project.load().ask("twtw/reload", action="lever-action", rounds=1)


def test_an_optional_pack_is_migrated_too(project):
    write(project, DOUBLED, more="optional: true\n")
    assert given(migrated(project).with_pack("ours"), "ours/weapons/axe damage_notation") == "d6+10"


def test_a_pack_amends_the_helper_that_the_pack_below_it_gets(project):
    project.game("below", extends="metaforce")
    project.write("catalog/below/derived/blow.yaml", BLOW)
    project.write(
        "catalog/below/derived/damage-notation.yaml", "amends: damage-notation\nwhen: size != 'tiny'\n"
    )
    write(project, DOUBLED._replace(extends="below"))
    catalog = migrated(project)
    derived = catalog.derived(catalog.entries["ours/weapons/axe"])
    assert (derived["blow"], derived["damage_notation"]) == (4, "d6+10")
    assert catalog.entries["metaforce/derived/damage-notation"].fields["when"] == "size != 'tiny'"


def test_packs_side_by_side_each_get_a_helper_that_they_only_read(project):
    for id in ("one", "two"):
        project.game(id, extends="metaforce")
        project.write(f"catalog/{id}/derived/{id}-blow.yaml", BLOW.replace("Blow", id))
    project.write("catalog/one/weapons/axe.yaml", AXE)
    catalog = migrated(project)
    assert [given(catalog, f"one/weapons/axe {id}_blow") for id in ("one", "two")] == [2, 2]


def test_packs_side_by_side_cannot_share_an_amended_helper(project):
    write(project, DOUBLED)
    project.game("theirs", extends="metaforce")
    project.write("catalog/theirs/derived/blow.yaml", BLOW)
    assert "let one of the two extend the other" in refusal(project)


def test_a_withdrawn_helper_needs_withdrawing_no_more(project):
    project.game("ours", extends="grunt")
    for name, text in withdrawing("derived/effect-phrases", "derived/in-short").items():
        project.write(f"catalog/ours/{name}.yaml", text)
    assert "grunt/derived/in-short" not in migrated(project).entries
    assert not (project.root / "catalog/ours/derived/effect-phrases.yaml").exists()


def test_a_stat_that_a_gained_field_hides_is_left_to_the_user(project):
    project.game("ours", extends="twtw")
    project.write("catalog/ours/derived/quality.yaml", "name: Quality\nfor: firearms\nvalue: 3\n")
    assert "the game has gained a field `quality`, which hides this stat; rename" in refusal(project)


@pytest.mark.parametrize(
    "lines",
    ["let: {left: 1}", "adds: {let: {left: damgae}}", "answers: {damage: {value: nothing}}"],
)
def test_an_ordinary_mistake_in_an_amendment_is_told_as_that(project, lines):
    project.game("ours", extends="metaforce")
    project.write(MITIGATE, f"amends: mitigate\n{lines}\n")
    assert {problem["rule"] for problem in project.problems()} == {"unknown-name"}


def test_an_amendment_that_fits_neither_form_is_not_pinned(project):
    project.game("ours", extends="metaforce")
    project.write(MITIGATE, "amends: mitigate\nadds: {let: {divisor: against}}\n")
    assert "it fits neither form of metaforce/questions/mitigate" in refusal(project)
    commit(project.root)
    project.write(MITIGATE, "amends: mitigate\nadds: {let: {divisor: 3}}\n")
    assert "Since HEAD: 1 changed" in project.run("diff", "HEAD").stdout


def test_an_amendment_of_the_new_form_is_not_stopped(project):
    project.game("ours", extends="metaforce")
    project.write(MITIGATE, "amends: mitigate\nadds: {let: {total: taken + 1}}\n")
    project.write("catalog/ours/derived/reflex.yaml", "amends: reflex\nlet: {own: 0, eased: 0}\n")
    project.write("catalog/ours/derived/to-hit.yaml", "amends: to-hit\nadds: {let: {bonus: 1}}\n")
    assert [problem for problem in project.problems() if problem["severity"] == "error"] == []


def test_an_update_that_brings_the_new_rules_names_it(tmp_path):
    unpacked(tmp_path / "original", second_release_files("metaforce"))
    assert Project(tmp_path / "new").run("init", "../ours", "--extends", "../original").exit_code == 0
    ours = Project(tmp_path / "ours")
    write(ours, DOUBLED._replace(extends="metaforce"), "table")
    Project(tmp_path / "newer").copy("metaforce")
    result = ours.run("update", tmp_path / "newer")
    assert (result.exit_code, "`gearbook migrate`" in result.stderr) == (1, True), result.output
    assert given(migrated(ours), "table/weapons/axe damage_notation") == "d6+10"
    assert "up to date" in ours.run("update").stdout


def test_withdrawing_a_question_that_was_always_asked_is_an_ordinary_mistake(project):
    project.game("ours", extends="metaforce-house")
    project.write("catalog/ours/questions/held-as.yaml", "amends: held-as\nwithdrawn: true\n")
    assert [each["rule"] for each in project.problems() if each["severity"] == "error"] == ["still-needed"]


def test_a_name_makes_no_shield_and_damage_is_the_other_cure(project):
    project.game("ours", extends="metaforce")
    file = "catalog/ours/weapons/axe.yaml"
    project.write(file, "name: Shieldbreaker Axe\nsize: medium\nhandedness: light\n")
    missing, outdated = project.problems()
    assert (missing["rule"], outdated["rule"]) == ("missing-field", "needs-migration")
    assert outdated["help"].endswith("or give it its `damage`")
    project.write(file, AXE.replace("Axe", "Shieldbreaker Axe"))
    assert project.problems() == []
