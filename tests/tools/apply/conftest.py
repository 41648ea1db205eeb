import pytest

import sites


@pytest.fixture
def project(tmp_path):
    """The starter game, and a house pack that amends its rope."""
    project = sites.starter(tmp_path / "project")
    sites.house_pack(project)
    return project


@pytest.fixture
def refused(project):
    """What `apply` prints of a proposal that it must refuse, with every file left as it was."""

    def run(proposal, *options, status=1):
        def files():
            return {path: path.is_file() and path.read_bytes() for path in project.root.parent.rglob("*")}

        before = files()
        result = project.run("apply", "-", *options, input=proposal)
        assert (result.exit_code, files()) == (status, before), result.output
        return result.output

    return run
