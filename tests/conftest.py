import pytest
from hypothesis import HealthCheck, settings

import sites
from scratch import Project

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


@pytest.fixture
def project(tmp_path):
    """An empty project."""
    return Project(tmp_path / "project")


@pytest.fixture(scope="session")
def shipped():
    """The shipped catalog, loaded once."""
    import gearbook

    return gearbook.load()


@pytest.fixture(scope="session")
def shipped_site(tmp_path_factory):
    return sites.shared(tmp_path_factory, "shipped")
