"""The first release's rules, fitted to a copy that its owner has changed."""

import shutil

import pytest

from promises.releases import first_release_copy


@pytest.fixture
def grunt(tmp_path):
    return first_release_copy(tmp_path, "grunt")


@pytest.fixture
def metaforce(tmp_path):
    return first_release_copy(tmp_path, "metaforce")


def migrated(project):
    """What it said, and the catalog, which must pass."""
    result = project.run("migrate")
    assert result.exit_code == 0, result.output
    catalog = project.load()
    assert catalog.errors == []
    return result.stdout, catalog


def replace_everywhere(project, old, new):
    for path in project.root.rglob("*.*"):
        path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


def test_a_renamed_column_costs_only_the_rules_that_need_it(tmp_path):
    project = first_release_copy(tmp_path, "twtw")
    for file in ("schemas/twtw/tables/wounds.schema.json", "catalog/twtw/tables/wounds.yaml"):
        project.write(file, project.read(file).replace("later", "after").encode())
    example = "catalog/twtw/examples/daves-knife.yaml"
    was = project.read(example)
    said, catalog = migrated(project)
    assert said.partition("Left out, because they do not fit your copy:\n")[2].startswith(
        "    derived/wounds-dealt: it needs questions/wounds\n"
        "    questions/wounds: the table `wounds` has no column `later`\n"
        "    charts/wounds-by-damage: it needs questions/wounds\n"
        "    charts/wounds-by-size: it needs questions/wounds\n"
        "These worked examples"
    )
    assert catalog.ask("twtw/reload", action="top-break", rounds=6)["ap"] == 6
    assert f"\n  {example}\n" in said
    assert project.read(example) == was.replace("question: wounds\n", "") + (
        "incomplete: true\n# To run this again, delete `incomplete` and write `question: wounds`.\n"
    )


def test_an_example_that_is_set_aside_keeps_its_page(grunt):
    for file in ("schemas/grunt/tables/exertion.schema.json", "catalog/grunt/tables/exertion.yaml"):
        grunt.write(file, grunt.read(file).replace("daily_actions", "actions").encode())
    said, catalog = migrated(grunt)
    [example, *_] = [entry for entry in catalog.entries.values() if entry.kind == "examples" and entry.wanted]
    assert (f"catalog/{example.id}.yaml" in said, grunt.run("build").exit_code) == (True, 0)
    assert example.fields["text"][:20] in grunt.read(f"build/site/{example.id}/index.html")


def test_a_removed_kind_leaves_the_rules_for_the_others(tmp_path):
    project = first_release_copy(tmp_path, "twtw")
    shutil.rmtree(tmp_path / "catalog/twtw-house/mounts")
    (tmp_path / "schemas/twtw/mounts.schema.json").unlink()
    said, catalog = migrated(project)
    assert "checks/readying-out-of-range: it is not for mounts, because this game has no kind" in said
    assert "derived/next-training-tn: this game has no kind `mounts`" in said
    assert "gear" in catalog.entries["twtw/checks/readying-out-of-range"].fields["for"]
    assert catalog.ask("twtw/wounds", entry="twtw/firearms/henry-rifle", size=6)["wounds"] > 0
    assert catalog.ask("twtw/training", level=1, knowledge=2)["weeks"] > 0


def test_a_question_takes_all_of_an_entrys_stats_or_none(metaforce):
    replace_everywhere(metaforce, "matching_size", "own_size")
    example = "name: Held\nrule: handedness\nquestion: wield\nexpect: {usable: true}\n"
    example += "inputs: {entry: greatsword, wielder: medium}\n"
    metaforce.write("catalog/metaforce/examples/held.yaml", example)
    for path in metaforce.root.glob("catalog/*/examples/*"):
        path.write_bytes(path.read_bytes().replace(b"own_size", b"matching_size"))
    said, catalog = migrated(metaforce)
    assert "questions/wield: it takes no stats from weapons, because `matching_size` is not" in said
    assert "derived/handedness-by-size: " in said
    assert "from" not in catalog.entries["metaforce/questions/wield"].fields["inputs"]["size"]
    assert "\n  catalog/metaforce/examples/held.yaml\nWrote" in said


def test_a_renamed_choice_or_entry_switches_off_only_what_names_it(metaforce):
    def stats(catalog):
        return catalog.derived(catalog.entries["metaforce/weapons/greatsword"])

    folder = metaforce.root / "catalog/metaforce/enhancements"
    (folder / "added-damage-type.yaml").rename(folder / "extra-type.yaml")
    replace_everywhere(metaforce, "added-damage-type", "extra-type")
    replace_everywhere(metaforce, "clothing", "garb")
    for path in metaforce.root.glob("catalog/**/*clothing*"):
        path.rename(path.with_name(path.name.replace("clothing", "garb")))
    said, catalog = migrated(metaforce)
    assert "Left out" not in said
    assert "derived/own-deflection: what it says of `clothing` does not apply, because" in said
    assert "template == text('clothing')" in metaforce.read("catalog/metaforce/derived/own-deflection.yaml")
    assert "checks/misstated-enhancement: it has no examples" in said
    assert "damage_notation" in stats(catalog)


def test_a_check_outlives_its_examples(metaforce):
    metaforce.edit("catalog/metaforce/tables/armor-templates.yaml", "maximum: 4", "maximum: 40")
    said = metaforce.run("migrate").stdout
    assert "checks/deflection-over-cap: it has no examples, because this example should fail" in said
    coat = "name: Coat\nsize: medium\ntemplate: light\ndeflection: 41\n"
    file = metaforce.write("catalog/metaforce/armor/coat.yaml", coat)
    assert [problem["rule"] for problem in metaforce.problems(file)] == ["deflection-over-cap"]


def test_a_rule_that_cannot_be_worked_out_is_left_out(metaforce):
    schema = "schemas/metaforce/tables/armor-templates.schema.json"
    metaforce.write(schema, metaforce.read(schema).replace('"minimum": 1', '"minimum": 0').encode())
    metaforce.edit("catalog/metaforce/tables/armor-templates.yaml", "speed_rounding: 5", "speed_rounding: 0")
    said, catalog = migrated(metaforce)
    assert "    questions/armor-speed: for metaforce" in said
    assert "    derived/speed: it needs questions/armor-speed\n" in said
    assert "metaforce/derived/reflex" in catalog.entries


def test_links_to_pages_that_are_gone_are_taken_out(grunt):
    for kind, name in (("rules", "total-darkness"), ("rulings", "arrows-by-margin")):
        (grunt.root / f"catalog/grunt/{kind}/{name}.yaml").rename(
            grunt.root / f"catalog/grunt/{kind}/night.yaml"
        )
        replace_everywhere(grunt, name, "night")
    said, catalog = migrated(grunt)
    assert "questions/blind-volley: it is on no rule's page, because there is no `total-darkness`" in said
    assert "questions/blind-volley: a step cites no ruling" in said
    assert catalog.ask("grunt/blind-volley", agility=3, roll=5)["hits"] == 2


def test_a_default_that_is_no_choice_is_taken_out(tmp_path):
    project = first_release_copy(tmp_path, "twtw")
    for file in ("catalog/twtw/tables/reliability.yaml", "schemas/twtw/tables/reliability.schema.json"):
        project.write(file, project.read(file).replace("normal", "usual").encode())
    said, catalog = migrated(project)
    assert "questions/malfunction: `use` has no default" in said
    assert catalog.ask("twtw/malfunction", reliability=5, wrench=2, use="usual")["fails"]


def test_a_pack_still_withdraws_what_the_rules_name(metaforce):
    metaforce.game("ours", extends="metaforce", more="optional: true\n")
    for kind, name in (("enhancements", "less-reflex-penalty"), ("rulings", "roll-1")):
        metaforce.write(f"catalog/ours/{kind}/{name}.yaml", f"amends: {name}\nwithdrawn: true\n")
    said, _ = migrated(metaforce)
    assert "derived/eased-reflex: what it says of `less-reflex-penalty` does not apply, because ours" in said
    assert "questions/range: a step cites no ruling, because ours withdraws metaforce/rulings/roll-1" in said


def test_a_packs_stat_still_replaces_the_games(grunt):
    grunt.write("catalog/grunt-house/derived/damage-dealt.yaml", "name: Hurt\nfor: equipment\nvalue: 7\n")
    said, catalog = migrated(grunt)
    assert "gets `amends: grunt/derived/damage-dealt`, so that it still replaces that stat" in said
    items = [entry for entry in catalog.entries.values() if entry.kind == "equipment"]
    assert {catalog.derived(entry)["damage_dealt"] for entry in items} == {7}


def test_a_packs_stat_for_other_kinds_keeps_its_name(metaforce):
    metaforce.write("catalog/metaforce-house/derived/meta-dice.yaml", "name: Dice\nfor: weapons\nvalue: 7\n")
    said, catalog = migrated(metaforce)
    assert (
        "derived/meta-dice: catalog/metaforce-house/derived/meta-dice.yaml is a stat of the same name" in said
    )
    assert catalog.derived(catalog.entries["metaforce/weapons/greatsword"])["meta_dice"] == 7


def test_a_kind_of_its_own_is_not_written_into(grunt):
    grunt.write("schemas/grunt/checks.schema.json", {"properties": {"sum": {"type": "integer"}}})
    grunt.write("catalog/grunt/checks/grunt-check-inside-action.yaml", "name: Pay\nsum: 3\n")
    said, catalog = migrated(grunt)
    assert "grunt/checks becomes `own-checks`" in said
    assert catalog.entries["grunt/checks/grunt-check-inside-action"].is_formula
    assert catalog.entries["grunt/own-checks/grunt-check-inside-action"].fields == {"name": "Pay", "sum": 3}


def test_a_mistake_in_a_file_costs_no_rule(grunt):
    files = ("catalog/grunt/tables/dice.yaml", "schemas/grunt/equipment.schema.json")
    sound = {file: grunt.read(file) for file in files}
    for file, text in sound.items():
        grunt.write(file, f"[{text}".encode())
    said = grunt.run("migrate").stdout
    assert ("your copy" in said, "`gearbook check` still finds 2 errors" in said) == (False, True)
    for file, text in sound.items():
        grunt.write(file, text.encode())
    assert grunt.problems() == []


def test_a_game_that_only_has_the_name_gets_no_rules(project):
    rows = {"type": "array", "items": {"properties": {"sides": {"type": "integer"}}}}
    project.game("grunt", **{"tables/dice": {"properties": {"rows": rows}}})
    project.write("catalog/grunt/tables/dice.yaml", "name: Dice\nrows: [{sides: 6}]\n")
    said, catalog = migrated(project)
    assert said.startswith("Grunt gets no checks, stats or questions")
    assert project.read("catalog/grunt/game.yaml").endswith("license: CC0-1.0\nformulas: false\n")
    assert list(catalog.entries) == ["grunt/tables/dice"]
