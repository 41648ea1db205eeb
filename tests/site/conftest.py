import pytest

import sites


@pytest.fixture(autouse=True)
def no_repository(monkeypatch):
    monkeypatch.delenv("GEARBOOK_REPO_URL", raising=False)
    monkeypatch.delenv("GEARBOOK_SITE_URL", raising=False)


@pytest.fixture
def starter(tmp_path):
    return sites.starter(tmp_path / "project")


@pytest.fixture(scope="session")
def trial_site(tmp_path_factory):
    return sites.shared(tmp_path_factory, "trial")
