import json

import pytest

import delve


@pytest.fixture
def game(project):
    return delve.write(project)


@pytest.fixture
def stat(game):
    """Save a stat called `odd`, with this formula on line 3."""

    def write(formula, kind="gear", more=""):
        game.write(
            "catalog/delve/derived/odd.yaml", f"name: Odd\nfor: {kind}\nvalue: {formula}\n{more}".encode()
        )
        return game

    return write


@pytest.fixture
def value(stat):
    """What a formula comes to for an entry, in a catalog that has no problem. None where it is absent."""

    def work_out(formula, entry="gear/pike", more=""):
        catalog = stat(json.dumps(formula, ensure_ascii=False), entry.partition("/")[0], more).load()
        assert catalog.problems == []
        return catalog.derived(catalog.entries[f"delve/{entry}"]).get("odd")

    return work_out
