"""A catalog of the second release opens as it is, and a pack for its games gives what it gave."""

import pytest

from promises.releases import SECOND, assert_same_export, second_release_files, unpacked
from promises.second_release_packs import NEED_MIGRATING, NEED_NOTHING, given, write
from repository import snapshot


def assert_nothing_to_migrate(project):
    before, result = snapshot(project.root), project.run("migrate")
    assert (result.exit_code, "nothing to migrate" in result.stdout) == (0, True), result.output
    assert snapshot(project.root) == before


def assert_gives_the_same(project, pack):
    assert_nothing_to_migrate(project)
    catalog = project.load()
    assert catalog.errors == []
    assert {probe: given(catalog, probe) for probe in pack.gives} == pack.gives


def test_it_needs_no_migration_and_gives_the_same_export(tmp_path):
    project = unpacked(tmp_path, SECOND["files"])
    assert_nothing_to_migrate(project)
    assert project.problems() == []
    assert_same_export(SECOND["export"], project.json("export"))


@pytest.mark.parametrize("name", NEED_MIGRATING)
def test_a_pack_is_stopped_until_it_is_migrated(project, name):
    pack = NEED_MIGRATING[name]
    write(project, pack)
    result = project.run("ask", "ours")
    assert (result.exit_code, "`gearbook migrate`" in result.stderr) == (1, True)
    result = project.run("migrate")
    assert result.exit_code == 0, result.output
    assert_gives_the_same(project, pack)


@pytest.mark.parametrize("name", NEED_NOTHING)
def test_a_pack_that_fits_needs_no_step(project, name):
    write(project, NEED_NOTHING[name])
    assert_gives_the_same(project, NEED_NOTHING[name])


def test_a_pack_for_a_copy_of_that_release_needs_no_step(tmp_path):
    project, pack = unpacked(tmp_path, SECOND["files"]), NEED_MIGRATING["amends a helper"]
    write(project, pack, "table")
    assert_nothing_to_migrate(project)
    assert given(project.load(), "table/weapons/axe damage_notation") == "d6+10"


def test_the_shipped_house_pack_fits_a_copy_of_that_release(tmp_path):
    project = unpacked(tmp_path, second_release_files("metaforce"))
    project.game("ours", extends="metaforce-house")
    assert project.problems() == []
