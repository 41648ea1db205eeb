import gc

import pytest
from hypothesis import HealthCheck, settings

import sites
from scratch import Project

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")
# As the command does. At the usual pace, each load would be stopped for a walk over all the tests' objects.
gc.set_threshold(100_000, 10, 100)


@pytest.fixture(scope="session", autouse=True)
def _own_picture_cache(tmp_path_factory):
    """The tests leave the user's alone."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GEARBOOK_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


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
