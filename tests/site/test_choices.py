"""What is built for the choices of packs."""

import json
import re
from unittest import mock

import pytest

import packed
from gearbook.core.views.reach import Reach
from gearbook_site import settings
from gearbook_site.builder import render

RULES = {
    "derived/slots": "amends: example/derived/slots\nvalue: 0",
    "derived/bulk": "name: Bulk\nfor: gear\nvalue: weight * 2",
    "tables/sizes": "amends: example/tables/sizes\nadds: {rows: [{size: small, slots: 0}]}",
    "traits/heavy": "amends: example/traits/heavy\nname: Hefty\nsummary: It drags.",
    "rules/carrying": "amends: example/rules/carrying\nname: Hauling",
    "gear/rope": "amends: example/gear/rope\nname: Cord\nweight: 1",
    "gear/spear": "amends: example/gear/spear\ndamage: 1d12",
    "gear/anvil": "name: Anvil\nweight: 90\ndamage: 1d4\ntraits: [heavy]",
    "modifiers/honed": "amends: example/modifiers/honed\nname: Whetted\nsets: {weight: weight + 5}",
}


def built(project):
    catalog = project.load()
    assert not catalog.errors
    files = render(catalog, settings.read(project.root, None))
    return {file: content.decode(errors="replace") for file, content in files.items()}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built(packed.project(tmp_path_factory.mktemp("packs")))


def test_drawing_only_what_a_pack_reaches_gives_the_same_site_as_drawing_everything(tmp_path):
    project = packed.project(tmp_path)
    for number, (file, text) in enumerate(RULES.items()):
        project.game(f"pack-{number}", extends="example", more="optional: true\n")
        project.write(f"catalog/pack-{number}/{file}.yaml", text + "\n")

    def everything(reach, before, after):
        return {*before.entries, *after.entries, *after.entries.games}

    sparing = built(project)
    with mock.patch.object(Reach, "of", everything):
        thorough = built(project)
    # A modifier's page may as well keep the book's example.
    exact = [file for file in sparing if not re.search("/modifiers/|files.json|offline-worker", file)]
    assert [file for file in exact if sparing[file] != thorough[file]] == []


def test_an_entry_that_packs_leave_alone_costs_them_nothing(tmp_path):
    project = packed.project(tmp_path)
    before = built(project)
    for number in range(3):
        project.game(f"zeal-{number}", extends="example", more="optional: true\n")
        project.write(f"catalog/zeal-{number}/gear/lamp.yaml", "amends: example/gear/lamp\nweight: 77\n")
    after = built(project)
    assert after["example/gear/lamp/index.html"].count(">77 lb<") == 1
    page = "example/gear/glow-rod/index.html"
    assert len(after[page]) - len(before[page]) < 40


def test_a_packs_own_fields_are_in_the_manual_and_the_published_schemas(site):
    assert "<code>rarity</code>" in site["_manual/fields/grim/gear/index.html"]
    assert "rarity" not in site["_manual/fields/example/gear/index.html"]
    assert "rarity" in json.loads(site["_data/schemas/grim/gear.schema.json"])["properties"]
    assert "rarity" not in json.loads(site["_data/schemas/example/gear.schema.json"])["properties"]
    assert re.search('id="edits".*<code>withdrawn</code>', site["_manual/fields/index.html"], re.S)


def test_far_up_a_chain_of_usual_packs_only_its_end_is_a_choice(starter):
    for number in range(1, 17):
        starter.game(f"link-{number}", extends=f"link-{number - 1}" if number > 1 else "example")
        starter.write(
            f"catalog/link-{number}/gear/rope.yaml", f"amends: example/gear/rope\nweight: {number}00\n"
        )
    site = built(starter)
    weights = re.findall(r'class="house">([\d,]+)00 lb<', site["example/gear/rope/index.html"])
    assert sorted(int(weight.replace(",", "")) for weight in weights) == [*range(1, 12), 16]
    assert "link-16/_changes/" in site["link-13/index.html"]
