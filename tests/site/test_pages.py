import html
import json
import posixpath
import re
from urllib.parse import unquote, urlsplit

import pytest

import sites
from gearbook.tools.explain.rules import can_fire, explanations
from gearbook.tools.export.as_json import catalog_json
from gearbook.tools.files.portable_schema import portable


def pages(site):
    return {path.relative_to(site).as_posix(): path.read_text("utf-8") for path in site.rglob("*.html")}


def words(site, address):
    page = (site / address / "index.html").read_text("utf-8")
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", page[page.index("<main") :])).split())


@pytest.fixture(params=["trial_site", "shipped_site"])
def site(request):
    return request.getfixturevalue(request.param)


def test_no_link_or_anchor_is_dead_and_none_leaves_the_sub_path(site):
    texts, dead = pages(site), set()
    files = {path.relative_to(site).as_posix() for path in site.rglob("*")}
    anchors = {file: re.findall(r'<[^>]* id="([^"]*)"', text) for file, text in texts.items()}
    for file, text in texts.items():
        assert len(anchors[file]) == len(set(anchors[file])), f"{file} repeats an id"
        for address in set(re.findall(r'<[^>]* (?:href|src)="([^"]*)"', text)):
            url = urlsplit(html.unescape(address))
            path = unquote(url.path) + "index.html" * url.path.endswith("/")
            target = posixpath.normpath(posixpath.join(posixpath.dirname(file), path)) if path else file
            anchor = (
                ""
                if target in ("_cards/index.html", "_loadout/index.html", "_form/index.html")
                else unquote(url.fragment)
            )
            if not url.scheme and (target not in files or (anchor and anchor not in anchors[target])):
                dead.add((file, address))
    assert len(texts) > 300
    assert not dead


def test_nothing_loads_from_another_host(site):
    for file, text in pages(site).items():
        assert not re.search(r'<(?!a |link rel="canonical")[^>]* (?:href|src)="(?:\w+:)?//', text), file


def test_every_entry_has_its_page(shipped, shipped_site):
    assert shipped.entries
    for entry in shipped.entries.values():
        assert " ".join(entry.name.split()) in words(shipped_site, entry.id)


def test_rulings_and_examples_show_beside_their_rule(shipped, shipped_site):
    notes = [entry for entry in shipped.entries.values() if entry.kind in ("rulings", "examples")]
    assert notes
    for note in notes:
        rule = shipped.entries.find(note.game.id, ["rules"], note["rule"])
        assert note.name in words(shipped_site, rule.id)


def test_a_rule_shows_its_table_and_links_to_entries(trial_site):
    assert "Size Slots small 1 large 2" in words(trial_site, "example/rules/carrying")
    assert "only one Heavy thing" in words(trial_site, "example/rules/carrying")


def test_a_bundle_shows_its_counts_and_totals(trial_site):
    page = words(trial_site, "example/gear/delvers-kit")
    assert "Total price 1 gp 1 sp Total weight 15 lb Contents Rope , Torch × 5" in page
    assert "Found in Delver's Kit" in words(trial_site, "example/gear/torch")


def test_an_attribute_lists_all_that_has_it(trial_site):
    assert "What has it Iron Spear War Pick house" in words(trial_site, "example/traits/heavy")


def test_an_untitled_recursive_conditional_and_open_schema_renders(trial_site):
    page = words(trial_site, "fleet/ships/épée")
    assert "Crew 12 Armed Yes Gun range 300 yd" in page
    assert "Rig Part mast Parts Part yard Parts" in page
    assert "Figurehead Wood oak Painted red, gold" in page
    assert "rig.parts" in words(trial_site, "_manual/fields/fleet/ships")


def test_an_entry_says_who_set_each_stat(trial_site):
    page = words(trial_site, "example/gear/rope")
    assert "Example , by The Gearbook contributors. Licence: CC-BY-4.0. Price House, not playtested" in page
    assert "Example-House . Licence: CC0-1.0. house Weight, Notes" in page


def test_the_wanted_page_lists_what_the_sources_lack(trial_site, shipped_site):
    assert "Wreck Ships Crew ." in words(trial_site, "_wanted")
    assert re.search(
        r"Henry Rifle Firearms [^.]*Reliability[^.]*\. A house pack", words(shipped_site, "_wanted")
    )


@pytest.mark.parametrize(
    "address",
    [
        "metaforce-house/weapons/longbow",
        "metaforce/rules/armor",
        "twtw/rules/damage",
        "solar-system/rules/checks",
    ],
)
def test_a_chart_is_inline_and_has_its_numbers_as_a_table(shipped, shipped_site, address):
    chart = shipped.charts(shipped.entries[address])[0]
    figure = re.search(
        r'<figure class="chart".*?</figure>', pages(shipped_site / address)["index.html"], re.S
    )[0]
    assert re.search(rf'<svg [^>]*role="img" aria-label="{re.escape(chart.title)}', html.unescape(figure))
    assert figure.count('<th scope="row">') == len({x for points in chart.series.values() for x, _ in points})


def test_each_check_has_a_page_with_its_examples(trial_site, starter):
    catalog = starter.load()
    for name, [check] in can_fire(catalog, explanations(catalog)).items():
        assert name in words(trial_site, "_manual/checks")
        assert check.fails in html.unescape(
            (trial_site / f"_manual/checks/{name}/index.html").read_text("utf-8")
        )


def test_the_reference_pages_come_from_the_schemas(trial_site):
    assert "x-at-most At most This number, or this list's length" in words(trial_site, "_manual/fields")
    page = words(trial_site, "_manual/fields/example/gear")
    assert "size Size How much room it takes. Write one of small , large ." in page
    assert "weight Weight What it weighs, in pounds. Write a number from 0, in lb." in page


def test_the_export_and_the_schemas_are_published(shipped, shipped_site):
    assert json.loads((shipped_site / "_data/catalog.json").read_bytes()) == catalog_json(shipped)
    published = json.loads((shipped_site / "_data/schemas/twtw/firearms.schema.json").read_bytes())
    assert published == portable(shipped.games["twtw"].schemas["firearms"])


def test_games_and_kinds_may_be_named_like_the_sites_own_pages(project):
    for game in ("manual", "loadout"):
        project.game(game, sheet={"type": "object"})
        project.write(f"catalog/{game}/sheet/index.yaml", "name: Plain Sheet\n")
    sites.build(project, project.root / "out")
    for address in ("manual/sheet", "manual/sheet/index", "loadout/sheet/index"):
        assert "Plain Sheet" in words(project.root / "out", address)
    assert "reference sheet" in words(project.root / "out", "manual/_sheet")


def test_tables_that_embed_each_other_are_links_instead(starter):
    starter.edit("catalog/example/tables/sizes.yaml", "rows:", "text: See ![[tables/sizes]].\nrows:")
    sites.build(starter, starter.root / "out")
    assert "See Sizes ." in words(starter.root / "out", "example/rules/carrying")


def test_a_packs_own_kind_and_rule_are_reached_from_its_game(starter):
    starter.game("extra", extends="example", spells={"title": "Spells", "type": "object"})
    starter.write("catalog/extra/spells/spark.yaml", "name: Spark\n")
    starter.write(
        "catalog/extra/rules/casting.yaml", "name: Casting\norder: 2\ntext: Try [[spells/spark]].\n"
    )
    sites.build(starter, starter.root / "out")
    assert re.search("Spells 1 .* Casting house", words(starter.root / "out", "example"))
    assert "Try Spark ." in words(starter.root / "out", "extra/rules/casting")


def test_only_other_peoples_games_are_called_unofficial(trial_site, shipped_site):
    assert "An unofficial reference" in words(shipped_site, "grunt")
    assert "unofficial" not in words(trial_site, "example").lower()


def test_a_game_without_rules_has_its_things_on_its_sheet_and_is_told_what_is_left_off(trial_site):
    page = words(trial_site, "fleet/_sheet")
    assert re.search("Ships Crew Armed .* Épée 12 Yes", page)
    assert "There are too many stores for this sheet." in page


def test_rows_that_need_their_labels_are_a_table(starter):
    effect = {"properties": {"amplifies": {}, "reduces": {}, "by": {}}}
    effect["anyOf"] = [{"required": ["amplifies"]}, {"required": ["reduces"]}]
    starter.game("saga", blades={"properties": {"effects": {"items": effect}}})
    starter.write("catalog/saga/blades/sting.yaml", "name: Sting\neffects: [{reduces: harm, by: 3}]\n")
    sites.build(starter, site := starter.root / "built")
    assert "Effects Reduces By harm 3" in words(site, "saga/blades/sting")
    assert "Reduces: harm, By: 3" in words(site, "saga/blades")


def test_no_shipped_working_shows_code_or_lacks_a_result(shipped_site):
    pages = (file.read_text(encoding="utf-8") for file in shipped_site.glob("*/*/*/index.html"))
    workings = [each for page in pages for each in re.findall("(?s)<details data-working.*?</details>", page)]
    assert len(workings) > 400
    for working in workings:
        words = re.sub("<[^>]*>", "", working)
        assert not re.search(r"`|\w_\w|\w\(|[{}]|==", words), words
        assert "Result:" in words
        assert 'class="went-in"' in working or 'class="steps"' in working, words
