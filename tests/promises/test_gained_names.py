"""A pack that format 1 accepted opens whole, though its game has since gained a name that the pack uses."""

import pytest

from gearbook.core.model.kinds import came_late
from scratch import REPO

GAMES = ["grunt", "metaforce", "solar-system", "twtw"]
OPEN = {"type": "object", "properties": {"bandages": {"type": "integer"}}}


@pytest.fixture(params=["shipped", "copied"])
def pack_on(request, project):
    """Starts a pack on a game's house pack, which come with Gearbook or are in the project."""

    def start(game, **schemas):
        if request.param == "copied":
            project.copy(game, f"{game}-house")
        project.game("ours", extends=f"{game}-house", **schemas)

    return start


def gained(game):
    """The kinds and tables that format 1 did not have."""
    files = (path.relative_to(REPO).as_posix() for path in (REPO / "schemas" / game).rglob("*.schema.json"))
    return [file.split("/", 2)[2].removesuffix(".schema.json") for file in files if came_late(file)]


def errors(project):
    return [problem for problem in project.problems() if problem["severity"] == "error"]


@pytest.mark.parametrize("game", GAMES)
def test_a_kind_or_table_of_its_own_stays_its_own(project, pack_on, shipped, game):
    kinds = [*gained(game), "modifiers"]
    pack_on(game, **dict.fromkeys(kinds, OPEN))
    fields = {"name": "Ours", "bandages": 3, "size": "pocket", "contents": "gauze", "for": "burns"}
    ids = [f"ours/{kind}" if "/" in kind else f"ours/{kind}/medic" for kind in kinds]
    # Each is also written under a NAME that the game or its house pack has in that kind.
    theirs = {e.kind: e.slug for e in shipped.entries.values() if e.game.base.id == game and e.kind in kinds}
    ids += [f"ours/{kind}/{name}" for kind, name in theirs.items()]
    for id in ids:
        project.write(f"catalog/{id}.yaml", fields | {"name": id})
    assert project.problems() == []
    catalog = project.load()
    for id in ids:
        assert catalog.entries[id].fields == fields | {"name": id}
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
    assert project.problems() == []
    assert project.json("show", "ours/kits/foreman")["derived"] == {"total_weight": 6}
    assert project.run("build", "--out", tmp_path / "site").exit_code == 0
    for kind, own, other in (("kits", "Joiner", "Knight"), ("modifiers", "Muddy", "Resizing")):
        ours, games = (project.read(tmp_path / f"site/{g}/{kind}/index.html") for g in ("ours", "metaforce"))
        assert (own in ours, other in ours, own in games, other in games) == (True, False, False, True)


def test_a_pack_adds_a_field_to_the_games_kits_by_saying_so(project):
    project.game("ours", extends="metaforce-house", kits=OPEN | {"x-loadout": True})
    project.write("catalog/ours/kits/medic.yaml", "name: Medic\nbased_on: knight\nbandages: 3\n")
    assert project.problems() == []
    assert project.json("show", "ours/kits/medic")["derived"]["deflection"] == 12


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
