"""Pictures in `rename`, `diff`, `import` and a vault."""

import re

import pytest

from pictured import photo, picture
from repository import GEAR, commit, start


@pytest.fixture
def game(project):
    start(project).write(f"{GEAR}/javelin.yaml", "name: Javelin\nimage: 'spear.png'\n")
    project.edit(
        "catalog/example/rules/carrying.yaml",
        "  You can hold",
        "  ![A spear](../gear/spear.png)\n\n  You can hold",
    )
    commit(project.root)
    return project


def test_rename_moves_an_entrys_picture_and_all_that_shows_it_follows(game):
    drawing = (game.root / GEAR / "spear.png").read_bytes()
    assert game.run("rename", "example/gear/spear", "pike").exit_code == 0
    assert ((game.root / GEAR / "pike.png").read_bytes(), game.problems()) == (drawing, [])
    assert game.read(f"{GEAR}/javelin.yaml") == "name: Javelin\nimage: 'pike.png'\n"
    assert "![A spear](../gear/pike.png)" in game.read("catalog/example/rules/carrying.yaml")
    assert [change["status"] for change in game.json("diff", "HEAD")["changes"]] == ["renamed"]


def test_rename_replaces_no_other_picture(game):
    game.write(f"{GEAR}/pike.png", other := picture())
    assert game.run("rename", "example/gear/spear", "pike").exit_code == 0
    assert (game.root / GEAR / "pike.png").read_bytes() == other
    assert "image: spear.png" in game.read(f"{GEAR}/pike.yaml")


def test_diff_tells_of_a_picture_that_is_another_under_the_same_name(game):
    game.write(f"{GEAR}/spear.png", picture() + bytes(2_000_000))
    commit(game.root)
    game.write(f"{GEAR}/spear.png", photo())
    told = re.findall(
        r"(\w+): Picture spear.png 40×20, [\d,]+ bytes → 2000×3000", game.run("diff", "HEAD").stdout
    )
    assert sorted(told) == ["Carrying", "Javelin", "Spear", "Spear"]


@pytest.mark.parametrize(
    ("cell", "is_picture"), [("axe.png", True), ("saw.png", False), ("https://a.example/", False)]
)
def test_an_imported_image_column_is_a_picture_only_if_the_file_is_there(project, cell, is_picture):
    project.game("shed")
    if is_picture:
        project.write("catalog/shed/tools/axe.png", picture())
    result = project.run("import", project.write("t.csv", f"Name,Cost,Image\nAxe,3,{cell}\n"), "shed/tools")
    entries = project.load().entries
    axe = entries["shed/tools/axe"]
    value = axe.fields["image" if is_picture else "image_note"]
    assert (project.problems(), value, bool(entries.picture(axe))) == ([], cell, is_picture)
    assert ("Image is kept as text" in result.output) == (cell == "saw.png")
    assert project.run("import", "t.csv", "shed/tools").exit_code == 0
    assert project.load().entries["shed/tools/axe"].fields == axe.fields


def test_a_vault_has_the_pictures_that_its_notes_show(game, tmp_path):
    assert game.run("export", "--format", "markdown", "--output", tmp_path / "vault").exit_code == 0
    for note in ("Gear/Iron Spear", "Rules/Carrying"):
        [file] = re.findall(
            r"!\[\[([^|]*)\|\d+\]\]", (tmp_path / f"vault/Example/{note}.md").read_text("utf-8")
        )
        assert (tmp_path / "vault" / file).read_bytes()[8:12] == b"WEBP"
    assert "Picture: The Gearbook" in (tmp_path / "vault/Example/Gear/Iron Spear.md").read_text("utf-8")
    assert "| 2 cp | 1 lb |" in (tmp_path / "vault/Example/Rules/Carrying.md").read_text("utf-8")
