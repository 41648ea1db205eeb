import os
import sys

import pytest

from repository import GEAR, commit, snapshot, start

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs links")
BOTH = pytest.mark.parametrize("link", [os.symlink, os.link])


@pytest.fixture(autouse=True)
def _example(project):
    held = {"type": "array", "items": {"type": "string", "x-ref": "gear", "x-counts": True}}
    start(project).game("other", gear={"properties": {"contents": held}})


def kept_elsewhere(project, file, link):
    """Move a file or a folder out of the catalog, and leave a link."""
    (project.root / file).rename(target := project.root / "kept")
    link(
        os.path.relpath(target, (project.root / file).parent) if link is os.symlink else target,
        project.root / file,
    )
    return target


def shared(project, name, link):
    (project.root / "catalog/other/gear").mkdir(exist_ok=True)
    link(project.root / GEAR / name, project.root / "catalog/other/gear" / name)


def renamed(project):
    result = project.run("rename", "example/gear/torch", "Brand")
    assert (result.exit_code, project.problems()) == (0, []), result.output


def refused(project):
    before, result = snapshot(project.root), project.run("rename", "example/gear/torch", "Brand")
    assert (result.exit_code, snapshot(project.root)) == (2, before)
    return result.stderr


@BOTH
def test_a_link_moves_as_a_link_and_its_target_is_edited(project, link):
    target = kept_elsewhere(project, f"{GEAR}/torch.yaml", link)
    renamed(project)
    assert target.samefile(project.root / GEAR / "brand.yaml")
    assert project.read("kept").startswith("name: Brand\nformerly: [torch]\n")
    assert not os.path.lexists(project.root / GEAR / "torch.yaml")


@BOTH
def test_a_linked_file_that_names_the_entry_stays_linked(project, link):
    target = kept_elsewhere(project, f"{GEAR}/delvers-kit.yaml", link)
    renamed(project)
    assert target.samefile(project.root / GEAR / "delvers-kit.yaml")
    assert "brand (5)" in project.read("kept")


@pytest.mark.parametrize("folder", [GEAR, "catalog/example", "catalog/example/traits"])
def test_a_linked_folder_is_like_any_other(project, folder):
    kept_elsewhere(project, folder, os.symlink)
    renamed(project)
    assert (project.root / folder).is_symlink()
    assert "brand (5)" in project.read(f"{GEAR}/delvers-kit.yaml")


@pytest.mark.parametrize("linked", [GEAR, f"{GEAR}/torch.yaml"])
def test_diff_follows_the_link_at_the_revision_too(project, linked):
    kept_elsewhere(project, linked, os.symlink)
    commit(project.root)
    renamed(project)
    [change] = project.json("diff", "HEAD")["changes"]
    assert (change["former_id"], change["id"]) == ("example/gear/torch", "example/gear/brand")


@BOTH
def test_a_file_that_is_two_entries_is_refused(project, link):
    shared(project, "torch.yaml", link)
    assert f"{GEAR}/torch.yaml and catalog/other/gear/torch.yaml are one file" in refused(project)


def test_so_is_one_in_a_folder_that_two_games_share(project):
    (project.root / "catalog/other/gear").symlink_to("../example/gear")
    assert "catalog/other/gear/torch.yaml are one file" in refused(project)


@BOTH
def test_an_edit_that_would_break_another_game_through_a_link_is_refused(project, link):
    shared(project, "delvers-kit.yaml", link)
    for name in ("rope", "torch"):
        project.write(f"catalog/other/gear/{name}.yaml", f"name: {name}\n")
    assert "would break catalog/other/gear/delvers-kit.yaml" in refused(project)


def test_no_link_is_left_leading_nowhere(project):
    (project.root / "favourite.yaml").symlink_to(f"{GEAR}/torch.yaml")
    assert f"favourite.yaml is a link to {GEAR}/torch.yaml" in refused(project)


def test_a_link_that_is_not_followed_is_not_replaced_either(project):
    (project.root / GEAR / "brand.yaml").symlink_to(project.root.parent / "absent.yaml")
    assert f"{GEAR}/brand.yaml already exists" in refused(project)
