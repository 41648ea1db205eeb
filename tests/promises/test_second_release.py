"""A catalog of the second release opens as it is."""

from promises.releases import SECOND, assert_same_export, unpacked
from repository import snapshot


def test_it_needs_no_migration_and_gives_the_same_export(tmp_path):
    project = unpacked(tmp_path, SECOND["files"])
    before, result = snapshot(tmp_path), project.run("migrate")
    assert (result.exit_code, "nothing to migrate" in result.stdout, snapshot(tmp_path)) == (0, True, before)
    assert project.problems() == []
    assert_same_export(SECOND["export"], project.json("export"))
