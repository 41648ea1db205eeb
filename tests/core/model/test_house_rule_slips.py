"""Each slip in a house rule is one problem, at its line, with help that mends it."""

import shutil

import pytest

from gearbook.tools.init.new_project import STARTER

HEADS = {
    "gear/spear": "amends: spear\n",
    "gear/pike": "name: Pike\nbased_on: spear\n",
    "gear/rope": "",
    "gear/keen": "name: Keen\n",
    "tables/sizes": "amends: sizes\n",
    "modifiers/keen": "name: Keen\nfor: gear\n",
    "ships/sloop": "amends: sloop\n",
}
SLIPS = [
    ("gear/spear", "adds: [light]", "`adds: {traits: [light]}`"),
    ("gear/spear", "adds: {weight: 1}", "outside `adds`"),
    ("gear/spear", "adds:", "indent the lines"),
    ("gear/spear", "traits: [+light]", "`adds: {traits: [light]}`"),
    ("gear/spear", "traits: [-thrown]", "`removes: [traits.thrown]`"),
    ("gear/spear", "weight: +1", "the new value in full"),
    ("gear/spear", "removes: {traits: [thrown]}", "`removes: [price, traits.heavy]`"),
    ("gear/spear", "removes: [name]", "give it another value"),
    ("gear/spear", "withdrawn: [price]", "`removes: [FIELD]`"),
    ("gear/spear", "rarity: rare", "schemas/house/gear.schema.json"),
    ("gear/pike", "modifiers: [masterwork]", "did you mean `with`?"),
    ("gear/pike", "traits: [masterwork]", "`with: [masterwork]`"),
    ("gear/pike", "with: [light]", "among the traits"),
    ("gear/pike", "withdrawn: true", "delete its file"),
    ("gear/rope", "withdrawn: true", "`amends: example/gear/rope`"),
    ("gear/rope", "with: [masterwork]", "`amends: example/gear/rope`"),
    ("gear/keen", "sets: {weight: 1}\nfor: gear", "the folder modifiers/"),
    ("tables/sizes", "adds: {rows: [{size: larg, slots: 3}]}", "did you mean `large`?"),
    ("tables/sizes", "adds:\n  rows:\n  - {size: large, slots: 3}\n  - {size: large}", "keep one"),
    ("modifiers/keen", "price: price * 2", "under `sets` or `becomes`"),
    ("modifiers/keen", "sets:\nprice: price * 2", "indent it further"),
    ("modifiers/keen", "sets: {size: small}", "`becomes: {size: small}`"),
    ("modifiers/keen", "sets: {weight: weight + value}", "`takes: integer`"),
    ("modifiers/keen", "sets: {price: +5}", "start the formula with `price`"),
    ("modifiers/keen", "sets: {size: text('tiny')}", "use `small` or `large`"),
    ("modifiers/keen", "sets: {weight: 2}\nbecomes: {weight: 3}", "keep one of the two"),
    ("modifiers/keen", "becomes: {based_on: rope}", "make a variant"),
    ("modifiers/keen", "adds: {weight: 1}", "use `sets`"),
    ("modifiers/keen", "removes: [heavy]", "did you mean `traits.heavy`?"),
    ("modifiers/keen", "removes: [name]", "take it off this list"),
    ("ships/sloop", "removes: guns", "`removes: [FIELD, FIELD.NAME]`"),
    ("ships/sloop", "remove: [guns]", "`removes: [FIELD, FIELD.NAME]`"),
    ("ships/sloop", "adds: {guns: 1}", "only for lists"),
    ("ships/sloop", "adds: {flag: [red]}", "outside `adds`"),
    ("ships/sloop", "withdrawn: yes", "`withdrawn: true`"),
    ("ships/sloop", "with: masterwork", "`with: [NAME]`"),
]


@pytest.fixture
def game(project):
    for top in ("catalog", "schemas"):
        shutil.copytree(STARTER / top, project.root / top, dirs_exist_ok=True)
    project.write("schemas/example/ships.schema.json", {"properties": {"guns": {"type": "integer"}}})
    project.write("catalog/example/ships/sloop.yaml", "name: Sloop\nguns: 4\nflag: black\n")
    project.game("house", extends="example")
    return project


@pytest.mark.parametrize(("id", "slip", "help"), SLIPS)
def test_a_slip_is_one_problem_on_its_last_line(game, id, slip, help):
    game.write(file := f"catalog/house/{id}.yaml", text := f"{HEADS[id]}{slip}\n")
    [problem] = game.problems()
    assert (problem["file"], problem["line"]) == (file, text.count("\n"))
    assert help in problem["help"]


@pytest.mark.parametrize("line", ["removes: poison", "adds: guns and glory", "with: oars", "withdrawn: 1850"])
def test_in_an_open_kind_what_names_nothing_is_a_stat_without_a_word(game, line):
    game.write("catalog/house/ships/sloop.yaml", f"amends: sloop\n{line}\n")
    assert game.problems() == []
