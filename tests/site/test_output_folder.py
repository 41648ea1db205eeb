from ruamel.yaml import YAML

from scratch import REPO


def test_mkdocs_never_builds_into_the_source_folder():
    assert YAML(typ="safe").load(REPO / "mkdocs.yml")["site_dir"] == "build/site"
