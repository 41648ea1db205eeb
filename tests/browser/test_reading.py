"""Reading an entry: caveats, sentences, repeats, rules and what refers to it."""

import gzip
import re

import pytest
from playwright.sync_api import expect

import sites
from scratch import Project

PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True}
MARKS = {"type": "array", "items": {"type": "string", "x-ref": "marks"}}
POWER = {
    "type": "object",
    "x-sentence": "{mark}[ by {by}][ against {foe}][, {daily}]",
    "properties": {
        "mark": {"type": "string", "x-ref": "marks"},
        "by": {"type": "integer", "x-signed": True},
        "foe": {"enum": ["trolls", "wolves"]},
        "daily": {"title": "once a day", "type": "boolean"},
        "note": {"type": "string"},
    },
}
BLADES = {
    "type": "object",
    "x-columns": ["powers", "edge", "keen_edge"],
    "properties": {
        "powers": {"type": "array", "items": POWER},
        "weight": {"type": "integer", "description": "Without its <b>sheath</b>.", "x-rule": "carrying"},
        "edge": {"type": "integer", "x-repeats": ["keen_edge"]},
        "honed": {"type": "integer", "default": 0},
        "marks": MARKS,
        "suits": MARKS,
    },
}
FILES = {
    "marks/glow": "name: Glow\nsummary: It lights a room.",
    "rules/carrying": "name: Carrying\norder: 1\ntext: Carry little.",
    "derived/keen-edge": """
        name: Keen edge
        summary: Before rust.
        for: blades
        rule: carrying
        value: edge + honed
        """,
    "blades/sting": """
        name: Sting
        weight: 3
        edge: 7
        marks: [glow]
        powers:
          - {mark: glow, by: 2, foe: trolls, daily: true}
          - {mark: glow, daily: false, note: <i>faint</i>}
          - {by: 1}
        """,
    "blades/whetted": "name: Whetted\nedge: 7\nhoned: 1\nsuits: [glow]",
    "blades/whittler": "name: Whittler\nedge: 2",
}
POWERS = ["Glow by +2 against Trolls, once a day", "Glow, Note: <i>faint</i>", "By: +1"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("reading"))
    project.game("saga", blades=BLADES, marks={"type": "object"})
    for name, text in FILES.items():
        project.write(f"catalog/saga/{name}.yaml", text)
    sites.build(project, project.root / "built")
    with sites.serving(project.root / "built") as serving:
        yield serving


def labels(page):
    return page.locator(".stat-block [data-stat]:visible")


def test_a_tap_on_a_label_gives_its_caveat_and_its_rule(visit, server):
    page = visit(server, "saga/blades/sting/", **PHONE)
    expect(page.locator("main [title]")).to_have_count(0)
    page.get_by_role("button", name="Weight").tap()
    tip = page.get_by_role("tooltip")
    expect(tip).to_have_text("Without its <b>sheath</b>. Rule: Carrying")
    expect(tip).to_be_in_viewport(ratio=1)
    tip.get_by_role("link").tap()
    expect(page).to_have_url(re.compile("saga/rules/carrying/$"))


@pytest.mark.parametrize("second", ["Keen edge", "How it is worked out"])
def test_a_derived_stat_gives_its_caveat_first_and_then_its_working(visit, server, second):
    page = visit(server, "saga/blades/sting/", **PHONE)
    page.get_by_role("button", name="Keen edge").tap()
    expect(page.get_by_role("tooltip")).to_contain_text("Before rust. Rule: Carrying")
    expect(page.locator("[data-working][open]")).to_have_count(0)
    page.get_by_role("button", name=second).tap()
    expect(page.locator("[data-working][open]")).to_contain_text("Result: Edge 7 + Honed 0 = 7")
    expect(page.get_by_role("tooltip")).to_have_count(0)


def test_caveats_are_folded_on_a_screen_and_open_on_paper_even_without_scripts(visit, server):
    page = visit(server, "saga/blades/sting/", java_script_enabled=False)
    assert "sheath" not in page.locator("main").inner_text()
    page.emulate_media(media="print")
    assert "Weight Without its <b>sheath</b>." in page.locator("main").inner_text()


def test_a_nested_item_is_a_sentence_that_loses_nothing_and_links_what_it_names(visit, server):
    page = visit(server, "saga/blades/sting/", **PHONE)
    expect(page.locator(".lead li")).to_have_text([*POWERS[:2], "By+1"])
    for address in ("saga/blades/sting/", "saga/blades/", "_compare/#saga/blades/sting"):
        page.goto(address)
        place = page.locator(".lead li, td").filter(has_text=POWERS[0]).first
        place.get_by_role("link", name="Glow").first.tap()
        expect(page.get_by_role("tooltip")).to_contain_text("It lights a room.")


@pytest.mark.parametrize("address", ["saga/blades/", "_cards/#{}", "_compare/#{}", "_loadout/#{}"])
def test_the_sentence_is_the_same_everywhere(visit, server, address):
    page = visit(server, address.format("saga/blades/sting"))
    expect(page.locator("main")).to_contain_text("; ".join(POWERS))


def test_a_search_shows_the_sentence(visit, server):
    page = visit(server, "saga/")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("trolls")
    expect(page.get_by_role("dialog")).to_contain_text("+2 against Trolls")


def test_filters_are_named_by_the_sentence(visit, server):
    legends = visit(server, "saga/blades/").locator(".choices legend")
    expect(legends).to_contain_text(["Powers", "Powers: against…", "Powers: once a day"])
    expect(legends.first).to_have_text("Powers")


def test_a_number_that_repeats_another_is_shown_only_where_it_differs(visit, server):
    page = visit(server, "saga/blades/whittler/")
    expect(labels(page)).to_have_text(["Keen edge"])
    page.goto("saga/blades/whetted/")
    expect(labels(page)).to_have_text(["Edge", "Keen edge", "Honed", "Suits"])
    page.goto("_cards/#saga/blades/whittler")
    expect(page.locator(".card dt")).to_have_text(["Keen edge"])
    expect(page.locator(".card .caveat")).to_have_text("Keen edge: Before rust.")
    page.goto("_compare/#saga/blades/whittler&saga/blades/sting")
    edge = page.locator("tbody tr").filter(has_text=re.compile(r"^\s*Edge"))
    expect(page.locator(".comparison")).to_contain_text("Keen edge")
    expect(edge).to_have_count(0)
    page.goto("_compare/#saga/blades/whittler&saga/blades/whetted")
    expect(edge.locator("td")).to_have_text(["2", "7"])


def listed_under(page, heading):
    return page.get_by_role("heading", name=heading, exact=True).locator("+ ul a")


def test_naming_an_entry_in_another_field_is_not_having_it(visit, server):
    page = visit(server, "saga/marks/glow/")
    expect(listed_under(page, "What has it")).to_have_text(["Sting"])
    expect(listed_under(page, "What lists it under “Suits”")).to_have_text(["Whetted"])
    page.goto("saga/blades/whetted/")
    expect(page.locator("h2:has(+ .traits)")).to_have_text(["Suits"])


def test_the_shipped_games_read_as_a_player_would_say_them(games):
    page = games("metaforce-house/weapons/longbow/")
    assert page.locator("main").inner_text().count("d8") == 1
    expect(page.locator(".stat-block")).to_contain_text("Least 9, Most 16, Average 12.5")
    page.goto("twtw/firearms/44-army/")
    expect(labels(page).filter(has_text=re.compile("^(To cock|Cock AP)$"))).to_have_text(["To cock"])
    page.goto("twtw/attributes/top-break/")
    expect(listed_under(page, "What fits a gun that has it")).to_have_text(["Speed Load Cylinder"])
    expect(listed_under(page, "What has it").filter(has_text="Cylinder")).to_have_count(0)
    page.goto("_cards/#grunt-house/equipment/dueling-sword")
    expect(page.locator(".card")).to_contain_text("Amplifies damage by 2; Reduces damage by 1 in a parry")


def test_the_largest_shipped_entry_page_is_under_20_kb(shipped, tmp_path_factory):
    site = sites.shared(tmp_path_factory, "shipped")
    pages = ((site / id / "index.html").read_bytes() for id in shipped.entries)
    assert max(len(gzip.compress(page, 6)) for page in pages) < 20_000
