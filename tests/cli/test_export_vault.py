"""A vault that several exports share, and that someone writes in."""

import shutil
from collections import defaultdict
from itertools import permutations

import pytest
from ruamel.yaml import YAML

import sites
from gearbook.tools.export.as_markdown import notes
from gearbook.tools.export.as_markdown import vault as vault_module
from repository import snapshot
from scratch import REPO, Project

SIZES = {"number": 9, "text": "large", "list": ["small", "large"], "checkbox": True}


@pytest.fixture
def vault(tmp_path):
    return tmp_path / "vault"


def export(project, vault, *scope):
    result = project.run("export", *scope, "--format", "markdown", "--output", vault)
    assert result.exit_code == 0, result.output
    return result.stderr


def add_game(project, id, **fields):
    project.game(id, gear={"type": "object"})
    project.write(f"catalog/{id}/gear/cup.yaml", {"name": "Cup"} | fields)
    return project


def front_matter(path):
    text = path.read_text("utf-8")
    return YAML(typ="safe").load(text.partition("\n---\n")[0]) if text.startswith("---\n") else {}


def mixed(vault):
    types = defaultdict(set)
    for path in vault.rglob("*.md"):
        for name, value in front_matter(path).items():
            types[name.casefold()].add(float if type(value) is int else type(value))
    return {name for name, own in types.items() if len(own) > 1}


def homes(vault):
    return sorted(path.name for path in vault.iterdir() if path.is_dir())


@pytest.mark.parametrize("has_only_digests", [False, True])
def test_a_second_game_leaves_the_first_whole_and_still_ours(tmp_path, vault, has_only_digests):
    project = add_game(sites.starter(tmp_path / "rules"), "other", weight="heavy")
    export(project, vault, "example")
    if has_only_digests:
        (vault / ".gearbook-games").unlink()
    first = {file: content for file, content in snapshot(vault).items() if not file.startswith(".")}
    export(project, vault, "other")
    assert any(file.endswith(".webp") for file in first)
    assert first.items() < snapshot(vault).items()
    assert front_matter(vault / "Other/Gear/Cup.md")["weight_text"] == "heavy"
    project.edit("catalog/example/gear/rope.yaml", "weight: 10", "weight: 8")
    (project.root / "catalog/example/gear/glow-rod.yaml").unlink()
    assert export(project, vault, "example").startswith("Wrote")
    assert front_matter(vault / "Example/Gear/Rope.md")["weight"] == 8
    assert [(vault / f).exists() for f in ("Example/Gear/Glow Rod.md", "Other/Gear/Cup.md")] == [False, True]


def test_a_renamed_or_deleted_game_takes_only_its_own_projects_notes_with_it(project, tmp_path, vault):
    theirs = add_game(Project(tmp_path / "theirs"), "one")
    theirs.edit("catalog/one/game.yaml", "One", "Theirs")
    export(theirs, vault)
    export(add_game(add_game(project, "one"), "two"), vault)
    project.edit("catalog/one/game.yaml", "One", "First")
    export(project, vault, "one")
    assert homes(vault) == ["First", "Theirs", "Two"]
    for top in ("catalog", "schemas"):
        shutil.rmtree(project.root / top / "two")
    export(project, vault)
    assert homes(vault) == ["First", "Theirs"]


def test_two_games_of_one_name_keep_a_folder_each(project, vault):
    add_game(add_game(project, "one"), "two").edit("catalog/two/game.yaml", "Two", "One")
    for scope in (["two"], ["one"], [], ["two"]):
        export(project, vault, *scope)
    games = {home: front_matter(vault / home / "Gear/Cup.md")["game"] for home in homes(vault)}
    assert games == {"One": "two", "One (2)": "one"}


@pytest.mark.parametrize("is_shown", [False, True])
def test_a_picture_goes_with_the_last_note_that_shows_it(tmp_path, vault, is_shown):
    project = sites.starter(tmp_path / "rules")
    export(project, vault)
    spear = (vault / "Example/Gear/Spear.md").read_text("utf-8")
    [picture] = (path for path in vault.glob("_pictures/*") if path.name in spear)
    (vault / "Mine.md").write_text(f"![[{picture.name}]]" if is_shown else "Mine.")
    project.edit("catalog/example/gear/spear.yaml", "image: spear.png\n", "")
    export(project, vault)
    assert picture.exists() == is_shown


@pytest.mark.parametrize("note", ["Cup", "Jug", "Pot"], ids=["changed", "removed", "added"])
@pytest.mark.parametrize(("owner", "step"), [(notes.Notes, "files"), (vault_module, "_changes")])
def test_a_note_that_is_saved_while_the_export_runs_is_not_lost(
    project, vault, monkeypatch, note, owner, step
):
    jug = add_game(project, "one", size=1).write("catalog/one/gear/jug.yaml", "name: Jug\n")
    export(project, vault)
    jug.unlink()
    add_game(project, "one", size=2).write("catalog/one/gear/pot.yaml", "name: Pot\n")
    path, real = vault / f"One/Gear/{note}.md", getattr(owner, step)

    def then_save(*arguments):
        made = real(*arguments)
        path.write_text("Mine.")
        return made

    monkeypatch.setattr(owner, step, then_save)
    result = project.run("export", "--format", "markdown", "--output", vault)
    assert (path.read_text(), f"One/Gear/{note}.md" in result.stderr) == ("Mine.", True)
    monkeypatch.undo()
    export(project, vault)
    assert path.read_text() == "Mine."


@pytest.mark.parametrize("order", [*permutations(SIZES, 2), (*SIZES,)], ids="-".join)
def test_a_name_has_one_type_and_no_value_is_lost_whichever_project_comes_first(tmp_path, vault, order):
    projects = [add_game(Project(tmp_path / id), id, size=SIZES[id], house=SIZES[id]) for id in order]
    for project in projects:
        export(project, vault)
    assert mixed(vault) == set()
    assert front_matter(vault / f"{order[0].title()}/Gear/Cup.md")["size"] == SIZES[order[0]]
    for id in order:
        sizes = [v for k, v in front_matter(vault / f"{id.title()}/Gear/Cup.md").items() if "size" in k]
        assert SIZES[id] in sizes or [SIZES[id]] in sizes
    before = snapshot(vault)
    export(projects[0], vault)
    assert snapshot(vault) == before


def test_the_longer_name_may_be_taken_too(project, vault):
    add_game(project, "one", Size="large", size_value="much")
    export(add_game(project, "two", size=9), vault)
    assert (mixed(vault), front_matter(vault / "Two/Gear/Cup.md")["size_value_value"]) == (set(), 9)


def test_the_shipped_games_agree_and_their_numbers_sort(vault):
    export(Project(REPO), vault)
    assert mixed(vault) == set()
    rifle = front_matter(vault / "The West That Wasn't/Firearms/Henry Rifle.md")
    stats = Project(REPO).json("show", rifle["id"])
    stats = stats["fields"] | stats["derived"]
    assert (rifle["size_value"], rifle["damage_value"]) == (stats["size"], stats["damage"])
    assert (rifle["size"], rifle["damage"]) == (str(stats["size"]), [str(stats["damage"])])


def test_games_that_disagree_already_are_named_until_they_are_exported_again(project, tmp_path, vault):
    add_game(add_game(add_game(project, "one", size=9), "two", size="large"), "three")
    for id in ("one", "two"):
        export(project, tmp_path / id, id)
        shutil.copytree(tmp_path / id / id.title(), vault / id.title())
    digests = "".join((tmp_path / id / ".gearbook-notes").read_text() for id in ("one", "two"))
    (vault / ".gearbook-notes").write_text(digests)
    assert "note: One has a property of two types" in export(project, vault, "three")
    assert (export(project, vault, "one").startswith("Wrote"), mixed(vault)) == (True, set())


@pytest.mark.parametrize("text", ["{", "[1]", '{"One": {"game": "one", "project": "", "types": {"a": 1}}}'])
def test_a_damaged_record_is_refused_and_can_be_deleted(project, vault, text):
    export(add_game(project, "one"), vault)
    before = snapshot(vault)
    (vault / ".gearbook-games").write_text(text)
    result = project.run("export", "--format", "markdown", "--output", vault)
    assert (result.exit_code, "delete it, and export again" in result.stderr) == (2, True)
    (vault / ".gearbook-games").unlink()
    export(project, vault)
    assert snapshot(vault) == before
