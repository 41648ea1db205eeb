"""Names in edits, modifiers, optional packs and schemas. In the files here, `@` is the name that changes."""

import pytest

from repository import GEAR, commit, snapshot, start
from samples import TEXT, WHOLE, closed, list_of

TRAIT = TEXT | {"x-ref": "traits"}
OPTIONAL = "format: 1\nname: Gritty\nlicense: MIT\nextends: example\noptional: true\n"


@pytest.fixture
def game(project):
    start(project).game("house", extends="example")
    project.game("later", extends="house")
    project.write("catalog/gritty/game.yaml", OPTIONAL)
    return project


def follows(project, id, files):
    """Rename an entry to `new-one`, and see that just these names change, and that `diff` tells no more."""
    _, kind, old = id.split("/")
    for file, text in files.items():
        project.write(file.replace("@", old), text.replace("@", old).replace("%", "").encode())
    assert project.problems() == []
    commit(project.root)
    expected = {file: data for file, data in snapshot(project.root).items() if data and file[0] != "."}
    for file, text in files.items():
        del expected[file.replace("@", old)]
        text = text.replace("@", "new_one" if kind == "derived" else "new-one")
        expected[file.replace("@", "new-one")] = text.replace("%", f"formerly: [{old}]\n").encode()
    result = project.run("rename", id, "new-one")
    assert result.exit_code == 0, result.output
    assert {
        file: data for file, data in snapshot(project.root).items() if data and file[0] != "."
    } == expected
    assert project.problems() == []
    assert project.run("diff", "HEAD").stdout.startswith("Since HEAD: 1 renamed.\n")


@pytest.mark.parametrize("pack", ["house", "gritty"])
def test_a_trait_in_edits_modifiers_and_a_packs_own_fields(game, pack):
    bonuses = list_of(closed(trait=TRAIT, bonus=WHOLE, also=list_of(TRAIT)), **{"x-key": ["trait"]})
    pairs = list_of(closed(trait=TRAIT, hands=WHOLE), **{"x-key": ["trait", "hands"]})
    game.write(f"schemas/{pack}/gear.schema.json", {"properties": {"bonuses": bonuses, "pairs": pairs}})
    own = f"catalog/{pack}"
    files = {
        "catalog/example/traits/@.yaml": "name: Keen\n%",
        f"{own}/gear/spear.yaml": "amends: spear\r\nadds:\r\n  traits: ['@']  # keen\r\n  notes: [keen]\r\n"
        "  bonuses: [{trait: @, bonus: 1, also: [@]}]\r\n"
        "  pairs: [{trait: @, hands: 1}, {trait: @, hands: 2}]\r\n",
        f"{own}/gear/dull.yaml": "name: Dull\nbased_on: spear\nremoves:\n  - traits.@\n  - notes.keen\n"
        '  - "bonuses.traits/@"\n  - pairs: {trait: @, hands: 1}\n  - {trait: @, hands: 2}\n',
        f"{own}/traits/light.yaml": "amends: light\nadds: {excludes: [@]}\n",
        f"{own}/modifiers/honed.yaml": "name: Honed\nfor: gear\nwhen: not has(traits, '@')\n"
        "removes: [traits.@]\nadds: {traits: [@], notes: [keen]}\n"
        "becomes: {bonuses: [{trait: @}], text: 'Is [[traits/@]].'}\n"
        "sets: {weight: \"1 if has(traits, '@') else 2\"}\n",
        f"{own}/gear/razor.yaml": "name: Razor\nbased_on: rope\nwith: [honed]\n",
        f"{own}/checks/odd.yaml": "name: Odd\nfor: gear\nwhen: weight == 77\nmessage: odd\n"
        "passes: {weight: 1, bonuses: [{trait: @}]}\n",
        "catalog/gritty/game.yaml": OPTIONAL + "text: See [[traits/@]].\n",
    }
    follows(game, "example/traits/keen", files)


def test_a_modifier(game):
    files = {
        "catalog/example/modifiers/@.yaml": "name: Plus\n%for: gear\ntakes: integer\nsets: {weight: value}\n",
        "catalog/example/modifiers/holy.yaml": "name: Holy\nfor: gear\nrequires: [@]\n",
        "catalog/gritty/modifiers/foul.yaml": "name: Foul\nfor: gear\nexcludes: [modifiers/@]\n",
        "catalog/gritty/modifiers/@.yaml": "amends: @\nsets: {weight: value * 2}\n",
        f"{GEAR}/a.yaml": "name: A\nbased_on: spear\nwith: [@ (2), holy]\n",
        "catalog/gritty/gear/rope.yaml": "amends: rope\nwith:\n  - '@ (1)'\n",
    }
    follows(game, "example/modifiers/plus", files)


@pytest.mark.parametrize("pack", ["house", "gritty"])
def test_an_entry_that_a_pack_withdraws(game, pack):
    files = {
        f"{GEAR}/@.yaml": "name: Net\n%",
        f"catalog/{pack}/gear/@.yaml": "amends: example/gear/@\nwithdrawn: true\n",
        f"{GEAR}/bag.yaml": "name: Bag\ncontents: [@]\n",
        f"catalog/{pack}/gear/bag.yaml": "amends: bag\nwithdrawn: true\ncontents: [@ (2)]\n",
    }
    follows(game, "example/gear/net", files)


def test_an_optional_packs_entry(game):
    game.game("grittier", extends="gritty")
    game.game("pulp", extends="example", more="optional: true\n")
    game.write("catalog/pulp/gear/net.yaml", "name: Net\n")
    game.write("catalog/pulp/gear/bag.yaml", "name: Bag\ncontents: [net]\n")
    files = {
        "catalog/gritty/gear/@.yaml": "name: Net\n%weight: 1\n",
        "catalog/grittier/gear/@.yaml": "amends: @\nweight: 2\n",
        "catalog/gritty/gear/delvers-kit.yaml": "amends: delvers-kit\nadds: {contents: [@ (2)]}\n",
    }
    follows(game, "gritty/gear/net", files)


def test_a_stat_in_schemas_and_in_formulas_that_packs_add_replace_or_withdraw(game):
    files = {
        "catalog/example/derived/@.yaml": "name: Bulk\n%for: gear\nlet: {a: 1}\nvalue: weight * a\n",
        "catalog/house/derived/x.yaml": "name: X\nfor: gear\nlet: {a: @}\nvalue: a\nrepeats: [price, @]\n",
        "catalog/later/derived/x.yaml": "amends: x\nadds: {let: {a: @ + 1}}\n",
        "catalog/house/derived/y.yaml": "name: Y\nfor: gear\nvalue: '@'\n",
        "catalog/later/derived/y.yaml": "amends: y\nwithdrawn: true\n",
        "schemas/gritty/gear.schema.json": '{"x-columns": ["heft", "@"],\n\t"properties": '
        '{"heft": {"description": "bulk", "type": "integer", "x-repeats" : [ "@" ]}}}',
    }
    game.write("schemas/gritty/traits.schema.json", {"x-columns": ["bulk"], "properties": {"bulk": WHOLE}})
    follows(game, "example/derived/bulk", files)


def test_a_rules_page_in_schemas_and_stats(game):
    game.game("other", things={"properties": {"a": WHOLE | {"x-rule": "load"}}})
    game.write("catalog/other/rules/load.yaml", "name: Load\norder: 1\ntext: Heavy.\n")
    files = {
        "catalog/example/rules/@.yaml": "name: Load\n%order: 2\ntext: Heavy.\n",
        "catalog/gritty/derived/x.yaml": "name: X\nfor: gear\nvalue: 1\nrule: @\n",
        "schemas/house/gear.schema.json": '{"properties": {"load": {"$ref": "parts.json"}}}',
        "schemas/house/parts.json": '{"type": "integer", "x-rule": "rules/@"}',
    }
    follows(game, "example/rules/load", files)


def test_a_table_takes_a_packs_schema_along(game):
    files = {
        "schemas/example/tables/@.schema.json": '{"properties": {"cap": {"type": "integer"}}}',
        "schemas/gritty/tables/@.schema.json": '{"properties": {"tax": {"type": "integer"}}}',
        "catalog/example/tables/@.yaml": "name: Loot\n%cap: 1\n",
        "catalog/gritty/tables/@.yaml": "amends: @\ntax: 2\n",
    }
    follows(game, "example/tables/loot", files)


def test_a_variant_that_its_modifier_names_is_given_a_title(game):
    game.write("catalog/example/modifiers/fine.yaml", "name: F\nfor: gear\nsets: {name: name + '!'}\n")
    game.write(f"{GEAR}/a.yaml", "based_on: spear\nwith: [fine]\n")
    assert game.run("rename", "example/gear/a", "Gungnir").exit_code == 0
    assert game.json("show", "example/gear/a")["fields"]["name"] == "Gungnir"


@pytest.mark.parametrize(
    ("file", "text", "name", "reason"),
    [
        ("catalog/gritty/traits/big.yaml", "name: Big\n", "big", "gritty/traits/big.yaml already exists"),
        (
            "catalog/gritty/derived/x.yaml",
            "name: X\nfor: gear\nvalue: len([t for t in traits if len(t.name) == 5])\n",
            "Big",
            "would change `X` of example/gear/iron-spear with gritty chosen",
        ),
        (
            "schemas/gritty/gear.schema.json",
            {"properties": {"knack": TRAIT | {"enum": ["heavy"]}}},
            "big",
            "schemas/gritty/gear.schema.json names `heavy`",
        ),
        ("catalog/gritty/gear/rope.yaml", "amends: rope\nadds: {trait: [heavy]}\n", "big", "may name"),
    ],
)
def test_what_would_break_only_with_an_optional_pack_is_refused(game, file, text, name, reason):
    game.write(file, text)
    before = snapshot(game.root)
    assert reason in game.run("rename", "example/traits/heavy", name).stderr
    assert snapshot(game.root) == before
