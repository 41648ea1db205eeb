"""`rename` of a field or a choice."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import delve
from repository import commit, snapshot
from samples import TEXT, WHOLE, closed, list_of
from scratch import Project

GEAR = "schemas/delve/gear.schema.json"


@pytest.fixture
def game(project):
    return delve.write(project)


def put(game, file, text, owner="delve"):
    game.write(f"catalog/{owner}/{file}.yaml", text)


def got(game, file, owner="delve"):
    return game.read(f"catalog/{owner}/{file}.yaml")


def rename(game, subject, new):
    result = game.run("rename", subject, new)
    assert result.exit_code == 0, result.output
    assert game.problems() == []
    return result.stdout


def refused(game, subject, new):
    before = snapshot(game.root)
    result = game.run("rename", subject, new)
    assert (result.exit_code != 0, snapshot(game.root)) == (True, before), result.output
    return result.stderr


USES = {
    "gear/awl": "# sharp\r\nname: Awl\r\n'weight':  2   # ounces\r\n",
    "gear/ghost-pike": "name: Ghost Pike\nbased_on: pike\nremoves: [weight]\n",
    "traits/hefty": "name: Hefty\nneeds: [weight]\n",
    "checks/light": (
        "name: Light\nfor: gear\nwhen: known(weight) and weight > 99\nat: weight\nalso: [weight]\n"
        "message: its weight is {weight}\nfails: {name: Anvil, weight: 100}\n"
    ),
    "derived/heaviest": "name: Heaviest\nfor: gear\nvalue: best(entries('gear'), by='weight').name\n",
    "derived/load": "name: Load\nfor: kits\nvalue: >\n  total_weight\n  + contents[0]['weight']\n",
    "derived/drag": "name: Drag\nfor: gear\nrepeats: [weight]\nvalue: weight * 2\n",
    "modifiers/lighter": "name: Lighter\nfor: gear\nsets:\n  weight: weight / 2\n",
    "modifiers/fixed": "name: Fixed\nfor: gear\nbecomes: {weight: 1}\n",
    "modifiers/airy": "name: Airy\nfor: gear\nremoves: [weight]\n",
    "rules/loads": "name: Loads\norder: 2\ntext: |\n  Pike: [[= entry('gear/pike').weight]].\n\n"
    "  ![[gear where weight > 1|weight]]\n",
}


def renamed(text):
    """Every `weight` but the one that is a word of a sentence."""
    return text.replace("weight", "mass").replace("its mass", "its weight")


def test_each_use_of_a_field_follows_and_nothing_else_moves(game):
    for file, text in USES.items():
        put(game, file, text.encode())
    totals = game.json("show", "delve/kits/scout")["derived"]
    rename(game, "delve/gear:weight", "mass")
    expected = {file: renamed(text).replace("'mass':", "mass:") for file, text in USES.items()}
    assert {file: got(game, file) for file in USES} == expected
    assert json.loads(game.read(GEAR))["properties"]["mass"] == {
        "type": "number",
        "x-formerly": ["weight"],
        "x-total": True,
    }
    now = game.json("show", "delve/kits/scout")["derived"]
    assert now == {renamed(key): value for key, value in totals.items()}


def test_another_persons_pack_is_read_as_before_until_it_is_fixed(game):
    rename(game, "delve/gear:weight", "mass")
    rename(game, "delve/gear:class=weapon", "arm")
    game.game("theirs", extends="delve", gear={"properties": {"weight": {"title": "Heft"}}})
    uses = USES | {
        "gear/pike": "amends: pike\nweight: 8\nclass: weapon\n",
        "derived/is-arm": "name: Is arm\nfor: gear\nvalue: class == 'weapon' and class in ['weapon']\n",
    }
    for file, text in uses.items():
        put(game, file, text.encode(), "theirs")
    assert {(each["rule"], each["severity"]) for each in game.problems()} == {("former-name", "warning")}
    before = game.json("show", "delve/gear/pike")
    assert (before["fields"]["mass"], before["fields"]["class"]) == (8, "arm")
    assert (before["derived"]["drag"], before["derived"]["is_arm"]) == (16, True)
    game.run("check", "--fix")
    assert game.problems() == []
    assert game.json("show", "delve/gear/pike") == before


def test_an_input_or_a_part_of_either_name_is_left_alone(game):
    put(game, "derived/soak", "name: Soak\nfor: gear\nlet:\n  guard: 2\nvalue: armor * guard\n")
    hit = got(game, "questions/hit")
    rename(game, "delve/gear:armor", "guard")
    assert got(game, "questions/hit") == hit.replace("{gear: armor}", "{gear: guard}")
    assert got(game, "derived/soak").endswith("value: entry.guard * guard\n")
    assert game.json("show", "delve/gear/mail")["derived"]["soak"] == 8


def test_kinds_that_share_a_formula_or_a_total_go_along_and_are_named(game):
    for kind in ("boats", "carts"):
        game.write(f"schemas/delve/{kind}.schema.json", closed(armor=WHOLE, weight=WHOLE))
        put(game, f"{kind}/one", "name: One\narmor: 1\nweight: 2\n")
    game.write("schemas/delve/walls.schema.json", closed(bricks=WHOLE))
    put(game, "derived/armor", "name: Armor\nfor: walls\nvalue: bricks\n")
    put(game, "derived/soak", "name: Soak\nfor: [gear, boats, walls]\nvalue: armor * 2\n")
    said = rename(game, "delve/gear:armor", "guard")
    assert ("boats" in said, "carts" in said, "delve/derived/armor" in said) == (True, False, True)
    assert (got(game, "boats/one").count("guard"), got(game, "carts/one").count("guard")) == (1, 0)
    assert got(game, "derived/armor").endswith("key: guard\n")
    assert "carts" in rename(game, "delve/gear:weight", "mass")


def test_a_schemas_other_keywords_follow(project):
    common = {"properties": {"ammo": WHOLE | {"title": "Ammo"}, "loaded": WHOLE | {"x-at-most": "ammo"}}}
    project.game(
        guns={
            "allOf": [{"$ref": "common.schema.json#/$defs/gun"}],
            "x-columns": ["ammo"],
            "dependentRequired": {"loaded": ["ammo"]},
            "if": {"required": ["ammo"]},
            "then": {"required": ["loaded"]},
        },
        bows={"$ref": "common.schema.json#/$defs/gun"},
        belts=closed(gun=TEXT | {"x-ref": "guns"}, holds=WHOLE | {"x-at-most": "gun.ammo"}),
        common={"$defs": {"gun": common}},
    )
    put(project, "bows/yew", "name: Yew\nammo: 1\n", "trial")
    rename(project, "trial/guns:ammo", "shots")
    schemas = "".join(path.read_text() for path in project.root.glob("schemas/trial/*"))
    assert (schemas.count("ammo"), schemas.count("shots"), schemas.count('"Shots"')) == (1, 6, 1)
    assert got(project, "bows/yew", "trial") == "name: Yew\nshots: 1\n"


def test_a_choice_follows_in_tables_labels_examples_and_what_it_is_compared_with(project):
    size = {"enum": ["small", "large"], "x-rows": "sizes.size", "x-labels": {"small": "Wee"}}
    sizes = closed(rows=list_of(closed(size=TEXT, slots=WHOLE)) | {"x-key": ["size"]})
    traits = closed(fits=list_of({"enum": ["small", "tiny"]}))
    gear = closed(size=size, traits=list_of(TEXT | {"x-ref": "traits"}), appetite={"enum": ["small"]})
    project.game(gear=gear, traits=traits, **{"tables/sizes": sizes})
    files = {
        "tables/sizes": "name: Sizes\nrows: [{size: small, slots: 1}, {size: large, slots: 2}]\n",
        "traits/neat": "name: Neat\nfits: [small]\n",
        "gear/awl": "name: Awl\nsize: small\ntraits: [neat]\n",
        "derived/fitting": "name: Fitting\nfor: gear\nvalue: all(size in each.fits for each in traits)\n",
        "derived/least": "name: Least\nfor: gear\nvalue: row('sizes', size='small').slots\n",
        "modifiers/shrunk": "name: Shrunk\nfor: gear\nsets:\n  size: \"'small'\"\n",
        "rules/packing": "name: Packing\norder: 1\ntext: Pack it.\n",
        "questions/room": "name: Room\nrule: packing\ninputs:\n  size:\n"
        "    choices: column('sizes', 'size')\n    default: small\n    from: {gear: size}\n"
        "answers:\n  slots:\n    value: row('sizes', size=size).slots\n",
        "examples/awl": "name: Awl\nrule: packing\nquestion: room\n"
        "inputs: {size: small}\nexpect: {slots: 1}\n",
    }
    for file, text in (files | {"gear/mule": "name: Mule\nappetite: small\n"}).items():
        put(project, file, text, "trial")
    rename(project, "trial/gear:size=small", "little")
    assert {file: got(project, file, "trial") for file in files} == {
        file: text.replace("small", "little") for file, text in files.items()
    }
    assert "appetite: small" in got(project, "gear/mule", "trial")
    assert "Wee" in project.run("show", "trial/gear/awl").stdout


def test_a_field_inside_a_list_and_a_tables_column(game):
    put(game, "derived/keenest", "name: Keenest\nfor: gear\nvalue: first(edges).bonus\n")
    rename(game, "delve/gear:edges.bonus", "plus")
    rename(game, "delve/tables/grades:grade", "make")
    assert game.json("show", "delve/gear/pike")["derived"]["keenest"] == 2
    assert "{type: sharp, plus: 2}" in got(game, "gear/pike")
    assert "row('grades', make=grade)" in got(game, "questions/hit")
    assert game.json("ask", "delve/hit", "roll=8", "grade=crude")["damage"] == 4


@pytest.mark.parametrize(
    ("subject", "new", "words"),
    [
        ("delve/gear:wieght", "mass", "did you mean `weight`?"),
        ("delve/gears:weight", "mass", "did you mean `gear`?"),
        ("delve/gear:weight", "price", "has a field or a stat `price` already"),
        ("delve/gear:weight", "slots", "has a field or a stat `slots` already"),
        ("delve/gear:weight", "summary", "has a field or a stat `summary` already"),
        ("delve/gear:weight", "dead weight", "as in `hit_points`"),
        ("delve/gear:name", "title", "Gearbook's own field"),
        ("delve/gear:class=wepon", "arm", "did you mean `weapon`?"),
        ("delve/gear:class=weapon", "tool", "is a choice of delve/gear:class already"),
        ("delve/gear.weight", "mass", "`gearbook rename delve/gear:weight mass`"),
        ("delve/gear/weight", "mass", "`gearbook rename delve/gear:weight mass`"),
        ("delve/gear", "weight mass", "`gearbook rename delve/gear:weight mass`"),
        ("delve/gear:weapon", "arm", "write delve/gear:class=weapon"),
        ("delve/gear:slots", "bulk", "rename its entry, delve/derived/slots"),
        ("delve/gear:weight=9", "heavy", "has no choices"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(game, subject, new, words):
    assert words in refused(game, subject, new)


def test_a_rename_that_would_change_an_answer_is_refused(game):
    put(
        game,
        "questions/toll",
        "name: Toll\nrule: combat\ninputs:\n  class: "
        "{type: string, default: tool, from: {gear: text(class)}}\n"
        "answers:\n  toll: {value: 2 if class == 'weapon' else 1}\n",
    )
    said = refused(game, "delve/gear:class=weapon", "arm")
    assert "would change the answer of delve/questions/toll for delve/gear/pike" in said
    assert "`weapon` is a plain text in `delve/questions/toll`" in said


CHOOSERS = {
    "questions/toll": "name: Toll\nrule: combat\ninputs:\n  class:\n    enum: [weapon, tool]\n"
    "    default: weapon\n    examples: [weapon]\n    labels: {weapon: Steel}\n    from: {gear: class}\n"
    "answers:\n  toll: {value: 2 if class == 'weapon' else 1}\n",
    "questions/fee": "name: Fee\nrule: combat\ninputs:\n  class:\n"
    "    choices: unique(each.class for each in entries('gear') if known(each.class))\n    default: weapon\n"
    "answers:\n  fee: {value: 2 if class == 'weapon' else 1}\n",
    "derived/sort": "name: Sort\nfor: gear\nvalue: default(class, 'weapon')\nlabels: {weapon: Steel}\n",
    "derived/armed": "name: Armed\nfor: gear\nvalue: (class if known(class) else 'none') == 'weapon'\n",
}


def test_a_choice_follows_in_inputs_and_is_read_there_until_it_is_fixed(game):
    for file, text in CHOOSERS.items():
        put(game, file, text)
    rename(game, "delve/gear:class=weapon", "arm")
    expected = {file: text.replace("weapon", "arm") for file, text in CHOOSERS.items()}
    assert {file: got(game, file) for file in CHOOSERS} == expected
    for file, text in CHOOSERS.items():
        put(game, file, text)
    assert {each["rule"] for each in game.problems()} == {"former-name"}
    assert (game.json("ask", "delve/toll")["toll"], game.json("ask", "delve/fee")["fee"]) == (2, 2)
    game.run("check", "--fix")
    assert {file: got(game, file) for file in CHOOSERS} == expected


def test_a_reference_to_the_fields_schema_follows(game):
    game.game(
        "ours", extends="delve", pets=closed(heft={"$ref": "../delve/gear.schema.json#/properties/weight"})
    )
    rename(game, "delve/gear:weight", "mass")
    assert "#/properties/mass" in game.read("schemas/ours/pets.schema.json")


def test_a_field_that_is_looked_up_by_a_text_is_refused(game):
    put(game, "derived/any", "name: Any\nfor: gear\nvalue: any(known(entry[key]) for key in ['cursed'])\n")
    assert "delve/derived/any looks up `cursed` by a text" in refused(game, "delve/gear:cursed", "hexed")


def test_a_file_with_a_mistake_stops_it(game):
    put(game, "gear/awl", "name: Awl\nweight: [\n")
    assert "awl.yaml has a mistake" in refused(game, "delve/gear:weight", "mass")


def test_a_shipped_games_field_stays_but_a_packs_own_can_go(project):
    project.game("ours", extends="grunt", equipment={"properties": {"bulk": WHOLE}})
    assert "comes with Gearbook" in refused(project, "ours/equipment:complex", "hard")
    rename(project, "ours/equipment:bulk", "heft")
    assert "heft" in json.loads(project.read("schemas/ours/equipment.schema.json"))["properties"]


def test_a_dry_run_writes_nothing(game):
    before = snapshot(game.root)
    said = game.run("rename", "delve/gear:weight", "mass", "--dry-run").stdout
    assert ("catalog/delve/gear/pike.yaml" in said, snapshot(game.root)) == (True, before)


def test_an_old_proposal_still_applies(game):
    rename(game, "delve/gear:weight", "mass")
    rename(game, "delve/gear:class=tool", "kit")
    game.write("p.yaml", "propose: delve/gear/chalk\nsets: {class: weapon}\nclears: [weight]\n")
    game.write("p.yaml", game.read("p.yaml") + "was: {weight: 0.1, class: tool}\n")
    assert game.run("apply", "p.yaml").exit_code == 0
    assert got(game, "gear/chalk") == "name: Chalk\nclass: weapon\nprice: 2 cp\n"


def test_diff_and_release_tell_each_rename_once_beside_real_changes(game):
    put(game, "derived/drag", USES["derived/drag"])
    commit(game.root)
    rename(game, "delve/gear:weight", "heft")
    rename(game, "delve/gear:heft", "mass")
    rename(game, "delve/gear:class=tool", "kit")
    game.edit("catalog/delve/gear/mail.yaml", "mass: 30", "mass: 31")
    said = game.run("diff", "HEAD").stdout
    assert ("gear:weight: renamed to mass" in said, "gear:class=tool: renamed to kit" in said) == (True, True)
    assert [change["id"] for change in game.json("diff", "HEAD")["changes"]] == ["delve/gear/mail"]
    notes = game.run("release", "delve", "2", "--since", "HEAD", "--dry-run").stdout
    assert ("Weight is now called Mass" in notes, "Tool is now called Kit" in notes) == (True, True)


def told(project):
    catalog = project.load()
    return {id: (entry.fields, catalog.derived(entry)) for id, entry in catalog.entries.items()}


@settings(max_examples=8)
@given(
    subject=st.sampled_from(["weight", "price", "armor", "größe", "traits", "class=weapon", "edges.type"]),
    new=st.sampled_from(["cost", "roll", "zz", "maß", "armor_class"]),
)
def test_a_rename_and_its_reverse_leave_the_same_game(tmp_path_factory, subject, new):
    game = delve.write(Project(tmp_path_factory.mktemp("game")))
    for file, text in USES.items():
        put(game, file, text.replace("'weight':", "weight:").encode())
    before, files = told(game), snapshot(game.root / "catalog")
    old = subject.replace("=", ".").rpartition(".")[2]
    rename(game, f"delve/gear:{subject}", new)
    rename(game, f"delve/gear:{subject.removesuffix(old)}{new}", old)
    assert (told(game), snapshot(game.root / "catalog")) == (before, files)
