"""A catalog of format 1 opens whole, though Gearbook or its game has gained a name that it uses."""

import json

import pytest

from gearbook.core.checks.migration.taken_names import GAINED_FIELDS, GAINED_KINDS
from pictured import picture
from promises.releases import FIRST
from repository import snapshot
from scratch import REPO

GAMES = ["grunt", "metaforce", "solar-system", "twtw"]
OPEN = {"type": "object", "properties": {"bandages": {"type": "integer"}}}


@pytest.fixture
def pack_on(project):
    """Starts a pack on a game's house pack. Grunt is copied into the project, and the others are not."""

    def start(game, **schemas):
        if game == "grunt":
            project.copy(game, f"{game}-house")
        project.game("ours", extends=f"{game}-house", **schemas)

    return start


def gained(game):
    """The kinds and tables that format 1 did not have."""
    files = (file for file in GAINED_KINDS if file.split("/")[1] in (game, f"{game}-house"))
    return [file.split("/", 2)[2].removesuffix(".schema.json") for file in files]


def migrated(project):
    """What `migrate` says. Before it nothing works, and after it nothing is left to do."""
    before = snapshot(project.root)
    assert {problem["rule"] for problem in project.problems()} == {"needs-migration"}
    assert "`gearbook migrate`" in project.run("export").stderr
    assert project.run("migrate", "--dry-run").exit_code == 0
    assert snapshot(project.root) == before
    result = project.run("migrate")
    assert result.exit_code == 0, result.output
    assert project.problems() == []
    return result.stdout


def errors(project):
    return [problem for problem in project.problems() if problem["severity"] == "error"]


def test_every_schema_that_a_shipped_game_has_gained_is_listed():
    files = {path.relative_to(REPO).as_posix() for path in REPO.glob("schemas/*/**/*.schema.json")}
    assert files - FIRST["catalogs"]["copy"].keys() - GAINED_FIELDS.keys() == {*GAINED_KINDS}


@pytest.mark.parametrize("base", ["grunt-house", "grunt"])
def test_a_field_that_a_house_pack_has_gained_is_renamed_on_top_of_it_or_beside_it(project, base):
    project.game("others", extends="grunt-house")
    project.game("ours", extends=base, equipment={"properties": {"shots_per_load": {"type": "string"}}})
    project.write(
        "catalog/ours/equipment/sling.yaml", "name: Sling\nincomplete: true\nshots_per_load: many\n"
    )
    assert "becomes `own_shots_per_load`" in migrated(project)
    entries = project.load().entries
    assert entries["ours/equipment/sling"].fields["own_shots_per_load"] == "many"
    assert entries["grunt-house/equipment/flintlock-pistol"].fields["shots_per_load"] == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_kind_or_table_of_its_own_is_renamed_and_keeps_its_ids(project, pack_on, shipped, game):
    kinds = [*gained(game), "modifiers"]
    pack_on(game, **dict.fromkeys(kinds, OPEN))
    fields = {"name": "Ours", "bandages": 3, "size": "pocket", "contents": "gauze", "for": "burns"}
    ids = [f"ours/{kind}" if "/" in kind else f"ours/{kind}/medic" for kind in kinds]
    # Each is also written under a NAME that the game or its house pack has in that kind.
    theirs = {e.kind: e.slug for e in shipped.entries.values() if e.game.base.id == game and e.kind in kinds}
    ids += [f"ours/{kind}/{name}" for kind, name in theirs.items()]
    for id in ids:
        project.write(f"catalog/{id}.yaml", fields | {"name": id})
    assert "ours/kits becomes `own-kits`" in migrated(project)
    catalog = project.load()
    for id in ids:
        assert "own-" in catalog.entries[id].id
        assert catalog.entries[id].fields | {"formerly": []} == fields | {"name": id, "formerly": []}
        assert catalog.derived(catalog.entries[id]) == {}
    for entry in (e for e in shipped.entries.values() if e.game.base.id == game):
        assert catalog.derived(catalog.entries[entry.id]) == shipped.derived(entry)


def test_its_own_bundles_keep_their_totals_and_their_pages(project, tmp_path):
    held = {"type": "array", "items": {"type": "string", "x-ref": "tools", "x-counts": True}}
    project.game(
        "ours",
        extends="metaforce-house",
        tools={"type": "object", "properties": {"weight": {"type": "number"}}},
        kits={"type": "object", "additionalProperties": False, "properties": {"carried": held}},
        modifiers=OPEN,
    )
    project.write("catalog/ours/tools/saw.yaml", "name: Saw\nweight: 2\n")
    project.write("catalog/ours/kits/joiner.yaml", "name: Joiner\ncarried: [saw (3)]\n")
    project.write("catalog/ours/kits/foreman.yaml", "name: Foreman\nbased_on: joiner\n")
    project.write("catalog/ours/modifiers/muddy.yaml", "name: Muddy\nbandages: 1\n")
    migrated(project)
    assert project.json("show", "ours/kits/foreman")["derived"] == {"total_weight": 6}
    assert project.run("build", "--out", tmp_path / "site").exit_code == 0
    for kind, own, other in (("kits", "Joiner", "Knight"), ("modifiers", "Muddy", "Resizing")):
        pages = (f"ours/own-{kind}", f"metaforce/{kind}")
        ours, games = (project.read(tmp_path / f"site/{page}/index.html") for page in pages)
        assert (own in ours, other in ours, own in games, other in games) == (True, False, False, True)
    assert "own-kits/joiner/" in project.read(tmp_path / "site/ours/kits/joiner/index.html")


@pytest.mark.parametrize(
    ("more", "line"),
    [({}, "based_on: knight"), ({}, "worn: [full-plate]"), ({"x-loadout": True}, "based_on: knight")],
)
def test_a_pack_adds_a_field_to_the_games_kits_as_to_any_kind(project, more, line):
    project.game("ours", extends="metaforce-house", kits=OPEN | more)
    project.write("catalog/ours/kits/medic.yaml", f"name: Medic\n{line}\nbandages: 3\n")
    assert project.problems() == []
    assert project.json("show", "ours/kits/medic")["derived"]["deflection"] > 0


@pytest.mark.parametrize("game", GAMES)
def test_an_entry_under_any_gained_name_is_still_the_one_that_it_finds(project, pack_on, shipped, game):
    """Every NAME that a release can gain is tried, by trying all that the game and its house pack have."""
    pack_on(game)
    bodies = {"rules": {"summary": "Ours.", "text": "Ours.", "order": 1}}
    bodies["rulings"] = {"rule": "own", "source_says": "A.", "we_do": "B.", "why": "C."}
    bodies |= {kind: {} for kind in shipped.games[game].equipment if kind not in gained(game)}
    names = {
        (e.kind, e.slug) for e in shipped.entries.values() if e.game.base.id == game and e.kind in bodies
    }
    for kind, name in names:
        fields = {"name": f"Our {name}"} | (bodies[kind] or {"incomplete": True})
        project.write(f"catalog/ours/{kind}/{name}.yaml", fields)
    links = " ".join(f"[[{kind}/{name}]]" for kind, name in names)
    project.write("catalog/ours/rules/own.yaml", bodies["rules"] | {"name": "Own", "text": links})
    assert errors(project) == []
    entries = project.load().entries
    assert {entries.find("ours", [kind], name).id for kind, name in names} == {
        f"ours/{kind}/{name}" for kind, name in names
    }


def test_a_house_rule_that_upsets_a_gained_kit_or_example_only_warns(project, pack_on):
    pack_on("metaforce")
    project.write("catalog/ours/armor/riot-gear.yaml", "amends: riot-gear\nsize: small\nenhancements: []\n")
    project.write("catalog/ours/tables/resistance.yaml", "amends: resistance\ndivisor: 3\n")
    assert {(problem["rule"], problem["severity"]) for problem in project.problems()} == {
        ("example-fails", "warning"),
        ("outfit-does-not-fit", "warning"),
    }


def test_a_house_packs_own_mistake_in_an_example_is_still_an_error(project):
    project.copy("metaforce", "metaforce-house")
    project.edit("catalog/metaforce-house/armor/riot-gear.yaml", "by: 2", "by: 3")
    assert [problem["rule"] for problem in errors(project)] == ["example-fails"]


@pytest.mark.parametrize("kind", ["derived", "checks", "questions", "charts", "modifiers"])
def test_a_games_own_kind_under_the_name_of_formulas(project, kind):
    listed = {"type": "array", "items": {"type": "string", "x-ref": kind}}
    project.game(gear={"properties": {"uses": listed}}, **{kind: OPEN})
    project.game("house", extends="trial", **{kind: {"properties": {"hard": {"type": "boolean"}}}})
    project.write(f"catalog/trial/{kind}/climb.yaml", "name: Climb  # steep\nbandages: 2\n")
    project.write(f"catalog/house/{kind}/climb.yaml", f"amends: trial/{kind}/climb\nhard: true\n")
    project.write("catalog/trial/gear/rope.yaml", f"name: Rope\nuses: [climb]\ntext: See [[{kind}/climb]].\n")
    migrated(project)
    assert project.read(f"catalog/trial/own-{kind}/climb.yaml") == "name: Climb  # steep\nbandages: 2\n"
    assert f"See [[own-{kind}/climb]]." in project.read("catalog/trial/gear/rope.yaml")
    assert project.json("show", f"trial/{kind}/climb")["fields"] == {
        "name": "Climb",
        "bandages": 2,
        "hard": True,
    }


@pytest.mark.parametrize("is_closed", [True, False])
@pytest.mark.parametrize(
    ("key", "part", "typed"),
    [
        ("image", {"type": "string"}, "reversed.png"),
        ("image", {"type": "integer", "title": "Reflections"}, "3"),
        ("image_credit", {"type": "number"}, "1.5"),
        ("also_called", {"type": "array"}, "[glass]"),
    ],
)
def test_a_games_own_field_under_a_common_name(project, key, part, typed, is_closed):
    gear = {"properties": {key: part}, "required": [key], "additionalProperties": not is_closed}
    project.game(
        gear=gear, tools={"properties": {"weight": {"type": "number"}}, "additionalProperties": False}
    )
    project.write("catalog/trial/gear/mirror.yaml", f"name: Mirror\n{key}: {typed}  # mine\n")
    project.write("catalog/trial/gear/shard.yaml", "name: Shard\nbased_on: mirror\n")
    project.write("catalog/trial/derived/echo.yaml", f"name: Echo\nfor: gear\nvalue: {key}\n")
    project.write("catalog/trial/tools/saw.yaml", "name: Saw\nimage: saw.png\nalso_called: [blade]\n")
    project.write("catalog/trial/tools/saw.png", picture())
    assert f"The field `{key}` of trial/gear becomes `own_{key}`." in migrated(project)
    assert project.read("catalog/trial/gear/mirror.yaml") == f"name: Mirror\nown_{key}: {typed}  # mine\n"
    shard = project.json("show", "trial/gear/shard")
    assert shard["derived"] == {"echo": shard["fields"][f"own_{key}"]}
    title = part.get("title", key.replace("_", " ").capitalize())
    assert json.loads(project.read("schemas/trial/gear.schema.json"))["properties"] == {
        f"own_{key}": part | {"title": title}
    }
    entries = project.load().entries
    assert entries.picture(entries["trial/tools/saw"])


def test_a_packs_own_image_field_leaves_the_games_pictures_alone(project):
    project.game(gear={"properties": {"weight": {"type": "number"}}, "additionalProperties": False})
    project.game("house", extends="trial", gear={"properties": {"image": {"type": "integer"}}})
    project.write("catalog/trial/gear/saw.yaml", "name: Saw\nimage: saw.png\n")
    project.write("catalog/trial/gear/saw.png", picture())
    project.write("catalog/house/gear/mirror.yaml", "name: Mirror\nimage: 3\n")
    migrated(project)
    assert project.read("catalog/trial/gear/saw.yaml") == "name: Saw\nimage: saw.png\n"
    assert project.read("catalog/house/gear/mirror.yaml") == "name: Mirror\nown_image: 3\n"


@pytest.mark.parametrize(
    ("more", "formula", "reason"),
    [
        ({"own_image": {}}, "image", "gear has a field `own_image` already"),
        ({}, "first(entry[key] for key in ['image'])", "that would change `echo` of trial/gear/mirror"),
    ],
)
def test_nothing_is_changed_where_a_value_would_be_lost(project, more, formula, reason):
    project.game(gear={"properties": {"image": {"type": "integer"}} | more, "additionalProperties": False})
    project.write("catalog/trial/gear/mirror.yaml", "name: Mirror\nimage: 3\n")
    project.write("catalog/trial/derived/echo.yaml", f"name: Echo\nfor: gear\nvalue: {formula}\n")
    before, result = snapshot(project.root), project.run("migrate")
    assert (result.exit_code, reason in result.stderr) == (2, True), result.output
    assert snapshot(project.root) == before
