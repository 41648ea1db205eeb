"""Checking only what a pack reaches or a file bears on, and compiling a rule once, hide no problem."""

from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import delve
from gearbook.core import catalog
from gearbook.core.checks import checker, scope
from gearbook.core.formulas.compiler.library import Library
from scratch import Project

BOOK = {
    "checks/too-heavy": "name: H\nfor: gear\nwhen: weight > 12 * table('grades').cap\nmessage: too heavy",
    "checks/full": "name: F\nfor: kits\nwhen: sum(item.slots for item in contents) > 3\nmessage: full",
    "checks/keen": "name: K\nfor: gear\nwhen: row('grades', grade='keen').factor > 2\nmessage: keen",
    "checks/rival": "name: R\nfor: traits\nwhen: entry('gear/mule').carries > 9\nmessage: strong",
    "checks/many": "name: M\nfor: kits\nwhen: len(entries('traits')) > 2\nmessage: many",
    "derived/load": "name: Load\nfor: gear\nvalue: 10 / slots",
    "modifiers/long": "name: Long\nfor: gear\nwhen: weight < 10\nsets: {weight: weight * 2}",
    "gear/long-pike": "name: Long Pike\nbased_on: pike\nwith: [long]",
    "gear/old-mail": "name: Old Mail\nbased_on: mail",
}
AMENDMENTS = {
    "gear/pike": ["weight: 11", "weight: 99", "name: Mail", "withdrawn: true", "removes: [name]"],
    "gear/mail": ["weight: 40", "traits: [nothing]", "formerly: [coat]"],
    "gear/chalk": ["traits: [bulky]", "text: See [[gear/coat]]."],
    "gear/mule": ["carries: 10", "withdrawn: true"],
    "traits/bulky": ["excludes: [thrown]", "requires: [thrown]", "takes: integer"],
    "tables/grades": ["cap: 1", "rows: [{grade: keen, factor: 3}]", "rows: [{grade: dull, factor: 1}]"],
    "derived/slots": ["value: 0", "value: 4", "value: text(1)", "for: traits", "value: load"],
    "modifiers/long": ["when: weight < 2", "sets: {weight: weight * 9}", "sets: {weight: name}"],
}
FILES = st.fixed_dictionaries(
    {},
    optional={
        id: st.sampled_from([f"amends: delve/{id}\n{line}" for line in lines])
        for id, lines in AMENDMENTS.items()
    }
    | {"traits/new": st.just("name: New")},
).flatmap(lambda files: st.permutations([*files.items()]).map(lambda some: dict(some[:2])))


def with_packs(root, packs):
    project = delve.write(Project(root))
    for id, text in BOOK.items():
        project.write(f"catalog/delve/{id}.yaml", text + "\n")
    project.game("house", extends="delve")
    project.game("grim", extends="delve", more="optional: true\n")
    project.game("grimmer", extends="grim")
    project.game("late", extends="house", more="optional: true\n")
    for pack, files in packs.items():
        for id, text in files.items():
            project.write(f"catalog/{pack}/{id}.yaml", text + "\n")
    return project


def the_long_way(root):
    with (
        mock.patch.object(scope.PackReach, "__call__", return_value=None),
        mock.patch.object(Library, "_reused", return_value=None),
    ):
        return catalog.load(root).problems


@settings(max_examples=30)
@given(packs=st.fixed_dictionaries(dict.fromkeys(["house", "grim", "grimmer", "late"], FILES)))
def test_the_short_ways_find_what_the_long_way_finds(tmp_path_factory, packs):
    root = with_packs(tmp_path_factory.mktemp("packs"), packs).root
    expected = the_long_way(root)
    assert catalog.load(root).problems == expected
    for file in sorted({problem.file for problem in expected})[:2]:
        found = catalog.read(root).checked(paths=(f"{file}/",)).problems
        assert [each for each in found if each.file == file] == [p for p in expected if p.file == file]


def checked_entries(project, *arguments):
    real = checker.Checker._check_entry
    with mock.patch.object(checker.Checker, "_check_entry", autospec=True, side_effect=real) as passes:
        assert project.run(*arguments).exit_code == 0
    return [call.args[2].id for call in passes.call_args_list]


def test_an_entry_is_checked_again_only_for_a_pack_that_reaches_it(tmp_path):
    project = with_packs(tmp_path, {"grim": {"gear/chalk": "amends: delve/gear/chalk\nweight: 2\n"}})
    ids = checked_entries(project, "check")
    assert [ids.count(f"delve/{id}") for id in ("gear/chalk", "kits/scout", "gear/mail")] == [2, 2, 1]
    assert set(checked_entries(project, "check", "catalog/delve/gear/mail.yaml")) == {"delve/gear/mail"}
    assert checked_entries(project, "ask", "delve/hit", "roll=3") == []


def test_a_rule_that_no_pack_touches_is_compiled_once(tmp_path):
    packs = {"house": {"derived/slots": "amends: delve/derived/slots\nvalue: 1\n"}}
    usual = catalog.load(with_packs(tmp_path, packs).root)
    book, house = (each.rulebook.library for each in (usual.source_only, usual))
    assert book.questions["delve/questions/hit"].tree is house.questions["delve/questions/hit"].tree
    pike = usual.entries["delve/gear/pike"]
    assert usual.derived(pike)["load"] == 10
    assert usual.source_only.derived(usual.source_only.entries[pike.id])["load"] == 5


@pytest.mark.parametrize(
    ("text", "loaded"), [("No link.", {"other"}), ("See [[delve/gear/pike]].", {"other", "delve", "house"})]
)
def test_a_game_is_loaded_with_those_that_it_names_or_that_name_it(project, text, loaded):
    delve.write(project).game("house", extends="delve")
    for id in ("other", "third"):
        project.game(id, gear={"type": "object"})
    project.write("catalog/other/gear/cup.yaml", f"name: Cup\ntext: {text}\n")
    assert set(catalog.read(project.root, only=["other"]).all_games) == loaded
    assert set(catalog.read(project.root, only=["house"]).all_games) == {"delve", "house"} | (
        loaded if "delve" in loaded else set()
    )
    assert project.problems("catalog/other/gear/cup.yaml") == []


def test_a_schema_may_refer_to_another_games_though_that_is_not_in_question(project):
    delve.write(project).game(
        "other", gear={"properties": {"hands": {"$ref": "../delve/gear.schema.json#/properties/hands"}}}
    )
    project.write("catalog/other/gear/cup.yaml", "name: Cup\nhands: two\n")
    assert [each["rule"] for each in project.problems("catalog/other/gear/cup.yaml")] == ["wrong-type"]
